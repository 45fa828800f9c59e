"""Telling what each line of a table is: whose it is, a table fact, or only a heading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.language import _
from companion.notation.columns import Fragment, Row, sheet_at
from companion.notation.grammar import Grammar
from companion.notation.headers import marks_an_export, split_header
from companion.notation.headings import has_word, is_a_title, is_only, round_in
from companion.notation.lexicon import Role
from companion.notation.lines import (
    LONGEST_LINE,
    LONGEST_NAME,
    line_too_long,
    plain_spaces,
    split_name,
    without_comment,
)
from companion.notation.pasted import is_a_rule, without_marks
from companion.notation.problems import Problem
from companion.notation.terms import Term
from companion.notation.tokens import Cursor
from companion.spelling import fold, name_key

_QUOTES = dict(zip("\"'“‘«", "\"'”’»", strict=True))
_NAME_THEN_PIECES = r"\t*([^\W\d][^\t:,]*?) *(?:\t| [-–—] )(.*)"
_SIDES = (Role.UPGRADED, Role.EXTENDED, Role.BASIC)


class Fact(NamedTuple):
    """An @ line."""

    text: str
    line: int


class Round(NamedTuple):
    """The heading of a round."""

    number: int
    line: int


class Entry(NamedTuple):
    """Some of a player's pieces. `name` is None where the table names nobody.

    It `continues` the entry before it when both are listed under one name.
    """

    name: str | None
    fragments: Sequence[Fragment]
    continues: bool = False


Line = Fact | Round | Entry | Problem


def is_table_line(grammar: Grammar, text: str, names: Iterable[str] = ()) -> bool:
    """Whether text is an @ line, a comment, a heading or a named line. `names` are players."""
    if len(text) > LONGEST_LINE or not plain_spaces(text):
        return False
    lines = list(LineSorter(grammar, names).sort([text]))
    if not lines:
        return not text.islower() or ":" in text or "#" in text  # `totals` may choose from a menu
    if isinstance(lines[0], Problem):
        return not grammar.reads(text)
    return not isinstance(lines[0], Entry) or lines[0].name is not None


class LineSorter:
    """Sorts lines by kind. Where they are `saved`, every name stands as written."""

    def __init__(self, grammar: Grammar, names: Iterable[str] = (), saved: bool = False) -> None:
        self.saved = saved
        self._grammar = grammar
        self._known = {name_key(name) for name in names}
        self._number = 0
        self._has_pieces = self._has_names = False
        # The name that stood alone above a list, and whether the list has begun.
        self._owner: str | None = None
        self._is_in_a_list = False
        self._nameless_openings: list[Problem] = []

    def sort(self, lines: Sequence[str], first_line: int = 1) -> Iterator[Line]:
        """What the lines say, in order."""
        index = 0
        while index < len(lines):
            self._number, raw = first_line + index, lines[index]
            if len(raw) > LONGEST_LINE:
                yield Problem(line_too_long(), self._number)
            elif not self.saved and (sheet := sheet_at(lines, index, first_line, self._grammar)):
                yield from self._of_rows(sheet[0])
                index = sheet[1] - 1
            else:
                yield from self._of_line(raw)
            index += 1
        if len(self._nameless_openings) > 1:
            yield from self._nameless_openings

    def _of_rows(self, rows: list[Row]) -> Iterator[Line]:
        for row in rows:
            self._number, name = row.name.line, _unquoted(row.name.text)
            if is_only(name, Role.SUM) and name_key(name) not in self._known:
                continue
            if row.round:
                yield Round(row.round, self._number)
            self._has_pieces = self._has_names = True
            self._owner = None
            yield Entry(name, row.fragments or [Fragment("", self._number)])

    def _of_line(self, raw: str) -> list[Line]:
        line = without_comment(raw, keeps_tabs=True).strip("\t ")
        if line.startswith("@"):
            header, value = split_header(line)
            self.saved |= marks_an_export(header, fold(value))
            return [Fact(line, self._number)]
        if not line.strip(" \t,;"):
            return []
        name, rest = split_name(line)
        if self.saved:
            return [Entry(name and plain_spaces(name), [Fragment(rest, self._number)])]
        if name is not None and name_key(name) in self._known:
            return self._player(name, rest)
        is_a_round = line[0].isdigit() and (heading := round_in(line)) and not heading.before
        return [] if is_a_rule(line) else self._of_text(line if is_a_round else without_marks(line))

    def _of_text(self, text: str) -> list[Line]:
        name, rest = split_name(text)
        if text.startswith("@"):
            return [Fact(text, self._number)]
        if found := self._name_without_a_colon(text):
            name, rest = found
        if name is not None:
            return self._of_labelled(plain_spaces(name), rest.strip())
        return self._of_unlabelled(text.strip()) if text.strip() else []

    def _name_without_a_colon(self, text: str) -> tuple[str, str] | None:
        """A tab or a dash ends a name too, unless it may stand inside a name or a title."""
        found = re.fullmatch(_NAME_THEN_PIECES, text) if set(text) & set("\t-–—") else None
        if not found or self._grammar.reads(found[1]) or is_a_title(found[1], self._grammar):
            return None
        label = split_name(found[2])[0]
        is_one_name = label is not None and None in self._grammar.vocabulary.entries(label)
        return None if is_one_name or self._grammar.reads(text) else (found[1], found[2])

    def _of_labelled(self, label: str, rest: str) -> list[Line]:
        """A line with a colon and a space in it. What comes before them may be a name."""
        grammar, whole = self._grammar, f"{label}: {rest}"
        if name_key(label) in self._known or _unquoted(label) != label:
            return self._player(label if name_key(label) in self._known else _unquoted(label), rest)
        if (lines := self._of_round(label, rest)) is not None:
            return lines
        entries = grammar.vocabulary.entries(label)
        is_a_part = any(_heads_pieces(entry) for entry in entries)
        is_a_key = None not in entries and (is_a_part or any(isinstance(e, Term) for e in entries))
        if is_a_key and (is_a_part or (rest and grammar.reads(whole))):
            return self._of_key(label, rest, is_a_part)
        if fact := self._as_a_fact(whole):
            return [self._doubt(label) if self._owner and rest and grammar.reads(rest) else fact]
        if (lines := self._of_heading(label, rest)) is not None:
            return lines
        if is_a_key and label[0].isdigit():
            return self._pieces(whole)
        takes_a_value = any(isinstance(entry, Term) and entry.value for entry in entries)
        is_in_a_list = self._owner is not None and (self._is_in_a_list or takes_a_value)
        if is_a_key and is_in_a_list and len(label) > 2 and (rest or takes_a_value):
            return [self._doubt(label)] if grammar.reads(rest) else self._pieces(whole)
        is_a_section = has_word(label, Role.SECTION, grammar.game)
        if (
            is_a_part
            or is_a_section
            or (takes_a_value and len(entries) > 1 and not rest[:1].isdigit())
        ):
            return [self._doubt(label)]
        return self._player(label, rest)

    def _of_key(self, label: str, rest: str, is_a_part: bool) -> list[Line]:
        """A line that is all pieces, such as `Coins: 2` or `Base: 4 candles`."""
        is_a_name_too = label[0].isalpha() and not is_a_part and self._grammar.reads(rest)
        if self._owner is None and (self._has_names or is_a_name_too):
            return [self._doubt(label)]
        return self._pieces(f"{label}: {rest}", is_listed=True)

    def _of_heading(self, label: str, rest: str) -> list[Line] | None:
        grammar = self._grammar
        has_pieces = bool(rest) and grammar.reads(rest) and not is_only(rest, Role.GAME)
        if is_only(label, Role.REMARK) and not has_pieces:
            message = _("This is read as a remark, and left out. Start it with # to say so.")
            return [Problem(message, self._number, label, is_warning=True)]
        is_plain = is_only(label, Role.TITLE, Role.GAME, Role.REMARK)
        if not is_plain and (rest or not is_a_title(label, grammar)):
            is_about_a_player = " " in label and has_word(label, Role.TITLE, grammar.game)
            return [self._doubt(label)] if is_about_a_player else None
        says_nothing = not rest or (not has_pieces and is_a_title(f"{label} {rest}", grammar))
        return [] if says_nothing and (is_plain or not self._has_pieces) else [self._doubt(label)]

    def _of_unlabelled(self, text: str) -> list[Line]:
        grammar = self._grammar
        if (lines := self._of_round(text, None)) is not None:
            return lines
        parsed = grammar.parse(text)
        if not parsed.misreads and parsed.stretches:
            return self._pieces(text) if self._owner else self._of_nameless(text)
        if fact := self._as_a_fact(text):
            return [fact]
        if is_only(text, Role.TITLE, Role.GAME) or (
            not self._has_pieces and is_a_title(text, grammar)
        ):
            return []
        return self._pieces(text)

    def _of_nameless(self, text: str) -> list[Line]:
        """A capital on a first word with no count may make it a title or a player's name."""
        words = [word for each in self._grammar.parse(text).stretches[:2] for word in each[0]]
        first = words[0].typed
        rest = text.removeprefix(first).strip(" \t,;")
        if is_only(text, Role.GAME) and not self._has_pieces and text != words[0].spelling:
            self._nameless_openings.append(self._title_or_piece(text, words[0].spelling))
            return []
        if not first.isalpha() or not first.istitle() or not rest or text.istitle():
            return self._pieces(text)
        if is_only(first, Role.GAME):
            return [self._title_or_piece(first, words[0].spelling)]
        message = _(
            'This could be a player or a piece. For a player, write "{name}: {rest}". For a piece, '
            'write "{pieces}".',
            name=first,
            rest=rest,
            pieces=text.lower(),
        )
        doubt = Problem(message, self._number, first)
        term = self._grammar.vocabulary.exact(first)
        has_a_comma = text.removeprefix(first).startswith(",")
        if len(set(fold(first))) > 1 and not has_a_comma and (not term or term.counted):
            return [doubt]
        self._nameless_openings += [doubt] * (not has_a_comma)
        return self._pieces(text)

    def _title_or_piece(self, typed: str, spelling: str) -> Problem:
        message = _(
            'This could be a title or a piece. For a title, write "# {title}" on a line of its own. '
            'For the piece, write "{piece}".',
            title=typed,
            piece=spelling,
        )
        return Problem(message, self._number, typed)

    def _of_round(self, label: str, rest: str | None) -> list[Line] | None:
        """A round's heading, which may have a title, a name or pieces beside it."""
        heading = round_in(label) if self._grammar.spelling.has_rounds else None
        if not heading or (heading.is_short and rest is None and (heading.after or heading.before)):
            return None
        sides = heading.before, heading.after
        other = " ".join(side for side in sides if side and not self._says_nothing(side))
        if round_in(other) or (rest is not None and round_in(split_name(rest)[0] or "")):
            return [self._doubt(label)]
        if rest is None and heading.before and not self._says_nothing(heading.before):
            return None
        self._is_in_a_list = False
        text = other if rest is None else f"{other}: {rest}" if other else rest
        return [Round(heading.number, self._number), *self._of_text(text)]

    def _says_nothing(self, text: str) -> bool:
        return is_only(text, Role.FILLER) and len(text) > 2 or is_a_title(text, self._grammar)

    def _as_a_fact(self, text: str) -> Fact | None:
        """`Level: 3` and `Keyflower with Farmers` can only be the @ lines of those names."""
        grammar, cursor = self._grammar, Cursor(text, self._grammar.game)
        while cursor:
            found, length = grammar.directive_names.phrase(cursor)
            if isinstance(found, Term) and found.name in grammar.spelling.headings:
                before, value = cursor.typed(0), text[cursor.peek(length - 1).end :]
                is_labelled = value.lstrip().startswith(":")
                value = value.strip(" \t:-–—=()")
                is_valid = not grammar.parse_fact(found.name, value).misreads
                if (
                    value
                    and (is_valid or is_labelled)
                    and (not before or is_a_title(before, grammar))
                ):
                    return Fact(f"@{found.name} {value}", self._number)
                return None
            if cursor.take().end > 2 * LONGEST_NAME:
                break
        return None

    def _player(self, name: str, rest: str) -> list[Line]:
        self._known.add(name_key(name))
        self._has_pieces = self._has_names = True
        self._owner, self._is_in_a_list = None if rest.strip() else name, False
        self._nameless_openings.clear()
        return [Entry(plain_spaces(name), [Fragment(rest, self._number)])]

    def _pieces(self, text: str, is_listed: bool = False) -> list[Line]:
        """Pieces with no name, which are the list owner's if there is one."""
        continues = self._is_in_a_list and (self._owner is not None or is_listed)
        if not self._has_pieces and not self._owner and len(self._nameless_openings) == 1:
            doubt = self._nameless_openings[0]
            if doubt.line != self._number:
                self._nameless_openings.clear()
                self._has_pieces = True
                return [doubt, *self._pieces(text, is_listed)]
        self._has_pieces = self._is_in_a_list = True
        return [Entry(self._owner, [Fragment(text, self._number)], continues)]

    def _doubt(self, label: str) -> Problem:
        message = _(
            "This could be a label or a player. Start a heading with #, a table fact with @, and "
            'pieces with their player\'s name. For a player, put the name in quotes: "{name}": …',
            name=label,
        )
        return Problem(message, self._number, label)


def _heads_pieces(entry: Term | Role | None) -> bool:
    return entry.is_label if isinstance(entry, Term) else entry is Role.NOUN or entry in _SIDES


def _unquoted(name: str) -> str:
    is_quoted = len(name) > 2 and _QUOTES.get(name[0]) == name[-1]
    return name[1:-1] if is_quoted else name
