<dialogs>
  <type name="medicines" file="medicines.csv"/>

  <attribute name="medicine" type="medicines"/>
  <attribute name="prescription" type="digits" length="7" label="prescription number">
    <help>It's the seven digits at the top of the label. Say them, or key them in.</help>
  </attribute>
  <attribute name="birth-date" type="date" when="past" year="required" sensitive="true">
    <ask>What is the patient's date of birth?</ask>
    <retry>Please say the month, the day and the year of birth.</retry>
  </attribute>

  <var name="patient"/>

  <service name="patient" database="sqlite:///pharmacy.db" setup="pharmacy.sql">
    select patients.id from patients join prescriptions on patient = patients.id
    where number = :prescription and born = :birth-date
  </service>

  <service name="refillable" database="sqlite:///pharmacy.db" setup="pharmacy.sql" many="true">
    select number, medicine, refills from prescriptions
    where patient = :patient and status = 'collected'
      and number = coalesce(:prescription, number) and medicine = coalesce(:medicine, medicine)
    order by number
  </service>

  <service name="order-refill" database="sqlite:///pharmacy.db" setup="pharmacy.sql">
    update prescriptions set status = 'ordered', refills = refills - 1
    where number = :number and status = 'collected' and refills > 0
  </service>

  <service name="orders" database="sqlite:///pharmacy.db" setup="pharmacy.sql" many="true">
    select medicine, status from prescriptions
    where patient = :patient and status != 'collected' order by number
  </service>

  <atn name="identify">
    <state name="check">
      <push dialog="identify-caller" into="row">
        <with name="key" value="['prescription', 'birth-date']"/>
        <block name="by-key"><invoke service="patient" into="caller-record"/></block>
      </push>
      <set name="patient" value="row.id"/>
      <return/>
    </state>
  </atn>

  <atn name="refill">
    <state name="identify">
      <push dialog="identify"/>
      <!-- Any of the patient's prescriptions identifies them, but a medicine they named is the one. -->
      <clear name="prescription" if="medicine"/>
      <arc to="pick"/>
    </state>
    <state name="pick">
      <invoke service="refillable" into="rows"/>
      <choose among="rows" label="a refill of {item.medicine}" into="picked"/>
      <clear name="prescription medicine"/>
      <arc if="not rows" to="another"><say>I can't find that among your refills.</say></arc>
      <arc if="not picked" to="another"/>
      <arc if="picked.refills == 0" to="no-refills"/>
      <arc to="order"/>
    </state>
    <state name="order">
      <invoke service="order-refill"><with name="number" value="picked.number"/></invoke>
      <say>I've ordered your {picked.medicine}. We'll have it ready within one business day.</say>
      <arc on="empty" to="another"><say>That one has just been ordered.</say></arc>
      <arc to="another"/>
    </state>
    <state name="no-refills">
      <ask>Your {picked.medicine} has no refills left. Would you like a pharmacist?</ask>
      <arc on="Yes Request(Pharmacist)"><transfer route="pharmacist" prompt="transfer"/></arc>
      <arc on="No" to="another"/>
    </state>
    <state name="another">
      <ask accept="prescription medicine">Would you like to refill another?</ask>
      <arc on="changed Yes Request(Refill)" to="pick"/>
      <arc on="No"><return/></arc>
    </state>
  </atn>

  <atn name="status">
    <state name="look-up">
      <push dialog="identify"/>
      <invoke service="orders" into="orders"/>
      <arc if="orders" to="tell"/>
      <arc><say>You have nothing on order.</say><return/></arc>
    </state>
    <state name="tell">
      <set name="order" value="first(orders)"/>
      <set name="orders" value="drop(orders, 1)"/>
      <say if="order.status == 'ready'">Your {order.medicine} is ready to pick up.</say>
      <say if="order.status != 'ready'">We're still preparing your {order.medicine}.</say>
      <arc if="orders" to="tell"/>
      <arc><return/></arc>
    </state>
  </atn>
</dialogs>
