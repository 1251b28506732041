"""Section 4.3 of the bootstrapping paper, against an example that was worked out on paper."""

from collections import Counter

import pytest

from sds.authoring.loader import load_application
from sds.evaluation.replay.figures import Figures, calibration, share
from sds.evaluation.replay.verdicts import Guess, Judge

NONE = "Not(Understood)"
APPLICATION = """<application name="worked">
  <thresholds low="0.3" high="0.7"/>
  <call-type name="Balance" category="balance" route="billing"><example>a</example></call-type>
  <call-type name="Pay" category="pay" route="billing"><example>b</example></call-type>
  <call-type name="Autopay" category="pay" route="billing"><example>c</example></call-type>
  <call-type name="Lost" category="cards" route="cards"><example>d</example></call-type>
  <call-type name="Bill" vague="true"><example>e</example></call-type>
</application>"""

# Each dialog's verdict by category and by route, and its turns: guess, score and labels.
WORKED = {
    "step 1": ("concrete", "concrete", [("Balance", 0.9, "Balance")]),
    "step 1, on the threshold": ("concrete", "concrete", [("Balance", 0.7, "Balance")]),
    "step 1, by another call-type of the category": (
        "concrete",
        "concrete",
        [("Autopay", 0.8, "Pay")],
    ),
    "step 1, by one of two labels, whatever other turns are taken for": (
        *("concrete", "concrete"),
        [("Thanks", 0.9, "Hello"), ("Lost", 0.9, "Balance", "Lost"), ("Pay", 0.99)],
    ),
    "step 2, on the threshold": ("confirmed", "confirmed", [("Balance", 0.3, "Balance")]),
    "step 2, after a wrong guess that would be confirmed": (
        *("confirmed", "confirmed"),
        [("Lost", 0.69, "Balance"), ("Balance", 0.5, "Balance")],
    ),
    "step 2, by route only": ("rejected", "confirmed", [("Pay", 0.5, "Balance")]),
    "step 3, by category only": ("misrouted", "concrete", [("Pay", 0.9, "Balance")]),
    "step 3, in a later turn": (
        *("misrouted", "misrouted"),
        [("Balance", 0.9, "Balance"), ("Lost", 0.7, NONE)],
    ),
    "step 3, for a request that is not covered": (
        *("misrouted", "misrouted"),
        [("Hello", 0.9, "Hello"), ("Lost", 0.9, "mortgage")],
    ),
    "hello, though the request is rejected": (
        *("generic", "generic"),
        [("Hello", 0.9, "Hello"), ("Balance", 0.29, "Balance")],
    ),
    "hello alone, on the low threshold": ("generic", "generic", [("Hello", 0.3, "Hello")]),
    "vague alone": ("generic", "generic", [("Bill", 0.5, "Bill"), (NONE, 0.9, "Thanks")]),
    "step 3 again, for a generic call-type": (
        *("mistaken", "mistaken"),
        [("Hello", 0.9, "Hello"), ("Thanks", 0.4, "Goodbye")],
    ),
    "below the low threshold": ("rejected", "rejected", [("Hello", 0.29, "Hello")]),
    "not covered, and rejected": ("rejected", "rejected", [(NONE, 0.9, "mortgage")]),
}


@pytest.fixture(scope="module")
def application(tmp_path_factory):
    file = tmp_path_factory.mktemp("worked") / "app.xml"
    file.write_text(APPLICATION, encoding="utf-8")
    return load_application(file)


def guesses(turns):
    return [Guess(name, score, tuple(truth)) for name, score, *truth in turns]


@pytest.mark.parametrize("branch", WORKED)
def test_each_branch(application, branch):
    *expected, turns = WORKED[branch]
    judge = Judge(application)
    verdicts = [judge.as_in_the_paper(guesses(turns), level) for level in ("category", "route")]
    assert verdicts == expected


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        # Four of the 16 hold no request: hello alone, vague alone, step 3 again and below.
        ("category", [(6, 12), (4, 16), (6, 16), (9, 16), (3, 16)]),
        ("route", [(8, 12), (5, 16), (8, 16), (11, 16), (2, 16)]),
    ],
)
def test_the_table(application, level, expected):
    judge, dialogs = Judge(application), Counter()
    for *_, turns in WORKED.values():
        holds_request = any(judge.is_concrete(name) for _, _, *truth in turns for name in truth)
        dialogs[judge.as_in_the_paper(guesses(turns), level), holds_request] += 1
    assert [(each.count, each.of) for each in vars(Figures.of(dialogs)).values()] == expected


def test_wilsons_interval():
    assert share(8, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert str(share(0, 20)) == "0.0% (0.0-16.1)"
    assert str(share(0, 0)) == "-"


def test_calibration():
    bins = calibration(Counter({(920, True): 1, (1000, False): 1, (200, True): 1}))
    assert [(b.score, b.right.count, b.right.of) for b in bins] == [(0.2, 1, 1), (0.96, 1, 2)]
