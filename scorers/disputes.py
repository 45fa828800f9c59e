"""What other readings would give, and which readings or slips explain someone's count."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from scorers.faults import ImpossibleTable
from scorers.rulings import Readings, Rulebook
from scorers.sheet import Points, Sheet

MOST_CHANGES = 2


class Change(NamedTuple):
    """Another reading of a ruling, or a slip when `ruling` is None."""

    ruling: str | None
    choice: str

    def __str__(self) -> str:
        return f"{self.ruling}={self.choice}" if self.ruling else f"slip:{self.choice}"


class Explanation(NamedTuple):
    """Readings or slips, and the sheet that they lead to."""

    changes: tuple[Change, ...]
    sheet: Sheet


class Dispute:
    """Rescores one table, through `score(readings, slips)`, with one or two things changed."""

    def __init__(
        self,
        rulebook: Rulebook[Any],
        readings: Readings,
        score: Callable[[Readings, Sequence[str]], Sheet],
        sheet: Sheet,
    ) -> None:
        self._rulebook = rulebook
        self._readings = readings
        self._score = score
        self._sheet = sheet
        self._outcomes: dict[tuple[Change, ...], Sheet | ImpossibleTable] = {(): sheet}

    def other_readings(
        self, only_open: bool = False
    ) -> Iterator[tuple[Change, Sheet | ImpossibleTable]]:
        """Each single change of reading that changes a total, or that cannot be worked out."""
        for change in self._changes_of_reading(only_open):
            if self._matters(change):
                yield change, self._under((change,))

    def idle_readings(self) -> Iterator[Change]:
        """Each reading in force that is not the default, yet gives the default's totals."""
        for ruling in self._rulebook.rulings.values():
            in_force = self._readings.get(ruling.id, ruling.default)
            if in_force != ruling.default and not self._matters(Change(ruling.id, ruling.default)):
                yield Change(ruling.id, in_force)

    def explain(self, seat: int, claimed: Points) -> list[Explanation]:
        """The smallest sets of changes that give this seat the claimed total."""
        for size in range(MOST_CHANGES + 1):
            if found := [it for it in self.sheets(size) if it.sheet.players[seat].total == claimed]:
                return found
        return []

    def sheets(self, size: int) -> Iterator[Explanation]:
        """The sheet under every set of so many readings and slips that can be worked out."""
        slips = (Change(None, slip) for slip in self._rulebook.slips)
        for changes in combinations([*self._changes_of_reading(), *slips], size):
            rulings = [change.ruling for change in changes if change.ruling]
            if len(set(rulings)) == len(rulings) and isinstance(it := self._under(changes), Sheet):
                yield Explanation(changes, it)

    def _changes_of_reading(self, only_open: bool = False) -> Iterator[Change]:
        for ruling in self._rulebook.rulings.values():
            if ruling.is_open or not only_open:
                in_force = self._readings.get(ruling.id, ruling.default)
                yield from (Change(ruling.id, it) for it in ruling.readings if it != in_force)

    def _matters(self, change: Change) -> bool:
        other = self._under((change,))
        return not isinstance(other, Sheet) or _totals(other) != _totals(self._sheet)

    def _under(self, changes: tuple[Change, ...]) -> Sheet | ImpossibleTable:
        if changes not in self._outcomes:
            readings = {change.ruling: change.choice for change in changes if change.ruling}
            slips = [change.choice for change in changes if not change.ruling]
            try:
                self._outcomes[changes] = self._score({**self._readings, **readings}, slips)
            except ImpossibleTable as undetermined:
                self._outcomes[changes] = undetermined
        return self._outcomes[changes]


def _totals(sheet: Sheet) -> list[Points]:
    return [player.total for player in sheet.players]
