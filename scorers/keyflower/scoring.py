"""A finished game of Keyflower."""

from collections.abc import Iterable, Iterator

from scorers.faults import refuse_impossible
from scorers.keyflower.allocation import UNUSED_GOLD, allocate
from scorers.keyflower.designs import Flat, River, Storage
from scorers.keyflower.limits import check
from scorers.keyflower.rules import RULEBOOK, Rules
from scorers.keyflower.table import Player, Table, Tile
from scorers.keyflower.tiles import TILES
from scorers.rulings import Readings
from scorers.sheet import ScoreLine, Sheet, line, make_sheet, total_of


def score(table: Table, readings: Readings | None = None, slips: Iterable[str] = ()) -> Sheet:
    rules = RULEBOOK.rules(readings, slips)
    refuse_impossible(check(table))
    return make_sheet(table.players, (_lines(player, table, rules) for player in table.players))


def _lines(player: Player, table: Table, rules: Rules) -> list[ScoreLine]:
    # Sorted, so that the order in which tiles were named never shows in the result.
    tiles = sorted(player.tiles, key=lambda tile: (not TILES[tile.id].is_upgradable, tile.id))
    ids = player.tile_ids
    if "home" not in ids:
        tiles.insert(0, Tile("home"))
    items = list(_item_lines(tiles, player, rules))
    upgrade: list[ScoreLine] = []
    if "flipper" in ids:
        upgrade, items = _best_free_upgrade(tiles, items, player, rules)

    lines = [*_printed_points(tiles), *_boats(tiles, player, table, rules), *upgrade, *items]
    lines += (line("keyflower.turn-order", n, neighbours=n) for n in sorted(player.turn_order))
    shown = {scored.facts.get("tile") for scored in lines}
    if idle := tuple(tile for tile in tiles if tile.id not in shown):
        lines.append(line("keyflower.idle-tiles", 0, tiles=idle))
    return lines


def _printed_points(tiles: list[Tile]) -> Iterator[ScoreLine]:
    for tile in tiles:
        if isinstance(pays := TILES[tile.id].pays, Flat):
            yield line(f"keyflower.{tile.id}", pays.points, tile=tile.id)
        elif points := TILES[tile.id].points[tile.upgraded]:
            yield line("keyflower.village-tile", points, tile=tile.id, upgraded=tile.upgraded)


def _boats(tiles: list[Tile], player: Player, table: Table, rules: Rules) -> Iterator[ScoreLine]:
    ids = player.tile_ids
    if "keyflower" in ids:
        carts = {
            tile.id: transport
            for tile in tiles
            if (transport := TILES[tile.id].transport[tile.upgraded])
        }
        doubled = rules.transport_is_doubled(player, table)
        points = sum(carts.values()) * (2 if doubled else 1)
        yield line("keyflower.keyflower", points, tile="keyflower", carts=carts, doubled=doubled)
    if "sea-breese" in ids and isinstance(river := TILES["sea-breese"].pays, River):
        boats = player.river_boats or 0
        yield line("keyflower.sea-breese", river.points[boats], tile="sea-breese", boats=boats)
    if "sea-bastion" in ids:
        trip = _round_trip(player, rules)
        visited = player.round_trip or len(set(trip))
        yield line("keyflower.sea-bastion", visited, tile="sea-bastion", visited=visited, trip=trip)


def _round_trip(player: Player, rules: Rules) -> tuple[str, ...]:
    if not player.roads:
        return ()
    from scorers.keyflower.round_trip import best_round_trip  # few tables need it

    applies = any(rules.trip_must_visit in road for road in player.roads)
    return best_round_trip(tuple(player.roads), rules.trip_must_visit if applies else None)


def _item_lines(tiles: list[Tile], player: Player, rules: Rules) -> Iterator[ScoreLine]:
    upgraded = {tile.id for tile in tiles if tile.upgraded}
    uses = allocate(tiles, player.items, rules)
    for tile, points, items in uses:
        if tile in TILES and TILES[tile].is_upgradable:
            yield line(
                "keyflower.storage", points, tile=tile, upgraded=tile in upgraded, items=items
            )
        elif tile == UNUSED_GOLD:
            yield line("keyflower.gold", points, items=items)
        elif tile:
            yield line(f"keyflower.{tile}", points, tile=tile, items=items)
    if idle := {key: n for use in uses if not use.tile for key, n in use.items.items()}:
        yield line("keyflower.idle-items", 0, items=idle)


def _best_free_upgrade(
    tiles: list[Tile], items: list[ScoreLine], player: Player, rules: Rules
) -> tuple[list[ScoreLine], list[ScoreLine]]:
    """Flipper's line, and the item lines as they stand after it."""
    best_total = total_of(items)
    best: tuple[list[ScoreLine], list[ScoreLine]] = [], items
    for tile in tiles:
        if tile.upgraded or not TILES[tile.id].is_upgradable:
            continue
        printed = TILES[tile.id]
        gain, after = (printed.points[1] or 0) - (printed.points[0] or 0), items
        if isinstance(printed.pays, Storage) and rules.flipper_raises_storage:
            flipped = [it._replace(upgraded=True) if it is tile else it for it in tiles]
            after = list(_item_lines(flipped, player, rules))
        if gain + total_of(after) > best_total:
            best_total = gain + total_of(after)
            best = [line("keyflower.free-upgrade", gain, tile=tile.id)], after
    return best
