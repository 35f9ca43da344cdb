"""How exact answers show, compare and combine."""

import copy
import pickle
from fractions import Fraction as F

import numpy as np
import pytest

from craps_learn import E, P, game, hand, roll

WIN, LENGTH = P(game.won), E(game.rolls)
FAR = P(game.rolls > 3001, given=game.point == 4)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (WIN, "244/495 ≈ 49.29%"),
        (1 - WIN, "251/495 ≈ 50.71%"),
        (P(roll.first > 3), "1/2 = 50%"),
        (LENGTH, "557/165 ≈ 3.376"),
        (E(roll.total), "7"),
        (P(hand.rolls >= 30), "≈ 1.66%"),
        (36 * P(roll.total == 7), "6"),
        (1 / P(roll.total == 5), "9"),
        (P(roll.total == 2) * E(roll.total), "7/36 ≈ 0.194"),
        (round(LENGTH, 1), "17/5 = 3.4"),
        # 0.75 ** 3000 is 10 ** -374.816.
        (FAR, "≈ 1.53e-373%"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_display(number, text):
    assert repr(number) == str(number) == f"{number}" == text


def test_format_specs():
    assert f"{WIN:.1%} {LENGTH:6.2f} {WIN:.2} {WIN:+.1e}" == "49.3%   3.38 0.49 +4.9e-01"
    assert f"{E(1000 * roll.total):,} {E(roll.total):3d} {E(roll.total):<3}|" == "7,000   7 7  |"
    assert f"{FAR:.2e}" == "1.53e-375"


def test_an_answer_is_a_fraction_that_equals_its_nearest_float():
    seven = P(roll.total == 7)
    assert isinstance(seven, F)
    assert seven == 1 / 6
    assert seven != 0.1667
    assert copy.deepcopy(seven) == pickle.loads(pickle.dumps(seven)) == F(1, 6)


def test_answers_and_numpy_numbers_work_inside_questions():
    assert E((roll.total - E(roll.total)) ** 2) == F(35, 6)
    assert P(np.int64(7) == roll.total) == P(roll.total.isin(np.array([7.0]))) == F(1, 6)
