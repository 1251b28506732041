<!-- All examples and rules are model-written. ../README.md says how. -->
<application name="finance">
  <call-type name="Report(Lost_Card)" from="banking"/>
  <call-type name="Request(Change_Address)" from="billing"/>
  <call-type name="Request(Account_Balance)" from="billing"/>
  <call-type name="Request(Transfer_Funds)" from="banking"/>
  <call-type name="Report(Wrong_Charge)" from="billing"/>
  <call-type name="Request(Replace_Card)" from="banking"/>
  <call-type name="Request(Close_Account)" from="banking"/>
  <call-type name="Ask(Routing_Number)" from="banking"/>
  <call-type name="Ask(Interest_Rates)" from="banking">
    <example>am I eligible for the offer in your letter</example>
    <example>have I been pre-approved for anything</example>
  </call-type>
  <call-type name="Request(Open_Account)" from="banking"/>
  <call-type name="Request(Order_Checks)" from="banking"/>
</application>
