"""Taking copies into the log: finding the play that each belongs to, and writing them."""

from collections import Counter
from collections.abc import Iterable
from sqlite3 import Connection

from companion.log import changes, database, rows, stamps
from companion.log.copies import Copy, Outcome, compare, is_a_state_of, is_corrected_across
from companion.log.record import Record, uuid_of

BATCH = 10 * rows.ROWS_A_STATEMENT


def take_in(copies: Iterable[Copy]) -> Counter[Outcome]:
    """All in one transaction, which `undo` can take back."""
    with database.writing() as db:
        intake = _Intake(db)
        outcomes = Counter(map(intake.take, copies))
        intake.flush()
        if outcomes.keys() <= {Outcome.SAME, Outcome.OLDER}:
            changes.forget(db, intake.change)
        else:
            changes.note(db, intake.change, {"added": outcomes[Outcome.ADDED]})
    return outcomes


class _Intake:
    """Most copies are plainly new or plainly here, and cost no query of their own."""

    def __init__(self, db: Connection) -> None:
        self.change = changes.begin(db, changes.Kind.IMPORT)
        self._db = db
        self._newest: int = db.execute("SELECT coalesce(max(id), 0) FROM plays").fetchone()[0]
        self._modified: dict[str, str] = dict(db.execute("SELECT uuid, modified FROM plays"))
        self._waiting: list[Record] = []
        self._met: set[int | None] = set()  # plays that a copy with no identity was taken for

    def take(self, copy: Copy) -> Outcome:
        """Adds the copy, or puts it in our play's place, or leaves it."""
        record = copy.record
        uuid = record.uuid or uuid_of(record.play, record.played, copy.origin)
        if copy.is_untouched and self._modified.get(uuid) == record.modified:
            return Outcome.SAME
        if (uuid in self._modified or stamps.is_derived(uuid)) and (ours := self._ours(copy, uuid)):
            return self._merge(ours, copy)
        if not (record.uuid and record.played and record.modified):
            played = record.played or stamps.now()
            modified = record.modified or stamps.to_the_tick(played)
            record = record._replace(uuid=uuid, played=played, modified=modified)
        self._modified[uuid] = record.modified
        self._waiting.append(record)
        if len(self._waiting) == BATCH:
            self.flush()
        return Outcome.ADDED

    def flush(self) -> None:
        """Writes the new plays that are waiting."""
        if self._waiting:
            rows.put_new(self._db, self._waiting, self.change)
            self._waiting.clear()

    def _ours(self, copy: Copy, uuid: str) -> Record | None:
        self.flush()
        if found := rows.select(self._db, "WHERE uuid = ?", uuid):
            return found[0]
        # Two identities in one file are two plays, however alike.
        if ours := _by_its_lines(self._db, copy.record, self._newest if copy.record.uuid else None):
            return ours
        alike = [it for it in _at_its_time(self._db, copy, self._newest) if it.id not in self._met]
        ours = next((it for it in alike if is_a_state_of(copy, it)), None)
        if not ours and len(alike) == 1 and is_corrected_across(copy, alike[0]):
            [ours] = alike
        if ours and ours.play.finished and copy.record.play.finished:
            self._met.add(ours.id)
        return ours

    def _merge(self, ours: Record, copy: Copy) -> Outcome:
        outcome, theirs = compare(ours, copy)
        if outcome is Outcome.SAME and copy.record.modified > ours.modified:
            update = "UPDATE plays SET modified = ? WHERE id = ?"
            self._db.execute(update, (copy.record.modified, ours.id))
        if outcome in (Outcome.CARRIED_ON, Outcome.CORRECTED):
            changes.keep(self._db, self.change, ours.id or 0)
            rows.put(self._db, theirs, theirs.modified, self.change)
            self._modified[theirs.uuid] = theirs.modified
        return outcome


def _by_its_lines(db: Connection, record: Record, newest: int | None) -> Record | None:
    """A play that has these lines, or had them before it was corrected."""
    if not record.sheet:
        return None
    clause = (
        "WHERE id = (SELECT play FROM digests WHERE digest = ? AND finished >= ? "
        "AND played = coalesce(nullif(?, ''), played) AND play <= coalesce(?, play))"
    )
    known_as = rows.digest_of(record.play), record.play.finished, record.played, newest
    return next(iter(rows.select(db, clause, *known_as)), None)


def _at_its_time(db: Connection, copy: Copy, newest: int) -> list[Record]:
    theirs = copy.record
    clause = "WHERE game = ? AND played BETWEEN ? AND ? AND id <= ?"
    if theirs.sheet and theirs.play.finished:
        clause += " AND (NOT finished OR result = '')"
    return rows.select(db, clause, theirs.play.game, theirs.played, copy.latest, newest)
