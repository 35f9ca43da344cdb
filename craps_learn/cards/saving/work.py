"""One learner's saved work on one lesson: a JSON file of named entries.

Other notebooks may have the same file open. So every change is made under a lock, to the
entries as they stand on the disk, and only the entries that changed here replace the disk's.
"""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from ...common import files
from ...common.errors import CrapsError
from .migration import migrated

FORMAT = 2
MOST_BYTES = 64_000_000

PROGRESS = "progress:"
"""The entry that says which cards are finished, so that nothing need be opened to tell."""

_KIND = "craps_learn work"
_ENTERED = ("answer", "attempts", "hints")

Entries = dict[str, dict[str, Any]]


class Work:
    """With no path, or where the path cannot be written, the work lasts as long as Python does."""

    def __init__(
        self, path: Path | None = None, entries: Entries | None = None, *, repairs: bool = True
    ) -> None:
        self.path, self._repairs = path, repairs
        self.entries: Entries = entries or {}
        self.damage = ""
        """What happened to a file that could not be read."""
        self.trouble = ""
        """Why the work is not saved. Each change tries again."""
        self._stored: dict[str, str] = {}
        """Each entry as the disk last had it."""
        self._content: bytes | None = None
        self._is_unread = False
        """A file that cannot be read must not be written over."""
        self._depth = 0
        self._lock = RLock()

    @property
    def is_begun(self) -> bool:
        """Whether anything has been entered or thrown."""
        return bool(self.entries.get(PROGRESS, {}).get("done")) or any(
            (state and name.startswith(("table:", "cup:"))) or any(map(state.get, _ENTERED))
            for name, state in self.entries.items()
        )

    @property
    def progress(self) -> tuple[int, int]:
        """How many cards are done, and of how many; (0, 0) if none is."""
        progress = self.entries.get(PROGRESS, {})
        return progress.get("done", 0), progress.get("out_of", 0)

    def refresh(self) -> set[str]:
        """Take in what other notebooks have saved. Returns the names of the entries affected."""
        changed = set()
        with self._lock:
            for name, entry in ({} if self._depth else self._read()).items():
                text, before = _text(entry), self._stored.get(name, "{}")
                if text != before:
                    self._stored[name] = text
                    # Unless saving has failed, nothing here is newer than the disk.
                    mine = self.entries.get(name, {}) if self.trouble else json.loads(before)
                    self.entries[name] = _merged(json.loads(before), mine, entry)
                    changed.add(name)
        return changed

    @contextmanager
    def changing(self) -> Iterator[set[str]]:
        """Change the entries, and save them. On an error they are all put back.

        The set that it gives ends up with the name of each entry that has changed.
        """
        with self._lock, ExitStack() as locks:
            if self._depth:
                yield set()
                return
            try:
                locks.enter_context(files.locked(self.path) if self.path else nullcontext())
                blocked = ""
            except CrapsError as refusal:
                blocked = str(refusal)
            changed = self.refresh()
            before = self._texts()
            self._depth += 1
            try:
                yield changed
                now = self._texts()
            except BaseException:
                self.entries = {name: json.loads(text) for name, text in before.items()}
                raise
            finally:
                self._depth -= 1
            changed.update(name for name, text in now.items() if text != before.get(name, "{}"))
            if self.path is None or self._is_unread:
                return
            if all(text == self._stored.get(name, "{}") for name, text in now.items()):
                self.trouble = ""
            elif blocked:
                self.trouble = blocked
            else:
                self._write(self.path, now)

    def as_file(self) -> bytes:
        """The entries as they are saved."""
        return _file(self._texts())

    def _texts(self) -> dict[str, str]:
        return {name: _text(entry) for name, entry in self.entries.items()}

    def _read(self) -> Entries:
        """The disk's entries, or none if they are as they were."""
        if self.path is None:
            return {}
        self._is_unread = False
        try:
            content = files.read_bytes(self.path, MOST_BYTES)
        except CrapsError as refusal:
            if isinstance(refusal, files.NoSuchFile) or not _exists(self.path):
                self._stored, self._content = {}, None
            else:
                self._leave_alone(refusal)
            return {}
        if content == self._content:
            return {}
        try:
            entries = parse(content, self.path.name)
        except files.NewerFile as refusal:
            self._leave_alone(refusal)
            return {}
        except CrapsError as refusal:
            if self._repairs:
                self._set_aside(self.path)
            else:
                self._leave_alone(refusal)
            return {}
        self._content = content
        return entries

    def _leave_alone(self, refusal: CrapsError) -> None:
        self._is_unread, self.trouble = True, str(refusal)

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
        try:
            path.rename(aside)
        except OSError:
            self._leave_alone(CrapsError(f'"{path}" is damaged, and cannot be moved.'))
        else:
            self._stored, self._content = {}, None
            self.damage = f'Your saved work was damaged, so it has been set aside as "{aside}".'

    def _write(self, path: Path, texts: dict[str, str]) -> None:
        content = _file(texts)
        try:
            if len(content) > MOST_BYTES:
                raise CrapsError(f"It has passed {files.size_words(MOST_BYTES)}.")
            files.write_atomically(path, content, make_folder=True)
        except CrapsError as refusal:
            self.trouble = str(refusal)
        else:
            self._stored, self._content, self.trouble = texts, content, ""


def _merged(before: dict[str, Any], mine: dict[str, Any], saved: dict[str, Any]) -> dict[str, Any]:
    """An entry that changed on the disk, with whatever could not be saved from here."""
    merged = dict(saved)
    for part, value in mine.items():
        if part in before and value == before[part]:
            continue
        if saved.get(part) == before.get(part) or part in ("answer", "checked"):
            merged[part] = value
        elif part in ("attempts", "nights") and isinstance(saved.get(part), list):
            merged[part] = [*saved[part], *(each for each in value if each not in saved[part])]
    return merged


def _file(texts: dict[str, str]) -> bytes:
    texts = {name: text for name, text in texts.items() if text != "{}"}
    lines = ",\n".join(f"{json.dumps(name)}: {text}" for name, text in texts.items())
    head = json.dumps({"kind": _KIND, "format": FORMAT, "digest": _digest(texts)})
    return f'{head[:-1]}, "entries": {{\n{lines}\n}}}}\n'.encode()


def parse(content: bytes, file: str) -> Entries:
    """The entries in a file. The digest shows any change that we did not make."""
    document = files.parse_json(content, file, _KIND, FORMAT, MOST_BYTES)
    entries = document.get("entries")
    with suppress(RecursionError):
        if (
            isinstance(entries, dict)
            and all(isinstance(entry, dict) for entry in entries.values())
            and document.get("digest") == _digest({n: _text(e) for n, e in entries.items()})
        ):
            return migrated(file.removesuffix(".json"), entries, document["format"])
    raise CrapsError(f'"{file}" has been changed or damaged.')


def _text(entry: dict[str, Any]) -> str:
    return json.dumps(entry, sort_keys=True, separators=(",", ":"))


def _digest(texts: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(texts, sort_keys=True).encode()).hexdigest()[:16]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
