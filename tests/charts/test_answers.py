"""What `plot` draws for exact answers and for samples."""

import pytest

import craps_learn as cl
from craps_learn import compare, distribution, game, hand, net, plot, roll, sample

WAYS = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def traces(result):
    return {trace.name: trace for trace in plot(result).figure.data}


def test_a_distribution_has_a_bar_for_each_value_and_a_line_at_its_mean():
    drawn = traces(roll.total)
    assert drawn["Exact chance"].x == tuple(range(2, 13))
    assert drawn["Exact chance"].y == tuple(ways / 36 for ways in WAYS)
    assert drawn["Mean"].x == (7, 7)


def test_an_endless_one_says_what_is_left_off():
    chart = plot(distribution(game.rolls, given=game.point == 4))
    last = chart.figure.data[0].x[-1]
    assert f"off the chart have {0.75 ** (last - 1):.2%}" in repr(chart)


def test_values_that_would_not_show_to_scale_are_set_side_by_side():
    figure = plot(distribution(net("fire"), rules="full_table")).figure
    assert figure.data[0].x == ("-1", "24", "249", "999")
    assert "not to scale" in figure.layout.xaxis.title.text
    assert traces(game.point)["Exact chance"].x[0] == "no point"


def test_a_comparison_shows_chances_beside_edges():
    drawn = traces(compare("don't pass", "any seven"))
    assert drawn["Wins"].x == (949 / 1980, 1 / 6)
    assert drawn["Pushes"].x == (1 / 36, 0)
    assert drawn["Edge"].x == (3 / 220, 1 / 6)


def test_a_sample_is_set_against_the_exact_chances():
    seen = sample(roll, 200, seed=1).distribution(roll.total)
    drawn = traces(seen)
    assert dict(zip(drawn["Sample"].x, drawn["Sample"].y, strict=True)) == dict(seen)
    assert drawn["Exact"].y == tuple(ways / 36 for ways in WAYS)


def test_an_estimate_passes_through_those_of_smaller_samples():
    drawn = traces(sample(game, 3000, seed=1).E(game.rolls))
    path, band = drawn["Estimate"], drawn["95% margin"]
    for index in (20, 100, -1):
        size = path.x[index]
        smaller = sample(game, size, seed=1).E(game.rolls)
        ends = [y for x, y in zip(band.x, band.y, strict=True) if x == size]
        assert path.y[index] == pytest.approx(smaller)
        assert ends == pytest.approx([smaller - smaller.margin, smaller + smaller.margin])
    assert drawn["Exact"].y == (557 / 165,) * 2


@pytest.mark.parametrize("subject", [roll, game, hand, cl.before(4, 7), net("field", 5)], ids=repr)
@pytest.mark.parametrize("n", [1, 500])
def test_a_whole_sample_shows_both(subject, n):
    figure = plot(sample(subject, n, seed=1)).figure
    names = [trace.name for trace in figure.data]
    assert names == ["Sample", "Exact", "95% margin", "Estimate", "Exact"]


def test_a_question_with_no_exact_answer_is_still_drawn():
    games = sample(game, 100, seed=1)
    for result in (games.E(1 / game.rolls), games.distribution(game.rolls**0.5)):
        assert "Exact" not in traces(result)
        assert "no exact answer" in repr(plot(result))


def test_a_learners_words_are_not_markup():
    mine = cl.Bet("<b>$1 or $2", wins=7, pays="4 to 1")
    figure = plot(net(mine)).figure
    lettered = [figure.layout.title.text, figure.layout.xaxis.title.text]
    for text in [*lettered, *traces(compare(mine))["Edge"].y]:
        assert "&lt;b&gt;&#36;1" in text


@pytest.mark.parametrize(
    ("result", "advice"),
    [(cl.P(game.won), "explain"), (game, "game.rolls"), ([1, 2], "distribution")],
    ids=repr,
)
def test_what_cannot_be_drawn_is_refused(result, advice):
    with pytest.raises(cl.CrapsError, match=advice):
        plot(result)
