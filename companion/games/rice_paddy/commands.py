"""`companion rice-paddy harvest`."""

from companion.asking.one_table import Request, get_table
from companion.cli import options
from companion.display import console, report, sheet
from companion.errors import BadInput
from companion.games.rice_paddy import GAME
from companion.games.rice_paddy.round_view import HARVEST_RULES, lines_of, round_view
from companion.language import _
from scorers.sheet import total_of


def harvest(
    lines: options.Lines = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    quick: options.Quick = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    scored = get_table(GAME, Request(lines, file, rulings, quick, ask), "one_harvest")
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
