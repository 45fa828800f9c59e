"""What a table would score under other readings, or with slips."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any, NamedTuple

from scorers.faults import ImpossibleTable
from scorers.rulings import Readings, Rulebook
from scorers.sheet import Points, Sheet


class Change(NamedTuple):
    """Another reading of a ruling, or a slip when `ruling` is None."""

    ruling: str | None
    choice: str

    def __str__(self) -> str:
        return f"{self.ruling}={self.choice}" if self.ruling else f"slip:{self.choice}"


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
        self, among: Container[str] | None = None
    ) -> Iterator[tuple[Change, Sheet | ImpossibleTable]]:
        """Each single change of reading that changes a total, or that cannot be worked out.

        Only the rulings whose ids are `among` those given are tried, if any are given.
        """
        for change in self._changes_of_reading():
            if (among is None or change.ruling in among) and self._matters(change):
                yield change, self.under((change,))

    def idle_readings(self) -> Iterator[Change]:
        """Each reading in force that is not the default, yet gives the default's totals."""
        for ruling in self._rulebook.rulings.values():
            in_force = self._readings.get(ruling.id, ruling.default)
            if in_force != ruling.default and not self._matters(Change(ruling.id, ruling.default)):
                yield Change(ruling.id, in_force)

    def changes(self) -> list[Change]:
        """Every other reading, then every slip."""
        return [*self._changes_of_reading(), *(Change(None, slip) for slip in self._rulebook.slips)]

    def _changes_of_reading(self) -> Iterator[Change]:
        for ruling in self._rulebook.rulings.values():
            in_force = self._readings.get(ruling.id, ruling.default)
            yield from (Change(ruling.id, other) for other in ruling.readings if other != in_force)

    def _matters(self, change: Change) -> bool:
        other = self.under((change,))
        return not isinstance(other, Sheet) or _totals(other) != _totals(self._sheet)

    def under(self, changes: tuple[Change, ...]) -> Sheet | ImpossibleTable:
        """The sheet with these changes, or why it cannot be worked out."""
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
