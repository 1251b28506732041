<application name="pharmacy" locale="en-US" time-zone="America/Chicago">
  <include file="prescriptions.xml"/>
  <include file="payment.xml"/>

  <prompt name="greeting">Thanks for calling Maple Pharmacy. How may I help you?</prompt>
  <try>
    <example>I need to refill a prescription</example>
    <example>It's 640 2118</example>
    <example>March fourteenth, 1958</example>
    <example>Is my order ready?</example>
  </try>
  <pronounce word="atorvastatin">a tore va statin</pronounce>
  <pronounce word="lisinopril">lie sin oh pril</pronounce>

  <call-type name="Request(Refill)" topic="a refill" dialog="refill">
    <example>I need to refill my prescription</example>
    <example>I'm running out of my pills</example>
    <example>can I get more of my metformin</example>
    <example>renew my medication</example>
    <rule>(a refill | to refill | refill my | refills | refilled)</rule>
    <attribute name="prescription" optional="true"/>
    <attribute name="birth-date" optional="true"/>
    <attribute name="medicine" optional="true"/>
  </call-type>

  <call-type name="Ask(Order_Status)" topic="the status of an order" dialog="status">
    <example>is my prescription ready</example>
    <example>is my refill ready yet</example>
    <example>when can I pick up my medicine</example>
    <example>I'm checking on an order</example>
    <rule>status</rule>
    <attribute name="prescription" optional="true"/>
    <attribute name="birth-date" optional="true"/>
  </call-type>

  <call-type name="Ask(Opening_Hours)" topic="our opening hours" dialog="opening-hours">
    <example>what are your hours</example>
    <example>what time do you close</example>
    <example>are you open on Sunday</example>
  </call-type>

  <call-type name="Request(Make_Payment)" from="billing" dialog="pay">
    <example>I'd like to pay for my prescription</example>
    <attribute name="prescription" optional="true"/>
    <attribute name="birth-date" optional="true"/>
  </call-type>

  <call-type name="Request(Pharmacist)" topic="advice from a pharmacist" route="pharmacist">
    <example>I have a question about side effects</example>
    <example>can I take these two medicines together</example>
    <example>how many of these should I take</example>
    <example>I'd like to speak to the pharmacist</example>
    <rule>pharmacist</rule>
  </call-type>

  <call-type name="Ask(Prescription)" vague="true" clarify="Sure. What about your prescription?">
    <example>it's about my prescription</example>
    <example>I'm calling about my medication</example>
  </call-type>

  <hours name="counter">
    <open days="mon-fri" from="09:00" to="21:00"/>
    <open days="sat sun" from="10:00" to="18:00"/>
    <open date="12-24" from="09:00" to="14:00"/>
    <closed date="12-25"/>
    <closed date="01-01"/>
  </hours>

  <route name="agent" destination="+15550100" hours="counter" fallback="voicemail" carry="patient">
    Our counter is closed, but you can leave a message.
  </route>
  <route name="pharmacist" destination="+15550101" hours="counter" fallback="on-call" carry="patient">
    Our counter is closed, but a pharmacist is on call.
  </route>
  <route name="on-call" destination="+15550102" carry="patient"/>
  <route name="voicemail" destination="+15550103"/>

  <atn name="before-greeting">
    <state name="warn">
      <say if="not open('counter')" barge-in="false">
        If this is a medical emergency, hang up and dial nine one one.
      </say>
      <return/>
    </state>
  </atn>

  <atn name="opening-hours">
    <state name="tell">
      <say if="open('counter')">We're open now.</say>
      <say if="not open('counter')">We're closed right now.</say>
      <say>Our hours are nine to nine on weekdays, and ten to six at weekends.</say>
      <return/>
    </state>
  </atn>
</application>
