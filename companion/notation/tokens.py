"""The tokeniser: a line as numbers, marks and the phrases of a vocabulary."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from companion.notation.numbers import is_digits
from companion.notation.vocabulary import Role, Term, Vocabulary, numbers_in_words, words_for
from companion.spelling import INVISIBLE, fold, squash

_TOKEN = rf"(\s*)(\d+|[^\W\d_](?:[^\W\d_]|['’´\u0300-\u036f{INVISIBLE}])*|\S)"
_CHUNK = r"[^\s,;()]+?(?=[.!]?(?:[\s,;()]|$))"
_NO_TERMS = Vocabulary([])


class Token(NamedTuple):
    """Folded text, the blank before it, where it was typed, and what it is known to mean."""

    text: str
    space: str = " "
    start: int = 0
    end: int = 0
    number: str = ""
    term: Term | None = None
    role: Role | None = None

    @property
    def is_word(self) -> bool:
        """Whether it is a term, or letters that are no number."""
        return bool(self.term) or (self.text[:1].isalpha() and not self.number)

    @property
    def is_a_unit(self) -> bool:
        """Whether it is a word for points."""
        return self.text in words_for(Role.POINTS)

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
    """Hands out the tokens of a line."""

    def __init__(self, line: str, vocabulary: Vocabulary = _NO_TERMS) -> None:
        self.line = line
        self.vocabulary = vocabulary
        self.position = 0
        self.setting = Setting.TIGHT
        self.tokens = list(_phrases(_cut(line), vocabulary))
        texts = [token.space + token.text for token in self.tokens]
        self._folded, self._ends = "".join(texts), list(accumulate(map(len, texts)))

    def __bool__(self) -> bool:
        return self.position < len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        """The next token, or one further on or back. Past either end it is `END`."""
        index = self.position + ahead
        return self.tokens[index] if 0 <= index < len(self.tokens) else END

    def take(self) -> Token:
        """The next token."""
        token = self.peek()
        self.position += bool(self)
        return token

    def skip(self, *kinds: str | Role) -> bool:
        """Takes the next token if it has one of these texts, or one of these roles and no term."""
        token = self.peek()
        return (token.text in kinds or (token.role in kinds and not token.term)) and bool(
            self.take()
        )

    def skip_all(self, *kinds: str | Role) -> bool:
        """Takes such tokens for as long as they come."""
        start = self.position
        while self.skip(*kinds):
            pass
        return self.position > start

    def sees(self, pattern: str) -> re.Match[str] | None:
        """Matches the folded text from the next token on, and takes nothing."""
        offset = self._ends[self.position] - len(self.peek().text) if self else len(self._folded)
        return re.compile(pattern).match(self._folded, offset)

    def take_match(self, pattern: str) -> re.Match[str] | None:
        """Takes the tokens that the pattern matches, unless it ends inside one."""
        found, last = self.sees(pattern), self.position
        while found and self and self._ends[last] < found.end():
            last += 1
        if not found or not self or self._ends[last] != found.end():
            return None
        self.position = last + 1
        return found

    def has_a_number_after(self, ahead: int = 0) -> bool:
        """Whether the word here, or one further on, is followed by a number of its own."""
        after = self.peek(ahead + 1 + (self.peek(ahead + 1).role is Role.NOUN))
        return bool(after.number) or after.text in (":", "=", "(", "x", "*")

    def take_chunk(self) -> str:
        """The folded text up to the next space or comma, as in `3/2/4` or `clay=any-colour`."""
        self.skip_all(",", ";")
        found = self.take_match(_CHUNK)
        return found[0] if found else self.take().text

    def take_rest(self) -> list[str]:
        """Every chunk that is left, but for a closing full stop."""
        return [chunk for chunk in iter(self.take_chunk, "") if chunk.strip(".!")]

    def typed(self, start: int, end: int | None = None) -> str:
        """The text of the tokens from one position to another, or to here, as it was typed."""
        tokens = self.tokens[start : self.position if end is None else end]
        return self.line[tokens[0].start : tokens[-1].end].replace("\t", " ") if tokens else ""


def _cut(line: str) -> list[Token]:
    """Single words, numbers and marks. `twenty one` and `treinta y dos` are one number each."""
    tokens: list[Token] = []
    space = ""
    for found in re.finditer(_TOKEN, line.rstrip()):
        text, space = fold(found[2]).strip(), space + found[1]
        if not text:
            continue
        in_words = numbers_in_words() if text.isalpha() else {}
        number = text if is_digits(text) else str(in_words.get(text, ""))
        tokens.append(Token(text, space, *found.span(2), number))
        space = ""
        if 0 < in_words.get(text, 0) < 10 and tokens[1:]:
            run = tokens[-3:] if tokens[-2].text in ("-", "y") else tokens[-2:]
            if (tens := in_words.get(run[0].text, 0)) in range(20, 100, 10):
                tokens[-len(run) :] = [_joined(run)._replace(number=str(tens + int(number)))]
    return tokens


def _joined(run: list[Token], term: Term | None = None, role: Role | None = None) -> Token:
    text = run[0].text + "".join(token.space + token.text for token in run[1:])
    return Token(text, run[0].space, run[0].start, run[-1].end, "", term, role)


def _phrases(tokens: list[Token], vocabulary: Vocabulary) -> Iterator[Token]:
    """Makes one token of the longest phrase at each place."""
    start = 0
    while start < len(tokens):
        term, role, stop = _phrase_at(tokens, start, vocabulary)
        if role is Role.ARTICLE and _opens_a_noun(tokens, start, vocabulary):
            term = None
        yield _joined(tokens[start:stop], term, role) if term or role else tokens[start]
        start = stop


def _phrase_at(
    tokens: list[Token], start: int, vocabulary: Vocabulary
) -> tuple[Term | None, Role | None, int]:
    """What the longest phrase here means, in full or else cut short, and where it stops."""
    term: Term | None = None
    role: Role | None = None
    end = start + 1
    if end == len(tokens) and is_digits(tokens[start].text):  # So `@seed 7` loads no words.
        return term, role, end
    runs = list(_runs(tokens, start, vocabulary))
    for stop, key in runs:
        found = vocabulary.exact(key), vocabulary.roles.get(key)
        is_two = term and term.takes_a_count and _is_a_key(tokens, stop - 1, vocabulary)
        if any(found) and not is_two:
            (term, role), end = found, stop
    for stop, key in reversed(runs):
        is_a_key = any(token.touches(":") for token in tokens[stop : stop + 1])  # as `con:2wood` is
        is_longer = stop > end and not (term and tokens[stop - 1].space)
        may_be_short = is_longer or (stop == end and not term and (not role or is_a_key))
        if may_be_short and tokens[stop - 1].is_word and len(begun := vocabulary.begun(key)) == 1:
            return next(iter(begun)), None, stop
    return term, role, end


def _is_a_key(tokens: list[Token], index: int, vocabulary: Vocabulary) -> bool:
    """`wheat fields:2sheep` is wheat and then a key, although `wheat fields` is a tile."""
    token, colon, *value = *tokens[index : index + 4], END
    term = vocabulary.exact(token.text) if token.space and colon.touches(":") else None
    return bool(term and term.value and any(each.is_word for each in value))


def _opens_a_noun(tokens: list[Token], index: int, vocabulary: Vocabulary) -> bool:
    """Whether `a` is the article of an English noun, and not the Spanish letter for blue."""
    before = tokens[index - 1] if index else END
    noun, after, *_rest = *tokens[index + 1 : index + 3], END, END
    term = vocabulary.exact(noun.text)
    is_a_piece = term and (term.counted or term.value) and term.name[:3] == noun.text[:3]
    is_a_noun = is_a_piece or vocabulary.roles.get(noun.text) is Role.NOUN
    is_a_value = before.text == ":" and not tokens[index].space
    return bool(is_a_noun) and not before.number and not is_a_value and not after.touches(":")


def _runs(tokens: list[Token], start: int, vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """Where each run of tokens that could be a phrase stops, and its squashed text."""
    key = ""
    for index in range(start, len(tokens)):
        token, following = tokens[index], tokens[index + 1 : index + 2]
        if key and token.touches("-", "_") and following and not following[0].space:
            continue
        if key and not token.text[0].isalnum():
            return
        key += squash(token.text) or token.text
        yield index + 1, key
        if not vocabulary.goes_on(key):
            return
