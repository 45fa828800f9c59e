"""What can happen in a solo game: a state and an action give the next state."""

from collections.abc import Mapping
from typing import NamedTuple

from scorers.faults import ImpossibleTable, fault
from scorers.patchwork.automa import destination
from scorers.patchwork.components import (
    CARDS,
    DECKS,
    INCOME_SPACES,
    LAST_SPACE,
    LEATHER_SPACES,
    OFFERED,
    QUILT_SQUARES,
    SPECIAL_TILE_SQUARES,
    Patch,
    reached,
)
from scorers.patchwork.quilt import Quilt
from scorers.patchwork.solo import Claim, Holdings, Move, Slot, Solo
from scorers.patchwork.table import Side

LARGEST_FIGURES = {"space": LAST_SPACE, "covered": QUILT_SQUARES}


class Correction(NamedTuple):
    """Set one field of a side's `Holdings` to what is on the table."""

    side: Side
    figure: str
    value: int


class TileAnswer(NamedTuple):
    """Whether the player's quilt has a full 7x7 square."""

    has_square: bool


class NextPatches(NamedTuple):
    """What really follows the neutral token. Places are counted afresh, and the rest is unnamed."""

    patches: tuple[Patch, ...]


class Tokens(NamedTuple):
    """Where both tokens really are, and whose is on top if they share a space."""

    you: int
    automa: int
    on_top: Side = Side.YOU


Action = Move | Correction | TileAnswer | NextPatches | Tokens | Quilt


class Turn(NamedTuple):
    """A move, the positions on either side of it, and what it set off."""

    move: Move
    before: Solo
    after: Solo
    patch: Patch | None
    income: int
    leather: tuple[int, ...]

    @property
    def start(self) -> int:
        """The space that the token left."""
        return self.before.holdings(self.move.side).space

    @property
    def to(self) -> int:
        """The space that it stopped on."""
        return self.after.holdings(self.move.side).space

    @property
    def wins_tile(self) -> bool:
        """Whether this move took the Automa to the 7x7 tile."""
        return self.before.tile_owner is not self.after.tile_owner


def apply(state: Solo, action: Action) -> Solo:
    """Raises ImpossibleTable, and changes nothing, if the action cannot be made."""
    match action:
        case Move():
            return play(state, action).after
        case Correction():
            return _correct(state, action)
        case TileAnswer():
            return _answer_tile(state, action.has_square)
        case NextPatches():
            return _start_circle(state, action.patches)
        case Tokens():
            return _place_tokens(state, action)
        case Quilt():
            return _show_quilt(state, action)


def with_names(state: Solo, patches: Mapping[int, Patch | None]) -> Solo:
    """The state once these places of the circle are known to hold these patches."""
    circle = tuple(Slot(place, patches.get(place, patch)) for place, patch in state.circle)
    return state._replace(circle=circle)


def play(state: Solo, move: Move) -> Turn:
    """Make a move. Neither a short purse nor a card seen before stops it: the table knows best."""
    _check(state, move)
    side, own = move.side, state.holdings(move.side)
    other = state.automa if side is Side.YOU else state.you
    after, patch = _lift(state, move.position) if move.position else (state, None)
    if patch:
        own = own._replace(
            income=own.income + patch.buttons,
            covered=own.covered + patch.squares,
            button_patches=own.button_patches + min(1, patch.buttons),
        )

    to = destination(own.space, other.space, patch)
    leather = reached(state.leather, own.space, to)
    paydays = len(reached(INCOME_SPACES, own.space, to))
    if move.card:
        income, traded = paydays * CARDS[move.card].income, 0
    else:
        income, traded = paydays * own.income, -patch.cost if patch else to - own.space
    own = own._replace(
        space=to, buttons=own.buttons + traded + income, covered=own.covered + len(leather)
    )
    after = _put(after, side, own)._replace(
        drawn=(*state.drawn, move.card) if move.card else state.drawn,
        leather_takers=state.leather_takers + (side,) * len(leather),
        arrived_last=side,
    )
    return Turn(move, state, after, patch, income, leather)


def _check(state: Solo, move: Move) -> None:
    if move.side is not state.to_move:
        raise _illegal("out-of-turn")
    if move.position is not None and not 1 <= move.position <= len(state.offer):
        raise _illegal("not-on-offer", most=len(state.offer))
    if move.card not in (DECKS[state.setup.deck] if move.side is Side.AUTOMA else [None]):
        raise _illegal("not-in-deck")


def _lift(state: Solo, position: int) -> tuple[Solo, Patch]:
    """The neutral token takes the patch's place, so those that it jumped come last."""
    place, patch = state.circle[position - 1]
    if not patch:
        raise _illegal("unknown-patch", place=place)
    circle = state.circle[position:] + state.circle[: position - 1]
    return state._replace(circle=circle, taken=state.taken | {patch}), patch


def _correct(state: Solo, correction: Correction) -> Solo:
    side, figure, value = correction
    most = LARGEST_FIGURES.get(figure, value)
    if not 0 <= value <= most:
        raise _illegal("figure-too-big", most=most)
    state = _put(state, side, state.holdings(side)._replace(**{figure: value}))
    if figure != "space":
        return state
    # Leather that the token jumped is gone, and adds nothing to the quilt.
    jumped = (Side.AUTOMA,) * len(reached(state.leather, 0, value))
    return state._replace(arrived_last=side, leather_takers=state.leather_takers + jumped)


def _answer_tile(state: Solo, has_square: bool) -> Solo:
    if not has_square:
        denied = state._replace(claim=Claim.DENIED)
        if denied.tile_owner and state.claim in (Claim.MADE, Claim.WITHDRAWN):
            return state._replace(claim=Claim.WITHDRAWN)
        return denied
    if _is_too_late(state):
        raise _illegal("one-tile")
    if state.you.covered < SPECIAL_TILE_SQUARES:
        raise _illegal("tile-needs-squares", most=QUILT_SQUARES - SPECIAL_TILE_SQUARES)
    return state._replace(claim=Claim.MADE)


def _show_quilt(state: Solo, quilt: Quilt) -> Solo:
    """The covered squares and the 7x7 claim follow from it."""
    state = state._replace(quilt=quilt, you=state.you._replace(covered=quilt.covered))
    return state if quilt.has_7x7 and _is_too_late(state) else _answer_tile(state, quilt.has_7x7)


def _is_too_late(state: Solo) -> bool:
    return state.tile_owner is Side.AUTOMA and state.claim is not Claim.WITHDRAWN


def _start_circle(state: Solo, patches: tuple[Patch, ...]) -> Solo:
    """One slip may have put any later place wrong, so none of them is trusted."""
    if len(patches) > OFFERED:
        raise _illegal("too-many-offered", most=OFFERED)
    if len(set(patches)) < len(patches):
        raise _illegal("offered-twice")
    unnamed = [None] * (len(state.circle) - len(patches))
    circle = tuple(Slot(*slot) for slot in enumerate([*patches, *unnamed], start=1))
    return state._replace(circle=circle, taken=state.taken.difference(patches))


def _place_tokens(state: Solo, tokens: Tokens) -> Solo:
    """Leather ahead of both tokens is back on the track, and any newly passed is the leader's."""
    if not all(0 <= space <= LAST_SPACE for space in (tokens.you, tokens.automa)):
        raise _illegal("figure-too-big", most=LAST_SPACE)
    leader = Side.YOU if tokens.you > tokens.automa else Side.AUTOMA
    gone = len(reached(LEATHER_SPACES[state.setup.layout], 0, max(tokens.you, tokens.automa)))
    takers = (state.leather_takers + (leader,) * gone)[:gone]
    gained = takers.count(Side.YOU) - state.leather_takers.count(Side.YOU)
    covered = state.quilt.covered if state.quilt else max(0, state.you.covered + gained)
    you = state.you._replace(space=tokens.you, covered=covered)
    state = _put(state._replace(you=you), Side.AUTOMA, state.automa._replace(space=tokens.automa))
    if tokens.you == tokens.automa == LAST_SPACE:
        state = state._replace(first_home=tokens.on_top.other)
    return state._replace(leather_takers=takers, arrived_last=tokens.on_top)


def _put(state: Solo, side: Side, own: Holdings) -> Solo:
    state = state._replace(you=own) if side is Side.YOU else state._replace(automa=own)
    if state.quilt and state.quilt.covered != state.you.covered:
        state = state._replace(quilt=None)
    home = [token for token in Side if state.holdings(token).space == LAST_SPACE]
    if state.first_home in home:
        return state
    return state._replace(first_home=home[0] if home else None)


def _illegal(code: str, **facts: object) -> ImpossibleTable:
    return ImpossibleTable([fault(code, None, **facts)])
