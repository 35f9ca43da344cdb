"""The class that a lesson's charts show: pooled if there is one, and otherwise simulated."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..dice.dice import FAIR
from ..dice.generator import seed_key
from ..engine.game import CRAPS

CLASS_SIZE = 30


@dataclass(frozen=True)
class Classmate:
    """One student's results. Whatever their data cannot tell is empty."""

    name: str
    counts: Mapping[int, int]
    """How often each total came."""
    runs: tuple[tuple[int, ...], ...]
    """Unbroken sequences of totals, in the order thrown."""
    wins: int
    games: int
    faces: Mapping[int, int] = field(default_factory=dict)
    """How often each face came, where they threw one die."""
    guesses: Mapping[str, object] = field(default_factory=dict)
    """A guess card's entry by its name, or what was typed under a sheet's heading."""
    mystery: str = ""
    """The `repr` of their mystery dice, where a live class knows it."""

    @cached_property
    def played(self) -> "tuple[Played, ...]":
        """The finished games in their runs."""
        return tuple(each for run in self.runs for each in games_of(tuple(run)))

    @cached_property
    def endings(self) -> Counter[tuple[int, bool]]:
        """How many of those had each come-out roll, and were won or lost."""
        return Counter((each.totals[0], each.won) for each in self.played)


class Company(NamedTuple):
    """Classmates, and what a chart must call them."""

    members: tuple[Classmate, ...]
    simulated: bool

    @property
    def label(self) -> str:
        """ "Simulated class of 30" or "Your class of 28"."""
        return f"{'Simulated' if self.simulated else 'Your'} class of {len(self.members):,}"


class Played(NamedTuple):
    """One finished Pass Line game."""

    totals: tuple[int, ...]
    point: int | None
    won: bool


def games_in(totals: Iterable[int]) -> Iterator[Played]:
    """The finished games in an unbroken run of totals."""
    point, so_far = None, []
    for total in totals:
        so_far.append(total)
        event, after = CRAPS.event(point, total), CRAPS.next_point(point, total)
        if after is None:
            yield Played(tuple(so_far), point, event in ("natural", "point made"))
            so_far = []
        point = after


@lru_cache(maxsize=512)
def games_of(run: tuple[int, ...]) -> tuple[Played, ...]:
    """`games_in`, for a run that a live class asks about after each of its player's answers."""
    return tuple(games_in(run))


@lru_cache(maxsize=16)
def simulated(seed: str, size: int, throws: int, games: int) -> Company:
    """A class in which everyone makes so many throws, or else plays so many games."""
    key = seed_key(seed)
    return Company(
        tuple(_classmate(seat, _totals(key, seat, throws, games)) for seat in range(size)), True
    )


def _totals(key: int, seat: int, throws: int, games: int) -> list[int]:
    totals: list[int] = []
    point = None
    while games or len(totals) < throws:
        totals.append(sum(FAIR.faces(key, seat, len(totals))))
        point = CRAPS.next_point(point, totals[-1])
        games -= bool(games) and point is None
    return totals


def _classmate(seat: int, totals: Sequence[int]) -> Classmate:
    results = [played.won for played in games_in(totals)]
    return Classmate(
        f"seat {seat + 1}", Counter(totals), (tuple(totals),), sum(results), len(results)
    )
