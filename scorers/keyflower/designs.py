"""The terms in which `tiles` says what each tile takes, pays and does."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from scorers.keyflower.table import Animal, AnyItem, Expansion, Icon, Seen


class Group(StrEnum):
    """The stack that a tile comes from."""

    HOME = "home"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"
    SUMMER_BOAT = "summer-boat"
    WINTER_BOAT = "winter-boat"


class Count(Enum):
    """Something in a village that a tile pays for without using it up."""

    TRANSPORT = auto()
    TILE_ON_ROUND_TRIP = auto()
    TILE_OF_ITS_FIELD = auto()
    UPGRADED_TILE = auto()
    EXTENSION = auto()
    WINTER_TILE = auto()
    UPGRADE_ICON = auto()
    FILLED_CONTRACT = auto()
    UNFILLED_CONTRACT = auto()


class Power(StrEnum):
    """What a boat changes about the final scoring."""

    DOUBLES_CARTS = auto()
    RESOURCES_SWAP = auto()
    WHEAT_SWAPS = auto()
    FREE_UPGRADE = auto()
    FREE_EXTENSION = auto()


class Flat(NamedTuple):
    """Points just for holding the tile."""

    points: int


class Sets(NamedTuple):
    """Points for each set of these items."""

    points: int
    takes: Mapping[Icon, int]


class OneKind(NamedTuple):
    """Points for each item of one kind, which the player picks from a family."""

    points: int
    family: AnyItem


class Storage(NamedTuple):
    """Points for each resource of this kind that lies on the tile: basic, then upgraded."""

    rate: tuple[int, int]
    kind: Icon


class Shelter(NamedTuple):
    """Points for each of these animals in the tile's field, at the rate seen on the tile."""

    animal: Animal


class Fields(NamedTuple):
    """Points for each field that holds this animal, in place of the usual ones."""

    points: int
    animal: Animal


class Per(NamedTuple):
    """Points for each of something that the village has."""

    points: int
    each: Count


class River(NamedTuple):
    """Points for none, one, two… boats joined to the home. More boats than that add nothing."""

    points: tuple[int, ...]


Pay: TypeAlias = Flat | Sets | OneKind | Storage | Shelter | Fields | Per | River


class Design(NamedTuple):
    """All that is printed on one tile. Pairs are the basic side, then the upgraded one."""

    name: str
    group: Group
    expansion: Expansion | None
    points: Seen = (0, 0)
    transport: Seen = (0, 0)
    pays: Pay | None = None
    power: Power | None = None

    @property
    def is_upgradable(self) -> bool:
        """Homes and the tiles of spring, summer and autumn are, and can then be extended."""
        return self.group in _UPGRADABLE


_UPGRADABLE = frozenset({Group.HOME, Group.SPRING, Group.SUMMER, Group.AUTUMN})
