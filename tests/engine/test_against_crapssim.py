"""The same random bets and dice, here and in crapssim, must come to the same money.

Where the two differ on purpose (docs/rules.md lists them), the test sets crapssim's option or
does by hand what its dealer would do.
"""

from collections import Counter
from random import Random

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy
from crapssim.table import TableUpdate

import craps_learn as cl
from craps_learn.engine.rules import shapes
from craps_learn.play.night import Night

BANKROLL = 1_000_000
ROLLS = 600

PLAIN = {
    "pass": theirs.PassLine,
    "don't pass": theirs.DontPass,
    "come": theirs.Come,
    "don't come": theirs.DontCome,
    "field": theirs.Field,
    "any seven": theirs.Any7,
    "any craps": theirs.AnyCraps,
    "two": theirs.Two,
    "three": theirs.Three,
    "eleven": theirs.Yo,
    "twelve": theirs.Boxcars,
    "c&e": theirs.CAndE,
    "horn": theirs.Horn,
    "world": theirs.World,
    "big 6": theirs.Big6,
    "big 8": theirs.Big8,
    "fire": theirs.Fire,
    "all small": theirs.Small,
    "all tall": theirs.Tall,
    "all numbers": theirs.All,
}
NUMBERED = {
    "place": theirs.Place,
    "buy": theirs.Buy,
    "lay": theirs.Lay,
    "put": theirs.Put,
    "hard": theirs.HardWay,
}
COME_DOWN_THERE = ("buy", "lay", "big", "hard")
NOT_THERE = ("sharpshooter", "repeater")
WIDE = cl.Rules("full_table", extra_bets=["put", "world"])


def twin(bet, dollars, point):
    """Crapssim's form of one of our bets."""
    flat = bet.family.removesuffix(" odds")
    if bet.family == "hop":
        return theirs.Hop(tuple(map(int, bet.name.split()[1:])), dollars)
    if flat != bet.family:
        return theirs.Odds((PLAIN | NUMBERED)[flat], bet.number or point, dollars)
    if bet.name in PLAIN:
        return PLAIN[bet.name](dollars)
    if flat in PLAIN:
        return PLAIN[flat](dollars, bet.number)
    return NUMBERED[flat](bet.number, dollars)


def layout(their_bets):
    return Counter((bet._placed_key, bet.amount) for bet in their_bets)


class Twins:
    """One player at each table, doing the same things."""

    def __init__(self, rules):
        self.night = Night(cl.Rules(rules, line_bet_to_shoot=False), bankroll=BANKROLL)
        self.seat, self.bets = self.night.seats[0], shapes(self.night.rules)
        self.preset = self.night.rules.preset
        self.table = crapssim.Table(rules=CraplessRules() if self.preset == "crapless" else None)
        self.player = self.table.add_player(BANKROLL, NullStrategy())
        settings = self.table.settings
        settings["vig_rounding"] = "none"
        settings["vig_paid_on_win"] = "commission" not in self.night.rules.options
        settings["ATS_payouts"] = {"all": 175, "tall": 35, "small": 35}
        if self.preset != "new_jersey":
            settings["field_payouts"][12] = 3
            settings["max_dont_odds"] = {4: 12, 5: 9, 6: 7.2, 8: 7.2, 9: 9, 10: 12}

    def theirs(self, name):
        (found,) = self.player.already_placed_bets(twin(self.bets[name], 1, self.night.point))
        return found

    def bet(self, name, dollars):
        family, is_new = self.bets[name].family, not self.seat._state.wager(name)
        self.seat.bet(name, dollars)
        self.player.add_bet(twin(self.bets[name], dollars, self.night.point))
        if family == "hard" and self.preset == "new_jersey":
            self.seat.call(name, "on")
        elif family in ("lay", "put"):
            self.theirs(name).always_working = True
        elif family == "don't come odds" and self.preset == "full_table" and is_new:
            self.theirs(name).always_working = False

    def call_on(self, name):
        self.seat.call(name, "on")
        self.theirs(name).always_working = True

    def take_down(self, name):
        before = self.seat.bets
        self.seat.take_down(name)
        for gone in before.keys() - self.seat.bets.keys():
            self.player.remove_bet(self.theirs(gone))

    def roll(self, faces):
        results = self.night.roll(*faces).results
        TableUpdate().run(self.table, faces)
        for result in results:
            if result.outcome == "won" and result.now_on and result.bet.startswith(COME_DOWN_THERE):
                self.seat.take_down(result.bet)
        return results


@pytest.mark.parametrize(
    "rules", ["new_jersey", WIDE, cl.Rules(WIDE, commission="up front"), "crapless"], ids=repr
)
def test_the_money_agrees_after_every_roll(rules):
    random, twins, seen = Random(7), Twins(rules), Counter()
    seat, bets = twins.seat, twins.bets
    families = {}
    for name in twins.night.rules.bets:
        if not name.startswith(NOT_THERE):
            families.setdefault(bets[name].family, []).append(name)
    # Crapssim never rounds, so every stake must pay whole cents.
    stakes = [6, 12, 30, 60] if rules == "new_jersey" else [5, 6, 10, 12, 20, 24, 30, 40, 60]

    for number in range(ROLLS):
        for names in families.values():
            name, dollars = random.choice(names), random.choice(stakes)
            if random.random() < 0.5 and seat.can_bet(name, dollars):
                twins.bet(name, dollars)
        if held := list(seat.bets):
            name = random.choice(held)
            if bets[name].takes_calls and random.random() < 0.5:
                twins.call_on(name)
            elif bets[name].locks == "never":
                twins.take_down(name)
        for result in twins.roll((random.randint(1, 6), random.randint(1, 6))):
            seen[bets[result.bet].family, result.outcome] += 1

        assert seat.bankroll == pytest.approx(twins.player.bankroll, rel=0, abs=1e-4), number
        assert twins.night.point == twins.table.point.number
        ours = [twin(bets[name], stake, twins.night.point) for name, stake in seat.bets.items()]
        assert layout(ours) == layout(twins.player.bets), number

    long_shots = ("fire", "all small", "all tall", "all numbers")
    assert [f for f in families if not seen[f, "lost"]] == []
    assert [f for f in families if not seen[f, "won"] and f not in long_shots] == []
    assert seen["place", "off"] and seen["come odds", "returned"]


@pytest.mark.parametrize(
    ("bet", "totals", "profit"),
    [
        ("fire", [4, 4, 5, 5, 6, 6, 8, 8, 9, 7], 24),
        ("fire", [4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 4, 7], 249),
        ("fire", [4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 4, 7], 999),
        ("all small", [2, 3, 4, 5, 6], 35),
        ("all tall", [8, 9, 10, 11, 12], 35),
        ("all numbers", [2, 3, 4, 5, 6, 8, 9, 10, 11, 12], 175),
    ],
)
def test_the_long_shots_agree_too(bet, totals, profit):
    twins = Twins("full_table")
    twins.bet(bet, 1)
    for total in totals:
        twins.roll((total // 2, total - total // 2))
    assert twins.seat.bankroll == twins.player.bankroll == BANKROLL + profit
