"""Following a plan down a sheet, to get each student's entry."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from ...engine.errors import CrapsError, listed
from ...engine.faces import TOTALS
from ..entries import DIRECTIONS, SHAPES, UNSTATED, Entry, Problem, Reading, Told, Unclear
from . import cells
from .headings import heading, is_sum
from .layout import layout_of
from .plan import Plan
from .scores import add_games, add_tally, not_a_count
from .sheet import Sheet
from .throws import Line, Slot, are_faces, not_a_face, not_a_total
from .unheaded import NO_RESULTS

_LONGEST_NAME = 80
_FIRST_DIE = re.compile(
    r"(?i)[\W_]*(?:\b(?:first|1st|red|white) )?(?:die|dice|face|\bd(?=1))[ _]?[1a]?\b\W*"
)


def read_sheet(sheet: Sheet, told: Told) -> Reading:
    """The entries and problems of a sheet. One that cannot be read at all raises CrapsError."""
    if not sheet.rows:
        raise CrapsError("It is empty.")
    reader = _Reader(*layout_of(sheet, told), told)
    entries = [entry for entry in reader.read() if entry.counts.total() or entry.games]
    if not entries and not reader.problems:
        raise CrapsError(NO_RESULTS)
    for entry in entries:
        if entry.runs:
            entry.shape = "pairs" if entry.pairs.total() == entry.counts.total() else "totals"
    how = listed(SHAPES[shape] for shape in SHAPES if any(e.shape == shape for e in entries))
    if len(entries) > 1 and reader.direction:
        how += f", {reader.direction}"
    return Reading(entries, reader.problems, [how] if entries else [])


class _Reader:
    def __init__(self, plan: Plan, captions: dict[str, str], told: Told) -> None:
        self.problems: list[Problem] = []
        self.direction = ""
        self._plan, self._sheet, self._captions, self._told = plan, plan.sheet, captions, told
        self._rows = self._result_rows()

    def read(self) -> list[Entry]:
        """Each student's entry, some of which may be empty."""
        plan = self._plan
        if len(plan.dice) > 1 and not plan.names and (owners := self._owners_of_dice()):
            self.direction = "two columns for each student"
            return [self._side_by_side(*owned) for owned in zip(owners, plan.dice, strict=True)]
        if plan.wins is not None and not any(
            known is not None for known in (plan.games, plan.losses, plan.games_each)
        ):
            raise CrapsError(
                'It gives wins, but not out of how many. Add a "Games" column, '
                'or a heading such as "Wins out of 20".'
            )
        firsts = [self._sheet.sample(c, plan.start) for c in [*plan.throws[:1], *plan.records[:1]]]
        has_lists = bool(plan.throws) and cells.mostly(
            firsts[0], lambda c: len(cells.pieces(c)) > 1
        )
        one_game = len(plan.records) == 1 and cells.mostly(firsts[-1], str.isalpha)
        one_throw = len(plan.dice) == 1 or (len(plan.throws) == 1 and not has_lists)
        if plan.is_one or one_throw or plan.count is not None or (one_game and not plan.throws):
            groups = self._by_name()
        else:
            groups = [(self._entry(row, alone=len(self._rows) == 1), [row]) for row in self._rows]
            self.direction = DIRECTIONS["columns" if self._sheet.is_turned else "rows"]
        if plan.throws:
            self._add_written(groups, has_lists)
        for entry, rows in groups:
            self._add_others(entry, rows)
        if missing := plan.tally and sorted(set(TOTALS) - set(plan.tally.values())):
            cause = f"The tally has no place for {listed(missing, 'or')}, so none are counted."
            self.problems.append(self._sheet.place().problem(cause))
        return [entry for entry, _ in groups]

    def _complain(self, row: int, column: int, cause: str) -> None:
        self.problems.append(self._sheet.place(row, column).problem(cause))

    def _result_rows(self) -> list[int]:
        """Not the headings again, nor rows that sum the others."""
        plan, rows = self._plan, self._sheet.rows
        top = rows[plan.start - 1] if plan.start else None
        labels = {row[0] or next(filter(None, row)) for row in rows}
        labels |= {row[column] for column in plan.names for row in rows}
        sums = set(filter(is_sum, labels))
        kept = [index for index in range(plan.start, len(rows)) if rows[index] != top]
        if sums:
            kept = [
                index
                for index in kept
                if next(filter(None, rows[index])) not in sums
                and not any(rows[index][column] in sums for column in plan.names)
            ]
        return kept[:-1] if self._ends_with_a_sum(kept) else kept

    def _ends_with_a_sum(self, kept: list[int]) -> bool:
        plan, rows = self._plan, self._sheet.rows
        if len(kept) < 3 or any(rows[kept[-1]][column] for column in plan.names):
            return False
        if plan.count is not None:
            return plan.total is not None and not rows[kept[-1]][plan.total]
        columns = [*plan.tally] or [
            c for c in (plan.wins, plan.games, plan.losses) if c is not None
        ]
        return bool(columns) and all(
            sum(cells.count(rows[index][column]) or 0 for index in kept[:-1])
            == (cells.count(rows[kept[-1]][column]) or 0)
            for column in columns
        )

    def _entry(self, index: int, alone: bool, name: str = "") -> Entry:
        plan, sheet, row = self._plan, self._sheet, self._sheet.rows[index]
        about = {kind: row[column] for kind, column in plan.about.items()}
        name = name or " ".join(row[column] for column in plan.names)
        if alone and heading(name).kind in ("count", "total", "throw"):
            name = ""
        if cells.whole(name) is not None:
            label = sheet.rows[plan.start - 1][plan.names[0]] if plan.start and plan.names else ""
            is_apt = heading(label).kind == "name" and len(label.split()) == 1
            name = f"{label if is_apt else 'Student'} {name}"
        name = " ".join(name.split())[:_LONGEST_NAME] or (self._captions.get("name", "") * alone)
        place = sheet.place(index)
        source = sheet.tab or PurePath(sheet.file).with_suffix("").as_posix()
        return Entry(
            name or (source if alone else place.words()),
            place,
            named=bool(name),
            section=about.get("section") or self._captions.get("section", ""),
            dice=cells.dice_kind(about.get("dice", "")) or self._captions.get("dice", UNSTATED),
            seed=about.get("seed", ""),
            task="" if alone else about.get("round", ""),
        )

    def _by_name(self) -> list[tuple[Entry, list[int]]]:
        """Where a row is one throw, a name holds until the next is written."""
        plan, rows = self._plan, self._sheet.rows
        keys = plan.names + [c for kind, c in plan.about.items() if kind in ("section", "dice")]
        groups: dict[tuple[str, ...], list[int]] = {}
        written: tuple[str, ...] | None = None
        held, members = ("",) * len(keys), []
        for index in self._rows:
            row = rows[index]
            here = tuple([row[column] for column in keys])
            if here != written:
                written = here
                is_new = any(here[: len(plan.names)])
                held = tuple(
                    " ".join(cell.casefold().split())
                    or ("" if is_new and i < len(plan.names) else old)
                    for i, (cell, old) in enumerate(zip(here, held, strict=True))
                )
                members = groups.setdefault(held, [])
            members.append(index)
        entries, name = [], ""
        for members in groups.values():
            name = " ".join(rows[members[0]][column] for column in plan.names).strip() or name
            entries.append((self._entry(members[0], alone=True, name=name), members))
        return entries

    def _owners_of_dice(self) -> list[str] | None:
        """Whose each pair of columns is, or None if they are one throw after another."""
        plan, rows = self._plan, self._sheet.rows
        top = rows[plan.start - 1]
        above = rows[plan.start - 2] if plan.start > 1 else [""] * len(top)
        owners = [above[first] or above[second] for first, second in plan.dice]
        if not all(owners):
            owners = [_FIRST_DIE.sub(" ", top[first][:200]).strip() for first, _ in plan.dice]
        return None if heading(owners[0]).kind in ("number", "numbered") else owners

    def _side_by_side(self, owner: str, columns: tuple[int, int]) -> Entry:
        place = self._sheet.place(None, columns[0])
        entry = Entry(owner[:_LONGEST_NAME] or place.words(), place, named=bool(owner))
        entry.dice = self._captions.get("dice", UNSTATED)
        line = Line(entry, self._complain)
        for index in self._rows:
            line.add_faces(*[(self._sheet.rows[index][c], index, c) for c in columns])
        return entry

    def _add_written(self, groups: list[tuple[Entry, list[int]]], has_lists: bool) -> None:
        plan, shape = self._plan, self._told.shape
        lines = [self._slots(rows, has_lists) for _, rows in groups]
        texts = [[text for text, _, _ in slots[:400] if text] for slots in lines]
        all_faces = are_faces([text for line in texts[:50] for text in line])
        if all_faces and shape not in ("pairs", "totals") and not plan.are_totals:
            question = "These numbers look like single faces, with two to each throw."
            raise Unclear.shape(question, ["pairs", "totals"])
        for (entry, _), slots, line in zip(groups, lines, texts, strict=True):
            is_odd = not all_faces and len(line) >= 12 and "1" in line and are_faces(line)
            if is_odd and shape != "pairs":
                cause = "These look like single faces, not totals. Write each throw as 7 or as 3-4."
                self._complain(*slots[0][1:], cause)
            elif slots:
                apart = (
                    shape == "pairs"
                    and not plan.are_totals
                    and (all_faces or is_odd or cells.mostly(line, cells.is_face, 0.99))
                )
                Line(entry, self._complain).add_written(slots, apart)

    def _slots(self, indexes: Sequence[int], has_lists: bool) -> list[Slot]:
        rows, columns = self._sheet.rows, self._plan.throws
        slots = [(rows[index][column], index, column) for index in indexes for column in columns]
        if has_lists or self._plan.is_one:
            return [(part, r, c) for text, r, c in slots if text for part in cells.pieces(text)]
        while slots and not slots[-1][0]:
            slots.pop()
        last = cells.whole(slots[-1][0]) if len(slots) > 3 else None
        if last and last > 12 and last == sum(cells.whole(slot[0]) or 0 for slot in slots[:-1]):
            slots.pop()
        return slots

    def _add_others(self, entry: Entry, indexes: list[int]) -> None:
        plan, line = self._plan, Line(entry, self._complain)
        total = plan.total
        for index in indexes if not plan.throws or plan.has_games else ():
            row = self._sheet.rows[index]
            if plan.count is not None:
                self._add_counted(entry, index, plan.count)
            elif plan.tally:
                add_tally(entry, plan, index, self._complain)
            else:
                for first, second in plan.dice:
                    check = None if total is None else (row[total], index, total)
                    line.add_faces((row[first], index, first), (row[second], index, second), check)
            if plan.has_games:
                add_games(entry, plan, index, self._complain)

    def _add_counted(self, entry: Entry, index: int, column: int) -> None:
        """A row that says how often one total, or one pair, came."""
        plan, row = self._plan, self._sheet.rows[index]
        entry.shape = "tallies"
        if not row[column]:
            return
        times, faces, where = cells.count(row[column]), None, plan.total or 0
        if plan.dice:
            where = next((c for c in plan.dice[0] if not cells.is_face(row[c])), plan.dice[0][0])
            faces = cells.pair("-".join(str(cells.whole(row[c])) for c in plan.dice[0]))
        faces = faces or (None if plan.dice else cells.pair(row[where]))
        total = sum(faces) if faces else None if plan.dice else heading(row[where]).number
        if times is None:
            entry.holed = True
            self._complain(index, column, not_a_count(row[column]))
        elif total in TOTALS:
            entry.counts[total or 0] += times
            if faces:
                entry.pairs[min(faces), max(faces)] += times
        elif times:
            entry.holed = True
            self._complain(index, where, (not_a_face if plan.dice else not_a_total)(row[where]))
