"""Checks that a player could really lay out the allocation and walk the trip on their sheet."""

from collections import Counter

from tests.reference import keyflower_box as box
from tests.reference.keyflower import Pile, Village
from tests.reference.round_trip import is_closed_trail

HERDS = ("keyflower.fields", "keyflower.sheep-shelter")


def objections(player, table, scored, readings=None, slips=()):
    village = Village(player, table.expansions, readings, slips)
    if sum(line.points for line in scored.lines) != scored.total:
        yield "the lines do not add up to the total"
    yield from gift_objections(player, scored, village)
    yield from item_objections(player, scored, village)
    yield from contract_objections(player, scored, village)
    yield from herd_objections(player, scored, village)
    for line in scored.lines:
        if line.rule == "keyflower.sea-bastion" and player.roads:
            yield from trip_objections(line, player.roads, village.readings)


def lines_of(scored, *rules):
    return [line for line in scored.lines if line.rule.removeprefix("keyflower.") in rules]


def gift_objections(player, scored, village):
    extended = [line.facts["tile"] for line in lines_of(scored, "free-extension")]
    may_extend = {tile.id for tile in player.tiles if tile.upgraded and not tile.extended}
    if len(extended) > ("flipper-ii" in village.upgraded) or not set(extended) <= may_extend:
        yield f"{extended} cannot be extended for free"
    flipped = [line.facts["tile"] for line in lines_of(scored, "free-upgrade")]
    may_flip = [tile for tile in box.UPGRADABLE if village.upgraded.get(tile) is False]
    if len(flipped) > ("flipper" in village.upgraded) or not set(flipped) <= set(may_flip):
        yield f"{flipped} cannot be upgraded for free"
    elif village.readings["flipper-storage"] == "counts":
        village.upgraded |= dict.fromkeys(flipped, True)


def item_objections(player, scored, village):
    with_items = [line for line in scored.lines if "items" in line.facts]
    used = sum((Counter(line.facts["items"]) for line in with_items), Counter())
    again = used - box.items_held(player)
    if box.items_held(player) - used or again - may_count_twice(scored, village):
        yield f"not every item is used exactly once: {used}"
    on_tiles = [it for it in with_items if it.rule not in (*HERDS, "keyflower.contract")]
    if len({line.facts.get("tile", line.rule) for line in on_tiles}) < len(on_tiles):
        yield "a tile is filled twice"
    for line in (it for it in with_items if it.rule not in HERDS):
        fits = {worth(line, piles, village) for piles in declarations(line, village)}
        if not fits & possible_worths(line, again, village):
            yield f"these items do not give these points: {line}"


def may_count_twice(scored, village):
    both = lines_of(scored, "bakery", "granary")
    if len(both) < 2 or village.readings["wheat-once"] == "once":
        return Counter()
    return Counter(both[0].facts["items"]) & Counter(both[1].facts["items"])


def possible_worths(line, again, village):
    """Gold that counts as wheat twice has its slip's point on only one of the two lines."""
    is_shared = line.rule == "keyflower.granary" and village.gold_slip == "gold-twice"
    return set(range(line.points, line.points + 1 + (again.total() if is_shared else 0)))


def contract_objections(player, scored, village):
    shown = [line.facts["contract"] for line in lines_of(scored, "contract", "unfilled-contract")]
    if sorted(sorted(it.items()) for it in shown) != sorted(
        sorted(it.items()) for it in player.contracts
    ):
        yield "not every contract is shown exactly once"
    for line in lines_of(scored, "unfilled-contract"):
        if line.points != village.points_a_contract()[1]:
            yield f"an unfilled contract does not give this: {line}"


def herd_objections(player, scored, village):
    shelter = next((tile for tile in player.tiles if tile.id == "sheep-shelter"), None)
    sheltered, fields = 0, Counter()
    for line in lines_of(scored, "fields", "sheep-shelter"):
        count, purple = line.facts["count"], "items" in line.facts
        if line.rule == "keyflower.fields":
            each = village.points_a_field(line.facts["animal"])
            fields[line.facts["animal"]] = count - purple - line.facts["from_shelter"]
            sheltered += line.facts["from_shelter"]
            is_legal = player.all_fields is None or count <= player.all_fields
        else:
            each = shelter.rate[village.upgraded[shelter.id]]
            sheltered += count - purple
            is_legal = not purple or village.readings["purple-shelter"] == "allowed"
        if not is_legal or line.points != count * each:
            yield f"these animals do not give these points: {line}"
    if fields != Counter(player.fields) or sheltered != (shelter.sheep if shelter else 0):
        yield "not every animal is scored exactly once"


def trip_objections(line, roads, readings):
    trip = line.facts["trip"]
    if len(set(trip)) != line.points or (trip and not is_closed_trail(trip, roads)):
        yield f"{trip} is not a round trip of {line.points} tiles"
    needs_home = readings["bastion-trip"] == "through-home" and any("home" in r for r in roads)
    if trip and needs_home and "home" not in trip:
        yield f"{trip} misses the home"


def declarations(line, village):
    """The line's items, one pile each, once for each thing that purple may be declared."""
    items = list(Counter(line.facts["items"]).elements())
    plain = [Pile(*where) for where in items if where[0] != "purple"]
    if len(plain) == len(items):
        return [plain]
    return [[*plain, Pile(k, is_purple=True)] for k in village.purple_kinds()]


def worth(line, piles, village):
    """What the items give on this line, or None if they may not all lie there."""
    tile = line.facts.get("tile")
    if tile not in box.STORAGE and not all(map(village.may_leave, piles)):
        return None
    if line.rule == "keyflower.idle-items":
        return 0
    if line.rule == "keyflower.gold":
        is_gold = all(
            village.stands_for(pile, ("gold",)) or village.is_loose_resource(pile) for pile in piles
        )
        return sum(map(village.points_if_unused, piles)) if is_gold else None
    if line.rule == "keyflower.contract":
        is_filled = sets_in(piles, box.contract_parts(line.facts["contract"]), village) == 1
        points = village.points_a_contract()[0] if is_filled else None
    else:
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

    sets = sets_in(piles, box.ALL_SETS[tile][1], village)
    return sets and sets * village.points_a_set(tile)


def sets_in(piles, parts, village):
    """How many whole sets the items make with none left over, found by matching."""
    sets, spare = divmod(len(piles), sum(size for size, _ in parts))
    seated = [[] for _ in parts]

    def seat(pile, tried):
        for place, (size, kinds) in enumerate(parts):
            if place in tried or not village.stands_for(pile, kinds):
                continue
            tried.add(place)
            if len(seated[place]) == size * sets:
                moved = next((it for it in set(seated[place]) if seat(it, tried)), None)
                if moved is None:
                    continue
                seated[place].remove(moved)
            seated[place].append(pile)
            return True
        return False

    return sets if not spare and all(seat(pile, set()) for pile in piles) else None
