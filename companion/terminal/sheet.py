"""A whole score sheet: every player's lines, then the standings."""

from itertools import filterfalse

from companion.core import reasons
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.standings import has_total
from companion.core.totals import is_given
from companion.language import _, number
from companion.rules_text.views import readings_in_force
from companion.terminal import drawing, tables
from companion.terminal.text import Style, paragraph
from scorers import Sheet


def full_sheet(scored: Scored[Table], width: int, is_final: bool = True) -> list[str]:
    """An unfinished play has no verdict."""
    game, sheet = scored.game, scored.sheet
    width = min(width, reasons.SHEET_WIDTH)
    lines = []
    for player in filterfalse(is_given, sheet.players):
        lines += reasons.itemised(game, player.name, player.total, player.lines, width)
        lines += [*game.wording.picture(player, width), ""]
    lines += standings(sheet, width)
    closing = [
        *(verdict(scored, width) if is_final else ()),
        *drawing.draw(readings_in_force(scored), width),
    ]
    return [*lines, "", *closing] if closing else lines


def standings(sheet: Sheet, width: int) -> list[str]:
    """Ranks, names and totals."""
    ranked = sorted(sheet.players, key=lambda player: player.rank)
    rows = [(str(it.rank), it.name, number(it.total) if has_total(it) else "-") for it in ranked]
    return tables.table(("#", _("Player"), _("Total")), rows, "rlr", 1, width)


def verdict(scored: Scored[Table], width: int) -> list[str]:
    """Who wins, and by which tie-break."""
    lines = paragraph(reasons.who_wins(scored.sheet.winners), width, Style.GOOD)
    for text in reasons.ranking_notes(scored):
        lines += paragraph(text, width)
    return lines
