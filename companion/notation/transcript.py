"""A table's lines, read into words, with every problem found on the way."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.errors import Refusal
from companion.language import _
from companion.notation.grammar import Grammar
from companion.notation.lines import LONGEST_LINE, checked_name, player_line, split_header
from companion.notation.meanings import meanings_of
from companion.notation.parser import Misread, Parsed
from companion.notation.problems import MOST_PROBLEMS, TOO_MANY_WORDS, Problem
from companion.notation.table_lines import Entry, Fact, LineSorter, Round
from companion.notation.terms import EXTRA, NONE, TOTAL, UNSCORED
from companion.notation.vocabulary import UnknownWord
from companion.notation.words import Gap, Misplaced, Statement, Word, is_loose, words_in
from companion.spelling import fold, name_key
from scorers.faults import Place

NAMELESS = "Player"
# Far beyond any real table. They bound the time and memory that a wrong file can take.
MOST_NAMES = 20
MOST_WORDS = 200_000
MOST_LOOSE_WORDS = 300  # in one player's entry
_LOOSE_COST = 20  # so a table has at most 10,000 words of looser text
_DIRECTIVE = re.compile(r"@[ \t,;]*([^ \t,;:]*):?(.*)", re.DOTALL)


@dataclass
class _Draft:
    """A statement that later lines may still add to. `opening` is how its line starts."""

    statement: Statement
    opening: str
    parsed: Parsed
    is_loose: bool = False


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
            match line:
                case Entry():
                    self._read_entry(line)
                case Fact():
                    self._read_fact(line)
                case Round() if "round" in self._grammar.directives:
                    self._read_fact(Fact(f"@round {line.number}", line.line))
                case Round():
                    self._round = line.number
                case Problem() if not line.is_warning or warnings < MOST_PROBLEMS // 10:
                    self.problems.append(line)
                    warnings += line.is_warning
            if self._size > MOST_WORDS:
                self.problems.append(Problem(_(TOO_MANY_WORDS), self._drafts[-1].statement.line))
                self._drafts.clear()
            is_full = self._size > MOST_WORDS or len(self.names) > MOST_NAMES
            if is_full or len(self.problems) > MOST_PROBLEMS + warnings:
                return

    def _read_entry(self, entry: Entry) -> None:
        number = entry.fragments[0].line
        try:
            name = NAMELESS if entry.name is None else checked_name(entry.name)
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), number, entry.name or ":"))
            return
        seat = self._seat(name, number)
        parsed = Parsed([], [])
        for fragment in entry.fragments:
            _extend(parsed, self._grammar.parse(*fragment), Gap.SPACE)
        self._report(parsed.misreads, is_nameless=entry.name is None or entry.continues)
        if entry.name is None and not parsed.misreads:
            self._nameless.append(number)
        words = [word for meanings in parsed.stretches for word in meanings[0]]
        statement = Statement(number, (), seat, round=self._round)
        draft = _Draft(statement, "" if entry.name is None else f"{name}:", parsed, is_loose(words))
        self._size += 1 + len(words) * (_LOOSE_COST if draft.is_loose else 1)
        latest = self._latest.get(seat)
        if latest and (entry.continues or self._belong_together(latest, draft)):
            _extend(latest.parsed, parsed, Gap.LINE)
            latest.is_loose |= draft.is_loose
        else:
            self._latest[seat] = draft
            self._drafts.append(draft)

    def _belong_together(self, earlier: _Draft, later: _Draft) -> bool:
        """Exact lines each stand alone, but loose ones may be one list."""
        is_one_list = not later.opening and earlier is self._drafts[-1]
        is_same_round = earlier.statement.round == later.statement.round
        may_join = self._grammar.spelling.has_one_entry or (is_one_list and is_same_round)
        return may_join and (earlier.is_loose or later.is_loose)

    def _read_fact(self, fact: Fact) -> None:
        header, value = split_header(fact.text)
        if header == "game":
            self.games.append((fact.line, " ".join(fold(value).strip(" ,;").split())))
        if header:
            return
        typed, text = _DIRECTIVE.findall(fact.text)[0]
        try:
            name = self._grammar.directive_names.find(typed).name
            if not text.strip(" \t,;"):
                example = f"@{name} {self._grammar.directives[name].example}"
                raise Refusal(_("This needs a value, as in {example}.", example=example))
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), fact.line, f"@{typed}"))
            return
        parsed = self._grammar.parse_fact(name, text, fact.line)
        self._report(parsed.misreads)
        self._size += 1 + len(parsed.words)
        if not parsed.misreads:
            self._drafts.append(
                _Draft(Statement(fact.line, (), directive=name), f"@{name}", parsed)
            )

    def _report(self, misreads: Sequence[Misread], is_nameless: bool = False) -> None:
        for misread in misreads[: MOST_PROBLEMS + 1]:
            message = _with_hint(misread, is_nameless)
            self.problems.append(Problem(message, misread.line, misread.typed))

    def _finished(self, draft: _Draft) -> Statement | None:
        """The statement with its one meaning. With none or several, it keeps what is certain."""
        parsed, seat = draft.parsed, draft.statement.seat
        words = None if parsed.misreads else self._only_meaning(draft)
        if seat is None and not words:
            return None
        if seat is not None and words is None:
            self.misread_seats.add(seat)
            has_prose = any(word.name in self._grammar.prose for word in parsed.words)
            words = parsed.words if parsed.misreads and not has_prose else []
        line = draft.statement.line
        placed = (word if word.line == line else word._replace(line=line) for word in words or ())
        statement = draft.statement._replace(words=tuple(placed))
        if len(self.spell(statement)) > LONGEST_LINE:
            message = _("Spelt in full, this line is too long to save. Split it into several.")
            self.problems.append(Problem(message, statement.line))
        return statement

    def _is_as_saved(self, word: Word) -> bool:
        is_prose = word.name in self._grammar.prose
        return word.typed == word.spelling and word.gap is Gap.SPACE and not is_prose

    def _only_meaning(self, draft: _Draft) -> list[Word] | None:
        stretches = draft.parsed.stretches
        if all(len(each) == 1 and all(map(self._is_as_saved, each[0])) for each in stretches):
            return draft.parsed.words
        if len(stretches) > MOST_LOOSE_WORDS:
            self.problems.append(Problem(_(TOO_MANY_WORDS), draft.statement.line))
        if len(stretches) > MOST_LOOSE_WORDS or len(self.problems) > MOST_PROBLEMS:
            return None
        try:
            meanings = meanings_of(
                stretches, () if draft.statement.directive else self._grammar.steps
            )
        except Misplaced as misplaced:
            self.refuse(misplaced.word, str(misplaced))
            return None
        if len(meanings.each) > 1:
            self.problems.append(meanings.problem(draft.opening))
            return None
        return meanings.each[0]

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


def _extend(parsed: Parsed, more: Parsed, gap: Gap) -> None:
    """Adds the words of another line or cell, with this gap before them."""
    for index, meanings in enumerate(more.stretches):
        if not index and parsed.stretches:
            meanings = [
                [first._replace(gap=max(gap, first.gap)), *rest] for first, *rest in meanings
            ]
        parsed.stretches.append(meanings)
    parsed.misreads.extend(more.misreads)


def _with_hint(misread: Misread, is_nameless: bool) -> str:
    """An unknown word may be a player's name with its colon or its line amiss."""
    name, colon, rest = misread.typed.partition(":")
    message = str(misread.refusal)
    if not isinstance(misread.refusal, UnknownWord) or not name.isalpha():
        return message
    if colon and not rest:
        hint = _("If {name} is a player, give them a line of their own.", name=name)
    elif colon and is_nameless and misread.is_first:
        hint = _('If {name} is a player, add a space: "{name}: {rest}".', name=name, rest=rest)
    elif is_nameless and misread.is_first:
        hint = _('If {name} is a player, add a colon: "{name}: …".', name=name)
    else:
        return message
    return f"{hint} {message}"
