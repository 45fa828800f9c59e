"""A table's lines, read into words, with every problem found on the way."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.columns import Entry
from companion.notation.grammar import PLAIN, Grammar
from companion.notation.layout import LineSorter
from companion.notation.lines import LONGEST_LINE, checked_name, player_line, split_header
from companion.notation.meanings import only_meaning
from companion.notation.problems import MOST_PROBLEMS, TOO_MANY_WORDS, Problem
from companion.notation.terms import EXTRA, NONE, TOTAL, UNSCORED
from companion.notation.vocabulary import UnknownWord
from companion.notation.words import Gap, Statement, Word, is_loose, words_in
from companion.spelling import fold, name_key
from scorers.faults import Place

NAMELESS = "Player"
# Far beyond any real table. They bound the time and memory that a wrong file can take.
MOST_NAMES = 20
MOST_WORDS = 200_000
MOST_LOOSE_WORDS = 300  # in one player's entry
_LOOSE_COST = 20  # so a table has at most 10,000 words of looser text
_DIRECTIVE = r"(?s)@[ \t,;]*([^ \t,;:]*):?(.*)"


class _Draft(NamedTuple):
    """A statement whose `words` later lines may still add to. `opening` is how its line starts."""

    statement: Statement
    opening: str
    words: list[Word]


class Transcript:
    """Games build their table from this, and mark which word each part of it came from.

    `claims` has, by seat, the totals that players gave beside their pieces. They are in no
    statement, so they are neither scored nor saved.
    """

    def __init__(
        self,
        grammar: Grammar,
        lines: Iterable[str],
        first_line: int = 1,
        saved: bool = False,
        names: Iterable[str] = (),
    ) -> None:
        """In `saved` lines every name stands as written, as those in `names` do anywhere."""
        self._grammar = grammar
        self._seats: dict[str, int] = {}
        self._places: dict[Place, tuple[int, str]] = {}
        self._drafts: list[_Draft] = []
        self._latest: dict[int, _Draft] = {}
        self._nameless: list[int] = []
        self._round = self._size = 0
        self.names: list[str] = []
        self.problems: list[Problem] = []
        self.misread_seats: set[int] = set()
        self.games: list[tuple[int, str]] = []
        self.claims: dict[int, list[Word]] = {}
        sorter = LineSorter(grammar, names, saved)
        self._read(sorter, list(lines), first_line)
        self.statements = [found for draft in self._drafts if (found := self._finished(draft))]
        self._set_claims_aside()
        self.readings = self._readings()
        if len(self.names) > 1:
            message = _('With several players every line needs a name, as in "Ana: …".')
            self.problems += (
                Problem(message, line) for line in self._nameless[: MOST_PROBLEMS + 1]
            )
        if not sorter.saved and not names:
            self._point_out_headings()

    @property
    def canonical_lines(self) -> list[str]:
        """The lines as they are saved."""
        return [self.spell(statement) for statement in self.statements]

    def by_seat(self) -> list[list[Statement]]:
        """Each player's lines, in seat order."""
        seated: list[list[Statement]] = [[] for _name in self.names]
        for statement in self.statements:
            if statement.seat is not None:
                seated[statement.seat].append(statement)
        return seated

    def directives(self, name: str) -> list[Statement]:
        """The lines of one directive, without those that only say `none`."""
        return [
            statement
            for statement in self.statements
            if statement.directive == name and statement.words[0].name != NONE.name
        ]

    def only_directive(self, name: str) -> Statement | None:
        """For a fact that a table has one of. Saying the same twice is harmless."""
        found = self.directives(name)
        for other in found[1:]:
            if self.spell(other) != self.spell(found[0]):
                message = _(
                    "Line {line} already says otherwise. Keep only one.", line=found[0].line
                )
                self.problems.append(Problem(message, other.line, f"@{name}"))
        if found:
            self._places[None, name] = found[0].line, f"@{name}"
        return found[0] if found else None

    def only_value(self, words: Iterable[Word], name: str) -> str | None:
        """For a value that cannot be added up."""
        found = [word for word in words if word.name == name and word.value]
        for other in found[1:]:
            if other.value != found[0].value:
                self.refuse(other, _("{word} is given too. Keep only one.", word=found[0].spelling))
        return found[0].value if found else None

    def only_number(self, words: Iterable[Word], name: str) -> int | None:
        """`only_value`, for a whole number."""
        value = self.only_value(words, name)
        return None if value is None else int(value)

    def at_most(self, most: int, statements: list[Statement]) -> list[Statement]:
        """The first so many. Any more are a problem."""
        if len(statements) > most:
            message = _("A table has at most {most} lines like this. Remove the rest.", most=most)
            self.problems.append(Problem(message, statements[most].line))
        return statements[:most]

    def refuse(self, word: Word, message: str) -> None:
        """Notes an error at this word."""
        if len(self.problems) <= 2 * MOST_PROBLEMS:
            self.problems.append(Problem(message, word.line, word.typed))

    def warn(self, word: Word, message: str) -> None:
        """Notes a warning at this word."""
        self.problems.append(Problem(message, word.line, word.typed, is_warning=True))

    def mark(self, word: Word, *at: int | str | None) -> None:
        """Faults at this place will point at the word, and those around it at its line."""
        self._places[at] = word.line, word.typed
        for depth in range(2, len(at)):
            self._places.setdefault(at[:depth], (word.line, ""))

    def locate(self, at: Place) -> tuple[int, str]:
        """The line and the word that were marked at this place, or nearest around it."""
        known = (self._places.get(at[:depth]) for depth in range(len(at), 0, -1))
        return next((place for place in known if place), (0, ""))

    def spell(self, statement: Statement) -> str:
        """The one canonical form in which lines are saved."""
        words = [word.spelling for word in statement.words]
        if statement.seat is None:
            return " ".join([f"@{statement.directive}", *words])
        return player_line(self.names[statement.seat], *words)

    def _read(self, sorter: LineSorter, lines: Sequence[str], first_line: int) -> None:
        warnings = 0
        for line in sorter.sort(lines, first_line):
            if isinstance(line, Entry):
                (self._read_fact if line.is_a_fact else self._read_entry)(line)
            elif not line.is_warning or warnings < MOST_PROBLEMS // 10:
                self.problems.append(line)
                warnings += line.is_warning
            if self._size > MOST_WORDS:
                self.problems.append(Problem(_(TOO_MANY_WORDS), self._drafts[-1].statement.line))
                self._drafts.clear()
            is_full = self._size > MOST_WORDS or len(self.names) > MOST_NAMES
            if is_full or len(self.problems) > MOST_PROBLEMS + warnings:
                return

    def _read_entry(self, entry: Entry) -> None:
        try:
            name = NAMELESS if entry.name is None else checked_name(entry.name)
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), entry.line, entry.name or ":"))
            return
        seat, words = self._seat(name, entry.line), self._grammar.parse(entry.text, entry.line)
        may_lack_a_name = entry.name is None or entry.gap is Gap.LINE
        if self._all_are_read(words, may_lack_a_name) and entry.name is None:
            self._nameless.append(entry.line)
        self._size += 1 + len(words) * (_LOOSE_COST if is_loose(words) else 1)
        statement = Statement(entry.line, (), seat, round=self._round)
        draft = _Draft(statement, "" if entry.name is None else f"{name}:", words)
        latest = self._latest.get(seat)
        if latest and (entry.gap or self._belong_together(latest, draft)):
            if words and latest.words:
                words[0] = words[0]._replace(gap=max(entry.gap or Gap.LINE, words[0].gap))
            latest.words.extend(words)
        else:
            self._latest[seat] = draft
            self._drafts.append(draft)

    def _belong_together(self, earlier: _Draft, later: _Draft) -> bool:
        """Exact lines each stand alone, but loose ones may be one list."""
        is_one_list = not later.opening and earlier is self._drafts[-1]
        is_same_round = earlier.statement.round == later.statement.round
        may_join = self._grammar.spelling.has_one_entry or (is_one_list and is_same_round)
        return may_join and (is_loose(earlier.words) or is_loose(later.words))

    def _read_fact(self, fact: Entry) -> None:
        grammar, (header, value) = self._grammar, split_header(fact.text)
        if header == "game":
            self.games.append((fact.line, " ".join(fold(value).strip(" ,;").split())))
        if header:
            return
        typed, text = re.findall(_DIRECTIVE, fact.text)[0]
        try:
            if typed == "round" and grammar.spelling.has_rounds and typed not in grammar.directives:
                self._round = numbers.whole(text.strip())
                return
            name = grammar.directive_names.find(typed).name
            if not text.strip(" \t,;"):
                example = f"@{name} {grammar.directives[name].example}"
                raise Refusal(_("This needs a value, as in {example}.", example=example))
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), fact.line, f"@{typed}"))
            return
        words = grammar.parse(text, fact.line, name)
        self._size += 1 + len(words)
        if self._all_are_read(words):
            self._drafts.append(_Draft(Statement(fact.line, (), directive=name), f"@{name}", words))

    def _all_are_read(self, words: list[Word], may_lack_a_name: bool = False) -> bool:
        """Notes a problem for each word that is not."""
        misread = [word for word in words if word.is_misread]
        for word in misread[: MOST_PROBLEMS + 1]:
            self.refuse(word, _with_hint(word, may_lack_a_name and word is words[0]))
        return not misread

    def _finished(self, draft: _Draft) -> Statement | None:
        """The statement with its one meaning. With none or several, it keeps what is certain."""
        seat, line = draft.statement.seat, draft.statement.line
        is_misread = any(word.is_misread for word in draft.words)
        words = None if is_misread else self._only_meaning(draft)
        if seat is None and not words:
            return None
        if seat is not None and words is None:
            self.misread_seats.add(seat)
            has_prose = any(word.name in self._grammar.prose for word in draft.words)
            words = [word for word in draft.words if is_misread and not (has_prose or word.refusal)]
        placed = (word if word.line == line else word._replace(line=line) for word in words or ())
        statement = draft.statement._replace(words=tuple(placed))
        if len(self.spell(statement)) > LONGEST_LINE:
            message = _("Spelt in full, this line is too long to save. Split it into several.")
            self.problems.append(Problem(message, line))
        return statement

    def _only_meaning(self, draft: _Draft) -> list[Word] | None:
        grammar, (statement, opening, words) = self._grammar, draft
        if all(
            word.typed == word.spelling and word.gap is Gap.SPACE and word.name not in grammar.prose
            for word in words
        ):
            return words
        if len(words) > MOST_LOOSE_WORDS:
            self.problems.append(Problem(_(TOO_MANY_WORDS), statement.line))
        if len(words) > MOST_LOOSE_WORDS or len(self.problems) > MOST_PROBLEMS:
            return None
        parse = partial(grammar.parse, directive=statement.directive)
        found = only_meaning(
            words, parse, PLAIN if statement.directive else grammar.spelling, opening
        )
        if isinstance(found, Problem):
            self.problems.append(found)
            return None
        if statement.directive:  # Each word of a table fact may read, and the whole still not.
            spelt = " ".join(word.spelling for word in found)
            return found if self._all_are_read(parse(spelt, statement.line)) else None
        return found

    def _set_claims_aside(self) -> None:
        idle = {*UNSCORED, EXTRA.name}
        scoring = {
            statement.seat
            for statement in self.statements
            if any(word.name not in idle for word in statement.words)
        }
        for index, statement in enumerate(self.statements):
            totals = [word for word in statement.words if word.name == TOTAL.name]
            if totals and statement.seat is not None and statement.seat in scoring:
                self.claims.setdefault(statement.seat, []).extend(totals)
                others = tuple(word for word in statement.words if word.name != TOTAL.name)
                self.statements[index] = statement._replace(words=others)

    def _seat(self, name: str, number: int) -> int:
        seat = self._seats.setdefault(name_key(name), len(self.names))
        if seat == len(self.names):
            self.names.append(name)
            self._places[seat,] = number, ""
        return seat

    def _point_out_headings(self) -> None:
        """A heading that we do not know is a name with nothing after it, above those who played."""
        seated = self.by_seat()
        has_words = [any(statement.words for statement in lines) for lines in seated]
        message = _("This is read as a player with nothing. For a heading, start it with #.")
        self.problems += (
            Problem(message, seated[seat][0].line, name, True)
            for seat, name in enumerate(self.names)
            if seated[seat] and not has_words[seat] and any(has_words[seat:])
        )

    def _readings(self) -> dict[str, str]:
        first: dict[str, Word] = {}
        for word in words_in(self.directives("ruling")):
            if first.setdefault(word.name, word).value != word.value:
                self.refuse(
                    word, _("{word} is given too. Keep only one.", word=first[word.name].spelling)
                )
        return {ruling: word.value for ruling, word in first.items()}


def _with_hint(word: Word, opens_a_line: bool) -> str:
    """An unknown word may be a player's name with its colon or its line amiss."""
    name, colon, rest = word.typed.partition(":")
    hint = ""
    if colon and not rest:
        hint = _("If {name} is a player, give them a line of their own.", name=name)
    elif colon and opens_a_line:
        hint = _('If {name} is a player, add a space: "{name}: {rest}".', name=name, rest=rest)
    elif opens_a_line:
        hint = _('If {name} is a player, add a colon: "{name}: …".', name=name)
    is_unknown = isinstance(word.refusal, UnknownWord) and name.isalpha()
    return f"{hint} {word.refusal}" if hint and is_unknown else str(word.refusal)
