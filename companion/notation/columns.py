"""A spreadsheet with a row or a column for each player."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from companion.notation.grammar import Grammar
from companion.notation.headings import is_only, names_a_piece, round_in
from companion.notation.lexicon import Role
from companion.notation.lines import LONGEST_LINE, split_name, without_comment
from companion.notation.pasted import is_a_rule, without_marks
from companion.notation.terms import Term
from companion.spelling import fold

_DELIMITERS = "\t|;,"
MOST_COLUMNS = 200


class Fragment(NamedTuple):
    """Text to be read by itself, and the number of its line."""

    text: str
    line: int


class Row(NamedTuple):
    """What a sheet says of one player, in one round if `round` is not 0."""

    round: int
    name: Fragment
    fragments: list[Fragment]


def sheet_at(
    lines: Sequence[str], start: int, first_line: int, grammar: Grammar
) -> tuple[list[Row], int] | None:
    """The rows of the sheet whose headings are at this index, and the index after its end."""
    text = without_comment(lines[start], keeps_tabs=True)
    delimiter = next((mark for mark in _DELIMITERS if mark in text), "")
    name, rest = split_name(text)
    if not delimiter or (name is not None and not rest.endswith(":")):
        return None
    rows = _grid(lines, start, first_line, delimiter)
    headings, first = next(rows, []), next(rows, [])
    if not first or not 1 < len(headings) <= MOST_COLUMNS:
        return None
    corner, *others = (cell.text for cell in headings)
    keys = [_is_a_key(text, grammar) for text in others if text]
    has_a_corner = not corner or is_only(corner, Role.NAME, Role.CORNER, Role.TITLE, Role.GAME)
    has_a_corner |= is_only(corner, Role.ROUND) or grammar.vocabulary.entries(corner) == [Role.NOUN]
    are_names = not all(keys) and not any(text[:1].isdigit() or ":" in text for text in others)
    is_turned = has_a_corner and are_names and (_is_a_key(first[0].text, grammar))
    names = [n for n, cell in enumerate(headings) if is_only(cell.text, Role.NAME)]
    if not names and not corner and keys and all(keys):
        names = [next(n for n, text in enumerate(others) if text)]
    if not is_turned and not (names and any([*keys, _is_a_key(corner, grammar)])):
        return None
    grid = [headings, first, *rows]
    end = max(row[0].line for row in grid) - first_line + 1
    if is_turned:
        columns = zip_longest(*grid, fillvalue=Fragment("", first_line + start))
        grid, names = [list(column) for column in columns], [0]
    found = [row for cells in grid[1:] for row in _rows(grid[0], cells, names[0], grammar)]
    return sorted(found, key=lambda row: row.round), end


def _grid(
    lines: Sequence[str], start: int, first_line: int, delimiter: str
) -> Iterator[list[Fragment]]:
    """The cells of each line from here on, for as long as the lines are rows."""
    for index in range(start, len(lines)):
        text = without_comment(lines[index], keeps_tabs=True)
        if is_a_rule(text) or (not text and index > start + 1):
            continue
        if delimiter not in text or text.startswith("@") or len(text) > LONGEST_LINE:
            return
        if delimiter == "|" and text.startswith("|"):
            text = text[1:].removesuffix("|")
        cells = next(
            csv.reader([re.sub("[\r\n\0]", " ", text)], delimiter=delimiter, skipinitialspace=True)
        )
        if not cells or split_name(cells[0].rstrip(": "))[0] is not None:
            return
        yield [
            Fragment(cell.strip(" \t*:"), first_line + index) for cell in cells[: MOST_COLUMNS + 1]
        ]


def _is_a_key(text: str, grammar: Grammar) -> bool:
    """Whether a heading names pieces or a round, and so no player."""
    if grammar.spelling.has_rounds and round_in(text):
        return True
    entries = grammar.vocabulary.entries(text)
    has_a_subject = any(
        isinstance(entry, Term) or entry in (Role.NOUN, Role.POINTS) for entry in entries
    )
    return has_a_subject and None not in entries and not (text[:1].isdigit() and len(entries) > 1)


def _rows(
    headings: list[Fragment], cells: list[Fragment], names: int, grammar: Grammar
) -> list[Row]:
    """One player's cells, as a row for each round that they tell of."""
    pairs = list(zip_longest(headings, cells, fillvalue=Fragment("", cells[0].line)))
    name = pairs.pop(names)[1]
    if not any(cell.text for cell in cells):
        return []
    own_round, by_round = 0, dict[int, list[Fragment]]()
    for heading, cell in pairs:
        label, number = heading.text, 0
        if is_only(label, Role.ROUND) and (
            found := round_in(f"round {cell.text}") or round_in(cell.text)
        ):
            own_round = found.number
            continue
        if grammar.spelling.has_rounds and (found := round_in(label)):
            label, number = f"{found.before} {found.after}".strip(), found.number
        if text := _text_of(label, cell.text, grammar):
            by_round.setdefault(number, []).append(Fragment(text, cell.line))
    name = name._replace(text=without_marks(name.text))
    rest = by_round.pop(0, [])
    by_round.setdefault(max(by_round, default=own_round), []).extend(rest)
    return [Row(number, name, fragments) for number, fragments in by_round.items()]


def _text_of(heading: str, cell: str, grammar: Grammar) -> str:
    """A cell with its heading. Brackets keep the cell's words to that heading."""
    entries = grammar.vocabulary.entries(heading)
    last = next((entry for entry in reversed(entries) if isinstance(entry, Term)), None)
    is_a_remark = not last and is_only(heading, Role.REMARK) or heading == "#"
    if fold(cell) in ("", "-", "n/a") or (is_a_remark and not names_a_piece(cell, grammar)):
        return ""
    cell = re.sub(r"^(\d+)\.0$", r"\1", cell)
    if cell == "0" and not (last and last.takes_a_count) and Role.POINTS not in entries:
        return ""
    if not heading or (last and last.is_label) or entries == [Role.NOUN]:
        return f"{heading}: {cell}" if heading else cell
    return f"{heading} ({cell})"
