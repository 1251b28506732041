<dialogs>
  <service name="owed" database="sqlite:///pharmacy.db" setup="pharmacy.sql">
    select owed from patients where id = :patient
  </service>

  <service name="charge" python="card_processor.py:charge" takes="card expiry code amount" writes="true"/>

  <service name="record-payment" database="sqlite:///pharmacy.db" setup="pharmacy.sql">
    update patients set owed = round(owed - :amount, 2) where id = :patient
  </service>

  <atn name="pay">
    <attribute name="card" type="card-number"/>
    <attribute name="expiry" type="expiry" confirm="never"/>
    <attribute name="code" type="security-code" label="security code" depends="card"/>

    <state name="look-up">
      <push dialog="identify"/>
      <invoke service="owed" into="row"/>
      <set name="amount" value="row.owed"/>
      <arc if="amount > 0" to="get-card"><say>You owe {amount:money}.</say></arc>
      <arc><say>You have nothing to pay.</say><return/></arc>
    </state>
    <state name="get-card">
      <collect attributes="card expiry code"/>
      <arc to="confirm"/>
    </state>
    <state name="confirm">
      <!-- This reads the expiry back, so it needs no question of its own. -->
      <ask accept="code">Shall I charge {amount:money} to the card {card}, expiring {expiry}?</ask>
      <arc on="changed" to="get-card"/>
      <arc on="Yes" to="charge"/>
      <arc on="No"><say>OK, I haven't charged anything.</say><return/></arc>
    </state>
    <state name="charge">
      <invoke service="charge" into="result"/>
      <arc if="result.approved" to="record"/>
      <arc to="declined"/>
    </state>
    <state name="record">
      <say>Your payment went through.</say>
      <invoke service="record-payment"/>
      <arc on="failed">
        <say>I couldn't add it to your account, though.</say>
        <transfer route="agent" reason="'payment taken but not recorded'" prompt="transfer"/>
      </arc>
      <arc><return/></arc>
    </state>
    <state name="declined">
      <clear name="card expiry code"/>
      <ask>That card was declined. Would you like to try another?</ask>
      <arc on="Yes" to="get-card"/>
      <arc on="No"><return/></arc>
    </state>
  </atn>
</dialogs>
