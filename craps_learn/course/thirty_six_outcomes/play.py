"""Throwing the dice, and setting the throws beside the sketch."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, partial

from ...cards import (
    Axis,
    Bars,
    Button,
    Buttons,
    Context,
    Dots,
    Grid,
    Line,
    Meter,
    Plot,
    Row,
    Sheet,
    Shown,
    Square,
    Text,
    Throws,
    class_results,
    counted,
    percent,
)
from ...cards.plots import Role
from ...common.errors import listed
from ...engine.faces import ALL_FACES, TOTALS
from ...exact.experiments import roll
from ...exact.questions import P
from ..shared.luck_words import allowing_for_luck
from ..shared.pooled_words import still_simulated

SKETCH, THROW, NINE = "sketch", "throw", "chance of 9"
COLUMNS = tuple(map(str, TOTALS))

BY_HAND = 3
"""Throws to watch one at a time, before handfuls are allowed."""
ENOUGH = 100
EACH_CLASSMATE = 36


def throwing(at: Context) -> Shown:
    """Two dice light their square, and the chart grows."""
    cup = at.saved_throws()
    faces, so_far = cup.faces, sum(cup.rounds)
    hits = Counter(faces)
    squares = {pair: Square(str(sum(pair)), count=hits[pair]) for pair in ALL_FACES}
    handfuls = [
        Button(
            f"throw {count}",
            f"Throw {count:,}",
            partial(cup.throw, count),
            enabled=so_far >= BY_HAND,
        )
        for count in (10, 100, 1000)
    ]
    latest = "Each square shows its total, and counts its hits"
    if faces:
        red, blue = faces[-1]
        latest = f"Red {red} and blue {blue} make {red + blue}"
    grid = Grid(
        "grid",
        latest,
        squares=squares,
        latest=faces[-1] if faces else None,
        enabled=False,
    )
    return [
        Text(_nudge(so_far, len(faces), len(ALL_FACES) - len(hits)), "lead"),
        Buttons(
            [
                Button("throw", "Throw", cup.throw, main=True),
                *handfuls,
                Button("start again", "Start again", cup.start_again, enabled=bool(faces)),
            ]
        ),
        Row(
            [
                [Throws(faces[-1:], len(faces)) if faces else None, grid],
                [
                    chart(at, "Your throws", Counter(map(sum, faces)), "mine"),
                    Meter("Throws", so_far, ENOUGH) if so_far < ENOUGH else None,
                ],
            ],
            (2, 3),
        ),
    ]


def everyone(at: Context) -> Shown:
    """The class's totals together, and how little its members agree."""
    company = at.company("counts", throws=EACH_CLASSMATE)
    pooled: Counter[int] = Counter()
    winners: Counter[int] = Counter()
    for member in company.members:
        pooled.update(member.counts)
        leaders = _leaders(member.counts)
        winners.update(leaders if len(leaders) == 1 else [])
    ties = len(company.members) - sum(winners.values())
    each = f", with {EACH_CLASSMATE} throws each" if company.simulated else ""
    return [
        still_simulated(at, "counts"),
        f"**{company.label}{each}.** Ask everyone which total came up most for them, and this is "
        "what you hear.",
        Sheet(
            ["Commonest total", *COLUMNS, "A tie"],
            [["People", *(str(winners[total] or "·") for total in TOTALS), str(ties or "·")]],
        ),
        "Now tip all of their throws into one heap.",
        chart(at, company.label, pooled, "class"),
        class_results(),
    ]


def verdict(at: Context) -> str:
    """The sketch against the truth."""
    sketch, exact = _sketched(at), _exact()
    if not sketch:
        return ""
    misses = {total: sketch[total] - exact[total] for total in TOTALS}
    worst = max(TOTALS, key=lambda total: abs(misses[total]))
    if not misses[worst]:
        return "**Your sketch has exactly the right shape.** Now you also know why."
    if len(set(sketch.values())) == 1:
        return (
            "**You drew every bar level,** as many people do. Something here *is* level, but it "
            "is the squares, not the totals."
        )
    return (
        f"**Your sketch is tallest at {listed(_leaders(sketch))}.** It is furthest from the "
        f"truth at {worst}, where you gave {percent(sketch[worst])} of the throws and the "
        f"dice give {percent(exact[worst])}."
    )


def every_round(at: Context) -> Counter[int]:
    """All the totals that the learner has thrown, before and after starting again."""
    cup = at.saved_throws(THROW)
    return Counter(sum(faces) for n, count in enumerate(cup.rounds) for faces in cup.peek(count, n))


def _nudge(so_far: int, throws: int, unlit: int) -> str:
    if so_far < BY_HAND:
        more = counted(BY_HAND - so_far, "more time" if so_far else "time")
        return f"Press **Throw** {more}. The red die picks a row, and the blue die a column."
    if throws and unlit:
        return f"Can you hit every square? You have {unlit} to go. Try many throws at once."
    if throws < 1000:
        return "Keep going, into the thousands. Watch the squares, and then watch the bars."
    return "Compare the squares with each other, and then the bars. Which are more alike?"


def chart(at: Context, name: str, counts: Mapping[int, int], role: Role) -> Plot:
    throws, sketch = sum(counts.values()), _sketched(at)
    shares = [Fraction(counts.get(total, 0), throws or 1) for total in TOTALS]
    summary = "No throws yet." + (" The dotted line is your sketch." if sketch else "")
    if throws:
        leaders = _leaders(counts)
        summary = (
            f"In {counted(throws, 'throw')}, {listed(leaders)} came up most, with "
            f"{counted(counts[leaders[0]], 'hit')}{' each' if len(leaders) > 1 else ''}. "
        )
        exact = _exact()[leaders[0]] if at.done(NINE) else None
        summary += allowing_for_luck("That is", counts[leaders[0]], throws, exact)
    # Room at the top, so that the axis keeps still once the bars have settled.
    top = max(Fraction(1, 5), *shares, *sketch.values()) * Fraction(21, 20)
    return Plot(
        "How often each total comes",
        summary,
        Axis("Total of the two dice", "category"),
        Axis("Share of throws", "share", (0, top)),
        [
            Bars(name, COLUMNS, shares, role),
            Line("Your sketch", COLUMNS, list(sketch.values()), "guess", dots=True)
            if sketch
            else None,
            Dots("Exact", COLUMNS, list(_exact().values()), "exact", size=11)
            if at.done(NINE)
            else None,
        ],
        invitation="" if throws else "Throw, and watch the bars grow",
    )


def _sketched(at: Context) -> dict[int, Fraction]:
    """The sketch as shares of all the throws, since only its shape was asked for."""
    heights: Sequence[int] | None = at.guess(SKETCH)
    if heights is None:
        return {}
    return {t: Fraction(height, sum(heights)) for t, height in zip(TOTALS, heights, strict=True)}


@cache
def _exact() -> dict[int, Fraction]:
    return {total: P(roll.total == total) for total in TOTALS}


def _leaders(heights: Mapping[int, int] | Mapping[int, Fraction]) -> list[int]:
    most = max(heights.values())
    return [total for total in TOTALS if heights.get(total) == most]
