"""Looking back over many plays."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from companion.errors import MachineFailure
from companion.spelling import name_key
from companion.storage import location

if TYPE_CHECKING:
    from companion.storage.plays import Saved

BATCH = 200


class Filter(NamedTuple):
    game: str | None = None
    player: str | None = None


class Seating(NamedTuple):
    """One person in one finished play. `level` is its Automa's, if it had one."""

    game: str
    level: int | None
    name: str
    name_key: str
    total: float
    won: int


def find(wanted: Filter, limit: int | None = None, newest_first: bool = True) -> Iterator["Saved"]:
    """Read in batches, so that a slow reader never keeps another terminal from saving."""
    from companion.storage import database, plays

    order, beyond = ("DESC", "<") if newest_first else ("ASC", ">")
    conditions, values = _conditions(wanted)
    last: tuple[object, ...] = ()
    while limit is None or limit > 0:
        size = BATCH if limit is None else min(BATCH, limit)
        where = " AND ".join([*conditions, f"(played, id) {beyond} (?, ?)"] if last else conditions)
        with database.reading() as db:
            clause = f"WHERE {where} ORDER BY played {order}, id {order} LIMIT {size}"
            batch = plays.select(db, clause, *values, *last)
        yield from batch
        if len(batch) < size:
            return
        last = batch[-1].play.played, batch[-1].play.id
        limit = limit and limit - size


def unfinished(limit: int) -> list["Saved"]:
    """The one last answered comes first."""
    from companion.storage import database, plays

    with database.reading() as db:
        return plays.select(db, "WHERE NOT finished ORDER BY touched DESC LIMIT ?", limit)


def last_players() -> list[str]:
    """The people of the latest play. Only a convenience, so a failure means nobody."""
    if not location.exists():
        return []
    from companion.storage import database

    with suppress(MachineFailure), database.reading() as db:
        rows = db.execute(
            "SELECT name FROM seats WHERE NOT is_rival AND play = (SELECT id FROM plays WHERE "
            "EXISTS (SELECT 1 FROM seats WHERE play = id) ORDER BY played DESC, id DESC LIMIT 1) "
            "ORDER BY seat"
        )
        return [name for (name,) in rows]
    return []


def seatings(wanted: Filter) -> Iterator[list[Seating]]:
    """The people of each finished play, in the order saved."""
    from companion.storage import database

    query = """
        SELECT play, game, level, name, name_key, total, won FROM seats JOIN plays ON play = id
        WHERE finished AND NOT is_rival AND game = coalesce(?, game)
            AND name_key = coalesce(?, name_key)
        ORDER BY play
    """
    with database.reading() as db:
        rows = db.execute(query, (wanted.game, wanted.player and name_key(wanted.player)))
        for _play, seats in groupby(rows, key=lambda row: row[0]):
            yield [Seating(*seat[1:]) for seat in seats]


def _conditions(wanted: Filter) -> tuple[list[str], list[str]]:
    given = {
        "game = ?": wanted.game,
        "EXISTS (SELECT 1 FROM seats WHERE play = id AND name_key = ?)": wanted.player
        and name_key(wanted.player),
    }
    used = {condition: value for condition, value in given.items() if value}
    return ["1", *used], list(used.values())
