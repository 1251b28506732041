"""sds understand: interpret utterances, with no dialog around them."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from sds.cli.options import App, Asr, Json, Now
from sds.cli.output import print_json
from sds.errors import SdsError
from sds.events import Interpretation


def understand(
    app: App,
    audio: Annotated[
        list[Path] | None,
        typer.Argument(help="Recordings. Without any, each line of standard input is read."),
    ] = None,
    expect: Annotated[
        str | None, typer.Option(help="yes-no, or an attribute: listen as that question would.")
    ] = None,
    as_json: Json = False,
    asr: Asr = None,
    now: Now = None,
) -> None:
    """Show the call-type and attribute values of each utterance."""
    from sds.agent import load

    agent = load(app, asr=asr)
    try:
        agent.expectation(expect)
    except SdsError as error:
        raise typer.BadParameter(str(error), param_hint="--expect") from error

    def report(heard: Interpretation, **more: str) -> None:
        record = _as_json(heard) | more
        print_json(record) if as_json else print(_describe(record), flush=True)

    if not audio:
        for line in sys.stdin:
            report(agent.understand(line, expect, now))
        return

    from sds.speech.audio import read_audio

    unreadable = False
    for path in audio:
        try:
            samples = read_audio(path)
        except SdsError as error:
            print(error, file=sys.stderr)
            unreadable = True
        else:
            report(agent.understand(samples, expect, now), file=str(path))
    if unreadable:
        raise typer.Exit(1)


def _as_json(heard: Interpretation) -> dict[str, Any]:
    requested = {name: value for each in heard.requests for name, value in each.values.items()}
    return {
        "text": heard.text,
        "call_type": heard.call_type,
        "score": round(heard.score, 3),
        "ranking": [[name, round(score, 3)] for name, score in heard.ranking],
        "attributes": requested or dict(heard.values),
        "confidences": {name: round(each, 3) for name, each in heard.all_confidences.items()},
        "kind": heard.kind,
        "requests": [each.call_type for each in heard.requests],
        "unserved": heard.unserved and heard.unserved.name,
    }


def _describe(record: dict[str, Any]) -> str:
    doubts = {
        name: f" ({each:.2f})" for name, each in record["confidences"].items() if each < 0.995
    }
    values = "".join(f" {n}={each}{doubts.get(n, '')}" for n, each in record["attributes"].items())
    source = f"{record['file']}: " if "file" in record else ""
    return f"{source}{record['call_type']} {record['score']:.2f}{values}  {record['text']!r}"
