"""All that a student's lesson hears from a live class."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...cards.classmates import Classmate, games_of


class ClassNews(NamedTuple):
    """For one student, in one lesson."""

    paused: bool = False
    held_at: str = ""
    """The last card that may be worked on."""
    revealed: tuple[str, ...] = ()
    """The questions whose answers the teacher has shown them."""
    classmates: tuple[Classmate, ...] = ()

    @property
    def steering(self) -> tuple[object, ...]:
        """The teacher's part."""
        return self[:3]

    def as_json(self, own: Classmate | None) -> dict[str, Any]:
        """For a notebook. It has nobody's name, and its order tells nothing."""
        mates = sorted(
            ([each is own, each.runs, each.guesses, each.mystery] for each in self.classmates),
            key=repr,
        )
        return self._asdict() | {"classmates": mates}

    @classmethod
    def from_json(cls, sent: Mapping[str, Any], name: str) -> "ClassNews":
        """What `as_json` wrote, for the student of this name."""
        mates = (classmate(name * own, *results) for own, *results in sent["classmates"])
        return cls(sent["paused"], sent["held_at"], tuple(sent["revealed"]), tuple(mates))


def classmate(
    name: str, runs: Iterable[Sequence[int]], guesses: Mapping[str, object], mystery: str
) -> Classmate:
    """Someone who threw these runs of totals."""
    kept = tuple(map(tuple, runs))
    won = [played.won for run in kept for played in games_of(run)]
    counts = Counter(total for run in kept for total in run)
    return Classmate(name, counts, kept, sum(won), len(won), guesses=guesses, mystery=mystery)
