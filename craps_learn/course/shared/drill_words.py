"""What a dealer's drill says about each throw."""

from collections.abc import Sequence

from ...cards.card import Verdict
from ...cards.standard.questions import Mistake
from ...cards.words import cash
from ...engine.game import CRAPS
from .drill_script import Turn


def puck_words(point: int | None) -> str:
    """Where the puck is: ON 6, or OFF."""
    return f"ON {point}" if point else "OFF"


def situation(turn: Turn) -> str:
    """The bet, the puck and the total that is coming."""
    point = turn.roll.point_before
    return (
        f"You have {cash(turn.scene.stake)} on **{turn.bet.title}**, and the puck is "
        f"**{puck_words(point)}**. The dice will show **{turn.total}**"
        f"{f', {turn.astray.seen}' if turn.astray else ''}."
    )


def hints_for(turn: Turn) -> Sequence[str]:
    """What to look at, and then the rule."""
    if turn.astray:
        return ["Before you read the dice, ask whether this throw counts at all."]
    point = turn.roll.point_before
    stage = (
        f"The puck is ON, so the table's point is {point}."
        if point
        else "The puck is OFF, so for the table this is a come-out roll."
    )
    rests = " It is off during a come-out roll." if turn.bet.rests else ""
    return [
        f"{stage} Which totals matter to this bet now?",
        f"The rule for **{turn.bet.title}**: {turn.bet.rule_words(CRAPS)}{rests}",
    ]


def puck_slip(turn: Turn, puck: int | None) -> Mistake:
    """The thinking behind a puck that was put in the wrong place."""
    if turn.roll.event == "point set":
        return Mistake(
            "Does not mark the point",
            puck,
            "This come-out decided nothing, so the table must remember its total. Move the puck.",
        )
    if turn.roll.event == "no decision":
        return Mistake(
            "Moves the puck during a point",
            puck,
            "A point lasts until it wins or loses the game. No other total can replace it.",
        )
    return Mistake(
        "Has the puck on after the game is over",
        puck,
        "This game is over, so there is no point to remember. The next throw is a come-out.",
    )


def how_it_went(tried: Sequence[Verdict]) -> str:
    """Which try got a call right, if any did."""
    if not any(tried):
        return "not called"
    return "right at once" if tried[0] else f"try {len(tried)}"
