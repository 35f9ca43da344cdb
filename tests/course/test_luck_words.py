"""What a beginner is told of a margin."""

from fractions import Fraction

import pytest

from craps_learn.course.shared.luck_words import allowing_for_luck


# 50 of 100 has a standard error of 0.05, so its range is about 40% to 60%.
@pytest.mark.parametrize(
    ("exact", "misses"),
    [(None, False), (Fraction(41, 100), False), (Fraction(39, 100), True), (Fraction(2, 3), True)],
)
def test_a_range_that_misses_a_known_chance_says_so(exact, misses):
    assert ("misses the exact chance" in allowing_for_luck("That is", 50, 100, exact)) == misses
