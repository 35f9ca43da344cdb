"""How much anyone may ask of a class, and the lanes that keep students out of each other's way."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Condition, Lock
from time import monotonic
from typing import Any

MOST_STUDENTS = 400
MOST_DEVICES = 10
"""For one student. One more signs the earliest out."""
MOST_TABS = 6
"""Open at once, for one student. One more closes the earliest."""
MOST_MESSAGE_BYTES = 64_000
MOST_SENT_BYTES = 3_000_000
"""Of one student's hand-ins together, since the board holds them in memory."""

_MOST_REMEMBERED = 10_000
_AT_ONCE, _TURN_SECONDS = 2, 0.25


class Allowance:
    """A token bucket for each of many senders: so many at once, and so many more each second."""

    def __init__(self, at_once: float, each_second: float) -> None:
        self._full, self._rate = at_once, each_second
        self._spent: dict[Hashable, tuple[float, float]] = {}

    def has(self, who: Hashable, cost: float = 1) -> bool:
        """Whether they could spend this much."""
        return self._owed(who) + cost <= self._full

    def spend(self, who: Hashable, cost: float = 1) -> bool:
        """Spend it, if they can."""
        if not self.has(who, cost):
            return False
        owed = self._owed(who) + cost
        self._spent.pop(who, None)
        self._spent[who] = owed, monotonic()
        if len(self._spent) > _MOST_REMEMBERED:
            del self._spent[next(iter(self._spent))]
        return True

    def _owed(self, who: Hashable) -> float:
        owed, when = self._spent.get(who, (0, 0))
        return max(0, owed - (monotonic() - when) * self._rate)


def wrong_codes() -> Allowance:
    """From one address: 20 at once, and then 10 a minute."""
    return Allowance(20, 10 / 60)


def messages() -> Allowance:
    """From one student: 300 at once, and then 30 a second."""
    return Allowance(300, 30)


class Turns:
    """Lets jobs begin in order, a few at a time. One that outlasts its turn runs on beside them.

    Python runs one thread at a time, and hundreds that all want it spend it on changing over.
    """

    def __init__(self) -> None:
        self._gate, self._ended = Lock(), Condition()
        self._ends: dict[object, float] = {}

    @property
    def is_full(self) -> bool:
        """Whether anyone is waiting for a turn."""
        return self._gate.locked()

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Wait for a turn."""
        turn = object()
        with self._gate, self._ended:
            while len(ends := [e for e in self._ends.values() if e > monotonic()]) >= _AT_ONCE:
                self._ended.wait(min(ends) - monotonic())
            self._ends[turn] = monotonic() + _TURN_SECONDS
        try:
            yield
        finally:
            with self._ended:
                del self._ends[turn]
                self._ended.notify()


TURNS = Turns()


class Lane(Executor):
    """Runs one student's work in order, on one thread at most, however many tabs they have."""

    # A thread is made only when none is idle, so a calm class has few.
    _threads = ThreadPoolExecutor(MOST_STUDENTS + 20, "lane")

    def __init__(self) -> None:
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._lock, self._is_running = Lock(), False

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        with self._lock:
            self._waiting.append((future, lambda: fn(*args, **kwargs)))
            if not self._is_running:
                self._is_running = True
                self._threads.submit(self._run)
        return future

    def _run(self) -> None:
        while True:
            with self._lock:
                self._is_running = bool(self._waiting)
                if not self._is_running:
                    return
                future, job = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    with TURNS.taken():
                        result = job()
                    future.set_result(result)
                except BaseException as error:
                    future.set_exception(error)
