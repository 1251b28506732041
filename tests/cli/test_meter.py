import io

from rich.console import Console

from sds.cli.talk.meter import BARS, Meter


def screen(terminal=True):
    output = io.StringIO()
    console = Console(file=output, force_terminal=terminal, force_interactive=terminal, width=40)
    return Meter(console), output


def test_it_shows_the_level_and_the_newest_words_as_they_are(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    meter, output = screen()
    meter.show(0.0, "")
    assert "█" not in output.getvalue()
    meter.show(1.0, "first " + "and " * 20 + "[bold]last")
    meter.clear()
    shown = output.getvalue()
    assert "█" * BARS in shown and "[bold]last" in shown and "first" not in shown
    assert shown.endswith("\x1b[2K")  # the line is erased


def test_it_is_quiet_without_a_terminal():
    meter, output = screen(terminal=False)
    meter.show(0.5, "hello")
    meter.clear()
    assert output.getvalue() == ""
