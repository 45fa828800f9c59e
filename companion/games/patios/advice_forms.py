"""Asking which cards are dry, and how many of them can be watered."""

from companion.core.advice import Question
from companion.core.scoring import Scored
from companion.games.patios import keys
from companion.games.patios.advice import ADVISER, read_dry
from companion.interview import menus
from companion.interview.advice import Asked, Consultation, cards_form
from companion.interview.form import Outcome
from companion.language import _
from scorers.patios import Colour, Table

CARDS_A_CANE = 2


def _inputs(scored: Scored[Table], question: Question, then: Asked[Table]) -> Outcome:
    if question.dry:
        return _water(scored, question, then)
    return cards_form(
        scored,
        _("Dry cards"),
        _(
            "The dry cards that your Canes reach: a number, then a key. Face-up cards go in the "
            "form before."
        ),
        keys.keys(*Colour, "tub", "balcony"),
        lambda text: [keys.SHORTHAND.read(scored.game, text)],
        lambda groups: _water(scored, question._replace(dry=groups[0]), then),
    )


def _water(scored: Scored[Table], question: Question, then: Asked[Table]) -> Outcome:
    dry = read_dry(scored, question.seat, question.dry).cards
    if question.water is not None:
        return then(scored, question)
    if dry == 1:
        return then(scored, question._replace(water=1))
    return menus.whole_number(
        _("Watering"),
        _("How many of the {count} can you water?", count=dry),
        range(1, dry + 1),
        lambda water: then(scored, question._replace(water=water)),
        CARDS_A_CANE,
    )


CONSULTATION: Consultation[Table] = Consultation(
    ADVISER, lambda: f"2{keys.key_of('green')} -1{keys.key_of('red')}", _inputs
)
