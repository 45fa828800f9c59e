"""A whole score sheet, drawn for a terminal."""

from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.sheets import sheets_view, standings_view
from companion.rules_text.views import readings_in_force
from companion.terminal.drawing import SHEET_WIDTH, draw


def full_sheet(scored: Scored[Table], width: int, is_final: bool = True) -> list[str]:
    """Every player's lines, then the standings. An unfinished play has no verdict."""
    view = [*sheets_view(scored), *standings_view(scored, is_final), *readings_in_force(scored)]
    return draw(view, min(width, SHEET_WIDTH))
