"""The finished bet: simulated, on the felt, and described to a customer."""

from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

from ...cards import (
    Axis,
    Band,
    Button,
    Buttons,
    Context,
    Figures,
    Intervals,
    Line,
    Mistake,
    Plot,
    Posed,
    Row,
    Rule,
    Sheet,
    Shown,
    Text,
    as_typed,
    cash,
    choice,
    percent,
)
from ...cards.words import percents
from ...engine.invented import Bet
from ...engine.payouts import payout_words
from ...exact.distributions import distribution
from ...exact.nets import net
from ...play.night import Night
from ...sampling.statistics import CONFIDENCE, Z, at_least
from ..shared.money_felt import with_bankroll
from ..shared.prices import against
from .brief import LEAST, MOST
from .deriving import BETS, STAKE, Offer, offer_of
from .design import table_for

SIZES = (1_000, 10_000, 100_000, 1_000_000)

_ONE_POINT = Fraction(1, 100)
_REGULAR = 20 * BETS


class Measured(NamedTuple):
    """An edge from a simulation."""

    size: int
    edge: float
    margin: float

    def covers(self, edge: Fraction) -> bool:
        """Whether this edge lies within the margin."""
        return abs(self.edge - edge) <= self.margin

    def __str__(self) -> str:
        return " ± ".join(percents((self.edge, self.margin), 2))


@lru_cache(maxsize=64)
def measured(bet: Bet, size: int, seed: int) -> Measured:
    """A larger run begins with the smaller one."""
    from ...sampling.samples import sample

    mean = sample(net(bet), size, seed=seed).E(net(bet))
    return Measured(size, -float(mean) + 0.0, mean.margin)


def tested(at: Context, bet: Bet, edge: Fraction, noun: str, measure: str) -> Shown:
    """Larger and larger simulations, set against the exact edge."""
    done = at.state["runs"]
    runs = [measured(bet, size, at.seed()) for size in SIZES[:done]]
    ends = (SIZES[0] / 2, SIZES[-1] * 2)
    plot = Plot(
        f"{measure}, simulated and exact",
        f"After {runs[-1].size:,} simulated {noun} it is {runs[-1]}. The exact figure is "
        f"{percent(edge, 2)}."
        if runs
        else f"The exact figure is {percent(edge, 2)}. Nothing has been simulated yet.",
        Axis(f"Simulated {noun}", "count", ends, log=True),
        Axis(measure, "share"),
        [
            Band("The brief", ends, [LEAST] * 2, [MOST] * 2, "other"),
            Rule("", y=0, role="class"),
            Line("Exact", ends, [edge] * 2, "exact"),
            Intervals(
                "Simulated, with its margin",
                [run.size for run in runs],
                [run.edge for run in runs],
                [run.edge - run.margin for run in runs],
                [run.edge + run.margin for run in runs],
                "mine",
            ),
        ],
        tall=True,
    )
    more = [
        Button(
            f"run {size}",
            f"Simulate {size:,} {noun}",
            lambda: at.state.update(runs=done + 1),
            main=True,
        )
        for size in SIZES[done : done + 1]
    ]
    rows = [[f"{run.size:,}", percent(run.edge, 2), f"± {percent(run.margin, 2)}"] for run in runs]
    beside = [
        Buttons(more) if more else None,
        Sheet([noun.capitalize(), measure, "Margin"], rows) if rows else None,
        Text(
            "The margin, after ± (give or take), is how far luck could easily have moved the "
            f"figure. About {percent(CONFIDENCE)} of simulations land within their margin of the "
            "truth. "
            "Each run here carries on from the one before.",
            "quiet",
        ),
    ]
    return [Row([[plot], beside], (3, 2))]


def simulate(at: Context) -> Shown:
    offer = offer_of(at)
    return [
        f"The computer makes **{as_typed(offer.design.name)}** over and over, and reports the "
        "share of the stakes that the house kept. Run at least two sizes, and watch the margin.",
        *tested(at, offer.bet, offer.edge, "bets", "Edge per bet"),
    ]


def verdict(at: Context) -> Posed:
    offer = offer_of(at)
    run = measured(offer.bet, SIZES[0], at.seed("simulate"))
    return reading(run, offer.edge, f"Your first {run.size:,} bets gave an edge of **{run}**.")


def reading(run: Measured, exact: Fraction, result: str) -> Posed:
    """What a run says about an exact figure."""
    ends = percents((run.edge - run.margin, run.edge + run.margin), 2)
    misread = Mistake(
        "Misreads the margin",
        None,
        f"The margin runs from {' to '.join(ends)}. Is your exact figure in that range?",
    )
    inside = run.covers(exact)
    return choice(
        f"{result} You worked out **{percent(exact, 2)}**. What does that run tell you?",
        {
            "proved": (
                "My figure is inside the margin, which proves that it is right.",
                Mistake(
                    "Takes agreement for proof",
                    None,
                    "Many other figures lie inside that margin. Could they all be proved right?",
                ),
            ),
            "inside": (
                "My figure is inside the margin, so the run gives no reason to doubt it.",
                None if inside else misread,
            ),
            "outside": (
                "My figure is outside the margin. That can be luck, so I should look at a longer "
                "run.",
                misread if inside else None,
            ),
            "simulated": (
                "The simulated figure is the true one, since it comes from real trials.",
                Mistake(
                    "Trusts a sample over the exact answer",
                    None,
                    "Other dice would give another figure. The true one does not change with the "
                    "dice.",
                ),
            ),
        },
        hints=["Take the margin off the simulated edge, then add it on. Is your figure between?"],
        solution=f"Your figure is {'inside' if inside else 'outside'} the margin, as a right one "
        f"is about {percent(CONFIDENCE if inside else 1 - CONFIDENCE)} of the time. A simulation "
        "can catch a "
        "large slip in the working, but it never proves an exact figure. Counting does.",
    )


def look_back(at: Context) -> Shown:
    spread = distribution(net(offer_of(at).bet)).sd
    needed = (Z * spread / _ONE_POINT) ** 2
    guess = at.said("guess the trials")
    return [
        Figures(
            [
                *([("Your guess", f"{guess} bets")] if guess else []),
                ("Your bet needs about", f"{float(f'{needed:.2g}'):,.0f} bets"),
            ]
        ),
        f"That is the point at which the margin shrinks to {percent(_ONE_POINT)}. To halve a "
        "margin takes four times as many bets, and long shots need the most, since they swing the "
        f"most. A customer who makes {BETS} bets cannot hope to measure your edge by playing. They "
        "will know the cost only if you tell them.",
    ]


def felt(at: Context) -> Shown:
    bet = offer_of(at).bet
    night = at.kept(bet, lambda: Night(table_for(bet), seed=at.seed(), spots=[bet.name]))
    return [
        f"Click **{as_typed(bet.name)}** to put a chip on it, and press **Roll**. Point at it, "
        "or press and hold it, to see the dealer's own figures. This night is not saved or marked.",
        with_bankroll(night),
    ]


def ahead(offer: Offer, bets: int) -> Fraction:
    """The chance of being ahead after so many equal bets."""
    return at_least(floor(bets / (1 + offer.price)) + 1, bets, offer.design.chance)


def longest_run(at: Context, bet: Bet, card: str) -> Measured:
    """The largest test that a card has run, or the smallest if the course leaves it out."""
    return measured(bet, SIZES[max(at.state_of(card)["runs"], 1) - 1], at.seed(card))


def longest_test(at: Context, offer: Offer) -> str:
    """The result of the bet's largest test, for the middle of a sentence."""
    run = longest_run(at, offer.bet, "simulate")
    return f"in {run.size:,} simulated bets, the house kept {run} of the stakes"


def facts(at: Context) -> Shown:
    offer = offer_of(at)
    rows = [
        [
            f"{name}: {bets:,} bets of {cash(STAKE)}",
            cash(bets * STAKE),
            cash(bets * STAKE * offer.edge),
            percent(ahead(offer, bets), 0),
        ]
        for name, bets in (("One evening", BETS), (f"{_REGULAR // BETS} evenings", _REGULAR))
    ]
    return [
        Figures(
            [
                ("Chance of winning", percent(offer.design.chance)),
                ("Pays", payout_words(offer.price)),
                ("True odds", payout_words(against(offer.design.chance))),
                ("Edge per bet", percent(offer.edge, 2)),
            ]
        ),
        Sheet(["", "Total staked", "Expected cost", "Chance of being ahead"], rows),
        f"Your longest test: {longest_test(at, offer)}.",
    ]
