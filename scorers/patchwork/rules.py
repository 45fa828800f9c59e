"""The figures of Patchwork that people disagree about, with each reading and slip."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from scorers.rulings import Rulebook, Ruling

# Indexed by level. A tuple, so that rules can be hashed.
PILES_BY_LEVEL: tuple[tuple[str, ...], ...] = (
    (),  # no level was given
    (),
    ("buttons",),
    ("buttons", "patches"),
    ("buttons", "patch-buttons"),
    ("buttons", "patches", "patch-buttons"),
)
PILES_IN_SPANISH_TABLE = tuple(PILES_BY_LEVEL[level] for level in (0, 1, 2, 2, 5, 5))


class Rules(NamedTuple):
    """What a reading or a slip can change."""

    overtakes: Callable[[int, int], bool] = operator.gt
    set_aside_on_reshuffle: int = 0
    piles_by_level: tuple[tuple[str, ...], ...] = PILES_BY_LEVEL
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
