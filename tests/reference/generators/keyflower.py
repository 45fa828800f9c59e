"""Random Keyflower villages: usual ones, and tables of odd ones, a few of them impossible."""

from scorers.keyflower import Item, Player, Table, Tile
from tests.reference import keyflower_box as box
from tests.reference.generators.chance import extra, handful, names, sometimes
from tests.reference.generators.roads import tangled_roads

RESOURCES, SKILLS, WORKERS = (
    tuple(map(Item, kinds)) for kinds in (box.RESOURCES, box.SKILLS, box.WORKERS)
)
VILLAGE_TILES = tuple(tile for tile in box.PRINTED if tile != "home")
SUMMER_BOATS = tuple(f"boat-{number}{side}" for number in "1234" for side in "ab")


def usual_village(rng):
    """What a player has after a four-player game: 8 to 12 tiles and modest piles."""
    ids = ["home", *rng.sample(box.WINTER_TILES, rng.randint(1, 3)), rng.choice(box.WINTER_BOATS)]
    if sometimes(rng, 0.5):
        ids.append(rng.choice(SUMMER_BOATS))
    turn_order = (rng.randint(1, 5),) if sometimes(rng, 0.8) else ()
    ids += rng.sample(VILLAGE_TILES, rng.randint(8, 12) - len(ids) - len(turn_order))
    items = {
        **handful(rng, RESOURCES, rng.randint(2, 12)),
        **handful(rng, SKILLS, rng.randint(0, 8)),
        **handful(rng, WORKERS, rng.randint(2, 12)),
    }
    if sometimes(rng, 0.25):
        items[Item.PURPLE] = 1
    tiles = tuple(tile(rng, tile_id, most_stored=8, stray_chance=0.1) for tile_id in ids)
    player = Player("Ana", tiles, items, turn_order)
    if "sea-breese" in ids:
        return player._replace(river_boats=1 + sum(own in SUMMER_BOATS for own in ids))
    if "sea-bastion" in ids:
        return player._replace(round_trip=rng.randint(3, len(ids)))
    return player


def draft(rng):
    seated = names(rng, rng.choice((1, 1, 2, 2, 3, 6)))
    share = rng.choice((0.15, 0.4, 0.7, 1))
    dealt = [t for t in (*VILLAGE_TILES, *box.WINTER_TILES) if sometimes(rng, share)]
    dealt += [t for t in box.STORAGE if t not in dealt and sometimes(rng, 0.3)]
    # The b sides are the ones that change scores.
    dealt += [f"boat-{n}{rng.choice('abb')}" for n in "1234" if sometimes(rng, 0.6)]
    if sometimes(rng, 0.03):
        dealt.append(rng.choice((*VILLAGE_TILES, *SUMMER_BOATS, "windmill")))
    owners = rng.choices(seated, k=len(dealt))
    winter_boats = rng.sample(box.WINTER_BOATS, len(box.WINTER_BOATS))
    if sometimes(rng, 0.25):
        winter_boats.sort(key=lambda boat: boat == "flipper")
    purple_owners = rng.choices(seated, k=sometimes(rng, 0.6) + sometimes(rng, 0.01))
    scale = max(1, rng.choice((2, 6, 14, 40)) // len(seated))
    players = []
    for name in seated:
        ids = ["home"] if sometimes(rng, 0.6) else []
        ids += [tile_id for tile_id, owner in zip(dealt, owners, strict=True) if owner == name]
        for chance in (0.85, 0.005):
            if winter_boats and sometimes(rng, chance):
                ids.append(winter_boats.pop())
        players.append(odd_village(rng, name, ids, scale, name in purple_owners))
    return Table(tuple(players))


def odd_village(rng, name, ids, scale, has_purple):
    items = {Item.PURPLE: 1} if has_purple else {}
    for kinds in (RESOURCES, SKILLS, WORKERS):
        present = rng.sample(kinds, rng.randint(2, len(kinds)))
        items |= handful(rng, present, rng.randint(0, scale))
    tiles = tuple(tile(rng, tile_id, 1 + scale // 3, stray_chance=0.5) for tile_id in ids)
    turn_order = tuple(
        7 if sometimes(rng, 0.01) else rng.randint(1, 6) for _ in range(rng.choice((0, 0, 0, 1, 2)))
    )
    player = Player(name, tiles, items, turn_order, extra=extra(rng))
    if "sea-breese" in ids:
        player = player._replace(river_boats=rng.randint(0, 5) + sometimes(rng, 0.05))
    if "sea-bastion" in ids and sometimes(rng, 0.3):
        player = player._replace(round_trip=rng.randint(0, 14))
    elif "sea-bastion" in ids:
        player = player._replace(roads=tangled_roads(rng, most_tiles=14, most_loops=6))
    return player


def tile(rng, tile_id, most_stored, stray_chance):
    stored = {}
    if tile_id in box.STORAGE:
        kinds = RESOURCES if sometimes(rng, stray_chance) else box.STORAGE[tile_id][0]
        stored = handful(rng, tuple(map(Item, kinds)), rng.randint(0, most_stored))
    return Tile(tile_id, tile_id in box.PRINTED and sometimes(rng, 0.45), stored)
