"""What `craps-learn class` does, until Ctrl+C."""

import asyncio
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tornado.httpserver import HTTPServer

from ..cards.lesson import Course
from ..cards.saving import hand_in
from ..common import files
from ..common.errors import CrapsError, listed, quoted
from ..pages.server import close_tabs
from ..pages.serving import listen
from ..widgets.compat.old_ipywidgets import require_for_pages
from .addresses import LOOPBACK, Base, own_addresses
from .console import Console
from .handlers import School
from .live_class import LiveClass, folder_for
from .server import BOARD, application
from .student_pages import StudentPages

# A thread that has waited for the disk must wait this long for one that is simulating, and saving
# one answer waits for the disk dozens of times. Python's own interval is ten times as long.
_SWITCH_SECONDS = 0.0005
# A large class is millions of objects, and nobody is answered while all of them are searched for
# cycles. At Python's own threshold, 700 new objects, that happens every few seconds.
_NEW_OBJECTS = 50_000
_IDLE_SECONDS = 60


def serve_class(
    name: str,
    course: Course,
    *,
    roster: Path | None,
    share: bool,
    base_url: str,
    port: int | None,
    browser: bool,
) -> None:
    """Print the two addresses, and serve."""
    require_for_pages()
    base, folder = Base.read(base_url), folder_for(name)
    try:
        release = files.hold(folder, 0)
    except TimeoutError:
        raise CrapsError(
            f"The class {quoted(name)} is already running here. Use that window, or close it."
        ) from None
    live = LiveClass(name, course, folder, roster)
    sockets = _listen(port, live.setting("port"), "0.0.0.0" if share else LOOPBACK)
    live.set(port=(port := sockets[0].getsockname()[1]))
    first, *others = [f"http://{ip}:{port}" for ip in (share and own_addresses()) or [LOOPBACK]]
    address, local = (base.origin or first) + base.path, f"http://{LOOPBACK}:{port}{base.path}"
    is_shared = bool(base.origin) or LOOPBACK not in first
    teacher = f"{address if base.origin else local}{BOARD}.html?secret={live.setting('secret')}"
    school = School(live, Console(live, address, is_shared), StudentPages(live), base)
    notes = [
        f"If students cannot reach that, try {listed(others, 'or')}." * bool(others),
        "This computer is on no network, so nobody else can join." * (share and not is_shared),
        "Only this computer can join. To open it to the room, add --share."
        * (not share and not is_shared),
        f"Keep the teacher's address to yourself. The work is saved in {folder}",
        "Leave this window open. To stop, press Ctrl+C here.",
    ]

    async def serve() -> None:
        deleted, loop = asyncio.Event(), asyncio.get_running_loop()
        # The board has its reply before the server goes.
        school.console.after_deleting = lambda: loop.call_soon_threadsafe(
            loop.call_later, 1, deleted.set
        )
        # Behind a proxy, every request has the proxy's address. Anyone else could forge the header.
        async with serving(school, sockets, trusts_proxy=bool(base.origin) and not share):
            lines = [f"Students: {address}{live.setting('code')}", f"Teacher: {teacher}", ""]
            print("\n".join([*lines, *filter(None, notes)]), flush=True)
            if browser:
                threading.Thread(target=webbrowser.open, args=[teacher], daemon=True).start()
            await deleted.wait()
        print("The class has been deleted.")

    _tune_python(port)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())
    finally:
        release()


@asynccontextmanager
async def serving(
    school: School, sockets: list[socket.socket], trusts_proxy: bool = False
) -> AsyncIterator[None]:
    """Serve a class on these sockets. At the end, every page puts its work by."""
    made = application(school)
    server = HTTPServer(
        made,
        xheaders=trusts_proxy,
        max_body_size=hand_in.MOST_BYTES,
        idle_connection_timeout=_IDLE_SECONDS,
        body_timeout=_IDLE_SECONDS,
    )
    server.add_sockets(sockets)
    try:
        yield
    finally:
        server.stop()
        school.pages.close()
        await close_tabs(made, school.desk)
        for member in school.live.members:
            await asyncio.wrap_future(member.lane.submit(int))
        school.live.stop_rolling()
        school.console.stop_rehearsing()
        await server.close_all_connections()


def _tune_python(port: int) -> None:
    """For many threads that each have a little to do."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_NEW_OBJECTS)
    if sys.platform == "linux":
        # Only one thread runs at a time, and passing that turn between cores can double the work.
        # Classes on one computer have ports in a row, so each gets a core of its own.
        with suppress(OSError):
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(0, {cores[port % len(cores)]})


def _listen(port: int | None, last: int | None, interface: str) -> list[socket.socket]:
    """On the class's last port if that is free, so that open pages and notebooks find it again."""
    if last and not port:
        with suppress(CrapsError):
            return listen(last, interface)
    return listen(port, interface)
