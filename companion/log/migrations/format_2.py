"""Filling the columns and tables that format 3 adds to a format 2 file."""

import json
from sqlite3 import Connection
from typing import Any

from companion.log import failures, rows, stamps, versions
from companion.log.record import ANY_FILE, digest
from companion.notation.lines import player_line, split_name

# What was never corrected has one set of finished lines, and nothing for `undo` to restore.
_UNCORRECTED = """
    versions = '' AND id NOT IN (SELECT id FROM former_plays)
    AND id NOT IN (SELECT play FROM digests WHERE finished GROUP BY play HAVING count(*) > 1)
"""
# Only a play from BG Stats has a random identity and was last modified on a whole second.
_FROM_BG_STATS = "result = '' AND modified LIKE '%.000000Z' AND substr(uuid, 15, 1) != '8'"


def fill_format_3(db: Connection) -> None:
    """Days become days, drafts become typed text, and earlier versions are remembered."""
    db.execute(f"UPDATE plays SET follows = ? WHERE {_UNCORRECTED}", (ANY_FILE,))
    for table in "plays", "former_plays":
        db.execute(f"UPDATE {table} SET versions = ''")
        db.execute(f"UPDATE {table} SET source = 'bgstats' WHERE {_FROM_BG_STATS}")
        query = f"SELECT rowid, played, lines, draft FROM {table}"
        for row, played, lines, draft in db.execute(query).fetchall():
            with failures.decoding():
                day = stamps.day_if_midnight(played)
                draft = _draft(json.loads(draft or "{}"), lines.splitlines())
            update = f"UPDATE {table} SET day = ?, draft = ? WHERE rowid = ?"
            db.execute(update, (day if stamps.is_day(day) else "", draft, row))
    for change, id in db.execute("SELECT replaced_by, id FROM former_plays").fetchall():
        versions.remember(db, rows.former(db, change, id))
    _remember_earlier_lines(db)


def _draft(old: dict[str, Any], lines: list[str]) -> str:
    """A correction was typed at another entry, so it becomes a comment and cannot land in this."""
    typed, number = old.get("text", ""), old.get("line", 0)
    if correction := old.get("correction"):
        name = split_name(lines[number - 1])[0] if 0 < number <= len(lines) else None
        typed = f"{typed.strip()} # {player_line(name, correction) if name else correction}".strip()
    undone = old.get("undone", [])
    return json.dumps({"typed": typed, "undone": undone}) if typed or undone else ""


def _remember_earlier_lines(db: Connection) -> None:
    query = (
        "SELECT uuid, game, lines, plays.played, digests.played, digest, digests.finished "
        "FROM digests JOIN plays ON play = id"
    )
    for uuid, game, lines, played, played_then, lines_then, finished in db.execute(query):
        if (played_then, lines_then) != (played, digest(game, *lines.splitlines())):
            when = stamps.day_if_midnight(played_then)[:16]
            facts = {"game": game, "played": when, "lines": lines_then}
            versions.put(db, uuid, versions.Past("", facts | {"finished": str(bool(finished))}))
