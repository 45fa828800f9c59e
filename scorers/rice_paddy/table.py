"""What is on a Spirits of the Rice Paddy table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorers.sheet import Points

LAST_ROUND = 7
COLUMNS = range(1, 7)


class Ink(StrEnum):
    """The colour of a figure: black until round 6, grey in round 7."""

    BLACK = "black"
    GREY = "grey"


class Row(StrEnum):
    """The harvest table's rows, by a paddy's pests."""

    CLEAN = "clean"
    INSECT = "insect"
    WEED = "weed"
    INFESTED = "infested"


class Cell(NamedTuple):
    """One figure of the board's harvest table."""

    ink: Ink
    row: Row
    column: int


class Paddy(NamedTuple):
    """A paddy of grown rice. `uncut` of its hexes are left to rot."""

    hexes: int
    fertilised: bool = False
    insects: int = 0
    weeds: int = 0
    uncut: int = 0

    @property
    def cut(self) -> int:
        """The hexes that are harvested."""
        return self.hexes - self.uncut


class Turn(NamedTuple):
    """One player's round.

    `start` was counted before Spirits paid, `rice` just before the harvest, and `counted` after the
    market. Each replaces the running figure, so with `counted` the figure may have been too low
    for what was `spent`.
    """

    spirits: tuple[int, ...] = ()
    paddies: tuple[Paddy, ...] = ()
    rice: int | None = None
    goal: int = 0
    spent: int = 0
    counted: int | None = None
    start: int | None = None


class Player(NamedTuple):
    """`turns` is by round number. After `last_round` a player has left, and their rice stands."""

    name: str
    turns: Mapping[int, Turn] = {}
    farmers: int = 10
    extra: Points = 0
    last_round: int = LAST_ROUND

    def turn(self, number: int) -> Turn:
        """Empty if nothing was given for that round."""
        return self.turns.get(number, Turn())

    def spirits(self, up_to: int = LAST_ROUND) -> tuple[int, ...]:
        """The Spirits in play in that round, in the order played."""
        return tuple(spirit for n in range(1, up_to + 1) for spirit in self.turn(n).spirits)


class Table(NamedTuple):
    """A round is played if any player has a turn in it, even an empty one."""

    players: tuple[Player, ...]
    harvest: Mapping[Cell, int] = {}

    @property
    def rounds(self) -> list[int]:
        """The rounds played, in order."""
        return sorted({number for player in self.players for number in player.turns})
