"""A whole game against the Automa: a state and a move give the next state."""

from collections.abc import Mapping
from typing import NamedTuple

from scorers.faults import ImpossibleTable, fault
from scorers.patchwork.automa import Situation, destination, next_side
from scorers.patchwork.components import (
    CARDS,
    INCOME_SPACES,
    LAST_SPACE,
    LEATHER_SPACES,
    MARKER_BY_LEVEL,
    OFFERED,
    PATCHES,
    QUILT_SQUARES,
    SPECIAL_TILE_SQUARES,
    STARTING_BUTTONS,
    TWO_SQUARE_PATCH,
    Deck,
    Layout,
    Patch,
    reached,
)
from scorers.patchwork.deck import still_in_deck
from scorers.patchwork.rules import Rules
from scorers.patchwork.table import Automa, Person, Side, Table

PLACES = tuple(range(1, len(PATCHES) + 1))
KNOWN_AT_SETUP = {PLACES[-1]: TWO_SQUARE_PATCH}


class Setup(NamedTuple):
    """`known` is the patch at each place of the circle, counted on from the neutral token."""

    level: int
    deck: Deck
    layout: Layout
    known: Mapping[int, Patch] = KNOWN_AT_SETUP
    rules: Rules = Rules()


class Holdings(NamedTuple):
    """One side's token and piles. `income` is the buttons on its patches."""

    space: int = 0
    buttons: int = 0
    income: int = 0
    covered: int = 0
    button_patches: int = 0


class Move(NamedTuple):
    """Take the patch at `position`, or pass. The Automa's move names its card."""

    side: Side
    position: int | None
    card: int | None = None


class Correction(NamedTuple):
    """Set one field of a side's `Holdings` to what is on the table."""

    side: Side
    figure: str
    value: int


class TileAnswer(NamedTuple):
    """Whether the player's quilt has a full 7x7 square."""

    has_square: bool


Action = Move | Correction | TileAnswer


class Turn(NamedTuple):
    """A move that was made, the position it was made in, and what it set off."""

    move: Move
    before: "Solo"
    patch: Patch | None
    to: int
    income: int
    leather: tuple[int, ...]
    wins_tile: bool

    def __repr__(self) -> str:
        # `before` holds every earlier turn, so printing it would double the text at each move.
        return f"Turn(move={self.move}, patch={self.patch}, to={self.to}, ...)"


class Solo(NamedTuple):
    """`circle` lists the places that still hold a patch, the next one first."""

    setup: Setup
    you: Holdings = Holdings(buttons=STARTING_BUTTONS)
    automa: Holdings = Holdings()
    circle: tuple[int, ...] = PLACES
    leather_gone: tuple[int, ...] = ()
    tile_owner: Side | None = None
    covered_when_asked: int = 0
    arrived_last: Side = Side.YOU
    first_home: Side | None = None
    turns: tuple[Turn, ...] = ()

    def holdings(self, side: Side) -> Holdings:
        return self.you if side is Side.YOU else self.automa

    @property
    def to_move(self) -> Side | None:
        return next_side(self.you.space, self.automa.space, self.arrived_last)

    @property
    def offer(self) -> tuple[int, ...]:
        return self.circle[:OFFERED]

    @property
    def leather(self) -> tuple[int, ...]:
        return tuple(n for n in LEATHER_SPACES[self.setup.layout] if n not in self.leather_gone)

    @property
    def drawn(self) -> list[int]:
        return [turn.move.card for turn in self.turns if turn.move.card]

    @property
    def may_have_won_tile(self) -> bool:
        grown = self.you.covered > self.covered_when_asked
        return self.tile_owner is None and grown and self.you.covered >= SPECIAL_TILE_SQUARES

    def patch_at(self, place: int) -> Patch:
        if place not in self.setup.known:
            raise _illegal("unknown-patch", place=place)
        return self.setup.known[place]

    def situation(self, card: int) -> Situation:
        offer = tuple(map(self.patch_at, self.offer))
        spaces = self.automa.space, self.you.space
        return Situation(CARDS[card], offer, *spaces, self.setup.level, bool(self.tile_owner))

    def table(self, name: str) -> Table:
        """The piles as they stand. A player who seemed to overspend has no buttons."""
        you, automa = self.you, self.automa
        tile, first = self.tile_owner, self.first_home
        empty = max(0, QUILT_SQUARES - you.covered)
        person = Person(name, max(0, you.buttons), empty, tile is Side.YOU, first is Side.YOU)
        piles = automa.buttons, automa.button_patches, automa.income
        rival = Automa("Automa", *piles, tile is Side.AUTOMA, first is Side.AUTOMA)
        return Table((person, rival), self.setup.level)


def apply(state: Solo, action: Action) -> Solo:
    """Raises ImpossibleTable, and changes nothing, if the action cannot be made."""
    if isinstance(action, Move):
        return _move(state, action)
    if isinstance(action, Correction):
        return _correct(state, action)
    if state.tile_owner is Side.AUTOMA and action.has_square:
        raise _illegal("one-tile")
    if action.has_square and state.you.covered < SPECIAL_TILE_SQUARES:
        raise _illegal("tile-needs-squares", most=QUILT_SQUARES - SPECIAL_TILE_SQUARES)
    asked = state._replace(covered_when_asked=state.you.covered)
    if state.tile_owner is Side.AUTOMA:
        return asked
    return asked._replace(tile_owner=Side.YOU if action.has_square else None)


def _move(state: Solo, move: Move) -> Solo:
    _check(state, move)
    side, setup = move.side, state.setup
    own = state.holdings(side)
    other = state.automa if side is Side.YOU else state.you
    patch, circle = None, state.circle
    if move.position:
        patch = state.patch_at(circle[move.position - 1])
        circle = circle[move.position :] + circle[: move.position - 1]
        own = own._replace(
            income=own.income + patch.buttons,
            covered=own.covered + patch.squares,
            button_patches=own.button_patches + (patch.buttons > 0),
        )

    to = destination(own.space, other.space, patch)
    leather = reached(state.leather, own.space, to)
    paydays = len(reached(INCOME_SPACES, own.space, to))
    if move.card:
        income, traded = paydays * CARDS[move.card].income, 0
        wins_tile = not state.tile_owner and to >= MARKER_BY_LEVEL[setup.level]
    else:
        income, traded = paydays * own.income, -patch.cost if patch else to - own.space
        wins_tile = False
    own = own._replace(
        space=to, buttons=own.buttons + traded + income, covered=own.covered + len(leather)
    )
    return _put(state, side, own)._replace(
        circle=circle,
        leather_gone=state.leather_gone + leather,
        tile_owner=side if wins_tile else state.tile_owner,
        arrived_last=side,
        turns=(*state.turns, Turn(move, state, patch, to, income, leather, wins_tile)),
    )


def _check(state: Solo, move: Move) -> None:
    if move.side is not state.to_move:
        raise _illegal("out-of-turn")
    if move.position is not None and not 1 <= move.position <= len(state.offer):
        raise _illegal("not-on-offer", most=len(state.offer))
    setup = state.setup
    cards = (
        still_in_deck(state.drawn, setup.deck, setup.rules) if move.side is Side.AUTOMA else [None]
    )
    if move.card not in cards:
        raise _illegal("not-in-deck")


def _correct(state: Solo, correction: Correction) -> Solo:
    side, figure, value = correction
    most = {"space": LAST_SPACE, "covered": QUILT_SQUARES}.get(figure, value)
    if not 0 <= value <= most:
        raise _illegal("figure-too-big", most=most)
    state = _put(state, side, state.holdings(side)._replace(**{figure: value}))
    if figure != "space":
        return state
    if side is Side.AUTOMA and state.tile_owner is not Side.YOU:
        is_past_marker = value >= MARKER_BY_LEVEL[state.setup.level]
        state = state._replace(tile_owner=side if is_past_marker else None)
    passed = reached(state.leather, 0, value)
    return state._replace(arrived_last=side, leather_gone=state.leather_gone + passed)


def _put(state: Solo, side: Side, own: Holdings) -> Solo:
    state = state._replace(you=own) if side is Side.YOU else state._replace(automa=own)
    home = [it for it in Side if state.holdings(it).space == LAST_SPACE]
    if state.first_home in home:
        return state
    return state._replace(first_home=home[0] if home else None)


def _illegal(code: str, **facts: object) -> ImpossibleTable:
    return ImpossibleTable([fault(code, None, **facts)])
