"""The tiles and supplies in the box. docs/keyflower.md says where the figures come from."""

from enum import StrEnum
from typing import NamedTuple

from scorers.keyflower.table import RESOURCES, Item


class Season(StrEnum):
    HOME = "home"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"


class VillageTile(NamedTuple):
    """Each pair is (basic side, upgraded side). `rate` is the points for a stored resource."""

    name: str
    season: Season
    points: tuple[int, int]
    transport: tuple[int, int] = (0, 0)
    stores: tuple[Item, ...] = ()
    rate: tuple[int, int] = (0, 0)


VILLAGE_TILES = {
    "home": VillageTile("Home", Season.HOME, (0, 5), transport=(1, 2)),
    "alehouse": VillageTile("Alehouse", Season.SPRING, (0, 0)),
    "apprentice-hall": VillageTile("Apprentice hall", Season.SPRING, (0, 3)),
    "gold-mine": VillageTile("Gold mine", Season.SPRING, (0, 3)),
    "key-mine": VillageTile("Key mine", Season.SPRING, (0, 3)),
    "keystone-quarry": VillageTile("Keystone quarry", Season.SPRING, (0, 3)),
    "keywood": VillageTile("Keywood", Season.SPRING, (0, 3)),
    "miner": VillageTile("Miner", Season.SPRING, (0, 3)),
    "peddler": VillageTile("Peddler", Season.SPRING, (0, 0)),
    "quarryman": VillageTile("Quarryman", Season.SPRING, (0, 3)),
    "stable": VillageTile("Stable", Season.SPRING, (0, 5), transport=(2, 4)),
    "woodcutter": VillageTile("Woodcutter", Season.SPRING, (0, 3)),
    "workshop": VillageTile("Workshop", Season.SPRING, (0, 3)),
    "brewer": VillageTile("Brewer", Season.SUMMER, (0, 3)),
    "carpenter": VillageTile("Carpenter", Season.SUMMER, (0, 7)),
    "farrier": VillageTile("Farrier", Season.SUMMER, (0, 5), transport=(3, 5)),
    "hiring-fair": VillageTile("Hiring fair", Season.SUMMER, (0, 5)),
    "mason": VillageTile("Mason", Season.SUMMER, (0, 7)),
    "smelter": VillageTile("Smelter", Season.SUMMER, (0, 7)),
    "store": VillageTile("Store", Season.SUMMER, (0, 3)),
    "tavern": VillageTile("Tavern", Season.SUMMER, (0, 0)),
    "barn": VillageTile("Barn", Season.AUTUMN, (0, 0), stores=RESOURCES, rate=(1, 2)),
    "blacksmith": VillageTile(
        "Blacksmith", Season.AUTUMN, (0, 0), stores=(Item.IRON,), rate=(2, 3)
    ),
    "fair": VillageTile("Fair", Season.AUTUMN, (0, 5)),
    "forge": VillageTile("Forge", Season.AUTUMN, (3, 10)),
    "goldsmith": VillageTile("Goldsmith", Season.AUTUMN, (0, 7)),
    "inn": VillageTile("Inn", Season.AUTUMN, (0, 0)),
    "sawmill": VillageTile("Sawmill", Season.AUTUMN, (3, 10)),
    "sculptor": VillageTile("Sculptor", Season.AUTUMN, (3, 10)),
    "stone-yard": VillageTile(
        "Stone yard", Season.AUTUMN, (0, 0), stores=(Item.STONE,), rate=(2, 3)
    ),
    "timber-yard": VillageTile(
        "Timber yard", Season.AUTUMN, (0, 0), stores=(Item.WOOD,), rate=(2, 3)
    ),
    "wainwright": VillageTile("Wainwright", Season.AUTUMN, (0, 5), transport=(4, 6)),
    "well": VillageTile("Well", Season.AUTUMN, (3, 7)),
}

WINTER_TILES = {
    "apothecary": "Apothecary",
    "craftsmans-guild": "Craftsman's guild",
    "jeweller": "Jeweller",
    "key-guild": "Key guild",
    "key-market": "Key market",
    "keythedral": "Keythedral",
    "mercers-guild": "Mercer's guild",
    "scholar": "Scholar",
    "scribes": "Scribes",
    "village-hall": "Village hall",
    "watermill": "Watermill",
    "windmill": "Windmill",
}

WINTER_BOATS = {
    "keyflower": "Keyflower",
    "sea-bastion": "Sea Bastion",
    "sea-breese": "Sea Breese",
    "flipper": "Flipper",
    "ianvincible": "Ianvincible",
    "white-wind": "White Wind",
}

SUMMER_BOATS = tuple(f"boat-{number}{side}" for number in "1234" for side in "ab")

TILE_NAMES = {id: tile.name for id, tile in VILLAGE_TILES.items()} | WINTER_TILES | WINTER_BOATS

FIXED_POINTS = {"keythedral": 12, "ianvincible": 5, "flipper": 2}
SEA_BREESE_POINTS = (0, 2, 4, 8, 16, 32)
TURN_ORDER_TILES_BY_PLAYERS = {2: 1, 3: 2, 4: 3, 5: 4, 6: 4}

SUPPLY = {
    Item.GOLD: 48,
    Item.IRON: 24,
    Item.STONE: 24,
    Item.WOOD: 24,
    Item.ANVIL: 16,
    Item.PICK: 16,
    Item.SAW: 16,
    Item.BLUE: 40,
    Item.RED: 40,
    Item.YELLOW: 40,
    Item.GREEN: 20,
    Item.PURPLE: 1,
}


def cardboard(tile_id: str) -> str:
    """The piece of card that bears this tile: both sides of a summer boat share one."""
    return tile_id[:-1] if tile_id in SUMMER_BOATS else tile_id
