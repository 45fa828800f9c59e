"""Three readings of when a balcony's pots are all present."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import combinations_with_replacement, permutations, product

from scorers.patios.table import Balcony, Colour

Pots = Mapping[Colour, int]
MOST_ADDED = 4  # A balcony that lacks more pots than this is plainly not met.


def clay_is_any_colour(balcony: Balcony, pots: Pots) -> bool:
    """Each pictured pot needs a card of its own."""
    choices = product(Colour, repeat=len(balcony.clay))
    return any(_present(balcony, colours, pots) for colours in choices)


def clay_is_another_colour(balcony: Balcony, pots: Pots) -> bool:
    """Each clay group differs from the named colours and from the other groups."""
    unnamed = [colour for colour in Colour if colour not in balcony.coloured]
    choices = permutations(unnamed, len(balcony.clay))
    return any(_present(balcony, colours, pots) for colours in choices)


def parts_share_cards(balcony: Balcony, pots: Pots) -> bool:
    """One card may fill the coloured pots and every clay group at once."""
    parts = [Balcony(coloured=balcony.coloured), *(Balcony(clay=(size,)) for size in balcony.clay)]
    return all(clay_is_any_colour(part, pots) for part in parts)


def fewest_to_add(balcony: Balcony, pots: Pots, is_met: Callable[[Balcony, Pots], bool]) -> Pots:
    """The fewest further pots that would meet the balcony under this reading, if a few would."""
    for count in range(1, MOST_ADDED + 1):
        for more in map(Counter, combinations_with_replacement(Colour, count)):
            if is_met(balcony, more + Counter(pots)):
                return more
    return {}


def _present(balcony: Balcony, clay_colours: tuple[Colour, ...], pots: Pots) -> bool:
    needed = Counter(balcony.coloured)
    for size, colour in zip(balcony.clay, clay_colours, strict=False):
        needed[colour] += size
    return all(pots.get(colour, 0) >= count for colour, count in needed.items())
