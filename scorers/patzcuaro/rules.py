"""The figures of Pátzcuaro that people disagree about, with each reading and slip."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorers.patzcuaro import choices
from scorers.patzcuaro.table import Level
from scorers.rulings import Rulebook, Ruling


class Rules(NamedTuple):
    """What readings and slips replace."""

    choose_types: Callable[[Sequence[Level]], choices.Choice] = choices.best_on_each_level
    points_by_levels_met: tuple[int, ...] = (0, 4, 7, 12)
    flipped_card: int = -5


RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling("repeat-types", {"allowed": {}, "once": {"choose_types": choices.each_type_once}}),
    ],
    slips={
        "added-levels": {"points_by_levels_met": (0, 4, 4 + 7, 4 + 7 + 12)},
        "forgot-flip": {"flipped_card": 0},
        "all-types": {"choose_types": choices.every_type},
    },
)
