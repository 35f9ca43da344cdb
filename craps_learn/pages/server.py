"""Tornado's part: the pages' files, and the WebSocket that carries a `Connection`."""

import gzip
import mimetypes
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import cache
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .assets import FOLDER, asset, asset_names
from .connection import Connection, OpenPage

Fill = Callable[[OpenPage], object]

THIS_COMPUTER = r"(127\.0\.0\.1|localhost)$"
SETTINGS: dict[str, Any] = {
    "compress_response": True,
    "websocket_ping_interval": 20,
    "websocket_max_message_size": 64 * 2**20,  # The pool box takes files.
    "log_function": lambda _: None,
}
_BATCH_SECONDS = 0.004
# Windows lets any program change what `mimetypes` says of these.
_TYPES = {"js": "text/javascript", "css": "text/css", "woff2": "font/woff2"}


class AssetHandler(RequestHandler):
    """A script, style sheet or font."""

    def get(self, name: str) -> None:
        if name not in asset_names():
            raise HTTPError(404)
        kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        kept = self.get_query_argument("v", "") or name.endswith(".woff2")
        self.set_header("Cache-Control", "max-age=31536000, immutable" if kept else "no-cache")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(name))
        else:
            self.write(asset(name))


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(asset(name), compresslevel=3, mtime=0)


class DocumentHandler(RequestHandler):
    """`document` gives a page's HTML by its file name, or None."""

    def initialize(self, document: Callable[[str], str | None], python: Executor) -> None:
        self._document, self._python = document, python

    async def get(self, name: str) -> None:
        run = IOLoop.current().run_in_executor
        html = await run(self._python, self._document, name or "index.html")
        self.set_header("Cache-Control", "no-cache")
        if html is None:
            self.set_status(404)
            html = '<!doctype html><title>Not found</title>No such page. <a href=".">Start here</a>'
        self.write(html)


class PageSocket(WebSocketHandler):
    """Tornado refuses it to a page from any other origin.

    Widgets run on `python`, so that files and pings are served while they work.
    """

    def initialize(self, fill: Fill, python: Executor) -> None:
        self._python, self._loop, self._tab = python, IOLoop.current(), ""
        self._tabs: dict[str, PageSocket] = self.settings.setdefault("tabs", {})
        self.connection = Connection(self._send, fill)
        self._outbox: deque[str] = deque()
        self._is_due = False

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        # A tab can be back before its last socket is seen to be dead, and must not meet itself.
        self._tab = self.tab_name()
        if before := self._tabs.get(self._tab):
            before.cut_off()
        self._tabs[self._tab] = self

    def tab_name(self) -> str:
        """The same for each socket that one tab opens."""
        return self.get_query_argument("tab", "") or str(id(self))

    async def on_message(self, message: str | bytes) -> None:
        # Tornado reads nothing more from this socket meanwhile, so its messages keep their order.
        await self._loop.run_in_executor(self._python, self.connection.receive, message)

    def on_close(self) -> None:
        if self._tabs.get(self._tab) is self:
            del self._tabs[self._tab]
            self._python.submit(self.connection.close)

    def cut_off(self) -> None:
        """End it now, without waiting for the tab to agree."""
        if self.ws_connection and self.ws_connection.stream:
            self.ws_connection.stream.close()
        self.on_close()

    def _send(self, text: str) -> None:
        """From any thread. Waking the loop costs more than a message, so they go in batches."""
        self._outbox.append(text)
        if not self._is_due:
            self._is_due = True
            self._loop.add_callback(self._loop.call_later, _BATCH_SECONDS, self._write)

    def _write(self) -> None:
        self._is_due = False
        while self._outbox:
            with suppress(WebSocketClosedError):
                sending = self.write_message(self._outbox.popleft())
                sending.add_done_callback(lambda sent: sent.exception())


def application(
    document: Callable[[str], str | None], fill: Fill, python: Executor, base: str = "/"
) -> Application:
    """It answers only to this computer's own names, so no other site's name can be aimed at it."""
    made = Application(**SETTINGS)
    made.add_handlers(
        THIS_COMPUTER,
        [
            (f"{base}({FOLDER}.+)", AssetHandler),
            (f"{base}socket", PageSocket, {"fill": fill, "python": python}),
            (f"{base}([^/]*)", DocumentHandler, {"document": document, "python": python}),
        ],
    )
    return made


async def close_tabs(served: Application, python: Executor) -> None:
    """Before a server stops, so that each page puts its work by."""
    for tab in list(served.settings.get("tabs", {}).values()):
        tab.cut_off()
    await IOLoop.current().run_in_executor(python, lambda: None)
