"""What each column of a spreadsheet holds, by its heading and then by its cells."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from companion.errors import BadInput, Refusal
from companion.language import N_, _
from companion.log.formats.cells import PLACE, kind_of, meanings, total
from companion.log.formats.incoming import LAYOUTS, Incoming
from companion.notation.vocabulary import Role, words_for
from companion.spelling import fold, name_key

# In any of the five games.
MOST_PLAYERS, MOST_POINTS = 6, 999
_OF_A_PLAYER = ("name", "username", "total", "result", "rank", "winner", "seat", "npcs")
_EXPORTED = {"played", "game id"}  # as only our files and BoardGameGeek's have
_WHOSE_SCORE = r"(?i)^(score|points|puntos|total)( de)? |('s)? (score|points|pts|puntos|total)$"


class Column(NamedTuple):
    """`meaning` is None if we do not know the heading. `player` is the 2 of "Score 2".

    A column that is headed by a player has that `name`.
    """

    heading: str
    meaning: str | None
    player: int = 0
    name: str = ""


class _Said(NamedTuple):
    """What all the headings of a table say. With `has_seats`, its players are numbered."""

    meanings: set[str | None]
    names: set[str]
    has_seats: bool

    @classmethod
    def by(cls, columns: Sequence[Column]) -> "_Said":
        has_seats = any(one.player and one.meaning in ("name", "username") for one in columns)
        names = {_key(_whose(column)) for column in columns}
        return cls({column.meaning for column in columns}, names, has_seats)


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
    columns = _with_seats(columns)
    cells = [_distinct([row[index] for row in rows]) for index in range(len(columns))]
    said = _Said.by(columns)
    found = [_by_cells(*pair, said, len(rows)) for pair in zip(columns, cells, strict=True)]

    taken: dict[object, Column] = {}
    whole = _sum_of_parts(columns, rows)
    doubts = [(at != whole, *_doubts(one, cells[at])) for at, one in enumerate(found)]
    for index in sorted(range(len(found)), key=doubts.__getitem__):
        column = found[index]
        first = taken.setdefault((column.meaning, column.player, name_key(column.name)), column)
        is_a_namesake = column.name and column == first
        if not column.meaning or not (column is first or is_a_namesake):
            found[index] = Column(column.heading or (f"({index + 1})" if cells[index] else ""), "")
        elif column.name:
            found[index] = column._replace(player=index + 1)
    if stray := _stray_scores(columns, found, cells):
        message = N_('"{column}" seems to hold scores, but it is not clear whose.')
        raise BadInput(f"{_(message, column=stray)} {_(LAYOUTS)}")

    incoming.player_columns |= dict.fromkeys(column.name for column in found if column.name)
    unused = (column.heading for column in found if column.heading and not column.meaning)
    incoming.unused_columns |= dict.fromkeys(unused)
    return found


def are_places(cells: Collection[str], most: int) -> bool:
    """Whether they are places among so many players, and somebody is first."""
    found = [PLACE.fullmatch(cell) for cell in cells]
    places = [int(place[1]) for place in found if place]
    return all(found) and 1 in places and 1 < max(places) <= most


def _with_seats(columns: Sequence[Column]) -> list[Column]:
    """In `Name, Score, Name, Score`, each score is the name's before it.

    Past an empty column, a second name belongs to another table, such as the standings.
    """
    found, names = list(columns), [at for at, one in enumerate(columns) if one.meaning == "name"]
    if len(names) < 2:
        return found
    gaps = [at for at in range(*names[:2]) if not columns[at].heading]
    if gaps and not columns[names[1]].player:
        return [*found[: gaps[0]], *(Column(one.heading, "") for one in found[gaps[0] :])]
    scores = [at + 1 for at in names if columns[at + 1 :] and columns[at + 1].meaning == "total"]
    for seat, at in enumerate(scores if len(scores) == len(names) else (), start=1):
        found[at - 1 : at + 1] = (one._replace(player=seat) for one in found[at - 1 : at + 1])
    return found


def _by_cells(column: Column, cells: set[str], said: _Said, rows: int) -> Column:
    has_names = bool(said.meanings & {"name", "username"})
    has_numbers = any(re.match(r"[-+]?\d", cell) for cell in cells)
    meaning = column.meaning
    match meaning:
        case None if has_numbers and not has_names and _is_a_player(column, cells, said.names):
            return Column(column.heading, "total", name=_whose(column))
        case "total" if not has_names or (not column.player and said.has_seats):
            meaning = ""
        case "place" if has_names and "uuid" not in said.meanings and _all_match(PLACE, cells):
            meaning = "rank"
        case "result" if are_places(cells, MOST_PLAYERS):
            meaning = "rank"
        case "result":
            meaning = "total" if has_numbers else "winner"
        case "game" if _all_match(r"\d{1,3}", cells):
            meaning = "id"
        case "number":  # If no two rows share one, it numbers the rows and not the plays.
            meaning = "" if len(cells) == rows > 1 and not said.meanings & _EXPORTED else "id"
        case "table" if not has_names:
            meaning = ""
        case "time" if not all(":" in cell for cell in cells):
            meaning = ""
    return column._replace(meaning=meaning)


def _doubts(column: Column, cells: set[str]) -> tuple[bool, bool]:
    """Of two columns that mean the same, the one with fewer doubts counts.

    So "Date" beats "Timestamp" and a "Day" of weekdays, and "Ana" beats "Total Ana".
    """
    lacks_dates = column.meaning == "date" and not any(re.search(r"\d", cell) for cell in cells)
    if column.name:
        return False, column.name != column.heading
    return lacks_dates, not re.search("date|fecha", fold(column.heading))


def _sum_of_parts(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> int | None:
    """Of several scores, the last counts only if the columns since the first add up to it."""
    scores = [at for at, one in enumerate(columns) if one.meaning == "total" and not one.player]
    with suppress(Refusal):
        spans = (row[scores[0] : scores[-1] + 1] for row in rows)
        figures = ([total(cell) or 0 for cell in span] for span in spans)
        if scores[1:] and all(round(sum(parts), 2) == whole for *parts, whole in figures):
            return scores[-1]
    return None


def _whose(column: Column) -> str:
    return re.sub(_WHOSE_SCORE, "", column.heading)


def _is_a_player(column: Column, cells: set[str], others: set[str]) -> bool:
    """Pepe Mesa is one. "Winning score" is not, nor is "Ana wins" beside Ana, nor are years."""
    words = _key(_whose(column)).split()
    own = [word for word in words if not word[2:] or word not in _headings()]
    is_about = own != words and (" ".join(own) in others or set(own) <= words_for(Role.FILLER))
    is_too_big = all(cell.isdecimal() and int(cell[:9]) > MOST_POINTS for cell in cells)
    return not (is_about or is_too_big or "%" in column.heading)


def _stray_scores(columns: Sequence[Column], found: Sequence[Column], cells: list[set[str]]) -> str:
    """The heading of an unused column without which the plays could be wrong, if there is one."""
    headings, players = {one.heading for one in columns}, sum(bool(one.name) for one in found)
    is_dated = any(column.meaning == "date" for column in found)
    has_scores = any(column.meaning == "total" for column in found)
    for column, used, own in zip(columns, found, cells, strict=True):
        if used.meaning or not own:
            continue
        if column.meaning == "total":
            is_stray = players == 1 if players else not has_scores
        else:
            is_a_rivals = column.heading != _whose(column) and _whose(column) in headings
            is_stray = not players and (is_a_rivals or (not is_dated and _is_a_play(column)))
        if is_stray:
            return column.heading
    return ""


def _is_a_play(column: Column) -> bool:
    """As "1 March" and "Game 2" are, in a sheet with a column a play."""
    words = _key(re.sub(r"\d", "", column.heading))
    is_numbered = words != _key(column.heading) and _headings().get(words) in ("game", "id")
    return is_numbered or column.heading[:1].isdigit()


def _all_match(pattern: str | re.Pattern[str], cells: Collection[str]) -> bool:
    return bool(cells) and all(re.fullmatch(pattern, cell) for cell in cells)


def _distinct(cells: Sequence[str]) -> set[str]:
    return {fold(cell) for cell in set(cells) if kind_of(cell) != "absent"}


@cache
def _headings() -> dict[str, str]:
    return {"": "", **{_key(word): meaning for word, meaning in meanings("headings").items()}}


def _key(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|^#$", re.sub(r"\(.*\)", "", fold(heading))))
