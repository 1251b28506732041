"""How the time to check an application grows with its size.

python benchmarks/checking.py
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from sds.authoring.loader import load_application
from sds.testing.checks import find_problems

SMALL, LARGE = 200, 2_000
REPEATS = 5


def chain(size: int, slip: str) -> str:
    """Each state asks a question, with a prompt and a variable of its own, and leads on."""
    prompts = [f'<prompt name="q{n}">Is it {n}?</prompt>' for n in range(size)]
    states = [
        f'<state name="s{n}"><set name="v{n}" value="{n}"/><ask prompt="q{n}{slip}"/>\n'
        f'<arc on="Yes" if="v{n}{slip}" to="s{n + 1}{slip}"/><arc on="No"><return/></arc></state>'
        for n in range(size)
    ]
    return "\n".join([*prompts, _network(states, size)])


def fan(size: int, slip: str) -> str:
    """One state has an arc to each of the others."""
    arcs = [f'<arc if="caller{slip} == {n}" to="s{n}{slip}"/>' for n in range(size)]
    hub = "\n".join(['<state name="hub">', *arcs, f'<arc to="s{size}"/></state>'])
    leaves = [f'<state name="s{n}"><say>Leaf {n}.</say><return/></state>' for n in range(size)]
    return _network([hub, *leaves], size)


def tree(size: int, slip: str) -> str:
    """Each case of the root asks one more question, which makes two states."""
    count = size // 2
    attributes = [f'<attribute name="a{n}" type="number"/>' for n in range(count + 1)]
    cases = [
        f'<case is="{n}"><branch for="a{n}{slip}"><case><say>{n}</say></case></branch></case>'
        for n in range(1, count + 1)
    ]
    root = ['<tree name="main"><branch for="a0">', *cases, "</branch></tree>"]
    return "\n".join([*attributes, *root])


def _network(states: list[str], last: int) -> str:
    end = f'<state name="s{last}"><return/></state></atn>'
    return "\n".join(['<atn name="main">', *states, end])


SHAPES = (chain, fan, tree)


def write(folder: Path, shape: Callable[[int, str], str], size: int, mistakes: bool) -> str:
    """With `mistakes`, nearly every state has a misspelt name in it."""
    (folder / "app.xml").write_text(
        '<application name="large">\n'
        '<call-type name="Go" dialog="main"><rule>proceed</rule></call-type>\n'
        f"{shape(size, 'x' * mistakes)}\n</application>",
        encoding="utf-8",
    )
    return str(folder)


def _milliseconds(work: Callable[[str], object], app: str) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        work(app)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main() -> None:
    print(f"Loading the bank: {_milliseconds(load_application, 'bank'):.0f} ms of processor time")
    print(f"{'shape':<8}{'mistakes':<10}{SMALL:>8}{LARGE:>8}  ratio")
    with tempfile.TemporaryDirectory() as folder:
        for shape in SHAPES:
            for mistakes in (False, True):
                small, large = (
                    _milliseconds(find_problems, write(Path(folder), shape, size, mistakes))
                    for size in (SMALL, LARGE)
                )
                row = f"{shape.__name__:<8}{'yes' if mistakes else 'no':<10}"
                print(f"{row}{small:>5.0f} ms{large:>5.0f} ms  {large / small:>5.1f}")


if __name__ == "__main__":
    main()
