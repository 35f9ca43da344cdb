"""Drive a built no-install site in Chromium, with every other request refused and recorded.

with Lite(Path("site")) as lite:
    nb = lite.open("02-come-out.ipynb")
    nb.run_all()
    assert not lite.outside
"""

import gzip
import re
import threading
from contextlib import ExitStack
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import filterfalse
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, ProxySettings

from course_pages import Readers
from craps_learn.launcher.lesson_files import START_PAGE
from lab import open_browser
from lab_notebook import KERNEL_IDLE, Notebook
from lab_server import PATIENCE

SUB_PATH = "/maths/year 9/craps/"

# Browsers trust 127.0.0.1 as they do https. They do not trust this name, which is served here too.
_PLAIN_HTTP = "school.test"

# Chromium itself asks this about any page with a form field. It is refused like the rest.
_BROWSERS_OWN = "content-autofill.googleapis.com:443"

# Only what the oldest web server knows. The site must not need more.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
_TYPES |= {".svg": "image/svg+xml"}

# The browser looks for an icon at the server's root, and JupyterLite for a list of each new folder.
# Its calls to its own service worker do not keep to the site's path.
_EXPECTED_MISSES = re.compile(
    r"/(favicon\.ico|api/contents/.+/all\.json)\)?$"
    r"|^Outside request: .*/api/(drive|service-worker-heartbeat)$"
)


class _Server(ThreadingHTTPServer):
    """The site's server, and also the browser's proxy, so that it sees workers' requests too."""

    request_queue_size = 128

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site = site.resolve()
        self.hosts = [f"127.0.0.1:{self.server_port}", _PLAIN_HTTP]
        self.outside: list[str] = []
        self.sent: list[tuple[str, int]] = []
        self.withheld: set[str] = set()
        self.compresses = self.is_down = False
        self.willing = threading.Event()
        """While it is clear, Python's runtime is held back."""
        self.willing.set()

    def handle_error(self, *_: object) -> None:
        """A page that closes cuts its downloads short."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        path = unquote(url.path)
        if url.netloc not in self.server.hosts:
            self._refuse()
        elif self.server.is_down:
            self.close_connection = True
        elif path.startswith(SUB_PATH):
            name = path.removeprefix(SUB_PATH) + ("index.html" if path.endswith("/") else "")
            self._send((self.server.site / name).resolve())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, file: Path) -> None:
        inside = file.is_relative_to(self.server.site) and file.is_file()
        if not inside or file.name in self.server.withheld:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if file.suffix == ".wasm":
            self.server.willing.wait(PATIENCE)
        content = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        if self.server.compresses and file.suffix not in (".bin", ".woff2", ".zip"):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.server.sent.append((file.name, len(content)))
        self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def _refuse(self) -> None:
        if self.path != _BROWSERS_OWN:
            self.server.outside.append(f"{self.command} {self.path}")
        self.send_error(HTTPStatus.FORBIDDEN)

    do_CONNECT = do_DELETE = do_HEAD = do_OPTIONS = do_POST = do_PUT = _refuse

    def log_message(self, *_: object) -> None:
        pass


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class SiteNotebook(Notebook):
    """A `Notebook` on the site. Its kernel is in the page, so a reload starts a new one."""

    def __init__(self, page: Page, url: str) -> None:
        self.url = url
        self._theme = "light"
        self._watch(page)

    def load(self) -> None:
        """Load the page afresh, and wait for its kernel."""
        self.page.goto(self.url, timeout=PATIENCE * 1000)
        self._until(KERNEL_IDLE)
        self._script("await app.restored; await panel.revealed; await kernel.info;")
        self._until_themed()

    def close(self) -> None:
        """Close the page. What the browser has stored stays."""
        self.page.close()

    def _note(self, error: str) -> None:
        if not _EXPECTED_MISSES.search(error):
            super()._note(error)


class Lite:
    """A server for the site and a browser, both gone when the `with` block ends."""

    browser: Browser

    def __init__(self, site: Path) -> None:
        self._site = site

    def __enter__(self) -> "Lite":
        with ExitStack() as stack:
            self.server = stack.enter_context(_Server(self._site))
            threading.Thread(target=self.server.serve_forever, daemon=True).start()
            stack.callback(self.server.shutdown)
            self.browser = stack.enter_context(open_browser())
            self._started = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._started.close()

    @property
    def outside(self) -> list[str]:
        """Every request so far that was anything but a GET from the site's own server."""
        return self.server.outside

    def url(self, lesson: str = "", *, secure: bool = True) -> str:
        """The address of the site, or of a lesson's notebook on it."""
        root = f"http://{self.server.hosts[0] if secure else _PLAIN_HTTP}{quote(SUB_PATH)}"
        return f"{root}lab/index.html?path={quote(lesson)}" if lesson else root

    def visitor(self, size: tuple[int, int] = (1366, 768)) -> BrowserContext:
        """A browser that has never seen the site."""
        return self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            proxy=self.proxy,
        )

    @property
    def proxy(self) -> ProxySettings:
        """What sends all of a browser's requests to the site's server."""
        return {"server": f"http://{self.server.hosts[0]}", "bypass": "<-loopback>"}

    def open(
        self,
        lesson: str = START_PAGE,
        *,
        visitor: BrowserContext | None = None,
        secure: bool = True,
    ) -> SiteNotebook:
        """Go to a lesson's notebook in a new tab."""
        page = (visitor or self.visitor()).new_page()
        notebook = SiteNotebook(page, self.url(lesson, secure=secure))
        notebook.load()
        return notebook


class OnTheSite(Readers):
    """Readers of the site's pages, whose Python is in their browsers."""

    def __init__(self, lite: Lite, *, secure: bool = True) -> None:
        super().__init__(lite.browser, lite.url(secure=secure), lite.proxy)
        self.lite = lite

    def close(self) -> None:
        """Fail for any error in a page, or any request that the server refused."""
        self.faults = [*filterfalse(_EXPECTED_MISSES.search, self.faults), *self.lite.outside]
        super().close()
