"""The one small file that a student hands in: what they entered and threw, and no marks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, NamedTuple

from ...common.errors import CrapsError
from ...common.files import json_by_lines, parse_json
from ...engine.faces import ALL_FACES, Faces
from ..context import Context, Opened
from ..controls import Download
from . import tables
from .learner import Learner
from .migration import migrated
from .work import PROGRESS, Entries

FORMAT = 2
MOST_BYTES = 2_000_000
MOST_THROWS = 10_000
"""For one activity. Later throws are left out."""

WHEN = "%Y-%m-%dT%H:%M:%SZ"

FINISH = "hand in"
"""The card on which a guest can put their name."""

_KIND = "craps_learn hand-in"
_DICE = ("real", "simulated", "scripted", "mystery")
_FACES = {f"{faces[0]}{faces[1]}": faces for faces in ALL_FACES}


class Run(NamedTuple):
    """Throws made one after another."""

    activity: str
    dice: str
    """One of "real", "simulated", "scripted" and "mystery"."""
    faces: tuple[Faces, ...]


@dataclass(frozen=True)
class HandIn:
    """A hand-in whose outline has been checked. What is in `cards` has not."""

    lesson: str
    name: str
    section: str
    same_dice: bool
    saved: str
    """When, in UTC, as in 2026-03-02T14:05:09Z."""
    cards: dict[str, dict[str, Any]]
    throws: tuple[Run, ...]
    guest: str = ""
    """The name under which the work was done, if the student gave theirs only at the end."""
    begun_as: Learner | None = None
    """Who they were when they began it, if a teacher has renamed them since."""
    finished: tuple[str, ...] = ()
    """The activities that it says are done. They earn no mark."""

    @property
    def student(self) -> Learner:
        """Who handed it in."""
        return Learner(self.name, self.section, self.same_dice)

    @property
    def learner(self) -> Learner:
        """Whose dice and question numbers these were."""
        return self.begun_as or (Learner(self.guest) if self.guest else self.student)

    def as_file(self) -> Download:
        """What `read_hand_in` reads."""
        dice = self.learner
        is_renamed = not self.guest and dice.identity != self.student.identity
        document = {
            "kind": _KIND,
            "format": FORMAT,
            "lesson": self.lesson,
            "name": self.name,
            "section": self.section,
            "same_dice": self.same_dice,
            "guest": self.guest,
            **({"begun_as": [dice.name, dice.section]} if is_renamed else {}),
            "saved": self.saved,
            "finished": self.finished,
            "cards": self.cards,
            "throws": [run._asdict() | {"faces": _digits(run.faces)} for run in self.throws],
        }
        return Download(f"{stem_for(self.lesson, self.student)}.json", json_by_lines(document))


def write_hand_in(opened: Opened) -> Download:
    """The file for a learner's work as it stands."""
    dice, entries = opened.learner, opened.work.entries
    is_typed = opened.student.guest or opened.named_late
    learner = (is_typed and name_on(entries)) or opened.student
    return HandIn(
        opened.lesson.name,
        learner.name,
        learner.section,
        dice.same_dice,
        datetime.now(timezone.utc).strftime(WHEN),
        {
            name: state
            for name, state in entries.items()
            if state and not name.startswith((tables.PREFIX, PROGRESS, "header:", FINISH))
        },
        tuple(_runs(opened)),
        guest=dice.name if dice.guest and not learner.guest else "",
        begun_as=None if dice.guest else dice,
        finished=tuple(opened.finished()),
    ).as_file()


def name_on(entries: Entries) -> Learner | None:
    """The name that a guest has typed for their hand-in."""
    late = entries.get(FINISH, {})
    if not late.get("name", "").strip():
        return None
    return Learner.read(late["name"], late.get("class code"))


def stem_for(lesson: str, learner: Learner) -> str:
    """A hand-in's file name, less its ending. Where that loses any of a name, a digest follows."""
    stem = _spelt(lesson, learner)
    words = unicodedata.normalize("NFC", f"{learner.section} {learner.name}").lower().split()
    if all(map(str.isalnum, words)) and stem == "-".join([as_stem(lesson), *words]):
        return stem
    return f"{stem}-{Learner(learner.name, learner.section).folder[:6]}"


def is_named_for(file: str, lesson: str, learner: Learner) -> bool:
    """Whether a file's name still says whose hand-in it is."""
    return _spelt(lesson, learner) in as_stem(file)


def _spelt(lesson: str, learner: Learner) -> str:
    stem = as_stem(f"{lesson} {learner.section} {learner.name}")
    return stem.encode()[:150].decode(errors="ignore")


def as_stem(words: str) -> str:
    """Words as any file system can hold them."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", words).lower()).strip("-")


def read_hand_in(content: bytes, file: str) -> HandIn:
    """A hand-in from a file's content. `file` names it in a refusal."""
    document = parse_json(content, file, _KIND, FORMAT, MOST_BYTES)

    def damaged(part: str) -> CrapsError:
        return CrapsError(f'"{file}" is damaged: its "{part}" is missing or makes no sense.')

    kinds = {"lesson": str, "name": str, "section": str, "same_dice": bool, "saved": str}
    for part, kind in {**kinds, "cards": dict, "throws": list}.items():
        if type(document.get(part)) is not kind:
            raise damaged(part)
    if not all(isinstance(state, dict) for state in document["cards"].values()):
        raise damaged("cards")
    if not re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", document["saved"], re.ASCII):
        raise damaged("saved")
    try:
        learner = Learner.read(document["name"], document["section"], document["same_dice"])
        guest = document.get("guest", "") and Learner.read(document["guest"]).name
        match document.get("begun_as"):
            case [name, section]:
                begun_as: Learner | None = Learner.read(name, section, learner.same_dice)
            case _:
                begun_as = None
    except CrapsError:
        raise damaged("name") from None
    finished = document.get("finished", [])
    if not isinstance(finished, list) or not all(isinstance(name, str) for name in finished):
        raise damaged("finished")
    throws = []
    for run in document["throws"]:
        match run:
            case {"activity": str(activity), "dice": str(dice), "faces": str(digits)} if (
                dice in _DICE and len(digits) % 2 == 0 and not digits.strip("123456")
            ):
                faces = (_FACES[digits[at : at + 2]] for at in range(0, len(digits), 2))
                throws.append(Run(activity, dice, tuple(faces)))
            case _:
                raise damaged("throws")
    return HandIn(
        document["lesson"],
        learner.name,
        learner.section,
        learner.same_dice,
        document["saved"],
        migrated(document["lesson"], document["cards"], document["format"]),
        tuple(throws),
        guest or "",
        begun_as,
        tuple(finished),
    )


def _digits(faces: tuple[Faces, ...]) -> str:
    return "".join(f"{first}{second}" for first, second in faces)


def _runs(opened: Opened) -> Iterator[Run]:
    for entry, state in list(opened.work.entries.items()):
        kind, _, activity = entry.partition(":")
        room = MOST_THROWS
        for dice, faces in _thrown(opened, kind, activity, state) if activity else ():
            if faces := faces[:room]:
                room -= len(faces)
                yield Run(activity, dice, tuple(faces))


def _thrown(
    opened: Opened, kind: str, activity: str, state: dict[str, Any]
) -> Iterator[tuple[str, list[Faces]]]:
    if kind == "table":
        yield from tables.thrown(state.get("nights", []))
    elif kind == "cup":
        cup = Context(opened, next(iter(opened.cards.values()))).saved_throws(activity)
        dice = "mystery" if activity in opened.lesson.mystery_dice else "simulated"
        for number, count in enumerate(cup.rounds):
            yield dice, cup.peek(min(count, MOST_THROWS), number)
