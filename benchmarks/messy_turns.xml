<!-- A dialog for each question of messy_turns.py. No value is read back unless it is in doubt. -->
<application name="messy-turns" time-zone="America/New_York">
  <var name="result"/>
  <route name="done" carry="result"/>
  <call-type name="Report(Gas_Smell)" topic="a gas leak" urgent="true">
    <example>I smell gas</example>
    <example>there's a gas leak</example>
  </call-type>
  <type name="appliances">
    <value>boiler</value>
    <value>oven</value>
    <value>water heater</value>
    <value>washing machine</value>
    <value>dishwasher</value>
    <value>air conditioner</value>
  </type>
  <call-type name="date" dialog="date"><example>I need an engineer to come out</example></call-type>
  <call-type name="time" dialog="time"><example>set the hour of the engineer's visit</example></call-type>
  <call-type name="amount" dialog="amount"><example>I want to pay my bill</example></call-type>
  <call-type name="people" dialog="people"><example>register my household</example></call-type>
  <call-type name="account" dialog="account"><example>look up my account</example></call-type>
  <call-type name="name" dialog="name"><example>put me on the priority register</example></call-type>
  <call-type name="email" dialog="email"><example>sign me up for the newsletter</example></call-type>
  <call-type name="appliance" dialog="appliance"><example>report a broken appliance</example></call-type>
  <call-type name="cancel" dialog="cancel"><example>I want to cancel a visit</example></call-type>
  <call-type name="consent" dialog="consent"><example>settle my bill from checking</example></call-type>
  <call-type name="read-back" dialog="read-back-both"><example>book a meter inspection</example></call-type>

  <atn name="date">
    <attribute name="day" type="date" when="future" confirm="never"><ask>Which day would you like the engineer to come?</ask></attribute>
    <state name="ask"><collect attributes="day"/><set name="result" value="day"/><transfer route="done"/></state>
  </atn>

  <atn name="time">
    <attribute name="time" type="time" confirm="never"><ask>What time suits you?</ask></attribute>
    <state name="ask"><collect attributes="time"/><set name="result" value="time"/><transfer route="done"/></state>
  </atn>

  <atn name="amount">
    <attribute name="amount" type="money" confirm="never"><ask>How much would you like to pay?</ask></attribute>
    <state name="ask"><collect attributes="amount"/><set name="result" value="amount"/><transfer route="done"/></state>
  </atn>

  <atn name="people">
    <attribute name="people" type="number" confirm="never"><ask>How many people live at the property?</ask></attribute>
    <state name="ask"><collect attributes="people"/><set name="result" value="people"/><transfer route="done"/></state>
  </atn>

  <atn name="account">
    <attribute name="account" type="account-number" length="8" confirm="never"><ask>What is your account number?</ask></attribute>
    <state name="ask"><collect attributes="account"/><set name="result" value="account"/><transfer route="done"/></state>
  </atn>

  <atn name="name">
    <attribute name="name" type="name" confirm="never"><ask>What is your name?</ask></attribute>
    <state name="ask"><collect attributes="name"/><set name="result" value="name"/><transfer route="done"/></state>
  </atn>

  <atn name="email">
    <attribute name="email" type="email" confirm="never"><ask>What is your e-mail address?</ask></attribute>
    <state name="ask"><collect attributes="email"/><set name="result" value="email"/><transfer route="done"/></state>
  </atn>

  <atn name="appliance">
    <attribute name="appliance" type="appliances" confirm="never"><ask>Which appliance is it?</ask></attribute>
    <state name="ask"><collect attributes="appliance"/><set name="result" value="appliance"/><transfer route="done"/></state>
  </atn>

  <atn name="cancel">
    <state name="ask">
      <choose among="['Monday', 'Friday']" into="visit"
              label="{item} at {item == 'Monday' and '09:00' or '14:00':time}">
        Which visit would you like to cancel?
      </choose>
      <arc if="visit"><set name="result" value="visit"/><transfer route="done"/></arc>
      <arc><return/></arc>
    </state>
  </atn>

  <atn name="consent">
    <state name="ask">
      <collect attributes="amount"/>
      <ask>Shall I pay {amount} from your checking account?</ask>
      <arc on="Yes"><set name="result" value="'yes'"/><transfer route="done"/></arc>
      <arc on="No"><set name="result" value="'no'"/><transfer route="done"/></arc>
    </state>
  </atn>

  <atn name="read-back-both">
    <attribute name="visit-day" type="date" when="future" label="day"/>
    <attribute name="visit-time" type="time" label="time"/>
    <state name="ask"><collect attributes="visit-day visit-time"/><set name="result" value="'yes'"/><transfer route="done"/></state>
  </atn>
</application>
