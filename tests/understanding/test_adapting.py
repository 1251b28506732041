from itertools import product
from random import Random

import pytest

from sds.events import Hypothesis
from sds.understanding.classifying import adapting
from sds.understanding.classifying.classifier import load_classifier
from sds.understanding.classifying.embedding import embedder
from sds.understanding.classifying.examples import TrainingExamples
from sds.understanding.classifying.lessons import Lesson, Oracle, phrases

OPENINGS = ["I want to", "can I", "let me", "help me", "I have to", "how do I", "please", "could I"]
WHENS = ["today", "now", "soon", "tomorrow", "tonight", "by phone", "online", "at once", "quickly"]
REQUESTS = {"Pay": "square up", "Move": "relocate"}


@pytest.mark.parametrize("wrong", [0, 0.2])
def test_wrong_answers_are_measured_and_outweighed_in_a_model_of_bounded_size(monkeypatch, wrong):
    monkeypatch.setattr(adapting, "_LANDMARKS", 40)
    monkeypatch.setattr(adapting, "_ANCHOR_LANDMARKS", (2, 2))
    written = load_classifier(
        [TrainingExamples("Pay", ("pay my bill",)), TrainingExamples("Move", ("new home",))]
    )
    random, lessons = Random(1), []
    for name, opening, when in product(REQUESTS, OPENINGS, WHENS):
        verdict = (None, (name,)) if random.random() < wrong else (name, ())
        text = f"{opening} {REQUESTS[name]} {when}"
        lessons.append(Lesson(text, 1, None, text, *verdict, Oracle.ANSWER))
    said = list(phrases(lessons))

    adaptation = written.fit(said, embedder().embed_all([each.text for each in said]))

    assert len(adaptation.vectors) == 40
    assert abs(adaptation.noise - wrong) < 0.12
    for name, request in REQUESTS.items():
        best, score = written.adapted(adaptation, 1).rank([Hypothesis(f"I'd like to {request}")])[0]
        assert (best, score > 0.7) == (name, True)
