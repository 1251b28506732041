<?xml version="1.0" encoding="utf-8"?>
<!-- The schema gives your editor completions and help. `sds check` finds what it cannot. -->
<application name="starter" locale="en-US"
             xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
             xsi:noNamespaceSchemaLocation="sds.xsd">

  <!-- Every built-in prompt can be replaced by name. `sds check` can list them all. -->
  <prompt name="greeting">Thanks for calling. How may I help you?</prompt>

  <!-- A call-type is something that callers ask for. Help, Repeat, Goodbye and asking for a
       person are always in. This one takes its examples from the billing library. Its attribute
       is asked for unless the caller has said it already, and then its dialog runs. -->
  <call-type name="Request(Account_Balance)" from="billing" dialog="balance">
    <attribute name="account" type="account-number" length="8"/>
  </call-type>

  <!-- One of your own needs a few examples or a rule. With a route and no dialog, it transfers. -->
  <call-type name="Report(Late_Delivery)" topic="a late delivery" route="deliveries">
    <example>my order hasn't arrived</example>
    <example>where is my package</example>
    <example>I'm still waiting for my delivery</example>
    <rule>(order | package | parcel | delivery) * (late | missing)</rule>
  </call-type>

  <!-- Until accounts.db exists, a database made by the setup script stands in for it. -->
  <service name="accounts" database="sqlite:///accounts.db" setup="accounts.sql">
    select balance from accounts where number = :account
  </service>

  <!-- A state runs its actions, then takes the first arc whose guard holds. -->
  <atn name="balance">
    <state name="look-up">
      <invoke service="accounts" into="row"/>
      <arc if="row">
        <say>You owe {row.balance:money}.</say>
        <return/>
      </arc>
      <arc>
        <say>I can't find that account.</say>
        <transfer route="agent" prompt="transfer"/>
      </arc>
    </state>
  </atn>
</application>
