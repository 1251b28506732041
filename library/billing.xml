<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for any business that sends bills. All utterances are model-written. -->
<library name="billing">
  <call-type name="Request(Account_Balance)" topic="your balance">
    <attribute name="account" type="account-number"/>
    <example>what do I owe</example>
    <example>balance</example>
    <example>account balance</example>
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
  </call-type>
  <call-type name="Request(Autopay)" topic="automatic payments">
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
    <example>turn off autopay</example>
    <example>stop the automatic payments</example>
    <example>cancel my direct debit</example>
    <example>am I on autopay</example>
    <example>enrol me in automatic billing</example>
    <example>I want the bill to pay itself</example>
    <example>can it come straight out of my bank monthly</example>
    <example>change the day my autopay runs</example>
    <example>how do I start automatic withdrawals</example>
    <example>set up a standing order</example>
    <example>I don't want it taken automatically any more</example>
    <example>pause my recurring payment</example>
    <example>is my direct debit still active</example>
    <example>put my bill on auto draft</example>
    <example>I'd like to schedule a payment every month</example>
    <example>charge my card automatically from now on</example>
    <example>take me off automatic billing</example>
    <example>so I travel a lot and want it paid without me calling</example>
    <example>direct debit</example>
    <example>make my payments recurring</example>
    <example>I have a question about auto pay</example>
    <example>manage my automatic payment</example>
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
    <example>turn off paperless</example>
    <example>I want to go back to paper bills</example>
    <example>can I get my bills digitally</example>
    <example>change how I receive my bills</example>
    <example>enrol in e-statements</example>
    <example>I don't want paper statements any more</example>
    <example>am I signed up for paperless</example>
    <example>save the trees and stop mailing it</example>
    <example>I prefer to get bills by email every month</example>
    <example>start sending paper statements again</example>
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
  </call-type>
</library>
