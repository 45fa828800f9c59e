"""What is on a Pátzcuaro table."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorers.sheet import Points


class Item(StrEnum):
    """The objects pictured on altar cards."""

    CANDLE = "candle"
    SKULL = "skull"
    FLOWER = "flower"
    SWEET = "sweet"
    PORTRAIT = "portrait"
    TOY = "toy"
    BOTTLE = "bottle"
    BREAD = "bread"


class Colour(StrEnum):
    """The colours of altar cards."""

    PINK = "pink"
    GREEN = "green"
    PURPLE = "purple"
    YELLOW = "yellow"


class Yellow(StrEnum):
    """The two-petal objectives about yellow cards."""

    PENALTY = "yellow-penalty"
    NONE = "no-yellow"


class ColourSet(NamedTuple):
    """A two-petal objective that pays for each set of these cards."""

    points: int
    colours: tuple[Colour, ...]


class Level(NamedTuple):
    """Objects and cards by kind. `cards` is empty when their colours were not given."""

    items: Mapping[Item, int] = {}
    cards: Mapping[Colour, int] = {}

    @property
    def is_empty(self) -> bool:
        """Whether it has neither objects nor cards."""
        return not any(self.items.values()) and not any(self.cards.values())

    def meets(self, condition: "Level") -> bool:
        """Whether it holds at least what the three-petal card asks."""
        return (
            not self.is_empty
            and Counter(self.items) >= Counter(condition.items)
            and Counter(self.cards) >= Counter(condition.cards)
        )


class Player(NamedTuple):
    """`levels` runs from the base up. `levels_met` overrides the table's three-petal condition."""

    name: str
    levels: tuple[Level, ...] = ()
    flipped: bool = False
    levels_met: int | None = None
    extra: Points = 0

    @property
    def items(self) -> Counter[Item]:
        """The objects of the whole altar."""
        return sum((Counter(level.items) for level in self.levels), Counter())

    @property
    def cards(self) -> Counter[Colour]:
        """The cards of the whole altar."""
        return sum((Counter(level.cards) for level in self.levels), Counter())


class Table(NamedTuple):
    """Players in turn order. `three_petals` is the least that a level must hold."""

    players: tuple[Player, ...]
    one_petal: tuple[Item, ...] = ()
    two_petals: tuple[ColourSet | Yellow, ...] = ()
    three_petals: Level | None = None

    def needs_colours(self, player: Player) -> bool:
        """Whether an objective depends on this player's card colours."""
        by_level = self.three_petals is not None and any(self.three_petals.cards.values())
        return bool(self.two_petals) or (by_level and player.levels_met is None)
