"""Which object types score on each level."""

from collections.abc import Callable, Sequence

from scorers.patzcuaro.table import Item, Level

TYPES_A_LEVEL = (3, 2, 1)
POINTS_AN_ITEM = (1, 2, 3)

Choice = Sequence[Sequence[Item]]
# From the levels and the points that an object scores on each.
Chooser = Callable[[Sequence[Level], Sequence[int]], Choice]


def every_type(levels: Sequence[Level], rates: Sequence[int]) -> Choice:
    """Each level's types, the most numerous first."""
    return [
        sorted(
            (item for item in Item if level.items.get(item)), key=lambda item: -level.items[item]
        )
        for level in levels
    ]


def best_on_each_level(levels: Sequence[Level], rates: Sequence[int]) -> Choice:
    """The most numerous types that each level allows."""
    ranked = every_type(levels, rates)
    return [types[:most] for types, most in zip(ranked, TYPES_A_LEVEL, strict=False)]


def each_type_once(levels: Sequence[Level], rates: Sequence[int]) -> Choice:
    """Give types out one by one, keeping the best way to fill each number of places."""
    nothing: tuple[tuple[Item, ...], ...] = tuple(() for _ in levels)
    best = {tuple(0 for _ in levels): (0, nothing)}
    for item in Item:
        for points, chosen in list(best.values()):
            for height, level in enumerate(levels):
                if level.items.get(item) and len(chosen[height]) < TYPES_A_LEVEL[height]:
                    wider = (*chosen[:height], (*chosen[height], item), *chosen[height + 1 :])
                    richer = points + level.items[item] * rates[height]
                    places = tuple(map(len, wider))
                    if richer > best.get(places, (0, nothing))[0]:
                        best[places] = richer, wider
    return max(best.values(), key=lambda way: way[0])[1]
