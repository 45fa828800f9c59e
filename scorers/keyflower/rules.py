"""The figures of Keyflower that people disagree about, with each reading and slip."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scorers.keyflower.designs import Power
from scorers.keyflower.table import RESOURCES, Expansion, Item, Player, Table
from scorers.keyflower.tiles import TILES
from scorers.rulings import Rulebook, Ruling


class GoldPoints(NamedTuple):
    """What a gold scores by itself, and what it scores on top when it is used."""

    unused: int = 1
    used: int = 0


def owner_has_2b(player: Player, table: Table) -> bool:
    """Boat 2b doubles for its owner."""
    return any(TILES[tile.id].power is Power.DOUBLES_CARTS for tile in player.tiles)


def anyone_has_2b(player: Player, table: Table) -> bool:
    """Boat 2b doubles for the whole table."""
    return any(owner_has_2b(anyone, table) for anyone in table.players)


class Rules(NamedTuple):
    """What is in force, with the default readings. `mercers_set` overrides the tile's points."""

    leftovers_with_3b: tuple[Item, ...] = RESOURCES
    flipper_raises_storage: bool = True
    stored_may_leave: bool = True
    purple_may_be_stored: bool = True
    mercers_set: int | None = None
    trip_must_visit: str | None = None
    transport_is_doubled: Callable[[Player, Table], bool] = owner_has_2b
    gold: GoldPoints = GoldPoints()
    spare_resources_score: bool = False
    sets_repeat: bool = True
    hillside_counts_itself: bool = True
    unused_wheat_is_gold: bool = True
    wheat_swaps_chain: bool = False
    purple_may_be_sheltered: bool = True
    wheat_scores_twice: bool = False


_for_farmers = partial(Ruling, expansion=Expansion.FARMERS)

RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling(
            "boat-3b-leftovers",
            {"gold": {}, "nothing": {"leftovers_with_3b": (Item.GOLD,)}},
            is_open=True,
        ),
        Ruling(
            "flipper-storage",
            {"counts": {}, "too-late": {"flipper_raises_storage": False}},
            is_open=True,
        ),
        Ruling("stored-resources", {"may-leave": {}, "stay": {"stored_may_leave": False}}),
        Ruling("purple-storage", {"allowed": {}, "barred": {"purple_may_be_stored": False}}),
        Ruling("mercers-guild", {"five": {}, "one": {"mercers_set": 1}}),
        Ruling("bastion-trip", {"anywhere": {}, "through-home": {"trip_must_visit": "home"}}),
        Ruling("boat-2b", {"owner": {}, "everyone": {"transport_is_doubled": anyone_has_2b}}),
        _for_farmers(
            "hillside-self",
            {"counts": {}, "others": {"hillside_counts_itself": False}},
            is_open=True,
        ),
        _for_farmers(
            "boat-5b-leftovers",
            {"gold": {}, "nothing": {"unused_wheat_is_gold": False}},
            is_open=True,
        ),
        _for_farmers("boat-5b-chain", {"no": {}, "yes": {"wheat_swaps_chain": True}}, is_open=True),
        _for_farmers(
            "purple-shelter",
            {"allowed": {}, "barred": {"purple_may_be_sheltered": False}},
            is_open=True,
        ),
        _for_farmers("wheat-once", {"once": {}, "twice": {"wheat_scores_twice": True}}),
    ],
    slips={
        "gold-twice": {"gold": GoldPoints(unused=1, used=1)},
        "forgot-gold": {"gold": GoldPoints(unused=0, used=0)},
        "loose-resources": {"spare_resources_score": True},
        "one-set": {"sets_repeat": False},
    },
)
