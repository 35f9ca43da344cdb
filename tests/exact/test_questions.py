"""Chances and means that are published, or that can be worked out on paper."""

from fractions import Fraction as F

import pytest

import craps_learn as cl
from craps_learn import E, P, before, distribution, game, hand, net, roll

SEVEN_OUT = F(196, 495)
"""The chance that a game ends in a seven-out."""
MADE = F(134, 495)


@pytest.mark.parametrize(
    ("event", "given", "chance"),
    [
        (roll.total == 7, None, F(1, 6)),
        (roll.is_double | (roll.total >= 10), None, F(5, 18)),
        (roll.is_double ^ (roll.total >= 10), None, F(8, 36)),
        (~roll.is_double & roll.total.isin(7, 11), None, F(2, 9)),
        (roll.total.isin(range(2, 5)), None, F(1, 6)),
        (roll.first / roll.second == 1 / 3, None, F(2, 36)),
        (abs(roll.first - roll.second) == 1, None, F(10, 36)),
        (roll.first**0.5 == 2, roll.first.isin([1, 4]), F(1, 2)),
        (game.won, None, F(244, 495)),
        (game.lost, None, F(251, 495)),
        (game.won, game.point == 6, F(5, 11)),
        (game.won, game.point > 0, F(67, 165)),
        (game.won, game.point == None, F(2, 3)),  # noqa: E711
        (game.point <= 6, None, F(1, 3)),
        (game.point == 6, game.won, F(125, 976)),
        (before(10, 7), None, F(1, 3)),
        (before([6, 8], 7), None, F(5, 8)),
        (before(4, 7) & before(10, 7), None, F(1, 2) * F(1, 3)),
        (net("don't pass") > 0, None, F(949, 1980)),
        (net("don't pass") == 0, None, F(1, 36)),
        (net("don't pass") < 0, None, F(244, 495)),
        (hand.points_made >= 3, None, (MADE / (MADE + SEVEN_OUT)) ** 3),
        (game.rolls > 1000, game.point == 4, F(3, 4) ** 999),
        (game.rolls % 2 == 0, game.point == 4, F(4, 7)),
        (game.rolls.isin(2, 300), game.point == 4, (1 + F(3, 4) ** 298) / 4),
        (2**game.rolls > 100, game.point == 4, F(3, 4) ** 5),
        (1 / game.rolls < 0.1, game.point == 4, F(3, 4) ** 9),
        (0.5**game.rolls > 0, None, 1),
        (10 // game.rolls == 0, game.point == 4, F(3, 4) ** 9),
        (hand.rolls > 2 * hand.points_made + 1, None, 1),
    ],
    ids=repr,
)
def test_chances(event, given, chance):
    assert F(P(event, given=given)) == chance


@pytest.mark.parametrize(
    ("quantity", "given", "mean"),
    [
        (roll.total, None, 7),
        (roll.first * roll.second, None, F(49, 4)),
        (roll.is_double + (roll.total == 2), None, F(7, 36)),
        (game.rolls, None, F(557, 165)),
        (hand.rolls, None, F(1671, 196)),
        (hand.points_made, None, MADE / SEVEN_OUT),
        (game.point, game.point != None, 7),  # noqa: E711
        (game.point * (game.point > 0), None, F(14, 3)),
        # After a point of 4 the wait is geometric with p = 1/4, and has no memory.
        (game.rolls, (game.point == 4) & (game.rolls > 500), 504),
        ((game.rolls - 5) ** 2, game.point == 4, 12),
        ((game.rolls - 1) ** 3, game.point == 4, 292),
        (0.5 ** (game.rolls - 1), game.point == 4, F(1, 5)),
        ((-1) ** game.rolls, game.point == 4, F(1, 7)),
        # It converges here, though it would not for the slower points.
        (1.4 ** (game.rolls - 1), game.point == 6, F(7, 5) * F(11, 36) / (1 - F(35, 36))),
    ],
    ids=repr,
)
def test_means(quantity, given, mean):
    assert F(E(quantity, given=given)) == mean


def test_the_record_hand():
    assert round(1 / P(hand.rolls >= 154)) == 5_590_264_072


@pytest.mark.parametrize(
    ("rules", "edge"),
    [
        ("crapless", F(373, 6930)),
        ("street", F(7, 495)),
        (cl.Rules("hazard", main=5), F(43, 2835)),
        (cl.Rules("hazard", main=8), F(167, 7128)),
    ],
    ids=repr,
)
def test_a_game_is_the_tables_own(rules, edge):
    assert 1 - 2 * P(game.won, rules=rules) == edge


def test_a_hazard_hand_lasts_until_three_games_running_are_lost():
    lost = F(251, 495)
    games = 1 / lost + 1 / lost**2 + 1 / lost**3
    assert E(hand.rolls, rules="hazard") == games * F(557, 165)


def test_events_make_bets():
    doubles = cl.Bet("doubles", wins=roll.is_double, pays="9 to 2")
    assert E(net(doubles, 2)) == F(9 - 5 * 2, 6)
    assert (roll.first > roll.second + 3).roll_faces() == {(5, 1), (6, 1), (6, 2)}


def test_a_quantity_prints_as_it_could_be_typed():
    for text in (
        "(roll.first - (roll.second - 1)) * 2 >= 0.5",
        "~(game.won & (game.rolls % 2 == 0)) | (game.point + 1).isin(5, 7)",
        "(-2) ** game.rolls + -hand.rolls ** 2",
        'net("pass", 10, odds="max") - net({"field": 5}, rolls=1)',
    ):
        assert repr(eval(text)) == text


class TestDistribution:
    def test_a_finite_one_is_a_mapping(self):
        totals = distribution(roll.total)
        assert dict(totals) == {n: F(6 - abs(7 - n), 36) for n in range(2, 13)}
        assert (totals.mean, totals.variance, totals.median, totals.mode) == (7, F(35, 6), 7, 7)
        assert totals.sd == pytest.approx(2.41523)
        assert totals[13] == 0
        assert 13 not in totals

    def test_ties_go_to_the_least(self):
        die = distribution(roll.first)
        assert (die.median, die.mode) == (3, 1)

    def test_events_and_missing_points_are_values(self):
        assert dict(distribution(game.won)) == {False: F(251, 495), True: F(244, 495)}
        assert list(distribution(game.point)) == [None, 4, 5, 6, 8, 9, 10]
        assert distribution(game.point)[None] == F(1, 3)

    def test_an_endless_one_is_exact_beyond_what_it_shows(self):
        waits = distribution(game.rolls - 1, given=game.point == 4)
        assert [waits[n] for n in (0, 1, 400)] == [0, F(1, 4), F(3, 4) ** 399 / 4]
        assert (waits.mean, waits.variance, waits.median, waits.mode) == (4, 12, 3, 1)
        with pytest.raises(cl.CrapsError, match="infinitely many"):
            list(waits)

    def test_tails_on_both_sides(self):
        signed = distribution(net("pass") * (game.rolls - 1), given=game.point == 4)
        assert (signed[2], signed[-2]) == (F(1, 16), F(1, 8))
        assert (signed.mean, signed.median, signed.mode) == (F(-4, 3), -2, -1)

    def test_a_count_that_the_other_keeps_short_can_be_listed(self):
        # Each point made takes at least two rolls, as does the seven-out.
        assert list(distribution(hand.points_made, given=hand.rolls <= 30)) == list(range(15))

    def test_the_published_hand(self):
        rolls = distribution(hand.rolls)
        assert (rolls.variance, rolls.median, rolls.mode) == (F(1768701, 38416), 6, 3)

    def test_the_fire_bet(self):
        fire = distribution(net("fire"), rules="full_table")
        published = {-1: 0.989400, 24: 0.008798, 249: 0.001640, 999: 0.000162}
        assert {value: float(c) for value, c in fire.items()} == pytest.approx(published, abs=1e-6)
        assert distribution(hand.different_points)[6] == fire[999]

    def test_its_text(self):
        assert repr(distribution(net("any craps", 5))).splitlines() == [
            'Distribution of net("any craps", 5)',
            "",
            "value  fraction  chance",
            "   -5       8/9  88.89%",
            "   35       1/9  11.11%",
            "",
            "Mean -5/9 ≈ -0.556, standard deviation 12.571.",
        ]
