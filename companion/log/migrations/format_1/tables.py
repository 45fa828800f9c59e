"""Moving the rows of a format 1 file into the tables of format 2."""

import json
from datetime import timedelta
from sqlite3 import Connection
from typing import Any
from uuid import UUID

from companion.core.standings import Seat
from companion.log import failures, stamps
from companion.log.migrations.format_1.entries import Entry, Play, lines_in
from companion.log.migrations.format_1.steps import unfinished_play
from companion.log.record import digest
from companion.spelling import name_key

_PLAYS = (
    "SELECT id, game, played, touched, finished, revision, level, language, result, progress "
    "FROM format_1_plays ORDER BY id"
)
_INTO_PLAYS = (
    "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, 0, '', '', '', ?, '', ?, ?, ?)"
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
        uuid = _uuid(game, played, bool(finished), *lines)
        if db.execute("SELECT 1 FROM plays WHERE uuid = ?", (uuid,)).fetchone():
            uuid = _uuid(game, played, bool(finished), *lines, id)
        draft, text = json.dumps(play.draft._asdict()), "\n".join(play.lines)
        when = played, ended, modified, touched
        rest = [revision + 1, level or 0, worded_in, draft, text, sheet]
        db.execute(_INTO_PLAYS, (id, uuid, game, finished, *when, *rest))
        for number, seat in enumerate(seats):
            row = id, number, name_key(seat.name), *seat
            db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def _uuid(*parts: object) -> str:
    """The same on every machine that holds the play, whichever release upgrades it there."""
    digits = digest(*parts)
    return str(UUID(f"{digits[:12]}8{digits[13:16]}8{digits[17:]}"))


def _play(game: str, finished: bool, progress: dict[str, Any]) -> tuple[Play, tuple[str, ...]]:
    """Also its lines as they were, which its export has too."""
    entries = [_entry(*entry) for entry in progress["entries"]]
    lines = lines_in(entries)
    if finished:
        return Play(game, lines), lines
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
        Seat(player["name"], player["total"], player["rank"], seat == rival)
        for seat, player in enumerate(result["players"])
    )


def _ended(db: Connection, id: int, played: str, touched: str) -> str:
    """The last write was the end of the play, unless that was an import or a correction."""
    query = "SELECT count(*) FROM digests WHERE play = ? AND finished"
    [(times_finished,)] = db.execute(query, (id,))
    end = stamps.moment(touched)
    lasted = end - stamps.moment(played)
    is_the_end = times_finished == 1 and timedelta() < lasted <= stamps.LONGEST_EVENING
    return stamps.stamp(end) if is_the_end else ""
