"""The teacher's side of a live class: what the board is told, and what its buttons do."""

from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import wait
from typing import Any

from ..cards.controls import Download
from ..cards.saving.hand_in import as_stem
from ..cards.saving.learner import plain
from ..classroom.board.overview import Attendee, Overview, result_file
from ..classroom.folders import naturally
from ..common.errors import CrapsError, choose, quoted
from ..widgets.requests import GARBLED
from .admission import new_code
from .live_class import CODE_LENGTH, LiveClass
from .member import Member
from .rehearsal import Rehearsal

_PATIENCE_SECONDS = 20


class Console:
    """During a rehearsal it shows and steers the simulated class, and leaves the real one alone."""

    def __init__(self, real: LiveClass, address: str, is_shared: bool = False) -> None:
        self.real, self.course = real, real.course
        self.address, self._is_shared = address, is_shared
        self.rehearsal: Rehearsal | None = None
        self.projectors = 0
        """How many windows show only what is projected."""
        self.send_away: Callable[[Member], object] = lambda member: None
        """Closes a student's tabs, which then come back if they may."""
        self.after_deleting: Callable[[], object] = lambda: None
        self._projected: Mapping[str, Any] | None = None

    @property
    def shown(self) -> LiveClass:
        """The class on the board."""
        return self.rehearsal.simulated if self.rehearsal else self.real

    def overview(self, lesson: str) -> Overview:
        """Of this lesson or, given none, of the one that most of the class have open."""
        shown = self.shown
        members, admission = shown.members, shown.admission
        lesson = self._lesson(lesson or self._likeliest())
        members.sort(key=lambda each: naturally(plain(each.name)))
        asking, names = admission.asking().items(), {each.name for each in members}
        return Overview(
            shown.name,
            lesson,
            [
                Attendee(m.id, m.name, m.standing(lesson), m.where, admission.recovery_code(m))
                for m in members
            ],
            address=self.address,
            code=self.real.setting("code"),
            is_shared=self._is_shared,
            is_open=shown.setting("is_open"),
            is_rehearsal=shown is not self.real,
            paused=bool(shown.setting("paused")),
            held_at=shown.setting("held_at", lesson) or "",
            revealed=list(shown.setting("revealed", lesson) or ()),
            platform=shown.roster.platform if shown.roster else "",
            absent=[name for name in admission.rows if name not in names],
            asking=[[device, each.member.name, each.number] for device, each in asking],
            projected=self._projected,
            has_projector=self.projectors > 0,
        )

    def act(self, request: Mapping[str, Any]) -> Download | None:
        """Do what the teacher asks."""
        shown = self.shown
        if self.real.is_deleted:
            raise CrapsError("This class has been deleted.")
        match request:
            case {"do": "pause", "on": bool(on)}:
                shown.set(paused=on)
            case {"do": "hold", "lesson": lesson, "card": card}:
                shown.set(self._lesson(lesson), held_at=card and self._card(lesson, card))
            case {"do": "reveal", "lesson": lesson, "card": card}:
                shown.reveal(self._lesson(lesson), self._card(lesson, card, "question"))
            case {"do": "project", "what": dict() | None as what}:
                self._projected = what
            case {"do": "admit", "on": bool(on)}:
                shown.set(is_open=on)
            case {"do": "new code"}:
                self.real.set(code=new_code(CODE_LENGTH))
            case {"do": "answer", "device": str(device), "allow": bool(allow)}:
                shown.admission.answer(device, allow)
            case {"do": "rename", "student": str(id), "name": name}:
                member = self._member(id)
                shown.admission.require_free(name, member)
                self._while_away([member], lambda: shown.admission.rename(member, name))
            case {"do": "merge", "student": str(id), "into": str(other)}:
                member, into = self._member(id), self._member(other)
                self._while_away([member, into], lambda: shown.remove(member, into))
            case {"do": "remove", "student": str(id)}:
                member = self._member(id)
                self._while_away([member], lambda: shown.remove(member))
            case {"do": "remove idle"}:
                idle = [each for each in shown.members if shown.is_idle(each)]
                self._while_away(idle, lambda: shown.remove_idle(idle))
            case {"do": "rehearse", "lesson": lesson, "on": bool(on)}:
                self.stop_rehearsing()
                self.rehearsal = Rehearsal(self.course, self._lesson(lesson)) if on else None
            case {"do": "download", "file": "everything"}:
                return Download(f"{as_stem(shown.name)}.zip", shown.export())
            case {"do": "download", "file": str(file)}:
                return result_file(shown.marking(), file)
            case {"do": "delete", "name": str(name)}:
                self._delete(name)
            case _:
                raise CrapsError(GARBLED)
        return None

    def stop_rehearsing(self) -> None:
        """Nothing of a rehearsal is kept."""
        rehearsal, self.rehearsal, self._projected = self.rehearsal, None, None
        if rehearsal:
            rehearsal.close()

    def _delete(self, name: str) -> None:
        if self.rehearsal:
            raise CrapsError("End the rehearsal first. That leaves nothing of it to delete.")
        if plain(name) != plain(self.real.name):
            raise CrapsError(f"To delete this class, type its name: {quoted(self.real.name)}.")
        self._while_away(self.real.members, self.real.delete)
        self.after_deleting()

    def _while_away(self, members: list[Member], change: Callable[[], object]) -> None:
        """An open page saves as it closes, so it must have closed before its work is moved."""
        try:
            for member in members:
                member.is_held = True
                self.send_away(member)
            if wait([m.lane.submit(int) for m in members], _PATIENCE_SECONDS).not_done:
                raise CrapsError("That student's page is still working. Try again in a moment.")
            change()
        finally:
            for member in members:
                member.is_held = False
            self.shown.steered()

    def _likeliest(self) -> str:
        names = [each.name for each in self.course.lessons]
        places = Counter(each.where for each in self.shown.members if each.where in names)
        last = self.real.setting("lesson")
        lesson = max(places, key=places.__getitem__, default=last if last in names else names[0])
        if places and lesson != last and not self.rehearsal and not self.real.is_deleted:
            self.real.set(lesson=lesson)
        return lesson

    def _lesson(self, name: object) -> str:
        return choose(name, [each.name for each in self.course.lessons], "lesson")

    def _card(self, lesson: object, name: object, kind: str = "") -> str:
        cards = self.course.load(self._lesson(lesson)).cards
        return choose(name, [n for n in cards if kind in ("", cards[n].kind)], kind or "card")

    def _member(self, id: str) -> Member:
        if not (member := self.shown.admission.members.get(id)):
            raise CrapsError("That student is no longer in the class.")
        return member
