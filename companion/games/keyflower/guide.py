"""Keyflower's entries: the expansions, a village a player, and a tie if there is one."""

from collections.abc import Iterator
from functools import partial

from companion.core.game import Memory
from companion.core.scoring import Scored
from companion.games.consultations import advice_form
from companion.games.keyflower import keys, questions, ties
from companion.games.keyflower.moves import village_lines, village_words
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.notation import tile_id
from companion.games.keyflower.pieces import Shelf
from companion.games.keyflower.village_form import village_form
from companion.games.keyflower.village_view import short_name
from companion.interview import lines, menus, players
from companion.interview.board import totals
from companion.interview.form import Form
from companion.interview.guide import Entry, Guide
from companion.language import _
from scorers.keyflower import Table

EXPANSIONS_ROW = "7"


def _entries(scored: Scored[Table], insists_on_a_winner: bool) -> list[Entry]:
    villages = [it for seat in range(len(scored.names)) for it in _village_entries(scored, seat)]
    has_begun = any(entry.is_answered for entry in villages)
    entries = [players.entry(scored), _expansions_entry(scored, has_begun), *villages]
    is_whole = all(entry.is_answered for entry in entries)
    if scored.table.expansions and is_whole:
        entries += ties.entries(scored, insists_on_a_winner)
    return entries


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


def _village_entries(scored: Scored[Table], seat: int) -> Iterator[Entry]:
    """The village, and for as long as it lacks something, a row that asks for that."""
    name, said = scored.names[seat], village_lines(scored, seat)
    if said or not players.has_left(scored, seat):
        yield Entry(
            str(seat + 1),
            name,
            partial(village_form, scored, seat),
            bool(said),
            lines.numbers_of(said),
            partial(_summary, scored, seat),
            partial(_brief, scored, seat),
        )
    if fault := next((it for it in scored.pending if it.at[0] == seat), None):
        label = f"{name} · {tile_name(str(fault.at[1]))}"
        form = partial(questions.lack_form, scored, seat, fault)
        yield Entry(f"{seat + 1}1", label, form, False, is_needed=True)


def _summary(scored: Scored[Table], seat: int) -> str:
    said = (
        short_name(word) if tile_id(word) else lines.in_words(scored.game, [word])
        for word in village_words(scored, seat)
    )
    return ", ".join(said) or _("nothing")


def _brief(scored: Scored[Table], seat: int) -> str:
    typed = keys.spell(Shelf(scored.table.expansions), village_words(scored, seat))
    return (
        f"{scored.names[seat]}: {typed or (_('nothing') if village_lines(scored, seat) else '…')}"
    )


def _advice(scored: Scored[Table]) -> Form:
    """A tile's worth to rivals needs every village, so the board offers advice too."""

    def advised(seat: int) -> Form:
        return advice_form(seat, village_form(scored, seat).expand, scored)

    seats = [menus.Option(name, partial(advised, seat)) for seat, name in enumerate(scored.names)]
    return menus.choice(_("Advice for whom?"), seats, "1") if seats[1:] else advised(0)


EVENING: Guide[Table] = Guide(
    partial(_entries, insists_on_a_winner=True),
    _opening,
    kept=("with",),
    standing=totals,
    advice=_advice,
    corrected=("ruling", "with"),
)
SCORE = EVENING._replace(entries=partial(_entries, insists_on_a_winner=False))
