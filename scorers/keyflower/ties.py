"""The expansions' tie-break: whoever chose a winter boat first."""

from collections.abc import Sequence
from itertools import count

from scorers.keyflower.table import Table
from scorers.sheet import Criterion, Points


def boat_order(table: Table, totals: Sequence[Points]) -> Criterion:
    """A player who gave no place may hold any that nobody claims.

    So they share a rank with the first of those tied with them whom they may have preceded.
    """
    orders = [player.boat_order for player in table.players]
    unclaimed = next(place for place in count(1) if place not in orders)
    given = [(total, order) for total, order in zip(totals, orders, strict=True) if order]

    def place_without_one(own: Points) -> int:
        later = [order for total, order in given if total == own and order > unclaimed]
        return min(later, default=unclaimed)

    places = [order or place_without_one(own) for own, order in zip(totals, orders, strict=True)]
    return Criterion("keyflower.boat-order", [-place for place in places])
