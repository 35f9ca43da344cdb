"""The solver's shapes: a moving blank cube, and the fixed boxes of the tub.

A die's edge is 1 and its mass is 1; time is in seconds. x runs from the shooter's wall to the
back wall, y from the player to the far wall, and z up from the felt.

The solver uses only arithmetic and square roots, which IEEE 754 fixes to the last bit, so that a
launch gives one path everywhere. Trigonometry, powers, hypot() and sum() do not promise that.
"""

from math import sqrt
from typing import NamedTuple

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]  # w, x, y, z
Axes = tuple[Vector, Vector, Vector]

HALF_LENGTH = 16.0
HALF_WIDTH = 7.5
WALL_HEIGHT = 4.0
RACK_LEFT = 7.5
RACK_RIGHT = 15.0
RACK_FRONT = 6.4
RACK_HEIGHT = 0.7

REACH = 0.88  # A little more than the distance from a cube's centre to its corners.


class Box(NamedTuple):
    """A box by its centre, its three unit axes and its half-size along each."""

    centre: Vector
    axes: Axes
    half: Vector


def _fixed(low: Vector, high: Vector) -> Box:
    (x0, y0, z0), (x1, y1, z1) = low, high
    return Box(
        ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2),
        ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)),
        ((x1 - x0) / 2, (y1 - y0) / 2, (z1 - z0) / 2),
    )


# The rack runs on into the floor and the far wall, so that no die is pushed out that way.
RACK = _fixed((RACK_LEFT, RACK_FRONT, -3.0), (RACK_RIGHT, HALF_WIDTH + 3, RACK_HEIGHT))

# The walls are 1 thick, and reach further down than a fallen die is followed.
_X, _Y, _DEEP = HALF_LENGTH + 1, HALF_WIDTH + 1, -6.0
SHOOTER_RAIL = _fixed((-_X, -_Y, _DEEP), (-HALF_LENGTH, _Y, WALL_HEIGHT))
BACK_RAIL = _fixed((HALF_LENGTH, -_Y, _DEEP), (_X, _Y, WALL_HEIGHT))
NEAR_RAIL = _fixed((-_X, -_Y, _DEEP), (_X, -HALF_WIDTH, WALL_HEIGHT))
FAR_RAIL = _fixed((-_X, HALF_WIDTH, _DEEP), (_X, _Y, WALL_HEIGHT))


class Release(NamedTuple):
    """How one cube leaves the hand. Spin is in radians a second about the tub's axes."""

    position: Vector
    turn: Quaternion
    velocity: Vector
    spin: Vector


class Cube:
    """A blank die in motion. It carries no numbers, so nothing it does can depend on them."""

    __slots__ = ("axes", "hit_back_wall", "motion", "still_steps", "turn", "x", "y", "z")

    def __init__(self, release: Release) -> None:
        self.x, self.y, self.z = release.position
        self.turn = release.turn
        self.motion = [*release.velocity, *release.spin]
        self.axes: Axes | None = None
        self.hit_back_wall = False
        self.still_steps = 0

    def box(self) -> Box:
        """The space it takes up now."""
        return Box((self.x, self.y, self.z), self.own_axes(), (0.5, 0.5, 0.5))

    def own_axes(self) -> Axes:
        """Where its own x, y and z point now. Free flight never needs to work this out."""
        if self.axes is None:
            w, x, y, z = self.turn
            self.axes = (
                (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
                (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
                (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
            )
        return self.axes

    def shift(self, direction: Vector, distance: float) -> None:
        """Move it without changing its speed."""
        self.x += direction[0] * distance
        self.y += direction[1] * distance
        self.z += direction[2] * distance

    def advance(self, seconds: float) -> None:
        """Move and turn it at its present velocity and spin."""
        vx, vy, vz, sx, sy, sz = self.motion
        self.x += vx * seconds
        self.y += vy * seconds
        self.z += vz * seconds
        w, x, y, z = self.turn
        half = seconds * 0.5
        w, x, y, z = (
            w - half * (sx * x + sy * y + sz * z),
            x + half * (sx * w + sy * z - sz * y),
            y + half * (sy * w + sz * x - sx * z),
            z + half * (sz * w + sx * y - sy * x),
        )
        size = sqrt(w * w + x * x + y * y + z * z)
        self.turn = (w / size, x / size, y / size, z / size)
        self.axes = None

    def upper_side(self) -> tuple[int, float]:
        """The side most nearly up (0 to 5 for +x, -x, +y, -y, +z, -z), and its tilt's cosine."""
        rises = [sign * axis[2] for axis in self.own_axes() for sign in (1, -1)]
        return rises.index(max(rises)), max(rises)
