"""The tokeniser: a line as numbers, words and marks."""

import re
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from companion.notation.lexicon import Role, numbers_in_words, words_for
from companion.notation.numbers import is_digits
from companion.pieces import SHARED
from companion.spelling import INVISIBLE, fold

if TYPE_CHECKING:
    from companion.notation.vocabulary import Vocabulary

_TOKEN = re.compile(rf"(\s*)(\d+|[^\W\d_](?:[^\W\d_]|['’´\u0300-\u036f{INVISIBLE}])*|\S)")
_CHUNK = re.compile(r"[^\s,;()]+?(?=[.!]*(?:[\s,;()]|$))")


class Token(NamedTuple):
    """Folded text, the blank before it, and where it was typed. `number` is its value in digits."""

    text: str
    space: str = " "
    start: int = 0
    end: int = 0
    number: str = ""

    @property
    def is_word(self) -> bool:
        """Whether it is letters, and not a number in words."""
        return self.text[:1].isalpha() and not self.number

    def touches(self, *texts: str) -> bool:
        """Whether it is one of these, with no space before it."""
        return not self.space and self.text in texts


END = Token("")


class Setting(Enum):
    """How a value stands to its key, which tells where a list of things ends."""

    TIGHT = auto()  # barn:3wood
    APART = auto()  # barn: 3 wood
    ENCLOSED = auto()  # barn (3 wood)


class Cursor:
    """Hands out the tokens of a line of one game."""

    def __init__(self, line: str, game: str = SHARED) -> None:
        self.game = game
        self.position = 0
        self.setting = Setting.TIGHT
        self.vocabulary: Vocabulary | None = None  # that of the whole line, while it is parsed
        self.line = line
        self._tokens = _tokens_of(line)
        self._folded = "".join(token.space + token.text for token in self._tokens)
        self._offsets = [0]
        for token in self._tokens:
            self._offsets.append(self._offsets[-1] + len(token.space) + len(token.text))

    def __bool__(self) -> bool:
        return self.position < len(self._tokens)

    def peek(self, ahead: int = 0) -> Token:
        """The next token, or one further on or back. Past either end it is `END`."""
        index = self.position + ahead
        return self._tokens[index] if 0 <= index < len(self._tokens) else END

    def take(self) -> Token:
        """The next token."""
        token = self.peek()
        self.position += bool(self)
        return token

    def skip(self, *texts: str) -> bool:
        """Takes the next token if it is one of these."""
        return self.peek().text in texts and bool(self.take())

    def has(self, role: Role, ahead: int = 0) -> bool:
        """Whether the next token, or one further on, is a word of this role."""
        return self.peek(ahead).text in words_for(role, self.game)

    def skip_separators(self) -> bool:
        """Takes any commas and semicolons, and a word such as `and`."""
        start = self.position
        while self.peek().text in (",", ";") or self.has(Role.AND):
            self.take()
        return self.position > start

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Matches the folded text from the next token on, and takes nothing."""
        offset = self._offsets[self.position] + len(self.peek().space)
        return pattern.match(self._folded, offset) if self else None

    def take_match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Takes the tokens that the pattern matches."""
        found = self.sees(pattern)
        while found and self._offsets[self.position] + len(self.peek().space) < found.end():
            self.position += 1
        return found

    def take_chunk(self) -> str:
        """The folded text up to the next space or comma, as in `3/2/4` or `clay=any-colour`."""
        while self.skip(",", ";"):
            pass
        found = self.take_match(_CHUNK)
        return found[0] if found else self.take().text

    def take_rest(self) -> list[str]:
        """Every chunk that is left, but for a closing full stop."""
        chunks = []
        while self:
            chunks.append(self.take_chunk())
        return [chunk for chunk in chunks if chunk.strip(".!")]

    def typed(self, start: int, end: int | None = None) -> str:
        """The text of the tokens from one position to another, or to here, as it was typed."""
        tokens = self._tokens[start : self.position if end is None else end]
        return self.line[tokens[0].start : tokens[-1].end].replace("\t", " ") if tokens else ""


def _tokens_of(line: str) -> list[Token]:
    tokens: list[Token] = []
    in_words, space = numbers_in_words(), ""
    for found in _TOKEN.finditer(line.rstrip()):
        text, space = fold(found[2]).strip(), space + found[1]
        if not text:
            continue
        number = text if is_digits(text) else str(in_words.get(text, ""))
        tokens.append(Token("," if text == "、" else text, space, *found.span(2), number))
        space = ""
        if text in in_words and 0 < in_words[text] < 10:
            _join_tens_and_units(tokens)
    return tokens


def _join_tens_and_units(tokens: list[Token]) -> None:
    """Makes one token of `twenty one`, `twenty-one` or `treinta y dos`."""
    length = 3 if len(tokens) > 2 and tokens[-2].text in ("-", "y") else 2
    tens, *others = tokens[-length:]
    value = numbers_in_words().get(tens.text, 0)
    if others and value >= 20 and value % 10 == 0:
        text = tens.text + "".join(token.space + token.text for token in others)
        number = str(value + int(others[-1].number))
        tokens[-length:] = [Token(text, tens.space, tens.start, others[-1].end, number)]
