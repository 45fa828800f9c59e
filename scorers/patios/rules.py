"""The figures of Patios that people disagree about, with each reading and slip."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from scorers.patios import balconies, tokens
from scorers.patios.table import Balcony
from scorers.rulings import Rulebook, Ruling
from scorers.sheet import Points


class Rules(NamedTuple):
    """What readings and slips replace."""

    balcony_is_met: Callable[[Balcony, balconies.Pots], bool] = balconies.clay_is_any_colour
    pay_works: Callable[[tokens.Tokens], Iterator[tokens.Payment]] = tokens.pay_from_tokens
    points_with_trio: int = 0
    pot_past_trio: int = 2
    one_trio_a_colour: bool = True
    sets_need_colours: bool = True
    different_trios: Mapping[int, int] = {3: 15, 2: 8, 1: 3}
    coin: Points = Fraction(1, 2)


RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling(
            "clay",
            {
                "any-colour": {},
                "other-colour": {"balcony_is_met": balconies.clay_is_another_colour},
                "shared-cards": {"balcony_is_met": balconies.parts_share_cards},
            },
            is_open=True,
        ),
    ],
    slips={
        "flat-works": {"pay_works": tokens.pay_at_the_end},
        "trio-pots": {"points_with_trio": 3},
        "flat-trios": {"different_trios": {3: 9, 2: 6, 1: 3}},
        "whole-coins": {"coin": 1},
        "flat-pots": {"pot_past_trio": 1},
        "two-trios": {"one_trio_a_colour": False},
        "any-trios": {"sets_need_colours": False},
    },
)
