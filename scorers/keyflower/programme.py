"""A small integer programme, solved exactly: branch and bound over the dual simplex method.

Each row of the tableau is kept in whole numbers, so nothing is rounded. Rows are replaced and
never changed, so a branch shares with its parent the rows that it does not touch.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import gcd
from typing import NamedTuple, TypeAlias

UNLIMITED = 10**6
_POINT = 10**6  # in nudges
_ALL_NUDGES = 10**4  # more than a solution can gather, and far less than a point

_Bounds: TypeAlias = list[tuple[int, int, int]]  # variable, least, most


class Variable(NamedTuple):
    """A whole number from 0 to `most`. Nudges choose among solutions without costing a point."""

    most: int
    points: int = 0
    nudge: int = 0


class Limit(NamedTuple):
    """The weighted sum of these variables, by index, is at most `most`, which is not negative."""

    weights: Mapping[int, int]
    most: int


def maximise(
    variables: Sequence[Variable], limits: Sequence[Limit], rivals: Sequence[Sequence[int]]
) -> list[int]:
    """The values worth most points. In each group of `rivals`, at most one is above zero.

    Earlier variables are settled first, so put those that decide most at the front.
    """
    best_points, best = 0, [0] * len(variables)
    waiting: list[tuple[_Tableau, _Bounds]] = [(_Tableau.of(variables, limits), [])]
    while waiting:
        parent, bounds = waiting.pop()
        if parent.points <= best_points:
            continue
        tableau = parent.copy()
        if all(tableau.restrict(*bound) for bound in bounds) and tableau.settle(above=best_points):
            values = tableau.values()[: len(variables)]
            if branches := _branches(values, rivals):
                waiting += [(tableau, branch) for branch in branches]
            else:
                best_points, best = tableau.points, [int(value) for value in values]
    return best


def _branches(values: Sequence[float], rivals: Sequence[Sequence[int]]) -> list[_Bounds]:
    """Ways to rule these values out, the most promising last. None, if they are a solution."""
    for group in rivals:
        if sum(values[member] > 0 for member in group) > 1:
            kept = sorted(group, key=values.__getitem__)
            return [[(other, 0, 0) for other in group if other != chosen] for chosen in kept]
    for index, value in enumerate(values):
        if value % 1:
            down, up = [(index, 0, int(value))], [(index, int(value) + 1, UNLIMITED)]
            return [up, down] if value % 1 < 0.5 else [down, up]
    return []


class _Tableau:
    """The programme with fractions allowed.

    Column j counts how far variable j is from `start[j]`, in direction `sign[j]`, up to `room[j]`.
    Each row is an equation, with its right-hand side last, that gives column `basis[row]`; all
    other columns are zero. Row 0 gives the objective, which never understates the true best.
    """

    def __init__(
        self,
        rows: list[list[int]],
        basis: list[int],
        start: list[int],
        sign: list[int],
        room: list[int],
    ) -> None:
        self._rows, self._basis = rows, basis
        self._start, self._sign, self._room = start, sign, room

    @classmethod
    def of(cls, variables: Sequence[Variable], limits: Sequence[Limit]) -> "_Tableau":
        """Begin with the most of everything that gains, whatever limits that breaks."""
        gains = [variable.points * _POINT + variable.nudge for variable in variables]
        slacks = len(limits) + 1
        start = [
            variable.most if gain > 0 else 0
            for variable, gain in zip(variables, gains, strict=True)
        ]
        sign = [-1 if gain > 0 else 1 for gain in gains]
        objective = Limit({index: -gain for index, gain in enumerate(gains)}, 0)
        basis = list(range(len(variables), len(variables) + slacks))
        rows = []
        for slack, (weights, most) in zip(basis, (objective, *limits), strict=True):
            row = [0] * (len(variables) + slacks) + [most]
            row[slack] = 1
            for index, weight in weights.items():
                row[index] = weight * sign[index]
                row[-1] -= weight * start[index]
            rows.append(row)
        room = [variable.most for variable in variables] + [UNLIMITED] * slacks
        return cls(rows, basis, start + [0] * slacks, sign + [1] * slacks, room)

    def copy(self) -> "_Tableau":
        """One to change in a branch."""
        return _Tableau(self._rows[:], self._basis[:], self._start[:], self._sign[:], self._room[:])

    @property
    def points(self) -> int:
        """No solution within the present bounds is worth more."""
        objective = self._rows[0]
        return (objective[-1] // objective[self._basis[0]] + _ALL_NUDGES) // _POINT

    def values(self) -> list[float]:
        """Each variable's value. The quotients are small, so only whole ones come out whole."""
        values: list[float] = list(self._start)
        for row, column in zip(self._rows, self._basis, strict=True):
            values[column] += self._sign[column] * row[-1] / row[column]
        return values

    def restrict(self, column: int, least: int, most: int) -> bool:
        """Narrow a variable's range, and say whether any of it is left."""
        start, sign = self._start[column], self._sign[column]
        near, far = sorted((sign * (least - start), sign * (most - start)))
        near, far = max(near, 0), min(far, self._room[column])
        self._room[column] = far - near
        if near:
            self._start[column] += sign * near
            self._rows = [
                [*row[:-1], row[-1] - row[column] * near] if row[column] else row
                for row in self._rows
            ]
        return near <= far

    def settle(self, above: int) -> bool:
        """Pivot until every limit holds. False if none can, or not for more points than `above`."""
        is_stalled = False
        while self.points > above:
            broken = list(self._broken_rows())
            if not broken:
                return True
            # The lowest column first is Bland's rule, which cannot go round in circles.
            _column, _excess, index = min(broken) if is_stalled else max(broken, key=_excess_of)
            if self._rows[index][-1] > 0:
                self._count_from_the_other_end(index)
            row, costs = self._rows[index], self._rows[0]
            entering = [
                (costs[column] / -weight, column)
                for column, weight in enumerate(row[:-1])
                if weight < 0 and self._room[column]
            ]
            if not entering:
                return False
            cost, column = min(entering)
            is_stalled = not cost
            self._pivot(index, column)
        return False

    def _broken_rows(self) -> Iterator[tuple[int, float, int]]:
        rows, basis, room = self._rows, self._basis, self._room
        for index in range(1, len(rows)):
            column = basis[index]
            value = rows[index][-1] / rows[index][column]
            if value < 0:
                yield column, -value, index
            elif value > room[column]:
                yield column, value - room[column], index

    def _count_from_the_other_end(self, index: int) -> None:
        old, column = self._rows[index], self._basis[index]
        row = self._rows[index] = [-weight for weight in old]
        row[column] = old[column]
        row[-1] += old[column] * self._room[column]
        self._start[column] += self._sign[column] * self._room[column]
        self._sign[column] *= -1

    def _pivot(self, index: int, column: int) -> None:
        rows = self._rows
        pivot = rows[index] = [-weight for weight in rows[index]]
        self._basis[index] = column
        scale = pivot[column]
        terms = [(place, weight) for place, weight in enumerate(pivot) if weight]
        for other, old in enumerate(rows):
            if (times := old[column]) and other != index:
                row = old[:] if scale == 1 else [scale * weight for weight in old]
                for place, weight in terms:
                    row[place] -= times * weight
                if scale > 1 and (common := gcd(*row)) > 1:
                    row = [weight // common for weight in row]
                rows[other] = row


def _excess_of(broken: tuple[int, float, int]) -> float:
    return broken[1]
