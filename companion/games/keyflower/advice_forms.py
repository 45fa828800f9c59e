"""Keyflower's advice needs only the villages, and now and then a figure from a tile."""

from collections.abc import Callable

from companion.core.game import Memory
from companion.games.keyflower import figures, keys, questions
from companion.games.keyflower.advice import ADVISER
from companion.interview import menus
from companion.interview.advice import Consultation
from companion.interview.form import Form, Outcome
from companion.language import _
from scorers import Fault
from scorers.keyflower import Table


def _figure(fault: Fault, then: Callable[[Memory], Outcome]) -> Form:
    figure = figures.lacking(fault)
    question = questions.figure_question(figure)
    form = menus.whole_number(
        _("Advice"), question, questions.PRINTED, lambda seen: then({figure.key: str(seen)})
    )
    return form._replace(hint=_("It is remembered for later plays."))


CONSULTATION: Consultation[Table] = Consultation(
    ADVISER, lambda: f"scholar -3{keys.key('red').key}", figure=_figure
)
