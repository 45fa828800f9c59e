"""The rule of import, for one copy and the play that it is a copy of.

A copy replaces the play only if it descends from the version that is here and drops no player or
lines. A version that we hold or once held changes nothing. Anything else is a conflict.
"""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from companion.log import stamps, summaries
from companion.log.changes import Past
from companion.log.corrections import renamed
from companion.log.formats.incoming import Copy
from companion.log.record import (
    ANY_FILE,
    Facts,
    Record,
    digest,
    facts_of,
    lineage,
    next_lineage,
    values_of,
)
from companion.spelling import name_key

SUMMARY = slice(0, 9)  # the part of a version's name that a copy with only totals can check
LINES = slice(9, None)
_BLANK = {"played": "", "ended": "", "place": "", "note": "", "ignored": False, "level": None}

# What becomes of a copy.
Outcome = StrEnum("Outcome", "ADDED REPLACED SAME EARLIER DELETED DECLINED CONFLICT")


def is_our_export(record: Record) -> bool:
    """Whether this copy was written by companion, with its identity."""
    return bool(record.uuid) and not record.source


def said_by(copy: Copy) -> Facts:
    """The facts that a copy states. Where another program's file is blank, it states nothing."""
    record, facts = copy.record, facts_of(copy.record)
    unsaid = {*_unsaid(copy), "lines" if not record.is_itemised else ""}
    if not record.play.finished:
        unsaid.add("result")
    if not is_our_export(record):
        unsaid |= {"spelling", "npcs"}
    return {key: fact for key, fact in facts.items() if key not in unsaid}


def _agrees(copy: Copy, facts: Facts) -> bool:
    """Whether the copy says nothing against the version with these facts."""
    said = said_by(copy)
    if copy.written and digest(copy.record.play.game, *copy.written) == facts["lines"]:
        said["lines"] = facts["lines"]
    if "played" in said and _is_the_same_time(copy.record, facts):
        said["played"] = facts["played"]
    shared = said.keys() & facts.keys()
    return bool(shared & {"lines", "result"}) and all(said[key] == facts[key] for key in shared)


def with_descent(copy: Copy) -> Record:
    """The copy's record. If it was edited after it was exported, that makes one more version."""
    record = copy.record
    if not (named := record.versions if record.uuid else ()):
        return record._replace(versions=(), follows=ANY_FILE)
    as_written = record._replace(play=record.play._replace(lines=copy.written or record.play.lines))
    part = slice(None) if record.is_itemised else SUMMARY
    if next_lineage(named[:-1], as_written)[-1][part] == named[-1][part]:
        return record._replace(follows=named[-1])
    return record._replace(versions=next_lineage(named, record), follows=named[-1])


def _filled_in(copy: Copy, ours: Record) -> Record:
    """The copy as it would be saved in our play's place, with all that it leaves unsaid."""
    theirs, unsaid = copy.record, _unsaid(copy)
    kept = {field: getattr(ours, field) for field in _BLANK if field in unsaid}
    if not theirs.played or _is_the_same_time(theirs, facts_of(ours)):
        kept["played"] = ours.played
    elif "ended" in kept:
        kept["ended"] = ""
    theirs = theirs._replace(uuid=ours.uuid, id=ours.id, revision=ours.revision, **kept)
    theirs = theirs._replace(language=ours.language, source=theirs.source or ours.source)
    if theirs.play.game != ours.play.game or theirs.is_itemised:
        return theirs
    entrants, before = summaries.entrants_of(theirs.seats), summaries.entrants_of(ours.seats)
    if "npcs" in unsaid:
        npcs = {name_key(entrant.name) for entrant in before if entrant.is_npc}
        entrants = [
            one._replace(is_npc=one.is_npc or name_key(one.name) in npcs) for one in entrants
        ]
    is_an_edit_of_ours = theirs.follows in (ANY_FILE, lineage(ours)[-1])
    if is_an_edit_of_ours and not copy.record.source and copy.sheet_at is None:
        entrants = summaries.following_totals(entrants, before)
    play, seats, *_details = summaries.summarise(ours.play.game, entrants, level=theirs.level)
    theirs = theirs._replace(play=play, seats=seats, sheet="")
    if is_our_export(copy.record) and [one[1:] for one in seats] == [one[1:] for one in ours.seats]:
        ours = renamed(ours, dict(zip(map(name_key, ours.names), theirs.names, strict=True)))
    new, old = facts_of(theirs), facts_of(ours)
    if any(new[key] != old[key] for key in ("result", "level", "npcs", "finished")):
        return theirs
    if is_our_export(copy.record):
        ours = renamed(ours, {name_key(name): name for name in theirs.names})
    kept = {field: getattr(ours, field) for field in ("play", "seats", "sheet", "worded_in")}
    return theirs._replace(**kept)


def judge(
    copy: Copy, ours: Record | None, past: Sequence[Past], is_certain: bool
) -> tuple[Outcome, Record]:
    """What becomes of a copy, and its record. `ours` is None if the play was deleted.

    Unless it `is_certain` that this is our play and its only copy, an edit made by hand conflicts.
    """
    theirs, named = with_descent(copy), copy.record.versions if copy.record.uuid else ()
    is_by_hand = theirs.versions != named or not named
    held = [version for version in past if not version.is_declined]
    was_declined = any(_agrees(copy, version.facts) for version in past if version.is_declined)
    conflict = Outcome.DECLINED if was_declined else Outcome.CONFLICT
    was_held = any(_agrees(copy, version.facts) for version in held)
    if not ours:
        return Outcome.DELETED if was_held else conflict, theirs
    mine = lineage(ours)
    later = theirs.versions[theirs.versions.index(mine[-1]) + 1 :] if mine[-1] in named else None
    undone = {version.version for version in held}.intersection(later or ())
    is_direct = later is not None and not undone
    if _agrees(copy, facts_of(ours)):
        is_adopted = (is_direct or (named and not is_certain)) and not is_by_hand
        has_our_lines = is_adopted and named[-1][LINES] == mine[-1][LINES]
        return Outcome.SAME, ours._replace(versions=named) if has_our_lines else ours
    theirs = _placed(_filled_in(copy._replace(record=theirs), ours), ours)
    is_an_ancestor = not is_by_hand and named[-1] in mine
    if not is_direct and (was_held or is_an_ancestor or _is_under_way_to(theirs, ours)):
        return Outcome.EARLIER, theirs
    is_edited_again = is_by_hand and _follows(copy.record, ours)
    descends = is_direct or (is_edited_again and not _puts_back(theirs, ours, held))
    if is_by_hand and (not is_certain or _looks_like_another_play(theirs, ours)):
        descends = False
    if not named and _only_adds(theirs, ours) and not (is_certain and ours.play.finished):
        descends = True
    return Outcome.REPLACED if descends and not _drops(theirs, ours) else conflict, theirs


def _drops(theirs: Record, ours: Record) -> bool:
    """Whether the copy lacks a player, a total or lines that our play has."""
    totals = {name_key(seat.name): seat.total for seat in theirs.seats}
    for seat in ours.seats:
        key = name_key(seat.name)
        if key not in totals or (totals[key] is None and seat.total is not None):
            return True
    if not ours.play.finished:
        return bool(ours.seats) and not theirs.is_itemised
    has_less = not theirs.is_itemised or _said_in(theirs).total() < _said_in(ours).total()
    return not theirs.play.finished or (ours.is_itemised and has_less)


def _unsaid(copy: Copy) -> set[str]:
    record = copy.record
    blank = {field for field, nothing in _BLANK.items() if getattr(record, field) == nothing}
    if not is_our_export(record):
        return {*blank, "npcs"}
    return {*copy.unsaid, *(blank & {"played", "ended"})}


def _is_the_same_time(theirs: Record, facts: Facts) -> bool:
    """A copy with no version may give only the day. BG Stats gives the end, in its own zone."""
    played, ended = (as_stamp(facts.get(key, "")) for key in ("played", "ended"))
    if theirs.played[:16] == played[:16] or theirs.versions:
        return theirs.played[:16] == played[:16]
    if is_our_export(theirs) and not stamps.is_day(theirs.played):
        return stamps.day_if_midnight(theirs.played) == played
    if ended and not stamps.is_day(ended) and theirs.source and theirs.played[:16] == ended[:16]:
        return True
    is_rough = stamps.is_day(theirs.played) or stamps.is_day(played)
    return is_rough and stamps.day(theirs.played) == stamps.day(played)


def as_stamp(fact: str) -> str:
    """The day or the stamp that the fact `played` or `ended` stands for."""
    return fact if not fact or stamps.is_day(fact) else f"{fact}:00Z"


def _placed(theirs: Record, ours: Record) -> Record:
    """A copy that was edited in a file, or that keeps our lines, is the version after ours."""
    mine = lineage(ours)
    has_our_lines = ours.is_itemised and theirs.play is ours.play
    keeps_other_lines = has_our_lines and theirs.follows[LINES] != mine[-1][LINES]
    is_edited = theirs.versions[-1:] != (theirs.follows,)
    is_next = is_edited and theirs.follows in (ANY_FILE, ours.follows, mine[-1])
    is_ours = is_next or keeps_other_lines
    return theirs._replace(versions=next_lineage(mine, theirs)) if is_ours else theirs


def _follows(theirs: Record, ours: Record) -> bool:
    """Whether a file that was edited elsewhere carries on from the version that is here."""
    if theirs.versions:
        return theirs.versions[-1] == ours.follows
    is_first = ours.follows == lineage(ours)[0] and not ours.versions[1:]
    is_older = "" < theirs.modified < ours.modified
    is_next = (ours.follows == ANY_FILE or is_first) and not is_older
    return is_next or theirs.modified == ours.modified


def _puts_back(theirs: Record, ours: Record, held: Sequence[Past]) -> bool:
    """Whether the copy has a value that was corrected here, as a second copy of one file may."""
    earlier = {value for version in held for value in version.facts.get("values", "").split()}
    return bool(earlier & (values_of(theirs) - values_of(ours)))


def _looks_like_another_play(theirs: Record, ours: Record) -> bool:
    """As when an exported play serves as the template for a new one."""
    new, old = facts_of(theirs), facts_of(ours)
    is_moved = stamps.day(theirs.played) != stamps.day(ours.played)
    return new["game"] != old["game"] or (is_moved and new["result"] != old["result"])


def _only_adds(theirs: Record, ours: Record) -> bool:
    """Whether the copy carries our play on, or gives it the lines, place or note that it lacks."""
    new, old = facts_of(theirs), facts_of(ours)
    if any(new[key] != old[key] and getattr(ours, key) for key in ("place", "note", "ignored")):
        return False
    if new["played"] != old["played"] or not ours.play.finished:
        return new["played"] == old["played"] and _said_in(theirs) >= _said_in(ours)
    return new["result"] == old["result"] and (new["lines"] == old["lines"] or not ours.is_itemised)


def _is_under_way_to(theirs: Record, ours: Record) -> bool:
    """Whether the copy is our play as it stood before some of its answers were given."""
    has_no_more = theirs.place in ("", ours.place) and theirs.note in ("", ours.note)
    return not theirs.play.finished and has_no_more and _said_in(ours) >= _said_in(theirs)


def _said_in(record: Record) -> Counter[str]:
    """Without the lines that only seat a player or stop a question from being asked."""
    idle = (":", " none", ":none", "@players more", "@mode full")
    return Counter(one for one in record.play.lines if not (one.endswith(idle) or "@seed " in one))
