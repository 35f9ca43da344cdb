"""Each mistake, and each question beyond the method, gets a sentence that says what would work."""

import re

import pytest

import craps_learn as cl

NAMES = {
    name: getattr(cl, name)
    for name in ["P", "E", "roll", "game", "hand", "before", "net", "Dice", "Bet"]
}
NAMES |= {"distribution": cl.distribution, "compare": cl.compare, "sample": cl.sample}
NAMES |= {"ODD": cl.Dice([1, 0, 1, 0, 1, 0]), "ONES": cl.Dice([1, 0, 0, 0, 0, 0])}

MISTAKES = {
    "P(roll.total == 7 or roll.total == 11)": "| (or)",
    "P(game.won and game.rolls > 3)": "& (and)",
    "P(not game.won)": "~ (not)",
    "P(4 <= roll.total <= 6)": "(4 <= roll.total) & (roll.total <= 6)",
    "P(roll.total in (7, 11))": "roll.total.isin(7, 11)",
    "P(roll.total == [7, 11])": "roll.total.isin(7, 11)",
    "P([7, 11])": "roll.total.isin(7, 11)",
    "P(roll.total == 7 | roll.total == 11)": "its own brackets",
    "P(game.won & game.rolls > 3)": "game.rolls is a number",
    "P(~roll.total == 7)": "~(roll.total == 7)",
    "E(roll.total ^ 2)": "use **",
    "E(max(roll.first, roll.second))": "abs(a - b)",
    "P(7)": "roll.total == 7",
    "P(roll.total)": "distribution(roll.total)",
    "P(roll == 7)": "already worked this out as False",
    "P(game.point is None)": "== and not is",
    "P(roll > 7)": "roll.total",
    "E(game)": "game.rolls",
    "P('roll.total == 7')": "without quotes",
    "P(roll.total == '7')": "takes a number",
    "P(roll.total > float('nan'))": "takes a number",
    "E(3)": "only a number",
    "roll.totl": "Did you mean roll.total?",
    "roll.total()": "Leave out the ()",
    "float(roll.total)": "E(roll.total)",
    "P(game.won, given=6)": "only a number",
    "P(game.won, given=game.point)": "game.point == 6",
    "P(game.won, given=game.point == 7)": "game.point == 7 can never happen",
    "P(roll.is_double, given=roll.total == 7, dice=ODD)": "with these rules and dice",
    "P(game.won, given=roll.total == 7)": "use game.come_out",
    "P(game.won & (hand.rolls > 3))": "hand.rolls is about a whole hand",
    "P(before(6, 7), given=game.point == 6)": "P(game.won, given=game.point == 6)",
    "E(net('place 6'), given=game.point == 6)": "do not fit in one question",
    "E(net('pass') + net('come'))": "cannot start on the same roll",
    "E(game.point)": "given=game.point > 0",
    "distribution(game.point).median": "given=game.point > 0",
    "E(1 / (roll.first - roll.second))": "divides by zero",
    "E(hand.rolls / hand.points_made)": "divides by zero",
    "E(2 ** game.rolls)": "no finite mean",
    "E(hand.rolls, dice=ODD)": "a hand might never end",
    "E(hand.rolls, dice=ONES)": "a hand might never end",
    "P(before(3, 7), dice=ODD)": "before(3, 7) might never end",
    "E(net('place 5'), dice=ODD)": "Place 5 might never end",
    "P(game.won, dice=[1, 2])": "Dice(weights=",
    "P(game.won, rules='crapples')": 'Did you mean "crapless"?',
    "before(8, roll.is_double)": "4 and 4 is both",
    "before(13, 7)": "from 2 to 12",
    "before(game.won, 7)": "not about the faces of a single roll",
    "Bet('mine', wins=roll.total, pays='1 to 1')": "roll.total == 7",
    "net(10)": "Name a bet in quotes",
    "net('pass', -5)": "more than $0",
    "net({'pass': 10}, 5)": "A layout holds every stake",
    "net('field', 5, rolls=0)": "whole number from 1",
    "E(net('pas', 10))": 'Did you mean "pass"?',
    "E(net('pass', 1))": "at least $5",
    "E(net('pass', 10, odds=4))": "limited to $30 behind your $10",
    "E(net('field', 5, odds=2))": "takes no odds",
    "E(net('place 6', 5), rules='full_table')": "at least $6",
    "E(net({'yo': 1, 'eleven': 2}))": "twice",
    "compare()": "Name the bets",
    "compare('pass')['field']": 'Choose "pass"',
    "(P(game.won) * 2).explain()": "straight on an answer",
    "sum(roll.total == n for n in range(1000))": ".isin(...)",
}


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_is_explained(code):
    with pytest.raises(cl.CrapsError, match=re.escape(MISTAKES[code])):
        eval(code, dict(NAMES))


@pytest.mark.parametrize(
    ("verb", "quantity"),
    [
        ("E", "1 / game.rolls"),
        ("E", "roll.total ** 0.5"),
        ("P", "hand.rolls > 4 * hand.points_made"),
        ("P", "game.rolls > 10**9"),
        ("P", "hand.rolls % 500 == 0"),
        ("E", "net('place 6', 6, rolls=2000)"),
        ("distribution", "net('pass') / game.rolls"),
    ],
)
def test_what_cannot_be_exact_points_to_a_sample_that_answers_it(verb, quantity):
    with pytest.raises(cl.CrapsError, match="cannot be solved exactly") as refusal:
        eval(f"{verb}({quantity})", dict(NAMES))
    subject = re.search(rf"sample\((.*), 100_000\)\.{verb}\(", str(refusal.value))[1]
    assert eval(f"sample({subject}, 50, seed=1).{verb}({quantity})", dict(NAMES)).n == 50


def test_a_misspelt_quantity_is_still_a_missing_attribute():
    assert not hasattr(cl.game, "_repr_html_")
