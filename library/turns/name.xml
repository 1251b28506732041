<!-- Replies to questions that expect "name". All are model-written and model-labelled. -->
<turns>
  <question expects="name" words="Can I take the patient's name?">
    <answers>[name Margaret Doyle]</answers>
    <answers>it's for my son, [name Ethan Park]</answers>
    <answers>[name Will Power], yes really</answers>
    <answers>[-name Jenny], well, [name Jennifer Ashworth] on your system</answers>
    <answers>I'm [?name Carol] but the patient is [name Stanley Webb]</answers>
    <answers>[name Anjali Raghavan]</answers>
    <answers>she was [-name Lewis], she's [name Nia Bevan] since the wedding</answers>
    <asks>whose name</asks>
    <asks>first or last</asks>
    <asks>are you open today</asks>
    <asks>is [?name Doctor Patel] in</asks>
    <asks>why do you need it</asks>
    <requests>he's not breathing</requests>
    <requests>chest pains</requests>
    <requests>my wife's collapsed</requests>
    <requests>receptionist please</requests>
    <requests>cancel my appointment</requests>
    <remarks>forty minutes I've waited</remarks>
    <remarks>this is ridiculous</remarks>
    <remarks>bad line, this</remarks>
  </question>
  <question expects="name" words="Whose name is on the gas account?">
    <answers>[name Derek Holt]</answers>
    <answers>mine, [name Fatima Noor]</answers>
    <answers>my late husband's, [name Bill Waters]</answers>
    <answers>should be [name Kowalski]</answers>
    <answers>not [-name Sam], he moved out, it's [name Leah Grant] now</answers>
    <answers>um, [name O'Brien], [name Siobhan]</answers>
    <asks>does it matter</asks>
    <asks>can't you see that</asks>
    <asks>how much do I owe</asks>
    <asks>is this the gas company</asks>
    <requests>I smell gas</requests>
    <requests>carbon monoxide alarm's going</requests>
    <requests>no heating, send someone</requests>
    <requests>pay my bill</requests>
    <requests>hold on</requests>
    <remarks>you've overcharged me again</remarks>
    <remarks>useless machine</remarks>
    <remarks>[?name Kevin] from your office was very rude</remarks>
    <dont-know>could be mine or the landlord's, no idea</dont-know>
    <rules-out>it's not under [-name Harris] any more</rules-out>
  </question>
  <question expects="name" words="Please tell me your full name as it appears on the card.">
    <answers>[name Robert J Castellano]</answers>
    <answers>[name Grace Banks]</answers>
    <answers>it says [name Mrs P Whitlock]</answers>
    <answers>[name Chen Wei Ling], that's how they printed it</answers>
    <answers>everyone calls me [?name Bud] but it's [name Harold Finch]</answers>
    <answers>myself [name Suresh Menon]</answers>
    <answers>[name Penny Rich]</answers>
    <asks>with the middle initial</asks>
    <asks>which card</asks>
    <asks>is this call recorded</asks>
    <asks>are you a robot</asks>
    <requests>card's been stolen</requests>
    <requests>fraud department</requests>
    <requests>someone's emptying my account</requests>
    <requests>check my balance</requests>
    <requests>let me get my purse</requests>
    <remarks>I've told you twice</remarks>
    <remarks>shocking service</remarks>
    <remarks>good morning</remarks>
    <dont-know>I haven't got the card, I can't remember how it's written</dont-know>
  </question>
  <question expects="name" words="Who is the prescription for?">
    <answers>[name Dolores Vega]</answers>
    <answers>me, [name Tony Marsh]</answers>
    <answers>my mother, [name Ruth Abelson]</answers>
    <answers>[name Hope Daniels], she's six</answers>
    <answers>[?name Doctor Lin] wrote it, it's for [name Marcus Bell]</answers>
    <answers>[-name Katie], sorry, wrong child, [name Molly Shaw]</answers>
    <answers>last name [name Nguyen]</answers>
    <asks>is it ready</asks>
    <asks>when do you close</asks>
    <asks>can I pick up for someone else</asks>
    <asks>do you want it spelled</asks>
    <requests>took too many pills</requests>
    <requests>her throat's swelling up</requests>
    <requests>pharmacist now</requests>
    <requests>transfer my prescription</requests>
    <requests>say again</requests>
    <remarks>wrong tablets last time</remarks>
    <remarks>the queue was dreadful</remarks>
    <remarks>quiet, Mommy's on the phone</remarks>
    <rules-out>not for [-name George] this time</rules-out>
  </question>
  <question expects="name" words="What name is the car booked in under?">
    <answers>[name Patterson]</answers>
    <answers>try [name Mike Ford]</answers>
    <answers>probably my wife's, [name Elena Rossi]</answers>
    <answers>[name Gaz], er, [name Gary Tull]</answers>
    <answers>I spoke to [?name Steve] and he put it under [name Adeyemi]</answers>
    <answers>that'll be [name Miles Carr]</answers>
    <answers>[name McAllister], two Ls</answers>
    <asks>is it finished</asks>
    <asks>what's the damage</asks>
    <asks>did it pass</asks>
    <asks>is [?name Steve] working today</asks>
    <requests>brakes have failed</requests>
    <requests>broken down on the motorway</requests>
    <requests>need a tow</requests>
    <requests>service desk</requests>
    <requests>call me back</requests>
    <remarks>you scratched my door</remarks>
    <remarks>still making that noise</remarks>
    <remarks>nobody ever picks up</remarks>
    <dont-know>can't remember who booked it</dont-know>
  </question>
  <question expects="name" words="Who is the parcel addressed to?">
    <answers>[name Imogen Clarke]</answers>
    <answers>to me, [name Omar Haddad]</answers>
    <answers>it's from [?name Aunt Jo], to [name Lily Post]</answers>
    <answers>[name Mr and Mrs Yamamoto]</answers>
    <answers>my flatmate, [name Piotr Zielinski]</answers>
    <answers>[-name Dan], no, I used my full name, [name Daniel Okoro]</answers>
    <asks>where's my parcel</asks>
    <asks>sender or receiver</asks>
    <asks>has it left yet</asks>
    <asks>what's that got to do with it</asks>
    <requests>your van hit my wall</requests>
    <requests>change the address</requests>
    <requests>I want a refund</requests>
    <requests>real person</requests>
    <requests>never mind, bye</requests>
    <remarks>box was crushed</remarks>
    <remarks>he never knocked</remarks>
    <remarks>three days late</remarks>
    <dont-know>it's a gift, I don't know what they put</dont-know>
    <rules-out>it's not [-name Mrs Cole], she's the old tenant</rules-out>
  </question>
  <question expects="name" words="And who am I speaking to?">
    <answers>[name Maureen]</answers>
    <answers>this is [name Jamal Whitaker]</answers>
    <answers>[name Mr Singh] here</answers>
    <answers>you're speaking to [name April May Turner]</answers>
    <answers>it's [name Bev], I'm ringing for my dad [?name Arthur]</answers>
    <answers>oh sorry, [name Tom Street], I should have said</answers>
    <answers>name's [name Lucia Ferreira]</answers>
    <asks>who's this</asks>
    <asks>is that the council</asks>
    <asks>can I stay anonymous</asks>
    <asks>have I got the right number</asks>
    <requests>tree's down across the road</requests>
    <requests>my ceiling's fallen in</requests>
    <requests>housing please</requests>
    <requests>report a pothole</requests>
    <requests>I'm homeless tonight, I need help</requests>
    <remarks>bins missed again</remarks>
    <remarks>passed from pillar to post</remarks>
    <remarks>hello hello</remarks>
    <remarks>[?name Councillor Reid] promised this would be fixed</remarks>
  </question>
  <question expects="name" words="May I have your full name?">
    <answers>[name Adaeze Nwosu]</answers>
    <answers>you may, it's [name Geoffrey Pemberton]</answers>
    <answers>[name Will Power] and yes I've heard all the jokes</answers>
    <answers>first name [name Hyun woo] last name [name Baek]</answers>
    <answers>myself [name Venkatesh Subramanian]</answers>
    <answers>[name Hope Castellanos] speaking</answers>
    <answers>my husband [?name Derek] usually rings but I'm [name Maureen Tull]</answers>
    <answers>[name Kowalczyk] is the surname, [name Agnieszka]</answers>
    <answers>uh yeah so it's [name Deshawn Merriweather]</answers>
    <answers>everyone calls me [?name Peggy] but officially [name Margaret Oyelaran]</answers>
    <answers>[name Bill Cook]</answers>
    <answers>I am called [name Thierry Beauchamp]</answers>
    <answers>[name Maria del Carmen Ruiz Ortega] sorry it's long</answers>
    <asks>what for</asks>
    <asks>middle name too</asks>
    <requests>bill question</requests>
    <requests>real person</requests>
    <remarks>you may</remarks>
    <remarks>I spoke to [?name Karen Doyle] about this [?date yesterday]</remarks>
    <requests>chest pains</requests>
  </question>
  <question expects="name" words="What's your first name?">
    <answers>[name Will]</answers>
    <answers>it's [name Siobhan]</answers>
    <answers>[name April], like the month</answers>
    <answers>just [name Mo]</answers>
    <answers>[name Tendai] here</answers>
    <answers>oh I'm [name Grace] dear</answers>
    <answers>[name Xiaoling] is my given name</answers>
    <answers>[-name Patel] oh sorry first name, [name Hiral]</answers>
    <answers>the name's [name Rusty]</answers>
    <answers>[name Kathryn] with a K and a Y</answers>
    <answers>I go by [name Chance]</answers>
    <answers>[name Joao], my brother [?name Tiago] is the one who called before</answers>
    <answers>[name Sue]</answers>
    <asks>will it take long</asks>
    <requests>I'll sue, get me your manager</requests>
    <remarks>it's raining</remarks>
    <remarks>I'm tired</remarks>
    <requests>pardon</requests>
    <asks>what's yours</asks>
    <remarks>[?name Oliver] put that down</remarks>
  </question>
  <question expects="name" words="And your last name?">
    <answers>[name Page]</answers>
    <answers>[name Nguyen], N G U Y E N</answers>
    <answers>that's [name van der Merwe]</answers>
    <answers>it was [-name Hollis] but I got married so [name Abubakar]</answers>
    <answers>[name Young]</answers>
    <answers>[name O'Shaughnessy] for my sins</answers>
    <answers>family name is [name Takahashi]</answers>
    <answers>[name Lloyd Baptiste] with a hyphen</answers>
    <answers>[name Best], as in the best</answers>
    <answers>same as my son's, [name Petrosyan]</answers>
    <answers>erm [name Church]</answers>
    <answers>no it's [name Meyer] not [-name Myers]</answers>
    <answers>[name Wojcik] but nobody can say it</answers>
    <asks>maiden or married</asks>
    <asks>shall I spell it</asks>
    <requests>next page</requests>
    <remarks>it's complicated</remarks>
    <rules-out>it's not [-name Hollis] any more</rules-out>
    <requests>go back</requests>
    <remarks>already told you</remarks>
  </question>
  <question expects="name" words="What name shall I put the table under?">
    <answers>under [name Fitzgerald]</answers>
    <answers>put it under [name Amara] please</answers>
    <answers>[name Cook], party of [number six]</answers>
    <answers>it's [?name Lucia]'s birthday but book it as [name Benedetti]</answers>
    <answers>[name Raj] will do</answers>
    <answers>use my wife's, [name Ingrid Solheim], she'll get there first</answers>
    <answers>make it [name Dr Mensah]</answers>
    <answers>stick it down as [name Baz] mate</answers>
    <answers>[name Rice] and we may be a few minutes late</answers>
    <answers>the [name Goldberg] family</answers>
    <answers>mine I guess, [name Tyler Yazzie]</answers>
    <answers>how about [name Lee] that's easy</answers>
    <answers>[name Papadopoulos], see you at [time eight]</answers>
    <asks>is [?name Marco] still the chef</asks>
    <requests>window seat</requests>
    <requests>high chair please</requests>
    <rules-out>don't use [-name Lucia], it's a surprise for her</rules-out>
    <any>any name you like</any>
    <asks>under what sorry do you mean a surname</asks>
    <remarks>sounds great</remarks>
  </question>
  <question expects="name" words="What is the patient's name?">
    <answers>[name Ibrahim Diallo]</answers>
    <answers>it's for my mother, [name Rosalind Achterberg]</answers>
    <answers>I'm [?name Jen] and the patient is my son [name Mason Reed]</answers>
    <answers>that's me, [name Faith Mutua]</answers>
    <answers>[name Olga Fedorova], born [date the sixth of May nineteen fifty]</answers>
    <answers>she's one of [?name Dr Shah]'s, [name Edith Crane]</answers>
    <answers>baby [name Wren Halloran]</answers>
    <answers>patient name [name Lakshmi] surname [name Pillai]</answers>
    <answers>[name Ernest Payne] is my husband, it's for him</answers>
    <answers>his name [name Duc Tran] he no speak English</answers>
    <answers>this is [?name Carla] from the care home ringing about [name Stanley Wiggins]</answers>
    <answers>[name Patience Boateng]</answers>
    <answers>we call him [?name Buddy] but you'll have him as [name Walter Kessler]</answers>
    <requests>he's choking</requests>
    <requests>severe pain need a nurse</requests>
    <remarks>it's my mother</remarks>
    <remarks>her doctor is [?name Anil Shah]</remarks>
    <asks>is [?name Dr Whitlock] in today</asks>
    <dont-know>I don't know him I just gave him a lift here</dont-know>
    <remarks>new patient</remarks>
  </question>
  <question expects="name" words="Who would you like to pay?">
    <answers>[name Bill]</answers>
    <answers>my landlord [name Yusuf Karaca]</answers>
    <answers>send [money forty dollars] to [name Destiny Alvarez]</answers>
    <answers>I owe [name Penny] for the tickets</answers>
    <answers>not [-name Mark] this time, his brother [name Grant]</answers>
    <answers>it's going to [name Chiamaka Eze] on [date Friday]</answers>
    <answers>[name Rich Little], he did our gutters</answers>
    <answers>can you pay [name Svetlana]</answers>
    <answers>Dad asked me to send it to [name Farid Rahimi]</answers>
    <answers>the cleaner, [name Luz], same as last week</answers>
    <answers>to one Mr [name Harpreet Singh Gill]</answers>
    <answers>[name Johnny Cash], no relation</answers>
    <answers>[-name Ana] er I mean [name Anya Volkov]</answers>
    <requests>check balance</requests>
    <asks>did [?name Penny] get the last one</asks>
    <rules-out>definitely not [-name Mark], he's had enough</rules-out>
    <remarks>[?name Rob] still owes me [?money twenty quid]</remarks>
    <requests>lost card</requests>
    <dont-know>the plumber, I've forgotten what he's called</dont-know>
    <asks>any fee</asks>
  </question>
  <question expects="name" words="Whose name is the booking in?">
    <answers>mine, [name Callum Strachan]</answers>
    <answers>should be [name Moreau]</answers>
    <answers>my colleague [?name Dan] made it but it's in the name of [name Wei Zhang]</answers>
    <answers>try [name Summer Fields]</answers>
    <answers>it's under my partner, [name Esteban Quiroga]</answers>
    <answers>Mr and Mrs [name Featherstone]</answers>
    <answers>[name Al Rashid], first name [name Noura], arriving [date tomorrow]</answers>
    <answers>I think I used my maiden name which is [name Brandt]</answers>
    <answers>[name King] for [number two] nights</answers>
    <answers>the confirmation has [name Oluwaseun Adeyemi] on it</answers>
    <answers>we booked as [name Lindgren]</answers>
    <answers>[name Guest], that really is my surname</answers>
    <answers>look for [name Matiu Parata]</answers>
    <dont-know>could be mine could be my boss's, no idea</dont-know>
    <remarks>my wife's</remarks>
    <requests>late checkout</requests>
    <asks>would the reference do</asks>
    <remarks>a girl called [?name Tiffany] took the booking</remarks>
    <rules-out>it won't be under [-name Jensen], he dropped out</rules-out>
    <requests>just checking hold on</requests>
  </question>
  <question expects="name" words="Who am I speaking with?">
    <answers>this is [name Loretta Spivey]</answers>
    <answers>you're speaking with [name Arjun Malhotra]</answers>
    <answers>[name Frank]</answers>
    <answers>hi there [name Mei Ling Koh] calling from [thing Singapore]</answers>
    <answers>[name Sandeep] this side</answers>
    <answers>it's only me, [name Dot Hargreaves]</answers>
    <answers>Sergeant [name Ray Kaminski] retired</answers>
    <answers>[name Joy], I'm [?name Mr Abbott]'s carer</answers>
    <answers>ya boy [name Marcus]</answers>
    <answers>good afternoon my name is [name Zeynep Aydin] and I have been waiting a very long time</answers>
    <answers>you've got [name Hamish]</answers>
    <answers>here is [name Jurgen Vogel]</answers>
    <answers>I'm [name Earnest Long]</answers>
    <remarks>I'm furious</remarks>
    <remarks>this is ridiculous</remarks>
    <remarks>a customer</remarks>
    <asks>who's asking</asks>
    <asks>is this [?name Brenda]</asks>
    <requests>put [?name Steve] on</requests>
    <requests>this is urgent my kitchen's flooding</requests>
  </question>
  <question expects="name" words="Name, please?">
    <answers>[name Kwame Asante]</answers>
    <answers>[name Bond], [name Hilary]</answers>
    <answers>[name Dawn Frost]</answers>
    <answers>sure [name Niamh Gallagher]</answers>
    <answers>[name Bartholomew Quist] at your service</answers>
    <answers>its [name jorge pacheco]</answers>
    <answers>[name Sky]</answers>
    <answers>Miss [name Adeline Thibodeaux]</answers>
    <answers>okay um [name Nasrin] and then [name Chowdhury]</answers>
    <answers>[name Sukarno], I only have the one name</answers>
    <answers>[name Pat Sharp] thanks</answers>
    <answers>ugh fine [name Brittany Kuhn]</answers>
    <answers>[name Tevita Fonua] and I'm ringing about my van</answers>
    <requests>operator</requests>
    <requests>main menu</requests>
    <requests>gas leak</requests>
    <remarks>good morning</remarks>
    <asks>whose</asks>
    <remarks>oh dear</remarks>
    <requests>wrong number sorry bye</requests>
  </question>
  <question expects="name" words="What name is on the card?">
    <answers>[name Leonard J Whitaker]</answers>
    <answers>it reads [name S Ramaswamy]</answers>
    <answers>it's my dad's card so [name Giorgos Nikolaidis]</answers>
    <answers>[name Crystal Banks]</answers>
    <answers>the card still says [name Emma Price] though I'm [?name Emma Sato] now</answers>
    <answers>[name Abdullahi Warsame] exactly like that</answers>
    <answers>my own, [name Philippa Stokes]</answers>
    <answers>printed as [name Robert Nash] not [-name Bob]</answers>
    <answers>one sec yeah [name Yesenia Portillo]</answers>
    <answers>cardholder is [name Dmitri Sokolov]</answers>
    <answers>[name Miles Bishop] junior</answers>
    <answers>Mrs [name Ffion Pritchard], two Fs</answers>
    <answers>that'd be [name Cody Two Bears]</answers>
    <remarks>it's a Visa</remarks>
    <remarks>company card</remarks>
    <asks>with the initial</asks>
    <asks>is it a problem if it's [?name Nigel]'s and not mine</asks>
    <requests>different card</requests>
    <dont-know>haven't got it on me</dont-know>
    <requests>pay cash instead</requests>
  </question>
  <question expects="name" words="Please give the passenger's name as it appears on the passport.">
    <answers>[name Nomvula Precious Dlamini]</answers>
    <answers>surname [name Eriksson] given names [name Lars Olof]</answers>
    <answers>passport has [name Elizabeth Hart] though she goes by [?name Libby]</answers>
    <answers>[name Mohammed bin Saleh Al Harbi]</answers>
    <answers>I'm booking for my boss, [name Catherine Ng]</answers>
    <answers>okay reading it now [name Andrzej Zielinski]</answers>
    <answers>[name Jet Walker]</answers>
    <answers>in Hungary we put family name first so [name Szabo] then [name Reka]</answers>
    <answers>[name Ana Paula dos Santos] travelling [date July tenth]</answers>
    <answers>that'll be me, [name Declan Foy]</answers>
    <answers>[name Stephen] with a P H, [name Marsh]</answers>
    <answers>it is appearing as [name Gurpreet Kaur]</answers>
    <answers>[name Somchai Rattanakosin] is the passenger</answers>
    <remarks>it's expired</remarks>
    <asks>accents as well</asks>
    <requests>extra bag</requests>
    <requests>let me get it from the safe</requests>
    <dont-know>I only know her as [?name Kiki], not sure what's in the passport</dont-know>
    <asks>can I change it later if [?name Paolo] goes instead</asks>
    <remarks>two passengers</remarks>
  </question>
  <question expects="name" words="Who should we contact in an emergency?">
    <answers>my sister [name Beatriz Salgado]</answers>
    <answers>[name Guy Fletcher], he's my neighbour</answers>
    <answers>call [name Anneke] on [digits five five five oh one five one]</answers>
    <answers>it used to be [-name Ron] but he's passed so my niece [name Holly Birch]</answers>
    <answers>my wife, [name Fatoumata] is her name</answers>
    <answers>better put [name Eli Rosenthal]</answers>
    <answers>[name Mercy]</answers>
    <answers>[-name Jake] never picks up so go with [name Tasha Greer]</answers>
    <answers>that would be my eldest, [name Chidi]</answers>
    <answers>please to contact [name Bogdan Ionescu]</answers>
    <answers>[name June Carver], next of kin</answers>
    <answers>oh um probably [name Leilani Kahale]</answers>
    <answers>get hold of Father [name Dominic Reyes]</answers>
    <rules-out>take [-name Greg] off, we're divorced</rules-out>
    <asks>do you still have [?name Ron] down</asks>
    <requests>this is an emergency</requests>
    <dont-know>can't think of anyone</dont-know>
    <remarks>good question</remarks>
    <asks>must it be family</asks>
    <requests>skip this</requests>
  </question>
  <question expects="name" words="Could you tell me your surname?">
    <answers>[name Baker]</answers>
    <answers>of course, [name Rajagopalan]</answers>
    <answers>[name Winter] like the season</answers>
    <answers>I could, it's [name MacAskill]</answers>
    <answers>[name Ito], just three letters</answers>
    <answers>we're the [name Okonkwos]</answers>
    <answers>I have two, [name Garcia Lorente]</answers>
    <answers>[name Love]</answers>
    <answers>[name Haddad] love, H A double D</answers>
    <answers>people write [-name Clark] but it's [name Clerk]</answers>
    <answers>my surname it is [name Bondarenko]</answers>
    <answers>[name Good]</answers>
    <answers>[name Thistlewood] as it has been for eighty years</answers>
    <remarks>very good</remarks>
    <remarks>yes love</remarks>
    <asks>surname means family name</asks>
    <requests>speak up</requests>
    <remarks>bad line</remarks>
    <asks>haven't you got it on screen</asks>
    <requests>call back later</requests>
  </question>
  <question expects="name" words="Who is the parcel addressed to?">
    <answers>[name Rose Lane]</answers>
    <answers>to me, [name Anton Dvorak]</answers>
    <answers>it's from [?name Aunt Viv] to [name Poppy Nakamura]</answers>
    <answers>my flatmate [name Sipho Khumalo]</answers>
    <answers>label should say [name Marisol Vega]</answers>
    <answers>[name Chase Porter] care of [?name Mrs Lin]</answers>
    <answers>attention of [name Rukhsana Mirza] in accounts</answers>
    <answers>they've put [name Jon Ashby] without the H</answers>
    <answers>addressee [name Pierre Louis], was due [?date Monday]</answers>
    <answers>[name Einar Magnusson] I'd imagine</answers>
    <answers>it's for my daughter she's [name Autumn Bell]</answers>
    <answers>would be a [name Ms Tamura]</answers>
    <answers>last name [name Post] first name [name Gideon]</answers>
    <remarks>the sender is [?name Vivian Ward]</remarks>
    <remarks>it's fragile</remarks>
    <requests>missed delivery rebook it</requests>
    <dont-know>label's ripped off</dont-know>
    <asks>can [?name Sipho] sign for it</asks>
    <remarks>your driver [?name Lee] left it in the rain</remarks>
    <asks>which parcel</asks>
  </question>
  <question expects="name" words="What's your child's name?">
    <answers>[name Aaliyah Brooks]</answers>
    <answers>he's [name Hunter]</answers>
    <answers>[name Mateo Quispe] in [?name Miss Dunn]'s class</answers>
    <answers>it's [name Ivy] who's off, her brother [?name Sam] is in</answers>
    <answers>our little [name Zainab]</answers>
    <answers>[name River Stone], he won't be in [-date today]</answers>
    <answers>I'm [?name Paula Reid] and she's [name Imogen Reid]</answers>
    <answers>my son name is [name Minh Khoi]</answers>
    <answers>twins, [name Ari] and [name Noa]</answers>
    <answers>[name Saoirse], rhymes with inertia</answers>
    <answers>[name Destiny] last name [name Fontaine]</answers>
    <answers>grandchild actually, [name Tobias Wendt]</answers>
    <answers>[name Honor]</answers>
    <remarks>he's poorly</remarks>
    <remarks>she's [?number seven]</remarks>
    <requests>she never came home I need someone now</requests>
    <asks>the older one or the younger</asks>
    <remarks>her teacher is [?name Mr Osei]</remarks>
    <requests>school nurse please</requests>
    <remarks>hush sweetie</remarks>
  </question>
  <question expects="name" words="Who is the account holder?">
    <answers>I am, [name Vernon Tibbs]</answers>
    <answers>my late husband, [name Arthur Penhaligon]</answers>
    <answers>[name Shirin Daneshvar] is, I'm her son [?name Kian]</answers>
    <answers>[name Major Singh], Major is the first name</answers>
    <answers>bills come to [name Consuelo Ibarra]</answers>
    <answers>it was [-name Tom Weir] but it got switched to [name Alison Weir]</answers>
    <answers>[name Bill Waters]</answers>
    <answers>account is standing in the name of [name Debashish Mukherjee]</answers>
    <answers>that's gonna be [name Latoya Simms]</answers>
    <answers>[name Yaw Darko], account [digits four one one eight two]</answers>
    <answers>yours truly, [name Clive Ormerod]</answers>
    <answers>pretty sure it's my roommate [name Ji ho Park]</answers>
    <answers>[name Marguerite de Villiers] and I have her permission</answers>
    <remarks>I am</remarks>
    <requests>water bill</requests>
    <requests>power cut</requests>
    <dont-know>landlord maybe, dunno</dont-know>
    <remarks>the previous tenant was [?name Igor Blum]</remarks>
    <asks>does it still show [?name Arthur]</asks>
    <remarks>he died</remarks>
  </question>
  <question expects="name" words="Can I get a name for the order?">
    <answers>[name Chip]</answers>
    <answers>yeah [name Monique]</answers>
    <answers>[name Ginger] please</answers>
    <answers>just put [name T J]</answers>
    <answers>[name Basil], picking up at [time six fifteen]</answers>
    <answers>my son [name Omar] will collect so use his</answers>
    <answers>it's for [name Yuki]</answers>
    <answers>you can write [name Gosia], easier than [-name Malgorzata]</answers>
    <answers>[name Curry], like the player</answers>
    <answers>call me [name Red]</answers>
    <answers>uh huh [name Enrique]</answers>
    <answers>[name Olive] is fine</answers>
    <answers>no worries it's [name Bronwyn]</answers>
    <requests>extra ginger please</requests>
    <requests>add chips</requests>
    <remarks>no worries</remarks>
    <asks>how long</asks>
    <asks>what's the total</asks>
    <remarks>it's for pickup</remarks>
    <any>put whatever</any>
  </question>
  <question expects="name" words="Which member of staff are you trying to reach?">
    <answers>[name Helen Okoro]</answers>
    <answers>is [name Mr Castellano] available</answers>
    <answers>I'm returning a call from [name Priyanka Bose] so her</answers>
    <answers>[name Drew] in [thing sales]</answers>
    <answers>it's [?name Fiona Grey] here, for [name Magnus Holt]</answers>
    <answers>since [-name Walt] has left I'll take [name Denise Archer]</answers>
    <answers>connect me to Professor [name Oyelowo]</answers>
    <answers>a chap named [name Tariq], didn't catch the rest</answers>
    <answers>[name Mark Read]</answers>
    <answers>could I have a word with [name Sinead]</answers>
    <answers>[name Kuznetsova], [name Irina]</answers>
    <answers>my solicitor [name Jude Law], not the actor</answers>
    <answers>looking for [name Bao]</answers>
    <remarks>this is [?name Fiona Grey] calling</remarks>
    <rules-out>anyone but [-name Clive]</rules-out>
    <any>whoever's free</any>
    <dont-know>she did say but I didn't write it down</dont-know>
    <asks>has [?name Walt] retired</asks>
    <requests>opening hours</requests>
    <requests>leave a message</requests>
  </question>
  <question expects="name" words="Please state your first and last name.">
    <answers>[name Thandiwe Moyo]</answers>
    <answers>first [name Carl] last [name Rasmussen]</answers>
    <answers>[name May Day], my parents thought it was funny</answers>
    <answers>[name Jesus] is my first name and [name Arellano] is my last</answers>
    <answers>last name's [name Butler], first name's [name Renee]</answers>
    <answers>my good name is [name Kavitha Reddy]</answers>
    <answers>[name Art Wise]</answers>
    <answers>[name Aigerim], and the surname, I'll say it slowly, [name Nurlanova]</answers>
    <answers>well hello there I'm [name Eugene Stubblefield] the third</answers>
    <answers>[-name Mike] well [name Michael Adjei] properly</answers>
    <answers>again, [name Francesca Lombardi]</answers>
    <answers>[name Nur Aisyah binti Ahmad]</answers>
    <answers>[name Wade Rivers] sir</answers>
    <requests>mayday we're taking on water</requests>
    <remarks>first time caller</remarks>
    <asks>is this recorded</asks>
    <remarks>rather not</remarks>
    <requests>Spanish please</requests>
    <requests>start over</requests>
    <remarks>stupid machine</remarks>
  </question>
  <question expects="name" words="Who will be the additional driver?">
    <answers>[name Morgan Ford]</answers>
    <answers>my girlfriend [name Ximena Rojas]</answers>
    <answers>[name Kofi] will, surname [name Annan Mills]</answers>
    <answers>[-name Petra] lost her licence so it's [name Lukas Brandl]</answers>
    <answers>add [name Rahul Deshpande], he's [?number twenty six]</answers>
    <answers>I'll be sharing with [name Dale Hill]</answers>
    <answers>brother in law, name of [name Emmett Cobb]</answers>
    <answers>can we put [name Shoshana Levy] on</answers>
    <answers>[name Van Morris] from [date Wednesday] onwards</answers>
    <answers>she's right here, it's [name Amelie], what's your last name, [name Gagnon]</answers>
    <answers>either way it'll be [name Tuan Pham]</answers>
    <answers>[name Rocky Delacroix] god help us</answers>
    <answers>the second driver's [name Bukola Ajayi]</answers>
    <asks>does [?name Lukas] need to be there at pickup</asks>
    <dont-know>haven't decided</dont-know>
    <rules-out>[-name Petra] won't be driving</rules-out>
    <asks>costs extra</asks>
    <requests>child seat</requests>
    <remarks>[?name Doug] drove last year and we got lost twice</remarks>
    <requests>remove that option</requests>
  </question>
  <question expects="name" words="And what should I call you?">
    <answers>[name Buck] is fine</answers>
    <answers>[name Mrs Ellingham], if you don't mind</answers>
    <answers>friends call me [name Dee]</answers>
    <answers>[name Ngozi]</answers>
    <answers>oh [name Hank] works</answers>
    <answers>not [-name Timothy], only my mother says that, [name Tim]</answers>
    <answers>you can say [name Sasha]</answers>
    <answers>I answer to [name Sunny]</answers>
    <answers>[name Ravi] only</answers>
    <answers>I prefer [name Doctor Weiss]</answers>
    <answers>[name Precious], that's my actual name</answers>
    <answers>in English I use [name Kevin]</answers>
    <answers>let's go with [name Inès]</answers>
    <requests>call me tomorrow</requests>
    <requests>call me a taxi</requests>
    <any>doesn't matter</any>
    <rules-out>just not [-name Timothy]</rules-out>
    <asks>are you human</asks>
    <remarks>how sweet</remarks>
    <remarks>I'm driving</remarks>
  </question>
  <question expects="name" words="Who is the gift for?">
    <answers>[name Carol]</answers>
    <answers>my goddaughter [name Anouk Verhoeven]</answers>
    <answers>to [name Idris] from [?name Nana]</answers>
    <answers>it's for [name Hope], she's just had a baby</answers>
    <answers>a colleague, [name Takumi Endo], he leaves on [?date Friday]</answers>
    <answers>recipient is [name Wanjiru Kamau]</answers>
    <answers>[name Lily] spelled like the flower</answers>
    <answers>[?name Ben] and I are sending it to [name Rosa Marchetti]</answers>
    <answers>make it out to [name Coach Dombrowski]</answers>
    <answers>[name Ayesha], [name Siddiqui] is her last name</answers>
    <answers>dear old [name Wilf]</answers>
    <answers>[name Christian Noble] and it must arrive by [date the twelfth]</answers>
    <answers>for [-name Lena] no her twin [name Mila]</answers>
    <remarks>hope she likes it</remarks>
    <requests>gift wrap</requests>
    <remarks>it's from [?name Gareth]</remarks>
    <asks>will she see the price</asks>
    <dont-know>it's a raffle prize so I don't know yet</dont-know>
    <remarks>an old friend</remarks>
    <requests>change address</requests>
  </question>
  <question expects="name" words="What name is the prescription under?">
    <answers>[name Harriet Odom]</answers>
    <answers>under [name Vasquez], [name Ruben]</answers>
    <answers>[?name Dr Kapoor] sent it over for [name Glenn Sorensen]</answers>
    <answers>my wife's, [name Mirembe Kato]</answers>
    <answers>it'll be [name Herb Green]</answers>
    <answers>[name Tatiana Melnyk] date of birth [date February second eighty one]</answers>
    <answers>I'm collecting for [name Mr Abdi] next door</answers>
    <answers>check [name Strong], that's my married name</answers>
    <answers>[name Yitzhak Perlmutter], it's the [thing insulin]</answers>
    <answers>is for me [name Dolores Huaman]</answers>
    <answers>name of [name Cliff Wells]</answers>
    <answers>should say [name Anh Dao] on the bag</answers>
    <answers>hello yes [name Winifred Sackey] thank you</answers>
    <remarks>it's [?thing amoxicillin]</remarks>
    <remarks>[?name Dr Kapoor] prescribed it</remarks>
    <asks>ready yet</asks>
    <requests>allergic reaction</requests>
    <requests>pharmacist please</requests>
    <asks>mine or the doctor's</asks>
    <dont-know>not certain which name they used</dont-know>
  </question>
  <question expects="name" words="Sorry, I didn't catch that. What was the name again?">
    <answers>I said [name Przybylski]</answers>
    <answers>[name Ann Teak]</answers>
    <answers>[name Neil], N for November, not [-name Beale]</answers>
    <answers>oh for heaven's sake [name Judith Marlowe]</answers>
    <answers>[name Olumide] then [name Fashola]</answers>
    <answers>still [name Gary Hunt]</answers>
    <answers>no problem it happens a lot, [name Eilidh Buchanan]</answers>
    <answers>[name Hu]</answers>
    <answers>[name Watt], [name James Watt]</answers>
    <answers>I repeat [name Srinivasa Rao]</answers>
    <answers>the name was and is [name Cornelius Budd]</answers>
    <answers>sorry I was chewing, [name Paloma Reyes]</answers>
    <answers>[name Ehsan Tabrizi], is that clearer</answers>
    <requests>what</requests>
    <asks>is that clearer</asks>
    <remarks>oh for heaven's sake</remarks>
    <requests>forget it</requests>
    <remarks>Jesus Christ this thing</remarks>
    <requests>let me type it</requests>
    <remarks>same as before</remarks>
  </question>
  <question expects="name" words="Who should the refund cheque be made out to?">
    <answers>[name Bernadette Coyle]</answers>
    <answers>payable to [name Hassan Jaber]</answers>
    <answers>to myself, [name Sterling Moss Carter]</answers>
    <answers>[?name Nina] paid at the till but it should go to [name Viktor Halasz]</answers>
    <answers>make it [name P K Menon]</answers>
    <answers>my bank has me as [name Susan Fairweather] so that</answers>
    <answers>[name Ebony Price], all [money eighty dollars] of it</answers>
    <answers>the estate of [name Leopold Grunwald]</answers>
    <answers>could you write it to my mum [name Teuila Leota]</answers>
    <answers>[name Owen Money] I kid you not</answers>
    <answers>in favour of [name Shalini Bhatt] please</answers>
    <answers>first name's [name Dusty], and [name Rhodes] with an H</answers>
    <answers>[name Marek Novotny] would be best</answers>
    <requests>bank transfer instead</requests>
    <asks>how much</asks>
    <rules-out>not to [-name Nina], she's got no account</rules-out>
    <remarks>about time</remarks>
    <any>either of us is fine</any>
    <remarks>[?name Julie] at your office promised it weeks ago</remarks>
    <asks>people still use cheques</asks>
  </question>
  <question expects="name" words="For security, what is your mother's maiden name?">
    <answers>[name Underwood]</answers>
    <answers>she was a [name Brennan]</answers>
    <answers>[name Fox]</answers>
    <answers>before she married Dad it was [name Castiglione]</answers>
    <answers>nee [name Rabinowitz]</answers>
    <answers>she's [?name Taylor] now but she was born [name Achieng]</answers>
    <answers>that would be [name Small]</answers>
    <answers>[name Yamamoto] I'm fairly sure</answers>
    <answers>mum's side are all [name Fernandes] with an S</answers>
    <answers>[-name Doyle], no that's Gran's, [name Keane]</answers>
    <answers>it's Finnish, [name Hamalainen]</answers>
    <answers>[name Bright], god rest her</answers>
    <answers>ah [name Chatterjee]</answers>
    <dont-know>I was adopted, I don't know it</dont-know>
    <requests>another question please</requests>
    <remarks>that's private</remarks>
    <asks>did I set that up</asks>
    <remarks>her first name was [?name Doris]</remarks>
    <remarks>god rest her</remarks>
    <dont-know>no clue</dont-know>
  </question>
  <question expects="name" words="Who will be home to let the technician in?">
    <answers>my husband [name Raymond]</answers>
    <answers>[name Will] will</answers>
    <answers>I will, [name Celeste Amoah]</answers>
    <answers>[-name Jo]'s at work so [name Krzysztof]</answers>
    <answers>ask for [name Mrs Dhillon]</answers>
    <answers>the nanny, [name Maricel], until [time three]</answers>
    <answers>our tenant [name Brook Landry] has the key</answers>
    <answers>[name Grandpa Lou] but knock loudly</answers>
    <answers>it'll be [name Tunde], I've told him</answers>
    <answers>a neighbour by the name of [name Iris Plum]</answers>
    <answers>[name Soren] should be back by then</answers>
    <answers>my father in law Mr [name Qureshi] is always at home</answers>
    <answers>most likely [name Dakota]</answers>
    <remarks>someone will</remarks>
    <rules-out>[-name Jo] can't, she's at work</rules-out>
    <asks>is it [?name Darren] coming again</asks>
    <dont-know>too early to say</dont-know>
    <requests>different day please</requests>
    <remarks>big dog</remarks>
    <asks>adults only</asks>
  </question>
  <question expects="name" words="What's the name of the person you're reporting as the witness?">
    <answers>[name Alejandro Fuentes]</answers>
    <answers>she gave her name as [name Robin Swift]</answers>
    <answers>the other driver was [?name Keith Mallory] and the witness was [name Sun Hee Lim]</answers>
    <answers>a jogger, [name Justice Owusu]</answers>
    <answers>his card says [name Laurent Dubois]</answers>
    <answers>[name Tammy], and I think the last name was [name Krueger]</answers>
    <answers>my passenger saw it all, [name Devika Nair]</answers>
    <answers>[name Cole Black], number's [digits 555 0172]</answers>
    <answers>I wrote down [name Mustafa Demir]</answers>
    <answers>one [name Agatha Renwick] of the corner shop</answers>
    <answers>some guy [name Zeke]</answers>
    <answers>[name Oona Virtanen] was her name</answers>
    <answers>the man is named [name Getachew Bekele]</answers>
    <remarks>the other driver was [?name Keith Mallory]</remarks>
    <remarks>some guy</remarks>
    <dont-know>she left before I could ask</dont-know>
    <asks>will they be contacted</asks>
    <remarks>Officer [?name Diaz] took the report</remarks>
    <requests>tow truck first</requests>
    <requests>she's fainted</requests>
  </question>
  <question expects="name" words="To register you, I just need your given name.">
    <answers>[name Oluwadamilola]</answers>
    <answers>that's easy, [name Max]</answers>
    <answers>[name Bjorn] it is</answers>
    <answers>I was christened [name Philomena]</answers>
    <answers>[name Mary Kate], two words</answers>
    <answers>given name [name Jiahao], [?name Wu] is the family name</answers>
    <answers>[name Harmony]</answers>
    <answers>alright im [name santi]</answers>
    <answers>[name Abdul Rahman] thank you very much</answers>
    <answers>named after my aunt [?name Josephine], I'm [name Josie]</answers>
    <answers>it's [name Don]</answers>
    <answers>register me as [name Kalinda]</answers>
    <answers>[name Ever], E V E R</answers>
    <remarks>it's done</remarks>
    <remarks>that's easy</remarks>
    <asks>given by who</asks>
    <remarks>already registered</remarks>
    <requests>no thanks goodbye</requests>
    <asks>is it free</asks>
    <requests>one moment doorbell</requests>
  </question>
  <question expects="name" words="Whose name should go on the tickets?">
    <answers>[name Isadora Finch]</answers>
    <answers>all [number four] under [name Mbeki]</answers>
    <answers>I'm paying but put [name Caleb Storm], he's picking them up</answers>
    <answers>[name Nguyen Thi Lan] please</answers>
    <answers>leave them for [name Ruby Wax Jones] at the box office</answers>
    <answers>mine's fine, [name Dario Conti]</answers>
    <answers>take [-name Shona] off and put [name Morag Baird]</answers>
    <answers>[name Ace]</answers>
    <answers>the surname's [name Abramov] and I'm [name Lev]</answers>
    <answers>oh go on put [name Bunty Carmichael]</answers>
    <answers>[name Keoni Akana] as on my ID</answers>
    <answers>they're a present so [name Farah Naz]</answers>
    <answers>[name Victor Lord] if there's room</answers>
    <asks>will they check ID</asks>
    <remarks>we're going to see [?name Taylor Swift]</remarks>
    <requests>aisle seats</requests>
    <rules-out>[-name Shona] isn't coming so not hers</rules-out>
    <dont-know>don't know who's going yet</dont-know>
    <remarks>brilliant thanks</remarks>
    <asks>can [?name Caleb] collect without me</asks>
  </question>
</turns>
