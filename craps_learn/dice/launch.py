"""From a gesture to a launch: how the two cubes leave the shooter's hand."""

from itertools import pairwise
from math import sqrt
from random import Random

from craps_learn.dice.bodies import HALF_LENGTH, Quaternion, Release
from craps_learn.dice.physics import Launch

STANDARD_FORCE = 0.7

# Force, then forward and upward speed in die edges a second. The middle of the range is gentle
# and its arc flattens as it quickens, so that any casual flick meets the back wall low down.
_SPEEDS = (
    (0.0, 10.0, 8.0),
    (0.25, 34.0, 18.0),
    (0.45, 50.0, 23.5),
    (0.7, 53.0, 23.0),
    (0.9, 58.0, 20.5),
    (1.0, 68.0, 22.0),
)
_WIDEST_AIM = 0.1  # Sideways speed as a share of forward speed.
_HALF_GAP = 0.9  # Far enough apart that no two turns of the cubes overlap in the hand.


def draw_launch(stream: Random, force: float, aim: float) -> Launch:
    """A launch for this gesture, with the unsteadiness of a hand."""

    def between(low: float, high: float) -> float:
        # Only random() is promised to give the same numbers in every version of Python.
        return low + (high - low) * stream.random()

    forward, up = _speeds(force)
    forward *= between(0.9, 1.1)
    up *= between(0.88, 1.12)
    sideways = forward * (aim * _WIDEST_AIM + between(-0.08, 0.08))
    jitter = forward / 18

    def release(y: float) -> Release:
        return Release(
            position=(2 - HALF_LENGTH, y, between(2.4, 3.0)),
            turn=_any_turn(stream),
            velocity=(
                forward + between(-jitter, jitter),
                sideways + between(-jitter, jitter),
                up + between(-jitter, jitter) / 2,
            ),
            spin=(between(-18, 18), between(5, 30), between(-18, 18)),
        )

    return release(-_HALF_GAP), release(_HALF_GAP)


def _speeds(force: float) -> tuple[float, float]:
    low, high = next(pair for pair in pairwise(_SPEEDS) if force <= pair[1][0])
    share = (force - low[0]) / (high[0] - low[0])
    return low[1] + (high[1] - low[1]) * share, low[2] + (high[2] - low[2]) * share


def _any_turn(stream: Random) -> Quaternion:
    """An evenly random turn: a point in the four-dimensional ball, moved out to its surface."""
    while True:
        w, x, y, z = (2 * stream.random() - 1 for _ in range(4))
        size = sqrt(w * w + x * x + y * y + z * z)
        if 0.1 < size <= 1:
            return w / size, x / size, y / size, z / size
