"""Records to rows and back, inside a transaction that the caller holds."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain, count
from sqlite3 import Connection
from typing import Any

from companion.core.play import Draft, Play
from companion.core.standings import Seat
from companion.log import failures, stamps
from companion.log.record import Record
from companion.spelling import name_key

NO_DRAFT = Draft()
ROWS_A_STATEMENT = 40  # an old SQLite takes 999 values at most
_FIRST_TEXT = Record._fields.index("uuid")
_COLUMNS = (
    "id, game, lines, draft, finished, played, day, level, ignored, versions, is_shared, revision, "
    + ", ".join(Record._fields[_FIRST_TEXT:]).replace("sheet", "result")
)


def select(db: Connection, clause: str, *values: object, before: int = 0) -> list[Record]:
    """The plays that meet this condition, as they are or as they were `before` a change."""
    table = f"former_{{}} WHERE replaced_by = {before} AND" if before else "{} WHERE"
    found = db.execute(f"SELECT {_COLUMNS} FROM {table.format('plays')} {clause}", values)
    seats = f"SELECT {', '.join(Seat._fields)} FROM {table.format('seats')} play = ? ORDER BY seat"
    with failures.decoding():
        return [_record(row, db.execute(seats, row[:1])) for row in found.fetchall()]


def find(db: Connection, clause: str, *values: object) -> Record | None:
    return next(iter(select(db, clause, *values)), None)


def former(db: Connection, change: int, id: int) -> Record:
    """A play as it was before a change."""
    return select(db, "id = ?", id, before=change)[0]


def put(db: Connection, records: Sequence[Record], change: int | None = None) -> int:
    """Writes each record's next revision, in place of any with its id. Gives the first new id."""
    [(last,)] = db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'plays'")
    fresh = count(last + 1)
    remove(db, [record.id for record in records if record.id])
    numbered = [(record.id or next(fresh), record) for record in records]
    _insert(db, f"plays (change, {_COLUMNS})", [_row(change, *pair) for pair in numbered])
    seats = [
        (id, number, name_key(name), name, total, rank, 1 if is_rival else 0)
        for id, record in numbered
        for number, (name, total, rank, is_rival) in enumerate(record.seats)
    ]
    _insert(db, "seats", seats)
    return int(last + 1)


def remove(db: Connection, ids: Iterable[int]) -> None:
    for id in ids:
        db.execute("DELETE FROM plays WHERE id = ?", (id,))
        db.execute("DELETE FROM seats WHERE play = ?", (id,))


def draft_text(draft: Draft) -> str:
    return "" if draft == NO_DRAFT else json.dumps(draft._asdict(), default=dict)


def _row(change: int | None, id: int, record: Record) -> tuple[object, ...]:
    game, lines, draft, finished = record.play
    played, day = record.played, ""
    if stamps.is_day(played):
        played, day = stamps.stamp(stamps.moment(played)), played
    play = change, id, game, "\n".join(lines), draft_text(draft), int(finished), played, day
    state = record.level or 0, int(record.ignored), " ".join(record.versions), int(record.is_shared)
    return *play, *state, record.revision + 1, *record[_FIRST_TEXT:]


def _record(row: Sequence[Any], seated: Iterable[Any]) -> Record:
    id, game, lines, draft, finished, played, day, level, ignored, versions, is_shared, *rest = row
    draft = Draft(**json.loads(draft)) if draft else NO_DRAFT
    draft = draft._replace(undone=tuple(draft.undone))
    play = Play(game, tuple(lines.split("\n")) if lines else (), draft, bool(finished))
    seats = tuple(Seat(name, total, rank, bool(is_rival)) for name, total, rank, is_rival in seated)
    details = day or played, level or None, bool(ignored)
    return Record(play, seats, *details, tuple(versions.split()), bool(is_shared), id, *rest)


def _insert(db: Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Many rows a statement, which is quicker than one."""
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"INSERT INTO {table} VALUES {marks}", [*chain(*some)])
