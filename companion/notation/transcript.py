"""A table's lines, read into words, with every problem found on the way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation.blocks import joined
from companion.notation.grammar import NONE, Grammar
from companion.notation.headers import PLAY_HEADERS, marks_an_export
from companion.notation.lines import LONGEST_LINE, checked_name, line_too_long, player_line
from companion.notation.problems import MOST_PROBLEMS, Problem, with_hint
from companion.notation.readings import Reading
from companion.notation.statements import Statement, words_in
from companion.notation.table_lines import Kind, Line, LineSorter
from companion.notation.tokens import Cursor
from companion.notation.words import Word
from companion.spelling import fold, name_key
from scorers.faults import Place

NAMELESS = "Player"
# Far beyond any real table. They bound the time and memory that a wrong file can take.
MOST_NAMES = 20
MOST_WORDS = 200_000
_DIRECTIVE = re.compile(r"@[ \t,;]*([^ \t,;:]*):?(.*)", re.DOTALL)
_DOUBTS = {
    Kind.REMARK: N_("This is read as a remark, and left out. Start it with # to say so."),
    Kind.LABEL_OR_NAME: N_(
        "This could be a label or a player. Start a heading with #, a table fact with @, and "
        'pieces with their player\'s name. For a player, put the name in quotes: "{name}": …'
    ),
    Kind.WORD_OR_NAME: N_(
        'This could be a player or pieces. For a player, add a colon: "{name}: …". For pieces, '
        "start the line with their player's name."
    ),
}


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
        self._sorter = LineSorter(grammar, names, saved)
        self._seats: dict[str, int] = {}
        self._places: dict[Place, tuple[int, str]] = {}
        self._nameless: list[int] = []
        self._size = 0
        self.names: list[str] = []
        self.statements: list[Statement] = []
        self.problems: list[Problem] = []
        self.misread_seats: set[int] = set()
        self.games: list[tuple[int, str]] = []
        self.round_headings: list[tuple[int, int]] = []
        for line in joined(self._sorter.sort(lines, first_line)):
            if len(self.problems) > MOST_PROBLEMS:
                self._drop_spare_warnings()
            if len(self.problems) > MOST_PROBLEMS:
                break
            self._read_line(line)
            if self._size > MOST_WORDS:
                message = _(
                    "No table has this many words. Check that it is the right file, or split it."
                )
                self.problems.append(Problem(message, line.number))
                self.statements.clear()
                break
        if len(self.names) > 1:
            message = _('With several players every line needs a name, as in "Ana: …".')
            self.problems += (
                Problem(message, number) for number in self._nameless[: MOST_PROBLEMS + 1]
            )
        self.readings = self._readings()
        if not self._sorter.saved and not names:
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

    def _drop_spare_warnings(self) -> None:
        """Only errors may stop the reading."""
        warnings = [it for it in self.problems if it.is_warning][: MOST_PROBLEMS // 10]
        self.problems = [it for it in self.problems if not it.is_warning] + warnings

    def _read_line(self, line: Line) -> None:
        match line.kind:
            case Kind.PLAYER:
                self._read_player(line.number, line.name, line.text)
            case Kind.FACT:
                self._read_directive(line.number, *_DIRECTIVE.findall(line.text)[0])
            case Kind.ROUND:
                self.round_headings.append((line.number, int(line.text)))
            case Kind.TOO_LONG:
                self.problems.append(Problem(line_too_long(), line.number))
            case kind if kind in _DOUBTS:
                message, name = _(_DOUBTS[kind], name=line.name), str(line.name)
                self.problems.append(Problem(message, line.number, name, kind is Kind.REMARK))

    def _read_player(self, number: int, name: str | None, text: str) -> None:
        seated = len(self.names)
        try:
            seat = self._seat(NAMELESS if name is None else checked_name(name), number)
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), number, name or ":"))
            return
        if seat is None:
            return
        reading = self._grammar.read_line(text, number)
        self._report(reading, number, is_nameless=name is None)
        if reading.misreads:
            self.misread_seats.add(seat)
        elif name is None:
            self._nameless.append(number)
        elif seat == seated and " " in name and self._grammar.ends_in_a_key(name, text):
            message = _("This is read as a player's name. For the word, leave out the space.")
            self.problems.append(Problem(message, number, f"{name}:", is_warning=True))
        self.problems += (*_left_over(reading.words), *self._grammar.review(reading.words))
        self._keep(Statement(number, tuple(reading.words), seat))

    def _report(self, reading: Reading, number: int, is_nameless: bool = False) -> None:
        self.problems += (
            Problem(with_hint(refusal, typed, is_nameless, is_first), number, typed)
            for refusal, typed, is_first in reading.misreads
        )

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

    def _read_directive(self, number: int, typed: str, text: str) -> None:
        if (header := fold(typed)) in PLAY_HEADERS:
            value = " ".join(Cursor(text).take_rest())
            if header == "game":
                self.games.append((number, value))
            self._sorter.saved |= marks_an_export(header, value)
            return
        try:
            name = self._grammar.directive_names.find(typed).name
            if not text.strip(" \t,;"):
                example = f"@{name} {self._grammar.directives[name].example}"
                raise Refusal(_("This needs a value, as in {example}.", example=example))
        except Refusal as refusal:
            self.problems.append(Problem(str(refusal), number, f"@{typed}"))
            return
        reading = self._grammar.read_fact(name, text, number)
        self._report(reading, number)
        if reading.words and not reading.misreads:
            self._keep(Statement(number, tuple(reading.words), directive=name))

    def _point_out_headings(self) -> None:
        """A heading that we do not know is a name with nothing after it, above those who played."""
        seated = self.by_seat()
        has_words = [any(statement.words for statement in it) for it in seated]
        message = _("This is read as a player with nothing. For a heading, start it with #.")
        self.problems += (
            Problem(message, seated[seat][0].line, name, True)
            for seat, name in enumerate(self.names)
            if not has_words[seat] and any(has_words[seat:])
        )

    def _readings(self) -> dict[str, str]:
        first: dict[str, Word] = {}
        for word in words_in(self.directives("ruling")):
            if first.setdefault(word.name, word).value != word.value:
                self.refuse(
                    word, _("{word} is given too. Keep only one.", word=first[word.name].spelling)
                )
        return {ruling: word.value for ruling, word in first.items()}


def _left_over(words: Sequence[Word]) -> Iterator[Problem]:
    """`23 buttons left` hardly says that the player left."""
    for before, word in pairwise(words):
        is_prose = " " in before.typed and ":" not in before.typed and word.gap == " "
        if is_prose and fold(word.typed) == "left":
            message = _(
                "This could mean left over, or that the player left. Leave it out, or put a comma "
                "before it."
            )
            yield Problem(message, word.line, word.typed)
