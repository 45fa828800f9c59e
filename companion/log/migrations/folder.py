"""Moves a file that an earlier release kept in macOS's other data folder."""

import os
import shutil
from pathlib import Path

_FORMAT_BYTES = slice(60, 64)  # in SQLite's file header


def move_here(path: Path) -> None:
    """Of two files, the one written last was in use. The other is kept beside it."""
    folders = "~/Library/Application Support", os.environ["XDG_DATA_HOME"]
    places = [Path(folder).expanduser() / path.parent.name / path.name for folder in folders]
    logs = [place for place in places if place.is_file() and place.stat().st_size]
    latest = max(logs, key=os.path.getmtime, default=path)
    if latest == path or not all(map(_is_of_an_earlier_release, logs)):
        return
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for old, new in (path, path.with_stem(f"{path.stem}-earlier")), (latest, path):
        for ending in "-journal", "":
            if Path(f"{old}{ending}").exists():
                shutil.move(f"{old}{ending}", f"{new}{ending}")


def _is_of_an_earlier_release(path: Path) -> bool:
    with path.open("rb") as file:
        return int.from_bytes(file.read(_FORMAT_BYTES.stop)[_FORMAT_BYTES]) in (1, 2)
