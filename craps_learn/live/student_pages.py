"""Fills a student's pages, and keeps those that are open up with the class."""

import gc
import logging
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from threading import Event, Thread
from time import thread_time

from ..pages.connection import OpenPage
from ..pages.filling import fill
from ..widgets.lesson.controller import LessonController
from .limits import TURNS
from .live_class import LiveClass
from .member import Member

ExtraPage = Callable[[OpenPage, Member], object]

_ROUND_SECONDS = 1.0
_REST = 4
"""Redrawing the class's charts rests this many times as long as it works."""


class OpenTab:
    """One page that a student has open."""

    def __init__(self, live: LiveClass, member: Member, page: OpenPage) -> None:
        self._live, self.member, self._page = live, member, page
        self.controller: LessonController | None = None
        self._told: object = None
        self._catching_up: Future[float] | None = None

    def is_behind(self, steering_only: bool = False) -> bool:
        """Whether the teacher has steered since it was drawn, or else the class has played."""
        if self._told != self._banner():
            return True
        if not (controller := self.controller) or not (heard := controller.news):
            return False
        news = self._live.news(self.member, controller.lesson.name)
        return heard.steering != news.steering or (
            not steering_only and heard.classmates is not news.classmates
        )

    def catch_up_soon(self) -> Future[float]:
        """On the student's own lane. It gives the seconds of work that this took."""
        waiting = self._catching_up
        if not waiting or waiting.running() or waiting.done():
            waiting = self._catching_up = self.member.lane.submit(self.catch_up)
        return waiting

    def catch_up(self) -> float:
        """Draw what has changed in the class."""
        start = thread_time()
        if self._told != (banner := self._banner()):
            self._told = banner
            self._page.tell("class", **banner)
        if controller := self.controller:
            with self._page.current():
                controller.hear(self._live.news(self.member, controller.lesson.name))
        return thread_time() - start

    def _banner(self) -> dict[str, object]:
        live, member = self._live, self.member
        return {
            "student": member.id,
            "name": member.name,
            "section": live.name,
            "recovery": live.admission.recovery_code(member),
            "paused": bool(live.setting("paused")),
            "table": bool(live.table_pages),
        }


class StudentPages:
    """`extra` has the pages that only a live class has, by name."""

    def __init__(self, live: LiveClass) -> None:
        self._live = live
        self.tabs: list[OpenTab] = []
        self.extra: dict[str, ExtraPage] = {}
        self._stop = Event()
        self._left = 0
        """Tabs that have closed since their memory was last taken back."""
        live.after_steering.append(self._steer)
        Thread(target=self._spread, daemon=True).start()

    def fill(self, member: Member, page: OpenPage) -> None:
        """Show the page that a student has asked for."""
        live, name, tab = (
            self._live,
            str(page.request.get("page")),
            OpenTab(self._live, member, page),
        )
        tab.catch_up()
        if name in self.extra:
            self.extra[name](page, member)
        else:
            tab.controller = fill(
                page, live.course, member.store, member.learner, news=partial(live.news, member)
            )
        member.places[tab] = tab.controller.lesson.name if tab.controller else name
        self.tabs.append(tab)
        page.on_leave.append(lambda: self._leave(tab))
        if controller := tab.controller:
            self._follow(member, controller)

    def close(self) -> None:
        """Stop redrawing."""
        self._stop.set()

    def _follow(self, member: Member, controller: LessonController) -> None:
        """Marking waits its turn in the lane, so the student's answer never waits for it."""
        is_due = False

        def mark() -> None:
            nonlocal is_due
            is_due = False
            member.note(controller.opened)

        def changed(_: object) -> None:
            nonlocal is_due
            if not is_due:
                is_due = True
                member.lane.submit(mark)

        if controller.lesson.listing.number:
            controller.after_change.append(changed)
            changed(None)

    def _leave(self, tab: OpenTab) -> None:
        self.tabs.remove(tab)
        del tab.member.places[tab]
        tab.controller = None
        self._left += 1

    def _steer(self) -> None:
        for tab in list(self.tabs):
            if tab.is_behind(steering_only=True):
                tab.catch_up_soon()

    def _spread(self) -> None:
        """Every throw changes everyone's chart, so they take turns. A large class waits longer."""
        while not self._stop.wait(_ROUND_SECONDS):
            # Widgets are full of cycles, and a search for those stops a full room for a second.
            if self._left > 10 * len(self.tabs):
                self._left = 0
                gc.collect()
            for tab in list(self.tabs):
                while TURNS.is_full and not self._stop.wait(_ROUND_SECONDS):
                    pass  # An answer matters more than a chart.
                try:
                    if tab.is_behind() and wait([drawn := tab.catch_up_soon()], 0.2).done:
                        self._stop.wait(_REST * drawn.result())
                except Exception:
                    logging.getLogger(__name__).exception("A class chart could not be drawn")
