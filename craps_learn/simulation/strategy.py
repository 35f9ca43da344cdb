"""Strategies as values: their names, adding them together, and wording their failures."""

import inspect
import re
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ..common.errors import CrapsError, nearest, quoted
from .player import Play, Player

_PACKAGE = str(Path(__file__).parent.parent)
# Python 3.10 does not say whose attribute could not be set.
_ON_THE_TABLE = re.compile(
    f"(Player|_Probe)' object|^can't set attribute '({'|'.join(dir(Player))})'"
)
_OURS = re.compile("(Player|_Probe)$")
_EXAMPLE = "a function such as `def mine(table): ...`, or cl.strategies.pass_line(10)"


class Strategy:
    """A strategy with a name, which can be added to another or to a plain function.

    The parts of a sum bet in order, from one bankroll. Each has a `table.memory` of its own.
    """

    def __init__(self, label: str, *parts: Play) -> None:
        self._label = label
        self._parts = parts

    @property
    def __wrapped__(self) -> Play:
        """What `inspect.getsource` and IPython's `??` show."""
        return self._parts[0] if len(self._parts) == 1 else self.__call__

    def __call__(self, table: Player) -> object:
        if not isinstance(table, Player):
            raise CrapsError(f"Hand a strategy to the table, as in table.play({self}, rolls=50).")
        if len(self._parts) == 1:
            return self._parts[0](table)
        whole = table.memory
        try:
            for place, part in enumerate(self._parts):
                table.memory = whole.get(place) or {}
                if (returned := part(table)) is not None:
                    check_returned(returned)
                if table.memory:
                    whole[place] = table.memory
                elif whole:
                    whole.pop(place, None)
        finally:
            table.memory = whole
        return None

    def __add__(self, other: Callable[..., object]) -> "Strategy":
        other = as_strategy(other)
        return Strategy(f"{self} + {other}", *self._parts, *other._parts)

    def __radd__(self, other: Callable[..., object] | int) -> "Strategy":
        return self if type(other) is int and other == 0 else as_strategy(other) + self

    def __repr__(self) -> str:
        return self._label


def as_strategy(given: Any) -> Strategy:
    """Check that something can be called with a table before every roll."""
    if isinstance(given, Strategy):
        return given
    if not callable(given) or isinstance(given, type):
        raise CrapsError(f"A strategy is {_EXAMPLE}, not {quoted(given)}.")
    name = _name(given)
    if getattr(given, "__globals__", {}).get("__name__") == "craps_learn.strategies._making":
        raise CrapsError(f"Say how much {name} bets by calling it, as in {name}(10).")
    try:
        inspect.signature(given, follow_wrapped=False).bind(None)
    except TypeError:
        raise CrapsError(
            f"A strategy takes one argument, the table, as in `def {name}(table): ...`. "
            "Give any others a default."
        ) from None
    except ValueError:
        pass  # Some built-in callables have no signature to check.
    return Strategy(name, given)


def _name(function: object) -> str:
    if isinstance(function, partial):
        return _name(function.func)
    name = getattr(function, "__name__", type(function).__name__)
    return "strategy" if name == "<lambda>" else str(name)


def check_returned(value: object) -> None:
    """Refuse a function that only made the real strategy, and so would never bet."""
    if inspect.iscoroutine(value):
        value.close()
    if inspect.isgenerator(value) or inspect.iscoroutine(value) or inspect.isasyncgen(value):
        raise CrapsError(
            "A strategy is an ordinary function, without yield or async. It is called afresh "
            "before every roll, and keeps its notes in table.memory."
        )
    if callable(value):
        raise CrapsError(
            "It returned a function instead of betting. If it makes a strategy, call it first "
            "and hand over what it returns."
        )


def failure(error: Exception, when: str) -> CrapsError:
    """The refusal that stops a run, for an error inside a strategy."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_PACKAGE)]
    where = f" (line {theirs[-1].lineno} of {theirs[-1].name})" if theirs else ""
    if isinstance(error, CrapsError):
        return CrapsError(f"{when}: {error}{where}")
    cause = f"The strategy raised {type(error).__name__}: {str(error).rstrip('.')}."
    if isinstance(error, AttributeError) and "'NoneType'" in str(error):
        cause += " If that is table.last, it is None before a night's first roll."
    elif isinstance(error, AttributeError) and _ON_THE_TABLE.search(str(error)):
        offered = [name for name in dir(Player) if not name.startswith("_")]
        # Python gives `error.name` for an attribute that was read, but not for one that was set.
        named = re.findall(r"'(\w+)'", str(error))
        name = error.name or next(each for each in named if not _OURS.search(each))
        guess = nearest(name, [*offered, "history"])
        if guess == name:
            cause = f"A strategy cannot set table.{name}."
        else:
            cause = f"The table that a strategy is handed has no {quoted(name)}, and takes no new "
            cause += f"attributes. Did you mean {guess}?" if guess else "attributes."
        cause += " Notes go in table.memory."
    return CrapsError(f"{when}: {cause}{where}")


def before_roll(night: int, played: int) -> str:
    """When a strategy failed. Nights count from 0, as in `nights.dice`, and rolls from 1."""
    return f"Night {night:,}, before roll {played + 1:,}"
