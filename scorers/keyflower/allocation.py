"""The allocation of a player's items to scoring tiles that is worth most."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from scorers.keyflower.bonuses import Each, Family, families
from scorers.keyflower.packing import FIVE, Packing, Pile, pack
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import RESOURCES, Item, Tile
from scorers.keyflower.tiles import VILLAGE_TILES

UNUSED_GOLD = "gold"


class Use(NamedTuple):
    """Items laid on one tile, counted by (item, the storage tile it lay on).

    `tile` is `UNUSED_GOLD` for what scores as spare gold, and None for what scores nothing.
    """

    tile: str | None
    points: int
    items: Counter[tuple[Item, str | None]]


def allocate(tiles: Sequence[Tile], loose: Mapping[Item, int], rules: Rules) -> list[Use]:
    """Only the purple marker links the three families, so it is tried in each."""
    village = _Village(tiles, loose, rules)
    groups = families(rules)
    best = [village.best_packing(family, with_purple=False) for family in groups]
    if loose.get(Item.PURPLE):
        richer = [village.best_packing(family, with_purple=True) for family in groups]
        joins = max(range(len(groups)), key=lambda n: richer[n].points - best[n].points)
        best[joins] = richer[joins]
    return [
        use
        for family, packing in zip(groups, best, strict=True)
        for use in village.uses(family, packing)
    ]


class _Village:
    def __init__(self, tiles: Sequence[Tile], loose: Mapping[Item, int], rules: Rules) -> None:
        self._ids = {tile.id for tile in tiles}
        self._storage = [t for t in tiles if t.id in VILLAGE_TILES and VILLAGE_TILES[t.id].stores]
        self._loose = loose
        self._rules = rules
        has_3b = "boat-3b" in self._ids
        self._wild = {Item.PURPLE, Item.GOLD, *(RESOURCES if has_3b else ())}
        self._as_spare_gold = {Item.PURPLE, Item.GOLD, *(rules.leftovers_with_3b if has_3b else ())}

    def best_packing(self, family: Family, with_purple: bool) -> Packing:
        sets = family.one_of_each if family.one_of_each.tile in self._ids else None
        fives = family.any_five if family.any_five.tile in self._ids else None
        options = [
            [bonus._replace(kinds=(kind,)) for kind in bonus.kinds] if bonus.one_kind else [bonus]
            for bonus in family.each
            if bonus.tile in self._ids
        ]
        ways = (
            pack(self._piles(family, each, with_purple), sets, fives) for each in product(*options)
        )
        best = max(ways, key=lambda packing: packing.points)
        on_top = sum(self._on_top(pile.item, family) * pile.size for pile in best.piles)
        return best._replace(points=best.points + on_top)

    def uses(self, family: Family, packing: Packing) -> Iterator[Use]:
        sets, fives = family.one_of_each, family.any_five
        points: Counter[str | None] = Counter()
        points[sets.tile] = sum(packing.in_sets) // len(sets.kinds) * sets.points
        points[fives.tile] = sum(packing.in_fives) // FIVE * fives.points
        laid: dict[str | None, Counter[tuple[Item, str | None]]] = {}

        def lay(tile: str | None, item: Item, lies_on: str | None, count: int, each: int) -> None:
            if count:
                laid.setdefault(tile, Counter())[item, lies_on] += count
                points[tile] += count * (each + self._on_top(item, family))

        for pile, in_sets, in_fives in zip(
            packing.piles, packing.in_sets, packing.in_fives, strict=True
        ):
            lay(sets.tile, pile.item, pile.lies_on, in_sets, 0)
            lay(fives.tile, pile.item, pile.lies_on, in_fives, 0)
            lay(pile.tile, pile.item, pile.lies_on, pile.size - in_sets - in_fives, pile.alone)
        for tile in self._storage if family.kinds == RESOURCES else ():
            for item, count in tile.stored.items():
                if self._must_stay(item, tile):
                    lay(tile.id, item, tile.id, count, _rate(tile))
        return (Use(tile, points[tile], items) for tile, items in laid.items())

    def _piles(self, family: Family, each: Sequence[Each], with_purple: bool) -> list[Pile]:
        held: list[tuple[Item, int, Tile | None]] = [
            (item, self._loose.get(item, 0), None) for item in family.kinds
        ]
        if with_purple:
            held.append((Item.PURPLE, 1, None))
        for tile in self._storage if family.kinds == RESOURCES else ():
            held += (
                (it, tile.stored.get(it, 0), tile)
                for it in RESOURCES
                if not self._must_stay(it, tile)
            )

        piles = []
        for item, count, lies_on in held:
            if count:
                places = self._places_alone(item, lies_on, each, family)
                alone, best = max(places, key=lambda place: place[0])
                piles.append(
                    Pile(alone, item in self._wild, count, item, best, lies_on and lies_on.id)
                )
        return piles

    def _places_alone(
        self, item: Item, lies_on: Tile | None, each: Sequence[Each], family: Family
    ) -> Iterator[tuple[int, str | None]]:
        """Where one item can score by itself. Among equals, it stays where it is."""
        is_resource = family.kinds == RESOURCES
        if lies_on and self._fits(item, lies_on):
            yield _rate(lies_on), lies_on.id
        if item is Item.PURPLE and is_resource and self._rules.purple_may_be_stored:
            yield from ((_rate(tile), tile.id) for tile in self._storage)
        for bonus in each:
            if item in self._wild or item in bonus.kinds:
                yield bonus.points, bonus.tile
        if is_resource and item in self._as_spare_gold:
            yield self._rules.gold.unused - self._on_top(item, family), UNUSED_GOLD
        yield 0, None

    def _on_top(self, item: Item, family: Family) -> int:
        """What an item scores wherever it goes."""
        is_gold = item is Item.GOLD or (item is Item.PURPLE and family.kinds == RESOURCES)
        return self._rules.gold.used if is_gold else 0

    def _fits(self, item: Item, tile: Tile) -> bool:
        return item in self._wild or item in VILLAGE_TILES[tile.id].stores

    def _must_stay(self, item: Item, tile: Tile) -> bool:
        return not self._rules.stored_may_leave and self._fits(item, tile)


def _rate(tile: Tile) -> int:
    return VILLAGE_TILES[tile.id].rate[tile.upgraded]
