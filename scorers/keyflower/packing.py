"""The best way to make sets from piles of items that also score by themselves.

Putting an item in a set costs what it would have scored alone. For a given number of sets the
items that can fill them form a matroid, so the cheapest filling is found greedily; every number
of one-of-each sets is tried, and fives are added for as long as they gain.
"""

from collections.abc import Sequence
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
    piles = sorted(piles, key=lambda pile: (pile.alone, pile.is_wild))
    all_alone = sum(pile.alone * pile.size for pile in piles)
    best = None
    in_sets: list[int] | None = [0] * len(piles)
    count = 0
    while in_sets is not None:
        points = all_alone - sum(pile.alone * n for pile, n in zip(piles, in_sets, strict=True))
        points += count * sets.points if sets else 0
        gain, in_fives = (
            _make_fives(piles, in_sets, fives.points) if fives else (0, [0] * len(piles))
        )
        if best is None or points + gain > best.points:
            best = Packing(points + gain, piles, in_sets, in_fives)
        count += 1
        in_sets = _fill_sets(piles, sets.kinds, count) if sets else None
    assert best is not None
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


def _make_fives(piles: Sequence[Pile], used: Sequence[int], points: int) -> tuple[int, list[int]]:
    left = [pile.size - n for pile, n in zip(piles, used, strict=True)]
    costs: list[int] = []
    for pile, count in zip(piles, left, strict=True):
        costs += [pile.alone] * count

    gain = wanted = 0
    while wanted + FIVE <= len(costs) and (cost := sum(costs[wanted : wanted + FIVE])) < points:
        gain += points - cost
        wanted += FIVE

    taken = []
    for count in left:
        taken.append(min(count, wanted))
        wanted -= taken[-1]
    return gain, taken
