<!-- What format-3-learned.sql.gz was logged and learned with. Later releases must load this too. -->
<application name="shop">
  <call-type name="Request(Order)" topic="an order" dialog="order">
    <example>I want to place an order</example>
    <example>I'd like to order something</example>
    <attribute name="item" type="digits" length="5" confirm="never"/>
  </call-type>
  <call-type name="Request(Account_Balance)" from="billing" route="accounts"/>
  <call-type name="Report(Lost_Card)" topic="a lost card" route="card-desk">
    <example>I can't find my debit card</example>
    <rule>(lost | stolen) * card</rule>
  </call-type>

  <service name="buy" url="https://shop.example.com/orders/{item}" writes="true"/>

  <atn name="order">
    <state name="buy"><invoke service="buy"/><say>Ordered.</say><return/></state>
  </atn>
</application>
