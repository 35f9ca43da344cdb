"""What a pool gives: its limits, the test of the dice, and its displays."""

import pytest

import craps_learn as cl

TALLY = "Name," + ",".join(map(str, range(2, 13)))


def tallied(counts):
    return cl.pool(f"{TALLY}\nAnn,{','.join(map(str, counts))}")


def test_each_shape_says_what_it_cannot_answer():
    assert cl.pool("3-4 2-2").limits == []
    assert "hardway" in repr(cl.pool("7 4"))
    assert "cannot replay games" in repr(tallied([1] * 11))
    with pytest.raises(cl.CrapsError, match="cannot test the dice"):
        cl.pool("Name,Wins,Games\nAnn,9,20").test_fair()


def test_the_chi_square_test_agrees_with_a_printed_table():
    # Moving k throws from 7 (expected 60) to 2 (expected 10) gives k² (1/10 + 1/60).
    test = tallied([22, 20, 30, 40, 50, 48, 50, 40, 30, 20, 10]).test_fair()
    assert (test.statistic, test.warning) == (pytest.approx(16.8), "")
    assert "does not prove" in test.reading
    # In 36,000 throws, these give 18.307 and 23.209: the 5% and 1% points for 10 degrees.
    for moved, p_value in ((125.27, 0.05), (141.04, 0.01)):
        counts = [1000 * ways for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]
        counts[0], counts[5] = counts[0] + round(moved), counts[5] - round(moved)
        assert tallied(counts).test_fair().p_value == pytest.approx(p_value, rel=0.03)


def test_the_test_says_when_it_is_rough_or_the_fit_is_extreme():
    assert (
        "fewer than 180 throws"
        in tallied([5, 10, 15, 20, 25, 29, 25, 20, 15, 10, 5]).test_fair().warning
    )
    neat = tallied([5, 10, 15, 20, 25, 30, 25, 20, 15, 10, 5]).test_fair()
    assert (neat.statistic, neat.p_value, neat.warning) == (0, 1, "")
    assert "So close a fit" in neat.reading
    loaded = tallied([10**9] + [0] * 10).test_fair()
    assert (loaded.p_value, "evidence against" in loaded.reading) == (0, True)


def test_what_is_shown_names_nobody_and_keeps_text_as_text():
    ours = cl.pool("Name,Totals\nJonathan,7 8 <b>x</b> 9\nJonathon,4 5 7")
    page = ours._repr_html_()
    assert "&lt;b&gt;x" in page
    assert "<b>x" not in page
    for shown in (page, repr(ours), cl.plot(ours).figure.to_json()):
        assert "Jonath" not in shown
    assert "Jonath" not in cl.plot(ours, kind="wins").figure.to_json()
    assert "Jonathon" in cl.plot(ours, names=True).figure.to_json()


def test_the_chart_has_the_class_the_exact_chances_and_a_dot_for_each_student():
    bars, dots, exact = cl.plot(cl.pool("Ann: 7 7 8 2\nBen: 7 12 12 12")).figure.data
    assert bars.y == (1 / 8, 0, 0, 0, 0, 3 / 8, 1 / 8, 0, 0, 0, 3 / 8)
    assert exact.y == pytest.approx([ways / 36 for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)])
    assert [y for x, y in zip(dots.x, dots.y, strict=True) if round(x) == 7] == [0.5, 0.25]


def test_wins_have_a_chart_of_their_own():
    ours = cl.pool("Name,Wins,Games\nAnn,16,20\n<i>Ben</i>,2,10")
    _, pooled, exact, dots = cl.plot(ours, names=True).figure.data
    assert (pooled.y[0], exact.y[0], dots.y) == (0.6, 244 / 495, (0.2, 0.8))
    assert dots.hovertext[0] == "&lt;i&gt;Ben&lt;/i&gt;: won 2 of 10"
    with pytest.raises(cl.CrapsError, match='kind="wins"'):
        cl.plot(ours, kind="totals")
