<!-- Pick one of a list, a few at a time. <choose> pushes this. Returns the item, or none. -->
<dialogs>
  <var name="most-choices" value="4"/>

  <atn name="choose">
    <param name="options"/>
    <param name="lead" default="none"/>
    <param name="wanted" default="[]"/>
    <param name="within" default="none"/>
    <param name="is-read-back" default="false"/>
    <local name="every" value="options"/>
    <local name="offered"/>
    <local name="choice"/>

    <state name="start">
      <say if="lead and options">{lead}</say>
      <arc if="within and options" to="narrow"/>
      <arc to="next"/>
    </state>

    <state name="other-times">
      <set name="within" value="refined(within, heard.window)"/>
      <arc to="narrow"/>
    </state>

    <state name="narrow">
      <set name="options" value="fitting(every, within, offered)"/>
      <arc if="not options" to="next">
        <say prompt="nothing-then"/>
        <set name="options" value="nearest(every, within, offered)"/>
      </arc>
      <arc if="starts-with(within, 'earliest') or starts-with(within, 'latest')" to="one">
        <set name="offered" value="take(options, 1)"/>
        <set name="options" value="drop(options, 1)"/>
      </arc>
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
      <arc on="window" to="other-times"/>
      <arc on="No neither" to="next"/>
      <arc on="Yes answer any"><return value="first(offered).value"/></arc>
    </state>

    <state name="many">
      <ask among="offered" accept="{wanted}" prompt="choose"/>
      <arc on="answer" if="is-read-back" to="read-back"><set name="choice" value="heard.choice"/></arc>
      <arc on="answer"><return value="heard.choice.value"/></arc>
      <arc on="changed"><return/></arc>
      <arc on="window" to="other-times"/>
      <arc on="neither" to="next"/>
      <arc on="any"><say prompt="chosen"/><return value="first(offered).value"/></arc>
      <arc on="all"><say prompt="first-of-all"/><return value="first(offered).value"/></arc>
    </state>

    <state name="read-back">
      <ask among="offered" accept="{wanted}" prompt="check-choice">
        <help prompt="help-yes-or-no"/>
      </ask>
      <arc on="answer" if="heard.choice != choice" to="read-back">
        <set name="choice" value="heard.choice"/>
      </arc>
      <arc on="changed"><return/></arc>
      <arc on="window" to="other-times"/>
      <arc on="No neither" to="many"/>
      <arc on="Yes answer"><return value="choice.value"/></arc>
    </state>
  </atn>
</dialogs>
