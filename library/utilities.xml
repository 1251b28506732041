<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for an electricity, gas or water company. All utterances are model-written. -->
<library name="utilities">
  <call-type name="Report(Power_Outage)" topic="a power cut">
    <attribute name="zip-code" type="zip-code"/>
    <attribute name="account" type="account-number" optional="true"/>
    <example>my power is out</example>
    <example>power cut</example>
    <example>no electricity</example>
    <example>the lights have all gone off</example>
    <example>report an outage, the electric</example>
    <example>um, the whole street's gone dark</example>
    <example>I've checked the breakers and there's still no power</example>
    <example>we've had no electric since the storm</example>
    <example>there is no current in my house since morning</example>
    <example>blackout</example>
    <example>there was a bang and everything went off</example>
    <example>is it just us or is the power off in the area</example>
    <example>the hydro's out</example>
    <example>none of the sockets or lights work and next door's the same</example>
    <example>we lost power about ten minutes ago</example>
    <example>the leccy's gone</example>
    <example>half the house has no power</example>
    <example>the power came back and now it's off again</example>
    <example>I'm sitting here with a candle</example>
    <example>uh, electricity failure</example>
    <example>our shop has no power</example>
    <example>the light is gone in all the building</example>
    <example>I want to let you know our power's down</example>
    <example>the farm's been without electricity since five</example>
    <example>Hello, my name's Joan Pritchard, I was halfway through cooking the tea and everything went off, I've looked at the fuse box and the switches are all up, and the bill's paid, I know that</example>
    <example>yeah, hi, there was a flash down the road and a big pop, and now we've got nothing, no lights, no AC, no internet, and I don't know if anybody's called it in</example>
    <example>um, hey, I woke up and my phone hadn't charged and the fridge is quiet, and the hallway in the building's dark too, so I think the power's out</example>
    <example>good evening, I am Mr Banerjee from Lakeview Apartments, the current has gone in our entire block, the lift is also not working, kindly register the complaint</example>
    <example>hello, please, we don't have electric, I have small baby, I look in the window and the neighbours also is all black, somebody must know</example>
    <example>hiya, I'm ringing for my mum, it's her account, she's just phoned me on her mobile to say she's sat in the dark and the cooker and the telly have gone off</example>
  </call-type>
  <call-type name="Ask(Restoration_Time)" topic="when your power or water will be back">
    <attribute name="zip-code" type="zip-code"/>
    <example>when will the power be back on</example>
    <example>restoration time</example>
    <example>how long is the power cut going to last</example>
    <example>any update on the outage, the electric one</example>
    <example>when will we have water again</example>
    <example>um, is there an estimate for getting the lights back</example>
    <example>you said four o'clock and the power's still off</example>
    <example>will the electricity be back tonight</example>
    <example>how many hours more without light</example>
    <example>is a crew working on our outage yet</example>
    <example>I've already reported the power, I just want a time</example>
    <example>ETA on power</example>
    <example>how much longer is the water going to be off</example>
    <example>have they found the fault on the power line yet</example>
    <example>should I expect the electric back before morning</example>
    <example>when's the gas supply coming back to our street</example>
    <example>has the power been restored at my address</example>
    <example>text me when the electricity's back</example>
    <example>are we talking hours or days without power</example>
    <example>uh, estimated time for the water main repair</example>
    <example>when is the current coming back</example>
    <example>the outage map says assessing, what does that mean for timing</example>
    <example>what time do you expect the hydro on</example>
    <example>how far down the list are we for getting power back</example>
    <example>Hello, it's Joan Pritchard again, I reported the power cut at five, and I know they're doing their best, but I've a freezer full of meat and I need to know whether to take it to my daughter's</example>
    <example>yeah, hi, I got your text saying you know about the outage, so I'm not reporting it, I'm just trying to decide if we should put a hotel on the credit card tonight</example>
    <example>um, hey, your guys have been in a hole at the end of the road since breakfast, and I've got three kids who need baths, so any idea when the water's back</example>
    <example>good afternoon, I run a restaurant, and we've forty booked for seven o'clock, and I have to tell them something, so realistically when will we have electricity</example>
    <example>hello, yesterday the message say the power come back at ten, after it say two, now it say nothing, please what is the true time</example>
    <example>hiya, we went to my sister's when the storm knocked the electric off, and we don't want to drive all the way home till it's on, so how's it looking</example>
  </call-type>
  <call-type name="Ask(Planned_Outage)" topic="a planned interruption to your supply">
    <attribute name="zip-code" type="zip-code"/>
    <attribute name="date" type="date" optional="true"/>
    <example>is there a planned power cut coming</example>
    <example>scheduled outage</example>
    <example>I got a card saying the electricity will be off Tuesday</example>
    <example>what hours is the water being shut off next week</example>
    <example>are you doing maintenance on the power in my area</example>
    <example>um, is tomorrow's shutdown still going ahead</example>
    <example>will my street be affected by the gas main works</example>
    <example>planned interruption</example>
    <example>the paper say no water on Monday, is for my house also</example>
    <example>is any work scheduled that would cut our power</example>
    <example>why are you turning the electric off on the ninth</example>
    <example>load shedding schedule</example>
    <example>can the planned shutoff be moved, we have a wedding</example>
    <example>are rolling blackouts expected this week</example>
    <example>how much warning do you give before maintenance cuts</example>
    <example>I've lost the notice about the power being off</example>
    <example>do I need to fill the bath before Thursday's works</example>
    <example>is the wildfire safety shutoff going to include us</example>
    <example>upcoming water shutdowns</example>
    <example>uh, the letter about switching off supply for upgrades</example>
    <example>has the planned outage been postponed</example>
    <example>will the power be off all day for the pole replacement</example>
    <example>my neighbour got a maintenance notice and I didn't</example>
    <example>any electrical works planned for this weekend</example>
    <example>Hello, this is Mr Greaves, everything's on at the moment, but a card's come through the door with the bill about essential works on the fourteenth, and the rain's got at the part with the times</example>
    <example>hi, um, I've got a job interview by video next Wednesday, and my neighbor mentioned you're cutting the power one day that week, so I wanted to check which day</example>
    <example>yeah, good morning, I've a hair salon on Castle Street, and I hear the water's going off for the new main, and I need to know when so I don't book anybody in</example>
    <example>hello, in the elevator is a paper from your company, something with Saturday and electricity and eight to four, I don't understand, we will be without light</example>
    <example>hey there, they're forecasting high winds for the weekend, and last year you shut us off on purpose, so is that in the cards again for our area</example>
    <example>hiya, I took the day off for the power being off on Friday, like your letter said, and now someone's saying it's been put back a week, is that right</example>
  </call-type>
  <call-type name="Report(Gas_Smell)" topic="a smell of gas">
    <attribute name="address" type="text"/>
    <attribute name="phone" type="phone-number" optional="true"/>
    <example>I can smell gas</example>
    <example>gas leak</example>
    <example>there's a rotten egg smell in the kitchen</example>
    <example>it stinks of gas by the meter</example>
    <example>I can hear hissing from the gas pipe</example>
    <example>um, I think something's leaking near the boiler, it smells</example>
    <example>gas emergency</example>
    <example>there's a strong smell of gas out in the street</example>
    <example>is smelling gas in my apartment, very strong</example>
    <example>my carbon monoxide alarm is going off</example>
    <example>we hit a gas line with a shovel</example>
    <example>the stove's off but I still smell gas</example>
    <example>a whiff of gas in the cellar</example>
    <example>I think gas is escaping next door</example>
    <example>report a gas odor</example>
    <example>the whole stairwell reeks of gas</example>
    <example>we've all got headaches and there's a gassy smell</example>
    <example>there's a sulphur smell round the water heater</example>
    <example>I've opened the windows but the gas smell won't go</example>
    <example>uh, I'm not sure, but it might be gas I'm smelling</example>
    <example>someone's backed into the gas meter and it's hissing</example>
    <example>gas escape</example>
    <example>it smells like gas whenever the furnace kicks on</example>
    <example>the gas pipe's cracked and leaking</example>
    <example>Hello, my name's Pauline Webb, it's probably nothing and I don't like to make a fuss, but I was in the cupboard reading the meter for the bill, and there's a funny eggy smell in there</example>
    <example>yeah, hi, we just got home and opened the front door and it hit us, it's definitely gas, we're all out on the lawn and I haven't touched any switches</example>
    <example>um, hey, I had a new stove put in yesterday, and it works and everything, but I keep catching this smell behind it, and I can sort of hear a tiny hiss</example>
    <example>good evening, I'm not a customer of yours, I walk the dog down Orchard Lane, and for three nights running there's been a smell of gas by the same manhole</example>
    <example>hello, please, in the kitchen of my mother is bad smell like the gas, she is feeling dizzy, I close the key of the cooker but it continue</example>
    <example>hiya, I was actually going to ring about my account, but never mind that, the tenant downstairs has just come up saying her flat stinks of gas</example>
  </call-type>
  <call-type name="Report(Fallen_Wire)" topic="a fallen power line or damaged pole">
    <attribute name="location" type="text"/>
    <example>there's a power line down</example>
    <example>downed wire</example>
    <example>a cable's lying across the road and sparking</example>
    <example>the electric wire's come off my house</example>
    <example>a tree's brought the power lines down</example>
    <example>um, there's a live wire in my yard</example>
    <example>the power pole has snapped</example>
    <example>fallen power line</example>
    <example>one cable of electricity is on the floor in the street</example>
    <example>a truck pulled the overhead lines down</example>
    <example>the wires are hanging so low you could touch them</example>
    <example>a car's hit the electricity pole</example>
    <example>there's a line arcing on the fence</example>
    <example>the transformer on the pole is on fire</example>
    <example>a power cable's fallen on my car</example>
    <example>the pole's leaning right over and the wires are sagging</example>
    <example>wire down</example>
    <example>there's a cable buzzing in a puddle</example>
    <example>I still have power but the line's on the ground</example>
    <example>uh, dangling electric cable</example>
    <example>the ice has pulled the service line loose</example>
    <example>a hydro wire's across the driveway</example>
    <example>there's an overhead line down in the field with my cattle</example>
    <example>I need to report a broken power line</example>
    <example>Hi, my name's Doug Ferris, that big oak finally came down, it missed the house, so I won't be calling the insurance, but it's taken your wires with it and they're lying across the drive</example>
    <example>hello, yes, I'm just driving through, I don't have an account with you, but on the Ashby road by the church there's a cable down and it's jumping about and spitting</example>
    <example>um, hey, the garbage truck caught something going past, and now there's a thick black wire from the pole hanging about head height, and the school lets out in twenty minutes</example>
    <example>good morning, our lights are still on, oddly, but one of your poles in the bottom field has gone over in the night and the lines are in the hedge</example>
    <example>hello, please come quick, after the wind one wire is fall in the garden where the children play, it make noise like bzzz, I keep everybody inside</example>
    <example>yeah, hi, there's been a wreck outside my store, the driver's okay and the police are coming, but the pole's broke in half and the lines are on top of the car</example>
  </call-type>
  <call-type name="Report(Water_Leak)" topic="a water leak or burst main">
    <attribute name="location" type="text"/>
    <example>there's a water leak in the street</example>
    <example>burst main</example>
    <example>water's bubbling up through the pavement</example>
    <example>a pipe's burst outside my house</example>
    <example>the hydrant's gushing</example>
    <example>um, there's water pouring down the road</example>
    <example>water main break</example>
    <example>my meter pit's full of water and overflowing</example>
    <example>much water is coming from the ground in front my door</example>
    <example>report a leak</example>
    <example>the stop tap on the footpath is leaking</example>
    <example>there's a wet patch on the verge that never dries</example>
    <example>I think the supply pipe under my lawn has gone</example>
    <example>there's a fountain coming out of the tarmac</example>
    <example>water's spraying from the pipe by the meter</example>
    <example>clean water's been running down the gutter for days</example>
    <example>the leak you fixed has started again</example>
    <example>leaking water pipe</example>
    <example>the road's flooding and it hasn't rained</example>
    <example>uh, I can hear water rushing under the driveway</example>
    <example>I need the water shut off at the street, a pipe's blown</example>
    <example>water's seeping out round a valve cover</example>
    <example>the builders have gone through the water main</example>
    <example>there's a leak on your side of the meter</example>
    <example>Hello, it's Graham Tully, it's not on my property and it won't be on my bill, but there's been water coming up outside number forty since Sunday, and it's going to be sheet ice tonight</example>
    <example>yeah, hi, I went out to get the paper and the whole street's like a river, it's shooting up about four feet out of the asphalt by the stop sign</example>
    <example>um, hey, there's a spot in my front yard that's all squishy and really green, right between the sidewalk and the meter, and now it's starting to pool</example>
    <example>good morning, our taps are running all right, but there's water coming through the cellar wall from the road side, and the plumber says it's your pipe and not ours</example>
    <example>hello, in front of my shop the water is going out from the small iron door in the floor, all day, all night, is big waste, and the customers get wet</example>
    <example>hiya, I know you've been telling us all not to use hosepipes, so I thought you'd like to know there's gallons of it pouring out of the road by the school</example>
  </call-type>
  <call-type name="Report(No_Water)" topic="having no water or low pressure">
    <attribute name="zip-code" type="zip-code"/>
    <attribute name="account" type="account-number" optional="true"/>
    <example>I have no water</example>
    <example>no water</example>
    <example>nothing's coming out of the taps</example>
    <example>the water pressure's really low</example>
    <example>our water's gone off</example>
    <example>um, the faucet just sputters</example>
    <example>it's only a trickle</example>
    <example>is the water off in my area</example>
    <example>water is not coming since morning</example>
    <example>low pressure</example>
    <example>the toilet won't refill and the taps are dry</example>
    <example>the whole building has no running water</example>
    <example>the stopcock's open but there's nothing</example>
    <example>there's not enough pressure to run the shower</example>
    <example>the neighbours have no water either</example>
    <example>water outage</example>
    <example>the water doesn't reach upstairs any more</example>
    <example>I turned on the tap and got air</example>
    <example>our supply drops to a dribble every evening</example>
    <example>uh, dry taps</example>
    <example>it takes five minutes to fill the kettle</example>
    <example>we woke up to no water</example>
    <example>the troughs aren't filling, the mains is off</example>
    <example>I want to report our water's stopped</example>
    <example>Hello, my name's Sheila Roach, I went to fill the kettle this morning and it coughed at me and stopped, and I've had no letter, and I pay by direct debit so it can't be that</example>
    <example>yeah, hi, I was in the shower with shampoo in my hair and it just died, I've tried every faucet in the house, and I don't see a leak anywhere</example>
    <example>um, hey, for about a week the pressure's been getting weaker and weaker, and now the washing machine's throwing an error because it can't fill, and next door says the same</example>
    <example>good morning, I manage a nursery with thirty children in, the electric's fine, but we've no water at all, and if we can't flush the toilets I'll have to send them home</example>
    <example>hello, I open the tap in the kitchen, nothing, in the bathroom, nothing, I pay the bill last week, I don't know what happen with the water</example>
    <example>hiya, we're at the top of the hill so it's never been brilliant, but today it's barely a dribble, and the boiler won't even fire up on it</example>
  </call-type>
  <call-type name="Report(Water_Quality)" topic="the colour, taste or smell of your water">
    <attribute name="zip-code" type="zip-code"/>
    <example>my water's brown</example>
    <example>discoloured water</example>
    <example>the tap water tastes funny</example>
    <example>it smells strongly of chlorine</example>
    <example>is the water safe to drink</example>
    <example>um, it's coming out cloudy</example>
    <example>there are black bits in the water</example>
    <example>is there a boil water notice</example>
    <example>the water is yellow, I am afraid for drink</example>
    <example>water quality</example>
    <example>it tastes of metal</example>
    <example>my washing's come out rust coloured</example>
    <example>the tap water smells like eggs</example>
    <example>can you test my water</example>
    <example>there's sand coming out of the faucet</example>
    <example>I'm worried about lead in our water</example>
    <example>the water's milky white</example>
    <example>we've been sick and I think it's the tap water</example>
    <example>there's an oily film on the water</example>
    <example>uh, dirty water from the tap</example>
    <example>it tastes earthy, like a pond</example>
    <example>do we still need to boil it</example>
    <example>the bath looks like tea</example>
    <example>the water's been murky since the works</example>
    <example>Hello, this is Graham Tully, your men mended the main yesterday and we've got the pressure back, thank you, but what's coming out is the colour of gravy</example>
    <example>hi, um, I make my baby's formula with tap water, and the last couple of days it's had this chemical smell, kind of like a swimming pool, and I'm not sure I should be using it</example>
    <example>yeah, hey, I've lived here twenty years and paid the bill and never thought about it, but my coffee's tasted like dirt all week, and I've changed the coffee and the machine</example>
    <example>good afternoon, we are noticing some small particles settling at the bottom of the glass, and the filter has become orange within one week, kindly send someone to take a sample</example>
    <example>hello, my neighbour say in Facebook is written don't drink the water, and mine look little bit grey, is it dangerous, I give it already to the children</example>
    <example>hiya, I've just done a load of white shirts for work and they've all come out beige, so I ran the cold tap into a jug and that's beige as well</example>
  </call-type>
  <call-type name="Report(Sewer_Problem)" topic="a blocked or overflowing sewer">
    <attribute name="address" type="text"/>
    <example>the sewer's backing up</example>
    <example>blocked drain</example>
    <example>there's sewage in my garden</example>
    <example>a manhole's overflowing</example>
    <example>waste water's coming up through the shower</example>
    <example>um, there's a terrible smell from the drains outside</example>
    <example>sewer blockage</example>
    <example>none of the toilets on our row will drain</example>
    <example>dirty water of toilet is coming out in the street</example>
    <example>the basement floor drain is backing up</example>
    <example>raw sewage</example>
    <example>the plumber says the clog's in your sewer line</example>
    <example>there's toilet paper all over the path by the drain cover</example>
    <example>the drains gurgle and come back up when it rains</example>
    <example>sewage is going into the stream</example>
    <example>the shared drain's blocked again</example>
    <example>the sewer cover's lifted and it's spilling out</example>
    <example>can you come and jet the sewer</example>
    <example>foul water flooding</example>
    <example>uh, the main drain's choked</example>
    <example>I think the sewer's collapsed under the lane</example>
    <example>the gully is full of sewage</example>
    <example>the toilet rises when next door flush</example>
    <example>report a sewer overflow</example>
    <example>Hello, my name's Iris Bell, I'm sorry, it's not a nice subject, but the drain cover by my back door has lifted, and everything from the whole terrace is coming out on my patio</example>
    <example>yeah, hi, I just paid a plumber three hundred bucks on my card to snake the line, and he says my side's clear and the blockage is out in your main</example>
    <example>um, hey, we ran the washer and it came up in the bathtub, kind of black, and the people next door have the same thing, so I don't think it's just us</example>
    <example>good morning, the drinking water's perfectly fine, it's the other end that's the trouble, there's a manhole in the road bubbling over and the stench is unbelievable</example>
    <example>hello, I have restaurant, and behind, from the round iron in the floor, is coming the water of the toilets, I cannot open like this, please send the truck</example>
    <example>hiya, it's the third time since Christmas, every time we get heavy rain the sewer comes up in the downstairs loo, and it's on its way up again now</example>
  </call-type>
  <call-type name="Request(Start_Supply)" topic="starting electricity, gas or water at a new home">
    <attribute name="address" type="text"/>
    <attribute name="date" type="date"/>
    <attribute name="name" type="name"/>
    <example>I'm moving in and need the electricity in my name</example>
    <example>start gas service</example>
    <example>set up water at my new house</example>
    <example>I've just moved in, how do I get an energy account</example>
    <example>new tenant, electric</example>
    <example>um, I get the keys on the first and need the power on</example>
    <example>turn on utilities at my new apartment</example>
    <example>I want to become a gas and electric customer</example>
    <example>I rent new flat, I need put the light in my name</example>
    <example>moving in</example>
    <example>we've bought a house that you supply</example>
    <example>a letter came addressed to the occupier about the electric</example>
    <example>open a water account</example>
    <example>I'm taking over the power from the last tenant</example>
    <example>my landlord says I have to sign up for gas</example>
    <example>start electric service Friday</example>
    <example>we're opening a shop and need the electricity started</example>
    <example>what do I need to get water service for the first time</example>
    <example>register me as the new occupant</example>
    <example>uh, get the hydro hooked up at my new place</example>
    <example>is there a deposit to start power</example>
    <example>I'd like the gas on from the day we move in</example>
    <example>new electricity connection</example>
    <example>I've taken on a tenancy and need to start the water</example>
    <example>Hi, my name's Olivia Marsh, I've just got the keys to my first flat, I've sorted the broadband and the insurance, and the agent says you do the gas and electric here, so I need setting up</example>
    <example>yeah, hello, we close on a house on the twenty second, and the sellers are having theirs shut off that day, and I'd rather not move in in the dark</example>
    <example>um, hey, the leasing office won't give me my keys until I bring them an electric account number, and I've never had one, so I guess I need to start one</example>
    <example>good morning, we've been in the house about three weeks and a bill's come for the previous people, and it's made me realise we never told the water company we'd arrived</example>
    <example>hello, I come with my family next Monday to the apartment in Green Street, the owner say the gas is not include, I must call you and make contract</example>
    <example>hiya, I'm a landlord and my tenant's just left, so I need the electric starting in my own name from today while I do the place up</example>
  </call-type>
  <call-type name="Request(End_Supply)" topic="ending electricity, gas or water when you move out">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date"/>
    <example>I'm moving out and need the electricity out of my name</example>
    <example>stop gas service</example>
    <example>end the water at my old house</example>
    <example>I've moved out, close my energy account</example>
    <example>moving out</example>
    <example>um, I hand the keys back on the first so shut the power off</example>
    <example>turn off utilities at my old apartment</example>
    <example>my tenancy's ending and I need to finish the electric</example>
    <example>I leave the flat, I want take out my name from the light</example>
    <example>we've sold the house that you supply</example>
    <example>close my water account</example>
    <example>the new tenant's taking over the power from me</example>
    <example>stop electric service Friday</example>
    <example>I need to close out the gas and get a final bill</example>
    <example>we're shutting the shop and won't need the electricity</example>
    <example>I'm vacating on the thirtieth, end the supply</example>
    <example>cancel my electricity</example>
    <example>I don't want to pay for power after I've left</example>
    <example>take me off as the occupant</example>
    <example>uh, get the hydro stopped at my old place</example>
    <example>Mum's house is sold so the gas account needs ending</example>
    <example>how much notice do you need to stop the water</example>
    <example>the building's coming down, end the gas for good</example>
    <example>I left last week and forgot to stop the electric</example>
    <example>Hello, it's Colin Firbank, we're off to a retirement flat where it's all included, the removal men come on the ninth, so that'll be our last day for the gas and electric</example>
    <example>hi, um, my lease is up at the end of the month and I'm going out of state, I'll give you an address for the last bill, but I need the power out of my name</example>
    <example>yeah, hey, I moved out in June, and I just noticed the autopay's still going, so I think I'm buying some stranger's water, and I need that account ended</example>
    <example>good morning, I'm dealing with my late brother's house, the sale completes on Friday, I'll take the readings on the day, and then the supply's nothing more to do with us</example>
    <example>hello, I go back to my country on the fifteenth and I give the key to the owner, so from this day I want finish with the electricity</example>
    <example>hiya, we're five students and we're all leaving on Saturday, and it's my name on the gas, and I really don't want to be paying for next year's lot</example>
  </call-type>
  <call-type name="Request(Submit_Meter_Reading)" topic="giving a meter reading">
    <attribute name="account" type="account-number"/>
    <attribute name="reading" type="digits"/>
    <example>I want to give a meter reading</example>
    <example>meter reading</example>
    <example>submit my gas reading</example>
    <example>I've got the numbers off the electric meter</example>
    <example>the meter says four five two one seven</example>
    <example>um, you asked me to read the meter</example>
    <example>my bill was estimated and I have the real reading</example>
    <example>here's my water reading</example>
    <example>I want tell you the number of the counter</example>
    <example>send in a read</example>
    <example>I've a day reading and a night reading for you</example>
    <example>the meter reader left a card asking me to phone it in</example>
    <example>can I give you both gas and electric readings</example>
    <example>update my reading</example>
    <example>I gave the wrong reading yesterday and have the right one</example>
    <example>self read</example>
    <example>I'm stood at the meter now, ready when you are</example>
    <example>do you want the red digits as well for this reading</example>
    <example>log today's reading before the price changes</example>
    <example>uh, monthly meter numbers</example>
    <example>I've taken a photo of the meter and can read it out</example>
    <example>record my electricity reading</example>
    <example>it's time for my quarterly reading</example>
    <example>I'm phoning in the dials</example>
    <example>Hello, it's Pauline Webb, I've had a bill with an E next to it, and it's miles out, so I've been under the stairs with a torch and I've written down what it really says</example>
    <example>hi, yeah, your guy couldn't get in the yard because of the dog, and he left a tag on the door saying to call in the numbers myself, so I've got those</example>
    <example>um, hiya, I heard the prices go up tomorrow, and the website's crashed, and I want today's figures on my account so I'm not charged the new rate for old gas</example>
    <example>good morning, I received one SMS that my reading is due, I have noted it just now, it is zero eight three six two, kindly update the same</example>
    <example>hello, my son show me how to look the meter, I write five black numbers and two red, I don't know which you need but I have all</example>
    <example>hey there, we're only at the cabin a few weekends a year, so your estimates are always way high, I'm up here now and I can tell you what's on the meter</example>
  </call-type>
  <call-type name="Report(Meter_Fault)" topic="a faulty meter">
    <attribute name="account" type="account-number"/>
    <example>my meter's not working</example>
    <example>faulty meter</example>
    <example>the meter display is blank</example>
    <example>the gas meter's stopped counting</example>
    <example>my smart meter isn't sending readings</example>
    <example>um, the meter keeps spinning with everything switched off</example>
    <example>there's an error code on the electric meter</example>
    <example>broken meter</example>
    <example>the counter is not moving, always same number</example>
    <example>the water meter's glass is smashed</example>
    <example>the meter's beeping</example>
    <example>I think the meter's running fast and want it tested</example>
    <example>my prepayment meter won't accept the key</example>
    <example>the meter's going backwards</example>
    <example>it says battery low on the gas meter</example>
    <example>the in-home display has lost the meter</example>
    <example>the meter's clock is wrong so night rate never starts</example>
    <example>the dials are stuck</example>
    <example>the meter's so fogged up I can't read it</example>
    <example>uh, something's wrong with my meter</example>
    <example>the seal on the meter is broken</example>
    <example>the screen on the meter's flashing nonsense</example>
    <example>meter malfunction</example>
    <example>the new meter's been dead since it was fitted</example>
    <example>Hello, this is Mr Greaves, I went to take a reading for you, as I do every month, and it's exactly the same as last time, and we've certainly had the heating on</example>
    <example>hi, um, the power's on and everything, but the little screen on the meter's gone totally blank, and I've pressed all the buttons, and I don't want a giant catch up bill</example>
    <example>yeah, hey, I shut the main breaker off to test it, so there's nothing on in the whole house, and the thing's still ticking up, that can't be right</example>
    <example>hiya, I've put twenty pound on the card at the shop, I've got the receipt, and when I stick it in the meter it just says error and a number</example>
    <example>hello, you put the smart meter in March and say no more estimate, but every bill is estimate, I think this meter is not talking with you</example>
    <example>good afternoon, I've been very pleased with my water bills, rather too pleased, and I've had a look and the little wheel doesn't turn when the tap's running</example>
  </call-type>
  <call-type name="Ask(Energy_Usage)" topic="how much electricity, gas or water you are using">
    <attribute name="account" type="account-number"/>
    <example>why is my electricity usage so high</example>
    <example>high usage</example>
    <example>how many kilowatt hours did I use last month</example>
    <example>our water consumption has doubled</example>
    <example>what's using all my power</example>
    <example>um, am I using more gas than last winter</example>
    <example>I got a high usage alert</example>
    <example>how does my usage compare with similar homes</example>
    <example>why so many units, we are only two person</example>
    <example>usage history for my electric</example>
    <example>which days did the water use spike</example>
    <example>how can I cut down my energy use</example>
    <example>what's my annual gas consumption</example>
    <example>we were away and it still shows loads of electricity used</example>
    <example>how many gallons a day are we going through</example>
    <example>is thirty units a day normal</example>
    <example>what time of day do we use the most power</example>
    <example>my therms have shot up</example>
    <example>could the hot tub account for that much electricity</example>
    <example>uh, my consumption figures</example>
    <example>I can't see how we've used that much water</example>
    <example>has my usage dropped since the new boiler</example>
    <example>energy use so far this month</example>
    <example>what's drawing power overnight</example>
    <example>Hello, it's Sheila Roach, I understand the bill, the sums are right, what I can't fathom is how one woman and a cat have got through twice the units we did last year</example>
    <example>hi, yeah, I got an email saying we used nine thousand gallons in July, and I don't see any leaks, so can you tell if that was all at once or spread out</example>
    <example>um, hey, we got an electric car in the spring, and I'm curious how many more kilowatt hours a month we're pulling now compared to before</example>
    <example>good morning, I'm looking into a heat pump, and the installer's asked how much gas we burn in a year, and I only know what goes out of the account</example>
    <example>hello, I turn off always the lights, I wash with cold, but the graph is going up and up, I want to understand what thing is eating the electricity</example>
    <example>hiya, you keep sending me that letter with the frowny face saying we use more than our neighbours, and I'd like to know how much more and when</example>
  </call-type>
  <call-type name="Request(Change_Tariff)" topic="changing your energy or water tariff">
    <attribute name="account" type="account-number"/>
    <example>I want to change my energy tariff</example>
    <example>switch electricity rate plan</example>
    <example>put me on a fixed rate for gas</example>
    <example>is there a cheaper electric tariff I can move to</example>
    <example>I'd like time of use pricing</example>
    <example>um, my energy fix is ending and I need a new one</example>
    <example>sign me up for the electric car tariff</example>
    <example>move me to the green energy plan</example>
    <example>I want other price plan for the light, more cheap</example>
    <example>take me off Economy Seven</example>
    <example>lock in my gas price for two years</example>
    <example>I'd rather be on the variable energy rate</example>
    <example>can I go on dual fuel</example>
    <example>switch me to off-peak electricity</example>
    <example>I want my water charged by meter instead of flat rate</example>
    <example>new energy deal</example>
    <example>put me on the free nights power plan</example>
    <example>get me off the standard tariff for my gas</example>
    <example>I need the business electricity rate instead of residential</example>
    <example>uh, swap my power plan</example>
    <example>I'd like one with no standing charge</example>
    <example>can I leave my energy fix early for the lower one</example>
    <example>go back to a single rate for electric</example>
    <example>change my gas and electric to the tracker</example>
    <example>Hello, my name's Doug Ferris, I had a letter with the bill saying my fixed price on the gas finishes in March, and I don't like surprises, so I'd like to fix it again</example>
    <example>hi, yeah, we just bought an electric car and it charges overnight, and my coworker says you've got a plan where that's way cheaper, so I want to get on that</example>
    <example>um, hiya, we had the storage heaters ripped out, so we use nothing at night now, and we're still on the two rate thing, paying over the odds in the day</example>
    <example>good afternoon, I'm happy with the company and I'm not leaving, but my granddaughter's been on at me about the planet, so I'd like to go over to your renewable tariff</example>
    <example>hello, I am in the plan where the afternoon electricity is expensive, but now I work in home in the afternoon, so I need change to the normal one</example>
    <example>hey, the man on the radio said anybody still on the standard energy rate is throwing money away, and I looked at my account and that's me</example>
  </call-type>
  <call-type name="Ask(Unit_Rates)" topic="the price of electricity, gas or water">
    <attribute name="account" type="account-number" optional="true"/>
    <example>what do I pay per kilowatt hour</example>
    <example>unit rate</example>
    <example>how much is the standing charge</example>
    <example>what's the price of gas per therm</example>
    <example>what energy tariff am I on</example>
    <example>um, when are the off-peak hours</example>
    <example>what do you charge per thousand gallons</example>
    <example>electricity prices</example>
    <example>how much cost one unit of light</example>
    <example>is my energy price fixed or variable</example>
    <example>what's the night rate</example>
    <example>are gas prices changing in April</example>
    <example>I don't want to switch, just tell me my electric rate</example>
    <example>what's the peak price in summer</example>
    <example>how much is a cubic metre of water</example>
    <example>is power cheaper at weekends</example>
    <example>current gas rates</example>
    <example>at what point does the second tier price kick in</example>
    <example>when does my fixed energy price run out</example>
    <example>uh, pence per unit</example>
    <example>what's the daily charge for having gas</example>
    <example>what will the price cap make my unit rate</example>
    <example>what's your commercial rate for electricity</example>
    <example>read me my day and night prices</example>
    <example>Hello, it's Mr Greaves, I've bought one of those plugs that tells you what the tumble dryer costs to run, and it wants me to type in my price per unit, and I don't know it</example>
    <example>hi, um, I know I'm on the plan where it's cheaper at certain times, I just can never remember when, and I'm standing here with the dishwasher loaded</example>
    <example>yeah, hey, we're thinking of putting in a pool, and before I get a shock on the bill I'd like to know what you charge for water by the thousand gallons</example>
    <example>good morning, I'm not changing anything today, I'm only filling in a comparison, and it asks for my standing charge and unit rate for both gas and electricity</example>
    <example>hello, in the news they say the energy go up from October, so I like to know how much is one kilowatt now and how much will be after</example>
    <example>hiya, my lodger's got his own little meter and pays me for what he uses, and I want to be fair, so what exactly am I paying a unit</example>
  </call-type>
  <call-type name="Ask(Disconnection_Notice)" topic="a notice that your supply will be cut off">
    <attribute name="account" type="account-number"/>
    <example>I got a shutoff notice</example>
    <example>disconnection notice</example>
    <example>are you going to cut off my electricity</example>
    <example>please don't turn off my gas</example>
    <example>what day is my water being disconnected</example>
    <example>um, there's a red tag on my door about the power</example>
    <example>how do I stop my electric being cut off</example>
    <example>final warning about my gas supply</example>
    <example>the letter say you cut the light Friday, is true</example>
    <example>is my power scheduled for disconnection</example>
    <example>what's the least I need to keep the lights on</example>
    <example>can you shut off my heat in winter</example>
    <example>I've paid, so is the shutoff cancelled</example>
    <example>forty eight hour water notice</example>
    <example>you're threatening to disconnect my electricity</example>
    <example>a man came to say the gas would be cut</example>
    <example>hold the disconnection on my power</example>
    <example>my landlord hasn't paid and we've got a water shutoff letter</example>
    <example>why have I had a cut-off warning for the electric</example>
    <example>uh, a termination of supply letter</example>
    <example>am I at risk of losing my power</example>
    <example>I want to contest this shutoff</example>
    <example>it's still on, but the notice says tomorrow</example>
    <example>there's a letter about a warrant to disconnect the meter</example>
    <example>Hi, my name's Teresa Gomez, I got home and there's a pink paper on the door saying the electric goes off on the twelfth, and I've got two kids, and I need to know what happens now</example>
    <example>hello, um, I paid the bill on Monday, and today a letter's come saying you're going to disconnect the gas, and I'm frightened someone's going to turn up anyway</example>
    <example>yeah, hey, I rent, and water's supposed to be included, but there's a notice taped up in the lobby that the whole building's getting shut off next week</example>
    <example>good morning, I've found a letter at my father's headed notice of disconnection, dated three weeks ago, he's still got power, so how long do we have</example>
    <example>hello, I receive paper with red letters, my daughter read it and say they will take away the electricity, please I want to know how to stop this</example>
    <example>hiya, I know I'm behind on the account, I've been burying my head, but this latest one says you'll cut the supply in seven days, do you really mean that</example>
  </call-type>
  <call-type name="Request(Reconnect_Supply)" topic="reconnecting your electricity, gas or water">
    <attribute name="account" type="account-number"/>
    <example>turn my power back on, I've paid</example>
    <example>reconnection of electricity</example>
    <example>you cut off my gas and I need it back</example>
    <example>reconnect my water</example>
    <example>I was disconnected for non-payment, how do I get the lights back</example>
    <example>um, I've cleared the arrears, so can the electric go back on</example>
    <example>get the lock taken off my gas meter</example>
    <example>restore my power after the shutoff</example>
    <example>you cut my light, now I pay all, please connect again</example>
    <example>same day power reconnect</example>
    <example>what do I need to do to have the water turned back on</example>
    <example>you disconnected the wrong house, put my power back</example>
    <example>the repairs passed inspection so the gas can be reconnected</example>
    <example>my electric was shut off this morning over the bill</example>
    <example>uncap my gas supply</example>
    <example>I've a confirmation number, send someone to reconnect the electricity</example>
    <example>re-energise my meter</example>
    <example>we had the water off for the winter and want it on again</example>
    <example>can I get my gas turned back on before the weekend</example>
    <example>uh, I've been cut off and I need my electric</example>
    <example>please put the hydro back, the balance is settled</example>
    <example>reconnect gas</example>
    <example>it's not an outage, you shut my power off and I want it on</example>
    <example>the electrician's finished so reconnect the supply</example>
    <example>Hi, it's Teresa Gomez, they came and shut the electric off yesterday, and my sister lent me the money and I paid it all at the store an hour ago, so please can you get it back on</example>
    <example>hello, yes, your engineer capped the gas last week because of the old fire, and we've had that taken out and I've got the certificate, so we'd like the supply back</example>
    <example>um, hey, I was in the hospital for two months and the bills piled up, and I came home to a padlock on the water meter, the account's caught up now</example>
    <example>good morning, the supply to my shop was disconnected for pending dues, I have made the full payment along with the charges, so kindly restore the electricity today itself</example>
    <example>hello, since Tuesday we are without gas because I was late, today the charity pay for me, is very cold, when the man can come to open it</example>
    <example>hiya, we had you pull the power while the house was being rewired, and the sparky's signed it all off, so we're ready to be connected up again</example>
  </call-type>
  <call-type name="Request(Locate_Lines)" topic="finding buried pipes and cables before you dig">
    <attribute name="address" type="text"/>
    <attribute name="date" type="date"/>
    <example>I'm going to dig and need the lines marked</example>
    <example>call before you dig</example>
    <example>where does the gas pipe run in my garden</example>
    <example>utility locate</example>
    <example>I'm putting in fence posts, is anything buried there</example>
    <example>um, can someone come and flag the underground cables</example>
    <example>I need a dig ticket</example>
    <example>is it safe to dig by my driveway</example>
    <example>I want make hole for tree, where is the pipes</example>
    <example>mark out the water line</example>
    <example>how deep is the electric cable</example>
    <example>we start excavating Monday and need a locate</example>
    <example>can I get a map of your buried mains</example>
    <example>the paint marks have washed away, can you redo them</example>
    <example>do I need to tell you before I dig a pond</example>
    <example>underground service plans</example>
    <example>I'm hiring a mini digger and don't want to hit anything</example>
    <example>has my yard been marked yet for digging</example>
    <example>which side of the house does the sewer run, I'm trenching</example>
    <example>uh, find the buried lines for me</example>
    <example>we're laying foundations near your gas main</example>
    <example>request a line locate</example>
    <example>what do the yellow flags mean, can I dig now</example>
    <example>I'm grinding out a stump and need the cables traced</example>
    <example>Hi, my name's Doug Ferris, I've rented an auger for Saturday to put a fence in, and my wife says I'm not allowed to start until somebody's told us where the gas line is</example>
    <example>hello, yes, we're having an extension built, nothing's been dug yet, and the builder's asked me to get hold of a drawing of where your pipes and cables come in</example>
    <example>um, hey, I want to plant a couple of apple trees out front, and there's one of those green boxes near there, so I figure there's wires under the lawn somewhere</example>
    <example>good morning, this is Kev from Harlow Groundworks, we don't have an account with you, we're trenching along Station Road from the sixth and need your services marked out</example>
    <example>hello, I make new driveway by myself and I must take out maybe half metre of earth, my neighbour say first call the company, they come with the spray</example>
    <example>hiya, we're burying the dog, I'm afraid, he was a big lad so it's a big hole, and I've suddenly thought I don't know where the electric comes in</example>
  </call-type>
  <call-type name="Request(Tree_Trimming)" topic="trees near power lines">
    <attribute name="address" type="text"/>
    <example>there's a tree growing into the power lines</example>
    <example>tree trimming</example>
    <example>can you cut back the branches by the wires</example>
    <example>a limb's hanging over the electric line</example>
    <example>my oak is touching your cables</example>
    <example>um, who trims trees near the power lines</example>
    <example>there's a dead tree that could fall on the wires</example>
    <example>vegetation on the lines</example>
    <example>the tree is too much close to the cable, please cut</example>
    <example>ivy's climbing the electricity pole</example>
    <example>branches rub on the service wire when it's windy</example>
    <example>the tree surgeon won't go near it because of your lines</example>
    <example>when are you pruning along our road</example>
    <example>please clear the trees under the pylon</example>
    <example>nothing's down yet but the branches are on the wire</example>
    <example>line clearance request</example>
    <example>the neighbour's willow is tangled in my power line</example>
    <example>your crew trimmed the trees and missed mine</example>
    <example>bamboo has grown up to the overhead cables</example>
    <example>uh, overgrown trees by the transformer</example>
    <example>can you lop the conifers under the line</example>
    <example>a palm frond keeps brushing the wires</example>
    <example>will you take down a tree that's leaning toward the lines</example>
    <example>get the branches off the hydro wires</example>
    <example>Hello, it's Iris Bell, the power's fine and nothing's fallen, but the sycamore's put on such a spurt that the wires go right through the middle of it now, and winter's coming</example>
    <example>yeah, hi, I got a quote from a tree guy and was ready to pay him, and he took one look and said anything within ten feet of the line is up to you</example>
    <example>um, hey, there's a big dead pine on the edge of my lot, and it leans a bit more after every storm, and if it goes it's going right across your lines</example>
    <example>good morning, we lost power three times last winter because of the same row of poplars, and I'd like them cut back before it happens again rather than after</example>
    <example>hello, in my garden is mango tree, and the children climb it, and now the top is arrive to the electric cable, can your people come to make it short</example>
    <example>hiya, your lads came down our lane in the spring doing the branches, and we were away with the gate locked, so ours never got done and it's on the wire</example>
  </call-type>
  <call-type name="Report(Street_Light)" topic="a street light that isn't working">
    <attribute name="location" type="text"/>
    <example>the street light's out</example>
    <example>broken streetlight</example>
    <example>the lamp outside my house isn't working</example>
    <example>a street lamp keeps flickering</example>
    <example>the light on the pole stays on all day</example>
    <example>um, three lights in a row are out on our road</example>
    <example>report a street light</example>
    <example>the lamppost on the corner is dark</example>
    <example>the lamp of the street is not lighting since one week</example>
    <example>the bulb's gone in the street lamp</example>
    <example>I've got the pole number for a light that's out</example>
    <example>our power's fine, it's only the street lights</example>
    <example>the light in the alley goes on and off all night</example>
    <example>someone's smashed the street lamp</example>
    <example>the footpath lighting has failed</example>
    <example>the cover's hanging off the streetlight</example>
    <example>it's pitch black at the bus stop, the lamp's dead</example>
    <example>streetlight repair</example>
    <example>the new street light shines straight into my bedroom</example>
    <example>uh, the light over the crossing isn't coming on</example>
    <example>the street lamp buzzes and is very dim</example>
    <example>the dusk to dawn light on your pole has quit</example>
    <example>I reported the lamppost last month and it's still out</example>
    <example>no street lighting in the cul-de-sac</example>
    <example>Hello, my name's Joan Pritchard, there's nothing wrong in the house, it's the lamp outside number twelve, it's been off since bonfire night and I'm frightened of missing the kerb</example>
    <example>yeah, hi, I don't know if this is you or the city, but the light on the pole across from me strobes all night long, it's like living next to a nightclub</example>
    <example>um, hey, I walk home from my shift around midnight, and the whole stretch by the park has been dark for two weeks, I wrote down the number on one of the poles</example>
    <example>good afternoon, it isn't going on my bill, I hope, but the street lamp on Beech Close has been burning day and night since August, and it seems a waste</example>
    <example>hello, in front of our building the big lamp is dead, and already two cars are broken in the night, please somebody can change the bulb</example>
    <example>hiya, some kids were kicking a ball about and they've put the street light out, the glass is all over the path, it's the one by the postbox</example>
  </call-type>
  <call-type name="Request(Solar_Connection)" topic="connecting solar panels">
    <attribute name="account" type="account-number"/>
    <example>I want to connect solar panels</example>
    <example>solar</example>
    <example>net metering application</example>
    <example>how do I sell my extra power back</example>
    <example>we're getting panels on the roof, what do you need</example>
    <example>um, I need permission to switch on my solar</example>
    <example>sign me up for export payments</example>
    <example>solar interconnection</example>
    <example>I put sun panels, how I give electricity to you</example>
    <example>do I need a different meter for solar</example>
    <example>feed-in tariff</example>
    <example>my installer sent the solar paperwork, is it approved</example>
    <example>what do you pay for exported electricity</example>
    <example>I want to add a battery to my solar system</example>
    <example>we bought a house with panels and need to register them</example>
    <example>how big a solar array am I allowed</example>
    <example>can I hook my own generation up to the grid</example>
    <example>I'm adding more panels</example>
    <example>my solar credits haven't been set up</example>
    <example>uh, rooftop PV</example>
    <example>I'm thinking of going solar</example>
    <example>permission to operate</example>
    <example>who inspects the panels before they're connected</example>
    <example>register my inverter</example>
    <example>Hi, this is Doug Ferris, the panels went up three weeks ago and the city's inspected them, and they're just sitting there in the sun because the installer says we're waiting on you</example>
    <example>hello, yes, we've been thinking about solar since the bills went up, and before we sign anything I wanted to know how it works with you when we make more than we use</example>
    <example>um, hiya, we've just moved in and the account's all set up, but there's twelve panels on the roof, and I think the old owner's still getting paid for them</example>
    <example>good morning, I am planning a five kilowatt rooftop system, the vendor has given the quotation, and he is saying I must first apply to you for net metering</example>
    <example>hello, I have farm with big roof, and I want to put the solar and send to your network what I don't need, which papers I must do</example>
    <example>hey there, we've had solar for a few years and we're putting in six more panels and a battery, and I gather you have to okay that</example>
  </call-type>
  <call-type name="Request(Energy_Assistance)" topic="grants and discounts for energy or water">
    <attribute name="account" type="account-number" optional="true"/>
    <example>is there any help with heating costs</example>
    <example>energy assistance</example>
    <example>I'd like to apply for the low income electric discount</example>
    <example>do you have a fuel hardship fund</example>
    <example>warm home discount</example>
    <example>um, can I get a grant towards my gas</example>
    <example>am I eligible for the social tariff on water</example>
    <example>LIHEAP</example>
    <example>I have small money, there is some program for help with the light</example>
    <example>I'm choosing between heating and eating</example>
    <example>can I get a fuel voucher</example>
    <example>is there a pensioner's rebate on electricity</example>
    <example>I'm on benefits, do I get anything off my energy</example>
    <example>I need emergency credit for the meter and I've no money</example>
    <example>is there a charity that helps with power costs</example>
    <example>winter heating aid</example>
    <example>renew my low income energy rate</example>
    <example>do you offer free insulation for people on low incomes</example>
    <example>concession on my gas</example>
    <example>uh, utility assistance program</example>
    <example>I don't want instalments, I need a grant for the electric</example>
    <example>we're on food stamps, is there a water discount</example>
    <example>how do I apply to your energy trust</example>
    <example>I can't afford to put the heating on</example>
    <example>Hello, my name's Edna Rowe, I'm not behind, I've never owed anybody, but I only manage it by sitting in my coat, and the lady at the library said there's a scheme for people like me</example>
    <example>hi, um, I got laid off in October, and the caseworker who did our food stamps said the power company has a program that knocks something off, and I should call and ask</example>
    <example>hiya, I'm on a key meter and there's forty pence on it, and I don't get my money till Tuesday, and I've a baby in the house, is there a voucher or anything</example>
    <example>good morning, I'm a support worker ringing with a client, a payment plan won't help as he's nothing spare, so we'd like to apply to your fund for the gas</example>
    <example>hello, we are seven in the house and only I am working, my friend say for big family with low salary the water can be more cheap, how I ask this</example>
    <example>hey, I got the heating grant last winter and it really saved us, and I just saw the first cold weather bill, so I wanted to put in for it again</example>
  </call-type>
  <call-type name="Request(Medical_Priority)" topic="registering a medical need for your supply">
    <attribute name="account" type="account-number"/>
    <example>I need to register medical equipment at my address</example>
    <example>priority services register</example>
    <example>my husband's on oxygen and needs the power</example>
    <example>life support registration</example>
    <example>put us on the vulnerable customers list</example>
    <example>um, I do dialysis at home and can't be without water</example>
    <example>medical baseline</example>
    <example>flag my account, I use a ventilator</example>
    <example>my son have machine for breathe, you must know this</example>
    <example>I keep insulin in the fridge, can I be a priority in outages</example>
    <example>can I get advance warning of power cuts, I'm disabled</example>
    <example>critical care customer form</example>
    <example>my doctor's signed a letter saying I need electricity</example>
    <example>Mum's ninety and lives alone, add her to your priority list</example>
    <example>I rely on a stairlift and an electric bed</example>
    <example>renew my medical certificate for the power</example>
    <example>am I on the priority register</example>
    <example>we have a CPAP, should you know about it</example>
    <example>I'm housebound and would need water brought if it went off</example>
    <example>uh, medical needs list</example>
    <example>note that there's a feeding pump in the house</example>
    <example>how do I get listed as electricity dependent</example>
    <example>I'm blind and need extra help if the supply fails</example>
    <example>sign my father up as medically vulnerable</example>
    <example>Hello, it's Mrs Adeyemi, nothing's off at the moment, but my husband's coming home from hospital on Friday with an oxygen machine, and the nurse said I must let the electric company know</example>
    <example>hi, um, I'm starting home dialysis next month, and the clinic gave me a checklist, and one of the things is getting on some kind of list with the water and the power</example>
    <example>yeah, hey, our daughter's on a ventilator at night, we've just moved and the account's set up, but at the old place we were flagged as critical care and I need that here</example>
    <example>good morning, I live two hundred miles from my mother, I pay her bills for her, and after that last power cut I'd like her put down as someone you check on first</example>
    <example>hello, my wife cannot walk, she have electric chair and electric lift, and the doctor give me a paper for you, for to be priority if the light go</example>
    <example>hiya, a leaflet came with my statement about a register for people with health problems, and I've got a bad heart and a nebuliser, so I think I should be on it</example>
  </call-type>
  <call-type name="Request(Book_Utility_Visit)" topic="booking a visit for your meter or supply">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I'd like to book a smart meter installation</example>
    <example>book a meter appointment</example>
    <example>can someone come and read my meter</example>
    <example>I need a gas safety check booked</example>
    <example>schedule a meter exchange</example>
    <example>um, you wrote asking me to arrange a visit for the meter</example>
    <example>send someone to relight my pilot</example>
    <example>I want a water meter fitted</example>
    <example>I want make appointment for the man of the gas</example>
    <example>set up a home energy audit</example>
    <example>when's your first slot for a meter fitter</example>
    <example>I need someone out to move the electric meter</example>
    <example>arrange a gas inspection</example>
    <example>can a meter engineer come on a Saturday</example>
    <example>book my annual boiler service</example>
    <example>I haven't got an appointment yet for the new meter and I need one</example>
    <example>put me down for a morning for the meter swap</example>
    <example>make an appointment for the water inspector</example>
    <example>I'd like a visit to take out the prepayment meter</example>
    <example>uh, get a gas engineer booked in</example>
    <example>new appointment for a meter install</example>
    <example>could you send a meter reader on the tenth</example>
    <example>schedule the backflow test</example>
    <example>I'm ready to have the smart meter put in, what dates have you got</example>
    <example>Hello, this is Mr Greaves, you've sent me three letters saying my meter's too old and has to be changed, and I've been ignoring them, but I'm free most of next week</example>
    <example>hi, yeah, I'm tired of estimated bills and crawling behind the bushes, so I'd like to get one of those smart meters, if you can find me a day</example>
    <example>um, hey, it's getting cold and the pilot on the furnace has been off all summer, there's no smell or anything, I'd just like one of your people to come light it</example>
    <example>good morning, I let out a flat, the account's in the tenant's name, and the gas certificate's due next month, so I need to get an engineer in the diary</example>
    <example>hello, I am old and the meter is very high on the wall, I cannot go on the ladder, can we fix a day that somebody come to look the numbers</example>
    <example>hiya, there's only me in the house now, and everyone says I'd pay less with a water meter, so can I book for someone to come and put one in</example>
  </call-type>
  <call-type name="Request(Reschedule_Utility_Visit)" topic="moving a visit for your meter or supply">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date"/>
    <example>I need to move my smart meter installation</example>
    <example>reschedule meter appointment</example>
    <example>can the meter reader come another day</example>
    <example>change the date of my gas safety check</example>
    <example>I won't be in for the meter exchange, can we do Friday</example>
    <example>um, can the gas engineer come in the afternoon instead</example>
    <example>push the water meter fitting back a week</example>
    <example>rebook my energy audit</example>
    <example>the man of the gas come Monday but I work, other day please</example>
    <example>is there an earlier slot than the one I have for the meter</example>
    <example>I missed the meter fitter and need a new date</example>
    <example>postpone the gas inspection</example>
    <example>switch my meter visit to a Saturday</example>
    <example>the day you gave me for the meter doesn't suit</example>
    <example>move my boiler service</example>
    <example>I still want the new meter, only not on the tenth</example>
    <example>bring my meter appointment forward</example>
    <example>different time for the water inspector please</example>
    <example>can we make the meter swap next month instead</example>
    <example>uh, rearrange the gas man</example>
    <example>change my meter slot from morning to evening</example>
    <example>something's come up on the day of the meter install, what else have you got</example>
    <example>shift the pilot relight to tomorrow</example>
    <example>I've double booked myself with the meter visit</example>
    <example>Hello, it's Mr Greaves, I've a man coming to change the meter on Tuesday morning, and the hospital's just sent me an appointment for the very same time, so could he come Wednesday</example>
    <example>hi, yeah, I do still want the smart meter, but I just found out you have to cut the power for an hour, and I've got meetings all that day, so can we pick another</example>
    <example>um, hey, I got a text along with my bill reminder saying the gas inspection's on the ninth, and we're in Florida till the twelfth, so any time after that</example>
    <example>good morning, my tenant's gone on to night shifts and won't hear the door at eight, so could the gas check be made the afternoon rather than the morning</example>
    <example>hello, I have appointment for the water meter Thursday, but my boss change my day free, now is Friday, is possible the same hour but Friday</example>
    <example>hiya, you've got me down for the meter on the twenty eighth, but the kitchen fitters are starting sooner than I thought, so is there any chance of bringing it forward</example>
  </call-type>
  <call-type name="Request(Cancel_Utility_Visit)" topic="cancelling a visit for your meter or supply">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to cancel my smart meter installation</example>
    <example>cancel meter appointment</example>
    <example>don't send the meter reader</example>
    <example>call off the gas safety check</example>
    <example>I don't need the meter exchange any more</example>
    <example>um, tell the gas engineer not to come</example>
    <example>I've changed my mind about having a water meter fitted</example>
    <example>cancel my energy audit</example>
    <example>the man of the gas no need come, cancel please</example>
    <example>I don't want another date, just cancel the meter visit</example>
    <example>scrap Thursday's meter fitter</example>
    <example>the pilot's lit now so cancel the call out</example>
    <example>take the gas inspection out of the diary</example>
    <example>I never asked for this meter appointment, cancel it</example>
    <example>cancel my boiler service visit</example>
    <example>keep my supply, it's only the visit I'm cancelling</example>
    <example>drop the meter appointment altogether</example>
    <example>the water inspector isn't needed now</example>
    <example>you've booked two meter visits, delete one</example>
    <example>uh, stand the gas man down</example>
    <example>I'm withdrawing my booking for the new meter</example>
    <example>we're selling up so forget the meter install</example>
    <example>no need for anyone to come about the meter</example>
    <example>how do I cancel the meter swap</example>
    <example>Hello, it's Pauline Webb, I let myself be talked into one of those smart meters, and he's due on Monday, and I've thought it over and I'd rather not, so please don't send him</example>
    <example>hi, yeah, I had somebody coming tomorrow to light the furnace, but my son in law stopped by and did it, so you can give that slot to someone else</example>
    <example>um, hey, I booked a guy to come read the meter, and then I found the key to the box and sent the numbers in, and the bill's been fixed, so there's no need</example>
    <example>good morning, I arranged a gas check for the flat on the sixth, not knowing the letting agent had already had one done, so I'd like to cancel ours outright</example>
    <example>hello, I ask for water meter and you give me day fifteen, but the owner of the house say no, he don't permit, so the appointment is not necessary</example>
    <example>hiya, we've got a meter move booked, but the kitchen's not happening now, we can't afford it, so just take it off, I'll ring if we ever need it</example>
  </call-type>
  <call-type name="Ask(Supply)" topic="your electricity, gas or water" vague="true" clarify="Sure. What about your supply?">
    <example>it's about my electricity</example>
    <example>gas</example>
    <example>water</example>
    <example>electric</example>
    <example>I have a question about my gas</example>
    <example>um, I'm calling about the water</example>
    <example>my energy account</example>
    <example>something to do with the power</example>
    <example>I have question for the light company</example>
    <example>it's regarding my gas and electric</example>
    <example>utilities</example>
    <example>I'm ringing about the supply</example>
    <example>I need help with my water service</example>
    <example>electricity enquiry</example>
    <example>well, it's the hydro, really</example>
    <example>I got a letter about my energy</example>
    <example>can I ask about my electric service</example>
    <example>it concerns my mother's gas</example>
    <example>water department</example>
    <example>uh, the leccy</example>
    <example>a query on my dual fuel</example>
    <example>about electricity please</example>
    <example>I'd like some information on my water supply</example>
    <example>it's an energy matter</example>
    <example>Hello, good morning, my name's Sheila Roach, I've been a customer for years, and I hope I've come through to the right place, it's to do with the electricity at my house</example>
    <example>hi, um, yeah, I've got my account number here somewhere, hang on, I had a couple of things I wanted to ask about the gas</example>
    <example>yeah, hey, my wife asked me to call you guys about the water, she wrote it all down, I'm just looking for the piece of paper</example>
    <example>good afternoon, I am calling on behalf of my uncle, he is having the connection with you, and there is one matter regarding the power which he wants to discuss</example>
    <example>hello, sorry, my English is not so good, I find this number in the bill, I am calling for the gas and the light of my apartment</example>
    <example>hiya, I tried the website and the chat thing and got nowhere, so I thought I'd ring, it's about our energy, it's a bit of a long story</example>
  </call-type>
  <call-type name="Ask(Meter)" topic="your meter" vague="true" clarify="Sure. What about your meter?">
    <example>it's about my meter</example>
    <example>meter</example>
    <example>smart meter</example>
    <example>the gas meter</example>
    <example>I have a question about my electric meter</example>
    <example>um, I'm calling about the water meter</example>
    <example>metering</example>
    <example>something to do with the meter</example>
    <example>I have question for the counter of light</example>
    <example>it's regarding my prepayment meter</example>
    <example>meter department</example>
    <example>I'm ringing about the new meter</example>
    <example>I need help with my meter</example>
    <example>meter enquiry</example>
    <example>well, it's the meter, really</example>
    <example>I got a letter about my meter</example>
    <example>can I ask about smart meters</example>
    <example>it concerns my father's meter</example>
    <example>meters please</example>
    <example>uh, the key meter</example>
    <example>a query on the meter outside</example>
    <example>I wanted to talk about our meters</example>
    <example>I'd like some information on my meter</example>
    <example>it's a meter thing</example>
    <example>Hello, it's Graham Tully here, I was given this number by one of your colleagues in billing, she said you'd be the people to speak to about the meter</example>
    <example>hi, um, so we've got two of them on the side of the house, gas and electric, and I had a question about one of the meters</example>
    <example>yeah, hey, I'm not sure who I need, the account's in my roommate's name, but it's about the meter down in the basement of our building</example>
    <example>good morning, I have been meaning to call for some weeks now and kept on forgetting, it is in connection with the electricity meter at my residence</example>
    <example>hello, excuse me, my landlord tell me I must telephone to you, is something about the meter, he say you will know what to ask</example>
    <example>hiya, sorry, I've got the baby on one arm and the bill in the other, bear with me, right, it's the smart meter I'm ringing about</example>
  </call-type>
</library>
