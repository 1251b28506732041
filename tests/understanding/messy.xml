<!-- A line for callers who ramble, correct themselves and ask for other things. -->
<application name="messy" time-zone="America/New_York">
  <call-type name="Report(Gas_Leak)" topic="a gas leak" urgent="true" route="emergency">
    <example>I smell gas</example>
    <example>there's a gas leak</example>
    <example>I think gas is leaking in my kitchen</example>
  </call-type>

  <call-type name="Ask(Hours)" topic="our opening hours" dialog="hours">
    <example>when are you open</example>
    <example>what time do you close</example>
    <example>are you open at the weekend</example>
  </call-type>
  <atn name="hours"><state name="tell"><say>We are open from nine to five.</say><return/></state></atn>

  <call-type name="Request(Visit)" topic="booking a technician" dialog="book">
    <example>I want to book a technician</example>
    <example>can you send someone out</example>
    <attribute name="day" type="date" when="future" confirm="never"><ask>Which day suits you?</ask></attribute>
    <attribute name="time" type="time" confirm="never"><ask>At what time?</ask></attribute>
    <attribute name="name" type="name" confirm="never"/>
  </call-type>
  <atn name="book">
    <attribute name="note" type="text" confirm="never"><ask>What should the technician know?</ask></attribute>
    <state name="note">
      <collect attributes="note"/>
      <invoke service="visits"/>
      <say>Booked.</say>
      <return/>
    </state>
  </atn>

  <call-type name="Request(Cancel_Visit)" topic="cancelling a visit" dialog="cancel">
    <example>I want to cancel my appointment</example>
    <example>cancel the visit</example>
  </call-type>
  <atn name="cancel">
    <state name="which">
      <choose among="['Monday', 'Wednesday', 'Friday']" into="visit">Which visit shall I cancel?</choose>
      <invoke service="cancellations" if="visit"/>
      <say if="visit">Cancelled {visit}.</say>
      <return/>
    </state>
  </atn>
  <var name="visit"/>

  <call-type name="Request(Move_Visit)" topic="moving a visit" route="scheduling">
    <example>I want to move my appointment</example>
    <example>can I reschedule the visit</example>
  </call-type>

  <call-type name="Request(Make_Payment)" from="billing" dialog="pay">
    <attribute name="amount" type="money" confirm="never"><ask>How much would you like to pay?</ask></attribute>
  </call-type>
  <atn name="pay">
    <state name="confirm">
      <ask>Shall I pay {amount}?</ask>
      <arc on="Yes"><invoke service="payments"/><say>Paid.</say><return/></arc>
      <arc on="No"><say>Not paid.</say><return/></arc>
    </state>
  </atn>

  <call-type name="Request(Table)" topic="a table" dialog="table">
    <example>I'd like to reserve a table</example>
    <example>a dinner reservation please</example>
    <attribute name="evening" type="date" when="future" label="day"/>
    <attribute name="sitting" type="time" label="time"/>
    <attribute name="guests" type="number"><ask>For how many?</ask></attribute>
  </call-type>
  <atn name="table"><state name="tell"><say>Reserved.</say><return/></state></atn>

  <call-type name="Request(Film)" topic="a film" dialog="film">
    <example>I want to watch a film</example>
    <example>find me a movie</example>
  </call-type>
  <type name="genres">
    <value>comedy</value>
    <value>horror</value>
    <value>documentary</value>
    <value>western</value>
  </type>
  <atn name="film">
    <attribute name="genre" type="genres" confirm="never"/>
    <state name="ask">
      <ask for="genre">What kind of film?</ask>
      <arc on="answer"><say>Playing a {genre}.</say><return/></arc>
      <arc on="any"><say>Playing a surprise.</say><return/></arc>
      <arc on="dont-know"><say>Playing the trailers.</say><return/></arc>
    </state>
  </atn>

  <service name="visits" database="sqlite:///messy.db">insert into visits values (:day, :time, :name, :note)</service>
  <service name="cancellations" database="sqlite:///messy.db">delete from visits where day = :visit</service>
  <service name="payments" database="sqlite:///messy.db">insert into payments values (:amount)</service>
</application>
