"""Rulings and slips.

A game's `Rules` record holds each figure or function that people disagree about. A reading or a
slip is a few replacements in that record, so scorers never ask which one is in force.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

Readings: TypeAlias = Mapping[str, str]
Replacements: TypeAlias = Mapping[str, Any]

RulesT = TypeVar("RulesT")


class Ruling(NamedTuple):
    """A question about the rules, and its readings with the default first."""

    id: str
    readings: Mapping[str, Replacements]
    is_open: bool = False
    expansion: str = ""  # without which it cannot come up

    @property
    def default(self) -> str:
        """The reading that we play by."""
        return next(iter(self.readings))


class Rulebook(Generic[RulesT]):
    """A game's rulings and slips, by id."""

    def __init__(
        self, rules: type[RulesT], rulings: Iterable[Ruling], slips: Mapping[str, Replacements]
    ) -> None:
        self._rules = rules
        self.rulings: Mapping[str, Ruling] = {ruling.id: ruling for ruling in rulings}
        self.slips = slips

    def rules(self, readings: Readings | None = None, slips: Iterable[str] = ()) -> RulesT:
        """The rules under these readings and slips. Raises ValueError for an unknown id."""
        replaced: dict[str, Any] = {}
        try:
            for ruling, reading in (readings or {}).items():
                replaced |= self.rulings[ruling].readings[reading]
            for slip in slips:
                replaced |= self.slips[slip]
        except KeyError as unknown:
            raise ValueError(f"unknown ruling, reading or slip: {unknown}") from None
        return self._rules(**replaced)
