"""Sorting a CSV file's rows into plays: a row a player, or a row a play."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, repeat
from typing import TypeAlias

from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import _
from companion.log.formats.cell_dates import CellDates
from companion.log.formats.columns import Column, Heading, Row
from companion.log.formats.incoming import Incoming
from companion.notation.problems import Problem
from companion.spelling import fold, name_key, squash

Cells: TypeAlias = dict[str, str]  # a player's own and those of the whole play, by meaning
PlayRows: TypeAlias = tuple[int, list[Cells]]  # the number of the first line, and the players
ABSENT = ("", "-", "--", "n/a", "na", "dnp")
_SUMS = ("total", "totals", "totales", "sum", "suma", "mean", "average", "media", "promedio")
_WHOSE_SCORE = re.compile(r"(?i)^(score|points|puntos)( de)? |('s)? (score|points|pts|puntos)$")
_NUMBER = re.compile(r"[-+−–]?\d")
_PLACE = re.compile(r"[1-9]\d?\.?(st|nd|rd|th|o|a|°|ro|do|er|to)?")


def plays_in(
    heading: Heading, rows: list[Row], dates: CellDates, incoming: Incoming
) -> Iterator[PlayRows]:
    rows = [row for row in rows if fold(next(filter(None, row.cells))).rstrip(":") not in _SUMS]
    columns = _settled(heading.columns, rows, incoming)
    if any(column.player for column in columns):
        return (_row_a_play(row, columns) for row in rows)
    return _row_a_player(rows, columns, dates)


@lru_cache(maxsize=256)
def game_called(title: str) -> str:
    """Empty unless it is ours. A part of a title is not enough: Key Flow is another game."""
    letters = squash(re.sub(r"\(.*\)|\W", "", title))
    return next((id for id, own in TITLES.items() if letters in (squash(id), squash(own))), "")


def name_in(cells: Cells) -> str:
    return cells.get("name") or cells.get("username", "")


def _settled(columns: Sequence[Column], rows: list[Row], incoming: Incoming) -> list[Column]:
    """What each column holds, now that its cells can be seen. A player's own has no meaning."""
    has_names = any(column.meaning in ("name", "username") for column in columns)
    settled: list[Column] = []
    taken = set()
    for index, (heading, meaning, player) in enumerate(columns):
        cells = {fold(row.cells[index]) for row in rows if index < len(row.cells)} - {*ABSENT}
        has_numbers = any(map(_NUMBER.match, cells))
        if meaning == "place" and has_names and cells and all(map(_PLACE.fullmatch, cells)):
            meaning = "place" if any(one.meaning == "uuid" for one in columns) else "rank"
        elif meaning == "result":
            meaning = "total" if has_numbers else "winner"
        elif meaning == "time" and not all(":" in cell for cell in cells):
            meaning = ""
        if meaning is None and has_numbers and not has_names:
            player, heading = index + 1, _WHOSE_SCORE.sub("", heading)
            incoming.player_columns.append(heading)
        elif not meaning or (meaning, player) in taken or (meaning == "total" and not has_names):
            meaning = ""
            if heading or cells:
                incoming.unused_columns.append(heading or f"({index + 1})")
        taken.add((meaning, player))
        settled.append(Column(heading, meaning, player))
    return settled


def _row_a_play(row: Row, columns: Sequence[Column]) -> PlayRows:
    shared: Cells = {}
    players: dict[int, Cells] = {}
    for (heading, meaning, player), cell in _paired(columns, row):
        if meaning is None and fold(cell) not in ABSENT:
            is_a_rank = _PLACE.fullmatch(fold(cell)) and not cell[-1].isdigit()
            players[player] = {"name": heading, "rank" if is_a_rank else "total": cell}
        elif meaning:
            (players.setdefault(player, {}) if player else shared)[meaning] = cell
    seated = [own for own in players.values() if name_in(own) or own.get("total")]
    return row.line, [shared | own for own in seated] or [shared]


def _row_a_player(
    rows: list[Row], columns: Sequence[Column], dates: CellDates
) -> Iterator[PlayRows]:
    """The rows may be in any order. One with no game and no date goes with the row above."""
    plays: dict[object, list[tuple[Row, Cells]]] = {}
    above: Cells = {}
    for row in rows:
        cells = {column.meaning: cell for column, cell in _paired(columns, row) if column.meaning}
        if len(row.cells) < len(columns) and "uuid" in cells and cells.get("played"):
            message = _("This row does not have one cell for each column. Save the file again.")
            raise BadInput(str(Problem(message, row.line)))
        for key in ("date", "game", "id") if not cells.get("played") else ():
            if cells.get(key):
                break
            if key in cells:
                cells[key] = above.get(key, "")
        if "game" in cells and not cells["game"] and cells.get("date") == above.get("date"):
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
    if is_numbered or min(map(len, blocks)) < 2:
        blocks = [rows]
    for block in blocks:
        names = [name_key(name_in(cells)) for _row, cells in block]
        size = len(set(names))
        starts = range(0, len(block), size)
        rounds = [sorted(names[start : start + size]) for start in starts]
        if rounds[1:] and ((is_numbered and size == 1) or rounds != [rounds[0]] * len(rounds)):
            message = _(
                "A name is twice in this game on this day. Add an initial for two people, or a "
                "Play column that numbers the plays."
            )
            raise BadInput(str(Problem(message, block[0][0].line)))
        for start in starts:
            yield block[start][0].line, [cells for _row, cells in block[start : start + size]]


def _paired(columns: Sequence[Column], row: Row) -> Iterator[tuple[Column, str]]:
    return zip(columns, chain(row.cells, repeat("")), strict=False)
