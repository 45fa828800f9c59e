"""Which rows of a table make a play, and which of their cells are whose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import N_, _
from companion.log.formats.cells import PLACE, Dates, kind_of
from companion.log.formats.csv_columns import Column, are_places
from companion.log.formats.csv_tables import Row, Table
from companion.log.formats.incoming import Incoming, Remark
from companion.notation.problems import Problem
from companion.spelling import fold, name_key, squash

# A player's own cells and those of the whole play, by meaning, and the number of their "line".
Cells: TypeAlias = dict[str, str]

_NAME_TWICE = N_(
    "A name is twice in this game on this day. Add an initial for two people, or a "
    "Play column that numbers the plays."
)
_PLACE_TWICE = N_(
    "Two players share a place but not a score in this game on this day. Correct that, or add a "
    "Play column that numbers the plays."
)


def plays_in(table: Table, dates: Dates, incoming: Incoming) -> Iterator[list[Cells]]:
    """Each play's players, whether the table has a row a play or a row a player."""
    if any(column.player for column in table.columns):
        return _with_places(table, incoming)
    return _row_a_player(_filled_down(table), dates)


@lru_cache(maxsize=256)
def game_called(title: str) -> str:
    """Empty unless it is ours. A part of a title is not enough: Key Flow is another game."""
    letters = _letters(title)
    return next((id for id, own in TITLES.items() if letters in (squash(id), _letters(own))), "")


def name_in(cells: Cells) -> str:
    return cells.get("name") or cells.get("username", "")


def _letters(title: str) -> str:
    """Without what people add to a title, such as an expansion."""
    words = re.findall(r"\w+", re.sub(r"\(.*\)", "", title))
    return squash("".join(word for word in words if kind_of(word) != "aside"))


def _filled_down(table: Table) -> Iterator[tuple[Row, Cells]]:
    """Each row's cells that are no seat's. One with no date or game goes with the row above."""
    above: Cells = {}
    block = 0
    for row in table.rows:
        pairs = zip(table.columns, row.cells, strict=True)
        cells = {one.meaning: cell for one, cell in pairs if one.meaning and not one.player}
        if row.block != block and cells.get("game") == cells.get("date") == "":
            above = {}  # Standings often follow an empty row.
        for key in () if cells.get("played") or cells.get("game id") else ("date", "game", "id"):
            if cells.get(key):
                break
            if key in cells:
                cells[key] = above.get(key, "")
        for key in ("game", "table"):
            if cells.get(key) == "" and cells.get("date") == above.get("date"):
                cells[key] = above.get(key, "")
        yield row, cells | {"line": str(row.line)}
        above, block = cells, row.block


def _row_a_play(row: Row, shared: Cells, columns: Sequence[Column]) -> list[Cells]:
    players: dict[int, Cells] = {}
    for (_heading, meaning, player, name), cell in zip(columns, row.cells, strict=True):
        if meaning and player and not name:
            players.setdefault(player, {})[meaning] = cell
        elif meaning and name and kind_of(cell) != "absent":
            is_an_ordinal = PLACE.fullmatch(fold(cell)) and not cell[-1].isdigit()
            players[player] = {"name": name, "rank" if is_an_ordinal else meaning: cell}
    seated = [own for own in players.values() if name_in(own) or own.get("total")]
    return [shared | own for own in seated] or [shared]


def _with_places(table: Table, incoming: Incoming) -> Iterator[list[Cells]]:
    """Under people's names, 1, 2 and 3 are no scores. A 1 and a 2 may be, among other scores."""

    def plays() -> Iterator[tuple[list[Cells], list[Cells]]]:
        for row, shared in _filled_down(table):
            players = _row_a_play(row, shared, table.columns)
            yield players, _as_places(players, incoming)

    # The rows are read twice, since keeping every play's cells would take much memory.
    has_scores = any(players[1:] and not own for players, own in plays())
    for players, own in plays():
        is_placed = len(own) > (2 if has_scores else 1)
        incoming.remarks[Remark.READ_AS_PLACES] += is_placed
        yield own if is_placed else players


def _as_places(players: list[Cells], incoming: Incoming) -> list[Cells]:
    """Nothing if they cannot be. Among places, 0 is someone who was away."""
    present = [own for own in players if own.get("total") != "0"]
    are_named = all(own.get("name") in incoming.player_columns for own in players)
    if are_named and are_places([own.get("total", "") for own in present], len(present)):
        return [own | {"rank": own["total"], "total": ""} for own in present]
    return []


def _row_a_player(rows: Iterable[tuple[Row, Cells]], dates: Dates) -> Iterator[list[Cells]]:
    """The rows may be in any order."""
    plays: dict[object, list[tuple[Row, Cells]]] = {}
    identities: dict[object, str] = {}  # for a row that was added to an exported play
    for row, cells in rows:
        game, date = cells.get("game", ""), dates.comparable(cells.get("date", ""))
        play = game_called(game) or fold(game), cells.get("id")
        days = [(*play, day) for day in (date, cells.get("played")) if day]
        if identity := cells.get("uuid"):
            identities |= dict.fromkeys(days, identity)
        else:
            identity = next((identities[day] for day in days if day in identities), "")
        said = *play, date, *map(cells.get, ("played", "time", "table"))
        plays.setdefault(identity or said, []).append((row, cells))
    return (play for own in plays.values() for play in _plays_of_a_day(own))


def _plays_of_a_day(rows: list[tuple[Row, Cells]]) -> Iterator[list[Cells]]:
    """They are parted by an empty row, or by the same names coming round again."""
    if rows[0][1].get("uuid"):
        rows = list({tuple(row.cells): (row, cells) for row, cells in rows}.values())
    blocks = [list(block) for _number, block in groupby(rows, lambda pair: pair[0].block)]
    is_numbered = rows[0][1].get("uuid") or rows[0][1].get("id")
    for block in [rows] if is_numbered or min(map(len, blocks)) < 2 else blocks:
        names = [name_key(name_in(cells)) for _row, cells in block]
        everyone = set(names)
        size = len(everyone)
        for start in range(0, len(block), size):
            play = [cells for _row, cells in block[start : start + size]]
            seated = set(names[start : start + size])
            if seated != everyone or (is_numbered and size == 1 and start):
                raise BadInput(str(Problem(_(_NAME_TWICE), block[0][0].line)))
            if not is_numbered and _has_a_place_twice(play):
                raise BadInput(str(Problem(_(_PLACE_TWICE), block[start][0].line)))
            yield play


def _has_a_place_twice(players: Sequence[Cells]) -> bool:
    """Whether players who share a place differ in their totals, as at two tables."""
    said = ((fold(own.get("rank", "")), own.get("total")) for own in players)
    results = {(rank, total) for rank, total in said if total and PLACE.fullmatch(rank)}
    return len(results) > len({rank for rank, _total in results})
