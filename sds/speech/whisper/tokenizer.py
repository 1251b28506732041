"""Whisper's tokens, and the words that they spell."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tokenizers

Tokens = tuple[int, ...]
Words = tuple[str, ...]

_WORD = re.compile(r"\d\w*|\w+(?:'\w*)?")


def words_of(text: str) -> Words:
    """The words without their case, or what lies between them."""
    return tuple(_WORD.findall(text.lower()))


class Tokenizer:
    def __init__(self, folder: Path, is_multilingual: bool) -> None:
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        # Those with which Whisper writes "[music]" or "(dishes clatter)".
        self.non_speech = frozenset(config.get("suppress_ids") or ())
        # These ask for English, with no timestamps.
        task = ("en", "transcribe") if is_multilingual else ()
        self.opening = tuple(map(self._control, ("startoftranscript", *task, "notimestamps")))
        self.previous = self._control("startofprev")
        self.end = self._control("endoftext")
        self.piece = cache(self._piece)

    def tokens(self, text: str) -> Tokens:
        """The text's tokens. It cannot smuggle in any of Whisper's control tokens."""
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        return tuple(token for token in ids if token < self.end)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def _piece(self, token: int) -> str | None:
        """What a token adds to the text, in lower case. None if it is no part of speech."""
        if token >= self.end or token in self.non_speech:
            return None
        return self.text([token]).lower()

    def _control(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise ValueError("its tokenizer.json is not Whisper's")
        return int(token)
