"""Where the file is."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

FILE_NAME = "companion.sqlite3"


def database_path() -> Path:
    """In `COMPANION_HOME`, or in the platform's data folder."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home).expanduser() / FILE_NAME
    import platformdirs

    return _settled(platformdirs.user_data_path("companion", appauthor=False) / FILE_NAME)


def exists() -> bool:
    """Whether anything has been saved."""
    try:
        return database_path().stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # opening it will say what is wrong


@cache
def _settled(path: Path) -> Path:
    """Runs the one migration that must come before the file is opened."""
    if sys.platform == "darwin" and os.environ.get("XDG_DATA_HOME"):
        from companion.log.migrations.folder import move_here

        with suppress(OSError):  # the next run tries again
            move_here(path)
    return path
