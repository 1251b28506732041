"""Let a test's caller be heard as a real one is."""

from sds.agent import Agent
from sds.channel import Listening
from sds.channels.audio_files import AudioFiles
from sds.events import CallerInput
from sds.speech.caller import speak_as_caller
from sds.speech.engines import load_voice
from sds.testing.runner import Hearing


def through_speech(agent: Agent, voice: str | None) -> Hearing:
    """The audio stays in memory, since the words may be secret."""
    speaker = load_voice(voice)
    recogniser = agent.recogniser

    def hear(words: str, listening: Listening) -> CallerInput:
        return AudioFiles([speak_as_caller(speaker, words)], recogniser).listen(listening)

    return hear
