"""What the Keyflower box makes impossible."""

from collections import Counter
from collections.abc import Iterator

from scorers.faults import Fault, check_counts, check_seats, check_supply, fault, warning
from scorers.keyflower.designs import Storage
from scorers.keyflower.expansion_limits import check_expansions
from scorers.keyflower.figures import missing_figures
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import RESOURCES, Item, Player, Table
from scorers.keyflower.tiles import (
    LEAVES_BEFORE_WINTER,
    MOST_PLAYERS,
    SUMMER_BOAT,
    SUPPLY,
    TILES,
    TURN_ORDER_TILES_BY_PLAYERS,
    WINTER_BOAT,
    cardboard,
)

TURN_ORDER_TILES = 4
SIDES = 6
MOST_ROADS = 60
SHORTEST_TRIP = 3
MOST_RIVER_BOATS = 5
MOST_RIVER_BOATS_WITH_EXPANSIONS = 9
_NEEDING_FEWEST_FIGURES = Rules(flipper_raises_storage=False, purple_may_be_sheltered=False)


def check(table: Table) -> list[Fault]:
    """Everything that is impossible or odd about the villages, under any reading."""
    return faults_under(table, _NEEDING_FEWEST_FIGURES)


def faults_under(table: Table, rules: Rules) -> list[Fault]:
    """The same as `check`, with any missing figure that only these rules need."""
    players = table.players
    faults = list(check_seats(len(players), MOST_PLAYERS))
    owners: dict[str, str] = {}
    for seat, player in enumerate(players):
        owners.pop("home", None)
        faults += _check_tiles(player, seat, table, owners)
        faults += _check_boats(player, seat, table)
        faults += _check_roads(player, seat) if player.roads else ()
        faults += missing_figures(player, seat, rules) if table.expansions else ()
    faults += check_expansions(table)

    held = [items_held(player) for player in players]
    for item, most in SUPPLY.items():
        total = 0
        for own in held:
            total += own.get(item, 0)
        if total > most:
            counts = [own.get(item, 0) for own in held]
            faults += check_supply("item-supply", counts, most, item, item=item)

    turn_order = [len(player.turn_order) for player in players]
    faults += check_supply("turn-order-supply", turn_order, TURN_ORDER_TILES, "turn-order")
    usual = TURN_ORDER_TILES_BY_PLAYERS.get(len(players), TURN_ORDER_TILES)
    if usual < sum(turn_order) <= TURN_ORDER_TILES:
        faults.append(warning("many-turn-order", None, most=usual, players=len(players)))
    return faults


def items_held(player: Player) -> dict[Item, int]:
    """Loose and stored together."""
    held = dict(player.items)
    for tile in player.tiles:
        for item, count in tile.stored.items():
            held[item] = held.get(item, 0) + count
    return held


def _check_tiles(
    player: Player, seat: int, table: Table, owners: dict[str, str]
) -> Iterator[Fault]:
    stored = [count for tile in player.tiles for count in tile.stored.values()]
    yield from check_counts(seat, [*player.items.values(), *stored, *player.turn_order])
    for tile in player.tiles:
        id, design = tile.id, TILES.get(tile.id)
        if not design:
            yield _unknown_tile(id, seat)
            continue
        piece = cardboard(id)
        if design.expansion and design.expansion not in table.expansions:
            yield fault("expansion-needed", seat, id, expansion=design.expansion)
        elif piece in owners and design.group is SUMMER_BOAT:
            sides = {"front": f"{piece[-1]}a", "back": f"{piece[-1]}b"}
            yield fault("boat-taken", seat, id, tile=id, owner=owners[piece], **sides)
        elif piece in owners:
            yield fault("tile-taken", seat, id, tile=id, owner=owners[piece])
        elif tile.upgraded and not design.is_upgradable:
            yield fault("no-upgrade", seat, id, tile=id)
        elif tile.stored and not (
            isinstance(design.pays, Storage) and set(tile.stored) <= set(RESOURCES)
        ):
            yield fault("no-storage", seat, id, tile=id)
        owners.setdefault(piece, player.name)
    if max(player.turn_order, default=0) > SIDES:
        yield fault("too-many-neighbours", seat, "turn-order", most=SIDES)


def _unknown_tile(id: str, seat: int) -> Fault:
    if id == LEAVES_BEFORE_WINTER:
        return fault("left-before-winter", seat, id)
    return fault("no-such-tile", seat, id, tile=id)


def _check_boats(player: Player, seat: int, table: Table) -> Iterator[Fault]:
    known = dict.fromkeys([tile.id for tile in player.tiles if tile.id in TILES])
    boats = [id for id in known if TILES[id].group is WINTER_BOAT]
    if len(boats) > 1:
        yield fault("one-winter-boat", seat, boats[1], tile=boats[0])
    if "sea-breese" in boats:
        longest = MOST_RIVER_BOATS_WITH_EXPANSIONS if table.expansions else MOST_RIVER_BOATS
        if player.river_boats is None:
            yield fault("river-needed", seat, "sea-breese")
        elif not 0 <= player.river_boats <= longest:
            yield fault("river-too-long", seat, "sea-breese", most=longest)
    if "sea-bastion" in boats:
        if player.round_trip is None and not player.roads:
            yield fault("trip-needed", seat, "sea-bastion")
        elif player.round_trip is not None and player.roads:
            yield fault("trip-given-twice", seat, "sea-bastion")
        elif player.round_trip and not SHORTEST_TRIP <= player.round_trip <= MOST_ROADS:
            yield fault("trip-length", seat, "sea-bastion", least=SHORTEST_TRIP, most=MOST_ROADS)
    elif player.roads:
        yield warning("roads-unused", seat, "roads")


def _check_roads(player: Player, seat: int) -> Iterator[Fault]:
    roads = {frozenset(road) for road in player.roads}
    if len(roads) > MOST_ROADS:
        yield fault("too-many-roads", seat, "roads", count=len(roads), most=MOST_ROADS)
    for label in sorted(label for road in roads if len(road) == 1 for label in road):
        yield fault("road-to-itself", seat, "roads", label=label)
    for label, count in sorted(Counter(label for road in roads for label in road).items()):
        if count > SIDES:
            yield fault("crowded-tile", seat, "roads", label=label, count=count, most=SIDES)
