"""Whether two boxes meet, and where: fifteen separating axes, then clipped edges."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from craps_learn.dice.bodies import Box, Vector

MARGIN = 0.01  # Shapes this near count as touching, which keeps resting contacts from flickering.

# Corner n is on the positive side of axis k if bit k of n is set; an edge flips one bit.
_EDGES = tuple((n, n | bit) for bit in (1, 2, 4) for n in range(8) if not n & bit)


class Overlap(NamedTuple):
    """Moving the first box by `depth` along `normal` would part the two."""

    normal: Vector
    depth: float
    points: list[Vector]


def overlap(first: Box, second: Box) -> Overlap | None:
    """How two boxes touch, or None if they are apart."""
    (ax, ay, az), (bx, by, bz) = first.centre, second.centre
    dx, dy, dz = ax - bx, ay - by, az - bz
    arms = _arms(first) + _arms(second)
    least, normal = 1e9, (0.0, 0.0, 1.0)
    for x, y, z in _candidate_axes(first, second):
        apart = dx * x + dy * y + dz * z
        depth = -abs(apart)
        for u, v, w in arms:
            depth += abs(u * x + v * y + w * z)
        if depth < -MARGIN:
            return None
        # Faces come first and win near-ties, since an edge's normal makes a resting die rock.
        if depth < least - 0.001:
            least, normal = depth, ((x, y, z) if apart > 0 else (-x, -y, -z))
    points = _edges_inside(first, second) + _edges_inside(second, first)
    return Overlap(normal, least, _spread(points)) if points else None


def corners(box: Box) -> list[Vector]:
    """The eight corners of a box."""
    points = [box.centre]
    for u, v, w in _arms(box):
        below = [(x - u, y - v, z - w) for x, y, z in points]
        points = below + [(x + u, y + v, z + w) for x, y, z in points]
    return points


def _arms(box: Box) -> list[Vector]:
    return [(x * h, y * h, z * h) for (x, y, z), h in zip(box.axes, box.half, strict=True)]


def _candidate_axes(first: Box, second: Box) -> Iterator[Vector]:
    yield from second.axes
    yield from first.axes
    for ax, ay, az in first.axes:
        for bx, by, bz in second.axes:
            x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
            size = sqrt(x * x + y * y + z * z)
            if size > 0.01:
                yield x / size, y / size, z / size


def _edges_inside(box: Box, other: Box) -> list[Vector]:
    """The ends of those stretches of one box's edges that lie within another."""
    points = corners(box)
    cx, cy, cz = other.centre
    slabs = [
        ([(x - cx) * u + (y - cy) * v + (z - cz) * w for x, y, z in points], half + MARGIN)
        for (u, v, w), half in zip(other.axes, other.half, strict=True)
    ]
    ends = []
    for start, end in _EDGES:
        enter, leave = 0.0, 1.0
        for along, half in slabs:
            a, b = along[start], along[end]
            if (a > half and b > half) or (a < -half and b < -half):
                break
            if abs(a) > half:
                enter = max(enter, ((half if a > 0 else -half) - a) / (b - a))
            if abs(b) > half:
                leave = min(leave, ((half if b > 0 else -half) - a) / (b - a))
        else:
            if enter <= leave:
                (x, y, z), (u, v, w) = points[start], points[end]
                for t in (enter, leave):
                    ends.append((x + (u - x) * t, y + (v - y) * t, z + (w - z) * t))
    return ends


def _spread(points: list[Vector]) -> list[Vector]:
    """Drop the points that lie close to an earlier one: they add work and no support."""
    kept: list[Vector] = []
    for x, y, z in points:
        if all(abs(x - u) + abs(y - v) + abs(z - w) > 0.15 for u, v, w in kept):
            kept.append((x, y, z))
    return kept
