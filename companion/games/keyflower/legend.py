"""The legend of a village's form: only the keys that its tiles have a use for."""

from collections.abc import Iterator

from companion.games.keyflower.expansions import has_word
from companion.games.keyflower.keys import BOAT, CONTRACT, key, usual_load
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.pieces import SHORTEST_PIECE, Shelf
from companion.games.keyflower.shorthand import ends_in_a_contract
from companion.interview.form import Glance, Key
from companion.language import N_, _
from scorers.keyflower import Item, Player, Tile
from scorers.keyflower.designs import Shelter, Storage
from scorers.keyflower.table import RESOURCES, UNSEEN, Animal, AnyItem, Expansion
from scorers.keyflower.tiles import TILES
from scorers.keyflower.uses import usable_items

_COUNTS = {
    "sea-breese": N_("boats on the river"),
    "sea-bastion": N_("tiles on the round trip"),
    "hillside": N_("tiles in its field"),
    "ianvincible-ii": N_("upgrade icons and cabins"),
}


def legend(shelf: Shelf, player: Player, glance: Glance) -> list[Key]:
    """Plain lines cannot follow the typing, so they have every key from the start."""
    if not glance.is_live:
        return list(dict.fromkeys(_every_key(shelf, player)))
    if Expansion.MERCHANTS in shelf.expansions and ends_in_a_contract(glance.text):
        return [key(it) for it in (*Item, *AnyItem) if it is not Item.WHEAT]
    return list(dict.fromkeys(_keys_for(shelf, player)))


def _every_key(shelf: Shelf, player: Player) -> Iterator[Key]:
    yield from (key(it) for it in Item if has_word(shelf.expansions, it))
    examples = [Tile(id) for id in ("barn", "sheep-shelter") if has_word(shelf.expansions, id)]
    yield from _keys_for(shelf, player._replace(tiles=(*player.tiles, *examples)))
    if Expansion.MERCHANTS in shelf.expansions:
        yield from map(key, AnyItem)


def _keys_for(shelf: Shelf, player: Player) -> Iterator[Key]:
    yield from map(key, usable_items(player))
    if Expansion.FARMERS in shelf.expansions:
        yield from map(key, Animal)
        if player.items.get(Item.PURPLE):
            yield key("all-fields")
    yield Key(f"{BOAT}3b", _("boat 3b"))
    yield Key("3" + key("turn-order").key, key("turn-order").label)
    if Expansion.MERCHANTS in shelf.expansions:
        yield Key(f"{CONTRACT}2{key('wood').key}", _("contract for 2 wood"))
        yield Key("++", _("extended"))
    for tile in player.tiles:
        yield from _details(shelf, tile)
        if TILES[tile.id].transport == UNSEEN and "keyflower" in player.tile_ids:
            yield Key(_("cart") + ":3", _("the Paddock's cart"))


def _details(shelf: Shelf, tile: Tile) -> Iterator[Key]:
    """What can be typed straight after this tile."""

    def example(value: str, label: str) -> Key:
        return Key(shelf.piece_for(tile.id, value, SHORTEST_PIECE) + value, label)

    pays, name = TILES[tile.id].pays, tile_name(tile.id)
    if isinstance(pays, Storage):
        first, *others = map(key, [usual_load(tile.id)] if usual_load(tile.id) else RESOURCES)
        yield example("3" + first.key, _("{item} on {tile}", item=first.label, tile=name))
        yield from others
    elif isinstance(pays, Shelter):
        yield example("3x2", _("sheep in the shelter, at 2"))
    elif tile.id in _COUNTS:
        yield example("3", _(_COUNTS[tile.id]))
    elif tile.points != UNSEEN:
        yield example("3", _("points on {tile}", tile=name))
