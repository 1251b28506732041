"""Fit a version again after an edit, an upgrade or a deletion, and check it like a new one."""

import sys
from collections.abc import Sequence
from functools import cached_property

from sds.learning.gate import Gate, held_out
from sds.learning.learned import Learned, Serving
from sds.learning.versions import Refusal, Version
from sds.support.cache import fingerprint
from sds.testing.parser import InvalidConversation, conversation_files

_MOST_FITS = 3  # in one search for a version that passes, since a caller may be waiting


def refit(learned: Learned, version: Version) -> Serving:
    """The version if it passes. If not, the newest that does of those that it replaced."""
    application = learned.application
    # So a refusal is reached only once, and stands until any of these changes.
    tests = [file.read_bytes().hex() for file in conversation_files(application)]
    grounds = fingerprint([learned.key(version), application.version, tests])
    if refusal := learned.versions.refusal(grounds):
        instead = learned.versions.get(refusal.instead)
        if classifier := learned.approved(instead):
            return Serving(instead, classifier, refusal.reasons)
    serving = _Search(learned).best(version)
    if serving.reasons:
        learned.keep_refusal(grounds, Refusal(serving.version.number, serving.reasons))
    return serving


class _Search:
    def __init__(self, learned: Learned) -> None:
        self._learned = learned
        self._fits_left = _MOST_FITS

    def best(self, version: Version) -> Serving:
        learned = self._learned
        while not (classifier := learned.approved(version)) and not self._fits_left:
            version = learned.versions.get(version.parent)
        if classifier:
            return Serving(version, classifier)
        try:
            return self._judged(version, self._gate)
        except InvalidConversation as invalid:
            self._fits_left = 0
            reasons = [f"it cannot be tested: {p.source}: {p.message}" for p in invalid.problems]
            return _instead(self._earlier(version), reasons)

    def _judged(self, version: Version, gate: Gate) -> Serving:
        learned, self._fits_left = self._learned, self._fits_left - 1
        print(f"Fitting learned version {version.number} again...", file=sys.stderr)
        key, lessons = learned.key(version), learned.taught(version)
        fitted = learned.fit(lessons, version.number)
        answers = held_out(learned, learned.as_written, lessons, lessons)
        if reasons := gate.judge(learned.as_written, fitted, answers, is_refit=True).reasons:
            return _instead(self._earlier(version), reasons)
        # A test that the application as written fails too may be one that learning made it pass.
        if gate.failures(fitted):
            earlier = self._earlier(version)
            if reasons := gate.broken_tests(earlier.classifier, fitted):
                return _instead(earlier, reasons)
        learned.keep_refit(key, fitted)
        return Serving(version, fitted)

    def _earlier(self, version: Version) -> Serving:
        return self.best(self._learned.versions.get(version.parent))

    @cached_property
    def _gate(self) -> Gate:
        return Gate(self._learned)


def _instead(earlier: Serving, reasons: Sequence[str]) -> Serving:
    return Serving(earlier.version, earlier.classifier, tuple(reasons))
