"""The partial-oracle experiment: simulated callers, the real templates and log, and `sds learn`.

    python benchmarks/learning.py [--data DIR] [--part dev] [--calls N]
        [--plot docs/design/learning.svg]

BANKING77 is from PolyAI (CC BY 4.0) and CLINC150 from Clinc (CC BY 3.0). Tune with `--part dev`.
"""

import json
import random
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

import numpy as np
from classification import Rows, banking77, clinc150
from common import argument_parser
from learning_callers import POLICIES, Callers, Policy, Task, remember_embeddings
from learning_plot import draw

from sds.agent import Agent
from sds.events import NOT_UNDERSTOOD, Hypothesis
from sds.learning import learn

CORPORA = {"BANKING77": banking77, "CLINC150": clinc150}
BATCHES = 12
LOW, HIGH = 0.3, 0.7


def measure(agent: Agent, test: Rows) -> dict[str, float]:
    """Shares of the test utterances, with the live version and the default thresholds."""
    agent.understand("")  # which takes up the live version
    best = [agent.classifier.rank([Hypothesis(text)])[0] for text, _ in test]
    guesses, scores = map(np.array, zip(*best, strict=True))
    truths = np.array([name for _, name in test])
    guesses = np.where(scores < LOW, NOT_UNDERSTOOD, guesses)
    is_request = np.array([agent.application.call_types[name].is_concrete for name in guesses])
    return {
        # The paper's measure: insertions, deletions and substitutions, over the valid utterances.
        "error": (guesses != truths).sum() / (truths != NOT_UNDERSTOOD).sum(),
        "doubtful": (is_request & (scores < HIGH)).mean(),
        "sure and wrong": (is_request & (scores >= HIGH) & (guesses != truths)).mean(),
    }


def run(task: Task, policy: Policy, folder: Path, options: Namespace) -> dict:
    agent = task.agent(folder, policy.xml)
    callers, refused = Callers(agent, policy), 0
    curve, batches = {0: measure(agent, task.test)}, []
    size = min(options.calls, len(task.pool) // BATCHES)
    for batch in range(1, BATCHES + 1):
        callers.questions = callers.confirmations = callers.misroutes = 0
        callers.call_all(task.pool[(batch - 1) * size : batch * size])
        counts = callers.questions, callers.confirmations, callers.misroutes
        batches.append([count / size for count in counts])
        if (version := learn(agent).version) and version.reasons:
            refused += 1
            print(f"Version {version.number} is refused:", *version.reasons, file=sys.stderr)
        if batch in options.measure:
            curve[batch] = measure(agent, task.test)
    agent.log.close()
    return {"size": size, "curve": list(curve.items()), "batches": batches, "refused": refused}


def print_results(name: str, runs: dict[str, dict]) -> None:
    def errors(result: dict) -> tuple[float, float]:
        return result["curve"][0][1]["error"], result["curve"][-1][1]["error"]

    full = runs.get("full oracle")
    for policy, result in runs.items():
        start, end = errors(result)
        gain = f"{(start - end) / (start - errors(full)[1]):.0%}" if full else "?"
        questions, confirmations, misroutes = np.array(result["batches"]).T
        first, last = result["curve"][0][1], result["curve"][-1][1]
        print(
            f"{name}, {BATCHES} x {result['size']} calls, {policy}: error {start:.1%} -> {end:.1%} "
            f"(at worst {max(each['error'] for _, each in result['curve'][1:]):.1%}), {gain} of "
            f"the full gain; {questions.mean():.2f} questions a call; {result['refused']} refused\n"
            f"    first and last batch: confirmations {confirmations[0]:.2f} -> "
            f"{confirmations[-1]:.2f}, misroutes {misroutes[0]:.1%} -> {misroutes[-1]:.1%}; "
            f"test part: doubtful {first['doubtful']:.1%} -> {last['doubtful']:.1%}, sure and "
            f"wrong {first['sure and wrong']:.1%} -> {last['sure and wrong']:.1%}",
            flush=True,
        )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=["test", "dev"], default="test")
    parser.add_argument("--only", choices=CORPORA)
    parser.add_argument("--policies", nargs="*", choices=POLICIES, default=list(POLICIES))
    parser.add_argument("--examples", type=int, default=2, help="of each call-type, to start with")
    parser.add_argument("--calls", type=int, default=1300, help="in a batch, if the data has them")
    parser.add_argument("--tested", type=int, help="a sample of the test part, in place of all")
    parser.add_argument(
        "--measure", type=int, nargs="+", default=range(1, BATCHES + 1), help="after these batches"
    )
    parser.add_argument("--results", type=Path, help="a JSON file that gathers several runs")
    parser.add_argument("--plot", type=Path, help="an SVG file to write")
    options = parser.parse_args()

    is_resumed = options.results and options.results.exists()
    results = json.loads(options.results.read_text("utf-8")) if is_resumed else {}
    for name in [options.only] if options.only else CORPORA:
        task = Task.of(CORPORA[name](options.data, options.part), options.examples)
        if options.tested:
            task.test[:] = random.Random(0).sample(task.test, options.tested)
        remember_embeddings(text for text, _ in [*task.pool, *task.test])
        for policy in options.policies:
            with tempfile.TemporaryDirectory() as folder:
                result = run(task, POLICIES[policy], Path(folder), options)
            results.setdefault(name, {})[policy] = result
            if options.results:
                options.results.write_text(json.dumps(results), "utf-8")
        print_results(name, results[name])
    if options.plot:
        options.plot.write_text(draw(results), "utf-8")


if __name__ == "__main__":
    main()
