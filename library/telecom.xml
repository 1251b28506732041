<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for an internet, phone, TV or media service. All utterances are model-written. -->
<library name="telecom">
  <call-type name="Report(Internet_Down)" topic="your internet being down">
    <attribute name="account" type="account-number" optional="true"/>
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>my internet is down</example>
    <example>no internet</example>
    <example>internet outage</example>
    <example>the broadband's gone off</example>
    <example>is there an outage in my area</example>
    <example>um, there's a red light on the router and nothing loads</example>
    <example>I've unplugged it and plugged it back in and still no connection</example>
    <example>wifi not working</example>
    <example>internet is not coming since morning</example>
    <example>it says connected without internet</example>
    <example>we've been offline since the storm</example>
    <example>I can't get online at all</example>
    <example>when will the internet be back</example>
    <example>the whole street has lost broadband</example>
    <example>so I work from home and I've had nothing since eight</example>
    <example>modem offline</example>
    <example>none of our devices can connect</example>
    <example>the box is blinking orange and there's no wifi</example>
    <example>a digger's cut the fibre outside</example>
    <example>every page says server not found</example>
    <example>my connection's completely dead</example>
    <example>service down</example>
    <example>I no have internet in my house</example>
    <example>the kids are going mad, the wifi's been out all day</example>
    <example>uh, the net's not on</example>
    <example>is it just me or is your network down in six oh six one four</example>
    <example>the router won't even light up</example>
    <example>it went off at midnight and never came back</example>
    <example>broadband fault</example>
    <example>can you reset my modem from your end, I've got nothing</example>
    <example>three days now without internet</example>
    <example>the DSL light's out</example>
    <example>I woke up and there was no wifi</example>
    <example>Hi, this is Laura Pennington, I've got a meeting at ten, and I came down this morning and the box has a red light on it, the bill's paid, I checked, and nothing in the house will connect</example>
    <example>hello, yes, my grandson told me to turn it off and on again, and I've done that three times, the telephone's all right and so's the television, but the computer says there's no internet</example>
    <example>yeah, hey, there was a crew digging up the sidewalk around lunchtime, and about five minutes later everything went offline, and my neighbor's out on her porch saying hers did too</example>
    <example>good evening, I am having your fibre connection since two years with no complaint, but from yesterday night it is totally not working, and my son is having online exam tomorrow</example>
    <example>hiya, I run the café on Bridge Street, and I can't take card payments because the broadband's gone, I'm ringing you off my mobile, it's been dead since we opened</example>
    <example>um, hello, we come back from vacation and the light of the modem is not green like before, the phone see the wifi but no page is opening, nothing</example>
  </call-type>
  <call-type name="Report(Slow_Internet)" topic="slow or patchy internet">
    <attribute name="account" type="account-number" optional="true"/>
    <example>my internet is really slow</example>
    <example>slow internet</example>
    <example>wifi keeps dropping</example>
    <example>everything buffers</example>
    <example>I pay for five hundred meg and I'm getting twenty</example>
    <example>um, pages take forever to load</example>
    <example>the connection cuts in and out</example>
    <example>it crawls every evening</example>
    <example>internet is very very slowly</example>
    <example>bad speeds</example>
    <example>my video calls keep freezing</example>
    <example>the wifi doesn't reach upstairs</example>
    <example>my son says the lag is terrible</example>
    <example>it works for ten minutes, drops, and comes back</example>
    <example>so it's on, technically, but it's like dial-up</example>
    <example>intermittent connection</example>
    <example>the speed test says two megabits</example>
    <example>uploads take all night</example>
    <example>are you throttling my broadband</example>
    <example>weak wifi in the back bedroom</example>
    <example>it used to be much faster than this</example>
    <example>spotty internet</example>
    <example>I have to restart the router five times a day</example>
    <example>I just get the little wheel going round and round</example>
    <example>uh, the broadband's sluggish</example>
    <example>the net is come and go, come and go</example>
    <example>high ping</example>
    <example>I keep getting kicked off my work VPN</example>
    <example>it grinds to a halt when two of us are on</example>
    <example>can you check my line speed, it seems poor</example>
    <example>downloads are painfully slow</example>
    <example>the connection's unstable when it rains</example>
    <example>it took an hour to send one photo over the wifi</example>
    <example>Hello, my name's Derek Shaw, I moved up to the dearer package in the spring, and I don't mind paying, but every night about seven the film stops and we sit watching a little circle</example>
    <example>hi, um, I teach online, and my students keep telling me I've frozen, it never goes off completely, it just sort of stutters, and it's been getting worse for weeks</example>
    <example>yeah, hey, my bill says three hundred meg, and I'm plugged straight into the router right now running a test, and I'm looking at eleven</example>
    <example>oh hello, it's fine in the kitchen where the box is, but my husband's got his study at the top of the house, and up there it comes and goes as it pleases</example>
    <example>hello, when I call my family with video the picture stop, then go, then stop, before it was good, I change nothing, and I pay the same</example>
    <example>hiya, the engineer came last month and put a new socket in, and it was grand for a week, and now it's dropping out every half hour again and crawling in between</example>
  </call-type>
  <call-type name="Report(TV_Problem)" topic="a problem with your TV service">
    <attribute name="account" type="account-number" optional="true"/>
    <example>my cable's out</example>
    <example>TV not working</example>
    <example>no picture</example>
    <example>the screen says no signal</example>
    <example>the picture keeps breaking up into squares</example>
    <example>um, I've got sound but it's all black</example>
    <example>my cable box is stuck rebooting</example>
    <example>half my channels have vanished</example>
    <example>television is not showing nothing</example>
    <example>set top box frozen</example>
    <example>the remote won't change the channel</example>
    <example>my recordings won't play</example>
    <example>there's an error code on the telly</example>
    <example>the guide just says to be announced</example>
    <example>so I sat down for the match and it's all fuzzy</example>
    <example>DVR broken</example>
    <example>on demand won't load</example>
    <example>it says searching for satellite</example>
    <example>the voices don't match the lips</example>
    <example>channel five says not authorized but I pay for it</example>
    <example>can you send a refresh signal to my box</example>
    <example>no sound on TV</example>
    <example>the box in the bedroom won't switch on</example>
    <example>your streaming app stops with a playback error</example>
    <example>uh, the telly's gone funny</example>
    <example>in the TV is only blue colour</example>
    <example>pixelated channels</example>
    <example>the subtitles are stuck on</example>
    <example>I can't watch anything, it just says one moment please</example>
    <example>the dish has moved in the wind</example>
    <example>the movie I rented won't start</example>
    <example>it didn't record my programme</example>
    <example>snow on every station</example>
    <example>Hello, it's Mrs Odell, I sat down with my tea to watch my quiz, and there's just a blue box on the screen with some numbers in it, and the internet's working because my tablet's fine</example>
    <example>hi, yeah, I've got twelve people coming over for the game, I pay extra for this channel, and the picture's breaking up into little blocks every few seconds</example>
    <example>um, hey, the cable box did some kind of update overnight, and now it just counts down and restarts, over and over, and I've tried pulling the plug</example>
    <example>good afternoon, we had that high wind on Sunday, and ever since we've only had about six channels, all the rest say no satellite signal, and the account's up to date</example>
    <example>hello, my mother is watching all day the television, and from this morning there is the picture but no voice, in all the channels, and the volume is up</example>
    <example>hiya, I'd a whole series saved on the box for when I was off work, and every episode I press just goes black and says playback failed</example>
  </call-type>
  <call-type name="Report(No_Signal)" topic="mobile reception">
    <attribute name="phone" type="phone-number"/>
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>I have no signal on my mobile</example>
    <example>no bars</example>
    <example>bad reception</example>
    <example>my cell says no service</example>
    <example>calls keep dropping on my cell phone</example>
    <example>um, it says emergency calls only</example>
    <example>I have to stand in the garden to get a signal</example>
    <example>mobile data isn't working</example>
    <example>my mobile is no catching network</example>
    <example>dropped calls</example>
    <example>is a tower down near me</example>
    <example>my texts won't send</example>
    <example>people ring my mobile and it goes straight to voicemail</example>
    <example>I can't get 5G anywhere</example>
    <example>so ever since Tuesday I've had one bar at best</example>
    <example>poor coverage</example>
    <example>my phone's stuck on SOS</example>
    <example>there's a dead spot at my office</example>
    <example>everyone says I'm breaking up on the mobile</example>
    <example>it keeps saying not registered on network</example>
    <example>I can't make calls from my cell</example>
    <example>network unavailable</example>
    <example>the 4G's disappeared</example>
    <example>I'm not receiving any text messages</example>
    <example>uh, signal problems</example>
    <example>when I call from handphone it cut always</example>
    <example>call failed, call failed, every time</example>
    <example>my wife's on another network and has full bars and I've got none</example>
    <example>is the mast being worked on</example>
    <example>my phone only works when it's on wifi</example>
    <example>cell service is terrible at the new house</example>
    <example>it's been searching for a network all day</example>
    <example>mobile outage</example>
    <example>Hi, it's Aaron Blythe, I'm having to ring you from the office phone, because my mobile's said no service since yesterday lunchtime, and I've paid the bill and had the SIM out and back in</example>
    <example>hello, um, we've lived here six years and always had three or four bars, and for the last fortnight I've had to walk to the end of the lane to send a text</example>
    <example>yeah, hey, I drive for a living, and every call I make on the east side of town drops after about a minute, and it's a brand new phone, so it isn't that</example>
    <example>oh hello, my daughter's cross with me for never answering, but the mobile doesn't ring, it's charged and there's credit on it, it just has a little cross where the bars should be</example>
    <example>hello, me and my wife have the same plan with you, and both phones from this morning only emergency call, so I think is your antenna, not the phone</example>
    <example>hiya, it's fine at home on the wifi, but the second I step out the door I've got no data at all, and I've loads of my allowance left</example>
  </call-type>
  <call-type name="Report(Landline_Fault)" topic="a fault on your home phone">
    <attribute name="phone" type="phone-number"/>
    <example>my landline is dead</example>
    <example>no dial tone</example>
    <example>home phone not working</example>
    <example>there's a terrible crackle on the line</example>
    <example>I pick up the receiver and there's nothing</example>
    <example>um, the house phone doesn't ring any more</example>
    <example>people say they get the engaged tone all day</example>
    <example>I can call out on the landline but no one can call in</example>
    <example>the telephone of house is not function</example>
    <example>line fault</example>
    <example>I can hear someone else's conversation on my line</example>
    <example>there's a loud hum on the home phone</example>
    <example>I'm on my neighbour's phone because mine's out</example>
    <example>the phone wire's hanging off the pole</example>
    <example>so Mum's landline has been off since Sunday and she's got an alarm on it</example>
    <example>static on the line</example>
    <example>the handset says check line</example>
    <example>it rings once and cuts off</example>
    <example>can you test my phone line</example>
    <example>none of the phone jacks work</example>
    <example>our office lines are down</example>
    <example>landline repair</example>
    <example>I get a fast busy signal whatever I dial</example>
    <example>since you put me on digital voice the phone's been silent</example>
    <example>uh, the phone in the hall's gone dead</example>
    <example>fixed phone have much noise</example>
    <example>I can't dial long distance from the house</example>
    <example>callers sound very faint on the home phone</example>
    <example>my landline's getting somebody else's calls</example>
    <example>I tried another handset in the socket and still no tone</example>
    <example>the fax line's stopped</example>
    <example>home phone out</example>
    <example>the landline cuts out mid call</example>
    <example>Hello, my name's Vera Stubbs, I'm next door using their telephone, because I went to ring the doctor and mine's as dead as a doornail, and I've always paid on the dot</example>
    <example>hi, I'm calling about my dad's house phone, it's his account, I've been getting a busy signal for two days, so I drove over, and it's on the hook and there's no tone</example>
    <example>yeah, good morning, the broadband's all right, funnily enough, but on the home phone it sounds like someone's frying bacon, and it's worse when it's wet</example>
    <example>good afternoon, this is the dental surgery on Park Road, we thought it was a quiet morning, and then a patient walked in and said our line just rings and rings, and it's not ringing here</example>
    <example>hello, I buy new telephone for the house because I think the old is broken, but the new is the same, no sound when I lift, so is the line</example>
    <example>hey, a delivery truck clipped something on the pole out front yesterday, we still have power and cable, but the landline's been cutting out ever since</example>
  </call-type>
  <call-type name="Request(Wifi_Password)" topic="your wifi name or password">
    <attribute name="account" type="account-number" optional="true"/>
    <example>what's my wifi password</example>
    <example>wifi password</example>
    <example>I forgot the wireless key</example>
    <example>how do I change my wifi password</example>
    <example>I want to rename my network</example>
    <example>um, my guests are asking for the code for the wifi</example>
    <example>the sticker on the router has worn off</example>
    <example>my new tablet wants a network key</example>
    <example>what is the secret word for wifi</example>
    <example>reset wifi password</example>
    <example>I think the neighbours are using my wifi so I want a new password</example>
    <example>which of these networks is mine</example>
    <example>it says incorrect password when I join the wifi</example>
    <example>set up a guest network</example>
    <example>so my son changed the wifi code and went off to university</example>
    <example>network name</example>
    <example>where do I find the WPA key</example>
    <example>can you make the wifi password something simpler</example>
    <example>I need the passphrase to connect my printer</example>
    <example>change SSID</example>
    <example>I reset the router and the old password's gone</example>
    <example>wireless passcode</example>
    <example>can you text me my wifi details</example>
    <example>my wifi has no password and I'd like one</example>
    <example>uh, the code to get on the internet</example>
    <example>I want put new key in the router</example>
    <example>what do I type in to join the wifi</example>
    <example>keep the same network name and password on the new hub</example>
    <example>how do I log in to the router to change the key</example>
    <example>security key for the modem</example>
    <example>we've lost the little card with the wifi code</example>
    <example>my lodger's left so the wifi password needs changing</example>
    <example>wifi login details</example>
    <example>Hello, it's Norman Teague, the family's here for the weekend and they're all standing round me holding their phones, the internet's working, but I've no idea what the code is</example>
    <example>hi, um, I got a new laptop, and everything else in the house just connects by itself, so I haven't typed the wifi password in about four years</example>
    <example>yeah, hey, my ex still parks outside sometimes and I'm pretty sure he's on my wifi, the account's in my name, so I want to put a new password on it</example>
    <example>good morning, the engineer left a little card with the network name and the key on, and I think it's gone out with the old bills, is there any way of finding out what it said</example>
    <example>hello, the password of the wifi is very long, with big letters and small letters, my mother cannot write it, I want to make it something easy</example>
    <example>hiya, we've got a holiday cottage on your broadband, and the network's called a load of letters and numbers, and I'd like to give it a proper name and a new key for guests</example>
  </call-type>
  <call-type name="Request(New_Service)" topic="signing up for service">
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>I'd like to sign up for internet</example>
    <example>new service</example>
    <example>new customer</example>
    <example>can I get fibre at my address</example>
    <example>I want to get cable installed</example>
    <example>um, I saw your advert and I'm interested in joining</example>
    <example>do you serve my area</example>
    <example>I'm with another provider and want to come over to you</example>
    <example>I want put internet in my apartment</example>
    <example>order broadband</example>
    <example>what deals do you have for new subscribers</example>
    <example>I don't have an account yet and I'd like one</example>
    <example>we need phone and internet for a new shop</example>
    <example>how soon could you hook us up</example>
    <example>so we've never had wifi and the grandchildren keep on at us</example>
    <example>start service</example>
    <example>is your service available in three oh three oh one</example>
    <example>I'd like to take out a mobile contract</example>
    <example>I need a landline put in</example>
    <example>sales</example>
    <example>my neighbour has you and recommends it, how do I get it</example>
    <example>set up cable and internet</example>
    <example>I'm a student and need broadband for nine months</example>
    <example>I want to subscribe</example>
    <example>uh, getting connected for the first time</example>
    <example>how I can be client for the TV</example>
    <example>new connection</example>
    <example>can I get a quote for a first time install</example>
    <example>I'd like to open a cell phone account</example>
    <example>they've just laid fibre on our road and I want it</example>
    <example>sign me up for the thirty dollar offer</example>
    <example>I want to buy internet</example>
    <example>check availability</example>
    <example>Hi, my name's Olivia Marsh, I'm not with you at the moment, I've just got the keys to my first flat, and there's a socket on the wall with your logo on, so I thought I'd start with you</example>
    <example>hello, yeah, my current provider's put my bill up for the third time, and a lad came round saying you'd done our street, so I'd like to see about coming over</example>
    <example>um, hey, we've been running everything off my phone's hotspot since we moved out here, and it's not cutting it any more, so can you guys get internet to us</example>
    <example>good morning, I am opening a small pharmacy next month, and I will need one phone line and internet for the card machine, I have no account with you as yet</example>
    <example>oh hello, I've never had the internet, but the bank's shut and the doctor wants everything done online, so I suppose I'd better have it put in</example>
    <example>hello, I arrive in this country last week, I have passport and bank card, and my friend say your company is good, so I want to take a contract for mobile</example>
  </call-type>
  <call-type name="Request(Change_Plan)" topic="changing your plan">
    <attribute name="account" type="account-number"/>
    <example>I want to change my plan</example>
    <example>change plan</example>
    <example>upgrade my internet speed</example>
    <example>is there a cheaper package</example>
    <example>put me on unlimited</example>
    <example>um, I'm paying for more than I use</example>
    <example>I'd like to downgrade</example>
    <example>can I move to the gigabit tier</example>
    <example>I want other plan, this is too much expensive</example>
    <example>different tariff</example>
    <example>my promotion's ending, what can you move me to</example>
    <example>switch me from prepaid to monthly</example>
    <example>I need a bigger data allowance every month</example>
    <example>can we go on a family plan</example>
    <example>so the kids have left home and we don't need the top package</example>
    <example>plan options</example>
    <example>I'd like to bundle my phone and broadband</example>
    <example>what's the next level up</example>
    <example>drop me to the basic one</example>
    <example>I want SIM only from now on</example>
    <example>I've been with you nine years, can I get a better deal</example>
    <example>upgrade package</example>
    <example>go from fifty meg to three hundred</example>
    <example>am I on the best plan for me</example>
    <example>uh, swap my bundle</example>
    <example>please change me to the plan of twenty five dollars</example>
    <example>I want more minutes in my plan</example>
    <example>can I switch tariffs mid contract</example>
    <example>I'd like to renegotiate my package</example>
    <example>new customers get a better price and I want that plan</example>
    <example>lower tier please</example>
    <example>do you have a seniors' plan I could go on</example>
    <example>Hello, this is Derek Shaw, I've been looking at what goes out each month, and there's nothing wrong with the service, but there's only the two of us now and we don't need anything like what we're paying for</example>
    <example>hi, um, I've gone over my data three months running, and the extra charges are more than the next plan up would be, so it seems silly not to move</example>
    <example>yeah, hey, my wife and I are both working from home now and the kids are gaming, and we're getting the speed we pay for, it's just not enough, so what's faster</example>
    <example>good afternoon, my twelve month offer has ended and the bill has jumped by twenty pounds, I don't wish to leave, so what else could you put me on</example>
    <example>hello, I am with prepaid and every week I must put money, it is tiring, I have bank account now, so I prefer the plan with one price each month</example>
    <example>hiya, I've finished paying off the handset and I'm quite happy with it, I don't want a new one, so can I go on to one of those cheap SIM only deals</example>
  </call-type>
  <call-type name="Request(Cancel_Service)" topic="cancelling your service">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to cancel my service</example>
    <example>cancel internet</example>
    <example>disconnect</example>
    <example>I'm leaving you for another provider</example>
    <example>end my contract</example>
    <example>um, we've decided to get rid of cable altogether</example>
    <example>how much notice do I have to give</example>
    <example>what's the fee if I leave early</example>
    <example>I want stop the internet forever</example>
    <example>contract cancellation</example>
    <example>my father's died and his phone needs cutting off</example>
    <example>shut it all off on the thirty first</example>
    <example>I don't want your broadband any more</example>
    <example>terminate my line</example>
    <example>so we only stream these days and it's a waste of money</example>
    <example>cancel subscription</example>
    <example>I'm going abroad for good and won't need it</example>
    <example>close my account with you</example>
    <example>I'm still in the cooling off period and I want out</example>
    <example>this is my thirty days' notice</example>
    <example>I've had it with the outages, I'm done with you</example>
    <example>stop service</example>
    <example>we're cutting the cord</example>
    <example>I'd like to give up the landline</example>
    <example>uh, discontinue my mobile contract</example>
    <example>please finish my contract, I no want more</example>
    <example>don't renew me when the term's up</example>
    <example>how do I quit</example>
    <example>I've signed with someone else so turn yours off</example>
    <example>unsubscribe me from the streaming service</example>
    <example>no offers please, just cancel the broadband</example>
    <example>I want to be disconnected at the end of the month</example>
    <example>retention department, I'm leaving</example>
    <example>Hello, my name's Patrick Dooley, and I'll save you the speech, I've had the offers, the other lot are installing on the ninth, so I want yours to finish on the tenth</example>
    <example>hi, um, I'm moving in with my girlfriend and she's already got internet, so I don't need it transferred or anything, I just need it to end, and I'll pay whatever's left</example>
    <example>good morning, my mother's gone into a care home and the house is being sold, and I've noticed the phone and television are still going out of her account, so they'll need stopping for good</example>
    <example>yeah, hey, I realized we haven't turned the cable box on since the Super Bowl, and it's a hundred and forty a month, so I think we're done here</example>
    <example>hello, my studies are finish and I return to China on the thirtieth, I will not come back, so please close the mobile and tell me the last bill</example>
    <example>hiya, that's four engineers and three months of it dropping out, and I don't want a fifth, I don't want a credit, I just want out of the contract</example>
  </call-type>
  <call-type name="Request(Move_Service)" topic="taking your service to a new home">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date"/>
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>I'm moving and want to take my internet with me</example>
    <example>transfer service</example>
    <example>home move</example>
    <example>can you switch the broadband to my new flat</example>
    <example>I need the cable connected at the new house on the first</example>
    <example>um, we move on Friday and I need wifi there from day one</example>
    <example>can I keep my package when I move</example>
    <example>relocate my service</example>
    <example>I change apartment, I want same internet there</example>
    <example>move my broadband</example>
    <example>turn it off here on the tenth and on there on the eleventh</example>
    <example>do I take the router to the new place</example>
    <example>is there a charge for moving my line</example>
    <example>our office is relocating and the phones need to come too</example>
    <example>so we've finally exchanged and I need to get the TV and internet shifted</example>
    <example>service transfer to new home</example>
    <example>I'm only going two doors down, can you move the connection</example>
    <example>will my landline follow me to the new house</example>
    <example>how far ahead should I book a house move</example>
    <example>I want the dish put up at our new place</example>
    <example>same building, different unit, I need the internet switched over</example>
    <example>moving house, keep service</example>
    <example>our moving date's changed so the transfer needs to as well</example>
    <example>can the service overlap at both homes for a week</example>
    <example>uh, carry my fibre over to another address</example>
    <example>we are shifting house, please shift the connection also</example>
    <example>movers department</example>
    <example>I don't want to cancel, just have it at the new apartment</example>
    <example>get my cable moved across town</example>
    <example>will my contract carry on at the new property</example>
    <example>I need my existing service installed where I'm going</example>
    <example>take my wifi to Austin with me</example>
    <example>port my home internet to the new condo</example>
    <example>Hi, it's Laura Pennington, we've finally got a completion date, the eighteenth, and I work from home, so I need the broadband we've got now up and running at the other end</example>
    <example>hello, yes, I'm going into a ground floor flat in the same block, because of the stairs, and I'd like my telephone and my television to come down with me just as they are</example>
    <example>um, hey, my lease is up and I found a place across the river, and I'm happy with the plan and the autopay and all that, so can it just come along</example>
    <example>good morning, our firm's taking a bigger unit on the same estate from the first of June, and we can't be without the lines, so how do we get them shifted</example>
    <example>hello, we buy a house, is ten minutes from the apartment, I have still one year contract with you, so I want the same internet but in the house</example>
    <example>hiya, it's not just the address for the bill, we're actually moving, the van's booked for Saturday week, and the kids want to know when the wifi will be on there</example>
  </call-type>
  <call-type name="Request(Technician_Visit)" topic="a technician's visit">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <attribute name="time" type="time" optional="true"/>
    <example>I need a technician to come out</example>
    <example>technician appointment</example>
    <example>where's the engineer</example>
    <example>book an engineer</example>
    <example>can I reschedule my installation</example>
    <example>um, someone was meant to come between eight and twelve</example>
    <example>what time is the tech arriving</example>
    <example>nobody turned up</example>
    <example>when is coming the man for install</example>
    <example>cancel technician</example>
    <example>I won't be home Thursday, can he come Friday</example>
    <example>please send somebody to look at it</example>
    <example>confirm my service appointment</example>
    <example>do you have any earlier slots for the install</example>
    <example>so I took the day off work and I'm still waiting for your van</example>
    <example>engineer visit</example>
    <example>can the technician call when he's on his way</example>
    <example>I missed the engineer, he left a card</example>
    <example>do I have to be in for the visit</example>
    <example>move my appointment to the afternoon</example>
    <example>is the installer still coming today</example>
    <example>schedule a service call</example>
    <example>the guy who came didn't finish and needs to come back</example>
    <example>can someone come on a Saturday</example>
    <example>uh, a home visit</example>
    <example>I want that a technician come in my house</example>
    <example>what's my appointment window</example>
    <example>tech no show</example>
    <example>how long will the engineer be here for</example>
    <example>I'd like a repair visit on March fourth</example>
    <example>I've forgotten which day the fitter's coming</example>
    <example>tell the tech the gate code for tomorrow</example>
    <example>get someone out here</example>
    <example>Hello, this is Mrs Odell, I was told between eight and one, and I've not so much as been out to the bins, and it's now ten to three and there's been no sign of your engineer</example>
    <example>hi, yeah, I've got a guy coming Thursday to put the fiber in, and my boss just scheduled me to work, so is there anything on Friday or the weekend</example>
    <example>um, hey, I've been through all the restarting with your tech people twice, and they said the next step is somebody comes to the house, so I'm calling to set that up</example>
    <example>good morning, I had a text about an appointment for the broadband, and I deleted it along with the one about the bill, and now I don't know if it's morning or afternoon</example>
    <example>hello, tomorrow is coming the technician for my television, but my son find the cable was out, now is all working, so he don't need to come</example>
    <example>hiya, I nipped out for five minutes to get the wee one from school, and there's a card through the door from your engineer, so I'll need to get him back</example>
  </call-type>
  <call-type name="Ask(Data_Usage)" topic="how much of your allowance you have used">
    <attribute name="phone" type="phone-number"/>
    <example>how much data do I have left</example>
    <example>data usage</example>
    <example>minutes remaining</example>
    <example>am I near my data cap</example>
    <example>how many gigs have I used</example>
    <example>um, I got a text saying I'm at eighty percent</example>
    <example>when does my allowance reset</example>
    <example>have I gone over</example>
    <example>how much internet is remain in my phone</example>
    <example>check usage</example>
    <example>who on the family plan is using all the data</example>
    <example>how many texts have I got left</example>
    <example>what's eating my data</example>
    <example>did my unused data roll over</example>
    <example>so I watched a film on the train and I'm scared to look at my usage</example>
    <example>data left</example>
    <example>how much hotspot have I used</example>
    <example>what was my usage last month</example>
    <example>will my data last until the twentieth</example>
    <example>how many minutes have I talked this cycle</example>
    <example>am I about to run out of data</example>
    <example>remaining allowance</example>
    <example>tell me my daughter's data use</example>
    <example>how close are we to the terabyte limit</example>
    <example>uh, my megabytes</example>
    <example>how many GB I spend already</example>
    <example>usage so far</example>
    <example>I can't believe I've used ten gig, can you check</example>
    <example>have I any free minutes left</example>
    <example>what do I normally get through in a month, data wise</example>
    <example>how many international minutes remain</example>
    <example>read me my data meter</example>
    <example>is there any data left on this SIM</example>
    <example>Hi, it's Aaron Blythe, I thought I was on the hotel wifi all weekend and it turns out I wasn't, so before the bill comes, how much of my data have I got through</example>
    <example>hello, um, there's four of us on the account, and I got a warning text, and everybody swears it isn't them, so can you tell me who's used what</example>
    <example>yeah, hey, I'm about to drive to Ohio and I want to stream podcasts the whole way, I don't want to buy any extra if I don't have to, so where am I at</example>
    <example>oh hello, I was on to my sister for two hours on Sunday, she does go on, and I only get so many minutes, so I wondered how many I've got left</example>
    <example>hello, my plan is ten giga and today is only the day twelve, and I watch many videos, so I want to know how much is staying</example>
    <example>good afternoon, I'm not changing anything today, but I pay for a great deal of data and I suspect I hardly touch it, what have I actually used this month</example>
  </call-type>
  <call-type name="Request(Top_Up)" topic="topping up your phone">
    <attribute name="phone" type="phone-number"/>
    <attribute name="amount" type="money" optional="true"/>
    <example>I want to top up</example>
    <example>top up</example>
    <example>add credit</example>
    <example>refill my prepaid</example>
    <example>put ten pounds on my phone</example>
    <example>um, I've run out of credit</example>
    <example>I need to buy more data</example>
    <example>I've got a voucher to redeem</example>
    <example>I want recharge my mobile</example>
    <example>buy minutes</example>
    <example>can I get an extra two gigs to last the week</example>
    <example>load twenty dollars on my son's phone</example>
    <example>data add on</example>
    <example>my pay as you go is empty</example>
    <example>so it says I've not enough credit to make this call</example>
    <example>recharge</example>
    <example>I scratched the card and I have the code</example>
    <example>add airtime</example>
    <example>give me a one day data pass</example>
    <example>can I top up with my debit card</example>
    <example>I need a few more texts until Friday</example>
    <example>reload phone</example>
    <example>stick a fiver on it</example>
    <example>I bought a refill card at the gas station</example>
    <example>uh, more credit please</example>
    <example>please put money in my SIM</example>
    <example>data boost</example>
    <example>I'm out of minutes and need some now</example>
    <example>top up another number</example>
    <example>renew my prepaid bundle</example>
    <example>can I have some emergency credit</example>
    <example>what's the smallest top up I can do</example>
    <example>I'd like a one off bolt on</example>
    <example>Hello, it's Vera Stubbs, I only keep the mobile for emergencies, and I went to ring a taxi and a voice said I'd nine pence left, so I've got my bank card here</example>
    <example>hi, yeah, my son's on a school trip and he's just messaged from his mate's phone to say he's out of credit, so can I stick a tenner on his</example>
    <example>um, hey, I don't want to change my plan, it's normally plenty, but I've run out of data with four days to go and I need a little to get me through</example>
    <example>good evening, I bought one recharge voucher from the corner shop, I have scratched it and the number is here, but I don't know where to enter it</example>
    <example>hello, today is birthday of my mother and I want call her long time, in my phone is only one dollar, so I like to put twenty more</example>
    <example>hey there, I usually get a refill card when I pay the light bill at the grocery store, but they were out, so can I load my minutes with you</example>
  </call-type>
  <call-type name="Request(Upgrade_Phone)" topic="getting a new phone">
    <attribute name="phone" type="phone-number"/>
    <example>I want to upgrade my phone</example>
    <example>phone upgrade</example>
    <example>new handset</example>
    <example>am I due an upgrade</example>
    <example>do you have the new iPhone</example>
    <example>um, my phone's ancient and I'd like a newer one</example>
    <example>can I trade in my old Samsung</example>
    <example>when am I eligible for a new device</example>
    <example>I want buy new mobile with my contract</example>
    <example>trade in</example>
    <example>the battery's shot so it's time for a new phone</example>
    <example>what phones can I get for thirty a month</example>
    <example>I'd like to pre-order the latest Pixel</example>
    <example>can I upgrade early</example>
    <example>so I cracked the screen and figure I may as well get the new model</example>
    <example>upgrade eligibility</example>
    <example>I need a simple phone with big buttons</example>
    <example>what would you give me for my current handset</example>
    <example>I'd like a 5G phone</example>
    <example>my two years are up and I want my new phone</example>
    <example>can I finance a new device</example>
    <example>buy a phone</example>
    <example>my daughter's after a better mobile</example>
    <example>have you any deals on Androids</example>
    <example>uh, swap my phone for a newer one</example>
    <example>my telephone is too old, I like to change for new</example>
    <example>order a smartphone</example>
    <example>I want one with a better camera</example>
    <example>do you sell refurbished handsets</example>
    <example>I'm out of storage and want a bigger phone</example>
    <example>is there a free phone if I renew</example>
    <example>get the new Galaxy in black</example>
    <example>device upgrade please</example>
    <example>Hi, my name's Chloe Barrett, I've had this phone nearly four years, and it's dead by lunchtime, and I think my contract's about up, so I wanted to see what I could get</example>
    <example>hello, yes, my grandchildren laugh at my telephone because it folds, and the bank says I need one that does apps, so I suppose I'm in the market for a new one</example>
    <example>yeah, hey, I saw the ad where you trade in any phone and get the new one for like five bucks a month on your bill, and I've got an old one right here</example>
    <example>um, hiya, I've not lost it or anything, but I dropped it on the patio and I'm getting bits of glass in my thumb, and I'd rather put the money towards a newer model</example>
    <example>good afternoon, I am customer since six years and always paying on time, same plan is fine, only the handset has become very slow and I want the latest Samsung</example>
    <example>hello, my daughter finish the school with good notes and I promise her new iPhone, she is in my account, so how we can change her old one</example>
  </call-type>
  <call-type name="Report(Lost_Phone)" topic="a lost or stolen phone">
    <attribute name="phone" type="phone-number"/>
    <example>I've lost my phone</example>
    <example>lost phone</example>
    <example>mobile stolen</example>
    <example>someone snatched my phone out of my hand</example>
    <example>I left my cell in a cab</example>
    <example>um, I can't find my mobile anywhere</example>
    <example>block my SIM, the phone's gone</example>
    <example>suspend my line before someone runs up calls</example>
    <example>somebody steal my telephone in the metro</example>
    <example>stolen handset</example>
    <example>my son's phone went missing at school</example>
    <example>can you blacklist the IMEI</example>
    <example>I'm on a friend's phone because mine's been nicked</example>
    <example>it fell out of my pocket at the festival</example>
    <example>so I put it down in the cafe and when I turned round it wasn't there</example>
    <example>report phone missing</example>
    <example>can you locate my phone, I've mislaid it</example>
    <example>my bag was taken with my mobile in it</example>
    <example>bar my number, I've been robbed</example>
    <example>I dropped my phone off a boat and it's gone</example>
    <example>my work cell has disappeared</example>
    <example>missing iPhone</example>
    <example>I rang my phone and a stranger answered</example>
    <example>lock my device, it's been stolen</example>
    <example>uh, I think I've been pickpocketed, my phone</example>
    <example>I forget my mobile in the bus and is gone</example>
    <example>what do I do about a lost cell phone</example>
    <example>they broke into the car and took my phone and tablet</example>
    <example>I haven't seen my handset since Saturday night</example>
    <example>freeze my SIM, I don't have the phone</example>
    <example>phone theft</example>
    <example>my mum's lost her mobile</example>
    <example>I need to stop anyone using my lost phone</example>
    <example>Hi, I'm calling from my friend's, it's Chloe Barrett, I was at the bus stop and a lad on a bike just took it straight out of my hand, and it's got my bank and everything on it</example>
    <example>hello, um, I had it when I paid for lunch, because I paid with it, and I've been back to the restaurant and called it twenty times, and now it's going to voicemail</example>
    <example>yeah, hey, my son came home from practice without his phone, he's on my account, and he's got no idea where it went, and I don't want somebody running up the bill</example>
    <example>good evening, I got down from the train and then I realised my mobile was on the seat, the train has already left, so please block the SIM at once</example>
    <example>oh hello, I've not seen my mobile since the garden centre on Tuesday, I've had the cushions off and looked in the car, and I think I must accept it's gone</example>
    <example>hello, in the beach somebody take my bag with the wallet and the telephone, I call already the bank for the cards, now I call you for the phone</example>
  </call-type>
  <call-type name="Request(Activate_SIM)" topic="activating a SIM or device">
    <attribute name="phone" type="phone-number"/>
    <example>activate my SIM</example>
    <example>SIM activation</example>
    <example>activate new phone</example>
    <example>my new SIM came today</example>
    <example>how do I set up an eSIM</example>
    <example>um, I've put the SIM in, what now</example>
    <example>I need to get my line onto the phone I just bought</example>
    <example>the box says call to activate</example>
    <example>I buy SIM card, how to make it work</example>
    <example>activate modem</example>
    <example>it says SIM not provisioned</example>
    <example>I've plugged in the new router and it needs activating</example>
    <example>can you switch on the replacement SIM</example>
    <example>send me the QR code for the eSIM</example>
    <example>so the new handset's here and the old one's still the one that rings</example>
    <example>SIM swap</example>
    <example>I've got the long number off the SIM for you</example>
    <example>register my SIM card</example>
    <example>I'm bringing my own device and need it turned on</example>
    <example>enable my new cable box</example>
    <example>how long until the SIM goes live</example>
    <example>self install activation</example>
    <example>I need the tablet's SIM started</example>
    <example>convert my SIM to an eSIM</example>
    <example>uh, turn on my new device</example>
    <example>please make active my chip</example>
    <example>activate equipment</example>
    <example>I've opened the starter kit and want to get going</example>
    <example>my watch needs activating on my line</example>
    <example>the screen says activation required</example>
    <example>I never activated the SIM you sent</example>
    <example>get this new SIM working</example>
    <example>finish setting up my new phone on the network</example>
    <example>Hello, it's Norman Teague, a little envelope's come from you with a tiny card in it, and my neighbour's put it in the phone for me, and she says now I have to ring you</example>
    <example>hi, yeah, I lost my phone last week, that's all been dealt with, and the replacement SIM came today, it's in, it just needs turning on at your end</example>
    <example>um, hey, I bought a phone from the Apple store and it doesn't have a slot, it's that eSIM thing, and I already have an account with you, so how do I get my line on it</example>
    <example>good morning, I have received the self install kit and connected all the wires as per the diagram, and now the screen is telling to call for activation</example>
    <example>hello, I buy your SIM in the airport, I pay already for one month, I put inside, but it say must be activate, and I don't know how</example>
    <example>hiya, we got my daughter her first phone for her birthday, the line's on the bill already, and she's stood here hopping, so can you make the SIM go live</example>
  </call-type>
  <call-type name="Request(Port_Number)" topic="keeping your number with another provider">
    <attribute name="phone" type="phone-number"/>
    <example>I want to keep my number</example>
    <example>port my number</example>
    <example>PAC code</example>
    <example>can I bring my old number over</example>
    <example>I need a transfer PIN</example>
    <example>um, I'm switching to you and don't want a new number</example>
    <example>has my number been ported yet</example>
    <example>the other company needs a port out code</example>
    <example>I want same number from my old company</example>
    <example>number transfer</example>
    <example>I've had this number twenty years, can it come with me</example>
    <example>how long does porting take</example>
    <example>I've got my PAC from the old network</example>
    <example>move my landline number to a mobile</example>
    <example>so I've got a temporary number and I want my real one on it</example>
    <example>port in</example>
    <example>my port's been stuck for three days</example>
    <example>take my number to another carrier</example>
    <example>can I carry my business number across</example>
    <example>what do you need to bring a number from Verizon</example>
    <example>switching code please</example>
    <example>number portability</example>
    <example>remove the port lock on my line</example>
    <example>my old number still rings on the old network</example>
    <example>uh, keep my existing mobile number</example>
    <example>is possible change operator and not lose the number</example>
    <example>port status</example>
    <example>text me my porting code</example>
    <example>I want my work number moved onto my own account with you</example>
    <example>when will my number switch over</example>
    <example>the number transfer was rejected</example>
    <example>will I lose my number if I change provider</example>
    <example>bring my own number</example>
    <example>Hi, my name's Raj Mehta, I joined you on Monday and the SIM's working fine, but I'm a plumber and my old number's painted on the side of the van, so I need that one brought over</example>
    <example>hello, um, work's giving me a phone with a different carrier, and they said I can keep my own number if I get an account number and some kind of transfer PIN from you</example>
    <example>yeah, hey, I was told my number would come across in a day, and it's been four, and I'm carrying two phones and paying two bills, so what's going on</example>
    <example>oh hello, I'm thinking of coming to you for the house phone, but we've had the same number since nineteen seventy one, and I won't do it unless that comes too</example>
    <example>hello, the old company send me message with a code, three letters and six numbers, and they say give this to the new company for keep your number</example>
    <example>hiya, I've always been on my parents' account with another network, and I've just got my own with you, and I'd hate to have to tell everyone a new number, so can mine move</example>
  </call-type>
  <call-type name="Ask(Roaming)" topic="using your phone abroad">
    <attribute name="phone" type="phone-number"/>
    <attribute name="destination" type="text" optional="true"/>
    <attribute name="date" type="date" optional="true"/>
    <example>will my phone work abroad</example>
    <example>roaming</example>
    <example>international roaming</example>
    <example>I'm going to Spain next week, what will calls cost</example>
    <example>turn on roaming</example>
    <example>um, can I use my data in Canada</example>
    <example>do you have a travel pass</example>
    <example>is Europe included in my plan</example>
    <example>I go to Turkey, my phone is work there</example>
    <example>roaming charges</example>
    <example>I've just landed in Tokyo and need roaming enabled</example>
    <example>how much is a text from the States</example>
    <example>I don't want a huge bill when I'm on holiday</example>
    <example>does it work on a cruise ship</example>
    <example>so we're off to Australia for a month and I'll need my maps</example>
    <example>phone overseas</example>
    <example>switch off data roaming for my trip</example>
    <example>do I pay to receive calls when I'm away</example>
    <example>add an international day pass</example>
    <example>which countries can I roam in for free</example>
    <example>should I get a local SIM or use yours in Mexico</example>
    <example>travel add on</example>
    <example>my daughter's going on a school trip to France with her mobile</example>
    <example>is there a cap on data abroad</example>
    <example>uh, using my cell out of the country</example>
    <example>how much cost internet outside the country</example>
    <example>roaming rates for India</example>
    <example>I travel a lot for work and need my phone everywhere</example>
    <example>what do I need to do to my phone before I fly</example>
    <example>can I pick up voicemail from overseas</example>
    <example>I live near the border and it keeps roaming</example>
    <example>EU roaming</example>
    <example>set my line up for Brazil from the fifth</example>
    <example>Hi, this is Monique Ellis, we're going to Jamaica on the fourth, and last time I came home to a six hundred dollar bill, so this time I'd like to know what I'm doing</example>
    <example>hello, yes, I'm visiting my son in New Zealand, I've told the bank about my card and stopped the papers, and the last thing on my list is whether the mobile will work there</example>
    <example>um, hey, I've just got off the plane in Lisbon, I'm on the airport wifi, and I think I was supposed to switch something on with you before I left</example>
    <example>good morning, I will be going for Umrah for two weeks, and I need to receive the codes from my bank on this number there, so what are the charges</example>
    <example>hiya, my lad's off to Austria skiing with the school, he's on my account, and he can't go five minutes without videos, is that all included or do I need a pass</example>
    <example>hello, I drive the truck to Germany and Switzerland, and my colleague say Switzerland is not same price like Europe for the phone, is it true</example>
  </call-type>
  <call-type name="Request(Change_Channels)" topic="adding or removing channels">
    <attribute name="account" type="account-number"/>
    <example>I want to add the sports channels</example>
    <example>add channels</example>
    <example>add HBO</example>
    <example>can I get the movie package</example>
    <example>take off the kids' channels</example>
    <example>um, what do I need to watch the football</example>
    <example>I'd like to order the fight on Saturday</example>
    <example>do you have Spanish language channels I can add</example>
    <example>I want channel from my country</example>
    <example>premium channels</example>
    <example>drop Showtime, we never watch it</example>
    <example>can I add Netflix to my TV package</example>
    <example>how much extra is the cinema pack</example>
    <example>pay per view</example>
    <example>so the season's over and I don't need the sports any more</example>
    <example>remove a channel</example>
    <example>my wife wants the one with the old films</example>
    <example>subscribe to the cricket</example>
    <example>can I have just one channel without the whole bundle</example>
    <example>I'd like the free trial of the movie channels</example>
    <example>swap the news pack for documentaries</example>
    <example>sports pass</example>
    <example>I want the HD channels added</example>
    <example>cancel only the premium movies</example>
    <example>uh, more stations</example>
    <example>please put for me the Hindi channels</example>
    <example>change my channel lineup</example>
    <example>how do I get the golf channel</example>
    <example>add Disney for the grandchildren</example>
    <example>I want to buy the boxing</example>
    <example>which pack has the history channel, I'd like that</example>
    <example>take the adult channels off</example>
    <example>give me the basketball package for a month</example>
    <example>Hello, it's Alan Birch, the rest of the package is fine as it is, but the Ashes start next week and I've just discovered it's on a channel we don't get</example>
    <example>hi, um, I was looking at my bill, and we signed up for Starz for one show, and that ended like two years ago, so that one can go</example>
    <example>yeah, hey, I've got some buddies coming Saturday for the fight, and I tried ordering it with the remote and got lost in the menus, can you just put it on my account</example>
    <example>good afternoon, my parents are coming to stay for six months and they will be bored at home, so I would like to add the Tamil channels for them</example>
    <example>oh hello, my late husband had all the racing and the golf, and I never look at it, I'd much sooner have the one with the old murder mysteries instead</example>
    <example>hello, my children is forgetting the Portuguese, and my neighbour have with you some channels from Brazil, I want the same in my television</example>
  </call-type>
  <call-type name="Request(Return_Equipment)" topic="returning equipment">
    <attribute name="account" type="account-number"/>
    <example>how do I return my router</example>
    <example>return equipment</example>
    <example>return label</example>
    <example>where do I drop off the cable box</example>
    <example>I've got your old modem here</example>
    <example>um, do you want this stuff back</example>
    <example>can someone collect the boxes</example>
    <example>send me a bag to post the hub back</example>
    <example>I have the machine of internet, where I give back</example>
    <example>equipment return</example>
    <example>how long do I have to send it back</example>
    <example>do I need to return the remote and cables too</example>
    <example>did you receive the modem I mailed</example>
    <example>I bought my own router so you can have yours</example>
    <example>so I've cleared out the loft and found two of your set top boxes</example>
    <example>send back modem</example>
    <example>can I take the kit to one of your shops</example>
    <example>what address do I ship the receiver to</example>
    <example>I lost the prepaid returns label</example>
    <example>you sent two routers and I only need one</example>
    <example>I got a letter about unreturned equipment</example>
    <example>drop off box</example>
    <example>what happens if I don't return the gateway</example>
    <example>I need a receipt for the equipment I handed in</example>
    <example>uh, giving back the DVR</example>
    <example>I must to return the decoder</example>
    <example>do you recycle old routers</example>
    <example>the new box is in, what do I do with the old one</example>
    <example>the last tenant left your equipment behind</example>
    <example>is postage free for sending the hub back</example>
    <example>returns kit</example>
    <example>I'd like to hand in the spare TV box</example>
    <example>can the dish be taken away</example>
    <example>Hi, this is Patrick Dooley, I cancelled last month and paid the final bill, and now I've had a letter saying I'll be charged for the router, which I'd happily give you if I knew where</example>
    <example>hello, yes, the young man put the new box in and it's very nice, but he's left the old one on the hall table with all its wires, and I presume you want it</example>
    <example>um, hey, I'm flying out Sunday and I don't have a printer or a car, and I've got your modem and two remotes in a grocery bag, so what's the easiest way to get them back</example>
    <example>good morning, we're clearing my aunt's house, the account's already closed, and there's a couple of bits of equipment with your name on behind the television, should we post them</example>
    <example>hello, I send the decoder back in the box with your sticker two weeks before, I have the paper from the post, and I want to know it is arrive</example>
    <example>hiya, I've bought one of those mesh things so I'm not using your hub any more, I'm staying with you, but I'd like to send it back and get it off the bill</example>
  </call-type>
  <call-type name="Ask(Tech_Support)" topic="a technical problem" vague="true" clarify="OK. What are you having trouble with?">
    <example>tech support</example>
    <example>technical support</example>
    <example>technical problem</example>
    <example>it's not working</example>
    <example>something's wrong with my service</example>
    <example>um, I'm having some trouble with the equipment</example>
    <example>I need technical help</example>
    <example>repairs</example>
    <example>I have problem technical</example>
    <example>faults</example>
    <example>I want to report a fault</example>
    <example>it's playing up again</example>
    <example>troubleshooting</example>
    <example>the thing's broken</example>
    <example>so I don't know what's happened but it isn't right</example>
    <example>service issue</example>
    <example>I need help fixing something</example>
    <example>your equipment is acting up</example>
    <example>I'm having technical difficulties</example>
    <example>help desk</example>
    <example>something's stopped working</example>
    <example>there's a glitch</example>
    <example>it's doing that thing again</example>
    <example>I can't get it to work</example>
    <example>uh, a technical question</example>
    <example>is not function properly</example>
    <example>repair department</example>
    <example>I've got an ongoing fault</example>
    <example>trouble with my service</example>
    <example>it's on the blink</example>
    <example>can you help me troubleshoot</example>
    <example>the gadget you sent is misbehaving</example>
  </call-type>
  <call-type name="Ask(Service)" topic="your phone, internet or TV service" vague="true" clarify="Sure. What about your service?">
    <example>it's about my internet</example>
    <example>internet</example>
    <example>broadband</example>
    <example>cable</example>
    <example>my mobile</example>
    <example>I have a question about my phone service</example>
    <example>um, I'm calling about the TV</example>
    <example>wireless</example>
    <example>home phone</example>
    <example>I have question for my internet</example>
    <example>it's regarding my contract</example>
    <example>something about my plan</example>
    <example>I'm ringing about the broadband</example>
    <example>my cell phone account</example>
    <example>so I have the bundle with you and I wanted to ask about it</example>
    <example>television</example>
    <example>a query about my landline</example>
    <example>I wanted to talk about my service</example>
    <example>it's to do with the wifi</example>
    <example>mobile services</example>
    <example>can I ask about my subscription</example>
    <example>cable and internet</example>
    <example>well, it's the fibre, really</example>
    <example>I got an email about my service</example>
    <example>uh, phone stuff</example>
    <example>about my line please</example>
    <example>I need some information on my package</example>
    <example>it concerns my mother's phone</example>
    <example>streaming service</example>
    <example>I'm an existing broadband customer with a question</example>
    <example>satellite TV</example>
    <example>my phone plan</example>
  </call-type>
  <call-type name="Report(Found_Phone)" topic="a phone that has been found">
    <attribute name="phone" type="phone-number" optional="true"/>
    <example>I've found someone's phone</example>
    <example>found phone</example>
    <example>somebody left their cell in my cab</example>
    <example>I picked up a mobile in the park</example>
    <example>um, there's a phone here on your network and it isn't mine</example>
    <example>a customer left a handset in our cafe</example>
    <example>how do I get this phone back to its owner</example>
    <example>what do I do about a cell phone I found</example>
    <example>I find one telephone in the metro, is not my</example>
    <example>report phone found</example>
    <example>can you trace the owner from the SIM</example>
    <example>it's locked so I can't tell whose it is</example>
    <example>where do I hand in a mobile</example>
    <example>someone's lost their iPhone and I've got it</example>
    <example>it must have fallen out of somebody's pocket at the festival</example>
    <example>can I drop a found phone at one of your shops</example>
    <example>my son came home with a phone he found on the bus</example>
    <example>I've got a stranger's Samsung</example>
    <example>tell your customer their phone is safe with me</example>
    <example>uh, a handset's been handed in to reception</example>
    <example>there was a mobile lying in the road</example>
    <example>I can read you the IMEI of a phone I found</example>
    <example>I'm not the owner, I just came across it</example>
    <example>this phone was down the back of a train seat</example>
    <example>Hello, I'm not one of your customers, my name's Ruth, I was on the beach this morning and there was a mobile half buried in the sand, and it says your name in the corner</example>
    <example>yeah, hi, I drive for a car service, and one of last night's passengers left a phone in the back, the battery's died so I can't answer it, but the SIM's one of yours</example>
    <example>um, hey, I work at a gym and we've had this phone in the drawer for a week, there's a bank card in the case too, and nobody's come for it</example>
    <example>good afternoon, I am cleaning the rooms in hotel, and under the bed is telephone of some guest, he is gone already, maybe you can contact him</example>
    <example>hiya, my own phone's fine, this is about another one, the dog's just come out of a hedge with it, and somebody must be going spare looking for it</example>
    <example>oh hello, there was a telephone left on the pew after the wedding on Saturday, and it keeps lighting up, and I'd like to see it gets home to whoever it belongs to</example>
  </call-type>
  <call-type name="Request(Pause_Service)" topic="pausing your service">
    <attribute name="account" type="account-number"/>
    <attribute name="date" type="date" optional="true"/>
    <example>I want to pause my service</example>
    <example>vacation hold</example>
    <example>suspend my internet for three months</example>
    <example>can I put the cable on hold while I'm away</example>
    <example>seasonal suspension</example>
    <example>um, I don't want to cancel, just stop it for a bit</example>
    <example>freeze my contract</example>
    <example>turn the broadband off until April</example>
    <example>I want stop the internet only for the summer, after again</example>
    <example>I'm deploying and need my line suspended</example>
    <example>can I take a break from my subscription</example>
    <example>park my number while I'm abroad</example>
    <example>temporary disconnect</example>
    <example>we're at the other house all winter so put this one to sleep</example>
    <example>how long can I suspend my plan for</example>
    <example>pause my TV package</example>
    <example>shut it off on the first and back on in September</example>
    <example>my phone's not lost, I just won't need the line for a while</example>
    <example>the house is being renovated so hold the service</example>
    <example>uh, put my account on standby, the internet I mean</example>
    <example>can I mothball the landline</example>
    <example>I'd like my son's line switched off for a month</example>
    <example>is there a snowbird option</example>
    <example>hold my mobile plan over the holidays</example>
    <example>Hi, this is Marge Lindgren, we go down to Arizona every November and don't come back till the snow's gone, and it seems a shame paying the cable bill on an empty house all that time</example>
    <example>hello, um, I'm going travelling for six months, I'll get local SIMs out there, but I really want this number when I'm back, so can it be sort of frozen</example>
    <example>yeah, hey, I just got orders, I ship out in March for nine months, and they told us the phone company can put the account on hold until we're home</example>
    <example>good morning, my father's in a rehabilitation unit after a fall, we do expect him home by the summer, so I don't want his phone and broadband cancelled, only rested</example>
    <example>hello, I am student and in July and August nobody is in the flat, we come again in September, is possible to stop the wifi only these two months</example>
    <example>hiya, we run a seaside kiosk and we're shuttered from October to Easter, so I'd like the line put on ice till we open up again</example>
  </call-type>
  <call-type name="Request(Restore_Service)" topic="turning your phone, internet or TV back on">
    <attribute name="account" type="account-number"/>
    <example>turn my phone back on</example>
    <example>restore service</example>
    <example>I found my phone so unblock the SIM</example>
    <example>take my internet off vacation hold</example>
    <example>I've paid, please reconnect my broadband</example>
    <example>um, my line's suspended and I want it back</example>
    <example>unsuspend my number</example>
    <example>resume my cable</example>
    <example>you cut my mobile, I pay now, please open again</example>
    <example>lift the bar on my phone</example>
    <example>my phone's not lost after all</example>
    <example>we're home early so end the pause on the TV</example>
    <example>I cancelled my internet and want to undo that</example>
    <example>take my handset off the blacklist, I've got it back</example>
    <example>reactivate my suspended line</example>
    <example>how soon can my cell service be switched back on</example>
    <example>unfreeze my SIM</example>
    <example>I've cleared the arrears so can I have my channels back</example>
    <example>my son can have his line back now</example>
    <example>uh, start my broadband up again</example>
    <example>I reported my mobile stolen but it's turned up</example>
    <example>reconnect the landline you cut off</example>
    <example>I'm back from deployment and need my number live again</example>
    <example>remove the restriction on my outgoing calls</example>
    <example>Hi, it's Chloe Barrett, I rang last night and had my phone blocked because I thought it'd been nicked, and it was in my other boot, don't ask, so can you undo all that</example>
    <example>hello, this is Marge Lindgren, we had everything put on hold for the winter, and we've just pulled into the driveway, so we'd like the television and the internet going again</example>
    <example>yeah, um, you shut my phone off over the bill, which is fair, but I paid the whole thing this morning, I've got the confirmation number, and I need it for work</example>
    <example>good afternoon, I gave notice on the broadband because we were moving, and the move's fallen through, and it went off yesterday, so could we have it back as it was</example>
    <example>hello, I was four months in my country and I ask you to sleep my number, now I am in the airport, I call from other phone, please wake it</example>
    <example>hiya, the taxi driver's just brought my mum's mobile back, bless him, but she'd already had you bar it, so it won't make calls until you take that off</example>
  </call-type>
  <call-type name="Request(New_Phone_Number)" topic="getting a different phone number">
    <attribute name="phone" type="phone-number"/>
    <example>I want a different phone number</example>
    <example>give my line a new number</example>
    <example>I don't want to keep my number</example>
    <example>can I swap my mobile number for another</example>
    <example>I'd like a local area code</example>
    <example>um, can you issue me a fresh number</example>
    <example>my ex has my number so I need a new one</example>
    <example>number change on my SIM</example>
    <example>I want other number for my SIM, this one no more</example>
    <example>can I pick an easier number to remember</example>
    <example>same phone, same plan, new number</example>
    <example>I keep getting the last owner's calls so change it</example>
    <example>renumber my landline</example>
    <example>how do I get assigned a new cell number</example>
    <example>get rid of this number and give me another</example>
    <example>do you have any vanity numbers I could switch to</example>
    <example>my daughter's line needs a different number</example>
    <example>I don't like the number you gave me</example>
    <example>I'd like a new unlisted number</example>
    <example>uh, replace my mobile number</example>
    <example>can I choose a number ending in seven seven</example>
    <example>my number's been posted online and I want it changed</example>
    <example>allocate me another number please</example>
    <example>I've moved to Texas and want a Texas number</example>
    <example>Hi, my name's Dana Whitfield, I've blocked him and he just calls from other phones, and the police said the simplest thing is to start over with a number he doesn't have</example>
    <example>hello, yes, the number you gave us used to belong to a Chinese takeaway, and we get orders till midnight, everything else is fine, but could we have a different one</example>
    <example>um, hey, I've been in Seattle three years with a Florida area code, and nobody picks up when I call about jobs, so I'd like to switch to a local one</example>
    <example>good morning, I've retired and sold the business, but the customers all still have my mobile, so I'd like to keep the account and the handset and just have a new number</example>
    <example>hello, my number have three times the four, and in my culture this is very bad luck, my mother don't want to call me, can you give other one</example>
    <example>hiya, my son's number's got passed round the whole school and it's turned nasty, he's on my bill, and we think a clean start with a new one would be best</example>
  </call-type>
  <call-type name="Request(Unlock_Phone)" topic="unlocking your phone for other networks">
    <attribute name="phone" type="phone-number"/>
    <example>I want to unlock my phone</example>
    <example>network unlock</example>
    <example>I need an unlock code for another carrier</example>
    <example>my handset's locked to you</example>
    <example>it says SIM not supported when I put another one in</example>
    <example>um, I've paid it off so can you unlock it</example>
    <example>carrier unlock please</example>
    <example>make my phone work with any SIM</example>
    <example>I want free my telephone for other company</example>
    <example>is my device eligible for unlocking</example>
    <example>I'm selling my iPhone and it needs to be unlocked</example>
    <example>remove the SIM lock</example>
    <example>it's asking for a network control key</example>
    <example>I bought a used phone that's tied to your network</example>
    <example>unlock request</example>
    <example>I want to use a local SIM abroad, so unlock the handset</example>
    <example>how do I get my Samsung opened to all networks</example>
    <example>I've got the IMEI for the unlock</example>
    <example>the unlock code you sent didn't work</example>
    <example>uh, take the network lock off</example>
    <example>my new provider says you have to release the device</example>
    <example>I'm staying with you, I only want the phone unlocked</example>
    <example>can you unlock my old tablet for a different carrier</example>
    <example>unlatch my mobile from your network</example>
    <example>Hi, this is Raj Mehta, I made the last payment on the handset in June, it's on my bill, and I've just tried my work SIM in it and it won't have it</example>
    <example>hello, um, I upgraded last month and I'm giving the old phone to my niece, but she's with a different network and it's asking her for some sort of code from you</example>
    <example>yeah, hey, I'm spending a semester in Kenya and I'm going to get a SIM card there, I don't need roaming, I just need the phone to accept it</example>
    <example>good afternoon, I'm not a customer, I bought a mobile off a chap at the market, receipt and all, and it turns out it only works with your SIM cards</example>
    <example>hello, I want send my old telephone to my brother in Cuba, it is all paid, but he say first the company must open it for other chips</example>
    <example>hiya, I'm trading my phone in on one of those websites, and they give you forty quid more if it's not tied to a network, so could you sort that</example>
  </call-type>
  <call-type name="Ask(Contract_End)" topic="when your contract ends">
    <attribute name="account" type="account-number"/>
    <example>when does my contract end</example>
    <example>contract end date</example>
    <example>how long have I got left on my contract</example>
    <example>am I still in contract</example>
    <example>when is my minimum term up</example>
    <example>um, am I tied in or month to month</example>
    <example>how many months are left on my broadband agreement</example>
    <example>what date does my commitment finish</example>
    <example>until when I am oblige with the internet</example>
    <example>was it an eighteen or twenty four month contract</example>
    <example>am I out of contract yet</example>
    <example>I'm not cancelling, I just want the end date</example>
    <example>when did my phone contract start</example>
    <example>when do my two years run out</example>
    <example>is my TV on the same term as the broadband</example>
    <example>did moving house restart my contract</example>
    <example>remaining term</example>
    <example>do I even have a contract with you</example>
    <example>when's the lock-in period over</example>
    <example>uh, the expiry of my mobile contract</example>
    <example>what happens when my term ends, does it roll on</example>
    <example>tell me when each line's contract finishes</example>
    <example>when would I be free to leave</example>
    <example>check my contract length</example>
    <example>Hello, it's Alan Birch, I'm not going anywhere, so you needn't put me through to anybody, I'm just doing a spreadsheet of the bills and there's a column for when each contract's up</example>
    <example>hi, um, my lease ends in August and I don't know where I'll be after that, so I'm trying to find out how long I'm signed up for with the internet</example>
    <example>yeah, hey, a guy from another company came to the door and asked if I was under contract, and I realized I have absolutely no idea</example>
    <example>good morning, I took my mobile out in the shop about two Christmases ago, or it may have been three, and I'd like to know whether the term has finished</example>
    <example>hello, when I sign the paper my English was not good, and I don't know if it was for one year or two, can you see which month is the end</example>
    <example>hiya, I've got three phones on the account and they were all taken out at different times, and I've lost track, so when does my eldest's one run to</example>
  </call-type>
  <call-type name="Ask(Current_Plan)" topic="what your plan includes">
    <attribute name="account" type="account-number"/>
    <example>what plan am I on</example>
    <example>my current plan, what is it</example>
    <example>what's included in my package</example>
    <example>what speed am I supposed to get</example>
    <example>how much data does my plan come with</example>
    <example>um, are my calls unlimited</example>
    <example>which tariff have I got</example>
    <example>does my plan include hotspot</example>
    <example>I don't know what package I have, tell me please</example>
    <example>what channels come with my package</example>
    <example>are weekend calls free on my plan</example>
    <example>I don't want to change it, just tell me what I've got</example>
    <example>plan details</example>
    <example>what's the name of my bundle</example>
    <example>am I on fibre or the ordinary broadband</example>
    <example>do I have 5G on my plan</example>
    <example>is Netflix part of my deal</example>
    <example>what add-ons are on my line at the moment</example>
    <example>am I prepaid or on a monthly plan</example>
    <example>uh, remind me what I signed up for</example>
    <example>did my plan change take effect, which one am I on now</example>
    <example>are picture messages included</example>
    <example>read me my package</example>
    <example>how many minutes do I get each month</example>
    <example>Hello, it's Mrs Odell, my late husband arranged all this and I've just gone on paying the bill, and my son's asked me what package we have, and I couldn't tell him</example>
    <example>hi, um, my new job wants to know my internet speed for working from home, it's running fine, I just don't know what tier I'm actually on</example>
    <example>yeah, hey, I'm about to be on hold with the tax office for probably two hours, so before I do, are calls unlimited on my plan or am I on minutes</example>
    <example>good afternoon, the salesman mentioned a lot of things when I joined, some streaming, some cloud storage, and I have never used any, so what exactly is included with mine</example>
    <example>hello, my cousin make this contract for me in the shop, I pay thirty each month, but I don't know what is inside, how many giga, how many minutes</example>
    <example>hiya, me and my friend are both with you and we were comparing, and she knew all about hers, and I don't even know what mine's called</example>
  </call-type>
  <call-type name="Request(Block_Calls)" topic="blocking unwanted calls">
    <attribute name="phone" type="phone-number"/>
    <example>I want to block a number</example>
    <example>nuisance calls</example>
    <example>stop these robocalls</example>
    <example>can you bar withheld numbers</example>
    <example>I keep getting spam texts</example>
    <example>um, someone keeps ringing and hanging up</example>
    <example>call blocking</example>
    <example>turn on the spam filter for my line</example>
    <example>one man is calling me always, I want he cannot</example>
    <example>block the caller, not my phone</example>
    <example>how do I stop sales calls to the landline</example>
    <example>I want to keep my number but stop him getting through</example>
    <example>reject anonymous calls</example>
    <example>I get ten junk calls a day</example>
    <example>bar international numbers from calling Mum</example>
    <example>add a number to my blocked list</example>
    <example>I'm getting abusive phone calls</example>
    <example>put me on do not call</example>
    <example>can you screen out telemarketers</example>
    <example>uh, stop a number from texting me</example>
    <example>silent calls in the middle of the night</example>
    <example>is there something that stops cold callers</example>
    <example>block everything except my family</example>
    <example>a fax machine keeps dialling my house, make it stop</example>
    <example>Hello, it's Vera Stubbs, the line's working perfectly, that's the trouble, it goes six times a day with people wanting to talk about my loft insulation, and I'm up and down like a yo-yo</example>
    <example>hi, um, there's a guy I went on one date with, and I really don't want to change my number, so is there a way to stop his calls at your end</example>
    <example>yeah, hey, I keep getting these recordings about my car's warranty and my credit card account, I haven't fallen for it, I just want them to quit</example>
    <example>good morning, my father has dementia and he'll give his bank details to anyone who rings, so we'd like his phone set so that strangers can't get through</example>
    <example>hello, every night two, three o'clock, private number is calling and nobody speak, my baby wake up, please can you close the private numbers</example>
    <example>hiya, I put my number into one comparison site for insurance, one, and I've had forty texts and calls since Monday, so what can you do to block them</example>
  </call-type>
  <call-type name="Request(Add_Line)" topic="adding a line to your account">
    <attribute name="account" type="account-number"/>
    <example>add another line to my plan</example>
    <example>add a line</example>
    <example>I want to put my daughter on my phone plan</example>
    <example>I need a second SIM on my account</example>
    <example>can I get an extra number for work</example>
    <example>um, my son's getting his first phone and needs a line</example>
    <example>additional line</example>
    <example>add my wife's mobile to my account</example>
    <example>I want one more SIM for my mother, in same bill</example>
    <example>how much is a third line</example>
    <example>I'd like a data line for my tablet</example>
    <example>we need two more lines for new staff</example>
    <example>put a watch on my plan</example>
    <example>I'm already a customer and want another mobile number as well</example>
    <example>can I have a second landline</example>
    <example>one more phone on the family plan</example>
    <example>keep my line and give me another</example>
    <example>is there room for a fifth line</example>
    <example>order an extra SIM for my partner</example>
    <example>uh, a new line on the existing account</example>
    <example>get Grandma a line on our plan</example>
    <example>add a kid's line</example>
    <example>we've got three phones with you and need four</example>
    <example>I'd like the au pair to have a mobile on my bill</example>
    <example>Hi, this is Monique Ellis, my youngest starts middle school in the fall and she'll be walking home, we've got an old phone for her, so she just needs to go on our account</example>
    <example>hello, yes, I've started doing a bit of dog grooming, and I don't want customers having my own number, so I'd like a second one alongside it on the same bill</example>
    <example>um, hey, my dad's paying a fortune for prepaid and he barely uses it, and I figured it'd be cheaper if he just had a line on my plan</example>
    <example>good morning, we have eight mobiles on the company account and two new engineers starting on Monday, so we'll be needing that to become ten</example>
    <example>hello, my wife is coming next week from Ethiopia, and I want when she arrive she have already a SIM, together with mine, one payment for both</example>
    <example>hiya, I've bought a tablet with a SIM slot for the train, my phone and its plan can stay just as they are, I only want an extra line for that</example>
  </call-type>
</library>
