"""Which object types score on each level."""

from collections.abc import Sequence

from scorers.patzcuaro.table import Item, Level

TYPES_A_LEVEL = (3, 2, 1)
POINTS_AN_ITEM = (1, 2, 3)

Choice = Sequence[Sequence[Item]]


def every_type(levels: Sequence[Level]) -> Choice:
    """Each level's types, the most numerous first."""
    return [
        sorted((item for item in Item if level.items.get(item)), key=lambda it: -level.items[it])
        for level in levels
    ]


def best_on_each_level(levels: Sequence[Level]) -> Choice:
    """The most numerous types that each level allows."""
    return [types[:most] for types, most in zip(every_type(levels), TYPES_A_LEVEL, strict=False)]


def each_type_once(levels: Sequence[Level]) -> Choice:
    """Give types out one by one, keeping the best way to fill each number of places."""
    nothing: tuple[tuple[Item, ...], ...] = tuple(() for _ in levels)
    best = {tuple(0 for _ in levels): (0, nothing)}
    for item in Item:
        for points, chosen in list(best.values()):
            for height, level in enumerate(levels):
                if level.items.get(item) and len(chosen[height]) < TYPES_A_LEVEL[height]:
                    wider = (*chosen[:height], (*chosen[height], item), *chosen[height + 1 :])
                    richer = points + level.items[item] * POINTS_AN_ITEM[height]
                    places = tuple(map(len, wider))
                    if richer > best.get(places, (0, nothing))[0]:
                        best[places] = richer, wider
    return max(best.values(), key=lambda way: way[0])[1]
