<!-- Ask whether something is right. -->
<dialogs>
  <!-- Returns true or false, after running the matching block. A correction is asked about anew. -->
  <atn name="confirm">
    <param name="words"/>
    <param name="yes" default="none"/>
    <param name="no" default="none"/>
    <param name="changed" default="none"/>

    <state name="ask">
      <ask>{words}</ask>
      <arc on="changed"><run block="changed"/></arc>
      <arc on="Yes"><run block="yes"/><return value="true"/></arc>
      <arc on="No"><run block="no"/><return value="false"/></arc>
    </state>
  </atn>

  <!-- Returns true if the values stand, and false if one was changed or cleared. -->
  <atn name="read-back">
    <param name="wanted"/>
    <local name="values" value="unconfirmed(wanted, ['auto', 'always'])"/>
    <local name="implied" value="unconfirmed(wanted, 'implicit')"/>
    <local name="words"/>

    <state name="decide">
      <say prompt="implicit-values" if="implied"/>
      <arc if="'always' in values.confirm" to="word"/>
      <!-- What was only volunteered is not worth a question of its own. -->
      <arc if="count(values) > 1 and false in values.optional" to="word"/>
      <arc><return value="true"/></arc>
    </state>

    <state name="word">
      <arc if="count(values) > 1" to="ask"><set name="words" prompt="read-back"/></arc>
      <arc to="ask"><set name="words" prompt="read-back-one"/></arc>
    </state>

    <state name="ask">
      <ask accept="{wanted}">{words}</ask>
      <arc on="changed"><return value="false"/></arc>
      <arc on="unsure" if="heard.doubts"><return value="false"/></arc>
      <arc on="Yes"><return value="true"/></arc>
      <arc on="No" if="count(values) > 1" to="which"/>
      <arc on="No"><clear name="{values.name}"/><return value="false"/></arc>
    </state>

    <state name="which">
      <ask among="values" accept="{wanted}" prompt="which-is-wrong"/>
      <arc on="changed"><return value="false"/></arc>
      <arc on="unsure" if="heard.doubts"><return value="false"/></arc>
      <arc on="answer"><clear name="{heard.choice.name}"/><return value="false"/></arc>
      <arc on="neither" to="ask"/>
    </state>
  </atn>

  <!-- Make sure of an unsure value or choice, and then let the question's own arcs take it. -->
  <atn name="check">
    <local name="choice" value="heard.choice"/>

    <state name="decide">
      <arc if="heard.doubts">
        <push dialog="container"><with name="wanted" value="heard.doubts"/></push>
        <proceed/>
      </arc>
      <arc>
        <push dialog="confirm" into="agreed"><with name="words" prompt="check-choice"/></push>
        <proceed if="agreed"/>
        <return/>
      </arc>
    </state>
  </atn>
</dialogs>
