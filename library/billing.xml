<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for any business that sends bills. All utterances are model-written. -->
<library name="billing">
  <call-type name="Request(Account_Balance)" topic="your balance">
    <attribute name="account" type="account-number"/>
    <example>what do I owe</example>
    <example>balance</example>
    <example>account balance</example>
    <example>my balance</example>
    <example>I need my balance</example>
    <example>I'm only after the balance</example>
    <example>what's my balance</example>
    <example>I'd like to check my balance</example>
    <example>how much do I owe you</example>
    <example>can you tell me my current balance</example>
    <example>I want to know the balance on my account</example>
    <example>um, I was wondering how much is on my account</example>
    <example>how much is my bill</example>
    <example>what's the amount due</example>
    <example>how much is outstanding</example>
    <example>do I owe anything</example>
    <example>what's the damage this month</example>
    <example>I just need to know where my account stands</example>
    <example>check balance</example>
    <example>how much is left to pay</example>
    <example>what does my bill come to</example>
    <example>give me my total</example>
    <example>so I've lost track a bit and I need to know what I owe</example>
    <example>am I all paid up</example>
    <example>is there anything owing on the account</example>
    <example>how much money is in my account</example>
    <example>balance inquiry</example>
    <example>could you look up how much I have to pay</example>
    <example>what's the total on my latest bill</example>
    <example>I'm calling to find out my balance</example>
    <example>tell me how far behind I am</example>
    <example>uh, the balance, please</example>
    <example>how much do I need to send you</example>
    <example>what have I run up so far</example>
    <example>read me my remaining balance</example>
    <example>my wife asked me to ring and see how much we owe</example>
    <example>what's the balance on my card</example>
    <example>how much have I got on the credit card</example>
    <example>what have I got in my account</example>
    <example>Hello, this is Martin Ellery, I've been away for six weeks and there's a heap of post I haven't faced yet, so before I do anything else, what does the account stand at</example>
    <example>hi, um, I'm not paying today, I get paid Thursday, I'm just sitting here doing my budget and I need a number to put next to your name</example>
    <example>yeah, good morning, I made a payment last month and then I think there were a couple more charges after that, and I've kind of lost track of where that leaves me</example>
    <example>oh hello dear, my husband always saw to the bills and he's in hospital at the moment, and I don't want us getting behind, so could you tell me how much is owing</example>
    <example>hello, I am Farid, the application is not open on my phone, is okay, I fix later, only I want to know how much I have in the account now</example>
    <example>hey, it's Jess, me and my roommates split this one three ways and they're both here with their wallets out for once, so what's the total</example>
  </call-type>
  <call-type name="Request(Make_Payment)" topic="making a payment">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to pay my bill</example>
    <example>make a payment</example>
    <example>pay bill</example>
    <example>payment</example>
    <example>I'd like to make a payment please</example>
    <example>can I pay over the phone</example>
    <example>let me pay what I owe</example>
    <example>I need to pay off my balance</example>
    <example>I'm calling to settle up</example>
    <example>um, I want to put some money toward my account</example>
    <example>can I pay with my credit card</example>
    <example>take a payment from my debit card</example>
    <example>I want to pay fifty dollars</example>
    <example>pay thirty dollars</example>
    <example>put forty pounds on my bill</example>
    <example>I'd like to pay it now</example>
    <example>pay</example>
    <example>I got a reminder so I'd better pay it</example>
    <example>how do I pay</example>
    <example>I'm ready to pay</example>
    <example>I want to clear my account today</example>
    <example>can you take my payment</example>
    <example>I need to get this bill paid</example>
    <example>I'd like to pay the whole thing</example>
    <example>just the minimum, I want to pay the minimum</example>
    <example>so I'm a little late and I want to catch up on it today</example>
    <example>I've got my card here and I want to pay</example>
    <example>let's get that paid off</example>
    <example>I owe you money and I'd like to take care of it</example>
    <example>put a hundred on my bill</example>
    <example>pay my balance in full</example>
    <example>I need to send you some money</example>
    <example>uh, paying a bill</example>
    <example>could I settle the invoice now</example>
    <example>I'm ringing to pay my mother's bill for her</example>
    <example>I want to pay off my card</example>
    <example>credit card payment</example>
    <example>I'll put thirty toward it today</example>
    <example>Hello, my name's Brenda Tull, I've had your reminder, and I do apologise, it got tucked behind the clock, but I've my card here now and my glasses on, so whenever you're ready</example>
    <example>hi, yeah, I tried doing it on the website and it kept timing out, and it's due today and I don't want a late fee, so can I just give it to you over the phone</example>
    <example>um, hey, I know the balance is two hundred and something, I got the text, and I just got paid, so I want to put one fifty on it before I spend it</example>
    <example>good afternoon, I'm ringing for my father, it's his account but it'll be my card, he's got a bill here for sixty three pounds and I'd like to get it settled</example>
    <example>hello, good morning, usually I go in the shop and give cash but today is raining too much, so I want pay the bill by telephone with my debit</example>
    <example>hey y'all, this is Loretta, we're fixing to leave town for a couple weeks and I like to have everything squared away before we go, so let me take care of this bill</example>
  </call-type>
  <call-type name="Ask(Due_Date)" topic="your due date">
    <attribute name="account" type="account-number"/>
    <example>when is my bill due</example>
    <example>due date</example>
    <example>what's my due date</example>
    <example>when do I have to pay</example>
    <example>when is the next payment due</example>
    <example>what day is it due</example>
    <example>how long do I have to pay</example>
    <example>what's the deadline for paying</example>
    <example>by when do you need the money</example>
    <example>um, I can't remember when I'm meant to pay</example>
    <example>is my payment due this week</example>
    <example>when's the last day I can pay</example>
    <example>am I late yet</example>
    <example>what date does the payment have to be in</example>
    <example>tell me when my payment is due</example>
    <example>I need to know the due date on my account</example>
    <example>is it due on the first or the fifteenth</example>
    <example>how many days have I got left to pay</example>
    <example>when do I owe you next</example>
    <example>payment deadline</example>
    <example>is my bill overdue</example>
    <example>I get paid Friday and I wondered if it's due before then</example>
    <example>when should I pay by</example>
    <example>what day of the month is my bill due</example>
    <example>have I missed the due date</example>
    <example>how soon does this need paying</example>
    <example>could you check when that's due</example>
    <example>when's my next one due</example>
    <example>I just want to make sure I don't pay late, what's the date</example>
    <example>what's the cutoff for this month's payment</example>
    <example>uh, the date it has to be paid</example>
    <example>when does my balance come due</example>
    <example>Hi, it's Owen Pryce, I know how much it is, I wrote that on my hand, but I've recycled the actual bill and I can't think what day it has to be in by</example>
    <example>hello, um, I get my benefits on the twelfth, and I'm trying to work out whether that's in time for you or whether yours comes before that</example>
    <example>yeah, hey, I just opened the account last month, and I haven't set up autopay or anything yet, and I don't want to miss the first one, so when is that</example>
    <example>good morning, I'm going into hospital on the twentieth and I'm making a list for my daughter of what has to be paid and when, so what date shall I put for you</example>
    <example>hello, sorry, in the letter there is three different dates and I am confuse, which one is the last day for pay without problem</example>
    <example>hiya, I woke up at three this morning convinced I'd missed a payment on the card, so could you put me out of my misery, has the date gone or not</example>
  </call-type>
  <call-type name="Report(Wrong_Charge)" topic="a wrong charge">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>there's a charge I don't recognise</example>
    <example>wrong charge</example>
    <example>I was charged twice</example>
    <example>you overcharged me</example>
    <example>I want to dispute a charge</example>
    <example>my bill is wrong</example>
    <example>there's a mistake on my bill</example>
    <example>I didn't make this purchase</example>
    <example>I never ordered this and you billed me for it</example>
    <example>um, there's something on my statement that isn't mine</example>
    <example>you've double billed me</example>
    <example>this amount isn't right</example>
    <example>I've been charged for something I cancelled</example>
    <example>billing error</example>
    <example>I see a forty dollar charge that shouldn't be there</example>
    <example>somebody's put a charge on my account</example>
    <example>I didn't authorise that transaction</example>
    <example>you took too much money</example>
    <example>I was quoted one price and charged another</example>
    <example>dispute</example>
    <example>the same payment came out two times</example>
    <example>I'm looking at my bill and there's a thing here I never bought</example>
    <example>that transaction wasn't me</example>
    <example>I don't recognize one of the payments on here</example>
    <example>I need to report an incorrect charge</example>
    <example>there's a strange charge on my card</example>
    <example>my card was used for something I didn't buy</example>
    <example>I'm being billed for a service I don't have</example>
    <example>I want to contest this transaction</example>
    <example>these charges aren't mine</example>
    <example>I think you've billed me by mistake</example>
    <example>there's an unauthorized charge</example>
    <example>so I went through it line by line and it doesn't add up</example>
    <example>money went out to some shop I've never heard of</example>
    <example>I shouldn't have been charged for that</example>
    <example>I don't want to pay for something I never bought</example>
    <example>Hello, my name is Yvonne Baptiste, I always go through my statement with a ruler, and on the fourteenth there's eighty nine dollars to somebody I have never heard of in my life</example>
    <example>hi, yeah, so I cancelled the extra package in March, I've got the email and everything, and I've just opened the April bill and there it is again</example>
    <example>um, hey, my card's not lost, it's right here, but I bought one coffee on Tuesday and it's on there three times, same amount, same minute</example>
    <example>good afternoon, when I signed up your colleague told me thirty five a month, I wrote it down, and you've billed me fifty two, so somebody's made a mistake</example>
    <example>hello, I pay always on time, no problem, but this month in the bill is one thing I never ask and never use, and I don't accept this charge</example>
    <example>hiya, it's Gaz, I was only checking my balance, and there's a payment to a hotel in Glasgow, and I've not been to Glasgow since I was nine</example>
  </call-type>
  <call-type name="Request(Refund)" topic="a refund">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I want a refund</example>
    <example>refund</example>
    <example>I want my money back</example>
    <example>any chance of a refund</example>
    <example>please refund me</example>
    <example>I'd like to be reimbursed</example>
    <example>you owe me money</example>
    <example>how do I get my money back</example>
    <example>I overpaid and I'd like the difference back</example>
    <example>um, can you put that back on my card</example>
    <example>I need that payment returned</example>
    <example>where's my refund</example>
    <example>I was promised a refund and it hasn't come</example>
    <example>give me my money back</example>
    <example>can you send me the credit on my account</example>
    <example>I'd like to request a refund</example>
    <example>reimbursement</example>
    <example>I paid too much, can I have it back</example>
    <example>I want my deposit returned</example>
    <example>could you reverse the payment and pay me back</example>
    <example>I'm still waiting on my refund</example>
    <example>am I entitled to a refund</example>
    <example>I closed the account and there's money left that's mine</example>
    <example>send me a check for what I overpaid</example>
    <example>I'd like a partial refund at least</example>
    <example>refund the last payment please</example>
    <example>so I paid by accident and I need it back</example>
    <example>how long until I'm refunded</example>
    <example>I expect to be paid back for that</example>
    <example>can you credit that back to me</example>
    <example>I'm calling about getting refunded</example>
    <example>I didn't get what I paid for so I want it refunded</example>
    <example>Hello, it's Mrs Lindqvist, I closed my account in the summer and the final bill said I was ninety pounds in credit, and it's now November and I'd rather like to have it</example>
    <example>hi, um, my wife paid the bill and I didn't know, so I paid it too, and they've both gone through, and I'd like one of them sent back to my card</example>
    <example>yeah, hey, I talked to somebody three weeks ago who agreed the charge was wrong and said I'd see the money in five days, and I still haven't seen it</example>
    <example>good morning, I paid a two hundred dollar deposit when I started the account, and I was told I'd get it back after a year of paying on time, and it's been fourteen months</example>
    <example>hello, I want to pay forty but my finger press four hundred, it is already gone from the bank last week, please I need that you return me the rest</example>
    <example>hiya, my direct debit's been set too high all year and there's a great lump of my money sat with you, and with Christmas coming I could do with it back</example>
  </call-type>
  <call-type name="Request(Bill_Copy)" topic="a copy of your bill">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I need a copy of my bill</example>
    <example>send me my bill</example>
    <example>copy of my statement</example>
    <example>can you resend my last bill</example>
    <example>I never got my bill</example>
    <example>duplicate bill please</example>
    <example>could you email me the invoice</example>
    <example>I lost my statement and need another</example>
    <example>mail me a copy</example>
    <example>um, my bill didn't come this month</example>
    <example>I need last year's statements for my taxes</example>
    <example>can I get a printout of my bill</example>
    <example>I'd like an itemised statement sent</example>
    <example>where can I download my invoice</example>
    <example>reprint my bill</example>
    <example>I threw the bill away by accident</example>
    <example>my accountant wants the March invoice</example>
    <example>please send the statement again</example>
    <example>I need a PDF of my bill</example>
    <example>statement copy</example>
    <example>can I have my last three bills</example>
    <example>the dog ate my bill, can you send a new one</example>
    <example>I haven't received a statement</example>
    <example>I'd like another copy of the invoice</example>
    <example>I need an old bill as proof of address</example>
    <example>could you post me the latest statement</example>
    <example>get me a duplicate statement</example>
    <example>I can't find my bill anywhere, could you send it</example>
    <example>I want my previous bills sent over</example>
    <example>so nothing came in the mail and I'd like to see the bill</example>
    <example>fax me the invoice</example>
    <example>request a statement</example>
    <example>Hi, this is Anita Shah, I'm applying for a parking permit and the council want a recent bill with my name and address on, and I don't keep them, so could you send me the last one</example>
    <example>hello, yes, it's all paid, I'm not querying anything, but my accountant's doing the year end and he says he's missing the statements for June and July</example>
    <example>um, hey, so the mailman left everything out in the rain, and your bill's basically papier mâché, I can't read a word of it, could I get another one</example>
    <example>good morning, I claim this back from my employer, and they won't accept the card statement, they want the actual invoice, so could you email me the one for September</example>
    <example>hello, I am making the papers for immigration and the lawyer ask me twelve months of bills for show I live here, how I can get all of them</example>
    <example>oh hello, it usually comes about the fifth and it's the twentieth now, the address is right because I had your Christmas card, but there's been no bill, could you send it again</example>
  </call-type>
  <call-type name="Request(Change_Address)" topic="changing your address">
    <attribute name="account" type="account-number"/>
    <attribute name="address" type="text"/>
    <attribute name="zip-code" type="zip-code"/>
    <example>I need to change my address</example>
    <example>change of address</example>
    <example>I've moved</example>
    <example>update my address</example>
    <example>new address</example>
    <example>I'm moving next month</example>
    <example>you've got the wrong address for me</example>
    <example>my bills are going to my old place</example>
    <example>I'd like to update my billing address</example>
    <example>um, we just moved house</example>
    <example>can you send my mail somewhere else</example>
    <example>I have a new mailing address</example>
    <example>please correct my street address</example>
    <example>the zip code on my account is wrong</example>
    <example>I don't live there any more</example>
    <example>I want to give you my new address</example>
    <example>how do I change where my bill is sent</example>
    <example>my apartment number has changed</example>
    <example>address change please</example>
    <example>we're relocating and I need to let you know</example>
    <example>put my work address on the account</example>
    <example>send everything to my PO box from now on</example>
    <example>the address on file is out of date</example>
    <example>I moved out of state</example>
    <example>could you fix the house number you have for me</example>
    <example>so I'm staying at my daughter's now and the post should go there</example>
    <example>update my home address</example>
    <example>I need my mail redirected</example>
    <example>I'm calling to tell you where I live now</example>
    <example>edit the address on my account</example>
    <example>we bought a new place so the address is different</example>
    <example>my postal address needs updating</example>
    <example>Hello, my name's Colin Firbank, we finally sold the house and we've gone to a bungalow near our son, and the new people have been kindly forwarding your bills, but I ought to give you the proper details</example>
    <example>hi, yeah, so I'm in the same building, same phone number, same card, I've just gone from apartment two B to five A, and the mail's still going downstairs</example>
    <example>um, hey, my statement showed up at my parents' house again, and I haven't lived there in like three years, and my mom opens everything, so can we fix that</example>
    <example>good afternoon, my neighbour at number sixty one keeps bringing my bill round, I'm at sixteen, so I think somebody's typed it in back to front</example>
    <example>hello, I am Mrs Haddad, from first of the month we are living in other street, the payments stay the same, only the letters must come to the new place</example>
    <example>hiya, I've split up with my partner and I'm stopping at my sister's, and I really don't want anything about my account going to the old house</example>
  </call-type>
  <call-type name="Ask(Bill)" topic="your bill" vague="true" clarify="Sure. What about your bill?">
    <example>it's about my bill</example>
    <example>billing</example>
    <example>my bill</example>
    <example>bill</example>
    <example>I have a question about my bill</example>
    <example>I'm calling about my bill</example>
    <example>billing question</example>
    <example>I need help with my bill</example>
    <example>um, it's a billing thing</example>
    <example>I want to talk about my statement</example>
    <example>it's regarding my invoice</example>
    <example>I've got a billing issue</example>
    <example>something about my bill</example>
    <example>I got this bill in the mail</example>
    <example>can I ask about my bill</example>
    <example>a query on my statement</example>
    <example>I'd like to discuss my latest bill</example>
    <example>billing department</example>
    <example>it's to do with the bill you sent</example>
    <example>I have a problem with my bill</example>
    <example>so I've got my bill here in front of me</example>
    <example>my statement</example>
    <example>invoice</example>
    <example>questions about billing</example>
    <example>I'm ringing about this month's bill</example>
    <example>billing enquiry</example>
    <example>can you help me with a billing matter</example>
    <example>well, it's the bill, really</example>
    <example>I wanted to ask about an invoice</example>
    <example>concerning my monthly statement</example>
    <example>I need some information about my bill</example>
    <example>the bill that just came</example>
  </call-type>
  <call-type name="Request(Explain_Bill)" topic="an explanation of your bill">
    <attribute name="account" type="account-number"/>
    <example>why is my bill so high</example>
    <example>explain my bill</example>
    <example>I don't understand my bill</example>
    <example>why did my bill go up</example>
    <example>what's this service fee for</example>
    <example>can you walk me through the charges</example>
    <example>what are all these taxes</example>
    <example>um, it's more than usual and I'd like to know why</example>
    <example>break down my bill for me</example>
    <example>what does prorated mean on here</example>
    <example>why is it different from last month</example>
    <example>what am I actually paying for</example>
    <example>how was this amount worked out</example>
    <example>my bill has jumped and I can't see the reason</example>
    <example>what's this line that says adjustment</example>
    <example>I can't make sense of this statement</example>
    <example>why am I paying more now</example>
    <example>go over the bill with me</example>
    <example>what is the surcharge</example>
    <example>did your prices go up</example>
    <example>help me read my invoice</example>
    <example>how come it's twenty dollars more</example>
    <example>what do these codes on my statement mean</example>
    <example>I'd like the fees explained</example>
    <example>where does this total come from</example>
    <example>the bill is really confusing</example>
    <example>so normally it's about sixty and now it's ninety, what happened</example>
    <example>what's included in the monthly charge</example>
    <example>explanation of charges</example>
    <example>why is the first bill bigger</example>
    <example>how do you calculate the interest</example>
    <example>Hello, this is Howard Lim, I'm not saying it's wrong, and I'll pay it, but the bill's four pages long and there's a credit and then a debit for the same thing, and I can't follow it</example>
    <example>hi, um, it's been seventy dollars every month for two years, and the autopay just took ninety four, and I haven't changed anything, so I'm curious what happened</example>
    <example>yeah, good morning, I've just had my first bill, and it seems to be for a month and a half, and there's something called a pro rata, could somebody talk me through it</example>
    <example>oh hello, my daughter usually reads these for me but she's away, and there's a line near the bottom, regulatory something, and I'd like to know what it is I'm paying for</example>
    <example>hello, I receive the invoice and there is many small amounts, tax, other tax, service, I don't understand how from fifty it is arriving to sixty eight</example>
    <example>hey, it's Dana, I changed my plan to save money, and the new statement's actually bigger than the old one, so I'm hoping there's a reason for that</example>
  </call-type>
  <call-type name="Request(Payment_Plan)" topic="more time to pay">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I need more time to pay</example>
    <example>payment plan</example>
    <example>can I get an extension</example>
    <example>I can't afford my bill this month</example>
    <example>can I pay in instalments</example>
    <example>I'd like to set up a payment arrangement</example>
    <example>could I split this over a few months</example>
    <example>um, money's tight right now</example>
    <example>I lost my job and I can't pay</example>
    <example>can I pay half now and half later</example>
    <example>I won't be able to pay on time</example>
    <example>can you give me another week</example>
    <example>is there any hardship program</example>
    <example>I need to defer a payment</example>
    <example>payment extension</example>
    <example>can I skip this month</example>
    <example>I'm struggling to keep up with the bills</example>
    <example>could we work something out on what I owe</example>
    <example>I don't get paid until after it's due</example>
    <example>spread the cost for me</example>
    <example>can I pay it off bit by bit</example>
    <example>I need to push my payment back</example>
    <example>is there a grace period I can have</example>
    <example>I've been in hospital and fallen behind</example>
    <example>I can't pay it all at once</example>
    <example>let me pay a little each week</example>
    <example>can you hold off until the end of the month</example>
    <example>I want to postpone my payment</example>
    <example>arrange smaller payments</example>
    <example>so I'm a bit short and wondered if it could wait</example>
    <example>instalment plan please</example>
    <example>Hi, my name's Teresa Gomez, I've never had to make a call like this, but they cut my hours at work, and I've got your bill here for three hundred and there's just no way, not all at once</example>
    <example>hello, yeah, the car went in for repairs and wiped me out, I'm not disputing what I owe, I only need till the end of next week, just this once</example>
    <example>um, good morning, my husband's been off sick since August and we've got behind with everything, the rent, the credit card, you, and I wondered if we could do so much a month</example>
    <example>hey, so my paycheck's delayed because of some payroll mess, and the bill's due tomorrow, and I wanted to call before rather than after and see if you can give me some time</example>
    <example>hello, I want to pay, I am honest person, but this month I send money for my mother's operation, is possible I give hundred now and the rest in two parts</example>
    <example>hiya, I've been putting your letters in a drawer, to be honest, and the debt charity said I should ring and offer what I can afford, which is about fifteen pounds a week</example>
  </call-type>
  <call-type name="Request(Autopay)" topic="setting up automatic payments">
    <attribute name="account" type="account-number"/>
    <example>set up autopay</example>
    <example>automatic payments</example>
    <example>I want to pay automatically each month</example>
    <example>can you just take it out every month</example>
    <example>sign me up for direct debit</example>
    <example>autopay</example>
    <example>I'd like recurring payments</example>
    <example>um, I keep forgetting, can it be automatic</example>
    <example>turn on auto pay</example>
    <example>enrol me in automatic billing</example>
    <example>I want the bill to pay itself</example>
    <example>can it come straight out of my bank monthly</example>
    <example>how do I start automatic withdrawals</example>
    <example>set up a standing order</example>
    <example>put my bill on auto draft</example>
    <example>I'd like to schedule a payment every month</example>
    <example>charge my card automatically from now on</example>
    <example>so I travel a lot and want it paid without me calling</example>
    <example>direct debit</example>
    <example>make my payments recurring</example>
    <example>I have a question about auto pay</example>
    <example>manage my automatic payment</example>
    <example>Hi, it's Greg Sandoval, that's twice now I've paid a late fee purely because I forgot, the money was there, so I think it's time you just took it out by yourselves each month</example>
    <example>hello, yes, I've always posted a cheque, but the walk to the letterbox is getting beyond me, and my son says you can have it come out of the bank on its own</example>
    <example>um, hey, I just paid this month's bill, so that's done, but the recording said something about five dollars off if it's automatic, and I'd like to get on that</example>
    <example>good morning, I'm going to be working offshore with no phone for weeks at a time, so I need the account to get paid whether I'm around or not</example>
    <example>hello, every month I am calling and giving the same card number, it is wasting of time, can you not keep it and deduct automatically on the due date</example>
    <example>hiya, I used to have a direct debit with you and I stopped it when I was between jobs, but I'm back on my feet and I'd like it started up again</example>
    <example>start taking it automatically</example>
    <example>put me back on auto pay</example>
    <example>I'd like to start a direct debit</example>
  </call-type>
  <call-type name="Request(Change_Payment_Method)" topic="changing how you pay">
    <attribute name="account" type="account-number"/>
    <attribute name="card" type="card-number" optional="true"/>
    <attribute name="expiry" type="expiry" optional="true"/>
    <example>I need to update my card on file</example>
    <example>change my payment method</example>
    <example>I have a new card for billing</example>
    <example>the card you have for me expired</example>
    <example>use a different card from now on</example>
    <example>update my bank details</example>
    <example>I switched banks</example>
    <example>um, I want to change the account you take it from</example>
    <example>remove my old card</example>
    <example>add a new payment method</example>
    <example>put a different credit card on my account</example>
    <example>update payment information</example>
    <example>my card number changed so you'll need the new one</example>
    <example>can you bill my other card instead</example>
    <example>I need to give you a new expiry date</example>
    <example>switch from my card to my checking account</example>
    <example>delete my saved card</example>
    <example>new billing details</example>
    <example>replace the card on my account</example>
    <example>you're charging the wrong one of my cards</example>
    <example>I want to change how I pay</example>
    <example>edit my saved payment details</example>
    <example>my routing number is different now</example>
    <example>make this card my default</example>
    <example>I closed that bank account so use another</example>
    <example>store a new debit card</example>
    <example>so the bank sent me a new one and I have to update it with you</example>
    <example>change card on file</example>
    <example>I'd like to add a backup card</example>
    <example>swap my payment card</example>
    <example>take my husband's card off and put mine on</example>
    <example>Hello, this is Fiona McBride, I lost my purse last week and the bank's cancelled everything and sent new ones, so the card you've got for me won't work when the bill comes round</example>
    <example>hi, yeah, I want to stay on autopay, that's fine, but we've switched banks, and I need it coming out of the new checking account from next month</example>
    <example>um, hey, I got an email saying my card on file's about to expire, and I've got the new one here, it's the same number, just a different date</example>
    <example>good afternoon, the account's been going on my personal Visa, and my accountant's been telling me off, so I'd like to put it on the company card going forward</example>
    <example>hello, until now the bill is paying from the card of my ex husband, and he is not happy, so I want to give you mine for the future</example>
    <example>hiya, I've just got one of those cards that gives you points, and I'm going round all my bills swapping them over to it, and you're next on the list</example>
  </call-type>
  <call-type name="Ask(Payment_Status)" topic="a payment you made">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>did you get my payment</example>
    <example>has my payment gone through</example>
    <example>payment status</example>
    <example>I paid last week and it isn't showing</example>
    <example>did my check arrive</example>
    <example>I want to confirm you received my payment</example>
    <example>what date did I last pay you</example>
    <example>um, I paid online but I'm not sure it worked</example>
    <example>has my payment posted</example>
    <example>I already paid this</example>
    <example>how much was my last payment</example>
    <example>why hasn't my payment been applied</example>
    <example>was my payment successful</example>
    <example>the money left my bank but you say I haven't paid</example>
    <example>can you check that my payment cleared</example>
    <example>is my payment still pending</example>
    <example>I sent it Monday, do you have it</example>
    <example>did the payment bounce</example>
    <example>confirm my last payment</example>
    <example>I got a reminder but I've paid already</example>
    <example>have you credited my payment yet</example>
    <example>my payment is missing</example>
    <example>I never got a confirmation for my payment</example>
    <example>check on a payment I made</example>
    <example>how long till my payment shows up</example>
    <example>was my payment declined</example>
    <example>payment history</example>
    <example>so my son paid it for me and I'm checking it came in</example>
    <example>what payments have you had from me</example>
    <example>just making sure the money reached you</example>
    <example>did last month's go through okay</example>
    <example>Hello, my name's Albert Nash, I put a cheque in the post on the third, first class, and this morning I've had a red reminder, so I'm wondering if the two have crossed</example>
    <example>hi, um, I was paying online and right when I hit submit my wifi died, and I don't want to do it again in case it worked, so can you see anything</example>
    <example>yeah, hey, my bank shows a hundred and twelve dollars going to you on Monday, but I log in to my account and it's still saying past due</example>
    <example>good morning, I gave my grandson the money to pay my bill at the shop, and he says he did, and I'm sure he did, but I'd just like to hear it from you</example>
    <example>hello, I pay on Friday with new card, first time I use this card, and no message is coming, so I want to be sure you receive it</example>
    <example>hiya, it's Mel, I did a bank transfer for the invoice but I forgot to put the reference on, so I'm checking it's found its way onto my account</example>
  </call-type>
  <call-type name="Request(Waive_Fee)" topic="removing a fee">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>can you waive the late fee</example>
    <example>remove this fee</example>
    <example>late fee</example>
    <example>I'd like the penalty taken off</example>
    <example>I was only a day late, can you drop the charge</example>
    <example>fee waiver</example>
    <example>could you forgive the late charge this once</example>
    <example>um, I got hit with a fee and I'm hoping you can remove it</example>
    <example>I've always paid on time so please take the fee off</example>
    <example>get rid of the overdraft fee</example>
    <example>can you cancel the penalty</example>
    <example>I want the interest charge waived</example>
    <example>is there any way to lose that late fee</example>
    <example>please reverse the late payment fee</example>
    <example>waive the annual fee</example>
    <example>the late fee isn't fair</example>
    <example>can you make an exception on the fee</example>
    <example>knock off the reconnection fee</example>
    <example>I'd like a courtesy waiver</example>
    <example>write off that penalty please</example>
    <example>I was away and missed it, can you let the fee go</example>
    <example>take the returned check fee off</example>
    <example>do I really have to pay the late charge</example>
    <example>I'm asking for the fee to be dropped</example>
    <example>can the service fee be waived</example>
    <example>wipe the late charges</example>
    <example>so the mail was slow and now there's a penalty I'd like removed</example>
    <example>excuse the fee this time</example>
    <example>I want to appeal a late fee</example>
    <example>lift the penalty from my account</example>
    <example>any chance of scrapping that fee</example>
    <example>Hi, this is Paula Jennings, I've been with you eleven years and never once been late, and then my mother died and I missed it by four days, and there's thirty five dollars on there I'm hoping you'll reconsider</example>
    <example>hello, yeah, my card expired and the autopay bounced, and I've updated it and paid the bill now, but I've been stung for a returned payment, and it seems a bit harsh</example>
    <example>um, hey, I went overdrawn by like two dollars for one afternoon, and I know it's technically the rules, but is there any way you could let that charge go</example>
    <example>good afternoon, your website was down on the day it was due, I tried three times, and I paid first thing next morning, so I don't feel I should have the penalty</example>
    <example>hello, I was in my country for emergency and I don't see the bill, now I pay everything, only the late charge is staying, please can you forgive it</example>
    <example>hi there, the annual fee's just landed on my statement, and I barely used the card this year, and a friend said if you ask nicely they sometimes take it off</example>
  </call-type>
  <call-type name="Request(Paperless_Billing)" topic="paperless billing">
    <attribute name="account" type="account-number"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I want to go paperless</example>
    <example>paperless billing</example>
    <example>stop sending me paper bills</example>
    <example>switch me to electronic statements</example>
    <example>email my bills from now on</example>
    <example>sign me up for e-billing</example>
    <example>um, I get too much mail, can it all be online</example>
    <example>no more paper please</example>
    <example>I'd like online statements only</example>
    <example>turn on paperless</example>
    <example>can I get my bills digitally</example>
    <example>change how I receive my bills</example>
    <example>enrol in e-statements</example>
    <example>I don't want paper statements any more</example>
    <example>am I signed up for paperless</example>
    <example>save the trees and stop mailing it</example>
    <example>I prefer to get bills by email every month</example>
    <example>electronic billing</example>
    <example>can you text me my bill each month instead</example>
    <example>opt out of paper</example>
    <example>is there a discount for going paperless</example>
    <example>change my statement delivery preference</example>
    <example>I'd like future invoices by email</example>
    <example>so I never open the envelopes and would rather have it online</example>
    <example>put me on digital billing</example>
    <example>quit mailing me statements</example>
    <example>how do I switch to online bills</example>
    <example>e-bills please</example>
    <example>Hi, it's Simon Achebe, I pay everything on my phone, and your envelopes go straight from the doormat to the recycling without being opened, so you may as well save the stamp</example>
    <example>hello, um, we've had mail stolen from our building twice this year, and I don't like my account number sitting in that lobby, so could the bills just come by email</example>
    <example>yeah, hey, I noticed you're charging me two bucks a month to mail the statement, and I'm not mad, I just don't need it, online's fine from here on</example>
    <example>good morning, we've bought a camper van and we'll be on the road most of the year, the direct debit's all set, but we'll need the bills electronically instead</example>
    <example>hello, I prefer the bill in the email because then I can put in the translator, with the paper I cannot, so please change it for all next months</example>
    <example>oh hello, my granddaughter's given me her old tablet and I've got quite good with it, and I've a whole cupboard full of your statements, so I'm ready to go without the paper</example>
  </call-type>
  <call-type name="Request(Stop_Autopay)" topic="stopping automatic payments">
    <attribute name="account" type="account-number"/>
    <example>turn off autopay</example>
    <example>stop the automatic payments</example>
    <example>cancel my direct debit</example>
    <example>I don't want it taken automatically any more</example>
    <example>pause my recurring payment</example>
    <example>take me off automatic billing</example>
    <example>quit taking it out every month</example>
    <example>um, I'd rather pay each bill myself</example>
    <example>cancel auto pay</example>
    <example>unenrol me from automatic payments</example>
    <example>I don't want it coming straight out of my bank</example>
    <example>end my standing order</example>
    <example>how do I stop automatic withdrawals</example>
    <example>don't charge my card automatically from now on</example>
    <example>take my bill off auto draft</example>
    <example>please no more take the money alone, I pay by myself</example>
    <example>I'm keeping the service, just not the direct debit</example>
    <example>switch me back to manual payments</example>
    <example>disable recurring billing</example>
    <example>I never wanted autopay, get me off it</example>
    <example>uh, no more auto debit</example>
    <example>I withdraw my permission to debit my account monthly</example>
    <example>suspend autopay until I say</example>
    <example>make my payments not recurring</example>
    <example>Hi, it's Greg Sandoval, I'm not leaving or anything, but I've gone freelance and my money comes in at odd times, and you taking it on the first has overdrawn me twice, so I'll pay by hand</example>
    <example>hello, yes, my son set it up so the bill comes out of the bank by itself, and I don't like it, I like to see the bill and write a cheque, so please undo that</example>
    <example>um, hey, after that mix up with the double charge, which you did fix, I'd just feel better if nothing came off my card unless I press the button myself</example>
    <example>good morning, my employer's going to be paying this account directly from next month, so the monthly debit from my own bank needs to come to an end</example>
    <example>hello, when I sign the contract the man put automatic payment and I don't understand that time, now I want to remove it and pay in the store</example>
    <example>hiya, money's a bit up and down at the minute, I will still pay, I just need to choose when, so can you knock the direct debit on the head</example>
  </call-type>
  <call-type name="Ask(Autopay_Status)" topic="whether you are on automatic payments">
    <attribute name="account" type="account-number"/>
    <example>am I on autopay</example>
    <example>is my direct debit still active</example>
    <example>autopay status</example>
    <example>is my bill paid automatically</example>
    <example>do you take it out every month or do I have to call</example>
    <example>um, did my auto pay enrolment work</example>
    <example>have I got a direct debit with you</example>
    <example>is automatic billing on or off</example>
    <example>the money is going alone or I must pay, I don't know</example>
    <example>check whether I have recurring payments</example>
    <example>did my autopay get cancelled</example>
    <example>which card is my autopay using</example>
    <example>has the direct debit been set up yet</example>
    <example>will this bill be drafted automatically</example>
    <example>I can't remember if I signed up for auto pay</example>
    <example>is my standing order in place</example>
    <example>confirm that autopay's turned off</example>
    <example>does autopay start with this bill or the next</example>
    <example>is it set to take the minimum or the full amount</example>
    <example>uh, am I enrolled in auto debit</example>
    <example>don't change it, just tell me if it's automatic</example>
    <example>are both my accounts on auto draft</example>
    <example>is there a recurring payment on file for me</example>
    <example>was my direct debit mandate accepted</example>
    <example>Hello, it's Maureen Platt, I filled in the direct debit form a few weeks ago, and now a bill's come, and I don't know whether I'm meant to pay it or if it'll go by itself</example>
    <example>hi, yeah, I was about to make a payment and then I thought, hang on, didn't I put this on automatic, and I don't want to end up paying twice</example>
    <example>um, hey, I called last week to turn autopay off, and the guy sounded new, so I'm only checking that it really is off before the first rolls around</example>
    <example>good afternoon, I've taken over my aunt's affairs and I'm going through her bills one by one, and I need to know if this is one of the ones that pays itself</example>
    <example>hello, I change my card last month in the website, and I am not sure if the automatic payment is continue with the new one or it is stopped</example>
    <example>hiya, we're away for the whole of August, and my husband swears this account's on direct debit and I swear it isn't, so could you settle it for us</example>
  </call-type>
  <call-type name="Request(Paper_Billing)" topic="going back to paper bills">
    <attribute name="account" type="account-number"/>
    <example>turn off paperless</example>
    <example>I want to go back to paper bills</example>
    <example>start sending paper statements again</example>
    <example>paper billing</example>
    <example>stop emailing my bills and post them</example>
    <example>switch me to printed statements</example>
    <example>mail my bills from now on</example>
    <example>um, I can't cope with it online, can it come in the post</example>
    <example>take me off e-billing</example>
    <example>no more electronic statements please</example>
    <example>opt out of paperless</example>
    <example>I never asked to go paperless, change it back</example>
    <example>I prefer a bill I can hold every month</example>
    <example>I want the bill in paper always, not in computer</example>
    <example>unenrol from e-statements</example>
    <example>can I get my bills by regular mail</example>
    <example>I'd like future invoices on paper</example>
    <example>the emails go to spam so send it the old way</example>
    <example>how do I switch to posted bills</example>
    <example>uh, hard copies each month</example>
    <example>put me back on mailed statements</example>
    <example>I don't want online statements any more</example>
    <example>resume paper statements</example>
    <example>I'd like both, keep the email but start posting it too</example>
    <example>Hello, my name's Edna Rowe, somebody talked me into having the bills on the computer, and now the computer's died and I shan't be getting another, so it'll have to be the postman again</example>
    <example>hi, yeah, I've missed two due dates since going paperless because it gets buried in my inbox, and when it was stuck on the fridge I never did, so let's go back to that</example>
    <example>um, good morning, I look after my dad's account, and he gets very anxious when he can't see the bill, so could he have it through the door each month like he used to</example>
    <example>hey, this is Ray, our bookkeeper's old school and prints out every one of your invoices anyway, so you might as well just start mailing them to the office</example>
    <example>hello, I have not good internet and the phone is too small for read, I know maybe it cost one dollar more, but I like every month the letter</example>
    <example>hiya, I've just realised I haven't had a statement in the post since spring, and apparently you moved everyone online, well, I'd like to be moved back</example>
  </call-type>
  <call-type name="Request(Change_Due_Date)" topic="changing your due date">
    <attribute name="account" type="account-number"/>
    <attribute name="day" type="number"/>
    <example>I want to change my due date</example>
    <example>change due date</example>
    <example>can my bill be due on the fifteenth instead</example>
    <example>move my billing date</example>
    <example>I'd like it due after payday every month</example>
    <example>um, the first is a bad day for me, can we pick another</example>
    <example>change the day my autopay runs</example>
    <example>new due date</example>
    <example>I want pay always the day twenty, not the day five</example>
    <example>can I choose what day of the month I pay</example>
    <example>shift my billing cycle</example>
    <example>make it the last day of the month from now on</example>
    <example>line my due date up with my pension</example>
    <example>can both my bills fall due on the same day</example>
    <example>I'd like an earlier due date</example>
    <example>put my payment date back to the tenth permanently</example>
    <example>how do I alter the day it's due</example>
    <example>switch my direct debit to the twenty eighth</example>
    <example>my payday's changed so the due date needs to</example>
    <example>uh, a different monthly payment day</example>
    <example>not just this month, I want the date moved for good</example>
    <example>it's due the same week as my rent and I'd like it moved</example>
    <example>reset my statement date</example>
    <example>set my due date to the third</example>
    <example>Hi, this is Teresa Gomez, I've started a new job and they pay on the twentieth, and your bill's due on the seventeenth, so I'm going to be three days short every single month unless that moves</example>
    <example>hello, yes, I'm not behind or anything, but the mortgage, the car and you all come out on the first, and I'd like to spread them about, so could you be the middle of the month</example>
    <example>um, hey, I don't need an extension, this one's paid, I was just wondering if going forward the due date could be something I'd remember, like my birthday, the ninth</example>
    <example>good morning, my Social Security comes on the third Wednesday, and my daughter suggested I ring round and have all my bills fall due just after it</example>
    <example>hello, my salary is credited on the last working day, and by the twenty fifth nothing is remaining, so kindly shift the billing date to the first week</example>
    <example>hiya, our company only does one payment run a month, on the tenth, and your invoices always fall due on the eighth, so can the date be changed on the account</example>
  </call-type>
  <call-type name="Request(Cancel_Payment)" topic="cancelling a payment you made or scheduled">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to cancel a payment</example>
    <example>cancel my payment</example>
    <example>stop the payment I just made on my bill</example>
    <example>delete the payment I scheduled for Friday</example>
    <example>void that payment</example>
    <example>um, I paid the wrong amount, can you undo it</example>
    <example>don't process the fifty dollars I put through</example>
    <example>reverse my pending payment</example>
    <example>I make payment five minutes ago, please cancel, was mistake</example>
    <example>I used the wrong card so cancel that payment</example>
    <example>is it too late to stop today's payment</example>
    <example>I've booked two payments and only want one</example>
    <example>call off the payment I set up for the tenth</example>
    <example>I paid the wrong account, back it out</example>
    <example>please don't take the payment I arranged yesterday</example>
    <example>remove a scheduled payment</example>
    <example>I hit pay by accident</example>
    <example>can you pull that payment before it posts</example>
    <example>undo payment</example>
    <example>uh, I need to take back the bill payment from this morning</example>
    <example>scrap the one off payment but leave my autopay alone</example>
    <example>my husband already paid so cancel mine</example>
    <example>withdraw the post-dated payment</example>
    <example>how do I cancel a payment that's still processing</example>
    <example>Hi, it's Paula, I was on your automated line not ten minutes ago paying my bill, and I gave it the card for the account with nothing in it, so can you stop that going through</example>
    <example>hello, um, I scheduled a payment for the fifteenth, and then forgot and paid it in the shop as well, so the one on the fifteenth needs to not happen</example>
    <example>yeah, hey, I meant to pay the minimum and I clicked the full balance, that's my whole rent, and it still says pending, please tell me you can kill it</example>
    <example>good afternoon, I arranged with one of your colleagues for a hundred pounds to be taken tomorrow, but my son's settling the account for me instead, so would you cancel that</example>
    <example>hello, I have two accounts with you, house and shop, and just now I pay to the house but I want the shop, so first cancel this payment please</example>
    <example>hiya, my toddler had my phone with your app open, and I've just had a text thanking me for my payment, so could you reverse that before it clears</example>
  </call-type>
  <call-type name="Request(Change_Name)" topic="changing your name">
    <attribute name="account" type="account-number"/>
    <attribute name="name" type="name"/>
    <example>I need to change my name</example>
    <example>change of name</example>
    <example>I got married and have a new surname</example>
    <example>update the name on my account</example>
    <example>you've spelt my name wrong on the bill</example>
    <example>um, I've gone back to my maiden name</example>
    <example>my bills still come in my old name</example>
    <example>name change please</example>
    <example>my name is write with mistake, I want correct</example>
    <example>I changed my name by deed poll</example>
    <example>it's Katherine with a K, can you fix that</example>
    <example>what do you need to see to update my last name</example>
    <example>you've got my first and last names swapped</example>
    <example>I'd like my title changed from Mrs to Ms</example>
    <example>I have a new legal name</example>
    <example>the name on file is out of date</example>
    <example>put my married name on the account</example>
    <example>we've hyphenated our surnames</example>
    <example>our company's changed its name</example>
    <example>uh, correct my surname</example>
    <example>same person, different name now</example>
    <example>I don't go by that name any more</example>
    <example>edit my name</example>
    <example>the account says Bill and it should say William</example>
    <example>Hello, it's Sarah Whitlock, well, it was, that's why I'm ringing, I got married in September and I've done the passport and the bank card, and I'm Sarah Osei now</example>
    <example>hi, yeah, so the divorce is final, same address, same everything, but I'd really like to stop seeing his last name every time I open the bill</example>
    <example>um, hey, I've legally changed my first name, I've got the court order if you need it, and my account with you is one of the last places that has the old one</example>
    <example>good morning, I tried to use your bill as proof of address and they refused it, because you've got me as Mohammed and my passport says Muhammad, so that needs putting right</example>
    <example>hello, in my country we have two family names, and you put the first one like middle name, so the account is not matching with my documents, can you repair it</example>
    <example>oh hello, I've been a customer twelve years and paid every bill, and for twelve years you've called me Mr Leslie Grant, and I am Mrs Lesley Grant, and I've finally had enough</example>
  </call-type>
  <call-type name="Request(Change_Contact_Number)" topic="updating the phone number we have for you">
    <attribute name="account" type="account-number"/>
    <attribute name="phone" type="phone-number"/>
    <example>I need to update my phone number on file</example>
    <example>change contact number</example>
    <example>I've got a new mobile number to give you</example>
    <example>you've got the wrong phone number for me</example>
    <example>your texts are going to my old number</example>
    <example>um, I don't have that landline any more, use my cell</example>
    <example>update my phone details</example>
    <example>new contact number</example>
    <example>I have other telephone now, write it in my account</example>
    <example>put my work number on the account</example>
    <example>take my old number off your records</example>
    <example>please call me on a different number from now on</example>
    <example>the number on file is out of date</example>
    <example>add a second contact number</example>
    <example>how do I change where you send the text reminders</example>
    <example>there's a digit wrong in the number you have for me</example>
    <example>make my mobile the main number</example>
    <example>I'm calling to give you my new number</example>
    <example>you keep ringing my ex's phone, use mine</example>
    <example>uh, edit the phone on my profile</example>
    <example>my number's changed since I signed up</example>
    <example>update my registered mobile</example>
    <example>list my daughter's number as the one to call</example>
    <example>swap the daytime number you hold</example>
    <example>Hello, this is Colin Firbank, we've had the house phone taken out, as it was only ever nuisance calls, so if you need me about the account it'll have to be the mobile, shall I read it out</example>
    <example>hi, um, I switched carriers and didn't keep my number, and I just realized some stranger's probably getting my bill reminders, so I should give you the new one</example>
    <example>yeah, hey, I left my job and had to give the phone back, and that's the number I put on everything, address is the same, email's the same, it's just that</example>
    <example>good afternoon, your letter says you've been trying to reach me about a payment, which I've now made, but the number you quote ends in four two and mine ends in two four</example>
    <example>hello, when I open the account I give the telephone of my cousin because I don't have, now I have my own and I want you put this one</example>
    <example>hiya, it's Mum's account, she's gone very deaf and doesn't pick up, so could you change the contact number to mine, she's here and she says that's fine</example>
  </call-type>
  <call-type name="Request(Change_Email)" topic="changing your email address">
    <attribute name="account" type="account-number"/>
    <attribute name="email" type="email"/>
    <example>I need to change my email address</example>
    <example>update email</example>
    <example>I've got a new email</example>
    <example>you've got the wrong email for me</example>
    <example>my bills are going to my old inbox</example>
    <example>um, I don't use that Hotmail any more</example>
    <example>change of e-mail please</example>
    <example>the email on file is out of date</example>
    <example>I have other mail now, the Gmail, please put this</example>
    <example>put my work email on the account</example>
    <example>there's a typo in my email address</example>
    <example>send the e-bills to a different address from now on</example>
    <example>how do I change where your emails go</example>
    <example>add an email to my account</example>
    <example>take my husband's email off and use mine</example>
    <example>I want to give you my new email</example>
    <example>it's dot com, not dot co dot uk</example>
    <example>my old email's been shut down</example>
    <example>edit the email on my profile</example>
    <example>uh, new electronic address</example>
    <example>correct my e-mail</example>
    <example>I'd like the notifications going to my personal email instead</example>
    <example>replace the email you have for me</example>
    <example>invoices should be emailed to our accounts inbox now</example>
    <example>Hello, it's Janet Moss, I retired at Christmas and they've switched off my work email, and it's just occurred to me that's where your bills go, so I'd better give you my own</example>
    <example>hi, yeah, I want to stay paperless, that's all good, but I made that email address when I was fourteen and I'm embarrassed to say it out loud, so I've got a grown up one now</example>
    <example>um, hey, my Yahoo got hacked and I've abandoned it, nothing's happened on my account with you, but I don't want any statements landing there</example>
    <example>good morning, we changed internet providers and lost the address that came with it, we haven't moved house or anything, it's only the email that's different</example>
    <example>hello, I never receive your messages and today I see why, in the contract my email is with one L and must be with two, can you change</example>
    <example>hiya, my son set the account up and put his own email in, and he's fed up forwarding me things, so can we swap it over to mine</example>
  </call-type>
  <call-type name="Ask(Payment_Options)" topic="the ways you can pay">
    <example>what ways can I pay</example>
    <example>payment options</example>
    <example>do you take American Express</example>
    <example>can bills be paid in cash anywhere</example>
    <example>where do I mail a check</example>
    <example>um, do you accept PayPal</example>
    <example>what forms of payment do you take</example>
    <example>who do I make the cheque out to</example>
    <example>is possible pay in the post office or only internet</example>
    <example>I'm not paying now, I just want to know how it can be done</example>
    <example>do you accept money orders</example>
    <example>is there a drop box for payments</example>
    <example>which cards do you accept</example>
    <example>is Apple Pay an option</example>
    <example>what's the address for payments</example>
    <example>are bank transfers accepted</example>
    <example>is there a shop near me that takes your bill payments</example>
    <example>accepted payment methods</example>
    <example>would a foreign card work for paying you</example>
    <example>uh, is online the only way to pay</example>
    <example>which way of paying is quickest</example>
    <example>do you still take cheques</example>
    <example>can a bill be split over two cards</example>
    <example>what are my choices if I don't have a bank account</example>
    <example>Hello, my name's Winifred Cole, I've always paid at your counter in town and I hear it's closing, the next bill's not due for a while, but I'd like to know what my choices will be</example>
    <example>hi, um, I just signed up and I haven't had a bill yet, and I get paid in cash mostly, so I was wondering what kinds of payment you guys take</example>
    <example>yeah, good morning, I'm setting you up as a supplier in our system, and it's asking whether you accept check, ACH or card, and where remittances should go</example>
    <example>hello, my father in Brazil want to help with my bills sometimes, he has only Brazilian card and PayPal, so I ask which of these things you accept</example>
    <example>hey, I've got the check all written out except the top line, and I've lost the little return envelope, so who's it payable to and where does it get mailed</example>
    <example>hiya, I don't want a direct debit and I don't trust putting my card in the computer, so just for future reference, what else is there</example>
  </call-type>
  <call-type name="Ask(Fees)" topic="what fees you could be charged">
    <example>how much is the late fee</example>
    <example>what are your fees</example>
    <example>is there a charge for paying by card</example>
    <example>what happens if I pay late, is there a penalty</example>
    <example>do you charge for paper bills</example>
    <example>um, what would a returned payment cost me</example>
    <example>is there an annual fee</example>
    <example>schedule of charges</example>
    <example>if I am late two days, how much more I pay</example>
    <example>is there a monthly maintenance fee</example>
    <example>what's the overdraft fee these days</example>
    <example>do you charge extra for paying over the phone</example>
    <example>are there any hidden fees</example>
    <example>I haven't been charged, I just want to know what the fee would be</example>
    <example>how big is the penalty for a bounced check</example>
    <example>list of fees please</example>
    <example>is there a convenience fee</example>
    <example>is the late charge flat or a percentage</example>
    <example>what does a duplicate statement cost</example>
    <example>uh, what sort of admin charges do you have</example>
    <example>would I be charged if my balance dropped too low</example>
    <example>which things do you charge a fee for</example>
    <example>are your fees going to apply to my type of account</example>
    <example>what's the foreign transaction fee</example>
    <example>Hi, this is Owen, I'm not asking for more time or anything, I'm just deciding which of two bills to pay first this week, so what do you charge if it's a few days late</example>
    <example>hello, yes, before I give you my card, the last company I rang added three percent at the very end without a word, so do you put anything on top</example>
    <example>um, hey, I'm thinking about opening an account, and the price looks fine, but I've been burned before, so what are all the little fees I could run into</example>
    <example>good morning, my mother's thinking of going back to having her statements posted, and she's asked me to find out first whether there's a charge for that and how much</example>
    <example>hello, my salary maybe is coming late and the automatic payment can fail, it did not happen yet, but if happen, what is the fine</example>
    <example>hiya, I got a leaflet with my bill saying your charges are changing in April, and I've lost it, so what are the fees going to be</example>
  </call-type>
  <call-type name="Request(Payment_Receipt)" topic="a receipt for a payment">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I need a receipt for my payment</example>
    <example>payment receipt</example>
    <example>can you email proof that I paid</example>
    <example>send me confirmation of last week's payment</example>
    <example>I'd like a paid in full letter</example>
    <example>um, can I have something in writing to say it's paid</example>
    <example>resend my receipt</example>
    <example>proof of payment</example>
    <example>I pay already, now I need paper that say I pay</example>
    <example>I lost the receipt and need another</example>
    <example>text me a receipt</example>
    <example>not the bill, the receipt</example>
    <example>my employer wants a receipt before they reimburse me</example>
    <example>I need a zero balance letter</example>
    <example>could you post me a receipt for the eighty pounds</example>
    <example>where can I download my payment receipt</example>
    <example>I need a letter listing what I paid last year</example>
    <example>can I get the invoice stamped as paid</example>
    <example>duplicate receipt please</example>
    <example>uh, a written acknowledgement of my payment</example>
    <example>my landlord wants evidence I've settled the account</example>
    <example>I'd like a VAT receipt for what I paid</example>
    <example>print me a receipt</example>
    <example>send a receipt to my accountant for Monday's payment</example>
    <example>Hello, this is Anita Shah, I paid over the phone on Tuesday and I know it went through, the balance is nil, but work won't give me the money back without a receipt</example>
    <example>hi, yeah, I'm moving out and my landlord's holding my deposit until I show him the final bill was paid, so I need something from you that says so</example>
    <example>um, hey, I finally cleared the whole account last month, and I'm applying for a mortgage, and the lender wants a letter from you saying it's paid off</example>
    <example>good morning, I settle my aunt's bills as her attorney and I have to account for every penny, so would you send me a receipt for the payment on the ninth</example>
    <example>hello, I pay in the machine in your shop and it say thank you but no paper is coming out, I need this paper for my records, you can send by email</example>
    <example>hiya, me and my flatmate go halves, and she won't give me her share till she sees proof I actually paid it, so could you ping me a receipt</example>
  </call-type>
</library>
