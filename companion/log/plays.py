"""Saving, loading and deleting one play at a time."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection

from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.language import _
from companion.log import changes, database, failures, rows, stamps
from companion.log.changes import Kind
from companion.log.record import Record
from companion.log.results import with_result


class ChangedElsewhere(Exception):
    """Another terminal saved or deleted the play since we read it."""


def save(record: Record, scored: Scored[Table], undoable: bool = False) -> Record:
    """The record as it is on disk, with the result of `scored`. Raises ChangedElsewhere."""
    return store(with_result(record, scored), undoable)


def store(record: Record, undoable: bool = False) -> Record:
    """As `save`, for a record that holds its result already."""
    with database.writing() as db:
        before = _unchanged(db, record)
        if before and _same_but_for_draft(before, record):
            _keep_draft(db, record)
            return record
        if not before and rows.select(db, "WHERE uuid = ?", record.uuid):  # deleted, then imported
            record = record._replace(uuid=stamps.new_uuid())
        if record.play.finished and not (record.ended or (before and before.play.finished)):
            record = record._replace(ended=stamps.now())
        record = record._replace(modified=stamps.after(record.modified), superseded="")
        change = changes.begin(db, Kind.EDIT, [record.id]) if undoable and record.id else None
        id = rows.put(db, record, record.modified, change)
    return record._replace(id=id, revision=record.revision + 1)


def add(record: Record) -> Record:
    """Saves a play that was over before we heard of it, in a way that `undo` can take back."""
    record = record._replace(modified=stamps.now(precise=True))
    with database.writing() as db:
        change = changes.begin(db, Kind.LOG, facts={"added": 1})
        return record._replace(id=rows.put(db, record, record.modified, change), revision=1)


def save_draft(record: Record) -> Record:
    """Keeps what is being typed, which corrects nothing. Raises ChangedElsewhere."""
    if record.id is None:
        return store(record)
    # Typing must not wait for another program. The next key tries again.
    with suppress(failures.Locked), database.writing(database.A_MOMENT_SECONDS) as db:
        _keep_draft(db, record)
    return record


def load(id: int) -> Record:
    """The play with this number."""
    with database.reading() as db:
        found = rows.select(db, "WHERE id = ?", id)
    if not found:
        raise BadInput(_("There is no play {id}. List them with: companion history", id=id))
    return found[0]


def delete(ids: Sequence[int]) -> None:
    """Deletes plays, in a way that `undo` can take back."""
    with database.writing() as db:
        changes.begin(db, Kind.DELETE, ids)
        rows.remove(db, ids)


def discard(id: int) -> None:
    """Deletes a play with nothing left in it."""
    with database.writing() as db:
        rows.remove(db, [id])


def _unchanged(db: Connection, record: Record) -> Record | None:
    """The record as it was last saved, if it was."""
    if record.id is None:
        return None
    found = rows.select(db, "WHERE id = ? AND revision = ?", record.id, record.revision)
    if not found:
        raise ChangedElsewhere
    return found[0]


def _same_but_for_draft(before: Record, record: Record) -> bool:
    play = before.play._replace(draft=record.play.draft)
    return before._replace(play=play, sheet=record.sheet, worded_in=record.worded_in) == record


def _keep_draft(db: Connection, record: Record) -> None:
    update = "UPDATE plays SET draft = ?, touched = ? WHERE id = ? AND revision = ?"
    draft, touched = rows.draft_text(record.play.draft), stamps.now(precise=True)
    if not db.execute(update, (draft, touched, record.id, record.revision)).rowcount:
        raise ChangedElsewhere
