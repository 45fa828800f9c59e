"""Telling what each line of a table is: whose it is, a table fact, or only a heading."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from companion.notation.columns import Columns, columns_of
from companion.notation.grammar import Grammar
from companion.notation.headings import Heading, heading_of, names_a_game, round_of
from companion.notation.lines import LONGEST_LINE, plain_spaces, split_name, without_comment
from companion.notation.pasted import undressed
from companion.spelling import fold, name_key

# Given names that also read as pieces, whole or cut short.
_GIVEN_NAMES = frozenset({"ara", "ava", "dulce", "flor", "lila", "mason", "rosa", "sierra"})
_SPREADSHEET_HINTS = ("sep=,", "sep=;")
_SUMS = ("total", "totals", "totales", "sum", "average", "promedio")
_QUOTES = "\"'“”‘’«»"


class Kind(Enum):
    """What a line is."""

    FACT = auto()  # an @ line
    PLAYER = auto()  # pieces, with or without a name
    PART = auto()  # pieces under a label, such as `Coins: 2`, which carry on the line before
    ROUND = auto()  # a round's heading, in a game that has no @round
    TITLE = auto()
    REMARK = auto()  # left out, but with a warning
    LABEL_OR_NAME = auto()
    WORD_OR_NAME = auto()
    TOO_LONG = auto()


class Line(NamedTuple):
    """`text` is what is still to be read. `name` is a player's, or a label that may be one."""

    kind: Kind
    text: str = ""
    name: str | None = None
    number: int = 0


def is_table_line(grammar: Grammar, text: str, names: Iterable[str] = ()) -> bool:
    """Whether text is an @ line, a comment, a heading or a named line. `names` are players."""
    if len(text) > LONGEST_LINE or not plain_spaces(text):
        return False
    sorter = LineSorter(grammar, names)
    line = next(iter(sorter.kinds_of(text)), Line(Kind.REMARK))
    if line.kind is Kind.PLAYER and line.name is not None:
        return sorter.knows(line.name) or not _is_an_answers_key(grammar, line.name)
    if line.kind in (Kind.TITLE, Kind.ROUND):
        return ":" in text or not text.islower()  # `totals` may choose from a menu
    return line.kind not in (Kind.PLAYER, Kind.PART, Kind.WORD_OR_NAME)


def _is_an_answers_key(grammar: Grammar, name: str) -> bool:
    """A form has keys of its own, as in `t: r`, and an answer may have a slip before its colon."""
    last = name.rpartition(" ")[2]
    is_a_key = len(last) == 1 or last[:1].isdigit() or bool(grammar.vocabulary.exact(last))
    return is_a_key and name.islower()


class LineSorter:
    """Sorts lines by kind. Where they are `saved`, every name stands as written."""

    def __init__(self, grammar: Grammar, names: Iterable[str] = (), saved: bool = False) -> None:
        self._grammar = grammar
        self._known = {name_key(name) for name in names}
        self._columns: Columns | None = None
        self.saved = saved

    def knows(self, name: str) -> bool:
        """Whether this is known to be a player's name."""
        return self.saved or name_key(name) in self._known

    def sort(self, lines: Iterable[str], first_line: int = 1) -> Iterator[Line]:
        """The lines that say anything, numbered. A name that was met once is known after."""
        for number, raw in enumerate(lines, start=first_line):
            for line in self.kinds_of(raw):
                if line.kind is Kind.PLAYER and line.name is not None and not self.saved:
                    self._known.add(name_key(line.name))
                yield line._replace(number=number)

    def kinds_of(self, raw: str) -> list[Line]:
        """What one line holds: most often one thing, but `Round 2: Ana: 3r` holds two."""
        if len(raw) > LONGEST_LINE:
            return [Line(Kind.TOO_LONG)]
        indented = without_comment(raw, keeps_tabs=True)
        line = indented.lstrip("\t ")
        if line.startswith("@"):
            return [Line(Kind.FACT, line)]
        if not line.strip(" \t,;") or line in _SPREADSHEET_HINTS:
            return []
        name, rest = split_name(line)
        if self.saved or (name is not None and self.knows(name)):
            return [Line(Kind.PLAYER, rest, name and plain_spaces(name))]
        is_all_labels = name is None or rest.endswith(":")
        if is_all_labels and (columns := columns_of(indented, self._grammar)):
            self._columns = columns
            return [Line(Kind.TITLE)]
        bare = line if self._needs_its_number(line, name) else undressed(line)
        if bare and self._columns and (row := self._columns.row(indented)):
            return self._of_row(*row)
        return self._of_unknown(bare)

    def _of_row(self, label: str, rest: str) -> list[Line]:
        """A spreadsheet often ends with a row of sums."""
        if fold(label) in _SUMS and not self.knows(label):
            return [Line(Kind.REMARK, name=label)]
        return self._of_named(label, rest)

    def _needs_its_number(self, line: str, name: str | None) -> bool:
        """The number that opens `2 Stone` or `1st Round:` is no list's."""
        if not line[0].isdigit():
            return False
        is_a_label = round_of(name or line) or self._grammar.is_a_part(name or "")
        pieces = name if name and name.islower() else line  # `4 candles:`, unlike `1 Rosa:`
        is_a_count = line[1:2].isspace() and (self._reads(line) or self._reads(pieces))
        return bool(is_a_label) or is_a_count

    def _of_unknown(self, line: str) -> list[Line]:
        name, rest = split_name(line)
        if line.startswith("@"):
            return [Line(Kind.FACT, line)]
        if self._is_a_row(line):
            name, _tab, rest = line.partition("\t")
        if name is not None:
            return self._of_named(plain_spaces(name), rest.strip())
        return [self._of_nameless(line.strip())] if line.strip() else []

    def _is_a_row(self, line: str) -> bool:
        """Whether a tab ends a name. It may also stand for any space, even one inside a name."""
        first, tab, _rest = line.partition("\t")
        if not tab or ":" in first:
            return False
        before_colon = split_name(line)[0]
        if before_colon is not None and not self._has_a_term(before_colon.partition("\t")[2]):
            return False
        is_like_a_name = first[:1].isalpha() and not self._reads(first) and not self._reads(line)
        return self.knows(first) or is_like_a_name

    def _of_named(self, name: str, rest: str) -> list[Line]:
        """A round's heading may have a player's line, or only pieces, after its colon."""
        if rest and len(name) == len("R2") and round_of(name) and not self._grammar.has_rounds:
            return [Line(Kind.PLAYER, rest, name)]
        if self.knows(name) or self._grammar.is_a_part(name):
            return [self._of_label(name, rest)]
        if fact := self._as_a_fact(f"{name}: {rest}"):
            return [fact]
        if not (fact := self._as_a_fact(name)):
            return [self._of_label(name, rest)]
        player, pieces = split_name(rest)
        line = Line(Kind.PLAYER, rest) if player is None else self._of_label(player, pieces)
        if line.kind is Kind.PLAYER and line.name is None:
            line = line._replace(kind=Kind.PART)
        return [fact, line] if rest else [fact]

    def _of_label(self, name: str, rest: str) -> Line:
        """A name, unless it is a heading or a key. Quotes make a name of those too."""
        whole, unquoted = f"{name}: {rest}", name.strip(_QUOTES)
        if self.knows(name):
            return Line(Kind.PLAYER, rest, name)
        if unquoted != name and self._of_named(unquoted, rest)[0].kind is not Kind.PLAYER:
            return Line(Kind.PLAYER, rest, unquoted)
        if self._grammar.is_a_part(name):
            return Line(Kind.PART, whole)
        heading = heading_of(name, is_alone=not rest)
        if heading is Heading.TITLE and (not rest or names_a_game(rest)):
            return Line(Kind.TITLE)
        if rest and self._is_a_term(name) and self._grammar.read_line(whole).is_legible:
            return self._of_key(name, rest)
        if heading is Heading.REMARK and not (rest and self._grammar.read_line(rest).is_legible):
            return Line(Kind.REMARK, name=name)
        if name[:1].isdigit() and not name.isdigit() and self._reads(name):
            return Line(Kind.PLAYER, whole)  # pieces with a stray colon, which will be refused
        after_a_name = name.partition(" ")[2].strip("()- ")  # as in `Ana (base)`
        is_a_label = heading or (after_a_name and self._grammar.is_a_part(after_a_name))
        return Line(Kind.LABEL_OR_NAME if is_a_label else Kind.PLAYER, rest, name)

    def _of_key(self, key: str, rest: str) -> Line:
        """A line that is all pieces, with a colon and a space in it, as in `4r tub: red`."""
        is_a_name_too = self._reads(rest)
        if self._grammar.is_a_key(key):
            return Line(Kind.PART, f"{key}: {rest}", key if is_a_name_too else None)
        if is_a_name_too and key.istitle() and key[0].isalpha():
            return Line(Kind.LABEL_OR_NAME, name=key)
        return Line(Kind.PLAYER, f"{key}: {rest}")

    def _of_nameless(self, line: str) -> Line:
        words, misreads = self._grammar.read_line(line)
        if not misreads:
            first = words[0].typed if words else ""
            if line.startswith(first) and self._may_be_a_name(first, line):
                return Line(Kind.WORD_OR_NAME, line, first)
        elif fact := self._as_a_fact(line):
            return fact
        elif heading_of(line) is Heading.TITLE or names_a_game(line):
            return Line(Kind.TITLE)
        return Line(Kind.PLAYER, line)

    def _may_be_a_name(self, first: str, line: str) -> bool:
        """As in `Ava 2r`. A phone gives any line a capital, so a whole word is trusted."""
        rest = line.removeprefix(first).strip(" \t,;")
        if not rest or not first.isalpha() or not self._reads(rest):
            return False
        has_a_capital = first.istitle() and not line.istitle()
        if self._grammar.vocabulary.exact(first):
            return has_a_capital and (fold(first) in _GIVEN_NAMES or self.knows(first))
        is_a_run = len(set(fold(first))) == 1
        return fold(first) in _GIVEN_NAMES or self.knows(first) or (has_a_capital and not is_a_run)

    def _as_a_fact(self, text: str) -> Line | None:
        """`Round 4` and `Level: 3` can only be the @ lines of those names."""
        if number := round_of(text):
            if "round" in self._grammar.directives:
                return Line(Kind.FACT, f"@round {number}")
            return Line(Kind.ROUND, str(number))
        key, _colon, value = re.sub("[: \t]+", ":", text, count=1).partition(":")
        term = self._grammar.directive_names.exact(key)
        if not term or self._grammar.directives[term.name].rest:
            return None
        value = value.rstrip(": ")
        reading = self._grammar.read_fact(term.name, value)
        return None if reading.misreads else Line(Kind.FACT, f"@{term.name} {value}")

    def _is_a_term(self, name: str) -> bool:
        """Whether a name ends in a word of the notation, as `4r tub` and `5ii` do."""
        last = name.replace(",", " ").rpartition(" ")[2]
        is_counted = last[:1].isdigit() and not last.isdigit()
        return is_counted or any(self._grammar.is_a_key(it) for it in (name, last))

    def _has_a_term(self, text: str) -> bool:
        words = re.findall(r"\w+", text)
        return any(map(self._is_a_term, [*words, *map("-".join, pairwise(words))]))

    def _reads(self, text: str) -> bool:
        return not self._grammar.read_line(text).misreads
