TREE = """
<type name="colours"><value>red</value><value>green</value><value>blue</value></type>
<type name="sizes"><value>small</value><value>large</value></type>
<tree name="main">
  <attribute name="colour" type="colours"/>
  <attribute name="size" type="sizes"/>
  <branch for="colour">
    <case is="red, green">
      <say>Good choice.</say>
      <branch for="size">
        <case is="small"><say>Aisle one.</say></case>
        <case><push dialog="balance"/></case>
      </branch>
    </case>
  </branch>
</tree>"""


def test_questions_narrow_to_a_leaf(dial):
    caller = dial(TREE)
    assert caller.orders() == "What is the colour?"
    assert caller.says("green") == "Good choice. What is the size?"
    assert caller.says("small").startswith("Aisle one.")


def test_what_the_caller_already_said_is_skipped(dial):
    request = "I want to place an order for a small red one"
    assert dial(TREE).says(request).startswith("OK, an order. Good choice. Aisle one.")
    caller = dial(TREE)
    caller.orders()
    assert caller.says("a large one") == "What is the colour?"
    assert caller.says("red").startswith("Good choice. You owe nothing.")


def test_a_value_with_no_case_fails_the_dialog(dial):
    caller = dial(TREE)
    caller.orders()
    assert caller.says("blue").startswith("Sorry, I can't do that")
    assert caller.last.route == "agent"


def test_a_correction_leads_back_to_its_branch(dial):
    caller = dial(TREE)
    caller.orders()
    assert caller.says("red", "sorry, it's green") == "Good choice. What is the size?"
    assert caller.says("no actually it's blue").startswith("Sorry, I can't do that")
