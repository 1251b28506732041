<!-- Replies to questions that expect "number". All are model-written and model-labelled. -->
<turns>
  <question expects="number" words="How many people will be dining?">
    <answers>There will be [number six] of us, [date Friday] at [time seven].</answers>
    <answers>I have [number nine] people coming</answers>
    <answers>can you do a table for [number five] at [thing Olive &amp; Vine]</answers>
    <answers>it's a party of [number two] and we'd like [time 8:15]</answers>
    <answers>we are [number four] persons for [date tomorrow] lunch</answers>
    <answers>I've invited a few colleagues so make it [number seven]</answers>
    <answers>just [number one], I'm treating myself</answers>
    <answers>do they have room for [number twelve] on [date the 20th]</answers>
    <answers>I'm booking for [number three]. We'll be there at [time 12:30].</answers>
    <answers>try [number eight], a couple of them always bring somebody</answers>
    <answers>my family is [number five]</answers>
    <answers>I need seats for [number ten] in the [thing garden room]</answers>
    <answers>[number 4] ppl at [time 6pm] pls</answers>
    <answers>we're expecting [number fourteen] for Dad's retirement</answers>
    <answers>[number three] adults and [number two] children, [date this Sunday]</answers>
    <answers>it'll be [number (four) plus two kids] at [time six]</answers>
    <answers>I'm bringing [number (three) friends and myself]</answers>
    <rules-out>there won't be [-number six] of us after all</rules-out>
    <answers>[-number two] won't do now, we're [number three]</answers>
    <asks>is there a set menu for [?number twelve]</asks>
    <remarks>I had [?number nine] people coming last time and half never showed</remarks>
    <answers>we were [?number eight] at [?date Christmas] but this time it's [number five]</answers>
  </question>
  <question expects="number" words="How many tickets?">
    <answers>I need [number three] for the [thing Giants] game on [date Saturday]</answers>
    <answers>get me [number two] please, it's a surprise for my wife</answers>
    <answers>there are [number five] of us going</answers>
    <answers>can I have [number four] in the [thing balcony]</answers>
    <answers>I'm going by myself so [number one]</answers>
    <answers>I would like to purchase [number six] tickets for [thing Hamilton] on [date the 11th].</answers>
    <answers>see if you can find [number eight] together</answers>
    <answers>[number two] ticket for [time 7:30] show</answers>
    <answers>our book club has [number nine] members and we're all coming</answers>
    <answers>I'm buying for [number seven]</answers>
    <answers>are there [number three] left for [thing Adele], I'll take them</answers>
    <answers>I want [number four], [number two] adult and [number two] student</answers>
    <answers>put me down for [number ten], the whole office wants in</answers>
    <answers>we need [number 5] for [date tommorow]</answers>
    <answers>Let me count. Yes, it's [number four].</answers>
    <answers>[number (two) each for the three of us]</answers>
    <answers>I had [number (three), so double that]</answers>
    <rules-out>I don't need as many as [-number six]</rules-out>
    <answers>I bought [?number two] already and I need [number one] more for [date Friday]</answers>
    <asks>is there a discount if I get [?number ten]</asks>
    <remarks>my neighbour got [?number four] for [?thing Adele] and never went</remarks>
  </question>
  <question expects="number" words="How many rooms do you need?">
    <answers>We need [number two] rooms from [date March 3rd] to [date March 7th].</answers>
    <answers>just [number one], a [thing king] if they have it</answers>
    <answers>book [number three] at the [thing Holiday Inn] for [number four] nights</answers>
    <answers>my in-laws are coming along so we'll want [number two]</answers>
    <answers>do you have [number five] for [date the 16th]</answers>
    <answers>it's [number one] room for [number two] people and I'll arrive [date Tuesday]</answers>
    <answers>I am needing [number 4] rooms in [thing Jaipur]</answers>
    <answers>the team takes up [number eleven]</answers>
    <answers>check for [number three], the teenagers refuse to share</answers>
    <answers>I think [number two] will do us, checking out [date Sunday]</answers>
    <answers>could we get [number six] on the same floor</answers>
    <answers>we're a big family. [number Four] please.</answers>
    <answers>reserve [number 1] from [date today] till [date the 9th]</answers>
    <answers>we can fit in [number two]</answers>
    <answers>I'm after [number seven] for a wedding on [date June 21]</answers>
    <answers>[number (two) plus one for the driver]</answers>
    <answers>[number one for each of the (four) couples], from [date Friday]</answers>
    <rules-out>we can't fit in [-number two]</rules-out>
    <rules-out>[-number five] is more than we'd use</rules-out>
    <asks>would [?number three] be next to each other</asks>
    <answers>we had [?number three] last visit, this time only [number two]</answers>
  </question>
  <question expects="number" words="How many passengers are travelling?">
    <answers>It's [number two] of us flying to [thing Honolulu] on [date the 5th].</answers>
    <answers>I'm travelling alone, so [number one] seat</answers>
    <answers>there'll be [number four], leaving [date Monday] and back [date Saturday]</answers>
    <answers>search for [number three] in [thing economy]</answers>
    <answers>I have [number six] people in my group going to [thing Vegas]</answers>
    <answers>we're a family of [number five]</answers>
    <answers>can you find [number two] seats on the [time 9:40]</answers>
    <answers>total [number 7] pax from [thing Kochi] to [thing Dubai]</answers>
    <answers>my colleague dropped out so it's [number three] now</answers>
    <answers>I need to get [number eight] students to [thing Washington] by [date Thursday]</answers>
    <answers>[number two] adults, [number one] infant</answers>
    <answers>we going [number four] peoples</answers>
    <answers>Please make it for [number three]. We'd like to sit together.</answers>
    <answers>is there space for [number nine] on [date the 30th]</answers>
    <answers>the band is [number five] guys</answers>
    <answers>[number my wife and I and our (three) boys] to [thing Orlando]</answers>
    <answers>[number (six) minus the one who's driving]</answers>
    <rules-out>we're no longer [-number four]</rules-out>
    <asks>do I count the baby if there are [?number two] of us</asks>
    <remarks>there were [?number six] people ahead of me in your queue</remarks>
  </question>
  <question expects="number" words="How many nights will you stay?">
    <answers>I'll be there [number three] nights starting [date the 10th]</answers>
    <answers>we're staying [number seven], checking in [date Saturday]</answers>
    <answers>only [number one], I'm just passing through [thing Omaha]</answers>
    <answers>can you look for [number four] nights at the [thing Ritz]</answers>
    <answers>the course lasts all week so I need [number five]</answers>
    <answers>I want stay [number two] night from [date tomorrow]</answers>
    <answers>let's say [number ten], we really need the rest</answers>
    <answers>I'm in [thing Singapore] for [number six] nights</answers>
    <answers>do you have it for [number three], in a [thing twin]</answers>
    <answers>We arrive [date Thursday] and leave [date Saturday]. So [number two].</answers>
    <answers>book [number 14] please, for [number 2] guests</answers>
    <answers>I've got [number four] nights to play with and I'll use them all</answers>
    <answers>try [number eight] from [date May 1]</answers>
    <answers>my company is paying for [number three], so that's what I'll do</answers>
    <answers>we can stay [number five]</answers>
    <answers>[number (two) weeks] from [date the 6th]</answers>
    <answers>[number (three) and then one extra] at the [thing Westin]</answers>
    <rules-out>we can't stay [-number five]</rules-out>
    <asks>is it cheaper per night for [?number seven]</asks>
    <answers>I stayed [?number two] in [?date April] and wished it was longer, so [number four]</answers>
  </question>
  <question expects="number" words="How many would you like?">
    <answers>I'll take [number three] of the [thing blue] ones</answers>
    <answers>send me [number two], size [thing medium]</answers>
    <answers>can I get [number twelve] by [date Friday]</answers>
    <answers>I have [number four] windows so I need that many</answers>
    <answers>put [number six] in my basket please</answers>
    <answers>[number one] is plenty, I live alone</answers>
    <answers>I want to order [number 20] piece for my shop in [thing Leicester]</answers>
    <answers>do you have [number five] in stock, I'd take them all</answers>
    <answers>They make nice gifts. Give me [number eight].</answers>
    <answers>we go through them fast so [number ten]</answers>
    <answers>I'm after [number two] [thing large] and [number one] [thing small]</answers>
    <answers>lemme get [number four] with [thing extra cheese]</answers>
    <answers>I could use [number three]</answers>
    <answers>I'd like [number fifty] delivered on [date the 12th]</answers>
    <answers>how about [number seven], that should see me through</answers>
    <answers>[number (two) and a half dozen] for [date Saturday]</answers>
    <answers>[number (three) packs of six]</answers>
    <rules-out>I couldn't use [-number three]</rules-out>
    <rules-out>I've no room for [-number twelve]</rules-out>
    <asks>how much would [?number ten] come to</asks>
    <remarks>I bought [?number two] in [?date March] and they've held up well</remarks>
  </question>
  <question expects="number" words="How many bedrooms are you looking for?">
    <answers>I'm looking for [number two] bedrooms in [thing Santa Clara]</answers>
    <answers>we need [number three], there's a baby on the way</answers>
    <answers>show me places with [number four] and [number two] baths</answers>
    <answers>[number one] is enough, it's only me and the cat</answers>
    <answers>do you have anything with [number three] around [money 2,400 a month]</answers>
    <answers>I want flat of [number 2] bedroom from [date 1st July]</answers>
    <answers>I work from home, so I'd like [number two]</answers>
    <answers>try [number five], we're sharing with another family</answers>
    <answers>a [number three] bedroom near [thing Hyde Park] would be ideal</answers>
    <answers>We're downsizing. [number Two] will be fine.</answers>
    <answers>can you search [number one] bedroom in [thing Queens]</answers>
    <answers>each kid wants their own room, which makes [number four]</answers>
    <answers>we'd be happy with [number three]</answers>
    <answers>my roommate and I need [number 2], moving [date August 15]</answers>
    <answers>find me a [number six] bed for the students</answers>
    <answers>[number (three) plus a box room]</answers>
    <answers>[number one more than the (two) we have now]</answers>
    <rules-out>we wouldn't be happy with [-number one]</rules-out>
    <answers>we have [?number two] at the moment and we want [number three] in [thing Reading]</answers>
    <asks>what does a [?number four] bedroom go for round there</asks>
    <remarks>I grew up in a house with [?number five]</remarks>
  </question>
  <question expects="number" words="How many seats should I reserve on the coach?">
    <answers>Reserve [number four], we're going to [thing Brighton] on [date Sunday].</answers>
    <answers>I've got [number eighteen] pensioners signed up</answers>
    <answers>only for me, [number one]</answers>
    <answers>can you hold [number three] on the [time 8:15]</answers>
    <answers>it's [number two] going and [number two] coming back on [date the 9th]</answers>
    <answers>we are [number six] friends, from [thing Krakow] to [thing Prague]</answers>
    <answers>the choir needs [number twenty five]</answers>
    <answers>look for [number five], near the front if possible</answers>
    <answers>I'd like [number two] because I'm taking my cello</answers>
    <answers>any chance of [number seven] for [date tomorrow]</answers>
    <answers>my whole class is going, that's [number thirty one]</answers>
    <answers>[number 3] seats, [thing Anaheim], [time 10am]</answers>
    <answers>I'm responsible for [number nine] travellers</answers>
    <answers>We'll need [number four]. My parents decided to join.</answers>
    <answers>go ahead with [number two] for [date Wednesday]</answers>
    <answers>[number (twelve) children and their teacher]</answers>
    <answers>[number (five) plus me] on the [time noon] coach</answers>
    <rules-out>the choir doesn't need [-number twenty five] this time</rules-out>
    <answers>[?number twenty] signed up but only [number sixteen] are coming</answers>
    <asks>does the coach hold [?number fifty]</asks>
  </question>
  <question expects="number" words="How many guests are you expecting?">
    <answers>We're expecting [number eighty] on [date September 6].</answers>
    <answers>I have [number forty five] people coming at [time two]</answers>
    <answers>the wedding's for [number a hundred and twenty]</answers>
    <answers>can the [thing Oak Room] take [number sixty], that's our number</answers>
    <answers>plan on [number thirty], it's a retirement do</answers>
    <answers>so far [number 25] said yes and that's what I'll book for</answers>
    <answers>there will be about [number 200] guests, all [thing vegetarian]</answers>
    <answers>it's small, [number fifteen] or so, on [date the 14th]</answers>
    <answers>my son invited [number twelve] boys for [thing laser tag]</answers>
    <answers>cater for [number fifty], I'd hate to run short</answers>
    <answers>we will be [number seventy] person, from [time 18:00] until [time 23:00]</answers>
    <answers>the headcount is [number ninety]</answers>
    <answers>Could you quote me for [number thirty five]? It's on [date Friday].</answers>
    <answers>I'm hosting [number twenty] with a budget of [money 900 dollars]</answers>
    <answers>let's go with [number 65]</answers>
    <answers>[number (forty) plus their partners]</answers>
    <answers>[number (ten) tables of eight] on [date May 3]</answers>
    <rules-out>it's nowhere near [-number eighty]</rules-out>
    <answers>we invited [?number a hundred] and [number seventy two] are coming</answers>
    <asks>do we need a licence for more than [?number fifty]</asks>
    <remarks>my sister had [?number three hundred] at hers</remarks>
  </question>
  <question expects="number" words="How many bags will you check?">
    <answers>I'll have [number two] going to [thing Madrid]</answers>
    <answers>just the [number one], I travel light</answers>
    <answers>add [number three] please, we're bringing presents</answers>
    <answers>can I check [number four] on the [date Tuesday] flight</answers>
    <answers>we have [number five] between us</answers>
    <answers>I am carrying [number 2] baggages upto [thing Hyderabad]</answers>
    <answers>[number one] on the way out and [number two] coming back on [date the 19th]</answers>
    <answers>put [number two], I always end up shopping</answers>
    <answers>I'm moving to [thing Toronto] so it's [number six]</answers>
    <answers>there's [number three] and a stroller</answers>
    <answers>I'd like to pay for [number one] with my [thing Visa]</answers>
    <answers>I packed [number two] suitcases</answers>
    <answers>make that [number four] for the [number two] of us</answers>
    <answers>My golf clubs count, I suppose. Then it's [number three].</answers>
    <answers>I only got [number 1]</answers>
    <answers>[number (two) apiece, and there's three of us]</answers>
    <answers>[number (one) each for me and my son]</answers>
    <rules-out>I'm not taking [-number two] this time</rules-out>
    <asks>what's the fee for [?number three]</asks>
    <remarks>you lost [?number one] of mine in [?thing Madrid]</remarks>
  </question>
  <question expects="number" words="For how many?">
    <answers>for [number two], at [time 7:30] [date tonight]</answers>
    <answers>it's for [number five] and we'll arrive [date the 8th]</answers>
    <answers>we'll be [number three]</answers>
    <answers>could you check for [number six] in [thing Berkeley]</answers>
    <answers>my group is [number eleven] strong</answers>
    <answers>oh, [number four], sorry, I thought I'd said</answers>
    <answers>I'm taking my parents, so [number three] in all, on [date Sunday]</answers>
    <answers>for [number one] person only, [thing window seat]</answers>
    <answers>there's gonna be [number seven] of us at [thing Buffalo Wild Wings]</answers>
    <answers>what about [number eight], can they manage</answers>
    <answers>We are [number two]. We would like [date Thursday] at [time noon].</answers>
    <answers>I've got [number four] in my party</answers>
    <answers>do it for [number nine] and I'll ring if it changes</answers>
    <answers>number of people is [number 6], date is [date 12 April]</answers>
    <answers>looks like [number five] can make it</answers>
    <answers>for [number (two) and a toddler] at [time five]</answers>
    <answers>[number the (four) of us plus Grandpa]</answers>
    <rules-out>definitely not [-number eight], that was last year's lot</rules-out>
    <answers>[?number two] can't make it, so [number five]</answers>
    <asks>is [?number nine] too many for a booth</asks>
    <dont-know>I'm still waiting to hear back from people</dont-know>
  </question>
  <question expects="number" words="How many days do you need the equipment?">
    <answers>I need the [thing floor sander] for [number three] days from [date Friday]</answers>
    <answers>[number two] should do it, it's a small yard</answers>
    <answers>can I keep it [number seven]</answers>
    <answers>we're skiing for [number five] days in [thing Vail]</answers>
    <answers>the job will take [number four]</answers>
    <answers>just [number one], I'll bring it back by [time six]</answers>
    <answers>I want rent for [number 10] days, start [date Monday]</answers>
    <answers>give me [number six] in case the weather turns</answers>
    <answers>is it free for [number three] starting [date the 21st]</answers>
    <answers>my contractor says [number eight], so book that</answers>
    <answers>The shoot runs [number two] days. We pick up at [time 7 am].</answers>
    <answers>try [number fourteen]</answers>
    <answers>I'll be using the [thing wheelchair] for [number thirty]</answers>
    <answers>we're camping [date Thursday] to [date Sunday], so [number four]</answers>
    <answers>I can finish in [number two]</answers>
    <answers>[number (one) and a half], from [date Saturday]</answers>
    <answers>[number (three) weekends]</answers>
    <rules-out>I can't finish in [-number two]</rules-out>
    <answers>I had it [?number one] day before and that was a rush, so [number three]</answers>
    <asks>is there a weekly rate after [?number five]</asks>
  </question>
  <question expects="number" words="What star rating would you like?">
    <answers>I'd like a [number four] star in [thing Paris]</answers>
    <answers>show me [number five] stars, it's our honeymoon</answers>
    <answers>[number three] is fine, we only sleep there</answers>
    <answers>can you look for [number two] star near [thing Times Square] for [date Friday]</answers>
    <answers>we usually stay in [number four] star places and we'll stick to that</answers>
    <answers>something with [number 3] stars for [number 2] rooms</answers>
    <answers>I want hotel of [number five] star from [date 2 May] to [date 6 May]</answers>
    <answers>my company allows [number three], go with that</answers>
    <answers>try [number four], around [money 150 dollars] a night</answers>
    <answers>I'm on a tight budget. [number One] star will do.</answers>
    <answers>anything rated [number four] in [thing Kyoto]</answers>
    <answers>I feel like being spoiled so [number five]</answers>
    <answers>search [number 2] stars in [thing Amsterdam] plz</answers>
    <answers>we're comfortable in a [number three] star</answers>
    <answers>do you have a [number four] with a pool</answers>
    <answers>[number (four) and a half] stars in [thing Vienna]</answers>
    <answers>[number one up from (three)]</answers>
    <rules-out>we're not comfortable in a [-number two] star</rules-out>
    <asks>what's the difference between [?number three] and [?number four]</asks>
    <remarks>the [?number five] star in [?thing Cairo] was a letdown</remarks>
  </question>
  <question expects="number" words="How many movers or helpers should we send?">
    <answers>Send [number three], there's a piano.</answers>
    <answers>I think [number two] can handle it, on [date the 15th]</answers>
    <answers>could I have [number four] at [time 8 am]</answers>
    <answers>it's a walk-up so I'd want [number five]</answers>
    <answers>we need [number 2] mans and a [thing small van]</answers>
    <answers>my brother's helping so [number one] is enough</answers>
    <answers>do you have [number six] for [date Saturday], it's an office</answers>
    <answers>I'm asking for [number three] from [thing Bronx] to [thing Yonkers]</answers>
    <answers>the estimator recommended [number four] and I agree</answers>
    <answers>[number two] please, and I'll need them [number five] hours</answers>
    <answers>let's have [number three], I want it over with quickly</answers>
    <answers>give us [number 4] on [date friday]</answers>
    <answers>It's mostly boxes. [number Two] is fine.</answers>
    <answers>I've budgeted for [number three]</answers>
    <answers>[number (two) at each end]</answers>
    <answers>[number (three) besides the driver] on [date Monday]</answers>
    <rules-out>I haven't budgeted for [-number four]</rules-out>
    <rules-out>[-number one] could never lift it</rules-out>
    <answers>you sent [?number two] last time and they struggled, make it [number four]</answers>
    <asks>what's the hourly rate with [?number three]</asks>
  </question>
  <question expects="number" words="How many should I put down for the class?">
    <answers>there will be [number three] of us on [date Thursday]</answers>
    <answers>I have [number six] colleagues who want the [thing pasta] class, just them</answers>
    <answers>can you take [number two] at [time 6:30]</answers>
    <answers>sign up [number four], it's a birthday treat</answers>
    <answers>we are [number five] ladies for [date 14 March]</answers>
    <answers>Only [number one]. My husband wouldn't be seen dead there.</answers>
    <answers>is there room for [number eight] in [thing beginners]</answers>
    <answers>my troop has [number eleven] and they're all coming [date Saturday]</answers>
    <answers>[number (two) sets of twins]</answers>
    <answers>it's [number (seven) not including the birthday girl]</answers>
    <answers>[number half of our (sixteen)] on [date Monday]</answers>
    <answers>[number (three) families of four]</answers>
    <answers>put [number my (two) sisters and me] for [time seven]</answers>
    <answers>[number two fewer than the (ten) I booked before]</answers>
    <answers>[number triple the (three) from last term]</answers>
    <rules-out>we can't muster [-number eight]</rules-out>
  </question>
  <question expects="number" words="How many people live at the property?">
    <answers>there were [?number five] of us but the eldest has gone off to college so [number four]</answers>
    <answers>[number two] now, your records say [-number three] but my mother passed away</answers>
    <answers>[-number three], oh, and the baby, I keep forgetting, [number four], she's only new</answers>
    <answers>it's got [?number four] bedrooms but there's only [number one] person here and that's me</answers>
    <answers>[?number two] adults and [?number three] children, so that's [number five] all told</answers>
    <answers>it's [number me plus (two)], it was [?number six] at one point with the lodgers</answers>
    <answers>just the [number three] of us, it goes up to [?number seven] at Christmas but they don't count</answers>
    <answers>not [-number six], that's next door, we're [number two], well and [?number three] cats</answers>
    <answers>we are [number six] members, earlier we were [?number eight] but my brother has shifted</answers>
    <answers>the tenancy allows [?number four], there's [number three] living here, [?number one] room's empty</answers>
    <rules-out>it's not [-number three] any more</rules-out>
    <rules-out>well it isn't [-number six], I don't know where you got that</rules-out>
    <rules-out>your form has us down as [-number one] and that's wrong</rules-out>
    <rules-out>there's never been [-number five] of us here</rules-out>
    <remarks>my gran raised [?number nine] children in this house</remarks>
    <remarks>next door have got [?number eight] in there and they pay the same as me</remarks>
    <remarks>I've filled this form in [?number three] times already</remarks>
    <asks>is the discount only for [?number one] person households</asks>
    <asks>do kids under [?number five] count</asks>
    <requests>I need [?number two] more recycling boxes sent out</requests>
  </question>
  <question expects="number" words="How many tablets do you have left?">
    <answers>there were [?number twenty eight] in the box and I'm down to [number four]</answers>
    <answers>[number six] I think, and I take [?number two] a day so it's getting urgent</answers>
    <answers>[-number three], oh hang on there's another strip, [number ten], so I'm better off than I thought</answers>
    <answers>I've [?number twenty] of the white ones but of these only [number five]</answers>
    <answers>I should have [-number fourteen], I've got [number nine], I dropped [?number five] down the sink</answers>
    <answers>just [number two], I thought I had [-number seven] but that was an old packet</answers>
    <answers>there's [number (two) strips of ten], you gave me [?number sixty] to start with</answers>
    <answers>let me count, [-number eleven], [-number twelve], no, [number thirteen] exactly, I've got them in my hand</answers>
    <answers>[number eight] here at home, my husband has [?number thirty] but his are a different strength</answers>
    <answers>not as many as [-number ten], let me tip them out, there's [number seven]</answers>
    <rules-out>not the [-number fourteen] I ought to have</rules-out>
    <rules-out>I told the girl [-number ten] but that was wrong</rules-out>
    <rules-out>it's not [-number thirty], whatever your computer says</rules-out>
    <rules-out>well I haven't got [-number seven], that was an old packet</rules-out>
    <remarks>the label says take [?number two] with food</remarks>
    <remarks>they used to come in boxes of [?number fifty six]</remarks>
    <remarks>my husband's on [?number eleven] different pills, he rattles</remarks>
    <asks>is it safe to take [?number three] at once</asks>
    <asks>how much is it for a pack of [?number ninety]</asks>
    <requests>can you ask the doctor to put [?number two] more repeats on it</requests>
  </question>
  <question expects="number" words="How many tires do you want replaced?">
    <answers>your guy said all [-number four] but I'm only doing [number two] for now</answers>
    <answers>[number one], just the flat, the other [?number three] have plenty of tread</answers>
    <answers>[-number two], ah you know what, winter's coming, do [number four], might as well</answers>
    <answers>I had [?number two] done in the spring so it's the remaining [number two] this time</answers>
    <answers>can't afford [-number four], let's do [number three], the spare's new so that's [?number one] I've already got</answers>
    <answers>make it [number five] with the spare, I said [-number four] online and forgot about it</answers>
    <answers>it's a truck with [?number six] on it and I need [number (two) pairs]</answers>
    <answers>I hit a pothole and thought it was [-number one] but it's [number two] that need changing</answers>
    <answers>give me [number four], I've had [?number three] punctures this year and I'm done patching</answers>
    <answers>the inspection flagged [?number three] and I'd like [number four] so they all match</answers>
    <rules-out>I can't afford all [-number four]</rules-out>
    <rules-out>not [-number two], I know that's what I said online</rules-out>
    <rules-out>doing just [-number one] is pointless apparently so not that</rules-out>
    <rules-out>I don't need [-number five], leave the spare out of it</rules-out>
    <remarks>I've had [?number three] punctures this year</remarks>
    <remarks>my dad got [?number four] from you and they've lasted forever</remarks>
    <remarks>the last place charged me for [?number two] and never touched them</remarks>
    <asks>is that buy [?number three] get [?number one] free deal still going</asks>
    <asks>how long does it take to fit [?number four]</asks>
    <requests>can you order me [?number two] wiper blades before I forget</requests>
  </question>
  <question expects="number" words="How many boxes are we collecting?">
    <answers>I booked for [-number three] but it's turned into [number five], sorry</answers>
    <answers>[number twelve] today, there'll be another [?number eight] next week but I'll ring about those</answers>
    <answers>[-number six], no, one of those is rubbish, [number five], that's the lot</answers>
    <answers>there's [?number four] big and [?number three] small so [number seven] in total</answers>
    <answers>we packed [?number twenty], you're taking [number fifteen], the other [?number five] go in my car</answers>
    <answers>only [number two], I managed to squash it down from [-number four]</answers>
    <answers>it's [number half a (dozen)], not the [-number ten] on the paperwork</answers>
    <answers>usually we send [?number thirty] but it's been dead so just [number nine]</answers>
    <answers>[number eighteen], one eight, your colleague heard [-number eighty] and nearly sent a lorry</answers>
    <answers>let me look, I thought [-number seven], there's one behind the door, so [number eight]</answers>
    <rules-out>it's not the [-number ten] on the paperwork</rules-out>
    <rules-out>we won't have [-number twenty] ready, no way</rules-out>
    <rules-out>I booked for [-number three] but that's gone out the window</rules-out>
    <rules-out>good lord not [-number eighty]</rules-out>
    <remarks>last time he left [?number two] behind on the step</remarks>
    <remarks>we're up [?number three] flights of stairs, he won't like that</remarks>
    <remarks>my supplier sent me [?number forty] by mistake once</remarks>
    <asks>is there a discount over [?number ten]</asks>
    <asks>what's the price for [?number one] compared to a pallet</asks>
    <requests>send me [?number fifty] more of those sticky labels would you</requests>
  </question>
  <question expects="number" words="How many days have you had the cough?">
    <answers>my son had it for [?number ten] and I'm on day [number six] now</answers>
    <answers>[number nine] days, and the fever only for the last [?number two]</answers>
    <answers>about [-number four], no it started before the wedding, so [number eight]</answers>
    <answers>the chemist said ring after [?number seven] and it's been [number twelve]</answers>
    <answers>I've been off work [?number three] days, coughing for [number five], and not slept for [?number two]</answers>
    <answers>it's [number (two) weeks], I put [-number five] days on the form but I was playing it down</answers>
    <answers>[number eleven] days doctor, I have taken [?number five] days of syrup with no relief</answers>
    <answers>I'd have said [-number three] but my wife's counted and it's [number seven]</answers>
    <answers>only [number four], but last winter it went on for [?number thirty] so I'm ringing early</answers>
    <answers>not [-number two], I wish, it's [number ten] days today, and no better</answers>
    <rules-out>it's not [-number three], whoever wrote that wasn't listening</rules-out>
    <rules-out>oh it hasn't been [-number ten], nothing like</rules-out>
    <rules-out>I put [-number five] on the form but that's not true</rules-out>
    <rules-out>well not [-number fourteen], don't write that</rules-out>
    <remarks>my son had his for [?number ten] days and then it just went</remarks>
    <remarks>I've got through [?number three] bottles of that syrup</remarks>
    <remarks>there's [?number four] off sick in our office</remarks>
    <asks>do I need a note if I'm off more than [?number seven] days</asks>
    <asks>can I take [?number two] paracetamol with the syrup</asks>
    <requests>I've coughed up blood [?number three] times, I need someone now</requests>
  </question>
  <question expects="number" words="How many visitor parking permits would you like?">
    <answers>I had [?number ten] last year and ran out so give me [number twenty]</answers>
    <answers>[number five] will do, I don't need the full [-number thirty], we don't get many visitors</answers>
    <answers>send [-number six], oh, the builders are coming aren't they, send [number fifteen]</answers>
    <answers>I've still got [?number three] in the drawer so just [number seven] more</answers>
    <answers>the limit's [?number fifty] I gather, I'll have [number twenty five], my neighbour got [?number forty] and wasted them</answers>
    <answers>could I get [number (two) books of ten], [-number ten] on its own never lasts</answers>
    <answers>[number eight] please, there's [?number four] cars coming and they're staying over</answers>
    <answers>[-number two]'s not enough and [-number twelve]'s silly, so [number six], that'll see me through</answers>
    <answers>I ticked [-number one] on the form when I meant to ask for [number four]</answers>
    <answers>let's have [number a dozen] instead of my usual [-number five], Mum's got carers now</answers>
    <rules-out>I don't need the full [-number thirty]</rules-out>
    <rules-out>[-number two]'s not enough and [-number twelve]'s silly</rules-out>
    <rules-out>I couldn't afford [-number twenty] at that price</rules-out>
    <rules-out>hmm, no, not [-number ten], that never lasts</rules-out>
    <remarks>I had [?number ten] last year and the dog ate half of them</remarks>
    <remarks>my daughter's had [?number two] tickets outside my own house</remarks>
    <remarks>the leaflet says there's only [?number sixty] spaces on the whole estate</remarks>
    <asks>what does a book of [?number ten] cost these days</asks>
    <asks>do they expire after [?number twelve] months</asks>
    <requests>I want to appeal the [?number two] fines I got last week</requests>
  </question>
  <question expects="number" words="Over how many months would you like to repay the loan?">
    <answers>the last one was over [?number sixty] and it dragged, so [number thirty six] this time</answers>
    <answers>[number twenty four] please, I couldn't manage the payments on [-number twelve]</answers>
    <answers>[-number forty eight], hmm, no, that's a lot of interest, [number thirty]</answers>
    <answers>I retire in [?number twenty] months so let's clear it in [number eighteen]</answers>
    <answers>[-number twelve] is too tight, [number twenty four] feels right, [-number thirty six] is just giving you money</answers>
    <answers>do it over [number (three) years], I know the quote was for [-number twenty four] months</answers>
    <answers>I'll go with [number forty two], the dealer was pushing [-number seventy two] and I didn't like it</answers>
    <answers>your site defaulted to [-number sixty] but what I'm after is [number forty eight]</answers>
    <answers>[number ten] months, as I've only [?number eleven] left on my contract</answers>
    <answers>we talked about [-number six] and [-number nine] and in the end we said [number twelve]</answers>
    <rules-out>I couldn't manage the payments on [-number twelve]</rules-out>
    <rules-out>[-number sixty] is far too long</rules-out>
    <rules-out>anything but [-number seventy two], I'd be paying till I'm dead</rules-out>
    <rules-out>sure, um, [-number six] would wipe me out so not that</rules-out>
    <remarks>my last one was over [?number sixty] and it dragged</remarks>
    <remarks>my brother paid his off in [?number eight], show off</remarks>
    <remarks>I've been with this bank [?number thirty] years you know</remarks>
    <asks>what's the interest rate on [?number thirty six]</asks>
    <asks>is there a penalty if I miss [?number one] payment</asks>
    <requests>post me [?number two] copies of the terms so my wife can read them</requests>
  </question>
  <question expects="number" words="How many bags of garden waste are there?">
    <answers>I'd done [?number six] and then he cut the hedge so now it's [number eleven]</answers>
    <answers>[number four] of garden stuff, the other [?number two] are just household and I'll deal with them</answers>
    <answers>[-number nine], sorry, I counted that one twice, [number eight], they're by the gate</answers>
    <answers>you take [?number five] free I think, well I've got [number seven]</answers>
    <answers>[?number three] out front and [?number three] round the back, that makes [number six]</answers>
    <answers>there's [number (two) dozen] believe it or not, I'd guessed [-number fifteen] when I started</answers>
    <answers>just [number three] this time, nothing like the [?number twenty] we had in autumn</answers>
    <answers>I bought [?number ten] bags, filled [number eight], so that many, and [?number two] are spare</answers>
    <answers>put [number five], I told the website [-number two] before I'd seen the state of the shed</answers>
    <answers>he says [-number twelve] but he exaggerates, I've been out and there's [number nine]</answers>
    <rules-out>it isn't [-number two] any more, we kept going</rules-out>
    <rules-out>he says [-number twelve] but that's rubbish</rules-out>
    <rules-out>not [-number twenty] like last time, don't panic</rules-out>
    <rules-out>cross out the [-number five] I gave you earlier</rules-out>
    <remarks>we lost [?number two] trees in that storm</remarks>
    <remarks>next door put out [?number fifteen] and you took the lot</remarks>
    <remarks>the foxes ripped [?number three] open last year</remarks>
    <asks>is it right that the first [?number five] are free</asks>
    <asks>what do you charge for a roll of [?number ten]</asks>
    <requests>could you send [?number two] men to look at the tree on the verge, it's leaning</requests>
  </question>
  <question expects="number" words="How many people will be dining?">
    <answers>[number four]</answers>
    <answers>there'll be [number six] of us on [date Saturday] at [time eight]</answers>
    <answers>[number me plus (three)]</answers>
    <answers>can you seat [number eleven]</answers>
    <answers>we were [-number eight] but [?number two] dropped out so [number six]</answers>
    <answers>[number (three) couples]</answers>
    <answers>just [number two] it's our anniversary</answers>
    <answers>[-number five] oh and Gran [number six]</answers>
    <answers>party of [number nine] under [name Fitzgerald]</answers>
    <answers>[number (two) adults and three kids]</answers>
    <answers>I invited [?number twelve] and [number seven] are coming</answers>
    <rules-out>we're no longer [-number eight]</rules-out>
    <rules-out>a table for [-number four] would be too tight</rules-out>
    <asks>is there a service charge for more than [?number six]</asks>
    <asks>does a baby count</asks>
    <remarks>last time there were [?number ten] of us and you split us up</remarks>
    <remarks>Jen is your brother coming or what</remarks>
    <requests>cancel my other booking for [?number two]</requests>
    <requests>hold on I'll count heads</requests>
    <dont-know>I don't know who's turning up yet</dont-know>
  </question>
  <question expects="number" words="How many tickets?">
    <answers>[number two] please</answers>
    <answers>gimme [number five] for [date Friday] in the [thing balcony]</answers>
    <answers>do you have [number three] together</answers>
    <answers>the limit's [?number six] but I only need [number four]</answers>
    <answers>[number a pair]</answers>
    <answers>[number one each for the (seven) of us plus a spare]</answers>
    <answers>[number 8] not [-number 18]</answers>
    <answers>uh [-number three] wait Sam's in [number four]</answers>
    <answers>I already have [?number two] and I need [number one] more</answers>
    <answers>[number half a (dozen)]</answers>
    <answers>we'll take [number ten] at [money 25 dollars]</answers>
    <rules-out>[-number four] would leave somebody out</rules-out>
    <rules-out>I can't afford [-number six] at that price</rules-out>
    <rules-out>[-number ten] is more friends than I've got</rules-out>
    <asks>does the group rate start at [?number ten]</asks>
    <asks>do under fives need one</asks>
    <remarks>my coworker got [?number four] in the presale</remarks>
    <requests>I want to sell back the [?number two] I bought</requests>
    <requests>what was that say it again</requests>
    <any>however many you've got left I'm not fussy</any>
  </question>
  <question expects="number" words="How many nights will you be staying?">
    <answers>[number three] nights</answers>
    <answers>[number two] from [date the 14th] in a [thing double]</answers>
    <answers>the conference is [?number four] days but I'll stay [number five] nights</answers>
    <answers>could we do [number six]</answers>
    <answers>only the [number one]</answers>
    <answers>[number (two) weeks]</answers>
    <answers>I booked [-number three] and want to make it [number four]</answers>
    <answers>[number seven] let me count again yes [number seven]</answers>
    <answers>we stay [number ten] night with my family</answers>
    <answers>[number one more than the (two) I had]</answers>
    <answers>[?number two] in [?thing Rome] first and then [number four] with you</answers>
    <rules-out>[-number one] night's hardly worth the drive</rules-out>
    <rules-out>I can't get enough leave for [-number seven]</rules-out>
    <rules-out>[-number five] would blow the budget</rules-out>
    <asks>is there a [?number two] night minimum on weekends</asks>
    <asks>is it cheaper by the week</asks>
    <remarks>we did [?number nine] nights last summer and never wanted to leave</remarks>
    <remarks>okay sure</remarks>
    <requests>use my [?number two] free night certificates on my other booking</requests>
    <dont-know>it depends how long Dad's in hospital</dont-know>
  </question>
  <question expects="number" words="How many rooms do you need?">
    <answers>[number one] is plenty</answers>
    <answers>[number three] rooms for [?number six] people</answers>
    <answers>there's [?number eight] of us so [number four]</answers>
    <answers>would you have [number five] on [date June 20]</answers>
    <answers>[number (two) for us and one for the nanny]</answers>
    <answers>a block of [number fifteen] for the [name Chen] wedding</answers>
    <answers>[-number two] actually the boys won't share [number three]</answers>
    <answers>we require [number 12] rooms for our delegates</answers>
    <answers>[number two] adjoining rather than [-number one] big one</answers>
    <answers>[number a couple]</answers>
    <answers>[number one apiece for (four) drivers plus mine]</answers>
    <rules-out>we'd never all squeeze into [-number one]</rules-out>
    <rules-out>[-number four] is more than we need</rules-out>
    <rules-out>with his snoring [-number two] won't cut it</rules-out>
    <asks>can a room sleep [?number five]</asks>
    <asks>are they all on the same floor</asks>
    <remarks>we've got [?number three] teenagers heaven help us</remarks>
    <requests>the air conditioning's broken in the room I'm in</requests>
    <requests>put me through to group sales</requests>
    <dont-know>the guest list isn't final so no idea</dont-know>
  </question>
  <question expects="number" words="What quantity would you like?">
    <answers>[number 24]</answers>
    <answers>send [number fifty] of the [thing blue] ones by [date Thursday]</answers>
    <answers>[number (three) dozen]</answers>
    <answers>can I order just [number one]</answers>
    <answers>we got [?number 100] last time and ran out so [number 150]</answers>
    <answers>[number (four) boxes of twelve]</answers>
    <answers>change the [-number 10] to [number 20]</answers>
    <answers>[-number thirteen] no [number thirty] three oh</answers>
    <answers>[number 500] pieces of item [digits 88213]</answers>
    <answers>you've only [?number nine] in stock fine I'll have [number eight]</answers>
    <answers>[number double the usual (six)]</answers>
    <rules-out>we've no shelf space for [-number 200]</rules-out>
    <rules-out>[-number ten] wouldn't last us a week</rules-out>
    <rules-out>the standing order of [-number 48] is too many</rules-out>
    <asks>is there a price break at [?number 100]</asks>
    <asks>are they sold singly</asks>
    <remarks>[?number Three] of the last lot were broken</remarks>
    <remarks>hmm let me see what's in the back</remarks>
    <requests>I need to return [?number five] from the previous order</requests>
    <any>whatever a standard pack is</any>
  </question>
  <question expects="number" words="How many passengers are traveling?">
    <answers>[number one] adult</answers>
    <answers>[number three] of us to [thing Cancun] on [date March 8]</answers>
    <answers>[number my wife and (two) kids and me]</answers>
    <answers>it's a family of [number five]</answers>
    <answers>is there room for [number seven] on that flight</answers>
    <answers>[number four] going out though only [?number three] come back</answers>
    <answers>we are total [number six] members</answers>
    <answers>[-number two] sorry forgot myself [number three]</answers>
    <answers>[number two] passengers [?number four] bags</answers>
    <answers>[?number two] bags [number four] passengers</answers>
    <answers>[number (twenty) students and two teachers]</answers>
    <rules-out>it won't be [-number four] now that my son's backed out</rules-out>
    <rules-out>your site put [-number two] and that's wrong</rules-out>
    <asks>does a lap infant count as [?number one]</asks>
    <asks>can I add someone later</asks>
    <remarks>we've flown with you [?number six] times this year</remarks>
    <remarks>the dog's staying home thank goodness</remarks>
    <requests>I need wheelchair assistance arranged for my mother</requests>
    <requests>add [?number two] bags to my other trip</requests>
    <dont-know>still waiting to hear so can't tell you</dont-know>
  </question>
  <question expects="number" words="How many bags will you be checking?">
    <answers>[number two]</answers>
    <answers>[number one] to check and [?number one] carry on</answers>
    <answers>I get [?number two] free but I've only got [number one]</answers>
    <answers>can I bring [number four]</answers>
    <answers>[number (two) each for the three of us]</answers>
    <answers>[number zero] just a backpack</answers>
    <answers>[number three] through to [thing Nairobi]</answers>
    <answers>I paid for [-number one] but it's turned into [number two]</answers>
    <answers>[number (one) suitcase plus the golf clubs]</answers>
    <answers>umm [-number five] no we consolidated [number four]</answers>
    <answers>[number six] we're emigrating</answers>
    <rules-out>I'll never fit it all in [-number one]</rules-out>
    <rules-out>[-number three] is more than I can carry</rules-out>
    <rules-out>at those fees forget [-number two]</rules-out>
    <asks>how much extra would [?number three] be</asks>
    <asks>does a stroller count</asks>
    <remarks>you lost [?number two] of mine in Denver</remarks>
    <requests>file a claim for the [?number one] you damaged</requests>
    <requests>upgrade my seat</requests>
    <dont-know>haven't packed yet so who knows</dont-know>
  </question>
  <question expects="number" words="How many guests are you expecting?">
    <answers>about [number eighty]</answers>
    <answers>we invited [?number 150] and [number 120] said yes</answers>
    <answers>[number 45] for lunch on [date the 9th] at [time one]</answers>
    <answers>could you cater for [number two hundred]</answers>
    <answers>[number (sixty) plus the band]</answers>
    <answers>the hall holds [?number 300] but we're only [number 90]</answers>
    <answers>final count is [number 112] down from [-number 130]</answers>
    <answers>[number (ten) tables of eight]</answers>
    <answers>minimum [number 400] guests will be there it's a Punjabi wedding</answers>
    <answers>call it [-number thirty] no [number thirty five] to be safe</answers>
    <answers>a small do [number fourteen]</answers>
    <rules-out>it's grown well past [-number fifty]</rules-out>
    <rules-out>the [-number 130] I gave you is out of date</rules-out>
    <asks>is your minimum still [?number 25]</asks>
    <asks>when do you need final numbers</asks>
    <remarks>my sister had [?number 250] at hers and it was chaos</remarks>
    <remarks>his mother keeps adding cousins</remarks>
    <requests>set up a tasting for [?number two] first</requests>
    <requests>email me the menus</requests>
    <dont-know>hardly anyone's replied so I can't tell</dont-know>
  </question>
  <question expects="number" words="How many pizzas would you like?">
    <answers>[number three] [thing pepperoni]</answers>
    <answers>we're [?number ten] people so [number four]</answers>
    <answers>lemme get [number two] for [time seven thirty]</answers>
    <answers>can you handle [number twenty] it's for a school</answers>
    <answers>[number (one) for me and two for the kids]</answers>
    <answers>just [number one] I'm on my own tonight</answers>
    <answers>[-number five] nah that's nuts [number four]</answers>
    <answers>the deal's for [-number two] but I want [number three]</answers>
    <answers>[number six] should feed them</answers>
    <answers>[number twice our regular (two)]</answers>
    <answers>[number 7] pls</answers>
    <rules-out>[-number six] won't feed them</rules-out>
    <rules-out>we'd be eating leftovers all week with [-number four]</rules-out>
    <rules-out>[-number one] between these boys you must be joking</rules-out>
    <asks>does a large feed [?number four]</asks>
    <asks>is it buy [?number one] get [?number one] tonight</asks>
    <remarks>my son ate [?number two] by himself last time</remarks>
    <remarks>who wants pizza hands up</remarks>
    <requests>you forgot [?number two] sodas on my last order I want a credit</requests>
    <any>you decide you know the sizes better</any>
  </question>
  <question expects="number" words="How many people live in your household?">
    <answers>[number five]</answers>
    <answers>[number two] since our [?number three] kids moved out</answers>
    <answers>it's only me so [number one]</answers>
    <answers>[number (four) not counting me]</answers>
    <answers>used to be [-number three] now it's [number four] with the baby</answers>
    <answers>we're [number six] in a [?number two] bedroom flat</answers>
    <answers>[number myself and (two) roommates]</answers>
    <answers>[number seven] including my in laws</answers>
    <answers>[-number four] well my eldest's at college so [number three]</answers>
    <answers>in my house is living [number eight] person</answers>
    <answers>[number three] as of [date September 1]</answers>
    <rules-out>you have us down as [-number two] and that's outdated</rules-out>
    <rules-out>it hasn't been [-number five] since the divorce</rules-out>
    <asks>do I count my son if he's only here [?number two] nights a week</asks>
    <asks>why does the water company need that</asks>
    <asks>is the discount only for [?number four] or more</asks>
    <remarks>we have [?number three] cats who think they own the place</remarks>
    <remarks>it's a madhouse I'll tell you that</remarks>
    <requests>I'd prefer to fill this in on paper please post it</requests>
    <dont-know>lodgers come and go I've lost track</dont-know>
  </question>
  <question expects="number" words="For how many days do you need the rental?">
    <answers>[number four] days</answers>
    <answers>[number ten] starting [date Monday] out of [thing Orlando]</answers>
    <answers>the shop says [?number three] days for my car so give me [number five] in case</answers>
    <answers>can I have it for only [number one]</answers>
    <answers>[number (three) weeks]</answers>
    <answers>insurance pays for [?number 30] but [number 12] will do</answers>
    <answers>[number two] I'll have it back [?date Sunday]</answers>
    <answers>cut it from [-number seven] to [number six]</answers>
    <answers>[number a day short of (fourteen)]</answers>
    <answers>eh [-number eight] [number nine] sorry [number nine]</answers>
    <answers>I should think [number three] would be ample</answers>
    <rules-out>[-number two] days is too rushed for that drive</rules-out>
    <rules-out>I'd be paying for it to sit there if I took [-number seven]</rules-out>
    <rules-out>[-number thirty] is far longer than the trip</rules-out>
    <asks>does the weekly rate kick in at [?number five]</asks>
    <asks>what if I bring it back early</asks>
    <remarks>it's been [?number six] years since I drove on the right</remarks>
    <requests>add [?number two] drivers to the car I already have</requests>
    <requests>I need roadside assistance</requests>
    <dont-know>till mine's fixed and nobody knows when that is</dont-know>
  </question>
  <question expects="number" words="How many copies of the certificate do you want?">
    <answers>[number three] certified copies</answers>
    <answers>the bank needs [?number one] and the lawyer [?number two] so [number three]</answers>
    <answers>may I order [number ten]</answers>
    <answers>[number one] will suffice</answers>
    <answers>the funeral home suggested [-number twelve] but I'll take [number six]</answers>
    <answers>[number (two) for each of my three brothers]</answers>
    <answers>[number four] sent to [thing Albany] by [date the 20th]</answers>
    <answers>[-number two] better have a spare [number three]</answers>
    <answers>please issue [number 5] nos</answers>
    <answers>I ticked [-number 1] by mistake I need [number 7]</answers>
    <answers>[number a couple] should do it</answers>
    <rules-out>[-number one] isn't enough they all want originals</rules-out>
    <rules-out>[-number ten] seems excessive</rules-out>
    <rules-out>at fifteen dollars each [-number eight] is too pricey</rules-out>
    <asks>is it cheaper after the first [?number two]</asks>
    <asks>will a photocopy work for the embassy</asks>
    <remarks>I had [?number three] and lost them all in the move</remarks>
    <remarks>it's been a hard few weeks</remarks>
    <requests>the [?number two] you sent have the name misspelled please correct them</requests>
    <any>however many is normal</any>
  </question>
  <question expects="number" words="How many children will be attending the party?">
    <answers>[number twelve]</answers>
    <answers>she's turning [?number seven] and there'll be [number ten] kids</answers>
    <answers>she's turning [?number ten] and there'll be [number seven] kids</answers>
    <answers>[number (fifteen) plus the birthday boy]</answers>
    <answers>can you take [number 22] on [date Sunday] at [time two]</answers>
    <answers>the whole class so [number twenty eight]</answers>
    <answers>[number eight] kids and about [?number six] parents hanging around</answers>
    <answers>the package is for [?number ten] but we've got [number thirteen]</answers>
    <answers>[-number nine] oh the twins [number eleven]</answers>
    <answers>[number (two) sets of triplets] believe it or not</answers>
    <answers>let's keep it to [number six]</answers>
    <rules-out>I'd lose my mind with [-number twenty]</rules-out>
    <rules-out>chickenpox means it won't be [-number fifteen] after all</rules-out>
    <rules-out>[-number eight] would mean leaving out half her friends</rules-out>
    <asks>do you add a second host above [?number twelve]</asks>
    <asks>do siblings have to pay</asks>
    <remarks>he went to [?number three] parties last weekend alone</remarks>
    <requests>I need to tell you about a nut allergy first</requests>
    <requests>hang on the list's on the fridge</requests>
    <dont-know>parents never RSVP so your guess is as good as mine</dont-know>
  </question>
  <question expects="number" words="Number of seats?">
    <answers>[number 2]</answers>
    <answers>[number four] on the [time 6:30] to [thing Bangalore]</answers>
    <answers>[number one] by the window</answers>
    <answers>any chance of [number five] in a row</answers>
    <answers>[number (three) and one for the cello]</answers>
    <answers>kindly block [number six] for us</answers>
    <answers>[number three] as the baby won't need one</answers>
    <answers>I typed [-number 9] meant [number 6]</answers>
    <answers>[number us (two) and my mother]</answers>
    <answers>[?number two] of us are meeting [?number two] more so [number four] seats</answers>
    <answers>need [number eight] mate stag do</answers>
    <rules-out>[-number two] is one too few</rules-out>
    <rules-out>not [-number five] any longer</rules-out>
    <asks>are there only [?number three] left</asks>
    <asks>are they reserved or first come</asks>
    <remarks>there were [?number forty] people standing last time</remarks>
    <remarks>hello hello</remarks>
    <requests>swap the [?number two] I have for aisle seats</requests>
    <requests>agent</requests>
    <dont-know>not decided</dont-know>
  </question>
  <question expects="number" words="How many tablets do you have left?">
    <answers>[number five]</answers>
    <answers>I take [?number two] a day and there's [number six] left</answers>
    <answers>there's [number two] left and I take [?number six] a day</answers>
    <answers>down to my last [number one]</answers>
    <answers>[number (two) strips of ten]</answers>
    <answers>it was [?number 90] on [?date the 1st] and now I've [number eleven]</answers>
    <answers>let me count [-number eight] no there's another [number nine]</answers>
    <answers>[number fourteen] of the [thing lisinopril]</answers>
    <answers>[number half of the (sixty)]</answers>
    <answers>only [number three] dear enough till [?date Thursday]</answers>
    <answers>[number zero] I ran out [?date yesterday]</answers>
    <rules-out>fewer than the [-number thirty] your records show</rules-out>
    <rules-out>I certainly haven't got [-number twenty]</rules-out>
    <asks>can I get [?number ninety] at a time from now on</asks>
    <asks>which ones the heart pills</asks>
    <remarks>I dropped [?number four] down the sink</remarks>
    <remarks>those childproof caps are murder</remarks>
    <requests>I took [?number six] by accident and feel dizzy get a nurse</requests>
    <requests>wait while I fetch the bottle</requests>
    <dont-know>they're at home so I can't check</dont-know>
  </question>
  <question expects="number" words="How many bikes would you like to hire?">
    <answers>[number two] [thing electric] ones</answers>
    <answers>[number five] for [date tomorrow] from [time nine]</answers>
    <answers>have you got [number seven]</answers>
    <answers>we're [?number four] but I brought my own so [number three]</answers>
    <answers>[number (two) big and two small]</answers>
    <answers>[number one] for [?number three] hours</answers>
    <answers>[number three] for [?number one] hour</answers>
    <answers>[-number six] scratch that Dad's chickened out [number five]</answers>
    <answers>we like rent [number four] bicycle</answers>
    <answers>[number a dozen] it's a team outing</answers>
    <answers>[number one fewer than the (eight) I reserved]</answers>
    <rules-out>[-number three] leaves one of us walking</rules-out>
    <rules-out>the rack won't hold [-number four]</rules-out>
    <rules-out>we don't need all [-number eight]</rules-out>
    <asks>do you have [?number two] child helmets</asks>
    <asks>is the trail hilly</asks>
    <remarks>I haven't ridden in [?number twenty] years</remarks>
    <requests>[?number one] of the bikes we took has a flat come and get us</requests>
    <requests>just tell me how to find your shop</requests>
    <any>we'll take whatever number you can spare no preference</any>
  </question>
  <question expects="number" words="How many lines do you want on the plan?">
    <answers>[number four] lines</answers>
    <answers>[number me and the (three) kids]</answers>
    <answers>we have [-number five] now and want to go down to [number three]</answers>
    <answers>can I start with [number two] on [thing unlimited]</answers>
    <answers>[number one] just mine</answers>
    <answers>I've [?number nine] staff but only [number six] need phones</answers>
    <answers>[number (two) more than we have now]</answers>
    <answers>[number three] at [money thirty dollars] each from [date the 1st]</answers>
    <answers>[-number four] oh and the watch [number five]</answers>
    <answers>gonna need [number 10]</answers>
    <answers>[number two] my ex can get her own</answers>
    <rules-out>I'm done paying for [-number five]</rules-out>
    <rules-out>[-number two] leaves the kids without</rules-out>
    <rules-out>[-number six] is overkill</rules-out>
    <asks>is the fourth free if I take [?number three]</asks>
    <asks>does a tablet count as a line</asks>
    <remarks>we had [?number four] with our old carrier and no signal on any</remarks>
    <remarks>teenagers and their phones honestly</remarks>
    <requests>unlock my [?number two] old handsets</requests>
    <dont-know>I need to ask my partner I'm not sure</dont-know>
  </question>
  <question expects="number" words="How many shares would you like to sell?">
    <answers>[number 100]</answers>
    <answers>sell [number fifty] of [thing Apple] at [money 190]</answers>
    <answers>I hold [?number 400] and want to unload [number 150]</answers>
    <answers>[number half of my (three hundred)]</answers>
    <answers>keep [?number 20] and sell the other [number 80]</answers>
    <answers>could I sell just [number five]</answers>
    <answers>[number all but (ten)]</answers>
    <answers>[-number two thousand] I beg your pardon [number two hundred]</answers>
    <answers>dump all [number 75]</answers>
    <answers>my adviser said [-number 500] but I'm going with [number 250]</answers>
    <answers>[number a thousand] before the close [date today]</answers>
    <rules-out>selling [-number 500] would hit me with too much tax</rules-out>
    <rules-out>[-number ten] is hardly worth the commission</rules-out>
    <rules-out>I'm not parting with all [-number 400]</rules-out>
    <asks>what would [?number 200] fetch right now</asks>
    <asks>how many do I own</asks>
    <remarks>my father left me [?number 600] of those</remarks>
    <remarks>what a week for the market</remarks>
    <requests>buy [?number 30] of the index fund instead</requests>
    <dont-know>I keep going back and forth I can't decide</dont-know>
  </question>
  <question expects="number" words="How many sessions would you like to book?">
    <answers>[number six]</answers>
    <answers>my doctor prescribed [?number twelve] but I'll start with [number four]</answers>
    <answers>can I try [number one] first</answers>
    <answers>the [number ten] pack with [name Carla] starting [date next week]</answers>
    <answers>[number (two) a week for a month]</answers>
    <answers>insurance covers [number eight] so that many</answers>
    <answers>I've done [?number five] and want [number three] more</answers>
    <answers>[number twenty] since it's cheaper than [-number ten]</answers>
    <answers>[-number three] oh why not [number five]</answers>
    <answers>[number (four) for me and four for my husband]</answers>
    <answers>sign me up for [number a dozen]</answers>
    <rules-out>[-number twenty] is too big a commitment</rules-out>
    <rules-out>[-number two] did nothing for my back last time so that's too few</rules-out>
    <rules-out>I'm moving before I could use [-number ten]</rules-out>
    <asks>do people usually need more than [?number six]</asks>
    <asks>how long is each one</asks>
    <remarks>my knee's had [?number two] operations</remarks>
    <requests>check if I have [?number one] left from the old package</requests>
    <requests>I'd like to speak with the therapist before I commit</requests>
    <any>as many as she thinks I'll leave it to her</any>
  </question>
  <question expects="number" words="How many items are you returning?">
    <answers>[number three]</answers>
    <answers>I ordered [?number five] and I'm sending back [number two]</answers>
    <answers>I'm keeping [?number two] and sending back [number five]</answers>
    <answers>just [number one] the [thing jacket] from order [digits 660412]</answers>
    <answers>[number all but one of the (six)]</answers>
    <answers>can I send [number four] in the same box</answers>
    <answers>the form says [-number 2] but it's [number 3] now</answers>
    <answers>[number (two) shirts and a belt]</answers>
    <answers>every last one all [number nine]</answers>
    <answers>[-number four] hmm I do like the green [number three]</answers>
    <answers>i wanna retrun [number 2]</answers>
    <rules-out>not all [-number five] some were fine</rules-out>
    <rules-out>the label's for [-number one] and that's too few</rules-out>
    <asks>do I need [?number two] separate labels</asks>
    <asks>does a pair of shoes count as [?number one]</asks>
    <remarks>they were all [?number two] sizes too small</remarks>
    <remarks>the colour looked different online</remarks>
    <requests>[?number two] things never came so track those</requests>
    <requests>I'd rather exchange than return</requests>
    <dont-know>I haven't tried them all on yet so I don't know</dont-know>
  </question>
  <question expects="number" words="How many bags of mulch should we deliver?">
    <answers>[number twenty]</answers>
    <answers>[number 35] of the [thing cedar] on [date Saturday]</answers>
    <answers>I've got [?number three] beds so [number fifteen] bags</answers>
    <answers>would you bring as few as [number four]</answers>
    <answers>[number (two) pallets]</answers>
    <answers>last spring [?number 30] was too many so [number 22]</answers>
    <answers>your calculator said [number eighteen] so go with that</answers>
    <answers>[number ten more than last year's (twenty five)]</answers>
    <answers>oh [-number twelve] or no there's the side yard [number sixteen]</answers>
    <answers>[number forty] and stack them by the shed</answers>
    <answers>[number eight] rather than [-number ten]</answers>
    <rules-out>last spring [-number 30] was too many</rules-out>
    <rules-out>[-number five] would barely cover the roses</rules-out>
    <rules-out>my back couldn't spread [-number fifty]</rules-out>
    <asks>is delivery free on [?number 25] or more</asks>
    <asks>how much ground does a bag cover</asks>
    <remarks>the fellow next door ordered [?number sixty]</remarks>
    <remarks>the weeds are winning this year</remarks>
    <requests>pick up the [?number two] empty pallets you left</requests>
    <any>whatever you reckon for a small garden</any>
  </question>
  <question expects="number" words="How many vehicles were involved?">
    <answers>[number two]</answers>
    <answers>[number three] with [?number five] people altogether</answers>
    <answers>[number mine and (two) others]</answers>
    <answers>only [number one] I hit a deer</answers>
    <answers>the news said [-number six] but I counted [number four]</answers>
    <answers>it was a [number seven] car pileup near [thing Tulsa] at [time 8 am]</answers>
    <answers>[number (two) cars and a motorbike]</answers>
    <answers>[-number two] well [number three] if you count the parked one and you should</answers>
    <answers>[?number four] stopped to help but just [number two] collided</answers>
    <answers>there was [number five] vehicle sir</answers>
    <answers>[number two] and both ours embarrassingly in the driveway</answers>
    <rules-out>it was more than the [-number two] on the form</rules-out>
    <rules-out>not [-number three] the van was just a witness</rules-out>
    <asks>does a trailer count as [?number one]</asks>
    <asks>do you need all their plates</asks>
    <remarks>I've gone [?number thirty] years without a scratch</remarks>
    <remarks>it all happened so fast</remarks>
    <requests>[?number two] people are trapped send the fire brigade</requests>
    <requests>let me get to a safe spot first</requests>
    <dont-know>I was knocked out so I don't know</dont-know>
  </question>
  <question expects="number" words="How many people are in your group for the tour?">
    <answers>[number sixteen]</answers>
    <answers>[number (thirty) pupils and four staff]</answers>
    <answers>we're [number five] coming from [thing Osaka] on [date April 2]</answers>
    <answers>could you accommodate [number forty two]</answers>
    <answers>the coach seats [?number 53] but we've [number 38] signed up</answers>
    <answers>[number eight] of whom [?number two] use wheelchairs</answers>
    <answers>it's [number three] counting me</answers>
    <answers>[number (three) besides me]</answers>
    <answers>I emailed [-number 25] and it's since become [number 29]</answers>
    <answers>oh gosh [-number ten] [number eleven] with Doreen</answers>
    <answers>[number (two) families of four]</answers>
    <rules-out>we've fallen below [-number twenty]</rules-out>
    <rules-out>[-number 25] was last month's figure scrap it</rules-out>
    <asks>would you split a group of over [?number fifteen]</asks>
    <asks>does the driver go free</asks>
    <remarks>our club's been going [?number forty] years</remarks>
    <remarks>we're all very much looking forward to it</remarks>
    <requests>invoice us for the [?number 18] who came in May</requests>
    <requests>sorry bad line could you repeat</requests>
    <dont-know>sign ups are open till Friday so I couldn't say</dont-know>
  </question>
  <question expects="number" words="How many tires do you need?">
    <answers>all [number four]</answers>
    <answers>[number two] for the front of a [thing Camry]</answers>
    <answers>just [number one] the other [?number three] are nearly new</answers>
    <answers>[number (four) and a spare]</answers>
    <answers>got [number six] in stock it's a dually and I need the lot</answers>
    <answers>your guy said [-number four] but I'm only doing [number two]</answers>
    <answers>can you fit [number two] at [time three] [date today]</answers>
    <answers>[number a pair] of winters</answers>
    <answers>[-number one] eh they should match [number two]</answers>
    <answers>[number (three) sets] for the fleet</answers>
    <answers>some kid slashed [number three] so that's what I need</answers>
    <rules-out>[-number four] is out of my price range</rules-out>
    <rules-out>replacing only [-number one] would wreck the all wheel drive</rules-out>
    <rules-out>[-number two] isn't going to pass inspection</rules-out>
    <asks>is the rebate only if I buy [?number four]</asks>
    <asks>is alignment included</asks>
    <remarks>I've had [?number three] flats since Christmas</remarks>
    <requests>could you just patch the [?number one] I've got</requests>
    <requests>book me an oil change instead</requests>
    <any>however many the mechanic says is fine by me</any>
  </question>
  <question expects="number" words="How many months would you like to subscribe for?">
    <answers>[number twelve]</answers>
    <answers>[number six] months beginning in [date March]</answers>
    <answers>can I do [number three] and see</answers>
    <answers>[number (two) years]</answers>
    <answers>I'm abroad after [?number four] months so just [number four]</answers>
    <answers>the offer's for [-number 24] but I'd prefer [number 12]</answers>
    <answers>[number one] I only want it for the playoffs</answers>
    <answers>[number (six) plus the free one]</answers>
    <answers>[-number nine] oh round it up [number twelve]</answers>
    <answers>[number eighteen] at [money 7.99] as a gift for [name Aunt Lil]</answers>
    <answers>gimme [number 2]</answers>
    <rules-out>[-number 24] is too long to be tied down</rules-out>
    <rules-out>[-number one] month and I'd just be calling you again</rules-out>
    <rules-out>at my age I don't sign up for [-number thirty six]</rules-out>
    <asks>does the price jump after [?number three]</asks>
    <asks>will it renew automatically</asks>
    <remarks>I've been a reader for [?number 22] years</remarks>
    <remarks>yeah</remarks>
    <requests>I'm missing [?number two] issues please send them</requests>
    <any>whichever length is the best deal</any>
  </question>
  <question expects="number" words="How many boxes will we be collecting?">
    <answers>[number seven]</answers>
    <answers>[number three] going to [thing Toronto] ready at [time two]</answers>
    <answers>there's [number ten] and [?number four] of them are fragile</answers>
    <answers>[?number four] are fragile out of [number nine] total</answers>
    <answers>can the driver take [number twenty five]</answers>
    <answers>[number (five) large and six small]</answers>
    <answers>I printed [?number 8] labels but there's only [number 6]</answers>
    <answers>[number a baker's (dozen)]</answers>
    <answers>[-number fourteen] sorry [number forty]</answers>
    <answers>only [number one] carton is there</answers>
    <answers>[number two] instead of the [-number five] on the booking</answers>
    <rules-out>we won't have [-number twenty] packed in time</rules-out>
    <rules-out>the [-number five] on the booking has changed</rules-out>
    <asks>would [?number thirty] need a bigger van</asks>
    <asks>is there a weight limit</asks>
    <remarks>your driver left [?number two] behind on Tuesday</remarks>
    <remarks>the warehouse is in a right state</remarks>
    <requests>bring me [?number fifty] more shipping labels</requests>
    <requests>give me a tick I'll ask the packer</requests>
    <dont-know>they're still packing so no idea</dont-know>
  </question>
  <question expects="number" words="How many campers will be on the site?">
    <answers>[number four] and a dog</answers>
    <answers>[number two] people [?number one] tent [?number three] nights</answers>
    <answers>[?number two] tents [number five] people</answers>
    <answers>is [number eight] allowed that's how many we are</answers>
    <answers>[number (six) scouts plus two leaders]</answers>
    <answers>me myself and I so [number one]</answers>
    <answers>[number three] arriving [date Friday] about [time six]</answers>
    <answers>the max is [?number ten] and we're [number nine]</answers>
    <answers>[-number four] oh my niece is tagging along [number five]</answers>
    <answers>[number the (two) of us and the grandkids]</answers>
    <answers>we've shrunk from [-number seven] to [number four]</answers>
    <rules-out>[-number six] was the plan before the flu hit so no</rules-out>
    <rules-out>more than [-number two] at any rate</rules-out>
    <asks>would we need [?number two] pitches</asks>
    <asks>are there showers</asks>
    <remarks>we saw [?number three] bears up there last August</remarks>
    <remarks>hope the rain holds off</remarks>
    <requests>reserve [?number two] bundles of firewood for my other booking</requests>
    <requests>I'd like to talk to a ranger</requests>
    <dont-know>people keep changing their minds I really don't know</dont-know>
  </question>
  <question expects="number" words="How many hours of cleaning would you like?">
    <answers>[number three] hours</answers>
    <answers>it's [?number four] bedrooms so [number five] hours</answers>
    <answers>it's [?number five] bedrooms so [number four] hours</answers>
    <answers>could she do just [number two] on [date Wednesday]</answers>
    <answers>[number (two) and a half]</answers>
    <answers>[number six] it's a move out clean at [time nine am]</answers>
    <answers>go up from [-number two] to [number three] she never finishes</answers>
    <answers>[number (three) each for two cleaners]</answers>
    <answers>[-number four] hmm money's tight [number three]</answers>
    <answers>the whole day [number eight]</answers>
    <answers>I think [number one] is enough for small studio</answers>
    <rules-out>she never finishes in [-number two]</rules-out>
    <rules-out>[-number six] is a lot for a one bed</rules-out>
    <rules-out>I can't stay home for [-number five] hours</rules-out>
    <asks>could the oven get done too within [?number three]</asks>
    <asks>do they bring supplies</asks>
    <remarks>we've got [?number two] shedding huskies</remarks>
    <requests>I was billed for [?number four] last time and she left early please fix that</requests>
    <requests>ask for the same lady as before</requests>
    <any>as long as it takes I don't mind</any>
  </question>
</turns>
