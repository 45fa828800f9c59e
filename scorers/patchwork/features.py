"""A solo game on plain numbers, and the counts by which the coach judges it.

The order of the counts is the order of the rows in `weights.py`.
"""

from typing import NamedTuple

from scorers.patchwork.components import (
    LAST_SPACE,
    LEATHER_SPACES,
    MARKER_BY_LEVEL,
    PAYDAYS_LEFT,
    Deck,
    Patch,
    reached,
)
from scorers.patchwork.quilt import BOARD, ROW, neighbours
from scorers.patchwork.solo import Setup

PATCHES_AHEAD = 6

Counts = tuple[int, ...]


class Node(NamedTuple):
    """A position in the coach's search, with every patch named.

    `tile` is 1 if the player has the 7x7 tile, -1 if the Automa has, and 0 while it is free.
    `circle` holds each patch's index in the search's list of patches.
    """

    you: int
    automa: int
    is_your_turn: bool
    buttons: int
    income: int
    covered: int
    tile: int
    circle: bytes
    draws: int = 0


def track(setup: Setup, you: int, automa: int, is_your_turn: bool, is_race: bool) -> Counts:
    """The time that is left, and what it is worth to the Automa at this level."""
    yours, automas, leader = LAST_SPACE - you, LAST_SPACE - automa, max(you, automa)
    leather = reached(LEATHER_SPACES[setup.layout], leader, LAST_SPACE)
    piles, marker = setup.rules.piles_by_level[setup.level], MARKER_BY_LEVEL[setup.level]
    return (
        1,
        yours,
        automa - you,
        is_your_turn,
        PAYDAYS_LEFT[you],
        PAYDAYS_LEFT[automa],
        len(leather),
        min(leather[0] - leader, 7) if leather else 7,
        min(yours, 6),
        ("buttons" in piles) * PAYDAYS_LEFT[automa],
        ("patches" in piles) * automas,
        ("patch-buttons" in piles) * automas,
        (setup.deck is Deck.TACTICAL) * automas,
        is_race,
        is_race * (marker - automa),
        is_race * (len(leather) - len(reached(leather, marker, LAST_SPACE))),
    )


def purse(buttons: int, income: int) -> Counts:
    return min(buttons, 30), min(buttons, 10), min(income, 20), min(buttons, 4)


def patch_ahead(patch: Patch, space: int, can_pay: bool) -> Counts:
    """One of the next few patches, and roughly what it gains over passing."""
    cost, time, squares, buttons = patch
    gain = 2 * squares + buttons * PAYDAYS_LEFT[space] - cost - 2 * min(time, LAST_SPACE - space)
    return cost, time, squares - 5, buttons, max(0, gain), max(0, gain) * can_pay


def patch_left(patch: Patch) -> Counts:
    """These are added up over the whole circle."""
    cost, time, squares, buttons = patch
    return squares <= 3, squares == 4, buttons, max(0, 2 * squares - cost - 2 * time), 1


def room(covered: int, area: int) -> Counts:
    """The shapes of the empty squares, then of those in the 7x7 `area` that is being raced for."""
    empty = BOARD ^ covered
    left, right, up, down = empty << 1, empty >> 1, empty << ROW, empty >> ROW
    beside, over = left | right, up | down
    holes = empty & ~(beside | over)
    dead_ends = (empty ^ holes) & ~(left & right | up & down | beside & over)
    dominoes = dead_ends & (dead_ends >> 1 | dead_ends >> ROW)
    across, upright = empty & left & right, empty & up & down
    tees = across & over | upright & beside
    blocks = empty & right & down & down >> 1
    wide_blocks = blocks & blocks >> 1
    roomy = blocks | blocks << 1 | (blocks | blocks << 1) << ROW
    narrow = empty ^ roomy
    remote = narrow & ~neighbours(roomy)

    size, joins = empty.bit_count(), (empty & right).bit_count() + (empty & down).bit_count()
    block_count, tee_count = blocks.bit_count(), tees.bit_count()
    fours = (across & across >> 1).bit_count() + (upright & upright >> ROW).bit_count()
    counts = (
        size,
        2 * size - joins,  # half the perimeter
        holes.bit_count(),
        dead_ends.bit_count(),
        dominoes.bit_count(),
        size - joins + block_count,  # separate regions
        narrow.bit_count(),
        remote.bit_count(),
        size - tee_count,
        size - (across & upright).bit_count(),
        2 * block_count - wide_blocks.bit_count() - (blocks & blocks >> ROW).bit_count(),
        2 * size - fours,
        block_count - (wide_blocks & wide_blocks >> ROW).bit_count(),
        min(block_count, 4),
        min(tee_count, 4),
        min(size, 16),
        min(fours, 3),
    )
    if not area:
        return counts
    lacking = empty & area
    pairs = lacking & lacking >> 1
    size, joins = lacking.bit_count(), pairs.bit_count() + (lacking & lacking >> ROW).bit_count()
    return (
        *counts,
        size,
        min(size, 10),
        (area & holes).bit_count(),
        (area & dead_ends).bit_count(),
        (area & dominoes).bit_count(),
        (area & narrow).bit_count(),
        (area & remote).bit_count(),
        2 * size - joins,
        size - joins + (pairs & pairs >> ROW).bit_count(),
        (lacking & ~tees).bit_count(),
        (lacking & neighbours(empty ^ lacking)).bit_count(),
        (narrow & ~area).bit_count(),
    )
