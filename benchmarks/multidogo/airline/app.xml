<!-- All examples and rules are model-written. ../README.md says how. -->
<application name="airline">
  <call-type name="Request(Book_Flight)" from="travel"/>
  <call-type name="Request(Choose_Seat)" from="travel">
    <rule>(change | switch | swap | move) * seat</rule>
  </call-type>
  <call-type name="Request(Check_In)" from="travel">
    <rule>boarding pass</rule>
  </call-type>
  <call-type name="Ask(Seat)">
    <example>which seat have I been given</example>
    <example>where am I sitting on the plane</example>
    <example>remind me what row I'm in</example>
    <rule>(what | which | check | confirm) * seat</rule>
  </call-type>
</application>
