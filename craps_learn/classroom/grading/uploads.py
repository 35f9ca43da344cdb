"""The files that a teacher has collected, with each ZIP opened. Nothing is unpacked onto a disk."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...cards.saving import hand_in
from ...cards.written.bundle import BUNDLE
from ...common import files
from ...common.errors import CrapsError
from ..folders import MOST_FILES, files_in, is_clutter, is_ours, naturally

MOST_ZIP_BYTES = 200_000_000
"""For a ZIP, and again for all that is read from one."""

_UTF_8 = 0x800
_ENTRY = b"PK\x01\x02"


class UploadedFile(NamedTuple):
    """A file's content, or why it could not be had. Folders in its name end with "/"."""

    name: str
    content: bytes | CrapsError


def uploads_at(path: Path, but: Iterable[Path] = ()) -> Iterator[UploadedFile]:
    """A folder's files, or one file."""
    if not path.exists():
        raise CrapsError(
            f'There is no folder or file "{path}". Give the folder or ZIP that holds the hand-ins.'
        )
    others = {each.resolve() for each in but}
    for name, file in files_in(path):
        try:
            if not others or file.resolve() not in others:
                most = MOST_ZIP_BYTES if _is_zip(name) else hand_in.MOST_BYTES
                is_huge = file.is_file() and file.stat().st_size > MOST_ZIP_BYTES and _is_zip(name)
                yield UploadedFile(
                    name, _too_large(name) if is_huge else files.read_bytes(file, most)
                )
        except CrapsError as refusal:
            yield UploadedFile(name, refusal)


def unzipped(uploads: Iterable[UploadedFile]) -> Iterator[UploadedFile]:
    """Each file, with a ZIP's own in its place, named as in "homework.zip/seat-3.json"."""
    for count, upload in enumerate(each for given in uploads for each in _opened(*given)):
        if count == MOST_FILES:
            raise CrapsError(f"That is more than {MOST_FILES:,} files. Grade fewer at a time.")
        yield upload


def _opened(name: str, content: bytes | CrapsError) -> Iterator[UploadedFile]:
    if name.endswith(BUNDLE):
        return
    if not _is_zip(name) or isinstance(content, CrapsError):
        yield UploadedFile(name, content)
        return
    try:
        archive, members = _index(name, content)
    except CrapsError as refusal:
        yield UploadedFile(name, refusal)
        return
    for inner in sorted(members, key=naturally):
        yield UploadedFile(f"{name}/{inner}", _unpacked(archive, members[inner]))


def _index(name: str, content: bytes) -> tuple[zipfile.ZipFile, dict[str, zipfile.ZipInfo]]:
    if len(content) > MOST_ZIP_BYTES:
        raise _too_large(name)
    # Counted before zipfile reads its index, which is slow. Folders and clutter have entries too.
    if content.count(_ENTRY) > 4 * MOST_FILES:
        raise CrapsError(f"It holds more than {MOST_FILES:,} files. Grade fewer at a time.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise CrapsError("It is cut short, or is not a ZIP. Download it again.") from None
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        inner = member.filename
        if not member.flag_bits & _UTF_8:  # Many programs write UTF-8 without saying so.
            inner = files.as_text(inner.encode("cp437", "replace"))
        inner = inner.replace("\\", "/")
        if not inner.endswith("/") and not any(map(is_clutter, inner.split("/"))):
            members[f"{inner} ({len(members)})" if inner in members else inner] = member
    members = {inner: each for inner, each in members.items() if not is_ours(inner, members)}
    sizes = (each.file_size for each in members.values())
    if sum(size for size in sizes if size <= hand_in.MOST_BYTES) > MOST_ZIP_BYTES:
        raise _too_large(name)
    return archive, members


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | CrapsError:
    if member.file_size > hand_in.MOST_BYTES or _is_zip(member.filename):
        return files.ForeignFile()
    # The other methods unpack a whole block at once, whatever size the index gives.
    if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        try:
            with archive.open(member) as stream:
                return stream.read(hand_in.MOST_BYTES)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            pass
    return CrapsError("It is damaged, locked or packed in a rare way. Unpack the ZIP yourself.")


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _too_large(name: str) -> CrapsError:
    most = files.size_words(MOST_ZIP_BYTES)
    return CrapsError(f'"{name}" holds more than {most}. Unpack it, and grade the folder.')
