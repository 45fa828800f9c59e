"""The Patchwork Automa, moved a space at a time, with its own copy of the cards and patches."""

from typing import NamedTuple

from tests.reference.outcome import require

# Budget, filters and income, by card number.
CARDS = {
    1: (1, "no-overtake most-buttons furthest", 4),
    2: (2, "no-overtake most-buttons furthest", 4),
    3: (3, "no-overtake largest furthest", 3),
    4: (4, "no-overtake largest furthest", 1),
    5: (5, "no-overtake most-buttons furthest", 1),
    6: (6, "no-overtake largest furthest", 0),
    7: (7, "most-buttons largest furthest", 0),
    8: (8, "largest most-buttons furthest", 0),
    9: (8, "most-buttons no-overtake furthest", 0),
    10: (10, "most-buttons largest furthest", 0),
    11: (10, "most-buttons largest furthest", 0),
    12: (0, "", 5),
    13: (1, "no-overtake most-buttons furthest", 5),
    14: (1, "no-overtake largest furthest", 4),
    15: (3, "no-overtake most-buttons furthest", 4),
    16: (3, "no-overtake largest furthest", 3),
    17: (4, "no-overtake most-buttons furthest", 1),
    18: (4, "no-overtake largest furthest", 1),
    19: (6, "no-overtake largest furthest", 0),
    20: (6, "most-buttons largest furthest", 0),
    21: (8, "largest most-buttons furthest", 0),
    22: (8, "most-buttons largest furthest", 0),
    23: (10, "most-buttons no-overtake furthest", 0),
    24: (10, "largest most-buttons furthest", 0),
}
# Cost, time, squares and buttons.
PATCHES = (
    (0, 3, 6, 1), (1, 2, 5, 0), (1, 2, 6, 0), (1, 3, 3, 0), (1, 4, 7, 1), (1, 5, 6, 1),
    (2, 1, 2, 0), (2, 1, 6, 0), (2, 2, 3, 0), (2, 2, 5, 0), (2, 2, 4, 0), (2, 3, 7, 0),
    (2, 3, 5, 1), (3, 1, 3, 0), (3, 2, 4, 1), (3, 3, 4, 1), (3, 4, 5, 1), (3, 6, 6, 2),
    (4, 2, 6, 0), (4, 2, 4, 1), (4, 6, 4, 2), (5, 3, 8, 1), (5, 4, 5, 2), (5, 5, 5, 2),
    (6, 5, 4, 2), (7, 1, 5, 1), (7, 2, 6, 2), (7, 4, 6, 2), (7, 6, 4, 3), (8, 6, 6, 3),
    (10, 3, 5, 2), (10, 4, 5, 3), (10, 5, 6, 3),
)  # fmt: skip
LAST_SPACE = 53
INCOME_SPACES = {5, 11, 17, 23, 29, 35, 41, 47, 53}
MARKERS = {1: 52, 2: 44, 3: 41, 4: 38, 5: 35}


class Move(NamedTuple):
    """`removed_by` gives, for each position not taken, the filter that removed it or `budget`."""

    position: int | None
    to: int
    income: int
    special_tile: bool
    next: str | None
    removed_by: dict


def decide(card, offer, automa, you, level=None, tile_taken=False, same_space="not-overtaking"):
    require(automa <= you and automa < LAST_SPACE, "it is not the Automa's turn")
    require(len(set(offer)) == len(offer), "a patch is offered twice")
    budget, filters, income = CARDS[card]
    left = {place: patch for place, patch in enumerate(offer, 1) if patch[0] <= budget}
    removed_by = {place: "budget" for place in range(1, len(offer) + 1) if place not in left}
    furthest_allowed = you if same_space == "not-overtaking" else you - 1
    for name in [*filters.split(), "furthest"]:
        kept = [place for place in left if passes(name, place, left, automa, furthest_allowed)]
        if kept:
            removed_by |= {place: name for place in left if place not in kept}
            left = {place: left[place] for place in kept}

    position = next(iter(left), None)
    spaces_to_go = left[position][1] if position else you + 1 - automa
    collected, wins_tile = 0, False
    while spaces_to_go and automa < LAST_SPACE:
        automa, spaces_to_go = automa + 1, spaces_to_go - 1
        collected += income if automa in INCOME_SPACES else 0
        wins_tile |= automa == MARKERS.get(level) and not tile_taken
    moves_next = "you" if you < automa else "automa" if automa < LAST_SPACE else None
    return Move(position, automa, collected, wins_tile, moves_next, removed_by)


def passes(name, place, left, automa, furthest_allowed):
    _, time, squares, buttons = left[place]
    if name == "no-overtake":
        return min(automa + time, LAST_SPACE) <= furthest_allowed
    if name == "most-buttons":
        return all(buttons >= other[3] for other in left.values())
    if name == "largest":
        return all(squares >= other[2] for other in left.values())
    return place == max(left)
