"""What the rest of a game is worth, estimated by a small neural network that learnt by playing.

A layer's sums lie side by side in one integer, 32 bits each, so that one multiplication applies
an input to all of them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct

from scorers.patchwork import features, weights
from scorers.patchwork.components import LAST_SPACE, PAYDAYS_LEFT, QUILT_SQUARES, Patch
from scorers.patchwork.features import PATCHES_AHEAD, Node
from scorers.patchwork.quilt import nearest_7x7
from scorers.patchwork.solo import Setup

A_SPACE = 2  # the network learns only the difference from this many points a space
_BITS = 32


class Layer:
    """Weighted sums, of which the negative ones become zero."""

    def __init__(self, text: str) -> None:
        rows = [[int(weight) for weight in line.split()] for line in text.strip().splitlines()]
        self.rows = [_side_by_side(row) for row in rows]
        self._signs = _side_by_side([1 << _BITS - 1] * len(rows[0]))
        self._format = Struct(f"<{len(rows[0])}I")

    def outputs(self, sums: int) -> tuple[int, ...]:
        raised = sums + self._signs
        positive = raised & self._signs
        kept = raised & positive - (positive >> _BITS - 1)
        return self._format.unpack(kept.to_bytes(self._format.size, "little"))


def _side_by_side(numbers: Iterable[int]) -> int:
    return sum(number << _BITS * index for index, number in enumerate(numbers))


def _weighed(counts: Iterable[int], rows: Iterable[int]) -> int:
    total: int = sum(map(mul, counts, rows))
    return total


FIRST_TABLES = "TRACK", "PURSE", "ROOM", "LEFT", "AHEAD"
_TRACK, _PURSE, _ROOM, _LEFT, _AHEAD = (Layer(getattr(weights, name)) for name in FIRST_TABLES)
_HIDDEN = Layer(weights.HIDDEN)
_HIDDEN_BIAS = _HIDDEN.rows[-1] * weights.INPUT_SCALE
_SCALE = weights.INPUT_SCALE * weights.HIDDEN_SCALE * weights.OUTPUT_SCALE
_OUTPUT = [int(weight) / _SCALE for weight in weights.OUTPUT.split()]


class Evaluation:
    """The player's final lead, leaving out the points that the Automa already has."""

    def __init__(self, setup: Setup, patches: Sequence[Patch]) -> None:
        self._setup, self._patches = setup, patches
        self._left = [_weighed(features.patch_left(patch), _LEFT.rows) for patch in patches]
        self._track = cache(self._weigh_track)
        self._purse = cache(self._weigh_purse)
        self._ahead = cache(self._weigh_ahead)
        self._circle = cache(self._weigh_circle)
        self._room = cache(self._weigh_room)

    def value(self, node: Node) -> float:
        return self.values(node, [node.covered])[0][0]

    def values(self, node: Node, quilts: Iterable[int]) -> list[tuple[float, int, int]]:
        """For each quilt in place of the node's own: the value, the quilt, and who has the tile."""
        you, automa, is_your_turn, buttons, income, _, tile, circle, _ = node
        rules = self._setup.rules
        sure = buttons + income * PAYDAYS_LEFT[you] + A_SPACE * (LAST_SPACE - you)
        shared = self._purse(buttons, income) + self._circle(circle, you, min(buttons, 10))
        found = []
        for covered in quilts:
            room, is_full = self._room(covered, not tile)
            owner = tile or is_full
            value: float = sure + rules.special_tile * owner
            value += rules.empty_square * (QUILT_SQUARES - covered.bit_count())
            if you < LAST_SPACE or automa < LAST_SPACE:
                sums = shared + room + self._track(you, automa, is_your_turn, not owner)
                first = _TRACK.outputs(sums)
                terms = map(mul, filter(None, first), compress(_HIDDEN.rows, first))
                hidden = sum(terms, _HIDDEN_BIAS)
                value += sum(map(mul, _HIDDEN.outputs(hidden), _OUTPUT))
            found.append((value, covered, owner))
        return found

    def _weigh_track(self, you: int, automa: int, is_your_turn: bool, is_race: bool) -> int:
        counts = features.track(self._setup, you, automa, is_your_turn, is_race)
        return _weighed(counts, _TRACK.rows)

    def _weigh_purse(self, buttons: int, income: int) -> int:
        return _weighed(features.purse(buttons, income), _PURSE.rows)

    def _weigh_circle(self, circle: bytes, space: int, buttons: int) -> int:
        total = sum(map(self._left.__getitem__, circle))
        for position, index in enumerate(circle[:PATCHES_AHEAD]):
            total += self._ahead(position, index, space, self._patches[index].cost <= buttons)
        return total

    def _weigh_ahead(self, position: int, index: int, space: int, can_pay: bool) -> int:
        counts = features.patch_ahead(self._patches[index], space, can_pay)
        return _weighed(counts, _AHEAD.rows[position * len(counts) :])

    def _weigh_room(self, covered: int, is_race: bool) -> tuple[int, bool]:
        """And whether this quilt wins the race."""
        area = nearest_7x7(covered) if is_race else 0
        is_full = is_race and not area & ~covered
        return _weighed(features.room(covered, 0 if is_full else area), _ROOM.rows), is_full
