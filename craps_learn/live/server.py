"""A class's web application: the course's pages behind its door, and the teacher's board."""

import asyncio
import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from tornado.ioloop import IOLoop
from tornado.web import Application, RedirectHandler
from tornado.websocket import WebSocketClosedError

from ..common.errors import CrapsError
from ..pages.assets import FOLDER
from ..pages.connection import OpenPage
from ..pages.documents import Documents
from ..pages.filling import WHOLE_SLOT
from ..pages.server import SETTINGS, AssetHandler, DocumentHandler, PageSocket
from ..widgets.class_board.widget import ClassBoard
from . import framing, room
from .door import Door
from .handlers import TEACHER, ClassHandler, School
from .limits import MOST_MESSAGE_BYTES, MOST_TABS
from .member import Member
from .notebooks import StudentNotebook, TeacherNotebook

BOARD, PROJECTOR = "teacher", "teacher-projector"
"""The teacher's pages. Any other of theirs must begin with "teacher" too."""

_OPENING_COST = 10
"""Opening a page counts as so many messages."""


class StudentDocument(ClassHandler, DocumentHandler):
    """A page of the course. A stranger is shown the door."""

    async def get(self, name: str) -> None:
        if self.member():
            await super().get(name)
        else:
            self.redirect("./")


class TeacherDocument(ClassHandler):
    """The secret moves to a cookie, so that it is not in the address bar when that is projected."""

    def initialize(self, titles: dict[str, str]) -> None:
        self._titles = titles

    def get(self, page: str) -> None:
        if self.is_secret(secret := self.get_query_argument("secret", "")):
            self.give_key(TEACHER, secret)
            self.redirect(f"{page}.html")
        elif page in self._titles and self.is_secret(self.key(TEACHER)):
            self.write(framing.one_widget(f"{self._titles[page]} · {self.school.live.name}", page))
        else:
            self.set_status(403)
            words = 'Open the address that <code>craps-learn class</code> printed after "Teacher".'
            main = (
                f'<main class="cj-door"><h1>This page is the teacher\'s</h1><p>{words}</p></main>'
            )
            self.write(framing.framed("For the teacher", main))


class ClassSocket(ClassHandler, PageSocket):
    """One tab. Nobody's can cut off anyone else's."""

    student: Member | None = None

    def tab_name(self) -> str:
        return f"{self.request.path} {self.device} {super().tab_name()}"


class TeacherSocket(ClassSocket):
    """The board's, or a projector's."""

    def initialize(self, fill: Callable[[OpenPage], object]) -> None:  # type: ignore[override]
        super().initialize(fill, self.school.desk)

    def prepare(self) -> None:
        super().prepare()
        self.require_teacher()


class StudentSocket(ClassSocket):
    """All its work runs on its student's lane."""

    def initialize(self) -> None:  # type: ignore[override]
        self.student = member = self.member()
        if member:
            super().initialize(partial(self.school.pages.fill, member), member.lane)

    def open(self, *_: str, **__: str) -> None:
        if not (member := self.student):
            # A page cannot see why a socket was refused, so it is let in to be told.
            self.write_message({"is": "out"})
            self.close()
        elif member.is_held:
            self.close()
        else:
            super().open()
            for earlier in tabs_of(self.application, member)[:-MOST_TABS]:
                earlier.turn_away("This page is closed, since you have opened too many others.")

    async def on_message(self, message: str | bytes) -> None:
        member = self.student
        if not member or self._tabs.get(self._tab) is not self:
            return
        if not self.school.live.admission.has(member, self.device):
            self.cut_off()
        elif self.school.messages.spend(member.id, _cost(message)):
            await super().on_message(message)
        else:
            self.turn_away("This page has sent too much at once. Wait a few seconds.")

    def on_close(self) -> None:
        if self.student:
            super().on_close()

    def turn_away(self, words: str) -> None:
        """The page says why, and stops trying until it is reloaded."""
        with suppress(WebSocketClosedError):
            self.write_message({"is": "refused", "words": words})
        self.close(1008)
        self.on_close()


def _cost(message: str | bytes) -> int:
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        if json.loads(message)["do"] == "send":
            return 1
    return _OPENING_COST


def tabs_of(served: Application, member: Member) -> list[StudentSocket]:
    """A student's, the earliest first."""
    return [tab for tab in served.settings.get("tabs", {}).values() if tab.student is member]


def application(school: School) -> Application:
    """Call it in the loop that will serve it."""
    live, console, loop = school.live, school.console, IOLoop.current()
    documents = Documents(live.course, script=framing.SCRIPT, head=framing.styles(), signs_in=False)
    documents.add(room.STUDENTS_TABLE, room.BODY)
    school.pages.extra[room.STUDENTS_TABLE] = partial(room.seat_student, live)
    teachers: dict[str, tuple[str, Callable[[OpenPage], object]]] = {
        BOARD: ("Board", lambda page: page.show(WHOLE_SLOT, partial(ClassBoard, console))),
        PROJECTOR: ("Projector", partial(_projector, school)),
        room.TEACHERS_TABLE: (room.TITLE, partial(room.project_table, console)),
    }

    def fill_teachers(page: OpenPage) -> None:
        if (name := str(page.request.get("page"))) not in teachers:
            raise CrapsError("The teacher has no such page.")
        teachers[name][1](page)

    async def send_away(member: Member) -> None:
        for tab in tabs_of(made, member):
            tab.cut_off()

    base, titles = re.escape(school.base.path), {n: each[0] for n, each in teachers.items()}
    pages = {"document": documents.get, "python": ThreadPoolExecutor(1)}
    made = Application(
        [
            (f"{base}({FOLDER}.+)", AssetHandler),
            (f"{base}socket", StudentSocket),
            (f"{base}teacher-socket", TeacherSocket, {"fill": fill_teachers}),
            (f"{base}notebook/(join|hand-in|news)", StudentNotebook),
            (f"{base}notebook/(overview|act)", TeacherNotebook),
            (rf"{base}(teacher[\w-]*)\.html", TeacherDocument, {"titles": titles}),
            (rf"{base}([^/]+\.html)", StudentDocument, pages),
            (rf"{base}([\w-]*)", Door),
            (rf"{base}([\w-]+)/", RedirectHandler, {"url": "../{0}", "permanent": False}),
            (base[:-1] or "/", RedirectHandler, {"url": school.base.path, "permanent": False}),
        ],
        **SETTINGS,
        school=school,
    )
    made.settings["websocket_max_message_size"] = MOST_MESSAGE_BYTES
    running = loop.asyncio_loop  # type: ignore[attr-defined]
    console.send_away = lambda m: asyncio.run_coroutine_threadsafe(send_away(m), running).result()
    return made


def _projector(school: School, page: OpenPage) -> None:
    def count(more: int) -> None:
        school.console.projectors += more

    count(1)
    page.on_leave.append(partial(count, -1))
    page.show(WHOLE_SLOT, partial(ClassBoard, school.console, _is_projector=True))
