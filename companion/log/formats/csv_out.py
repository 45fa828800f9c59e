"""Plays as CSV, a row a player."""

import csv
import io
from collections.abc import Iterable, Iterator

from companion.core.standings import json_number
from companion.log import stamps
from companion.log.formats.columns import guarded
from companion.log.record import Record, lineage

COLUMNS = (
    *("id", "game", "played", "finished", "seat", "name", "total", "rank", "winner"),
    *("level", "date", "place", "note", "ignored", "npc", "ended", "uuid", "modified"),
    *("versions", "as_exported"),
)


def write(records: Iterable[Record], reveals: bool = False) -> Iterator[str]:
    """`date` is local, for a spreadsheet. `as_exported` will show which cells were edited there."""
    yield _text([COLUMNS])
    for record in records:
        yield _text(_rows(record, hides=record.has_secret_totals and not reveals))


def _rows(record: Record, hides: bool) -> Iterator[tuple[object, ...]]:
    play, date, versions = record.play, stamps.local(record.played), " ".join(lineage(record))
    for number, seat in enumerate(record.seats, start=1):
        total = "" if seat.total is None or hides else json_number(seat.total)
        rank = "" if hides else seat.rank
        yield (
            *(record.id, play.game, record.played, int(play.finished), number, guarded(seat.name)),
            *(total, rank, int(play.finished and seat.rank == 1), record.level, date),
            *(guarded(record.place), guarded(record.note), int(record.ignored), int(seat.is_rival)),
            *(record.ended, guarded(record.uuid), record.modified, versions),
            f"[{date}] [{total}] [{rank}]",
        )


def _text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
