"""What the reader of any format is given, and what it gives back."""

import re
from collections import Counter
from enum import StrEnum
from itertools import count
from typing import IO, NamedTuple

from companion.core.game import Memory
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log.record import Record
from companion.log.results import Games
from companion.notation.lines import LONGEST_NAME, checked_name
from companion.notation.problems import MOST_PROBLEMS
from companion.spelling import is_control, name_key, printable

ANONYMOUS = "Anonymous player"
BGG_IDS = {
    "patios": 299803,
    "patzcuaro": 267010,
    "rice-paddy": 149119,
    "keyflower": 122515,
    "patchwork": 163412,
}
GAMES_BY_BGG_ID = {str(bgg_id): game for game, bgg_id in BGG_IDS.items()}
# What comes of using JSON that has the wrong keys, or values of the wrong kind.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)


class SpooledSheet(NamedTuple):
    """Where a sheet waits in a temporary file, so that thousands take no memory."""

    file: IO[bytes]
    start: int

    def read(self) -> str:
        self.file.seek(self.start)
        return self.file.readline().decode().rstrip("\n")


class Copy(NamedTuple):
    """A play as a file has it. The record is empty wherever the file says nothing."""

    record: Record
    unsaid: tuple[str, ...] = ()  # the columns or keys that an export of ours has lost
    written: tuple[str, ...] = ()  # its lines as they stand in the file, if we spell them otherwise
    sheet: SpooledSheet | None = None  # the record's sheet, until it is saved


class Remark(StrEnum):
    """Something that is counted, and told once the import is done."""

    OTHER_GAME = "other_games"
    NO_PLAYERS = "without_players"
    UNFINISHED = "unfinished"
    UNREAD_SCORE = "unread_scores"
    IGNORED = "ignored"
    DAY_FIRST = "read_day_first"
    UNDATED = "undated"
    FUTURE = "dated_in_future"
    REPEATED = "logged_as_several"


class Incoming:
    """One file being read. `memory` has the printed figures and names that we know already."""

    def __init__(self, games: Games, memory: Memory) -> None:
        self.games, self.memory = games, memory
        self.remarks: Counter[Remark] = Counter()
        self.problems: list[str] = []
        self.adjusted_names: dict[str, str] = {}
        self.other_games: set[str] = set()
        self.unused_columns: list[str] = []
        self.player_columns: list[str] = []
        self.settings: dict[str, str] = {}  # to be saved with the plays

    def refuse(self, *messages: str) -> None:
        """Notes what is wrong with one play, so that the rest can be checked too."""
        self.problems += messages
        if len(self.problems) >= MOST_PROBLEMS:
            raise BadInput

    def refuse_play(self, number: int, *messages: str) -> None:
        """As `refuse`, for a file whose plays have no lines to point at."""
        for message in messages:
            self.refuse(_("Play {number} of the file: {message}", number=number, message=message))

    def skip_game(self, title: str) -> None:
        """Counts a play of a game that is not ours."""
        self.remarks[Remark.OTHER_GAME] += 1
        self.other_games.add(printable(title))

    def name(self, given: str, taken: set[str] | None = None) -> str:
        """A name that a line can hold. It gets a number if its key is `taken`, and is added."""
        name = stem = _holdable(given)
        if taken is not None:
            numbered = (f"{stem[: LONGEST_NAME - 6].rstrip()} {number}" for number in count(2))
            while name_key(name) in taken:
                name = next(numbered)
            taken.add(name_key(name))
        if name != given.strip():
            self.adjusted_names[name] = given
        return name


def _holdable(given: str) -> str:
    plain = "".join(" " if is_control(one) or one in ":：" else one for one in given[:200])
    plain = " ".join(re.sub(r"^[\s@#]+|\s#(?=\s|$)", " ", plain).split())
    for name in given, plain[:LONGEST_NAME]:
        try:
            return checked_name(name)
        except Refusal:
            continue
    return ANONYMOUS
