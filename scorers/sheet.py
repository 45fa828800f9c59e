"""Score sheets: lines of points with their reasons, and the standings they lead to."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol, TypeAlias

Points: TypeAlias = int | Fraction
Facts: TypeAlias = Mapping[str, Any]


class ScoreLine(NamedTuple):
    """Points, the id of the rule that gave them, and the facts behind them."""

    rule: str
    points: Points
    facts: Facts


class PlayerScore(NamedTuple):
    """`total` is the sum of `lines`. Tied players share a rank."""

    name: str
    lines: tuple[ScoreLine, ...]
    total: Points
    rank: int


class Sheet(NamedTuple):
    """Players in seat order. `decided_by` names the rules, besides totals, that ranked them."""

    players: tuple[PlayerScore, ...]
    decided_by: tuple[str, ...] = ()

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone ranked first."""
        return tuple(player.name for player in self.players if player.rank == 1)


class Seated(Protocol):
    """What every game's player has."""

    @property
    def name(self) -> str:
        """As it was typed."""

    @property
    def extra(self) -> Points:
        """Points for promos and house rules."""


class Criterion(NamedTuple):
    """A way to rank players: one value a seat, and the highest is best."""

    rule: str
    values: Sequence[Points]


def line(rule: str, points: Points, /, **facts: object) -> ScoreLine:
    """A score line, with its facts as keywords."""
    return ScoreLine(rule, points, facts)


def total_of(lines: Iterable[ScoreLine]) -> Points:
    """Their points, added up."""
    return sum(scored.points for scored in lines)


def make_sheet(
    players: Sequence[Seated],
    lines: Iterable[Iterable[ScoreLine]],
    tie_breaks: Sequence[Criterion] = (),
    outright: Sequence[Criterion] = (),
) -> Sheet:
    """Rank by `outright`, then totals, then `tie_breaks`. Outright winners share first place."""
    scored = [
        (*own, line("extra", player.extra)) if player.extra else tuple(own)
        for player, own in zip(players, lines, strict=True)
    ]
    totals = [total_of(own) for own in scored]
    seats = range(len(players))
    counted = [0 if any(way.values[seat] for way in outright) else totals[seat] for seat in seats]

    keys: list[tuple[Points, ...]] = [() for _ in seats]
    decided_by = []
    for rule, values in (*outright, Criterion("", counted), *tie_breaks):
        finer = [(*key, value) for key, value in zip(keys, values, strict=True)]
        if rule and len(set(finer)) > len(set(keys)):
            decided_by.append(rule)
        keys = finer

    ranks = [1 + sum(other > key for other in keys) for key in keys]
    return Sheet(
        tuple(map(PlayerScore, (player.name for player in players), scored, totals, ranks)),
        tuple(decided_by),
    )
