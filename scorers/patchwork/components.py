"""Cards, patches and time track. docs/patchwork.md says where the figures come from."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Deck(StrEnum):
    """The Automa's two decks. A tactical card shows its budget on its back."""

    NORMAL = "normal"
    TACTICAL = "tactical"


class Filter(StrEnum):
    """A way in which a card narrows the patches that the Automa can afford."""

    NO_OVERTAKE = "no-overtake"
    MOST_BUTTONS = "most-buttons"
    LARGEST = "largest"
    FURTHEST = "furthest"


class Layout(StrEnum):
    """Where a time board has its leather patches."""

    ORIGINAL = "original"
    REVISED = "revised"


class Card(NamedTuple):
    """An Automa card. `income` is what each income space pays on this turn."""

    number: int
    budget: int
    filters: tuple[Filter, ...]
    income: int


class Patch(NamedTuple):
    """A patch's label, its size, and the buttons sewn on it."""

    cost: int
    time: int
    squares: int
    buttons: int


_BEHIND, _BUTTONS, _LARGEST, _FURTHEST = Filter

CARDS = {
    card.number: card
    for card in (
        Card(1, 1, (_BEHIND, _BUTTONS, _FURTHEST), 4),
        Card(2, 2, (_BEHIND, _BUTTONS, _FURTHEST), 4),
        Card(3, 3, (_BEHIND, _LARGEST, _FURTHEST), 3),
        Card(4, 4, (_BEHIND, _LARGEST, _FURTHEST), 1),
        Card(5, 5, (_BEHIND, _BUTTONS, _FURTHEST), 1),
        Card(6, 6, (_BEHIND, _LARGEST, _FURTHEST), 0),
        Card(7, 7, (_BUTTONS, _LARGEST, _FURTHEST), 0),
        Card(8, 8, (_LARGEST, _BUTTONS, _FURTHEST), 0),
        Card(9, 8, (_BUTTONS, _BEHIND, _FURTHEST), 0),
        Card(10, 10, (_BUTTONS, _LARGEST, _FURTHEST), 0),
        Card(11, 10, (_BUTTONS, _LARGEST, _FURTHEST), 0),
        Card(12, 0, (), 5),
        Card(13, 1, (_BEHIND, _BUTTONS, _FURTHEST), 5),
        Card(14, 1, (_BEHIND, _LARGEST, _FURTHEST), 4),
        Card(15, 3, (_BEHIND, _BUTTONS, _FURTHEST), 4),
        Card(16, 3, (_BEHIND, _LARGEST, _FURTHEST), 3),
        Card(17, 4, (_BEHIND, _BUTTONS, _FURTHEST), 1),
        Card(18, 4, (_BEHIND, _LARGEST, _FURTHEST), 1),
        Card(19, 6, (_BEHIND, _LARGEST, _FURTHEST), 0),
        Card(20, 6, (_BUTTONS, _LARGEST, _FURTHEST), 0),
        Card(21, 8, (_LARGEST, _BUTTONS, _FURTHEST), 0),
        Card(22, 8, (_BUTTONS, _LARGEST, _FURTHEST), 0),
        Card(23, 10, (_BUTTONS, _BEHIND, _FURTHEST), 0),
        Card(24, 10, (_LARGEST, _BUTTONS, _FURTHEST), 0),
    )
}
DECKS = {Deck.NORMAL: range(1, 13), Deck.TACTICAL: range(13, 25)}

# Rows of a shape are separated by spaces.
SHAPES = {
    Patch(0, 3, 6, 1): ".#.. #### .#..",
    Patch(1, 2, 5, 0): "### #.#",
    Patch(1, 2, 6, 0): "#... #### ...#",
    Patch(1, 3, 3, 0): "## #.",
    Patch(1, 4, 7, 1): "..#.. ##### ..#..",
    Patch(1, 5, 6, 1): "#### #..#",
    Patch(2, 1, 2, 0): "##",
    Patch(2, 1, 6, 0): ".#.. #### ..#.",
    Patch(2, 2, 3, 0): "###",
    Patch(2, 2, 5, 0): "### ##.",
    Patch(2, 2, 4, 0): "### .#.",
    Patch(2, 3, 7, 0): "### .#. ###",
    Patch(2, 3, 5, 1): "###. ..##",
    Patch(3, 1, 3, 0): "## #.",
    Patch(3, 2, 4, 1): "##. .##",
    Patch(3, 3, 4, 1): "####",
    Patch(3, 4, 5, 1): "#### .#..",
    Patch(3, 6, 6, 2): "##. .## ##.",
    Patch(4, 2, 6, 0): "###. .###",
    Patch(4, 2, 4, 1): "### #..",
    Patch(4, 6, 4, 2): "### #..",
    Patch(5, 3, 8, 1): ".##. #### .##.",
    Patch(5, 4, 5, 2): ".#. ### .#.",
    Patch(5, 5, 5, 2): "### .#. .#.",
    Patch(6, 5, 4, 2): "## ##",
    Patch(7, 1, 5, 1): "#####",
    Patch(7, 2, 6, 2): "#... #### #...",
    Patch(7, 4, 6, 2): "#### .##.",
    Patch(7, 6, 4, 3): "##. .##",
    Patch(8, 6, 6, 3): "##. ### ..#",
    Patch(10, 3, 5, 2): "#### #...",
    Patch(10, 4, 5, 3): "##. .## ..#",
    Patch(10, 5, 6, 3): "#### ##..",
}
PATCHES = tuple(SHAPES)
TWO_SQUARE_PATCH = Patch(2, 1, 2, 0)
OFFERED = 3

LAST_SPACE = 53
INCOME_SPACES = (5, 11, 17, 23, 29, 35, 41, 47, 53)
LEATHER_SPACES = {Layout.ORIGINAL: (20, 26, 32, 44, 50), Layout.REVISED: (26, 32, 38, 44, 50)}
MARKER_BY_LEVEL = {1: 52, 2: 44, 3: 41, 4: 38, 5: 35}

STARTING_BUTTONS = 5
QUILT_SQUARES = 81
SPECIAL_TILE_SQUARES = 49


def reached(spaces: Iterable[int], start: int, end: int) -> tuple[int, ...]:
    """The symbols that a token sets off by moving from `start` to `end`."""
    return tuple(space for space in spaces if start < space <= end)


# The income spaces that lie beyond each space.
PAYDAYS_LEFT = tuple(
    len(reached(INCOME_SPACES, space, LAST_SPACE)) for space in range(LAST_SPACE + 1)
)
