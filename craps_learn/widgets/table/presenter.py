"""Stands between a night and its views: publishes snapshots, and answers requests."""

from collections.abc import Callable
from time import sleep
from uuid import uuid4
from weakref import WeakSet

from ...common.errors import CrapsError
from ...play.ledger import prospects_of
from ...play.night import Night
from ...play.seat import Seat
from ..charts.chart import Chart
from ..requests import Json
from .anonymous import unnamed
from .felt_labels import facts, printing, without_code
from .intents import carry_out
from .pacing import Pacer
from .scoreboard import Scoreboard
from .snapshot import ending, snapshot

# The kernel sends from another thread, which drawing charts straight away would starve.
_HEAD_START_SECONDS = 0.01
_MOST_PROJECTED = 6


class Presenter:
    """`send` sets one of the widget's synced traits by name."""

    def __init__(
        self, night: Night, send: Callable[[str, object], None], in_lesson: bool = False
    ) -> None:
        self.night = night
        self._in_lesson = in_lesson
        self.id = uuid4().hex
        self.seat = night.seats[0]
        """Whose chips the felt is handling. The players share one screen, so all views agree."""
        self._charts: WeakSet[Chart] = WeakSet()
        """Weak, so that a chart which is no longer shown can be released."""
        self._projected: dict[str, Chart] = {}
        """The latest chart with each title, which a projector brings along."""
        self.after_publish: list[Callable[[], None]] = []
        """Called after each snapshot has gone out, with the night's lock held."""
        self.may_reveal = True
        """Whether a projector may lift this table's secrets."""
        self.tumbles = True
        """Whether a single throw is played, or shown at rest."""
        self.pacer = Pacer(self._publish, night.lock)
        self._send = send
        self._number = 0
        self._seating = 0
        """Counts the nights adopted, whose throws are numbered alike."""
        self._shadings = 0
        self._side_bets = False
        self._printed: object = None
        self._shown_throws = night.attempts
        self._throw: Json | None = self._latest_throw()
        self._charted = self._progress()
        self._board = Scoreboard()

    def open(self) -> None:
        """Send all that the first paint needs."""
        self._publish()

    def adopt(self, night: Night) -> None:
        """Show another night from the next snapshot on, with its dice at rest."""
        night.lock = self.night.lock
        self.night, self.seat = night, night.seats[0]
        self._seating += 1
        self._shown_throws, self._throw = night.attempts, self._latest_throw()
        self._board = Scoreboard()

    def follow(self, chart: Chart) -> None:
        """Keep a chart up to date, and bring it along to a projector."""
        self._charts.add(chart)
        self._projected[chart._title] = chart
        self._name_charts()

    @property
    def has_secrets(self) -> bool:
        """Whether a projector's Reveal would lift anything."""
        return self.may_reveal and bool(self.night.view.hidden)

    def about(self, title: str) -> Json:
        """What the projector of a chart with this title must know of the table."""
        without_name = unnamed(self.night, title)
        return {
            "unnamed": None if without_name == title else without_name,
            "hasSecrets": self.has_secrets,
            "ended": bool(self.night.ended),
        }

    def shade_by_edge(self) -> None:
        """Switch Edges on in every view. A player can switch it off again."""
        self._shadings += 1
        self.publish_now()

    def publish_now(self) -> None:
        """Send a snapshot without waiting for a pause."""
        self.pacer.changed()
        self.pacer.flush()

    def carry_out(self, request: Json, reply: Json) -> None:
        """Do what a view asks, publish the outcome, and word the reply."""
        try:
            with self.night.lock:
                if request.get("do") == "scores" and not self._in_lesson:
                    reply["scores"] = self._board.now(self.night)
                    return
                reply["note"] = carry_out(self, request)
                self.pacer.flush()
        except CrapsError as refusal:
            reply["error"] = without_code(str(refusal))
        except BaseException:
            self.pacer.changed()  # It may have been half done.
            raise
        finally:
            self.tumbles = True
        reply["unnamed"] = unnamed(self.night, reply.get("error") or reply["note"])

    def get_ready(self) -> None:
        """After a reply, do ahead of time what would delay the next throw."""
        night = self.night
        with night.lock:
            night.cup.hand.get_ready(to_show=night.cup.kind != "thrown")
            # The expected cost needs a side bet's edge on the very roll that decides it.
            for name in {wager.name for seat in night.seats for wager in seat._state.wagers}:
                prospects_of(night.rules, night.believed_dice, (name, None))

    def sit(self, seat: Seat) -> None:
        """Hand the felt to another player."""
        self.seat = seat
        self.pacer.changed()

    def solve_side_bets(self) -> None:
        """Add the chances and edges that were too slow for the first paint."""
        self._side_bets = True
        self._send("_facts", facts(self.night, side_bets=True))

    def cash_out(self) -> list[str]:
        """End the night and enter its score. Returns any trouble with the TOP 5's files."""
        with self.night.acting():
            self.night.cash_out()
            return [] if self._in_lesson else self._board.enter(self.night)

    def sign(self, name: object) -> None:
        """Put a name to tonight's score."""
        self._board.sign(self.night, name)
        self.pacer.changed()

    def new_night(self) -> None:
        """Start again."""
        self._board = Scoreboard()
        self.night.new_night()

    def _latest_throw(self) -> Json | None:
        """The flight of the last roll. One that was not thrown gets a flight to fit its faces."""
        night = self.night
        if night.last_throw is None and night.last and night.last.dice:
            return night.cup.hand.show(night.last.dice, *night.last_gesture).as_json()
        return night.last_throw.as_json() if night.last_throw else None

    def _edition(self) -> object:
        """Changes whenever the printing or the facts might."""
        return self._seating, self.night.view

    def _progress(self) -> object:
        """Changes whenever a chart might."""
        night = self.night
        return self._edition(), night.cup.night, len(night.history), night.ended, self.may_reveal

    def _name_charts(self) -> None:
        self._projected = {title: c for title, c in self._projected.items() if c.comm is not None}
        charts = list(self._projected.values())[:_MOST_PROJECTED]
        self._send("_charts", [f"anywidget:{chart.model_id}" for chart in charts])

    def _publish(self) -> None:
        night = self.night
        if self._printed != self._edition():
            self._printed = self._edition()
            self._send("_printing", printing(night, self.id, not self._in_lesson))
            self._send("_facts", facts(night, self._side_bets))
        new_throws, self._shown_throws = night.attempts - self._shown_throws, night.attempts
        if new_throws or night.last is None:
            self._throw = self._latest_throw()
        self._number += 1
        extra = {
            "number": self._number,
            "seating": self._seating,
            "shadings": self._shadings,
            "throw": self._throw,
            "fresh": new_throws == 1 and self.tumbles,
            "hasSecrets": self.has_secrets,
            "ending": ending(night, self._board),
        }
        self._send("_snapshot", snapshot(night, self.seat) | extra)
        charts = [chart for chart in self._charts if chart.comm is not None]
        if any(chart.comm is None for chart in self._projected.values()):
            self._name_charts()
        if new_throws == 1 and charts:
            sleep(_HEAD_START_SECONDS)
        if self._charted != self._progress():
            self._charted = self._progress()
            for chart in charts:
                chart._moment = self._number
                chart._refresh()
        for callback in tuple(self.after_publish):
            callback()
