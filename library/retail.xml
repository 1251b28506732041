<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for shops, restaurants, box offices, couriers and product support. All utterances are model-written. -->
<library name="retail">
  <call-type name="Ask(Order_Status)" topic="where your order is">
    <attribute name="order-number" type="digits"/>
    <example>where's my order</example>
    <example>order status</example>
    <example>track my package</example>
    <example>has it shipped yet</example>
    <example>when will my parcel get here</example>
    <example>um, I ordered a lamp two weeks ago and I've heard nothing</example>
    <example>tracking number</example>
    <example>it was due Tuesday and it still hasn't come</example>
    <example>I order last week, when it is coming</example>
    <example>status of order five five two oh one nine</example>
    <example>the tracking hasn't moved in four days</example>
    <example>is it out for delivery</example>
    <example>has my stuff been dispatched</example>
    <example>I'm chasing a delivery</example>
    <example>why is my order still processing</example>
    <example>will it arrive before Christmas, I ordered on the tenth</example>
    <example>which courier has my parcel</example>
    <example>did my order go through</example>
    <example>any update on the sofa I'm waiting for</example>
    <example>late delivery</example>
    <example>so it's a birthday present and I'm getting a bit nervous that it's not here</example>
    <example>what's the holdup with my shipment</example>
    <example>can you give me a delivery estimate on what I bought</example>
    <example>I never got a shipping email</example>
    <example>how much longer for my back ordered boots</example>
    <example>it just says label created</example>
    <example>I've been waiting in all morning, is it still coming</example>
    <example>check on an order</example>
    <example>my package seems to be stuck at the depot</example>
    <example>has it left the warehouse</example>
    <example>I'm wondering where my, uh, my things have got to</example>
    <example>delivery ETA</example>
    <example>hi, it's Fiona Blake, I ordered a cot from you on the second, the money's gone out and everything, and the baby's due in a fortnight and I've not heard a peep</example>
    <example>hello, um, I don't want to cancel or anything, I still want it, it's just the email said three to five days and this is day nine, so I was wondering</example>
    <example>yeah, hey, I returned some boots a while back and that all went fine, this is about the other pair I ordered after, the tracking's been sitting in Memphis since Saturday</example>
    <example>good afternoon, my name is Mister Banerjee, I have taken leave from office today specially for the washing machine, and kindly I want to know whether it is on the van</example>
    <example>oh hello, my granddaughter did it for me on her computer, it's a cardigan, a blue one, and she said it would be here by now, and I keep looking out for the postman</example>
    <example>hi there, Tom at Halvorsen Dental, we put in an order for toner last week, same as always, and we're down to our last cartridge, any idea when we'll see it</example>
  </call-type>
  <call-type name="Request(Place_Order)" topic="placing an order">
    <attribute name="item" type="text"/>
    <attribute name="quantity" type="number" optional="true"/>
    <example>I'd like to place an order</example>
    <example>new order</example>
    <example>order by phone</example>
    <example>I want to buy the grey armchair</example>
    <example>can I order something from the catalogue</example>
    <example>um, I saw a coat on your website and I'd like to get it</example>
    <example>I'll take two of item four four eight one</example>
    <example>make a purchase</example>
    <example>I want buy one washing machine</example>
    <example>sales please, I'm buying</example>
    <example>I don't do computers, can you take my order</example>
    <example>send me another box of the filters I had last time</example>
    <example>I'd like to pre-order the new model</example>
    <example>put me down for three in navy</example>
    <example>I'm calling about the knife set on TV, I want one</example>
    <example>I need fifty of them for my office</example>
    <example>buy a laptop</example>
    <example>can I get the kettle on page twelve sent to me</example>
    <example>I'd like to send my mother a hamper</example>
    <example>reorder printer ink</example>
    <example>so it's all in my basket but I'd sooner finish it off with you on the phone</example>
    <example>I've got the item numbers ready</example>
    <example>I want to purchase a copy of your software</example>
    <example>how do I go about ordering one</example>
    <example>I've made up my mind, I'll have the oak table</example>
    <example>I need to order a spare part</example>
    <example>bulk order</example>
    <example>could you put an order through for a pair of the walking boots</example>
    <example>I'm ready to buy</example>
    <example>I'm after ordering some, uh, some curtains</example>
    <example>can you sell me one over the phone</example>
    <example>I want to buy a bicycle</example>
    <example>I'd like to purchase a camera</example>
    <example>I need a new set of saucepans</example>
    <example>I'm looking to buy a guitar</example>
    <example>I need to get a new printer from you</example>
    <example>I want the latest model of that speaker</example>
    <example>hello, it's Mrs Garrity, your catalogue came this morning, and I've been through it with a cup of tea, and I've put a ring round two nightdresses and a bird table, and I've my card here</example>
    <example>hi, um, I called yesterday to check you had the walnut desk, and I went home and measured and it fits, so yeah, let's do it</example>
    <example>yeah, your website keeps timing out on me and I'm not calling to complain, I'd just as soon give somebody my card number and get the chainsaw on its way</example>
    <example>good morning, my sister bought from you a pressure cooker and she is very happy, so now I want the same one for me, the six litre, to my address</example>
    <example>hiya, it's Dev from the cricket club, we had shirts off you last season and they've worn really well, so we'll be wanting another two dozen</example>
    <example>hey, so it's my wife's birthday on the twentieth, and she's left your page open on the laptop about three times now with this one necklace, and I can take a hint</example>
  </call-type>
  <call-type name="Request(Return_Item)" topic="returning an item">
    <attribute name="order-number" type="digits"/>
    <attribute name="item" type="text" optional="true"/>
    <example>I want to return something</example>
    <example>returns</example>
    <example>prepaid returns sticker</example>
    <example>how do I send this back</example>
    <example>these boots aren't for me, I'd like to return them</example>
    <example>um, I bought a blender and I don't want it</example>
    <example>I want give back this jacket</example>
    <example>start a return</example>
    <example>it was a gift and I've already got one</example>
    <example>I need a return authorization number</example>
    <example>can someone collect the mattress, we're not keeping it</example>
    <example>it doesn't look like the picture so it's going back</example>
    <example>send back an item</example>
    <example>so I got it home and it just doesn't go with the room, I'd like you to have it back</example>
    <example>I ordered three dresses and I'm only keeping one</example>
    <example>where do I drop off a return</example>
    <example>I've lost the returns slip</example>
    <example>I don't want a swap, I just want to return it</example>
    <example>unwanted item</example>
    <example>I'm a few days past the thirty, will you still take it back</example>
    <example>I need to take back a drill</example>
    <example>email me a label to ship it back</example>
    <example>I'd like to, uh, to return the headphones from last week</example>
    <example>what address do returns go to</example>
    <example>book a return for the toaster</example>
    <example>I'm sending the coat back, set it up please</example>
    <example>open a return on order six one nine four</example>
    <example>hi, it's Naomi Clarke, the rug came yesterday, very quick, nothing wrong with it at all, but we put it down and my husband and I just looked at each other, so it'll have to go back</example>
    <example>hello, um, I bought a suit for a job interview and then the interview was on Zoom, it's still got the tags on, and I can't really justify keeping it</example>
    <example>yeah, I got two air fryers for Christmas, one from each daughter, and I don't want to trade it for anything, I just need a label so I can ship one back to you</example>
    <example>good afternoon, I purchased a tablet for my mother but she does not like to use it, she prefers her newspaper, so I have packed it again and wish to give it back</example>
    <example>hiya, I used a discount code on some trainers last week, that all worked, but I've tried them on and they're just not me, so where do I send them</example>
    <example>hey, this is Bill Sorensen, that treadmill y'all delivered is a whole lot bigger than I pictured, and my wife says it goes or I do, so somebody needs to come get it</example>
  </call-type>
  <call-type name="Request(Exchange_Item)" topic="an exchange">
    <attribute name="order-number" type="digits"/>
    <attribute name="item" type="text"/>
    <example>I'd like to exchange this for a bigger size</example>
    <example>exchange</example>
    <example>swap size</example>
    <example>can I change it for the black one</example>
    <example>the jeans are too tight, I need the next size up</example>
    <example>um, I bought the wrong model and want to trade it for the right one</example>
    <example>exchange an item</example>
    <example>could I swap these for a nine</example>
    <example>this shirt is small, I want change for large</example>
    <example>different colour instead of the one I got</example>
    <example>do you do exchanges in store</example>
    <example>I got it as a present and I'd like to pick something else in its place</example>
    <example>I don't want my money back, only a smaller one</example>
    <example>can I switch the queen sheets I bought for king</example>
    <example>they arrived and they're too long, can you send the short leg</example>
    <example>how do exchanges work</example>
    <example>I'd like to trade this in for the dearer one and pay the difference</example>
    <example>my son's trainers don't fit, can we change them</example>
    <example>size exchange</example>
    <example>straight swap please</example>
    <example>so I love the dress but it's swimming on me, can I have a ten instead</example>
    <example>will you send the new size before I post this one</example>
    <example>I picked up the Xbox version and I need the PlayStation one instead</example>
    <example>can I exchange without the tags</example>
    <example>the ring needs to be a size down</example>
    <example>swap it for the same thing in white</example>
    <example>I bought left-handed by mistake and want to change it over</example>
    <example>is it free to exchange</example>
    <example>I want to change the jumper I was given for another style</example>
    <example>could I come in and switch it for a wider fit</example>
    <example>I need to, uh, exchange some gloves</example>
    <example>I'd like the medium in place of the one I received</example>
    <example>hello, it's Anita Shah, I got my son his school blazer from you in July, and he's shot up over the summer and never even worn it, so I need the same one but bigger</example>
    <example>hi, um, you sent exactly what I ordered, it's my fault, I thought our bed was a double and it's a king, so could I swap the duvet for the right size</example>
    <example>yeah, my girlfriend got me this jacket and I really like it, I don't want the money, it's only that it's orange, and I saw you do it in black</example>
    <example>good morning, I received the shoes on Tuesday, very nice quality, but they press on my toe, I think with half size more they will be perfect, can we change them</example>
    <example>oh hiya, I was in your Stockport shop on Saturday and picked up the curtains with the eyelets, and it's the pencil pleat I need, can I bring these in and take those</example>
    <example>hey, it's Cory, I bought the iPhone case for the regular and it turns out I have the Pro, who knew, so I'd like to trade this one for the one that fits</example>
  </call-type>
  <call-type name="Request(Cancel_Order)" topic="cancelling an order">
    <attribute name="order-number" type="digits"/>
    <example>I want to cancel my order</example>
    <example>cancel order</example>
    <example>please don't send it</example>
    <example>I ordered it by mistake</example>
    <example>can you stop it before it ships</example>
    <example>um, I placed an order last night and I don't want it now</example>
    <example>I clicked twice and got two orders, remove one</example>
    <example>cancel order seven three three one eight</example>
    <example>I don't want no more, cancel the purchase</example>
    <example>order cancellation</example>
    <example>it's taking too long, just cancel the order</example>
    <example>I've found it somewhere else so you can scrap mine</example>
    <example>is it too late to cancel the sofa</example>
    <example>cancel my pre-order</example>
    <example>my kid bought it on my phone, please stop the order</example>
    <example>call off the pizza, we're going out</example>
    <example>I no longer need the parts I ordered</example>
    <example>there's no cancel button on my order</example>
    <example>withdraw my order</example>
    <example>cancel my purchase</example>
    <example>so we measured again and it won't fit, so don't dispatch it</example>
    <example>void the whole order</example>
    <example>if it hasn't left the warehouse I'd like to cancel</example>
    <example>I don't want to wait for the back order, cancel it</example>
    <example>cancel the takeaway I just rang through</example>
    <example>I've had second thoughts about the TV I ordered</example>
    <example>can you pull that order</example>
    <example>I need to back out of something I bought this morning</example>
    <example>kill the order, please</example>
    <example>we won't be needing the delivery at all, cancel everything on it</example>
    <example>I'd like to, uh, undo an order</example>
    <example>delete the order I just made</example>
    <example>hi, it's Helen Marr, I ordered a dishwasher on Sunday because ours had died, and the man's just been and got it going with a five pound part, so we won't be needing yours</example>
    <example>hello, um, this is embarrassing, I was on your site pretty late last night and I seem to have bought a kayak, and I'm hoping it hasn't shipped, because I don't want it</example>
    <example>yeah, I've had three emails now pushing the date back, and I'm not asking where it is any more, I went and bought one in town, so take mine off your books</example>
    <example>good morning, my husband and I, we both ordered the same present for our son without knowing, his has already come, so mine please stop it</example>
    <example>hiya, I rang about ten minutes ago for two pizzas, name of Doyle, and my mum's just walked in with fish and chips, so if you've not started them, don't</example>
    <example>hey, this is Pat over at Lakeside Realty, we ordered six chairs for the new office, and the lease fell through this morning, so the whole order's off</example>
  </call-type>
  <call-type name="Request(Change_Order)" topic="changing an order">
    <attribute name="order-number" type="digits"/>
    <attribute name="item" type="text" optional="true"/>
    <example>I need to change my order</example>
    <example>modify order</example>
    <example>can I add something to the order I just placed</example>
    <example>I picked the wrong size at checkout, can you fix it before it ships</example>
    <example>make it three instead of two</example>
    <example>um, I meant to order the blue</example>
    <example>edit my order</example>
    <example>take the cushions off but keep the rest</example>
    <example>I order just now, I want put one more thing</example>
    <example>amend order</example>
    <example>can you add garlic bread to what I just ordered</example>
    <example>I forgot the gift message on my order</example>
    <example>change the quantity</example>
    <example>is it too late to switch the fabric on the sofa I ordered</example>
    <example>I don't want to cancel, only to alter one item</example>
    <example>I rang ten minutes ago, can you make that pizza a large</example>
    <example>remove one item from my order</example>
    <example>can you combine my two orders</example>
    <example>the engraving I asked for has a typo, can you correct it</example>
    <example>add to order</example>
    <example>so I hit buy and then noticed I'd chosen the sixty four gig, and I want the bigger one</example>
    <example>I left milk off my grocery order</example>
    <example>update order eight one one six two</example>
    <example>swap the fries on my order for onion rings</example>
    <example>could you add gift wrap to it before it goes</example>
    <example>I put ten and I only wanted one</example>
    <example>it hasn't been sent yet, so can I have it in green</example>
    <example>I need to tweak what I ordered</example>
    <example>tack on a case with that phone I ordered</example>
    <example>wrong item selected, need to change it</example>
    <example>can I make a, uh, a small change to yesterday's order</example>
    <example>please leave the mushrooms off the order I just gave you</example>
    <example>hi, it's Grace Liu, I've just had the confirmation email, and the address is fine, the date's fine, but I've put the grey lampshade and I meant the cream</example>
    <example>hello, um, I ordered eight place settings yesterday, and now my brother says he's bringing his new girlfriend and her kids, so can we make that twelve before it goes out</example>
    <example>yeah, I just called in an order for Mike, the two subs, and my buddy's now telling me he doesn't eat tomatoes, and can you throw in some chips too</example>
    <example>good afternoon, I do not wish to cancel, I want the laptop, only my nephew tells me I should have chosen more memory, and it is not yet dispatched, I think</example>
    <example>oh hello, my shopping's coming tomorrow between ten and twelve, which suits me, but I've just found two bags of flour in the cupboard, so take that off and put eggs on</example>
    <example>hey, so I ordered a mug with my coworker's name on it for her retirement, and I just found out she spells it with a Y, is there time to fix that</example>
  </call-type>
  <call-type name="Request(Change_Delivery)" topic="rearranging a delivery">
    <attribute name="order-number" type="digits"/>
    <attribute name="delivery-date" type="date" when="future" optional="true"/>
    <example>I need a different delivery day</example>
    <example>reschedule delivery</example>
    <example>redelivery</example>
    <example>I won't be home on Thursday when it comes</example>
    <example>can you leave the parcel with my neighbour</example>
    <example>um, I missed the driver and there's a card through the door</example>
    <example>send this order to my office instead</example>
    <example>change delivery slot</example>
    <example>tomorrow I am working, you can bring Saturday</example>
    <example>can it come in the afternoon rather than the morning</example>
    <example>hold my package until I'm back from vacation</example>
    <example>I put the wrong house number on this order</example>
    <example>tell the driver the gate code is four one nine</example>
    <example>can you bring the fridge any sooner</example>
    <example>redirect my parcel to a locker</example>
    <example>I need to book a delivery date for the bed I bought</example>
    <example>have them leave it round the back</example>
    <example>the kitchen's not ready so we need to put the delivery back a week</example>
    <example>delivery instructions</example>
    <example>missed delivery</example>
    <example>so they came while I was on the school run, can they try again</example>
    <example>switch my order to next day shipping</example>
    <example>can I collect it instead of having it delivered</example>
    <example>ask the courier to ring when he's outside</example>
    <example>move my delivery to the twelfth</example>
    <example>it's going to my old flat, can you divert the parcel</example>
    <example>nobody will be in to sign for it</example>
    <example>I'd like an evening slot instead</example>
    <example>rearrange delivery</example>
    <example>could the van come after three</example>
    <example>I need to, uh, push back when the wardrobe's coming</example>
    <example>reroute my package</example>
    <example>hi, it's Owen Pritchard, you've got a sofa coming to me on Friday, and I've just been told I'm in Birmingham all day, and there's nobody else with a key</example>
    <example>hello, um, I was in the shower, I heard the door and by the time I got down there was just the little card, so can they have another go tomorrow</example>
    <example>yeah, the order's right, don't touch that, but it's a surprise for my wife and she's working from home this week, so could it go to my office</example>
    <example>good morning, the builders are late, the floor is not finished, and if the cooker comes on the tenth we have nowhere to put it, so maybe two weeks after is better</example>
    <example>hiya, I've seen on the tracking it's coming today, and I've got to nip out to the dentist, could you tell the driver to put it in the green box by the side gate</example>
    <example>hey, this is Luanne Tate, my mama's took sick and I'm leaving for Mobile tonight, and I've got a package due Wednesday, I need y'all to sit on it till I'm back</example>
  </call-type>
  <call-type name="Report(Missing_Delivery)" topic="a parcel marked delivered that you don't have">
    <attribute name="order-number" type="digits"/>
    <example>it says delivered but I don't have it</example>
    <example>package stolen</example>
    <example>delivered not received</example>
    <example>the photo shows somebody else's front door</example>
    <example>my parcel was taken off the porch</example>
    <example>um, I got a text saying it's arrived and there's nothing here</example>
    <example>they left it at the wrong house</example>
    <example>it says signed for and I never signed anything</example>
    <example>app say delivered but I no receive nothing</example>
    <example>missing parcel, marked delivered</example>
    <example>the driver claims he handed it to me, he didn't</example>
    <example>I've checked with the neighbours and no one has it</example>
    <example>it's supposedly in my safe place but it isn't</example>
    <example>the locker was empty when I opened it</example>
    <example>the courier says they've lost it</example>
    <example>my order shows complete and nothing ever came</example>
    <example>someone's nicked my delivery</example>
    <example>it says left in mailroom and the mailroom has no record</example>
    <example>misdelivered package</example>
    <example>I was home all day and nobody came, yet it's showing delivered</example>
    <example>so they put it in the recycling bin and the bins have been emptied</example>
    <example>who's this J Brown who signed for my parcel</example>
    <example>the food's marked as dropped off and there's nothing on my step</example>
    <example>my camera shows no van at the time you say it was delivered</example>
    <example>porch pirates got my order</example>
    <example>it went to the same number on a different street</example>
    <example>lost package</example>
    <example>tracking says front desk, we don't have a front desk</example>
    <example>I've looked everywhere outside and the box you delivered isn't there</example>
    <example>I want to report a parcel that's disappeared</example>
    <example>it was, uh, apparently delivered Monday, but not to me</example>
    <example>your proof of delivery isn't my house</example>
    <example>hi, it's Jo Whitaker, I got an email at ten past two saying my parcel had been handed to the resident, and I am the resident, and I was in Leeds</example>
    <example>hello, um, there's a picture in the app of my box on a doormat that says welcome, and it's a nice doormat, but we don't have one, and I don't recognise the door</example>
    <example>yeah, I've ordered from you a bunch and never had an issue, but this one shows delivered Friday, and I've asked the super, I've checked the mail room, nothing</example>
    <example>good evening, the message says my order was left in the porch, I came home one hour later and the porch is empty, I think maybe somebody has taken it</example>
    <example>oh hello, I rang last week to have it left with number twelve, and your man says he did, but I've been round and she swears blind nobody's been</example>
    <example>hey, it's Andre, so my doorbell camera shows your driver dropping it off, and then like six minutes later some guy on a bike riding away with it</example>
  </call-type>
  <call-type name="Report(Damaged_Item)" topic="an item that arrived damaged">
    <attribute name="order-number" type="digits"/>
    <attribute name="item" type="text"/>
    <example>it arrived broken</example>
    <example>damaged item</example>
    <example>the box was crushed and so is what's in it</example>
    <example>my mirror came cracked</example>
    <example>there's a big dent in the fridge you delivered</example>
    <example>um, I've just opened it and it's in pieces</example>
    <example>broken on arrival</example>
    <example>the shampoo leaked over everything in the parcel</example>
    <example>the plates is coming all broken</example>
    <example>damaged in transit</example>
    <example>the table top was scratched when we unwrapped it</example>
    <example>the dress came with a tear in the seam</example>
    <example>your driver dropped it and the corner's smashed</example>
    <example>I took the TV out of the box and the screen's shattered</example>
    <example>the parcel was left in the rain and the books are ruined</example>
    <example>two of the glasses were chipped</example>
    <example>it's got a stain on it straight out of the bag</example>
    <example>I need a replacement, it came bent</example>
    <example>the packaging was ripped open and the toy's scuffed</example>
    <example>smashed in the post</example>
    <example>so I could hear it rattling before I even opened it, and sure enough it's bust</example>
    <example>the flowers turned up crushed</example>
    <example>one of the wardrobe panels is split</example>
    <example>do you want photos of the damage</example>
    <example>the sofa got ripped as they carried it in</example>
    <example>half the eggs in my delivery were cracked</example>
    <example>I want to report a damaged delivery</example>
    <example>a leg had snapped off in the box</example>
    <example>it looks like it's been run over</example>
    <example>the jar was broken inside the package</example>
    <example>it's come all, uh, all bashed about</example>
    <example>brand new and it's got a gouge down the side</example>
    <example>hello, it's Mrs Ellwood, the dinner service came this morning, a day early in fact, and the driver was charming, but I've unwrapped it and four of the plates are in bits</example>
    <example>hi, um, I signed for it because the box looked okay from the front, and then we turned it round and there's a hole, like a forklift hole, right into the side of the dresser</example>
    <example>yeah, I waited six weeks for this monitor, and it's the right one and all, but I peel the film off and there's a crack running corner to corner</example>
    <example>good afternoon, I ordered olive oil and some books together, and the bottle has opened inside the parcel, so everything arrived wet with oil and is spoiled</example>
    <example>hiya, it's meant to be a present for Saturday, it's the doll's house, and I've had a peek and the roof's all stoved in, it must have been dropped on the way</example>
    <example>hey, this is Wade Collins, your guys just left, and I didn't see it till I moved the cardboard, but the new washer's got a dent in the door the size of my fist</example>
  </call-type>
  <call-type name="Report(Wrong_Item)" topic="a wrong or missing item in your order">
    <attribute name="order-number" type="digits"/>
    <attribute name="item" type="text" optional="true"/>
    <example>you sent me the wrong thing</example>
    <example>wrong item</example>
    <example>item missing from my order</example>
    <example>I ordered black and got brown</example>
    <example>there were meant to be four and there's only three</example>
    <example>um, this isn't what I ordered</example>
    <example>I've got somebody else's order</example>
    <example>the screws weren't in the box</example>
    <example>I ask for size ten, you send size six</example>
    <example>incomplete order</example>
    <example>you forgot the fries</example>
    <example>we ordered chicken and this is beef</example>
    <example>the packing slip lists a charger but there isn't one</example>
    <example>I received two left shoes</example>
    <example>half my groceries aren't in the bags</example>
    <example>the box was empty</example>
    <example>that's not the model I paid for</example>
    <example>I asked for no cheese and it's covered in it</example>
    <example>missing parts</example>
    <example>incorrect order received</example>
    <example>so I opened it expecting a kettle and it's a pair of curtains</example>
    <example>our drinks didn't come with the food</example>
    <example>only one of the two pillows was in the parcel</example>
    <example>the label says large but the shirt inside is a small</example>
    <example>you've sent me something I never ordered along with it</example>
    <example>I got home and one of the burgers isn't in the bag</example>
    <example>the warehouse has mixed up my order</example>
    <example>the set is short a lid</example>
    <example>I didn't agree to this substitute</example>
    <example>there's no remote in with it</example>
    <example>it's the, uh, the wrong book entirely</example>
    <example>you gave us the wrong pizza</example>
    <example>hi, it's Sunita Rao, my parcel's come, it's got my name on and it's not damaged or anything, but I ordered a yoga mat and this appears to be a car battery charger</example>
    <example>hello, um, I've been building this bunk bed since lunchtime, and I've followed the instructions fine, but there's supposed to be a bag of bolts marked F and there just isn't</example>
    <example>yeah, we just got our food, it was quick, it's hot, but we ordered three entrees and there's two in the bag, and my wife's sitting here with nothing</example>
    <example>good morning, I have the confirmation in front of me and it says clearly size forty four in navy, and what you have sent is thirty eight and green</example>
    <example>oh hello, I've been putting my shopping away and I've got cat food, six tins, and I haven't got a cat, and there's no sign of my tea bags</example>
    <example>hey, it's Jill from Parkview School, we ordered thirty calculators, the invoice says thirty, and I've had two people count them and we get twenty four</example>
  </call-type>
  <call-type name="Ask(Stock)" topic="whether an item is in stock">
    <attribute name="item" type="text"/>
    <attribute name="store" type="text" optional="true"/>
    <example>do you have this in stock</example>
    <example>stock check</example>
    <example>is it available in a size twelve</example>
    <example>when will you get more in</example>
    <example>have you got any air fryers left</example>
    <example>um, it says sold out online, does the shop have one</example>
    <example>item availability</example>
    <example>which branch has the blue one</example>
    <example>you have this shoes in forty two</example>
    <example>do you sell printer paper</example>
    <example>can you check the shelf before I drive over</example>
    <example>will the cordless one be coming back</example>
    <example>do you carry that brand</example>
    <example>let me know when it's back in</example>
    <example>is the new console in yet</example>
    <example>how many have you got at the Leeds store</example>
    <example>any more in the back</example>
    <example>has that lamp been discontinued</example>
    <example>in stock near me</example>
    <example>restock date</example>
    <example>so I've been to two of your shops and neither had it, does anywhere</example>
    <example>I'm looking for a twelve foot ladder, have you got one</example>
    <example>do you stock school uniforms</example>
    <example>could you see if there's one and put it aside for me</example>
    <example>are you out of the large bags of compost</example>
    <example>is item three oh nine two available</example>
    <example>got any snow shovels</example>
    <example>when's your next shipment of those coming</example>
    <example>do you still do the tall version</example>
    <example>I need six, do you have that many</example>
    <example>I wondered if you had any, uh, any paddling pools</example>
    <example>is it on the shelves today</example>
    <example>hi, it's Carl Jensen, I was on your website and it says limited availability, which could mean anything, and you're an hour from me, so is there really a snowblower there</example>
    <example>hello, um, I bought five rolls of a wallpaper from you in the spring, the one with the herons, and I've come up short, and I'm praying you've still got some</example>
    <example>yeah, my kid's birthday's Saturday and he only wants the one thing, the big Lego castle, I know the price, I've made my peace with it, do you have any</example>
    <example>good afternoon, I was in your shop last week and my size was finished, the assistant said a delivery comes on Thursdays, so did the brown boots come in forty one</example>
    <example>hiya, our boiler's packed in and they can't come till Monday, and everywhere's sold out with this cold snap, you wouldn't happen to have any oil heaters left</example>
    <example>hey there, I'm not ordering just yet, I gotta talk to my wife, I only wanna know if that sectional's something you have in the warehouse or if it's all gone</example>
  </call-type>
  <call-type name="Ask(Item_Price)" topic="the price of an item">
    <attribute name="item" type="text"/>
    <example>how much is the fifty inch TV</example>
    <example>price check</example>
    <example>what does this cost</example>
    <example>is that jacket on sale</example>
    <example>what are you charging for the cordless drill</example>
    <example>um, I'm after a price on a double mattress</example>
    <example>do you price match</example>
    <example>is it the same price in the shop as online</example>
    <example>how much cost this one, the red bicycle</example>
    <example>product price</example>
    <example>what's the cheapest dishwasher you do</example>
    <example>does that price include tax</example>
    <example>I saw it for twenty less elsewhere, can you beat that</example>
    <example>how much is the pro edition</example>
    <example>what would ten of them come to</example>
    <example>is it likely to come down in the sale</example>
    <example>there's no price on the tag</example>
    <example>what's a large pizza go for</example>
    <example>can you give me a quote on the dining set</example>
    <example>cost of item six two two</example>
    <example>so I'm shopping around and I'd like to know what you want for that camera</example>
    <example>is it still ninety nine ninety nine</example>
    <example>how much are your work boots</example>
    <example>what's the price per metre</example>
    <example>is the display model any cheaper</example>
    <example>how dear is the leather one</example>
    <example>what does a single licence cost</example>
    <example>has the price of that gone up</example>
    <example>what's the sale price on the garden chairs</example>
    <example>pricing for the starter kit</example>
    <example>roughly what would a, uh, a new vacuum set me back</example>
    <example>how much for the bigger size</example>
    <example>hi, it's Bev Norris, I was in at the weekend returning a kettle and I saw a green armchair by the escalator with no ticket on it, and I've been wondering ever since what it goes for</example>
    <example>hello, um, the insurance want a figure for replacing my telly, it was a fifty five inch Samsung, so I just need to know what you'd charge for one like that</example>
    <example>yeah, I know you've got them in stock, I can see that, but the site says add to cart to see price and I don't want to mess with all that, how much is it</example>
    <example>good morning, I am saving for a sewing machine, the one with the table, last month it was three hundred, and I heard now there is a sale, so how much is it today</example>
    <example>hiya, I'm doing the budget for our village hall, nothing's agreed yet, and I need a rough idea what forty of your folding chairs would come to</example>
    <example>hey, this is Manny, I'm standing in another store looking at the same grill for four forty nine, and I'd rather buy from you, so what's your number on it</example>
  </call-type>
  <call-type name="Ask(Product_Details)" topic="a product's features">
    <attribute name="product" type="text"/>
    <example>what are the dimensions of the bookcase</example>
    <example>product information</example>
    <example>product specs</example>
    <example>will it work with my Mac</example>
    <example>what's it made of</example>
    <example>um, what's the difference between the two models</example>
    <example>does it come with batteries</example>
    <example>do these run small</example>
    <example>this jacket is waterproof or no</example>
    <example>is it dishwasher safe</example>
    <example>which vacuum would you recommend for pet hair</example>
    <example>how heavy is it</example>
    <example>is it suitable for a three year old</example>
    <example>does it come assembled</example>
    <example>how long does the battery last on that one</example>
    <example>will this cartridge fit my printer</example>
    <example>what are the system requirements</example>
    <example>is that real leather</example>
    <example>size guide</example>
    <example>tell me more about the standing desk</example>
    <example>so before I buy it I need to know if it'll go through a thirty inch door</example>
    <example>does the basic edition include the reporting feature</example>
    <example>how noisy is that washer</example>
    <example>what's in the box</example>
    <example>is the colour more cream or white</example>
    <example>can it be used outdoors</example>
    <example>how many watts is it</example>
    <example>where's it manufactured</example>
    <example>does it run on two forty volts</example>
    <example>which one's best for a beginner</example>
    <example>I'd like to know a bit about the, uh, the features on that camera</example>
    <example>is it compatible with the older version</example>
    <example>hello, it's Ruth Ames, I'm thinking about the corner cabinet, the price is fine, but we live in a cottage with very low ceilings, and nowhere does it say how tall the thing is</example>
    <example>hi, um, my daughter's got really bad eczema and I've had to send stuff back before, so before I order the pyjamas, are they all cotton or is there something else in there</example>
    <example>yeah, I've got an older truck, a twenty eleven, and I'm looking at your dash cam, and I can't tell from the pictures if it plugs in the lighter or has to be wired</example>
    <example>good afternoon, I see you have two rice cookers which look the same, one ends in X and one doesn't, and I would like to understand what the X one does more</example>
    <example>hiya, it's for my dad, he's eighty six and his hands aren't great, and I wondered how big the buttons are on that phone and whether it goes loud</example>
    <example>hey, so I haven't bought it yet, we're an all Mac office, and your page only shows Windows screenshots, so does the program even run on what we've got</example>
  </call-type>
  <call-type name="Ask(Shipping_Options)" topic="delivery options and costs">
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>how much is shipping</example>
    <example>delivery charges</example>
    <example>do you deliver to my area</example>
    <example>do you ship to Canada</example>
    <example>is there free delivery over a certain amount</example>
    <example>um, if I order today how soon could I get it</example>
    <example>shipping options</example>
    <example>do you do next day</example>
    <example>you can send to Poland, how much it is</example>
    <example>what's the minimum order for delivery</example>
    <example>can you ship to a PO box</example>
    <example>do you deliver on Sundays</example>
    <example>how long does standard post usually take</example>
    <example>will your people carry it upstairs</example>
    <example>what's the last order date for Christmas</example>
    <example>is there an express service</example>
    <example>which carrier do you use</example>
    <example>how far out do your drivers go</example>
    <example>postage cost</example>
    <example>international shipping</example>
    <example>so we're up in the Highlands and some places won't come here, will you</example>
    <example>would I have to pay customs on it</example>
    <example>do you take the old mattress away when you deliver</example>
    <example>can I choose a time slot if I buy it</example>
    <example>what's the fee for overnight</example>
    <example>do you offer click and collect</example>
    <example>is delivery included</example>
    <example>do you deliver or is it pickup only</example>
    <example>what are your shipping rates for heavy items</example>
    <example>is same day an option in Brooklyn</example>
    <example>I haven't ordered yet, I wanted to know about, uh, about postage</example>
    <example>do you send to military addresses</example>
    <example>hello, it's Morag Sinclair, I've seen a wardrobe I like, but we're on Orkney, and usually I get right to the end and then they tell me they don't come here</example>
    <example>hi, um, I haven't put the order in yet, it's for a wedding on Saturday, and I need to know if there's any kind of shipping that would get it to me by Friday</example>
    <example>yeah, my son's stationed in Germany and I'd like to send him some of your jerky at some point, and I was wondering if you do that and what the postage runs</example>
    <example>good morning, I live on the fourth floor and there is no lift, so if I would buy a fridge from you, your men bring it up or only to the street door</example>
    <example>hiya, I've got about thirty eight quid's worth in my basket, and I've a feeling it's free postage over a certain amount, but I can't find where it says</example>
    <example>hey, we just moved out past the fairgrounds, we used to get your pizza all the time in town, and I didn't know if your drivers come this far</example>
  </call-type>
  <call-type name="Request(Collect_Order)" topic="collecting an order">
    <attribute name="order-number" type="digits"/>
    <attribute name="collection-time" type="time" optional="true"/>
    <example>I'm here to pick up my order</example>
    <example>curbside pickup</example>
    <example>is my click and collect ready</example>
    <example>I'm outside in bay three</example>
    <example>can my husband collect it for me</example>
    <example>um, where in the store do I pick up online orders</example>
    <example>order collection</example>
    <example>how long will you hold my order at the counter</example>
    <example>I am in parking, please bring my order</example>
    <example>what do I need to bring when I collect</example>
    <example>I'm in a silver Honda by the entrance</example>
    <example>I can't get in to collect till Saturday, is that okay</example>
    <example>has my order reached the store yet</example>
    <example>I'm on my way to get my groceries</example>
    <example>I've lost my collection code</example>
    <example>store pickup</example>
    <example>can I come and get it now</example>
    <example>I got a text saying ready for pickup, where do I go</example>
    <example>can someone bring it out to the car</example>
    <example>change my pickup time</example>
    <example>so I've been parked out front ten minutes and nobody's come out with it</example>
    <example>I'd like to collect from a different branch</example>
    <example>is there a loading bay for picking up the wardrobe</example>
    <example>I missed my pickup window</example>
    <example>do I need ID to pick up my order</example>
    <example>I'm five minutes away, can you have my order at the door</example>
    <example>collecting order two two nine four</example>
    <example>is my parcel waiting at the shop</example>
    <example>add someone else as the pickup person</example>
    <example>how late can I collect my order tonight</example>
    <example>I've come for my, uh, my online order</example>
    <example>checking in for pickup</example>
    <example>hi, it's Tina Morales, I got the email saying my order's ready, and I'm here in the blue minivan, spot four, with a sleeping baby, so I can't really come in</example>
    <example>hello, um, I've a click and collect waiting, it's paid for, but I've gone down with something, and I wondered if my lodger could fetch it if I give him the number</example>
    <example>yeah, I've got the trailer on and I'm about ten minutes out, I'm picking up the fence panels I ordered, do I come to the front or is there a yard round the back</example>
    <example>good afternoon, I ordered a printer to take from the shop, the message says I have until today, but my train is cancelled, can you keep it at the desk until tomorrow</example>
    <example>oh hello, I've never done this before, I bought some towels on the computer and ticked collect, and I'm in the shop now by the candles and I've no idea where to go</example>
    <example>hey, this is Jamal, I set my grocery pickup for five, and my meeting's running over, so it's gonna be more like six thirty when I get there for it</example>
  </call-type>
  <call-type name="Ask(Store_Hours)" topic="opening hours">
    <attribute name="store" type="text" optional="true"/>
    <example>what time do you close</example>
    <example>store hours</example>
    <example>shop opening times</example>
    <example>are you open on Sunday</example>
    <example>when does the shop open tomorrow</example>
    <example>um, are you open right now</example>
    <example>how late is the mall store open</example>
    <example>are you open on Boxing Day</example>
    <example>today until what time shop is open</example>
    <example>holiday hours</example>
    <example>what time does the kitchen stop taking orders</example>
    <example>is it late night shopping on Thursday</example>
    <example>do you shut for lunch</example>
    <example>if I come at eight will you still be there</example>
    <example>when do the doors open on Black Friday</example>
    <example>are you twenty four hours</example>
    <example>weekend hours</example>
    <example>what days are you closed</example>
    <example>is the High Street branch open on the bank holiday</example>
    <example>closing time</example>
    <example>so I don't get off till six and I wondered if I'd catch you</example>
    <example>how early can I come in</example>
    <example>are you open in this snow</example>
    <example>what are your Saturday hours</example>
    <example>have you reopened after the refit</example>
    <example>when's the customer service desk staffed</example>
    <example>is the takeaway open Mondays</example>
    <example>are you trading on New Year's Day</example>
    <example>you guys still open</example>
    <example>when do you start serving</example>
    <example>I just wanted your, uh, your hours for today</example>
    <example>till when are you there this evening</example>
    <example>hi, it's Wendy, I've got a couple of things to bring back and I'm not sure when I'll get away from work, so I just wanted to know how late you're there tonight</example>
    <example>hello, um, I drove over last bank holiday and you were shut, and the internet said you were open, so this time I thought I'd ask a human about Monday</example>
    <example>yeah, I've got a pipe dripping and a bucket under it, and I know you carry the part, I just need to know how early I can get in the door tomorrow</example>
    <example>good evening, we are coming out from the cinema at about half past ten and we would like to take some food home, you will still be open at that time</example>
    <example>oh hello, I like to come when it's quiet, with my walker, and somebody at church said you've changed your times on a Sunday, so what are they now</example>
    <example>hey, I know where you are, I've been before, it's just with the storm and the schools closing I didn't know if y'all were opening up today at all</example>
  </call-type>
  <call-type name="Ask(Store_Location)" topic="where to find a store">
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>where's the closest store to me</example>
    <example>store locator</example>
    <example>what's your address</example>
    <example>do you have a shop in Bristol</example>
    <example>how do I get to you</example>
    <example>um, whereabouts are you</example>
    <example>directions</example>
    <example>nearest branch</example>
    <example>where is your shop, I cannot find</example>
    <example>is there one near nine oh two one oh</example>
    <example>which exit do I take for the store</example>
    <example>what floor of the mall are you on</example>
    <example>where do I park for your shop</example>
    <example>have you moved, the old place is empty</example>
    <example>what's the postcode for the sat nav</example>
    <example>are you near the station</example>
    <example>do you have any locations in Ohio</example>
    <example>which bus goes past the store</example>
    <example>find a store</example>
    <example>where's your outlet</example>
    <example>so I'm at the retail park and I've driven round twice and can't see you</example>
    <example>what's the cross street</example>
    <example>is there a showroom I can visit</example>
    <example>are you the one next to the bank</example>
    <example>how far are you from downtown</example>
    <example>I'm visiting Austin, have you got a place there</example>
    <example>shop address please</example>
    <example>which side of the high street are you on</example>
    <example>where are you located</example>
    <example>is there anywhere local that I can see your range in person</example>
    <example>where's the, uh, the new branch</example>
    <example>what's the nearest one of your restaurants</example>
    <example>hi, it's Alan Reeve, I've got an order to pick up and the sat nav's brought me to what looks like a field, I can see a water tower, whereabouts are you from here</example>
    <example>hello, um, we've just moved to the area, and I used to go to your shop in Norwich all the time, and I wondered if there's one anywhere round here</example>
    <example>yeah, I want to actually lie on the mattress before I buy it, call me old fashioned, so where's the closest place you've got to Dayton</example>
    <example>good morning, I am coming by the metro and I don't know the city well, please tell me at which station I get down and which street is your shop</example>
    <example>oh hello, I went to where you've always been, next to the post office, and it's a vape shop now, and the lad in there didn't know where you'd gone</example>
    <example>hey, I know you're open till nine, I'm in the mall right now by the food court, and I've done two laps and I cannot find you guys</example>
  </call-type>
  <call-type name="Report(Discount_Problem)" topic="a discount code that didn't work">
    <attribute name="promo-code" type="code"/>
    <attribute name="order-number" type="digits" optional="true"/>
    <example>my promo code isn't working</example>
    <example>coupon problem</example>
    <example>discount code invalid</example>
    <example>the twenty percent didn't come off</example>
    <example>I forgot to put my voucher code in</example>
    <example>um, it says my code's expired but the email says Friday</example>
    <example>promo code</example>
    <example>the buy one get one free didn't apply</example>
    <example>I put the code but price is same</example>
    <example>I never got my welcome discount</example>
    <example>it says the coupon's already been used and it hasn't</example>
    <example>can you apply the offer to the order I just made</example>
    <example>where do I enter the discount code, I can't see a box</example>
    <example>code SAVE ten won't go through</example>
    <example>my student discount's being refused</example>
    <example>why are my items excluded from the promotion</example>
    <example>it won't let me use two coupons</example>
    <example>the free shipping code did nothing</example>
    <example>voucher not accepted</example>
    <example>the sale discount disappeared at checkout</example>
    <example>so I had a leaflet through the door with a code and your site's never heard of it</example>
    <example>I spent over fifty and the offer still didn't kick in</example>
    <example>the cashier wouldn't scan my coupon</example>
    <example>my birthday voucher won't work</example>
    <example>my referral code gives an error</example>
    <example>can you honour a code that ran out yesterday</example>
    <example>the app deal isn't showing in my basket</example>
    <example>I was meant to get a free gift with the code</example>
    <example>discount not applied</example>
    <example>my staff discount didn't register</example>
    <example>it keeps rejecting the, uh, the offer code</example>
    <example>the meal deal didn't ring up as a deal</example>
    <example>hi, it's Chloe Dunn, you sent me an email saying we miss you, here's fifteen percent, so I've filled my basket, and now it's telling me the code isn't recognised</example>
    <example>hello, um, the order's come and it's all lovely, but I was looking at the receipt and the voucher I typed in doesn't seem to have taken anything off</example>
    <example>yeah, I'm a veteran and I've been verified on your site for two years, never a problem, and today it gets to checkout and the military discount just drops off</example>
    <example>good afternoon, on the radio they said put the word SUMMER for free delivery, I have put it in big letters, small letters, every way, and always it comes red</example>
    <example>hiya, I'm trying to get two pizzas on the Tuesday offer, and it is Tuesday, I've checked, and the app's still wanting full price for both</example>
    <example>hey, this is Rhonda Mays, I clipped the ten dollar coupon from your flyer, it's good through the thirtieth, and the register kept beeping at it and the girl couldn't make it go</example>
  </call-type>
  <call-type name="Ask(Gift_Card)" topic="using a gift card">
    <attribute name="gift-card-code" type="code" optional="true"/>
    <example>how much is left on my gift card</example>
    <example>gift card</example>
    <example>gift card balance</example>
    <example>my gift card won't work</example>
    <example>um, I was given a gift certificate, how do I use it</example>
    <example>do your gift cards expire</example>
    <example>I've lost a gift card</example>
    <example>my friend give me present card, how much is inside</example>
    <example>activate gift card</example>
    <example>can I spend a gift card online</example>
    <example>I scratched the number off the back of the gift card</example>
    <example>the e-voucher I bought never reached him</example>
    <example>can I top up a gift card</example>
    <example>it says zero and I've never used this gift card</example>
    <example>can I use two gift cards on one order</example>
    <example>check my store credit</example>
    <example>redeem gift card</example>
    <example>gift vouchers</example>
    <example>so I found a gift card in a drawer from two Christmases ago, is it still good</example>
    <example>can I cash in a gift certificate</example>
    <example>what amounts do your gift cards come in</example>
    <example>where's the PIN on the gift card</example>
    <example>the till didn't load the gift card</example>
    <example>can you replace a stolen gift card</example>
    <example>is my credit note still valid</example>
    <example>can I put the rest on a card if the gift voucher doesn't cover it</example>
    <example>move my gift card onto the app</example>
    <example>I've got one of your, uh, gift tokens</example>
    <example>does the gift card work in all your shops</example>
    <example>hello, it's Mrs Tranter, the ladies at work gave me one of your cards when I retired, and I bought a scarf with it, and I can't for the life of me think how much is still on it</example>
    <example>hi, um, I was cleaning out my car and found a gift card from my graduation, which was a while ago, and I'm wondering if it's even any good still</example>
    <example>yeah, I'm trying to pay for some headphones with a gift card my aunt sent, and it wants a PIN, and I scratched too hard and took half the numbers off</example>
    <example>good morning, my students presented me a voucher for your shop, it is paper with a gold edge, and I don't know if I can use it on the internet or only in person</example>
    <example>hiya, I think my gift card's gone out with the wrapping paper, I've been through the bins, my mum's still got the receipt for it if that's any use</example>
    <example>hey, it's Victor, I returned a jacket and you put it on a gift card, which is fine, but I went to use it today and they said there's nothing on it</example>
  </call-type>
  <call-type name="Ask(Store_Rewards)" topic="the store's loyalty scheme">
    <attribute name="loyalty-number" type="digits" optional="true"/>
    <example>how many points are on my loyalty card</example>
    <example>loyalty points</example>
    <example>store rewards</example>
    <example>I'd like to join your loyalty scheme</example>
    <example>my points from Saturday's shop are missing</example>
    <example>um, I forgot to scan my club card, can you add the points</example>
    <example>I've lost my loyalty card</example>
    <example>how do I spend my points in store</example>
    <example>I have points card of your shop, how I use</example>
    <example>loyalty card</example>
    <example>do my shopping points expire</example>
    <example>what do members get</example>
    <example>sign me up for the rewards club</example>
    <example>my points have gone down and I haven't spent any</example>
    <example>can I link my loyalty card to the app</example>
    <example>how many more stamps till a free coffee</example>
    <example>turn my points into vouchers</example>
    <example>do I earn points on online orders</example>
    <example>replacement club card</example>
    <example>what's my loyalty number</example>
    <example>so my wife and I each have a points card and we'd like them joined up</example>
    <example>what are a thousand points worth at the till</example>
    <example>my reward never showed up after my tenth order</example>
    <example>is the loyalty programme free</example>
    <example>how do I get to the next shopper tier</example>
    <example>I didn't get the double points</example>
    <example>can I put my points towards this purchase</example>
    <example>register my rewards card for the store</example>
    <example>the till didn't recognise my member card</example>
    <example>shopper points total</example>
    <example>I'm in your, uh, your points thing and I wanted to check it</example>
    <example>when do the loyalty vouchers come out</example>
    <example>hello, it's Sheila Boyd, I did my big Christmas shop with you on Saturday, two hundred pounds, and I'd left my points card in my other coat, and it seems a shame to lose them</example>
    <example>hi, um, every time I'm at the register they ask if I'm a member and I say no and feel bad, and I'm in there every week, so what do I get if I join</example>
    <example>yeah, I'm thinking about a new drill, not today, and I know I've been racking up points with you for years, so I wanted to see what they add up to</example>
    <example>good afternoon, in the app last month I had four thousand points and now it shows six hundred, I did not buy anything with them, so where they went</example>
    <example>hiya, my purse got pinched, I've done the bank and all that, and I've just remembered my loyalty card was in it with all my points on</example>
    <example>hey, this is Dolores, my husband passed and the rewards account was under his phone number, and I'd like to keep the points going under mine</example>
  </call-type>
  <call-type name="Request(Order_Food)" topic="ordering food">
    <attribute name="item" type="text"/>
    <attribute name="quantity" type="number" optional="true"/>
    <attribute name="phone" type="phone-number"/>
    <example>I'd like to order a takeaway</example>
    <example>food order</example>
    <example>two large pepperoni for delivery</example>
    <example>can I get a chicken tikka masala and a pilau rice</example>
    <example>order for pickup, one burrito bowl</example>
    <example>um, yeah, I'll have the number four with a Coke</example>
    <example>takeout</example>
    <example>cod and chips twice, please</example>
    <example>I want one fried rice and one soup, for take away</example>
    <example>I wanna get some wings sent over</example>
    <example>a medium margherita, thin crust, extra olives</example>
    <example>can I order some lunch for the office</example>
    <example>sweet and sour pork, chow mein and prawn crackers</example>
    <example>lemme get a double cheeseburger, no pickles</example>
    <example>I'd like to put in a to-go order</example>
    <example>pizza delivery</example>
    <example>we'll have the family meal deal</example>
    <example>a large latte and a blueberry muffin to collect</example>
    <example>one lamb doner with chilli sauce</example>
    <example>same as we had last Friday, the two curries</example>
    <example>so there's five of us and we're starving, can we order some food</example>
    <example>could I get a turkey sub on wheat</example>
    <example>I'd like dinner delivered for seven o'clock</example>
    <example>a dozen glazed donuts</example>
    <example>three tacos and a side of guac</example>
    <example>I need sandwich platters for twenty tomorrow</example>
    <example>ordering food</example>
    <example>give me a bucket of chicken and two sides</example>
    <example>half Hawaiian half veggie, the big one</example>
    <example>a pad thai, mild, and some spring rolls</example>
    <example>can I have a, uh, hang on, a calzone and a Sprite</example>
    <example>I'm hungry, I'd like to get something brought round</example>
    <example>hiya, it's Gaz from Albion Street, we've had a look at the menu and nobody can agree, so just do us a chicken madras, a korma, two rice and a garlic naan</example>
    <example>hi, um, hang on, kids, be quiet, sorry, we were going to get a table but the baby's melting down, so can I do two cheeseburgers and a grilled cheese to go</example>
    <example>yeah, how you doing, last time it came a little late but no big deal, let me get a large pie, half sausage, and a dozen knots, going to Eighty Fourth Street</example>
    <example>good evening, my wife is not feeling like cooking and I am not able, so we would like one lemon chicken and one vegetable noodle, I will come to take it</example>
    <example>oh hello, it's Mister Pugh, it's Friday so you can probably guess, small haddock, small chips and a mushy peas, and I'll be down in a quarter of an hour</example>
    <example>hey, this is Kara at the law office upstairs, we've got a deposition running through lunch and six hungry people, so I've got a list of sandwiches for you when you're ready</example>
  </call-type>
  <call-type name="Ask(Menu)" topic="the menu">
    <attribute name="item" type="text" optional="true"/>
    <example>what's on the menu</example>
    <example>food menu</example>
    <example>do you have vegan options</example>
    <example>is there anything gluten free</example>
    <example>what are today's specials</example>
    <example>um, does the korma have nuts in it</example>
    <example>what toppings do you have</example>
    <example>allergen information</example>
    <example>the meat is halal</example>
    <example>what sizes do the pizzas come in</example>
    <example>what comes with the combo</example>
    <example>how spicy is the jalfrezi</example>
    <example>do you do a kids' meal</example>
    <example>what's the soup today</example>
    <example>how many calories in the chicken wrap</example>
    <example>what desserts have you got</example>
    <example>are the chips cooked in the same oil as the fish</example>
    <example>what drinks do you do</example>
    <example>vegetarian dishes</example>
    <example>how many people does the party platter feed</example>
    <example>so my son's allergic to sesame and I need to know what he can eat</example>
    <example>what's in the house special</example>
    <example>do you have dairy free cheese</example>
    <example>what sides are there</example>
    <example>are you still doing the breakfast menu</example>
    <example>what sauces can I choose from</example>
    <example>is there pork in the dumplings</example>
    <example>can you read me the burgers</example>
    <example>do you do stuffed crust</example>
    <example>what would you recommend to eat</example>
    <example>what kind of, uh, salads have you got</example>
    <example>anything low carb</example>
    <example>hello, it's Imogen Hart, we've a table booked for Saturday, that's all fine, but my sister's just been told she's coeliac and I wondered what there'd be for her</example>
    <example>hi, um, I'm not ready to order yet, I've never had Ethiopian food before and I don't really know what any of it is, could you tell me what sort of things you do</example>
    <example>yeah, I came in around Christmas and had this short rib thing I've been thinking about ever since, and I wanted to know if that's still something you serve</example>
    <example>good evening, my parents are visiting and they don't eat onion or garlic, for religious reasons, so I'm ringing to ask which of your dishes are made without</example>
    <example>hiya, the leaflet I've got is about five years old and it's been under a fridge magnet, so I can't read half of it, what pizzas do you do these days</example>
    <example>hey, so my kid basically only eats beige food, and before I drag everybody down there, do you have like nuggets or plain noodles or something</example>
  </call-type>
  <call-type name="Report(Late_Food)" topic="a food order that is late">
    <attribute name="order-number" type="digits" optional="true"/>
    <attribute name="phone" type="phone-number"/>
    <example>where's my pizza</example>
    <example>food late</example>
    <example>I ordered over an hour ago and we're still waiting to eat</example>
    <example>how much longer for my takeaway</example>
    <example>has the driver left with our food</example>
    <example>um, you said thirty minutes and it's been fifty</example>
    <example>my curry hasn't turned up</example>
    <example>late takeout</example>
    <example>I am waiting my food long time</example>
    <example>is our dinner on its way</example>
    <example>the app's said preparing for forty minutes</example>
    <example>did you forget our order, the kids are starving</example>
    <example>the rider's been going round in circles on the map</example>
    <example>we ordered for seven and it's nearly eight and no food</example>
    <example>chasing a food delivery</example>
    <example>my lunch break's nearly over and the sandwich isn't here</example>
    <example>is my pizza out of the oven yet</example>
    <example>any sign of our Chinese</example>
    <example>still no food</example>
    <example>what's taking so long with my burger order</example>
    <example>so I rang at half six for two kebabs and I'm just wondering where they are</example>
    <example>has the delivery guy got lost with our meal</example>
    <example>can you check with the kitchen how long mine will be</example>
    <example>the catering was due at noon and the guests are here</example>
    <example>it'll be stone cold by the time it comes, where is it</example>
    <example>ETA on my wings</example>
    <example>nobody's picked my food up from the restaurant yet</example>
    <example>my takeaway's twenty minutes overdue</example>
    <example>can you ring the driver and see where our supper is</example>
    <example>pizza not arrived</example>
    <example>we're, uh, we're still waiting on the fish and chips</example>
    <example>is the food coming or not</example>
    <example>hiya, it's Becky at Larch Close, I ordered at ten to seven and the man said forty minutes, and we've watched a whole film nearly, and I've got the plates warming</example>
    <example>hi, um, I don't want to cancel, we still want it, it's only that the little car on the map's been parked outside a gas station for twenty five minutes with our burritos</example>
    <example>yeah, I know it's the Super Bowl and you're slammed, but we ordered those wings before kickoff and it's halftime, and people are eating my cereal</example>
    <example>good evening, I ordered biryani for breaking the fast and specially asked for half past seven, now it is after eight and all the family is sitting and waiting</example>
    <example>oh hello, I don't like to chase, only I have to eat with my tablets, and my dinner was meant to be here at five, and I wondered if he'd gone to the wrong flats</example>
    <example>hey, it's Nate from the third floor, I've paid and tipped and everything, and I've been standing in the lobby since twelve fifteen and there's no sign of any salad</example>
  </call-type>
  <call-type name="Report(Food_Quality)" topic="the quality of your food">
    <attribute name="order-number" type="digits" optional="true"/>
    <attribute name="item" type="text"/>
    <example>my food was cold</example>
    <example>cold pizza</example>
    <example>the chicken's raw in the middle</example>
    <example>there's a hair in my curry</example>
    <example>the pizza's burnt</example>
    <example>um, this doesn't taste right at all</example>
    <example>food complaint</example>
    <example>the fries are soggy</example>
    <example>the rice is smell bad, we cannot eat</example>
    <example>I found a bit of plastic in my burger</example>
    <example>we were all ill after eating your food</example>
    <example>the bread was stale</example>
    <example>it's so salty it's inedible</example>
    <example>the salad's brown and wilted</example>
    <example>the milk in my coffee was off</example>
    <example>undercooked food</example>
    <example>the portions were tiny</example>
    <example>the steak's like shoe leather</example>
    <example>it was swimming in grease</example>
    <example>the fish tasted off</example>
    <example>so we sat down to eat and the whole lot was lukewarm</example>
    <example>the middle of the lasagne is still frozen</example>
    <example>there's mould on the bun</example>
    <example>my drink was completely flat</example>
    <example>I think I got food poisoning from last night's takeaway</example>
    <example>the dough's not cooked through</example>
    <example>there was a fly in the soup</example>
    <example>that's the worst meal we've had from you</example>
    <example>the wings are dried out</example>
    <example>there's hardly any topping on it</example>
    <example>the noodles are all, uh, all mush</example>
    <example>I had to throw my dinner in the bin</example>
    <example>hello, it's Mrs Devlin, we've just had a delivery from you, it was on time and it's all there, but I've cut into my son's chicken and it's pink right through</example>
    <example>hi, um, we order from you pretty much every week and it's usually great, so I feel bad, but tonight the rice is hard and the sauce tastes kind of sour</example>
    <example>yeah, I just got back to the job site and unwrapped my sandwich, took one bite, and there's a piece of a blue glove in it, I'm looking right at it</example>
    <example>good evening, we paid forty pounds for this meal for my wife's birthday, and the lamb is so tough and dry that even the dog is having difficulty</example>
    <example>hiya, the driver was lovely, it's not about him, but the pizza's black underneath and somehow stone cold on top, and none of us can eat it</example>
    <example>hey, this is Tonya, me and my sister both had the shrimp from your place last night and we've both been up since three, and it's the only thing we both ate</example>
  </call-type>
  <call-type name="Report(Faulty_Product)" topic="a product that isn't working">
    <attribute name="product" type="text"/>
    <attribute name="serial-number" type="code" optional="true"/>
    <example>my vacuum has stopped working</example>
    <example>faulty product</example>
    <example>it won't turn on</example>
    <example>the washing machine I bought from you won't spin</example>
    <example>product not working</example>
    <example>um, the headphones only play on one side</example>
    <example>my printer keeps flashing an error</example>
    <example>the kettle worked for a week and then died</example>
    <example>I buy heater from you, now is no heat</example>
    <example>item stopped working</example>
    <example>the battery won't hold a charge</example>
    <example>it's making a horrible buzzing noise</example>
    <example>the dishwasher shows E four and stops</example>
    <example>my laptop keeps shutting itself off</example>
    <example>the coffee maker leaks from the bottom</example>
    <example>none of the buttons do anything</example>
    <example>the TV has sound but no picture</example>
    <example>I think I've got a dud</example>
    <example>defective toaster</example>
    <example>the mower won't start</example>
    <example>so it was fine till yesterday and now there's just a red light blinking</example>
    <example>I've tried unplugging it and it's still dead</example>
    <example>the zip's gone after two wears</example>
    <example>it gets really hot and cuts out</example>
    <example>the freezer isn't freezing</example>
    <example>my speaker's packed up</example>
    <example>the camera won't focus any more</example>
    <example>the drill's on the blink</example>
    <example>there's a fault with the oven you sold me</example>
    <example>the soles are coming away already</example>
    <example>the, uh, the motor's given up</example>
    <example>appliance broken</example>
    <example>hello, it's Graham Teale, I had a tumble dryer off you in the summer, delivered fine, ran beautifully, and this morning it goes round and round but there's no heat in it at all</example>
    <example>hi, um, I've read the manual and I've done the reset thing with the paperclip, and the speaker still just chirps once and switches itself off</example>
    <example>yeah, I bought a pressure washer on your sale, used it twice, and now I pull the trigger and it kind of coughs and dribbles, and it smells like burning</example>
    <example>good morning, the blender which I took from your shop was working nicely until Sunday, now the light comes but the knife does not turn, I did not drop it</example>
    <example>oh hello, it's my chair, the one that tips you up, I've had it since Easter, and it's stuck halfway and the buttons won't do a thing, I'm not in it, thankfully</example>
    <example>hey, so my son's had these earbuds like a month, they were fine out of the box, and now the left one won't charge no matter what we do</example>
  </call-type>
  <call-type name="Request(Warranty_Repair)" topic="a warranty or a repair">
    <attribute name="product" type="text"/>
    <attribute name="serial-number" type="code" optional="true"/>
    <attribute name="purchase-date" type="date" when="past" optional="true"/>
    <example>is it still under warranty</example>
    <example>warranty claim</example>
    <example>book a repair</example>
    <example>I'd like to get it fixed under the guarantee</example>
    <example>can you send an engineer out to the dishwasher</example>
    <example>um, how long is the warranty on this</example>
    <example>where do I send it to be repaired</example>
    <example>it have two year guarantee, I want use it</example>
    <example>does the warranty cover the battery</example>
    <example>I bought the protection plan and I need to use it</example>
    <example>how much to repair it out of warranty</example>
    <example>I want to register the warranty</example>
    <example>can I extend the guarantee</example>
    <example>do I need the receipt for a warranty repair</example>
    <example>I need to move the appliance repair visit</example>
    <example>is there a service centre near me</example>
    <example>warranty</example>
    <example>will you replace it under warranty</example>
    <example>so it's thirteen months old, is that just outside the guarantee</example>
    <example>would opening it up void the warranty</example>
    <example>it's been repaired once and needs to go back in</example>
    <example>when does my product's guarantee run out</example>
    <example>do you lend one out while mine's being mended</example>
    <example>schedule a service call for my dryer</example>
    <example>it says lifetime guarantee so I'm taking you up on it</example>
    <example>do you do repairs</example>
    <example>is accidental damage in the product warranty</example>
    <example>I need somebody to, uh, to mend the mixer</example>
    <example>the repairman never came for the fridge</example>
    <example>hello, it's Mrs Lindo, your helpline's been through all the switching off and on with me and they say it's the pump, and I've found the five year guarantee, so I'd like someone to come and do it</example>
    <example>hi, um, when I bought the laptop the salesman talked me into the three year care plan, and I was annoyed at the time, but now the hinge has gone, so here I am</example>
    <example>yeah, I don't want a new one, I love this mixer, it was my mother's, I know it's long out of warranty, I just want to know where I can send it to get fixed</example>
    <example>good afternoon, I have the receipt dated the ninth of May last year, and I am trying to understand if the guarantee is twelve months or twenty four, before I pay a man myself</example>
    <example>hiya, we've just had the new oven delivered, it's working fine, and there's a sticker on saying ring within twenty eight days to register for the extra two years</example>
    <example>hey, this is Duane Fisk, I've got one of your riding mowers, still under warranty, and the dealer closed down, so I need to get it in with somebody for the repair</example>
  </call-type>
  <call-type name="Request(Product_Help)" topic="setting up or using a product">
    <attribute name="product" type="text"/>
    <example>how do I set this up</example>
    <example>setup help</example>
    <example>I can't work out how to put it together</example>
    <example>how do I pair the headphones</example>
    <example>I need the instruction manual</example>
    <example>um, I've got it out of the box and I don't know where to start</example>
    <example>assembly instructions</example>
    <example>how do I change the filter</example>
    <example>please explain me how to use this machine</example>
    <example>which cable goes where</example>
    <example>can you walk me through connecting the printer</example>
    <example>how do I do a factory reset on it</example>
    <example>I'm stuck on step six of the wardrobe</example>
    <example>how do I set the clock on the oven</example>
    <example>what does this button do</example>
    <example>user guide</example>
    <example>how do I export a report in your program</example>
    <example>where's the setting for the timer</example>
    <example>how often should I descale it</example>
    <example>how to use</example>
    <example>so my grandson bought me this tablet and I haven't a clue how to work it</example>
    <example>nothing's broken, I just need showing how</example>
    <example>how do I mount it on the wall</example>
    <example>where do the batteries go</example>
    <example>how do I add another user in the software</example>
    <example>is there a video on threading the machine</example>
    <example>how do I turn the child lock off</example>
    <example>what's the right way to clean it</example>
    <example>how do I get my photos off the camera</example>
    <example>first time setup</example>
    <example>I need a hand with the, uh, the settings on my new watch</example>
    <example>how long do I charge it before first use</example>
    <example>hello, it's Olive Barnes, my son's sent me one of your picture frames for my birthday, it's come in one piece and it lights up, but I can't fathom how you get the photographs into it</example>
    <example>hi, um, so I'm on the floor surrounded by bits of crib, I've got all the parts, I counted, I just can't tell from the drawing which way up the side goes</example>
    <example>yeah, we had a power cut, and the thermostat's working and all, but it's forgotten the schedule, and my wife set it up the first time and she's in Denver</example>
    <example>good morning, I bought the bread machine and the book is only in English with many programs, I just want to make a simple white bread, which buttons I must press</example>
    <example>hiya, I've had the coffee machine about six months, love it, and a little light's come on that I think means clean me, and I've no idea how you do that</example>
    <example>hey, it's Lena from accounts at Brightway, the software's installed and running fine, I've just never had to do a mail merge in it and I need someone to talk me through</example>
  </call-type>
  <call-type name="Report(Software_Problem)" topic="a problem with software">
    <attribute name="product" type="text"/>
    <example>the program keeps crashing</example>
    <example>software error</example>
    <example>report a bug</example>
    <example>it freezes every time I hit save</example>
    <example>I get an error message when I open the application</example>
    <example>um, since the update nothing works properly</example>
    <example>the software won't launch</example>
    <example>my files aren't syncing</example>
    <example>program is close by itself all the time</example>
    <example>app crashes</example>
    <example>it says error eight oh four, unexpected exception</example>
    <example>the screen just goes white when it loads</example>
    <example>it's got so slow it's unusable</example>
    <example>the export comes out blank</example>
    <example>is your server down, none of us can open our projects</example>
    <example>I just get the spinning wheel</example>
    <example>it's corrupted my document</example>
    <example>the print button in the program does nothing</example>
    <example>software not responding</example>
    <example>your checkout page keeps throwing an error</example>
    <example>so I'm halfway through the payroll and the whole thing's locked up</example>
    <example>all my saved work has vanished from the program</example>
    <example>the totals it calculates are wrong</example>
    <example>the plug-in has stopped loading</example>
    <example>there's a glitch in the editor</example>
    <example>it says it can't connect to the database</example>
    <example>the game kicks me out at the menu</example>
    <example>the new version broke the search</example>
    <example>it hangs on the splash screen</example>
    <example>it keeps popping up the same warning and closing</example>
    <example>your software's, uh, playing up again</example>
    <example>outage on your cloud service</example>
    <example>Excel won't open</example>
    <example>I'm having a problem with Zoom</example>
    <example>my email program isn't sending anything</example>
    <example>messages aren't coming through in Teams</example>
    <example>hi, it's Martin Voss, we've used your accounts package for years, the licence is all paid up, and since this morning every time I click on reports it just vanishes off the screen</example>
    <example>hello, um, I can log in okay, that's not it, but once I'm in, all my folders are there and they're empty, and my thesis was in one of those</example>
    <example>yeah, so the update went on fine last night, and now it takes like four minutes to open a drawing and then says not responding, and it's the same on all our machines</example>
    <example>good afternoon, when I press the button for invoice there comes a box with a red cross and many numbers, I restarted the computer three times, and always the same box</example>
    <example>hiya, I'm a teacher and I've got thirty kids sat looking at me, and your quiz app keeps chucking everybody out on question two</example>
    <example>hey, this is Bree at the front desk, I don't know if it's just us, but the calendar's showing everything an hour off and it duplicates whatever I type</example>
  </call-type>
  <call-type name="Request(Install_Software)" topic="installing or activating software">
    <attribute name="product" type="text"/>
    <attribute name="serial-number" type="code" optional="true"/>
    <example>I need help installing the software</example>
    <example>install software</example>
    <example>licence key</example>
    <example>where do I download the program I bought</example>
    <example>my product key says invalid</example>
    <example>um, I've got a new computer and need to put it on there</example>
    <example>activation code</example>
    <example>the installer stops at ninety percent</example>
    <example>I buy the program but how I put in my computer</example>
    <example>how do I get the latest version</example>
    <example>I've lost my serial key</example>
    <example>it says too many activations</example>
    <example>the download link has expired</example>
    <example>I need to reinstall it</example>
    <example>it still says trial although I've bought it</example>
    <example>move my license to another machine</example>
    <example>installation failed</example>
    <example>which download do I need for Windows</example>
    <example>software activation</example>
    <example>the update won't install</example>
    <example>so my hard drive died and I need to get your program back on</example>
    <example>I never received the key by email</example>
    <example>can you activate it over the phone</example>
    <example>how do I uninstall the old one first</example>
    <example>I need the driver download</example>
    <example>my laptop has no disc drive, how do I load it</example>
    <example>can I install it on a second PC</example>
    <example>setup asks for an administrator and goes no further</example>
    <example>deactivate my old computer</example>
    <example>we need to roll it out to twelve machines</example>
    <example>it's asking for a, uh, a registration code</example>
    <example>download problem</example>
    <example>hello, it's Derek Mould, my old computer finally gave up and I've bought a new one, and I've got your program's box here with the long number on, but there's no slot for the disc</example>
    <example>hi, um, I paid for it about an hour ago and I've got the receipt, and I've downloaded something, but when I open it it wants a key and I don't see one anywhere</example>
    <example>yeah, we've already bought the seats, that's done, I've got the new hire's laptop in front of me and the installer gets about two thirds along and rolls itself back</example>
    <example>good morning, I am student and the university gave me a code for your software, I type it exactly, and it says this code cannot be activated in your region</example>
    <example>hiya, my nephew wiped the laptop because it had a virus, and it's much quicker now, but your photo thing's gone and I'd like it back on</example>
    <example>hey, it's Sol Abrams, I'm on the twenty twenty one version and I'm entitled to the new one, I just don't know where to get it or whether the old one comes off first</example>
  </call-type>
  <call-type name="Report(Sign_In_Problem)" topic="signing in to your shopping account">
    <attribute name="email" type="email"/>
    <example>I can't sign in to my shopping account</example>
    <example>can't log in to order</example>
    <example>store account password</example>
    <example>your shop's website says my password's wrong</example>
    <example>the reset email for my store account never comes</example>
    <example>um, I'm trying to check out and it won't let me sign in</example>
    <example>I'm locked out of the ordering app</example>
    <example>I forget password for your online shop</example>
    <example>shop login</example>
    <example>I can't remember which email I shop with</example>
    <example>it says no account exists but I've ordered from you for years</example>
    <example>I need a new password for the store site</example>
    <example>the sign-in code doesn't arrive so I can't get to my basket</example>
    <example>I can't get in to see my orders</example>
    <example>too many attempts, now my customer account's blocked</example>
    <example>someone's changed the password on my shopping account</example>
    <example>the food app signed me out and won't let me back</example>
    <example>reset my customer login</example>
    <example>I can't log on to my software account</example>
    <example>sign in error on your store</example>
    <example>so I go to buy something and it sends me back to the login page every time</example>
    <example>the link to reset my shop password has expired</example>
    <example>I've changed my email and now I can't reach my wish list</example>
    <example>it doesn't recognise me on the shopping app</example>
    <example>unlock my store account</example>
    <example>what's my username for your web shop</example>
    <example>signing in with Google has stopped working on your store</example>
    <example>my login's not accepted at checkout</example>
    <example>I've a new phone and can't get past the two step check on the shop app</example>
    <example>customer portal won't take my password</example>
    <example>I can't get into the, uh, the account I order from</example>
    <example>forgot login, online store</example>
    <example>hello, it's Marjorie Kent, I do my shopping with you every Thursday on the iPad, and today it's asking for a password, which it's never done, and I've tried the dog's name and now it's locked me out</example>
    <example>hi, um, I just wanted to look at where my order is, but I can't even get that far, it says it's sent a code to a phone number I haven't had in two years</example>
    <example>yeah, I've hit forgot password like five times, I've checked spam, nothing comes, and there's a jacket in my cart that's only on sale till midnight</example>
    <example>good afternoon, I made account on your shop last month and bought one lamp with no problem, now with the same email it tells me user not found</example>
    <example>hiya, I don't want a new account because all my points are on the old one, but it was under my work email and I've left, and it won't let me in</example>
    <example>hey, this is Trent, I got an alert that somebody changed my login for your store, which wasn't me, and now of course my password doesn't work</example>
  </call-type>
  <call-type name="Request(Cancel_Subscription)" topic="cancelling a subscription">
    <attribute name="email" type="email"/>
    <attribute name="product" type="text" optional="true"/>
    <example>I want to cancel my subscription</example>
    <example>cancel subscription box</example>
    <example>stop sending the monthly box</example>
    <example>end my software subscription</example>
    <example>I don't want it to renew next year</example>
    <example>um, I signed up for the free trial and want out before it charges</example>
    <example>cancel my delivery pass</example>
    <example>stop the recurring order</example>
    <example>I don't want every month the box, please finish it</example>
    <example>cancel premium membership</example>
    <example>we don't use the program any more so end the subscription</example>
    <example>I've got more razors than I can use, stop the shipments</example>
    <example>how do I unsubscribe from the meal kits</example>
    <example>take me off the wine club</example>
    <example>don't renew my antivirus</example>
    <example>I didn't realise it was a subscription and I want it stopped</example>
    <example>terminate our annual licence</example>
    <example>cancel auto ship</example>
    <example>make this box my last</example>
    <example>end free trial</example>
    <example>so I've enjoyed the coffee but I'm cutting back and need to stop the subscription</example>
    <example>I can't find where to cancel the subscription on your site</example>
    <example>my late mother had a subscription that needs ending</example>
    <example>I'd like to quit the book of the month</example>
    <example>let my subscription lapse</example>
    <example>no more dog food deliveries, thanks</example>
    <example>I want to leave the members' shipping club</example>
    <example>discontinue my magazine</example>
    <example>we're moving to other software, so cancel all our seats</example>
    <example>subscription cancellation</example>
    <example>I'd like to, uh, to stop subscribing</example>
    <example>drop my paid subscription</example>
    <example>hello, it's Philippa Grant, we've had your veg box for three years and it's been marvellous, but we've got an allotment now and we're drowning in courgettes, so we'll call it a day</example>
    <example>hi, um, I signed up for the free month to do one resume, and I got the job, so yay, but I really don't want it to start charging me on Tuesday</example>
    <example>yeah, I don't want to pause it, I don't want the half price offer, I've been through all those screens, I just want the subscription ended</example>
    <example>good morning, my son subscribed to some game pass with my card, I am not asking the money back, he is punished, but it must not continue next month</example>
    <example>hiya, it's about the cat food that comes every four weeks, we had to have her put to sleep on Monday, so there's no need for it any more</example>
    <example>hey, this is Ron at Keller Plumbing, I got your renewal notice, and we went with a different scheduling program back in the spring, so we won't be continuing</example>
  </call-type>
  <call-type name="Report(Store_Complaint)" topic="a complaint about staff or a store">
    <attribute name="store" type="text" optional="true"/>
    <example>I want to complain about one of your staff</example>
    <example>store complaint</example>
    <example>rude cashier</example>
    <example>I was treated really badly in your shop today</example>
    <example>your delivery driver swore at me</example>
    <example>um, I'd like to make a complaint about the Croydon branch</example>
    <example>the store was filthy</example>
    <example>I queued for forty minutes with one till open</example>
    <example>the lady in shop was very bad with me</example>
    <example>bad service in store</example>
    <example>nobody on the shop floor would help me</example>
    <example>the security guard followed me round like a thief</example>
    <example>I slipped on a wet floor in your store</example>
    <example>the manager there laughed in my face</example>
    <example>your driver backed over my flower bed</example>
    <example>the fitting rooms were disgusting</example>
    <example>they shut the doors on me ten minutes before closing</example>
    <example>the assistant was on her phone the whole time</example>
    <example>staff attitude</example>
    <example>I want to report an employee</example>
    <example>so I've shopped with you for twenty years and I've never been spoken to like that</example>
    <example>the salesman was really pushy with my elderly father</example>
    <example>I couldn't get my wheelchair down the aisles</example>
    <example>the man who took my order hung up on me</example>
    <example>who do I write to about how I was treated at the counter</example>
    <example>I was refused service for no reason</example>
    <example>the toilets in your restaurant were a disgrace</example>
    <example>your fitters left a terrible mess</example>
    <example>I felt discriminated against in your store</example>
    <example>formal complaint about a branch</example>
    <example>I had a really, uh, unpleasant visit on Saturday</example>
    <example>the girl on the till was so rude to my son</example>
    <example>hello, my name is Mrs Osei, I came in on Saturday to return a blouse, and I got my money, that's not the issue, it's the way the young man rolled his eyes and spoke to me</example>
    <example>hi, um, I don't normally do this, but my mom went in your Elm Street store with her walker and asked for help, and two employees just stood there and laughed</example>
    <example>yeah, the fridge is fine, it's the guys who brought it, one of them was smoking in my kitchen and when I said something he told me where to go</example>
    <example>good afternoon, I was in your branch with my children and the guard stopped only us and emptied my bag in front of everybody, I have never felt such shame</example>
    <example>hiya, I've just come out of your place on the ring road and somebody needs to know, there's milk all over the floor, the toilets are flooded, and not a soul on the tills</example>
    <example>hey, this is Glenn Foster, I stood at your paint counter for thirty five minutes while the manager talked about his boat, and I'd like his boss to hear about it</example>
  </call-type>
  <call-type name="Ask(Order)" topic="an order" vague="true" clarify="Sure. What about your order?">
    <example>it's about my order</example>
    <example>order</example>
    <example>orders</example>
    <example>my order</example>
    <example>I have a question about an order</example>
    <example>um, something I ordered</example>
    <example>existing order</example>
    <example>I'm calling about an online order</example>
    <example>about my order please</example>
    <example>I need help with an order</example>
    <example>it's regarding a recent order</example>
    <example>there's an issue with my order</example>
    <example>I'm ringing about order number four one six six two</example>
    <example>order enquiry</example>
    <example>it's to do with an order I placed on Monday</example>
    <example>I got an email about my order</example>
    <example>can you pull up my order</example>
    <example>I wanted to talk about what I ordered</example>
    <example>online orders</example>
    <example>I've a query on an order</example>
    <example>so I ordered some bits from you last week and it's about that</example>
    <example>I have problem with order</example>
    <example>it concerns my wife's order</example>
    <example>order question</example>
    <example>I need to sort something out with an order</example>
    <example>hi, yes, I put an order in with you</example>
    <example>you left a message about my order</example>
    <example>order support</example>
    <example>my internet order</example>
    <example>can I ask about my last order</example>
    <example>it's, uh, it's an order thing</example>
    <example>an order I made on the app</example>
  </call-type>
  <call-type name="Ask(Product)" topic="a product" vague="true" clarify="Sure. What about the product?">
    <example>it's about a product</example>
    <example>product</example>
    <example>products</example>
    <example>I have a question about something I bought</example>
    <example>product support</example>
    <example>um, it's the coffee machine</example>
    <example>I'm calling about one of your items</example>
    <example>product enquiry</example>
    <example>about the thing I buy from you</example>
    <example>it's regarding my dishwasher</example>
    <example>I'm ringing about a television</example>
    <example>it's to do with your software</example>
    <example>something about the sofa</example>
    <example>can I ask about an item</example>
    <example>I wanted to talk about a purchase</example>
    <example>I've a query about one of your products</example>
    <example>it's about a pair of boots</example>
    <example>appliances</example>
    <example>an item</example>
    <example>software question</example>
    <example>so I got this gadget from you a while back and, well, it's about that</example>
    <example>I have question for product</example>
    <example>it concerns a present I was given from your shop</example>
    <example>hi, yes, it's the lawnmower I'm phoning about</example>
    <example>a recent purchase</example>
    <example>I own one of your cameras</example>
    <example>who deals with furniture</example>
    <example>electronics</example>
    <example>there's something I wanted to ask about my new printer</example>
    <example>my purchase</example>
    <example>it's, uh, one of your machines</example>
    <example>item question</example>
  </call-type>
  <call-type name="Ask(Return_Policy)" topic="the rules on returns">
    <attribute name="item" type="text" optional="true"/>
    <example>what's your return policy</example>
    <example>how many days do I have to take it back</example>
    <example>do I pay the postage on returns</example>
    <example>can sale items be returned</example>
    <example>can I return an online order to the store</example>
    <example>I've opened the box, can it still go back</example>
    <example>can I bring it back without the receipt</example>
    <example>return policy</example>
    <example>how long is the return window</example>
    <example>do you charge a restocking fee</example>
    <example>um, if I buy it and don't like it, could I send it back</example>
    <example>are returns free</example>
    <example>is there anything you don't take back</example>
    <example>if is not good for my wife, it is possible to give back</example>
    <example>do you give cash or only store credit on returns</example>
    <example>are earrings returnable</example>
    <example>do things have to be in the original packaging to go back</example>
    <example>is the returns period longer over Christmas</example>
    <example>I'm not returning anything yet, I just want to know the rules</example>
    <example>does the thirty days start from ordering or delivery</example>
    <example>what does final sale mean</example>
    <example>is there a trial period on mattresses</example>
    <example>can a gift be returned by the person who gets it</example>
    <example>what are the, uh, the conditions for sending things back</example>
    <example>would a made to measure blind be returnable</example>
    <example>hi, it's Naomi Webb, I'm thinking of ordering a rug but you can never tell the colour from a screen, so before I do, where would I stand if it wasn't right</example>
    <example>hello, um, I'm buying a suit for my son and he's away till the end of next month, so he won't try it on for ages, how long do you give people to bring things back</example>
    <example>yeah, I got burned by another store that charged me twenty percent to take back a TV, so I'm asking up front what your deal is on opened electronics</example>
    <example>good afternoon, I am happy with my order and I am keeping it, but for the future I would like to know, when somebody returns a thing, who is paying the post</example>
    <example>hiya, I was going to get the same swimsuit in three sizes and see, but I've a feeling some shops won't have swimwear back, is that the case with you</example>
    <example>hey, this is Bill Ames, I'm looking at the floor model treadmill y'all have on clearance, and I wondered whether the regular return rules go for that or not</example>
  </call-type>
  <call-type name="Ask(Return_Status)" topic="the progress of a return">
    <attribute name="order-number" type="digits"/>
    <example>have you received the parcel I sent back</example>
    <example>return status</example>
    <example>did my return get to you</example>
    <example>track my return</example>
    <example>um, I sent the boots back two weeks ago and I've heard nothing</example>
    <example>has my return been processed</example>
    <example>I send back the jacket Monday, you have it or no</example>
    <example>the tracking says my return was delivered to your warehouse, is that right</example>
    <example>any update on the blender I returned</example>
    <example>has my return been approved</example>
    <example>why is my return still pending</example>
    <example>where's the parcel I dropped off for you at the post office</example>
    <example>status of return authorization four four one seven</example>
    <example>you collected the mattress, has it been checked in</example>
    <example>I sent back two dresses and only one's showing as received</example>
    <example>I never got an email saying my return arrived</example>
    <example>has anybody inspected what I sent back</example>
    <example>is my return lost</example>
    <example>chasing up a return</example>
    <example>the app still says awaiting item and I mailed it ages ago</example>
    <example>how much longer till my return's dealt with</example>
    <example>did the, uh, the headphones make it back to you</example>
    <example>was my return accepted or rejected</example>
    <example>just checking the drill I shipped back turned up</example>
    <example>hi, it's Naomi Frost, your driver took the rug away a week last Tuesday, and he didn't leave me any sort of slip, and I've just got this nagging feeling it never reached you</example>
    <example>hello, um, I put a suit in one of those lockers with your label on, and the door shut and that was that, and my account doesn't show anything, can you see it your end</example>
    <example>yeah, I've got a new order coming, that's fine, this is about the air fryer I shipped back on the fifth, UPS says somebody named Ortiz signed for it, so where do things stand</example>
    <example>good afternoon, I returned a tablet by registered post and you wrote that it will be examined in five days, now it is twelve days, I would like to know how far it has gone</example>
    <example>hiya, I posted some trainers back just before the strike, and I've gone and lost the proof of postage, so I'm hoping you're going to tell me they've arrived</example>
    <example>hey, this is Bill Tanner, I got one email saying my return was on its way to you, and then not another word, and I like to keep on top of these things</example>
  </call-type>
  <call-type name="Request(Cancel_Return)" topic="cancelling a return">
    <attribute name="order-number" type="digits"/>
    <example>cancel my return</example>
    <example>I don't want to return it after all</example>
    <example>I've decided to keep the boots</example>
    <example>void the return label</example>
    <example>um, I started a return on the blender and now I want to keep it</example>
    <example>I no want give back this jacket now, I keep</example>
    <example>undo a return</example>
    <example>don't send anyone to collect the mattress, we're keeping it</example>
    <example>close the return authorization</example>
    <example>I clicked return on the wrong item, take that off</example>
    <example>stop return</example>
    <example>it's grown on me so it's not going back</example>
    <example>I said I'd send three dresses back but I'm keeping them all</example>
    <example>withdraw my return request</example>
    <example>I won't be dropping off that return</example>
    <example>is it too late to call off the return</example>
    <example>ignore the returns form I filled in</example>
    <example>I got the drill working so scrap the return</example>
    <example>please stop reminding me to ship it back, I'm holding on to it</example>
    <example>keep item, cancel pickup</example>
    <example>I'd like to, uh, to un-return the headphones</example>
    <example>my daughter wants it after all so forget the return</example>
    <example>delete the return on order six one nine four</example>
    <example>how do I tell you I'm not sending it back any more</example>
    <example>hi, it's Naomi Judd, I arranged for the rug to go back on Friday, and then we moved the sofa and now it looks wonderful, so there's no need for the van</example>
    <example>hello, um, I printed a label for a suit last week, it's still here in the hall, and I've just been invited to a wedding, so I think I'll hang on to it</example>
    <example>yeah, I set up a return on an air fryer because I had two, and my neighbor just bought the spare off me, so nothing's coming back to you</example>
    <example>good afternoon, I asked to give back the tablet of my mother, but now she has discovered the videos and will not let go of it, so please close that request</example>
    <example>hiya, I was trying to return the socks from my order and I've somehow done it for the trainers, which I'm wearing, so can you take that one off the system</example>
    <example>hey, this is Bill Rourke, y'all were coming to get the treadmill, but we found room in the garage and peace has been restored, so it's staying</example>
  </call-type>
  <call-type name="Request(Reinstate_Order)" topic="bringing back a cancelled order">
    <attribute name="order-number" type="digits"/>
    <example>I want to uncancel my order</example>
    <example>reinstate order</example>
    <example>please send it after all</example>
    <example>I cancelled it by mistake</example>
    <example>um, I cancelled an order last night and I do want it now</example>
    <example>restore order seven three three one eight</example>
    <example>I cancel before but now I want again the purchase</example>
    <example>undo the cancellation on my order</example>
    <example>is it too late to get the sofa back on</example>
    <example>put my pre-order back</example>
    <example>you cancelled my order and I never asked you to, I still want it</example>
    <example>the pizza's back on, we're not going out</example>
    <example>I need those parts I cancelled after all</example>
    <example>I had two orders and removed the wrong one</example>
    <example>reactivate my order</example>
    <example>I'll wait for the back order after all, don't cancel it</example>
    <example>ignore my email about cancelling the TV</example>
    <example>can you put that order through again as it was</example>
    <example>reverse order cancellation</example>
    <example>my kid hit cancel on my order, can you bring it back</example>
    <example>I'd like to, uh, revive the order I called off</example>
    <example>my order got voided when the card failed, can it go ahead now</example>
    <example>take back what I said, dispatch it</example>
    <example>can the cancelled order be reopened at the same price</example>
    <example>hi, it's Helen Royle, I rang on Monday to cancel a dishwasher because ours had been mended, well, it's just flooded the kitchen, so can we pretend I never rang</example>
    <example>hello, um, I was trying to change the colour on my kayak and I pressed the wrong thing, and now it says cancelled, and it was the last one at the sale price</example>
    <example>yeah, I got mad about the delay and told you to forget it, and I've since been to every store in town and nobody has one, so I'd like my place in line back</example>
    <example>good morning, my husband and I both ordered the same present, and then we both cancelled, so now the boy has nothing, please make mine alive again</example>
    <example>hiya, name of Doyle, I ordered two pizzas and then rang and said don't bother, and I'm really sorry, but could you do them after all</example>
    <example>hey, this is Pat at Lakeside again, we killed an order for six chairs when the lease fell through, and now the landlord's come around, so that order's back on</example>
  </call-type>
  <call-type name="Request(Restart_Subscription)" topic="restarting a subscription">
    <attribute name="email" type="email"/>
    <attribute name="product" type="text" optional="true"/>
    <example>I want to restart my subscription</example>
    <example>resume subscription box</example>
    <example>start sending the monthly box again</example>
    <example>reactivate my software subscription</example>
    <example>I do want it to renew next year after all</example>
    <example>um, I cancelled last month and I'd like to come back</example>
    <example>switch my delivery pass back on</example>
    <example>unpause the recurring order</example>
    <example>I stop the box before, now I want again every month</example>
    <example>rejoin premium membership</example>
    <example>we need the program again so bring back the subscription</example>
    <example>I've run out of razors, start the shipments up</example>
    <example>how do I resubscribe to the meal kits</example>
    <example>put me back in the wine club</example>
    <example>my antivirus lapsed and I want it going again</example>
    <example>I cancelled the subscription by accident</example>
    <example>reinstate our annual licence</example>
    <example>resume auto ship</example>
    <example>undo my subscription cancellation</example>
    <example>I'm home now, take the hold off my coffee</example>
    <example>the dog food deliveries can start again</example>
    <example>pick my magazine up where it left off</example>
    <example>I'd like to, uh, to be a subscriber again</example>
    <example>my subscription ended when my card expired, can you revive it</example>
    <example>hello, it's Philippa Stone, we gave up your veg box when we got the allotment, and the slugs have had absolutely everything, so we'd like to come crawling back</example>
    <example>hi, um, I had your resume thing last year and cancelled, and, well, I'm job hunting again, and I can still log in, I just need the subscription turned back on</example>
    <example>yeah, I paused it back in March while I was deployed, and I told you September, but I'm home early, so you can get those boxes rolling</example>
    <example>good morning, I stopped the game pass of my son as a punishment, now his marks are good and I made a promise, so please let it continue like before</example>
    <example>hiya, we used to get the cat food every four weeks until we lost our old girl, and we've just taken on two rescues, so could you start it up again</example>
    <example>hey, this is Ron at Keller Heating, we dropped you for another scheduling program and the guys hate it, so we want our old plan back, same as it was</example>
  </call-type>
  <call-type name="Request(Pause_Subscription)" topic="pausing a subscription">
    <attribute name="email" type="email"/>
    <attribute name="product" type="text" optional="true"/>
    <example>I want to pause my subscription</example>
    <example>skip next box</example>
    <example>hold the monthly box for a while</example>
    <example>freeze my software subscription till autumn</example>
    <example>I don't want to cancel, only take a break</example>
    <example>um, can I miss out the meal kits next week</example>
    <example>suspend my delivery pass for two months</example>
    <example>put the recurring order on hold</example>
    <example>I go to my country six weeks, no box that time, after yes</example>
    <example>snooze membership</example>
    <example>we won't use the program over the summer, can the subscription sleep</example>
    <example>I've got razors to spare, skip a couple of shipments</example>
    <example>how do I put the subscription on vacation</example>
    <example>give the wine club a rest for January</example>
    <example>pause auto ship</example>
    <example>no coffee this month but carry on after</example>
    <example>stop my magazine just while I'm in hospital</example>
    <example>skip one dog food delivery</example>
    <example>temporary hold on subscription</example>
    <example>can I keep my price if I pause for a bit</example>
    <example>leave out December and start again in the new year</example>
    <example>extend the pause on my box another month</example>
    <example>I'd like to, uh, to sit out a few weeks of the subscription</example>
    <example>money's tight, park my subscription until payday</example>
    <example>hello, it's Philippa Reid, we love the veg box and we're certainly not leaving, but we're in France for the whole of August and I'd hate it to sit rotting on the step</example>
    <example>hi, um, I've got exams till the middle of June and I'm not going to open the app once, is there a way to kind of freeze the subscription without losing my streak</example>
    <example>yeah, I'm shipping out for training for ten weeks, I want to keep the subscription, I just don't want boxes piling up at my door till I'm back</example>
    <example>good morning, my son has the game pass and he must study now, so for two months I want it sleeping, and then it can wake up again by itself</example>
    <example>hiya, the cat's been off her food, she's on the mend, but we've three bags unopened, so could you miss the next one and then go on as normal</example>
    <example>hey, this is Ron at Keller Pools, we shut down November through February every year, and I'd like the scheduling subscription put on ice till we open back up</example>
  </call-type>
  <call-type name="Ask(Repair_Status)" topic="the progress of a repair">
    <attribute name="product" type="text"/>
    <attribute name="serial-number" type="code" optional="true"/>
    <example>repair status</example>
    <example>is my laptop back from the workshop</example>
    <example>you've had my watch in for repair for a month</example>
    <example>is my repair finished</example>
    <example>has my vacuum been fixed yet</example>
    <example>where's my warranty claim up to</example>
    <example>um, I sent my camera in three weeks ago and I've heard nothing</example>
    <example>has the part come in for my dishwasher</example>
    <example>I give you my phone for repair, is ready or no</example>
    <example>track repair</example>
    <example>did the service centre receive my speaker</example>
    <example>when do I get my mixer back</example>
    <example>have they found out what's wrong with it yet</example>
    <example>status of repair ticket eight two six</example>
    <example>was my warranty claim approved</example>
    <example>why is the repair taking so long</example>
    <example>has the mended one been shipped back to me</example>
    <example>it still says awaiting technician</example>
    <example>can I come and collect my bike or are you still working on it</example>
    <example>chasing a repair</example>
    <example>how much longer will you have my sewing machine</example>
    <example>any news from the workshop</example>
    <example>has anybody looked at the, uh, the mower I dropped off</example>
    <example>is the ring back from being mended</example>
    <example>hello, it's Mrs Lacey, your engineer came out on the fourth and said it needed a pump and he'd order one, and I've been going to the launderette ever since, is there any word</example>
    <example>hi, um, I left my laptop with you under the care plan and they said seven to ten days, and term starts Monday, so I'm just wondering how it's getting on</example>
    <example>yeah, I mailed you my mother's old mixer to be rebuilt, I okayed the estimate and paid it, and that's the last I heard, so where are we with it</example>
    <example>good afternoon, I received a message that my television has reached your workshop, that was before two weeks, I would like to know if somebody has repaired it</example>
    <example>hiya, I'm coming into town anyway to take some jeans back, and I thought if my watch is done I could get it at the same time, it was in for a new glass</example>
    <example>hey, this is Duane Holt, y'all have had my riding mower since April and the grass is up to the mailbox, I'm just calling to see if it's anywhere near done</example>
  </call-type>
  <call-type name="Request(Buy_Gift_Card)" topic="buying a gift card">
    <attribute name="amount" type="money"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I'd like to buy a gift voucher</example>
    <example>send a fifty dollar e-gift card to my niece</example>
    <example>I need twenty gift cards for my staff</example>
    <example>buy gift card</example>
    <example>I want to get a gift certificate for my mom</example>
    <example>a twenty five pound gift voucher, please</example>
    <example>can I order a gift card over the phone</example>
    <example>um, I'd like to give someone a voucher for your shop</example>
    <example>I want buy present card for my friend</example>
    <example>purchase e-gift card</example>
    <example>put a hundred on a new gift card and post it to me</example>
    <example>can you email my brother a gift card on his birthday</example>
    <example>two gift cards, thirty each</example>
    <example>I need a voucher for a raffle prize, I'll pay now</example>
    <example>bulk gift card order</example>
    <example>sell me a gift token</example>
    <example>I'm after a dinner voucher for two as a wedding present</example>
    <example>how do I buy one of your gift cards</example>
    <example>I'd like a gift card with a message on it</example>
    <example>can I get a gift card sent out today</example>
    <example>one of your vouchers for my son's teacher</example>
    <example>I wanna grab a gift card for my dad</example>
    <example>I'd like to treat her to a, uh, a gift certificate</example>
    <example>do me a new gift card for seventy five</example>
    <example>hello, it's Mrs Trent, one of the ladies at work is retiring and we've had a whip round, it's come to eighty five pounds, and we thought we'd put it on one of your cards</example>
    <example>hi, um, my nephew's graduating and I've no idea what he likes, the last thing I got him went straight back, so I figure a gift card and he can choose</example>
    <example>yeah, I forgot my anniversary, it's today, so I need one of those ones that goes by email, like right now, for two hundred dollars</example>
    <example>good morning, my neighbour has looked after my plants all summer and she will not accept money, she likes your shop, so I wish to take a voucher for her</example>
    <example>hiya, I had a gift card for your restaurant last year and we had a smashing time, so I'd like to get one for my in-laws for Christmas</example>
    <example>hey, it's Victor at Delmar Roofing, we usually give the crew hams, but this year I want fifteen of your gift cards at fifty apiece</example>
  </call-type>
  <call-type name="Request(Book_Table)" topic="booking a table">
    <attribute name="visit-date" type="date" when="future"/>
    <attribute name="time" type="time"/>
    <attribute name="guests" type="number"/>
    <attribute name="name" type="name"/>
    <example>I'd like to book a table</example>
    <example>dinner reservation</example>
    <example>table for two at eight</example>
    <example>have you got a table free on Saturday night</example>
    <example>um, can you fit six of us in for lunch tomorrow</example>
    <example>I want reserve table for my family, five person</example>
    <example>reserve a booth for Friday</example>
    <example>do you have anything around seven thirty for dinner</example>
    <example>put us down for Sunday lunch, four adults and a high chair</example>
    <example>can we get a spot on the patio tonight</example>
    <example>I need to make a reservation for brunch</example>
    <example>new table booking</example>
    <example>any chance of a table in the next hour</example>
    <example>party of ten for a birthday meal on the ninth</example>
    <example>we'd like to eat with you before the theatre</example>
    <example>can I book the private dining room</example>
    <example>y'all got room for three for supper</example>
    <example>a quiet table for our anniversary, please</example>
    <example>are you taking bookings for Christmas dinner, we'd be eight</example>
    <example>afternoon tea for two on Thursday</example>
    <example>could you hold us a table by the window</example>
    <example>I'm after a, uh, a table for Valentine's</example>
    <example>just me, one for dinner at six</example>
    <example>get us on the list for the second sitting</example>
    <example>hello, it's Imogen Park, we usually just get a takeaway from you, but my parents are down this weekend and we thought we'd come in and sit properly, Saturday about seven, five of us</example>
    <example>hi, um, so I'm planning to propose, on the fourteenth, and your place is where we had our first date, and I'm really hoping you've got something for two that night</example>
    <example>yeah, I've got clients flying in Thursday and they want steak, I've looked at the menu, that's all good, so I need to get four of us in around eight</example>
    <example>good evening, my daughter is finishing university on the twelfth and after the ceremony the whole family wishes to eat together, we will be eleven, one in a wheelchair</example>
    <example>hiya, the website's saying nothing's available but I thought I'd try my luck, we don't mind perching anywhere, it's just the two of us for a bite tonight</example>
    <example>oh hello, it's Mister Bellamy, I've been given one of your vouchers, and I thought I'd bring my sister for her lunch on Wednesday, if you could keep us a place at half twelve</example>
  </call-type>
  <call-type name="Request(Change_Table)" topic="changing a table booking">
    <attribute name="name" type="name"/>
    <attribute name="visit-date" type="date" when="future"/>
    <attribute name="time" type="time" optional="true"/>
    <attribute name="guests" type="number" optional="true"/>
    <example>I'd like to change my table booking</example>
    <example>move dinner reservation</example>
    <example>can we make our table eight thirty instead of eight</example>
    <example>we'll be six for dinner now, not four</example>
    <example>um, can you shift our lunch to Sunday</example>
    <example>I have table for five person, now we are seven</example>
    <example>switch our booth from Friday to Saturday</example>
    <example>is there anything earlier than the table we've got</example>
    <example>add a high chair to our lunch booking</example>
    <example>could our table be inside rather than on the patio</example>
    <example>I need to reschedule my brunch reservation</example>
    <example>amend table booking</example>
    <example>push our table back half an hour, we're stuck in traffic</example>
    <example>the birthday meal's down from ten to seven people</example>
    <example>I don't want to cancel the table, only move it</example>
    <example>one more joining us for supper tonight</example>
    <example>I booked dinner for the wrong week</example>
    <example>can our party go in the private dining room instead</example>
    <example>bring our afternoon tea forward to two</example>
    <example>put tonight's table under my wife's name</example>
    <example>we'd like the second sitting rather than the first</example>
    <example>I need to, uh, to alter the numbers for our meal</example>
    <example>same table, different night, please</example>
    <example>two have dropped out but the rest of us are still coming to eat</example>
    <example>hello, it's Imogen Shaw, we've a table for five on Saturday at seven, and my brother's now announced he's coming with his wife, is there any way of squeezing in two more chairs</example>
    <example>hi, um, I've got a dinner reservation for the fourteenth, and she's just told me she's working that night, so could I have the exact same thing on the fifteenth</example>
    <example>yeah, I've got four for dinner at eight under Brandt, and my clients' flight is delayed, we're definitely still coming, but nine fifteen's more realistic</example>
    <example>good evening, I reserved lunch for eleven persons after the graduation, but the university has moved the ceremony to the morning, so we would like to come at twelve and not at three</example>
    <example>hiya, we asked for a table in the garden tomorrow, and I've just seen the forecast, so same time, same people, but could we be indoors</example>
    <example>oh hello, it's Mister Bell, I'm bringing my sister for lunch on Wednesday, only she's got the chiropodist, which she never told me, so might we make it the Thursday</example>
  </call-type>
  <call-type name="Request(Cancel_Table)" topic="cancelling a table">
    <attribute name="name" type="name"/>
    <attribute name="visit-date" type="date" when="future"/>
    <example>I'd like to cancel a table</example>
    <example>cancel dinner reservation</example>
    <example>we won't need the table for two at eight</example>
    <example>you can give our Saturday table to someone else</example>
    <example>um, the six of us can't come for lunch tomorrow</example>
    <example>I reserve table for my family but we cannot come</example>
    <example>release the booth I booked for Friday</example>
    <example>we're not going to make it to dinner tonight</example>
    <example>take us off for Sunday lunch</example>
    <example>scrap our spot on the patio</example>
    <example>I need to cancel my brunch reservation</example>
    <example>table cancellation</example>
    <example>the birthday meal on the ninth is off</example>
    <example>I don't want another night, just cancel the table</example>
    <example>we no longer need the private dining room</example>
    <example>I booked two tables by mistake, drop one</example>
    <example>y'all can cross us off for supper</example>
    <example>cancel our Christmas dinner booking</example>
    <example>call off the afternoon tea on Thursday</example>
    <example>don't hold that window table for us</example>
    <example>the babysitter's let us down so we won't be dining</example>
    <example>I have to, uh, give up our table</example>
    <example>we've decided to eat at home, so remove our booking</example>
    <example>take my name off the second sitting</example>
    <example>hello, it's Imogen Cole, we were meant to be eating with you at seven tonight, five of us, and my dad's come down with a bug, so I'm afraid none of us will be there</example>
    <example>hi, um, I had a table for two on the fourteenth, with the champagne and everything, and, yeah, we broke up, so I won't be needing that</example>
    <example>yeah, I've got four for dinner Thursday under Brandt, and the clients aren't coming to town now, I'll call you some other time if it's back on</example>
    <example>good evening, I reserved lunch for eleven persons, but my wife's mother insists to cook for everybody herself, so with apologies, please free the table</example>
    <example>hiya, my mate and I have both booked a table for the same night out without telling each other, hers is staying, so you can bin the one under Walsh</example>
    <example>oh hello, it's Mister Bellis, I didn't want to just not turn up, I know how that hurts a restaurant, but we shan't be coming for our lunch on Wednesday</example>
  </call-type>
  <call-type name="Request(Send_Parcel)" topic="sending a parcel">
    <attribute name="zip-code" type="zip-code"/>
    <attribute name="destination" type="text"/>
    <attribute name="visit-date" type="date" when="future" optional="true"/>
    <example>I want to send a parcel</example>
    <example>ship a package</example>
    <example>book a courier</example>
    <example>can you pick up a box from my house tomorrow</example>
    <example>um, I need to get some documents to Chicago overnight</example>
    <example>I want send one box to my family in Manila</example>
    <example>schedule a package pickup</example>
    <example>I've three cartons to go to Leeds</example>
    <example>new shipment</example>
    <example>can I get a same day bike across town</example>
    <example>I need to post a guitar to a buyer</example>
    <example>send a pallet</example>
    <example>I'd like to mail a birthday present to Australia</example>
    <example>book me a ten kilo box to Dublin, signed for</example>
    <example>can a driver call at our office for some outgoing parcels</example>
    <example>I need a label for something I'm sending my sister</example>
    <example>how do I go about shipping a suitcase home</example>
    <example>I've an envelope that has to be in London by nine</example>
    <example>I wanna overnight some keys</example>
    <example>arrange a collection, it's going to Spain</example>
    <example>I've got a, uh, a fragile thing I need couriered</example>
    <example>outbound parcel, insured, please</example>
    <example>can you take a package from me to my son's college</example>
    <example>I'd like to dispatch some samples to a customer</example>
    <example>hello, it's Mrs Amory, my daughter's in New Zealand and I've knitted a whole lot of things for the baby, it's all boxed up, about three kilos, and now I need to get it there</example>
    <example>hi, um, I sold a turntable online, first time I've done that, and the guy's paid, and I don't have a car, so could somebody come and get it and take it to him</example>
    <example>yeah, you delivered something here this morning, that's all fine, but now I've got one going the other way, a contract that has to be in Denver by ten tomorrow</example>
    <example>good afternoon, every year for Eid I am sending two big boxes to Karachi, clothes and sweets, and this year I would like to do it with your company</example>
    <example>hiya, my mate's stayed the weekend and gone home to Glasgow without his passport, and he flies Wednesday, so I need it on a van today really</example>
    <example>hey, this is Carla at Finch Pottery, our regular carrier's let us down and I've got fourteen boxes taped up by the door that need to go out this afternoon</example>
  </call-type>
  <call-type name="Request(Add_Licences)" topic="adding users or licences to your software">
    <attribute name="product" type="text"/>
    <attribute name="quantity" type="number"/>
    <example>I'd like to get five more licences</example>
    <example>add more seats</example>
    <example>I need to add a user to our subscription</example>
    <example>extra licence</example>
    <example>can we go from ten users to fifteen</example>
    <example>um, we've hired two people and they each need a seat</example>
    <example>we have licence for three, I want for five</example>
    <example>increase our seat count</example>
    <example>put another editor on our plan and bill us</example>
    <example>it says all seats are in use, I need to buy one more</example>
    <example>additional user licenses</example>
    <example>bump us up to fifty seats</example>
    <example>we need licences for the new office as well</example>
    <example>can I add seats partway through the year</example>
    <example>one more paid login for my assistant</example>
    <example>raise the number of users at renewal</example>
    <example>we've outgrown our five user pack</example>
    <example>I'd like to license the interns for the summer</example>
    <example>top up our licences by a dozen</example>
    <example>expand our team plan</example>
    <example>sell me a second seat for my business partner</example>
    <example>we're a few, uh, a few licences short</example>
    <example>cover three more computers on our antivirus</example>
    <example>the whole sales team needs adding to our contract</example>
    <example>hi, it's Martin Keel, we've had your accounts package for years, works a treat, and we've just taken over a firm in Derby, so there's eight more people who'll need to be on it</example>
    <example>hello, um, I tried to invite our new designer and it told me we've hit our limit, and she starts Monday, so I guess we need to pay for another one</example>
    <example>yeah, I don't need help installing, I can do that, it's just we've got twenty licenses and as of next week twenty six guys</example>
    <example>good afternoon, until now my wife and I are sharing the one licence and throwing each other out, it is not good for the marriage, so we will take a second</example>
    <example>hiya, I look after IT for a primary school, we got the renewal through for sixty pupils, and we've a whole extra class this year, so it wants to be ninety</example>
    <example>hey, this is Bree at Northside Clinic, the trial with the front desk went great and the boss wants everybody on it, so we're going from three seats to twelve</example>
  </call-type>
  <call-type name="Request(Remove_Licences)" topic="removing users or licences from your software">
    <attribute name="product" type="text"/>
    <attribute name="quantity" type="number"/>
    <example>remove some seats</example>
    <example>I need to take a user off our subscription</example>
    <example>fewer licences</example>
    <example>can we drop from fifteen users down to ten</example>
    <example>um, two people have left and we don't need their seats</example>
    <example>we have licence for five, I want only three</example>
    <example>reduce our seat count</example>
    <example>take one editor off our plan and stop billing for her</example>
    <example>half our seats aren't in use, I want to drop them</example>
    <example>cancel unused user licenses</example>
    <example>bring us down to twenty seats</example>
    <example>we've closed an office so those licences can go</example>
    <example>can I give up seats partway through the year</example>
    <example>one less paid login, my assistant's gone</example>
    <example>lower the number of users at renewal</example>
    <example>we're keeping the software, just for fewer people</example>
    <example>the interns have finished so end their licences</example>
    <example>cut our licences by a dozen</example>
    <example>shrink our team plan</example>
    <example>I only need my own seat now, not my partner's</example>
    <example>we've a few, uh, a few licences too many</example>
    <example>cover three fewer computers on our antivirus</example>
    <example>the sales team can come off our contract</example>
    <example>hand back spare seats</example>
    <example>hi, it's Martin Roe, we're staying with your accounts package, don't worry, but we've sold the Derby branch, so there's eight people we're paying for who don't work here any more</example>
    <example>hello, um, I added a seat for a freelancer back in the spring, and her project's done, and I just noticed it's still on the invoice, can that one come off</example>
    <example>yeah, we had a round of layoffs, it's been a rough month, and I've got twenty six licenses and about fourteen guys, so I need that trimmed</example>
    <example>good afternoon, my wife has retired from our business and does not open the program, I continue as before, so one licence is now enough instead of two</example>
    <example>hiya, I look after IT for a primary school, the renewal's come through for ninety pupils and our numbers are right down this year, so it only wants to be sixty</example>
    <example>hey, this is Bree at Eastside Clinic, we put everybody on it and it turns out only the front desk ever logs in, so we're going from twelve seats back to three</example>
  </call-type>
  <call-type name="Request(Delete_Online_Account)" topic="deleting your online account and its data">
    <attribute name="email" type="email"/>
    <example>delete my shopping account</example>
    <example>erase my data</example>
    <example>I want my profile removed from your website</example>
    <example>how do I delete my login for the app</example>
    <example>um, I don't shop with you any more and I want my details wiped</example>
    <example>please remove me from your website, all my information</example>
    <example>right to be forgotten request</example>
    <example>get rid of my store login for good</example>
    <example>I made two profiles on your site, delete the old one</example>
    <example>permanently delete my software account</example>
    <example>I can sign in fine, I want the login gone</example>
    <example>there's no delete profile button in the app</example>
    <example>take my name, address and saved cards off your system</example>
    <example>close down my web shop profile</example>
    <example>my child made a profile on your game and I want it deleted</example>
    <example>wipe my cloud account and the files in it</example>
    <example>GDPR erasure</example>
    <example>I don't want it deactivated, I want it erased</example>
    <example>remove my late husband's online profile</example>
    <example>purge my order history and my login</example>
    <example>deregister me from the ordering app</example>
    <example>I'd like to, uh, to not exist on your site any more</example>
    <example>somebody signed up with my email, delete that profile</example>
    <example>the subscription's already cancelled, now delete the account itself</example>
    <example>hello, it's Marjorie Dale, I had your letter about the hackers, and I know you say nothing was taken, but I'd sleep better if you didn't have anything of mine on your computer at all</example>
    <example>hi, um, I bought one thing from you in like twenty nineteen and had to make a login to do it, and I'm going through and getting rid of all those</example>
    <example>yeah, I'm not locked out and I don't need a reset, I've downloaded my files, I'm done with the product, and I want the profile and everything in it gone</example>
    <example>good afternoon, I am leaving this country and will not order again, my last parcel has arrived, so under the data law I ask you to erase my customer profile</example>
    <example>hiya, I've ended up with one login under my maiden name and one under my married name, and the points are all on the new one, so the old one can be deleted</example>
    <example>hey, this is Trent Ames, I'm trying to quit ordering takeout, and taking the app off my phone isn't cutting it, I need you to actually nuke the account</example>
  </call-type>
  <call-type name="Request(Buy_Event_Tickets)" topic="buying tickets for an event">
    <attribute name="event" type="text"/>
    <attribute name="visit-date" type="date" when="future" optional="true"/>
    <attribute name="quantity" type="number"/>
    <example>I'd like two tickets for the concert</example>
    <example>box office, I want to buy seats</example>
    <example>are there any seats left for Saturday's matinee</example>
    <example>um, four for the pantomime, please</example>
    <example>I want buy ticket for the football on Sunday</example>
    <example>book theatre tickets</example>
    <example>can I get three in the stalls for Friday</example>
    <example>a weekend pass for the festival</example>
    <example>two adults and a child for the seven o'clock film</example>
    <example>get me the best seats you have for the ballet</example>
    <example>I need a wheelchair space and a companion ticket for the gig</example>
    <example>concert tickets</example>
    <example>I'd like to book a school group for the exhibition</example>
    <example>any standing tickets for tonight, I'll take two</example>
    <example>I've got a presale code for the tour</example>
    <example>put me down for the comedy night, just one</example>
    <example>I wanna get bleacher seats for the home opener</example>
    <example>a box for the opera on the twelfth</example>
    <example>how much are seats for the musical, I'd like a pair</example>
    <example>can I buy one more for the play next to the ones I've got</example>
    <example>family ticket for the circus</example>
    <example>I'm after some, uh, some seats for the orchestra</example>
    <example>have you had any returns for the sold out show, I'd buy them</example>
    <example>reserve six for the Sunday performance</example>
    <example>hello, it's Mrs Penhale, we came to the Nutcracker last year and my granddaughter's talked of nothing else, so I'd like to take her again, a matinee, somewhere she can see</example>
    <example>hi, um, I've been in your online queue for two hours and it just kicked me out, and my girlfriend's going to kill me, is there any way to get two for the Friday by phone</example>
    <example>yeah, my dad's turning seventy and he's never been to a game, I know where the park is and all that, I just want three good seats behind the plate</example>
    <example>good afternoon, I saw the poster that the sitar player is coming in October, my wife is a great admirer, and I would like to purchase for us two places</example>
    <example>hiya, it's Jade, I'm sorting a hen do, we've got the meal booked already, and we fancy the drag show after, so that'd be nine of us on the sixteenth</example>
    <example>hey, this is Pastor Mills, our seniors' group wants to come see the Christmas program, we've got the bus lined up, and I need about twenty five seats together</example>
  </call-type>
  <call-type name="Request(Return_Event_Tickets)" topic="giving back tickets for an event">
    <attribute name="event" type="text"/>
    <attribute name="order-number" type="digits"/>
    <example>I'd like to return two tickets for the concert</example>
    <example>box office, I want to hand back my seats</example>
    <example>we can't use our seats for Saturday's matinee</example>
    <example>um, cancel my four for the pantomime, please</example>
    <example>I buy ticket for the football but I cannot go, take it back</example>
    <example>cancel theatre tickets</example>
    <example>can you resell my three in the stalls</example>
    <example>I don't need my festival pass any more</example>
    <example>cancel our seats for the seven o'clock film</example>
    <example>will you take back my ballet tickets</example>
    <example>I bought gig tickets twice by mistake, cancel one lot</example>
    <example>concert ticket return</example>
    <example>our school group's not coming to the exhibition</example>
    <example>release my standing tickets for tonight</example>
    <example>the new tour date's no good to me so I'm giving mine up</example>
    <example>take me off the comedy night</example>
    <example>I wanna turn in my seats for the home opener</example>
    <example>we won't be using the box at the opera</example>
    <example>one of us has dropped out of the musical, can you have her ticket back</example>
    <example>I'll take a credit for the play, we can't come</example>
    <example>give our circus tickets to someone else</example>
    <example>I need to, uh, get rid of my seats for the orchestra</example>
    <example>put my tickets for the sold out show back on sale</example>
    <example>cancel six for the Sunday performance</example>
    <example>hello, it's Mrs Penrose, I've two for the Nutcracker on Saturday, lovely seats, and my granddaughter's come out in chickenpox, and I'd hate them to sit empty when you've a waiting list</example>
    <example>hi, um, the site froze so I did it again, and now I've got four tickets for the Friday concert and only one girlfriend, so I'd like to give two back</example>
    <example>yeah, I got three behind the plate for my dad's birthday, and they've scheduled his surgery for that same day, so we're not gonna be at the game</example>
    <example>good afternoon, you wrote that the sitar concert is moved from October to March, in March we are in India, so the tickets are of no use and I wish to return them</example>
    <example>hiya, it's Jade, I booked nine for the drag show for a hen do, and the wedding's off, don't ask, so we won't be wanting any of them</example>
    <example>hey, this is Pastor Gaines, we took twenty five seats for the Christmas program and only eighteen signed up, so I'd like to turn seven of those back in</example>
  </call-type>
  <call-type name="Ask(Event_Details)" topic="the times and details of an event">
    <attribute name="event" type="text"/>
    <example>what time does the concert start</example>
    <example>show times</example>
    <example>what's on at the theatre this month</example>
    <example>how long is Saturday's matinee</example>
    <example>um, is the pantomime suitable for a four year old</example>
    <example>what hour begin the football on Sunday</example>
    <example>when do doors open for the gig</example>
    <example>is there an interval</example>
    <example>who's the support act</example>
    <example>what films are showing tonight</example>
    <example>is the festival still going ahead in this rain</example>
    <example>is there an age limit for the comedy night</example>
    <example>event information</example>
    <example>can I take a bag into the arena</example>
    <example>what time will the ballet finish</example>
    <example>is the opera in English</example>
    <example>is there a captioned performance</example>
    <example>are there strobe lights in the show</example>
    <example>what's the dress code for the gala</example>
    <example>when does the exhibition end</example>
    <example>do they let latecomers into the play</example>
    <example>I've got my tickets, which gate do I use for the match</example>
    <example>who's in the, uh, the cast on Thursday</example>
    <example>can we bring a picnic to the outdoor concert</example>
    <example>hello, it's Mrs Penn, we have our tickets for the Nutcracker, they came this morning, but our last bus is at ten past ten and I wondered what time it comes down</example>
    <example>hi, um, I'm not buying yet, my son's fourteen and desperate to see this band, and I wanted to know if he's allowed in and whether it's all standing</example>
    <example>yeah, we've got seats for the game tonight and it's coming down in buckets over here, and it's a two hour drive, so are they still planning to play</example>
    <example>good afternoon, on the poster it says seven o'clock and on my ticket it says half past six, so I am confused at what time the music really begins</example>
    <example>hiya, we're in town for a hen do on the sixteenth and we've got nothing planned for the evening, what have you got on that night</example>
    <example>hey, this is Pastor Lyle, some of our seniors can't sit too long, so I need to know how long the Christmas program runs and if there's a break in the middle</example>
  </call-type>
</library>
