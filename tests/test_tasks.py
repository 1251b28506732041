"""What the installer does on machines other than this one."""

import ast
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts import tasks


@pytest.fixture
def pretend(monkeypatch):
    def pretend(system, kernel, machine, python=(3, 12), build=""):
        monkeypatch.setattr(tasks, "sys", SimpleNamespace(platform=system, version_info=python))
        platform = SimpleNamespace(release=lambda: kernel, machine=lambda: machine)
        monkeypatch.setattr(tasks, "platform", platform)
        monkeypatch.setattr(tasks, "sysconfig", SimpleNamespace(get_platform=lambda: build))

    return pretend


@pytest.mark.parametrize(
    ("machine", "freed"),
    [
        (("linux", "6.1.0-cloud", "x86_64"), []),
        (("win32", "11", "AMD64", (3, 13), "win-amd64"), []),
        (("darwin", "23.6.0", "arm64", (3, 14)), []),
        (("darwin", "22.6.0", "arm64"), ["onnxruntime"]),
        (("darwin", "24.1.0", "x86_64"), ["onnxruntime"]),
    ],
)
def test_the_lock_gives_way_only_where_it_has_no_wheel(pretend, machine, freed):
    pretend(*machine)
    locked = (tasks.ROOT / tasks.LOCK).read_text().splitlines()
    left_out = set(locked) - set(tasks.locked_here().splitlines())
    assert tasks.obstacle() is None and [line.partition("=")[0] for line in left_out] == freed


@pytest.mark.parametrize(
    ("machine", "need"),
    [
        (("darwin", "24.1.0", "arm64", (3, 9, 6)), "Python 3.11 or later, not 3.9"),
        (("darwin", "21.6.0", "arm64"), "macOS 13"),
        (("darwin", "24.1.0", "x86_64", (3, 14)), "Python 3.11 to 3.13"),
        (("win32", "11", "ARM64", (3, 12), "win-arm64"), "x64"),
    ],
)
def test_where_it_cannot_install_it_says_so_in_one_line(pretend, machine, need):
    pretend(*machine)
    assert need in tasks.obstacle() and "\n" not in tasks.obstacle()


def test_an_old_python_can_read_the_installer():
    ast.parse(Path(tasks.__file__).read_text(), feature_version=(3, 8))
    assert tasks.call.__annotations__["command"] == "str | Path"  # which 3.9 cannot work out
