"""The versions that a play once had here, so that an old copy of it can never come back."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from companion.log import changes, failures
from companion.log.record import Facts, Record, facts_of, lineage


class Past(NamedTuple):
    """A version that was replaced, undone or deleted, or a copy that was turned down."""

    version: str
    facts: Facts
    is_declined: bool = False


def remember(db: Connection, record: Record, change: int | None = None) -> None:
    """Notes a version that is about to leave the log. With a change, `undo` can bring it back."""
    put(db, record.uuid, Past(lineage(record)[-1], facts_of(record)))
    if change:
        changes.keep(db, change, record.id)


def put(db: Connection, uuid: str, past: Past) -> None:
    """Each row bears the number of the latest change, so that `undo` can forget it."""
    db.execute(
        "INSERT OR IGNORE INTO past_versions SELECT ?, ?, ?, ?, coalesce(max(id), 0) FROM changes",
        (uuid, past.version, json.dumps(past.facts), past.is_declined),
    )


def of_play(db: Connection, uuid: str) -> list[Past]:
    query = "SELECT version, facts, is_declined FROM past_versions WHERE uuid = ?"
    found = db.execute(query, (uuid,)).fetchall()
    with failures.decoding():
        return [Past(name, dict(json.loads(facts)), declined) for name, facts, declined in found]
