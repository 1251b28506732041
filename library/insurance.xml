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
    <example>raise my deductible to a thousand</example>
    <example>I'd like to put my engagement ring on the contents</example>
    <example>take off the extras I don't need</example>
    <example>can I add dental</example>
    <example>so I'm hardly driving now and I'd like to scale it back</example>
    <example>upgrade policy</example>
    <example>switch me to liability only</example>
    <example>bump the life cover up to half a million</example>
    <example>I want to lower my voluntary excess</example>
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
  </call-type>
  <call-type name="Request(Renew_Policy)" topic="renewing your policy">
    <attribute name="policy" type="code"/>
    <example>I want to renew my policy</example>
    <example>renewal</example>
    <example>renew insurance</example>
    <example>my policy runs out next week</example>
    <example>I got my renewal letter</example>
    <example>um, does it renew by itself</example>
    <example>when is my policy up for renewal</example>
    <example>I'd like to carry on for another year</example>
    <example>my insurance is finish soon, I want continue</example>
    <example>renew car insurance</example>
    <example>can you do any better on the renewal price</example>
    <example>my cover's lapsed and I want it back</example>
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
    <example>reinstate my policy</example>
    <example>sign me up for another six months</example>
    <example>uh, it's renewal time</example>
    <example>I like to make again the insurance for next year</example>
    <example>what date does my cover end</example>
    <example>roll it over for twelve months</example>
    <example>put it on automatic renewal</example>
    <example>you sent a reminder that my year's nearly up</example>
    <example>I'm staying with you, so what do I do to renew</example>
    <example>annual renewal</example>
    <example>re-enroll in the same plan</example>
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
</library>
