<!-- A trip planner for Pittsburgh. Its examples and its list of places are model-written. -->
<application name="transit" time-zone="America/New_York">
  <prompt name="greeting">Trip planner. Would you like directions by bus or by car?</prompt>

  <type name="place" file="places.csv"/>
  <attribute name="destination" type="place" cues="to" confirm="implicit">
    <ask>Where would you like to go?</ask>
  </attribute>
  <attribute name="origin" type="place" label="starting point" cues="from, at" confirm="implicit">
    <ask>Where are you starting from?</ask>
  </attribute>
  <attribute name="departure" type="time" label="time of travel" confirm="implicit">
    <ask>When do you want to set off?</ask>
  </attribute>

  <call-type name="Request(Transit)" topic="bus directions" dialog="plan">
    <example>directions by bus</example>
    <example>I'll take public transport</example>
    <example>which bus do I need</example>
    <rule>bus | transit</rule>
  </call-type>
  <call-type name="Request(Driving)" topic="driving directions" dialog="plan">
    <example>directions by car</example>
    <example>I'm going to drive</example>
    <rule>car | driving</rule>
  </call-type>

  <atn name="plan">
    <local name="step" value="1"/>

    <state name="trip">
      <collect attributes="destination origin departure"/>
      <arc to="pace"/>
    </state>

    <state name="pace">
      <ask>Shall I pause after each step, so that you can write it down?</ask>
      <arc on="Yes" to="step"/>
      <arc on="No" to="rate"><say>Here are all the steps.</say></arc>
    </state>

    <state name="step">
      <say>Here is step {step}.</say>
      <ask>Are you ready for me to continue?<retry>Tell me when you have finished writing.</retry></ask>
      <arc on="Yes" if="step > 2" to="rate"/>
      <arc on="Yes" to="step"><set name="step" value="step + 1"/></arc>
      <arc on="No"><listen timeout="45"/></arc>
    </state>

    <state name="rate">
      <ask>Were these directions helpful?</ask>
      <arc on="Yes No"><return/></arc>
    </state>
  </atn>
</application>
