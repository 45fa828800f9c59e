"""The player's choices in one position: each move, with the few best ways to lay its patch."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from scorers.patchwork.components import CARDS, PATCHES, Patch
from scorers.patchwork.features import Node
from scorers.patchwork.placer import filled
from scorers.patchwork.quilt import BOARD, has_shape, placements_on
from scorers.patchwork.search import Search, automa_points
from scorers.patchwork.solo import Solo
from scorers.patchwork.table import Side

PLACES_JUDGED, PLACES_KEPT = 10, 4
# The nearer the first unnamed patch lies, the more orders of the unnamed patches are imagined.
DEALS_BY_PATCHES_KNOWN = (16, 16, 16, 16, 12, 12, 6, 6, 6, 6, 6, 6, 2)


class Candidate(NamedTuple):
    """Taking a position, or passing on 0, and the node that follows in each imagined deal.

    `cells` and `leather` are sets of squares, which are empty where we cannot tell them.
    """

    position: int
    cells: int
    leather: int
    nodes: tuple[Node, ...]


class Chooser:
    """Lists and values the candidates. It knows only what the player can know."""

    def __init__(self, state: Solo, next_budget: int | None) -> None:
        self.state = state
        self.next_cards = [
            card for card in state.cards_left if next_budget in (None, CARDS[card].budget)
        ] or state.cards_left
        named = (patch for _, patch in state.circle if patch)
        self._patches = list(dict.fromkeys([*PATCHES, *named]))
        self._search = Search(state, self._patches, self.next_cards)
        you, automa = state.you, state.automa
        self._held = automa_points(state, automa.buttons, automa.button_patches, automa.income)
        if state.quilt:
            covered, tile = state.quilt.bits, {Side.YOU: 1, Side.AUTOMA: -1, None: 0}
        else:
            covered, tile = filled(0, you.covered), {Side.YOU: 1, Side.AUTOMA: -1, None: -1}
        figures = max(0, you.buttons), you.income, covered, tile[state.tile_owner]
        self._deals = [
            Node(you.space, automa.space, True, *figures, bytes(map(self._patches.index, circle)))
            for circle in _circles(state)
        ]

    def margin(self, candidate: Candidate, work: float) -> float:
        """The player's final lead, from judging about `work` positions."""
        search, nodes = self._search, candidate.nodes
        values = [search.value(n, search.evaluation.value(n), work / len(nodes)) for n in nodes]
        return sum(values) / len(values) - self._held

    def candidates(self, position: int) -> list[Candidate]:
        """There is none if the patch does not fit."""
        state = self.state
        patch = state.offer[position - 1] if position else None
        if position and not patch:
            return self._unnamed(position)
        if not state.quilt or (patch and not has_shape(patch)):
            return self._unseen(position, patch.squares if patch else 0)
        return self.with_leather(position, next(self.placements(position), []) if patch else [0])

    def placements(self, position: int) -> Iterator[list[int]]:
        """Every place for the patch, in batches from the snuggest, each batch best first.

        The network has seen only snug places, and would overrate some of the others.
        """
        search, start = self._search, self._deals[0]
        after, leather = search.moved(start, position)
        patch = self._patches[start.circle[position - 1]]
        places = placements_on(start.covered, patch)
        if places:
            snug = [quilt ^ start.covered for quilt in search.sewn(start, patch, len(places))]
            places = list(dict.fromkeys(snug + places))
        for first in range(0, len(places), PLACES_JUDGED):
            yield sorted(
                places[first : first + PLACES_JUDGED],
                key=lambda cells: -search.settled(after, [after.covered | cells], leather)[0],
            )

    def with_leather(self, position: int, places: Sequence[int]) -> list[Candidate]:
        """The best few ways to lay the patch on one of these places, and then any leather won."""
        after, leather = self._search.moved(self._deals[0], position)
        ways = {after.covered | cells: cells for cells in places}
        for still_to_lay in reversed(range(leather + 1)):
            # Mirror images have the same value, so only one of them is kept.
            values = {self._search.settled(after, [q], still_to_lay)[0]: q for q in reversed(ways)}
            kept = [values[value] for value in sorted(values, reverse=True)[:PLACES_KEPT]]
            if still_to_lay:
                ways = {quilt | square: ways[quilt] for quilt in kept for square in _empty(quilt)}
        return [self.laid(position, ways[q], q ^ after.covered ^ ways[q]) for q in kept]

    def laid(self, position: int, cells: int, leather: int) -> Candidate:
        """The move with its patch and its leather on these squares."""
        quilts = [self._deals[0].covered | cells | leather]
        moved = (self._search.moved(deal, position)[0] for deal in self._deals)
        nodes = tuple(self._search.settled(node, quilts, 0)[1] for node in moved)
        return Candidate(position, cells, leather, nodes)

    def _unseen(self, position: int, squares: int) -> list[Candidate]:
        """The patch is taken to fit, unless it has more squares than a known quilt has left."""
        covered = self._deals[0].covered
        if self.state.quilt and squares > (BOARD ^ covered).bit_count():
            return []
        moved = (self._search.moved(deal, position) for deal in self._deals)
        quilts = [filled(covered, squares)]
        nodes = tuple(self._search.settled(node, quilts, leather)[1] for node, leather in moved)
        return [Candidate(position, 0, 0, nodes)]

    def _unnamed(self, position: int) -> list[Candidate]:
        """The position holds, in turn, each unnamed patch that the player could take."""
        state, search, start = self.state, self._search, self._deals[0]
        takeable = [p for p in state.unnamed if state.can_pay(p) and search.sewn(start, p)]
        nodes = []
        for number, patch in enumerate(takeable):
            deal = self._deals[number % len(self._deals)]
            pair = bytes([deal.circle[position - 1], self._patches.index(patch)])
            deal = deal._replace(circle=deal.circle.translate(bytes.maketrans(pair, pair[::-1])))
            after, leather = search.moved(deal, position)
            nodes.append(search.settled(after, search.sewn(deal, patch), leather)[1])
        return [Candidate(position, 0, 0, tuple(nodes))] if nodes else []


def _circles(state: Solo) -> Iterator[list[Patch]]:
    """Imagined orders of the circle. They are the same whenever the same patches are unnamed."""
    patches, unnamed = [patch for _, patch in state.circle], state.unnamed
    known = min(patches.index(None), len(DEALS_BY_PATCHES_KNOWN) - 1) if None in patches else 0
    for deal in range(DEALS_BY_PATCHES_KNOWN[known] if patches.count(None) > 1 else 1):
        order = sorted(unnamed, key=lambda patch: sha256(f"{deal}{patch}".encode()).digest())
        spare = chain(order, PATCHES)  # a slip may leave more unnamed places than patches
        yield [patch or next(spare) for patch in patches]


def _empty(covered: int) -> list[int]:
    """Each empty square. A full quilt has none, and its leather goes nowhere."""
    squares = (1 << index for index in range(BOARD.bit_length()))
    return [square for square in squares if square & BOARD & ~covered] or [0]
