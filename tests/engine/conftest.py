"""A small language for rule cases, so that each reads as a dealer would tell it.

Steps are parted by semicolons:

    6 4 3-3            rolls, as totals or as faces (a total is never a pair, but for 2 and 12)
    place 6 $12        a bet; "$max" fills the spot
    take place 6 $6    take down, all of it if there is no amount
    call place 6 on    undo, clear, rebet and cash_out are steps too
    no STEP: WORDS     the step is refused in these words, and changes nothing
"""

import re
from functools import cache

import pytest

import craps_learn as cl
from craps_learn.play.night import Night
from craps_learn.play.seat import Seat


class Solo:
    """The verbs of a one-seat `Table`, without the cost of its felt."""

    def __init__(self, rules, bankroll):
        self._night = Night(rules, bankroll)

    def __getattr__(self, name):
        return getattr(self._night.seats[0] if hasattr(Seat, name) else self._night, name)


def act(table, step):
    verb, _, rest = step.partition(" ")
    name, _, dollars = (rest if verb == "take" else step).partition(" $")
    amount = dollars if dollars in ("", "max") else float(dollars)
    if re.fullmatch(r"[\d -]+", step):
        for roll in step.split():
            table.roll(*faces_of(roll))
    elif verb == "take":
        table.take_down(name, amount or None)
    elif verb == "call":
        table.call(*rest.rsplit(" ", 1))
    elif dollars:
        table.bet(name, amount)
    else:
        getattr(table, step)()


def faces_of(roll):
    if "-" in roll:
        return tuple(map(int, roll.split("-")))
    first = max(1, int(roll) - 6)
    return first, int(roll) - first


def standing(table):
    return table.bankroll, table.bets, table.point, len(table.history)


@cache
def no_line_bet(rules):
    return cl.Rules(rules, line_bet_to_shoot=False)


def run(rules, steps, kind=Solo):
    """Play the steps from $1,000 at a table that needs no line bet to shoot, and return it."""
    table = kind(no_line_bet(rules), bankroll=1000)
    for step in steps.split("; "):
        if step.startswith("no "):
            refused, words = step[3:].split(": ")
            before = standing(table)
            with pytest.raises(cl.CrapsError, match=re.escape(words)):
                act(table, refused)
            assert standing(table) == before, step
        else:
            act(table, step)
    return table


@pytest.fixture
def play():
    return run
