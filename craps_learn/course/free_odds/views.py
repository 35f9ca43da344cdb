"""The felt, the slider for the odds multiple, and the look back."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from ...cards import (
    Axis,
    Context,
    Dots,
    Figures,
    Line,
    Lines,
    Panel,
    Plot,
    Row,
    Sheet,
    Shown,
    Slider,
    Text,
    cash,
    percent,
)
from ...engine.rules import Rules
from ...exact.distributions import distribution
from ...exact.edge import house_edge
from ...exact.nets import net
from ...sampling import statistics
from ..shared.money_felt import money_felt
from ..shared.prices import trials

LINE, GAMES = 10, 100
DOUBLE = 2
MULTIPLES = range(11)
FAR_ENOUGH = 5
"""How far the slider must have been moved."""
ENORMOUS = 100
LOSSES = range(-10, 41, 2)
"""What may be guessed."""

_TO_PLAY = 15
_NIGHTS, _DRAWN, _EVERY = 2_000, 20, 4
_BAD_NIGHT = 300


class Priced(NamedTuple):
    """One game with some multiple of odds, in dollars."""

    loss: Fraction
    edge: Fraction
    sd: float

    @property
    def staked(self) -> Fraction:
        """On average."""
        return self.loss / self.edge


@cache
def priced(multiple: int, line: int = LINE) -> Priced:
    """A game at a table that allows any of this lesson's multiples."""
    rules = Rules(max_odds=ENORMOUS)
    nets = distribution(net("pass", line, odds=multiple), rules=rules)
    edge = house_edge("pass", odds=multiple, rules=rules)
    return Priced(-Fraction(nets.mean), Fraction(edge), nets.sd)


def outcome_words(loss: int) -> str:
    """A guess at the average."""
    return f"{'loses' if loss > 0 else 'wins'} {cash(abs(loss))}" if loss else "breaks even"


def play(at: Context) -> Shown:
    return money_felt(
        at,
        f"Click **PASS LINE** until {cash(LINE)} is on it, and roll. After a loss, **Rebet** puts "
        "it back. Play a few games with no odds. Then, each time a point is set, click "
        f"the Pass Line's **ODDS** until {cash(DOUBLE * LINE)} stands behind your bet. "
        "What changes on the chart?",
        "take odds",
        _TO_PLAY,
    )


@lru_cache(maxsize=4)
def _running(seed: int, nights: int) -> list[list[tuple[float, float]]]:
    """Every few games of each night: the net so far on the line, and on single odds."""
    line, odds = (
        (LINE * trials(net(bet), nights * GAMES, seed))
        .reshape(nights, GAMES)
        .cumsum(axis=1)[:, _EVERY - 1 :: _EVERY]
        .round(2)
        .tolist()
        for bet in ("pass", "pass odds")
    )
    return [[(0, 0), *zip(*pair, strict=True)] for pair in zip(line, odds, strict=True)]


def _edge_and_loss(multiple: int, place: int | None) -> Plot:
    guess = 0 if place is None else LOSSES[place]
    now = priced(multiple)
    edges = [priced(each).edge for each in MULTIPLES]
    losses = [GAMES * priced(each).loss for each in MULTIPLES]
    return Plot(
        "The percentage falls. The dollars do not.",
        f"At {multiple}x, the edge is {percent(now.edge, 2)} of all money staked, and {GAMES} "
        f"games cost {cash(GAMES * now.loss)} on average.",
        Axis("Odds, as a multiple of the line bet", "count", (-0.5, MULTIPLES[-1] + 0.5)),
        Axis("Edge", "share", (0, edges[0] * 1.15)),
        [
            Line("Exact", MULTIPLES, edges, "exact"),
            Dots("Your odds", [multiple], [now.edge], size=14),
        ],
        below=Panel(
            Axis("Expected cost", "dollars", (min(0, guess - 3), max(20, guess + 3))),
            [
                Line("Exact", MULTIPLES, losses, "exact"),
                Dots("Your odds", [multiple], [GAMES * now.loss], size=14),
                None if place is None else Dots("Your guess", [DOUBLE], [guess], "guess", size=12),
            ],
        ),
    )


def _nights(multiple: int, seed: int) -> Plot:
    games, running = range(0, GAMES + 1, _EVERY), _running(seed, _DRAWN)
    paths = [[line + multiple * odds for line, odds in night] for night in running]
    reach = 1.05 * max(
        abs(line + MULTIPLES[-1] * odds) for night in running for line, odds in night
    )
    ends = [path[-1] for path in paths]
    return Plot(
        "The swings grow",
        f"At {multiple}x, these {_DRAWN} simulated nights end between {cash(min(ends), True)} and "
        f"{cash(max(ends), True)}. They keep the same dice as you slide.",
        Axis("Games", "count"),
        Axis("Net", "dollars", (-reach, reach)),
        [
            Lines(f"{_DRAWN} simulated nights", [(games, path) for path in paths], "mine"),
            Line("Expected", [0, GAMES], [0, -GAMES * priced(multiple).loss], "exact"),
        ],
        table=[["Night", "Net"], *([str(n), cash(end, True)] for n, end in enumerate(ends, 1))],
        tall=True,
        name="nights",
    )


def slider(at: Context) -> Shown:
    multiple = at.state["odds"]
    now = priced(multiple)

    def note() -> None:
        at.state["most"] = max(at.state["most"], at.state["odds"])

    return [
        f"The line bet stays at {cash(LINE)}, and this table allows up to {MULTIPLES[-1]}x. Slide "
        f"to {FAR_ENOUGH}x or more, and find the one figure that will not move.",
        Slider("odds", "Odds taken", [f"{each}x" for each in MULTIPLES], multiple, then=note),
        Figures(
            [
                ("Edge on all money staked", percent(now.edge, 2)),
                (f"Average staked in {GAMES} games", cash(round(GAMES * now.staked))),
                (f"Expected cost of {GAMES} games", cash(GAMES * now.loss)),
                ("Standard deviation of a game", f"${now.sd:,.2f}"),
            ]
        ),
        Row(
            [
                [_edge_and_loss(multiple, at.guess("guess the loss"))],
                [_nights(multiple, at.seed())],
            ]
        ),
    ]


@lru_cache(maxsize=4)
def _two_players(seed: int) -> Sheet:
    ends = [night[-1] for night in _running(seed, _NIGHTS)]
    players = [[line + multiple * odds for line, odds in ends] for multiple in (0, DOUBLE)]
    counts = {
        f"Lost {cash(_BAD_NIGHT)} or more": [sum(n <= -_BAD_NIGHT for n in p) for p in players],
        "Finished ahead": [sum(n > 0 for n in p) for p in players],
        f"Won {cash(_BAD_NIGHT)} or more": [sum(n >= _BAD_NIGHT for n in p) for p in players],
    }
    return Sheet(
        [f"In {_NIGHTS:,} simulated nights", "No odds", "Double odds"],
        [[name, *(statistics.observed(n, _NIGHTS) for n in pair)] for name, pair in counts.items()],
    )


def look_back(at: Context) -> Shown:
    huge = priced(ENORMOUS)
    loss, limit = at.said("guess the loss"), at.said("guess the limit")
    right = at.guess("guess the limit") == "costs"
    opening = f"You guessed that the second player {loss}. In fact each" if loss else "Each"
    return [
        f"**{opening} player "
        f"loses {cash(GAMES * priced(DOUBLE).loss)} on average.** A lower percentage is not fewer "
        "dollars, when it is a percentage of more money. What differs is the ride.",
        _two_players(at.seed()),
        Text(
            f"A night is {GAMES} games, on the same dice for both. Each ± is the margin of error: "
            "how far luck could easily have moved that share.",
            "quiet",
        ),
        "The big wins are the nights that get talked about, and for each of them there is a night "
        "about as bad. Wider swings hide the cost better, but they do not remove it.",
        f"**No amount of odds is enough{', as you said' if right else ''}.** "
        + (f'You chose "{limit}" ' if limit and not right else "")
        + f"At {ENORMOUS}x the edge is a tiny {percent(huge.edge, 2)}, and {GAMES} games still "
        f"cost {cash(GAMES * huge.loss)}. Nor can any other mixture of bets do it. Every bet on "
        "this table has an expected value of zero or less, and no sum of such numbers is above "
        "zero. That is why the casino is happy to offer a fair bet.",
    ]
