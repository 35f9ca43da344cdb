import gzip
import json
import subprocess
import sys

import ipywidgets
import plotly.graph_objects as go
import pytest
from plotly.offline import get_plotlyjs

from craps_learn import CrapsError
from craps_learn.charts import look
from craps_learn.widgets.beside import beside
from craps_learn.widgets.charts.chart import Chart


def chart_of(heights, follows=""):
    def draw():
        summary = f"There are {len(heights)} bars."
        return look.figure([go.Bar(y=list(heights))], title="Bars", summary=summary)

    return Chart(draw, follows)


def sent(chart):
    return json.loads(chart.get_state()["_picture"])


def test_the_figure_is_always_current_and_the_page_follows_on_refresh():
    heights = [1]
    chart = chart_of(heights)
    heights.append(2)
    assert chart.figure.data[0].y == (1, 2)
    assert sent(chart)["data"][0]["y"] == [1]
    chart._refresh()
    assert sent(chart)["data"][0]["y"] == [1, 2]
    assert sent(chart)["summary"] == "There are 2 bars."


def test_displaying_a_chart_brings_it_up_to_date():
    heights = [1]
    chart = chart_of(heights)
    heights.append(2)
    bundle, _ = chart._repr_mimebundle_()
    assert bundle["text/plain"] == "<Chart: Bars. There are 2 bars.>"


def test_a_live_charts_text_does_not_depend_on_the_dice():
    assert repr(chart_of([1], "t")) == repr(chart_of([4, 5], "t")) == "<Live chart: Bars>"


def test_any_figure_is_sent_as_strict_json_without_its_template():
    picture = sent(Chart(lambda: go.Figure(go.Scatter(y=[1, float("nan")]))))
    assert picture["data"][0]["y"] == [1, None]
    assert picture["layout"] == {}


def test_charts_share_the_installed_plotly():
    first, second = chart_of([1]), chart_of([2])
    assert first._library is second._library
    source = gzip.decompress(first._library._gzipped).decode()
    pairs = zip(source.splitlines()[2:-1], get_plotlyjs().splitlines(), strict=True)
    changed = ["crapsTraces.push(" in ours for ours, theirs in pairs if ours != theirs]
    assert changed == ([] if first._plotly_version.startswith("5.") else [True])
    assert len(json.dumps(second.get_state())) < 40_000


def test_a_closed_library_is_replaced():
    chart = chart_of([1])
    chart._library.close()
    chart._refresh()
    assert chart._library.comm is not None
    assert chart_of([2])._library is chart._library


def test_a_page_may_ask_for_plotly_and_nothing_else(monkeypatch):
    chart, replies = chart_of([1]), []
    monkeypatch.setattr(chart, "send", lambda *reply: replies.append(reply))
    for message in (None, {"plotly": 1}, {"do": "plotly", "id": "a"}):
        chart._handle_custom_msg(message, [])
    assert [buffers for _, buffers in replies] == [[], [], [chart._library._gzipped]]
    assert ["error" in reply for reply, _ in replies] == [True, True, False]


def test_importing_the_charts_loads_neither_plotly_nor_numpy():
    code = (
        "import sys, craps_learn.widgets.charts.chart, craps_learn.charts.live;"
        "print(sorted({'plotly', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_beside_reads_as_its_parts_and_leaves_them_open_when_closed():
    label, chart = ipywidgets.Label("felt"), chart_of([1], "t")
    both = beside(label, chart)
    assert repr(both) == "Label(value='felt')\n<Live chart: Bars>"
    both.close()
    assert both.comm is None
    assert label.comm is not None
    assert chart.comm is not None


@pytest.mark.parametrize("wrong", ["bankroll", None, go.Figure(), [ipywidgets.Label()]])
def test_beside_refuses_what_is_not_a_widget(wrong):
    with pytest.raises(CrapsError, match="arranges widgets"):
        beside(ipywidgets.Label(), wrong)


def test_beside_refuses_a_closed_widget():
    closed = ipywidgets.Label()
    closed.close()
    with pytest.raises(CrapsError, match="closed"):
        beside(closed)
