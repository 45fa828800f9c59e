"""The board's rows for harvest figures, and for a figure that the score still lacks."""

from collections.abc import Sequence
from functools import partial

from companion.core.scoring import Scored
from companion.games.rice_paddy import figure_forms, figures
from companion.games.rice_paddy.harvest_form import pays
from companion.games.rice_paddy.rounds import Rounds, is_farming
from companion.games.rice_paddy.wording import cell_name
from companion.interview import lines, menus
from companion.interview.form import Change, Form
from companion.interview.guide import Entry
from companion.language import _
from companion.notation.lines import player_line
from scorers import Fault
from scorers.rice_paddy import Table

FIGURES_ROW, LACKING_ROW = "8", "80"


def figures_entry(scored: Scored[Table]) -> Entry:
    """The harvest figures that this play uses, any of which can be corrected."""
    held = {
        cell: scored.table.harvest[cell] for cell in figures.CELLS if cell in scored.table.harvest
    }
    return Entry(
        FIGURES_ROW,
        _("Harvest figures"),
        partial(figure_forms.choosing, held, partial(figure_forms.with_figure, scored)),
        True,
        lines.numbers_of(lines.directives(scored, "harvest")),
        lambda: "; ".join(f"{cell_name(cell)}: {rice}" for cell, rice in held.items()),
        lambda: _("Harvest figures"),
        is_aside=True,
    )


def lacking_entry(scored: Scored[Table], fault: Fault, entries: Sequence[Entry]) -> Entry:
    """A figure that the board shows, or the rice that is really on the table."""
    seat, number = int(fault.at[0] or 0), int(fault.at[1] or 0)
    name = scored.names[seat]

    def counted(rice: int) -> Change:
        line = player_line(name, f"counted:{rice}")
        return Change(Rounds(scored).rewritten(number, (), [line], is_farming))

    def figure(rice: int) -> Change:
        change = figure_forms.with_figure(scored, fault.facts["cell"], rice)
        after = lines.tried(scored.game, change.lines, scored.conditions)
        paid = "" if after.pending else f"{name}: {pays(after, seat, number)}"
        return change._replace(say=f"{paid} {change.say}".strip())

    def form() -> Form:
        if "cell" in fault.facts:
            cell, placing = fault.facts["cell"], fault.facts["is_for_placing"]
            note = _("Spirits 17 and 21 need the figures of every paddy that they could go on.")
            asked = figure_forms.cell_form(cell, figure, note if placing else "")
        else:
            question = _(
                "In round {round} {name} spent {spent}, but by my count had only {held}. How much "
                "rice was left after paying?",
                round=number,
                name=name,
                **fault.facts,
            )
            asked = menus.whole_number(name, question, figure_forms.RICE, counted)
        cause = next((it for it in entries if it.number == f"{number}{seat + 1}"), None)
        return asked._replace(back=cause.form if cause else None)

    return Entry(LACKING_ROW, _("Still needed"), form, False, is_needed=True)
