"""The dealer's drill, as lessons 2 and 5 use it."""

import pytest

from craps_learn import CrapsError
from craps_learn.cards.controls import Puck
from craps_learn.cards.open_lesson import OpenLesson
from craps_learn.cards.parts import Felt, Sheet
from craps_learn.cards.saving.work import Work

# Its throws are 12, 5, 12, 7, 7.
DRILL = "five more throws"
RIGHT = [["Loses", None], ["Stays", 5], ["Stays", 5], ["Loses", None], ["Wins", None]]


@pytest.fixture
def me(student):
    me = student("come-out")
    me.opened.state("call ten throws")["shown"] = True
    return me


def call(me, bet, puck=...):
    me.do(DRILL, "call", bet)
    if puck is not ...:
        me.do(DRILL, "puck", puck)
    me.do(DRILL, "Check")
    return me.words(DRILL)


def night(me):
    [felt] = me.parts(DRILL, Felt)
    assert felt.watch
    return felt.night


def check(me, answer):
    with me.opened.acting():
        return me.opened.card(DRILL).check(me.opened.context(DRILL), answer)


def test_the_dealer_throws_only_after_a_right_call(me):
    assert (night(me).history, night(me).seats[0].bets) == ([], {"pass": 5})
    with pytest.raises(CrapsError, match="Choose what the bet does"):
        me.do(DRILL, "Check")
    assert "is 12 a natural, or craps?" in call(me, "Wins")
    assert night(me).history == []
    assert "You lose $5 on Pass Line" in call(me, "Loses")
    assert (night(me).last.total, night(me).seats[0].bets) == (12, {})
    me.do(DRILL, "Next throw")
    assert night(me).seats[0].bets == {"pass": 5}
    assert "The dice will show 5" in me.words(DRILL)


def test_the_puck_must_be_right_too_and_each_slip_is_named(me):
    call(me, "Loses", 4)
    call(me, "Loses", "off")
    me.do(DRILL, "Next throw")
    assert "The bet is right, but not the puck" in call(me, "Stays")
    call(me, "Stays", 5)
    me.do(DRILL, "Next throw")
    assert me.parts(DRILL, Puck)[0].value == 5
    call(me, "Loses")
    call(me, "Stays", 6)
    mark = me.opened.marks()[DRILL]
    assert not mark.earned
    assert mark.mistakes == (
        "Has the puck on after the game is over",
        "Does not mark the point",
        "Uses the come-out rules during a point",
        "Moves the puck during a point",
    )


def test_the_felt_is_dealt_again_from_saved_work(me, student):
    check(me, RIGHT[:3])
    later = student("come-out")
    later.opened = OpenLesson(
        me.opened.lesson, me.opened.learner, Work(entries=me.opened.work.entries)
    )
    assert [roll.total for roll in night(later).history] == [12, 5, 12]
    assert (night(later).point, night(later).seats[0].bankroll) == (5, 1990)


def test_calls_can_be_checked_from_python(me):
    assert check(me, None).result == "blank"
    assert check(me, ["loses", ("stays", 5)]).result == "near"
    wrong = check(me, ["loses", ("stays", 5), "stays", "wins"])
    assert (wrong.mistake, wrong.words[:7]) == ("Thinks that seven always wins", "Throw 4")
    assert check(me, RIGHT)
    assert me.opened.marks()[DRILL][:4] == (True, False, 2, "4 of 5 right first time")
    assert not check(me, ["wins"])


@pytest.mark.parametrize("answer", ["wins", 7, ["draws"], [("stays", 7)], ["wins"] * 6])
def test_a_call_that_makes_no_sense_is_refused_and_not_kept(me, answer):
    with pytest.raises(CrapsError):
        check(me, answer)
    assert "attempts" not in me.opened.state(DRILL)


def test_hints_belong_to_one_throw_and_the_solution_costs_the_mark(me):
    me.do(DRILL, "Hint")
    assert "Hint 1. The puck is OFF" in me.words(DRILL)
    call(me, "Loses")
    me.do(DRILL, "Next throw")
    assert "Hint 1" not in me.words(DRILL)
    me.do(DRILL, "Show the solution")
    [sheet] = me.parts(DRILL, Sheet)
    assert [row[3].strip("*") for row in sheet.rows] == [bet for bet, _ in RIGHT]
    assert [row[-1] for row in sheet.rows] == ["right at once", *["not called"] * 4]
    assert check(me, RIGHT)
    assert not me.opened.marks()[DRILL].earned


@pytest.mark.parametrize(
    "attempts", [None, "all", {"0": 1}, [3, None], [[7, {}, ["Wins", 99]]], [[["Wins", None]]] * 5]
)
def test_a_file_that_only_says_it_is_right_earns_nothing(me, attempts):
    me.opened.state(DRILL).update(right=True, throw=5, attempts=attempts)
    assert not me.opened.marks()[DRILL].earned
