"""Turn a Hugging Face Whisper folder into an int8 CTranslate2 model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer


def convert(source: Path, into: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", framework="numpy") as file:
        _fill_encoder(spec.encoder, _Weights(file, "model.encoder"))
        _fill_decoder(spec.decoder, _Weights(file, "model.decoder"))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.validate()
    spec.optimize(quantization="int8")
    into.mkdir()
    spec.save(str(into))
    shutil.copyfile(source / "tokenizer.json", into / "tokenizer.json")


class _Weights:
    """The tensors under one name. `weights / "part"` goes down a level."""

    def __init__(self, file: Any, name: str) -> None:
        self._file = file
        self._name = name

    def __truediv__(self, part: str) -> "_Weights":
        return _Weights(self._file, f"{self._name}.{part}")

    @property
    def weight(self) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(f"{self._name}.weight"), np.float32)

    @property
    def bias(self) -> NDArray[np.float32]:
        if self._name.endswith("k_proj"):  # Whisper's keys have none
            return np.zeros(len(self.weight), np.float32)
        return np.asarray(self._file.get_tensor(f"{self._name}.bias"), np.float32)


def _fill_encoder(encoder: Any, weights: _Weights) -> None:
    _fill_linear(encoder.conv1, weights / "conv1")
    _fill_linear(encoder.conv2, weights / "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: _Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = (weights / "embed_tokens").weight
    _fill_stack(decoder, weights)
    for number, layer in enumerate(decoder.layer):
        block = weights / f"layers.{number}"
        _fill_attention(layer.attention, block, "encoder_attn", fused=("q", "kv", "o"))


def _fill_stack(stack: Any, weights: _Weights) -> None:
    """Fill what the encoder and the decoder have in common."""
    stack.position_encodings.encodings = (weights / "embed_positions").weight
    _fill_norm(stack.layer_norm, weights / "layer_norm")
    for number, layer in enumerate(stack.layer):
        block = weights / f"layers.{number}"
        _fill_attention(layer.self_attention, block, "self_attn", fused=("qkv", "o"))
        _fill_norm(layer.ffn.layer_norm, block / "final_layer_norm")
        _fill_linear(layer.ffn.linear_0, block / "fc1")
        _fill_linear(layer.ffn.linear_1, block / "fc2")


def _fill_attention(attention: Any, block: _Weights, name: str, fused: tuple[str, ...]) -> None:
    """CTranslate2 joins projections that share an input; `fused` says which, by initial."""
    projections = {"q": "q_proj", "k": "k_proj", "v": "v_proj", "o": "out_proj"}
    _fill_norm(attention.layer_norm, block / f"{name}_layer_norm")
    for linear, initials in zip(attention.linear, fused, strict=True):
        _fill_linear(linear, *(block / name / projections[initial] for initial in initials))


def _fill_linear(linear: Any, *parts: _Weights) -> None:
    linear.weight = np.concatenate([part.weight for part in parts])
    linear.bias = np.concatenate([part.bias for part in parts])


def _fill_norm(norm: Any, weights: _Weights) -> None:
    norm.gamma, norm.beta = weights.weight, weights.bias


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    """Every token in order. Older tokenizers leave out the timestamps, which come last."""
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]
