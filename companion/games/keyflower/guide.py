"""Keyflower's entries: the expansions, a village for each player, and a tie if there is one."""

from collections.abc import Sequence
from functools import partial

from companion.core import editing
from companion.core.figures import missing_entries
from companion.core.game import Memory
from companion.core.guide import Entry, Guide
from companion.core.questions import Action, Change, Question, menu
from companion.core.scoring import Scored
from companion.core.slots import table_entry
from companion.core.views import Text
from companion.errors import Refusal
from companion.games.keyflower import expansions
from companion.games.keyflower.forms import VillageSlot
from companion.games.keyflower.rulings import rulings_concerned
from companion.games.keyflower.ties import tie_entries
from companion.language import N_, _
from companion.notation.words import words_in
from scorers.keyflower import Expansion, Table

SETTING = "keyflower/with"  # It holds the @with line of the last play.
_CHOICES = [(), (Expansion.FARMERS,), (Expansion.MERCHANTS,), tuple(Expansion)]


def _entries(
    scored: Scored[Table], needs_a_winner: bool = False, asks_every_item: bool = False
) -> list[Entry]:
    question = partial(_expansions_question, scored)
    entry = table_entry(scored, "with", "expansions", _("Expansions"), question)
    entries = [entry._replace(summary=partial(expansions.in_words, scored.table.expansions))]
    for seat, name in enumerate(scored.names):
        if (slot := VillageSlot(scored, seat)).is_wanted:
            question = partial(slot.village_question, asks_every_item)
            entries.append(slot.entry("village", name, question))
    entries += missing_entries(scored)
    is_whole = all(entry.is_answered for entry in entries)
    if scored.table.expansions and is_whole and not asks_every_item:
        entries += tie_entries(scored, needs_a_winner)
    return entries


def _expansions_question(scored: Scored[Table]) -> Question:
    actions = [
        Action(
            expansions.line(chosen),
            expansions.in_words(chosen) if chosen else _("No, the base game"),
            partial(_with_expansions, scored, chosen),
        )
        for chosen in _CHOICES
    ]
    view = [Text(_("It is remembered for later plays. Change it under All entries."))]
    return menu(_("Any expansions?"), actions, view, expansions.line(scored.table.expansions))


def _with_expansions(scored: Scored[Table], chosen: Sequence[Expansion]) -> Change:
    for word in words_in(said for said in scored.transcript.statements if said.seat is not None):
        if expansions.why_not(word, chosen):
            message = N_('"{word}" needs an expansion. Take it out of its village first.')
            raise Refusal(_(message, word=editing.in_words(scored.game, [word])))
    lines = editing.with_directive(scored, "with", " ".join(sorted(chosen)), after=0)
    return Change(lines, remember={SETTING: expansions.line(chosen)})


def _opening(memory: Memory, seed: int) -> list[str]:
    return [memory[SETTING]] if SETTING in memory else []


SCORE: Guide[Table] = Guide(
    _entries,
    opening=_opening,
    kept=("with",),
    corrected=("ruling", "with"),
    rulings=rulings_concerned,
)
EVENING = SCORE._replace(entries=partial(_entries, needs_a_winner=True))
ADVICE = SCORE._replace(entries=partial(_entries, asks_every_item=True))
