"""The file that a command is told to write."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.confirmation import confirmed
from companion.errors import BadInput, MachineFailure
from companion.language import N_, _
from companion.log import database, files
from companion.terminal import console

Force = Annotated[bool, typer.Option("--force", help=N_("Replace the file if it exists."))]


@contextmanager
def writing_to(typed: str, force: bool, name_in_folder: str = "") -> Iterator[Path]:
    """The path, if it is free or may be replaced. Failures in the block are put into words."""
    path = Path(os.path.expanduser(typed))  # noqa: PTH111  # Path's raises on ~notes.txt
    try:
        if path.is_dir():
            path /= name_in_folder
        if path.exists() and database.exists() and path.samefile(files.database_path()):
            raise BadInput(_("{path} holds your saved plays. Choose another path.", path=typed))
        if path.is_file() and path.stat().st_size and not force:
            kept = _("{path} was left as it is. Choose another path, or add --force.", path=path)
            question = _("{path} exists. Replace it?", path=path)
            if not (console.is_interactive() and confirmed(question, kept)):
                raise BadInput(f"{_('The file exists already.')} {kept}")
        yield path
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG):
            message = _("There is no folder for {path}. Check the path.", path=typed)
            raise BadInput(message) from error
        if error.errno == errno.EISDIR:
            raise BadInput(_("{path} is a folder. Add a file's name.", path=typed)) from error
        message = _(
            "Cannot write {path}: {reason}. Choose another path.", path=typed, reason=error.strerror
        )
        raise MachineFailure(message) from error
