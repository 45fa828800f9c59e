"""A game's notation: its terms, its directives and the spelling that only it has."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.meanings import SHARED_STEPS, Step
from companion.notation.parser import Misread, Parsed, Parser
from companion.notation.scanner import SpecialReader
from companion.notation.terms import NONE, SHARED_TERMS, Term, flag, read_choice
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Word, plain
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


class Spelling(NamedTuple):
    """What is particular to one game's lines.

    Its `terms` join the game's others, and replace any of the same name. `steps` go over a line's
    words in turn. `headings` names the directives that may be typed with no @, as in `Level: 3`.
    With `has_one_entry`, a player's loosely typed lines are read together. `Parser` has the rest.
    """

    terms: Sequence[Term] = ()
    steps: Sequence[Step] = ()
    special: SpecialReader | None = None
    lone_number: Callable[[int], Word | None] = lambda number: None
    divider: str = ""
    headings: Sequence[str] = ()
    has_asides: bool = False
    has_rounds: bool = False
    has_one_entry: bool = False


PLAIN = Spelling()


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
        self.steps = (*spelling.steps, *SHARED_STEPS)
        self.prose = frozenset(name for name, term in own.items() if term.is_prose)
        self.vocabulary = Vocabulary(own.values(), game, shared)
        self.directives: Mapping[str, Directive] = {
            directive.name: directive for directive in (*directives, *shared_directives)
        }
        self.directive_names = Vocabulary(map(flag, self.directives), game)
        self._parser = Parser(
            spelling.special,
            spelling.lone_number,
            spelling.divider,
            spelling.has_asides,
            counts_matter=True,
        )
        self.fact_words = {
            name: Vocabulary(directive.terms, game) for name, directive in self.directives.items()
        }
        self._saved_word = lru_cache(maxsize=4096)(self._read_saved_word)
        # A play's lines are all read again at every answer.
        self._known_fact = lru_cache(maxsize=4096)(self._read_fact)

    def parse(self, text: str, line: int = 0) -> Parsed:
        """A player's words. In a line that is spelt as we save it, each word stands alone."""
        words = []
        for chunk in text.split(" "):
            if not chunk:
                continue
            if not (word := self._saved_word(chunk)):
                return self._parser.parse(Cursor(text, self.vocabulary), line)
            words.append(Word(*word[:6], line))
        return Parsed([[words]] if words else [], [])

    def reads(self, text: str) -> bool:
        """Whether text is a player's words, even if it has several meanings."""
        return not self.parse(text).misreads

    def parse_fact(self, name: str, text: str, line: int = 0) -> Parsed:
        """The words after the directive of this name. A refusal is worded afresh each time."""
        stretches, misreads = self._known_fact(name, text, line)
        return self._read_fact(name, text, line) if misreads else Parsed(list(stretches), [])

    def _read_fact(self, name: str, text: str, line: int) -> Parsed:
        directive, cursor = self.directives[name], Cursor(text, self.fact_words[name])
        if directive.may_be_none and NOTHING.exact(text.strip(" \t.")):
            return Parsed([[[plain(NONE.name)._replace(line=line)]]], [])
        try:
            opening = directive.opening(cursor) if directive.opening else []
        except Refusal as refusal:
            return Parsed([], [Misread(refusal, cursor.typed(0) or text.strip(), line)])
        typed, start = cursor.typed(0), cursor.position
        first = [word._replace(typed=word.typed or typed, line=line) for word in opening]
        if directive.terms:
            rest = Parser().parse(cursor, line)
            return Parsed([[first], *rest.stretches], rest.misreads)
        if cursor.take_rest():
            surplus = Refusal(_("This is more than the line takes. Put it on a line of its own."))
            return Parsed([], [Misread(surplus, cursor.typed(start), line)])
        return Parsed([[first]], [])

    def _read_saved_word(self, chunk: str) -> Word | None:
        words = self._parser.parse(Cursor(chunk, self.vocabulary)).words
        is_saved = len(words) == 1 and words[0].spelling == chunk
        return words[0] if is_saved and words[0].name not in self.prose else None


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
