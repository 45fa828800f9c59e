"""The Automa's deck: which card each draw brings, as a pure function of a seed."""

import hashlib
from collections.abc import Sequence

from scorers.patchwork.components import DECKS, Deck
from scorers.patchwork.rules import Rules

SET_ASIDE_AT_SETUP = 2


def locate(draw: int, deck: Deck, rules: Rules) -> tuple[int, int]:
    """Which pass through the deck a draw falls in, and how far into it; all count from 0."""
    first = len(DECKS[deck]) - SET_ASIDE_AT_SETUP
    if draw < first:
        return 0, draw
    later, depth = divmod(draw - first, len(DECKS[deck]) - rules.set_aside_on_reshuffle)
    return 1 + later, depth


def draws_left(draw: int, deck: Deck, rules: Rules) -> int:
    """How many cards are drawn before the next shuffle, this draw included."""
    shuffle, depth = locate(draw, deck, rules)
    set_aside = rules.set_aside_on_reshuffle if shuffle else SET_ASIDE_AT_SETUP
    return len(DECKS[deck]) - set_aside - depth


def shuffled(seed: int, deck: Deck, shuffle: int) -> list[int]:
    """Sorting by hash is fair, and unlike `random` it cannot change with Python's version."""
    return sorted(
        DECKS[deck], key=lambda card: hashlib.sha256(f"{seed}/{shuffle}/{card}".encode()).digest()
    )


def still_in_deck(drawn: Sequence[int], deck: Deck, rules: Rules) -> list[int]:
    """The cards that can come next: those not seen since the last shuffle."""
    _, depth = locate(len(drawn), deck, rules)
    seen = drawn[len(drawn) - depth :]
    return [card for card in DECKS[deck] if card not in seen]


def next_card(seed: int, drawn: Sequence[int], deck: Deck, rules: Rules) -> int:
    """The top card of this seed's deck, after those draws."""
    shuffle, _ = locate(len(drawn), deck, rules)
    possible = still_in_deck(drawn, deck, rules)
    return next(card for card in shuffled(seed, deck, shuffle) if card in possible)
