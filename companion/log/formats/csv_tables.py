"""The tables of a CSV file, each with its title, its heading and its rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from companion.core.titles import TITLES
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log.formats.cells import STAMP, kind_of, total, unguarded
from companion.log.formats.csv_columns import Column, column_headed
from companion.notation.problems import Problem
from companion.notation.vocabulary import Role, words_for
from companion.spelling import squash

HEADING_ROOM = 20_000
LONGEST_TITLE = 3  # words
MOST_FOOTER_ROWS = 4
MOST_CELLS = 8_000_000
CELLS_A_ROW = 10  # what a row costs in memory, besides its own cells


class Row(NamedTuple):
    line: int
    block: int  # the number of empty rows above it
    cells: Sequence[str]


class Table(NamedTuple):
    """`title` is the text above its rows. Unless it `is_headed`, it shares an earlier heading."""

    line: int
    delimiter: str
    title: str
    columns: Sequence[Column]
    rows: list[Row]
    is_headed: bool = True

    def has(self, *meanings: str) -> bool:
        """Whether a column has any of these meanings."""
        return any(column.meaning in meanings for column in self.columns)


def first_table(text: str) -> Table | None:
    """The first heading above any `@game` line, with no rows yet."""
    lines = re.split(r"\r\n|[\r\n]", text[:HEADING_ROOM])
    for number, line in enumerate(lines):
        if line.lstrip().startswith("@"):
            break
        split = {mark: next(csv.reader([line], delimiter=mark)) for mark in ",;\t|"}
        known = {mark: list(map(column_headed, cells)) for mark, cells in split.items()}
        delimiter = max(known, key=lambda mark: sum(bool(one.meaning) for one in known[mark]))
        if _is_a_heading(known[delimiter]):
            return Table(number + 1, delimiter, "\n".join(lines[:number]), known[delimiter], [])
    return None


def tables_in(text: str, first: Table) -> list[Table]:
    """Another heading, or a game's title, starts another table. Rows of sums are left out."""
    tables, block, note = [first], 0, ""
    for line, cells in _cells(text, first):
        table, filled = tables[-1], list(filter(None, cells))
        has_no_number = not any(cell[0].isdigit() for cell in filled)
        if not filled:
            block += 1
        elif has_no_number and (columns := _further_heading(cells, table)):
            block, title = block + 1, note if games_in(note) else table.title
            if (columns, title) != (table.columns, table.title) or not table.rows:
                tables.append(Table(line, table.delimiter, title, columns, []))
        elif has_no_number and len(filled) == 1 and _is_text(cells, table):
            note = "" if table.has("game", "game id") else filled[0]
            if _is_a_title(note, is_first_cell=bool(cells[0])):
                tables.append(Table(line, table.delimiter, note, table.columns, [], False))
        elif not _is_labelled_a_sum(cells, table):
            table.rows.append(Row(line, block, _fitted(line, cells, table)))
            note = ""
    return [table._replace(rows=_without_footer(table.rows)) for table in tables if table.rows]


def games_in(title: str) -> list[str]:
    """Those of ours that a title names."""
    return [id for id in TITLES if squash(id) in squash(title)]


def _is_a_heading(columns: Sequence[Column]) -> bool:
    said = {column.meaning for column in columns}
    is_wide = sum(bool(column.heading) for column in columns) > 2 or "name" in said
    return bool(said & {"game", "game id", "date", "id"} and is_wide) or {"name", "total"} <= said


def _further_heading(cells: Sequence[str], table: Table) -> list[Column]:
    """The columns of a later heading, which must keep any date and game of the first."""
    columns = list(map(column_headed, cells))
    kept = {one.meaning for one in table.columns} & {"date", "game"}
    return columns if _is_a_heading(columns) and kept <= {one.meaning for one in columns} else []


def _is_text(cells: Sequence[str], table: Table) -> bool:
    """Whether a row's only cell is a title or a note, and not a player, a game or a date."""
    text = "".join(cells)
    pairs = zip(table.columns, cells, strict=False)
    meaning = next((column.meaning for column, cell in pairs if cell), "")
    if meaning == "date" and re.search(r"\d", text):
        return len(text.split()) > LONGEST_TITLE
    return meaning not in ("name", "game") or (meaning == "name" and bool(games_in(text)))


def _is_a_title(text: str, is_first_cell: bool) -> bool:
    """A sentence, a month or a remark at the side says nothing of which game was played."""
    is_short = 0 < len(text.split()) <= LONGEST_TITLE and squash(text) not in words_for(Role.MONTH)
    return is_short and (is_first_cell or bool(games_in(text)))


def _is_labelled_a_sum(cells: Sequence[str], table: Table) -> bool:
    pairs = zip(table.columns, cells, strict=False)
    dated = (word for column, cell in pairs if column.meaning == "date" for word in cell.split())
    return "sum" in map(kind_of, [next(filter(None, cells)), *_names(cells, table), *dated])


def _without_footer(rows: list[Row]) -> list[Row]:
    """Without a row of sums that has no label, and the like rows below it, which hold means."""
    for start in range(len(rows))[-MOST_FOOTER_ROWS:]:
        if _adds_up(rows[: start + 1]):
            filled = [*map(bool, rows[start].cells)]
            return rows[:start] + [row for row in rows[start:] if [*map(bool, row.cells)] != filled]
    return rows


def _adds_up(rows: Sequence[Row]) -> bool:
    """Whether the last row holds nothing but the sums of the others."""
    with suppress(Refusal):
        return len(rows) > 2 and all(
            total(cell) == round(sum(total(row.cells[index]) or 0 for row in rows[:-1]), 2)
            for index, cell in enumerate(rows[-1].cells)
            if cell
        )
    return False


def _names(cells: Sequence[str], table: Table) -> list[str]:
    pairs = zip(table.columns, cells, strict=False)
    return [cell for column, cell in pairs if column.meaning == "name" and not column.player]


def _cells(text: str, first: Table) -> Iterator[tuple[int, list[str]]]:
    """Each row below the first heading, with the number of its line."""
    body = islice(io.StringIO(text, newline=""), first.line, None)
    reader = csv.reader(body, delimiter=first.delimiter, strict=True, skipinitialspace=True)
    line, widest = first.line + 1, len(first.columns)
    rows = max(map(text.count, "\r\n"))
    try:
        for typed in reader:
            widest = max(widest, len(typed))
            if rows * (widest + CELLS_A_ROW) > MOST_CELLS:
                raise BadInput(_("This file has more rows than one import takes. Split it."))
            cells = (cell.replace("\xa0", " ").strip(" \t\r\n\ufeff") for cell in typed)
            yield line, list(map(unguarded, cells))
            line = first.line + reader.line_num + 1
    except csv.Error:
        message = _("A quotation mark in this row is out of place, or is never closed. Mend it.")
        raise BadInput(str(Problem(message, line))) from None


def _fitted(line: int, cells: list[str], table: Table) -> list[str]:
    """One cell for each column."""
    width = len(table.columns)
    if any(cells[width:]):
        message = _("This row has more cells than there are headings. Check its commas.")
        raise BadInput(str(Problem(message, line)))
    if len(cells) < width and table.has("uuid") and any(map(STAMP.fullmatch, cells)):
        message = _("This row does not have one cell for each column. Save the file again.")
        raise BadInput(str(Problem(message, line)))
    return (cells + [""] * width)[:width]
