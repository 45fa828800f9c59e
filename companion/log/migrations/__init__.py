"""What earlier releases wrote. It is used only as a log or a file is opened."""

import os
import shutil
import sys
from pathlib import Path
from sqlite3 import Connection

_FORMAT_BYTES = slice(60, 64)  # in SQLite's file header


def upgrade_log(db: Connection, version: int) -> None:
    """Brings a file to today's format, inside the caller's transaction."""
    from companion.log.migrations.tables import upgrade  # needed once in a file's life

    upgrade(db, version)


def move_log_to(path: Path) -> None:
    """On macOS, earlier releases used whichever of two folders was written to last."""
    if sys.platform != "darwin" or not os.environ.get("XDG_DATA_HOME"):
        return
    folders = "~/Library/Application Support", os.environ["XDG_DATA_HOME"]
    places = [Path(folder, "companion", path.name).expanduser() for folder in folders]
    logs = [place for place in places if place.is_file() and place.stat().st_size]
    latest = max(logs, key=os.path.getmtime, default=path)
    if path not in places or latest == path or not all(map(_is_of_an_earlier_release, logs)):
        return
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for old, new in (path, path.with_stem(f"{path.stem}-earlier")), (latest, path):
        for ending in "-journal", "":
            if Path(f"{old}{ending}").exists():
                shutil.move(f"{old}{ending}", f"{new}{ending}")


def _is_of_an_earlier_release(path: Path) -> bool:
    with path.open("rb") as file:
        return int.from_bytes(file.read(_FORMAT_BYTES.stop)[_FORMAT_BYTES]) in (1, 2)
