"""`companion patios round`."""

from companion.commands.score import table_command
from companion.display import console, report, sheet
from companion.errors import BadInput
from companion.games.patios import GAME, round_view
from companion.language import _
from companion.scoring import Scored


def _show_round(scored: Scored, as_json: bool) -> None:
    played = round_view.outcomes_of(scored)
    if not any(played):
        raise BadInput(
            _('There is no patio to score. Give a line such as "{line}".', line=_(GAME.example))
        )
    report.warn(scored)
    if as_json:
        result = sheet.as_json(scored)
        for player, own in zip(result["players"], played, strict=True):
            player["round"] = round_view.as_json(own[-1]) if own else None
        console.show_json(result)
    else:
        latest = [
            (it.name, own[-1]) for it, own in zip(scored.table.players, played, strict=True) if own
        ]
        width = console.width()
        console.show(
            [*round_view.round_view(scored, latest, width), *sheet.readings(scored, width)]
        )
    for player, own in zip(scored.table.players, played, strict=True):
        if (
            len(own) == 1
            and own[0].payment.broken
            and not (player.points or player.trios or scored.was_asked)
        ):
            text = _("If {name} held tokens already, add them: points:N trios:rg", name=player.name)
            console.note(text)
    report.notice_open_rulings(scored)


round_ = table_command(_show_round, "one_round")
