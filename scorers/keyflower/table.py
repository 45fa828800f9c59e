"""What is on a Keyflower table."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from scorers.sheet import Points


class Expansion(StrEnum):
    """A box that adds to the base game."""

    FARMERS = "farmers"
    MERCHANTS = "merchants"


class Item(StrEnum):
    """Something that a player lays on a tile or a contract. Wheat counts only with The Farmers."""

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
    WHEAT = "wheat"


class AnyItem(StrEnum):
    """A white icon: an item of any kind within one family."""

    RESOURCE = "resource"
    SKILL = "skill"
    WORKER = "worker"


class Animal(StrEnum):
    """What a field may hold."""

    SHEEP = "sheep"
    PIG = "pig"
    COW = "cow"


RESOURCES = (Item.WOOD, Item.STONE, Item.IRON, Item.GOLD)
SKILLS = (Item.ANVIL, Item.PICK, Item.SAW)
WORKERS = (Item.RED, Item.BLUE, Item.YELLOW, Item.GREEN)
KINDS = {AnyItem.RESOURCE: RESOURCES, AnyItem.SKILL: SKILLS, AnyItem.WORKER: WORKERS}

Icon: TypeAlias = Item | AnyItem
Contract: TypeAlias = Mapping[Icon, int]
Road: TypeAlias = tuple[str, str]
Seen: TypeAlias = tuple[int | None, int | None]  # on the basic side, then on the upgraded one
UNSEEN: Seen = (None, None)


class Tile(NamedTuple):
    """A tile by id, such as `timber-yard`, `scholar` or `boat-3b`, and what lies on it.

    `points`, `transport` and `rate` are read off those tiles of The Farmers whose figures we do
    not ship. `sheep` are those in the Sheep shelter's field, and `rate` is what each one pays.
    """

    id: str
    upgraded: bool = False
    stored: Mapping[Item, int] = {}
    extended: bool = False
    points: Seen = UNSEEN
    transport: Seen = UNSEEN
    rate: Seen = UNSEEN
    sheep: int = 0


class Player(NamedTuple):
    """A player whose tiles include no home has a basic one.

    `items` are loose and include the purple marker. `turn_order` has the neighbours of each
    turn-order tile. Sea Breese needs `river_boats`; Sea Bastion needs `round_trip` or `roads`.

    `fields` counts the fields that hold each animal, leaving out the Sheep shelter's sheep. Without
    `all_fields`, the purple marker is taken to find a field that lacks its kind. The Hillside needs
    `hillside_tiles`, itself included; Ianvincible II needs `upgrade_icons`, cabins included.
    `boat_order` is 1 for whoever chose a winter boat first.
    """

    name: str
    tiles: tuple[Tile, ...] = ()
    items: Mapping[Item, int] = {}
    turn_order: tuple[int, ...] = ()
    river_boats: int | None = None
    round_trip: int | None = None
    roads: tuple[Road, ...] = ()
    extra: Points = 0
    fields: Mapping[Animal, int] = {}
    all_fields: int | None = None
    hillside_tiles: int | None = None
    contracts: tuple[Contract, ...] = ()
    upgrade_icons: int | None = None
    boat_order: int | None = None

    @property
    def tile_ids(self) -> frozenset[str]:
        """The ids of the tiles that the player named."""
        return frozenset([tile.id for tile in self.tiles])


class Table(NamedTuple):
    """The villages in seat order, and the expansions in play."""

    players: tuple[Player, ...]
    expansions: frozenset[Expansion] = frozenset()
