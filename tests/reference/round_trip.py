"""The Sea Bastion's trip by brute force.

By Euler's theorem some roads make one round trip exactly when they are connected and an even
number of them meet at each tile. Every even set is a sum of basic loops, so we try every sum.
"""

from itertools import pairwise


def longest_trip(roads, through_home=False):
    roads_at = {}
    distinct = sorted({tuple(sorted(road)) for road in roads})
    for index, road in enumerate(distinct):
        for tile in road:
            roads_at[tile] = roads_at.get(tile, 0) | 1 << index
    needed = roads_at["home"] if through_home and "home" in roads_at else -1

    even_sets = [0]
    for loop in basic_loops(distinct):
        even_sets += [chosen ^ loop for chosen in even_sets]
    best = 0
    for chosen in even_sets:
        visited = [own for at_tile in roads_at.values() if (own := at_tile & chosen)]
        if len(visited) > best and chosen & needed and is_connected(visited):
            best = len(visited)
    return best


def basic_loops(roads):
    """Sets of roads, as bits, whose loose ends cancel out: Gaussian elimination modulo 2."""
    paths = {}
    for index, road in enumerate(roads):
        ends, path = set(road), 1 << index
        while ends and max(ends) in paths:
            other_ends, other_path = paths[max(ends)]
            ends, path = ends ^ other_ends, path ^ other_path
        if ends:
            paths[max(ends)] = ends, path
        else:
            yield path


def is_connected(roads_by_tile):
    reached, before = roads_by_tile[0], 0
    while reached != before:
        before = reached
        for own in roads_by_tile:
            if own & reached:
                reached |= own
    return all(own & reached for own in roads_by_tile)


def is_closed_trail(trip, roads):
    """Whether the tiles, in this order, come back to the start by real roads, none used twice."""
    walked = [frozenset(step) for step in pairwise(trip)]
    is_real = set(walked) <= {frozenset(road) for road in roads}
    return is_real and len(set(walked)) == len(walked) >= 3 and trip[0] == trip[-1]
