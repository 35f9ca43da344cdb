"""Random actions, legal and not, at every kind of table."""

from collections import Counter
from random import Random

import pytest

import craps_learn as cl
from craps_learn.engine.limits import limits
from craps_learn.engine.rules import shapes
from craps_learn.play.night import Night

ACTIONS = 1200


def contracts(night, seat):
    """The bets that only the dice may take down."""
    on_the_line = ("pass", "shooter", "fader", "caster") if night.point else ()
    return {
        wager.name: wager.cents
        for wager in seat._state.wagers
        if wager.name in on_the_line
        or wager.name.rstrip("0123456789") in ("come ", "put ")
        or wager.progress is not None
    }


def check_layout(night, seat):
    bets, state = shapes(night.rules), seat._state
    assert type(seat._cash) is int
    assert seat._cash >= 0
    assert state.point == night.point
    assert [wager.name for wager in state.wagers] == sorted(seat.bets)
    for name, cents, *_ in state.wagers:
        least, most, step = limits(night.rules, state, bets[name])
        assert 0 < least <= cents <= most
        assert cents % step == 0
        if "odds" in name:
            assert name.replace(" odds", "") in seat.bets


@pytest.mark.parametrize(("players", "bankroll"), [(1, 2000), (4, 90)])
def test_money_is_conserved_and_refusals_change_nothing(
    any_rules, players, bankroll, random_action, account
):
    random = Random(players * bankroll)
    night = Night(any_rules, bankroll, seed=players, players=players)
    done, refused, nets, counted = Counter(), Counter(), Counter(), 0
    for _ in range(ACTIONS):
        actor, verb, *arguments = random_action(night, random)
        before, locked = account(night), [contracts(night, seat) for seat in night.seats]
        promised = None
        try:
            if verb == "bet" and arguments[1] is not None:
                promised = actor.can_bet(*arguments)
            getattr(actor, verb)(*arguments)
        except cl.CrapsError as refusal:
            assert promised is not True
            assert account(night) == before
            assert str(refusal).endswith((".", "?"))
            refused[verb] += 1
            continue
        assert promised is not False
        done[verb] += 1

        if verb == "new_night":
            nets, counted = Counter(), 0
        for roll in night.history[counted:]:
            for name, results in roll.by_seat.items():
                nets[name] += sum(r.profit_cents - r.fee_cents for r in results)
        counted = len(night.history)
        for seat, held in zip(night.seats, locked, strict=True):
            assert seat._cash + seat._on_felt == 100 * bankroll + nets[seat.name]
            check_layout(night, seat)
            if verb in ("take_down", "clear", "call", "pass_dice"):
                assert contracts(night, seat) == held

    assert min(done[verb] for verb in ("bet", "roll", "take_down", "undo", "rebet", "clear")) > 3
    assert min(refused[verb] for verb in ("bet", "roll", "take_down", "undo", "call")) > 3


def test_undoing_every_step_restores_the_layout(any_rules):
    random, undone = Random(3), 0
    night = Night(cl.Rules(any_rules, line_bet_to_shoot=False), 100_000, seed=3)
    seat = night.seats[0]
    for _ in range(100):
        trail = [(seat._cash, seat._state)]
        if seat.rebet().placed:
            trail.append((seat._cash, seat._state))
        for name in random.choices(night.rules.bets, k=12):
            if seat.can_bet(name, amount := random.choice([10, 12, 30])):
                seat.bet(name, amount)
                trail.append((seat._cash, seat._state))
        for before in trail[:-1][::-1][: random.choice([2, 20])]:
            seat.undo()
            assert (seat._cash, seat._state) == before
            undone += 1
        night.roll()
    assert undone > 50
