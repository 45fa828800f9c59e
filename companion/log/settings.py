"""What is remembered between plays: language, house rules, printed figures and set-ups."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection

from companion.errors import MachineFailure
from companion.log import changes, database, location

# Followed by a person's identity in BG Stats, this key holds their name here.
BG_STATS_PLAYER = "bgstats/player/"


def read() -> dict[str, str]:
    """Every setting. It never waits for a locked file."""
    return database.settings() if location.exists() else {}


def write(values: Mapping[str, str | None], undoable: bool = False) -> None:
    """None forgets a key."""
    with database.writing() as db:
        kept = stored(db)
        before = {key: kept.get(key) for key in values if kept.get(key) != values[key]}
        if undoable and before:
            after = {key: values[key] for key in before}
            changes.begin(db, changes.Kind.SETTINGS, facts={"before": before, "after": after})
        put(db, values)


def saved_language() -> str:
    """Silent on failure: we do not know yet which language to complain in."""
    with suppress(MachineFailure):
        return read().get("user/language", "")
    return ""


def stored(db: Connection) -> dict[str, str]:
    """Every setting, inside a transaction."""
    return dict(db.execute("SELECT key, value FROM settings"))


def put(db: Connection, values: Mapping[str, str | None]) -> None:
    """As `write`, inside a transaction."""
    for key, value in values.items():
        db.execute("DELETE FROM settings WHERE key = ?", (key,))
        if value is not None:
            db.execute("INSERT INTO settings VALUES (?, ?)", (key, value))
