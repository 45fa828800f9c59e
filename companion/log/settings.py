"""What is remembered between plays: language, house rules, printed figures and set-ups."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

from companion.errors import MachineFailure
from companion.log import database

# Between another program and a person's identity there, it makes the key of their name here.
PERSON = "/player/"


def read() -> dict[str, str]:
    """Every setting. It never waits for a locked file."""
    return database.peek(stored) if database.exists() else {}


def write(values: Mapping[str, str | None]) -> None:
    """None forgets a key."""
    with database.writing() as db:
        put(db, values)


def saved_language() -> str:
    """Silent on failure: we do not know yet which language to complain in."""
    with suppress(MachineFailure):
        return read().get("user/language", "")
    return ""


def stored(db: Connection) -> dict[str, str]:
    return dict(db.execute("SELECT key, value FROM settings"))


def put(db: Connection, values: Mapping[str, str | None]) -> dict[str, dict[str, str | None]]:
    """As `write`, inside a transaction. Gives what changed, for `undo`."""
    kept = stored(db)
    after = {key: value for key, value in values.items() if kept.get(key) != value}
    for key, value in after.items():
        db.execute("DELETE FROM settings WHERE key = ?", (key,))
        if value is not None:
            db.execute("INSERT INTO settings VALUES (?, ?)", (key, value))
    return {"before": {key: kept.get(key) for key in after}, "after": after}
