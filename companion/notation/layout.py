"""Telling what each line of a table is: whose it is, a table fact, or only a heading."""

import re
from collections.abc import Iterable, Iterator, Sequence

from companion.language import N_, _
from companion.notation import headings
from companion.notation.columns import Entry, sheet_at
from companion.notation.grammar import Grammar
from companion.notation.headings import has_word, is_a_title, is_only, label_of, round_in
from companion.notation.lines import (
    LONGEST_LINE,
    line_too_long,
    marks_an_export,
    plain_spaces,
    split_header,
    split_name,
    without_comment,
)
from companion.notation.problems import TOO_MANY_WORDS, Problem
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Role
from companion.notation.words import Gap
from companion.spelling import fold, name_key

MOST_TYPED_LINES = 2000
_NAME_THEN_PIECES = r"([^\W\d][^\t:,]*?) *(?:\t| [-–—] )(.*)"
_LABEL_OR_NAME = N_(
    "This could be a label or a player. Start a heading with #, a table fact with @, and pieces "
    'with their player\'s name. For a player, put the name in quotes: "{name}": …'
)
_NAME_OR_PIECE = N_(
    'This could be a player or a piece. For a player, write "{name}: {rest}". For a piece, write '
    '"{pieces}".'
)
_REMARK = N_("This is read as a remark, and left out. Start it with # to say so.")
_TITLE_OR_PIECE = N_(
    'This could be a title or a piece. For a title, write "# {title}" on a line of its own. For '
    'the piece, write "{piece}".'
)

Lines = list[Entry | Problem]


def is_table_line(grammar: Grammar, text: str, names: Iterable[str] = ()) -> bool:
    """Whether text is an @ line, a comment, a heading or a named line. `names` are players."""
    if len(text) > LONGEST_LINE or not plain_spaces(text):
        return False
    line = next(LineSorter(grammar, names).sort([text]), None)
    if line is None:
        return not text.islower() or ":" in text or "#" in text  # `totals` may choose from a menu
    if isinstance(line, Problem):
        return not grammar.reads(text)
    return line.is_a_fact or line.name is not None


class LineSorter:
    """Sorts lines by kind. Where they are `saved`, every name stands as written.

    A name alone on its line owns the list of pieces below it.
    """

    def __init__(self, grammar: Grammar, names: Iterable[str] = (), saved: bool = False) -> None:
        self.saved = saved
        self._grammar = grammar
        self._known = {name_key(name) for name in names}
        self._number, self._previous, self._next = 0, "", ""
        self._has_pieces = self._has_names = self._lacks_colons = self._is_in_a_list = False
        self._owner: str | None = None
        # Whether a list mark or an indent opens this line, the one before it and the owner's.
        self._is_marked = self._was_marked = self._owner_is_marked = False

    def sort(self, lines: Sequence[str], first_line: int = 1) -> Iterator[Entry | Problem]:
        """What the lines say, in order."""
        index = typed = 0
        while index < len(lines):
            self._number, self._previous = first_line + index, lines[index - 1] if index else ""
            self._next = next(filter(None, map(str.strip, lines[index + 1 : index + 4])), "")
            self._next = self._next[:LONGEST_LINE]
            typed += not self.saved and lines[index].lstrip()[:1] not in "#@"
            if typed > MOST_TYPED_LINES:
                yield Problem(_(TOO_MANY_WORDS), self._number)
                return
            if len(lines[index]) > LONGEST_LINE:
                yield Problem(line_too_long(), self._number)
            elif not self.saved and (sheet := sheet_at(lines, index, first_line, self._grammar)):
                entries, index = sheet
                self._has_pieces, self._has_names, self._owner = True, True, None
                yield from entries
            else:
                yield from self._of_line(lines[index])
            index += 1

    def _of_line(self, raw: str) -> Lines:
        line = without_comment(raw, keeps_tabs=True).strip("\t ")
        if line.startswith("@"):
            header, value = split_header(line)
            self.saved |= marks_an_export(header, fold(value))
            return [Entry(line, self._number)]
        if not line.strip(" \t,;"):
            return []
        name, rest = split_name(line)
        if self.saved:
            return [Entry(rest, self._number, name and plain_spaces(name))]
        is_known = name is not None and name_key(name) in self._known
        text = line if is_known else headings.without_marks(line)
        self._was_marked, self._is_marked = self._is_marked, text != line or raw[0].isspace()
        return [] if headings.is_a_rule(line) else self._of_text(text)

    def _of_text(self, text: str) -> Lines:
        if text.startswith("@"):
            return [Entry(text, self._number)]
        name, rest = self._name_before_a_dash(text) or split_name(text)
        if name is not None:
            return self._of_labelled(plain_spaces(name), rest.strip())
        return self._of_unlabelled(text.strip()) if text.strip() else []

    def _name_before_a_dash(self, text: str) -> tuple[str, str] | None:
        """A tab or a dash ends a name too, unless it stands inside a name or a title."""
        grammar = self._grammar
        has_a_dash = any(mark in text for mark in ("\t", " - ", " – ", " — "))
        found = re.fullmatch(_NAME_THEN_PIECES, text) if has_a_dash else None
        if not found or grammar.reads(found[1]) or grammar.reads(text):
            return None
        label = split_name(found[2])[0] or "0"
        is_in_a_name = label.replace(" ", "").isalpha() and not grammar.reads(found[2])
        return None if is_in_a_name or is_a_title(found[1], grammar) else (found[1], found[2])

    def _of_labelled(self, label: str, rest: str) -> Lines:
        """A line with a colon and a space in it. What comes before them may be a name."""
        if name_key(label) in self._known:
            return self._player(label, rest)
        if label != (name := headings.unquoted(label)):
            return self._player(name, rest)
        for sort in (self._of_round, self._of_key, self._of_heading):
            if (lines := sort(label, rest)) is not None:
                return lines
        is_no_name = self._may_be_in_the_list(label, rest) or self._is_no_name(label, rest)
        return self._doubt(label) if is_no_name else self._player(label, rest)

    def _of_key(self, label: str, rest: str) -> Lines | None:
        """A line that is all words of the game: `Coins: 2`, `Base: 4 candles` or `Level: 3`."""
        grammar, whole = self._grammar, f"{label}: {rest}"
        words = label_of(label, grammar)
        is_a_part, is_a_key = headings.heads_pieces(words), headings.is_a_key(words)
        is_counted = label[:1].isdigit() and bool(words)
        is_pieces = (is_a_key or is_counted) and bool(rest) and grammar.reads(whole)
        if is_pieces or (is_a_key and (is_a_part or is_counted) and not is_only(whole, Role.GAME)):
            is_a_name_too = label[0].isalpha() and not is_a_part and grammar.reads(rest)
            is_placed = self._owner or not (self._has_names or is_a_name_too)
            return self._pieces(whole, is_listed=True) if is_placed else self._doubt(label)
        if fact := self._as_a_fact(whole):
            return self._doubt(label) if self._owner and grammar.reads(rest) else fact
        return self._pieces(whole) if self._owner and is_a_key and not grammar.reads(rest) else None

    def _of_heading(self, label: str, rest: str) -> Lines | None:
        """As in `Scores:`, `Game: Patios` and `Place: Eva's`."""
        grammar = self._grammar
        is_plain = is_only(label, Role.TITLE, Role.GAME, Role.REMARK)
        if not is_plain and (rest or not is_a_title(label, grammar)):
            return None
        has_pieces = bool(rest) and grammar.reads(rest) and not is_only(rest, Role.GAME)
        if is_only(label, Role.REMARK) and not has_pieces:
            return [Problem(_(_REMARK), self._number, label, is_warning=True)]
        says_nothing = not rest or (not has_pieces and is_a_title(f"{label} {rest}", grammar))
        is_placed = not self._has_pieces or (is_plain and not re.search("[0-9]", label))
        return [] if says_nothing and is_placed else self._doubt(label)

    def _is_no_name(self, label: str, rest: str) -> bool:
        """As in `Ana base:`, `Ana tub: red`, `Nico (7x7):` and `Ana's score:`."""
        grammar, (first, _space, more) = self._grammar, fold(label).partition(" ")
        words, aside = label_of(label, grammar), label_of(label.partition("(")[2], grammar)
        is_someones = first in self._known or "'" in first or has_word(label, Role.FILLER)
        return bool(
            headings.heads_pieces(words)
            or has_word(label, Role.SECTION)
            or any(word.term and not word.term.counted for word in aside)
            or (
                words[1:] and words[-1].term and rest and grammar.reads(f"{words[-1].text}: {rest}")
            )
            or (more and is_someones and has_word(label, Role.TITLE))
        )

    def _may_be_in_the_list(self, label: str, rest: str) -> bool:
        """Whether an unknown label looks like a line of the owner's list."""
        if not self._owner:
            return False
        words = label_of(label, self._grammar)
        if label.isdigit() or any(word.term and word.term.value for word in words):
            return True
        if self._is_marked != self._owner_is_marked:
            return self._is_marked
        if self._is_in_a_list:
            return bool(rest) and self._was_marked == self._is_marked
        return ", " in rest and self._grammar.reads(rest)

    def _of_unlabelled(self, text: str) -> Lines:
        grammar = self._grammar
        for sort in (self._of_round, self._of_capitalised):
            if (lines := sort(text)) is not None:
                return lines
        is_one_word = text.isalpha() and not headings.heads_pieces(label_of(text, grammar))
        if grammar.reads(text) and (grammar.parse(text) or not is_one_word):
            term = grammar.vocabulary.exact(text) if is_one_word and text.istitle() else None
            is_a_name_too = term and (term.counted or term.upgradable) and self._lacks_colons
            return self._doubt(text) if is_a_name_too and self._stands_out() else self._pieces(text)
        if fact := self._as_a_fact(text):
            return fact
        has_a_number = re.search("[0-9]", text)
        is_plain = is_only(text, Role.TITLE, Role.GAME) and not has_a_number
        if is_plain or (not self._has_pieces and is_a_title(text, grammar)):
            return []
        if lines := self._of_a_bare_name(text):
            return lines
        is_idle = " " in text and not has_a_number and headings.is_idle(text, grammar)
        if is_idle and not self._has_pieces and self._is_over_a_name():
            return [Problem(_(_REMARK), self._number, text, is_warning=True)]
        return self._doubt(text) if grammar.reads(text) else self._pieces(text)

    def _stands_out(self) -> bool:
        """Whether this line is laid out as a list's heading is."""
        is_after_a_list = (self._was_marked or ": " in self._previous) and not self._is_marked
        if self._is_in_a_list and is_after_a_list:
            return True
        return not self._previous.strip() or not (self._is_in_a_list or self._owner)

    def _is_over_a_name(self) -> bool:
        name = split_name(self._next)[0]
        is_a_name = name and not round_in(name) and not self._grammar.reads(self._next)
        return bool(is_a_name) or is_only(re.split("[\t,;]", self._next)[0], Role.NAME)

    def _of_a_bare_name(self, text: str) -> Lines:
        """A name needs no colon if no name has one, and the layout leaves no doubt."""
        grammar, following = self._grammar, headings.without_marks(self._next)
        name, rest = headings.leading_name(text, grammar)
        if not name or (self._has_names and not self._lacks_colons):
            return []
        if rest:
            is_the_habit = self._lacks_colons or all(headings.leading_name(following, grammar))
            is_sure = is_the_habit and not self._owner
        else:
            is_over_pieces = following and (round_in(following) or grammar.reads(following))
            is_sure = bool(is_over_pieces) and name[0].isupper() and self._stands_out()
        self._lacks_colons |= is_sure
        return self._player(name, rest) if is_sure or name_key(name) in self._known else []

    def _of_capitalised(self, text: str) -> Lines | None:
        """A capital on a first piece with no count may make it a title or a player's name."""
        grammar = self._grammar
        end = Cursor(text, grammar.vocabulary).peek().end if text[0].isupper() else 0
        first, rest = text[:end], text[end:]
        if self._owner or not (
            grammar.parse(first) and grammar.reads(first) and grammar.reads(rest)
        ):
            return None
        is_over_pieces = bool(self._next) and grammar.reads(headings.without_marks(self._next))
        if is_only(first, Role.GAME) and not self._has_pieces and (rest or self._next):
            message = _(_TITLE_OR_PIECE, title=first, piece=first.lower())
            return [Problem(message, self._number, first)] if rest or is_over_pieces else []
        term = grammar.vocabulary.exact(first)
        is_sure = term and not term.counted and not rest.startswith("\t") and not is_over_pieces
        is_a_run = len(set(fold(first))) == 1
        if is_sure or is_a_run or not rest[:1].isspace() or not first.istitle() or text.istitle():
            return None
        rest = plain_spaces(rest)
        message = _(_NAME_OR_PIECE, name=first, rest=rest, pieces=f"{first.lower()}, {rest}")
        return [Problem(message, self._number, first)]

    def _of_round(self, label: str, rest: str | None = None) -> Lines | None:
        """A round's heading, which may have a title, a name or pieces beside it."""
        if not self._grammar.spelling.has_rounds:
            return None
        if rest is not None and is_only(label, Role.ROUND) and not round_in(label):
            label, rest = f"{label}: {rest}", None
        number, *sides = round_in(label) or (0, "", "")
        before, after = ("" if is_a_title(side, self._grammar) else side for side in sides)
        is_a_count = label[1:2].isdigit() and not re.fullmatch("R.", label)  # as `r2` may be
        if not number or (rest is None and (before or is_a_count)):
            return None
        other = f"{before} {after}".strip()
        text = other if rest is None else f"{other}: {rest}" if other else rest
        if round_in(split_name(text)[0] or other):
            return self._doubt(label)
        self._is_in_a_list = False
        return [Entry(f"@round {number}", self._number), *self._of_text(text)]

    def _as_a_fact(self, text: str) -> Lines:
        """`Level: 3` and `Keyflower with Farmers` can only be the @ lines of those names."""
        grammar = self._grammar
        tokens = Cursor(text.partition(":")[0], grammar.directive_names).tokens
        token = next((token for token in tokens if token.term), None)
        term = token and grammar.directive_names.exact(token.text)
        if not token or not term or term.name not in grammar.spelling.headings:
            return []
        before, after = text[: token.start].strip(), text[token.end :].strip()
        value = after.strip(" \t:-–—=()")
        is_valid = after.startswith(":") or grammar.reads(value, term.name)
        is_a_fact = value and is_valid and (not before or is_a_title(before, grammar))
        return [Entry(f"@{term.name} {value}", self._number)] if is_a_fact else []

    def _player(self, name: str, rest: str) -> Lines:
        self._known.add(name_key(name))
        self._has_pieces, self._has_names, self._is_in_a_list = True, True, False
        self._owner, self._owner_is_marked = None if rest else name, self._is_marked
        return [Entry(rest, self._number, name)]

    def _pieces(self, text: str, is_listed: bool = False) -> Lines:
        """Pieces with no name, which are the owner's if there is one."""
        continues = self._is_in_a_list and (self._owner is not None or is_listed)
        self._has_pieces = self._is_in_a_list = True
        return [Entry(text, self._number, self._owner, Gap.LINE if continues else None)]

    def _doubt(self, label: str) -> Lines:
        return [Problem(_(_LABEL_OR_NAME, name=label), self._number, label)]
