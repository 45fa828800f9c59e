"""The tiles that score items. Each wants one of three things."""

from functools import cache
from typing import NamedTuple

from scorers.keyflower.designs import OneKind, Sets
from scorers.keyflower.table import KINDS, AnyItem, Item
from scorers.keyflower.tiles import tiles_in


class Each(NamedTuple):
    """Points for each item of these kinds, or of one of them that the player picks."""

    tile: str
    points: int
    kinds: tuple[Item, ...]
    one_kind: bool = False


class OneOfEach(NamedTuple):
    """Points for each set with one item of every kind."""

    tile: str
    points: int
    kinds: tuple[Item, ...]


class AnyFive(NamedTuple):
    tile: str
    points: int


class Family(NamedTuple):
    """Resources, skills or workers. No tile mixes families, so each is allocated by itself."""

    kinds: tuple[Item, ...]
    each: tuple[Each, ...]
    one_of_each: OneOfEach
    any_five: AnyFive


@cache
def families(mercers_set: int) -> tuple[Family, ...]:
    """The base game's tiles, sorted by the family and the shape of what they take."""
    return tuple(_family(family, mercers_set) for family in KINDS)


def _family(family: AnyItem, mercers_set: int) -> Family:
    kinds = KINDS[family]
    each, one_kind = [], []
    for id, tile in tiles_in().items():
        match tile.pays:
            case OneKind(points, of) if of is family:
                one_kind.append(Each(id, points, kinds, one_kind=True))
            case Sets(points, takes) if set(takes) <= {family, *kinds}:
                wanted = tuple(it for it in kinds if it in takes or family in takes)
                if sum(takes.values()) == 1:
                    each.append(Each(id, points, wanted))
                elif family in takes:
                    fives = AnyFive(id, points)
                else:
                    sets = OneOfEach(id, mercers_set if id == "mercers-guild" else points, wanted)
    return Family(kinds, (*each, *one_kind), sets, fives)
