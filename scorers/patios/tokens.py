"""The tokens a player holds, and how works are paid from them."""

from collections.abc import Iterator
from typing import NamedTuple

from scorers.patios.table import Colour

WORKS_COST = 2
TRIO_CHANGE = 3


class Tokens(NamedTuple):
    """`owed` comes off the final total, which only a slip does."""

    trios: tuple[Colour, ...] = ()
    points: int = 0
    owed: int = 0


class Payment(NamedTuple):
    """One way to pay for works, and the trio that it changes, if any."""

    left: Tokens
    paid: int
    broken: Colour | None = None


def pay_from_tokens(held: Tokens) -> Iterator[Payment]:
    """Every way to pay. Short of points, a trio is changed; with no trio either, no debt stays."""
    if held.points >= WORKS_COST or not held.trios:
        paid = min(WORKS_COST, held.points)
        yield Payment(held._replace(points=held.points - paid), paid)
        return
    for colour in Colour:
        if colour in held.trios:
            trios = list(held.trios)
            trios.remove(colour)
            left = Tokens(tuple(trios), held.points + TRIO_CHANGE - WORKS_COST)
            yield Payment(left, WORKS_COST, colour)


def pay_at_the_end(held: Tokens) -> Iterator[Payment]:
    """The slip of taking works off the final total."""
    yield Payment(held._replace(owed=held.owed + WORKS_COST), WORKS_COST)
