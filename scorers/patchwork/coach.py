"""The coach: which move to make, and where its patch and its leather go."""

from collections.abc import Iterable
from math import erf
from typing import NamedTuple

from scorers.faults import ImpossibleTable, fault
from scorers.patchwork.actions import Turn, play
from scorers.patchwork.components import CARDS
from scorers.patchwork.placer import filled
from scorers.patchwork.quilt import Quilt, Squares, bits_of, has_shape, names_of, placements_on
from scorers.patchwork.reasons import Reasons, reasons
from scorers.patchwork.search import first_guess
from scorers.patchwork.solo import Move, Solo
from scorers.patchwork.table import Side

TIE = 0.5
COSTLIEST = 3
LEAST_COST = 1.0


class Option(NamedTuple):
    """A move, with its expected final lead over the Automa and its chance of winning."""

    move: Move
    margin: float
    win: float
    cells: Squares = ()
    leather: Squares = ()
    reasons: Reasons | None = None
    is_tied: bool = False
    if_it_fits: float | None = None


class Mistake(NamedTuple):
    """The move that was made, and the best there was."""

    made: Option
    better: Option

    @property
    def cost(self) -> float:
        """The margin given up."""
        return self.better.margin - self.made.margin


def advise(state: Solo, next_budget: int | None = None) -> list[Option]:
    """Every move that can be made, best first. `next_budget` is what a tactical back shows."""
    if state.to_move is not Side.YOU:
        raise ImpossibleTable([fault("out-of-turn", None)])
    options = []
    for move in state.legal_moves():
        patch = state.offer[move.position - 1] if move.position else None
        if move.position and not patch:
            continue
        places = placements(state, move.position, next_budget) if move.position else []
        if places or not (state.quilt and patch and has_shape(patch)):
            cells = places[0] if places else ()
            leather = best_leather(state, move.position, cells)
            options.append(_option(play(state, move), cells, leather, next_budget))
    options.sort(key=lambda option: -option.margin)
    tied = [option for option in options if options[0].margin - option.margin < TIE]
    return [option._replace(is_tied=option in tied and len(tied) > 1) for option in options]


def placements(
    state: Solo, position: int, next_budget: int | None = None, covering: str | None = None
) -> list[Squares]:
    """Where the patch at this position can lie, best first."""
    turn = play(state, Move(Side.YOU, position))
    if not state.quilt or not turn.patch:
        return []
    covered = state.quilt.bits
    found = sorted(
        placements_on(covered, turn.patch), key=lambda bits: -first_guess(turn, covered | bits)
    )
    return [cells for cells in map(names_of, found) if not covering or covering in cells]


def best_leather(
    state: Solo, position: int | None, cells: Squares = (), next_budget: int | None = None
) -> Squares:
    """A square for each leather patch that the move wins, once its patch lies on `cells`."""
    turn = play(state, Move(Side.YOU, position))
    if not state.quilt:
        return ()
    quilt = start = state.quilt.with_squares(cells)
    for _ in turn.leather:
        quilts = map(quilt.toggled, quilt.empty_squares)
        quilt = max(quilts, key=lambda sewn: first_guess(turn, sewn.bits), default=quilt)
    return quilt.added_since(start)


def review(state: Solo, move: Move, quilt: Quilt | None, next_budget: int | None = None) -> Mistake:
    """The move that was made, which left this quilt, beside the best."""
    cells = quilt.added_since(state.quilt) if quilt and state.quilt else ()
    return Mistake(
        _option(play(state, move), cells, (), next_budget), advise(state, next_budget)[0]
    )


def costliest(mistakes: Iterable[tuple[int, Mistake]]) -> list[tuple[int, Mistake]]:
    """Of these numbered moves, the few that gave up most."""
    ranked = sorted(mistakes, key=lambda numbered: -numbered[1].cost)
    return [numbered for numbered in ranked[:COSTLIEST] if numbered[1].cost >= LEAST_COST]


def _option(turn: Turn, cells: Squares, leather: Squares, next_budget: int | None) -> Option:
    state = turn.before
    quilt = state.quilt and Quilt(state.quilt.bits | bits_of(cells + leather))
    margin = first_guess(turn, quilt.bits if quilt else filled(0, turn.after.you.covered))
    cards = [card for card in state.cards_left if next_budget in (None, CARDS[card].budget)]
    win = (1 + erf(margin / 14)) / 2
    return Option(turn.move, margin, win, cells, leather, reasons(turn, quilt, cards))
