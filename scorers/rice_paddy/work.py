"""What farmers and ducks can do to a paddy of grown rice, and how many it takes."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from scorers.rice_paddy import spirits
from scorers.rice_paddy.table import Paddy

FARMERS_A_HEX = 2
FARMERS_A_HEX_WITH_QUICK_CUTTING = 1


class Work(NamedTuple):
    """A paddy as it stands once so many farmers and ducks have worked on it."""

    paddy: Paddy
    farmers: int
    ducks: int


def farmers_to_cut(hexes: int, in_play: Collection[int]) -> int:
    """The farmers that it takes to cut so many hexes, with these Spirits in play."""
    is_quick = spirits.QUICK_CUTTING in in_play
    return hexes * (FARMERS_A_HEX_WITH_QUICK_CUTTING if is_quick else FARMERS_A_HEX)


def hands(plan: Sequence[Work]) -> tuple[int, int]:
    """The farmers and the ducks that this work takes in all."""
    return sum(work.farmers for work in plan), sum(work.ducks for work in plan)


def takes_fewer(plan: Sequence[Work], other: Sequence[Work]) -> bool:
    """Whether a plan spares some farmers or ducks, and takes no more of either."""
    (farmers, ducks), (other_farmers, other_ducks) = hands(plan), hands(other)
    spares_some = farmers + ducks < other_farmers + other_ducks
    return spares_some and farmers <= other_farmers and ducks <= other_ducks


def ways_to_work(
    paddy: Paddy, in_play: Collection[int], farmers: int, ducks: int
) -> Iterator[Work]:
    """All that these hands can do. An insect takes a duck, and a weed a farmer for each hex."""
    for cut in range(paddy.hexes + 1):
        for weeds in range(paddy.weeds + 1):
            busy = farmers_to_cut(cut, in_play) + weeds * paddy.hexes
            if busy > farmers:
                break
            for insects in range(min(paddy.insects, ducks) + 1):
                left = paddy._replace(
                    insects=paddy.insects - insects,
                    weeds=paddy.weeds - weeds,
                    uncut=paddy.hexes - cut,
                )
                yield Work(left, busy, insects)
