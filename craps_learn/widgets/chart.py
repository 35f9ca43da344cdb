"""A plotly figure as a light widget that can be redrawn."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from ..charts.look import words_of
from .plotly_library import gzipped_source, plotly_version, shared_library

if TYPE_CHECKING:
    import plotly.graph_objects as go

_STATIC = Path(__file__).parent.parent / "static"


class Chart(anywidget.AnyWidget):
    """A chart with a sentence and a data table, which follows the page's theme and width.

    `draw` makes the figure. `follows` is the id of a table whose dice must land before the
    chart moves.
    """

    _esm = (_STATIC / "chart.js").read_text(encoding="utf-8")
    _css = (_STATIC / "chart.css").read_text(encoding="utf-8")

    _library = anywidget.WidgetTrait().tag(sync=True)
    _plotly_version = traitlets.Unicode().tag(sync=True)
    _follows = traitlets.Unicode().tag(sync=True)
    _picture = traitlets.Unicode().tag(sync=True)
    """JSON, in one trait so that the words and the figure always change together."""

    def __init__(self, draw: Callable[[], "go.Figure"], follows: str = "") -> None:
        self._draw = draw
        # Drawing comes first, so that a refusal leaves no widget behind.
        picture = _picture_of(draw())
        super().__init__(
            _library=shared_library(),
            _plotly_version=plotly_version(),
            _follows=follows,
            _picture=picture,
        )
        self.on_msg(self._send_plotly)

    @property
    def figure(self) -> "go.Figure":
        """The chart as it stands now, as a plotly Figure to restyle, show or save."""
        return self._draw()

    def _refresh(self) -> None:
        """Draw again, and send the picture if it has changed."""
        self._library = shared_library()
        self._picture = _picture_of(self._draw())

    def _send_plotly(self, _: object, message: object, _buffers: object) -> None:
        """Answer a page that could not reach the shared library."""
        if message == "plotly":
            self.send("plotly", [gzipped_source()])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        self._refresh()
        return super()._repr_mimebundle_(**kwargs)

    def __repr__(self) -> str:
        picture = json.loads(self._picture)
        # A live chart's sentence depends on the dice, and is out of date after one more roll.
        if self._follows:
            return f"<Live chart: {picture['title']}>"
        words = ". ".join(filter(None, (picture["title"].rstrip("."), picture["summary"])))
        return f"<Chart: {words}>" if words else "<Chart>"


def _picture_of(figure: "go.Figure") -> str:
    from plotly.io.json import to_json_plotly

    plain = figure.to_dict()
    # The page sets the title itself, where it can wrap, and brings its own template.
    for part in ("title", "meta", "template"):
        plain["layout"].pop(part, None)
    return str(to_json_plotly({**plain, **words_of(figure)._asdict()}, engine="json"))
