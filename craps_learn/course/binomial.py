"""How many of some independent tries succeed, when each has the same chance."""

from fractions import Fraction
from functools import lru_cache
from math import comb, sqrt


@lru_cache(maxsize=256)
def at_least(successes: int, tries: int, chance: Fraction) -> Fraction:
    """The exact chance of so many successes or more. It is quick up to a few thousand tries."""
    hit, whole = chance.as_integer_ratio()
    miss, fewest = whole - hit, max(successes, 0)
    if fewest > tries or not miss:
        return Fraction(fewest <= tries)
    term, total = comb(tries, fewest) * hit**fewest * miss ** (tries - fewest), 0
    for count in range(fewest, tries + 1):
        total += term
        term = term * (tries - count) * hit // ((count + 1) * miss)
    return Fraction(total, whole**tries)


def exactly(successes: int, tries: int, chance: Fraction) -> Fraction:
    """The exact chance of just so many successes."""
    hit, whole = chance.as_integer_ratio()
    paths = comb(tries, successes) * hit**successes * (whole - hit) ** (tries - successes)
    return Fraction(paths, whole**tries)


def standard_error(tries: int, chance: float | Fraction) -> float:
    """The standard deviation of the share that succeed."""
    return sqrt(chance * (1 - chance) / tries)
