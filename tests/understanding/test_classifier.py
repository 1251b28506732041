"""The real classifier on the real library, with model-written sentences that it was not taught."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from sds import agent
from sds.authoring.model.patterns import parse_pattern
from sds.events import NOT_UNDERSTOOD, Hypothesis
from sds.support import paths
from sds.understanding.classifying.classifier import load_classifier
from sds.understanding.classifying.examples import TrainingExamples
from sds.understanding.classifying.neighbours import Neighbours, library_neighbours
from sds.understanding.classifying.wording import normalise
from sds.understanding.library import call_types

LOW, HIGH = 0.3, 0.7


def library(name):
    root = etree.parse(paths.bundled("library") / f"{name}.xml")
    examples = {each.get("name"): each.xpath("example/text()") for each in root.iter("call-type")}
    concrete = root.xpath("/*[@name != 'generic']/call-type[not(@vague)]/@name")
    return {
        name: TrainingExamples(
            name, tuple(texts), borrowed=frozenset(texts), concrete=name in concrete
        )
        for name, texts in examples.items()
    }


GENERIC, BILLING = library("generic"), library("billing")
BALANCE, PAYMENT = "Request(Account_Balance)", "Request(Make_Payment)"
LOST, CANCEL = "Report(Lost_Card)", "Request(Cancel_Service)"


def application(*teachings):
    return load_classifier([*GENERIC.values(), *teachings])


@pytest.fixture(scope="module")
def bank():
    reused = [BALANCE, PAYMENT, "Ask(Due_Date)", "Report(Wrong_Charge)", "Ask(Bill)"]
    return application(
        *(BILLING[name] for name in reused),
        TrainingExamples(
            LOST, ("I can't find my debit card",), (parse_pattern("(lost | stolen) * card"),)
        ),
        TrainingExamples("Ask(Cards)", ("it's about my card",), concrete=False),
    )


@pytest.fixture(scope="module")
def small():
    return application(
        TrainingExamples(CANCEL, ("I want to cancel my subscription", "close my account")),
        TrainingExamples(
            "Report(Outage)", (), (parse_pattern("(internet | wifi) * (down | out)"),)
        ),
    )


def best(classifier, text):
    return classifier.rank([Hypothesis(text)])[0]


def score(classifier, text, name):
    return dict(classifier.rank([Hypothesis(text)]))[name]


def assert_confident(classifier, text, name):
    assert best(classifier, text)[0] == name
    assert score(classifier, text, name) >= HIGH


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hello?", "Hello"),
        ("I have a question.", "Ask(Info)"),
        ("I would like to know my account balance.", BALANCE),
        ("hi, I'd like my balance", BALANCE),
        ("yes, what do I owe you guys", BALANCE),
        ("I haven't lost my card, I just want my balance", BALANCE),
        ("can I make a payment of 75 dollars", PAYMENT),
        ("I'm not calling about my balance I want to pay", PAYMENT),
        ("when do I need to pay by", "Ask(Due_Date)"),
        ("I got billed twice for the same thing", "Report(Wrong_Charge)"),
        ("I don't recognize this transaction", "Report(Wrong_Charge)"),
        ("calling regarding my statement", "Ask(Bill)"),
        ("I can't find my card", LOST),
        ("someone stole my wallet with my card in it", LOST),
        ("I'm calling about my credit card", "Ask(Cards)"),
        ("my card", "Ask(Cards)"),
        ("let me speak to a real person", "Request(Agent)"),
        ("I don't want to talk to a computer", "Request(Agent)"),
        ("where can I find it", "Help"),
        ("could you repeat that", "Repeat"),
        ("hold on a second", "Hang_On"),
        ("oh forget that", "Cancel"),
        ("go to the main menu", "Start_Over"),
        ("okay that's all, bye", "Goodbye"),
    ],
)
def test_clear_requests_to_a_bank(bank, text, name):
    assert_confident(bank, text, name)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I'd like to close my account please", CANCEL),
        ("I need to end my membership", CANCEL),
        ("I don't want my subscription any more", CANCEL),
        ("hi yeah our internet has been completely down for three hours", "Report(Outage)"),
        ("never mind then", "Cancel"),
    ],
)
def test_two_examples_or_a_rule_are_enough(small, text, name):
    assert_confident(small, text, name)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "the kettle is boiling",
        "flarp the snoggle",
        "sdfkj weoiru",
        "nine one seven five",
        "I'd like to book a massage",
        "hi, I'd like to adopt a cat",
        "my dishwasher is leaking",
        "I lost my dog",
        "how much is a ticket to Boston",
        "I have a question about my garden",
    ],
)
def test_unrelated_talk_is_rejected(bank, small, text):
    for classifier in (bank, small):
        ranking = classifier.rank([Hypothesis(text)])
        assert all(chance < LOW for name, chance in ranking if name != NOT_UNDERSTOOD)


def test_words_unlike_the_few_that_were_taught_are_at_worst_confirmed(bank, small):
    assert score(bank, "my card's gone", LOST) >= 0.5
    assert score(small, "my connection isn't working", "Report(Outage)") >= 0.5


def test_details_added_to_an_example_cast_no_doubt_on_it():
    line = application(TrainingExamples("Order", ("I want to place an order", "order something")))
    assert_confident(line, "I also want to place an order for ten dollars", "Order")


def test_a_doubtful_request_falls_between_a_plain_one_and_other_talk(bank):
    texts = "the kettle is boiling", "my purse was taken", "I lost my card"
    other, doubtful, plain = (score(bank, text, LOST) for text in texts)
    assert other < doubtful < plain


def test_what_is_denied_is_not_triggered(bank, small):
    assert score(bank, "I haven't lost my card", LOST) < LOW
    assert score(bank, "I don't want to make a payment", PAYMENT) < LOW
    assert score(bank, "I don't want to talk to an agent", "Request(Agent)") < LOW
    assert score(small, "I don't want to cancel", CANCEL) < LOW
    assert score(small, "I don't want to cancel", "Cancel") < LOW


def test_case_punctuation_and_digits_do_not_matter(bank):
    assert bank.rank([Hypothesis("I'd like to PAY $1,208.05!")]) == bank.rank(
        [Hypothesis("id like to pay 7")]
    )


def test_hypotheses_count_by_the_belief_in_them(bank):
    ranking = bank.rank([Hypothesis("my ballads", 0.4), Hypothesis("my balance", 0.35)])
    assert LOW < dict(ranking)[BALANCE] < HIGH


def test_an_author_takes_over_out_of_scope_examples():
    example = "I want to renew my passport"
    assert example in GENERIC[NOT_UNDERSTOOD].examples
    classifier = application(
        TrainingExamples("Passport", (example,)), TrainingExamples("Pipes", ("send a plumber",))
    )
    assert_confident(classifier, example, "Passport")
    assert_confident(classifier, "I need a plumber", "Pipes")


def test_an_authors_own_out_of_scope_examples_stand(tmp_path):
    (tmp_path / "app.xml").write_text(
        """<application name="cards">
          <call-type name="Report(Lost_Card)"><rule>(lost | stolen) * card</rule></call-type>
          <call-type name="Not(Understood)"><example>I lost my library card</example></call-type>
        </application>""",
        encoding="utf-8",
    )
    cards = agent.load(tmp_path)
    assert cards.understand("I lost my library card").call_type == NOT_UNDERSTOOD
    assert cards.understand("I've lost my debit card").call_type == LOST


def test_an_author_takes_over_a_phrase_of_the_librarys():
    assert "hang up" in GENERIC["Goodbye"].examples
    assert_confident(
        application(TrainingExamples("Coats", ("hang up", "a coat"))), "hang up", "Coats"
    )


def test_a_phrase_given_to_two_call_types_goes_to_the_commoner():
    seldom = TrainingExamples("Number", ("okay", "four five six"))
    often = TrainingExamples("Agree", ("okay", "Okay.", "OKAY", "yes"))
    assert_confident(load_classifier([seldom, often]), "okay", "Agree")


@pytest.mark.parametrize("text", ["my card was declined", "I forgot my PIN", "my card is damaged"])
def test_a_neighbouring_request_is_not_accepted_unconfirmed(bank, text):
    assert score(bank, text, LOST) < HIGH


@pytest.mark.parametrize("text", ["I want to close my account", "what's my credit limit"])
def test_nor_does_a_well_taught_call_type_accept_one(bank, text):
    name, confidence = best(bank, text)
    assert name == NOT_UNDERSTOOD or confidence < HIGH


def test_a_call_type_of_the_authors_own_is_not_turned_away_for_the_librarys():
    hours = TrainingExamples("Times", ("when do you open", "are you there on Sundays"))
    line = application(hours)
    for text in ("what are your opening hours", "what time do you close"):
        assert score(line, text, "Times") >= LOW
        assert line.unserved([Hypothesis(text)]) is None


def test_the_librarys_centres_are_those_of_its_examples_and_this_encoder():
    """If not, run `python -m scripts.tuning.centres`."""
    shipped = library_neighbours()
    reusable = [each for each in call_types() if each.domain != "generic"]
    assert sorted(shipped.names) == sorted(each.name for each in reusable)
    fresh = Neighbours.of(reusable[::40])
    assert (fresh.centres @ shipped.centres.T).max(axis=1).min() > 0.995


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I'd like to shut my savings account down", "Request(Close_Account)"),
        ("could you send me some more checks", "Request(Order_Checks)"),
        ("I don't want to pay, I want to book a flight to Denver", "Request(Book_Flight)"),
    ],
)
def test_a_request_that_only_the_library_has_is_named(bank, text, name):
    assert bank.unserved([Hypothesis(text)]).name == name


@pytest.mark.parametrize(
    "text", ["", "what do I owe", "I've lost my card", "the kettle is boiling", "thanks", "4417"]
)
def test_what_is_served_or_is_no_request_is_not_named(bank, text):
    assert bank.unserved([Hypothesis(text)]) is None


def test_a_rule_teaches_a_word_that_means_nothing_else():
    classifier = application(TrainingExamples("Plan", (), (parse_pattern("zorblat"),)))
    assert_confident(classifier, "could you put me on that zorblat thing from the advert", "Plan")


def test_examples_outweigh_a_rule():
    greedy = TrainingExamples("Ask(Law)", ("a new act of parliament",), (parse_pattern("bill"),))
    classifier = application(greedy, BILLING["Request(Bill_Copy)"], BILLING[PAYMENT])
    assert_confident(classifier, "please send me another copy of the bill", "Request(Bill_Copy)")


def test_a_single_call_type_needs_no_rival():
    classifier = load_classifier(
        [TrainingExamples("Pay", ("pay my bill",)), TrainingExamples(NOT_UNDERSTOOD, ())]
    )
    assert_confident(classifier, "I want to pay my bill", "Pay")
    assert score(classifier, "the kettle is boiling", "Pay") < LOW


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.builds(Hypothesis, st.text(), st.floats(0, 1)), max_size=3))
def test_any_input_gets_a_full_ranking(small, hypotheses):
    names, chances = zip(*small.rank(hypotheses), strict=True)
    assert sorted(names) == sorted([*GENERIC, CANCEL, "Report(Outage)"])
    assert list(chances) == sorted(chances, reverse=True)
    assert chances[-1] >= 0
    assert sum(chances) < 1.0001


def test_the_version_follows_examples_and_rules():
    plain = TrainingExamples("Pay", ("pay my bill",))
    edits = [
        TrainingExamples("Pay", ("pay it",)),
        TrainingExamples("Pay", plain.examples, (parse_pattern("a"),)),
    ]
    assert len({load_classifier([each]).version for each in [plain, plain, *edits]}) == 3


def test_a_warm_start_needs_neither_sklearn_nor_scipy():
    version = load_classifier([TrainingExamples("Pay", ("pay my bill",))]).version
    program = """
import sys
from sds.events import Hypothesis
from sds.understanding.classifying.classifier import load_classifier
from sds.understanding.classifying.examples import TrainingExamples
classifier = load_classifier([TrainingExamples("Pay", ("pay my bill",))])
classifier.rank([Hypothesis("pay")])
print(classifier.version, *{"sklearn", "scipy"} & sys.modules.keys())
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert run.stdout.split() == [version]


def test_the_library_is_varied_and_teaches_nothing_twice():
    taught = {}
    for teaching in [*GENERIC.values(), *BILLING.values()]:
        phrases = set(map(normalise, teaching.examples))
        assert len(phrases) >= 30, teaching.name
        assert not phrases & taught.keys(), teaching.name
        taught |= dict.fromkeys(phrases)
