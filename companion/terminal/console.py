"""Standard output for results; standard error for everything else."""

import errno
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from companion.core.text import Style, cells, paragraph, unstyled
from companion.errors import MachineFailure, OutputClosed
from companion.language import _
from companion.spelling import fold

USUAL_WIDTH = 80
NARROWEST = 20

# One cell for one, so that a drawing keeps its shape on a console without these characters.
_PLAIN_DRAWING = {
    "─": "-",
    "█": "#",
    "░": ":",
    "→": ">",
    "·": "-",
    "×": "x",
    "…": "~",
    "\xa0": " ",
    "«": '"',
    "»": '"',
    "“": '"',
    "”": '"',
    "¿": " ",
    "¡": " ",
}


def columns(stream: TextIO) -> int | None:
    """None if the stream is no terminal and COLUMNS is not set."""
    try:
        measured = os.get_terminal_size(stream.fileno()).columns
    except (OSError, ValueError):
        measured = 0
    asked = os.environ.get("COLUMNS", "")
    return min(filter(None, [measured, int(asked) if asked.isdecimal() else 0]), default=None)


def width(stream: TextIO | None = None) -> int:
    """Wider than 80 columns is harder to read, so we stop there."""
    return max(NARROWEST, min(USUAL_WIDTH, columns(stream or sys.stdout) or USUAL_WIDTH))


def prompt_width() -> int:
    return width(sys.stderr)


def has_colour(stream: TextIO) -> bool:
    old_windows = sys.platform == "win32" and not {"WT_SESSION", "TERM"} & set(os.environ)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or old_windows
    return stream.isatty() and not plain


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def fit_to(stream: TextIO, text: str) -> str:
    """Only what this stream can show."""
    if not has_colour(stream):
        text = unstyled(text)
    if _can_encode(stream, text):
        return text
    return "".join(it if _can_encode(stream, it) else _plain(it) for it in text)


def show(lines: Iterable[str]) -> None:
    _write(sys.stdout, fit_to(sys.stdout, "".join(f"{line}\n" for line in lines)))


def tell(lines: Iterable[str], end: str = "\n") -> None:
    _write(sys.stderr, fit_to(sys.stderr, "".join(line + end for line in lines)))


def note(text: str, style: Style | None = None) -> None:
    tell(paragraph(text, prompt_width(), style))


def warn(text: str) -> None:
    note(_("Warning: {message}", message=text), Style.WARNING)


def show_json(value: object) -> None:
    _write(sys.stdout, _json(value, indent=2) + "\n")


def show_json_list(values: Iterable[object]) -> None:
    """One item a line, written as they come."""
    opening = "["
    for value in values:
        _write(sys.stdout, f"{opening}\n{_json(value)}", flush=False)
        opening = ","
    _write(sys.stdout, "[]\n" if opening == "[" else "\n]\n")


def export(chunks: Iterable[str]) -> None:
    """A file's contents: UTF-8 whatever the console's encoding, unless it goes to a screen."""
    if not sys.stdout.isatty() and hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")
    for chunk in chunks:
        _write(sys.stdout, fit_to(sys.stdout, chunk), flush=False)
    _write(sys.stdout, "")


def _json(value: object, indent: int | None = None) -> str:
    import json

    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    return json.dumps(value, indent=indent, ensure_ascii=not is_utf8)


def _can_encode(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def _plain(character: str) -> str:
    if character in _PLAIN_DRAWING:
        return _PLAIN_DRAWING[character]
    bare = fold(character)
    if bare.isascii() and len(bare) == 1:
        return bare.upper() if character.isupper() else bare
    return "?" * cells(character)


def _write(stream: TextIO, text: str, flush: bool = True) -> None:
    try:
        stream.write(text)
        if flush:
            stream.flush()
    except OSError as error:
        # Python flushes again on exit, and would complain aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL, errno.EIO):
            raise OutputClosed from error
        message = _(
            "Cannot write the output: {reason}. Send it somewhere else.", reason=error.strerror
        )
        raise MachineFailure(message) from error
