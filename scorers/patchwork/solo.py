"""A game against the Automa at one moment: a small value that can be hashed and compared."""

from enum import Enum, auto
from typing import NamedTuple

from scorers.patchwork.automa import Situation, choose, next_side, reaches_marker
from scorers.patchwork.components import (
    CARDS,
    LEATHER_SPACES,
    OFFERED,
    PATCHES,
    QUILT_SQUARES,
    SPECIAL_TILE_SQUARES,
    STARTING_BUTTONS,
    TWO_SQUARE_PATCH,
    Deck,
    Layout,
    Patch,
)
from scorers.patchwork.deck import still_in_deck
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.rules import Rules
from scorers.patchwork.table import Automa, Person, Side, Table

PLACES = tuple(range(1, len(PATCHES) + 1))


class Setup(NamedTuple):
    """What is chosen before the first move."""

    level: int
    deck: Deck
    layout: Layout
    rules: Rules = Rules()


class Holdings(NamedTuple):
    """One side's token and piles. `income` is the buttons on its patches."""

    space: int = 0
    buttons: int = 0
    income: int = 0
    covered: int = 0
    button_patches: int = 0


class Slot(NamedTuple):
    """A place of the circle, counted from where the neutral token started, and its patch."""

    place: int
    patch: Patch | None = None


class Claim(Enum):
    """What the player has said about a full 7x7 square. `WITHDRAWN` handed the Automa the tile."""

    UNASKED = auto()
    DENIED = auto()
    MADE = auto()
    WITHDRAWN = auto()


class Move(NamedTuple):
    """Take the patch at `position`, or pass. The Automa's move names its card."""

    side: Side
    position: int | None
    card: int | None = None


class Solo(NamedTuple):
    """Only what can be seen at the table: neither the deck's order nor earlier positions.

    `circle` has the next patch first. `leather_takers` says who took each leather patch so far.
    `quilt` is None if it is not kept, and from a move that adds to it until it is given again.
    """

    setup: Setup
    you: Holdings = Holdings(buttons=STARTING_BUTTONS)
    automa: Holdings = Holdings()
    circle: tuple[Slot, ...] = (*map(Slot, PLACES[:-1]), Slot(PLACES[-1], TWO_SQUARE_PATCH))
    taken: frozenset[Patch] = frozenset()
    drawn: tuple[int, ...] = ()
    leather_takers: tuple[Side, ...] = ()
    claim: Claim = Claim.UNASKED
    arrived_last: Side = Side.YOU
    first_home: Side | None = None
    quilt: Quilt | None = None

    def holdings(self, side: Side) -> Holdings:
        """That side's token and piles."""
        return self.you if side is Side.YOU else self.automa

    @property
    def to_move(self) -> Side | None:
        """None once the game is over."""
        return next_side(self.you.space, self.automa.space, self.arrived_last)

    @property
    def offer(self) -> tuple[Patch | None, ...]:
        """The next three patches, with None for one that has not been named."""
        return tuple(slot.patch for slot in self.circle[:OFFERED])

    @property
    def unnamed(self) -> list[Patch]:
        """The patches that an unnamed place could hold."""
        seen = self.taken.union(slot.patch for slot in self.circle)
        return [patch for patch in PATCHES if patch not in seen]

    @property
    def leather(self) -> tuple[int, ...]:
        """The spaces that still hold a leather patch."""
        return LEATHER_SPACES[self.setup.layout][len(self.leather_takers) :]

    @property
    def cards_left(self) -> list[int]:
        """The cards that can come next."""
        return still_in_deck(self.drawn, self.setup.deck, self.setup.rules)

    @property
    def tile_owner(self) -> Side | None:
        """From its marker on, the 7x7 tile is the Automa's unless the player's claim stands."""
        if self.claim is Claim.MADE:
            return Side.YOU
        return Side.AUTOMA if reaches_marker(self.setup.level, self.automa.space) else None

    @property
    def may_claim_tile(self) -> bool:
        """The tile is free, and a quilt that we cannot see covers enough for a 7x7 square."""
        is_open = self.tile_owner is None and self.quilt is None
        return is_open and self.you.covered >= SPECIAL_TILE_SQUARES

    def can_pay(self, patch: Patch) -> bool:
        """By our count of the player's buttons."""
        return patch.cost <= max(0, self.you.buttons)

    def situation(self, card: int) -> Situation:
        """What the Automa decides from, when it draws this card."""
        spaces = self.automa.space, self.you.space
        return Situation(CARDS[card], self.offer, *spaces, self.setup.level, bool(self.tile_owner))

    def automa_move(self, card: int) -> Move:
        """What this card makes the Automa do. It passes over unnamed patches."""
        return Move(Side.AUTOMA, choose(self.situation(card), self.setup.rules), card)

    def legal_moves(self) -> list[Move]:
        """One for each card that the Automa may draw; or a pass and each patch within our means.

        An unnamed patch counts if any that it could be is within them.
        """
        if self.to_move is Side.AUTOMA:
            return [self.automa_move(card) for card in self.cards_left]
        if self.to_move is None:
            return []
        takes = [
            Move(Side.YOU, position)
            for position, patch in enumerate(self.offer, start=1)
            if any(map(self.can_pay, [patch] if patch else self.unnamed))
        ]
        return [*takes, Move(Side.YOU, None)]

    def table(self, name: str) -> Table:
        """The piles as they stand. A player who seemed to overspend has no buttons."""
        you, automa = self.you, self.automa
        tile, first = self.tile_owner, self.first_home
        empty = max(0, QUILT_SQUARES - you.covered)
        person = Person(name, max(0, you.buttons), empty, tile is Side.YOU, first is Side.YOU)
        piles = automa.buttons, automa.button_patches, automa.income
        rival = Automa("Automa", *piles, tile is Side.AUTOMA, first is Side.AUTOMA)
        return Table((person, rival), self.setup.level)
