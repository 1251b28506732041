<!-- All examples and rules are model-written. ../README.md says how. -->
<application name="fastfood">
  <call-type name="Order(Pizza)">
    <example>a medium pepperoni with extra cheese</example>
    <example>can I get a margherita delivered</example>
    <example>two deep dish Hawaiians</example>
    <rule>(pizza | pizzas)</rule>
  </call-type>
  <call-type name="Order(Burger)">
    <example>a double bacon burger with no onions</example>
    <example>give me the Whopper meal</example>
    <example>I'll have a chicken sandwich</example>
    <rule>(burger | burgers | cheeseburger | cheeseburgers | hamburger | hamburgers)</rule>
  </call-type>
  <call-type name="Order(Drink)">
    <example>a large Coke with no ice</example>
    <example>can I get two bottles of water</example>
    <example>I'll have a strawberry smoothie</example>
    <example>something cold to drink</example>
    <rule>(drink | drinks | soda | coffee | latte | tea | juice | shake)</rule>
  </call-type>
  <call-type name="Order(Salad)">
    <example>a Greek salad with the dressing on the side</example>
    <example>I'll have the chicken Caesar</example>
    <example>a bowl of mixed greens</example>
    <rule>(salad | salads)</rule>
  </call-type>
  <call-type name="Order(Dessert)">
    <example>a hot fudge sundae</example>
    <example>can I get a slice of cheesecake</example>
    <example>something sweet to finish</example>
    <rule>(dessert | desserts | ice cream | cake | brownie | pie | cookie | cookies)</rule>
  </call-type>
  <call-type name="Order(Side)">
    <example>add a portion of onion rings</example>
    <example>some garlic bread to go with it</example>
    <example>six chicken nuggets</example>
    <rule>(fries | sides | side order | side dish | wedges | coleslaw)</rule>
  </call-type>
  <call-type name="Order(Breakfast)">
    <example>pancakes with syrup</example>
    <example>a sausage and egg biscuit</example>
    <example>I'll have the oatmeal and a hash brown</example>
    <rule>breakfast</rule>
  </call-type>
</application>
