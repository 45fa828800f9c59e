"""Standard output for results; standard error for everything else."""

import codecs
import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from companion.errors import MachineFailure, OutputClosed
from companion.language import _
from companion.notation.source import decoded
from companion.spelling import fold
from companion.terminal.text import Style, cells, paragraph, unstyled

USUAL_WIDTH = 80
NARROWEST = 20
_BYTES_A_CHARACTER = 4
_PLAINER = "companion.plainer"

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


def prepare_streams() -> None:
    """Git Bash shows UTF-8, but through pipes, which Windows would give its own encoding."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # started with that stream closed
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif "MSYSTEM" in os.environ and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")


def read_line(longest: int) -> str:
    """A line of standard input, or "" at its end. One that is too long is cut, but stays so."""
    most = _BYTES_A_CHARACTER * longest + len("\r\n")
    data = rest = sys.stdin.buffer.readline(most)
    while len(rest) == most and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(most)  # or it would answer the next question
    if is_interactive() or len(data) == most:
        return data.decode(sys.stdin.encoding, "replace")
    return decoded(data)


def line_after_blanks() -> str:
    """If a pipe's next line is blank, the first that is not, as far as it has arrived; else ""."""
    if is_interactive() or not isinstance(sys.stdin.buffer, io.BufferedReader):
        return ""
    first, *others = sys.stdin.buffer.peek().decode("utf-8", "replace").split("\n")
    return "" if first.strip() else next(filter(str.strip, others), "")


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
    """The width for questions and messages."""
    return width(sys.stderr)


def has_colour(stream: TextIO) -> bool:
    """Whether this stream is a terminal that shows styles."""
    old_windows = sys.platform == "win32" and not {"WT_SESSION", "TERM"} & set(os.environ)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or old_windows
    return stream.isatty() and not plain


def is_interactive() -> bool:
    return sys.stdin.isatty()


def rows_in_sight() -> int | None:
    """How many rows of results someone who is typing can see at once. None if nobody is."""
    return os.get_terminal_size().lines if is_interactive() and sys.stdout.isatty() else None


def fit_to(stream: TextIO, text: str) -> str:
    """Only what this stream can show."""
    if not has_colour(stream):
        text = unstyled(text)
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, _PLAINER).decode(encoding)


def show(lines: Iterable[str]) -> None:
    """Prints a result."""
    _write(sys.stdout, "".join(f"{line}\n" for line in lines))


def tell(lines: Iterable[str], end: str = "\n") -> None:
    """Prints what is no result."""
    _write(sys.stderr, "".join(line + end for line in lines))


def note(text: str, style: Style | None = None) -> None:
    """Tells a paragraph."""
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
    if not sys.stdout.isatty() and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    for chunk in chunks:
        _write(sys.stdout, chunk, flush=False)
    _write(sys.stdout, "")


def _json(value: object, indent: int | None = None) -> str:
    import json  # It is slow to load, and most commands print no JSON.

    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    return json.dumps(value, indent=indent, ensure_ascii=not is_utf8)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """What a codec writes in place of characters that its encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


codecs.register_error(_PLAINER, _plainer)


def _plain(character: str) -> str:
    if character in _PLAIN_DRAWING:
        return _PLAIN_DRAWING[character]
    bare = fold(character)
    if bare.isascii() and len(bare) == 1:
        return bare.upper() if character.isupper() else bare
    return "?" * cells(character)


def _write(stream: TextIO, text: str, flush: bool = True) -> None:
    try:
        stream.write(fit_to(stream, text))
        if flush:
            stream.flush()
    except OSError as error:
        # Python flushes again on exit, and would complain aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if isinstance(error, BrokenPipeError):
            raise OutputClosed from error
        message = _(
            "Cannot write the output: {reason}. Send it somewhere else.", reason=error.strerror
        )
        raise MachineFailure(message) from error
