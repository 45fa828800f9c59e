"""The best use of one family of items on the base game's tiles, without a search.

Putting an item in a set costs what it would have scored alone. For a given number of sets the
items that can fill them form a matroid, so the cheapest filling is found greedily; every number
of one-of-each sets is tried, and fives are added for as long as they gain.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from scorers.keyflower.stock import UNUSED_GOLD, Pile, Taker, Use, gather

FIVE = 5
_CHEAPEST_AND_TAME = attrgetter("alone", "is_wild")


class _Packing(NamedTuple):
    """`in_sets` and `in_fives` say how many items of each pile went there."""

    points: int
    piles: Sequence[Pile]
    in_sets: Sequence[int]
    in_fives: Sequence[int]


def pack(piles: Sequence[Pile], takers: Sequence[Taker]) -> list[Use]:
    """A family has at most one tile for one of each kind, one for any five and one for a kind."""
    sets = fives = None
    one_kind = []
    for taker in takers:
        if len(taker.takes) > 1:
            sets = taker
        elif taker.takes[0][1] == FIVE:
            fives = taker
        else:
            one_kind.append(taker)
    free = [pile for pile in piles if pile.fits]
    if one_kind:
        # Naming a kind that no item needs to be changes nothing, so one such choice is enough.
        tame = {pile.item for pile in free if not pile.is_wild}
        choices = [taker for taker in one_kind if taker.takes[0][0] in tame] or one_kind[:1]
        ways = [_best_packing(_offered_to(taker, free), sets, fives) for taker in choices]
        best = max(ways, key=attrgetter("points"))
    else:
        best = _best_packing(free, sets, fives)
    return _uses(best, sets, fives, [pile for pile in piles if not pile.fits])


def _offered_to(taker: Taker, piles: Sequence[Pile]) -> list[Pile]:
    """The piles as they score alone once the taker's kind is named. It wins a tie with gold."""
    tile, points, kind = taker.tile, taker.points, taker.takes[0][0]
    return [
        Pile(points, tile, *pile[2:])
        if kind in pile.fits
        and (points > pile.alone or (points == pile.alone and pile.tile == UNUSED_GOLD))
        else pile
        for pile in piles
    ]


def _best_packing(piles: Sequence[Pile], sets: Taker | None, fives: Taker | None) -> _Packing:
    piles = sorted(piles, key=_CHEAPEST_AND_TAME)
    best = _with_fives(piles, [0] * len(piles), 0, fives)
    count = 1
    while sets and (in_sets := _fill_sets(piles, sets, count)):
        packing = _with_fives(piles, in_sets, count * sets.points, fives)
        if packing.points > best.points:
            best = packing
        count += 1
    return best


def _fill_sets(piles: Sequence[Pile], sets: Taker, count: int) -> list[int] | None:
    room = {kind: count for kind, _one in sets.takes}
    places = count * len(room)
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
    piles: Sequence[Pile], in_sets: Sequence[int], points: int, fives: Taker | None
) -> _Packing:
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
    return _Packing(points, piles, in_sets, in_fives)


def _uses(
    packing: _Packing, sets: Taker | None, fives: Taker | None, staying: Sequence[Pile]
) -> list[Use]:
    paid: dict[str | None, int] = {}
    if sets:
        paid[sets.tile] = sum(packing.in_sets) // len(sets.takes) * sets.points
    if fives:
        paid[fives.tile] = sum(packing.in_fives) // FIVE * fives.points
    laid = []
    for pile, in_sets, in_fives in zip(
        packing.piles, packing.in_sets, packing.in_fives, strict=True
    ):
        if sets and in_sets:
            laid.append((sets.tile, pile, in_sets, 0))
        if fives and in_fives:
            laid.append((fives.tile, pile, in_fives, 0))
        if alone := pile.size - in_sets - in_fives:
            laid.append((pile.tile, pile, alone, pile.alone))
    return gather(laid + [(pile.tile, pile, pile.size, pile.alone) for pile in staying], paid)
