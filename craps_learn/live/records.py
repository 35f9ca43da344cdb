"""A class's own files, which it must not go on without."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from ..cards.saving.work import Entries, Work
from ..common.errors import CrapsError


def whole(file: Path, holds: str, without: str) -> Work:
    """The record in a file. If that is damaged, a refusal says what it `holds`."""
    look = Work(file, repairs=False)
    look.refresh()
    if look.trouble:
        raise CrapsError(
            f"{look.trouble} {holds}, so the class has not been opened. Put back a good copy of "
            f'"{file}", or move it away {without}.'
        )
    record = Work(file)
    record.refresh()
    return record


@contextmanager
def saved(record: Work) -> Iterator[Entries]:
    """Change a record's entries. If the disk does not take the change, it is undone and refused."""
    with record.changing():
        before = deepcopy(record.entries)
        yield record.entries
    if record.trouble:
        record.entries = before
        raise CrapsError(f"The class cannot be saved on the teacher's computer. {record.trouble}")
