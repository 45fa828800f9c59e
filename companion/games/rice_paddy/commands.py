"""`companion rice-paddy harvest`."""

from companion.commands.score import table_command
from companion.display import console, report, sheet
from companion.errors import BadInput
from companion.games.rice_paddy import GAME
from companion.games.rice_paddy.round_view import HARVEST_RULES, lines_of, round_view
from companion.language import _
from companion.scoring import Scored
from scorers.sheet import total_of


def _show_harvest(scored: Scored, as_json: bool) -> None:
    if not scored.table.rounds:
        raise BadInput(
            _('There is no paddy to harvest. Give a line such as "{line}".', line=_(GAME.example))
        )
    last, players, width = scored.table.rounds[-1], scored.sheet.players, console.width()
    report.warn(scored, unless=("skipped-rounds", "early-spirits"))
    if as_json:
        result = sheet.as_json(scored)
        for described, player in zip(result["players"], players, strict=True):
            described["harvest"] = total_of(lines_of(player, last, HARVEST_RULES))
        console.show_json(result | {"round": last})
    else:
        view = round_view(scored, range(len(players)), last, HARVEST_RULES, width)
        title = _("The harvest of round {round}", round=last)
        console.show(
            [title, *(view or [_("Nobody cuts any rice.")]), *sheet.readings(scored, width)]
        )
    report.notice_open_rulings(scored)


harvest = table_command(_show_harvest, "one_harvest")
