"""What the reader of any format is given, and what it gives back."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import count
from typing import IO, Any, NamedTuple

from companion.core.game import Memory
from companion.errors import BadInput, MachineFailure, Refusal
from companion.language import N_, _
from companion.log.record import Record
from companion.log.results import Games
from companion.log.settings import PERSON
from companion.notation.lines import LONGEST_NAME, checked_name
from companion.notation.problems import MOST_PROBLEMS
from companion.spelling import is_control, name_key, printable

ANONYMOUS = "Anonymous player"
LAYOUTS = N_(
    "Give each player a row, under Name and Score (or Rank or Winner), or a column of their own."
)
GAMES_BY_BGG_ID = {
    "299803": "patios",
    "267010": "patzcuaro",
    "149119": "rice-paddy",
    "122515": "keyflower",
    "163412": "patchwork",
}
# What comes of using JSON that has the wrong keys, or values of the wrong kind.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)

# What is counted, and told once the import is done.
Remark = StrEnum(
    "Remark",
    "OTHER_GAMES WITHOUT_PLAYERS UNFINISHED UNREAD_SCORES IGNORED READ_DAY_FIRST UNDATED "
    "READ_AS_PLACES WON_WITH_LESS DATED_IN_FUTURE LOGGED_AS_SEVERAL DIFFERING_CLAIMS",
)


class Copy(NamedTuple):
    """A play as a file has it. The record is empty wherever the file says nothing."""

    record: Record
    unsaid: tuple[str, ...] = ()  # the columns or keys that an export of ours has lost
    written: tuple[str, ...] = ()  # its lines as they stand in the file, if we spell them otherwise
    sheet_at: int | None = None  # where the record's sheet was put aside


class Incoming:
    """One file being read. `memory` has the printed figures and names that we know already."""

    def __init__(self, games: Games, memory: Memory, spool: IO[bytes]) -> None:
        self.games, self.memory, self._spool = games, memory, spool
        self.remarks: Counter[Remark] = Counter()
        self.problems: list[str] = []
        self.adjusted_names: dict[str, str] = {}
        self.other_games: set[str] = set()
        self.unused_columns: dict[str, None] = {}
        self.player_columns: dict[str, None] = {}
        self.settings: dict[str, str] = {}  # to be saved with the plays
        self._taken: dict[str, set[str]] = {}

    def refuse(self, *messages: str) -> None:
        """Notes what is wrong with one play, so that the rest can be checked too."""
        self.problems += messages
        if len(self.problems) >= MOST_PROBLEMS:
            raise BadInput

    def each(
        self, plays: Iterable[Any], read: Callable[[Any], Copy | None], if_misshapen: str
    ) -> Iterator[Copy]:
        """Reads plays that have no lines to point at, and so are refused by their numbers."""
        for number, play in enumerate(plays, start=1):
            try:
                if copy := read(play):
                    yield copy
            except (Refusal, BadInput, *MISSHAPEN) as error:
                for said in [if_misshapen] if isinstance(error, MISSHAPEN) else error.args:
                    self.refuse(
                        _("Play {number} of the file: {message}", number=number, message=said)
                    )

    def wants(self, game: str, title: object, has_players: bool) -> bool:
        """Whether a play is of one of our games and has players. If not, it is counted."""
        if not game:
            self.remarks[Remark.OTHER_GAMES] += 1
            self.other_games.add(printable(str(title)))
        elif not has_players:
            self.remarks[Remark.WITHOUT_PLAYERS] += 1
        return bool(game) and has_players

    def name(self, given: str, taken: set[str]) -> str:
        """A name that a line can hold. It gets a number if its key is `taken`, and is added."""
        name = stem = _holdable(given)
        numbered = (f"{stem[: LONGEST_NAME - 6].rstrip()} {number}" for number in count(2))
        while name_key(name) in taken:
            name = next(numbered)
        taken.add(name_key(name))
        if name != given.strip():
            self.adjusted_names[name] = given
        return name

    def names_from(self, source: str) -> set[str]:
        """The keys of the names that this program's people have here."""
        if source not in self._taken:
            known = (name for key, name in self.memory.items() if key.startswith(source + PERSON))
            self._taken[source] = set(map(name_key, known))
        return self._taken[source]

    def person(self, source: str, identity: str, given: str) -> str:
        """Two people may share a name, so each keeps the one that they were first given here."""
        key = source + PERSON + identity
        if key not in self.memory and key not in self.settings:
            self.settings[key] = self.name(given, self.names_from(source))
        return self.memory.get(key) or self.settings[key]

    def put_aside(self, copy: Copy) -> Copy:
        """Its sheet waits in a temporary file, so that thousands of plays take little memory."""
        record, start = copy.record, self._spool.tell()
        try:
            self._spool.write(f"{record.sheet}\n".encode())
            self._spool.flush()
        except OSError as error:
            message = _(
                "Cannot use the temporary folder: {reason}. Free some space.", reason=error.strerror
            )
            raise MachineFailure(message) from error
        play = record.play._replace(lines=tuple(map(sys.intern, record.play.lines)))  # many repeat
        seats = tuple(seat._replace(name=sys.intern(seat.name)) for seat in record.seats)
        return copy._replace(
            record=record._replace(play=play, seats=seats, sheet=""), sheet_at=start
        )

    def with_sheet(self, record: Record, copy: Copy) -> Record:
        """With the sheet that was put aside, if the record has the copy's lines."""
        if copy.sheet_at is None or record.play.lines != copy.record.play.lines:
            return record
        self._spool.seek(copy.sheet_at)
        sheet = self._spool.readline().decode().rstrip("\n")
        return record._replace(sheet=sheet, worded_in=copy.record.worded_in)


def _holdable(given: str) -> str:
    with suppress(Refusal):
        return checked_name(given)
    plain = "".join(" " if is_control(one) or one in ":：" else one for one in given[:200])
    plain = " ".join(re.sub(r"^[\s@#]+|\s#(?=\s|$)", " ", plain).split())
    with suppress(Refusal):
        return checked_name(plain[:LONGEST_NAME])
    return ANONYMOUS
