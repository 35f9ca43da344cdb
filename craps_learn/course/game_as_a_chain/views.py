"""The hand's chain, with a token that follows the felt, and then with chance flowing through it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import log10

from ... import P, chain, hand, roll
from ...cards import (
    Arrow,
    Axis,
    Button,
    Buttons,
    Context,
    Diagram,
    Dots,
    Felt,
    Figures,
    Light,
    Line,
    Meter,
    Plot,
    Row,
    Sheet,
    Shown,
    Slider,
    Strip,
    Token,
    Vessel,
    counted,
    deal,
    out_of,
    percent,
)
from . import POWERS, RECORD

START, END = "come-out", "seven out"
HANDS = 2
LAST = 40
"""How many rolls the flow is followed for."""

_CALLS = {
    "natural": "A natural wins the bet, and the shooter comes out again.",
    "craps": "Craps loses the bet, but the shooter keeps the dice.",
    "point set": "That sets the point.",
    "point made": "The point is made, and the shooter comes out again.",
    "no decision": "Nothing changes, so the token goes round its loop.",
    "seven out": "Seven out. The hand is over, and the next begins at the top.",
}


@cache
def steps() -> dict[str, dict[str, Fraction]]:
    """From each state but the end, the chance of each step that can happen."""
    found = chain(hand)
    return {
        state: {to: chance for to, chance in found.matrix[state].items() if chance}
        for state in found.states
        if state != END
    }


@cache
def after(rolls: int) -> dict[str, Fraction]:
    """The chance of each state after so many rolls."""
    return dict(chain(hand).after(rolls))


def going(rolls: int) -> Fraction:
    """The chance that a hand is still going after so many rolls."""
    return 1 - after(rolls)[END]


def no_seven(rolls: int) -> Fraction:
    """What that would be if any 7 ended a hand."""
    return Fraction(P(roll.total != 7)) ** rolls


def hands_ended(at: Context) -> int:
    """How many hands have been finished on the felt."""
    return sum(each.event == END for each in at.night("hands").history)


def walk(at: Context) -> Shown:
    """The felt, beside a token that each roll moves along an arrow."""
    night = at.night("hands")
    rolls = [each for each in night.history if each.event]
    token, summary = Token(START), "A hand begins at the come-out."
    if rolls:
        last = rolls[-1]
        here = END if last.event == END else _state(last.point)
        token = Token(here, _state(last.point_before), str(last.total))
        summary = f"**{last.total}.** {_CALLS[str(last.event)]}"
    begun = max((n + 1 for n, each in enumerate(rolls[:-1]) if each.event == END), default=0)
    lights: dict[object, Light] = {END: "lose", "point made": "win", "no decision": "faded"}
    diagram = Diagram(
        _rows(lambda name: Vessel(name, _light(name))),
        [
            Arrow(start, end, _totals(start, end) * (start == token.at), _light(end, start))
            for start, row in steps().items()
            for end in row
        ],
        summary,
        token=token,
        number=len(rolls),
    )
    buttons = [
        Button("roll", "Roll for me", lambda: deal(night), main=True),
        Button("finish", "Finish the hand", lambda: deal(night, lambda each: each.event == END)),
    ]
    return [
        "Click **PASS LINE** and press **Roll**, and watch the token. The arrows that leave it are "
        "marked with the totals that take them. Which sevens end a hand, and which do not?",
        Row([[Felt(night)], [diagram, Buttons(buttons)]], (3, 2)),
        Strip(
            "This hand",
            [str(each.total) for each in rolls[begun:]],
            [lights.get(each.event, "plain") for each in rolls[begun:]],
        )
        if rolls
        else None,
        Meter("Hands finished", min(hands_ended(at), HANDS), HANDS),
    ]


def flow(at: Context) -> Shown:
    """All the chance starts at the come-out, and each roll shares it out along the arrows."""
    n = at.state["rolls"]
    now, before = after(n), after(max(n - 1, 0))

    def step() -> None:
        at.state["rolls"] = n + 1

    def vessel(name: str) -> Vessel:
        return Vessel(name, _light(name), share=now[name], note=percent(now[name], 1))

    arrows = [
        Arrow(start, end, light=_light(end, start), flow=before[start] * chance if n else 0)
        for start, row in steps().items()
        for end, chance in row.items()
    ]
    shown = range(n + 1)
    kept = percent(going(n) / going(n - 1), 2) if n else "\u2013"
    plot = Plot(
        "The chance that a hand is still going",
        f"After {counted(n, 'roll')} it is {percent(going(n), 2)}. If any 7 ended a hand, it "
        f"would be {percent(no_seven(n), 2)}.",
        Axis("Rolls", "count", (-0.3, max(10, n) + 0.3)),
        Axis("Still going", "share", (0, 1.05)),
        [
            Line("The chain", shown, [going(k) for k in shown], "exact", dots=True),
            Line("If any 7 ended it", shown, [no_seven(k) for k in shown], "other"),
        ],
    )
    return [
        "Each box holds the chance of being there, and each arrow is as thick as the chance that "
        "has just moved along it. Go a roll at a time at first. Then slide on to twenty and "
        "beyond, and watch the share that each roll keeps.",
        Diagram(_rows(vessel), arrows, _flowed(n), number=n),
        Buttons([Button("step", "One more roll", step, main=True, enabled=n < LAST)]),
        Slider("rolls", "After", [counted(k, "roll") for k in range(LAST + 1)], n),
        Figures([("Still going", percent(going(n), 2)), ("Share that the last roll kept", kept)]),
        plot,
    ]


def matrix() -> Sheet:
    """The whole transition matrix, in thirty-sixths."""
    rows = {**steps(), END: {END: Fraction(1)}}
    return Sheet(
        ["From", *(f"To {name.removeprefix('point ')}" for name in rows)],
        [
            [start, *(out_of(row[end]) if end in row else "0" for end in rows)]
            for start, row in rows.items()
        ],
    )


def rarity(at: Context) -> Plot:
    """How rare each length of hand is, by the chain and by the newspapers' rule."""
    lengths = [*range(1, RECORD, 9), RECORD]
    guess = POWERS.get(at.said("guess the record"))
    return Plot(
        "How rare is a hand so long?",
        f"A hand of {RECORD} rolls or more is {one_in(going(RECORD - 1))}. That many rolls with no "
        f"7 at all is {one_in(no_seven(RECORD))}. Going up by 1 is ten times as rare.",
        Axis("Rolls in the hand, at least", "count", (0, RECORD + 6)),
        Axis("One in ten to the power of", "number", (0, max(POWERS.values()) + 1)),
        [
            Line("The chain", lengths, [-log10(going(n - 1)) for n in lengths], "exact"),
            Line("No 7 at all", lengths, [-log10(no_seven(n)) for n in lengths], "other"),
            None if guess is None else Dots("Your guess", [RECORD], [guess], "guess", size=13),
        ],
    )


def one_in(chance: Fraction) -> str:
    """A tiny chance in billions or trillions, to three figures."""
    billions = float(1 / chance) / 10**9
    size, unit = (billions, "billion") if billions < 1000 else (billions / 1000, "trillion")
    return f"1 in {size:.3g} {unit}"


def _state(point: int | None) -> str:
    return START if point is None else f"point {point}"


def _rows(draw: Callable[[str], Vessel]) -> list[list[Vessel]]:
    return [[draw(START)], [draw(name) for name in steps() if name != START], [draw(END)]]


def _light(state: str, came_from: str = "") -> Light:
    if state == came_from:
        return "faded"
    return "lose" if state == END else "win" if came_from and state == START else "plain"


def _totals(start: str, end: str) -> str:
    """The totals that take a step, as its arrow is marked."""
    if start == end:
        return "natural or craps" if start == START else "other"
    return "7" if end == END else (end if start == START else start).removeprefix("point ")


def _flowed(rolls: int) -> str:
    if rolls < 2:
        return (
            "Before the first roll, all the chance is at the come-out.",
            "The first roll shares it out. None can reach the end yet, even with a 7.",
        )[rolls]
    drained = percent(going(rolls - 1) - going(rolls), 2)
    return f"Roll {rolls} drains **{drained}** of all hands into seven out, and none comes back."
