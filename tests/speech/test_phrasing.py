"""From an author's prompt to the words and silences that a voice is given."""

import pytest

from sds.authoring.diagnostics import InvalidApplication
from sds.authoring.model.fixed_speech import fixed_sentences
from sds.speech.engines import RATE
from sds.speech.speaker import Speaker
from tests.callers import Caller, main
from tests.speech.fakes import ToneVoice
from tests.test_docs import blocks

LOOK_UP = '<service name="shop" url="https://shop.example/"/>'


@pytest.fixture
def say(build):
    """The sentences of a prompt, which may use the `row` that a service gave."""

    def say(words, row="-", declared=""):
        actions = main('<invoke service="shop" into="row"/>', f"<say>{words}</say>", "<hangup/>")
        caller = Caller(build(LOOK_UP + declared + actions), {"shop": row})
        caller.orders()
        return [each for each in caller.call.speech if each.text != "OK, an order."]

    return say


def heard(sentences):
    return [each.for_voice for each in sentences]


def test_the_example_on_the_voices_page(say):
    (_, xml), *_ = blocks("docs/guides/voices.md", "xml")
    place, offer = say(xml.strip().removeprefix("<say>").removesuffix("</say>"))
    assert place.text == "Dr. Ames is at 48 Alder St., Mon-Fri 9-5."
    assert offer.text == "Quote AB7 to save $20.50."
    assert heard([place, offer]) == [
        "Doctor Ames is at forty eight Alder Street, Monday to Friday nine to five.",
        "Quote A, B, seven, to save twenty dollars and fifty cents.",
    ]
    assert (place.pause, place.fixed, offer.fixed) == (0.5, True, True)


def test_a_short_form_ends_a_sentence_only_where_a_reader_would_stop(say):
    words = "We're at 12 Elm Ave. Apt. 4, off Alder St. Is that near? Call by 5 p.m. Thanks."
    assert heard(say(words)) == [
        "We're at twelve Elm Avenue apartment four, off Alder Street.",
        "Is that near?",
        "Call by five p.m.",
        "Thanks.",
    ]


def test_a_value_is_read_with_the_words_before_it_though_they_are_played_apart(say):
    sentence, question = say("Your code is {row}, for today. Is that clear?", 4417)
    assert [(each.text, each.for_voice, each.fixed) for each in sentence.parts()] == [
        ("Your code is,", "Your code is,", True),
        ("4417,", "four four one seven,", False),
        ("for today.", "for today.", False),
    ]
    assert question.fixed
    assert heard(say("You owe ${row}.", 20.5)[0].parts()) == [
        "You owe,",
        "twenty dollars and fifty cents.",
    ]


def test_an_authors_pronunciation_comes_first(say):
    sounds = '<pronounce word="Dr.">Dee Are</pronounce><pronounce word="Acme">ack me</pronounce>'
    assert heard(say("Lakeview Dr. has 2 of ACME's, {'Acme':spelled}.", declared=sounds)) == [
        "Lakeview Dee Are has two of ack me's, A, C, M, E."
    ]


def test_a_value_is_spelled(say):
    (sentence,) = say("That is {row:spelled}.", "O'Neil")
    assert (sentence.text, sentence.fixed) == ("That is O'Neil.", False)
    assert sentence.for_voice == "That is O, apostrophe, N, E, I, L."


def test_pauses_are_silence_of_that_length(say):
    sentences = say("{pause 2} Press {pause 300ms}{pause 0.2} one.")
    assert [(each.for_voice, each.pause) for each in sentences] == [
        ("", 2),
        ("Press,", 0.5),
        ("one.", 0),
    ]
    speaker = Speaker(ToneVoice())
    lead, press = map(speaker.with_gap, sentences[:2])
    assert len(lead) == 2 * RATE and not lead.any()
    assert len(press) - len(speaker.audio(sentences[1])) == RATE // 2


def test_a_services_text_asks_for_nothing(say):
    (sentence,) = say("It says {row}", "Hi. {pause 9} {'a':spelled} <break time='9s'/>")
    assert not sentence.pause and not sentence.fixed
    assert "pause nine" in sentence.for_voice and "spelled" in sentence.for_voice


def test_what_a_call_says_has_been_rendered_ahead(build):
    words = "<say>Pay $5 {pause 1} by 4/5 to {'AB':spelled}. Room 214 has {2 + 2}.</say>"
    caller, voice = Caller(agent := build(main(words))), ToneVoice("ahead")
    speaker = Speaker(voice)
    speaker.render(fixed_sentences(agent.application))
    caller.orders()
    voice.asked.clear()
    for sentence in caller.call.speech:
        for part in sentence.parts():
            speaker.audio(part)
    assert voice.asked == ["four."]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("{pause 11}", "at most 10"), ("{pause 0}", "more than 0"), ("{pause}", "its seconds")],
)
def test_a_bad_pause_is_refused_with_its_line(build, words, cause):
    with pytest.raises(InvalidApplication, match=rf"app.xml:\d+.*{cause}"):
        build(main(f"<say>Wait. {words}</say>"))
