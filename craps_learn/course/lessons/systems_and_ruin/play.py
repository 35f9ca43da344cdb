"""The Martingale night by night, and the workshop in which a learner builds a system."""

from math import isfinite
from typing import TYPE_CHECKING

from ....exact.edge import house_edge
from ...controls import Button, Buttons, Choice
from ...endings import Bins
from ...parts import Figures, Light, Meter, Row, Sheet, Shown, Strip, Text
from ...place import Place
from ...plots import Axis, Callout, Dots, Line, Lines, Mark, Panel, Plot, Rule
from ...words import cash, counted, percent
from .systems import (
    AMOUNTS,
    FOLLOWED,
    MARTINGALE,
    NIGHTS,
    PLANS,
    ROLLS,
    System,
    chosen,
    described,
    followed,
    labelled,
    option,
    played,
)

if TYPE_CHECKING:
    from ....simulation.nights import Nights

VISITS, TRIES = 20, 3
WORKED_OUT = ("the next bet", "one round")

_KEPT = 6


def _seed(at: Place) -> int:
    return at.seed("the nights")


def visit(at: Place) -> Shown:
    """One night at a time, beside a flat bettor at the same table."""
    count, nights = at.state["nights"], played(MARTINGALE, _seed(at))
    nets, staked = nights.net[:count].tolist(), float(nights.staked[:count].sum())

    def play(more: int) -> None:
        at.state["nights"] = min(count + more, VISITS)

    figures = [
        ("Nights ahead", f"{sum(net > 0 for net in nets)} of {count}"),
        ("Net for all of them", cash(sum(nets), True)),
        ("Total staked", cash(staked)),
    ]
    if all(map(at.done, WORKED_OUT)):
        figures.append(("Expected net", cash(-staked * house_edge("pass"))))
    lights: list[Light] = ["win" if net > 0 else "lose" if net else "plain" for net in nets]
    buttons = [
        Button("Play a night", lambda: play(1), main=True, enabled=count < VISITS),
        Button("Play five", lambda: play(5), enabled=count < VISITS),
    ]
    return [
        Row([[Buttons(buttons), Meter("Nights", count, VISITS)], [Figures(figures)]], (2, 3)),
        Strip("Your nights", [cash(net, True) for net in nets], lights) if count else None,
        _one_night(_seed(at), count),
        Text(_among_others(nights), "note") if count == VISITS else None,
    ]


def _among_others(nights: "Nights") -> str:
    totals = nights.net.reshape(-1, VISITS).sum(axis=1)
    return (
        f"Were you typical? You are one of {len(totals)} simulated players with {VISITS} nights "
        f"each. Of all those nights, {percent(nights.p_ahead, 0)} ± "
        f"{percent(nights.p_ahead.margin, 0)} ended ahead. Of the *players*, "
        f"{int((totals > 0).sum())} are ahead overall, and their totals run from "
        f"{cash(totals.min(), True)} to {cash(totals.max(), True)}."
    )


def _path(system: System, seed: int, night: int) -> tuple[list[int], list[float]]:
    """A night's net after each roll, until it ends."""
    paths = followed(system, seed)
    during = paths.rolls <= played(system, seed).rolls[night]
    return paths.rolls[during].tolist(), (paths.samples[night][during] - system.bankroll).tolist()


def _one_night(seed: int, count: int) -> Plot:
    axes = (
        Axis("Rolls", "count", (0, ROLLS + 2)),
        Axis("Won or lost so far", "dollars", (-340, 110)),
    )
    zero = Rule("", y=0, role="push")
    if not count:
        return Plot(
            "Your night",
            "No night has been played.",
            *axes,
            [zero],
            tall=True,
            invitation="Press Play a night",
        )
    night, nights = count - 1, played(MARTINGALE, seed)
    (rolls, mine), flat = _path(MARTINGALE, seed, night), _path(MARTINGALE.flat, seed, night)
    if nights.ruined[night]:
        ending = "You could not afford the next bet, and went home"
    else:
        ending = "You reached your goal" if mine[-1] >= MARTINGALE.goal else "Time ran out"
    others = [_path(MARTINGALE, seed, other) for other in range(FOLLOWED) if other != night]
    heights = [*mine, *flat[1], *(net for _, path in others for net in path)]
    return Plot(
        f"Night {count}: the Martingale and flat betting, on the same dice",
        f"{ending} with a net of {cash(mine[-1], True)}, having staked "
        f"{cash(nights.staked[night])}. The flat bettor's net was {cash(flat[1][-1], True)}.",
        axes[0],
        Axis(axes[1].title, "dollars", (min(-340, min(heights) - 20), max(110, max(heights) + 20))),
        [
            Lines(f"{len(others)} other Martingale nights", others),
            zero,
            Line(MARTINGALE.flat.label, *flat, "other", steps=True),
            Line("You", rolls, mine, steps=True),
            Dots("", rolls[-1:], mine[-1:], labels=[cash(mine[-1], True)], size=11),
        ],
        tall=True,
    )


def tried(at: Place) -> list[System]:
    """The systems that the learner has run most lately, oldest first."""
    return [System(*run) for run in at.state_of("build")["runs"]]


def build(at: Place) -> Shown:
    """Menus, and what a thousand nights make of the choice."""
    system, runs = chosen(at.state), tried(at)
    title, rule = described(system.plan)

    def run() -> None:
        kept = [each for each in runs if each != system]
        at.state["runs"] = [list(each) for each in (*kept, system)][-_KEPT:]

    menus = [Choice("plan", "Staking plan", [described(p)[0] for p in PLANS], title, style="menu")]
    menus += [
        Choice(name, label, list(map(option, offered)), option(getattr(system, name)), style="menu")
        for name, (label, offered) in AMOUNTS.items()
    ]

    def fresh() -> None:
        at.state["dice"] += 1

    stale = bool(runs) and runs[-1] != system
    buttons = [
        Button(f"Run {NIGHTS:,} nights", run, main=True),
        Button("Fresh dice", fresh, enabled=bool(runs)),
    ]
    return [
        Row([[menu] for menu in menus[:3]]),
        Row([[menu] for menu in menus[3:]]),
        f"**{title}.** {rule}",
        Row(
            [
                [Buttons(buttons)],
                [Meter("Systems tried", min(len(runs), TRIES), TRIES)],
            ]
        ),
        Text("The menus have changed. Run again to see the new system.", "quiet")
        if stale
        else None,
        *(_results(runs, at.seed(f"build {at.state['dice']}")) if runs else ()),
    ]


def _results(runs: list[System], seed: int) -> Shown:
    system, latest = runs[-1], played(runs[-1], seed)
    listed = list(dict.fromkeys([system, system.flat, *reversed(runs)]))
    rows = [
        [
            label,
            percent(nights.p_ahead, 0),
            cash(nights.mean, True),
            cash(nights.mean.margin) if isfinite(nights.mean.margin) else "unknown",
            cash(nights.net.min(), True),
            percent(nights.p_ruin),
            cash(round(nights.mean_staked)),
        ]
        for label, each in labelled(listed).items()
        for nights in [played(each, seed)]
    ]
    lights: list[Light] = ["lit" if each == system else "plain" for each in listed]
    headings = ["System", "Ahead", "Mean net", "Margin", "Worst night", "Ruined", "Mean staked"]
    return [
        _endings(system, seed),
        Sheet(headings, rows, lights),
        Text(
            "This system made money on these nights. Is that the system, or the dice? Press "
            "**Fresh dice** a few times before you trust it.",
            "note",
        )
        if latest.mean > 0
        else None,
        Text(
            f"Each row plays the same {NIGHTS:,} nights of dice. The true mean net is usually "
            "within the margin of the one shown, unless a rare disaster has hardly turned up.",
            "quiet",
        ),
    ]


def _endings(system: System, seed: int) -> Plot:
    nights, flat = played(system, seed), played(system.flat, seed)
    mine, plain = ([round(net) for net in each.net.tolist()] for each in (nights, flat))
    # Flat bets mostly end an even number of stakes from the start, so single steps make a comb.
    bins = Bins.over([*mine, *plain], 45)
    bins = bins._replace(width=bins.width + bins.width % (2 * bins.step))
    shares, flat_shares = bins.shares(mine), bins.shares(plain)
    ends, top = [*shares, *flat_shares], max(shares.values())
    span = min(ends) - bins.width, max(ends) + bins.width
    large = sorted(net for net in mine if 2 * net <= min(mine) < 0)
    warning, marks = "no night was a loss", list[Mark](bins.bars(shares))
    if large:
        warning = f"{counted(len(large), 'night')} lost {cash(-large[-1])} or more"
        middle = bins.centre(large[len(large) // 2])
        # The words must clear every bar that they reach over.
        clear = max(s for net, s in shares.items() if 0 <= net - middle < (span[1] - span[0]) / 2)
        words = f"{warning}.\nThe worst lost {cash(-large[0])}."
        stem = [shares[middle], clear]
        marks += [Line("", [middle] * 2, stem, "class"), Callout(words, middle, clear, "right")]
    return Plot(
        f"{system.label}, above flat betting",
        f"Of {NIGHTS:,} nights, your system ended ahead on {percent(nights.p_ahead, 0)} and flat "
        f"betting on {percent(flat.p_ahead, 0)}, each give or take up to "
        f"{percent(max(nights.p_ahead.margin, flat.p_ahead.margin), 0)}. With yours, {warning}.",
        Axis("Net for the night", "dollars", span),
        Axis("Your system", "share", (0, min(1, 1.75 * top))),
        marks,
        bars="overlay",
        below=Panel(Axis(system.flat.label, "share"), bins.bars(flat_shares)),
        table=[
            ["Net, about", "Your system", "Flat betting"],
            *(
                [cash(net, True), percent(shares.get(net, 0)), percent(flat_shares.get(net, 0))]
                for net in sorted(set(ends))
            ),
        ],
    )
