"""Finding the play that a copy with an unknown identity may be a copy of.

A likeness changes nothing by itself. What becomes of a paired copy is for `descent` to say.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from sqlite3 import Connection
from typing import NamedTuple

from companion.core.standings import Seat
from companion.log import changes, rows, stamps
from companion.log.descent import as_stamp, is_our_export, said_by
from companion.log.formats.incoming import Copy
from companion.log.record import Facts, Record, facts_of
from companion.spelling import name_key

BY_HAND, UNDATED = "file", "undated"  # the sources of plays that came with no identity
# From the surest likeness to the weakest. The last three are what a correction in a sheet leaves.
_LIKENESSES = ("lines", "result", "players", "totals", "all but one seat", "all but the day")


class Lookalikes(NamedTuple):
    """Plays' identities, by the number of a copy.

    A copy that is not `paired` is another play, but may be `resembling` one in players and totals.
    """

    paired: Mapping[int, str] = {}
    resembling: Mapping[int, str] = {}


def find_lookalikes(db: Connection, copies: Mapping[int, Copy], taken: set[str]) -> Lookalikes:
    """No play is given to two copies, and none that is `taken` by another copy of this file."""
    # Two identities from one program are two plays, however alike.
    programs = {copy.record.source for copy in copies.values()} - {"", BY_HAND, UNDATED}
    here = [found for found in _candidates(db, taken) if found[1] not in programs][::-1]
    said = {number: said_by(copy) for number, copy in copies.items() if here}
    paired: dict[int, str] = {}
    for likeness in _LIKENESSES if taken else _LIKENESSES[:-1]:
        is_any_day = likeness == "all but the day"
        waiting: dict[object, list[str]] = defaultdict(list)
        for uuid, source, facts, seats in here:
            times = {source} if is_any_day else _times_of(facts, source)
            kinds = {False, bool(source) or _is_made_up(uuid)}
            for key in product([facts["game"]], kinds, times, _marks(likeness, facts, seats)):
                waiting[key].append(uuid)
        for number, facts in said.items():
            record = copies[number].record
            sought = [record.uuid or BY_HAND] if is_any_day else _times_sought(record)
            is_ours = is_our_export(record) and not _is_made_up(record.uuid)
            marks = _marks(likeness, facts, record.seats)
            for key in product([facts["game"]], [is_ours], sought, marks):
                while waiting.get(key) and number not in paired:
                    if (uuid := waiting[key].pop()) not in taken:
                        paired[number] = uuid
                        taken.add(uuid)
    left = {
        facts["result"]: uuid
        for uuid, _source, facts, seats in here
        if uuid not in taken and _marks("totals", facts, seats)
    }
    results = {number: facts.get("result") for number, facts in said.items()}
    return Lookalikes(paired, {number: left[one] for number, one in results.items() if one in left})


def _candidates(
    db: Connection, taken: set[str]
) -> Iterator[tuple[str, str, Facts, Sequence[Seat]]]:
    """Plays as they are, and then as they were. A deleted one is taken to have been ours."""
    sources = dict(db.execute("SELECT uuid, source FROM plays ORDER BY id"))
    for uuid, source in sources.items():
        for record in rows.select(db, "uuid = ?", uuid) if uuid not in taken else ():
            yield uuid, source, facts_of(record), record.seats
    for (uuid,) in db.execute("SELECT DISTINCT uuid FROM past_versions"):
        for past in changes.past_of(db, uuid) if uuid not in taken else ():
            if not past.is_declined:
                # A play that was deleted leaves its players free for another on that day.
                facts = past.facts if uuid in sources else past.facts | {"players": ""}
                yield uuid, sources.get(uuid, ""), facts, ()


def _marks(likeness: str, facts: Facts, seats: Sequence[Seat]) -> list[object]:
    """Two plays are alike in this way if they share one of these."""
    if likeness in facts:
        return [facts[likeness]]
    scores = tuple(sorted((seat.total, name_key(seat.name)) for seat in seats if seat.total))
    marks: dict[str, list[object]] = {
        "totals": [tuple(total for total, _name in scores)],
        "all but one seat": [scores, *combinations(scores, max(len(scores) - 1, 2))],
        "all but the day": [scores],
    }
    return marks.get(likeness, []) if scores[1:] else []


def _times_of(facts: Facts, source: str) -> set[str]:
    if source == UNDATED:
        return {UNDATED}
    played, ended = as_stamp(facts["played"]), as_stamp(facts.get("ended", ""))
    if stamps.is_day(played):
        return {played}
    return {facts["played"], *(f"during {stamps.day(one)}" for one in (played, ended) if one)}


def _times_sought(record: Record) -> list[str]:
    """Two times of one day are two plays, unless another program kept one of them."""
    if not record.played:
        return [UNDATED]
    day = stamps.day(record.played)
    is_rough = stamps.is_day(record.played) or record.source not in ("", BY_HAND)
    return [record.played[:16], day, *([f"during {day}"] if is_rough else [])]


def _is_made_up(uuid: str) -> bool:
    """Whether this identity was made from a play, which another machine may hold under another."""
    return uuid[13:15] in ("-5", "-8")
