"""Choosing which points of a long night to draw."""

from collections.abc import Sequence

MOST_POINTS = 400
_TABLE_ROWS = 12


def thinned(values: Sequence[float], most: int = MOST_POINTS) -> list[int]:
    """At most `most` positions, in order: both ends, and the high and low of each stretch."""
    if len(values) <= most:
        return list(range(len(values)))
    kept = {0, len(values) - 1}
    length = -(-len(values) // (most // 2 - 1))
    for start in range(0, len(values), length):
        stretch = values[start : start + length]
        kept.add(start + stretch.index(min(stretch)))
        kept.add(start + stretch.index(max(stretch)))
    return sorted(kept)


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers a span in `most` steps."""
    power = 1
    while 5 * power * most < span:
        power *= 10
    return next(step * power for step in (1, 2, 5) if step * power * most >= span)


def milestones(last: int) -> list[int]:
    """A few round counts for the rows of a data table, ending on the last."""
    step = round_step(last, _TABLE_ROWS)
    return [*range(step, last, step), last] if last else []
