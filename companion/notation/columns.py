"""A spreadsheet with a row or a column for each player."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from companion.notation import headings
from companion.notation.grammar import Grammar
from companion.notation.headings import is_only, label_of, round_in
from companion.notation.lines import LONGEST_LINE, split_name, without_comment
from companion.notation.vocabulary import Role
from companion.notation.words import Gap

MOST_COLUMNS = 200
_CORNERS = Role.NAME, Role.CORNER, Role.TITLE, Role.GAME, Role.ROUND


class Entry(NamedTuple):
    """The text of a line or a cell. `name` is its player's, where the table names one.

    With a `gap`, it continues that player's entry before it, as a list's next line does.
    """

    text: str
    line: int
    name: str | None = None
    gap: Gap | None = None

    @property
    def is_a_fact(self) -> bool:
        """Whether it is an @ line."""
        return self.name is None and self.text.startswith("@")


def sheet_at(
    lines: Sequence[str], start: int, first_line: int, grammar: Grammar
) -> tuple[list[Entry], int] | None:
    """What the sheet says whose headings are at this index, and the index of its last line."""
    rows = _grid(lines, start, first_line)
    top, first = next(rows, []), next(rows, [])
    if not first or not 1 < len(top) <= MOST_COLUMNS:
        return None
    corner, *others = (cell.text for cell in top)
    keys = [_is_a_key(text, grammar) for text in others if text]
    names = [index for index, cell in enumerate(top) if is_only(cell.text, Role.NAME)]
    if not names and not corner and keys and all(keys):
        names = [next(index for index, text in enumerate(others) if text)]
    has_a_corner = (
        not corner or is_only(corner, *_CORNERS) or headings.heads_pieces(label_of(corner, grammar))
    )
    are_names = not all(keys) and not any(text[:1].isdigit() or ":" in text for text in others)
    is_turned = (
        has_a_corner and are_names and names in ([], [0]) and _is_a_key(first[0].text, grammar)
    )
    if not is_turned and not (names and (any(keys) or _is_a_key(corner, grammar))):
        return None
    grid = [top, first, *rows]
    last = grid[-1][0].line - first_line
    if is_turned:
        columns = zip_longest(*grid, fillvalue=Entry("", first_line + start))
        grid, names = [list(column) for column in columns], [0]
    rounds = [each for cells in grid[1:] for each in _rounds(grid[0], cells, names[0], grammar)]
    rounds.sort(key=lambda each: each[0])
    return [entry for _number, entries in rounds for entry in entries], last


def _grid(lines: Sequence[str], start: int, first_line: int) -> Iterator[list[Entry]]:
    """The cells of each line from here on, for as long as the lines are rows."""
    delimiter = next((mark for mark in "\t|;," if mark in without_comment(lines[start], True)), "")
    for index in range(start, len(lines) if delimiter else start):
        text = without_comment(lines[index], keeps_tabs=True)
        if index > start and (headings.is_a_rule(text) or not text.strip(delimiter)):
            continue
        if delimiter not in text or text.lstrip().startswith("@") or len(text) > LONGEST_LINE:
            return
        text = re.sub(r"^\|(.*)\|$", r"\1", re.sub("[\r\n\0]", " ", text))
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [""])
        if split_name(next(filter(None, cells), "").rstrip(": "))[0] is not None:
            return
        yield [Entry(cell.strip(" \t*:"), first_line + index) for cell in cells]


def _is_a_key(heading: str, grammar: Grammar) -> bool:
    """Whether a heading names pieces or a round, and so no player."""
    label = label_of(heading, grammar)
    is_counted = heading[:1].isdigit() and bool(label) and label[0].start > 0
    is_a_round = grammar.spelling.has_rounds and round_in(heading)
    return bool(is_a_round) or (headings.is_a_key(label) and not is_counted)


def _rounds(
    top: list[Entry], cells: list[Entry], names: int, grammar: Grammar
) -> Iterator[tuple[int, list[Entry]]]:
    """One player's cells, for each round that they tell of, or else for round 0."""
    pairs = list(zip_longest(top, cells, fillvalue=Entry("", cells[0].line)))
    named = pairs.pop(names)[1]
    name = headings.unquoted(headings.without_marks(named.text))
    own_round, by_round = 0, dict[int, list[Entry]]()
    for heading, cell in pairs:
        found = round_in(heading.text) if grammar.spelling.has_rounds else None
        number, *sides = found or (0, heading.text)
        label = " ".join(sides).strip()
        if is_only(label, Role.ROUND) and (
            found := round_in(f"round {cell.text}") or round_in(cell.text)
        ):
            own_round = found[0]
        elif text := _text_of(label, cell.text, grammar):
            by_round.setdefault(number, []).append(Entry(text, cell.line, name, Gap.SPACE))
    rest = by_round.pop(0, [])
    by_round.setdefault(max(by_round, default=own_round), []).extend(rest)
    for number, own in by_round.items():
        if (name or own) and not is_only(name, Role.SUM):
            first, *more = own or [Entry("", named.line, name)]
            opening = [Entry(f"@round {number}", named.line)] if number else []
            yield number, [*opening, first._replace(gap=None), *more]


def _text_of(heading: str, cell: str, grammar: Grammar) -> str:
    """A cell with its heading. Brackets keep the cell's words to that heading."""
    label, cell = label_of(heading, grammar), re.sub(r"^(\d+)\.0$", r"\1", cell)
    term = next((word.term for word in reversed(label) if word.term), None)
    is_a_remark = not term and (is_only(heading, Role.REMARK) or heading == "#")
    if cell in ("", "-") or (is_a_remark and not headings.names_a_piece(cell, grammar)):
        return ""
    if cell == "0" and not (term and (term.takes_a_count or term.name == "total")):
        return ""
    for text in (f"{heading} {cell}", cell) if term and not term.is_label else ():
        if len(words := label_of(text, grammar)) == 1 and words[0].term and words[0].term.is_label:
            return text  # under `Level`, both `2` and `top` head the cells after them
    if not heading:
        return cell
    is_a_part = term.is_label if term else all(word.role for word in label)
    return f", {heading}: {cell}" if is_a_part else f"{heading} ({cell})"
