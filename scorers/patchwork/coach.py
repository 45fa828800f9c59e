"""The coach: which move to make, and where its patch and its leather go.

It sees a `Solo`, which holds no hidden card, and it counts its work in positions and not in
seconds. So the same game always gets the same advice.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import erf, inf, sqrt
from typing import NamedTuple

from scorers.faults import ImpossibleTable, fault
from scorers.patchwork.actions import play
from scorers.patchwork.candidates import Candidate, Chooser
from scorers.patchwork.components import LAST_SPACE
from scorers.patchwork.placer import FITTING_SQUARES
from scorers.patchwork.quilt import Quilt, Squares, bits_of, has_shape, names_of, placements_on
from scorers.patchwork.reasons import Reasons, reasons
from scorers.patchwork.solo import Move, Solo
from scorers.patchwork.table import Side

# Every candidate gets a share of the first work, and the finalists share the rest.
FIRST_WORK, FINAL_WORK = 7_000, 11_000
FINALISTS = 3
HOPELESS, OUT_OF_REACH = 5, 2.5  # points behind the best, before and after the first work

VARIANCE_A_SPACE = 1.3  # of the final margin, for each space that the Automa has to go
TIE = 0.5  # a smaller difference is within the noise of the estimates
COSTLIEST = 3
LEAST_COST = 1.0


class Option(NamedTuple):
    """A move, with its expected final lead over the Automa and its chance of winning.

    `cells` and `leather` are empty where the quilt or the patch's shape is unknown. If such a
    patch probably has no room it counts as a pass, and `if_it_fits` has its own margin.
    `is_tied` marks the best option and those too close to tell from it, if there are any.
    """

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
    options = _advice(state, next_budget)
    best = options[0].margin
    tied = [o for o in options if best - o.margin < TIE and o.if_it_fits is None]
    return [option._replace(is_tied=option in tied and len(tied) > 1) for option in options]


def placements(
    state: Solo, position: int, next_budget: int | None = None, covering: str | None = None
) -> list[Squares]:
    """Where the patch at this position can lie, best first, perhaps only over a given square."""
    if not state.quilt or not state.offer[position - 1]:
        return []
    advised = [o.cells for o in _advice(state, next_budget) if o.move.position == position]
    others = chain.from_iterable(_chooser(state, next_budget).placements(position))
    found = dict.fromkeys([*advised, *map(names_of, others)])
    return [cells for cells in found if cells and (not covering or covering in cells)]


def best_leather(
    state: Solo, position: int | None, cells: Squares = (), next_budget: int | None = None
) -> Squares:
    """A square for each leather patch that the move wins, once its patch lies on `cells`."""
    if not state.quilt or not play(state, Move(Side.YOU, position)).leather:
        return ()
    for option in _advice(state, next_budget):
        if option.leather and (option.move.position, option.cells) == (position, cells):
            return option.leather
    ways = _chooser(state, next_budget).with_leather(position or 0, [bits_of(cells)])
    return names_of(ways[0].leather)


def review(state: Solo, move: Move, quilt: Quilt | None, next_budget: int | None = None) -> Mistake:
    """The move that was made, which left this quilt, beside the best move with a named patch."""
    chooser = _chooser(state, next_budget)
    made = _as_laid(chooser, move, quilt) or chooser.candidates(move.position or 0)
    if not made:  # the patch was placed, so it is our picture of the quilt that is wrong
        return review(state._replace(quilt=None), move, None, next_budget)
    moves = [o for o in _candidates(chooser) if _is_named(state, o[0]) and _has_room(state, o[0])]
    margins = _margins(chooser, moves, finalist=made)
    own, best = (max(found, key=margins.__getitem__) for found in (made, margins))
    return Mistake(_option(chooser, own, margins[own]), _option(chooser, best, margins[best]))


def costliest(mistakes: Iterable[tuple[int, Mistake]]) -> list[tuple[int, Mistake]]:
    """Of these numbered moves, the few that gave up most."""
    ranked = sorted(mistakes, key=lambda numbered: -numbered[1].cost)
    return [numbered for numbered in ranked[:COSTLIEST] if numbered[1].cost >= LEAST_COST]


def _chooser(state: Solo, next_budget: int | None) -> Chooser:
    if state.to_move is not Side.YOU:
        raise ImpossibleTable([fault("out-of-turn", None)])
    return Chooser(state, next_budget)


def _candidates(chooser: Chooser) -> list[list[Candidate]]:
    """Those of each move that can be paid for and fits, with the pass last."""
    found = (chooser.candidates(move.position or 0) for move in chooser.state.legal_moves())
    return [candidates for candidates in found if candidates]


@lru_cache(maxsize=4)
def _advice(state: Solo, next_budget: int | None) -> tuple[Option, ...]:
    chooser = _chooser(state, next_budget)
    moves = _candidates(chooser)
    margins = _margins(chooser, moves)
    *takes, passing = (max(own, key=lambda way: margins.get(way, -inf)) for own in moves)
    options = [as_a_pass := _option(chooser, passing, margins[passing])]
    for take in takes:
        option = _option(chooser, take, margins[take])
        if not _has_room(state, take):
            figures = as_a_pass.margin, as_a_pass.win
            option = Option(option.move, *figures, reasons=option.reasons, if_it_fits=option.margin)
        options.append(option)
    return tuple(sorted(options, key=lambda option: -option.margin))


def _margins(
    chooser: Chooser, moves: Sequence[Sequence[Candidate]], finalist: Sequence[Candidate] = ()
) -> dict[Candidate, float]:
    """The margin of each move's likeliest candidate, and of all that might be the best."""
    guesses = {way: chooser.margin(way, 0) for own in (*moves, finalist) for way in own}
    top = max(guesses.values())
    field = [max(own, key=guesses.__getitem__) for own in moves]
    field += [way for way, guess in guesses.items() if guess > top - HOPELESS or way in finalist]
    field = list(dict.fromkeys(field))
    first = {way: chooser.margin(way, FIRST_WORK / len(field)) for way in field}

    leader, *others = sorted(first, key=first.__getitem__, reverse=True)[:FINALISTS]
    close = [way for way in others if first[way] > first[leader] - OUT_OF_REACH]
    finalists = dict.fromkeys([leader, *close, *finalist])
    if len(finalists) == 1:
        return first
    final = {way: chooser.margin(way, FINAL_WORK / len(finalists)) for way in finalists}
    # A longer look tends to find more, so the others keep their distance from the leader.
    gained = final[leader] - first[leader]
    return {way: margin + gained for way, margin in first.items()} | final


def _as_laid(chooser: Chooser, move: Move, quilt: Quilt | None) -> list[Candidate]:
    """The candidate that leaves this quilt, if the move can explain it."""
    before, turn = chooser.state.quilt, play(chooser.state, move)
    if not before or not quilt or before.bits & ~quilt.bits:
        return []
    added = quilt.bits ^ before.bits
    places = [0]
    if turn.patch:
        places = placements_on(~added, turn.patch) if has_shape(turn.patch) else [added]
    if not places or (added ^ places[0]).bit_count() > len(turn.leather):
        return []
    return [chooser.laid(move.position or 0, places[0], added ^ places[0])]


def _is_named(state: Solo, candidate: Candidate) -> bool:
    return not candidate.position or state.offer[candidate.position - 1] is not None


def _has_room(state: Solo, candidate: Candidate) -> bool:
    """Where we cannot see the fit, we go by the squares covered."""
    patch = state.offer[candidate.position - 1] if candidate.position else None
    return not patch or candidate.cells > 0 or state.you.covered + patch.squares <= FITTING_SQUARES


def _option(chooser: Chooser, candidate: Candidate, margin: float) -> Option:
    state, (position, cells, leather, nodes) = chooser.state, candidate
    move, win = Move(Side.YOU, position or None), _chance(state, nodes[0].you, margin)
    if not _is_named(state, candidate):
        return Option(move, margin, win)
    quilt = state.quilt and Quilt(state.quilt.bits | cells | leather)
    facts = reasons(play(state, move), quilt, chooser.next_cards)
    return Option(move, margin, win, names_of(cells), names_of(leather), facts)


def _chance(state: Solo, space: int, margin: float) -> float:
    """Final margins scatter about the estimate as a bell curve, which narrows with the track."""
    automa = state.automa.space
    if automa == LAST_SPACE:  # nothing is left to chance, and the Automa wins a tie
        return float(margin > 0)
    tie_break = 0.5 if space == LAST_SPACE else 0
    return (1 + erf((margin + tie_break) / sqrt(2 * VARIANCE_A_SPACE * (LAST_SPACE - automa)))) / 2
