"""Plant card numbers and PINs in every form, and then search all that was written.

To search another place, add a function to SINKS. It returns all the text that ends up there.
"""

import io
import logging
import re
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace

import numpy as np
import pytest
from fastapi.testclient import TestClient

from sds.cli import app
from sds.cli.transcript import Transcript
from sds.events import Hypothesis, Keys, ServiceResult, Utterance
from sds.languages.base import digit_runs
from sds.learning import learn
from sds.learning.oracle import lessons_of
from sds.ngram.model import load_model
from sds.server.app import create_app
from sds.server.settings import Settings
from sds.speech.speaker import Speaker
from tests.callers import Caller, main
from tests.faults.conftest import bare_cache  # noqa: F401
from tests.languages.test_spanish import in_pairs, in_spanish, mixed
from tests.store.test_redactor import CARD, spoken

PIN = "7295"
GROUPS = re.findall("....", CARD)
ORDER = "I want to place an order"


def asks_for(**types):
    """An application that collects these attributes, says them and sends each to a service."""
    declared = "".join(
        f'<attribute name="{name}" confirm="never" {kind}/>' for name, kind in types.items()
    )
    services = "".join(
        f'<service name="send-{name}" python="a.py:b" takes="{name}" writes="true"/>'
        for name in types
    )
    states = "".join(
        f'<state name="{name}"><collect attributes="{name}"/><say>I have {{{name}}}.</say>'
        f'<invoke service="send-{name}"/><arc on="failed" to="{after}"/><arc to="{after}"/></state>'
        for name, after in zip(types, [*list(types)[1:], "end"], strict=True)
    )
    return f'{declared}{services}<atn name="main">{states}<state name="end"><return/></state></atn>'


def guesses(*texts):
    return Utterance(tuple(Hypothesis(text, 0.5 - at / 10) for at, text in enumerate(texts)))


EIGHT, FOUR, MONEY = 'type="account-number" length="8"', 'type="digits" length="4"', 'type="money"'
PAYMENT = asks_for(card='type="card-number"', pin='type="pin"')
HALVES = asks_for(source=EIGHT, target=EIGHT)

# Each is an application and a caller's turns.
WHOLE = {
    "digits": (PAYMENT, [ORDER, CARD, PIN]),
    "words": (PAYMENT, [ORDER, spoken(CARD), "seventy two ninety five"]),
    "keypad": (PAYMENT, [ORDER, Keys(f"{CARD}#"), Keys(PIN)]),
    "misheard": (PAYMENT, [ORDER, guesses(CARD[:-1] + "1", spoken(CARD)), guesses("729", PIN)]),
    "pieces": (PAYMENT, [ORDER, " ".join(GROUPS[:2]), spoken(CARD[8:])]),
    "out of turn": (main(), [f"hello, it's {'-'.join(GROUPS)}", f"my PIN is {spoken(PIN)}"]),
    "in Spanish": (main(), [f"es {in_spanish(CARD)}", f"mi clave es {in_pairs(PIN)}"]),
    "in two languages": (PAYMENT, [mixed(CARD), in_spanish(PIN), ORDER, in_pairs(CARD)]),
    "Spanish in a message": (asks_for(note='type="text"'), [ORDER, f"use {in_pairs(CARD)} please"]),
    "keyed out of turn": (main(), [Keys(CARD), Keys(f"{PIN}#")]),
    "beside a value": (HALVES, [ORDER, f"04417723 and my PIN is {PIN}", f"it's {CARD}"]),
}
# These pass for ordinary values until a later turn shows what they are.
DISGUISED = {
    "two accounts": (HALVES, [ORDER, CARD[:8], spoken(CARD[8:])]),
    "Spanish notes": (
        asks_for(a='type="text"', b='type="text"'),
        [ORDER, in_spanish(CARD[:8]), in_spanish(CARD[8:])],
    ),
    "two keyed accounts": (HALVES, [ORDER, Keys(CARD[:8] + "#"), Keys(CARD[8:] + "#")]),
    "second guesses": (HALVES, [ORDER, guesses(CARD[:7], CARD[:8]), guesses(CARD[8:], "03436461")]),
    "volunteered": (
        asks_for(account=EIGHT, a=FOUR, b=FOUR),
        [f"{ORDER} on account {CARD[:8]}", "hold on", "just 1 second", *GROUPS[2:]],
    ),
    "four codes": (asks_for(a=FOUR, b=FOUR, c=FOUR, d=FOUR), [ORDER, *GROUPS]),
    "an amount among them": (
        asks_for(a=FOUR, amount=MONEY, b=EIGHT),
        [ORDER, GROUPS[0], f"{GROUPS[1]} dollars", CARD[8:]],
    ),
    "another number between": (
        asks_for(source=EIGHT, amount=MONEY, target=EIGHT),
        [ORDER, CARD[:8], "250 dollars", CARD[8:]],
    ),
    "a PIN too soon": (asks_for(code=FOUR, pin='type="pin"'), [ORDER, PIN, spoken(PIN)]),
}


def printed_by(action):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(out):
        action()
    return out.getvalue()


def command(*arguments):
    return printed_by(lambda: app([*map(str, arguments)], standalone_mode=False))


def files_in(folder):
    return b"\n".join(p.read_bytes() for p in folder.rglob("*") if p.is_file()).decode("latin-1")


def server_of(scene):
    served = create_app(Settings(app=str(scene.folder), text_only=True))
    return TestClient(served, base_url="http://localhost", client=("127.0.0.1", 1))


def in_the_studio(scene):
    call = f"calls/{scene.call.id}"
    with server_of(scene) as server:
        pages = [server.get(f"/studio/api/{path}") for path in ("calls", call, f"{call}/test")]
        pages.append(server.post(f"/studio/api/{call}/test", json={"name": "saved"}))
    return "\n".join(page.raise_for_status().text for page in pages) + files_in(
        scene.folder / "tests"
    )


def in_a_replay(scene, *options):
    """Against a version that takes another course, so that the report quotes the call."""
    page, sheet, before = (scene.folder / name for name in ("page.html", "sheet.csv", "before.xml"))
    written = (scene.folder / "app.xml").read_text("utf-8")
    before.write_text(written.replace("I have", "That is").replace("nothing", "all"), "utf-8")
    replay = "replay", scene.folder, "--against", before, "--workers", 1
    printed = command(*replay, "--html", page, "--csv", sheet, *options)
    return printed + page.read_text("utf-8") + sheet.read_text("utf-8")


def in_the_metrics_and_logs(scene):
    """After the same call through a server. What is measured may hold any digits."""
    (scene.folder / "a.py").write_text(FAILING, encoding="utf-8")
    with scene.caplog.at_level(logging.DEBUG, "sds"), server_of(scene) as server:
        call = server.post("/api/calls").json()["call"]
        for said in scene.said:
            if isinstance(said, Utterance):
                said = max((each.text for each in said.hypotheses), key=len)
            turn = {"keys": said.pressed} if isinstance(said, Keys) else {"text": said}
            server.post(f"/api/calls/{call}/turns", json=turn)
        text = server.get("/metrics").text
    assert 'sds_reply_seconds_count{channel="http"}' in text
    return re.sub(r" \S+$", "", text, flags=re.MULTILINE) + "\n".join(scene.caplog.messages)


SINKS = {
    "SDS_HOME": lambda scene: files_in(scene.home),
    "turns": lambda scene: repr(scene.call.turns),
    "list": lambda scene: command("calls", "--json"),
    "show": lambda scene: command("calls", "show", scene.call.id),
    "JSON Lines": lambda scene: command("calls", "export"),
    "CSV": lambda scene: command("calls", "export", "--format", "csv"),
    "test": lambda scene: command("calls", "export", "--format", "test", "--app", scene.folder),
    "studio": in_the_studio,
    "lessons": lambda scene: repr(list(lessons_of(scene.agent.log.find(scene.call.id)))),
    "replay": lambda scene: in_a_replay(scene, "--json"),
    "server": in_the_metrics_and_logs,  # last, since it logs a second call
}


FAILING = f"def b(**given): raise ValueError(f'bad {{given}} for card {CARD}')"


class Failing(dict):
    """Every service fails, and quotes its arguments and a card number in its error."""

    def __missing__(self, service):
        return lambda **given: ServiceResult("error", None, f"bad {given} for card {CARD}")


@pytest.fixture
def plant(build, home, tmp_path, caplog):
    def plant(body, turns):
        agent = build(body)
        caller, trace = Caller(agent, results=Failing()), ""
        speech = []
        for said in turns:
            caller.says(said)
            speech += caller.call.speech
            trace += printed_by(lambda: Transcript(as_json=False, trace=True).show(caller.last))
        caller.call.hang_up()
        # Wrongly, since a label makes a lesson of a turn, and a failure is quoted in reports.
        for turn in filter(lambda turn: turn.hypotheses, caller.call.turns[2:]):
            agent.log.label(caller.call.id, turn.number, "Ask(Bill)")
        places = {"home": home, "folder": tmp_path, "caplog": caplog}
        return SimpleNamespace(
            agent=agent,
            call=caller.call,
            said=turns,
            speech=speech,
            trace=trace,
            **places,
        )

    return plant


def leaks(text, secrets=(*GROUPS, PIN)):
    # Ids, times and scores may hold any digits, and so may the paths of temporary files.
    text = re.sub(r"[0-9a-f]{20,}|\b(?=[0-9]*[a-f])[0-9a-f]{8,}|\d\.\d{5,}|pytest-\d+", ";", text)
    stretches = set(re.findall(r"[\w ,.-]{4,}", text, re.ASCII))
    numbers = " ".join(digits for each in stretches for _, _, digits in digit_runs(each))
    return [secret for secret in secrets if secret in numbers]


def found_in_sinks(scene):
    return {name: found for name, sink in SINKS.items() if (found := leaks(sink(scene)))}


@pytest.mark.parametrize("form", WHOLE)
def test_a_secret_reaches_no_sink(plant, form):
    scene = plant(*WHOLE[form])
    assert leaks(scene.trace) == []
    assert found_in_sinks(scene) == {}


@pytest.mark.parametrize("form", DISGUISED)
def test_a_secret_in_disguise_is_not_traced_whole(plant, form):
    assert leaks(plant(*DISGUISED[form]).trace, [GROUPS[2] + GROUPS[3][:3], GROUPS[3]]) == []


@pytest.mark.parametrize("form", DISGUISED)
def test_a_secret_in_disguise_is_taken_back(plant, form):
    assert found_in_sinks(plant(*DISGUISED[form])) == {}


def test_ordinary_numbers_stay_and_the_search_finds_them(plant):
    accounts = ["44417723", "58203917"]
    scene = plant(HALVES, [ORDER, accounts[0], spoken(accounts[1])])
    without = [name for name, sink in SINKS.items() if leaks(sink(scene), accounts) != accounts]
    assert without == ["list", "replay"]  # which have the first words, and the first change
    assert leaks(in_a_replay(scene), accounts) == accounts[:1]


class Spelling:
    """A voice whose sound is its text, so that cached audio can be searched."""

    identity = "spelling"

    def synthesise(self, text):
        return np.frombuffer(text.encode(), np.uint8)


def test_no_secret_reaches_a_cache_or_a_learned_model(plant, bare_cache, home):  # noqa: F811
    for body, turns in (WHOLE | DISGUISED).values():
        scene = plant(body, turns)
        for sentence in scene.speech:
            for part in sentence.parts():
                Speaker(Spelling()).audio(part)
    agent = scene.agent
    version = learn(agent).version
    load_model(agent.application, agent.learned.transcripts(version))

    assert version.lessons > len(WHOLE)
    cache = files_in(bare_cache)
    assert "Is there anything else" in cache
    assert leaks(cache) == leaks(files_in(home)) == leaks(in_a_replay(scene)) == []
