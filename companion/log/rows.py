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
ROWS_A_STATEMENT = 48  # an old SQLite takes 999 values at most
# In the order of a record's fields, less its play and its seats.
_COLUMNS = (
    "game, lines, draft, finished, uuid, played, ended, modified, place, note, ignored, level, "
    "result, worded_in, language, superseded, id, revision"
)
_INTO_PLAYS = f"INSERT INTO plays ({_COLUMNS}, touched, change)"
_SEAT_COLUMNS = "name, total, rank, is_rival"
_SEATS = f"SELECT {_SEAT_COLUMNS} FROM seats WHERE play = ? ORDER BY seat"

_key_of = lru_cache(maxsize=1024)(name_key)


def select(db: Connection, clause: str, *values: object) -> list[Record]:
    """The records that follow `SELECT … FROM plays`."""
    found = db.execute(f"SELECT {_COLUMNS} FROM plays {clause}", values).fetchall()
    with failures.decoding():
        return [_record(db.execute(_SEATS, (row[-2],)), *row) for row in found]


def former(db: Connection, change: int, id: int) -> Record:
    """A play as it was before a change."""
    play = f"SELECT {_COLUMNS} FROM former_plays WHERE replaced_by = ? AND id = ?"
    seats = (
        f"SELECT {_SEAT_COLUMNS} FROM former_seats WHERE replaced_by = ? AND play = ? ORDER BY seat"
    )
    with failures.decoding():
        return _record(db.execute(seats, (change, id)), *db.execute(play, (change, id)).fetchone())


def put(db: Connection, record: Record, touched: str, change: int | None = None) -> int:
    """Writes the next revision of a record, in place of any with its id. Gives the id."""
    if record.id is not None:
        db.execute("DELETE FROM plays WHERE id = ?", (record.id,))
        db.execute("DELETE FROM seats WHERE play = ?", (record.id,))
        db.execute("DELETE FROM digests WHERE play = ? AND NOT finished", (record.id,))
    id = _insert(db, _INTO_PLAYS, [_row(record, record.id, touched, change)])
    _put_parts(db, [(id, record)])
    return id


def put_new(db: Connection, records: Sequence[Record], change: int) -> None:
    """Adds many plays from elsewhere, much faster than one at a time."""
    counter = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'plays'"
    [(last,)] = db.execute(counter)
    numbered = list(enumerate(records, start=last + 1))
    _insert(db, _INTO_PLAYS, [_row(it, id, it.played, change) for id, it in numbered])
    _put_parts(db, numbered)


def remove(db: Connection, ids: Sequence[int]) -> None:
    """Deletes plays."""
    for table, column in PARTS.items():
        db.executemany(f"DELETE FROM {table} WHERE {column} = ?", ((id,) for id in ids))


def digest_of(play: Play) -> str:
    """What a play with no identity is known by."""
    return stamps.digest([play.game, *play.lines])


def draft_text(draft: Draft) -> str:
    """By field name, so that a draft may gain and lose fields."""
    return "" if draft == NO_DRAFT else json.dumps(draft._asdict())


def _row(record: Record, id: int | None, touched: str, change: int | None) -> tuple[object, ...]:
    game, lines, draft, finished = record.play
    return (
        game, "\n".join(lines), draft_text(draft), 1 if finished else 0,
        record.uuid, record.played, record.ended, record.modified,
        record.place, record.note, 1 if record.ignored else 0, record.level or 0,
        record.sheet, record.worded_in, record.language, record.superseded,
        id, record.revision + 1, touched, change,
    )  # fmt: skip


def _put_parts(db: Connection, numbered: Sequence[tuple[int, Record]]) -> None:
    seats = [
        (id, number, _key_of(name), name, total, rank, 1 if is_rival else 0)
        for id, record in numbered
        for number, (name, total, rank, is_rival) in enumerate(record.seats)
    ]
    _insert(db, "INSERT INTO seats", seats)
    # Only lines that were scored can come again with no identity.
    digests = [
        (digest_of(it.play), it.played, it.play.finished, id) for id, it in numbered if it.sheet
    ]
    _insert(db, "INSERT OR IGNORE INTO digests", digests)


def _insert(db: Connection, into: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Many rows a statement, which is quicker than one. Gives the last row's id."""
    last = 0
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        last = db.execute(f"{into} VALUES {marks}", [*chain.from_iterable(some)]).lastrowid or 0
    return last


def _draft(text: str) -> Draft:
    kept = json.loads(text or "{}")
    draft = Draft(**{field: kept[field] for field in Draft._fields if field in kept})
    return draft._replace(undone=tuple(draft.undone))


def _record(
    seated: Iterable[Any], game: str, lines: str, draft: str, finished: int, *rest: Any
) -> Record:
    details, (ignored, level, *kept) = rest[:6], rest[6:]
    play = Play(game, tuple(lines.split("\n")) if lines else (), _draft(draft), bool(finished))
    seats = tuple(Seat(name, total, rank, bool(is_rival)) for name, total, rank, is_rival in seated)
    return Record._make((play, *details, bool(ignored), seats, level or None, *kept))
