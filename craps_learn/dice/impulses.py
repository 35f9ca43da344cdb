"""Bouncing and friction: accumulated impulses at the points where things touch."""

from math import sqrt
from typing import NamedTuple

from craps_learn.dice.bodies import Cube, Vector

PASSES = 6
BOUNCE_SPEED = 3.0  # A slower approach does not bounce, which lets a die come to rest.
_INVERSE_INERTIA = 6.0  # The same about every axis of a cube.
_NEGLIGIBLE = 0.03  # A pass that changes speeds by less than this is the last.


class Surface(NamedTuple):
    """The share of approach speed given back, and the coefficient of Coulomb friction."""

    restitution: float
    friction: float


class Contact:
    """One point where a cube presses on the tub, or on `other`. `normal` points into `cube`."""

    __slots__ = ("arm", "friction", "held", "mass", "motion", "normal", "other", "rebound")

    def __init__(
        self, cube: Cube, point: Vector, normal: Vector, surface: Surface, other: Cube | None = None
    ) -> None:
        x, y, z = point
        self.motion = cube.motion
        self.arm = (x - cube.x, y - cube.y, z - cube.z)
        self.normal = normal
        self.friction = surface.friction
        self.held = (0.0, 0.0, 0.0, 0.0)  # So far this step: the push, then friction's x, y, z.
        self.other: tuple[list[float], Vector] | None = None
        give, parting = _response(cube.motion, self.arm, normal)
        if other is not None:
            self.other = (other.motion, (x - other.x, y - other.y, z - other.z))
            other_give, following = _response(*self.other, normal)
            give, parting = give + other_give, parting - following
        self.mass = 1 / give
        self.rebound = -parting * surface.restitution if parting < -BOUNCE_SPEED else 0.0


def _response(motion: list[float], arm: Vector, direction: Vector) -> tuple[float, float]:
    """Along a direction: the speed that a unit impulse adds to a point, and its speed now."""
    vx, vy, vz, sx, sy, sz = motion
    (rx, ry, rz), (x, y, z) = arm, direction
    u, v, w = ry * z - rz * y, rz * x - rx * z, rx * y - ry * x
    give = 1 + _INVERSE_INERTIA * (u * u + v * v + w * w)
    return give, vx * x + vy * y + vz * z + sx * u + sy * v + sz * w


def resolve(contacts: list[Contact]) -> None:
    """Change the cubes' motion so that nothing moves further into anything else."""
    for _ in range(PASSES):
        change = 0.0
        for contact in contacts:
            change += _correct(contact)
        if change < _NEGLIGIBLE:
            return


def _correct(contact: Contact) -> float:
    """Improve one contact's impulse, and say by how much it changed.

    A throw spends most of its time here, so the vector algebra is written out.
    """
    motion = contact.motion
    vx, vy, vz, sx, sy, sz = motion
    rx, ry, rz = contact.arm
    nx, ny, nz = contact.normal
    old_push, old_x, old_y, old_z = contact.held

    ux, uy, uz = vx + sy * rz - sz * ry, vy + sz * rx - sx * rz, vz + sx * ry - sy * rx
    # The least mass that a corner can seem to have, so that friction never overshoots.
    grip = 1 / 5.5
    if contact.other is not None:
        (ox, oy, oz, tx, ty, tz), (qx, qy, qz) = contact.other
        ux -= ox + ty * qz - tz * qy
        uy -= oy + tz * qx - tx * qz
        uz -= oz + tx * qy - ty * qx
        grip = 1 / 11

    parting = ux * nx + uy * ny + uz * nz
    push = old_push + (contact.rebound - parting) * contact.mass
    if push <= 0.0:
        if old_push == 0.0:
            return 0.0
        push = 0.0

    fx = old_x - (ux - parting * nx) * grip
    fy = old_y - (uy - parting * ny) * grip
    fz = old_z - (uz - parting * nz) * grip
    drag, limit = sqrt(fx * fx + fy * fy + fz * fz), contact.friction * push
    if drag > limit:
        share = limit / drag
        fx, fy, fz = fx * share, fy * share, fz * share
    contact.held = (push, fx, fy, fz)

    more = push - old_push
    x, y, z = more * nx + fx - old_x, more * ny + fy - old_y, more * nz + fz - old_z
    motion[:] = (
        vx + x,
        vy + y,
        vz + z,
        sx + _INVERSE_INERTIA * (ry * z - rz * y),
        sy + _INVERSE_INERTIA * (rz * x - rx * z),
        sz + _INVERSE_INERTIA * (rx * y - ry * x),
    )
    if contact.other is not None:
        contact.other[0][:] = (
            ox - x,
            oy - y,
            oz - z,
            tx - _INVERSE_INERTIA * (qy * z - qz * y),
            ty - _INVERSE_INERTIA * (qz * x - qx * z),
            tz - _INVERSE_INERTIA * (qx * y - qy * x),
        )
    return abs(x) + abs(y) + abs(z)
