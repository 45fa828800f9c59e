"""Which loose items a village has any use for, so that nobody need count the others."""

from collections.abc import Iterator

from scorers.keyflower.designs import OneKind, Power, Sets
from scorers.keyflower.table import KINDS, RESOURCES, AnyItem, Icon, Item, Player
from scorers.keyflower.tiles import TILES


def usable_items(player: Player) -> list[Item]:
    """Under some reading. Gold scores by itself, and the purple marker can be gold."""
    usable = {Item.GOLD, Item.PURPLE}
    for icon in _icons(player):
        usable.update(KINDS[icon] if isinstance(icon, AnyItem) else [icon])
    powers = {TILES[id].power for id in player.tile_ids}
    if Power.RESOURCES_SWAP in powers:
        usable.update(RESOURCES)
    if Power.WHEAT_SWAPS in powers:
        # Resources may go where wheat is asked for, and on one reading become gold that way.
        usable.update([Item.WHEAT, *RESOURCES])
    return [item for item in Item if item in usable]


def _icons(player: Player) -> Iterator[Icon]:
    for contract in player.contracts:
        yield from contract
    for id in player.tile_ids:
        match TILES[id].pays:
            case Sets(takes=takes):
                yield from takes
            case OneKind(family=family):
                yield family
