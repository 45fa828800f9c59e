"""The allocation of a player's items to tiles and contracts that is worth most.

Families of items that no taker joins are allocated apart. Only the purple marker links them all,
so it is tried with each.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorers.keyflower.designs import OneKind, Power, Sets
from scorers.keyflower.holdings import Holdings
from scorers.keyflower.packing import pack
from scorers.keyflower.rules import Rules
from scorers.keyflower.shares import share_out
from scorers.keyflower.stock import Demand, Stock, Taker, Use
from scorers.keyflower.table import KINDS, AnyItem, Contract, Icon, Item, Tile
from scorers.keyflower.tiles import GOLD, PURPLE, TILES, WHEAT

_ICONS: tuple[Icon, ...] = (*Item, *AnyItem)
_FAMILIES: tuple[frozenset[Icon], ...] = (
    *(frozenset[Icon]((family, *kinds)) for family, kinds in KINDS.items()),
    frozenset({WHEAT}),
    frozenset({PURPLE}),
)


class Allocation(NamedTuple):
    """Where items go, and what they score there."""

    points: int
    uses: tuple[Use, ...]


_NOTHING = Allocation(0, ())


def allocate(
    tiles: Sequence[Tile],
    loose: Mapping[Item, int],
    contracts: Sequence[Taker],
    rules: Rules,
    purple_elsewhere: int = 0,
) -> list[Use]:
    """The purple marker is left out if it adds less here than it would elsewhere."""
    powers = frozenset([power for tile in tiles if (power := TILES[tile.id].power)])
    singles, takers = _takers([tile.id for tile in tiles], rules)
    takers = [*contracts, *takers]
    holdings = Holdings(tiles, loose, singles, powers, rules)
    best, with_purple = [], []
    for icons in _linked_families(takers, powers):
        own = tuple([taker for taker in takers if taker.takes[0][0] in icons])
        piles = holdings.loose(_kinds(icons))
        stored = holdings.stored() if GOLD in icons else []
        best.append(best_allocation(Stock((*piles, *stored), own)) if piles or stored else _NOTHING)
        for purple in holdings.purple(icons) if loose.get(PURPLE) else ():
            richer = best_allocation(Stock((*piles, purple, *stored), own))
            with_purple.append((richer.points - best[-1].points, len(best) - 1, richer))
    if with_purple:
        gain, index, richer = max(with_purple, key=lambda way: way[0])
        if gain >= purple_elsewhere:
            best[index] = richer
    return [use for allocation in best for use in allocation.uses]


@lru_cache(maxsize=1024)
def best_allocation(stock: Stock) -> Allocation:
    """The base game's tiles need no search, and anything else gets one."""
    is_base = all(taker.tile and not TILES[taker.tile].expansion for taker in stock.takers)
    uses = pack(stock) if is_base else share_out(stock)
    return Allocation(sum([use.points for use in uses]), tuple(uses))


def demand(icons: Contract) -> Demand:
    """These icons in one fixed order."""
    return tuple((icon, icons[icon]) for icon in _ICONS if icons.get(icon))


def contract_takers(contracts: Iterable[Contract], gain: int) -> list[Taker]:
    """One taker for each different contract, in an order that does not depend on the given one."""
    copies = Counter(map(demand, contracts))
    return [Taker(None, gain, takes, copies[takes]) for takes in sorted(copies)]


def _takers(ids: Iterable[str], rules: Rules) -> tuple[list[Taker], list[Taker]]:
    """The tiles that pay for any one item that fits them, and all the others."""
    singles, others = [], []
    for id in ids:
        match TILES[id].pays:
            case Sets(points, takes) if sum(takes.values()) == 1:
                singles.append(Taker(id, points, tuple(takes.items())))
            case Sets(points, takes):
                if id == "mercers-guild":
                    points = rules.mercers_set or points
                shares_wheat = rules.wheat_scores_twice and WHEAT in takes
                others.append(Taker(id, points, tuple(takes.items()), shares_wheat=shares_wheat))
            case OneKind(points, family):
                others += [Taker(id, points, ((kind, 1),)) for kind in KINDS[family]]
    return singles, others


def _linked_families(takers: Sequence[Taker], powers: frozenset[Power]) -> list[frozenset[Icon]]:
    links = [[icon for icon, _count in taker.takes] for taker in takers if len(taker.takes) > 1]
    if Power.WHEAT_SWAPS in powers:
        links.append([GOLD, WHEAT])
    families = list(_FAMILIES)
    for link in links:
        first, *others = [family for family in families if not family.isdisjoint(link)]
        if others:
            joined = first.union(*others)
            families = [joined if it is first else it for it in families if it not in others]
    return families


@lru_cache
def _kinds(icons: frozenset[Icon]) -> tuple[Item, ...]:
    return tuple(item for item in Item if item in icons and item is not PURPLE)
