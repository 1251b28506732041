<!-- One request: get its attributes, then run its dialog or transfer it. -->
<dialogs>
  <atn name="task">
    <handler on="request" if="heard.request.name == task.name" inherit="true">
      <say>{said}</say>
      <listen/>
    </handler>
    <handler on="request" if="count(tasks) > 1" inherit="true"><say prompt="one-at-a-time"/></handler>
    <handler on="request" inherit="true"><push dialog="context-shift"/></handler>
    <!-- After an implicit confirmation, a no is about the request itself. -->
    <handler on="No" if="task.confirm == 'implicit' and thresholds.high > task.score" inherit="true">
      <return as="cancelled"/>
    </handler>

    <state name="serve">
      <say prompt="acknowledge" if="missing(task.attributes) and task.confirm != 'implicit'"/>
      <push dialog="container"><with name="wanted" value="task.attributes"/></push>
      <arc if="task.dialog"><push dialog="{task.dialog}"/><return/></arc>
      <arc><transfer route="{task.route}" prompt="transfer"/></arc>
    </state>
  </atn>

  <!-- Serve the new request, then resume the old one or abandon it. -->
  <atn name="context-shift">
    <local name="served"/>

    <state name="serve">
      <push dialog="serve" into="served"><with name="request" value="heard.request"/></push>
      <arc on="cancelled" if="heard.call-type != 'Start_Over'" to="offer-to-resume">
        <say prompt="cancelled"/>
      </arc>
      <arc on="closed" to="offer-to-resume"><say prompt="closed"/></arc>
      <arc if="served" to="offer-to-resume"/>
      <arc><return/></arc>
    </state>

    <state name="offer-to-resume">
      <ask prompt="resume"><help prompt="help-yes-or-no"/></ask>
      <arc on="request" if="heard.request.name != task.name" to="serve"/>
      <arc on="No"><return as="cancelled"/></arc>
      <arc on="Yes request"><return/></arc>
    </state>
  </atn>
</dialogs>
