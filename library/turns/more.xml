<!-- Replies to questions that expect "more". All are model-written and model-labelled. -->
<turns>
  <question expects="more" words="Is there anything else I can help you with?">
    <refuses>that's everything</refuses>
    <refuses>you've been a great help, bye now</refuses>
    <refuses>I'm all set</refuses>
    <refuses>yeah that's it</refuses>
    <refuses>not unless you can do something about the weather</refuses>
    <refuses>I think that covers it, thanks ever so much</refuses>
    <refuses>nope</refuses>
    <refuses>I was going to ask about fees but you've answered that, so we're done</refuses>
    <refuses>there isn't</refuses>
    <agrees>there is</agrees>
    <agrees>yeah one more thing</agrees>
    <agrees>actually yes</agrees>
    <agrees>since you ask, there is something</agrees>
    <requests>I need a new checkbook</requests>
    <requests>yes move [money two hundred] into [thing savings]</requests>
    <requests>no, oh wait, I do need to change my address</requests>
    <requests>let me talk to a banker</requests>
    <asks>when does the branch close on [?date Saturdays]</asks>
    <asks>will that show up straight away</asks>
    <remarks>hmm, let me think, was there</remarks>
  </question>
  <question expects="more" words="Your table is booked. Anything else?">
    <refuses>lovely, see you [date Friday]</refuses>
    <refuses>just the table</refuses>
    <refuses>perfect, cheers</refuses>
    <refuses>we'll see you at [time eight] then, goodnight</refuses>
    <refuses>nothing else</refuses>
    <refuses>okay great thanks bye</refuses>
    <refuses>that's us sorted</refuses>
    <refuses>looking forward to it, ta ra</refuses>
    <agrees>something else, yes</agrees>
    <agrees>oh, before I forget</agrees>
    <agrees>yes please</agrees>
    <requests>could you put out a high chair</requests>
    <requests>sorry, make it [number seven] not [-number six]</requests>
    <requests>thanks, and note down that it's my mum's eightieth</requests>
    <requests>book the same again for [date a week from (Friday)]</requests>
    <asks>is there a dress code</asks>
    <asks>no but do you charge corkage</asks>
    <asks>did you say [?time seven] or [?time seven thirty]</asks>
    <remarks>he's going to be so surprised</remarks>
  </question>
  <question expects="more" words="Can I do anything more for you today?">
    <refuses>you've done quite enough</refuses>
    <refuses>clearly not</refuses>
    <refuses>no, and I'll be switching providers, goodbye</refuses>
    <refuses>I doubt it</refuses>
    <refuses>not today</refuses>
    <refuses>forget it, we're finished here</refuses>
    <refuses>right, well, that'll have to do</refuses>
    <refuses>I've wasted enough of my morning on this</refuses>
    <agrees>you certainly can</agrees>
    <agrees>oh I'm not finished</agrees>
    <agrees>don't you hang up on me, there's more</agrees>
    <agrees>we're not done yet</agrees>
    <requests>you can refund the [money thirty five dollars] you overcharged me</requests>
    <requests>I want to make a formal complaint</requests>
    <requests>yeah get your manager</requests>
    <requests>stop sending me junk mail</requests>
    <asks>why did nobody tell me the price was going up</asks>
    <asks>who regulates you people</asks>
    <remarks>[?number eleven] years I've been a customer</remarks>
  </question>
  <question expects="more" words="That refill will be ready at four. Do you need anything else?">
    <refuses>no dear, that's all I wanted, God bless</refuses>
    <refuses>only needed the one</refuses>
    <refuses>I don't</refuses>
    <refuses>[time four] is great, I'll swing by then, thanks</refuses>
    <refuses>I've plenty of the others so that'll be all</refuses>
    <refuses>I don't believe so</refuses>
    <refuses>all good</refuses>
    <refuses>not that I can think of</refuses>
    <agrees>I do</agrees>
    <agrees>I believe so, yes</agrees>
    <agrees>just one other little thing if I may</agrees>
    <requests>my [thing atorvastatin] as well</requests>
    <requests>I need the [thing (Claritin) D], not the plain [-thing Claritin]</requests>
    <requests>have it delivered, I can't get out with my hip</requests>
    <requests>hold on while I look in the cabinet</requests>
    <asks>can I take it with [?thing ibuprofen]</asks>
    <asks>what's the copay</asks>
    <asks>is my grandson allowed to collect it</asks>
    <dont-know>there was something but it's gone clean out of my head</dont-know>
  </question>
  <question expects="more" words="Was there something else you wanted?">
    <refuses>that was the only thing</refuses>
    <refuses>nah mate you're good</refuses>
    <refuses>there was but it can wait, bye</refuses>
    <refuses>nothing further, thank you</refuses>
    <refuses>we good, peace</refuses>
    <refuses>yes, um, no, actually that's the lot</refuses>
    <refuses>got what I came for</refuses>
    <refuses>gotta run</refuses>
    <agrees>there was, yeah</agrees>
    <agrees>that wasn't the only thing</agrees>
    <agrees>no, um, yes, actually there is</agrees>
    <agrees>couple more things</agrees>
    <agrees>uh huh</agrees>
    <requests>freeze my membership for [date July]</requests>
    <requests>sign me up for the [time six am] spin class</requests>
    <requests>my locker won't open</requests>
    <asks>is the pool heated</asks>
    <asks>does [?name Marco] still teach on [?date Wednesdays]</asks>
    <remarks>not you, I'm talking to the dog</remarks>
  </question>
  <question expects="more" words="Your ticket has been changed. Is there anything further I can assist with?">
    <refuses>that is all from my side</refuses>
    <refuses>no more doubts, thank you so much</refuses>
    <refuses>is enough, thank you, good day</refuses>
    <refuses>my work is done, you may close the call</refuses>
    <refuses>nothing as such</refuses>
    <refuses>that will be all, I'm much obliged</refuses>
    <refuses>ok thx by</refuses>
    <refuses>for now I am fine</refuses>
    <agrees>one more doubt is there</agrees>
    <agrees>yes madam</agrees>
    <agrees>I have other question please</agrees>
    <requests>kindly arrange a wheelchair at [thing Chennai]</requests>
    <requests>please to send the new ticket on my mail</requests>
    <requests>also the return, shift it to [date the day after (Diwali)]</requests>
    <requests>I want [thing vegetarian] meal</requests>
    <asks>from which platform it is leaving</asks>
    <asks>how many kilos are allowed</asks>
    <asks>the old PNR is still valid or not</asks>
    <remarks>my son usually does all this on the computer</remarks>
  </question>
  <question expects="more" words="Payment received. What else can I do for you?">
    <refuses>nothing</refuses>
    <refuses>not a thing, have a good one</refuses>
    <refuses>just wanted to get that paid</refuses>
    <refuses>that does it for me</refuses>
    <refuses>you've had my money, that's plenty for one day</refuses>
    <refuses>alrighty, appreciate it, take care</refuses>
    <refuses>end call</refuses>
    <refuses>I don't need a receipt or anything, we're done</refuses>
    <agrees>there's a second thing</agrees>
    <agrees>well, I do have another matter</agrees>
    <requests>I need a receipt</requests>
    <requests>take a meter reading, it's [digits oh four seven seven two]</requests>
    <requests>switch my due date from [-date the fifth] to [date the twentieth]</requests>
    <requests>nothing much, just put me on paperless billing</requests>
    <requests>read me that confirmation number again</requests>
    <asks>so I'm not getting cut off now</asks>
    <asks>when's the next one due</asks>
    <asks>why was it [?money twenty dollars] higher than [?date November]</asks>
    <remarks>well there goes the grocery money</remarks>
  </question>
  <question expects="more" words="Do you have any other questions?">
    <refuses>you've answered them all</refuses>
    <refuses>none</refuses>
    <refuses>crystal clear, thanks</refuses>
    <refuses>if I think of any I'll ring back</refuses>
    <refuses>no further questions your honour</refuses>
    <refuses>sure don't, y'all have a blessed day</refuses>
    <refuses>that was my last one</refuses>
    <refuses>not at the moment</refuses>
    <agrees>one last one</agrees>
    <agrees>sure do</agrees>
    <agrees>loads</agrees>
    <agrees>just a quick one if you've got time</agrees>
    <asks>do the photos have to be in colour</asks>
    <asks>yes how long does the passport take to come</asks>
    <asks>only whether you take cash</asks>
    <asks>is the [?thing Peterborough] office open on bank holidays</asks>
    <requests>no questions but please post me the form</requests>
    <requests>book me in at the counter for [date Monday]</requests>
    <dont-know>I don't know enough to know what to ask</dont-know>
    <remarks>it's all so complicated now isn't it</remarks>
  </question>
  <question expects="more" words="I've cancelled that order. Need help with anything else?">
    <refuses>no thanks</refuses>
    <refuses>thats evrything thank u</refuses>
    <refuses>as you were, I'm done</refuses>
    <refuses>cool cool, later</refuses>
    <refuses>I can manage the rest online</refuses>
    <refuses>phew, no, that was the big one</refuses>
    <refuses>should be good now</refuses>
    <refuses>thank you, that's a weight off, bye bye</refuses>
    <agrees>yep</agrees>
    <agrees>kinda, yeah</agrees>
    <agrees>I could use a hand with something else actually</agrees>
    <requests>no no not that order, put it back</requests>
    <requests>now reorder it in [thing navy] rather than [-thing black]</requests>
    <requests>check on order [digits three three nine oh five] for me</requests>
    <requests>my gift card isn't working</requests>
    <asks>when do I get the money back</asks>
    <asks>okay and does my coupon still count</asks>
    <remarks>my toddler ordered it, would you believe</remarks>
  </question>
  <question expects="more" words="Anything else before you go?">
    <refuses>I'll let you get on</refuses>
    <refuses>cheerio</refuses>
    <refuses>think we're there</refuses>
    <refuses>only to say thank you</refuses>
    <refuses>yep all done</refuses>
    <refuses>no no, I've kept you long enough</refuses>
    <refuses>that's me, pal</refuses>
    <refuses>have a nice weekend</refuses>
    <agrees>wait wait, yes</agrees>
    <agrees>not quite done</agrees>
    <agrees>oh I almost forgot, there's another thing</agrees>
    <agrees>I'm not going yet, I've a whole list</agrees>
    <requests>tell the driver to ring when he's outside</requests>
    <requests>I'll want a cab home too, at [time quarter past (eleven)]</requests>
    <requests>better make it an [thing estate], we've got [number five] cases</requests>
    <asks>what colour car am I looking for</asks>
    <asks>roughly what's the fare</asks>
    <remarks>Sandra have you got the keys</remarks>
  </question>
  <question expects="more" words="Your appointment is set for Tuesday at ten. Is there anything else you need?">
    <refuses>[date Tuesday] at [time ten], got it, thanks, bye</refuses>
    <refuses>I have what I need</refuses>
    <refuses>wonderful, that's it</refuses>
    <refuses>I'll save the rest for the doctor</refuses>
    <refuses>no ma'am</refuses>
    <refuses>it's in the diary, many thanks</refuses>
    <refuses>can't think of anything</refuses>
    <refuses>mm, no, I reckon that's all of it</refuses>
    <agrees>yes ma'am</agrees>
    <agrees>while I've got you, there is one thing</agrees>
    <agrees>that's not all, no</agrees>
    <requests>my son [name Elias] needs one too</requests>
    <requests>oh no I've just seen I'm working [-date Tuesday], change it to [date Thursday]</requests>
    <requests>I'll need a sign language interpreter</requests>
    <requests>that's all, except please update my insurance</requests>
    <asks>should I fast beforehand</asks>
    <asks>is that with [?name Dr Whitcombe]</asks>
    <asks>how early do I have to get there</asks>
    <remarks>I do hate needles</remarks>
  </question>
  <question expects="more" words="I'm sorry, I can't do that by phone. Is there something else I can help with?">
    <refuses>well that was the only reason I called</refuses>
    <refuses>guess not</refuses>
    <refuses>fine, I'll go into the store</refuses>
    <refuses>thanks for nothing</refuses>
    <refuses>never mind then, goodbye</refuses>
    <refuses>okay no worries I'll try the website</refuses>
    <refuses>what a waste of time, no</refuses>
    <agrees>I guess there is one thing</agrees>
    <agrees>okay let's try a different one then</agrees>
    <agrees>hopefully, yes</agrees>
    <requests>then find me somebody who can</requests>
    <requests>at least tell me my data balance</requests>
    <requests>fine, top up [money ten pounds] instead</requests>
    <requests>unlock my SIM</requests>
    <asks>why not</asks>
    <asks>where can I do it then</asks>
    <asks>what sort of things can you do</asks>
    <remarks>the website told me to phone</remarks>
  </question>
  <question expects="more" words="Housekeeping is on its way. Would you like anything else?">
    <refuses>we're very comfortable, thank you</refuses>
    <refuses>the towels are all we need</refuses>
    <refuses>goodnight</refuses>
    <refuses>that ought to do it</refuses>
    <refuses>no that's super</refuses>
    <refuses>I was thinking of room service but we'll go out, so nothing</refuses>
    <refuses>thanks, I'm okay</refuses>
    <agrees>I would, as it happens</agrees>
    <agrees>ooh yes</agrees>
    <agrees>sorry to be a pest, another request</agrees>
    <requests>a wake up call at [time ten to (seven)]</requests>
    <requests>[number two] more pillows</requests>
    <requests>the air conditioner's rattling</requests>
    <requests>we'd like to stay on until [date Sunday] rather than leave [-date Saturday]</requests>
    <asks>what's the wifi password</asks>
    <asks>does breakfast go past [?time ten]</asks>
    <remarks>honey do we need anything else</remarks>
    <dont-know>not sure yet, we've only just walked in</dont-know>
  </question>
  <question expects="more" words="I've logged the repair. Any other problems to report?">
    <refuses>everything else is working, touch wood</refuses>
    <refuses>one's enough</refuses>
    <refuses>just that</refuses>
    <refuses>thankfully not</refuses>
    <refuses>the rest of the flat's fine</refuses>
    <refuses>no other problems</refuses>
    <refuses>yeah no that's the only one, cheers bud</refuses>
    <agrees>one other problem</agrees>
    <agrees>I'm afraid so</agrees>
    <agrees>oh plenty</agrees>
    <agrees>that was only the first</agrees>
    <requests>the bathroom fan's packed in as well</requests>
    <requests>no hot water either</requests>
    <requests>yes we've got mice</requests>
    <requests>tell them not to come before [?time nine]</requests>
    <asks>how soon will somebody be round</asks>
    <asks>is there a job number</asks>
    <remarks>the last fellow you sent was very nice</remarks>
  </question>
  <question expects="more" words="Your tickets are on their way by email. Can I help with another booking, or anything else?">
    <refuses>no more bookings, my wallet's crying</refuses>
    <refuses>sweet, I'm out</refuses>
    <refuses>they've just landed in my inbox, so we're all finished</refuses>
    <refuses>you've been brilliant, that's the lot</refuses>
    <refuses>maybe another day</refuses>
    <refuses>I'll leave it there</refuses>
    <refuses>naw</refuses>
    <agrees>you can, yes</agrees>
    <agrees>as a matter of fact you can</agrees>
    <agrees>yeah, something totally separate</agrees>
    <requests>[number a pair] for the [thing matinee] on [date the eighteenth]</requests>
    <requests>add parking</requests>
    <requests>send them to my other email, that one's full</requests>
    <requests>great, now I want to return the ones I bought for [thing Hamlet]</requests>
    <asks>do I have to print them</asks>
    <asks>brilliant, what time do doors open</asks>
    <asks>is it suitable for a [?number seven] year old</asks>
    <remarks>I saw them live in [?date nineteen eighty six]</remarks>
  </question>
  <question expects="more" words="Is there any other way I can help?">
    <refuses>you have been most kind, I'll say goodbye</refuses>
    <refuses>that's all she wrote</refuses>
    <refuses>I'd say we've covered everything</refuses>
    <refuses>nothing comes to mind</refuses>
    <refuses>hang up</refuses>
    <refuses>all sorted ta</refuses>
    <refuses>oh no, I only rang to check the policy was still running and it is, so I'm happy</refuses>
    <refuses>okay then, thanks for your time</refuses>
    <agrees>yes</agrees>
    <agrees>there might be, yes, I've one more on my list</agrees>
    <agrees>hang on don't go, another question</agrees>
    <requests>take my ex husband [-name Raymond] off the policy</requests>
    <requests>I could do with proof of insurance for the DMV</requests>
    <requests>go back to the start</requests>
    <requests>quote me for renters cover</requests>
    <asks>am I covered to drive in [?thing Mexico]</asks>
    <asks>thanks, and what was your name</asks>
    <remarks>erm, well, now then</remarks>
  </question>
  <question expects="more" words="Okay, that's two large pizzas. Anything more?">
    <refuses>that's the whole order</refuses>
    <refuses>that'll feed us</refuses>
    <refuses>no sides no drinks, just those</refuses>
    <refuses>yup that's all</refuses>
    <refuses>better not or I'll burst</refuses>
    <refuses>nothin</refuses>
    <refuses>just the [number two] pizzas</refuses>
    <agrees>yup there's more</agrees>
    <agrees>oh we're just getting started</agrees>
    <agrees>a few more bits, yeah</agrees>
    <requests>[thing garlic bread]</requests>
    <requests>just a [thing (Coke) Zero]</requests>
    <requests>throw in [number half a (dozen)] wings</requests>
    <requests>no [-thing olives] on the second one</requests>
    <requests>one sec, I'm asking the others</requests>
    <asks>what desserts have you got</asks>
    <asks>is the [?thing calzone] spicy</asks>
    <remarks>guys, last call, speak now</remarks>
  </question>
  <question expects="more" words="Your paper will be paused from the third. Is there more I can do?">
    <refuses>that's grand so, thanks a million</refuses>
    <refuses>no, I'm off to pack</refuses>
    <refuses>splendid, nothing more</refuses>
    <refuses>that takes care of it</refuses>
    <refuses>I needn't trouble you further</refuses>
    <refuses>ah no you're fine, bye bye bye</refuses>
    <refuses>finished</refuses>
    <agrees>a wee bit more, aye</agrees>
    <agrees>indeed there is</agrees>
    <agrees>and another thing</agrees>
    <requests>start it up again on [date the (Monday) after we're back]</requests>
    <requests>ask the boy to stop throwing it in the hedge</requests>
    <requests>I never got [date Sunday's]</requests>
    <asks>am I still charged while it's paused</asks>
    <asks>does the crossword app keep working</asks>
    <remarks>we're going to see the grandchildren in [?thing Perth]</remarks>
  </question>
</turns>
