<application name="garden-shop" understanding="second-opinion">
  <prompt name="greeting">Fernleaf Nursery. How may I help you?</prompt>

  <call-type name="Request(Order_Plants)" topic="ordering plants" route="sales">
    <example>I'd like to order some plants</example>
    <example>can I buy a shrub</example>
    <attribute name="plant" type="plants"/>
  </call-type>
  <call-type name="Report(Sick_Plant)" topic="a sick plant" route="advice">
    <example>my plant is dying</example>
    <example>the leaves have gone yellow</example>
  </call-type>
  <call-type name="Ask(Order_Status)" from="retail" route="dispatch"/>

  <type name="plants">
    <value>rose</value>
    <value>cactus</value>
    <value>apple tree</value>
  </type>
</application>
