"""The file that a command is told to write."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.log import location


@contextmanager
def writing_to(typed: str) -> Iterator[Path]:
    """The path, unless it is the log's own. Failures in the block are put into words."""
    path = Path(os.path.expanduser(typed))  # noqa: PTH111  # Path's raises on ~notes.txt
    try:
        if path.exists() and location.exists() and path.samefile(location.database_path()):
            raise BadInput(_("{path} holds your saved plays. Choose another path.", path=typed))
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
