"""Moving the rows of a format 1 file into the tables of format 2."""

import json
from sqlite3 import Connection
from typing import Any

from companion.core.play import Play
from companion.core.standings import Seat
from companion.log import failures, rows, stamps
from companion.log.format_1.entries import Entry, lines_in
from companion.log.format_1.steps import unfinished_play
from companion.log.record import Record, uuid_of

_PLAYS = (
    "SELECT id, game, played, touched, finished, revision, level, language, result, progress "
    "FROM format_1_plays ORDER BY id"
)


def move_plays(db: Connection) -> None:
    """Writes every play of the old tables into the new."""
    for id, game, played, touched, finished, revision, level, *rest in db.execute(_PLAYS):
        worded_in, sheet, progress = rest
        with failures.decoding():
            play, lines = _play(game, bool(finished), json.loads(progress))
            sheet = sheet if finished else _with_names(sheet, play)
            seats = _seats(db, id, json.loads(sheet))
            ended = _ended(db, id, played, touched) if finished else ""
            modified = stamps.stamp(stamps.moment(touched), precise=True)
        uuid = uuid_of(play, played, lines)
        if db.execute("SELECT 1 FROM plays WHERE uuid = ?", (uuid,)).fetchone():
            uuid = uuid_of(play, played, [*lines, str(id)])
        record = Record(play, uuid, played, ended, modified, seats=seats, level=level or None)
        record = record._replace(sheet=sheet, worded_in=worded_in, id=id, revision=revision)
        rows.put(db, record, touched)


def _play(game: str, finished: bool, progress: dict[str, Any]) -> tuple[Play, tuple[str, ...]]:
    """Also its lines as they were, which its export has too."""
    entries = [_entry(*entry) for entry in progress["entries"]]
    lines = lines_in(entries)
    if finished:
        return Play(game, lines, finished=True), lines
    draft = progress["draft"] and _entry(*progress["draft"])
    return unfinished_play(game, entries, draft, progress["taken_back"]), lines


def _entry(step: str, lines: list[str], answers: list[tuple[str, str]]) -> Entry:
    return Entry(step, tuple(lines), dict(answers))


def _with_names(sheet: str, play: Play) -> str:
    """Names that were only answers so far have seats."""
    result = json.loads(sheet)
    names = [line[:-1] for line in play.lines if line.endswith(":")]
    if result["players"] or not names:
        return sheet
    players = [{"name": name, "total": 0, "rank": 1, "lines": []} for name in names]
    return json.dumps(result | {"winners": names, "players": players}, ensure_ascii=False)


def _seats(db: Connection, id: int, result: dict[str, Any]) -> tuple[Seat, ...]:
    rivals = db.execute("SELECT seat FROM format_1_seats WHERE play = ? AND is_rival", (id,))
    rival = next((seat for (seat,) in rivals.fetchall()), None)
    return tuple(
        Seat(it["name"], it["total"], it["rank"], seat == rival)
        for seat, it in enumerate(result["players"])
    )


def _ended(db: Connection, id: int, played: str, touched: str) -> str:
    """The last write was the end of the play, unless that was an import or a correction."""
    query = "SELECT count(*) FROM digests WHERE play = ? AND finished"
    [(times_finished,)] = db.execute(query, (id,))
    end = stamps.moment(touched)
    lasted = end - stamps.moment(played)
    is_the_end = times_finished == 1 and stamps.TICK <= lasted <= stamps.LONGEST_EVENING
    return stamps.stamp(end) if is_the_end else ""
