"""Asking for a player's farmers and ducks, and for the figures that their plans need."""

from collections.abc import Callable

from companion.core.advice import Question
from companion.core.game import Memory
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.rice_paddy import figures
from companion.games.rice_paddy.advice import ADVISER, FAULTS
from companion.games.rice_paddy.figure_forms import cell_form
from companion.interview import lines, menus
from companion.interview.advice import Asked, Consultation
from companion.interview.form import Form, Outcome
from companion.language import _
from companion.notation.lines import player_line
from scorers import Fault
from scorers.rice_paddy import Table
from scorers.rice_paddy.advice import MOST_DUCKS
from scorers.rice_paddy.limits import MOST_FARMERS


def _inputs(scored: Scored[Table], question: Question, then: Asked[Table]) -> Outcome:
    player = scored.table.players[question.seat]
    paddies = player.turn(max(scored.table.rounds, default=1)).paddies
    if not paddies:
        raise Refusal(_(FAULTS["no-paddies"]))

    def with_farmers(farmers: int) -> Outcome:
        changed = [*scored.lines, player_line(player.name, f"farmers:{farmers}")]
        after = lines.tried(scored.game, changed, scored.conditions)
        if question.ducks is not None or not any(paddy.insects for paddy in paddies):
            return then(after, question)
        return menus.whole_number(
            _("Ducks"),
            _("How many ducks can work? Each removes one insect."),
            range(MOST_DUCKS + 1),
            lambda ducks: then(after, question._replace(ducks=ducks)),
            0,
        )

    asked = _("How many farmers can weed and cut this round?")
    farmers = range(MOST_FARMERS + 1)
    return menus.whole_number(_("Farmers"), asked, farmers, with_farmers, player.farmers)


def _figure(fault: Fault, then: Callable[[Memory], Outcome]) -> Form:
    cell = fault.facts["cell"]
    note = _("Advice needs every figure that a plan could use.")
    return cell_form(cell, lambda rice: then({figures.key_of(cell): str(rice)}), note)


CONSULTATION: Consultation[Table] = Consultation(ADVISER, lambda: "-2i 2", _inputs, _figure)
