from itertools import product

from sds.events import Hypothesis
from sds.understanding.classifying import training
from sds.understanding.classifying.classifier import Classifier
from sds.understanding.classifying.examples import TrainingExamples


def test_a_machine_sees_a_bounded_part_of_a_large_call_type(monkeypatch):
    openings = ["I want to", "can I", "let me", "help me", "I have to", "how do I", "please"]
    whens = ["today", "now", "soon", "tomorrow", "tonight", "by phone", "online", "at once"]
    teachings = [
        TrainingExamples(name, tuple(map(" ".join, product(openings, [request], whens))))
        for name, request in [("Pay", "pay my bill"), ("Move", "change my address")]
    ]
    monkeypatch.setattr(training, "_NEAR_POSITIVES", 10)
    monkeypatch.setattr(training, "_NEAR_NEGATIVES", (10, 10))
    monkeypatch.setattr(training, "_FAR", 5)
    sizes, kernel = [], training.kernel
    monkeypatch.setattr(training, "kernel", lambda of: sizes.append(len(of)) or kernel(of))

    classifier = Classifier(teachings, training.train(teachings), version="")

    assert max(sizes) <= 31  # of 114 phrases
    name, score = classifier.rank([Hypothesis("I've a new address")])[0]
    assert name == "Move"
    assert score > 0.7
