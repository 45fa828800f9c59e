"""Plays as CSV: our export, also as a spreadsheet saves it again, BoardGameGeek's and people's."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from companion.core.standings import json_number
from companion.errors import BadInput, Refusal
from companion.language import N_, _
from companion.log import headers, stamps, summaries
from companion.log.formats import boardgamegeek
from companion.log.formats.cells import (
    STAMP,
    BadCell,
    Dates,
    guarded,
    is_yes,
    kind_of,
    total,
    whole,
)
from companion.log.formats.csv_columns import settled
from companion.log.formats.csv_layout import Cells, game_called, name_in, plays_in
from companion.log.formats.csv_tables import Table, games_in, tables_in
from companion.log.formats.incoming import GAMES_BY_BGG_ID, Copy, Incoming, Remark
from companion.log.record import Record, lineage
from companion.log.summaries import Entrant
from companion.notation.problems import Problem
from companion.spelling import fold, name_key

_HEADING = (
    "id,game,played,finished,seat,name,total,rank,winner,level,date,place,note,ignored,npc,ended,"
    "uuid,modified,versions,as_exported\n"
)


def write(records: Iterable[Record], reveals: bool = False) -> Iterator[str]:
    """`date` is local, for a spreadsheet. `as_exported` will show which cells were edited there."""
    yield _HEADING
    for record in records:
        text, hides = io.StringIO(), record.has_secret_totals and not reveals
        csv.writer(text, lineterminator="\n").writerows(_rows(record, hides))
        yield text.getvalue()


def _rows(record: Record, hides: bool) -> Iterator[tuple[object, ...]]:
    play, date, versions = record.play, stamps.local(record.played), " ".join(lineage(record))
    for number, seat in enumerate(record.seats, start=1):
        points = "" if seat.total is None or hides else json_number(seat.total)
        rank = "" if hides else seat.rank
        yield (
            *(record.id, play.game, record.played, int(play.finished), number, guarded(seat.name)),
            *(points, rank, int(play.finished and seat.rank == 1), record.level, date),
            *(guarded(record.place), guarded(record.note), int(record.ignored), int(seat.is_rival)),
            *(record.ended, guarded(record.uuid), record.modified, versions),
            f"[{date}] [{points}] [{rank}]",
        )


def read(text: str, first: Table, incoming: Incoming) -> Iterator[Copy]:
    """Each finished play of our games, by its totals."""
    tables = [
        table._replace(columns=settled(table.columns, [row.cells for row in table.rows], incoming))
        for table in tables_in(text, first)
    ]
    dates = Dates((cell for table in tables for cell in _date_cells(table)), first.delimiter)
    for table in tables:
        title = "" if table.has("game", "game id") else _title(table, first)
        for players in plays_in(table, dates, incoming):
            try:
                if copy := _wanted_copy(title, players, dates, incoming):
                    yield copy
            except Refusal as refusal:
                cell = refusal.cell if isinstance(refusal, BadCell) else None
                row = next((own for own in players if cell in own.values()), players[0])
                incoming.refuse(str(Problem(str(refusal), int(row["line"]))))
    incoming.remarks[Remark.READ_DAY_FIRST] = dates.assumed


def _title(table: Table, first: Table) -> str:
    """The game of a table that has no column for it. Only a later table may be another game's."""
    named = games_in(table.title)
    if len(named) == 1:
        return named[0]
    if not table.is_headed:
        message = _("This could be a game's title or a note. Remove it, or add a Game column.")
        raise BadInput(str(Problem(message, table.line, table.title)))
    if named or table.title == first.title:
        message = _("This table does not say which game was played. Add a Game column.")
        raise BadInput(str(Problem(message, table.line)))
    return table.title


def _date_cells(table: Table) -> Iterator[str]:
    for index, column in enumerate(table.columns):
        if column.meaning in ("date", "played", "modified"):
            yield from (row.cells[index] for row in table.rows)


def _wanted_copy(title: str, players: list[Cells], dates: Dates, incoming: Incoming) -> Copy | None:
    first = players[0]
    title = _shared(players, "game") if first.get("uuid") else first.get("game", title)
    id = first.get("game id", "").removesuffix(".0")
    if not (title or id):
        raise Refusal(_("This row names no game. Fill that in, or remove the row."))
    game = GAMES_BY_BGG_ID.get(id, "") if id else game_called(title)
    if not incoming.wants(game, title or id, any(map(name_in, players))):
        return None
    is_one_play = first.get("uuid") or first.get("id") or first["line"] == players[-1]["line"]
    if not is_one_play and len(players) > (most := incoming.games(game).most_players):
        message = N_(
            "The box seats {most}, and more played it on this day. If these are several plays, "
            "add a Play column that numbers them."
        )
        raise Refusal(_(message, most=most))
    if not is_yes(first.get("finished") or "1"):
        incoming.remarks[Remark.UNFINISHED] += 1
        return None
    return _copy(game, players, dates, incoming)


def _copy(game: str, players: list[Cells], dates: Dates, incoming: Incoming) -> Copy:
    first = players[0]
    players = sorted(players, key=lambda own: whole(own.get("seat", "")))
    details = _details(players, dates)
    if first.get("game id") and first.get("id"):
        keys = "name", "username", "total", "winner"
        said = [[own.get(key, "") for key in keys] for own in players]
        entrants = boardgamegeek.entrants(said, incoming)
        uuid = boardgamegeek.identity_of(first["id"].removesuffix(".0"))
        details |= {"uuid": uuid, "source": boardgamegeek.SOURCE}
    else:
        entrants = _entrants(players, incoming)
        leaders = summaries.leaders(entrants)
        is_upset = leaders and not summaries.winners(entrants) <= leaders
        incoming.remarks[Remark.WON_WITH_LESS] += bool(is_upset and not first.get("as exported"))
    unsaid = tuple(one for one in ("place", "note", "ignored", "level", "npcs") if one not in first)
    return Copy(summaries.summarise(game, entrants, **details), unsaid)


def _details(players: list[Cells], dates: Dates) -> dict[str, Any]:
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
    ignored, level = is_yes(_shared(players, "ignored")), whole(_shared(players, "level"))
    return dict(headers.read_fields(texts), played=played, ignored=ignored, level=level or None)


def _entrants(players: list[Cells], incoming: Incoming) -> list[Entrant]:
    """The winners are those marked, or else those ranked first, or else the highest totals."""
    if not all(map(name_in, players)):
        raise Refusal(_("The name is empty. Type at least one letter."))
    entrants = [
        Entrant(
            incoming.name(name_in(own), set()),
            total(own.get("total", "")),
            _is_marked(own, players),
            is_yes(own.get("npcs", "")),
            whole(own.get("rank", "")),
        )
        for own in players
    ]
    first = {entrant.name for entrant in entrants if entrant.rank == 1}
    is_ours = all(own.get("played") and own.get("winner") for own in players)
    is_lone_loser = not players[1:] and players[0].get("winner")
    if not (is_ours or is_lone_loser or summaries.winners(entrants)):
        entrants = summaries.with_winners(entrants, first or summaries.leaders(entrants))
    exported = [
        entrant._replace(total=total(points), won=rank == "1")
        for entrant, (_date, points, rank) in zip(entrants, map(_as_exported, players), strict=True)
    ]
    if (
        (won := summaries.winners(exported))
        and first
        and first != won == summaries.winners(entrants)
    ):
        return summaries.with_winners(entrants, first)  # only the ranks were edited
    return summaries.following_totals(entrants, exported)


def _is_marked(own: Cells, players: list[Cells]) -> bool:
    """The cell says yes or no, or holds the winners' names."""
    if kind_of(cell := own.get("winner", "")) in ("yes", "no", "tie", "absent"):
        return kind_of(cell) == "yes"
    seated = {name_key(name_in(player)) for player in players}
    parts = [cell] if name_key(cell) in seated else re.split(r"[,;/&+]| (?:and|y|e) ", cell)
    if not (named := set(map(name_key, parts))) <= seated:
        raise BadCell(cell, _("Write the name of one who played, or 1 for yes and 0 for no."))
    return name_key(name_in(own)) in named


def _as_exported(cells: Cells) -> tuple[str, ...]:
    """The date, total and rank that the row had when we wrote it."""
    found = re.fullmatch(r"\[([\d :-]+)\] \[([\d.-]*)\] \[(\d*)\]", cells.get("as exported", ""))
    return found.groups() if found else ("", "", "")


def _shared(players: list[Cells], column: str) -> str:
    """What a play's rows say of the whole play. It is enough that one of them says it."""
    said = list(dict.fromkeys(own[column] for own in players if own.get(column)))
    if column == "note" and "uuid" not in players[0]:
        return "\n".join(said)
    if len(set(said if column == "note" else map(fold, said))) > 1:
        message = _(
            'The rows of this play differ in "{column}". Make them the same.', column=column
        )
        raise Refusal(message)
    return said[0] if said else ""
