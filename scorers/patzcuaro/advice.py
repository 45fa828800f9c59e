"""Which card in hand to put on which level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from scorers.advice import Advice, refuse_too_many, replaced, weigh
from scorers.faults import Fault, ImpossibleTable, fault, refuse_impossible
from scorers.patzcuaro.limits import CARDS_A_LEVEL, check
from scorers.patzcuaro.scoring import score
from scorers.patzcuaro.table import Colour, Level, Player, Table
from scorers.rulings import Readings


class Placing(NamedTuple):
    """A card, by its index in the hand, on a level, 0 being the base.

    `added` is the card, less its colour if that level's other colours were not given. Without
    them we cannot count its cards, and `is_sure` is false if the level may have no room.
    """

    card: int
    height: int
    added: Level
    is_sure: bool


def advise(
    table: Table, seat: int, hand: Sequence[Level], readings: Readings | None = None
) -> Advice[Placing, Table]:
    """Each card, given as a `Level` of its objects and colour, on each level where it may go."""
    refuse_too_many(len(hand) * len(CARDS_A_LEVEL), seat)
    refuse_impossible([*check(table), *_check_hand(table, seat, hand)])
    changes = _placings(table, seat, hand)
    advice = weigh(lambda changed: score(changed, readings).players[seat], table, changes)
    placed = {option.move.card for option in advice.options}
    if unplaced := [index for index in range(len(hand)) if index not in placed]:
        raise ImpossibleTable(fault("no-room", seat, card=index + 1) for index in unplaced)
    return advice


def _check_hand(table: Table, seat: int, hand: Sequence[Level]) -> Iterator[Fault]:
    for number, card in enumerate(hand, start=1):
        colours = sum(card.cards.values())
        if card.is_empty or colours > 1 or min([0, *card.items.values(), *card.cards.values()]):
            yield fault("not-one-card", seat, card=number)
        elif not colours and table.needs_colours(table.players[seat]):
            yield fault("card-colour-needed", seat, card=number)


def _placings(table: Table, seat: int, hand: Sequence[Level]) -> Iterator[tuple[Placing, Table]]:
    player = table.players[seat]
    levels = (*player.levels, *[Level()] * (len(CARDS_A_LEVEL) - len(player.levels)))
    shapes = list(filter(_stands, product(*map(_possible_sizes, levels, CARDS_A_LEVEL))))
    fits = [
        [_stands(replaced(shape, height, shape[height] + 1)) for shape in shapes]
        for height in range(len(levels))
    ]
    for (index, card), (height, level) in product(enumerate(hand), enumerate(levels)):
        if not any(fits[height]):
            continue
        added = card if level.is_empty or any(level.cards.values()) else Level(card.items)
        fuller = Level(
            dict(Counter(level.items) + Counter(added.items)),
            dict(Counter(level.cards) + Counter(added.cards)),
        )
        changed = player._replace(levels=replaced(player.levels, height, fuller))
        placing = Placing(index, height, added, all(fits[height]))
        yield placing, table._replace(players=replaced(table.players, seat, changed))


def _possible_sizes(level: Level, room: int) -> Sequence[int]:
    cards = sum(level.cards.values())
    return [cards] if cards or level.is_empty else range(1, room + 1)


def _stands(shape: Sequence[int]) -> bool:
    """Whether an altar may have so many cards on each level."""
    levels = tuple(Level(cards={Colour.PINK: cards}) for cards in shape)
    return not check(Table((Player("", levels),)))
