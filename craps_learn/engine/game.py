"""The course of a round: what each total means, with the puck off or on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from .faces import TOTALS

Event = Literal["natural", "craps", "point set", "point made", "seven out", "no decision"]


@dataclass(frozen=True)
class Game:
    """Craps and its relatives differ only in these few totals."""

    naturals: tuple[int, ...] = (7, 11)
    craps: tuple[int, ...] = (2, 3, 12)
    out: int = 7
    """The total that ends a point badly: the 7, or hazard's main."""
    losses_to_pass: int | None = None
    """Lost rounds running that move the dice on. With None, a seven-out does."""

    @cached_property
    def points(self) -> tuple[int, ...]:
        """The totals that become a point."""
        return tuple(total for total in TOTALS if total not in self.naturals + self.craps)

    def event(self, point: int | None, total: int) -> Event:
        """What this total does to a round, or to a Come bet, that stands at `point`."""
        if point is None:
            if total in self.naturals:
                return "natural"
            return "craps" if total in self.craps else "point set"
        if total == point:
            return "point made"
        return "seven out" if total == self.out else "no decision"

    def next_point(self, point: int | None, total: int) -> int | None:
        """Where the puck stands after this total."""
        event = self.event(point, total)
        return total if event == "point set" else point if event == "no decision" else None

    def turn(self, losses: int, event: Event) -> tuple[int, bool]:
        """The shooter's run of lost rounds after an event, and whether the dice move on."""
        if self.losses_to_pass is None:
            return 0, event == "seven out"
        if event in ("natural", "point made"):
            return 0, False
        losses += event in ("craps", "seven out")
        return losses % self.losses_to_pass, losses == self.losses_to_pass


CRAPS = Game()
CRAPLESS = Game(naturals=(7,), craps=())
MAINS = (5, 6, 7, 8, 9)


def hazard(main: int) -> Game:
    """Hazard with this main. A main of 7 plays as craps does."""
    naturals = (main, *{6: [12], 7: [11], 8: [12]}.get(main, []))
    craps = tuple(total for total in (2, 3, 11, 12) if total not in naturals)
    return Game(naturals, craps, out=main, losses_to_pass=3)
