"""Every tile, one record each, and the supplies. The docs say where the figures come from."""

from collections.abc import Collection

from scorers.keyflower.designs import (
    Count,
    Design,
    Fields,
    Flat,
    Group,
    OneKind,
    Per,
    Power,
    River,
    Sets,
    Shelter,
    Storage,
)
from scorers.keyflower.table import UNSEEN, Animal, AnyItem, Expansion, Item

HOME, SPRING, SUMMER, AUTUMN, WINTER, SUMMER_BOAT, WINTER_BOAT = Group
WOOD, STONE, IRON, GOLD, ANVIL, PICK, SAW, RED, BLUE, YELLOW, GREEN, PURPLE, WHEAT = Item
RESOURCE, SKILL, WORKER = AnyItem
SHEEP, PIG, COW = Animal
BASE, FARMERS, MERCHANTS = None, Expansion.FARMERS, Expansion.MERCHANTS

# Pairs are the basic side, then the upgraded one. The player reads an UNSEEN pair off the tile.
TILES = {
    "home": Design("Home", HOME, BASE, points=(0, 5), transport=(1, 2)),
    "alehouse": Design("Alehouse", SPRING, BASE, points=(0, 0)),
    "apprentice-hall": Design("Apprentice hall", SPRING, BASE, points=(0, 3)),
    "gold-mine": Design("Gold mine", SPRING, BASE, points=(0, 3)),
    "key-mine": Design("Key mine", SPRING, BASE, points=(0, 3)),
    "keystone-quarry": Design("Keystone quarry", SPRING, BASE, points=(0, 3)),
    "keywood": Design("Keywood", SPRING, BASE, points=(0, 3)),
    "miner": Design("Miner", SPRING, BASE, points=(0, 3)),
    "peddler": Design("Peddler", SPRING, BASE, points=(0, 0)),
    "quarryman": Design("Quarryman", SPRING, BASE, points=(0, 3)),
    "stable": Design("Stable", SPRING, BASE, points=(0, 5), transport=(2, 4)),
    "woodcutter": Design("Woodcutter", SPRING, BASE, points=(0, 3)),
    "workshop": Design("Workshop", SPRING, BASE, points=(0, 3)),
    "brewer": Design("Brewer", SUMMER, BASE, points=(0, 3)),
    "carpenter": Design("Carpenter", SUMMER, BASE, points=(0, 7)),
    "farrier": Design("Farrier", SUMMER, BASE, points=(0, 5), transport=(3, 5)),
    "hiring-fair": Design("Hiring fair", SUMMER, BASE, points=(0, 5)),
    "mason": Design("Mason", SUMMER, BASE, points=(0, 7)),
    "smelter": Design("Smelter", SUMMER, BASE, points=(0, 7)),
    "store": Design("Store", SUMMER, BASE, points=(0, 3)),
    "tavern": Design("Tavern", SUMMER, BASE, points=(0, 0)),
    "barn": Design("Barn", AUTUMN, BASE, pays=Storage((1, 2), RESOURCE)),
    "blacksmith": Design("Blacksmith", AUTUMN, BASE, pays=Storage((2, 3), IRON)),
    "fair": Design("Fair", AUTUMN, BASE, points=(0, 5)),
    "forge": Design("Forge", AUTUMN, BASE, points=(3, 10)),
    "goldsmith": Design("Goldsmith", AUTUMN, BASE, points=(0, 7)),
    "inn": Design("Inn", AUTUMN, BASE, points=(0, 0)),
    "sawmill": Design("Sawmill", AUTUMN, BASE, points=(3, 10)),
    "sculptor": Design("Sculptor", AUTUMN, BASE, points=(3, 10)),
    "stone-yard": Design("Stone yard", AUTUMN, BASE, pays=Storage((2, 3), STONE)),
    "timber-yard": Design("Timber yard", AUTUMN, BASE, pays=Storage((2, 3), WOOD)),
    "wainwright": Design("Wainwright", AUTUMN, BASE, points=(0, 5), transport=(4, 6)),
    "well": Design("Well", AUTUMN, BASE, points=(3, 7)),
    "apothecary": Design("Apothecary", WINTER, BASE, pays=Sets(3, {WORKER: 5})),
    "craftsmans-guild": Design(
        "Craftsman's guild", WINTER, BASE, pays=Sets(3, {RED: 1, BLUE: 1, YELLOW: 1})
    ),
    "jeweller": Design("Jeweller", WINTER, BASE, pays=Sets(2, {GOLD: 1})),
    "key-guild": Design("Key guild", WINTER, BASE, pays=Sets(10, {SKILL: 5})),
    "key-market": Design("Key market", WINTER, BASE, pays=Sets(2, {GREEN: 1})),
    "keythedral": Design("Keythedral", WINTER, BASE, pays=Flat(12)),
    "mercers-guild": Design(
        "Mercer's guild", WINTER, BASE, pays=Sets(5, {WOOD: 1, STONE: 1, IRON: 1})
    ),
    "scholar": Design("Scholar", WINTER, BASE, pays=OneKind(3, SKILL)),
    "scribes": Design("Scribes", WINTER, BASE, pays=Sets(10, {ANVIL: 1, PICK: 1, SAW: 1})),
    "village-hall": Design("Village hall", WINTER, BASE, pays=OneKind(1, WORKER)),
    "watermill": Design("Watermill", WINTER, BASE, pays=OneKind(1, RESOURCE)),
    "windmill": Design("Windmill", WINTER, BASE, pays=Sets(5, {RESOURCE: 5})),
    "keyflower": Design("Keyflower", WINTER_BOAT, BASE, pays=Per(1, Count.TRANSPORT)),
    "sea-bastion": Design("Sea Bastion", WINTER_BOAT, BASE, pays=Per(1, Count.TILE_ON_ROUND_TRIP)),
    "sea-breese": Design("Sea Breese", WINTER_BOAT, BASE, pays=River((0, 2, 4, 8, 16, 32))),
    "flipper": Design("Flipper", WINTER_BOAT, BASE, pays=Flat(2), power=Power.FREE_UPGRADE),
    "ianvincible": Design("Ianvincible", WINTER_BOAT, BASE, pays=Flat(5)),
    "white-wind": Design("White Wind", WINTER_BOAT, BASE, pays=Sets(1, {WORKER: 1})),
    "boat-1a": Design("Boat 1a", SUMMER_BOAT, BASE),
    "boat-1b": Design("Boat 1b", SUMMER_BOAT, BASE),
    "boat-2a": Design("Boat 2a", SUMMER_BOAT, BASE),
    "boat-2b": Design("Boat 2b", SUMMER_BOAT, BASE, power=Power.DOUBLES_CARTS),
    "boat-3a": Design("Boat 3a", SUMMER_BOAT, BASE),
    "boat-3b": Design("Boat 3b", SUMMER_BOAT, BASE, power=Power.RESOURCES_SWAP),
    "boat-4a": Design("Boat 4a", SUMMER_BOAT, BASE),
    "boat-4b": Design("Boat 4b", SUMMER_BOAT, BASE),
    # The Farmers
    "farm-yard": Design("Farm yard", SPRING, FARMERS, points=UNSEEN),
    "paddock": Design("Paddock", SPRING, FARMERS, points=UNSEEN, transport=UNSEEN),
    "sheep-fold": Design("Sheep fold", SPRING, FARMERS, points=UNSEEN),
    "wheat-field": Design("Wheat field", SPRING, FARMERS, points=UNSEEN),
    "pigsty": Design("Pigsty", SUMMER, FARMERS, points=UNSEEN),
    "shepherds-hut": Design("Shepherd's hut", SUMMER, FARMERS, points=UNSEEN),
    "cow-shed": Design("Cow shed", AUTUMN, FARMERS, points=UNSEEN),
    "piggery": Design("Piggery", AUTUMN, FARMERS, points=UNSEEN),
    "ranch": Design("Ranch", AUTUMN, FARMERS, points=UNSEEN),
    "sheep-shelter": Design("Sheep shelter", AUTUMN, FARMERS, pays=Shelter(SHEEP)),
    "bakery": Design("Bakery", WINTER, FARMERS, pays=Sets(4, {RESOURCE: 1, WHEAT: 1, SKILL: 1})),
    "dairy": Design("Dairy", WINTER, FARMERS, pays=Fields(7, COW)),
    "granary": Design("Granary", WINTER, FARMERS, pays=Sets(3, {WHEAT: 2})),
    "hillside": Design("Hillside", WINTER, FARMERS, pays=Per(1, Count.TILE_OF_ITS_FIELD)),
    "truffle-orchard": Design("Truffle orchard", WINTER, FARMERS, pays=Fields(5, PIG)),
    "weaver": Design("Weaver", WINTER, FARMERS, pays=Fields(3, SHEEP)),
    "boat-5a": Design("Boat 5a", SUMMER_BOAT, FARMERS),
    "boat-5b": Design("Boat 5b", SUMMER_BOAT, FARMERS, power=Power.WHEAT_SWAPS),
    "boat-6a": Design("Boat 6a", SUMMER_BOAT, FARMERS),
    "boat-6b": Design("Boat 6b", SUMMER_BOAT, FARMERS),
    # The Merchants
    "assayer": Design("Assayer", SPRING, MERCHANTS, points=(0, 3)),
    "bookkeeper": Design("Bookkeeper", SUMMER, MERCHANTS, points=(0, 3)),
    "merchant": Design("Merchant", AUTUMN, MERCHANTS, points=(0, 3)),
    "artisan": Design("Artisan", WINTER, MERCHANTS, pays=Per(2, Count.UPGRADED_TILE)),
    "builder": Design("Builder", WINTER, MERCHANTS, pays=Per(3, Count.EXTENSION)),
    "muleteer": Design("Muleteer", WINTER, MERCHANTS, pays=Per(3, Count.UNFILLED_CONTRACT)),
    "keyflower-ii": Design("Keyflower II", WINTER_BOAT, MERCHANTS),  # its gold is with the rest
    "sea-breese-ii": Design(
        "Sea Breese II", WINTER_BOAT, MERCHANTS, pays=Per(2, Count.WINTER_TILE)
    ),
    "flipper-ii": Design("Flipper II", WINTER_BOAT, MERCHANTS, power=Power.FREE_EXTENSION),
    "ianvincible-ii": Design(
        "Ianvincible II", WINTER_BOAT, MERCHANTS, pays=Per(2, Count.UPGRADE_ICON)
    ),
    "white-wind-ii": Design(
        "White Wind II", WINTER_BOAT, MERCHANTS, pays=Per(10, Count.FILLED_CONTRACT)
    ),
}
LEAVES_BEFORE_WINTER = "sea-bastion-ii"

FIELD_POINTS = {SHEEP: 1, PIG: 2, COW: 3}
CONTRACT_POINTS = 7
EXTENSION_FACTOR = 2

MOST_PLAYERS = 6
TURN_ORDER_TILES_BY_PLAYERS = {2: 1, 3: 2, 4: 3, 5: 4, 6: 4}
SUPPLY = {
    GOLD: 48,
    IRON: 24,
    STONE: 24,
    WOOD: 24,
    ANVIL: 16,
    PICK: 16,
    SAW: 16,
    BLUE: 40,
    RED: 40,
    YELLOW: 40,
    GREEN: 20,
    PURPLE: 1,
}
EXTENSIONS = 18
# No rulebook that we have read lists these, so passing one is odd rather than impossible.
REPORTED_SUPPLY: dict[str, int] = {WHEAT: 30, SHEEP: 32, PIG: 24, COW: 12, "contract": 36}


def tiles_in(expansions: Collection[Expansion] = ()) -> dict[str, Design]:
    """The tiles of the base game and of these expansions, by id."""
    return {id: tile for id, tile in TILES.items() if tile.expansion in (BASE, *expansions)}


def cardboard(tile_id: str) -> str:
    """The piece of card that bears this tile: both sides of a summer boat share one."""
    return tile_id[:-1] if TILES[tile_id].group is SUMMER_BOAT else tile_id
