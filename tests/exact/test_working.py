"""The working that `.explain()` shows."""

import re
from fractions import Fraction as F
from xml.etree import ElementTree

import pytest

import craps_learn as cl
from craps_learn import E, P, before, game, hand, net, roll

LOADED = cl.Dice([[1, 0, 1, 2, 1, 2], [0.11, 0.17, 0.2, 0.19, 0.13, 0.2]])


def lines(answer):
    return [" ".join(line.split()) for line in str(answer.explain()).splitlines()]


def test_a_roll_is_a_grid_with_the_event_marked():
    text = lines(P(roll.total == 7, given=roll.first > 4))
    assert text[-5:-2] == ["4 | . . . . . .", "5 | 6 [7] 8 9 10 11", "6 | [7] 8 9 10 11 12"]
    assert text[-1].endswith("= 2/12 = 1/6 ≈ 16.67%")


def test_a_race_leaves_out_the_rolls_that_decide_nothing():
    answer = P(before(10, 7))
    assert lines(answer)[-1].endswith("= 3/9 = 1/3 ≈ 33.33%")
    titles = re.findall(r'title="\d and \d: ([^"]*)"', answer.explain()._repr_html_())
    assert [titles.count(kind) for kind in ("in the event", "counted", "not counted")] == [3, 6, 27]


def test_loaded_dice_show_their_weights():
    text = lines(P(roll.total == 12, dice=cl.Dice([1, 1, 1, 1, 1, 2])))
    assert "6 | 7x2 8x2 9x2 10x2 11x2 [12x4]" in text
    assert text[-1].endswith("= 4/49 ≈ 8.16%")


def test_a_game_is_a_tree_through_the_come_out():
    text = lines(P(game.won))
    assert "├─ 8/36 7 or 11 ── 1 won 2/9 *" in text
    assert "├─ 5/36 point 6 ┬─ 5/11 won 25/396 *" in text
    assert (
        text[-1] == "chance = 2/9 + 1/36 + 2/45 + 25/396 + 25/396 + 2/45 + 1/36 = 244/495 ≈ 49.29%"
    )


def test_a_condition_divides():
    assert lines(P(game.point == 6, given=game.won))[-1].endswith(
        "= 25/396 ÷ 244/495 = 125/976 ≈ 12.81%"
    )


def test_a_mean_is_values_times_chances():
    assert lines(E(net("field", 5)))[-6:-2] == [
        "-5 20/36 -25/9",
        "5 14/36 35/18",
        "10 2/36 5/9",
        "sum 1 -5/18",
    ]


def test_an_edge_names_what_it_is_divided_by():
    assert lines(cl.house_edge("place 6", per="roll"))[-1] == (
        "edge = mean loss ÷ mean money put up ÷ mean rolls = 1/66 ÷ 1 ÷ 36/11 = 1/216 ≈ 0.46%"
    )


def test_lengths_are_split_by_the_puck():
    assert "├─ 3/36 point 4 ── 5 5/12" in lines(E(game.rolls))
    # A hand has 495/196 games, since 196 games in 495 end in a seven-out.
    assert "come-out 495/196 1 495/196" in lines(E(hand.rolls))
    assert "2 1/9 *" in lines(P(hand.rolls < 3))


@pytest.mark.parametrize(
    "setting",
    [{}, {"dice": LOADED, "rules": "crapless"}, {"rules": cl.Rules("hazard", main=6)}],
    ids=repr,
)
@pytest.mark.parametrize(
    ("ask", "quantity", "given"),
    [
        (P, roll.total == 13, None),
        (P, game.rolls % 3 == 0, game.won),
        (P, game.come_out.isin(7, 11), None),
        (P, game.point == 13, game.lost),
        (P, before(4, 7) & before(10, 7), None),
        (P, hand.rolls >= 30, None),
        (P, hand.rolls % 2 == 0, hand.points_made > 1),
        (P, hand.rolls - hand.points_made > 6, None),
        (E, roll.first / roll.second, ~roll.is_double),
        (E, game.won, None),
        (E, game.rolls**2, game.lost),
        (E, 0.5**game.rolls, None),
        (E, hand.points_made, None),
        (E, hand.rolls * hand.points_made, hand.rolls > 4),
        (E, hand.rolls, hand.rolls < 50),
    ],
    ids=lambda value: getattr(value, "__name__", repr(value)),
)
def test_any_working_adds_up_to_its_answer(ask, quantity, given, setting):
    answer = ask(quantity, given=given, **setting)
    working = answer.explain()
    last = " ".join(str(working).rpartition("\n\n")[2].split())
    assert last.endswith(str(answer))
    ending = re.split(r"(?:chance|mean) [=≈] ", last)[-1]
    steps = [step for step in re.split(" [=≈] ", ending)[:-1] if not re.search("[a-z…]", step)]
    for step in steps:
        sums = re.sub(r"[\d.]+(/\d+)?", r"F('\g<0>')", step).replace("÷", "/")
        assert float(eval(sums, {"F": F})) == pytest.approx(float(answer), rel=0.01, abs=1e-3)
    drawn = ElementTree.fromstring(working._repr_html_().replace("&times;", "x"))
    assert "mathjax_ignore" in drawn.get("class")


def test_a_learners_words_stay_words():
    mine = cl.Bet("<img src=x> $1 or $2", wins=7, pays="4 to 1")
    for answer in (E(net(mine)), cl.house_edge(mine)):
        html = answer.explain()._repr_html_()
        assert "<img" not in html
        assert "$1" not in html
        assert "<img src=x> $1 or $2" in "".join(ElementTree.fromstring(html).itertext())


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("crapless", "Crapless rules"),
        (cl.Rules("classic"), "Classic rules"),
        (
            cl.Rules(max_odds=10, max_bet=50, line_bet_to_shoot=False),
            "New Jersey rules (odds up to 10x; bets up to $50; no bet needed to shoot)",
        ),
        (
            cl.Rules(extra_bets=["big 6"], pays={"field": {12: "3 to 1"}, "two": "31 to 1"}),
            "New Jersey rules (big 6 added; field pays 3 to 1 on 12; two pays 31 to 1)",
        ),
    ],
)
def test_a_heading_names_unusual_rules_in_words(rules, words):
    assert repr(cl.compare("pass", rules=rules)).splitlines()[1] == f"with {words}"
