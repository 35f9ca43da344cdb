"""Gives a lesson's `Plot` the one look that all of them share."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from math import log10
from typing import Any, NamedTuple

from ..cards import plots
from ..cards.plots import Axis, Plot, PlotMark, Role, Values
from ..cards.words import cash, percent
from . import look
from .look import Spec
from .marks import invitation

_MOST_ROWS = 40


class _Pen(NamedTuple):
    colour: str
    dash: str
    symbol: str
    hatch: str


_PENS: dict[Role, _Pen] = {
    "mine": _Pen(look.OBSERVED, "solid", "circle", ""),
    "exact": _Pen(look.EXACT, "dash", "diamond", "/"),
    "guess": _Pen(look.PINK, "dot", "x", "."),
    "class": _Pen(look.GREY, "solid", "circle-open", "-"),
    "other": _Pen(look.GREEN, "dashdot", "square", "x"),
    "win": _Pen(look.BLUE, "solid", "triangle-up", ""),
    "push": _Pen(look.GREY, "dot", "square", "."),
    "lose": _Pen(look.ORANGE, "dash", "triangle-down", "/"),
}
_FORMATS: dict[str, Spec] = {
    "number": {"tickformat": ",~g", "hoverformat": ",.4~g"},
    "count": {"tickformat": ",~f", "hoverformat": ",.1~f"},
    "share": {"tickformat": look.SHARE_TICKS},
    "dollars": {"tickformat": "$,.2~f", "hoverformat": "$,.2f"},
    "category": {"type": "category"},
}


def drawing(plot: Plot) -> look.Drawing:
    """The drawing that a plot describes."""
    panels = [(plot.y, plot.marks), *([(plot.below.y, plot.below.marks)] if plot.below else [])]
    layout: Spec = {"xaxis": _axis(plot.x), "barmode": plot.bars, "annotations": [], "shapes": []}
    traces: list[Spec] = []
    for number, (y_axis, marks) in enumerate(panels):
        suffix = "2" if number else ""
        layout[f"yaxis{suffix}"] = _axis(y_axis)
        if y_axis.kind == "category":
            layout[f"yaxis{suffix}"]["autorange"] = "reversed"
        for mark in filter(None, marks):
            if isinstance(mark, plots.Callout):
                layout["annotations"].append(_callout(mark, plot.x, y_axis, f"y{suffix}"))
                continue
            if isinstance(mark, plots.Rule):
                layout["shapes"].append(_rule(mark, f"y{suffix}"))
            named = bool(mark.name) and all(look.text(mark.name) != t["name"] for t in traces)
            shared = {"name": look.text(mark.name), "showlegend": named, "yaxis": f"y{suffix}"}
            traces.append(shared | _trace(mark, plot, y_axis) | _hover(mark, plot.x, y_axis))
    if plot.tall:
        layout["height"] = 380
    if plot.below:
        layout["yaxis"]["domain"], layout["yaxis2"]["domain"] = [0.56, 1], [0, 0.44]
        layout["xaxis"]["anchor"], layout["height"] = "y2", 460
    if plot.beside:
        layout["xaxis"]["domain"], layout["height"] = [0, 0.73], 420
        layout["xaxis2"] = _axis(plot.beside.x) | {"domain": [0.77, 1], "showticklabels": False}
        traces += [_in_margin(mark, plot.beside.x, plot) for mark in plot.beside.marks if mark]
    layout["legend"] = {"traceorder": "normal"}
    if plot.invitation:
        layout["annotations"].append(invitation(plot.invitation))
    table = plot.table or list(_table(plot, panels))
    return look.drawing(traces, title=plot.title, summary=plot.summary, table=table, **layout)


def _in_margin(mark: plots.Bars | plots.Line | plots.Dots, across: Axis, plot: Plot) -> Spec:
    shared = {"name": look.text(mark.name), "showlegend": bool(mark.name), "xaxis": "x2"}
    sideways = {"orientation": "h"} if isinstance(mark, plots.Bars) else {}
    return shared | _trace(mark, plot, plot.y) | sideways | _hover(mark, across, plot.y)


def _hover(mark: PlotMark, x_axis: Axis, y_axis: Axis) -> Spec:
    """Each point as the data table has it, on a chart with shares."""
    if not isinstance(mark, plots.Bars | plots.Line | plots.Dots | plots.Intervals):
        return {}
    if "share" not in (x_axis.kind, y_axis.kind):
        return {}
    notes = getattr(mark, "hover", ()) or repeat("")
    return look.hovering(
        ", ".join(filter(None, (_cell(x, x_axis, mark), _cell(y, y_axis, mark), note)))
        for x, y, note in zip(mark.x, mark.y, notes, strict=False)
    )


def _axis(axis: Axis) -> Spec:
    settings = dict(_FORMATS[axis.kind])
    if axis.log:
        settings |= {"type": "log", "dtick": 1}
    if axis.range:
        settings["range"] = [_placed(end, axis) for end in axis.range]
    return look.axis(axis.title, **settings)


def _placed(value: Any, axis: Axis) -> Any:
    """Plotly places ranges and annotations on a log axis by their logarithm."""
    [plain] = _values([value])
    return log10(plain) if axis.log else plain


def _values(values: Values) -> list[Any]:
    return [look.text(v) if isinstance(v, str) else float(f"{float(v):.7g}") for v in values]


def _trace(mark: PlotMark, plot: Plot, y_axis: Axis) -> Spec:
    pen = _PENS[mark.role]  # type: ignore[attr-defined]
    line = {"color": pen.colour, "width": 2.2, "dash": pen.dash}
    dot = {"color": pen.colour, "symbol": pen.symbol, "size": 8}
    match mark:
        case plots.Bars():
            return _bars(mark, pen, y_axis.kind == "category", plot.bars)
        case plots.Line():
            mode = "lines+markers" if mark.dots or len(mark.x) == 1 else "lines"
            shape = "hv" if mark.steps else "linear"
            return _xy(mark.x, mark.y, mode=mode, line=line | {"shape": shape}, marker=dot)
        case plots.Lines():
            gapped = [[v for path in mark.paths for v in (*_values(path[n]), None)] for n in (0, 1)]
            faint = {"color": look.faded(pen.colour, 0.55), "width": 1}
            return _xy([], [], mode="lines", line=faint, hoverinfo="skip") | dict(
                zip("xy", gapped, strict=True)
            )
        case plots.Dots():
            return _xy(
                mark.x,
                mark.y,
                mode="markers+text" if mark.labels else "markers",
                marker=dot | {"size": mark.size, "line": {"width": 2 * ("open" in pen.symbol)}},
                text=_values(mark.labels) or None,
                hovertext=_values(mark.hover) or None,
                textposition="top center",
                cliponaxis=False,
            )
        case plots.Band():
            xs, ys = [*mark.x, *mark.x[::-1]], [*mark.low, *mark.high[::-1]]
            wash = look.faded(pen.colour, 0.2)
            return _xy(xs, ys, mode="none", fill="toself", fillcolor=wash, hoverinfo="skip")
        case plots.Intervals():
            up = _values([high - y for y, high in zip(mark.y, mark.high, strict=True)])
            down = _values([y - low for y, low in zip(mark.y, mark.low, strict=True)])
            bars = {"array": up, "arrayminus": down, "color": pen.colour, "width": 0}
            return _xy(mark.x, mark.y, mode="markers", marker=dot, error_y=bars)
    # A rule is drawn as a shape. This empty trace gives it a place in the key.
    return {"type": "scatter", "mode": "lines", "x": [None], "y": [None], "line": line}


def _xy(xs: Values, ys: Values, **settings: object) -> Spec:
    return {"type": "scatter", "x": _values(xs), "y": _values(ys), **settings}


def _bars(mark: plots.Bars, pen: _Pen, sideways: bool, mode: str) -> Spec:
    marker: Spec = {"color": look.faded(pen.colour, 0.75) if mode == "overlay" else pen.colour}
    if pen.hatch:
        hatching = {"shape": pen.hatch, "fgcolor": pen.colour, "solidity": 0.25, "size": 7}
        marker = {
            "color": pen.colour,
            "pattern": hatching | {"bgcolor": look.faded(pen.colour, 0.3)},
            "line": {"color": pen.colour, "width": 1},
        }
    # Left alone, plotly letters a bar in white: too faint on blue, and lost among stripes.
    halo = {"shadow": ", ".join(["0 0 3px white"] * 12)} if pen.hatch else {}
    return _xy(mark.x, mark.y, marker=marker, insidetextfont={"color": "#000000"} | halo) | {
        "type": "bar",
        "orientation": "h" if sideways else "v",
        "text": _values(mark.labels) or None,
        "textposition": "inside" if mode == "stack" else "outside",
        "insidetextanchor": mark.labels_at,
        "cliponaxis": False,
        "width": None if mark.width is None else float(mark.width),
    }


def _rule(mark: plots.Rule, y_name: str) -> Spec:
    pen = _PENS[mark.role]
    shape = {"type": "line", "line": {"color": pen.colour, "width": 2, "dash": pen.dash}}
    if mark.x is not None:
        x = float(mark.x)
        return shape | {"x0": x, "x1": x, "y0": 0, "y1": 1, "yref": f"{y_name} domain"}
    y = float(mark.y or 0)
    return shape | {"y0": y, "y1": y, "x0": 0, "x1": 1, "xref": "x domain", "yref": y_name}


def _callout(mark: plots.Callout, x_axis: Axis, y_axis: Axis, y_name: str) -> Spec:
    across = {"left": -24, "right": 24, "above": 0}[mark.side]
    return look.note(
        mark.name,
        _placed(mark.x, x_axis),
        _placed(mark.y, y_axis),
        xref="x",
        yref=y_name,
        showarrow=True,
        arrowcolor=look.GREY,
        arrowwidth=1.2,
        standoff=4,
        ax=across,
        ay=-30,
        xanchor={"left": "right", "right": "left", "above": "center"}[mark.side],
        yanchor="bottom",
    )


def _table(
    plot: Plot, panels: Sequence[tuple[Axis, Sequence[PlotMark | None]]]
) -> Iterator[list[str]]:
    yield ["Series", plot.x.title or "Of", "Value" if plot.below else plot.y.title or "Of"]
    for y_axis, marks in panels:
        for mark in filter(None, marks):
            name = mark.name or y_axis.title
            rows: list[tuple[Any, ...]] = []
            if isinstance(mark, plots.Rule):
                rows = [(mark.x, mark.y)]
            elif isinstance(mark, plots.Band | plots.Intervals):
                rows = list(zip(mark.x, mark.low, mark.high, strict=True))
            elif isinstance(mark, plots.Bars | plots.Line | plots.Dots):
                rows = list(zip(mark.x, mark.y, strict=True))
            # Counting back from the end keeps the last point.
            for x, *ys in reversed(rows[:: -(-(-len(rows) // _MOST_ROWS) or 1)]):
                yield [
                    name,
                    _cell(x, plot.x, mark),
                    " to ".join(_cell(y, y_axis, mark) for y in ys),
                ]


def _cell(value: Any, axis: Axis, mark: PlotMark) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if axis.kind == "share" and value in (0, 1) and getattr(mark, "role", "") != "exact":
        return "all" if value else "none"  # It was counted, and is no certainty.
    if axis.kind in ("share", "dollars"):
        return percent(value, 2) if axis.kind == "share" else cash(value)
    return f"{float(value):,.0f}" if abs(value) >= 1000 else f"{float(value):.4g}"
