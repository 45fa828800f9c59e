"""The layout of a CSV file: its heading, what each column means, and which rows make a play."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import NamedTuple, TypeAlias

from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import _
from companion.log.formats.cells import ORDINAL, STAMP, Dates, kind_of, meanings, unguarded
from companion.log.formats.incoming import Incoming
from companion.notation.problems import Problem
from companion.spelling import fold, name_key, squash

Cells: TypeAlias = dict[str, str]  # a player's own and those of the whole play, by meaning
PlayRows: TypeAlias = tuple[int, list[Cells]]  # the number of the first line, and the players

HEADING_ROOM = 20_000
MOST_CELLS = 8_000_000
CELLS_A_ROW = 10  # what a row costs in memory, besides its own cells
_OF_A_PLAYER = ("name", "username", "total", "result", "rank", "winner", "seat", "npcs")
_WHOSE_SCORE = r"(?i)^(score|points|puntos)( de)? |('s)? (score|points|pts|puntos)$"
_PLACE = re.compile(rf"[1-9]\d?({ORDINAL}|\.)?")


class Column(NamedTuple):
    """`meaning` is None if we do not know the heading. `player` is the 2 of "Score 2"."""

    heading: str
    meaning: str | None
    player: int = 0


class Heading(NamedTuple):
    """The line that names the columns, what stands between its cells, and the text above it."""

    line: int
    delimiter: str
    columns: list[Column]
    title: str


class Row(NamedTuple):
    line: int
    block: int  # the number of empty rows above it
    cells: Sequence[str]


def heading_of(text: str) -> Heading | None:
    """The first row that names a game or a date among other columns, above any `@game` line."""
    lines = re.split(r"\r\n|[\r\n]", text[:HEADING_ROOM])
    for number, line in enumerate(lines):
        if line.lstrip().startswith("@"):
            break
        split = {mark: next(csv.reader([line], delimiter=mark)) for mark in ",;\t|"}
        known = {mark: list(map(_column, cells)) for mark, cells in split.items()}
        delimiter = max(known, key=lambda mark: sum(bool(one.meaning) for one in known[mark]))
        columns, said = known[delimiter], {column.meaning for column in known[delimiter]}
        is_wide = sum(bool(column.heading) for column in columns) > 2 or "name" in said
        if (said & {"game", "game id", "date"} and is_wide) or {"name", "total"} <= said:
            return Heading(number + 1, delimiter, columns, "\n".join(lines[:number]))
    return None


def plays_in(text: str, heading: Heading, incoming: Incoming) -> tuple[Iterator[PlayRows], Dates]:
    """Each play's rows, whether it has one or one a player, and the file's way with dates."""
    rows = list(_rows(heading, text))
    columns = list(_settled(heading.columns, rows, incoming))
    dated = [at for at, one in enumerate(columns) if one.meaning in ("date", "played", "modified")]
    dates = Dates((row.cells[at] for row in rows for at in dated), heading.delimiter)
    if any(column.player for column in columns):
        return (_row_a_play(row, columns) for row in rows), dates
    return _row_a_player(rows, columns, dates), dates


@lru_cache(maxsize=256)
def game_called(title: str) -> str:
    """Empty unless it is ours. A part of a title is not enough: Key Flow is another game."""
    letters = squash(re.sub(r"\(.*\)|\W", "", title))
    return next((id for id, own in TITLES.items() if letters in (squash(id), squash(own))), "")


def name_in(cells: Cells) -> str:
    return cells.get("name") or cells.get("username", "")


@cache
def _headings() -> dict[str, str]:
    return {"": "", **{_key(word): meaning for word, meaning in meanings("headings").items()}}


def _key(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|^#$", re.sub(r"\(.*\)", "", fold(heading))))


def _column(typed: str) -> Column:
    heading, known = typed.strip(' \t\xa0"\ufeff'), _headings()
    if found := re.fullmatch(r"(\D*?) ?([1-9]\d?) ?(\D*)", _key(heading)):  # as in Player 2 score
        before, player, after = found.groups()
        if known.get(before) in _OF_A_PLAYER or before in ("p", "j"):
            meaning = known.get(after or before, "")
            return Column(heading, meaning if meaning in _OF_A_PLAYER else "", int(player))
    return Column(heading, known.get(_key(heading) or heading))


def _rows(heading: Heading, text: str) -> Iterator[Row]:
    """With a cell for each column. Rows of sums and a repeated heading are left out."""
    body = islice(io.StringIO(text, newline=""), heading.line, None)
    reader = csv.reader(body, delimiter=heading.delimiter, strict=True, skipinitialspace=True)
    headings = [column.heading for column in heading.columns]
    is_ours = {"uuid", "played"} <= {column.meaning for column in heading.columns}
    line, block, size = heading.line + 1, 0, 0
    try:
        for typed in reader:
            if (size := size + max(len(headings), len(typed)) + CELLS_A_ROW) > MOST_CELLS:
                raise BadInput(_("This file has more rows than one import takes. Split it."))
            cells = [unguarded(cell.replace("\xa0", " ").strip(" \t\r\n\ufeff")) for cell in typed]
            missing = [""] * (len(headings) - len(cells))
            if any(cells[len(headings) :]):
                message = _("This row has more cells than there are headings. Check its commas.")
                raise BadInput(str(Problem(message, line)))
            if is_ours and missing and any(map(STAMP.fullmatch, cells)):
                message = _("This row does not have one cell for each column. Save the file again.")
                raise BadInput(str(Problem(message, line)))
            if not any(cells) or cells == headings:
                block += 1
            elif kind_of(next(filter(None, cells))) != "sum":
                yield Row(line, block, cells + missing)
            line = heading.line + reader.line_num + 1
    except csv.Error:
        message = _("A quotation mark in this row is out of place, or is never closed. Mend it.")
        raise BadInput(str(Problem(message, line))) from None


def _settled(columns: Sequence[Column], rows: list[Row], incoming: Incoming) -> Iterator[Column]:
    """What each column holds, now that its cells can be seen. A player's own has no meaning."""
    has_names = any(column.meaning in ("name", "username") for column in columns)
    taken = set()
    for index, (heading, meaning, player) in enumerate(columns):
        cells = [
            fold(one) for one in {row.cells[index] for row in rows} if kind_of(one) != "absent"
        ]
        has_numbers = any(re.match(r"[-+]?\d", cell) for cell in cells)
        if meaning == "place" and has_names and cells and all(map(_PLACE.fullmatch, cells)):
            meaning = "place" if any(one.meaning == "uuid" for one in columns) else "rank"
        elif meaning == "result":
            meaning = "total" if has_numbers else "winner"
        elif meaning == "time" and not all(":" in cell for cell in cells):
            meaning = ""
        if meaning is None and has_numbers and not has_names:
            player, heading = index + 1, re.sub(_WHOSE_SCORE, "", heading)
            incoming.player_columns.append(heading)
        elif not meaning or (meaning, player) in taken or (meaning == "total" and not has_names):
            meaning = ""
            incoming.unused_columns += [heading or f"({index + 1})"] if heading or cells else []
        taken.add((meaning, player))
        yield Column(heading, meaning, player)


def _row_a_play(row: Row, columns: Sequence[Column]) -> PlayRows:
    shared: Cells = {}
    players: dict[int, Cells] = {}
    for (heading, meaning, player), cell in zip(columns, row.cells, strict=False):
        if meaning is None and kind_of(cell) != "absent":
            is_a_rank = _PLACE.fullmatch(fold(cell)) and not cell[-1].isdigit()
            players[player] = {"name": heading, "rank" if is_a_rank else "total": cell}
        elif meaning:
            (players.setdefault(player, {}) if player else shared)[meaning] = cell
    seated = [own for own in players.values() if name_in(own) or own.get("total")]
    return row.line, [shared | own for own in seated] or [shared]


def _row_a_player(rows: list[Row], columns: Sequence[Column], dates: Dates) -> Iterator[PlayRows]:
    """The rows may be in any order. One with no game and no date goes with the row above."""
    plays: dict[object, list[tuple[Row, Cells]]] = {}
    above: Cells = {}
    for row in rows:
        pairs = zip(columns, row.cells, strict=False)
        cells = {column.meaning: cell for column, cell in pairs if column.meaning}
        for key in ("date", "game", "id") if not cells.get("played") else ():
            if cells.get(key):
                break
            if key in cells:
                cells[key] = above.get(key, "")
        if cells.get("game") == "" and cells.get("date") == above.get("date"):
            cells["game"] = above.get("game", "")
        game, date = cells.get("game", ""), dates.comparable(cells.get("date", ""))
        said = game_called(game) or fold(game), date, *map(cells.get, ("id", "played", "time"))
        plays.setdefault(cells.get("uuid") or said, []).append((row, cells))
        above = cells
    return (table for own in plays.values() for table in _tables(own))


def _tables(rows: list[tuple[Row, Cells]]) -> Iterator[PlayRows]:
    """Plays of one day are parted by an empty row, or by the same names coming round again."""
    if rows[0][1].get("uuid"):
        rows = list({tuple(row.cells): (row, cells) for row, cells in rows}.values())
    blocks = [list(block) for _number, block in groupby(rows, lambda pair: pair[0].block)]
    is_numbered = rows[0][1].get("uuid") or rows[0][1].get("id")
    for block in [rows] if is_numbered or min(map(len, blocks)) < 2 else blocks:
        names = [name_key(name_in(cells)) for _row, cells in block]
        size = len(set(names))
        starts = range(0, len(block), size)
        is_uneven = any({*names[start : start + size]} != {*names} for start in starts)
        if is_uneven or (is_numbered and size == 1 and block[1:]):
            message = _(
                "A name is twice in this game on this day. Add an initial for two people, or a "
                "Play column that numbers the plays."
            )
            raise BadInput(str(Problem(message, block[0][0].line)))
        for start in starts:
            yield block[start][0].line, [cells for _row, cells in block[start : start + size]]
