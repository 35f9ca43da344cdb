"""Games on the felt, come-outs by the thousand, and the guesses faced."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate

from ...cards import (
    Axis,
    Bars,
    Button,
    Buttons,
    Context,
    Dots,
    Felt,
    Figures,
    Line,
    Meter,
    Plot,
    Row,
    Rule,
    Shown,
    Text,
    counted,
    fraction,
    share_of,
)
from ...cards.card import totals_at
from ...cards.classmates import Played
from ...cards.plots import PlotMark, Role
from ...cards.words import percents
from ...common.errors import listed
from ...engine.faces import TOTALS
from ...engine.game import CRAPS, Event
from ...exact.experiments import game, roll
from ...exact.questions import P
from ..shared.luck_words import FEWEST_FOR_MARGIN, allowing_for_luck
from ..shared.records import games_at

TABLE = "first game"

SCALE = range(0, 101, 5)
GAMES, ENOUGH, EACH_CLASSMATE = 10, 1000, 20

_KINDS: dict[Event, tuple[str, Role]] = {
    "natural": ("Natural", "win"),
    "craps": ("Craps", "lose"),
    "point set": ("Point", "other"),
}
_ENDINGS = ("Won by a seven", "Lost to a seven")
_MOST_POINTS = 200


def first_games(at: Context) -> Shown:
    """The felt, with a tally of what its sevens have done."""
    night = at.night(TABLE)
    games = games_at(at, TABLE)
    won, lost = _by_seven(games)
    come_outs = [event for totals in totals_at(at, TABLE) for event in _come_outs(totals)]
    task = f"Click **PASS LINE** to bet, then press **Roll**. Play {GAMES} games in this way."
    if len(games) >= GAMES:
        task = "That is enough games for now. Play on if you like, or read on."
    tally = [("Games", f"{len(games):,}"), *zip(_ENDINGS, (f"{won:,}", f"{lost:,}"), strict=True)]
    return [
        Text(task, "lead"),
        Row([[Felt(night)], [Figures(tally), _running_shares(at, come_outs)]], (3, 2)),
    ]


def many_come_outs(at: Context) -> Shown:
    """Nothing but come-out rolls."""
    cup = at.saved_throws()
    meanings = {total: CRAPS.event(None, total) for total in TOTALS}
    rolls = [
        Button(f"roll {count}", f"Roll {count:,}", partial(cup.throw, count), main=count == 100)
        for count in (10, 100, 1000)
    ]
    so_far = sum(cup.rounds)
    return [
        Buttons(
            [*rolls, Button("start again", "Start again", cup.start_again, enabled=len(cup) > 0)]
        ),
        _running_shares(at, [meanings[total] for total in cup.totals]),
        Meter("Come-out rolls", so_far, ENOUGH) if so_far < ENOUGH else None,
    ]


def _running_shares(at: Context, events: Sequence[Event]) -> Plot:
    rolls, counts = len(events), Counter(events)
    shown = range(rolls, 0, -(rolls // _MOST_POINTS + 1))[::-1]
    marks: list[PlotMark] = []
    for event, (name, role) in _KINDS.items():
        so_far = list(accumulate(int(seen == event) for seen in events))
        shares = [so_far[count - 1] / count for count in shown]
        marks.append(Line(name, shown, shares, role, dots=rolls < FEWEST_FOR_MARGIN))
    if (guess := at.guess("guess the points")) is not None:
        marks.append(Rule("Point guess", y=Fraction(SCALE[guess], 100), role="guess"))

    summary = "No come-out roll yet. Each line will follow one kind."
    if rolls:
        summary = f"In {counted(rolls, 'come-out roll')}: {_tally(counts)}. "
        exact = _chances()["point set"] if at.done("chance of a point") else None
        summary += allowing_for_luck("Points make up", counts["point set"], rolls, exact)
    if rolls and at.done("chance of a point") and at.done("chance of craps"):
        chances = list(_chances().values())
        summary += f" The diamonds mark the exact chances: {listed(map(fraction, chances))}."
        marks.append(Dots("Exact", [rolls] * 3, chances, "exact", size=11))
    return Plot(
        "What the come-out rolls did",
        summary,
        Axis("Come-out rolls", "count", (0, max(rolls, GAMES) * Fraction(26, 25))),
        Axis("Share so far", "share", (Fraction(-1, 50), Fraction(51, 50))),
        marks,
        invitation="" if rolls else "Roll to start the lines",
    )


def class_come_outs(at: Context) -> Plot | None:
    """A tally has no games in it, but any throw can be read as a come-out."""
    company = at.company("counts", size=0)
    if company.simulated:
        return None
    counts: Counter[Event] = Counter()
    for member in company.members:
        for total, count in member.counts.items():
            counts[CRAPS.event(None, total)] += count
    throws, names = counts.total(), [name for name, _ in _KINDS.values()]
    shares = [Fraction(counts[event], throws or 1) for event in _KINDS]
    seen = [share_of(counts[event], throws, 0) for event in _KINDS]
    chances = _chances()
    exact = list(chances.values())
    return Plot(
        "Each throw as a come-out",
        f"In {counted(throws, 'throw')}: {_tally(counts)}. "
        + allowing_for_luck("Points make up", counts["point set"], throws, chances["point set"]),
        Axis("", "category"),
        Axis("Share of throws", "share"),
        [
            Bars(company.label, names, shares, "class", labels=seen),
            Bars("Exact", names, exact, "exact", labels=percents(exact, 0)),
        ],
        name="come-outs",
    )


def _tally(counts: Counter[Event]) -> str:
    return listed(counted(counts[event], name.lower()) for event, (name, _) in _KINDS.items())


def sevens_chart(at: Context) -> Plot:
    company = at.company("runs", games=EACH_CLASSMATE)
    theirs = [each for member in company.members for each in member.played]
    groups: list[tuple[str, Sequence[Played], Role]] = [
        ("You", games_at(at, TABLE), "mine"),
        (company.label, theirs, "class"),
    ]
    marks, said, exact = [], [], sevens()
    for name, games, role in groups:
        if games:
            won, lost = _by_seven(games)
            shares = [Fraction(count, len(games)) for count in (won, lost)]
            labels = [share_of(count, len(games), 0) for count in (won, lost)]
            marks.append(Bars(name, _ENDINGS, shares, role, labels=labels))
            said.append(
                f"{name}: sevens won {won:,} and lost {lost:,} of {counted(len(games), 'game')}. "
                + allowing_for_luck("They lost", lost, len(games), exact[1])
            )
    return Plot(
        "What sevens do to the Pass Line",
        " ".join(said) or "No game has been finished yet.",
        Axis("", "category"),
        Axis("Share of all games", "share"),
        [*marks, Bars("Exact", _ENDINGS, exact, "exact", labels=percents(exact, 0))],
    )


def _come_outs(totals: Iterable[int]) -> Iterator[Event]:
    point = None
    for total in totals:
        if point is None:
            yield CRAPS.event(None, total)
        point = CRAPS.next_point(point, total)


def _by_seven(games: Iterable[Played]) -> tuple[int, int]:
    """How many of these games a seven won, and how many it lost."""
    ended = Counter(each.won for each in games if each.totals[-1] == CRAPS.out)
    return ended[True], ended[False]


@cache
def _chances() -> dict[Event, Fraction]:
    return {
        event: P(roll.total.isin(*(t for t in TOTALS if CRAPS.event(None, t) == event)))
        for event in _KINDS
    }


@cache
def sevens() -> tuple[Fraction, Fraction]:
    """The shares of games that a seven wins, and that one loses."""
    return (P(game.come_out == CRAPS.out), P(game.lost & (game.point > 0)))
