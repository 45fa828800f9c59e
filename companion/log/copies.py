"""A copy of a play that comes in from a file: is it new, the same, older, or corrected?"""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from companion.log import stamps
from companion.log.corrections import renamed
from companion.log.format_1.steps import said_in
from companion.log.record import Record
from companion.spelling import name_key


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

    @property
    def latest(self) -> str:
        """The last stamp at which it may have been played."""
        played = self.record.played
        return stamps.stamp(stamps.moment(played) + self.slack) if self.slack else played


class Outcome(StrEnum):
    """What became of a copy."""

    ADDED = "added"
    CARRIED_ON = "carried-on"
    CORRECTED = "corrected"
    SAME = "same"
    OLDER = "older"


def is_a_state_of(copy: Copy, ours: Record) -> bool:
    """Whether, of two plays at one moment, one carries the other on or has only its totals."""
    theirs = copy.record
    if ours.sheet and theirs.sheet:
        return _leads_to(ours, theirs) or _leads_to(theirs, ours)
    has_its_number = ours.id == copy.number and not copy.slack
    return has_its_number or (_standing(ours), ours.names) == (_standing(theirs), theirs.names)


def is_corrected_across(copy: Copy, ours: Record) -> bool:
    """Whether an old export with only totals, and a play corrected since, may be one play."""
    theirs = copy.record
    is_exported = bool(theirs.uuid or copy.number) and not copy.slack
    if not is_exported or not stamps.is_derived(ours.uuid) or ours.names != theirs.names:
        return False
    summary, whole = sorted([ours, theirs], key=lambda it: bool(it.sheet))
    return not (summary.sheet or _was_corrected(summary)) and _was_corrected(whole)


def compare(ours: Record, copy: Copy) -> tuple[Outcome, Record]:
    """What becomes of a copy of our play, and the record to keep."""
    theirs = _filled_in(copy, ours)
    if _content(theirs) == _content(ours):
        return Outcome.SAME, ours
    if ours.play.finished and not theirs.play.finished:  # however late, it must not cost an evening
        return Outcome.OLDER, ours
    if kept := _if_later(ours, theirs) or _if_corrected_by_hand(ours, theirs):
        return Outcome.CORRECTED if ours.play.finished else Outcome.CARRIED_ON, kept
    return Outcome.OLDER if theirs.modified else Outcome.SAME, ours


def _was_corrected(record: Record) -> bool:
    return record.modified > stamps.to_the_tick(record.ended or record.played)


def _filled_in(copy: Copy, ours: Record) -> Record:
    """The copy, with all that we know and it does not contradict."""
    theirs = copy.record
    kept = {field: getattr(ours, field) for field in (*copy.unsaid, "id", "revision", "language")}
    if not theirs.played or theirs.played <= ours.played <= copy.latest:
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


def _if_later(ours: Record, theirs: Record) -> Record | None:
    finishes_it = theirs.play.finished and not ours.play.finished
    if theirs.modified > ours.modified or (theirs.modified and finishes_it):
        return theirs
    if theirs.modified not in ("", ours.modified) or not _says_more(theirs, ours):
        return None
    details = {it: getattr(ours, it) or getattr(theirs, it) for it in ("place", "note", "ignored")}
    return theirs._replace(modified=ours.modified, **details)


def _if_corrected_by_hand(ours: Record, theirs: Record) -> Record | None:
    """Such a file keeps its stamp. So we remember that, and what each copy of it has said."""
    stamp, *earlier = ours.superseded.split() or [ours.modified]
    if theirs.modified == ours.modified:
        stamp, earlier = ours.modified, []
    if theirs.modified != stamp or _content(theirs) in earlier:
        return None
    superseded = " ".join([stamp, *earlier, _content(ours)])
    return theirs._replace(modified=stamps.after(ours.modified), superseded=superseded)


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
