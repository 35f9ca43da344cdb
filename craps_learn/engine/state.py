"""One player's layout, and what a roll did to it. All of it is immutable and hashable."""

from fractions import Fraction
from typing import Literal, NamedTuple

from .money import dollars, money

Call = Literal["default", "on", "off"]
Outcome = Literal["won", "lost", "pushed", "moved", "returned", "off"]

CALLS: tuple[Call, ...] = ("on", "off", "default")
DECIDED = ("won", "lost", "pushed")


class Wager(NamedTuple):
    """The chips on one spot."""

    name: str
    cents: int
    call: Call = "default"
    progress: int | None = None
    """For a bet that locks at its first roll: None until then, and afterwards its own count."""


class State(NamedTuple):
    """The puck and the bets. Money in hand stays outside, so equal layouts are equal states."""

    point: int | None = None
    wagers: tuple[Wager, ...] = ()
    """Sorted by name."""
    hand_begun: bool = False
    """Kept only under rules with a bet that asks, as is the next flag."""
    tracker_used: bool = False

    def wager(self, name: str) -> Wager | None:
        """The chips on this spot, if any."""
        for wager in self.wagers:
            if wager.name == name:
                return wager
        return None

    def cents_on(self, name: str) -> int:
        """The stake on this spot, or 0."""
        wager = self.wager(name)
        return wager.cents if wager else 0

    def holding(self, wager: Wager) -> "State":
        """This layout with one spot replaced. A stake of 0 empties the spot."""
        wagers = [other for other in self.wagers if other.name != wager.name]
        if wager.cents:
            wagers.append(wager)
            wagers.sort()
        return State(self.point, tuple(wagers), self.hand_begun, self.tracker_used)

    def with_stake(self, name: str, cents: int) -> "State":
        """This layout with one stake changed, keeping the bet's call and progress."""
        old = self.wager(name)
        return self.holding(Wager(name, cents, *old[2:]) if old else Wager(name, cents))


class Result(NamedTuple):
    """What one roll did to one bet."""

    bet: str
    outcome: Outcome
    stake_cents: int
    profit_cents: int
    """Negative for a loss."""
    ratio: Fraction
    """The profit for each dollar staked, before rounding: -1 for a loss."""
    now_on: str | None
    """The spot where the stake lies afterwards, or None if it left the felt."""
    fee_cents: int
    """Commission that was paid up front, and that the house now keeps."""

    @property
    def stake(self) -> float:
        """The stake in dollars."""
        return dollars(self.stake_cents)

    @property
    def profit(self) -> float:
        """The profit in dollars, negative for a loss."""
        return dollars(self.profit_cents)

    @property
    def fee(self) -> float:
        """The commission in dollars, where it was paid up front."""
        return dollars(self.fee_cents)

    def __repr__(self) -> str:
        stake, profit = money(self.stake_cents), money(self.profit_cents)
        return f"<{self.bet}: {self.outcome}, stake {stake}, profit {profit}>"


def net_cents(results: tuple[Result, ...]) -> int:
    """Wins less losses and commission."""
    return sum(result.profit_cents - result.fee_cents for result in results)
