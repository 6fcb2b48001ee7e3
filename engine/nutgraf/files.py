"""Drafts on disk: read as UTF-8, and written back whole or not at all."""

import codecs
import lzma
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nutgraf.errors import DraftError, NutgrafError

_ANY_WRITER = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def decode(data: bytes) -> str:
    """The text in UTF-8 bytes, without any byte-order mark and with its line ends as they are."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DraftError("this is not UTF-8 text: save it as UTF-8") from error
    if "\0" in text:
        raise DraftError("this is not UTF-8 text (it has NUL bytes): save it as UTF-8")
    return text


def read_text(path: Path) -> str:
    """The text of a file. An error names the file."""
    try:
        return decode(DraftFile.read(path).data)
    except DraftError as error:
        raise DraftError(f"{path}: {error}") from error


def read_lines(path: Path) -> Iterator[bytes]:
    """The lines of a file, one at a time. A name that ends in `.xz` is decompressed."""
    try:
        with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as lines:
            yield from lines
    except OSError as error:
        raise NutgrafError(f"cannot read {path}: {error.strerror}") from error
    except (lzma.LZMAError, EOFError) as error:
        raise NutgrafError(f"{path} is cut short, or is not an xz file") from error


@dataclass(frozen=True, slots=True)
class DraftFile:
    """A file as it was when it was read."""

    path: Path
    data: bytes

    @classmethod
    def read(cls, path: Path) -> "DraftFile":
        try:
            return cls(path, path.read_bytes())
        except OSError as error:
            raise DraftError(f"cannot read it: {error.strerror}") from error

    def write(self, text: str) -> None:
        """Put `text` in the file, unless someone has saved it since it was read.

        The byte-order mark, the mode, the owner and any symbolic link to the file are kept.
        """
        target = self.path.resolve()
        if not target.is_file():
            raise DraftError("cannot write it: it is not a regular file")
        # A rename would go through a read-only file, which its owner meant to protect.
        if not os.access(target, os.W_OK) or not target.stat().st_mode & _ANY_WRITER:
            raise DraftError("cannot write it: it is read-only")
        try:
            self._swap(target, encode_like(self.data, text))
        except OSError as error:
            raise DraftError(f"cannot write it: {error.strerror}") from error

    def _swap(self, target: Path, data: bytes) -> None:
        descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".nutgraf-")
        partial = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            _copy_owner(target, partial)
            shutil.copymode(target, partial)
            if target.read_bytes() != self.data:
                raise DraftError("it changed while nutgraf was reading it, so nothing was written")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def encode_like(original: bytes, text: str) -> bytes:
    """`text` in UTF-8, with a byte-order mark if `original` has one."""
    return text.encode("utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8")


def _copy_owner(source: Path, target: Path) -> None:
    """As far as the system allows: anyone may keep a shared group, but only root an owner."""
    if hasattr(os, "chown"):
        status = source.stat()
        with suppress(PermissionError):
            os.chown(target, -1, status.st_gid)
            os.chown(target, status.st_uid, -1)
