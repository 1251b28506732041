import pytest

from tests.attributes.caller import kind, reading

YES = [
    *("Yep.", "um yeah that's the one", "uh-huh", "uh huh", "Mm-hm.", "Mm-hmm", "that's right"),
    *(
        "please do",
        "Right.",
        "okay",
        "OK, thanks",
        "yes yes",
        "I think so",
        "yes I do",
        "I said yes",
    ),
    *("no problem", "no, I mean yes", "of course", "yes please thank you"),
]
NO = [
    *("NO!", "no that's not right", "nope", "I don't think so", "no thanks", "that's all", "uh-uh"),
    *(
        "no, that's fine",
        "of course not",
        "yes, sorry, no",
        "no I don't",
        "no, sorry",
        "not really",
    ),
    *("okay no", "no that's it thank you"),
]
NEITHER = [
    *("the kettle is boiling", "I have no idea", "I don't know", "not sure", "yes no", "maybe"),
    *("turn right at the lights", "right after lunch", "okay so what is my balance", "thank you"),
    *("there is no money in my account", "no money came in", "no idea", "no one called", "please"),
    *("yeah, I don't know", "I do have a question", "I don't understand", "yes or no", "yes, wait"),
    *("I'm not sure", "correct my address", "it is raining", "no that's right", "", "um"),
    *("I don't, um, understand", "I have, uh, a question", "okay, what is my balance"),
    *("nothing works", "okay, bye", "yes it's wrong", "I would like an agent", "I do not know"),
]


@pytest.mark.parametrize(("text", "value"), [(t, "yes") for t in YES] + [(t, "no") for t in NO])
def test_a_plain_answer_is_complete(text, value):
    got = reading(kind("yes-no"), text)
    assert (got.values, got.progress, got.leftover) == ({"it": value}, "complete", "")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("sure, but make it Thursday", "yes"),
        ("okay but make it thursday", "yes"),
        ("yes and I lost my card", "yes"),
        ("no, I said fifteen", "no"),
        ("no fifteen", "no"),
        ("no I want my balance", "no"),
        ("yes um", "yes"),
    ],
)
def test_an_answer_with_more_to_it_is_not_complete(text, value):
    got = reading(kind("yes-no"), text)
    assert got.values == {"it": value}
    assert got.progress != "complete"


@pytest.mark.parametrize("text", NEITHER)
def test_other_talk_is_no_answer(text):
    assert reading(kind("yes-no"), text).values == {}
