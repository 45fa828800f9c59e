"""The lines of a sheet that say where a player's items and animals score."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorers.keyflower.allocation import allocate, contract_takers, demand
from scorers.keyflower.designs import Count, Per, Storage
from scorers.keyflower.fields import Farm
from scorers.keyflower.rules import Rules
from scorers.keyflower.stock import UNUSED_GOLD, Use
from scorers.keyflower.table import Player, Table, Tile
from scorers.keyflower.tiles import CONTRACT_POINTS, FARMERS, PURPLE, TILES, WHEAT
from scorers.sheet import ScoreLine, line, total_of


def item_lines(
    tiles: Sequence[Tile], player: Player, table: Table, rules: Rules
) -> list[ScoreLine]:
    """The best allocation, ready to lay out: tiles, contracts, fields, and what is left over."""
    loose = player.items
    if not (loose or player.contracts or player.fields or any(t.stored or t.sheep for t in tiles)):
        return []
    herds: list[ScoreLine] = []
    with_purple = herds
    if FARMERS in table.expansions:
        farm = Farm(tiles, player, rules)
        herds = farm.lines()
        with_purple = farm.lines_with_purple() if loose.get(PURPLE) else herds
    elif WHEAT in loose:
        loose = {**loose, WHEAT: 0}
    as_animal = total_of(with_purple) - total_of(herds) if with_purple else 0

    contracts = _Contracts(tiles, player) if player.contracts else None
    uses = allocate(tiles, loose, contracts.takers if contracts else (), rules, int(as_animal))
    if as_animal and not any((PURPLE, None) in use.items for use in uses):
        herds = with_purple
    lines = [*_on_tiles(uses, tiles), *(contracts.lines(uses) if contracts else ()), *herds]
    idle = [use for use in uses if not use.tile and not use.contract]
    if items := {key: n for use in idle for key, n in use.items.items()}:
        lines.append(line("keyflower.idle-items", 0, items=items))
    return lines


def _on_tiles(uses: Sequence[Use], tiles: Sequence[Tile]) -> Iterator[ScoreLine]:
    for id, points, laid, _contract in uses:
        items = dict(laid)  # the use is kept for other sheets
        if id == UNUSED_GOLD:
            yield line("keyflower.gold", points, items=items)
        elif id and isinstance(TILES[id].pays, Storage):
            upgraded = any(tile.id == id and tile.upgraded for tile in tiles)
            yield line("keyflower.storage", points, tile=id, upgraded=upgraded, items=items)
        elif id:
            yield line(f"keyflower.{id}", points, tile=id, items=items)


class _Contracts:
    """Every contract is paid as unfilled to begin with, so filling one gains the difference."""

    def __init__(self, tiles: Sequence[Tile], player: Player) -> None:
        self._held = Counter(sorted(map(demand, player.contracts)))
        self._filled, self._filled_by = _rate(Count.FILLED_CONTRACT, tiles, CONTRACT_POINTS)
        self._unfilled, self._unfilled_by = _rate(Count.UNFILLED_CONTRACT, tiles, 0)
        self.takers = contract_takers(player.contracts, self._filled - self._unfilled)

    def lines(self, uses: Sequence[Use]) -> Iterator[ScoreLine]:
        """One line a contract, the filled ones first."""
        filled = sorted((use for use in uses if use.contract), key=lambda use: use.contract)
        for _tile, gain, items, takes in filled:
            facts = {"contract": dict(takes), "items": dict(items), **self._filled_by}
            yield line("keyflower.contract", gain + self._unfilled, **facts)
        for takes in (self._held - Counter(use.contract for use in filled)).elements():
            facts = {"contract": dict(takes), **self._unfilled_by}
            yield line("keyflower.unfilled-contract", self._unfilled, **facts)


def _rate(each: Count, tiles: Sequence[Tile], usual: int) -> tuple[int, dict[str, str]]:
    """The points for such a contract, and as a fact the tile that sets them, if one does."""
    for tile in tiles:
        if isinstance(pays := TILES[tile.id].pays, Per) and pays.each is each:
            return pays.points, {"tile": tile.id}
    return usual, {}
