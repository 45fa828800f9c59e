"""Random road maps for the Sea Bastion."""

from itertools import pairwise

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def village_roads(rng, tiles=36, roads=55):
    """A connected village around `home`, with as many of the roads as its tiles have room for."""
    labels = {(0, 0): "home"}
    joining, spare = [], []
    while len(labels) < tiles:
        # A free place is listed once for each tile it touches, which keeps the village compact.
        free = [(at, near) for at in labels for near in neighbours(at) if near not in labels]
        anchor, place = rng.choice(free)
        label = f"t{len(labels)}"
        for near in neighbours(place):
            if near in labels:
                (joining if near == anchor else spare).append((labels[near], label))
        labels[place] = label
    chosen = joining + rng.sample(spare, max(0, min(len(spare), roads - len(joining))))
    rng.shuffle(chosen)
    return tuple(chosen)


def tangled_roads(rng, most_tiles, most_loops):
    """A map that may be in pieces, lack a home, or give a road twice."""
    tiles = rng.randint(2, most_tiles)
    roads = list(village_roads(rng, tiles, tiles - 1 + rng.randint(0, most_loops)))
    if rng.random() < 0.3:
        roads = roads[: max(1, len(roads) - rng.randint(1, 3))]
    if rng.random() < 0.15:
        roads.append(rng.choice(roads)[::-1])
    if rng.random() < 0.1:
        # Labels are free, so a player can describe roads that no grid would hold.
        roads.append(tuple(rng.sample(sorted({end for road in roads for end in road}), 2)))
    return with_home_on(f"t{rng.randint(1, tiles)}", roads)


def long_roads(rng, most_junctions=9):
    """Junctions joined by long roads on no grid, so that even the best trip leaves much out."""
    junctions = range(rng.randint(2, most_junctions))
    ends = [f"j{junction}" for junction in junctions for _ in range(rng.choice((3, 3, 3, 4)))]
    rng.shuffle(ends)
    roads = []
    for index, (start, end) in enumerate(zip(ends[::2], ends[1::2], strict=False)):
        steps = "ab" if start == end else rng.choice(("", "", "a", "ab", "abcd"))
        roads += pairwise([start, *(f"r{index}{step}" for step in steps), end])
    return with_home_on(rng.choice(rng.choice(roads)), roads)


def with_home_on(tile, roads):
    swap = {"home": tile, tile: "home"}
    return tuple((swap.get(one, one), swap.get(other, other)) for one, other in roads)


def neighbours(place):
    return [(place[0] + across, place[1] + down) for across, down in DIRECTIONS]
