"""A lesson as a page, beside the same lesson in JupyterLite, for a visitor with an empty cache."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Page

from bench_report import Row, duration, size
from built_site import built_site
from course_pages import ready
from lab_server import PATIENCE
from lite import Lite

_LESSON = "04-is-the-game-fair"
_VISITORS = 3
_MB = 10**6
# By the browser's clock, since a page that has painted may be too busy to say so.
_WATCH = """requestAnimationFrame(function look() {
    const isTitle = (each) => each.checkVisibility() && /Is the game fair/.test(each.textContent);
    if ([...document.querySelectorAll("h1")].some(isTitle)) window.titled = performance.now();
    else requestAnimationFrame(look);
})"""
_PROSE = (
    "Math.max(titled, performance.getEntriesByName('first-contentful-paint')[0].startTime) / 1000"
)


class Arrival(NamedTuple):
    """Seconds from asking for the address, and bytes until the answer was checked."""

    prose: float
    answer: float
    sent: float
    next_lesson: float = 0


def measure() -> list[Row]:
    """The first build of the site needs the network."""
    site = built_site()
    weight = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    with Lite(site) as lite:
        lite.server.compresses = True
        # The first of each is left out: the server compresses each file once.
        visits = [(_arrive(lite, True), _arrive(lite, False)) for _ in range(1 + _VISITORS)][1:]
    page, lab = (
        Arrival(*map(median, zip(*each, strict=True))) for each in zip(*visits, strict=True)
    )
    return [
        _under("The site on disk", weight, 80 * _MB, size),
        _share("The site: prose in sight", page.prose, lab.prose, 0.1),
        _share("The site: the first answer checked", page.answer, lab.answer, 0.5),
        _under("The site: sent by then, compressed", page.sent, 15 * _MB, size)._replace(
            peer=f"JupyterLite: {size(lab.sent)}"
        ),
        _under("The site: the next lesson", page.next_lesson, 1, duration),
    ]


def _arrive(lite: Lite, as_a_page: bool) -> Arrival:
    with lite.visitor() as visitor:
        visitor.set_default_timeout(PATIENCE * 1000)
        page = visitor.new_page()
        page.add_init_script(_WATCH)
        lite.server.sent.clear()
        start = perf_counter()
        address = f"{lite.url()}{_LESSON}.html" if as_a_page else lite.url(f"{_LESSON}.ipynb")
        page.goto(address, wait_until="commit")
        _answer(page)
        answer, sent = perf_counter() - start, sum(n for _, n in lite.server.sent)
        arrival = Arrival(page.evaluate(_PROSE), answer, sent)
        if not as_a_page:
            return arrival
        link = page.locator("a[rel=next]")
        name = str(link.get_attribute("href")).removesuffix(".html")
        start = perf_counter()
        link.dispatch_event("click")
        ready(page, name)
        return arrival._replace(next_lesson=perf_counter() - start)


def _answer(page: Page) -> None:
    """A wrong answer, since a right one sets the page fetching the rest of the site."""
    card = page.get_by_role("group", name="A quick win", exact=True).first
    card.get_by_role("textbox").fill("1/2")
    card.get_by_role("textbox").press("Enter")
    card.get_by_text("Not 1/2").first.wait_for()


def _under(what: str, value: float, most: float, words: Callable[[float], str]) -> Row:
    return Row(what, words(value), target=f"under {words(most)}", met=value < most)


def _share(what: str, ours: float, peer: float, most: float) -> Row:
    figures = duration(ours), f"JupyterLite: {duration(peer)}", f"{ours / peer:.2f}"
    return Row(what, *figures, f"at most {most}", ours / peer <= most)
