"""All that a card can know: its own state, the learner's dice, and the rest of their lesson."""

from collections.abc import Callable, Mapping, Sequence
from threading import RLock
from typing import Any, Literal, Protocol, TypeVar

from ..dice.dice import FAIR
from ..play.night import Night
from . import classmates
from .saving.learner import Learner
from .saving.throws import SavedThrows
from .saving.work import Work

Item = TypeVar("Item")

POOL = "pool:"
"""What a card has read when it has looked at the class."""
ELSEWHERE = "elsewhere:"
"""What a card has read when it has looked at other lessons."""
UNSAVED = "unsaved:"
"""A card whose name starts so keeps its state only while its view is open."""


class Stateful(Protocol):
    """As much of a card as its context needs."""

    @property
    def name(self) -> str: ...

    @property
    def start(self) -> Mapping[str, Any]: ...


class Opened(Protocol):
    """An `OpenLesson`, as seen by the cards and tables that it holds."""

    lesson: Any
    learner: Learner
    student: Learner
    named_late: bool
    work: Work
    cards: dict[str, Any]
    tables: Any
    pooled: tuple[classmates.Classmate, ...]
    is_live: bool
    lock: RLock
    progress_with: Callable[[str], tuple[int, int]]

    def card(self, name: object) -> Any: ...

    def state(self, name: str, start: Mapping[str, Any] | None = None) -> dict[str, Any]: ...

    def kept(self, name: object, make: Callable[[], Item]) -> Item: ...

    def finished(self) -> list[str]: ...

    def reopen(self, name: str) -> None: ...


class Context:
    """It notes what the card reads, so that the card is drawn again when that changes."""

    def __init__(self, opened: Opened, card: Stateful, reads: set[str] | None = None) -> None:
        self.opened = opened
        self._card = card
        self.reads = set() if reads is None else reads
        self.reads.add(card.name)

    @property
    def state(self) -> dict[str, Any]:
        """This card's saved state, to change in a button's `then`. It holds only what JSON can."""
        return self.opened.state(self._card.name, self._card.start)

    def state_of(self, name: str) -> Mapping[str, Any]:
        """Another card's state."""
        return self.of(name).state

    def of(self, name: str) -> "Context":
        """Another card's place."""
        return Context(self.opened, self.opened.card(name), self.reads)

    def done(self, name: str) -> bool:
        """Whether a card is done. One that has been stays so, whatever is started again."""
        at = self.of(name)
        return name in self.opened.finished() or bool(self.opened.card(name).is_done(at))

    def progress_with(self, lesson: str) -> tuple[int, int]:
        """How many of another lesson's cards are done, and of how many; (0, 0) if none is."""
        self.reads.add(ELSEWHERE)
        return self.opened.progress_with(lesson)

    def guess(self, name: str) -> Any:
        """The value of a locked-in prediction, or None."""
        entry = self.state_of(name).get("guess")
        return None if entry is None else self._form(name).read(entry)

    def said(self, name: str) -> str:
        """A locked-in prediction in the learner's words. Show it through `as_typed`."""
        entry = self.state_of(name).get("guess")
        return "" if entry is None else str(self._form(name).words(entry))

    def seed(self, name: str = "") -> int:
        """The learner's seed for this card, or for any name, to give to `sample` or `simulate`."""
        return self.opened.learner.seed(self.opened.lesson.name, name or self._card.name)

    def pick(self, options: Sequence[Item], name: str = "") -> Item:
        """One of these, which differs by seat and is always the same for one seat."""
        opened = self.opened
        seed = opened.learner.seed(opened.lesson.name, name or self._card.name, dice=False)
        return options[seed % len(options)]

    def saved_throws(self, name: str = "") -> SavedThrows:
        """The learner's dice for this card, or those of any name. Their throws are handed in."""
        name = name or self._card.name
        entry = f"cup:{name}"
        self.reads.add(entry)
        mystery = self.opened.lesson.mystery_dice.get(name)
        dice = mystery(self) if mystery else FAIR
        known: list[Any] = self.opened.kept((entry, dice), list)
        return SavedThrows(self.opened.state(entry), self.seed(name), dice, known)

    def night(self, name: str) -> Night:
        """The night at one of the lesson's tables."""
        self.reads.add(f"table:{name}")
        night: Night = self.opened.tables.night(name)
        return night

    def kept(self, name: object, make: Callable[[], Item]) -> Item:
        """Something of this card's that is made once and never saved, such as a scripted night."""
        return self.opened.kept((self._card.name, name), make)

    def company(
        self,
        need: Literal["counts", "runs", "games", "faces", "guesses"],
        *,
        throws: int = 0,
        games: int = 0,
        size: int = classmates.CLASS_SIZE,
    ) -> classmates.Company:
        """The pooled classmates whose data has what is needed.

        If there are none, it is a simulated class in which each has so many throws or games.
        """
        self.reads.add(POOL)
        if pooled := tuple(each for each in self.opened.pooled if getattr(each, need)):
            return classmates.Company(pooled, False)
        # A live class shares one, which is then thrown once and not for each student.
        seed = self.opened.lesson.name if self.opened.is_live else self.seed("simulated class")
        return classmates.simulated(str(seed), size, throws, games)

    def _form(self, name: str) -> Any:
        return self.opened.card(name).form
