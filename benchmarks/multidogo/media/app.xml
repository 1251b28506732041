<!-- All examples and rules are model-written. ../README.md says how. -->
<application name="media">
  <call-type name="Request(New_Service)" from="telecom">
    <rule>(new | buy | start | sign up for) * (internet | broadband | cable | tv | phone line)</rule>
  </call-type>
  <call-type name="Ask(Offers)">
    <example>what do you charge for your different packages</example>
    <example>tell me about the deals you have on</example>
    <example>which speeds do you offer</example>
  </call-type>
  <call-type name="Request(Account_Balance)" from="billing">
    <example>read me my latest bill</example>
    <rule>(see | view | show | check) * (bill | bills)</rule>
  </call-type>
  <call-type name="Request(Move_Service)" from="telecom"/>
  <call-type name="Request(Change_Plan)" from="telecom"/>
  <call-type name="Request(Cancel_Service)" from="telecom"/>
  <call-type name="Ask(Data_Usage)" from="telecom"/>
  <call-type name="Request(Update_Details)">
    <example>you have an old email address for me</example>
    <example>put the account in my married name</example>
  </call-type>
  <call-type name="Request(Change_Channels)" from="telecom"/>
</application>
