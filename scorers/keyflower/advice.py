"""What each winter tile, boat, upgrade or item would add to a village."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from scorers.advice import Advice, replaced, weigh
from scorers.keyflower.designs import Count, Group, Per, River
from scorers.keyflower.limits import SHORTEST_TRIP
from scorers.keyflower.scoring import score_seat
from scorers.keyflower.table import Expansion, Item, Player, Table, Tile
from scorers.keyflower.tiles import TILES, tiles_in
from scorers.rulings import Readings

GOLD_ABOARD = {"keyflower-ii": 3}  # what a boat brings, which is then held like any other gold


class Kind(StrEnum):
    """What a village can gain."""

    TILE = "tile"
    UPGRADE = "upgrade"
    EXTENSION = "extension"
    ITEM = "item"


class Gain(NamedTuple):
    """A tile won, upgraded or extended, or one more item, by its id.

    Some tiles pay for a count that only the village's layout shows, so one is `assumed`.
    """

    kind: Kind
    id: str
    assumed: int | None = None


def advise(table: Table, seat: int, readings: Readings | None = None) -> Advice[Gain, Table]:
    """Each winter tile and boat that nobody holds, each upgrade or extension, and each item."""
    player = table.players[seat]
    held = {id for anyone in table.players for id in anyone.tile_ids}
    free = (
        id
        for id, design in tiles_in(table.expansions).items()
        if design.group in (Group.WINTER, Group.WINTER_BOAT) and id not in held
    )
    items = (
        item for item in Item if item is not Item.WHEAT or Expansion.FARMERS in table.expansions
    )
    gains = [
        *(_tile_won(player, id) for id in free),
        *_improvements(player, table),
        *(Gain(Kind.ITEM, item) for item in items),
    ]
    return _priced(table, seat, gains, readings)


def price_tiles(
    table: Table, seat: int, ids: Iterable[str], readings: Readings | None = None
) -> Advice[Gain, Table]:
    """Just these tiles, such as those that a rival is thinking of."""
    return _priced(table, seat, [_tile_won(table.players[seat], id) for id in ids], readings)


def _priced(
    table: Table, seat: int, gains: Iterable[Gain], readings: Readings | None
) -> Advice[Gain, Table]:
    player = table.players[seat]
    changes = (
        (gain, table._replace(players=replaced(table.players, seat, _with(player, gain))))
        for gain in gains
    )
    return weigh(lambda changed: score_seat(changed, seat, readings), table, changes)


def _tile_won(player: Player, id: str) -> Gain:
    """Every boat is taken to join the river. Any other count is the least that scores."""
    match TILES[id].pays:
        case River():
            boats = sum(TILES[own].group is Group.SUMMER_BOAT for own in player.tile_ids)
            return Gain(Kind.TILE, id, boats + 1)
        case Per(each=Count.TILE_ON_ROUND_TRIP) if not player.roads:
            return Gain(Kind.TILE, id, SHORTEST_TRIP)
        case Per(each=Count.TILE_OF_ITS_FIELD | Count.UPGRADE_ICON):
            return Gain(Kind.TILE, id, 1)
    return Gain(Kind.TILE, id)


def _improvements(player: Player, table: Table) -> Iterator[Gain]:
    for tile in _with_home(player):
        if TILES[tile.id].is_upgradable and not tile.upgraded:
            yield Gain(Kind.UPGRADE, tile.id)
        elif tile.upgraded and not tile.extended and Expansion.MERCHANTS in table.expansions:
            yield Gain(Kind.EXTENSION, tile.id)


def _with_home(player: Player) -> tuple[Tile, ...]:
    return player.tiles if "home" in player.tile_ids else (Tile("home"), *player.tiles)


def _with(player: Player, gain: Gain) -> Player:
    if gain.kind is Kind.ITEM:
        return _with_items(player, Item(gain.id), 1)
    if gain.kind is Kind.TILE:
        player = _with_count(player._replace(tiles=(*player.tiles, Tile(gain.id))), gain)
        return _with_items(player, Item.GOLD, GOLD_ABOARD.get(gain.id, 0))
    is_extension = gain.kind is Kind.EXTENSION
    tiles = (
        tile._replace(upgraded=True, extended=is_extension) if tile.id == gain.id else tile
        for tile in _with_home(player)
    )
    return player._replace(tiles=tuple(tiles))


def _with_items(player: Player, item: Item, count: int) -> Player:
    held = player.items.get(item, 0) + count
    return player._replace(items={**player.items, item: held}) if count else player


def _with_count(player: Player, gain: Gain) -> Player:
    match TILES[gain.id].pays:
        case River():
            return player._replace(river_boats=gain.assumed)
        case Per(each=Count.TILE_ON_ROUND_TRIP):
            return player._replace(round_trip=gain.assumed)
        case Per(each=Count.TILE_OF_ITS_FIELD):
            return player._replace(hillside_tiles=gain.assumed)
        case Per(each=Count.UPGRADE_ICON):
            return player._replace(upgrade_icons=gain.assumed)
    return player
