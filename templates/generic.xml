<!-- What a caller may do at any question: ask for help or a person, give up, or say nothing. -->
<dialogs>
  <var name="most-misses" value="4"/>

  <prompt name="hang-on">Take your time. I'll be here.</prompt>
  <prompt name="welcome">You're welcome.</prompt>
  <prompt name="small-talk">I'm an automated assistant, and I'm here to help.</prompt>
  <prompt name="sympathy">I'm sorry about that. You can ask for a person at any time.</prompt>
  <prompt name="changed">OK, {heard.changes}.</prompt>

  <prompt name="help">I can help with {take(topics, 4)}.</prompt>
  <prompt name="help-general">Tell me in a few words what you need.</prompt>
  <prompt name="help-yes-or-no">Please say yes or no, or press 1 for yes and 2 for no.</prompt>
  <prompt name="help-choice">Say the one you want, or its place in the list, or say neither.</prompt>

  <atn name="help">
    <state name="explain">
      <arc if="question.help"><say>{question.help}</say><return/></arc>
      <arc if="question.kind == 'yes-no'"><say prompt="help-yes-or-no"/><return/></arc>
      <arc if="question.kind == 'choice'"><say prompt="help-choice"/><return/></arc>
      <arc if="topics"><say prompt="help"/><return/></arc>
      <arc><say prompt="help-general"/><return/></arc>
    </state>
  </atn>

  <prompt name="no-match">Sorry, I didn't get that.</prompt>
  <prompt name="no-match-again">Sorry, I still didn't get that.</prompt>
  <prompt name="no-input">Sorry, I didn't hear anything.</prompt>
  <prompt name="no-input-again">I still can't hear you.</prompt>
  <prompt name="last-try">Let's try once more. You can also say operator, or press 0.</prompt>
  <prompt name="give-up">Sorry, I'm having trouble understanding.</prompt>
  <prompt name="nobody-there">I can't hear you, so I'll hang up. Please call again.</prompt>

  <atn name="no-match">
    <state name="escalate">
      <arc if="question.misses >= most-misses"><push dialog="give-up"/><return/></arc>
      <arc if="question.misses == 1"><say prompt="no-match"/><return/></arc>
      <arc if="question.misses == 2"><say prompt="no-match-again"/><push dialog="help"/><return/></arc>
      <arc><say prompt="last-try"/><return/></arc>
    </state>
  </atn>

  <atn name="no-input">
    <state name="escalate">
      <arc if="question.misses >= most-misses"><say prompt="nobody-there"/><hangup/></arc>
      <arc if="question.misses == 1"><say prompt="no-input"/><return/></arc>
      <arc if="question.misses == 2"><say prompt="no-input-again"/><push dialog="help"/><return/></arc>
      <arc><say prompt="last-try"/><return/></arc>
    </state>
  </atn>

  <atn name="give-up">
    <state name="hand-over">
      <say prompt="give-up"/>
      <transfer route="{task.agent-route or 'agent'}" prompt="transfer"/>
      <arc on="closed"><say prompt="call-back"/><hangup/></arc>
    </state>
  </atn>

  <prompt name="confirm-operator">Would you like to speak to a person?</prompt>
  <prompt name="ask-reason">Sure. So that I can find the right person, what are you calling about?</prompt>
  <prompt name="transfer">Please hold while I transfer you.</prompt>
  <prompt name="closed">Nobody is here to take your call right now.</prompt>
  <prompt name="call-back">Nobody is here to take your call right now. Please call back later.</prompt>

  <!-- Ask once for the reason, unless it is known or the caller pressed 0. -->
  <atn name="operator">
    <local name="request" value="task"/>

    <state name="start">
      <arc if="heard.score >= thresholds.high" to="decide"/>
      <arc to="confirm"/>
    </state>

    <state name="confirm">
      <ask prompt="confirm-operator"/>
      <arc on="Yes Request(Agent)" to="decide"/>
      <arc on="No Cancel"><return/></arc>
    </state>

    <state name="decide">
      <arc if="request or heard.keyed" to="hand-over"/>
      <arc to="ask-reason"/>
    </state>

    <state name="ask-reason">
      <ask prompt="ask-reason"/>
      <arc on="request" if="heard.request.score >= thresholds.high and not heard.request.vague"
           to="hand-over">
        <set name="request" value="heard.request"/>
      </arc>
      <arc on="Cancel"><return/></arc>
      <arc on="request Request(Agent) No Frustration no-match no-input" to="hand-over"/>
    </state>

    <state name="hand-over">
      <transfer route="{request.agent-route or 'agent'}" reason="request.name" prompt="transfer"/>
      <arc on="closed"><say prompt="closed"/><return/></arc>
    </state>
  </atn>
</dialogs>
