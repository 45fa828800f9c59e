"""The rest of a solo game, played quickly for the coach.

`actions.play` builds a new state for every move, which is too slow for a search. So tokens move
here on plain numbers, by tables that the rules fill in. A test holds the two to the same result.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from scorers.patchwork.automa import Situation, appeal
from scorers.patchwork.components import (
    CARDS,
    INCOME_SPACES,
    LAST_SPACE,
    OFFERED,
    QUILT_SQUARES,
    Patch,
    reached,
)
from scorers.patchwork.solo import Setup, Solo
from scorers.patchwork.table import Automa, Side

FITTING_SQUARES = 76  # we do not see the quilt, and few people fill one further with patches
_SPACES = range(LAST_SPACE + 1)
PAYDAYS_LEFT = tuple(len(reached(INCOME_SPACES, space, LAST_SPACE)) for space in _SPACES)

# The imagined player's taste, in points, tuned for the best margin at level 3. Squares count for
# little at first, since the quilt fills up anyway and an early button buys income.
_A_SQUARE_AT_FIRST, _A_SQUARE_AT_LAST, _A_SPACE = 0.75, 2.25, 2


class Ending(NamedTuple):
    """The player's final lead over the Automa, and whether they win, tie-break included."""

    margin: int
    wins: bool


class _Tables(NamedTuple):
    """`liking` is by the player's space; `appeals` by the card, the Automa's space and theirs."""

    automa_button: int
    automa_points: Mapping[Patch, int]
    liking: Callable[[int], Mapping[Patch, float]]
    appeals: Callable[[int, int, int], Mapping[Patch, tuple[int, ...]]]


class Playouts:
    """Plays on from a position where the player is to move. They never win the 7x7 tile."""

    def __init__(self, state: Solo, patches: Iterable[Patch]) -> None:
        self._state = state
        self._tables = _tables(state.setup, frozenset(patches))
        self._leather_left = [len(reached(state.leather, n, LAST_SPACE)) for n in _SPACES]
        tile = state.setup.rules.special_tile
        piles = state.automa.buttons, state.automa.button_patches, state.automa.income
        held = _automa_points(state.setup, *piles)
        self._lead = (tile if state.tile_owner is Side.YOU else -tile) - held

    def choice(self, offer: Sequence[Patch], space: int, buttons: int, covered: int) -> int:
        """The position that the imagined player takes, or 0 for a pass."""
        liking, chosen, most = self._tables.liking(space), 0, 0.0
        for position, patch in enumerate(offer, 1):
            if (
                patch.cost <= buttons
                and liking[patch] > most
                and covered + patch.squares <= FITTING_SQUARES
            ):
                chosen, most = position, liking[patch]
        return chosen

    def run(self, position: int, circle: list[Patch], cards: Iterable[int]) -> Ending:
        """After taking this position, or passing on 0, with circle and deck in this order."""
        state, tables, leather_left = self._state, self._tables, self._leather_left
        you, buttons, income, covered, _ = state.you
        buttons, automa, lead, deck = max(0, buttons), state.automa.space, self._lead, iter(cards)
        while True:
            if position:
                cost, time, squares, sewn = circle[position - 1]
                circle = circle[position:] + circle[: position - 1]
                to = min(you + time, LAST_SPACE)
                buttons, income, covered = buttons - cost, income + sewn, covered + squares
            else:
                to = min(automa + 1, LAST_SPACE)
                buttons += to - you
            buttons += income * (PAYDAYS_LEFT[you] - PAYDAYS_LEFT[to])
            you, is_first_home = to, automa < LAST_SPACE
            if you > automa:
                covered += leather_left[automa] - leather_left[you]
                while automa <= you and automa < LAST_SPACE:
                    automa, points, circle = _automa_turn(tables, next(deck), automa, you, circle)
                    lead -= points
            if you == LAST_SPACE:
                lead += buttons + state.setup.rules.empty_square * max(0, QUILT_SQUARES - covered)
                return Ending(lead, lead > 0 or (lead == 0 and is_first_home))
            position = self.choice(circle[:OFFERED], you, buttons, covered)


def _automa_turn(
    tables: _Tables, card: int, start: int, you: int, circle: list[Patch]
) -> tuple[int, int, list[Patch]]:
    """Where it stops, what it scores, and the circle that it leaves."""
    appeals, chosen = tables.appeals(card, start, you), 0
    most: tuple[int, ...] = (0,)
    for position, patch in enumerate(circle[:OFFERED], 1):
        if appeals[patch] >= most:  # the furthest of equals
            chosen, most = position, appeals[patch]
    to, points = you + 1, 0
    if chosen:
        patch = circle[chosen - 1]
        to, points = start + patch.time, tables.automa_points[patch]
        circle = circle[chosen:] + circle[: chosen - 1]
    to = min(to, LAST_SPACE)
    if paydays := PAYDAYS_LEFT[start] - PAYDAYS_LEFT[to]:
        points += paydays * CARDS[card].income * tables.automa_button
    return to, points, circle


@lru_cache(maxsize=2)
def _tables(setup: Setup, patches: frozenset[Patch]) -> _Tables:
    points = {it: _automa_points(setup, 0, min(1, it.buttons), it.buttons) for it in patches}
    longest = max((patch.time for patch in patches), default=0)

    @cache
    def appeals_at(card: int, automa: int, you: int) -> dict[Patch, tuple[int, ...]]:
        # Short of the last space only the gap counts, and only while a patch could close it.
        gap = min(you - automa, longest + 1)
        like = you if you == LAST_SPACE else gap
        if (automa, you) != (like - gap, like):
            return appeals_at(card, like - gap, like)
        situation = Situation(CARDS[card], (), automa, you)
        return {patch: appeal(situation, setup.rules, patch) for patch in patches}

    return _Tables(
        _automa_points(setup, 1, 0, 0), points, cache(partial(_liking, points)), appeals_at
    )


def _liking(automa_points: Mapping[Patch, int], space: int) -> dict[Patch, float]:
    """What each patch gains over a pass, counting the points that it keeps from the Automa."""
    a_square = _A_SQUARE_AT_FIRST + (_A_SQUARE_AT_LAST - _A_SQUARE_AT_FIRST) * space / LAST_SPACE
    return {
        patch: a_square * patch.squares
        + patch.buttons * PAYDAYS_LEFT[space]
        + denied
        - patch.cost
        - _A_SPACE * min(patch.time, LAST_SPACE - space)
        for patch, denied in automa_points.items()
    }


def _automa_points(setup: Setup, buttons: int, patches: int, patch_buttons: int) -> int:
    piles = Automa("Automa", buttons, patches, patch_buttons).piles
    return sum(piles[pile] or 0 for pile in setup.rules.piles_by_level[setup.level])
