"""A village's roads as a graph."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from scorers.keyflower.table import Road

Neighbours: TypeAlias = dict[str, list[str]]


def neighbours_of(roads: Iterable[Road]) -> Neighbours:
    """Two hexagons share one side, so a road given twice is one road."""
    neighbours: Neighbours = {}
    for a, b in sorted({(min(road), max(road)) for road in roads}):
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    return neighbours


def parts_without_bridges(neighbours: Neighbours) -> Iterator[Neighbours]:
    """A road that is the only link between two parts is on no round trip."""
    on_a_loop = {
        tile: [other for other in others if other in _reachable(neighbours, tile, {tile, other})]
        for tile, others in neighbours.items()
    }
    seen: set[str] = set()
    for tile, others in on_a_loop.items():
        if others and tile not in seen:
            part = _reachable(on_a_loop, tile, set())
            seen |= part
            yield {member: on_a_loop[member] for member in sorted(part)}


def _reachable(neighbours: Neighbours, start: str, closed_road: set[str]) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        tile = waiting.pop()
        for other in neighbours[tile]:
            if other not in reached and {tile, other} != closed_road:
                reached.add(other)
                waiting.append(other)
    return reached


def narrow_order(neighbours: Neighbours, start: str) -> tuple[int, list[str]]:
    """Tiles in an order that greedily keeps few half-decided, and an estimate of its cost."""
    undecided = {tile: len(others) for tile, others in neighbours.items()}
    order: list[str] = []
    placed: set[str] = set()
    candidates = {start}
    width = cost = 0

    def growth(tile: str) -> tuple[int, int, str]:
        closed = sum(other in placed and undecided[other] == 1 for other in neighbours[tile])
        return (undecided[tile] > 0) - closed, 2 * undecided[tile] - len(neighbours[tile]), tile

    while candidates:
        grows, _, tile = min(map(growth, candidates))
        order.append(tile)
        placed.add(tile)
        for other in neighbours[tile]:
            undecided[other] -= 1
        candidates = (candidates | set(neighbours[tile])) - placed
        width += grows
        cost += 5**width
    return cost, order


def walk(roads: Iterable[Road], start: str | None) -> tuple[str, ...]:
    """Travel every road once (Hierholzer's method)."""
    ahead = neighbours_of(roads)
    trip: list[str] = []
    path = [start or min(ahead)] if ahead else []
    while path:
        if ahead[path[-1]]:
            following = ahead[path[-1]].pop()
            ahead[following].remove(path[-1])
            path.append(following)
        else:
            trip.append(path.pop())
    return tuple(trip)
