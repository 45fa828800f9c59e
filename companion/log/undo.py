"""Taking back the last change. A play that has been played on since is left as it is."""

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

from companion.errors import BadInput
from companion.language import _
from companion.log import changes, database, failures, rows, settings
from companion.log.changes import Kind
from companion.log.record import Record

MOST_SHOWN = 5
_KEPT = "SELECT id FROM former_plays AS former WHERE replaced_by = :change"
_WRITTEN = f"SELECT id FROM plays WHERE change = :change AND id NOT IN ({_KEPT}) ORDER BY id"
_RESTORABLE = f"""{_KEPT} AND NOT EXISTS (
    SELECT 1 FROM plays WHERE (id = former.id OR uuid = former.uuid) AND change IS NOT :change
) ORDER BY id"""


class Undoing(NamedTuple):
    """What taking a change back does to plays, by number, and to settings."""

    change: int
    kind: Kind
    facts: dict[str, Any]
    restored: list[int]
    removed: list[int]
    played_on: int
    settings: dict[str, str | None]
    before: list[Record]  # the first few of those plays, as they were
    now: list[Record]  # and as they are


def write_settings(values: Mapping[str, str | None]) -> None:
    """As `settings.write`, in a way that can be taken back."""
    with database.writing() as db:
        if (changed := settings.put(db, values))["before"]:
            changes.begin(db, Kind.SETTINGS, **changed)


def last() -> Undoing | None:
    with database.reading() as db:
        return _last(db)


def take_back(undoing: Undoing) -> None:
    """Raises BadInput if that is no longer what would happen."""
    change = undoing.change
    with database.writing() as db:
        if not (found := _last(db)) or found._replace(now=undoing.now) != undoing:
            raise BadInput(_("The log changed in another terminal meanwhile. Try again."))
        for id in undoing.removed:
            [record] = rows.select(db, "id = ?", id)
            if undoing.kind is Kind.IMPORT:  # it may be imported again
                forget = "DELETE FROM past_versions WHERE uuid = ? AND change >= ?"
                db.execute(forget, (record.uuid, change))
            else:
                changes.remember(db, record)
        rows.remove(db, undoing.removed)
        for id in undoing.restored:
            _restore(db, undoing, id)
        db.execute("DELETE FROM aliases WHERE change = ?", (change,))
        settings.put(db, undoing.settings)
        changes.forget(db, change)


def _last(db: Connection) -> Undoing | None:
    found = db.execute("SELECT id, kind, facts FROM changes ORDER BY id DESC LIMIT 1").fetchone()
    if not found:
        return None
    with failures.decoding():
        change, kind, facts = found[0], Kind(found[1]), json.loads(found[2])
    kept, restored, removed = (
        [id for (id,) in db.execute(query, {"change": change})]
        for query in (_KEPT, _RESTORABLE, _WRITTEN)
    )
    played_on = len(kept) - len(restored) + facts.get("added", 0) - len(removed)
    present, earlier = settings.stored(db), facts.get("before", {})
    values = {key: earlier[key] for key in earlier if present.get(key) == facts["after"][key]}
    before = [rows.former(db, change, id) for id in restored[:MOST_SHOWN]]
    shown = [*restored, *removed][:MOST_SHOWN]
    now = [record for id in shown for record in rows.select(db, "id = ?", id)]
    return Undoing(change, kind, facts, restored, removed, played_on, values, before, now)


def _restore(db: Connection, undoing: Undoing, id: int) -> None:
    """The draft stays as it is now. A new revision tells any terminal that has the play open."""
    record = rows.former(db, undoing.change, id)
    if present := rows.find(db, "id = ?", id):
        changes.remember(db, present)
        record = record._replace(revision=present.revision)
        if any(present.play.draft) or undoing.kind is Kind.EDIT:
            record = record._replace(play=record.play._replace(draft=present.play.draft))
    written_by = "SELECT change FROM former_plays WHERE replaced_by = ? AND id = ?"
    rows.put(db, [record], *db.execute(written_by, (undoing.change, id)).fetchone())
