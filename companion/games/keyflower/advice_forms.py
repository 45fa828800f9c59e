"""Keyflower's advice needs only the villages, and now and then a figure from a tile."""

from collections.abc import Callable

from companion.core.game import Memory
from companion.core.scoring import Scored
from companion.games.keyflower import figures, keys
from companion.games.keyflower.advice import ADVISER
from companion.games.keyflower.questions import figure_form
from companion.interview.advice import Consultation
from companion.interview.form import Form, Outcome
from companion.language import _
from scorers import Fault
from scorers.keyflower import Table
from scorers.keyflower.table import KINDS


def _figure(fault: Fault, then: Callable[[Memory], Outcome]) -> Form:
    figure = figures.lacking(fault)
    return figure_form(figure, lambda seen: then({figure.key: str(seen)}), _("Advice"))


def _reminder(scored: Scored[Table], seat: int) -> str:
    """A village's legend shows only the items that its tiles use, but a new tile may use any."""
    held = scored.table.players[seat].items
    untyped = [it for kinds in KINDS.values() if held.keys().isdisjoint(kinds) for it in kinds]
    legend = ", ".join(f"{key} {label}" for key, label in map(keys.key, untyped))
    message = _(
        "A new tile may score these too. If you hold any, add them first: {keys}.", keys=legend
    )
    return message if untyped else ""


CONSULTATION: Consultation[Table] = Consultation(
    ADVISER, lambda: f"scholar -3{keys.key('red').key}", figure=_figure, reminder=_reminder
)
