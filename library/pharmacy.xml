<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for pharmacies and mail-order dispensaries. All utterances are model-written. -->
<library name="pharmacy">
  <call-type name="Request(Refill)" topic="a refill">
    <attribute name="prescription-number" type="digits"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="medication" type="text" optional="true"/>
    <example>I need a refill</example>
    <example>refill</example>
    <example>refill prescription</example>
    <example>I'd like to order my repeat prescription</example>
    <example>um, I'm almost out of my blood pressure pills</example>
    <example>can you fill my metformin again</example>
    <example>reorder medication</example>
    <example>I've only got three tablets left</example>
    <example>yes hello, I want more of my medicine, same like last month</example>
    <example>refill number six two four nine one eight</example>
    <example>it's time for another inhaler</example>
    <example>I'm ringing to put in my repeat</example>
    <example>could you get another month of my thyroid tablets ready</example>
    <example>the bottle says two refills remaining so I'd like one of those</example>
    <example>I'm running low on insulin</example>
    <example>my husband needs his heart pills topped up</example>
    <example>I gotta get my meds refilled</example>
    <example>same again please, the water tablets and the statin</example>
    <example>so I was doing my pill box for the week and I saw I won't make it to Sunday</example>
    <example>Rx refill</example>
    <example>my tablets is finish soon, I need again</example>
    <example>go ahead and refill everything that's due</example>
    <example>I want to call in a refill for my daughter</example>
    <example>need more lisinopril</example>
    <example>another box of my birth control, please</example>
    <example>I've got the, uh, the number off the label here, I just want it filled again</example>
    <example>can I order my usual eye drops</example>
    <example>I have two prescriptions to refill</example>
    <example>repeat meds</example>
    <example>I got your text that I'm due for a refill, so yes, I want it</example>
    <example>how do I reorder my pills</example>
    <example>just the one refill today, the atorvastatin</example>
    <example>I'm nearly at the end of the tube and I'd like another</example>
    <example>hello, yes, it's Maureen Tibbs, I was in last week for my flu jab and meant to say then, only it went clean out of my head, I'm down to the last strip of my ramipril</example>
    <example>hi, um, so I'm sitting here with the bottle, it's got three refills on it, and the insurance is all the same as before, I just need you to do another one</example>
    <example>good morning, I am calling for my father, Mister Haddad, he takes the sugar tablets two times a day and this morning I look in the box and is only four, so we need next box</example>
    <example>hey there, sorry, I'm in the car, we're headed to my daughter's on the ninth and I counted out my Synthroid and it's not gonna stretch, so could y'all get me my next month's worth</example>
    <example>oh hello love, no need to deliver this time, our Kevin'll fetch them, but it's that time of the month again for my usual, the little white ones and the puffer</example>
    <example>yeah this is Darnell Price, I saw the doctor Tuesday and he's happy, says stay on the same dose, so, uh, I guess I'm ready for another ninety of those</example>
  </call-type>
  <call-type name="Ask(Prescription_Status)" topic="whether your prescription is ready">
    <attribute name="prescription-number" type="digits" optional="true"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>is my prescription ready</example>
    <example>prescription status</example>
    <example>ready for pickup</example>
    <example>I'm checking on a prescription</example>
    <example>has my doctor sent it over yet</example>
    <example>can I come and collect my tablets</example>
    <example>um, I dropped off a script this morning, is it done</example>
    <example>how much longer till my meds are filled</example>
    <example>did you get the prescription from the surgery</example>
    <example>I don't want to drive over if it isn't ready</example>
    <example>my medicine, it is ready or no</example>
    <example>check refill status</example>
    <example>you said twenty minutes and that was at two, has it been filled</example>
    <example>is there anything waiting for me under Okafor</example>
    <example>the dentist was supposed to call in an antibiotic, do you have it</example>
    <example>what time can I pick up my son's medication</example>
    <example>I never got a text saying it was filled</example>
    <example>has my repeat come through</example>
    <example>why is my prescription taking so long</example>
    <example>the app still says in progress</example>
    <example>I ordered a refill on Monday and I'm just seeing where it's at</example>
    <example>status of prescription four four seven one two oh</example>
    <example>are my pills bagged up yet</example>
    <example>has it been dispensed</example>
    <example>hi, yeah, we've just left urgent care and they said they'd sent something to you</example>
    <example>will my inhaler be done by five</example>
    <example>why's my prescription on hold</example>
    <example>anything to collect for my mum</example>
    <example>I'm chasing up my tablets</example>
    <example>is it filled yet</example>
    <example>just wondering if you've, uh, had a chance to make up my prescription</example>
    <example>did the e-script arrive</example>
    <example>how many of my prescriptions are ready to go</example>
    <example>hi, it's Priya Raman, I put my refill in on the app on Sunday and I'm going to be passing you in about half an hour, so I just wondered if there's any point stopping</example>
    <example>hello, um, we were at the pediatrician this morning, ear infection again, and she said she'd send it straight over, and I've got him asleep in the car and don't want to wake him if it's not done</example>
    <example>good afternoon, Mister Aldous here, your colleague sorted out the business with my insurance yesterday and said give it a day, well it's been a day, so are they there for me now</example>
    <example>yeah hi, I normally get a text, but I've got a new phone and I don't know if they're coming through, so I've no idea whether my tablets have been done or not</example>
    <example>sorry to be a pest, I know you're run off your feet, I handed a script in before I did my shopping and I've finished now and I'm sat in the car park wondering</example>
    <example>hello, my name is Wen, my doctor transfer the medicine to you on Friday, I take two buses to come there, so first I want to know, it is waiting for me already</example>
  </call-type>
  <call-type name="Request(Renew_Prescription)" topic="renewing a prescription that has run out">
    <attribute name="medication" type="text"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="prescriber" type="text" optional="true"/>
    <example>I'm out of refills</example>
    <example>renew prescription</example>
    <example>the label says no refills remaining</example>
    <example>can you contact my doctor for a new prescription</example>
    <example>my prescription has expired</example>
    <example>prescription renewal</example>
    <example>um, it says authorization required after this one, can you ask the doctor</example>
    <example>could you fax Doctor Patel for more refills</example>
    <example>my repeats have run out and the GP needs to sign it off</example>
    <example>zero refills left</example>
    <example>I need the doctor to okay another six months</example>
    <example>paper from doctor is too old now, you can ask for new one</example>
    <example>the script's more than a year old so I guess it needs rewriting</example>
    <example>please send a renewal request to my physician</example>
    <example>it won't let me reorder because there aren't any repeats on it</example>
    <example>can you get my sertraline renewed</example>
    <example>that was my last refill, what happens now</example>
    <example>I need my repeat reauthorised</example>
    <example>would you reach out to the clinic and have them extend it</example>
    <example>expired script</example>
    <example>so the surgery told me the request has to come from you lot before they'll issue another</example>
    <example>my cardiologist needs to approve more</example>
    <example>get a fresh prescription from my doctor</example>
    <example>I've used up all the refills he gave me</example>
    <example>I'd like to renew my asthma prescription for another year</example>
    <example>can the pharmacist extend a prescription that's lapsed</example>
    <example>ask my doctor for refills</example>
    <example>the date on my prescription's gone by</example>
    <example>do I have to call the doctor for a renewal or do you do that</example>
    <example>my wife's prescription isn't valid any more and she still needs it</example>
    <example>uh, renewing, I need it renewed</example>
    <example>no more repeats, need doctor approval</example>
    <example>hi, this is Carol Jeffries, I went to do my refill on the automated thing like always and it spat it back out, and now I look at the label it says none remaining, doctor must approve</example>
    <example>hello, um, I've been on the same inhaler for years, no trouble with it at all, but apparently the prescription only ran till March, so could you get on to the surgery for another</example>
    <example>morning, it's about my husband, Stan Kowalczyk, he doesn't see the cardiologist again until the fall and the bottle we picked up was the last one she authorized, so somebody needs to ask her for more</example>
    <example>yeah, hiya, I was away at uni and let things slide a bit, and the script for my acne stuff's gone out of date, I don't know if you can get the GP to do it again</example>
    <example>good day, the girl at the counter told me last time that my six months are finished and next time the doctor must sign again, so I am ringing early so you can send to him</example>
    <example>hey, so, I'm not out yet, I've got a couple weeks, but I know how slow Doctor Lindqvist's office is and there's no refills left on this, so can you start bugging them now</example>
  </call-type>
  <call-type name="Request(Fill_New_Prescription)" topic="filling a new prescription">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="medication" type="text" optional="true"/>
    <example>I have a new prescription to fill</example>
    <example>new prescription</example>
    <example>drop off prescription</example>
    <example>the doctor gave me a paper script, what do I do with it</example>
    <example>I've just been put on something new and I need to get it filled</example>
    <example>can I send you a photo of my prescription</example>
    <example>um, I've never used you before and I have a prescription</example>
    <example>do you take private prescriptions</example>
    <example>I come from hospital with paper for medicine, I can bring to you</example>
    <example>where should my doctor send a new prescription</example>
    <example>what's your fax number for scripts</example>
    <example>first time fill</example>
    <example>I'd like to hand in a prescription</example>
    <example>can you fill a prescription from my vet</example>
    <example>I was discharged today with three new medications to get</example>
    <example>will you accept an out of state prescription</example>
    <example>how do I submit a prescription</example>
    <example>the dentist wrote me up for amoxicillin and I'd like to bring it by</example>
    <example>I want to start a new medication with you</example>
    <example>can I mail in a written prescription</example>
    <example>so I've got this green slip from the GP and I need it made up</example>
    <example>I'm a new patient and I've got a script in my hand</example>
    <example>do you need the original or will a copy do to fill it</example>
    <example>I have an electronic token for a new medicine</example>
    <example>can I leave a prescription at the drive-through</example>
    <example>my specialist has started me on injections and I need somewhere to fill them</example>
    <example>fill new script</example>
    <example>I saw an online doctor and got a prescription, can you dispense it</example>
    <example>I've got a handwritten one for my little boy, he's not had it before</example>
    <example>can I upload the prescription I just got</example>
    <example>it's not a refill, it's a brand new one</example>
    <example>I need to get a prescription put on file</example>
    <example>hello, I've just come out of the eye hospital, their own pharmacy had a queue round the block, so I've got this piece of paper for some drops and I was hoping you could do it</example>
    <example>hi, um, my name's Tasha, I get my birth control from you already but this is something different, the dermatologist wrote it out by hand and I don't really know how I get it to you</example>
    <example>good evening, my mother has been discharged this afternoon and they have started her on two tablets she has never had, I have the forms with me, shall I bring them along</example>
    <example>yeah, so, I had a tooth pulled about an hour ago, sorry if I'm mumbling, and they handed me a script on the way out, I've never been to your store before</example>
    <example>oh hi, it's Geoff Marsh, I did one of those video consultations and they've emailed me a prescription with a barcode on, first time I've had this medicine, and I'd like you to make it up</example>
    <example>hello, we're with the same insurance as always, nothing's changed there, but the psychiatrist wants my son to try something new and she's given us the paper to drop off somewhere</example>
  </call-type>
  <call-type name="Request(Transfer_Prescription)" topic="moving a prescription to another pharmacy">
    <attribute name="medication" type="text"/>
    <attribute name="pharmacy" type="text"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>I want to transfer a prescription</example>
    <example>transfer prescription</example>
    <example>switch pharmacies</example>
    <example>can you get my prescriptions from my old pharmacy</example>
    <example>I'd like to pick it up at your other branch instead</example>
    <example>um, my doctor sent it to the wrong drugstore</example>
    <example>move my meds over to you</example>
    <example>I want to change my nominated chemist</example>
    <example>my pharmacy closed down and I need everything brought over</example>
    <example>please send my prescription to the store on Fifth Street</example>
    <example>I change city, I want my medicine in pharmacy near new house</example>
    <example>how do I bring my refills across from the supermarket pharmacy</example>
    <example>Rx transfer</example>
    <example>we're in Florida for the winter, can it be moved down here</example>
    <example>I'm fed up with the place I use and I want to come to you</example>
    <example>could you pull my script from the one across town</example>
    <example>make this my regular pharmacy</example>
    <example>I need my mother's prescriptions moved to the chemist by her care home</example>
    <example>can another location take over my prescription</example>
    <example>different pharmacy please</example>
    <example>it's at the downtown one but I'd rather get it near work</example>
    <example>release my prescription so another pharmacy can fill it</example>
    <example>what do you need from me to transfer my pills</example>
    <example>so they're closer to my daughter's and I thought I'd have it all switched there</example>
    <example>I've got four medications at a competitor and I want them with you</example>
    <example>forward my script to the twenty four hour store</example>
    <example>I'm calling from another pharmacy for a transfer</example>
    <example>change pickup pharmacy</example>
    <example>can you, uh, take over my repeats from the village chemist</example>
    <example>I'm leaving, send my prescriptions to my new pharmacy</example>
    <example>I want my tablets to go to a different branch from now on</example>
    <example>shift my prescription to Oak Road</example>
    <example>hi, my name's Lorraine Beck, we moved out here in June and I've been driving forty minutes back to the old drugstore for my refills, which is silly when you're right on my corner</example>
    <example>hello, um, nothing against you, you've always been lovely, but I've changed jobs and I can't get there before you shut, so I'd like my prescriptions to go to the one in the station</example>
    <example>yeah, the doctor's office messed up and sent my antibiotic to the place on Route Nine, and I don't even go there, is there a way you can grab it from them</example>
    <example>good morning, I am Mrs Adeyemi, my insurance has written to say that from January I cannot use my present pharmacy, and you are on their list, so I want everything brought across to you</example>
    <example>hiya, it's for my nan, she's come to live with us since her fall, and all her tablets are still with the chemist back in Rhyl, and we'd like you to have them instead</example>
    <example>so I just went to pick up and there's a sign on the door saying they're closed for good, and they've got like five of my prescriptions, and I'd like them with you guys</example>
  </call-type>
  <call-type name="Request(Medication_Advice)" topic="advice on taking a medicine">
    <attribute name="medication" type="text" optional="true"/>
    <example>can I take ibuprofen with my blood thinner</example>
    <example>dosage question</example>
    <example>how many of these am I supposed to take</example>
    <example>do I take it with food</example>
    <example>I missed a dose, should I double up</example>
    <example>is it okay to drink on these antibiotics</example>
    <example>drug interactions</example>
    <example>um, the label says twice daily, is that morning and night</example>
    <example>I need the pharmacist's advice on how to use this inhaler</example>
    <example>this tablet, before eating or after eating</example>
    <example>is it safe while I'm pregnant</example>
    <example>can I cut the pills in half</example>
    <example>how much paracetamol can I give a four year old</example>
    <example>does this need to be kept in the fridge</example>
    <example>what's this medicine actually for</example>
    <example>can I drive after taking it</example>
    <example>I feel better, do I have to finish the course</example>
    <example>what can I take for a cough if I'm diabetic</example>
    <example>I left my insulin out overnight, is it still good</example>
    <example>directions for medication</example>
    <example>so I'm on a lot of things already and I want to be sure the new one won't clash</example>
    <example>how long before it starts working</example>
    <example>can I have grapefruit with a statin</example>
    <example>what do you recommend for hay fever</example>
    <example>are these all right to take past the use by date</example>
    <example>can I crush them, my dad can't swallow tablets</example>
    <example>how far apart should the doses be</example>
    <example>where do I stick the patch</example>
    <example>ask the pharmacist about mixing two medicines</example>
    <example>I'm breastfeeding, can I use this</example>
    <example>what side effects should I watch out for before I start it</example>
    <example>how many drops go in each eye</example>
    <example>I can't make head nor tail of the instructions on the box</example>
    <example>hello, it's Jean Pollard, I collected my antibiotics this morning, all fine, but I've a wedding on Saturday and I was just wondering whether a glass or two of champagne would do any harm</example>
    <example>hi, um, sorry, this is probably a dumb question, I can't remember if I took my blood pressure pill this morning or not, and I don't know if it's worse to skip it or take two</example>
    <example>yeah, my little girl's three, about thirty pounds, she had her shots last week and now she's caught a cold, and I've got the Motrin here but the chart's rubbed off, how much does she get</example>
    <example>good afternoon, doctor gave me new tablet and I did not start yet, because I take also fish oil and something herbal from my country, and I want to ask if together is safe</example>
    <example>hello there, I've had the refill, thanks for sending it round, only we're off to Egypt and I'm not sure how I'm meant to keep the pens, do they have to stay cold the whole way</example>
    <example>hey, it's Marcus, I just started working nights, and the label says take at bedtime, and, uh, my bedtime's now nine in the morning, so when do I actually take it</example>
  </call-type>
  <call-type name="Report(Side_Effect)" topic="a reaction to a medicine">
    <attribute name="medication" type="text"/>
    <attribute name="phone" type="phone-number"/>
    <example>I think I'm having a side effect</example>
    <example>side effects</example>
    <example>these new pills are making me dizzy</example>
    <example>I've come out in a rash since starting the antibiotic</example>
    <example>bad reaction</example>
    <example>um, I've been sick to my stomach ever since I took it</example>
    <example>my son's got hives after his medicine</example>
    <example>I feel really strange on these tablets</example>
    <example>after the medicine my head is paining very much</example>
    <example>I want to report an adverse reaction</example>
    <example>I can't sleep since they put me on the steroid</example>
    <example>my ankles have swollen up and I think it's the amlodipine</example>
    <example>allergic reaction to medication</example>
    <example>is it normal to be this drowsy, I only started them Tuesday</example>
    <example>the cream is burning my skin</example>
    <example>my heart's been racing since the dose went up</example>
    <example>this stuff doesn't agree with me</example>
    <example>I've had a dry cough the whole time I've been on it</example>
    <example>mum's been ever so confused since her new tablets</example>
    <example>my arm's all red and hot where I had the jab</example>
    <example>it gives me terrible diarrhea</example>
    <example>so I took the first one last night and I woke up itching all over</example>
    <example>my muscles ache and I reckon it's the cholesterol pill</example>
    <example>the medication is making me worse</example>
    <example>I keep throwing up after each dose</example>
    <example>I'm getting nosebleeds on the new blood thinner</example>
    <example>pills making me nauseous</example>
    <example>my lips went puffy after I took the capsule</example>
    <example>I've got the shakes from that inhaler</example>
    <example>my vision's been blurry since I began the drops</example>
    <example>I had a funny turn after my tablet this morning</example>
    <example>something in this prescription is giving me headaches</example>
    <example>hello, it's Doreen Whitlock, I had some new tablets off you on Monday, and I don't like to make a fuss, but every time I stand up the room goes round, and I was never like that before</example>
    <example>hi, yeah, um, my son's on day three of the amoxicillin, his ear's a lot better, but I just got him out of the bath and he's covered in little red spots</example>
    <example>good morning, the insurance made me change to the generic last month, it's the right drug, I checked, but since then I've had stomach cramps every single day and I think that's what's doing it</example>
    <example>hey, so I got the refill with the higher dose like the doctor wanted, and, I don't know, I'm sweating all night and my hands won't keep still, it's kind of freaking me out</example>
    <example>hello, I am ringing for my wife, she take the new pill for pain since two days, and now she is all the time vomiting and very sleepy, before the pill she was not like this</example>
    <example>aye, hello, it's Mister Gillespie, I've been putting that ointment on just as it says on the tube, and my whole leg's come up in blisters, it's worse than what I started with</example>
  </call-type>
  <call-type name="Ask(Medication_Price)" topic="the price of a medicine">
    <attribute name="medication" type="text"/>
    <attribute name="quantity" type="number" optional="true"/>
    <example>how much will my prescription cost</example>
    <example>drug price</example>
    <example>what's my copay on these pills</example>
    <example>how much is it without insurance</example>
    <example>is there a cheaper generic</example>
    <example>price check on a medication</example>
    <example>um, what do you charge for thirty of the twenty milligram</example>
    <example>what's the prescription charge these days</example>
    <example>how much money for this medicine</example>
    <example>cash price for amoxicillin</example>
    <example>my inhaler's gone up a lot, what is it now</example>
    <example>do you take discount cards for prescriptions</example>
    <example>is a ninety day supply any cheaper</example>
    <example>I can't afford these pills, is there a coupon</example>
    <example>what will I be paying when I pick up my meds</example>
    <example>I'm ringing round for prices on a private prescription</example>
    <example>cost of insulin</example>
    <example>do pensioners get their tablets free</example>
    <example>what's the difference in price between brand name and generic</example>
    <example>prescription copay</example>
    <example>so before you fill it I'd like to know what it'll run me</example>
    <example>how much is the morning after pill</example>
    <example>can you quote me for an EpiPen</example>
    <example>is there a savings program for my medication</example>
    <example>what's the out of pocket on that drug</example>
    <example>are the eye drops expensive</example>
    <example>how dear are those patches</example>
    <example>does the manufacturer's card bring the price down</example>
    <example>would a prepayment certificate save me anything on my medicines</example>
    <example>I need to know how much to bring for my wife's tablets</example>
    <example>what do the weight loss injections go for</example>
    <example>uh, pricing, for my meds</example>
    <example>hi, my name's Renee, I'm between jobs so I've got no insurance right now, and the doctor wants me on something called Eliquis, and before I say yes I need to know what I'm looking at per month</example>
    <example>hello, um, I got the text that it's ready, thank you, but I don't get paid till Friday and I'd hate to get to the till and not have enough, what does it come to</example>
    <example>good afternoon, I've a private prescription from a consultant, I've not handed it in anywhere yet, the other chemist said sixty eight pounds and I nearly fell over, so I wondered what you'd want for it</example>
    <example>yeah, this is Hank Dubois, I might move my stuff over to you at some point, depends, what I wanna know today is what you get for ninety of the generic Lipitor, cash</example>
    <example>hello, I am student here, the clinic say I need a cream and some tablets for the skin, and I have not so much money, so can you tell me please how expensive they are</example>
    <example>hiya, it's for our dog actually, the vet charges a fortune for his epilepsy tablets and somebody at the park said they're the same as the human ones and you might be cheaper</example>
  </call-type>
  <call-type name="Ask(Drug_Coverage)" topic="insurance cover for a medicine">
    <attribute name="medication" type="text" optional="true"/>
    <attribute name="member-id" type="code" optional="true"/>
    <example>does my insurance cover this medication</example>
    <example>drug coverage</example>
    <example>do you take my insurance</example>
    <example>my insurance rejected the prescription</example>
    <example>prior authorization</example>
    <example>um, they said it's not on the formulary</example>
    <example>is your pharmacy in network</example>
    <example>do you accept Medicare Part D</example>
    <example>insurance say no for my medicine, why</example>
    <example>has the prior auth gone through</example>
    <example>why wasn't my inhaler covered</example>
    <example>will my plan pay for the brand name</example>
    <example>can you run it through my insurance again</example>
    <example>my prescription claim was denied</example>
    <example>it used to be covered and now it isn't</example>
    <example>do you take Medicaid</example>
    <example>which tier is this drug on my plan</example>
    <example>the insurer wants approval before they'll pay for the injections</example>
    <example>are test strips included in my benefits</example>
    <example>insurance problem prescription</example>
    <example>so I got a message that there's an issue with the insurance on my pills</example>
    <example>will my health plan allow three months at once</example>
    <example>is there an alternative drug that my policy does cover</example>
    <example>they told me I have to try another medicine first before it's covered</example>
    <example>does private medical cover pay for these tablets</example>
    <example>I need a coverage override for my medication</example>
    <example>will workers' comp pick up this prescription</example>
    <example>is the shingles shot a covered benefit</example>
    <example>can you check if my plan pays for it</example>
    <example>what's holding up the insurance approval for my meds</example>
    <example>it came back as not covered</example>
    <example>are you contracted with my drug plan</example>
    <example>hi, it's Angela Ruiz, I came in last night for my daughter's inhaler and the guy said it bounced, same plan we've had for years, and I didn't have time to ask why they won't pay</example>
    <example>hello, um, my doctor's talking about putting me on one of those weekly injections, and I know you have them, I just don't know whether my plan is going to go for it</example>
    <example>good morning, Walter Finch speaking, it's open enrollment and I'm looking at all these brochures, and before I sign anything I want to be certain you folks accept the Humana one</example>
    <example>yeah, so the specialist's office swears they sent the prior authorization in ten days ago, and I've been living on samples, can you see if the insurance has said yes yet</example>
    <example>hello, I received a letter from the insurance company, very long, something about formulary changing in July, and I don't understand if my heart medicine they will still pay or not</example>
    <example>hey, sorry, quick one, I hurt my back on the job and they gave me muscle relaxers, and I don't need them filled today, I'm just trying to find out if that's something the comp insurance covers</example>
  </call-type>
  <call-type name="Request(Update_Insurance)" topic="updating your insurance details">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="member-id" type="code"/>
    <example>I have new insurance</example>
    <example>update insurance</example>
    <example>I need to give you my new insurance card</example>
    <example>my prescription plan changed in January</example>
    <example>um, you've still got my old insurer on file</example>
    <example>add a secondary insurance</example>
    <example>I changed jobs so my drug benefits are different</example>
    <example>new member ID</example>
    <example>I have now other insurance company, please put in computer</example>
    <example>can I read you the BIN and group number</example>
    <example>I've just gone on Medicare and you'll need the details</example>
    <example>put my daughter under my husband's plan</example>
    <example>take the old insurance off my profile</example>
    <example>change insurance information</example>
    <example>the policy number you have for me is wrong</example>
    <example>we switched carriers</example>
    <example>I need to add my exemption certificate to my record</example>
    <example>my employer moved us to a different health plan</example>
    <example>I finally got coverage and I'd like it on file</example>
    <example>insurance card update</example>
    <example>so the card came in the mail yesterday and I thought I'd better give you the numbers</example>
    <example>make the union plan my primary</example>
    <example>I don't have that insurance any more</example>
    <example>where do I send a picture of my new benefits card</example>
    <example>my group number's changed</example>
    <example>I'm off my parents' plan and on my own now</example>
    <example>can you enter my Medicaid details</example>
    <example>I'd like to register my insurance with the pharmacy</example>
    <example>please use my new plan for prescriptions from now on</example>
    <example>uh, different insurance, I need to tell you about it</example>
    <example>correct the insurance on my son's profile</example>
    <example>my old plan ended and I've got a replacement</example>
    <example>hi, this is Paul Okonkwo, I've got a refill coming up in a week or so, not yet, and I started a new job on the first, so the card you have for me is dead</example>
    <example>hello dear, I turned sixty five last month, and all these cards have come in the post, and my daughter says I've to ring the pharmacy and read you the numbers</example>
    <example>um, hi, so I got divorced, long story, and the kids are on my plan now instead of their dad's, and I think you've still got his in the system</example>
    <example>yeah, good morning, it's the same company, Blue Cross, but they've sent out new cards with a different ID on, and I figured I'd get that to you before anything gets rejected</example>
    <example>hello, last time I paid cash for my tablets because I had nothing, but now my Medicaid is approved, thanks God, and I have the card in my hand to give you</example>
    <example>hey, it's Joanne Sato, I don't need anything filled, I just got added to my wife's benefits as a secondary and I wanted it on my profile for next time</example>
  </call-type>
  <call-type name="Ask(Medication_Stock)" topic="whether a medicine is in stock">
    <attribute name="medication" type="text"/>
    <attribute name="quantity" type="number" optional="true"/>
    <example>do you have amoxicillin in stock</example>
    <example>medication availability</example>
    <example>is my medicine still on back order</example>
    <example>have you got any of the fifty milligram</example>
    <example>I've tried three chemists and nobody has it</example>
    <example>um, do you carry the liquid version</example>
    <example>when are you getting more of my tablets in</example>
    <example>drug shortage</example>
    <example>you have this medicine in your shop today</example>
    <example>which of your pharmacies has my ADHD medication</example>
    <example>do you sell covid tests</example>
    <example>has the insulin come in from the supplier</example>
    <example>can you check the shelf for children's Tylenol</example>
    <example>is there still a supply problem with the HRT patches</example>
    <example>in stock, EpiPen</example>
    <example>do you stock that brand of thyroid pill</example>
    <example>before my doctor sends it, do you actually have it</example>
    <example>you were out of my inhaler last week, any luck</example>
    <example>can you order it in from the wholesaler</example>
    <example>have you enough to fill ninety tablets</example>
    <example>I'm looking for a pharmacy that has Tamiflu</example>
    <example>do you keep glucose test strips</example>
    <example>so you owed me half the box, has more stock arrived</example>
    <example>any antihistamines left</example>
    <example>is the generic available yet</example>
    <example>do you have the weight loss pens or are they sold out</example>
    <example>I heard it's been discontinued, can you still get that drug</example>
    <example>got any nicotine gum</example>
    <example>do you have the morning after pill there</example>
    <example>will the antibiotic syrup be on tomorrow's truck</example>
    <example>I'm trying to, uh, track down some eye ointment</example>
    <example>is that medicine something you normally have on hand</example>
    <example>hi, you're the sixth place I've called, my son takes the extended release Concerta, thirty six milligram, and the doctor will send it wherever I tell her, I just need somebody who's actually got some</example>
    <example>hello, it's Mrs Ferris, I know there's been a shortage, I saw it on the news, and I'm not bothered what it costs, I only wondered if any of the oestrogen gel had come in</example>
    <example>yeah, um, the baby's been up all night with a fever and I don't want to drag her out for nothing, do you have the infant Tylenol on the shelf, the dye free kind</example>
    <example>good afternoon, I may be moving my prescriptions to you, but one of them is rather unusual, it's a liquid, and my first question is whether it's a thing you keep</example>
    <example>hello, last week your colleague said the supplier has no more of my eye drops and to try again Wednesday, so today is Wednesday and I am trying again</example>
    <example>hey there, we're camping up the road and my buddy's got into some poison ivy, it's a half hour drive to you, so, y'all got any of that Tecnu or calamine in</example>
  </call-type>
  <call-type name="Request(Vaccination)" topic="a vaccination">
    <attribute name="vaccine" type="text"/>
    <attribute name="appointment-date" type="date" when="future"/>
    <attribute name="appointment-time" type="time" optional="true"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>I'd like to get a flu shot</example>
    <example>flu jab</example>
    <example>vaccine appointment</example>
    <example>book a covid booster</example>
    <example>do you do the shingles vaccine</example>
    <example>um, can I walk in for a tetanus shot</example>
    <example>I need travel vaccinations for Kenya</example>
    <example>my kids need their shots before school</example>
    <example>I want take injection for the flu</example>
    <example>immunizations</example>
    <example>can I come Thursday for my pneumonia shot</example>
    <example>I'm due my second dose</example>
    <example>have you any slots for jabs this Saturday</example>
    <example>I'm over sixty five and I had a letter about the RSV one</example>
    <example>my job wants me to have hepatitis B shots</example>
    <example>schedule a vaccination</example>
    <example>can my wife and I get our boosters together</example>
    <example>are you giving flu shots yet</example>
    <example>whooping cough vaccine</example>
    <example>so we've a grandchild on the way and we've been told to get vaccinated</example>
    <example>do I need an appointment to be immunised</example>
    <example>put me down for the winter vaccines</example>
    <example>does your pharmacist give yellow fever injections</example>
    <example>I need an MMR for college</example>
    <example>what's the earliest I can get a booster</example>
    <example>HPV shot for my teenager</example>
    <example>I'd like to get, uh, inoculated</example>
    <example>can you vaccinate a six year old</example>
    <example>sign me up for the flu clinic</example>
    <example>I stepped on a nail and they said to get a shot from you</example>
    <example>hello, it's Bernard Shaw, no relation, I was collecting my tablets and saw the poster in your window, and my wife's been on at me, so I suppose I'd better be put down for the flu one</example>
    <example>hi, um, I start nursing school in August and they've sent this whole checklist, and I've found my old records and it looks like I still need a Tdap and a hep B</example>
    <example>good morning, my neighbour's just had shingles and it was dreadful, poor soul, and I thought, well, I'm not having that, so when could I come in for the injection</example>
    <example>yeah hi, we're going to Vietnam in six weeks, flights are booked and everything, and it's only just occurred to me that we probably need typhoid and that, can you fit the two of us in</example>
    <example>hello, I am pregnant, twenty eight weeks, and the midwife said I should take the whooping cough injection and that pharmacy can do it, so I would like a time please</example>
    <example>hey, this is Denise, my doctor's office can't see me till November, and I'm visiting my mom in the nursing home next week, so I was hoping to get my booster with you instead</example>
  </call-type>
  <call-type name="Request(Prescription_Delivery)" topic="having your medicine delivered">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="prescription-number" type="digits" optional="true"/>
    <attribute name="delivery-date" type="date" when="future" optional="true"/>
    <example>can you deliver my prescription</example>
    <example>prescription delivery</example>
    <example>I'd like my meds mailed to me</example>
    <example>I can't get out to collect my tablets</example>
    <example>do you do home delivery for medicines</example>
    <example>um, could somebody drop my pills round</example>
    <example>mail order</example>
    <example>I'm housebound, can the driver bring it</example>
    <example>please send medicine to my house, I have no car</example>
    <example>switch it from pickup to delivery</example>
    <example>is same day delivery possible for an antibiotic</example>
    <example>can you ship insulin</example>
    <example>set my mum up for having her tablets brought to her</example>
    <example>I've just had my hip done and there's no way I can come in for them</example>
    <example>post my repeat to me</example>
    <example>do you bring prescriptions out as far as Millbrook</example>
    <example>deliver meds</example>
    <example>so I've got the flu and I'd rather not come in, can you send it</example>
    <example>is there a charge to have my prescription brought over</example>
    <example>can my inhaler be couriered today</example>
    <example>I want my refills to come by mail</example>
    <example>could the pharmacy van leave my medicine with next door</example>
    <example>get my prescriptions sent to the care home</example>
    <example>I'd like to join your medicine delivery service</example>
    <example>can you overnight my prescription</example>
    <example>which day do you deliver tablets on my street</example>
    <example>uh, I need it brought to me, the medication</example>
    <example>hello, it's Edith Crane, I've had the message to say my tablets are ready, but they've taken my licence off me because of my eyes, and there's no bus any more, so I'm a bit stuck for getting them</example>
    <example>hi, um, all three kids have got strep and my husband's out of town, and I know the antibiotics are sitting there, is there any way somebody could run them over</example>
    <example>good morning, I look after my uncle's affairs from two hundred miles away, the neighbour who used to collect for him has moved, and I gather you have a van that goes round</example>
    <example>yeah, this is Ray Tomlin, I don't need a refill yet, but I'm getting my knee replaced on the third and I won't be driving, so the next couple I'd like sent to the house</example>
    <example>hello, I work until late every day and always your shop is closed when I arrive, my friend says she gets her medicine by post, I would like the same please</example>
    <example>hiya, sorry, I was going to come in this afternoon for my prescription but the car's just failed its MOT, so could it be brought out to me instead</example>
  </call-type>
  <call-type name="Request(Automatic_Refills)" topic="setting up automatic refills">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="medication" type="text" optional="true"/>
    <example>sign me up for automatic refills</example>
    <example>auto refill</example>
    <example>can you just refill it every month without me calling</example>
    <example>I keep forgetting to reorder, can it be automatic</example>
    <example>um, is my metformin on the automatic thing</example>
    <example>I'd like you to manage my repeats for me</example>
    <example>every month same medicine, you can make it by itself</example>
    <example>enroll in the refill program</example>
    <example>put all my prescriptions on auto</example>
    <example>repeat dispensing</example>
    <example>can you line up my medications so they renew on the same day each month</example>
    <example>I don't want to have to ring in every four weeks</example>
    <example>why didn't it refill by itself this time</example>
    <example>set up recurring refills</example>
    <example>how does automatic reordering work</example>
    <example>so my sister's chemist just has hers ready each month and I'd like that</example>
    <example>change the date my auto refill runs</example>
    <example>add my new tablets to the automatic list</example>
    <example>standing order for my medication</example>
    <example>can my dad's prescriptions be put on a schedule</example>
    <example>keep my inhalers coming regularly without my asking</example>
    <example>switch automatic refills back on</example>
    <example>medication sync</example>
    <example>I want the, uh, the service where it reorders itself</example>
    <example>turn on auto refill</example>
    <example>start filling things automatically</example>
    <example>put my allergy pills on automatic</example>
    <example>hi, it's Monica Vail, I've got this month's, that's fine, but that's twice now I've run out on a weekend and had to beg for a few, so I think it'd better just refill itself from now on</example>
    <example>hello, um, my dad's memory isn't what it was and he's not ordering his tablets when he should, and I wondered if you've a system where they just get done every month regardless</example>
    <example>yeah, I transferred over to you guys in the spring, and at my old place I never had to call, it just showed up ready, and I kind of miss that</example>
    <example>good afternoon, the doctor says I will be on this thyroid tablet for all my life, same dose, so it seems to me silly to telephone each time, can it be made automatic</example>
    <example>hey, Curtis Boone here, I had y'all take me off the auto thing while they were fooling with my dose, well it's settled now, so you can put me back on</example>
    <example>oh hello, the young man mentioned something when I was in for my jab, about you doing the ordering for me every four weeks, and I said no at the time but I've thought better of it</example>
  </call-type>
  <call-type name="Request(Cancel_Prescription)" topic="cancelling a prescription">
    <attribute name="prescription-number" type="digits"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>cancel my prescription</example>
    <example>cancel refill</example>
    <example>I don't need that medication any more</example>
    <example>my doctor took me off it so don't fill it</example>
    <example>please put those tablets back, I won't be collecting them</example>
    <example>um, I ordered the wrong refill, can you take it off</example>
    <example>discontinue medication</example>
    <example>remove the old dose from my profile</example>
    <example>this medicine I stop, no need to prepare</example>
    <example>I got it filled somewhere else so scrap the one with you</example>
    <example>take the statin off my repeat list</example>
    <example>don't bother making up the cream</example>
    <example>I requested a refill by mistake</example>
    <example>void prescription five five one eight three</example>
    <example>you can return that one to stock</example>
    <example>my father passed away and his prescriptions need stopping</example>
    <example>I've decided not to take the antidepressant, so cancel it</example>
    <example>withdraw my refill request</example>
    <example>inactivate that script</example>
    <example>I found a full bottle so I don't want the one I ordered</example>
    <example>so the hospital changed everything and the old tablets should be cancelled</example>
    <example>is it too late to stop the refill I called in</example>
    <example>delete a prescription</example>
    <example>I'm not going to pick up those painkillers</example>
    <example>there's a duplicate prescription, get rid of one</example>
    <example>the specialist says stop the water pills, so no more of those please</example>
    <example>call off my medication order</example>
    <example>I no longer use that inhaler, close it out</example>
    <example>cancel the antibiotic but keep the rest</example>
    <example>my son doesn't need his prescription after all</example>
    <example>I'd like to, uh, un-order my tablets</example>
    <example>strike that medicine from my list</example>
    <example>hi, this is Gail Hutchins, I called in a refill this morning, and then wouldn't you know it I saw the doctor after lunch and she's taking me off it altogether, so don't bother with it</example>
    <example>hello, um, I keep getting texts that there's a cream waiting for me, but the rash cleared up by itself, and I'm not going to come for it, so you might as well put it back</example>
    <example>yeah, urgent care sent the same thing to you and to the hospital pharmacy, and I already got it there, so the one you have is just extra, you can get rid of it</example>
    <example>good morning, I was pressing the numbers on your telephone system and I think I have ordered the old tablets, not the new ones, I don't want those, please remove that</example>
    <example>hiya, it's Sam Okoro, the rest of my stuff's fine, leave that as it is, but I've read up on the sleeping pills and I've decided I'd rather not, so scrub that one</example>
    <example>hello, I'm ringing about my mother, Ivy Lomas, she's been taken into hospital and they're giving her everything in there, so the order you're making up for Thursday won't be wanted</example>
  </call-type>
  <call-type name="Report(Dispensing_Error)" topic="a mistake with your medicine">
    <attribute name="prescription-number" type="digits"/>
    <attribute name="phone" type="phone-number"/>
    <example>you gave me the wrong medication</example>
    <example>wrong pills</example>
    <example>these aren't my tablets</example>
    <example>there's someone else's name on the bottle</example>
    <example>I was supposed to get sixty and there's only thirty</example>
    <example>um, the strength on the box isn't what my doctor wrote</example>
    <example>my prescription was filled wrong</example>
    <example>one of my medicines is missing from the bag</example>
    <example>this is not my medicine, is for other person</example>
    <example>pharmacy error</example>
    <example>the pills are a different colour and the marking doesn't match the label</example>
    <example>I counted them and I'm ten short</example>
    <example>the label has the wrong directions on it</example>
    <example>you've given me capsules and it should be liquid</example>
    <example>the medicine you dispensed is already out of date</example>
    <example>wrong dose dispensed</example>
    <example>I got home and opened the bag and it's another patient's</example>
    <example>my mum's blister pack has the evening tablets in the morning slot</example>
    <example>it should be ten milligrams and these are hundreds</example>
    <example>I want to report a mistake with my prescription</example>
    <example>the seal was broken on the bottle you handed me</example>
    <example>so I looked at the box and it's ear drops, and I was prescribed eye drops</example>
    <example>you filled my old medication instead of the new one</example>
    <example>there are two kinds of pill mixed in one bottle</example>
    <example>short count</example>
    <example>I think the chemist's mixed up my order with my husband's</example>
    <example>you gave me penicillin and my record says I'm allergic</example>
    <example>the insulin pens are the wrong type</example>
    <example>there's no label on my medicine</example>
    <example>half the tablets you gave me are crushed</example>
    <example>the script said brand only and you put generic in</example>
    <example>something's not right, this isn't the drug I always get</example>
    <example>hello, it's Mrs Qureshi, your driver came at ten, very pleasant, and I've only now opened the bag, and the boxes all say Mister Quigley, and I've no idea what any of them are</example>
    <example>hi, um, I haven't taken any, don't worry, but I picked up my refill last night and I've always been on the twenty fives and this bottle says two hundred</example>
    <example>yeah, so I paid for a ninety day supply, and I was filling my pill organizer and thought that looks low, and I counted twice, and there's forty two in there</example>
    <example>good evening, the doctor clearly told us a syrup, because my daughter is only two, and what your colleague has handed my husband is a box of large capsules, something has gone wrong</example>
    <example>hey, it's Lou Brandt, I've been coming to you fifteen years and never had a complaint, but the sticker says three times a day and the doctor's sheet says once, so somebody's typed it wrong</example>
    <example>hiya, sorry, I was in earlier, there was meant to be three things on the prescription and I've got home and there's only two in the bag, though the slip lists all three</example>
  </call-type>
  <call-type name="Request(Emergency_Supply)" topic="an emergency supply of medicine">
    <attribute name="medication" type="text"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="phone" type="phone-number"/>
    <example>I need an emergency supply</example>
    <example>emergency medication</example>
    <example>I've lost my pills</example>
    <example>I'm away from home and I left my tablets behind</example>
    <example>can you give me a few to tide me over</example>
    <example>um, I've none left for tonight and the surgery's shut</example>
    <example>my medication was stolen</example>
    <example>I dropped the whole bottle down the sink</example>
    <example>I am tourist, my medicine is in lost bag, I need today</example>
    <example>lost inhaler</example>
    <example>can you lend me three days' worth until the doctor gets back</example>
    <example>my insulin got ruined when the fridge died and I need some right now</example>
    <example>it's the holiday weekend and I'm completely out of my seizure pills</example>
    <example>urgent supply no prescription</example>
    <example>I spilled my daughter's antibiotic and she's got four days to go</example>
    <example>can the pharmacist advance me a couple of doses</example>
    <example>I forgot to pack my heart medicine</example>
    <example>just enough to get me to Monday</example>
    <example>I can't find my tablets anywhere and I'm due one now</example>
    <example>I need a bridge supply</example>
    <example>so my flight's been put back and I only brought enough pills till today</example>
    <example>my bag was nicked with all my meds in it</example>
    <example>replace lost medication</example>
    <example>I can't wait for the doctor, I can't miss a dose</example>
    <example>we were evacuated and had to leave our prescriptions</example>
    <example>is there any way to get a few tablets without the script</example>
    <example>my last pen broke and I have no backup</example>
    <example>the dog chewed up my pill packet and I need replacements today</example>
    <example>a loan of some tablets, please</example>
    <example>I'm stranded without my medicine</example>
    <example>I threw out the new bottle by accident, what do I do</example>
    <example>stopgap till my prescription comes through</example>
    <example>hi, I'm not one of your regulars, we're down here for a funeral, and I've just unpacked and realised my heart tablets are on the kitchen table in Carlisle, and I'm due one tonight</example>
    <example>hello, um, I know you've faxed the doctor for the renewal, but they're closed till Tuesday and I took my last one this morning, and I'm really not supposed to stop, could you spare a few</example>
    <example>yeah, so somebody broke into my truck, I've done the police report and all that, but my insulin was in the cooler and I've got nothing for tonight</example>
    <example>good evening, sorry, my son has left his inhaler on the school bus, it is the only one, he's fine at the moment but I don't dare go the night without it</example>
    <example>oh hello, it's Peggy Dunne, I feel such a fool, I had the bottle open by the basin and the cat jumped up, and the whole lot's gone in the water, and it's a bank holiday</example>
    <example>hello, I am from Brazil, here for work, my trip became one week longer and my epilepsy medicine finishes tomorrow, I have no doctor here, only the empty box, can you help me</example>
  </call-type>
  <call-type name="Request(Medication_Record)" topic="a record of your medicines">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I need a list of my medications</example>
    <example>prescription history</example>
    <example>can you print out everything I've had filled this year</example>
    <example>medication list</example>
    <example>my new doctor wants to know what I'm on</example>
    <example>um, what prescriptions do you have on file for me</example>
    <example>I need my pharmacy records</example>
    <example>when did I last get my inhaler filled</example>
    <example>please give paper with all my medicines names</example>
    <example>what was that antibiotic I had in the spring</example>
    <example>send my medication history to the hospital</example>
    <example>I need proof of my vaccinations</example>
    <example>I've thrown out the bottle, what's my prescription number</example>
    <example>could you read me what's on my repeat</example>
    <example>immunization record</example>
    <example>who prescribed the blue tablets on my record</example>
    <example>I need a printout of my meds to take through customs</example>
    <example>what dose was I on last year</example>
    <example>copy of my patient profile</example>
    <example>so I'm having an operation and they've asked for a list of all my tablets</example>
    <example>which of my prescriptions are active</example>
    <example>I look after my mother and need to know what she's been dispensed</example>
    <example>my lawyer's asked for my dispensing records</example>
    <example>email me my drug history</example>
    <example>what date did I have my flu shot</example>
    <example>can I see my past prescriptions</example>
    <example>I can't remember the name of the cream you gave me before</example>
    <example>Rx records</example>
    <example>I'd like a chart of my current medicines</example>
    <example>go back five years and tell me what I've been prescribed</example>
    <example>uh, a rundown of what I take</example>
    <example>hi, it's Norman Pike, I'm seeing a new specialist on Thursday and the form wants every medicine and the dose, and honestly I just know them by colour, could you run me off a list</example>
    <example>hello, um, I'm doing my taxes, and I don't need anything filled, I just need a printout of all the prescriptions we got from you last year</example>
    <example>good morning, my mother's going into respite care, I've got power of attorney, and the home won't take her without something from the pharmacy showing what she's on</example>
    <example>yeah, a couple years back you gave me something for a sinus thing that worked great, and I'm at the doctor's now and she's asking what it was called, can you look back</example>
    <example>hello, I had two injections with you in the autumn and I lost the small card, now my new employer asks for paper with the dates, can you give from your computer</example>
    <example>hiya, we're off to Dubai and I've got plenty of tablets to last, but I've read they're ever so strict, so I'd like something official listing what I've been dispensed</example>
  </call-type>
  <call-type name="Ask(Pharmacy_Hours)" topic="the pharmacy's opening hours">
    <attribute name="zip-code" type="zip-code" optional="true"/>
    <example>what time does the pharmacy close</example>
    <example>pharmacy hours</example>
    <example>is the pharmacy open on Sunday</example>
    <example>when does the chemist open</example>
    <example>are you closed for lunch</example>
    <example>um, how late can I pick up a prescription</example>
    <example>is the drive-through open all night</example>
    <example>is there a pharmacist on duty now</example>
    <example>pharmacy is open today until which time</example>
    <example>twenty four hour pharmacy</example>
    <example>are you dispensing on the bank holiday</example>
    <example>does the pharmacy counter shut before the rest of the store</example>
    <example>what time does the pharmacist get in</example>
    <example>I finish work at seven, will the pharmacy still be open</example>
    <example>dispensary opening times</example>
    <example>can I collect medicine on Christmas Eve</example>
    <example>which chemist is open late tonight</example>
    <example>what are the prescription counter's Saturday hours</example>
    <example>I came by and the pharmacy shutter was down, when's it back up</example>
    <example>when's the pharmacist's break</example>
    <example>so if I set off now will I get to the pharmacy before it shuts</example>
    <example>drugstore closing time</example>
    <example>is the pharmacy open on Thanksgiving</example>
    <example>how early can I come for my tablets</example>
    <example>have the pharmacy's hours changed</example>
    <example>is the chemist's still a half day on Wednesdays</example>
    <example>are you open weekends for prescriptions</example>
    <example>till when is the pickup window open</example>
    <example>pharmacy open now</example>
    <example>is anybody at the pharmacy after nine</example>
    <example>what are the, uh, the times for the pharmacy tomorrow</example>
    <example>do you do out of hours dispensing</example>
    <example>hi, it's Kelly Ann, I know my prescription's ready, I got the text, but I'm stuck at work and the traffic's awful, so how long have I got before the pharmacy shuts</example>
    <example>hello, um, I came down last Sunday and the shop was open but the chemist bit had the grille across, so before I make the trip again, when is it actually open</example>
    <example>good morning, with Easter coming I'm trying to get organised about my husband's tablets, and I wondered which days the dispensary will be closed over the long weekend</example>
    <example>yeah, I'm getting off a night shift at six and I'd like to swing by on the way home rather than come back out, is anybody in the pharmacy that early</example>
    <example>hello, I want to come for my medicine in my lunch time, but somebody told me the pharmacist also goes for lunch and then is closed, from what time to what time please</example>
    <example>hey, we're still at the ER with my daughter, she's okay, they're gonna send something over, but it'll be close to midnight, and I don't know if your pharmacy's one of the all night ones</example>
  </call-type>
  <call-type name="Ask(Prescription)" topic="a prescription" vague="true" clarify="Sure. What about your prescription?">
    <example>it's about my prescription</example>
    <example>prescription</example>
    <example>prescriptions</example>
    <example>medication</example>
    <example>I have a question about my medicine</example>
    <example>um, my pills</example>
    <example>I'm calling about my tablets</example>
    <example>it's regarding a script</example>
    <example>about my medicine please</example>
    <example>I need help with a prescription</example>
    <example>there's an issue with my meds</example>
    <example>I'm ringing about my mother's medication</example>
    <example>pharmacy</example>
    <example>it's to do with something the doctor prescribed</example>
    <example>prescription question</example>
    <example>I wanted to talk about one of my prescriptions</example>
    <example>my medicines</example>
    <example>I got a call from you about a prescription</example>
    <example>something about my inhaler</example>
    <example>I've a query on my repeat</example>
    <example>so, it's, uh, it's my prescription, you see</example>
    <example>I have problem with medicine</example>
    <example>Rx</example>
    <example>it concerns my son's tablets</example>
    <example>can I ask about my medication</example>
    <example>I'm a bit muddled about my prescriptions</example>
    <example>an existing prescription</example>
    <example>a pharmacy matter</example>
    <example>hi, yes, the blood pressure ones, I'm calling about those</example>
    <example>meds question</example>
    <example>I need to sort something out with my prescription</example>
    <example>you left a message about my pills</example>
  </call-type>
  <call-type name="Request(Stop_Automatic_Refills)" topic="stopping automatic refills">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="medication" type="text" optional="true"/>
    <example>turn off auto refill</example>
    <example>stop filling things automatically</example>
    <example>take my allergy pills off automatic</example>
    <example>I've got pills piling up because you keep refilling them on your own</example>
    <example>pause my automatic refills while I'm away</example>
    <example>opt out of auto fill</example>
    <example>I'd rather order each refill myself from now on</example>
    <example>I never asked to be on auto refill</example>
    <example>take me off automatic refills</example>
    <example>cancel auto refill</example>
    <example>can you stop refilling it every month without me calling</example>
    <example>take all my prescriptions off auto</example>
    <example>unenroll from the refill program</example>
    <example>I don't want you managing my repeats any more</example>
    <example>every month you make it by itself, please no more, I will call</example>
    <example>switch automatic refills off</example>
    <example>end the recurring refills</example>
    <example>um, get my metformin off the automatic thing</example>
    <example>I still take it, I just don't want it filled until I ask</example>
    <example>remove my new tablets from the automatic list</example>
    <example>can my dad's prescriptions come off the schedule</example>
    <example>quit reordering my inhalers on your own</example>
    <example>no more repeat dispensing</example>
    <example>how do I get out of the, uh, the service where it reorders itself</example>
    <example>disable auto fill for my wife</example>
    <example>hi, it's Monica Hale, I only take the migraine ones when I need them, and you keep doing them every month, I've a drawer full, so I think I'd better just ring when I want some</example>
    <example>hello, um, my dad's tablets get done automatically, which was handy, but the hospital keeps changing the doses and he ends up with the wrong ones, so can we go back to ordering by hand</example>
    <example>yeah, I transferred over to you guys in the spring and somebody must have ticked a box, because stuff keeps showing up ready that I didn't ask for, and I want that turned off</example>
    <example>good afternoon, I am not stopping the medicine, please keep the prescription, only I don't want it to be prepared each month by itself, because sometimes I have not the money that week</example>
    <example>hey, Curtis Lyle here, we're gonna be in Arizona till April and I've got enough to last, so there's no sense in that auto thing running while we're gone</example>
    <example>oh hello, I said yes to you doing the ordering for me every four weeks, and it's very kind, but it gets me in a muddle, and I was happier the old way</example>
  </call-type>
  <call-type name="Ask(Medication_Delivery_Status)" topic="where your medicine delivery is">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="prescription-number" type="digits" optional="true"/>
    <example>when is the driver coming with my medication</example>
    <example>my mail order prescription hasn't arrived</example>
    <example>track my medication shipment</example>
    <example>I waited in all day and my tablets never came</example>
    <example>have my pills been shipped</example>
    <example>where's my prescription delivery</example>
    <example>have my meds been mailed yet</example>
    <example>is the pharmacy van on its way</example>
    <example>um, somebody was meant to drop my pills round this morning</example>
    <example>tracking number for my insulin</example>
    <example>you send medicine to my house Monday, still is not here</example>
    <example>has my repeat been posted</example>
    <example>my mum's tablets haven't been brought yet</example>
    <example>what time will my antibiotic get here</example>
    <example>medication delivery late</example>
    <example>did the courier leave with my inhaler</example>
    <example>my refills usually come by mail on the first and there's no sign</example>
    <example>has the driver been to the care home with our prescriptions</example>
    <example>it says my medicine's out for delivery, how far off is it</example>
    <example>I paid to overnight my prescription and it's been three days</example>
    <example>am I on today's round for my tablets</example>
    <example>uh, it was being brought to me, the medication, and it's not come</example>
    <example>are my pills stuck in the post</example>
    <example>did you leave my medicine with a neighbour, I haven't seen it</example>
    <example>hello, it's Edith Moss, your young man generally brings my tablets on a Wednesday before dinner, and it's gone four now, and I daren't go in the garden in case I miss the bell</example>
    <example>hi, um, I switched to mail order like the insurance wanted, and I got an email ten days ago saying the refill had shipped, and I've checked the box every day since</example>
    <example>good morning, I arranged for my uncle's prescriptions to be delivered, that's all set up, but he tells me nothing has come this week, could you see whether they went out</example>
    <example>yeah, this is Ray Sutter, it's ninety eight degrees here and my insulin's on a truck someplace, and I'd like to know about when it'll get here so it's not sitting on the porch</example>
    <example>hello, the lady said the medicine for my baby will come to the flat between two and five, now is almost six, I want to know the driver is still coming or no</example>
    <example>hiya, I've enough to last till the weekend so it's no panic, but the tracking on my prescription has said the same thing since Monday and I wondered where it's got to</example>
  </call-type>
  <call-type name="Request(Stop_Prescription_Delivery)" topic="collecting your medicine instead of having it delivered">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="prescription-number" type="digits" optional="true"/>
    <example>stop delivering my prescriptions</example>
    <example>switch my medicine from delivery to pickup</example>
    <example>I don't want my meds mailed any more</example>
    <example>I can get out to collect my tablets now</example>
    <example>cancel home delivery for my medicines</example>
    <example>um, no need to drop my pills round, I'll come in</example>
    <example>take me off mail order</example>
    <example>tell the driver not to bring my tablets, I'll fetch them</example>
    <example>please no send medicine to my house, I come myself</example>
    <example>don't ship the insulin, hold it at the counter</example>
    <example>my mum doesn't need her tablets brought to her any longer</example>
    <example>my hip's mended so I can come in for my prescriptions again</example>
    <example>don't post my repeat this time</example>
    <example>end prescription delivery</example>
    <example>I'd like to leave your medicine delivery service</example>
    <example>I want my refills at the store, not by mail</example>
    <example>take my address off the pharmacy van's round</example>
    <example>I still want the antibiotic, just don't courier it</example>
    <example>I'd sooner pick up my meds than pay for delivery</example>
    <example>keep my inhaler there, my son will call for it instead</example>
    <example>stop sending my prescriptions to the care home, we'll collect</example>
    <example>uh, I don't need it brought to me now, the medication</example>
    <example>no more pills through the letterbox, thanks</example>
    <example>opt out of Rx shipping</example>
    <example>hello, it's Edith Lowe, you've been so good bringing my tablets all winter, but I've had my cataracts done and I'm back on the road, so you can give my place to someone who needs it</example>
    <example>hi, um, I asked this morning if someone could run the kids' antibiotics over, but my husband's home early and he can swing by, so don't send them out</example>
    <example>good morning, twice now my medication has been left on the step in the rain, I'm not after a refund, I would simply prefer to come and get it myself in future</example>
    <example>yeah, this is Ray Novak, keep the refills going same as ever, but packages keep walking off in my building, so I'd like to go back to getting them at the counter</example>
    <example>hello, before I was getting my medicine by post because of my work, but now I have new job just beside your shop, so the post is not necessary any more</example>
    <example>hiya, my nan's tablets come on the van on Fridays, but I've moved in with her now and I'm past you every day, so I may as well pick them up from now on</example>
  </call-type>
  <call-type name="Request(Change_Vaccination)" topic="moving or cancelling a vaccination">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="appointment-date" type="date" when="future" optional="true"/>
    <example>I need to move my vaccine appointment</example>
    <example>I can't make my jab tomorrow, can I rebook</example>
    <example>cancel my flu shot</example>
    <example>reschedule vaccine</example>
    <example>I'd like to change the day of my covid booster</example>
    <example>um, I'm down for the shingles vaccine at two and I can't get there</example>
    <example>take me off the list for the flu clinic</example>
    <example>I have booking for injection of flu, I want other day</example>
    <example>can I come Friday for my pneumonia shot instead of Thursday</example>
    <example>push my second dose back a week</example>
    <example>my wife and I need to put off our boosters</example>
    <example>call off my travel vaccinations</example>
    <example>I got the jab at work so I don't need my slot</example>
    <example>cancel immunization</example>
    <example>is there an earlier time than the one I've got for my tetanus</example>
    <example>the kids can't come for their shots on Saturday after all</example>
    <example>I've changed my mind about the RSV one, cross me off</example>
    <example>move my jab to the afternoon</example>
    <example>I missed my vaccination this morning, can I have another time</example>
    <example>unbook the HPV shot for my teenager</example>
    <example>could my booster be switched to your other branch</example>
    <example>I need to, uh, postpone getting inoculated</example>
    <example>we won't be in for our flu jabs</example>
    <example>swap my MMR slot for one next month</example>
    <example>hello, it's Bernard Oakes, I'm booked for the flu one tomorrow at ten, but I've woken up with a streaming cold and a temperature, and I gather you're not meant to have it when you're poorly</example>
    <example>hi, um, I signed up online for a Tdap on Thursday, and then my mom dug out my records and it turns out I had one two years ago, so I won't be needing that</example>
    <example>good morning, I'll be in for my tablets as usual, but the shingles injection you've got me down for clashes with my granddaughter's play, could we make it the week after</example>
    <example>yeah hi, we had two slots for typhoid jabs on Saturday, and the whole trip's fallen through, so you can let somebody else have them</example>
    <example>hello, I have the whooping cough injection with you on Monday at nine, but my boss changed my shift, so I need the same thing only in the evening please</example>
    <example>hey, this is Denise Carr, I just tested positive, of all things, three days before my booster, so I guess we have to bump that out a while</example>
  </call-type>
  <call-type name="Ask(Refills_Remaining)" topic="how many refills you have left">
    <attribute name="prescription-number" type="digits" optional="true"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>how many refills do I have left</example>
    <example>refills remaining</example>
    <example>do I have any refills on my metformin</example>
    <example>how many repeats are left on it</example>
    <example>um, is this my last refill or is there another</example>
    <example>when does my prescription expire</example>
    <example>how many more times I can take this medicine with same paper</example>
    <example>check refill count</example>
    <example>don't fill it, just tell me how many are left</example>
    <example>when am I next allowed a refill</example>
    <example>are there any refills on six two four nine one eight</example>
    <example>is my inhaler prescription still valid</example>
    <example>how many more months did the doctor authorise</example>
    <example>does my husband have repeats left on his heart pills</example>
    <example>the label's smudged, does it say two refills or none</example>
    <example>is it too soon to refill</example>
    <example>what date is my next refill due</example>
    <example>have I used up all my repeats</example>
    <example>did the new script come with any refills</example>
    <example>how long is my thyroid prescription good for</example>
    <example>number of repeats left</example>
    <example>will my refills last me to the end of the year</example>
    <example>I'm wondering how many, uh, how many goes I've got left on this one</example>
    <example>what's the earliest date I could reorder my tablets</example>
    <example>hello, it's Maureen Ash, I don't want any just now, I've plenty, but I'm seeing the doctor on Friday and she's bound to ask how many repeats I've still got, and I haven't the foggiest</example>
    <example>hi, um, I tipped my pills into one of those weekly boxes and threw out the bottle, so now I can't see if there were refills on it or not, could you look</example>
    <example>good morning, I am making a chart for my father's medicines, I have the names and doses already, the only column empty is how many refills each one has</example>
    <example>hey there, my insurance runs out at the end of June and I'm trying to plan ahead, so I just wanna know how many more fills are on my Synthroid</example>
    <example>yeah this is Darnell, last time I came in too early and got turned away, so I'm not ordering, I'm only asking what day I'm eligible for the next one</example>
    <example>hiya, I picked up my pill yesterday and the girl said something about it being the last or the last but one, and I had my headphones in, so which was it</example>
  </call-type>
  <call-type name="Request(Medication_Disposal)" topic="getting rid of unwanted medicine">
    <attribute name="medication" type="text" optional="true"/>
    <example>can I bring back old medicine</example>
    <example>drug take back</example>
    <example>how do I get rid of expired pills</example>
    <example>sharps bin return</example>
    <example>do you take used needles</example>
    <example>um, I've a bag of tablets I don't use, where do they go</example>
    <example>is it okay to flush leftover antibiotics</example>
    <example>I have old medicine at home, where I can throw</example>
    <example>medication disposal</example>
    <example>do you have a drop box for unused prescriptions</example>
    <example>can I hand in my empty inhalers</example>
    <example>I've got leftover oxycodone and I want it out of the house</example>
    <example>will you destroy out of date EpiPens</example>
    <example>what do I do with the patches we didn't use</example>
    <example>can unopened boxes be donated or must they be binned</example>
    <example>my sharps container's full</example>
    <example>do I take the labels off before I drop old bottles in</example>
    <example>can you collect my mum's unwanted tablets</example>
    <example>safe way to throw out cough syrup</example>
    <example>have you got those mail back envelopes for old meds</example>
    <example>I was taken off the statin and I've three boxes to dispose of</example>
    <example>do you recycle blister packs</example>
    <example>I need to, uh, to dump some insulin that's gone off</example>
    <example>will you take the dog's old pills too</example>
    <example>hello, it's Janet Frome, my husband died in March, the prescriptions have all been stopped, but there's a whole cupboard of his morphine and things, and I don't like having it in the house</example>
    <example>hi, um, we're moving and I cleaned out the bathroom, and I've got a shoebox of stuff going back to like twenty fifteen, and I know you're not supposed to put it in the trash</example>
    <example>good morning, I get my insulin pens from you, no problem there, but the yellow tub for the needles is full to the line and the bin men won't touch it</example>
    <example>yeah, I had my surgery and only took two of the pain pills, and I've got teenagers at home, so I'd feel better if I could hand the rest in somewhere</example>
    <example>hello, the doctor changed my tablets and I already collected the new ones, now I have many boxes of the old, I can bring them to you for destroying</example>
    <example>hiya, I've just had the auto refills turned off for my nan, and we've found about a year's worth under her bed, do you take that sort of thing off people's hands</example>
  </call-type>
</library>
