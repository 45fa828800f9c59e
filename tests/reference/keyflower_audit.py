"""Checks that a player could really lay out the allocation and walk the trip on their sheet."""

from collections import Counter

from tests.reference import keyflower_box as box
from tests.reference.keyflower import Pile, Village
from tests.reference.round_trip import is_closed_trail


def objections(player, scored, readings=None, slips=()):
    village = Village(player, readings, slips)
    if sum(line.points for line in scored.lines) != scored.total:
        yield "the lines do not add up to the total"

    flipped = [line.facts["tile"] for line in scored.lines if line.rule == "keyflower.free-upgrade"]
    may_flip = [tile for tile in box.PRINTED if village.upgraded.get(tile) is False]
    if len(flipped) > ("flipper" in village.upgraded) or not set(flipped) <= set(may_flip):
        yield f"{flipped} cannot be upgraded for free"
    elif village.readings["flipper-storage"] == "counts":
        village.upgraded |= dict.fromkeys(flipped, True)

    with_items = [line for line in scored.lines if "items" in line.facts]
    used = sum((Counter(line.facts["items"]) for line in with_items), Counter())
    if used != box.items_held(player):
        yield f"not every item is used exactly once: {used}"
    if len({line.facts.get("tile", line.rule) for line in with_items}) < len(with_items):
        yield "a tile is filled twice"
    for line in with_items:
        if not any(line.points == worth(line, piles, village) for piles in declarations(line)):
            yield f"these items do not give these points: {line}"

    for line in scored.lines:
        if line.rule == "keyflower.sea-bastion" and player.roads:
            yield from trip_objections(line, player.roads, village.readings)


def trip_objections(line, roads, readings):
    trip = line.facts["trip"]
    if len(set(trip)) != line.points or (trip and not is_closed_trail(trip, roads)):
        yield f"{trip} is not a round trip of {line.points} tiles"
    needs_home = readings["bastion-trip"] == "through-home" and any("home" in r for r in roads)
    if trip and needs_home and "home" not in trip:
        yield f"{trip} misses the home"


def declarations(line):
    """The line's items, one pile each, once for each thing that purple may be declared."""
    items = list(Counter(line.facts["items"]).elements())
    plain = [Pile(*where) for where in items if where[0] != "purple"]
    if len(plain) == len(items):
        return [plain]
    return [[*plain, Pile(k, is_purple=True)] for k in box.RESOURCES + box.SKILLS + box.WORKERS]


def worth(line, piles, village):
    """What the items give on this line, or None if they may not all lie there."""
    tile = line.facts.get("tile")
    if tile not in box.STORAGE and not all(map(village.may_leave, piles)):
        return None
    if line.rule == "keyflower.idle-items":
        return 0
    if line.rule == "keyflower.gold":
        is_gold = all(village.stands_for(pile, ("gold",)) for pile in piles)
        return sum(map(village.points_if_unused, piles)) if is_gold else None
    points = worth_on_tile(tile, piles, village) if tile in village.upgraded else None
    return None if points is None else points + sum(map(village.bonus_if_used, piles))


def worth_on_tile(tile, piles, village):
    if tile in box.STORAGE:
        fits = all(village.scores_on_storage(pile, tile) for pile in piles)
        return len(piles) * box.STORAGE[tile][1][village.upgraded[tile]] if fits else None
    if tile in box.ONE_KIND:
        points, kinds = box.ONE_KIND[tile]
        fits = any(all(village.stands_for(pile, (kind,)) for pile in piles) for kind in kinds)
        return len(piles) * points if fits else None

    parts = box.SETS[tile][1]
    sets, spare = divmod(len(piles), sum(size for size, _ in parts))
    places = [kinds for size, kinds in parts for _ in range(size * sets)]
    # An item fits one kind of place or all of them, so seating the wild ones last loses nothing.
    for pile in sorted(piles, key=lambda p: sum(village.stands_for(p, k) for _, k in parts)):
        place = next((kinds for kinds in places if village.stands_for(pile, kinds)), None)
        if place is None:
            return None
        places.remove(place)
    return None if spare else sets * village.points_a_set(tile)
