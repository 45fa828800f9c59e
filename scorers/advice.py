"""Advice: each option is a changed table, and its worth is whatever the game's scorer gives it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from scorers.faults import Fault, ImpossibleTable, fault
from scorers.sheet import PlayerScore, Points, ScoreLine

MoveT = TypeVar("MoveT")
TableT = TypeVar("TableT")
ItemT = TypeVar("ItemT")

# Far beyond any real table. It bounds the time that a wrong input can take.
MOST_CHOICES = 2000


class Option(NamedTuple, Generic[MoveT, TableT]):
    """Something to do, the table once it is done, and the player's score on that table."""

    move: MoveT
    table: TableT
    lines: tuple[ScoreLine, ...]
    total: Points
    gain: Points


class Advice(NamedTuple, Generic[MoveT, TableT]):
    """The player's `total` now, and their options, best first.

    `refused` holds each move whose table the scorer would not take, with its reasons.
    """

    total: Points
    options: tuple[Option[MoveT, TableT], ...]
    refused: tuple[tuple[MoveT, tuple[Fault, ...]], ...] = ()


def weigh(
    score: Callable[[TableT], PlayerScore],
    table: TableT,
    changes: Iterable[tuple[MoveT, TableT]],
) -> Advice[MoveT, TableT]:
    """Score one player on each changed table. Options of equal worth keep the order given."""
    now = score(table).total
    options, refused = [], []
    for move, changed in changes:
        try:
            after = score(changed)
        except ImpossibleTable as impossible:
            refused.append((move, impossible.faults))
        else:
            options.append(Option(move, changed, after.lines, after.total, after.total - now))
    options.sort(key=lambda option: -option.total)
    return Advice(now, tuple(options), tuple(refused))


def refuse_too_many(choices: int, seat: int) -> None:
    """Stop before counting more choices than any real table has."""
    if choices > MOST_CHOICES:
        raise ImpossibleTable([fault("too-many-choices", seat, most=MOST_CHOICES)])


def replaced(items: Sequence[ItemT], index: int, item: ItemT) -> tuple[ItemT, ...]:
    """The same players, rounds or levels with one changed, or added if `index` is past the end."""
    return (*items[:index], item, *items[index + 1 :])
