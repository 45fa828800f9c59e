"""A saved play: its lines, when and where it was, and the result that the table saw."""

import hashlib
import json
import re
from typing import Any, NamedTuple, TypeAlias
from uuid import uuid4

from companion.core.play import Play
from companion.core.standings import Seat, seats_as_json
from companion.core.titles import TITLES
from companion.log import failures, stamps
from companion.spelling import name_key

ANY_FILE = "*"
MOST_VERSIONS = 100
_BARE_LINE = re.compile(
    r"@(level|winner|ruling) .*|[^@:][^:]*:( (total:\S+|rank:\S+|extra:\S+|winner|npc))*"
)

Facts: TypeAlias = dict[str, str]


class Record(NamedTuple):
    play: Play
    seats: tuple[Seat, ...] = ()
    played: str = ""
    level: int | None = None
    ignored: bool = False
    versions: tuple[str, ...] = ()  # see `lineage`
    is_shared: bool = False  # whether another machine may hold this version
    id: int | None = None  # its number here, once it is saved
    revision: int = 0
    # The fields from here on are saved as they are.
    uuid: str = ""  # its identity on every machine
    ended: str = ""
    modified: str = ""
    touched: str = ""  # when it was last answered
    place: str = ""
    note: str = ""
    sheet: str = ""  # the score's JSON, or empty if the seats say it all
    worded_in: str = ""  # the sheet's language
    language: str = ""  # the one asked for when the play began
    source: str = ""  # the kind of file that it came from, if that was not an export of ours
    # A file that was edited elsewhere carries on from this version if it was exported at the
    # version named here. ANY_FILE stands for files that name none. A correction empties it.
    follows: str = ANY_FILE

    @property
    def title(self) -> str:
        title = ", ".join(filter(None, [TITLES[self.play.game], stamps.local(self.played)]))
        return f"#{self.id} {title}" if self.id else title

    @property
    def result(self) -> dict[str, Any]:
        """What the table saw, as the JSON of `score`."""
        if not self.sheet:
            return seats_as_json(self.play.game, self.seats)
        with failures.decoding():
            return dict(json.loads(self.sheet))

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def ranked(self) -> list[Seat]:
        return sorted(self.seats, key=lambda seat: seat.rank)

    @property
    def is_itemised(self) -> bool:
        """Whether its lines say more than totals and places."""
        return not (self.play.finished and all(map(_BARE_LINE.fullmatch, self.play.lines)))

    @property
    def has_secret_totals(self) -> bool:
        """Patios' tokens lie face down until the game ends."""
        return self.play.game == "patios" and not self.play.finished

    @property
    def minutes(self) -> int | None:
        """How long it took, if that is known and it was played in one evening."""
        if not self.ended or stamps.is_day(self.played):
            return None
        lasted = stamps.moment(self.ended) - stamps.moment(self.played)
        minutes = round(lasted.total_seconds() / 60)
        return minutes if minutes > 0 and lasted <= stamps.LONGEST_EVENING else None


def new_record(play: Play, language: str = "") -> Record:
    return Record(play, played=stamps.now(), uuid=str(uuid4()), language=language)


def identity(record: Record) -> dict[str, object]:
    """The keys that a saved play adds to a score's JSON."""
    return {
        "id": record.id,
        "played": record.played,
        "finished": record.play.finished,
        "uuid": record.uuid,
        "ended": record.ended or None,
        "modified": record.modified or None,
        "place": record.place,
        "note": record.note,
        "ignored": record.ignored,
        "level": record.level,
        "npcs": [seat.name for seat in record.seats if seat.is_rival],
        "notation": list(record.play.lines),
        "versions": list(lineage(record)),
    }


def digest(*parts: object) -> str:
    """32 hexadecimal digits that tell texts apart."""
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:32]


def facts_of(record: Record) -> Facts:
    """What a version says, fit to compare with another. It gives away no name, score or note."""
    seats = sorted((name_key(seat.name), seat) for seat in record.seats)
    standing = [
        (key, float(seat.total), seat.rank == 1) if seat.total is not None else (key, seat.rank)
        for key, seat in seats
    ]
    return {
        "game": record.play.game,
        "played": record.played[:16],  # to the minute, which is all that a spreadsheet keeps
        "ended": record.ended[:16],
        "finished": str(record.play.finished),
        "players": digest(*(key for key, _seat in seats)),
        "spelling": digest(*(seat.name for _key, seat in seats)),
        "npcs": digest(*(key for key, seat in seats if not seat.is_person)),
        "result": digest(*standing),
        "lines": digest(record.play.game, *record.play.lines),
        "level": str(record.level),
        "place": digest(record.place),
        "note": digest(record.note),
        "ignored": str(record.ignored),
    }


def values_of(record: Record) -> set[str]:
    """A digest of each thing that can be corrected by itself."""
    totals = [(name_key(seat.name), seat.total) for seat in record.seats]
    details = enumerate((record.played[:16], record.place, record.note, record.ignored))
    return {digest(*value)[:8] for value in (*totals, *details)}


def lineage(record: Record) -> tuple[str, ...]:
    """The versions that a play descends from, oldest first, and last its own."""
    return record.versions or next_lineage((), record)


def next_lineage(earlier: tuple[str, ...], record: Record) -> tuple[str, ...]:
    """Adds the record's own version, which is named after its parent and what it says.

    The name's second half covers the lines, so that a copy with only totals can check the first.
    """
    facts = facts_of(record)
    lines = facts.pop("lines")
    if not earlier:
        del facts["ended"]  # an upgraded play has it, and its export by release 1.0.0 has not
    version = f"v{digest(*earlier[-1:], *facts.values())[:8]}-{lines[:6]}"
    return (*earlier, version)[-MOST_VERSIONS:]
