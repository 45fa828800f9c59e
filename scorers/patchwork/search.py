"""Looking ahead in a solo game, for the coach."""

from scorers.patchwork.actions import Turn
from scorers.patchwork.components import INCOME_SPACES, LAST_SPACE, reached
from scorers.patchwork.quilt import BOARD, ROW

PAYDAYS_LEFT = tuple(
    len(reached(INCOME_SPACES, space, LAST_SPACE)) for space in range(LAST_SPACE + 1)
)


def first_guess(turn: Turn, covered: int) -> float:
    """The player's final lead after this turn, judged by its quilt and its purse alone."""
    you, empty = turn.after.you, BOARD ^ covered
    edges = (empty ^ empty << 1).bit_count() + (empty ^ empty << ROW).bit_count()
    future = 2.8 * (LAST_SPACE - you.space) + you.income * PAYDAYS_LEFT[you.space]
    return you.buttons + future - 2 * empty.bit_count() - edges / 4
