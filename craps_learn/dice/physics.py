"""Follow two blank cubes from the hand until they rest, and judge the throw.

Nothing here knows which number is on which side. The fairness of the dice rests on that.
"""

from dataclasses import dataclass

from craps_learn.dice import bodies, contacts
from craps_learn.dice.bodies import Cube, Release
from craps_learn.dice.impulses import Contact, resolve

Launch = tuple[Release, Release]
# A cube's centre x, y, z and its turn w, x, y, z, each in whole thousandths.
Pose = tuple[int, ...]
Track = tuple[Pose, ...]

GRAVITY = 100.0  # A fifth of life's, so that the eye can follow the dice.
STEPS_PER_SECOND = 240
FRAMES_PER_SECOND = 60
LONGEST_SECONDS = 6

_STEP = 1 / STEPS_PER_SECOND
_STEPS_PER_FRAME = STEPS_PER_SECOND // FRAMES_PER_SECOND
_SPIN_KEPT = 1 - 0.3 * _STEP
_STILL_SPEED = 0.15
_STILL_SPIN = 0.3
_STEPS_TO_SLEEP = 24
_LOST_BELOW = -4.0  # A die that has left the table is followed down to this height.
_LEVEL = 0.984807753012208  # The cosine of 10 degrees.
_FLAT_BELOW = 0.511  # Half an edge, and the margin within which it touches the felt.
_STACKED_ABOVE = 1.2


@dataclass(frozen=True)
class Flight:
    """What two blank cubes did: the verdict, each one's upper side, and each one's frames."""

    no_roll: str | None
    sides: tuple[int, int]
    cocked: bool
    path: tuple[Track, Track]


def simulate(launch: Launch) -> Flight:
    """Run a launch to its end. The same launch always gives the same flight."""
    cubes = first, second = Cube(launch[0]), Cube(launch[1])
    tracks = ([_pose(first)], [_pose(second)])
    settled = False
    for _ in range(LONGEST_SECONDS * FRAMES_PER_SECOND):
        moving = [cube for cube in cubes if _is_moving(cube)]
        for _ in range(_STEPS_PER_FRAME):
            moving = _step(cubes, moving)
        for cube, track in zip(cubes, tracks, strict=True):
            track.append(_pose(cube))
        if settled := not (_is_moving(first) or _is_moving(second)):
            break
    (first_side, first_rise), (second_side, second_rise) = first.upper_side(), second.upper_side()
    no_roll = _verdict(cubes, settled)
    return Flight(
        no_roll=no_roll,
        sides=(first_side, second_side),
        cocked=no_roll is None and min(first_rise, second_rise) < _LEVEL,
        path=(_trimmed(tracks[0]), _trimmed(tracks[1])),
    )


def _is_moving(cube: Cube) -> bool:
    return cube.still_steps < _STEPS_TO_SLEEP and cube.z > _LOST_BELOW


def _step(cubes: tuple[Cube, Cube], moving: list[Cube]) -> list[Cube]:
    """Advance the moving cubes one step. Return them, with any that they have woken."""
    for cube in moving:
        motion = cube.motion
        motion[2] -= GRAVITY * _STEP
        motion[3] *= _SPIN_KEPT
        motion[4] *= _SPIN_KEPT
        motion[5] *= _SPIN_KEPT

    touching: list[Contact] = contacts.between(*cubes)
    if touching:
        # Dice that touch move, and fall asleep, as one.
        cubes[0].still_steps = cubes[1].still_steps = min(cube.still_steps for cube in cubes)
        moving = list(cubes)
    for cube in moving:
        touching += contacts.with_tub(cube)
    if touching:
        resolve(touching)

    for cube in moving:
        cube.advance(_STEP)
        if touching and _is_still(cube, touching):
            # Flat on the felt it has nowhere left to fall, and resting steps are the dearest.
            cube.still_steps += 8 if cube.z < _FLAT_BELOW else 1
        else:
            cube.still_steps = 0
    return moving


def _is_still(cube: Cube, touching: list[Contact]) -> bool:
    vx, vy, vz, sx, sy, sz = cube.motion
    if vx * vx + vy * vy + vz * vz > _STILL_SPEED * _STILL_SPEED:
        return False
    if sx * sx + sy * sy + sz * sz > _STILL_SPIN * _STILL_SPIN:
        return False
    # A die teetering on one edge is slow for a moment, but has yet to fall.
    supports = [c for c in touching if c.motion is cube.motion or c.other is not None]
    return len(supports) > 2 or any(contact.normal[2] != 1.0 for contact in supports)


def _verdict(cubes: tuple[Cube, Cube], settled: bool) -> str | None:
    if any(contacts.is_outside(cube) for cube in cubes):
        return "off table"
    if any(_is_in_rack(cube) for cube in cubes):
        return "rack"
    if not settled:
        return "unsettled"
    if any(cube.z > _STACKED_ABOVE for cube in cubes):
        return "stacked"
    if not all(cube.hit_back_wall for cube in cubes):
        return "short"
    return None


def _is_in_rack(cube: Cube) -> bool:
    # A die that leans on the lip with a corner on the felt is lower than this, and only cocked.
    return (
        cube.z > bodies.REACH
        and cube.y > bodies.RACK_FRONT
        and cube.x > bodies.RACK_LEFT - bodies.REACH
    )


def _pose(cube: Cube) -> Pose:
    return tuple([round(value * 1000) for value in (cube.x, cube.y, cube.z, *cube.turn)])


def _trimmed(track: list[Pose]) -> Track:
    """A track without the frames in which its cube only waits for the other."""
    while len(track) > 1 and track[-1] == track[-2]:
        track.pop()
    return tuple(track)
