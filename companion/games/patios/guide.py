"""Patios' entries: the variants, a patio for each player in each round, and the coins."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.core.guide import Entry, Guide
from companion.core.questions import Question
from companion.core.scoring import Scored
from companion.core.slots import Slot, seat_slots, table_entry
from companion.fields.base import Field
from companion.games.patios import fields, forms, round_view
from companion.games.patios.fields import PATIO, patio_lines
from companion.language import _
from companion.notation.words import Statement
from scorers.patios import Player, Table


def _evening(scored: Scored[Table]) -> list[Entry]:
    variants = partial(forms.variants_question, scored)
    entries = [table_entry(scored, "variant", "variants", _("Variants"), variants)]
    last_round = round_view.last_round(scored)
    for number in range(1, last_round + 1):
        is_reached = all(entry.is_answered for entry in entries[1:])
        entries += _round_entries(scored, number, is_reached)
    if all(entry.is_answered for entry in entries):
        entries += _coins_entries(scored, last_round)
    return entries


def _round_entries(scored: Scored[Table], number: int, is_reached: bool) -> Iterator[Entry]:
    """Every patio of the round that is entered and, once it is reached, those still to come."""
    before = partial(forms.between_rounds, scored, number - 1) if number > 1 else None
    for slot in seat_slots(scored, PATIO, lambda own: patio_lines(own)[number - 1 : number]):
        if slot.statements or is_reached:
            label = _("Round {round} · {name}", round=number, name=slot.name)
            question = partial(forms.patio_question, slot, number, label)
            yield slot.entry(f"round-{number}", label, question)._replace(before=before)


def _coins_entries(scored: Scored[Table], last_round: int) -> Iterator[Entry]:
    """Coins change hands until the last round, so a figure given before it is only offered."""
    is_first = True
    for slot in seat_slots(scored, fields.FINAL_COINS, says_none=False):
        patios = patio_lines(scored.transcript.by_seat()[slot.seat])
        last_patio = max((patio.line for patio in patios), default=0)
        label = _("Coins · {name}", name=slot.name)
        question = partial(forms.coins_question, slot, label, last_round if is_first else 0)
        entry = slot.entry("coins", label, question)
        is_answered = any(line.line >= last_patio for line in slot.statements)
        yield entry._replace(is_answered=is_answered, is_optional=True)
        is_first &= not is_answered


def _one_form_each(
    field: Field[Player], ask: Callable[[Slot[Table, Player]], Question], scored: Scored[Table]
) -> list[Entry]:
    """For a table that is scored once. Earlier rounds can come as lines."""

    def latest(own: list[Statement]) -> list[Statement]:
        earlier = patio_lines(own)[:-1]
        return [line for line in own if line not in earlier]

    slots = seat_slots(scored, field, latest)
    return [slot.entry("patio", slot.name, partial(ask, slot)) for slot in slots]


EVENING = Guide(
    _evening,
    kept=["variant"],
    rulings=forms.rulings_concerned,
    moves=round_view.moves_view,
    has_secret_totals=True,
)
SCORE = Guide(
    partial(_one_form_each, fields.FINAL_COUNT, forms.count_question),
    rulings=forms.rulings_concerned,
)
ROUND = Guide(
    partial(_one_form_each, fields.ONE_ROUND, forms.round_question), rulings=forms.rulings_concerned
)
