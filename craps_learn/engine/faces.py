"""The 36 ways that two dice can fall."""

from collections.abc import Iterable
from fractions import Fraction

Faces = tuple[int, int]

ALL_FACES: tuple[Faces, ...] = tuple((a, b) for a in range(1, 7) for b in range(1, 7))
TOTALS = tuple(range(2, 13))


def making(totals: Iterable[int]) -> frozenset[Faces]:
    """Every pair of faces that adds up to one of these totals."""
    wanted = set(totals)
    return frozenset(faces for faces in ALL_FACES if faces[0] + faces[1] in wanted)


def ways(total: int) -> int:
    """How many of the 36 pairs make this total."""
    return len(making([total]))


def true_odds(total: int, before: int = 7) -> Fraction:
    """The fair profit per dollar for throwing `total` first, with fair dice."""
    return Fraction(ways(before), ways(total))


def a_total(total: int) -> str:
    """A total with its article: "a 6", but "an 8"."""
    return f"an {total}" if total in (8, 11) else f"a {total}"
