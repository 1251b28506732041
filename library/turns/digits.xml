<!-- Replies to questions that expect "digits". All are model-written and model-labelled. -->
<turns>
  <question expects="digits" words="What's your account number?">
    <answers>okay got the bill here it's [digits four four eight one nine two zero seven]</answers>
    <answers>[digits 73019462] and it's in my husband's name</answers>
    <answers>it used to be [-digits two two one nine five] but since the move it's [digits eight six three oh four]</answers>
    <answers>[digits (five one) double seven three nine]</answers>
    <answers>for the third time [digits six zero two eight eight one four]</answers>
    <answers>is it this one at the top, [digits three nine nine four one two six]</answers>
    <answers>my phone's [?digits five five five oh one eight two] and the account is [digits nine one seven three six]</answers>
    <answers>[-digits one eight four six] no I skipped one [digits one eight two four six]</answers>
    <remarks>my phone number is [?digits four one five five five five oh one six three]</remarks>
    <remarks>the meter has [?digits seven seven oh two one] on it</remarks>
    <asks>can you use my phone number instead it's [?digits 202 555 0147]</asks>
    <asks>where would I find that</asks>
    <dont-know>I only know the old one which was [?digits two two one nine five]</dont-know>
    <dont-know>not off the top of my head</dont-know>
    <requests>bear with me the bill's in the kitchen</requests>
    <requests>there's a power line down across my driveway</requests>
    <remarks>yes I have one</remarks>
  </question>
  <question expects="digits" words="Please say your telephone banking passcode.">
    <answers>it should be [digits eight two nine one five five]</answers>
    <answers>let me step outside, right, [digits three oh six six one eight]</answers>
    <answers>I changed it [?date last week] to [digits seven four one nine two zero]</answers>
    <answers>not the cash machine one [-digits four four one two], the phone one is [digits nine five three eight oh one]</answers>
    <answers>try [digits 582037]</answers>
    <answers>[digits (two six) then four zeros]</answers>
    <answers>my passcode young man is [digits one nine four seven two three]</answers>
    <remarks>the one I use at the cash machine is [?digits four four one two]</remarks>
    <remarks>well for the app I type in [?digits six six eight three one]</remarks>
    <asks>is that the same as my card PIN [?digits nine oh two seven]</asks>
    <asks>is it safe to say it out loud</asks>
    <dont-know>I don't think I was ever given one</dont-know>
    <dont-know>it starts with [?digits three eight] and then I go blank</dont-know>
    <requests>I need to reset it</requests>
    <requests>wait till I'm off the bus</requests>
    <remarks>too many blooming passwords nowadays</remarks>
  </question>
  <question expects="digits" words="What's the best number to reach you on?">
    <answers>my cell, [digits three one two five five five oh one nine four]</answers>
    <answers>[digits 07700 900312] any time after [time five]</answers>
    <answers>don't use the landline [-digits five five five oh one two two] ring [digits five five five oh one seven eight]</answers>
    <answers>[digits (five five five zero one four zero) extension twelve]</answers>
    <answers>I'm staying at my sister's so call me there on [digits six one seven five five five oh one oh five]</answers>
    <answers>you can whatsapp or call [digits nine eight four five zero one two three six seven]</answers>
    <answers>ready, it's [digits oh one six three two nine six oh four four one]</answers>
    <answers>[digits (555 0166) area code 503]</answers>
    <rules-out>not the [-digits five five five oh one two two] one that's been disconnected</rules-out>
    <rules-out>please stop ringing my work on [-digits 555 0119]</rules-out>
    <remarks>somebody keeps calling me from [?digits eight hundred five five five oh one nine nine]</remarks>
    <asks>have you still got the one ending [?digits four two]</asks>
    <asks>who's going to be calling</asks>
    <dont-know>it's a new phone and I haven't learned it</dont-know>
    <requests>email me instead</requests>
    <requests>two ticks I never ring myself, I'll look it up</requests>
    <any>any of the ones you have on file</any>
  </question>
  <question expects="digits" words="Could I have the order number?">
    <answers>sure thing [digits one one four seven seven two nine]</answers>
    <answers>email says order [digits 6620481] placed [date March third]</answers>
    <answers>there's tracking [?digits nine four zero zero one] and then order [digits three three eight five two]</answers>
    <answers>[digits eighty two forty five sixteen], the one with the lamp</answers>
    <answers>its [digits 90417 22] sry typing fast</answers>
    <answers>you could, it's [digits five oh five eight three one]</answers>
    <answers>[digits (seven one six) dash two two nine] and it still hasn't come</answers>
    <answers>I think it's [digits four eight two six oh] the print's tiny</answers>
    <remarks>the tracking number is [?digits nine four zero zero one]</remarks>
    <remarks>it came to [?money eighty two forty five]</remarks>
    <asks>is it the one starting [?digits one one four]</asks>
    <asks>would the item code [?digits 30958] be any use</asks>
    <dont-know>I deleted the email</dont-know>
    <dont-know>it was a gift so I never had one</dont-know>
    <requests>hold on my laptop's waking up</requests>
    <remarks>yes you could</remarks>
    <requests>look it up under [name Delgado] instead</requests>
  </question>
  <question expects="digits" words="Read me the six-digit code we just texted you.">
    <answers>just came through, [digits two nine four eight one seven]</answers>
    <answers>the first one was [-digits 118 305] but the newest says [digits 746 920]</answers>
    <answers>[digits triple (five two oh eight)]</answers>
    <answers>um [digits (six three one) and then nine nine four]</answers>
    <answers>it says do not share but okay [digits 402716]</answers>
    <answers>code is coming [digits eight eight zero three five one] madam</answers>
    <answers>[digits one seven two six four three] did you get that</answers>
    <remarks>I've got one from [?date yesterday] that says [?digits 118 305]</remarks>
    <remarks>the sender shows as [?digits seven two nine seven five]</remarks>
    <asks>did you send it to the number ending [?digits six one]</asks>
    <asks>how long does it take to arrive</asks>
    <dont-know>nothing's come</dont-know>
    <requests>send it again</requests>
    <requests>let me put you on speaker so I can see my messages</requests>
    <requests>text it to my other phone [?digits 555 0133]</requests>
    <remarks>how do I get the messages up on this thing [?name Kevin]</remarks>
  </question>
  <question expects="digits" words="What are the last four digits of the card?">
    <answers>ends in [digits six two one eight]</answers>
    <answers>[digits forty four oh nine], the blue one</answers>
    <answers>the stolen one was [?digits 7731], I'm paying with [digits 2056]</answers>
    <answers>glasses on, here we are, [digits nine three eight two]</answers>
    <answers>[digits one five five seven] expiring [date next June]</answers>
    <answers>[-digits three oh one two] sorry that's my debit, [digits eight eight four six]</answers>
    <answers>[digits two thousand and (six)]</answers>
    <answers>yeah so that'd be [digits 5190]</answers>
    <rules-out>don't put it on the [-digits 7731] card</rules-out>
    <remarks>the three on the back are [?digits four one nine]</remarks>
    <remarks>the first four are [?digits four five three two]</remarks>
    <asks>credit or debit</asks>
    <asks>do you still have [?digits 6604] saved</asks>
    <dont-know>they've worn clean off</dont-know>
    <dont-know>how would I know, the machine ate it</dont-know>
    <requests>my purse is in the car give me [?number two] minutes</requests>
    <requests>someone's just snatched my bag, block everything</requests>
  </question>
  <question expects="digits" words="And your zip code?">
    <answers>we're in [digits six oh six one four]</answers>
    <answers>[digits 30307], that's [thing Atlanta]</answers>
    <answers>just moved from [?digits one one two one five] to [digits oh seven oh three oh]</answers>
    <answers>[digits nine eight one oh three] last I checked</answers>
    <answers>billing is the same as home, [digits 85251]</answers>
    <answers>oh gosh [-digits four eight one oh three] no [digits four eight one oh four]</answers>
    <answers>zip's [digits seventy eight seven oh two] hon</answers>
    <answers>[digits (one nine one four) and a seven at the end]</answers>
    <remarks>my area code is [?digits seven seven three]</remarks>
    <remarks>it was [?digits nine four one one oh] at the old place</remarks>
    <asks>home or work</asks>
    <asks>is [?digits 10027] outside your delivery zone or something</asks>
    <dont-know>I'm at a motel, no clue</dont-know>
    <dont-know>we don't have those in Ireland</dont-know>
    <requests>sec, I'll find an envelope</requests>
    <remarks>I'm in apartment [?digits twelve oh four]</remarks>
  </question>
  <question expects="digits" words="May I take your policy number?">
    <answers>certainly, it is [digits seven seven three zero one eight five]</answers>
    <answers>on the certificate it's got [digits 4408 2291]</answers>
    <answers>claim is [?digits two six one one nine], policy is [digits eight three five five oh two]</answers>
    <answers>[digits nine one six four two eight] and the accident was [date Sunday]</answers>
    <answers>my daughter wrote it down for me, [digits three three two, nine seven one]</answers>
    <answers>no problem [digits 5561043]</answers>
    <answers>[digits three zeros then (six four eight two)]</answers>
    <answers>I'm not sure but I believe [digits one two nine five seven seven]</answers>
    <dont-know>I'm not sure, it's all at home</dont-know>
    <dont-know>all I've got is the claim number [?digits two six one one nine]</dont-know>
    <remarks>the other driver's policy is [?digits six eight oh oh four three]</remarks>
    <remarks>you may</remarks>
    <asks>is that different from the group number [?digits 00418]</asks>
    <asks>how many digits should it be</asks>
    <requests>it's in the glovebox hang about</requests>
    <requests>there's somebody trapped in the other car</requests>
    <remarks>I've been with you [?number twenty two] years</remarks>
  </question>
  <question expects="digits" words="What's the prescription number on the label?">
    <answers>RX [digits six four one nine nine oh three]</answers>
    <answers>for the [thing metoprolol] it's [digits 2275018]</answers>
    <answers>looks like [digits eight oh three five one two] with [number two] refills left</answers>
    <answers>that's the old bottle [-digits 551209], here's the new one [digits 551877]</answers>
    <answers>I'll go slowly dear, [digits four, seven, seven, one, six, two]</answers>
    <answers>number is [digits nine three zero eight four] I need for [date tomorrow]</answers>
    <answers>could it be [digits one oh six two five nine], yes that's it</answers>
    <answers>[digits 738846] if I'm reading it right</answers>
    <remarks>it says store number [?digits oh four one seven]</remarks>
    <remarks>it says take [?number two] at bedtime</remarks>
    <asks>is it the long one under the barcode</asks>
    <asks>will my member ID do, [?digits eight eight one two four six]</asks>
    <dont-know>the label got wet and I can't make it out</dont-know>
    <dont-know>threw the bottle away</dont-know>
    <requests>let me fetch my magnifier</requests>
    <requests>I took [?number six] by mistake and I feel very strange</requests>
    <remarks>why do they print these so small honestly</remarks>
  </question>
  <question expects="digits" words="Tell me your booking reference, please.">
    <answers>booking ref [digits three eight two two nine one]</answers>
    <answers>we've got [digits 904 117] for [number two] nights from [date Friday]</answers>
    <answers>they rebooked us so ignore [-digits four five one six oh] it's now [digits four seven nine two three]</answers>
    <answers>found it found it [digits six six one oh eight five]</answers>
    <answers>[digits two seven four nine three] under [name Abernathy]</answers>
    <answers>here goes, [digits fifty one, thirty, eighty eight]</answers>
    <answers>the travel agent gave me [digits 8820365]</answers>
    <answers>[digits (one three nine) twice]</answers>
    <remarks>we're on flight [?digits two two seven four]</remarks>
    <remarks>last year's booking was [?digits 310552]</remarks>
    <remarks>my loyalty number's [?digits seven oh oh four one eight eight]</remarks>
    <asks>is it on the boarding pass</asks>
    <asks>can't you find me from room [?digits four one two]</asks>
    <dont-know>never got a confirmation</dont-know>
    <requests>scrolling scrolling don't hang up</requests>
    <requests>I haven't booked yet, I'd like to make one</requests>
    <dont-know>my wife has all that and she's out</dont-know>
  </question>
  <question expects="digits" words="Which account number should the payment go to?">
    <answers>send it to [digits two oh four eight eight one nine three]</answers>
    <answers>[money three hundred pounds] to [digits 61930274] on [date the twenty eighth]</answers>
    <answers>he's changed banks so not [-digits 44019283], use [digits 70255861]</answers>
    <answers>the invoice gives [digits five eight one one six oh two seven]</answers>
    <answers>[name Oksana]'s account, [digits nine nine three four one seven five oh]</answers>
    <answers>from mine [?digits 1180 4472] into [digits 3365 9021]</answers>
    <answers>beneficiary account is [digits zero zero six two one four nine eight] please note</answers>
    <answers>can you pay [digits eight seven two five oh three one six]</answers>
    <rules-out>not [-digits 44019283] he closed that</rules-out>
    <remarks>my own account is [?digits 1180 4472]</remarks>
    <remarks>the sort code's [?digits twenty forty five seventy seven]</remarks>
    <asks>did the last one go to [?digits 70255861]</asks>
    <asks>do you need the sort code first</asks>
    <dont-know>he hasn't sent me his details yet</dont-know>
    <requests>one moment she's texting it to me now</requests>
    <requests>stop, I think this might be a scam, cancel it</requests>
    <remarks>right okay the account number</remarks>
  </question>
  <question expects="digits" words="What is your membership number?">
    <answers>back of the card says [digits seven one four oh two six]</answers>
    <answers>I know it by heart, [digits 30918]</answers>
    <answers>my wife's is [?digits five five two one] and mine's [digits five five two two]</answers>
    <answers>[name Gordon Achebe], member [digits eight four six three nine]</answers>
    <answers>lost the card but it's [digits two nine nine oh seven]</answers>
    <answers>uhh [digits 6 1 1 8 4 3] yeah</answers>
    <answers>since the renewal it's been [digits four oh seven seven five one]</answers>
    <answers>[digits nine double two six double eight] cheers</answers>
    <remarks>my wife's is [?digits five five two one]</remarks>
    <remarks>the door code I use is [?digits one nine seven three]</remarks>
    <remarks>before the renewal it was [?digits four oh seven one one two]</remarks>
    <dont-know>lost the card</dont-know>
    <dont-know>something something [?digits seven five], that's as much as I recall</dont-know>
    <asks>do I have to be a member</asks>
    <requests>lemme open the app</requests>
    <requests>I want to join actually</requests>
    <asks>is the key fob number the same thing</asks>
  </question>
  <question expects="digits" words="Please give the number printed on your parking ticket.">
    <answers>citation [digits eight one oh four four six two nine]</answers>
    <answers>it's [digits 55207713] and I was only there [?number five] minutes</answers>
    <answers>top right corner, [digits three six nine one two oh eight]</answers>
    <answers>I paid [-digits 7714 202] already, this one's [digits 7719 865]</answers>
    <answers>this ridiculous thing says [digits two four four seven oh one]</answers>
    <answers>[digits six oh eight three nine five] issued [date January ninth] at [time two ten]</answers>
    <answers>okay [digits one nine two eight five three] I hope that's a three</answers>
    <answers>I am reading now [digits four zero four six one seven]</answers>
    <remarks>the officer's badge number is [?digits two eight one five]</remarks>
    <remarks>I was in bay [?digits one one seven]</remarks>
    <asks>there's a few numbers on here which do you want</asks>
    <asks>can you search by my plate, it ends [?digits four eight two]</asks>
    <dont-know>it blew off the windshield</dont-know>
    <requests>I want to appeal not pay</requests>
    <requests>let me uncrumple it</requests>
    <remarks>[?money sixty five dollars], daylight robbery</remarks>
    <dont-know>the rain's smudged it so I can't tell</dont-know>
  </question>
  <question expects="digits" words="What's your employee ID?">
    <answers>hey yeah it's [digits oh four seven one nine]</answers>
    <answers>[digits 228604], night shift, [thing warehouse]</answers>
    <answers>as a temp I was [?digits nine nine oh one two] but now I'm [digits three one five eight eight]</answers>
    <answers>badge reads [digits seven six two two four]</answers>
    <answers>[digits one four oh nine three] and I won't be in [-date tomorrow]</answers>
    <answers>my emp ID would be [digits five eight three one seven six]</answers>
    <answers>[digits (four six two) with two zeros in front]</answers>
    <answers>what was it now, oh yes, [digits 81157]</answers>
    <remarks>my desk extension is [?digits four four oh seven]</remarks>
    <remarks>when I was a temp it was [?digits nine nine oh one two]</remarks>
    <asks>would my social work, the last four are [?digits 6612]</asks>
    <asks>is it on my payslip</asks>
    <dont-know>I only started [?date Monday], nobody's told me</dont-know>
    <requests>gimme a minute my lanyard's in my locker</requests>
    <requests>just transfer me to a human in payroll</requests>
    <remarks>what was it now</remarks>
    <dont-know>beats me</dont-know>
  </question>
  <question expects="digits" words="Can you read me the serial number from the router?">
    <answers>yep upside down but [digits three three nine oh one seven four two]</answers>
    <answers>after the S N it goes [digits 8841 0526]</answers>
    <answers>model's [?digits seven two hundred] and serial's [digits six one five nine nine three]</answers>
    <answers>[-digits two oh eight one four] no that's a six [digits two oh six one four]</answers>
    <answers>my grandson says it's [digits four seven seven two eight one five]</answers>
    <answers>I can, [digits nine zero three six six two]</answers>
    <answers>[digits 5120 7738] and the light's still red</answers>
    <answers>sticker is little bit torn but I see [digits one eight eight four zero nine]</answers>
    <remarks>I can yes</remarks>
    <remarks>the wifi password is [?digits four nine two two eight one one seven]</remarks>
    <remarks>the one I sent back was [?digits 6630 1184]</remarks>
    <asks>is the router the black box or the white one</asks>
    <asks>is [?digits seven two hundred] the model</asks>
    <dont-know>there's no sticker on it</dont-know>
    <requests>I'll have to crawl under the desk so hold the line</requests>
    <dont-know>no I'm at work and it's at home</dont-know>
    <requests>can you just send an engineer</requests>
  </question>
  <question expects="digits" words="What's the case number on your letter?">
    <answers>where it says our ref, [digits five nine two one eight oh four]</answers>
    <answers>the letter dated [date April second] has [digits 3307 615]</answers>
    <answers>they merged [-digits 20418] into [digits 20977] so that one</answers>
    <answers>[digits seven four six six one three] it's about my housing benefit</answers>
    <answers>I gave it to the last person but fine [digits 881 402 9]</answers>
    <answers>would that be [digits one one five eight three seven], it says case next to it</answers>
    <answers>is writing here [digits six two nine four zero five]</answers>
    <answers>[digits (four one eight) slash twenty three]</answers>
    <remarks>it says to ring [?digits oh three hundred five five five oh one one]</remarks>
    <remarks>at the bottom it's got form [?digits ten forty]</remarks>
    <asks>which letter, I've had [?number three]</asks>
    <asks>is my taxpayer number [?digits 55190 27364] enough</asks>
    <dont-know>I didn't get any letter</dont-know>
    <requests>wait wait I had it a second ago</requests>
    <requests>I need this in large print, I can't read it</requests>
    <remarks>my previous case was [?digits 17752] and that took a year</remarks>
    <dont-know>my caseworker kept it</dont-know>
  </question>
  <question expects="digits" words="Choose a new four-digit PIN and say it now.">
    <answers>let's go with [digits seven two nine four]</answers>
    <answers>change it from [-digits one one eight three] to [digits six oh five two]</answers>
    <answers>can I have [digits 3817]</answers>
    <answers>[digits nineteen sixty two], I'll remember that</answers>
    <answers>[-digits one two three four] no that's daft, [digits eight five one nine]</answers>
    <answers>I'd like it to be [digits four oh four seven] from now on</answers>
    <answers>how about [digits two six six one]</answers>
    <answers>[digits (five three eight one) but backwards]</answers>
    <remarks>my current one is [?digits one one eight three]</remarks>
    <rules-out>anything other than [-digits 9090], my ex knows that</rules-out>
    <asks>are simple ones like [?digits zero zero zero zero] even allowed</asks>
    <asks>when does it start working</asks>
    <any>just generate one for me</any>
    <dont-know>I can't think of one</dont-know>
    <requests>let me get a pen first</requests>
    <requests>I'd rather key it in, there are people around</requests>
  </question>
  <question expects="digits" words="Do you have the tracking number?">
    <answers>I do, [digits nine two six one two nine oh three]</answers>
    <answers>yeah [digits 4471 8820 15] it was due [?date Tuesday]</answers>
    <answers>the card through the door says [digits three oh eight eight five one six]</answers>
    <answers>seller first sent [-digits 660142] which was wrong, the right one is [digits 660412]</answers>
    <answers>it's a long one, [digits seven seven four nine oh one two eight three three six five]</answers>
    <answers>no wait yes here it is [digits one five nine four four two]</answers>
    <answers>[digits 82093376] going to [thing Boise]</answers>
    <answers>copied it on my hand, [digits five six one oh nine seven]</answers>
    <remarks>I do</remarks>
    <remarks>I've got the order number [?digits one one two five eight four]</remarks>
    <dont-know>no they never sent one</dont-know>
    <dont-know>only the receipt number [?digits 00731], nothing about tracking</dont-know>
    <asks>can you go by my postcode</asks>
    <asks>would it begin with [?digits nine four]</asks>
    <requests>somewhere yes, give us a mo</requests>
    <requests>I just want to book a collection</requests>
    <remarks>the parcel that did arrive was [?digits 4471 8820 09]</remarks>
  </question>
  <question expects="digits" words="What is your account number?">
    <answers>the old one was [-digits 44810273] but since we moved it's [digits 55920318]</answers>
    <answers>it's [digits seven three zero one nine four two], there's also [?digits eight eight one five] on here but that's the invoice</answers>
    <answers>[-digits six two four nine one], no sorry, I skipped one, [digits six two four eight nine one]</answers>
    <answers>there's a meter number [?digits 30771], then account [digits 9046612], then your phone number [?digits 0800 555 0141]</answers>
    <answers>mine is [digits 20558143], don't mix it up with [?digits 20558144] which is my mother's downstairs</answers>
    <answers>right, got the bill, [digits five (double two) eight six zero], not [-digits five two eight six zero] like I keyed in</answers>
    <answers>I gave the machine [-digits 118734] and it didn't like it, the right one's [digits 118743]</answers>
    <answers>use [digits four zero nine nine two six one], the one ending [-digits three five] is closed</answers>
    <answers>is it this, [?digits 2024], no that's the year, here we are, [digits 67103958]</answers>
    <answers>[digits 8831 4402] is the electric which is what I'm calling about, gas is [?digits 8831 7790]</answers>
    <rules-out>it's not [-digits 44810273] any more, that was the old house</rules-out>
    <rules-out>the one ending [-digits three five] is closed so don't use that</rules-out>
    <rules-out>I keyed in [-digits 118734] but that was wrong</rules-out>
    <rules-out>well it can't be [-digits 30771], that's the meter</rules-out>
    <remarks>my mother's is [?digits 20558144], I know hers better than my own</remarks>
    <remarks>the bill says call [?digits 0800 555 0141] so that's what I did</remarks>
    <remarks>all I can see is an invoice number, [?digits 8815], and a lot of small print</remarks>
    <asks>should it start with [?digits zero zero]</asks>
    <asks>is [?digits 0800 555 0199] really you, they keep ringing me</asks>
    <requests>hold on, I'll get the bill, if we're cut off ring me on [?digits 07700 900412]</requests>
  </question>
  <question expects="digits" words="What's the best phone number to reach you on?">
    <answers>you've got [-digits 555 0134] on file but that's disconnected, use [digits 555 0178]</answers>
    <answers>[digits 07700 900226], that's the mobile, I never hear the landline [-digits 496 0553]</answers>
    <answers>it's [-digits five five five zero one two nine], oh that's my old one, [digits five five five zero one six two]</answers>
    <answers>work is [?digits 555 0110] but they don't like personal calls so try [digits 555 0187]</answers>
    <answers>not the one ending [-digits four one], ring [digits 0113 496 0872], the one ending [-digits nine nine] is my ex</answers>
    <answers>call my daughter on [digits 312 555 0146], mine's [?digits 312 555 0103] but I'm deaf on the phone</answers>
    <answers>[digits oh seven (double seven) double oh nine hundred three one eight], I used to end in [-digits six five] but I switched</answers>
    <answers>I'm ringing from [?digits 496 0021] which is a neighbour's, you want [digits 496 0740]</answers>
    <answers>[digits 555 0155] please, and I said [-digits 555 0515] to the nurse, I always flip them</answers>
    <answers>area code's changed so not [-digits 617 555 0192], it's [digits 857 555 0192] now</answers>
    <rules-out>don't use [-digits 555 0134], that's disconnected</rules-out>
    <rules-out>I can't take calls on [-digits 555 0110], that's work</rules-out>
    <rules-out>anything but the one ending [-digits nine nine], that's my ex</rules-out>
    <rules-out>[-digits 496 0553] is no good, I never hear it ring</rules-out>
    <remarks>I had a missed call from [?digits 496 0300] and thought it might be you</remarks>
    <remarks>we were [?digits two four seven] when I was a girl, that was the whole number</remarks>
    <remarks>I tried [?digits 111] first and they told me to ring you</remarks>
    <asks>will it come up as [?digits 555 0100] when you call</asks>
    <asks>is [?digits 555 0120] your out of hours line</asks>
    <requests>please fax my records to the specialist at [?digits 555 0167]</requests>
  </question>
  <question expects="digits" words="Can you read me the prescription number from the label?">
    <answers>the top says [?digits 555 0142] but that's your phone, okay, Rx [digits 6640213]</answers>
    <answers>[digits seven one eight eight three zero five], the old bottle was [-digits seven one two two nine four zero] but that's expired</answers>
    <answers>[-digits 430 9916], oops, that's the dog's, mine is [digits 430 2758]</answers>
    <answers>store number [?digits 0419], prescription [digits 2285107], and then a long thing starting [?digits 00093]</answers>
    <answers>I need [digits 9017734] filled, I've plenty of [-digits 9017735], there's half a bottle of that</answers>
    <answers>it's [digits (triple four) one nine two six], I read it as [-digits four four one nine two six] the first time</answers>
    <answers>I think that's a five, [-digits 358201], no it's a six, [digits 368201]</answers>
    <answers>this one's [digits 5102847], the text you sent had [-digits 5102874] which isn't mine</answers>
    <answers>my husband's is [?digits 773019] and mine, which is the one I want, is [digits 773462]</answers>
    <answers>here it is, [digits one two nine zero six six], right under where it says [?digits 2025]</answers>
    <rules-out>not [-digits 9017735], I've plenty of that</rules-out>
    <rules-out>the text you sent had [-digits 5102874] which isn't mine</rules-out>
    <rules-out>it won't be [-digits 7122940], that one's expired</rules-out>
    <rules-out>[-digits 430 9916], oh no, wrong bottle, that's the dog's</rules-out>
    <remarks>the label's got wet and all I can make out is your store number [?digits 0419]</remarks>
    <remarks>my husband picked his up already, that was [?digits 773019]</remarks>
    <remarks>the pill itself has [?digits 512] stamped on it</remarks>
    <asks>what does the [?digits 00093] along the bottom mean</asks>
    <asks>are you the branch at [?digits 1450] Main</asks>
    <requests>transfer everything to the other drugstore, their number's [?digits 555 0171]</requests>
  </question>
  <question expects="digits" words="What is the tracking number?">
    <answers>the order number's [?digits 100482] and the tracking, here it is, [digits 7749 2031 8856]</answers>
    <answers>[digits 3920 5571 04], the other one [?digits 3920 5571 11] came fine</answers>
    <answers>[-digits eight eight two one four zero], wait that's the return label, it's [digits nine zero three six five two]</answers>
    <answers>they first sent me [-digits 55610982], then cancelled it and sent [digits 55673400]</answers>
    <answers>the card has route [?digits 17], parcel [digits 640228193], and depot [?digits 204]</answers>
    <answers>it should be [digits 2187 6650], his handwriting made it look like [-digits 2181 6650]</answers>
    <answers>[digits six (double oh) four seven one nine], and ignore [-digits six one four seven one nine] which I typed before</answers>
    <answers>i have two email, [-digits 480115] is from last month, the new is [digits 492760]</answers>
    <answers>try [digits 1029 3847 55], because [-digits 1029 3847 50] just says not found</answers>
    <answers>so it's not [-digits 7001], that's my door code, the tracking is [digits 83355102]</answers>
    <rules-out>it isn't [-digits 55610982], they cancelled that one</rules-out>
    <rules-out>not the one ending [-digits one one], that came fine</rules-out>
    <rules-out>ignore [-digits 614719], I typed it wrong</rules-out>
    <rules-out>well [-digits 882140] is just the return label so it's not that</rules-out>
    <remarks>the shop only gave me their own order number, [?digits 100482], useless</remarks>
    <remarks>my sister's parcel was [?digits 480115] and that got here in a day</remarks>
    <remarks>the van had [?digits 204] on the side, I saw it drive past</remarks>
    <asks>do they all begin with [?digits 9400]</asks>
    <asks>what does status code [?digits 17] mean</asks>
    <requests>tell the driver the gate code is [?digits 7001], he can never get in</requests>
  </question>
  <question expects="digits" words="What are the last four digits of the card?">
    <answers>the one that expired was [-digits 4417] and the new one ends [digits 9052]</answers>
    <answers>[digits three eight two six], that's the debit, not the credit card which is [-digits one one nine zero]</answers>
    <answers>[-digits 5534], no those are the first four, the last are [digits 7081]</answers>
    <answers>my wife's ends in [?digits 2263] and mine ends in [digits 2271]</answers>
    <answers>I've got [?digits 6604] here in my hand, the lost one is [digits 3319], and [?digits 8870] is the business one</answers>
    <answers>it's [digits (double seven) four two], your letter had [-digits seven four four two] for some reason</answers>
    <answers>use [digits 0948] please, there's no money on [-digits 6125] at the moment</answers>
    <answers>they're worn off, [-digits one six eight three], no, hold it to the light, [digits one six three three]</answers>
    <answers>[digits 4590] I believe, the [?digits 0327] underneath is only the expiry</answers>
    <answers>not [-digits 2208], I cut that up, it's [digits 7736] these days</answers>
    <rules-out>not [-digits 2208], I cut that up</rules-out>
    <rules-out>there's no money on [-digits 6125] so don't touch it</rules-out>
    <rules-out>any of my cards except the [-digits 8870] one</rules-out>
    <rules-out>it can't be [-digits 4417], that expired</rules-out>
    <remarks>my wife's ends in [?digits 2263] and hers works fine</remarks>
    <remarks>the machine came up with error [?digits 51] and everybody stared</remarks>
    <remarks>I had one ending [?digits 1234] once, easy to remember that was</remarks>
    <asks>whose card is [?digits 9981], it's on my statement</asks>
    <asks>did you post out the replacement for [?digits 4417]</asks>
    <requests>I need a new PIN sent for my other card, the [?digits 6604]</requests>
  </question>
  <question expects="digits" words="What does the meter say?">
    <answers>you estimated [-digits 48200] but it's actually [digits 47615], I've just been out to look</answers>
    <answers>[digits zero three nine one seven], and last quarter it was [?digits zero three six four two]</answers>
    <answers>[-digits 21884], hang on the torch slipped, [digits 21834], that's what it says</answers>
    <answers>there's a serial number [?digits 660139] and then the dials say [digits 05528]</answers>
    <answers>it was [?digits 1190] when we moved in, it's [digits 1342] today, and your bill has [-digits 1600]</answers>
    <answers>I make it [digits seven (double one) six four], my grandson said [-digits seven one six four] but he missed one</answers>
    <answers>[digits 9073] in black, and there's [?digits 42] in red which I gather you don't want</answers>
    <answers>that's next door's, [?digits 33019], ours is the left one, [digits 28746]</answers>
    <answers>reading is [digits 56120], by mistake I submitted [-digits 65120] on the portal</answers>
    <answers>it flashes [?digits 88888] first and then it settles on [digits 14297]</answers>
    <rules-out>it's certainly not [-digits 48200] like you estimated</rules-out>
    <rules-out>I submitted [-digits 65120] by mistake, that's not it</rules-out>
    <rules-out>don't use the [-digits 33019] I sent, that was next door's</rules-out>
    <rules-out>nothing like [-digits 1600], I can tell you that</rules-out>
    <remarks>it was [?digits 1190] when we moved in</remarks>
    <remarks>the last tenant wrote [?digits 20455] on the cupboard door years ago</remarks>
    <remarks>the bill has [?digits 48200] with a little E beside it</remarks>
    <asks>where did you get [?digits 52770] from on my last bill</asks>
    <asks>do I press [?digits nine] to make it light up</asks>
    <requests>send someone to look at it, it's flashing error [?digits 104] and buzzing</requests>
  </question>
  <question expects="digits" words="What's the reference number on your parking ticket?">
    <answers>the warden's number is [?digits 218] and the reference is [digits 70455193]</answers>
    <answers>[digits 6623 0981], I've already paid the other one, [?digits 6619 4470]</answers>
    <answers>[-digits three nine one zero five], sorry, the rain's got at it, [digits three nine seven zero five]</answers>
    <answers>my permit's [?digits 4482], the ticket is [digits 90127736], and the bay was [?digits 12]</answers>
    <answers>the reminder says [digits 5508214] so go with that, I'd copied it down as [-digits 5508241]</answers>
    <answers>it's [digits eight (treble two) six one], not [-digits eight two two six one], there's three of them</answers>
    <answers>I tried [-digits 1147720] on your website and no joy, turns out it's [digits 7147720]</answers>
    <answers>[digits 30098415] is the one I'm appealing, [?digits 30098002] was fair enough</answers>
    <answers>there's a code [?digits 01] for the offence, and then up top, here, [digits 48836207]</answers>
    <answers>oh that's my husband's, [?digits 772910], he got one too, mine's [digits 772911]</answers>
    <rules-out>not [-digits 6619 4470], I've already paid that</rules-out>
    <rules-out>I tried [-digits 1147720] and it isn't that</rules-out>
    <rules-out>it's not the [-digits 5508241] I put in my email</rules-out>
    <rules-out>forget [-digits 772910], that's my husband's</rules-out>
    <remarks>I had permit [?digits 4482] right there on the dashboard</remarks>
    <remarks>the machine in car park [?digits 3051] wasn't even working</remarks>
    <remarks>my husband got one as well, his was [?digits 772910]</remarks>
    <asks>what does offence code [?digits 01] mean</asks>
    <asks>is [?digits 0300 555 0116] the line for appeals</asks>
    <requests>I'd like to make a complaint about warden [?digits 218]</requests>
  </question>
</turns>
