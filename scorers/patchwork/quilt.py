"""The player's 9x9 quilt, and the ways in which a patch can lie on it.

A set of squares is one integer with a bit for each. Every row ends in a spare bit, so that a
shift by one never joins two rows.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from scorers.patchwork.components import SHAPES, Patch

SIDE = 9
ROW = SIDE + 1
COLUMNS = "abcdefghi"
_BITS = {
    f"{letter}{row + 1}": 1 << row * ROW + column
    for row in range(SIDE)
    for column, letter in enumerate(COLUMNS)
}
SQUARES = tuple(_BITS)
BOARD = sum(_BITS.values())
_CORNER_7X7 = sum(0b1111111 << row * ROW for row in range(7))
AREAS_7X7 = tuple(_CORNER_7X7 << row * ROW + column for row in range(3) for column in range(3))

# Names from a1 (top left) to i9. The letter is the column.
Squares = tuple[str, ...]


class Quilt(NamedTuple):
    """Which squares are covered."""

    bits: int = 0

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Quilt":
        """Raises ValueError unless there are nine rows of nine, `x` for covered and `.` not."""
        marks = "".join(rows)
        if [len(row) for row in rows] != [SIDE] * SIDE or set(marks) - set("x."):
            raise ValueError(f"a quilt is nine rows of nine x or .: {rows!r}")
        return cls(bits_of(name for name, mark in zip(SQUARES, marks, strict=True) if mark == "x"))

    @property
    def rows(self) -> tuple[str, ...]:
        """From the top."""
        marks = "".join("x" if self.covers(square) else "." for square in SQUARES)
        return tuple(marks[start : start + SIDE] for start in range(0, len(marks), SIDE))

    @property
    def covered(self) -> int:
        return self.bits.bit_count()

    @property
    def empty_squares(self) -> Squares:
        return names_of(BOARD ^ self.bits)

    @property
    def holes(self) -> Squares:
        """The empty squares with no empty neighbour, which only leather can fill."""
        empty = BOARD ^ self.bits
        return names_of(empty & ~neighbours(empty))

    @property
    def lacks_for_7x7(self) -> int:
        """The empty squares in the 7x7 area that is nearest to full."""
        return (nearest_7x7(self.bits) & ~self.bits).bit_count()

    @property
    def has_7x7(self) -> bool:
        return not self.lacks_for_7x7

    def covers(self, square: str) -> bool:
        return bool(self.bits & _BITS[square])

    def with_squares(self, squares: Iterable[str]) -> "Quilt":
        return Quilt(self.bits | bits_of(squares))

    def toggled(self, square: str) -> "Quilt":
        return Quilt(self.bits ^ _BITS[square])

    def added_since(self, before: "Quilt") -> Squares:
        return names_of(self.bits & ~before.bits)

    def placements(self, patch: Patch) -> list[Squares]:
        """Every way to lay the patch here. There is none for a patch whose shape is unknown."""
        return [names_of(bits) for bits in placements_on(self.bits, patch)]


def bits_of(squares: Iterable[str]) -> int:
    return sum(_BITS[square] for square in set(squares))


def names_of(bits: int) -> Squares:
    """In reading order."""
    return tuple(square for square, bit in _BITS.items() if bits & bit)


def neighbours(bits: int) -> int:
    """The squares that share an edge with any of these."""
    return (bits << 1 | bits >> 1 | bits << ROW | bits >> ROW) & BOARD


def nearest_7x7(covered: int) -> int:
    """The 7x7 area with the most squares covered."""
    counts = [(area & covered).bit_count() for area in AREAS_7X7]
    return AREAS_7X7[counts.index(max(counts))]


def has_shape(patch: Patch) -> bool:
    """A patch of another edition is known by its figures alone."""
    return patch in SHAPES


@cache
def orientations(patch: Patch) -> tuple[int, ...]:
    """The patch turned and flipped in each different way, lying at the top left."""
    rows = SHAPES.get(patch, "").split()
    found = set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found |= {_shape_bits(rows), _shape_bits(rows[::-1])}
    return tuple(sorted(found - {0}))


def placements_on(covered: int, patch: Patch) -> list[int]:
    """The sets of empty squares that the patch can cover."""
    blocked = covered | ~BOARD
    return [
        shape << shift
        for shape in orientations(patch)
        for shift in range(SIDE * ROW)
        if not shape << shift & blocked
    ]


def _shape_bits(rows: Sequence[str]) -> int:
    return sum(
        1 << row * ROW + column
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark == "#"
    )
