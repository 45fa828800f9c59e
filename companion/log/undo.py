"""Taking back the last change. A play that has been played on since is left as it is."""

import json
from sqlite3 import Connection
from typing import Any, NamedTuple

from companion.errors import BadInput
from companion.language import _
from companion.log import changes, database, failures, rows, settings, versions
from companion.log.changes import PARTS, Kind
from companion.log.record import Record

MOST_SHOWN = 5
_FORGET = "DELETE FROM past_versions WHERE uuid = ? AND change >= ?"
_RESTORED = """
    SELECT id FROM former_plays AS former WHERE replaced_by = :change AND NOT EXISTS (
        SELECT 1 FROM plays WHERE (id = former.id OR uuid = former.uuid) AND change IS NOT :change
    ) ORDER BY id
"""


class Undoing(NamedTuple):
    """What taking a change back does to plays, by number, and to settings.

    `before` and `now` hold the first few of those plays, as they were and as they are.
    """

    change: int
    kind: Kind
    facts: dict[str, Any]
    restored: list[int]
    removed: list[int]
    played_on: int
    settings: dict[str, str | None]
    before: list[Record]
    now: list[Record]


def last() -> Undoing | None:
    """What `take_back` would do, if there is anything to take back."""
    with database.reading() as db:
        return _last(db)


def take_back(expected: Undoing) -> None:
    """Raises BadInput if that is no longer what would happen."""
    with database.writing() as db:
        undoing = _last(db)
        if not undoing or undoing._replace(now=[]) != expected._replace(now=[]):
            raise BadInput(_("The log changed in another terminal meanwhile. Try again."))
        removed = set(undoing.removed)
        for id in [*undoing.restored, *removed]:
            for record in rows.select(db, "WHERE id = ?", id):
                if undoing.kind is Kind.IMPORT and id in removed:  # it may be imported again
                    db.execute(_FORGET, (record.uuid, undoing.change))
                else:
                    versions.remember(db, record)
        db.execute("DELETE FROM aliases WHERE change = ?", (undoing.change,))
        rows.remove(db, undoing.removed)
        for id in undoing.restored:
            _restore(db, undoing, id)
        settings.put(db, undoing.settings)
        changes.forget(db, undoing.change)


def _last(db: Connection) -> Undoing | None:
    found = db.execute("SELECT id, kind, facts FROM changes ORDER BY id DESC LIMIT 1").fetchone()
    if not found:
        return None
    with failures.decoding():
        change, kind, facts = found[0], Kind(found[1]), json.loads(found[2])

    def ids(query: str) -> list[int]:
        return [id for (id,) in db.execute(query, {"change": change})]

    kept, restored = ids("SELECT id FROM former_plays WHERE replaced_by = :change"), ids(_RESTORED)
    written = ids("SELECT id FROM plays WHERE change = :change")
    removed = sorted(set(written) - set(kept))
    played_on = len(kept) - len(restored) + facts.get("added", 0) - len(removed)
    present = settings.stored(db)
    values = {
        key: value
        for key, value in facts.get("before", {}).items()
        if present.get(key) == facts["after"][key]
    }
    before = [rows.former(db, change, id) for id in restored[:MOST_SHOWN]]
    shown = [*restored, *removed][:MOST_SHOWN]
    now = [record for id in shown for record in rows.select(db, "WHERE id = ?", id)]
    return Undoing(change, kind, facts, restored, removed, played_on, values, before, now)


def _restore(db: Connection, undoing: Undoing, id: int) -> None:
    """The draft stays as it is now. A new revision tells any terminal that has the play open."""
    present = db.execute("SELECT revision + 1, draft FROM plays WHERE id = ?", (id,)).fetchone()
    rows.remove(db, [id])
    for table, column in PARTS.items():
        query = f"SELECT * FROM former_{table} WHERE replaced_by = ? AND {column} = ?"
        for _change, *row in db.execute(query, (undoing.change, id)).fetchall():
            db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    if present:
        revision, draft = present
        db.execute("UPDATE plays SET revision = ? WHERE id = ?", (revision, id))
        if draft or undoing.kind is Kind.EDIT:
            db.execute("UPDATE plays SET draft = ? WHERE id = ?", (draft, id))
