"""Presets, options, names, invented bets and the placard."""

import copy
import pickle
import re
from html.parser import HTMLParser

import numpy as np
import pytest

import craps_learn as cl
from craps_learn.engine.rules import find_bet, shapes
from craps_learn.engine.settle import settle
from craps_learn.engine.state import State, Wager

BOX, ALL_BUT_7 = (4, 5, 6, 8, 9, 10), (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
PAIRS = [(n, n) for n in range(1, 7)]
DOUBLES = cl.Bet("doubles", wins=PAIRS, pays="9 to 2")
EVERYTHING = cl.Rules("full_table", extra_bets=["put", "place to lose", "horn high", "world"])


def on(numbers, *families):
    return {f"{family} {number}" for family in families for number in numbers}


DOS = {"pass", "pass odds", "come"} | on(BOX, "come odds", "place") | on((4, 6, 8, 10), "hard")
DOS |= {"field", "any seven", "any craps", "two", "three", "eleven", "twelve"}
CORE = DOS | {"don't pass", "don't pass odds", "don't come"} | on(BOX, "don't come odds")
PROPS = {"c&e", "horn"} | {f"hop {a} {b}" for a in range(1, 7) for b in range(a, 7)}
SIDE = {"fire", "sharpshooter", "all small", "all tall", "all numbers"} | on(ALL_BUT_7, "repeater")
OFFERS = {
    "new_jersey": CORE,
    "classic": CORE | {"horn"},
    "full_table": CORE | PROPS | SIDE | on(BOX, "buy", "lay") | {"big 6", "big 8"},
    "crapless": DOS | PROPS | on(ALL_BUT_7, "come odds", "place", "buy"),
    "street": {"shooter", "shooter odds", "fader", "fader odds"},
    "hazard": {"caster", "caster odds"},
}


@pytest.mark.parametrize("preset", OFFERS)
def test_each_preset_offers_its_own_bets_and_chips(preset):
    rules = cl.Rules(preset)
    assert set(rules.bets) == OFFERS[preset]
    ones = () if preset == "new_jersey" else (100,)
    assert rules._house.chips == (*ones, 500, 2500, 10_000, 50_000)


def test_extra_bets_come_singly_or_by_family():
    rules = cl.Rules(extra_bets=["World", "put 6", "big"])
    assert set(rules.bets) - CORE == {"world", "put 6", "put odds 6", "big 6", "big 8"}


def test_rules_that_play_alike_are_equal():
    assert cl.Rules() == cl.Rules("New Jersey", max_odds="3-4-5x", bar=12, max_bet=500)
    assert hash(cl.Rules(max_odds=10)) == hash(cl.Rules(max_odds="10x"))
    assert cl.Rules(pays={"yo": "15 for 1"}) == cl.Rules(pays={"eleven": "14:1"})
    assert cl.Rules(max_odds=10) != cl.Rules()
    assert cl.Rules(cl.Rules(max_odds=10), bar=2) == cl.Rules(bar=2, max_odds=10)


def test_rules_survive_repr_copying_and_meddling():
    rules = cl.Rules("full_table", max_odds=2.5, pays={"field": {2: "3 to 1"}}, extra_bets=["put"])
    rules.options["pays"].clear()
    assert eval(repr(rules), {"Rules": cl.Rules}) == rules
    assert copy.deepcopy(rules) == rules == pickle.loads(pickle.dumps(rules))
    assert cl.house_edge("field", rules=rules) == 0


@pytest.mark.parametrize(
    ("preset", "options", "words"),
    [
        ("new jersy", {}, 'Did you mean "new_jersey"'),
        (7, {}, "no preset 7"),
        ("classic", {"maxodds": 3}, 'Did you mean "max_odds"'),
        ("classic", {"Max_Odds": 3}, 'as "max_odds"'),
        *(("classic", {"max_odds": bad}, "0 to 100") for bad in (101, -1, "x", True, float("nan"))),
        ("classic", {"max_odds": 1 / 3}, "two decimals"),
        ("crapless", {"max_odds": "3-4-5x"}, "5 steps"),
        ("classic", {"max_bet": 4}, "at least $5"),
        ("classic", {"max_bet": float("inf")}, "number of dollars"),
        ("classic", {"bar": 3}, "2 or 12"),
        ("crapless", {"bar": 2}, "no Don't bets"),
        ("classic", {"main": 6}, "Only hazard"),
        ("hazard", {"main": 4}, "5, 6, 7, 8 or 9"),
        ("classic", {"line_bet_to_shoot": "no"}, "True or False"),
        ("classic", {"rounding": "nearest"}, '"nearest_cent"'),
        ("classic", {"commission": "up front"}, "Only Buy and Lay"),
        ("full_table", {"commission": 0.05}, '"on wins" or "up front"'),
        ("classic", {"casino_side_bets": True}, "has none"),
        ("classic", {"pays": "3 to 1"}, "pays looks like"),
        ("classic", {"pays": {"feild": "3 to 1"}}, 'Did you mean "field"'),
        ("classic", {"pays": {"fire": {4: "9 to 1"}}}, 'extra_bets=["fire"]'),
        ("classic", {"pays": {"field": "3 to 1"}}, "Say which"),
        ("classic", {"pays": {"field": {13: "3 to 1"}}}, "cannot pay on 13"),
        ("classic", {"pays": {"field": {"big": "3 to 1"}}}, "whole numbers"),
        ("classic", {"pays": {"two": 30}}, "in words"),
        ("classic", {"pays": {"two": "30 to 0"}}, "stakes nothing"),
        ("classic", {"pays": {"two": "1 for 1"}}, "gain nothing"),
        ("classic", {"pays": {"two": "2,000,000 to 1"}}, "at most"),
        ("classic", {"pays": {"two": "1.000001 to 999999999"}}, "too many digits"),
        ("classic", {"pays": {"two": "2 to 1"}}, "lose money on Horn"),
        ("classic", {"pays": {"two": "29 to 1", "aces": "28 to 1"}}, "two prices"),
        ("classic", {"pays": {"pass": {7: "2 to 1"}}}, "one payout"),
        ("classic", {"pays": {"pass odds": "2 to 1"}}, "true odds"),
        ("classic", {"pays": {"come 6": "2 to 1"}}, "Price that one"),
        ("full_table", {"pays": {"fire": "2 to 1"}}, "paytable"),
        ("full_table", {"pays": {"fire": {7: "2 to 1"}}}, "1 to 6 points"),
        ("classic", {"extra_bets": 5}, "is a list"),
        ("classic", {"extra_bets": ["wrold"]}, 'Did you mean "world"'),
        ("crapless", {"extra_bets": ["don't pass"]}, "does not fit"),
        ("street", {"extra_bets": ["field"]}, "does not fit"),
        ("classic", {"extra_bets": [cl.Bet("Yo", 11, "1 to 1")]}, "already means"),
        ("classic", {"extra_bets": [DOUBLES, cl.Bet("doubles", 2, "1:1")]}, "already means"),
        ("classic", {"extra_bets": [cl.Bet(f"b{n}", 2, "1:1") for n in range(13)]}, "room for 12"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_reason(preset, options, words):
    with pytest.raises(cl.CrapsError, match=re.escape(words)):
        cl.Rules(preset, **options)


@pytest.mark.parametrize(
    ("name", "spellings"),
    {
        "pass": ["Pass Line", " PASS ", "pass_line", "passline", "the pass line bet"],
        "don't pass": ["dont_pass", "Don\u2019t Pass", "DontPass", "do not pass", "dont-pass line"],
        "pass odds": ["Pass Line odds", "odds on pass"],
        "don't come odds 6": ["dont come 6 odds", "dont_come_odds_six"],
        "place 6": ["Place six", "place6", "place the 6"],
        "place to lose 10": ["Place-to-lose ten"],
        "hard 8": ["hard eight", "hardway 8", "8 the hard way"],
        "eleven": ["yo", "11", "Yo-leven"],
        "two": ["snake eyes", "aces", "2"],
        "three": ["ace-deuce"],
        "twelve": ["midnight", "boxcars", "box cars"],
        "any seven": ["any 7", "Big Red", "seven"],
        "c&e": ["C & E", "c and e", "craps and eleven"],
        "hop 2 5": ["Hop 5-2", "hop two five"],
        "horn high 11": ["horn high yo"],
        "world": ["whirl"],
    }.items(),
)
def test_names_as_people_type_them(name, spellings):
    assert [find_bet(EVERYTHING, text).name for text in spellings] == [name] * len(spellings)


@pytest.mark.parametrize("rules", [EVERYTHING, *map(cl.Rules, OFFERS)], ids=repr)
def test_every_title_on_the_felt_names_its_own_bet(rules):
    for name, bet in shapes(rules).items():
        assert find_bet(rules, bet.title).name == name


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("plase 6", 'Did you mean "place 6"?'),
        ("dont pas", 'Did you mean "don\'t pass"?'),
        ("snak eyes", 'Did you mean "two"?'),
        ("hard 5", 'Try "hard 4", "hard 6", "hard 8" or "hard 10".'),
        ("6", '"place 6" or "hard 6"'),
        ("", 'Try "pass", "come"'),
        ("x" * 10_000, 'Try "pass", "come"'),
        ("place", "Say which"),
        ("buy 4", 'Rules("new_jersey", extra_bets=["buy 4"])'),
        ("place 2", 'rules="crapless"'),
        (6, "in quotes"),
        (None, "in quotes"),
        (["pass"], "in quotes"),
        (DOUBLES, "extra_bets="),
        (cl.Bet("field", wins=7, pays="9 to 1"), "a different bet from yours"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_name_that_means_nothing_here_says_what_would_work(name, words):
    table = cl.Table()
    for verb in (table.bet, table.can_bet, table.take_down):
        with pytest.raises(cl.CrapsError, match=re.escape(words)) as refusal:
            verb(name, 10)
        assert len(str(refusal.value)) < 200
    assert (table.bankroll, table.bets) == (2000, {})


@pytest.mark.parametrize(
    ("bet", "steps", "in_hand"),
    [
        (DOUBLES, "doubles $2; 3-3", 1009),
        (DOUBLES, "Doubles $2; 2-4", 998),
        (cl.Bet("mine", wins=[(1, 2)], pays="35 to 1"), "mine $1; 2-1; mine $1; 1-2", 1034),
        (cl.Bet("mine", wins=np.int64(9), pays="8 for 1"), "mine $1; 9", 1007),
        (cl.Bet("mine", wins=[2, 3], pays={2: "9 to 1", 3: "4:1"}), "mine $1; 3; mine $1; 2", 1013),
        (cl.Bet("mine", wins=10, loses=7, pays="2 to 1"), "mine $5; 4 4 11 10 7", 1010),
        (cl.Bet("mine", wins=10, loses=7, pays="2 to 1"), "mine $5; 7", 995),
        (cl.Bet("mine", wins=10, loses=7, pays="2 to 1"), "mine $5; 4; take mine", 1000),
    ],
)
def test_an_invented_bet_plays_as_described(play, bet, steps, in_hand):
    table = play(cl.Rules(extra_bets=[bet]), steps)
    assert (table.bankroll, table.bets) == (in_hand, {})


def test_an_invented_bet_is_placed_by_itself_only_where_it_is_offered():
    table = cl.Table(cl.Rules(extra_bets=[DOUBLES]))
    table.bet(cl.Bet("doubles", wins=PAIRS, pays="4.5 to 1"), 2)
    with pytest.raises(cl.CrapsError, match="different bet"):
        table.bet(cl.Bet("doubles", wins=PAIRS, pays="5 to 1"), 2)
    assert table.bets == {"doubles": 2}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        *(({"name": name}, "needs a name") for name in ("", "?!", "x" * 41, "a\0", 7)),
        *(({"wins": wins}, "totals from 2 to 12") for wins in (13, True, "7", [(1, 7)], None)),
        ({"wins": []}, "can happen"),
        ({"loses": [7, 8]}, "both win and lose"),
        ({"pays": 4}, "in words"),
        ({"pays": {8: "4 to 1"}}, "each total that wins it: 7"),
    ],
)
def test_a_bet_that_makes_no_sense_is_refused(changes, words):
    with pytest.raises(cl.CrapsError, match=words):
        cl.Bet(**{"name": "mine", "wins": 7, "pays": "4 to 1"} | changes)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        (
            cl.Rules(),
            [
                "New Jersey rules\n",
                "First roll: 7 or 11 wins; 2, 3 or 12 loses",
                "Off on the come-out: Come odds, Place and Hardways",
                "Place 6 and 8: 7 to 6",
                "Field: 1 to 1 on 3, 4, 9, 10 or 11; 2 to 1 on 2 or 12",
            ],
        ),
        (cl.Rules(max_odds=10, bar=2), ["changed", "up to 10x", "first roll of 2"]),
        (cl.Rules("full_table"), ["lay to win 6x", "1000 to 1 on 10 or more", "on 6 points\n"]),
        (cl.Rules("full_table", commission="up front"), ["Paid up front", "Buy 4 and 10: 2 to 1"]),
        (cl.Rules("street", max_odds=2), ["Take up to 2x the flat bet, or lay"]),
        (cl.Rules("hazard", main=6), ["6 or 12 wins; 2, 3 or 11 loses", "5 to 6 on 7"]),
        (cl.Rules(extra_bets=[DOUBLES]), ["Doubles: 9 to 2"]),
    ],
)
def test_the_placard_posts_the_rules(rules, lines):
    assert [line for line in lines if line not in str(rules)] == []


def test_a_bets_name_is_only_text_on_the_placard():
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.feed(cl.Rules(extra_bets=[cl.Bet("<img src=x>", 7, "4 to 1")])._repr_html_())
    assert "<img src=x>" in texts


@pytest.mark.parametrize(
    ("bet", "words"),
    [
        ("don't pass", "wins on 2 or 3 and loses on 7 or 11; 12 is a tie"),
        ("come 8", "Wins if an 8 comes before a 7."),
        ("hard 6", "Wins on 3-3 and loses on 7, 1-5 or 2-4."),
        ("place 6", "stays up after a win"),
        ("hop 1 2", "One roll only: wins on 3."),
        ("repeater 2", "2 is thrown twice"),
        ("fire", "4 or more different points"),
    ],
)
def test_a_bet_words_its_own_rule(bet, words):
    assert words in shapes(EVERYTHING)[bet].rule_words(EVERYTHING._house.game)


def test_equal_layouts_are_equal_states_however_they_arose():
    rules, come, place = cl.Rules(), Wager("come", 500), Wager("place 8", 600)
    moved = settle(rules, State(4).holding(place).holding(come), (3, 3)).state
    assert {moved} == {State(4).holding(Wager("come 6", 500)).holding(place)}
    assert settle(rules, moved, (5, 6)) == (moved, (), 0)
