<!-- Replies to questions that expect "money". All are model-written and model-labelled. -->
<turns>
  <question expects="money" words="How much would you like to transfer?">
    <answers>I'd like to send [money 250 dollars] to [thing Amir] from my [thing savings].</answers>
    <answers>move [money a thousand] into [thing checking] [date today]</answers>
    <answers>I owe her [money sixty bucks]</answers>
    <answers>can you do [money $475] on [date the 1st]</answers>
    <answers>my share of the rent is [money 820]</answers>
    <answers>let's make it [money three hundred], he's a bit short this month</answers>
    <answers>I want transfer [money 5000 rupees] to my brother [thing Rohit]</answers>
    <answers>the amount is [money one thousand two hundred and ten dollars]</answers>
    <answers>[thing Jessica] needs [money ninety] for her books</answers>
    <answers>put through [money £40] please, it's for a birthday</answers>
    <answers>how about [money 150] from the [thing joint account]</answers>
    <answers>I promised him [money two grand] by [date Friday]</answers>
    <answers>Send [money $35]. That covers the dinner.</answers>
    <answers>[money 600] to [thing mom] pls</answers>
    <answers>I can spare [money two hundred]</answers>
    <answers>send [money (eight hundred) minus the deposit] to [thing Carlos]</answers>
    <answers>last time it was [money (fifty), so double that]</answers>
    <rules-out>I can't spare [-money two hundred]</rules-out>
    <rules-out>I don't owe her [-money sixty bucks], whatever she says</rules-out>
    <answers>I've got [?money 900] in there, so move [money 400] to [thing savings]</answers>
    <asks>is there a fee on [?money a thousand]</asks>
    <remarks>he sent me [?money ninety] on [?date Tuesday]</remarks>
  </question>
  <question expects="money" words="What's your budget?">
    <answers>I'm looking to spend about [money 120 a night] in [thing Seattle]</answers>
    <answers>we've set aside [money three thousand dollars] for the trip</answers>
    <answers>can you find something for [money $80]</answers>
    <answers>I have [money 500 euros] to work with for [number four] nights</answers>
    <answers>search around [money two fifty], [number two] adults</answers>
    <answers>work gives me [money 175] so let's use that</answers>
    <answers>my budget it is [money 60 pounds] for [date Saturday]</answers>
    <answers>I'd be happy paying [money ninety]</answers>
    <answers>anything at [money 200] near [thing Disneyland]</answers>
    <answers>It's a special occasion. We can go to [money four hundred].</answers>
    <answers>try [money 1,500], flying from [thing Detroit]</answers>
    <answers>money's a bit tight so [money seventy dollars]</answers>
    <answers>we're thinking [money 2k] all in, leaving [date June 9]</answers>
    <answers>I can afford [money 300]</answers>
    <answers>what can I get for [money a hundred], that's my number</answers>
    <answers>[money (four hundred) each] for the [number three] of us</answers>
    <answers>[money (a thousand) plus tax]</answers>
    <rules-out>I can't afford [-money 300]</rules-out>
    <rules-out>I wouldn't be happy paying [-money ninety]</rules-out>
    <asks>is [?money 120] realistic for [?thing Seattle]</asks>
    <answers>we paid [?money 140] last year, so say [money 160]</answers>
  </question>
  <question expects="money" words="How much do you want to pay today?">
    <answers>I'll pay [money 85 dollars] with my [thing debit card]</answers>
    <answers>take [money two hundred] now and I'll call again about the rest</answers>
    <answers>can I do [money fifty]</answers>
    <answers>I just got paid so I can put [money 340] on it</answers>
    <answers>I'd like to clear the [money 127.40] from [thing checking]</answers>
    <answers>I am paying [money 2,000] by [thing UPI] [date today]</answers>
    <answers>let me give you [money seventy five], that's what I have</answers>
    <answers>charge [money $60] to the [thing Mastercard]</answers>
    <answers>I've got [money a hundred and ten] for you</answers>
    <answers>would [money forty pounds] be acceptable</answers>
    <answers>Put [money 500] toward the [thing car loan]. I want it gone.</answers>
    <answers>[money 95] [date today] and [money 95] on [date the 20th]</answers>
    <answers>my wife said to pay [money one fifty]</answers>
    <answers>I can manage [money thirty]</answers>
    <answers>gonna do [money 220] this time</answers>
    <answers>[money half of the (three hundred)] on my [thing Amex]</answers>
    <answers>[money (ninety) plus the late fee]</answers>
    <rules-out>I can't manage [-money thirty]</rules-out>
    <rules-out>my wife said not to pay [-money one fifty]</rules-out>
    <answers>the bill says [?money 260] and I'll pay [money 130]</answers>
    <asks>would [?money fifty] stop the reminders</asks>
  </question>
  <question expects="money" words="How much should I request?">
    <answers>Ask [thing Tom] for [money 42 dollars].</answers>
    <answers>she owes me [money eighteen fifty] for the cab</answers>
    <answers>request [money $120] from [thing Priya] and make it [thing private]</answers>
    <answers>his part comes to [money sixty five]</answers>
    <answers>can you ask for [money 300] by [date Monday]</answers>
    <answers>the tickets were [money ninety] and I want that back</answers>
    <answers>I need [money 25 quid] off [thing Gareth]</answers>
    <answers>please to request [money 70 euro] from my flatmate</answers>
    <answers>let's say [money thirty], I don't want to be petty</answers>
    <answers>I'm collecting [money fifteen dollars] for the coach's gift</answers>
    <answers>try [money 200], he can afford it</answers>
    <answers>It's for the groceries. [money $54.20].</answers>
    <answers>bill [thing Yumi] [money 480] for [date March]</answers>
    <answers>I'm due [money a hundred] from him</answers>
    <answers>[money 12] bucks from [thing dave]</answers>
    <answers>[money a third of (ninety six)] from [thing Lena]</answers>
    <answers>[money (two hundred) less the twenty she gave me]</answers>
    <rules-out>he doesn't owe the [-money sixty five] any more</rules-out>
    <answers>dinner was [?money 140] so ask [thing Noah] for [money seventy]</answers>
    <asks>will she see that it's [?money 120] before she opens it</asks>
    <remarks>I once lent him [?money 500] and never saw it again</remarks>
  </question>
  <question expects="money" words="What amount would you like on the gift card?">
    <answers>Put [money fifty dollars] on it and send it [date Friday].</answers>
    <answers>I'd like [number two] cards of [money 25]</answers>
    <answers>she's graduating so [money a hundred]</answers>
    <answers>can you do [money $75] with the [thing birthday] design</answers>
    <answers>we all chipped in and it's [money 180]</answers>
    <answers>make [money 30 pound] for [thing Sephora]</answers>
    <answers>I was thinking [money forty], it's only a thank you</answers>
    <answers>load [money 200] and charge my [thing Visa]</answers>
    <answers>do you have one for [money fifteen]</answers>
    <answers>I always give the grandchildren [money twenty], so the same</answers>
    <answers>I want gift of [money 1000 rupees], deliver on [date 14th]</answers>
    <answers>let's go [money sixty], that buys a decent meal</answers>
    <answers>He's been so kind to us. [money One hundred fifty], please.</answers>
    <answers>my limit for presents is [money 35] so exactly that</answers>
    <answers>[money eighty] feels right</answers>
    <answers>[money (twenty five) apiece for four cards]</answers>
    <answers>[money twice the (forty) I did last year]</answers>
    <rules-out>[-money eighty] feels like too much</rules-out>
    <answers>she gave me [?money fifty] so I'll do [money fifty five]</answers>
    <asks>does a [?money 25] card expire</asks>
  </question>
  <question expects="money" words="How much rent can you pay per month?">
    <answers>We can pay [money 1,800] for a [thing two bedroom] in [thing Oakland].</answers>
    <answers>look around [money twelve hundred]</answers>
    <answers>I'm comfortable at [money 950]</answers>
    <answers>do you have anything for [money $2,200] starting [date September 1]</answers>
    <answers>my allowance is [money 700 pounds] and I'd use all of it</answers>
    <answers>I just got a raise so let's try [money two thousand]</answers>
    <answers>for me is possible [money 650 euro], near [thing Kreuzberg]</answers>
    <answers>there are [number three] of us and together we can do [money 3,300]</answers>
    <answers>show me what [money fifteen hundred] gets in [thing Tempe]</answers>
    <answers>I'd like to stay at [money 1,100], I have student loans</answers>
    <answers>we are okay with [money 25,000] monthly in [thing Noida]</answers>
    <answers>I've worked it out. It's [money 1,375].</answers>
    <answers>how about [money 1600] with parking</answers>
    <answers>we're aiming for [money nine hundred]</answers>
    <answers>I could stretch to [money 1,450]</answers>
    <answers>[money (eight hundred) per person] in [thing Cambridge]</answers>
    <answers>[money (thirteen hundred) plus bills]</answers>
    <rules-out>I'm not comfortable at [-money 1,950]</rules-out>
    <rules-out>I couldn't stretch to [-money 1,450]</rules-out>
    <answers>I pay [?money 1,000] now and I can go to [money 1,200]</answers>
    <asks>does [?money 1,800] include water</asks>
  </question>
  <question expects="money" words="How much would you like to withdraw or order in cash?">
    <answers>I need [money 400 euros] for my trip on [date the 12th]</answers>
    <answers>can I pick up [money two thousand] at the [thing High Street] branch</answers>
    <answers>I'm buying a used car and it's [money 4,500]</answers>
    <answers>get [money 300] ready for [date tomorrow] at [time ten]</answers>
    <answers>I'd like [money five hundred dollars] out of [thing savings]</answers>
    <answers>the builder wants [money 750] so that's what I need</answers>
    <answers>I want take out [money 10,000] on [date Monday]</answers>
    <answers>make it [money 250], small bills if you can</answers>
    <answers>We're off to [thing Japan]. I'd like [money sixty thousand yen].</answers>
    <answers>would [money 1,200] be possible [date today]</answers>
    <answers>[money eighty] will see me through the week</answers>
    <answers>I'll be needing [money six hundred]</answers>
    <answers>try [money 900] from the [thing business] account</answers>
    <answers>just [money 40] for the market</answers>
    <answers>let me have [money £150] on [date Thursday]</answers>
    <answers>[money (three) and a half thousand] on [date Friday]</answers>
    <answers>[money all but (a hundred)] from [thing checking]</answers>
    <rules-out>I won't be needing [-money six hundred]</rules-out>
    <rules-out>[-money eighty] won't see me through the week</rules-out>
    <asks>do I need ID for [?money two thousand]</asks>
    <remarks>the machine swallowed [?money 40] of mine on [?date Sunday]</remarks>
  </question>
  <question expects="money" words="What price range did you have in mind?">
    <answers>I'm after a [thing laptop] for about [money 700 dollars]</answers>
    <answers>do you have any [thing headphones] at [money fifty]</answers>
    <answers>I've saved up [money 350]</answers>
    <answers>show me ones around [money $25], I need [number three]</answers>
    <answers>it's for a teenager who loses everything, so [money thirty]</answers>
    <answers>between [money 100] and [money 150], in [thing black]</answers>
    <answers>I want spend [money 15000] for a [thing Samsung]</answers>
    <answers>my voucher's worth [money sixty] and I'd like to spend just that</answers>
    <answers>I want one that lasts. Say [money 900].</answers>
    <answers>can you look near [money two hundred] for a [thing Dyson]</answers>
    <answers>we're prepared to pay [money 1,100] if it comes by [date Saturday]</answers>
    <answers>somewhere round [money forty quid]</answers>
    <answers>I'd go [money 85] for a good pair</answers>
    <answers>search [money 20 dollar] ones</answers>
    <answers>[money 450] is what I had in mind</answers>
    <answers>[money (six hundred) after the trade-in]</answers>
    <answers>[money (a couple) hundred] for a [thing Kindle]</answers>
    <rules-out>we're not prepared to pay [-money 1,100]</rules-out>
    <answers>my old one cost [?money 300], this time I'll spend [money 500]</answers>
    <asks>are the [?money fifty] ones any good</asks>
  </question>
  <question expects="money" words="How much would you like to top up?">
    <answers>Add [money twenty pounds] to my [thing Oyster] please.</answers>
    <answers>stick [money ten] on it</answers>
    <answers>I'm travelling a lot so I'll need [money sixty]</answers>
    <answers>can you recharge [money 299] [date today] itself</answers>
    <answers>I'd like [money $15] on my daughter's line from my [thing debit card]</answers>
    <answers>[money thirty] usually lasts me, so that</answers>
    <answers>put me [money 25 euro] please</answers>
    <answers>let's try [money forty] and see how far it goes</answers>
    <answers>the meter's nearly out. Do [money fifty] now.</answers>
    <answers>I have [money twelve dollars] to put on</answers>
    <answers>top up [money 100] on [date the 1st]</answers>
    <answers>how about [money 35] with [thing PayPal]</answers>
    <answers>only [money five], I'm skint</answers>
    <answers>I'm going to [thing Mexico] so load [money eighty]</answers>
    <answers>[money 20] on the [thing lunch account]</answers>
    <answers>[money (ten) on each of the two phones]</answers>
    <answers>[money five more than my usual (twenty)]</answers>
    <rules-out>[-money thirty] never lasts me</rules-out>
    <answers>I've [?money two pounds] left, so add [money eighteen]</answers>
    <asks>is there a bonus on [?money fifty]</asks>
    <remarks>I put [?money ten] on [?date Monday] and it's vanished</remarks>
  </question>
  <question expects="money" words="How much are you hoping to borrow?">
    <answers>We'd like [money twelve thousand] for a new kitchen.</answers>
    <answers>the car costs [money 18,500] and I need all of it</answers>
    <answers>can I get [money five grand] over [number three] years</answers>
    <answers>I'm looking at [money 250,000] for a place in [thing Columbus]</answers>
    <answers>I need loan of [money 3 lakh] by [date next month]</answers>
    <answers>run it for [money 8,000]</answers>
    <answers>tuition is coming up, so [money six thousand dollars]</answers>
    <answers>would you lend me [money £2,500] on a [thing fixed rate]</answers>
    <answers>my quote for the roof is [money 9,400], so that amount</answers>
    <answers>try [money fifteen thousand] and [number sixty] months</answers>
    <answers>It's to tidy up my cards. [money 7,200].</answers>
    <answers>I'm short by [money 900]</answers>
    <answers>we figure [money forty thousand] gets the shop open by [date April]</answers>
    <answers>just [money 1500] til [date june]</answers>
    <answers>I could do with [money four thousand]</answers>
    <answers>[money (twenty thousand) minus our down payment]</answers>
    <answers>[money eighty percent of (three hundred thousand)]</answers>
    <rules-out>I could never repay [-money forty thousand]</rules-out>
    <answers>the house is [?money 300,000] and we want to borrow [money 240,000]</answers>
    <asks>what's the interest on [?money 8,000]</asks>
  </question>
  <question expects="money" words="How much would you like to donate?">
    <answers>I'd like to give [money fifty dollars] to the [thing food bank]</answers>
    <answers>can I do [money 15] a month starting [date the 1st]</answers>
    <answers>our bake sale raised [money 212] and it's all yours</answers>
    <answers>put [money a hundred] on my [thing Visa], in memory of my father</answers>
    <answers>I want give [money 500 rupees] [date today]</answers>
    <answers>It isn't much. [money Ten pounds].</answers>
    <answers>let's try [money 35] for the [thing animal shelter]</answers>
    <answers>I've put aside [money two hundred] for you</answers>
    <answers>[money (twenty) per grandchild]</answers>
    <answers>[money ten percent of my (three thousand) bonus]</answers>
    <answers>make it [money (seventy five) plus the card fee]</answers>
    <answers>[money (two) fifties] from [thing checking]</answers>
    <answers>[money whatever's left of the (five hundred)]</answers>
    <answers>I gave [money (thirty) last year, so triple it]</answers>
    <answers>[money a dollar short of (a thousand)]</answers>
    <rules-out>I can't give [-money fifty dollars] this year</rules-out>
  </question>
  <question expects="money" words="How much would you like to pay toward your electric bill today?">
    <answers>the bill says [?money two hundred and ten dollars] but I can only do [money eighty] right now</answers>
    <answers>[money fifty dollars], I'd planned on [-money a hundred] and then the car broke down</answers>
    <answers>put [-money sixty] on it, no wait, make it [money seventy five], I forgot I got my tips</answers>
    <answers>I paid [?money forty] last time, I'll do [money ninety] today, and that leaves about [?money thirty]</answers>
    <answers>I can't stretch to [-money three hundred] so take [money one fifty] and I'll call again after payday</answers>
    <answers>let me do [money half of the (two hundred dollars)] since I've only got [?money one twenty] in checking</answers>
    <answers>take [money forty five], I know the minimum's only [?money twenty five] but I want it down</answers>
    <answers>the lady said [?money sixty five] keeps the lights on so I'll pay [money seventy] to be safe</answers>
    <answers>not [-money fifteen], [money fifty], five zero, sorry it's a bad line</answers>
    <answers>um I've got [?money two hundred] till the end of the month, so, okay, [money thirty five dollars]</answers>
    <rules-out>I can't stretch to [-money three hundred]</rules-out>
    <rules-out>there's no way I'm paying [-money two hundred and ten dollars] for a one bedroom</rules-out>
    <rules-out>I'd planned on [-money a hundred] but I can't now, the car broke down</rules-out>
    <rules-out>even [-money fifty] is more than I've got</rules-out>
    <remarks>the bill says [?money two hundred and ten dollars], I nearly fell over</remarks>
    <remarks>I paid [?money forty] last time and it hardly made a dent</remarks>
    <remarks>my sister only gets charged [?money sixty] and she's got a pool</remarks>
    <asks>what's this [?money twelve dollar] service charge for</asks>
    <asks>is there still a [?money two dollar] fee for paying by phone</asks>
    <requests>I want the [?money twenty five dollar] late fee taken off first</requests>
  </question>
  <question expects="money" words="How much do you want to move into your savings?">
    <answers>there's [?money nine hundred] in the current account so shift [money four hundred] across</answers>
    <answers>[money two hundred pounds] this month, I normally do [?money three] but it's been an expensive one</answers>
    <answers>move [-money a thousand], ooh no, the insurance is due, move [money six hundred]</answers>
    <answers>Gran left me [?money five thousand], I'll put [money three thousand] away and keep [?money two thousand] for the kitchen</answers>
    <answers>[-money fifty] is hardly worth it and [-money five hundred] would leave me short, so [money two fifty]</answers>
    <answers>send over [money a hundred and twenty], that should bring it up to [?money two thousand]</answers>
    <answers>I'd like [money all but (fifty pounds)] moved, there's about [?money seven hundred] sitting there</answers>
    <answers>I typed [-money eighty] in the app and it crashed, anyway I've decided on [money a hundred] now</answers>
    <answers>kindly transfer [money fifteen thousand rupees], the remaining [?money five thousand] I need for expenses</answers>
    <answers>do [money seventy five] rather than [-money a hundred], I've a hen do coming up</answers>
    <rules-out>[-money five hundred] would leave me short</rules-out>
    <rules-out>not the whole [-money nine hundred], obviously</rules-out>
    <rules-out>I can't spare the usual [-money three hundred] this month</rules-out>
    <rules-out>okay so [-money a thousand] is too much with the insurance due</rules-out>
    <remarks>I had [?money two thousand] in there before the wedding</remarks>
    <remarks>my husband puts [?money fifty] a week in his, he's very good</remarks>
    <remarks>the interest last year came to [?money four pounds], what a joke</remarks>
    <asks>do I get a better rate above [?money ten thousand]</asks>
    <asks>has the [?money three hundred] from my employer gone in yet</asks>
    <requests>actually I need to dispute a [?money sixty pound] payment to some gym</requests>
  </question>
  <question expects="money" words="What is the most you want us to spend before we call you?">
    <answers>the car's only worth [?money fifteen hundred] so stop at [money four hundred]</answers>
    <answers>go up to [money three hundred dollars], last time it came to [?money eight hundred] and nobody asked me</answers>
    <answers>say [-money two hundred], ah that won't even buy the part, say [money three fifty]</answers>
    <answers>the other place quoted [?money six hundred], so [money five hundred] is my limit with you</answers>
    <answers>I can't go to [-money a thousand], [money seven hundred] is okay, my wife would say [?money five] but it's my truck</answers>
    <answers>cap it at [money two fifty], and that's on top of the [?money ninety] I paid for the test</answers>
    <answers>let's say [money fifty over the (three hundred)] you quoted, I'm not going to [-money five hundred]</answers>
    <answers>I told the kid at the desk [-money one fifty] but I've thought about it and [money two twenty five] is fine</answers>
    <answers>[money six hundred quid] tops, I've still got [?money two grand] owing on the thing</answers>
    <answers>not [-money a hundred], you'd be ringing me every five minutes, make it [money three hundred]</answers>
    <rules-out>I can't go to [-money a thousand], I just haven't got it</rules-out>
    <rules-out>nothing like the [-money eight hundred] it was last time</rules-out>
    <rules-out>[-money six hundred] is out of the question</rules-out>
    <rules-out>I told the kid at the desk [-money one fifty] but scratch that</rules-out>
    <remarks>the car's only worth [?money fifteen hundred] on a good day</remarks>
    <remarks>my brother in law got his clutch done for [?money four hundred]</remarks>
    <remarks>I put [?money two hundred] of tires on it just this spring</remarks>
    <asks>is labor still [?money ninety five dollars] an hour</asks>
    <asks>does the [?money sixty] for looking at it come off the final bill</asks>
    <requests>I'd like my [?money fifty dollar] deposit back, I'm taking it elsewhere</requests>
  </question>
  <question expects="money" words="How much can you pay each month toward the council tax arrears?">
    <answers>I owe [?money six hundred] and I could manage [money forty pounds] a month if that's acceptable</answers>
    <answers>[money twenty five] is what I can do, your letter wants [-money ninety] and that's my food money</answers>
    <answers>[-money fifty], no, I'd only end up missing it, put [money thirty five]</answers>
    <answers>I get [?money eight hundred] coming in, I can give you [money thirty], the rent alone is [?money five fifty]</answers>
    <answers>it was [-money twenty] before but I've more hours now so let's go to [money sixty]</answers>
    <answers>the debt adviser worked out [money eighteen pounds] so that's my offer, not the [-money forty five] you asked for</answers>
    <answers>I'll do [money double the (fifteen pounds)] I was paying, I can't get to [-money fifty] though</answers>
    <answers>[-money a hundred] no, [-money eighty] no, [money sixty five] I could just about live with</answers>
    <answers>call it [money forty two], that clears the [?money five hundred] in a year or so</answers>
    <answers>my son's going to chip in [?money ten] so altogether we'll pay [money fifty pounds]</answers>
    <rules-out>your letter wants [-money ninety] and that's my food money, I can't</rules-out>
    <rules-out>I couldn't keep up [-money fifty], I'd only end up missing it</rules-out>
    <rules-out>[-money a hundred] no, [-money eighty] no, not on a pension</rules-out>
    <rules-out>well I can't afford the [-money forty five] you asked for</rules-out>
    <remarks>it says here I owe [?money six hundred] and I don't see how</remarks>
    <remarks>the rent alone is [?money five fifty] now</remarks>
    <remarks>the man next door got let off [?money two hundred]</remarks>
    <asks>why has [?money seventy five pounds] been added for court costs</asks>
    <asks>did you get the [?money thirty] I paid at the post office</asks>
    <requests>I want to apply for that [?money hundred and fifty pound] rebate</requests>
  </question>
  <question expects="money" words="What is the value of the contents of the parcel?">
    <answers>I paid [?money two hundred] for it new but it's worth about [money eighty] now</answers>
    <answers>[money forty five pounds], and that's not counting the [?money six pounds] postage</answers>
    <answers>it's [-money thirty], oh wait there's the scarf in there too, [money fifty five]</answers>
    <answers>the boots were [?money sixty] and the bag was [?money forty] so [money a hundred] altogether</answers>
    <answers>put [money three hundred dollars], I wrote [-money thirty] on the form and missed off a zero</answers>
    <answers>I had it listed at [?money ninety], it sold for [money seventy two] so use that, he'd offered [?money fifty] at first</answers>
    <answers>it's [money two lots of (twenty five pounds)], not just [-money twenty five], there's a pair</answers>
    <answers>the jeweller valued it at [money twelve hundred], though my aunt always said [?money five thousand]</answers>
    <answers>your cover only goes to [?money fifty] I know, but the real value is [money a hundred and forty]</answers>
    <answers>is [money sixty euros], no [-money sixteen], sixty, it is a good coat</answers>
    <rules-out>it's not [-money thirty], I wrote that down wrong</rules-out>
    <rules-out>nowhere near [-money five hundred], don't put that</rules-out>
    <rules-out>don't go by the [-money ten dollars] on the label</rules-out>
    <rules-out>well it certainly isn't the [-money twenty pounds] you offered me</rules-out>
    <remarks>the postage alone cost me [?money fourteen pounds]</remarks>
    <remarks>last time you lost one I got [?money twenty] back and a sorry</remarks>
    <remarks>my friend got stung for [?money thirty five] in customs</remarks>
    <asks>is it covered up to [?money a hundred] as standard</asks>
    <asks>does it still cost [?money three dollars] to get a signature</asks>
    <requests>refund me the [?money nine ninety nine] I paid for next day, it's not arrived</requests>
  </question>
  <question expects="money" words="How much would you like to put on your clinic balance?">
    <answers>insurance covered [?money four hundred] and I'll pay [money one twenty five] of what's left</answers>
    <answers>I'll do [money sixty dollars] today and worry about the other [?money ninety] next month</answers>
    <answers>[-money two hundred], hold on, that card won't take it, [money one hundred]</answers>
    <answers>there's [?money eighty three] left on my health card so run [money eighty] on that</answers>
    <answers>you billed [?money three ten], I'm paying [money two sixty], I don't accept the [?money fifty] for a missed visit</answers>
    <answers>charge [money thirty five], I said [-money twenty five] a second ago but I can do a little better</answers>
    <answers>I want to pay [money a third of the (six hundred)], I can't do [-money three hundred] in one go</answers>
    <answers>the plan was [-money seventy five] a month, well this month it has to be [money forty]</answers>
    <answers>just the [money twenty dollar] copay for now, not the [-money hundred and ten] for the lab</answers>
    <answers>my mom gave me [?money a hundred] toward it so with mine let's make it [money one seventy]</answers>
    <rules-out>I can't do [-money three hundred] in one go</rules-out>
    <rules-out>I'm not paying [-money fifty dollars] for a visit I cancelled</rules-out>
    <rules-out>that card won't take [-money two hundred]</rules-out>
    <rules-out>the plan was [-money seventy five] but I don't have it this month</rules-out>
    <remarks>insurance told me they'd covered [?money four hundred]</remarks>
    <remarks>it was [?money twenty dollars] a visit when I started coming here</remarks>
    <remarks>I've got one paper saying [?money ninety] and another saying [?money one forty]</remarks>
    <asks>how can a bandage cost [?money eighty five dollars]</asks>
    <asks>is a regular checkup still [?money a hundred and twenty]</asks>
    <requests>mail me a receipt for the [?money sixty] I paid in the spring</requests>
  </question>
  <question expects="money" words="How much shall I top up your gas meter by?">
    <answers>I'm down to [?money two pounds] so stick [money twenty] on it please</answers>
    <answers>[money thirty quid], [-money ten] doesn't last five minutes in this weather</answers>
    <answers>put [-money fifteen], no, go on, [money twenty five], it's going to snow</answers>
    <answers>it'll take [?money five] for the emergency credit so I'd better do [money forty]</answers>
    <answers>I usually do [?money fifty], it's [money thirty five] this time, I had to find [?money fifteen] for school shoes</answers>
    <answers>just [money ten pounds] love, I've only [?money eighteen] in the bank</answers>
    <answers>do [money twice the usual (twenty)], the [?money twenty] I put on last week's gone already</answers>
    <answers>I can't run to [-money sixty] but [money forty five] should see us through</answers>
    <answers>[money a hundred] please, I'm sick of putting [-money twenty] on every few days</answers>
    <answers>was going to be [-money thirty], then I saw my balance, so [money twelve pounds]</answers>
    <rules-out>[-money ten] is no use, it doesn't last five minutes</rules-out>
    <rules-out>I can't run to [-money sixty]</rules-out>
    <rules-out>not my usual [-money fifty], I've had school shoes to buy</rules-out>
    <rules-out>yeah I haven't got [-money thirty] this week</rules-out>
    <remarks>the display's showing [?money two pounds] and beeping at me</remarks>
    <remarks>the [?money twenty] I put on last week's gone already</remarks>
    <remarks>my mum gets through [?money forty] a week in that bungalow</remarks>
    <asks>why does it take [?money sixty pence] a day when I'm not using any</asks>
    <asks>am I getting the [?money hundred and fifty] winter discount</asks>
    <requests>I paid [?money twenty five] at the shop and it never showed up, can you trace it</requests>
  </question>
  <question expects="money" words="What was the amount of the charge you don't recognize?">
    <answers>there's [?money twelve fifty] for lunch, that's mine, and then [money eighty nine dollars] which is not</answers>
    <answers>it's the [money two hundred and six] one, the [?money forty] just above it is my gas</answers>
    <answers>[-money nineteen ninety nine], no sorry, that's my music thing, it's [money forty nine ninety nine]</answers>
    <answers>I had [?money five hundred] in there, they took [money three twenty], and now I'm down to [?money one eighty]</answers>
    <answers>your text said [-money sixty] but on the statement it's [money sixty four eighteen]</answers>
    <answers>[money seventy five pounds] to some shop abroad, I never spend more than [?money thirty] on that card</answers>
    <answers>it's [money a penny short of (thirty pounds)], right under my [?money eight pound] parking</answers>
    <answers>not the [-money fifteen] and not the [-money twenty two], I know those, it's the [money ninety]</answers>
    <answers>the odd one is [money thirty three dollars], my wife owned up to the [?money hundred and ten]</answers>
    <answers>let me get my glasses, [-money fifty eight], no that's a three, [money fifty three dollars]</answers>
    <rules-out>not the [-money fifteen] and not the [-money twenty two], I know those</rules-out>
    <rules-out>it isn't the [-money forty], that's my gas</rules-out>
    <rules-out>ignore the [-money hundred and ten], my wife's owned up to that</rules-out>
    <rules-out>I don't mean the [-money twelve fifty] one</rules-out>
    <remarks>I had [?money five hundred] in there when I went to bed</remarks>
    <remarks>the same thing happened to my neighbor and she lost [?money two thousand]</remarks>
    <remarks>my limit's only [?money a thousand] on that card</remarks>
    <asks>will I be charged the [?money thirty five dollar] overdraft fee because of this</asks>
    <asks>is it true I'm liable for the first [?money fifty]</asks>
    <requests>freeze the card right now, I've still got [?money nine hundred] in there</requests>
  </question>
  <question expects="money" words="What would you like your new monthly direct debit to be?">
    <answers>it's [-money ninety] at the moment and I'd like it brought down to [money seventy]</answers>
    <answers>set it at [money a hundred and ten], I don't want another [?money four hundred pound] shock in the spring</answers>
    <answers>[-money eighty], or no, let's be sensible, [money ninety five], that's a safer figure</answers>
    <answers>you're suggesting [-money one sixty], I'll agree to [money one twenty], I'm [?money two hundred] in credit after all</answers>
    <answers>we used [?money nine hundred pounds] worth last year so [money seventy five] should cover it</answers>
    <answers>[money fifty five] please, now the kids have left [-money eighty five] is daft</answers>
    <answers>make it [money ten pounds more than the (sixty)] I pay now, not the [-money hundred] in your email</answers>
    <answers>my husband says [-money sixty] and you say [-money a hundred], I'm going with [money eighty]</answers>
    <answers>round it up to [money fifty], the [-money forty seven thirty] annoys me</answers>
    <answers>I can't keep up [-money one forty] on sick pay, drop it to [money ninety] for now</answers>
    <rules-out>I can't keep up [-money one forty] on sick pay</rules-out>
    <rules-out>you're suggesting [-money one sixty] and I won't have it</rules-out>
    <rules-out>anything but the [-money two hundred] in that letter</rules-out>
    <rules-out>[-money forty] would be too low, I'd end up in debt</rules-out>
    <remarks>when we moved in it was [?money thirty eight pounds], imagine</remarks>
    <remarks>the app reckons I'm [?money two hundred] in credit</remarks>
    <remarks>my daughter pays [?money eighty] with another company</remarks>
    <asks>how did you arrive at [?money a hundred and sixty]</asks>
    <asks>do I lose the [?money five pound] discount if I change it</asks>
    <requests>I'd like my [?money three hundred] credit paid back into my bank</requests>
  </question>
  <question expects="money" words="How much would you like to pay today?">
    <answers>[money seventy five dollars]</answers>
    <answers>the bill's [?money two hundred] but I can only do [money one twenty]</answers>
    <answers>can I pay [money fifty] now and the rest later</answers>
    <answers>[money half of the (three hundred)]</answers>
    <answers>put [money 140] on my [thing Visa] [date today]</answers>
    <answers>[-money sixty] no let's do [money eighty]</answers>
    <answers>I'll clear the whole [money 212.46]</answers>
    <answers>[money forty] is all I've got till [?date Friday]</answers>
    <answers>not the full [-money ninety] just [money thirty]</answers>
    <answers>[money ten dollars over the (thirty five) minimum]</answers>
    <answers>I can stretch to [money a hundred]</answers>
    <rules-out>[-money a hundred] is too much of a stretch</rules-out>
    <rules-out>[-money two hundred] would leave me nothing for groceries</rules-out>
    <rules-out>I haven't got [-money 212 dollars] lying around</rules-out>
    <asks>does the [?money 212] include the late fee</asks>
    <asks>what's the least I can pay</asks>
    <remarks>I paid [?money ninety dollars] just last month</remarks>
    <remarks>these bills keep going up and up</remarks>
    <requests>take off that [?money fifteen dollar] late charge</requests>
    <dont-know>I don't know what I can afford yet</dont-know>
  </question>
  <question expects="money" words="What is the amount?">
    <answers>[money $1,250]</answers>
    <answers>it's [money nineteen ninety nine]</answers>
    <answers>[money three hundred pounds] to [name Oliver Grant] on [date the 1st]</answers>
    <answers>[money two and a half grand]</answers>
    <answers>amount is [money rupees 4500] only</answers>
    <answers>[money eighty six dollars and twelve cents]</answers>
    <answers>the invoice said [-money 600] but after the credit it's [money 540]</answers>
    <answers>[-money fifteen] sorry [money fifty] five zero</answers>
    <answers>[money (forty dollars) plus tax]</answers>
    <answers>let's make it an even [money five hundred]</answers>
    <answers>[money twice the usual (sixty)]</answers>
    <rules-out>it isn't [-money 600] anymore</rules-out>
    <rules-out>[-money a thousand] is way too high</rules-out>
    <asks>in dollars or euros</asks>
    <asks>is there a fee above [?money five hundred]</asks>
    <remarks>there's only [?money 83 dollars] in that account anyway</remarks>
    <remarks>yes that's right</remarks>
    <requests>wait I need to find the invoice</requests>
    <requests>raise my daily limit to [?money two thousand] first</requests>
    <dont-know>I can't read it the ink's smudged</dont-know>
  </question>
  <question expects="money" words="How much do you want to transfer?">
    <answers>move [money five hundred] from [thing savings] to [thing checking]</answers>
    <answers>[money 2000]</answers>
    <answers>I've got [?money nine hundred] in there so send [money seven hundred]</answers>
    <answers>[money everything except (fifty dollars)]</answers>
    <answers>could you shift [money three fifty] over</answers>
    <answers>rent's [?money 1100] and I'm short so [money 250]</answers>
    <answers>[money a grand] should cover it</answers>
    <answers>do [money 400] instead of [-money 300]</answers>
    <answers>uh [-money twelve hundred] wait the check cleared [money eight hundred]</answers>
    <answers>[money a third of the (nine hundred)]</answers>
    <answers>just [money twenty quid] to tide me over</answers>
    <rules-out>[-money five hundred] would overdraw me</rules-out>
    <rules-out>[-money fifty] wouldn't even cover the check</rules-out>
    <rules-out>the usual [-money 300] is more than I can spare this month</rules-out>
    <asks>did my [?money 1,800] paycheck land yet</asks>
    <asks>how long does it take to show up</asks>
    <remarks>I moved [?money two hundred] on [?date Monday] and it's gone already</remarks>
    <requests>tell me what's in savings</requests>
    <requests>there's a [?money 640 dollar] withdrawal I didn't make block the account</requests>
    <dont-know>I haven't worked it out</dont-know>
  </question>
  <question expects="money" words="How much were you charged?">
    <answers>[money 59.99]</answers>
    <answers>they took [money eighty dollars] and it should've been [?money forty]</answers>
    <answers>it should've been [?money eighty dollars] and they took [money a hundred and ten]</answers>
    <answers>[money (thirty two fifty) twice]</answers>
    <answers>[money 147 pounds] on [date the 6th] at the [thing Reading] branch</answers>
    <answers>the shelf said [?money 12] the till said [money 18]</answers>
    <answers>a whopping [money three hundred and six bucks]</answers>
    <answers>my statement shows [-money 45] no that's the gas [money 54]</answers>
    <answers>[money twenty more than the (ninety) I was quoted]</answers>
    <answers>they have deducted [money 799 rupees]</answers>
    <answers>would you believe [money sixty dollars] for a ten minute ride</answers>
    <rules-out>it wasn't the advertised [-money 29.99] that's for sure</rules-out>
    <rules-out>the [-money 12 dollar] one is fine that's not the one I mean</rules-out>
    <asks>with or without the tip</asks>
    <asks>isn't the plan supposed to be [?money 35] a month</asks>
    <remarks>my neighbor only pays [?money twenty five]</remarks>
    <remarks>it's daylight robbery</remarks>
    <requests>just give me my [?money forty dollars] back</requests>
    <requests>let me grab my glasses</requests>
    <dont-know>I didn't keep the receipt</dont-know>
  </question>
  <question expects="money" words="How much credit would you like to add to your phone?">
    <answers>[money a tenner]</answers>
    <answers>top up [money 20] on [digits 07700 900318]</answers>
    <answers>I usually do [?money ten] but I'm travelling so [money thirty]</answers>
    <answers>can I add just [money five]</answers>
    <answers>recharge for [money 299] please</answers>
    <answers>[money two lots of (fifteen)]</answers>
    <answers>the bundle's [?money 18] so stick [money 20] on</answers>
    <answers>[money twenty five dollars] from the card on file</answers>
    <answers>[-money fifty] whoa no [money fifteen]</answers>
    <answers>gimme [money 40] worth</answers>
    <answers>[money fifteen pounds] dear that lasts me months</answers>
    <rules-out>[-money thirty]'s more than I'd ever use</rules-out>
    <rules-out>[-money five] would be gone by lunchtime</rules-out>
    <rules-out>I'm too skint for [-money twenty]</rules-out>
    <asks>do I get free texts with [?money fifteen]</asks>
    <asks>does it expire</asks>
    <remarks>I'm down to [?money 12p]</remarks>
    <remarks>my grandson normally does this for me</remarks>
    <requests>find out where my last [?money ten pounds] went</requests>
    <any>whatever the standard one is</any>
  </question>
  <question expects="money" words="How much would you like to give?">
    <answers>put me down for [money twenty five dollars]</answers>
    <answers>I gave [?money fifty] last year so let's do [money seventy five]</answers>
    <answers>I gave [?money seventy five] last year but it'll have to be [money fifty]</answers>
    <answers>would [money ten pounds] help</answers>
    <answers>[money a hundred] in memory of [name Arthur Bell]</answers>
    <answers>[money (five dollars) for each of my three grandkids]</answers>
    <answers>[money 18 dollars] starting [date January 1]</answers>
    <answers>I'll match my sister's [money two hundred]</answers>
    <answers>[-money 500] is a bit rich for me but I can do [money 150]</answers>
    <answers>oh go on [money thirty]</answers>
    <answers>[money double the (twenty) you suggested]</answers>
    <rules-out>[-money 500] is a bit rich for me</rules-out>
    <rules-out>on a pension [-money fifty] is out of the question</rules-out>
    <rules-out>I'd feel stingy giving only [-money five]</rules-out>
    <asks>is it [?money 120] that gets the tote bag</asks>
    <asks>how much goes to the actual animals</asks>
    <remarks>I heard you raised [?money two million] last year</remarks>
    <requests>stop my monthly [?money ten dollar] gift</requests>
    <requests>take me off your list</requests>
    <dont-know>I'd need to think I really can't say</dont-know>
  </question>
  <question expects="money" words="What value would you like on the gift card?">
    <answers>[money fifty]</answers>
    <answers>load it with [money 75 dollars] and email it [date Friday]</answers>
    <answers>can you do an odd amount like [money thirty three]</answers>
    <answers>dinner for two runs about [?money ninety] so [money a hundred]</answers>
    <answers>[money (twenty) from each of the six of us]</answers>
    <answers>she's turning [?number forty] so [money forty pounds]</answers>
    <answers>[money 60] no more no less</answers>
    <answers>bump it up from [-money 25] to [money 35]</answers>
    <answers>I was thinking [money two hundred] it's a wedding present</answers>
    <answers>[-money eighty] hmm we're not that close [money fifty]</answers>
    <answers>[number three] cards at [money 15 dollars] please</answers>
    <rules-out>[-money ten] looks a bit cheap</rules-out>
    <rules-out>[-money a hundred] is over the office gift limit</rules-out>
    <asks>is shipping free over [?money fifty]</asks>
    <asks>can she use it online</asks>
    <remarks>he gave me a [?money twenty dollar] one for Christmas</remarks>
    <remarks>she's impossible to buy for</remarks>
    <requests>check the balance on my old [?money 100 dollar] card</requests>
    <requests>forget it I'll get her a scarf</requests>
    <any>you pick something sensible</any>
  </question>
  <question expects="money" words="How much are you sending?">
    <answers>[money 300 dollars] to [thing Manila]</answers>
    <answers>I want send [money two hundred fifty] to my mother</answers>
    <answers>she needs [?money 180] so with the fees make it [money 200]</answers>
    <answers>[money the equivalent of (ten thousand pesos)]</answers>
    <answers>is [money nine hundred] okay to send in one go</answers>
    <answers>[money one lakh] to [name Suresh Nair] by [date Monday]</answers>
    <answers>last month [?money 400] this month [money 550]</answers>
    <answers>[money 550] this month it was [?money 400] last time</answers>
    <answers>[money (five hundred) minus your fee]</answers>
    <answers>only [-money sixty] ah no sorry [money seventy euros]</answers>
    <answers>wire him [money fifteen hundred] and be done with it</answers>
    <rules-out>my brother asked for [-money a thousand] and he can dream on</rules-out>
    <rules-out>the regular [-money 400] is too heavy this month</rules-out>
    <rules-out>[-money 100] is too little for the hospital</rules-out>
    <asks>how many naira is [?money 200 dollars] today</asks>
    <asks>do I need ID for over [?money 3000]</asks>
    <remarks>the other company charged me [?money 25] just in fees</remarks>
    <requests>the [?money 350] I sent last week never arrived please trace it</requests>
    <requests>is there someone who speaks Tagalog put them on</requests>
    <dont-know>she didn't tell me how much she needs</dont-know>
  </question>
  <question expects="money" words="What monthly payment could you manage?">
    <answers>[money forty a month]</answers>
    <answers>I bring home [?money 1400] and rent's [?money 900] so maybe [money sixty]</answers>
    <answers>would you accept [money twenty five]</answers>
    <answers>[money 85] starting on [date the 15th]</answers>
    <answers>you're asking [-money 150] and I can do [money 90]</answers>
    <answers>[money half the (120) I pay now]</answers>
    <answers>I could live with [money seventy]</answers>
    <answers>[-money a hundred] no I'm kidding myself [money seventy five]</answers>
    <answers>realistically [money thirty pounds] till I'm back in work</answers>
    <answers>[money 200] I want this thing gone</answers>
    <answers>[money (fifteen) a week] whatever that comes to</answers>
    <rules-out>I couldn't live on what's left after [-money seventy]</rules-out>
    <rules-out>[-money 150] would sink me</rules-out>
    <rules-out>I tried [-money ninety] and fell behind straight away</rules-out>
    <asks>how long would it take at [?money fifty] a month</asks>
    <asks>does the interest stop</asks>
    <remarks>I can't believe it's got up to [?money four thousand]</remarks>
    <remarks>I lost my job in the spring you see</remarks>
    <requests>I want to talk to a debt adviser</requests>
    <dont-know>I've no idea until my benefits are sorted</dont-know>
  </question>
  <question expects="money" words="How much did you pay for the item?">
    <answers>[money 349] and the shipping was free</answers>
    <answers>it retails for [?money 500] but I got it for [money 380]</answers>
    <answers>I paid [money 1,200] and it costs [?money 1,500] to replace now</answers>
    <answers>[money ninety quid] at [thing Argos] on [date March 3]</answers>
    <answers>[money twenty percent off (two hundred)]</answers>
    <answers>about [money six hundred dollars] I saved all summer</answers>
    <answers>receipt here says [money 74.50]</answers>
    <answers>[money three installments of (eighty)]</answers>
    <answers>[-money 220] oh that's with the case [money 199] for the phone alone</answers>
    <answers>it cost me [money forty five euro]</answers>
    <answers>set me back [money two grand]</answers>
    <rules-out>it was nowhere near the [-money 50] you've valued it at</rules-out>
    <rules-out>I never paid the sticker price of [-money 899]</rules-out>
    <asks>should I include the [?money 30 dollar] warranty</asks>
    <asks>will a bank statement do as proof</asks>
    <remarks>the repair shop wants [?money 275] to fix it</remarks>
    <remarks>I loved that camera</remarks>
    <requests>give me a minute to dig through the drawer</requests>
    <requests>explain the [?money 250] excess to me again</requests>
    <dont-know>it was my grandmother's so I don't know</dont-know>
  </question>
  <question expects="money" words="What's your budget per night?">
    <answers>around [money 150]</answers>
    <answers>[money two hundred] tops for [number two] rooms in [thing Savannah]</answers>
    <answers>have you got anything for [money eighty euros]</answers>
    <answers>work covers [?money 120] and I'll chip in so [money 160]</answers>
    <answers>[-money 300] is crazy I was thinking [money 180]</answers>
    <answers>[money (six hundred) split over four nights]</answers>
    <answers>we're students so [money forty] ish</answers>
    <answers>say [-money 100] well it's our honeymoon [money 250]</answers>
    <answers>I'm comfortable at [money ninety five pounds]</answers>
    <answers>[money (fifty) a head]</answers>
    <answers>budget is [money 3000 rupees] including breakfast</answers>
    <rules-out>[-money 300] is crazy</rules-out>
    <rules-out>the [-money 49 dollar] places are always grim so none of those</rules-out>
    <rules-out>accounts would never sign off on [-money 250]</rules-out>
    <asks>what does [?money 200] get you in that area</asks>
    <asks>is that before resort fees</asks>
    <remarks>we paid [?money sixty] a night there in the nineties</remarks>
    <remarks>everything's so dear now</remarks>
    <requests>just match the [?money 129] rate I saw on another site for my existing booking</requests>
    <any>money's no object</any>
  </question>
  <question expects="money" words="How much would you like to borrow?">
    <answers>[money ten thousand]</answers>
    <answers>the car's [?money 18,000] and I have [?money 5,000] down so [money 13,000]</answers>
    <answers>could I get [money 7500] over [number three] years</answers>
    <answers>[money twenty five k]</answers>
    <answers>[money eighty percent of (three hundred thousand)]</answers>
    <answers>you preapproved me for [-money 20,000] but I only need [money 12,000]</answers>
    <answers>I am requiring [money five lakhs] for my daughter's studies</answers>
    <answers>[money four grand] for the roof by [date June]</answers>
    <answers>let's go [-money 6,000] actually add a cushion [money 6,500]</answers>
    <answers>a small one [money eight hundred pounds]</answers>
    <answers>[money two thousand on top of the existing (five)]</answers>
    <rules-out>[-money 20,000] is more debt than I want</rules-out>
    <rules-out>[-money three thousand] wouldn't get the kitchen half done</rules-out>
    <rules-out>the repayments on [-money fifteen grand] would kill me</rules-out>
    <asks>what's the rate on [?money 10,000]</asks>
    <asks>will this hurt my credit score</asks>
    <remarks>I earn about [?money 52,000] a year</remarks>
    <requests>I'm actually calling to pay off the [?money 900] I still owe</requests>
    <requests>put a loan officer on</requests>
    <dont-know>the builder hasn't quoted so I don't know</dont-know>
  </question>
  <question expects="money" words="Would you tell me how much to add as a tip?">
    <answers>add [money five bucks]</answers>
    <answers>[money 8] he carried it up [?number four] flights</answers>
    <answers>[money fifteen percent of the (sixty)]</answers>
    <answers>the order was [?money 42] so tip [money seven]</answers>
    <answers>is [money three dollars] okay that's what I'd like to leave</answers>
    <answers>[money enough to round it up to (fifty)]</answers>
    <answers>give [name Luis] [money ten]</answers>
    <answers>change the [-money 2] to [money 6]</answers>
    <answers>[-money four] aw it's raining [money six]</answers>
    <answers>[money two pounds fifty]</answers>
    <answers>she deserves [money twenty] honestly</answers>
    <rules-out>[-money ten] is steep for one sandwich</rules-out>
    <rules-out>[-money a dollar] would be insulting</rules-out>
    <rules-out>after that service he's not getting the suggested [-money nine]</rules-out>
    <asks>does the [?money 4.99] delivery fee go to the driver</asks>
    <asks>what do people usually leave</asks>
    <remarks>I used to wait tables for [?money two thirteen] an hour</remarks>
    <requests>apply my [?money five dollar] coupon</requests>
    <requests>I'll hand him cash so skip this and read me the total</requests>
    <any>whatever's customary</any>
  </question>
  <question expects="money" words="What amount is shown on your latest bill?">
    <answers>it says [money 184.20]</answers>
    <answers>[money ninety six pounds] due on [date the 28th]</answers>
    <answers>previous balance [?money 70] total due [money 155]</answers>
    <answers>[money 410] and it's normally about [?money 120]</answers>
    <answers>normally it's about [?money 410] this one's [money 120]</answers>
    <answers>let me see in the red box [money sixty three dollars and eight cents]</answers>
    <answers>[money (forty two pounds) in credit]</answers>
    <answers>[-money 318] no that's the kilowatts [money 77.15]</answers>
    <answers>account [digits 3390127] amount [money 2,260 rupees]</answers>
    <answers>[money triple my normal (eighty)]</answers>
    <answers>an outrageous [money five hundred and nine]</answers>
    <rules-out>it's not the [-money 95] you just read out</rules-out>
    <rules-out>the [-money 70] is last quarter's so ignore that</rules-out>
    <asks>is it the figure at the top or the bottom</asks>
    <asks>what's this [?money 14 dollar] rider charge</asks>
    <remarks>my first bill in this house was [?money eleven pounds]</remarks>
    <remarks>the print is so tiny</remarks>
    <requests>send me a large print copy</requests>
    <requests>I want the [?money 200] deposit refunded</requests>
    <dont-know>I never got the bill</dont-know>
  </question>
  <question expects="money" words="How much would you like to withdraw from your account?">
    <answers>[money three thousand dollars]</answers>
    <answers>take out [money 800] and mail the check to [thing Tucson]</answers>
    <answers>the required minimum's [?money 4,100] so let's do [money 4,500]</answers>
    <answers>[money all but (a thousand)]</answers>
    <answers>may I have [money two hundred and fifty pounds]</answers>
    <answers>[money 1500] by [date Thursday] it's for tuition</answers>
    <answers>I need [money six hundred] not [-money six thousand]</answers>
    <answers>oh [-money five hundred] or no Christmas is coming [money seven hundred]</answers>
    <answers>[money a quarter of the (twenty thousand)]</answers>
    <answers>leave [?money 2,000] in and give me the other [money 950]</answers>
    <answers>cash me out [money 60]</answers>
    <rules-out>[-money ten thousand] would push me into the next tax bracket</rules-out>
    <rules-out>[-money five hundred] won't be enough</rules-out>
    <asks>is there a penalty on anything over [?money 5,000]</asks>
    <asks>how much is in there</asks>
    <remarks>it was worth [?money 40,000] before the market dropped</remarks>
    <remarks>Harold how much did we say</remarks>
    <requests>I'd like to deposit [?money 300] instead</requests>
    <requests>change my beneficiary</requests>
    <dont-know>I'm in two minds about it</dont-know>
  </question>
  <question expects="money" words="What is your maximum bid?">
    <answers>[money four twenty five]</answers>
    <answers>I'll go to [money 900] on lot [digits 117]</answers>
    <answers>the estimate's [?money 600] but I'd pay [money 750]</answers>
    <answers>[money fifty above the current (three hundred)]</answers>
    <answers>can I put in [money 1,050]</answers>
    <answers>he's at [?money 200] so [money 220]</answers>
    <answers>my ceiling is [money two thousand guineas]</answers>
    <answers>[money (eight hundred) including the premium]</answers>
    <answers>scrap [-money 350] go [money 400]</answers>
    <answers>[money sixty five] and not a penny more</answers>
    <answers>my wife says [-money 500] but between us put [money 650]</answers>
    <rules-out>[-money 900] is more than it's worth</rules-out>
    <rules-out>I'd only get outbid at [-money 200]</rules-out>
    <rules-out>my wife would murder me if I went to [-money a thousand]</rules-out>
    <asks>has the [?money 500] reserve been met</asks>
    <asks>what's the buyer's premium</asks>
    <remarks>one just like it fetched [?money 3,000] in London</remarks>
    <remarks>ooh my heart's pounding</remarks>
    <requests>withdraw my [?money 150] bid on the clock</requests>
    <dont-know>I can't decide what it's worth to me</dont-know>
  </question>
  <question expects="money" words="How much was the refund supposed to be?">
    <answers>[money 64 dollars]</answers>
    <answers>I was promised [money 120] and got [?money 80]</answers>
    <answers>I got [?money 120] and was promised [money 175]</answers>
    <answers>the email from [?date May 9] says [money thirty eight forty]</answers>
    <answers>[money the (ninety) less the restocking fee]</answers>
    <answers>[number two] pairs of boots so [money 158] altogether</answers>
    <answers>the full fare [money 412 euros]</answers>
    <answers>[money half of (seventy)]</answers>
    <answers>should of been [money 27.99]</answers>
    <answers>your agent said [-money 45] then corrected it to [money 55]</answers>
    <answers>you owe me [money two hundred bucks] plain and simple</answers>
    <rules-out>certainly more than the measly [-money ten dollars] you sent</rules-out>
    <rules-out>I won't settle for a [-money 25 pound] voucher</rules-out>
    <asks>does the [?money 6.95] postage come back too</asks>
    <asks>can't you see it on your end</asks>
    <remarks>I've spent [?money thousands] with you over the years</remarks>
    <remarks>this is my fourth call about this</remarks>
    <requests>escalate this to a manager</requests>
    <requests>resend the [?money 20 dollar] promo code it didn't work</requests>
    <dont-know>nobody ever gave me a figure</dont-know>
  </question>
  <question expects="money" words="How much should we load on your transit card?">
    <answers>[money twenty]</answers>
    <answers>it's [?money 2.90] a ride so put [money 29 dollars] on</answers>
    <answers>add [money 45] to card [digits 7781 0042]</answers>
    <answers>could you do [money twelve fifty]</answers>
    <answers>[money enough to bring it up to (fifty)]</answers>
    <answers>I've [?money three] left so another [money fifteen]</answers>
    <answers>[money thirty] every [date Monday]</answers>
    <answers>[money 10] I'm only here for the weekend</answers>
    <answers>[-money 100] nah if I lose it I'm screwed [money 40]</answers>
    <answers>[money sixty] please rather than the usual [-money eighty]</answers>
    <answers>[money a fiver] will get me home</answers>
    <rules-out>[-money a fiver] won't get me home</rules-out>
    <rules-out>[-money 100] is a lot to have on a card I keep losing</rules-out>
    <rules-out>my debit card would bounce at [-money sixty]</rules-out>
    <asks>is the monthly pass still [?money 132]</asks>
    <asks>can I get unused money back</asks>
    <remarks>the machine ate my [?money twenty] this morning</remarks>
    <requests>move the [?money 17 dollars] off my lost card</requests>
    <requests>speak up the train's coming in</requests>
    <any>any amount just so it works</any>
  </question>
  <question expects="money" words="What is the check amount you'd like to stop?">
    <answers>[money 725 even]</answers>
    <answers>check [digits 1043] for [money three hundred ten dollars]</answers>
    <answers>I meant to write [?money 150] and wrote [money 1,500]</answers>
    <answers>it was made out to [name Greenway Roofing] on [date the 2nd] for [money 2,400]</answers>
    <answers>stop the [money 90 dollar] one and let the [-money 60] go through</answers>
    <answers>let the [-money 90 dollar] one go through and stop the [money 60]</answers>
    <answers>[money one cent under (five hundred)]</answers>
    <answers>my register has [money forty seven and 50 cents]</answers>
    <answers>[-money 880] hold on I can't read my writing [money 830]</answers>
    <answers>cheque was of [money fifteen thousand rupees]</answers>
    <answers>[money two months' rent at (950)]</answers>
    <rules-out>the [-money 60 dollar] one should still be paid</rules-out>
    <rules-out>don't touch the [-money 1,200] that's my mortgage</rules-out>
    <asks>is the stop fee still [?money thirty dollars]</asks>
    <asks>has it been cashed already</asks>
    <remarks>that crook already had [?money five hundred] off me</remarks>
    <remarks>I should never have mailed it</remarks>
    <requests>my whole checkbook's been stolen close the account</requests>
    <requests>one second it's in my other purse</requests>
    <dont-know>I forgot to write it down</dont-know>
  </question>
  <question expects="money" words="How much cover do you need for your belongings?">
    <answers>[money thirty thousand pounds]</answers>
    <answers>the bike alone is [?money 3,000] so say [money 25,000]</answers>
    <answers>could you quote me on [money fifty k]</answers>
    <answers>up it from [-money 20,000] to [money 35,000] from [date April 1]</answers>
    <answers>[money ten thousand more than my current (forty)]</answers>
    <answers>we totted it up and got [money 42,500]</answers>
    <answers>my landlord requires [money 15,000] so that</answers>
    <answers>not much maybe [money five grand] it's all secondhand</answers>
    <answers>[-money sixty] er [money sixteen thousand] one six</answers>
    <answers>[money (ten thousand) each for the three of us]</answers>
    <answers>I reckon [money 75,000] with the jewellery</answers>
    <rules-out>[-money a hundred thousand] is overkill for a studio</rules-out>
    <rules-out>[-money 10,000] would barely replace the furniture</rules-out>
    <rules-out>I was badly underinsured at [-money 20,000] so never again</rules-out>
    <asks>do I list things worth over [?money 1,500] separately</asks>
    <asks>does that include carpets</asks>
    <remarks>the burglars got about [?money 4,000] worth last time</remarks>
    <requests>I'm trying to make a claim not buy a policy</requests>
    <dont-know>I wouldn't know where to start valuing it</dont-know>
    <any>go with whatever most people take</any>
  </question>
  <question expects="money" words="How much of the fine are you paying now?">
    <answers>all of it [money 135 dollars]</answers>
    <answers>[money fifty] today and I'll bring the other [?money eighty five] on [?date the 20th]</answers>
    <answers>the discounted [money 35 pounds] not the [-money 70]</answers>
    <answers>will the court take [money twenty] for now</answers>
    <answers>[money half of (one eighty)]</answers>
    <answers>citation [digits 449210] [money 98 dollars]</answers>
    <answers>I scraped together [money sixty five]</answers>
    <answers>[money the (seventy five) without the penalty]</answers>
    <answers>fine whatever [money 110]</answers>
    <answers>[-money forty] no I've got a bit more [money fifty five]</answers>
    <answers>I wish to remit [money two hundred] under protest</answers>
    <rules-out>I refuse to pay the [-money 70]</rules-out>
    <rules-out>[-money 135] is my whole week's food money</rules-out>
    <rules-out>coming up with [-money 180] today is impossible</rules-out>
    <asks>when does it double to [?money 140]</asks>
    <asks>will I get points as well</asks>
    <remarks>[?money Ninety dollars] for five minutes on a yellow line unbelievable</remarks>
    <remarks>the sign was behind a tree</remarks>
    <requests>I want to contest it</requests>
    <requests>waive the [?money 25 dollar] surcharge I never got the first notice</requests>
  </question>
  <question expects="money" words="What price would you like to list it at?">
    <answers>list it for [money 8,500]</answers>
    <answers>I paid [?money 600] so I'm asking [money 350]</answers>
    <answers>can we start at [money ninety nine]</answers>
    <answers>[money five hundred under the book value of (nine thousand)]</answers>
    <answers>ask [money 1,200] though I'd take [?money 1,000]</answers>
    <answers>[money 45 pounds] for the [thing dresser] and run it from [date Saturday]</answers>
    <answers>drop it from [-money 275] to [money 225]</answers>
    <answers>others are going for [?money 80] so [money 75]</answers>
    <answers>[money two fifty] or best offer</answers>
    <answers>[-money thirty] hmm it's barely used [money forty]</answers>
    <answers>[money (ten dollars) apiece for the four chairs]</answers>
    <rules-out>at [-money 100] I'd be giving it away</rules-out>
    <rules-out>nobody bit at [-money 275] so that's no good</rules-out>
    <rules-out>[-money two grand] would scare people off</rules-out>
    <asks>is your commission higher above [?money 1,000]</asks>
    <asks>what are similar ones selling for</asks>
    <remarks>a dealer offered me [?money 6,000] the cheek of him</remarks>
    <remarks>I'll be sad to see it go</remarks>
    <requests>delete my other ad the [?money 50 dollar] one</requests>
    <any>price it however you think best</any>
  </question>
  <question expects="money" words="How much did the cash machine fail to give you?">
    <answers>[money a hundred dollars]</answers>
    <answers>I asked for [?money 200] and got [?money 140] so [money sixty]</answers>
    <answers>the whole [money 300] nothing came out</answers>
    <answers>it shorted me [money twenty] at [time 9 pm] on [date Friday]</answers>
    <answers>[money two of the (fifty pound) notes]</answers>
    <answers>[money 5000 rupees] debited but cash not dispensed</answers>
    <answers>I'm out [money eighty bucks]</answers>
    <answers>[money forty] is missing the slip says [?money 160]</answers>
    <answers>[-money thirty] let me count again [money forty]</answers>
    <answers>[money half of the (four hundred)]</answers>
    <answers>machine keep my [money 250 euro]</answers>
    <rules-out>it's not the full [-money 200] I did get some</rules-out>
    <rules-out>your letter's figure of [-money 20] is wrong</rules-out>
    <asks>will I get the [?money 3.50] fee back too</asks>
    <asks>is there a camera on it</asks>
    <remarks>my balance is down to [?money nine dollars] because of this</remarks>
    <remarks>it just whirred and went dark</remarks>
    <requests>it's swallowed my card as well cancel it</requests>
    <requests>lend me [?money fifty] on overdraft while you investigate</requests>
    <dont-know>I didn't count it till later so I'm not certain</dont-know>
  </question>
  <question expects="money" words="How much do you want to put into the savings plan each month?">
    <answers>[money two hundred]</answers>
    <answers>start me at [money 50] on [date the first]</answers>
    <answers>I got a [?money 300] raise so put away [money 250]</answers>
    <answers>[money ten percent of my (3,200)]</answers>
    <answers>could I begin with only [money twenty five pounds]</answers>
    <answers>[money (seventy five) for each of the twins]</answers>
    <answers>my husband does [?money 400] I'll do [money 300]</answers>
    <answers>lower it to [money 100] the [-money 175] is pinching</answers>
    <answers>SIP of [money 5000] kindly</answers>
    <answers>[-money 120] let's be ambitious [money 150]</answers>
    <answers>I won't miss [money eighty]</answers>
    <rules-out>I'd really miss [-money eighty]</rules-out>
    <rules-out>[-money 175] is pinching</rules-out>
    <rules-out>I'd never reach the goal on [-money twenty]</rules-out>
    <asks>does the bonus rate need [?money 250] a month</asks>
    <asks>can I skip a month</asks>
    <remarks>we're aiming for [?money ten thousand] by the wedding</remarks>
    <requests>show me how the [?money 2,000] I already put in is doing</requests>
    <requests>I'll ring back another time bye</requests>
    <dont-know>I'd have to do a budget I don't know</dont-know>
  </question>
  <question expects="money" words="How much was the deposit you put down?">
    <answers>[money five hundred]</answers>
    <answers>[money 1,350] on [date August 1st] by bank transfer</answers>
    <answers>rent was [?money 900] and the deposit was [money 1,200]</answers>
    <answers>the deposit was [money 900] and rent was [?money 1,200]</answers>
    <answers>[money six weeks at (two hundred)]</answers>
    <answers>I handed [name Mr Pruitt] [money seven fifty] in cash</answers>
    <answers>the lease says [-money 800] but I actually paid [money 1,000]</answers>
    <answers>[money (four hundred) plus the pet deposit]</answers>
    <answers>it was [-money 650] I tell a lie [money 675]</answers>
    <answers>we gave advance of [money fifty thousand]</answers>
    <answers>like [money two k] it was insane</answers>
    <rules-out>it was more than the [-money 300] they're admitting to</rules-out>
    <rules-out>[-money 800] is a typo on their part</rules-out>
    <asks>are you counting the [?money 150] holding fee</asks>
    <asks>do I get interest on it</asks>
    <remarks>they're keeping [?money 400] for a stain that was already there</remarks>
    <remarks>we left that place spotless</remarks>
    <requests>I want to dispute the [?money 95 pound] cleaning charge</requests>
    <requests>wait while I open the lease</requests>
    <dont-know>my ex paid it so I couldn't say</dont-know>
  </question>
  <question expects="money" words="How much fuel would you like to prepay?">
    <answers>[money thirty] on pump [digits 4]</answers>
    <answers>[money forty five dollars] of [thing diesel]</answers>
    <answers>can I get [money twelve bucks] worth</answers>
    <answers>it takes [?money 70] to fill but just do [money 35]</answers>
    <answers>[money whatever's left of the (fifty)]</answers>
    <answers>throw [money 20] on there</answers>
    <answers>[money sixty] I'm driving to [?thing Omaha]</answers>
    <answers>[-money 25] eh make it [money 28]</answers>
    <answers>I've got [?money 50] but I need lunch so [money 40]</answers>
    <answers>put petrol for [money 500 rupees]</answers>
    <answers>[money fifteen] not [-money fifty]</answers>
    <rules-out>[-money fifty] wouldn't fit in this tank</rules-out>
    <rules-out>[-money ten] won't get me to work and back</rules-out>
    <rules-out>I'm short of [-money forty] today</rules-out>
    <asks>is regular still [?money 3.29]</asks>
    <asks>do I get change if it doesn't all fit</asks>
    <remarks>I remember when [?money five dollars] filled it</remarks>
    <remarks>kids stay in the car</remarks>
    <requests>the pump's leaking all over the ground</requests>
    <requests>void the [?money 30] I put on the wrong pump</requests>
  </question>
  <question expects="money" words="What was the total on the repair invoice?">
    <answers>[money 862.40]</answers>
    <answers>parts were [?money 300] labor [?money 450] total [money 750]</answers>
    <answers>[money 1,140] all in though the estimate was [?money 800]</answers>
    <answers>came to [money two hundred and ninety pounds] on [date the 17th]</answers>
    <answers>[money (six hundred) before VAT]</answers>
    <answers>bottom line reads [money 3,015 dollars]</answers>
    <answers>[-money 480] oh there's a second page [money 615]</answers>
    <answers>the garage in [thing Fresno] billed me [money nine fifty]</answers>
    <answers>[money a hundred more than the (five hundred) deductible]</answers>
    <answers>total it is [money 430 euros]</answers>
    <answers>just [money seventy] he's a friend of my dad's</answers>
    <rules-out>the [-money 800] was only the estimate so don't use that</rules-out>
    <rules-out>it came in well above your adjuster's [-money 500]</rules-out>
    <asks>do you want the [?money 85 dollar] tow included</asks>
    <asks>can I just send you a photo of it</asks>
    <remarks>the car's only worth [?money two thousand]</remarks>
    <remarks>I nearly fainted when I saw it</remarks>
    <requests>pay the garage directly please</requests>
    <requests>before that chase up my other claim for [?money 220]</requests>
    <dont-know>they haven't sent it yet</dont-know>
  </question>
  <question expects="money" words="How much would you like to put on the student's lunch account?">
    <answers>[money forty dollars]</answers>
    <answers>she's [?money six] in the hole so add [money thirty]</answers>
    <answers>[money 25] for [name Noah] ID [digits 20817]</answers>
    <answers>can I do [money 17.50]</answers>
    <answers>[money twenty days at (three dollars)]</answers>
    <answers>[money a hundred] so I can forget about it till [?date spring break]</answers>
    <answers>your note suggested [-money 60] but I'll do [money 45]</answers>
    <answers>[money (fifteen) per kid]</answers>
    <answers>uh [-money ten] no he eats like a horse [money twenty]</answers>
    <answers>go ahead with [money fifty five]</answers>
    <answers>payday's not till [?date Friday] so only [money eight] for now</answers>
    <rules-out>give him [-money fifty] and it'll all go on cookies so no</rules-out>
    <rules-out>[-money 60] is tough this close to Christmas</rules-out>
    <rules-out>[-money ten] barely lasts three days</rules-out>
    <asks>did lunch go up to [?money 3.25]</asks>
    <asks>does it roll over to next year</asks>
    <remarks>he blew [?money 14 dollars] on snacks in one day</remarks>
    <requests>set a [?money four dollar] daily cap on his card instead</requests>
    <requests>I'd like to apply for free meals</requests>
    <any>whatever you recommend is fine</any>
  </question>
</turns>
