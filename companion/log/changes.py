"""The changes that `undo` can take back. Each keeps the rows that it replaced."""

import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from sqlite3 import Connection

MOST_KEPT = 200
# Each table that holds part of a play, and its column for the play's number.
PARTS = {"plays": "id", "seats": "play"}


class Kind(StrEnum):
    """What was done."""

    EDIT = "edit"
    DELETE = "delete"
    IMPORT = "import"
    LOG = "log"
    RENAME = "rename"
    SETTINGS = "settings"


def begin(
    db: Connection, kind: Kind, ids: Iterable[int] = (), facts: Mapping[str, object] = {}
) -> int:
    """Notes a change that is about to replace these plays. Rows written for it bear its number."""
    insert = "INSERT INTO changes (kind, facts) VALUES (?, ?)"
    change = db.execute(insert, (kind, json.dumps(facts))).lastrowid or 0
    for id in ids:
        keep(db, change, id)
    older = "SELECT id FROM changes ORDER BY id DESC LIMIT -1 OFFSET ?"
    for (old,) in db.execute(older, (MOST_KEPT,)).fetchall():
        forget(db, old)
    return change


def keep(db: Connection, change: int, id: int) -> None:
    """Keeps a play as it stands, unless this change wrote it so."""
    if db.execute("SELECT 1 FROM plays WHERE id = ? AND change IS NOT ?", (id, change)).fetchone():
        for table, column in PARTS.items():
            copy = f"INSERT INTO former_{table} SELECT ?, * FROM {table} WHERE {column} = ?"
            db.execute(copy, (change, id))


def forget(db: Connection, change: int) -> None:
    """Drops a change, and all that it kept."""
    db.execute("DELETE FROM changes WHERE id = ?", (change,))
    for table in PARTS:
        db.execute(f"DELETE FROM former_{table} WHERE replaced_by = ?", (change,))
