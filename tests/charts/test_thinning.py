from hypothesis import given
from hypothesis import strategies as st

from craps_learn.charts.thinning import milestones, thinned


def test_a_short_night_keeps_every_point():
    assert thinned([3, 1, 2]) == [0, 1, 2]


def test_each_stretch_keeps_its_high_and_low():
    assert thinned([5, 9, 4, 0, 5, 5, 1, 6, 8, 5], most=6) == [0, 1, 3, 6, 8, 9]


@given(st.lists(st.integers(), min_size=1, max_size=300), st.integers(4, 40))
def test_thinning_is_bounded_and_keeps_the_ends_and_extremes(values, most):
    kept = thinned(values, most)
    assert len(kept) <= most
    assert kept == sorted(set(kept))
    assert (kept[0], kept[-1]) == (0, len(values) - 1)
    assert {min(values), max(values)} <= {values[index] for index in kept}


def test_milestones_are_round_and_end_on_the_last():
    assert milestones(0) == []
    assert milestones(3) == [1, 2, 3]
    assert milestones(137) == [20, 40, 60, 80, 100, 120, 137]
