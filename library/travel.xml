<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for airlines, railways, hotels and car hire. All utterances are model-written. -->
<library name="travel">
  <call-type name="Request(Book_Flight)" topic="booking a flight">
    <attribute name="origin" type="text"/>
    <attribute name="destination" type="text"/>
    <attribute name="travel-date" type="date" when="future"/>
    <attribute name="return-date" type="date" when="future" optional="true"/>
    <attribute name="passengers" type="number" optional="true"/>
    <example>I'd like to book a flight</example>
    <example>book flight</example>
    <example>new flight reservation</example>
    <example>I need to get to Denver on Friday, what flies</example>
    <example>two round trip tickets to Miami</example>
    <example>um, I'm looking to fly to Lisbon sometime in May</example>
    <example>one way Boston to Seattle</example>
    <example>have you any seats on a plane to Glasgow tomorrow</example>
    <example>I want buy ticket for airplane to Lagos</example>
    <example>plane tickets</example>
    <example>how much is a flight to Rome</example>
    <example>what's your cheapest airfare to Vegas</example>
    <example>we're a family of four wanting to fly out at half term</example>
    <example>get me on the first plane to Atlanta</example>
    <example>do you fly direct to Toronto, I'd like to go next month</example>
    <example>I saw a fare online and I'd like to buy it over the phone</example>
    <example>so my sister's getting married in Dublin and I need to sort out flights</example>
    <example>a return from Manchester to Malaga</example>
    <example>I need to buy my son an airline ticket</example>
    <example>flights to New York</example>
    <example>I'm after a red-eye on the twelfth</example>
    <example>can you price up a business class trip to Singapore</example>
    <example>I haven't booked yet, I want to see what flights there are</example>
    <example>I have to fly home for a funeral</example>
    <example>reserve a flight for three adults</example>
    <example>I'd like to fly out Monday and come back Thursday</example>
    <example>is there anything nonstop from Dallas that I can still get on</example>
    <example>purchase air ticket</example>
    <example>I wanna go to Hawaii, what've you got leaving from LAX</example>
    <example>a multi city trip, London, Paris and back by air</example>
    <example>could you find me a morning flight to, uh, to Phoenix</example>
    <example>I need fly to Delhi next week, one person</example>
  </call-type>
  <call-type name="Ask(Flight_Status)" topic="the status of a flight">
    <attribute name="flight-number" type="code"/>
    <attribute name="travel-date" type="date" when="future" optional="true"/>
    <example>is the flight to Houston on time</example>
    <example>flight status</example>
    <example>has flight two one seven landed</example>
    <example>what time does the plane from Madrid get in</example>
    <example>is my flight delayed</example>
    <example>um, I'm picking someone up and I want to know if they're running late</example>
    <example>arrivals</example>
    <example>which gate does it leave from</example>
    <example>the airplane of my wife, it arrive already</example>
    <example>has it taken off yet</example>
    <example>are flights still going out in this snow</example>
    <example>status of BA four nine two</example>
    <example>what's the new departure time for the Orlando flight</example>
    <example>is tonight's flight still operating</example>
    <example>which terminal does it come into</example>
    <example>flight delays</example>
    <example>I'm about to leave for the airport and wanted to check it's on schedule</example>
    <example>how late is the Chicago plane going to be</example>
    <example>have they started boarding</example>
    <example>estimated arrival, flight sixty</example>
    <example>so my daughter was meant to land at three and I've not heard from her</example>
    <example>is the six fifteen to Belfast going ahead</example>
    <example>where's the plane right now</example>
    <example>has the fog held up the morning flights</example>
    <example>can you track a flight for me</example>
    <example>was it diverted</example>
    <example>departure gate</example>
    <example>any delay on the one from Newark</example>
    <example>when is it due to touch down</example>
    <example>is the strike affecting my flight tomorrow</example>
    <example>I just want to know if we're, uh, still taking off at nine</example>
    <example>did the inbound aircraft arrive</example>
  </call-type>
  <call-type name="Request(Change_Booking)" topic="changing a booking">
    <attribute name="booking-reference" type="code"/>
    <attribute name="travel-date" type="date" when="future" optional="true"/>
    <example>I need to change my flight</example>
    <example>change reservation</example>
    <example>can I move my trip to the following week</example>
    <example>I'd like an earlier flight</example>
    <example>amend booking</example>
    <example>um, we want to stay one more night</example>
    <example>can I swap my train ticket for a later one</example>
    <example>something's come up and I need different dates</example>
    <example>I want change the day of my ticket</example>
    <example>reschedule flight</example>
    <example>push my return back to the twentieth</example>
    <example>I booked the wrong day by mistake</example>
    <example>can I fly into Oakland instead</example>
    <example>I need to keep the rental car two more days</example>
    <example>we'll be arriving Saturday now instead of Friday, can you move the room</example>
    <example>what would it cost to switch to the evening departure</example>
    <example>my meeting's overrun so I need to travel later</example>
    <example>add another person to our reservation</example>
    <example>modify my itinerary</example>
    <example>could I shorten my stay to two nights</example>
    <example>so the wedding's been postponed and we'd like to shift the whole thing to June</example>
    <example>I don't want to cancel, only to go a day later</example>
    <example>can I drop the hire car at a different location</example>
    <example>date change</example>
    <example>I'd like to come home sooner</example>
    <example>is my ticket changeable, I want the Sunday</example>
    <example>alter the pickup time on my car booking</example>
    <example>put me on standby for the one before</example>
    <example>extend my stay</example>
    <example>I need to, uh, rearrange my travel dates</example>
    <example>make it the tenth rather than the eighth on my booking</example>
    <example>can we leave from Gatwick rather than Stansted</example>
  </call-type>
  <call-type name="Request(Cancel_Booking)" topic="cancelling a booking">
    <attribute name="booking-reference" type="code"/>
    <example>I want to cancel my flight</example>
    <example>cancel booking</example>
    <example>cancel reservation</example>
    <example>we can't go on the trip any more</example>
    <example>I won't be needing the room after all</example>
    <example>um, I have to call off my holiday</example>
    <example>please cancel the rental car</example>
    <example>I'm ill and won't be travelling, take me off the flight</example>
    <example>I no can travel, please cancel ticket</example>
    <example>trip cancellation</example>
    <example>what's the penalty if I cancel my stay</example>
    <example>I booked twice and need one of them removed</example>
    <example>can I still cancel the hotel for free</example>
    <example>cancel confirmation number K seven four B Q X</example>
    <example>I'm not going to use my train tickets, can you void them</example>
    <example>drop the return leg, I'm driving back</example>
    <example>the conference is off so we don't need the rooms</example>
    <example>my visa was refused so I have to give up the booking</example>
    <example>I only booked an hour ago and I want to undo it</example>
    <example>cancel hotel</example>
    <example>so my husband's gone into hospital and there's no way we'll be flying</example>
    <example>you can release our room for Saturday</example>
    <example>I don't want new dates, I want it cancelled altogether</example>
    <example>one of our party's dropped out, cancel her ticket</example>
    <example>scrap the car hire</example>
    <example>how do I cancel a nonrefundable fare</example>
    <example>we've decided to stay home, so get rid of the reservation</example>
    <example>I'd like to withdraw from the trip</example>
    <example>I need to, uh, cancel the whole itinerary</example>
    <example>is it too late to cancel tonight's stay</example>
    <example>I'm letting you know I won't be on that plane</example>
    <example>we're borrowing a car so we no longer want yours</example>
  </call-type>
  <call-type name="Request(Booking_Confirmation)" topic="confirmation of a booking">
    <attribute name="booking-reference" type="code" optional="true"/>
    <attribute name="passenger-name" type="name"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I want to confirm my reservation</example>
    <example>booking confirmation</example>
    <example>I never got a confirmation email</example>
    <example>can you resend my itinerary</example>
    <example>did my booking go through</example>
    <example>um, I've lost my confirmation number</example>
    <example>I'm just checking you've got us down for Friday night</example>
    <example>what's my booking reference</example>
    <example>I buy ticket yesterday but nothing come to email</example>
    <example>resend e-ticket</example>
    <example>could you read me back my flight details</example>
    <example>is there a reservation under Nakamura</example>
    <example>the website froze and I don't know if I'm booked</example>
    <example>I need written proof of the hotel booking for my visa</example>
    <example>verify reservation</example>
    <example>what dates did I book</example>
    <example>my travel agent says it's booked and I want to be sure</example>
    <example>my trip isn't showing in the app</example>
    <example>text me my travel details</example>
    <example>is my hire car definitely reserved</example>
    <example>so I booked through one of those websites and I want to make sure you actually have it</example>
    <example>I deleted the email with my tickets</example>
    <example>record locator</example>
    <example>remind me which flight I'm booked on</example>
    <example>can you look up my reservation and tell me it's all in order</example>
    <example>I'd like to reconfirm my return</example>
    <example>has my ticket been issued</example>
    <example>send the confirmation to my work address too</example>
    <example>I can't remember if I booked one room or two</example>
    <example>double checking our booking for next week</example>
    <example>I need a copy of my, uh, my itinerary</example>
    <example>am I on the passenger list</example>
  </call-type>
  <call-type name="Request(Choose_Seat)" topic="choosing a seat">
    <attribute name="booking-reference" type="code"/>
    <example>I'd like to pick my seat</example>
    <example>seat selection</example>
    <example>can I have a window seat</example>
    <example>I want to move to an aisle</example>
    <example>we'd like to sit together</example>
    <example>um, they've put my six year old ten rows away from me</example>
    <example>change seat</example>
    <example>is there an exit row free</example>
    <example>I want sit near my wife in the plane</example>
    <example>get me out of the middle seat</example>
    <example>is fourteen C available</example>
    <example>can I reserve a seat on the train</example>
    <example>I don't have a seat assignment yet</example>
    <example>something nearer the front, please</example>
    <example>I'd like a forward facing one with a table</example>
    <example>seat reservation</example>
    <example>I'm six foot five, is there a seat with more legroom</example>
    <example>what seats are left</example>
    <example>swap my seat with my colleague's</example>
    <example>can you put me in the quiet coach</example>
    <example>so I get a bit queasy and I like to be over the wing</example>
    <example>I don't want to be next to the toilets</example>
    <example>three seats in a row for us</example>
    <example>what's my seat number</example>
    <example>how much is it to choose where I sit</example>
    <example>bulkhead seat</example>
    <example>the seat map won't let me select anything</example>
    <example>I'd rather not be in the last row</example>
    <example>assign me a seat</example>
    <example>could you, uh, seat us on the same side</example>
    <example>window please, both ways</example>
    <example>I'm in twenty two B and I'd like to be somewhere else</example>
  </call-type>
  <call-type name="Request(Check_In)" topic="checking in for a flight">
    <attribute name="booking-reference" type="code"/>
    <example>I want to check in for my flight</example>
    <example>boarding pass</example>
    <example>online check-in</example>
    <example>can you send me my boarding pass</example>
    <example>it won't let me check in on the app</example>
    <example>um, when does check-in open for tomorrow's flight</example>
    <example>am I checked in for the flight</example>
    <example>I need to reprint my boarding card</example>
    <example>how I make check in for airplane</example>
    <example>flight check-in</example>
    <example>text the boarding pass to my phone</example>
    <example>I don't have a printer, how do I get my boarding pass</example>
    <example>check in both passengers, please</example>
    <example>what time does the check-in desk close at the airport</example>
    <example>I've lost my boarding card</example>
    <example>it says see agent at airport when I try to check in</example>
    <example>email my boarding passes</example>
    <example>can I check in for the return flight now</example>
    <example>the barcode for boarding isn't loading</example>
    <example>mobile boarding pass</example>
    <example>so we fly in the morning and I'd like to get checked in ahead of time</example>
    <example>I only got a pass for the first leg</example>
    <example>can I do the check-in over the phone before I fly</example>
    <example>I checked in but no boarding pass came</example>
    <example>do I have to check in online or can I do it at the terminal</example>
    <example>web check in error</example>
    <example>get me checked in on the nine forty to Dublin</example>
    <example>my wife's checked in and I can't</example>
    <example>I need the thing you scan at the gate</example>
    <example>put my boarding pass in my phone wallet</example>
    <example>how early must I check in for an international flight</example>
    <example>uh, checking in, I'm flying tonight</example>
  </call-type>
  <call-type name="Ask(Baggage_Allowance)" topic="what baggage you can take">
    <attribute name="booking-reference" type="code" optional="true"/>
    <example>how many bags can I bring</example>
    <example>baggage allowance</example>
    <example>what's the weight limit for a suitcase</example>
    <example>is a carry-on included</example>
    <example>what size can my hand luggage be</example>
    <example>um, can I take liquids in the cabin</example>
    <example>luggage rules</example>
    <example>does a backpack count as a personal item</example>
    <example>how many kilo I can take</example>
    <example>does my ticket come with a checked bag</example>
    <example>can I bring a stroller for free</example>
    <example>are lithium batteries allowed in the hold</example>
    <example>what happens if my case is a bit over</example>
    <example>cabin bag dimensions</example>
    <example>can we pool our weight between two cases</example>
    <example>is there a luggage limit on the train</example>
    <example>am I allowed a guitar on board</example>
    <example>do children get their own bag allowance</example>
    <example>can I pack a bottle of wine</example>
    <example>is it twenty or twenty three kilos</example>
    <example>so I've just weighed it and it's fifty two pounds, is that all right</example>
    <example>what am I not allowed to pack</example>
    <example>can I take a handbag as well as a wheelie case</example>
    <example>carry-on restrictions</example>
    <example>is the allowance the same on the connecting flight</example>
    <example>will they let me through with knitting needles</example>
    <example>how big is too big for the overhead bin</example>
    <example>do I get two cases in business</example>
    <example>what's your baggage policy</example>
    <example>can I carry food in my luggage</example>
    <example>I'm not sure how much, uh, how much stuff I'm allowed</example>
    <example>does duty free count towards my hand baggage</example>
  </call-type>
  <call-type name="Request(Add_Baggage)" topic="adding baggage to a booking">
    <attribute name="booking-reference" type="code"/>
    <attribute name="bags" type="number"/>
    <example>I need to add a bag</example>
    <example>add luggage</example>
    <example>extra bag</example>
    <example>I'd like to pay for a checked suitcase</example>
    <example>can I buy more weight</example>
    <example>um, I forgot to put a hold bag on the booking</example>
    <example>put two more cases on my reservation</example>
    <example>I want to book my golf clubs on</example>
    <example>I want buy one more baggage</example>
    <example>prepay baggage</example>
    <example>add skis to my flight</example>
    <example>we've bought too much and need another suitcase for the way home</example>
    <example>I booked hand luggage only and now I need to check one</example>
    <example>bump my bag up to thirty two kilos</example>
    <example>can I purchase a second bag now rather than at the airport</example>
    <example>book a bike on</example>
    <example>one more checked bag each, please</example>
    <example>I need to register an oversize item</example>
    <example>the website won't let me add a suitcase</example>
    <example>buy excess baggage</example>
    <example>so I'm moving over there for a year and I'll need three extra cases on the ticket</example>
    <example>stick a bag on for my daughter</example>
    <example>I'd like to pay for a large cabin bag</example>
    <example>add a bag for the return only</example>
    <example>I'm bringing a surfboard and need it on the reservation</example>
    <example>is it too late to add hold luggage</example>
    <example>sell me another ten kilos</example>
    <example>additional suitcase</example>
    <example>I've decided to check a bag after all</example>
    <example>could you include a second case on booking R T five six Y P</example>
    <example>I need to, uh, tack on some luggage</example>
    <example>reserve space for my sports equipment</example>
  </call-type>
  <call-type name="Report(Baggage_Problem)" topic="lost or damaged baggage">
    <attribute name="baggage-reference" type="code" optional="true"/>
    <attribute name="flight-number" type="code"/>
    <attribute name="phone" type="phone-number"/>
    <example>my bag didn't arrive</example>
    <example>lost luggage</example>
    <example>delayed baggage</example>
    <example>you've lost my suitcase</example>
    <example>I waited at the carousel and nothing came</example>
    <example>um, any news on my missing bag</example>
    <example>my case came out with a wheel ripped off</example>
    <example>damaged suitcase</example>
    <example>I am in Frankfurt but my luggage is not</example>
    <example>where are my bags</example>
    <example>I filed a report at the airport three days ago and still no suitcase</example>
    <example>only one of our two cases turned up</example>
    <example>I think somebody took my bag off the belt</example>
    <example>when will my delayed bag be delivered</example>
    <example>things are missing from my checked bag</example>
    <example>my luggage went to the wrong city</example>
    <example>track my bag</example>
    <example>the stroller was smashed when we got it back</example>
    <example>I've got a baggage file reference and want an update</example>
    <example>my bag didn't make the connection</example>
    <example>so I'm here for a wedding with nothing but the clothes I flew in</example>
    <example>my golf clubs never showed up</example>
    <example>I picked up someone else's case by mistake</example>
    <example>the handlers have split my suitcase open</example>
    <example>baggage claim problem</example>
    <example>has my rucksack been traced</example>
    <example>everything in my checked bag was soaked</example>
    <example>I need to report a missing case</example>
    <example>the tracker says my bag's still at Heathrow</example>
    <example>bag not on belt</example>
    <example>my, uh, my luggage has gone astray</example>
    <example>the lock's been forced on my suitcase</example>
  </call-type>
  <call-type name="Report(Disrupted_Journey)" topic="a missed or cancelled departure">
    <attribute name="booking-reference" type="code"/>
    <example>my flight's been cancelled, what do I do</example>
    <example>missed connection</example>
    <example>I missed my flight</example>
    <example>you cancelled my train and I need to get home</example>
    <example>I'm stranded at the airport</example>
    <example>um, I got a text that my flight isn't going and I need rebooking</example>
    <example>we landed late and the next plane's gone</example>
    <example>flight cancelled rebook</example>
    <example>my airplane is cancel, how I go now</example>
    <example>I was bumped off the flight</example>
    <example>the last train's been taken off, how am I meant to get to Leeds</example>
    <example>I'm stuck in security and the gate's closed</example>
    <example>they've shut the line and we're all stood on the platform</example>
    <example>with this delay I won't make my connection</example>
    <example>we're stuck overnight, are you putting us up</example>
    <example>denied boarding</example>
    <example>the storm grounded us and I need another way there</example>
    <example>I overslept and the plane left without me</example>
    <example>we've been diverted and nobody's said how we get on from here</example>
    <example>you've scrapped my outbound flight, what are my options</example>
    <example>so we sat on the tarmac for three hours and then they sent us all back in</example>
    <example>the flight was oversold and I didn't get on</example>
    <example>I missed my train, can I get on the next one</example>
    <example>stuck in Denver</example>
    <example>my connecting flight left early</example>
    <example>the airline moved my flight and now the connection's impossible</example>
    <example>the board just changed to cancelled</example>
    <example>our train broke down and we've been turfed off at Crewe</example>
    <example>I need to be rerouted because of the strike</example>
    <example>they called off my flight, get me on anything</example>
    <example>I'm, uh, I'm marooned here, the flights are all off</example>
    <example>missed the plane by five minutes</example>
  </call-type>
  <call-type name="Request(Delay_Compensation)" topic="compensation for a delayed journey">
    <attribute name="booking-reference" type="code"/>
    <attribute name="flight-number" type="code" optional="true"/>
    <example>I want compensation for my delayed flight</example>
    <example>delay compensation</example>
    <example>delay repay</example>
    <example>my train was an hour late and I'd like to claim</example>
    <example>we got in five hours late, what are we entitled to</example>
    <example>um, how do I claim under the EU rules</example>
    <example>who pays for the hotel I needed when you cancelled</example>
    <example>flight compensation claim</example>
    <example>plane was very late, I want compensate</example>
    <example>I had to take a taxi because of your delay and I've kept the receipt</example>
    <example>what's happening with my delay claim</example>
    <example>I was promised a voucher for being bumped</example>
    <example>can I claim for meals while we were held up</example>
    <example>we lost a whole day of our holiday and I expect something for it</example>
    <example>EU two six one</example>
    <example>is a forty minute delay enough to claim</example>
    <example>my compensation claim was turned down and I disagree</example>
    <example>where do I send my expenses from the cancelled flight</example>
    <example>you owe us for last week's overnight delay</example>
    <example>claim for late train</example>
    <example>so we did get home in the end, but nine hours late, and I hear there's a payout</example>
    <example>I need the form for disruption expenses</example>
    <example>passenger rights claim</example>
    <example>do season ticket holders get anything for all these delays</example>
    <example>I missed a concert because your train was late, will you make it good</example>
    <example>denied boarding compensation</example>
    <example>how much do I get for a four hour delay</example>
    <example>I'd like some miles or something for that awful hold-up</example>
    <example>can I put in a claim for all four of us for the delay</example>
    <example>it was a mechanical fault so I should be compensated</example>
    <example>I'm after, uh, some recompense for the late arrival</example>
    <example>does a flight delayed last year still qualify</example>
  </call-type>
  <call-type name="Request(Travel_Upgrade)" topic="an upgrade">
    <attribute name="booking-reference" type="code"/>
    <example>I'd like to upgrade to business class</example>
    <example>upgrade seat</example>
    <example>first class upgrade</example>
    <example>can we get a better room</example>
    <example>how much to move up to premium economy</example>
    <example>um, any chance of a suite instead</example>
    <example>I want a bigger car than the one I booked</example>
    <example>am I on the upgrade list</example>
    <example>I have economy, I want make it business</example>
    <example>room upgrade</example>
    <example>can I switch my ticket from standard to first</example>
    <example>it's our anniversary, could you bump us up</example>
    <example>I'd like to pay extra for a sea view</example>
    <example>has my upgrade cleared</example>
    <example>swap the compact for an SUV</example>
    <example>is there space in the front cabin I could buy into</example>
    <example>I've an upgrade voucher I want to apply</example>
    <example>can I bid for an upgrade</example>
    <example>I'd like a flat bed for the overnight leg</example>
    <example>upgrade cabin</example>
    <example>so it's eleven hours and I can't face it in coach</example>
    <example>what would the executive floor cost on top</example>
    <example>move me up a class</example>
    <example>can I do weekend first on my train ticket</example>
    <example>I booked a standard double and I fancy the deluxe</example>
    <example>any paid upgrades on tomorrow's flight</example>
    <example>I'd like to trade up to a convertible</example>
    <example>get me out of economy</example>
    <example>upgrade just the outbound</example>
    <example>could I change my seat for a sleeper cabin</example>
    <example>we'd like something, uh, a bit more luxurious than what we reserved</example>
    <example>surprise my wife with first class</example>
  </call-type>
  <call-type name="Request(Special_Assistance)" topic="special assistance on your journey">
    <attribute name="booking-reference" type="code"/>
    <example>I need a wheelchair at the airport</example>
    <example>special assistance</example>
    <example>wheelchair</example>
    <example>my mother can't walk far, can someone take her to the gate</example>
    <example>I'm blind and I'll need guiding onto the train</example>
    <example>um, I'm travelling with oxygen</example>
    <example>can you have a ramp ready at the station</example>
    <example>I need an accessible room with a roll-in shower</example>
    <example>my father is old, he need help in airport</example>
    <example>passenger assist</example>
    <example>I'm bringing my mobility scooter</example>
    <example>my son's autistic, can we board early</example>
    <example>I've broken my leg and can't manage the steps</example>
    <example>I'm deaf and won't hear the announcements</example>
    <example>disability help</example>
    <example>I travel with a guide dog</example>
    <example>can I book the buggy between terminals</example>
    <example>I need a hire car with hand controls</example>
    <example>my ten year old is flying alone and needs an escort</example>
    <example>is there step-free access, I use a walker</example>
    <example>so I've just had surgery and I can't lift anything or stand in a queue</example>
    <example>I need to use my CPAP machine on board</example>
    <example>reduced mobility</example>
    <example>can someone meet my nan off the train, she has dementia</example>
    <example>I'll need an aisle chair</example>
    <example>book assistance for both ends of the journey</example>
    <example>I have a hidden disability and would like some support</example>
    <example>unaccompanied minor</example>
    <example>reserve the wheelchair space</example>
    <example>who do I tell about my medical needs for the flight</example>
    <example>I'm not so good on my, uh, on my feet these days, is there help getting aboard</example>
    <example>I need someone to lift me into my seat</example>
  </call-type>
  <call-type name="Request(Travel_With_Pet)" topic="travelling with a pet">
    <attribute name="booking-reference" type="code" optional="true"/>
    <example>can I bring my dog</example>
    <example>pet policy</example>
    <example>I want to fly with my cat</example>
    <example>is the hotel pet friendly</example>
    <example>add a pet to my booking</example>
    <example>um, how big can the carrier be for a puppy</example>
    <example>are dogs allowed on the train</example>
    <example>what's the pet fee</example>
    <example>I have small dog, he can come in the plane</example>
    <example>pet in cabin</example>
    <example>does my labrador have to go in the hold</example>
    <example>can I put the dog in the rental car</example>
    <example>we've two spaniels, is that all right in the room</example>
    <example>what papers does my cat need to fly</example>
    <example>travelling with animals</example>
    <example>can a rabbit come on board</example>
    <example>do you have breed restrictions</example>
    <example>book a space for my dog</example>
    <example>does the dog need his own ticket</example>
    <example>can I leave my pet in the room while we're out</example>
    <example>so we can't get a kennel that week and we'd have to bring him along</example>
    <example>I need to ship my dog as cargo</example>
    <example>dog friendly room</example>
    <example>is there still room for a pet on that flight</example>
    <example>can my kitten sit on my lap</example>
    <example>we're emigrating and the cats are coming too</example>
    <example>do you take birds</example>
    <example>what's the weight limit for a dog under the seat</example>
    <example>are pets okay on the sleeper</example>
    <example>I'd like to bring my, uh, my little terrier with me</example>
    <example>does my dog need a rabies certificate for the trip</example>
    <example>is there anywhere to walk a dog during the layover</example>
  </call-type>
  <call-type name="Request(Correct_Passenger_Details)" topic="correcting a traveller's details">
    <attribute name="booking-reference" type="code"/>
    <attribute name="passenger-name" type="name"/>
    <example>my name is spelled wrong on the ticket</example>
    <example>name correction</example>
    <example>the ticket doesn't match my passport</example>
    <example>I booked in my maiden name</example>
    <example>um, I put the wrong date of birth for my son on the booking</example>
    <example>add my passport number to the reservation</example>
    <example>first name and surname are the wrong way round</example>
    <example>change passenger name</example>
    <example>in ticket my family name have mistake</example>
    <example>it says Mr and I'm a Mrs</example>
    <example>I've got a new passport since I booked</example>
    <example>there's a letter missing from my wife's name</example>
    <example>add my known traveler number</example>
    <example>I typed Mike but my ID says Michael</example>
    <example>update passenger details</example>
    <example>my middle name's not on the booking</example>
    <example>can I put the room in my colleague's name</example>
    <example>the contact number on my reservation is wrong</example>
    <example>typo on ticket</example>
    <example>I need to enter advance passenger information</example>
    <example>so we got married after we booked and now my surname's different</example>
    <example>the nationality is wrong for one of the travellers</example>
    <example>my passport expiry was entered incorrectly</example>
    <example>can the ticket go in my brother's name instead</example>
    <example>autofill put my name on both tickets</example>
    <example>fix the spelling, it's Katherine with a K</example>
    <example>the gender's wrong on my reservation</example>
    <example>change the named driver on the car booking</example>
    <example>my daughter's down as an adult on the passenger list</example>
    <example>wrong email on the booking</example>
    <example>I've, uh, I've made a hash of the names on our tickets</example>
    <example>it should be double L in Phillips on the boarding pass</example>
  </call-type>
  <call-type name="Ask(Travel_Rewards)" topic="your miles or travel points">
    <attribute name="loyalty-number" type="digits"/>
    <example>how many miles do I have</example>
    <example>frequent flyer</example>
    <example>air miles</example>
    <example>my last flight wasn't credited</example>
    <example>I want to use my miles</example>
    <example>um, when do my hotel points expire</example>
    <example>add my frequent flyer number to the trip</example>
    <example>how far am I from gold status</example>
    <example>I fly many times but miles not show</example>
    <example>missing miles</example>
    <example>I'd like to join your frequent flyer programme</example>
    <example>how many points for a free night</example>
    <example>can I give my miles to my daughter</example>
    <example>I've forgotten my flyer number</example>
    <example>redeem miles</example>
    <example>why did I drop to silver</example>
    <example>do I earn miles on partner airlines</example>
    <example>my stay in March didn't earn any points</example>
    <example>does my tier get me into the lounge</example>
    <example>can I buy miles to top up</example>
    <example>so I've been saving these miles for years and I've no idea what they'll get me</example>
    <example>mileage balance</example>
    <example>merge my two flyer accounts</example>
    <example>will you match my status with another airline</example>
    <example>my miles have vanished</example>
    <example>what's an award ticket to Tokyo in points</example>
    <example>elite status</example>
    <example>do rentals count toward my travel points</example>
    <example>can expired miles be reinstated</example>
    <example>how many more nights until platinum</example>
    <example>it's my, uh, my flying club membership</example>
    <example>pool our family's miles</example>
  </call-type>
  <call-type name="Request(Book_Train)" topic="booking a train ticket">
    <attribute name="origin" type="text"/>
    <attribute name="destination" type="text"/>
    <attribute name="travel-date" type="date" when="future"/>
    <attribute name="return-date" type="date" when="future" optional="true"/>
    <attribute name="passengers" type="number" optional="true"/>
    <example>I'd like to buy a train ticket</example>
    <example>train tickets</example>
    <example>a return to Edinburgh by train, please</example>
    <example>book rail</example>
    <example>two singles to Bristol Temple Meads</example>
    <example>um, how much is the train to Washington on Saturday</example>
    <example>I need an off-peak day return</example>
    <example>can I book the sleeper</example>
    <example>one ticket for train to Boston please</example>
    <example>what's the cheapest rail fare to York</example>
    <example>I've got a senior railcard and want to go to Bath</example>
    <example>I want a season ticket</example>
    <example>get me on the eight oh five train to Philadelphia</example>
    <example>are advance fares out for Christmas yet, I'd like two</example>
    <example>round trip by rail to Chicago</example>
    <example>rail pass</example>
    <example>we're a group of twelve going to Cardiff on the train</example>
    <example>I'd like a roomette to Seattle</example>
    <example>one adult and two children to Brighton, with a family railcard</example>
    <example>reserve train</example>
    <example>so I thought I'd take the train for once and I need a ticket to Newcastle</example>
    <example>sell me an open return</example>
    <example>can I get my rail ticket by phone and collect it at the station</example>
    <example>I need a monthly commuter pass</example>
    <example>a first class single to Paddington</example>
    <example>I want to go by train to Paris next Friday</example>
    <example>is there space left on the evening train, I want to book</example>
    <example>train fare Albany to New York</example>
    <example>I have to be in Leeds on the ninth, book me a train</example>
    <example>student ticket for the train</example>
    <example>I'm wanting a, uh, a ticket on the express</example>
    <example>buy rail ticket for my grandson</example>
  </call-type>
  <call-type name="Ask(Train_Times)" topic="train times">
    <attribute name="origin" type="text"/>
    <attribute name="destination" type="text"/>
    <attribute name="travel-date" type="date" when="future" optional="true"/>
    <attribute name="departure-time" type="time" optional="true"/>
    <example>when's the next train to Reading</example>
    <example>train times</example>
    <example>timetable</example>
    <example>what time's the last train home</example>
    <example>is the five forty running on time</example>
    <example>um, are there trains on Sunday morning</example>
    <example>which platform for the Oxford train</example>
    <example>how long does the train take to Baltimore</example>
    <example>what time is train go to airport</example>
    <example>train schedule</example>
    <example>how often do they run to Cambridge</example>
    <example>are there engineering works this weekend</example>
    <example>what's the first train out tomorrow</example>
    <example>when does the train from Glasgow get in</example>
    <example>do I have to change trains anywhere</example>
    <example>is my train delayed</example>
    <example>which train gets me there by nine</example>
    <example>does the express stop at Stamford</example>
    <example>is it a replacement bus today</example>
    <example>live departures from the station</example>
    <example>so I'm meeting my aunt off the train and I don't know when it's due</example>
    <example>are the trains running in this weather</example>
    <example>anything on the line around six this evening</example>
    <example>next train</example>
    <example>is there a later one than the ten fifteen from Euston</example>
    <example>what's the holiday rail service like</example>
    <example>has the Portland train left yet</example>
    <example>how late is train ninety four</example>
    <example>any disruption on the northern line up to Carlisle</example>
    <example>Leeds to Hull, times please</example>
    <example>I wanted the, uh, the times of the afternoon trains</example>
    <example>is there a through train or just the stopping one</example>
  </call-type>
  <call-type name="Request(Book_Room)" topic="booking a room">
    <attribute name="city" type="text" optional="true"/>
    <attribute name="check-in-date" type="date" when="future"/>
    <attribute name="nights" type="number"/>
    <attribute name="guests" type="number" optional="true"/>
    <example>I'd like to book a room</example>
    <example>room reservation</example>
    <example>book hotel</example>
    <example>do you have any vacancies tonight</example>
    <example>a double for two nights from the fourteenth</example>
    <example>um, we need somewhere to stay in Nashville next weekend</example>
    <example>what's your nightly rate</example>
    <example>have you got a family room free in August</example>
    <example>I want one room for sleep three night</example>
    <example>king bed, nonsmoking, this Friday</example>
    <example>I need a block of rooms for a wedding</example>
    <example>any availability over New Year</example>
    <example>a twin with breakfast, please</example>
    <example>I'm driving through and need a bed for the night</example>
    <example>how much is a suite for the weekend</example>
    <example>hotel near the airport</example>
    <example>I'd like to stay with you again in the spring</example>
    <example>two adults, one child, arriving Monday for a week</example>
    <example>can I reserve a single on the corporate rate</example>
    <example>are you fully booked on the third</example>
    <example>so we're coming up for my son's graduation and we'll need a couple of rooms</example>
    <example>I'm looking for accommodation downtown</example>
    <example>put me up for Tuesday and Wednesday</example>
    <example>rooms available</example>
    <example>I'd like two connecting rooms for Easter</example>
    <example>what's the cheapest room you can do me</example>
    <example>I want to make a new hotel booking</example>
    <example>is there a room with two queens for Saturday</example>
    <example>I need lodging for a month for work</example>
    <example>bed and breakfast for two</example>
    <example>could I get a, uh, a room for tomorrow night</example>
    <example>I'm booking a hotel stay for my boss</example>
  </call-type>
  <call-type name="Ask(Hotel_Times)" topic="hotel check-in and check-out times">
    <attribute name="booking-reference" type="code" optional="true"/>
    <attribute name="arrival-time" type="time" optional="true"/>
    <example>what time can we get into the room</example>
    <example>late checkout</example>
    <example>early check-in</example>
    <example>when do we have to be out of the room</example>
    <example>can I keep the room until two</example>
    <example>um, we won't reach the hotel till after midnight</example>
    <example>what time is check-in at the hotel</example>
    <example>is reception open if I arrive at three in the morning</example>
    <example>what hour I must leave the room</example>
    <example>check-out time</example>
    <example>our flight lands at seven, could the room be ready early</example>
    <example>is there a charge for checking out late</example>
    <example>please hold my room, I'm running very late</example>
    <example>can we have an extra hour in the morning before we vacate</example>
    <example>how late can I check in to my room</example>
    <example>will our room be ready by noon</example>
    <example>is checkout ten or eleven</example>
    <example>I'll be a late arrival tonight</example>
    <example>when do you need the key back</example>
    <example>hotel check in time</example>
    <example>so the wedding's at one and we'd love to get into the room first to change</example>
    <example>can I check out at five a.m.</example>
    <example>we'd like a lie-in on Sunday, can we leave later</example>
    <example>what's the earliest I can arrive at the hotel</example>
    <example>do I lose the room if I'm not there by six</example>
    <example>we're stuck in traffic, tell the front desk we're still coming</example>
    <example>noon checkout please</example>
    <example>from when are rooms available on the day</example>
    <example>can we get the keys before three</example>
    <example>I need a few more hours in the room today</example>
    <example>what's the, uh, the cutoff for leaving the room</example>
    <example>how does after hours arrival work at the hotel</example>
  </call-type>
  <call-type name="Ask(Hotel_Facilities)" topic="the hotel's facilities">
    <example>does the hotel have a pool</example>
    <example>hotel amenities</example>
    <example>is breakfast included</example>
    <example>do you have parking for guests</example>
    <example>is there wifi in the rooms</example>
    <example>um, do you run an airport shuttle</example>
    <example>is there a gym</example>
    <example>do the rooms have air conditioning</example>
    <example>in room there is kitchen</example>
    <example>hotel parking</example>
    <example>what time is breakfast served</example>
    <example>is there a restaurant on site</example>
    <example>do you have a spa</example>
    <example>is there a fridge in the room</example>
    <example>can I do laundry at the hotel</example>
    <example>can you store our bags for the afternoon</example>
    <example>do you provide cots for babies</example>
    <example>is there a lift or is it all stairs</example>
    <example>can I charge an electric car overnight there</example>
    <example>hotel facilities</example>
    <example>so I'm trying to pack light, do the rooms come with a hair dryer and an iron</example>
    <example>is the pool heated</example>
    <example>have you a meeting room guests can use</example>
    <example>does it have a bath or just a shower</example>
    <example>is there a bar in the hotel</example>
    <example>free breakfast</example>
    <example>do you have a kids' club</example>
    <example>is there a safe for my laptop</example>
    <example>how far is the hotel from the beach</example>
    <example>do any rooms have balconies</example>
    <example>what's there in the way of, uh, tea and coffee making</example>
    <example>do you do room service at night</example>
  </call-type>
  <call-type name="Report(Room_Problem)" topic="a problem with your room">
    <attribute name="booking-reference" type="code" optional="true"/>
    <example>there's a problem with my room</example>
    <example>room not clean</example>
    <example>the air conditioning in our room doesn't work</example>
    <example>no hot water in two fourteen</example>
    <example>my key card won't open the door</example>
    <example>um, the people in the next room are really loud</example>
    <example>the sheets are stained</example>
    <example>our toilet's blocked</example>
    <example>in my room is very cold, heater no work</example>
    <example>room smells of smoke</example>
    <example>we asked for two beds and there's only one</example>
    <example>housekeeping hasn't been all day</example>
    <example>I think there are bed bugs</example>
    <example>the TV in my room has no picture</example>
    <example>there aren't any towels</example>
    <example>shower broken</example>
    <example>I can't get the room safe open</example>
    <example>water's dripping through our ceiling</example>
    <example>I want to be moved, this room is awful</example>
    <example>the window in our room won't shut</example>
    <example>so we've just walked in and the last guest's rubbish is still here</example>
    <example>can you send maintenance up to five oh six</example>
    <example>I've locked myself out of my hotel room</example>
    <example>half the lights in the room are out</example>
    <example>this isn't the room type we booked</example>
    <example>noisy room</example>
    <example>there's mould all round the bath</example>
    <example>the smoke alarm in here keeps chirping</example>
    <example>I found a cockroach by the bed</example>
    <example>we're right over the bar and can't sleep</example>
    <example>the, uh, the minibar fridge is leaking on the carpet</example>
    <example>somebody else's things are in the room you gave us</example>
  </call-type>
  <call-type name="Request(Rent_Car)" topic="hiring a car">
    <attribute name="city" type="text"/>
    <attribute name="pick-up-date" type="date" when="future"/>
    <attribute name="return-date" type="date" when="future"/>
    <example>I need to hire a car</example>
    <example>car rental</example>
    <example>rent a car for the weekend</example>
    <example>do you have any cars at the airport on Friday</example>
    <example>how much is an SUV for a week</example>
    <example>um, we'll need a vehicle when we land in Orlando</example>
    <example>car hire</example>
    <example>I'd like to reserve a minivan</example>
    <example>I want take car for three days</example>
    <example>one way rental to San Diego</example>
    <example>something small and automatic from Monday to Thursday</example>
    <example>have you a van I could hire tomorrow</example>
    <example>what are your daily rates for a compact</example>
    <example>my own car's in the garage so I need one for a few days</example>
    <example>book rental car</example>
    <example>a seven seater with a child seat, please</example>
    <example>I'm twenty three and I'd like to rent something</example>
    <example>any convertibles free in July</example>
    <example>I need wheels for a fortnight</example>
    <example>can I get a rental today</example>
    <example>so we're touring Scotland and we want to pick up a car in Inverness</example>
    <example>a quote for a month's car hire</example>
    <example>reserve a pickup truck</example>
    <example>I'd like an electric one from your downtown office</example>
    <example>cheapest rental you've got</example>
    <example>I want a hire car waiting at the station</example>
    <example>new car reservation</example>
    <example>we need a four wheel drive for a ski trip</example>
    <example>rent a midsize with unlimited mileage</example>
    <example>could I book an estate for two drivers</example>
    <example>I'm looking to, uh, to get a rental in Tampa</example>
    <example>self drive hire</example>
  </call-type>
  <call-type name="Report(Rental_Car_Problem)" topic="a problem with your hire car">
    <attribute name="booking-reference" type="code" optional="true"/>
    <attribute name="phone" type="phone-number"/>
    <example>my rental car has broken down</example>
    <example>rental roadside help</example>
    <example>the hire car won't start</example>
    <example>I've got a flat on the rental</example>
    <example>I locked the keys in your car</example>
    <example>um, there's a warning light on in the car I rented</example>
    <example>I've had a bump in the hire car</example>
    <example>rental breakdown</example>
    <example>the car you give me is make smoke</example>
    <example>I need a tow for the rental</example>
    <example>somebody scraped it in the hotel car park, it's one of yours</example>
    <example>I've put petrol in and it's a diesel</example>
    <example>the rental's battery is dead</example>
    <example>a stone cracked the windshield on my rental</example>
    <example>I've lost the key to the hire car</example>
    <example>the brakes feel wrong on this car you gave me</example>
    <example>I'm on the hard shoulder in one of your vans</example>
    <example>the rental's been stolen</example>
    <example>I want to swap this car, the air con's dead</example>
    <example>accident in rental</example>
    <example>so I drove off your lot an hour ago and it's already overheating</example>
    <example>there's a dent that wasn't marked on the rental sheet</example>
    <example>the electric car I hired won't take a charge</example>
    <example>it keeps stalling and I've got it till Sunday</example>
    <example>hire car puncture</example>
    <example>the car I picked up reeks of cigarettes</example>
    <example>I hit a deer in the rental, nobody's hurt</example>
    <example>the boot won't close on the hire car</example>
    <example>we've run out of gas in your vehicle</example>
    <example>the wipers on this rental don't work</example>
    <example>it's making a, uh, a grinding noise, the car I got from you</example>
    <example>my rental got broken into</example>
  </call-type>
  <call-type name="Report(Lost_Property)" topic="something you left behind">
    <attribute name="item" type="text"/>
    <attribute name="phone" type="phone-number"/>
    <example>I left something on the plane</example>
    <example>lost property</example>
    <example>lost and found</example>
    <example>I think my phone's still in the seat pocket</example>
    <example>I forgot my charger in the hotel room</example>
    <example>um, has anyone handed in a blue coat</example>
    <example>I left my laptop on the train this morning</example>
    <example>my sunglasses are in the rental I returned</example>
    <example>I forget my bag inside the train</example>
    <example>left item on board</example>
    <example>did housekeeping find a ring in room three ten</example>
    <example>my daughter's teddy got left on the flight</example>
    <example>I put my jacket in the overhead bin and walked off without it</example>
    <example>I dropped my wallet somewhere in the station</example>
    <example>can you post back what I left in the wardrobe</example>
    <example>my passport's in the room safe and we've checked out</example>
    <example>I left my tablet at the gate</example>
    <example>who do I ask about things found on trains</example>
    <example>my house keys must be in the glove box of the hire car</example>
    <example>forgot my headphones</example>
    <example>so I got off at Preston and my briefcase carried on to Glasgow</example>
    <example>has a Kindle turned up from flight eighty eight</example>
    <example>I mislaid my glasses in the lounge</example>
    <example>we left a pushchair on the shuttle</example>
    <example>I'd like to collect something you found of mine</example>
    <example>my scarf's on the luggage rack in coach C</example>
    <example>I think my watch is on the bedside table still</example>
    <example>did the cleaners come across a camera</example>
    <example>I left my duty free under the seat</example>
    <example>lost phone on train</example>
    <example>I've gone and left my, uh, my walking stick behind</example>
    <example>anything handed in from last night's sleeper</example>
  </call-type>
  <call-type name="Ask(Travel_Documents)" topic="the documents you need to travel">
    <attribute name="destination" type="text" optional="true"/>
    <example>do I need a visa</example>
    <example>travel documents</example>
    <example>what ID do I need to fly</example>
    <example>does my baby need a passport</example>
    <example>my passport expires in four months, can I still go</example>
    <example>um, is a driver's license enough for a domestic flight</example>
    <example>entry requirements</example>
    <example>do I need a transit visa to change planes in Doha</example>
    <example>which paper I need for go to Canada</example>
    <example>ID requirements</example>
    <example>will you accept a photo of my passport</example>
    <example>do I need proof of vaccination to get in</example>
    <example>what do I have to show to pick up the hire car</example>
    <example>do I need an international driving permit</example>
    <example>is an ESTA required</example>
    <example>can I travel on my green card</example>
    <example>I'm taking my grandson abroad, do I need a letter from his parents</example>
    <example>do children need identification on the train</example>
    <example>passport validity</example>
    <example>must I have a return ticket to be let in</example>
    <example>so my wallet was stolen and I fly Friday, will they let me on with no ID</example>
    <example>do I need a Real ID</example>
    <example>is a national identity card okay for Spain</example>
    <example>I'm thirty weeks pregnant, do I need a doctor's note to fly</example>
    <example>what forms do we fill in before we land</example>
    <example>visa rules</example>
    <example>I've two passports, which do I use</example>
    <example>will an emergency passport be accepted</example>
    <example>does the hotel need to see ID</example>
    <example>do I need a passport for Ireland</example>
    <example>what sort of, uh, paperwork should we bring for the border</example>
    <example>can I board with an expired licence</example>
  </call-type>
  <call-type name="Ask(Booking)" topic="a booking" vague="true" clarify="Sure. What about your booking?">
    <example>it's about my booking</example>
    <example>reservation</example>
    <example>reservations</example>
    <example>my flight</example>
    <example>I have a question about my trip</example>
    <example>um, I've got a reservation with you</example>
    <example>existing booking</example>
    <example>I'm calling about my ticket</example>
    <example>about my travel please</example>
    <example>I need help with my reservation</example>
    <example>it's regarding our holiday</example>
    <example>there's an issue with my booking</example>
    <example>I'm ringing about a hotel stay</example>
    <example>upcoming trip</example>
    <example>it's to do with the car I've reserved</example>
    <example>I'm flying with you next week and I had a question</example>
    <example>booking enquiry</example>
    <example>I got an email about my trip</example>
    <example>something about my train ticket</example>
    <example>can you pull up my reservation</example>
    <example>so we're going away on the tenth and, well, it's about that</example>
    <example>I have problem with ticket</example>
    <example>flights</example>
    <example>it concerns my parents' journey</example>
    <example>I wanted to talk about my itinerary</example>
    <example>I've a query on a booking I made</example>
    <example>travel plans</example>
    <example>I need to sort something out with my flight</example>
    <example>hi, yes, I booked with you a while back</example>
    <example>ticket question</example>
    <example>it's, uh, it's our reservation</example>
    <example>a trip I've already booked</example>
  </call-type>
  <call-type name="Ask(Baggage)" topic="baggage" vague="true" clarify="Sure. What about your baggage?">
    <example>it's about my luggage</example>
    <example>baggage</example>
    <example>luggage</example>
    <example>bags</example>
    <example>I have a question about bags</example>
    <example>um, my suitcase</example>
    <example>I'm calling about baggage</example>
    <example>baggage enquiry</example>
    <example>about my baggages please</example>
    <example>I need help with my luggage</example>
    <example>it's regarding a suitcase</example>
    <example>luggage question</example>
    <example>I'm ringing about our cases</example>
    <example>it's to do with my checked bag</example>
    <example>baggage department</example>
    <example>can I ask about luggage</example>
    <example>something about my bag</example>
    <example>I wanted to talk about my bags</example>
    <example>hold luggage</example>
    <example>I've a query about a case</example>
    <example>so, it's the suitcases, really</example>
    <example>I have question for luggage</example>
    <example>checked bags</example>
    <example>it concerns my wife's bag</example>
    <example>baggage services</example>
    <example>a luggage matter</example>
    <example>I need to sort something out about my bags</example>
    <example>hi, yes, it's a bag thing</example>
    <example>who deals with luggage</example>
    <example>I got a message about baggage</example>
    <example>it's, uh, the luggage side of things</example>
    <example>my cases</example>
  </call-type>
</library>
