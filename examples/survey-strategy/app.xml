<application name="feedback">
  <call-type name="Request(Feedback)" topic="feedback" dialog="feedback">
    <example>I'd like to leave some feedback</example>
    <example>can I rate my visit</example>
  </call-type>

  <survey name="feedback">
    <attribute name="rating" type="number" min="1" max="5">
      <ask>From one to five, how was your visit?</ask>
    </attribute>
    <attribute name="again" type="yes-no"><ask>Would you come again?</ask></attribute>

    <question for="rating"/>
    <question for="again"/>
    <finish>
      <say if="again">See you next time.</say>
      <say>Thank you.</say>
    </finish>
  </survey>
</application>
