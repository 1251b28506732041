<!-- Replies to questions that expect "text". All are model-written and model-labelled. -->
<turns>
  <question expects="text" words="What's the address where the power is out?">
    <answers>27 Alder Close</answers>
    <answers>flat three, ninety Queen Street</answers>
    <answers>it's 410 West Maple, no sorry, 401 West Maple</answers>
    <answers>the farm at the top of Cold Hill Lane</answers>
    <answers>six Power Station Road, funnily enough</answers>
    <answers>we're at eighteen Birch Way, the one with the red door</answers>
    <answers>2250 Lakeview Drive apartment 4B</answers>
    <asks>when's it coming back</asks>
    <asks>is it just us</asks>
    <asks>do you need the zip</asks>
    <asks>don't you have it already</asks>
    <requests>there's a cable sparking in the street</requests>
    <requests>pole's on fire</requests>
    <requests>my mother's on a ventilator, help</requests>
    <requests>operator</requests>
    <requests>I want compensation</requests>
    <remarks>third time this month</remarks>
    <remarks>it's pitch black in here</remarks>
    <remarks>all my food's ruined</remarks>
    <dont-know>I'm only the babysitter, I don't know it</dont-know>
  </question>
  <question expects="text" words="What message would you like to leave for the doctor?">
    <answers>the new tablets are making me dizzy</answers>
    <answers>tell her the rash has cleared up</answers>
    <answers>please ring me about my scan</answers>
    <answers>just that I need my sick note extended</answers>
    <answers>say Mrs Ali's sugar was twelve, no, fourteen this morning</answers>
    <answers>ask him whether I can drive yet</answers>
    <answers>thanks for everything, Dad's home now</answers>
    <answers>I've stopped the antibiotics, they upset my stomach</answers>
    <asks>will she get it today</asks>
    <asks>who else reads these</asks>
    <asks>how long can it be</asks>
    <asks>is he on holiday</asks>
    <requests>no message, I need an ambulance</requests>
    <requests>the baby's turning blue</requests>
    <requests>put me through to reception instead</requests>
    <requests>wait, let me think how to put it</requests>
    <requests>forget it, I'll come in</requests>
    <remarks>I hate these machines</remarks>
    <remarks>oh, um, right</remarks>
    <dont-know>I don't really know what to say</dont-know>
  </question>
  <question expects="text" words="Where should we deliver it instead?">
    <answers>5 Harbour View, Whitby</answers>
    <answers>my office, 300 Commerce Street, second floor</answers>
    <answers>care of Jones, twelve Chapel Row</answers>
    <answers>to my mum's, that's eight, no, eighteen Park Crescent</answers>
    <answers>unit 7, Riverside Trading Estate</answers>
    <answers>house number 42, sector 15, near the water tank</answers>
    <answers>88 Elm, round the back</answers>
    <asks>does it cost extra</asks>
    <asks>can it go to a PO box</asks>
    <asks>will that delay it</asks>
    <asks>where is it now</asks>
    <requests>cancel the whole thing</requests>
    <requests>your driver's fallen on my steps, he's hurt</requests>
    <requests>let me look up the postcode</requests>
    <requests>customer services</requests>
    <remarks>you lot are hopeless</remarks>
    <remarks>I paid for next day</remarks>
    <remarks>should have gone to the shop</remarks>
    <dont-know>not sure where I'll be yet</dont-know>
    <any>anywhere, I really don't care</any>
  </question>
  <question expects="text" words="Briefly, what's wrong with the vehicle?">
    <answers>won't start</answers>
    <answers>grinding noise when I brake</answers>
    <answers>it pulls to the left, well, the right, toward the kerb anyway</answers>
    <answers>engine light's on</answers>
    <answers>there's oil all over the drive</answers>
    <answers>heater only blows cold</answers>
    <answers>sort of a clunk going over bumps, mostly in the morning</answers>
    <answers>flat battery I think</answers>
    <asks>do you do hybrids</asks>
    <asks>what's your hourly rate</asks>
    <asks>where are you based</asks>
    <asks>how soon can you see it</asks>
    <requests>call 911, there's been a crash</requests>
    <requests>my kid's locked inside, get help</requests>
    <requests>just let me talk to Dave</requests>
    <requests>I'm ringing to pay my invoice</requests>
    <requests>one moment, I'm pulling over</requests>
    <remarks>your hold music is awful</remarks>
    <remarks>I've been coming to you for years</remarks>
    <dont-know>couldn't tell you, my wife just said ring</dont-know>
  </question>
  <question expects="text" words="Where exactly is the pothole?">
    <answers>outside 33 Victoria Road</answers>
    <answers>corner of Fifth and Pine</answers>
    <answers>by the school gates on Church Lane</answers>
    <answers>just past the bridge, no, just before it, heading into town</answers>
    <answers>middle of the High Street opposite the bakers</answers>
    <answers>Ash Grove, near the bus stop</answers>
    <answers>northbound on Route 9 by the gas station</answers>
    <asks>has anyone else reported it</asks>
    <asks>will you actually fix it</asks>
    <asks>can I send a photo</asks>
    <asks>do you need a house number</asks>
    <requests>a cyclist's come off, she's bleeding</requests>
    <requests>I want to claim for my tyre</requests>
    <requests>highways department please</requests>
    <requests>actually it's about my bins</requests>
    <remarks>what do I pay my taxes for</remarks>
    <remarks>these roads are a disgrace</remarks>
    <remarks>nearly lost a wheel</remarks>
    <dont-know>I don't know the name of the road</dont-know>
    <remarks>I reported it months ago</remarks>
  </question>
  <question expects="text" words="What is your new mailing address?">
    <answers>1904 Cedar Avenue, Tulsa</answers>
    <answers>PO Box 218, Marion</answers>
    <answers>Rose Cottage, Back Lane, Little Hadham</answers>
    <answers>we were at nine Bank Street and now it's two Orchard Rise</answers>
    <answers>apartment 12, sorry 21, 650 Grand Boulevard</answers>
    <answers>73 Hope Street, Glasgow</answers>
    <answers>it's my daughter's place, 15 Linden Court</answers>
    <asks>which one do you have</asks>
    <asks>can it be overseas</asks>
    <asks>does this change my credit card too</asks>
    <asks>street first</asks>
    <requests>I've been scammed</requests>
    <requests>stop my card</requests>
    <requests>I'd sooner do this in the branch, goodbye</requests>
    <requests>bear with me</requests>
    <requests>repeat that</requests>
    <remarks>I already changed it online</remarks>
    <remarks>you sent my statement to a stranger</remarks>
    <remarks>moving's such a nightmare</remarks>
    <dont-know>I haven't learned it yet</dont-know>
  </question>
  <question expects="text" words="What reference would you like on the payment?">
    <answers>rent March</answers>
    <answers>invoice 2207</answers>
    <answers>happy birthday love Nan</answers>
    <answers>just put kitchen deposit</answers>
    <answers>flat 6 service charge</answers>
    <answers>car money, no, put car loan</answers>
    <answers>thanks for dinner</answers>
    <asks>do I have to have one</asks>
    <asks>will they see it</asks>
    <asks>how many letters can I use</asks>
    <asks>has it gone already</asks>
    <requests>stop, don't send it</requests>
    <requests>change the amount</requests>
    <requests>I think this man's conning me, get me someone</requests>
    <requests>start over</requests>
    <remarks>such a lot of questions</remarks>
    <remarks>the app was easier</remarks>
    <remarks>not you, I'm talking to the cat</remarks>
    <any>put anything you like</any>
    <dont-know>I forget what they told me to put</dont-know>
  </question>
  <question expects="text" words="Are there any instructions for our engineer? Please say them now.">
    <answers>side gate's unlocked</answers>
    <answers>knock loudly, I'm hard of hearing</answers>
    <answers>beware of the dog</answers>
    <answers>meter's under the stairs, no, we moved it, it's in the garage</answers>
    <answers>ring my mobile when he's outside</answers>
    <answers>key's with number ten</answers>
    <answers>don't park on the grass</answers>
    <answers>buzzer's broken so tap on the window</answers>
    <asks>what sort of instructions</asks>
    <asks>will he have ID</asks>
    <asks>is there a call out charge</asks>
    <asks>what time's he coming</asks>
    <requests>pipe's just burst, I need someone now</requests>
    <requests>my husband's had an electric shock</requests>
    <requests>I need to change the day</requests>
    <requests>complaints department</requests>
    <requests>hang on, the other phone's going</requests>
    <remarks>last one never turned up</remarks>
    <remarks>this is taking forever</remarks>
    <dont-know>can't think, my mind's gone blank</dont-know>
  </question>
  <question expects="text" words="What's the pickup address?">
    <answers>forty two Larch Avenue</answers>
    <answers>I'm outside the Tesco on Mill Road</answers>
    <answers>um it's 1180 North Halsted apartment three B</answers>
    <answers>corner of Fifth and Pine</answers>
    <answers>can you get me from the back entrance of St Luke's hospital</answers>
    <answers>the airport</answers>
    <answers>nineteen no sorry ninety Chapel Street</answers>
    <answers>opposite Hanuman temple, second cross, Indiranagar</answers>
    <answers>don't know the number but it's the yellow house at the end of Quarry Lane</answers>
    <answers>yes it's the Marriott downtown</answers>
    <answers>my daughter's place, seven Orchard Close</answers>
    <answers>Union Station</answers>
    <asks>how long is the wait</asks>
    <asks>do you come out as far as Mill Road</asks>
    <dont-know>I don't know where I am to be honest</dont-know>
    <requests>hang on I'll find a street sign</requests>
    <requests>I left my phone in one of your cabs</requests>
    <remarks>yes</remarks>
    <remarks>it's freezing out here</remarks>
    <requests>a man is following me call the police</requests>
  </question>
  <question expects="text" words="What message would you like me to pass on to the doctor?">
    <answers>the new tablets are making me dizzy</answers>
    <answers>can she call me back about my blood results</answers>
    <answers>ask him whether I should stop the aspirin before the operation</answers>
    <answers>please sign my sick note by Friday</answers>
    <answers>just say thank you, the cream worked wonders</answers>
    <answers>is it okay to drink on these antibiotics, that's what I want to ask her</answers>
    <answers>tell him Mrs Akhtar rang and the swelling's gone down</answers>
    <answers>I need the referral sent again they never got it</answers>
    <answers>that I've decided not to go ahead with the injection</answers>
    <answers>doctor my sugar is one forty fasting kindly advise</answers>
    <answers>call me</answers>
    <answers>um that I'm not sure the dose is right and could he have a look</answers>
    <asks>will she get it today</asks>
    <asks>who else reads these</asks>
    <requests>no message, put me through to reception</requests>
    <requests>I can't breathe properly I need help right now</requests>
    <dont-know>I don't really know what to say</dont-know>
    <remarks>okay</remarks>
    <requests>let me gather my thoughts a second</requests>
    <remarks>oh I hate talking to these things</remarks>
  </question>
  <question expects="text" words="Please describe the problem.">
    <answers>the boiler keeps cutting out after ten minutes</answers>
    <answers>no hot water</answers>
    <answers>there's a sort of knocking when the heating comes on</answers>
    <answers>kitchen tap drips all night</answers>
    <answers>well it started Sunday, the toilet fills up and then takes forever to go down and now the bath's doing it</answers>
    <answers>it won't turn on</answers>
    <answers>I don't know why but the upstairs radiators stay cold</answers>
    <answers>display shows F twenty two</answers>
    <answers>water is coming very less in the shower</answers>
    <answers>yeah so the thermostat's just blank</answers>
    <answers>same as last time, pressure drops to zero overnight</answers>
    <answers>blocked drain</answers>
    <dont-know>I don't know, my wife just told me to ring</dont-know>
    <asks>is there a call out charge</asks>
    <asks>how much detail do you want</asks>
    <requests>the carbon monoxide alarm's going and we all feel sleepy</requests>
    <requests>I'd rather explain it to a person</requests>
    <remarks>where do I start</remarks>
    <remarks>yes there's a problem</remarks>
    <requests>actually I just need a copy of my invoice</requests>
  </question>
  <question expects="text" words="Any instructions for the driver?">
    <answers>leave it on the porch</answers>
    <answers>gate code is four four one nine</answers>
    <answers>don't ring the bell the baby's asleep</answers>
    <answers>could he call when he's outside</answers>
    <answers>yes put it behind the blue bin</answers>
    <answers>beware of the dog</answers>
    <answers>if I'm out try number twelve</answers>
    <answers>wait a minute after knocking, I'm slow on my feet</answers>
    <answers>satnav takes you to the farm, we're the next turning</answers>
    <answers>hand over to watchman only</answers>
    <answers>side door</answers>
    <answers>no parking out front so use the alley</answers>
    <remarks>yes</remarks>
    <requests>wait a minute I'll ask my husband</requests>
    <asks>what time will he come</asks>
    <asks>what sort of instructions</asks>
    <requests>change the delivery to Thursday</requests>
    <dont-know>not sure, I've only just moved in</dont-know>
    <remarks>yeah I've got a couple</remarks>
    <requests>cancel my order</requests>
  </question>
  <question expects="text" words="Why are you returning the item?">
    <answers>too small</answers>
    <answers>it arrived with a crack down one side</answers>
    <answers>changed my mind</answers>
    <answers>looks nothing like the picture</answers>
    <answers>because my son bought me the very same one</answers>
    <answers>you sent two left shoes</answers>
    <answers>I just don't like it</answers>
    <answers>found it cheaper somewhere else tbh</answers>
    <answers>it came after the party so what use is it</answers>
    <answers>the stitching is came out after one wash</answers>
    <answers>ordered by mistake</answers>
    <answers>no real fault it just doesn't suit the room</answers>
    <asks>do I have to give a reason</asks>
    <asks>who pays the postage</asks>
    <requests>I'm not returning it I want to know where it is</requests>
    <dont-know>it's my mum's, she didn't tell me why</dont-know>
    <remarks>that's right a return</remarks>
    <requests>repeat the question</requests>
    <remarks>Charlie turn that telly down</remarks>
    <requests>supervisor</requests>
  </question>
  <question expects="text" words="Can you describe the item you lost?">
    <answers>black leather wallet with a bus pass in it</answers>
    <answers>a child's teddy, one ear missing</answers>
    <answers>yes it's a grey rucksack with a laptop inside</answers>
    <answers>my keys</answers>
    <answers>iPhone, cracked screen, sunflower case</answers>
    <answers>oh it's only an old umbrella but it was my father's, wooden handle, tartan</answers>
    <answers>not sure of the brand, silver reading glasses in a red pouch</answers>
    <answers>one tiffin box steel with three compartments</answers>
    <answers>like a puffy jacket kinda greenish</answers>
    <answers>gold ring engraved always on the inside</answers>
    <answers>I left a violin on the luggage rack</answers>
    <answers>a folder of x rays</answers>
    <remarks>yes I can</remarks>
    <asks>has anything been handed in</asks>
    <asks>where's your office</asks>
    <requests>never mind I've just found it</requests>
    <requests>it's not an item it's my little boy he's still on the train</requests>
    <dont-know>I never saw it, it's my lodger's</dont-know>
    <remarks>I'm such an idiot</remarks>
    <requests>give me a second I've got a photo somewhere</requests>
  </question>
  <question expects="text" words="What would you like the card to say?">
    <answers>happy birthday Mum love from all of us</answers>
    <answers>will you marry me</answers>
    <answers>sorry</answers>
    <answers>get well soon</answers>
    <answers>put thinking of you at this sad time, the Hendersons</answers>
    <answers>can you forgive me, love Pete</answers>
    <answers>thank you for everything</answers>
    <answers>um congrats on the new job and then three kisses</answers>
    <answers>goodbye and good luck from the whole third floor</answers>
    <answers>it should read Eid Mubarak to you and the family</answers>
    <answers>guess who</answers>
    <answers>don't open until Christmas</answers>
    <asks>how many words can I have</asks>
    <asks>is it handwritten</asks>
    <dont-know>oh I'm hopeless at these, no idea</dont-know>
    <any>just write whatever people usually put</any>
    <requests>leave the card out altogether</requests>
    <remarks>hmm let's see now</remarks>
    <requests>can you make the bouquet bigger first</requests>
    <remarks>ooh there's a card</remarks>
  </question>
  <question expects="text" words="What is the reason for your visit?">
    <answers>annual checkup</answers>
    <answers>I've got a mole that's changed shape</answers>
    <answers>my knee's been playing up since I fell in the garden</answers>
    <answers>need a physical for school sports</answers>
    <answers>to talk about coming off the pill</answers>
    <answers>follow up after surgery</answers>
    <answers>can't sleep</answers>
    <answers>I'd like somebody to look at my ear</answers>
    <answers>since one week I have cough in the night</answers>
    <answers>it's a bit embarrassing, piles</answers>
    <answers>the nurse said to come back and have the stitches out</answers>
    <answers>not sure if it's anything but I keep getting pins and needles in my hand</answers>
    <asks>is this confidential</asks>
    <asks>do you take Medicaid</asks>
    <requests>my wife's collapsed on the floor</requests>
    <dont-know>no idea, you people sent me a letter</dont-know>
    <remarks>sure</remarks>
    <requests>can we make it the afternoon instead</requests>
    <remarks>I've been coming there for years you know</remarks>
    <requests>hold on let me shut the door</requests>
  </question>
  <question expects="text" words="Where exactly is the pothole?">
    <answers>right outside the primary school on Beacon Hill</answers>
    <answers>northbound lane of Route nine just past the Shell</answers>
    <answers>Elm and Twelfth</answers>
    <answers>you know the roundabout by the library, just as you come off it</answers>
    <answers>in front of my house, 56 Carlisle Terrace</answers>
    <answers>under the railway bridge</answers>
    <answers>about halfway down Foundry Street on the left</answers>
    <answers>near to bus stand, Gandhi Road</answers>
    <answers>I'd say fifty yards before the church</answers>
    <answers>the exit ramp for Maple, you can't miss it</answers>
    <answers>High Street</answers>
    <answers>can't give you a number but it's by the chip shop on Dock Road</answers>
    <remarks>it's enormous</remarks>
    <remarks>I've reported it three times already</remarks>
    <asks>will you pay for my tyre</asks>
    <asks>do you need a postcode</asks>
    <dont-know>it was dark I couldn't tell you</dont-know>
    <requests>a cyclist's just come off and he's not moving</requests>
    <requests>let me pull up the map</requests>
    <requests>I also want to report a streetlight, do that first</requests>
  </question>
  <question expects="text" words="Mr Alvarez is out of the office. What shall I tell him?">
    <answers>that Dana called about the lease</answers>
    <answers>could he ring me before five</answers>
    <answers>the meeting's moved to Thursday</answers>
    <answers>tell him yes</answers>
    <answers>ask if he's had the contract back yet</answers>
    <answers>cancel the order, he'll know which one</answers>
    <answers>say I'm running twenty minutes late</answers>
    <answers>where are my drawings, and you can put it just like that</answers>
    <answers>let him know we accept the offer</answers>
    <answers>please inform him that payment is done from our side</answers>
    <answers>his mother rang, nothing urgent</answers>
    <answers>I don't know the figures yet but I'll email tonight</answers>
    <asks>when's he back</asks>
    <asks>are you his assistant or a computer</asks>
    <requests>give me his mobile number</requests>
    <requests>put me through to someone else then</requests>
    <requests>don't bother I'll try later</requests>
    <remarks>he's always out</remarks>
    <remarks>oh right</remarks>
    <dont-know>hmm I can't think how to put it</dont-know>
  </question>
  <question expects="text" words="What's your new address?">
    <answers>flat two, eighteen Albion Square, Hull</answers>
    <answers>we've moved to 904 Juniper Drive Boise Idaho</answers>
    <answers>PO box three one seven Kalispell</answers>
    <answers>it's Rose Cottage, Nether Stowey, no number</answers>
    <answers>from the first it'll be sixty Wharf Road</answers>
    <answers>B four oh two Shanti Apartments Andheri East</answers>
    <answers>same street just number thirty instead of eleven</answers>
    <answers>care of Whitfield, 5 The Green, Marlow</answers>
    <answers>ok 77 w 104th st apt 9</answers>
    <answers>I'm in the Sunrise care home now on Fenwick Avenue room eight</answers>
    <answers>send everything to twelve Kauri Street Nelson</answers>
    <answers>Calle Ocho twenty one fifteen, Miami</answers>
    <asks>what address do you have now</asks>
    <asks>can it be overseas</asks>
    <dont-know>we haven't found a place yet</dont-know>
    <remarks>the old one was eleven Birch Way</remarks>
    <remarks>yes I've moved</remarks>
    <requests>it's on the lease let me grab it</requests>
    <requests>it's my email I want to change not my address</requests>
    <remarks>moving house is such a nightmare</remarks>
  </question>
  <question expects="text" words="May I ask why you're cancelling?">
    <answers>too expensive</answers>
    <answers>we're emigrating</answers>
    <answers>I never use it</answers>
    <answers>your service has been down four times this month</answers>
    <answers>lost my job and something has to go</answers>
    <answers>my husband was the one who watched it and he's passed away</answers>
    <answers>got a better deal with another company</answers>
    <answers>because nobody ever answers the phone</answers>
    <answers>you may, the adverts drive me mad</answers>
    <answers>only wanted the free trial lol</answers>
    <answers>why would I stay when the price has doubled</answers>
    <answers>no time, new baby</answers>
    <remarks>you may</remarks>
    <asks>is there a cancellation fee</asks>
    <asks>why do you want to know</asks>
    <requests>just get on with it</requests>
    <requests>I don't want to cancel I want to pause it</requests>
    <dont-know>I couldn't say, head office told me to</dont-know>
    <remarks>here comes the sales pitch</remarks>
    <requests>transfer me to billing</requests>
  </question>
  <question expects="text" words="In a few words, tell me how the damage happened.">
    <answers>I reversed into a bollard</answers>
    <answers>hail</answers>
    <answers>somebody clipped the mirror while it was parked</answers>
    <answers>a deer ran out and I couldn't stop</answers>
    <answers>so I'm at the lights right and this van just rolls into the back of me</answers>
    <answers>a branch fell on the roof in last week's storm</answers>
    <answers>my teenager and the garage door</answers>
    <answers>one auto rickshaw dashed from the left side</answers>
    <answers>stone flew up off a lorry</answers>
    <answers>I didn't see it but the neighbour says the bin truck scraped it</answers>
    <answers>skidded on ice into a hedge, nobody hurt</answers>
    <answers>it was keyed</answers>
    <dont-know>I wish I knew</dont-know>
    <asks>will this affect my premium</asks>
    <asks>can I send photos</asks>
    <requests>it's only just happened and my passenger is bleeding badly</requests>
    <remarks>it's a long story</remarks>
    <requests>I want to speak to my broker first</requests>
    <remarks>alright then</remarks>
    <requests>sorry you broke up say again</requests>
  </question>
  <question expects="text" words="What note should I add for the kitchen?">
    <answers>no onions</answers>
    <answers>one of us has a severe peanut allergy</answers>
    <answers>can they do the sauce on the side</answers>
    <answers>make it properly spicy</answers>
    <answers>please cut the pizza into small squares for the kids</answers>
    <answers>Jain preparation, without garlic</answers>
    <answers>steak well done and I mean well done</answers>
    <answers>would it be possible to put a candle in the dessert</answers>
    <answers>go easy on the salt</answers>
    <answers>tell them last week's was the best yet and do it the same</answers>
    <answers>extra napkins</answers>
    <answers>yeah pack the vegan stuff separately</answers>
    <asks>do they actually read these</asks>
    <asks>what have I ordered so far</asks>
    <remarks>yeah one thing</remarks>
    <requests>hold on I'll ask the others</requests>
    <requests>I need to pay with a different card</requests>
    <dont-know>I can't remember what she said she couldn't eat</dont-know>
    <remarks>I'm starving</remarks>
    <requests>start the order again</requests>
  </question>
  <question expects="text" words="What reference would you like to appear on the payment?">
    <answers>rent March</answers>
    <answers>invoice two two nine one</answers>
    <answers>thanks for dinner</answers>
    <answers>just put plumbing</answers>
    <answers>Sophie school trip</answers>
    <answers>call it loan repayment</answers>
    <answers>happy eighteenth from Grandad</answers>
    <answers>flat 6 service charge</answers>
    <answers>can you write deposit for van</answers>
    <answers>towards tuition fees second term</answers>
    <answers>uh football subs</answers>
    <answers>now we're even, put that</answers>
    <asks>will they see it</asks>
    <asks>what did I put last time</asks>
    <any>anything it doesn't matter</any>
    <dont-know>they gave me one but I've lost it</dont-know>
    <requests>wait the amount's wrong</requests>
    <remarks>yes please</remarks>
    <requests>let me check the invoice</requests>
    <remarks>a reference, hmm</remarks>
  </question>
  <question expects="text" words="Where has the vehicle broken down?">
    <answers>M6 southbound between fifteen and fourteen</answers>
    <answers>in my own driveway, 23 Poplar Grove</answers>
    <answers>Walmart parking lot in Conway</answers>
    <answers>level three of the multi storey by the station</answers>
    <answers>I'm on a dirt road maybe two miles east of Marfa</answers>
    <answers>just after the toll plaza on the Pune expressway</answers>
    <answers>the last sign I saw said Exit forty one Dayton</answers>
    <answers>at work, Unit nine Riverside Business Park</answers>
    <answers>a lay by on the A30 there's a burger van</answers>
    <answers>not certain of the road but we're right by Loch Lomond visitor centre</answers>
    <answers>mile marker 212 on I 80</answers>
    <answers>come to the Esso on Kingsway</answers>
    <dont-know>middle of nowhere, I haven't the faintest</dont-know>
    <asks>can't you see my location</asks>
    <asks>am I covered away from home</asks>
    <requests>the engine's caught fire</requests>
    <requests>oh it's started, cancel that</requests>
    <remarks>it just went bang and stopped</remarks>
    <remarks>kids stay in the car</remarks>
    <requests>my battery's on two percent ring me back on my wife's</requests>
  </question>
  <question expects="text" words="Tell me what's going wrong with your computer, and I'll put it on the ticket.">
    <answers>it freezes whenever I open Outlook</answers>
    <answers>can't log in</answers>
    <answers>blue screen twice this morning</answers>
    <answers>why does it keep asking for my password every five minutes, that's the issue</answers>
    <answers>I need access to the finance drive and it says denied</answers>
    <answers>spilled tea on the keyboard and now the E doesn't work</answers>
    <answers>vpn drops evry 10 mins</answers>
    <answers>nobody can hear me on calls</answers>
    <answers>everything's gone very tiny and I don't know what I pressed</answers>
    <answers>system is hanging after the update</answers>
    <answers>nothing happens when I hit print</answers>
    <answers>it's slow</answers>
    <asks>how soon will someone look at it</asks>
    <asks>is everybody else down too</asks>
    <requests>I've already got a ticket I want an update on it</requests>
    <requests>let me restart it and read you the error</requests>
    <dont-know>I can't really explain it</dont-know>
    <remarks>great thanks</remarks>
    <remarks>sorry Tom I'm on with IT</remarks>
    <requests>just give me a technician</requests>
  </question>
  <question expects="text" words="Please say the text you want to send.">
    <answers>on my way</answers>
    <answers>what time is dinner</answers>
    <answers>can you pick up milk</answers>
    <answers>tell her I'll be late and not to wait up</answers>
    <answers>are you okay haven't heard from you</answers>
    <answers>love you see you Sunday</answers>
    <answers>stuck in traffic start without me</answers>
    <answers>say no thanks we've already eaten</answers>
    <answers>don't forget the dog's tablets</answers>
    <answers>bro where you at</answers>
    <answers>reached safely will call in morning</answers>
    <answers>the message is call me when you land</answers>
    <asks>which number are you sending it to</asks>
    <asks>do I start talking after a beep</asks>
    <requests>cancel don't send anything</requests>
    <requests>no I wanted to call her not text</requests>
    <remarks>um so uh</remarks>
    <dont-know>I've forgotten what I was going to send</dont-know>
    <requests>read me her last message first</requests>
    <remarks>come on move, honestly these drivers</remarks>
  </question>
  <question expects="text" words="What is the reason for the absence?">
    <answers>tummy bug</answers>
    <answers>she's got the orthodontist at ten</answers>
    <answers>family funeral</answers>
    <answers>he was up all night with a temperature</answers>
    <answers>our flight home got cancelled</answers>
    <answers>we are celebrating Diwali</answers>
    <answers>car won't start and there's no bus</answers>
    <answers>chickenpox I'm afraid</answers>
    <answers>to be honest she's anxious and I can't get her out of the door</answers>
    <answers>might be flu, we're seeing the doctor later</answers>
    <answers>broke his wrist at football on Saturday</answers>
    <answers>just a cold</answers>
    <asks>do you need a doctor's note</asks>
    <asks>how long does he have to stay off</asks>
    <requests>what do you mean absent I dropped her off, get me the head right now</requests>
    <dont-know>he's at his dad's this week so I don't know</dont-know>
    <remarks>correct</remarks>
    <requests>can you send his homework</requests>
    <remarks>go back to bed darling</remarks>
    <requests>I pressed the wrong option I want the office</requests>
  </question>
  <question expects="text" words="What would you like us to collect? Describe it briefly.">
    <answers>a three seater sofa</answers>
    <answers>old mattress and a broken bed frame</answers>
    <answers>fridge freezer about six foot tall</answers>
    <answers>ten or so bags of rubble</answers>
    <answers>can you take away a piano, upright, it's in the front room</answers>
    <answers>just some carpet</answers>
    <answers>it's one of those big old tellies with the back on</answers>
    <answers>one almirah, wooden, quite heavy</answers>
    <answers>what's left of a trampoline</answers>
    <answers>uh two office chairs and like a filing cabinet thing</answers>
    <answers>my late wife's mobility scooter</answers>
    <answers>garden shed in pieces</answers>
    <asks>is there anything you won't take</asks>
    <asks>do I have to carry it outside</asks>
    <dont-know>we haven't sorted through it yet so I can't say</dont-know>
    <requests>let me go down to the garage and see</requests>
    <remarks>yes a collection</remarks>
    <requests>you were meant to come yesterday and I want my fee back</requests>
    <remarks>I can't lift a thing with my back</remarks>
    <requests>bye</requests>
  </question>
  <question expects="text" words="What feedback would you like to leave for the hotel manager?">
    <answers>lovely stay, spotless room</answers>
    <answers>please fix the lift</answers>
    <answers>why charge for parking when the rooms cost that much</answers>
    <answers>give Maria on the front desk a raise</answers>
    <answers>the walls are paper thin we heard everything</answers>
    <answers>could you offer something vegetarian at breakfast</answers>
    <answers>excellent</answers>
    <answers>tell him we won't be back</answers>
    <answers>bed was comfortable but the wifi it was not working</answers>
    <answers>no complaints at all, keep it up</answers>
    <answers>I waited forty minutes to check in and nobody apologised</answers>
    <answers>more towels by the pool would be nice</answers>
    <asks>is it anonymous</asks>
    <asks>will I get a reply</asks>
    <requests>I'd sooner speak to him directly, is he there</requests>
    <requests>email me my receipt</requests>
    <requests>no time sorry goodbye</requests>
    <dont-know>nothing springs to mind, I'd have to think</dont-know>
    <remarks>okay here goes</remarks>
    <remarks>is it recording Jean I can't tell</remarks>
  </question>
  <question expects="text" words="Why are you disputing this charge?">
    <answers>I was billed twice</answers>
    <answers>never heard of the company</answers>
    <answers>the goods didn't turn up</answers>
    <answers>I cancelled in January and they kept taking it</answers>
    <answers>it should be fifteen dollars not a hundred and fifty</answers>
    <answers>wasn't me</answers>
    <answers>how could I buy gas in Ohio when I was in hospital in Maine</answers>
    <answers>they promised a refund and it hasn't come</answers>
    <answers>amount got debited but ATM did not dispense cash</answers>
    <answers>my kid bought game coins without asking</answers>
    <answers>well I paid cash in the end so the card shouldn't have gone through</answers>
    <answers>I don't know what it is, I don't recognise it at all</answers>
    <asks>which charge are we talking about</asks>
    <asks>how long does a dispute take</asks>
    <requests>freeze the card before anything else</requests>
    <requests>oh wait I remember it now, drop the dispute</requests>
    <remarks>yes I am</remarks>
    <dont-know>my accountant flagged it and didn't explain</dont-know>
    <requests>let me get the statement in front of me</requests>
    <remarks>I've never had to do this before</remarks>
  </question>
  <question expects="text" words="Where should we leave the parcel if you're out?">
    <answers>in the greenhouse</answers>
    <answers>with Mrs Ali next door</answers>
    <answers>mailroom</answers>
    <answers>can you tuck it under the bench so it's not seen from the road</answers>
    <answers>anywhere round the back that's dry</answers>
    <answers>not on the step, in the recycling box</answers>
    <answers>there's a parcel locker in the lobby code one eight eight two</answers>
    <answers>chuck it over the side gate</answers>
    <answers>the corner shop takes them for me</answers>
    <answers>give to security at main gate</answers>
    <answers>oh the coal shed I suppose, it's never locked</answers>
    <answers>front desk please</answers>
    <asks>how big is it</asks>
    <asks>am I covered if it gets nicked</asks>
    <any>wherever's easiest</any>
    <rules-out>not on the doorstep</rules-out>
    <dont-know>I can't think of anywhere</dont-know>
    <remarks>the last one got soaked</remarks>
    <requests>book me a different day</requests>
    <remarks>uh huh</remarks>
  </question>
  <question expects="text" words="What question would you like to leave for the councillor?">
    <answers>when will the library reopen</answers>
    <answers>why has my council tax gone up again</answers>
    <answers>can we get a crossing outside the nursery</answers>
    <answers>what is she doing about the flooding on Brook Street</answers>
    <answers>I want to know who approved those flats</answers>
    <answers>ask her to come and see the state of the park for herself</answers>
    <answers>is the number nine bus being scrapped</answers>
    <answers>how do I get an allotment, I've waited six years</answers>
    <answers>it's about the parking permits, are carers exempt</answers>
    <answers>will she vote against the incinerator yes or no</answers>
    <answers>respected madam when our streetlights will be repaired</answers>
    <answers>where did the playground money go</answers>
    <asks>how long can my message be</asks>
    <asks>are you recording already</asks>
    <requests>I'd like to book a surgery appointment instead of leaving a question</requests>
    <requests>hang on I wrote it on a bit of paper</requests>
    <dont-know>it's slipped my mind now</dont-know>
    <remarks>yes I have a question</remarks>
    <remarks>not that she'll ever answer</remarks>
    <requests>take me back to the menu</requests>
  </question>
  <question expects="text" words="What work do you need a quote for?">
    <answers>repainting the hall and stairs</answers>
    <answers>a new fence about twenty metres</answers>
    <answers>could you knock through between the kitchen and dining room</answers>
    <answers>gutters</answers>
    <answers>we want the bath out and a walk in shower put in for my mother</answers>
    <answers>few slates came off and there's a damp patch</answers>
    <answers>how much to tile a small bathroom floor, that's the job</answers>
    <answers>false ceiling work in two bedrooms</answers>
    <answers>nothing major just hanging three doors</answers>
    <answers>so it's a deck but it's like half rotten and needs redoing</answers>
    <answers>rewire the whole house</answers>
    <answers>take down a dead ash tree</answers>
    <asks>are quotes free</asks>
    <asks>are you people insured</asks>
    <requests>I've had the quote I want to accept it</requests>
    <requests>the ceiling's just come down on my husband</requests>
    <dont-know>we're not sure yet what we want done</dont-know>
    <remarks>a friend recommended you</remarks>
    <remarks>quite a lot actually</remarks>
    <requests>have the owner phone me</requests>
  </question>
</turns>
