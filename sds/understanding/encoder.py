"""A downloaded sentence encoder, with one of our small updates applied to it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sds.support.cache import cached
from sds.support.downloads import download

if TYPE_CHECKING:
    from tokenizers import Tokenizer

FILES = ("config.json", "model.safetensors", "tokenizer.json")
_FORMAT = 2  # raise this when conversion changes


@dataclass(frozen=True)
class Encoder:
    repository: str
    update: Path | None = None  # as scripts/tuning writes it

    @cached_property
    def identity(self) -> tuple[object, ...]:
        """All that its output depends on."""
        checksum = self.update and hashlib.sha256(self.update.read_bytes()).hexdigest()
        return self.repository, checksum, _FORMAT

    def originals(self) -> Path:
        """They are kept, so that another update needs no download."""
        return cached(
            "encoders", [self.repository], lambda to: download(self.repository, FILES, to)
        )

    def tokenizer(self) -> "Tokenizer":
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self.originals() / "tokenizer.json"))
        tokenizer.no_padding()
        return tokenizer

    def network(self) -> Any:
        import ctranslate2

        def build(into: Path) -> None:
            from sds.understanding.conversion import convert

            convert(self.originals(), self.update, into)

        # One thread means no pool to spin while the recogniser needs the processor.
        return ctranslate2.Encoder(str(cached("encoders", self.identity, build)), intra_threads=1)
