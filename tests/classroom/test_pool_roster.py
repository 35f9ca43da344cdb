"""Whose results are whose: repeats, copies, near names and hand-ins."""

import json

import pytest

import craps_learn as cl

LONG_RUN = "7 8 5 6 9 4 10 7 3 11 6 8"


def hand_in(folder, file, name, *throws, **parts):
    document = {
        "kind": "craps_learn hand-in",
        "format": 1,
        "lesson": "come-out",
        "name": name,
        "section": "period 3",
        "same_dice": False,
        "saved": "2026-03-02T14:05:09Z",
        "cards": {},
        "throws": [{"activity": dice, "dice": dice, "faces": faces} for dice, faces in throws],
    }
    (folder / file).write_text(json.dumps(document | parts))


def test_a_repeated_submission_counts_once_and_a_changed_one_is_flagged():
    ours = cl.pool("Name,Wins,Games\nAnn Lee,9,20\nBen,9,20\n ann  LEE,9,20\nBen,10,20")
    assert (ours.students, ours.wins, ours.games) == (["Ann Lee", "Ben"], 28, 60)
    repeated, changed = ours.problems
    assert (repeated.row, changed.row) == (4, 5)
    assert "repeats row 2" in repeated.cause
    assert "also at row 3" in changed.cause


def test_a_row_for_each_round_and_the_same_seat_in_two_sections_are_not_repeats():
    rounds = cl.pool("Name,Round,Wins,Games\nAnn,1,4,10\nAnn,2,4,10")
    assert (rounds.games, rounds.problems) == (20, [])
    seats = cl.pool("Period,Seat,Wins,Games\n3,14,4,10\n4,14,4,10")
    assert (seats.students, seats.problems) == (["Seat 14 (3)", "Seat 14 (4)"], [])


def test_a_copy_of_a_file_counts_once(tmp_path):
    for name in ("mine.csv", "mine (1).csv"):
        (tmp_path / name).write_text(LONG_RUN)
    ours = cl.pool(tmp_path)
    assert (ours.throws, len(ours.problems)) == (12, 1)


def test_the_same_throws_or_seed_under_two_names_are_flagged():
    ours = cl.pool(f"Name,Seed,Totals\nAnn,1,{LONG_RUN}\nBen,2,{LONG_RUN} 7\nCy,1,7 7 7")
    assert [problem.cause[:32] for problem in ours.problems] == [
        'The throws are the same as for "',
        'The seed is the same as for "Ann',
    ]
    assert ours.throws == 28
    assert "twice" in ours.test_fair().warning


@pytest.mark.parametrize(
    ("first", "second", "is_near"),
    [
        ("Jonathan", "Jonathon", True),
        ("Jon", "John", True),
        ("John", "Jon", True),
        ("Sara", "Sarah", True),
        ("Zoë", "Zoe", True),
        ("Ann Lee", "Lee Ann", True),
        ("Ann Lee", "Ann", True),
        ("Mark", "Mary", False),
        ("Ann Lee", "Ann Wu", False),
        ("Seat 14", "Seat 15", False),
        ("Student A", "Student B", False),
    ],
)
def test_names_that_nearly_match_are_flagged_but_not_joined(first, second, is_near):
    ours = cl.pool(f"Name,Wins,Games\n{first},9,20\n{second},8,20")
    assert ours.students == [first, second]
    assert ["nearly matches" in problem.cause for problem in ours.problems] == [True] * is_near


def test_real_and_simulated_throws_can_be_told_apart():
    ours = cl.pool(["Name,Dice,Totals\nAnn,Real,7 8 9\nBen,simulated,4 5 6 7", "12 11"])
    assert ours.dice == {"real": 3, "simulated": 4, "not stated": 2}
    assert (ours.only("real").students, ours.only(student="ben").throws) == (["Ann"], 4)
    assert "mixed" in ours.test_fair().warning
    with pytest.raises(cl.CrapsError, match="Dice: real"):
        cl.pool("7 8 9").only("real")
    with pytest.raises(cl.CrapsError, match='Did you mean "Ann"'):
        ours.only(student="Anne")


def test_hand_ins_give_their_latest_real_and_simulated_throws(tmp_path, runs):
    hand_in(tmp_path, "a.json", "seat 1", ("real", "1111"), saved="2026-03-02T14:00:00Z")
    hand_in(tmp_path, "b.json", "Seat 1", ("real", "3466"), ("scripted", "11"), ("mystery", "12"))
    hand_in(tmp_path, "c.json", "seat 2", ("simulated", "565665"))
    hand_in(tmp_path, "d.json", "seat 3", ("scripted", "11"))
    (tmp_path / "e.json").write_text('{"kind": "craps_learn hand-in", "for')
    ours = cl.pool(tmp_path)
    assert runs(ours) == [((7, 12),), ((11, 11, 11),)]
    assert ours.dice == {"real": 2, "simulated": 3, "not stated": 0}
    assert sorted(problem.file for problem in ours.problems) == ["a.json", "d.json", "e.json"]


def test_dice_that_everyone_was_given_count_once(tmp_path):
    for seat in (1, 2, 3):
        throws = ("simulated", "34" * seat), ("real", "66")
        hand_in(tmp_path, f"{seat}.json", f"seat {seat}", *throws, same_dice=True)
    ours = cl.pool(tmp_path)
    assert (ours.counts[7], ours.counts[12], len(ours.problems)) == (3, 3, 1)
