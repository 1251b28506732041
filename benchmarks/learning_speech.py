"""The paper's three policies for the language model: add no transcripts, all, or the confirmed.

    python benchmarks/learning_speech.py [--data DIR] [--calls 300] [--tested 150]

The speech is SYNTHETIC: Piper reads BANKING77 (PolyAI, CC BY 4.0) in kitchen noise. Callers speak
their requests, which the real recogniser hears, and type their answers. As in the paper, the same
learned classifier then serves all three, and only the language model differs.
"""

import random
import tempfile
from dataclasses import replace
from pathlib import Path

from classification import Rows, banking77
from common import argument_parser
from language_model import SYNTHETIC_DECIBELS, in_noise
from learning_callers import POLICIES, Callers, Task
from rapidfuzz.distance import Levenshtein

from sds.agent import Agent
from sds.attributes.base import Setting
from sds.events import Expectation, Hints, Utterance
from sds.learning import learn
from sds.ngram.model import load_model
from sds.ngram.text import normalise
from sds.speech.engines import load_voice
from sds.speech.recording import transcribe
from sds.understanding.hints import Hinter

LOW = 0.3


def open_question(agent: Agent) -> Hints:
    setting = Setting(agent.application.locale, agent.clock(None)())
    return Hinter(agent.application).hints(Expectation(or_request=True), setting)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--calls", type=int, default=300)
    parser.add_argument("--tested", type=int, default=150)
    parser.add_argument("--noise", type=int, default=SYNTHETIC_DECIBELS, help="in dB")
    options = parser.parse_args()
    task, voice = Task.of(banking77(options.data, "test"), examples=2), load_voice("piper")

    def spoken(rows: Rows) -> zip:
        sounds = in_noise(options.data, (voice.synthesise(text) for text, _ in rows), options.noise)
        return zip(sounds, rows, strict=True)

    with tempfile.TemporaryDirectory() as folder:
        agent = task.agent(Path(folder), POLICIES["sds"].xml)
        callers, hints, everything = Callers(agent, POLICIES["sds"]), open_question(agent), []
        for samples, (_, meant) in spoken(task.pool[: options.calls]):
            if hypotheses := transcribe(agent.recogniser, samples, hints):
                everything.append(hypotheses[0].text)
                callers.call(Utterance(hypotheses), meant)
        version = learn(agent).version
        agent.pin(agent.learned.classifier(version))  # whether or not it went live
        confirmed = agent.learned.transcripts(version)
        policies = {"none": [], "all": everything, "confirmed": confirmed}
        live = agent.call(log=False).recogniser
        recognisers = {
            name: replace(live, model=load_model(agent.application, transcripts))
            for name, transcripts in policies.items()
        }

        test = random.Random(0).sample(task.test, options.tested)
        word_errors, errors = dict.fromkeys(policies, 0), dict.fromkeys(policies, 0)
        for samples, (text, meant) in spoken(test):
            for name, recogniser in recognisers.items():
                agent.recogniser = recogniser
                heard = agent.understand(samples)
                word_errors[name] += Levenshtein.distance(normalise(text), normalise(heard.text))
                errors[name] += heard.call_type != meant or heard.score < LOW
        agent.log.close()

    words = sum(len(normalise(text)) for text, _ in test)
    for name, transcripts in policies.items():
        print(
            f"synthetic, {options.noise} dB, {name:9} ({len(transcripts):4} transcripts): "
            f"word errors {word_errors[name] / words:.1%} ({word_errors[name]}/{words}), "
            f"interpretation errors {errors[name] / len(test):.1%} ({errors[name]}/{len(test)})"
        )


if __name__ == "__main__":
    main()
