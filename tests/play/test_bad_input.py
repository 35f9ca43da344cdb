"""Whatever a beginner types, the answer is a sentence, and the table stays as it was."""

import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import craps_learn as cl

NAN, INFINITY = float("nan"), float("inf")
NOT_NUMBERS = (NAN, INFINITY, Decimal("NaN"), "10", "lots", True, [10], 10j)


@pytest.fixture(scope="module")
def table():
    table = cl.Table(seed=1)
    table.bet("pass", 10)
    table.roll(2, 2)
    table.bet("place 6", 12)
    return table


@pytest.mark.parametrize(
    ("verb", "arguments", "words"),
    [
        *(("bet", ("field", bad), "number of dollars") for bad in (*NOT_NUMBERS, None)),
        *(("bet", ("field", bad), "more than $0") for bad in (-5, 0, -0.0)),
        *(("bet", ("field", bad), "whole cents") for bad in (5.005, 1e-9, Fraction(16, 3))),
        ("bet", ("field", 500.01), "limited to $500"),
        ("bet", ("field", 4), "at least $5"),
        ("bet", ("field", 10**400), "at most"),
        ("bet", ("feild", 5), 'Did you mean "field"'),
        ("bet", ("pass odds", 31), "Odds on the 4 are limited to $30 behind your $10."),
        *(("take_down", ("place 6", bad), "number of dollars") for bad in NOT_NUMBERS),
        ("take_down", ("place 6", -6), "more than $0"),
        ("take_down", ("place 6", 13), "only $12"),
        ("take_down", ("place 6", 11.5), "at least $1"),
        ("take_down", ("place 8",), "nothing on Place 8"),
        ("call", ("place 6", "of"), 'Did you mean "off"'),
        ("call", ("place 6", True), '"on", "off" or "default"'),
        *(("roll", (bad, 1), "1 to 6") for bad in (7, 0, -1, 2.5, NAN, "3", True, None)),
        ("roll", (7,), "both faces"),
        ("roll", (1, 2, 3), "both faces"),
        ("throw", (2,), "Force"),
        ("throw", (0.5, NAN), "Aim"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refused_action_changes_nothing(table, verb, arguments, words, account):
    before = account(table._night)
    with pytest.raises(cl.CrapsError, match=re.escape(words)):
        getattr(table, verb)(*arguments)
    assert account(table._night) == before


@pytest.mark.parametrize(
    ("amount", "dollars"),
    [
        (5.1 + 0.2, 5.3),
        (Decimal("7.25"), 7.25),
        (Fraction(11, 2), 5.5),
        (np.int64(6), 6),
        (np.float64(19.99), 19.99),
        (" MAX ", 500),
    ],
)
def test_any_kind_of_number_is_a_stake(amount, dollars):
    table = cl.Table()
    table.bet("field", amount)
    assert table.bets == {"field": dollars}


def test_cents_never_gather_float_dust():
    table = cl.Table()
    table.bet("two", 1)
    for _ in range(100):
        table.bet("two", 0.1)
    assert (table.bets, table.bankroll) == ({"two": 11}, 1989)


def test_can_bet_without_an_amount_asks_about_the_least_that_fits():
    table = cl.Table("full_table", bankroll=30)
    assert [table.can_bet(bet) for bet in ("lay 5", "lay 4", "come")] == [True, False, False]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "vegas"}, "no preset"),
        ({"bankroll": 4.99}, "$5 or more"),
        ({"bankroll": -1}, "more than $0"),
        ({"bankroll": NAN}, "number of dollars"),
        ({"seed": 1.5}, "A seed"),
        ({"dice": [7, 13]}, "Roll 2 of the script"),
        ({"dice": [(1, 7)]}, "1 to 6"),
        ({"dice": "rael"}, 'Did you mean "real"'),
        ({"spots": ["pas"]}, 'Did you mean "pass"'),
        ({"spots": 5}, "Give a list"),
        ({"hide": ["odds"]}, '"dice" or "chances"'),
        *(({"players": bad}, "1 to 16") for bad in ([], 0, -1, 17, 10**30)),
        *(({"players": [bad]}, "1 to 40") for bad in (" ", "x" * 41, "a\0", "\ud800", 7, None)),
        ({"players": ["North", " north"]}, "Two players"),
        ({"players": {"North", "South"}}, "list of names"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_table_that_makes_no_sense_is_refused(options, words):
    with pytest.raises(cl.CrapsError, match=re.escape(words)):
        cl.Table(**options)


def test_a_script_that_has_run_out_says_so():
    table = cl.Table("crapless", dice=[5])
    table.roll()
    with pytest.raises(cl.CrapsError, match="script ends after roll 1"):
        table.roll()
    assert len(table.history) == 1


def test_a_refusal_is_a_value_error_that_a_notebook_shows_bare():
    with pytest.raises(ValueError, match="at least") as refusal:
        cl.Table().bet("pass", 1)
    assert refusal.value._render_traceback_() == ["Pass Line needs at least $5, not $1."]
