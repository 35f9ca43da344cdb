"""A hedge that closes the fan of nights, and exact sums beside the normal curve."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from ... import E, distribution, game, net
from ...cards import (
    Axis,
    Bars,
    Choice,
    Context,
    Figures,
    Line,
    Lines,
    Plot,
    Rule,
    Shown,
    Slider,
    cash,
    counted,
    percent,
)

STAKE, GAMES, NIGHTS = 10, 200, 20
BETS = {"pass": "Pass Line", "twelve": "Twelve"}
COPIES = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500, 2000)


class Fit(NamedTuple):
    """A sum's exact chances, and the curve with the same mean and spread."""

    chances: dict[float, float]
    curve: NormalDist
    step: float
    ahead: float
    curve_ahead: float
    gap: float
    """The most by which they differ on the chance of ending at or below any one result."""


@cache
def fit(bet: str, copies: int) -> Fit:
    """The curve is read halfway between results, which is the fairest to it."""
    one = distribution(net(bet))
    from ... import repeat  # These load NumPy, which a fresh lesson does without.

    found = distribution(repeat(net(bet), copies))
    chances = {float(value): float(chance) for value, chance in found.items()}
    curve = NormalDist(copies * float(one.mean), one.sd * copies**0.5)
    step = float(max(one) - min(one))
    below = zip(chances, accumulate(chances.values()), strict=True)
    gap = max(abs(so_far - curve.cdf(value + step / 2)) for value, so_far in below)
    gains = [value for value in chances if value > 0]
    ahead = sum(chances[value] for value in gains)
    return Fit(chances, curve, step, ahead, 1 - curve.cdf(min(gains) - step / 2), gap)


@cache
def ruin() -> tuple[float, float]:
    """The chance of losing ten stakes before gaining ten, and the mean number of games."""
    money = 10 * STAKE
    from ... import solve, strategies

    night = solve(strategies.pass_line(STAKE), rolls=None, bankroll=money, win_goal=money)
    return float(night.p_behind), float(night.mean) / float(E(net("pass", STAKE)))


@lru_cache(maxsize=64)
def _nets(seed: int) -> list[tuple[float, float]]:
    """What a dollar on each line made, game by game, on the same dice."""
    from ... import sample

    played = sample(game, GAMES * NIGHTS, seed=seed)
    passes, donts = (played.values(net(bet)).tolist() for bet in ("pass", "don't pass"))
    return list(zip(passes, donts, strict=True))


def hedge(at: Context) -> Shown:
    """The same nights, with more and more on Don't Pass."""
    against = at.state["against"]
    nets = [STAKE * one + against * other for one, other in _nets(at.seed())]
    nights = [list(accumulate(nets[n * GAMES :][:GAMES], initial=0.0)) for n in range(NIGHTS)]
    games, ends = range(0, GAMES + 1, 4), [night[-1] for night in nights]
    mean = GAMES * (STAKE * E(net("pass")) + against * E(net("don't pass")))
    return [
        f"Here are {NIGHTS} simulated nights with {cash(STAKE)} on Pass in every game. Slide the "
        "hedge all the way up. The dice stay the same. What happens to the winners?",
        Slider("against", "On Don't Pass", [cash(n) for n in range(STAKE + 1)], against),
        Plot(
            f"{NIGHTS} nights of {GAMES} games",
            f"They end between {cash(min(ends))} and {cash(max(ends))}, and "
            f"{sum(end > 0 for end in ends)} of the {NIGHTS} are ahead.",
            Axis("Games", "count"),
            Axis("Net", "dollars", (-450, 400)),
            [
                Lines("Other nights", [(games, night[::4]) for night in nights[1:]]),
                Line("Your night", games, nights[0][::4]),
                Line("Expected", [0, GAMES], [0, mean], "exact") if at.done("cost") else None,
            ],
            tall=True,
        ),
    ]


def bell(at: Context) -> Shown:
    """Add copies of a bet, and watch the sum approach the curve."""
    bet, copies = at.state["bet"], COPIES[at.state["copies"]]
    found = fit(bet, copies)
    curve = found.curve
    xs = [curve.mean + curve.stdev * Fraction(n, 10) for n in range(-40, 41)]
    reach = max(4 * curve.stdev, found.step)
    bars = {x: chance for x, chance in found.chances.items() if abs(x - curve.mean) <= reach}
    return [
        "Add copies of a $1 Pass bet until the bars fit the curve. Then do the same for Twelve. "
        "How many does each need?",
        Choice("bet", "Bet", BETS, bet, style="row"),
        Slider("copies", "Add up", [counted(n, "bet") for n in COPIES], at.state["copies"]),
        Plot(
            f"The sum of {counted(copies, 'bet')} on {BETS[bet]}",
            f"The chance of being ahead is {percent(found.ahead)}. The curve, with the "
            f"continuity correction, says {percent(found.curve_ahead)}.",
            Axis("Net", "dollars"),
            Axis("Chance", "share"),
            [
                Bars("Exact", list(bars), list(bars.values()), "exact", width=found.step * 0.85),
                Line("Normal curve", xs, [curve.pdf(x) * found.step for x in xs], "mine"),
                Rule("Level", x=0, role="class"),
            ],
        ),
        Figures(
            [
                (
                    "The curve's worst error in the chance of netting at most some amount",
                    percent(found.gap),
                )
            ]
        ),
    ]
