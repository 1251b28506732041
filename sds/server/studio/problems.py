"""Mistakes, warnings and failed tests, as the page lists them."""

from typing import Any

from sds.authoring.diagnostics import Problem, printable, source_lines

MOST_PROBLEMS = 50


def shown(problems: list[Problem]) -> dict[str, Any]:
    """Call it at once, while the files still have the lines that it quotes."""
    first = problems[:MOST_PROBLEMS]
    listed = [
        {"place": printable(str(each.source)), "message": printable(each.message), "source": line}
        for each, line in zip(first, source_lines(first), strict=True)
    ]
    return {"problem_count": len(problems), "problems": listed}
