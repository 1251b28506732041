"""Lay a graph out in layers, after Sugiyama: rank, order, then place.

Layers run from the top down. Nodes take the even ones and labels the odd ones, and an edge holds
a place in each layer that it crosses, so that nothing is drawn over anything else.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import itemgetter
from statistics import fmean

from sds.authoring.checks.graphs import finishing_order

Size = tuple[float, float]
Point = tuple[float, float]

_GAP = 18  # between neighbours in a layer
_TURN = 6  # half the width of the loop by which an edge comes back to its own node
_SWEEPS = 8
_LONGEST = 80  # layers that an edge may hold places in; a longer one goes straight


@dataclass(eq=False)
class Vertex:
    """A node, a label, or the place where an edge crosses a layer."""

    size: Size
    layer: int
    x: float = 0  # of its centre
    y: float = 0
    depth: float = 0  # of its layer
    above: list["Vertex"] = field(default_factory=list)
    below: list["Vertex"] = field(default_factory=list)


@dataclass(frozen=True)
class EdgePath:
    points: list[Point]  # the edge runs straight down, or up, at each of them
    label: Point


@dataclass(frozen=True)
class Layout:
    centres: Mapping[str, Point]
    routes: list[EdgePath]
    size: Size


def lay_out(
    nodes: Mapping[str, Size], edges: Sequence[tuple[str, str, Size]], spacing: float
) -> Layout:
    """Each edge is its two ends and the size of its label. `spacing` lies between layers."""
    vertices = {name: Vertex(nodes[name], 2 * rank) for name, rank in _ranks(nodes, edges).items()}
    chains = [_chain(vertices[start], vertices[end], size) for start, end, size in edges]
    layers = _layers([vertices[name] for name in nodes])
    _untangle(layers)
    size = _place_across(layers), _place_down(layers, spacing)
    ports = _ports([chain for chain, _ in chains])
    routes = [
        EdgePath(_points(chain, ports[number, 0], ports[number, -1]), (label.x, label.y))
        for number, (chain, label) in enumerate(chains)
    ]
    return Layout({name: (vertex.x, vertex.y) for name, vertex in vertices.items()}, routes, size)


def _ranks(nodes: Mapping[str, Size], edges: Sequence[tuple[str, str, Size]]) -> dict[str, int]:
    """The longest path to each node, leaving out the edges that close a loop."""
    graph: dict[str, list[str]] = {name: [] for name in nodes}
    for start, end, _ in edges:
        graph[start].append(end)
    order = finishing_order(graph, graph, set())[::-1]
    places, ranks = {name: place for place, name in enumerate(order)}, dict.fromkeys(order, 0)
    for name in order:
        for target in graph[name]:
            if places[target] > places[name]:
                ranks[target] = max(ranks[target], ranks[name] + 1)
    return ranks


def _chain(start: Vertex, end: Vertex, label_size: Size) -> tuple[list[Vertex], Vertex]:
    """The vertices that an edge goes through, and which of them is its label."""
    step = 1 if end.layer >= start.layer else -1
    label = Vertex(label_size, start.layer + step)
    crossed = range(label.layer + step, end.layer, step) if start is not end else range(0)
    is_followed = len(crossed) <= _LONGEST
    chain = [start, label, *(Vertex((0, 0), layer) for layer in crossed if is_followed), end]
    for pair in pairwise(chain if is_followed and start is not end else chain[:2]):
        upper, lower = pair[::step]
        upper.below.append(lower)
        lower.above.append(upper)
    return chain, label


def _layers(nodes: list[Vertex]) -> list[list[Vertex]]:
    """Filled depth first, which draws a tree with no crossing and its arcs in their order."""
    layers: defaultdict[int, list[Vertex]] = defaultdict(list)
    seen: set[Vertex] = set()
    pending = nodes[::-1]
    while pending:
        if (vertex := pending.pop()) not in seen:
            seen.add(vertex)
            layers[vertex.layer].append(vertex)
            pending += [*vertex.above, *reversed(vertex.below)]
    return [layers[number] for number in sorted(layers)]


def _untangle(layers: list[list[Vertex]]) -> None:
    """Sort each layer by where its neighbours are, sweeping up and down."""
    places = {vertex: place / len(layer) for layer in layers for place, vertex in enumerate(layer)}
    for sweep in range(_SWEEPS):
        is_down = sweep % 2
        for layer in layers if is_down else layers[::-1]:
            joined = {vertex: vertex.above if is_down else vertex.below for vertex in layer}
            pulls = {s: fmean(places[n] for n in each) for s, each in joined.items() if each}
            # One with no neighbour on that side stays where it is.
            movers = iter(sorted(pulls, key=pulls.__getitem__))
            layer[:] = [next(movers) if vertex in pulls else vertex for vertex in layer]
            places.update((vertex, place / len(layer)) for place, vertex in enumerate(layer))


def _place_across(layers: list[list[Vertex]]) -> float:
    for layer in layers:
        _pack(layer, [0.0] * len(layer))
    for sweep in range(2 * _SWEEPS):
        for layer in layers if sweep % 2 else layers[::-1]:
            _pack(layer, [fmean(n.x for n in s.above + s.below or [s]) for s in layer])
    vertices = [vertex for layer in layers for vertex in layer]
    left = min((vertex.x - vertex.size[0] / 2 for vertex in vertices), default=0)
    for vertex in vertices:
        vertex.x -= left
    return max((vertex.x + vertex.size[0] / 2 for vertex in vertices), default=0)


def _pack(layer: list[Vertex], wishes: list[float]) -> None:
    """As near their wishes as can be, in order and apart: vertices that collide move as one run."""
    steps = ((left.size[0] + right.size[0]) / 2 + _GAP for left, right in pairwise(layer))
    offsets = list(accumulate(steps, initial=0.0))
    runs: list[tuple[float, int]] = []  # the sum of a run's wishes, and its length
    for wish, offset in zip(wishes, offsets, strict=True):
        total, count = wish - offset, 1
        while runs and runs[-1][0] / runs[-1][1] > total / count:
            earlier = runs.pop()
            total, count = total + earlier[0], count + earlier[1]
        runs.append((total, count))
    starts = (total / count for total, count in runs for _ in range(count))
    for vertex, start, offset in zip(layer, starts, offsets, strict=True):
        vertex.x = start + offset


def _place_down(layers: list[list[Vertex]], spacing: float) -> float:
    top = 0.0
    for layer in layers:
        depth = max(vertex.size[1] for vertex in layer)
        for vertex in layer:
            vertex.y, vertex.depth = top + depth / 2, depth
        top += depth + spacing
    return max(top - spacing, 0)


def _ports(chains: list[list[Vertex]]) -> dict[tuple[int, int], float]:
    """Where each end of each chain meets its node: spread along the side, so that none cross."""
    sides: defaultdict[tuple[Vertex, bool], list[tuple[float, int, int]]] = defaultdict(list)
    for number, chain in enumerate(chains):
        for end, beside in ((0, chain[1]), (-1, chain[-2])):
            sides[chain[end], beside.layer > chain[end].layer].append((beside.x, number, end))
    return {
        (number, end): node.x + node.size[0] * (place / (len(ends) + 1) - 0.5)
        for (node, _), ends in sides.items()
        for place, (_, number, end) in enumerate(sorted(ends, key=itemgetter(0)), 1)
    }


def _points(chain: list[Vertex], leaving: float, arriving: float) -> list[Point]:
    start, *between, end = chain
    way = 1 if between[0].layer > start.layer else -1
    points = [(leaving, start.y + way * reach / 2) for reach in (start.size[1], start.depth)]
    if start is end:
        x, y = between[0].x, between[0].y
        down = [(x - _TURN, y - between[0].depth / 2), (x - _TURN, y)]
        up = [(x + _TURN, depth) for _, depth in reversed(down)]
        return [*points, *down, *up, *((arriving, depth) for _, depth in reversed(points))]
    points += [(s.x, s.y + side * s.depth / 2) for s in between for side in (-way, way)]
    return points + [(arriving, end.y - way * reach / 2) for reach in (end.depth, end.size[1])]
