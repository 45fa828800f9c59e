"""The best ways to share farmers and ducks between paddies.

Paddies compete only for farmers, ducks and the Spirits that go on one paddy. So the most that the
later paddies can add depends on those three alone, and is worked out once for each. Knowing it
exactly, a best-first search meets whole plans in order of worth, with no dead ends.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from scorers.rice_paddy.harvest import NONE_PLACED, Harvest, Placed
from scorers.rice_paddy.work import Work, takes_fewer

Plan = tuple[Work, ...]
_Grid = list[list[float]]  # a worth for each number of ducks, then of farmers


class _Step(NamedTuple):
    """One way to work a paddy, and its worth with these Spirits on it."""

    work: Work
    placed: Placed
    worth: int


class _Partial(NamedTuple):
    """Work on the first paddies, the hands left, and its worth for each set of Spirits left."""

    plan: Plan
    farmers: int
    ducks: int
    worths: dict[Placed, int]


class Search:
    """Plans that take one of each paddy's `ways` and no more hands than there are."""

    def __init__(
        self, harvest: Harvest, ways: Sequence[Sequence[Work]], farmers: int, ducks: int
    ) -> None:
        self._to_place = harvest.placements[-1]
        self._farmers = farmers
        self._ducks = min(ducks, sum(max(work.ducks for work in own) for own in ways))
        self._kinds = [ways.index(own) for own in ways]
        self._steps = [self._useful_steps(harvest, own) for own in ways]
        self._best_from = self._best_from_each_paddy(harvest.placements)

    def plans(self) -> Iterator[Plan]:
        """The most rice first, then the least work. Twin paddies swapped make no new plan."""
        order = count(0, -1)  # among equals, the plan nearest to whole goes on first
        start = _Partial((), self._farmers, self._ducks, {self._to_place: 0})
        queue, seen = [(0.0, next(order), start)], set()
        while queue:
            partial = heappop(queue)[-1]
            key = tuple(sorted(zip(self._kinds, partial.plan, strict=False)))
            if key in seen:
                continue
            seen.add(key)
            if len(partial.plan) == len(self._steps):
                yield partial.plan
                continue
            for longer in self._longer(partial):
                if (bound := self._bound(longer)) > -inf:
                    heappush(queue, (-bound, next(order), longer))

    def _longer(self, partial: _Partial) -> Iterator[_Partial]:
        """Each way to work the next paddy with the hands that are left."""
        by_work: dict[Work, dict[Placed, int]] = {}
        for work, placed, gain in self._steps[len(partial.plan)]:
            if work.farmers <= partial.farmers and work.ducks <= partial.ducks:
                after = by_work.setdefault(work, {})
                for left, worth in partial.worths.items():
                    if placed <= left and worth + gain > after.get(left - placed, -inf):
                        after[left - placed] = worth + gain
        for work, after in by_work.items():
            farmers, ducks = partial.farmers - work.farmers, partial.ducks - work.ducks
            yield _Partial((*partial.plan, work), farmers, ducks, after)

    def _bound(self, partial: _Partial) -> float:
        """The worth of the best whole plan that starts this way."""
        plan, farmers, ducks, worths = partial
        best = self._best_from[len(plan)]
        return max(
            [-inf, *(worths[key] + best[key][ducks][farmers] for key in worths if key in best)]
        )

    def _best_from_each_paddy(self, placements: Sequence[Placed]) -> list[dict[Placed, _Grid]]:
        """What a paddy and those after it can add at most, for each set of Spirits left."""
        best = [{NONE_PLACED: [[0.0] * (self._farmers + 1)] * (self._ducks + 1)}]
        for steps in reversed(self._steps):
            best.insert(0, {left: self._grid(steps, left, best[0]) for left in placements})
        return best

    def _grid(self, steps: Sequence[_Step], left: Placed, later: dict[Placed, _Grid]) -> _Grid:
        never = [-inf] * (self._farmers + 1)
        grid = []
        for ducks in range(self._ducks + 1):
            rows = [
                never[: work.farmers]
                + [worth + rest for rest in later[left - placed][ducks - work.ducks]]
                for work, placed, worth in steps
                if placed <= left and left - placed in later and work.ducks <= ducks
            ]
            grid.append(list(map(max, zip(never, *rows, strict=False))))
        return grid

    def _useful_steps(self, harvest: Harvest, ways: Sequence[Work]) -> list[_Step]:
        """Leave out work that brings no more rice than less work would."""
        steps = []
        for placed in harvest.placements:
            useful: list[tuple[Work, int]] = []
            for work in sorted(ways, key=lambda work: (work.farmers, work.ducks)):
                rice = harvest.rice(work.paddy, placed)
                if rice is not None and not any(
                    as_much >= rice and takes_fewer([other], [work]) for other, as_much in useful
                ):
                    useful.append((work, rice))
            steps += [_Step(work, placed, self._worth(work, rice)) for work, rice in useful]
        return steps

    def _worth(self, work: Work, rice: int) -> int:
        """One number that orders by rice, then by farmers spared, then by ducks spared."""
        return (rice * (self._farmers + 1) - work.farmers) * (self._ducks + 1) - work.ducks
