import pytest
from hypothesis import given
from hypothesis import strategies as st

from metaphrast.aligners.statistical.options import Symmetrization
from metaphrast.aligners.statistical.symmetrization import symmetrize

GROWN = Symmetrization.GROW_DIAG_FINAL_AND
cells = st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=9)


@pytest.mark.parametrize(
    ("forward", "reverse", "expected"),
    [
        pytest.param(
            {(2, 2), (1, 1), (0, 0)}, {(2, 2)}, {(0, 0), (1, 1), (2, 2)}, id="grows until stable"
        ),
        pytest.param(
            {(0, 0), (0, 1)}, {(0, 0)}, {(0, 0), (0, 1)}, id="a neighbour needs one free end"
        ),
        pytest.param(
            {(0, 0), (1, 1), (0, 1)}, {(0, 0), (1, 1)}, {(0, 0), (1, 1)}, id="but not none"
        ),
        pytest.param({(0, 0), (0, 5), (4, 3)}, {(0, 0)}, {(0, 0), (4, 3)}, id="a stray needs two"),
        pytest.param({(3, 5)}, {(3, 1)}, {(3, 5)}, id="forward links come first"),
    ],
)
def test_grow_diag_final_and(forward, reverse, expected):
    assert symmetrize(forward, reverse, GROWN) == expected


@given(cells, cells)
def test_growing_lies_between_intersection_and_union(forward, reverse):
    least, most = (
        symmetrize(forward, reverse, Symmetrization(name)) for name in ("intersection", "union")
    )
    assert (
        forward & reverse
        == least
        <= symmetrize(forward, reverse, GROWN)
        <= most
        == forward | reverse
    )
