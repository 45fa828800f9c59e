"""What every reference solver answers: totals and ranks, or a refusal."""

from typing import NamedTuple


class Impossible(Exception):
    """The box or the rules do not allow this table."""


class Outcome(NamedTuple):
    totals: tuple
    ranks: tuple


def require(condition, reason):
    if not condition:
        raise Impossible(reason)


def outcome(totals, standings=None):
    """Rank by `standings`, one a seat and the highest best, or else by the totals."""
    standings = standings or totals
    best_first = sorted(standings, reverse=True)
    return Outcome(tuple(totals), tuple(best_first.index(own) + 1 for own in standings))


def with_defaults(known_readings, readings):
    return {ruling: choices[0] for ruling, choices in known_readings.items()} | dict(readings or {})
