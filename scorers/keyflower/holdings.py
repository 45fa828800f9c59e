"""A village's items as piles: what each can stand for, and what it scores by itself."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorers.keyflower.designs import OneKind, Power, Sets, Storage
from scorers.keyflower.rules import Rules
from scorers.keyflower.stock import UNUSED_GOLD, Pile, Taker
from scorers.keyflower.table import KINDS, RESOURCES, AnyItem, Icon, Item, Tile
from scorers.keyflower.tiles import GOLD, PURPLE, RESOURCE, TILES, WHEAT


def stands_for(item: Item, powers: Collection[Power], rules: Rules) -> frozenset[Icon]:
    """The icons that this item can cover, on a tile or a contract."""
    if item is PURPLE:
        return frozenset((*Item, *AnyItem))
    icons: set[Icon] = {item, *(family for family, kinds in KINDS.items() if item in kinds)}
    if item is GOLD or (item in RESOURCES and Power.RESOURCES_SWAP in powers):
        icons.update(RESOURCES)
    if Power.WHEAT_SWAPS in powers and item in (*RESOURCES, WHEAT):
        icons.update((WHEAT, RESOURCE))
        if item is WHEAT or rules.wheat_swaps_chain:
            icons.update(RESOURCES)
    return frozenset(icons)


class _Standing(NamedTuple):
    """What the boats and the rules make of items, whichever tiles are held."""

    fits: Mapping[Item, frozenset[Icon]]
    on_any_storage: frozenset[Item]
    as_unused_gold: frozenset[Item]


@lru_cache(maxsize=256)
def _standing(powers: frozenset[Power], rules: Rules) -> _Standing:
    on_any_storage, as_unused_gold = {GOLD, PURPLE}, {GOLD, PURPLE}
    if Power.RESOURCES_SWAP in powers:
        on_any_storage.update(RESOURCES)
        as_unused_gold.update(rules.leftovers_with_3b)
    if Power.WHEAT_SWAPS in powers and rules.unused_wheat_is_gold:
        as_unused_gold.update((WHEAT, *RESOURCES) if rules.wheat_swaps_chain else (WHEAT,))
    fits = {item: stands_for(item, powers, rules) for item in Item}
    return _Standing(fits, frozenset(on_any_storage), frozenset(as_unused_gold))


@lru_cache(maxsize=1024)
def _takers(
    tile_id: str, mercers_set: int | None, wheat_scores_twice: bool, sets_repeat: bool
) -> list[Taker]:
    match TILES[tile_id].pays:
        case Sets(points, takes):
            if tile_id == "mercers-guild":
                points = mercers_set or points
            shares_wheat = wheat_scores_twice and WHEAT in takes
            taker = Taker(tile_id, points, tuple(takes.items()), shares_wheat=shares_wheat)
            return [taker._replace(pays_once=not sets_repeat)]
        case OneKind(points, family):
            return [Taker(tile_id, points, ((kind, 1),)) for kind in KINDS[family]]
    return []


class Holdings:
    """One player's loose and stored items, and the tiles that take them in sets or by kind.

    A tile that pays for any one item that fits is no taker, but a place where it scores alone.
    """

    def __init__(self, tiles: Sequence[Tile], loose: Mapping[Item, int], rules: Rules) -> None:
        self.takers: list[Taker] = []
        self._singles: list[Taker] = []
        self._storage: list[tuple[Tile, Storage]] = []
        powers = []
        for tile in tiles:
            design = TILES[tile.id]
            if design.power:
                powers.append(design.power)
            if isinstance(pays := design.pays, Storage):
                self._storage.append((tile, pays))
            elif pays:
                is_single = isinstance(pays, Sets) and sum(pays.takes.values()) == 1
                among = self._singles if is_single else self.takers
                among += _takers(
                    tile.id, rules.mercers_set, rules.wheat_scores_twice, rules.sets_repeat
                )
        self.powers = frozenset(powers)
        self._loose, self._rules = loose, rules
        self._standing = _standing(self.powers, rules)

    def loose(self, kinds: Sequence[Item]) -> list[Pile]:
        """The piles of these kinds that lie on no storage tile."""
        fits = self._standing.fits
        return [self._pile(item, n, fits[item]) for item in kinds if (n := self._loose.get(item))]

    def stored(self) -> list[Pile]:
        """The piles on storage tiles. One that must stay there fits nothing."""
        piles = []
        for tile, storage in self._storage:
            for item in RESOURCES:
                if count := tile.stored.get(item):
                    fits, place = self._standing.fits[item], (0, tile.id)
                    if storage.kind in (item, RESOURCE) or item in self._standing.on_any_storage:
                        place = storage.rate[tile.upgraded], tile.id
                        fits = fits if self._rules.stored_may_leave else frozenset()
                    piles.append(self._pile(item, count, fits, place, tile.id))
        return piles

    def purple(self, icons: frozenset[Icon]) -> list[Pile]:
        """What the purple marker can be among these icons: one pile for each way to declare it."""
        if GOLD not in icons:
            return [self._pile(PURPLE, 1, icons)]
        place: tuple[int, str | None] = 0, None
        for tile, storage in self._storage if self._rules.purple_may_be_stored else ():
            if storage.rate[tile.upgraded] > place[0]:
                place = storage.rate[tile.upgraded], tile.id
        if not self._rules.gold.used:
            return [self._pile(PURPLE, 1, icons, place)]
        # Only as gold does it score on top, so being anything else is a way of its own.
        as_gold = self._standing.fits[GOLD]
        return [self._pile(PURPLE, 1, as_gold, place), self._pile(PURPLE, 1, icons - as_gold)]

    def _pile(
        self,
        item: Item,
        size: int,
        fits: frozenset[Icon],
        on_storage: tuple[int, str | None] = (0, None),
        lies_on: str | None = None,
    ) -> Pile:
        """Among places that pay alike, an item stays where it is."""
        alone, tile = on_storage if on_storage[0] else (0, None)
        for taker in self._singles:
            if taker.points > alone and taker.takes[0][0] in fits:
                alone, tile = taker.points, taker.tile
        gold = self._rules.gold
        on_top = gold.used if item is GOLD or (item is PURPLE and GOLD in fits) else 0
        is_spare_gold = GOLD in fits and item in self._standing.as_unused_gold
        is_spare_resource = self._rules.spare_resources_score and item in RESOURCES and fits
        if (is_spare_gold or is_spare_resource) and (not tile or gold.unused - on_top > alone):
            alone, tile = gold.unused - on_top, UNUSED_GOLD
        return Pile(alone, tile, item is PURPLE or GOLD in fits, size, item, lies_on, fits, on_top)
