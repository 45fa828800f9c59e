"""Looking back over many plays."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from companion.errors import MachineFailure
from companion.log import database, rows, stamps
from companion.log.record import Record
from companion.spelling import name_key

BATCH = 200


class Filter(NamedTuple):
    """Plays of `game` with all these `players`, from the local time `since` and before `until`."""

    game: str | None = None
    players: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None


def find(wanted: Filter, limit: int | None = None, newest_first: bool = True) -> Iterator[Record]:
    """Read in batches, so that a slow reader never keeps another terminal from saving."""
    order = "ORDER BY played DESC, id DESC" if newest_first else "ORDER BY played, id"
    where, values = _condition(wanted)
    with database.reading() as db:
        query = f"SELECT id FROM plays WHERE {where} {order} LIMIT ?"
        ids = [str(id) for (id,) in db.execute(query, (*values, limit or -1))]
    for start in range(0, len(ids), BATCH):
        with database.reading() as db:
            batch = rows.select(db, f"id IN ({','.join(ids[start : start + BATCH])}) {order}")
        yield from batch


def unfinished(limit: int) -> list[Record]:
    """The one last answered comes first."""
    with database.reading() as db:
        return rows.select(db, "NOT finished ORDER BY touched DESC LIMIT ?", limit)


def last_players() -> list[str]:
    """The people of the latest play."""
    query = (
        "SELECT name FROM seats WHERE NOT is_rival AND play = (SELECT id FROM plays WHERE "
        "EXISTS (SELECT 1 FROM seats WHERE play = id) ORDER BY played DESC, id DESC LIMIT 1) "
        "ORDER BY seat"
    )
    return _at_hand(query)


def against_rival(game: str, name: str, level: int) -> list[bool]:
    """Whether they won each finished play at this level, oldest first."""
    query = (
        "SELECT rank FROM plays JOIN seats ON play = id WHERE game = ? AND name_key = ? "
        "AND level = ? AND finished AND NOT ignored ORDER BY played, id"
    )
    return [rank == 1 for rank in _at_hand(query, game, name_key(name), level)]


def _at_hand(query: str, *values: object) -> list[Any]:
    """One column that is only a convenience, and so is empty if the log cannot be read at once."""
    if database.exists():
        with suppress(MachineFailure), database.reading(database.A_MOMENT_SECONDS) as db:
            return [value for (value,) in db.execute(query, values)]
    return []


def _condition(wanted: Filter) -> tuple[str, list[str]]:
    """A play with no time matches if any of its day does."""
    where = "1" + " AND id IN (SELECT play FROM seats WHERE name_key = ?)" * len(wanted.players)
    values = list(map(name_key, wanted.players))
    if wanted.game:
        where += " AND game = ?"
        values.append(wanted.game)
    if since := wanted.since:
        where += " AND CASE day WHEN '' THEN played >= ? ELSE day >= ? END"
        values += stamps.stamp(since), since.date().isoformat()
    if until := wanted.until:
        where += " AND CASE day WHEN '' THEN played < ? ELSE day <= ? END"
        values += stamps.stamp(until), (until - timedelta(seconds=1)).date().isoformat()
    return where, values
