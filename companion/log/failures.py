"""What can go wrong with the file, in words that name the fix."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import MachineFailure
from companion.language import _
from companion.log import location


class Locked(MachineFailure):
    """Another program is holding the file."""


def damaged() -> MachineFailure:
    """For a file that must not be written to."""
    return MachineFailure(
        _(
            "The file of saved plays is damaged or is not ours, and was left as it is: {path}. "
            "Restore a copy, or move it away to start afresh.",
            path=location.database_path(),
        )
    )


def too_new(path: Path) -> MachineFailure:
    """For a format that we do not know."""
    return MachineFailure(
        _(
            "The saved plays are from a newer companion, and were left as they are: {path}. "
            "Upgrade companion to open them.",
            path=path,
        )
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's and the system's errors into a MachineFailure."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise damaged() from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            message = _("Another program is holding {path}. Close it and try again.", path=path)
            raise Locked(message) from error
        raise _unwritable(path, code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)) from error
    except OSError as error:
        raise _unwritable(path, error.errno in (errno.ENOSPC, errno.EDQUOT)) from error


@contextmanager
def decoding() -> Iterator[None]:
    """Around the reading of stored JSON, whose damage no check of SQLite's can see."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged() from error


def _unwritable(path: Path, is_full: bool) -> MachineFailure:
    if is_full:
        message = _(
            "The disk that holds {path} is full or failing. Free some space, or set "
            "COMPANION_HOME to a folder on another disk.",
            path=path,
        )
    else:
        message = _(
            "{path} is read-only or out of reach. Check the folder's permissions, or set "
            "COMPANION_HOME to another folder.",
            path=path,
        )
    return MachineFailure(message)
