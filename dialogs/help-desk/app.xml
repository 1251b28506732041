<!-- One call uses all three strategies: an ATN leads, a tree diagnoses, and rules book a visit. -->
<application name="help-desk" locale="en-US" time-zone="America/New_York">
  <prompt name="greeting">This is Brightline Internet support. How may I help you?</prompt>
  <try>
    <example>My internet is down</example>
    <example>It's 2048 1632</example>
    <example>Can you send a technician on Tuesday?</example>
  </try>

  <call-type name="Report(Connection_Problem)" topic="a connection problem" dialog="support">
    <example>my internet is down</example>
    <example>the wifi keeps dropping</example>
    <example>everything is really slow online</example>
    <example>I can't get online and the light on the modem is red</example>
    <example>the internet isn't working</example>
    <example>there's a problem with my connection</example>
    <attribute name="symptom" optional="true"/>
    <attribute name="light" optional="true"/>
  </call-type>

  <call-type name="Request(Visit)" topic="booking a technician" dialog="visit">
    <example>I need a technician to come out</example>
    <example>can you send someone on Thursday morning</example>
    <example>I'd like to book an appointment</example>
    <attribute name="day" optional="true"/>
    <attribute name="window" optional="true"/>
  </call-type>

  <call-type name="Report(Wrong_Charge)" from="billing" route="billing"/>
  <call-type name="Request(Make_Payment)" from="billing" route="billing"/>

  <var name="customer"/>
  <attribute name="account" type="account-number" length="8"/>

  <service name="customer" database="sqlite:///help-desk.db" setup="help-desk.sql">
    select account, outage from customers where phone = :caller or account = :account
    order by account = :account desc limit 1
  </service>

  <atn name="identify">
    <state name="by-phone">
      <invoke service="customer" into="customer" if="caller and not customer"/>
      <arc if="customer"><return/></arc>
      <arc to="by-account"/>
    </state>
    <state name="by-account">
      <collect attributes="account"/>
      <invoke service="customer" into="customer"/>
      <arc if="customer"><return/></arc>
      <arc><say>I can't find that account.</say><transfer route="agent" prompt="transfer"/></arc>
    </state>
  </atn>

  <atn name="support">
    <state name="start">
      <push dialog="identify"/>
      <arc if="customer.outage">
        <say>There's an outage in your area, and we're working on it.</say>
        <return/>
      </arc>
      <arc to="diagnose"/>
    </state>
    <state name="diagnose">
      <push dialog="diagnose" into="remedy"/>
      <arc if="remedy == 'visit'">
        <say>That needs a technician.</say>
        <push dialog="book-visit"/>
        <return/>
      </arc>
      <arc><return/></arc>
    </state>
  </atn>

  <atn name="visit">
    <state name="book"><push dialog="identify"/><push dialog="book-visit"/><return/></state>
  </atn>

  <type name="symptoms">
    <value>down</value>
    <value means="down">dead</value>
    <value means="down">not working</value>
    <value means="down">isn't working</value>
    <value means="down">can't get online</value>
    <value>slow</value>
    <value>dropping</value>
    <value means="dropping">drops</value>
    <value means="dropping">cuts out</value>
    <value means="dropping">cutting out</value>
  </type>

  <type name="lights">
    <value>green</value>
    <value>red</value>
    <value>off</value>
    <value means="off">dark</value>
  </type>

  <tree name="diagnose">
    <attribute name="symptom" type="symptoms">
      <ask>Is the connection down, slow, or dropping?</ask>
    </attribute>
    <attribute name="light" type="lights">
      <ask>Is the light on your modem green, red, or off?</ask>
      <help>It's on the front of the box that plugs into the wall.</help>
    </attribute>
    <attribute name="near" type="yes-no">
      <ask>Does it happen right next to the modem too?</ask>
    </attribute>

    <branch for="symptom">
      <case is="down">
        <branch for="light">
          <case is="red"><return value="'visit'"/></case>
          <case is="off"><say>The modem has no power. Check its plug, or try another outlet.</say></case>
          <case is="green"><push dialog="restart" into="remedy"/><return value="remedy"/></case>
        </branch>
      </case>
      <case is="slow, dropping">
        <branch for="near">
          <case is="yes"><push dialog="restart" into="remedy"/><return value="remedy"/></case>
          <case is="no"><say>The signal is weak there. Move the modem higher, and into the open.</say></case>
        </branch>
      </case>
    </branch>
  </tree>

  <atn name="restart">
    <state name="try">
      <ask timeout="60">
        Unplug the modem, count to ten, and plug it back in. Take your time. Is it working now?
        <retry>Is it working now?</retry>
      </ask>
      <arc on="Yes"><say>Good.</say><return/></arc>
      <arc on="No Report(Connection_Problem)"><return value="'visit'"/></arc>
    </state>
  </atn>

  <type name="windows">
    <value>morning</value>
    <value>afternoon</value>
    <value>evening</value>
  </type>

  <service name="free-windows" database="sqlite:///help-desk.db" setup="help-desk.sql" many="true">
    select name from windows
    where weekday = cast(strftime('%w', :day) as integer)
      and name not in (select window from visits where day = :day)
    order by starts
  </service>

  <service name="book" database="sqlite:///help-desk.db" setup="help-desk.sql">
    insert into visits (day, window, account) values (:day, :window, :number)
  </service>

  <rules name="book-visit">
    <attribute name="day" type="date" when="future">
      <ask>Which day suits you?</ask>
    </attribute>
    <attribute name="window" type="windows" label="time of day">
      <ask>Morning, afternoon, or evening?</ask>
    </attribute>

    <rule gives="free" needs="day"><invoke service="free-windows" into="free"/></rule>

    <constraint holds="day > now.date" relax="day">The earliest we can come is tomorrow.</constraint>
    <constraint holds="free" relax="day">We have nobody free on {day}.</constraint>
    <constraint holds="window in free.name" relax="window day" among="free.name" label="the {item}">
      We have nobody free in the {window} that day.
    </constraint>

    <goal needs="day free window">
      <invoke service="book"><with name="number" value="customer.account"/></invoke>
      <say>You're booked for {day}, in the {window}.</say>
    </goal>
  </rules>
</application>
