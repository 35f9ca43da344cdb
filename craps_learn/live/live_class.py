"""One class: its folder, its students, and what the teacher has told them. It knows no network."""

import io
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from ..cards.classmates import Classmate
from ..cards.lesson import Course
from ..cards.saving.hand_in import as_stem
from ..cards.saving.learner import Learner
from ..classroom.board.news import ClassNews
from ..classroom.board.standing import classmates_of
from ..classroom.folders import ROOM_TABLE
from ..classroom.grading import roster as rosters
from ..classroom.grading.marking import Marking, collate
from ..classroom.grading.platforms import Account
from ..classroom.grading.results import results
from ..classroom.grading.script import Script
from ..classroom.room.table import RoomTable
from ..common import files
from ..common.errors import CrapsError
from ..common.spreadsheets import as_cell, csv_bytes
from ..engine.money import DOLLAR
from .admission import Admission, new_code
from .member import Member
from .records import saved, whole

CODE_LENGTH = 6

_SETTINGS, _TABLE = "class:", "table"


def folder_for(name: str) -> Path:
    """Where a class is kept. Its name may be typed with any case and spaces."""
    owner = Learner.read("class", name)
    if not owner.section:
        raise CrapsError('Give the class a name, as in craps-learn class "period 3".')
    stem = as_stem(owner.identity[0])[:40]
    return files.data_folder() / "classes" / f"{stem}-{owner.folder[:8]}"


class LiveClass:
    """A `roster` is kept, so it need be given only once."""

    def __init__(self, name: str, course: Course, folder: Path, roster: Path | None = None) -> None:
        self.course, self.folder = course, folder
        self.after_steering: list[Callable[[], object]] = []
        """Each is called, from any thread, when the teacher has changed what students see."""
        self.is_deleted = False
        self.table_pages: set[object] = set()
        """The teacher's pages that are projecting the room's table."""
        self._table: RoomTable | None = None
        self._opening = Lock()
        self._pools: dict[str, tuple[object, tuple[Classmate, ...]]] = {}
        self._record = whole(
            folder / "class.json",
            "It has the class's code and roster",
            "to get a new code and teacher's address. No student's work is in it",
        )
        first = {
            "name": Learner.read("class", name).section,
            "secret": secrets.token_urlsafe(32),
            "code": new_code(CODE_LENGTH),
            "is_open": True,
        }
        self.set(**(first | self._settings()))
        folder.chmod(0o700)
        self.name: str = self.setting("name")
        self.roster = self._keep_roster(roster)
        self.admission = Admission(self.name, folder, course, self.roster)

    @property
    def members(self) -> list[Member]:
        """In the order in which they joined."""
        return list(self.admission.members.values())

    @property
    def table(self) -> RoomTable:
        """The room's. It is read when first wanted, so a fault in its files stops no lesson."""
        with self._opening:
            self._table = self._table or RoomTable(self.folder / _TABLE)
            return self._table

    def remove(self, member: Member, into: Member | None = None) -> None:
        """Take a student off the list and away from the table, or merge them into another."""
        if into:
            self.admission.merge(member, into)
        else:
            self.admission.remove(member)
        self.table.leave(member.id, heir=into.id if into else "")

    def remove_idle(self, members: list[Member]) -> None:
        """Remove those of them who are still only a name."""
        for member in filter(self.is_idle, members):
            self.remove(member)

    def is_idle(self, member: Member) -> bool:
        """Whether they are only a name: not here, and with nothing saved."""
        has_files = any(each.is_file() for each in member.folder.rglob("[!.]*"))
        return not (member.where or has_files or member.id in self.table.gamblers)

    def stop_rolling(self) -> None:
        """End any run at the room's table, so that nothing more is written."""
        if self._table:
            self._table.stop()

    def setting(self, name: str, lesson: str = _SETTINGS) -> Any:
        """One of the class's settings, or of a lesson's. None if it was never set."""
        return self._settings(lesson).get(name)

    def set(self, lesson: str = _SETTINGS, /, **settings: object) -> None:
        """Change and save some."""
        with saved(self._record) as entries:
            entries.setdefault(lesson, {}).update(settings)
        self.steered()

    def steered(self) -> None:
        """Let every open lesson know that something has changed for it."""
        for listener in self.after_steering:
            listener()

    def reveal(self, lesson: str, card: str) -> None:
        """Show an answer to all who have this lesson open. The absent can still earn its mark."""
        shown = self.setting("revealed", lesson) or {}
        here = [each.id for each in self.members if each.where == lesson]
        self.set(lesson, revealed=shown | {card: sorted({*shown.get(card, ()), *here})})

    def news(self, member: Member, lesson: str) -> ClassNews:
        """What a student's lesson should know now."""
        shown = self.setting("revealed", lesson) or {}
        return ClassNews(
            bool(self.setting("paused")),
            self.setting("held_at", lesson) or "",
            tuple(card for card, to in shown.items() if member.id in to),
            self.classmates(lesson),
        )

    def classmates(self, lesson: str) -> tuple[Classmate, ...]:
        """The class's dice and guesses. It is the same object for as long as they stay the same."""
        edition = Member.edition
        before, pooled = self._pools.get(lesson, (None, ()))
        if edition != before:
            now = classmates_of(filter(None, (each.standing(lesson) for each in self.members)))
            pooled = pooled if pooled == now else now
            self._pools[lesson] = edition, pooled
        return pooled

    def marking(self) -> Marking:
        """Everyone's marks in every lesson, as `craps-learn grade` would give them."""
        scripts = [
            self._on_the_roster(member, standing.script)
            for member in self.members
            for listing in self.course.lessons
            if (standing := member.standing(listing.name))
        ]
        return collate(scripts, self.course, self.roster)

    def export(self) -> bytes:
        """A ZIP of the results, and of each student's hand-ins, which `grade` can mark again."""
        marking, packed = self.marking(), io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for name, content in (results(marking) if marking.scripts else {}).items():
                archive.writestr(name, content)
            for script in marking.scripts:
                file = script.handed.as_file()
                archive.writestr(f"hand-ins/{file.file}", file.content)
            if (self.folder / _TABLE).exists():
                archive.writestr(ROOM_TABLE, csv_bytes(self._at_the_table()))
        return packed.getvalue()

    def _at_the_table(self) -> Iterator[Sequence[object]]:
        yield "student", "net", "expected_cost"
        for member in self.members:
            if each := self.table.gamblers.get(member.id):
                yield as_cell(member.name), each.nets[-1] / DOLLAR, each.costs[-1] / DOLLAR

    def delete(self) -> None:
        """Remove all that is stored. Call it once nobody is at work."""
        self.is_deleted = True
        self.stop_rolling()
        self.admission.members.clear()
        try:
            shutil.rmtree(self.folder)
        except OSError as error:
            raise CrapsError(f'Delete "{self.folder}" by hand: {error.strerror}.') from None

    def _settings(self, lesson: str = _SETTINGS) -> dict[str, Any]:
        return self._record.entries.get(lesson, {})

    def _on_the_roster(self, member: Member, script: Script) -> Script:
        row = self.admission.rows.get(member.name)
        if row and row.id:
            return replace(script, account=Account(row.platform, row.id, row.name))
        return script

    def _keep_roster(self, given: Path | None) -> rosters.ClassList | None:
        if not given and not self.setting("roster"):
            return None
        file = files.as_path(given) if given else self.folder / self.setting("roster")
        content = files.read_bytes(file, rosters.MOST_BYTES)
        roster = rosters.read_roster(str(file), content)
        if given:
            files.write_atomically(self.folder / f"roster{file.suffix}", content)
            self.set(roster=f"roster{file.suffix}")
        return roster
