"""What is remembered between plays: language, house rules, printed figures and set-ups."""

from collections.abc import Mapping
from contextlib import suppress

from companion.errors import MachineFailure
from companion.log import database, location


def read() -> dict[str, str]:
    """Every setting."""
    if not location.exists():
        return {}
    with database.reading() as db:
        return dict(db.execute("SELECT key, value FROM settings"))


def write(values: Mapping[str, str | None], undoable: bool = False) -> None:
    """None forgets a key."""
    with database.writing() as db:
        for key, value in values.items():
            db.execute("DELETE FROM settings WHERE key = ?", (key,))
            if value is not None:
                db.execute("INSERT INTO settings VALUES (?, ?)", (key, value))


def saved_language() -> str:
    """Silent on failure: we do not know yet which language to complain in."""
    with suppress(MachineFailure):
        return read().get("user/language", "")
    return ""
