"""One call that draws any result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from ..charts import answers, answers_sampled
from ..engine.errors import CrapsError, quoted
from ..exact.comparison import Comparison
from ..exact.distributions import Distribution, distribution
from ..exact.experiments import Experiment
from ..exact.number import Exact
from ..exact.quantity import Quantity
from ..simulation.estimates import Estimate
from ..simulation.samples import Observed, Sample
from .chart import Chart

if TYPE_CHECKING:
    import plotly.graph_objects as go

_DRAWINGS: dict[type, Callable[[Any], "go.Figure"]] = {
    Distribution: answers.distribution,
    Comparison: answers.comparison,
    Sample: answers_sampled.sample,
    Observed: answers_sampled.observed,
    Estimate: answers_sampled.estimate,
}


def plot(result: object) -> Chart:
    """Draw a distribution, a comparison, a sample or an estimate. `.figure` is the plotly Figure.

    A sample is shown against the exact answer, and an estimate closing in as its sample grows.
    A quantity alone, such as `roll.total`, stands for its distribution.
    """
    if isinstance(result, Experiment):
        result._not_a_number()
    if isinstance(result, Quantity):
        result = distribution(result)
    for kind, draw in _DRAWINGS.items():
        if isinstance(result, kind):
            return Chart(partial(draw, result))
    if isinstance(result, Exact):
        raise CrapsError(
            "One number makes no chart. Show its working with .explain(), "
            "or plot all the chances, as in plot(distribution(game.rolls))."
        )
    raise CrapsError(
        "plot() draws what distribution(), compare() or sample() gives, or a sample's .P() or "
        f'.E(), not {quoted(result)}. For a table, use table.chart("bankroll").'
    )
