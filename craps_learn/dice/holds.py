"""Holds: the 24 ways to turn a real die inside one of the solver's blank cubes.

Each side of the cube carries each number in exactly 4 holds. So a hold drawn evenly, unseen by
the solver, makes every number equally likely on whichever side ends up.
"""

from random import Random

# The numbers on a cube's own sides, in the order +x, -x, +y, -y, +z, -z.
Hold = tuple[int, ...]


def _all_holds() -> tuple[Hold, ...]:
    holds = set()
    # With 1, 2 and 3 on +x, +y and +z they run anticlockwise round their corner: right-handed.
    unturned: list[Hold] = [(1, 6, 2, 5, 3, 4)]
    while unturned:
        hold = unturned.pop()
        if hold not in holds:
            holds.add(hold)
            east, west, north, south, top, bottom = hold
            unturned.append((south, north, east, west, top, bottom))
            unturned.append((east, west, bottom, top, north, south))
    return tuple(sorted(holds))


HOLDS = _all_holds()


def any_hold(stream: Random) -> Hold:
    """One of the 24 holds, each exactly as likely as the next."""
    # random() is a multiple of 2**-53: it divides evenly in 32 parts, but not in 24.
    while (index := int(stream.random() * 32)) >= len(HOLDS):
        pass
    return HOLDS[index]


def hold_showing(face: int, side: int, stream: Random) -> Hold:
    """One of the 4 holds that put this number on this side of the cube."""
    return [hold for hold in HOLDS if hold[side] == face][int(stream.random() * 4)]
