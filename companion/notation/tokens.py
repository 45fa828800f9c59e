"""A line cut at spaces and commas, remembering which it was."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from companion.notation.rewrites import AND, Rewrite, rewritten
from companion.spelling import fold

_PIECES = re.compile(r"([ \t,;，、]*)([^ \t,;，、]+)")


class Gap(Enum):
    """What stands before a token."""

    SPACE = auto()
    TIGHT_COMMA = auto()
    COMMA = auto()
    AND = auto()


class Token(NamedTuple):
    """Folded text, what separates it from the token before, and where it was typed."""

    text: str
    gap: Gap
    separator: str
    start: int
    end: int


class Cursor:
    """Hands out a line's tokens, folded. `divider` is a token even with no space around it.

    Where `counts_follow`, a number belongs to the word before it, as in `red 4 green 3`.
    """

    def __init__(
        self,
        line: str,
        divider: str = "",
        rewrites: Sequence[Rewrite] = (),
        counts_follow: bool = False,
    ) -> None:
        self._line = line.replace(divider, f" {divider} ") if divider else line
        plain, spans = rewritten(self._line, rewrites) if rewrites else (self._line, None)
        self._tokens = [
            Token(text, _gap(piece[1]), piece[1], *piece.span(2))
            for piece in _PIECES.finditer(plain)
            if (text := fold(piece[2]))
        ]
        if spans:
            self._tokens = [
                it._replace(start=spans[it.start][0], end=spans[it.end - 1][1])
                for it in self._tokens
            ]
        self.counts_follow = counts_follow
        self.position = 0

    def __bool__(self) -> bool:
        return self.position < len(self._tokens)

    def peek(self, *gaps: Gap, ahead: int = 0) -> str:
        """The next token's text, or "" if there is none or it follows another kind of gap."""
        if not 0 <= self.position + ahead < len(self._tokens):
            return ""
        token = self._tokens[self.position + ahead]
        return token.text if not gaps or token.gap in gaps else ""

    def take(self) -> str:
        """The next token's text, or "" at the end."""
        text = self.peek()
        self.position += bool(self)
        return text

    def take_rest(self) -> list[str]:
        """The text of every token that is left."""
        return [self.take() for _token in self._tokens[self.position :]]

    def value_is_apart(self) -> bool:
        """Whether a space parts the value just taken from its key, so that a list may follow."""
        return ":" not in self.peek(ahead=-1)

    def count_follows(self, ahead: int = 0) -> bool:
        """Whether the next token, or one ahead of it, has its count after it."""
        return self.counts_follow and self.peek(Gap.SPACE, ahead=ahead + 1).isdigit()

    def gap_text(self) -> str:
        """What stands between the last token and the next."""
        return self._tokens[self.position].separator if self and self.position else ""

    def text_since(self, position: int) -> str:
        """The tokens taken since that position, folded and rewritten."""
        return " ".join(token.text for token in self._tokens[position : self.position])

    def typed_since(self, position: int) -> str:
        """The tokens taken since that position, as they were typed."""
        taken = self._tokens[position : self.position]
        return self._line[taken[0].start : taken[-1].end].replace("\t", " ") if taken else ""


def _gap(separator: str) -> Gap:
    if separator == AND:
        return Gap.AND
    if separator == ",":
        return Gap.TIGHT_COMMA
    return Gap.COMMA if separator.strip(" \t") else Gap.SPACE
