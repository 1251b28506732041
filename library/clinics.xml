<?xml version="1.0" encoding="utf-8"?>
<!-- Reusable call-types for doctors', dentists' and vets' practices. All utterances are model-written. -->
<library name="clinics">
  <call-type name="Request(Book_Clinic_Appointment)" topic="booking an appointment">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="appointment-date" type="date" when="future" optional="true"/>
    <attribute name="appointment-time" type="time" optional="true"/>
    <example>I'd like to make an appointment with the doctor</example>
    <example>book a checkup</example>
    <example>dentist appointment, please</example>
    <example>have you got anything with a GP today</example>
    <example>um, I need to bring the cat in to be seen</example>
    <example>I want see doctor, when is possible</example>
    <example>schedule a cleaning</example>
    <example>can I get in with Doctor Mehta next week</example>
    <example>I'm due my annual physical</example>
    <example>I need to book a smear test</example>
    <example>any slots with the hygienist</example>
    <example>the puppy needs booking in for his first check</example>
    <example>I've chipped a tooth and want it looked at</example>
    <example>new appointment with the nurse</example>
    <example>can y'all work my son in this afternoon</example>
    <example>the doctor said to come back in six weeks so I'm booking that</example>
    <example>I'd like a video consultation</example>
    <example>put me down for a blood test</example>
    <example>I had a letter to arrange my diabetes review</example>
    <example>what's the soonest the vet could see her</example>
    <example>I need to, uh, to come in about my knee</example>
    <example>can I book the dog in to be neutered</example>
    <example>a double appointment with a lady doctor if there is one</example>
    <example>set up a well baby visit</example>
    <example>hello, it's Mavis Thorne, I've had my tablets, that's all in hand, but this shoulder's no better than it was at Christmas and my daughter says I've to come and let somebody look at it</example>
    <example>hi, um, so it's been, I'm embarrassed to say, about three years since I saw the dentist, nothing hurts, I'm still on your books I think, and I should probably come in</example>
    <example>yeah, this is Cody Barnes, I had to cancel back in the spring and never called back, and now my job wants a physical by the end of the month, what've you got</example>
    <example>good morning, our rabbit is eating fine but she has a small lump by the ear, it is not emergency I think, but we would like the vet to see her this week</example>
    <example>hiya, I got my results, and the text says make a routine appointment to discuss, so that's what I'm doing, after four if you can</example>
    <example>hey, it's Mrs Alvarez, school starts in three weeks and I've got all three kids needing their checkups, and I'd love to do them back to back</example>
  </call-type>
  <call-type name="Request(Move_Clinic_Appointment)" topic="moving your appointment">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="appointment-date" type="date" when="future" optional="true"/>
    <example>I'd like to move my appointment with the doctor</example>
    <example>reschedule checkup</example>
    <example>change my dentist appointment, please</example>
    <example>can I see the GP tomorrow instead of today</example>
    <example>um, I need to bring the cat in a different day</example>
    <example>I have doctor Monday, I want other day</example>
    <example>reschedule my cleaning</example>
    <example>can Doctor Mehta do the week after instead</example>
    <example>push my physical back a month</example>
    <example>I need to rearrange my smear test</example>
    <example>is there a later slot with the hygienist than mine</example>
    <example>the puppy's check clashes with work, can we shift it</example>
    <example>can my filling be brought forward</example>
    <example>swap my morning with the nurse for an afternoon</example>
    <example>I don't want to cancel the doctor, only change the time</example>
    <example>can my son take my dental slot and I'll take his</example>
    <example>could my consultation be by video on another day</example>
    <example>move my blood test to Friday</example>
    <example>postpone my diabetes review</example>
    <example>has anything sooner come up than the date the vet gave us</example>
    <example>I need to, uh, to switch the day I come in about my knee</example>
    <example>rebook the dog's operation</example>
    <example>I missed the dentist this morning and need a new time</example>
    <example>the doctor's visit is at two, can it be four</example>
    <example>hello, it's Mavis Holt, I'm down to see Doctor Rees on Thursday about my shoulder, and I do want to come, but my daughter can only bring me on a Wednesday now</example>
    <example>hi, um, I've got a cleaning at nine on the twelfth, and they just put a meeting on my calendar I can't get out of, is there anything later that same week</example>
    <example>yeah, this is Cody Lane, my physical's on the twenty eighth, and now my job says they need it by the fifteenth, so I've gotta get it moved up</example>
    <example>good morning, our rabbit should come to the vet today at five, but the car is at the mechanic until tomorrow, can we have the same hour on another day</example>
    <example>hiya, I've a blood test booked for this morning and I've gone and eaten a full breakfast without thinking, so I suppose it'll have to be another morning</example>
    <example>hey, it's Mrs Alvarado, I got your reminder for the kids' checkups, and that's the day of the field trip, so we need to find them a different one</example>
  </call-type>
  <call-type name="Request(Cancel_Clinic_Appointment)" topic="cancelling your appointment">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="appointment-date" type="date" when="future" optional="true"/>
    <example>I'd like to cancel my appointment with the doctor</example>
    <example>cancel checkup</example>
    <example>cancel the dentist, please</example>
    <example>I don't need to see the GP today after all</example>
    <example>um, I won't be bringing the cat in</example>
    <example>I have doctor Monday but I don't come, please delete</example>
    <example>cancel my cleaning</example>
    <example>give my slot with Doctor Mehta to someone else</example>
    <example>take my physical off the schedule</example>
    <example>I need to cancel my smear test</example>
    <example>I won't be coming to the hygienist</example>
    <example>the puppy's fine now so we don't need the vet</example>
    <example>the tooth's settled down, scrap my appointment</example>
    <example>cancel the nurse, I don't want another date</example>
    <example>my son's better so y'all can cross him off</example>
    <example>I've ended up with two doctor's appointments, drop one</example>
    <example>call off my video consultation</example>
    <example>the hospital did my blood test so cancel yours</example>
    <example>remove my diabetes review from the diary</example>
    <example>we've decided against the dog's operation</example>
    <example>I need to, uh, to not come in about my knee</example>
    <example>cancel all my mother's appointments at the surgery</example>
    <example>I'm letting you know I shan't be at the dentist's tomorrow</example>
    <example>no need to rebook, just cancel the doctor</example>
    <example>hello, it's Mavis Croft, I was to see Doctor Rees on Thursday about my shoulder, and would you believe it's cleared up by itself, and I don't like to waste his time</example>
    <example>hi, um, I've got a cleaning on the twelfth, and I just lost my dental insurance, so I'm going to have to skip it, I'll call when things are different</example>
    <example>yeah, this is Cody Ward, I had a physical set up for a job, and I didn't get the job, so there's no point me coming in</example>
    <example>good morning, we had the vet for our rabbit at five today, but I am sorry to say she died in the night, so we will not be coming</example>
    <example>hiya, I ended up at the walk-in centre last night and they've sorted me out, so the ten twenty I've got with you can go to someone else</example>
    <example>hey, it's Mrs Alvear, I got the text saying reply C to cancel the kids' checkups, and I did, and it didn't take, so I'm doing it by phone</example>
  </call-type>
  <call-type name="Request(Confirm_Clinic_Appointment)" topic="confirming or checking your appointment">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>I'd like to confirm my appointment with the doctor</example>
    <example>confirm checkup</example>
    <example>what time is my dentist appointment</example>
    <example>am I down to see the GP today</example>
    <example>um, which day am I bringing the cat in</example>
    <example>I have doctor Monday, yes, I am coming</example>
    <example>confirming my cleaning</example>
    <example>is it Doctor Mehta I'm seeing next week</example>
    <example>when's my physical</example>
    <example>I've lost the card with my smear test date on</example>
    <example>you asked me to ring and say I'll be at the hygienist</example>
    <example>is the puppy's check still on for tomorrow</example>
    <example>did my online booking with the dentist go through</example>
    <example>is the nurse at ten or half past</example>
    <example>just letting y'all know my son will be there for the doctor</example>
    <example>do I have any appointments coming up at the surgery</example>
    <example>is my consultation by video or in person</example>
    <example>remind me when my blood test is</example>
    <example>yes to the diabetes review on the ninth</example>
    <example>is the vet expecting us this afternoon</example>
    <example>I wanted to, uh, double check when I come in about my knee</example>
    <example>text me the time of the dog's operation</example>
    <example>I never got a reminder, is the dentist still on</example>
    <example>keep my doctor's appointment, I'll be there</example>
    <example>hello, it's Mavis Orme, I wrote Doctor Rees on the calendar and then the grandchildren drew on it, and I can't tell if it's the Thursday or the Friday</example>
    <example>hi, um, somebody left me a voicemail saying to call back or I'd lose my cleaning on the twelfth, so this is me calling back, I'll be there</example>
    <example>yeah, this is Cody Nash, I rescheduled my physical last week and now I've got reminders for both dates, I don't want to change anything, just tell me which is real</example>
    <example>good morning, my wife made the arrangement with the vet for our rabbit and now she is on a plane, and I know only that it is today sometime</example>
    <example>hiya, I booked to see the nurse on that app thing and it just went back to the front page, so I wanted to make sure I'm actually in the book</example>
    <example>hey, it's Mrs Alva, I'm about to ask for the afternoon off work, and before I do, you do have all three kids down for checkups on Tuesday, right</example>
  </call-type>
  <call-type name="Report(Late_For_Appointment)" topic="running late for your appointment">
    <attribute name="name" type="name"/>
    <attribute name="appointment-time" type="time" optional="true"/>
    <example>I'm running late for the doctor</example>
    <example>late for my checkup</example>
    <example>I'll be ten minutes late for the dentist</example>
    <example>tell the GP I'm on my way</example>
    <example>um, I can't get the cat in the box, we'll be a bit behind</example>
    <example>I have doctor at three but bus is slow, I am coming</example>
    <example>stuck in traffic, cleaning's at two</example>
    <example>will Doctor Mehta still see me if I'm there at quarter past</example>
    <example>I'm just parking, don't give my appointment away</example>
    <example>I overslept but I'm leaving for the surgery now</example>
    <example>let the hygienist know I'm five minutes out</example>
    <example>we're going to be late with the puppy</example>
    <example>how late can I be before the dentist won't take me</example>
    <example>my taxi's not come and I'm due with the nurse</example>
    <example>we're fixing to be a little late for my son's visit</example>
    <example>don't mark me as a no-show, I'm nearly at the clinic</example>
    <example>I'll be a few minutes late joining the video consultation</example>
    <example>held up on the way to my blood test</example>
    <example>I went to the wrong branch, I'm heading over to you now</example>
    <example>can the vet hang on for us</example>
    <example>I'm, uh, I'm not going to be there bang on time for the doctor</example>
    <example>we'll be late dropping the dog off for his operation</example>
    <example>train's delayed, I'll get to the dentist about half past</example>
    <example>still coming to the clinic, just behind schedule</example>
    <example>hello, it's Mavis Peel, I'm due with Doctor Rees at ten, and I've been at this bus stop since twenty past nine, it's just coming now, so I'll be with you but not on the dot</example>
    <example>hi, um, I've got a cleaning in like four minutes and they've closed the bridge, my phone says eighteen minutes, I don't want to reschedule, I'm coming</example>
    <example>yeah, this is Cody Hart, I'm in your parking garage going round and round, my physical's at two, so if they call my name tell them I'm basically here</example>
    <example>good morning, we should be at the vet at eleven, but the rabbit has gone under the sofa and only now we caught her, we are leaving this minute</example>
    <example>hiya, sorry, I'm out of breath, the school kept me talking, I'm meant to be in with the nurse now and I'm just at the top of your road</example>
    <example>hey, it's Mrs Alves, we were all in the car for the checkups and the baby threw up on everybody, so we're gonna be about fifteen minutes behind</example>
  </call-type>
  <call-type name="Ask(Test_Results)" topic="your test results">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>have the results of my tests come in</example>
    <example>lab results</example>
    <example>I'm ringing for my blood results</example>
    <example>has the biopsy come back</example>
    <example>um, did the cat's bloodwork show anything</example>
    <example>I give blood last week, what is the answer</example>
    <example>what did my X-ray show</example>
    <example>has Doctor Mehta seen my scan yet</example>
    <example>was my strep swab positive</example>
    <example>I haven't heard about my smear</example>
    <example>what was my cholesterol</example>
    <example>any news on the puppy's stool sample</example>
    <example>did the dental X-rays find anything</example>
    <example>results line</example>
    <example>is my son's urine test in yet</example>
    <example>how long until the lab sends my results</example>
    <example>I can see numbers on the portal and don't know if they're normal</example>
    <example>I missed a call about my results</example>
    <example>what's my A one C this time</example>
    <example>has the vet got the report on her lump</example>
    <example>I wondered if my, uh, my MRI had come through</example>
    <example>did everything come back clear</example>
    <example>pregnancy test result</example>
    <example>chasing my ECG report</example>
    <example>hello, it's Mavis Dunn, the nurse took three lots of blood off me a week last Monday, and she said no news is good news, but I'd sooner hear somebody say it</example>
    <example>hi, um, I had a mole taken off on the fourth, it's healing fine, and they said about two weeks, and it's been two weeks and a day, and I'm not really sleeping</example>
    <example>yeah, this is Cody Ross, I don't need another appointment, I just did the labs for my physical and want to know how they came out</example>
    <example>good morning, the vet took a little piece from the lump of our rabbit and sent it away, the children ask me every day, is there some answer</example>
    <example>hiya, I dropped a sample in on Tuesday for my little girl, and the doctor said she'd wait and see what grew before giving her anything, so has anything</example>
    <example>hey, it's Mrs Alonso, the hospital says they sent my mammogram over to you on Friday and that you'd be the ones to tell me what it says</example>
  </call-type>
  <call-type name="Request(Specialist_Referral)" topic="getting a referral to a specialist">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="specialty" type="text" optional="true"/>
    <example>I need a referral</example>
    <example>referral to a dermatologist</example>
    <example>can the doctor refer me for physio</example>
    <example>my insurance wants a referral before I see the cardiologist</example>
    <example>um, could the vet send us on to an eye specialist</example>
    <example>I want go to specialist, I need letter from doctor</example>
    <example>refer me to an orthodontist</example>
    <example>can Doctor Mehta write me a private referral</example>
    <example>I'd like to be sent for a second opinion</example>
    <example>my referral's expired and I need a new one</example>
    <example>please refer my son for an autism assessment</example>
    <example>new referral request</example>
    <example>can the dentist refer me to an oral surgeon</example>
    <example>I want putting forward for a knee replacement</example>
    <example>the allergist won't book me without a referral</example>
    <example>can I be referred for counselling</example>
    <example>how do I get referred to the sleep clinic</example>
    <example>I need a referral for more therapy sessions</example>
    <example>could you refer my mother to the memory clinic</example>
    <example>we'd like the dog referred to the animal hospital</example>
    <example>I'm after a, uh, a letter to see a consultant</example>
    <example>get me on the list for ENT</example>
    <example>can I have a referral to a different specialist</example>
    <example>I need the doctor's say-so to see a podiatrist</example>
    <example>hello, it's Harold Speight, I've had the injections and I've done the exercises, and the hip's no better, and I think it's time the doctor passed me on to somebody at the hospital</example>
    <example>hi, um, I found a dermatologist who takes my insurance and I was all set to book, and they said they can't until my primary sends something over</example>
    <example>yeah, this is Renata Cruz, I've got the results, the doctor went through them, and she said I could see an endocrinologist if I wanted, and I've decided I do</example>
    <example>good morning, the teacher says my son should have somebody for his speech, and that it must begin with a letter from the family doctor, so I ask for this letter</example>
    <example>hiya, I've got health cover through work now, so I'd like to go private about my back, and they want an open referral from the GP</example>
    <example>hey, it's Doug Ferris, y'all have been great with Bella, but her heart's not getting better, and we'd like you to send us to that cardiologist up at the vet school</example>
  </call-type>
  <call-type name="Ask(Referral_Status)" topic="the progress of a referral">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>has my referral been sent</example>
    <example>referral status</example>
    <example>did the doctor do my physio referral</example>
    <example>the cardiologist says they never got my referral</example>
    <example>um, has the vet heard back from the eye specialist</example>
    <example>doctor say he send letter to specialist, he send or no</example>
    <example>any news on my orthodontist referral</example>
    <example>has Doctor Mehta signed my private referral yet</example>
    <example>where am I on the hospital's waiting list</example>
    <example>was my referral approved</example>
    <example>I've heard nothing about my son's assessment referral</example>
    <example>chasing a referral</example>
    <example>which oral surgeon did the dentist refer me to</example>
    <example>it's been three months since I was referred for my knee</example>
    <example>what date did the referral to the allergist go</example>
    <example>has the counselling service accepted my referral</example>
    <example>how long before the sleep clinic contacts me</example>
    <example>is my referral still pending</example>
    <example>did my mother's letter reach the memory clinic</example>
    <example>has the dog's referral gone to the animal hospital</example>
    <example>I'm wondering what became of my, uh, my letter to the consultant</example>
    <example>was my ENT referral marked urgent</example>
    <example>what's my referral number</example>
    <example>is the referral I asked for ready</example>
    <example>hello, it's Harold Binns, the doctor said in February he'd write to the hospital about my hip, and I've watched for the post every day, and I'm beginning to think it never went</example>
    <example>hi, um, I called last week and you said you'd fax the dermatologist, and my appointment with them is tomorrow, so I just want to be sure it got there</example>
    <example>yeah, this is Renata Diaz, I don't need a new one, the referral to endocrinology was put in on the third, I'm just trying to find out if it's been authorized</example>
    <example>good morning, for the speech of my son you made already the letter, before summer, and nobody has telephoned us, I want to know if it is moving</example>
    <example>hiya, I was put on the two week pathway and it's been nearly three, and the hospital switchboard can't find me, could you see what's happened to it</example>
    <example>hey, it's Doug Mercer, Doc said she'd get Bella's case over to the vet school and they'd be in touch, and I haven't heard boo from anybody</example>
  </call-type>
  <call-type name="Request(Medical_Records)" topic="a copy of your medical records">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="email" type="email" optional="true"/>
    <example>I need a copy of my medical records</example>
    <example>records request</example>
    <example>can you send my notes to my new doctor</example>
    <example>I'd like my dental X-rays emailed to me</example>
    <example>um, the kennel wants a copy of the cat's file</example>
    <example>please give me all my papers from doctor</example>
    <example>release my chart</example>
    <example>I want to see what Doctor Mehta wrote in my notes</example>
    <example>can I have the summary from my last visit</example>
    <example>subject access request for my GP notes</example>
    <example>my solicitor needs my medical history</example>
    <example>forward the puppy's records to another vet</example>
    <example>transfer my dental records</example>
    <example>where do I sign to get my health records</example>
    <example>I need my son's chart for his new pediatrician</example>
    <example>could you print my hospital letters</example>
    <example>how do I get access to my full patient record</example>
    <example>fax my last two years of notes to the specialist</example>
    <example>I'm executor and need my late father's medical file</example>
    <example>the pet insurer's asking for her clinical history</example>
    <example>I'm after my, uh, my old case notes</example>
    <example>is there a charge for copying my chart</example>
    <example>send me my operation report</example>
    <example>I need my childhood health records</example>
    <example>hello, it's Winifred Ashe, we're going to live in Spain, and I've enough tablets to be going on with, but I'd like to take all my notes with me to show the doctor there</example>
    <example>hi, um, I was in a car accident last year, I'm fine now, and my lawyer says she needs everything you've got on me from March onward</example>
    <example>yeah, this is Leon Tibbs, I'm getting a second opinion on that crown, no offense, and the other dentist would like my X-rays and chart so he doesn't have to redo them</example>
    <example>good morning, we took insurance for our dog, and the company will not start it until they see his whole history from the vet, can you send it to me</example>
    <example>hiya, I know what the results were, it's not that, I'd just like my own copy of my file, all the consultations, going back as far as you have</example>
    <example>hey, it's Marisol Vega, we moved to Tulsa and the kids' new doctor says she's still got nothing from you, so what do I sign to get their charts over there</example>
  </call-type>
  <call-type name="Request(Sick_Note)" topic="a sick note">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>I need a sick note</example>
    <example>doctor's note for work</example>
    <example>fit note</example>
    <example>can the doctor sign me off for another week</example>
    <example>um, school wants a note for the days my son missed</example>
    <example>my boss want paper from doctor that I am sick</example>
    <example>medical certificate</example>
    <example>can Doctor Mehta extend my sick line</example>
    <example>I need a work excuse for yesterday</example>
    <example>my fit note runs out on Friday</example>
    <example>can my sick note be backdated</example>
    <example>a note saying I was at the dentist this morning</example>
    <example>I need a letter to say light duties only</example>
    <example>return to work note</example>
    <example>can y'all write my daughter an excuse from gym</example>
    <example>I've been off more than seven days so I need a certificate</example>
    <example>email me a note for my employer</example>
    <example>the university needs proof I was ill for the exam</example>
    <example>I've lost my sick note and need another</example>
    <example>the dates on my doctor's note are wrong</example>
    <example>I'm after a, uh, a line for my work</example>
    <example>I need signing off with stress</example>
    <example>a note to cover my time off after the operation</example>
    <example>HR won't pay me without something from the GP</example>
    <example>hello, it's Trevor Nunn, I saw the doctor about my back and the tablets are helping, but I can't lift yet, and the paper she gave me for work only goes up to tomorrow</example>
    <example>hi, um, I had the flu all last week, I'm better, I don't need to be seen, but my manager says three days or more and I have to bring something in</example>
    <example>yeah, this is Keisha Moore, I had my son in on Tuesday for strep, and I walked out without the thing for school, and they're marking him unexcused</example>
    <example>good morning, the dentist took out two teeth and told me to rest, I work in a call centre and cannot speak well, and my company asks for a certificate</example>
    <example>hiya, the hospital said I'd be off six weeks after the op but they only wrote it for two, and they said the GP does the rest</example>
    <example>hey, it's Russ Daly, I'm feeling good and I want to get back on the job Monday, but they won't let me on site without a note from the doctor clearing me</example>
  </call-type>
  <call-type name="Request(Register_Patient)" topic="joining the practice as a new patient">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="phone" type="phone-number"/>
    <example>I'd like to register as a new patient</example>
    <example>are you taking new patients</example>
    <example>join the practice</example>
    <example>I'm looking for a new dentist</example>
    <example>um, we've got a kitten and need to sign up with a vet</example>
    <example>I am new here, I want have family doctor</example>
    <example>new patient registration</example>
    <example>is Doctor Mehta's list open</example>
    <example>I need to establish care with a primary</example>
    <example>can I register my newborn</example>
    <example>have you any NHS places at the dentist's</example>
    <example>put our two dogs on your books</example>
    <example>I want to switch to your surgery</example>
    <example>what do I need to bring to register</example>
    <example>can y'all take on my whole family</example>
    <example>am I in your catchment area to join</example>
    <example>can I register as a temporary resident</example>
    <example>send me the new patient forms</example>
    <example>add my husband as a patient</example>
    <example>is there a waiting list to join</example>
    <example>I'd like to, uh, to become a patient there</example>
    <example>I used to be with your practice and want to come back</example>
    <example>I'm a student and need a GP</example>
    <example>enroll my mother with one of your doctors</example>
    <example>hello, it's Winifred Cole, we've just retired down here from Leicester, we're both quite well, touch wood, but we thought we'd better get ourselves a doctor before we need one</example>
    <example>hi, um, my dentist retired and sold the practice, and a woman I work with says you're really good with nervous people, so I wondered if you had room for one more</example>
    <example>yeah, this is Leon Marsh, I already checked and you're in my network, I haven't had a regular doctor in about ten years, and I'd like to get set up with you</example>
    <example>good morning, we adopted a dog from the shelter on Saturday, he is healthy, and they told us the first thing is to put his name with a vet near home</example>
    <example>hiya, I had my baby on the third, I'm with you already, and the midwife says I need to get her on your system as well</example>
    <example>hey, it's Marisol Pena, we just moved from Tulsa, I've got the kids' records in a folder right here, and we're looking for a pediatrician to take them on</example>
  </call-type>
  <call-type name="Request(Leave_Practice)" topic="leaving the practice">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <example>I'd like to deregister as a patient</example>
    <example>take me off your patient list</example>
    <example>leave the practice</example>
    <example>I've found a new dentist so I won't be back</example>
    <example>um, we're changing vets, please close the cat's file</example>
    <example>I go to other city, I don't need this doctor more</example>
    <example>patient deregistration</example>
    <example>remove me from Doctor Mehta's list</example>
    <example>I'm ending care with your office</example>
    <example>take my son off your books, he's gone to university</example>
    <example>I'm giving up my NHS place at the dentist's</example>
    <example>we've rehomed the dog so he's not your patient now</example>
    <example>I want to switch away from your surgery</example>
    <example>what do I need to do to leave the practice</example>
    <example>y'all can take my whole family off your rolls</example>
    <example>we've moved out of your catchment, so unregister us</example>
    <example>mark me as no longer a patient</example>
    <example>stop the checkup reminders, I go elsewhere now</example>
    <example>remove my husband as a patient</example>
    <example>we're emigrating and won't need a GP here</example>
    <example>I'd like to, uh, to stop being a patient there</example>
    <example>my father has died, please take him off the register</example>
    <example>discharge me from the clinic for good</example>
    <example>disenroll my mother, the care home has its own doctor</example>
    <example>hello, it's Winifred Lamb, we've been with the surgery thirty one years and you've been marvellous, but we're off to live near our son, so you'll be wanting to take us off your list</example>
    <example>hi, um, this is a bit awkward, I've started going to a dentist closer to work, they've already got my X-rays, so you can close me out</example>
    <example>yeah, this is Leon Gray, I don't have any appointments to cancel, I'm just done with that office, three doctors in two years, and I don't want to be listed as your patient</example>
    <example>good morning, our dog now lives with my former wife in another town and has a vet there, but your cards still come to me, please remove him from your practice</example>
    <example>hiya, I've joined the army and they do all your doctoring for you, and I've been told to let my old GP know I'm leaving</example>
    <example>hey, it's Marisol Rios, my oldest just turned eighteen and he's moved on to a grown-up doctor, the other two are staying, but he can come off your list</example>
  </call-type>
  <call-type name="Request(Nurse_Advice)" topic="advice from a nurse">
    <attribute name="name" type="name"/>
    <attribute name="birth-date" type="date" when="past" year="required"/>
    <attribute name="phone" type="phone-number"/>
    <example>can I speak to a nurse about a symptom</example>
    <example>nurse line</example>
    <example>I need some medical advice</example>
    <example>my toddler has a temperature, should I bring her in</example>
    <example>um, the cat's been sick twice, is that anything to worry about</example>
    <example>I have pain in ear two days, what I should do</example>
    <example>triage nurse</example>
    <example>could the nurse ring me back about a rash</example>
    <example>is this cough something I need to be seen for</example>
    <example>I've been bitten by a tick, what do I look out for</example>
    <example>my gums bleed when I brush, is that normal</example>
    <example>the puppy's got the runs, what can I feed him</example>
    <example>what can I do at home for a toothache</example>
    <example>how long is chickenpox catching</example>
    <example>can y'all tell me if this sounds like the flu</example>
    <example>I've twisted my ankle, ice or heat</example>
    <example>my blood pressure's reading a bit high, does it matter</example>
    <example>advice nurse, please</example>
    <example>my baby hasn't pooed for three days</example>
    <example>can the vet nurse tell me what to do about a torn claw</example>
    <example>I wanted to ask somebody about a, uh, a funny looking mole</example>
    <example>I don't need an appointment, just a bit of guidance on a cold sore</example>
    <example>should I keep my son off school with pink eye</example>
    <example>I've had a headache since Sunday, do I wait it out</example>
    <example>hello, it's Edna Firth, I don't want to take up an appointment, I caught my shin on the coal bucket and it's a bit pink round the edge, and I wondered what the nurse would put on it</example>
    <example>hi, um, first time mom here, she's feeding fine and she's happy, but she's got these little bumps on her cheeks, and I've been on the internet, which was a mistake</example>
    <example>yeah, this is Andre Willis, I've had a stomach thing since Saturday, I'm keeping water down, I just don't know at what point you're supposed to do something about it</example>
    <example>good morning, our dog ate a piece of bread with butter from the table and some grass, he is playing normally, I only want to ask someone if we should watch for anything</example>
    <example>hiya, my lad's got his checkup next month anyway, but his big tooth's coming in behind the baby one, like a shark, and I didn't know whether to leave it</example>
    <example>hey, it's Joy Tanaka, half my office has strep, and I've got a scratchy throat but no fever, and I'd like to run it by a nurse before I do anything</example>
  </call-type>
  <call-type name="Report(Medical_Emergency)" topic="a medical emergency">
    <attribute name="phone" type="phone-number"/>
    <attribute name="location" type="text" optional="true"/>
    <example>this is a medical emergency</example>
    <example>I need an ambulance</example>
    <example>my husband's having chest pains</example>
    <example>she's not breathing</example>
    <example>the dog's been hit by a car</example>
    <example>my father fall down and he don't wake up</example>
    <example>I think she's having a stroke</example>
    <example>the bleeding won't stop</example>
    <example>my baby's gone blue and floppy</example>
    <example>he's having a fit and it's not stopping</example>
    <example>my tooth's out and my throat's swelling shut</example>
    <example>the puppy's swallowed rat poison</example>
    <example>my son's choking</example>
    <example>I can't breathe properly</example>
    <example>she's taken a whole bottle of pills</example>
    <example>he's collapsed</example>
    <example>emergency vet, quickly</example>
    <example>my daughter ate a peanut and can't get her breath</example>
    <example>he fell off the ladder and can't move his legs</example>
    <example>I'm pregnant and bleeding heavily</example>
    <example>my toddler's drunk bleach</example>
    <example>the cat's gasping and can't stand</example>
    <example>I think I'm going to kill myself</example>
    <example>help, he's been badly burned</example>
    <example>hello, it's Edna Royle, I'm sorry to bother you, only Jack's gone a very funny colour and he says it's like a weight on his chest, and it's going down his arm, and he's sweating terribly</example>
    <example>hi, um, I was going to ask for an appointment, but my mom's face has kind of dropped on one side and her words are coming out wrong, it started ten minutes ago</example>
    <example>yeah, this is Andre, my buddy put the saw through his leg, I've got a towel on it and it's soaked right through, and he's starting to drift off on me</example>
    <example>please, good evening, our dog, his belly is suddenly big and hard like a drum, he tries to vomit and nothing comes, and now he has fallen and cannot get up</example>
    <example>hiya, I rang the nurse earlier about his temperature, but now he's got a purple rash that doesn't go when I press a glass on it and I can hardly wake him</example>
    <example>hey, I know you're probably about to close, my daughter's used her inhaler six times and it's doing nothing, she can't get a sentence out and her lips look gray</example>
  </call-type>
  <call-type name="Ask(Accepted_Insurance)" topic="which insurance the practice accepts">
    <attribute name="insurer" type="text" optional="true"/>
    <example>does the doctor take my insurance</example>
    <example>what insurance does the clinic accept</example>
    <example>is the dentist in network with Delta</example>
    <example>does your practice take Medicare</example>
    <example>um, does the vet claim direct from Petplan</example>
    <example>I have insurance from my work, is good for your doctor</example>
    <example>accepted health plans</example>
    <example>is Doctor Mehta still with Aetna</example>
    <example>do you see Medicaid patients</example>
    <example>are your doctors recognised by Bupa</example>
    <example>which dental plans do you work with</example>
    <example>do you accept pet insurance</example>
    <example>do you take PPOs or only HMOs at this office</example>
    <example>does the surgery bill insurers directly</example>
    <example>do y'all see folks on Tricare</example>
    <example>is your office out of network for Cigna</example>
    <example>do your doctors take marketplace plans</example>
    <example>will you see me on travel insurance</example>
    <example>does the clinic take workers' comp cases</example>
    <example>is it true your practice is dropping United</example>
    <example>I wondered if the hygienist takes my, uh, my Denplan</example>
    <example>are all your physicians on my plan or only some</example>
    <example>does the pediatrician accept CHIP</example>
    <example>will the clinic still take me if I change to Humana</example>
    <example>hello, it's Arthur Bloom, I've been seeing Doctor Katz for years and I don't want to lose him, and they're pushing me to go on one of these Advantage plans, so which ones does he take</example>
    <example>hi, um, I'd like to book a cleaning at some point, but I just got dental through my job, it's MetLife, and their directory's so out of date I thought I'd ask you</example>
    <example>yeah, this is Tamika Ford, I got a letter saying your medical group and Blue Shield couldn't reach an agreement, does that mean y'all don't take it any more</example>
    <example>good morning, our cat may need an operation, we have a policy for her, and I want to know if your surgery works with this company or we must pay first</example>
    <example>hiya, I'm over from Australia for six months and I've got some sort of international health cover, and I wondered if that's something your clinic accepts</example>
    <example>hey, I'm sitting here with the open enrollment packet and three choices, and I'm just gonna pick whichever one the kids' pediatrician is in network for</example>
  </call-type>
  <call-type name="Ask(Treatment_Cost)" topic="the cost of a visit or treatment">
    <attribute name="treatment" type="text"/>
    <example>how much is a visit with the doctor</example>
    <example>consultation fee</example>
    <example>what does a filling cost</example>
    <example>what do you charge to see a GP privately</example>
    <example>um, how much to have the cat spayed</example>
    <example>how much money for see doctor, I have no insurance</example>
    <example>price of a cleaning</example>
    <example>what's the self pay rate for a physical</example>
    <example>can I have an estimate for a crown</example>
    <example>dental price list</example>
    <example>how dear is the hygienist</example>
    <example>what would the puppy's first check come to</example>
    <example>how much is teeth whitening</example>
    <example>is there a fee for seeing the nurse</example>
    <example>do y'all have a sliding scale for visits</example>
    <example>is a video consultation cheaper</example>
    <example>what does a private blood test cost</example>
    <example>roughly what are braces these days</example>
    <example>what's the vet's call out charge</example>
    <example>which NHS band is a root canal</example>
    <example>what would it, uh, set me back to have a tooth out</example>
    <example>give me a quote for the dog's operation</example>
    <example>is the follow up visit free</example>
    <example>how much should I bring for my X-ray</example>
    <example>hello, it's Arthur Penn, the dentist says I could have a bridge or one of those implants, and I was too flustered in the chair to ask, so what would each of them come to</example>
    <example>hi, um, I don't have insurance right now, so that's not the question, I just need to know what it is out of pocket to see somebody for ten minutes</example>
    <example>yeah, this is Tamika Hill, I'm not booking yet, I'm calling around, my boy needs a sports physical and the place by the mall wants ninety dollars, what do you get</example>
    <example>good morning, the vet said our old cat should have her teeth cleaned while sleeping, we want to do it but we must save first, so how much in total</example>
    <example>hiya, I've got the wedding in June and I was thinking about getting that mole taken off, I know it's not on the NHS, so what do you charge for it</example>
    <example>hey, we just took in a stray, and before I let the kids name him I'd like some idea what an exam and neutering and all that is gonna run me</example>
  </call-type>
  <call-type name="Ask(Clinic_Directions)" topic="how to find the practice">
    <example>how do I get to the clinic</example>
    <example>directions to the surgery</example>
    <example>what's the dentist's address</example>
    <example>where do patients park</example>
    <example>um, whereabouts is the vet's</example>
    <example>where is the doctor place, I cannot find</example>
    <example>which floor is the doctor's office on</example>
    <example>which building is Doctor Mehta in</example>
    <example>what bus stops near the health centre</example>
    <example>postcode for the practice</example>
    <example>which entrance do I use for the dental suite</example>
    <example>has the animal hospital moved</example>
    <example>what's the suite number for the pediatrician</example>
    <example>is the surgery walkable from the station</example>
    <example>which exit do I take for y'all's clinic</example>
    <example>is there disabled parking at the practice</example>
    <example>where do I go for my blood test</example>
    <example>clinic location</example>
    <example>where's your branch surgery</example>
    <example>is the vet the one behind the garden centre</example>
    <example>I'm looking for the, uh, the medical centre and I'm lost</example>
    <example>what's the cross street for the dental office</example>
    <example>is there a way into the surgery without steps</example>
    <example>are you in the hospital or across the road from it</example>
    <example>hello, it's Cyril Webb, I've an appointment on Friday, I know the time, but they've put me at your other surgery, and I've never been, and I'll be coming on the bus</example>
    <example>hi, um, I'm early for the dentist, so no panic, but I'm in a lobby with a fountain and about forty names on the wall and I don't see yours</example>
    <example>yeah, this is Nina Brooks, my GPS keeps taking me to the back of a tire shop, and I've got the dog in the car, where exactly is the vet</example>
    <example>good morning, I registered by internet and tomorrow is my first time with the doctor, I come from the direction of the university, please explain me the way</example>
    <example>hiya, I'm bringing my dad in and he can't walk far, so I wanted to know where the closest place is to park and which door we head for</example>
    <example>hey, I haven't been in since before you moved offices, I heard you're out by the new hospital now, so how do I get there from the highway</example>
  </call-type>
  <call-type name="Ask(Clinic_Hours)" topic="the practice's opening hours">
    <example>what time does the surgery open</example>
    <example>clinic hours</example>
    <example>is the dentist open on Saturdays</example>
    <example>when does the doctor's office close</example>
    <example>um, is the vet's open on Sunday</example>
    <example>until what time doctor is open today</example>
    <example>does the practice shut for lunch</example>
    <example>is the clinic open on the bank holiday</example>
    <example>do you have evening surgery</example>
    <example>what are the walk-in clinic's times</example>
    <example>dental office opening times</example>
    <example>is the animal hospital open all night</example>
    <example>which days is the branch surgery open</example>
    <example>what time does reception start answering at the health centre</example>
    <example>is y'all's clinic open the day after Thanksgiving</example>
    <example>what hours is the blood draw room open</example>
    <example>is the surgery closed for training this afternoon</example>
    <example>when does the practice reopen after Christmas</example>
    <example>is the clinic open now</example>
    <example>how late is the vet there tonight</example>
    <example>what are the, uh, the times for the medical centre tomorrow</example>
    <example>is the dental practice still a half day on Fridays</example>
    <example>how early do the clinic doors open</example>
    <example>have the surgery's hours changed</example>
    <example>hello, it's Cyril Bates, I don't need to see anyone, I've only a sample to hand in, and last time I came at one and the surgery was all locked up, so when are you there</example>
    <example>hi, um, I work eight to six and I'm trying to figure out if your dental office is ever open when I'm not at my desk, like evenings or weekends</example>
    <example>yeah, this is Nina Cole, I need to swing by for the dog's special food, and I won't be out of here till five thirty, what time does the vet's office close</example>
    <example>good morning, next week is the holiday and I like to know in advance, in case the children get sick, on which days the doctors' practice is open</example>
    <example>hiya, it says one thing on the surgery door and another on Google, and I've been caught out before, so what time do you really open on a Monday</example>
    <example>hey, with this ice storm I didn't know if the clinic was opening at the regular time or late or what, I don't have an appointment, I was just gonna walk in</example>
  </call-type>
  <call-type name="Ask(Procedure_Preparation)" topic="how to prepare for a test or procedure">
    <attribute name="procedure" type="text"/>
    <example>how do I prepare for my procedure</example>
    <example>pre-op instructions</example>
    <example>do I need to fast for my blood test</example>
    <example>can I eat before my extraction</example>
    <example>um, can the cat have breakfast before her operation</example>
    <example>before the test I can drink water or no</example>
    <example>colonoscopy prep</example>
    <example>should I stop my blood thinner before the surgery</example>
    <example>do I need a full bladder for the scan</example>
    <example>what should I wear for the stress test</example>
    <example>will I need someone to drive me to and from the sedation</example>
    <example>what do I bring on the day of the operation</example>
    <example>is there anything I should do before my root canal</example>
    <example>I've lost the sheet about getting ready for the biopsy</example>
    <example>what time does my son have to stop eating before the anesthetic</example>
    <example>is black coffee allowed before fasting labs</example>
    <example>when do I start drinking the prep</example>
    <example>do I take my jewellery off for the MRI</example>
    <example>how do I collect the sample beforehand</example>
    <example>should I walk the dog before he's dropped off for surgery</example>
    <example>what am I meant to, uh, do the night before the endoscopy</example>
    <example>do I shave the area first</example>
    <example>can I wear deodorant to the mammogram</example>
    <example>do I take my morning tablets before the procedure</example>
    <example>hello, it's Beryl Haigh, I'm having the camera on Thursday, I know what time, and this box of sachets has come, and the leaflet says one thing and the letter says another about when I stop eating</example>
    <example>hi, um, I'm getting my wisdom teeth out Friday and I'm being put under, and I was so nervous I didn't take in a word, what am I supposed to do beforehand</example>
    <example>yeah, this is Hector Luna, I've got labs at seven tomorrow and I work nights, so I'm not sure when my twelve hours of no food is supposed to start</example>
    <example>good morning, our dog has his operation tomorrow, we have paid the deposit, and my wife says no water from midnight and I say only no food, who is right</example>
    <example>hiya, I've got my scan this afternoon and my sister reckons I've to drink two pints first and hold it, is that right or is she winding me up</example>
    <example>hey, it's Paula Nguyen, I don't need to move anything, I'm just diabetic and I'm having that procedure Monday, and nobody's told me what to do about my insulin that morning</example>
  </call-type>
  <call-type name="Ask(Procedure_Aftercare)" topic="care after a procedure">
    <attribute name="procedure" type="text"/>
    <attribute name="phone" type="phone-number" optional="true"/>
    <example>how do I look after myself after my procedure</example>
    <example>post-op instructions</example>
    <example>when can I eat after my filling</example>
    <example>can I rinse after my extraction</example>
    <example>um, can the cat have supper after her operation</example>
    <example>after the stitches I can take shower or no</example>
    <example>wound aftercare</example>
    <example>when do I restart my blood thinner after the surgery</example>
    <example>how often do I change the dressing</example>
    <example>how long does the dog have to wear the cone</example>
    <example>how soon can I drive after the sedation</example>
    <example>when can I go back to the gym after the operation</example>
    <example>is there anything I should avoid after my root canal</example>
    <example>I've lost the sheet about caring for the biopsy site</example>
    <example>what can my son eat now his tonsils are out</example>
    <example>is coffee allowed after whitening</example>
    <example>do the stitches dissolve by themselves</example>
    <example>how long should the numbness last after the dentist</example>
    <example>how much swelling is normal on day two after surgery</example>
    <example>when can the dog go for walks after being neutered</example>
    <example>what am I meant to, uh, do now the cast is off</example>
    <example>can I get the bandage wet</example>
    <example>how long before I can lift things after the hernia repair</example>
    <example>recovery advice for my implant</example>
    <example>hello, it's Beryl Stott, I had that little thing cut off my arm on Thursday, I'm not ringing for the results, I just don't know if I'm to leave the plaster on or let the air get to it</example>
    <example>hi, um, I got my wisdom teeth out yesterday, it all went fine, and I'm so sick of yogurt, when am I allowed real food, and is the straw thing true</example>
    <example>yeah, this is Hector Ruiz, I had my knee scoped Monday and I was pretty loopy when they went over everything, am I supposed to be walking on it or keeping it up</example>
    <example>good morning, we brought our dog home from his operation last night, he is well and wants to jump on everything, how many days we must keep him quiet</example>
    <example>hiya, I had four stitches put in by your nurse, and we go on holiday on Saturday, and I wondered if I'll be all right to go in the pool</example>
    <example>hey, it's Paula Tran, the dentist put a temporary crown on this morning, it feels okay, I just forgot what he said about flossing and chewing on that side</example>
  </call-type>
  <call-type name="Request(Doctor_Home_Visit)" topic="a home visit from a doctor, nurse or vet">
    <attribute name="name" type="name"/>
    <attribute name="address" type="text"/>
    <attribute name="phone" type="phone-number"/>
    <example>can the doctor come to the house</example>
    <example>house call</example>
    <example>I need a home visit from the GP</example>
    <example>could the district nurse call round</example>
    <example>um, would the vet come out to us</example>
    <example>my mother cannot walk, doctor can come to home</example>
    <example>request a doctor's visit at home</example>
    <example>can Doctor Mehta see my father in his own bed</example>
    <example>I'm housebound and need to be examined</example>
    <example>could someone come and take my blood at home</example>
    <example>is there a dentist who'll visit the care home</example>
    <example>I need the vet out to the farm</example>
    <example>can the nurse do my dressing here instead of at the surgery</example>
    <example>put my wife on the doctor's rounds today</example>
    <example>can y'all send a doctor out to Grandma</example>
    <example>I can't get to the clinic, can the clinic come to me</example>
    <example>we'd like the dog put to sleep at home</example>
    <example>one of our residents needs a GP to visit</example>
    <example>domiciliary visit</example>
    <example>my horse is lame, can a vet call</example>
    <example>I'd like the doctor to, uh, to pop in on my husband</example>
    <example>can the midwife come to the flat</example>
    <example>I'm too poorly to travel, can a doctor come out</example>
    <example>have the nurse stop by the house</example>
    <example>hello, it's Beryl Cope, it's not an ambulance job, but Stanley's chest is rattly again and I can't get him down the stairs, let alone into a taxi, so could somebody look in after surgery</example>
    <example>hi, um, my mom's got an appointment letter for a review, but she hasn't left the apartment since her stroke, and I was told the doctor can sometimes come to her</example>
    <example>yeah, this is Hank Boyer out on County Line Road, I've got a heifer that's been off her feed a few days, and I can't exactly bring her in, when's Doc out this way</example>
    <example>good morning, our cat is nineteen and so frightened of the car that she makes herself ill, we would be happy to pay more if the vet examines her in our kitchen</example>
    <example>hiya, it's Tracey at Fernlea, I've got two residents I'd like the GP to see when she's doing her visits, nothing urgent, one's a leg and one's a water infection</example>
    <example>hey, it's Paul Dang, I'm laid up with both legs in casts and I'm due for blood work, is there a nurse who could come do it at my place</example>
  </call-type>
  <call-type name="Ask(Clinic_Appointment)" topic="an appointment" vague="true" clarify="Sure. Would you like to book, move, cancel or check an appointment?">
    <example>it's about my doctor's appointment</example>
    <example>doctor's appointment</example>
    <example>dental appointments</example>
    <example>I have a question about my checkup</example>
    <example>um, the cat's appointment</example>
    <example>about my appointment with doctor please</example>
    <example>it's regarding my cleaning</example>
    <example>I'm ringing about seeing Doctor Mehta on Tuesday</example>
    <example>patient appointments desk</example>
    <example>it's to do with my physical</example>
    <example>something about my slot with the hygienist</example>
    <example>I'm calling about the puppy's visit</example>
    <example>there's an issue with my dentist appointment</example>
    <example>my appointment with the nurse</example>
    <example>it concerns my son's checkup</example>
    <example>you left a message about my appointment at the surgery</example>
    <example>I need to sort something out with my consultation</example>
    <example>clinic scheduling</example>
    <example>I've a query on my diabetes review appointment</example>
    <example>vet appointment question</example>
    <example>it's, uh, it's the appointment for my knee</example>
    <example>can I talk to someone about my GP appointment</example>
    <example>an existing appointment at the clinic</example>
    <example>I got a text about the dentist</example>
    <example>hello, it's Mavis Hurst, I hope I've pressed the right button, I've got a card here with Doctor Rees on it and a date, and it's that I'm ringing about</example>
    <example>hi, um, so I have a cleaning coming up, or I think my wife does too, anyway, I needed to talk to somebody about that if you've got a second</example>
    <example>yeah, this is Cody Blair, date of birth four nine eighty eight, I'm calling in regards to my physical, the one on the twenty eighth</example>
    <example>good morning, I am the owner of the rabbit, Biscuit, we spoke last week, and I telephone now concerning her appointment with the vet</example>
    <example>hiya, sorry, I've been on hold so long I've forgotten what I was going to say, oh yes, it's to do with my appointment with the nurse</example>
    <example>hey, it's Mrs Alvez, I had a missed call from the pediatrician's and I figure it's the kids' appointments, and I wanted to talk about those anyway</example>
  </call-type>
  <call-type name="Ask(Medical_Matter)" topic="a medical matter" vague="true" clarify="Sure. What do you need from the practice?">
    <example>it's a medical matter</example>
    <example>doctor</example>
    <example>the dentist</example>
    <example>I have a question for the surgery</example>
    <example>um, it's about my cat</example>
    <example>is about my health please</example>
    <example>it's regarding my treatment</example>
    <example>I'm a patient of Doctor Mehta's</example>
    <example>patient enquiry</example>
    <example>it's to do with my teeth</example>
    <example>something about my last visit to the clinic</example>
    <example>I'm calling about one of your patients</example>
    <example>vet</example>
    <example>I got a letter from the practice</example>
    <example>it concerns my son, he's a patient there</example>
    <example>the doctor's office called me</example>
    <example>I need to sort something out with the GP</example>
    <example>medical question</example>
    <example>I've a query for the dental practice</example>
    <example>it's about the dog's treatment</example>
    <example>it's, uh, it's a health thing</example>
    <example>it's about my operation</example>
    <example>it's a personal medical issue</example>
    <example>about my tests</example>
    <example>hello, it's Edna Marsh, I've been with the surgery since old Doctor Bell's time, and there's a little matter I wanted to raise, I don't know if you're the right person</example>
    <example>hi, um, I was in to see the dentist a couple weeks ago, and there's, well, there's a couple of things really, I'm not sure where to start</example>
    <example>yeah, this is Andre Simms, I'm a patient there, my wife's been telling me for a month to call the doctor's office, so, here I am calling</example>
    <example>good morning, I telephone for my mother, she is your patient and does not speak English, she has asked me to ring you about her situation</example>
    <example>hiya, it's Bramble's mum, the spaniel, we were in the other day and saw the tall vet, and it's just following on from that really</example>
    <example>hey, I got an envelope from the clinic with a bunch of pages in it, and I haven't read it all, but I figured I'd better call</example>
  </call-type>
</library>
