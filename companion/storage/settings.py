"""What is remembered between plays: language, house rules, harvest figures, Patchwork's set-up."""

from collections.abc import Mapping
from contextlib import suppress

from companion.display import console
from companion.errors import MachineFailure
from companion.storage import location

_reported: set[str] = set()


def read(section: str) -> dict[str, str]:
    if not location.exists():
        return {}
    from companion.storage import database  # scoring with no file should not wait for sqlite3

    with database.reading() as db:
        rows = db.execute("SELECT key, value FROM settings").fetchall()
    prefix = f"{section}/"
    return {key.removeprefix(prefix): value for key, value in rows if key.startswith(prefix)}


def write(section: str, values: Mapping[str, str | None]) -> None:
    """None forgets a key."""
    from companion.storage import database

    with database.writing() as db:
        for key, value in values.items():
            db.execute("DELETE FROM settings WHERE key = ?", (f"{section}/{key}",))
            if value is not None:
                db.execute("INSERT INTO settings VALUES (?, ?)", (f"{section}/{key}", value))


def recall(section: str) -> dict[str, str]:
    """For work that can go on without them: a failure is only a warning."""
    try:
        return read(section)
    except MachineFailure as failure:
        report_once(failure)
        return {}


def remember(section: str, values: Mapping[str, str | None]) -> None:
    try:
        write(section, values)
    except MachineFailure as failure:
        report_once(failure)


def saved_language() -> str:
    """Silent on failure: we do not know yet which language to complain in."""
    with suppress(MachineFailure):
        return read("user").get("language", "")
    return ""


def report_once(failure: MachineFailure) -> None:
    if str(failure) not in _reported:
        _reported.add(str(failure))
        console.warn(str(failure))
