"""Serves the pages to this computer alone, until Ctrl+C."""

import asyncio
import socket
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..cards.lesson import Course
from ..cards.saving.store import Store
from ..common.errors import CrapsError
from ..widgets.compat.old_ipywidgets import require_for_pages
from .documents import Documents
from .filling import fill
from .server import application, close_tabs

USUAL_PORTS = range(8866, 8916)
"""The first that is free, so that an open page finds a server that has been started again."""


def serve_pages(course: Course, first: str = "", *, port: int | None, browser: bool) -> None:
    """`first` is the page whose address is given."""
    require_for_pages()
    sockets = listen(port)
    address = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/{first}"
    documents = Documents(course)

    async def serve(python: ThreadPoolExecutor) -> None:
        made = application(documents.get, partial(fill, course=course, store=Store.usual()), python)
        HTTPServer(made).add_sockets(sockets)
        lead = "If your browser does not open by itself," if browser else "In your browser,"
        print(
            f"The {'table' if first else 'course'} is ready. {lead} go to\n\n    {address}\n\n"
            "Leave this window open while you play. To stop, press Ctrl+C here.",
            flush=True,
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        try:
            await asyncio.Event().wait()
        finally:
            await close_tabs(made, python)

    with suppress(KeyboardInterrupt), ThreadPoolExecutor(1) as python:
        asyncio.run(serve(python))


def listen(port: int | None, interface: str = "127.0.0.1") -> list[socket.socket]:
    """Sockets on this port, or on the first usual one that is free."""
    for each in [port] if port else USUAL_PORTS:
        try:
            return bind_sockets(each, interface)
        except OSError as error:
            reason = error.strerror
    advice = "Try another --port, or leave it out." if port else "Name one with --port."
    raise CrapsError(f"Port {each} cannot be used: {reason}. {advice}")
