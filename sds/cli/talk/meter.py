"""A live line in the terminal, with the microphone's level and the words heard so far."""

import math

from rich.console import Console
from rich.live import Live
from rich.text import Text

BARS = 12
QUIETEST = -60  # decibels below full range, where the meter starts
FALL = 0.3  # bars lost at most at each update, so that a peak can be seen


class Meter:
    """Shown only while the caller has the turn, and only on a terminal."""

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(stderr=True)
        self._live: Live | None = None
        self._bars = 0.0
        self._shown = Text()

    def show(self, level: float, words: str) -> None:
        if not self._console.is_interactive:
            return
        decibels = 20 * math.log10(max(level, 1e-9))
        self._bars = min(max(BARS * (1 - decibels / QUIETEST), self._bars - FALL, 0), BARS)
        line = self._line(round(self._bars), words)
        if self._live is None:
            # Standard output may be a pipe that expects JSON, so it is left alone.
            self._live = Live(
                console=self._console, auto_refresh=False, transient=True, redirect_stdout=False
            )
            self._live.start()
        if line != self._shown:
            self._shown = line
            self._live.update(line, refresh=True)

    def clear(self) -> None:
        if self._live:
            self._live.stop()
        self._live, self._bars, self._shown = None, 0.0, Text()

    def _line(self, bars: int, words: str) -> Text:
        lit, unlit = "#-" if self._console.options.ascii_only else "█░"
        room = max(self._console.width - BARS - 2, 1)
        caption = words[-room:] if words else ("listening", "dim")
        return Text.assemble(
            (lit * bars, "green"), (unlit * (BARS - bars), "dim"), " ", caption, no_wrap=True
        )
