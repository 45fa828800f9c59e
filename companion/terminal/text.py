"""Measuring, wrapping and styling text by terminal cells."""

import re
from enum import StrEnum

import wcwidth

from companion.core.views import Tone

NO_BREAK = "\xa0"
_STYLE_CODE = re.compile("\x1b\\[[0-9;]*m")
_COUNT_AND_WORD = re.compile(r"(?<![^ ])[0-9]+ [^\W\d][^ ]*")

# How wide a terminal shows some text, and the text with spaces after it or before it up to a width.
cells, pad, right_aligned = wcwidth.width, wcwidth.ljust, wcwidth.rjust


class Style(StrEnum):
    """Style only stresses what the text already says."""

    BOLD = "1"
    DIM = "2"
    BAD = "31"
    GOOD = "1;32"
    WARNING = "33"
    ACCENT = "1;36"


STYLES = {
    Tone.PLAIN: None,
    Tone.STRONG: Style.BOLD,
    Tone.QUIET: Style.DIM,
    Tone.GOOD: Style.GOOD,
    Tone.WARNING: Style.WARNING,
    Tone.BAD: Style.BAD,
}


def styled(text: str, style: str) -> str:
    """With a terminal's codes for that style around it."""
    return f"\x1b[{style}m{text}\x1b[0m" if text else text


def unstyled(text: str) -> str:
    return _STYLE_CODE.sub("", text)


def clip(text: str, width: int) -> str:
    """Cut to this many cells, with an ellipsis if anything was lost."""
    if cells(text) <= width:
        return text
    return wcwidth.clip(text, 0, max(1, width - 1), fillchar="") + "…"


def wrap(text: str, width: int, indent: str = "") -> list[str]:
    """Lines after a paragraph's first get `indent`; list items and indented text hang.

    No-break spaces hold words together, and come out as plain ones.
    """
    lines = (line for part in text.split("\n") for line in _wrapped(part, width, indent))
    return [line.replace(NO_BREAK, " ") for line in lines]


def paragraph(text: str, width: int, style: Style | None = None, indent: str = "") -> list[str]:
    lines = wrap(text, width, indent)
    return [styled(line, style) for line in lines] if style else lines


def rule(width: int, title: str = "") -> str:
    """A line across, with a title near its start."""
    if not title:
        return styled("─" * width, Style.DIM)
    title = clip(title, width - 4)
    return f"{rule(2)} {styled(title, Style.BOLD)} {rule(width - 4 - cells(title))}"


def _wrapped(text: str, width: int, indent: str) -> list[str]:
    if cells(text) <= width:
        return [text]
    body = text.lstrip(" ")
    margin = text.removesuffix(body)
    hanging = margin + ("  " if body.startswith("- ") else indent)
    room = max(2, width - len(hanging))

    def held_together(found: re.Match[str]) -> str:
        """A count stays beside what it counts."""
        return found[0].replace(" ", NO_BREAK) if cells(found[0]) <= room else found[0]

    lines = wcwidth.wrap(
        _COUNT_AND_WORD.sub(held_together, body),
        room + len(hanging),
        initial_indent=margin,
        subsequent_indent=hanging,
        line_break="ascii",
        break_on_hyphens=False,
    )
    return lines or [""]
