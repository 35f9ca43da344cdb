"""Several players, whose turn it is, each one's account, and what the dealer says."""

from fractions import Fraction

import pytest

import craps_learn as cl

NAMES = ["North", "East", "South"]


def shooters(table):
    """Who has the dice after each roll of a table's script."""
    script = table._night.cup.script
    return "".join(table.roll() and table.shooter[0] for _ in script)


def test_seats_share_the_dice_but_not_their_money():
    table = cl.Table(players=NAMES, dice=[7])
    table.bet("pass", 10)
    table.players["east"].bet("don't pass", 25)
    assert table.roll().narration.endswith("North wins $10. East loses $25.")
    assert [seat.bankroll for seat in table.players.values()] == [2010, 1975, 2000]
    assert (table.bankroll, table.history[0].net) == (2010, 10)


def test_each_seat_has_its_own_buttons():
    table = cl.Table(players=NAMES)
    north, east, south = table.players.values()
    for seat in (north, east, south):
        seat.bet("field", 5)
    north.undo()
    east.clear()
    assert [north.bets, east.bets, south.bets] == [{}, {}, {"field": 5}]


def test_an_unknown_player_gets_the_nearest_name():
    players = cl.Table(players=NAMES).players
    assert "West" not in players
    with pytest.raises(cl.CrapsError, match='Did you mean "North"'):
        players["Nroth"]


def test_only_a_seven_out_sends_the_dice_clockwise():
    table = cl.Table("full_table", players=NAMES, dice=[7, 2, 4, 4, 6, 7, 7, 5, 7, 8, 7])
    assert shooters(table) == "NNNNNEEESSN"
    assert [roll.shooter for roll in table.history[5:7]] == ["North", "East"]


def test_in_hazard_three_lost_rounds_running_move_the_dice():
    rules = cl.Rules("hazard", main=6, line_bet_to_shoot=False)
    dice = [2, 3, 6, 2, 4, 6, 7, 7, 11, 4, 6, 3, 2, 2, 2]
    assert shooters(cl.Table(rules, players=NAMES, dice=dice)) == "NNNNNNNNNNNEEES"


def test_the_shooter_needs_their_own_line_bet_or_passes_the_dice():
    table = cl.Table(players=NAMES, dice=[4, 5])
    table.players["East"].bet("don't pass", 5)
    with pytest.raises(cl.CrapsError, match="North has the dice"):
        table.roll()
    table.pass_dice()
    table.roll()
    with pytest.raises(cl.CrapsError, match="keeps the dice"):
        table.pass_dice()
    table.players["East"].take_down("don't pass")
    assert table.roll().shooter == "East"


@pytest.mark.parametrize(
    ("options", "bet", "may_shoot"),
    [
        ({"rules": "new_jersey"}, "field", False),
        ({"rules": "classic"}, "field", False),
        ({"rules": "full_table"}, None, True),
        ({"rules": "crapless"}, None, True),
        ({"rules": "street"}, None, False),
        ({"rules": "street"}, "fader", True),
        ({"rules": "street", "players": 2}, "fader", False),
        ({"rules": "street", "players": 2}, "shooter", True),
        ({"rules": "hazard"}, None, False),
        ({"rules": "hazard"}, "caster", True),
        ({"spots": ["field"]}, None, True),
        ({"spots": ["pass odds"]}, None, False),
    ],
    ids=str,
)
def test_what_is_needed_to_throw_a_come_out(options, bet, may_shoot):
    table = cl.Table(**options)
    if bet:
        table.bet(bet, 5)
    if may_shoot:
        table.roll(3, 4)
    else:
        with pytest.raises(cl.CrapsError, match="shooter needs"):
            table.roll(3, 4)
    assert len(table.history) == may_shoot


def test_passing_the_dice_does_not_end_the_hand():
    table = cl.Table("full_table", players=2, dice=[4, 4, 5, 5, 6, 6, 8, 8, 9, 7])
    table.bet("fire", 1)
    for _ in range(4):
        table.roll()
        table.roll()
        table.pass_dice()
    assert not table.players["Seat 2"].can_bet("fire", 1)
    table.roll()
    assert table.roll().net == 24


def test_a_broke_seat_sits_out_while_the_rest_play_on():
    table = cl.Table("full_table", bankroll=8, players=NAMES)
    table.bet("pass", 5)
    table.roll(1, 1)
    assert (table.ended, table.shooter) == (None, "East")
    with pytest.raises(cl.CrapsError, match="North has too little"):
        table.bet("two", 1)
    table.pass_dice()
    table.pass_dice()
    assert table.shooter == "East"


def test_a_standing_bet_is_staked_again_each_time_it_is_decided():
    table = cl.Table("full_table", dice=[6, 8, 8, 5, 7])
    table.bet("place 8", 66)
    assert [table.roll() and table.total_staked for _ in range(5)] == [0, 66, 132, 132, 198]
    assert table.expected_cost == 3


@pytest.mark.parametrize(
    ("rules", "steps", "staked", "cost"),
    [
        ("new_jersey", [("don't pass", 220), 12], 220, 3),
        ("new_jersey", [("pass", 495), 4, ("pass odds", 100), 7], 595, 7),
        ("full_table", [4, ("come", 495), 6, ("come odds 6", 50), 4, 7], 495, 7),
        ("full_table", [("field", 36), ("any seven", 6), ("place 6", 6), 7], 42, 2),
        ("full_table", [("don't pass", 10), 4], 0, 0),
        ("classic", [("pass", 99), 4, ("pass", 30), 4], 129, 11.40),
        ("street", [("fader", 495), 7], 495, -7),
        (cl.Rules("full_table", commission="up front"), [5, ("buy 4", 20), 4], 21, 1),
    ],
)
def test_total_staked_and_expected_cost(rules, steps, staked, cost):
    table = cl.Table(rules, dice=[step for step in steps if isinstance(step, int)])
    for step in steps:
        table.roll() if isinstance(step, int) else table.bet(*step)
    table.clear()
    assert (table.total_staked, table.expected_cost) == (staked, cost)
    last = table._night.seats[0]._ledger.entries()[-1]
    assert (last.net, last.staked) == (round(100 * (table.bankroll - 2000)), 100 * staked)
    assert last.expected_cost == pytest.approx(100 * cost)


@pytest.mark.parametrize(("hide", "edge"), [(None, Fraction(-30)), ("dice", Fraction(5, 36))])
def test_expected_cost_follows_loaded_dice_unless_they_are_a_secret(hide, edge):
    table = cl.Table("full_table", dice=cl.Dice([0, 0, 0, 0, 0, 1]), hide=hide)
    table.bet("twelve", 36)
    assert table.roll().dice == (6, 6)
    assert table.expected_cost == 36 * edge


def test_the_dealer_calls_each_roll_in_plain_words():
    table = cl.Table(dice=[12, 4, 6, 4, 7])
    calls = []
    for bets in ({"don't pass": 5}, {"pass": 10}, {"come": 5}, {"come odds 6": 5, "place 6": 6}):
        for name, dollars in bets.items():
            table.bet(name, dollars)
        calls.append(table.roll().narration)
    table.bet("pass", 10)
    calls.append(table.roll().narration)
    assert calls == [
        "6 and 6 make 12: craps. Don't Pass ties, and your $5 comes back.",
        "1 and 3 make 4. The point is 4.",
        "2 and 4 make 6. The point is still 4. Your Come bet moves to the 6.",
        "1 and 3 make 4: the point is made. You win $10 on Pass Line.",
        "3 and 4 make 7: a natural. You win $10 on Pass Line. You lose $5 on Come 6. "
        "Your $5 of odds was off, and comes back. Place 6 was off, and stays up.",
    ]


def test_the_dealer_sums_up_a_crowd():
    table = cl.Table(players=16)
    for seat in table.players.values():
        seat.bet("pass", 5)
    assert table.roll(5, 6).narration.endswith("16 players win $80 between them.")
