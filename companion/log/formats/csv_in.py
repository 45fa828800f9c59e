"""Reading CSV: our export as a spreadsheet saves it again, BoardGameGeek's, and people's own."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from companion.core import titles
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, summaries
from companion.log.formats import boardgamegeek
from companion.log.formats.cell_dates import STAMP, CellDates
from companion.log.formats.columns import Heading, bad_cell, rows_under
from companion.log.formats.csv_rows import ABSENT, Cells, game_called, name_in, plays_in
from companion.log.formats.incoming import GAMES_BY_BGG_ID, Copy, Incoming, Remark
from companion.log.summaries import Entrant
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.spelling import fold, name_key, squash

_YES = "1 true verdadero yes y si s x * ✓ ✔ w win won winner gano gana ganador ganadora victoria"
_NO = "0 false falso no n l loss lose lost perdio pierde derrota"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys([*_NO.split(), *ABSENT], False)
_TIES = ("tie", "tied", "draw", "empate")


def read(text: str, heading: Heading, incoming: Incoming) -> Iterator[Copy]:
    """Each finished play of our games, by its totals."""
    rows = list(rows_under(heading, text))
    meanings = [column.meaning for column in heading.columns]
    dated = [index for index, one in enumerate(meanings) if one in ("date", "played", "modified")]
    cells = (cell for row in rows for index in dated for cell in row.cells[index : index + 1])
    dates = CellDates(cells, heading.delimiter, incoming)
    titled = {} if {"game", "game id"} & {*meanings} else {"game": _game_in(heading.title)}
    for line, players in plays_in(heading, rows, dates, incoming):
        first = players[0] | titled
        try:
            if first.get("uuid"):
                first["game"] = _shared(players, "game")
            game, title = _game(first), first.get("game") or first.get("game id")
            if not incoming.wants(game, title, any(map(name_in, players))):
                continue
            if _is_yes(first.get("finished") or "1"):
                yield _copy(game, players, dates, incoming)
            else:
                incoming.remarks[Remark.UNFINISHED] += 1
        except Refusal as refusal:
            incoming.refuse(str(Problem(str(refusal), line)))


def _game_in(title: str) -> str:
    found = [game for game in titles.TITLES if squash(game) in squash(title)]
    if len(found) != 1:
        raise BadInput(_("This file does not say which game was played. Add a Game column."))
    return found[0]


def _game(cells: Cells) -> str:
    if cells.get("game id"):
        return GAMES_BY_BGG_ID.get(cells["game id"].removesuffix(".0"), "")
    if not cells.get("game"):
        raise Refusal(_("This row names no game. Fill that in, or remove the row."))
    return game_called(cells["game"])


def _copy(game: str, players: list[Cells], dates: CellDates, incoming: Incoming) -> Copy:
    first = players[0]
    players = sorted(players, key=lambda own: _whole(own.get("seat", "")))
    details = _details(players, dates)
    if first.get("game id") and first.get("id"):
        said = [(name_in(own), own.get("total", ""), own.get("winner", "")) for own in players]
        entrants = boardgamegeek.entrants(said, incoming)
        uuid = boardgamegeek.identity_of(first["id"].removesuffix(".0"))
        details |= {"uuid": uuid, "source": boardgamegeek.SOURCE}
    else:
        entrants = _entrants(players, incoming)
    unsaid = tuple(one for one in ("place", "note", "ignored", "level", "npcs") if one not in first)
    return Copy(summaries.summarise(game, entrants, **details), unsaid)


def _details(players: list[Cells], dates: CellDates) -> dict[str, Any]:
    first = players[0]
    is_one_date = len({dates.comparable(own.get("date", "")) for own in players}) == 1
    date = first.get("date", "") if is_one_date else _shared(players, "date")
    date = f"{date} {first.get('time', '')}".replace(boardgamegeek.NO_DATE, "").strip()
    exported = next(filter(None, (_as_exported(own)[0] for own in players)), "")
    played = dates.played(date, first.get("played", ""), exported)
    # A time that a spreadsheet wrote again has lost its zone, and a play that moved has no end.
    times = ("modified", "ended") if played == first.get("played") else ("modified",)
    texts = {key: first[key] for key in times if STAMP.fullmatch(first.get(key, ""))}
    texts |= {key: _shared(players, key) for key in ("uuid", "place", "note", "versions")}
    ignored, level = _is_yes(_shared(players, "ignored")), _whole(_shared(players, "level"))
    return headers.read_fields(texts) | {
        "played": played,
        "ignored": ignored,
        "level": level or None,
    }


def _entrants(players: list[Cells], incoming: Incoming) -> list[Entrant]:
    """The winners are those marked, or else those ranked first, or else the highest totals."""
    if not all(map(name_in, players)):
        raise Refusal(_("The name is empty. Type at least one letter."))
    entrants = [
        Entrant(
            incoming.name(name_in(own), set()),
            _total(own.get("total", "")),
            _is_marked(own, players),
            _is_yes(own.get("npcs", "")),
            _whole(own.get("rank", "")),
        )
        for own in players
    ]
    first = {entrant.name for entrant in entrants if entrant.rank == 1}
    is_ours = all(own.get("played") and own.get("winner") for own in players)
    is_lone_loser = not players[1:] and players[0].get("winner")
    if not (is_ours or is_lone_loser or any(entrant.won for entrant in entrants)):
        entrants = summaries.with_winners(entrants, first or summaries.leaders(entrants))
    exported = [
        entrant._replace(total=_total(total), won=rank == "1")
        for entrant, (_date, total, rank) in zip(entrants, map(_as_exported, players), strict=True)
    ]
    won_then = {entrant.name for entrant in exported if entrant.won}
    if won_then and first and first != won_then == {one.name for one in entrants if one.won}:
        return summaries.with_winners(entrants, first)  # only the ranks were edited
    return summaries.following_totals(entrants, exported)


def _is_marked(own: Cells, players: list[Cells]) -> bool:
    """The cell says yes or no, or holds the winners' names."""
    cell = re.sub("[.,]0+$", "", own.get("winner", ""))
    if fold(cell) in _ANSWERS or fold(cell) in _TIES:
        return _ANSWERS.get(fold(cell), False)
    seated = {name_key(name_in(player)) for player in players}
    parts = [cell] if name_key(cell) in seated else re.split(r"[,;/&+]| (?:and|y|e) ", cell)
    if not (named := set(map(name_key, parts))) <= seated:
        raise bad_cell(cell, _("Write the name of one who played, or 1 for yes and 0 for no."))
    return name_key(name_in(own)) in named


def _as_exported(cells: Cells) -> tuple[str, ...]:
    """The date, total and rank that the row had when we wrote it."""
    found = re.fullmatch(r"\[([\d :-]+)\] \[([\d.-]*)\] \[(\d*)\]", cells.get("as exported", ""))
    return found.groups() if found else ("", "", "")


def _shared(players: list[Cells], column: str) -> str:
    """What a play's rows say of the whole play. It is enough that one of them says it."""
    said = list(dict.fromkeys(own[column] for own in players if own.get(column)))
    if len(said) > 1 and column == "note" and "uuid" not in players[0]:
        return "\n".join(said)
    if len(set(said if column == "note" else map(fold, said))) > 1:
        raise Refusal(
            _('The rows of this play differ in "{column}". Make them the same.', column=column)
        )
    return said[0] if said else ""


@lru_cache(maxsize=1024)
def _total(cell: str) -> float | None:
    try:
        if re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?[eE][+-]?[0-9]{1,2}", cell):
            return summaries.checked_total(float(cell.replace(",", ".")))
        figure = re.sub(r"\s*(pts?|points?|puntos?|vp|pv)\.?$", "", fold(cell))
        return None if figure in ABSENT else float(numbers.points(figure))
    except Refusal as refusal:
        raise bad_cell(cell, str(refusal)) from None


def _whole(cell: str) -> int:
    """0 for an empty cell. A place may be written as 2nd or 2º."""
    found = re.fullmatch(r"([0-9]{1,15})([.,]0*)? ?(st|nd|rd|th|o|a|°|ro|do|er|to)?", fold(cell))
    if not found and fold(cell) not in ABSENT:
        raise bad_cell(cell, _("This needs a whole number, 0 or more, such as 3."))
    return int(found[1]) if found else 0


def _is_yes(cell: str) -> bool:
    answer = _ANSWERS.get(fold(re.sub("[.,]0+$", "", cell)))
    if answer is None:
        raise bad_cell(cell, _("Write 1 for yes, or 0 for no."))
    return answer
