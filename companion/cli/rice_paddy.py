"""`companion rice-paddy harvest`."""

from companion.cli.score import table_command
from companion.core import reasons
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.games.rice_paddy import GAME
from companion.games.rice_paddy.round_view import HARVEST_RULES, harvest_view, lines_of
from companion.language import _
from companion.rules_text.views import readings_in_force
from companion.terminal import console, drawing, report
from scorers.rice_paddy import Table
from scorers.sheet import total_of


def _show_harvest(scored: Scored[Table], as_json: bool) -> None:
    if not scored.table.rounds:
        raise BadInput(
            _('There is no paddy to harvest. Give a line such as "{line}".', line=_(GAME.example))
        )
    last, width = scored.table.rounds[-1], console.width()
    report.warn(scored, unless=("skipped-rounds", "early-spirits"))
    if as_json:
        result = reasons.as_json(scored)
        for described, player in zip(result["players"], scored.sheet.players, strict=True):
            described["harvest"] = total_of(lines_of(player, last, HARVEST_RULES))
        console.show_json(result | {"round": last})
    else:
        view = harvest_view(scored, last, width) or [_("Nobody cuts any rice.")]
        title = _("The harvest of round {round}", round=last)
        console.show([title, *view, *drawing.draw(readings_in_force(scored), width)])
    report.notice_open_rulings(scored)


harvest = table_command(_show_harvest, "HARVEST")
