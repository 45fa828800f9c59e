"""A saved play: its lines, when and where it was, and the result that the table saw."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from companion.core.play import Play
from companion.core.standings import Seat, seats_as_json
from companion.log import failures, stamps


class Record(NamedTuple):
    """`uuid` is the play's identity everywhere, and `id` its number here, once it is saved.

    `modified` is when it was last corrected, on any machine. `language` was asked for when it
    began. `sheet` is the score's JSON in the language `worded_in`, or empty if the seats say it
    all. `superseded` tells copies corrected by hand apart: see `copies`.
    """

    play: Play
    uuid: str = ""
    played: str = ""
    ended: str = ""
    modified: str = ""
    place: str = ""
    note: str = ""
    ignored: bool = False
    seats: tuple[Seat, ...] = ()
    level: int | None = None
    sheet: str = ""
    worded_in: str = ""
    language: str = ""
    superseded: str = ""
    id: int | None = None
    revision: int = 0

    @property
    def result(self) -> dict[str, Any]:
        """What the table saw, as the JSON of `score`."""
        if not self.sheet:
            return seats_as_json(self.play.game, self.seats)
        with failures.decoding():
            return dict(json.loads(self.sheet))

    @property
    def names(self) -> list[str]:
        """Everyone at the table, in seat order."""
        return [seat.name for seat in self.seats]


def new_record(play: Play, language: str = "") -> Record:
    """For a play that starts now."""
    return Record(play, stamps.new_uuid(), stamps.now(), language=language)


def uuid_of(play: Play, played: str, lines: Iterable[str]) -> str:
    """The identity of a play that has none, which its old row and its old export both lead to."""
    return stamps.uuid_from([play.game, played, str(play.finished), *lines])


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
    }
