"""A line cut at spaces and commas, remembering which it was."""

import re
from enum import Enum, auto
from typing import NamedTuple

from companion.spelling import fold

_PIECES = re.compile(r"([ ,;，、]*)([^ ,;，、]+)")


class Gap(Enum):
    """What stands before a token."""

    SPACE = auto()
    TIGHT_COMMA = auto()
    COMMA = auto()


class Token(NamedTuple):
    text: str
    gap: Gap
    start: int
    end: int


class Cursor:
    """Hands out a line's tokens, folded. `divider` is a token even with no space around it."""

    def __init__(self, line: str, divider: str = "") -> None:
        self._line = line.replace(divider, f" {divider} ") if divider else line
        self._tokens = [
            Token(text, _gap(piece[1]), piece.start(2), piece.end(2))
            for piece in _PIECES.finditer(self._line)
            if (text := fold(piece[2]))
        ]
        self.position = 0

    def __bool__(self) -> bool:
        return self.position < len(self._tokens)

    def peek(self, *gaps: Gap, ahead: int = 0) -> str:
        """The next token's text, or "" if there is none or it follows another kind of gap."""
        if self.position + ahead >= len(self._tokens):
            return ""
        token = self._tokens[self.position + ahead]
        return token.text if not gaps or token.gap in gaps else ""

    def take(self) -> str:
        text = self.peek()
        self.position += bool(self)
        return text

    def take_rest(self) -> list[str]:
        return [self.take() for _token in self._tokens[self.position :]]

    def gap_text(self) -> str:
        """What was typed between the last token and the next."""
        if not self or not self.position:
            return ""
        return self._line[self._tokens[self.position - 1].end : self._tokens[self.position].start]

    def typed_since(self, position: int) -> str:
        taken = self._tokens[position : self.position]
        return self._line[taken[0].start : taken[-1].end] if taken else ""


def _gap(separator: str) -> Gap:
    if separator == ",":
        return Gap.TIGHT_COMMA
    return Gap.COMMA if separator.strip(" ") else Gap.SPACE
