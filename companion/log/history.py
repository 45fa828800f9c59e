"""Looking back over many plays."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from companion.errors import MachineFailure
from companion.log import database, location, rows, stamps
from companion.log.record import Record
from companion.spelling import name_key

BATCH = 200
_HAS_PLAYER = "EXISTS (SELECT 1 FROM seats WHERE play = id AND name_key = ?)"


class Filter(NamedTuple):
    """Plays of `game` with all these `players`, from the local time `since` and before `until`."""

    game: str | None = None
    players: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None


def find(wanted: Filter, limit: int | None = None, newest_first: bool = True) -> Iterator[Record]:
    """Read in batches, so that a slow reader never keeps another terminal from saving."""
    order = "ORDER BY played DESC, id DESC" if newest_first else "ORDER BY played, id"
    conditions = list(_conditions(wanted))
    where = " AND ".join(["1", *(condition for condition, _values in conditions)])
    values = [value for _condition, own in conditions for value in own]
    with database.reading() as db:
        query = f"SELECT id FROM plays WHERE {where} {order} LIMIT ?"
        ids = [str(id) for (id,) in db.execute(query, (*values, limit or -1))]
    for start in range(0, len(ids), BATCH):
        with database.reading() as db:
            batch = rows.select(db, f"WHERE id IN ({','.join(ids[start : start + BATCH])}) {order}")
        yield from batch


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


def _conditions(wanted: Filter) -> Iterator[tuple[str, list[str]]]:
    """A play with no time matches if any of its day does."""
    if wanted.game:
        yield "game = ?", [wanted.game]
    if since := wanted.since:
        limits = [stamps.stamp(since), since.date().isoformat()]
        yield "CASE day WHEN '' THEN played >= ? ELSE day >= ? END", limits
    if until := wanted.until:
        limits = [stamps.stamp(until), (until - timedelta(seconds=1)).date().isoformat()]
        yield "CASE day WHEN '' THEN played < ? ELSE day <= ? END", limits
    for name in wanted.players:
        yield _HAS_PLAYER, [name_key(name)]
