<!-- All examples and rules are model-written. ../README.md says how. -->
<application name="software">
  <call-type name="Report(Software_Problem)" from="retail"/>
  <call-type name="Request(Software_Update)">
    <example>how do I get the latest release</example>
    <example>the patches aren't being installed</example>
    <example>my copy is out of date</example>
    <rule>(update | updates | upgrade) * (software | app | application)</rule>
    <rule>(software | app | application) * (update | updates)</rule>
  </call-type>
  <call-type name="Request(Expense_Claim)">
    <example>I have to claim back the cost of a business trip</example>
    <example>how do I get repaid for a client dinner</example>
    <rule>(expense | expenses | reimburse | reimbursed | reimbursement)</rule>
  </call-type>
  <call-type name="Request(Place_Order)" from="retail"/>
  <call-type name="Ask(Server_Status)">
    <example>is there an outage at your end</example>
    <example>are your systems up</example>
    <rule>(server | servers)</rule>
  </call-type>
  <call-type name="Request(Change_Order)" from="retail"/>
  <call-type name="Request(Submit_Receipt)">
    <example>where do I send the receipt</example>
    <example>I've scanned the invoice for you</example>
  </call-type>
  <call-type name="Ask(Promotions)">
    <example>have you got any special offers on</example>
    <example>is anything on sale this week</example>
  </call-type>
  <call-type name="Request(Cancel_Order)" from="retail"/>
</application>
