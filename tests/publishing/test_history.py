import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sds import SdsError
from sds.authoring.loader import load_application
from sds.publishing.files import locate
from sds.publishing.history import History
from sds.publishing.snapshot import Snapshot, Unsettled


def substance(application):
    """All that it says and does, and where it says that it was written."""
    recording = Path(application.prompts["greeting"].recording).read_bytes()
    language = application.language
    pages = [page.read_bytes() for page in (*language.pages, language.held_out)]
    scripts = [(s.folder, s.script.file, s.script.text) for s in application.services.values()]
    return application.version, application.file, scripts, recording, pages


@pytest.mark.parametrize("fate", ["spoiled", "deleted"])
def test_a_published_version_owes_nothing_to_the_draft(files, fate):
    history = History(files["app.xml"])
    written, live = substance(load_application(history.file)), history.live_or_first()
    snapshot = history.snapshot(live)
    assert set(snapshot.contents) == set(files.values()) and snapshot.changes_on_disk() == []

    for path in files.values():
        path.write_bytes(b"<spoiled (")
        if fate == "deleted" and path != history.file:
            path.unlink()
    (files["about.md"].parent / "new.md").write_text("A draft.")

    assert substance(history.load(history.live_or_first()).application) == written
    assert {Path(name).name for name in snapshot.changes_on_disk()} == set(files)


def test_a_new_page_is_a_change_and_a_test_or_a_database_is_not(files):
    snapshot = Snapshot.take(file := files["app.xml"], load_application)
    for name in ("site/new.md", "site/photo.png", "tests/new.txt", "pets.db"):
        (file.parent / name).write_text("words")
    assert snapshot.changes_on_disk() == [str(Path("site/new.md"))]


def test_a_save_during_the_checks_is_not_taken_for_checked(files):
    with pytest.raises(Unsettled):
        Snapshot.take(files["app.xml"], lambda _: files["stock.py"].write_text("def ("))


def test_an_application_has_one_history_however_it_is_named(files, monkeypatch):
    monkeypatch.chdir(files["app.xml"].parent)
    assert {locate(name) for name in (".", "app.xml", "../shop", Path.cwd())} == {files["app.xml"]}


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([None, b"red", b"green", b"blue"]), max_size=8))
def test_undoing_retraces_what_was_published(files, home, steps):
    shutil.rmtree(home / "published", ignore_errors=True)
    history = History(files["app.xml"])
    first = history.snapshot(history.live_or_first())
    stack = [first]
    for colour in steps:
        if colour:
            edited = {**first.contents, files["colours.csv"]: b"value\n" + colour}
            history.add(snapshot := Snapshot(first.file, edited))
            stack += [snapshot] * (snapshot != stack[-1])
        elif len(stack) > 1:
            history.undo()
            stack.pop()
        else:
            with pytest.raises(SdsError, match="no earlier version"):
                history.undo()
        assert history.snapshot(history.live()) == stack[-1]


@pytest.mark.parametrize("name", ["live", "1.json", "stock.py"])
def test_damage_is_reported_and_not_run(files, home, name):
    history = History(files["app.xml"])
    history.live_or_first()
    next((home / "published").rglob(name)).write_text("[]")
    with pytest.raises(SdsError, match=r"cannot be read.*To start again"):
        history.load(history.live_or_first())


def test_a_data_folder_that_cannot_be_written_is_named(files, home):
    (home / "published").touch()
    with pytest.raises(SdsError, match="Set SDS_HOME"):
        History(files["app.xml"]).live_or_first()
