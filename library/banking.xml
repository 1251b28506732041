<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for a bank or card issuer. All utterances are model-written. -->
<library name="banking">
  <call-type name="Report(Lost_Card)" topic="a lost or stolen card">
    <attribute name="account" type="account-number" optional="true"/>
    <example>I've lost my debit card</example>
    <example>lost card</example>
    <example>card stolen</example>
    <example>somebody nicked my purse on the bus</example>
    <example>I can't find my credit card anywhere</example>
    <example>um, I think I left my card at the restaurant last night</example>
    <example>my wallet's gone and everything was in it</example>
    <example>I need to report a stolen Visa</example>
    <example>freeze my card quick, I don't know where it is</example>
    <example>my card is missing since Tuesday</example>
    <example>I am losing my card yesterday, please to block</example>
    <example>I got pickpocketed in Barcelona</example>
    <example>so I went to pay for petrol and it just wasn't in my bag</example>
    <example>they broke into my truck and took my cards</example>
    <example>lost or stolen</example>
    <example>I've misplaced the one ending four four one seven</example>
    <example>can you put a block on it, I dropped it somewhere in town</example>
    <example>I've turned the house upside down and there's no sign of my bank card</example>
    <example>my mother has mislaid her card again</example>
    <example>thief take my card</example>
    <example>I was mugged and he's got my Mastercard</example>
    <example>it must have fallen out of my pocket</example>
    <example>cancel my card before someone finds it</example>
    <example>I no longer have my card and I don't know who does</example>
    <example>missing debit</example>
    <example>I left it in a taxi, the card I mean</example>
    <example>hi, yeah, my handbag was snatched about an hour ago</example>
    <example>what do I do if my card's been taken</example>
    <example>I had my card at the gym and now I don't</example>
    <example>lock the card, it's lost</example>
    <example>I've gone and lost the blooming thing</example>
    <example>uh, report card lost</example>
    <example>my ATM card disappeared</example>
  </call-type>
  <call-type name="Ask(Recent_Transactions)" topic="your recent transactions">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>recent transactions</example>
    <example>what are my last five transactions</example>
    <example>account activity</example>
    <example>can you read me what's gone out this week</example>
    <example>um, I want to hear my latest purchases</example>
    <example>what did I spend over the weekend</example>
    <example>has check ten forty two cleared</example>
    <example>go through the last few things on my checking</example>
    <example>transaction history</example>
    <example>I'm trying to work out where all my money went</example>
    <example>what came out on the third of March</example>
    <example>tell me please the last movements of my account</example>
    <example>any pending transactions</example>
    <example>last withdrawals</example>
    <example>I'm doing my checkbook and I need the most recent debits</example>
    <example>has the rent gone out yet</example>
    <example>what was the last thing I bought on the card</example>
    <example>list everything since Monday</example>
    <example>has anything left my current account today</example>
    <example>could I get a rundown of the ins and outs</example>
    <example>how much did I spend at the supermarket yesterday</example>
    <example>mini statement</example>
    <example>I want know what I buy last week</example>
    <example>so I don't keep receipts and I wanted to go over what's been posted</example>
    <example>what's been happening on my savings lately</example>
    <example>latest activity please</example>
    <example>did the gym take their money this month</example>
    <example>read out my spending</example>
    <example>which cheques have been cashed</example>
    <example>when did I last take out cash</example>
    <example>uh, the, the most recent items on the account</example>
    <example>I'd like to review my purchases for June</example>
    <example>debits and credits</example>
  </call-type>
  <call-type name="Request(Transfer_Funds)" topic="moving money between your accounts">
    <attribute name="amount" type="money"/>
    <attribute name="from-account" type="text"/>
    <attribute name="to-account" type="text"/>
    <example>transfer money between my accounts</example>
    <example>move two hundred from savings to checking</example>
    <example>transfer funds</example>
    <example>savings to checking</example>
    <example>I need to top up my current account from my savings</example>
    <example>um, can you shift some money across for me</example>
    <example>put fifty pounds in my ISA out of my current account</example>
    <example>I want to make a transfer to my other account</example>
    <example>internal transfer</example>
    <example>checking's about to go negative so pull some over from savings</example>
    <example>I have two account and I want pass money from one to other</example>
    <example>move it all into the joint account</example>
    <example>could you pop a hundred into my rainy day fund</example>
    <example>take a thousand out of the money market and put it in checking</example>
    <example>move money</example>
    <example>I put it in the wrong one of my accounts and need it switched over</example>
    <example>so I got my bonus and I'd like most of it in savings</example>
    <example>can I do a transfer between my own accounts by phone</example>
    <example>sweep what's left into my saver</example>
    <example>transfer</example>
    <example>I'd like to move some funds around</example>
    <example>from checking, into savings, seventy five dollars</example>
    <example>I need my savings money where my debit card can get at it</example>
    <example>bring three hundred over to my everyday account</example>
    <example>uh, account to account transfer</example>
    <example>stick twenty quid in the Christmas account</example>
    <example>the rent's coming out tomorrow so I'd better move some over</example>
    <example>please to move my money in the saving</example>
    <example>split it so half is in each of my accounts</example>
    <example>can you move back what I transferred to savings yesterday</example>
    <example>I want to feed my vacation account from checking</example>
    <example>swap some cash from one account to the other</example>
    <example>make a transfer please</example>
  </call-type>
  <call-type name="Report(Card_Declined)" topic="a card that was declined">
    <attribute name="account" type="account-number" optional="true"/>
    <example>my card was declined</example>
    <example>card declined</example>
    <example>card not working</example>
    <example>I'm at the checkout and it won't go through</example>
    <example>why has my card been blocked</example>
    <example>um, it keeps saying transaction not authorised</example>
    <example>there's money in there but the shop refused my card</example>
    <example>unblock my card</example>
    <example>I tried to buy tickets online and my Visa got rejected</example>
    <example>that was so embarrassing, it got turned down in front of everybody</example>
    <example>my card no work in the store</example>
    <example>the pump says see cashier every time I swipe</example>
    <example>is there a hold on my debit card</example>
    <example>you've frozen my card and I need it</example>
    <example>three different places wouldn't take it today</example>
    <example>declined debit</example>
    <example>I can't pay for anything with my card</example>
    <example>the website says contact your card issuer</example>
    <example>so I went to get groceries and, well, no luck, twice</example>
    <example>can you let this purchase go through, it's really me</example>
    <example>why it says denied when I am paying</example>
    <example>my card's been stopped for some reason</example>
    <example>I found my card so can you unfreeze it</example>
    <example>the hotel says my credit card won't authorize</example>
    <example>lift the restriction on my card</example>
    <example>it worked this morning and now it's being refused</example>
    <example>blocked card</example>
    <example>I'm trying to buy a sofa for nine hundred and it keeps bouncing</example>
    <example>the waiter's just brought my card back and says it failed</example>
    <example>what's stopping my card from being accepted</example>
    <example>uh, my debit card got locked</example>
    <example>the till said do not honour</example>
    <example>every purchase I try gets knocked back</example>
  </call-type>
  <call-type name="Request(Activate_Card)" topic="activating a card">
    <attribute name="card" type="card-number"/>
    <example>activate my card</example>
    <example>card activation</example>
    <example>activate</example>
    <example>I just got my new card in the mail</example>
    <example>the sticker says to call this number</example>
    <example>um, I need to turn on my new debit card</example>
    <example>how do I get this new card working</example>
    <example>my replacement came today and I want to start using it</example>
    <example>I receive the card, now how to make active</example>
    <example>new card, activate</example>
    <example>do I have to do anything before I use it for the first time</example>
    <example>I'm ringing to say my card has arrived safely</example>
    <example>can you switch on the credit card you sent</example>
    <example>it says it must be activated before use</example>
    <example>I tried activating it in the app and it wouldn't let me</example>
    <example>so the envelope came and I've signed the back, what now</example>
    <example>enable my new Visa</example>
    <example>I'd like to activate the one ending in nine oh two one</example>
    <example>is my new card live yet</example>
    <example>I never got round to activating this card</example>
    <example>make my card active please</example>
    <example>I've got two new cards here, mine and my wife's, to set going</example>
    <example>uh, validate a card</example>
    <example>the letter told me to confirm I've received the card</example>
    <example>I want to register my new debit card so it works</example>
    <example>get my card up and running</example>
    <example>first time using this card, it needs unlocking I think</example>
    <example>activating a replacement</example>
    <example>can I activate over the phone</example>
    <example>the old one runs out Friday so I'd better start up the new one</example>
    <example>please open my new card for use</example>
    <example>my son's first card came and he needs it activated</example>
    <example>debit activation</example>
  </call-type>
  <call-type name="Request(Reset_PIN)" topic="your PIN">
    <attribute name="account" type="account-number"/>
    <example>I forgot my PIN</example>
    <example>reset PIN</example>
    <example>change my PIN number</example>
    <example>new PIN</example>
    <example>I can't remember the four digits for my card</example>
    <example>um, I put the wrong PIN in three times</example>
    <example>can you send me a PIN reminder</example>
    <example>I think someone saw me type my PIN</example>
    <example>I'd like a PIN that's easier to remember</example>
    <example>my PIN's locked</example>
    <example>I don't remember secret number of the card</example>
    <example>the machine says PIN tries exceeded</example>
    <example>I never got the letter with the PIN</example>
    <example>what's my PIN</example>
    <example>so I always tap and now I've no idea what the number is</example>
    <example>set up a PIN for my credit card</example>
    <example>my mind went blank at the cash machine</example>
    <example>PIN</example>
    <example>my ex knows my PIN and I want it different</example>
    <example>how do I choose my own PIN</example>
    <example>I need the code for take money from ATM</example>
    <example>it says incorrect PIN but I'm sure it's right</example>
    <example>unlock my PIN</example>
    <example>could you reissue the PIN for my debit card</example>
    <example>forgotten PIN number</example>
    <example>I want both cards to have the same PIN</example>
    <example>uh, I need to redo my personal identification number</example>
    <example>I wrote my PIN on a bit of paper and lost it</example>
    <example>can I pick a new four digit code</example>
    <example>the ATM code, I need to change that</example>
    <example>I haven't used the card in a year and the PIN's gone clean out of my head</example>
    <example>PIN change please</example>
    <example>my chip and PIN number isn't being accepted</example>
  </call-type>
  <call-type name="Request(Online_Access)" topic="getting into online banking">
    <attribute name="account" type="account-number" optional="true"/>
    <example>I can't log in to online banking</example>
    <example>password reset</example>
    <example>locked out online</example>
    <example>the app won't let me in</example>
    <example>I've forgotten my username</example>
    <example>um, it says too many sign in attempts</example>
    <example>how do I register for internet banking</example>
    <example>the verification code never comes through</example>
    <example>I got a new phone and now the banking app doesn't know me</example>
    <example>login problem</example>
    <example>I no can enter in my account by the website</example>
    <example>my password isn't working</example>
    <example>I don't know the answers to my security questions</example>
    <example>can you unlock my online profile</example>
    <example>so I type it all in and it just goes back to the first page</example>
    <example>mobile app help</example>
    <example>I'd like to set up online access</example>
    <example>it says my user ID is suspended</example>
    <example>I need a temporary password</example>
    <example>the reset link has expired</example>
    <example>face ID stopped signing me in to the app</example>
    <example>what's my memorable word</example>
    <example>I want to see my accounts on the computer but I can't get on</example>
    <example>online banking</example>
    <example>my grandson set up the website for me and I can't get back in</example>
    <example>change my online password</example>
    <example>uh, trouble signing on</example>
    <example>the site keeps saying invalid credentials</example>
    <example>the app crashes when I log on</example>
    <example>please help for open the application, is blocked</example>
    <example>two factor isn't working</example>
    <example>I've been kicked out of digital banking</example>
    <example>enroll in mobile banking</example>
  </call-type>
  <call-type name="Request(Send_Money)" topic="sending money to someone">
    <attribute name="amount" type="money"/>
    <attribute name="payee" type="name"/>
    <attribute name="account" type="account-number"/>
    <example>I want to wire some money</example>
    <example>wire transfer</example>
    <example>send money to my daughter</example>
    <example>international transfer</example>
    <example>I need to get five hundred dollars to my brother in Mexico</example>
    <example>um, how do I pay someone at another bank</example>
    <example>I've got my builder's sort code and account number</example>
    <example>can I send euros to Spain</example>
    <example>I want send money to my family in Philippines</example>
    <example>set up a new payee</example>
    <example>the title company needs the closing funds wired today</example>
    <example>send money abroad</example>
    <example>I owe my friend forty quid and want to put it in her account</example>
    <example>make a SWIFT payment</example>
    <example>so my son's at college and he's run out of cash again</example>
    <example>can you do a same day transfer to my solicitor</example>
    <example>I'd like to Zelle my landlord</example>
    <example>outgoing wire</example>
    <example>I have an IBAN I need to send funds to</example>
    <example>what's the quickest way to get money to someone overseas</example>
    <example>transfer two thousand to Maria Lopez</example>
    <example>pay a person</example>
    <example>I'm buying a car and the seller wants a bank transfer</example>
    <example>remittance to India</example>
    <example>uh, I need to do a CHAPS</example>
    <example>move money to somebody else's account</example>
    <example>could you send my niece a hundred for her birthday</example>
    <example>how much does it cost to send a wire</example>
    <example>external transfer</example>
    <example>is possible to transfer to my mother, she has different bank</example>
    <example>I need to send an ACH to a supplier</example>
    <example>wire it to Canada please</example>
    <example>I'd like to put some money in my grandson's account at the credit union</example>
  </call-type>
  <call-type name="Ask(Deposit_Status)" topic="a deposit">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>has my paycheck gone in</example>
    <example>deposit status</example>
    <example>did my direct deposit arrive</example>
    <example>I paid in a cheque on Monday and it's not there</example>
    <example>when will my deposit be available</example>
    <example>um, I'm waiting for my wages</example>
    <example>why is there a hold on the check I deposited</example>
    <example>has my pension come through</example>
    <example>my salary is not come yet</example>
    <example>missing deposit</example>
    <example>my sister sent me three hundred, has it landed</example>
    <example>I did a mobile deposit and I don't see it</example>
    <example>how long does a cheque take to clear when I pay it in</example>
    <example>is my Social Security in</example>
    <example>so payday was yesterday and there's still nothing</example>
    <example>funds availability</example>
    <example>I'm expecting a wire from overseas</example>
    <example>can you release the hold on my deposit</example>
    <example>did the tax refund hit my account</example>
    <example>I gave the teller cash this morning, has it been credited</example>
    <example>any money come in today</example>
    <example>my employer says they sent it</example>
    <example>pending deposit</example>
    <example>when can I spend the money I put in</example>
    <example>uh, checking on an incoming transfer</example>
    <example>have my benefits been paid in</example>
    <example>only part of my deposit is showing</example>
    <example>I put check in the bank, when I can use</example>
    <example>what time do direct deposits post</example>
    <example>the buyer says he's transferred it but I want to be sure it's there</example>
    <example>has the eight hundred been deposited</example>
    <example>I'm wondering if I've been paid</example>
    <example>incoming money</example>
  </call-type>
  <call-type name="Request(Replace_Card)" topic="replacing a worn or expired card">
    <attribute name="account" type="account-number"/>
    <example>my card is damaged</example>
    <example>replacement card</example>
    <example>my card snapped in half</example>
    <example>the chip's stopped reading</example>
    <example>my debit card expires this month</example>
    <example>um, the strip on the back is worn out</example>
    <example>it went through the washing machine and it's all bent</example>
    <example>I need a new card, this one's falling apart</example>
    <example>card expired</example>
    <example>my card is broke, I need other one</example>
    <example>the puppy chewed my credit card</example>
    <example>can you send me a contactless one instead</example>
    <example>the numbers have rubbed off</example>
    <example>reissue my card</example>
    <example>so I used it to scrape the windscreen and, well, it cracked</example>
    <example>my name's spelt wrong on the card</example>
    <example>could I order a fresh debit card</example>
    <example>it's held together with tape</example>
    <example>broken card</example>
    <example>I got married and need a card in my new name</example>
    <example>the date on my card has run out</example>
    <example>I cut up the wrong card by mistake</example>
    <example>the tap doesn't work any more so I'd like it swapped</example>
    <example>it melted on the dashboard</example>
    <example>uh, renew my bank card</example>
    <example>I still have it but it's in a terrible state</example>
    <example>please make for me new card, the old is finish</example>
    <example>can I get a duplicate card</example>
    <example>the plastic is peeling</example>
    <example>order new debit card</example>
    <example>I think my card got demagnetized</example>
    <example>can you rush me another, the chip fell out</example>
    <example>mine's only valid until May, can I have the next one early</example>
  </call-type>
  <call-type name="Ask(Card_Delivery)" topic="a card that has not arrived">
    <attribute name="account" type="account-number"/>
    <example>where is my new card</example>
    <example>card not arrived</example>
    <example>I'm still waiting for my debit card</example>
    <example>you said five working days and it's been two weeks</example>
    <example>has my card been sent yet</example>
    <example>um, I ordered a card and nothing's come</example>
    <example>when will my replacement get here</example>
    <example>track my card</example>
    <example>card delivery</example>
    <example>the card is not coming to my house still</example>
    <example>do you have a tracking number for the card</example>
    <example>I opened the account in March and never got a card</example>
    <example>how long does the card take to come</example>
    <example>I check the mailbox every day and no card</example>
    <example>so I'm going away Saturday, will the card be here by then</example>
    <example>what day was my card posted</example>
    <example>my husband's card came but mine didn't</example>
    <example>status of my card order</example>
    <example>could my new card have got lost in the post</example>
    <example>I was approved for the credit card, when do I get it</example>
    <example>is it on its way, the card</example>
    <example>the PIN letter turned up but not the card</example>
    <example>which address did you mail the card to</example>
    <example>any news on my new Visa</example>
    <example>uh, chasing a card</example>
    <example>I wait ten days already for the card</example>
    <example>has the card shipped</example>
    <example>I paid for express and the card isn't here</example>
    <example>is my card at the branch ready to collect</example>
    <example>expected arrival of my debit card</example>
    <example>no sign of the card you promised</example>
    <example>did the courier try to deliver my card</example>
    <example>never received card</example>
  </call-type>
  <call-type name="Report(Scam)" topic="a scam or identity theft">
    <attribute name="account" type="account-number" optional="true"/>
    <example>I think I've been scammed</example>
    <example>scam</example>
    <example>identity theft</example>
    <example>a man rang saying he was from the bank and I gave him my details</example>
    <example>I got a text asking me to confirm my account, is it really you</example>
    <example>um, I clicked on a link I shouldn't have</example>
    <example>someone's opened an account in my name</example>
    <example>I've been tricked into moving my savings</example>
    <example>phishing email</example>
    <example>somebody call me and ask my code and I tell him</example>
    <example>I think my account's been hacked</example>
    <example>fraud department</example>
    <example>I let someone onto my computer and they had my banking open</example>
    <example>my dad's been conned out of three thousand pounds</example>
    <example>so there was this investment online and now they've vanished</example>
    <example>I want to report a suspicious phone call</example>
    <example>they told me to put it in a safe account</example>
    <example>my social security number was stolen</example>
    <example>is this message from you genuine</example>
    <example>someone is pretending to be me</example>
    <example>I typed my password into a fake website</example>
    <example>report fraud</example>
    <example>the person I met online keeps asking for money and I've sent some</example>
    <example>I feel so stupid, I read them the one time code</example>
    <example>uh, my details have been compromised</example>
    <example>I got a fraud alert saying to call</example>
    <example>a stranger changed the phone number on my account</example>
    <example>I think is a cheater, he say he is police and want my money</example>
    <example>fake bank text</example>
    <example>my information was in that data breach</example>
    <example>they had me buy gift cards for the tax office</example>
    <example>someone's impersonating your staff</example>
    <example>I've fallen for a con</example>
  </call-type>
  <call-type name="Ask(Routing_Number)" topic="your routing number or sort code">
    <attribute name="account" type="account-number" optional="true"/>
    <example>what's your routing number</example>
    <example>routing number</example>
    <example>sort code</example>
    <example>I need my bank details for my new employer</example>
    <example>what's the ABA number</example>
    <example>um, payroll is asking for a nine digit number</example>
    <example>can you give me my IBAN</example>
    <example>what's your SWIFT code</example>
    <example>someone wants to pay me, what do I give them</example>
    <example>I need number of the bank for receive money</example>
    <example>is the routing number different for wires</example>
    <example>BIC code please</example>
    <example>I'm filling in a direct deposit form and it wants the transit number</example>
    <example>what's the sort code for my branch</example>
    <example>so I don't have any checks to read the routing off</example>
    <example>bank routing</example>
    <example>the tax form asks for the bank's number</example>
    <example>which numbers does my aunt need to send me money from Italy</example>
    <example>tell me the routing number for Texas accounts</example>
    <example>incoming wire instructions</example>
    <example>I've got the account number but not the other one, the six digits</example>
    <example>could you confirm the routing number ends in two one</example>
    <example>where do I find my IBAN</example>
    <example>uh, routing and transit</example>
    <example>what is the code of your bank</example>
    <example>I'm linking another app and it needs your routing number</example>
    <example>read me the ACH number</example>
    <example>my client abroad needs the international bank code</example>
    <example>can you text me the sort code</example>
    <example>institution number and branch code</example>
    <example>I need the details for getting paid into my account</example>
    <example>what's the routing for savings</example>
    <example>swift and IBAN</example>
  </call-type>
  <call-type name="Ask(Branch)" topic="a branch or cash machine near you">
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>where's the nearest branch</example>
    <example>branch hours</example>
    <example>ATM near me</example>
    <example>are you open on Saturday</example>
    <example>what time does the bank close</example>
    <example>um, is there a cashpoint round here</example>
    <example>I need to go in, where are you</example>
    <example>do you have a branch in Leeds</example>
    <example>find a branch</example>
    <example>what hour is open the bank</example>
    <example>is the Main Street location open today</example>
    <example>are you shut for the bank holiday</example>
    <example>closest ATM to nine four one one oh</example>
    <example>when does the drive through open</example>
    <example>so they closed my local one and I don't know where to go now</example>
    <example>opening times</example>
    <example>where can I get cash out without a fee</example>
    <example>what's the address of the downtown office</example>
    <example>can I get there after work, say half five</example>
    <example>is there somewhere near the station I can pay in cash</example>
    <example>directions to the bank</example>
    <example>locations</example>
    <example>which branches open on Sunday</example>
    <example>I'm in Denver this week, do you have anything out here</example>
    <example>uh, lobby hours</example>
    <example>where is machine for take money close to me</example>
    <example>does the high street branch close for lunch</example>
    <example>is your branch wheelchair accessible</example>
    <example>how early can I come in tomorrow</example>
    <example>I'm stood outside and the doors are locked, when do you open</example>
    <example>cash machine locator</example>
    <example>is there parking at the branch</example>
    <example>how late are the tellers there</example>
  </call-type>
  <call-type name="Request(Open_Account)" topic="opening an account">
    <example>I'd like to open an account</example>
    <example>open account</example>
    <example>new checking account</example>
    <example>I want to start a savings account</example>
    <example>how do I become a customer</example>
    <example>um, I'm thinking of switching my banking to you</example>
    <example>what documents do I need to open a current account</example>
    <example>can I set up an account for my daughter</example>
    <example>I am new in this country and I need bank account</example>
    <example>joint account, new</example>
    <example>we're getting married and want an account together</example>
    <example>I've started a business and it needs its own account</example>
    <example>do you do student accounts</example>
    <example>sign me up for an ISA</example>
    <example>so I already have checking and I'd like a second one for bills</example>
    <example>what's the minimum to open one</example>
    <example>I want to open a CD</example>
    <example>I've been keeping it under the mattress and it's time I had an account</example>
    <example>apply for an account</example>
    <example>can I open one over the phone</example>
    <example>new customer</example>
    <example>I saw your offer for new accounts</example>
    <example>I'd like somewhere separate to put money aside</example>
    <example>my son's turning sixteen and needs his first account</example>
    <example>uh, start banking with you</example>
    <example>I want make account in your bank</example>
    <example>add a money market account</example>
    <example>I'm fed up with my bank and want to join yours</example>
    <example>create savings account</example>
    <example>could I get a basic account with no fees</example>
    <example>our club needs a treasurer's account</example>
    <example>I want to apply for one of your credit cards</example>
    <example>get me set up with a new account</example>
  </call-type>
  <call-type name="Request(Close_Account)" topic="closing an account">
    <attribute name="account" type="account-number"/>
    <example>I want to close my account</example>
    <example>close account</example>
    <example>shut down my savings</example>
    <example>I'm moving to another bank</example>
    <example>I don't use this account any more</example>
    <example>um, how do I go about closing my checking</example>
    <example>cancel my credit card for good</example>
    <example>account closure</example>
    <example>I want finish my account with you</example>
    <example>take everything out and close it</example>
    <example>my mother passed away and I need to close her account</example>
    <example>we're divorcing and the joint account has to go</example>
    <example>I've had enough of this bank, I'm leaving</example>
    <example>is there a fee for closing</example>
    <example>so it's been sitting empty for years and I may as well get rid of it</example>
    <example>terminate my account</example>
    <example>I'm emigrating and won't need it</example>
    <example>please close the one ending three three eight</example>
    <example>can I close it without coming in</example>
    <example>I'd like to end my relationship with the bank</example>
    <example>close checking</example>
    <example>I've paid the card off and now I want it gone</example>
    <example>the business has folded so wind up the account</example>
    <example>I've got too many accounts and want to drop one</example>
    <example>uh, deactivate my bank account permanently</example>
    <example>I no need this account, delete please</example>
    <example>what happens to my money when I close it</example>
    <example>I asked you to close this months ago and it's still open</example>
    <example>I'm taking my business elsewhere</example>
    <example>closing my current account</example>
    <example>I opened it by mistake, can you undo that</example>
    <example>I'd like to stop being a customer</example>
    <example>close everything</example>
  </call-type>
  <call-type name="Request(Order_Checks)" topic="ordering checks">
    <attribute name="account" type="account-number"/>
    <attribute name="quantity" type="number" optional="true"/>
    <example>I need to order checks</example>
    <example>order checks</example>
    <example>new chequebook</example>
    <example>I've run out of checks</example>
    <example>I'm down to my last two cheques</example>
    <example>um, can you send me another book</example>
    <example>reorder checks</example>
    <example>how much is a box of checks</example>
    <example>I need more paper of check for pay rent</example>
    <example>checkbook</example>
    <example>I never got checks with this account and I'd like some</example>
    <example>same design as last time, two boxes</example>
    <example>can I get checks with my new address printed on</example>
    <example>could you post me a cheque book and a paying in book</example>
    <example>so my gardener only takes cheques and I've none left</example>
    <example>business checks please</example>
    <example>start them at number fifteen hundred</example>
    <example>I'd like the kind with the carbon copies</example>
    <example>more cheques</example>
    <example>how do I get blank checks</example>
    <example>my checkbook's nearly empty</example>
    <example>do you still issue chequebooks</example>
    <example>I want checks with both our names</example>
    <example>can I get a rush order of checks</example>
    <example>uh, check reorder</example>
    <example>please send to me the book of cheques</example>
    <example>I just wrote my last check</example>
    <example>I need some starter checks</example>
    <example>checks and deposit slips</example>
    <example>I'd like large print cheques</example>
    <example>time for a refill on my checks</example>
    <example>what's the cheapest way to get personal checks</example>
    <example>put me down for one more chequebook</example>
  </call-type>
  <call-type name="Request(Stop_Check)" topic="stopping a check">
    <attribute name="account" type="account-number"/>
    <attribute name="check-number" type="digits"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I need to stop a check</example>
    <example>stop payment</example>
    <example>cancel a cheque</example>
    <example>put a stop on check number two one four</example>
    <example>I wrote a check and it got lost in the mail</example>
    <example>um, I don't want that cheque to be cashed</example>
    <example>the contractor never showed up and he's got my check</example>
    <example>void a check I sent</example>
    <example>I give check to a man and now I want he cannot take the money</example>
    <example>stop cheque</example>
    <example>is it too late to stop the one I wrote Friday</example>
    <example>I made it out for the wrong amount, can you block it</example>
    <example>what's the fee for a stop payment</example>
    <example>please don't honour the cheque to Wilson Roofing</example>
    <example>so I sent two checks by mistake and one needs stopping</example>
    <example>somebody took my checkbook, stop them all</example>
    <example>block check</example>
    <example>the landlord says he never got it so I want it cancelled before I write another</example>
    <example>place a stop payment order</example>
    <example>can you make sure that check doesn't clear</example>
    <example>I posted a cheque to the wrong person</example>
    <example>it's check five oh six for three hundred dollars, stop it</example>
    <example>I've changed my mind about a cheque I handed over</example>
    <example>refuse the check if it's presented</example>
    <example>uh, a stop on a personal check</example>
    <example>please cancel the cheque what I write yesterday</example>
    <example>I signed a blank check and I can't find it</example>
    <example>kill that check</example>
    <example>stop a range of checks</example>
    <example>my nephew lost his birthday cheque so cancel that one</example>
    <example>how do I keep a check from being paid</example>
    <example>I need to halt a post-dated cheque</example>
    <example>countermand a cheque</example>
  </call-type>
  <call-type name="Request(Loan)" topic="applying for a loan">
    <attribute name="amount" type="money" optional="true"/>
    <example>I'd like to apply for a loan</example>
    <example>personal loan</example>
    <example>mortgage application</example>
    <example>I need to borrow some money</example>
    <example>can I get ten thousand for a new kitchen</example>
    <example>um, we're hoping to buy our first house</example>
    <example>do you do car finance</example>
    <example>how much would you lend me</example>
    <example>I want take credit for buy a car</example>
    <example>loans</example>
    <example>I'd like to refinance</example>
    <example>can I get pre-approved</example>
    <example>I want to roll all my debts into one</example>
    <example>would I qualify for a home equity line</example>
    <example>so the boiler's packed in and I haven't got the cash for it</example>
    <example>small business loan</example>
    <example>what do I need to apply for a mortgage</example>
    <example>I'm looking to remortgage</example>
    <example>could the bank lend me five grand over three years</example>
    <example>auto loan</example>
    <example>I need help paying for college, do you lend for that</example>
    <example>my credit's not great, could I still borrow</example>
    <example>I'd like an agreement in principle</example>
    <example>I need financing for a boat</example>
    <example>uh, borrowing, I want to ask about borrowing</example>
    <example>is possible the bank give me loan</example>
    <example>start a loan application</example>
    <example>we want to borrow against the house</example>
    <example>I need a bit to tide me over, a short term loan</example>
    <example>can I top up the loan I have</example>
    <example>new mortgage</example>
    <example>my daughter's wedding is coming and I need to take out a loan</example>
    <example>I want to open a line of credit</example>
  </call-type>
  <call-type name="Request(Change_Limit)" topic="changing a limit">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I'd like a higher credit limit</example>
    <example>credit limit increase</example>
    <example>raise my limit</example>
    <example>can you bump my card up to five thousand</example>
    <example>I need to take out more than the daily maximum</example>
    <example>um, my limit's too low</example>
    <example>extend my overdraft</example>
    <example>lower my credit limit</example>
    <example>I want more limit in my card</example>
    <example>overdraft increase</example>
    <example>I keep maxing out and I'd like more room</example>
    <example>can I get a temporary increase for a big purchase</example>
    <example>the ATM only lets me have three hundred and I need more</example>
    <example>I got a raise, so can my credit line go up</example>
    <example>so I don't trust myself and I'd like the limit brought down</example>
    <example>daily spending limit</example>
    <example>could I arrange an overdraft of five hundred pounds</example>
    <example>why did you cut my limit, I want it back</example>
    <example>am I eligible for more credit on this card</example>
    <example>up my withdrawal limit</example>
    <example>I need a bit more headroom on the card for Christmas</example>
    <example>change the cap on my transfers</example>
    <example>reduce my overdraft</example>
    <example>double my limit please</example>
    <example>uh, credit line review</example>
    <example>please make bigger the maximum for my card</example>
    <example>I've had the same limit for ten years</example>
    <example>set a spending cap on my son's card</example>
    <example>increase limit</example>
    <example>can you lift my debit limit just for today</example>
    <example>a thousand isn't enough on this card</example>
    <example>I'd like to adjust how much I can spend a day</example>
    <example>change my contactless limit</example>
  </call-type>
  <call-type name="Ask(Interest_Rates)" topic="interest rates">
    <example>what are your interest rates</example>
    <example>interest rates</example>
    <example>savings rate</example>
    <example>what's the APR on my card</example>
    <example>how much interest does my savings earn</example>
    <example>um, what are mortgage rates at the moment</example>
    <example>what are you paying on a twelve month CD</example>
    <example>is my rate fixed or variable</example>
    <example>how many percent you give for deposit</example>
    <example>CD rates</example>
    <example>has the rate gone up since the base rate changed</example>
    <example>what's your best rate for savers</example>
    <example>when does my introductory rate end</example>
    <example>what rate am I on</example>
    <example>so the bank down the road is offering four percent, what's yours</example>
    <example>today's rates</example>
    <example>what's the yield on the money market</example>
    <example>does the checking account pay interest</example>
    <example>what would I earn on ten thousand in a year</example>
    <example>thirty year fixed rate</example>
    <example>I'm just shopping around for rates</example>
    <example>what's the AER on the ISA</example>
    <example>why has my savings rate dropped</example>
    <example>what's the going rate on car loans</example>
    <example>uh, the annual percentage</example>
    <example>how much is the interest in your bank</example>
    <example>do you have anything high yield</example>
    <example>is the interest paid monthly or yearly</example>
    <example>current APY</example>
    <example>tell me the rate on cash advances</example>
    <example>are your rates likely to change</example>
    <example>what do your fixed rate bonds pay</example>
    <example>what's the prime rate today</example>
  </call-type>
  <call-type name="Request(Travel_Notice)" topic="using your card while travelling">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <attribute name="destination" type="text" optional="true"/>
    <example>I'm going abroad and want to use my card</example>
    <example>travel notice</example>
    <example>travel notification</example>
    <example>I'll be in France from the tenth to the twentieth</example>
    <example>please don't block my card while I'm away</example>
    <example>um, do I need to tell you I'm going on holiday</example>
    <example>put a note on my account that I'm travelling</example>
    <example>will my debit card work in Japan</example>
    <example>I go to my country next month, I want the card is working there</example>
    <example>going overseas</example>
    <example>we're off on a cruise and I thought you should know</example>
    <example>set a travel alert</example>
    <example>if you see charges from Mexico next week, that's me</example>
    <example>I'm driving across three states and don't want to get flagged</example>
    <example>so last time I went away you froze it and I'd like to avoid that</example>
    <example>enable international use</example>
    <example>I'm flying to Dubai on Friday with my Visa</example>
    <example>add Portugal to my travel plans</example>
    <example>my trip's been extended, update the dates on the card</example>
    <example>card abroad</example>
    <example>I'm letting the bank know I'll be out of the country</example>
    <example>my daughter's studying in Rome and taking her card</example>
    <example>can I use cash machines in Thailand</example>
    <example>turn on foreign transactions</example>
    <example>uh, vacation notice</example>
    <example>I make travel to Brazil, please allow the card</example>
    <example>I'm away for work for six weeks in Singapore, flag my cards</example>
    <example>register a trip</example>
    <example>holiday notification for my credit card</example>
    <example>is there anything I should do with my card before I fly</example>
    <example>I'm home early so take the travel note off</example>
    <example>mark me as overseas until June</example>
    <example>we'll be using our cards in Canada</example>
  </call-type>
  <call-type name="Report(ATM_Problem)" topic="a problem at a cash machine">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>the ATM ate my card</example>
    <example>ATM problem</example>
    <example>the cash machine didn't give me my money</example>
    <example>machine kept my card</example>
    <example>I asked for a hundred and only got sixty</example>
    <example>um, it whirred and nothing came out</example>
    <example>the cashpoint's swallowed my card</example>
    <example>the ATM took my deposit and then shut down</example>
    <example>the machine no give the money but say it give</example>
    <example>card stuck in ATM</example>
    <example>I've got a receipt but no cash</example>
    <example>your ATM on Fifth is out of order</example>
    <example>the notes got jammed in the slot</example>
    <example>the screen froze with my card inside</example>
    <example>so I was too slow and it sucked the money back in</example>
    <example>cash not dispensed</example>
    <example>the hole in the wall short changed me</example>
    <example>it says card retained</example>
    <example>the machine counted my bills wrong</example>
    <example>I'm standing at the ATM and it won't give my card back</example>
    <example>it gave me a torn twenty</example>
    <example>ATM error</example>
    <example>the drive up machine crashed halfway through my withdrawal</example>
    <example>how do I get my card out of your machine</example>
    <example>uh, faulty cash machine</example>
    <example>bankomat take my card and not return</example>
    <example>the ATM's out of cash again</example>
    <example>my check is stuck inside the deposit machine</example>
    <example>the cash drawer never opened</example>
    <example>there's something loose on the card slot of your ATM</example>
    <example>the machine outside the supermarket has captured my card</example>
    <example>the ATM spat out the wrong amount</example>
    <example>cashpoint broken</example>
  </call-type>
  <call-type name="Ask(Card)" topic="your card" vague="true" clarify="Sure. What about your card?">
    <example>it's about my card</example>
    <example>credit card</example>
    <example>debit card</example>
    <example>my card</example>
    <example>cards</example>
    <example>I have a question about my debit card</example>
    <example>um, I'm calling about my credit card</example>
    <example>card services</example>
    <example>something to do with my Visa</example>
    <example>I need help with a card</example>
    <example>I have problem with card</example>
    <example>it's regarding the Mastercard</example>
    <example>card question</example>
    <example>I've got a query on my bank card</example>
    <example>so it's this card I have with you</example>
    <example>can I ask about my card</example>
    <example>I'm ringing about the card ending two two five</example>
    <example>a card issue</example>
    <example>well, it's the debit card, really</example>
    <example>credit card department</example>
    <example>I wanted to talk about my cards</example>
    <example>about card please</example>
    <example>it concerns my wife's card</example>
    <example>I've a couple of things to ask about the credit card</example>
    <example>uh, bank card</example>
    <example>my ATM card</example>
    <example>there's a thing with my card</example>
    <example>card enquiry</example>
    <example>I need some information on my Visa card</example>
    <example>it's the gold card I'm phoning about</example>
    <example>could you help with a credit card matter</example>
    <example>the number on the back of my card said to call with questions</example>
  </call-type>
  <call-type name="Ask(Account)" topic="your account" vague="true" clarify="Sure. What about your account?">
    <example>it's about my account</example>
    <example>my account</example>
    <example>checking</example>
    <example>savings account</example>
    <example>current account</example>
    <example>I have a question about my checking account</example>
    <example>um, I'm calling about my savings</example>
    <example>account services</example>
    <example>I need help with my account</example>
    <example>something to do with our joint account</example>
    <example>I have problem with my bank account</example>
    <example>account question</example>
    <example>I've a query about my current account</example>
    <example>so I bank with you and I wanted to ask about the account</example>
    <example>personal banking</example>
    <example>it's regarding my business account</example>
    <example>can we talk about my accounts</example>
    <example>an account matter</example>
    <example>well, it's my savings, really</example>
    <example>I got a letter about my account</example>
    <example>I need to do something on my account</example>
    <example>about account please</example>
    <example>it concerns my father's account</example>
    <example>accounts</example>
    <example>uh, bank account</example>
    <example>I'm ringing about the ISA</example>
    <example>there's an issue with my checking</example>
    <example>account enquiry</example>
    <example>I'd like some information on my account</example>
    <example>I want to do some banking</example>
    <example>existing account</example>
    <example>it's the account I opened last year</example>
  </call-type>
</library>
