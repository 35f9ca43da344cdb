"""Whose one view of a lesson is. It changes hands only when whoever is at it says so."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from .learner import Learner
from .register import Computer, Register
from .store import Copy, Store


@dataclass(frozen=True)
class Doubt:
    """Why a view takes nothing until it is told who is at it."""

    why: Literal["another came", "open elsewhere", "shared", "claimed"]
    other: Learner | None = None
    """Who has signed in since, or has claimed this guest's work."""


@dataclass(frozen=True)
class Naming:
    """A name that has been given, and what is still to be asked before it is taken."""

    learner: Learner
    namesakes: tuple[Learner, ...] = ()
    unnamed: tuple[Copy, ...] = ()
    likely: tuple[Copy, ...] = ()
    """Those of the unnamed that nobody else can be working on now."""


class WhoIsHere:
    """A `learner` that is given is `fixed`: the view is theirs, and asks nothing.

    A view that `holds_work` is a lesson. One that does not is the start page.
    """

    def __init__(
        self,
        store: Store,
        lesson: str,
        learner: Learner | None = None,
        *,
        holds_work: bool = True,
        computer: Computer | None = None,
    ) -> None:
        self.store, self.lesson, self.fixed = store, lesson, learner is not None
        self._holds_work = holds_work
        self.doubt: Doubt | None = None
        self.naming: Naming | None = None
        self._leave: Callable[[], None] | None = None
        self.register = Register(Store() if learner else store, computer or Computer.here())
        self._turn = self.register.turn()
        if learner:
            self.student, self.copy = learner, store.copies(learner, lesson)[0]
        elif suggested := self.register.suggested():
            self.register.restore(suggested)
            self._open(suggested, store.copies(suggested, lesson)[0])
            if not self._leave and holds_work:
                self.doubt = Doubt("open elsewhere")
            elif not self.register.is_sure():
                self.doubt = Doubt("shared")
        else:
            self._resume_guest()

    @property
    def is_asking(self) -> bool:
        """Whether answers must wait."""
        return bool(self.doubt or self.naming)

    @property
    def is_nobody(self) -> bool:
        """Whether it is the start page with no name given. Its guest is no lesson's."""
        return self.student.guest and not self._holds_work

    def look(self) -> None:
        """Notice what has happened in other views."""
        if self.fixed:
            return
        other = self.register.since(self._turn, self.student)
        if self.student.guest and (owner := self.register.owner(self.copy)):
            self.doubt, self.naming = Doubt("claimed", owner), None
        elif other and (self._holds_work or not (other.guest and self.student.guest)):
            self.doubt = Doubt("another came", other)

    def confirm(self) -> None:
        """They are who the view took them for. Other views are not asked again because of it."""
        if self.register.owner(self.copy) and self.student.guest:
            self.register.set_owner(self.copy, None)
        self.register.suggest(self.student)
        self._settle()

    def give_name(self, learner: Learner, *, as_typed: bool = False) -> None:
        """Sign in, once it is clear which record is meant and whose the unnamed work is."""
        is_new = not as_typed and not self.store.lessons_of(learner)
        if is_new and (namesakes := self.register.namesakes(learner)):
            self.naming = Naming(learner, namesakes=tuple(namesakes))
        elif self.student.guest and (unnamed := self._to_ask_about()):
            self.naming = Naming(learner, (), tuple(unnamed), tuple(filter(self._is_free, unnamed)))
        else:
            self.sign_in(learner)

    def sign_in(self, learner: Learner, claimed: Iterable[Copy] = ()) -> None:
        """Become this learner, with those guests' copies that are theirs."""
        self.register.restore(learner)
        for copy in claimed:
            if copy == self.copy or not self.register.owner(copy):
                self.register.set_owner(copy, learner)
        self.register.sign_in(learner)
        self._open(learner, self.store.copies(learner, self.lesson)[0])
        self._settle()

    def accept_claim(self, owner: Learner) -> None:
        """They are the one who claimed this work in another view."""
        self.register.suggest(owner)
        self._open(owner, self.copy)
        self._settle()

    def sign_out(self) -> None:
        """Become a new guest."""
        self._new_guest()
        self.register.sign_in(self.student)
        self._settle()

    def take(self, copy: Copy) -> None:
        """Open another of their own copies, or one with no name that they say is theirs."""
        if self.student.guest:
            if not self.register.owner(copy):
                self.register.set_owner(copy, None)
                self._open(copy.dice, copy)
            return
        if copy in self.register.unnamed():
            self.register.set_owner(copy, self.student)
        elif not copy.dice.guest or copy in self.store.copies(self.student, copy.lesson):
            self.store.choose(self.student, copy)
        self._open(self.student, self.store.copies(self.student, self.lesson)[0])

    def other_copies(self) -> list[Copy]:
        """This learner's other work on this lesson."""
        return [] if self.student.guest else self.store.others(self.student, self.copy)

    def unnamed(self) -> list[Copy]:
        """Other guests' work on this lesson or, from the start page, on any."""
        if self.is_nobody:
            return []
        copies = self.register.unnamed(self.lesson if self._holds_work else None)
        return [copy for copy in copies if copy != self.copy and self.store.work(copy).is_begun]

    def progress(self, lesson: str) -> tuple[int, int]:
        """How far they are with any lesson. For a guest, that is the latest unnamed work."""
        if not self.student.guest:
            return self.store.progress(self.store.copies(self.student, lesson)[0])
        copies = [self.copy] if lesson == self.lesson else self.register.unnamed(lesson)
        return next((p for p in map(self.store.progress, copies) if p[0]), (0, 0))

    def close(self) -> None:
        """Let the next view have this work."""
        if self._leave:
            self._leave()
        self._leave = None

    def _settle(self) -> None:
        self.doubt, self.naming, self._turn = None, None, self.register.turn()

    def _open(self, student: Learner, copy: Copy) -> None:
        self.close()
        self.student, self.copy = student, copy
        self._leave = self.register.occupy(copy) if self._holds_work else None

    def _new_guest(self) -> None:
        guest = Learner.new_guest()
        self._open(guest, Copy(self.lesson, guest))
        if self._holds_work:
            self.register.set_owner(self.copy, None)

    def _resume_guest(self) -> None:
        """Carry on as this lesson's last guest, unless a view that is open now has them."""
        copies = list(self.register.unnamed(self.lesson)) if self._holds_work else []
        begun = [copy for copy in copies if self.store.work(copy).is_begun]
        for copy in dict.fromkeys([*begun, *copies]):
            self._open(copy.dice, copy)
            if self._leave and not self.register.owner(copy):
                is_clear = len(begun) < 2 and not self.register.turn()
                self.doubt = None if is_clear or copy not in begun else Doubt("shared")
                return
        self._new_guest()

    def _is_free(self, copy: Copy) -> bool:
        """From the start page, the lessons that are open are taken to be the same person's."""
        if copy == self.copy or not self._holds_work:
            return True
        if leave := self.register.occupy(copy):
            leave()
        return leave is not None

    def _to_ask_about(self) -> list[Copy]:
        """This view's work, and that of each other lesson which has had only one guest."""
        begun = [copy for copy in self.register.unnamed() if self.store.work(copy).is_begun]
        lessons = [copy.lesson for copy in begun]
        others = [c for c in begun if c.lesson != self.lesson and lessons.count(c.lesson) == 1]
        return [self.copy] * (self.copy in begun) + others
