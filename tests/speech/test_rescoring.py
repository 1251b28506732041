import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sds
from sds.events import Hints, Hypothesis
from sds.ngram.mixture import Mixture
from sds.ngram.model import LanguageModel, save
from sds.ngram.sources import Corpus
from sds.speech.recording import transcribe
from sds.speech.rescoring import Rescored
from tests.speech.fakes import ScriptedRecogniser, clearly_spoken, spoken
from tests.speech.test_vosk import hear, recogniser, say  # noqa: F401


@pytest.fixture(scope="module")
def agent():
    return sds.load("bank")


@pytest.fixture(scope="module")
def lenient(agent):
    """Takes anything for a request, so that the other guards are tested alone."""
    return replace(agent.recogniser, is_request=lambda hypotheses: True)


def best(rescored, first, second, share=0.6):
    return rescored.rescore((Hypothesis(first, share), Hypothesis(second, 1 - share)))[0].text


def test_a_likelier_sentence_wins_a_close_contest_only(agent):
    heard, meant = "I lost my debit cart.", "I lost my debit card."
    assert best(agent.recogniser, heard, meant) == meant
    assert best(agent.recogniser, heard, meant, share=0.96) == heard


def test_rescoring_makes_a_doubtful_list_no_surer(lenient):
    heard = (Hypothesis("I lost my debit cart.", 0.3), Hypothesis("I lost my debit card.", 0.2))
    rescored = lenient.rescore(heard)
    assert rescored[0].text == heard[1].text
    assert sum(each.score for each in rescored) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("heard", "likelier"),
    [
        ("chess please", "yes please"),
        ("that's fright", "that's right"),
        ("snow thank you", "no thank you"),
        ("I can find my card", "I can't find my card"),
        ("my account is four four won", "my account is four four one"),
        ("pay it on sundae", "pay it on Sunday"),
    ],
)
def test_it_never_supplies_an_answer_a_number_a_day_or_a_denial(lenient, heard, likelier):
    assert lenient.model.score(likelier) > lenient.model.score(heard) + 1
    assert best(lenient, heard, likelier, share=0.501) == heard


def test_fluent_words_do_not_carry_other_digits_with_them(lenient):
    heard = "pay 15 dollars on my cart"
    assert best(lenient, heard, "pay 50 dollars on my card") == heard


def test_talk_of_other_things_is_never_made_a_request(agent, lenient):
    heard, request = "I saw a lost cat in the field", "I saw a lost card in the field"
    assert agent.understand(request).requests
    assert not agent.understand(heard).requests
    assert best(lenient, heard, request, share=0.8) == request
    assert best(agent.recogniser, heard, request, share=0.8) == heard


@given(st.lists(st.tuples(st.text(max_size=30), st.floats(0, 1)), max_size=5))
def test_it_gives_only_texts_that_it_was_given_the_best_first(lenient, readings):
    readings.sort(key=lambda reading: -reading[1])
    rescored = lenient.rescore(tuple(Hypothesis(*each) for each in readings))
    scores = [each.score for each in rescored]
    assert {each.text for each in rescored} <= {text for text, _ in readings}
    assert bool(rescored) == bool(readings)
    assert scores == sorted(scores, reverse=True)


class Listener(ScriptedRecogniser):
    def start(self, hints):
        self.hints = hints
        return super().start(hints)

    def hypotheses(self):
        return Hypothesis("I lost my cart", 0.6), Hypothesis("I lost my card", 0.4)


@pytest.mark.parametrize("kind", ["open", "yes-no", "digits", "value"])
def test_only_open_questions_are_biased_and_rescored(lenient, kind):
    listener, hints = Listener(), Hints(kind, other_words=frozenset({"zebra"}))
    heard = transcribe(replace(lenient, recogniser=listener), spoken("I lost my card"), hints)
    is_open = kind == "open"
    assert heard[0].text.endswith("card") == is_open
    assert listener.hints.other_words == {"zebra"} | (
        lenient.model.vocabulary if is_open else set()
    )


def test_an_agent_hears_through_its_model(agent):
    assert "balance" in agent.recogniser.model.vocabulary
    heard = agent.understand(clearly_spoken("I would like to check my account balance"))
    assert heard.call_type == "Request(Account_Balance)"


def test_vosks_alternatives_are_rescored_too(recogniser, say, tmp_path):  # noqa: F811
    # Vosk dithers, so its list differs on every hearing.
    heard = hear(recogniser, say("오늘 날씨가 좋습니다"), Hints())
    texts = (f"{'la ' * count}{heard[1].text}" for count in range(100))
    save(Mixture([Corpus("application", tuple(texts))]), tmp_path / "model")
    rescored = Rescored(recogniser, LanguageModel(tmp_path / "model"), lambda hypotheses: True)
    assert rescored.rescore(heard)[0].text == heard[1].text


def test_text_needs_no_language_model():
    program = "import sds, sys; sds.load().understand('hi'); sys.exit('kenlm' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
