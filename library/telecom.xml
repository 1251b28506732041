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
    <example>add another line to my plan</example>
    <example>do you have a seniors' plan I could go on</example>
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
</library>
