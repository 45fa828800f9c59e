"""What each column of a spreadsheet holds, by its heading and then by its cells."""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from companion.log.formats.cells import PLACE, kind_of, meanings
from companion.log.formats.incoming import Incoming, Remark
from companion.spelling import fold, name_key

MOST_PLAYERS = 6  # in any of the five games
_OF_A_PLAYER = ("name", "username", "total", "result", "rank", "winner", "seat", "npcs")
_WHOSE_SCORE = r"(?i)^(score|points|puntos|total)( de)? |('s)? (score|points|pts|puntos|total)$"


class Column(NamedTuple):
    """`meaning` is None if we do not know the heading. `player` is the 2 of "Score 2".

    A column that is headed by a player has that `name`.
    """

    heading: str
    meaning: str | None
    player: int = 0
    name: str = ""


@lru_cache(maxsize=1024)
def column_headed(typed: str) -> Column:
    heading, known = typed.strip(' \t\xa0"\ufeff'), _headings()
    if found := re.fullmatch(r"(\D*?) ?([1-9]\d?) ?(\D*)", _key(heading)):  # as in Player 2 score
        before, player, after = found.groups()
        if known.get(before) in _OF_A_PLAYER or before in ("p", "j"):
            meaning = known.get(after or before, "")
            return Column(heading, meaning if meaning in _OF_A_PLAYER else "", int(player))
    return Column(heading, known.get(_key(heading) or heading))


def settled(
    columns: Sequence[Column], rows: Sequence[Sequence[str]], incoming: Incoming
) -> list[Column]:
    """The columns, now that their cells can be seen. One that is not used has no meaning."""
    cells = [_distinct([row[index] for row in rows]) for index in range(len(columns))]
    said = {column.meaning for column in columns}
    found = [_by_cells(*pair, said, len(rows)) for pair in zip(columns, cells, strict=True)]

    taken: dict[object, Column] = {}
    for index in sorted(range(len(found)), key=lambda at: _doubts(found[at], cells[at])):
        column = found[index]
        first = taken.setdefault((column.meaning, column.player, name_key(column.name)), column)
        is_a_namesake = column.name and column == first
        if not column.meaning or not (column is first or is_a_namesake):
            found[index] = Column(column.heading or (f"({index + 1})" if cells[index] else ""), "")
    players = [index for index, column in enumerate(found) if column.name]
    has_places = _are_places({cell for index in players for cell in cells[index]}, len(players))
    meaning = "rank" if has_places else "total"
    for index in players:
        found[index] = found[index]._replace(meaning=meaning, player=index + 1)

    incoming.remarks[Remark.READ_AS_PLACES] += len(rows) * has_places
    incoming.player_columns |= dict.fromkeys(found[index].name for index in players)
    unused = (column.heading for column in found if column.heading and not column.meaning)
    incoming.unused_columns |= dict.fromkeys(unused)
    return found


def _by_cells(column: Column, cells: set[str], said: Collection[str | None], rows: int) -> Column:
    """`said` has the meanings of all the table's headings."""
    has_names = "name" in said or "username" in said
    has_numbers = any(re.match(r"[-+]?\d", cell) for cell in cells)
    meaning = column.meaning
    match meaning:
        case None if has_numbers and not has_names and (name := _player_named(column.heading)):
            return Column(column.heading, "total", name=name)
        case "total" if not has_names:
            meaning = ""
        case "place" if has_names and "uuid" not in said and _all_match(PLACE, cells):
            meaning = "rank"
        case "result" if _are_places(cells, MOST_PLAYERS):
            meaning = "rank"
        case "result":
            meaning = "total" if has_numbers else "winner"
        case "game" if _all_match(r"\d{1,3}", cells):
            meaning = "id"
        case "number":  # If no two rows share one, it numbers the rows and not the plays.
            meaning = "" if len(cells) == rows > 1 and "played" not in said else "id"
        case "time" if not all(":" in cell for cell in cells):
            meaning = ""
    return column._replace(meaning=meaning)


def _doubts(column: Column, cells: set[str]) -> tuple[bool, bool]:
    """Of two columns that mean the same, the one with fewer doubts counts.

    So "Date" beats a "Day" of weekdays, "Total" beats "Points", and "Ana" beats "Total Ana".
    """
    lacks_dates = column.meaning == "date" and not any(re.search(r"\d", cell) for cell in cells)
    return lacks_dates, ("total" in fold(column.heading)) == bool(column.name)


def _player_named(heading: str) -> str:
    """Nobody, if the heading has one of our longer words in it, as "Ana wins" has."""
    name = re.sub(_WHOSE_SCORE, "", heading)
    return "" if any(word in _headings() for word in _key(name).split() if word[3:]) else name


def _are_places(cells: Collection[str], most: int) -> bool:
    """Whether they are places among so many players, and somebody is first."""
    found = [PLACE.fullmatch(cell) for cell in cells]
    places = [int(place[1]) for place in found if place]
    return all(found) and 1 in places and 1 < max(places) <= most


def _all_match(pattern: str | re.Pattern[str], cells: Collection[str]) -> bool:
    return bool(cells) and all(re.fullmatch(pattern, cell) for cell in cells)


def _distinct(cells: Sequence[str]) -> set[str]:
    return {fold(cell) for cell in set(cells) if kind_of(cell) != "absent"}


@cache
def _headings() -> dict[str, str]:
    return {"": "", **{_key(word): meaning for word, meaning in meanings("headings").items()}}


def _key(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|^#$", re.sub(r"\(.*\)", "", fold(heading))))
