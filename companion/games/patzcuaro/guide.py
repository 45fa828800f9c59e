"""Pátzcuaro's entries: the three objectives, then an altar for each player."""

from functools import partial

from companion.core.guide import Entry, Guide, Seating
from companion.core.scoring import Scored
from companion.core.slots import seat_slots, table_entry
from companion.games.patzcuaro import forms
from companion.games.patzcuaro.fields import ALTAR
from companion.language import _
from scorers.patzcuaro import Table


def _entries(scored: Scored[Table]) -> list[Entry]:
    objectives = [
        ("objects", _("One petal"), forms.one_petal_question),
        ("colours", _("Two petals"), forms.two_petals_question),
        ("levels", _("Three petals"), forms.three_petals_question),
    ]
    entries = [
        table_entry(scored, directive, directive, label, partial(question, scored))
        for directive, label, question in objectives
    ]
    if scored.table.three_petals is None:
        entries[-1] = entries[-1]._replace(summary=lambda: _("each player counts"))
    for slot in seat_slots(scored, ALTAR):
        entries.append(slot.entry("altar", slot.name, partial(forms.altar_question, slot)))
    return entries


EVENING = SCORE = Guide(
    _entries, Seating(in_turn_order=True), corrected=("ruling", "objects", "levels")
)
