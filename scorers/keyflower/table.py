"""What is on a Keyflower table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from scorers.sheet import Points


class Item(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    IRON = "iron"
    GOLD = "gold"
    ANVIL = "anvil"
    PICK = "pick"
    SAW = "saw"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"


RESOURCES = (Item.WOOD, Item.STONE, Item.IRON, Item.GOLD)
SKILLS = (Item.ANVIL, Item.PICK, Item.SAW)
WORKERS = (Item.RED, Item.BLUE, Item.YELLOW, Item.GREEN)

Road = tuple[str, str]


class Tile(NamedTuple):
    """A tile by id, such as `timber-yard`, `scholar` or `boat-3b`, and what lies on it."""

    id: str
    upgraded: bool = False
    stored: Mapping[Item, int] = {}


class Player(NamedTuple):
    """A player whose tiles include no home has a basic one.

    `items` are loose and include the purple marker. `turn_order` has the neighbours of each
    turn-order tile. Sea Breese needs `river_boats`; Sea Bastion needs `round_trip` or `roads`.
    """

    name: str
    tiles: tuple[Tile, ...] = ()
    items: Mapping[Item, int] = {}
    turn_order: tuple[int, ...] = ()
    river_boats: int | None = None
    round_trip: int | None = None
    roads: tuple[Road, ...] = ()
    extra: Points = 0

    @property
    def tile_ids(self) -> frozenset[str]:
        return frozenset(tile.id for tile in self.tiles)


class Table(NamedTuple):
    players: tuple[Player, ...]
