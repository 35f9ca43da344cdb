"""How far to trust an observed share, for a reader who has not yet met the standard error."""

from fractions import Fraction

from ...cards.words import percent, percents
from ...sampling.statistics import share_interval

FEWEST_FOR_MARGIN = 30
"""With fewer tries than this, a margin says little."""
_MISSED = " This time that misses the exact chance, as it now and then will."


def allowing_for_luck(what: str, successes: int, tries: int, exact: Fraction | None = None) -> str:
    """A sentence giving the share, and its margin either side of it.

    `exact` is the true chance, if the reader can see it.
    """
    if tries < FEWEST_FOR_MARGIN or successes in (0, tries):
        return "That is too few to tell luck from a pattern."
    share = Fraction(successes, tries)
    ends = share_interval(float(share), tries)
    low, high = percents(ends)
    misses = exact is not None and not ends[0] <= exact <= ends[1]
    return (
        f"{what} {percent(share)}. Allowing for luck, the true chance is probably between "
        f"{low} and {high}.{_MISSED * misses}"
    )
