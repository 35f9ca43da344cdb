"""What a projector's clicker asks of a table, and the tray of dice alone."""

import pytest

import craps_learn as cl
from craps_learn.play import again, scores

NATURAL, CRAPS, FOUR, FIVE = (3, 4), (1, 1), (2, 2), (2, 3)


def ask(widget, **message):
    replies = []
    widget.send = lambda reply, _: replies.append(reply)
    widget._handle_custom_msg(message, [])
    (reply,) = replies
    return reply


def test_with_no_bet_the_shooter_makes_the_least_line_bet():
    table = cl.Table(dice=[NATURAL, CRAPS, FOUR, FIVE, FOUR])
    assert table.keep_rolling(5) == 5
    assert [roll.net for roll in table.history] == [5, -5, 0, 0, 5]


def test_every_seat_repeats_its_bets():
    table = cl.Table(dice=[NATURAL] * 3, players=["North", "South"])
    table.bet("don't pass", 20)
    table.players["South"].bet("field", 10)
    table.keep_rolling(3)
    assert [seat.bankroll for seat in table.players.values()] == [1940, 1970]


def test_a_bet_that_was_taken_down_stays_down():
    table = cl.Table(dice=[FOUR, FIVE, FIVE])
    table.bet("place 6", 12)
    table.keep_rolling()
    table.take_down("place 6")
    table.keep_rolling(2)
    assert table.bets == {"pass": 5}


@pytest.mark.parametrize(
    ("options", "made", "cause"),
    [({"dice": [CRAPS] * 2}, 2, "script ends"), ({"dice": [CRAPS] * 9, "bankroll": 15}, 3, "over")],
)
def test_it_stops_early_and_then_refuses_with_no_chip_moved(options, made, cause):
    table = cl.Table(**options)
    assert table.keep_rolling(100) == made
    with pytest.raises(cl.CrapsError, match=cause):
        table.keep_rolling()
    assert table.bets == {}


def test_a_night_has_a_longest_length(monkeypatch):
    monkeypatch.setattr(again, "LONGEST_NIGHT", 7)
    table = cl.Table(spots=[])
    assert table.keep_rolling(10) == 7
    assert "7 rolls" in ask(table, do="roll", again=1)["error"]


@pytest.mark.parametrize("count", [0, -1, 2.5, True, "10", None, 100_001])
def test_a_bad_count_changes_nothing(count):
    table = cl.Table()
    with pytest.raises(cl.CrapsError, match="whole number from 1 to 100,000"):
        table.keep_rolling(count)
    assert "did not understand" in ask(table, do="roll", again=count)["error"]
    assert (table.history, table.bets) == ([], {})


@pytest.mark.parametrize(
    ("dice", "faces"), [("real", None), ("real", [7, 1]), (None, [3, 4]), ("real", [1])]
)
def test_faces_that_cannot_be_used_move_no_chips(dice, faces):
    table = cl.Table(dice=dice)
    assert ask(table, do="roll", again=1, faces=faces)["error"]
    assert (table.history, table.bets) == ([], {})


def test_the_clicker_and_python_play_the_same_night():
    clicked, coded = cl.Table(seed=9), cl.Table(seed=9)
    notes = [ask(clicked, do="roll", again=count)["note"] for count in (1, 100)]
    coded.keep_rolling(101)
    assert notes == ["Throw 1", "100 throws. 101 so far."]
    assert (clicked.history, clicked.bankroll) == (coded.history, coded.bankroll)


def test_one_throw_tumbles_unless_a_chart_asked_for_it():
    table = cl.Table(dice=[NATURAL, CRAPS])
    assert ask(table.chart(), do="roll", again=1, still=True)["note"] == "Throw 1: 3 and 4 make 7."
    assert not table._snapshot["fresh"]
    ask(table, do="roll", again=1)
    assert table._snapshot["fresh"]


def test_reveal_lifts_only_secrets_that_it_may():
    table = cl.Table(hide="chances")
    table._may_reveal = False
    assert not table._snapshot["hasSecrets"]
    assert "lesson" in ask(table, do="reveal")["error"]
    assert table._snapshot["figures"]["cost"] == "?"
    table._may_reveal = True
    ask(table, do="reveal")
    assert table._snapshot["figures"]["cost"] == "$0"


def test_names_give_way_to_seats_and_other_words_stay():
    table = cl.Table(players=["The", "a (b"], dice=[NATURAL])
    chart = table.chart(player="a (b")
    refusal = ask(table, do="roll", seen=0)["unnamed"]
    assert refusal.startswith("The shooter needs")
    assert "Seat 1 has the dice" in refusal
    table.players["a (b"].bet("field", 10)
    ask(table, do="roll", again=1)
    assert table._snapshot["unnamed"]["payout"] == "Seat 1 wins $5. Seat 2 loses $10."
    assert chart._table["felt"]["unnamed"] == "Bankroll: Seat 2"


def test_a_projector_brings_the_latest_open_chart_of_each_kind():
    table = cl.Table()
    _, totals, bankroll = table.chart(), table.chart("totals"), table.chart()
    assert table._charts == [f"anywidget:{chart.model_id}" for chart in (bankroll, totals)]
    totals.close()
    table._presenter.publish_now()
    assert table._charts == [f"anywidget:{bankroll.model_id}"]


def test_dice_alone_say_nothing_of_the_game_until_code_bets():
    table = cl.Table(spots=[], dice=[NATURAL, FOUR])
    calls = []
    for seen in range(2):
        ask(table, do="roll", seen=seen)
        calls.append(table._snapshot["last"]["call"])
    assert calls == ["3 and 4 make 7.", "2 and 2 make 4."]
    assert table._snapshot["diceAlone"]
    table.bet("field", 5)
    table._presenter.publish_now()
    assert not table._snapshot["diceAlone"]


@pytest.mark.parametrize(("in_lesson", "recorded"), [(False, 1), (True, 0)])
def test_a_lessons_table_keeps_no_score(in_lesson, recorded):
    table = type("Felt", (cl.Table,), {"_in_lesson": in_lesson})()
    table.bet("pass", 5)
    while not table.history:  # A throw can be a no-roll.
        table.throw()
    ask(table, do="cash_out")
    assert len(table._snapshot["ending"]["top"]) == len(scores.read_scores()[0]) == recorded
    assert table._snapshot["ending"]["notes"] == []
