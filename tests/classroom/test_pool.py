"""What pooling says about bad cells, doubts, repeats, games and the dice."""

import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import craps_learn as cl
from craps_learn.classroom.entries import Told
from craps_learn.classroom.pool_sources import Source, read_source
from craps_learn.classroom.tally_sheets import tally_sheets

TALLY = "Name," + ",".join(map(str, range(2, 13)))
LONG_RUN = "7 8 5 6 9 4 10 7 3 11 6 8"


def where(ours):
    return [(problem.row, problem.column) for problem in ours.problems]


def runs(ours):
    return [mate.runs for mate in ours._classmates()]


def tallied(counts):
    return cl.pool(f"{TALLY}\nAnn,{','.join(map(str, counts))}")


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


def test_a_bad_cell_is_placed_and_explained_and_the_rest_is_kept(tmp_path):
    (tmp_path / "p3.csv").write_text(
        "Period 3\n\nName,Die 1,Die 2,Total\nAnn,3,4,7\nAnn,3,7,10\nAnn,2,,\nAnn,2,2,5\nAnn,6,6,\n"
    )
    ours = cl.pool(tmp_path / "p3.csv")
    assert [repr(problem) for problem in ours.problems] == [
        'p3.csv, row 5, column C: "7" is not a face from 1 to 6.',
        "p3.csv, row 6, column C: One of two faces is missing.",
        'p3.csv, row 7, column D: The faces 2 and 2 make 4, not "5".',
    ]
    assert runs(ours) == [((7,), (12,))]


@pytest.mark.parametrize(
    ("text", "places", "throws", "games"),
    [
        ("Roll,Ann,Ben\n1,7,8\n2,9,x\n3,13,4\n4,5,6", [(3, "C"), (4, "B")], 6, 1),
        ("Name,Roll 1,Roll 2,Roll 3\nAnn,7,,7\nBen,7,7,", [(2, "C")], 4, 4),
        ("Name,Roll 1,Roll 2,Roll 3\nAnn,3-4,5,1-1", [(2, "C")], 2, 2),
        ('Name,Totals\nAnn,"7, 7, 77, 11"', [(2, "B")], 3, 3),
        (f"{TALLY}\nAnn,1,-2,2.5,1.234,0,0,0,0,0,0,3", [(2, "C"), (2, "D"), (2, "E")], 4, 0),
        (f"{TALLY},Total\nAnn,1,1,1,1,1,1,1,1,1,1,1,12", [(2, "M")], 11, 0),
        ("Name,Die 1,Die 2\nAnn,3,4,5\nBen,1,2", [(2, "D")], 2, 2),
        ("Name,6,7,8,19\nAnn,5,6,5,4", [(None, None), (2, "E")], 16, 0),
        ("Name,2,3,4,5,6\nA,1,1,1,1,x\nB,1,1,1,1,1\n,2,2,2,2,2", [(None, None), (2, "F")], 9, 0),
        ("Name,Wins,Games\nAnn,21,20\nBen,,20\nCy,3,10", [(2, "B"), (3, "B")], 0, 10),
        ("Name,Wins,Losses,Games\nAnn,4,5,10\nBen,4,6,10", [(2, "B")], 0, 10),
        ("Name,Result\nAnn,20-Sep\nBen,9/20\nCy,8 of 20", [(2, "B")], 0, 40),
        ('Name,Total\n"Ann,7\nBen,7\nCy,77', [(4, "B")], 2, 2),
        (f"Name,Totals\nAnn,{LONG_RUN} 7 7\nBen,3 4 1 1 5 6 2 2 6 1 4 4", [(3, "B")], 14, 6),
    ],
)
def test_other_bad_cells(text, places, throws, games):
    ours = cl.pool(text)
    assert (where(ours), ours.throws, ours.games) == (places, throws, games)


def test_games_are_replayed_but_never_across_a_bad_cell():
    # 7 wins; 2 loses; 6 8 6 wins; 9 7 loses; 4 5 is not finished.
    whole = cl.pool("7 2 6 8 6 9 7 4 5")
    assert (whole.wins, whole.games, whole.unfinished) == (2, 4, 1)
    broken = cl.pool("7 2 6 ? 6 9 7 4 5")
    assert (broken.wins, broken.games, broken.unfinished) == (1, 3, 2)


def test_stated_games_are_not_replayed_as_well():
    ours = cl.pool('Name,Totals,Wins,Games\nAnn,"7 2 11",2,3')
    assert (ours.throws, ours.wins, ours.games) == (3, 2, 3)


@pytest.mark.parametrize(
    ("text", "told", "throws", "games", "students"),
    [
        ("Ann,3,4\nBen,2,5", {"shape": "pairs"}, 2, 2, 2),
        ("Ann,3,4\nBen,2,5", {"shape": "totals"}, 4, 2, 2),
        ("Ann,3,4\nBen,2,5", {"shape": "wins"}, 0, 9, 2),
        ("Name,Result\nAnn,3/5\nBen,2/5", {"shape": "wins"}, 0, 10, 2),
        ("Roll 1,Roll 2\n3,4\n3,4\n1,1", {"shape": "pairs"}, 3, 3, 1),
        ("1,7,7\n2,7,11\n3,12,7", {"students": "rows"}, 6, 6, 3),
        ("1,7,7\n2,7,11\n3,12,7", {"students": "columns"}, 6, 6, 2),
        ("Ann,9,21\nBen,7,13", {"shape": "wins"}, 0, 34, 2),
        ("2 3 4 4 6 7 5 5 3 2 2", {"shape": "tallies"}, 43, 0, 1),
        ("2 3 4 4 6 7 5 5 3 2 2", {"shape": "totals"}, 11, 8, 1),
        ("3 4 1 1 5 6 6 1", {"shape": "pairs"}, 4, 4, 1),
        ("a,b\n3,4\n1,1\n5,6", {"shape": "pairs"}, 3, 3, 1),
        ("Name,Mon,Tue,Wed\nAnn,7,7,7\nBen,7,7,11", {"shape": "totals"}, 6, 6, 2),
        ("7 7 7 11\n2 3 12 7\n7 11 7 7", {"students": "rows"}, 12, 12, 3),
        ("7 7 7 11\n2 3 12 7\n7 11 7 7", {"students": "columns"}, 12, 12, 4),
        ("7 7 7 11\n2 3 12\n7 11 7 7", {"students": "one"}, 11, 11, 1),
        (",1,2,3\n1,7,7,7\n2,7,7,11", {"students": "columns"}, 6, 6, 3),
    ],
)
def test_a_doubt_is_said_with_the_argument_that_settles_it(text, told, throws, games, students):
    ((argument, value),) = told.items()
    with pytest.raises(cl.CrapsError, match=f'{argument}="{value}"'):
        cl.pool(text)
    ours = cl.pool(text, **told)
    assert (ours.throws, ours.games, len(ours.students)) == (throws, games, students)
    assert ours.problems == []


def test_one_doubtful_or_missing_file_does_not_stop_the_rest(tmp_path):
    ours = cl.pool(["Ann,3,4\nBen,2,5", "7 8 9", tmp_path / "gone.csv"])
    assert ours.throws == 3
    assert [problem.file for problem in ours.problems] == ["Pasted text 1", "gone.csv"]


@pytest.mark.parametrize(
    ("source", "told", "words"),
    [
        ("period3.csv", {}, 'no file "period3.csv"'),
        ("period 3", {}, 'no file "period 3"'),
        ("", {}, "a file, a folder"),
        ([], {}, "nothing to pool"),
        ([7, 8], {}, "not 7"),
        (" \n", {}, "empty"),
        ("Dear class,\nbring dice.", {}, "no dice results"),
        (f"{TALLY}\n", {}, "no dice results"),
        ("Name,Height,Age\nAnn,161,15\nBen,170,16", {}, '"Height" and "Age"'),
        ("Name,Rolls\nAnn,36\nBen,36", {}, '"36" is not a total'),
        ("Name,Wins\nAnn,9", {}, '"Games" column'),
        ("7 8 9", {"shape": "total"}, 'Did you mean "totals"'),
        ("7 8 9", {"shape": "tallies"}, "needs 11 numbers"),
        ("7 8 9", {"students": 30}, 'Choose "rows"'),
    ],
)
def test_refusals(source, told, words):
    with pytest.raises(cl.CrapsError, match=words):
        cl.pool(source, **told)


def test_each_shape_says_what_it_cannot_answer():
    assert cl.pool("3-4 2-2").limits == []
    assert "hardway" in repr(cl.pool("7 4"))
    assert "cannot replay games" in repr(tallied([1] * 11))
    with pytest.raises(cl.CrapsError, match="cannot test the dice"):
        cl.pool("Name,Wins,Games\nAnn,9,20").test_fair()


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


def test_hand_ins_give_their_latest_real_and_simulated_throws(tmp_path):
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


def filled_in(name, *results):
    """Type results into a template's first empty cells, as a spreadsheet would save it."""
    lines = tally_sheets()[f"{name}.csv"].decode("utf-8-sig").splitlines()
    lines[0] = lines[0].replace("Name:,", "Name:,Student A")
    empty = [i for i, line in enumerate(lines) if line.endswith(",,") and ":" not in line]
    for index, result in zip(empty, results, strict=False):
        lines[index] = f"{lines[index].rstrip(',')},{result}"
    ours = cl.pool("\n".join(lines))
    assert ours.problems == []
    return ours


def test_each_tally_sheet_imports_when_filled_in():
    pairs = filled_in("pairs-of-faces", "3,4", "6,6")
    assert (pairs.students, runs(pairs), pairs.dice["real"]) == (["Student A"], [((7, 12),)], 2)
    tally = filled_in("tally-of-totals", "1,0,0,0,0,5,0,0,0,0,0", ",,,,,2,,,,,1")
    assert (tally.students, tally.counts[7], tally.dice["real"]) == (["Seat 1", "Seat 2"], 7, 9)
    games = filled_in("wins-out-of-games", "9,20", "12,19").only("real")
    assert (games.wins, games.games) == (21, 39)


@pytest.mark.parametrize(
    ("name", "headings", "rows", "totals"),
    [
        ("pairs-of-faces", ["Throw", "Die 1", "Die 2"], "1,3,4\n2,6,6", ((7, 12),)),
        ("wins-out-of-games", ["Wins", "Games"], "9,20", ()),
        ("tally-of-totals", ["Total", "Tally", "Count"], "2,||,2\n3,,0", ()),
    ],
)
def test_a_printed_sheet_imports_when_typed_as_it_stands(name, headings, rows, totals):
    page = tally_sheets()[f"{name}.html"].decode()
    assert "".join(f'<th scope="col">{heading}</th>' for heading in headings) in page
    assert runs(cl.pool(f"{','.join(headings)}\n{rows}")) == [totals]


def test_what_is_too_large_or_not_a_sheet_is_refused(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(21_000_000)
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as z:
        z.writestr("xl/worksheets/sheet1.xml", bytes(51_000_000))
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as z:
        z.writestr("a.csv", "7 8")
    book = openpyxl.Workbook()
    for row in range(1, 200):
        book.active.cell(row, 16384, 7)
    book.save(tmp_path / "sparse.xlsx")
    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "sparse.xlsx").read_bytes()[:900])
    (tmp_path / "ragged.csv").write_text("7," * 3000 + "\n7" * 3000)
    (tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(60))
    (tmp_path / "crowd.csv").write_text("Wins,Games\n" + "9,20\n" * 10_001)
    (tmp_path / "stack.csv").write_text("Name: A\nWins,Games\n9,20\n" * 1001)
    (tmp_path / "none").mkdir()
    for name, words in {
        "huge.csv": "larger than 20 MB",
        "packed.xlsx": "unpacks to more than 50 MB",
        "class.zip": "unzip",
        "sparse.xlsx": "3,000,000 cells",
        "ragged.csv": "3,000,000 cells",
        "crowd.csv": "10,000 students",
        "stack.csv": "1,000 tables",
        "cut.xlsx": "damaged",
        "old.xls": "old XLS",
        "none": "no files",
    }.items():
        with pytest.raises(cl.CrapsError, match=words):
            cl.pool(tmp_path / name)


WORDS = (
    '//7/3-4/34/4-Mar/7 8 9/9 of 20/W/||/"/Name/Ann/Seat 1/Die 1/Die 2/Total/Count/Wins/Games/'
    "Roll 1/Roll/Dice:/real/7s/Red/Round/a@b.org/²/-1/1e9/\0"
)
CELLS = st.sampled_from([*map(str, range(14)), *WORDS.split("/"), TALLY])


@settings(max_examples=300)
@given(
    st.lists(st.lists(CELLS, max_size=5), max_size=6),
    st.sampled_from([",", "\t", " ", ";", ": "]),
    st.sampled_from([None, None, "pairs", "totals", "tallies", "wins"]),
    st.sampled_from([None, "rows", "columns", "one"]),
)
def test_any_text_gives_a_result_or_a_refusal(rows, separator, shape, students):
    text = "\n".join(separator.join(row) for row in rows) + "\n"
    try:
        ours = cl.pool(text, shape=shape, students=students)
    except cl.CrapsError as refusal:
        assert "Pasted text" in str(refusal)
    else:
        assert ours.throws == sum(ours.counts.values())
        assert ours.throws + ours.games > 0
        assert ours.wins <= ours.games
        assert ours._repr_html_()


@settings(max_examples=60)
@given(st.integers(0, 4500), st.binary(min_size=1, max_size=30), st.booleans())
def test_any_damaged_file_gives_a_result_or_a_problem(at, noise, is_workbook):
    content = io.BytesIO()
    if is_workbook:
        book = openpyxl.Workbook()
        book.active.append([7, 8, 9])
        book.save(content)
    whole = content.getvalue() or b"Name,Total\n" + b"Ann,7\n" * 20
    at %= len(whole)
    reading = read_source(Source("class", whole[:at] + noise + whole[at + len(noise) :]), Told())
    assert reading.entries or reading.problems
