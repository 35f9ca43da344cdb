"""One learner at one lesson. Every click and every call from Python comes through here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from copy import deepcopy
from threading import RLock
from typing import Any, Literal, NamedTuple, TypeVar

from ..common.errors import CrapsError, choose, listed
from .card import Card, Mark, TableCard, counting, progress
from .classmates import Classmate
from .context import UNSAVED, Context
from .controls import Button, Control, Download, Entry
from .lesson import Lesson
from .parts import Part, Text, as_parts, every_part
from .saving.learner import Learner
from .saving.tables import Tables
from .saving.work import PROGRESS, Entries, Work

Item = TypeVar("Item")


class CardView(NamedTuple):
    """A card as it stands, and the names of all that went into it."""

    status: Literal["open", "locked", "done"]
    parts: list[Part]
    reads: set[str]


class OpenLesson:
    """`learner` decides the dice and the questions' numbers.

    `on_change` is told the names of the entries that each action has changed.
    """

    def __init__(
        self, lesson: Lesson, learner: Learner, work: Work, lock: "RLock | None" = None
    ) -> None:
        self.lesson, self.learner, self.work = lesson, learner, work
        self.student = learner
        """Whose work it is. They may have begun it as a guest, with the guest's dice."""
        self.named_late = False
        """It has just been handed in under a name, which may have been mistyped."""
        self.unsaved: Entries = {}
        self.progress_with: Callable[[str], tuple[int, int]] = lambda lesson: (0, 0)
        self.cards = dict(lesson.cards)
        """The lesson's, and any that a teacher has added."""
        self.tables = Tables(self)
        self.pooled: tuple[Classmate, ...] = ()
        self.is_live = False
        """`pooled` is a live class, which fills by itself."""
        self.on_change: Callable[[set[str]], None] = lambda names: None
        self.lock = lock or RLock()
        self._kept: dict[object, Any] = {}
        self._acting = False
        work.refresh()

    def card(self, name: object) -> Card:
        """A card by its name, however that is typed."""
        if isinstance(name, str) and name in self.cards:
            return self.cards[name]
        return self.cards[choose(name, self.cards, "activity")]

    def unlocked(self, name: object) -> Card:
        """A card by its name, if it has opened."""
        card = self.card(name)
        if waiting := [f'"{each}"' for each in card.needs if not self._is_done(each)]:
            raise CrapsError(f'"{card.name}" opens after {listed(waiting)}.')
        return card

    def context(self, name: object) -> Context:
        """Where a card stands."""
        return Context(self, self.card(name))

    def state(self, name: str, start: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """An entry of the work, with `start` for whatever it lacks."""
        entries = self.unsaved if name.startswith(UNSAVED) else self.work.entries
        state = entries.setdefault(name, {})
        for part, value in (start or {}).items():
            if part not in state:
                state[part] = deepcopy(value)
        return state

    def kept(self, name: object, make: Callable[[], Item]) -> Item:
        """Something made once for this open lesson."""
        if name not in self._kept:
            self._kept[name] = make()
        kept: Item = self._kept[name]
        return kept

    def view(self, card: Card) -> CardView:
        """What a card shows now."""
        at = Context(self, card)
        if waiting := [self.card(name).title for name in card.needs if not at.done(name)]:
            titles = [f"**{title}**" for title in waiting]
            if len(titles) > 3:
                titles[2:] = [f"{len(titles) - 2} more above"]
            words = f"Opens after {listed(titles)}{'.' * (not titles[-1].endswith('?**'))}"
            return CardView("locked", [Text(words, "quiet")], at.reads)
        parts = as_parts(card.show(at))
        is_done = card.name in self.finished() or card.is_done(at)
        return CardView("done" if is_done else "open", parts, at.reads)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Make one change to the work, save it, and tell the watcher."""
        with self.lock:
            if self._acting:
                yield
                return
            self._acting = True
            changed: set[str] = set()
            try:
                with self.work.changing() as changed:
                    yield
                    self.tables.save()
                    self._note_progress()
                self.tables.cover()
            finally:
                self._acting = False
                self.on_change(changed)

    def settle(self) -> None:
        """Save what has been played at the tables, and take in other notebooks' work."""
        with self.acting():
            pass

    def do(self, card: Card, name: object, *value: object, enter: bool = False) -> Download | None:
        """Press one of a card's buttons, or give one of its controls a value."""
        # What a header does may change whose work is open, so it must not be that work's change.
        acting = nullcontext if card.name.startswith(UNSAVED) else self.acting
        with acting():
            part = self._find(card, name)
            if isinstance(part, Button):
                if value:
                    raise CrapsError(f'"{part.label}" is a button, so it takes no value.')
                result = part.then()
                return result if isinstance(result, Download) else None
            if len(value) != 1:
                raise CrapsError(f'Give one value for "{part.name}".')
            Context(self, card).state[part.name] = part.accept(value[0])
            if part.then:
                part.then()
        if enter and isinstance(part, Entry) and part.enter:
            with acting():
                part.enter()
        return None

    def work_through(self) -> None:
        """Do every card well, as the solutions show it."""
        for card in list(self.cards.values()):
            self.work_on(card)

    def work_on(self, card: Card) -> None:
        """Do one card well. A felt has no steps, so one that is waited for is taken as played."""
        for name, *value in card.steps(Context(self, card)):
            self.do(card, name, *value)
        if isinstance(card, TableCard) and any(card.name in c.needs for c in self.cards.values()):
            with self.acting():
                self.state(PROGRESS)["finished"] = [*self.finished(), card.name]

    def counted(self) -> list[Card]:
        """The cards that count for this learner."""
        return counting(self.cards.values(), self._is_done)

    def progress(self) -> tuple[int, int]:
        """How many of the cards that count are done, and how many there are."""
        return progress(self.cards.values(), self._is_done)

    def finished(self) -> list[str]:
        """The activities that have been done, whatever has been started again since."""
        finished: list[str] = self.work.entries.get(PROGRESS, {}).get("finished", [])
        return finished

    def reopen(self, name: str) -> None:
        """Have a card done again, because what it was about has been replaced."""
        if name in self.finished():
            self.finished().remove(name)

    def marks(self) -> dict[str, Mark]:
        """The mark of each card that has one, optional ones too."""
        marks = {name: card.mark(Context(self, card)) for name, card in self.cards.items()}
        return {name: mark for name, mark in marks.items() if mark is not None}

    def _note_progress(self) -> None:
        done, out_of = self.progress()
        finished = [
            name
            for name, card in self.cards.items()
            if card.kind == "activity" and all(map(self._is_done, (*card.needs, name)))
        ]
        if done or finished:
            self.state(PROGRESS).update(done=done, out_of=out_of, finished=finished)

    def _is_done(self, name: str) -> bool:
        return self.context(name).done(name)

    def _find(self, card: Card, name: object) -> Button | Control:
        view = self.view(card)
        usable = {
            part.name: part
            for part in every_part(view.parts)
            if isinstance(part, Button | Control) and part.enabled
        }
        if not usable:
            why = "is still locked" if view.status == "locked" else "has nothing left to do"
            raise CrapsError(f'"{card.title}" {why}.')
        if isinstance(name, str) and name in usable:
            return usable[name]
        # A person calls a button by what it says.
        known = {p.label if isinstance(p, Button) else p.name: p for p in usable.values()}
        return known[choose(name, known, "button or control")]
