"""The pieces of HTML that the pages are put together from."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape, unescape
from itertools import cycle, groupby
from pathlib import Path
from urllib.parse import unquote

from ..authoring.prose import GLOSSARY
from ..cards.lesson import Course
from ..cards.listing import Listing
from .sections import FREE_PLAY, FRONT, LAB

ICONS = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "close": "M6 6l12 12M18 6L6 18",
    "theme": "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
    FRONT: "M4 11l8-7 8 7M6 10v10h12V10",
    FREE_PLAY: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z"
    "M8 8.5a.5.5 0 1 0 0-.01M11.5 12a.5.5 0 1 0 0-.01M15 15.5a.5.5 0 1 0 0-.01",
    LAB: "M4 4v16h16M7 10l3-3 3 6 3-2 4 5",
    GLOSSARY: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
}
TOOLS = {
    FREE_PLAY: ("Free play", "The whole table, with play money"),
    LAB: ("Strategy lab", "Try a betting plan for thousands of nights"),
    GLOSSARY: ("Glossary", "Every word that the lessons define"),
}

_HEADING = re.compile(r"<h([23])>(.*?)</h\1>")
_FORMULA_AND_STOP = re.compile(r'<math [^>]*"inline">(?:(?!</math>).)*</math>[,.;:?)]')
_PHRASE = 40
_COUNT = '<span class="cp-count"></span>'


def icon(name: str) -> str:
    """One of `ICONS`."""
    path = f'<path d="{ICONS[name]}"/>'
    return f'<svg class="cp-icon" viewBox="0 0 24 24" aria-hidden="true">{path}</svg>'


def anchor(heading: str) -> str:
    """A heading's id, as Jupyter makes it, so that one link serves both."""
    return _words(heading).replace(" ", "-")


def for_a_page(html: str) -> str:
    """Prose whose headings can be linked to, and whose tables and figures suit a narrow screen."""
    html = re.sub(r"(?s)<table>.*?</table>", lambda table: _labelled(table[0]), html)
    html = html.replace("\N{MINUS SIGN}$", "\N{MINUS SIGN}\N{WORD JOINER}$")
    html = _FORMULA_AND_STOP.sub(r'<span class="cp-unbroken">\g<0></span>', html)
    return _HEADING.sub(lambda h: f'<h{h[1]} id="{anchor(h[2])}">{h[2]}</h{h[1]}>', html)


def with_pictures(html: str, folder: Path) -> str:
    """Prose that holds the pictures which are beside its source, so that no server need."""

    def held(found: re.Match[str]) -> str:
        link = Path(unquote(unescape(found[2])))
        kind = mimetypes.guess_type(link.name)[0] or ""
        is_beside = not link.anchor and ".." not in link.parts and (folder / link).is_file()
        if not (is_beside and kind.startswith("image/")):
            return found[0]
        return f'{found[1]}data:{kind};base64,{b64encode((folder / link).read_bytes()).decode()}"'

    return re.sub(r'(<img\b[^>]*?\bsrc=")(?!\w+:)([^"]+)"', held, html)


def title(heading: str, eyebrow: str = "") -> str:
    """The top of a page."""
    above = f'<p class="cp-eyebrow">{escape(eyebrow)}</p>' if eyebrow else ""
    return f'<div class="cp-title">{above}{main_heading(heading)}</div>'


def main_heading(words: str) -> str:
    """It takes the focus when its page opens."""
    return f'<h1 id="top" tabindex="-1">{escape(words)}</h1>'


def lesson_tiles(course: Course) -> str:
    """Every lesson with its question, for the front page. A part with a name gets a heading."""
    shown = ""
    for part, lessons in _parts(course):
        tiles = (
            f'<a href="{escape(each.stem)}.html" data-lesson="{escape(each.stem)}">{_ring(each)}'
            f"<b>{escape(each.title)}</b><small>{escape(each.question)}</small>{_COUNT}</a>"
            for each in lessons
        )
        shown += f'<div class="cp-prose"><h3>{escape(part)}</h3></div>' if part else ""
        shown += f'<ol class="cp-tiles">{_items(tiles)}</ol>'
    return shown


def tool_tiles() -> str:
    """The pages that are not lessons, for the front page."""
    tiles = (
        f'<a href="{name}.html">{icon(name)}<b>{label}</b><small>{about}</small></a>'
        for name, (label, about) in TOOLS.items()
    )
    return f'<ul class="cp-tiles cp-tools">{_items(tiles)}</ul>'


def contents(course: Course, here: str, main: str) -> str:
    """The drawer's list: every page, and the sections of this one."""
    headings = re.findall(r'<h2 id="([^"]*)">(.*?)</h2>', main)
    within = _items(f'<a href="#{name}">{words}</a>' for name, words in headings)

    def link(name: str, inside: str, lesson: bool = False) -> str:
        marks = ' aria-current="page"' * (name == here) + f' data-lesson="{escape(name)}"' * lesson
        below = f"<ul>{within}</ul>" if name == here and lesson and within else ""
        return f'<a href="{escape(name)}.html"{marks}>{inside}</a>{below}'

    others = {FRONT: "Front page"} | {name: label for name, (label, _) in TOOLS.items()}
    pages = (link(name, f"{icon(name)}<span>{label}</span>") for name, label in others.items())
    shown = f"<ul>{_items(pages)}</ul>"
    for part, lessons in _parts(course):
        links = (
            link(each.stem, f"{_ring(each)}<span>{escape(each.title)}</span>{_COUNT}", lesson=True)
            for each in lessons
        )
        shown += f'<p class="cp-eyebrow">{escape(part)}</p>' * bool(part)
        shown += f"<ol>{_items(links)}</ol>"
    return shown


def whereabouts(words: str, lesson: str = "") -> str:
    """The middle of the bar."""
    mark = f' data-lesson="{escape(lesson)}"' if lesson else ""
    return f'<div class="cp-here"{mark}><b>{escape(words)}</b>{_COUNT}</div>'


def onward(course: Course, listing: Listing) -> str:
    """Links to the lessons on either side."""
    before, after = (course.start, *course.lessons)[listing.number - 1], course.following(listing)
    links = "".join(
        f'<a href="{escape(each.stem) if each.number else FRONT}.html" rel="{rel}">'
        f"<small>{way}</small>{escape(each.label) if each.number else 'All the lessons'}</a>"
        for each, rel, way in ((before, "prev", "← Back"), (after, "next", "Next →"))
    )
    return f'<nav class="cp-onward" aria-label="Other lessons">{links}</nav>'


def _parts(course: Course) -> Iterable[tuple[str, Iterable[Listing]]]:
    return groupby(course.lessons, lambda each: each.part if each.numbered else "")


def _labelled(table: str) -> str:
    """Columns of sentences are too many for a phone, which shows each cell under its heading."""
    headings = [_words(each) for each in re.findall(r"<th\b[^>]*>(.*?)</th>", table)]
    longest = max((len(_words(each)) for each in re.findall(r"<td.*</td>", table)), default=0)
    if len(headings) > 3 and longest > _PHRASE:
        labels = cycle(headings)
        table = re.sub("<td", lambda _: f'<td data-label="{next(labels)}"', table)
    return re.sub(r"<th\b[^>]*></th>", "<td></td>", table)


def _words(html: str) -> str:
    return escape(unescape(re.sub("<[^>]+>", "", html)))


def _ring(listing: Listing) -> str:
    return f'<span class="cp-ring">{listing.number}</span>'


def _items(items: Iterable[str]) -> str:
    return "".join(f"<li>{item}</li>" for item in items)
