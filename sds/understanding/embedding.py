"""Sentence embeddings from MiniLM, so that words never taught still mean something."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sds.cache import location
from sds.downloads import hub_files

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_NETWORK = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"
_MAX_TOKENS = 128

EMBEDDING = (REPOSITORY, _NETWORK, _MAX_TOKENS)  # all that a cached vector depends on


class Embedder:
    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        folder = hub_files(REPOSITORY, [_NETWORK, _TOKENIZER])
        self._tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # One thread means no pool to spin while the recogniser needs the processor.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(
            str(folder / _NETWORK), options, providers=["CPUExecutionProvider"]
        )

    def embed(self, text: str) -> Floats:
        """A unit vector. Texts go singly, since the network quantises a batch as a whole."""
        tokens = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        mean: Floats = self._network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def embedder() -> Embedder:
    return Embedder()


def embed_examples(texts: Iterable[str]) -> Iterator[Floats]:
    """Embed examples, keeping the vectors on disk for the next build. Not for a caller's words."""
    path = location("embeddings", EMBEDDING).with_suffix(".db")
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=60)) as store:
        store.execute("create table if not exists vectors (key blob primary key, vector blob)")
        fresh = []
        for text in texts:
            key = hashlib.sha256(text.encode()).digest()
            kept = store.execute("select vector from vectors where key = ?", [key]).fetchall()
            vector = np.frombuffer(kept[0][0], np.float32) if kept else embedder().embed(text)
            if not kept:
                fresh.append((key, vector.tobytes()))
            yield vector
        with store:
            store.executemany("insert or ignore into vectors values (?, ?)", fresh)
