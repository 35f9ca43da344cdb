"""Throwing the mystery dice, the class's tests, and the look back."""

from collections import Counter
from collections.abc import Sequence

from ....engine.faces import ALL_FACES
from ....engine.game import CRAPS
from ...classmates import Company
from ...controls import Button, Buttons, Choice
from ...endings import hedged
from ...parts import Figures, Fold, Meter, Row, Sheet, Shown, Text, Throws, as_typed
from ...place import Place
from ...plots import Axis, Bars, Callout, Dots, Intervals, Line, Mark, Plot, Role, Rule
from ...standing_cards import class_results
from ...words import counted, percent
from .mystery import (
    CUP,
    FAIR_PAIRS,
    KINDS,
    LEVEL,
    SIZES,
    Trial,
    alarm_at,
    chance,
    null,
    own_trial,
    pooled_trial,
    power,
    simulated_class,
)

WATCHED, SLIGHT = SIZES[1], "slightly loaded"

_TOTALS = sorted({sum(faces) for faces in ALL_FACES})


def is_thrown(at: Place) -> bool:
    """Whether the whole sample has been taken."""
    return "fixed" in at.state and len(at.cup(CUP)) >= at.state["fixed"]


def mystery(at: Place) -> Shown:
    """Fix a sample size, and then throw."""
    sizes = {counted(size, "throw"): size for size in SIZES}
    if "fixed" not in at.state:

        def fix() -> None:
            at.state["fixed"] = sizes[at.state["size"]]

        return [
            "Your dice are on the table, and the truth about them is in a sealed envelope. Once "
            "you have fixed your sample size, you cannot change it.",
            Choice("size", "How many throws?", list(sizes), at.state.get("size"), style="row"),
            Buttons([Button("Fix my sample size", fix, main=True, enabled="size" in at.state)]),
        ]
    cup, size = at.cup(CUP), at.state["fixed"]
    left, sevens = size - len(cup), cup.totals.count(CRAPS.out)
    buttons = [
        Button("Throw once", cup.throw, main=True, enabled=left > 0),
        Button("Throw a quarter", lambda: cup.throw(min(left, size // 4)), enabled=left > 0),
        Button("Throw the rest", lambda: cup.throw(left), enabled=left > 0),
    ]
    figures = [("Sevens", f"{sevens:,}")]
    figures += [("Share of sevens", percent(sevens / len(cup)))] if len(cup) else []
    return [
        Row(
            [
                [Throws(cup.faces[-1:], len(cup)), Figures(figures)],
                [Buttons(buttons), Meter("Throws", len(cup), size)],
            ]
        ),
        None if left else _against_fair(at, own_trial(at)),
    ]


def _against_fair(at: Place, trial: Trial) -> Plot:
    pairs, mine = null(trial.throws), trial.sevens
    fewer = {sevens: count for sevens, count in pairs.items() if sevens < mine}
    rest = {sevens: count for sevens, count in pairs.items() if sevens >= mine}
    low, high = min(*pairs, mine), max(*pairs, mine)
    room, top = max(1, (high - low) / 20), max(pairs.values())
    cut = alarm_at(trial.throws) if at.done("your verdict") else None
    return Plot(
        f"Your count among {FAIR_PAIRS:,} simulated fair pairs",
        f"You threw {counted(mine, 'seven')} in {trial.throws:,} throws. In as many throws, the "
        f"fair pairs threw from {min(pairs)} to {max(pairs)}."
        + (f" The alarm sounds at {cut} or more." if cut else ""),
        Axis("Sevens thrown", "count", (low - room, high + room)),
        Axis("Fair pairs", "count", (0, 1.35 * top)),
        [
            Bars("Fewer than you", list(fewer), list(fewer.values()), "class", width=0.9),
            Bars("As many or more", list(rest), list(rest.values()), "lose", width=0.9),
            Rule("", x=mine, role="mine"),
            Rule("The alarm", x=cut - 0.5, role="other") if cut else None,
            Callout(f"You: {mine}", mine, 1.08 * top, "left" if 2 * mine > low + high else "right"),
        ],
        bars="overlay",
        tall=True,
    )


def the_class(at: Place) -> Shown:
    """Everyone's interval, and then everyone's envelope."""
    mine, opened, learner = own_trial(at), at.state["opened"], at.sitting.learner
    company = at.company("counts", size=0)
    if company.simulated:
        others = list(simulated_class(at.seed(f"class {at.state['class']}")))
        label = f"Simulated class of {len(others)}"
    else:
        others, label = _classmates(at, company), company.label
    tally = Counter(at.cup(CUP).totals)

    def another() -> None:
        at.state["class"] += 1

    buttons = [
        Button("Open the envelopes", lambda: at.state.update(opened=True), main=True, reveals=True)
        if not opened
        else None,
        Button("Another simulated class", another) if opened and company.simulated else None,
    ]
    row = [as_typed(learner.name), *(str(tally[total]) for total in _TOTALS)]
    return [
        _intervals(label, mine, sorted(others, key=lambda trial: trial.throws), opened),
        Buttons(buttons) if any(buttons) else None,
        *(_envelopes(mine, others) if opened else ()),
        Fold(
            "In a class? Your row for the class's sheet",
            [
                "Copy it exactly, name and all. That is how your envelope is found.",
                Sheet(["Name", *map(str, _TOTALS)], [row]),
            ],
        ),
        class_results(),
    ]


def _classmates(at: Place, company: Company) -> list[Trial]:
    """All but the learner, whose own test is drawn apart."""
    learner, mine = at.sitting.learner, own_trial(at)
    trials = [pooled_trial(classmate, learner) for classmate in company.members]
    if mine in trials:
        trials.remove(mine)
    return [trial for trial in trials if trial.throws]


def _interval(trial: Trial) -> tuple[float, float]:
    from ....simulation.estimates import share_margin

    margin = share_margin(trial.share, trial.throws)
    return max(0, trial.share - margin), min(1, trial.share + margin)


def _finding(trial: Trial, opened: bool) -> tuple[str, Role]:
    if not opened or trial.kind is None:
        unknown = ", dice unknown" * opened
        return (f"Alarm{unknown}", "guess") if trial.alarm else (f"No alarm{unknown}", "class")
    if trial.kind == "fair":
        return ("False alarm", "guess") if trial.alarm else ("Fair, no alarm", "class")
    return ("Loaded, caught", "win") if trial.alarm else ("Loaded, missed", "lose")


def _intervals(label: str, mine: Trial, others: Sequence[Trial], opened: bool) -> Plot:
    trials = [mine, *others]
    groups: dict[tuple[str, Role], list[int]] = {}
    for place, trial in enumerate(trials):
        groups.setdefault(_finding(trial, opened), []).append(place)
    ranges = [_interval(trial) for trial in trials]
    marks: list[Mark] = [
        Intervals(
            name,
            places,
            [trials[place].share for place in places],
            [ranges[place][0] for place in places],
            [ranges[place][1] for place in places],
            role,
        )
        for (name, role), places in sorted(groups.items())
    ]
    truths = [(place, chance(t.kind)) for place, t in enumerate(trials) if t.kind and opened]
    summary = (
        f"Your share of sevens was {percent(mine.share)}, with an interval from "
        f"{percent(ranges[0][0])} to {percent(ranges[0][1])}. Of the {len(others)} others, "
        f"{sum(trial.alarm for trial in others)} raised the alarm."
    )
    if opened:
        caught = sum(ranges[place][0] <= true <= ranges[place][1] for place, true in truths)
        summary += f" Counting yours, {caught} of {len(truths)} intervals hold the true chance."
    top = max(high for _, high in ranges)
    return Plot(
        f"{label}: {percent(1 - LEVEL)} intervals",
        summary,
        Axis("You, then the class from fewest throws to most", "count", (-1, len(trials))),
        Axis("Share of sevens", "share", (0, top + 0.07)),
        [
            Rule("Fair dice", y=chance(), role="push"),
            *marks,
            Callout("You", 0, ranges[0][1]),
        ],
        tall=True,
        table=[
            ["Who", "Throws", "Sevens", "Interval", "Finding"],
            *(
                [
                    f"Classmate {place}" if place else "You",
                    f"{trial.throws:,}",
                    f"{trial.sevens:,}",
                    " to ".join(map(percent, ranges[place])),
                    _finding(trial, opened)[0],
                ]
                for place, trial in enumerate(trials)
            ),
        ],
    )


def _envelopes(mine: Trial, others: Sequence[Trial]) -> Shown:
    kind, trials = mine.kind or "", [mine, *others]
    lesson = {
        (True, False): "Your test raised no alarm, and there was nothing to find.",
        (True, True): "Your test raised a **false alarm**. You did nothing wrong. Fair dice "
        "really do that now and then.",
        (False, True): "Your test **caught** them.",
        (
            False,
            False,
        ): "Your test **missed** them. “Not significant” was still the right verdict for your "
        f"data. A test of {mine.throws:,} throws misses such dice "
        f"{hedged(1 - power(kind, mine.throws))} of the time.",
    }[kind == "fair", mine.alarm]
    counts = Counter((trial.kind, trial.alarm) for trial in trials)
    names = {each: each.capitalize() for each in KINDS} | {None: "Unknown"}
    rows = [
        [name, str(counts[each, True]), str(counts[each, False])]
        for each, name in names.items()
        if each or counts[each, True] + counts[each, False]
    ]
    loaded = sum(counts[each, False] for each in KINDS if each != "fair")
    return [
        Text(
            f"**Your dice were {kind}.** They throw a seven {percent(chance(kind))} of the time. "
            + lesson,
            "note",
        ),
        Sheet(["The dice were", "Alarm", "No alarm"], rows),
        f"Counting you, that is {counted(counts['fair', True], 'false alarm')} and "
        f"{counted(loaded, 'loaded pair')} missed. Nobody could have told from their own throws "
        "that theirs was a test that went wrong.",
        Text(
            "Some rows have no envelope. They may be real dice, or their name or tally may differ "
            "from that seat's mystery dice.",
            "quiet",
        )
        if len(rows) > len(KINDS)
        else None,
    ]


def look_back(at: Place) -> Shown:
    """The guess, against the power of the test."""
    sizes = (36, 72, WATCHED, 240, 360, 600, 900, SIZES[-1])
    caught = power(SLIGHT, WATCHED)
    roles: dict[str, Role] = {"heavily loaded": "other", SLIGHT: "exact", "fair": "class"}
    lines = [
        Line(
            f"{kind.capitalize()} ({percent(chance(kind))} sevens)",
            sizes,
            [power(kind, size) for size in sizes],
            role,
            dots=True,
        )
        for kind, role in roles.items()
    ]
    return [
        f"You guessed that the inspector catches **{as_typed(at.said('guess the catch'))}** of "
        f"the cheats. With {WATCHED} throws she catches **{percent(caught)}**. Most of them walk "
        "away with a result that is “not significant”, and loaded dice in their pockets.",
        Plot(
            "The power of the test: exact chances of an alarm",
            f"Slightly loaded dice are caught {percent(caught)} of the time in {WATCHED} throws, "
            f"and {percent(power(SLIGHT, SIZES[-1]))} of the time in {SIZES[-1]:,}. Fair dice "
            f"raise the alarm at most {percent(LEVEL)} of the time, however long the test.",
            Axis("Throws", "count", (0, SIZES[-1] * 1.03)),
            Axis("Chance of an alarm", "share", (0, 1.05)),
            [
                *lines,
                Dots("Your guess", [WATCHED], [at.guess("guess the catch")], "guess", size=13),
            ],
            tall=True,
        ),
        "More throws do not make false alarms go away, since we chose how many of those to "
        "allow. What they buy is power. A small flaw needs a large sample.",
    ]


def recap(at: Place) -> Shown:
    """What to take away."""
    return [
        "- Fix the test and the sample size before you look at the data.\n"
        "- A p-value says how often fair dice would do this. It does not say how likely it is "
        "that these dice are fair.\n"
        "- Significant does not mean certain. Test enough fair dice, and some will be accused.\n"
        "- Not significant does not mean fair. It may only mean too few throws.\n"
        "- An interval says more than a verdict: it shows all the chances that your data cannot "
        "rule out."
    ]
