<!-- Turns of several clauses, hedges and near misses. Model-written. -->
<turns>
  <question expects="date" words="Which day should the plumber call?">
    <dont-know>either [?date Monday] or [?date Wednesday] I can't tell yet</dont-know>
    <dont-know>could be [?date the fifth] could be [?date the sixth] I'm waiting to hear</dont-know>
    <dont-know>[?date Tuesday] or maybe [?date Thursday] it depends on my shifts</dont-know>
    <dont-know>it might be [?date Friday] or it might be [?date Saturday] who knows</dont-know>
    <answers>[-date Monday] I'm at the gym [-date Tuesday] is my mum's birthday [date Wednesday] is empty</answers>
    <answers>let's see [-date the third] is out [-date the fourth] I'm in court [date the fifth] that one's free</answers>
    <answers>[-date Thursday] I have choir [date Friday] there's nothing on</answers>
    <answers>[date Saturday] is clear</answers>
    <answers>[date the ninth] I'm home all day</answers>
    <answers>I'm off work on [date Friday] so then</answers>
    <answers>I'm around on [date Tuesday]</answers>
    <rules-out>[-date Monday] I'm in hospital and [-date Tuesday] I'm still recovering</rules-out>
    <rules-out>[-date Friday] I'm on a course</rules-out>
    <rules-out>well [-date Wednesday] I've got the grandchildren</rules-out>
    <rules-out>[-date Thursday] is the dentist and [-date Friday] is no better</rules-out>
    <rules-out>I'm at the office [-date Monday] and [-date Tuesday]</rules-out>
    <rules-out>we're at a wedding [-date Saturday]</rules-out>
    <rules-out>I'm working [-date Sunday]</rules-out>
    <asks>are your offices open [?date Saturday]</asks>
    <asks>is the shop open on [?date Sunday]</asks>
    <asks>are you closed on [?date Monday]</asks>
    <asks>do you charge extra on [?date Sunday]</asks>
    <asks>are you even open [?date tomorrow]</asks>
    <asks>is [?date Monday] a public holiday</asks>
    <remarks>the last one came on [?date Tuesday] and did nothing</remarks>
    <remarks>it started leaking on [?date Friday]</remarks>
  </question>
  <question expects="time" words="When shall we expect you?">
    <dont-know>either [?time nine] or [?time one] depending on the trains I won't know till later</dont-know>
    <dont-know>might be [?time four] might be [?time six] hard to say</dont-know>
    <dont-know>[?time eleven] or possibly [?time three] I haven't decided</dont-know>
    <rules-out>I need to be gone by [-time four]</rules-out>
    <rules-out>I have to be out the door at [-time two]</rules-out>
    <rules-out>I've got to leave for work at [-time eight]</rules-out>
    <rules-out>I pick the kids up at [-time three]</rules-out>
    <rules-out>I must head off at [-time five]</rules-out>
    <rules-out>I have a meeting at [-time ten]</rules-out>
    <rules-out>my shift starts at [-time one]</rules-out>
    <rules-out>we have to go at [-time six thirty]</rules-out>
    <rules-out>I have to be somewhere at [-time noon]</rules-out>
    <answers>I have to leave at [-time five] so make it [time two]</answers>
    <answers>I finish at [?time four] so [time half past four]</answers>
    <answers>I can be there at [time three]</answers>
    <answers>[time noon] is as good a time as any</answers>
    <asks>are you open at [?time seven]</asks>
    <asks>does the kitchen shut at [?time ten]</asks>
    <asks>are you still there after [?time six]</asks>
  </question>
  <question expects="number" words="How many people are in your household?">
    <answers>[number five] and only [?number one] toilet</answers>
    <answers>[number three] plus [?number two] dogs if they count</answers>
    <answers>there's [number four] of us in [?number two] bedrooms</answers>
    <answers>[number six] with [?number one] car between us</answers>
    <answers>[number two] and a cat</answers>
    <answers>it was [?number five] until the summer but now it's [number three]</answers>
    <answers>[number I share with (two) friends]</answers>
    <answers>[number I live with my (three) sons]</answers>
    <answers>[number there's (four) besides me]</answers>
    <answers>[number (two) others and myself]</answers>
    <answers>[number I have (three) housemates]</answers>
    <answers>[number (five) not counting me]</answers>
    <answers>[number I live with (one) other person]</answers>
    <dont-know>could be [?number five] could be [?number six] people come and go</dont-know>
    <dont-know>[?number two] or [?number three] I really couldn't say</dont-know>
    <remarks>it's a [?number three] bedroom house</remarks>
    <remarks>we've been here [?number nine] years</remarks>
  </question>
  <question expects="number" words="How many tickets do you need?">
    <answers>[number four] and we'll need [?number one] wheelchair space</answers>
    <answers>[number me and (three) mates]</answers>
    <answers>[number I'm bringing (two) guests]</answers>
    <answers>[number two] for the [?number seven] o'clock</answers>
    <dont-know>maybe [?number four] maybe [?number eight] depends who turns up</dont-know>
    <asks>can kids under [?number five] go free</asks>
  </question>
  <question expects="money" words="How much do you want to put on the card?">
    <answers>the bill was [?money ninety dollars] but I'll do [money forty]</answers>
    <answers>I owe [?money three hundred] don't I well let's pay [money a hundred]</answers>
    <answers>[money it's (six hundred) so a third of that]</answers>
    <answers>[money the total is (eighty) and I'll cover half]</answers>
    <answers>[money (fifty) plus whatever the fee is]</answers>
    <dont-know>[?money twenty] or [?money thirty] I need to see what's in the bank</dont-know>
    <dont-know>could be [?money a hundred] could be less I've not worked it out</dont-know>
    <remarks>I owe [?money two hundred] apparently</remarks>
    <remarks>it says [?money ninety five dollars] here which seems a lot</remarks>
    <asks>it's [?money sixty dollars] that I owe right</asks>
  </question>
  <question expects="thing" words="Which one is faulty?">
    <dont-know>might be the [?thing fridge] might be the [?thing freezer] I can't tell which</dont-know>
    <dont-know>either the [?thing router] or the [?thing modem] I'm no expert</dont-know>
    <dont-know>it's the [?thing dryer] or the [?thing heater] one of them anyway</dont-know>
    <dont-know>could be the [?thing printer] could be the [?thing scanner] both were plugged in</dont-know>
    <answers>the [thing fridge] again</answers>
    <answers>it's the [thing heater] in the hall next to the [?thing dryer]</answers>
    <answers>the [thing printer] upstairs by the [?thing scanner]</answers>
    <answers>the [thing freezer] out in the garage</answers>
    <answers>the [thing dryer] yet again it's useless</answers>
    <answers>[thing the thing that keeps the food cold]</answers>
    <answers>[thing that box that does the internet]</answers>
    <answers>[thing the one you dry clothes in]</answers>
    <answers>the big [thing heater] that hangs on the wall in the cellar</answers>
    <remarks>the [?thing fridge] is fine</remarks>
  </question>
  <question expects="thing" words="What sort of show are you after?">
    <answers>a [thing scary] one</answers>
    <answers>a [thing romantic] film</answers>
    <answers>something [thing that'll make me laugh]</answers>
    <answers>a [thing sad] movie</answers>
    <answers>I like a good [thing musical]</answers>
    <answers>I love going to [thing ball games]</answers>
    <answers>an [thing exciting] movie</answers>
    <answers>I'm a big fan of [thing jazz]</answers>
    <answers>a nice [thing cartoon] for the kids</answers>
    <dont-know>I don't know</dont-know>
    <dont-know>no idea</dont-know>
    <dont-know>I don't really know</dont-know>
  </question>
  <question expects="choice" words="Which booking should I cancel? Would you like Tuesday at ten or Thursday at four?">
    <answers>I'm away on [choice Tuesday] so that's the one to drop</answers>
    <answers>I can't make [choice Thursday] any more</answers>
    <answers>[choice Tuesday] doesn't work for me now so get rid of it</answers>
    <answers>something's come up on [choice Thursday] so scrap that</answers>
    <answers>keep [-choice Tuesday] and lose [choice Thursday]</answers>
    <rules-out>leave [-choice Tuesday] as it is</rules-out>
    <rules-out>I still want [-choice Thursday]</rules-out>
    <none>[choice neither] I only rang to check them</none>
    <none>none of them I want to keep [?choice both]</none>
    <none>don't cancel anything I just wanted the times</none>
    <dont-know>[?choice Tuesday] or [?choice Thursday] oh I can't decide</dont-know>
    <asks>[?choice Tuesday] or [?choice Thursday] which is the one with the doctor</asks>
  </question>
  <question expects="choice" words="Would you like the red one, the blue one or the green one?">
    <dont-know>[?choice red] or [?choice blue]</dont-know>
    <dont-know>either [?choice blue] or [?choice green] I'm not sure</dont-know>
    <dont-know>maybe [?choice red] maybe [?choice green]</dont-know>
    <none>neither [-choice red] nor [-choice blue]</none>
    <none>not [-choice red] or [-choice blue] or [-choice green]</none>
    <none>neither [-choice green] nor [-choice red] thanks</none>
  </question>
  <question expects="name" words="Who am I speaking to?">
    <requests>put me through to [?name Alan Prior] in accounts</requests>
    <requests>could I speak with [?name Maria Kovac] please</requests>
    <requests>I'm trying to reach [?name Doctor Singh]</requests>
    <requests>transfer me to [?name Helen Ford]</requests>
    <remarks>I'm ringing for my father [?name George Adler]</remarks>
    <remarks>this is about my tenant [?name Joy Okafor]</remarks>
    <remarks>I spoke to [?name Peter Lund] last time</remarks>
    <answers>[name Nora Weiss] do you want my maiden name too</answers>
    <answers>[name Tom Abara] shall I spell it</answers>
    <answers>[name Li Wen] is that enough</answers>
  </question>
  <question expects="yes-no" words="Shall I charge ninety dollars to your card?">
    <reserves>okay [?money ninety dollars] let me have a think</reserves>
    <reserves>[?money ninety] right hmm</reserves>
    <reserves>okay so</reserves>
    <reserves>right well</reserves>
    <reserves>yes cancel it</reserves>
    <reserves>yeah stop that</reserves>
    <reserves>yes delete it</reserves>
    <reserves>sure refund it</reserves>
    <reserves>yes cancel that</reserves>
    <requests>okay bye</requests>
    <requests>alright goodbye</requests>
    <requests>okay bye bye then</requests>
    <requests>right I'm off bye</requests>
    <requests>goodbye</requests>
    <requests>bye now</requests>
    <remarks>I did</remarks>
    <remarks>it was</remarks>
    <remarks>the washing is on the line</remarks>
    <remarks>my phone is nearly flat</remarks>
    <remarks>the bus is late again</remarks>
    <remarks>the oven is heating up</remarks>
    <remarks>it is raining here</remarks>
    <remarks>the dog wants to go out</remarks>
    <remarks>the water is running</remarks>
    <remarks>the purple cushion is over there</remarks>
    <refuses>[-money ninety] is too much take [money half of that]</refuses>
    <refuses>that's okay I'll leave it</refuses>
    <agrees>I'm good with that</agrees>
    <agrees>I'm fine with that</agrees>
    <agrees>I'm okay with it</agrees>
    <agrees>I'd rather it were less but go on then</agrees>
    <agrees>no wait sorry yes I misheard that's right</agrees>
    <agrees>no hang on yes that's fine</agrees>
    <agrees>yes do it now</agrees>
    <agrees>yes go ahead now</agrees>
  </question>
  <question expects="yes-no" words="Shall I cancel the subscription?">
    <agrees>yes cancel it</agrees>
    <agrees>yeah stop it</agrees>
    <agrees>yes get rid of it</agrees>
    <reserves>yes renew it</reserves>
    <reserves>yes pay it</reserves>
    <requests>okay goodbye</requests>
    <remarks>the toast is burning</remarks>
  </question>
  <question expects="yes-no" words="So that's Sunday at noon for six. Is that right?">
    <agrees>I'd have liked [?date Saturday] but that's what we agreed so yes</agrees>
    <agrees>[?time one] would have been nicer but fine</agrees>
    <agrees>no oh wait yes I had the wrong week that's it</agrees>
    <agrees>your summary is perfect</agrees>
    <reserves>yeah and make it [date Monday]</reserves>
    <reserves>yes and change the time to [time two]</reserves>
    <reserves>yep and make the party [number eight]</reserves>
    <reserves>yes and move the date to [date next Friday]</reserves>
    <remarks>the radio is on</remarks>
    <remarks>the cat is asleep</remarks>
  </question>
  <question expects="more" words="Is there anything else I can help you with?">
    <refuses>okay thanks</refuses>
    <refuses>great thank you</refuses>
    <refuses>alright cheers</refuses>
    <refuses>okay thank you very much</refuses>
    <refuses>lovely thanks</refuses>
    <refuses>perfect thanks a lot</refuses>
    <requests>can you repeat that</requests>
    <requests>say that again</requests>
    <requests>sorry what was that</requests>
    <requests>could you go over that once more</requests>
    <requests>pardon</requests>
  </question>
  <question expects="text" words="What should I put in the note?">
    <requests>can you change that to Tuesday</requests>
    <requests>actually can we make it the afternoon instead</requests>
    <requests>sorry I meant Thursday not Wednesday</requests>
    <requests>wait make the appointment four o'clock</requests>
  </question>
</turns>
