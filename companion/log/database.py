"""Opening the file: its transactions, its checks, its upgrade and its backups.

The rollback journal is used instead of WAL, which cannot read from a read-only folder.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from threading import RLock

from companion.errors import MachineFailure
from companion.log import failures, files, location
from companion.log.schema import APPLICATION_ID, MIGRATIONS

WAIT_FOR_OTHERS_SECONDS = 10.0
CACHE_KILOBYTES = 3_000
A_MOMENT_SECONDS = 0.05  # about as long as another terminal takes to save an answer
# What `undo` keeps holds deleted plays, and the phones' settings hold a running play's secrets.
_LEAVE_OUT_OF_A_BACKUP = """
    DELETE FROM changes; DELETE FROM former_plays; DELETE FROM former_seats;
    DELETE FROM settings WHERE key LIKE 'phones/%';
    VACUUM;
"""

_found_sound: set[Path] = set()
_one_thread = RLock()  # threads queue here, since SQLite would only poll for its lock


@contextmanager
def reading(wait: float = WAIT_FOR_OTHERS_SECONDS) -> Iterator[Connection]:
    """One consistent view. With no file yet, an empty one in memory: looking creates nothing."""
    path = location.database_path()
    with _one_thread, failures.explained(path), ExitStack() as stack:
        db = stack.enter_context(_connect(path if location.exists() else ":memory:", wait))
        if 0 < _version(db, path) < len(MIGRATIONS):
            with suppress(MachineFailure), writing(A_MOMENT_SECONDS):
                pass
        if (version := _version(db, path)) < len(MIGRATIONS):  # so we upgrade a copy in memory
            original, db = db, stack.enter_context(_connect(":memory:"))
            original.backup(db)
            _migrate(db, version)
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(wait: float = WAIT_FOR_OTHERS_SECONDS) -> Iterator[Connection]:
    """One transaction, on disk when the block ends."""
    path = location.database_path()
    with _one_thread, failures.explained(path):
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(files.OWNER_ONLY)
        with _connect(path, wait) as db:
            # Short of EXTRA, a power cut can bring the journal back, and undo the commit.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # on macOS a plain sync stops at the disk's cache
            db.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
            db.execute("BEGIN IMMEDIATE")
            _make_ready(db, path)
            yield db  # on an error, closing the connection rolls back
            db.execute("COMMIT")


def settings() -> dict[str, str]:
    """Every setting, at once even if the file is locked. Their table is the same in all formats."""
    path = location.database_path()
    with _one_thread:
        try:
            return _settings(path)
        except failures.Locked:
            with suppress(MachineFailure, OSError):
                if (found := _settings_of_a_copy(path)) is not None:
                    return found
            raise


def back_up(target: Path) -> int:
    """Copies the plays and settings, and counts the plays. The target may raise OSError."""
    with _connect("") as scratch:  # a temporary file that no other program can open
        with reading() as db:
            _check(db, location.database_path())
            db.backup(scratch)
            scratch.executescript(_LEAVE_OUT_OF_A_BACKUP)
            [(plays,)] = scratch.execute("SELECT count(*) FROM plays")
        try:
            with files.replacing(target, is_private=True) as partial, _connect(partial) as copy:
                scratch.backup(copy)
        except sqlite3.OperationalError as error:
            raise OSError(0, str(error)) from error
    return int(plays)


def _connect(path: Path | str, wait: float = WAIT_FOR_OTHERS_SECONDS) -> closing[Connection]:
    return closing(sqlite3.connect(path, timeout=wait, isolation_level=None))


def _settings(path: Path) -> dict[str, str]:
    with failures.explained(path), _connect(path, A_MOMENT_SECONDS) as db:
        return dict(db.execute("SELECT key, value FROM settings")) if _version(db, path) else {}


def _settings_of_a_copy(path: Path) -> dict[str, str] | None:
    """With its journal, a copy opens as of the last commit. None if the file changed meanwhile."""
    import tempfile  # it would slow every start

    journal = Path(f"{path}-journal")
    before = path.stat().st_mtime_ns, journal.exists()
    with tempfile.TemporaryDirectory() as folder:
        for original in filter(Path.exists, (path, journal)):
            shutil.copyfile(original, Path(folder, original.name))
        is_steady = (path.stat().st_mtime_ns, journal.exists()) == before
        return _settings(Path(folder, path.name)) if is_steady else None


def _version(db: Connection, path: Path) -> int:
    version, application, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    is_new = not (version or application or tables)
    is_stub = path.is_file() and path.stat().st_size == 1  # which SQLite takes for empty
    if version > len(MIGRATIONS):
        raise failures.too_new(path)
    if is_stub or not (is_new or (application == APPLICATION_ID and version > 0)):
        raise failures.damaged()
    return int(version)


def _make_ready(db: Connection, path: Path) -> None:
    version = _version(db, path)
    files.make_private(path)  # a restored backup may have come with other permissions
    if version:
        _check(db, path)
    if 0 < version < len(MIGRATIONS):
        for copy in path.parent.glob(f"{path.stem}-format-*"):
            files.make_private(copy)
        _keep_a_copy(path, version)
    _migrate(db, version)


def _check(db: Connection, path: Path) -> None:
    """Once a run. The quick check would miss an index that disagrees with its table."""
    if path not in _found_sound:
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise failures.damaged()
        _found_sound.add(path)


def _keep_a_copy(path: Path, version: int) -> None:
    """Beside the file, and over no other copy. A try that failed may have left a fresh one."""
    for number in count(1):
        suffix = f"-{number}" if number > 1 else ""
        kept = path.with_stem(f"{path.stem}-format-{version}{suffix}")
        if not kept.exists():
            break
        if kept.stat().st_mtime_ns > path.stat().st_ctime_ns:
            return
    with files.replacing(kept, True) as partial, _connect(path) as db, _connect(partial) as copy:
        db.backup(copy)


def _migrate(db: Connection, version: int) -> None:
    for number, steps in enumerate(MIGRATIONS[version:], start=version + 1):
        for step in steps:
            if isinstance(step, str):
                db.execute(step)
            else:
                step(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")
