"""Measuring, wrapping and styling text by terminal cells."""

import re
from collections.abc import Iterator
from enum import StrEnum

NO_BREAK = "\xa0"
_STYLE_CODE = re.compile("\x1b\\[[0-9;]*m")
_COUNTED_OR_WORD = re.compile(r"[0-9]+ [^\W\d][^ ]*|[^ ]+")
_ONE_CELL_EACH = re.compile("[ -~\xa0-\xac\xae-\u024f…→─█░]*")


class Style(StrEnum):
    """Style only stresses what the text already says."""

    BOLD = "1"
    DIM = "2"
    BAD = "31"
    GOOD = "1;32"
    WARNING = "33"
    ACCENT = "1;36"


def styled(text: str, style: Style) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if text else text


def unstyled(text: str) -> str:
    return _STYLE_CODE.sub("", text)


def cells(text: str) -> int:
    text = unstyled(text)
    if _ONE_CELL_EACH.fullmatch(text):
        return len(text)
    from wcwidth import wcswidth

    return max(0, int(wcswidth(text)))


def pad(text: str, width: int) -> str:
    return text + " " * (width - cells(text))


def clip(text: str, width: int) -> str:
    return text if cells(text) <= width else next(_pieces(text, max(1, width - 1))) + "…"


def wrap(text: str, width: int, indent: str = "") -> list[str]:
    """Lines after a paragraph's first get `indent`; list items and indented text hang.

    No-break spaces hold words together, and come out as plain ones.
    """
    lines = []
    for paragraph in text.split("\n"):
        body = paragraph.lstrip(" ")
        line = paragraph[: len(paragraph) - len(body)]
        hanging = line + ("  " if body.startswith("- ") else indent)
        if cells(paragraph) <= width:
            lines.append(paragraph)
            continue
        gap = ""
        for word in _unbroken(body, width - len(hanging)):
            for piece in _pieces(word, max(2, width - len(hanging))):
                if gap and cells(line + gap + piece) > width:
                    lines.append(line.rstrip())
                    line, gap = hanging, ""
                line += gap + piece
                gap = " "
        lines.append(line)
    return [line.replace(NO_BREAK, " ") for line in lines]


def paragraph(text: str, width: int, style: Style | None = None, indent: str = "") -> list[str]:
    lines = wrap(text, width, indent)
    return [styled(line, style) for line in lines] if style else lines


def rule(width: int, title: str = "") -> str:
    if not title:
        return styled("─" * width, Style.DIM)
    title = clip(title, width - 4)
    return f"{rule(2)} {styled(title, Style.BOLD)} {rule(width - 4 - cells(title))}"


def _unbroken(text: str, width: int) -> Iterator[str]:
    """Words, with a count kept beside what it counts."""
    for words in _COUNTED_OR_WORD.findall(text):
        yield from [words] if cells(words) <= width else words.split(" ")


def _pieces(word: str, width: int) -> Iterator[str]:
    """A word too long for any line, in the longest pieces that fit."""
    while cells(word) > width:
        end = min(len(word), 4 * width)
        while end > 1 and cells(word[:end]) > width:
            end -= 1
        yield word[:end]
        word = word[end:]
    yield word
