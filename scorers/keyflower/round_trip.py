"""Sea Bastion: the round trip that visits most tiles and uses no road twice.

Such a trip is a connected set of roads that meets every tile an even number of times. Roads are
decided one by one, in an order that keeps few tiles half-decided. All that matters about the past
is, for each of those tiles, which piece of the trip it belongs to and whether its count is odd.
Positions are searched by fewest tiles left out, so the first complete trip is the best.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scorers.keyflower.roads import (
    Neighbours,
    narrow_order,
    neighbours_of,
    parts_without_bridges,
    walk,
)
from scorers.keyflower.table import Road

# For each half-decided tile: 0 if off the trip, else twice its piece's number, plus 1 if odd.
Position: TypeAlias = tuple[int, ...]
Taken: TypeAlias = "tuple[Road, Taken] | None"


class _Step(NamedTuple):
    """Deciding one road: the tiles it opens, its ends among the open ones, and those it closes."""

    road: Road
    opens: int
    ends: tuple[int, int]
    closes: tuple[tuple[int, str], ...]
    unclosed: frozenset[str]


@lru_cache(maxsize=16)
def best_round_trip(roads: tuple[Road, ...], must_visit: str | None = None) -> tuple[str, ...]:
    """The tiles in the order travelled, the first one again at the end; () if there is no trip."""
    best: tuple[str, ...] = ()
    for part in parts_without_bridges(neighbours_of(roads)):
        if len(part) > len(set(best)) and must_visit in (None, *part):
            trip = walk(_roads_in(_search(_steps(part), must_visit)), must_visit)
            best = max(best, trip, key=lambda tiles: len(set(tiles)))
    return best


def _steps(neighbours: Neighbours) -> list[_Step]:
    _, order = min(narrow_order(neighbours, start) for start in neighbours)
    roads = [(a, b) for n, b in enumerate(order) for a in order[:n] if a in neighbours[b]]
    undecided = Counter(tile for road in roads for tile in road)
    half_decided: list[str] = []
    steps = []
    for road in roads:
        opened = [tile for tile in road if tile not in half_decided]
        half_decided += opened
        undecided.subtract(road)
        ends = half_decided.index(road[0]), half_decided.index(road[1])
        closes = [(n, tile) for n, tile in enumerate(half_decided) if not undecided[tile]]
        steps.append(_Step(road, len(opened), ends, tuple(reversed(closes)), frozenset(+undecided)))
        half_decided = [tile for tile in half_decided if undecided[tile]]
    return steps


def _search(steps: Sequence[_Step], must_visit: str | None) -> Taken:
    most_left_out = len(steps[0].unclosed)
    finished = len(steps) + 1
    waiting: list[list[tuple[int, Position, Taken]]] = [[] for _ in range(most_left_out + 1)]
    waiting[0].append((0, (), None))
    seen: set[tuple[int, Position]] = set()
    for left_out, stack in enumerate(waiting):
        while stack:
            index, position, taken = stack.pop()
            if index == finished:
                return taken
            if index == len(steps) or (index, position) in seen:
                continue
            seen.add((index, position))
            step = steps[index]
            without = [*position, *[0] * step.opens]
            for marks, roads in (without, taken), (_join(without, *step.ends), (step.road, taken)):
                if closed := _close(marks, step, must_visit):
                    lost, after = closed
                    goes_to = finished if after is None else index + 1
                    waiting[left_out + lost].append((goes_to, after or (), roads))
    return None


def _join(marks: list[int], a: int, b: int) -> list[int]:
    """Take the road between two tiles: they join one piece, and both counts change parity."""
    piece = marks[a] & ~1 or marks[b] & ~1 or 2 * len(marks) + 2
    absorbed = marks[b] & ~1 or piece
    joined = [piece | mark & 1 if mark & ~1 == absorbed else mark for mark in marks]
    joined[a] = piece | ~marks[a] & 1
    joined[b] = piece | ~marks[b] & 1
    return joined


def _close(
    marks: list[int], step: _Step, must_visit: str | None
) -> tuple[int, Position | None] | None:
    """How many tiles this leaves out and the next position, which is None once the trip is whole.

    None if no trip can come of it.
    """
    lost = 0
    is_whole = False
    for index, tile in step.closes:
        mark = marks.pop(index)
        if mark & 1 or (not mark and tile == must_visit):
            return None
        if not mark:
            lost += 1
        elif mark not in marks and mark + 1 not in marks:
            if any(marks):
                return None
            is_whole = True
    if is_whole:
        return None if must_visit in step.unclosed else (lost + len(step.unclosed), None)
    numbers = {0: 0}
    return lost, tuple(numbers.setdefault(mark & ~1, 2 * len(numbers)) | mark & 1 for mark in marks)


def _roads_in(taken: Taken) -> Iterator[Road]:
    while taken:
        road, taken = taken
        yield road
