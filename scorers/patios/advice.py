"""Which dry cards to water."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, TypeAlias

from scorers.advice import MOST_CHOICES, Advice, refuse_too_many, replaced, weigh
from scorers.faults import ImpossibleTable, fault, refuse_impossible
from scorers.patios.limits import check
from scorers.patios.rules import RULEBOOK
from scorers.patios.scoring import play, score
from scorers.patios.table import Balcony, Colour, Patio, Table, Variant
from scorers.rulings import Readings

# A pot, a balcony as pictured, the worth of a balcony that is met, or the Tub.
_Card: TypeAlias = Colour | Balcony | int | Literal["tub"]


def advise(
    table: Table, seat: int, dry: Patio, water: int, readings: Readings | None = None
) -> Advice[Patio, Table]:
    """Each different choice of up to `water` of the `dry` cards, added to the seat's last round.

    A move is the cards watered. A sudden win comes first, and among equals the fewest cards.
    Watering nothing is an option only when no watering is as good.
    """
    _refuse_impossible_cards(table, seat, dry, water)
    choices = list(islice(_choices(list(Counter(_cards(dry)).items()), water), MOST_CHOICES + 1))
    refuse_too_many(len(choices), seat)
    moves = (_patio(cards, dry.tub_colour) for cards in sorted(choices, key=len))
    changes = ((move, _watered(table, seat, move)) for move in moves)
    advice = weigh(lambda changed: score(changed, readings).players[seat], table, changes)

    options = sorted(
        advice.options, key=lambda option: not wins_at_once(option.table, seat, readings)
    )
    some = [option for option in options if option.move.cards]
    if some and some[0].total >= options[0].total:
        options = some
    return advice._replace(
        options=tuple(option for option in options if option is options[0] or option.move.cards)
    )


def wins_at_once(table: Table, seat: int, readings: Readings | None = None) -> bool:
    """Whether the seat has a sudden win."""
    if Variant.SUDDEN_WIN not in table.variants:
        return False
    return any(outcome.wins_at_once for outcome in play(table, RULEBOOK.rules(readings))[seat])


def with_cards(patio: Patio, cards: Patio) -> Patio:
    """The patio with these cards face up too."""
    return patio._replace(
        pots=dict(Counter(patio.pots) + Counter(cards.pots)),
        balconies=patio.balconies + cards.balconies,
        met_balconies=patio.met_balconies + cards.met_balconies,
        tub=patio.tub or cards.tub,
        tub_colour=patio.tub_colour or cards.tub_colour,
    )


def _refuse_impossible_cards(table: Table, seat: int, dry: Patio, water: int) -> None:
    if not 0 <= water <= dry.cards:
        raise ImpossibleTable([fault("too-much-water", seat, water=water, dry=dry.cards)])
    if dry.tub and any(patio.tub for patio in table.players[seat].rounds[-1:]):
        raise ImpossibleTable([fault("one-tub", seat, count=2, most=1)])
    refuse_impossible(check(_watered(table, seat, dry)))


def _watered(table: Table, seat: int, cards: Patio) -> Table:
    player = table.players[seat]
    *earlier, last = player.rounds or [Patio({})]
    player = player._replace(rounds=(*earlier, with_cards(last, cards)))
    return table._replace(players=replaced(table.players, seat, player))


def _cards(patio: Patio) -> Iterator[_Card]:
    yield from Counter(patio.pots).elements()
    yield from patio.balconies
    yield from patio.met_balconies
    if patio.tub:
        yield "tub"


def _patio(cards: Sequence[_Card], tub_colour: Colour | None) -> Patio:
    has_tub = "tub" in cards
    return Patio(
        dict(Counter(card for card in cards if isinstance(card, Colour))),
        tuple(card for card in cards if isinstance(card, Balcony)),
        tuple(card for card in cards if isinstance(card, int)),
        has_tub,
        tub_colour if has_tub else None,
    )


def _choices(piles: Sequence[tuple[_Card, int]], most: int) -> Iterator[tuple[_Card, ...]]:
    """Every different handful of at most so many cards from piles of equal ones."""
    if not piles:
        yield ()
        return
    card, size = piles[0]
    for count in range(min(size, most), -1, -1):
        yield from ((card,) * count + rest for rest in _choices(piles[1:], most - count))
