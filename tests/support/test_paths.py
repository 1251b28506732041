import ctypes
from types import SimpleNamespace

import pytest

from sds.errors import SdsError
from sds.support import paths

NAME = "Zoë 安東"


@pytest.fixture
def windows(monkeypatch):
    def pretend(code_page, short_name):
        def shorten(name, buffer, _):
            buffer.value = name.replace(NAME, short_name)
            return len(buffer.value)

        kernel = SimpleNamespace(GetACP=lambda: code_page, GetShortPathNameW=shorten)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))

    return pretend


@pytest.mark.parametrize(("code_page", "name"), [(1252, "ZO~1"), (65001, NAME)])
def test_windows_is_asked_for_a_name_that_libraries_can_open(windows, tmp_path, code_page, name):
    windows(code_page, "ZO~1")
    assert paths.narrow(tmp_path / NAME / "model") == str(tmp_path / name / "model")


def test_a_drive_with_no_short_names_is_explained(windows, tmp_path):
    windows(1252, NAME)
    with pytest.raises(SdsError, match="ASCII"):
        paths.narrow(tmp_path / NAME)
