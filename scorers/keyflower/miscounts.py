"""How a village is miscounted: an item, a neighbour, a tile's side, a boat, a worse allocation."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from scorers.faults import ImpossibleTable
from scorers.keyflower.designs import Count, Fields, Group, OneKind, Per, Power, Sets, Storage
from scorers.keyflower.rules import RULEBOOK
from scorers.keyflower.scoring import score_seat
from scorers.keyflower.table import (
    KINDS,
    RESOURCES,
    Animal,
    AnyItem,
    Expansion,
    Item,
    Player,
    Table,
    Tile,
)
from scorers.keyflower.tiles import TILES
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds, one_more_or_fewer
from scorers.rulings import Readings
from scorers.sheet import Facts, Points, ScoreLine, total_of

_Scorer: TypeAlias = Callable[[Player], Lines]
_Seen: TypeAlias = tuple[Kind, int, str, Facts, Player]
_Staged: TypeAlias = tuple[int, str, Facts, Player]

_GOLD = "keyflower.gold"
_FIGURES = ("river_boats", "round_trip", "hillside_tiles", "upgrade_icons")
_SWAPS = (Power.RESOURCES_SWAP, Power.WHEAT_SWAPS)
_FREE_CHANGES = {Power.FREE_UPGRADE: "upgraded", Power.FREE_EXTENSION: "extended"}
_ABOUT = {"purple": "purple", "stored": "storage", "green": "craftsmans-guild"}
_IDLE = "keyflower.idle-items"
_PARTS_BY_RULE = {
    "keyflower.free-upgrade": "boat",
    "keyflower.free-extension": "boat",
    "keyflower.turn-order": "turn-order",
    "keyflower.fields": "fields",
    "keyflower.sheep-shelter": "fields",
    "keyflower.contract": "contracts",
    "keyflower.unfilled-contract": "contracts",
    _GOLD: "leftovers",
    _IDLE: "leftovers",
}
_PARTS_BY_GROUP = {Group.WINTER: "winter", Group.WINTER_BOAT: "boat"}


def part_of(scored: ScoreLine) -> str:
    """The kind of tile that a line comes from, or the items that are left over."""
    design = TILES[scored.facts.get("tile", "home")]
    usual = "storage" if isinstance(design.pays, Storage) else "village"
    return _PARTS_BY_RULE.get(scored.rule) or _PARTS_BY_GROUP.get(design.group, usual)


def keep_choices(
    table: Table, seat: int, readings: Readings, slips: Sequence[str], chosen: Lines
) -> Lines:
    """The `chosen` lines priced again under the slips, with every item left where it lies."""
    rules = RULEBOOK.rules(readings, slips)

    def points(scored: ScoreLine) -> Points:
        laid = _laid(scored)
        if scored.rule == _GOLD:
            return laid.total() * rules.gold.unused
        if scored.rule == _IDLE:
            spare = sum(laid[item] for item in RESOURCES) if rules.spare_resources_score else 0
            return spare * rules.gold.unused
        sets = 0 if rules.sets_repeat else _sets(scored)
        return (scored.points // sets if sets else scored.points) + laid[
            Item.GOLD
        ] * rules.gold.used

    return [scored._replace(points=points(scored)) for scored in chosen]


def focus(table: Table, seat: int) -> Table:
    """The other villages keep only what this one can feel: boat 2b, and extensions taken."""

    def is_felt(tile: Tile) -> bool:
        return tile.extended or TILES[tile.id].power is Power.DOUBLES_CARTS

    players = [Player(other.name, tuple(filter(is_felt, other.tiles))) for other in table.players]
    players[seat] = table.players[seat]
    return table._replace(players=tuple(players))


def miscounts(table: Table, seat: int, readings: Readings, ours: Lines) -> Iterator[Miscount]:
    """What this seat, whose lines are `ours`, may have seen or chosen instead."""
    others = [other for place, other in enumerate(table.players) if place != seat and other.tiles]
    player = table.players[seat]
    if "home" not in player.tile_ids:
        player = player._replace(tiles=(Tile("home"), *player.tiles))

    def lines_of(seen: Player) -> Lines:
        return score_seat(table._replace(players=(seen, *others)), 0, readings).lines

    villages = (*_other_items(player, table), *_other_counts(player, ours), *_other_tiles(player))
    slips = (*_stored_late(player), *_green_as_wild(player))
    for kind, odds, code, facts, seen in (*villages, *slips):
        about = facts["tile"] if code == "tile" else _ABOUT.get(code)
        with suppress(ImpossibleTable):
            theirs = lines_of(seen)
            yield Miscount(
                kind, odds, code, facts, ours, theirs, f"keyflower.{about}" if about else ""
            )
    for odds, code, facts, first in _first_stages(player):
        with suppress(ImpossibleTable):
            theirs = _in_two_stages(player, first, ours, lines_of)
            yield Miscount(Kind.CHOICE, odds, code, facts, ours, theirs)
    yield from _other_free_changes(player, ours, lines_of)
    yield from _shared_items(player, ours, lines_of)


def _other_items(player: Player, table: Table) -> Iterator[_Seen]:
    kinds = [item for family in KINDS.values() for item in family]
    if Expansion.FARMERS in table.expansions:
        kinds.append(Item.WHEAT)
    for item, step, odds, items in one_more_or_fewer(player.items, kinds):
        yield Kind.PIECE, odds, "item", {"item": item, "step": step}, player._replace(items=items)
    for tile in player.tiles:
        for item, step, odds, stored in one_more_or_fewer(tile.stored, tile.stored):
            facts = {"item": item, "step": step, "tile": tile.id}
            yield Kind.PIECE, odds, "item", facts, _changed(player, tile, stored=stored)
    if player.items.get(Item.PURPLE):
        rest = Counter({**player.items, Item.PURPLE: 0})
        yield Kind.LEFT_OUT, Odds.COMMON, "purple", {}, player._replace(items=rest)
        for item in kinds:
            seen = player._replace(items=rest + Counter([item]))
            yield Kind.CHOICE, Odds.OCCASIONAL, "purple-as", {"item": item}, seen


def _other_counts(player: Player, ours: Lines) -> Iterator[_Seen]:
    """The figures that the player counts on the table, and gives us as numbers."""
    for trip in (
        scored.facts["visited"] for scored in ours if player.roads and "visited" in scored.facts
    ):
        player = player._replace(round_trip=trip, roads=())
    for step in STEPS:
        counted: list[tuple[str, dict[str, Any]]] = [
            (figure, {figure: count + step})
            for figure in _FIGURES
            if (count := getattr(player, figure)) is not None
        ]
        for place, count in enumerate(player.turn_order):
            order = (*player.turn_order[:place], count + step, *player.turn_order[place + 1 :])
            counted.append(("turn_order", {"turn_order": order}))
        for figure, fields in counted:
            facts = {"figure": figure, "step": step}
            yield Kind.PIECE, Odds.COMMON, "figure", facts, player._replace(**fields)
        for tile in (tile for tile in player.tiles if tile.sheep):
            seen = _changed(player, tile, sheep=tile.sheep + step)
            yield Kind.PIECE, Odds.COMMON, "figure", {"figure": "sheep", "step": step}, seen
    for animal, step, odds, held in one_more_or_fewer(
        player.fields, Animal if player.fields else ()
    ):
        facts = {"animal": animal, "step": step}
        seen = player._replace(fields=held, all_fields=None if step > 0 else player.all_fields)
        yield Kind.PIECE, odds, "field", facts, seen


def _other_tiles(player: Player) -> Iterator[_Seen]:
    for tile in player.tiles:
        design, facts = TILES[tile.id], {"tile": tile.id}
        if design.power or isinstance(design.pays, Sets | OneKind | Fields):
            odds = Odds.USUAL if design.power and not design.pays else Odds.OCCASIONAL
            yield Kind.LEFT_OUT, odds, "tile", facts, _without(player, {tile.id})
        if tile.extended:
            seen = _changed(player, tile, extended=False)
            yield Kind.PIECE, Odds.COMMON, "not-extended", facts, seen
        elif tile.upgraded:
            seen = _changed(player, tile, upgraded=False)
            yield Kind.PIECE, Odds.COMMON, "not-upgraded", facts, seen
        elif design.is_upgradable:
            yield Kind.PIECE, Odds.RARE, "upgraded", facts, _changed(player, tile, upgraded=True)


def _first_stages(player: Player) -> Iterator[_Staged]:
    """What a player may serve first, as a village that holds nothing else."""
    bare = Player(player.name, tuple(_with_power(player, *_SWAPS)), player.items)
    for tile in player.tiles:
        pays, facts = TILES[tile.id].pays, {"tile": tile.id}
        alone = bare._replace(tiles=(*bare.tiles, tile))
        if isinstance(pays, Sets | OneKind):
            yield Odds.USUAL, "first", facts, alone
        for item in KINDS[pays.family] if isinstance(pays, OneKind) else ():
            if count := player.items.get(item):
                laid = {**facts, "item": item, "count": count}
                yield Odds.OCCASIONAL, "kind", laid, alone._replace(items={item: count})
    if gold := player.items.get(Item.GOLD):
        yield Odds.OCCASIONAL, "gold-kept", {}, Player(player.name, items={Item.GOLD: gold})
    if player.contracts:
        raising = [tile for tile in player.tiles if _counts(tile.id, Count.FILLED_CONTRACT)]
        tiles = (*bare.tiles, *raising)
        yield Odds.USUAL, "contracts", {}, bare._replace(tiles=tiles, contracts=player.contracts)


def _in_two_stages(player: Player, first: Player, ours: Lines, lines_of: _Scorer) -> Lines:
    """The lines of `first`, and then of the rest of the village with the items that are left."""
    served = [
        scored
        for scored in lines_of(first)
        if scored.points and (scored.rule != _GOLD or not _takes_any(first))
    ]
    items, contracts = Counter(player.items), list(player.contracts)
    for scored in served:
        laid: Mapping[tuple[Item, str | None], int] = scored.facts.get("items", {})
        items.subtract({item: count for (item, _lies_on), count in laid.items()})
        if "contract" in scored.facts:
            contracts.remove(scored.facts["contract"])
    rest = _without(player, {tile.id for tile in first.tiles if TILES[tile.id].pays})
    later = lines_of(rest._replace(items=+items, contracts=tuple(contracts)))

    def counts_tiles(scored: ScoreLine) -> bool:
        return _counts(scored.facts.get("tile", "home"), Count.WINTER_TILE)

    # A tile that was served first is still in the village.
    return [
        *served,
        *(scored for scored in later if not counts_tiles(scored)),
        *filter(counts_tiles, ours),
    ]


def _other_free_changes(player: Player, ours: Lines, lines_of: _Scorer) -> Iterator[Miscount]:
    """A boat's free upgrade or extension, spent on each tile that could take it."""
    for power, side in _FREE_CHANGES.items():
        for boat in _with_power(player, power):
            own = [scored for scored in ours if scored.rule == f"keyflower.{boat.id}"]
            about = next(
                (scored.rule for scored in ours if scored.rule.startswith("keyflower.free-")), ""
            )
            for tile in player.tiles:
                if TILES[tile.id].is_upgradable and not getattr(tile, side):
                    with suppress(ImpossibleTable):
                        seen = _without(_changed(player, tile, **{side: True}), {boat.id})
                        theirs, facts = [*own, *lines_of(seen)], {"tile": tile.id, "boat": boat.id}
                        yield Miscount(Kind.CHOICE, Odds.COMMON, "free", facts, ours, theirs, about)


def _shared_items(player: Player, ours: Lines, lines_of: _Scorer) -> Iterator[Miscount]:
    """Each tile that takes items, scored as if no other tile wanted them."""
    swaps = _with_power(player, *_SWAPS)
    takers = [tile for tile in player.tiles if isinstance(TILES[tile.id].pays, Sets | OneKind)]
    # A player may know that gold and the marker are spent once, and still reuse the rest.
    plain = {**player.items, Item.GOLD: 0, Item.PURPLE: 0}
    for items in (player.items, plain):
        before: list[ScoreLine] = []
        after: list[ScoreLine] = []
        for tile in takers:
            alone = lines_of(Player(player.name, (*swaps, tile), items))
            own, most = (
                [scored for scored in lines if scored.facts.get("tile") == tile.id]
                for lines in (ours, alone)
            )
            if total_of(most) > total_of(own):
                before, after = before + own, after + most
        yield Miscount(Kind.SLIP, Odds.USUAL, "shared", {}, before, after, "keyflower.scoring")


def _stored_late(player: Player) -> Iterator[_Seen]:
    """Loose resources scored as if they lay on a storage tile."""
    for tile in player.tiles:
        if isinstance(pays := TILES[tile.id].pays, Storage):
            kinds = RESOURCES if isinstance(pays.kind, AnyItem) else (pays.kind,)
            moved = Counter({item: player.items.get(item, 0) for item in kinds})
            seen = _changed(player, tile, stored=Counter(tile.stored) + moved)
            seen = seen._replace(items=Counter(player.items) - moved)
            yield Kind.SLIP, Odds.COMMON, "stored", {"tile": tile.id}, seen


def _green_as_wild(player: Player) -> Iterator[_Seen]:
    """One green worker after another, taken for the colour that the guild lacks most."""
    items = Counter(player.items)
    for _worker in range(items[Item.GREEN] if "craftsmans-guild" in player.tile_ids else 0):
        lacking = min((Item.RED, Item.BLUE, Item.YELLOW), key=items.__getitem__)
        items = items - Counter([Item.GREEN]) + Counter([lacking])
    if items[Item.GREEN] != player.items.get(Item.GREEN, 0):
        yield Kind.SLIP, Odds.COMMON, "green", {}, player._replace(items=items)


def _laid(scored: ScoreLine) -> Counter[Item]:
    laid: Counter[Item] = Counter()
    for (item, _lies_on), count in scored.facts.get("items", {}).items():
        laid[item] += count
    return laid


def _sets(scored: ScoreLine) -> int:
    """How many sets lie on a tile that takes several items to a set, or else 0."""
    pays = TILES[scored.facts.get("tile", "home")].pays
    size = sum(pays.takes.values()) if isinstance(pays, Sets) else 1
    return _laid(scored).total() // size if size > 1 else 0


def _takes_any(player: Player) -> bool:
    return bool(player.tiles or player.contracts)


def _counts(tile_id: str, each: Count) -> bool:
    return isinstance(pays := TILES[tile_id].pays, Per) and pays.each is each


def _with_power(player: Player, *powers: Power) -> list[Tile]:
    return [tile for tile in player.tiles if TILES[tile.id].power in powers]


def _changed(player: Player, tile: Tile, **fields: Any) -> Player:
    tiles = (other._replace(**fields) if other is tile else other for other in player.tiles)
    return player._replace(tiles=tuple(tiles))


def _without(player: Player, ids: set[str]) -> Player:
    return player._replace(tiles=tuple(tile for tile in player.tiles if tile.id not in ids))
