"""What The Farmers and The Merchants make impossible or odd, and what is too much to search."""

from collections.abc import Iterator

from scorers.faults import Fault, check_counts, check_supply, fault, warning
from scorers.keyflower.fields import fields_holding
from scorers.keyflower.figures import FIGURES, seen_figures
from scorers.keyflower.table import UNSEEN, Animal, Icon, Player, Table, Tile
from scorers.keyflower.tiles import (
    EXTENSIONS,
    FARMERS,
    MERCHANTS,
    MOST_PLAYERS,
    REPORTED_SUPPLY,
    TILES,
    WHEAT,
)

# For one player. No game comes near these; they keep the search for the best allocation short.
MOST_CONTRACTS = 18
MOST_CONTRACT_ITEMS = 12
MOST_WHEAT = 99

_SECOND = "-ii"


def check_expansions(table: Table) -> Iterator[Fault]:
    """The faults in all that the expansions add, whether or not they are in play."""
    for seat, player in enumerate(table.players):
        yield from _check_boxes(player, seat, table)
        for tile in player.tiles:
            has_figures = tile.sheep or not tile.points == tile.transport == tile.rate == UNSEEN
            if (tile.extended or has_figures) and tile.id in TILES:
                yield from _check_tile(tile, seat, table)
        if FARMERS in table.expansions:
            yield from _check_farm(player, seat)
        if MERCHANTS in table.expansions:
            yield from _check_trade(player, seat)
    if table.expansions:
        yield from _check_boat_order(table)
        yield from _check_reported_supply(table)
    if MERCHANTS in table.expansions:
        yield from _check_extension_supply(table)
        yield from _twin_contracts(table)
        yield from _namesake_boats(table)


def _check_boxes(player: Player, seat: int, table: Table) -> Iterator[Fault]:
    if FARMERS not in table.expansions:
        if any(player.fields.values()):
            yield fault("expansion-needed", seat, "fields", expansion=FARMERS)
        if any(contract.get(WHEAT) for contract in player.contracts):
            yield fault("expansion-needed", seat, "contract", expansion=FARMERS)
    if player.contracts and MERCHANTS not in table.expansions:
        yield fault("expansion-needed", seat, "contract", expansion=MERCHANTS)
    if player.boat_order is not None and not table.expansions:
        yield fault("expansion-needed", seat, "boat-order", expansion=FARMERS)


def _check_tile(tile: Tile, seat: int, table: Table) -> Iterator[Fault]:
    yield from check_counts(seat, [tile.sheep, *tile.points, *tile.transport, *tile.rate])
    if tile.extended and MERCHANTS not in table.expansions:
        yield fault("expansion-needed", seat, tile.id, expansion=MERCHANTS)
    elif tile.extended and not tile.upgraded:
        yield fault("no-extension", seat, tile.id, tile=tile.id)
    seen = seen_figures(tile.id)
    given = [figure for figure in FIGURES if getattr(tile, figure) != UNSEEN]
    if not set(given) <= set(seen) or (tile.sheep and "rate" not in seen):
        yield fault("figure-known", seat, tile.id, tile=tile.id)


def _check_farm(player: Player, seat: int) -> Iterator[Fault]:
    yield from check_counts(seat, player.fields.values())
    if player.all_fields is not None:
        least = max(fields_holding(animal, player) for animal in Animal)
        if player.all_fields < least:
            yield fault("too-few-fields", seat, "all-fields", least=least)
    if "hillside" in player.tile_ids:
        if player.hillside_tiles is None:
            yield fault("hillside-needed", seat, "hillside")
        elif player.hillside_tiles < 1:
            yield fault("hillside-size", seat, "hillside")
    if player.items.get(WHEAT, 0) > MOST_WHEAT:
        yield fault("too-much-wheat", seat, WHEAT, most=MOST_WHEAT)


def _check_trade(player: Player, seat: int) -> Iterator[Fault]:
    if player.upgrade_icons is None and "ianvincible-ii" in player.tile_ids:
        yield fault("icons-needed", seat, "ianvincible-ii")
    if (count := len(player.contracts)) > MOST_CONTRACTS:
        yield fault("too-many-contracts", seat, "contract", count=count, most=MOST_CONTRACTS)
        return
    icons = [count for contract in player.contracts for count in contract.values()]
    yield from check_counts(seat, [player.upgrade_icons, *icons])
    for index, contract in enumerate(player.contracts):
        if not 0 < sum(contract.values()) <= MOST_CONTRACT_ITEMS:
            yield fault("contract-size", seat, "contract", index, most=MOST_CONTRACT_ITEMS)


def _check_boat_order(table: Table) -> Iterator[Fault]:
    owners: dict[int, str] = {}
    for seat, player in enumerate(table.players):
        if (order := player.boat_order) is None:
            continue
        if not 1 <= order <= MOST_PLAYERS:
            yield fault("boat-order-range", seat, "boat-order", most=MOST_PLAYERS)
        elif order in owners:
            yield fault("boat-order-taken", seat, "boat-order", owner=owners[order], order=order)
        owners.setdefault(order, player.name)


def _check_extension_supply(table: Table) -> Iterator[Fault]:
    players = enumerate(table.players)
    built = [(seat, tile.id) for seat, player in players for tile in player.tiles if tile.extended]
    if len(built) > EXTENSIONS:
        yield fault("extension-supply", *built[EXTENSIONS], count=len(built), most=EXTENSIONS)


def _check_reported_supply(table: Table) -> Iterator[Fault]:
    held = [_pieces(player) for player in table.players]
    for what, most in REPORTED_SUPPLY.items():
        if sum(counts := [own.get(what, 0) for own in held]) > most:
            word = "fields" if isinstance(what, Animal) else what
            for found in check_supply("odd-supply", counts, most, word, what=what):
                yield found._replace(is_warning=True)


def _pieces(player: Player) -> dict[str, int]:
    """The fewest pieces of each kind that the player can have: a field holds at least one."""
    pieces: dict[str, int] = {WHEAT: player.items.get(WHEAT, 0), "contract": len(player.contracts)}
    pieces.update(player.fields.items())
    sheltered = sum([tile.sheep for tile in player.tiles])
    pieces[Animal.SHEEP] = pieces.get(Animal.SHEEP, 0) + sheltered
    return pieces


def _twin_contracts(table: Table) -> Iterator[Fault]:
    owners: dict[frozenset[tuple[Icon, int]], str] = {}
    for seat, player in enumerate(table.players):
        for index, contract in enumerate(player.contracts[:MOST_CONTRACTS]):
            icons = frozenset([(icon, count) for icon, count in contract.items() if count])
            if icons in owners:
                facts = {"contract": contract, "owner": owners[icons]}
                yield warning("twin-contract", seat, "contract", index, **facts)
            owners.setdefault(icons, player.name)


def _namesake_boats(table: Table) -> Iterator[Fault]:
    """One of each name is dealt, but the boat that replaces Sea Bastion II can make one pair."""
    seats = {tile.id: seat for seat, player in enumerate(table.players) for tile in player.tiles}
    pairs = [id for id in seats if id.endswith(_SECOND) and id.removesuffix(_SECOND) in seats]
    for id in sorted(set(pairs) & set(TILES)) if len(pairs) > 1 else ():
        yield warning("namesake-boats", seats[id], id, tile=id, other=id.removesuffix(_SECOND))
