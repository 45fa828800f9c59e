"""What can go wrong with the file, in words that name the fix."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from companion.errors import MachineFailure
from companion.language import N_, _
from companion.log.files import database_path

DAMAGED = N_(
    "The file of saved plays is damaged or is not ours, and was left as it is: {path}. "
    "Restore a copy, or move it away to start afresh."
)
TOO_NEW = N_(
    "The saved plays are from a newer companion, and were left as they are: {path}. "
    "Upgrade companion to open them."
)
_HELD = N_("Another program is holding {path}. Close it and try again.")
_FULL = N_(
    "The disk that holds {path} is full or failing. Free some space, or set "
    "COMPANION_HOME to a folder on another disk."
)
_READ_ONLY = N_(
    "{path} is read-only or out of reach. Check the folder's permissions, or set "
    "COMPANION_HOME to another folder."
)


class Locked(MachineFailure):
    """Another program is holding the file."""


def failure(message: str) -> MachineFailure:
    return (Locked if message == _HELD else MachineFailure)(_(message, path=database_path()))


@contextmanager
def explained() -> Iterator[None]:
    """Turns SQLite's and the system's errors into a MachineFailure."""
    try:
        yield
    except sqlite3.Error as error:
        messages = {
            **dict.fromkeys((sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), DAMAGED),
            **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), _HELD),
            **dict.fromkeys((sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR), _FULL),
            sqlite3.SQLITE_ERROR: DAMAGED,
        }
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        raise failure(messages.get(code, _READ_ONLY)) from error
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise failure(_FULL if is_full else _READ_ONLY) from error


@contextmanager
def decoding() -> Iterator[None]:
    """Around the reading of stored JSON, whose damage no check of SQLite's can see."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise failure(DAMAGED) from error
