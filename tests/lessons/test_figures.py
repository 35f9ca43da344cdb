"""Every figure in the lessons' prose is one that the engine bears out.

A source writes a figure as {{what the reader sees | Python for its true value}}. The Python may use
the lesson's own variables and the words in `VOCABULARY`.
"""

import re
from fractions import Fraction
from functools import cache
from math import comb, sqrt
from statistics import NormalDist

import pytest

import craps_learn as cl
from build_lessons import CLAIM, SOURCES, cells_of
from craps_learn import E, P, game, roll

LESSONS = sorted(path.stem for path in SOURCES.glob("*.md"))

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
FIGURE = re.compile(
    rf"\${NUMBER}|{NUMBER} ?(?:%|cents|percent)|\d+/\d+|\d+\.\d+|\d+ (?:to|for) \d+|\b1 in \d+"
)
# Ranges and sayings that only look like prices.
NOT_FIGURES = re.compile(r"`[^`]*`|\]\([^)]*\)|from 2 to 12")


def pays(bet):
    """The profit on $1 of a bet that has only one prize."""
    return max(cl.distribution(cl.net(bet)))


def wins_at_least(wins, games):
    """The chance of so many Pass Line wins, from the binomial distribution."""
    won, whole = P(game.won).as_integer_ratio()
    term, total = comb(games, wins) * won**wins * (whole - won) ** (games - wins), 0
    for count in range(wins, games + 1):
        total += term
        term = term * (games - count) * won // ((count + 1) * (whole - won))
    return Fraction(total, whole**games)


def games_to_detect(chance):
    """The games needed to tell this chance from a half: one-sided at 5%, with 80% power."""
    z = NormalDist().inv_cdf
    return ((z(0.95) / 2 + z(0.8) * sqrt(chance * (1 - chance))) / (0.5 - chance)) ** 2


VOCABULARY = {
    "cl": cl,
    "E": E,
    "P": P,
    "game": game,
    "roll": roll,
    "POINTS": (4, 5, 6, 8, 9, 10),
    "against": lambda chance: (1 - chance) / chance,
    "chance": lambda losses, wins: Fraction(wins, wins + losses),
    "games_to_detect": games_to_detect,
    "makes": lambda point: P(game.won, given=game.point == point),
    "odds_pay": lambda point: E(cl.net("pass odds"), given=game.won & (game.point == point)),
    "paid": lambda bet, total: E(cl.net(bet), given=roll.total == total),
    "pays": pays,
    "ways": lambda total: 36 * P(roll.total == total),
    "wins_at_least": wins_at_least,
}


def read(term):
    """The value of something like "6/36 + 2/36" or "5 to 1", and the rounding that it allows."""
    rough = term.startswith("about ")
    term = term.removeprefix("about ").translate(str.maketrans("\u2212\u00d7\u00f7", "-*/", "$,"))
    if price := re.fullmatch(r"(\d+) (to|for|in) (\d+)", term):
        return Fraction(int(price[1]), int(price[3])) - (price[2] == "for"), 0
    if alone := re.fullmatch(r"(-?(\d+)(?:\.(\d+))?)(%?)", term):
        number, whole, decimals, percent = alone.groups()
        unit = Fraction(1, 100 if percent else 1)
        if decimals or percent:
            step = Fraction(1, 10 ** len(decimals or ""))
        else:
            step = rough * 10 ** (len(whole) - len(whole.rstrip("0")))
        return Fraction(number) * unit, step * unit / 2
    if not re.fullmatch(r"[-+*/() \d]+", term):
        raise ValueError(f"Cannot read the figure {term!r}.")
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", term), {"Fraction": Fraction}), 0


def agrees(figure, truth):
    """Whether every side of a figure such as "8/36 = 2/9 ≈ 22%" has this value."""
    terms = [read(term.strip()) for term in re.split("[=≈]", figure)]
    return all(abs(value - Fraction(truth)) <= rounding for value, rounding in terms)


def false_claims(text, names):
    """A proof that begins with "not" marks a figure that the lesson offers as a mistake."""
    wrong = []
    for figure, proof in CLAIM.findall(text):
        truth = eval(proof.removeprefix("not "), dict(names))
        if agrees(figure, truth) == proof.startswith("not "):
            wrong.append(f"{figure}, but {proof} is {float(truth):.6g}")
    return wrong


def unproved_figures(text):
    """Figures with no proof, apart from the stakes and suppositions listed as givens."""
    listed = re.search(r"<!-- givens: (.*?) -->", text)
    givens = listed[1].split("; ") if listed else []
    prose = " ".join(cell for kind, cell in cells_of(text) if kind == "markdown")
    prose = NOT_FIGURES.sub("", " ".join(CLAIM.sub("", prose).split()))
    return [figure for figure in FIGURE.findall(prose) if figure not in givens]


def source(lesson):
    return (SOURCES / f"{lesson}.md").read_text(encoding="utf-8")


@cache
def after_run_all(lesson):
    names = {"__name__": "__main__"}
    for kind, cell in cells_of(source(lesson)):
        if kind == "code":
            exec(cell, names)
    return names


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_engine_bears_out_every_claim(lesson):
    assert CLAIM.search(source(lesson))
    assert false_claims(source(lesson), VOCABULARY | after_run_all(lesson)) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_figure_goes_unproved(lesson):
    assert unproved_figures(source(lesson)) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_run_all_leaves_the_readers_table_fresh(lesson):
    table = after_run_all(lesson)["table"]
    assert (table.history, table.bets) == ([], {})


@pytest.mark.parametrize("lesson", LESSONS)
def test_only_free_play_is_scored(lesson):
    tables = [value for value in after_run_all(lesson).values() if isinstance(value, cl.Table)]
    assert {table._night.is_scored for table in tables} == {lesson == "00-start-here"}


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_readers_table_keeps_the_answers_back(lesson):
    view = after_run_all(lesson)["table"]._night.view
    assert view.hidden == ("chances",)
    assert view.spots is not None


@pytest.mark.parametrize(
    ("lesson", "old", "new", "shows"),
    [
        ("02-come-out", "== 7", ">= 10", "6/36 = 1/6"),
        ("03-race-against-seven", "before(10, 7)", "before(2, 7)", "1/7"),
        ("04-is-the-game-fair", "seed=12", 'dice="real"', "puck off"),
        ("04-is-the-game-fair", "given=game.won", "given=game.lost", "75/502"),
        ("08-house-edge", '"1 to 10"', '"1 to 5"', "not seven is 0"),
    ],
)
def test_a_suggested_change_works(lesson, old, new, shows):
    [cell] = [cell for kind, cell in cells_of(source(lesson)) if kind == "code" and old in cell]
    *steps, last = cell.replace(old, new).splitlines()
    names = dict(after_run_all(lesson))
    exec("\n".join(steps), names)
    assert shows in repr(eval(last, names))


def test_the_ten_calls_are_the_dealers():
    text = source("02-come-out")
    totals = list(map(int, re.search(r"dice=\[(.*?)\]", text)[1].split(",")))
    table, calls = cl.Table(dice=totals), []
    for _ in totals:
        coming_out = table.point is None
        if coming_out:
            table.bet("pass", 5)
        net = table.roll().net
        calls.append("win" if net > 0 else "lose" if net else "point" if coming_out else "nothing")
    assert f"**{', '.join(map(str, totals))}**" in text
    assert f"| {' | '.join(map(str, totals))} |" in text
    assert f"| {' | '.join(calls)} |" in text


# Worked out apart from the engine. Each must be stated in its lesson, and be what the engine says.
KEYS = [
    ("02-come-out", "2/3", "P(game.rolls > 1)"),
    ("02-come-out", "2/3", "P(game.won, given=game.rolls == 1)"),
    ("02-come-out", "5/18", "P(roll.is_double | (roll.total >= 10))"),
    ("03-race-against-seven", "1/3", "makes(10)"),
    ("03-race-against-seven", "5/11", "makes(6)"),
    ("03-race-against-seven", "1/11", "P(cl.net('hard 8') > 0)"),
    ("04-is-the-game-fair", "244/495", "P(game.won)"),
    ("04-is-the-game-fair", "67/165", "P(game.won, given=game.rolls > 1)"),
    ("04-is-the-game-fair", "125/976", "P(game.point == 6, given=game.won)"),
    ("04-is-the-game-fair", "79%", "1 - (1 - wins_at_least(14, 20)) ** 30"),
    ("04-is-the-game-fair", "about 31,000", "games_to_detect(P(game.won))"),
    ("07-odds-and-fair-prices", "5 to 1", "against(P(roll.total == 7))"),
    ("07-odds-and-fair-prices", "17 to 1", "against(P(roll.total == 11))"),
    (
        "07-odds-and-fair-prices",
        "29 to 1",
        "max(cl.distribution(cl.net('twelve'), rules=cl.Rules(pays={'twelve': '30 for 1'})))",
    ),
    ("08-house-edge", "1/6", "cl.house_edge('any seven')"),
    ("08-house-edge", "1/66", "cl.house_edge('place 6')"),
    ("08-house-edge", "1/11", "cl.house_edge('big 6', rules='full_table')"),
    ("08-house-edge", "1/216", "cl.house_edge('place 6', per='roll')"),
    ("08-house-edge", "$14.14", "-100 * E(cl.net('pass', 10))"),
    ("09-free-odds", "$0", "E(cl.net('pass odds', 20))"),
    ("09-free-odds", "1/165", "cl.house_edge('pass', odds=2)"),
    ("09-free-odds", "$28.58", "cl.distribution(cl.net('pass', 10, odds=2)).sd"),
]


@pytest.mark.parametrize(("lesson", "key", "proof"), KEYS)
def test_each_key_is_taught_and_true(lesson, key, proof):
    figures = [figure for figure, _ in CLAIM.findall(source(lesson))]
    assert key in {term.strip() for figure in figures for term in re.split("[=≈]", figure)}
    assert agrees(key, eval(proof, dict(VOCABULARY)))


@pytest.mark.parametrize(
    "claim",
    [
        "{{1/5 | P(roll.total == 7)}}",
        "{{16.6% | P(roll.total == 7)}}",
        "{{6/36 + 1/36 = 1/6 | P(roll.total == 7)}}",
        "{{1/6 | not P(roll.total == 7)}}",
        "{{5 for 1 | against(P(roll.total == 7))}}",
        "{{$14 | -100 * E(cl.net('pass', 10))}}",
        "{{about $15 | -100 * E(cl.net('pass', 10))}}",
        "{{$14.14 | 100 * E(cl.net('pass', 10))}}",
    ],
)
def test_a_false_claim_is_caught(claim):
    assert len(false_claims(claim, VOCABULARY)) == 1


def test_a_bare_figure_is_caught():
    text = "<!-- givens: $5 -->\nBet $5 or $50 at 4 to\n1: 1/6, 0.17, 17%, {{2/9 | x}}, `1/3`."
    assert unproved_figures(text) == ["$50", "4 to 1", "1/6", "0.17", "17%"]
