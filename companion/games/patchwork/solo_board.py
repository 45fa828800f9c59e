"""What the board and the last menu have of a solo game that has been set up."""

from functools import partial

from companion.core.scoring import Scored
from companion.games.patchwork import advice, move_log, screen
from companion.games.patchwork.moves import Moves
from companion.games.patchwork.position import Position
from companion.interview import menus
from companion.interview.form import Form
from companion.interview.guide import Entry, Guide
from companion.interview.menus import Option
from companion.language import _


def _entries(scored: Scored[Position]) -> list[Entry]:
    return list(move_log.entries(Moves(scored)))


def _standing(scored: Scored[Position]) -> str:
    moves = Moves(scored)
    figures = screen.final_figures(moves)
    return f"{figures}\n{_('Type a turn to go back to it.')}" if moves.game.events else figures


def _extras(scored: Scored[Position]) -> list[Option]:
    def review() -> Form:
        return menus.notice(
            _("Your costliest moves"), partial(advice.review_view, advice.review(scored))
        )

    return [] if scored.table.is_light else [Option(_("Your costliest moves"), review)]


SOLO = Guide(_entries, standing=_standing, extras=_extras)
