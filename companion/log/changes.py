"""What the log held before: the rows that `undo` can restore, and every play's past versions.

The versions are kept for good, so that an old copy of a play can never come back.
"""

import json
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from companion.log import failures
from companion.log.record import Facts, Record, facts_of, lineage, values_of

MOST_KEPT = 200

Kind = StrEnum("Kind", "EDIT DELETE IMPORT LOG RENAME SETTINGS")
_KEEP_PLAY = """
    INSERT INTO former_plays SELECT :change, * FROM plays WHERE id = :id AND change IS NOT :change
"""


def begin(db: Connection, kind: Kind, **facts: object) -> int:
    """Notes a change. The rows that are written for it bear its number."""
    insert = "INSERT INTO changes (kind, facts) VALUES (?, ?)"
    change = db.execute(insert, (kind, json.dumps(facts))).lastrowid or 0
    older = "SELECT id FROM changes ORDER BY id DESC LIMIT -1 OFFSET ?"
    for (old,) in db.execute(older, (MOST_KEPT,)).fetchall():
        forget(db, old)
    return change


def forget(db: Connection, change: int) -> None:
    db.execute("DELETE FROM changes WHERE id = ?", (change,))
    db.execute("DELETE FROM former_plays WHERE replaced_by = ?", (change,))
    db.execute("DELETE FROM former_seats WHERE replaced_by = ?", (change,))


class Past(NamedTuple):
    """A version that was replaced, undone or deleted, or a copy that was turned down."""

    facts: Facts
    version: str = ""
    is_declined: bool = False


def remember(db: Connection, record: Record, change: int | None = None) -> None:
    """Notes a version that is about to leave the log. With a change, `undo` can bring it back."""
    facts = facts_of(record) | {"values": " ".join(sorted(values_of(record)))}
    note(db, record.uuid, Past(facts, lineage(record)[-1]))
    if change and db.execute(_KEEP_PLAY, which := {"change": change, "id": record.id}).rowcount:
        db.execute("INSERT INTO former_seats SELECT :change, * FROM seats WHERE play = :id", which)


def note(db: Connection, uuid: str, past: Past) -> None:
    """Each row bears the number of the latest change, so that `undo` can forget it."""
    db.execute(
        "INSERT OR IGNORE INTO past_versions SELECT ?, ?, ?, ?, coalesce(max(id), 0) FROM changes",
        (uuid, past.version, json.dumps(past.facts), past.is_declined),
    )


def past_of(db: Connection, uuid: str) -> list[Past]:
    query = "SELECT version, facts, is_declined FROM past_versions WHERE uuid = ?"
    found = db.execute(query, (uuid,)).fetchall()
    with failures.decoding():
        return [Past(dict(json.loads(facts)), name, declined) for name, facts, declined in found]
