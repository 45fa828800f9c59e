"""One Automa turn: which patch it takes, why, and what its move sets off."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorers.faults import Fault, fault, refuse_impossible
from scorers.patchwork.components import (
    INCOME_SPACES,
    LAST_SPACE,
    MARKER_BY_LEVEL,
    OFFERED,
    Card,
    Filter,
    Patch,
    reached,
)
from scorers.patchwork.rules import RULEBOOK, Rules
from scorers.patchwork.table import Side
from scorers.rulings import Readings


class Situation(NamedTuple):
    """The patches on offer, nearest first, and both tokens. Without a level no tile is won."""

    card: Card
    offer: tuple[Patch, ...]
    automa: int
    you: int
    level: int | None = None
    tile_taken: bool = False


class Step(NamedTuple):
    """A filter, or the budget when `filter` is None, and what it did to positions 1 to 3."""

    filter: Filter | None
    kept: tuple[int, ...]
    removed: tuple[int, ...]
    skipped: bool = False


class Decision(NamedTuple):
    """`position` is None for a pass, and `next` is None once the game is over."""

    position: int | None
    to: int
    income: int
    special_tile: bool
    next: Side | None
    steps: tuple[Step, ...]


# Each filter keeps the patches that it rates highest.
_RATINGS: dict[Filter, Callable[[Patch, int], int]] = {
    Filter.MOST_BUTTONS: lambda patch, position: patch.buttons,
    Filter.LARGEST: lambda patch, position: patch.squares,
    Filter.FURTHEST: lambda patch, position: position,
}


def decide(situation: Situation, readings: Readings | None = None) -> Decision:
    refuse_impossible(_check(situation))
    card, offer, automa, you, level, tile_taken = situation
    steps = tuple(_steps(situation, RULEBOOK.rules(readings)))
    position = steps[-1].kept[0] if steps[-1].kept else None
    to = destination(automa, you, offer[position - 1] if position else None)
    income = card.income * len(reached(INCOME_SPACES, automa, to))
    wins_tile = level is not None and not tile_taken and automa < MARKER_BY_LEVEL[level] <= to
    return Decision(position, to, income, wins_tile, next_side(you, to, Side.AUTOMA), steps)


def destination(start: int, other: int, patch: Patch | None) -> int:
    """Where a token stops after taking a patch, or after passing."""
    return min(LAST_SPACE, start + patch.time if patch else other + 1)


def next_side(you: int, automa: int, arrived_last: Side) -> Side | None:
    if you == automa:
        return None if you == LAST_SPACE else arrived_last
    return Side.YOU if you < automa else Side.AUTOMA


def _steps(situation: Situation, rules: Rules) -> Iterator[Step]:
    patches = dict(enumerate(situation.offer, start=1))

    def narrow(filter: Filter | None, before: Sequence[int], passing: Sequence[int]) -> Step:
        return Step(filter, tuple(passing), tuple(n for n in before if n not in passing))

    affordable = [n for n, patch in patches.items() if patch.cost <= situation.card.budget]
    step = narrow(None, list(patches), affordable)
    yield step
    for filter in (*situation.card.filters, Filter.FURTHEST):
        left = step.kept
        if len(left) <= 1:
            return
        if filter is Filter.NO_OVERTAKE:
            ends = {n: destination(situation.automa, situation.you, patches[n]) for n in left}
            passing = [n for n in left if not rules.overtakes(ends[n], situation.you)]
        else:
            ratings = {n: _RATINGS[filter](patches[n], n) for n in left}
            passing = [n for n in left if ratings[n] == max(ratings.values())]
        step = narrow(filter, left, passing) if passing else Step(filter, left, (), skipped=True)
        yield step


def _check(situation: Situation) -> Iterator[Fault]:
    _, offer, automa, you, level, _ = situation
    off_track = [
        side
        for side, space in zip(Side, (you, automa), strict=True)
        if not 0 <= space <= LAST_SPACE
    ]
    for side in off_track:
        yield fault("no-such-space", None, side, most=LAST_SPACE)
    if not off_track and (automa > you or automa == LAST_SPACE):
        yield fault("not-automas-turn", None, Side.AUTOMA, automa=automa, you=you)
    if level is not None and level not in MARKER_BY_LEVEL:
        yield fault("no-such-level", None, "level")
    if len(offer) > OFFERED:
        yield fault("too-many-offered", None, "offer", OFFERED, most=OFFERED)
    for index, patch in enumerate(offer):
        if patch in offer[:index]:
            yield fault("offered-twice", None, "offer", index)
