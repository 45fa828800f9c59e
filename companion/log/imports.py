"""An import: the format is known by the content, and every play is read before any is saved."""

import json
import pickle
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO

from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.log.copies import Copy, Outcome
from companion.log.formats import bg_stats, history_json, lines, spreadsheet
from companion.log.formats.reading import Reading
from companion.log.intake import take_in

KEPT_IN_MEMORY = 200  # plays with a full sheet


def import_plays(
    text: str, reading: Reading, counting: Callable[[Iterable[Copy]], Iterable[Copy]] = iter
) -> Counter[Outcome]:
    """All of the text's plays or none. `counting` may show how it goes."""
    try:
        with tempfile.SpooledTemporaryFile(1) as spare:
            copies = _staged(counting(_copies(text, reading)), spare, reading)
            return take_in(counting(copies)) if copies else Counter()
    except OSError as error:
        message = _(
            "Cannot use the temporary folder: {reason}. Free some space.", reason=error.strerror
        )
        raise MachineFailure(message) from error


def _copies(text: str, reading: Reading) -> Iterator[Copy]:
    if re.match(r"\s*[{[]", text):
        yield from _from_json(_parsed(text), reading)
    elif heading := spreadsheet.heading_of(text):
        yield from spreadsheet.read(text, heading, reading)
    else:
        yield from lines.read(text, reading)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        message = _(
            "This JSON is broken or cut short, at line {line}, column {column}. Export it again.",
            line=error.lineno,
            column=error.colno,
        )
    except RecursionError:
        message = _("This JSON is nested more deeply than any export. Check the file.")
    except ValueError:
        message = _("This JSON holds a number too long for any export. Check the file.")
    raise BadInput(message)


def _from_json(data: object, reading: Reading) -> Iterator[Copy]:
    if bg_stats.is_export(data):
        return bg_stats.read(data, reading)
    if history_json.is_export(data):
        return history_json.read(data, reading)
    raise BadInput(_("This JSON is not an export of BG Stats or of companion. Check the file."))


def _staged(copies: Iterable[Copy], spare: IO[bytes], reading: Reading) -> Iterable[Copy]:
    """Full sheets wait on disk, so that memory stays flat and the log is locked only briefly."""
    held: list[Copy] = []
    batches = sheets = 0
    try:
        for copy in copies:
            held.append(copy)
            if copy.record.sheet and (sheets := sheets + 1) % KEPT_IN_MEMORY == 0:
                pickle.dump(held, spare)
                held, batches = [], batches + 1
    except BadInput as bad:
        reading.problems += bad.messages
    if reading.problems:
        raise BadInput(*reading.problems, _("Nothing was imported."))
    if not batches:
        return held
    spare.seek(0)
    return chain(chain.from_iterable(pickle.load(spare) for _batch in range(batches)), held)
