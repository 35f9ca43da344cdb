import pytest

from craps_learn import CrapsError, Dice, Rules
from craps_learn.charts import live, look
from craps_learn.charts.marks import LUCK
from craps_learn.charts.thinning import MOST_POINTS
from craps_learn.play.night import Night

PASS_EDGE = 7 / 495
# A natural, craps, a 4 made after one idle roll, and a 6 lost.
FOUR_GAMES = [(3, 4), (1, 1), (2, 2), (4, 5), (1, 3), (3, 3), (6, 1)]
LOADED = Dice(weights=[1, 1, 1, 1, 1, 2])


def played(rolls=FOUR_GAMES, bet="pass", **options):
    night = Night(**options)
    for faces in rolls:
        if bet not in night.seats[0].bets:
            night.seats[0].bet(bet, 10)
        night.roll(*faces)
    return night


def drawn(kind, night, seat=0):
    return live.drawing(kind, night, night.seats[seat]).figure()


def traces(kind, night, seat=0):
    return {trace.name: trace for trace in drawn(kind, night, seat).data}


def near(values):
    return pytest.approx(values, abs=1e-6)


@pytest.fixture(scope="module")
def long_night():
    return played([()] * 5000, seed=1, bankroll=100_000)


def test_bankroll_counts_chips_on_the_felt_beside_the_expected_path():
    lines = traces("bankroll", played())
    assert lines["Your money"].x == tuple(range(8))
    assert lines["Your money"].y == (2000, 2010, 2000, 2000, 2000, 2010, 2010, 2000)
    games = (0, 1, 2, 2, 2, 3, 3, 4)
    assert lines["Expected"].y == near([2000 - 10 * PASS_EDGE * count for count in games])
    assert lines["Start"].y == (2000, 2000)


def test_bankroll_agrees_with_the_seat_when_commission_is_paid_up_front():
    night = Night(Rules("full_table", commission="up front"))
    seat = night.seats[0]
    for bet in ("buy 4", "buy 10"):
        seat.bet(bet, 100)
        seat.call(bet, "on")
    night.roll(2, 2)
    assert traces("bankroll", night)["Your money"].y[-1] == (seat._cash + seat._on_felt) / 100


def test_totals_stand_against_the_36ths():
    figure = drawn("totals", played())
    bars, exact = figure.data
    assert bars.y == near([count / 7 for count in (1, 0, 2, 0, 1, 2, 0, 1, 0, 0, 0)])
    assert exact.y == near([ways / 36 for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)])
    assert look.words_of(figure).table[6] == ["7", "2", "28.6%", "6/36 (16.7%)", "0 to 3"]


def test_loaded_dice_move_the_exact_marks_unless_they_are_a_secret():
    assert traces("totals", Night(dice=LOADED))["Exact"].y[-1] == near(4 / 49)
    for kind in live.TITLES:
        secret = drawn(kind, played(dice=LOADED, hide="dice"))
        assert secret.to_json() == drawn(kind, played()).to_json()


def test_win_rate_runs_over_decided_bets():
    lines = traces("win rate", played())
    assert lines["You won"].x == (1, 2, 3, 4)
    assert lines["You won"].y == near([1, 1 / 2, 2 / 3, 1 / 2])
    assert lines["Exact"].y == near([244 / 495] * 5)
    assert LUCK in lines


def test_a_push_is_a_bet_that_did_not_win():
    lines = traces("win rate", played([(6, 6), (1, 1)], bet="don't pass"))
    assert lines["You won"].y == (0, 0.5)
    assert lines["Exact"].y[-1] == near(949 / 1980)


def test_mixed_bets_average_their_chances_and_get_no_luck_band():
    night = Night()
    night.seats[0].bet("field", 5)
    night.seats[0].bet("pass", 10)
    night.roll(5, 6)
    lines = traces("win rate", night)
    assert lines["Exact"].y[-1] == near((4 / 9 + 244 / 495) / 2)
    assert LUCK not in lines


def test_edge_is_loss_over_stakes_and_free_odds_dilute_it():
    night = played([(3, 4), (2, 2)])
    night.seats[0].bet("pass odds", 20)
    night.roll(3, 4)
    lines = traces("edge", night)
    assert lines["You lost"].x == (1, 3)
    assert lines["You lost"].y == (-1, 20 / 40)
    assert lines["Exact edge"].y[1:] == near([PASS_EDGE, PASS_EDGE / 2])


def test_come_out_counts_only_come_out_rolls():
    lines = traces("come-out", played())
    assert lines["Natural"].y == near([1, 1 / 2, 1 / 3, 1 / 4])
    assert lines["Craps"].y == near([0, 1 / 2, 1 / 3, 1 / 4])
    assert lines["Point"].y == near([0, 0, 1 / 3, 1 / 2])
    exact = [lines[f"{name}, exact"].y[0] for name in ("Natural", "Craps", "Point")]
    assert exact == near([8 / 36, 4 / 36, 24 / 36])


def test_points_count_finished_races():
    figure = drawn("points", played([*FOUR_GAMES, (4, 4)]))
    bars, exact = figure.data
    assert bars.x == (4, 5, 6, 8, 9, 10)
    assert bars.y == (1, 0, 0, 0, 0, 0)
    assert exact.y == near([1 / 3, 2 / 5, 5 / 11, 5 / 11, 2 / 5, 1 / 3])
    assert [row[1] for row in look.words_of(figure).table] == ["Races", *"101000"]


def test_other_games_have_their_own_come_outs_and_points():
    crapless = Night("crapless")
    assert "Craps" not in traces("come-out", crapless)
    assert traces("points", crapless)["Exact"].y[0] == near(1 / 7)
    # With a main of 6, the 7 is a point, and its six ways race the main's five.
    hazard = traces("points", Night(Rules("hazard", main=6)))["Exact"]
    assert hazard.y[hazard.x.index(7)] == near(6 / 11)


@pytest.mark.parametrize("kind", live.TITLES)
def test_dice_that_can_only_make_12_still_draw(kind):
    night = played([()] * 40, dice=Dice(weights=[0, 0, 0, 0, 0, 1]))
    assert "nan" not in drawn(kind, night).to_json().lower()


@pytest.mark.parametrize(
    ("kind", "sentence"),
    [
        (
            "bankroll",
            "After 7 rolls you are level; the $40 you staked would lose $0.57 on average.",
        ),
        ("totals", "In 7 rolls, the 4 and 7 came up most, twice each."),
        ("win rate", "You have won 2 of 4 bets (50%); such bets win 49.29% of the time."),
        ("edge", "Over 4 bets you have lost 0% of the $40 staked; the exact edge is 1.41%."),
        ("come-out", "In 4 come-out rolls: 1 natural, 1 craps and 2 points."),
        (
            "points",
            "The point beat the 7 in 1 of 2 races (50%); such races are won 39.4% of the time.",
        ),
    ],
)
def test_the_sentence_states_the_result_and_the_sample_size(kind, sentence):
    assert look.words_of(drawn(kind, played())).summary == sentence


@pytest.mark.parametrize("kind", live.TITLES)
def test_an_empty_chart_invites_a_roll_and_a_new_night_empties_it(kind):
    empty = drawn(kind, Night())
    invitation = empty.layout.annotations[-1].text
    night = played()
    assert invitation not in [note.text for note in drawn(kind, night).layout.annotations]
    night.new_night()
    assert drawn(kind, night).to_json() == empty.to_json()


@pytest.mark.parametrize("kind", live.TITLES)
@pytest.mark.parametrize("rolls", [[], FOUR_GAMES * 20])
def test_hidden_chances_leave_no_trace(kind, rolls):
    hidden = drawn(kind, played(rolls, hide="chances")).to_json()
    # Whatever depended on the chances would change with the dice.
    assert hidden == drawn(kind, played(rolls, hide="chances", dice=LOADED)).to_json()
    assert not any(word in hidden.lower() for word in ("exact", "expected", "luck", "average"))


@pytest.mark.parametrize("kind", live.TITLES)
def test_a_long_night_stays_small(kind, long_night):
    figure = drawn(kind, long_night)
    assert max(len(trace.x) for trace in figure.data) <= MOST_POINTS + 1
    assert len(figure.to_json()) < 20_000


def test_a_long_bankroll_keeps_its_peak_its_trough_and_its_end(long_night):
    worth = [100_000]
    for roll in long_night.history:
        worth.append(worth[-1] + roll.net)
    path = traces("bankroll", long_night)["Your money"]
    assert (min(path.y), max(path.y), path.y[-1]) == (min(worth), max(worth), worth[-1])
    assert path.x[-1] == 5000


def test_each_seat_has_its_own_chart_under_its_own_name():
    night = played([(3, 4)], players=["North", "<b>$x$"])
    figure = drawn("bankroll", night, seat=1)
    assert figure.data[0].y == (2000, 2000)
    assert figure.layout.title.text == "Bankroll: &lt;b&gt;&#36;x&#36;"


def test_a_kind_is_forgiven_its_case_and_a_misspelt_one_is_refused():
    assert drawn("Win_Rate", Night()).layout.title.text == "Win rate"
    with pytest.raises(CrapsError, match='Did you mean "bankroll"'):
        drawn("bankrol", Night())
