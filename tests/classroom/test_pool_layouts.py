"""One small class, written down in every way that people do, pools to the same counts."""

import csv
import io
from collections import Counter
from datetime import datetime

import openpyxl
import pytest

import craps_learn as cl

THROWN = {
    "Ann": "34 11 56 22 61 44 23 66 52 31 45 63 12 43",
    "Zoë": "62 35 14 55 43 26 13 64 33 25 65 41 54 16",
    "Cy Lo": "45 21 36 52 44 15 63 32 66 34 24 53 46 22",
}
FACES = {name: [(int(a), int(b)) for a, b in pairs.split()] for name, pairs in THROWN.items()}
SUMS = {name: [a + b for a, b in pairs] for name, pairs in FACES.items()}
NAMES = list(THROWN)
TOTALS = range(2, 13)
TALLIES = {name: [sums.count(total) for total in TOTALS] for name, sums in SUMS.items()}
COUNTS = dict(zip(TOTALS, map(sum, zip(*TALLIES.values(), strict=True)), strict=True))
EACH = range(1, 15)
FORM = ["Timestamp", "Email Address", "What is your name?"]
SCORES = {"Ann": (9, 20), "Zoë": (12, 20), "Cy Lo": (0, 20)}


def turned(rows):
    return [list(row) for row in zip(*rows, strict=True)]


def dashed(name):
    return [f"{a}-{b}" for a, b in FACES[name]]


def sent(name):
    return ["3/4/2026 10:15:07", f"s{NAMES.index(name)}@example.org", name]


def long(headings, cells):
    return [
        headings,
        *([name, *cells(i, *pair)] for name in NAMES for i, pair in enumerate(FACES[name], 1)),
    ]


def wide(headings, cells):
    return [headings, *([name, *cells(name)] for name in NAMES)]


def form(question, answer):
    return [[*FORM, question], *([*sent(name), answer(name)] for name in NAMES)]


def side_by_side(*headings):
    pairs = zip(*FACES.values(), strict=True)
    return [*headings, *([face for pair in row for face in pair] for row in pairs)]


TWO_DICE = long(["Name", "Die 1", "Die 2"], lambda i, a, b: [a, b])
IN_ROWS = wide(["Name", *(f"Roll {i}" for i in EACH)], SUMS.get)
TALLY = wide(["Student", *TOTALS], TALLIES.get)
CLASS_TALLY = list(COUNTS.values())

PAIRS = {
    "two dice": TWO_DICE,
    "two dice, turned": turned(TWO_DICE),
    "numbered, with a total": long(
        ["STUDENT", "roll #", "first_die", "second_die", "sum"], lambda i, a, b: [i, a, b, a + b]
    ),
    "colours": long(["Seat", "Red", "Blue"], lambda i, a, b: [a, b]),
    "strange dice, with a total": long(["Name", "x", "y", "Total"], lambda i, a, b: [a, b, a + b]),
    "names written once": [
        [name if index % 14 == 1 or not index else "", *rest]
        for index, (name, *rest) in enumerate(TWO_DICE)
    ],
    "taking turns": [TWO_DICE[0], *([n, *FACES[n][i]] for i in range(14) for n in NAMES)],
    "no headings": TWO_DICE[1:],
    "one cell each": long(["Name", "Throw"], lambda i, a, b: [f"{a}-{b}"]),
    "with commas": long(["Name", "Dice"], lambda i, a, b: [f"{a},{b}"]),
    "in brackets": long(["Name", "Faces"], lambda i, a, b: [f"({a}, {b})"]),
    "run together": wide(["Name", *EACH], lambda name: THROWN[name].split()),
    "a row each": wide(["Name", *EACH], dashed),
    "a row each, no headings": wide([], dashed)[1:],
    "a column each": turned(wide([], dashed)[1:]),
    "made into dates": wide(
        ["Name", *EACH], lambda name: [f"{datetime(2026, a, b):%d-%b}" for a, b in FACES[name]]
    ),
    "made into full dates": long(["Name", "Roll"], lambda i, a, b: [f"{a}/{b}/2026"]),
    "dice along the row": wide(
        ["Name", *(f"Throw {i} die {d}" for i in EACH for d in (1, 2))],
        lambda name: [face for pair in FACES[name] for face in pair],
    ),
    "names in the headings": side_by_side([f"{n} die {d}" for n in NAMES for d in (1, 2)]),
    "names over the headings": side_by_side(
        [cell for name in NAMES for cell in (name, "")], ["Die 1", "Die 2"] * 3
    ),
    "names over two columns": side_by_side([cell for name in NAMES for cell in (name, "")]),
    "form": form("List your throws, like 3-4", lambda name: ", ".join(dashed(name))),
    "form, a line each": form(
        "What did you get?", lambda name: "\n".join(f"{a} {b}" for a, b in FACES[name])
    ),
}
IN_ORDER = {
    "a row each": IN_ROWS,
    "a column each": turned(IN_ROWS),
    "numbered columns": turned(wide(["Roll", *EACH], SUMS.get)),
    "numbered columns, no corner": turned(wide(["", *EACH], SUMS.get)),
    "numbered columns, summed": turned(
        [*wide(["Roll", *EACH], SUMS.get), ["Total", *map(sum, zip(*SUMS.values(), strict=True))]]
    ),
    "a number mistyped": turned(wide(["Roll", 1, 2, "e", *EACH[3:]], SUMS.get)),
    "names on top": turned(wide([], SUMS.get)[1:]),
    "names on top, summed": [*turned(wide([], SUMS.get)[1:]), [*map(sum, SUMS.values())]],
    "names on the left": wide([], SUMS.get)[1:],
    "a sum at the end": wide(["Name", *EACH, "Total"], lambda n: [*SUMS[n], sum(SUMS[n])]),
    "a row for each throw": long(["Name", "Total"], lambda i, a, b: [a + b]),
    "with the point": long(
        ["Name", "Throw", "Total of both dice (2-12)", "Point"], lambda i, a, b: [i, a + b, 6]
    ),
    "as decimals": wide(IN_ROWS[0], lambda name: [f"{total}.0" for total in SUMS[name]]),
    "form": form(
        "Roll 2 dice 14 times and list the totals", lambda name: ", ".join(map(str, SUMS[name]))
    ),
    "form, with spaces": form("Your totals", lambda name: " ".join(map(str, SUMS[name]))),
    "form, with semicolons": form("Results", lambda name: "; ".join(map(str, SUMS[name]))),
    "form, a question each": [
        [*FORM, *(f"What was your total? [Throw {i}]" for i in EACH)],
        *([*sent(name), *SUMS[name]] for name in NAMES),
    ],
    "a list that spills": [["Name", "Totals"], *wide([], SUMS.get)[1:]],
}
TALLIED = {
    "a row each": TALLY,
    "a column each": turned([["Total", *TOTALS], *TALLY[1:]]),
    "totals last": turned([*TALLY[1:], ["Total", *TOTALS]]),
    "with notes": turned([["Total", *TOTALS], *TALLY[1:], ["Notes", "checked", *[""] * 10]]),
    "as NumPy saves it": wide(["Name", *TOTALS], lambda n: [f"{c:.18e}" for c in TALLIES[n]]),
    "no corner": turned([["", *TOTALS], *TALLY[1:]]),
    "blank for none": [[cell or "" for cell in row] for row in TALLY],
    "summed both ways": [
        *wide(["Name", *TOTALS, "Total"], lambda name: [*TALLIES[name], 14]),
        ["TOTAL", *CLASS_TALLY, 42],
    ],
    "summed, turned": turned(
        [
            *wide(["Sum", *TOTALS, "Total"], lambda name: [*TALLIES[name], 14]),
            ["Class", *CLASS_TALLY, 42],
        ]
    ),
    "summed with no label": [*TALLY, ["", *CLASS_TALLY]],
    "backwards": [[row[0], *row[:0:-1]] for row in TALLY],
    "plurals": wide(["Name", *(f"{total}s" for total in TOTALS)], TALLIES.get),
    "tally marks": wide(["Name", *TOTALS], lambda name: ["|" * n for n in TALLIES[name]]),
    "no headings": TALLY[1:],
    "a row for each total": [
        ["Name", "Total", "Frequency"],
        *([name, total, TALLIES[name][total - 2]] for name in NAMES for total in TOTALS),
    ],
    "form": [
        [*FORM, *(f"How many {total}s did you roll?" for total in TOTALS)],
        *([*sent(name), *TALLIES[name]] for name in NAMES),
    ],
}
GAMES = {
    "wins and games": wide(["Name", "Wins", "Games"], SCORES.get),
    "turned": turned(wide(["Name", "Wins", "Games"], SCORES.get)),
    "games first": wide(["Pair", "Games played", "Games won"], lambda name: SCORES[name][::-1]),
    "wins and losses": wide(["Name", "W", "L"], lambda n: [SCORES[n][0], 20 - SCORES[n][0]]),
    "out of 20": wide(["Name", "Wins (out of 20)"], lambda name: SCORES[name][:1]),
    "summed, with a share": [
        *wide(["Name", "Wins", "Total", "Win %"], lambda n: [*SCORES[n], f"{SCORES[n][0] * 5}%"]),
        ["Class total", 21, 60, "35%"],
    ],
    "in one cell": wide(["Name", "Result"], lambda name: ["{}/{}".format(*SCORES[name])]),
    "no headings": wide([], SCORES.get)[1:],
    "no headings, in words": wide([], lambda name: ["won {} of {}".format(*SCORES[name])])[1:],
    "no headings, game by game": wide([], lambda n: ("W" * SCORES[n][0]).ljust(20, "L"))[1:],
    "form": [
        [*FORM, "How many games did you play?", "How many games did you win?"],
        *([*sent(name), 20, SCORES[name][0]] for name in NAMES),
    ],
    "form, in words": form("How did it go?", lambda name: "{} out of {}".format(*SCORES[name])),
    "a cell for each game": wide(
        ["Name", *(f"Game {i}" for i in range(1, 21))],
        lambda name: ("W" * SCORES[name][0]).ljust(20, "L"),
    ),
    "a row for each game": [
        ["Name", "Game", "Won or lost"],
        *([n, i + 1, "won" if i < SCORES[n][0] else "lost"] for n in NAMES for i in range(20)),
    ],
}


def as_text(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(content)
    return content.getvalue()


def untidy(rows):
    """A title, a date, a margin, an empty row and stray spaces."""
    inset = [["", *(f" {cell} " for cell in row)] for row in rows]
    return [
        ["", "Dice totals, period 3"],
        ["", "Date:", "3/4/2026"],
        [],
        *inset[:2],
        [],
        *inset[2:],
    ]


def saved_every_way(rows, folder):
    yield "pasted", as_text(rows, "\t")
    for name, content in {
        "plain.csv": as_text(rows, lineterminator="\n").encode(),
        "windows.csv": as_text(rows, ";").encode("cp1252"),
        "quoted.csv": as_text(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
        "unicode.txt": as_text(rows, "\t").encode("utf-16"),
        "untidy.csv": as_text(untidy(rows)).encode(),
        "book.xlsx": as_workbook(Class=rows),
    }.items():
        (folder / name).write_bytes(content)
        yield name, folder / name


def cases(*families):
    return [
        pytest.param(shape, rows, id=f"{shape}: {name}")
        for shape, family in families
        for name, rows in family.items()
    ]


@pytest.mark.parametrize(
    ("shape", "rows"), cases(("pairs", PAIRS), ("totals", IN_ORDER), ("tallies", TALLIED))
)
def test_throws_pool_the_same_however_they_are_written(shape, rows, tmp_path):
    every_pair = Counter(tuple(sorted(pair)) for pairs in FACES.values() for pair in pairs)
    for way, source in saved_every_way(rows, tmp_path):
        ours = cl.pool(source)
        assert (way, ours.problems, ours.students, ours.counts) == (way, [], NAMES, COUNTS)
        assert +Counter(ours.pairs) == (every_pair if shape == "pairs" else {})
        runs = [mate.runs for mate in ours._classmates()]
        assert runs == [() if shape == "tallies" else (tuple(SUMS[name]),) for name in NAMES]


@pytest.mark.parametrize(("shape", "rows"), cases(("wins", GAMES)))
def test_games_pool_the_same_however_they_are_written(shape, rows, tmp_path):
    for way, source in saved_every_way(rows, tmp_path):
        ours = cl.pool(source)
        found = {mate.name: (mate.wins, mate.games) for mate in ours._classmates()}
        assert (way, ours.problems, found, ours.throws) == (way, [], SCORES, 0)


@pytest.mark.parametrize(
    ("text", "students", "totals"),
    [
        ("7 8 5 12", 1, [7, 8, 5, 12]),
        ("7, 8, 5, 12", 1, [7, 8, 5, 12]),
        ("7\n8\n5\n12\n", 1, [7, 8, 5, 12]),
        ("Total\n7\nEight\n5\n12", 1, [7, 8, 5, 12]),
        ("3-4 6-2 1-1", 1, [7, 8, 2]),
        ("3,4 6,2 1,1", 1, [7, 8, 2]),
        ("[(3, 4), (6, 2), (1, 1)]", 1, [7, 8, 2]),
        ("[7, 8, 2]", 1, [7, 8, 2]),
        ("3 4\n6 2\n1 1", 1, [7, 8, 2]),
        ("3,4,7\n6,2,8\n1,1,2", 1, [7, 8, 2]),
        ("Die 1 Die 2\n3 4\n6 2", 1, [7, 8]),
        ("Ann: 7, 8, 5\nCy Lo: 12", 2, [7, 8, 5, 12]),
        ("Our dice, today\nSeat 1 7 8 9\nCy Lo 12 4 9", 2, [7, 8, 9, 12, 4, 9]),
        ("Ann Zoë\n7 8\n9 12\n4 9", 2, [7, 8, 9, 12, 4, 9]),
        ("sep=;\nName;Total\nAnn;7\nZoë;8", 2, [7, 8]),
        ("| Name | Total |\n|---|---|\n| Ann | 7 |\n| Zoë | 8 |", 2, [7, 8]),
        ("Total,Tally,Count\n7,|||,3\n8,|,1\nTotal,,4", 1, [7, 7, 7, 8]),
        ("Die 1,Die 2,Count\n3,4,2\n6,6,1", 1, [7, 7, 12]),
        ("\n".join(f"{total}: {total % 2}" for total in TOTALS), 1, [3, 5, 7, 9, 11]),
        ("Seat,1,2,3\n1,7,8,9\n2,4,5,6", 2, [4, 5, 6, 7, 8, 9]),
        ("Roll,1,2\n1,7,8\n2,4,5\n3,9,9", 2, [4, 5, 7, 8, 9, 9]),
        ("1,3,4\n2,6,6\n3,5,1", 1, [7, 12, 6]),
        ("Name,Roll 1,Roll 2,Total\nAnn,1,2,3\nAnn,1,2,3", 1, [3, 3]),
        ("Throw,Die 1,Die 2,Throw,Die 1,Die 2\n1,3,4,3,6,6\n2,1,1,4,5,6", 1, [7, 2, 12, 11]),
        (",1,2,3,4,5,6\n1,2\n2\n3,,,,1\n4\n5\n6,,,,,1", 1, [2, 2, 7, 11]),
        ("Name: Ann\nDie 1,Die 2\n3,4\nName: Zoë\nDie 1,Die 2\n6,6", 2, [7, 12]),
        ("Name,Total\nAnn,7\n\nName,Die 1,Die 2\nZoë,3,5", 2, [7, 8]),
        ("Ann,7\nAnn,7\nAnn,4,4\nZoë,11\nZoë,5,7", 2, [7, 7, 4, 4, 11, 5, 7]),
        ("Won Kim,Ann\n7,8\n9,12\n4,9", 2, [7, 8, 9, 12, 4, 9]),
        ("Name,Total\nAnn,7\nName,Total\nZoë,8", 2, [7, 8]),
    ],
)
def test_typed_text(text, students, totals):
    ours = cl.pool(text)
    assert (ours.problems, len(ours.students)) == ([], students)
    assert +Counter(ours.counts) == Counter(totals)


def test_a_workbook_with_a_sheet_for_each_student_and_dates_for_pairs(tmp_path):
    sheets = {
        name: [["Throw"], *([datetime(2026, a, b)] for a, b in FACES[name])] for name in NAMES
    }
    notes, summary = [["Use the red dice."]], [["Total", "Count"], *COUNTS.items()]
    (tmp_path / "p3.xlsx").write_bytes(as_workbook(Notes=notes, **sheets, Summary=summary))
    ours = cl.pool(tmp_path / "p3.xlsx")
    assert (ours.students, ours.counts) == (NAMES, COUNTS)
    assert [(problem.file, problem.sheet) for problem in ours.problems] == [("p3.xlsx", "Summary")]


def test_a_folder_with_a_file_for_each_student(tmp_path):
    (tmp_path / "late").mkdir()
    (tmp_path / "Ann.csv").write_text(as_text([["Die 1", "Die 2"], *FACES["Ann"]]))
    (tmp_path / "Cy Lo.txt").write_text(" ".join(map(str, SUMS["Cy Lo"])))
    (tmp_path / "late" / "mine.xlsx").write_bytes(as_workbook(Dice=[TALLY[0], TALLY[2]]))
    for clutter in (".DS_Store", "~$mine.xlsx", "photo.jpg"):
        (tmp_path / clutter).write_bytes(b"\xff\xd8\0\1")
    for source in (tmp_path, [str(tmp_path), tmp_path / "Ann.csv"]):
        ours = cl.pool(source)
        assert (sorted(ours.students), ours.counts) == (sorted(NAMES), COUNTS)
        assert [problem.file for problem in ours.problems] == ["photo.jpg"]


def test_a_night_exported_from_the_felt_counts_each_roll_once(tmp_path):
    table = cl.Table(
        cl.Rules(line_bet_to_shoot=False), dice=FACES["Ann"], players=["North", "South"]
    )
    for _ in FACES["Ann"]:
        table.bet("field", 5)
        table.roll()
    table.to_csv(tmp_path / "night.csv")
    assert cl.pool(tmp_path / "night.csv")._classmates()[0].runs == (tuple(SUMS["Ann"]),)
