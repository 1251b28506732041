"""Run before the worker, this puts pyttsx3's real driver for macOS on a stand-in for Cocoa.

Its synthesiser adds a second of sound to the file for each word, one at each turn of the run loop.
"""

import sys
import wave
from collections import deque
from functools import partial
from types import SimpleNamespace
from unittest.mock import Mock

import pyttsx3

from sds.speech import pyttsx3_worker

due, stoppers = deque(), []


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesiser(NSObject):
    def initWithVoice_(self, _):
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setRate_(self, _):
        pass

    def startSpeakingString_toURL_(self, text, path):
        self._path, self._words, self._spoken = path, len(text.split()), 0
        self._speak_a_word()

    def stopSpeaking(self):
        due.clear()

    def _speak_a_word(self):
        self._spoken += 1
        with wave.open(self._path, "wb") as file:
            file.setparams((1, 2, 16_000, 0, "NONE", ""))
            file.writeframes(b"\0\1" * 16_000 * self._spoken)
        finish = partial(self._delegate.speechSynthesizer_didFinishSpeaking_, self, True)
        due.append(self._speak_a_word if self._spoken < self._words else finish)


class Stopper(NSObject):
    addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
    removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

    def shouldRun(self):
        return not self.shouldStop


def turn_the_loop(*_):
    if due:
        due.popleft()()
    return True


def schedule(_, target, selector, *__):
    due.append(partial(getattr(target, selector.replace(":", "_")), None))


foundation = Mock(NSObject=NSObject, NSURL=SimpleNamespace(fileURLWithPath_=str))
foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = turn_the_loop
foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = schedule
helper = Mock(PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=lambda: stoppers[-1].stop())
sys.modules |= {
    "objc": SimpleNamespace(super=super, python_method=lambda method: method),
    "AppKit": SimpleNamespace(NSSpeechSynthesizer=Synthesiser),
    "Foundation": foundation,
    "PyObjCTools": SimpleNamespace(AppHelper=helper),
    "PyObjCTools.AppHelper": helper,
}
pyttsx3.init = partial(pyttsx3.init, "nsss")
pyttsx3_worker.USES_ESPEAK = False
