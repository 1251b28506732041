<!-- Replies to questions that expect "date". All are model-written and model-labelled. -->
<turns>
  <question expects="date" words="Which departure date would you like?">
    <answers>I'm leaving [thing Denver] on [date the 4th] and coming back [date the 11th]</answers>
    <answers>I would like to fly out [date next Wednesday]. I am going to [thing Atlanta].</answers>
    <answers>can you look on [date March 9th] from [thing Seattle] to [thing Phoenix]</answers>
    <answers>do you have anything on [date the twelfth] for [number two] passengers</answers>
    <answers>I need to be in [thing Boston] on [date Friday], so find me something that day</answers>
    <answers>search [date June 2] please, returning [date June 16]</answers>
    <answers>my vacation starts [date this Saturday] and I want to get going right away</answers>
    <answers>I am wanting to go in [date 21 of August] with [thing Emirates]</answers>
    <answers>the wedding's [date May 18th] in [thing Savannah] and I'll fly in the same day</answers>
    <answers>try [date tomorrow], [thing economy] is fine</answers>
    <answers>There will be [number three] of us. We plan to leave [date the 7th of this month].</answers>
    <answers>[date teusday] out of [thing Newark] if posible</answers>
    <answers>I hate packing in a rush so let's say [date Sunday]</answers>
    <answers>we're off to [thing Lisbon] [date October third], home again on [date the tenth]</answers>
    <answers>I'm free to travel on [date the 14th]</answers>
    <answers>what about [date Monday], sometime around [time nine am]</answers>
    <answers>I'll leave [thing Tampa] [date the day before (Thanksgiving)]</answers>
    <answers>we'd go [date the second week of (July)], [number four] tickets</answers>
    <rules-out>I'm not free to travel on [-date the 14th]</rules-out>
    <rules-out>I'm stuck in meetings in [?thing Boston] on [-date Friday]</rules-out>
    <remarks>my vacation ended [?date last Saturday] and I already need another</remarks>
    <asks>why is [?date Monday] so much dearer</asks>
  </question>
  <question expects="date" words="When will you be checking in?">
    <answers>We check in [date April 5th] and check out [date April 9th].</answers>
    <answers>I'll be in [thing Chicago] from [date Thursday] until [date Sunday]</answers>
    <answers>arriving [date the 2nd], staying [number three] nights, just [number one] room</answers>
    <answers>I get into town [date tonight] at about [time ten]</answers>
    <answers>Please book the [thing Hilton Garden Inn] starting [date next Monday] for [number five] days.</answers>
    <answers>my conference begins [date the nineteenth] so I need the room from then</answers>
    <answers>check in date is [date 8 March] and I leave the hotel [date 13 March]</answers>
    <answers>could you see if they've got a [thing double] for [date Friday]</answers>
    <answers>we are [number two] person and we come [date day after tomorrow]</answers>
    <answers>It's our anniversary. We'd love to arrive on [date February 12].</answers>
    <answers>from [date the 23rd] thru [date the 26th] thanks</answers>
    <answers>I'm driving down [date Saturday] and I'll need a bed when I get there</answers>
    <answers>put us in for [date 1st of December], departing on [date the 3rd]</answers>
    <answers>our ship docks [date Wednesday] and we'll come straight to you</answers>
    <answers>I was thinking [-date the 6th], sorry, [date the 16th], for [number two] nights</answers>
    <answers>we land on [date the tenth] and there are [number six] in our group</answers>
    <answers>we arrive [date the (Friday) before Memorial Day] and go home [date Monday]</answers>
    <answers>check in [date two days after (Christmas)] for [number four] nights</answers>
    <rules-out>we won't have landed yet on [-date the tenth]</rules-out>
    <remarks>we stayed at the [?thing Hilton Garden Inn] on [?date April 5th] last year</remarks>
    <asks>is the pool open on [?date Friday]</asks>
  </question>
  <question expects="date" words="What day should I book the table for?">
    <answers>I have [number eight] people coming on [date Saturday]</answers>
    <answers>It's for [date this evening], at [time 7:30] if they can manage it.</answers>
    <answers>my mother turns eighty on [date the 15th] and we're taking her out that night</answers>
    <answers>can you get us into [thing Luigi's Trattoria] [date tomorrow] at [time one]</answers>
    <answers>see if there's room [date Thursday] for [number four]</answers>
    <answers>I'm meeting a client there [date next Tuesday] at [time noon]</answers>
    <answers>book for [date today] only, we are [number five] members</answers>
    <answers>we feel like going out [date Friday]</answers>
    <answers>the reservation should be [date March 3rd] at [time quarter past six] for [number two] people</answers>
    <answers>we've got a sitter [date Wednesday], so then</answers>
    <answers>I don't feel like cooking [date tonight] so get us a table</answers>
    <answers>lets do [date sunday] at the [thing Oakland] location</answers>
    <answers>Would [date the 28th] be possible? We'd be a party of [number seven].</answers>
    <answers>everybody is off work on [date Monday]</answers>
    <answers>I promised my daughter [thing The Blue Heron] on [date the ninth]</answers>
    <answers>make it [date a week from (Saturday)] at [time eight] for [number three]</answers>
    <answers>we'd like [date the night before (Valentine's Day)], it's quieter</answers>
    <rules-out>we haven't got a sitter [-date Wednesday]</rules-out>
    <rules-out>everybody is at work on [-date Monday]</rules-out>
    <answers>we're busy [-date Thursday] but [date Friday] at [time seven] is good</answers>
    <asks>do they have live music on [?date Saturday]</asks>
    <remarks>I had [?number eight] people over on [?date Saturday] and I'm still washing up</remarks>
  </question>
  <question expects="date" words="When do you want to pick up the car?">
    <answers>I'll collect it [date the 3rd] at [time 10 am] and return it [date the 8th]</answers>
    <answers>I need it from [date Monday] to [date Friday] in [thing San Diego]</answers>
    <answers>my flight gets into [thing Orlando] on [date June 20] and I want the car waiting</answers>
    <answers>pick up is [date tomorow] about [time 4 pm], a [thing compact] will do</answers>
    <answers>Do you have an [thing SUV] for [date this weekend]?</answers>
    <answers>I want take the car at [date eleventh] and give back at [date fourteenth]</answers>
    <answers>our road trip kicks off [date Thursday]</answers>
    <answers>check [date the 27th] for me would you</answers>
    <answers>Mine is going into the shop. I'll need yours [date next Wednesday].</answers>
    <answers>starting [date today] and I'll hang on to it until [date the 30th]</answers>
    <answers>I can come by on [date Tuesday] at [time half past five]</answers>
    <answers>we'll be at [thing Heathrow] on [date the first of May]</answers>
    <answers>have it ready [date Saturday] please, I'm helping a friend move</answers>
    <answers>is [date August 6] available for a [thing minivan]</answers>
    <answers>I'd get it [date the morning after (Labor Day)] in [thing Reno]</answers>
    <answers>from [date the last (Monday) in September], for [number ten] days</answers>
    <rules-out>I can't come by on [-date Tuesday]</rules-out>
    <rules-out>we'll have left already by [-date the first of May], that's too late</rules-out>
    <answers>I reserved on [?date the 2nd] and I'm picking up on [date the 9th]</answers>
    <asks>what time do you close on [?date Saturday]</asks>
    <dont-know>I haven't booked my flight yet so I don't know</dont-know>
  </question>
  <question expects="date" words="What day would you like the technician to come?">
    <answers>I'm home all day [date Thursday]</answers>
    <answers>I'm free [date Monday], any time after [time two]</answers>
    <answers>Could somebody come [date tomorrow]? The [thing dishwasher] is full of dirty water.</answers>
    <answers>I work from home on [date Friday] so that's easiest</answers>
    <answers>my husband will be in on [date the 17th] to open the door</answers>
    <answers>send him [date Wednesday] at [time 9] please</answers>
    <answers>I've taken [date the 22nd] off specially</answers>
    <answers>kindly depute someone on [date 5th instant] for the [thing washing machine]</answers>
    <answers>have you anybody for [date this afternoon], the house is freezing</answers>
    <answers>try for [date Saturday] around [time eleven]</answers>
    <answers>I have nothing on [date Tuesday], he can come then</answers>
    <answers>is better for me [date next Monday] because I no work</answers>
    <answers>we get back on [date the 8th] and that very day would be great</answers>
    <answers>my calendar's wide open [date the thirteenth]</answers>
    <answers>I'm around [date the (Thursday) after this one]</answers>
    <answers>any day in [date the week following (Easter)]</answers>
    <rules-out>I'm out all day [-date Thursday]</rules-out>
    <rules-out>I'm busy [-date Monday]</rules-out>
    <rules-out>I have something on [-date Tuesday]</rules-out>
    <rules-out>my calendar's jammed [-date the thirteenth]</rules-out>
    <answers>it broke on [?date Sunday] and I'm in on [date Wednesday]</answers>
    <asks>is it the same price on [?date Saturday]</asks>
  </question>
  <question expects="date" words="What date are you travelling?">
    <answers>I'm taking the bus from [thing Fresno] to [thing Los Angeles] on [date the 6th]</answers>
    <answers>I am travelling [date today] itself, [thing Pune] to [thing Mumbai], [number two] seats</answers>
    <answers>going up to [thing Leeds] [date Friday] and back down [date Sunday]</answers>
    <answers>term starts [date September 4th] and I'll head over that morning</answers>
    <answers>Find me a train for [date next Thursday]. I want to leave about [time 8:15].</answers>
    <answers>look at [date the 25th] please</answers>
    <answers>me and my sister are going on [date 10 January], so [number two] tickets</answers>
    <answers>anything going to [thing Portland] on [date Wednesday]</answers>
    <answers>I've an interview in [thing Bristol] on [date the twelfth], I'll go there and back in the day</answers>
    <answers>the trip is planned for [date March 14]</answers>
    <answers>i wanna leave [date tmrw] from [thing Sacramento]</answers>
    <answers>my grandson is expecting me [date Saturday]</answers>
    <answers>Oh, I forgot to say. It's [date the 2nd of next month].</answers>
    <answers>how about [date Tuesday] on the [time 6:40]</answers>
    <answers>I have to get home [date tonight]</answers>
    <answers>I travel [date the day after (Boxing Day)] to [thing York]</answers>
    <answers>it'll be [date (Tuesday) fortnight], [number one] adult</answers>
    <rules-out>my grandson is away [-date Saturday] so there'd be no point</rules-out>
    <remarks>I took the bus from [?thing Fresno] on [?date the 6th] and it was packed</remarks>
    <asks>are there engineering works on [?date Wednesday]</asks>
    <answers>I came up on [?date Monday] and I'm going home [date Thursday]</answers>
  </question>
  <question expects="date" words="And when are you coming back?">
    <answers>I'll return [date the 19th], in the [thing premium economy] cabin if there is one</answers>
    <answers>I have to be at my desk again soon so bring me home [date Sunday]</answers>
    <answers>we fly home from [thing Rome] on [date July 8]</answers>
    <answers>The return is on [date the 13th of this month]. Please find something around [time 3 pm].</answers>
    <answers>leaving [date Monday] coming back [date Thursday]</answers>
    <answers>my course finishes [date Friday] and I'll leave right after</answers>
    <answers>can you check [date the 21st] into [thing Gatwick]</answers>
    <answers>I come back in [date second of February] with my [number two] childs</answers>
    <answers>I'm staying till [date next Tuesday]</answers>
    <answers>the cruise ends on [date the 30th] in [thing Miami], so a flight that day</answers>
    <answers>back on [date Wednesday] please, I can't leave the dog any longer than I have to</answers>
    <answers>let's try [date November 11] with [thing Delta]</answers>
    <answers>our rental is up on [date Saturday], that's when we head back</answers>
    <answers>would you have a seat on [date the fifth]</answers>
    <answers>only [number one] of us is returning and that's on [date the 24th]</answers>
    <answers>I'm back [date ten days after (the 3rd)]</answers>
    <answers>we return [date the (Sunday) after New Year's] from [thing Cancun]</answers>
    <rules-out>my course is still running on [-date Friday]</rules-out>
    <answers>I go out on [date the 4th] and return on [-date the 9th], I mean [date the 10th]</answers>
    <asks>could I change it later if I picked [?date the fifth]</asks>
    <remarks>my wife came back on [?date Wednesday] with a terrible cold</remarks>
  </question>
  <question expects="date" words="Which day do you want to see the film?">
    <answers>I'd like to see [thing Dune] [date tonight] at the [thing Regal]</answers>
    <answers>we're going [date Saturday], [number two] adults and [number one] child</answers>
    <answers>show me what's on for [date tomorrow]</answers>
    <answers>date night is [date Thursday]</answers>
    <answers>Is it playing on [date the 9th]? That's when I'd like to go.</answers>
    <answers>get me [number four] seats for [thing Wicked] on [date Friday] at [time 8:45]</answers>
    <answers>the kids have no school [date Monday] so that's perfect</answers>
    <answers>I want watch it [date this Sunday] in [thing IMAX]</answers>
    <answers>search for [date March 2nd] in [thing San Jose]</answers>
    <answers>my friends can all make [date Wednesday]</answers>
    <answers>it's pouring out so we may as well go [date today]</answers>
    <answers>[date the 16th], and the [time seven o'clock] showing if there's space</answers>
    <answers>I've got the evening to myself on [date Tuesday]</answers>
    <answers>we planned on catching [thing Paddington] on [date the twentieth]</answers>
    <answers>let's go [date the day after (Halloween)], [number three] tickets</answers>
    <answers>I'd go [date (Friday) of next week] to the [thing Odeon]</answers>
    <rules-out>none of my friends can make [-date Wednesday]</rules-out>
    <rules-out>the kids have school [-date Monday]</rules-out>
    <remarks>my brother saw [?thing Dune] on [?date Friday] and fell asleep</remarks>
    <asks>are tickets cheaper on [?date Tuesday]</asks>
    <any>whichever day has the best seats</any>
  </question>
  <question expects="date" words="When should the payment go out?">
    <answers>I get paid on [date the 15th] so send it then</answers>
    <answers>Please send the [money 400 dollars] on [date Friday] from my [thing checking] account.</answers>
    <answers>rent's due [date the first] and it should go that day</answers>
    <answers>do it [date today] if you can</answers>
    <answers>can you schedule it for [date June 28th]</answers>
    <answers>my pension comes in [date Thursday], take it the same day</answers>
    <answers>I want [thing Maria] to have it [date tomorrow]</answers>
    <answers>pay [money £85] to [thing British Gas] on [date the 20th]</answers>
    <answers>pls debit on [date 7th] from [thing savings]</answers>
    <answers>the money will be there on [date Monday], go ahead then</answers>
    <answers>I don't want another late fee. Make it [date the third].</answers>
    <answers>set it up for [date next Wednesday], the full [money 212.50]</answers>
    <answers>would [date the 26th] be all right with you</answers>
    <answers>I like to pay in [date 10 of April]</answers>
    <answers>I'll have the funds on [date Tuesday]</answers>
    <answers>send it [date two business days before (the 30th)]</answers>
    <answers>take [money ninety dollars] on [date the first (Friday) of next month]</answers>
    <rules-out>I won't have the funds on [-date Tuesday]</rules-out>
    <rules-out>my account will be empty on [-date the first]</rules-out>
    <answers>the bill came on [?date the 2nd] and I'll pay it [date the 12th]</answers>
    <asks>if it goes [?date Friday] when does it clear</asks>
    <remarks>I paid [?money £85] on [?date the 20th] last time</remarks>
  </question>
  <question expects="date" words="What day works for your appointment?">
    <answers>I'd like to see [thing Dr. Patel] on [date Tuesday] at [time 10:30]</answers>
    <answers>has she got anything [date the 11th]</answers>
    <answers>I'm off [date Wednesday]</answers>
    <answers>I'll be in the neighborhood on [date Friday] anyhow</answers>
    <answers>The tooth is really bothering me. Can I come [date today]?</answers>
    <answers>my daughter can drive me on [date the sixth]</answers>
    <answers>put me down for [date next Thursday], around [time four]</answers>
    <answers>I am available on [date 18th March] for the [thing cleaning]</answers>
    <answers>see whether [date Monday] is open at the [thing Riverside] clinic</answers>
    <answers>[date tomorrow] is my only quiet day</answers>
    <answers>I can to come [date Saturday] at [time 9 o'clock]</answers>
    <answers>I was hoping to get in on [date the 29th] with both the boys</answers>
    <answers>it's easiest for me [date the 14th], I finish early</answers>
    <answers>I've no classes [date Thursday]</answers>
    <answers>let me have [date April 22] at [time 2:15 pm]</answers>
    <answers>she said to come back [date six weeks from (today)]</answers>
    <answers>I can do [date the (Monday) after half term] at [time three]</answers>
    <rules-out>I'm on shift [-date Wednesday]</rules-out>
    <rules-out>my daughter can't drive me on [-date the sixth]</rules-out>
    <rules-out>I've got classes [-date Thursday]</rules-out>
    <asks>which doctor is in on [?date Monday]</asks>
    <answers>I last came on [?date January 8], and now I'd like [date July 10]</answers>
  </question>
  <question expects="date" words="When would you like it delivered?">
    <answers>Someone will be home on [date Friday] between [time nine] and [time twelve].</answers>
    <answers>we move in on [date the 1st], so bring the [thing sofa] then</answers>
    <answers>can it come [date tomorrow] to my [thing office]</answers>
    <answers>her birthday's [date June 6] and I want the [thing roses] to arrive on the day</answers>
    <answers>deliver on [date monday] plz</answers>
    <answers>I'd be grateful if you could bring all [number three] boxes on [date the 18th]</answers>
    <answers>the party is [date Saturday], I need it there that morning</answers>
    <answers>have you got a slot [date Wednesday] about [time 6 pm]</answers>
    <answers>the builders start on [date the 9th] and they'll take it in</answers>
    <answers>I want receive it [date this Thursday]</answers>
    <answers>I'm running low, so [date today] would be wonderful</answers>
    <answers>go for [date the 24th], I'll leave the gate unlocked</answers>
    <answers>the lift is booked for us on [date Tuesday] at [time ten]</answers>
    <answers>aim for [date November 2]</answers>
    <answers>I'll be waiting in for it [date Sunday]</answers>
    <answers>have it arrive [date the day before (Mother's Day)]</answers>
    <answers>bring the [thing mattress] [date the first week in (March)]</answers>
    <rules-out>nobody will be home on [-date Friday]</rules-out>
    <rules-out>the lift is out of order on [-date Tuesday]</rules-out>
    <answers>I ordered it [?date Monday] and I'd like it [date Thursday]</answers>
    <asks>is there a surcharge for [?date Sunday]</asks>
  </question>
  <question expects="date" words="For what date?">
    <answers>[date the 8th], in [thing Philadelphia], for [number two]</answers>
    <answers>it would be for [date this coming Friday] at [time 5:45]</answers>
    <answers>I'm looking at [date March 12th]</answers>
    <answers>check [date tomorrow] in [thing Napa]</answers>
    <answers>I need it for [date the 3rd] through [date the 6th]</answers>
    <answers>the reunion's on [date August 17] and there'll be [number twenty] of us</answers>
    <answers>for [date today], sorry, I should have said</answers>
    <answers>I have plans to go on [date the eleventh] with my cousin</answers>
    <answers>could you try [date Sunday] at [thing Harbor House]</answers>
    <answers>date will be [date 26 Feb], time [time 11 am]</answers>
    <answers>We're in [thing Austin] on [date Thursday]. Let's do it then.</answers>
    <answers>I think [date next Saturday] would be lovely</answers>
    <answers>do they have something on [date the 31st]</answers>
    <answers>my folks are visiting [date the 5th] and I want to take them</answers>
    <answers>I'm interested in [date Wednesday] because it's less crowded</answers>
    <answers>for [date (June 4th) of the year after next]</answers>
    <answers>it's [date the (weekend) before Passover], [number six] people</answers>
    <rules-out>I have other plans on [-date the eleventh]</rules-out>
    <rules-out>we're out of town on [-date Thursday]</rules-out>
    <asks>did I say [?date March 12th] earlier</asks>
    <remarks>let me see, [?date today] is what, [?date the 8th]</remarks>
  </question>
  <question expects="date" words="When do you need the house?">
    <answers>We'd like it from [date July 3] to [date July 10] for [number six] adults.</answers>
    <answers>we'll be in [thing Cornwall] [date the 14th] till [date the 21st]</answers>
    <answers>the family is getting together on [date December 22] and leaving [date the 27th]</answers>
    <answers>look for one starting [date next Friday] in [thing Lake Tahoe]</answers>
    <answers>I arrive to [thing Barcelona] [date 9 May] and I go out [date 15 May]</answers>
    <answers>anything free from [date the second], with [number three] bedrooms</answers>
    <answers>my contract starts [date Monday] and I need a place from that night</answers>
    <answers>our dates are [date the 5th] to [date the 12th]</answers>
    <answers>Check in [date Thursday], check out [date Sunday]. There are [number four] of us.</answers>
    <answers>school breaks up on [date the nineteenth] and we'll drive straight down</answers>
    <answers>from [date tomorrow], our kitchen is being ripped out</answers>
    <answers>we're thinking [date September 1] for [number fourteen] nights</answers>
    <answers>can we have [thing Willow Cottage] on [date the 28th]</answers>
    <answers>the girls and I are coming [date this weekend]</answers>
    <answers>we want [date the week of (Thanksgiving)] in [thing Asheville]</answers>
    <answers>from [date the middle of (August)], [number five] guests</answers>
    <rules-out>the girls can't get away [-date this weekend]</rules-out>
    <rules-out>school's still in on [-date the nineteenth]</rules-out>
    <remarks>we had [?thing Willow Cottage] in [?date July] and adored it</remarks>
    <asks>does the high season start on [?date July 3]</asks>
    <answers>we came on [?date the 2nd] last year but this year it's [date the 9th] to [date the 16th]</answers>
  </question>
  <question expects="date" words="Which day shall I search for events?">
    <answers>I'll be in [thing New York] on [date the 7th] and I'd love a [thing baseball] game</answers>
    <answers>find something for [date Saturday], I like [thing jazz]</answers>
    <answers>I'm bored, what's on [date tonight]</answers>
    <answers>is there a [thing comedy] show on [date March 10]</answers>
    <answers>my buddy's in town [date Friday] and we want to go out</answers>
    <answers>Try [date the 13th]. I want [number two] tickets for [thing Coldplay].</answers>
    <answers>I've got nothing planned [date Sunday] so look then</answers>
    <answers>I am having holiday on [date 15th] so that day</answers>
    <answers>can you see about [date next Tuesday] near [thing Berkeley]</answers>
    <answers>we want to see the [thing Lakers] on [date the fourth]</answers>
    <answers>pull up [date tomorrow]</answers>
    <answers>I have a free evening in [thing Dublin] on [date Wednesday]</answers>
    <answers>any concerts [date the 22nd] would be great</answers>
    <answers>we're celebrating on [date Thursday], [number five] of us</answers>
    <answers>look at [date the (Saturday) closest to Halloween]</answers>
    <answers>something on [date the eve of (the 4th of July)] in [thing Nashville]</answers>
    <rules-out>I've already got something planned [-date Sunday]</rules-out>
    <rules-out>my buddy's out of town [-date Friday]</rules-out>
    <remarks>we saw the [?thing Lakers] on [?date the fourth], what a game</remarks>
    <asks>is [?date the 13th] a holiday</asks>
  </question>
  <question expects="date" words="When can you bring the vehicle in?">
    <answers>I can drop it off [date Monday] at [time 7:30] on my way to work</answers>
    <answers>I don't need the car on [date Wednesday], so have it then</answers>
    <answers>can you fit in an [thing oil change] [date tomorrow]</answers>
    <answers>I'll bring the [thing Civic] on [date the 16th] and fetch it [date the 17th]</answers>
    <answers>my son will run it over [date Saturday]</answers>
    <answers>The noise is getting worse. I'd like to come [date today] at [time three].</answers>
    <answers>got anything [date Thursday] at the [thing Elm Street] shop</answers>
    <answers>I bring him [date Friday], is for [thing brakes]</answers>
    <answers>I've a lift arranged for [date the 23rd]</answers>
    <answers>pencil me in for [date October 9], all [number four] tires</answers>
    <answers>I'm passing your way [date next Tuesday]</answers>
    <answers>[date the tenth] suits, I'm not working</answers>
    <answers>what about [date the 2nd] at [time 8 am]</answers>
    <answers>I could spare it on [date Monday the 12th]</answers>
    <answers>I'll bring it [date the day after (Presidents Day)]</answers>
    <answers>sometime [date toward the end of (May)] for the [thing inspection]</answers>
    <rules-out>I need the car on [-date Wednesday]</rules-out>
    <rules-out>I couldn't spare it on [-date Monday the 12th]</rules-out>
    <answers>the light came on [?date Sunday], I can be there [date Tuesday] at [time nine]</answers>
    <asks>would I get a loaner on [?date Thursday]</asks>
    <remarks>my son ran it into a post on [?date Saturday]</remarks>
  </question>
  <question expects="date" words="When would you like to view the apartment?">
    <answers>I'd like to visit [thing Maple Court] on [date the 5th]</answers>
    <answers>my partner and I are both free [date Sunday] at [time two]</answers>
    <answers>can we go see it [date tomorrow]</answers>
    <answers>I'm apartment hunting in [thing Fremont] on [date Saturday], so that day</answers>
    <answers>schedule the visit for [date March 11th] please</answers>
    <answers>I can make visit on [date Thursday] after [time 5 pm]</answers>
    <answers>My lease is nearly up. Is [date today] possible?</answers>
    <answers>I fly in on [date the 20th] to look at places</answers>
    <answers>set something up [date next Monday] for the [thing two bedroom]</answers>
    <answers>[date friday] lunchtime, I work round the corner</answers>
    <answers>my dad's coming along and he can do [date the 8th]</answers>
    <answers>ask them for [date Wednesday] at [time 11]</answers>
    <answers>I'm planning to tour it [date the 27th]</answers>
    <answers>does [date Tuesday] work for the agent, it does for me</answers>
    <answers>we could come [date the (Sunday) after next] at [time noon]</answers>
    <answers>I'm in town [date the third week of (January)]</answers>
    <rules-out>my partner and I are both tied up [-date Sunday]</rules-out>
    <rules-out>my dad's coming along and he can't do [-date the 8th]</rules-out>
    <answers>I saw the ad [?date yesterday] and I'd like to come [date Friday]</answers>
    <asks>will the tenants still be there on [?date the 20th]</asks>
  </question>
  <question expects="date" words="What is your check-out date?">
    <answers>We're leaving [date Sunday], so that's [number three] nights.</answers>
    <answers>I'll check out on [date the 14th] around [time eleven]</answers>
    <answers>in on [date the 9th], out on [date the 12th]</answers>
    <answers>my meetings wrap up [date Thursday] and I'll go that afternoon</answers>
    <answers>I need the room until [date March 6]</answers>
    <answers>we move on to [thing Florence] on [date the 18th]</answers>
    <answers>I will vacate on [date 25th] morning</answers>
    <answers>can we stay through to [date next Monday]</answers>
    <answers>keep both rooms till [date Friday] please</answers>
    <answers>our flight home is [date the 2nd] at [time 6 pm], so we check out that day</answers>
    <answers>I stay until [date day after tomorrow] in the [thing Marriott]</answers>
    <answers>it's only a short stop, I'm gone [date tomorrow]</answers>
    <answers>last day is [date the thirtieth]</answers>
    <answers>we'd like to depart [date January 4], all [number five] of us</answers>
    <answers>make the check out [date Wednesday] and the check in [date Monday]</answers>
    <answers>we leave [date the morning after (New Year's Day)]</answers>
    <answers>out [date a fortnight after (the 6th)]</answers>
    <rules-out>we're not ready to leave on [-date Sunday]</rules-out>
    <answers>I'd first thought [-date Tuesday] but we're staying till [date Thursday]</answers>
    <asks>is breakfast served on [?date Sunday]</asks>
    <dont-know>that depends on the surgeon, I can't say yet</dont-know>
  </question>
  <question expects="date" words="What day do you want the forecast for?">
    <answers>I'm going hiking in [thing Yosemite] on [date Saturday]</answers>
    <answers>tell me about [date tomorrow] in [thing Glasgow]</answers>
    <answers>we've got a barbecue [date Sunday] and I need to know if it'll rain</answers>
    <answers>what's it going to be like on [date the 6th] in [thing Toronto]</answers>
    <answers>check [date Wednesday] please</answers>
    <answers>I'll be in [thing Mill Valley] [date next Friday]</answers>
    <answers>the match is on [date the 12th] at [time three]</answers>
    <answers>I want know the weather of [date today]</answers>
    <answers>can you do [date March 1] for [thing Nairobi]</answers>
    <answers>I'm painting the fence on [date Monday]</answers>
    <answers>give me [date Thursday], I'm trying to work out what to pack</answers>
    <answers>we sail from [thing Newport] [date the ninth]</answers>
    <answers>how's [date Tuesday] looking</answers>
    <answers>My daughter is getting married outdoors. It's on [date June 14].</answers>
    <answers>I need [date a week from (tomorrow)]</answers>
    <answers>for [date three days from (Friday)] in [thing Calgary]</answers>
    <rules-out>I don't care about [-date Saturday], I'm indoors anyway</rules-out>
    <remarks>it poured in [?thing Yosemite] [?date last Saturday]</remarks>
    <answers>I've seen [-date today], give me [date tomorrow]</answers>
    <asks>how far ahead can you go</asks>
  </question>
  <question expects="date" words="Which day would you like to see the stylist?">
    <answers>I've got a wedding to go to, so [date Friday] at [time ten] please</answers>
    <answers>is [thing Tanya] free on [date the 7th], I'd take anything she has</answers>
    <answers>I'm coming into town [date Thursday]</answers>
    <answers>book a [thing cut and colour] for [date next Wednesday] at [time 1:30]</answers>
    <answers>I have my day off in [date Tuesday]</answers>
    <answers>could you squeeze me in [date today]</answers>
    <answers>me and my mum want to come [date the 19th], so [number two] appointments</answers>
    <answers>My hair is a mess. [date Tomorrow] at [time 5], please.</answers>
    <answers>look on [date Saturday] at [thing Studio Nine]</answers>
    <answers>the baby's at nursery [date Monday] so I can get away</answers>
    <answers>the photos are on [date the 26th] and I want it done that same morning</answers>
    <answers>I usually like a quiet day, let's say [date April 3]</answers>
    <answers>anything doing [date Sunday] for a [thing beard trim]</answers>
    <answers>I can pop in on [date the fifteenth]</answers>
    <answers>I'd want [date the (Thursday) before Easter] with [thing Marco]</answers>
    <answers>some time [date early in (December)]</answers>
    <rules-out>the baby's home with me [-date Monday] so I can't get away</rules-out>
    <rules-out>I'm leaving town [-date Thursday], that's no use</rules-out>
    <answers>[thing Tanya] did it on [?date the 7th] and I'd like her again on [date the 28th]</answers>
    <asks>who works on [?date Sunday]</asks>
  </question>
  <question expects="date" words="When is the move?">
    <answers>We get the keys on [date the 28th] and we're moving that day.</answers>
    <answers>I'm moving from [thing Tucson] to [thing Albuquerque] on [date August 1]</answers>
    <answers>load up [date Friday], unload [date Saturday]</answers>
    <answers>can you get a crew for [date the 13th] at [time 8]</answers>
    <answers>we are shifting to [thing Bangalore] on [date 3rd of next month]</answers>
    <answers>I have to be out on [date the thirtieth], so then</answers>
    <answers>it's [date next Thursday] and it's a [thing studio], not much stuff</answers>
    <answers>see if [date May 17] is open, I'll need [number three] movers</answers>
    <answers>the office relocates [date Monday]</answers>
    <answers>we close on [date the 9th] and want the truck there by [time noon]</answers>
    <answers>I know it's short notice but it's [date tomorrow]</answers>
    <answers>mom goes into her new place [date Wednesday]</answers>
    <answers>my moving is [date 22 June], to [thing Hamburg]</answers>
    <answers>we've settled on [date the sixth]</answers>
    <answers>it's [date the last (weekend) of October]</answers>
    <answers>we go [date a month from (Tuesday)], to [thing Raleigh]</answers>
    <rules-out>we won't have the keys on [-date the 28th]</rules-out>
    <rules-out>we've given up on [-date the sixth]</rules-out>
    <answers>we signed on [?date the 3rd] and we move on [date the 24th]</answers>
    <asks>are your rates higher on [?date the thirtieth]</asks>
    <remarks>our last move was in [?date August] and we nearly melted</remarks>
  </question>
  <question expects="date" words="Which day do you want to sail?">
    <answers>we're crossing to [thing Nantucket] on [date the 12th] with [number one] car</answers>
    <answers>can you look at [date Friday], coming home [date Monday]</answers>
    <answers>I'll be in [thing Holyhead] on [date the 3rd] ready for the [time 8:15]</answers>
    <answers>our cottage is booked from [date Saturday], so we sail then</answers>
    <answers>we want go [thing Naxos] in [date 19 August], [number four] person</answers>
    <answers>My aunt expects us on [date the 27th]. There are [number two] of us.</answers>
    <answers>do you have a cabin on [date April 30] to [thing Bilbao]</answers>
    <answers>try [date tomorrow], the sea's meant to be calm</answers>
    <answers>[date the (Wednesday) before Good Friday], [number three] foot passengers</answers>
    <answers>we'd go [date three weeks after (Diwali)]</answers>
    <answers>it's [date the second (Sunday) of the month after next]</answers>
    <answers>sometime in [date the week leading up to (June 10)]</answers>
    <answers>[date the first weekday after (the 25th)] to [thing Mull]</answers>
    <answers>I'm thinking [date a year from (Monday)]</answers>
    <answers>[date the tail end of (September)] for [number two]</answers>
    <rules-out>our cottage isn't ready on [-date Saturday], so not then</rules-out>
  </question>
  <question expects="date" words="What day can the engineer come to change your meter?">
    <answers>well I'm at my sister's [-date Monday] and I work [-date Tuesday] so it had better be [date Wednesday]</answers>
    <answers>[date Friday] I think, because [-date Thursday] I've got the hospital and I never know how long that takes</answers>
    <answers>let's say [-date the ninth], no hang on, that's the school trip, make it [date the eleventh]</answers>
    <answers>you came on a [?date Monday] last time but [date Thursday] is my day off these days</answers>
    <answers>I can't be here [-date tomorrow], [date Saturday] would be grand, and then [-date Sunday] we're out again</answers>
    <answers>the letter said to ring before [?date the twentieth] so could he do [date the fourteenth]</answers>
    <answers>not [-date this Tuesday], I've got the decorators, [date the (Tuesday) after next] when they've gone</answers>
    <answers>send him [date June third], we fly out on [?date June fifth] and I want it done with</answers>
    <answers>I was going to say [-date Wednesday] but looking at the calendar [date Monday] is a lot emptier</answers>
    <answers>um my husband's home [date Tuesday] so do that, he's back on the rigs [-date Wednesday]</answers>
    <rules-out>well I'm at my sister's [-date Monday] and I work [-date Tuesday] so those are no good</rules-out>
    <rules-out>any day but [-date Thursday], that's when I have the grandchildren</rules-out>
    <rules-out>there'll be nobody in the house on [-date the ninth]</rules-out>
    <rules-out>oh now let me see, we're in Spain the whole of [-date next week]</rules-out>
    <remarks>you came on a [?date Monday] last time and he left the gate wide open</remarks>
    <remarks>the letter's dated [?date the second of May] but it's only just turned up</remarks>
    <remarks>her next door had hers changed [?date Friday]</remarks>
    <asks>do your engineers even work on a [?date Sunday]</asks>
    <asks>what happens if it isn't changed by [?date the twentieth]</asks>
    <requests>before that can you send me the bill from [?date March], I never got it</requests>
  </question>
  <question expects="date" words="Which day would you like to see the doctor?">
    <answers>I ran out of the cream [?date Sunday] and it's flared right up so [date today] if you've anything</answers>
    <answers>could I come [date Thursday], I'd have said [-date Wednesday] only there's no bus that day</answers>
    <answers>[-date Tuesday], sorry, what am I saying, I'm teaching then, [date Friday] please</answers>
    <answers>she told me come back after the scan, scan's on [?date the sixth], so put me down for [date the tenth]</answers>
    <answers>[-date Monday]'s a write off, [date Tuesday] I can manage, [-date Wednesday] I'm on a double</answers>
    <answers>my daughter can drive me on [date the eighteenth] so that one, she can't get off on [-date the seventeenth]</answers>
    <answers>kindly give me [date tomorrow] itself as I am travelling out of station on [-date Saturday]</answers>
    <answers>I had it in my head as [-date Friday] but no, make it [date a week from (Friday)], I'll have the results by then</answers>
    <answers>we'll go for [date next Monday] seeing as [-date this week] has got away from me completely</answers>
    <answers>hmm [-date the third] or, no, not [-date the third], [date the fourth], that's the one with nothing written on it</answers>
    <rules-out>I'm on shift [-date Friday] and they won't let me swap</rules-out>
    <rules-out>[-date the twenty eighth] is much too far off, I'm in pain</rules-out>
    <rules-out>just don't give me [-date Monday] whatever you do</rules-out>
    <rules-out>my daughter can't drive me on [-date the eighteenth] and I've no other way of getting there</rules-out>
    <remarks>I ran out of the cream [?date Sunday] and it's flared right up</remarks>
    <remarks>I only saw her [?date last Thursday], you'd think I'd be better</remarks>
    <remarks>my wife had hers on [?date the twelfth] and she sat there for ages</remarks>
    <asks>is the surgery shut on [?date Christmas Eve]</asks>
    <asks>who was it that I saw on [?date the fourth]</asks>
    <requests>actually I need you to cancel my son's appointment on [?date Wednesday]</requests>
  </question>
  <question expects="date" words="When do you want to bring the car in?">
    <answers>it started knocking [?date Saturday] and I don't fancy driving it much so I'll bring it [date tomorrow]</answers>
    <answers>[date Wednesday] mate, I need it for work [-date Monday] and [-date Tuesday]</answers>
    <answers>I get paid [?date the twenty fifth] so let's do [date the twenty sixth] and then I can actually pay you</answers>
    <answers>uh [-date Thursday], wait, no, my wife has the car then, let's go with [date Friday]</answers>
    <answers>inspection runs out [?date October thirty first], I'll drop it off [date October twentieth] in case it needs anything</answers>
    <answers>can you fit it in [date Monday], your guy said [-date Saturday] but I've got a ball game</answers>
    <answers>forget [-date today], I'm miles away, [date the day after (tomorrow)] is the first I can get to you</answers>
    <answers>I'd thought [-date the eighth] and then [-date the ninth] but honestly [date the twelfth] is the least hassle</answers>
    <answers>put it in for [date Tuesday], we're driving to my mother's on [?date Friday] and I want it right</answers>
    <answers>can't be without it [-date this week], so [date next Thursday], and not [-date the Friday] like I told your lad</answers>
    <rules-out>I need it for work [-date Monday] and [-date Tuesday]</rules-out>
    <rules-out>man [-date tomorrow] is just slammed for me</rules-out>
    <rules-out>your guy said [-date Saturday] but I've got a ball game</rules-out>
    <rules-out>yeah so [-date the ninth] is out, I'm at a funeral</rules-out>
    <remarks>it started knocking [?date Saturday] coming back from the coast</remarks>
    <remarks>the sticker on the windshield says it was last done [?date April tenth]</remarks>
    <remarks>the warranty ran out on [?date the first], typical</remarks>
    <asks>how late are you guys open [?date Saturday]</asks>
    <asks>do you charge extra on a [?date Sunday]</asks>
    <requests>can you email me the invoice from [?date last Friday], my boss wants it</requests>
  </question>
  <question expects="date" words="What day should we try delivering the parcel again?">
    <answers>I missed him [?date yesterday] because I was in the shower, try [date Thursday], I'll be in all day</answers>
    <answers>[date Saturday] please, I'm in the office right through to [-date Friday] and there's nowhere to leave it</answers>
    <answers>the card says [-date Tuesday] but that's hopeless, have him come [date Wednesday]</answers>
    <answers>oh do [-date Monday], no don't, we're at the caravan, do [date Tuesday]</answers>
    <answers>it's a present for [?date the sixteenth] so bring it [date the thirteenth] and I've time to wrap it</answers>
    <answers>not [-date tomorrow], I work from home [date Friday] so then, definitely not [-date the weekend]</answers>
    <answers>i am home on [date wensday] so pls come then, [-date thursday] i have class</answers>
    <answers>he's been [?date Monday] and [?date Tuesday] and not rung the bell once, let's try [date Friday] and I'll sit by the window</answers>
    <answers>make it [date a week (tomorrow)] would you, we're away until [?date Sunday] and I'll need to get straight</answers>
    <answers>I said [-date the fifth] on your website but that was a mistake, I meant [date the fifteenth]</answers>
    <rules-out>I'm in the office [-date Friday] and there's nowhere to leave it</rules-out>
    <rules-out>no point coming [-date tomorrow], the shop's shut</rules-out>
    <rules-out>[-date the seventeenth] is too late, the party will be over</rules-out>
    <rules-out>anything except [-date Wednesday] really</rules-out>
    <remarks>the tracking said out for delivery [?date Monday] and then it just stopped</remarks>
    <remarks>I ordered this thing on [?date the second] you know</remarks>
    <remarks>my neighbour got hers [?date yesterday] and she ordered after me</remarks>
    <asks>is the depot open to the public on [?date Saturday]</asks>
    <asks>why does it say I signed for it on [?date Tuesday]</asks>
    <requests>I want to complain about the driver who came [?date Thursday], he threw it over the fence</requests>
  </question>
  <question expects="date" words="On what date should the payment go out?">
    <answers>my wages land on [?date the twenty eighth] so take it on [date the first] to be safe</answers>
    <answers>[date the fifteenth] please, it used to be [-date the third] and I was always overdrawn</answers>
    <answers>send it [-date today], actually no, the check hasn't cleared, send it [date Monday]</answers>
    <answers>it's due [?date the tenth], so what, [date the seventh], yes that gives it time to get there</answers>
    <answers>rent comes out [?date the first], do this one on [date the fifth], and the car's [?date the twelfth] so that spaces them out</answers>
    <answers>I'd like it gone on [date Friday] rather than [-date Thursday] as the pension won't be in</answers>
    <answers>let's have [date the last (Friday) of the month], I tried [-date the twentieth] and it never worked out</answers>
    <answers>[-date March second], I beg your pardon, [date April second], I've got the calendar on the wrong page</answers>
    <answers>the builder wanted it [-date yesterday] but he can have it [date Wednesday] when he's finished the job</answers>
    <answers>schedule it for [date the twenty second] since the late fee kicks in on [?date the twenty fifth]</answers>
    <rules-out>there won't be a penny in there on [-date the third]</rules-out>
    <rules-out>please not [-date the first], everything else hits then</rules-out>
    <rules-out>I can't have it going out [-date today], the check hasn't cleared</rules-out>
    <rules-out>hmm [-date the thirtieth] would be too late, they'd fine me</rules-out>
    <remarks>the statement says the last one went on [?date February ninth]</remarks>
    <remarks>my ex used to pay it on [?date the first] so I never had to think about it</remarks>
    <remarks>their letter goes on about a deadline of [?date the tenth], very rude it was</remarks>
    <asks>do payments clear on a [?date Saturday] or do they just sit there</asks>
    <asks>what was that charge on [?date the nineteenth]</asks>
    <requests>hold on, there's a withdrawal here on [?date Tuesday] that wasn't me, I need the fraud people</requests>
  </question>
  <question expects="date" words="Which day will you pick up the prescription?">
    <answers>I've enough tablets to last till [?date Sunday] so I'll pop in [date Friday] when I do my shopping</answers>
    <answers>probably [date tomorrow], I was hoping for [-date today] but the baby's just gone down</answers>
    <answers>[-date Wednesday], oh no, that's bingo, I'll come [date Thursday] dear, if that's all right</answers>
    <answers>the doctor sent it over [?date Monday] and I'll be by to get it [date Saturday]</answers>
    <answers>can't get out [-date Tuesday], my carer comes [date Wednesday] so she'll fetch it then</answers>
    <answers>I'll get it on [date the sixth], I'm out of town [-date the fourth] and [-date the fifth]</answers>
    <answers>your text said ready from [?date Thursday], I'm not passing till [date Monday] though so that's when I'll come</answers>
    <answers>so not [-date Friday] and not [-date Saturday], gosh, it's going to have to be [date Sunday]</answers>
    <answers>let's call it [date the day before (Thanksgiving)] because you're closed [-date Thursday] aren't you</answers>
    <answers>I come [date Tuesday], sorry my English, I say before [-date Thursday] but is wrong</answers>
    <rules-out>I won't make it [-date today], the baby's just gone down</rules-out>
    <rules-out>[-date Wednesday] is bingo so that's no use</rules-out>
    <rules-out>I'm stuck at work all day [-date Saturday]</rules-out>
    <rules-out>well I'm out of town [-date the fourth] and [-date the fifth], I know that much</rules-out>
    <remarks>the doctor said she sent it over [?date Monday]</remarks>
    <remarks>I came all the way down there [?date Friday] and it wasn't ready</remarks>
    <remarks>the label on the old one says [?date January twelfth]</remarks>
    <asks>what are your hours on [?date Labor Day]</asks>
    <asks>does the pharmacist take a lunch break on [?date Sunday]</asks>
    <requests>can you ring the surgery for me, they promised to change the dose [?date last week]</requests>
  </question>
  <question expects="date" words="What date would you like the old sofa collected?">
    <answers>the new one's coming on [?date the twelfth] so take the old one on [date the thirteenth] or we'll have nothing to sit on</answers>
    <answers>[date Monday] is best because my son's here to carry it out, he's gone by [-date Tuesday]</answers>
    <answers>bins are [?date Thursday] and the path's blocked, so come on [date Friday] instead</answers>
    <answers>shall we say [-date the twentieth], ooh no, sorry, [date the twenty seventh], I was a week out</answers>
    <answers>we hand the keys back [?date the thirtieth], could you do [date the twenty eighth], I can't be there [-date the twenty ninth]</answers>
    <answers>I'd sooner have [date Wednesday] than [-date Monday], it gives me time to clear the hall</answers>
    <answers>you were meant to come [?date last Tuesday] and didn't, so I want it gone [date tomorrow]</answers>
    <answers>go for [date the first (Monday) in May], [-date April] is all birthdays in this house</answers>
    <answers>er the website offered me [-date the ninth] which I can't do, I'm after [date the sixteenth]</answers>
    <answers>book [date Thursday] for me, I know I mentioned [-date Tuesday] earlier but ignore that</answers>
    <rules-out>I've nobody to help me lift it on [-date Tuesday]</rules-out>
    <rules-out>the road's closed [-date Saturday] for the market so you'd never get the lorry down</rules-out>
    <rules-out>the website offered me [-date the ninth] which I can't do</rules-out>
    <rules-out>okay well it can't be [-date this week]</rules-out>
    <remarks>you were meant to come [?date last Tuesday] and it sat out in the rain</remarks>
    <remarks>them across the road put a mattress out on [?date Sunday] and it's still there</remarks>
    <remarks>my landlord sent a note on [?date the fifth] moaning about it</remarks>
    <asks>is the tip open on [?date Easter Monday]</asks>
    <asks>is it dearer on a [?date Saturday]</asks>
    <requests>while I've got you, my recycling was missed [?date Thursday], can you report that</requests>
  </question>
  <question expects="date" words="What day are you moving out of the property?">
    <answers>the lease ends [?date the thirty first] but we're actually leaving on [date the twenty sixth]</answers>
    <answers>we're out on [date August fourth], it was going to be [-date July twenty eighth] but the buyers held it up</answers>
    <answers>[-date the tenth], no that's when we sign, we move on [date the seventeenth]</answers>
    <answers>my roommate left [?date last Friday] and I'm going [date this Saturday], so that's the place empty</answers>
    <answers>we get the new keys [?date Monday], the van's coming [date Wednesday] so that's the day, and the cleaner's in [?date Thursday]</answers>
    <answers>put [date September first], the agent has [-date the second] on the form and she's wrong</answers>
    <answers>I gave notice on [?date the third] and my last day here is [date the thirtieth]</answers>
    <answers>it's [date two weeks from (today)], not [-date next Monday] like I told the other lady</answers>
    <answers>oh it keeps changing, first [-date the sixth], then [-date the ninth], now it's definitely [date the fourteenth]</answers>
    <answers>[date Friday] we are shifting, only the new tenants are coming [?date Sunday]</answers>
    <rules-out>it's not [-date the twelfth] any more, that fell through</rules-out>
    <rules-out>well it won't be [-date Friday], the movers cancelled on us</rules-out>
    <rules-out>the form has [-date the second] on it and that's wrong</rules-out>
    <rules-out>we can't go on [-date the first] now because the new place isn't finished</rules-out>
    <remarks>we moved in on [?date June ninth], twelve long years ago</remarks>
    <remarks>my roommate already left [?date last Friday] and took the kettle</remarks>
    <remarks>the people upstairs went on [?date the third] and it's been lovely and quiet</remarks>
    <asks>am I still being billed for [?date July]</asks>
    <asks>is your office open [?date Saturday] for dropping off the key fob</asks>
    <requests>I need a copy of the [?date November] bill for my new landlord</requests>
  </question>
  <question expects="date" words="When did you first notice the leak?">
    <answers>it was fine [?date Sunday] when I did the washing, and then [date Monday] I came down to a puddle</answers>
    <answers>[date Thursday] it was, I didn't ring till [?date Saturday] because I thought it would stop</answers>
    <answers>that'd be [-date Tuesday], no I tell a lie, it was [date Wednesday], the bins were out</answers>
    <answers>we got home on [date the eighth] and saw it straight away, we'd been gone since [?date the first]</answers>
    <answers>your crew dug up the road [?date Friday] and I spotted the water [date Saturday], funny that</answers>
    <answers>I first saw it [date yesterday], though the man downstairs reckons it's been going since [?date Monday]</answers>
    <answers>not [-date last night], it was [date the night before (last night)], when we had all that rain</answers>
    <answers>I wrote it down, here, [date May sixth], and it got really bad on [?date May ninth]</answers>
    <answers>I told your colleague [-date the fourth] but I've checked my photos and it's [date the second]</answers>
    <answers>plumber was here [?date Monday], I noticed the drip [date Tuesday], and by [?date Thursday] it's through the ceiling</answers>
    <rules-out>it wasn't [-date Sunday], the floor was bone dry then</rules-out>
    <rules-out>can't have been [-date the fifth], we weren't even here</rules-out>
    <rules-out>not [-date Monday], whatever my husband told you</rules-out>
    <rules-out>I said [-date Tuesday] on the form but that's not right</rules-out>
    <remarks>the house next door had a burst pipe on [?date New Year's Day]</remarks>
    <remarks>I've got people coming to stay on [?date Friday], that's what worries me</remarks>
    <remarks>the insurance want their form back by [?date the twentieth]</remarks>
    <asks>will there be anyone answering this line on [?date Sunday]</asks>
    <asks>are you the ones turning the water off in our street [?date tomorrow]</asks>
    <requests>never mind that, get somebody out here [?date today], it's pouring into the fuse box</requests>
  </question>
  <question expects="date" words="Which day would suit you to meet the mortgage adviser?">
    <answers>our fixed rate finishes [?date the first of November] so we'd like to come in on [date October third]</answers>
    <answers>[date Tuesday] works for both of us, he's on nights from [-date Wednesday]</answers>
    <answers>I'm free [-date Monday], oh wait, that's been moved, I'm not, so [date Thursday] then</answers>
    <answers>we view the house [?date Saturday], so is there a slot [date Monday] while it's fresh in our minds</answers>
    <answers>neither [-date the sixth] nor [-date the seventh] is convenient, but I could attend on [date the eighth]</answers>
    <answers>how about [date the (Wednesday) of the following week], I'm in Leeds [-date this Wednesday]</answers>
    <answers>pencil in [date the nineteenth], I had to cancel [?date the twelfth] when the little one was poorly</answers>
    <answers>so my partner wanted [-date Friday], I can't, we had words, and we've settled on [date Saturday]</answers>
    <answers>honestly [date tomorrow] would be ideal as the agent wants an answer by [?date Friday]</answers>
    <answers>[-date today]'s too short notice, let's do [date Wednesday], I'll be on a plane [-date Thursday]</answers>
    <rules-out>he's on nights [-date Wednesday] and he'll be fit for nothing</rules-out>
    <rules-out>neither [-date the sixth] nor [-date the seventh] is convenient I'm afraid</rules-out>
    <rules-out>sure, well, [-date Monday] I'm tied up from morning till night</rules-out>
    <rules-out>[-date December] is way too late for us</rules-out>
    <remarks>our fixed rate finishes [?date the first of November] and I'm dreading it</remarks>
    <remarks>my brother saw him [?date Tuesday] and said he was very good</remarks>
    <remarks>we only put the offer in [?date yesterday]</remarks>
    <asks>what time does the branch close on a [?date Wednesday]</asks>
    <asks>are the rates going up on [?date the first] like they said on the news</asks>
    <requests>could you first check whether my salary came in on [?date Friday]</requests>
  </question>
  <question expects="date" words="When should we book your blood test?">
    <answers>I stop the tablets on [?date Monday] and she said leave a gap so [date Friday] please</answers>
    <answers>do it [date the twenty first], I see the consultant on [?date the twenty eighth] and he'll want the results</answers>
    <answers>[-date Thursday], hmm, no, I can't be fasting with a long drive, [date Wednesday] is better</answers>
    <answers>last one was [?date January fifteenth], so let's have this one [date July fifteenth]</answers>
    <answers>I've got dialysis [-date Monday] and [-date Wednesday], which leaves [date Tuesday], so that</answers>
    <answers>gimme [date Saturday], my boss won't let me off [-date Friday] again</answers>
    <answers>can I have [date the (Monday) after Easter], I'm with family from [-date Good Friday]</answers>
    <answers>the nurse wrote [-date the second] but I'd much prefer [date the ninth] if it's all the same</answers>
    <answers>[-date tomorrow] I've got the gas man, [date Thursday] I'm clear so I'll have that, [-date Friday] I'm minding the baby</answers>
    <answers>it's [date the thirtieth] I want, three oh, not [-date the thirteenth], people always mishear me</answers>
    <rules-out>I've got dialysis [-date Monday] and [-date Wednesday]</rules-out>
    <rules-out>my boss won't let me off [-date Friday] again</rules-out>
    <rules-out>I'd rather it wasn't [-date the fourteenth], it's my birthday</rules-out>
    <rules-out>let me think, [-date tomorrow], no, I've got the gas man</rules-out>
    <remarks>last one was [?date January fifteenth] and my arm was black and blue</remarks>
    <remarks>the form says it was printed on [?date the third]</remarks>
    <remarks>my mother had hers done [?date Monday] and fainted</remarks>
    <asks>is the lab closed on [?date Memorial Day]</asks>
    <asks>did the results from [?date last Tuesday] ever come back</asks>
    <requests>hang on while I find the letter, it came [?date Saturday] and I put it somewhere</requests>
  </question>
  <question expects="date" words="What date do you want your broadband switched on?">
    <answers>the old lot cut us off on [?date the ninth] so start it [date the tenth] please</answers>
    <answers>[date the first] would be perfect, I start working from home on [?date the third]</answers>
    <answers>um [-date next Friday], scratch that, [date this Friday], the sooner the better</answers>
    <answers>we won't be in the flat [-date Monday], we arrive [date Tuesday], switch it on then</answers>
    <answers>your email has [-date the twenty second], I'm hoping for [date the fifteenth], the kids go back on [?date the sixteenth]</answers>
    <answers>have it on for [date Saturday] as there's no sense paying from [-date Wednesday] for an empty house</answers>
    <answers>I ordered it on [?date the fourth] and I'd like it live [date three days after (Christmas)]</answers>
    <answers>I did think [-date February first] but that's paying twice, so [date March first] it is</answers>
    <answers>can we do [date Thursday], sorry, I know the salesman put [-date Tuesday], I hadn't checked with my wife</answers>
    <answers>[-date the sixth] is no good, nor's [-date the seventh], oh go on then, [date the eleventh]</answers>
    <rules-out>we won't be in the flat [-date Monday]</rules-out>
    <rules-out>I can't wait until [-date the twenty second], that's ridiculous</rules-out>
    <rules-out>there's no sense starting [-date Wednesday], the house will be empty</rules-out>
    <rules-out>whenever, so long as it isn't [-date Friday]</rules-out>
    <remarks>the box arrived [?date Thursday] and it's still in the hall</remarks>
    <remarks>the advert said the offer ends on [?date the thirtieth]</remarks>
    <remarks>my mate got his put in [?date last Monday] and he's chuffed</remarks>
    <asks>is the help desk open [?date Sunday] if I get stuck</asks>
    <asks>why was I charged on [?date the fourth] when it's not even on</asks>
    <requests>I'd like to speak to the man who sold me this on [?date Saturday]</requests>
  </question>
  <question expects="date" words="What is the departure date?">
    <answers>[date March 9th]</answers>
    <answers>I'd like to fly out of [thing Denver] on [date the twelfth] around [time six in the morning] with [number two] passengers</answers>
    <answers>we leave [date the day before (Thanksgiving)]</answers>
    <answers>is there anything going to [thing Lisbon] on [date Sunday]</answers>
    <answers>the wedding's on [?date the twentieth] so I need to go on [date the eighteenth]</answers>
    <answers>uh [-date June third] sorry no [date July third]</answers>
    <answers>[date next Wednesday] if there are still seats</answers>
    <answers>departing [date 4 October] and it's just [number one] adult</answers>
    <answers>I was going to say [-date Friday] but fares are silly so make it [date Tuesday]</answers>
    <answers>[date a week from (tomorrow)]</answers>
    <answers>my sister flies on [?date the fifth] and I want to follow on [date the eighth]</answers>
    <rules-out>I'm still in the office on [-date the twelfth]</rules-out>
    <rules-out>my passport won't be back by [-date Monday]</rules-out>
    <rules-out>anything but [-date Christmas Eve]</rules-out>
    <asks>why is it so much dearer on a [?date Sunday]</asks>
    <asks>do you mean the day I leave home or the day of the connection</asks>
    <remarks>last year we went on [?date the twelfth] and the airport was a zoo</remarks>
    <remarks>honey when did your mother say she wanted us</remarks>
    <requests>actually I need a refund for the flight you cancelled on [?date May 2nd]</requests>
    <dont-know>we haven't settled on one yet</dont-know>
  </question>
  <question expects="date" words="Which day would you like to see the dentist?">
    <answers>[date Thursday] is my day off so that'd be ideal</answers>
    <answers>could she squeeze me in [date today] it's really throbbing</answers>
    <answers>I work [-date Monday] but I'm off [date Tuesday]</answers>
    <answers>I'm off [date Monday] but I work [-date Tuesday]</answers>
    <answers>put me down with Doctor [name Okafor] on [date the 17th] at [time half past nine]</answers>
    <answers>let's do [date the (Friday) after next]</answers>
    <answers>I've got nothing on [date Wednesday]</answers>
    <answers>oh any time [date tomorrow] dear</answers>
    <answers>not [-date this Thursday] [date the (Thursday) after]</answers>
    <answers>what about [date February sixth]</answers>
    <answers>I had the filling on [?date the first] and he said to come back so [date the fifteenth]</answers>
    <rules-out>I've got something on [-date Wednesday]</rules-out>
    <rules-out>[-date Thursday] is my double shift</rules-out>
    <rules-out>the kids have swimming [-date Saturday] so that's out</rules-out>
    <asks>which hygienist is the one who works [?date Fridays]</asks>
    <asks>will my insurance still cover it after [?date January first]</asks>
    <remarks>it started aching on [?date Sunday] when I bit into a toffee</remarks>
    <remarks>gosh I do hate the dentist</remarks>
    <requests>hang on I'm getting my diary</requests>
    <any>whichever day she has a gap</any>
  </question>
  <question expects="date" words="Please tell me your date of birth.">
    <answers>[date April 23 1961]</answers>
    <answers>I was born on [date the second of November nineteen forty eight]</answers>
    <answers>it's [date oh seven fourteen ninety two]</answers>
    <answers>[name Priya Raman] [date 19th August 1987]</answers>
    <answers>[-date May fifth eighty] oh that's my wife's mine is [date January ninth seventy eight]</answers>
    <answers>you may have it as [-date June 4 1970] but it's really [date April 6 1970]</answers>
    <answers>[date Christmas Day nineteen fifty five] would you believe</answers>
    <answers>my date of birth is being [date 30 September 1990] only</answers>
    <answers>sure [date twelve one two thousand three] and my zip is [digits 60614]</answers>
    <answers>[date (March eighth) in the year of the moon landing]</answers>
    <answers>[date febuary 11 1999]</answers>
    <rules-out>well it isn't [-date October 3rd 1965] like your letter says</rules-out>
    <asks>mine or my son's</asks>
    <asks>is it [?date July 7 1982] that you have on the screen there</asks>
    <asks>what do you need that for</asks>
    <remarks>I turned eighty on [?date Tuesday] you know</remarks>
    <remarks>okay</remarks>
    <requests>I'd rather give that to a human being</requests>
    <requests>can you look me up by my phone number instead</requests>
    <dont-know>it's for my neighbour and I've no idea when she was born</dont-know>
  </question>
  <question expects="date" words="When would you like the sofa delivered?">
    <answers>bring it [date Saturday]</answers>
    <answers>the painters finish on [?date the tenth] so [date the eleventh] would be perfect</answers>
    <answers>any chance of [date this Friday] at about [time two]</answers>
    <answers>[date the last (Monday) of the month]</answers>
    <answers>somebody will be home [date Tuesday]</answers>
    <answers>I'd prefer [date the 22nd] to [-date the 21st]</answers>
    <answers>send it to the [thing Leeds] flat on [date the third of May] both pieces</answers>
    <answers>hmm [-date Wednesday] no hang on that's the school play [date Thursday]</answers>
    <answers>[date two days after (Easter)]</answers>
    <answers>you said [-date the ninth] in the email but I want it [date the sixteenth]</answers>
    <answers>yeah so like [date tomorrow] would be sweet</answers>
    <rules-out>nobody will be home [-date Tuesday]</rules-out>
    <rules-out>the lift in our building is being serviced on [-date the 14th]</rules-out>
    <rules-out>we're in Portugal the whole of [-date next week]</rules-out>
    <asks>is there a surcharge for [?date Saturday]</asks>
    <asks>will they take the old one away</asks>
    <remarks>the armchair came on [?date Monday] and it looks lovely</remarks>
    <requests>change the colour to grey before you send it</requests>
    <requests>the table you brought [?date yesterday] has a cracked leg and I want it collected</requests>
    <any>I work from home so it makes no odds</any>
  </question>
  <question expects="date" words="On what date did the accident happen?">
    <answers>it happened [date last Tuesday] at about [time five fifteen pm] just outside [thing Reno]</answers>
    <answers>[date yesterday]</answers>
    <answers>he rear ended me on [date the 8th] and I saw the doctor on [?date the 10th]</answers>
    <answers>I got the car towed on [?date Monday] but the crash itself was [date Saturday]</answers>
    <answers>that would have been [date the night before (Halloween)]</answers>
    <answers>the police report says [-date March 3] which is wrong it was [date March 2]</answers>
    <answers>just now [date today] I'm still at the roadside but everyone's fine</answers>
    <answers>[date three weeks ago (Friday)]</answers>
    <answers>I believe it was [date the twenty ninth of January] there was ice everywhere</answers>
    <answers>on [-date the sixth] or no wait I was driving back from church so [date the seventh]</answers>
    <answers>accident was in [date 15 June] with [number two] other cars</answers>
    <rules-out>it can't have been [-date Sunday] the car was in the garage all day</rules-out>
    <rules-out>the other driver's claiming [-date the fourth] and that's a lie</rules-out>
    <asks>does it matter that my policy only started on [?date April first]</asks>
    <asks>am I too late to claim</asks>
    <remarks>I only bought the thing on [?date August 12th] and now look at it</remarks>
    <remarks>he came out of nowhere I swear</remarks>
    <requests>my passenger's just collapsed get an ambulance</requests>
    <requests>I want to chase the claim I filed on [?date September 9]</requests>
    <dont-know>I found the dent in the car park so I couldn't tell you when</dont-know>
  </question>
  <question expects="date" words="What day will you be checking in?">
    <answers>we arrive [date Friday] for [number three] nights</answers>
    <answers>checking in [date December 27] and we'd be gone by [?date the 30th]</answers>
    <answers>do you have a [thing king room] for [date tonight]</answers>
    <answers>[date the first (Saturday) in August]</answers>
    <answers>I land late on [?date the 4th] and stay with a friend so with you it's [date the 5th]</answers>
    <answers>kindly book from [date 11th November] for [number two] persons</answers>
    <answers>oh [date the nineteenth] it's our anniversary</answers>
    <answers>scratch [-date Thursday] we'll come [date Wednesday]</answers>
    <answers>[date Sunday] rather than [-date Saturday] since it's cheaper</answers>
    <answers>I'm hoping for [date Monday week]</answers>
    <answers>should be rolling into [thing Nashville] [date tomorrow] about [time nine pm]</answers>
    <rules-out>we'll still be on the road [-date Friday]</rules-out>
    <rules-out>[-date the 27th] is too soon for us</rules-out>
    <rules-out>forget [-date the weekend] at those rates</rules-out>
    <asks>is the pool going to be reopened by [?date June 1st]</asks>
    <asks>how late can I cancel</asks>
    <remarks>my brother checked in with you on [?date Friday] and he says it's very nice</remarks>
    <remarks>let me think now the conference is what day</remarks>
    <requests>I left a charger in my room on [?date the 19th] can someone look for it</requests>
    <dont-know>depends when the visa comes so I can't say</dont-know>
  </question>
  <question expects="date" words="When should the engineer come to look at the boiler?">
    <answers>get him here [date today] we're freezing</answers>
    <answers>I can be in on [date Wednesday]</answers>
    <answers>[date Monday]'s no problem</answers>
    <answers>I'm at the hospital [-date Tuesday] and my daughter's taking me out [-date Wednesday] so it'll have to be [date Thursday] love</answers>
    <answers>would [date the 13th] at [time eight am] be possible</answers>
    <answers>[date the day after the (bank holiday)]</answers>
    <answers>it's been out since [?date Sunday] so [date tomorrow] at the latest</answers>
    <answers>[date Friday] please I already wasted [?date yesterday] waiting</answers>
    <answers>tell him [date the twenty first] and to ring [digits 07700 900412] when he's near</answers>
    <answers>ehm [date (Tuesday) but not this one the next]</answers>
    <answers>I don't see why not [date Saturday]</answers>
    <rules-out>[-date Monday]'s a problem</rules-out>
    <rules-out>I'm at a funeral on [-date the 13th]</rules-out>
    <rules-out>[-date Friday] is far too long to wait with a baby in the house</rules-out>
    <asks>is it the same chap who came on [?date Tuesday]</asks>
    <asks>do I have to be there the whole time</asks>
    <remarks>it was only serviced on [?date the third of October]</remarks>
    <requests>I can smell gas now</requests>
    <requests>just tell me how to reset it myself</requests>
    <any>I'm retired any day will do</any>
  </question>
  <question expects="date" words="What date did you make the purchase?">
    <answers>receipt says [date 10/14]</answers>
    <answers>I bought it on [date Black Friday] at your [thing Tampa] store for [money 249 dollars]</answers>
    <answers>ordered [date the 2nd] arrived [?date the 6th]</answers>
    <answers>it broke on [?date Thursday] and I'd only got it on [date Monday]</answers>
    <answers>[date the day before yesterday]</answers>
    <answers>um it was [date the (Saturday) before last]</answers>
    <answers>my card statement shows it on [date July twenty second]</answers>
    <answers>I think [-date the 12th] ah no here it is [date the 11th]</answers>
    <answers>i got it [date last wendsday]</answers>
    <answers>that was [date a year ago (today)]</answers>
    <answers>would've been [date May 30] because it was payday</answers>
    <rules-out>definitely wasn't [-date the 14th] I was abroad</rules-out>
    <rules-out>your system has [-date January 5] and that's somebody else's order</rules-out>
    <asks>where on the receipt would I find that</asks>
    <asks>is it still under warranty if it was before [?date March 1]</asks>
    <asks>do you count from [?date the 6th] when it was delivered</asks>
    <remarks>it stopped charging on [?date Thursday]</remarks>
    <remarks>I've had nothing but trouble with it</remarks>
    <requests>give me a sec I'll search my email</requests>
    <dont-know>it was a gift so no clue</dont-know>
  </question>
  <question expects="date" words="And when are you coming back?">
    <answers>returning on [date the 28th]</answers>
    <answers>I have to be at my desk [?date Monday] so [date Sunday]</answers>
    <answers>[date ten days after (the third)]</answers>
    <answers>can I get the [time 7:40 pm] from [thing Chicago] on [date Thursday]</answers>
    <answers>same day [date Tuesday]</answers>
    <answers>back [date January second] all [number four] of us</answers>
    <answers>my husband comes home [?date the 9th] but I'm staying on till [date the 15th]</answers>
    <answers>[date the following (Wednesday)]</answers>
    <answers>let's try [date the 30th] instead of [-date the 31st]</answers>
    <answers>probably [-date Saturday] actually you know what give me the extra day [date Sunday]</answers>
    <answers>I come back in [date twenty of April] please</answers>
    <rules-out>I'll still be in meetings on [-date Thursday]</rules-out>
    <rules-out>[-date Sunday] would mean missing the christening</rules-out>
    <rules-out>the cruise hasn't even docked by [-date the 28th]</rules-out>
    <asks>are the trains on strike on [?date the 15th]</asks>
    <asks>can I leave the return open</asks>
    <remarks>the kids go back to school on [?date September fourth]</remarks>
    <remarks>if it were up to me never</remarks>
    <requests>wait go back I gave you the wrong city</requests>
    <any>whatever day's cheapest</any>
  </question>
  <question expects="date" words="On which date should the payment go out?">
    <answers>take it on [date the first]</answers>
    <answers>I get paid on [?date the 15th] so do it [date the 16th]</answers>
    <answers>[date today] is fine</answers>
    <answers>schedule [money two hundred dollars] from [thing checking] for [date Friday]</answers>
    <answers>[date three days before (the 25th)]</answers>
    <answers>could it wait until [date the 28th]</answers>
    <answers>[date the last working day of (June)]</answers>
    <answers>it's due [?date the 20th] but send it [date the 18th] to be safe</answers>
    <answers>move it off [-date the 5th] and onto [date the 12th]</answers>
    <answers>say [-date Monday] er [date Tuesday] I mean</answers>
    <answers>please do the needful on [date 7th of next month]</answers>
    <rules-out>my account will be empty on [-date the first]</rules-out>
    <rules-out>rent comes out on [-date the 3rd] so steer clear of that</rules-out>
    <rules-out>[-date tomorrow] would put me in overdraft</rules-out>
    <asks>will I get a late fee if it lands after [?date the 20th]</asks>
    <asks>did the one on [?date August 15] go through</asks>
    <remarks>you people took it twice on [?date the 5th] last time</remarks>
    <requests>read me my balance first</requests>
    <requests>cancel the one that's set up for [?date the 10th]</requests>
    <dont-know>I'm not sure when my pension comes in</dont-know>
  </question>
  <question expects="date" words="What day is the reservation for?">
    <answers>[date tonight]</answers>
    <answers>table for [number six] on [date Saturday] at [time seven thirty]</answers>
    <answers>have you got anything [date Valentine's Day]</answers>
    <answers>her birthday's [?date Wednesday] but we're celebrating [date Friday]</answers>
    <answers>we're celebrating [date Wednesday] although her birthday's [?date Friday]</answers>
    <answers>it's for [date the 24th] under [name Delgado]</answers>
    <answers>[date a week on (Sunday)] for the roast</answers>
    <answers>we fancied [date Thursday]</answers>
    <answers>since you're full [-date Friday] we'll take [date Saturday]</answers>
    <answers>oh sorry yes [date this coming Monday]</answers>
    <answers>[date the (Sunday) before Labor Day]</answers>
    <rules-out>half the group is out of town [-date Saturday]</rules-out>
    <rules-out>[-date tonight]'s off the sitter cancelled</rules-out>
    <asks>is [?date Thursday] the night with the live jazz</asks>
    <asks>how far ahead do you take bookings</asks>
    <asks>does the set menu change after [?date the 1st]</asks>
    <remarks>we ate there [?date last Friday] and the lamb was gorgeous</remarks>
    <remarks>Tom turn that down I'm on the phone</remarks>
    <requests>I just wanted to order takeout</requests>
    <any>we're flexible you choose</any>
  </question>
  <question expects="date" words="When do you want to pick up the car?">
    <answers>I'll collect it [date Monday] at [time ten] from [thing Heathrow]</answers>
    <answers>[date August 3rd] through [?date August 10th]</answers>
    <answers>mine goes in the shop [?date Tuesday] so I'll need yours from [date Wednesday]</answers>
    <answers>is an [thing SUV] available [date tomorrow]</answers>
    <answers>picking up [date the seventeenth]</answers>
    <answers>[date two weeks from (Saturday)]</answers>
    <answers>gonna grab it [date Friday] after work</answers>
    <answers>it was meant to be [-date the 6th] only the flight moved so now it's [date the 7th]</answers>
    <answers>[date the 9th] no [-date the 8th] is no good yes [date the 9th]</answers>
    <answers>might I have it on [date the twenty sixth of this month]</answers>
    <answers>[date the eve of (July 4th)]</answers>
    <rules-out>I won't have landed yet on [-date Monday]</rules-out>
    <rules-out>my licence is still with the DVLA on [-date the 3rd]</rules-out>
    <rules-out>[-date Friday] I'm stuck at a trade show</rules-out>
    <asks>what hours is the counter staffed on [?date Sunday]</asks>
    <asks>does the weekend rate start on [?date Friday]</asks>
    <remarks>the one I rented on [?date April 2] smelled of smoke</remarks>
    <remarks>right the car yes</remarks>
    <requests>I need to extend the rental that's due back [?date tomorrow]</requests>
    <dont-know>dunno yet the boss hasn't told me</dont-know>
  </question>
  <question expects="date" words="What date are you moving out of the property?">
    <answers>we hand the keys back on [date the 31st]</answers>
    <answers>the lease runs to [?date June 30] but we're leaving [date June 24]</answers>
    <answers>[date Friday the 13th] of all days</answers>
    <answers>I already moved it was [date last Saturday]</answers>
    <answers>[date the second to last day of (March)]</answers>
    <answers>out on [date the 14th] and into the new place in [thing Bristol] on [?date the 15th]</answers>
    <answers>van's booked for [date Tuesday]</answers>
    <answers>I told your colleague [-date the 2nd] but it's slipped to [date the 9th]</answers>
    <answers>we are vacating on [date first of December] sir</answers>
    <answers>should be [date October 20] if the sale closes</answers>
    <answers>[date a fortnight from (Monday)]</answers>
    <rules-out>it's no longer [-date the 31st] the buyers pulled out</rules-out>
    <rules-out>the movers are fully booked on [-date the 1st] so that's gone</rules-out>
    <asks>will I be billed right up to [?date the 30th] regardless</asks>
    <asks>do you need a meter reading too</asks>
    <remarks>we moved in on [?date May 5th 2009] how time flies</remarks>
    <remarks>there's boxes absolutely everywhere</remarks>
    <requests>I'm not moving I'm calling about a power cut</requests>
    <requests>send me a copy of the bill dated [?date February 8]</requests>
    <dont-know>the solicitor still hasn't given us a date</dont-know>
  </question>
  <question expects="date" words="Which day would you like to bring Biscuit in for his shots?">
    <answers>he can come [date Wednesday]</answers>
    <answers>how's [date the 5th] looking</answers>
    <answers>[date Saturday] at [time eleven] and I'll bring [number two] cats as well</answers>
    <answers>he's at the groomer [-date Thursday] so [date Friday]</answers>
    <answers>[date Friday] since he's at the groomer [-date Thursday]</answers>
    <answers>we board him on [?date the 20th] so let's get it done [date the 12th]</answers>
    <answers>[date the (Tuesday) after we get back]</answers>
    <answers>I could manage [date Monday] I suppose</answers>
    <answers>is Doctor [name Lindqvist] free [date tomorrow]</answers>
    <answers>lemme see [-date the 8th] nope [date the 9th]</answers>
    <answers>[date next Thursday] I've the car that day</answers>
    <rules-out>he's at the groomer [-date Thursday]</rules-out>
    <rules-out>my wife has the car on [-date Monday]</rules-out>
    <rules-out>I'm on call all day [-date Saturday]</rules-out>
    <asks>was his last rabies shot [?date November 2nd]</asks>
    <asks>does he need to fast beforehand</asks>
    <remarks>he turns three on [?date Sunday] the big lump</remarks>
    <requests>he's just swallowed a sock I need the vet now</requests>
    <requests>could you repeat that he was barking</requests>
    <any>no preference really</any>
  </question>
  <question expects="date" words="Date of travel?">
    <answers>[date 21st Jan]</answers>
    <answers>[date tomorrow] [thing Pune] to [thing Chennai] [number three] berths</answers>
    <answers>[date day after (tomorrow)] itself</answers>
    <answers>I want to prepone from [-date the 18th] to [date the 16th]</answers>
    <answers>travelling [date Thursday] on the [time 9:05]</answers>
    <answers>[date two days before (Diwali)]</answers>
    <answers>can u check [date sept 3]</answers>
    <answers>that'll be [date the twenty seventh] mate</answers>
    <answers>exam is on [?date Monday] hence I must travel [date Saturday]</answers>
    <answers>[date today] if I can still make it</answers>
    <answers>[date Friday] not [-date Thursday]</answers>
    <rules-out>not [-date Friday] and not [-date Thursday]</rules-out>
    <rules-out>[-date 18th] I am having duty</rules-out>
    <rules-out>[-date Sunday] is all replacement buses so no thanks</rules-out>
    <asks>is [?date Monday] counted as off peak</asks>
    <asks>outward or return</asks>
    <remarks>the one on [?date Tuesday] was ninety minutes late</remarks>
    <remarks>yes</remarks>
    <requests>check the status of my ticket for [?date the 14th] instead</requests>
    <any>any date where a seat is confirmed</any>
  </question>
  <question expects="date" words="When did you last have the card?">
    <answers>I used it [date Sunday] at the gas station</answers>
    <answers>[date last night] at a bar in [thing Austin]</answers>
    <answers>I noticed it missing [?date today] but I definitely had it [date Wednesday]</answers>
    <answers>had it on [date the 3rd] and those charges on [?date the 5th] aren't mine</answers>
    <answers>[date the (Friday) before last]</answers>
    <answers>must have been [date Boxing Day]</answers>
    <answers>I took out [money sixty pounds] on [date Monday] and that's the last I saw of it</answers>
    <answers>well now [-date Tuesday] no I tell a lie it was [date Monday] because I'd been to the library</answers>
    <answers>[date four days ago]</answers>
    <answers>was it [date the 19th] yes that's right [date the 19th]</answers>
    <answers>[date a week ago (yesterday)]</answers>
    <rules-out>it was already gone by [-date Saturday]</rules-out>
    <rules-out>that wasn't me using it on [-date the 5th]</rules-out>
    <asks>has anyone used it since [?date Sunday]</asks>
    <asks>will the new one get here before [?date the 22nd]</asks>
    <remarks>I'm supposed to fly on [?date Thursday] this is a nightmare</remarks>
    <remarks>I've turned the whole house upside down</remarks>
    <requests>just freeze it right now</requests>
    <requests>reverse the charge from [?date October 11] please</requests>
    <dont-know>honestly it's all a blur</dont-know>
  </question>
  <question expects="date" words="What day would you like to reschedule your haircut to?">
    <answers>push it to [date Friday]</answers>
    <answers>from [-date Tuesday] to [date Thursday] same time</answers>
    <answers>does [name Marco] have room on [date the 23rd]</answers>
    <answers>[date a week later than (the 9th)]</answers>
    <answers>I've got an interview [?date Monday] so I need it done [date Saturday]</answers>
    <answers>I've got an interview [-date Monday] so I can only come [date Saturday]</answers>
    <answers>ooh [date tomorrow] at [time four] would be amazing</answers>
    <answers>[date Wednesday] works</answers>
    <answers>why don't we say [date the first of June]</answers>
    <answers>[date (Tuesday) of the week after]</answers>
    <answers>[-date Thursday] wait no my bad [date Friday]</answers>
    <rules-out>[-date Wednesday] I work</rules-out>
    <rules-out>I'm having my wisdom teeth out on [-date the 23rd]</rules-out>
    <rules-out>[-date Friday]'s even worse than the one I've got</rules-out>
    <asks>do I lose my deposit for [?date Tuesday]</asks>
    <asks>who's covering for Marco</asks>
    <remarks>I completely forgot about [?date Tuesday] I'm so embarrassed</remarks>
    <requests>just cancel it altogether</requests>
    <requests>add a colour to my daughter's appointment on [?date the 11th]</requests>
    <dont-know>I can't decide till the rota comes out</dont-know>
  </question>
  <question expects="date" words="Which date would you like tickets for?">
    <answers>the [date November 8] show</answers>
    <answers>[number four] for [date Saturday] the [time two o'clock] matinee</answers>
    <answers>got any left for [date New Year's Eve]</answers>
    <answers>[date the second (Friday) of the run]</answers>
    <answers>my parents are in town from [?date the 10th] so [date the 12th] would be lovely</answers>
    <answers>if [-date Friday]'s sold out as you say then [date Sunday]</answers>
    <answers>we'd love to see it on [date the twenty fifth]</answers>
    <answers>[date tomorrow night] please</answers>
    <answers>gimme [date the 16th] in [thing Boston] not [-date the 14th] in [-thing Philly]</answers>
    <answers>[date the night after (the 6th)]</answers>
    <answers>er [-date the thirteenth] I mean [date the thirtieth] three zero</answers>
    <rules-out>[-date Saturday] clashes with the cup final</rules-out>
    <rules-out>we've a wedding to go to on [-date the 8th]</rules-out>
    <rules-out>[-date Tuesday]'s a school night for the twins</rules-out>
    <asks>is the understudy on for [?date the 12th]</asks>
    <asks>how long does it run</asks>
    <remarks>the review in [?date Sunday]'s paper was glowing</remarks>
    <remarks>hmm decisions decisions</remarks>
    <requests>my tickets for [?date the 3rd] never arrived can you resend them</requests>
    <any>whichever night has the best seats</any>
  </question>
  <question expects="date" words="When did the symptoms start?">
    <answers>[date Monday]</answers>
    <answers>the cough came on [date last Thursday] and I began taking [thing ibuprofen] on [?date Saturday]</answers>
    <answers>I was right as rain on [-date Friday] then woke up [date Saturday] with it</answers>
    <answers>[date two days after my jab on (the 4th)]</answers>
    <answers>since [date yesterday] about [time three in the afternoon]</answers>
    <answers>she's been poorly since [date the 11th]</answers>
    <answers>it begin [date five days ago] doctor</answers>
    <answers>we flew home on [?date the 2nd] and it hit me on [date the 3rd]</answers>
    <answers>I told the nurse [-date Wednesday] but thinking about it it was [date Tuesday]</answers>
    <answers>only [date today]</answers>
    <answers>around [date New Year's Day] I'd say</answers>
    <rules-out>I was still perfectly fine on [-date Friday]</rules-out>
    <rules-out>not [-date the 9th] whatever the chart says</rules-out>
    <asks>could it be the oysters I had on [?date Saturday]</asks>
    <asks>do you mean the rash or the fever</asks>
    <remarks>my husband had the same thing on [?date the 1st]</remarks>
    <remarks>I feel like death warmed up</remarks>
    <requests>I'm getting chest pains and can't breathe</requests>
    <requests>I need the results of my blood test from [?date March 18]</requests>
    <dont-know>it crept up on me so hard to say</dont-know>
  </question>
  <question expects="date" words="From what date should we hold your mail?">
    <answers>starting [date July 6]</answers>
    <answers>hold it from [date Monday] and we're back [?date the 19th]</answers>
    <answers>we set off on [?date Sunday] so stop it from [date Saturday]</answers>
    <answers>[date the day after (Memorial Day)]</answers>
    <answers>can it begin as soon as [date tomorrow]</answers>
    <answers>[date the 10th] for [number fourteen] days zip code [digits 97205]</answers>
    <answers>as of [date this Friday] thank you kindly</answers>
    <answers>I put [-date the 3rd] on the form and it ought to be [date the 8th]</answers>
    <answers>[date the third (Monday) in January]</answers>
    <answers>effective [date today]</answers>
    <answers>oh let me see [date April twelfth] that's when my son's fetching me</answers>
    <rules-out>I'm expecting a check on [-date Monday] so that'd be too early</rules-out>
    <rules-out>we'll be long gone by [-date the 15th] that's too late</rules-out>
    <asks>would my parcel due [?date Thursday] be held too</asks>
    <asks>what's the longest you can keep it</asks>
    <asks>when does the hold I set up on [?date May 1] run out</asks>
    <remarks>the carrier skipped us on [?date Tuesday] again</remarks>
    <requests>I'd like it forwarded instead</requests>
    <requests>hold on there's someone at the door</requests>
    <dont-know>I don't have the itinerary on me</dont-know>
  </question>
  <question expects="date" words="What day works for your internet installation?">
    <answers>[date Tuesday]'s wide open</answers>
    <answers>I start remote work on [?date the 8th] so I need you here on [date the 6th]</answers>
    <answers>can the tech do [date Saturday] like [time noon] ish</answers>
    <answers>I'm taking [date Friday] off for it</answers>
    <answers>[date next week (Thursday)] not [-date this week]</answers>
    <answers>[date the 20th] I guess</answers>
    <answers>my roommate can let them in [date Wednesday]</answers>
    <answers>you stood me up on [?date Monday] so you had better be here [date tomorrow]</answers>
    <answers>go with [date March 2] and make it the [thing gigabit] plan</answers>
    <answers>[-date Sunday] oh you don't do those okay [date Monday]</answers>
    <answers>[date the first weekday after (the 15th)]</answers>
    <rules-out>[-date Tuesday]'s jam packed</rules-out>
    <rules-out>we don't get the keys till after [-date the 6th] so that's no use</rules-out>
    <rules-out>I'm driving my mom to chemo [-date Friday]</rules-out>
    <asks>does my old service really get cut off on [?date the 8th]</asks>
    <asks>are they going to drill holes</asks>
    <remarks>I placed this order on [?date January 4th] and I'm still waiting</remarks>
    <remarks>sure</remarks>
    <requests>put me through to a supervisor</requests>
    <any>just give me whatever you've got I'll make it work</any>
  </question>
  <question expects="date" words="When would you like to take your driving test?">
    <answers>[date the 14th of May] at [thing Croydon]</answers>
    <answers>my instructor's free on [date Thursday]</answers>
    <answers>is there a slot on [date the 2nd]</answers>
    <answers>my theory pass runs out on [?date August 30] so book [date August 21]</answers>
    <answers>[date six weeks from (today)]</answers>
    <answers>I'm thinking [date Monday] at [time ten fourteen] like my mate had</answers>
    <answers>[date the 19th] please as I'm sitting exams on [-date the 17th] and [-date the 18th]</answers>
    <answers>[date the (Wednesday) of half term]</answers>
    <answers>would like [date june 7] thx</answers>
    <answers>not [-date the 5th] after all make it [date the 12th]</answers>
    <answers>may as well get it over with [date this Friday]</answers>
    <rules-out>my instructor's on holiday on [-date Thursday]</rules-out>
    <rules-out>I'd never be ready by [-date the 2nd]</rules-out>
    <rules-out>[-date Saturday] traffic terrifies me so skip that</rules-out>
    <asks>is [?date the 21st] when the new rules come in</asks>
    <asks>can I use my own car</asks>
    <remarks>I failed on [?date February 10] for clipping a kerb</remarks>
    <remarks>third time lucky eh</remarks>
    <requests>I need to fix the spelling on my licence first</requests>
    <any>any day at all I just want a test</any>
  </question>
  <question expects="date" words="What was the date of the transaction you want to dispute?">
    <answers>[date September 17] for [money eighty nine ninety nine]</answers>
    <answers>it posted [date Tuesday]</answers>
    <answers>the one on [date the 4th] the one on [-date the 3rd] is genuine</answers>
    <answers>the one on [-date the 4th] is genuine it's the one on [date the 3rd]</answers>
    <answers>I cancelled on [?date June 1] and they still billed me [date June 15]</answers>
    <answers>shows as [date 02/27] on the card ending [digits 4471]</answers>
    <answers>[date the day after (Cyber Monday)]</answers>
    <answers>some shop in [thing Miami] [date yesterday]</answers>
    <answers>it's dated [-date the 21st] oops wrong line [date the 23rd]</answers>
    <answers>amount got debited on [date 9th August] without my knowledge</answers>
    <answers>[date last Friday] and I'm livid</answers>
    <rules-out>the one on [-date the 3rd] is genuine</rules-out>
    <rules-out>leave the [-date December 12] one alone that was my wife</rules-out>
    <asks>should I go by the posting date or the purchase date</asks>
    <asks>what's this pending thing from [?date Monday]</asks>
    <remarks>my statement only came on [?date the 28th]</remarks>
    <remarks>I've never even heard of this company</remarks>
    <requests>email me the statement that closed on [?date October 31]</requests>
    <requests>one moment the app's loading</requests>
    <dont-know>I threw the statement out so I don't know</dont-know>
  </question>
  <question expects="date" words="When shall we book the car in for its service?">
    <answers>I'll drop it round [date Monday]</answers>
    <answers>the MOT's up on [?date the 18th] so how about [date the 15th]</answers>
    <answers>[date Thursday] at [time eight] and I'll want a courtesy car</answers>
    <answers>I can do without it on [date Wednesday]</answers>
    <answers>[date a week (Friday)]</answers>
    <answers>could you fit the [thing Corolla] in [date tomorrow]</answers>
    <answers>let's pencil in [date the 27th]</answers>
    <answers>[date Tuesday] beats [-date Monday] for me</answers>
    <answers>ah go on then [date Saturday]</answers>
    <answers>we're off to [?thing Cornwall] on [?date the 9th] so [date the 7th] no later</answers>
    <answers>[date the first (Tuesday) of next month]</answers>
    <rules-out>I can't do without it on [-date Wednesday]</rules-out>
    <rules-out>I'm driving up to Glasgow on [-date Monday]</rules-out>
    <rules-out>[-date the 27th] is cutting it too fine</rules-out>
    <asks>would I have it back by [?date Friday]</asks>
    <asks>what does the full service include</asks>
    <remarks>the warning light came on [?date Sunday] on the motorway</remarks>
    <requests>I've broken down actually I need a tow</requests>
    <requests>dig out the invoice from [?date 6 March] for me would you</requests>
    <dont-know>I'd have to ask the wife I don't know</dont-know>
  </question>
  <question expects="date" words="What's the date of your event?">
    <answers>we're getting married on [date June 14 2026]</answers>
    <answers>[date the 5th] about [number eighty] guests starting at [time six]</answers>
    <answers>invitations go out [?date March 1] and the party's [date April 19]</answers>
    <answers>is the hall free on [date October 11th]</answers>
    <answers>it's [date the (Saturday) following Easter]</answers>
    <answers>originally [-date May 3] now [date May 17]</answers>
    <answers>the gala will be held on [date Thursday the ninth of November]</answers>
    <answers>[date this Sunday] sorry for the short notice</answers>
    <answers>rehearsal's [?date Friday] the real thing's [date Saturday]</answers>
    <answers>function is on [date 26th] at our [thing Hyderabad] office</answers>
    <answers>[date the weekend after (the Fourth of July)]</answers>
    <rules-out>we had to drop [-date May 3] because the groom's deployed</rules-out>
    <rules-out>[-date the 20th] falls in Ramadan so that's off the table</rules-out>
    <rules-out>the best man's abroad on [-date August 2]</rules-out>
    <asks>do your prices go up after [?date April 30]</asks>
    <asks>can we change it later</asks>
    <remarks>my cousin had hers with you on [?date September 6]</remarks>
    <remarks>oh it's all so exciting</remarks>
    <requests>could you mail me a brochure first</requests>
    <dont-know>we're still arguing about it</dont-know>
  </question>
  <question expects="date" words="When do you want your coverage to begin?">
    <answers>[date January 1]</answers>
    <answers>my old policy ends [?date the 14th] so start this one [date the 15th]</answers>
    <answers>right away [date today]</answers>
    <answers>can it be backdated to [date last Monday]</answers>
    <answers>I collect the van on [date Friday] so from then</answers>
    <answers>[date thirty days after (March 10)]</answers>
    <answers>begin it [date the first of next month] with the [money five hundred dollar] deductible</answers>
    <answers>from [-date the 2nd] hmm better say [date the 1st] so there's no gap</answers>
    <answers>[date Wednesday] for me and [number two] kids</answers>
    <answers>I should like it in force on [date the twentieth of May]</answers>
    <answers>kick it off [date tomorrow]</answers>
    <rules-out>I'm still covered through work on [-date January 1] so I'd be paying double</rules-out>
    <rules-out>[-date the 20th] would leave me uninsured for a week</rules-out>
    <asks>is the quote good until [?date the 30th]</asks>
    <asks>would my surgery on [?date February 12] count as preexisting</asks>
    <remarks>my last insurer dropped me on [?date November 5]</remarks>
    <remarks>insurance always makes my head spin</remarks>
    <requests>go over the exclusions again</requests>
    <requests>never mind I'll shop around bye</requests>
    <any>doesn't matter pick the usual</any>
  </question>
  <question expects="date" words="What day should we collect the old fridge?">
    <answers>it'll be on the kerb [date Thursday]</answers>
    <answers>new one comes [?date Tuesday] so take the old one [date Wednesday]</answers>
    <answers>could the lads come [date the 6th]</answers>
    <answers>[date the (Monday) after the clocks change]</answers>
    <answers>[date Friday] along with [number two] mattresses</answers>
    <answers>my grandson's here [date Saturday] to carry it out so then</answers>
    <answers>[date tomorrow] it stinks</answers>
    <answers>bins are [?date Monday] aren't they do it [date Monday] too</answers>
    <answers>anything wrong with [date the 18th] that's best for me</answers>
    <answers>[date the 12th] er no that's fine yes [date the 12th]</answers>
    <answers>skip [-date this week] and come [date next Tuesday]</answers>
    <rules-out>the road's closed for resurfacing on [-date Thursday]</rules-out>
    <rules-out>it'll still be full of food [-date tomorrow]</rules-out>
    <rules-out>[-date Saturday] is market day you'd never get the lorry down</rules-out>
    <asks>why did nobody turn up on [?date the 6th]</asks>
    <asks>do I have to take the doors off</asks>
    <remarks>next door had theirs taken on [?date Wednesday]</remarks>
    <remarks>it's older than my children that fridge</remarks>
    <requests>I want to report a missed bin from [?date Monday]</requests>
    <any>come whenever it's out in the yard anyway</any>
  </question>
  <question expects="date" words="When did you send in your application?">
    <answers>I mailed it [date February 3rd]</answers>
    <answers>online on [date the 16th] reference [digits 882041]</answers>
    <answers>signed it on [?date the 9th] posted it on [date the 10th]</answers>
    <answers>[date eight weeks ago (Monday)] and not a peep</answers>
    <answers>the deadline was [?date April 15] and I filed [date April 11]</answers>
    <answers>[date last Thursday] by recorded delivery</answers>
    <answers>I handed it in at the [thing Sacramento] office on [date December first]</answers>
    <answers>first try on [?date May 2] bounced back so this one went [date May 20]</answers>
    <answers>I have submit it [date 7 of July]</answers>
    <answers>[date the week before (Christmas)]</answers>
    <answers>the stub says [-date the 24th] or is that a one [date the 21st]</answers>
    <rules-out>it wasn't as late as [-date March 30] I can tell you that</rules-out>
    <rules-out>ignore the [-date May 2] one that was withdrawn</rules-out>
    <asks>haven't you received it</asks>
    <asks>did the ones sent before [?date June 1] get processed yet</asks>
    <remarks>I'm meant to start the job on [?date the 12th]</remarks>
    <remarks>my friend applied on [?date January 8] and she's got hers already</remarks>
    <requests>please withdraw it</requests>
    <requests>let me go find the tracking slip</requests>
    <dont-know>my caseworker sent it I wouldn't know</dont-know>
  </question>
  <question expects="date" words="Which day would you like to view the apartment?">
    <answers>I could swing by [date Sunday]</answers>
    <answers>is [date today] too soon I'd love to come straight over</answers>
    <answers>[date Thursday] at [time five thirty] for the [thing two bedroom]</answers>
    <answers>I'm only in town on [date the 22nd]</answers>
    <answers>my partner's away [-date Friday] and we both want to see it so [date Saturday]</answers>
    <answers>[date the day after (tomorrow)] works best</answers>
    <answers>we're seeing another place [?date Monday] so let's do yours [date Tuesday]</answers>
    <answers>[date aug 9] pls</answers>
    <answers>shall we say [date Wednesday]</answers>
    <answers>I'd pick [date the 4th] over [-date the 5th]</answers>
    <answers>[date (Saturday) two weeks out]</answers>
    <rules-out>I'm out of town on [-date the 22nd]</rules-out>
    <rules-out>I teach all day [-date Thursday]</rules-out>
    <rules-out>[-date Sunday] we have church and then family</rules-out>
    <asks>is the current tenant leaving on [?date the 31st]</asks>
    <asks>are dogs allowed</asks>
    <remarks>our lease is up [?date September 30] so we're getting nervous</remarks>
    <remarks>the photos looked really bright</remarks>
    <requests>text me the address first</requests>
    <any>I'm easy whatever suits the agent</any>
  </question>
  <question expects="date" words="What date would you like the flowers to arrive?">
    <answers>[date Mother's Day]</answers>
    <answers>get them there [date Friday] before [time noon]</answers>
    <answers>the funeral's [?date Tuesday] so they should arrive [date Monday]</answers>
    <answers>is [date today] still doable I forgot our anniversary</answers>
    <answers>[date the day before (Valentine's Day)] to beat the rush</answers>
    <answers>[number two dozen] [thing roses] on [date the 8th]</answers>
    <answers>she turns ninety on [date March 21] and I want them there on the day</answers>
    <answers>not [-date Saturday] she's out [date Sunday]</answers>
    <answers>[-date the 15th] beg pardon [date the 16th]</answers>
    <answers>have them delivered [date next Wednesday] to [name Mrs Adeyemi]</answers>
    <answers>[date tomorrow] would make her day</answers>
    <rules-out>her office is shut on [-date Monday]</rules-out>
    <rules-out>she's being discharged before [-date Friday] so that's too late</rules-out>
    <rules-out>they'd be wilted for the party if they came [-date Wednesday]</rules-out>
    <asks>will peonies be in season by [?date May 10]</asks>
    <asks>can I include a card</asks>
    <remarks>the bunch you sent on [?date the 2nd] lasted a fortnight</remarks>
    <requests>track the order I placed [?date yesterday]</requests>
    <requests>sorry say that again</requests>
    <dont-know>oh no I can't remember when her birthday is</dont-know>
  </question>
  <question expects="date" words="When is the patient's birthday?">
    <answers>she was born [date October 5 2017]</answers>
    <answers>his is [date 3 3 44]</answers>
    <answers>[date the twenty ninth of February two thousand] a leap baby</answers>
    <answers>mine's [?date July 1 1985] but you want my dad's which is [date August 19 1952]</answers>
    <answers>it's [name Hector Ruiz] [date December 12 1968] picking up [thing metformin]</answers>
    <answers>he's a newborn he arrived [date last Tuesday]</answers>
    <answers>[date January 6 nineteen seventy three]</answers>
    <answers>due date was [?date May 20] but she came [date May 2 2021]</answers>
    <answers>[-date September 14 1990] no sorry [date September 14 1991]</answers>
    <answers>[date (June 9) sixty years ago]</answers>
    <answers>that's me [date eleven twenty two fifty nine]</answers>
    <rules-out>the label says [-date April 4 1980] and that's a mistake</rules-out>
    <rules-out>it's not [-date March 7 2012] that's his brother</rules-out>
    <asks>do you need the year as well</asks>
    <asks>have you got her under [?date 5 October] or the American way round</asks>
    <remarks>she's having a party on [?date Saturday] if she's well enough</remarks>
    <remarks>Mum they want your birthday</remarks>
    <requests>I only want to know if the prescription from [?date Monday] is ready</requests>
    <requests>get me the pharmacist</requests>
    <dont-know>I'm just the carer I don't have that</dont-know>
  </question>
  <question expects="date" words="When would you like your membership to end?">
    <answers>end it [date today]</answers>
    <answers>I'm paid up to [date the 30th] so stop it then</answers>
    <answers>[date the day before it renews on (the 12th)]</answers>
    <answers>I joined [?date January 2] and I want out on [date March 31]</answers>
    <answers>can I keep it through [date Sunday] and finish there</answers>
    <answers>[date August 15] I'm moving to [?thing Seattle]</answers>
    <answers>make my last day [date Friday] member number [digits 55018]</answers>
    <answers>[date the end of the month after (May)]</answers>
    <answers>[date the 1st] not [-date the 28th] like your guy wrote down</answers>
    <answers>uh whatever let's say [date next Monday]</answers>
    <answers>terminate with effect from [date 30 November]</answers>
    <rules-out>I've still got classes booked on [-date Friday] so that's too early</rules-out>
    <rules-out>[-date the 12th] would mean another month's fee no way</rules-out>
    <rules-out>don't cut me off [-date today]</rules-out>
    <asks>am I locked in until [?date December 31]</asks>
    <asks>is there a cancellation fee</asks>
    <remarks>I haven't set foot in there since [?date February 3rd]</remarks>
    <requests>could I just pause it instead</requests>
    <requests>refund what you took on [?date the 12th]</requests>
    <any>I really don't care which day</any>
  </question>
  <question expects="date" words="Which day do you want to take the ferry?">
    <answers>we'll sail [date Saturday]</answers>
    <answers>[date the 11th] from [thing Dover] [number one] car on the [time 8:25]</answers>
    <answers>any space for a campervan on [date Good Friday]</answers>
    <answers>there's a storm due [-date Tuesday] so we'll cross [date Monday]</answers>
    <answers>the cottage is ours from [date the 6th] so that day</answers>
    <answers>[date the (Sunday) after the regatta]</answers>
    <answers>aye [date Thursday] will do grand</answers>
    <answers>going [date July 2] coming home [?date July 16]</answers>
    <answers>we want go [date tomorrow] with bicycles</answers>
    <answers>I did say [-date Wednesday] but my wife's shaking her head [date Thursday]</answers>
    <answers>[date a fortnight (today)]</answers>
    <rules-out>they're forecasting gales for [-date Tuesday] and I get seasick</rules-out>
    <rules-out>we'd never reach the port by [-date Saturday]</rules-out>
    <rules-out>[-date the 11th] is my graduation so hardly</rules-out>
    <asks>does the winter timetable start on [?date October 27]</asks>
    <asks>do dogs stay in the car</asks>
    <remarks>[?date Yesterday]'s crossing was dreadfully rough</remarks>
    <remarks>it's been years since I was on a boat</remarks>
    <requests>I left my coat on [?date Monday]'s boat who do I speak to</requests>
    <dont-know>haven't the foggiest yet</dont-know>
  </question>
  <question expects="date" words="When did you first notice the leak?">
    <answers>[date Sunday] when I went down to the basement</answers>
    <answers>there was a damp patch on [date the 7th] and the ceiling came down on [?date the 13th]</answers>
    <answers>the plumber came [?date Friday] but I'd spotted it [date Wednesday]</answers>
    <answers>[date this morning] at [time six]</answers>
    <answers>we got back from vacation on [date August 24] and there it was</answers>
    <answers>[date the morning after (the 18th)]</answers>
    <answers>bout [date ten days ago]</answers>
    <answers>my tenant spotted it [date last Monday] in unit [digits 204]</answers>
    <answers>[-date Thursday] well no the dripping started [date Tuesday] really</answers>
    <answers>it'd be [date the (Saturday) before the freeze]</answers>
    <answers>[date 2nd March] I've a photo with the date on</answers>
    <rules-out>everything was bone dry on [-date the 7th]</rules-out>
    <rules-out>your report has [-date the 13th] which is just wrong</rules-out>
    <asks>could it be from the work you did on [?date June 5]</asks>
    <asks>does that affect the claim</asks>
    <remarks>we only had the floor laid on [?date April 9]</remarks>
    <remarks>I've got buckets all over the place</remarks>
    <requests>it's pouring onto the fuse box send someone now</requests>
    <requests>move the inspection you booked for [?date Thursday]</requests>
    <dont-know>couldn't tell you it might have been going for ages</dont-know>
  </question>
  <question expects="date" words="When can you come in for an interview?">
    <answers>I'm available [date Tuesday]</answers>
    <answers>would [date the 10th] at [time 3 pm] suit the panel</answers>
    <answers>I finish my current contract [?date Friday] so [date Monday] is good</answers>
    <answers>apart from [-date Wednesday] I'm free so let's go with [date Thursday]</answers>
    <answers>[date the (Monday) after Thanksgiving] would be ideal</answers>
    <answers>happy to come to the [thing Manchester] office [date tomorrow]</answers>
    <answers>[date Friday] I can get away without my boss noticing</answers>
    <answers>I can join for interview on [date 4th September] madam</answers>
    <answers>nothing's stopping me [date Wednesday]</answers>
    <answers>[date the 17th] sorry I know I wrote [-date the 16th]</answers>
    <answers>[date three days from (Monday)]</answers>
    <rules-out>I'm unavailable [-date Tuesday]</rules-out>
    <rules-out>I have jury duty on [-date the 10th]</rules-out>
    <rules-out>[-date Friday] my boss would notice</rules-out>
    <asks>are you hoping to decide by [?date the 20th]</asks>
    <asks>is it in person or over video</asks>
    <remarks>I only applied on [?date Sunday] that was quick</remarks>
    <remarks>oh wow thank you</remarks>
    <requests>let me pull up my calendar one second</requests>
    <any>I can fit around you completely</any>
  </question>
</turns>
