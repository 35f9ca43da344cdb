"""Fills an open page with its widgets, for one learner."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from ..authoring.prose import GLOSSARY
from ..cards.lesson import Course, Lesson
from ..cards.listing import Listing
from ..cards.saving.learner import Learner
from ..cards.saving.store import Store
from ..cards.saving.who import Doubt, WhoIsHere
from ..cards.saving.work import PROGRESS
from ..cards.standard.standing_cards import next_place
from ..cards.written.document import Slot
from ..classroom.board.news import ClassNews
from ..common.errors import CrapsError, quoted
from ..common.files import IN_BROWSER
from ..widgets.beside import beside
from ..widgets.lesson.controller import LessonController
from ..widgets.lesson.steering import PAUSED
from ..widgets.lesson.table import LessonTable
from ..widgets.table.widget import Table
from .connection import OpenPage
from .sections import FREE_PLAY, FRONT, LAB, MARKING, is_python_track, sections

HEADER_SLOT, WHOLE_SLOT = ":header", ":whole"
"""The `data-card` of a lesson's header, and of a page's one widget. No card has such a name."""
LIST, LAB_CARD = "progress", "strategy lab"
"""Two cards of the start page."""


def fill(
    page: OpenPage,
    course: Course,
    store: Store,
    learner: Learner | None = None,
    solved: bool = False,
    news: Callable[[str], ClassNews] | None = None,
) -> LessonController | None:
    """Show the page that was asked for. With no `learner`, its header asks who is there.

    `news` gives a live class's, for a lesson.
    Gives the controller of a lesson, or of the front page.
    """
    name = page.request.get("page")
    listings = {FRONT: course.start} | {each.stem: each for each in course.lessons}
    if name in listings:
        controller = LessonController(course.load(listings[name].name), store, learner, solved)
        if news:
            controller.hear(news(controller.lesson.name))
        _show_lesson(page, controller)
        return controller
    # Where the server names the learner, it is a student, and marking would give them the keys.
    if name not in (FREE_PLAY, LAB, GLOSSARY) and (name != MARKING or learner):
        raise CrapsError(f"This course has no page {quoted(name)}. Choose one under Course.")
    who = WhoIsHere(store, course.start.name, learner, holds_work=False)
    _tell_progress(page, course, who, _progress(who, course.lessons))
    if name == FREE_PLAY:
        page.show(WHOLE_SLOT, partial(_free_play, page, who, news))
    elif name == LAB:
        from ..widgets.strategy_lab.widget import StrategyLab  # It loads NumPy.

        page.show(WHOLE_SLOT, StrategyLab)
    elif name == MARKING:
        from ..widgets.marking_box.widget import MarkingBox

        page.show(WHOLE_SLOT, partial(MarkingBox, course))
    return None


def slots_of(lesson: Lesson) -> list[Slot]:
    """The cards on a lesson's page. The front page has its own list and lab."""
    kept = (each for each in sections(lesson) if not is_python_track(each, lesson))
    slots = [piece for section in kept for piece in section if isinstance(piece, Slot)]
    return [slot for slot in slots if lesson.listing.number or slot.name not in (LIST, LAB_CARD)]


def _show_lesson(page: OpenPage, controller: LessonController) -> None:
    who, lesson = controller.who, controller.lesson
    page.on_leave.append(controller.close)
    # After a break, what was tapped meanwhile must not go into the work of whoever came since.
    before = page.request.get("kept", {}).get("work", who.copy.key)
    if before != who.copy.key and lesson.listing.number and not who.fixed:
        who.doubt = who.doubt or Doubt("shared")

    def follow(changed: set[str]) -> None:
        if PROGRESS in changed or not changed:
            page.tell("keep", kept={"work": who.copy.key})
            # An answer changes only its own lesson's count, and the rest are a file each.
            if not changed:
                counts.update(_progress(who, lesson.course.lessons))
            elif lesson.listing.number:
                counts[lesson.listing.stem] = controller.opened.work.progress
            _tell_progress(page, lesson.course, who, counts)

    counts: dict[str, tuple[int, int]] = {}
    controller.after_change.append(follow)
    follow(set())
    page.show(HEADER_SLOT, partial(controller.activity, controller.header))
    for slot in slots_of(lesson):
        if slot.block == "felt":
            page.show(slot.name, partial(controller.table, slot.name))
        else:
            page.show(slot.name, partial(controller.activity, controller.opened.card(slot.name)))


def _progress(who: WhoIsHere, lessons: Iterable[Listing]) -> dict[str, tuple[int, int]]:
    return {each.stem: who.progress(each.name) for each in lessons if each.number}


def _tell_progress(
    page: OpenPage, course: Course, who: WhoIsHere, counts: dict[str, tuple[int, int]]
) -> None:
    place = next_place(list(counts.values()))
    page.tell(
        "progress",
        name="" if who.student.guest else who.student.name,
        lessons=counts,
        next=None if place is None else course.lessons[place].stem,
    )


def _free_play(page: OpenPage, who: WhoIsHere, news: Callable[[str], ClassNews] | None) -> Any:
    """The night is put by when the page is left, as it is whenever a phone goes to sleep."""
    table, folder = None, who.store.folder
    owner = "guest" if who.student.guest else who.student.folder
    file = folder.parent / "free-play" / f"{owner}.json" if folder else None

    def put_by(table: Table) -> None:
        with suppress(CrapsError, OSError):  # It is only play, and nobody is left to be told.
            if file and not table.ended and (table.history or table.bets):
                file.parent.mkdir(parents=True, exist_ok=True)
                table.save(file)
            elif file:
                file.unlink(missing_ok=True)

    def require_leave() -> None:
        if news and news(who.lesson).paused:
            raise CrapsError(PAUSED)

    # A class shares one computer's TOP 5, which would be a leaderboard.
    kind = LessonTable if who.fixed else Table
    with suppress(CrapsError):
        table = kind.load(file) if file else None
    table = table or kind()
    if isinstance(table, LessonTable):
        table._before = require_leave
    # A Python in the browser ends with its tab, and is given no warning.
    (page.after_request if IN_BROWSER else page.on_leave).append(partial(put_by, table))
    return beside(table, table.chart("bankroll"), table.chart("totals"))
