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

    def other_readings(
        self, only_open: bool = False
    ) -> Iterator[tuple[Change, Sheet | ImpossibleTable]]:
        """Each single change of reading that changes a total, or that cannot be worked out."""
        totals = [player.total for player in self._sheet.players]
        for change in self._changes_of_reading(only_open):
            try:
                other = self._under((change,))
            except ImpossibleTable as undetermined:
                yield change, undetermined
            else:
                if [player.total for player in other.players] != totals:
                    yield change, other

    def explain(self, seat: int, claimed: Points) -> list[Explanation]:
        """The smallest sets of changes that give this seat the claimed total."""
        slips = (Change(None, slip) for slip in self._rulebook.slips)
        candidates = [*self._changes_of_reading(), *slips]
        for size in range(MOST_CHANGES + 1):
            found = []
            for changes in combinations(candidates, size):
                rulings = [change.ruling for change in changes if change.ruling]
                if len(set(rulings)) < len(rulings):
                    continue
                try:
                    sheet = self._under(changes)
                except ImpossibleTable:
                    continue
                if sheet.players[seat].total == claimed:
                    found.append(Explanation(changes, sheet))
            if found:
                return found
        return []

    def _changes_of_reading(self, only_open: bool = False) -> Iterator[Change]:
        for ruling in self._rulebook.rulings.values():
            if ruling.is_open or not only_open:
                in_force = self._readings.get(ruling.id, ruling.default)
                yield from (Change(ruling.id, it) for it in ruling.readings if it != in_force)

    def _under(self, changes: Sequence[Change]) -> Sheet:
        readings = {change.ruling: change.choice for change in changes if change.ruling}
        slips = [change.choice for change in changes if not change.ruling]
        return self._score({**self._readings, **readings}, slips)
