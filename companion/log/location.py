"""Where the file is."""

import os
import sys
from pathlib import Path

FOLDER_NAME = "companion"
FILE_NAME = "companion.sqlite3"


def database_path() -> Path:
    """In `COMPANION_HOME`, or in the platform's data folder."""
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home).expanduser() / FILE_NAME
    import platformdirs

    usual = platformdirs.user_data_path(FOLDER_NAME, appauthor=False) / FILE_NAME
    if sys.platform != "darwin":
        return usual
    # Only some versions of platformdirs heed XDG_DATA_HOME on macOS, so a log may be in either.
    folders = "~/Library/Application Support", os.environ.get("XDG_DATA_HOME", "").strip()
    paths = (Path(it).expanduser() / FOLDER_NAME / FILE_NAME for it in folders if it)
    return max(filter(_holds_data, paths), key=os.path.getmtime, default=usual)


def exists() -> bool:
    """Whether anything has been saved."""
    try:
        return database_path().stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # opening it will say what is wrong


def _holds_data(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.stat().st_size > 0
