"""The figures of Rice Paddy that people disagree about, with each reading and slip."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorers.rice_paddy import spirits
from scorers.rice_paddy.table import Ink, Paddy, Player
from scorers.rulings import Rulebook, Ruling


def hexes_cut(paddy: Paddy) -> int:
    """A paddy pays for what is cut."""
    return paddy.cut


def whole_paddy(paddy: Paddy) -> int:
    """A paddy pays for its size, once any of it is cut."""
    return paddy.hexes if paddy.cut else 0


class Rules(NamedTuple):
    """What readings and slips replace."""

    hexes_paid: Callable[[Paddy], int] = hexes_cut
    spirits_on_one_paddy: tuple[int, ...] = (spirits.FERTILISES, spirits.IGNORES_PESTS)
    active_spirits: Callable[[Player, int], Sequence[int]] = spirits.all_in_play
    last_round_ink: Ink = Ink.GREY
    columns_for_fertiliser: int = 1
    doubled_ink: Ink = Ink.BLACK
    spirits_pay_in_last_round: bool = False
    bonus_for_each_paddy: bool = True


RULEBOOK = Rulebook(
    Rules,
    rulings=[
        Ruling(
            "partial-harvest",
            {"hexes-cut": {}, "whole-paddy": {"hexes_paid": whole_paddy}},
            is_open=True,
        ),
        Ruling(
            "spirit-7",
            {"each-paddy": {}, "one-paddy": {"spirits_on_one_paddy": (7, 17, 21)}},
            is_open=True,
        ),
        Ruling(
            "spirit-income",
            {"every-round": {}, "once": {"active_spirits": spirits.played_this_round}},
            is_open=True,
        ),
    ],
    slips={
        "black-in-7": {"last_round_ink": Ink.BLACK},
        "forgot-fertiliser": {"columns_for_fertiliser": 0},
        "double-grey": {"doubled_ink": Ink.GREY},
        "income-in-7": {"spirits_pay_in_last_round": True},
        "bonus-once": {"bonus_for_each_paddy": False},
    },
)
