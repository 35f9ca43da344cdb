"""Lifting a table's secrets, and changing its night, under open views and charts."""

import json
from fractions import Fraction

import pytest

import craps_learn as cl
from craps_learn.charts.live import TITLES
from craps_learn.play.night import Night

# The first die never shows a 1, so Aces cannot win.
LOADED = cl.Dice([[0, 1, 1, 1, 1, 1], [1] * 6])


def played(**options):
    table = cl.Table(seed=4, **options)
    for _ in range(60):
        if "pass" not in table.bets:
            table.bet("pass", 10)
        table.roll()
    table._presenter.pacer.flush()
    return table


@pytest.mark.parametrize("kind", TITLES)
def test_a_chart_keeps_hidden_chances_until_they_are_revealed(kind):
    table = played(hide="chances")
    chart = table.chart(kind)
    hidden = chart._picture.lower()
    for word in ("exact", "expected", "on average", "of the time", "usual luck"):
        assert word not in hidden
    table.reveal("chances")
    assert chart._picture == played().chart(kind)._picture != hidden
    table._hide("chances")
    assert chart._picture.lower() == hidden


def test_the_felt_is_told_at_once():
    table = cl.Table(hide=["chances", "dice"])
    table.bet("pass", 495)
    table.roll(3, 4)
    table.reveal("chances")
    assert table._printing["showsChances"]
    assert table._facts["pass"]["edge"] == "1.41%"
    assert table._snapshot["figures"]["cost"] == "$7"
    assert table._snapshot["dice"] == "Mystery dice"


def test_revealed_dice_reprice_the_whole_night():
    table = cl.Table(dice=LOADED, hide="dice")
    table.bet("pass", 5)
    table.bet("aces", 36)
    table.roll(2, 2)
    assert table.expected_cost == 5  # 30 to 1 on a chance of 1 in 36.
    table.reveal()
    assert table.expected_cost == 36
    assert table._snapshot["dice"] == "Loaded dice"


def test_repricing_remembers_a_late_raise():
    def cost(hide):
        table = cl.Table("classic", dice=LOADED, hide=hide)
        table.bet("pass", 10)
        table.roll(2, 2)
        table.bet("pass", 90)
        table.roll(3, 4)
        table.reveal()
        return table._first._ledger.expected_cost

    # The late $90 wins 2 ways and loses 5, so it alone costs 3/7 of itself.
    assert cost("dice") == cost(None)
    assert abs(cost("dice") - Fraction(3, 7) * 9000) < 300


def test_a_night_loads_whichever_way_its_secrets_went(tmp_path):
    table = cl.Table(seed=1, hide="dice")
    table.bet("pass", 10)
    table.reveal()
    assert table._snapshot["dice"] == "Fair dice"
    table.throw()
    table._hide(["dice"])
    table.save(tmp_path / "night.json")
    assert json.loads((tmp_path / "night.json").read_text())["format"] == 1
    loaded = cl.Table.load(tmp_path / "night.json")
    assert (loaded.bankroll, loaded._snapshot["dice"]) == (table.bankroll, "Mystery dice")


def test_the_top_five_keeps_hidden_costs():
    table = cl.Table(hide="chances")
    table.bet("pass", 10)
    while not table.history:  # A throw can be a no-roll.
        table.throw()
    table.cash_out()
    table._presenter.pacer.flush()
    assert {row["cost"] for row in table._snapshot["ending"]["top"]} == {"?"}


def test_a_misspelt_secret_changes_nothing():
    table = cl.Table(hide="chances")
    with pytest.raises(cl.CrapsError, match="chances"):
        table.reveal("odds")
    assert table._facts == {}


def test_an_adopted_night_takes_over_the_felt_and_the_charts():
    table, other = cl.Table(), Night(bankroll=100, hide="chances")
    chart, old, heard = table.chart("bankroll"), table._night, []
    table._presenter.after_publish.append(lambda: heard.append(table._snapshot["seating"]))
    other.seats[0].bet("pass", 10)
    other.roll(5, 6)
    table._adopt(other)
    assert (table.bankroll, table._snapshot["fresh"], heard) == (110, False, [1])
    assert not table._printing["showsChances"]
    assert "$10 ahead" in chart._picture
    old.seats[0].bet("pass", 10)
    table.bet("pass", 5)
    assert table.bets == {"pass": 5}
    with pytest.raises(cl.CrapsError, match="other rules"):
        table._adopt(Night("street"))
