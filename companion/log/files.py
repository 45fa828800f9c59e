"""Where the log is kept, and writing files that appear whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

OWNER_ONLY = 0o600


def database_path() -> Path:
    home = os.environ.get("COMPANION_HOME") or platformdirs.user_data_path("companion", False)
    return Path(home, "companion.sqlite3").expanduser()


@contextmanager
def replacing(path: Path, is_private: bool = False) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` if the block ends well."""
    path = path.resolve()  # a link stays a link
    partial = path.with_name(f".companion-{os.urandom(6).hex()}.part")
    try:
        partial.touch(OWNER_ONLY if is_private else 0o666, exist_ok=False)
        if not is_private:
            with suppress(OSError):  # there is no such file yet, or its disk keeps no permissions
                shutil.copymode(path, partial)
        yield partial
        _sync(partial, os.O_RDWR)
        partial.replace(path)
        with suppress(OSError):  # not every system can open a folder
            _sync(path.parent, os.O_RDONLY)
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """As `replacing`, but open. A device or a pipe cannot be replaced, and is written to."""
    is_a_file = path.is_file() or not path.exists()
    with replacing(path) if is_a_file else nullcontext(path) as target, target.open("wb") as file:
        yield file


def make_private(path: Path) -> None:
    """Takes away every permission but the owner's, where the disk allows it."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
