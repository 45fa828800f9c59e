"""Reading a file of plays, whose format is known by its content. Nothing is saved here."""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import IO

from companion.errors import BadInput, MachineFailure
from companion.language import _, all_of
from companion.log import stamps
from companion.log.formats import bg_stats, columns, history_json, lines
from companion.log.formats.incoming import Copy, Incoming, Remark, SpooledSheet
from companion.notation import source

MOST_MEGABYTES = 50
MOST_PLAYS = 100_000
_UTF_8 = rb"[\xc2-\xc5][\x80-\xbf]|[\xe2-\xe8\xef][\x80-\xbf]{2}"


def text_of(data: bytes) -> str:
    """Raises BadInput if UTF-8 text would be garbled by another encoding in the same file."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # our exports are UTF-8, and must never be guessed at
            return data.decode("utf-8-sig")
    text = source.decoded(data)
    if len(text) == len(data) and re.search(_UTF_8, data):
        message = _(
            "This file mixes UTF-8 with another encoding, which would garble its accents. Mend "
            "the accents in the lines that were added, and save all of it as UTF-8."
        )
        raise BadInput(message)
    return text


def read_copies(
    text: str,
    incoming: Incoming,
    spool: IO[bytes],
    counting: Callable[[Iterable[Copy]], Iterable[Copy]] = iter,
) -> list[Copy]:
    """Every play. Sheets go to `spool`, and `counting` shows progress. Raises BadInput."""
    copies: list[Copy] = []
    try:
        for copy in counting(_copies(text, incoming)):
            copies.append(_spooled(copy, spool) if copy.record.sheet else copy)
            if len(copies) > MOST_PLAYS:
                raise BadInput(_("One import takes {most} plays. Split the file.", most=MOST_PLAYS))
    except BadInput as bad:
        incoming.problems += bad.messages
    if incoming.problems:
        raise BadInput(*incoming.problems, _("Nothing was imported."))
    records, today = [copy.record for copy in copies], date.today().isoformat()
    late = [record.played for record in records if record.played >= today]
    incoming.remarks += Counter(
        {
            Remark.IGNORED: sum(record.ignored for record in records if record.source),
            Remark.UNDATED: sum(not record.played for record in records),
            Remark.FUTURE: sum(map(stamps.is_future, late)),
        }
    )
    return copies


def _spooled(copy: Copy, spool: IO[bytes]) -> Copy:
    record, sheet = copy.record, SpooledSheet(spool, spool.tell())
    try:
        spool.write(f"{record.sheet}\n".encode())
        spool.flush()
    except OSError as error:
        message = _(
            "Cannot use the temporary folder: {reason}. Free some space.", reason=error.strerror
        )
        raise MachineFailure(message) from error
    play = record.play._replace(lines=tuple(map(sys.intern, record.play.lines)))  # many repeat
    seats = tuple(seat._replace(name=sys.intern(seat.name)) for seat in record.seats)
    return copy._replace(record=record._replace(play=play, seats=seats, sheet=""), sheet=sheet)


def _copies(text: str, incoming: Incoming) -> Iterator[Copy]:
    if re.match(r"\s*(\{|\[\s*([][{]|$))", text):
        return _from_json(_parsed(text), incoming)
    heading = columns.heading_of(text)
    if not (heading or re.match(r"\s*<", text)):
        return lines.read(text, incoming)
    from companion.log.formats import boardgamegeek, csv_in  # XML would slow the other formats

    if not heading:
        return iter(list(boardgamegeek.read(text, incoming)) or _no_result(incoming))
    copies = csv_in.read(text, heading, incoming)
    is_ours = {"played", "finished"} <= {column.meaning for column in heading.columns}
    return copies if is_ours else _if_any_result(copies, incoming)


def _if_any_result(copies: Iterable[Copy], incoming: Incoming) -> Iterator[Copy]:
    has_result = False
    for copy in copies:
        has_result |= any(seat.total is not None or seat.rank == 1 for seat in copy.record.seats)
        yield copy
    if not (has_result or incoming.problems):
        _no_result(incoming)


def _no_result(incoming: Incoming) -> list[Copy]:
    said = [_("No result of one of our five games was found in this file.")]
    if incoming.unused_columns:
        said.append(_("Columns not used: {columns}.", columns=all_of(incoming.unused_columns[:40])))
        said.append(_("Name the column of results Score, Rank or Winner."))
    if others := sorted(incoming.other_games)[:5]:
        said.append(_("It has other games, such as {games}.", games=all_of(others)))
    if incoming.remarks[Remark.NO_PLAYERS]:
        said.append(_("It has plays with no players."))
    if not incoming.problems:
        raise BadInput(" ".join(said))
    return []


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


def _from_json(data: object, incoming: Incoming) -> Iterator[Copy]:
    if bg_stats.is_export(data):
        return bg_stats.read(data, incoming)
    if history_json.is_export(data):
        return history_json.read(data, incoming)
    raise BadInput(_("This JSON is not an export of BG Stats or of companion. Check the file."))
