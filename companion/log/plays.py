"""Saving, loading and deleting one play at a time."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from uuid import uuid4

from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.log import changes, database, failures, rows, stamps, versions
from companion.log.changes import Kind
from companion.log.record import Record, facts_of, lineage, next_lineage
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
        if before and facts_of(before) == facts_of(record):
            _keep_draft(db, record)
            return record
        if not before and rows.select(db, "WHERE uuid = ?", record.uuid):  # deleted, then imported
            record = record._replace(uuid=str(uuid4()), versions=())
        has_just_ended = record.play.finished and not (before and before.play.finished)
        if has_just_ended and not (record.ended or stamps.is_day(record.played)):
            record = record._replace(ended=stamps.now())
        change = changes.begin(db, Kind.EDIT, [record.id]) if undoable and record.id else None
        record = record._replace(modified=stamps.now(precise=True))
        if before:
            record = successor(db, before, record, is_correction=undoable)
        id = rows.put(db, record, record.modified, change)
    return record._replace(id=id, revision=record.revision + 1)


def successor(db: Connection, before: Record, record: Record, is_correction: bool) -> Record:
    """The record as the next version of `before`, which is remembered.

    An ordinary answer in a play that never left this machine makes no version of its own.
    """
    earlier = lineage(before)
    if is_correction or before.play.finished or before.is_shared:
        versions.remember(db, before)
        record = record._replace(follows="")
    else:
        earlier = earlier[:-1]
    descent = next_lineage(earlier, record)
    return record._replace(versions=descent, source=before.source, is_shared=False)


def note_exported(records: Sequence[Record]) -> None:
    """These unfinished plays may be carried on elsewhere. Unnoted, they would only conflict."""
    with suppress(MachineFailure), database.writing(database.A_MOMENT_SECONDS) as db:
        update = "UPDATE plays SET is_shared = 1 WHERE id = ? AND revision = ?"
        db.executemany(update, ((record.id, record.revision) for record in records))


def add(record: Record) -> Record:
    """Saves a play that was over before we heard of it, in a way that `undo` can take back."""
    record = record._replace(modified=stamps.now(precise=True))
    with database.writing() as db:
        change = changes.begin(db, Kind.LOG, facts={"added": 1})
        return record._replace(id=rows.put(db, record, record.modified, change), revision=1)


def save_draft(record: Record, may_wait: bool = False) -> Record:
    """Keeps what is being typed, which corrects nothing. Raises ChangedElsewhere."""
    if record.id is None:
        return store(record)
    # Typing must not wait for another program. The next key tries again.
    wait = database.WAIT_FOR_OTHERS_SECONDS if may_wait else database.A_MOMENT_SECONDS
    with suppress(failures.Locked), database.writing(wait) as db:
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
        for id in ids:
            for record in rows.select(db, "WHERE id = ?", id):
                versions.remember(db, record)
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


def _keep_draft(db: Connection, record: Record) -> None:
    update = "UPDATE plays SET draft = ?, touched = ? WHERE id = ? AND revision = ?"
    draft, touched = rows.draft_text(record.play.draft), stamps.now(precise=True)
    if not db.execute(update, (draft, touched, record.id, record.revision)).rowcount:
        raise ChangedElsewhere
