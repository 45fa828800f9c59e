"""The figures of Patchwork that people disagree about, with each reading and slip."""

import operator
from collections.abc import Callable, Mapping
from typing import NamedTuple

from scorers.rulings import Rulebook, Ruling

PILES_BY_LEVEL: Mapping[int, tuple[str, ...]] = {
    1: (),
    2: ("buttons",),
    3: ("buttons", "patches"),
    4: ("buttons", "patch-buttons"),
    5: ("buttons", "patches", "patch-buttons"),
}
PILES_IN_SPANISH_TABLE = {**PILES_BY_LEVEL, 3: PILES_BY_LEVEL[2], 4: PILES_BY_LEVEL[5]}


class Rules(NamedTuple):
    overtakes: Callable[[int, int], bool] = operator.gt
    set_aside_on_reshuffle: int = 0
    piles_by_level: Mapping[int, tuple[str, ...]] = PILES_BY_LEVEL
    empty_square: int = -2
    special_tile: int = 7


RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling(
            "same-space",
            {"not-overtaking": {}, "overtaking": {"overtakes": operator.ge}},
            is_open=True,
        ),
        Ruling("reshuffle", {"all-twelve": {}, "set-two-aside": {"set_aside_on_reshuffle": 2}}),
        Ruling(
            "level-scoring",
            {"text": {}, "spanish-table": {"piles_by_level": PILES_IN_SPANISH_TABLE}},
        ),
    ],
    slips={"one-per-empty": {"empty_square": -1}, "forgot-tile": {"special_tile": 0}},
)
