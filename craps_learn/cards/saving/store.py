"""A data folder's saved work, and whose each piece of it is.

Work stays in the folder of the learner whose dice it was begun with, and is never moved or
copied. A learner's record lists whatever else is theirs, such as what they did as a guest.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...common.errors import CrapsError
from ...common.files import data_folder
from .learner import Learner
from .work import Work

_RECORD = "_record.json"


class Copy(NamedTuple):
    """One set of work on one lesson."""

    lesson: str
    dice: Learner
    """Whose dice and question numbers it has."""
    number: int = 0
    """It tells apart those with the same dice, as when one comes from another device."""

    @property
    def folder(self) -> str:
        """Where it is kept."""
        return f"{self.dice.folder}-{self.number}" if self.number else self.dice.folder

    @property
    def key(self) -> str:
        """The same however its learner's name was typed."""
        return f"{self.folder}-{self.lesson}"

    def as_json(self) -> list[Any]:
        """What `from_json` reads."""
        return [self.lesson, vars(self.dice).copy(), self.number]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Copy":
        """What `as_json` wrote."""
        return cls(stored[0], Learner(**stored[1]), stored[2])


class Store:
    """With no folder, or one that cannot be written, it lasts as long as this object does."""

    def __init__(self, folder: Path | None = None, trouble: str = "") -> None:
        self.folder = folder / "work" if folder else None
        self._trouble = trouble
        self._indexes: dict[tuple[str, ...], Work] = {}
        self._unsaved: dict[str, Work] = {}

    @classmethod
    def usual(cls) -> "Store":
        """The one in this user's data folder."""
        try:
            return cls(data_folder())
        except CrapsError as refusal:
            return cls(trouble=str(refusal))

    def open(self, copy: Copy) -> Work:
        """A copy's answers and throws, to add to."""
        return self._unsaved.get(copy.key) or self._read(copy.folder, f"{copy.lesson}.json")

    def work(self, copy: Copy) -> Work:
        """A look at them. Damage is left for the lesson that opens them to deal with and tell."""
        name = f"{copy.lesson}.json"
        return self._unsaved.get(copy.key) or self._read(copy.folder, name, repairs=False)

    def note(self, copy: Copy, work: Work) -> None:
        """Hold on to changed work for as long as the disk does not have it."""
        if work.trouble or work.path is None:
            self._unsaved[copy.key] = work
        else:
            self._unsaved.pop(copy.key, None)

    def pool(self, copy: Copy) -> Work:
        """What has been pooled for it. That can be large, so it has a file of its own."""
        return self._read(copy.folder, f"{copy.lesson}.pool.json")

    def index(self, *names: str) -> Work:
        """A small file about the work, which all the views of this store share."""
        if names not in self._indexes:
            self._indexes[names] = self._read(*names)
        self._indexes[names].refresh()
        return self._indexes[names]

    def copies(self, learner: Learner, lesson: str) -> list[Copy]:
        """A learner's work on a lesson: the copy that opens, then any others that are begun."""
        chosen, own = self.chosen(learner, lesson), _own(learner, lesson)
        begun = self._begun([*chosen, *own])
        first = (chosen or begun or own)[0]
        return [first, *(copy for copy in begun if copy.key != first.key)]

    def others(self, learner: Learner, opened: Copy) -> list[Copy]:
        """A learner's begun copies of a lesson besides the open one, whose file is not read."""
        known = *self.chosen(learner, opened.lesson), *_own(learner, opened.lesson)
        return self._begun([copy for copy in known if copy.key != opened.key])

    def chosen(self, learner: Learner, lesson: str) -> list[Copy]:
        """The copies that a learner's record lists."""
        entry = self._record(learner).entries.get(lesson, {})
        return [Copy.from_json(stored) for stored in entry.get("copies", [])]

    def choose(self, learner: Learner, copy: Copy) -> None:
        """Make a copy this learner's, and the one that opens. Their others are kept."""
        self._list(learner, copy, [copy])

    def disown(self, learner: Learner, copy: Copy) -> None:
        """Take a guest's copy back out of a learner's record."""
        self._list(learner, copy, [])

    def progress(self, copy: Copy) -> tuple[int, int]:
        """How many of its cards are done, and of how many; (0, 0) if none is."""
        return self.work(copy).progress

    def lessons_of(self, learner: Learner) -> list[str]:
        """The names of the lessons that a learner has begun."""
        names = set(self._record(learner).entries)
        for each in learner.with_either_dice() if self.folder else ():
            names.update(self.lessons_in(each.folder))
        return [n for n in sorted(names) if self.work(self.copies(learner, n)[0]).is_begun]

    def lessons_in(self, folder: str) -> list[str]:
        """The lessons that have a file in one learner's folder."""
        found = (self.folder / folder).glob("[!._]*.json") if self.folder else ()
        return sorted(path.stem for path in found if not path.stem.endswith(".pool"))

    def folders(self) -> set[str]:
        """The names of all the learners' folders."""
        return {path.parent.name for path in self.folder.glob("*/*.json")} if self.folder else set()

    def claimed(self) -> set[str]:
        """The key of each copy that is in anyone's record."""
        records = (self.index(folder, _RECORD).entries.values() for folder in self.folders())
        return {Copy.from_json(c).key for each in records for e in each for c in e["copies"]}

    def _begun(self, copies: list[Copy]) -> list[Copy]:
        distinct = {copy.key: copy for copy in copies}.values()
        return [copy for copy in distinct if self.work(copy).is_begun]

    def _record(self, learner: Learner) -> Work:
        return self.index(replace(learner, same_dice=False).folder, _RECORD)

    def _list(self, learner: Learner, moved: Copy, first: list[Copy]) -> None:
        record = self._record(learner)
        with record.changing():
            rest = [copy for copy in self.chosen(learner, moved.lesson) if copy.key != moved.key]
            record.entries[moved.lesson] = {"copies": [copy.as_json() for copy in first + rest]}

    def _read(self, *names: str, repairs: bool = True) -> Work:
        work = Work(self.folder.joinpath(*names) if self.folder else None, repairs=repairs)
        work.trouble = self._trouble
        work.refresh()
        return work


def _own(learner: Learner, lesson: str) -> list[Copy]:
    return [Copy(lesson, each) for each in learner.with_either_dice()]
