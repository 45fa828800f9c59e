"""Opening the file: its transactions, its checks, its upgrade and its backups.

The rollback journal is used instead of WAL, which cannot read from a read-only folder.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from threading import RLock

from companion.errors import MachineFailure
from companion.log import failures, files, migrations, schema
from companion.log.files import database_path

WAIT_FOR_OTHERS_SECONDS = 10.0
A_MOMENT_SECONDS = 0.05  # about as long as another terminal takes to save an answer
# Short of EXTRA, a power cut can bring the journal back, and undo the commit. On macOS, a plain
# sync stops at the disk's cache.
_BEGIN_WRITING = (
    "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_size = -3000; BEGIN IMMEDIATE"
)
# What `undo` keeps holds deleted plays, and the phones' settings hold a running play's secrets.
_LEAVE_OUT_OF_A_BACKUP = """
    DELETE FROM changes; DELETE FROM former_plays; DELETE FROM former_seats;
    DELETE FROM settings WHERE key LIKE 'phones/%'; VACUUM
"""

_found_sound: set[Path] = set()
_one_thread = RLock()  # threads queue here, since SQLite would only poll for its lock


def exists() -> bool:
    """Whether anything has been saved."""
    path = database_path()
    with suppress(OSError):  # the next run tries again
        migrations.move_log_to(path)
    try:
        return path.stat().st_size > 0
    except OSError as error:  # opening it will say what else is wrong
        return not isinstance(error, FileNotFoundError | NotADirectoryError)


@contextmanager
def reading(wait: float = WAIT_FOR_OTHERS_SECONDS) -> Iterator[Connection]:
    """One consistent view. With no file yet, an empty one in memory: looking creates nothing."""
    with _one_thread, failures.explained(), ExitStack() as stack:
        db = stack.enter_context(_connect(database_path() if exists() else ":memory:", wait))
        if 0 < _version(db) < schema.VERSION:
            with suppress(MachineFailure), writing(A_MOMENT_SECONDS):
                pass
        if (version := _version(db)) < schema.VERSION:  # so we upgrade a copy in memory
            original, db = db, stack.enter_context(_connect(":memory:"))
            original.backup(db)
            _upgrade(db, version)
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(wait: float = WAIT_FOR_OTHERS_SECONDS) -> Iterator[Connection]:
    """One transaction, on disk when the block ends."""
    path = database_path()
    with _one_thread, failures.explained():
        if not (exists() or path.exists()):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(files.OWNER_ONLY)
        with _connect(path, wait) as db:
            db.executescript(_BEGIN_WRITING)
            version = _version(db)
            files.make_private(path)  # a restored backup may have come with other permissions
            if version:
                _check(db, path)
            if version < schema.VERSION:
                if version:
                    _keep_a_copy(path, version)
                _upgrade(db, version)
            yield db  # on an error, closing the connection rolls back
            db.execute("COMMIT")


def peek(read: Callable[[Connection], dict[str, str]]) -> dict[str, str]:
    """Reads what is the same in all formats, at once even if the file is locked."""

    def read_from(path: Path) -> dict[str, str]:
        with failures.explained(), _connect(path, A_MOMENT_SECONDS) as db:
            return read(db) if _version(db) else {}

    path, journal = database_path(), Path(f"{database_path()}-journal")
    try:
        with _one_thread:
            return read_from(path)
    except failures.Locked:
        # With its journal, a copy opens as of the last commit, unless the file changed meanwhile.
        with _one_thread, suppress(MachineFailure, OSError), TemporaryDirectory() as folder:
            before = path.stat().st_mtime_ns, journal.exists()
            for original in filter(Path.exists, (path, journal)):
                shutil.copyfile(original, Path(folder, original.name))
            if (path.stat().st_mtime_ns, journal.exists()) == before:
                return read_from(Path(folder, path.name))
        raise


def back_up(target: Path) -> int:
    """Copies the plays and settings, and counts the plays. The target may raise OSError."""
    with _connect("") as scratch:  # a temporary file that no other program can open
        with reading() as db:
            _check(db, database_path())
            db.backup(scratch)
            scratch.executescript(_LEAVE_OUT_OF_A_BACKUP)
        try:
            _copy(scratch, target)
        except sqlite3.OperationalError as error:
            raise OSError(0, str(error)) from error
        return int(scratch.execute("SELECT count(*) FROM plays").fetchone()[0])


def _connect(path: Path | str, wait: float = WAIT_FOR_OTHERS_SECONDS) -> closing[Connection]:
    return closing(sqlite3.connect(path, timeout=wait, isolation_level=None))


def _copy(db: Connection, target: Path) -> None:
    with files.replacing(target, is_private=True) as partial, _connect(partial) as copy:
        db.backup(copy)


def _version(db: Connection) -> int:
    version, application, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > schema.VERSION:
        raise failures.failure(failures.TOO_NEW)
    if application == schema.APPLICATION_ID and version > 0:
        return int(version)
    path = database_path()  # SQLite takes a file of one byte for an empty one
    if version or application or tables or (path.is_file() and path.stat().st_size == 1):
        raise failures.failure(failures.DAMAGED)
    return 0


def _check(db: Connection, path: Path) -> None:
    """Once a run. The quick check would miss an index that disagrees with its table."""
    if path not in _found_sound:
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise failures.failure(failures.DAMAGED)
        _found_sound.add(path)


def _upgrade(db: Connection, version: int) -> None:
    if version:
        migrations.upgrade_log(db, version)
    else:
        schema.create(db)


def _keep_a_copy(path: Path, version: int) -> None:
    """Beside the file, and over no other copy. A try that failed may have left a fresh one."""
    for copy in path.parent.glob(f"{path.stem}-format-*"):
        files.make_private(copy)
    for number in count(1):
        kept = path.with_stem(f"{path.stem}-format-{version}{f'-{number}' if number > 1 else ''}")
        if not kept.exists():
            break
        if kept.stat().st_mtime_ns > path.stat().st_ctime_ns:
            return
    with _connect(path) as db:
        _copy(db, kept)
