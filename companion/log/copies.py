"""A copy of a play that comes in from a file: is it new, the same, older, or corrected?"""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from companion.log import changes, database, rows, stamps
from companion.log.corrections import renamed
from companion.log.format_1.steps import said_in
from companion.log.record import Record, uuid_of
from companion.spelling import name_key

BATCH = 10 * rows.ROWS_A_STATEMENT


class Copy(NamedTuple):
    """The record's `uuid`, `played` and `modified` are empty if the file does not give them.

    A record with no `sheet` has only totals. `origin` is what an identity is made from if there is
    none. The file says nothing of the `unsaid` fields, and the play may have been as much as
    `slack` later than it says. `number` was its id where it was exported. Nobody corrects by hand
    a copy that `is_untouched`, so its stamp alone says whether it has changed.
    """

    record: Record
    origin: tuple[str, ...] = ()
    unsaid: tuple[str, ...] = ()
    is_untouched: bool = False
    slack: timedelta = timedelta()
    number: int | None = None


class Outcome(StrEnum):
    """What became of a copy."""

    ADDED = "added"
    CARRIED_ON = "carried-on"
    CORRECTED = "corrected"
    SAME = "same"
    OLDER = "older"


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
        alike = (it for it in _at_its_time(self._db, copy, self._newest) if it.id not in self._met)
        ours = next((it for it in alike if _is_a_state_of(copy, it)), None)
        if ours and ours.play.finished and copy.record.play.finished:
            self._met.add(ours.id)
        return ours

    def _merge(self, ours: Record, copy: Copy) -> Outcome:
        outcome, theirs = _compare(ours, _filled_in(copy, ours))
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
    return rows.select(db, clause, theirs.play.game, theirs.played, _latest(copy), newest)


def _is_a_state_of(copy: Copy, ours: Record) -> bool:
    """Whether, of two plays at one moment, one carries the other on or has only its totals."""
    theirs = copy.record
    if ours.sheet and theirs.sheet:
        return _leads_to(ours, theirs) or _leads_to(theirs, ours)
    has_its_number = ours.id == copy.number and not copy.slack
    return has_its_number or (_standing(ours), ours.names) == (_standing(theirs), theirs.names)


def _filled_in(copy: Copy, ours: Record) -> Record:
    """The copy, with all that we know and it does not contradict."""
    theirs = copy.record
    kept = {field: getattr(ours, field) for field in (*copy.unsaid, "id", "revision", "language")}
    if not theirs.played or theirs.played <= ours.played <= _latest(copy):
        kept |= {"played": ours.played, "ended": ours.ended or theirs.ended}
    if theirs.uuid and not theirs.modified:
        kept["modified"] = stamps.to_the_tick(theirs.played or ours.played)
    theirs = theirs._replace(uuid=theirs.uuid or ours.uuid, **kept)
    if theirs.sheet or _standing(theirs) != _standing(ours) or theirs.level != ours.level:
        return theirs
    ours = renamed(ours, dict(zip(map(name_key, ours.names), theirs.names, strict=True)))
    return theirs._replace(
        play=ours.play, seats=ours.seats, sheet=ours.sheet, worded_in=ours.worded_in
    )


def _compare(ours: Record, theirs: Record) -> tuple[Outcome, Record]:
    """The outcome, and the record to keep if it is theirs."""
    if _content(theirs) == _content(ours):
        return Outcome.SAME, ours
    outcome = Outcome.CORRECTED if ours.play.finished else Outcome.CARRIED_ON
    if ours.play.finished and not theirs.play.finished:  # however late, it must not cost an evening
        return Outcome.OLDER, ours
    if theirs.modified > ours.modified or (
        theirs.modified and not ours.play.finished and theirs.play.finished
    ):
        return outcome, theirs
    if theirs.modified in ("", ours.modified) and _says_more(theirs, ours):
        details = {
            it: getattr(ours, it) or getattr(theirs, it) for it in ("place", "note", "ignored")
        }
        return outcome, theirs._replace(modified=ours.modified, **details)
    # A file corrected by hand keeps its stamp. So we remember it, and what each such copy said.
    stamp, *earlier = ours.superseded.split() or [ours.modified]
    if theirs.modified == ours.modified:
        stamp, earlier = ours.modified, []
    if theirs.modified != stamp or _content(theirs) in earlier:
        return Outcome.OLDER if theirs.modified else Outcome.SAME, ours
    superseded = " ".join([stamp, *earlier, _content(ours)])
    return outcome, theirs._replace(modified=stamps.after(ours.modified), superseded=superseded)


def _says_more(theirs: Record, ours: Record) -> bool:
    """Whether theirs carries on our play, has the lines behind its totals, or places it."""
    if not theirs.modified and theirs.play.lines == ours.play.lines:
        adds_details = (theirs.place and not ours.place) or (theirs.note and not ours.note)
        return bool(adds_details) or theirs.play.finished > ours.play.finished
    if not ours.sheet:
        has_other_lines = theirs.play.lines != ours.play.lines
        return has_other_lines and bool(theirs.sheet) and _standing(theirs) == _standing(ours)
    return _leads_to(ours, theirs) and not _leads_to(theirs, ours)


def _leads_to(earlier: Record, later: Record) -> bool:
    return not earlier.play.finished and said_in(earlier.play.lines) <= said_in(later.play.lines)


def _latest(copy: Copy) -> str:
    played = copy.record.played
    return stamps.stamp(stamps.moment(played) + copy.slack) if copy.slack else played


def _standing(record: Record) -> list[object]:
    return [
        record.play.game,
        record.play.finished,
        *((it.total, it.rank == 1, it.is_rival) for it in record.seats),
    ]


def _content(record: Record) -> str:
    play = record.play
    details = play.game, play.finished, record.played, record.place, record.note, record.ignored
    return stamps.digest([repr(details), *play.lines])
