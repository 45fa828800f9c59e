"""The expansions' tie-break: whoever chose a winter boat first."""

from itertools import count

from scorers.keyflower.table import Table
from scorers.sheet import Criterion, Points


def boat_order(table: Table, totals: list[Points]) -> Criterion:
    """A tied player who gave no place may hold any that nobody claims, so later ones share."""
    orders = [player.boat_order for player in table.players]
    first_unclaimed = next(place for place in count(1) if place not in orders)
    in_doubt = {total for total, order in zip(totals, orders, strict=True) if order is None}
    places = [
        min(order or first_unclaimed, first_unclaimed) if total in in_doubt else order or 0
        for total, order in zip(totals, orders, strict=True)
    ]
    return Criterion("keyflower.boat-order", [-place for place in places])
