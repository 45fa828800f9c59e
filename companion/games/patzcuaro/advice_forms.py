"""Asking for the cards in a player's hand."""

from companion.core.advice import Question
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.games.patzcuaro import keys
from companion.games.patzcuaro.advice import ADVISER
from companion.games.patzcuaro.notation import DIVIDER
from companion.interview.advice import Asked, Consultation, cards_form
from companion.interview.form import Key, Outcome
from companion.language import _
from scorers.patzcuaro import Colour, Item, Table


def _inputs(scored: Scored[Table], question: Question, then: Asked[Table]) -> Outcome:
    if question.cards:
        return then(scored, question)
    if scored.pending:
        raise Refusal(scored.game.wording.fault(scored.pending[0]))

    table = scored.table
    needs_colours = table.needs_colours(table.players[question.seat])
    example = f"2{keys.key_of('candle')}{keys.key_of('toy')}"
    hint = _("Each card's objects: {example} is 2 candles and a toy.", example=example)
    if needs_colours:
        hint += " " + _("Add each card's colour.")
    legend = [*keys.keys([*Item, *(Colour if needs_colours else ())]), Key(DIVIDER, _("next card"))]
    return cards_form(
        scored,
        _("Cards in hand"),
        hint,
        legend,
        lambda text: [keys.SHORTHAND.read(scored.game, card) for card in text.split(DIVIDER)],
        lambda cards: then(scored, question._replace(cards=cards)),
    )


CONSULTATION: Consultation[Table] = Consultation(
    ADVISER, lambda: f"{DIVIDER}2{keys.key_of('candle')}", _inputs
)
