"""The files in a folder of a class's work."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ..common.errors import CrapsError

MOST_FILES = 5000
GRADEBOOK = "gradebook.csv"
SUMMARY = "summary.csv"
REPORT = "report.html"
CANVAS_FILE = "canvas.csv"
MOODLE_FILE = "moodle.csv"
ROOM_TABLE = "room-table.csv"

_CLUTTER = re.compile(r"(?i)\..*|~\$.*|__macosx|__pycache__|thumbs\.db|desktop\.ini")
_OUR_OWN = re.compile(r"gradebook(-earlier-\d+)?\.csv|report\.html")
# These names are common enough to be a teacher's own, except beside a gradebook.
_OURS_TOO = re.compile(r"(summary|canvas|moodle|room-table)(-earlier-\d+)?\.csv")


def files_in(path: Path) -> Iterator[tuple[str, Path]]:
    """Each file's name and path, less the system's clutter and what grading has written."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long.)
        yield path.name, path
        return
    is_empty = True
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not is_clutter(name))
        for name in sorted(names, key=naturally):
            if not is_clutter(name) and not is_ours(name, names):
                is_empty = False
                yield Path(folder, name).relative_to(path).as_posix(), Path(folder, name)
    if is_empty:
        raise CrapsError(f'The folder "{path}" has no files in it.')


def is_ours(name: str, beside: Collection[str]) -> bool:
    """Whether grading wrote this file, going by its name and those beside it."""
    return bool(_OUR_OWN.fullmatch(name) or (_OURS_TOO.fullmatch(name) and GRADEBOOK in beside))


def is_result(name: str) -> bool:
    """Whether a file is named as one that grading writes."""
    return bool(_OUR_OWN.fullmatch(name) or _OURS_TOO.fullmatch(name))


def is_clutter(name: str) -> bool:
    """Whether a file or folder is only the system's."""
    return bool(_CLUTTER.fullmatch(name))


def naturally(name: str) -> str:
    """Seat 2 comes before seat 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
