from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from display.tv.disk import motion


@given(st.floats(0, 1), st.integers(4, 36), st.integers(0, 35), st.integers(0, 9999))
def test_a_throw_runs_smoothly_from_where_the_disk_stood_to_its_wedge(start, count, wedge, seed):
    throw = motion.throw(start, wedge % count, count, seed)
    path = [throw.position(frame / 240) for frame in range(241)]
    assert path[0] == start
    assert min(path) < start, "it winds up first"
    assert max(abs(b - a) for a, b in pairwise(path)) < 0.05
    assert abs(path[-1] - path[-2]) < 0.0005
    assert motion.wedge_at(path[-1], count) == motion.wedge_at(max(path), count) == wedge % count


def test_the_disk_stops_all_over_the_wedge_and_sometimes_rolls_back():
    throws = [motion.throw(0, 3, 24, seed) for seed in range(100)]
    places = [throw.rest * 24 % 1 for throw in throws]
    assert min(places) < 0.2
    assert max(places) > 0.75
    assert {throw.furthest > throw.rest for throw in throws} == {True, False}


def test_the_pointer_bends_against_a_peg_and_hangs_straight_between_them():
    assert motion.flex(0.5 / 24, 0, 24) == 0
    assert motion.flex(0.99 / 24, 0, 24) > 0.9
