"""Records to rows and back, inside a transaction that the caller holds."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from sqlite3 import Connection
from typing import Any

from companion.core.play import Draft, Play
from companion.core.standings import Seat
from companion.log import failures, stamps
from companion.log.changes import PARTS
from companion.log.record import Record
from companion.spelling import name_key

NO_DRAFT = Draft()
ROWS_A_STATEMENT = 40  # an old SQLite takes 999 values at most
_COLUMNS = (
    "game, lines, draft, finished, uuid, played, day, ended, modified, place, note, ignored, "
    "level, result, worded_in, language, source, versions, follows, is_shared, id, revision"
)
_INTO_PLAYS = f"INSERT INTO plays ({_COLUMNS}, touched, change)"
_SEAT_COLUMNS = "name, total, rank, is_rival"
_SEATS = f"SELECT {_SEAT_COLUMNS} FROM seats WHERE play = ? ORDER BY seat"

_key_of = lru_cache(maxsize=1024)(name_key)


def select(db: Connection, clause: str, *values: object) -> list[Record]:
    """The records that follow `SELECT … FROM plays`."""
    found = db.execute(f"SELECT {_COLUMNS} FROM plays {clause}", values).fetchall()
    with failures.decoding():
        return [_record(row, db.execute(_SEATS, (row[-2],))) for row in found]


def former(db: Connection, change: int, id: int) -> Record:
    """A play as it was before a change."""
    play = f"SELECT {_COLUMNS} FROM former_plays WHERE replaced_by = ? AND id = ?"
    seats = (
        f"SELECT {_SEAT_COLUMNS} FROM former_seats WHERE replaced_by = ? AND play = ? ORDER BY seat"
    )
    with failures.decoding():
        return _record(db.execute(play, (change, id)).fetchone(), db.execute(seats, (change, id)))


def put(db: Connection, record: Record, touched: str, change: int | None = None) -> int:
    """Writes the next revision of a record, in place of any with its id. Gives the id."""
    if record.id is not None:
        remove(db, [record.id])
    id = _insert(db, _INTO_PLAYS, [_row(record, record.id, touched, change)])
    _put_seats(db, [(id, record)])
    return id


def put_new(db: Connection, records: Sequence[Record], change: int) -> None:
    """Adds many plays from elsewhere, much faster than one at a time."""
    counter = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'plays'"
    [(last,)] = db.execute(counter)
    numbered = list(enumerate(records, start=last + 1))
    _insert(db, _INTO_PLAYS, [_row(record, id, record.played, change) for id, record in numbered])
    _put_seats(db, numbered)


def remove(db: Connection, ids: Sequence[int]) -> None:
    """Deletes plays."""
    for table, column in PARTS.items():
        db.executemany(f"DELETE FROM {table} WHERE {column} = ?", ((id,) for id in ids))


def draft_text(draft: Draft) -> str:
    """By field name, so that a draft may gain and lose fields."""
    return "" if draft == NO_DRAFT else json.dumps(draft._asdict(), default=dict)


def _row(record: Record, id: int | None, touched: str, change: int | None) -> tuple[object, ...]:
    game, lines, draft, finished = record.play
    played, day = record.played, ""
    if stamps.is_day(played):
        played, day = stamps.stamp(stamps.moment(played)), played
    return (
        game, "\n".join(lines), draft_text(draft), 1 if finished else 0,
        record.uuid, played, day, record.ended, record.modified,
        record.place, record.note, 1 if record.ignored else 0, record.level or 0,
        record.sheet, record.worded_in, record.language,
        record.source, " ".join(record.versions), record.follows, 1 if record.is_shared else 0,
        id, record.revision + 1, touched, change,
    )  # fmt: skip


def _record(row: Sequence[Any], seated: Iterable[Any]) -> Record:
    (
        game, lines, draft, finished, uuid, played, day, ended, modified, place, note, ignored,
        level, sheet, worded_in, language, source, versions, follows, is_shared, id, revision,
    ) = row  # fmt: skip
    play = Play(game, tuple(lines.split("\n")) if lines else (), _draft(draft), bool(finished))
    seats = tuple(Seat(name, total, rank, bool(is_rival)) for name, total, rank, is_rival in seated)
    return Record(
        play, uuid, day or played, ended, modified, place, note, bool(ignored), seats,
        level or None, sheet, worded_in, language, source, tuple(versions.split()), follows,
        bool(is_shared), id, revision,
    )  # fmt: skip


def _draft(text: str) -> Draft:
    if not text:
        return NO_DRAFT
    kept = json.loads(text)
    draft = Draft(**{field: kept[field] for field in Draft._fields if field in kept})
    return draft._replace(undone=tuple(draft.undone))


def _put_seats(db: Connection, numbered: Sequence[tuple[int, Record]]) -> None:
    seats = [
        (id, number, _key_of(name), name, total, rank, 1 if is_rival else 0)
        for id, record in numbered
        for number, (name, total, rank, is_rival) in enumerate(record.seats)
    ]
    _insert(db, "INSERT INTO seats", seats)


def _insert(db: Connection, into: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Many rows a statement, which is quicker than one. Gives the last row's id."""
    last = 0
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        last = db.execute(f"{into} VALUES {marks}", [*chain.from_iterable(some)]).lastrowid or 0
    return last
