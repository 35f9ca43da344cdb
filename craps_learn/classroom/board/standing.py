"""How one student stands in one lesson. A page, a notebook and a file all give it as a hand-in."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ...cards.card import Card
from ...cards.classmates import Classmate
from ...cards.controls import Download
from ...cards.lesson import Lesson
from ...cards.open_lesson import OpenLesson
from ...cards.saving.hand_in import HandIn, write_hand_in
from ...cards.saving.learner import Learner
from ...cards.saving.store import Copy, Store
from ...cards.saving.work import Work
from ..grading.script import Script
from .news import classmate

Status = Literal["", "begun", "tried", "stuck", "shown", "right", "first", "done"]

STUCK_AFTER = 2
"""Wrong answers to one question. A hint after the first counts as another."""
MOST_POOLED = 2000
"""Throws from each student, or one of them could slow down everyone's charts."""


@dataclass(frozen=True, eq=False)
class Standing:
    """A marked hand-in, as the board and the class's charts read it."""

    script: Script
    lesson: Lesson

    @cached_property
    def statuses(self) -> dict[str, Status]:
        """Of each card."""
        return {name: self._status(card) for name, card in self.script.cards.items()}

    @cached_property
    def extent(self) -> tuple[int, int, int]:
        """Of a student's two copies of a lesson, the one for which this is greater counts."""
        thrown = sum(len(run.faces) for run in self.script.handed.throws)
        return self.script.earned, sum(map(bool, self.statuses.values())), thrown

    @cached_property
    def classmate(self) -> Classmate:
        """Their dice and guesses."""
        handed, marks = self.script.handed, self.script.marks
        guesses = {
            name: handed.cards[name]["guess"]
            for name, card in self.script.cards.items()
            if card.kind == "guess" and marks[name].earned
        }
        # A lesson about mystery dice compares those, and no other lesson can use them.
        kinds = ("mystery",) if self.lesson.mystery_dice else ("real", "simulated")
        return classmate(handed.learner.name, _runs(handed, kinds), guesses, self._mystery())

    def _mystery(self) -> str:
        """A notebook is told no names, so it cannot work out anyone else's dice."""
        handed = self.script.handed
        for dice_of in self.lesson.mystery_dice.values():
            opened = OpenLesson(self.lesson, handed.learner, Work(entries=handed.cards))
            with suppress(Exception):  # What the hand-in holds may be anything.
                return repr(dice_of(opened.context(next(iter(opened.cards)))))
        return ""

    def _status(self, card: Card) -> Status:
        handed, mark = self.script.handed, self.script.marks.get(card.name)
        state = handed.cards.get(card.name, {})
        if card.kind == "question" and mark and mark.earned:
            return "first" if mark.first_time else "right"
        if card.name in handed.finished or (mark and mark.earned):
            return "done"
        if state.get("shown"):
            return "shown"
        if mark and mark.attempts:
            return "stuck" if mark.attempts + bool(state.get("hints")) >= STUCK_AFTER else "tried"
        return "begun" if any(value != card.start.get(k) for k, value in state.items()) else ""


def saved_hand_in(
    store: Store, student: Learner, lesson: Lesson, copy: Copy | None = None
) -> Download | None:
    """The hand-in of a begun lesson, which need not be open: of a copy, or the one that opens."""
    copy = copy or store.copies(student, lesson.name)[0]
    if not (work := store.work(copy)).is_begun:
        return None
    opened = OpenLesson(lesson, copy.dice, work)
    opened.student = student
    return write_hand_in(opened)


def classmates_of(standings: Iterable[Standing]) -> tuple[Classmate, ...]:
    """Those with anything to pool. Dice that many were given alike count once."""
    kept = [each for each in standings if each.classmate.runs or each.classmate.guesses]
    alike = [each for each in kept if each.script.handed.same_dice]
    fullest = max(alike, key=lambda each: each.extent[2], default=None)
    return tuple(
        replace(each.classmate, counts={}, runs=(), wins=0, games=0)
        if each in alike and each is not fullest
        else each.classmate
        for each in kept
    )


def _runs(handed: HandIn, kinds: tuple[str, ...]) -> Iterator[list[int]]:
    room = MOST_POOLED
    for run in handed.throws:
        if run.dice in kinds and (faces := run.faces[:room]):
            room -= len(faces)
            yield [first + second for first, second in faces]
