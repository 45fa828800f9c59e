"""Bringing the tables of format 1 (release 1.0.0) or format 2 (1.1.0) to today's format."""

import json
from datetime import timedelta
from sqlite3 import Connection
from typing import Any
from uuid import UUID

from companion.core.play import Draft, Play
from companion.core.standings import Seat
from companion.log import changes, failures, rows, schema, stamps
from companion.log.migrations.steps import Entry, lines_in, unfinished_play, with_correction
from companion.log.record import Record, digest

# The counter comes along, so that a deleted play's number is not given again.
_SET_FORMAT_1_ASIDE = """
    DROP INDEX plays_by_date; DROP INDEX plays_by_game; DROP INDEX plays_unfinished;
    ALTER TABLE plays RENAME TO old_plays; ALTER TABLE seats RENAME TO old_seats;
    UPDATE sqlite_sequence SET name = 'plays' WHERE name = 'old_plays'
"""
_FORMAT_1_PLAYS = """
    SELECT id, game, played, touched, finished, revision, level, language, result, progress,
        (SELECT seat FROM old_seats WHERE play = id AND is_rival),
        (SELECT count(*) FROM digests WHERE play = id AND digests.finished)
    FROM old_plays ORDER BY id
"""
# Only a play from BG Stats has a random identity and was last modified on a whole second.
_WIDEN_FORMAT_2 = """
    ALTER TABLE {table} RENAME COLUMN superseded TO versions;
    ALTER TABLE {table} ADD COLUMN day TEXT NOT NULL DEFAULT '';
    ALTER TABLE {table} ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE {table} ADD COLUMN follows TEXT NOT NULL DEFAULT '';
    ALTER TABLE {table} ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 1;
    UPDATE {table} SET draft = new_draft(draft, lines) WHERE draft != '';
    UPDATE {table} SET source = 'bgstats'
    WHERE result = '' AND modified LIKE '%.000000Z' AND substr(uuid, 15, 1) != '8'
"""
# What was never corrected has one set of finished lines, and nothing for `undo` to restore.
_FILL_NEW_COLUMNS = """
    UPDATE plays SET follows = '*' WHERE versions = '' AND id NOT IN (SELECT id FROM former_plays)
    AND id NOT IN (SELECT play FROM digests WHERE finished GROUP BY play HAVING count(*) > 1);
    UPDATE plays SET versions = '', day = day_of(played);
    UPDATE former_plays SET versions = '', day = day_of(played)
"""
_EARLIER_LINES = """
    SELECT uuid, game, lines, plays.played, digests.played, digest, digests.finished
    FROM digests JOIN plays ON play = id
"""


def upgrade(db: Connection, version: int) -> None:
    """Midnights become days, drafts become typed text, and earlier versions are remembered."""
    db.create_function("new_draft", 2, _new_draft)
    db.create_function("day_of", 1, _day_of)
    if version == 1:
        schema.run(db, _SET_FORMAT_1_ASIDE)
        schema.create(db)
        for row in db.execute(_FORMAT_1_PLAYS):
            with failures.decoding():
                rows.put(db, [_from_format_1(db, row)])
        schema.run(db, "DROP TABLE old_plays; DROP TABLE old_seats")
    else:
        for table in "plays", "former_plays":
            schema.run(db, _WIDEN_FORMAT_2.format(table=table))
        schema.create(db)
    schema.run(db, _FILL_NEW_COLUMNS)
    for change, id in db.execute("SELECT replaced_by, id FROM former_plays").fetchall():
        changes.remember(db, rows.former(db, change, id))
    for uuid, game, lines, played, played_then, lines_then, finished in db.execute(_EARLIER_LINES):
        if (played_then, lines_then) != (played, digest(game, *lines.splitlines())):
            when = stamps.day_if_midnight(played_then)[:16]
            facts = {"game": game, "played": when, "lines": lines_then}
            changes.note(db, uuid, changes.Past(facts | {"finished": str(bool(finished))}))
    schema.run(db, "DROP TABLE digests; DROP TABLE IF EXISTS former_digests")


def _day_of(played: str) -> str:
    return day if stamps.is_day(day := stamps.day_if_midnight(played)) else ""


def _new_draft(draft: str, lines: str) -> str:
    old, numbered = json.loads(draft), dict(enumerate(lines.splitlines(), start=1))
    corrected = numbered.get(old.get("line", 0), "")
    typed = with_correction(old.get("text", ""), old.get("correction", ""), corrected)
    return rows.draft_text(Draft(typed=typed, undone=tuple(old.get("undone", ()))))


def _from_format_1(db: Connection, row: tuple[Any, ...]) -> Record:
    id, game, played, touched, finished, revision, level, worded_in, sheet, *others = row
    progress, rival, times_finished = json.loads(others[0]), *others[1:]
    entries = [_entry(*entry) for entry in progress["entries"]]
    play = Play(game, lines_in(entries), finished=True)
    uuid = _uuid(game, played, bool(finished), *play.lines)
    if rows.find(db, "uuid = ?", uuid):
        uuid = _uuid(game, played, bool(finished), *play.lines, id)
    if not finished:
        asked = _entry(*progress["draft"]) if progress["draft"] else Entry("")
        lines, typed = unfinished_play(game, entries, asked, progress["taken_back"])
        play = Play(game, lines, Draft(typed=typed))
    seats = [
        Seat(player["name"], player["total"], player["rank"], seat == rival)
        for seat, player in enumerate(json.loads(sheet)["players"])
    ]
    if not seats:  # the names so far were only answers
        seats, sheet = [Seat(line[:-1], 0, 1) for line in play.lines if line.endswith(":")], ""
    # The last write was the end of the play, unless that was an import or a correction.
    end = stamps.moment(touched)
    is_the_end = timedelta() < end - stamps.moment(played) <= stamps.LONGEST_EVENING
    ended = stamps.stamp(end) if is_the_end and finished and times_finished == 1 else ""
    record = Record(play, tuple(seats), played, level, is_shared=True, id=id, revision=revision)
    record = record._replace(uuid=uuid, sheet=sheet, worded_in=worded_in, follows="")
    return record._replace(ended=ended, modified=stamps.stamp(end, precise=True), touched=touched)


def _entry(step: str, lines: list[str], answers: list[tuple[str, str]]) -> Entry:
    return Entry(step, tuple(lines), dict(answers))


def _uuid(*parts: object) -> str:
    """The same on every machine that holds the play, whichever release upgrades it there."""
    digits = digest(*parts)
    return str(UUID(f"{digits[:12]}8{digits[13:16]}8{digits[17:]}"))
