"""Who is in a class, and which devices are theirs.

A device holds a long random key. The class keeps only its digest, which it calls the device.
"""

import secrets
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import RLock
from time import monotonic
from typing import Any, NamedTuple

from ..cards.lesson import Course
from ..cards.saving.learner import LONGEST_NAME, Learner, plain
from ..classroom.grading.roster import ClassList, Student
from ..common.errors import CrapsError, quoted
from .limits import MOST_DEVICES, MOST_STUDENTS
from .member import Member
from .records import saved, whole

# No vowels, so that no code spells a word, and nothing that looks like something else.
_LETTERS = "BCDFGHJKMNPQRTVWXZ234679"
_ASKING_SECONDS = 600
_MOST_ASKING = 3


class NameInUse(CrapsError):
    """Its owner can come in with their recovery code, or the teacher's say."""


class WrongCode(CrapsError):
    """It counts against the address that sent it."""


class Asking(NamedTuple):
    """A device that waits for the teacher. It shows its `number`, and so does the board."""

    member: Member
    number: str
    since: float


def new_code(length: int) -> str:
    """Letters and digits that are easy to copy from a projector."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def is_code(typed: str, code: str) -> bool:
    """Whether it is this code, whatever its case, spaces and dashes."""
    return secrets.compare_digest(
        *(plain(c).replace("-", "").encode(errors="replace") for c in (typed, code))
    )


def device_of(key: str) -> str:
    """What the class knows a key by."""
    return sha256(key.encode(errors="replace")).hexdigest()[:32]


class Admission:
    """Every change is on the disk before anyone is told of it."""

    def __init__(self, name: str, folder: Path, course: Course, roster: ClassList | None) -> None:
        self._name, self._folder, self._course = name, folder, course
        self._lock = RLock()
        self._record = whole(
            folder / "students.json", "It says whose work is whose", "to have everyone join afresh"
        )
        self.rows = _labelled(roster)
        """The roster's students, by the name under which each joins."""
        self.members = {
            id: self._member(id, entry["name"]) for id, entry in self._record.entries.items()
        }
        self._asking: dict[str, Asking] = {}

    def owner(self, device: str) -> Member | None:
        """Whose a device is."""
        return next((each for each in list(self.members.values()) if self.has(each, device)), None)

    def has(self, member: Member, device: str) -> bool:
        """Whether they are still in the class, and signed in on this device."""
        devices = self._record.entries.get(member.id, {}).get("devices", ())
        return device in devices and self.members.get(member.id) is member

    def named(self, name: str) -> Member | None:
        """Who has a name, however it is typed."""
        wanted = plain(name)
        return next((m for m in list(self.members.values()) if plain(m.name) == wanted), None)

    def recovery_code(self, member: Member) -> str:
        """For them and the teacher alone."""
        return str(self._record.entries.get(member.id, {}).get("recovery", ""))

    def asking(self) -> dict[str, Asking]:
        """The devices that wait for the teacher."""
        with self._lock:
            self._asking = {
                device: each
                for device, each in self._asking.items()
                if monotonic() - each.since < _ASKING_SECONDS and each.member.id in self.members
            }
            return dict(self._asking)

    def join(self, name: object, is_open: bool = True) -> str:
        """Add a student, and give their device's key."""
        with self._lock:
            free = self.require_free(name)
            if not is_open:
                raise CrapsError("This class is closed to new names. Ask your teacher to open it.")
            if len(self.members) >= MOST_STUDENTS:
                raise CrapsError(f"This class is full. It takes {MOST_STUDENTS} students.")
            id, key = secrets.token_hex(6), secrets.token_urlsafe(24)
            recovery = f"{new_code(4)}-{new_code(4)}"
            with self._changing() as entries:
                entries[id] = {"name": free, "recovery": recovery, "devices": [device_of(key)]}
            self.members[id] = self._member(id, free)
            return key

    def recover(self, name: str, code: str) -> str:
        """A key for another device, for one who knows their recovery code."""
        member = self.named(name)
        if not member or not is_code(code, self.recovery_code(member)):
            raise WrongCode(f"That is not the recovery code for {quoted(name)}.")
        key = secrets.token_urlsafe(24)
        self._add_devices(member, [device_of(key)])
        return key

    def ask(self, name: str) -> str:
        """A key that will work once the teacher says so."""
        with self._lock:
            if not (member := self.named(name)):
                raise CrapsError(f"Nobody here is {quoted(name)}. Join under that name instead.")
            taken = [each.number for each in self.asking().values() if each.member is member]
            if len(taken) >= _MOST_ASKING:
                raise CrapsError("Your teacher has been asked already. Please speak to them.")
            key = secrets.token_urlsafe(24)
            number = secrets.choice([str(n) for n in range(10, 100) if str(n) not in taken])
            self._asking[device_of(key)] = Asking(member, number, monotonic())
            return key

    def answer(self, device: str, allow: bool) -> None:
        """The teacher's say."""
        with self._lock:
            if allow and (asked := self.asking().get(device)):
                self._add_devices(asked.member, [device])
            self._asking.pop(device, None)

    def sign_out(self, device: str) -> None:
        """The device's key opens nothing from now on."""
        with self._changing() as entries:
            if member := self.owner(device):
                entries[member.id]["devices"].remove(device)
            self._asking.pop(device, None)

    def rename(self, member: Member, name: object) -> None:
        """Give a student a name that nobody else has."""
        with self._lock:
            free = self.require_free(name, member)
            member.become(Learner(free, self._name))
            with self._changing() as entries:
                entries[member.id]["name"] = free

    def merge(self, member: Member, into: Member) -> None:
        """One student joined under two names. Their work and devices go to one of them."""
        if member is into:
            raise CrapsError("Choose another student to merge with.")
        into.absorb(member)
        with self._changing() as entries:
            self._add_devices(into, entries[member.id]["devices"])
            entries[member.id]["devices"] = []
        self.remove(member)

    def remove(self, member: Member) -> None:
        """Delete a student and all their work."""
        with self._changing() as entries:
            entries[member.id] = {}
        del self.members[member.id]
        Member.edition = object()
        shutil.rmtree(member.folder, ignore_errors=True)

    def _add_devices(self, member: Member, devices: list[str]) -> None:
        with self._changing() as entries:
            held = [*entries[member.id]["devices"], *devices]
            entries[member.id]["devices"] = held[-MOST_DEVICES:]

    def require_free(self, name: object, owner: Member | None = None) -> str:
        """A name as the roster spells it, if nobody else has it."""
        typed = Learner.read(name).name
        if self.named(typed) not in (None, owner):
            raise NameInUse(f"Someone in this class is already {quoted(typed)}.")
        return next((label for label in self.rows if plain(label) == plain(typed)), typed)

    def _member(self, id: str, name: str) -> Member:
        return Member(id, Learner(name, self._name), self._folder / "students" / id, self._course)

    @contextmanager
    def _changing(self) -> Iterator[dict[str, dict[str, Any]]]:
        with self._lock, saved(self._record) as entries:
            yield entries


def _labelled(roster: ClassList | None) -> dict[str, Student]:
    """Two with one name are told apart by a number."""
    rows, seen = {}, Counter[str]()
    for row in roster.students if roster else ():
        seen[plain(row.name)] += 1
        number = seen[plain(row.name)]
        rows[f"{row.name[: LONGEST_NAME - 7]} ({number})" if number > 1 else row.name] = row
    return rows
