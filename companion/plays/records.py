"""Each player's record: plays, wins, best and mean."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.storage.history import Seating


class Record(NamedTuple):
    """`level` is None for all of a player's plays of a game, else one level of its Automa."""

    name: str
    game: str
    level: int | None
    plays: int
    wins: int
    best: float
    points: float

    @property
    def mean(self) -> float:
        return self.points / self.plays


def tally(plays: Iterable[list[Seating]]) -> tuple[list[Record], list[Record]]:
    """Records by game, and by level. Tied winners all win; a name is spelt as it first was."""
    names: dict[str, str] = {}
    records: dict[tuple[str, str, int], Record] = {}
    for seats in plays:
        for game, level, name, key, total, won in seats:
            name = names.setdefault(key, name)
            for scope in {None, level}:
                place = game, key, scope or 0
                old = records.get(place) or Record(name, game, scope, 0, 0, total, 0)
                figures = old.plays + 1, old.wins + won, max(old.best, total), old.points + total
                records[place] = Record(name, game, scope, *figures)
    ordered = [records[place] for place in sorted(records)]
    return [it for it in ordered if not it.level], [it for it in ordered if it.level]
