"""Write Whisper's decoder as two ONNX graphs, from the weights of a CTranslate2 model.

CTranslate2 runs its decoder from start to end by rules of its own. These graphs take one step,
for any tokens under any mask, which lets the search choose what to try next.

    memory.onnx   states -> each layer's keys and values for them
    step.onnx     tokens, those of earlier steps and the memory -> the next token's probabilities
"""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Tensors = dict[str, NDArray[Any]]

VERSION = 6  # of model.bin
TYPES = ("float32", "int8", "int16", "int32", "float16")  # in the order that the file numbers them

HEAD = 64  # the width of an attention head, in every Whisper
BLOCK = 128  # activations are quantised in blocks of so many, which confines their outliers


def write_graphs(model: Path, into: Path) -> None:
    tensors = read_tensors(model)
    count = sum(name.endswith("/attention/linear_0/weight") for name in tensors)
    layers = [f"layer_{number}" for number in range(count)]
    into.mkdir()
    _memory(_Graph(tensors), layers).save(into / "memory.onnx")
    _step(_Graph(tensors), layers).save(into / "step.onnx")


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, tensors: Tensors) -> None:
        self._tensors = tensors
        self._graph = onnx.GraphProto(name="whisper")
        self.width = len(self.tensor("layer_norm/gamma"))

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str) -> str:
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"{operator}_{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def save(self, path: Path) -> None:
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=versions, ir_version=10)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def tensor(self, name: str) -> NDArray[np.float32]:
        return np.array(self._tensors[f"decoder/{name}"], np.float32)

    def embedding(self, tokens: str, positions: str) -> str:
        steps, scales = self._quantised("embeddings")
        rows = self.node("Cast", self.node("Gather", steps, tokens), to=TensorProto.FLOAT)
        meanings = self.node("Mul", rows, self.node("Gather", scales, tokens))
        places = self.node("Gather", self.tensor("position_encodings/encodings"), positions)
        return self.node("Add", meanings, places)

    def norm(self, rows: str, block: str) -> str:
        gamma, beta = (self.tensor(f"{block}layer_norm/{part}") for part in ("gamma", "beta"))
        return self.node("LayerNormalization", rows, gamma, beta)

    def linear(self, rows: str, name: str) -> str:
        steps, scales = self._quantised(name)
        outputs, inputs = steps.shape
        product = self.node(
            "MatMulNBits",
            rows,
            (steps.view(np.uint8) ^ 128).reshape(outputs, -1, BLOCK),  # its zero is at 128
            scales.repeat(inputs // BLOCK, axis=1),
            domain="com.microsoft",
            K=inputs,
            N=outputs,
            bits=8,
            block_size=BLOCK,
            accuracy_level=4,  # multiply in int8
        )
        has_bias = f"decoder/{name}/bias" in self._tensors
        return self.node("Add", product, self.tensor(f"{name}/bias")) if has_bias else product

    def heads(self, rows: str, name: str, parts: int) -> list[str]:
        """The parts of a joint projection, each as heads by rows by HEAD."""
        apart = self.node("Reshape", self.linear(rows, name), np.array([0, parts, -1, HEAD]))
        stacked = self.node("Transpose", apart, perm=[1, 2, 0, 3])
        return [self.node("Gather", stacked, np.array(part)) for part in range(parts)]

    def attention(self, queries: str, keys: str, values: str, bias: str) -> str:
        scores = self.node(
            "FusedMatMul", queries, keys, domain="com.microsoft", transB=1, alpha=HEAD**-0.5
        )
        mixed = self.node("MatMul", self.node("Softmax", self.node("Add", scores, bias)), values)
        return self.node(
            "Reshape", self.node("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1])
        )

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def _quantised(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A matrix as whole steps, and the size of a step in each row."""
        weight = self.tensor(f"{name}/weight")
        if f"decoder/{name}/weight_scale" in self._tensors:
            weight /= self.tensor(f"{name}/weight_scale").reshape(-1, 1)
        scales = np.maximum(np.abs(weight).max(axis=1, keepdims=True), 1e-12) / 127
        return np.rint(weight / scales).astype(np.int8), scales


def _memory(graph: _Graph, layers: list[str]) -> _Graph:
    states = graph.input("states")
    for layer in layers:
        for part in graph.heads(states, f"{layer}/attention/linear_1", 2):
            graph.output(part)
    return graph


def _step(graph: _Graph, layers: list[str]) -> _Graph:
    """The inputs and outputs stand in the order that decoder.py relies on."""
    tokens, positions, wanted = (
        graph.input(name, TensorProto.INT64) for name in ("tokens", "positions", "wanted")
    )
    mask, weights = graph.input("mask"), graph.input("weights")
    memory, past = (
        {layer: [graph.input(f"{kind}_{layer}_{part}") for part in "kv"] for layer in layers}
        for kind in ("memory", "past")
    )
    rows = graph.embedding(tokens, positions)
    for layer in layers:
        rows = graph.node("Add", rows, _self_attention(graph, rows, layer, past[layer], mask))
        rows = graph.node("Add", rows, _cross_attention(graph, rows, layer, memory[layer], weights))
        rows = graph.node("Add", rows, _feed_forward(graph, rows, layer))
    logits = graph.linear(graph.norm(graph.node("Gather", rows, wanted), ""), "projection")
    graph.output(graph.node("Softmax", logits))
    return graph


def _self_attention(graph: _Graph, rows: str, layer: str, past: list[str], mask: str) -> str:
    block = f"{layer}/self_attention/"
    queries, *new = graph.heads(graph.norm(rows, block), f"{block}linear_0", 3)
    keys, values = (
        graph.output(graph.node("Concat", *pair, axis=1)) for pair in zip(past, new, strict=True)
    )
    return graph.linear(graph.attention(queries, keys, values, mask), f"{block}linear_1")


def _cross_attention(graph: _Graph, rows: str, layer: str, memory: list[str], weights: str) -> str:
    block = f"{layer}/attention/"
    (queries,) = graph.heads(graph.norm(rows, block), f"{block}linear_0", 1)
    keys, values = memory
    return graph.linear(graph.attention(queries, keys, values, weights), f"{block}linear_2")


def _feed_forward(graph: _Graph, rows: str, layer: str) -> str:
    block = f"{layer}/ffn/"
    hidden = graph.node("Gelu", graph.linear(graph.norm(rows, block), f"{block}linear_0"))
    return graph.linear(hidden, f"{block}linear_1")


def read_tensors(path: Path) -> Tensors:
    """Each tensor by its name. They are mapped, so they take no memory until they are used."""
    tensors: Tensors = {}
    with path.open("rb") as file:
        if _number(file, "I") != VERSION:
            raise ValueError(f"model.bin is not in version {VERSION} of CTranslate2's format")
        _architecture, _revision = _text(file), _number(file, "I")
        whole = np.memmap(path, mode="r")
        for _ in range(_number(file, "I")):
            name = _text(file)
            shape = [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = TYPES[_number(file, "B")], _number(file, "I")
            tensors[name] = whole[file.tell() : file.seek(size, 1)].view(kind).reshape(shape)
        for _ in range(_number(file, "I")):
            alias, name = _text(file), _text(file)
            tensors[alias] = tensors[name]
            if f"{name}_scale" in tensors:
                tensors[f"{alias}_scale"] = tensors[f"{name}_scale"]
    return tensors


def _number(file: BinaryIO, code: str) -> int:
    (number,) = struct.unpack(f"<{code}", file.read(struct.calcsize(code)))
    return int(number)


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
