import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.reporting import period as periods
from sds.reporting.period import Period
from sds.store.filters import CallFilter
from tests.callers import Caller
from tests.cli.in_process import sds
from tests.reporting.line import BALANCE, LOST, ORDER, OWES, SINCE, UNTIL, hold_calls, write_shop

WEEK = "--since", SINCE, "--until", UNTIL


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")


def reported(folder, *options):
    result = sds("report", folder, "--json", *options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def figures_in(data):
    if isinstance(data, dict) and "filter" in data:
        yield data
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from figures_in(each)


def test_a_week_against_the_one_before(database, tmp_path):
    log = hold_calls(tmp_path).log
    report = reported(tmp_path, *WEEK)

    assert report["period"]["since"] == "2027-03-08T00:00:00-05:00"
    assert report["period_before"]["since"] == "2027-03-01T00:00:00-05:00"
    assert (report["calls"]["calls"], report["calls"]["before"]["calls"]) == (10, 4)
    assert (report["handled"]["share"], report["handled"]["before"]["share"]) == (0.4, 0.25)
    assert sum(each["calls"] for each in report["endings"].values()) == 10
    completed = {each["call_type"]: each["completed"]["share"] for each in report["tasks"]}
    assert completed == {ORDER: 1 / 3, BALANCE: 1, LOST: 1}
    assert {
        (each["route"], each["ending"], each["cause"], each["reason"], each["calls"]["calls"])
        for each in report["transfers"]
    } == {
        ("card-desk", "transferred-by-design", None, LOST, 1),
        ("agent", "transferred-after-failure", "service", ORDER, 1),
        ("card-desk", "asked-for-person", None, LOST, 0),
    }
    questions = {each["words"]: each for each in report["questions"]}
    assert questions["“Shall I order item …?”"]["left"]["share"] == 1 / 3
    assert questions["Asking for the item number"]["asked_again"]["calls"] == 1
    (service,), (write,) = report["services"], report["writes_to_check"]
    assert (service["failed"]["share"], write["service"]) == (0.5, "orders")
    (typed,) = report["reply_times"]
    assert not typed["spoken"] and 0 <= typed["median"]["seconds"] <= typed["p95"]["seconds"]
    assert [step["calls"]["calls"] for step in report["steps"]] == [2, 2, 1, 1, 2, 1, 1]
    (version,) = report["versions"]
    assert (version["first_call"][:13], version["change"]) == ("2027-03-11T22", "application")

    figures = list(figures_in(report))
    assert len(figures) > 100
    for figure in figures:
        listed = log.count(*msgspec.convert(figure["filter"], CallFilter).conditions)
        assert listed == figure["calls"] if "calls" in figure else listed > 0, figure


def test_requests_cluster_by_meaning_until_the_line_serves_them(tmp_path):
    agent = write_shop(tmp_path)
    flights = ["I'd like to book a flight", "I need to book a plane ticket to Denver"]
    films = ["can you recommend a good film", "what is a good movie to watch"]
    for words in [*flights, *films, "my parrot speaks French"]:
        with Caller(agent, now=None).call as call:
            call.respond(words)
            while call.question.about:
                call.respond("no")
    clusters = {frozenset(each["examples"]): each for each in reported(tmp_path)["unserved"]}
    assert clusters[frozenset(films)]["call_type"] is None
    fit = clusters[frozenset(flights)]
    assert "Flight" in fit["call_type"] and not fit["is_served"]

    added = f'<call-type name="{fit["call_type"]}" from="travel"/></application>'
    file = tmp_path / "app.xml"
    file.write_text(file.read_text("utf-8").replace("</application>", added), "utf-8")
    (served,) = (each for each in reported(tmp_path)["unserved"] if each["is_served"])
    assert (served["call_type"], served["calls"]["calls"]) == (fit["call_type"], 2)


def test_spoken_replies_are_kept_apart_from_typed_ones(tmp_path):
    agent = write_shop(tmp_path)
    Caller(agent).says(OWES)
    for tenths in range(1, 21):
        with Caller(agent, channel="twilio").call as call:
            on_reply = call.time_by_sound()
            call.respond(OWES)
            on_reply(tenths / 10)
    spoken, typed = reported(tmp_path, *WEEK)["reply_times"]
    assert (spoken["median"]["seconds"], spoken["p95"]["seconds"]) == (1.0, 1.9)
    assert (spoken["replies"], typed["replies"]) == (20, 1)


def test_the_terminal_has_it_in_words_and_can_list_the_calls(tmp_path):
    hold_calls(tmp_path)
    text = sds("report", tmp_path, *WEEK).stdout
    assert "handled 40% of 10 calls with no person, up from 25% in the 7 days before" in text
    assert "1 call sent a change that may or may not have gone through" in text
    lost = sds("calls", "--task", ORDER, "--task-ending", "abandoned", "--json").stdout
    assert [json.loads(line)["left_at"] for line in lost.splitlines()] == [
        "main/check",
        "container/ask (item)",
    ]


def test_no_calls_and_bad_input(tmp_path):
    agent = write_shop(tmp_path)
    assert "The log has none to this line" in sds("report", tmp_path).stdout
    Caller(agent, now=datetime(2020, 5, 4, 12))
    page = tmp_path / "report.html"
    assert "The last was on 4 May 2020" in sds("report", tmp_path, "--html", page).stdout
    assert reported(tmp_path, "--since", "0100-01-01")["endings"]["unfinished"]["calls"] == 1
    assert "It has calls to 'shop'" in sds("report", "bank").stderr
    for options, complaint in [
        (["--since", "last week"], "is not a date such as"),
        (["--since", UNTIL, "--until", SINCE], "which is not before its end"),
        (["--html", tmp_path / "app.xml"], "is not an earlier report"),
        (["--html", page, "--studio", "javascript:alert(1)"], "is not an address"),
    ]:
        result = sds("report", tmp_path, *options)
        assert (result.returncode, result.stdout) == (1, "") and complaint in result.stderr


def test_the_steps_of_any_period_cover_its_calls_once(tmp_path, monkeypatch):
    application = write_shop(tmp_path).application
    zones = st.sampled_from([None, *map(ZoneInfo, ["America/Havana", "Australia/Lord_Howe"])])
    starts = st.datetimes(datetime(2020, 1, 1), datetime(2030, 1, 1), timezones=st.just(UTC))
    lengths = st.timedeltas(timedelta(seconds=1), timedelta(days=4)) | st.timedeltas(
        timedelta(days=4), timedelta(days=4000)
    )

    @given(zones, starts, lengths, st.floats(0, 0.99))
    def check(zone, start, length, share):
        first_call = (start + share * length).timestamp()
        monkeypatch.setattr(periods, "call_time", lambda *_: first_call)
        whole = Period(start.astimezone(zone), (start + length).astimezone(zone))
        _, steps = whole.steps(None, replace(application, time_zone=zone))
        spans = [(step.since.timestamp(), step.until.timestamp()) for step in steps]
        assert start.timestamp() <= spans[0][0] <= first_call and len(steps) <= 102
        assert all(since < until for since, until in spans)
        assert all(one[1] == other[0] for one, other in pairwise(spans))
        assert spans[-1][1] == whole.until.timestamp()

    check()
