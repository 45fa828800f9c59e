"""What a move does for the player, as facts from which the coach's reasons are worded."""

from typing import NamedTuple

from scorers.patchwork.actions import Turn, apply
from scorers.patchwork.automa import choose
from scorers.patchwork.components import LAST_SPACE, MARKER_BY_LEVEL, PAYDAYS_LEFT
from scorers.patchwork.quilt import Quilt, Squares
from scorers.patchwork.table import Side

NEAR_7X7 = 20  # a race is worth a mention from this many squares short


class Race(NamedTuple):
    """The squares that the 7x7 area still lacks, and the Automa's spaces to its marker."""

    squares: int
    spaces: int


class Reasons(NamedTuple):
    """`income` is what the patch's buttons will still pay.

    `denies` is the share of its next cards with which the Automa would take this patch if the
    player passed. `holes` are the new empty squares that only leather can fill.
    """

    spaces: int
    buttons_left: int
    income: int
    moves_again: bool
    leather: int
    denies: float
    wins_tile: bool = False
    race: Race | None = None
    holes: Squares = ()


def reasons(turn: Turn, quilt: Quilt | None, cards: list[int]) -> Reasons:
    """`quilt` is the quilt after the turn, and `cards` are those that the Automa may draw next."""
    before, after = turn.before, turn.after
    found = Reasons(
        spaces=turn.to - turn.start,
        buttons_left=max(0, after.you.buttons),
        income=turn.patch.buttons * PAYDAYS_LEFT[turn.start] if turn.patch else 0,
        moves_again=after.to_move is Side.YOU,
        leather=len(turn.leather),
        denies=_denies(turn, cards),
    )
    if not quilt or not before.quilt:
        return found
    lacking = quilt.lacks_for_7x7
    is_racing = not before.tile_owner and 0 < lacking < min(NEAR_7X7, before.quilt.lacks_for_7x7)
    spaces = MARKER_BY_LEVEL[before.setup.level] - before.automa.space
    return found._replace(
        wins_tile=not before.tile_owner and apply(after, quilt).tile_owner is Side.YOU,
        race=Race(lacking, spaces) if is_racing else None,
        holes=tuple(hole for hole in quilt.holes if hole not in before.quilt.holes),
    )


def _denies(turn: Turn, cards: list[int]) -> float:
    state = turn.before
    if not turn.patch or state.automa.space == LAST_SPACE:
        return 0
    situations = (state.situation(card)._replace(you=state.automa.space + 1) for card in cards)
    choices = [choose(situation, state.setup.rules) for situation in situations]
    return choices.count(turn.move.position) / len(cards)
