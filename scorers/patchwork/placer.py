"""The few placements of a patch that are worth a close look, found quickly.

Each square gets a cost, a byte each in one integer. Multiplying that by a patch's shape adds up
the costs under every placement at once.
"""

from functools import cache

from scorers.patchwork.components import Patch
from scorers.patchwork.quilt import BOARD, ROW, SIDE, orientations

LEATHER = Patch(0, 0, 1, 0)
FITTING_SQUARES = 76  # few people fill a quilt further with patches
_BLOCKED = 31  # eight squares at this cost still fit in a byte
_MARGIN = 5 * ROW  # no patch spans more rows
_LENGTH = SIDE * ROW + _MARGIN
_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


def _spread(bits: int) -> int:
    """Each bit becomes a byte."""
    return int.from_bytes(f"{bits:b}".encode().translate(_AS_BYTES))


_EVERYWHERE = _spread((1 << SIDE * ROW) - 1)


def square_costs(covered: int, wanted: int) -> int:
    """An empty square costs one for each empty neighbour, and one more if it is not `wanted`."""
    empty = _spread(BOARD ^ covered)
    open_sides = (empty << 8) + (empty >> 8) + (empty << 8 * ROW) + (empty >> 8 * ROW)
    return (open_sides + _spread(BOARD ^ wanted) & empty * 255) + (_EVERYWHERE ^ empty) * _BLOCKED


def snuggest(covered: int, costs: int, patch: Patch, most: int) -> list[int]:
    """The quilts that the cheapest placements give."""
    shapes, kernel, off_board = _tables(patch)
    if not shapes:
        return sewn_unseen(covered, patch)
    sums = (costs * kernel | off_board).to_bytes(len(shapes) * _LENGTH, "little")
    found = []
    for cost in range(2 * patch.squares - 2, _BLOCKED):
        at = sums.find(cost)
        while at >= 0:
            found.append(covered | shapes[at // _LENGTH] << at % _LENGTH - _MARGIN)
            if len(found) == most:
                return found
            at = sums.find(cost, at + 1)
    return found


def sewn_unseen(covered: int, patch: Patch) -> list[int]:
    """Without its shape or the quilt's, a patch is taken to fill the first empty squares."""
    if patch != LEATHER and covered.bit_count() + patch.squares > FITTING_SQUARES:
        return []
    return [filled(covered, patch.squares)]


def filled(covered: int, squares: int) -> int:
    """With that many more squares covered, in reading order."""
    empty = BOARD ^ covered
    for _ in range(squares):
        empty &= empty - 1
    return BOARD ^ empty


@cache
def _tables(patch: Patch) -> tuple[tuple[int, ...], int, int]:
    """The shapes; their multiplier; and full bytes where a placement would leave the board."""
    shapes = (1,) if patch == LEATHER else orientations(patch)
    kernel = off_board = 0
    for index, shape in enumerate(shapes):
        backwards = int(f"{shape:0{_MARGIN + 1}b}"[::-1], 2)
        on_board = (1 << SIDE * ROW - shape.bit_length() + 1) - 1 << _MARGIN
        kernel |= backwards << index * _LENGTH
        off_board |= ((1 << _LENGTH) - 1 ^ on_board) << index * _LENGTH
    return shapes, _spread(kernel), _spread(off_board) * 255
