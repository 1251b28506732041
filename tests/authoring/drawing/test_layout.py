from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from sds.authoring.drawing.layout import lay_out

NAMES = st.sampled_from("abcdef")
SIZES = st.tuples(st.integers(10, 200), st.integers(10, 80))


@given(
    st.fixed_dictionaries(dict.fromkeys("abcdef", SIZES)),
    st.lists(st.tuples(NAMES, NAMES, SIZES), max_size=12),
)
def test_nothing_overlaps_and_each_edge_joins_its_nodes(nodes, edges):
    layout = lay_out(nodes, edges, spacing=20)
    boxes = [(layout.centres[name], size) for name, size in nodes.items()]
    for route, (start, end, size) in zip(layout.routes, edges, strict=True):
        boxes.append((route.label, size))
        for name, (x, y) in ((start, route.points[0]), (end, route.points[-1])):
            assert abs(x - layout.centres[name][0]) < nodes[name][0] / 2
            assert abs(y - layout.centres[name][1]) == nodes[name][1] / 2

    for (one, size), (other, other_size) in combinations(boxes, 2):
        assert any(abs(one[i] - other[i]) > (size[i] + other_size[i]) / 2 for i in (0, 1))
    for centre, size in boxes:
        assert all(size[i] / 2 - 1e-6 < centre[i] < layout.size[i] for i in (0, 1))
