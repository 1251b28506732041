<!-- Replies to questions that expect "choice". All are model-written and model-labelled. -->
<turns>
  <question expects="choice" words="You have a cleaning on Monday and a filling on Thursday. Which shall I cancel?">
    <answers>cancel the [choice Monday] one</answers>
    <rules-out>keep the [-choice Monday] one</rules-out>
    <rules-out>don't cancel the [-choice Monday] one</rules-out>
    <asks>what time is the [?choice Monday] one</asks>
    <answers>I can't make [choice Thursday]</answers>
    <rules-out>I can still make [-choice Thursday]</rules-out>
    <answers>I don't need the [choice cleaning]</answers>
    <rules-out>I really need the [-choice filling], it's killing me</rules-out>
    <answers>leave the [-choice filling] and scrap the [choice cleaning]</answers>
    <answers>[-choice Monday], no sorry, [choice Thursday]</answers>
    <answers>[choice the one that isn't the (filling)]</answers>
    <requests>I just want to move the [?choice cleaning] to another week</requests>
    <asks>is there a charge if I cancel [?choice Thursday]</asks>
    <all>wipe them both, I'm changing dentists</all>
    <all>I can't make either of them</all>
    <none>keep them both</none>
    <none>don't cancel anything</none>
    <dont-know>I can't remember which one clashes</dont-know>
    <remarks>I'd forgotten all about that [?choice filling]</remarks>
  </question>
  <question expects="choice" words="You're booked twice, on Tuesday and on Friday. Which one do you want to keep?">
    <answers>keep the [choice Tuesday] one</answers>
    <rules-out>cancel the [-choice Tuesday] one</rules-out>
    <answers>don't cancel the [choice Tuesday] one</answers>
    <rules-out>I can't make [-choice Friday]</rules-out>
    <answers>I can still make [choice Friday]</answers>
    <rules-out>[-choice Friday] was a mistake</rules-out>
    <answers>get rid of [-choice Tuesday], I'll come [choice Friday]</answers>
    <answers>hang on to [choice the earlier] one</answers>
    <rules-out>you can give [-choice the later] one to somebody else</rules-out>
    <answers>[choice the one before (Friday)]</answers>
    <asks>who's the [?choice Friday] one with</asks>
    <asks>how did I end up with two</asks>
    <all>keep them both, one's for my wife</all>
    <none>cancel them both</none>
    <none>I can't make either</none>
    <any>drop whichever you like, I'm free all week</any>
    <dont-know>I won't know until my rota comes out</dont-know>
    <requests>let me check the calendar in the kitchen</requests>
  </question>
  <question expects="choice" words="I have nine fifteen, eleven thirty or two o'clock. Which would you like?">
    <answers>[choice eleven thirty] suits</answers>
    <answers>[choice the middle] one</answers>
    <answers>I'm not a morning person so [choice two]</answers>
    <answers>could I grab the [choice quarter past nine]</answers>
    <answers>school run's at [?time nine], better say [choice half eleven]</answers>
    <answers>[choice the one after (nine fifteen)]</answers>
    <answers>no problem, [choice the afternoon] one</answers>
    <rules-out>[-choice nine fifteen] is too early</rules-out>
    <rules-out>okay well [-choice two] is out</rules-out>
    <asks>would the [?choice two o'clock] be finished by [?time three]</asks>
    <asks>is that [?date today] or [?date tomorrow]</asks>
    <any>any of those, I'm retired</any>
    <any>none of them is a problem, you choose</any>
    <none>none of them is any good</none>
    <none>have you nothing in the evening</none>
    <dont-know>oh I'm hopeless at deciding</dont-know>
    <remarks>yes please</remarks>
    <requests>run those by me again</requests>
  </question>
  <question expects="choice" words="Which should I change: the date or the time?">
    <answers>the [choice date]</answers>
    <answers>the [choice time] is wrong</answers>
    <rules-out>the [-choice time] is right</rules-out>
    <rules-out>the [-choice date] is fine</rules-out>
    <answers>the [choice date] is no good</answers>
    <rules-out>don't touch the [-choice day]</rules-out>
    <answers>same [-choice day], different [choice hour]</answers>
    <answers>the [choice time], I said [time four] not [-time four thirty]</answers>
    <answers>you've got the [choice day] muddled, it's meant to be [date a week on (Monday)]</answers>
    <asks>what [?choice time] have you got down</asks>
    <asks>if I change the [?choice date] do I lose the discount</asks>
    <all>they're both wrong</all>
    <all>neither is right</all>
    <none>they're both right</none>
    <none>neither, it's the name you've misspelled</none>
    <none>on second thoughts leave it as it is</none>
    <requests>oh just cancel the whole thing</requests>
    <remarks>yeah change it</remarks>
  </question>
  <question expects="choice" words="I see lisinopril, metformin and sertraline on file. Which do you want to refill?">
    <answers>I'm out of [choice metformin]</answers>
    <rules-out>I've got plenty of [-choice metformin]</rules-out>
    <answers>I've no [choice sertraline] left</answers>
    <rules-out>I no longer take [-choice sertraline]</rules-out>
    <answers>the [choice blood pressure] one</answers>
    <answers>[choice the one that starts with L], I can never say it</answers>
    <answers>[choice lisinopril] and [choice sertraline], skip the [-choice metformin]</answers>
    <answers>the [choice (metformin) extended release]</answers>
    <rules-out>doctor took me off the [-choice lisinopril] in [?date May]</rules-out>
    <asks>is [?choice sertraline] the same as [?thing Zoloft]</asks>
    <asks>how many refills are left on the [?choice metformin]</asks>
    <requests>transfer the [?choice lisinopril] to my new pharmacy</requests>
    <requests>I took a double dose of [?choice metformin] and feel faint, I need the pharmacist</requests>
    <all>all three while you're at it</all>
    <all>I'm running low on everything</all>
    <none>it's not any of those, it's a cream</none>
    <dont-know>it's the little white one, I don't know the name</dont-know>
    <remarks>the [?choice metformin] tablets are enormous you know</remarks>
  </question>
  <question expects="choice" words="Should I take the payment from checking or from savings?">
    <answers>take it out of [choice savings]</answers>
    <rules-out>leave [-choice savings] alone</rules-out>
    <answers>there's enough in [choice checking], use that</answers>
    <rules-out>there's not enough in [-choice checking]</rules-out>
    <asks>is there enough in [?choice checking]</asks>
    <answers>[choice chekcing]</answers>
    <answers>normally I'd say [?choice checking] but this month it'll have to be [choice savings]</answers>
    <answers>[choice the former]</answers>
    <answers>my [choice joint (checking)], the one with my husband</answers>
    <rules-out>yeah not [-choice savings], that's the college fund</rules-out>
    <asks>do I get penalized for using [?choice savings]</asks>
    <all>split it down the middle between the two</all>
    <any>it's all my money, doesn't matter</any>
    <none>I'd rather not use either account</none>
    <dont-know>I forget which one my pay goes into</dont-know>
    <requests>read me my [?choice savings] balance first</requests>
    <remarks>okay</remarks>
  </question>
  <question expects="choice" words="Your order had a kettle, a toaster and a set of mugs. Which are you returning?">
    <answers>the [choice toaster] is going back</answers>
    <rules-out>the [-choice toaster] is staying</rules-out>
    <answers>I don't want the [choice mugs]</answers>
    <rules-out>I want to keep the [-choice mugs]</rules-out>
    <answers>the [choice kettle] leaks</answers>
    <rules-out>the [-choice kettle] works beautifully</rules-out>
    <answers>love the [-choice kettle], hate the [choice toaster]</answers>
    <answers>[choice everything except the (mugs)]</answers>
    <answers>[choice the cups], [number two] came chipped</answers>
    <asks>does the [?choice toaster] need its original box</asks>
    <asks>how much would I get back for the [?choice kettle]</asks>
    <requests>the [?choice mugs] never came, can you track them down</requests>
    <all>the whole lot</all>
    <all>I'm not keeping any of it</all>
    <none>I'm keeping all of it</none>
    <none>wrong order, mine was a duvet cover</none>
    <dont-know>my wife just said ring up and return it, she didn't say what</dont-know>
    <remarks>they were a housewarming present</remarks>
  </question>
  <question expects="choice" words="Would you like to see Dr Patel, Dr Nguyen or Dr Brennan?">
    <answers>[choice Dr Nguyen] if she's free</answers>
    <answers>I saw [?choice Patel] last time and I'd like to try [choice Brennan]</answers>
    <answers>[choice Patel] knows my history so I'll stick with him</answers>
    <answers>is [choice Dr Brennan] available</answers>
    <asks>is [?choice Dr Brennan] a woman</asks>
    <answers>[choice the last one you said]</answers>
    <answers>[choice the younger (Dr Patel)], the son</answers>
    <answers>nobody but [choice Dr Nguyen]</answers>
    <rules-out>anybody but [-choice Dr Nguyen]</rules-out>
    <rules-out>I didn't get on with [-choice Brennan] at all and won't go back to him</rules-out>
    <asks>which of them speaks Spanish</asks>
    <asks>does [?choice Dr Patel] see children</asks>
    <any>whoever's got a gap</any>
    <any>they're all good, no preference</any>
    <none>isn't there anyone else, I don't care for any of them</none>
    <dont-know>I can't recall who I'm supposed to be under</dont-know>
    <remarks>[?choice Dr Brennan] delivered both my boys</remarks>
    <requests>I'm getting chest pains right now</requests>
  </question>
  <question expects="choice" words="You have the sports pack, the movie pack and the kids' channels. Which do you want to remove?">
    <answers>lose the [choice sports]</answers>
    <rules-out>I can't lose the [-choice sports]</rules-out>
    <answers>we never watch the [choice movies]</answers>
    <rules-out>we watch the [-choice movies] every night</rules-out>
    <answers>they've outgrown the [choice cartoons]</answers>
    <rules-out>there'd be a riot if you took the [-choice kids' channels] away</rules-out>
    <answers>[choice sports] can go, [-choice movies] stay</answers>
    <answers>take off [choice the first two]</answers>
    <answers>[choice all of them bar the (kids)]</answers>
    <asks>how much would I save without the [?choice movie pack]</asks>
    <asks>is the tennis part of [?choice sports]</asks>
    <requests>actually upgrade the [?choice sports] to HD</requests>
    <all>strip everything off, I'm skint</all>
    <none>I want to hang on to all of them</none>
    <any>just knock one off, I don't care which</any>
    <dont-know>hmm tough one, I really can't choose</dont-know>
    <remarks>I didn't even know we had a [?choice movie pack]</remarks>
  </question>
  <question expects="choice" words="There are two bills open, gas and electricity. Which would you like to pay?">
    <answers>I'll pay the [choice gas]</answers>
    <rules-out>I've paid the [-choice gas]</rules-out>
    <answers>I haven't paid the [choice gas] yet so that one</answers>
    <rules-out>I'm not paying the [-choice electric], that reading's wrong</rules-out>
    <answers>the [choice electric] can't wait</answers>
    <rules-out>the [-choice electric] can wait</rules-out>
    <answers>put [money fifty quid] on the [choice leccy]</answers>
    <answers>[choice light bill] now, [-choice gas] after salary comes</answers>
    <answers>[choice last quarter's (gas)]</answers>
    <asks>how much is the [?choice gas]</asks>
    <asks>which is due first</asks>
    <requests>I want to dispute the [?choice electricity] bill</requests>
    <all>clear them both</all>
    <all>[choice gas] and [choice electricity] together</all>
    <none>I can't afford either this week</none>
    <any>put it toward whichever, it all has to be paid</any>
    <remarks>the [?choice gas] has gone through the roof this winter</remarks>
    <requests>wait, my card's in the car</requests>
  </question>
  <question expects="choice" words="I see a haircut on the fifth and a colour on the twelfth. Which one do you want to move?">
    <answers>move the [choice colour]</answers>
    <rules-out>don't move the [-choice colour]</rules-out>
    <requests>cancel the [?choice colour] altogether</requests>
    <asks>how long does the [?choice colour] take</asks>
    <answers>I'm away on [choice the fifth]</answers>
    <rules-out>[-choice the fifth] still works for me</rules-out>
    <answers>push the [choice cut] back to [date the nineteenth]</answers>
    <rules-out>the [-choice cut] stays where it is</rules-out>
    <answers>[choice the twelfth] needs to be [date the day before (the fifteenth)] now</answers>
    <answers>erm [choice the sooner] of the two</answers>
    <answers>[choice the one after the (haircut)]</answers>
    <asks>is [?choice the twelfth] a [?date Saturday]</asks>
    <all>shift both, I've broken my ankle</all>
    <none>oh those are fine actually, leave them be</none>
    <none>it's my nails I was ringing to move, not those</none>
    <dont-know>one of them's the same day as parents' evening but I'm blowed if I know which</dont-know>
    <remarks>my roots are a disgrace</remarks>
  </question>
  <question expects="choice" words="We can deliver on Wednesday, Thursday or Saturday. Which day shall I book?">
    <answers>I'm home [choice Wednesday]</answers>
    <rules-out>I'm out [-choice Wednesday]</rules-out>
    <answers>I'm off work [choice Thursday] so that's ideal</answers>
    <rules-out>I'm off to [?thing Leeds] on [-choice Thursday] so that's hopeless</rules-out>
    <answers>has to be [choice the weekend]</answers>
    <answers>[choice Saturday] wouldn't be bad</answers>
    <rules-out>[-choice Saturday] would be bad</rules-out>
    <answers>[choice the day after (Wednesday)]</answers>
    <answers>how about [choice thurs]</answers>
    <answers>those don't work, can you do [date Friday]</answers>
    <rules-out>neither [-choice Wednesday] nor [-choice Thursday]</rules-out>
    <asks>does [?choice Saturday] cost extra</asks>
    <asks>will they carry it upstairs</asks>
    <any>somebody's always in</any>
    <none>we're on holiday that entire week</none>
    <none>I need it sooner than that</none>
    <dont-know>I'd have to ask my flatmate, I don't know her shifts</dont-know>
    <remarks>the last one came on a [?choice Thursday] I think</remarks>
  </question>
  <question expects="choice" words="Is this about billing, technical support or a new order?">
    <answers>[choice billing]</answers>
    <answers>I guess it's [choice tech], the screen's frozen</answers>
    <answers>I want to [choice order something new]</answers>
    <answers>it's to do with [choice my invoice]</answers>
    <answers>[choice number two]</answers>
    <answers>[-choice support] sent me here, they couldn't help, it's [choice billing] I need</answers>
    <rules-out>well it's not [-choice billing]</rules-out>
    <rules-out>I'm certainly not [-choice ordering] anything else from you</rules-out>
    <asks>would a refund come under [?choice billing]</asks>
    <asks>what was the third one</asks>
    <all>bit of all three to be honest</all>
    <none>none of the above</none>
    <none>something else</none>
    <dont-know>I don't know what category you'd call it</dont-know>
    <requests>zero, operator, person</requests>
    <remarks>it is, yes</remarks>
    <remarks>the [?choice technical support] girl was very rude last time</remarks>
  </question>
  <question expects="choice" words="Which card should I block, the Visa ending 4417 or the Mastercard ending 9052?">
    <answers>I've lost the [choice Visa]</answers>
    <rules-out>I've still got the [-choice Visa]</rules-out>
    <answers>kill [choice nine oh five two]</answers>
    <rules-out>I need the [-choice Mastercard] to keep working</rules-out>
    <answers>I need the [choice Mastercard] to stop working</answers>
    <answers>the [-choice Visa] is in my hand so it must be [choice the other one]</answers>
    <answers>[choice forty four seventeen], quickly please</answers>
    <answers>[choice my son's copy of the (Visa)]</answers>
    <rules-out>whatever you do don't freeze [-choice four four one seven]</rules-out>
    <asks>is the [?choice Mastercard] the blue one</asks>
    <asks>has anything been spent on the [?choice Visa] since [?date Sunday]</asks>
    <requests>no I want you to unblock the [?choice Visa]</requests>
    <all>they took the whole purse so both</all>
    <none>mine ends in [digits three three one eight], it's neither of those</none>
    <none>oh I've found it, don't block any</none>
    <dont-know>I never look at the numbers, couldn't tell you</dont-know>
    <requests>hold on, let me see which is still in my wallet</requests>
  </question>
  <question expects="choice" words="For your rental I have a compact, an SUV or a minivan. Which shall I reserve?">
    <answers>gimme the [choice SUV]</answers>
    <answers>there's [?number seven] of us so the [choice minivan]</answers>
    <answers>[choice the smallest], parking's a nightmare there</answers>
    <answers>[choice one size up from the (compact)]</answers>
    <answers>I'd love the [?choice SUV] but the budget says [choice compact]</answers>
    <answers>the [choice van] will fit us</answers>
    <rules-out>the [-choice compact] won't fit us</rules-out>
    <asks>will the [?choice compact] fit us</asks>
    <rules-out>I wouldn't be seen dead in a [-choice minivan]</rules-out>
    <asks>what's the price difference between the [?choice SUV] and the [?choice van]</asks>
    <asks>are they all automatic</asks>
    <any>anything with four wheels</any>
    <none>I was hoping for something sportier than those</none>
    <all>one of each, it's a family reunion</all>
    <dont-know>can't decide, there's pros and cons</dont-know>
    <remarks>we had an [?choice SUV] in [?thing Utah] once</remarks>
    <requests>never mind I'll call back later</requests>
  </question>
  <question expects="choice" words="What needs correcting: the name, the phone number or the address?">
    <answers>you've spelt my [choice name] wrong</answers>
    <rules-out>you've spelt my [-choice name] right</rules-out>
    <answers>the [choice address] is my old one</answers>
    <rules-out>nothing wrong with the [-choice address]</rules-out>
    <answers>something's wrong with the [choice phone]</answers>
    <answers>[choice surname], it's [name Kowalczyk]</answers>
    <answers>the [choice number], it ends [digits six two] not [-digits two six]</answers>
    <answers>[-choice name] is okay, [-choice phone] is okay, it's the [choice street]</answers>
    <answers>[choice the last two]</answers>
    <asks>which [?choice phone number] did you put</asks>
    <asks>does the [?choice name] have to match my passport</asks>
    <all>every single one, you've got somebody else entirely</all>
    <none>it's the email</none>
    <none>nothing, I misheard, it's all correct</none>
    <dont-know>I'm not sure, something just sounded off</dont-know>
    <requests>read the whole thing back slowly</requests>
    <remarks>no</remarks>
  </question>
  <question expects="choice" words="There's a flight at six in the morning, one at noon and a red-eye. Which do you want to book?">
    <answers>put me on the [choice noon]</answers>
    <answers>I'll suffer the [choice red eye]</answers>
    <rules-out>I can't suffer another [-choice red eye]</rules-out>
    <answers>I don't mind an early start, [choice six am]</answers>
    <rules-out>I'd never get to the airport for [-choice six]</rules-out>
    <answers>my meeting's at [?time four] so [choice the midday] gets me there</answers>
    <answers>[choice the overnight] one saves a hotel, do that</answers>
    <answers>[choice the flight before the (noon) one]</answers>
    <asks>when does the [?choice red eye] land</asks>
    <asks>sure, and is the [?choice noon] one direct</asks>
    <asks>which is cheapest</asks>
    <any>just get me on a plane, I don't care which</any>
    <none>those are all awful, what else is there</none>
    <none>I'll look at another airline, none of those work</none>
    <dont-know>depends when the funeral is and I don't know yet</dont-know>
    <remarks>[?choice six in the morning], good grief</remarks>
    <requests>add my frequent flyer number before I forget</requests>
  </question>
  <question expects="choice" words="You have three books out: the atlas, the cookbook and the mystery. Which would you like to renew?">
    <answers>I haven't finished the [choice mystery]</answers>
    <rules-out>I've finished the [-choice mystery]</rules-out>
    <answers>I'd like to keep the [choice cookbook] a bit longer</answers>
    <rules-out>I'm bringing the [-choice cookbook] back [?date tomorrow]</rules-out>
    <answers>extend the [choice atlas], my grandson needs it for school</answers>
    <rules-out>I returned the [-choice atlas] on [?date Saturday]</rules-out>
    <answers>the [choice whodunnit] and the [choice recipe] one</answers>
    <answers>[choice the two that aren't the (atlas)]</answers>
    <asks>when's the [?choice cookbook] due</asks>
    <asks>is anyone waiting for the [?choice mystery]</asks>
    <requests>I've dropped the [?choice atlas] in the bath and need to pay for it</requests>
    <all>may as well do the lot</all>
    <all>each of them please</all>
    <none>I'm done with all three</none>
    <dont-know>I don't remember which was overdue</dont-know>
    <remarks>the [?choice mystery] has a cat who solves crimes</remarks>
  </question>
  <question expects="choice" words="You subscribe to the daily paper, the Sunday edition and the puzzles app. Which do you want to stop?">
    <answers>stop the [choice daily]</answers>
    <rules-out>carry on with the [-choice daily]</rules-out>
    <answers>I'm done with the [choice puzzles]</answers>
    <rules-out>I couldn't do without the [-choice puzzles]</rules-out>
    <answers>I could do without the [choice Sunday]</answers>
    <answers>no more [choice weekday papers], they just pile up</answers>
    <rules-out>I'd like the [-choice Sunday] to keep coming</rules-out>
    <answers>[choice everything apart from (Sunday)]</answers>
    <answers>the [choice app] thingy, I never asked for it</answers>
    <asks>if I stop the [?choice daily] do I lose the [?choice app]</asks>
    <asks>what am I paying for the [?choice Sunday edition]</asks>
    <requests>only pause the [?choice daily] for a fortnight, I'm not cancelling</requests>
    <all>I don't want any of them any more</all>
    <none>I don't want to stop any of them</none>
    <dont-know>haven't made my mind up</dont-know>
    <remarks>it's not the paper it used to be</remarks>
    <requests>put me through to whoever does the discounts</requests>
  </question>
  <question expects="choice" words="Your new plan includes only one extra. Which will you keep: roaming, insurance or the music service?">
    <answers>I couldn't do without [choice roaming]</answers>
    <rules-out>I could do without [-choice roaming]</rules-out>
    <rules-out>ditch the [-choice music]</rules-out>
    <answers>the [choice music] stays</answers>
    <rules-out>the [-choice insurance] can go</rules-out>
    <answers>I drop my phone weekly so [choice insurance] obviously</answers>
    <rules-out>I never leave the country so [-choice roaming] is pointless</rules-out>
    <answers>remove [-choice music] and [-choice insurance] and leave me [choice roaming]</answers>
    <answers>don't take away my [choice tunes]</answers>
    <answers>[choice the one you said after (roaming)]</answers>
    <asks>does [?choice roaming] cover [?thing Turkey]</asks>
    <asks>can I switch later on</asks>
    <all>I want to keep all three, I'll pay the difference</all>
    <none>remove all three</none>
    <any>never used any of them so pick one for me</any>
    <dont-know>argh, dunno</dont-know>
    <remarks>the guy in the shop never mentioned that</remarks>
  </question>
  <question expects="choice" words="I can seat you at five forty five or at nine. Which do you prefer?">
    <answers>[choice quarter to six] then</answers>
    <answers>we'll go [choice late] and have a drink first</answers>
    <answers>neither's ideal but [choice nine]</answers>
    <none>neither's any use</none>
    <any>either's fine</any>
    <answers>the show starts at [?time eight], so [choice the early sitting]</answers>
    <answers>any chance of [time half an hour before (nine)]</answers>
    <rules-out>[-choice nine] is past the kids' bedtime</rules-out>
    <rules-out>we're still at work at [-choice five forty five]</rules-out>
    <answers>we're out of work by then so [choice five forty five] is okay</answers>
    <asks>would we have to give the [?choice five forty five] table back</asks>
    <asks>is the full menu still on at [?choice nine]</asks>
    <none>nothing in between</none>
    <none>one's too early and the other's too late</none>
    <remarks>Jo, they've got [?choice five forty five] or [?choice nine]</remarks>
    <requests>stick us on the waiting list instead</requests>
    <remarks>sounds good</remarks>
  </question>
  <question expects="choice" words="Would you like a refund, a replacement or store credit?">
    <answers>I want [choice my money back]</answers>
    <answers>just [choice send another one]</answers>
    <answers>[choice credit] is fine, I shop there all the time</answers>
    <answers>I don't want a [-choice voucher], I want a [choice refund]</answers>
    <rules-out>I don't want a [-choice voucher]</rules-out>
    <rules-out>a [-choice replacement] would only break the same way</rules-out>
    <answers>a [choice replacement] would be great if it's no trouble</answers>
    <answers>[choice a (refund) to a different card]</answers>
    <asks>how long would a [?choice refund] take</asks>
    <asks>does the [?choice store credit] expire</asks>
    <asks>what would you recommend</asks>
    <any>whatever's least hassle for you</any>
    <none>none of that, I want this one repaired</none>
    <all>frankly I deserve all of the above</all>
    <dont-know>I don't know what she'd want, it was her present</dont-know>
    <remarks>this one was already a [?choice replacement]</remarks>
    <requests>I want to speak to the store manager</requests>
  </question>
  <question expects="choice" words="Which account do you want to close: the everyday account, the holiday saver or the ISA?">
    <answers>shut the [choice holiday saver]</answers>
    <rules-out>the [-choice holiday saver] stays open</rules-out>
    <answers>I've no use for the [choice ISA] now</answers>
    <rules-out>I still use the [-choice ISA]</rules-out>
    <rules-out>goodness, not the [-choice everyday], my pension goes in there</rules-out>
    <answers>close the [choice saver] and put what's left in the [?choice everyday]</answers>
    <answers>the [choice current account]</answers>
    <answers>[choice the older of my two (ISAs)]</answers>
    <answers>the [-choice ISA], I mean the [choice holiday] one, I always mix them up</answers>
    <asks>what's in the [?choice holiday saver]</asks>
    <asks>would I owe tax on closing the [?choice ISA]</asks>
    <requests>I want to pay into the [?choice ISA], not close it</requests>
    <all>I'm leaving the bank so everything</all>
    <none>who said close, I'm not closing any</none>
    <dont-know>one's empty but I can't think which</dont-know>
    <remarks>we never did take that holiday</remarks>
  </question>
  <question expects="choice" words="Shall I send the code by text, by email or with a phone call?">
    <answers>[choice text] me</answers>
    <rules-out>don't [-choice text] me</rules-out>
    <answers>I'm locked out of my [-choice email] so [choice ring me]</answers>
    <rules-out>I'm locked out of my [-choice email]</rules-out>
    <answers>[choice SMS] is convenient</answers>
    <answers>[choice e mial]</answers>
    <answers>my [choice work (email)], not the usual</answers>
    <rules-out>I'm hard of hearing, a [-choice call] is no use</rules-out>
    <asks>which [?choice email] do you have for me</asks>
    <asks>will a [?choice text] reach me abroad</asks>
    <all>try every way, one's bound to arrive</all>
    <any>however you like</any>
    <any>I'm not fussed</any>
    <none>can't you post it instead</none>
    <remarks>yes send it</remarks>
    <remarks>I got a weird [?choice text] from you people [?date yesterday]</remarks>
    <requests>I give up, I'll go to a branch</requests>
  </question>
  <question expects="choice" words="Your cart has the blue jacket, the grey scarf and the boots. Which should I take out?">
    <answers>take out the [choice scarf]</answers>
    <rules-out>leave in the [-choice scarf]</rules-out>
    <answers>leave out the [choice scarf]</answers>
    <answers>I've changed my mind about the [choice boots]</answers>
    <rules-out>I'm definitely buying the [-choice boots]</rules-out>
    <answers>can't afford the [choice jacket]</answers>
    <rules-out>the [-choice jacket] is the whole reason I'm ordering</rules-out>
    <answers>the [choice grey] thing</answers>
    <answers>[choice the second pair of (boots)], I clicked twice</answers>
    <asks>do I still get free shipping without the [?choice jacket]</asks>
    <asks>are the [?choice boots] real leather</asks>
    <requests>change the [?choice jacket] to a [thing large]</requests>
    <all>empty the cart</all>
    <none>nah I'll buy it all</none>
    <any>any one, I only need to get under [?money a hundred]</any>
    <dont-know>ugh I love them all I can't pick</dont-know>
    <remarks>that [?choice scarf] looked green on my screen</remarks>
  </question>
  <question expects="choice" words="Is the appointment for Bella, Max or Pickles?">
    <answers>it's [choice Max], he's limping again</answers>
    <answers>poor old [choice Pickles]</answers>
    <answers>[-choice Bella] was in [?date last week], it's [choice Max's] turn</answers>
    <answers>[choice (Bella's) brother]</answers>
    <answers>[choice Bella] and [choice Pickles] together</answers>
    <answers>[choice the cat]</answers>
    <rules-out>[-choice Max] is fine, it isn't him</rules-out>
    <rules-out>we lost [-choice Pickles] in the summer I'm afraid</rules-out>
    <asks>is [?choice Bella] due for her boosters</asks>
    <asks>can I bring two in one slot</asks>
    <all>the whole gang, they've all got fleas</all>
    <none>none of them, we've a new puppy</none>
    <none>those aren't my animals</none>
    <dont-know>one of them's been sick on the rug and I don't know who</dont-know>
    <remarks>[?choice Max], drop it, drop it</remarks>
    <requests>I only want to order more of their food</requests>
  </question>
  <question expects="choice" words="The technician can come between eight and twelve or between one and five. Which window works?">
    <answers>[choice morning]</answers>
    <answers>[choice after lunch] is better</answers>
    <answers>[choice one to five] works</answers>
    <rules-out>[-choice one to five] doesn't work</rules-out>
    <asks>does [?choice one to five] mean he could turn up at [?time five]</asks>
    <answers>I sleep till [?time eleven] after my shift, so [choice the second] one</answers>
    <answers>[choice first half] only, after that I am going to office</answers>
    <rules-out>I have dialysis in the [-choice mornings]</rules-out>
    <answers>[choice the tail end of (eight to twelve)]</answers>
    <asks>will he phone ahead</asks>
    <any>I'm working from home, so whenever</any>
    <any>both work</any>
    <none>both are impossible</none>
    <none>I don't get in until [?time six]</none>
    <dont-know>no clue what my day looks like yet</dont-know>
    <remarks>four hours is a ridiculous window</remarks>
    <requests>cancel the visit, it's started working</requests>
  </question>
  <question expects="choice" words="You hold tickets for the Friday concert and the Sunday matinee. Which do you want refunded?">
    <answers>we aren't going on [choice Friday]</answers>
    <rules-out>we are going on [-choice Friday]</rules-out>
    <answers>refund the [choice matinee]</answers>
    <rules-out>we'll use the [-choice matinee] ones</rules-out>
    <answers>sitter fell through for the [choice concert]</answers>
    <rules-out>wouldn't miss the [-choice concert] for the world</rules-out>
    <answers>[choice Sunday] please, we're keeping [-choice Friday]</answers>
    <answers>[choice two of the four (Sunday) seats]</answers>
    <asks>do I get the booking fee back on the [?choice Friday] ones</asks>
    <asks>has the [?choice matinee] been called off then</asks>
    <requests>could I swap [?choice Sunday] for better seats instead</requests>
    <requests>resend the [?choice concert] tickets, I deleted the email</requests>
    <all>we've all got flu, so both shows</all>
    <none>neither, there should be a third booking for the ballet</none>
    <dont-know>I'm still going back and forth on it</dont-know>
    <remarks>I queued two hours online for [?choice Friday]</remarks>
  </question>
  <question expects="choice" words="Do you want the basic, the plus or the unlimited plan?">
    <answers>[choice basic] will do me</answers>
    <rules-out>[-choice basic] won't do</rules-out>
    <answers>go big, [choice unlimited]</answers>
    <answers>[choice the cheapest]</answers>
    <answers>[choice the one below (unlimited)]</answers>
    <answers>my brother has [?choice plus] and keeps running out so I'll have [choice unlimited]</answers>
    <answers>I'm leaning toward [choice plus], yeah, let's say that</answers>
    <answers>nothing fancy, [choice the first] one</answers>
    <rules-out>[-choice unlimited] is overkill for me</rules-out>
    <asks>is [?choice unlimited] really unlimited</asks>
    <asks>what do I get with [?choice plus] that I don't with [?choice basic]</asks>
    <asks>which am I on now</asks>
    <any>you're the expert, put me on whatever</any>
    <none>they're all too dear</none>
    <dont-know>I've no idea how much data I use</dont-know>
    <remarks>I used to have [?choice unlimited] with another company</remarks>
    <requests>email me the details and I'll think it over</requests>
  </question>
  <question expects="choice" words="What would you like to hear about: opening hours, directions or prices?">
    <answers>[choice how to get there]</answers>
    <answers>tell me the [choice prices]</answers>
    <rules-out>I already know the [-choice prices]</rules-out>
    <answers>I don't know the [choice opening hours], so those</answers>
    <rules-out>skip the [-choice directions], I live round the corner</rules-out>
    <answers>[choice timings] please</answers>
    <answers>start with [choice the last] one</answers>
    <answers>[choice (hours) over Christmas]</answers>
    <answers>never mind [-choice hours], [choice what it costs]</answers>
    <all>give me the full rundown</all>
    <all>one after the other please</all>
    <none>not those, I wanted to know about school visits</none>
    <any>start wherever you want</any>
    <asks>is this the zoo or the aquarium</asks>
    <requests>I need to report a lost child at the gift shop</requests>
    <remarks>your [?choice directions] sent us into a field last time</remarks>
  </question>
  <question expects="choice" words="Which leg of the trip do you want to change, the outbound or the return?">
    <answers>[choice the way back]</answers>
    <answers>[choice going out], I need to leave a day sooner</answers>
    <rules-out>the [-choice outbound] is fine as it is</rules-out>
    <answers>the [choice outbound] is no good as it is</answers>
    <rules-out>keep my [-choice return]</rules-out>
    <answers>rebook my [choice return] for [date the twenty third]</answers>
    <answers>[choice onward journey], [-choice return] is okay</answers>
    <answers>[choice the second half of the (outbound)], from [thing Frankfurt]</answers>
    <rules-out>I've already flown the [-choice first leg]</rules-out>
    <asks>what's the fee on the [?choice return]</asks>
    <asks>does [?choice outbound] mean leaving home</asks>
    <requests>refund the [?choice return], I'm staying for good</requests>
    <all>the whole trip's slipped a week</all>
    <all>there and back</all>
    <none>the flights stay, it's the hotel I need changed</none>
    <dont-know>my assistant knows, I don't</dont-know>
    <remarks>that [?choice return] has a horrible layover doesn't it, Mike</remarks>
  </question>
  <question expects="choice" words="Would you like to pay the minimum, the statement balance or the full balance?">
    <answers>just the [choice minimum] this month</answers>
    <answers>[choice everything I owe], I want it at zero</answers>
    <answers>[choice what's on the statement]</answers>
    <answers>[choice the least I can get away with]</answers>
    <answers>[money double the (minimum)]</answers>
    <answers>none of those, I'll pay [money two hundred dollars]</answers>
    <answers>I usually do the [?choice minimum] but I got my bonus so [choice full]</answers>
    <rules-out>no way can I manage the [-choice full balance]</rules-out>
    <rules-out>not just the [-choice minimum], the interest is killing me</rules-out>
    <asks>what is the [?choice minimum]</asks>
    <asks>does paying the [?choice statement balance] avoid interest</asks>
    <none>a different amount</none>
    <none>I'm not paying anything today</none>
    <dont-know>I'm not sure what I can afford</dont-know>
    <requests>I've lost my job and need the hardship team</requests>
    <remarks>how it got that high I'll never know</remarks>
  </question>
  <question expects="choice" words="You have two standing orders, one to Greenway Gym and one to Oak Lettings. Which should I cancel?">
    <answers>I've quit the [choice gym]</answers>
    <rules-out>I still go to the [-choice gym]</rules-out>
    <answers>stop paying [choice Oak Lettings]</answers>
    <rules-out>keep paying [-choice Oak Lettings]</rules-out>
    <rules-out>you mustn't stop the [-choice rent]</rules-out>
    <answers>we've moved out so the [choice rent] one</answers>
    <answers>[choice Greenway], they've had enough of my money</answers>
    <answers>[choice whichever isn't (Oak)]</answers>
    <asks>when does [?choice Greenway] next go out</asks>
    <asks>who on earth are [?choice Oak Lettings]</asks>
    <requests>raise the [?choice Oak] one to [money nine fifty]</requests>
    <requests>pay the [?choice gym] early this month</requests>
    <all>neither should still be going out</all>
    <none>neither should be cancelled</none>
    <dont-know>I'd need my statements and I haven't got them</dont-know>
    <remarks>I went to that [?choice gym] exactly twice</remarks>
  </question>
  <question expects="choice" words="Do you want a window seat or an aisle seat?">
    <answers>[choice aisle], long legs</answers>
    <answers>I like to [choice look out]</answers>
    <answers>yes [choice window]</answers>
    <remarks>yes I do</remarks>
    <answers>my wife has the [?choice window] so give me the [choice aisle]</answers>
    <answers>[choice the seat next to the (window) one]</answers>
    <rules-out>not by the [-choice window], I get claustrophobic</rules-out>
    <rules-out>I hate the [-choice aisle], the trolley gets my elbow</rules-out>
    <asks>is the [?choice aisle] one near the toilets</asks>
    <asks>do I pay to choose</asks>
    <any>as long as I'm sitting down</any>
    <any>surprise me</any>
    <any>same difference</any>
    <all>one of each, there's [number two] of us</all>
    <none>neither, I need the wheelchair space</none>
    <requests>upgrade me to [thing first class]</requests>
  </question>
  <question expects="choice" words="Which policy are you claiming on: home, car or travel?">
    <answers>the [choice house], we've had a burst pipe</answers>
    <answers>[choice motor]</answers>
    <answers>I was driving the [?choice car] to the airport but it's the [choice travel] I'm claiming on, for the missed flight</answers>
    <answers>[choice my daughter's (car) policy]</answers>
    <answers>[choice holiday] insurance</answers>
    <rules-out>nothing to do with the [-choice car]</rules-out>
    <rules-out>I let the [-choice travel] one lapse so it can't be that</rules-out>
    <asks>is a bike stolen from the shed [?choice home]</asks>
    <asks>which has the lower excess, [?choice home] or [?choice travel]</asks>
    <requests>I want to renew the [?choice car] policy, there's no claim</requests>
    <none>it's the pet one actually</none>
    <dont-know>I don't know which would cover it</dont-know>
    <any>whichever will pay out, I'm not bothered</any>
    <all>believe it or not, all three</all>
    <remarks>I've never claimed on the [?choice home] in twenty years</remarks>
    <requests>just a tick, the policy's in the bureau</requests>
  </question>
  <question expects="choice" words="I found two people by that name, Maria Santos in payroll and Maria Santos in legal. Who do you want?">
    <answers>[choice payroll]</answers>
    <answers>[choice the lawyer]</answers>
    <answers>it's about my wages so [choice the first] Maria</answers>
    <answers>I got [-choice legal] by mistake before, I need [choice the other]</answers>
    <answers>[choice the assistant to the one in (legal)]</answers>
    <rules-out>she's definitely not in [-choice legal]</rules-out>
    <rules-out>I've just been speaking to [-choice payroll] and that's the wrong one</rules-out>
    <asks>is the one in [?choice payroll] based in [?thing Austin]</asks>
    <asks>what are their extensions</asks>
    <none>no, I said [name Mario Santos]</none>
    <none>mine works in the warehouse</none>
    <dont-know>she never told me her department</dont-know>
    <any>try one and we'll see</any>
    <requests>give me reception</requests>
    <remarks>two of them, fancy that</remarks>
  </question>
  <question expects="choice" words="Which class shall I drop you from: Monday yoga, Wednesday pilates or Saturday boxing?">
    <answers>I'm giving up [choice boxing]</answers>
    <rules-out>I'm not giving up [-choice boxing]</rules-out>
    <answers>[choice Wednesdays] don't work any more</answers>
    <rules-out>[-choice Wednesdays] are the highlight of my week</rules-out>
    <answers>take me out of [choice yoga]</answers>
    <rules-out>leave me in [-choice yoga]</rules-out>
    <answers>[choice both weekday] ones</answers>
    <answers>[choice the class between (yoga) and boxing]</answers>
    <answers>physio says [-choice pilates] is good for me but no more [choice punching things]</answers>
    <asks>could I rejoin [?choice pilates] in [?date January]</asks>
    <asks>who's teaching [?choice Saturday] now</asks>
    <requests>book my friend [name Noor] into [?choice Monday yoga] as well</requests>
    <all>all of em, I've done my back in</all>
    <none>I'll stick with the lot after all</none>
    <any>I just have to cut one, any will do</any>
    <dont-know>still undecided tbh</dont-know>
    <remarks>I couldn't lift my arms after [?choice boxing]</remarks>
  </question>
  <question expects="choice" words="The next openings are March third, March tenth and April first. Which should I book for your road test?">
    <answers>[choice the tenth]</answers>
    <answers>I need more practice so [choice April]</answers>
    <answers>[choice the soonest] you've got</answers>
    <answers>book [choice March third]</answers>
    <rules-out>forget [-choice March third]</rules-out>
    <answers>[choice a week after (the third)]</answers>
    <answers>my permit expires on [?date the fifteenth] so let's be safe with [choice March third]</answers>
    <rules-out>I've got exams all through [-choice March]</rules-out>
    <rules-out>anything except [-choice April Fools' Day]</rules-out>
    <asks>what day of the week is [?choice the tenth]</asks>
    <asks>if I fail on [?choice the third] how soon can I retake</asks>
    <any>I'll take whatever I'm given</any>
    <none>I can't wait that long for any of them</none>
    <none>got anything in the summer instead</none>
    <dont-know>don't know when I can borrow the car</dont-know>
    <remarks>huh, [?choice the tenth] is my birthday</remarks>
    <requests>one sec, let me ask my mom</requests>
  </question>
  <question expects="choice" words="You have two rooms reserved, a king and a twin. Which one should I release?">
    <answers>we won't be needing the [choice twin]</answers>
    <rules-out>we'll be needing the [-choice twin]</rules-out>
    <answers>let the [choice king] go</answers>
    <rules-out>hold the [-choice king]</rules-out>
    <answers>the kids aren't coming, so the one with [choice two beds]</answers>
    <answers>we'll sleep in the [-choice king], give up the [choice twin]</answers>
    <answers>[choice the dearer] one</answers>
    <answers>[choice the room that's not the (king)]</answers>
    <rules-out>please, the [-choice twin] is for my parents, not that</rules-out>
    <asks>does the [?choice king] have the balcony</asks>
    <asks>release meaning cancel</asks>
    <requests>put a cot in the [?choice king]</requests>
    <all>trip's off, so the pair of them</all>
    <none>we need the pair of them</none>
    <any>whichever's easier for you to resell</any>
    <dont-know>I haven't heard back from my brother so I can't say</dont-know>
    <remarks>the website double booked us, typical</remarks>
  </question>
  <question expects="choice" words="Which do you need more of, the test strips, the lancets or the insulin pens?">
    <answers>running low on [choice strips]</answers>
    <rules-out>I'm drowning in [-choice lancets]</rules-out>
    <answers>used my last [choice pen] [?date this morning]</answers>
    <rules-out>the [-choice pens] came [?date Tuesday] so I'm set for those</rules-out>
    <answers>[choice the finger pricky things]</answers>
    <answers>don't send [-choice lancets], do send [choice strips]</answers>
    <rules-out>stop sending [-choice strips]</rules-out>
    <answers>keep the [choice insulin] coming</answers>
    <answers>[thing the needles for the (pens)]</answers>
    <asks>are the [?choice strips] covered by Medicare</asks>
    <asks>how many [?choice pens] to a box</asks>
    <all>a month of everything</all>
    <none>I'm stocked up on all that</none>
    <dont-know>my carer keeps track, I wouldn't know</dont-know>
    <requests>the [?choice pens] you sent arrived warm and I want to report it</requests>
    <remarks>those new [?choice lancets] hardly hurt at all</remarks>
  </question>
  <question expects="choice" words="Which part did I get wrong: the amount, the payee or the date?">
    <answers>[choice how much]</answers>
    <answers>[choice who it's going to]</answers>
    <answers>the [choice amount], it's [money fifteen] not [-money fifty]</answers>
    <answers>wrong [choice person], I wanted [name (Anna) Lee's husband]</answers>
    <rules-out>you got the [-choice amount] right</rules-out>
    <answers>you didn't get the [choice amount] right</answers>
    <rules-out>[-choice payee] is correct</rules-out>
    <answers>[choice payee] is incorrect</answers>
    <rules-out>I'm happy with the [-choice date]</rules-out>
    <answers>I'm not happy with the [choice date], it should go [date two days before (the first)]</answers>
    <asks>what's a [?choice payee]</asks>
    <asks>did you have the [?choice date] as [?date the sixth]</asks>
    <all>you got none of it right</all>
    <none>you got all of it right, my mistake</none>
    <none>the account it's coming from</none>
    <dont-know>I lost track halfway through</dont-know>
    <requests>let's start over from the top</requests>
  </question>
  <question expects="choice" words="Thin crust, deep dish or stuffed crust?">
    <answers>[choice thin] n crispy</answers>
    <answers>[choice deep dish] baby</answers>
    <answers>the one with [choice cheese in the edge]</answers>
    <answers>[-choice stuffed], nah, too much, [choice thin]</answers>
    <answers>lemme get [choice stuffed]</answers>
    <answers>[choice extra (thin)]</answers>
    <rules-out>[-choice deep dish] isn't even pizza, not that</rules-out>
    <rules-out>just no [-choice stuffed crust]</rules-out>
    <asks>is [?choice stuffed] more money</asks>
    <asks>does the [?choice deep dish] take longer</asks>
    <any>don't care, it's for the kids, they'll eat anything</any>
    <any>chef's choice</any>
    <none>I can't eat any of those, I'm coeliac</none>
    <all>we're getting [number three] so do all the kinds</all>
    <dont-know>I forget what we got last time</dont-know>
    <remarks>who wanted [?choice deep dish], was it you Kev</remarks>
    <requests>switch it to pickup</requests>
  </question>
  <question expects="choice" words="I see two parcels, one from Hartley Books and one from Nordic Home. Which do you want to redirect?">
    <answers>the [choice books]</answers>
    <answers>send the [choice Nordic] one to my office</answers>
    <rules-out>the [-choice Nordic] one can come to the house as planned</rules-out>
    <rules-out>[-choice Hartley] is already here</rules-out>
    <answers>[choice Hartley] is going to my old flat and it mustn't</answers>
    <answers>[choice the heavy] one, it's a rug</answers>
    <answers>[choice the one arriving after the (books)]</answers>
    <asks>where's the [?choice Nordic Home] one right now</asks>
    <asks>would the [?choice books] fit through a letterbox</asks>
    <requests>return the [?choice Hartley] one to sender</requests>
    <all>I'm away so the two of them</all>
    <none>there should be another, from a pharmacy, it's that one</none>
    <dont-know>it's a gift from someone so I don't know the sender</dont-know>
    <remarks>I don't remember ordering from [?choice Nordic Home]</remarks>
    <requests>you're breaking up, say again</requests>
  </question>
  <question expects="choice" words="Which branch is best for you: Riverside, Northgate or the High Street?">
    <answers>[choice Northgate] is on my way home</answers>
    <rules-out>[-choice Northgate] is miles out of my way</rules-out>
    <asks>is [?choice Northgate] on a bus route</asks>
    <answers>I work near [?choice Riverside] but it's my day off so [choice High Street]</answers>
    <answers>down [choice by the river]</answers>
    <answers>[choice the new (High Street) one, opposite the station]</answers>
    <answers>can we say [choice Riverside]</answers>
    <rules-out>I can't do the stairs at [-choice Riverside]</rules-out>
    <rules-out>sure, anywhere that isn't the [-choice High Street]</rules-out>
    <asks>which is nearest the hospital</asks>
    <asks>didn't [?choice Riverside] close down</asks>
    <any>I've got the car so they're all the same to me</any>
    <none>they're all too far</none>
    <none>I'd sooner do it over video</none>
    <dont-know>I'm new in town, those names mean nothing to me</dont-know>
    <remarks>the [?choice High Street] one used to be a Woolworths</remarks>
  </question>
  <question expects="choice" words="Which driver should I take off the policy, Daniel or Rosa?">
    <answers>[choice Daniel] has his own insurance now</answers>
    <rules-out>[-choice Daniel] still drives it</rules-out>
    <answers>[choice Rosa] doesn't drive it any more</answers>
    <rules-out>[-choice Rosa] needs to stay covered</rules-out>
    <answers>remove [choice my son]</answers>
    <answers>keep [-choice Danny], delete [choice Rosa]</answers>
    <answers>delete [choice Danny], keep [-choice Rosa]</answers>
    <answers>[choice (Daniel) junior]</answers>
    <asks>how much is [?choice Daniel] adding to the premium</asks>
    <asks>will [?choice Rosa] be notified</asks>
    <requests>I need to change [?choice Rosa's] last name, she got married</requests>
    <requests>I'm trying to add [name Felipe]</requests>
    <all>it'll be only me from now on, so both</all>
    <none>nobody, they both stay</none>
    <dont-know>we haven't worked out who's getting the car</dont-know>
    <remarks>[?choice Daniel] just turned [?number twenty one], where does the time go</remarks>
  </question>
  <question expects="choice" words="There are showings at one ten, four twenty and seven forty. Which one?">
    <answers>[number two] for the [choice seven forty]</answers>
    <answers>[choice twenty past four]</answers>
    <answers>the [choice one ten] one</answers>
    <answers>[choice the last but one]</answers>
    <answers>[choice the one before (seven forty)]</answers>
    <answers>is there still room in the [choice evening] one</answers>
    <answers>we'd miss [-choice one ten] so I suppose [choice four twenty]</answers>
    <rules-out>we'd miss [-choice one ten]</rules-out>
    <rules-out>[-choice seven forty] is too late for a [?number five] year old</rules-out>
    <asks>is the [?choice four twenty] in 3D</asks>
    <asks>what time does the [?choice seven forty] let out</asks>
    <any>we've got all day, any</any>
    <none>is there a later one than those</none>
    <none>I meant a different film</none>
    <dont-know>idk</dont-know>
    <remarks>[?choice one ten], [?choice four twenty], hmm hmm hmm</remarks>
  </question>
  <question expects="choice" words="Which invoice are you disputing, January's or February's?">
    <answers>[choice February's] is wrong</answers>
    <rules-out>[-choice February's] is accurate</rules-out>
    <answers>I don't agree with [choice January]</answers>
    <rules-out>I have no quarrel with [-choice January]</rules-out>
    <answers>[choice the most recent], for [money four hundred and six]</answers>
    <answers>[?choice January] was [?money eighty] and then [choice February] is triple that, so that one</answers>
    <answers>[choice the revised (January)] invoice</answers>
    <asks>what was the total on [?choice January's]</asks>
    <asks>was [?choice February] an estimate</asks>
    <requests>I'd like to pay [?choice January's]</requests>
    <requests>send me a copy of [?choice February's], I never got it</requests>
    <all>they're as bad as each other, I'm contesting the two</all>
    <none>it's an older one than those</none>
    <dont-know>accounts didn't tell me which</dont-know>
    <remarks>we were shut for most of the winter you see</remarks>
  </question>
  <question expects="choice" words="Should I cancel the booking or move it to another day?">
    <answers>[choice cancel]</answers>
    <answers>[choice move it]</answers>
    <rules-out>don't [-choice cancel] it</rules-out>
    <answers>don't [-choice cancel] it, [choice find me another day]</answers>
    <answers>no point [-choice moving] it, just [choice call it off]</answers>
    <answers>[choice postpone] to [date the (Tuesday) after next]</answers>
    <answers>yeah [choice bin it]</answers>
    <rules-out>[-choice another day] wouldn't help</rules-out>
    <asks>do I lose my deposit if I [?choice cancel]</asks>
    <asks>how far out could I [?choice move] it</asks>
    <none>leave it exactly as it is, I'll make it work</none>
    <none>do neither</none>
    <any>whichever is less paperwork, I'm easy</any>
    <dont-know>I'm in two minds</dont-know>
    <remarks>yes do that</remarks>
    <remarks>I've had to [?choice move] it twice already, it's embarrassing</remarks>
  </question>
  <question expects="choice" words="Which card do you want to keep on file, the Amex or the debit card?">
    <answers>save the [choice Amex]</answers>
    <rules-out>delete the [-choice Amex]</rules-out>
    <rules-out>the [-choice debit] has expired</rules-out>
    <answers>the [choice debit] is the one that still works</answers>
    <answers>I get points on [choice American Express] so that</answers>
    <rules-out>stop using my [-choice debit card]</rules-out>
    <answers>go on using my [choice debit card]</answers>
    <answers>[choice the replacement (Amex)], not the old number</answers>
    <asks>is there a surcharge for [?choice Amex]</asks>
    <asks>which did you charge last time</asks>
    <all>can't you hold on to both</all>
    <none>I don't want you storing any card</none>
    <none>I've got a new one I'd like to use instead</none>
    <any>six of one, half a dozen of the other</any>
    <requests>refund what you put on the [?choice debit card] on [?date Monday]</requests>
    <remarks>the [?choice Amex] is technically my company's</remarks>
  </question>
  <question expects="choice" words="Is the problem with the washer, the dryer or the dishwasher?">
    <answers>the [choice dryer] won't heat</answers>
    <rules-out>the [-choice dryer] heats fine</rules-out>
    <answers>[choice washing machine] is not spinning, making too much noise</answers>
    <answers>[choice the one for plates]</answers>
    <answers>you fixed the [?choice washer] in [?date June] and now it's the [choice dishwasher]</answers>
    <answers>[choice the machine on top of the (washer)]</answers>
    <rules-out>we don't own a [-choice dishwasher]</rules-out>
    <rules-out>not the [-choice washer] for once</rules-out>
    <asks>is the [?choice dryer] still under warranty</asks>
    <all>every one of them died in the storm</all>
    <none>it's the fridge</none>
    <dont-know>there's water on the floor and I can't tell where from</dont-know>
    <requests>there's smoke filling the kitchen, help</requests>
    <remarks>they don't build them like they used to</remarks>
    <remarks>correct</remarks>
  </question>
  <question expects="choice" words="You have physio at ten and a scan at three. Which appointment are you confirming?">
    <answers>I'll be at the [choice scan]</answers>
    <rules-out>I won't be at the [-choice scan]</rules-out>
    <answers>confirm [choice physio]</answers>
    <rules-out>cancel [-choice physio]</rules-out>
    <answers>the [choice ten o'clock] is a yes, the [-choice three] is a no</answers>
    <answers>[choice the MRI]</answers>
    <answers>[choice the one following (physio)]</answers>
    <rules-out>I confirmed the [-choice morning] one by text already, so not that</rules-out>
    <asks>can I eat before the [?choice scan]</asks>
    <asks>are they in the same building</asks>
    <requests>I need hospital transport arranged for the [?choice scan]</requests>
    <all>I'll be there for the two of them</all>
    <none>I can't come in at all that day</none>
    <dont-know>the message didn't say which and I've no idea</dont-know>
    <remarks>that's a long time to sit in the canteen</remarks>
  </question>
  <question expects="choice" words="Which line should I suspend: the one ending 2210, 7745 or 0381?">
    <answers>[choice double seven four five]</answers>
    <answers>turn off [choice oh three eight one], he's grounded</answers>
    <rules-out>leave [-choice oh three eight one] on</rules-out>
    <rules-out>[-choice twenty two ten] is the one I'm calling from so obviously not that</rules-out>
    <answers>[choice twenty two ten] is the one that got stolen</answers>
    <answers>[choice the two besides (two two one zero)]</answers>
    <answers>[choice the third]</answers>
    <asks>is [?choice seven seven four five] the tablet</asks>
    <asks>do I still pay for a suspended line</asks>
    <requests>reactivate [?choice seven seven four five], you cut it off by mistake</requests>
    <all>the entire account, we're going overseas</all>
    <none>I don't recognize any of those numbers</none>
    <dont-know>who knows their kid's number by heart, not me</dont-know>
    <requests>hang on I'll look in my contacts</requests>
    <remarks>I've had [?choice two two one oh] since college</remarks>
  </question>
  <question expects="choice" words="Which loan should the extra payment go to, the car loan or the student loan?">
    <answers>throw it at the [choice car]</answers>
    <rules-out>nothing toward the [-choice car], it's nearly done</rules-out>
    <answers>the [choice car] is nearly done so let's finish it off</answers>
    <answers>pay down my [choice college] debt</answers>
    <rules-out>the [-choice student loan] is deferred so skip it</rules-out>
    <answers>[choice the smaller of the (student loans)]</answers>
    <answers>all [money three hundred] on the [choice auto]</answers>
    <asks>what's the rate on the [?choice student loan]</asks>
    <asks>is there a prepayment penalty on the [?choice car]</asks>
    <all>fifty fifty</all>
    <any>wherever, debt is debt</any>
    <none>I meant it for the mortgage</none>
    <dont-know>I can't work out which is smarter</dont-know>
    <requests>I'd like to refinance the [?choice car loan]</requests>
    <remarks>I'll be paying that [?choice student loan] till I'm ninety</remarks>
  </question>
  <question expects="choice" words="For the banquet, will you have the salmon, the beef or the mushroom risotto?">
    <answers>the [choice fish], thank you</answers>
    <answers>I'm partial to a bit of [choice beef]</answers>
    <rules-out>I don't take [-choice beef]</rules-out>
    <rules-out>I'm allergic to [-choice mushrooms]</rules-out>
    <answers>put me down for the [choice veggie] option</answers>
    <answers>my husband's having [?choice salmon] and I shall have the [choice risotto]</answers>
    <answers>[choice a child's portion of the (salmon)]</answers>
    <answers>I wouldn't say no to the [choice salmon]</answers>
    <rules-out>I'll say no to the [-choice salmon]</rules-out>
    <asks>is the [?choice beef] halal</asks>
    <asks>is there cream in the [?choice risotto]</asks>
    <any>I eat everything, give me what you've most of</any>
    <none>I won't be dining</none>
    <dont-know>they all sound so nice I couldn't possibly choose</dont-know>
    <remarks>the [?choice beef] was like shoe leather [?date last year]</remarks>
  </question>
  <question expects="choice" words="Which of your rentals are you returning today, the ladder, the sander or the generator?">
    <answers>I'm finished with the [choice sander]</answers>
    <rules-out>I'm not finished with the [-choice sander]</rules-out>
    <answers>dropping off the [choice ladder] around [time two]</answers>
    <rules-out>hanging on to the [-choice ladder] till [?date Monday]</rules-out>
    <answers>power's back so you can have your [choice genny]</answers>
    <rules-out>power's still out so you can't have your [-choice generator]</rules-out>
    <answers>[choice all but the (generator)]</answers>
    <asks>does the [?choice generator] have to come back full</asks>
    <asks>what's another day on the [?choice sander] cost</asks>
    <requests>send someone to fix the [?choice sander], the belt snapped</requests>
    <all>job's done, it's all on the truck</all>
    <none>nothing today, I need them another week</none>
    <dont-know>depends how far we get, can't say yet</dont-know>
    <remarks>nearly broke my neck on that [?choice ladder]</remarks>
  </question>
  <question expects="choice" words="Which alerts do you want to turn off: low balance, large purchase or marketing?">
    <answers>no more [choice marketing]</answers>
    <answers>I'm sick of the [choice low balance] ones, I know I'm broke</answers>
    <rules-out>I rely on the [-choice low balance] ones</rules-out>
    <answers>mute [choice large purchase]</answers>
    <rules-out>I do want to hear about [-choice large purchases]</rules-out>
    <answers>I don't want to hear about [choice offers and promotions]</answers>
    <answers>[choice any that aren't (low balance)]</answers>
    <asks>what counts as a [?choice large purchase]</asks>
    <requests>set the [?choice low balance] limit to [money twenty dollars] instead</requests>
    <requests>turn on [?choice large purchase] for my wife's card</requests>
    <all>I never want my phone to buzz again, every last one</all>
    <none>leave them all on</none>
    <dont-know>I don't know what kind it is that keeps waking me</dont-know>
    <remarks>I got [?number nine] of them [?date yesterday]</remarks>
  </question>
  <question expects="choice" words="Do you want to change the pickup place, the pickup time or the number of passengers?">
    <answers>[choice where] you're picking me up</answers>
    <answers>[choice time], make it [time five to (eight)]</answers>
    <answers>[choice headcount], it's now [number me and (four) others]</answers>
    <rules-out>same [-choice place] as before</rules-out>
    <rules-out>the [-choice number of passengers] hasn't changed</rules-out>
    <answers>the [choice number of passengers] has changed</answers>
    <answers>keep the [-choice time], fix the [choice location]</answers>
    <answers>keep the [-choice location], fix the [choice time]</answers>
    <asks>what [?choice pickup time] is on there now</asks>
    <asks>do more [?choice passengers] put the fare up</asks>
    <all>all of it, plans have gone sideways</all>
    <none>the destination</none>
    <none>no changes after all</none>
    <remarks>I do, yeah</remarks>
    <requests>the driver's here and he's shouting at me, get me dispatch</requests>
  </question>
  <question expects="choice" words="Your lesson can be with Ms Ito on Tuesday at four or with Mr Okafor on Thursday at six. Which shall I put down?">
    <answers>[choice Ms Ito]</answers>
    <answers>the [choice six o'clock]</answers>
    <answers>[choice Thursday with Mr Okafor] sounds perfect</answers>
    <answers>she has football on [-choice Tuesdays], so [choice the other]</answers>
    <rules-out>she has football on [-choice Tuesdays]</rules-out>
    <answers>we've heard good things about [choice the lady], let's go with her</answers>
    <answers>[choice Mr Okafor], but starting [date the (Thursday) after half term]</answers>
    <rules-out>[-choice six] is right in the middle of dinner</rules-out>
    <asks>does [?choice Mr Okafor] take complete beginners</asks>
    <asks>is [?choice Tuesday] half an hour or a full hour</asks>
    <all>book the two, she has an exam coming</all>
    <any>we'll fit in with whatever suits them</any>
    <none>weekdays are no good to us at all</none>
    <dont-know>I'm really not sure which she'd like better</dont-know>
    <remarks>[?choice Ms Ito] taught my eldest</remarks>
  </question>
  <question expects="choice" words="Which shall we deal with first, the late fee or the change of address?">
    <answers>get the [choice fee] out of the way</answers>
    <rules-out>the [-choice fee] can wait</rules-out>
    <answers>[choice address] first, then the [?choice fee]</answers>
    <answers>before the [?choice address] let's do the [choice late charge]</answers>
    <rules-out>leave the [-choice address] till the end</rules-out>
    <answers>[choice the latter]</answers>
    <answers>the [choice moving house] bit, it's quicker</answers>
    <asks>how much is the [?choice late fee] anyway</asks>
    <asks>do you need proof for the [?choice address]</asks>
    <any>order doesn't matter so long as both get done</any>
    <any>you lead the way</any>
    <none>forget those, there's something more urgent</none>
    <requests>I'm out of time, I'll ring back tonight</requests>
    <remarks>I've never been late in my life</remarks>
  </question>
  <question expects="choice" words="You have the dentist on Monday and the hygienist on Thursday. Which shall I cancel?">
    <answers>the [choice hygienist] please</answers>
    <answers>scrap [choice Monday]</answers>
    <answers>call off the [choice Thursday] one</answers>
    <answers>I won't be coming to the [choice dentist]</answers>
    <answers>get rid of [choice the second]</answers>
    <answers>keep [-choice Monday], drop [choice Thursday]</answers>
    <answers>[choice Monday] can go, I still want the [-choice hygienist]</answers>
    <answers>[-choice Thursday], no sorry, [choice Monday]</answers>
    <answers>I can't make [choice Thursday]</answers>
    <rules-out>keep [-choice Monday]</rules-out>
    <rules-out>I still want the [-choice hygienist]</rules-out>
    <rules-out>don't cancel the [-choice dentist], my tooth's killing me</rules-out>
    <rules-out>[-choice Thursday] stays</rules-out>
    <rules-out>I'm definitely coming on [-choice Monday]</rules-out>
    <asks>what time was the [?choice Thursday] one</asks>
    <asks>is there a fee for cancelling the [?choice dentist] this late</asks>
    <all>scrap the pair of them</all>
    <all>both, I'm going to be in hospital</all>
    <none>neither, I only rang to check the times</none>
    <none>no no, keep them both</none>
  </question>
  <question expects="choice" words="You're booked twice, on Monday and on Thursday. Which one do you want to keep?">
    <answers>keep [choice Monday]</answers>
    <answers>[choice Thursday] stays</answers>
    <answers>I'll hang on to [choice the first]</answers>
    <answers>I'm definitely coming on [choice Monday]</answers>
    <answers>leave [choice Thursday] in the book</answers>
    <answers>scrap [-choice Monday], I'll come [choice Thursday]</answers>
    <answers>[choice the later one], you can give [-choice Monday] to someone else</answers>
    <answers>um, stick with [choice Thursday]</answers>
    <answers>[choice the one before (Thursday)]</answers>
    <rules-out>scrap [-choice Monday]</rules-out>
    <rules-out>I can't make [-choice Thursday]</rules-out>
    <rules-out>get rid of [-choice the second]</rules-out>
    <rules-out>[-choice Monday] can go</rules-out>
    <rules-out>cancel the [-choice Thursday] one, that was a mistake</rules-out>
    <asks>who's the [?choice Monday] one with</asks>
    <asks>is [?choice Thursday] morning or afternoon</asks>
    <all>I need both actually, they're for different things</all>
    <none>cancel them both, I'm better now</none>
    <any>makes no odds, keep whichever</any>
    <dont-know>oh I don't know, I'd have to look at my shifts</dont-know>
  </question>
  <question expects="choice" words="I see a gas bill and an electricity bill outstanding. Which would you like to pay?">
    <answers>[choice gas]</answers>
    <answers>I'll settle the [choice electric]</answers>
    <answers>clear the [choice gas] one for me</answers>
    <answers>let's get the [choice electricity] out of the way</answers>
    <answers>put it on [choice the first one]</answers>
    <answers>the [-choice gas] can wait, do the [choice electric]</answers>
    <answers>[choice electricity] now and leave the [-choice gas]</answers>
    <answers>square up the [choice gas] I suppose</answers>
    <rules-out>the [-choice gas] can wait</rules-out>
    <rules-out>I'm not paying the [-choice electric], it's wrong</rules-out>
    <rules-out>hold off on the [-choice electricity]</rules-out>
    <rules-out>I can't afford the [-choice gas] one</rules-out>
    <rules-out>skip [-choice the second]</rules-out>
    <asks>how much is the [?choice gas]</asks>
    <asks>when's the [?choice electric] due</asks>
    <asks>which one's older</asks>
    <all>the lot, let's be done with it</all>
    <all>[choice gas] and [choice electric] together</all>
    <none>neither today thanks</none>
    <requests>I want to talk to someone about a payment plan</requests>
  </question>
  <question expects="choice" words="I have your inhaler, your blood pressure tablets and your eye drops. Which should I refill?">
    <answers>just the [choice drops]</answers>
    <answers>top up the [choice inhaler]</answers>
    <answers>I'm out of the [choice blood pressure] ones</answers>
    <answers>renew [choice the last one]</answers>
    <answers>more of the [choice tablets] please</answers>
    <answers>the [choice puffer], dear</answers>
    <answers>not the [-choice drops], the [choice inhaler]</answers>
    <answers>reorder the [choice tablets], I've plenty of [-choice drops]</answers>
    <answers>[choice the one you said after the (inhaler)]</answers>
    <rules-out>I've plenty of [-choice drops]</rules-out>
    <rules-out>stop the [-choice tablets], the doctor took me off them</rules-out>
    <rules-out>don't bother with the [-choice inhaler]</rules-out>
    <rules-out>cancel the [-choice eye drops]</rules-out>
    <asks>are there any repeats left on the [?choice inhaler]</asks>
    <asks>are the [?choice tablets] the little pink ones</asks>
    <all>all three please</all>
    <all>everything, I'm going away</all>
    <none>none of those, it's my cream I need</none>
    <remarks>the [?choice drops] do sting a bit</remarks>
    <dont-know>I'm not sure, my daughter does my medicines</dont-know>
  </question>
  <question expects="choice" words="Your payees are Oak Lettings, City Gym and Maria Santos. Which shall I remove?">
    <answers>the [choice gym]</answers>
    <answers>delete [choice Maria]</answers>
    <answers>take [choice Oak Lettings] off</answers>
    <answers>lose [choice the middle one]</answers>
    <answers>I don't need the [choice lettings] people any more</answers>
    <answers>wipe [choice City Gym], I've left</answers>
    <answers>[-choice Maria] stays, the [choice gym] goes</answers>
    <answers>bin [choice Oak] but hang on to [-choice Maria]</answers>
    <rules-out>[-choice Maria] stays</rules-out>
    <rules-out>leave [-choice Oak Lettings] on there, that's my rent</rules-out>
    <rules-out>I still pay the [-choice gym]</rules-out>
    <rules-out>whatever you do don't delete [-choice Santos]</rules-out>
    <rules-out>save [-choice the first one]</rules-out>
    <asks>when did I last pay [?choice Maria]</asks>
    <asks>who on earth are [?choice Oak Lettings]</asks>
    <all>clear the whole list</all>
    <all>every one of them can go</all>
    <none>none, I wanted to add somebody</none>
    <none>it's not any of those, it's a window cleaner</none>
    <requests>read those out again slower</requests>
  </question>
  <question expects="choice" words="You have a sofa coming on Tuesday and a bed on Friday. Which delivery do you want to move?">
    <answers>the [choice bed]</answers>
    <answers>push the [choice sofa] back</answers>
    <answers>reschedule [choice Tuesday]</answers>
    <answers>shift the [choice Friday] one</answers>
    <answers>I need a different day for the [choice couch]</answers>
    <answers>can you put off the [choice bed]</answers>
    <answers>[-choice Tuesday]'s fine, it's [choice Friday] that needs changing</answers>
    <answers>postpone the [choice sofa] and leave the [-choice bed] be</answers>
    <rules-out>leave the [-choice bed] where it is</rules-out>
    <rules-out>[-choice Tuesday]'s fine as it is</rules-out>
    <rules-out>don't touch the [-choice sofa]</rules-out>
    <rules-out>keep [-choice Friday], I've booked the day off</rules-out>
    <asks>what time is the [?choice sofa] due</asks>
    <asks>does the [?choice bed] come assembled</asks>
    <all>both, the floor's not down yet</all>
    <all>shift the two of them</all>
    <none>neither, they're fine where they are</none>
    <any>either one, I just can't take two days off</any>
    <remarks>we've been sleeping on the floor waiting for that [?choice bed]</remarks>
    <requests>hang on, let me ask my wife</requests>
  </question>
  <question expects="choice" words="The mechanic recommends brakes, a battery and wipers. Which should we go ahead with?">
    <answers>do the [choice brakes]</answers>
    <answers>just the [choice battery] for now</answers>
    <answers>fit the [choice wipers]</answers>
    <answers>sort the [choice brakes] out, obviously</answers>
    <answers>I'll okay [choice the first one]</answers>
    <answers>skip the [-choice wipers], change the [choice battery]</answers>
    <answers>[choice brakes] yes, [-choice battery] no</answers>
    <answers>the [-choice battery], hmm, no, the [choice brakes] matter more</answers>
    <rules-out>skip the [-choice wipers]</rules-out>
    <rules-out>I'll do the [-choice battery] myself</rules-out>
    <rules-out>hold off on the [-choice brakes]</rules-out>
    <rules-out>forget [-choice the last one], they're nearly new</rules-out>
    <asks>how bad are the [?choice brakes]</asks>
    <asks>what's the [?choice battery] going to run me</asks>
    <asks>which is the most urgent</asks>
    <all>do it all while it's there</all>
    <all>yeah the whole lot</all>
    <none>nothing for now, I'm selling it</none>
    <any>whichever he thinks, I trust him</any>
    <remarks>funny, the [?choice battery] never gave me any trouble</remarks>
  </question>
  <question expects="choice" words="Which card do you want to freeze, the debit card or the credit card?">
    <answers>[choice debit]</answers>
    <answers>block the [choice credit] one</answers>
    <answers>put a stop on my [choice debit card]</answers>
    <answers>lock [choice the second one]</answers>
    <answers>it's the [choice credit card] that's gone missing</answers>
    <answers>shut off the [choice debit], I've got the [-choice credit card] right here</answers>
    <answers>not [-choice credit], [choice debit]</answers>
    <answers>suspend the [choice credit card] quick</answers>
    <rules-out>keep the [-choice debit] working</rules-out>
    <rules-out>I've got the [-choice credit card] right here, that's safe</rules-out>
    <rules-out>leave my [-choice debit card] on, I need groceries</rules-out>
    <rules-out>not the [-choice credit] one</rules-out>
    <asks>has anyone used the [?choice debit card] today</asks>
    <asks>can I unfreeze the [?choice credit card] later</asks>
    <all>both, the whole wallet's gone</all>
    <all>block everything</all>
    <none>neither, I've just found them in my coat</none>
    <dont-know>I can't remember which one I had with me</dont-know>
    <requests>get me a human being</requests>
    <remarks>I've had that [?choice credit card] since college</remarks>
  </question>
  <question expects="choice" words="Shall we leave it with a neighbour, put it in the porch, or take it to the depot?">
    <answers>[choice porch] is fine</answers>
    <answers>give it to [choice next door]</answers>
    <answers>I'll fetch it from the [choice depot]</answers>
    <answers>pop it in the [choice porch], it's unlocked</answers>
    <answers>[choice the third thing] you said</answers>
    <answers>not the [-choice neighbour], the [choice depot]</answers>
    <answers>[choice neighbour] please, things walk from that [-choice porch]</answers>
    <answers>hold it at the [choice depot] for me</answers>
    <rules-out>not the [-choice neighbour], we don't speak</rules-out>
    <rules-out>it'll get nicked from the [-choice porch]</rules-out>
    <rules-out>I can't get to the [-choice depot]</rules-out>
    <rules-out>anything but [-choice next door]</rules-out>
    <asks>where is the [?choice depot]</asks>
    <asks>which [?choice neighbour] would that be</asks>
    <any>whatever's easiest for the driver</any>
    <any>any of those is okay</any>
    <none>none of them, bring it back when I'm in</none>
    <none>no, put it in the shed</none>
    <remarks>the last one sat at the [?choice depot] for a fortnight</remarks>
    <requests>just return it to the sender and refund me</requests>
  </question>
  <question expects="choice" words="You have standing orders for rent, savings and a charity. Which do you want to stop?">
    <answers>the [choice charity], I'm sorry to say</answers>
    <answers>end the [choice rent] one</answers>
    <answers>cancel [choice savings]</answers>
    <answers>knock [choice the last one] on the head</answers>
    <answers>no more [choice rent], we've bought a place</answers>
    <answers>cut off the [choice savings] for a bit</answers>
    <answers>carry on with the [-choice rent] but stop the [choice charity]</answers>
    <answers>[choice savings], the [-choice charity] can keep going</answers>
    <rules-out>carry on with the [-choice rent]</rules-out>
    <rules-out>the [-choice charity] can keep going</rules-out>
    <rules-out>I want [-choice savings] to continue</rules-out>
    <rules-out>god, not the [-choice rent]</rules-out>
    <rules-out>keep paying [-choice the first]</rules-out>
    <asks>how much goes to the [?choice charity]</asks>
    <asks>has this month's [?choice rent] already gone</asks>
    <all>stop them all, I'm changing banks</all>
    <all>all three of them</all>
    <none>none, let them run</none>
    <none>it's a different one, for a magazine</none>
    <dont-know>hmm, I can't decide</dont-know>
  </question>
  <question expects="choice" words="I can offer nine fifteen with Doctor Shah or two thirty with Doctor Evans. Which shall I book?">
    <answers>[choice Shah] please</answers>
    <answers>I'll take the [choice two thirty]</answers>
    <answers>put me down for the [choice morning]</answers>
    <answers>grab me [choice the earlier one]</answers>
    <answers>reserve [choice Doctor Evans]</answers>
    <answers>I'm working at [-choice nine fifteen] so [choice two thirty]</answers>
    <answers>[choice Shah], I didn't get on with [-choice Evans]</answers>
    <answers>[choice the one that isn't (Evans)]</answers>
    <rules-out>I'm working at [-choice nine fifteen]</rules-out>
    <rules-out>I'd rather not see [-choice Evans]</rules-out>
    <rules-out>forget the [-choice afternoon]</rules-out>
    <rules-out>[-choice two thirty]'s too late</rules-out>
    <asks>is [?choice Doctor Shah] a lady</asks>
    <asks>would the [?choice two thirty] be in person</asks>
    <any>either, I'm in all day</any>
    <any>you choose, I don't know them</any>
    <none>I can't do either</none>
    <none>neither, I want my own doctor</none>
    <remarks>[?choice Doctor Evans] looked after my mother</remarks>
    <requests>wait a sec, I'm getting my diary</requests>
  </question>
  <question expects="choice" words="Your plan includes boiler cover, drain cover and wiring cover. Which would you like to renew?">
    <answers>the [choice boiler]</answers>
    <answers>carry on with the [choice drains]</answers>
    <answers>extend the [choice wiring] one</answers>
    <answers>another year of [choice boiler cover]</answers>
    <answers>keep the [choice drain] one going</answers>
    <answers>drop the [-choice wiring], renew the [choice boiler]</answers>
    <answers>only [choice the first], let the [-choice drains] lapse</answers>
    <answers>roll over the [choice electrics]</answers>
    <rules-out>let the [-choice drains] lapse</rules-out>
    <rules-out>cancel the [-choice wiring]</rules-out>
    <rules-out>I'm done with the [-choice boiler cover]</rules-out>
    <rules-out>drop [-choice the last one], never used it</rules-out>
    <asks>what does the [?choice drain cover] actually cover</asks>
    <asks>has the [?choice boiler] one gone up</asks>
    <all>same as last year, all of it</all>
    <all>keep all three</all>
    <none>none, it's got too dear</none>
    <none>let them all run out</none>
    <remarks>we had the [?choice drains] up twice at the old house</remarks>
    <dont-know>I really couldn't say, my husband always dealt with it</dont-know>
  </question>
  <question expects="choice" words="You get reminders by text, by email and by post. Which should I switch off?">
    <answers>the [choice texts]</answers>
    <answers>stop the [choice letters]</answers>
    <answers>turn off [choice email]</answers>
    <answers>no more [choice post], it's a waste of paper</answers>
    <answers>kill the [choice text messages]</answers>
    <answers>unsubscribe me from the [choice emails]</answers>
    <answers>keep the [-choice texts], lose the [choice post]</answers>
    <answers>[choice email] off, [-choice text] on</answers>
    <rules-out>keep the [-choice texts]</rules-out>
    <rules-out>leave [-choice email] on</rules-out>
    <rules-out>I like getting the [-choice letters]</rules-out>
    <rules-out>don't stop the [-choice post], I've no computer</rules-out>
    <asks>what address are the [?choice emails] going to</asks>
    <asks>do I pay for the [?choice texts]</asks>
    <all>every last one, I'm sick of them</all>
    <all>turn them all off</all>
    <none>none of them, I'd forget everything</none>
    <any>any one, I just don't need three</any>
    <remarks>the [?choice letters] always come after the appointment anyway</remarks>
    <requests>I need to change my mobile number</requests>
  </question>
  <question expects="choice" words="Which alerts shall I turn on, low balance or large payments?">
    <answers>[choice low balance]</answers>
    <answers>switch on the [choice large payments] one</answers>
    <answers>enable [choice the first]</answers>
    <answers>warn me when I'm [choice running low]</answers>
    <answers>set up the [choice big payments] alert</answers>
    <answers>leave [-choice low balance] off, I want [choice large payments]</answers>
    <answers>activate [choice the latter]</answers>
    <answers>[choice balance], I'm not fussed about [-choice payments]</answers>
    <rules-out>leave [-choice low balance] off</rules-out>
    <rules-out>turn off the [-choice large payments] one</rules-out>
    <rules-out>no [-choice balance] alerts, it'd never stop beeping</rules-out>
    <rules-out>I don't need [-choice the second]</rules-out>
    <asks>what counts as a [?choice large payment]</asks>
    <asks>is the [?choice low balance] one free</asks>
    <all>may as well have both</all>
    <all>yes to the two of them</all>
    <none>no alerts thanks</none>
    <any>whichever most people have</any>
    <remarks>my son's got the [?choice low balance] one and ignores it</remarks>
    <dont-know>dunno really</dont-know>
  </question>
  <question expects="choice" words="The order has a kettle, a lamp and a rug. Which are you sending back?">
    <answers>the [choice lamp]</answers>
    <answers>I'm returning the [choice rug]</answers>
    <answers>take the [choice kettle] away, it leaks</answers>
    <answers>[choice the second thing]</answers>
    <answers>I don't want the [choice rug]</answers>
    <answers>the [choice lamp]'s going back</answers>
    <answers>keeping the [-choice kettle], returning the [choice lamp]</answers>
    <answers>the [-choice rug], I mean the [choice kettle], sorry</answers>
    <rules-out>I'm keeping the [-choice kettle]</rules-out>
    <rules-out>the [-choice rug]'s staying, I love it</rules-out>
    <rules-out>I do want the [-choice lamp]</rules-out>
    <rules-out>we'll hold on to [-choice the first one]</rules-out>
    <asks>does the [?choice lamp] have to be in its box</asks>
    <asks>how much would I get back for the [?choice rug]</asks>
    <all>the whole order</all>
    <all>all of it, the box was soaked</all>
    <none>none of those, it's a mirror</none>
    <none>I've changed my mind, I'll keep everything</none>
    <remarks>the [?choice kettle] was meant to be a present</remarks>
    <requests>I'd like to speak to a supervisor</requests>
  </question>
  <question expects="choice" words="There's a parking fine, your council tax and the garden waste fee. Which are you paying today?">
    <answers>the [choice fine], worse luck</answers>
    <answers>[choice council tax]</answers>
    <answers>I'll cough up for the [choice parking]</answers>
    <answers>take the money for the [choice garden] bin</answers>
    <answers>settling [choice the second one]</answers>
    <answers>I'm appealing the [-choice fine] so just the [choice council tax]</answers>
    <answers>pay off the [choice garden waste], the [-choice tax] is on direct debit</answers>
    <answers>let me deal with the [choice ticket]</answers>
    <rules-out>I'm appealing the [-choice fine], you're not getting that</rules-out>
    <rules-out>not the [-choice council tax], that's on direct debit</rules-out>
    <rules-out>I refuse to pay for [-choice garden waste]</rules-out>
    <rules-out>leave the [-choice parking] for another day</rules-out>
    <asks>when does the [?choice fine] double</asks>
    <asks>how far behind is the [?choice council tax]</asks>
    <all>all three, get it over with</all>
    <all>everything I owe</all>
    <none>none of them, I'm ringing about my rent</none>
    <any>start with any, I don't mind</any>
    <remarks>that [?choice fine] was my son, not me</remarks>
    <requests>can you hold on while I find my card</requests>
  </question>
  <question expects="choice" words="You have a checking account and a savings account with us. Which do you want to close?">
    <answers>[choice savings]</answers>
    <answers>shut the [choice checking]</answers>
    <answers>wind up the [choice savings] one</answers>
    <answers>I'm finished with [choice checking]</answers>
    <answers>do away with [choice the second]</answers>
    <answers>keep [-choice checking] open and close [choice savings]</answers>
    <answers>terminate the [choice checking account] kindly</answers>
    <answers>[choice savings], there's nothing in it, not [-choice checking]</answers>
    <rules-out>keep [-choice checking] open</rules-out>
    <rules-out>I'm still using the [-choice savings]</rules-out>
    <rules-out>my pension goes into [-choice checking] so not that</rules-out>
    <rules-out>leave [-choice the first one] running</rules-out>
    <asks>what's left in [?choice savings]</asks>
    <asks>would closing [?choice checking] hurt my credit</asks>
    <all>both, I'm moving abroad</all>
    <all>shut everything down</all>
    <none>neither, I said open an account</none>
    <none>I don't want to close anything</none>
    <dont-know>I haven't made up my mind</dont-know>
    <remarks>my dad opened that [?choice savings account] for me</remarks>
  </question>
  <question expects="choice" words="We can repair the old part, fit a used one or order a new one. Which do you prefer?">
    <answers>[choice repair] it</answers>
    <answers>go [choice new]</answers>
    <answers>a [choice second hand] one's fine</answers>
    <answers>just [choice patch it up]</answers>
    <answers>get a [choice brand new] one in</answers>
    <answers>nothing [-choice used], order [choice new]</answers>
    <answers>[-choice new] is too dear so [choice mend] it</answers>
    <answers>[choice the middle option]</answers>
    <rules-out>nothing [-choice used]</rules-out>
    <rules-out>I can't afford [-choice new]</rules-out>
    <rules-out>don't [-choice repair] it again, it never holds</rules-out>
    <rules-out>I'm not waiting on a [-choice new] one</rules-out>
    <asks>is there a warranty on the [?choice used] one</asks>
    <asks>how long would a [?choice repair] last</asks>
    <any>whatever gets me back on the road</any>
    <any>up to you mate</any>
    <none>none of that, I'm scrapping it</none>
    <none>no, I'll bring my own part</none>
    <remarks>it was [?choice new] only two years ago</remarks>
    <requests>ring my husband, it's his car</requests>
  </question>
  <question expects="choice" words="I have a Visa and a Mastercard saved. Which one should I delete?">
    <answers>the [choice Visa]</answers>
    <answers>remove the [choice Mastercard]</answers>
    <answers>take off [choice the first one], it's expired</answers>
    <answers>erase the [choice Visa] please</answers>
    <answers>forget the [choice Mastercard], I closed it</answers>
    <answers>use the [-choice Visa] from now on and ditch the [choice Mastercard]</answers>
    <answers>[choice Visa] out, [-choice Mastercard] stays</answers>
    <answers>[choice the one that's not the (Visa)]</answers>
    <rules-out>keep the [-choice Visa]</rules-out>
    <rules-out>I still use the [-choice Mastercard]</rules-out>
    <rules-out>the [-choice Visa] needs to stay on there</rules-out>
    <rules-out>hang on to [-choice the second one]</rules-out>
    <asks>which one's the [?choice Visa], what's it end in</asks>
    <asks>is my bill coming off the [?choice Mastercard]</asks>
    <all>both, I don't like them being stored</all>
    <all>wipe them all</all>
    <none>don't delete either</none>
    <any>doesn't matter, they're both the same account</any>
    <dont-know>no idea which is the old one</dont-know>
    <requests>I want to add a new card first</requests>
  </question>
  <question expects="choice" words="Which should I charge, the Visa or the Mastercard?">
    <answers>use the [choice Visa]</answers>
    <answers>stick it on the [choice Mastercard]</answers>
    <answers>bill [choice the first one]</answers>
    <answers>take it off the [choice Visa]</answers>
    <answers>run the [choice Mastercard]</answers>
    <answers>forget the [-choice Mastercard], it's the [choice Visa]</answers>
    <answers>[choice Mastercard], the [-choice Visa]'s maxed out</answers>
    <answers>try [choice the second]</answers>
    <rules-out>forget the [-choice Mastercard], I closed it</rules-out>
    <rules-out>the [-choice Visa]'s maxed out</rules-out>
    <rules-out>keep it off the [-choice Visa]</rules-out>
    <rules-out>leave the [-choice Mastercard] alone</rules-out>
    <asks>is there a surcharge on [?choice Mastercard]</asks>
    <asks>did I use the [?choice Visa] last time</asks>
    <any>either's fine</any>
    <any>whichever goes through</any>
    <none>neither, I've got a new card</none>
    <none>I'll pay cash when I come in</none>
    <all>split it across both</all>
    <remarks>I only got the [?choice Visa] for the air miles</remarks>
  </question>
  <question expects="choice" words="Your water, sewer and trash services are active. Which do you want to pause while you're away?">
    <answers>[choice trash]</answers>
    <answers>put the [choice water] on hold</answers>
    <answers>suspend the [choice garbage] pickup</answers>
    <answers>shut the [choice water] off till we're back</answers>
    <answers>give [choice the last one] a rest</answers>
    <answers>keep the [-choice water] running, just hold the [choice trash]</answers>
    <answers>[choice sewer] I guess, not [-choice water]</answers>
    <answers>stop the [choice trash] for the month</answers>
    <rules-out>keep the [-choice water] running for the sprinklers</rules-out>
    <rules-out>the [-choice trash] should carry on, my son's staying</rules-out>
    <rules-out>don't pause the [-choice sewer]</rules-out>
    <rules-out>I need the [-choice water] left on</rules-out>
    <asks>can you even pause [?choice sewer]</asks>
    <asks>what's it cost to get the [?choice water] back on</asks>
    <all>all of them, the house will be empty</all>
    <all>pause the whole account</all>
    <none>none, the trip's off</none>
    <dont-know>I'm not sure what we need</dont-know>
    <remarks>last winter the [?choice water] froze while we were gone</remarks>
    <requests>could you forward my bills to Florida</requests>
  </question>
  <question expects="choice" words="Do you want to transfer the antibiotic or the steroid cream to our other store?">
    <answers>the [choice cream]</answers>
    <answers>send the [choice antibiotic] over</answers>
    <answers>move the [choice steroid]</answers>
    <answers>switch [choice the first one] across</answers>
    <answers>have the [choice antibiotics] go there</answers>
    <answers>leave the [-choice cream] here and move the [choice antibiotic]</answers>
    <answers>the [choice ointment], I've already got the [-choice antibiotic]</answers>
    <answers>[-choice antibiotic], wait no, the [choice cream]</answers>
    <rules-out>leave the [-choice cream] here</rules-out>
    <rules-out>the [-choice antibiotic] can stay put</rules-out>
    <rules-out>keep the [-choice steroid] at this store</rules-out>
    <rules-out>no need to send [-choice the first]</rules-out>
    <asks>do they have the [?choice antibiotic] in stock there</asks>
    <asks>is the [?choice cream] the same price over there</asks>
    <all>send both over</all>
    <all>the [choice cream] and the [choice antibiotic], yes</all>
    <none>neither, I'll come to you after all</none>
    <none>no it's my thyroid pills</none>
    <remarks>that [?choice cream] did wonders last time</remarks>
    <requests>what, sorry, say that again</requests>
  </question>
  <question expects="choice" words="I see payments to a petrol station, an airline and a bookshop. Which do you want to dispute?">
    <answers>the [choice airline]</answers>
    <answers>challenge the [choice petrol] one</answers>
    <answers>I never went to any [choice bookshop]</answers>
    <answers>query [choice the second]</answers>
    <answers>claim back the [choice flight]</answers>
    <answers>the [-choice petrol] was me but not the [choice airline]</answers>
    <answers>contest the [choice bookshop], the [-choice petrol]'s genuine</answers>
    <answers>[choice the one before the (bookshop)]</answers>
    <rules-out>the [-choice petrol] was me</rules-out>
    <rules-out>I accept the [-choice bookshop] one</rules-out>
    <rules-out>let the [-choice airline] go through, that's our holiday</rules-out>
    <rules-out>no problem with [-choice the first]</rules-out>
    <asks>where was the [?choice petrol station]</asks>
    <asks>how much did the [?choice airline] take</asks>
    <all>all of them, I've been in bed all week</all>
    <all>every single one</all>
    <none>none, those are all mine</none>
    <none>it's not those, it's a cash withdrawal</none>
    <dont-know>I can't tell without my receipts</dont-know>
    <requests>cancel the card before they spend any more</requests>
  </question>
  <question expects="choice" words="I'm holding a morning slot and an evening slot for you. Which shall I confirm?">
    <answers>[choice evening]</answers>
    <answers>lock in the [choice morning]</answers>
    <answers>firm up [choice the later one]</answers>
    <answers>go ahead with the [choice morning]</answers>
    <answers>I'll keep the [choice evening] one</answers>
    <answers>release the [-choice morning], I'll have the [choice evening]</answers>
    <answers>[choice morning] thanks, let the [-choice evening] go</answers>
    <answers>make [choice the first] definite</answers>
    <rules-out>release the [-choice morning]</rules-out>
    <rules-out>let the [-choice evening] go</rules-out>
    <rules-out>cancel the [-choice early] one</rules-out>
    <rules-out>give the [-choice evening] to someone else</rules-out>
    <asks>how early is [?choice morning]</asks>
    <asks>does the [?choice evening] cost more</asks>
    <any>I'm easy</any>
    <any>one's as good as the other</any>
    <none>neither works, have you got lunchtime</none>
    <none>let them both go</none>
    <dont-know>depends on my rota, I don't know yet</dont-know>
    <remarks>he came in the [?choice evening] last time and woke the baby</remarks>
  </question>
  <question expects="choice" words="Tom and Priya are both named on the account. Who should I take off?">
    <answers>[choice Tom]</answers>
    <answers>remove [choice Priya], she's moved out</answers>
    <answers>cross [choice Tom] off</answers>
    <answers>drop [choice the second name]</answers>
    <answers>[choice Priya] shouldn't be on it any more</answers>
    <answers>[-choice Tom]'s staying, [choice Priya]'s leaving</answers>
    <answers>delete [choice Tom] and leave [-choice Priya]</answers>
    <answers>it's [choice Tom], we've split up</answers>
    <rules-out>[-choice Tom]'s staying</rules-out>
    <rules-out>leave [-choice Priya] on</rules-out>
    <rules-out>not [-choice Priya], she pays the bills</rules-out>
    <rules-out>keep [-choice Tom]'s name there</rules-out>
    <asks>will [?choice Tom] be told</asks>
    <asks>does [?choice Priya] have to sign anything</asks>
    <all>both of them, it's just me now</all>
    <all>take them both off</all>
    <none>nobody, I want to add someone</none>
    <none>neither of them</none>
    <remarks>[?choice Tom] set all this up originally</remarks>
    <requests>I'll call back when I've spoken to them</requests>
  </question>
  <question expects="choice" words="Which would you like resent, the invoice or the test report?">
    <answers>the [choice invoice]</answers>
    <answers>send the [choice report] again</answers>
    <answers>email me the [choice bill]</answers>
    <answers>another copy of the [choice test] thing</answers>
    <answers>forward [choice the first one]</answers>
    <answers>I've got the [-choice invoice], it's the [choice report] I lost</answers>
    <answers>[choice invoice] only, skip the [-choice report]</answers>
    <answers>pop the [choice results] in the post</answers>
    <rules-out>I've got the [-choice invoice] already</rules-out>
    <rules-out>skip the [-choice report]</rules-out>
    <rules-out>don't send the [-choice bill] again, once was enough</rules-out>
    <rules-out>no need for [-choice the second]</rules-out>
    <asks>does the [?choice invoice] show the tax</asks>
    <asks>when did you first send the [?choice report]</asks>
    <all>both if it's no trouble</all>
    <all>send whatever you've got, all of it</all>
    <none>neither, I need the warranty</none>
    <any>either will do for the insurance</any>
    <remarks>I think the [?choice report] went out with the recycling</remarks>
    <requests>you'd better update my address first</requests>
  </question>
  <question expects="choice" words="You can add a signature, insurance or Saturday delivery. Which shall I add?">
    <answers>[choice insurance]</answers>
    <answers>throw in the [choice signature]</answers>
    <answers>include [choice Saturday]</answers>
    <answers>I want it [choice signed for]</answers>
    <answers>tack on [choice the second one]</answers>
    <answers>no [-choice insurance], just the [choice signature]</answers>
    <answers>[choice insure] it, never mind [-choice Saturday]</answers>
    <rules-out>take the [-choice insurance] off</rules-out>
    <rules-out>no [-choice signature], she's never in</rules-out>
    <rules-out>leave out [-choice Saturday]</rules-out>
    <rules-out>remove [-choice the first one]</rules-out>
    <asks>how much is the [?choice insurance]</asks>
    <asks>can anyone give the [?choice signature]</asks>
    <all>give me the works</all>
    <all>add all three</all>
    <none>no extras</none>
    <none>just send it as it is</none>
    <any>any one, the voucher covers it</any>
    <dont-know>hmm, hard to say</dont-know>
  </question>
  <question expects="choice" words="Which appointment should I bring forward, the scan or the check-up?">
    <answers>the [choice scan]</answers>
    <answers>make the [choice check-up] sooner</answers>
    <answers>move up the [choice scan] if you can</answers>
    <answers>I'd like [choice the second one] earlier</answers>
    <answers>hurry the [choice scan] along</answers>
    <answers>the [-choice check-up] can wait, it's the [choice scan]</answers>
    <answers>[choice check-up], leave the [-choice scan] as it is</answers>
    <rules-out>the [-choice check-up] can wait</rules-out>
    <rules-out>if anything put the [-choice scan] back</rules-out>
    <rules-out>leave the [-choice scan] as it is</rules-out>
    <rules-out>no rush on [-choice the second]</rules-out>
    <asks>when is the [?choice scan] at the moment</asks>
    <asks>do I need the [?choice scan] before the [?choice check-up]</asks>
    <all>both, I'm worried sick</all>
    <all>the two of them ideally</all>
    <none>neither, I wanted them later</none>
    <any>whichever has a cancellation</any>
    <any>don't mind which</any>
    <remarks>I've waited months for that [?choice scan]</remarks>
  </question>
</turns>
