"""`companion patios round`."""

from companion.cli.score import table_command
from companion.core import reasons
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.games.patios import GAME, round_view
from companion.language import _
from companion.rules_text.excerpts import readings_in_force
from companion.terminal import console, drawing, report
from scorers.patios import Table
from scorers.sheet import total_of


def _show_round(scored: Scored[Table], as_json: bool) -> None:
    played = round_view.outcomes_of(scored)
    if not any(played):
        raise BadInput(
            _('There is no patio to score. Give a line such as "{line}".', line=_(GAME.example))
        )
    report.warn(scored.for_one_round([total_of(own[-1].lines) if own else 0 for own in played]))
    if as_json:
        result = reasons.as_json(scored)
        for player, own in zip(result["players"], played, strict=True):
            player["round"] = round_view.as_json(own[-1]) if own else None
        console.show_json(result)
    else:
        drawing.show([*round_view.latest_view(scored), *readings_in_force(scored)])
    for player, own in zip(scored.table.players, played, strict=True):
        has_tokens = player.points or player.trios or scored.conditions.saved
        if len(own) == 1 and own[0].payment.broken and not has_tokens:
            text = _("If {name} held tokens already, add them: points:N trios:rg", name=player.name)
            console.note(text)
    report.notice_open_rulings(scored)


round_ = table_command(_show_round, "ROUND")
