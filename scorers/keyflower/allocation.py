"""The allocation of a player's items to tiles and contracts that is worth most.

Families of items that no taker joins are allocated apart. Only the purple marker links them all,
so it is tried with each.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from scorers.keyflower.designs import Power
from scorers.keyflower.holdings import Holdings
from scorers.keyflower.packing import pack
from scorers.keyflower.rules import Rules
from scorers.keyflower.shares import share_out
from scorers.keyflower.stock import Demand, Pile, Taker, Use, left_alone
from scorers.keyflower.table import KINDS, AnyItem, Contract, Icon, Item, Tile
from scorers.keyflower.tiles import GOLD, PURPLE, TILES, WHEAT

_ICONS: tuple[Icon, ...] = (*Item, *AnyItem)


class Allocation(NamedTuple):
    """Where items go, and what they score there."""

    points: int
    uses: Sequence[Use]


class _Family(NamedTuple):
    """Kinds of item that compete, the purple marker apart, and the icons that ask for them."""

    kinds: tuple[Item, ...]
    icons: frozenset[Icon]


_BASE_FAMILIES = [_Family(kinds, frozenset((white, *kinds))) for white, kinds in KINDS.items()]
_WHEAT, _ONLY_PURPLE = _Family((WHEAT,), frozenset({WHEAT})), _Family((), frozenset({PURPLE}))


def allocate(
    tiles: Sequence[Tile],
    loose: Mapping[Item, int],
    contracts: Sequence[Taker],
    rules: Rules,
    purple_elsewhere: int = 0,
) -> list[Use]:
    """The purple marker is left out if it adds less here than it would elsewhere."""
    holdings = Holdings(tiles, loose, rules)
    takers = [*contracts, *holdings.takers]
    families = _BASE_FAMILIES
    if contracts or WHEAT in loose or any(TILES[tile.id].expansion for tile in tiles):
        families = _linked_families(takers, holdings.powers)
    best, with_purple = [], []
    for kinds, icons in families:
        own = tuple([taker for taker in takers if taker.takes[0][0] in icons])
        piles = holdings.loose(kinds)
        stored = holdings.stored() if GOLD in icons else []
        best.append(_solve((*piles, *stored), own))
        for purple in holdings.purple(icons) if loose.get(PURPLE) else ():
            richer = _solve((*piles, purple, *stored), own)
            with_purple.append((richer.points - best[-1].points, len(best) - 1, richer))
    if with_purple:
        gain, index, richer = max(with_purple, key=itemgetter(0))
        if gain >= purple_elsewhere:
            best[index] = richer
    return [use for allocation in best for use in allocation.uses]


def _solve(piles: tuple[Pile, ...], takers: tuple[Taker, ...]) -> Allocation:
    uses = best_uses(piles, takers) if piles and takers else left_alone(piles)
    return Allocation(sum([use.points for use in uses]), uses)


@lru_cache(maxsize=1024)
def best_uses(piles: tuple[Pile, ...], takers: tuple[Taker, ...]) -> Sequence[Use]:
    """The base game's tiles need no search, and anything else gets one."""
    for taker in takers:
        if not taker.tile or TILES[taker.tile].expansion or taker.pays_once:
            return share_out(piles, takers)
    return pack(piles, takers)


def demand(icons: Contract) -> Demand:
    """These icons in one fixed order."""
    return tuple((icon, icons[icon]) for icon in _ICONS if icons.get(icon))


def contract_takers(contracts: Iterable[Contract], gain: int) -> list[Taker]:
    """One taker for each different contract, in an order that does not depend on the given one."""
    copies = Counter(map(demand, contracts))
    return [Taker(None, gain, takes, copies[takes]) for takes in sorted(copies)]


def _linked_families(takers: Sequence[Taker], powers: frozenset[Power]) -> list[_Family]:
    links = [[icon for icon, _count in taker.takes] for taker in takers if len(taker.takes) > 1]
    if Power.WHEAT_SWAPS in powers:
        links.append([GOLD, WHEAT])
    families = [*_BASE_FAMILIES, _WHEAT, _ONLY_PURPLE]
    for link in links:
        first, *others = [family for family in families if not family.icons.isdisjoint(link)]
        for other in others:
            joined = _Family(first.kinds + other.kinds, first.icons | other.icons)
            families = [joined if one is first else one for one in families if one is not other]
            first = joined
    return families
