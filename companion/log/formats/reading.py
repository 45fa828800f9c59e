"""What the reader of any format is given, and what it has to report."""

from collections import Counter
from enum import StrEnum

from companion.core.game import Memory
from companion.errors import BadInput
from companion.log.results import Games
from companion.log.summaries import Names
from companion.notation.problems import MOST_PROBLEMS

# What comes of using JSON that has the wrong keys, or values of the wrong kind.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError)


class Remark(StrEnum):
    """Something that is counted, and told once the import is done."""

    OTHER_GAME = "other_games"
    NO_PLAYERS = "without_players"
    UNFINISHED = "unfinished"
    UNREAD_SCORE = "unread_scores"
    IGNORED = "ignored"
    DAY_FIRST = "read_day_first"


class Reading:
    """One file being read. `memory` supplies printed figures that its plays leave out."""

    def __init__(self, games: Games, memory: Memory) -> None:
        self.games, self.memory = games, memory
        self.names = Names()
        self.remarks: Counter[Remark] = Counter()
        self.problems: list[str] = []

    def refuse(self, *messages: str) -> None:
        """Notes what is wrong with one play, so that the rest can be checked too."""
        self.problems += messages
        if len(self.problems) >= MOST_PROBLEMS:
            raise BadInput
