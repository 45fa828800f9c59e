"""The best way to make sets from piles of items that also score by themselves.

Putting an item in a set costs what it would have scored alone. For a given number of sets the
items that can fill them form a matroid, so the cheapest filling is found greedily; every number
of one-of-each sets is tried, and fives are added for as long as they gain.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from scorers.keyflower.bonuses import AnyFive, OneOfEach
from scorers.keyflower.table import Item

FIVE = 5


class Pile(NamedTuple):
    """Identical items. `alone` is what one scores on `tile`; a wild one fills any place."""

    alone: int
    is_wild: bool
    size: int
    item: Item
    tile: str | None
    lies_on: str | None = None


class Packing(NamedTuple):
    """`in_sets` and `in_fives` say how many items of each pile went there."""

    points: int
    piles: Sequence[Pile]
    in_sets: Sequence[int]
    in_fives: Sequence[int]


def pack(piles: Sequence[Pile], sets: OneOfEach | None, fives: AnyFive | None) -> Packing:
    piles = sorted(piles, key=attrgetter("alone", "is_wild"))
    best = _with_fives(piles, [0] * len(piles), 0, fives)
    count = 1
    while sets and (in_sets := _fill_sets(piles, sets.kinds, count)):
        packing = _with_fives(piles, in_sets, count * sets.points, fives)
        if packing.points > best.points:
            best = packing
        count += 1
    return best


def _fill_sets(piles: Sequence[Pile], kinds: Sequence[Item], count: int) -> list[int] | None:
    room = dict.fromkeys(kinds, count)
    places = count * len(kinds)
    taken = []
    for pile in piles:
        some = min(pile.size, places)
        if not pile.is_wild:
            free = room.get(pile.item, 0)
            some = min(some, free)
            room[pile.item] = free - some
        places -= some
        taken.append(some)
    return None if places else taken


def _with_fives(
    piles: Sequence[Pile], in_sets: Sequence[int], points: int, fives: AnyFive | None
) -> Packing:
    """What the sets leave scores alone, unless the cheapest five would gain together."""
    costs: list[int] = []
    for pile, used in zip(piles, in_sets, strict=True):
        costs += [pile.alone] * (pile.size - used)
    wanted = 0
    while (
        fives and wanted + FIVE <= len(costs) and sum(costs[wanted : wanted + FIVE]) < fives.points
    ):
        points += fives.points
        wanted += FIVE
    points += sum(costs[wanted:])

    in_fives = [0] * len(piles)
    for index, pile in enumerate(piles if wanted else ()):
        in_fives[index] = min(pile.size - in_sets[index], wanted)
        wanted -= in_fives[index]
    return Packing(points, piles, in_sets, in_fives)
