"""Saving, loading and deleting one play at a time."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from uuid import uuid4

from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput, MachineFailure
from companion.language import _
from companion.log import changes, database, rows, stamps
from companion.log.record import Record, facts_of, lineage, next_lineage
from companion.log.results import with_result


class ChangedElsewhere(Exception):
    """Another terminal saved or deleted the play since we read it."""


def save(record: Record, scored: Scored[Table] | None, undoable: bool = False) -> Record:
    """The record as it is on disk, with the result of any `scored`. Raises ChangedElsewhere."""
    record = with_result(record, scored) if scored else record
    with database.writing() as db:
        before = rows.find(db, "id = ? AND revision = ?", record.id, record.revision)
        if record.id and (not before or facts_of(before) == facts_of(record)):
            _keep_draft(db, record)
            return record
        if not before and rows.find(db, "uuid = ?", record.uuid):  # deleted, and then imported
            record = record._replace(uuid=str(uuid4()), versions=())
        has_just_ended = record.play.finished and not (before and before.play.finished)
        if has_just_ended and not (record.ended or stamps.is_day(record.played)):
            record = record._replace(ended=stamps.now())
        change = changes.begin(db, changes.Kind.EDIT) if undoable and before else None
        return write(db, record._replace(touched=stamps.now(precise=True)), before, change)


def add(record: Record) -> Record:
    """Saves a play that was over before we heard of it, in a way that `undo` can take back."""
    with database.writing() as db:
        return write(db, record, None, changes.begin(db, changes.Kind.LOG, added=1))


def write(db: Connection, record: Record, before: Record | None, change: int | None) -> Record:
    """As the next version of `before`. An answer in a play that never left here makes none."""
    if before:
        earlier = lineage(before)[:-1]
        if change or before.play.finished or before.is_shared:
            changes.remember(db, before, change)
            earlier, record = lineage(before), record._replace(follows="")
        record = record._replace(versions=next_lineage(earlier, record), source=before.source)
    record = record._replace(modified=stamps.now(precise=True), is_shared=False)
    new_id = rows.put(db, [record], change)
    return record._replace(id=record.id or new_id, revision=record.revision + 1)


def save_draft(record: Record, may_wait: bool = False) -> None:
    """Keeps what is being typed in a saved play. Raises ChangedElsewhere or MachineFailure."""
    # Typing must not wait for another program. The next key tries again.
    wait = database.WAIT_FOR_OTHERS_SECONDS if may_wait else database.A_MOMENT_SECONDS
    with database.writing(wait) as db:
        _keep_draft(db, record)


def note_exported(records: Sequence[Record]) -> None:
    """These unfinished plays may be carried on elsewhere. Unnoted, they would only conflict."""
    with suppress(MachineFailure), database.writing(database.A_MOMENT_SECONDS) as db:
        update = "UPDATE plays SET is_shared = 1 WHERE id = ? AND revision = ?"
        db.executemany(update, ((record.id, record.revision) for record in records))


def load(id: int) -> Record:
    with database.reading() as db:
        if record := rows.find(db, "id = ?", id):
            return record
    raise BadInput(_("There is no play {id}. List them with: companion history", id=id))


def delete(ids: Sequence[int]) -> None:
    """Deletes plays, in a way that `undo` can take back."""
    with database.writing() as db:
        change = changes.begin(db, changes.Kind.DELETE)
        for record in filter(None, [rows.find(db, "id = ?", id) for id in ids]):
            changes.remember(db, record, change)
        rows.remove(db, ids)


def discard(id: int) -> None:
    """Deletes a play with nothing left in it."""
    with database.writing() as db:
        rows.remove(db, [id])


def _keep_draft(db: Connection, record: Record) -> None:
    update = "UPDATE plays SET draft = ?, touched = ? WHERE id = ? AND revision = ?"
    draft, touched = rows.draft_text(record.play.draft), stamps.now(precise=True)
    if not db.execute(update, (draft, touched, record.id, record.revision)).rowcount:
        raise ChangedElsewhere
