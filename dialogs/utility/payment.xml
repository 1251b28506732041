<!-- The balance, and paying it by card. -->
<dialogs>
  <call-type name="Request(Account_Balance)" from="billing" dialog="balance">
    <attribute name="account" optional="true"/>
  </call-type>

  <call-type name="Request(Make_Payment)" from="billing" dialog="pay">
    <attribute name="account" optional="true"/>
    <attribute name="amount" type="money" min="0.01" optional="true" confirm="never">
      <ask>How much would you like to pay?</ask>
      <named value="owed">the balance, full balance, full amount, whole thing, in full, everything, what I owe</named>
    </attribute>
  </call-type>
  <var name="owed"/>

  <service name="balance" database="sqlite:///utility.db" setup="utility.sql">
    select balance from customers where account = :account
  </service>

  <!-- This stands in for a card processor, which a real line calls by its url. It keeps no card. -->
  <service name="charge" database="sqlite:///utility.db" setup="utility.sql">
    update customers set balance = round(balance - :amount, 2)
    where account = :account and :card not like '%0002' and :expiry is not null and :code is not null
  </service>

  <atn name="find-balance">
    <state name="look-up">
      <push dialog="identify"/>
      <invoke service="balance" into="row"/>
      <arc on="empty"><return as="failed"/></arc>
      <arc><set name="owed" value="row.balance"/><return/></arc>
    </state>
  </atn>

  <atn name="balance">
    <state name="tell"><push dialog="find-balance"/><say>You owe {owed:money}.</say><return/></state>
  </atn>

  <atn name="pay">
    <attribute name="card" type="card-number"/>
    <attribute name="expiry" type="expiry" confirm="never"/>
    <attribute name="code" type="security-code" label="security code" depends="card"/>

    <state name="how-much">
      <push dialog="find-balance"/>
      <say if="owed > 0 and not amount">You owe {owed:money}.</say>
      <collect attributes="amount" if="owed > 0"/>
      <arc if="0 >= owed"><say>You have nothing to pay.</say><return/></arc>
      <arc if="amount > owed" to="how-much"><say>That's more than you owe.</say><clear name="amount"/></arc>
      <arc to="get-card"/>
    </state>
    <state name="get-card">
      <collect attributes="card expiry code"/>
      <arc to="confirm"/>
    </state>
    <state name="confirm">
      <ask accept="code">Shall I charge {amount} to the card {card}, expiring {expiry}?</ask>
      <arc on="changed" to="how-much"/>
      <arc on="Yes" to="charge"/>
      <arc on="No"><say>OK, I haven't charged anything.</say><return/></arc>
    </state>
    <state name="charge">
      <invoke service="charge"/>
      <arc on="empty" to="declined"/>
      <arc><say>Your payment went through.</say><return/></arc>
    </state>
    <state name="declined">
      <clear name="card expiry code"/>
      <ask>That card was declined. Would you like to try another?</ask>
      <arc on="Yes" to="get-card"/>
      <arc on="No"><return/></arc>
    </state>
  </atn>
</dialogs>
