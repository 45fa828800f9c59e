"""Where the file is."""

import os
from pathlib import Path

FILE_NAME = "companion.sqlite3"


def database_path() -> Path:
    if home := os.environ.get("COMPANION_HOME"):
        return Path(home).expanduser() / FILE_NAME
    import platformdirs

    return platformdirs.user_data_path("companion", appauthor=False) / FILE_NAME


def exists() -> bool:
    try:
        return database_path().stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # opening it will say what is wrong
