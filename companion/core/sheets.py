"""A whole score sheet as a view: every player's lines, and the standings."""

from itertools import filterfalse

from companion.core import reasons
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.core.standings import has_total
from companion.core.totals import is_given
from companion.core.views import Block, Columns, Text, Tone, View
from companion.language import _, number


def sheets_view(scored: Scored[Table]) -> View:
    """Each player's points with their reasons. A total that was only given has none."""
    game, view = scored.game, list[Block]()
    for player in filterfalse(is_given, scored.sheet.players):
        view += reasons.itemised(game, player.name, player.total, player.lines)
        view += game.wording.picture(player)
    return view


def standings_view(scored: Scored[Table], is_final: bool = True) -> View:
    """Ranks, names and totals and, once the play is over, who wins and by which tie-break."""
    ranked = sorted(scored.sheet.players, key=lambda player: player.rank)
    rows = [
        (str(player.rank), player.name, number(player.total) if has_total(player) else "-")
        for player in ranked
    ]
    table = Columns(("#", _("Player"), _("Total")), rows, text_column=1)
    if not is_final:
        return [table]
    verdict = Text(reasons.who_wins(scored.sheet.winners), Tone.GOOD)
    return [table, verdict, *map(Text, reasons.ranking_notes(scored))]
