"""Lines from a file, standard input or arguments, refused as soon as they pass a limit."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.notation.lines import LONGEST_LINE, line_too_long, split_name, without_comment

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MEGABYTE = 1024 * 1024
TABLE_MEGABYTES = 1
IMPORT_MEGABYTES = 200
_LONGEST_LINE_IN_BYTES = 4 * LONGEST_LINE + 4
_LINE_END = re.compile("\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
_NOT_A_FILE = (errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG)


def read_lines(path: str, megabytes: int = TABLE_MEGABYTES) -> Iterator[str]:
    """The lines of a file, or of standard input if the path is `-`, as they are read."""
    try:
        if path == "-":
            yield from decode(sys.stdin.buffer, megabytes) if sys.stdin else ()
            return
        # Unlike Path's, this expanduser leaves alone a name such as ~notes.txt.
        with Path(os.path.expanduser(path)).open("rb") as file:  # noqa: PTH111
            if os.fstat(file.fileno()).st_size > megabytes * MEGABYTE:
                raise too_big(megabytes)
            yield from decode(file, megabytes)
    except OSError as error:
        if error.errno in _NOT_A_FILE:
            raise BadInput(_("There is no file at {path}. Check the path.", path=path)) from error
        message = _(
            "Cannot read {path}: {reason}. Check its permissions.", path=path, reason=error.strerror
        )
        raise MachineFailure(message) from error


def decode(file: BinaryIO, megabytes: int) -> Iterator[str]:
    """UTF-16 by its BOM; otherwise each line is UTF-8 if it can be, else Windows-1252."""
    data = io.BufferedReader(_Limited(file, megabytes))
    is_utf16 = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(data, "utf-16" if is_utf16 else "latin-1", errors="replace")
    number = 0
    while line := text.readline(_LONGEST_LINE_IN_BYTES):
        if "\0" in line:
            raise BadInput(_("This is not plain text. Save it as a UTF-8 text file."))
        is_cut_short = len(line) == _LONGEST_LINE_IN_BYTES
        line = line.rstrip("\n")
        for part in _LINE_END.split(line if is_utf16 or line.isascii() else _as_text(line)):
            number += 1
            if is_cut_short or len(part) > LONGEST_LINE:
                raise BadInput(_("Line {line}: {message}", line=number, message=line_too_long()))
            yield part


def from_arguments(arguments: Sequence[str]) -> list[str]:
    """Each quoted argument is a line; unquoted words continue the line before them."""
    if sum(map(len, arguments)) > TABLE_MEGABYTES * MEGABYTE:
        raise too_big(TABLE_MEGABYTES)
    lines: list[str] = []
    is_unquoted = takes_words = False
    for argument in arguments:
        if _LINE_END.search(argument):
            lines += _LINE_END.split(argument)
            is_unquoted = takes_words = False
            continue
        if argument == "#" and (is_unquoted or takes_words):
            lines[-1] += " #"
            continue
        text = without_comment(argument)
        is_word = len(text.split()) == 1
        is_directive = text.startswith("@")
        opens_line = not text or is_directive or split_name(text)[0] is not None
        if not opens_line and (is_unquoted or (is_word and takes_words)):
            lines[-1] += " " + text
        else:
            lines.append(text)
            is_unquoted = opens_line and (is_word or text.endswith(":"))
            takes_words = bool(text) and not is_directive and (opens_line or is_word)
    return lines


def too_big(megabytes: int) -> BadInput:
    return BadInput(
        _(
            "The input is over the limit of {size} MB. Check that it is the right file, or split "
            "it.",
            size=megabytes,
        )
    )


def _as_text(latin_1: str) -> str:
    raw = latin_1.encode("latin-1").removeprefix(codecs.BOM_UTF8)
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


class _Limited(io.RawIOBase):
    def __init__(self, file: BinaryIO, megabytes: int) -> None:
        self._file = file
        self._megabytes = megabytes
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        chunk = self._file.read(len(view))
        self._size += len(chunk)
        if self._size > self._megabytes * MEGABYTE:
            raise too_big(self._megabytes)
        view[: len(chunk)] = chunk
        return len(chunk)
