<dialogs>
  <prompt name="greeting">Harbor Bank. How may I help you?</prompt>
  <attribute name="account" type="account-number" length="8"/>

  <call-type name="Report(Wrong_Charge)" from="billing" route="disputes">
    <attribute name="account"/>
  </call-type>
  <call-type name="Request(Refund)" from="billing" route="refunds">
    <attribute name="account"/>
  </call-type>
  <call-type name="Report(Lost_Card)" from="banking" route="card-desk"/>
  <call-type name="Ask(Bill)" from="billing"/>

  <route name="disputes" carry="account"/>
  <route name="refunds" carry="account"/>
</dialogs>
