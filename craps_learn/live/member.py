"""One student of a live class, and the folder that holds all their work."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path
from threading import RLock
from time import monotonic

from ..cards.lesson import Course
from ..cards.open_lesson import OpenLesson
from ..cards.saving import hand_in, transfer
from ..cards.saving.hand_in import HandIn, read_hand_in, write_hand_in
from ..cards.saving.learner import Learner
from ..cards.saving.store import Copy, Store
from ..classroom.board.standing import Standing, saved_hand_in
from ..classroom.grading.platforms import Account
from ..classroom.grading.script import mark_hand_in
from ..common import files
from ..common.errors import CrapsError, quoted
from .limits import MOST_DEVICES, MOST_SENT_BYTES, Lane

ON_PAGES = "pages"
"""How the name of a copy of a lesson begins, if it is not from a notebook."""

_AWAY_SECONDS = 10


class Member:
    """Their `id` stays when their name changes. Work on their lessons runs on their `lane`."""

    edition = object()
    """It is replaced whenever anyone's standing changes."""

    def __init__(self, id: str, learner: Learner, folder: Path, course: Course) -> None:
        self.id, self.learner, self.folder, self._course = id, learner, folder, course
        self.store, self.lane = Store(folder), Lane()
        self.places: dict[object, str] = {}
        """The lesson or other page in each of their open tabs, the latest last."""
        self.is_held = False
        """The teacher is moving their work, so no page or notebook is let in."""
        self._notebook = "", 0.0
        self._copies: dict[str, dict[str, Standing]] = {}
        self._lock = RLock()

    @property
    def name(self) -> str:
        """As the board shows it."""
        return self.learner.name

    @property
    def where(self) -> str:
        """The lesson or other page that they have open, or nothing."""
        lesson, when = self._notebook
        return [lesson * (monotonic() - when < _AWAY_SECONDS), *self.places.values()][-1]

    def seen_in_a_notebook(self, lesson: str) -> None:
        """A notebook has just asked for this lesson's news."""
        self._notebook = lesson, monotonic()

    def standing(self, lesson: str) -> Standing | None:
        """Their furthest copy of a lesson, wherever it was done."""
        copies = self._copies.get(lesson)
        found = list((self._load(lesson) if copies is None else copies).values())
        return max(found, key=lambda each: each.extent, default=None)

    def note(self, opened: OpenLesson) -> None:
        """Their work on a page has changed."""
        if opened.work.is_begun:
            with opened.lock:
                handed = read_hand_in(write_hand_in(opened).content, ON_PAGES)
            self._load(handed.lesson)[_on_pages(opened.work.path)] = self._marked(handed)
            Member.edition = object()

    def take(self, content: bytes, device: str) -> None:
        """Keep a notebook's hand-in. It is theirs, whatever name it has inside."""
        handed = read_hand_in(content, "The hand-in")
        if not any(handed.lesson == each.name for each in self._course.lessons):
            raise CrapsError(f"This class's course has no lesson {quoted(handed.lesson)}.")
        # A lesson that is begun again with other dice is another copy, and replaces nothing.
        file = self.folder / "sent" / handed.lesson / f"{device}-{handed.learner.folder[:8]}.json"
        others = (each for each in self.folder.glob("sent/*/*.json") if each != file)
        if len(content) + sum(each.stat().st_size for each in others) > MOST_SENT_BYTES:
            most = files.size_words(MOST_SENT_BYTES)
            raise CrapsError(f"A class keeps {most} of your work. Download this hand-in instead.")
        standing, copies = self._marked(handed), self._load(handed.lesson)
        files.write_atomically(file, content, make_folder=True)
        copies[file.stem] = standing
        # Each device leaves a copy, and there is no end to the devices that one can sign in on.
        sent = [source for source in copies if not source.startswith(ON_PAGES)]
        for least in sorted(sent, key=lambda each: copies[each].extent)[:-MOST_DEVICES]:
            del copies[least]
            file.with_stem(least).unlink(missing_ok=True)
        Member.edition = object()

    def become(self, learner: Learner) -> None:
        """Take another name. Lessons that are begun keep their dice and their numbers."""
        for lesson in self.store.lessons_of(self.learner):
            for copy in reversed(self.store.copies(self.learner, lesson)):
                self.store.choose(learner, copy)
        with self._lock:
            self.learner, self._copies = learner, {}
        Member.edition = object()

    def absorb(self, other: "Member") -> None:
        """Take in all of another's work. No copy is lost, and the furthest counts."""
        transfer.carry(other.store, other.learner, self.store, self.learner)
        for file in other.folder.glob("sent/*/*.json"):
            target = self.folder / file.relative_to(other.folder)
            files.write_atomically(target, file.read_bytes(), make_folder=True)
        with self._lock:  # Or a loading that began before could put the old marks back.
            self._copies = {}
        Member.edition = object()

    def _load(self, lesson: str) -> dict[str, Standing]:
        """Only work is stored, so after a restart its hand-in is made again."""
        with self._lock:
            if lesson not in self._copies:
                found: dict[str, Copy | Path] = {
                    _on_pages(self.store.work(copy).path): copy
                    for copy in self.store.copies(self.learner, lesson)
                }
                found |= {file.stem: file for file in self.folder.glob(f"sent/{lesson}/*.json")}
                copies = {}
                for source, kept in found.items():
                    try:
                        if handed := self._read(kept):
                            copies[source] = self._marked(handed)
                    except CrapsError as refusal:
                        logging.getLogger(__name__).warning("%s: %s", self.name, refusal)
                self._copies[lesson] = copies
            return self._copies[lesson]

    def _read(self, kept: Copy | Path) -> HandIn | None:
        if isinstance(kept, Path):
            return read_hand_in(files.read_bytes(kept, hand_in.MOST_BYTES), str(kept))
        lesson = self._course.load(kept.lesson)
        if not (made := saved_hand_in(self.store, self.learner, lesson, kept)):
            return None
        handed = read_hand_in(made.content, ON_PAGES)
        with suppress(OSError):
            if path := self.store.work(kept).path:
                saved = datetime.fromtimestamp(path.stat().st_mtime, timezone.utc)
                handed = replace(handed, saved=saved.strftime(hand_in.WHEN))
        return handed

    def _marked(self, handed: HandIn) -> Standing:
        name, section = self.name, self.learner.section
        handed = replace(handed, name=name, section=section, begun_as=handed.learner)
        file, account = f"{name}/{handed.lesson}.json", Account("class", self.id, name)
        script = mark_hand_in(file, handed, self._course, account=account)
        return Standing(script, self._course.load(handed.lesson))


def _on_pages(work: Path | None) -> str:
    """Merging can leave a student with several copies there, each in a file of its own."""
    return f"{ON_PAGES} {work}"
