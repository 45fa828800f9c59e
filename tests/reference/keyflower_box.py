"""The reference's own copy of Keyflower's figures, and what the box makes impossible."""

from collections import Counter

from tests.reference.outcome import require

RESOURCES = ("wood", "stone", "iron", "gold")
SKILLS = ("anvil", "pick", "saw")
WORKERS = ("red", "blue", "yellow", "green")
SUPPLY = {
    "gold": 48,
    "iron": 24,
    "stone": 24,
    "wood": 24,
    "anvil": 16,
    "pick": 16,
    "saw": 16,
    "blue": 40,
    "red": 40,
    "yellow": 40,
    "green": 20,
    "purple": 1,
}

# Pairs are the basic side, then the upgraded one.
PRINTED = {
    "home": (0, 5),
    "alehouse": (0, 0),
    "apprentice-hall": (0, 3),
    "gold-mine": (0, 3),
    "key-mine": (0, 3),
    "keystone-quarry": (0, 3),
    "keywood": (0, 3),
    "miner": (0, 3),
    "peddler": (0, 0),
    "quarryman": (0, 3),
    "stable": (0, 5),
    "woodcutter": (0, 3),
    "workshop": (0, 3),
    "brewer": (0, 3),
    "carpenter": (0, 7),
    "farrier": (0, 5),
    "hiring-fair": (0, 5),
    "mason": (0, 7),
    "smelter": (0, 7),
    "store": (0, 3),
    "tavern": (0, 0),
    "barn": (0, 0),
    "blacksmith": (0, 0),
    "fair": (0, 5),
    "forge": (3, 10),
    "goldsmith": (0, 7),
    "inn": (0, 0),
    "sawmill": (3, 10),
    "sculptor": (3, 10),
    "stone-yard": (0, 0),
    "timber-yard": (0, 0),
    "wainwright": (0, 5),
    "well": (3, 7),
}
TRANSPORT = {"home": (1, 2), "stable": (2, 4), "farrier": (3, 5), "wainwright": (4, 6)}
STORAGE = {
    "barn": (RESOURCES, (1, 2)),
    "blacksmith": (("iron",), (2, 3)),
    "stone-yard": (("stone",), (2, 3)),
    "timber-yard": (("wood",), (2, 3)),
}

# Points for a set, and its parts as (how many, of which kinds).
SETS = {
    "apothecary": (3, [(5, WORKERS)]),
    "craftsmans-guild": (3, [(1, ("blue",)), (1, ("red",)), (1, ("yellow",))]),
    "key-market": (2, [(1, ("green",))]),
    "key-guild": (10, [(5, SKILLS)]),
    "scribes": (10, [(1, ("anvil",)), (1, ("pick",)), (1, ("saw",))]),
    "jeweller": (2, [(1, ("gold",))]),
    "mercers-guild": (5, [(1, ("iron",)), (1, ("stone",)), (1, ("wood",))]),
    "windmill": (5, [(5, RESOURCES)]),
    "white-wind": (1, [(1, WORKERS)]),
}
# Points for each item of the one kind that the player chooses.
ONE_KIND = {"village-hall": (1, WORKERS), "scholar": (3, SKILLS), "watermill": (1, RESOURCES)}
FIXED = {"keythedral": 12, "flipper": 2, "ianvincible": 5}
SEA_BREESE = (0, 2, 4, 8, 16, 32)

WINTER_BOATS = ("keyflower", "sea-bastion", "sea-breese", "flipper", "ianvincible", "white-wind")
WINTER_TILES = tuple(tile for tile in (*SETS, *ONE_KIND, *FIXED) if tile not in WINTER_BOATS)

# The Farmers. A village gives the points of these tiles, the Paddock's cart and the shelter's rate.
AS_SEEN = (
    "farm-yard",
    "paddock",
    "sheep-fold",
    "wheat-field",
    "pigsty",
    "shepherds-hut",
    "cow-shed",
    "piggery",
    "ranch",
)
FARM_TILES = (*AS_SEEN, "sheep-shelter")
FARM_WINTER_TILES = ("bakery", "dairy", "granary", "hillside", "truffle-orchard", "weaver")
FARM_BOATS = ("boat-5a", "boat-5b", "boat-6a", "boat-6b")
WHEAT_SETS = {
    "bakery": (4, [(1, RESOURCES), (1, ("wheat",)), (1, SKILLS)]),
    "granary": (3, [(2, ("wheat",))]),
}
# Points a field, the tile that raises them, and to what.
ANIMALS = {"sheep": (1, "weaver", 3), "pig": (2, "truffle-orchard", 5), "cow": (3, "dairy", 7)}

# The Merchants.
TRADE_PRINTED = {"assayer": (0, 3), "bookkeeper": (0, 3), "merchant": (0, 3)}
TRADE_WINTER_TILES = ("artisan", "builder", "muleteer")
TRADE_BOATS = ("keyflower-ii", "sea-breese-ii", "flipper-ii", "ianvincible-ii", "white-wind-ii")
WHITE_ICONS = {"resource": RESOURCES, "skill": SKILLS, "worker": WORKERS}
EXTENSIONS = 18

# What else the purple marker may be: with contracts, itself.
NEW_KINDS = {"farmers": "wheat", "merchants": "purple"}
ALL_SETS = SETS | WHEAT_SETS
ALL_WINTER_TILES = (*WINTER_TILES, *FARM_WINTER_TILES, *TRADE_WINTER_TILES)
UPGRADABLE = (*PRINTED, *FARM_TILES, *TRADE_PRINTED)
BOX_OF = dict.fromkeys((*FARM_TILES, *FARM_WINTER_TILES, *FARM_BOATS), "farmers") | dict.fromkeys(
    (*TRADE_PRINTED, *TRADE_WINTER_TILES, *TRADE_BOATS), "merchants"
)


def printed(tile):
    """Its points on each side; a side that nobody read has none."""
    return PRINTED.get(tile.id) or TRADE_PRINTED.get(tile.id) or [it or 0 for it in tile.points]


def contract_parts(contract):
    return [(count, WHITE_ICONS.get(icon, (icon,))) for icon, count in contract.items()]


def items_held(player):
    """Counts by (item, the storage tile it lies on or None)."""
    held = Counter({(item, None): count for item, count in player.items.items()})
    for tile in player.tiles:
        held.update({(item, tile.id): count for item, count in tile.stored.items()})
    return +held


def check_limits(table):
    require(len(table.players) <= 6, "players")
    pieces, items = Counter(), Counter()
    for seat, player in enumerate(table.players):
        for tile in player.tiles:
            both_sides = tile.id[:-1] if tile.id.startswith("boat-") else tile.id
            pieces[(seat, "home") if tile.id == "home" else both_sides] += 1
        for (item, _), count in items_held(player).items():
            items[item] += count
        require(
            sum(tile.id in WINTER_BOATS + TRADE_BOATS for tile in player.tiles) <= 1, "winter boats"
        )
        require(all(neighbours <= 6 for neighbours in player.turn_order), "neighbours")
        if any(tile.id == "sea-bastion" for tile in player.tiles):
            require(player.round_trip not in (1, 2), "round trip")
        if any(tile.id == "sea-breese" for tile in player.tiles):
            require(player.river_boats <= (9 if table.expansions else 5), "river")
        check_expansions(player, table.expansions)
        roads = {frozenset(road) for road in player.roads}
        ends = Counter(end for road in roads for end in road)
        require(len(roads) <= 60 and max(ends.values(), default=0) <= 6, "roads")
    require(max(pieces.values(), default=0) <= 1, "one of each tile")
    require(all(items[item] <= most for item, most in SUPPLY.items()), "supply")
    require(sum(len(player.turn_order) for player in table.players) <= 4, "turn-order tiles")
    require(extensions_built(table) <= EXTENSIONS, "extensions")
    orders = [player.boat_order for player in table.players if player.boat_order]
    require(len(set(orders)) == len(orders), "boat order")


def extensions_built(table):
    return sum(tile.extended for player in table.players for tile in player.tiles)


def check_expansions(player, expansions):
    ids = {tile.id for tile in player.tiles}
    require({BOX_OF[id] for id in ids if id in BOX_OF} <= set(expansions), "expansion")
    require(all(tile.upgraded for tile in player.tiles if tile.extended), "extension")
    require("hillside" not in ids or player.hillside_tiles, "hillside")
    require("ianvincible-ii" not in ids or player.upgrade_icons is not None, "icons")
    if player.all_fields is not None:
        sheep = player.fields.get("sheep", 0) + any(tile.sheep for tile in player.tiles)
        require(max([sheep, *player.fields.values()]) <= player.all_fields, "fields")


def check_figures(player, readings):
    """Whatever is read off a tile must be there if it can count."""
    ids = {tile.id for tile in player.tiles}
    for tile in player.tiles:
        may_flip = "flipper" in ids and not tile.upgraded
        if tile.id in AS_SEEN:
            require(not tile.upgraded or tile.points[1] is not None, "points")
            require(not may_flip or None not in tile.points, "both sides")
        if tile.id == "paddock" and "keyflower" in ids:
            require(tile.transport[tile.upgraded] is not None, "cart")
        has_purple = player.items.get("purple") and readings["purple-shelter"] == "allowed"
        if tile.id == "sheep-shelter" and (tile.sheep or has_purple):
            require(tile.rate[tile.upgraded] is not None, "rate")
            if may_flip and readings["flipper-storage"] == "counts":
                require(tile.rate[1] is not None, "both rates")
