<!-- Pick one of a list, a few at a time. <choose> pushes this. Returns the item, or none. -->
<dialogs>
  <var name="most-choices" value="4"/>

  <atn name="choose">
    <param name="options"/>
    <param name="lead" default="none"/>
    <param name="wanted" default="[]"/>
    <local name="offered"/>

    <state name="start">
      <say if="lead and options">{lead}</say>
      <arc to="next"/>
    </state>

    <state name="next">
      <set name="offered" value="take(options, most-choices)"/>
      <set name="options" value="drop(options, most-choices)"/>
      <arc if="count(offered) > 1" to="many"/>
      <arc if="offered" to="one"/>
      <arc><return/></arc>
    </state>

    <state name="one">
      <ask among="offered" accept="{wanted}" prompt="choose-one">
        <help prompt="help-yes-or-no"/>
      </ask>
      <arc on="changed"><return/></arc>
      <arc on="No neither" to="next"/>
      <arc on="Yes answer any"><return value="first(offered).value"/></arc>
    </state>

    <state name="many">
      <ask among="offered" accept="{wanted}" prompt="choose"/>
      <arc on="answer"><return value="heard.choice.value"/></arc>
      <arc on="changed"><return/></arc>
      <arc on="neither" to="next"/>
      <arc on="any"><say prompt="chosen"/><return value="first(offered).value"/></arc>
      <arc on="all"><say prompt="first-of-all"/><return value="first(offered).value"/></arc>
    </state>
  </atn>
</dialogs>
