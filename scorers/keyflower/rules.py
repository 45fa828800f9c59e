"""The figures of Keyflower that people disagree about, with each reading and slip."""

from collections.abc import Callable
from typing import NamedTuple

from scorers.keyflower.table import RESOURCES, Item, Player, Table
from scorers.rulings import Rulebook, Ruling


class GoldPoints(NamedTuple):
    unused: int = 1
    used: int = 0


def owner_has_2b(player: Player, table: Table) -> bool:
    return "boat-2b" in player.tile_ids


def anyone_has_2b(player: Player, table: Table) -> bool:
    return any(owner_has_2b(anyone, table) for anyone in table.players)


class Rules(NamedTuple):
    leftovers_with_3b: tuple[Item, ...] = RESOURCES
    flipper_raises_storage: bool = True
    stored_may_leave: bool = True
    purple_may_be_stored: bool = True
    mercers_set: int = 5
    trip_must_visit: str | None = None
    transport_is_doubled: Callable[[Player, Table], bool] = owner_has_2b
    gold: GoldPoints = GoldPoints()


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
    ],
    slips={
        "gold-twice": {"gold": GoldPoints(unused=1, used=1)},
        "forgot-gold": {"gold": GoldPoints(unused=0, used=0)},
    },
)
