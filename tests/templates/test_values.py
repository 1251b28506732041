import pytest

from tests.callers import main

ACCOUNTS = '<type name="accounts"><value>checking</value><value>savings</value></type>'
TRANSFER = """
  <attribute name="amount" type="money"/>
  <attribute name="source" type="accounts" cues="from, out of"/>
  <attribute name="destination" type="accounts" cues="to, into"/>
  <attribute name="note" type="text" optional="true"/>"""
MOVE = ACCOUNTS + main("<say>Moved {amount} from {source} to {destination}.</say>")


@pytest.fixture
def mover(dial):
    caller = dial(MOVE, TRANSFER)
    caller.orders()
    return caller


def test_values_come_in_any_order_and_only_missing_ones_are_asked_for(mover):
    assert mover.says("move it into savings") == "What is the amount?"
    assert mover.last.attributes == {"destination": "savings"}
    assert mover.says("fifty dollars from checking").startswith("I have fifty dollars for")
    assert mover.says("yes").startswith("Moved fifty dollars from checking to savings.")


def test_values_are_taken_from_the_opening_request(dial):
    caller = dial(MOVE, TRANSFER)
    reply = caller.says("I want to place an order for twenty dollars from savings")
    assert reply.endswith("What is the destination?")


def test_a_correction_changes_that_value_only_and_is_confirmed_again(mover):
    mover.says("fifty dollars from checking to savings")
    assert mover.says("no, I said fifteen").startswith("I have fifteen dollars for the amount")
    assert mover.says("yes").startswith("Moved fifteen dollars from checking to savings.")


def test_a_bare_no_asks_which_value_is_wrong(mover):
    mover.says("fifty dollars from checking to savings")
    assert mover.says("no") == "Which should I change: amount, source or destination?"
    assert mover.says("the amount") == "What is the amount?"


def test_a_tasks_values_end_with_it_and_a_var_lasts(dial):
    body = '<var name="zip" type="zip-code"/>' + main('<collect attributes="zip"/>')
    caller = dial(body, '<attribute name="count" type="number"/>')
    caller.orders()
    assert caller.says("three") == "What is your ZIP code?"
    caller.presses("15217#")
    assert caller.orders().endswith("What is the count?")
    assert caller.says("four").startswith("Is there anything else")


def test_a_change_voids_what_depends_on_it(dial):
    attributes = """<attribute name="day" type="date" when="future"/>
                    <attribute name="time" type="time" depends="day"/>"""
    caller = dial(attributes=attributes)
    caller.orders()
    caller.says("Monday at 3 pm")
    assert caller.says("make it Thursday") == "What is the time?"
    caller.says("4 pm")
    assert "Friday" in caller.says("no, Friday at 4 pm")
    assert caller.last.attributes == {"day": "2027-03-12", "time": "16:00"}


OFFER = """<attribute name="day" type="date" when="future"/>
<atn name="main">
  <state name="offer">
    <set name="day" value="'2027-03-15'"/>
    %s
    <arc on="Yes"><say>Booked {day}.</say><return/></arc>
    <arc on="No"><return/></arc>
  </state>
</atn>"""


@pytest.mark.parametrize(
    "offer", ["<ask>Shall I book {day}?</ask>", "<say>I have {day}.</say><ask>Is that OK?</ask>"]
)
def test_a_changed_value_outranks_the_yes_beside_it(dial, offer):
    caller = dial(OFFER % offer)
    assert "Monday" in caller.orders()
    reply = caller.says("sure, but make it Thursday")
    assert "Thursday" in reply
    assert "Booked" not in reply
    assert caller.says("yes").startswith("Booked Thursday")


def test_the_confirm_template_takes_words_and_blocks(dial):
    push = """<push dialog="confirm" into="agreed">
                <with name="words">Pay {amount}?</with>
                <block name="yes"><say>Paid {amount}.</say></block>
                <block name="no"><say>Not paid.</say></block>
              </push><say>Agreed: {agreed}.</say>"""
    caller = dial(main(push), '<attribute name="amount" type="money" confirm="never"/>')
    caller.orders()
    assert caller.says("fifty") == "Pay fifty dollars?"
    assert caller.says("no, fifteen") == "Pay fifteen dollars?"
    assert caller.presses("1").startswith("Paid fifteen dollars. Agreed: yes.")


def test_a_question_has_its_own_retries_and_help(dial):
    attribute = """<attribute name="code" type="digits" length="4">
        <ask>Code?</ask><retry>Four digits?</retry><retry>Key it in?</retry>
        <help>See the box.</help>
      </attribute>"""
    caller = dial(attributes=attribute)
    assert caller.orders().endswith("Code?")
    assert caller.says("purple").endswith("Four digits?")
    assert caller.says("purple").endswith("See the box. Key it in?")
    assert caller.says("help") == "See the box. Code?"


def choosing(dial, fruit):
    choose = f"""<choose among="{fruit}" into="pick"/>
                 <say if="pick">Got {{pick}}.</say><say if="not pick">Got none.</say>"""
    caller = dial(main(choose))
    return caller, caller.orders()


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("pears", "Got pears."),
        ("the second one", "Got pears."),
        ("the last", "Got plums."),
        ("neither", "Got none."),
        ("bananas", "Sorry"),
    ],
)
def test_choosing_among_several(dial, answer, reply):
    caller, question = choosing(dial, "['apples', 'pears', 'plums']")
    assert question == "Would you like apples, pears or plums?"
    assert caller.call.question.expectation.choices == ("apples", "pears", "plums")
    assert caller.says(answer).startswith(reply)


def test_choosing_among_none_one_and_many(dial):
    assert choosing(dial, "[]")[1].startswith("Got none.")
    caller, question = choosing(dial, "['figs']")
    assert (question, caller.says("yes")[:9]) == ("Would you like figs?", "Got figs.")
    caller, _ = choosing(dial, "['apples', 'pears', 'plums', 'figs', 'dates', 'limes']")
    assert caller.says("none of those") == "Would you like dates or limes?"
    assert caller.presses("2").startswith("Got limes.")


def test_help_for_a_list_gives_some_of_its_values(mover):
    mover.says("fifty dollars")
    assert mover.says("help").startswith("You can say, for example, checking or savings.")


def test_what_a_dialog_collects_may_be_given_with_the_request(dial):
    body = ACCOUNTS + '<attribute name="source" type="accounts"/>'
    caller = dial(body + main('<collect attributes="source"/><say>From {source}.</say>'))
    assert caller.says("I want to place an order using savings").startswith(
        "OK, an order. From savings."
    )


@pytest.mark.parametrize(
    "said", ["anything but pears", "I already have pears", "I'm allergic to pears", "one second"]
)
def test_an_item_that_is_only_mentioned_is_not_chosen(dial, said):
    caller, _ = choosing(dial, "['apples', 'pears', 'plums']")
    assert "Got" not in caller.says(said)


@pytest.mark.parametrize("said", ["it is on the 13th floor", "let me check with my wife first"])
def test_words_that_only_look_like_a_date(dial, said):
    caller = dial(attributes='<attribute name="day" type="date" when="future"/>')
    caller.orders()
    caller.says(said)
    assert caller.last.attributes == {}
