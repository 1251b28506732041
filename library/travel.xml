<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for airlines, railways, hotels, car hire and taxis. All utterances are model-written. -->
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
    <example>hi, it's Donna Reyes, my daughter's just had the baby, three weeks early, and I've got the hotel sorted and the dog's at my sister's, so now I just need to get on a plane to Portland</example>
    <example>hello, um, I've not flown since before the pandemic and I don't trust myself with the website, there's two of us wanting to go to Faro, around the tenth of September</example>
    <example>yeah, I cancelled a trip with you last year, that's all settled, this is a new one, Charlotte to Chicago, out Monday early, back Wednesday night</example>
    <example>good morning, my name is Emmanuel Boateng, I have finally received my visa, so I am now ready to purchase the air ticket to Accra, one way</example>
    <example>hiya, I was going to get the train up to Aberdeen but it's seven hours and costs a fortune, so what have you got flying out of Luton on Friday</example>
    <example>hey, so my son's coming home from college for Thanksgiving and of course he's left it to me, he'd be leaving Boston on the Tuesday, if there's anything left</example>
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
    <example>hello, it's Mrs Kaur, my mother's coming in from Amritsar and she doesn't have a mobile, and the parking's so dear I don't want to set off until I know it's landing on time</example>
    <example>hi, um, I'm checked in and everything, bag's packed, but I'm looking out the window at a lot of snow and wondering if the four ten to Detroit is really going</example>
    <example>yeah, I'm a driver, I've got a pickup off your flight from Dallas, and one app says it's early and the other says it hasn't left, so which is it</example>
    <example>good evening, my husband sent me a message that they were sitting in the airplane and then nothing, it is number three one eight from Warsaw, is it in the air</example>
    <example>hiya, I saw on the news about the air traffic computers going down, I don't want to change anything yet, I only want to know how the Alicante one's looking</example>
    <example>hey, we're through security and grabbing a burger, and the screens in here are all blank, so are we still at B twelve and still leaving at six</example>
  </call-type>
  <call-type name="Request(Change_Booking)" topic="changing a booking">
    <attribute name="booking-reference" type="code"/>
    <attribute name="travel-date" type="date" when="future" optional="true"/>
    <example>I need to change my flight</example>
    <example>change reservation</example>
    <example>can I move my trip to the following week</example>
    <example>I'd like an earlier flight</example>
    <example>amend booking</example>
    <example>can I swap my train ticket for a later one</example>
    <example>something's come up and I need different dates</example>
    <example>I want change the day of my ticket</example>
    <example>reschedule flight</example>
    <example>push my return back to the twentieth</example>
    <example>I booked the wrong day by mistake</example>
    <example>can I fly into Oakland instead</example>
    <example>we'll be arriving Saturday now instead of Friday, can you move the room</example>
    <example>what would it cost to switch to the evening departure</example>
    <example>my meeting's overrun so I need to travel later</example>
    <example>add another person to our reservation</example>
    <example>modify my itinerary</example>
    <example>so the wedding's been postponed and we'd like to shift the whole thing to June</example>
    <example>I don't want to cancel, only to go a day later</example>
    <example>can I drop the hire car at a different location</example>
    <example>date change</example>
    <example>I'd like to come home sooner</example>
    <example>is my ticket changeable, I want the Sunday</example>
    <example>alter the pickup time on my car booking</example>
    <example>put me on standby for the one before</example>
    <example>I need to, uh, rearrange my travel dates</example>
    <example>make it the tenth rather than the eighth on my booking</example>
    <example>can we leave from Gatwick rather than Stansted</example>
    <example>hi, it's Neil Farrow, I'm on the Thursday morning to Munich, seat's fine, bag's paid for, but the client's moved the meeting, so I need the same thing on the Friday</example>
    <example>hello, um, we booked the hotel for the first weekend in May and I've just found out that's my niece's christening, we do still want to come, would the weekend after work</example>
    <example>yeah, so I'm looking at my confirmation and I booked June ninth instead of July ninth, which is totally on me, and I need to get that moved</example>
    <example>good afternoon, my mother is visiting us and her return is on the third, but now my wife's operation is later, so we would like her to fly at the end of the month</example>
    <example>hiya, my train's not delayed or anything, it's me, I've finished early and I'm sat here with a ticket for the eight o'clock, can I go on the five</example>
    <example>hey, this is Marcy Dunlap, we've got a car reserved at the Phoenix airport, and now we're flying into Tucson, so the pickup needs to be there instead</example>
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
    <example>I booked twice and need one of them removed</example>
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
    <example>hello, it's Brian Moffat, we were so looking forward to Madeira, but my wife's broken her hip and the consultant says no flying, and we can't think about other dates, so it'll all have to go</example>
    <example>hi, um, I booked a room for Saturday for a concert, and the singer's lost her voice, so there's no reason for us to come to Cleveland any more</example>
    <example>yeah, I know it's nonrefundable, I've read all that, I'm not fighting it, the meeting's gone to video and I just need to be taken off the flight</example>
    <example>good morning, I reserved a car for two weeks in August, but my brother-in-law says we can use his, so thank you, the reservation is not needed</example>
    <example>hiya, I rang last week and added a bag and picked seats and everything, and now my mate's pulled out and I'm not going to Ibiza on my own</example>
    <example>hey, this is Shawna Pitts, I held two different hotels while we made up our minds, and, sorry, we went with the other one, so you can let ours go</example>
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
    <example>hello, it's Mrs Abara, I booked for the three of us on Sunday night and the money's left my account, but nothing's come by email, and I'm starting to feel a bit sick about it</example>
    <example>hi, um, I don't want to change anything, it's just we once turned up at a hotel at midnight and they'd never heard of us, so now I always ring and check</example>
    <example>yeah, my assistant set this trip up and then she quit, and all I know is I'm going to Atlanta sometime Tuesday, can you send me whatever you've got</example>
    <example>good afternoon, I have my appointment at the embassy on Monday and they require a letter showing my reservation with the dates, could you email me such a thing</example>
    <example>hiya, my phone went in the bath and all the train stuff was on it, the reference and everything, so could you send it all through again</example>
    <example>hey, I went through one of those discount sites for the rental car and it seemed a little too cheap, so I'm just making sure there's really a reservation for Kowalski</example>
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
    <example>hi, it's Laura Benn, we're flying to Orlando on the sixth, bags are all sorted, but I've just looked and you've got me in row nine and my twins in row thirty one, and they're five</example>
    <example>hello, um, I'm not after business class or anything, it's just I've got a bad knee, the left one, and it'd really help to be on an aisle where I can stick it out</example>
    <example>yeah, I checked in and it stuck me in a middle, and it's five and a half hours, and I'm a big guy, is there anything else open back there</example>
    <example>good morning, it is the first time my son goes in an airplane and he wants very much to see the clouds, is it possible to put him by the window</example>
    <example>hiya, I've got my ticket for the ten o'clock to Edinburgh, and last time I stood as far as York, so I'd like an actual seat reserved, facing forwards if you can</example>
    <example>hey, my boyfriend and I booked separately, same flight, he's in eighteen A, and I was hoping you could put me next to him</example>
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
    <example>hello, it's Mister Lacey, we fly at seven tomorrow, and my son usually does the business on the computer the night before, only he's away, and I don't want to be charged at the airport</example>
    <example>hi, um, I've put my passport in and picked my seat and said no to the car, and then right at the end it says unable to check you in, try later</example>
    <example>yeah, I'm in the cab to the airport, the flight's on time, but the app logged me out and my boarding pass went with it, can you text it to me</example>
    <example>good evening, we are four on the booking, three have received the boarding card and for the grandmother nothing came, can you make the check-in for her also</example>
    <example>hiya, we're in Crete, lovely week, and we come home Saturday and the wifi here's useless, so could you check us in from your end</example>
    <example>hey, this is Alicia Grant, I've got an early flight and only a carry-on, and I'd love to walk straight to security, so can we get me checked in now</example>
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
    <example>hello, it's Pam Rigby, I don't want to buy anything extra if I can help it, I've been on the bathroom scales with the case and it's twenty one and a bit, what am I allowed</example>
    <example>hi, um, it's our first trip with the baby, she's on my lap, and I've got no idea what we can bring for her, like the car seat, the diaper bag, does that all count</example>
    <example>yeah, I bought the basic fare, and my buddy says they made him pay at the gate for a backpack, so what exactly do I get to carry on</example>
    <example>good morning, I am going home for the holidays and my mother asked for a pressure cooker and some pickles, I want to know if such things are permitted in the suitcase</example>
    <example>hiya, I'm stood in the shop looking at cabin cases and they all say airline approved, but they're all different, so what are your actual measurements</example>
    <example>hey, we're changing planes in Reykjavik onto a smaller one, seats are all set, and I wondered if the weight limit's the same the whole way through</example>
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
    <example>hello, it's Pam Sykes, I swore I'd manage a fortnight with hand luggage, and I've laid it all out on the bed and it's not going to happen, so I'd better have a case</example>
    <example>hi, um, I know the allowance is one each, I've checked, but we've been to the outlets and kind of lost control, so we need another one for the flight home</example>
    <example>yeah, I'm on the Friday to Phoenix, and the guys have just decided we're playing thirty six holes, so I gotta get my clubs on there</example>
    <example>good morning, I am carrying gifts for a wedding, for about forty relatives, and at the airport it is very costly, so I wish to pay now for two more pieces</example>
    <example>hiya, when I changed my flight last week I meant to put a hold bag on at the same time and I forgot, can you do it now, just going out</example>
    <example>hey, this is Carmen Diaz, my daughter's flying off to college on the twentieth and she's got one suitcase on the ticket, and, well, you should see the pile</example>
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
    <example>hello, it's Ian Frith, we got in from Toronto an hour ago, the flight was fine, but everybody else has gone and the belt's stopped, and there's just a pushchair going nowhere that isn't ours</example>
    <example>hi, um, I filled in a form at the airport on Sunday and they gave me a toothbrush and a number, and it's now Wednesday and I'm still in the same jeans</example>
    <example>yeah, I paid forty bucks to check that bag, and it came down the chute with tape around it and the handle hanging off and my shirts sticking out</example>
    <example>good evening, our first plane was late and we ran and caught the second, but I think the suitcases did not run, because we are in Lisbon and they are not</example>
    <example>hiya, I've got to the hotel and opened my case and it's full of some man's fishing things, it's identical to mine, so I suppose he's got all my dresses</example>
    <example>hey, this is Yolanda Reese, I unpacked last night and the zipper had been messed with, and there was a camera in that checked bag that isn't there now</example>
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
    <example>hi, it's Karen Doyle, I'm at Gatwick with two kids, we'd checked the bags in and everything, and they've just announced it's not going, and the queue for the desk is out the door</example>
    <example>hello, um, I'll worry about compensation later, right now I'm in Charlotte, my connection left while we were still taxiing, and I need to be in Tampa tonight</example>
    <example>yeah, there was a wreck on the interstate and I got to the gate in time to watch it push back, so what can you get me on</example>
    <example>good evening, the train has stopped at a small station and they told everybody to get out, there is no bus and no staff, and I must reach Manchester</example>
    <example>hiya, I've woken up to a text sent at three in the morning saying we regret your flight's cancelled, and that's it, and my brother's getting married tomorrow</example>
    <example>hey, I had a boarding pass, I had a seat, and they said the plane's full and shut the door, so now I'm just standing here in Newark</example>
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
    <example>hello, it's Keith Barlow, we're home now and the bags came too, but we were eleven hours late leaving Tenerife, and a chap on the plane said we're due about three hundred and fifty each</example>
    <example>hi, um, you did rebook me, and thanks for that, but it was the next morning, so I had a motel and dinner and two cabs, and I've got all the receipts here</example>
    <example>yeah, I sent in the form for my delayed flight back in February, got a case number, and since then crickets, so I'd like to know when I'm getting paid</example>
    <example>good morning, three times this month my train to work has been more than thirty minutes late, my colleague tells me that for each one I can claim something</example>
    <example>hiya, you've written back saying our delay was the weather, and it was blazing sunshine, the pilot told us himself it was a broken door, so I'm not accepting that</example>
    <example>hey, this is Nadine Cho, we missed the first day of our cruise because your plane sat there for six hours, and I really think you owe us something</example>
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
    <example>hello, it's Roger Mayhew, it's our fortieth in June and we're booked to Barbados in the ordinary seats, and I've had a little windfall, and she's never once turned left on a plane</example>
    <example>hi, um, the dates are all fine, don't change those, I was just looking at the pictures of the rooms with the terrace and wondering what it'd take to get one of those instead</example>
    <example>yeah, I land at six and go straight into a presentation, and the company only pays for coach, so I'll put the difference to business on my own card</example>
    <example>good afternoon, I reserved the smallest car, but now my parents come with us and they have much luggage, so I think we need some class higher</example>
    <example>hiya, I'm on the four o'clock to London on Sunday and it's always rammed, and I've got work to do, so how do I get myself into first</example>
    <example>hey, this is Simone, I got an email saying treat yourself to premium, and I deleted it, and now I've been thinking about it all day, is that still going</example>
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
    <example>hello, it's Judith Amis, I've booked my father on the flight to Cork, he's ninety one and sharp as a tack, but he'll never manage those long corridors, and he's too proud to ask</example>
    <example>hi, um, since I booked I've gone and torn my ACL, I still want to travel, but I'm on crutches with a big brace and I don't see how I get to the gate</example>
    <example>yeah, my wife uses a power chair, she can't transfer by herself, and we've got our tickets, so I need to make sure there's people there to get her on and off</example>
    <example>good morning, my mother travels alone, she does not see well and speaks only Tamil, she must change planes in Frankfurt, somebody has to take her by the hand</example>
    <example>hiya, I'm getting the train to Cardiff on Tuesday, I've got my seat, and last time nobody came with the ramp and I ended up in Swansea, so I'd like it booked properly</example>
    <example>hey, this is Terrell Banks, my son's on the spectrum and crowds and lines are really hard for him, and I heard there's something you can set up for us at the airport</example>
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
    <example>hello, it's Fran Ogilvy, we've a room with you for Easter, and the woman who has Monty has just let us down, he's a whippet, very clean, sleeps all day</example>
    <example>hi, um, I'm moving to Seattle for work, my own ticket's done, but I have a cat, and I really don't want her going underneath with the suitcases</example>
    <example>yeah, I'm flying out to pick up a puppy from a breeder, so going out it's just me, but coming back there'll be nine pounds of beagle, what do I need to do</example>
    <example>good afternoon, we return to Portugal for good and the children will not leave without the parrot, I would like to know if your airline accepts him</example>
    <example>hiya, we're doing the sleeper up to Fort William to go walking, and it'd be a shame to go without the dog, can he come in the cabin with us</example>
    <example>hey, I've got an SUV reserved for next week, that's all set, I just didn't mention the two golden retrievers, is that gonna be a problem</example>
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
    <example>hello, it's Siobhan Keane, the confirmation's come through and the flights are right, but the man on the phone has spelt me S H E V O N, and that's not what my passport says</example>
    <example>hi, um, I booked for my girlfriend as a surprise, and I put Beth, because everyone calls her Beth, and it turns out she's legally Bethany Anne</example>
    <example>yeah, I was trying to check in and noticed I've got my kid born in twenty seventy one, I must have flipped the numbers, can you fix that</example>
    <example>good morning, in my country we write the family name first, and so on the ticket it is now the opposite way, I am worried they will not let me board</example>
    <example>hiya, my passport went through the wash and I've had to get a new one, it's come, thank goodness, but the number on the booking's the old one</example>
    <example>hey, this is Greg at Norland Supply, same room, same dates, but it's not Mister Ames coming now, it's Ms Whitfield, so the name needs changing</example>
  </call-type>
  <call-type name="Ask(Travel_Rewards)" topic="your miles or travel points">
    <attribute name="loyalty-number" type="digits"/>
    <example>how many miles do I have</example>
    <example>frequent flyer</example>
    <example>air miles</example>
    <example>my last flight wasn't credited</example>
    <example>um, when do my hotel points expire</example>
    <example>add my frequent flyer number to the trip</example>
    <example>how far am I from gold status</example>
    <example>I fly many times but miles not show</example>
    <example>missing miles</example>
    <example>I'd like to join your frequent flyer programme</example>
    <example>how many points for a free night</example>
    <example>can I give my miles to my daughter</example>
    <example>I've forgotten my flyer number</example>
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
    <example>hello, it's Colin Strand, I flew to Singapore and back with you in March, very nice trip, and I've just looked at my statement and not a single mile has gone on</example>
    <example>hi, um, I'm not booking anything yet, I just haven't flown in a couple of years and I've got a horrible feeling my points are about to run out</example>
    <example>yeah, I've been gold for six years, and it's almost December and I think I'm a little short, can you tell me exactly how many more segments I need</example>
    <example>good afternoon, for my new job I will be flying every week with your company, and my colleague said I am crazy not to be in the miles club</example>
    <example>hiya, my mum's got loads of air miles and she's not going to be travelling any more, and she wondered whether they can be put over to me</example>
    <example>hey, this is Patrice Long, I stayed five nights at your Denver property, room was great, but they didn't have my member number and I'd like those points</example>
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
    <example>hello, it's Mrs Loxley, I've looked up the times and there's a ten fifteen that would suit, they've shut our ticket office, you see, so I'd like a return to Harrogate, with my railcard</example>
    <example>hi, um, my flight got too expensive so I thought I'd try the train, I've never done it, it'd be New York to Montreal on the eighth, just me</example>
    <example>yeah, I start a new job in the city on Monday and I'll be riding in five days a week, so I guess I want the monthly</example>
    <example>good morning, my parents are visiting from Korea and I want to show them Edinburgh, we are three adults, going by rail Friday and coming back Sunday</example>
    <example>hiya, the machine at the station's swallowed my card once already and I'm not risking it, can you do me two singles to Liverpool Lime Street for this afternoon</example>
    <example>hey, this is Earl Whitcomb, my wife and I have always wanted to do that train across the Rockies, with the little bedroom, and we've decided this is the year</example>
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
    <example>hello, it's Mrs Dacre, I've got my ticket, it's an open one, and I've a hospital appointment in Leeds at eleven, so which train ought I to be getting</example>
    <example>hi, um, we're going to a show in the city and it lets out around ten forty, and I don't want to get stranded, how late do they run back to Trenton</example>
    <example>yeah, I'm parked at the station waiting on my daughter, she's coming from Albany, and there's no board out here, is that train close</example>
    <example>good morning, I start work at six on Sundays, and in the week there is a train at five ten, but I don't know if on Sunday it is the same</example>
    <example>hiya, somebody at work said they're digging up the line this weekend, I'm not booking yet, I just want to know if there's anything running to Brighton</example>
    <example>hey, I haven't ridden since they changed the schedule in the fall, there used to be one around quarter past seven, is that still a thing</example>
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
    <example>hello, it's Anne Corrie, we stayed with you two summers ago and had the room over the garden, and my husband's been poorly and could do with a break, so have you anything the second week of June</example>
    <example>hi, um, our flight's been cancelled till the morning, the airline's dealing with that, but we're four people with nowhere to sleep and you're the closest hotel</example>
    <example>yeah, I've got a crew of six coming to do a job in town, Monday through Friday, they can double up, and we'll need somewhere for them</example>
    <example>good evening, I have an interview in your city on the ninth very early, so I think it is wiser to come the night before, one person, the simplest room</example>
    <example>hiya, we're at a wedding at the barn up the road on the twentieth, and we were going to drive home, but who are we kidding, so have you a double</example>
    <example>hey, this is Loretta Sims, I called earlier about whether you had a pool, and the grandkids have voted, so we'll take two nights starting Friday</example>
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
    <example>hello, it's Mister Vane, we're booked in for tomorrow, and the ferry gets us there at eight in the morning after no sleep, and I wondered how soon we might have the room</example>
    <example>hi, um, we're in three twelve, we don't need another night, it's just our flight's not till the evening and the baby naps at noon, could we hang on till about two</example>
    <example>yeah, I've got a reservation tonight and I'm still in Oklahoma, so it's gonna be one, two in the morning, is there somebody there to let me in</example>
    <example>good evening, I must order a taxi for the day we leave, and for this I need to know until what hour we are permitted to remain in the room</example>
    <example>hiya, I'm running the marathon on Sunday and I'd kill for a shower afterwards, what time's checkout and is there any give in it</example>
    <example>hey, my confirmation says check-in at three and the website says four, and we're trying to plan the drive, so which one's right</example>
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
    <example>hello, it's Mrs Irwin, we've booked for October, and my husband's got it into his head there's a sauna, and I don't want him packing his trunks for nothing</example>
    <example>hi, um, I'll be working from the room most of the week, lots of video calls, so I wanted to ask what the wifi's like and whether there's a proper desk</example>
    <example>yeah, we're pulling a trailer, it's about thirty feet all in, and before I get there I'd like to know if your lot has anywhere to put something like that</example>
    <example>good afternoon, I travel with medicine that must stay cold, and with a baby, so I ask if in the room there is a small fridge and something to warm milk</example>
    <example>hiya, we land quite late and we won't have a car, is there anywhere in the hotel to get something to eat, or a shop or anything</example>
    <example>hey, I'm between you and one other place, the rates are about the same, so it's really down to whether you've got a gym and if breakfast comes with it</example>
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
    <example>hello, it's Mrs Tolley in two oh eight, we've had a lovely dinner, thank you, but we've come up to bed and the radiator's stone cold and making a knocking noise</example>
    <example>hi, um, sorry to call so late, I've got an interview at eight, and there's what sounds like a whole hockey team in the room above me</example>
    <example>yeah, we just checked in, the guy at the desk was great, but I pulled back the covers and somebody has definitely been sleeping in this bed</example>
    <example>good morning, I am in room sixty one, I wanted to take a shower, but the water does not go down and now it is coming on the floor</example>
    <example>hiya, this is the third time I've been down to have the key redone, and I'm stood outside four fifteen in my swimming costume and it's still flashing red</example>
    <example>hey, this is Dale Munson, we're here till Sunday and we don't want to leave, but the AC's dripping on my suitcase and it's eighty five degrees in here</example>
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
    <example>hello, it's Hugh Parry, we've got the flights and the cottage booked, and I've only now looked at a map and seen there's no bus within ten miles, so we'll want something from Knock airport</example>
    <example>hi, um, somebody backed into me and my car's in the shop for two weeks, the insurance is handling that, but I still have to get to work</example>
    <example>yeah, my daughter's moving into her dorm Saturday and there's no way it's all going in my Civic, have you got a minivan or something for the day</example>
    <example>good morning, I am coming for business to Houston from the fourth to the ninth, I have a German licence, and I would need a normal car, automatic</example>
    <example>hiya, there's five of us going to a festival and the train's a joke, so we thought we'd club together and hire something Thursday to Monday</example>
    <example>hey, this is Connie Baird, I rented from y'all in Savannah last spring and it went real smooth, and I need the same kind of thing in Memphis next week</example>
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
    <example>hello, it's Hugh Bevan, I picked up a Corsa from you at the airport on Monday, and it's been fine till now, but we're in a lay-by near Sligo and there's steam coming out of it</example>
    <example>hi, um, everybody's okay, but I was backing out at the grocery store in your rental and there was a pole, and the bumper's sort of hanging</example>
    <example>yeah, I'm not due to bring it back till Friday, but the tire light came on this morning and now the back left is just about on the rim</example>
    <example>good evening, we stopped to take a photograph and the rented car has locked itself, with the key inside, and also our coats, and it becomes dark</example>
    <example>hiya, I've got one of your vans, I'm halfway through moving house, and it won't go into reverse, it just makes this horrible crunching</example>
    <example>hey, this is Connie Marsh, I came out of the motel this morning and turned the key in y'all's car and all it does is click</example>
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
    <example>hello, it's Mrs Garland, we checked out this morning, had a lovely stay, and we're halfway down the motorway and my husband's just asked where his hearing aids are, they were by the bed</example>
    <example>hi, um, my suitcase came fine, it's not that, it's my iPad, I was watching a movie and I stuck it in the pocket when we landed, seat twenty three F</example>
    <example>yeah, I dropped a rental off at your Denver lot yesterday, and I just got home and my garage door opener's still clipped to the visor</example>
    <example>good afternoon, I was in the train of two o'clock to Bristol and I put my violin up on the shelf, and I got down without it, I am quite desperate</example>
    <example>hiya, it sounds daft, but it's a grey rabbit with one ear, she's had it since she was born, and we think it's on the plane from Palma, and nobody's sleeping</example>
    <example>hey, this is Omar, I took one of your cabs home around midnight, and I've torn the apartment apart, and I think my wallet has to be on the back seat</example>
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
    <example>hello, it's Val Hendry, we're booked to Spain in May, and my friend's been telling me about this ten year rule, and now I'm looking at my passport and I don't know if it's all right</example>
    <example>hi, um, my name's right on the ticket and everything, but my license doesn't have the little star on it, and I'm flying to Vegas, are they going to let me through</example>
    <example>yeah, I'm taking my kids to Mexico, their mom's not coming and they've got her last name, is there some kind of paper I'm supposed to have</example>
    <example>good morning, I hold an Indian passport and I am only changing planes in London, three hours, not going outside, somebody told me still I need a visa</example>
    <example>hiya, we're only nipping over to Dublin for the night and my passport's away being renewed, will you take a driving licence</example>
    <example>hey, this is Walt Ferris, I've got a car reserved in Italy, and my neighbor says they wouldn't give him his without some international permit, is that so</example>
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
  <call-type name="Request(Remove_Baggage)" topic="taking baggage off a booking">
    <attribute name="booking-reference" type="code"/>
    <attribute name="bags" type="number"/>
    <example>I need to remove a bag</example>
    <example>take luggage off my booking</example>
    <example>one less bag</example>
    <example>I'd like to cancel the checked suitcase I paid for</example>
    <example>can I give back the extra weight I bought</example>
    <example>um, I put a hold bag on the booking by mistake</example>
    <example>take two cases off my reservation</example>
    <example>I'm not bringing my golf clubs now, unbook them</example>
    <example>I buy one more baggage but I don't need</example>
    <example>cancel prepaid baggage</example>
    <example>drop the skis from my flight</example>
    <example>we've fitted it all in one suitcase so lose the second</example>
    <example>I booked a checked bag and now I'm going hand luggage only</example>
    <example>put my bag back down to twenty kilos</example>
    <example>the bike's not coming any more, but I am</example>
    <example>one fewer checked bag each, please</example>
    <example>delete the oversize item</example>
    <example>the website won't let me take a suitcase off</example>
    <example>it added my bag twice, remove one</example>
    <example>my daughter doesn't need the bag I stuck on for her</example>
    <example>remove the bag for the return only</example>
    <example>I've decided not to check a bag after all</example>
    <example>keep the flight, cancel the luggage</example>
    <example>I need to, uh, knock some luggage off</example>
    <example>hello, it's Pam Dyer, I paid for a big case when I booked, and my daughter's shown me how to roll things up, and it's all gone in the little one, so I shan't need it</example>
    <example>hi, um, we added an extra suitcase for the flight home thinking we'd go crazy at the outlets, and we bought like one pair of socks, can that come off</example>
    <example>yeah, I'm still on the Friday to Phoenix, don't touch that, but I've hurt my shoulder so there's no golf, and I've got clubs on the reservation</example>
    <example>good morning, I paid for two more pieces for wedding gifts, but now my cousin has sent everything by cargo, so I wish to have only my normal one</example>
    <example>hiya, me and my husband have both gone on the app and put a hold bag on, so now we've two and we only own one suitcase</example>
    <example>hey, this is Carmen Ortiz, my daughter's got three bags on her ticket for the twentieth, and we ended up shipping her stuff to the dorm, so make it just the one</example>
  </call-type>
  <call-type name="Request(Extend_Stay)" topic="staying extra nights">
    <attribute name="booking-reference" type="code"/>
    <attribute name="nights" type="number"/>
    <example>um, we want to stay one more night</example>
    <example>extend my stay</example>
    <example>can we keep the room another night</example>
    <example>add a night</example>
    <example>I'd like to stay on until Sunday</example>
    <example>could I lengthen my stay to five nights</example>
    <example>I am in room twelve, I want sleep two night more</example>
    <example>we're not ready to leave, is our room free tomorrow too</example>
    <example>hotel extension</example>
    <example>I'm due to check out today but I need another day</example>
    <example>put three more nights on my reservation</example>
    <example>can we check out Friday instead of Wednesday</example>
    <example>make it a full week rather than four nights</example>
    <example>my job's overrunning so I'll need the room longer</example>
    <example>can I stay the weekend as well at the same rate</example>
    <example>we'd like to tack a night on the end</example>
    <example>not a late checkout, a whole extra night</example>
    <example>y'all mind if we stay a couple more days</example>
    <example>prolong our stay</example>
    <example>keep my boss in his room through Thursday</example>
    <example>can we stop on a bit longer at the cottage</example>
    <example>we'd like a, uh, a second night</example>
    <example>I'll change rooms if I have to, I just need two more nights</example>
    <example>move my checkout back a day</example>
    <example>hello, it's Anne Dunlop in the garden room, we're meant to be off tomorrow, but the weather's turned so lovely and my husband's looking so much better, and we wondered if anybody's in it after us</example>
    <example>hi, um, I'm in four oh six, the airline's just rebooked me for Thursday, that's all handled, but it means I need a bed for two more nights</example>
    <example>yeah, I've got six guys in three of your rooms through Friday, and the job's nowhere near done, so we're gonna be with you another week</example>
    <example>good evening, my interview went well and they want to see me a second time on Wednesday, so I would like not to leave the hotel tomorrow but the day after</example>
    <example>hiya, we've got the Saturday night booked for a wedding, and now there's a barbecue on the Sunday as well, so could we have the room till Monday</example>
    <example>hey, this is Loretta in one eighteen, thanks for fixing the shower, listen, I can't get these kids out of your pool, so we'd better have it one more night</example>
  </call-type>
  <call-type name="Request(Shorten_Stay)" topic="leaving a hotel early">
    <attribute name="booking-reference" type="code"/>
    <attribute name="nights" type="number" optional="true"/>
    <example>could I shorten my stay to two nights</example>
    <example>can we give up the room a night early</example>
    <example>drop a night</example>
    <example>I'd like to leave on Friday instead of Sunday</example>
    <example>shorten my stay</example>
    <example>um, we want to stay one less night</example>
    <example>I am in room twelve, I must go two day before</example>
    <example>we have to leave, we won't need the room tomorrow</example>
    <example>early departure from the hotel</example>
    <example>I'm booked till Thursday but I'm checking out today</example>
    <example>take three nights off my reservation</example>
    <example>can we check out Wednesday instead of Friday</example>
    <example>make it four nights rather than the full week</example>
    <example>my job's finished early so I won't need the room as long</example>
    <example>I won't be staying the weekend part</example>
    <example>we'd like to knock a night off the end</example>
    <example>don't cancel the whole stay, only the last night</example>
    <example>we're gonna head home a couple days early</example>
    <example>cut our stay short</example>
    <example>my boss only needs his room through Tuesday now</example>
    <example>we're leaving the cottage sooner than planned</example>
    <example>we won't want the, uh, the second night</example>
    <example>reduce my hotel booking to one night</example>
    <example>bring my checkout forward a day</example>
    <example>hello, it's Anne Muir in the garden room, it's nothing you've done, it's been lovely, but our neighbour's rung to say we've a burst pipe, so we'll be going in the morning and not Saturday</example>
    <example>hi, um, I'm in five oh two, and I've managed to get on a flight tomorrow, so those last two nights I added, I won't be using them</example>
    <example>yeah, I've got six guys in three of your rooms through Friday, and we're wrapping up ahead of schedule for once, so they'll be out Wednesday</example>
    <example>good evening, I reserved from the ninth until the twelfth, I am still coming on the ninth, but the conference is now only one day, so one night is enough</example>
    <example>hiya, we've got Saturday and Sunday booked for a wedding, and I can't get the Monday off work, so it'll just be the Saturday we need</example>
    <example>hey, this is Loretta in one twenty, the little one's homesick and cried all night, so I think we're gonna call it quits a day ahead</example>
  </call-type>
  <call-type name="Request(Extend_Car_Rental)" topic="keeping your hire car for longer">
    <attribute name="booking-reference" type="code"/>
    <attribute name="return-date" type="date" when="future"/>
    <example>I need to keep the rental car two more days</example>
    <example>extend my rental</example>
    <example>can I keep the hire car another week</example>
    <example>add a day to the car I've got</example>
    <example>um, the SUV's due back Friday and I need it till Monday</example>
    <example>car hire extension</example>
    <example>I have your car now, I want three days more</example>
    <example>I won't get the van back today, can I have it tomorrow too</example>
    <example>push my rental's return date back</example>
    <example>my own car's still in the garage so I need yours longer</example>
    <example>can I hang on to the minivan over the weekend</example>
    <example>make my one week rental two</example>
    <example>I'd like a few more hours on the rental</example>
    <example>same car, same rate, five more days</example>
    <example>renew my monthly rental</example>
    <example>we're not done with the convertible yet</example>
    <example>can I drop the car back Sunday instead of Thursday</example>
    <example>prolong the car hire</example>
    <example>the insurance has okayed another week on the rental</example>
    <example>I'm gonna need this truck a while longer</example>
    <example>more time on my rental agreement</example>
    <example>I'd like to, uh, to not bring the car back just yet</example>
    <example>the hire car's overdue, can you add the extra days</example>
    <example>stretch the rental to the end of the month</example>
    <example>hello, it's Hugh Lloyd, I've one of your Corsas, running beautifully, and we've been talked into staying on with my wife's cousins, so it won't be back at the airport on Tuesday as promised, more like Friday</example>
    <example>hi, um, I'm renting from you while my car's in the shop, and they've just called to say the part's on back order, so it looks like another ten days</example>
    <example>yeah, I took a van this morning to move my daughter, and we've done about a third of it, there's no way it's back by six, can I have it through tomorrow</example>
    <example>good morning, my company asks me to remain in Houston one more week, the hotel and the flight I have changed already, only the car is left</example>
    <example>hiya, we've got your people carrier till Monday, and none of us is going to be fit to drive on Monday, so can we pay for the extra day</example>
    <example>hey, this is Connie Webb, I'm here in Memphis with y'all's Malibu, and my sister's not out of the hospital yet, so I need to hold on to it a bit</example>
  </call-type>
  <call-type name="Ask(Booking_Cancellation_Terms)" topic="the rules for cancelling a booking">
    <attribute name="booking-reference" type="code" optional="true"/>
    <example>what's the penalty if I cancel my stay</example>
    <example>can I still cancel the hotel for free</example>
    <example>what's your cancellation policy for rooms</example>
    <example>is my fare refundable</example>
    <example>how late can I cancel the hotel without paying</example>
    <example>um, if I had to call off my holiday, what would I lose</example>
    <example>is there a fee for cancelling a rental car</example>
    <example>if I no can travel, what happen with ticket</example>
    <example>flight cancellation rules</example>
    <example>don't cancel it, just tell me what it would cost to</example>
    <example>would I get cash or a voucher if I cancelled the flight</example>
    <example>when does free cancellation end on my reservation</example>
    <example>do I lose the deposit if we don't come</example>
    <example>is there a twenty four hour grace period on tickets</example>
    <example>what's the no-show charge</example>
    <example>can advance train tickets be cancelled at all</example>
    <example>what does flexible rate mean if I pull out</example>
    <example>would illness count as a reason to cancel without penalty</example>
    <example>how much notice do you need to cancel a block of rooms</example>
    <example>if I dropped the outbound would I lose the return</example>
    <example>trip cancellation terms</example>
    <example>I'm only asking, what if we, uh, didn't go</example>
    <example>does a hurricane warning let us cancel for nothing</example>
    <example>before I book, could I get out of it later</example>
    <example>hello, it's Brian Tait, we're booked to Madeira and we very much hope to go, but my wife's waiting on a date for her hip, so I'd like to know where we'd stand if it came to it</example>
    <example>hi, um, please don't do anything to the reservation, there's a rumor the concert might be called off, and I just want to know up to what day I could back out of the room</example>
    <example>yeah, my meeting's looking shaky, I'll know Monday, and I can't remember which kind of fare I bought, what do I get back if I end up not flying</example>
    <example>good morning, I want to reserve a car for August but my visa is not yet sure, so first I ask, in case of cancelling, how much do you keep</example>
    <example>hiya, there's eight of us going to Ibiza and one of them's a bit flaky, nobody's dropped out yet, but what are the rules if somebody does</example>
    <example>hey, this is Shawna Reed, I'm reading the fine print on my hotel confirmation and it says forty eight hours in one place and seven days in another for cancelling, which is it</example>
  </call-type>
  <call-type name="Request(Reinstate_Booking)" topic="bringing back a cancelled booking">
    <attribute name="booking-reference" type="code"/>
    <example>I want to uncancel my flight</example>
    <example>reinstate booking</example>
    <example>restore reservation</example>
    <example>we can go on the trip after all, put it back</example>
    <example>I will be needing that room I cancelled</example>
    <example>um, I called off my holiday and now it's on again</example>
    <example>please bring back the rental car I cancelled</example>
    <example>I'm better now, put me back on the flight</example>
    <example>I cancel ticket yesterday but now I can travel, give me again</example>
    <example>undo trip cancellation</example>
    <example>I booked twice and cancelled the wrong one</example>
    <example>reactivate confirmation number K seven four B Q X</example>
    <example>I voided my train tickets by accident</example>
    <example>put the return leg back on, I'm not driving</example>
    <example>the conference is back on so we want the same rooms again</example>
    <example>my visa came through, can I have my old booking back</example>
    <example>I only cancelled an hour ago and I want to reverse it</example>
    <example>you marked me a no-show and wiped my stay, I want it restored</example>
    <example>I never meant to cancel, only to change seats</example>
    <example>she's coming after all, reinstate her ticket</example>
    <example>ignore my message about cancelling the hotel</example>
    <example>can the cancelled itinerary be revived at the same fare</example>
    <example>I need to, uh, take back a cancellation on my trip</example>
    <example>is it too late to get tonight's room back</example>
    <example>hello, it's Brian Kerr, I rang on Monday and cancelled Madeira on account of my wife's hip, and now the consultant says she's fine to fly, so is there any way of undoing it</example>
    <example>hi, um, I gave up our room for Saturday because the concert was off, and they've just announced it's happening after all, please tell me you still have it</example>
    <example>yeah, I was in the app trying to take a bag off and I guess I cancelled the entire trip, I just got the email, and I very much still need to go</example>
    <example>good morning, I cancelled my car for August because my brother-in-law offered his, now he has sold it, so I would like my same reservation with the old price</example>
    <example>hiya, I cancelled my Ibiza flights in a strop when my mate pulled out, and we've made up, so can you put it all back how it was</example>
    <example>hey, this is Shawna Bell, I had two reservations with you, one for May and one for June, and I dropped June when I meant May, so I need June back</example>
  </call-type>
  <call-type name="Request(Redeem_Miles)" topic="spending your miles or travel points">
    <attribute name="loyalty-number" type="digits"/>
    <example>I want to use my miles</example>
    <example>redeem miles</example>
    <example>book it with my miles</example>
    <example>spend my hotel points</example>
    <example>I'd like an award ticket to Tokyo</example>
    <example>um, can I pay for this trip in points</example>
    <example>I have many miles, I want take free ticket with them</example>
    <example>use my free night certificate</example>
    <example>put my miles towards the fare</example>
    <example>cash in my air miles</example>
    <example>award booking</example>
    <example>take it out of my mileage balance</example>
    <example>I'd like two nights in Boston on points</example>
    <example>part miles, part cash, please</example>
    <example>use up my miles before they expire</example>
    <example>turn my flyer miles into a voucher</example>
    <example>get my daughter a ticket out of my miles</example>
    <example>I wanna burn some miles</example>
    <example>reward flight for two</example>
    <example>redeem my travel points for a rental day</example>
    <example>the website won't let me pay with miles, can you do it</example>
    <example>trade my miles for a lounge pass</example>
    <example>I'm ready to, uh, to spend my flying club points</example>
    <example>claim a reward stay</example>
    <example>apply forty thousand miles to my reservation</example>
    <example>hello, it's Colin Webb, I spent thirty years flying for work and I've just retired with four hundred thousand miles, and my wife says it's her turn, so we'd like to blow them on Sydney</example>
    <example>hi, um, I called yesterday and you told me my points run out on the thirtieth, so I'd like to use them on a hotel night, pretty much anywhere</example>
    <example>yeah, I know my balance, it's sixty two thousand, and I've found a seat for fifty, I just need somebody to pull the miles and ticket it</example>
    <example>good afternoon, the prices for December are too high for me, but I have collected miles for five years, so this time I would like the miles to pay</example>
    <example>hiya, my mum's moved her air miles over to me, that's all gone through, and now I want to spend them getting her grandson over to see her</example>
    <example>hey, this is Patrice Young, I've got a stay coming up that's on my credit card right now, and I'd like to pay for it with my points instead</example>
  </call-type>
  <call-type name="Request(Book_Taxi)" topic="booking a taxi">
    <attribute name="location" type="text"/>
    <attribute name="destination" type="text"/>
    <attribute name="time" type="time" optional="true"/>
    <attribute name="phone" type="phone-number"/>
    <example>I'd like to book a taxi</example>
    <example>cab please</example>
    <example>can you send a car to forty Mill Lane</example>
    <example>I need a ride to the station at six tomorrow</example>
    <example>um, have you got anything free now, going into town</example>
    <example>I want taxi from my house to hospital</example>
    <example>taxi for four from the Red Lion</example>
    <example>can I get picked up outside the supermarket</example>
    <example>a minicab for half seven, please</example>
    <example>I need a wheelchair accessible cab on Thursday</example>
    <example>book an airport transfer</example>
    <example>send somebody to the Marriott, name's Ortiz</example>
    <example>how soon could you get a cab to me</example>
    <example>we'll need a six seater home at midnight</example>
    <example>can a driver meet my flight and take me downtown</example>
    <example>new taxi booking</example>
    <example>I'd like a cab there at two and one back at four</example>
    <example>pick my mum up from the day centre, on my account</example>
    <example>I gotta get to Brooklyn, can you send a car</example>
    <example>order a taxi</example>
    <example>could I have a, uh, a car to the crematorium for eleven</example>
    <example>a regular cab for the school run every morning</example>
    <example>come and get us from the ferry terminal</example>
    <example>taxi as soon as you can</example>
    <example>hello, it's Mrs Ridley at Rowan Court, I've the eye clinic at ten on Tuesday and they put drops in so I can't drive, and my son's working, so I'll want fetching about half nine</example>
    <example>hi, um, I've missed the last train and I'm outside the station in the rain, by the bike racks, and I need to get to Oakfield, I don't really care what it costs</example>
    <example>yeah, I've got a six a.m. flight, already checked in, so I need a car at the house at like four fifteen, two people, three bags</example>
    <example>good evening, we have finished our dinner at the Golden Lotus and my husband has had wine, so we will leave our car and would like one of yours</example>
    <example>hiya, it's Shaz behind the bar at the Crown, I've got a gentleman here who's ready for home, going to Beech Road, whenever you've got someone</example>
    <example>hey, this is Otis, my truck won't start and I'm due at work in forty minutes, I'll deal with the truck later, can y'all come get me</example>
  </call-type>
  <call-type name="Request(Cancel_Taxi)" topic="cancelling a taxi">
    <attribute name="phone" type="phone-number"/>
    <example>I'd like to cancel a taxi</example>
    <example>cancel cab</example>
    <example>don't send the car to forty Mill Lane</example>
    <example>I don't need the ride to the station tomorrow</example>
    <example>um, I rang for a cab just now and I've got a lift</example>
    <example>I order taxi to hospital but no need now</example>
    <example>scrap the taxi from the Red Lion</example>
    <example>tell the driver not to bother picking me up</example>
    <example>call off the minicab for half seven</example>
    <example>cancel Thursday's wheelchair cab</example>
    <example>I no longer want the airport transfer</example>
    <example>the car for Ortiz at the Marriott isn't needed</example>
    <example>the cab's taking too long, forget it</example>
    <example>we won't want the six seater at midnight</example>
    <example>no driver to meet my flight after all</example>
    <example>taxi cancellation</example>
    <example>keep the cab there but cancel the one back</example>
    <example>my mum's not at the day centre today so no pickup</example>
    <example>the bus came, you can stand the driver down</example>
    <example>we've ordered two taxis by accident, drop one</example>
    <example>I need to, uh, un-book the car for eleven</example>
    <example>no school run cab this morning, he's off sick</example>
    <example>turn the taxi round, we're walking</example>
    <example>take my ride off the board</example>
    <example>hello, it's Mrs Ripley at Rowan Court, you're fetching me at half nine on Tuesday, only the clinic's rung to say the doctor's away, so there's no sense your man coming</example>
    <example>hi, um, I called about ten minutes ago from outside the station, and my dad's just pulled up, I didn't know he was coming, so sorry, I don't need it</example>
    <example>yeah, I've got a car coming at four fifteen tomorrow morning, and the airline's scrubbed my flight, I'll call when I know more, but for now take it off</example>
    <example>good evening, we asked for a taxi at the Golden Lotus, but our friends are going the same way and will carry us, please tell the driver with our apologies</example>
    <example>hiya, it's Shaz at the Crown again, that one I ordered for Beech Road, he's wandered off up the street with a kebab, so I wouldn't bother</example>
    <example>hey, this is Otis, I called for a cab to get to work, and my neighbor came out with jumper cables and she's running, so never mind</example>
  </call-type>
  <call-type name="Ask(Taxi_Status)" topic="where your taxi is">
    <attribute name="phone" type="phone-number"/>
    <example>where's my taxi</example>
    <example>cab hasn't come</example>
    <example>is the car on its way to forty Mill Lane</example>
    <example>my ride was due at six and it's ten past</example>
    <example>um, how far away is the driver</example>
    <example>I wait taxi twenty minutes, he is coming</example>
    <example>we're still stood outside the Red Lion with no cab</example>
    <example>I got a text saying the driver's here and I can't see him</example>
    <example>taxi ETA</example>
    <example>has a driver been assigned to my pickup yet</example>
    <example>my airport transfer hasn't shown up</example>
    <example>what car am I looking out for</example>
    <example>how much longer for the cab</example>
    <example>did you forget our six seater</example>
    <example>I'm in arrivals and there's no driver with my name</example>
    <example>chasing a taxi</example>
    <example>has my mum been picked up yet</example>
    <example>the cab's not moving on the map</example>
    <example>you said five minutes for the car half an hour ago</example>
    <example>can you radio the driver and see where he's got to</example>
    <example>is my, uh, my minicab nearly here</example>
    <example>the school run taxi's late</example>
    <example>did the cab go to the wrong entrance</example>
    <example>is my car still coming</example>
    <example>hello, it's Mrs Ridgway at Rowan Court, I was to be fetched at half nine, and I've been in the porch with my coat on since twenty past, and it's now nearly ten</example>
    <example>hi, um, I called from the station a while ago, I still want it, I'm just getting pretty wet, and every car that comes in isn't mine</example>
    <example>yeah, I booked a four fifteen to the airport, it's four thirty, the street's empty, and I'm starting to sweat a little here</example>
    <example>good evening, the restaurant is closing and putting the chairs on the tables, and the taxi we ordered has not appeared, can you see where he is</example>
    <example>hiya, it's Shaz at the Crown, I'm not ordering another, it's the one for Beech Road, he's asking me every two minutes, how long shall I tell him</example>
    <example>hey, this is Otis, I got a message that a silver Camry had arrived, and I'm out on the curb and there's no Camry of any color</example>
  </call-type>
  <call-type name="Ask(Taxi_Fare)" topic="the price of a taxi ride">
    <attribute name="location" type="text"/>
    <attribute name="destination" type="text"/>
    <example>how much is a taxi to the airport</example>
    <example>cab fare</example>
    <example>what would a car from Mill Lane to town cost</example>
    <example>what do you charge for a ride to the station</example>
    <example>um, is it on the meter or a fixed price</example>
    <example>how much money taxi from my house to hospital</example>
    <example>taxi quote</example>
    <example>is a cab dearer after midnight</example>
    <example>what's the minimum fare</example>
    <example>does a wheelchair cab cost any more</example>
    <example>price for an airport transfer</example>
    <example>what's your rate per mile</example>
    <example>I'm not booking yet, I only want the cab price</example>
    <example>how much extra is a six seater</example>
    <example>do you charge waiting time if the driver has to hang on</example>
    <example>are taxis double fare on Christmas Day</example>
    <example>what would a cab there and back come to</example>
    <example>would twenty pounds cover a taxi home</example>
    <example>what's it run to take a car to Brooklyn</example>
    <example>are tolls included in the cab fare</example>
    <example>roughly what's a, uh, a minicab to the coast</example>
    <example>what would a school run taxi be per week</example>
    <example>is there a flat rate from the ferry terminal</example>
    <example>does the driver charge for luggage</example>
    <example>hello, it's Mrs Riddle, I've the eye clinic next month and I'm weighing up whether to bother my son or have a taxi, so what would it be from Rowan Court to the Infirmary</example>
    <example>hi, um, I don't need one right now, but if I stay till the end of this party I'll miss the train, so what am I looking at to Oakfield at one in the morning</example>
    <example>yeah, airport parking's gone up to thirty a day, and I'm trying to figure out if it's cheaper to take one of your cabs both ways</example>
    <example>good evening, last time I paid eighteen and my friend paid twelve for the same road, so before I order again I would like to know the correct price to the centre</example>
    <example>hiya, there's seven of us going to the races and I'm collecting the money up front, so I need to know what a minibus taxi would be, each way</example>
    <example>hey, this is Otis, I've got eleven dollars on me till Friday, and I need to know if that gets me from Pine Street to the plant in a cab</example>
  </call-type>
</library>
