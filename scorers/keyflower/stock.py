"""Items that compete for the same places, with every rule already worked into the figures.

Piles and takers are all that the two solvers see. They are hashable, so what comes up again under
another reading, or with one tile changed elsewhere in the village, is not solved again.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from scorers.keyflower.table import Icon, Item

UNUSED_GOLD = "gold"

Demand: TypeAlias = tuple[tuple[Icon, int], ...]


class Pile(NamedTuple):
    """Identical items, each of which scores `alone` on `tile` unless it goes into a set.

    `fits` are the icons that one can cover, and `on_top` is what it scores wherever it goes.
    """

    alone: int
    tile: str | None
    is_wild: bool
    size: int
    item: Item
    lies_on: str | None
    fits: frozenset[Icon]
    on_top: int


class Taker(NamedTuple):
    """A tile that pays for each set of items, or so many `copies` of one contract.

    Takers with the same tile are its alternatives, of which the player picks one.
    """

    tile: str | None
    points: int
    takes: Demand
    copies: int = 0
    shares_wheat: bool = False
    pays_once: bool = False


class Use(NamedTuple):
    """Items laid on one tile or contract, counted by (item, the storage tile it lay on).

    `tile` is `UNUSED_GOLD` for what scores as spare gold, and None for what scores nothing.
    """

    tile: str | None
    points: int
    items: Mapping[tuple[Item, str | None], int]
    contract: Demand = ()


def gather(
    laid: Iterable[tuple[str | None, Pile, int, int]], paid: dict[str | None, int]
) -> list[Use]:
    """One use a tile, from (tile, pile, how many, points for each), added to what sets are paid."""
    items: dict[str | None, dict[tuple[Item, str | None], int]] = {}
    for tile, pile, count, each in laid:
        if tile not in items:
            items[tile] = {}
        items[tile][pile.item, pile.lies_on] = count
        paid[tile] = paid.get(tile, 0) + count * (each + pile.on_top)
    return [Use(tile, paid[tile], on_it) for tile, on_it in items.items()]


def left_alone(piles: Iterable[Pile]) -> list[Use]:
    """Every item where it scores by itself."""
    ordered = sorted(piles, key=lambda pile: (0, pile.alone, pile.is_wild) if pile.fits else (1,))
    return gather([(pile.tile, pile, pile.size, pile.alone) for pile in ordered], {})
