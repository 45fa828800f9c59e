"""Looking back over many plays."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from companion.errors import MachineFailure
from companion.log import database, location, rows
from companion.log.record import Record
from companion.spelling import name_key

BATCH = 200
_HAS_PLAYER = "EXISTS (SELECT 1 FROM seats WHERE play = id AND name_key = ?)"


class Filter(NamedTuple):
    """Plays of `game` with all these `players`, from the stamp `since` and before `until`."""

    game: str | None = None
    players: tuple[str, ...] = ()
    since: str | None = None
    until: str | None = None


def find(wanted: Filter, limit: int | None = None, newest_first: bool = True) -> Iterator[Record]:
    """Read in batches, so that a slow reader never keeps another terminal from saving."""
    order, beyond = ("DESC", "<") if newest_first else ("ASC", ">")
    conditions = _conditions(wanted)
    where = " AND ".join(["1", *(condition for condition, _value in conditions)])
    values = [value for _condition, value in conditions]
    last: tuple[object, ...] = ()
    while limit is None or limit > 0:
        size = BATCH if limit is None else min(BATCH, limit)
        further = f"AND (played, id) {beyond} (?, ?)" if last else ""
        with database.reading() as db:
            clause = f"WHERE {where} {further} ORDER BY played {order}, id {order} LIMIT {size}"
            batch = rows.select(db, clause, *values, *last)
        yield from batch
        if len(batch) < size:
            return
        last = batch[-1].played, batch[-1].id
        limit = limit and limit - size


def unfinished(limit: int) -> list[Record]:
    """The one last answered comes first."""
    with database.reading() as db:
        return rows.select(db, "WHERE NOT finished ORDER BY touched DESC LIMIT ?", limit)


def last_players() -> list[str]:
    """The people of the latest play. Only a convenience, so a failure means nobody."""
    query = (
        "SELECT name FROM seats WHERE NOT is_rival AND play = (SELECT id FROM plays WHERE "
        "EXISTS (SELECT 1 FROM seats WHERE play = id) ORDER BY played DESC, id DESC LIMIT 1) "
        "ORDER BY seat"
    )
    if location.exists():
        with suppress(MachineFailure), database.reading(database.A_MOMENT_SECONDS) as db:
            return [name for (name,) in db.execute(query)]
    return []


def against_rival(game: str, name: str, level: int) -> list[bool]:
    """Whether they won each finished play at this level, oldest first. A failure means none."""
    query = (
        "SELECT rank FROM plays JOIN seats ON play = id WHERE game = ? AND name_key = ? "
        "AND level = ? AND finished AND NOT ignored ORDER BY played, id"
    )
    with suppress(MachineFailure), database.reading(database.A_MOMENT_SECONDS) as db:
        return [rank == 1 for (rank,) in db.execute(query, (game, name_key(name), level))]
    return []


def _conditions(wanted: Filter) -> list[tuple[str, str]]:
    given = [
        ("game = ?", wanted.game),
        ("played >= ?", wanted.since),
        ("played < ?", wanted.until),
        *((_HAS_PLAYER, name_key(name)) for name in wanted.players),
    ]
    return [(condition, value) for condition, value in given if value]
