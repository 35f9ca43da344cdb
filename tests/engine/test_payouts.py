"""Every payout and every odds limit, as posted, against what the table really pays."""

from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

import craps_learn as cl
from craps_learn.play.night import Night

FACES = list(product(range(1, 7), repeat=2))
WIDE = cl.Rules("full_table", extra_bets=["place to lose", "horn high", "world"])
FIELD = dict.fromkeys([3, 4, 9, 10, 11], "1:1") | {2: "2:1"}
HORN_FIFTHS = {2: "26:5", 3: "11:5", 11: "11:5", 12: "26:5"}

ONE_ROLL = [
    ("new_jersey", "field", FIELD | {12: "2:1"}),
    ("classic", "field", FIELD | {12: "2:1"}),
    ("full_table", "field", FIELD | {12: "3:1"}),
    ("crapless", "field", FIELD | {12: "3:1"}),
    ("new_jersey", "any seven", {7: "4:1"}),
    ("new_jersey", "any craps", {2: "7:1", 3: "7:1", 12: "7:1"}),
    ("new_jersey", "two", {2: "30:1"}),
    ("new_jersey", "twelve", {12: "30:1"}),
    ("new_jersey", "three", {3: "15:1"}),
    ("new_jersey", "eleven", {11: "15:1"}),
    (WIDE, "c&e", {2: "3:1", 3: "3:1", 12: "3:1", 11: "7:1"}),
    ("classic", "horn", {2: "27:4", 12: "27:4", 3: "3:1", 11: "3:1"}),
    (WIDE, "horn high 2", HORN_FIFTHS | {2: "57:5"}),
    (WIDE, "horn high 3", HORN_FIFTHS | {3: "27:5"}),
    (WIDE, "horn high 11", HORN_FIFTHS | {11: "27:5"}),
    (WIDE, "horn high 12", HORN_FIFTHS | {12: "57:5"}),
    (WIDE, "world", HORN_FIFTHS | {7: "0:1"}),
    (cl.Rules(pays={"field": {12: "3 to 1", 5: "even"}}), "field", FIELD | {12: "3:1", 5: "1:1"}),
    (cl.Rules(pays={"any seven": "6 for 1"}), "any seven", {7: "5:1"}),
    (
        cl.Rules("classic", pays={"two": "30 for 1"}),
        "horn",
        {2: "26:4", 12: "27:4", 3: "3:1", 11: "3:1"},
    ),
]

# For the numbers 2 or 12, 3 or 11, 4 or 10, 5 or 9, and 6 or 8.
STANDING = [
    ("new_jersey", "place", [None, None, "9:5", "7:5", "7:6"]),
    ("crapless", "place", ["11:2", "11:4", "9:5", "7:5", "7:6"]),
    ("full_table", "buy", [None, None, "39:20", "29:20", "23:20"]),
    ("crapless", "buy", ["119:20", "59:20", "39:20", "29:20", "23:20"]),
    ("full_table", "lay", [None, None, "19:40", "19:30", "19:24"]),
    (WIDE, "place to lose", [None, None, "5:11", "5:8", "4:5"]),
    ("full_table", "big", [None, None, None, None, "1:1"]),
    ("new_jersey", "hard", [None, None, "7:1", None, "9:1"]),
]
TAKEN, LAID = ["6:1", "3:1", "2:1", "3:2", "6:5"], [None, None, "1:2", "2:3", "5:6"]
ODDS_BEHIND_TEN = [
    ("new_jersey", "pass", [None, None, 30, 40, 50]),
    ("classic", "pass", [None, None, 30, 40, 50]),
    ("full_table", "pass", [None, None, 30, 40, 50]),
    ("crapless", "pass", [10, 20, 30, 40, 50]),
    ("new_jersey", "don't pass", [None, None, 60, 60, 60]),
    ("classic", "don't pass", [None, None, 60, 60, 60]),
    ("full_table", "don't pass", [None, None, 120, 90, 72]),
    (cl.Rules(max_odds=100), "pass", [None, None, 1000, 1000, 1000]),
    (cl.Rules(max_odds=2), "don't pass", [None, None, 40, 30, 24]),
    (cl.Rules("full_table", max_odds=1), "don't pass", [None, None, 20, 15, 12]),
]


def ratio(words):
    return Fraction(words.replace(":", "/"))


def by_number(row):
    return [(n, item) for low, item in enumerate(row, 2) if item for n in (low, 14 - low)]


def open_night(rules):
    night = Night(cl.Rules(rules, line_bet_to_shoot=False), bankroll=100_000)
    return night, night.seats[0]


def throw(night, total):
    return night.roll(total // 2, total - total // 2)


@pytest.mark.parametrize(("rules", "bet", "pays"), ONE_ROLL)
def test_one_roll_bets_on_all_36_rolls(rules, bet, pays):
    night, seat = open_night(rules)
    for faces in FACES:
        seat.bet(bet, 20)
        assert night.roll(*faces).net == 20 * ratio(pays.get(sum(faces), "-1:1")), faces
        assert seat.bets == {}


def test_the_21_hops_on_all_36_rolls():
    night, seat = open_night("full_table")
    hops = list(combinations_with_replacement(range(1, 7), 2))
    for a, b in FACES:
        for hop in hops:
            seat.bet("hop {} {}".format(*hop), 1)
        profits = {result.bet: result.profit for result in night.roll(a, b).results}
        assert profits.pop(f"hop {min(a, b)} {max(a, b)}") == (30 if a == b else 15)
        assert list(profits.values()) == [-1] * 20


@pytest.mark.parametrize(("rules", "family", "row"), STANDING)
def test_standing_bets_on_all_36_rolls(rules, family, row):
    night, seat = open_night(rules)
    for (number, pays), (a, b) in product(by_number(row), FACES):
        night.new_night()
        throw(night, 9)
        bet, stake = f"{family} {number}", int(pays.split(":")[1])
        seat.bet(bet, stake)
        winner, loser = (7, number) if family in ("lay", "place to lose") else (number, 7)
        wins = a + b == winner and (family != "hard" or a == b)
        loses = not wins and a + b in (winner, loser)
        assert night.roll(a, b).net == (stake * ratio(pays) if wins else -stake if loses else 0)
        assert seat.bets == ({} if loses else {bet: stake})


@pytest.mark.parametrize(
    ("rules", "bet", "wins", "loses", "pushes"),
    [
        ("new_jersey", "pass", {7, 11}, {2, 3, 12}, set()),
        ("new_jersey", "come", {7, 11}, {2, 3, 12}, set()),
        ("new_jersey", "don't pass", {2, 3}, {7, 11}, {12}),
        ("classic", "don't come", {2, 3}, {7, 11}, {12}),
        ("full_table", "don't come", {2, 3}, {7, 11}, {12}),
        ("crapless", "pass", {7}, set(), set()),
        ("crapless", "come", {7}, set(), set()),
        ("street", "shooter", {7, 11}, {2, 3, 12}, set()),
        ("street", "fader", {2, 3, 12}, {7, 11}, set()),
        (cl.Rules("hazard", main=5), "caster", {5}, {2, 3, 11, 12}, set()),
        (cl.Rules("hazard", main=6), "caster", {6, 12}, {2, 3, 11}, set()),
        ("hazard", "caster", {7, 11}, {2, 3, 12}, set()),
        (cl.Rules("hazard", main=8), "caster", {8, 12}, {2, 3, 11}, set()),
        (cl.Rules("hazard", main=9), "caster", {9}, {2, 3, 11, 12}, set()),
    ],
)
def test_a_flat_bets_first_roll(rules, bet, wins, loses, pushes):
    night, seat = open_night(rules)
    for total in range(2, 13):
        night.new_night()
        if "come" in bet:
            throw(night, 4)
        seat.bet(bet, 10)
        assert throw(night, total).net == (10 if total in wins else -10 if total in loses else 0)
        waiting = {f"{bet} {total}" if "come" in bet else bet: 10}
        assert seat.bets == ({} if total in wins | loses | pushes else waiting)


@pytest.mark.parametrize(("rules", "line", "limits"), ODDS_BEHIND_TEN)
@pytest.mark.parametrize("travels", [False, True])
def test_odds_fill_to_their_limit_and_pay_true_odds(rules, line, limits, travels):
    night, seat = open_night(rules)
    against = line.startswith("don't")
    prices = dict(by_number(LAID if against else TAKEN))
    for number, most in by_number(limits):
        night.new_night()
        flat, odds = line, f"{line} odds"
        if travels:
            throw(night, 5 if number == 4 else 4)
            flat = line.replace("pass", "come")
            odds = f"{flat} odds {number}"
        seat.bet(flat, 10)
        throw(night, number)
        assert not seat.can_bet(odds, most + 6)
        seat.bet(odds, "max")
        assert seat.bets[odds] == most
        assert throw(night, 7 if against else number).net == 10 + most * ratio(prices[number])


@pytest.mark.parametrize(
    ("casino", "profits"),
    [
        (False, [-1, -1, -1, -1, 7, 15, 30, 60, 100, 250, 1000, 1000, 1000]),
        (True, [-1, -1, -1, 5, 9, 19, 29, 49, 99, 199, 299, 299, 299]),
    ],
)
def test_sharpshooter_pays_by_points_made(play, casino, profits):
    rules = cl.Rules("full_table", casino_side_bets=casino)
    for points, profit in enumerate(profits):
        assert play(rules, f"sharpshooter $1; {'6 6 ' * points}6 7").bankroll == 1000 + profit


@pytest.mark.parametrize(
    ("number", "terms"), by_number([(2, 40), (3, 50), (4, 65), (5, 80), (6, 90)])
)
def test_a_repeater_wins_on_its_last_hit(number, terms):
    night, seat = open_night("full_table")
    hits, pays = terms
    seat.bet(f"repeater {number}", 1)
    assert [throw(night, number).net for _ in range(hits)] == [0] * (hits - 1) + [pays]
    assert seat.bets == {}


@pytest.mark.parametrize(
    ("rules", "steps", "chance", "edge"),
    [
        ("classic", "4; place 6 $5; 6", Fraction(5, 11), "9.091"),
        ("new_jersey", "don't pass $5; 6; don't pass odds $5; 7", Fraction(6, 11), "-0.036"),
    ],
)
def test_rounding_moves_the_edge_on_five_dollars(play, rules, steps, chance, edge):
    won = play(rules, steps).history[-1].results[-1].profit
    assert f"{float(100 * (5 * (1 - chance) - won * chance) / 5):.3f}" == edge
