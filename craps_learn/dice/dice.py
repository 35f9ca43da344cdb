"""A pair of dice, fair or loaded: their exact chances, and drawing a roll from them."""

import math
from bisect import bisect_right
from fractions import Fraction
from itertools import accumulate

from craps_learn.dice.generator import DRAW_RANGE, draws
from craps_learn.dice.weights import Chances, read_weights
from craps_learn.engine.faces import Faces

_EVEN = (Fraction(1, 6),) * 6


class Dice:
    """Two independent dice. With no weights they are fair.

    `weights` is six numbers for the faces 1 to 6 of both dice, or two such lists, one for each
    die. Only their ratios matter, and they are exact: 0.1 means 1/10.

    >>> Dice(weights=[1, 1, 1, 1, 1, 2]).chances[6, 6]
    Fraction(4, 49)
    """

    __slots__ = ("_cuts", "_weights")

    def __init__(self, weights: object = None) -> None:
        self._weights = (_EVEN, _EVEN) if weights is None else read_weights(weights)
        self._cuts = (_cuts(self._weights[0]), _cuts(self._weights[1]))

    @property
    def weights(self) -> tuple[Chances, Chances]:
        """For each die, the chances of its faces 1 to 6, which sum to 1."""
        return self._weights

    @property
    def cuts(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """For each die, the least 32-bit draw that shows more than 1, 2, 3, 4 and 5."""
        return self._cuts

    @property
    def is_fair(self) -> bool:
        """Whether every face of both dice has chance 1/6."""
        return self._weights == (_EVEN, _EVEN)

    @property
    def chances(self) -> dict[Faces, Fraction]:
        """The exact chance of each pair of faces that can occur."""
        return {
            (first, second): p * q
            for first, p in enumerate(self._weights[0], 1)
            for second, q in enumerate(self._weights[1], 1)
            if p and q
        }

    def faces(self, key: int, night: int, roll: int) -> Faces:
        """What these dice show on one roll of one night, for a key from `seed_key`."""
        first, second = draws(key, night, roll)
        cuts = self._cuts
        return bisect_right(cuts[0], first) + 1, bisect_right(cuts[1], second) + 1

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Dice) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cuts)

    def __repr__(self) -> str:
        if self.is_fair:
            return "Dice()"
        first, second = map(_whole_numbers, self._weights)
        return f"Dice(weights={first if first == second else [first, second]})"


def _cuts(chances: Chances) -> tuple[int, ...]:
    return tuple(math.ceil(below * DRAW_RANGE) for below in accumulate(chances[:5]))


def _whole_numbers(chances: Chances) -> list[int]:
    scale = math.lcm(*(chance.denominator for chance in chances))
    return [int(chance * scale) for chance in chances]


FAIR = Dice()
