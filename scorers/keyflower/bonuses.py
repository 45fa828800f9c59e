"""The tiles that score items. Each wants one of three things."""

from functools import cache
from typing import NamedTuple

from scorers.keyflower.table import RESOURCES, SKILLS, WORKERS, Item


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
def families(mercers_set: int) -> tuple[Family, Family, Family]:
    resources = Family(
        RESOURCES,
        (Each("jeweller", 2, (Item.GOLD,)), Each("watermill", 1, RESOURCES, one_kind=True)),
        OneOfEach("mercers-guild", mercers_set, (Item.WOOD, Item.STONE, Item.IRON)),
        AnyFive("windmill", 5),
    )
    skills = Family(
        SKILLS,
        (Each("scholar", 3, SKILLS, one_kind=True),),
        OneOfEach("scribes", 10, SKILLS),
        AnyFive("key-guild", 10),
    )
    workers = Family(
        WORKERS,
        (
            Each("key-market", 2, (Item.GREEN,)),
            Each("white-wind", 1, WORKERS),
            Each("village-hall", 1, WORKERS, one_kind=True),
        ),
        OneOfEach("craftsmans-guild", 3, (Item.RED, Item.BLUE, Item.YELLOW)),
        AnyFive("apothecary", 3),
    )
    return resources, skills, workers
