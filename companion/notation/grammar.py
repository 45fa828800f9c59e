"""A game's notation: its terms, its directives and the spelling that only it has."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.parser import Parser, Spelling
from companion.notation.terms import NONE, SHARED_TERMS, Term, flag, read_choice
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Word, plain, refused
from companion.spelling import fold, nearest, squash
from scorers import Rulebook

WordReader = Callable[[Cursor], Sequence[Word]]

NOTHING = Vocabulary([NONE])


class Directive(NamedTuple):
    """A line that starts with @. `opening` reads its first words, and any others are of `terms`.

    If it `may_be_none`, `@name none` is kept as a statement, but means the same as no line.
    """

    name: str
    example: str
    opening: WordReader | None = None
    terms: Sequence[Term] = ()
    may_be_none: bool = False


PLAIN = Spelling(needs_counts=False)


class Grammar:
    """Reads the text of a game's lines. It loads no words until it is first asked to."""

    def __init__(
        self,
        game: str,
        terms: Iterable[Term],
        directives: Iterable[Directive],
        rulebook: Rulebook[Any],
        spelling: Spelling = PLAIN,
    ) -> None:
        own = {term.name: term for term in (*terms, *spelling.terms)}
        own.pop(spelling.divider, None)
        shared = [term for term in SHARED_TERMS if term.name not in own]
        shared_directives = [
            Directive("ruling", "ID=READING", lambda cursor: _rulings(cursor, rulebook)),
            Directive("players", "more", one_of_these(["more"])),
            Directive("winner", "none", _nobody),
        ]
        self.game = game
        self.spelling = spelling
        self.divider = spelling.divider
        self.prose = frozenset(name for name, term in own.items() if term.is_prose)
        self.vocabulary = Vocabulary(own.values(), game, shared)
        self.directives: Mapping[str, Directive] = {
            directive.name: directive for directive in (*directives, *shared_directives)
        }
        self.directive_names = Vocabulary(map(flag, self.directives), game)
        self.fact_words = {
            name: Vocabulary(directive.terms, game) for name, directive in self.directives.items()
        }
        # A play's lines are all read again at every answer.
        self._saved_word = lru_cache(maxsize=4096)(self._read_saved_word)
        self._known_fact = lru_cache(maxsize=4096)(self._fact)

    def parse(self, text: str, line: int = 0, directive: str | None = None) -> list[Word]:
        """A player's words, or those after the name of a directive."""
        if directive:
            return [word._replace(line=line) for word in self._read_fact(directive, text)]
        words = []
        for chunk in filter(None, text.split(" ")):  # as a line is saved, each word stands alone
            if not (word := self._saved_word(chunk)):
                return Parser(Cursor(text, self.vocabulary), self.spelling).words(line)
            words.append(Word(*word[:6], line))
        return words

    def reads(self, text: str, directive: str | None = None) -> bool:
        """Whether text can be parsed, even if it has several meanings."""
        return not any(word.is_misread for word in self.parse(text, 0, directive))

    def _read_saved_word(self, chunk: str) -> Word | None:
        words = Parser(Cursor(chunk, self.vocabulary), self.spelling).words()
        is_saved = len(words) == 1 and words[0].spelling == chunk
        return words[0] if is_saved and words[0].name not in self.prose else None

    def _read_fact(self, name: str, text: str) -> Sequence[Word]:
        """A refusal is not remembered, since it is worded in the language being spoken."""
        words = self._known_fact(name, text)
        return self._fact(name, text) if any(word.refusal for word in words) else words

    def _fact(self, name: str, text: str) -> Sequence[Word]:
        directive, cursor = self.directives[name], Cursor(text, self.fact_words[name])
        if directive.may_be_none and NOTHING.exact(text.strip(" \t.")):
            return [plain(NONE.name)]
        try:
            opening = directive.opening(cursor) if directive.opening else []
        except Refusal as refusal:
            return [refused(refusal)._replace(typed=cursor.typed(0) or text.strip())]
        typed, start = cursor.typed(0), cursor.position
        words = [word._replace(typed=word.typed or typed) for word in opening]
        if directive.terms:
            return words + Parser(cursor, PLAIN).words()
        if cursor.take_rest():
            surplus = Refusal(_("This is more than the line takes. Put it on a line of its own."))
            return [refused(surplus)._replace(typed=cursor.typed(start))]
        return words


def a_number(least: int, most: int) -> WordReader:
    """Reads one number in this range."""

    def read(cursor: Cursor) -> list[Word]:
        text = cursor.take().number if cursor.peek().text.isalpha() else cursor.take_chunk()
        return [plain(numbers.between(text, least, most))]

    return read


def one_of_these(ids: Iterable[str]) -> WordReader:
    """Reads one of these ids, by any of its words."""
    options = tuple(map(str, ids))
    return lambda cursor: [plain(read_choice(cursor, options))]


def read_ruling(text: str, rulebook: Rulebook[Any]) -> Word:
    """`ID=READING`, as a word whose name is the id and whose value is the reading."""
    typed_id, _equals, typed_reading = fold(text).replace(":", "=").partition("=")
    id = {squash(id): id for id in rulebook.rulings}.get(squash(typed_id))
    if not id:
        meant = nearest(typed_id, rulebook.rulings)  # an expansion's is named only for a near miss
        usual = [
            id for id, ruling in rulebook.rulings.items() if not ruling.expansion or id == meant
        ]
        raise Refusal(_("Unknown ruling. Use {words}.", words=one_of(usual)))
    readings = rulebook.rulings[id].readings
    reading = {squash(reading): reading for reading in readings}.get(squash(typed_reading))
    if not reading:
        choices = one_of(f"{id}={reading}" for reading in readings)
        raise Refusal(_("Unknown reading. Use {words}.", words=choices))
    return Word(id, f"{id}={reading}", value=reading, typed=text)


def _rulings(cursor: Cursor, rulebook: Rulebook[Any]) -> list[Word]:
    text = re.sub(" *[=:] *", "=", " ".join(cursor.take_rest()))
    equations = re.split(r" (?=[^ =]+=)", text) if text.count("=") > 1 else [text]
    return [read_ruling(equation, rulebook) for equation in equations]


def _nobody(cursor: Cursor) -> list[Word]:
    if not NOTHING.exact("".join(cursor.take_rest())):
        raise Refusal(_('Name a winner on their own line, as in "Ana: winner".'))
    return [plain(NONE.name)]
