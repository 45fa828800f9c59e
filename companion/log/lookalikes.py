"""Finding the plays here that a copy with an unknown identity may be.

This only pairs them. Whether the copy then changes anything is for `descent` to say.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from sqlite3 import Connection

from companion.log import rows, stamps, versions
from companion.log.descent import as_stamp, is_our_export, said_by
from companion.log.formats.incoming import Copy
from companion.log.record import Facts, Record, digest, facts_of

BY_HAND, UNDATED = "file", "undated"  # the sources of plays that came with no identity
# From the surest likeness to the weakest.
_LIKENESSES = ("lines", "result", "players", "totals")


def pair(db: Connection, copies: Mapping[int, Copy], taken: set[str]) -> dict[int, str]:
    """The identity of a play of the same game and day for each copy that has one, by its number.

    No play is given to two copies, and none that is `taken` already.
    """
    sources = {copy.record.source for copy in copies.values()} - {"", BY_HAND, UNDATED}
    waiting: dict[tuple[object, ...], deque[str]] = {}
    for uuid, source, facts in _candidates(db, taken):
        # Two identities from one program are two plays, however alike.
        for is_ours in {False, bool(source) or _is_made_up(uuid)} if source not in sources else ():
            for when in _times_of(facts, source):
                for likeness in facts.keys() & _LIKENESSES:
                    key = facts["game"], is_ours, when, likeness, facts[likeness]
                    waiting.setdefault(key, deque()).append(uuid)
    said = {
        number: _with_totals(said_by(one), one.record) for number, one in copies.items() if waiting
    }
    paired: dict[int, str] = {}
    for likeness in _LIKENESSES:
        for number, facts in said.items():
            record = copies[number].record
            is_ours = is_our_export(record) and not _is_made_up(record.uuid)
            for when in _times_sought(record) if likeness in facts else ():
                found = waiting.get((facts["game"], is_ours, when, likeness, facts[likeness]))
                while found and number not in paired:
                    if (uuid := found.popleft()) not in taken:
                        paired[number] = uuid
                        taken.add(uuid)
    return paired


def _candidates(db: Connection, taken: set[str]) -> Iterator[tuple[str, str, Facts]]:
    """Plays as they are, and then as they were. A deleted one is taken to have been ours."""
    sources = dict(db.execute("SELECT uuid, source FROM plays ORDER BY id"))
    for uuid, source in sources.items():
        for record in rows.select(db, "uuid = ?", uuid) if uuid not in taken else ():
            yield uuid, source, _with_totals(facts_of(record), record)
    for (uuid,) in db.execute("SELECT DISTINCT uuid FROM past_versions"):
        for past in versions.of_play(db, uuid) if uuid not in taken else ():
            if not past.is_declined:
                past.facts.pop("players", None)
                yield uuid, sources.get(uuid, ""), past.facts


def _with_totals(facts: Facts, record: Record) -> Facts:
    """Two or more equal totals suggest one play in which a name was corrected."""
    totals = sorted(seat.total for seat in record.seats if seat.total is not None)
    return facts | {"totals": digest(*totals)} if totals[1:] and any(totals) else facts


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
