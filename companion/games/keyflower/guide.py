"""Keyflower's entries: the expansions, a village a player, and a tie if there is one."""

from functools import partial

from companion.core.game import Memory
from companion.core.scoring import Scored
from companion.games.consultations import advice_form
from companion.games.keyflower import questions, ties
from companion.interview import lines, menus, players
from companion.interview.board import totals
from companion.interview.form import Form
from companion.interview.guide import Entry, Guide
from companion.language import _
from scorers.keyflower import Table

EXPANSIONS_ROW = "7"


def _entries(scored: Scored[Table], insists_on_a_winner: bool) -> list[Entry]:
    villages = _villages(scored) if scored.names else []
    has_begun = any(entry.is_answered for entry in villages)
    entries = [players.entry(scored), _expansions_entry(scored, has_begun), *villages]
    is_whole = all(entry.is_answered for entry in entries)
    if scored.table.expansions and is_whole:
        entries += ties.entries(scored, insists_on_a_winner)
    return entries


def _villages(scored: Scored[Table]) -> list[Entry]:
    from companion.games.keyflower.village_entries import village_entries  # names come first

    return [it for seat in range(len(scored.names)) for it in village_entries(scored, seat)]


def _advice(scored: Scored[Table]) -> Form:
    """A tile's worth to rivals needs every village, so the board offers advice too."""
    villages = {entry.number: entry for entry in _villages(scored)}

    def advised(row: Entry) -> Form:
        return advice_form(int(row.number) - 1, row.form().expand, scored)

    rows = [villages[it] for seat in range(len(scored.names)) if (it := str(seat + 1)) in villages]
    seats = [menus.Option(row.label, partial(advised, row), row.number) for row in rows]
    return menus.choice(_("Advice for whom?"), seats, "1") if len(rows) != 1 else advised(rows[0])


def _opening(memory: Memory, seed: int) -> list[str]:
    return [memory[questions.SETTING]] if questions.SETTING in memory else []


def _expansions_entry(scored: Scored[Table], has_begun: bool) -> Entry:
    said = lines.directives(scored, "with")
    return Entry(
        EXPANSIONS_ROW,
        _("Expansions"),
        partial(questions.expansions_form, scored),
        bool(said) or has_begun,
        lines.numbers_of(said),
        partial(questions.in_words, sorted(scored.table.expansions)),
    )


EVENING: Guide[Table] = Guide(
    partial(_entries, insists_on_a_winner=True),
    _opening,
    kept=("with",),
    standing=totals,
    advice=_advice,
    corrected=("ruling", "with"),
)
SCORE = EVENING._replace(entries=partial(_entries, insists_on_a_winner=False))
