"""The allocation of a player's items to scoring tiles that is worth most."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from operator import attrgetter, itemgetter
from typing import NamedTuple

from scorers.keyflower.bonuses import Each, Family, families
from scorers.keyflower.designs import Storage
from scorers.keyflower.packing import FIVE, Packing, Pile, pack
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import RESOURCES, AnyItem, Item, Tile
from scorers.keyflower.tiles import TILES

UNUSED_GOLD = "gold"
_GOLD, _PURPLE = Item.GOLD, Item.PURPLE  # looking up an enum's member is slow

Held = tuple[Item, int, Tile | None]  # so many of an item, and the storage tile they lie on


class Use(NamedTuple):
    """Items laid on one tile, counted by (item, the storage tile it lay on).

    `tile` is `UNUSED_GOLD` for what scores as spare gold, and None for what scores nothing.
    """

    tile: str | None
    points: int
    items: Mapping[tuple[Item, str | None], int]


def allocate(tiles: Sequence[Tile], loose: Mapping[Item, int], rules: Rules) -> list[Use]:
    """Only the purple marker links the three families, so it is tried in each."""
    village = _Village(tiles, loose, rules)
    groups = families(rules.mercers_set)
    best = [village.best_packing(family, with_purple=False) for family in groups]
    if loose.get(_PURPLE):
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
        self._storage = [t for t in tiles if isinstance(TILES[t.id].pays, Storage)]
        self._loose = loose
        self._rules = rules
        has_3b = "boat-3b" in self._ids
        self._wild = {_PURPLE, _GOLD, *(RESOURCES if has_3b else ())}
        self._as_spare_gold = {_PURPLE, _GOLD, *(rules.leftovers_with_3b if has_3b else ())}

    def best_packing(self, family: Family, with_purple: bool) -> Packing:
        sets = family.one_of_each if family.one_of_each.tile in self._ids else None
        fives = family.any_five if family.any_five.tile in self._ids else None
        held = self._held(family, with_purple)
        if not held:
            return Packing(0, (), (), ())
        # Naming a kind that no item needs to be changes nothing, so one such choice is enough.
        tame = {item for item, _count, _lies_on in held} - self._wild
        options = [
            [Each(bonus.tile, bonus.points, (it,)) for it in bonus.kinds if it in tame] or [bonus]
            if bonus.one_kind
            else [bonus]
            for bonus in family.each
            if bonus.tile in self._ids
        ]
        ways = [pack(self._piles(held, family, each), sets, fives) for each in product(*options)]
        best = max(ways, key=attrgetter("points"))
        if not self._rules.gold.used:
            return best
        on_top = sum(self._on_top(pile.item, family) * pile.size for pile in best.piles)
        return best._replace(points=best.points + on_top)

    def uses(self, family: Family, packing: Packing) -> list[Use]:
        sets, fives = family.one_of_each, family.any_five
        points: dict[str | None, int] = {
            sets.tile: sum(packing.in_sets) // len(sets.kinds) * sets.points,
            fives.tile: sum(packing.in_fives) // FIVE * fives.points,
        }
        laid: dict[str | None, dict[tuple[Item, str | None], int]] = {}

        def lay(tile: str | None, item: Item, lies_on: str | None, count: int, each: int) -> None:
            laid.setdefault(tile, {})[item, lies_on] = count
            points[tile] = points.get(tile, 0) + count * (each + self._on_top(item, family))

        for pile, in_sets, in_fives in zip(
            packing.piles, packing.in_sets, packing.in_fives, strict=True
        ):
            if in_sets:
                lay(sets.tile, pile.item, pile.lies_on, in_sets, 0)
            if in_fives:
                lay(fives.tile, pile.item, pile.lies_on, in_fives, 0)
            if alone := pile.size - in_sets - in_fives:
                lay(pile.tile, pile.item, pile.lies_on, alone, pile.alone)
        for tile in self._storage if family.kinds == RESOURCES else ():
            for item, count in tile.stored.items():
                if count and self._must_stay(item, tile):
                    lay(tile.id, item, tile.id, count, _rate(tile))
        return [Use(tile, points[tile], items) for tile, items in laid.items()]

    def _held(self, family: Family, with_purple: bool) -> list[Held]:
        """The items that are free to go anywhere."""
        held: list[Held] = [(it, n, None) for it in family.kinds if (n := self._loose.get(it))]
        if with_purple:
            held.append((_PURPLE, 1, None))
        for tile in self._storage if family.kinds == RESOURCES else ():
            held += [
                (it, n, tile)
                for it in RESOURCES
                if (n := tile.stored.get(it)) and not self._must_stay(it, tile)
            ]
        return held

    def _piles(self, held: list[Held], family: Family, each: Sequence[Each]) -> list[Pile]:
        piles = []
        for item, count, lies_on in held:
            alone, best = max(self._places_alone(item, lies_on, each, family), key=itemgetter(0))
            piles.append(Pile(alone, item in self._wild, count, item, best, lies_on and lies_on.id))
        return piles

    def _places_alone(
        self, item: Item, lies_on: Tile | None, each: Sequence[Each], family: Family
    ) -> Iterator[tuple[int, str | None]]:
        """Where one item can score by itself. Among equals, it stays where it is."""
        is_resource = family.kinds == RESOURCES
        if lies_on and self._fits(item, lies_on):
            yield _rate(lies_on), lies_on.id
        if item is _PURPLE and is_resource and self._rules.purple_may_be_stored:
            yield from ((_rate(tile), tile.id) for tile in self._storage)
        for bonus in each:
            if item in self._wild or item in bonus.kinds:
                yield bonus.points, bonus.tile
        if is_resource and item in self._as_spare_gold:
            yield self._rules.gold.unused - self._on_top(item, family), UNUSED_GOLD
        yield 0, None

    def _on_top(self, item: Item, family: Family) -> int:
        """What an item scores wherever it goes."""
        is_gold = item is _GOLD or (item is _PURPLE and family.kinds == RESOURCES)
        return self._rules.gold.used if is_gold else 0

    def _fits(self, item: Item, tile: Tile) -> bool:
        return item in self._wild or _storage(tile).kind in (item, AnyItem.RESOURCE)

    def _must_stay(self, item: Item, tile: Tile) -> bool:
        return not self._rules.stored_may_leave and self._fits(item, tile)


def _rate(tile: Tile) -> int:
    return _storage(tile).rate[tile.upgraded]


def _storage(tile: Tile) -> Storage:
    pays = TILES[tile.id].pays
    assert isinstance(pays, Storage)
    return pays
