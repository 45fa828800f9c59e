"""The changes that `undo` can take back. Each keeps the rows that it replaced."""

import json
from enum import StrEnum
from sqlite3 import Connection

MOST_KEPT = 200

Kind = StrEnum("Kind", "EDIT DELETE IMPORT LOG RENAME SETTINGS")


def begin(db: Connection, kind: Kind, **facts: object) -> int:
    """Notes a change. The rows that are written for it bear its number."""
    insert = "INSERT INTO changes (kind, facts) VALUES (?, ?)"
    change = db.execute(insert, (kind, json.dumps(facts))).lastrowid or 0
    older = "SELECT id FROM changes ORDER BY id DESC LIMIT -1 OFFSET ?"
    for (old,) in db.execute(older, (MOST_KEPT,)).fetchall():
        forget(db, old)
    return change


def keep(db: Connection, change: int, id: int | None) -> None:
    """Keeps a play as it stands, unless this change wrote it so."""
    copy = "INSERT INTO former_plays SELECT :change, * FROM plays WHERE id = :id"
    if db.execute(f"{copy} AND change IS NOT :change", {"change": change, "id": id}).rowcount:
        db.execute("INSERT INTO former_seats SELECT ?, * FROM seats WHERE play = ?", (change, id))


def forget(db: Connection, change: int) -> None:
    db.execute("DELETE FROM changes WHERE id = ?", (change,))
    db.execute("DELETE FROM former_plays WHERE replaced_by = ?", (change,))
    db.execute("DELETE FROM former_seats WHERE replaced_by = ?", (change,))
