"""What a scoring tile that earned nothing was short of."""

from collections import Counter
from collections.abc import Mapping

from scorers.keyflower.designs import Fields, OneKind, Per, Power, Sets, Shelter, Storage
from scorers.keyflower.holdings import stands_for
from scorers.keyflower.limits import items_held
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import KINDS, AnyItem, Icon, Item, Player, Tile
from scorers.keyflower.tiles import GOLD, PURPLE, TILES
from scorers.sheet import ScoreLine, line


def is_scoring_tile(tile: Tile) -> bool:
    """Whether it pays for something in the village, rather than showing its points."""
    design = TILES[tile.id]
    return design.pays is not None or design.power is Power.FREE_EXTENSION


def idle_tile_line(tile: Tile, player: Player, rules: Rules) -> ScoreLine:
    """A line worth nothing, with the `reason` why.

    For the reason "items", `lacks` has the fewest items that would complete one set.
    """
    lacks: Mapping[Icon, int] = {}
    match TILES[tile.id].pays:
        case Sets(takes=takes):
            lacks = _lacking(takes, player, rules)
            reason = "items" if lacks else "elsewhere"
        case OneKind(family=family):
            lacks = _lacking({family: 1}, player, rules)
            reason = "items" if lacks else "elsewhere"
        case Storage(kind=kind):
            powers = _powers(player)
            icons = (stands_for(item, powers, rules) for item, n in tile.stored.items() if n)
            reason = "elsewhere" if any(kind in own for own in icons) else "stored"
        case Fields(animal=animal):
            reason = f"{animal}-field"
        case Shelter():
            reason = "elsewhere" if tile.sheep else "sheep"
        case Per(each=each):
            reason = each.name.lower().replace("_", "-")
        case _:
            reason = "extension"
    facts = {"tile": tile.id, "upgraded": tile.upgraded, "reason": reason, "lacks": lacks}
    return line("keyflower.idle-tile", 0, **facts)


def _powers(player: Player) -> set[Power]:
    return {power for id in player.tile_ids if (power := TILES[id].power)}


def _lacking(takes: Mapping[Icon, int], player: Player, rules: Rules) -> dict[Icon, int]:
    """Items go first where they are asked for by name, and only then stand in for others."""
    powers = _powers(player)
    spare, lacks = Counter(items_held(player)), Counter(takes)

    def lay(item: Item, icon: Icon) -> None:
        laid = min(spare[item], lacks[icon])
        spare[item] -= laid
        lacks[icon] -= laid

    for icon in takes:
        for item in KINDS[icon] if isinstance(icon, AnyItem) else [icon]:
            lay(item, icon)
    for item in sorted(spare, key=lambda item: (item is PURPLE, item is GOLD)):
        for icon in takes:
            if item is PURPLE or icon in stands_for(item, powers, rules):
                lay(item, icon)
    return dict(+lacks)
