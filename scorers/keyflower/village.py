"""One village's lines: what its tiles pay, and the free upgrade or extension."""

from collections.abc import Iterator, Sequence

from scorers.keyflower.designs import Count, Flat, Group, Per, Power, River, Shelter, Storage
from scorers.keyflower.figures import printed_points, transport
from scorers.keyflower.item_lines import item_lines
from scorers.keyflower.round_trip import best_round_trip
from scorers.keyflower.rules import Rules
from scorers.keyflower.shortfall import idle_tile_line, is_scoring_tile
from scorers.keyflower.table import Player, Table, Tile
from scorers.keyflower.tiles import EXTENSION_FACTOR, EXTENSIONS, PURPLE, TILES
from scorers.sheet import ScoreLine, line, total_of


def village_lines(player: Player, table: Table, rules: Rules) -> list[ScoreLine]:
    """One village at its best, with no check that it is possible."""
    # Sorted, so that the order in which tiles were named never shows in the result.
    tiles = sorted(player.tiles, key=lambda tile: (not TILES[tile.id].is_upgradable, tile.id))
    if "home" not in player.tile_ids:
        tiles.insert(0, Tile("home"))
    powers = {TILES[tile.id].power for tile in tiles}
    items = item_lines(tiles, player, table, rules)
    gift: list[ScoreLine] = []
    if Power.FREE_UPGRADE in powers:
        gift, items = _free_upgrade(tiles, items, player, table, rules)
    elif Power.FREE_EXTENSION in powers:
        gift = _free_extension(tiles, table)

    lines = [*_printed(tiles), *_counted(tiles, gift, player, table, rules), *gift, *items]
    lines += (line("keyflower.turn-order", n, neighbours=n) for n in sorted(player.turn_order))
    shown = {scored.facts.get("tile") for scored in lines}
    if gift:  # its line names the tile that it improves, and the boat is not idle either
        shown.update(tile.id for tile in tiles if TILES[tile.id].group is Group.WINTER_BOAT)
    idle = [tile for tile in tiles if tile.id not in shown]
    lines += (idle_tile_line(tile, player, rules) for tile in idle if is_scoring_tile(tile))
    if others := tuple([tile for tile in idle if not is_scoring_tile(tile)]):
        lines.append(line("keyflower.idle-tiles", 0, tiles=others))
    return lines


def _printed(tiles: Sequence[Tile]) -> Iterator[ScoreLine]:
    for tile in tiles:
        if isinstance(pays := TILES[tile.id].pays, Flat):
            yield line(f"keyflower.{tile.id}", pays.points, tile=tile.id)
        elif points := printed_points(tile):
            yield line("keyflower.village-tile", points, tile=tile.id, upgraded=tile.upgraded)
            if tile.extended:
                yield line("keyflower.extension", _extension_points(tile), tile=tile.id)


def _extension_points(tile: Tile) -> int:
    return printed_points(tile) * (EXTENSION_FACTOR - 1)


def _counted(
    tiles: Sequence[Tile], gift: Sequence[ScoreLine], player: Player, table: Table, rules: Rules
) -> Iterator[ScoreLine]:
    """The tiles that pay for something in the village without using it up."""
    for id in [tile.id for tile in tiles if isinstance(TILES[tile.id].pays, (Per, River))]:
        rule = f"keyflower.{id}"
        match TILES[id].pays:
            case River(scale):
                boats = player.river_boats or 0
                yield line(rule, scale[min(boats, len(scale) - 1)], tile=id, boats=boats)
            case Per(each, Count.TRANSPORT):
                carts = {tile.id: cart for tile in tiles if (cart := transport(tile))}
                doubled = rules.transport_is_doubled(player, table)
                points = each * sum(carts.values()) * (2 if doubled else 1)
                yield line(rule, points, tile=id, carts=carts, doubled=doubled)
            case Per(each, Count.TILE_ON_ROUND_TRIP):
                trip = _round_trip(player, rules)
                visited = player.round_trip or len(set(trip))
                yield line(rule, each * visited, tile=id, visited=visited, trip=trip)
            case Per(each, what) if (count := _count(what, tiles, gift, player, rules)) is not None:
                doubled = what is Count.UPGRADE_ICON and rules.transport_is_doubled(player, table)
                points = each * count * (2 if doubled else 1)
                yield line(rule, points, tile=id, count=count, each=each, doubled=doubled)


def _count(
    what: Count, tiles: Sequence[Tile], gift: Sequence[ScoreLine], player: Player, rules: Rules
) -> int | None:
    """None for contracts, which have lines of their own."""
    free = [scored.rule for scored in gift]
    match what:
        case Count.UPGRADED_TILE:
            return sum(tile.upgraded for tile in tiles) + free.count("keyflower.free-upgrade")
        case Count.EXTENSION:
            return sum(tile.extended for tile in tiles) + free.count("keyflower.free-extension")
        case Count.WINTER_TILE:
            return sum(TILES[tile.id].group is Group.WINTER for tile in tiles)
        case Count.TILE_OF_ITS_FIELD:
            return (player.hillside_tiles or 1) - (0 if rules.hillside_counts_itself else 1)
        case Count.UPGRADE_ICON:
            return player.upgrade_icons or 0
    return None


def _paid_for(what: Count, tiles: Sequence[Tile]) -> int:
    payers = (TILES[tile.id].pays for tile in tiles)
    return sum(pays.points for pays in payers if isinstance(pays, Per) and pays.each is what)


def _round_trip(player: Player, rules: Rules) -> tuple[str, ...]:
    if not player.roads:
        return ()
    applies = any(rules.trip_must_visit in road for road in player.roads)
    return best_round_trip(tuple(player.roads), rules.trip_must_visit if applies else None)


def _free_upgrade(
    tiles: Sequence[Tile], items: list[ScoreLine], player: Player, table: Table, rules: Rules
) -> tuple[list[ScoreLine], list[ScoreLine]]:
    """Flipper's line, and the item lines as they stand after it."""
    best_total = total_of(items) - _paid_for(Count.UPGRADED_TILE, tiles)  # which any upgrade wins
    best: tuple[list[ScoreLine], list[ScoreLine]] = [], items
    for tile in tiles:
        if tile.upgraded or not TILES[tile.id].is_upgradable:
            continue
        flipped = tile._replace(upgraded=True)
        gain, after = printed_points(flipped) - printed_points(tile), items
        if rules.flipper_raises_storage and _may_use_rate(tile, player):
            after = item_lines(
                [flipped if other is tile else other for other in tiles], player, table, rules
            )
        if gain + total_of(after) > best_total:
            best_total = gain + total_of(after)
            best = [line("keyflower.free-upgrade", gain, tile=tile.id)], after
    return best


def _may_use_rate(tile: Tile, player: Player) -> bool:
    has_rate = isinstance(TILES[tile.id].pays, (Storage, Shelter))
    return has_rate and bool(tile.stored or tile.sheep or player.items.get(PURPLE))


def _free_extension(tiles: Sequence[Tile], table: Table) -> list[ScoreLine]:
    """Flipper II's line, if an extension is left and adds something."""
    built = sum(tile.extended for player in table.players for tile in player.tiles)
    open_tiles = [tile for tile in tiles if tile.upgraded and not tile.extended]
    if built >= EXTENSIONS or not open_tiles:
        return []
    best = max(open_tiles, key=printed_points)
    if not printed_points(best) and not _paid_for(Count.EXTENSION, tiles):
        return []
    return [line("keyflower.free-extension", _extension_points(best), tile=best.id)]
