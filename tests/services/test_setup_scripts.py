import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sds.authoring.diagnostics import Problems
from sds.authoring.loader import load_application
from sds.services.live import LiveAttempt
from sds.services.setup_scripts import setups
from sds.services.sql_checks import check_sql
from sds.support.last_used import LastUsed
from sds.testing.checks import find_problems

PETS = """-- Who's who; and more
create table pets (id, name);
create trigger named after insert on pets begin
  update pets set name = 'a;''b' where name is null;
end;
"""
QUERY = "select name from pets where id = :pet-id and name != ':x'"


@pytest.fixture
def write(tmp_path):
    def write(script=PETS, query=QUERY):
        (tmp_path / "vet.sql").write_text(script, "utf-8")
        service = (
            f'<service name="it" database="sqlite:///vet.db" setup="vet.sql">{query}</service>'
        )
        (tmp_path / "app.xml").write_text(f'<application name="a">\n{service}</application>')
        return load_application(tmp_path)

    return write


def found(application):
    check_sql(application, problems := Problems())
    return [(each.source.file[-7:], each.source.line, each.severity) for each in problems]


def test_broken_sql_is_found_with_its_file_and_line(write, tmp_path, home):
    assert found(write()) == []
    assert found(write(PETS + "\n/* ; */ insert into pets\nvalues (1)")) == [
        ("vet.sql", 7, "error")
    ]
    assert found(write(query="select name from pet")) == [("app.xml", 2, "error")]
    assert any("no such table: pet" in each.message for each in find_problems(str(tmp_path)))
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    "script",
    [
        "attach '{}' as other; create table other.t (n);",
        "vacuum into '{}';",
        "with recursive n(i) as (select 1 union all select i from n) select count(*) from n;",
    ],
)
def test_a_check_opens_no_file_and_ends(write, tmp_path, script):
    assert found(write(script.format(tmp_path / "live.db"))) == [("vet.sql", 1, "warning")]
    assert not (tmp_path / "live.db").exists()


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*"';\"[]`\n ", "--", "/*", "*/", "select 1", "select 'a'"])))
def test_a_check_fails_just_the_scripts_that_sqlite_does(write, pieces):
    script = "".join(pieces) + "\n"
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.executescript(script)
        except sqlite3.Error:
            assert found(write(script, "select 1"))
        else:
            assert not found(write(script, "select 1"))


def with_pets(*names):
    return PETS + "".join(f"insert into pets values (0, '{name}');" for name in names)


@pytest.fixture
def edition(write):
    """Saves a script with these pets, and gives what lists them, after adding one if it is told."""

    def edition(*names, published=None):
        script = with_pets(*names)
        read = write(script, "select group_concat(name, ' ') as names from pets").services["it"]
        add = write(script, "insert into pets values (1, :name)").services["it"]
        read, add = (replace(s, script=replace(s.script, published=published)) for s in (read, add))

        def pets(name=None):
            assert not name or LiveAttempt(add, {"name": name}, "key").result().status == "ok"
            return LiveAttempt(read, {}, "key").result().data["names"]

        return pets

    return edition


def reset(application):
    for setup, _ in setups(application):
        setup.reset()


def test_a_database_follows_its_script_until_a_call_writes_to_it(edition, write, capsys):
    assert edition("Ada")() == "Ada"
    assert edition("Bo")("Rex") == "Bo Rex"
    assert found(write("/* new */ " + with_pets("Bo").replace("(id, ", "(id,\n"))) == []
    assert not capsys.readouterr().err

    assert found(write(with_pets("Cy"))) == [("vet.sql", 0, "warning")]
    assert edition("Cy")("Tom") == edition("Cy")() == "Bo Rex Tom"
    assert capsys.readouterr().err.count("sds reset") == 1
    assert edition("Ada")() == "Bo Rex Tom"

    running = edition("Cy")
    reset(write(with_pets("Cy")))
    assert running() == "Cy" and edition("Bo")() == "Bo"


def test_a_query_must_fit_the_database_that_is_kept(edition, write, home):
    edition()("Rex")
    aged = write(PETS + "alter table pets add age;", "select age from pets")
    assert found(aged) == [("app.xml", 2, "error"), ("vet.sql", 0, "warning")]
    with closing(sqlite3.connect(next(home.rglob("vet.db")))) as database:
        database.execute("alter table pets add age")
    assert found(aged) == [("vet.sql", 0, "warning")]


def test_a_change_by_hand_is_kept_too(edition, home):
    edition("Ada")()
    with closing(sqlite3.connect(next(home.rglob("vet.db")))) as database, database:
        database.execute("update pets set name = 'Ida'")
    assert edition("Bo")() == "Ida"


def test_a_folder_that_is_moved_keeps_its_database(edition, tmp_path, tmp_path_factory):
    edition("Ada")("Rex")
    edition("Bo")()
    moved = shutil.copytree(tmp_path, tmp_path_factory.mktemp("moved") / "vet")
    service = load_application(moved).services["it"]
    added = replace(service, body="select name from pets where id")
    assert LiveAttempt(added, {}, "key").result().data == {"name": "Rex"}


def test_what_is_written_under_a_draft_does_not_take_callers_to_it(edition):
    live, draft = edition("Ada", published=time.time() - 60), edition("Bo")
    assert draft("Test") == edition("Cy")() == "Bo Test"
    assert live("Rex") == draft() == "Ada Rex"
    assert edition("Cy", published=time.time() + 60)("Tom") == live() == "Ada Rex Tom"


def test_publishing_takes_along_what_was_written_before_it(edition):
    edition("Ada")("Rex")
    assert edition("Bo", published=time.time() + 60)() == "Ada Rex"


@pytest.mark.parametrize("published", [None, 1.0])
@pytest.mark.parametrize("names", [["Ada"], ["Bo"]])
def test_a_database_of_the_first_release_is_kept(edition, tmp_path, home, names, published):
    made = home / "databases" / "47e7bc1108eabbd8a23a" / "vet.db"
    made.parent.mkdir(parents=True)
    with closing(sqlite3.connect(made)) as database:
        database.executescript(with_pets("Ada", "Rex"))
    LastUsed(tmp_path / "vet.sql", "database vet.db").write(made.parent.name)
    assert edition(*names, published=published)() == "Ada Rex"


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("ABC"), st.booleans(), st.booleans()), max_size=6))
def test_no_run_of_edits_and_calls_loses_what_a_caller_wrote(edition, home, steps):
    for folder in home.iterdir():
        shutil.rmtree(folder)
    written = []
    for number, (name, is_live, writes) in enumerate(steps):
        pets = edition(name, published=time.time() if is_live else None)
        seen = pets(f"pet{number}" if writes else None).split()
        written += [f"pet{number}"] * (is_live and writes)
        assert set(written) <= set(seen)
