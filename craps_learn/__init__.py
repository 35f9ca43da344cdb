"""Learn probability by playing craps.

Only the names listed here are public. Each loads when first used, so that asking for an exact
answer does not wait for the widgets.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .dice.dice import Dice
    from .engine.errors import CrapsError
    from .engine.invented import Bet
    from .engine.rules import Rules
    from .exact.edge import house_edge
    from .play.scores import top_scores
    from .widgets.table import Table

_HOMES = {
    "Bet": "engine.invented",
    "CrapsError": "engine.errors",
    "Dice": "dice.dice",
    "Rules": "engine.rules",
    "Table": "widgets.table",
    "house_edge": "exact.edge",
    "top_scores": "play.scores",
}

__all__ = [
    "Bet",
    "CrapsError",
    "Dice",
    "Rules",
    "Table",
    "house_edge",
    "top_scores",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
