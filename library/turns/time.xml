<!-- Replies to questions that expect "time". All are model-written and model-labelled. -->
<turns>
  <question expects="time" words="What time would you like the reservation?">
    <answers>There will be [number four] of us and we'd like to eat at [time 6:30].</answers>
    <answers>do you have anything at [time seven] at [thing Casa Lupe]</answers>
    <answers>try [time 8 pm] [date tomorrow]</answers>
    <answers>we'll get there about [time quarter to one]</answers>
    <answers>I'd like to have lunch at [time 12:15] on [date the 4th] with [number two] friends</answers>
    <answers>can you see if [time half past seven] is open</answers>
    <answers>the kids get cranky if it's late so [time five thirty]</answers>
    <answers>please to reserve at [time 19:00] for [number three] person</answers>
    <answers>I told everyone [time eight o'clock]</answers>
    <answers>We're starving. Is [time 6] possible [date tonight]?</answers>
    <answers>dinner's at [time 7:45], party of [number ten]</answers>
    <answers>[time one in the afternoon] sounds good, at the one in [thing Palo Alto]</answers>
    <answers>I'm meeting her there at [time nine]</answers>
    <answers>shoot for [time 11:30] on [date Sunday], it's brunch</answers>
    <answers>we can all be there by [time six fifteen]</answers>
    <answers>table for [number two] at [time ten past (seven)] please</answers>
    <answers>we'd come [time half an hour before (eight)]</answers>
    <rules-out>we can't all be there by [-time six fifteen]</rules-out>
    <rules-out>the kids are in bed by [-time eight o'clock], that's too late</rules-out>
    <answers>the show lets out at [?time nine], so [time nine thirty] for [number five]</answers>
    <asks>is the kitchen still open at [?time ten]</asks>
  </question>
  <question expects="time" words="What time do you want to leave?">
    <answers>I want to leave [thing Baltimore] at [time 7 am] on [date Monday]</answers>
    <answers>is there a bus around [time 2:30]</answers>
    <answers>I'll be at the station at [time ten]</answers>
    <answers>look for something near [time 5 in the evening] to [thing Long Beach]</answers>
    <answers>I finish work at [time four] and can go right then</answers>
    <answers>leaving [time 9:10], coming back [time 6:20]</answers>
    <answers>I'm not a morning person, so let's make it [time noon]</answers>
    <answers>I would prefer the [time 11:45] train, [number two] tickets please</answers>
    <answers>I like to go at [time 8 of the morning] from [thing Union Station]</answers>
    <answers>we're all packed and ready for [time six]</answers>
    <answers>got one at [time three fifteen] [date today]?</answers>
    <answers>search from [time 1 pm]</answers>
    <answers>My sister is dropping me off. I can take the [time 10:50].</answers>
    <answers>the plan is to set off at [time half six] for [thing Edinburgh]</answers>
    <answers>[time 4.40pm] on [date the 9th] thnks</answers>
    <answers>I'd go at [time twenty to (nine)] on [date Friday]</answers>
    <answers>around [time (two pm) Central], from [thing Dallas]</answers>
    <rules-out>I'm still at work at [-time four]</rules-out>
    <rules-out>we'll never be ready for [-time six]</rules-out>
    <asks>does the [?time 11:45] stop at [?thing Wilmington]</asks>
    <remarks>I left at [?time 7 am] last time and hit all the traffic</remarks>
  </question>
  <question expects="time" words="When should the driver pick you up?">
    <answers>I'll be outside at [time 5:15] with [number two] suitcases</answers>
    <answers>Have him come at [time eight]. I'm going to [thing JFK].</answers>
    <answers>my shift ends at [time eleven], I'll be at the door</answers>
    <answers>can I get a cab at [time 3:40] from the [thing Sheraton] to [thing Pier 39]</answers>
    <answers>we need picking up at [time quarter past nine] [date tomorrow], [number four] passengers</answers>
    <answers>come [time 6 o'clock] please, I go to [thing central station]</answers>
    <answers>I like to be early so say [time 4:30 am]</answers>
    <answers>I'm ready at [time ten thirty]</answers>
    <answers>send an [thing XL] for [time midnight]</answers>
    <answers>the party wraps up at [time 1 am] and that's when we want him</answers>
    <answers>would [time twelve twenty] be doable</answers>
    <answers>mother will be waiting in the lobby at [time two]</answers>
    <answers>pickup [time 7.25] on [date Thursday], drop at [thing Terminal 2]</answers>
    <answers>any cars for [time 9 pm] out of [thing Brooklyn]</answers>
    <answers>it's raining so I'd rather go at [time five]</answers>
    <answers>fetch me at [time five past (six)] for [thing Luton]</answers>
    <answers>[time forty minutes after (three)], I have to get my bags</answers>
    <rules-out>I'm not ready at [-time ten thirty]</rules-out>
    <rules-out>mother will still be with the doctor at [-time two]</rules-out>
    <answers>my flight's at [?time nine] so pick me up at [time six]</answers>
    <asks>how bad is traffic at [?time 5:15]</asks>
  </question>
  <question expects="time" words="Which showtime would you like?">
    <answers>we'll go to the [time 7:20], [number three] tickets</answers>
    <answers>Is there one at [time nine]? I'd like that best.</answers>
    <answers>I want to see [thing Inside Out] at [time 4 pm] at [thing Century 16]</answers>
    <answers>the [time 1:10] matinee on [date Saturday] please</answers>
    <answers>I can get to the theater for [time six forty five]</answers>
    <answers>check for [time 10:30] [date tonight]</answers>
    <answers>my little one naps later on so [time eleven am] is ideal</answers>
    <answers>give me [number two] for [time 8:05] in [thing 3D]</answers>
    <answers>we are thinking to watch at [time 5 o'clock]</answers>
    <answers>how about the [time 3:30] for [thing Gladiator]</answers>
    <answers>everyone's meeting up for the [time nine fifteen]</answers>
    <answers>I'm free at [time two]</answers>
    <answers>anything close to [time 6 pm] on [date the 12th]</answers>
    <answers>We want to eat afterwards. Let's take the [time 5:50].</answers>
    <answers>ill do [time 945]</answers>
    <answers>the [time quarter after (four)] show, [number five] seats</answers>
    <answers>[time the next one after (seven)] please</answers>
    <rules-out>I'm in class at [-time two]</rules-out>
    <rules-out>my little one naps at [-time eleven am]</rules-out>
    <asks>what time does the [?time 7:20] finish</asks>
    <remarks>the [?time nine fifteen] was sold out [?date yesterday]</remarks>
  </question>
  <question expects="time" words="What time works best for you?">
    <answers>I'm available at [time 3] on [date Wednesday]</answers>
    <answers>I have a gap at [time 11:15]</answers>
    <answers>could [thing Dr. Nguyen] see me at [time four thirty]</answers>
    <answers>my lunch break's at [time one], I'll come then</answers>
    <answers>[time 9 am] is best, before the day gets away from me</answers>
    <answers>see if they have [time 2:45] on [date the 10th]</answers>
    <answers>I drop the kids at school and I can be with you at [time ten]</answers>
    <answers>for me is good [time 16:30]</answers>
    <answers>I'd appreciate [time eight fifteen] [date tomorrow] if it isn't taken</answers>
    <answers>things are quiet for me around [time noon]</answers>
    <answers>let's try [time 5:30] at the [thing downtown] office</answers>
    <answers>my carer can bring me over for [time half ten]</answers>
    <answers>I don't drive in the dark, so [time two o'clock] please</answers>
    <answers>Do you have a [time 7:45]? I'm an early riser.</answers>
    <answers>I'm all yours at [time six]</answers>
    <answers>I can manage [time twenty five past (three)] on [date Monday]</answers>
    <answers>[time (ten am) my time, I'm in Hawaii]</answers>
    <rules-out>I have a meeting at [-time 11:15]</rules-out>
    <rules-out>things are crazy for me around [-time noon]</rules-out>
    <rules-out>I'm unavailable at [-time 3] on [-date Wednesday]</rules-out>
    <answers>I'm busy at [-time nine] but I'm clear at [time eleven]</answers>
    <asks>is there parking at [?time 5:30]</asks>
  </question>
  <question expects="time" words="At what time will you collect the rental?">
    <answers>I'll be at the counter at [time 10:30] on [date the 2nd]</answers>
    <answers>we land at [time 4 pm] and will come straight over</answers>
    <answers>pick up at [time nine], drop off at [time five] on [date Sunday]</answers>
    <answers>can I have it at [time noon] from [thing LAX]</answers>
    <answers>I'd like the [thing sedan] at [time 8 in the morning] until [date March 13]</answers>
    <answers>about [time six thirty], I have to get across town first</answers>
    <answers>I am reaching by [time 11 am] to your [thing Andheri] branch</answers>
    <answers>put [time 1:30], and I'm keeping it [number four] days</answers>
    <answers>my wife will come for it at [time three]</answers>
    <answers>would [time 7 pm] [date Friday] be okay</answers>
    <answers>I need wheels by [time quarter to eight]</answers>
    <answers>expect me at [time two]</answers>
    <answers>I take it at [time 14:00] and return [date Tuesday] same hour</answers>
    <answers>Let's say [time 5:45]. I want a [thing convertible] if you have one.</answers>
    <answers>do you have a van at [time ten] in [thing Salt Lake City]</answers>
    <answers>I'll show up [time an hour and a half after (noon)]</answers>
    <answers>[time just gone (nine)] on [date the 15th]</answers>
    <rules-out>don't expect me at [-time two]</rules-out>
    <rules-out>we're still in the air at [-time 4 pm]</rules-out>
    <answers>we land at [?time 3:10], so I'll collect at [time four]</answers>
    <asks>is the desk staffed at [?time 6 am]</asks>
  </question>
  <question expects="time" words="What time should I set it for?">
    <answers>I have to be up at [time 5:45] [date tomorrow]</answers>
    <answers>wake me at [time seven], I've got a big day</answers>
    <answers>can you do [time 6:10 am] and play [thing Here Comes the Sun]</answers>
    <answers>I take my pills at [time eight pm]</answers>
    <answers>the roast needs to come out at [time 4:20]</answers>
    <answers>set for [time 9] on [date Saturday] and name it [thing gym]</answers>
    <answers>I want that it rings at [time half past six]</answers>
    <answers>I'm getting up at [time four] to go fishing</answers>
    <answers>try [time 7:15], I always hit snooze</answers>
    <answers>I'd like a reminder at [time three] to call [thing Grandma]</answers>
    <answers>my nap should end at [time 2:30]</answers>
    <answers>go off at [time ten] [date tonight] please</answers>
    <answers>[time 630] for [date monday]</answers>
    <answers>I need to start getting ready at [time five]</answers>
    <answers>how about [time eight thirty], it's my day off</answers>
    <answers>ring at [time ten of (seven)] [date tomorrow]</answers>
    <answers>[time fifteen minutes before (six)] please</answers>
    <rules-out>I don't have to be up at [-time 5:45] any more</rules-out>
    <rules-out>[-time four] would wake the baby</rules-out>
    <remarks>I woke up at [?time four] [?date today] for no reason</remarks>
    <answers>the bus comes at [?time 7:40] so wake me at [time seven]</answers>
  </question>
  <question expects="time" words="When would you like the order to arrive?">
    <answers>The guests come at [time six] and I'd like the food there at that time.</answers>
    <answers>bring it at [time 12:30], it's lunch for [number fifteen]</answers>
    <answers>I'll be home at [time 7]</answers>
    <answers>can [thing Golden Dragon] deliver at [time 8:15]</answers>
    <answers>we break for lunch at [time one], so then</answers>
    <answers>I want the [number two] pizzas at [time half five] on [date Friday]</answers>
    <answers>any chance of [time 11:45]</answers>
    <answers>please send by [time 9 pm], children are hungry</answers>
    <answers>I'm in from [time four] [date today]</answers>
    <answers>kickoff's at [time 3:25] and that's when we want the [thing wings]</answers>
    <answers>let it come [time ten am] [date tomorrow] to the [thing front desk]</answers>
    <answers>we eat at [time six thirty] in this house</answers>
    <answers>see if there's a slot at [time 2]</answers>
    <answers>I am at home in [time 18:00] o'clock</answers>
    <answers>[time 7:30] thanks, I want to shower first</answers>
    <answers>have it here [time twenty past (twelve)], [number eight] sandwiches</answers>
    <answers>[time a little before (five)] on [date Thursday]</answers>
    <rules-out>I'll be out at [-time 7]</rules-out>
    <rules-out>we're in the middle of a meeting at [-time one]</rules-out>
    <answers>I ordered at [?time five] and I'd like it for [time seven]</answers>
    <asks>is delivery free after [?time 9 pm]</asks>
  </question>
  <question expects="time" words="What time can the plumber come round?">
    <answers>I'm in from [time eight] on [date Tuesday]</answers>
    <answers>he can come at [time 2 pm], my neighbour has the key</answers>
    <answers>could you send somebody for [time ten thirty] [date today]</answers>
    <answers>I get off the night shift and I'm home at [time 7:30]</answers>
    <answers>the tenant says [time four] suits her</answers>
    <answers>It's the [thing water heater]. Around [time noon] would be fine.</answers>
    <answers>try [time nine] on [date the 21st]</answers>
    <answers>I'll have the dog shut away at [time three], come then</answers>
    <answers>tell to him come at [time 5 evening]</answers>
    <answers>we're up and about by [time half seven], so that's fine</answers>
    <answers>has he got [time 1:15] free [date Thursday]</answers>
    <answers>I can nip home at [time twelve thirty]</answers>
    <answers>make it [time eleven], I want to clear out under the sink</answers>
    <answers>[time 6pm] is when im back</answers>
    <answers>my father will let him in at [time 9:45] [date tomorrow]</answers>
    <answers>about [time quarter of (two)] on [date Friday]</answers>
    <answers>[time a couple of hours after (ten)]</answers>
    <rules-out>I'm gone from [-time eight] on [-date Tuesday]</rules-out>
    <rules-out>the tenant says [-time four] doesn't suit her</rules-out>
    <answers>it started leaking at [?time six], and I'll be here at [time ten]</answers>
    <asks>does the emergency rate apply at [?time 6pm]</asks>
    <remarks>the last fellow turned up at [?time three] without his tools</remarks>
  </question>
  <question expects="time" words="Around what time do you want to fly?">
    <answers>I'd like to take off around [time 6 am] from [thing O'Hare]</answers>
    <answers>is there anything at [time 1 pm] on [thing United]</answers>
    <answers>outbound at [time nine], and the return on [date the 17th] at [time five]</answers>
    <answers>find me something about [time 10 at night], I sleep well on planes</answers>
    <answers>we can be at the airport for a [time 3:30] departure</answers>
    <answers>I need to land in [thing Houston] by [time noon]</answers>
    <answers>I am preferring [time 7:45] flight to [thing Chennai], [thing business class]</answers>
    <answers>the [time 11:20] would be perfect for the [number three] of us</answers>
    <answers>look around [time four] on [date Friday]</answers>
    <answers>I'm done in [thing Frankfurt] at [time two] and could fly right at that time</answers>
    <answers>With the baby it's easier early. Say [time 8].</answers>
    <answers>what have you got near [time 6:15 pm]</answers>
    <answers>I usually take the [time seven oh five] and I'll do that again</answers>
    <answers>my boss wants me on the [time 12:40]</answers>
    <answers>lets go w [time 5pm] [date tomorrow]</answers>
    <answers>about [time (nine am) London time]</answers>
    <answers>something near [time (three) Eastern] to [thing Charlotte]</answers>
    <rules-out>we can't be at the airport for a [-time 3:30] departure</rules-out>
    <rules-out>my boss doesn't want me on the [-time 12:40]</rules-out>
    <asks>is the [?time 11:20] nonstop</asks>
    <answers>the meeting's at [?time two], so I'll take the [time 8:30] to [thing Denver]</answers>
  </question>
  <question expects="time" words="And the time?">
    <answers>[time 7 pm], and it's for [number six] people</answers>
    <answers>we'll come at [time half past twelve] on [date the 3rd]</answers>
    <answers>oh, [time ten fifteen] please</answers>
    <answers>the time I want is [time 4:45] in [thing Sunnyvale]</answers>
    <answers>can we say [time eight]</answers>
    <answers>I was thinking [time 11] [date tomorrow] at [thing Bella Vista]</answers>
    <answers>check [time five thirty] for me</answers>
    <answers>it kicks off at [time two] and runs till [time four]</answers>
    <answers>I'm aiming for [time 9:30 in the morning]</answers>
    <answers>Sorry, yes. It should be [time 6:15] on [date Saturday].</answers>
    <answers>timing is [time 3 pm] sharp</answers>
    <answers>do they do [time 1:45]</answers>
    <answers>my husband likes to go at [time five], so that</answers>
    <answers>we're due there at [time noon], [number three] adults</answers>
    <answers>[-time six], no, [time six thirty], that gives us time to park</answers>
    <answers>[time eight minutes past (ten)]</answers>
    <answers>[time (one o'clock) Mountain time] on [date the 8th]</answers>
    <rules-out>my husband hates going at [-time five]</rules-out>
    <rules-out>we're due somewhere else at [-time noon]</rules-out>
    <asks>was it [?time seven] that I booked last time</asks>
    <any>oh any time, we're retired</any>
  </question>
  <question expects="time" words="When would you like us to call you back?">
    <answers>I'm by my phone at [time 2]</answers>
    <answers>ring me at [time half four] [date today] on my [thing mobile]</answers>
    <answers>I'll be out of my meeting at [time 11:30], call then</answers>
    <answers>can somebody phone at [time nine] [date tomorrow] about the [thing mortgage]</answers>
    <answers>my break is at [time 10:15]</answers>
    <answers>You can reach me at [time six]. I'll have the paperwork in front of me.</answers>
    <answers>try me around [time one]</answers>
    <answers>please do call at [time 5 pm] on [date Monday]</answers>
    <answers>my son will be here at [time three] to help me, so that's a good time</answers>
    <answers>I can talk at [time noon]</answers>
    <answers>is [time 8:45] too early, that'd be best for me</answers>
    <answers>the house is quiet at [time seven thirty]</answers>
    <answers>you call me [time 16 hours], I am wait</answers>
    <answers>[date wednesday] at [time 12.30] works</answers>
    <answers>I'll pick up at [time four]</answers>
    <answers>call at [time (two) Pacific] on [date Friday]</answers>
    <answers>[time (half past five) India time]</answers>
    <rules-out>I'm away from my phone at [-time 2]</rules-out>
    <rules-out>I can't talk at [-time noon]</rules-out>
    <rules-out>the house is bedlam at [-time seven thirty]</rules-out>
    <remarks>somebody rang at [?time nine] [?date yesterday] and hung up</remarks>
    <answers>you called at [?time eight] and I missed it, try [time ten]</answers>
  </question>
  <question expects="time" words="What time would you like the court?">
    <answers>We play at [time 6 pm] on [date Thursday], [number four] of us.</answers>
    <answers>is there a court at [time seven in the morning]</answers>
    <answers>my partner can get there for [time 5:30]</answers>
    <answers>book [thing tennis] from [time ten] to [time eleven]</answers>
    <answers>it gets too hot later so [time eight]</answers>
    <answers>try for [time 12] at [thing Westside]</answers>
    <answers>the team meets at [time 7:15]</answers>
    <answers>I want play [thing badminton] at [time 9 night] [date today]</answers>
    <answers>we'd like to start at [time four] and go for [number two] hours</answers>
    <answers>have you anything [time half two] on [date Sunday]</answers>
    <answers>I'm bringing my nephew at [time three]</answers>
    <answers>our usual, [time 6:45], please</answers>
    <answers>the lesson's at [time 11] so we need it then</answers>
    <answers>I could be changed and ready at [time 1:30]</answers>
    <answers>put us on at [time 8:30] [date next Tuesday]</answers>
    <answers>we'd start [time five to (six)]</answers>
    <answers>[time the slot right after (four)] on [date Saturday]</answers>
    <rules-out>my partner can't get there for [-time 5:30]</rules-out>
    <rules-out>it's far too hot at [-time noon]</rules-out>
    <asks>are the lights on at [?time 8:30]</asks>
    <remarks>we played at [?time 6 pm] [?date last week] and lost badly</remarks>
  </question>
  <question expects="time" words="What time do you expect to arrive at the hotel?">
    <answers>We should roll in about [time 9 pm], there are [number two] cars.</answers>
    <answers>I'll be there at [time three] on [date the 14th]</answers>
    <answers>can we check in at [time noon]</answers>
    <answers>my train gets to [thing Bath] and I'll be with you by [time 4:30]</answers>
    <answers>we arrive [time 11 at night] and leave [date Sunday] at [time ten]</answers>
    <answers>probably [time six], we want to stop and see things on the way</answers>
    <answers>I shall be reaching at [time 7 am] from [thing Delhi]</answers>
    <answers>the coach drops us at your door at [time 5:20], [number thirty] guests</answers>
    <answers>look for us around [time eight]</answers>
    <answers>I come at [time 22:00] with my wife, we have the [thing suite]</answers>
    <answers>would [time 1 pm] be okay, I'd like to freshen up</answers>
    <answers>my ETA is [time 2:15]</answers>
    <answers>It's a long drive. Put down [time midnight].</answers>
    <answers>we plan on getting in at [time seven] [date Friday]</answers>
    <answers>the satnav says [time 6:40]</answers>
    <answers>around [time quarter to (eleven)] on [date the 2nd]</answers>
    <answers>[time two hours after our (3 pm) landing]</answers>
    <rules-out>we'll still be on the road at [-time 9 pm]</rules-out>
    <answers>we set off at [?time ten] and we'll be there at [time four]</answers>
    <asks>is reception open at [?time midnight]</asks>
    <dont-know>no idea, it depends on the ferry</dont-know>
  </question>
  <question expects="time" words="Which tour time shall I book?">
    <answers>We'd enjoy the [time 10 o'clock], [number two] seniors please.</answers>
    <answers>is there space on the [time 2:30] to [thing Alcatraz]</answers>
    <answers>we're at the harbor at [time nine] anyway so that one</answers>
    <answers>go for [time 4] on [date the 6th]</answers>
    <answers>my wife wants the sunset, so [time 7:15]</answers>
    <answers>can you look at [time 11:30] [date tomorrow] in [thing Spanish]</answers>
    <answers>we are [number five] and we like [time 13:00]</answers>
    <answers>the class will be there at [time 9:45], [number twenty two] pupils</answers>
    <answers>I fancy the [time half three]</answers>
    <answers>Let's beat the crowds. [time Eight am].</answers>
    <answers>we'll have finished lunch by [time two], so put us on that</answers>
    <answers>what about [time noon] for the [thing Louvre]</answers>
    <answers>sign us up for [time 5] on [date Wednesday]</answers>
    <answers>I'd be up for the [time 6:30]</answers>
    <answers>the [time ten past (one)] boat, [number three] adults</answers>
    <answers>[time the last one before (five)]</answers>
    <rules-out>we won't have finished lunch by [-time two]</rules-out>
    <rules-out>I don't fancy the [-time half three]</rules-out>
    <asks>how long does the [?time 10 o'clock] take</asks>
    <answers>our friends did the [?time nine] but we'll take the [time eleven]</answers>
  </question>
  <question expects="time" words="When do you want to pick up your order?">
    <answers>I'll swing by at [time 5:30] [date today]</answers>
    <answers>can it be ready for [time ten] at the [thing Main Street] store</answers>
    <answers>I pass the shop at [time 8:20] on my way in</answers>
    <answers>my daughter's collecting the [thing cake] at [time two] on [date Saturday]</answers>
    <answers>I'd like to come at [time half past four], I have [number three] items</answers>
    <answers>is [time 7 pm] open for [thing curbside]</answers>
    <answers>I will take it [date tomorrow] [time 11 o'clock]</answers>
    <answers>the bus gets me there at [time 1:15]</answers>
    <answers>have it bagged for [time six] please, I'll be in a hurry</answers>
    <answers>I'm heading over at [time three]</answers>
    <answers>try [time 9:30] on [date the 18th]</answers>
    <answers>I've got a spare minute at [time noon]</answers>
    <answers>Thanks for asking. [time 4:15] would be convenient.</answers>
    <answers>[time 645] tonite</answers>
    <answers>we'll get it after church, at [time twelve thirty]</answers>
    <answers>I'll come [time twenty after (five)]</answers>
    <answers>[time ten minutes shy of (eight)] on [date Monday]</answers>
    <rules-out>I haven't a spare minute at [-time noon]</rules-out>
    <rules-out>I'm heading out of town at [-time three] so that's no good</rules-out>
    <answers>the text came at [?time nine] and I can collect at [time one]</answers>
    <asks>is the pharmacy counter closed at [?time 1:15]</asks>
  </question>
  <question expects="time" words="What time should the cleaner arrive?">
    <answers>I'm home at [time 9:30] on [date Tuesday] to let her in</answers>
    <answers>can she do [time one o'clock], it's [number three] bedrooms</answers>
    <answers>the guests check out at [time eleven] and she can start right then</answers>
    <answers>try [time 8] [date tomorrow] at the [thing Harbor Street] flat</answers>
    <answers>I am wanting her [time 4 pm] for [thing deep clean]</answers>
    <answers>We'll be out of her way by [time ten]. Send her then.</answers>
    <answers>have you got anybody at [time 2:30] on [date the 9th]</answers>
    <answers>[time noon] is good, the baby's awake by then</answers>
    <answers>[time twenty five to (three)] on [date Friday]</answers>
    <answers>let's say [time ninety minutes after (eight)]</answers>
    <answers>[time (nine) Arizona time] please</answers>
    <answers>about [time a quarter till (ten)]</answers>
    <answers>[time an hour later than the usual (two)]</answers>
    <answers>she can come at [time half (nine)] [date Monday]</answers>
    <answers>[time midway between (one) and two]</answers>
    <rules-out>the guests are still in at [-time ten]</rules-out>
  </question>
  <question expects="time" words="What time would you like to see the nurse?">
    <answers>I drop the kids at [?time nine] and I've to be at work for [?time eleven] so [time half nine] would be perfect</answers>
    <answers>[time four o'clock] please, I don't finish till [?time three thirty], and that's on a good day</answers>
    <answers>say [-time ten], no, the bus doesn't get in by then, say [time eleven]</answers>
    <answers>I had [?time eight am] last time and overslept, so let's have [time two pm]</answers>
    <answers>can't do [-time noon], I could do [time one], and by [-time two] I'm back on the till</answers>
    <answers>have you got [time ten to (three)], I'd never make it for [-time half two]</answers>
    <answers>I'd like [time nine fifteen] as my husband's in with the doctor at [?time nine thirty] and we can share the car</answers>
    <answers>[-time three] is school run and [-time four] is swimming, so it's [time five] for me</answers>
    <answers>put me at [time eleven twenty], not [-time eleven], I always need a bit longer to park</answers>
    <answers>I was thinking [-time morning] but no, I'm stiff as a board then, [time three in the afternoon] suits me better</answers>
    <rules-out>I'm on the school run at [-time three]</rules-out>
    <rules-out>I'd never make it for [-time half two]</rules-out>
    <rules-out>oh anything but [-time eight am], I'm not human then</rules-out>
    <rules-out>[-time five] is too late, I don't like driving in the dark</rules-out>
    <remarks>last time I was booked for [?time ten] and wasn't seen till [?time eleven]</remarks>
    <remarks>I took my tablet at [?time seven] as usual</remarks>
    <remarks>my husband's at the dentist at [?time nine thirty], it's all go here</remarks>
    <asks>do you still close the desk at [?time one] for lunch</asks>
    <asks>is the car park free after [?time six]</asks>
    <requests>can somebody ring me back at [?time four], I'm just going into a meeting</requests>
  </question>
  <question expects="time" words="What time will you drop the van off?">
    <answers>I'm on site for [?time nine] so I'll leave it with you at [time eight] and get a lift</answers>
    <answers>about [time half seven], I'd come at [-time seven] but your gates are never open</answers>
    <answers>[-time ten thirty], no hang about, I've a job on, call it [time twelve thirty]</answers>
    <answers>your man said any time from [?time eight], I'll be there for [time ten]</answers>
    <answers>I'll bring it at [time two], I'm flat out till [?time one] and I've the kids from [?time three]</answers>
    <answers>traffic's murder at [-time five] so I'll aim for [time quarter to (four)] and beat it</answers>
    <answers>it'll be [time six pm], not [-time six am], I'm not that keen</answers>
    <answers>well I told Dave [-time nine] but realistically with the roadworks it'll be [time nine forty five]</answers>
    <answers>not [-time eight], I could do [time eleven], yeah let's do that, [-time noon] I'm on a call</answers>
    <answers>[time one o'clock] then, since the last delivery's at [?time twelve] and it's just round the corner</answers>
    <rules-out>traffic's murder at [-time five], I'm not doing that</rules-out>
    <rules-out>I've a job on at [-time ten thirty]</rules-out>
    <rules-out>no chance of [-time seven], I'm coming from the other side of town</rules-out>
    <rules-out>I told Dave [-time nine] but I can't make that now</rules-out>
    <remarks>it cut out on me at [?time six] this morning on the ring road</remarks>
    <remarks>the clock on the dash has been stuck on [?time twelve] for weeks</remarks>
    <remarks>the recovery bloke didn't show up until [?time midnight]</remarks>
    <asks>is it [?time five] or [?time six] that you lock up</asks>
    <asks>what do you charge for jobs after [?time five pm]</asks>
    <requests>get the mechanic to phone me before [?time noon] about the quote</requests>
  </question>
  <question expects="time" words="What time should the driver come for the package?">
    <answers>the office opens at [?time eight] but it won't be packed, so send him at [time eleven]</answers>
    <answers>[time three pm] is good, we're all at lunch at [-time one]</answers>
    <answers>have him come at [-time two], sorry, [time two thirty], I forgot about the staff meeting</answers>
    <answers>we lock up at [?time five], so [time half an hour before (five)] would be just right</answers>
    <answers>yesterday he came at [?time nine] and we weren't ready, today I'd like [time noon]</answers>
    <answers>could he make it [time ten], the dock's blocked at [-time eleven] and again at [-time two]</answers>
    <answers>I nap at [-time one] and my programme's on at [-time four], so [time half past two] please dear</answers>
    <answers>please arrange for [time 5 pm] only, at [-time 4 pm] I will be still in the metro</answers>
    <answers>I clicked [-time eight] online by accident, what I need is [time six in the evening]</answers>
    <answers>I'm out at [-time nine], back for [time ten thirty] so he can come then, and out again at [-time twelve]</answers>
    <rules-out>we're all at lunch at [-time one]</rules-out>
    <rules-out>don't send him at [-time eight], it won't be packed</rules-out>
    <rules-out>the dock's blocked at [-time eleven] and again at [-time two]</rules-out>
    <rules-out>right, well, I'm working the whole [-time morning]</rules-out>
    <remarks>yesterday he came at [?time nine] and didn't even knock</remarks>
    <remarks>the label says it was printed at [?time four fifteen]</remarks>
    <remarks>the shop next door gets theirs picked up at [?time three]</remarks>
    <asks>does the drop off counter stay open past [?time seven]</asks>
    <asks>how much extra is it to have it arrive by [?time nine am]</asks>
    <requests>can you track the one that left here at [?time ten] yesterday</requests>
  </question>
  <question expects="time" words="Roughly what time did the power go off?">
    <answers>I'd put the tea on at [?time five] and it went at about [time quarter past five], right in the middle</answers>
    <answers>[time ten thirty] or so, I didn't ring till [?time eleven] because I thought it was just us</answers>
    <answers>it was [-time six], no, the news had finished, so [time seven]</answers>
    <answers>it flickered at [?time two], went off properly at [time three], and it's now [?time half four]</answers>
    <answers>the cooker clock stopped at [time four twelve] so that's when, I only woke up at [?time six]</answers>
    <answers>my neighbor says [-time eight] but I looked at my phone and it was [time eight forty]</answers>
    <answers>we lost it at [time five to (nine)], just as we sat down for the [?time nine o'clock] film</answers>
    <answers>not [-time noon] like your text says, ours went at [time eleven fifteen]</answers>
    <answers>I got in at [?time six], had a shower, and bang, [time six thirty], everything's dark</answers>
    <answers>[time one in the morning], I know because the baby had fed at [?time midnight] and I was still up</answers>
    <rules-out>it wasn't [-time noon], your text has that wrong</rules-out>
    <rules-out>can't have been [-time six], I was watching the news then</rules-out>
    <rules-out>definitely not [-time seven], the kettle was still working</rules-out>
    <rules-out>I said [-time ten] before but no, that can't be right</rules-out>
    <remarks>your website's saying it'll be back on by [?time eight]</remarks>
    <remarks>I've got a video call at [?time three] and no wifi</remarks>
    <remarks>my sister's across town went at [?time four] last winter and stayed off for days</remarks>
    <asks>will it be back by [?time six], I've a freezer full of food</asks>
    <asks>is the warm room at the library open after [?time five]</asks>
    <requests>my husband's oxygen battery runs out at [?time nine], we need help now</requests>
  </question>
  <question expects="time" words="When would you like one of our advisers to call you back?">
    <answers>I'm driving till [?time four] so ring at [time half four] when I've got the papers in front of me</answers>
    <answers>try me at [time one], that's my break, I can't pick up at [-time eleven] or [-time three]</answers>
    <answers>[-time nine] is fine, oh no it isn't, I'm at the physio, [time ten thirty]</answers>
    <answers>somebody rang at [?time eight] last night which was no use, make it [time two in the afternoon]</answers>
    <answers>[time (three pm) Pacific] please, you called at [?time six am] last time and woke the house</answers>
    <answers>kids are in bed by [?time seven] so [time seven thirty] and I'll be able to hear myself think</answers>
    <answers>I should prefer [time eleven o'clock], as I have luncheon guests at [-time one]</answers>
    <answers>not [-time five], let's say [time six], because by [-time seven] I'll have gone out</answers>
    <answers>lets do [time 12:15], i said [-time 12] on the chat but my meeting always runs over</answers>
    <answers>first I thought [-time ten], then [-time eleven], but you know what, just make it [time noon]</answers>
    <rules-out>I can't pick up at [-time eleven] or [-time three]</rules-out>
    <rules-out>I'm at the physio at [-time nine]</rules-out>
    <rules-out>for heaven's sake not [-time eight in the morning]</rules-out>
    <rules-out>yes well the [-time afternoon] is hopeless, I'm in court</rules-out>
    <remarks>I was promised a call at [?time two] and I sat by that phone all day</remarks>
    <remarks>I've been on hold since [?time ten past nine]</remarks>
    <remarks>the text about my card came through at [?time three am]</remarks>
    <asks>do your lines close at [?time six]</asks>
    <asks>was it you that called me at [?time four]</asks>
    <requests>forget the call back, put me through now, I have to leave at [?time five]</requests>
  </question>
  <question expects="time" words="What time do you want your flu shot?">
    <answers>I get off at [?time five] and it's a short walk so put me in for [time five twenty]</answers>
    <answers>[time ten] would be lovely, the ride service can't bring me at [-time nine]</answers>
    <answers>oh let's do [-time one], no, I'll have just eaten, let's do [time three]</answers>
    <answers>my wife's having hers at [?time two] so give me [time two fifteen] and we'll come together</answers>
    <answers>it's packed in there at [-time noon], I'll take [time eleven], and I have to be home by [?time one] anyway</answers>
    <answers>can I get [time twenty past (four)], practice doesn't let out until [?time four]</answers>
    <answers>[time eight thirty] if you have it, otherwise I hit the [?time nine o'clock] rush at work</answers>
    <answers>the app gave me [-time six] and [-time six thirty], no good, I need [time seven]</answers>
    <answers>I said [-time two] didn't I, I meant [time ten], I was reading the wrong line</answers>
    <answers>I'll come at [time half past three], that's after my [?time two o'clock] hair appointment</answers>
    <rules-out>the ride service can't bring me at [-time nine]</rules-out>
    <rules-out>it's packed in there at [-time noon], I'm not standing in that</rules-out>
    <rules-out>the app gave me [-time six] and [-time six thirty] and I'm working for both</rules-out>
    <rules-out>[-time eight] is a bit early for me dear</rules-out>
    <remarks>my wife had hers at [?time two] and she's already complaining about her arm</remarks>
    <remarks>last year I came at [?time ten] and you'd run out</remarks>
    <remarks>the sign on your door says you close at [?time nine]</remarks>
    <asks>does the pharmacy open at [?time eight] like the rest of the store</asks>
    <asks>is it true it's cheaper for seniors before [?time eleven]</asks>
    <requests>also I need my insulin filled before you close at [?time nine], can we do that first</requests>
  </question>
  <question expects="time" words="What time can the housing officer visit?">
    <answers>the carer's here at [-time nine] and again at [-time one], so [time eleven] would be nice and quiet</answers>
    <answers>tell her [time two o'clock], I'm at the job centre at [-time ten]</answers>
    <answers>[-time half three], oh that's pick up time, sorry, [time half one]</answers>
    <answers>the noise starts about [?time six] so if she comes at [time six thirty] she'll hear it for herself</answers>
    <answers>I come off nights at [?time seven] and sleep, so [time four pm] please and not [-time midday] like your letter says</answers>
    <answers>she can come at [time quarter to (twelve)], my son will be here from [?time half eleven] to translate</answers>
    <answers>[time ten] is good for me, before I had [?time five] and it was too dark to see the damp</answers>
    <answers>well not [-time eight], goodness, I'm not dressed, [time half past ten] is more like it</answers>
    <answers>could we say [time three], I did agree to [-time two] but something's come up</answers>
    <answers>I've a delivery at [?time twelve], so either side, no, let's be definite, [time one fifteen]</answers>
    <rules-out>the carer's here at [-time nine] and again at [-time one]</rules-out>
    <rules-out>I'll be asleep at [-time midday], I work nights</rules-out>
    <rules-out>any time other than [-time half three]</rules-out>
    <rules-out>I did agree to [-time two] but something's come up</rules-out>
    <remarks>they had the music going until [?time three in the morning] again</remarks>
    <remarks>the last one said [?time ten] and never came</remarks>
    <remarks>she was at my neighbour's at [?time eleven], I saw her car</remarks>
    <asks>is the town hall open at [?time half eight]</asks>
    <asks>who do I ring if it kicks off after [?time five]</asks>
    <requests>I need to report the lift, it's been stuck since [?time seven] with somebody in it</requests>
  </question>
  <question expects="time" words="What time will you collect your car?">
    <answers>he said it'd be done by [?time three] so I'll be over at [time four] to be safe</answers>
    <answers>[time five fifteen], my train gets in at [?time five] and I'll walk up</answers>
    <answers>I'll be there at [-time noon], actually I won't, my ride just texted, [time one thirty]</answers>
    <answers>you shut at [?time six] don't you, I'll come at [time ten to (six)] then</answers>
    <answers>can't get away at [-time two], [time three] I can, see you then, I've got a class at [?time four]</answers>
    <answers>expect me at [time eleven] rather than [-time ten], the buses are all over the place</answers>
    <answers>I dropped it at [?time eight] and I'll grab it at [time four thirty] on my way home</answers>
    <answers>probably [time two], I'd love to say [-time one] but I know what my manager's like</answers>
    <answers>so [-time three], no, [-time three thirty], no, sorry, [time four], final answer</answers>
    <answers>my son will fetch it at [time half five], he doesn't knock off till [?time five]</answers>
    <rules-out>I can't get away at [-time two]</rules-out>
    <rules-out>there's no way I'll be there for [-time five]</rules-out>
    <rules-out>I'm in with a client at [-time noon] so scrap that</rules-out>
    <rules-out>it won't be this [-time morning], I've no lift</rules-out>
    <remarks>I dropped it at [?time eight] and nobody's told me a thing</remarks>
    <remarks>he swore it'd be done by [?time three], we'll see</remarks>
    <remarks>your message came at [?time ten forty] but I was underground</remarks>
    <asks>is the gate locked at [?time six]</asks>
    <asks>do I pay storage if it's still there after [?time seven]</asks>
    <requests>could you call me a cab for [?time nine], I have to get to work somehow</requests>
  </question>
  <question expects="time" words="What time shall I book your appointment at the branch?">
    <answers>my lunch is from [?time twelve] so [time quarter past twelve] gives me time to walk over</answers>
    <answers>[time nine thirty] please, the parking's gone by [-time ten], it always is</answers>
    <answers>we'll have [-time three], pardon me, [time two], my wife's shaking her head at me</answers>
    <answers>the solicitor's at [?time eleven], so do yours at [time ten], then we've lunch at [?time one]</answers>
    <answers>I tried walking in at [?time one] and the queue was out the door so book me for [time four]</answers>
    <answers>is [time half past ten] free, my bus pass doesn't work at [-time nine]</answers>
    <answers>make it [time an hour after (noon)], I'm opening up the shop at [-time ten]</answers>
    <answers>[-time eleven] won't do and nor will [-time twelve] but [time two forty five] I can do</answers>
    <answers>I want [time three thirty], the girl offered me [-time nine] and I laughed</answers>
    <answers>cashing up takes till [?time four], er, so, [time twenty past four], yes</answers>
    <rules-out>my bus pass doesn't work at [-time nine]</rules-out>
    <rules-out>[-time eleven] won't do and nor will [-time twelve]</rules-out>
    <rules-out>we're with the solicitor at [-time eleven], so avoid that</rules-out>
    <rules-out>by [-time four thirty] it's too late, the money has to have gone</rules-out>
    <remarks>I tried walking in at [?time one] and the queue was out the door</remarks>
    <remarks>the old branch used to stay open till [?time seven]</remarks>
    <remarks>your machine ate my card at about [?time half eight]</remarks>
    <asks>does the counter shut at [?time three] now</asks>
    <asks>why were the doors locked at [?time ten] this morning</asks>
    <requests>please block my card first, I lost it around [?time noon]</requests>
  </question>
  <question expects="time" words="What time do you normally take that medicine?">
    <answers>I'm up at [?time six] but I wait for my breakfast so I take it at [time seven thirty]</answers>
    <answers>[time nine at night] these days, it used to be [-time eight in the morning] but it made me drowsy</answers>
    <answers>at [-time ten], no that's the water tablet, this one's at [time six]</answers>
    <answers>the box says [?time eight] but to be honest I always have it at [time eleven]</answers>
    <answers>I take it at [time noon], and my husband has his at [?time five], we've a chart on the fridge</answers>
    <answers>dinner's at [?time six], pill at [time seven], bed at [?time ten], same every day</answers>
    <answers>my alarm goes for it at [time five to (eight)], just before the [?time eight o'clock] news</answers>
    <answers>today I forgot until [?time two] but usually it's [time nine am]</answers>
    <answers>[time four o'clock] as a rule, not [-time two] like it says on your sheet</answers>
    <answers>the nurse moved it from [-time seven] to [time ten] and I've stuck to that</answers>
    <rules-out>not at [-time eight] any more, it made me drowsy</rules-out>
    <rules-out>never at [-time bedtime], it keeps me awake</rules-out>
    <rules-out>your sheet says [-time two] and that's not when I take it</rules-out>
    <rules-out>well it isn't [-time six], that's the other one</rules-out>
    <remarks>my husband has his at [?time five]</remarks>
    <remarks>I was awake at [?time three] with terrible heartburn</remarks>
    <remarks>the delivery boy brought them at [?time four], nice lad</remarks>
    <asks>is there a pharmacist there after [?time eight]</asks>
    <asks>would it hurt to have a glass of wine at [?time seven]</asks>
    <requests>I think I took a double dose at [?time ten] and I feel dizzy, get me the pharmacist</requests>
  </question>
  <question expects="time" words="What time should the boiler engineer arrive?">
    <answers>I can leave work at [?time one] so have him here for [time two] and I'll be in</answers>
    <answers>[time eight] sharp if he can, I've got to be gone by [?time ten]</answers>
    <answers>tell him [-time four], oh hang on, the dog's at the vet, tell him [time five thirty]</answers>
    <answers>the tenant's out at [-time nine] and at [-time three], she says [time midday] is best</answers>
    <answers>last year he rolled up at [?time six], this time I want [time ten am] please</answers>
    <answers>we'd like [time twenty to (nine)], straight after the children leave at [?time half eight]</answers>
    <answers>not [-time seven], that's barbaric, [time nine] is civilised, [-time eleven] I'm at church</answers>
    <answers>I reckon [time three], I was about to say [-time one] but I'll still be on the motorway</answers>
    <answers>your text gave me [-time twelve] and I'm ringing to make it [time four fifteen]</answers>
    <answers>[time eleven thirty] suits, baby goes down at [-time one] and I don't want banging</answers>
    <rules-out>the tenant's out at [-time nine] and at [-time three]</rules-out>
    <rules-out>I'll still be on the motorway at [-time one]</rules-out>
    <rules-out>baby goes down at [-time one] and I don't want banging then</rules-out>
    <rules-out>[-time six]'s too late, we'll have frozen</rules-out>
    <remarks>the heating's set to come on at [?time six] and it just clicks</remarks>
    <remarks>last year he rolled up at [?time six] without the part</remarks>
    <remarks>my father's was serviced at [?time ten] and took no time at all</remarks>
    <asks>is it the emergency rate after [?time five]</asks>
    <asks>do they really start at [?time seven]</asks>
    <requests>I've been smelling gas since [?time four], put me through to the emergency line</requests>
  </question>
  <question expects="time" words="What time would you like the table?">
    <answers>[time seven thirty]</answers>
    <answers>[time eight] for [number five] people on [date Friday]</answers>
    <answers>could you do [time quarter to (nine)]</answers>
    <answers>the show starts at [?time eight] so we'd want to eat at [time six]</answers>
    <answers>[-time seven] no make that [time seven fifteen]</answers>
    <answers>we'll be along about [time half six]</answers>
    <answers>[time 8:45] rather than [-time 8]</answers>
    <answers>is [time one o'clock] free</answers>
    <answers>I get off work at [?time five] and she's done at [?time six] so [time six thirty] I reckon</answers>
    <answers>[time half an hour after you open at (five)]</answers>
    <answers>[time noon] please out on the terrace</answers>
    <rules-out>[-time nine] is past the children's bedtime</rules-out>
    <rules-out>we'll still be at the theatre at [-time seven thirty]</rules-out>
    <rules-out>who eats dinner at [-time five] no thanks</rules-out>
    <asks>does the kitchen really close at [?time ten]</asks>
    <asks>how long do we get the table for</asks>
    <remarks>last time we booked for [?time seven] and sat down at [?time eight]</remarks>
    <remarks>guys what time do we want</remarks>
    <requests>cancel the [?time six o'clock] booking under [name Patel] first</requests>
    <any>whenever you can seat us</any>
  </question>
  <question expects="time" words="What is the departure time?">
    <answers>[time 6:15 am]</answers>
    <answers>I want to leave [thing Atlanta] at [time two in the afternoon] on [date the 9th]</answers>
    <answers>the [time fourteen twenty] please</answers>
    <answers>anything around [time ten at night]</answers>
    <answers>my meeting ends at [?time three] so put me on the [time five thirty]</answers>
    <answers>[time (nine am) Eastern]</answers>
    <answers>it leaves at [time 11:40] and gets in at [?time 1:55]</answers>
    <answers>gets in at [?time 11:40] leaves at [time 8:10]</answers>
    <answers>not the [-time six] the [time nine]</answers>
    <answers>um [-time four pm] I mean [time four am] the really early one</answers>
    <answers>we depart [time twenty past (seven)]</answers>
    <rules-out>the [-time 6:15] is brutal I'd have to get up at [?time three]</rules-out>
    <rules-out>I'd never clear security by [-time two]</rules-out>
    <rules-out>no red eyes so forget the [-time 11:50 pm]</rules-out>
    <asks>is the [?time 9:30] a direct one</asks>
    <asks>is that local time</asks>
    <remarks>the [?time 7 o'clock] is always delayed</remarks>
    <requests>I've missed my connection and need help</requests>
    <requests>check whether the [?time 4:45] from [?thing Dallas] has landed</requests>
    <dont-know>I don't have the ticket in front of me</dont-know>
  </question>
  <question expects="time" words="What time should the taxi pick you up?">
    <answers>[time five am] sharp</answers>
    <answers>my train's at [?time 9:10] so come at [time 8:30]</answers>
    <answers>come at [time 9:10] my train's at [?time ten]</answers>
    <answers>[time ten to (four)] outside the library</answers>
    <answers>can he be here for [time midnight]</answers>
    <answers>[date tomorrow] at [time 7] going to [thing Gatwick] [number three] passengers</answers>
    <answers>[time in twenty minutes]</answers>
    <answers>I'll be ready by [time eleven] dear I'm a bit slow with the frame</answers>
    <answers>say [-time six] actually traffic's bad [time five forty]</answers>
    <answers>[time two hours before my (noon) flight]</answers>
    <answers>pls send cab [time 10.15]</answers>
    <rules-out>I'll still be in the shower at [-time seven]</rules-out>
    <rules-out>[-time 8:30] would make me miss the train</rules-out>
    <rules-out>the party won't be over at [-time eleven]</rules-out>
    <asks>does the night rate kick in at [?time ten pm]</asks>
    <asks>how long's the drive to the airport</asks>
    <remarks>the driver [?date yesterday] showed up at [?time 6:20] and just honked</remarks>
    <remarks>it's chucking it down out here</remarks>
    <requests>where's the cab I ordered for [?time three]</requests>
    <dont-know>I don't know when we'll be finished</dont-know>
  </question>
  <question expects="time" words="What time of day suits you for the appointment?">
    <answers>[time nine] is good</answers>
    <answers>I drop the kids at [?time 8:30] so [time 9:15] would work</answers>
    <answers>has the doctor got a [time four o'clock]</answers>
    <answers>I'm on my lunch at [time one] so I could pop in then</answers>
    <answers>[time twenty five to (eleven)]</answers>
    <answers>I'm in class at [-time ten] but free at [time two]</answers>
    <answers>I'm free at [time ten] but in class at [-time two]</answers>
    <answers>[time 3:40] with Doctor [name Shah] on [date Monday]</answers>
    <answers>nice and early [time eight am]</answers>
    <answers>my bus pass isn't valid before [?time half nine] so [time ten thirty] please</answers>
    <answers>[time an hour later than (two)]</answers>
    <rules-out>I'm in class at [-time ten]</rules-out>
    <rules-out>[-time three] is school pickup</rules-out>
    <rules-out>I work nights so at [-time nine am] I'm fast asleep</rules-out>
    <asks>is the lab still open at [?time five]</asks>
    <asks>how long will it take</asks>
    <remarks>I take my tablets at [?time eight] every morning</remarks>
    <requests>I really just need a repeat prescription</requests>
    <requests>bear with me I'll check my shifts</requests>
    <any>morning or afternoon it's all the same to me</any>
  </question>
  <question expects="time" words="When would you like your wake-up call?">
    <answers>[time six thirty] please</answers>
    <answers>ring me at [time seven] room [digits 412]</answers>
    <answers>the shuttle goes at [?time 5:45] so [time five]</answers>
    <answers>[time quarter of (six)]</answers>
    <answers>could I have it at [time 8] instead of [-time 7]</answers>
    <answers>ugh [time four fifteen] unfortunately</answers>
    <answers>wake us [date tomorrow] at [time nine] we're on holiday</answers>
    <answers>[time oh five hundred]</answers>
    <answers>[time forty five minutes before (eight)]</answers>
    <answers>let's see [-time six] no I'll skip the gym [time seven]</answers>
    <answers>please to call at [time seven and half]</answers>
    <rules-out>[-time six] is an ungodly hour</rules-out>
    <rules-out>I'll have left already by [-time eight]</rules-out>
    <asks>is breakfast served from [?time seven]</asks>
    <asks>is checkout at [?time eleven] or [?time noon]</asks>
    <remarks>somebody was vacuuming at [?time six] this morning</remarks>
    <remarks>I sleep like a log I warn you</remarks>
    <requests>send up some extra towels</requests>
    <requests>book me a cab for [?time 7:30] instead I'll use my phone alarm</requests>
    <dont-know>not sure what time I need to be up</dont-know>
  </question>
  <question expects="time" words="About what time did the power go out?">
    <answers>[time ten past (three)]</answers>
    <answers>the oven clock stopped at [time 2:47]</answers>
    <answers>it flickered at [?time six] and went off for good at [time six twenty]</answers>
    <answers>around [time nine last night] the whole street in [thing Elmwood]</answers>
    <answers>[time an hour ago]</answers>
    <answers>I got home at [?time five] and the neighbor says it went at [time four]</answers>
    <answers>right in the middle of the news so [time ten thirty] ish</answers>
    <answers>current went at [time 11 am] and still not come</answers>
    <answers>[-time eight] or no the game had started [time eight thirty]</answers>
    <answers>[time a few minutes shy of (midnight)]</answers>
    <answers>your text says [-time 1 pm] but it was [time noon]</answers>
    <rules-out>it was still on at [-time seven] when I left</rules-out>
    <rules-out>it wasn't [-time 1 pm] whatever your map says</rules-out>
    <asks>will it be back by [?time six]</asks>
    <asks>is it just us or the whole block</asks>
    <remarks>I've got a video call at [?time three] and no wifi</remarks>
    <remarks>everything in my freezer is melting</remarks>
    <requests>there's a live wire down across the driveway</requests>
    <requests>have somebody ring me at [?time five] with an update on my bill</requests>
    <dont-know>we were asleep so I have no idea</dont-know>
  </question>
  <question expects="time" words="What time shall we call you back?">
    <answers>try me at [time two]</answers>
    <answers>[time (four thirty) my time] I'm in [thing Phoenix]</answers>
    <answers>I'm in meetings until [?time three] so [time three fifteen]</answers>
    <answers>would [time 6 pm] be too late that's when I'm home</answers>
    <answers>call at [time eleven] on [digits 555 0182]</answers>
    <answers>I'm on break at [time ten thirty] catch me then</answers>
    <answers>[time noon] [date tomorrow]</answers>
    <answers>not at [-time one] at [time five]</answers>
    <answers>[time (nine) UK time]</answers>
    <answers>oh any time will no wait make it [time four] I'll have had my nap</answers>
    <answers>hit me up like [time 7ish]</answers>
    <rules-out>I'm driving at [-time five]</rules-out>
    <rules-out>the baby naps at [-time two] and the phone would wake her</rules-out>
    <rules-out>we sit down to supper at [-time six] so please don't</rules-out>
    <asks>are your agents still there after [?time eight]</asks>
    <asks>what number will it come from</asks>
    <remarks>you promised to call at [?time ten] and nobody did</remarks>
    <requests>no callbacks I'll hold</requests>
    <requests>just email me</requests>
    <any>whenever I always have my phone on me</any>
  </question>
  <question expects="time" words="Which showtime would you like?">
    <answers>the [time 7:20]</answers>
    <answers>[number two] for [thing Dune] at [time nine forty]</answers>
    <answers>are there seats for the [time 4:15]</answers>
    <answers>we'll miss the [-time six] so the [time eight thirty]</answers>
    <answers>[time the one after the (five o'clock)]</answers>
    <answers>dinner's at [?time seven] so we'll catch the [time 4:30] before</answers>
    <answers>[time midnight] baby let's go</answers>
    <answers>the kids want the [time 11 am]</answers>
    <answers>[time 1:10] since the [-time 3:45] is in 3D</answers>
    <answers>uh the [-time 6:50] sorry the [time 6:15]</answers>
    <answers>I believe we'll take the [time two o'clock] matinee thank you</answers>
    <rules-out>the [-time 9:40] gets out way too late</rules-out>
    <rules-out>I don't finish work in time for the [-time six]</rules-out>
    <rules-out>the [-time 3:45] is 3D and that gives me migraines</rules-out>
    <asks>is the [?time 7:20] subtitled</asks>
    <asks>when does the [?time 8:30] let out</asks>
    <remarks>my friend went to the [?time noon] one and cried the whole way through</remarks>
    <remarks>okay cool</remarks>
    <requests>refund my tickets for the [?time 5:10]</requests>
    <any>any showing's fine</any>
  </question>
  <question expects="time" words="When will you drop the vehicle off?">
    <answers>I'll have it there at [time 7:30]</answers>
    <answers>on my way to work so about [time quarter past (eight)]</answers>
    <answers>you open at [?time seven] right I'll come at [time seven ten]</answers>
    <answers>is [time noon] okay</answers>
    <answers>dropping off at [time nine] and I'd need it back by [?time four]</answers>
    <answers>[date Thursday] [time 10 am] it's the blue [thing Civic]</answers>
    <answers>my son will bring it at [time three]</answers>
    <answers>[time fifteen minutes before you shut at (six)]</answers>
    <answers>I said [-time eight] but it'll be more like [time nine thirty]</answers>
    <answers>prolly [time 2]</answers>
    <answers>[time one pm] give or take</answers>
    <rules-out>I'm doing the school run at [-time eight]</rules-out>
    <rules-out>there's no way I'd get across town by [-time 7:30]</rules-out>
    <asks>is there a key box if I come before [?time seven]</asks>
    <asks>does your shuttle leave at [?time nine]</asks>
    <remarks>it wouldn't start at [?time six] this morning either</remarks>
    <remarks>it's making that noise again listen</remarks>
    <requests>can you come and get it instead</requests>
    <requests>give me a quote for the brakes first</requests>
    <dont-know>depends on the tow truck I couldn't say</dont-know>
  </question>
  <question expects="time" words="What time do you want your groceries delivered?">
    <answers>[time six pm]</answers>
    <answers>I'm home by [?time five] so [time five thirty] is safe</answers>
    <answers>can the driver come at [time 8 in the morning]</answers>
    <answers>[date Saturday] at [time ten] please and add [number two] pints of milk</answers>
    <answers>guests arrive at [?time seven] I need it all at [time three]</answers>
    <answers>[time five to (twelve)]</answers>
    <answers>swap the [-time 4 pm] slot for the [time 7 pm]</answers>
    <answers>my carer's here at [time eleven] and she can put it away so then</answers>
    <answers>[time 9 tonight] works</answers>
    <answers>[-time two] hmm no [time one]</answers>
    <answers>[time an hour either side of (four)]</answers>
    <rules-out>I'm at the gym at [-time six]</rules-out>
    <rules-out>the buzzer would wake everyone at [-time 7 am]</rules-out>
    <rules-out>at [-time noon] it'd sit on the porch and melt</rules-out>
    <asks>why does the [?time 6 pm] slot cost more</asks>
    <asks>can I still edit the basket until [?time midnight]</asks>
    <remarks>last week's came at [?time 9:50] with the eggs smashed</remarks>
    <requests>take the bananas off the order</requests>
    <requests>I'd like to complain about the driver who came at [?time two]</requests>
    <any>I'm in all day so suit yourselves</any>
  </question>
  <question expects="time" words="At what time did the collision occur?">
    <answers>approximately [time 5:40 pm]</answers>
    <answers>the dashcam says [time 08:12]</answers>
    <answers>I left work at [?time five] and it happened at [time five twenty]</answers>
    <answers>police came at [?time ten] but he hit me at [time nine fifteen]</answers>
    <answers>[time just gone (eleven)]</answers>
    <answers>[date Tuesday] [time seven in the morning] on the ring road in [thing Leicester]</answers>
    <answers>it was dark already maybe [time six thirty]</answers>
    <answers>[time twenty minutes before I rang you at (four)]</answers>
    <answers>[-time three] sorry I'm shaken up [time two]</answers>
    <answers>other guy says [-time noon] but it was [time one] I have the parking stub</answers>
    <answers>near about [time 10 in the night]</answers>
    <rules-out>it couldn't have been [-time noon] I was at my desk</rules-out>
    <rules-out>the [-time 3:30] on the report is incorrect</rules-out>
    <asks>does it have to be exact</asks>
    <asks>did the other driver tell you [?time nine]</asks>
    <remarks>the tow truck didn't come till [?time midnight]</remarks>
    <remarks>my neck's still stiff</remarks>
    <requests>I need a rental car sorted out first</requests>
    <requests>let me look at the photos for a second</requests>
    <dont-know>it was parked so I didn't see when</dont-know>
  </question>
  <question expects="time" words="What tee time would you like?">
    <answers>[time 7:08] if it's open</answers>
    <answers>put [number four] of us down for [time nine] on [date Sunday]</answers>
    <answers>got anything near [time one thirty]</answers>
    <answers>sunset's at [?time eight] so we should go off at [time three thirty]</answers>
    <answers>[time the slot right behind the (8:20)]</answers>
    <answers>we usually play at [?time seven] but this week [time ten]</answers>
    <answers>[time six forty] before it gets hot</answers>
    <answers>the lads voted for [time eleven]</answers>
    <answers>[time two] not [-time twelve] I misread the text</answers>
    <answers>how does [time ten after (eight)] look</answers>
    <answers>[time noon] and we'll need [number two] carts</answers>
    <rules-out>it's too hot by [-time one]</rules-out>
    <rules-out>Frank will never be out of bed for [-time seven]</rules-out>
    <rules-out>we'd be stuck behind the tournament at [-time nine] so pass</rules-out>
    <asks>do twilight rates start at [?time four]</asks>
    <asks>have the greens been aerated</asks>
    <remarks>we went out at [?time eight] last time and it took five hours</remarks>
    <remarks>my swing's a disaster lately</remarks>
    <requests>transfer me to the pro shop</requests>
    <any>stick us in wherever there's room</any>
  </question>
  <question expects="time" words="What time do you expect to arrive at the hotel?">
    <answers>about [time four]</answers>
    <answers>we land at [?time 9:30] so we should be with you by [time eleven]</answers>
    <answers>late I'm afraid [time one in the morning]</answers>
    <answers>could we check in at [time ten am]</answers>
    <answers>satnav says [time 6:52]</answers>
    <answers>[time an hour or so after (three)]</answers>
    <answers>check in's at [?time three] I know but we won't be there till [time eight]</answers>
    <answers>[date Friday] around [time five pm] name's [name Kowalski]</answers>
    <answers>we shall reach by [time 7 pm] only</answers>
    <answers>[-time two] oh wait time difference [time three]</answers>
    <answers>[time quarter to (midnight)]</answers>
    <rules-out>we'll still be in the air at [-time three]</rules-out>
    <rules-out>the [-time 2 pm] on the booking isn't going to happen</rules-out>
    <asks>is anyone on the desk after [?time midnight]</asks>
    <asks>can we leave bags if the room's not ready</asks>
    <remarks>we've been driving since [?time five] this morning</remarks>
    <remarks>are we nearly there he keeps saying</remarks>
    <requests>arrange a late checkout for [?time two] on our last day</requests>
    <requests>I need directions from the station</requests>
    <dont-know>no telling with this snow</dont-know>
  </question>
  <question expects="time" words="When do you want the heating to come on?">
    <answers>[time six in the morning]</answers>
    <answers>we're up at [?time seven] so fire it up at [time six thirty]</answers>
    <answers>on at [time five] off at [?time ten]</answers>
    <answers>off at [?time nine] and on at [time four thirty]</answers>
    <answers>can you set it for [time 5:45]</answers>
    <answers>[time half an hour before (seven)]</answers>
    <answers>change it from [-time six] to [time eight] I'm retired now</answers>
    <answers>[time 4 pm] starting [date Monday]</answers>
    <answers>try [time twenty to (six)] and we'll see</answers>
    <answers>oh I feel the cold by [time three] so then please</answers>
    <answers>[-time 7 pm] no no am [time 7 am]</answers>
    <rules-out>the house is empty at [-time noon] so that'd be a waste</rules-out>
    <rules-out>[-time five] is too early the pipes bang and wake us</rules-out>
    <rules-out>by [-time eight] we've all left</rules-out>
    <asks>is electricity cheaper before [?time seven]</asks>
    <asks>how long does it take to warm up</asks>
    <remarks>it came on by itself at [?time 3 am] last night</remarks>
    <requests>the thermostat's gone blank I need a repair</requests>
    <requests>talk slower please</requests>
    <dont-know>I can't make my mind up</dont-know>
  </question>
  <question expects="time" words="What time will you collect your order?">
    <answers>I'll be there at [time 12:30]</answers>
    <answers>[time in half an hour]</answers>
    <answers>can you have [number three] [thing large] pizzas ready for [time six]</answers>
    <answers>kickoff's at [?time eight] so I'll grab it at [time seven forty]</answers>
    <answers>[time five past (one)]</answers>
    <answers>my husband's picking up at [time five] his name's [name Dev]</answers>
    <answers>make it [time 7] cos at [-time 6:30] I'm still on the bus</answers>
    <answers>ten four [time nine o'clock]</answers>
    <answers>let's say [-time noon] ah there'll be a queue [time eleven forty five]</answers>
    <answers>[time ten minutes after (two)]</answers>
    <answers>[time 8pm] ta</answers>
    <rules-out>at [-time 6:30] I'm still on the bus</rules-out>
    <rules-out>[-time nine] is too long to wait I'm starving</rules-out>
    <rules-out>it'd be cold for the party if I got it at [-time four]</rules-out>
    <asks>do you shut at [?time ten] on weeknights</asks>
    <asks>where do I park</asks>
    <remarks>I haven't eaten since [?time seven] this morning</remarks>
    <remarks>no</remarks>
    <requests>switch it to delivery</requests>
    <any>whenever it's ready I live next door</any>
  </question>
  <question expects="time" words="What time should I book the meeting room for?">
    <answers>[time ten] till [?time eleven]</answers>
    <answers>we start at [time 2:30] there'll be [number twelve] of us</answers>
    <answers>[time (three pm) Central]</answers>
    <answers>is the big one free at [time nine]</answers>
    <answers>the client lands at [?time noon] so [time two] to be safe</answers>
    <answers>bump it from [-time eleven] to [time one]</answers>
    <answers>everyone's clear at [time four]</answers>
    <answers>[date Wednesday] [time 8:30 am] in the [thing Dublin] office</answers>
    <answers>[time straight after the (ten o'clock) standup]</answers>
    <answers>[time sixteen hundred] please</answers>
    <answers>I'd go [time 9:30] as [-time 9] is the fire drill</answers>
    <rules-out>everyone's tied up at [-time four]</rules-out>
    <rules-out>[-time nine] is the middle of the night for the Sydney team</rules-out>
    <rules-out>there's an all hands at [-time eleven]</rules-out>
    <asks>who's got it at [?time two]</asks>
    <asks>does it have a projector</asks>
    <remarks>the [?time ten o'clock] lot always overrun</remarks>
    <requests>release the booking I had at [?time three]</requests>
    <requests>get IT to fix the screen in there</requests>
    <dont-know>I don't know yet nobody's replied</dont-know>
  </question>
  <question expects="time" words="When would you like the plumber to arrive?">
    <answers>[time eight] on the dot</answers>
    <answers>I leave for work at [?time nine] so he'd have to come at [time seven thirty]</answers>
    <answers>any hope of [time one o'clock] [date today]</answers>
    <answers>I'm back at [time four] he can come then</answers>
    <answers>[time half past (ten)] would suit</answers>
    <answers>the super can let him in at [time noon]</answers>
    <answers>[time 3] is better than [-time 11]</answers>
    <answers>tell him [time two] and knock loud I'm rather deaf</answers>
    <answers>[-time five] oh that's overtime isn't it [time four] then</answers>
    <answers>[time a quarter till (three)]</answers>
    <answers>he can to come at [time ten in morning]</answers>
    <rules-out>I'm out at [-time four]</rules-out>
    <rules-out>the water's shut off in the building at [-time ten] so there's no point</rules-out>
    <rules-out>I have physio at [-time two]</rules-out>
    <asks>is it time and a half after [?time five]</asks>
    <asks>will he phone ahead</asks>
    <remarks>it's been dripping since [?time four] this morning</remarks>
    <remarks>my late husband used to do all this</remarks>
    <requests>the pipe's just burst tell me how to turn off the water</requests>
    <any>he can turn up when he likes</any>
  </question>
  <question expects="time" words="What time is your flight?">
    <answers>[time 10:55]</answers>
    <answers>takes off at [time six am] boarding's at [?time five twenty]</answers>
    <answers>boarding is [?time 3:05] departure [time 3:45]</answers>
    <answers>it's the [time 9 pm] to [thing Frankfurt] on [date Sunday]</answers>
    <answers>was [-time two] but they've delayed it to [time four thirty]</answers>
    <answers>[time five of (eight)]</answers>
    <answers>my wife's is at [?time noon] mine's at [time one fifteen]</answers>
    <answers>[time twenty two ten]</answers>
    <answers>says here [time 7:35 in the evening] flight [digits 2208]</answers>
    <answers>crack of dawn man [time five thirty]</answers>
    <answers>[time an hour later than the original (six)]</answers>
    <rules-out>it's not the [-time 10:55] anymore</rules-out>
    <rules-out>they bumped me off the [-time two o'clock]</rules-out>
    <asks>the outbound or the one home</asks>
    <asks>would a [?time six am] shuttle get me there in time</asks>
    <remarks>I like to be at the airport by [?time seven] whatever happens</remarks>
    <remarks>I'm such a nervous flyer</remarks>
    <requests>hang on I'll open the airline app</requests>
    <requests>change my hotel pickup from [?time four] please it's under another booking</requests>
    <dont-know>my assistant booked it I couldn't tell you</dont-know>
  </question>
  <question expects="time" words="Which class time would you like to join?">
    <answers>the [time 6 am] one</answers>
    <answers>sign me up for [thing yoga] at [time seven] on [date Tuesday]</answers>
    <answers>is there a bike left in the [time 5:30]</answers>
    <answers>the [-time nine] is too hard for me I'll do the [time ten thirty]</answers>
    <answers>[time the class before the (noon) one]</answers>
    <answers>my friend does the [?time six] but I want the [time seven fifteen]</answers>
    <answers>my friend does the [time six] so I'll join her</answers>
    <answers>[time 12:15] on my lunch break</answers>
    <answers>go on then [time eight pm]</answers>
    <answers>[-time four] whoops that's the kids' one [time five]</answers>
    <answers>[number two] spots at [time quarter after (nine)]</answers>
    <rules-out>I am not a [-time 6 am] person</rules-out>
    <rules-out>I'm commuting at [-time 5:30]</rules-out>
    <rules-out>the [-time noon] one's always rammed I'd rather avoid it</rules-out>
    <asks>who teaches the [?time seven o'clock]</asks>
    <asks>is the [?time 10:30] suitable for beginners</asks>
    <remarks>I did the [?time six thirty] once and couldn't walk for days</remarks>
    <requests>take me off the waitlist for the [?time 9:45]</requests>
    <requests>I want to freeze my membership</requests>
    <any>any of them I just need to get moving</any>
  </question>
  <question expects="time" words="When did you take the last dose?">
    <answers>[time eight this morning]</answers>
    <answers>I took [number two] [thing paracetamol] at [time noon]</answers>
    <answers>one at [?time six] and the last one at [time ten]</answers>
    <answers>it was due at [?time nine] but I didn't take it till [time eleven]</answers>
    <answers>[time four hours ago]</answers>
    <answers>with my tea so about [time half five]</answers>
    <answers>[time a little before (seven)]</answers>
    <answers>I gave it to her at [time 2:15 am] when she woke up crying</answers>
    <answers>[-time three] no that was the antibiotic [time one o'clock]</answers>
    <answers>[date yesterday] at [time ten pm]</answers>
    <answers>[time an hour after lunch at (twelve)]</answers>
    <rules-out>I skipped the [-time eight o'clock] one</rules-out>
    <rules-out>it wasn't at [-time noon] I was out without them</rules-out>
    <asks>can I have another at [?time four]</asks>
    <asks>the white pills or the blue</asks>
    <remarks>the headache came back around [?time three]</remarks>
    <remarks>they're such big things to swallow</remarks>
    <requests>I think he's taken the whole bottle help</requests>
    <requests>set me a reminder for [?time nine] every night</requests>
    <dont-know>my memory's not what it was I can't recall</dont-know>
  </question>
  <question expects="time" words="What time do you want to travel?">
    <answers>around [time nine]</answers>
    <answers>the [time 17:42] to [thing York]</answers>
    <answers>off peak starts at [?time 9:30] so the [time 9:34]</answers>
    <answers>is there one at about [time half two]</answers>
    <answers>[time the first train after (six)]</answers>
    <answers>I need to be there for [?time eleven] so leaving at [time eight]</answers>
    <answers>[date Saturday] [time ten am] [number two] adults with a railcard</answers>
    <answers>I'll go for the [time 7:15] the [-time 6:45] stops everywhere</answers>
    <answers>[-time thirteen hundred] correction [time fifteen hundred]</answers>
    <answers>night bus [time 11:30] is okay for me</answers>
    <answers>[time twenty five past (four)] or as near as you can</answers>
    <rules-out>the [-time 6:45] stops everywhere I can't face it</rules-out>
    <rules-out>I'm in lectures at [-time two]</rules-out>
    <rules-out>[-time eight] is rush hour and I've got a pram</rules-out>
    <asks>does the [?time 10:03] have a buffet car</asks>
    <asks>when's the last one back</asks>
    <remarks>I stood all the way on the [?time 5:15] last week</remarks>
    <remarks>right let me think</remarks>
    <requests>I want compensation for the cancelled [?time 8:20]</requests>
    <any>whatever time's cheapest</any>
  </question>
  <question expects="time" words="What time would you like your massage?">
    <answers>[time three] would be heavenly</answers>
    <answers>do you have [time 11:30] with [name Ingrid]</answers>
    <answers>my facial's at [?time one] so [time two fifteen] right after</answers>
    <answers>a [thing hot stone] at [time five] for [number two]</answers>
    <answers>[time ninety minutes before my (seven o'clock) dinner]</answers>
    <answers>I'd love [time ten] if possible</answers>
    <answers>we check out at [?time noon] so [time nine]</answers>
    <answers>forget [-time four] I'll take [time six]</answers>
    <answers>ummm [time 1:45] yeah</answers>
    <answers>I wouldn't say no to [time four thirty]</answers>
    <answers>[time ten till (five)]</answers>
    <rules-out>I'd have to say no to [-time four thirty]</rules-out>
    <rules-out>we're out snorkeling at [-time ten]</rules-out>
    <rules-out>[-time one] is right after lunch I'd feel sick</rules-out>
    <asks>is the sauna women only until [?time two]</asks>
    <asks>how early should I arrive</asks>
    <remarks>I've been hunched over a laptop since [?time seven]</remarks>
    <remarks>my shoulders are like concrete</remarks>
    <requests>I'd like to buy a gift voucher instead</requests>
    <dont-know>hmm I'm torn I really don't know</dont-know>
  </question>
  <question expects="time" words="When will you be picking up your daughter today?">
    <answers>[time five fifteen]</answers>
    <answers>normally [-time three] but today [time four thirty]</answers>
    <answers>she has the orthodontist at [?time two] so I'll get her at [time one twenty]</answers>
    <answers>her grandma [name Rosa] will come at [time noon]</answers>
    <answers>is it all right if I come at [time six]</answers>
    <answers>running late more like [time ten past (six)]</answers>
    <answers>I clock out at [?time four] be there [time four twenty]</answers>
    <answers>[time right after nap ends at (two thirty)]</answers>
    <answers>[time 3] as usual</answers>
    <answers>[-time five] actually my meeting got cancelled [time three thirty]</answers>
    <answers>I am coming at [time half four] for take her</answers>
    <rules-out>I'm stuck in surgery at [-time three]</rules-out>
    <rules-out>the usual [-time five] is impossible with this traffic</rules-out>
    <asks>do late fees start at [?time six]</asks>
    <asks>did she eat her lunch</asks>
    <remarks>she was up at [?time four] so she may be cranky</remarks>
    <remarks>her brother gets out at [?time 2:45] it's such a juggle</remarks>
    <requests>please put her teacher on</requests>
    <requests>mark her absent for [?date tomorrow]</requests>
    <dont-know>can't say yet it depends on my boss</dont-know>
  </question>
  <question expects="time" words="What time should the movers start?">
    <answers>[time 8 am]</answers>
    <answers>we have the elevator from [time nine] so start then</answers>
    <answers>could they come at [time seven] we have to be out by [?time noon]</answers>
    <answers>we get the keys at [?time one] so start loading at [time ten]</answers>
    <answers>[date the 30th] at [time eight thirty] with [number three] men</answers>
    <answers>[time an hour earlier than the (ten) you quoted]</answers>
    <answers>bright and early [time six forty five]</answers>
    <answers>[time eleven] and not a minute before</answers>
    <answers>I'd sooner [time two] than [-time nine]</answers>
    <answers>have em roll up at [-time 8] nah [time 9]</answers>
    <answers>[time quarter to (ten)] is fine by us</answers>
    <rules-out>the building bans noise at [-time seven]</rules-out>
    <rules-out>we'll still be packing at [-time eight]</rules-out>
    <rules-out>starting at [-time three] we'd be unloading in the dark</rules-out>
    <asks>if they began at [?time nine] how late would it run</asks>
    <asks>do they bring their own boxes</asks>
    <remarks>the cleaners are coming at [?time four] as well</remarks>
    <requests>add a piano to the inventory</requests>
    <requests>I need that estimate in writing</requests>
    <any>up to the crew</any>
  </question>
  <question expects="time" words="Time of the incident?">
    <answers>[time 23:30]</answers>
    <answers>the alarm tripped at [time 2:14 am]</answers>
    <answers>I locked up at [?time six] and the camera shows them at [time nine fifty]</answers>
    <answers>reported at [?time eight] occurred at [time seven fifteen]</answers>
    <answers>roughly [time midday] on [date the 4th]</answers>
    <answers>[time ten minutes ago]</answers>
    <answers>I heard glass break at [time five to (one)]</answers>
    <answers>log says [-time 0300] but that clock's off it was [time 0400]</answers>
    <answers>[time (six pm) Mountain time]</answers>
    <answers>bout [time 3 in the morning] woke the whole block</answers>
    <answers>it was at [-time ten] pardon me [time eleven]</answers>
    <rules-out>the bike was still there at [-time five]</rules-out>
    <rules-out>can't be [-time midnight] the guard did his round then</rules-out>
    <asks>do you want when it happened or when I found out</asks>
    <asks>did anyone else call around [?time two]</asks>
    <remarks>the officer didn't get here until [?time four]</remarks>
    <remarks>this used to be such a quiet street</remarks>
    <requests>they're still in the building send the police</requests>
    <requests>pull the footage from [?time nine] for me</requests>
    <dont-know>unknown</dont-know>
  </question>
  <question expects="time" words="When would you like your lesson to start?">
    <answers>[time four fifteen]</answers>
    <answers>school lets out at [?time 3:30] so [time four]</answers>
    <answers>can Mr [name Abara] do [time six] on [date Thursday]</answers>
    <answers>[time (seven pm) India time]</answers>
    <answers>same as last week [time five]</answers>
    <answers>last week was [?time five] this week I want [time six thirty]</answers>
    <answers>he concentrates best at [time ten] so let's have that</answers>
    <answers>[time half an hour later than (three)]</answers>
    <answers>he's got soccer at [-time four] how bout [time 5:45]</answers>
    <answers>for me is good [time nine in the evening]</answers>
    <answers>[time two] I mean it could be [-time one] but no [time two]</answers>
    <rules-out>he's got soccer at [-time four]</rules-out>
    <rules-out>she's exhausted by [-time seven]</rules-out>
    <rules-out>[-time five] overlaps with my shift</rules-out>
    <asks>does the student before finish at [?time three]</asks>
    <asks>is it a full hour</asks>
    <remarks>he practiced until [?time nine] last night bless him</remarks>
    <remarks>Maya stop banging on that</remarks>
    <requests>we'd like a different tutor</requests>
    <any>we can work with any slot</any>
  </question>
  <question expects="time" words="What time do you need the parking space from?">
    <answers>from [time 7 am]</answers>
    <answers>[time nine] until [?time five]</answers>
    <answers>I'll be leaving at [?time six] and arriving at [time one]</answers>
    <answers>the match is at [?time three] so from [time one thirty]</answers>
    <answers>can I get in at [time 4:30 am] on [date the 12th]</answers>
    <answers>[time three hours ahead of my (ten am) flight]</answers>
    <answers>[time noon] at the [thing north] garage</answers>
    <answers>start it at [time eight] not [-time eight thirty]</answers>
    <answers>should be pulling in [time twenty after (six)]</answers>
    <answers>erm [-time ten] well call it [time nine forty five]</answers>
    <answers>[time 2pm] onwards</answers>
    <rules-out>I'm not paying from [-time six] when I won't even be there</rules-out>
    <rules-out>[-time ten] is after my shift begins so that's useless</rules-out>
    <asks>are the gates locked at [?time eleven]</asks>
    <asks>is it free after [?time six pm]</asks>
    <remarks>it was full by [?time eight] last time</remarks>
    <remarks>parking in this town is a joke</remarks>
    <requests>the barrier's stuck and I can't get out</requests>
    <requests>I want to appeal a ticket I got at [?time 9:05]</requests>
    <dont-know>not a clue when we'll get there</dont-know>
  </question>
  <question expects="time" words="What time would you like the tour?">
    <answers>the [time ten o'clock] please</answers>
    <answers>[number six] of us at [time two] in [thing Spanish]</answers>
    <answers>is there still room on the [time 11:30]</answers>
    <answers>our ship docks at [?time eight] so the [time nine thirty] is perfect</answers>
    <answers>[time the last one before (five)]</answers>
    <answers>we'll do [time four] the light's better than at [-time noon]</answers>
    <answers>let's have the [time one fifteen] shall we</answers>
    <answers>we wish the tour of [time fifteen o'clock]</answers>
    <answers>[-time nine] oh the teenagers are groaning [time eleven]</answers>
    <answers>[date tomorrow] at [time half ten]</answers>
    <answers>put us on the [time six pm] ghost walk</answers>
    <rules-out>our coach leaves before the [-time four o'clock] would finish</rules-out>
    <rules-out>we've lunch booked at [-time one]</rules-out>
    <rules-out>Grandma would wilt in the heat at [-time noon]</rules-out>
    <asks>is the [?time two o'clock] wheelchair accessible</asks>
    <asks>where does it start from</asks>
    <remarks>we saw the [?time ten o'clock] group go by and it was huge</remarks>
    <remarks>good morning to you</remarks>
    <requests>list the times again for me</requests>
    <any>surprise us</any>
  </question>
  <question expects="time" words="When should the radio ad go out?">
    <answers>run it at [time 7:50 am]</answers>
    <answers>we open at [?time nine] so air it at [time eight thirty]</answers>
    <answers>can I have the [time five pm] drive time slot</answers>
    <answers>[time just before the (six o'clock) news]</answers>
    <answers>[date Friday] at [time noon] for the [money three hundred dollar] rate</answers>
    <answers>our competitor's on at [?time eight] we want [time seven]</answers>
    <answers>move it to [time 4:20] because [-time 2] got us nothing</answers>
    <answers>I was picturing [time ten at night]</answers>
    <answers>[time (eleven am) Pacific]</answers>
    <answers>[-time three] strike that [time three thirty]</answers>
    <answers>[time one] oh yes lunchtime crowd</answers>
    <rules-out>nobody's listening at [-time 2 am]</rules-out>
    <rules-out>the [-time eight o'clock] slot is beyond our budget</rules-out>
    <rules-out>our customers are all at work at [-time eleven]</rules-out>
    <asks>how many listeners do you get at [?time seven]</asks>
    <asks>can I hear it before it airs</asks>
    <remarks>I heard ours at [?time 6:40] and the jingle was cut off</remarks>
    <requests>pull the one that's running at [?time nine]</requests>
    <requests>connect me with my account rep</requests>
    <dont-know>I honestly have no idea what works</dont-know>
  </question>
  <question expects="time" words="What time can you come in to sign the papers?">
    <answers>I can be there at [time ten]</answers>
    <answers>would [time 4:45] be convenient for Ms [name Whitlock]</answers>
    <answers>I'm in court at [-time nine] however [time eleven thirty] is clear</answers>
    <answers>[time two] and my wife will follow at [?time three]</answers>
    <answers>you close at [?time five] so I'll dash in at [time four thirty]</answers>
    <answers>[time twenty of (three)]</answers>
    <answers>[date Monday] at [time nine fifteen] at the [thing downtown] branch</answers>
    <answers>nothing in the diary at [time one]</answers>
    <answers>I shall present myself at [time 12 noon]</answers>
    <answers>[-time 3] ugh no dentist [time 5]</answers>
    <answers>[time a half hour past (one)]</answers>
    <rules-out>there's something in the diary at [-time one]</rules-out>
    <rules-out>I'm behind the counter at [-time ten] and can't leave the shop</rules-out>
    <rules-out>[-time eight thirty] is before my first bus</rules-out>
    <asks>does the notary go to lunch at [?time noon]</asks>
    <asks>what ID should I bring</asks>
    <remarks>the seller's signing at [?time eleven] apparently</remarks>
    <remarks>so much paperwork</remarks>
    <requests>send them over electronically instead</requests>
    <any>name a time and I'll be there</any>
  </question>
</turns>
