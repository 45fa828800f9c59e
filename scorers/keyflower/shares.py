"""The best use of items that contracts, the Bakery or the Granary compete for.

The programme counts each taker's sets, each item's cover for each icon, and what is left alone in
each pile. Once the sets are whole the rest is a flow, which comes out whole by itself.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from scorers.keyflower.programme import UNLIMITED, Limit, Variable, maximise
from scorers.keyflower.stock import Pile, Taker, Use, left_alone
from scorers.keyflower.table import KINDS, AnyItem, Icon, Item

_Cover: TypeAlias = tuple[Item, Icon]


def share_out(piles: Sequence[Pile], wanting: Sequence[Taker]) -> list[Use]:
    """Solve as an integer programme, and lay the answer out."""
    free = [pile for pile in piles if pile.fits]
    most = {taker: n for taker in wanting if (n := _most_sets(taker, free))}
    takers = sorted(most, key=lambda taker: -taker.points)  # the search is shortest in this order
    icons = list(dict.fromkeys(icon for taker in takers for icon, _count in taker.takes))
    fits = {pile.item: pile.fits for pile in free}
    covers = [(item, icon) for item in fits for icon in icons if icon in fits[item]]

    variables = [Variable(most[taker], taker.points) for taker in takers]
    variables += [Variable(UNLIMITED, nudge=_nudge(*cover)) for cover in covers]
    limits = [limit for icon in icons for limit in _demand(icon, takers, covers)]
    for item in dict.fromkeys(item for item, _icon in covers):
        weights = {n: 1 for n, cover in enumerate(covers, len(takers)) if cover[0] is item}
        own = [pile for pile in free if pile.item is item]
        for pile in own:
            if pile.alone:
                weights[len(variables)] = 1
                variables.append(Variable(pile.size, pile.alone, nudge=1 if pile.lies_on else 0))
        limits.append(Limit(weights, sum(pile.size for pile in own)))

    values = maximise(variables, limits, _rivals(takers))
    sets = dict(zip(takers, values, strict=False))
    return _lay_out(piles, sets, dict(zip(covers, values[len(takers) :], strict=False)))


def _most_sets(taker: Taker, piles: Sequence[Pile]) -> int:
    fitting = (
        sum(pile.size for pile in piles if icon in pile.fits) // n for icon, n in taker.takes
    )
    return min(1 if taker.pays_once else taker.copies or UNLIMITED, *fitting)


def _nudge(item: Item, icon: Icon) -> int:
    """Where it costs nothing, an item is itself rather than a stand-in."""
    return 0 if item is icon or (isinstance(icon, AnyItem) and item in KINDS[icon]) else -1


def _demand(icon: Icon, takers: Sequence[Taker], covers: Sequence[_Cover]) -> Iterator[Limit]:
    """The sets take no more of this icon than is covered. Those that share it are asked apart."""
    weights = {n: -1 for n, cover in enumerate(covers, len(takers)) if cover[1] is icon}
    sharing = []
    for index, taker in enumerate(takers):
        for wanted, count in taker.takes:
            if wanted is icon and _shares(taker, icon):
                sharing.append({index: count})
            elif wanted is icon:
                weights[index] = count
    return (Limit(weights | own, 0) for own in sharing or [{}])


def _shares(taker: Taker, icon: Icon) -> bool:
    return taker.shares_wheat and icon is Item.WHEAT


def _rivals(takers: Sequence[Taker]) -> list[list[int]]:
    by_tile = defaultdict(list)
    for index, taker in enumerate(takers):
        if taker.tile:
            by_tile[taker.tile].append(index)
    return [group for group in by_tile.values() if len(group) > 1]


def _lay_out(
    piles: Sequence[Pile], sets: Mapping[Taker, int], covered: Mapping[_Cover, int]
) -> list[Use]:
    """Items leave the piles where they score least, and what no set takes scores alone."""
    spare: dict[Item, list[Pile]] = defaultdict(list)
    for pile in sorted(piles, key=lambda pile: (pile.alone, bool(pile.lies_on))):
        if pile.fits:
            spare[pile.item] += [pile] * pile.size
    pools: dict[Icon, list[Pile]] = defaultdict(list)
    for (item, icon), count in covered.items():
        pools[icon] += _take(spare[item], count)

    shared: list[Pile] = []
    uses = []
    for taker, count in sets.items():
        if taker.copies:
            uses += [_fill(taker, 1, pools, shared) for _contract in range(count)]
        elif count:
            uses.append(_fill(taker, count, pools, shared))
    left = Counter(pile for items in (*spare.values(), *pools.values()) for pile in items)
    rest = [pile._replace(size=left[pile]) if pile.fits else pile for pile in piles]
    return uses + left_alone(pile for pile in rest if pile.size)


def _fill(taker: Taker, sets: int, pools: Mapping[Icon, list[Pile]], shared: list[Pile]) -> Use:
    fresh: list[Pile] = []
    again: list[Pile] = []
    for icon, count in taker.takes:
        if _shares(taker, icon):
            again = shared[: sets * count]
            shared += _take(pools[icon], sets * count - len(again))
            fresh += shared[len(again) : sets * count]
        else:
            fresh += _take(pools[icon], sets * count)
    points = sets * taker.points + sum(pile.on_top for pile in fresh)
    items = Counter((pile.item, pile.lies_on) for pile in fresh + again)
    return Use(taker.tile, points, items, taker.takes if taker.copies else ())


def _take(items: list[Pile], count: int) -> list[Pile]:
    taken = items[:count]
    del items[:count]
    return taken
