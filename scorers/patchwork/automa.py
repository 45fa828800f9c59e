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
    """The patches on offer, nearest first, and both tokens. Without a level no tile is won.

    None on offer stands for a patch that is known not to be chosen, and so was never named.
    """

    card: Card
    offer: tuple[Patch | None, ...]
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
_RATINGS: dict[Filter, Callable[[Situation, Rules, Patch, int], int]] = {
    Filter.NO_OVERTAKE: lambda situation, rules, patch, position: (
        not rules.overtakes(destination(situation.automa, situation.you, patch), situation.you)
    ),
    Filter.MOST_BUTTONS: lambda situation, rules, patch, position: patch.buttons,
    Filter.LARGEST: lambda situation, rules, patch, position: patch.squares,
    Filter.FURTHEST: lambda situation, rules, patch, position: position,
}


def decide(situation: Situation, readings: Readings | None = None) -> Decision:
    """The Automa's move and its reasons. Raises ImpossibleTable if it cannot be its turn."""
    refuse_impossible(_check(situation))
    card, offer, automa, you, level, tile_taken = situation
    steps = tuple(_steps(situation, RULEBOOK.rules(readings)))
    position = steps[-1].kept[0] if steps[-1].kept else None
    to = destination(automa, you, offer[position - 1] if position else None)
    income = card.income * len(reached(INCOME_SPACES, automa, to))
    is_free = level is not None and not tile_taken and not reaches_marker(level, automa)
    wins_tile = level is not None and is_free and reaches_marker(level, to)
    return Decision(position, to, income, wins_tile, next_side(you, to, Side.AUTOMA), steps)


def choose(situation: Situation, rules: Rules) -> int | None:
    """The position of the patch that the Automa takes, or None if it passes."""
    *_, last = _steps(situation, rules)
    return last.kept[0] if last.kept else None


def appeal(situation: Situation, rules: Rules, patch: Patch, position: int = 0) -> tuple[int, ...]:
    """The Automa takes the patch with the most. One beyond its budget has none: an empty tuple."""
    if patch.cost > situation.card.budget:
        return ()
    filters = _filters(situation.card)
    return tuple(_RATINGS[filter](situation, rules, patch, position) for filter in filters)


def still_to_name(situation: Situation, rules: Rules, unnamed: Sequence[Patch]) -> list[int]:
    """The unnamed positions where one of the `unnamed` patches would beat every named one."""
    offer = dict(enumerate(situation.offer, start=1))
    best = max(
        (appeal(situation, rules, patch, n) for n, patch in offer.items() if patch), default=()
    )
    return [
        n
        for n, patch in offer.items()
        if not patch and any(appeal(situation, rules, other, n) > best for other in unnamed)
    ]


def reaches_marker(level: int, space: int) -> bool:
    """Whether the Automa, on this space, has come as far as its 7x7 marker."""
    return space >= MARKER_BY_LEVEL[level]


def destination(start: int, other: int, patch: Patch | None) -> int:
    """Where a token stops after taking a patch, or after passing."""
    return min(LAST_SPACE, start + patch.time if patch else other + 1)


def next_side(you: int, automa: int, arrived_last: Side) -> Side | None:
    """Whoever is behind, or on top. Nobody, once both tokens are home."""
    if you == automa:
        return None if you == LAST_SPACE else arrived_last
    return Side.YOU if you < automa else Side.AUTOMA


def _filters(card: Card) -> tuple[Filter, ...]:
    return (*card.filters, Filter.FURTHEST)


def _steps(situation: Situation, rules: Rules) -> Iterator[Step]:
    patches = {n: patch for n, patch in enumerate(situation.offer, start=1) if patch}

    def narrow(filter: Filter | None, before: Sequence[int], passing: Sequence[int]) -> Step:
        return Step(filter, tuple(passing), tuple(n for n in before if n not in passing))

    appeals = {n: appeal(situation, rules, patch, n) for n, patch in patches.items()}
    step = narrow(None, list(patches), [n for n in patches if appeals[n]])
    yield step
    for index, filter in enumerate(_filters(situation.card)):
        left = step.kept
        if len(left) <= 1:
            return
        best = max(appeals[n][index] for n in left)
        step = narrow(filter, left, [n for n in left if appeals[n][index] == best])
        yield step._replace(skipped=filter is Filter.NO_OVERTAKE and not best)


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
        if patch and patch in offer[:index]:
            yield fault("offered-twice", None, "offer", index)
