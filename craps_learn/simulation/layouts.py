"""The engine's answers about each layout, asked for once and then remembered.

A strategy meets the same few hundred layouts again and again. No rule lives here: every move
comes from `legality` and every payout from `settle`.
"""

from bisect import bisect_left
from typing import Any, NamedTuple

from ..engine import legality
from ..engine.errors import CrapsError, NotEnoughMoney
from ..engine.faces import ALL_FACES, TOTALS
from ..engine.money import dollars
from ..engine.rules import Rules, find_bet, shapes
from ..engine.settle import fee_on, settle
from ..engine.shapes import Race, Shape
from ..engine.state import DECIDED, Result, State
from ..play.seat import _cents_or
from .terms import BOUNDLESS

SAME_TOTAL = {
    total: [pair for pair, faces in enumerate(ALL_FACES) if sum(faces) == total] for total in TOTALS
}
"""A pair is a place in `ALL_FACES`."""
_KIN = [SAME_TOTAL[sum(faces)] for faces in ALL_FACES]
_MOST_KEPT = 20_000


class Offer(NamedTuple):
    """What a bet would do, for a player who can pay its cost."""

    cost: int
    after: "Layout"
    refusal: str | None
    bet: Shape
    added: int


Landing = tuple["Layout", int, int, int, tuple[Result, ...]]
"""The layout after a roll; the cents paid, netted and staked; and the results."""


class Layout:
    """A state, with what has been learnt about it."""

    __slots__ = ("bets", "book", "felt", "landings", "offers", "point", "state", "vacant")

    def __init__(self, book: "Book", state: State) -> None:
        self.book = book
        self.state = state
        self.point = state.point
        felt = 0
        for name, cents, _, _ in state.wagers:
            felt += cents + fee_on(book.bets[name], cents) if name in book.charged else cents
        self.felt = felt
        """With any commission that would come back."""
        self.bets: dict[str, float] | None = None
        self.offers: dict[tuple[Any, Any], Offer] = {}
        self.vacant: dict[Any, bool] = {}
        self.landings: list[Landing | None] = [None] * len(ALL_FACES)

    def list_bets(self) -> dict[str, float]:
        """The dollars on each spot, in the order that a table lists them."""
        order = self.book.order
        ranked = sorted([(order[name], name, cents) for name, cents, _, _ in self.state.wagers])
        self.bets = {name: dollars(cents) for _, name, cents in ranked}
        return self.bets

    @property
    def reads_faces(self) -> bool:
        """Whether two rolls with the same total can be settled differently."""
        picky = self.book.picky
        return any(wager[0] in picky for wager in self.state.wagers)

    def offer(self, name: object, amount: object) -> Offer:
        """What betting so many dollars, or "max", would do."""
        bet = find_bet(self.book.rules, name)
        offer = self.price(bet, _cents_or(amount, "max", "A stake"))
        if type(amount) in (int, float, str):
            self.offers[name, amount] = offer
        return offer

    def price(self, bet: Shape, cents: int | None) -> Offer:
        """What adding so many cents, or with None all that fit, would do."""
        try:
            state, cost = legality.place(self.book.rules, self.state, bet, cents, BOUNDLESS)
        except CrapsError as refusal:
            return Offer(self._cost_of_illegal(bet, cents), self, str(refusal), bet, 0)
        added = state.cents_on(bet.name) - self.state.cents_on(bet.name) if bet.fee else cost
        return Offer(cost, self.book[state], None, bet, added)

    def _cost_of_illegal(self, bet: Shape, cents: int | None) -> int:
        """The least cash with which an illegal bet is refused, instead of skipped."""

        def is_affordable(cash: int) -> bool:
            try:
                legality.place(self.book.rules, self.state, bet, cents, cash)
            except CrapsError as refusal:
                return not isinstance(refusal, NotEnoughMoney)
            return True

        if is_affordable(0):
            return 0
        step = 1 << 30  # Two searches, since a range's length must fit in 32 bits.
        rough = bisect_left(range(0, step * step, step), True, key=is_affordable) - 1
        cash = range(rough * step, (rough + 1) * step + 1)
        return cash[bisect_left(cash, True, key=is_affordable)]

    def settle(self, pair: int) -> Landing:
        """What one pair of faces does."""
        book = self.book
        state, results, paid = settle(book.rules, self.state, ALL_FACES[pair])
        after = book[state]
        staked = 0
        for result in results:
            if result[1] in DECIDED:
                staked += result.stake_cents + result.fee_cents
        return after, paid, paid + after.felt - self.felt, staked, results

    def land(self, pair: int) -> Landing:
        """The same, kept for every pair that must do likewise."""
        landing = self.settle(pair)
        for alike in (pair,) if self.reads_faces else _KIN[pair]:
            self.landings[alike] = landing
        return landing

    def standing(self) -> list[Shape]:
        """The bets that come down when the night ends. The rest are rolled to a decision."""
        bets = (self.book.bets[wager.name] for wager in self.state.wagers)
        return [bet for bet in bets if isinstance(bet, Race)]

    def closed(self) -> "Layout":
        """This layout without its standing bets."""
        state = self.state
        for bet in self.standing():
            state = legality.take_down(self.book.rules, state, bet, None).state
        return self.book[state]


class Book(dict[State, Layout]):
    """The one `Layout` of each state, under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.bets = dict(shapes(rules))
        self.order = {name: place for place, name in enumerate(self.bets)}
        self.charged = {name for name, bet in self.bets.items() if bet.fee}
        self.picky = {name for name, bet in self.bets.items() if bet.reads_faces}

    def __missing__(self, state: State) -> Layout:
        layout = self[state] = Layout(self, state)
        return layout

    def trim(self) -> None:
        """Forget everything if there is too much, as when bets keep changing size."""
        if len(self) > _MOST_KEPT:
            for layout in self.values():
                layout.offers.clear()
                layout.landings = [None] * len(ALL_FACES)
            self.clear()
