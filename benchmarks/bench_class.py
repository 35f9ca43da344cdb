# mypy: allow-untyped-calls
"""A live class of scripted students on loopback, each of whom acts every five seconds."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Event, Semaphore
from typing import Any

import psutil
import websocket

from bench_report import Row, duration, size
from craps_learn.cards import syllabus
from craps_learn.cards.context import Context
from craps_learn.cards.open_lesson import OpenLesson
from craps_learn.cards.saving.learner import Learner
from craps_learn.cards.saving.work import Work
from craps_learn.pages.filling import WHOLE_SLOT, slots_of
from live_class import LESSON, Served, Tab, as_a_command

EVERY_SECONDS, ACTIONS = 5, 8

_PLACES = 22
"""With `ACTIONS` more, the furthest student reaches the end of the lesson."""
_LOOK_SECONDS, _REST, _MOST_REST_SECONDS = 0.4, 8, 2
"""As js/src/class-board/board.ts does."""

Step = tuple[str, list[object], bool]
"""A card, what is done to it, and whether that finishes it."""


def measure() -> list[Row]:
    """With 30, with 30 beside one who works lesson 12's simulations, and with 300."""
    return [*a_class(30, 0.1), *a_class(30, 0.1, simulating=True), *a_class(300, 0.5)]


def a_class(students: int, target: float, simulating: bool = False) -> list[Row]:
    """The times of its actions, and the server's memory."""
    with (
        TemporaryDirectory() as home,
        as_a_command(env=os.environ | {"CRAPS_LEARN_HOME": home}) as served,
    ):
        server = psutil.Process(served.process.pid)
        answered, seen, most = _run(served, students, simulating, server)
        time.sleep(3)
        after = server.memory_info().rss
        # Python keeps most of what it frees, so the test is whether a second class needs more.
        again = _run(served, students, False, server, "other", 2)[2] if students > 30 else 0
    what = f"A class of {students}{', and one who simulates' * simulating}"
    answer, board = (quantiles(times, n=20)[-1] for times in (answered, seen))
    rows = [
        Row(
            f"{what}: 95% answered in", duration(answer), "", "", duration(target), answer <= target
        ),
        Row(f"{what}: 95% on the board in", duration(board), "", "", "1 s", board <= 1),
    ]
    if again:
        memory = (
            f"{size(most)}, {size(after)} once they have left, and {size(again)} in the next lesson"
        )
        rows[1:] = [rows[1]._replace(target="", met=None)]
        rows.append(Row(f"{what}: memory", memory, "", "", "1 GB", max(most, again) < 1e9))
    return rows


def _run(
    served: Served,
    students: int,
    simulating: bool,
    server: psutil.Process,
    again: str = "",
    actions: int = ACTIONS,
) -> tuple[list[float], list[float], int]:
    names, lesson = [f"seat {seat}" for seat in range(students)], "long-run" if again else LESSON
    page = syllabus.stock().find(lesson).stem
    keys = [served.keys.get(name) or served.join(name) for name in names]
    # A small class is in step, so all reach the costliest cards together. A large one is spread
    # evenly through the lesson, except where it is only being weighed again.
    in_step = students <= 30 or bool(again)
    places = [0 if in_step else seat % _PLACES for seat in range(students)]
    plans = [_steps(lesson, name, at + actions) for name, at in zip(names, places, strict=True)]
    answered: list[float] = []
    finished: dict[tuple[str, str], float] = {}
    noticed: dict[tuple[str, str], float] = {}
    seated: list[float] = []
    stop, most, door = Event(), [0], Semaphore(4)

    def act(tab: Tab, card: str, step: list[Any]) -> None:
        if refusal := tab.do(card, *step):
            raise RuntimeError(refusal)

    def student(seat: int) -> None:
        with ExitStack() as leaving:
            with door:
                try:
                    tab = leaving.enter_context(closing(Tab(served, keys[seat], page)))
                    for card, step, _ in plans[seat][: places[seat]]:
                        act(tab, card, step)
                finally:
                    seated.append(time.monotonic())
            while len(seated) < students:
                _listen(tab, time.monotonic() + 1)
            start = seated[-1] + EVERY_SECONDS * (1 + seat / students)
            for number, (card, step, finishes) in enumerate(plans[seat][places[seat] :]):
                _listen(tab, due := start + number * EVERY_SECONDS)
                act(tab, card, step)
                answered.append(time.monotonic() - due)
                finished.update({(names[seat], card): due} if finishes else {})
            _listen(tab, seated[-1] + EVERY_SECONDS * (actions + 1.2))

    def teacher() -> None:
        with closing(Tab(served, served.secret, "teacher", "teacher-socket")) as tab:
            tab.reply_to(tab.post(WHOLE_SLOT, do="lesson", lesson=lesson))
            took = 0.0
            while not stop.wait(max(_LOOK_SECONDS, min(_REST * took, _MOST_REST_SECONDS))):
                asked = time.monotonic()
                tab.do(WHOLE_SLOT, "look")
                board, now = tab.state(WHOLE_SLOT), time.monotonic()
                took = now - asked
                most[0] = max(most[0], server.memory_info().rss)
                for row in board["rows"]:
                    for column, cell in zip(board["columns"], row["cells"], strict=True):
                        if cell in ("first", "done"):
                            noticed.setdefault((row["name"], column["name"]), now)

    def simulate() -> None:
        twelve = syllabus.stock().find(12)
        for number in range(100):
            name = f"simulator {number}"
            with closing(Tab(served, served.join(name), twelve.stem)) as tab:
                for card, step, _ in heavy:
                    if stop.wait(0.2):
                        return
                    tab.do(card, *step)

    heavy = _steps(syllabus.stock().find(12).name, "simulator 0", 40) if simulating else []
    with ThreadPoolExecutor(students + 2) as threads:
        others = [threads.submit(each) for each in [teacher, *[simulate] * simulating]]
        try:
            list(threads.map(student, range(students)))
            time.sleep(3)
        finally:
            stop.set()
        for each in others:
            each.result()
    now = time.monotonic()
    return answered, [noticed.get(key, now) - sent for key, sent in finished.items()], most[0]


def _listen(tab: Tab, until: float) -> None:
    """A browser takes the class's charts, and answers pings, between its student's actions."""
    patience = tab.socket.gettimeout()
    while (left := until - time.monotonic()) > 0:
        tab.socket.settimeout(min(left, 1))  # Each ping starts the wait again.
        with suppress(websocket.WebSocketTimeoutException):
            tab.hear(bool)
    tab.socket.settimeout(patience)


def _steps(lesson: str, name: str, most: int) -> list[Step]:
    """The first of the cards' own worked examples, for this student's numbers."""
    twin = OpenLesson(syllabus.stock().load(lesson), Learner(name, "period 3"), Work())
    steps: list[Step] = []
    for slot in slots_of(twin.lesson):
        card = twin.card(slot.name)
        for control, *value in card.steps(Context(twin, card)):
            was_done = twin.context(card.name).done(card.name)
            twin.do(card, control, *value)
            finishes = card.counts and not was_done and twin.context(card.name).done(card.name)
            steps.append((card.name, [control, *value], finishes))
            if len(steps) == most:
                return steps
    return steps
