"""Where the file is."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from companion.log import schema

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
    if sys.platform == "darwin" and os.environ.get("XDG_DATA_HOME"):
        with suppress(OSError):  # the next run tries again
            schema.fetch_from_other_folder(path)
    return path
