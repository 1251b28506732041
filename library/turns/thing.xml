<!-- Replies to questions that expect "thing". All are model-written and model-labelled. -->
<turns>
  <question expects="thing" words="Which city should I search in?">
    <answers>can you look in [thing San Mateo]</answers>
    <answers>I'll be in [thing Chicago] on [date the 9th]</answers>
    <answers>search [thing Walnut Creek] for [thing Thai] food</answers>
    <answers>I live in [thing Fairfield] so somewhere there</answers>
    <answers>try [thing Santa Rosa], we want a table for [number four] at [time seven]</answers>
    <answers>what about [thing Vancouver]</answers>
    <answers>we're staying in [thing New Orleans] from [date Friday] to [date Monday]</answers>
    <answers>do you have anything in [thing Tacoma] for [date tonight]</answers>
    <answers>my office is in [thing Redwood City] and I'd like it close by</answers>
    <answers>Please find one in [thing Milpitas]. I don't want to drive far.</answers>
    <answers>I am in [thing Manchester] now, look here</answers>
    <answers>I'm visiting my aunt in [thing Tulsa] [date next week]</answers>
    <answers>lets see whats in [thing SF]</answers>
    <answers>somewhere around [thing Cape Town] would be nice, for [number two]</answers>
    <answers>I've just moved to [thing Boise]</answers>
    <answers>I'm meeting friends in [thing Alameda] at [time six]</answers>
    <answers>look in [thing north (Dallas)] for [date Saturday]</answers>
    <answers>I'm in [thing (Birmingham) Alabama]</answers>
    <rules-out>I won't be in [-thing Chicago] after all</rules-out>
    <rules-out>I've just moved away from [-thing Boise]</rules-out>
    <answers>I used to live in [?thing Napa] but search [thing Sonoma]</answers>
    <asks>how far is [?thing Tacoma] from here</asks>
  </question>
  <question expects="thing" words="Where are you flying to?">
    <answers>I'm going to [thing Phoenix] from [thing San Francisco] on [date March 8].</answers>
    <answers>we're headed to [thing Maui], leaving [date the 3rd] coming back [date the 13th]</answers>
    <answers>I have a conference in [thing Berlin]</answers>
    <answers>can you get me to [thing Nashville] [date tomorrow]</answers>
    <answers>my daughter just had a baby in [thing Sydney] and I want to go see them</answers>
    <answers>find flights to [thing Mexico City] for [number two]</answers>
    <answers>destination is [thing Colombo], starting from [thing Chennai]</answers>
    <answers>I need to be in [thing Atlanta] by [time noon] on [date Tuesday]</answers>
    <answers>The wedding's in [thing Charleston]. There are [number three] of us.</answers>
    <answers>anything to [thing Reykjavik] in [date February]</answers>
    <answers>I want go [thing Istanbul] with [thing Turkish Airlines]</answers>
    <answers>home to [thing Minneapolis], I miss my own bed</answers>
    <answers>I've always dreamed of [thing Rio] so let's do it</answers>
    <answers>check [thing Heathrow] please, [thing business]</answers>
    <answers>work is sending me to [thing Calgary] on [date Monday]</answers>
    <answers>[thing pheonix], one way</answers>
    <answers>to [thing (San Jose) in Costa Rica] on [date the 20th]</answers>
    <answers>whichever airport is [thing just outside (Venice)]</answers>
    <rules-out>the conference isn't in [-thing Berlin] any more</rules-out>
    <answers>I went to [?thing Rome] last year so this time [thing Athens]</answers>
    <asks>do I need a visa for [?thing Istanbul]</asks>
    <remarks>my daughter just got back from [?thing Sydney]</remarks>
  </question>
  <question expects="thing" words="Where will you be leaving from?">
    <answers>I'm leaving [thing Portland] on [date Thursday] for [thing Seattle]</answers>
    <answers>I'll be starting out in [thing Sacramento]</answers>
    <answers>from [thing Victoria] to [thing Oxford] at [time 9:30]</answers>
    <answers>we live near [thing Dulles] so that's easiest</answers>
    <answers>can you check out of [thing Burbank]</answers>
    <answers>my meeting ends in [thing Philadelphia] and I'll go from there</answers>
    <answers>I depart of [thing Lyon], [date 4 June], [number two] persons</answers>
    <answers>try [thing Oakland], parking's cheaper</answers>
    <answers>I'm at [thing Penn Station] right now</answers>
    <answers>Pick me up in [thing Anaheim]. I'm going to [thing Fresno].</answers>
    <answers>boarding point is [thing Majestic], [time 10 pm] bus</answers>
    <answers>I'm based in [thing Cleveland]</answers>
    <answers>do you have anything from [thing Stansted] on [date the 15th]</answers>
    <answers>we'll be coming from my mother's in [thing Tampa]</answers>
    <answers>outta [thing Philly], [date sunday]</answers>
    <answers>from [thing (Kansas City) on the Kansas side]</answers>
    <answers>[thing (Newark) Delaware], on [date Friday]</answers>
    <rules-out>I'm no longer based in [-thing Cleveland]</rules-out>
    <rules-out>[-thing Dulles] is a nightmare for us to get to</rules-out>
    <answers>I flew into [?thing Milan] but I'm leaving from [thing Naples] on [date the 22nd]</answers>
    <asks>is there a lounge at [?thing Burbank]</asks>
  </question>
  <question expects="thing" words="What kind of food would you like?">
    <answers>I'm craving [thing sushi]</answers>
    <answers>can you find [thing Mexican] in [thing San Leandro]</answers>
    <answers>we feel like [thing Italian] [date tonight], [number four] of us</answers>
    <answers>my wife loves [thing Ethiopian] and it's her birthday</answers>
    <answers>is there any good [thing barbecue] around [thing Memphis]</answers>
    <answers>I haven't had [thing dim sum] in ages, let's do that</answers>
    <answers>search for [thing vegetarian], something [thing inexpensive]</answers>
    <answers>I am liking to eat [thing South Indian]</answers>
    <answers>the kids are begging for [thing pizza]</answers>
    <answers>It's cold out. A bowl of [thing ramen] would hit the spot.</answers>
    <answers>what about [thing Greek] at [time 7:30]</answers>
    <answers>I'm in the mood for [thing seafood] near [thing Half Moon Bay]</answers>
    <answers>try [thing burgers], nothing fancy</answers>
    <answers>we'd like to give [thing Korean] a go on [date Saturday]</answers>
    <answers>I could really go for [thing tacos]</answers>
    <answers>[thing chineese] for [number 2]</answers>
    <answers>[thing northern (Thai)] if there is any</answers>
    <answers>I'm hungry for [thing (Korean) fried chicken]</answers>
    <rules-out>I'm sick of [-thing sushi]</rules-out>
    <rules-out>my wife hates [-thing Ethiopian] and it's her birthday</rules-out>
    <answers>we had [?thing pizza] [?date yesterday] so [thing Indian] please</answers>
    <asks>is [?thing Korean] very spicy</asks>
  </question>
  <question expects="thing" words="Which restaurant did you have in mind?">
    <answers>I'd like [thing The Slanted Door] at [time 6:45] for [number three]</answers>
    <answers>can you get us into [thing Nobu] on [date Friday]</answers>
    <answers>I've heard great things about [thing Little Sheep], let's go there</answers>
    <answers>it's called [thing Mama Rosa's], in [thing Hoboken]</answers>
    <answers>try [thing Chop House] first</answers>
    <answers>we always go to [thing Red Lobster] and we're not changing now</answers>
    <answers>my friends are meeting me at [thing Bar Tartine] at [time eight]</answers>
    <answers>do they have a table at [thing Saravana Bhavan] [date tomorrow]</answers>
    <answers>the name is [thing Eight Tables], there's [number two] of us</answers>
    <answers>Book [thing P.F. Chang's] in [thing Pleasanton]. It's for [date the 5th].</answers>
    <answers>I want eat in [thing Le Petit Jardin]</answers>
    <answers>my boss picked [thing Morton's] so that's where we're going</answers>
    <answers>how about [thing No Name Cafe]</answers>
    <answers>I've been dying to try [thing State Bird]</answers>
    <answers>[thing olive gardn] by the mall, [time 5pm]</answers>
    <answers>[thing the (Cheesecake Factory) Express] for [number six]</answers>
    <answers>[thing the place next door to (Zuni)]</answers>
    <rules-out>I've heard awful things about [-thing Little Sheep]</rules-out>
    <rules-out>my boss vetoed [-thing Morton's]</rules-out>
    <asks>does [?thing Nobu] have a dress code</asks>
    <remarks>we got engaged at [?thing Chez Panisse], you know</remarks>
  </question>
  <question expects="thing" words="Which hotel would you like?">
    <answers>The [thing Park Hyatt], from [date the 2nd] to [date the 5th] please.</answers>
    <answers>is there a room at the [thing Premier Inn] [date tonight]</answers>
    <answers>my colleagues are all at the [thing Westin] so put me there too</answers>
    <answers>I'd like to stay at [thing The Grand Budapest] for [number three] nights</answers>
    <answers>check the [thing Best Western] in [thing Flagstaff]</answers>
    <answers>I have points with [thing Marriott], let's use them</answers>
    <answers>the wedding block is at the [thing Omni], we need [number two] rooms</answers>
    <answers>we take [thing Ibis], arrival [date 7 July]</answers>
    <answers>go with [thing Hotel Zephyr], it looked nice in the pictures</answers>
    <answers>can you try [thing Four Seasons] for [number two] adults on [date Saturday]</answers>
    <answers>We loved the [thing Driskill]. We want to go back.</answers>
    <answers>what about [thing Motel 6], I just need a bed</answers>
    <answers>kindly book [thing Taj Palace], check in [date 18th], check out [date 21st]</answers>
    <answers>I'm leaning toward the [thing Radisson]</answers>
    <answers>the [thing travelodge] one, [number 1] night</answers>
    <answers>the [thing (Hilton) by the airport] on [date Monday]</answers>
    <answers>[thing (Holiday Inn) Express], [number two] nights</answers>
    <rules-out>my ex is at the [-thing Westin] so don't put me there</rules-out>
    <rules-out>I've gone off the [-thing Radisson]</rules-out>
    <answers>the [-thing Omni] was noisy so let's try the [thing Fairmont]</answers>
    <asks>does the [?thing Park Hyatt] take dogs</asks>
  </question>
  <question expects="thing" words="What would you like to watch?">
    <answers>I want to watch [thing Casablanca] with [thing English] subtitles</answers>
    <answers>can you put on [thing The Lion King]</answers>
    <answers>we're in the mood for a [thing comedy] with [thing Melissa McCarthy]</answers>
    <answers>do you have [thing Knives Out]</answers>
    <answers>my son keeps asking for [thing Cars]</answers>
    <answers>I never got round to [thing Oppenheimer], so that</answers>
    <answers>play [thing No Time to Die] on the [thing living room TV]</answers>
    <answers>find something directed by [thing Greta Gerwig]</answers>
    <answers>I like see [thing Three Idiots] [date tonight]</answers>
    <answers>Everyone at work is talking about [thing Severance]. Let's start it.</answers>
    <answers>how about [thing Don't Look Up]</answers>
    <answers>search [thing horror], I feel like being scared</answers>
    <answers>it's movie night and we voted for [thing Back to the Future]</answers>
    <answers>rent [thing Yesterday] in [thing HD]</answers>
    <answers>I'm a big [thing Denzel Washington] fan, show me his</answers>
    <answers>[thing harry poter] pls</answers>
    <answers>[thing the sequel to (Top Gun)]</answers>
    <answers>[thing (Blade Runner) the director's cut] at [time nine]</answers>
    <rules-out>I've had enough of [-thing Cars]</rules-out>
    <rules-out>I'm not a big [-thing Adam Sandler] fan</rules-out>
    <answers>I saw [?thing Barbie] already so put on [thing Wonka]</answers>
    <asks>who's in [?thing Knives Out]</asks>
  </question>
  <question expects="thing" words="Which song or artist shall I play?">
    <answers>play [thing Jolene] by [thing Dolly Parton] in the [thing kitchen]</answers>
    <answers>I'd love to hear some [thing Miles Davis]</answers>
    <answers>can you find [thing Bad Guy]</answers>
    <answers>I've had [thing Dancing Queen] in my head all day, put it on</answers>
    <answers>do you have anything by [thing Burna Boy]</answers>
    <answers>I'm cooking and I need some [thing salsa]</answers>
    <answers>try [thing Rumours], the [thing Fleetwood Mac] album</answers>
    <answers>I want listen [thing Tum Hi Ho] of [thing Arijit Singh]</answers>
    <answers>my daughter wants [thing Let It Go] again</answers>
    <answers>Something relaxing, please. Maybe [thing Enya].</answers>
    <answers>what about [thing Friday I'm in Love]</answers>
    <answers>throw on [thing Kendrick] on the [thing patio speaker]</answers>
    <answers>our song is [thing At Last] and it's our anniversary</answers>
    <answers>I'm feeling like [thing country] right now</answers>
    <answers>search [thing Don't Stop Me Now]</answers>
    <answers>[thing taylor swfit], [thing Folklore]</answers>
    <answers>[thing (Hank Williams) Junior] please</answers>
    <answers>[thing the live version of (Hotel California)]</answers>
    <rules-out>I've had [-thing Dancing Queen] up to here</rules-out>
    <rules-out>I'm not feeling like [-thing country] right now</rules-out>
    <remarks>I saw [?thing Dolly Parton] in [?thing Nashville] once</remarks>
    <asks>who wrote [?thing At Last]</asks>
  </question>
  <question expects="thing" words="Who should I send the money to?">
    <answers>It's going to [thing Margaret], [money 200 dollars] from [thing checking].</answers>
    <answers>I owe [thing Diego] for lunch</answers>
    <answers>can you send it to [thing Aunt Carol] on [date Friday]</answers>
    <answers>[thing Wei] is waiting on it</answers>
    <answers>my landlord, [thing Mr. Kowalski], gets [money 950]</answers>
    <answers>pay [thing Fatima] please, she covered my ticket</answers>
    <answers>I want give [money 80] to my friend [thing Sanjay]</answers>
    <answers>it's [thing Emma's] birthday so it's for her</answers>
    <answers>the recipient is [thing Northside Dental]</answers>
    <answers>try [thing Josh], he should be in my contacts</answers>
    <answers>Send it to [thing Olivia]. Put it in her [thing savings].</answers>
    <answers>[thing Ben] needs it by [date tomorrow]</answers>
    <answers>I'm paying back [thing Nadia], [money forty five]</answers>
    <answers>how about we do [thing Grandpa] first</answers>
    <answers>to [thing mike], [money 20] bucks</answers>
    <answers>to [thing (Robert Hayes) junior], [money 300]</answers>
    <answers>it's for [thing (Linda)'s husband]</answers>
    <rules-out>I don't owe [-thing Diego] anything</rules-out>
    <rules-out>[-thing Wei] has already been paid</rules-out>
    <answers>[?thing Sam] told me to send it to [thing Rachel]</answers>
    <asks>did [?thing Margaret] get the last one</asks>
  </question>
  <question expects="thing" words="Which account?">
    <answers>take it from [thing checking], [money 75 dollars]</answers>
    <answers>my paycheck goes into [thing savings] so use that</answers>
    <answers>can you look at the [thing credit card]</answers>
    <answers>I'm interested in my [thing money market] account</answers>
    <answers>from [thing savings] to [thing checking] on [date the 15th]</answers>
    <answers>the [thing joint] one, it's a household bill</answers>
    <answers>I want see balance of [thing current account]</answers>
    <answers>there's plenty in [thing checking], go with it</answers>
    <answers>try the [thing business] account, it's a work expense</answers>
    <answers>Let's use my [thing ISA]. I'd like to add [money £500].</answers>
    <answers>what about the [thing college fund]</answers>
    <answers>I keep the holiday money in [thing savings] and this is for the holiday</answers>
    <answers>it should come out of [thing everyday] [date tomorrow]</answers>
    <answers>I normally pay from [thing chequing]</answers>
    <answers>[thing savigs] please</answers>
    <answers>[thing my wife's (savings)], [money 250]</answers>
    <answers>[thing the second (checking) account]</answers>
    <rules-out>there's nothing in [-thing checking]</rules-out>
    <rules-out>I never pay from [-thing savings]</rules-out>
    <answers>[-thing savings] is locked so use [thing checking] for the [money 90]</answers>
    <asks>what's the rate on the [?thing money market]</asks>
  </question>
  <question expects="thing" words="What type of car would you like?">
    <answers>We need a [thing minivan], there are [number six] of us.</answers>
    <answers>do you have a [thing compact] for [date Monday]</answers>
    <answers>I'm driving up into the mountains so an [thing SUV]</answers>
    <answers>something [thing electric] from [date the 4th] to [date the 8th]</answers>
    <answers>I'm used to a [thing Corolla], give me that</answers>
    <answers>can you look for a [thing pickup] in [thing Boise]</answers>
    <answers>I want small car, [thing hatchback], at [time 10 am]</answers>
    <answers>it's our honeymoon and we're splurging on a [thing convertible]</answers>
    <answers>try [thing full size], my husband is very tall</answers>
    <answers>an [thing automatic] please, I'll collect it at [thing Malaga airport]</answers>
    <answers>what about a [thing hybrid], I've a lot of miles to do</answers>
    <answers>I'm moving a couch. I'll need a [thing cargo van] [date Saturday].</answers>
    <answers>[thing economy] is all I need</answers>
    <answers>the client expects [thing luxury], so go with it</answers>
    <answers>I'd be fine in a [thing sedan]</answers>
    <answers>[thing one size up from (compact)]</answers>
    <answers>a [thing plug-in (hybrid)] for [number three] days</answers>
    <rules-out>we'd never fit in a [-thing compact]</rules-out>
    <rules-out>I'm not used to a [-thing manual]</rules-out>
    <answers>I drive a [?thing Civic] at home but I'd like an [thing SUV]</answers>
    <asks>how many bags go in the [?thing sedan]</asks>
  </question>
  <question expects="thing" words="Which appliance needs repair?">
    <answers>It's the [thing dryer]. Could someone come [date Thursday]?</answers>
    <answers>my [thing fridge] stopped getting cold</answers>
    <answers>can you look at our [thing oven] [date tomorrow] at [time ten]</answers>
    <answers>I've got a [thing Bosch] [thing dishwasher] that won't drain</answers>
    <answers>the [thing washer] is making a terrible racket</answers>
    <answers>do you fix [thing microwaves], that's what I've got</answers>
    <answers>my [thing geyser] is not giving hot water</answers>
    <answers>we have no heat, it's the [thing furnace]</answers>
    <answers>I need help with the [thing freezer], I'm home [date Monday]</answers>
    <answers>the [thing air conditioner] doesn't work and it's boiling in here</answers>
    <answers>is the [thing cooker], she don't light</answers>
    <answers>I'm calling about a [thing Whirlpool] [thing range]</answers>
    <answers>something's stuck in the [thing garbage disposal]</answers>
    <answers>the [thing tv] wont turn on, I'm in [thing Croydon]</answers>
    <answers>our [thing boiler] keeps cutting out, any day after [date the 6th]</answers>
    <answers>[thing the ice maker in the (fridge)]</answers>
    <answers>it's the [thing (washer) dryer combo]</answers>
    <rules-out>the [-thing fridge] is getting cold just fine</rules-out>
    <rules-out>nothing's wrong with the [-thing washer]</rules-out>
    <answers>you fixed the [?thing oven] in [?date May] and now it's the [thing hob]</answers>
    <asks>is the [?thing dryer] still under warranty</asks>
  </question>
  <question expects="thing" words="Which medication do you need refilled?">
    <answers>I'm almost out of [thing lisinopril]</answers>
    <answers>can you do my [thing metformin] for [date Friday]</answers>
    <answers>the [thing atorvastatin] please, [number ninety] tablets</answers>
    <answers>I have [number two] days left of my [thing levothyroxine]</answers>
    <answers>my son needs his [thing albuterol] before camp</answers>
    <answers>I take [thing sertraline] and it's due</answers>
    <answers>Please refill the [thing omeprazole]. I'll pick it up at [time five].</answers>
    <answers>I am needing [thing insulin] at the [thing Broadway] store</answers>
    <answers>do you have my [thing Eliquis] there, that's the one</answers>
    <answers>it's for blood pressure, [thing amlodipine]</answers>
    <answers>I'm going abroad so I want my [thing warfarin] early</answers>
    <answers>try under [thing gabapentin]</answers>
    <answers>the doctor renewed my [thing prednisone], fill that [date today]</answers>
    <answers>[thing ibuprofin], the prescription kind</answers>
    <answers>I've run out of [thing Flonase]</answers>
    <answers>the [thing extended-release (metformin)]</answers>
    <answers>[thing children's (Zyrtec)], I'll come [date tomorrow]</answers>
    <answers>[thing (Adderall) XR], [number thirty] capsules</answers>
    <rules-out>I've got plenty of [-thing lisinopril]</rules-out>
    <rules-out>I don't take [-thing sertraline] any more</rules-out>
    <answers>they switched me from [-thing Lipitor] to [thing Crestor]</answers>
    <asks>can I drink with [?thing gabapentin]</asks>
  </question>
  <question expects="thing" words="What sort of event are you interested in?">
    <answers>I'd love a [thing concert] in [thing Los Angeles] on [date the 10th]</answers>
    <answers>is there any [thing hockey] [date this weekend]</answers>
    <answers>I'm really into [thing stand-up]</answers>
    <answers>we want to take the kids to a [thing musical], [number four] seats</answers>
    <answers>look for [thing soccer] around [thing Portland]</answers>
    <answers>my dad's a [thing Yankees] fan and I'm treating him</answers>
    <answers>I like go to [thing opera] [date Saturday]</answers>
    <answers>what about [thing ballet], we've never been</answers>
    <answers>find me some [thing blues], I'm in [thing Memphis] till [date Thursday]</answers>
    <answers>I could use a night out. Something [thing rock].</answers>
    <answers>can you see if [thing Billie Eilish] is playing</answers>
    <answers>we follow [thing basketball] so a game would be great</answers>
    <answers>try [thing theatre] for [date tomorrow] at [time 7:30]</answers>
    <answers>I'm up for a [thing food festival]</answers>
    <answers>[thing edm] in [thing miami]</answers>
    <answers>[thing college (football)] on [date the 18th]</answers>
    <answers>[thing an (ABBA) tribute band], [number two] tickets</answers>
    <rules-out>I'm really not into [-thing stand-up]</rules-out>
    <rules-out>my dad can't stand the [-thing Yankees]</rules-out>
    <answers>we did [?thing ballet] last month, so [thing jazz] this time</answers>
    <asks>is [?thing opera] suitable for children</asks>
  </question>
  <question expects="thing" words="Where would you like the driver to take you?">
    <answers>I'm going to [thing Fisherman's Wharf], there's [number three] of us</answers>
    <answers>take me to [thing St Mary's Hospital] at [time 2:15]</answers>
    <answers>I have a reservation at [thing Gramercy Tavern]</answers>
    <answers>can he drop us at the [thing Museum of Modern Art]</answers>
    <answers>I need to catch a train at [thing King's Cross]</answers>
    <answers>from the [thing Hyatt] to [thing Logan] please</answers>
    <answers>I want to reach [thing Cyber City] by [time nine]</answers>
    <answers>we've got tickets at [thing Wrigley Field] [date tonight]</answers>
    <answers>my hotel is the [thing Bellagio]</answers>
    <answers>Just to [thing Walmart]. A [thing shared] ride is fine.</answers>
    <answers>how about [thing Golden Gate Park], it's such a nice day</answers>
    <answers>I'm meeting someone at [thing Blue Bottle]</answers>
    <answers>head for [thing downtown], [number two] riders</answers>
    <answers>I go to [thing the university], I'm late</answers>
    <answers>I work at [thing Canary Wharf] and that's where I'm off to</answers>
    <answers>[thing the south entrance of (Central Park)]</answers>
    <answers>[thing (Gatwick) North] at [time 5 am]</answers>
    <rules-out>I'm not going to [-thing Fisherman's Wharf] now</rules-out>
    <answers>I've just left [?thing Macy's] and I want to get to [thing Grand Central]</answers>
    <asks>what's the fare to [?thing Logan]</asks>
    <remarks>the last driver got lost near [?thing Canary Wharf]</remarks>
  </question>
  <question expects="thing" words="Which doctor or stylist would you like to book with?">
    <answers>I usually see [thing Dr. Okafor]</answers>
    <answers>is [thing Melissa] available [date Thursday] at [time three], I'd like her</answers>
    <answers>my friend recommended [thing Dr. Stein] so I'll try him</answers>
    <answers>put me with [thing Andre] on [date the 12th]</answers>
    <answers>I'm a patient of [thing Dr. Lim]</answers>
    <answers>can you check [thing Jasmine]'s diary for [date tomorrow]</answers>
    <answers>I want appointment with [thing Dr. Rao], [time 11 am]</answers>
    <answers>[thing Kelly] did a lovely job last time, so her again</answers>
    <answers>the referral is for [thing Dr. Whitfield] in [thing dermatology]</answers>
    <answers>Anything with [thing Paolo]? I'm free [date Saturday].</answers>
    <answers>my children like [thing Dr. Amy]</answers>
    <answers>I'd feel most at ease with [thing Nurse Brennan]</answers>
    <answers>try [thing Sophie] at the [thing Kingston] branch</answers>
    <answers>what about [thing Dr. Haddad]</answers>
    <answers>with [thing tony] plz, [time 4:30]</answers>
    <answers>[thing the younger (Dr. Shah)] on [date Monday]</answers>
    <answers>[thing whoever is covering for (Dr. Lim)]</answers>
    <rules-out>my children are scared of [-thing Dr. Amy]</rules-out>
    <rules-out>[-thing Kelly] did a dreadful job last time</rules-out>
    <answers>[?thing Dr. Stein] retired so I'll see [thing Dr. Moreno]</answers>
    <asks>how long has [?thing Dr. Haddad] been with you</asks>
  </question>
  <question expects="thing" words="Which airline do you prefer?">
    <answers>I'd like [thing Alaska], leaving [date the 6th] and returning [date the 10th]</answers>
    <answers>I have miles with [thing Delta]</answers>
    <answers>can you check [thing Southwest] for [number two] seats</answers>
    <answers>we always fly [thing British Airways]</answers>
    <answers>does [thing JetBlue] have anything [date Friday], I'd go with them</answers>
    <answers>my company books [thing Lufthansa] so stick with that</answers>
    <answers>I prefer to go by [thing IndiGo], [time 6 am] flight</answers>
    <answers>try [thing Air Canada] out of [thing Montreal]</answers>
    <answers>[thing Qantas] has always treated me well</answers>
    <answers>Let's go with [thing American]. [thing Economy] is fine.</answers>
    <answers>search [thing Ryanair], I only care about price</answers>
    <answers>I'm a gold member on [thing United]</answers>
    <answers>I like more [thing Iberia], to [thing Bogota]</answers>
    <answers>what about [thing KLM] through [thing Amsterdam]</answers>
    <answers>[thing virgin] if u can</answers>
    <answers>[thing (Delta) Connection] on [date Sunday]</answers>
    <answers>[thing any partner of (United)]</answers>
    <rules-out>[-thing Qantas] has always treated me badly</rules-out>
    <rules-out>we never fly [-thing British Airways]</rules-out>
    <answers>[-thing Spirit] lost my bag so make it [thing Frontier]</answers>
    <asks>does [?thing Southwest] charge for bags</asks>
  </question>
  <question expects="thing" words="What are you shopping for?">
    <answers>I need [thing running shoes] in a size [number nine]</answers>
    <answers>do you carry [thing air fryers]</answers>
    <answers>my [thing kettle] died and I want a new one by [date Friday]</answers>
    <answers>I'm looking for a [thing desk lamp] around [money thirty dollars]</answers>
    <answers>show me [thing winter coats] in [thing navy]</answers>
    <answers>my niece wants [thing Lego] for her birthday</answers>
    <answers>I want to buy [number two] [thing bath towel]</answers>
    <answers>can you search [thing phone cases] for the [thing Pixel]</answers>
    <answers>We're expecting. We need a [thing crib].</answers>
    <answers>we're out of [thing printer ink]</answers>
    <answers>what have you got in [thing garden furniture]</answers>
    <answers>I've been meaning to get a [thing yoga mat]</answers>
    <answers>find me a [thing Nintendo Switch] I can collect [date today]</answers>
    <answers>I'm in the market for a [thing mattress], [thing queen]</answers>
    <answers>[thing dog food], the big bag</answers>
    <answers>[thing a charger for my (iPad)]</answers>
    <answers>[thing (coffee) filters], [number three] boxes</answers>
    <rules-out>my niece has outgrown [-thing Lego]</rules-out>
    <rules-out>we're all stocked up on [-thing printer ink]</rules-out>
    <answers>I bought the [?thing tent] already, now I need a [thing sleeping bag]</answers>
    <asks>can I return [?thing shoes] if they don't fit</asks>
  </question>
  <question expects="thing" words="Which branch or store is best for you?">
    <answers>I work right by the [thing Market Street] one</answers>
    <answers>can I collect from [thing Westfield] [date tomorrow] at [time noon]</answers>
    <answers>[thing Clapham] is my local</answers>
    <answers>try [thing Cupertino], I'm there on [date Wednesday]</answers>
    <answers>I'll be passing through [thing Stockton]</answers>
    <answers>nearest to me is [thing Koramangala]</answers>
    <answers>do you have it at the [thing Elmhurst] store, I'd go there</answers>
    <answers>Send it to [thing Northgate]. The parking's easy.</answers>
    <answers>my daughter lives near [thing Chapel Hill] and she'll fetch it</answers>
    <answers>I go always in the [thing Old Town] shop</answers>
    <answers>let's say [thing Paramus], [date Saturday] about [time ten]</answers>
    <answers>I can walk to [thing Union Square]</answers>
    <answers>look at [thing Dundrum] for me</answers>
    <answers>the staff at [thing Lakeside] know me so there please</answers>
    <answers>[thing midtown] works</answers>
    <answers>[thing West (Hartford)] on [date Friday]</answers>
    <answers>[thing the new one past (Glendale)]</answers>
    <rules-out>I can't get to [-thing Union Square]</rules-out>
    <rules-out>[-thing Clapham] is miles from me</rules-out>
    <answers>I bought it at [?thing Westfield] but [thing Ealing] is closer</answers>
    <asks>when does [?thing Northgate] close</asks>
  </question>
  <question expects="thing" words="Which class or seat type would you like?">
    <answers>We'll go [thing first class], it's a long way to [thing Aberdeen].</answers>
    <answers>do you have [thing business] on the [time 10:05]</answers>
    <answers>I'm tall so [thing extra legroom]</answers>
    <answers>[thing economy] for [number three] please</answers>
    <answers>I like looking out, give me a [thing window]</answers>
    <answers>can you check [thing sleeper] for [date the 23rd]</answers>
    <answers>my firm pays for [thing premium] so I'll have it</answers>
    <answers>I want [thing second class] from [thing Zurich] to [thing Milan]</answers>
    <answers>I get up a lot, an [thing aisle] suits me</answers>
    <answers>I need to work. The [thing quiet coach], please.</answers>
    <answers>try [thing flexible], my plans may change</answers>
    <answers>what about [thing standard] going [date Monday] and back [date Wednesday]</answers>
    <answers>we're happy in [thing coach]</answers>
    <answers>put mum in a [thing lower berth]</answers>
    <answers>[thing refundable] pls, [number 2] tix</answers>
    <answers>[thing (economy) plus] for [number two]</answers>
    <answers>[thing the row behind (first class)]</answers>
    <rules-out>my firm won't pay for [-thing premium]</rules-out>
    <rules-out>we're miserable in [-thing coach]</rules-out>
    <answers>I had an [?thing aisle] on the way out, so a [thing window] now</answers>
    <asks>do you get a meal in [?thing business]</asks>
  </question>
  <question expects="thing" words="Where to?">
    <answers>[thing Toronto], on [date the 14th], for [number two]</answers>
    <answers>I'm off to see my brother in [thing Spokane]</answers>
    <answers>can you do [thing Penzance] [date Friday]</answers>
    <answers>we want to spend the weekend in [thing Montreal]</answers>
    <answers>I have to get to [thing Albany] by [time four]</answers>
    <answers>search [thing Lisbon] from [thing Dublin]</answers>
    <answers>my interview's in [thing Hartford]</answers>
    <answers>to [thing Varanasi] please, [number three] berths</answers>
    <answers>I'm thinking [thing San Diego], I need some sun</answers>
    <answers>Back to [thing Leeds]. I'm leaving [date tonight].</answers>
    <answers>got anything to [thing Reno]</answers>
    <answers>I travel for [thing Munich] in [date Tuesday]</answers>
    <answers>the game's in [thing Green Bay] and [number five] of us are going</answers>
    <answers>let's try [thing Santa Fe], out [date the 2nd] back [date the 6th]</answers>
    <answers>I'm due in [thing Cardiff] [date tomorrow]</answers>
    <answers>[thing upstate (New York)], on [date Sunday]</answers>
    <answers>[thing the stop before (Reading)]</answers>
    <rules-out>the interview in [-thing Hartford] got cancelled so not there</rules-out>
    <remarks>my brother's just left [?thing Spokane] for good</remarks>
    <asks>do you even go as far as [?thing Penzance]</asks>
    <dont-know>I haven't made up my mind where</dont-know>
  </question>
  <question expects="thing" words="Which one are you looking for?">
    <answers>can you search [thing Pride and Prejudice], the [thing audiobook]</answers>
    <answers>I'm halfway through [thing Middlemarch] and need it again by [date Friday]</answers>
    <answers>do you have anything by [thing Toni Morrison]</answers>
    <answers>my class is reading [thing Holes], so [number twelve] copies</answers>
    <answers>I want book of [thing Paulo Coelho] in [thing Portuguese]</answers>
    <answers>Try [thing Educated]. I'll collect it [date tomorrow].</answers>
    <answers>what about [thing The Hobbit] at the [thing Central] branch</answers>
    <answers>I'm keen to read [thing Wolf Hall]</answers>
    <answers>[thing (Dune) Messiah] please</answers>
    <answers>the [thing junior (Scrabble)]</answers>
    <answers>[thing the one that comes after (Catching Fire)]</answers>
    <answers>I'd like [thing the abridged (Moby Dick)] for [date Monday]</answers>
    <answers>[thing (Martin Luther King) Senior], his autobiography</answers>
    <answers>the guide to [thing (Carolina), North]</answers>
    <answers>[thing the workbook for (Spanish One)], [number two] copies</answers>
    <answers>[thing a biography of (Jane Austen)]</answers>
    <rules-out>I've finished [-thing Middlemarch] and don't need it again</rules-out>
  </question>
  <question expects="thing" words="Which medicine do you need refilled?">
    <answers>I've got loads of the [-thing metformin], it's the [thing lisinopril] I'm out of</answers>
    <answers>the [thing atorvastatin] please, I picked up the [?thing aspirin] last week</answers>
    <answers>my [-thing omeprazole], no that's not it, the thyroid one, [thing levothyroxine]</answers>
    <answers>she took me off [-thing ibuprofen] and put me on [thing naproxen] so that one</answers>
    <answers>not the [-thing insulin], just the [thing gabapentin], and the [-thing warfarin] can wait</answers>
    <answers>I need the [thing (metoprolol) extended release], last time you gave me plain [-thing metoprolol]</answers>
    <answers>it's the [thing sertraline], the one I take along with my [?thing vitamin D]</answers>
    <answers>my wife's on [?thing amlodipine] and I'm on [thing losartan], and it's mine that's run out</answers>
    <answers>[thing albuterol], I keep wanting to say [-thing allopurinol] but it's the puffer</answers>
    <answers>well the [?thing prednisone] is finished and I'm not to have more, so only the [thing furosemide]</answers>
    <rules-out>I've got loads of the [-thing metformin]</rules-out>
    <rules-out>not the [-thing insulin], the fridge is full of it</rules-out>
    <rules-out>don't send any more [-thing codeine], it makes me sick</rules-out>
    <rules-out>she took me off [-thing ibuprofen] so leave that out</rules-out>
    <remarks>my wife's on [?thing amlodipine] and her ankles swell up something awful</remarks>
    <remarks>I was on [?thing warfarin] for years after the operation</remarks>
    <remarks>it said on the news there's a shortage of [?thing amoxicillin]</remarks>
    <asks>how much is [?thing atorvastatin] without insurance</asks>
    <asks>can you drink on [?thing sertraline]</asks>
    <requests>my grandson's swallowed some of my [?thing oxycodone], help me</requests>
  </question>
  <question expects="thing" words="Which account should the money come from?">
    <answers>there's nothing in [-thing checking] till Friday so take it out of [thing savings]</answers>
    <answers>the [thing joint account], I used my [?thing credit card] last time and got charged for it</answers>
    <answers>from [-thing savings], no wait, I'd lose the bonus, from [thing checking]</answers>
    <answers>it's going into the [?thing savings] and coming out of the [thing current account]</answers>
    <answers>leave the [-thing ISA] alone, use the [thing business account], the [-thing joint account] is for bills</answers>
    <answers>my [thing (savings) for the kids], not the regular [-thing savings], it's for their camp</answers>
    <answers>[thing checking] is fine, that's where the [?thing money market] interest ends up anyway</answers>
    <answers>my pay used to go in the [?thing student account] but now it's all in [thing checking] so use that</answers>
    <answers>debit the [thing salary account] please, the [-thing fixed deposit] should not be broken</answers>
    <answers>I was going to say [-thing credit card] but that's silly, the [thing current account]</answers>
    <rules-out>there's nothing in [-thing checking] till payday</rules-out>
    <rules-out>leave the [-thing ISA] alone</rules-out>
    <rules-out>any of them but the [-thing joint account], he'd see it</rules-out>
    <rules-out>I can't touch the [-thing savings], that's the house deposit</rules-out>
    <remarks>I opened that [?thing savings account] when I was sixteen</remarks>
    <remarks>my husband does everything from his [?thing business account]</remarks>
    <remarks>the statement for the [?thing credit card] came this morning and I daren't open it</remarks>
    <asks>what interest am I getting on the [?thing savings]</asks>
    <asks>is there a monthly fee on [?thing checking] now</asks>
    <requests>actually I'd like to close the [?thing student account] altogether</requests>
  </question>
  <question expects="thing" words="What service does the car need?">
    <answers>it had the [?thing brakes] done in March so it's only an [thing oil change] this time</answers>
    <answers>a [thing wheel alignment], I thought it was the [-thing tires] but they're fine</answers>
    <answers>book it for a [-thing full service], no, money's tight, just the [thing MOT]</answers>
    <answers>the other garage said [-thing clutch] and my dad says [-thing gearbox] but I just want a [thing diagnostic check]</answers>
    <answers>don't bother with the [-thing tire rotation], I need the [thing battery] replaced, you did the [?thing alternator] already</answers>
    <answers>it's the [thing (brake) fluid] that's due, not the [-thing brakes] themselves</answers>
    <answers>[thing air conditioning] please, you noticed it when it was in for the [?thing inspection]</answers>
    <answers>I rang about the [?thing exhaust] before but that's stopped rattling, now it needs the [thing timing belt]</answers>
    <answers>just a [thing tune up], I'll leave the [-thing shocks] till I've saved a bit</answers>
    <answers>an [-thing oil change], sorry, force of habit, I mean the [thing state inspection]</answers>
    <rules-out>it doesn't need an [-thing oil change], I do those myself</rules-out>
    <rules-out>I can't afford the [-thing full service]</rules-out>
    <rules-out>don't let them talk me into [-thing tires] again</rules-out>
    <rules-out>it's not the [-thing battery], that's brand new</rules-out>
    <remarks>it had the [?thing brakes] done in March at some place in town</remarks>
    <remarks>my wife's car just failed its [?thing MOT]</remarks>
    <remarks>the last owner swore he'd changed the [?thing timing belt]</remarks>
    <asks>what do you charge for a [?thing wheel alignment]</asks>
    <asks>what's included in a [?thing full service]</asks>
    <requests>I need a copy of the receipt for the [?thing clutch] you did</requests>
  </question>
  <question expects="thing" words="Which bin wasn't emptied?">
    <answers>they took the [?thing recycling] all right but left the [thing garden waste] standing there</answers>
    <answers>the [thing food waste], and it stinks, the [?thing general rubbish] went as normal</answers>
    <answers>the [-thing green bin], no, what colour is it, the [thing brown bin]</answers>
    <answers>next door had their [?thing glass] missed but with us it's the [thing paper]</answers>
    <answers>[?thing black bin] was done, [thing blue bin] wasn't, and the [?thing green bin]'s not till next week</answers>
    <answers>it's the [thing communal (recycling)] for the flats, not my own [-thing recycling]</answers>
    <answers>my [thing general waste], I reported the [?thing garden] one last month but that got sorted</answers>
    <answers>I put [-thing cardboard] on the online form by mistake, it's the [thing glass] box</answers>
    <answers>[thing recycling] again, they never seem to forget the [?thing trash], do they</answers>
    <answers>not the [-thing brown] and not the [-thing blue], the big one, the [thing black bin]</answers>
    <rules-out>not the [-thing recycling], they took that</rules-out>
    <rules-out>it wasn't the [-thing food waste] this time</rules-out>
    <rules-out>I put [-thing cardboard] on the form but that's wrong</rules-out>
    <rules-out>the [-thing black bin]'s fine, it's not that one</rules-out>
    <remarks>we never had a [?thing food waste] bin where I used to live</remarks>
    <remarks>I pay extra for that [?thing garden waste] service you know</remarks>
    <remarks>her over the road puts nappies in her [?thing recycling]</remarks>
    <asks>can pizza boxes go in the [?thing blue bin]</asks>
    <asks>how much is the [?thing garden waste] going up to</asks>
    <requests>I need a new lid for my [?thing green bin], it blew off</requests>
  </question>
  <question expects="thing" words="Which branch would you like to collect from?">
    <answers>I used to go to [?thing Croydon] but I've moved so [thing Bromley] is nearer</answers>
    <answers>[thing Leeds] please, I live in [?thing Wakefield] but I'm never there in shop hours</answers>
    <answers>send it to [-thing Reading], oh no, I'm not in the office that week, [thing Oxford]</answers>
    <answers>you can't park at [-thing Bath] and [-thing Bristol]'s too far so [thing Chippenham]</answers>
    <answers>the text says it's at [?thing Derby], I want it at [thing Nottingham], and please not [-thing Leicester] again</answers>
    <answers>[thing (Newcastle) under Lyme], last time it went to [-thing Newcastle] up north</answers>
    <answers>I'll get it from [thing Springfield] on my way back from [?thing Dayton]</answers>
    <answers>my sister says [?thing Salem] is friendlier but [thing Eugene] is right by my work so there</answers>
    <answers>make it [thing (Kansas City) Kansas], I don't get over to [-thing Independence] much</answers>
    <answers>[-thing Luton]'s shut for a refit isn't it, so I suppose [thing Bedford]</answers>
    <rules-out>you can't park at [-thing Bath] and [-thing Bristol]'s too far</rules-out>
    <rules-out>anywhere but [-thing Leicester]</rules-out>
    <rules-out>I can't get to [-thing Croydon] without a car</rules-out>
    <rules-out>I'm never setting foot in the [-thing Dayton] one again</rules-out>
    <remarks>I worked in the [?thing Derby] one as a lad</remarks>
    <remarks>my sister had hers go missing at [?thing Salem]</remarks>
    <remarks>the tracking says it left [?thing Memphis] in the night</remarks>
    <asks>what time does [?thing Oxford] close</asks>
    <asks>has the [?thing Luton] one got a ramp</asks>
    <requests>put me through to the manager at [?thing Reading] please</requests>
  </question>
  <question expects="thing" words="Which department is your appointment with?">
    <answers>I started off in [?thing cardiology] but they've passed me on to [thing respiratory]</answers>
    <answers>it's [thing dermatology], the letter came from [?thing outpatients] but it's about my skin</answers>
    <answers>[-thing neurology], no, I always muddle them, [thing urology], the waterworks one</answers>
    <answers>I've had the [?thing X-ray], this one's with [thing physiotherapy], and then it's back to [?thing orthopaedics]</answers>
    <answers>my husband's under [?thing oncology], mine's the [thing eye clinic], up on the second floor</answers>
    <answers>[thing children's (audiology)], not the ordinary [-thing audiology], she's only four, bless her</answers>
    <answers>with [thing maternity], the switchboard put me through to [-thing gynaecology] and they sent me back</answers>
    <answers>not [-thing radiology], that's done, I'm ringing about the [thing fracture clinic] one</answers>
    <answers>the [thing diabetes clinic], it's down the corridor past [?thing pathology], if I remember right</answers>
    <answers>I thought it was [-thing rheumatology] but reading it properly it says [thing pain management]</answers>
    <rules-out>not [-thing radiology], that's done</rules-out>
    <rules-out>it isn't [-thing gynaecology], they just sent me back to you</rules-out>
    <rules-out>I've been discharged from [-thing cardiology] so it can't be them</rules-out>
    <rules-out>well it's nothing to do with [-thing physiotherapy]</rules-out>
    <remarks>my husband was under [?thing oncology] there and they were marvellous</remarks>
    <remarks>I got lost last time and ended up in [?thing maternity]</remarks>
    <remarks>my niece works in [?thing pathology]</remarks>
    <asks>which car park is nearest to the [?thing eye clinic]</asks>
    <asks>what does [?thing rheumatology] actually mean</asks>
    <requests>I left my coat in [?thing X-ray], can someone look for it</requests>
  </question>
  <question expects="thing" words="Which appliance needs repairing?">
    <answers>you fixed the [?thing dishwasher] in the summer and now it's the [thing washing machine]</answers>
    <answers>the [thing freezer], the [?thing fridge] part is working perfectly well, oddly enough</answers>
    <answers>it's the [-thing washer], sorry, I'm looking right at it, the [thing dryer]</answers>
    <answers>I blamed the [-thing kettle], then the [-thing toaster], but it's the [thing oven] that trips everything</answers>
    <answers>the [?thing boiler]'s fine, it's the [thing water heater], the one beside the [?thing furnace]</answers>
    <answers>it's the [thing (cooker) hood] that's packed up, not the [-thing cooker]</answers>
    <answers>our [thing microwave] died so we've been doing everything on the [?thing stove]</answers>
    <answers>the plan covers the [?thing fridge] and the [?thing oven] as well but I'm calling for the [thing dishwasher]</answers>
    <answers>[thing air conditioner] is not cooling, by mistake my son registered it as [-thing refrigerator]</answers>
    <answers>never mind the [-thing dryer], I can hang things out, it's the [thing boiler] I need seen to</answers>
    <rules-out>it's not the [-thing boiler] for once</rules-out>
    <rules-out>never mind the [-thing dryer], I can hang things out</rules-out>
    <rules-out>there's nothing wrong with the [-thing fridge], whatever your note says</rules-out>
    <rules-out>I don't want the [-thing oven] repaired, we're getting rid of it</rules-out>
    <remarks>my mother had the same [?thing washing machine] for thirty years</remarks>
    <remarks>you fixed the [?thing dishwasher] in the summer and it's been good as gold</remarks>
    <remarks>the neighbours' [?thing boiler] went the same week last year</remarks>
    <asks>is a [?thing microwave] covered on my plan</asks>
    <asks>what would a new [?thing water heater] cost</asks>
    <requests>there's smoke pouring out of the [?thing dryer], call the fire brigade</requests>
  </question>
  <question expects="thing" words="Which vaccine are you booking?">
    <answers>I had my [?thing flu] one at work so it's just [thing covid] I need</answers>
    <answers>[thing shingles], my friend had it and I don't want that, I've done [?thing pneumonia] already</answers>
    <answers>the [-thing typhoid], no hang on, that one's still in date, [thing hepatitis A]</answers>
    <answers>the college wants [thing meningitis], she's had [?thing MMR] and [?thing tetanus] already</answers>
    <answers>not [-thing covid] this time, just [thing flu], I'll think about [?thing RSV] another day</answers>
    <answers>it's the [thing high dose (flu)] I'm after, the regular [-thing flu] shot isn't for my age</answers>
    <answers>I need [thing tetanus], I stepped on a nail on the way back from my [?thing flu] shot would you believe</answers>
    <answers>my husband's down for [?thing pneumonia] and I'd like the [thing shingles] one</answers>
    <answers>[thing yellow fever] please, the travel nurse said I can skip [-thing rabies]</answers>
    <answers>I clicked [-thing measles] on the app but it's meant to be [thing whooping cough]</answers>
    <rules-out>not [-thing covid], I had that last month</rules-out>
    <rules-out>the travel nurse said I can skip [-thing rabies]</rules-out>
    <rules-out>I can't have the [-thing yellow fever] one with my condition</rules-out>
    <rules-out>I clicked [-thing measles] on the app but I don't want it</rules-out>
    <remarks>the [?thing shingles] one knocked my sister out for days</remarks>
    <remarks>we all lined up for [?thing polio] at school, on a sugar lump</remarks>
    <remarks>your poster says the [?thing flu] offer ends soon</remarks>
    <asks>is [?thing pneumonia] free for over sixty fives</asks>
    <asks>how long does a [?thing tetanus] shot last</asks>
    <requests>I just need proof of my [?thing covid] one printed out</requests>
  </question>
  <question expects="thing" words="Which city?">
    <answers>[thing Denver]</answers>
    <answers>uh make it [thing Sacramento] please</answers>
    <answers>[thing (Portland) Maine]</answers>
    <answers>I live in [?thing Tulsa] but I need it for [thing Wichita]</answers>
    <answers>I live in [thing Tulsa] so there</answers>
    <answers>[-thing Dallas] no sorry [thing Fort Worth]</answers>
    <answers>we'll be in [thing Savannah] from [date the ninth] and there's [number three] of us</answers>
    <answers>can you look in [thing Oakland]</answers>
    <answers>my daughter just moved to [thing Raleigh] and I'd like to be near her</answers>
    <answers>not [-thing Vegas] this time, [thing Reno]</answers>
    <answers>[thing (Paris) the one in Texas]</answers>
    <rules-out>not [-thing Vegas] this time</rules-out>
    <rules-out>I've had quite enough of [-thing Houston] thank you</rules-out>
    <asks>does [?thing Brooklyn] count as its own city</asks>
    <asks>the one I'm in now or the one I'm going to</asks>
    <remarks>my cousin got his car towed in [?thing Baltimore] once</remarks>
    <requests>hang on my wife has it written down somewhere</requests>
    <any>wherever's cheapest honestly</any>
  </question>
  <question expects="thing" words="Which station are you travelling from?">
    <answers>[thing Reading]</answers>
    <answers>from [thing Crewe] on [date Saturday] at about [time half nine]</answers>
    <answers>I'll be getting on at [thing (Bristol) Parkway]</answers>
    <answers>well normally it's [?thing Didcot] but the car park's shut so [thing Swindon]</answers>
    <answers>[thing Leeds], [number two] adults, coming back [date Sunday]</answers>
    <answers>my son's dropping me at [thing Peterborough] dear</answers>
    <answers>could I start at [thing Doncaster] instead of [-thing York]</answers>
    <answers>[thing the stop after (Woking)]</answers>
    <answers>er [thing Euston] I suppose</answers>
    <answers>yeah it's [thing Bath] mate, the [time seven fifteen]</answers>
    <answers>nearest to me would be [thing Stockport]</answers>
    <rules-out>I can't use [-thing Clapham Junction] with the wheelchair</rules-out>
    <asks>is there a lift at [?thing Stockport]</asks>
    <asks>would it cost more from [?thing Doncaster] than from [?thing York]</asks>
    <requests>actually I left my bag on a train at [?thing Preston] and I need to report it</requests>
    <remarks>I stood for an hour at [?thing Crewe] [?date last Saturday], disgraceful</remarks>
    <dont-know>I don't know what the station here is called</dont-know>
    <any>[?thing Euston] or [?thing Marylebone] or wherever, makes no odds to me</any>
  </question>
  <question expects="thing" words="What kind of food are you in the mood for?">
    <answers>I could murder some [thing Indian]</answers>
    <answers>[thing Thai] for [number four] at [time eight] [date tonight]</answers>
    <answers>we had [?thing pizza] [?date yesterday] so let's go [thing Korean]</answers>
    <answers>how about [thing Ethiopian]</answers>
    <answers>something [thing (Chinese) Peruvian fusion] if that exists here</answers>
    <answers>[thing sushi] sushi sushi</answers>
    <answers>she wants [?thing French] but I'm paying so [thing burgers]</answers>
    <answers>any decent [thing Mexican] place in [thing Pasadena]</answers>
    <answers>I wouldn't say no to [thing Greek]</answers>
    <answers>hmm [-thing Italian], wait no, [thing Lebanese], under [?money thirty dollars] a head</answers>
    <answers>nothing beats [thing barbecue]</answers>
    <rules-out>anything but [-thing barbecue]</rules-out>
    <rules-out>my husband's allergic so [-thing seafood] is out</rules-out>
    <asks>is [?thing Ethiopian] very spicy</asks>
    <remarks>we had [?thing pizza] [?date yesterday]</remarks>
    <remarks>kids get off the couch I'm on the phone</remarks>
    <any>surprise me</any>
    <dont-know>ugh I keep going back and forth between [?thing Thai] and [?thing Greek], I can't decide</dont-know>
  </question>
  <question expects="thing" words="Which film would you like to see?">
    <answers>[thing Wicked]</answers>
    <answers>[number two] for [thing Oppenheimer] at [time six forty]</answers>
    <answers>[thing (Dune) part two]</answers>
    <answers>the little ones have been begging for [thing Moana] all week</answers>
    <answers>we've seen [-thing Barbie] so [thing Wonka]</answers>
    <answers>it's called [thing Nope]</answers>
    <answers>[thing the sequel to (Gladiator)]</answers>
    <answers>got any seats left for [thing Conclave] [date tomorrow]</answers>
    <answers>I want watch [thing Kung Fu Panda] with my son</answers>
    <answers>oh go on then, [thing Paddington]</answers>
    <answers>that one [thing Anyone But You]</answers>
    <rules-out>we've already seen [-thing Barbie] twice, not that again</rules-out>
    <asks>how long does [?thing Oppenheimer] run</asks>
    <asks>would [?thing Jaws] be too scary for a child of [?number seven]</asks>
    <requests>no I want my money back for [?thing Napoleon], the projector broke</requests>
    <remarks>my neighbour fell asleep in [?thing Avatar] ha</remarks>
    <dont-know>the title's gone right out of my head</dont-know>
    <any>whatever starts next, we just want out of the rain</any>
  </question>
  <question expects="thing" words="Which medication do you need refilled?">
    <answers>my [thing lisinopril]</answers>
    <answers>the [thing metformin], I run out on [?date Thursday]</answers>
    <answers>[thing (Tylenol) with codeine]</answers>
    <answers>doctor took me off [-thing simvastatin] and put me on [thing atorvastatin]</answers>
    <answers>I've plenty of [-thing warfarin] it's the [thing digoxin] I'm low on</answers>
    <answers>let me read the bottle, it says [thing levothyroxine]</answers>
    <answers>I'm all out of [thing gabapentin]</answers>
    <answers>[thing sertraline] and I'll collect [date Friday] after [time four]</answers>
    <answers>[thing the generic for (Nexium)]</answers>
    <answers>kindly do the needful for [thing amlodipine] only</answers>
    <answers>there's no [thing albuterol] left in my inhaler so that</answers>
    <rules-out>I've plenty of [-thing warfarin] so don't send that</rules-out>
    <asks>can I take [?thing ibuprofen] while I'm on [?thing lisinopril]</asks>
    <requests>I think my mother swallowed the whole bottle of [?thing oxycodone] she won't wake up</requests>
    <requests>put the pharmacist on, this [?thing prednisone] has given me a rash</requests>
    <dont-know>it's a little white one, I couldn't tell you the name</dont-know>
    <all>everything that's due</all>
    <remarks>my late husband used to take [?thing digoxin] you know</remarks>
  </question>
  <question expects="thing" words="Which account should the money come from?">
    <answers>[thing checking]</answers>
    <answers>take [money two hundred dollars] out of [thing savings] on [date the first]</answers>
    <answers>[thing savings], there's only [?money twelve bucks] in [?thing checking]</answers>
    <answers>use the [thing (business) checking]</answers>
    <answers>leave my [-thing savings] alone and use the [thing money market]</answers>
    <answers>better be the [thing current account]</answers>
    <answers>um from the [-thing joint] actually no the [thing personal] one</answers>
    <answers>can it come out of my [thing brokerage]</answers>
    <answers>[thing the one that's linked to my (savings)]</answers>
    <answers>okay so [thing checking] and it's going to [name Priya]</answers>
    <answers>same as always, the [thing credit card]</answers>
    <rules-out>leave my [-thing savings] alone</rules-out>
    <rules-out>whatever you do don't touch the [-thing retirement account]</rules-out>
    <asks>how much have I got in [?thing checking]</asks>
    <asks>is there a fee if it comes out of my [?thing brokerage]</asks>
    <requests>wait there's a charge on my [?thing credit card] I never made, I need the fraud people</requests>
    <any>either, it's all my money</any>
    <remarks>yes</remarks>
  </question>
  <question expects="thing" words="What size would you like?">
    <answers>[thing medium] thanks</answers>
    <answers>[thing extra (large)]</answers>
    <answers>the [-thing small] was too tight so send a [thing medium]</answers>
    <answers>[number three] in [thing large]</answers>
    <answers>[thing one size up from (medium)]</answers>
    <answers>he's a big lad, better go [thing XL]</answers>
    <answers>do you have it in [thing petite]</answers>
    <answers>I'm usually a [?thing large] but yours run big so [thing medium]</answers>
    <answers>[thing large] plz thnks</answers>
    <answers>a [thing (small) tall] if you do those</answers>
    <answers>[thing small] should do, and I need it by [date Wednesday]</answers>
    <rules-out>the [-thing small] was too tight, so not that</rules-out>
    <asks>what's the chest measurement on the [?thing large]</asks>
    <asks>do they shrink</asks>
    <dont-know>it's a present and I haven't a clue what she wears</dont-know>
    <requests>give me a sec I'll check the label on his other one</requests>
    <remarks>I was a [?thing small] before the children</remarks>
    <all>one of every size please it's for a display</all>
  </question>
  <question expects="thing" words="What is your main symptom?">
    <answers>a [thing cough] that won't shift</answers>
    <answers>I've had a [thing fever] since [date Sunday]</answers>
    <answers>no [-thing fever] just a [thing sore throat]</answers>
    <answers>it started as a [?thing headache] but now it's mostly [thing nausea]</answers>
    <answers>[thing lower (back pain)]</answers>
    <answers>well my wife had the [?thing rash], with me it's [thing dizziness]</answers>
    <answers>doctor I am having [thing vomiting] from [date yesterday]</answers>
    <answers>oh the [thing earache], it's driving me up the wall</answers>
    <answers>I can't get rid of this [thing heartburn]</answers>
    <answers>I guess you'd call it [thing fatigue]</answers>
    <answers>[thing diarrhoea], sorry, about [number five] times [date today]</answers>
    <rules-out>I haven't got a [-thing fever] if that's what you mean</rules-out>
    <rules-out>it isn't the [-thing migraine] this time</rules-out>
    <asks>would [?thing itching] count as a symptom</asks>
    <requests>he's got crushing [?thing chest pain] and he's going grey get an ambulance</requests>
    <requests>I'm not ill I only want to move my appointment</requests>
    <dont-know>hard to say, I can't put my finger on it</dont-know>
    <remarks>half my office is off with a [?thing cough]</remarks>
  </question>
  <question expects="thing" words="Where are you flying to?">
    <answers>[thing Lisbon]</answers>
    <answers>to [thing Mumbai] on [date the twelfth of March], [number two] passengers</answers>
    <answers>[thing (San Jose) Costa Rica]</answers>
    <answers>home to [thing Lagos] for my sister's wedding</answers>
    <answers>last year it was [?thing Malaga], this year we fancy [thing Corfu]</answers>
    <answers>I change in [?thing Doha] but the final stop is [thing Manila]</answers>
    <answers>[thing (London) Ontario] not [-thing London England]</answers>
    <answers>need to be in [thing Chicago] by [time noon] [date Monday]</answers>
    <answers>what have you got to [thing Cancun]</answers>
    <answers>[thing Nice]</answers>
    <answers>they moved the conference from [-thing Berlin] to [thing Vienna] so there</answers>
    <rules-out>well it's not [-thing Berlin] any more</rules-out>
    <asks>what's the weather like in [?thing Cancun] this time of year</asks>
    <requests>I'm not flying anywhere, my suitcase is stuck in [?thing Frankfurt] and I want it back</requests>
    <any>anywhere with a beach, you pick</any>
    <dont-know>my boss hasn't told me yet</dont-know>
    <remarks>oh nice, it understood me</remarks>
  </question>
  <question expects="thing" words="What type of car do you want to rent?">
    <answers>an [thing SUV]</answers>
    <answers>there's [number seven] of us so a [thing minivan]</answers>
    <answers>just a [thing compact], [date Friday] through [date Tuesday]</answers>
    <answers>it's our anniversary, let's splash out on the [thing convertible]</answers>
    <answers>[thing something bigger than a (sedan)]</answers>
    <answers>you gave me a [?thing hatchback] last time and the skis didn't fit, I need a [thing wagon]</answers>
    <answers>gimme a [thing pickup]</answers>
    <answers>is a [thing hybrid] available</answers>
    <answers>[thing economy] if it's under [?money forty dollars] a day</answers>
    <answers>no no, [thing full size]</answers>
    <answers>I don't mind paying more for a [thing luxury] one</answers>
    <any>I don't mind so long as it goes</any>
    <rules-out>nothing [-thing electric], there's nowhere to charge up there</rules-out>
    <rules-out>I refuse to be seen in a [-thing minivan]</rules-out>
    <asks>how many bags fit in a [?thing compact]</asks>
    <requests>the [?thing sedan] I've got from you has a flat and I'm on the hard shoulder</requests>
    <remarks>I drive a [?thing pickup] at home</remarks>
    <dont-know>dunno, I know nothing about cars</dont-know>
  </question>
  <question expects="thing" words="Which room type shall I book?">
    <answers>a [thing double] for [number three] nights</answers>
    <answers>[thing twin], we're colleagues</answers>
    <answers>the [thing junior (suite)]</answers>
    <answers>I should like a [thing single] if you would be so kind</answers>
    <answers>the [-thing suite] is a bit steep at [?money four hundred], we'll have the [thing king]</answers>
    <answers>[thing family room] arriving [date August the third] under [name Okafor]</answers>
    <answers>a [-thing queen], hmm, he's tall, make it a [thing king]</answers>
    <answers>mum uses a walker so it has to be the [thing accessible room]</answers>
    <answers>whichever [thing double] is quietest</answers>
    <answers>[thing the next one up from (standard)]</answers>
    <answers>let's try the [thing studio] for a change</answers>
    <rules-out>the [-thing suite] is more than we can afford</rules-out>
    <asks>what's the difference between [?thing deluxe] and [?thing superior]</asks>
    <asks>does the [?thing twin] have a bath</asks>
    <any>whichever is free</any>
    <requests>don't book anything yet I need to ring my partner</requests>
    <remarks>we had the [?thing suite] on our honeymoon, that was a long time ago</remarks>
    <remarks>okay sure</remarks>
  </question>
  <question expects="thing" words="Which appliance needs repair?">
    <answers>the [thing dishwasher]</answers>
    <answers>my [thing dryer] won't heat</answers>
    <answers>the [-thing washer] is fine it's the [thing dryer]</answers>
    <answers>[thing wine (fridge)]</answers>
    <answers>it's the blasted [thing oven] again, can someone come [date tomorrow]</answers>
    <answers>you fixed the [?thing freezer] in [?date June] and now the [thing hob] has gone</answers>
    <answers>our [thing geyser] is not working since [number two] days</answers>
    <answers>[thing the fan above the (stove)]</answers>
    <answers>nothing comes on when I press start on the [thing microwave]</answers>
    <answers>both the [thing fridge] and the [thing ice maker]</answers>
    <answers>I think it's called a [thing garbage disposal]</answers>
    <rules-out>the [-thing washer] is fine it's not that</rules-out>
    <asks>is it even worth fixing a [?thing microwave] these days</asks>
    <requests>there are flames coming out the back of the [?thing dryer]</requests>
    <requests>none, I'm calling to pay for the [?thing oven] job you did</requests>
    <all>all of them, the lightning fried the lot</all>
    <dont-know>the tenant didn't say which</dont-know>
    <remarks>my mother's [?thing freezer] lasted her whole life, they don't make them like that now</remarks>
  </question>
  <question expects="thing" words="Which department?">
    <answers>[thing radiology]</answers>
    <answers>put me through to [thing billing]</answers>
    <answers>[thing pediatric (cardiology)]</answers>
    <answers>[?thing admissions] told me to ask for [thing medical records]</answers>
    <answers>I'm after [thing maternity], my wife [name Sunita] came in [date last night]</answers>
    <answers>probably [thing orthopaedics], it's about my knee</answers>
    <answers>would you be able to connect me with [thing oncology]</answers>
    <answers>the letter says [thing dermatology] [date May fifth] [time ten twenty]</answers>
    <answers>not [-thing outpatients] again, I want [thing physiotherapy]</answers>
    <answers>yes hello [thing pharmacy] please</answers>
    <answers>whoever picks up in [thing pathology]</answers>
    <rules-out>please don't send me back to [-thing billing]</rules-out>
    <asks>what floor is [?thing radiology] on</asks>
    <asks>who deals with parking permits</asks>
    <remarks>I was on hold with [?thing admissions] for ages and then got cut off</remarks>
    <requests>say that once more, it's noisy here</requests>
    <dont-know>no idea, somebody rang me from this number</dont-know>
    <any>any of them will do</any>
  </question>
  <question expects="thing" words="What sort of music shall I play?">
    <answers>some [thing jazz]</answers>
    <answers>[thing (country) rap]</answers>
    <answers>enough [-thing classical], put on [thing reggae]</answers>
    <answers>I'm working out so [thing hip hop]</answers>
    <answers>anything [thing blues]</answers>
    <answers>[thing lullabies] until [time eight thirty]</answers>
    <answers>yo hit me with some [thing drum and bass]</answers>
    <answers>Dad always loved [thing bluegrass], let's have that</answers>
    <answers>you got any [thing salsa]</answers>
    <answers>[thing post (punk)] please</answers>
    <answers>I never get tired of [thing soul]</answers>
    <rules-out>I'm so tired of [-thing soul]</rules-out>
    <rules-out>no [-thing metal] no [-thing techno]</rules-out>
    <any>anything</any>
    <all>mix every genre together</all>
    <asks>what even is [?thing shoegaze]</asks>
    <requests>just turn the volume down</requests>
    <remarks>the people upstairs play [?thing opera] at all hours</remarks>
  </question>
  <question expects="thing" words="Which branch would you like to visit?">
    <answers>the [thing Croydon] one</answers>
    <answers>[thing (Harrow) Weald]</answers>
    <answers>I opened it in [?thing Luton] but [thing Watford] is handier now</answers>
    <answers>[thing Ealing], [date Thursday] [time lunchtime] if poss</answers>
    <answers>since you've closed [-thing Pinner] it'll have to be [thing Ruislip]</answers>
    <answers>I work round the corner from [thing Holborn] so that's easiest</answers>
    <answers>might I come to [thing Richmond]</answers>
    <answers>[thing whichever is closest to (Heathrow)]</answers>
    <answers>I'd like to see [name Mr Hussain] at [thing Ilford]</answers>
    <answers>right, um, let me think, [thing Barking]</answers>
    <answers>stick with [thing Camden]</answers>
    <rules-out>they were ever so rude in [-thing Camden], I shan't go back</rules-out>
    <asks>what time does [?thing Ealing] shut</asks>
    <asks>can't this be done over the phone</asks>
    <remarks>there used to be one in [?thing Pinner] and now it's a coffee shop</remarks>
    <any>I've got a car so it really doesn't matter</any>
    <requests>forget the visit, just post me the form</requests>
    <dont-know>depends where I'm working that week and I don't know yet</dont-know>
  </question>
  <question expects="thing" words="What topping do you want on that?">
    <answers>[thing pepperoni]</answers>
    <answers>[thing mushrooms] and [thing olives], no [-thing onions]</answers>
    <answers>[thing sun dried (tomatoes)]</answers>
    <answers>don't judge me but [thing pineapple]</answers>
    <answers>swap the [-thing ham] for [thing chicken]</answers>
    <answers>[thing vegan (sausage)] on [number two] of them</answers>
    <answers>lemme get [thing jalapenos]</answers>
    <answers>[thing bacon], and can it be here by [time seven]</answers>
    <answers>babe what do you want, okay she says [thing spinach]</answers>
    <answers>can't go wrong with [thing extra cheese]</answers>
    <answers>loads of [thing garlic]</answers>
    <rules-out>hold the [-thing anchovies]</rules-out>
    <rules-out>we don't eat pork so no [-thing ham] or [-thing bacon]</rules-out>
    <asks>is the [?thing chicken] halal</asks>
    <all>the works, put everything on</all>
    <remarks>babe do you still like [?thing spinach]</remarks>
    <requests>scrap the whole order we're going out</requests>
    <any>chef's choice</any>
  </question>
  <question expects="thing" words="Which policy is this about?">
    <answers>my [thing auto] policy</answers>
    <answers>[thing homeowners], a tree came down on [date Tuesday]</answers>
    <answers>the [thing pet] one for our spaniel</answers>
    <answers>I have [?thing life] with you too but this is the [thing travel]</answers>
    <answers>[thing commercial (auto)]</answers>
    <answers>it is regarding [thing health] insurance of my father [name Ramesh Iyer]</answers>
    <answers>[thing renters], number [digits five five eight one nine oh]</answers>
    <answers>the [thing motorcycle], you've put it up by [?money ninety pounds]</answers>
    <answers>that would be [thing dental]</answers>
    <answers>sorry I pressed [-thing home] by mistake, it's [thing boat]</answers>
    <answers>[thing the add on to my (travel) cover]</answers>
    <rules-out>it's nothing to do with the [-thing car]</rules-out>
    <asks>would a stolen bike come under [?thing home] or [?thing travel]</asks>
    <all>every policy I hold, I've moved house</all>
    <dont-know>the letter doesn't say</dont-know>
    <requests>get me an agent</requests>
    <remarks>my brother gets his [?thing auto] for half what I pay</remarks>
    <asks>which ones do I have</asks>
  </question>
  <question expects="thing" words="Which colour?">
    <answers>[thing navy]</answers>
    <answers>[thing (blue) grey]</answers>
    <answers>the [thing green], [number four] of them</answers>
    <answers>[-thing white] shows the dirt, go with [thing charcoal]</answers>
    <answers>to match the sofa it needs to be [thing cream]</answers>
    <answers>her favourite's [thing purple] so that one</answers>
    <answers>[thing rose (gold)]</answers>
    <answers>I ordered [?thing red] before, now I'd like to try [thing yellow]</answers>
    <answers>just plain [thing black] nothing fancy</answers>
    <answers>is the [thing teal] in stock because I'd take that</answers>
    <answers>oh [thing orange] why not</answers>
    <rules-out>oh god not [-thing orange]</rules-out>
    <rules-out>[-thing white] would be a disaster with the dog</rules-out>
    <asks>is the [?thing teal] more bluish or greenish</asks>
    <any>I'm colour blind so it's all the same to me</any>
    <all>I'll take the full set</all>
    <remarks>the [?thing red] looked quite different in the catalogue</remarks>
    <requests>text me pictures first</requests>
  </question>
  <question expects="thing" words="Which vaccine are you booking?">
    <answers>the [thing flu] jab</answers>
    <answers>[thing shingles], I had the first dose in [?date January]</answers>
    <answers>[thing (hepatitis) B]</answers>
    <answers>I'm off to [?thing Ghana] so I need [thing yellow fever]</answers>
    <answers>had my [-thing covid] already, just the [thing pneumonia] one</answers>
    <answers>[thing MMR] for my son [name Theo] on [date the twentieth]</answers>
    <answers>work says I have to get [thing tetanus]</answers>
    <answers>[thing the nasal spray version of the (flu) one]</answers>
    <answers>could you do [thing typhoid] at [time three]</answers>
    <answers>[thing RSV] for [number two] of us</answers>
    <answers>erm [thing whooping cough], I'm expecting</answers>
    <rules-out>I don't want the [-thing covid] one whatever the text says</rules-out>
    <asks>am I old enough for [?thing shingles]</asks>
    <requests>she just had the [?thing flu] shot and her throat's closing up</requests>
    <dont-know>the nurse told me and I've forgotten</dont-know>
    <all>the whole lot, get it over with</all>
    <remarks>that [?thing tetanus] left my arm sore for a week</remarks>
    <remarks>I hate needles</remarks>
  </question>
  <question expects="thing" words="Which plan would you like to move to?">
    <answers>[thing unlimited]</answers>
    <answers>[thing (unlimited) plus]</answers>
    <answers>from [-thing premium] down to [thing basic]</answers>
    <answers>the [thing family] plan with [number five] lines starting [date next month]</answers>
    <answers>I hardly use it so [thing pay as you go]</answers>
    <answers>that [money twenty five dollar] one, [thing essentials]</answers>
    <answers>my mate's on [?thing gold] and says it's a rip off so [thing silver]</answers>
    <answers>can I get the [thing student] deal</answers>
    <answers>[thing the tier below (platinum)]</answers>
    <answers>fine, [thing standard], whatever gets me off this call</answers>
    <answers>sign me up for [thing international]</answers>
    <rules-out>get me off [-thing premium] that's all I know</rules-out>
    <remarks>I'm on [?thing premium] at the moment</remarks>
    <asks>how much data comes with [?thing essentials]</asks>
    <asks>if I took [?thing gold] could I switch back later</asks>
    <requests>I don't want to move, I want to leave, give me my transfer code</requests>
    <dont-know>they all sound alike, I really can't choose</dont-know>
    <any>put me on whichever you think best</any>
  </question>
  <question expects="thing" words="And the destination?">
    <answers>[thing Pune]</answers>
    <answers>going till [thing Vijayawada] only</answers>
    <answers>[thing Navi (Mumbai)]</answers>
    <answers>[thing Jaipur] sir, [number four] tickets, [date day after tomorrow]</answers>
    <answers>earlier I told [-thing Mysore] but please make it [thing Mangalore]</answers>
    <answers>we have to reach [thing Varanasi] before [time six am]</answers>
    <answers>my native place, [thing Madurai]</answers>
    <answers>is there any bus for [thing Shimla] [date tonight]</answers>
    <answers>[thing Kochi] via [?thing Coimbatore]</answers>
    <answers>haan [thing Lucknow]</answers>
    <answers>[thing one stop before (Nagpur)]</answers>
    <rules-out>[-thing Goa] plan is cancelled so not there</rules-out>
    <asks>how many hours it takes to [?thing Shimla]</asks>
    <requests>one minute I will ask my uncle</requests>
    <remarks>last time the [?thing Hyderabad] bus was very dirty</remarks>
    <requests>first you give refund of my [?thing Chennai] ticket</requests>
    <dont-know>I am not knowing the name of that town</dont-know>
    <remarks>hello hello</remarks>
  </question>
  <question expects="thing" words="What service would you like at the salon?">
    <answers>a [thing haircut]</answers>
    <answers>[thing highlights] with [name Jade] on [date Saturday]</answers>
    <answers>[thing gel (manicure)]</answers>
    <answers>skip the [-thing colour] this time just a [thing trim]</answers>
    <answers>I've a wedding on [?date Sunday] so a [thing blow dry] on [date Friday]</answers>
    <answers>my feet are a state, [thing pedicure]</answers>
    <answers>could somebody squeeze me in for a [thing facial] around [time two]</answers>
    <answers>[thing (lash extension) removal]</answers>
    <answers>just need the old [thing beard trim] boss</answers>
    <answers>I've always wanted [thing balayage] so let's do it</answers>
    <answers>[thing waxing] for [number two]</answers>
    <rules-out>never again with the [-thing perm]</rules-out>
    <asks>how much do you charge for [?thing balayage]</asks>
    <asks>does a [?thing facial] hurt</asks>
    <requests>I need to cancel the [?thing massage] I've got [date tomorrow]</requests>
    <remarks>my sister had [?thing highlights] there and they looked lovely</remarks>
    <all>everything on the menu I'm treating myself</all>
    <dont-know>it's a voucher and I'm not sure what it's for</dont-know>
  </question>
  <question expects="thing" words="Which language do you need an interpreter for?">
    <answers>[thing Spanish]</answers>
    <answers>[thing Haitian (Creole)]</answers>
    <answers>my mother speak only [thing Vietnamese]</answers>
    <answers>[thing Cantonese] not [-thing Mandarin]</answers>
    <answers>he understands a bit of [?thing Russian] but [thing Ukrainian] is what he needs</answers>
    <answers>[thing Somali] for the hearing on [date June eighth] at [time nine thirty]</answers>
    <answers>[thing (French) sign language]</answers>
    <answers>sorry no good [-thing English], [thing Tigrinya] please</answers>
    <answers>have you somebody who does [thing Pashto]</answers>
    <answers>the client is [name Mrs Begum] and it's [thing Sylheti]</answers>
    <answers>I would prefer [thing Polish]</answers>
    <rules-out>last time you sent [-thing Arabic] and that is wrong language</rules-out>
    <asks>is the [?thing Spanish] interpreter free of charge</asks>
    <dont-know>I can't tell what she's speaking, might be [?thing Farsi] might be [?thing Kurdish], I really don't know</dont-know>
    <requests>more slowly please</requests>
    <remarks>I did [?thing German] at school, not that it helps</remarks>
    <any>she's fluent in [?thing Hindi] and [?thing Urdu] so either is fine</any>
    <remarks>yes interpreter</remarks>
  </question>
  <question expects="thing" words="Which bin wasn't collected?">
    <answers>the [thing recycling]</answers>
    <answers>[thing garden waste], it's been out since [date Monday]</answers>
    <answers>they took the [-thing general waste] and left the [thing glass]</answers>
    <answers>the little [thing food] caddy</answers>
    <answers>[thing paper], same as last fortnight</answers>
    <answers>[thing the one next to the (recycling)]</answers>
    <answers>it's the [thing clinical waste] and it's starting to smell</answers>
    <answers>they never touched my [thing cardboard]</answers>
    <answers>all [number three] of the [thing compost] ones</answers>
    <answers>ah that'd be the [thing plastics]</answers>
    <answers>only the [thing glass], the rest went</answers>
    <rules-out>well the [-thing general waste] went all right</rules-out>
    <all>not a single one was emptied</all>
    <all>both</all>
    <asks>was it supposed to be [?thing recycling] this week</asks>
    <requests>I need a new lid for my [?thing garden waste] bin actually</requests>
    <remarks>next door puts nappies in the [?thing paper] you know</remarks>
    <dont-know>I'm ringing for my dad and he didn't say</dont-know>
  </question>
  <question expects="thing" words="Which team's game do you want tickets for?">
    <answers>the [thing Cubs]</answers>
    <answers>[thing Lakers], [number four] seats, [date Christmas Day]</answers>
    <answers>[thing (Arsenal) women]</answers>
    <answers>I'm a [?thing Mets] guy but it's for my father in law so [thing Yankees]</answers>
    <answers>anything for the [thing Bruins] under [?money a hundred bucks]</answers>
    <answers>go [thing Packers] baby</answers>
    <answers>the [-thing Jets] I mean the [thing Giants]</answers>
    <answers>I promised my grandson the [thing Warriors]</answers>
    <answers>[thing whoever's playing the (Celtics)] on [date Friday]</answers>
    <answers>we'd love to catch the [thing Sounders] while we're in town</answers>
    <answers>it has to be [thing Liverpool]</answers>
    <rules-out>you couldn't pay me to watch the [-thing Cowboys]</rules-out>
    <asks>did the [?thing Cubs] win [?date last night]</asks>
    <requests>I want to sell my [?thing Knicks] tickets not buy</requests>
    <any>don't care who, I just want to see a ball game</any>
    <remarks>the [?thing Bears] have been terrible all season</remarks>
    <dont-know>I forget who he supports</dont-know>
    <asks>who's at home that weekend</asks>
  </question>
  <question expects="thing" words="What kind of animal is the appointment for?">
    <answers>a [thing cat]</answers>
    <answers>our [thing rabbit], she's off her food</answers>
    <answers>[thing guinea (pig)]</answers>
    <answers>you've seen my [?thing dog] before but this is for the [thing parrot]</answers>
    <answers>[number two] [thing kittens], [date Wednesday] if you can</answers>
    <answers>he's a [thing bearded dragon]</answers>
    <answers>the [thing hamster], the [?thing cat] gave him a fright last week</answers>
    <answers>[thing (ferret) kit]</answers>
    <answers>would the vet see a [thing tortoise] [date today], mine has a runny nose</answers>
    <answers>it's my old [thing horse] bless him</answers>
    <answers>[thing dog], booked under [name Petrakis] usually</answers>
    <rules-out>it's not the [-thing dog] for once</rules-out>
    <asks>do [?thing snakes] cost extra</asks>
    <requests>my [?thing dog] has been hit by a car he's bleeding everywhere</requests>
    <remarks>get down, sorry that's the [?thing cat] on the table</remarks>
    <dont-know>I found it in the hedge and I don't know what it is</dont-know>
    <all>all our pets need their boosters</all>
    <requests>I only wanted to order flea drops</requests>
  </question>
  <question expects="thing" words="Which currency do you want to order?">
    <answers>[thing euros]</answers>
    <answers>[thing Canadian (dollars)]</answers>
    <answers>[money five hundred pounds] worth of [thing yen] for [date Friday]</answers>
    <answers>I've still got [-thing euros] left so only [thing Swiss francs]</answers>
    <answers>we're going to [?thing Bangkok] so [thing baht]</answers>
    <answers>[thing (pesos) the Chilean kind]</answers>
    <answers>can you get hold of [thing rand]</answers>
    <answers>[thing zloty] in small notes</answers>
    <answers>some [-thing lira] no hang on they said bring [thing sterling]</answers>
    <answers>I require [thing dirhams] please</answers>
    <answers>[thing rupees] I reckon</answers>
    <rules-out>I shan't be needing [-thing euros]</rules-out>
    <asks>what's the rate on [?thing yen] today</asks>
    <asks>do they take [?thing dollars] in [?thing Cuba]</asks>
    <dont-know>not sure what they use over there</dont-know>
    <requests>I want to sell back my leftover [?thing kroner]</requests>
    <remarks>I remember when it was all [?thing francs]</remarks>
    <remarks>mm hm</remarks>
  </question>
  <question expects="thing" words="Which class would you like to join?">
    <answers>[thing spin]</answers>
    <answers>[thing hot (yoga)] on [date Tuesday] at [time six pm]</answers>
    <answers>physio says no [-thing boxing] so [thing pilates]</answers>
    <answers>me and my friend [name Bea] want [thing zumba], [number two] spots</answers>
    <answers>is there room in [thing aqua aerobics]</answers>
    <answers>I tried [?thing barre] and got bored, I'll give [thing circuits] a go</answers>
    <answers>[thing the one right after (body pump)]</answers>
    <answers>put us down for [thing tai chi] love</answers>
    <answers>[thing bootcamp] though I'll regret it</answers>
    <answers>well I was thinking maybe [thing kettlebells]</answers>
    <answers>not sure I'm fit enough but [thing kickboxing]</answers>
    <dont-know>not sure, I haven't looked at the timetable</dont-know>
    <rules-out>my knees won't take [-thing step]</rules-out>
    <asks>who teaches [?thing pilates] now</asks>
    <requests>freeze my membership instead</requests>
    <remarks>I nearly died in [?thing spin] [?date last week]</remarks>
    <any>I'm easy, whichever has space</any>
    <all>sign me up for each of them</all>
  </question>
  <question expects="thing" words="Which state was the licence issued in?">
    <answers>[thing Ohio]</answers>
    <answers>[thing West (Virginia)]</answers>
    <answers>I'm in [?thing Arizona] now but it's from [thing Michigan]</answers>
    <answers>[thing Georgia], expires [date October]</answers>
    <answers>got it back home in [thing Kentucky]</answers>
    <answers>[thing (Washington) DC]</answers>
    <answers>says [thing Nevada] on the front</answers>
    <answers>my wife's is [?thing Iowa], mine's [thing Nebraska]</answers>
    <answers>the great state of [thing Texas] ma'am</answers>
    <answers>[-thing Vermont], oh wait I renewed it in [thing Maine]</answers>
    <answers>it's a [thing Florida] one, [digits four four seven two one nine]</answers>
    <rules-out>it isn't a [-thing California] one</rules-out>
    <asks>does it matter that I was born in [?thing Alaska]</asks>
    <dont-know>we moved so much I honestly couldn't say</dont-know>
    <requests>let me dig out my wallet</requests>
    <remarks>they never asked all this in [?thing Oregon]</remarks>
    <asks>the old licence or the new</asks>
    <rules-out>you've got me down as [-thing Utah] and that's wrong</rules-out>
  </question>
  <question expects="thing" words="What flavour should the cake be?">
    <answers>[thing lemon]</answers>
    <answers>[thing white (chocolate)]</answers>
    <answers>[thing carrot], enough for [number twenty], pick up [date Saturday] at [time eleven]</answers>
    <answers>the birthday boy has demanded [thing chocolate]</answers>
    <answers>everyone does [-thing vanilla], we'll have [thing pistachio]</answers>
    <answers>could you manage a [thing red velvet]</answers>
    <answers>the [thing coffee] one we had last time was gorgeous so same again</answers>
    <answers>[thing (strawberry) cheesecake]</answers>
    <answers>ooh um [thing coconut] yeah</answers>
    <answers>[thing marble] with [name Noor] written on top</answers>
    <answers>nothing but [thing ginger] will do for Grandad</answers>
    <rules-out>nothing with [-thing ginger], Grandad hates it</rules-out>
    <rules-out>steer clear of [-thing hazelnut]</rules-out>
    <asks>has the [?thing carrot] got nuts in</asks>
    <any>they're five year olds they'll eat whatever</any>
    <all>a layer of each</all>
    <remarks>I tried baking a [?thing lemon] one myself and it sank</remarks>
    <requests>can I come in and taste some first</requests>
  </question>
  <question expects="thing" words="Which bill would you like to pay?">
    <answers>the [thing electric]</answers>
    <answers>[money sixty dollars] toward the [thing water]</answers>
    <answers>I paid [-thing gas] on [?date Monday] so it's the [thing sewer] now</answers>
    <answers>[thing property tax] before it's late</answers>
    <answers>[thing last month's (electric)]</answers>
    <answers>the [thing trash] one, account [digits nine oh three three six]</answers>
    <answers>they're about to cut my [thing internet] so that</answers>
    <answers>just [thing gas] for now, [-thing water] can wait</answers>
    <answers>wanna knock out the [thing cable]</answers>
    <answers>my mother's [thing phone] bill, her name is [name Ida Lindqvist]</answers>
    <answers>yes the [thing heating] please, on [date the fifteenth]</answers>
    <rules-out>[-thing water] can wait</rules-out>
    <asks>why is the [?thing electric] [?money three hundred dollars]</asks>
    <requests>I can smell [?thing gas] in the basement</requests>
    <all>clear everything I owe</all>
    <all>might as well do them both</all>
    <remarks>the [?thing cable] goes up every single year</remarks>
    <dont-know>I've lost track of which one's overdue</dont-know>
  </question>
  <question expects="thing" words="Which airport?">
    <answers>[thing Gatwick]</answers>
    <answers>[thing JFK] for a [time five am] pickup, [number three] passengers</answers>
    <answers>[thing (Chicago) Midway]</answers>
    <answers>we fly out of [thing Stansted] on [date the second]</answers>
    <answers>they've switched us from [-thing LaGuardia] to [thing Newark]</answers>
    <answers>[thing Burbank], I can't face [-thing LAX]</answers>
    <answers>hold on it's on the ticket, [thing Dulles]</answers>
    <answers>[thing the small one outside (Dallas)]</answers>
    <answers>take me to [thing Logan]</answers>
    <answers>that'll be [thing Manchester] pal</answers>
    <answers>I land at [thing Orly] coming from [?thing Rome]</answers>
    <rules-out>I can't face [-thing LAX]</rules-out>
    <asks>is [?thing Luton] nearer than [?thing Stansted]</asks>
    <asks>there's more than one</asks>
    <requests>where's my driver, I've been outside [?thing Heathrow] for an hour, call him</requests>
    <dont-know>my secretary booked it so I don't know</dont-know>
    <remarks>security at [?thing Newark] was a zoo last time</remarks>
    <any>no preference</any>
  </question>
  <question expects="thing" words="What kind of specialist are you looking for?">
    <answers>a [thing dermatologist]</answers>
    <answers>[thing child (psychologist)]</answers>
    <answers>my [?thing GP] says I should see a [thing neurologist]</answers>
    <answers>a [thing dentist] in [thing Fremont] who's open [date Saturday]</answers>
    <answers>I've been to a [-thing chiropractor] and it did nothing, find me a [thing physio]</answers>
    <answers>the foot person, what's it, [thing podiatrist]</answers>
    <answers>any [thing cardiologist] who takes my insurance</answers>
    <answers>[thing (orthopedic) nurse practitioner]</answers>
    <answers>I am needing [thing gynecologist], lady if possible</answers>
    <answers>[thing allergist], [?name Dr Feld] retired</answers>
    <answers>do you have an [thing audiologist] I could see</answers>
    <rules-out>I don't need a [-thing psychiatrist] whatever my daughter says</rules-out>
    <asks>do I need a referral for a [?thing dermatologist]</asks>
    <asks>what does a [?thing rheumatologist] do exactly</asks>
    <dont-know>I wouldn't know who handles this sort of thing</dont-know>
    <requests>her face has drooped on one side and she can't talk, send help</requests>
    <remarks>my nephew's a [?thing surgeon] in [?thing Toronto]</remarks>
    <any>anybody who can see me</any>
  </question>
  <question expects="thing" words="How would you like it shipped?">
    <answers>[thing overnight]</answers>
    <answers>[thing ground] is fine there's no rush</answers>
    <answers>[thing (priority) express]</answers>
    <answers>it's got to arrive by [date Thursday] so [thing express]</answers>
    <answers>[?money forty dollars] for [-thing overnight], no way, [thing standard]</answers>
    <answers>send all [number six] boxes by [thing freight]</answers>
    <answers>what about [thing air mail]</answers>
    <answers>[thing whatever's one step faster than (economy)]</answers>
    <answers>[thing recorded delivery], it's my passport</answers>
    <answers>cheap and cheerful, [thing second class]</answers>
    <answers>by [thing courier] to [thing Aberdeen]</answers>
    <rules-out>[-thing ground] is way too slow</rules-out>
    <asks>does [?thing standard] come with tracking</asks>
    <any>however you normally do it</any>
    <requests>track the [?thing express] parcel I sent on [date Monday] first</requests>
    <remarks>the last [?thing courier] threw it over the fence</remarks>
    <dont-know>hmm tough one, I can't make my mind up</dont-know>
    <remarks>yes please</remarks>
  </question>
  <question expects="thing" words="What make is the vehicle?">
    <answers>[thing Toyota]</answers>
    <answers>it's an old [thing Ford] with a bad clutch</answers>
    <answers>I sold the [-thing Honda], it's a [thing Kia] now</answers>
    <answers>[thing Land (Rover)]</answers>
    <answers>a [thing Subaru], I can drop it off [date Monday] at [time eight]</answers>
    <answers>she's a [thing Volvo] and never missed a beat till now</answers>
    <answers>the other guy had a [?thing BMW], I was in my [thing Nissan]</answers>
    <answers>[thing Chevy] I believe</answers>
    <answers>badge says [thing Skoda]</answers>
    <answers>we have [number two] both [thing Hyundai]</answers>
    <answers>looks like a [?thing Jeep] but it's actually a [thing Suzuki]</answers>
    <rules-out>it's not the [-thing Mazda] you have on file</rules-out>
    <asks>is [?thing Lexus] the make or the model</asks>
    <dont-know>it's a rental, silver, that's all I can tell you</dont-know>
    <requests>I'll go out and look, stay on the line</requests>
    <remarks>should have bought a [?thing Toyota] like my dad told me</remarks>
    <requests>we're stopped in the fast lane with a baby in the back, get the police</requests>
    <asks>why does that affect the price</asks>
  </question>
  <question expects="thing" words="Which document do you need a copy of?">
    <answers>my [thing birth certificate]</answers>
    <answers>[number three] copies of the [thing death certificate] for [name Harold Pike]</answers>
    <answers>the [thing long form (birth certificate)]</answers>
    <answers>I found the [-thing deed], it's the [thing survey] that's missing</answers>
    <answers>the [?thing passport] people want to see our [thing marriage licence]</answers>
    <answers>[thing divorce decree] from [date twenty fourteen]</answers>
    <answers>I've mislaid my [thing tax statement] I'm afraid</answers>
    <answers>[thing the amendment to the (will)]</answers>
    <answers>could I get the [thing building permit] by [date Friday]</answers>
    <answers>uh the whatchamacallit the [thing title]</answers>
    <answers>is [thing police report] I need</answers>
    <rules-out>no need for the [-thing deed] I have that</rules-out>
    <all>the entire file, we lost everything in the flood</all>
    <asks>will a photocopy of the [?thing birth certificate] be accepted abroad</asks>
    <requests>there's a misprint on my [?thing marriage licence] that needs correcting</requests>
    <dont-know>the lawyer did say but it went over my head</dont-know>
    <remarks>my [?thing passport] took four months to come</remarks>
    <asks>how much is each copy</asks>
  </question>
  <question expects="thing" words="What would you like to drink with that?">
    <answers>[thing lemonade]</answers>
    <answers>[thing diet (Coke)]</answers>
    <answers>[number two] [thing iced teas] and a [thing water]</answers>
    <answers>I'm driving so no [-thing beer], [thing ginger ale]</answers>
    <answers>[thing root (beer)] please</answers>
    <answers>can I do a [thing milkshake]</answers>
    <answers>a [thing coffee] would be heaven</answers>
    <answers>if you're out of [-thing Sprite] then [thing Fanta]</answers>
    <answers>chuck in a [thing mango lassi]</answers>
    <answers>yeah no just [thing water]</answers>
    <answers>[thing apple juice] for the little one</answers>
    <rules-out>no [-thing coffee] or I'll be up all night</rules-out>
    <asks>is the [?thing iced tea] sweetened</asks>
    <any>whatever's cold</any>
    <requests>go back I forgot the fries</requests>
    <remarks>you forgot my [?thing milkshake] last time</remarks>
    <dont-know>um I dunno</dont-know>
    <asks>is it included</asks>
  </question>
  <question expects="thing" words="Which neighbourhood should I search in?">
    <answers>[thing Astoria]</answers>
    <answers>[thing East (Harlem)]</answers>
    <answers>[thing Park Slope], [number two] bedrooms, moving [date September first]</answers>
    <answers>we've been priced out of [-thing Williamsburg] so try [thing Ridgewood]</answers>
    <answers>my office is in [?thing Midtown] but I want to live in [thing Inwood]</answers>
    <answers>anywhere in [thing Flatbush] up to [?money two thousand] a month</answers>
    <answers>[thing just north of (Chelsea)]</answers>
    <answers>I hear good things about [thing Sunnyside] so start there</answers>
    <answers>see what's going in [thing Red Hook]</answers>
    <answers>gotta be [thing Bushwick]</answers>
    <answers>oh [thing Riverdale] for the schools</answers>
    <rules-out>anywhere except [-thing Flatbush]</rules-out>
    <asks>is [?thing Bushwick] safe at night</asks>
    <all>search the lot</all>
    <any>we're not fussy about the area</any>
    <remarks>I grew up in [?thing Astoria], you wouldn't recognise it now</remarks>
    <dont-know>I'm new here so the names mean nothing to me</dont-know>
    <requests>have a broker call me back</requests>
  </question>
  <question expects="thing" words="Which channel do you want to add?">
    <answers>[thing HBO]</answers>
    <answers>[thing (ESPN) Deportes]</answers>
    <answers>drop [-thing Showtime] and give me [thing Starz]</answers>
    <answers>[thing Nickelodeon] from [date the first], the grandkids are coming</answers>
    <answers>I miss having [thing Turner Classic Movies]</answers>
    <answers>the [thing golf] one for [money nine ninety nine]</answers>
    <answers>I've got [?thing CNN] already, I'd like [thing BBC] as well</answers>
    <answers>any chance of [thing Zee TV]</answers>
    <answers>[thing (Discovery) plus] innit</answers>
    <answers>my wife can't live without [thing Hallmark]</answers>
    <answers>add [thing Cinemax] thanks bye</answers>
    <rules-out>we can live without [-thing Hallmark]</rules-out>
    <asks>isn't [?thing ESPN] already in my package</asks>
    <requests>[?thing HBO] keeps freezing, I need tech support</requests>
    <all>give me every one you've got</all>
    <remarks>there's nothing but repeats on [?thing Bravo]</remarks>
    <dont-know>the one with the dragons show, I don't know which that is</dont-know>
    <requests>never mind, goodbye</requests>
  </question>
  <question expects="thing" words="What pest are you dealing with?">
    <answers>[thing mice]</answers>
    <answers>[thing carpenter (ants)]</answers>
    <answers>thought it was [-thing fleas] but it's [thing bed bugs]</answers>
    <answers>[thing wasps], [number two] nests, can you come [date Thursday]</answers>
    <answers>we've got [thing squirrels] in the loft</answers>
    <answers>you did the [?thing termites] in [?date April] and now there's [thing roaches]</answers>
    <answers>flipping [thing pigeons]</answers>
    <answers>going by the droppings I'd say [thing rats]</answers>
    <answers>can you get rid of [thing moles], the lawn's ruined</answers>
    <answers>[thing moths] have eaten all my jumpers</answers>
    <answers>a [thing raccoon] I saw it with my own eyes</answers>
    <rules-out>too big to be [-thing mice]</rules-out>
    <asks>are [?thing bats] protected</asks>
    <dont-know>something scratches at night but I've never seen it</dont-know>
    <requests>my son got stung by [?thing wasps] and he can't breathe</requests>
    <remarks>the people across the road had [?thing termites] and it cost them a fortune</remarks>
    <all>you name it we've got it, treat for everything</all>
    <remarks>it's so embarrassing, we keep a clean house</remarks>
  </question>
  <question expects="thing" words="What type of account do you want to open?">
    <answers>a [thing savings] account</answers>
    <answers>[thing Roth (IRA)]</answers>
    <answers>I already have [?thing checking] so a [thing CD] with [money five thousand dollars]</answers>
    <answers>[thing joint] with my fiance [name Tomasz]</answers>
    <answers>one [thing fixed deposit] for [number two] years</answers>
    <answers>a [thing junior (ISA)] for my granddaughter</answers>
    <answers>I'm starting a bakery so [thing business]</answers>
    <answers>am I able to open a [thing student] one, I start in [?date September]</answers>
    <answers>forget the [-thing money market], plain [thing checking]</answers>
    <answers>I was rather hoping for a [thing trust] account</answers>
    <answers>that [thing high yield] thing from the ad</answers>
    <rules-out>I'm not interested in a [-thing credit card] so don't try</rules-out>
    <asks>what interest does the [?thing savings] pay</asks>
    <requests>no I said close, I want to close my [?thing checking]</requests>
    <dont-know>first time doing this, I don't know what I need</dont-know>
    <remarks>my old bank charged me [?money twelve dollars] a month for [?thing checking]</remarks>
    <any>any kind that takes my wages is okay</any>
    <asks>what kinds are there</asks>
  </question>
  <question expects="thing" words="Which flowers shall we send?">
    <answers>[thing tulips]</answers>
    <answers>[number a dozen] [thing roses] to [name Marguerite] on [date the fourteenth]</answers>
    <answers>she has a cat so no [-thing lilies], do [thing sunflowers]</answers>
    <answers>[thing (lily) of the valley]</answers>
    <answers>she carried [thing peonies] at our wedding so those</answers>
    <answers>about [money fifty quid] of [thing freesias]</answers>
    <answers>would [thing daffodils] be possible</answers>
    <answers>[thing silk (orchids)]</answers>
    <answers>I sent [?thing roses] last time, [thing irises] this time</answers>
    <answers>some nice [thing daisies] I think</answers>
    <answers>sure [thing carnations]</answers>
    <rules-out>[-thing carnations] look cheap, not those</rules-out>
    <asks>are [?thing lilies] only for funerals</asks>
    <any>I'll leave it to the florist</any>
    <all>a bit of everything</all>
    <remarks>the [?thing tulips] in my garden are just coming up</remarks>
    <requests>the [?thing roses] you delivered were dead and I'd like a manager</requests>
    <dont-know>thirty years married and I can't remember what she likes</dont-know>
  </question>
</turns>
