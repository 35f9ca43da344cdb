"""The CSV of a night."""

from pathlib import Path

import pandas as pd
import pytest

import craps_learn as cl

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def read_back(tmp_path):
    def export(table):
        table.to_csv(tmp_path / "night.csv")
        return pd.read_csv(tmp_path / "night.csv")

    return export


def test_the_columns_and_their_spelling_stay_as_they_are(tmp_path):
    cl.Table.load(FIXTURES / "night-format-1.json").to_csv(tmp_path / "night.csv")
    written = (tmp_path / "night.csv").read_bytes()
    assert written.startswith(b"\xef\xbb\xbfroll,")
    assert written.splitlines() == (FIXTURES / "night-format-1.csv").read_bytes().splitlines()


def test_numbers_are_numbers_and_every_roll_is_there(read_back):
    table = cl.Table(cl.Rules(line_bet_to_shoot=False), dice=[4, 6, 12, 7])
    table.roll()
    table.bet("place 6", 55)
    table.bet("field", 5)
    table.roll()
    table.bet("twelve", 100)
    table.roll()
    table.roll()
    frame = read_back(table)
    assert frame[["roll", "total", "stake", "profit", "net_so_far"]].to_numpy().tolist() == [
        [1, 4, 0, 0, 0],
        [2, 6, 5, -5, -5],
        [2, 6, 55, 64.17, 59.17],
        [3, 12, 100, 3000, 3059.17],
        [4, 7, 55, -55, 3004.17],
    ]
    assert frame["bet"].fillna("").tolist() == ["", "field", "place 6", "twelve", "place 6"]
    assert frame["point_after"].fillna(0).tolist() == [4, 4, 4, 4, 0]


def test_each_players_rows_add_up_to_their_night(read_back):
    table = cl.Table(cl.Rules("full_table", commission="up front"), seed=4, players=3)
    for _ in range(40):
        table.bet("buy 4", 10)
        table.players["Seat 2"].bet("field", 5)
        table.roll()
    table.clear()
    frame = read_back(table)
    assert frame["commission"].sum() > 0
    for name, rows in frame.groupby("player"):
        net = table.players[name].bankroll - 2000
        assert (rows["profit"] - rows["commission"]).sum() == pytest.approx(net)
        assert rows["net_so_far"].iloc[-1] == pytest.approx(net)
        assert set(rows["roll"]) == set(range(1, 41))


def test_a_night_with_no_rolls_is_only_a_header(read_back):
    frame = read_back(cl.Table())
    assert (len(frame), frame.columns[0]) == (0, "roll")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+x", "-x", "@x", "\uff1d1+1", "'x")),
        *((name, name) for name in ("<b>", 'a,"b";c', "Zoë 骰子")),
    ],
)
def test_a_name_stays_text(read_back, name, cell):
    mine = cl.Bet(name, wins=7, pays="4 to 1")
    table = cl.Table(cl.Rules("crapless", extra_bets=[mine]), players=[name])
    table.bet(name, 1)
    table.roll(3, 4)
    assert read_back(table).loc[0, ["shooter", "player", "bet"]].tolist() == [cell] * 3
