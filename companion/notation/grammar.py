"""What a game's notation is made of, and the parts that all games share."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.notation.readings import Reader, Reading
from companion.notation.readings import WordReader as WordReader
from companion.notation.rewrites import Rewrite, rewritten, with_the_general
from companion.notation.tokens import Cursor, Gap
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import SpecialReader, Word, read_word, two_ways
from companion.spelling import fold, nearest
from scorers import Rulebook

NONE = Term("none", "nothing nada ninguno ninguna", in_full=True)
NOTHING = Vocabulary([NONE])
# Words about a player that change no score. In Patios, `none` is also an empty patio.
UNSCORED = frozenset({"left", "total", "winner", "npc", "none"})
_MORE = Vocabulary([Term("more", "más", in_full=True)])

# Finds what is doubtful about a player's line as a whole, once each of its words has been read.
Review = Callable[[Sequence[Word]], Iterable[Problem]]


class Directive(NamedTuple):
    """A line that starts with @. `opening` reads its first words; `rest` reads any others.

    If it `may_be_none`, `@name none` is kept as a statement, but means the same as no line.
    """

    term: Term
    example: str
    opening: WordReader | None = None
    rest: WordReader | None = None
    may_be_none: bool = False


class Grammar:
    """A game's notation.

    `special` reads forms that only this game has, and `phrases` turn its everyday wording into
    its words. `parts` is a pattern for labels under which a player's pieces may be listed.
    """

    def __init__(
        self,
        terms: Iterable[Term],
        directives: Iterable[Directive],
        rulebook: Rulebook[Any],
        special: SpecialReader | None = None,
        divider: str = "",
        phrases: Iterable[Rewrite] = (),
        parts: str = "",
        review: Review = lambda words: (),
        has_rounds: bool = False,
    ) -> None:
        shared = [
            Term("extra", value=partial(self._points, "extra"), example="3"),
            Term("total", value=partial(self._points, "total"), example="61", in_full=True),
            Term("winner", "ganador ganadora", in_full=True),
            Term("npc", "pnj", in_full=True),
            Term("left", "se-fue", in_full=True),
            NONE,
        ]
        players = Directive(Term("players", "jugadores", in_full=True), "more", words_of(_MORE))
        winner = Directive(Term("winner", "ganador", in_full=True), "none", _nobody)
        ruling = Directive(
            Term("ruling", exact="regla lectura"),
            "ID=READING",
            rest=lambda cursor: [read_ruling(_take_equation(cursor), rulebook)],
        )
        own = {term.name: term for term in terms}
        self.vocabulary = Vocabulary([*own.values(), *(it for it in shared if it.name not in own)])
        self.directives: Mapping[str, Directive] = {
            it.term.name: it for it in (*directives, ruling, players, winner)
        }
        self.directive_names = Vocabulary(it.term for it in self.directives.values())
        self.divider = divider
        self.review = review
        self.has_rounds = has_rounds or "round" in self.directives
        self._special = special
        self._parts = parts
        self._rewrites = with_the_general(phrases)

    def read_line(self, text: str, line: int = 0) -> Reading:
        """A player's words."""
        return Reader(self.read, self._rewrites, divider=self.divider).read(text, line)

    def read_fact(self, name: str, text: str, line: int = 0) -> Reading:
        """The words after the directive of this name."""
        directive = self.directives[name]
        if directive.may_be_none and NOTHING.exact(text.strip(" \t.")):
            return Reading([plain(NONE.name)._replace(line=line)], [])
        reader = Reader(directive.rest or _nothing_more, self._rewrites, directive.opening)
        return reader.read(text, line)

    def is_a_part(self, label: str) -> bool:
        """Whether a label is one that heads part of a player's pieces, as `Base` does."""
        return bool(self._parts and re.fullmatch(self._parts, fold(label)))

    def is_a_key(self, label: str) -> bool:
        """Whether a label is a word of the notation in full, or heads a part."""
        if " " in label and any(map(self.vocabulary.exact, label.split())):
            label = rewritten(label, self._rewrites)[0]  # as in `Empty squares`
        return bool(self.vocabulary.exact(label.rstrip("+"))) or self.is_a_part(label)

    def read(self, cursor: Cursor) -> Sequence[Word]:
        """The next word of a player's line. A run such as `rrg` gives several."""
        if self.divider and cursor.peek() == self.divider:
            return [Word(self.divider, cursor.take())]
        return (self._special and self._special(cursor)) or [read_word(cursor, self.vocabulary)]

    def ends_in_a_key(self, name: str, rest: str) -> bool:
        """As in `4r tub: red`, which has no name at all but for the space."""
        key = name.replace(",", " ").rpartition(" ")[2]
        if not self.vocabulary.exact(key) and (key.isdigit() or not key[:1].isdigit()):
            return False
        try:
            return bool(self.read(Cursor(f"{key}:{rest.strip()}"))[0].value)
        except Refusal:
            return False

    def _points(self, key: str, text: str, cursor: Cursor) -> str:
        """A comma in `extra:1,5` is a decimal mark, unless the 5 could start a word."""
        decimals = cursor.peek(Gap.TIGHT_COMMA)
        if numbers.is_digits(decimals) and "." not in text:
            start = cursor.position
            try:
                word = self.read(cursor)[0].spelling
            except Refusal:
                word = ""
            is_a_word = word and not (word.isdigit() and len(word) > 1)  # a paddy is 5, not 75
            if is_a_word and key != "total":  # which no such word may follow
                raise two_ways(f"{key}:{text}.{decimals}", f"{key}:{text}", word)
            cursor.position = start + 1
            text += "." + decimals
        return numbers.spell_points(numbers.points(text))


def words_of(vocabulary: Vocabulary) -> WordReader:
    """Reads one word of this vocabulary."""
    return lambda cursor: [read_word(cursor, vocabulary)]


def plain(text: object) -> Word:
    """A word that is only its text."""
    return Word(str(text), str(text))


def a_number(least: int, most: int) -> WordReader:
    """Reads one number in this range."""
    return lambda cursor: [plain(numbers.between(cursor.take(), least, most))]


def read_ruling(text: str, rulebook: Rulebook[Any]) -> Word:
    """`ID=READING`, as a word whose name is the id and whose value is the reading."""
    typed_id, _equals, typed_reading = re.sub(" *[=:] *", "=", fold(text).strip()).partition("=")
    ruling = Vocabulary(map(Term, rulebook.rulings)).exact(typed_id)
    if not ruling:
        meant = nearest(typed_id, rulebook.rulings)  # an expansion's is named only for a near miss
        usual = [id for id, it in rulebook.rulings.items() if not it.expansion or id == meant]
        raise Refusal(_("Unknown ruling. Use {words}.", words=one_of(usual)))
    readings = rulebook.rulings[ruling.name].readings
    reading = Vocabulary(map(Term, readings)).exact(typed_reading)
    if not reading:
        choices = one_of(f"{ruling.name}={it}" for it in readings)
        raise Refusal(_("Unknown reading. Use {words}.", words=choices))
    return Word(ruling.name, f"{ruling.name}={reading.name}", value=reading.name)


def _nothing_more(cursor: Cursor) -> list[Word]:
    cursor.take_rest()
    raise Refusal(_("This is more than the line takes. Put it on a line of its own."))


def _nobody(cursor: Cursor) -> list[Word]:
    if not NOTHING.exact("".join(cursor.take_rest())):
        raise Refusal(_('Name a winner on their own line, as in "Ana: winner".'))
    return [plain(NONE.name)]


def _take_equation(cursor: Cursor) -> str:
    """Up to the next `ID=`, however the spaces fall."""
    text = cursor.take()
    while cursor and ("=" not in text or text.endswith("=")):
        text += cursor.take()
    while cursor.peek(Gap.SPACE) and not any("=" in cursor.peek(ahead=n) for n in (0, 1)):
        text += cursor.take()
    return text
