"""YAML as a tree that knows its lines. Every scalar stays text, so `yes` can name an intent."""

from collections.abc import Iterator
from typing import Any

from sds.authoring.diagnostics import Mistake, Source
from sds.understanding.corpora.trees import Fields, Tree

_MOST_DEPTH = 50
_MOST_GROWTH = 10  # times its own size, by aliases


def read_yaml(text: str, file: str) -> Iterator[Tree]:
    """Its documents. No tag is obeyed."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    builder = _Builder(file, allowance=_MOST_GROWTH * len(text) + 1000)
    try:
        for document in YAML(typ="base", pure=True).compose_all(text):
            yield builder.build(document, 0)
    except (YAMLError, AssertionError) as error:  # it asserts that it knows the %YAML version
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise Mistake(Source(file, mark.line + 1 if mark else 0), f"not YAML: {cause}") from error
    except RecursionError as error:
        raise Mistake(Source(file, 0), "this file is nested too deeply") from error


class _Builder:
    def __init__(self, file: str, allowance: int) -> None:
        self._file, self._allowance = file, allowance

    def build(self, node: Any, depth: int) -> Tree:
        source = Source(self._file, node.start_mark.line + 1)
        self._allowance -= 1 + len(node.value)
        if self._allowance < 0 or depth > _MOST_DEPTH:
            raise Mistake(source, "too deeply nested, or too large once its aliases are expanded")
        if node.id == "sequence":
            return Tree([self.build(part, depth + 1) for part in node.value], source)
        if node.id == "mapping":
            return Tree(self._fields(node, depth + 1), source)
        # A block's words start on the line after its bar.
        return Tree(node.value, Source(self._file, source.line + (node.style in ("|", ">"))))

    def _fields(self, node: Any, depth: int) -> Fields:
        fields = Fields()
        for key_node, value in node.value:
            key = self.build(key_node, depth)
            # Domains in use repeat keys that do not matter here. These would lose data.
            if key.words in fields and key.words in ("nlu", "intent", "examples", "text"):
                raise Mistake(key.source, f"'{key.words}' is given twice; is a dash missing?")
            fields[key.words] = self.build(value, depth)
        return fields
