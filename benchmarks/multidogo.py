"""Table 4 of the bootstrapping paper, on five domains that sds has no data for.

    python benchmarks/multidogo.py [--data DIR] [--part dev] [DOMAIN ...]

MultiDoGO is from AWS Labs (CDLA-Permissive). multidogo/README.md describes the applications, the
labels and the comparison.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from multidogo_boosting import classify

from sds.agent import Agent
from sds.authoring.loader import load_application
from sds.authoring.model import Application
from sds.evaluation.utterances import Evaluation, evaluate
from sds.events import NOT_UNDERSTOOD
from sds.understanding.corpora import Corpus, Example, read_corpus
from sds.understanding.corpora.labels import read_mapping

APPLICATIONS = Path(__file__).with_name("multidogo")
DOMAINS = ("airline", "fastfood", "finance", "media", "software")
ROWS = ("in-domain", "generic", "bootstrapped")


def in_domain(
    application: Application, training: Iterable[Example], labels: Mapping[str, str]
) -> Application:
    """The same call-types, taught the training rows in place of anything written."""
    taught = defaultdict(list)
    for example in training:
        for name in {labels[label] for label in example.labels}:
            taught[name].append(example.text)
    call_types = {
        name: replace(each, examples=tuple(taught[name]), rules=(), borrowed=frozenset())
        for name, each in application.call_types.items()
        if taught[name]
    }
    return replace(application, call_types=call_types)


def generic(application: Application) -> Application:
    call_types = {name: each for name, each in application.call_types.items() if each.generic}
    return replace(application, call_types=call_types)


def recipe(application: Application, ours: Evaluation) -> Evaluation:
    """The paper's classifier, taught the same and asked the same."""
    texts = [outcome.text for outcome in ours.outcomes]
    guesses = classify(application.call_types.values(), texts)
    outcomes = [
        replace(outcome, guess=name if score >= ours.threshold else NOT_UNDERSTOOD, score=score)
        for outcome, (name, score) in zip(ours.outcomes, guesses, strict=True)
    ]
    return replace(ours, outcomes=outcomes)


def print_row(title: str, ours: Evaluation, theirs: Evaluation, generic_names: set[str]) -> None:
    def figures(evaluation: Evaluation) -> list[float | None]:
        requests = [each for each in evaluation.outcomes if set(each.truth) - generic_names]
        of_requests = Evaluation(requests).classification_accuracy
        return [evaluation.rejection_accuracy, evaluation.classification_accuracy, of_requests]

    shares = [ours.coverage, *figures(ours), *figures(theirs)]
    cells = ["-" if share is None else f"{share:.1%}" for share in shares]
    print(f"{title:24}", *(f"{cell:>9}" for cell in cells), flush=True)


def pooled(evaluations: Sequence[Evaluation]) -> Evaluation:
    return Evaluation([outcome for each in evaluations for outcome in each.outcomes])


def several_requests(application: Application, corpus: Corpus, labels: Mapping[str, str]) -> str:
    """How often a row that is labelled with several requests yields them."""
    agent, rows, one, every = Agent(application), 0, 0, 0
    for example in corpus.examples:
        names = {labels[label] for label in example.labels}
        wanted = {name for name in names if application.call_types[name].is_request}
        if len(wanted) > 1:
            heard = agent.understand(example.text)
            found = {each.call_type for each in (*heard.requests, heard.rival) if each}
            rows, one, every = rows + 1, one + bool(wanted & found), every + (wanted <= found)
    return f"{rows} rows; at least one found in {one}, all in {every}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure understanding of new domains.")
    parser.add_argument("domains", nargs="*", default=DOMAINS)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--part", choices=["test", "dev"], default="test")
    parser.add_argument("--training-rows", type=int, default=3000, help="for the in-domain row")
    options = parser.parse_args()

    print(f"{'':34} {'sds':^29} {'boosted stumps':^29}")
    titles = ["coverage", *["rejection", "classif.", "requests"] * 2]
    print(f"{'':24}", *(f"{title:>9}" for title in titles))
    ours, theirs, several = defaultdict(list), defaultdict(list), {}
    for domain in options.domains:
        written = load_application(APPLICATIONS / domain)
        labels = read_mapping(APPLICATIONS / domain / "labels.csv", written.call_types)
        generic_names = set(generic(written).call_types)
        training, held_out = (
            read_corpus(options.data / "multidogo" / domain / f"{part}.tsv")
            for part in ("train", options.part)
        )
        size = min(options.training_rows, len(training.examples))
        taught = in_domain(written, random.Random(0).sample(training.examples, size), labels)
        for row, application in zip(ROWS, (taught, generic(written), written), strict=True):
            mapping = {
                label: name if name in application.call_types else NOT_UNDERSTOOD
                for label, name in labels.items()
            }
            ours[row].append(evaluate(application, held_out, mapping=mapping))
            theirs[row].append(recipe(application, ours[row][-1]))
            print_row(f"{domain}, {row}", ours[row][-1], theirs[row][-1], generic_names)
        several[domain] = several_requests(written, training, labels)
    for row in ROWS:
        print_row(f"all, {row}", pooled(ours[row]), pooled(theirs[row]), generic_names)
    for domain, found in several.items():
        print(f"Several requests in one utterance, {domain} training part: {found}")


if __name__ == "__main__":
    main()
