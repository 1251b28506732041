"""Share costly parts among threads, and follow whichever learned version is live."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar

from sds.call import Pipeline

if TYPE_CHECKING:
    from sds.learning.versions import Version

Part = TypeVar("Part")


@dataclass(frozen=True)
class Loaded:
    """None stands for the application as written."""

    live: "Version | None"
    serving: "Version | None"  # an earlier one, if the live one failed its checks
    pipeline: Pipeline


class VersionLoader:
    """Holds the pipeline of one version at a time."""

    def __init__(self, is_current: Callable[[Loaded], bool], load: Callable[[], Loaded]) -> None:
        self._is_current, self._load = is_current, load
        self._loading = threading.Lock()
        self._loaded: Loaded | None = None
        self._is_pinned = False

    def live(self) -> Pipeline:
        """While one thread loads a new version, the others go on with the old."""
        loaded = self._loaded
        if loaded and (self._is_pinned or self._is_current(loaded)):
            return loaded.pipeline
        if self._loading.acquire(blocking=loaded is None):
            try:
                if self._loaded is loaded:
                    self._loaded = self._load()
            finally:
                self._loading.release()
        return self.latest().pipeline

    def latest(self) -> Loaded:
        """What was last loaded, without asking whether that is still live."""
        if not self._loaded:
            self.live()
        assert self._loaded
        return self._loaded

    def pin(self, pipeline: Pipeline) -> None:
        self._is_pinned, self._loaded = True, Loaded(None, None, pipeline)


class Once(Generic[Part]):
    """Makes a part when it is first asked for, however many threads ask."""

    def __init__(self, make: Callable[[], Part]) -> None:
        self._make = cache(make)
        self._lock = threading.Lock()

    def __call__(self) -> Part:
        with self._lock:
            return self._make()

    @property
    def is_made(self) -> bool:
        return self._make.cache_info().currsize > 0
