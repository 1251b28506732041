<!-- Replies to questions that expect "open". All are model-written and model-labelled. -->
<turns>
  <question expects="open" words="Hello, what can I do for you today?">
    <requests>I'd like to book a table for [number four] at [thing Il Fornaio] [date tonight] at [time seven].</requests>
    <requests>can you find me a [thing Vietnamese] place in [thing San Jose]</requests>
    <requests>I'm hungry. Is there any good [thing pizza] near [thing Berkeley]?</requests>
    <requests>my parents are visiting on [date Saturday] and I want to take them for [thing seafood]</requests>
    <requests>I wish I could get into [thing The French Laundry] on [date the 14th], can you try</requests>
    <requests>I'm craving [thing curry]</requests>
    <requests>we are [number six] persons and want dinner in [thing Oakland] [date tomorrow]</requests>
    <requests>I just got promoted! Find us a [thing steakhouse] for [time 8 pm].</requests>
    <requests>where can I get [thing brunch] in [thing Brooklyn] on [date Sunday]</requests>
    <requests>I have [number ten] people coming for lunch on [date Friday] and need a restaurant</requests>
    <requests>do you have a table at [thing Zuni] around [time 6:30]</requests>
    <requests>looking for somewhere [thing cheap] to eat in [thing Austin]</requests>
    <requests>need a res for [number 2] at [time 9]</requests>
    <requests>It's been a long week and nobody wants to cook. Order [thing Chinese] for [time seven].</requests>
    <requests>would it be possible to reserve [thing Dishoom] for [number three] on [date the 2nd]</requests>
    <requests>I'll be in [thing Napa] [date next Thursday] and I'd love a nice lunch</requests>
    <requests>help me pick a [thing vegan] restaurant</requests>
    <requests>we ate at [?thing Luca] [?date last week] and now we want to try [thing Bestia]</requests>
    <requests>table for [number (two) plus a high chair] at [time five]</requests>
    <requests>my friend says [thing Tacolicious] is great, get us in at [time noon]</requests>
    <remarks>I had lovely [?thing seafood] on [?date Saturday]</remarks>
  </question>
  <question expects="open" words="Thanks for calling Skyway Travel. How can I help?">
    <requests>I need a flight from [thing Boston] to [thing Miami] on [date the 3rd], coming back [date the 9th].</requests>
    <requests>can you get me to [thing Seattle] by [date Friday]</requests>
    <requests>my sister's getting married in [thing Denver] on [date June 21] and I need to fly there</requests>
    <requests>I'd love to see [thing Tokyo] in [date April]</requests>
    <requests>what flights are there from [thing Newark] to [thing Lisbon] [date tomorrow]</requests>
    <requests>I want to go [thing Dubai] from [thing Lahore], [number two] person</requests>
    <requests>We've finally saved enough for [thing Hawaii]. There are [number four] of us.</requests>
    <requests>are there any seats to [thing Chicago] [date tonight]</requests>
    <requests>I'm leaving [thing Atlanta] [date Monday] and need a one way to [thing Dallas]</requests>
    <requests>search [thing Delta] for [thing Detroit] on [date the 12th]</requests>
    <requests>my boss just told me I have to be in [thing Frankfurt] on [date Wednesday]</requests>
    <requests>could you find [number three] [thing economy] tickets to [thing Cancun]</requests>
    <requests>I was hoping to get home to [thing Cork] for [date Christmas]</requests>
    <requests>round trip [thing LA] [thing NYC] [date may 5] to [date may 12]</requests>
    <requests>I've got some time off and I'm thinking of [thing Iceland]</requests>
    <requests>how do I get from [thing Perth] to [thing Bali] on [date the 20th], can you book it</requests>
    <requests>please move my flight from [-date Tuesday] to [date Thursday]</requests>
    <requests>I'd like to fly to [thing Toronto] [date the day after (Thanksgiving)]</requests>
    <requests>kindly arrange tickets [thing Mumbai] to [thing Goa] for [date 26th January]</requests>
    <requests>my mother needs a flight to [thing Phoenix], around [time ten am]</requests>
    <remarks>my sister got married in [?thing Denver] in [?date June], it was beautiful</remarks>
  </question>
  <question expects="open" words="Reservations, how may I assist you?">
    <requests>I'd like a room from [date August 2] to [date August 6] for [number two] adults.</requests>
    <requests>do you have anything for [date tonight]</requests>
    <requests>We're driving through [thing Santa Fe] on [date the 11th] and need somewhere to sleep.</requests>
    <requests>can I book [number three] rooms at the [thing Sheraton] for [date next weekend]</requests>
    <requests>I'll be in [thing London] for [number five] nights starting [date Monday]</requests>
    <requests>it's our tenth anniversary and I'd love a [thing suite] on [date February 8]</requests>
    <requests>I am searching hotel in [thing Prague], check in [date 4th], check out [date 7th]</requests>
    <requests>find me a [number four] star near [thing Union Square]</requests>
    <requests>is there a [thing double] free on [date Saturday] for about [money 130 dollars]</requests>
    <requests>my flight was cancelled and I need a bed near [thing O'Hare]</requests>
    <requests>we'd like to extend our stay until [date Thursday]</requests>
    <requests>I have a team of [number twelve] coming to [thing Leeds] on [date the 19th]</requests>
    <requests>somewhere to stay in [thing Sedona] would be great</requests>
    <requests>need [number 1] room [number 2] nites from [date fri]</requests>
    <requests>Our house is being fumigated. Can you put [number four] of us up [date tomorrow]?</requests>
    <requests>what hotels do you have in [thing Nice] for [date July 14]</requests>
    <requests>I stayed in [?date March] and I'd like to come again on [date October 1]</requests>
    <requests>a cabin in [thing south (Lake Tahoe)] for [number six], please</requests>
    <requests>I'm hoping for a [thing sea view] room, arriving [date the 23rd]</requests>
    <requests>could you hold a [thing twin] for my parents from [date Sunday] to [date Wednesday]</requests>
    <remarks>we drove through [?thing Santa Fe] on [?date the 11th], pretty town</remarks>
  </question>
  <question expects="open" words="Welcome to Harbor Bank. What would you like to do?">
    <requests>I want to transfer [money 500 dollars] from [thing checking] to [thing savings].</requests>
    <requests>can you send [money eighty] to [thing Priya] [date today]</requests>
    <requests>how much do I have in [thing savings]</requests>
    <requests>my son's car broke down and I need to get [money $600] to him</requests>
    <requests>I'd like to pay [money 230] on my [thing Visa] on [date the 15th]</requests>
    <requests>I owe [thing Marcus] [money forty bucks], can you sort that</requests>
    <requests>please to move [money 1000] in my [thing current account]</requests>
    <requests>I just got my bonus. Put [money two thousand] in the [thing ISA].</requests>
    <requests>could I see what went out of [thing checking] on [date Monday]</requests>
    <requests>rent is due [date Friday], so send [money 1,150] to [thing Oakwood Properties]</requests>
    <requests>I'm going to [thing Spain] on [date the 6th] and I'd like [money 300 euros]</requests>
    <requests>is it possible to set up [money fifty] a month to [thing Oxfam]</requests>
    <requests>I wish to open a [thing fixed deposit] with [money one lakh]</requests>
    <requests>ask [thing Jenny] for [money 22.50]</requests>
    <requests>xfer [money 75] to [thing mom]</requests>
    <requests>we're thinking of buying a house and I'd like to see someone on [date Thursday] at [time two]</requests>
    <requests>I have [?money 3,000] sitting idle, move [money 1,000] to [thing savings]</requests>
    <requests>send [money (a hundred) each] to [thing Tom] and [thing Alice]</requests>
    <requests>it's my granddaughter's birthday, I want [money twenty five pounds] to go to [thing Ellie]</requests>
    <requests>I need the [date January] statement for my [thing business account]</requests>
    <remarks>[?thing Marcus] paid me the [?money forty bucks] at last</remarks>
  </question>
  <question expects="open" words="Hi! What would you like to watch or listen to?">
    <requests>play [thing Blinding Lights] in the [thing kitchen]</requests>
    <requests>I'm in the mood for a [thing thriller] with [thing Jodie Foster]</requests>
    <requests>can you find [thing Spirited Away] with [thing English] subtitles</requests>
    <requests>I've had a rotten day and I need some [thing Bob Marley]</requests>
    <requests>do you have the new [thing Beyoncé] album</requests>
    <requests>I'd like to rent [thing Gravity] for [date tonight]</requests>
    <requests>the kids are bored, put on [thing Bluey]</requests>
    <requests>I want hear song of [thing Shakira]</requests>
    <requests>Some friends are coming over. Find a good [thing comedy].</requests>
    <requests>what have you got by [thing Christopher Nolan]</requests>
    <requests>I wish I could hear [thing Moon River] again</requests>
    <requests>my workout needs some [thing hip hop]</requests>
    <requests>how about [thing The Crown] on the [thing bedroom TV]</requests>
    <requests>search [thing documentaries] about [thing space]</requests>
    <requests>I heard [thing Flowers] on the radio and I want it again</requests>
    <requests>put on [thing lofi] til [time 11]</requests>
    <requests>I loved [?thing Alien], so now let's have [thing The Thing]</requests>
    <requests>play [thing the acoustic (Layla)] by [thing Eric Clapton]</requests>
    <requests>would you be so kind as to play [thing Clair de Lune]</requests>
    <requests>wake me at [time seven] with [thing Good Day Sunshine]</requests>
    <remarks>I heard [?thing Flowers] at the dentist's, of all places</remarks>
  </question>
  <question expects="open" words="Appliance Care, what can we help with?">
    <requests>My [thing washing machine] won't spin. Can someone come [date Tuesday]?</requests>
    <requests>I need a plumber [date tomorrow] at [time nine]</requests>
    <requests>could you send somebody to look at the [thing boiler] in [thing Wimbledon]</requests>
    <requests>we came home to a puddle under the [thing dishwasher] and I'm free [date Friday]</requests>
    <requests>I'd like my [thing air conditioner] serviced on [date the 8th]</requests>
    <requests>do you have anyone for a [thing Samsung] [thing fridge] [date today]</requests>
    <requests>my [thing oven] is not heat, I am home after [time four]</requests>
    <requests>I've got family coming and the [thing stove] has quit on me</requests>
    <requests>is there a slot on [date Saturday] around [time ten] for a [thing dryer]</requests>
    <requests>I wish someone would fix this [thing freezer], I'm in all day [date Monday]</requests>
    <requests>book a [thing chimney sweep] for [date October 3]</requests>
    <requests>I have [number three] [thing radiators] that stay cold</requests>
    <requests>can I change my visit from [-date Wednesday] to [date Thursday] at [time two]</requests>
    <requests>cracked my [thing iphone] screen can i come at [time 5]</requests>
    <requests>The tenant rang about the [thing water heater]. She's home on [date the 17th].</requests>
    <requests>I'm after a quote for fitting [number two] [thing ceiling fans]</requests>
    <requests>it died on [?date Sunday], so please come for the [thing microwave] on [date Wednesday]</requests>
    <requests>send someone at [time quarter past (eight)] for the [thing garage door]</requests>
    <requests>kindly send technician for [thing water purifier] by [time 11 am]</requests>
    <requests>we'd like a new [thing thermostat] put in [date next week]</requests>
    <remarks>your man did a fine job on the [?thing boiler] on [?date Tuesday]</remarks>
  </question>
  <question expects="open" words="Rail and coach enquiries, go ahead please.">
    <requests>I'd like [number two] tickets from [thing Glasgow] to [thing Inverness] on [date Friday].</requests>
    <requests>when's the next bus to [thing Sacramento]</requests>
    <requests>I need to be in [thing Washington] by [time ten] [date tomorrow]</requests>
    <requests>can you book me on the [time 7:52] to [thing Paddington]</requests>
    <requests>my grandson's graduating in [thing Durham] on [date the 4th] and I'd like to go by train</requests>
    <requests>is there a coach from [thing Houston] to [thing Austin] around [time three]</requests>
    <requests>I want ticket for [thing Agra], [date 12th], [number four] adult</requests>
    <requests>We fancy a day at the seaside. What goes to [thing Margate] on [date Sunday]?</requests>
    <requests>leaving [thing Albany] [date Thursday], coming back [date Saturday]</requests>
    <requests>my car's off the road so I need a train to [thing Stamford] at [time 8]</requests>
    <requests>find me the cheapest way to [thing Montreal] on [date the 22nd]</requests>
    <requests>there are [number nine] of us going to [thing Cardiff] for the rugby</requests>
    <requests>I'd love to take the [thing sleeper] to [thing Vienna]</requests>
    <requests>bus [thing vegas] [date tonite] [number 1] seat</requests>
    <requests>could I swap my [-time 9:15] for the [time 11:15]</requests>
    <requests>I'm in [thing Trenton] and I'm trying to get to [thing Baltimore]</requests>
    <requests>I came down on [?date Monday] and need a single back to [thing Hull] [date today]</requests>
    <requests>a return to [thing (Newport) on the Isle of Wight], [date Saturday]</requests>
    <requests>do you have seats on [date March 1] to [thing San Luis Obispo]</requests>
    <requests>I promised to visit my aunt in [thing Lille] [date next Wednesday], please get me there</requests>
    <remarks>the [?time 7:52] was lovely and empty [?date yesterday]</remarks>
  </question>
  <question expects="open" words="Box office, how can I help you?">
    <requests>Can I get [number two] tickets for [thing Wicked] on [date Saturday]?</requests>
    <requests>I'd like to see [thing Dune] at [time 8] [date tonight]</requests>
    <requests>what's on in [thing Philadelphia] [date this weekend]</requests>
    <requests>my daughter adores [thing Olivia Rodrigo] and I want to surprise her with [number two] seats</requests>
    <requests>are there any [thing Mets] games on [date the 15th]</requests>
    <requests>I'm looking for something fun in [thing Portland], maybe [thing comedy]</requests>
    <requests>we are [number five] and want see [thing Swan Lake]</requests>
    <requests>I've never been to the opera. Could you find me [thing Carmen] in [date May]?</requests>
    <requests>I'd kill for tickets to [thing Springsteen]</requests>
    <requests>book the [time 2:30] matinee of [thing Matilda] for [number three]</requests>
    <requests>I'll be in [thing Nashville] on [date the 9th] and I want live music</requests>
    <requests>do you still have [thing stalls] seats for [date Thursday]</requests>
    <requests>any [thing horror] movies at the [thing Alamo] after [time nine]</requests>
    <requests>need [number 4] for [thing arsenal] [date sunday]</requests>
    <requests>our office outing is [date December 12], we'd like [number twenty] for the [thing pantomime]</requests>
    <requests>I have about [money a hundred dollars] and I'd like to see the [thing Bulls]</requests>
    <requests>we saw [?thing Cats] in [?date June] and now we want [thing Chicago]</requests>
    <requests>[number (two) adults and a junior] for [thing Frozen] at [time four]</requests>
    <requests>is [thing Trevor Noah] coming to [thing Toronto], I want to go</requests>
    <requests>please exchange my [-date Friday] seats for [date Sunday]</requests>
    <remarks>my daughter saw [?thing Olivia Rodrigo] and cried the whole night</remarks>
  </question>
  <question expects="open" words="You've reached Roadrunner Rentals and Rides. What do you need?">
    <requests>I need a car in [thing Tampa] from [date the 5th] to [date the 10th].</requests>
    <requests>can I get a cab to [thing LaGuardia] at [time six]</requests>
    <requests>we land in [thing Las Vegas] at [time noon] on [date Friday] and want a [thing convertible]</requests>
    <requests>do you have a [thing van] for [date Saturday]</requests>
    <requests>I'm helping my son move and I'd like a [thing truck] at [time 8 am]</requests>
    <requests>get me a ride to [thing Fenway Park] for [number three]</requests>
    <requests>I want hire [thing small car] for [number four] days in [thing Faro]</requests>
    <requests>My car's in the shop. What can you rent me [date today]?</requests>
    <requests>I'd like to be picked up from the [thing Hilton] at [time 7:45]</requests>
    <requests>is there an [thing SUV] available in [thing Bozeman] [date next week]</requests>
    <requests>I have a doctor's appointment and need a taxi at [time half past ten]</requests>
    <requests>there are [number seven] of us going to [thing Napa] [date tomorrow]</requests>
    <requests>it would be nice to have a [thing Tesla] for [date the 18th]</requests>
    <requests>ride to [thing downtown] [number 2] ppl</requests>
    <requests>could I keep my rental until [date Monday] at [time five]</requests>
    <requests>I've missed the last bus, can someone take me to [thing Didsbury]</requests>
    <requests>my flight is at [?time nine] so I want a car to [thing Dulles] at [time six]</requests>
    <requests>a taxi at [time ten to (five)] for [thing Euston] please</requests>
    <requests>we're planning a road trip from [thing Denver] to [thing Moab] starting [date June 2]</requests>
    <requests>I require one [thing sedan] with driver on [date 14th] in [thing Pune]</requests>
    <remarks>the [?thing convertible] we had in [?thing Las Vegas] was a blast</remarks>
  </question>
  <question expects="open" words="Good morning, how may I help?">
    <requests>I'd like to see [thing Dr. Foster] on [date Monday] at [time ten].</requests>
    <requests>can you find me a [thing dentist] in [thing Concord]</requests>
    <requests>my back has been acting up and I want a [thing physio] appointment [date this week]</requests>
    <requests>is there anything with [thing Dr. Kim] [date tomorrow]</requests>
    <requests>I'm running out of [thing metoprolol] and need it by [date Friday]</requests>
    <requests>my twins are due their checkup, [number two] slots on [date the 20th] please</requests>
    <requests>I need [thing eye doctor], I can come [time 3 pm]</requests>
    <requests>We've just moved to [thing Dayton]. I'm looking for a [thing pediatrician].</requests>
    <requests>could I get a [thing flu shot] [date today] around [time four]</requests>
    <requests>I wish to book a [thing blood test] for [date 7th] morning</requests>
    <requests>I've been putting it off but I should have a [thing cleaning] in [date March]</requests>
    <requests>do you have a [thing dermatologist] near [thing Pasadena]</requests>
    <requests>I'm off work [date Wednesday] so I'd like to come in then</requests>
    <requests>appt w [thing dr lopez] [date thurs] [time 9]</requests>
    <requests>move my [-time two o'clock] to [time four thirty] please</requests>
    <requests>my mother needs her [thing hearing test] and I can bring her on [date the 11th]</requests>
    <requests>I was seen on [?date the 2nd] and need a follow-up on [date the 16th]</requests>
    <requests>refill my [thing slow-release (iron)] for [date Saturday]</requests>
    <requests>the dog's due for his [thing rabies shot], is [time 5:15] free</requests>
    <requests>I'm hoping to talk to a [thing therapist] in [thing Alameda]</requests>
    <remarks>[?thing Dr. Foster] was very kind to me on [?date Monday]</remarks>
  </question>
  <question expects="open" words="Hi, I'm your shopping assistant. What are you after?">
    <requests>I need [number two] [thing pillows] delivered by [date Thursday].</requests>
    <requests>do you sell [thing hiking boots] in a size [number ten]</requests>
    <requests>my nephew turns six on [date the 9th] and I want a [thing scooter] there that day</requests>
    <requests>I'm looking for a [thing blender] for around [money sixty dollars]</requests>
    <requests>can you reorder my [thing coffee beans]</requests>
    <requests>I'd love a [thing red] [thing raincoat]</requests>
    <requests>I want buy [thing mobile] of [thing Xiaomi], budget [money 12000]</requests>
    <requests>Our toaster caught its last crumb. Show me [thing four slice toasters].</requests>
    <requests>send a dozen [thing tulips] to [thing Mum] on [date Sunday]</requests>
    <requests>what [thing laptops] have you got for [money 800]</requests>
    <requests>we're going camping and I still need [number three] [thing sleeping bags]</requests>
    <requests>add [thing milk] and [thing eggs] to my order for [date tomorrow]</requests>
    <requests>could I pick up a [thing Kindle] at [thing Stratford] at [time six]</requests>
    <requests>lookin for [thing airpods]</requests>
    <requests>I'd like to swap the [-thing medium] for a [thing large]</requests>
    <requests>it would be great to get a [money $50] [thing gift card] out [date today]</requests>
    <requests>I got the [?thing desk] from you and now I want a [thing chair]</requests>
    <requests>I need [number (two) and a half] metres of [thing blue velvet]</requests>
    <requests>is the [thing PlayStation] in stock in [thing Tucson], I want one</requests>
    <requests>I'm redoing the bathroom and need [number forty] [thing white tiles]</requests>
    <remarks>my nephew loves the [?thing scooter]</remarks>
  </question>
  <question expects="open" words="What can I help you find?">
    <requests>I'm looking for a [number two] bedroom apartment in [thing Fremont].</requests>
    <requests>can you find a house in [thing Asheville] for [number eight] from [date July 1]</requests>
    <requests>I start a new job in [thing Raleigh] and need a place for about [money 1,400]</requests>
    <requests>what is there to do in [thing Edinburgh] on [date Saturday]</requests>
    <requests>I'd like to visit [thing Lakeview Lofts] on [date the 6th] at [time eleven]</requests>
    <requests>we want a [thing museum] in [thing Paris] that's good for kids</requests>
    <requests>I search a [thing studio] near [thing Bocconi] from [date September]</requests>
    <requests>My roots are showing. Is there a [thing salon] in [thing Los Gatos]?</requests>
    <requests>I'd love a [thing cottage] in [thing Devon] for [date Easter]</requests>
    <requests>find a [thing gym] near [thing Midtown] for [money forty a month]</requests>
    <requests>we have a free afternoon in [thing Rome] [date tomorrow] and want a tour</requests>
    <requests>do you know a good [thing mechanic] in [thing Burbank]</requests>
    <requests>our lease is ending so we need [number three] bedrooms by [date May 1]</requests>
    <requests>[thing parks] in [thing seatle]</requests>
    <requests>could you look up a [thing florist] open [date Sunday]</requests>
    <requests>I'm taking [number twenty] pupils to [thing York] and need somewhere for lunch</requests>
    <requests>we're in [?thing Queens] now but we'd like to buy in [thing Nyack]</requests>
    <requests>a flat in [thing east (London)] for [money 1,600]</requests>
    <requests>I need a [thing babysitter] on [date Friday] from [time six] to [time eleven]</requests>
    <requests>any [thing yoga] classes at [time 7 am] around [thing Cambridge]</requests>
    <remarks>I started a new job in [?thing Raleigh], it's going well</remarks>
  </question>
  <question expects="open" words="I'm listening.">
    <requests>set an alarm for [time 6:20] [date tomorrow]</requests>
    <requests>what's the weather in [thing Chicago] on [date Friday]</requests>
    <requests>remind me to call [thing Dad] at [time five]</requests>
    <requests>I've got the dentist on [date the 12th] at [time 3:15], put it in my calendar</requests>
    <requests>am I free on [date Thursday] at [time two]</requests>
    <requests>will it rain in [thing Galway] [date this weekend]</requests>
    <requests>I want that you wake me [time 7 o'clock]</requests>
    <requests>I keep forgetting the bins. Remind me [date Tuesday] at [time eight pm].</requests>
    <requests>add lunch with [thing Sarah] on [date Monday] at [time noon]</requests>
    <requests>we're hiking in [thing Zion] on [date the 3rd], how hot will it be</requests>
    <requests>could you share my location with [thing Miguel]</requests>
    <requests>I'd like the heating on at [time half six]</requests>
    <requests>show me my schedule for [date March 8]</requests>
    <requests>txt [thing jo] that im coming at [time 9]</requests>
    <requests>push my [-time ten o'clock] to [time eleven thirty]</requests>
    <requests>I need a taxi to [thing Waterloo] and a table for [number two] at [time eight]</requests>
    <requests>how long is the drive from [thing Tulsa] to [thing Wichita]</requests>
    <requests>set up a call with [thing Ravi] at [time (nine) Eastern] on [date Wednesday]</requests>
    <requests>it'd be handy to know the forecast for [thing Oslo] [date tomorrow]</requests>
    <requests>turn the [thing bedroom] lights off at [time midnight]</requests>
    <remarks>it rained in [?thing Galway] all [?date last weekend]</remarks>
  </question>
  <question expects="open" words="Customer services. What are you calling about?">
    <requests>I'm moving to [thing Bristol] on [date the 28th] and need my broadband moved.</requests>
    <requests>can I pay [money 64 pounds] off my [thing gas] bill</requests>
    <requests>I'd like to upgrade to the [thing unlimited] plan from [date the 1st]</requests>
    <requests>we're away from [date August 3] to [date August 17], please hold our mail</requests>
    <requests>could you add [number two] lines to my account</requests>
    <requests>my daughter's off to [thing France] on [date Monday] and she needs roaming</requests>
    <requests>I want recharge [money 399] on my [thing prepaid]</requests>
    <requests>I get paid later now. Can my due date be [date the 20th]?</requests>
    <requests>is it possible to have [thing fibre] installed on [date Friday] at [time nine]</requests>
    <requests>I wish to cancel the [thing sports package] as of [date June 30]</requests>
    <requests>please send [number three] more [thing recycling bins]</requests>
    <requests>we've bought a place in [thing Tempe] and want the power on by [date the 15th]</requests>
    <requests>I'd like someone to read the [thing water] meter [date tomorrow]</requests>
    <requests>top up [money 20] pls</requests>
    <requests>how about switching me from [-thing basic] to [thing premium]</requests>
    <requests>my parcel's due and I'd like it on [date Saturday] at the [thing locker] instead</requests>
    <requests>the bill was [?money 180] and I can pay [money ninety] [date today]</requests>
    <requests>start the service [date the first (Monday) in April]</requests>
    <requests>I've got a new [thing Toyota] and need it insured from [date Thursday]</requests>
    <requests>can you collect [number two] boxes at [time three] going to [thing Belfast]</requests>
    <remarks>we moved to [?thing Bristol] in [?date May] and we love it</remarks>
  </question>
  <question expects="open" words="Is there something I can book for you?">
    <requests>yes, a table for [number five] at [thing Carbone] on [date the 7th]</requests>
    <requests>I was hoping for a [thing massage] on [date Saturday] at [time two]</requests>
    <requests>could you get us a tee time at [time 7:40] [date tomorrow], [number four] players</requests>
    <requests>my wife's turning fifty and I'd like a weekend in [thing Bruges]</requests>
    <requests>do you have a meeting room for [number twelve] on [date Monday] from [time nine] to [time one]</requests>
    <requests>I'd like [number two] places on the [thing wine tour]</requests>
    <requests>please, I need hotel in [thing Seville] and I arrive [date 3 October]</requests>
    <requests>The boys have been good. Let's book [thing bowling] at [time four].</requests>
    <requests>can you do an [thing oil change] on [date Wednesday] at [time eight]</requests>
    <requests>a ferry from [thing Dover] to [thing Calais] on [date the 21st] would be great</requests>
    <requests>we're after a [thing campsite] for [number three] nights from [date Friday]</requests>
    <requests>is [thing Marco] free for a [thing haircut] at [time 5:30]</requests>
    <requests>I've got guests in town, so [number six] tickets for the [thing aquarium]</requests>
    <requests>ya [thing squash] court [time 6pm] [date thurs]</requests>
    <requests>I'd quite like a [thing driving lesson] on [date the 13th]</requests>
    <requests>I have an exam coming up and want a study room at [time ten]</requests>
    <requests>we did the [?thing zoo] [?date yesterday], so the [thing planetarium] [date today] please</requests>
    <requests>a table for [number (six) and two little ones] on [date Sunday]</requests>
    <requests>sure, parking at [thing Stansted] from [date the 2nd] to [date the 9th]</requests>
    <requests>I'm dreaming of a [thing spa day], have you got [date November 4]</requests>
    <remarks>my wife turned fifty in [?thing Bruges], we had a marvellous time</remarks>
  </question>
  <question expects="open" words="Hello again. What's next?">
    <requests>Now I need a hotel there, from [date the 10th] to [date the 13th].</requests>
    <requests>can you also get me a cab to the restaurant at [time 6:40]</requests>
    <requests>I'd like a bus to [thing Anaheim] that day for [number two]</requests>
    <requests>what's the weather going to be in [thing Monterey] on [date Sunday]</requests>
    <requests>since I'll be in [thing Atlanta] anyway, find me a [thing Braves] game</requests>
    <requests>I'll want a rental car too, picking up at [time eleven] on [date Tuesday]</requests>
    <requests>also send [money 45 dollars] to [thing Kevin] for the tickets</requests>
    <requests>That's sorted then. Let's find [thing Italian] food nearby for [time 8].</requests>
    <requests>I need as well the return train, [date 19th], from [thing Geneva]</requests>
    <requests>could we add a movie afterwards, maybe [thing Wonka] at [time 9:30]</requests>
    <requests>I should probably book the flight home for [date Friday]</requests>
    <requests>put it on my calendar for [date the 4th] at [time one]</requests>
    <requests>we'll be hungry after so a table for [number three] at [thing Shake Shack]</requests>
    <requests>k now [thing uber] to [thing the met]</requests>
    <requests>my friend wants to come, so buy [number one] more for [date Saturday]</requests>
    <requests>next I'd like to check my [thing savings] balance</requests>
    <requests>I've done [?thing Madrid], now I need [number two] nights in [thing Valencia]</requests>
    <requests>get me a room for [date the night before (the 8th)]</requests>
    <requests>how about some [thing Norah Jones] while I pack</requests>
    <requests>is there a [thing pharmacy] near the [thing Hyatt]</requests>
    <remarks>I'm glad [?date Friday] is sorted</remarks>
  </question>
  <question expects="open" words="Welcome. Tell me in a few words what you'd like.">
    <requests>Good afternoon. I would like to reserve [number two] seats to [thing Kingston] for [date the 16th], if you please.</requests>
    <requests>hi there, so my cousin's flying in [date Thursday] and I want a car to [thing Pearson] at [time four]</requests>
    <requests>um I guess I need a room in [thing Duluth] for [date tomorrow]</requests>
    <requests>hello I am new in this city and I want find [thing halal] restaurant in [thing Dearborn]</requests>
    <requests>would you mind paying [thing Verizon] [money 92 dollars] for me</requests>
    <requests>I'm eighty one and not good with these things, but I'd like my [thing Lasix] sent on [date Monday]</requests>
    <requests>yo get me [number 2] for [thing Post Malone] in [thing Dallas]</requests>
    <requests>we just adopted a puppy and he needs a [thing vet] on [date Saturday]</requests>
    <requests>if there's a flight to [thing Anchorage] on [date the 30th] I'd like to be on it</requests>
    <requests>sorry to bother you, is there a table for [number three] at [time quarter to eight]</requests>
    <requests>I want to treat the team, [number fifteen] [thing burritos] for [time 12:30]</requests>
    <requests>respected sir, I need bus from [thing Mysore] to [thing Ooty] on [date Sunday]</requests>
    <requests>any chance of a [thing kayak] for [number two] at [time ten]</requests>
    <requests>The kids are at their gran's. We'd like to see [thing Conclave] [date tonight].</requests>
    <requests>I've been meaning to send [thing Aunt Rose] [money fifty]</requests>
    <requests>looking to get away to [thing Key West] from [date the 8th] till [date the 12th]</requests>
    <requests>my train gets in at [?time five], so dinner at [thing Hawksmoor] at [time six thirty]</requests>
    <requests>I need [thing Sudafed] and [thing (Advil) junior] for pickup at [time three]</requests>
    <requests>all I want is a [thing window] seat on the [time 6:05]</requests>
    <requests>could someone mow the lawn on [date Friday] for about [money forty dollars]</requests>
    <remarks>hi there, my cousin flew in on [?date Thursday] so it's a full house here</remarks>
  </question>
  <question expects="open" words="How can I help with your plans?">
    <requests>We're going to [thing Orlando] on [date March 20] and need a place for [number five].</requests>
    <requests>I'd like to spend [date New Year's Eve] in [thing Sydney]</requests>
    <requests>can you plan [number three] days in [thing Kyoto] starting [date the 5th]</requests>
    <requests>the reunion's in [thing St. Louis] on [date July 12], so I need a flight and a room</requests>
    <requests>what would it take to get [number four] of us to [thing Aspen] on [date Friday]</requests>
    <requests>I want to take my dad fishing in [thing Montana] in [date September]</requests>
    <requests>me and wife want visit [thing Niagara], leaving [date Saturday] coming back [date Monday]</requests>
    <requests>I've just retired. I'd love a cruise from [thing Southampton] for about [money two thousand pounds].</requests>
    <requests>find a wedding venue in [thing Sonoma] for [number ninety]</requests>
    <requests>is there a beach house free from [date the 14th] to [date the 21st]</requests>
    <requests>my daughter has college visits in [thing Boston] on [date the 2nd] and we need a hotel</requests>
    <requests>I'm thinking a train to [thing Quebec City] [date tomorrow] at [time nine]</requests>
    <requests>we'd like a guide in [thing Marrakech] who speaks [thing French]</requests>
    <requests>bach party [thing nashville] [number 8] girls [date may 16]</requests>
    <requests>I have to change my check out from [-date the 9th] to [date the 11th]</requests>
    <requests>it's half term soon and the boys want [thing Legoland]</requests>
    <requests>[-thing Venice] was too crowded, so look at [thing Trieste] for [date June]</requests>
    <requests>somewhere in [thing Crete] for [date the last week of (May)]</requests>
    <requests>could you get us from [thing Naples] to [thing Capri] at [time 10:30]</requests>
    <requests>I'd be grateful for [number two] quiet nights in [thing the Cotswolds]</requests>
    <remarks>the reunion in [?thing St. Louis] was back in [?date July]</remarks>
  </question>
  <question expects="open" words="Kitchen and catering line, what can I get you?">
    <requests>I'd like [number three] [thing chicken shawarmas] for [time 12:45].</requests>
    <requests>can I order a [thing chocolate cake] for [date Saturday]</requests>
    <requests>I have [number twenty five] people coming on [date the 18th] and need [thing sandwiches]</requests>
    <requests>we're starving, send [number two] [thing large] [thing pepperoni]</requests>
    <requests>do you have [thing pad thai], I'll pick it up at [time seven]</requests>
    <requests>my mum's poorly and I'd like [thing soup] taken round [date today]</requests>
    <requests>I want [number one] [thing biryani] and [number four] [thing naan]</requests>
    <requests>It's my turn for the office breakfast. [number Thirty] [thing bagels] on [date Friday], please.</requests>
    <requests>could you cater a lunch in [thing Bellevue] for [money 400 dollars]</requests>
    <requests>I could murder a [thing fish supper]</requests>
    <requests>the game starts soon so get the [thing nachos] here by [time 3:15]</requests>
    <requests>is it too late to order a [thing turkey] for [date Thanksgiving]</requests>
    <requests>I'd like the [thing family meal] at the [thing Elm Road] shop at [time six]</requests>
    <requests>[number 2] [thing lattes] pickup [time 8:10]</requests>
    <requests>change my order from [-thing beef] to [thing tofu]</requests>
    <requests>we're having a picnic [date tomorrow] and want a hamper for [number four]</requests>
    <requests>the [?thing lasagna] was great last time, but today I'll try the [thing risotto]</requests>
    <requests>[number (a dozen) and a half] [thing cupcakes] for [date Monday]</requests>
    <requests>I wish to place order for [thing sweets] on [date Diwali]</requests>
    <requests>may I have an [thing espresso] cart from [time nine] to [time noon]</requests>
    <remarks>we had [?number twenty five] people on [?date the 18th] and not a crumb was left</remarks>
  </question>
  <question expects="open" words="Hi, this is the front desk assistant. How can I help?">
    <requests>Could I have a wake-up call at [time 5:30] [date tomorrow]?</requests>
    <requests>we need [number two] more [thing towels]</requests>
    <requests>I'd like a taxi to [thing the convention center] at [time 8:15]</requests>
    <requests>can we check out at [time one] on [date Sunday]</requests>
    <requests>my meeting ran over and I want to stay until [date Wednesday]</requests>
    <requests>is there a table for [number four] at the [thing rooftop bar] at [time nine]</requests>
    <requests>please I need [thing iron] in my room</requests>
    <requests>We've heard so much about [thing Antoine's]. Can you get us in [date tonight]?</requests>
    <requests>I'd love a [thing facial] at [time three]</requests>
    <requests>have the car brought round at [time quarter past ten]</requests>
    <requests>my brother arrives on [date the 6th] and he'll need a [thing single]</requests>
    <requests>could you charge [money sixty dollars] of it to my [thing Amex]</requests>
    <requests>we'd like to see [thing the Grand Canyon] on [date Thursday], [number three] of us</requests>
    <requests>[thing breakfast] for [number 2] at [time 7] pls</requests>
    <requests>I want to move from the [-thing ground floor] to a [thing balcony room]</requests>
    <requests>the baby won't settle, do you have a [thing cot]</requests>
    <requests>we checked in [?date Monday] and would like the room cleaned [date today] at [time two]</requests>
    <requests>book the shuttle for [time twenty five to (seven)] on [date Friday]</requests>
    <requests>I have [number five] shirts that need pressing by [time six]</requests>
    <requests>how do I get to [thing Pike Place]</requests>
    <remarks>we loved [?thing Antoine's], thanks for the tip</remarks>
  </question>
  <question expects="open" words="Thanks for calling Harbor Credit Union. How may I help you?">
    <requests>send [money five hundred dollars] from [thing checking] to [thing savings]</requests>
    <requests>I paid [?money eighty] last month but this time I want to pay [money a hundred and twenty]</requests>
    <requests>block my [thing credit card], not the [-thing debit card], that one's safe</requests>
    <requests>my sister [?name Joanne] said you do good car loans so I'd like to apply</requests>
    <requests>balance</requests>
    <requests>yeah hi transfer [-money sixty], no sorry, [money seventy] to [name Luis Ortega]</requests>
    <requests>I'm travelling to [thing (London) Ontario] on [date the eighth] and need a note on my account</requests>
    <requests>pay off [money all but (fifty dollars)] of my loan</requests>
    <requests>somebody's emptied my account</requests>
    <requests>stop payment on check [digits one oh four seven]</requests>
    <requests>can I get a teller</requests>
    <asks>what's your routing number</asks>
    <asks>is there a fee if I drop below [?money twenty five dollars]</asks>
    <asks>are you closed on [?date Veterans Day]</asks>
    <asks>how do CDs work</asks>
    <remarks>oh, I was expecting a person</remarks>
    <remarks>good morning</remarks>
    <remarks>um okay so</remarks>
    <dont-know>I don't really know, I just got a letter saying to call</dont-know>
  </question>
  <question expects="open" words="Oakfield Surgery, what can I do for you?">
    <requests>I'd like to see [name Dr Banerjee] on [date Thursday] if possible</requests>
    <requests>I saw [?name Dr Cole] on [?date Monday] and she said to come back [date Friday]</requests>
    <requests>an appointment please, any day but [-date Wednesday], and not with [-name Dr Frost]</requests>
    <requests>I finish work at [?time four] so could you book me for [time half (five)]</requests>
    <requests>the [-thing codeine] makes me sick, I want to go back on [thing naproxen]</requests>
    <requests>ringing for my blood results</requests>
    <requests>my little boy's swallowed a battery</requests>
    <requests>I need a sick note from [date the second] to [date the ninth]</requests>
    <requests>can't make my [-time nine fifteen], shift it to [time an hour after (noon)]</requests>
    <requests>hello love it's [name Edna Pruitt], I want to get my ears syringed</requests>
    <requests>register as new pateint</requests>
    <asks>are you taking on new patients</asks>
    <asks>has [?name Dr Mackie] retired</asks>
    <asks>do you shut for lunch at [?time one]</asks>
    <remarks>sorry, frog in my throat</remarks>
    <remarks>I've been trying to get through since [?time eight]</remarks>
    <remarks>hiya, hope you're well</remarks>
    <remarks>turn that down Alan I'm on to the doctors</remarks>
  </question>
  <question expects="open" words="Welcome to Meridian Air. In a few words, tell me why you're calling.">
    <requests>[number two] seats from [thing Boston] to [thing Dublin] on [date June fourth]</requests>
    <requests>get me to [thing Chicago] tonight, just not through [-thing Atlanta]</requests>
    <requests>I live in [?thing Tucson] but I want to fly out of [thing Phoenix]</requests>
    <requests>lost luggage</requests>
    <requests>the conference ends [?date Thursday] so book my return for [date the morning after (Thursday)]</requests>
    <requests>upgrade me to [thing premium economy], I can't face [-thing coach] for eleven hours</requests>
    <requests>tickets for [number my wife and me and our (three) kids] to [thing Orlando]</requests>
    <requests>you cancelled flight [digits two eighteen] and I'm stranded</requests>
    <requests>I found it for [?money three hundred] elsewhere, match that price</requests>
    <requests>we were going to do [-thing Rome] but now I want a fare to [thing Athens]</requests>
    <requests>no menus, agent</requests>
    <asks>can a cat travel in the cabin</asks>
    <asks>do I need a visa just to change planes in [?thing Doha]</asks>
    <asks>is the bag limit still [?number fifty] pounds</asks>
    <asks>am I talking to a computer</asks>
    <remarks>a few words, ha, where do I begin</remarks>
    <remarks>well it's a long story</remarks>
    <remarks>yes</remarks>
  </question>
  <question expects="open" words="Dawson's Auto Repair. What do you need today?">
    <requests>oil change, [date tomorrow] around [time eight] if you can</requests>
    <requests>you did my brakes in [?date September] and they're squealing again</requests>
    <requests>[number four] new tires, [thing Michelin], none of that [-thing store brand] stuff</requests>
    <requests>the dealer wanted [?money nine hundred] for a timing belt, give me your quote</requests>
    <requests>need a tow</requests>
    <requests>it's for the [thing Corolla] this time, not the [-thing pickup], it needs its inspection</requests>
    <requests>I said I'd collect at [-time three] but it'll be more like [time twenty past (five)]</requests>
    <requests>put [name Big Tony] on, would ya</requests>
    <requests>okay so there's this clunk whenever I turn left and my brother in law reckons it's the axle and I want it looked at</requests>
    <requests>car no start, please somebody come</requests>
    <requests>hold on a sec, I'm parking</requests>
    <asks>do you guys work on [?thing hybrids]</asks>
    <asks>what's your hourly labor rate</asks>
    <asks>how long is the warranty on a battery</asks>
    <remarks>hey it's [name Curtis]</remarks>
    <remarks>I got your number off a flyer</remarks>
    <remarks>man what a morning</remarks>
    <dont-know>no idea what I need, I know nothing about cars</dont-know>
  </question>
  <question expects="open" words="Hello, you've reached the Larkspur Hotel. How can I help?">
    <requests>a [thing double] for [number three] nights from [date the fourteenth]</requests>
    <requests>we had the [?thing attic suite] last time but we'd like a [thing ground floor room] now Dad's in a wheelchair</requests>
    <requests>cancel the booking under [name Vasquez]</requests>
    <requests>I'm arriving [date Saturday] instead of [-date Friday], please amend</requests>
    <requests>rooms for [number (three) couples], nothing over [?money two hundred] a night</requests>
    <requests>connect me to room [digits four twelve]</requests>
    <requests>I left a charger there on [?date the sixth]</requests>
    <requests>our ferry docks at [?time six], so hold dinner for us at [time eight]</requests>
    <requests>I should like to reserve for [date the weekend before (Easter)]</requests>
    <requests>could you email an invoice for my stay</requests>
    <requests>oops, meant to ring my dentist, goodbye</requests>
    <asks>how far are you from [?thing King's Cross]</asks>
    <asks>is checkout at [?time eleven]</asks>
    <asks>have you a lift</asks>
    <asks>sorry which hotel did you say</asks>
    <remarks>hello there, what a nice voice</remarks>
    <remarks>my friend [?name Bea] stayed with you in the spring</remarks>
    <remarks>it's ringing, oh, they've answered</remarks>
  </question>
  <question expects="open" words="This is Brightline Internet and TV. What are you calling about?">
    <requests>wifi's down</requests>
    <requests>drop [-thing sports] and give me [thing movies]</requests>
    <requests>I was promised [?money forty] a month and billed [?money sixty five], sort it out</requests>
    <requests>we move on [?date the first] so I need the install on [date the second]</requests>
    <requests>the technician was due at [?time noon] and never came</requests>
    <requests>I'd like [thing the plan above (Standard)]</requests>
    <requests>pay [money fifty] now, I can't manage the full [-money hundred and ten]</requests>
    <requests>my father [?name Harold Finch] passed away and I need to close his account</requests>
    <requests>new remote plz the dog ate it</requests>
    <requests>my number's not [-digits five five five two one oh oh] any more, change it to [digits five five five seven three one nine]</requests>
    <requests>what are my options, read me the menu</requests>
    <asks>what channel is the cricket on</asks>
    <asks>is [?thing fibre] coming to my village any time soon</asks>
    <asks>what does error [?digits one oh six] mean</asks>
    <remarks>here we go again</remarks>
    <remarks>this is the [?number fourth] time I've called</remarks>
    <remarks>testing, testing</remarks>
    <remarks>I hate these machines</remarks>
  </question>
  <question expects="open" words="City services line. Please tell me what you need.">
    <requests>there's a streetlight out on my corner</requests>
    <requests>I want to pay ticket number [digits seven seven three one eight]</requests>
    <requests>reschedule my jury duty, I have surgery on [-date the tenth]</requests>
    <requests>reserve the pavilion for [number thirty] people on [date the last (Sunday) in August]</requests>
    <requests>I applied on [?date March third] for a fence permit and want a status update</requests>
    <requests>[number two] copies of a birth certificate for [name Amara Nwosu]</requests>
    <requests>you sent the [-thing small] cart and I need the [thing large]</requests>
    <requests>next door's dog barks till [?time two am] and I want something done</requests>
    <requests>inspector can come [date Monday], not [-date Tuesday], I tell wrong before</requests>
    <requests>help</requests>
    <asks>where do I vote</asks>
    <asks>does [?thing styrofoam] go in the recycling</asks>
    <asks>is trash picked up on [?date Thanksgiving]</asks>
    <asks>who's my council member</asks>
    <remarks>I'm a taxpayer you know</remarks>
    <remarks>right, how shall I put this</remarks>
    <remarks>evening</remarks>
    <dont-know>I'm not sure what it is I need exactly</dont-know>
  </question>
  <question expects="open" words="Petal and Stem florists, how can I help you today?">
    <requests>[number two (dozen)] [thing roses] delivered on [date the fourteenth]</requests>
    <requests>a bouquet for about [money forty pounds], no [-thing lilies], she has cats</requests>
    <requests>the funeral's at [?time eleven] so I need the wreath by [time nine]</requests>
    <requests>I sent [?thing tulips] last year, let's do [thing peonies] this time</requests>
    <requests>the card should say [name Katharine], you've put [-name Kathleen]</requests>
    <requests>they turned up wilted and I'd like my money back</requests>
    <requests>I've messed up big time and I need flowers fast</requests>
    <requests>up my order from [-number eight] centrepieces to [number ten]</requests>
    <requests>can you do me [number five] buttonholes for [date (Saturday) week]</requests>
    <requests>pardon, come again</requests>
    <asks>how often do you water an [?thing orchid]</asks>
    <asks>do you go out as far as [?thing Didsbury]</asks>
    <asks>what's in season</asks>
    <asks>are you hiring</asks>
    <remarks>I walk past your window every day, it's gorgeous</remarks>
    <remarks>hi, yeah, hello, um</remarks>
    <remarks>I've never done this before</remarks>
  </question>
  <question expects="open" words="Thanks for calling Skyway Air. How can I help?">
    <requests>I need a flight from [thing Boston] to [thing Denver] on [date the fourth of May]</requests>
    <requests>[number two] seats to [thing (Birmingham) Alabama] [date next Friday]</requests>
    <requests>I flew to [?thing Madrid] on [?date Sunday] and my bag never showed up</requests>
    <requests>move my [?date Tuesday] flight to [date Wednesday]</requests>
    <requests>anything to [thing Seattle] [date tomorrow] but not the [-time six am]</requests>
    <requests>I paid [?money sixty dollars] for legroom and got a middle seat, I want it back</requests>
    <requests>get me to [thing Miami], I don't want to change in [-thing Atlanta]</requests>
    <requests>my mother [name Ileana Popescu] needs a wheelchair at [thing Newark]</requests>
    <requests>the wedding's on [?date Saturday] so I have to fly [date the (Thursday) before]</requests>
    <requests>is flight [digits four one seven] on time</requests>
    <requests>tickets for [number me and my (three) kids] to [thing Orlando] under [?money nine hundred dollars]</requests>
    <requests>we sat on the tarmac in [?thing Dallas] till [?time midnight] and I'd like to complain</requests>
    <requests>one way [thing Delhi] to [-thing Dubai] sorry [thing Doha] on [date twentieth]</requests>
    <remarks>hi sorry I didn't expect anyone to pick up</remarks>
  </question>
  <question expects="open" words="Welcome to Harbor Bank. What can I do for you today?">
    <requests>move [money three hundred dollars] from [thing savings] to [thing checking]</requests>
    <requests>I moved [?money three hundred dollars] on [?date Monday] and it hasn't shown up</requests>
    <requests>what's the balance on my [thing credit card]</requests>
    <requests>pay [name Lorna Beck] [money fifty] on [date the first]</requests>
    <requests>a man calling himself [?name Agent Collins] told me to send [?money two thousand dollars] and I think it's a scam</requests>
    <requests>send [money half of my (eight hundred dollar) paycheck] to [thing savings]</requests>
    <requests>I want my rent to go out on [date the third] not [-date the twenty eighth]</requests>
    <requests>lost my wallet in [?thing Chicago] [?date last night], block the card ending [digits four four nine one]</requests>
    <requests>raise my limit from [-money one thousand] to [money twenty five hundred]</requests>
    <requests>why was I charged [?money thirty five dollars]</requests>
    <requests>statement for the [thing joint account], I don't need the [-thing personal] one</requests>
    <requests>my sister got [?money two hundred] for switching to you, do I get anything</requests>
    <requests>I'll be in [thing Peru] from [date June second] to [date the sixteenth] so don't block my card</requests>
    <remarks>well I've banked with you since [?date nineteen seventy eight]</remarks>
  </question>
  <question expects="open" words="Trattoria Sole, how may I help you?">
    <requests>table for [number four] [date tonight] at [time half seven]</requests>
    <requests>we were in on [?date Friday], [?number six] of us, and I left a scarf</requests>
    <requests>can you fit [number (three) couples] in on [date Saturday]</requests>
    <requests>we're booked for [-time eight] but we'd like [time nine] instead</requests>
    <requests>it's [name Whitcombe], we're going to be [number five] now not [-number seven]</requests>
    <requests>show starts at [?time eight] so dinner at [time quarter to (six)] for [number two]</requests>
    <requests>my wife turns [?number fifty] on [?date the ninth] and I'd like to book [date the tenth]</requests>
    <requests>[number two] [thing lasagnas] to collect, no [-thing garlic bread]</requests>
    <requests>I'd like a booking, any night except [-date Monday]</requests>
    <requests>our waiter [?name Enzo] was wonderful and I wanted to tell someone</requests>
    <requests>cancel [date Sunday] lunch for [name Adeyinka]</requests>
    <requests>last time we waited till [?time ten] for our mains, anyway I want a table [date Thursday]</requests>
    <requests>do you have a gluten free menu</requests>
    <remarks>oh hello is that the Italian</remarks>
  </question>
  <question expects="open" words="Riverside Medical. Tell me briefly why you're calling.">
    <requests>appointment with [name Dr Osei] on [date Thursday] [time morning] please</requests>
    <requests>I saw [?name Dr Osei] on [?date Thursday] and I'm waiting for my results</requests>
    <requests>I can't make [-date Monday] at [-time ten], need to rebook</requests>
    <requests>refill my [thing omeprazole]</requests>
    <requests>I stopped the [?thing naproxen] [?date two weeks ago] and I want to talk to somebody about it</requests>
    <requests>my son [name Eli] has had a [thing rash] since [date Saturday] can he be seen [date today]</requests>
    <requests>anyone but [-name Dr Platt], as soon as you can</requests>
    <requests>I finish work at [?time four] so book me something at [time four thirty]</requests>
    <requests>you billed me [?money a hundred and ten dollars] for a visit I never had</requests>
    <requests>blood test [date a week on (Tuesday)]</requests>
    <requests>dad fell at about [?time six] and he can't get up and he's confused</requests>
    <requests>my new number is [digits five five five oh one four eight], take off [-digits five five five oh one one oh]</requests>
    <requests>I've moved here from [?thing Leicester] and want to register</requests>
    <remarks>just a tick, no Harold it's the surgery</remarks>
  </question>
  <question expects="open" words="Grand Meridian reservations. What are you looking for?">
    <requests>a [thing double] in [thing Edinburgh] for [number three] nights from [date the eleventh]</requests>
    <requests>we stayed in your [?thing Lisbon] hotel in [?date May] and now we'd like to try [thing Porto]</requests>
    <requests>[number two] rooms [date the (weekend) after next]</requests>
    <requests>something in [thing Austin] but not [-thing downtown], max [?money one fifty] a night</requests>
    <requests>I was quoted [?money ninety] and charged [?money one twenty], sort it out</requests>
    <requests>my flight lands at [?time five am] can I check in at [time seven]</requests>
    <requests>change my [-thing twin] to a [thing king], booking [digits 771204]</requests>
    <requests>need invoice for my stay of [date third March] name [name Anand Kulkarni]</requests>
    <requests>hotel near [thing (Cambridge) Massachusetts] [date tonight]</requests>
    <requests>the kids aren't coming so it's [number two] guests rather than [-number five]</requests>
    <requests>a friend had her wedding with you for [?number eighty] people and I'd love a brochure</requests>
    <requests>checking out [date Sunday] instead of [-date Saturday] if that's okay</requests>
    <requests>can I bring a dog</requests>
    <asks>am I talking to a robot</asks>
  </question>
  <question expects="open" words="Northern Rail enquiries, go ahead.">
    <requests>next train from [thing Huddersfield] to [thing Leeds]</requests>
    <requests>the [?time eight twelve] from [?thing Bolton] was cancelled [?date yesterday] and I want compensation</requests>
    <requests>return to [thing Carlisle] [date Friday] back [date Sunday] [number one] adult</requests>
    <requests>I've got to be in [thing Sheffield] for [time ten to (nine)]</requests>
    <requests>how do I get to [thing Hull] without going through [-thing Doncaster]</requests>
    <requests>my railcard ran out in [?date August] and I need a new one</requests>
    <requests>[thing (Manchester) Airport] at [time five in the morning], is there anything</requests>
    <requests>I bought a ticket to [-thing Newark] by mistake I meant [thing Newcastle]</requests>
    <requests>seats for [number twelve] on [date the nineteenth], [thing standard] not [-thing first class]</requests>
    <requests>someone's been taken ill on the platform at [thing Wigan]</requests>
    <requests>it was [?money nine pounds] last month and now it's [?money fourteen], why</requests>
    <requests>my niece is coming from [thing Durham] [date tomorrow], when does the last one get in</requests>
    <requests>I used to commute from [?thing Selby] and I've still got money on the smartcard, can I have it back</requests>
    <remarks>I'm stood here in the rain at [?thing Shipley]</remarks>
  </question>
  <question expects="open" words="City Power and Gas. How can we help you today?">
    <requests>I'd like to pay [money eighty five dollars] on account [digits six six two oh nine]</requests>
    <requests>my bill's normally [?money eighty five dollars] and this one's [?money three hundred]</requests>
    <requests>we move out on [date the thirtieth] so shut off the [thing gas] then</requests>
    <requests>meter reading [digits four seven one one eight]</requests>
    <requests>your guy was supposed to come [?date Wednesday] between [?time eight] and [?time noon] and nobody did</requests>
    <requests>I can't manage [-money two hundred] but I could do [money seventy] on [date Friday]</requests>
    <requests>lights are out all over [thing Glenwood]</requests>
    <requests>start [thing electric] only, no [-thing gas], from [date March first]</requests>
    <requests>put the account in my name, [name Odile Ferrand], instead of [-name Marc Ferrand]</requests>
    <requests>I'm [?number eighty four] and I was told there's a discount</requests>
    <requests>make my due date [date the last (Friday) of the month]</requests>
    <requests>a letter came for a [?name Mr Sandhu] who doesn't live here</requests>
    <requests>I want to pay [money everything except the (twelve dollar) late fee]</requests>
    <remarks>yeah hi good morning</remarks>
  </question>
  <question expects="open" words="Hi, this is your local guide. What would you like to find?">
    <requests>[thing Vietnamese] food in [thing San Mateo]</requests>
    <requests>I'm sick of [-thing burgers] find me somewhere else to eat</requests>
    <requests>a [thing dentist] in [thing Walnut Creek] open [date Saturday]</requests>
    <requests>I had amazing [thing ramen] in [?thing Tokyo] and I want some here in [thing Tucson]</requests>
    <requests>things to do with [number three] kids in [thing (Kansas City) Kansas] [date this weekend]</requests>
    <requests>weather in [thing Tahoe] [date the day after (tomorrow)]</requests>
    <requests>cheap [thing hair salon], my last one charged [?money ninety bucks]</requests>
    <requests>any [thing museums] in [thing Philly], we've done the [-thing zoo]</requests>
    <requests>my in laws are visiting from [?thing Ohio] and I need a nice [thing steakhouse] for [number six] at [time seven]</requests>
    <requests>[thing pharmacy] still open at [time eleven pm]</requests>
    <requests>looking for [thing live jazz] [date tonight] either [thing Oakland] or [thing Berkeley]</requests>
    <requests>that [?thing Greek] place you sent me to on [?date Tuesday] has closed down, update your list</requests>
    <requests>a [thing park] that isn't in [-thing Midtown]</requests>
    <dont-know>I don't really know what I'm after</dont-know>
  </question>
  <question expects="open" words="Star Cinemas. What can I get you?">
    <requests>[number three] for [thing Inside Out] at [time four twenty]</requests>
    <requests>what's on [date Sunday] [time afternoon]</requests>
    <requests>we saw [?thing Twisters] [?date last night] and the sound kept cutting out, I'd like a refund</requests>
    <requests>swap my [-time seven o'clock] tickets for the [time nine thirty]</requests>
    <requests>a [thing comedy], no [-thing horror], at the [thing Riverside] screen</requests>
    <requests>birthday party for [number fifteen] on [date April sixth], she'll be [?number nine]</requests>
    <requests>[thing (Toy Story) four] [date tomorrow] [number (two) adults and a child]</requests>
    <requests>I've a voucher for [?money twenty pounds] that won't scan</requests>
    <requests>babysitter leaves at [?time eleven] so the [time six fifteen] of [thing Nosferatu] please</requests>
    <requests>booked [?number four] seats and only [?number two] came through on the email</requests>
    <requests>is [thing Jawan] playing in [thing Hindi]</requests>
    <requests>gift card for [money fifty dollars] for [name Uncle Ray]</requests>
    <requests>I can't come [-date Thursday] after all</requests>
    <remarks>guys shush it's ringing oh it's answered</remarks>
  </question>
  <question expects="open" words="You've reached DriveAway Rentals. How may I assist?">
    <requests>I need a [thing van] in [thing Bristol] [date Saturday] from [time nine] till [time five]</requests>
    <requests>I dropped a car at [?thing Phoenix] on [?date the second] and my [?money two hundred dollar] deposit isn't back</requests>
    <requests>extend until [date Thursday], it's due back [-date Tuesday]</requests>
    <requests>pick up [thing Milan] drop off [thing Rome] [date September fifth]</requests>
    <requests>something for [number six] people but not a [-thing minivan]</requests>
    <requests>your competitor offered [?money thirty a day], can you beat it</requests>
    <requests>my own car's in the shop till [?date the tenth] so I need a [thing compact] starting [date today]</requests>
    <requests>add [name Giulia Ferraro] as a driver on [digits 48 2210]</requests>
    <requests>I reserved an [thing SUV] and they're trying to give me a [-thing sedan], I want what I booked</requests>
    <requests>car at [thing Denver] for [time an hour after my (two pm) landing]</requests>
    <requests>got a speeding letter from [?date July] when I wasn't even in [?thing France]</requests>
    <requests>my son is [?number twenty two] is he allowed to rent</requests>
    <requests>locked the keys in it</requests>
    <remarks>my colleague [?name Piotr] gave me this number</remarks>
  </question>
  <question expects="open" words="SwiftPost customer line. What's it about?">
    <requests>where's parcel [digits seven seven one oh four two nine]</requests>
    <requests>redeliver on [date Friday], I'm away [-date Wednesday] and [-date Thursday]</requests>
    <requests>it says delivered at [?time two fourteen] signed by [?name Jones] and there's no Jones here</requests>
    <requests>collect [number three] boxes [date tomorrow] going to [thing Glasgow]</requests>
    <requests>price to send to [thing (Perth) Australia]</requests>
    <requests>the vase was worth [?money ninety pounds] and it's in bits, how do I claim</requests>
    <requests>hold my mail from [date the eighth] for [number two] weeks</requests>
    <requests>my package has been sitting in [?thing Memphis] since [?date Monday] what's going on</requests>
    <requests>send it to the [thing Hove] depot rather than [-thing Crawley]</requests>
    <requests>I got a text asking for [?money one ninety nine] is that really from you</requests>
    <requests>upgrade to [thing next day], [-thing standard] won't make it</requests>
    <requests>don't come before [-time ten] please I work nights</requests>
    <requests>want to pay the [money eighteen euro] customs on [digits 5530 912]</requests>
    <remarks>it's about a parcel, well two really, oh where's that card gone</remarks>
  </question>
  <question expects="open" words="Hello, you're through to Brightline Mobile. What do you need?">
    <requests>top up [money twenty pounds]</requests>
    <requests>I topped up [?money twenty pounds] [?date this morning] and it's vanished</requests>
    <requests>switch me from [-thing unlimited] to [thing basic] at [date the end of (June)]</requests>
    <requests>roaming for [thing Turkey] from [date Saturday]</requests>
    <requests>I got back from [?thing Turkey] to a [?money four hundred pound] bill</requests>
    <requests>block [digits oh seven seven double oh nine hundred four five six] they rang [?number nine] times</requests>
    <requests>add [number two] lines for my daughters</requests>
    <requests>I had an [?thing iPhone] for years but I fancy the [thing (Pixel) Pro]</requests>
    <requests>[?name Jordan] in your shop promised me a free case and it never came</requests>
    <requests>no signal in [thing Totnes] since [date Tuesday]</requests>
    <requests>I don't want the [-thing insurance] you keep adding</requests>
    <requests>have someone ring me at [time three] not in the [-time morning]</requests>
    <requests>been a customer [?number eleven] years and I'm thinking of leaving unless you do better</requests>
    <asks>is this the right number for Brightline</asks>
  </question>
  <question expects="open" words="Mike's Auto, what can we do for you?">
    <requests>[thing oil change] [date Monday] at [time eight]</requests>
    <requests>you did my [?thing brakes] in [?date February] and they're squealing again</requests>
    <requests>need [number four] [thing tires] for a [thing Camry]</requests>
    <requests>just the [thing inspection], skip the [-thing alignment]</requests>
    <requests>dealer wants [?money twelve hundred] for a [thing timing belt] what would you charge</requests>
    <requests>is the car ready, name's [name Tran]</requests>
    <requests>driving to [?thing Florida] on [?date the twentieth] so can you look it over on [date the eighteenth]</requests>
    <requests>push my [-time nine o'clock] back to [time half past (one)]</requests>
    <requests>I told [?name Eddie] not to go over [?money five hundred] and the bill's way more</requests>
    <requests>tow from [thing Millbrook], it's the [thing Jeep] not the [-thing Buick]</requests>
    <requests>[-date Friday]'s no good anymore</requests>
    <requests>I wanna put [money two fifty] toward what I owe</requests>
    <requests>it's done [?number ninety thousand] miles and I think it's due a service</requests>
    <remarks>hey Mike it's been a while</remarks>
  </question>
  <question expects="open" words="County services. Please say what you're calling about.">
    <requests>I need to renew my [thing dog licence]</requests>
    <requests>I applied for a [?thing building permit] on [?date January ninth] and heard nothing</requests>
    <requests>jury duty, I can't do [-date the week of the (twelfth)]</requests>
    <requests>book the [thing Oakfield] hall for [number forty] people [date June first] at [time two]</requests>
    <requests>pay ticket [digits nine nine two one seven], it's [money forty five dollars]</requests>
    <requests>neighbour's dog barks from [?time five am] and I've had it</requests>
    <requests>[number two] copies of a [thing marriage certificate], not the [-thing licence]</requests>
    <requests>we came from [?thing Honduras] [?number three] years ago and I want register my daughter for school</requests>
    <requests>my house was assessed at [?money four hundred thousand] which is nonsense and I want to appeal</requests>
    <requests>where do I vote in [thing (Spring) Valley]</requests>
    <requests>appointment with [name Ms Greenberg] [date the first (Monday) in October]</requests>
    <requests>my father [name Aldo Ricci] died on [date the fifth] and I have to register it</requests>
    <requests>somebody human please</requests>
    <remarks>I've been passed round [?number four] departments already</remarks>
  </question>
  <question expects="open" words="TicketHub here. What are you after?">
    <requests>[number two] for [thing Hamilton] in [thing Chicago] on [date the twenty third]</requests>
    <requests>[?thing Coldplay] got postponed from [?date May] and I'd like my [?money three hundred] back</requests>
    <requests>any [thing baseball] in [thing San Diego] [date this weekend]</requests>
    <requests>[thing stalls] please for [thing Matilda], gran can't climb to the [-thing balcony]</requests>
    <requests>transfer my ticket to [name Bex Holloway]</requests>
    <requests>saw [thing Adele] in [?thing Vegas] and I'm dying to see her again in [thing Munich]</requests>
    <requests>the [time matinee] not the [-time evening] one, [date Boxing Day], [number five] of us</requests>
    <requests>I was in the queue from [?time nine] and your site kicked me out</requests>
    <requests>tickets for [number myself plus (four)] to the [thing rodeo]</requests>
    <requests>concerts in [thing Nashville] anything that's not [-thing country]</requests>
    <requests>resend order [digits 3081 556]</requests>
    <requests>my mate paid [?money forty quid] for [thing Oasis], got any at that price</requests>
    <requests>[-number three] no make it [number four] for the [thing ballet] [date tomorrow]</requests>
    <remarks>ooh hang about what was it called</remarks>
  </question>
  <question expects="open" words="Good afternoon, Keystone Insurance. How can I be of help?">
    <requests>quote for [thing renters] insurance starting [date August first]</requests>
    <requests>I was rear ended in [thing Dayton] on [date Tuesday] around [time six] and need to file a claim</requests>
    <requests>I had a claim back in [?date twenty nineteen] for [?money three thousand] and I need a letter about it</requests>
    <requests>drop the [-thing Honda] and add a [thing Subaru]</requests>
    <requests>change my deductible to [money a thousand] from [-money five hundred]</requests>
    <requests>[?name Patrice] said she'd call by [?date Friday] and she hasn't</requests>
    <requests>[thing travel] cover for [number two] going to [thing New (Mexico)] for [number ten] days</requests>
    <requests>beneficiary should be [name Ruth Amsel] now, no longer [-name David Amsel]</requests>
    <requests>my premium jumped [?money forty dollars] and I've never had so much as a scratch</requests>
    <requests>status of claim [digits eight one one six three]</requests>
    <requests>do not renew on [-date the first], I'm going elsewhere</requests>
    <requests>my daughter's turning [?number sixteen] in [?date April] what happens to my rate</requests>
    <requests>I'd like to pay [money double the usual (ninety dollars)] this month</requests>
    <remarks>good afternoon to you too</remarks>
  </question>
  <question expects="open" words="Metro Cabs, hello?">
    <requests>cab from [thing the Hilton] to [thing Paddington] at [time six forty]</requests>
    <requests>I ordered one for [?time six forty] and it's now [?time seven], where is he</requests>
    <requests>[number five] of us going to [thing Soho] so a [thing people carrier]</requests>
    <requests>my train's at [?time nine] so pick me up at [time twenty past (eight)]</requests>
    <requests>driver charged me [?money thirty quid] from [?thing Camden] [?date Saturday], that can't be right</requests>
    <requests>not [-thing Heathrow] like I booked, it's [thing Gatwick]</requests>
    <requests>taxi for [name Mrs Oyelaran] [date every Tuesday] at [time ten]</requests>
    <requests>don't send [-name Barry] again</requests>
    <requests>how much to [thing Croydon]</requests>
    <requests>think I dropped an earring on the way back from [?thing Brixton] about [?time one am]</requests>
    <requests>scrap the [time four o'clock] I've got a lift</requests>
    <requests>need car [time now] please I am at [thing Victoria] with [number two] suitcase</requests>
    <requests>ring me on [digits oh seven seven oh oh nine oh oh one two eight] when it's outside</requests>
    <remarks>hello hello can you hear me</remarks>
  </question>
  <question expects="open" words="Welcome to Homeware Direct. Tell me what you need.">
    <requests>order [number six] of the [thing oak dining chairs]</requests>
    <requests>I ordered [?number six] chairs and got [?number five]</requests>
    <requests>exchange the [-thing grey] rug for [thing navy]</requests>
    <requests>is the [thing (king) size ottoman bed] in stock at [thing Reading]</requests>
    <requests>delivery's down for [-date the ninth] but we don't get the keys till [?date the twelfth] so make it [date the fourteenth]</requests>
    <requests>bought a [?thing kettle] for [?money forty] and now it's on sale, can I get the difference</requests>
    <requests>a [thing desk] under [?money two hundred], nothing in [-thing glass]</requests>
    <requests>cancel order [digits 99 1740]</requests>
    <requests>your fitter [?name Stuart] scratched my floor on [?date Monday]</requests>
    <requests>i want [number half a (dozen)] [thing bath towels] sent to [name Mina Farouk]</requests>
    <requests>I've had my [?thing sofa] [?number nine] years and loved it, could you post me a catalogue</requests>
    <requests>put [money a hundred pounds] on my store card [date today]</requests>
    <requests>how do returns work</requests>
    <remarks>my neighbour got a lovely [?thing lamp] from you</remarks>
  </question>
  <question expects="open" words="Studio Nine Hair and Spa. What can I book for you?">
    <requests>[thing cut and colour] with [name Simone] [date Friday] at [time two]</requests>
    <requests>[?name Simone] did my colour [?date Friday] and it's gone green</requests>
    <requests>[thing massage] for [number two] on [date Valentine's Day]</requests>
    <requests>I normally see [?name Kai] but I'd like to try [name Lourdes]</requests>
    <requests>school run's at [?time three] so a [thing blowout] at [time one]</requests>
    <requests>a [thing pedicure] any day but [-date Wednesday]</requests>
    <requests>nothing, I need to cancel [date tomorrow], it's [name Harriet Voss]</requests>
    <requests>[thing (facial) with microneedling] [date two weeks from (Saturday)]</requests>
    <requests>getting married [?date June eighth] and I want a trial in [date May]</requests>
    <requests>I was charged a [?money twenty five dollar] no show but I was there</requests>
    <requests>can I come at [time five] instead, stuck at work, won't make [-time four]</requests>
    <requests>voucher for [money seventy five] please</requests>
    <requests>fade for my boy he's [?number eight], [date today] if you got it</requests>
    <dont-know>not sure yet really</dont-know>
  </question>
  <question expects="open" words="Oakline Property Management. How may I direct your call?">
    <requests>I'd like to view the [thing two bedroom] in [thing Lakeview] on [date Saturday]</requests>
    <requests>I viewed a place in [?thing Lakeview] on [?date Saturday] and wanted an application form</requests>
    <requests>heat's been out since [date Sunday] in unit [digits three oh six]</requests>
    <requests>paying rent, [money fourteen fifty]</requests>
    <requests>I moved out in [?date March] and you still have my [?money eleven hundred dollars]</requests>
    <requests>apartments in [thing Evanston] or [thing Skokie], no [-thing studios]</requests>
    <requests>[name Mr Delaney] please</requests>
    <requests>plumber can't come at [-time eight], I'm not home till [?time noon]</requests>
    <requests>giving notice for [date the end of (next month)]</requests>
    <requests>upstairs had like [?number thirty] people over till [?time three am] and I want it logged</requests>
    <requests>we pay [?money eighteen hundred] now and want something around [money fifteen hundred]</requests>
    <requests>take [-name Chloe Marsh] off the lease and add [name Ines Duarte]</requests>
    <requests>smoke's coming from the laundry room</requests>
    <remarks>um I got a note under my door</remarks>
  </question>
  <question expects="open" words="Hi, I'm your assistant. What would you like to do?">
    <requests>wake me at [time six fifteen] [date tomorrow]</requests>
    <requests>my alarm didn't go off at [?time six fifteen] [?date yesterday], why not</requests>
    <requests>play some [thing Motown] in the [thing kitchen]</requests>
    <requests>put on anything except [-thing Christmas music]</requests>
    <requests>remind me [date the night before (Thursday)] to put the bins out</requests>
    <requests>lunch with [name Farida] [date Monday] at [time (noon) Eastern]</requests>
    <requests>loved [?thing Knives Out], find me another [thing mystery]</requests>
    <requests>call [name Grace], no not [-name Grayson]</requests>
    <requests>I spent [?money sixty dollars] on takeout [?date last week], help me make a budget</requests>
    <requests>bus from [thing Fresno] to [thing Sacramento] on [date the seventh] for [number one]</requests>
    <requests>request [money fifteen bucks] from [name Theo] for the [?thing pizza]</requests>
    <requests>move my [?time three o'clock] to [time four]</requests>
    <requests>rent [thing the original (Jumanji)] with [thing Spanish] subtitles</requests>
    <remarks>[?name Maya] says you can do all sorts</remarks>
  </question>
  <question expects="open" words="Greenway Pharmacy. In a few words, what do you need?">
    <requests>refill [digits six six oh two one nine] for pickup at [time five]</requests>
    <requests>I picked up [?thing amoxicillin] [?date yesterday] and there's only [?number ten] in the bottle</requests>
    <requests>[thing flu shot] for [number two] on [date Saturday]</requests>
    <requests>transfer my [thing Synthroid] from [-thing Elm Street] to [thing Northgate]</requests>
    <requests>is [name Walter Nkemelu]'s prescription ready</requests>
    <requests>copay used to be [?money five dollars] and now it's [?money forty], can someone explain</requests>
    <requests>I want the [thing generic], I won't pay for [-thing Lipitor]</requests>
    <requests>leaving for [?thing India] on [?date the third] so I need [number ninety] days of [thing metformin]</requests>
    <requests>got any [thing children's (Motrin)]</requests>
    <requests>stop the auto refill on [thing losartan], [?name Dr Yoon] changed it</requests>
    <requests>deliver [date Tuesday] as I'm at the hospital [-date Monday]</requests>
    <requests>toddler got into my [?thing iron tablets] maybe [?number five] of them</requests>
    <requests>what time do you close [date today]</requests>
    <remarks>a few words, right, well</remarks>
  </question>
  <question expects="open" words="Island Ferries and Tours, how can I help?">
    <requests>[number two] adults and a car to [thing Mull] on [date the sixteenth]</requests>
    <requests>we went to [?thing Arran] [?date last summer] and this time we'd like [thing Islay]</requests>
    <requests>the [-time seven am] is too early, is there one about [time ten]</requests>
    <requests>[thing whale watching] for [number a family of (four) plus grandma] [date Thursday]</requests>
    <requests>[?date Sunday]'s sailing was called off and we paid [?money a hundred and forty] for a hotel, who do I claim from</requests>
    <requests>out [date Friday] [time evening] back [date the (Monday) after Easter]</requests>
    <requests>I get seasick so not the [-thing catamaran]</requests>
    <requests>hello we are [number nine] persons from [?thing Germany] and want to make the [thing castle tour]</requests>
    <requests>booking [digits two oh nine four four], add [number one] bicycle</requests>
    <requests>our coach gets in at [?time quarter past two], book us on the [time three o'clock]</requests>
    <requests>a [thing cabin] this time, we had [-thing reclining seats] before and never slept</requests>
    <requests>your guide [?name Morven] lent me a coat and I'd like to return it</requests>
    <requests>are the boats running</requests>
    <remarks>my grandfather was born on [?thing Tiree] you know</remarks>
  </question>
  <question expects="open" words="FitZone member services. What's up?">
    <requests>book me into [thing spin] at [time six thirty] [date tomorrow]</requests>
    <requests>I went to [?thing spin] at [?time six thirty] and the instructor never turned up</requests>
    <requests>freeze my membership from [date November] for [number three] months</requests>
    <requests>I cancelled in [?date July] and you've taken [?money thirty nine ninety nine] twice since</requests>
    <requests>[thing squash court] [date Sunday], [time eleven] ideally, definitely not [-time nine]</requests>
    <requests>switch my home gym to [thing Stratford], I don't work in [-thing Holborn] now</requests>
    <requests>session with [name Dante], my friend lost [?number twenty] pounds with him</requests>
    <requests>[number two] guest passes for [date this Saturday]</requests>
    <requests>downgrade to [thing off (peak)]</requests>
    <requests>someone took my shoes from locker [?digits one one eight]</requests>
    <requests>take me out of [-thing yoga] and put me in [thing boxing]</requests>
    <requests>[name Noemi Barta] here, member [digits 50277], I need a new card</requests>
    <requests>doc says no lifting till [?date spring] so what are my options</requests>
    <remarks>not much what's up with you</remarks>
  </question>
  <question expects="open" words="Daily Courier subscriptions. What may I do for you?">
    <requests>stop the paper from [date the tenth] until [date the twenty fourth]</requests>
    <requests>no paper came [date this morning]</requests>
    <requests>I've taken the Courier for [?number forty] years and I should like to try the [thing digital] edition</requests>
    <requests>[thing weekends] only from now on, I don't read the [-thing weekday] ones</requests>
    <requests>the offer said [?money a dollar] a week and I'm paying [?money six]</requests>
    <requests>gift subscription for [name Cormac Healy] in [thing (Dublin) Ohio]</requests>
    <requests>it used to come by [?time six] and now it's nearer [?time nine], have a word with the boy</requests>
    <requests>we winter in [thing Sarasota] so send it there from [date the week after (Thanksgiving)]</requests>
    <requests>[number three] back copies of [date May second], my grandson [?name Arlo] was in it</requests>
    <requests>use the card ending [digits eight oh one five], the [-digits two two six seven] has expired</requests>
    <requests>leave a [money twenty dollar] tip for the carrier</requests>
    <requests>your piece on [?name Mayor Briggs] on [?date Sunday] was a disgrace and I'm cancelling</requests>
    <requests>renew, but I'm not paying [-money two hundred]</requests>
    <asks>is that a real person or one of those machines</asks>
  </question>
</turns>
