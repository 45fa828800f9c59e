"""A table's lines, read into words, with every problem found on the way."""

from collections.abc import Iterable, Iterator
from sys import intern

from companion.errors import Refusal
from companion.language import _
from companion.notation.grammar import NONE, NOTHING, Grammar, WordReader, plain
from companion.notation.headers import PLAY_HEADERS, marks_an_export
from companion.notation.lines import (
    LONGEST_LINE,
    checked_name,
    line_too_long,
    player_line,
    split_name,
    without_comment,
)
from companion.notation.problems import MOST_PROBLEMS, Problem, with_hint
from companion.notation.statements import Statement, words_in
from companion.notation.tokens import Cursor
from companion.notation.words import Word
from companion.spelling import name_key
from scorers.faults import Place

NAMELESS = "Player"
# Far beyond any real table. They bound the time and memory that a wrong file can take.
MOST_NAMES = 20
MOST_WORDS = 200_000


class Transcript:
    """Games build their table from this, and mark which word each part of it came from."""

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
        self._is_saved = saved
        self._known = {name_key(name) for name in names}
        self._seats: dict[str, int] = {}
        self._places: dict[Place, tuple[int, str]] = {}
        self._nameless: list[int] = []
        self._size = 0
        self.names: list[str] = []
        self.statements: list[Statement] = []
        self.problems: list[Problem] = []
        self.misread_seats: set[int] = set()
        self.games: list[tuple[int, str]] = []
        for number, line in enumerate(lines, start=first_line):
            if len(self.problems) > MOST_PROBLEMS:
                break
            self._read_line(number, line)
            if self._size > MOST_WORDS:
                message = _(
                    "No table has this many words. Check that it is the right file, or split it."
                )
                self.problems.append(Problem(message, number))
                self.statements.clear()
                break
        if len(self.names) > 1:
            message = _('With several players every line needs a name, as in "Ana: …".')
            self.problems += (
                Problem(message, number) for number in self._nameless[: MOST_PROBLEMS + 1]
            )
        self.readings = self._readings()

    def by_seat(self) -> list[list[Statement]]:
        seated: list[list[Statement]] = [[] for _name in self.names]
        for statement in self.statements:
            if statement.seat is not None:
                seated[statement.seat].append(statement)
        return seated

    def directives(self, name: str) -> list[Statement]:
        """The lines of one directive, without those that only say `none`."""
        return [
            it for it in self.statements if it.directive == name and it.words[0].name != NONE.name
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
        value = self.only_value(words, name)
        return None if value is None else int(value)

    def at_most(self, most: int, statements: list[Statement]) -> list[Statement]:
        if len(statements) > most:
            message = _("A table has at most {most} lines like this. Remove the rest.", most=most)
            self.problems.append(Problem(message, statements[most].line))
        return statements[:most]

    def refuse(self, word: Word, message: str) -> None:
        if len(self.problems) <= 2 * MOST_PROBLEMS:
            self.problems.append(Problem(message, word.line, word.typed))

    def warn(self, word: Word, message: str) -> None:
        self.problems.append(Problem(message, word.line, word.typed, is_warning=True))

    def mark(self, word: Word, *at: int | str | None) -> None:
        """Faults at this place will point at the word, and those around it at its line."""
        self._places[at] = word.line, word.typed
        for depth in range(2, len(at)):
            self._places.setdefault(at[:depth], (word.line, ""))

    def locate(self, at: Place) -> tuple[int, str]:
        known = (self._places.get(at[:depth]) for depth in range(len(at), 0, -1))
        return next((place for place in known if place), (0, ""))

    def spell(self, statement: Statement) -> str:
        """The one canonical form in which lines are saved."""
        words = [word.spelling for word in statement.words]
        if statement.seat is None:
            return " ".join([f"@{statement.directive}", *words])
        return player_line(self.names[statement.seat], *words)

    def _read_line(self, number: int, raw: str) -> None:
        if len(raw) > LONGEST_LINE:
            self.problems.append(Problem(line_too_long(), number))
        elif (line := without_comment(raw)).startswith("@"):
            self._read_directive(number, Cursor(line[1:]))
        elif line.strip(" ,;"):
            self._read_player(number, line)

    def _read_player(self, number: int, line: str) -> None:
        name, rest = split_name(line)
        seated = len(self.names)
        try:
            seat = self._seat(NAMELESS if name is None else checked_name(name), number)
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), number, name or ":"))
            return
        if seat is None:
            return
        before = len(self.problems)
        cursor = Cursor(rest, self._grammar.divider)
        words = tuple(
            self._read_words(number, cursor, self._grammar.read, is_nameless=name is None)
        )
        if len(self.problems) > before:
            self.misread_seats.add(seat)
        elif name is None:
            self._nameless.append(number)
        elif seat == seated and self._grammar.ends_in_a_key(name, rest):
            message = _("This is read as a player's name. For the word, leave out the space.")
            self.problems.append(Problem(message, number, f"{name}:", is_warning=True))
        self._keep(Statement(number, words, seat))

    def _keep(self, statement: Statement) -> None:
        """A line is saved spelt in full, and must read back that way."""
        self._size += 1 + len(statement.words)
        self.statements.append(statement)
        if len(self.spell(statement)) > LONGEST_LINE:
            message = _("Spelt in full, this line is too long to save. Split it into several.")
            self.problems.append(Problem(message, statement.line))

    def _seat(self, name: str, number: int) -> int | None:
        """None once there are so many players that the table will be refused for it."""
        key = name_key(name)
        if key not in self._seats and len(self.names) == MOST_NAMES:
            return None
        seat = self._seats.setdefault(key, len(self.names))
        if seat == len(self.names):
            self.names.append(name)
            self._places[seat,] = number, ""
        return seat

    def _read_directive(self, number: int, cursor: Cursor) -> None:
        typed = cursor.take().removesuffix(":")
        if typed in PLAY_HEADERS:
            value = " ".join(cursor.take_rest())
            if typed == "game":
                self.games.append((number, value))
            self._is_saved |= marks_an_export(typed, value)
            return
        try:
            directive = self._grammar.directives[self._grammar.directive_names.find(typed).name]
            name = directive.term.name
            if not cursor:
                example = f"@{name} {directive.example}"
                raise Refusal(_("This needs a value, as in {example}.", example=example))
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), number, "@" + cursor.typed_since(0)))
            return
        if directive.may_be_none and NOTHING.exact(cursor.peek()) and not cursor.peek(ahead=1):
            self._keep(Statement(number, (plain(NONE.name),), directive=name))
            return
        before = len(self.problems)
        words = (
            list(self._read_once(number, cursor, directive.opening)) if directive.opening else []
        )
        if len(self.problems) == before:
            words += self._read_words(number, cursor, directive.rest or _nothing_more)
        if len(self.problems) == before:
            self._keep(Statement(number, tuple(words), directive=name))

    def _read_words(
        self, number: int, cursor: Cursor, read: WordReader, is_nameless: bool = False
    ) -> Iterator[Word]:
        while cursor and len(self.problems) <= MOST_PROBLEMS:
            yield from self._read_once(number, cursor, read, is_nameless)

    def _read_once(
        self, number: int, cursor: Cursor, read: WordReader, is_nameless: bool = False
    ) -> Iterator[Word]:
        start = cursor.position
        try:
            words = read(cursor)
        except Refusal as refusal:
            cursor.position = max(cursor.position, start + 1)
            typed = cursor.typed_since(start)
            self.problems.append(
                Problem(with_hint(refusal, typed, is_nameless, not start), number, typed)
            )
        else:
            typed = intern(cursor.typed_since(start))
            for name, spelling, amount, value, upgraded, *_place in words:
                yield Word(name, intern(str(spelling)), amount, value, upgraded, typed, number)

    def _readings(self) -> dict[str, str]:
        first: dict[str, Word] = {}
        for word in words_in(self.directives("ruling")):
            if first.setdefault(word.name, word).value != word.value:
                self.refuse(
                    word, _("{word} is given too. Keep only one.", word=first[word.name].spelling)
                )
        return {ruling: word.value for ruling, word in first.items()}


def _nothing_more(cursor: Cursor) -> list[Word]:
    cursor.take_rest()
    raise Refusal(_("This is more than the line takes. Put it on a line of its own."))
