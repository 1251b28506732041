<application name="bank" locale="en-US">
  <prompt name="greeting">Thanks for calling Harbor Bank. How may I help you?</prompt>
  <try>
    <example>What's my balance?</example>
    <example>It's 0441 7723</example>
    <example>When is it due?</example>
    <example>I'd like to pay half of what I owe</example>
    <example>I lost my debit card</example>
  </try>
  <thresholds low="0.3" high="0.7"/>

  <!-- Generic call-types are always in. A reusable one takes its examples from the library. -->
  <call-type name="Request(Account_Balance)" from="billing" dialog="balance">
    <attribute name="account" type="account-number" length="8">
      <help>It has eight digits. On this sample line, try zero four four one, seven seven two three.</help>
    </attribute>
  </call-type>

  <call-type name="Request(Make_Payment)" from="billing" dialog="pay">
    <example>I'd like to pay the full balance</example>
    <attribute name="account"/>
    <attribute name="amount" type="money" min="0.01" optional="true" confirm="never">
      <ask>How much would you like to pay?</ask>
      <help>You owe {owed:money}. Say an amount, or the full balance.</help>
      <named value="owed">
        the balance, full balance, whole balance, full amount, whole amount, whole thing, in full,
        everything, the lot, what I owe, pay it off, my bill in full
      </named>
    </attribute>
    <attribute name="day" type="date" when="future" optional="true" confirm="never"/>
  </call-type>
  <var name="owed"/>

  <call-type name="Ask(Due_Date)" from="billing" dialog="due-date">
    <attribute name="account"/>
  </call-type>

  <!-- A specific one needs a few examples or a rule. With only a route, it transfers. -->
  <call-type name="Report(Lost_Card)" topic="a lost card" category="cards" route="card-desk">
    <example>I can't find my debit card</example>
    <example>my card's gone</example>
    <rule>(lost | stolen) * card</rule>
    <attribute name="card" type="card-kind" optional="true"/>
  </call-type>

  <call-type name="Report(Wrong_Charge)" from="billing" route="disputes"/>

  <call-type name="Ask(Bill)" from="billing"/>
  <call-type name="Ask(Cards)" vague="true" clarify="Sure. What about your card?">
    <example>it's about my card</example>
    <example>I have a question about my credit card</example>
  </call-type>

  <type name="card-kind">
    <value>credit</value>
    <value>debit</value>
    <value means="debit">ATM</value>
  </type>

  <service name="accounts" database="sqlite:///bank.db" setup="accounts.sql">
    select balance, due_day from accounts where number = :account
  </service>

  <service name="payments" database="sqlite:///bank.db" setup="accounts.sql">
    update accounts set balance = round(balance - :amount, 2) where number = :account
  </service>

  <atn name="find-account">
    <local name="tries" value="0"/>
    <state name="look-up">
      <collect attributes="account"/>
      <invoke service="accounts" into="row"/>
      <set name="tries" value="tries + 1"/>
      <arc if="row"><set name="owed" value="row.balance"/><return value="row"/></arc>
      <arc if="tries == 1" to="look-up">
        <say>I can't find account {account}.</say>
        <clear name="account"/>
      </arc>
      <arc>
        <say>I can't find that account either.</say>
        <transfer route="agent" prompt="transfer"/>
      </arc>
    </state>
  </atn>

  <atn name="balance">
    <state name="look-up">
      <push dialog="find-account" into="row"/>
      <say>You owe {row.balance:money}.</say>
      <arc if="row.balance > 0" to="offer"/>
      <arc><return/></arc>
    </state>
    <state name="offer">
      <ask accept="amount">Would you like to pay it now?</ask>
      <arc on="Yes"><set name="amount" value="row.balance"/><push dialog="pay"/><return/></arc>
      <arc on="changed Request(Make_Payment)"><push dialog="pay"/><return/></arc>
      <arc on="No"><return/></arc>
    </state>
  </atn>

  <atn name="pay">
    <state name="check">
      <push dialog="find-account" into="row"/>
      <collect attributes="amount" if="row.balance > 0"/>
      <arc if="0 >= row.balance"><say>There is nothing to pay.</say><return/></arc>
      <arc if="amount > row.balance" to="check">
        <say>That's more than the {row.balance:money} that you owe.</say>
        <clear name="amount"/>
      </arc>
      <arc to="confirm"/>
    </state>
    <state name="confirm">
      <say if="day and day != now.date">I can only pay it today, not on {day}.</say>
      <ask accept="day">Shall I pay {amount} from your checking account?</ask>
      <arc on="changed" to="check"/>
      <arc on="Yes"><invoke service="payments"/><say>Done. Thank you.</say><return/></arc>
      <arc on="No"><say>OK, I haven't paid anything.</say><return/></arc>
    </state>
  </atn>

  <atn name="due-date">
    <state name="look-up">
      <push dialog="find-account" into="row"/>
      <say>Your payment is due on day {row.due_day:number} of each month.</say>
      <return/>
    </state>
  </atn>
</application>
