"""`companion rice-paddy harvest`."""

from companion.cli.score import table_command
from companion.core import reasons
from companion.core.scoring import Scored
from companion.core.views import Text
from companion.errors import BadInput
from companion.games.rice_paddy import GAME
from companion.games.rice_paddy.round_view import harvest_of, harvest_view
from companion.language import _
from companion.rules_text.excerpts import readings_in_force
from companion.terminal import console, drawing, report
from scorers.rice_paddy import Table


def _show_harvest(scored: Scored[Table], as_json: bool) -> None:
    if not scored.table.rounds:
        raise BadInput(
            _('There is no paddy to harvest. Give a line such as "{line}".', line=_(GAME.example))
        )
    last = scored.table.rounds[-1]
    harvests = [harvest_of(player, last) for player in scored.sheet.players]
    report.warn(scored.for_one_round(harvests), unless=("skipped-rounds", "early-spirits"))
    if as_json:
        result = reasons.as_json(scored)
        for described, rice in zip(result["players"], harvests, strict=True):
            described["harvest"] = rice
        console.show_json(result | {"round": last})
    else:
        view = harvest_view(scored, last) or [Text(_("Nobody cuts any rice."))]
        title = _("The harvest of round {round}", round=last)
        drawing.show([Text(title), *view, *readings_in_force(scored)])
    report.notice_open_rulings(scored)


harvest = table_command(_show_harvest, "HARVEST")
