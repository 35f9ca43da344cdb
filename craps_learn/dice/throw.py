"""A throw of the dice: blank cubes from the solver, numbered by their holds."""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from craps_learn.common.errors import CrapsError, quoted
from craps_learn.dice.generator import splitmix
from craps_learn.dice.holds import Hold, any_hold, hold_showing
from craps_learn.dice.launch import STANDARD_FORCE, draw_launch
from craps_learn.dice.physics import FRAMES_PER_SECOND, Flight, Launch, Track, simulate
from craps_learn.dice.script import checked_faces
from craps_learn.dice.weights import is_number
from craps_learn.engine.faces import Faces

# How much of the gesture each attempt to show a roll keeps; the rest is the standard launch.
_GESTURE_KEPT = (1.0, 1.0, 0.5, 0.25, 0.0, 0.0, 0.0, 0.0)
_STOCK = 64
"""So many flights show every roll that has no gesture, since a class cannot solve one for each."""
_SURE_LAUNCH = draw_launch(Random(1), STANDARD_FORCE, 0.0)


@dataclass(frozen=True)
class Throw:
    """One throw, from the hand to rest. `simulate(launch)` gives its path again.

    `no_roll` is None for a throw that counts. Otherwise it is "short", "off table", "rack",
    "stacked" or "unsettled", and `faces` is None. A `cocked` die is tilted but counts.
    """

    no_roll: str | None
    faces: Faces | None
    cocked: bool
    holds: tuple[Hold, Hold] = field(repr=False)
    path: tuple[Track, Track] = field(repr=False)
    launch: Launch = field(repr=False)

    @classmethod
    def read(cls, launch: Launch, flight: Flight, holds: tuple[Hold, Hold]) -> "Throw":
        """Put numbers on a flight's blank cubes, and read those on top."""
        faces = None if flight.no_roll else (holds[0][flight.sides[0]], holds[1][flight.sides[1]])
        return cls(flight.no_roll, faces, flight.cocked, holds, flight.path, launch)

    def as_json(self) -> dict[str, Any]:
        """All that a browser needs to play the throw. Each track is its poses end to end."""
        return {
            "no_roll": self.no_roll,
            "faces": list(self.faces) if self.faces else None,
            "cocked": self.cocked,
            "holds": [list(hold) for hold in self.holds],
            "fps": FRAMES_PER_SECOND,
            "path": [[value for pose in track for value in pose] for track in self.path],
        }


def checked_gesture(force: object, aim: object) -> tuple[float, float]:
    """A force from 0 to 1 and an aim from -1 (near side) to 1 (far side), as floats."""
    return (
        _within(force, 0, "Force is a number from 0 (feeble) to 1 (wild), such as 0.7"),
        _within(aim, -1, "Aim is a number from -1 (the near side) to 1 (the far side)"),
    )


def _within(value: Any, least: int, rule: str) -> float:
    if not is_number(value) or not least <= value <= 1:
        raise CrapsError(f"{rule}, not {quoted(value)}.")
    return float(value)


class Shooter:
    """A hand that throws dice. A key from `seed_key` makes it repeat; None makes it unforeseeable.

    Holds, launches and shown throws each have a stream of their own, so the physics learns
    nothing of the holds, and showing a roll never changes a later throw.
    """

    def __init__(self, key: int | None = None) -> None:
        self._holds, self._launches, self._shows = (
            Random(None if key is None else splitmix(key, stream)) for stream in (1, 2, 3)
        )
        self._ready: tuple[Launch, Flight] | None = None
        self._from_stock = self._shows.randrange(_STOCK)

    def get_ready(self, to_show: bool = False) -> None:
        """Solve the next standard flight of the blank cubes now, while nobody is waiting.

        It decides no face: the holds are still drawn when the dice are thrown.
        """
        if to_show:
            _stock_flight(self._from_stock)
        elif self._ready is None:
            self._ready = self._flight(STANDARD_FORCE, 0.0)

    def throw(self, force: object = STANDARD_FORCE, aim: object = 0.0) -> Throw:
        """Pick up the dice, throw them and read them. The result may be a no-roll."""
        launch, flight = self._flight(*checked_gesture(force, aim))
        holds = any_hold(self._holds), any_hold(self._holds)
        return Throw.read(launch, flight, holds)

    def show(self, faces: Faces, force: object = STANDARD_FORCE, aim: object = 0.0) -> Throw:
        """A legal throw, with both dice flat, that ends on faces already decided."""
        first, second = checked_faces(*faces)
        if (gesture := checked_gesture(force, aim)) == (STANDARD_FORCE, 0.0):
            launch, flight = _stock_flight(self._from_stock)
            self._from_stock = (self._from_stock + 1) % _STOCK
        else:
            launch, flight = _legal_flight(self._shows, *gesture)
        holds = (
            hold_showing(first, flight.sides[0], self._shows),
            hold_showing(second, flight.sides[1], self._shows),
        )
        return Throw.read(launch, flight, holds)

    def _flight(self, force: float, aim: float) -> tuple[Launch, Flight]:
        if self._ready and (force, aim) == (STANDARD_FORCE, 0.0):
            ready, self._ready = self._ready, None
            return ready
        launch = draw_launch(self._launches, force, aim)
        return launch, simulate(launch)


@cache
def _stock_flight(number: int) -> tuple[Launch, Flight]:
    return _legal_flight(Random(number), STANDARD_FORCE, 0.0)


def _legal_flight(stream: Random, force: float, aim: float) -> tuple[Launch, Flight]:
    for kept in _GESTURE_KEPT:
        launch = draw_launch(stream, force * kept + STANDARD_FORCE * (1 - kept), aim * kept)
        flight = simulate(launch)
        if flight.no_roll is None and not flight.cocked:
            return launch, flight
    return _SURE_LAUNCH, simulate(_SURE_LAUNCH)
