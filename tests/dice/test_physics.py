"""The solver, on launches built so that the right ending is plain."""

import math
import re
from pathlib import Path

import pytest

from craps_learn.dice import bodies
from craps_learn.dice.bodies import Release
from craps_learn.dice.physics import simulate

FLAT = (1.0, 0.0, 0.0, 0.0)


def release(x, y, z=0.5, velocity=(0.0, 0.0, 0.0), turn=FLAT):
    return Release((x, y, z), turn, velocity, (0.0, 0.0, 0.0))


def about_x(degrees):
    return (math.cos(math.radians(degrees / 2)), math.sin(math.radians(degrees / 2)), 0.0, 0.0)


# Slides gently into the back wall, and so never spoils a throw.
GOOD = release(15.45, -4, velocity=(2.9, 0.0, 0.0))


def test_a_cube_falls_as_galileo_says():
    track = simulate((release(0, 0, z=10), GOOD)).path[0]
    assert track[18][2] / 1000 == pytest.approx(10 - 100 * 0.3**2 / 2, abs=0.07)
    assert track[-1][2] / 1000 == pytest.approx(0.5, abs=0.011)


def test_a_sliding_cube_stops_where_coulomb_friction_says():
    track = simulate((release(0, 0, velocity=(20.0, 0.0, 0.0)), GOOD)).path[0]
    assert track[-1][0] / 1000 == pytest.approx(20**2 / (2 * 0.4 * 100), rel=0.02)


@pytest.mark.parametrize(("degrees", "side"), [(0, 4), (90, 2), (180, 5), (270, 3)])
def test_the_upper_side_is_read(degrees, side):
    flight = simulate((release(15.5, 0, turn=about_x(degrees)), GOOD))
    assert (flight.no_roll, flight.sides, flight.cocked) == (None, (side, 4), False)


@pytest.mark.parametrize(
    ("verdict", "first", "second"),
    [
        ("short", release(0, 0), GOOD),
        ("off table", release(10, 0, z=6, velocity=(50.0, 0.0, 10.0)), GOOD),
        ("off table", release(0, -6, z=6, velocity=(0.0, -30.0, 0.0)), GOOD),
        ("rack", release(11, 6.95, z=1.5), GOOD),
        ("stacked", release(15.5, 0), release(15.5, 0.1, z=1.6)),
        ("unsettled", release(0, 0, z=2000), GOOD),
    ],
)
def test_each_kind_of_no_roll(verdict, first, second):
    assert simulate((first, second)).no_roll == verdict
    assert simulate((second, first)).no_roll == verdict


def test_a_low_die_bounces_off_the_rack():
    track = simulate((release(11, 4, velocity=(0.0, 16.0, 0.0)), GOOD)).path[0]
    assert max(pose[1] for pose in track) > 5800
    assert track[-1][1] <= 5910


def test_a_die_balanced_on_an_edge_falls_flat():
    flight = simulate((release(0, 0, z=0.707, turn=about_x(44.9)), GOOD))
    assert flight.sides[0] == 4
    assert flight.path[0][-1][2] == pytest.approx(500, abs=11)


@pytest.mark.parametrize(("degrees", "side"), [(35, 4), (55, 2)])
def test_a_die_leaning_on_a_wall_is_cocked_and_counts(degrees, side):
    reach = (math.cos(math.radians(degrees)) + math.sin(math.radians(degrees))) / 2
    # It must lean toward the wall that holds it up.
    y = math.copysign(7.5 - reach, 45 - degrees)
    flight = simulate((release(15.5, y, z=reach, turn=about_x(degrees)), release(15.5, 0)))
    assert (flight.no_roll, flight.cocked, flight.sides[0]) == (None, True, side)


def test_a_collision_passes_motion_on():
    first, second = simulate((release(0, 0, velocity=(15.0, 0.0, 0.0)), release(2, 0))).path
    assert second[-1][0] > 2300
    assert second[-1][0] - first[-1][0] > 990


def test_the_browser_draws_the_tub_that_the_solver_uses():
    source = (Path(__file__).parents[2] / "js/src/table/projection.ts").read_text(encoding="utf-8")
    block = source.split("export const TUB = {")[1].split("}")[0]
    drawn = {
        re.sub("([A-Z])", r"_\1", name).upper(): float(value)
        for name, value in re.findall(r"(\w+): ([\d.]+)", block)
    }
    assert len(drawn) == 7
    assert drawn == {name: getattr(bodies, name) for name in drawn}
