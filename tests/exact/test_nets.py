"""The profit of bets, and bets compared."""

import csv
from fractions import Fraction as F
from pathlib import Path

import pytest

import craps_learn as cl
from craps_learn import E, P, before, compare, distribution, game, hand, net, roll

UP_FRONT = cl.Rules("full_table", commission="up front")


@pytest.mark.parametrize(
    ("bet", "rules", "chances"),
    [
        (net("place 6"), "classic", {-1: F(6, 11), F(7, 6): F(5, 11)}),
        (net("place 6", 55), "new_jersey", {-55: F(6, 11), F("64.17"): F(5, 11)}),
        (net("place 6", 55), "classic", {-55: F(6, 11), 64: F(5, 11)}),
        (net("Hard 8", "max"), "new_jersey", {-500: F(10, 11), 4500: F(1, 11)}),
        (net("buy 4", 20), UP_FRONT, {-21: F(2, 3), 39: F(1, 3)}),
        (net("buy 4"), UP_FRONT, {F(-21, 20): F(2, 3), F(39, 20): F(1, 3)}),
        (net("come odds 6", 50), "new_jersey", {-50: F(6, 11), 60: F(5, 11)}),
        (net({"come 4": 10, "come odds 4": 30}), "new_jersey", {-40: F(2, 3), 70: F(1, 3)}),
        (net("repeater 2", 1), "full_table", {-1: F(48, 49), 40: F(1, 49)}),
        (
            net({"field": 5, "place 6": 6}, rolls=1),
            "new_jersey",
            {-11: F(6, 36), -5: F(9, 36), 2: F(5, 36), 5: F(14, 36), 10: F(2, 36)},
        ),
        (
            net("place 6", 6, rolls=2),
            "new_jersey",
            {
                -6: F(6, 36) + F(25 * 6, 36**2),
                0: F(25**2, 36**2),
                1: F(5 * 6, 36**2),
                7: F(2 * 5 * 25, 36**2),
                14: F(5**2, 36**2),
            },
        ),
    ],
    ids=lambda value: "" if isinstance(value, dict) else repr(value),
)
def test_profits(bet, rules, chances):
    assert dict(distribution(bet, rules=rules)) == chances


def test_every_bet_wins_and_costs_what_was_tabulated_without_the_engine():
    with (Path(__file__).parents[1] / "fixtures" / "edges.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["rules"].replace("_", "").isalpha()]
    assert len(rows) > 90
    for row in rows:
        rules = row["rules"]
        if rules == "extra":
            rules = cl.Rules("full_table", extra_bets=[row["bet"]])
        profit = distribution(net(row["bet"]), rules=rules)
        wins = sum(chance for value, chance in profit.items() if value > 0)
        assert (profit.mean, wins) == (-F(row["edge"]), F(row["p_win"])), row


def test_a_rounded_profit_is_found_by_its_float():
    assert distribution(net("place 6", 55))[64.17] == F(5, 11)
    assert P(net("place 6") == 7 / 6) == F(5, 11)


@pytest.mark.parametrize("bet", ["pass", "come"])
def test_odds_widen_the_spread_and_cost_nothing(bet):
    double = distribution(net(bet, 10, odds=2))
    assert double.mean == F(-7, 495) * 10
    assert round(double.sd, 2) == 28.58
    assert dict(distribution(net(bet, odds=2) * 10)) == dict(double)
    assert set(distribution(net(bet, 10, odds="max"))) == {-60, -50, -40, -10, 10, 70}


def test_laid_odds_follow_each_tables_cap():
    laid = net("don't pass", 10, odds="max")
    assert set(distribution(laid, given=game.point == 4)) == {-70, 40}
    assert set(distribution(laid, given=game.point == 4, rules="full_table")) == {-130, 70}


def test_odds_come_down_to_a_stake_that_the_table_takes():
    five = distribution(net("pass", 5, odds=1), given=game.point == 5, rules="full_table")
    assert set(five) == {-9, 11}


def test_street_odds_are_limited_in_dollars():
    assert min(distribution(net("shooter", 10, odds="max"), rules="street")) == -510
    with pytest.raises(cl.CrapsError, match="limited in dollars"):
        E(net("shooter", odds="max"), rules="street")


def test_odds_alone_wait_for_a_point():
    odds = distribution(net("pass odds", 30))
    assert (odds[0], odds[60], odds.mean) == (F(1, 3), F(1, 18), 0)
    assert P(net({"pass odds": 20, "pass": 10}) == net("pass", 10, odds=2)) == 1


def test_bets_share_their_dice_with_each_other_and_with_their_experiment():
    assert P(net("pass") + net("don't pass") == -1) == F(1, 36)
    assert E(net("pass", 10) + net("any craps", 1), given=game.come_out == 2) == -3
    assert E(net("pass", 10, odds="max"), given=game.won & (game.point == 9)) == 70
    assert E(net("field", 5), given=roll.is_double) == F(10 + 5 - 5 - 5 + 5 + 10, 6)
    assert P(net("place 6") > 0, given=before(6, 7)) == 1
    assert E(net("sharpshooter"), given=hand.points_made == 5, rules="full_table") == 15


def test_a_game_keeps_its_length_while_a_longer_bet_plays_on():
    both = net("pass") + net("hard 8")
    assert E(game.rolls + 0 * both) == F(557, 165)
    assert P((game.rolls > 3) & (both < 99), given=game.point == 4) == F(9, 16)


def test_compare():
    table = compare("Pass Line", "don't pass", "field", "hard 8", "pass odds")
    assert [(bet.win, bet.push, bet.edge) for bet in table.values()] == [
        (F(244, 495), 0, F(7, 495)),
        (F(949, 1980), F(1, 36), F(3, 220)),
        (F(4, 9), 0, F(1, 18)),
        (F(1, 11), 0, F(1, 11)),
        (F(67, 165), 0, 0),
    ]
    hard = table["Hard eight"]
    assert (hard.lose, hard.pays) == (F(10, 11), "9 to 1")
    assert hard.sd == pytest.approx(10 * 10**0.5 / 11)
    assert "yo" not in table
    assert "hard 8      9.09%   9.09%   0.00%  90.91%    2.87  9 to 1" in repr(table)


def test_compare_takes_families_lists_and_invented_bets():
    assert list(compare("hard", "come")) == ["hard 4", "hard 6", "hard 8", "hard 10", "come"]
    mine = cl.Bet("<b>$5 & $6", wins=roll.is_double, pays="9 to 2")
    table = compare([mine, "field"], dice=cl.Dice([1, 1, 1, 1, 1, 5]))
    assert table[mine].win == F(30, 100)
    assert "<b>" not in table._repr_html_()
