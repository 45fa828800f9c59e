"""What is on a Patios table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorers.sheet import Points

CARDS_WITHOUT_WORKS = 8


class Colour(StrEnum):
    """In the order that settles a choice between equals."""

    RED = "red"
    GREEN = "green"
    BLUE = "blue"


class Variant(StrEnum):
    """The rulebook's optional ways to play."""

    LONG = "long"
    SUDDEN_WIN = "sudden-win"
    PLAYGROUND = "playground"
    MEMORY = "memory"


class Balcony(NamedTuple):
    """The coloured pots pictured, and the size of each clay group."""

    coloured: tuple[Colour, ...] = ()
    clay: tuple[int, ...] = ()

    @property
    def worth(self) -> int:
        """A point for each pot pictured."""
        return len(self.coloured) + sum(self.clay)


class Patio(NamedTuple):
    """One player's face-up cards at a round's end. A choice left as None is made for them."""

    pots: Mapping[Colour, int]
    balconies: tuple[Balcony, ...] = ()
    met_balconies: tuple[int, ...] = ()
    tub: bool = False
    tub_colour: Colour | None = None
    works: bool = False
    trio_to_break: Colour | None = None

    @property
    def cards(self) -> int:
        """Pots, balconies and the Tub."""
        return sum(self.pots.values()) + len(self.balconies) + len(self.met_balconies) + self.tub

    @property
    def has_works(self) -> bool:
        """A crowded patio has them even if its Well was not turned."""
        return self.works or self.cards > CARDS_WITHOUT_WORKS


class Player(NamedTuple):
    """`trios` and `points` are the tokens held before the first of `rounds`."""

    name: str
    rounds: tuple[Patio, ...] = ()
    trios: tuple[Colour, ...] = ()
    points: int = 0
    coins: int = 0
    extra: Points = 0


class Table(NamedTuple):
    """Players in seat order."""

    players: tuple[Player, ...]
    variants: frozenset[Variant] = frozenset()

    @property
    def last_round(self) -> int:
        """Unless someone wins at once."""
        return 4 if Variant.LONG in self.variants else 3
