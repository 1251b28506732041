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
    <example>Hi, good morning, this is Denise Okafor, um, I paid my electric bill at the post office yesterday and I know I had the card then, but I've been through every coat and it's nowhere</example>
    <example>yeah hello, so we were at the county fair with the kids, and I took some cash out, that was all fine, and somewhere between there and the car my whole wallet's gone</example>
    <example>Oh hello dear, I'm in a bit of a state, a young man bumped into me outside the chemist and now my purse isn't in my bag, and it had my bank card and my bus pass in it</example>
    <example>good evening sir, myself Rakesh, I am having salary account with you, actually today I was travelling in the train and my debit card has fallen somewhere, kindly do the needful</example>
    <example>hey, uh, I checked the app and the balance looks okay, nothing weird yet, but I went out Saturday and I haven't seen my Visa since, and the bar says they don't have it</example>
    <example>Hiya, it's Callum, I only activated the thing last week, this is so embarrassing, but my locker got broken into at the pool and they've had the card</example>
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
    <example>Hello, yes, my name's Harold Finch, my statement isn't due for another fortnight and I like to keep my little book up to date, so would you read me out what's gone through since the first</example>
    <example>hi, so, um, I got paid Friday and I thought I'd have a lot more than this, I'm not saying anything's wrong, I just need to hear what I've been spending on</example>
    <example>good afternoon, I'm doing my expenses for work and I've lost half the receipts, it was all on the debit card, so what were the purchases between Monday and Thursday</example>
    <example>hey there, my wife and I both use the checking account and she's out of town, and I don't know which of the bills have come out already and which haven't</example>
    <example>hello, sorry for my English, I have no internet in home for see the application, so I like that you tell me the last five or six things I pay with card</example>
    <example>Morning, it's Bev, I wrote a cheque to the window cleaner and one to the church, oh, three weeks back, and I was wondering whether either of them's been taken out yet</example>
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
    <example>Hi, this is Tom Alvarez, my car insurance comes out of checking tomorrow and I just noticed there's only about forty bucks in there, but there's plenty in my savings, so, yeah</example>
    <example>hello love, I've had my pension in and I've paid the gas and everything, and there's a bit left over, so I thought I'd put two hundred across into my ISA</example>
    <example>um, hi, I normally do this on the app but my phone's being repaired, I've got two accounts with you and I need six hundred out of the one and into the other</example>
    <example>good morning, I'm at the furniture store and about to use my debit card, and it's dawned on me that the money's still sitting in the money market account, could you bring it over</example>
    <example>yeah, g'day, Shane here, the tax refund landed in my everyday account and if it stays there I'll just spend it, so chuck the lot in my saver would you</example>
    <example>hello, I am Mrs Nguyen, last month I open the second account, for saving, and it is still empty, so today I want to pass one thousand there from my first account</example>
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
    <example>I tried to buy tickets online and my Visa got rejected</example>
    <example>that was so embarrassing, it got turned down in front of everybody</example>
    <example>my card no work in the store</example>
    <example>the pump says see cashier every time I swipe</example>
    <example>is there a hold on my debit card</example>
    <example>three different places wouldn't take it today</example>
    <example>declined debit</example>
    <example>I can't pay for anything with my card</example>
    <example>the website says contact your card issuer</example>
    <example>so I went to get groceries and, well, no luck, twice</example>
    <example>can you let this purchase go through, it's really me</example>
    <example>why it says denied when I am paying</example>
    <example>my card's been stopped for some reason</example>
    <example>the hotel says my credit card won't authorize</example>
    <example>it worked this morning and now it's being refused</example>
    <example>blocked card</example>
    <example>I'm trying to buy a sofa for nine hundred and it keeps bouncing</example>
    <example>the waiter's just brought my card back and says it failed</example>
    <example>what's stopping my card from being accepted</example>
    <example>uh, my debit card got locked</example>
    <example>the till said do not honour</example>
    <example>every purchase I try gets knocked back</example>
    <example>hi, yeah, I'm standing in the supermarket with a full trolley and a queue behind me, I got paid this morning so I know the money's there, and the machine's said no twice</example>
    <example>Good afternoon, Patricia Lowell speaking, I took some clients to lunch today, and I pay that card off every month, mind you, and the waiter came back and asked if I had another one</example>
    <example>um, hello, so I was trying to pay my phone bill on their website, and I put all the numbers in right, and it keeps coming up payment refused, contact your bank</example>
    <example>hey, it's Marcus, I bought gas about an hour ago with no trouble at all, then I go next door for a sandwich and it's declined, and I'd like to know what's going on</example>
    <example>hello, good day, I have the card here in my hand, it is not expire, it is not broken, but in the pharmacy and also in the bakery they say me it is rejected</example>
    <example>Hiya, sorry, I'm trying to book our holiday before the price goes up, I'm nowhere near my limit, and every time I press pay the card gets knocked back</example>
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
    <example>Hello, my name is Joyce Whitaker, I lost my card the other week and you very kindly sent another, and it's come this morning with a little label on saying to ring you</example>
    <example>hi, um, so I opened an account on the third and the PIN came Tuesday and now the card's here too, and I guess there's something I have to do before it works</example>
    <example>yeah, hey, I was going through a pile of bills and found an envelope from you guys with a new Visa in it, and my old one's about to expire, so let's get this one going</example>
    <example>good morning madam, Anil Kapoor this side, the courier has just now delivered my credit card and I am wanting to start using it from today itself</example>
    <example>hi there, I tried doing this online but I can't remember my password, never mind that, I've got the new debit card in front of me and I just need it switched on</example>
    <example>oh hello, we're off to Tenerife on Sunday and the new card turned up just in time, I've signed it and cut up the old one, so it's only the activating left to do</example>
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
    <example>Hello, it's Margaret Doyle, I've been tapping the card for so long, and today the till asked me to put my number in and, do you know, I hadn't the faintest idea what it was</example>
    <example>hi, so, uh, I gave my roommate my card to get cash one time, and he's moved out now, and I've got the card, but I don't love that he knows the four digits</example>
    <example>yeah, good morning, I was at the ATM trying to check my balance and I kept putting in the code for my other bank's card, and now it says too many tries on the PIN</example>
    <example>hello, excuse me, I receive the card and it is active, all good, but the paper with secret number my husband throw in the garbage, so I need other number</example>
    <example>hey, this is Dwayne Carter, y'all sent me a replacement card and it came with some random PIN I'm never going to remember, and I'd like to have my old one on it</example>
    <example>good afternoon, I've just come out of hospital and my memory's not what it was, the account's fine, my son's been seeing to the bills, but I'll need a reminder of my PIN</example>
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
    <example>Hi, my name's Carol Jensen, I was trying to get on the computer to pay my credit card, and I must have typed something wrong, because now it says my access is suspended</example>
    <example>yeah, hiya, so I dropped my old phone in the bath, got a new one, downloaded your app, and it wants some passcode I set about five years ago and I've no clue</example>
    <example>good morning, I've had an account with you since nineteen eighty and always used the branch, but now that's shut my daughter says I must get myself on the internet banking</example>
    <example>um, hey, I just wanted to look at my statement, that's all, and it keeps saying username or password incorrect, and I did the forgot password thing and it just goes round in circles</example>
    <example>hello, I am Yusuf, I need to send the rent today but the application is not letting me inside, it ask for a code and after it say error, try later</example>
    <example>hi there, I do the books for my husband's business, the cards all work and everything, but since you redid the website neither of us has been able to sign in</example>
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
    <example>Hello, this is Gloria Mensah, my mother's gone into hospital back home in Accra and they want paying up front, so I need to get eight hundred pounds to my sister today</example>
    <example>hi, yeah, so we're closing on a house Thursday, the mortgage is all approved, and the attorney's given me a sheet with wiring instructions for the down payment</example>
    <example>um, good afternoon, the chap's finished our patio and he doesn't take cards, he's put his sort code and account number on the bottom of the bill, can I do that through you</example>
    <example>hey, it's Luis, my kid just called from school, he lost his wallet, the genius, so I've got to get a couple hundred into his account at his bank</example>
    <example>good morning, I have checked and the balance is sufficient, my nephew's college fees are due in Pune, so I would like to remit three thousand dollars to him</example>
    <example>hiya, me and the girls went away for the weekend and Steph put the whole hotel on her card, so I owe her a hundred and twenty, and I've got her details here</example>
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
    <example>Hi, good morning, it's Renee Thibodeaux, I started a new job and gave them my routing number and all that, and everybody else got paid today, so I'm wondering if mine's showed up</example>
    <example>hello, yes, I went into the branch last Wednesday with a cheque from my late aunt's solicitor, quite a large one, and I've bills waiting, and I still can't seem to touch it</example>
    <example>yeah, uh, I'm selling my motorcycle and the guy's standing right here, he says he just sent the money, and I don't want to hand over the keys until you tell me it's in</example>
    <example>oh hello, my pension usually goes in on the Monday, but with it being the bank holiday I didn't know, and I don't want to take my card to the shops if it's not there</example>
    <example>hello, I am Olena, my brother is sending me money from Poland before four days, he have the receipt, but in my account I don't see nothing</example>
    <example>hey, so I took a picture of a check with the app, and it said accepted, and that was Friday, and my rent's about to come out and it's still showing as pending</example>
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
    <example>Hello, my name's Arthur Penn, I've had this card four years and it's done me well, but there's a split right across it and the girl in the shop had to key the numbers in</example>
    <example>hi, um, funny story, I left my wallet on the coffee table while I was paying some bills, and the dog got to it, so I do have the card, it's just in three pieces</example>
    <example>yeah, good morning, I was booking something online and it asked for the expiry date, and I noticed it's the end of this month, so I'd better order the next one</example>
    <example>hey, it's Tasha, there's nothing wrong with the account, I've got money in it, but the chip's so scratched up I have to stick it in five times, so I need a fresh one</example>
    <example>hello, good afternoon, I forget my card in the trousers and my wife she wash and then she iron, now it is like banana, can you make another</example>
    <example>hiya, I work on a building site and the card lives in my back pocket, and it's finally given up, the whole front's come away, so whenever you can get one in the post</example>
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
    <example>Hi, this is Monica Reyes, I called on the second because my purse was stolen and they cancelled everything and said five to seven days, and it's the nineteenth and I'm still living on cash</example>
    <example>hello, yes, I opened a student account, and I've had the welcome letter and the PIN and even a statement, everything in fact apart from the actual card</example>
    <example>um, hey, so I changed my address with you right around when the new card was supposed to go out, and nothing's come to either place, so I'm wondering where it is</example>
    <example>good morning, Mr Adeyemi here, I was told my credit card had been approved and dispatched, and I am travelling on Friday, so I would like to know which day to expect it</example>
    <example>oh hello, my old one ran out on Sunday, and the lady said the new one was already in the post, but the postman's just been and it's only the gas bill again</example>
    <example>hi, sorry, I order the replacement and I pay fifteen dollars for the fast shipping, I stay in home two days for sign, and nobody is coming with the card</example>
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
    <example>Hello, I'm Edith Marsh, a very polite man telephoned to say my account wasn't safe, and he knew my name and everything, and I did what he said, and now my son tells me it wasn't you at all</example>
    <example>hi, um, I got this text about a parcel and a two dollar fee, and I put in my card number and my date of birth, and about a minute later I thought, oh no</example>
    <example>yeah, so I went to apply for a car loan and they pulled my credit, and there's two cards on there from your bank that I never opened, somebody's been using my name</example>
    <example>good evening, I'm ringing about my father, he's eighty four, and we've just discovered he's been sending money for months to some woman on the internet who I don't believe exists</example>
    <example>hello, please, I pay deposit for apartment, I see it in Facebook, the man send me contract and everything, and today I go there and other family is living, and his phone is off</example>
    <example>hey, I got an email with your logo saying my online banking's locked and I need to verify, and I haven't clicked anything, but it looks fishy and I thought you should know</example>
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
    <example>Hi, it's Jamal Wright, I'm starting a new job Monday and I'm sitting here with the payroll form, I've got my account number, but there's another box that wants nine digits</example>
    <example>hello, my cousin in Germany wants to send something for the baby, and her bank's asking for an IBAN and a BIC, and I've looked on my card and I can't see either</example>
    <example>um, good morning, I'm doing my taxes and I'd like the refund to go straight into checking, but I ran out of checks ages ago so I've nothing to get the routing number from</example>
    <example>hiya, I'm setting up a direct debit for the council tax and the woman's waiting on the other line, and the sort code's worn off my card, could you tell me what it is</example>
    <example>good afternoon, I am doing freelance work for one company in Singapore, the invoice is ready, only they are asking for the SWIFT code of the bank before releasing payment</example>
    <example>yeah, hey, so my bank got bought by you guys last year, and I'm trying to pay my water bill online, and I don't know if the routing number's the same as before</example>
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
    <example>Hello, my name's Iris, I've got a bag of coins and a cheque to pay in, and I went down to the high street and you've turned into a coffee shop, so where's the nearest one now</example>
    <example>hi, yeah, I've got some loan papers I need to sign in person, and I don't get off work till five thirty, so I was wondering how late the Elm Street office stays open</example>
    <example>hey, um, I'm visiting my sister in Tucson and I don't know the area at all, and I don't want to pay four dollars to use my card, is there one of your ATMs around</example>
    <example>good morning, I'm bringing my mother in about her account and it's an hour on the bus, so before we set off I wanted to be sure you're open today, what with the holiday</example>
    <example>hello, I am new in this city, I have account with you from before, and I prefer speak with person face to face, can you say me the address of the office more near</example>
    <example>hiya, I'm parked up by the retail park and my sat nav reckons there's a branch here, but I've been round twice and I can't see it, whereabouts are you</example>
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
    <example>I've started a business and it needs its own account</example>
    <example>do you do student accounts</example>
    <example>sign me up for an ISA</example>
    <example>so I already have checking and I'd like a second one for bills</example>
    <example>what's the minimum to open one</example>
    <example>I want to open a CD</example>
    <example>I've been keeping it under the mattress and it's time I had an account</example>
    <example>apply for an account</example>
    <example>can I open one over the phone</example>
    <example>new banking customer</example>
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
    <example>get me set up with a new account</example>
    <example>Hi, my name is Priya Raman, I've just moved here for work, I've got my passport and a utility bill, and my employer needs somewhere to pay my salary, so I'd like to bank with you</example>
    <example>hello, yes, I've been with the same bank thirty years and they've just shut the branch and put the fees up, and my neighbour speaks very highly of you, so how do I start</example>
    <example>um, hey, I already have a credit card with you guys, that's all fine, but I'm trying to get better at saving and I don't actually have a savings account anywhere</example>
    <example>good afternoon, I've been doing cakes for people and it's turned into a proper little business, and my accountant says I mustn't keep running it through my personal account, I need a separate one</example>
    <example>hi there, my grandson's just got his first paper route, and he's keeping the money in a sock, so I thought it was high time we got him an account of his own</example>
    <example>hello, I am student, I arrive two weeks ago, the university give me letter for the bank, I don't have nothing yet, no card, no account, and I want to begin</example>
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
    <example>Hello, this is Frank Dombrowski, I've moved my direct deposit and all my bills over to the credit union, there's about eleven dollars left with you, and I'd like to be done with it</example>
    <example>hi, um, I was clearing out a drawer and found a card for a savings account I'd forgotten all about, and I'm never going to use it, so can we just shut it</example>
    <example>good morning, I'm the executor for my uncle, you've had the death certificate and the last bills have all been settled, so the only thing remaining is to close the account</example>
    <example>yeah, look, that's the third fee this year, and I don't want it refunded, I don't want an apology, I've made up my mind and I'm not banking with you any more</example>
    <example>hello, my visa is finishing and next month I go back to Korea for always, so I will not need the account or the card, what I must do for end it</example>
    <example>hiya, it's Nicola, I made the final payment on the credit card on Friday, hooray, and I promised myself once it was at zero I'd get rid of that account for good</example>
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
    <example>Hello, it's Mrs Pemberton, I was just writing one out for the coal man and I see there's only two left in the book, and a new one usually comes by itself but it hasn't</example>
    <example>hi, yeah, I do everything on my debit card normally, but my new landlord is about ninety and only takes checks, and I don't think I've ever had any</example>
    <example>good morning, this is Ray at Delgado Plumbing, we've got payroll on the fifteenth and a stack of bills to pay, and my office manager tells me we're into the last pad of checks</example>
    <example>um, hi, we moved in the spring and I did update the address with you, but the checks still have the old one printed on them, so I'd like a couple of new boxes</example>
    <example>hello ji, I have to give twelve post-dated cheques for the flat, and in my current book only three leaves are remaining, so please arrange one more</example>
    <example>oh hi, Christmas is coming and I've nine grandchildren, and they each get a cheque in their card, and I've just looked and the book's all stubs</example>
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
    <example>Hi, my name's Walter Briggs, I gave a fellow a check for nine hundred to do the driveway, and he's not been back and his number's dead, and I don't want him cashing it</example>
    <example>hello, um, I posted a cheque for the water bill three weeks ago and they never got it, so I've paid them by card, and now I'm worried the first one will turn up and go through</example>
    <example>yeah, hey, I was writing out the rent and I think I put an extra zero, and it's already in the mailbox, it's number eleven oh eight, can you catch it</example>
    <example>good afternoon, I'm treasurer for the bowls club, and we've issued a cheque to a supplier who's gone bust this morning, so I need to make sure it isn't paid</example>
    <example>hello, I give a check to the school for the trip, but the secretary say she lose it, and before I write again she tell me call the bank and cancel that one</example>
    <example>hi there, the mailbox on our corner got broken into last night, it was on the news, and I had a check to my niece in there, so I'd better put a stop on it</example>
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
    <example>Hi, good morning, I'm Angela Brooks, I've had my checking with you for years, and our roof's been quoted at fourteen thousand, which we just don't have, so I wondered what you could do for us</example>
    <example>yeah, hiya, so my car's failed its MOT and it's not worth fixing, and I need one for work, I've seen one for six grand and I'd be looking to borrow most of that</example>
    <example>hello, um, my partner and I have been renting for ages and we've finally got a deposit saved, and we've no idea how any of it works, but we'd like to try for a mortgage</example>
    <example>hey, I've got three credit cards and a store card and the bills are all over the place, and my brother said I should get one loan and pay them all off with it</example>
    <example>good afternoon, I have small restaurant, the business account is with you, and I want to buy new oven and make terrace, so I need the bank lend me maybe twenty thousand</example>
    <example>hello there, Douglas Reid, our daughter's been accepted to veterinary school, which is wonderful, and horribly expensive, and we're thinking of taking something out against the house</example>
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
    <example>Hi, this is Keisha Moore, I've had the card two years and never missed a payment, and I'm about to book flights for five people and they won't all fit on it, so can that go up</example>
    <example>hello, um, I'm buying a second hand piano and the man wants cash, and the machine will only give me three hundred a day, could you put that higher just until tomorrow</example>
    <example>yeah, hi, you sent me a letter saying congratulations, you've put my card up to twelve thousand, and honestly I don't want that much, I'd like it back where it was</example>
    <example>hiya, my wages are going to be a week late and I've got the rent and the phone bill going out, and my overdraft's only two hundred, is there any chance of making it five</example>
    <example>good morning, I use the card for business travel and by the middle of the month it is already full, I am paying it on time always, so kindly enhance the limit</example>
    <example>hey there, my teenager has a debit card on our account and he's discovered food delivery, so I'd like to bring what he can spend in a day down to twenty dollars</example>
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
    <example>Hello, my name's Geoffrey Hale, I've a bond maturing with another bank next month, and before I decide anything I'm ringing round to see who's paying what on a one year fix</example>
    <example>hi, um, I was looking at my statement, and I normally pay the card in full but this month I might not, so I wanted to know what percentage you charge</example>
    <example>yeah, good morning, we're not ready to apply or anything, we're just running some numbers on a house, what are you at right now on a fifteen year</example>
    <example>oh hello, they said on the news the Bank of England's put it up again, and I've got my little bit of savings with you, so what am I getting on it now</example>
    <example>hello, I sell my apartment in my country and the money is now in checking and it do nothing, how much percent you are giving if it stay in the savings</example>
    <example>hey, it's Brian, I got the card on that zero percent deal and I've lost the paperwork, and I can't remember when that runs out or what it jumps to</example>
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
    <example>Hi, it's Linda Kowalski, my husband and I are going to Italy for our fortieth, we leave on the ninth, and I'd hate for you to see charges from Rome and think someone stole the card</example>
    <example>hello, yeah, so last year I got to Bangkok and my card was declined at the hotel, total nightmare, and I'm going again in March, so this time I'm telling you first</example>
    <example>um, hey, I've paid the bill ahead and all that, I just wanted to let you know I'll be backpacking around South America for three months with my debit card</example>
    <example>good morning, I am going to Lagos for my brother's wedding, with a stop in Amsterdam, and I will be carrying both cards, so please make a note on the account</example>
    <example>hiya, I'm in the departure lounge, sorry about the noise, my mum's just asked if I told the bank I was going to Turkey and I hadn't, so, I'm going to Turkey</example>
    <example>hello there, I drive a truck and they've put me on the Canada run starting next week, so you're going to be seeing a lot of fuel stops in Ontario, and that'll be me</example>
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
    <example>Hello, my name's Sandra Blake, I'm outside your branch on Mill Road, I put my card in, the PIN was right, and the screen went blue, and it's just sat there with my card inside it</example>
    <example>yeah, hi, I went to get two hundred out for the babysitter, and it made the counting noise and the little door never opened, but my balance has gone down by two hundred</example>
    <example>um, good evening, I was depositing the day's takings, about nine hundred in twenties, and the machine pulled it all in and then said out of service, no receipt, nothing</example>
    <example>hello, please, I am in the gas station, I ask the machine three hundred and it give me only two hundred forty, I count three times, and the paper say three hundred</example>
    <example>hiya, I've not lost any money or anything, my account's fine, but the cashpoint by the station has a bit of plastic hanging off the slot and it's chewing up people's notes</example>
    <example>oh hello, I was putting my glasses away and I suppose I took too long, because the machine beeped and took my card back in, and I've the shopping still to pay for</example>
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
  <call-type name="Report(Found_Card)" topic="a card you found that belongs to someone else">
    <attribute name="card" type="card-number" optional="true"/>
    <attribute name="location" type="text" optional="true"/>
    <example>I've found someone's debit card</example>
    <example>found card</example>
    <example>somebody left their card in the cash machine</example>
    <example>I picked up a credit card on the pavement</example>
    <example>um, I think a customer left their card at our restaurant last night</example>
    <example>I need to report a Visa I found</example>
    <example>there's a wallet here with one of your cards in it and it's not mine</example>
    <example>what do I do if I find a bank card</example>
    <example>I am finding one card in the street, is not of me</example>
    <example>a passenger dropped her card in my taxi</example>
    <example>where do I hand in a card</example>
    <example>it must have fallen out of someone's pocket</example>
    <example>I've got a stranger's Mastercard</example>
    <example>should I cut it up or post it to you, it's somebody else's</example>
    <example>can you let the owner know I have their card</example>
    <example>the back says if found please call</example>
    <example>someone's lost their card and I've got it</example>
    <example>there was an ATM card lying by the pump</example>
    <example>uh, report card found</example>
    <example>my little boy came across a bank card in the park</example>
    <example>a card's been handed in to our lost property</example>
    <example>it isn't my card, I just found it</example>
    <example>I don't bank with you but I've found one of your cards</example>
    <example>this was on the bus seat, it says J Patel on it</example>
    <example>Hello, I'm not a customer, my name's Ruth, I was walking the dog along the canal and there was a debit card in the grass with your name on it, so I thought I'd better ring</example>
    <example>yeah, hi, I manage a bar downtown, and a guy paid his bill Saturday and walked off without his Visa, and he hasn't come back for it, it's in our safe</example>
    <example>um, so I went to take some money out with my own card, and there was already one sticking out of the slot, and whoever it was has gone</example>
    <example>good morning, I am cleaner in the cinema, under the seat I find credit card of one lady, maybe she is worry, how I can return</example>
    <example>hiya, I bought a coat from the charity shop and there's a bank card in the lining, still in date, some man's name, and I don't know what you want me to do with it</example>
    <example>hey, my account's fine, this isn't about me, there were a bunch of cards dumped behind our building like someone had emptied a purse, and two of them are from your bank</example>
  </call-type>
  <call-type name="Request(Unblock_Card)" topic="unblocking a card">
    <attribute name="account" type="account-number"/>
    <example>unblock my card</example>
    <example>I found my card so can you unfreeze it</example>
    <example>lift the restriction on my card</example>
    <example>you've frozen my card and I need it</example>
    <example>unlock card</example>
    <example>I reported my card lost but it's turned up</example>
    <example>take the freeze off my debit card</example>
    <example>um, I locked it in the app and now I want it back on</example>
    <example>unfreeze</example>
    <example>I've found my credit card, it was in the car all along</example>
    <example>can you take the block off, I've got it back</example>
    <example>my card isn't lost after all</example>
    <example>please to unblock, I am finding my card now</example>
    <example>the restaurant had my card so you can switch it on again</example>
    <example>remove the hold I put on my Visa</example>
    <example>I want to undo the lost card report</example>
    <example>turn my card back on</example>
    <example>those purchases were mine, so release the card</example>
    <example>I paused my card last month and I'm ready to use it again</example>
    <example>somebody handed my wallet in, can I still use the cards</example>
    <example>reactivate the card I froze</example>
    <example>uh, it wasn't stolen, my husband had it</example>
    <example>unlock the card, it's found</example>
    <example>how do I get the stop taken off my bank card</example>
    <example>Hello, it's Denise again, I rang this morning in a panic to say I'd lost my card, and you put a block on, and I've just found it in the fridge, of all places</example>
    <example>hi, yeah, I froze my debit card on the app while I was away, and now I can't find the button to undo it, and I've got a bill to pay tonight</example>
    <example>um, hey, so you guys locked my card because of a charge from Miami, and I did the text thing and said it was me, so could you open it back up please</example>
    <example>good afternoon, my purse was handed in at the police station with everything still inside, so there's no need for a replacement, if you could just let me use the old card again</example>
    <example>hello sir, last week I have requested temporary blocking of my credit card, now the matter is sorted and the card is with me only, so kindly remove the same</example>
    <example>hiya, I had you put my card on ice in January so I'd stop spending, and I've been very good, and the balance is cleared, so I'd like it working again</example>
  </call-type>
  <call-type name="Request(Freeze_Card)" topic="freezing a card for a while">
    <attribute name="account" type="account-number"/>
    <example>freeze my card for a while</example>
    <example>temporary card lock</example>
    <example>pause my debit card</example>
    <example>I've got my card, I just want it switched off for now</example>
    <example>can you put a block on it until I say</example>
    <example>um, I want to stop myself spending for a month</example>
    <example>lock the card but don't cancel it</example>
    <example>turn my card off</example>
    <example>I want card sleep for some weeks, is not lost</example>
    <example>suspend my credit card temporarily</example>
    <example>put my Visa on hold</example>
    <example>freeze card</example>
    <example>I won't be using it till spring so can you lock it</example>
    <example>can I switch off my son's card for a week</example>
    <example>how do I freeze my card</example>
    <example>block my card for now, I don't need a new one</example>
    <example>it's not stolen, I only want it paused</example>
    <example>disable the one ending four four one seven until Monday</example>
    <example>I'm leaving it in a drawer at home and want it frozen meanwhile</example>
    <example>uh, a temporary stop on my bank card</example>
    <example>keep the account open but stop the card working for a bit</example>
    <example>I'd like my card deactivated for thirty days</example>
    <example>put the freeze back on my card</example>
    <example>no purchases on my card until payday please</example>
    <example>Hi, it's Naomi Clarke, I'm going into hospital for a few weeks and there'll be carers in and out of the house, the card's in my desk, but I'd feel better if it didn't work till I'm home</example>
    <example>yeah, um, I just saw my credit card bill and it was a wake up call, I don't want to close the account, I just need it to not work for a couple of months</example>
    <example>hello, my daughter's grounded, and that includes her debit card, she's still got it, but I'd like it turned off until the end of the month if you can do that</example>
    <example>good morning, I am going on the ship for work, four months, I will not take the card, so please make it stop for this time and after I call again</example>
    <example>hey, so I left my card at my mom's, it's perfectly safe, she's mailing it, but while it's in the mail could you just put a temporary lock on it</example>
    <example>hiya, I've got two cards with you and I keep tapping the wrong one and going overdrawn, so could you pause the blue one for now, I'll want it again later</example>
  </call-type>
  <call-type name="Request(Apply_For_Card)" topic="applying for a credit card">
    <example>I want to apply for one of your credit cards</example>
    <example>credit card application</example>
    <example>I'd like to get a credit card</example>
    <example>apply for a card</example>
    <example>I've never had a credit card and I want one</example>
    <example>um, would I qualify for your cashback card</example>
    <example>can I sign up for the one with air miles</example>
    <example>I got a letter saying I'm pre-approved for a Visa</example>
    <example>I have only debit, I want also card of credit</example>
    <example>do you do student credit cards</example>
    <example>I need a card to build my credit</example>
    <example>I'm after a nought percent card</example>
    <example>how do I get one of your Mastercards</example>
    <example>new credit card account</example>
    <example>what do I need to apply for a secured card</example>
    <example>I'd like a company credit card for my business</example>
    <example>can I apply for a card over the phone</example>
    <example>I saw the ad for the platinum card and I want it</example>
    <example>my credit's not great, could I still get a card</example>
    <example>uh, I want to open a credit card</example>
    <example>put me in for the rewards card</example>
    <example>I'd like a second credit card, a different kind</example>
    <example>start a card application</example>
    <example>am I old enough to get a credit card with you</example>
    <example>Hi, my name's Evan Schultz, I've had checking with you since college and only ever had the debit card, and I tried to rent a car and they wanted credit, so I guess it's time</example>
    <example>hello, yes, a leaflet came in with my statement about a card that gives you money back on your groceries, and I thought, well, I wouldn't mind one of those</example>
    <example>um, hiya, we're hoping to get a mortgage in a year or two, and the adviser said I've no credit history and I ought to get a credit card and pay it off monthly</example>
    <example>good afternoon, I am working here since eight months, my salary is coming in your bank, and I would like to know if now I can make the application for credit card</example>
    <example>hey there, I travel a ton for work and my card from the other bank has no perks at all, and my coworker keeps getting free flights on yours, so sign me up</example>
    <example>good morning, my late husband had the credit card in his name and that's all been closed, so at seventy three I find I need to apply for one of my own</example>
  </call-type>
  <call-type name="Request(Make_Deposit)" topic="paying money in">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I want to deposit some cash</example>
    <example>make a deposit</example>
    <example>pay in a cheque</example>
    <example>how do I put money into my account</example>
    <example>I've got five hundred in cash to go in my savings</example>
    <example>um, can I deposit a check with my phone</example>
    <example>I need to bank the day's takings</example>
    <example>deposit cash</example>
    <example>I have check from my boss, how I put in the bank</example>
    <example>can I pay cash in without my card</example>
    <example>I'd like to lodge a cheque</example>
    <example>can I mail you a check for deposit</example>
    <example>I've a jar of coins to pay in</example>
    <example>what do I write on the back to deposit it</example>
    <example>I want to put my birthday money in</example>
    <example>is it okay to deposit a money order</example>
    <example>I need to get this cash into checking today</example>
    <example>can I feed notes into the machine to pay them in</example>
    <example>paying in</example>
    <example>uh, I sold my bike and want to bank the money</example>
    <example>how do I deposit a foreign cheque</example>
    <example>I'm bringing in nine thousand to deposit</example>
    <example>walk me through a mobile deposit</example>
    <example>can my brother pay my cash in for me</example>
    <example>Hello, it's Mrs Ashworth, I've had a cheque from the insurance people, and I haven't had one in years, and with the branch gone I don't know how I get it into my account</example>
    <example>hi, yeah, I wait tables, so I've got like six hundred in tips in an envelope, and my card payment comes out Friday, so I need to get it in there</example>
    <example>um, good morning, we had a collection at work for a colleague and it's all notes and coins, and I'd like to pay it in rather than have it sitting in my desk</example>
    <example>hello, I sell my car yesterday and the man pay me all in cash, I am nervous to keep in the house, I want to put it in my saving</example>
    <example>hey, this is Corey, my grandma sent me a paper check, and I've got the app and the card and everything, I've just literally never deposited one before</example>
    <example>good afternoon, we got married on Saturday and people were very generous, so there's a stack of cheques here, and I'd like to get them all paid in this week</example>
  </call-type>
  <call-type name="Request(Withdraw_Cash)" topic="taking money out">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I want to withdraw some cash</example>
    <example>make a withdrawal</example>
    <example>take out five hundred from my savings</example>
    <example>how do I get money out without my card</example>
    <example>I need three thousand in cash on Friday</example>
    <example>um, do I have to give notice to take out a large amount</example>
    <example>cash withdrawal</example>
    <example>I'd like to draw some money out</example>
    <example>I want take my money in the hand, from the account</example>
    <example>can I get a cash advance on my credit card</example>
    <example>withdraw</example>
    <example>could you have two thousand ready in twenties</example>
    <example>I need to get at the money in my ISA, in cash</example>
    <example>what ID do I need to take money out at the counter</example>
    <example>can I pull some out of my CD early</example>
    <example>I want to take some out but keep the account open</example>
    <example>send me a code for cardless cash</example>
    <example>I need emergency cash</example>
    <example>can my carer collect cash for me</example>
    <example>uh, I'd like to lift two hundred pounds</example>
    <example>arrange a large withdrawal</example>
    <example>I need bills, actual paper money, out of checking</example>
    <example>I'd like to cash a check on my own account</example>
    <example>get money out</example>
    <example>Hello, my name's Stanley Cooper, I'm buying a caravan on Saturday and the gentleman wants it in notes, it's four and a half thousand, so I thought I'd best warn you I'm coming for it</example>
    <example>hi, um, my new card's still in the mail, I know it's on its way, but meanwhile I've got no way to buy groceries, so how can I get some cash out</example>
    <example>yeah, good morning, I pay my pickers in cash at the end of harvest, so I'll be needing about eight thousand out of the farm account next Thursday, mostly fifties</example>
    <example>hello, for the New Year we give the children money in red envelope, so I like to take six hundred from my account, in new notes if possible</example>
    <example>hiya, it's Shona, I've never touched my savings account, it doesn't even have a card, but the vet's bill's come and I need to draw three hundred out of it</example>
    <example>hey, so I'm at a place that's cash only and all I've got on me is the credit card, and I was wondering how I'd go about getting a hundred bucks off it</example>
  </call-type>
  <call-type name="Request(Reopen_Account)" topic="reopening an account">
    <attribute name="account" type="account-number" optional="true"/>
    <example>I want to reopen my account</example>
    <example>reopen account</example>
    <example>I closed my savings and I'd like it back</example>
    <example>can you undo the closure</example>
    <example>you closed my account and I still need it</example>
    <example>um, how do I go about reactivating my old checking</example>
    <example>my account's gone dormant, wake it up please</example>
    <example>I closed it by mistake, can you undo that</example>
    <example>I finish my account last year, now I want the same again</example>
    <example>reinstate my bank account</example>
    <example>I've changed my mind about closing it</example>
    <example>can I have my old account number back</example>
    <example>it was shut for inactivity and I want to use it</example>
    <example>please reopen the one ending three three eight</example>
    <example>dormant account reactivation</example>
    <example>I left for another bank and want my old account restored</example>
    <example>is it too late to reverse closing my current account</example>
    <example>open my closed credit card account again</example>
    <example>you shut the wrong one of my accounts, put it back</example>
    <example>uh, I'd like to revive an old account</example>
    <example>can a closed account be opened again</example>
    <example>the letter says inactive and I want it active</example>
    <example>don't go through with the closure, I'm staying</example>
    <example>bring my student account back to life</example>
    <example>Hi, this is Frank Dombrowski, I closed my checking with you in May and went to the credit union, and to be honest it's been a disaster, so is the old one something you can bring back</example>
    <example>hello, um, I've been living in Australia for six years, and I've come home and found my card doesn't work because the account's been made dormant, and I'd like to start using it again</example>
    <example>yeah, hey, I let the balance go to zero and apparently that closes it automatically, which I didn't know, and my paycheck's headed there Friday, so I need it open again</example>
    <example>good morning, I shut my savings account last week and I'd quite forgotten the tax people are sending a refund to it, would it be possible to have it reinstated</example>
    <example>hello madam, my account was closed because some documents were pending, now I am having all the documents, and I wish to continue with that same account</example>
    <example>hiya, I cancelled my oldest credit card in a fit of tidying up, and now I'm told that's bad for my mortgage application, so can we pretend I never did</example>
  </call-type>
  <call-type name="Request(Add_Account_Holder)" topic="adding someone to your account">
    <attribute name="account" type="account-number"/>
    <attribute name="name" type="name"/>
    <example>I want to add my wife to my account</example>
    <example>add an authorized user</example>
    <example>put my son on my checking</example>
    <example>additional cardholder</example>
    <example>can I make my account joint</example>
    <example>um, I'd like my daughter to be able to sign for me</example>
    <example>get my husband a card on my credit card account</example>
    <example>add a name to the account</example>
    <example>I want put my brother in my bank account also</example>
    <example>add a signatory</example>
    <example>our new treasurer needs to go on the club account</example>
    <example>how do I put someone on my savings</example>
    <example>I have power of attorney and need adding to Mum's account</example>
    <example>give my partner access to my current account</example>
    <example>add joint owner</example>
    <example>I'd like my nanny to have a card on my account</example>
    <example>turn my sole account into one for both of us</example>
    <example>can my fiancé be added without coming in</example>
    <example>put Maria Lopez on the account</example>
    <example>uh, a second person on my checking</example>
    <example>my business partner should be on the bank account too</example>
    <example>what does my sister need to bring to be added</example>
    <example>I want my teenager as a user on my Visa</example>
    <example>include my spouse on the account I've already got</example>
    <example>Hello, it's Dorothy Hines, I'm eighty six and my eyes aren't good, and my daughter does all my bills for me now anyway, so we thought her name ought to be on the account with mine</example>
    <example>hi, yeah, we got married in June, and we don't want to open anything new, all the direct debits are on mine already, so can he just go on that one</example>
    <example>um, hey, my son's heading off to college and I want him to have something for emergencies, so I was thinking he could get his own card on my credit card account</example>
    <example>good morning, Delgado Plumbing here, we've hired an office manager and she'll be writing the checks from now on, so what do you need to make her a signer</example>
    <example>hello, my wife is arrive from Vietnam last month, she have no account yet, and I want that she can use mine, with her name and her card</example>
    <example>hiya, I'm being posted overseas for a year, the mortgage and that will all tick along, but I'd like my dad put on the account in case anything needs doing</example>
  </call-type>
  <call-type name="Request(Remove_Account_Holder)" topic="taking someone off your account">
    <attribute name="account" type="account-number"/>
    <attribute name="name" type="name"/>
    <example>I want to take my wife off my account</example>
    <example>remove an authorized user</example>
    <example>take my son off my checking</example>
    <example>remove cardholder</example>
    <example>can I make the joint account just mine</example>
    <example>um, I don't want my daughter signing for me any more</example>
    <example>cancel my ex's card on my account but keep mine</example>
    <example>take a name off the account</example>
    <example>I want my brother is out from my bank account</example>
    <example>remove a signatory</example>
    <example>our old treasurer needs to come off the club account</example>
    <example>how do I get someone off my savings</example>
    <example>take me off my mother's account</example>
    <example>stop my partner having access to my current account</example>
    <example>remove joint owner</example>
    <example>the nanny's left so drop her from my credit card</example>
    <example>turn our account into a sole one</example>
    <example>can he be removed without his signature</example>
    <example>take Maria Lopez off the account</example>
    <example>uh, one less person on my checking</example>
    <example>my business partner's gone and shouldn't be on the bank account</example>
    <example>I'd like my name off the account I had with my ex</example>
    <example>my teenager's not to be a user on my Visa now</example>
    <example>keep the account open, only without my spouse</example>
    <example>Hello, my name's Karen Pruitt, the divorce came through last month, and I'm keeping the checking account because all the bills come out of it, but his name's still on there and it shouldn't be</example>
    <example>hi, um, my mom was on my account from when I was fifteen, and I'm twenty six now, and she can still see everything I buy, so, yeah, I'd like it to be just me</example>
    <example>good morning, our bookkeeper retired on Friday, she's handed her card back, all very friendly, but she's still down as able to sign on the business account</example>
    <example>yeah, hey, I gave my nephew a card on my Visa for emergencies, and I just got the statement, and we have different ideas of what an emergency is, so he's coming off</example>
    <example>hello, before I was sharing the flat and the account with my friend, now I move out, she want to keep it, so I need to delete my name from there</example>
    <example>oh hello, my husband passed in the spring, and I'm managing all right, but the statements and cheques still come in both names, and I think I'm ready to have his taken off</example>
  </call-type>
  <call-type name="Request(Open_Joint_Account)" topic="opening a joint account">
    <example>joint account, new</example>
    <example>we're getting married and want an account together</example>
    <example>I'd like to open a joint account</example>
    <example>we want to start a savings account in both names</example>
    <example>how do two people open an account together</example>
    <example>um, my partner and I need a shared account for bills</example>
    <example>what documents do we both need to open one together</example>
    <example>open joint checking</example>
    <example>me and my wife want make new account for the two</example>
    <example>can we open a joint one over the phone</example>
    <example>do we both have to be there to set up a joint account</example>
    <example>apply for a joint account</example>
    <example>three of us share a house and want a kitty account</example>
    <example>we'll keep our own but want a new one between us</example>
    <example>can an unmarried couple open an account together</example>
    <example>my sister and I want to open one for Dad's care costs</example>
    <example>sign us both up for a shared saver</example>
    <example>a new account with two cards and two names</example>
    <example>we're new customers and want to bank jointly</example>
    <example>uh, start a his and hers account</example>
    <example>what's the minimum to open a joint account</example>
    <example>create a shared current account</example>
    <example>can I open an account jointly with someone who banks elsewhere</example>
    <example>get us set up with a household account</example>
    <example>Hi, I'm Sophie Tran, my boyfriend and I have just moved in together and we keep sending each other half of every bill, and it's getting silly, so we'd like a new account we both pay into</example>
    <example>hello, yes, we've each got our own accounts with you and we want to leave those be, but the mortgage starts in March and we thought it should come out of something in both names</example>
    <example>um, hey, so my fiancée's here on speaker, say hi, we're saving for the wedding, and we want to start a fresh account that belongs to the two of us</example>
    <example>good morning, my brother and I have inherited a flat and we're letting it out, and the rent needs somewhere to go that we own equally, so we'd like to open something</example>
    <example>hello, we are husband and wife, we come to this country in August, we don't have bank yet, and we want one account for both with one card each</example>
    <example>hiya, it's Pat and Jean, we've been together twenty years with separate cards and separate everything, and now we're retired we've decided to open one between us at last</example>
  </call-type>
  <call-type name="Request(Cancel_Transfer)" topic="cancelling money you sent">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to cancel a wire</example>
    <example>cancel transfer</example>
    <example>I sent money to the wrong person</example>
    <example>stop the five hundred I just sent to my brother</example>
    <example>recall a payment to another bank</example>
    <example>um, I typed the wrong account number, can you get it back</example>
    <example>don't send that transfer after all</example>
    <example>reverse a Zelle</example>
    <example>I send money to my family but wrong name, please stop it</example>
    <example>wire recall</example>
    <example>is it too late to stop the money going to Spain</example>
    <example>I transferred it twice and need one pulled back</example>
    <example>cancel the transfer that's set for Friday</example>
    <example>I put an extra zero on what I sent my friend</example>
    <example>the car sale's off so stop the bank transfer</example>
    <example>undo the money I sent</example>
    <example>can you call back a SWIFT payment</example>
    <example>it went to my old landlord by mistake</example>
    <example>halt the ACH to my supplier</example>
    <example>uh, I picked the wrong payee</example>
    <example>please cancel my remittance to India</example>
    <example>I've changed my mind about the money I'm sending</example>
    <example>delete a pending transfer</example>
    <example>claw back the two thousand I wired this morning</example>
    <example>Hi, this is Gloria, I was on the app ten minutes ago paying the plumber's bill, and I've two Daves in my list, and I've sent eight hundred pounds to the wrong Dave</example>
    <example>yeah, hello, I set up a wire yesterday for a house closing, and the seller's just pulled out, so if that hasn't left the account yet, please don't let it</example>
    <example>um, hey, the screen froze when I was sending my sister the rent, so I pressed it again, and now there's two of them pending, and I only want one to go</example>
    <example>good afternoon, I made one transfer to Dhaka this morning, but my cousin is telling that account is closed now, so I request you to stop it and I will send afresh</example>
    <example>hello dear, I arranged for some money to go to my grandson on the first for his course, and he's decided not to do the course, so I'd like that called off</example>
    <example>hiya, I've got two digits of the sort code the wrong way round, I've only just spotted it, and it's three hundred quid gone to goodness knows who, can you fetch it back</example>
  </call-type>
  <call-type name="Ask(Transfer_Status)" topic="whether money you sent has arrived">
    <attribute name="account" type="account-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>has my wire gone out</example>
    <example>transfer status</example>
    <example>did the money reach my daughter</example>
    <example>I sent five hundred to my brother and he hasn't got it</example>
    <example>track an international transfer</example>
    <example>um, when will the money I sent to Spain get there</example>
    <example>my builder says he's not been paid, but I sent it</example>
    <example>where's the transfer I made on Monday</example>
    <example>I send money to Philippines three days ago, my family no receive</example>
    <example>trace a wire</example>
    <example>has the title company got the funds yet</example>
    <example>is my Zelle to the landlord still pending</example>
    <example>did my transfer to the other bank go through</example>
    <example>can you confirm the CHAPS has left</example>
    <example>it's gone from my account but it's not in hers</example>
    <example>I need the tracking reference for the wire I sent</example>
    <example>what's holding up my remittance</example>
    <example>outgoing transfer, has it landed</example>
    <example>how much longer till my son gets what I sent</example>
    <example>uh, checking on money I sent someone</example>
    <example>was the ACH to my supplier delivered</example>
    <example>my transfer still says processing</example>
    <example>did the two thousand get to Maria Lopez</example>
    <example>any news on my SWIFT payment</example>
    <example>Hello, it's Gloria Mensah, I sent eight hundred pounds to my sister on Tuesday for a hospital bill, and she's been to her bank twice and they say there's nothing, so where has it got to</example>
    <example>hi, yeah, I'm sitting at the closing table with everybody looking at me, I did the wire at nine this morning, and I just need to know if it's actually gone</example>
    <example>um, hey, I paid my friend back for the concert tickets, and my balance went down, but she keeps hinting, so now I'm wondering if it ever got to her</example>
    <example>good morning, I have remitted the college fees last week, the exchange rate and all was confirmed, but the college is saying amount not credited, kindly check the status</example>
    <example>oh hello, I did my first one of those bank transfers on the computer, to my niece, and I don't want to cancel it or anything, I'd just like to know it went</example>
    <example>hiya, I moved some money from my account with you to my building society on Friday, and it's not in either place at the minute, which is a bit unnerving</example>
  </call-type>
  <call-type name="Ask(Limit)" topic="what your limit is">
    <attribute name="account" type="account-number"/>
    <example>what's my credit limit</example>
    <example>credit limit, what is it</example>
    <example>how much can I take out in a day</example>
    <example>what's the most I can put on my card</example>
    <example>how big is my overdraft</example>
    <example>um, what's my daily spending limit</example>
    <example>tell me my limit</example>
    <example>is there a cap on transfers</example>
    <example>how much is the maximum of my card</example>
    <example>what's the ATM limit</example>
    <example>I don't want it changed, I just want to know my limit</example>
    <example>how high does my credit line go</example>
    <example>what's the contactless limit</example>
    <example>did my limit go up or is it the same</example>
    <example>do I have an arranged overdraft, and how much</example>
    <example>what's the most I can send in one go</example>
    <example>check my limit</example>
    <example>what limit did I get on the new card</example>
    <example>is my limit three thousand or five</example>
    <example>uh, the cash advance limit</example>
    <example>when does my daily limit reset</example>
    <example>what's the cap on my son's card at the moment</example>
    <example>what's the ceiling on mobile deposits</example>
    <example>remind me what my card's limit is</example>
    <example>Hi, this is Keisha Moore, I'm thinking of putting a washer and dryer on the card, and I don't want to be embarrassed at the register, so what does my limit actually stand at</example>
    <example>hello, um, I'm going to need a fair bit of cash over the weekend, and I was wondering how much the machine will let me have each day as things are</example>
    <example>yeah, hey, I got approved and the card came and I activated it, but I threw out the letter, so I have no idea how much credit you gave me</example>
    <example>good morning, I'm filling in a mortgage form and it asks for the limit on every card I hold, not the balance, the limit, and I can't find yours written anywhere</example>
    <example>hello, I must pay the car dealer by transfer next week, is quite big amount, so before I want to ask until how much is permitted in one day</example>
    <example>hiya, I've never used my overdraft, but there's a big bill coming out before payday, and I can't remember if it's two fifty or five hundred that I'm allowed</example>
  </call-type>
  <call-type name="Ask(Loan_Status)" topic="a loan you have applied for">
    <attribute name="reference" type="code" optional="true"/>
    <example>has my loan been approved</example>
    <example>loan application status</example>
    <example>any news on my mortgage application</example>
    <example>I applied for a loan last week and haven't heard</example>
    <example>did I get the ten thousand</example>
    <example>um, when will I get a decision on the car finance</example>
    <example>is my refinance still in underwriting</example>
    <example>where's my application up to, for the loan</example>
    <example>I ask for credit for car, is yes or no</example>
    <example>check on my loan application</example>
    <example>did you get the payslips I sent for the mortgage</example>
    <example>when will the loan money be released</example>
    <example>has my pre-approval come back</example>
    <example>was I turned down for the loan</example>
    <example>it still says pending on my home equity application</example>
    <example>has the mortgage offer been issued</example>
    <example>how much longer will the loan decision take</example>
    <example>I'm chasing my business loan</example>
    <example>is anything missing from my loan paperwork</example>
    <example>uh, following up on a loan I put in for</example>
    <example>has the valuation come back on our remortgage</example>
    <example>my loan officer hasn't called with an answer</example>
    <example>mortgage progress</example>
    <example>have you decided whether you'll lend to me</example>
    <example>Hi, it's Angela Brooks, I came in about two weeks ago about borrowing for the roof, and I sent the bank statements you asked for, and the roofer keeps asking me for a date</example>
    <example>yeah, hiya, the garage is holding the car for me till Friday, and I did the loan form online on Monday, and it said forty eight hours, and I've had nothing</example>
    <example>hello, um, the estate agent's rung me three times today, the sellers are getting twitchy, and I said I'd find out where you've got to with our mortgage</example>
    <example>good afternoon, I give all the papers for the restaurant loan, the tax, the accounts, everything, one month ago, and I like to know if the bank has decide</example>
    <example>hey, I got an email saying there's an update on my loan application and to log in, but I'm driving, so can you just tell me if it's good news</example>
    <example>hello there, Douglas Reid, we signed for the loan last Tuesday and I understood it was all agreed, but I wanted to check how far along it is and when it pays out</example>
  </call-type>
  <call-type name="Request(Loan_Payoff)" topic="paying off a loan early">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I'd like to pay off my loan early</example>
    <example>payoff quote</example>
    <example>settlement figure</example>
    <example>what would it take to clear my mortgage today</example>
    <example>I need a ten day payoff on my auto loan</example>
    <example>um, is there a penalty for repaying early</example>
    <example>I want to be done with this loan</example>
    <example>redemption statement</example>
    <example>I want give back all the loan now, before the time</example>
    <example>the dealer needs my payoff amount</example>
    <example>can I settle the car finance in one go</example>
    <example>I've come into some money and want to clear the loan</example>
    <example>early repayment</example>
    <example>we're selling the house and need the mortgage payoff</example>
    <example>I'd like to foreclose my personal loan with a lump sum</example>
    <example>send me a payoff letter</example>
    <example>how do I finish my loan ahead of schedule</example>
    <example>what's the payoff good through the thirtieth</example>
    <example>I don't want to borrow more, I want to pay it all back</example>
    <example>uh, close out my home equity loan</example>
    <example>would I save interest by clearing the loan now</example>
    <example>redeem my mortgage</example>
    <example>there's a year left on the loan and I'd rather end it now</example>
    <example>loan settlement please</example>
    <example>Hello, my name's Irene Walsh, my mother left me a little money, and I've thought about savings accounts and so on, but what I'd really like is to be rid of the mortgage altogether</example>
    <example>yeah, hi, I'm at the dealership trading in my truck, and it's financed through you, and the guy here needs to know the exact number to pay it off as of today</example>
    <example>um, hiya, I took out five grand for the kitchen, and I've never missed a payment, and I've just had a bonus, so what would I need to give you to finish it</example>
    <example>good morning, we complete on the sale on the twelfth, and our solicitor says she's still waiting for a figure from you to redeem the loan on the house</example>
    <example>hello, I have loan for three years, I pay already two, now I have the money and I don't like to have debt, so I want to pay everything and finish</example>
    <example>hey, it's Marcus, the autopay on my loan's working fine, but I did the math on the interest and I'd rather just knock the whole thing out this month</example>
  </call-type>
  <call-type name="Request(Foreign_Currency)" topic="foreign currency">
    <attribute name="currency" type="text"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I'd like to order some euros</example>
    <example>foreign currency</example>
    <example>travel money</example>
    <example>what rate are you selling yen at</example>
    <example>I need five hundred dollars' worth of pesos</example>
    <example>um, can I change pounds into dollars with you</example>
    <example>do you buy back leftover currency</example>
    <example>currency exchange</example>
    <example>I go to my country next month, I want change money</example>
    <example>can I pick up Canadian dollars tomorrow</example>
    <example>how many euros would I get for three hundred</example>
    <example>I'm going abroad and want some local cash to take</example>
    <example>do you charge commission on foreign money</example>
    <example>bureau de change</example>
    <example>can you deliver currency to my house</example>
    <example>I've got Swiss francs to change back</example>
    <example>do you stock Thai baht</example>
    <example>I'm flying to Dubai on Friday and need dirhams</example>
    <example>what's the dollar at today</example>
    <example>uh, holiday money</example>
    <example>I want to buy forex</example>
    <example>small notes please, in euros</example>
    <example>how far ahead do I order foreign cash</example>
    <example>swap my rand for sterling</example>
    <example>Hi, it's Linda Kowalski, I already told you about our Italy trip for the cards, that's done, but my husband likes to land with some cash in his pocket, so we'd like about four hundred euros</example>
    <example>hello, yeah, I'm just back from Japan and I've got forty thousand yen I never spent, and it's no use to me here, so can you turn it back into real money</example>
    <example>um, hey, I'm going to a part of Peru where nobody takes cards, apparently, so I need to get hold of some soles before I leave on the tenth</example>
    <example>good morning, my granddaughter's off to America with the school, and I thought I'd put some dollars in her birthday card, what would fifty pounds come to</example>
    <example>hello, my parents are visiting and they have brought rupees in cash, I have account with you, so can the bank exchange it, and at what rate</example>
    <example>hiya, I looked at the airport rates and nearly fell over, so I thought I'd see what you're doing on Turkish lira and whether I can get some by Thursday</example>
  </call-type>
  <call-type name="Ask(Account_Number)" topic="finding out your account number">
    <attribute name="name" type="name"/>
    <example>what's my account number</example>
    <example>I've forgotten my account number</example>
    <example>account number lookup</example>
    <example>where do I find my account number</example>
    <example>can you read me the full number of my savings</example>
    <example>um, the app only shows the last four digits of my account</example>
    <example>I've got the routing number but not my own number</example>
    <example>is my account number the same as my card number</example>
    <example>I don't know the number of my account, can you say me</example>
    <example>tell me my checking account number</example>
    <example>which of the numbers on the check is my account</example>
    <example>I opened it yesterday and never wrote the account number down</example>
    <example>text me my account number</example>
    <example>I have the sort code, it's the eight digits I need</example>
    <example>could you confirm my account number ends in five nine</example>
    <example>lost my account number</example>
    <example>payroll has your bank's number but needs my account's</example>
    <example>what number is my ISA</example>
    <example>has my account number changed</example>
    <example>uh, I need to know my own account number</example>
    <example>how many digits should my account number be</example>
    <example>I need my loan account number</example>
    <example>look up my account number from my card</example>
    <example>I can't read the account number on my passbook</example>
    <example>Hi, it's Jamal Wright, I'm doing the direct deposit form for work, and I found the routing number on your website, no problem, but I don't know what my actual account number is</example>
    <example>hello, yes, I went paperless last year and shredded all the old statements, and now the pension people want my account number and I've nothing with it on</example>
    <example>um, hey, I keep putting in the long number off my debit card to pay my water bill and it says that's not an account number, so what is mine</example>
    <example>good morning, I have two accounts with you and I have mixed up which number is for which, so could you kindly tell me the one for the savings</example>
    <example>hello, I open the account last week in the branch, the lady write the number in small paper and I lose this paper, now my boss is asking</example>
    <example>oh hiya, my aunt wants to put something in for my birthday, and she's got the sort code because she's at the same branch, but I couldn't tell her my account number</example>
  </call-type>
  <call-type name="Request(Lower_Rate)" topic="getting a lower interest rate">
    <attribute name="account" type="account-number"/>
    <example>can you lower my interest rate</example>
    <example>rate reduction</example>
    <example>I'd like a better APR on my card</example>
    <example>my rate's too high, bring it down</example>
    <example>will you match the rate I've been offered elsewhere</example>
    <example>um, is there any way to cut the interest on my loan</example>
    <example>put my card back on the old rate</example>
    <example>lower APR</example>
    <example>the percent is too much for me, make it less please</example>
    <example>I want to negotiate my rate</example>
    <example>my credit score's gone up so my rate should come down</example>
    <example>can I get a promotional rate on the card I have</example>
    <example>take me off the penalty rate</example>
    <example>twenty nine percent is ridiculous, do something about it</example>
    <example>could you extend my zero percent period</example>
    <example>I'm asking for a cheaper rate on my borrowing</example>
    <example>knock a couple of points off my APR</example>
    <example>I've been a good customer and deserve a lower rate</example>
    <example>reduce the interest on my credit line</example>
    <example>uh, a review of my card's rate, downwards</example>
    <example>I know what my rate is, I want it changed</example>
    <example>drop my rate or I'll move the balance</example>
    <example>can the overdraft rate be brought down for me</example>
    <example>give me a break on the APR</example>
    <example>Hi, this is Brian Novak, I've had this card nine years and paid every bill on time, and I keep getting offers in the mail at half what you charge, so I'm giving you a chance first</example>
    <example>hello, um, I had a letter saying my card's going up to twenty seven percent, and I'm not after a bigger limit or anything, I'd just like you to not do that</example>
    <example>yeah, hey, I was late once, last winter, and you jacked up my APR, and I've been perfect for eight months since, so how about putting it back</example>
    <example>good morning, when I took the loan I had no history in this country, now I have a good job and good score, and I feel the rate should be reduced accordingly</example>
    <example>hiya, I'm paying a hundred a month off the card and seventy of it's going on interest, I can manage the payments, but is there anything you can do on the rate</example>
    <example>hello there, my neighbour has the very same card as me, and it came up over coffee that she pays six percent less, and I'd like to have what she has</example>
  </call-type>
</library>
