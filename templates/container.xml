<!-- Get several values, in any order and any number at a time. <collect> pushes this. -->
<dialogs>
  <atn name="container">
    <param name="wanted"/>
    <local name="agreed"/>

    <state name="next">
      <arc if="missing(wanted)" to="ask"/>
      <arc to="read-back"/>
    </state>

    <state name="ask">
      <ask for="{first(missing(wanted))}" accept="{wanted}"/>
      <!-- An unsure value is read back with the others, at the end. -->
      <arc on="answer changed unsure" to="next"/>
    </state>

    <state name="read-back">
      <push dialog="read-back" into="agreed"><with name="wanted" value="wanted"/></push>
      <arc if="agreed"><return/></arc>
      <arc to="next"/>
    </state>
  </atn>
</dialogs>
