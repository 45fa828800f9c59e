"""Import: every play is read and scored before any is saved."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import IO

from companion.display.progress import counting_plays
from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.notation.problems import MOST_PROBLEMS
from companion.plays import text_format
from companion.plays.play import Play
from companion.storage import plays
from companion.storage.plays import Result

KEPT_IN_MEMORY_BYTES = 4_000_000


def import_plays(lines: Iterable[str]) -> tuple[int, int]:
    """How many were added, and how many we had. Staging keeps memory flat and the lock short."""
    try:
        with tempfile.SpooledTemporaryFile(KEPT_IN_MEMORY_BYTES) as staged:
            count = _stage(lines, staged)
            staged.seek(0)
            added = Counter(counting_plays(plays.add_all(_unstage(staged, count))))
    except OSError as error:
        message = _(
            "Cannot use the temporary folder: {reason}. Free some space.", reason=error.strerror
        )
        raise MachineFailure(message) from error
    return added[True], added[False]


def _stage(lines: Iterable[str], staged: IO[bytes]) -> int:
    problems: list[str] = []
    count = 0
    try:
        for block in counting_plays(text_format.split(lines)):
            try:
                pickle.dump(text_format.read(block), staged)
                count += 1
            except BadInput as bad:
                problems += bad.messages
            if len(problems) >= MOST_PROBLEMS:
                break
    except BadInput as bad:
        problems += bad.messages
    if not problems and not count:
        problems.append(_('Each play starts with a line such as "@game patios". Add one.'))
    if problems:
        raise BadInput(*problems, _("Nothing was imported."))
    return count


def _unstage(staged: IO[bytes], count: int) -> Iterator[tuple[Play, Result]]:
    return (pickle.load(staged) for _play in range(count))
