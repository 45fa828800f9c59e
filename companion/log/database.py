"""Opening the file, and its transactions. The only module that touches sqlite3.

The rollback journal is used instead of WAL, which cannot read from a read-only folder and leaves
recent plays out of a copy of the one file.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import MachineFailure
from companion.language import _
from companion.log import location
from companion.log.schema import APPLICATION_ID, MIGRATIONS

Connection = sqlite3.Connection
WAIT_FOR_OTHERS_SECONDS = 10

_found_sound: set[Path] = set()


@contextmanager
def reading() -> Iterator[Connection]:
    """With no file yet, an empty one in memory: looking creates nothing."""
    path = location.database_path()
    with _explained(path), closing(_connect(path if location.exists() else ":memory:")) as db:
        if _version(db, path) < len(MIGRATIONS):
            with _transaction(db):
                _migrate(db, path)
        yield db


@contextmanager
def writing() -> Iterator[Connection]:
    """One transaction, on disk when the block ends."""
    path = location.database_path()
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path)) as db, _transaction(db):
            _migrate(db, path)
            yield db


def damaged() -> MachineFailure:
    return MachineFailure(
        _(
            "The file of saved plays is damaged or is not ours, and was left as it is: {path}. "
            "Restore a copy, or move it away to start afresh.",
            path=location.database_path(),
        )
    )


def _connect(path: Path | str) -> Connection:
    return sqlite3.connect(path, timeout=WAIT_FOR_OTHERS_SECONDS, isolation_level=None)


@contextmanager
def _transaction(db: Connection) -> Iterator[None]:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("BEGIN IMMEDIATE")
    yield  # on an error, closing the connection rolls back
    db.execute("COMMIT")


def _version(db: Connection, path: Path) -> int:
    version, application, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise MachineFailure(
            _(
                "The saved plays are from a newer companion, and were left as they are: {path}. "
                "Upgrade companion to open them.",
                path=path,
            )
        )
    is_new = not (version or application or tables)
    # SQLite takes a file of one byte for an empty one.
    if (not is_new and (application != APPLICATION_ID or version < 1)) or _is_stub(path):
        raise damaged()
    return int(version)


def _is_stub(path: Path) -> bool:
    return path.is_file() and path.stat().st_size == 1


def _migrate(db: Connection, path: Path) -> None:
    version = _version(db, path)
    if version and path not in _found_sound:  # writing to a damaged file could lose more of it
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged()
        _found_sound.add(path)
    for number, statements in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise damaged() from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            message = _("Another program is holding {path}. Close it and try again.", path=path)
            raise MachineFailure(message) from error
        raise _cannot_write(path, code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)) from error
    except OSError as error:
        raise _cannot_write(path, error.errno in (errno.ENOSPC, errno.EDQUOT)) from error


def _cannot_write(path: Path, is_full: bool) -> MachineFailure:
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
