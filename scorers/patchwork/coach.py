"""The coach: each of the player's moves, judged by playing the game out many times.

It sees a `Solo`, which holds no hidden card, and all its chance comes from the `shuffle` that it
is given. Every move is played out on the same deals, so that luck cancels between them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from scorers.faults import ImpossibleTable, fault
from scorers.patchwork.actions import with_names
from scorers.patchwork.components import CARDS, DECKS, LAST_SPACE, PATCHES, Patch
from scorers.patchwork.deck import draws_left
from scorers.patchwork.playout import FITTING_SQUARES, Ending, Playouts
from scorers.patchwork.solo import Move, Solo
from scorers.patchwork.table import Side

Shuffle = Callable[[list[Any]], None]

# A play-out takes as long as the track that is left, so the deals grow in number as it shortens.
SPACES_PLAYED_OUT = 24_000
MOST_DEALS = 500
COSTLIEST = 3
LEAST_COST = 1.0  # a smaller difference is within the noise of the estimates


class Estimate(NamedTuple):
    """A move's expected final lead over the Automa, and its chance of winning.

    A patch with no room comes to a pass; `if_it_fits` then has its margin, should we be wrong.
    """

    move: Move
    margin: float
    win: float
    if_it_fits: float | None = None


class Mistake(NamedTuple):
    """The move made in one of the positions reviewed, which count from 0, and the best there."""

    number: int
    made: Estimate
    better: Estimate

    @property
    def cost(self) -> float:
        """The margin given up."""
        return self.better.margin - self.made.margin


def advise(state: Solo, shuffle: Shuffle, next_budget: int | None = None) -> list[Estimate]:
    """Every legal move, best first. `next_budget` is what a tactical card's back shows."""
    if state.to_move is not Side.YOU:
        raise ImpossibleTable([fault("out-of-turn", None)])
    moves, unnamed = state.legal_moves(), state.unnamed
    playouts = Playouts(state, [*PATCHES, *(it.patch for it in state.circle if it.patch)])
    track_left = 2 * LAST_SPACE - state.you.space - state.automa.space
    endings: dict[Move, list[Ending]] = {move: [] for move in moves}
    for _ in range(min(MOST_DEALS, SPACES_PLAYED_OUT // track_left)):
        shuffle(unnamed)
        circle, cards = _circle(state, unnamed), _cards(state, shuffle, next_budget)
        for move, found in endings.items():
            if move.position and not state.offer[move.position - 1]:
                dealt = _with_payable(state, move.position, unnamed)
                found.append(playouts.run(move.position, dealt, cards))
            else:
                found.append(playouts.run(move.position or 0, circle, cards))

    *takes, passing = (_mean(move, found) for move, found in endings.items())
    estimates = [passing, *(it if _fits(state, it.move) else _unfit(it, passing) for it in takes)]
    return sorted(estimates, key=lambda it: (it.margin, it.win), reverse=True)


def costliest(reviewed: Iterable[tuple[Solo, Move, Sequence[Estimate]]]) -> list[Mistake]:
    """The moves that gave up most, given each position, the move made, and the advice there."""
    mistakes = sorted(_mistakes(reviewed), key=lambda it: it.cost, reverse=True)
    return [it for it in mistakes[:COSTLIEST] if it.cost >= LEAST_COST]


def _mistakes(reviewed: Iterable[tuple[Solo, Move, Sequence[Estimate]]]) -> Iterator[Mistake]:
    for number, (state, move, estimates) in enumerate(reviewed):
        named = (it for it in estimates if not it.move.position or _patch(state, it.move))
        best = next(named)
        for made in estimates:
            if made.move == move:  # it was placed, so it fitted
                margin = made.margin if made.if_it_fits is None else made.if_it_fits
                yield Mistake(number, made._replace(margin=margin), best)


def _circle(state: Solo, unnamed: Sequence[Patch]) -> list[Patch]:
    """After a slip there may be more unnamed places than patches: any patch will do for those."""
    spare = chain(unnamed, PATCHES)
    return [patch or next(spare) for _, patch in state.circle]


def _with_payable(state: Solo, position: int, unnamed: Sequence[Patch]) -> list[Patch]:
    """The same deal, but for a patch that the player can pay for at this unnamed position."""
    payable = next(patch for patch in unnamed if state.can_pay(patch))
    named = with_names(state, {state.circle[position - 1].place: payable})
    return _circle(named, [patch for patch in unnamed if patch != payable])


def _cards(state: Solo, shuffle: Shuffle, next_budget: int | None) -> list[int]:
    """Enough draws for any game, since each moves the Automa at least one space."""
    deck, rules = state.setup.deck, state.setup.rules
    cards: list[int] = []
    pile = state.cards_left
    while len(cards) < LAST_SPACE - state.automa.space:
        shuffle(pile)
        if next_budget is not None and not cards:
            top = next(card for card in pile if CARDS[card].budget == next_budget)
            pile.remove(top)
            shuffle(pile)  # or the cards with that budget would lean towards the bottom
            pile.insert(0, top)
        cards += pile[: draws_left(len(state.drawn) + len(cards), deck, rules)]
        pile = list(DECKS[deck])
    return cards


def _mean(move: Move, endings: Sequence[Ending]) -> Estimate:
    margins, wins = zip(*endings, strict=True)
    return Estimate(move, sum(margins) / len(endings), sum(wins) / len(endings))


def _patch(state: Solo, move: Move) -> Patch | None:
    return state.offer[move.position - 1] if move.position else None


def _fits(state: Solo, move: Move) -> bool:
    patch = _patch(state, move)
    squares = patch.squares if patch else min(it.squares for it in state.unnamed)
    return state.you.covered + squares <= FITTING_SQUARES


def _unfit(estimate: Estimate, passing: Estimate) -> Estimate:
    return passing._replace(move=estimate.move, if_it_fits=estimate.margin)
