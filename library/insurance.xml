<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for an insurer. All utterances are model-written. -->
<library name="insurance">
  <call-type name="Request(File_Claim)" topic="making a claim">
    <attribute name="policy" type="code"/>
    <attribute name="date" type="date"/>
    <example>I need to file a claim</example>
    <example>new claim</example>
    <example>report an accident</example>
    <example>somebody rear ended me this morning</example>
    <example>a pipe burst and the kitchen's flooded</example>
    <example>um, a tree's come down on our roof</example>
    <example>we've been burgled</example>
    <example>I want to make a claim on my home insurance</example>
    <example>I have crash with my car, what I must do</example>
    <example>start a claim</example>
    <example>I hit a deer on the way home</example>
    <example>a stone's cracked my windscreen</example>
    <example>my car was stolen from the driveway last night</example>
    <example>how do I claim for my daughter's emergency room visit</example>
    <example>so I was reversing out of the car park and, well, there was a post</example>
    <example>hail damage</example>
    <example>there's been a fire in the garage</example>
    <example>I've had a bit of a prang</example>
    <example>the dog's had surgery and I'd like to claim it back</example>
    <example>can you send me a claim form</example>
    <example>my husband passed away and I need to claim on his life policy</example>
    <example>first notice of loss</example>
    <example>someone sideswiped my truck and drove off</example>
    <example>it happened on June second and I haven't reported it yet</example>
    <example>uh, fender bender, nobody's hurt</example>
    <example>water is come from the ceiling, I want to claim</example>
    <example>the storm took the fence down</example>
    <example>I've dropped my laptop and want to put in for it</example>
    <example>I need to submit receipts for a new claim</example>
    <example>my ring's been stolen and I've got a crime reference</example>
    <example>the other driver's insured with you and he hit me</example>
    <example>open a claim please</example>
    <example>my car's been keyed</example>
    <example>Hi, my name's Rachel Dunn, I'm fine, everybody's fine, but I was stopped at the lights this morning and a van went into the back of me, and I've got his details on a bit of paper</example>
    <example>hello, yes, we got back from holiday last night and there was water coming down the stairs, it's been running for days by the look of it, and I've only just renewed with you, thank goodness</example>
    <example>um, hey, so I've been paying on this policy for ten years and never used it, and I don't really know how this goes, but somebody broke into the garage and took all my tools</example>
    <example>good afternoon, I am Mr Petrov, yesterday was the big ice from the sky, and my car was outside, now the roof and the front is full of holes, what is the procedure</example>
    <example>hiya, our spaniel ate a sock and had to be opened up, she's all right now, I put the vet's bill on my credit card, and it's fourteen hundred I'd like to get back from you</example>
    <example>yeah, this is Earl Watkins, that wind Tuesday night took about half the shingles off and put a limb through the porch, and my neighbor said call y'all before I touch anything</example>
  </call-type>
  <call-type name="Ask(Claim_Status)" topic="the progress of a claim">
    <attribute name="claim" type="code"/>
    <example>what's the status of my claim</example>
    <example>claim status</example>
    <example>any update on my claim</example>
    <example>I put in a claim three weeks ago and haven't heard</example>
    <example>has my claim been approved</example>
    <example>um, when do I get the payout</example>
    <example>did you get the photos I sent for the claim</example>
    <example>the adjuster hasn't called me back</example>
    <example>I wait long time for my claim, what happen</example>
    <example>check claim</example>
    <example>I'm chasing claim number seven seven four one</example>
    <example>how much longer will it take to settle</example>
    <example>has the settlement check been mailed</example>
    <example>is there anything else you need from me to finish the claim</example>
    <example>so the assessor came out in May and it's gone quiet</example>
    <example>claim update</example>
    <example>have you decided if the car's a write off</example>
    <example>has the garage been given the go ahead</example>
    <example>who's handling my claim now</example>
    <example>it still says under review</example>
    <example>where are we with the roof claim</example>
    <example>has the hospital's claim been processed</example>
    <example>I'm following up on the accident I reported</example>
    <example>is my claim still open</example>
    <example>uh, track a claim</example>
    <example>when you pay me for the damage</example>
    <example>have the other side admitted fault yet</example>
    <example>what's holding up my claim</example>
    <example>I'd like to know how my claim's getting on</example>
    <example>has the vet's claim been paid</example>
    <example>existing claim, progress</example>
    <example>when's the loss adjuster coming</example>
    <example>any word on the flood claim</example>
    <example>Hello, it's Rachel Dunn, I reported an accident on the sixth and sent all the photographs, and I've been getting the bus ever since, and nobody's told me a thing</example>
    <example>hi, um, the adjuster came out about the kitchen three weeks ago, really nice guy, said I'd hear in ten days, and the contractor wants a deposit, so I'm wondering where things stand</example>
    <example>good morning, I've had a second bill from the hospital marked overdue, and they say they sent it to you in April, so has that been dealt with or is it still in a pile</example>
    <example>yeah, hey, I've got a claim number here somewhere, hang on, it's on the back of my insurance card, anyway the website's said in review for a month now</example>
    <example>hello, I send all the papers for the stolen bicycle, police report, receipt, also my bank account, and I am waiting, waiting, I want to know if is something new</example>
    <example>oh hello dear, it's about my late husband's life policy, I sent the forms back before Easter, and I don't like to pester, but I did wonder how it was coming along</example>
  </call-type>
  <call-type name="Request(Quote)" topic="a quote">
    <attribute name="zip-code" type="zip-code"/>
    <example>I'd like a quote</example>
    <example>car insurance quote</example>
    <example>get a quote</example>
    <example>how much to insure a twenty nineteen Civic</example>
    <example>I'm shopping around for home insurance</example>
    <example>um, I need renters insurance for my new apartment</example>
    <example>what would life cover cost for a man of fifty</example>
    <example>can you beat the price I've got elsewhere</example>
    <example>I want buy insurance for my car, how much</example>
    <example>new policy</example>
    <example>I've just passed my test and need insuring</example>
    <example>we're closing on a house and need a policy by Friday</example>
    <example>give me a price for pet insurance</example>
    <example>I'm not with you yet but I'm interested</example>
    <example>so I've started a little cleaning business and I gather I need liability</example>
    <example>insurance prices</example>
    <example>I started a quote online and got stuck</example>
    <example>how much is travel insurance for two weeks</example>
    <example>I'd like to take out a policy</example>
    <example>what would you charge for a motorcycle</example>
    <example>ballpark figure for health cover for a family of four</example>
    <example>I want to switch my insurance to you</example>
    <example>can I get an estimate for home and auto together</example>
    <example>I've never had insurance and want some</example>
    <example>uh, a quotation please</example>
    <example>what is price for insure one apartment</example>
    <example>buy insurance</example>
    <example>I saw you on a comparison site</example>
    <example>price up third party only for me</example>
    <example>I need to get my boat insured</example>
    <example>I've got a quote reference and want to go ahead</example>
    <example>what are your rates for a first time buyer</example>
    <example>term life quote</example>
    <example>Hi, my name's Tyler Boone, I'm not a customer, I just got my renewal from the other guys and it's gone up four hundred dollars, so I thought I'd see what you'd charge</example>
    <example>hello, yes, we're buying our first house, the mortgage is sorted, and the solicitor's just told us we need buildings insurance from the day we exchange, so what sort of money is that</example>
    <example>um, hey, so we just had a baby, and it's got me thinking about what would happen with the bills if I wasn't around, and I don't have any life insurance at all</example>
    <example>good morning, I have come recently from India and purchased one second hand Corolla, I am having international licence, and I would like to know your best price</example>
    <example>hiya, I've got my car with you already and that's fine, but we've just got a kitten, and I wondered how much it'd be to take out a policy for her</example>
    <example>hello there, my wife and I are both seventy eight and we've booked a cruise, and the travel agent's insurance seemed awfully dear, so I'm ringing round for prices</example>
  </call-type>
  <call-type name="Ask(Coverage)" topic="what your policy covers">
    <attribute name="policy" type="code"/>
    <example>what does my policy cover</example>
    <example>am I covered</example>
    <example>coverage question</example>
    <example>does my insurance cover flooding</example>
    <example>is physiotherapy included</example>
    <example>um, can I drive someone else's car on my policy</example>
    <example>do I have rental car coverage</example>
    <example>would you pay if my bike was taken from the shed</example>
    <example>my insurance is pay for dentist or no</example>
    <example>check benefits</example>
    <example>what are my policy limits</example>
    <example>is an MRI covered</example>
    <example>am I insured to drive in Mexico</example>
    <example>what's excluded</example>
    <example>so my friend wants to borrow the van, would he be covered</example>
    <example>what's covered</example>
    <example>have I got fully comp or third party</example>
    <example>does it include accidental damage</example>
    <example>are glasses part of my plan</example>
    <example>I'm wondering whether mould comes under it</example>
    <example>is my jewellery protected outside the home</example>
    <example>do I have windshield coverage</example>
    <example>how many chiropractor visits do I get a year</example>
    <example>are pre-existing conditions covered</example>
    <example>uh, explain my benefits</example>
    <example>if happen earthquake, you pay</example>
    <example>does the policy stretch to a courtesy car</example>
    <example>what's the most you'd pay out for contents</example>
    <example>would I be okay doing deliveries on this insurance</example>
    <example>is maternity in my plan</example>
    <example>do I have legal cover</example>
    <example>I can't tell from the booklet if the boiler's included</example>
    <example>verify coverage</example>
    <example>Hello, this is Nadia Karim, nothing's happened, touch wood, but the house down the road flooded last week, and I got out my policy and I honestly can't tell whether we'd be all right</example>
    <example>hi, yeah, I'm at the rental counter and the guy's pushing their insurance pretty hard, and I've got your card in my wallet, so does mine already take care of a rental</example>
    <example>um, good morning, my dentist says I need a crown, and before I book it and get a nasty bill I wanted to find out if that's something the plan pays for</example>
    <example>hey, my son's taking his laptop and his guitar off to college, and I don't want to change anything yet, I'm just wondering if our homeowners follows him to the dorm</example>
    <example>hello, my wife is pregnant, we are very happy, and I pay the insurance every month from my work, but I don't know what is include, the scans, the hospital</example>
    <example>hiya, me and my brother are driving to Cornwall and sharing the wheel, it's his car, and I've a feeling my policy lets me drive other people's, but does it</example>
  </call-type>
  <call-type name="Request(Proof_Of_Insurance)" topic="proof of insurance">
    <attribute name="policy" type="code"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I need proof of insurance</example>
    <example>insurance card</example>
    <example>ID cards</example>
    <example>can you email my certificate</example>
    <example>I've lost my insurance card</example>
    <example>um, the DMV wants something showing I'm insured</example>
    <example>my mortgage company needs the declarations page</example>
    <example>send me a copy of my policy</example>
    <example>I need paper that say I have insurance</example>
    <example>policy documents</example>
    <example>I've been pulled over and have nothing to show the officer</example>
    <example>can I get proof of my no claims bonus</example>
    <example>my landlord's asking for evidence of cover</example>
    <example>my member card never came</example>
    <example>so I'm at the dealership and they won't let me drive off without it in writing</example>
    <example>certificate of insurance</example>
    <example>fax a binder to my lender</example>
    <example>I need a green card for driving in Europe</example>
    <example>where can I download my policy schedule</example>
    <example>could you resend my documents</example>
    <example>I need an SR twenty two</example>
    <example>the card in my glovebox is out of date</example>
    <example>a letter of coverage for my visa application</example>
    <example>can I have a digital ID card</example>
    <example>uh, dec page</example>
    <example>please send to me the card of insurance</example>
    <example>my client wants to see my liability certificate</example>
    <example>I need a temporary card for the doctor tomorrow</example>
    <example>post me a cover note</example>
    <example>an extra card for my son at college</example>
    <example>written confirmation that I'm insured</example>
    <example>I never got my policy pack</example>
    <example>evidence of insurance</example>
    <example>Hi, it's Carlos Vega, I'm at the DMV, I've been in line two hours, and the card I brought expired last month, I did renew, I just need you to email me the current one</example>
    <example>hello, yes, we're remortgaging, and the new lender's written asking for a copy of the buildings schedule, and I've been through the whole filing cabinet and I can't lay my hands on it</example>
    <example>um, hey, I got a ticket for not having my insurance card on me, and the court says they'll drop it if I bring something showing I was covered that day</example>
    <example>good morning, I'm a decorator, the premium's all paid up, and I start a job at a school on Monday, and they won't let me on site until they've seen my certificate</example>
    <example>hello, I am applying the visa for France, and the embassy want one letter from insurance with my name and the dates, can you send it today please</example>
    <example>hiya, I've got the doctor's tomorrow and my wallet went through the wash, the bank card survived but your one's just mush, so I need something to show at the desk</example>
  </call-type>
  <call-type name="Request(Change_Vehicle)" topic="changing a vehicle on your policy">
    <attribute name="policy" type="code"/>
    <attribute name="date" type="date"/>
    <example>I've bought a new car and need it on my policy</example>
    <example>add a vehicle</example>
    <example>change of car</example>
    <example>take the old truck off</example>
    <example>I traded in the Ford for a Toyota</example>
    <example>um, I'm picking up a different car on Saturday</example>
    <example>I sold one of our cars</example>
    <example>can you swap my insurance over to the new one</example>
    <example>I change my car, need put in the insurance</example>
    <example>remove vehicle</example>
    <example>I've got the VIN for the one I want to add</example>
    <example>we're getting a second car</example>
    <example>put my motorbike on the same policy</example>
    <example>I need a temporary vehicle added while mine's in the shop</example>
    <example>so the old one finally died and I've replaced it with a hybrid</example>
    <example>replace car</example>
    <example>the registration on my policy has changed</example>
    <example>I've scrapped the van so drop it from the policy</example>
    <example>add a twenty twenty two Subaru</example>
    <example>my lease is up and I've a different model now</example>
    <example>you've got the wrong car listed</example>
    <example>transfer my cover to another vehicle</example>
    <example>I've put a private plate on the car</example>
    <example>I've inherited my dad's Buick and want it added</example>
    <example>uh, update my vehicle</example>
    <example>I have now two cars, please include the second</example>
    <example>switch cars on my insurance</example>
    <example>can I add a trailer</example>
    <example>we don't own the minivan any more</example>
    <example>I'm at the dealer, can you put this one on from today</example>
    <example>new car, same policy</example>
    <example>delete the Honda and keep the Jeep</example>
    <example>amend the vehicle details</example>
    <example>Hello, my name's Ian Frost, the old Astra finally gave up, and I'm collecting a Kia on Saturday morning, same address, same drivers, so I just need the insurance to go across</example>
    <example>hi, yeah, I'm sitting in the finance office at the dealership, the loan's approved, and they won't give me the keys till this truck's on my policy, I've got the VIN right here</example>
    <example>um, hey, I noticed on my bill we're still paying for the Camry, and we sold that to my nephew back in May, so that should come off</example>
    <example>good afternoon, my wife's got a job across town and we can't manage with one car any longer, so we've bought a little runabout and it wants adding to ours</example>
    <example>hello, you pay me for the accident, thank you, and with this money I buy other car, Nissan, so now I need to put it in the place of the old one</example>
    <example>hiya, it's Bex, I've swapped the van for a slightly bigger van, and the direct debit can stay as it is, but you'll be wanting the new reg</example>
  </call-type>
  <call-type name="Request(Change_People)" topic="adding or removing someone on your policy">
    <attribute name="policy" type="code"/>
    <attribute name="name" type="name"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to add my wife to my policy</example>
    <example>add a driver</example>
    <example>remove a driver</example>
    <example>my son's just got his licence and needs to go on</example>
    <example>we've had a baby and need her on the plan</example>
    <example>um, can you take my ex husband off</example>
    <example>add a named driver for the weekend</example>
    <example>my daughter's moved out so she can come off</example>
    <example>I want put my brother in my insurance</example>
    <example>add dependent</example>
    <example>I got married and want my spouse covered too</example>
    <example>can my partner go on the home policy</example>
    <example>our au pair will be driving the car</example>
    <example>my teenager has a learner's permit, put him on</example>
    <example>so Dad's given up driving and doesn't need to be listed</example>
    <example>additional driver</example>
    <example>drop my oldest, he's turning twenty six</example>
    <example>put my roommate on the renters policy</example>
    <example>I need to exclude someone from my auto policy</example>
    <example>enrol my stepchildren</example>
    <example>change who's insured to drive</example>
    <example>make my husband a joint policyholder</example>
    <example>I have a new employee to put on the van</example>
    <example>add Sarah Miller from the first of May</example>
    <example>uh, another person on the policy</example>
    <example>my mother come to live with us, I want include her</example>
    <example>remove spouse</example>
    <example>we've adopted and need to add him</example>
    <example>I don't know that driver, take the name off</example>
    <example>can I put my girlfriend on for a road trip</example>
    <example>add newborn</example>
    <example>update the list of drivers</example>
    <example>my wife has her own plan now so remove her from mine</example>
    <example>Hi, this is Donna Ferraro, well, the day has come, my daughter passed her road test this morning, and I'm scared to ask what it does to the bill, but she needs to be on there</example>
    <example>hello, um, my husband and I have separated, he's taken his own car and got his own insurance, and I see he's still listed on mine, and I'd like him not to be</example>
    <example>yeah, hey, sorry, I haven't slept, we had a baby boy on the ninth, and the hospital said we've got thirty days to get him on the health plan</example>
    <example>good morning, I'm having my hip done and won't be driving for six weeks, so my sister's coming to stay and she'll need to be able to use my car</example>
    <example>hello, my son is finish the university and now he have job with his own insurance card, so he don't need to be in our family plan any more</example>
    <example>hiya, we've taken on a new lad at the firm and he'll be out in the van from Monday, I've got his licence here, he's twenty four, no points</example>
  </call-type>
  <call-type name="Request(Change_Coverage)" topic="changing your cover">
    <attribute name="policy" type="code"/>
    <example>I want to change my coverage</example>
    <example>increase coverage</example>
    <example>reduce my cover</example>
    <example>add roadside assistance to my policy</example>
    <example>drop collision, the car's too old</example>
    <example>um, I'd like higher liability limits</example>
    <example>can I go up to fully comprehensive</example>
    <example>we've built an extension so the house needs insuring for more</example>
    <example>I want more protection in my policy</example>
    <example>add flood cover</example>
    <example>I'd like to put my engagement ring on the contents</example>
    <example>take off the extras I don't need</example>
    <example>can I add dental</example>
    <example>so I'm hardly driving now and I'd like to scale it back</example>
    <example>upgrade policy</example>
    <example>switch me to liability only</example>
    <example>bump the life cover up to half a million</example>
    <example>add rental reimbursement</example>
    <example>I think I'm underinsured and want to fix that</example>
    <example>move me to the gold plan</example>
    <example>I need business use added</example>
    <example>remove the legal expenses add on</example>
    <example>uh, adjust my limits</example>
    <example>please make smaller my insurance, only the basic</example>
    <example>add a rider</example>
    <example>I'd like to protect my no claims discount</example>
    <example>put accidental damage on</example>
    <example>the car's in storage so cut it to fire and theft</example>
    <example>I want glass coverage added</example>
    <example>downgrade my cover</example>
    <example>extend my policy to include Europe</example>
    <example>Hello, it's Philip Adair, we've had the loft converted and a new kitchen put in, and it struck me that the figure on the policy is what the house was worth ten years ago, so it had better go up</example>
    <example>hi, um, I just made the last payment on the car, and it's twelve years old, and I don't want to cancel, but I don't think I need full coverage on it any more</example>
    <example>yeah, hiya, I got engaged at the weekend, thank you, and I'm terrified of losing the ring, so I'd like it put on the contents insurance as its own thing</example>
    <example>good morning, my neighbor's basement backed up and his claim got denied because he didn't have the sewer endorsement, and I checked and neither do I, so let's add that</example>
    <example>hello, I start to do food delivery in the evenings with my car, and the company say my insurance is only for private, so I need to make it also for work</example>
    <example>hey, I was going over the bill looking for savings, and I've got towing through the auto club already, so you can take that part off my policy</example>
  </call-type>
  <call-type name="Request(Renew_Policy)" topic="renewing your policy">
    <attribute name="policy" type="code"/>
    <example>I want to renew my policy</example>
    <example>renewal</example>
    <example>renew insurance</example>
    <example>my policy runs out next week</example>
    <example>I got my renewal letter</example>
    <example>um, does it renew by itself</example>
    <example>I'd like to carry on for another year</example>
    <example>my insurance is finish soon, I want continue</example>
    <example>renew car insurance</example>
    <example>can you do any better on the renewal price</example>
    <example>what's my renewal premium</example>
    <example>go ahead and renew on the same terms</example>
    <example>so it expires on the thirtieth and I don't want a gap</example>
    <example>policy expiring</example>
    <example>I haven't had a renewal notice</example>
    <example>has my policy renewed</example>
    <example>I'd like to accept the renewal offer</example>
    <example>keep my home insurance going</example>
    <example>I forgot to renew, is it too late</example>
    <example>can I renew early</example>
    <example>sign me up for another six months</example>
    <example>uh, it's renewal time</example>
    <example>I like to make again the insurance for next year</example>
    <example>roll it over for twelve months</example>
    <example>put it on automatic renewal</example>
    <example>you sent a reminder that my year's nearly up</example>
    <example>I'm staying with you, so what do I do to renew</example>
    <example>annual renewal</example>
    <example>re-enroll in the same plan</example>
    <example>Hello, this is Mrs Cartwright, I've had your letter saying the house insurance is up on the thirtieth, and I've no complaints, and the same card will do, so shall we just carry on</example>
    <example>hi, yeah, I've been on the comparison sites all morning, and honestly there's not much in it, so I may as well stay with you for another year</example>
    <example>um, hey, I got an email that my six months is almost over, and I'm going to be out of the country when it ends, so I'd like to get the next term locked in now</example>
    <example>good afternoon, my policy is expiring on Friday, there were no claims, same vehicle and same address, and I wish to continue it for the coming year</example>
    <example>hiya, the renewal's come through and it's sixty quid more, and I do want to stay, so if you can shave a bit off I'll do it now on the phone</example>
    <example>hello, I have the insurance for my shop, it finish end of this month, last year my nephew do it for me, now I want to do again one year more</example>
  </call-type>
  <call-type name="Request(Cancel_Policy)" topic="cancelling your policy">
    <attribute name="policy" type="code"/>
    <attribute name="date" type="date"/>
    <example>I want to cancel my policy</example>
    <example>cancel insurance</example>
    <example>policy cancellation</example>
    <example>I've found cheaper insurance elsewhere so I'm leaving</example>
    <example>I've sold the house and don't need the cover</example>
    <example>um, how do I end my policy</example>
    <example>is there a fee to cancel early</example>
    <example>please don't renew it, let it end</example>
    <example>I want stop my insurance</example>
    <example>terminate policy</example>
    <example>I've given up driving altogether, so cancel it</example>
    <example>I get health cover through work now and want to drop this</example>
    <example>I'm within the fourteen days and I've changed my mind on the policy</example>
    <example>end it as of the first</example>
    <example>so our cat died and we won't be needing the pet insurance</example>
    <example>stop cover</example>
    <example>I don't want this insurance any more</example>
    <example>I'd like to surrender my life policy</example>
    <example>we're moving overseas, close the policy</example>
    <example>I've ended up with two policies, cancel one</example>
    <example>I'm switching insurers on Monday</example>
    <example>cancel my late mother's home insurance</example>
    <example>take this as my notice</example>
    <example>I can't afford it so I'm going to have to give it up</example>
    <example>uh, discontinue my coverage</example>
    <example>I no need more the policy, finish it please</example>
    <example>get me out of this policy</example>
    <example>cancel auto policy</example>
    <example>the trip's off so scrap the travel insurance</example>
    <example>I asked to cancel and it's still running</example>
    <example>I'm taking my insurance somewhere else</example>
    <example>disenroll me from the plan</example>
    <example>shut the policy down</example>
    <example>Hello, my name's George Amis, the optician's told me I'm not to drive any more, and my grandson's having the car and getting his own cover, so I shan't be needing mine</example>
    <example>hi, yeah, no hard feelings, but I bundled everything with another company, it starts on the first, so I need this one to end then, and before the next payment comes out</example>
    <example>um, hey, we closed on the sale of the condo yesterday, and I'm going down my list, electric, cable, and you're the renters, sorry, the homeowners, so that can stop</example>
    <example>good morning, I took out a policy online on Sunday, and then my wife told me we already get the same thing free with our bank account, so I'd like to back out</example>
    <example>hello, I go back to my country in December for always, I sell the car already, the bills are all paid, so I want to finish the insurance</example>
    <example>hiya, we had to have our old dog put to sleep last week, the claim's all been paid, thank you, and I've just seen the premium go out again, so, you know</example>
  </call-type>
  <call-type name="Request(Roadside_Assistance)" topic="roadside assistance">
    <attribute name="policy" type="code" optional="true"/>
    <attribute name="phone" type="phone-number"/>
    <attribute name="location" type="text"/>
    <example>my car's broken down</example>
    <example>roadside assistance</example>
    <example>tow truck</example>
    <example>I've got a flat and no spare</example>
    <example>I've locked my keys in the car</example>
    <example>um, the battery's dead and I need a jump</example>
    <example>I'm stuck on the hard shoulder of the M6</example>
    <example>I've run out of gas on the highway</example>
    <example>my car is stop in the road and no start</example>
    <example>breakdown</example>
    <example>there's smoke coming from the bonnet and I've pulled over</example>
    <example>can you send someone to tow me</example>
    <example>I'm in a ditch and need winching out</example>
    <example>I put petrol in a diesel and it's conked out</example>
    <example>so I came out of work and it just clicks when I turn the key</example>
    <example>jump start</example>
    <example>I'm stranded near exit forty with two kids</example>
    <example>where's the recovery truck, I've been waiting an hour</example>
    <example>my tyre's blown out</example>
    <example>the van won't start on the drive</example>
    <example>I need towing to the nearest garage</example>
    <example>the engine's overheated and I daren't go on</example>
    <example>I'm stuck in the snow</example>
    <example>my electric car's out of charge by the road</example>
    <example>uh, road service</example>
    <example>please send the crane for my car</example>
    <example>lockout service</example>
    <example>the clutch has gone and I'm blocking a lane</example>
    <example>it died at the lights</example>
    <example>I need someone to come change a wheel</example>
    <example>emergency recovery</example>
    <example>the key's snapped in the ignition</example>
    <example>we've lost all power and coasted into a lay-by</example>
    <example>Hi, hello, can you hear me, it's Joanne Pike, I'm on the A1 just past the services, there was a bang and the steering went funny, and I'm stood behind the barrier in the rain</example>
    <example>yeah, hey, so I went in to pay for gas, and I've got my card and my phone, and I can see my keys sitting on the seat, and the doors are locked</example>
    <example>um, good morning, I think I left the lights on all night, because it's completely dead on the driveway, and I'm fairly sure I pay for breakdown on my policy</example>
    <example>hello, please, I am in the highway with my children, the car make smoke and now it don't go, no accident, nobody hit, only we need somebody come</example>
    <example>hiya, I've hit a pothole and shredded the tyre, I'm not bothered about claiming, but there's no spare in this thing, just a can of foam, and it's getting dark</example>
    <example>this is Earl Watkins, I'm out on county road nine with a trailer full of hay, and the truck just quit on me, I got the number off the back of my insurance card</example>
  </call-type>
  <call-type name="Ask(Deductible)" topic="your deductible or excess">
    <attribute name="policy" type="code"/>
    <example>what's my deductible</example>
    <example>deductible</example>
    <example>how much is my excess</example>
    <example>have I met my deductible this year</example>
    <example>what would I pay out of pocket if I claimed</example>
    <example>um, is it five hundred or a thousand I pay first</example>
    <example>what's my copay</example>
    <example>do I pay the excess if it wasn't my fault</example>
    <example>how much I must pay myself before insurance pay</example>
    <example>policy excess</example>
    <example>how close am I to my out of pocket maximum</example>
    <example>is there a deductible for glass</example>
    <example>when does my deductible reset</example>
    <example>who do I pay the excess to</example>
    <example>so the repair's six hundred and I'm wondering how much of that falls on me</example>
    <example>copay amount</example>
    <example>what's the difference between compulsory and voluntary excess</example>
    <example>is the deductible per claim or per year</example>
    <example>what's my share for a specialist visit</example>
    <example>is there a separate hurricane deductible</example>
    <example>how much is left on the family deductible</example>
    <example>what does deductible actually mean</example>
    <example>what's my coinsurance</example>
    <example>does the excess come off the payout</example>
    <example>uh, the excess on my car policy</example>
    <example>what is my part when I go to doctor</example>
    <example>collision deductible</example>
    <example>is the excess higher for a young driver</example>
    <example>do prescriptions count toward my deductible</example>
    <example>remind me what excess I chose</example>
    <example>how much do I have to put in before you kick in</example>
    <example>out of pocket costs</example>
    <example>tell me my home deductible</example>
    <example>Hello, it's Nadia Karim, I've scraped the car on a gatepost and the garage says about four hundred, so before I decide whether to bother claiming, how much of that would be down to me</example>
    <example>hi, um, I've had a lot of doctor's bills this year, and I need a scan, and I'm trying to figure out if I've hit my deductible yet or should wait</example>
    <example>yeah, good morning, when I took the policy out I fiddled with the slider to get the price down, and now I can't remember what excess I ended up with</example>
    <example>hey, there's a storm headed our way, nothing's happened yet, but my neighbor says for wind it's a percentage of the house instead of a flat amount that we'd pay first</example>
    <example>hello, in my card is written twenty five and also fifty, and tomorrow I go to the specialist, so I want to know which money I must give in the reception</example>
    <example>oh hello, the repairer's bringing the car back on Friday and he says I'm to have my excess ready, and I didn't like to ask him how much that was</example>
  </call-type>
  <call-type name="Request(Appeal_Claim)" topic="disputing a decision on a claim">
    <attribute name="claim" type="code"/>
    <example>my claim was denied and I want to appeal</example>
    <example>appeal</example>
    <example>claim denied</example>
    <example>why did you turn down my claim</example>
    <example>the offer for my car is far too low</example>
    <example>um, I got a letter saying you won't pay</example>
    <example>I disagree with the adjuster</example>
    <example>you've put me at fault and it wasn't my fault</example>
    <example>you refuse my claim, is not fair</example>
    <example>dispute claim decision</example>
    <example>you only paid half of what the repair cost</example>
    <example>I want someone to look at my claim again</example>
    <example>how do I challenge a rejection</example>
    <example>you say it's wear and tear but it was the storm</example>
    <example>so my doctor says it was necessary and you've said no</example>
    <example>rejected claim</example>
    <example>I'm not accepting that settlement</example>
    <example>I have new evidence and want the claim reopened</example>
    <example>what's the deadline to appeal</example>
    <example>I'd like a second opinion on the valuation</example>
    <example>I'll go to the ombudsman if this refusal stands</example>
    <example>please reconsider your decision on my claim</example>
    <example>the claim's been underpaid</example>
    <example>I want to contest the denial</example>
    <example>uh, file an appeal</example>
    <example>why you not accept my claim, I pay every month</example>
    <example>claim review request</example>
    <example>you can't replace a roof for what you've offered</example>
    <example>my surgery claim was thrown out</example>
    <example>I don't agree that it's a total loss</example>
    <example>overturn the decision</example>
    <example>I need the reason for the denial in writing</example>
    <example>my claim got knocked back</example>
    <example>Hello, my name is Victor Hale, I've paid my premiums for nineteen years, and this morning I get a letter calling my ceiling gradual deterioration, and I am not going to leave it at that</example>
    <example>hi, yeah, you've offered me four thousand for the car, and I've been looking and I can't find one like it under six, and I've got the adverts to prove it</example>
    <example>um, hey, I got a bill from the hospital for the whole amount because you said it wasn't medically necessary, and my surgeon's written a letter saying that's nonsense</example>
    <example>good afternoon, you've settled my accident as fifty fifty, and I was parked, I wasn't even in the car, so I'd like somebody senior to look at it again</example>
    <example>hello, you say no to my claim because the door was not lock, but it was lock, the police write this also, so the decision is wrong and I want fight it</example>
    <example>hiya, the vet's claim's come back refused as pre-existing, but that was her other leg, it's in the notes, so how do I go about getting that overturned</example>
  </call-type>
  <call-type name="Ask(Find_Provider)" topic="finding an approved doctor or repairer">
    <attribute name="policy" type="code"/>
    <attribute name="zip-code" type="zip-code"/>
    <example>I need a doctor in my network</example>
    <example>find a provider</example>
    <example>approved repairers</example>
    <example>which body shop should I take it to</example>
    <example>is Doctor Patel in network</example>
    <example>um, what dentists near me take this insurance</example>
    <example>can I use my own garage</example>
    <example>which hospitals can I go to</example>
    <example>where is doctor who accept my insurance</example>
    <example>in network dentist</example>
    <example>can you recommend a contractor you work with</example>
    <example>who do you use for windscreens</example>
    <example>I need a list of pediatricians</example>
    <example>is there an urgent care on my plan near three two eight oh one</example>
    <example>so my GP's retiring and I need another one that you deal with</example>
    <example>provider directory</example>
    <example>do you have a preferred roofer</example>
    <example>which vets do you work with</example>
    <example>I'm looking for a therapist who takes my plan</example>
    <example>does Saint Mary's accept your insurance</example>
    <example>nearest authorised repair centre</example>
    <example>I need a Spanish speaking doctor on your list</example>
    <example>where can I get an eye test with this plan</example>
    <example>is that clinic out of network</example>
    <example>uh, network specialists</example>
    <example>which mechanic is with your company</example>
    <example>participating pharmacies</example>
    <example>find me a dermatologist</example>
    <example>is my physio on your panel</example>
    <example>who's your approved plumber round here</example>
    <example>send me a list of local garages</example>
    <example>I've moved and need a new primary care physician</example>
    <example>recognised consultants</example>
    <example>Hi, this is Mei Chen, we've just moved to Raleigh, I've updated the address and got the new cards, and now I need a pediatrician for the twins who takes our plan</example>
    <example>hello, yes, the claim's been approved and the lady said to take the car to one of your garages, but she didn't say which, and I'm in Stockport</example>
    <example>um, hey, I chipped a tooth on a pretzel, and last time I just picked a dentist and got a huge bill, so this time I'd like one that's in the network</example>
    <example>good morning, my GP wants me to see a knee man and has suggested a Mr Oduya at the Nuffield, and I'm to check with you that he's on your list</example>
    <example>hello, my mother is in my insurance and she speak only Cantonese, I am searching a lady doctor near to us who can talk with her and who work with you</example>
    <example>hiya, I've got a crack right across the windscreen, I know I'm covered, I only need to know which firm you use so I can give them a ring</example>
  </call-type>
  <call-type name="Request(Change_Beneficiary)" topic="changing a beneficiary">
    <attribute name="policy" type="code"/>
    <attribute name="name" type="name"/>
    <example>I want to change my beneficiary</example>
    <example>beneficiary</example>
    <example>update beneficiaries</example>
    <example>I'd like the money to go to my daughter instead</example>
    <example>my ex wife is still down to get my life insurance</example>
    <example>um, who gets the payout if I die, I need to change that</example>
    <example>add my grandson as a beneficiary</example>
    <example>split it equally between my three children</example>
    <example>I want change the person who receive money when I die</example>
    <example>beneficiary form</example>
    <example>the person I named has passed away</example>
    <example>can I name a charity</example>
    <example>I've remarried and want my husband to inherit the policy</example>
    <example>put a contingent beneficiary on</example>
    <example>so we've redone our wills and the life policy needs to match</example>
    <example>change nominee</example>
    <example>make my trust the beneficiary</example>
    <example>I never named anyone to receive it</example>
    <example>take my brother off as beneficiary</example>
    <example>make it sixty forty instead of half each</example>
    <example>my beneficiary's changed her surname</example>
    <example>can a child be my beneficiary</example>
    <example>I want to check and update who I've nominated</example>
    <example>leave the death benefit to James Carter</example>
    <example>uh, designate a beneficiary</example>
    <example>please write my son for get the life insurance</example>
    <example>expression of wish form</example>
    <example>I'd like my partner to be the one who's paid</example>
    <example>switch the primary and secondary beneficiaries</example>
    <example>I don't want my sister getting it any more</example>
    <example>new beneficiary</example>
    <example>how do I alter who the policy pays out to</example>
    <example>correct my beneficiary's date of birth</example>
    <example>Hello, my name's Leonard Voss, I was going through my papers after the wedding, and I see the life policy would still pay out to my first wife, which wouldn't go down at all well</example>
    <example>hi, um, I put my parents down when I got this through work, and the premium's fine and everything, but I've got two kids now and it should really go to them</example>
    <example>good morning, my husband died in February, you've dealt with his claim, thank you, but he was the one named on my own policy, so I suppose I must put our daughter instead</example>
    <example>yeah, hey, we just set up a family trust, and the lawyer gave us a list, the bank accounts, the house, and he says the life insurance needs to be made payable to it</example>
    <example>hello, in my life insurance is only my first son, because the second was not born that time, now I want the money is half and half for the two</example>
    <example>hiya, it's Pat, my brother and I have had a falling out, I won't bore you with it, but he's not getting a penny, and I'd like the cats' home put down in his place</example>
  </call-type>
  <call-type name="Ask(Policy)" topic="your policy" vague="true" clarify="Sure. What about your policy?">
    <example>it's about my policy</example>
    <example>my policy</example>
    <example>car insurance</example>
    <example>home insurance</example>
    <example>policy question</example>
    <example>I have a question about my insurance</example>
    <example>um, I'm calling about my auto policy</example>
    <example>life insurance</example>
    <example>I need help with my policy</example>
    <example>I have question for my insurance</example>
    <example>existing policy</example>
    <example>it's regarding my health plan</example>
    <example>something to do with the house insurance</example>
    <example>I'm ringing about my motor policy</example>
    <example>so I'm insured with you and I wanted to ask something about it</example>
    <example>policy services</example>
    <example>can we go over my policy</example>
    <example>I got a letter about my insurance</example>
    <example>well, it's the pet insurance, really</example>
    <example>I need to do something with my policy</example>
    <example>it concerns my mother's policy</example>
    <example>a query on my insurance</example>
    <example>auto</example>
    <example>homeowners</example>
    <example>uh, insurance</example>
    <example>about policy please</example>
    <example>I'm a policyholder with a question</example>
    <example>I'd like some information on my plan</example>
    <example>there's an issue with my policy</example>
    <example>member services</example>
    <example>it's the policy I took out in April</example>
    <example>policy enquiry</example>
  </call-type>
  <call-type name="Ask(Claim)" topic="a claim" vague="true" clarify="Sure. Is it a new claim, or one you have already made?">
    <example>it's about a claim</example>
    <example>claims</example>
    <example>claim</example>
    <example>claims department</example>
    <example>I have a question about a claim</example>
    <example>um, I'm calling about a claim</example>
    <example>I need help with a claim</example>
    <example>something to do with a claim</example>
    <example>I have question for claim</example>
    <example>insurance claim</example>
    <example>it's regarding a car claim</example>
    <example>claims question</example>
    <example>can I ask about claims</example>
    <example>I'm ringing about a home claim</example>
    <example>so it's a claims thing, I think</example>
    <example>auto claims</example>
    <example>I want to talk about a claim</example>
    <example>a claims matter</example>
    <example>well, it's claim related</example>
    <example>medical claims</example>
    <example>I was told to ask for claims</example>
    <example>a query about a claim</example>
    <example>it concerns a claim for my wife</example>
    <example>claims enquiry</example>
    <example>uh, the claims line</example>
    <example>about claim please</example>
    <example>I need some information on claims</example>
    <example>there's an issue with a claim</example>
    <example>property claims</example>
    <example>is this the right number for claims</example>
    <example>I'd like to discuss a claim</example>
    <example>claim stuff</example>
  </call-type>
  <call-type name="Request(Withdraw_Claim)" topic="withdrawing a claim">
    <attribute name="claim" type="code"/>
    <example>I want to withdraw my claim</example>
    <example>cancel claim</example>
    <example>I don't want to claim after all</example>
    <example>drop the claim I filed Monday</example>
    <example>I'll pay for the repair myself so close the claim</example>
    <example>um, can I take back a claim</example>
    <example>the ring's turned up so I don't need to claim</example>
    <example>cancel the claim, not the policy</example>
    <example>I no want continue the claim, please stop it</example>
    <example>the other driver's paying cash so forget the claim</example>
    <example>it's less than my excess, scrap the claim</example>
    <example>retract a claim</example>
    <example>I opened a claim by mistake</example>
    <example>please don't go any further with the roof claim</example>
    <example>I filed it twice, delete one</example>
    <example>call off the adjuster, I'm not claiming</example>
    <example>is it too late to pull my claim</example>
    <example>close my claim without payment</example>
    <example>I'd rather keep my no claims bonus so withdraw it</example>
    <example>uh, I've changed my mind about claiming</example>
    <example>claim withdrawal</example>
    <example>the landlord's fixing it so I'm abandoning the claim</example>
    <example>stop processing claim seven seven four one</example>
    <example>how do I undo a claim</example>
    <example>Hello, it's Rachel Dunn, I rang last week about a dent in the door, and since then my brother in law's popped it out with a plunger, so there's really nothing to claim for now</example>
    <example>hi, um, this is awkward, I reported my bike stolen and you opened a claim, and it turns out I'd left it at the library, so can we make that go away</example>
    <example>yeah, hey, the estimate came in at five fifty and my deductible's five hundred, and I don't want my bill going up over fifty bucks, so let's not go ahead</example>
    <example>good morning, I put in for a lost suitcase on my travel policy, but the airline's now paid me in full, so it wouldn't be right to carry on with yours</example>
    <example>hello, I make claim for the mirror, but my neighbour come and say sorry and he pay the mechanic, so I keep the insurance, only the claim I want cancel</example>
    <example>hiya, I've been thinking about that carpet claim, and with the renewal coming up and all the forms, I've decided I'll just put a rug over it, so you can close it</example>
  </call-type>
  <call-type name="Request(Update_Claim)" topic="adding something to a claim">
    <attribute name="claim" type="code"/>
    <example>I need to add something to my claim</example>
    <example>update my claim details</example>
    <example>I've found more damage since I reported it</example>
    <example>where do I send the photos for my claim</example>
    <example>I've got the police report number for you now</example>
    <example>um, I gave the wrong date on my claim</example>
    <example>add another item to the burglary claim</example>
    <example>send documents for an open claim</example>
    <example>I forget to say one thing in my claim, I want add</example>
    <example>I have a witness to add to the accident report</example>
    <example>the repair estimate's come and I need to get it to you</example>
    <example>amend claim</example>
    <example>correct the other driver's registration on my claim</example>
    <example>I've more receipts for the same claim</example>
    <example>I want to change my statement about the accident</example>
    <example>can I upload dashcam footage to my claim</example>
    <example>the garage found extra work that needs to go on the claim</example>
    <example>supplement my claim</example>
    <example>my neck's started hurting and that isn't on the claim yet</example>
    <example>uh, new information for my existing claim</example>
    <example>put the hotel costs on the flood claim too</example>
    <example>I left something off the claim form</example>
    <example>attach the vet's notes to my claim</example>
    <example>the amount I claimed was wrong and I need to fix it</example>
    <example>Hello, it's Mr Adair, I reported the break-in on Sunday and gave you a list, and my wife's just gone to get her mother's watch out and that's gone as well, so it needs to go on</example>
    <example>hi, yeah, I'm not chasing, I know it's only been two days, but a lady who saw the crash left a note on my car with her number, and I thought you'd want it</example>
    <example>um, hey, the contractor pulled up the floor and it's wet all the way into the dining room, so the claim's going to be bigger than what I first told you</example>
    <example>good afternoon, I've been reading the copy of the claim you sent, and it says it happened on the fourth at two, and it was the fifth at ten, so that wants correcting</example>
    <example>hello, the lady ask me for the bill of the hospital and the paper of the doctor for my claim, now I have both, how I can give to you</example>
    <example>hiya, I've finally dug out the card statement showing what I paid for the laptop, and some pictures of it, and I'd like to get those added to my claim</example>
  </call-type>
  <call-type name="Request(Reinstate_Policy)" topic="restarting a policy that has ended">
    <attribute name="policy" type="code"/>
    <example>reinstate my policy</example>
    <example>my cover's lapsed and I want it back</example>
    <example>you cancelled my insurance and I need it back on</example>
    <example>reinstatement</example>
    <example>I cancelled my policy and I've changed my mind</example>
    <example>um, can you restart my old policy</example>
    <example>my policy was terminated for non-payment, can I get it back</example>
    <example>undo my policy cancellation</example>
    <example>my insurance is stop because I no pay, I want again the same</example>
    <example>reactivate my car insurance</example>
    <example>I didn't mean to cancel the home policy</example>
    <example>what do I have to do to get my lapsed cover restored</example>
    <example>revive my life policy</example>
    <example>can you put it back in force with no gap</example>
    <example>the house sale fell through so I need the policy back</example>
    <example>lapsed policy, restart it</example>
    <example>I got a letter saying I'm no longer insured and I want to fix that</example>
    <example>take back my notice, I'm keeping the insurance</example>
    <example>you've cancelled the wrong policy, restore it</example>
    <example>uh, turn my coverage back on</example>
    <example>is it too late to reinstate</example>
    <example>I was dropped from the plan and want back in</example>
    <example>resume the policy I stopped in January</example>
    <example>I want the same policy back, not a new quote</example>
    <example>Hi, this is Carlos Vega, my card got replaced and the payments stopped going through, and I never saw the letters, and now I find out I've been driving uninsured since the third, can you put it back</example>
    <example>hello, um, I cancelled last week because I'd found it cheaper, and then the other lot doubled the price once they'd seen my licence, so I'd like to come crawling back to my old policy</example>
    <example>good morning, my father's had a life policy with you since nineteen ninety, and while he was in hospital it lapsed, and we'd very much like to have it put back as it was</example>
    <example>yeah, hey, I told you to end the insurance on Friday because I was selling the truck, and the buyer never showed, so I need that cancellation reversed</example>
    <example>hello, I was three months in my country and the account was empty, so you close my insurance, now I have the money and I want it alive again</example>
    <example>hiya, you cancelled my cover because I hadn't sent my no claims proof, and I've got it here now, so can the policy be started back up</example>
  </call-type>
  <call-type name="Ask(Policy_Dates)" topic="when your policy starts or ends">
    <attribute name="policy" type="code"/>
    <example>when is my policy up for renewal</example>
    <example>what date does my cover end</example>
    <example>when does my policy expire</example>
    <example>policy end date</example>
    <example>when does my insurance start</example>
    <example>um, is my policy still active</example>
    <example>what's the effective date</example>
    <example>how long have I got left on my car insurance</example>
    <example>until which day my insurance is good</example>
    <example>what's my renewal date</example>
    <example>does my cover begin today or tomorrow</example>
    <example>is my policy in force right now</example>
    <example>does it run out at midnight or noon</example>
    <example>is it a six month or a twelve month policy</example>
    <example>when did I first take out this policy</example>
    <example>expiry date of my insurance</example>
    <example>has my new plan kicked in yet</example>
    <example>what year does my term life finish</example>
    <example>I'm not renewing yet, I only want the date</example>
    <example>uh, the start and end dates on my policy</example>
    <example>is my home insurance still in date</example>
    <example>what's my policy period</example>
    <example>what month does the pet insurance come up</example>
    <example>tell me the inception date</example>
    <example>Hello, it's Ian Frost, I'm putting everything on the calendar for the year, the MOT, the boiler service and so on, and I can't find when the car insurance runs to</example>
    <example>hi, um, I started my job on the tenth and they've taken the premium out of my check, but I haven't got a card, so what day does the health plan actually begin</example>
    <example>yeah, hey, I'm filling out a form for my apartment and it wants the expiration date of my renters policy, I don't need the document, just the date</example>
    <example>good morning, I'm sorting through my mother's papers and there's a home policy with you, and I can't tell from this whether it's still running or ended years ago</example>
    <example>hello, I buy the insurance this morning by internet and I pay with card, and I want to be sure from what hour it is starting before I drive</example>
    <example>hiya, I've got it in my head that the travel policy finishes sometime in August, and we fly back on the twentieth, so what's the exact last day</example>
  </call-type>
  <call-type name="Request(Change_Deductible)" topic="changing your deductible or excess">
    <attribute name="policy" type="code"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>raise my deductible to a thousand</example>
    <example>I want to lower my voluntary excess</example>
    <example>change my deductible</example>
    <example>I'd like a smaller excess</example>
    <example>put my excess up to bring the premium down</example>
    <example>um, can I go from a thousand to five hundred on the deductible</example>
    <example>increase deductible</example>
    <example>my excess is too high, reduce it</example>
    <example>I want pay less myself when is accident, change this part</example>
    <example>can I have a zero deductible for glass</example>
    <example>take the voluntary excess off</example>
    <example>set my collision deductible at two fifty</example>
    <example>I picked the wrong excess when I signed up</example>
    <example>switch me to a higher deductible</example>
    <example>can I alter my excess mid term</example>
    <example>lower deductible please</example>
    <example>my lender says the deductible has to come down</example>
    <example>make the deductible the same on both cars</example>
    <example>double my excess</example>
    <example>uh, adjust the deductible on the house</example>
    <example>leave the cover alone, just change the excess</example>
    <example>I'd take on more of the first bit for a cheaper rate</example>
    <example>drop my hurricane deductible to two percent</example>
    <example>put my excess back to what it was</example>
    <example>Hi, this is Donna Ferraro, the bill's gotten pretty steep with a teenager on the policy, and we've got some savings put by, so I'm thinking we could take the deductible up to fifteen hundred</example>
    <example>hello, yes, my friend had a bump and had to find seven hundred and fifty pounds on the spot, and I realised mine's the same and I couldn't, so I'd like it made lower</example>
    <example>um, hey, I just leased a car and it's on the policy already, but the leasing company sent a letter saying my deductible can't be more than five hundred</example>
    <example>good morning, we've never made a claim in twenty years and we wouldn't for anything small, so it seems daft having a hundred pound excess, could you put it up</example>
    <example>hello, when I buy the insurance I choose the big deductible because is cheap, now I have better job and I prefer to change it for the small one</example>
    <example>hiya, I'm looking at my documents and it says voluntary excess one thousand, and I meant to type one hundred, so can that be altered before anything happens</example>
  </call-type>
  <call-type name="Ask(Beneficiary)" topic="who your beneficiary is">
    <attribute name="policy" type="code"/>
    <example>who is my beneficiary</example>
    <example>check my beneficiary</example>
    <example>who gets the payout if I die</example>
    <example>who did I name on my life policy</example>
    <example>is my ex wife still down as beneficiary</example>
    <example>um, do I have a beneficiary listed</example>
    <example>what's the split between my children at the moment</example>
    <example>read me my beneficiaries</example>
    <example>who is the person for receive the money, I forget</example>
    <example>is there a contingent beneficiary on file</example>
    <example>confirm my nominee</example>
    <example>I don't want to change it, just tell me who's named</example>
    <example>am I the beneficiary on my father's policy</example>
    <example>did my beneficiary change go through</example>
    <example>is my grandson on there as a beneficiary</example>
    <example>whose name is on the death benefit</example>
    <example>current beneficiary</example>
    <example>is it the trust or my husband that's listed</example>
    <example>how many beneficiaries have I got</example>
    <example>uh, I can't remember who I nominated</example>
    <example>who does the policy pay out to as it stands</example>
    <example>what percentage is my daughter down for</example>
    <example>who's primary and who's secondary</example>
    <example>look up the beneficiary for me</example>
    <example>Hello, my name's Leonard Voss, I took this policy out in nineteen eighty eight, and I'm seeing the solicitor about my will on Thursday, and he's asked who it's made out to, and I couldn't say</example>
    <example>hi, um, I signed up for the life insurance at work in about five minutes on my first day, and I honestly don't remember if I put my mom or left it blank</example>
    <example>yeah, hey, I mailed in a form last spring after the wedding, and the premiums keep coming out fine, but I never heard back, so who are you showing as my beneficiary</example>
    <example>good morning, I'm making a folder for the children with all the accounts and bills in, for when the time comes, and I'd like to note down who's named on this policy</example>
    <example>hello, my husband make this insurance for me long time ago, he do all the papers, and I like only to know which names he write for get the money</example>
    <example>hiya, my sister and I both think Mum put the other one down on her life cover, she's here with me and can't remember either, so could you tell her who it is</example>
  </call-type>
  <call-type name="Request(Prior_Authorization)" topic="getting treatment approved in advance">
    <attribute name="policy" type="code"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I need prior authorization for an MRI</example>
    <example>pre-authorisation</example>
    <example>my surgeon says you have to approve the operation first</example>
    <example>can I get an authorisation code for physio</example>
    <example>request precertification</example>
    <example>um, I need the go ahead before I see the consultant</example>
    <example>please approve my knee replacement</example>
    <example>pre-approval for a procedure</example>
    <example>the hospital say first insurance must give permission</example>
    <example>I'm being admitted Tuesday and need it authorised</example>
    <example>get my CT scan signed off</example>
    <example>I need more therapy sessions authorised</example>
    <example>how do I get surgery cleared in advance</example>
    <example>the clinic won't book me without an auth number</example>
    <example>start a prior auth for a sleep study</example>
    <example>I'd like my dental implant approved before the work starts</example>
    <example>can you okay my son's tonsil operation</example>
    <example>extend the authorization for my treatment</example>
    <example>I've a referral letter and need your approval</example>
    <example>uh, a pre-cert for a hospital stay</example>
    <example>the vet wants the operation pre-authorised</example>
    <example>urgent authorisation for a biopsy</example>
    <example>I haven't had it done yet, I need permission first</example>
    <example>I'm calling from a doctor's office to request an authorization</example>
    <example>Hello, this is Mei Chen, I saw the specialist yesterday and he wants to do a scan of my back, and I know it's covered, but his office says nothing can be scheduled until you've signed off</example>
    <example>hi, yes, my GP's referred me for a cataract, I've found a consultant on your list, and his secretary's asked me to ring you for a code before the appointment</example>
    <example>um, hey, so I've used my first six physical therapy visits and my shoulder's still not right, and they told me you need to approve the next batch or I'll get the bill</example>
    <example>good morning, I'm calling from Doctor Alvarez's office about a member of yours, I have her card here, we're planning a gallbladder removal on the twelfth and need it authorized</example>
    <example>hello, my daughter must have operation for the ears, the doctor give me paper with some numbers and say call your insurance for they say yes before</example>
    <example>hiya, I'm not claiming yet, nothing's been done, but the dog needs a cruciate op and it's four grand, and the vet won't start till you've agreed it in advance</example>
  </call-type>
</library>
