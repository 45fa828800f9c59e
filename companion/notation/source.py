"""Lines from a file, standard input or arguments, refused as soon as they pass a limit."""

import errno
import os
import re
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.notation.headings import round_in
from companion.notation.lines import (
    LONGEST_LINE,
    line_too_long,
    split_header,
    split_name,
    without_comment,
)

MEGABYTE = 1024 * 1024
TABLE_MEGABYTES = 1
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LINE_END = "\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]"
_LINE = f"(?!\\Z)([^\r\n\x0b\x0c\x85\u2028\u2029]*)(?:{_LINE_END})?"
_NOT_A_FILE = (errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG)


def decoded(data: bytes) -> str:
    """Bytes as text. Raises BadInput for what is no text."""
    from charset_normalizer import from_bytes

    data = data.removeprefix(BOM_UTF8)  # A Windows shell may put one before Windows-1252 too.
    # Its `best()` takes short UTF-8 with symbols, such as "→ Ana", for Windows-1252.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise BadInput(_("This is not plain text. Save it as a UTF-8 text file."))
    return text


def read_text(path: str, megabytes: int = TABLE_MEGABYTES) -> str:
    """The text of a file, or of standard input if the path is `-`."""
    return decoded(read_bytes(path, megabytes))


def read_lines(path: str, megabytes: int = TABLE_MEGABYTES) -> Iterator[str]:
    """The lines of a file, or of standard input if the path is `-`."""
    return lines_of(read_text(path, megabytes))


def lines_of(text: str) -> Iterator[str]:
    """The lines of a text, whatever ends them. One that is too long is refused."""
    for number, found in enumerate(re.finditer(_LINE, text), start=1):
        if len(found[1]) > LONGEST_LINE:
            raise BadInput(_("Line {line}: {message}", line=number, message=line_too_long()))
        yield found[1]


def from_arguments(arguments: Sequence[str]) -> list[str]:
    """Each quoted argument is a line; unquoted words continue the line before them."""
    if sum(map(len, arguments)) > TABLE_MEGABYTES * MEGABYTE:
        raise too_big(TABLE_MEGABYTES)
    lines: list[str] = []
    is_unquoted = takes_words = False
    for argument in arguments:
        if not argument.isprintable() and re.search(_LINE_END, argument):
            lines += re.split(_LINE_END, argument)
            is_unquoted = takes_words = False
            continue
        if argument == "#" and (is_unquoted or takes_words):
            lines[-1] += " #"
            continue
        is_a_note = split_header(argument)[0] == "note"
        text = argument if is_a_note else without_comment(argument, keeps_tabs=True)
        is_word = len(text.split()) == 1
        is_directive = text.lstrip().startswith("@")
        opens_line = not text.strip() or is_directive or _opens_a_line(text)
        if not opens_line and (is_unquoted or (is_word and takes_words)):
            lines[-1] += " " + text
        else:
            lines.append(text)
            is_unquoted = opens_line and (is_word or text.endswith(":"))
            takes_words = bool(text.strip()) and not is_directive and (opens_line or is_word)
    return lines


def too_big(megabytes: int) -> BadInput:
    """The refusal of input that is over its limit."""
    return BadInput(
        _(
            "The input is over the limit of {size} MB. Check that it is the right file, or split "
            "it.",
            size=megabytes,
        )
    )


def _opens_a_line(text: str) -> bool:
    """A name does, before a colon or a tab, and so does a round's heading."""
    is_a_row = "\t" in text and text.lstrip()[0].isupper()
    return is_a_row or split_name(text)[0] is not None or bool(" " in text and round_in(text))


def read_bytes(path: str, megabytes: int) -> bytes:
    """The bytes of a file, or of standard input if the path is `-`."""
    limit = megabytes * MEGABYTE
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            # Unlike Path's, this expanduser leaves alone a name such as ~notes.txt.
            with Path(os.path.expanduser(path)).open("rb") as file:  # noqa: PTH111
                if os.fstat(file.fileno()).st_size > limit:
                    raise too_big(megabytes)
                data = file.read(limit + 1)
    except OSError as error:
        if error.errno in _NOT_A_FILE:
            raise BadInput(_("There is no file at {path}. Check the path.", path=path)) from error
        message = _(
            "Cannot read {path}: {reason}. Check its permissions.", path=path, reason=error.strerror
        )
        raise MachineFailure(message) from error
    if len(data) > limit:
        raise too_big(megabytes)
    return data
