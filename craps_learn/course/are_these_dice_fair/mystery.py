"""The mystery dice, the test that is put to them, and what can be known of a classmate's."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from statistics import NormalDist
from typing import NamedTuple

from ...cards import Context
from ...cards.classmates import CLASS_SIZE, Classmate
from ...cards.saving.learner import Learner
from ...dice.dice import FAIR, Dice
from ...dice.generator import seed_key
from ...engine.game import CRAPS
from ...exact.experiments import roll
from ...exact.questions import P
from ...sampling.statistics import CONFIDENCE, at_least, standard_error

LESSON, CUP = "are-these-dice-fair", "mystery"
SIZES = (36, 120, 360, 1200)
LEVEL = 1 - CONFIDENCE
FAIR_PAIRS = 1000

# Dice that are too short from the 1 to the 6 land on those faces more, and so throw more sevens.
KINDS = {
    "fair": FAIR,
    "slightly loaded": Dice([5, 2, 2, 2, 2, 5]),
    "heavily loaded": Dice([4, 1, 1, 1, 1, 4]),
}

_BAG = ("fair", "fair", "slightly loaded", "heavily loaded")
_WHICH = "which dice"
# One simulation serves everyone, so that marking a class repeats none. With this seed it raises
# the alarm at the very counts that the binomial distribution does.
_NULL_SEED = 2


class DiceTest(NamedTuple):
    """One person's test."""

    sevens: int
    throws: int
    kind: str | None
    """What their dice really were, if that is known."""

    @property
    def share(self) -> float:
        """Of the throws that were sevens."""
        return self.sevens / self.throws

    @property
    def alarm(self) -> bool:
        """Whether there were significantly many sevens."""
        if self.throws <= SIZES[-1]:
            return at_least(self.sevens, self.throws, chance()) <= LEVEL
        bell = NormalDist(float(chance()), standard_error(self.throws, chance()))
        return 1 - bell.cdf((self.sevens - 0.5) / self.throws) <= LEVEL


@cache
def chance(kind: str = "fair") -> Fraction:
    """Of a seven, with dice of this kind."""
    return Fraction(P(roll.total == CRAPS.out, dice=KINDS[kind]))


def own_kind(at: Context) -> str:
    """What the learner's dice really are."""
    return _kind(at.seed(_WHICH))


def own_trial(at: Context) -> DiceTest:
    """The learner's whole sample. Its size may come from a file that nobody has checked."""
    fixed = at.state_of(CUP).get("fixed")
    size = next((size for size in SIZES if size == fixed), SIZES[0])
    sevens = sum(sum(faces) == CRAPS.out for faces in at.saved_throws(CUP).peek(size, 0))
    return DiceTest(sevens, size, own_kind(at))


@cache
def null(size: int) -> Mapping[int, int]:
    """How many of the simulated fair pairs threw each number of sevens."""
    import numpy as np

    from ...dice.vectorised import faces, night_keys

    keys = night_keys(seed_key(_NULL_SEED), np.arange(FAIR_PAIRS))
    first, second = faces(FAIR, keys[:, None], np.arange(size))
    return dict(sorted(Counter((first + second == CRAPS.out).sum(axis=1).tolist()).items()))


def split(trial: DiceTest) -> tuple[int, int, int]:
    """The fair pairs that threw fewer sevens, just as many, and more."""
    pairs = null(trial.throws)
    fewer = sum(count for sevens, count in pairs.items() if sevens < trial.sevens)
    same = pairs.get(trial.sevens, 0)
    return fewer, same, FAIR_PAIRS - fewer - same


@cache
def alarm_at(size: int) -> int:
    """The fewest sevens that are significant."""
    usual = int(size * chance())
    return next(n for n in range(usual, size + 1) if DiceTest(n, size, None).alarm)


def power(kind: str, size: int) -> Fraction:
    """The chance that the test raises the alarm."""
    return at_least(alarm_at(size), size, chance(kind))


@lru_cache(maxsize=8)
def simulated_class(seed: int) -> tuple[DiceTest, ...]:
    """Each has mystery dice, and has picked a sample size."""
    trials = []
    for seat in range(CLASS_SIZE):
        kind, size = _kind(seed_key(f"{seed} {seat}")), SIZES[seat % len(SIZES)]
        trials.append(DiceTest(_counts(kind, seed, seat, size)[CRAPS.out], size, kind))
    return tuple(trials)


def pooled_trial(classmate: Classmate, learner: Learner) -> DiceTest:
    """Their dice are known to a live class, or if that seat's give their tally, total for total."""
    counts = Counter(classmate.counts)
    size = counts.total()
    kind = next((name for name, dice in KINDS.items() if repr(dice) == classmate.mystery), None)
    if not kind and size in SIZES:
        seat = Learner(classmate.name, learner.section, learner.same_dice)
        theirs = _kind(seat.seed(LESSON, _WHICH))
        kind = theirs if counts == _counts(theirs, seat.seed(LESSON, CUP), 0, size) else None
    return DiceTest(counts[CRAPS.out], size, kind)


def _kind(seed: int) -> str:
    return _BAG[seed % len(_BAG)]


@lru_cache(maxsize=1024)
def _counts(kind: str, seed: int, night: int, size: int) -> Counter[int]:
    from ...dice.vectorised import faces, night_keys

    first, second = faces(KINDS[kind], night_keys(seed_key(seed), night), range(size))
    return Counter((first + second).tolist())
