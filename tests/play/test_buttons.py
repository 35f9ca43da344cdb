"""Undo, Clear, Rebet and Cash out, and how a night ends."""

import pytest

import craps_learn as cl


def place(table, **bets):
    for name, dollars in bets.items():
        table.bet(name, dollars)


def test_undo_takes_back_the_latest_chips_first():
    table = cl.Table()
    place(table, pass_line=10, field=5)
    table.bet("pass", 25)
    for left in ({"pass": 10, "field": 5}, {"pass": 10}, {}):
        table.undo()
        assert table.bets == left
    assert table.bankroll == 2000
    with pytest.raises(cl.CrapsError, match="nothing to undo"):
        table.undo()


def test_undo_reaches_chips_that_are_locked_as_soon_as_placed():
    table = cl.Table("classic", dice=[4])
    table.bet("pass", 10)
    table.roll()
    table.bet("pass", 15)
    table.undo()
    assert (table.bankroll, table.bets) == (1990, {"pass": 10})


@pytest.mark.parametrize(
    "action", [lambda t: t.roll(2, 2), lambda t: t.take_down("field"), lambda t: t.clear()]
)
def test_a_roll_a_removal_or_clear_leaves_nothing_to_undo(action):
    table = cl.Table()
    place(table, pass_line=10, field=5)
    action(table)
    with pytest.raises(cl.CrapsError, match="nothing to undo"):
        table.undo()


def test_clear_hands_back_all_but_the_locked_bets():
    table = cl.Table(dice=[4, 6])
    place(table, pass_line=10, dont_pass=10)
    table.roll()
    place(table, pass_odds=30, dont_pass_odds=60, come=5, dont_come=5)
    table.roll()
    place(table, come_odds_6=5, dont_come_odds_6=6, come=5, place_8=6, hard_4=1, field=5)
    table.clear()
    assert (table.bankroll, table.bets) == (1985, {"pass": 10, "come 6": 5})


def test_rebet_tops_up_in_one_step_and_never_doubles():
    table = cl.Table(dice=[7])
    assert table.rebet() == ({}, {})
    place(table, pass_line=10, field=25, place_6=6)
    table.roll()
    table.bet("field", 5)
    assert table.rebet() == ({"pass": 10, "field": 20}, {})
    assert table.rebet() == ({}, {})
    assert table.bets == {"pass": 10, "place 6": 6, "field": 25}
    table.undo()
    assert table.bets == {"place 6": 6, "field": 5}


def test_rebet_skips_and_reports_what_is_closed():
    table = cl.Table(dice=[4, 6, 7])
    table.bet("pass", 10)
    table.roll()
    place(table, pass_odds=30, come=5)
    table.roll()
    assert table.rebet() == ({"come": 5}, {})
    table.roll()
    placed, skipped = table.rebet()
    assert placed == table.bets == {"pass": 10}
    assert set(skipped) == {"pass odds", "come", "come 6"}
    assert "Roll first" in skipped["pass odds"]


def test_rebet_pays_for_flat_bets_then_odds_then_the_rest():
    table = cl.Table(bankroll=100, dice=[4, 11])
    table.bet("pass", 10)
    table.roll()
    place(table, dont_come=20, pass_odds=30, any_seven=10, place_6=30)
    table.roll()
    table.clear()
    table.bet("hard 4", 15)
    placed, skipped = table.rebet()
    assert list(placed.items()) == [("don't come", 20), ("any seven", 10)]
    assert list(skipped) == ["pass odds", "place 6"]
    assert "you have $25 in hand" in skipped["pass odds"]


def test_rebet_does_not_restore_a_dont_bet_after_the_point():
    table = cl.Table(dice=[4, 5])
    table.bet("don't pass", 10)
    table.roll()
    table.roll()
    table.take_down("don't pass")
    assert list(table.rebet().skipped) == ["don't pass"]
    assert table.bets == {}


def test_cash_out_clears_then_plays_out_the_locked_bets():
    table = cl.Table(dice=[4, 6, 8, 4, 6, 12])
    table.bet("pass", 10)
    table.roll()
    place(table, come=5, pass_odds=30)
    table.roll()
    table.bet("place 8", 60)
    table.cash_out()
    assert [roll.total for roll in table.history] == [4, 6, 8, 4, 6]
    assert (table.bankroll, table.bets, table.ended) == (2015, {}, "cashed out")


def test_cash_out_plays_out_side_bets_and_every_seat():
    table = cl.Table("full_table", dice=[7, 4, 7, 12], players=2)
    table.players["Seat 2"].bet("fire", 5)
    table.roll()
    table.cash_out()
    assert (len(table.history), table.players["Seat 2"].bankroll) == (3, 1995)


@pytest.mark.parametrize("dice", [[4, 5, 6], cl.Dice([1, 0, 0, 0, 0, 0])], ids=["script", "loaded"])
def test_cash_out_is_refused_whole_if_the_dice_cannot_finish(dice):
    table = cl.Table(dice=dice)
    place(table, pass_line=10, place_6=6)
    table.roll(5, 5)
    with pytest.raises(cl.CrapsError, match="will not decide"):
        table.cash_out()
    assert (table.bets, len(table.history), table.ended) == ({"pass": 10, "place 6": 6}, 1, None)


def test_with_real_dice_the_class_rolls_out_the_last_bets():
    table = cl.Table(dice="real")
    table.bet("pass", 10)
    for draw in (table.roll, table.throw):
        with pytest.raises(cl.CrapsError, match="real dice"):
            draw()
    table.roll(2, 2)
    table.cash_out()
    with pytest.raises(cl.CrapsError, match="cashing out"):
        table.bet("field", 5)
    table.roll(2, 3)
    assert table.ended is None
    table.roll(1, 3)
    assert (table.ended, table.bankroll) == ("cashed out", 2010)


@pytest.mark.parametrize("ending", ["cashed out", "broke"])
def test_a_night_that_is_over_takes_only_a_new_night(ending):
    table = cl.Table(bankroll=9.99, dice=[2])
    table.bet("pass", 5)
    table.roll() if ending == "broke" else table.cash_out()
    assert table.ended == ending
    assert not table.can_bet("two", 1)
    verbs = (table.roll, table.throw, table.rebet, table.clear, table.cash_out, table.pass_dice)
    for verb in (*verbs, lambda: table.bet("two", 1)):
        with pytest.raises(cl.CrapsError, match="night is over"):
            verb()
    table.new_night()
    assert (table.bankroll, table.history, table.ended, table.total_staked) == (9.99, [], None, 0)
    table.bet("pass", 5)
    assert table.roll().total == 2


def test_five_dollars_or_a_bet_on_the_felt_keeps_the_night_going():
    table = cl.Table(bankroll=11, dice=[2, 2, 4, 7])
    place(table, pass_line=5, place_6=1)
    table.roll()
    with pytest.raises(cl.CrapsError, match="needs a bet on Pass Line or Don't Pass"):
        table.roll()
    table.bet("pass", 5)
    table.roll()
    assert (table.bankroll, table.ended) == (0, None)
    table.roll()  # No line bet can be paid for, so none is asked for.
    table.roll()
    assert table.ended == "broke"


def test_exactly_five_dollars_is_not_broke():
    table = cl.Table(bankroll=10, dice=[2])
    table.bet("pass", 5)
    table.roll()
    assert (table.bankroll, table.ended) == (5, None)


def test_a_no_roll_changes_nothing():
    table = cl.Table(seed=1, players=2)
    place(table, pass_line=10, field=5)
    roll = table.throw(force=0)
    assert (roll.no_roll, roll.dice, roll.total, roll.net) == ("short", None, None, 0)
    assert roll.narration.startswith("No roll")
    assert (table.history, table.bets, table.shooter) == ([], {"pass": 10, "field": 5}, "Seat 1")
    table.undo()
    assert table.bets == {"pass": 10}
    assert table.rebet() == ({}, {})


def test_a_seed_gives_the_same_rolls_whatever_else_happens():
    plain, busy = cl.Table("full_table", seed="a"), cl.Table("full_table", seed="a")
    for _ in range(10):
        busy.bet("field", 5)
        busy.throw(force=0)
        busy.roll(1, 1)
        assert busy.roll().dice == plain.roll().dice
    first_night = [roll.dice for roll in plain.history]
    plain.new_night()
    assert [plain.roll().dice for _ in range(10)] != first_night
