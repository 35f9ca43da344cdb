"""Runs a learner's function so that it cannot loop for ever.

A browser's Python has no threads and no signals, so the function's own lines are counted instead.
"""

import inspect
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

MOST_STEPS = 20_000


class Halted(BaseException):
    """Ends the function. It is no Exception, so that the learner's `except` lets it pass."""


class Leash:
    """One call of one function."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._globals = getattr(inspect.unwrap(function), "__globals__", None)
        self._steps = 0
        self.halted = False
        self.code: set[CodeType] = set()
        """All of the learner's own code that ran."""

    def call(self, *arguments: object) -> object:
        """What the function returns, or None if it was halted."""
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return self._function(*arguments)
        except Halted:
            return None
        finally:
            sys.settrace(before)

    def halt(self) -> Halted:
        """The exception to raise. If it is swallowed, the next turn of a loop raises another."""
        self.halted = True
        return Halted()

    def _enter(self, frame: FrameType, event: str, argument: object) -> Any:
        # A library's lines are left alone: one that is stopped halfway may keep a lock.
        names = frame.f_globals
        if names is not self._globals and names.get("__name__") != "__main__":
            return None
        self.code.add(frame.f_code)
        self._step(may_halt=True)
        last = -1

        def line(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal last
            if event == "line":
                # Raising ends the tracing, so it waits for a loop's head, outside any inner `try`.
                self._step(may_halt=frame.f_lasti <= last)
                last = frame.f_lasti
            return line

        return line

    def _step(self, may_halt: bool) -> None:
        self._steps += 1
        if may_halt and (self.halted or self._steps > MOST_STEPS):
            raise self.halt()
