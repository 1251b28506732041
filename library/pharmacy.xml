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
    <example>I need to move my vaccine appointment</example>
    <example>have you any slots for jabs this Saturday</example>
    <example>I'm over sixty five and I had a letter about the RSV one</example>
    <example>my job wants me to have hepatitis B shots</example>
    <example>schedule a vaccination</example>
    <example>can my wife and I get our boosters together</example>
    <example>are you giving flu shots yet</example>
    <example>whooping cough vaccine</example>
    <example>so we've a grandchild on the way and we've been told to get vaccinated</example>
    <example>I can't make my jab tomorrow, can I rebook</example>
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
  </call-type>
  <call-type name="Request(Prescription_Delivery)" topic="delivery of your medicine">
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
    <example>when is the driver coming with my medication</example>
    <example>my mail order prescription hasn't arrived</example>
    <example>is same day delivery possible for an antibiotic</example>
    <example>can you ship insulin</example>
    <example>set my mum up for having her tablets brought to her</example>
    <example>I've just had my hip done and there's no way I can come in for them</example>
    <example>post my repeat to me</example>
    <example>track my medication shipment</example>
    <example>do you bring prescriptions out as far as Millbrook</example>
    <example>deliver meds</example>
    <example>so I've got the flu and I'd rather not come in, can you send it</example>
    <example>is there a charge to have my prescription brought over</example>
    <example>can my inhaler be couriered today</example>
    <example>I waited in all day and my tablets never came</example>
    <example>I want my refills to come by mail</example>
    <example>have my pills been shipped</example>
    <example>could the pharmacy van leave my medicine with next door</example>
    <example>get my prescriptions sent to the care home</example>
    <example>I'd like to join your medicine delivery service</example>
    <example>can you overnight my prescription</example>
    <example>which day do you deliver tablets on my street</example>
    <example>uh, I need it brought to me, the medication</example>
  </call-type>
  <call-type name="Request(Automatic_Refills)" topic="automatic refills">
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="medication" type="text" optional="true"/>
    <example>sign me up for automatic refills</example>
    <example>auto refill</example>
    <example>can you just refill it every month without me calling</example>
    <example>turn off auto refill</example>
    <example>I keep forgetting to reorder, can it be automatic</example>
    <example>um, is my metformin on the automatic thing</example>
    <example>I'd like you to manage my repeats for me</example>
    <example>stop filling things automatically</example>
    <example>every month same medicine, you can make it by itself</example>
    <example>enroll in the refill program</example>
    <example>put all my prescriptions on auto</example>
    <example>take my allergy pills off automatic</example>
    <example>repeat dispensing</example>
    <example>I've got pills piling up because you keep refilling them on your own</example>
    <example>can you line up my medications so they renew on the same day each month</example>
    <example>I don't want to have to ring in every four weeks</example>
    <example>pause my automatic refills while I'm away</example>
    <example>why didn't it refill by itself this time</example>
    <example>set up recurring refills</example>
    <example>how does automatic reordering work</example>
    <example>so my sister's chemist just has hers ready each month and I'd like that</example>
    <example>change the date my auto refill runs</example>
    <example>opt out of auto fill</example>
    <example>I'd rather order each refill myself from now on</example>
    <example>add my new tablets to the automatic list</example>
    <example>standing order for my medication</example>
    <example>can my dad's prescriptions be put on a schedule</example>
    <example>keep my inhalers coming regularly without my asking</example>
    <example>switch automatic refills back on</example>
    <example>I never asked to be on auto refill</example>
    <example>medication sync</example>
    <example>I want the, uh, the service where it reorders itself</example>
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
    <example>how many refills do I have left</example>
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
</library>
