"""The versions that a play once had here, so that an old copy of it can never come back."""

import json
from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

from companion.log import failures
from companion.log.record import Facts, Record, facts_of, lineage


class Past(NamedTuple):
    """A version that was replaced, undone or deleted, or a copy that was turned down."""

    version: str
    facts: Facts
    is_declined: bool = False


def as_past(record: Record, is_declined: bool = False) -> Past:
    """What is remembered of this version."""
    return Past(lineage(record)[-1], facts_of(record), is_declined)


def remember(db: Connection, record: Record) -> None:
    """Notes a version that is about to leave the log."""
    put(db, record.uuid, as_past(record))


def put(db: Connection, uuid: str, past: Past) -> None:
    """Each row bears the number of the latest change, so that `undo` can forget it."""
    db.execute(
        "INSERT OR IGNORE INTO past_versions SELECT ?, ?, ?, ?, coalesce(max(id), 0) FROM changes",
        (uuid, past.version, json.dumps(past.facts), past.is_declined),
    )


def of_play(db: Connection, uuid: str) -> list[Past]:
    """All that is remembered of one play."""
    return [past for _uuid, past in select(db, "WHERE uuid = ?", uuid)]


def select(db: Connection, clause: str, *values: object) -> Iterator[tuple[str, Past]]:
    """Past versions, each with its play's identity."""
    query = f"SELECT uuid, version, facts, is_declined FROM past_versions {clause}"
    for uuid, version, facts, is_declined in db.execute(query, values):
        with failures.decoding():
            past = Past(version, dict(json.loads(facts)), bool(is_declined))
        yield uuid, past
