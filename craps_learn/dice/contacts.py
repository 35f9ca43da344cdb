"""Finding what a cube touches. Any overlap is pushed out by position, which adds no speed."""

from math import sqrt

from craps_learn.dice import bodies
from craps_learn.dice.bodies import HALF_LENGTH, HALF_WIDTH, REACH, WALL_HEIGHT, Box, Cube, Vector
from craps_learn.dice.impulses import BOUNCE_SPEED, Contact, Surface
from craps_learn.dice.overlap import MARGIN, corners, overlap

FELT = Surface(restitution=0.45, friction=0.4)
WALL = Surface(restitution=0.6, friction=0.25)
CHIPS = Surface(restitution=0.4, friction=0.25)
DIE = Surface(restitution=0.5, friction=0.1)

_SLOP = 0.002  # The overlap left in place, so that a resting contact is found again next step.
_PYRAMID_SIDEWAYS = 0.35
_PYRAMID_UP = 0.15


def is_outside(cube: Cube) -> bool:
    """Whether its centre is past a wall."""
    return abs(cube.x) > HALF_LENGTH or abs(cube.y) > HALF_WIDTH


def with_tub(cube: Cube) -> list[Contact]:
    """Its contacts with felt, walls and rack. Once outside, only the rail is in its way."""
    contacts: list[Contact] = []
    x, y, z = cube.x, cube.y, cube.z
    if abs(x) < HALF_LENGTH - REACH and abs(y) < bodies.RACK_FRONT - REACH:
        return _with_felt(cube) if z < REACH else contacts
    outside = is_outside(cube)
    if z < REACH and not outside:
        contacts += _with_felt(cube)
    if abs(x) > HALF_LENGTH - REACH:
        rail, inward = (bodies.BACK_RAIL, -1.0) if x > 0 else (bodies.SHOOTER_RAIL, 1.0)
        found = _with_wall(cube, rail, (inward, 0.0, 0.0), HALF_LENGTH)
        if found and x > 0:
            cube.hit_back_wall = True
        contacts += found
    if abs(y) > HALF_WIDTH - REACH:
        rail, inward = (bodies.FAR_RAIL, -1.0) if y > 0 else (bodies.NEAR_RAIL, 1.0)
        contacts += _with_wall(cube, rail, (0.0, inward, 0.0), HALF_WIDTH)
    if (
        y > bodies.RACK_FRONT - REACH
        and x > bodies.RACK_LEFT - REACH
        and z < bodies.RACK_HEIGHT + REACH
        and not outside
    ):
        contacts += _with_box(cube, bodies.RACK, CHIPS)
    return contacts


def between(first: Cube, second: Cube) -> list[Contact]:
    """The contacts of one cube with the other."""
    x, y, z = first.x - second.x, first.y - second.y, first.z - second.z
    squared = x * x + y * y + z * z
    if squared > 4 * REACH * REACH:
        return []
    # Most near misses show a gap along the line between the centres, which is quick to try.
    span = 0.0
    for u, v, w in first.own_axes() + second.own_axes():
        span += abs(u * x + v * y + w * z)
    if squared > span / 2 + 2 * MARGIN:
        return []
    found = overlap(first.box(), second.box())
    if found is None:
        return []
    contacts = [Contact(first, point, found.normal, DIE, second) for point in found.points]
    if found.depth > _SLOP:
        first.shift(found.normal, (found.depth - _SLOP) / 2)
        second.shift(found.normal, (_SLOP - found.depth) / 2)
    return contacts


def _with_felt(cube: Cube) -> list[Contact]:
    a, b, c = cube.own_axes()
    depth = (abs(a[2]) + abs(b[2]) + abs(c[2])) / 2 - cube.z
    if depth < -MARGIN:
        return []
    contacts = []
    for i, j in ((0.5, 0.5), (-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5)):
        for k in (0.5, -0.5):
            z = cube.z + i * a[2] + j * b[2] + k * c[2]
            if z < MARGIN:
                x = cube.x + i * a[0] + j * b[0] + k * c[0]
                y = cube.y + i * a[1] + j * b[1] + k * c[1]
                contacts.append(Contact(cube, (x, y, z), (0.0, 0.0, 1.0), FELT))
    if depth > _SLOP:
        cube.z += depth - _SLOP
    return contacts


def _with_wall(cube: Cube, rail: Box, inward: Vector, distance: float) -> list[Contact]:
    # Near the top a wall's edge can strike a die's side; lower down it is simply a plane.
    if is_outside(cube) or cube.z > WALL_HEIGHT - REACH:
        return _with_box(cube, rail, WALL)
    nx, ny, _ = inward
    # Rubber pyramids scatter a die that strikes an end wall, but not one that leans on it.
    scatters = cube.motion[0] * nx < -BOUNCE_SPEED
    contacts, depth = [], 0.0
    for x, y, z in corners(cube.box()):
        gap = distance + x * nx + y * ny
        if gap < MARGIN:
            normal = _pyramid_normal(nx, y, z) if scatters else inward
            contacts.append(Contact(cube, (x, y, z), normal, WALL))
            depth = max(depth, -gap)
    if depth > _SLOP:
        cube.shift(inward, depth - _SLOP)
    return contacts


def _pyramid_normal(inward: float, y: float, z: float) -> Vector:
    sideways = _PYRAMID_SIDEWAYS * (2 * (y % 1.0) - 1)
    up = _PYRAMID_UP * (2 * (z % 1.0) - 1)
    size = sqrt(1 + sideways * sideways + up * up)
    return inward / size, sideways / size, up / size


def _with_box(cube: Cube, box: Box, surface: Surface) -> list[Contact]:
    found = overlap(cube.box(), box)
    if found is None:
        return []
    contacts = [Contact(cube, point, found.normal, surface) for point in found.points]
    if found.depth > _SLOP:
        cube.shift(found.normal, found.depth - _SLOP)
    return contacts
