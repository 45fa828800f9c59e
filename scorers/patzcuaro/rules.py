"""The figures of Pátzcuaro that people disagree about, with each reading and slip."""

from typing import NamedTuple

from scorers.patzcuaro import choices
from scorers.rulings import Rulebook, Ruling


class Rules(NamedTuple):
    """What readings and slips replace."""

    choose_types: choices.Chooser = choices.best_on_each_level
    points_by_levels_met: tuple[int, ...] = (0, 4, 7, 12)
    flipped_card: int = -5
    points_an_item: tuple[int, ...] = choices.POINTS_AN_ITEM
    item_sets_repeat: bool = True
    colour_sets_repeat: bool = True
    item_sets_span_levels: bool = True
    colour_sets_span_levels: bool = True


RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling("repeat-types", {"allowed": {}, "once": {"choose_types": choices.each_type_once}}),
    ],
    slips={
        "added-levels": {"points_by_levels_met": (0, 4, 4 + 7, 4 + 7 + 12)},
        "forgot-flip": {"flipped_card": 0},
        "all-types": {"choose_types": choices.every_type},
        "flat-levels": {"points_an_item": (1, 1, 1)},
        "one-petal-once": {"item_sets_repeat": False},
        "two-petals-once": {"colour_sets_repeat": False},
        "sets-by-level": {"item_sets_span_levels": False},
        "colours-by-level": {"colour_sets_span_levels": False},
        "four-a-level": {"points_by_levels_met": (0, 4, 8, 12)},
    },
)
