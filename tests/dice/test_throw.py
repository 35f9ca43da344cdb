"""Whole throws: exactly fair, repeatable, and fit to show."""

import hashlib
import json
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from craps_learn.common.errors import CrapsError
from craps_learn.dice import throw as throwing
from craps_learn.dice.holds import HOLDS, any_hold
from craps_learn.dice.physics import simulate
from craps_learn.dice.throw import Shooter, Throw, checked_gesture

PAIRS = list(product(range(1, 7), repeat=2))
NORMALS = np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]])


@pytest.fixture(scope="module")
def throws():
    shooter = Shooter(1)
    return [shooter.throw() for _ in range(60)]


def on_top(data):
    """The faces that a browser would draw uppermost, from the JSON alone."""
    faces = []
    for hold, track in zip(data["holds"], data["path"], strict=True):
        w, *axis = np.array(track[-4:]) / 1000
        turned = NORMALS + 2 * np.cross(axis, np.cross(axis, NORMALS) + w * NORMALS)
        faces.append(hold[turned[:, 2].argmax()])
    return tuple(faces)


def test_the_holds_are_the_24_turns_of_a_right_handed_die():
    assert len(set(HOLDS)) == len(HOLDS) == 24
    for hold in HOLDS:
        assert sorted(hold) == [1, 2, 3, 4, 5, 6]
        assert hold[0] + hold[1] == hold[2] + hold[3] == hold[4] + hold[5] == 7
        one, two, three = (NORMALS[hold.index(face)] for face in (1, 2, 3))
        assert np.cross(one, two).tolist() == three.tolist()


def test_holds_are_drawn_evenly():
    stream = Random()
    stream.random = (n / 64 for n in range(63, -1, -1)).__next__
    assert Counter(any_hold(stream) for _ in range(48)) == dict.fromkeys(HOLDS, 2)


def test_every_path_gives_each_pair_from_16_of_the_576_holds(throws):
    for throw in [throw for throw in throws if not throw.no_roll][:8]:
        flight = simulate(throw.launch)
        read = [Throw.read(throw.launch, flight, holds) for holds in product(HOLDS, repeat=2)]
        assert Counter(each.faces for each in read) == dict.fromkeys(PAIRS, 16)


def test_holds_change_neither_path_nor_verdict(monkeypatch):
    def night():
        shooter = Shooter(2)
        return [shooter.throw(force) for force in (0.1, 0.3, 0.7, 1.0) * 3]

    usual = night()
    monkeypatch.setattr(throwing, "any_hold", lambda stream: HOLDS[0])
    fixed = night()
    assert [(t.path, t.no_roll) for t in usual] == [(t.path, t.no_roll) for t in fixed]
    assert {t.no_roll for t in usual} >= {None, "short"}
    assert len({t.holds for t in usual}) > 9


def test_the_json_is_small_and_shows_the_faces_that_count(throws):
    for throw in throws:
        text = json.dumps(throw.as_json(), separators=(",", ":"))
        assert len(text) < 10_000
        assert throw.faces == (None if throw.no_roll else on_top(json.loads(text)))


def test_standard_throws_nearly_always_count_and_stay_in_the_tub(throws):
    good = [throw for throw in throws if not throw.no_roll]
    assert len(good) >= 54
    for throw in good:
        ends = np.array([track[-1][:3] for track in throw.path]) / 1000
        assert (np.abs(ends) < [15.51, 7.01, 0.88]).all()
        assert np.linalg.norm(ends[0] - ends[1]) > 0.99


def test_paths_are_the_same_on_every_python(throws):
    text = json.dumps([throw.as_json() for throw in throws[:20]])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "df71e484c0c8320b"


def test_a_launch_replays(throws):
    assert simulate(throws[0].launch).path == throws[0].path


def test_a_feeble_throw_falls_short():
    shooter = Shooter(3)
    assert {shooter.throw(force).no_roll for force in (0, 0.05, 0.1, 0.15)} == {"short"}


@pytest.mark.parametrize("aim", [-1, 1])
def test_aim_sends_the_dice_to_that_side(aim):
    assert all(track[20][1] * aim > 0 for track in Shooter(4).throw(aim=aim).path)


def test_show_ends_on_any_pair():
    shooter = Shooter(5)
    for faces in PAIRS:
        shown = shooter.show(faces)
        assert (shown.no_roll, shown.faces, on_top(shown.as_json())) == (None, faces, faces)


def test_shown_rolls_differ_but_a_whole_class_solves_few_flights():
    one = Shooter()
    assert len({one.show((3, 4)).launch for _ in range(50)}) == 50
    assert len({Shooter().show((3, 4)).launch for _ in range(500)}) <= 64


def test_show_makes_good_a_hopeless_gesture():
    assert Shooter(6).show((3, 4), force=0, aim=1).faces == (3, 4)


def test_show_succeeds_when_every_attempt_fails(monkeypatch):
    hopeless = Shooter(6).throw(force=0).launch
    monkeypatch.setattr(throwing, "draw_launch", lambda *gesture: hopeless)
    shown = Shooter(6).show((6, 1), aim=0.5)
    assert (shown.no_roll, shown.cocked, shown.faces) == (None, False, (6, 1))


def test_showing_a_roll_does_not_change_later_throws(throws):
    shooter = Shooter(1)
    shooter.show((2, 2))
    assert shooter.throw() == throws[0]


def test_shooters_without_a_key_differ():
    assert Shooter(None).throw(0).launch != Shooter(None).throw(0).launch


def test_a_gesture_becomes_plain_floats():
    assert repr(checked_gesture(np.float32(0.5), -1)) == "(0.5, -1.0)"


@pytest.mark.parametrize("bad", [1.01, -1.01, np.nan, np.inf, 10**400, "0.5", None, True])
def test_a_bad_gesture_is_refused(bad):
    with pytest.raises(CrapsError, match="Force is a number from 0"):
        Shooter(1).throw(force=bad)
    with pytest.raises(CrapsError, match="Aim is a number from -1"):
        Shooter(1).show((1, 2), aim=bad)


def test_getting_ready_changes_no_throw():
    ready, cold = Shooter(5), Shooter(5)
    for _ in range(3):
        ready.get_ready()
        ready.get_ready()
        assert ready.throw() == cold.throw()


def test_a_flight_made_ready_is_not_used_for_another_gesture():
    shooter = Shooter(5)
    shooter.get_ready()
    assert shooter.throw(force=0).no_roll == "short"
