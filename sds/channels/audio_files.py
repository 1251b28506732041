"""A call in which each of the caller's turns is a recording."""

from collections.abc import Callable, Iterable, Sequence

from sds.channel import Listening
from sds.channels.recorder import Recorder
from sds.channels.spoken.latency import LatencyTimer
from sds.events import CallerInput, Disconnect, Sentence, Silence, Utterance
from sds.speech.engines import Recogniser, Samples
from sds.speech.messages import message_in
from sds.speech.recording import transcribe
from sds.speech.speaker import Speaker


class AudioFiles:
    """Nobody hears the prompts, so they are synthesised only for a recorder."""

    def __init__(
        self,
        turns: Iterable[Samples],
        recogniser: Recogniser,
        speaker: Speaker | None = None,
        recorder: Recorder | None = None,
        on_reply: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        """`on_reply` is told the time from taking a recording to having the reply's words."""
        self._turns = iter(turns)
        self._recogniser = recogniser
        self._speaker = speaker
        self._recorder = recorder
        self._latency = LatencyTimer(on_reply)

    def say(self, sentences: Sequence[Sentence]) -> None:
        self._latency.stop()
        if self._speaker and self._recorder:
            for sentence in sentences:
                self._recorder.add_prompt(sentence, self._speaker.with_gap(sentence))

    def listen(self, listening: Listening) -> CallerInput:
        samples = next(self._turns, None)
        if samples is None:
            return Disconnect()
        self._latency.start()
        if limits := listening.expectation.message:
            answer = message_in(samples, self._recogniser, listening.hints, limits)
        else:
            hypotheses = transcribe(self._recogniser, samples, listening.hints)
            answer = Utterance(hypotheses) if hypotheses else Silence()
        if self._recorder:
            self._recorder.add_answer(answer, samples, listening)
        return answer
