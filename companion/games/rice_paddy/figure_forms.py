"""Asking for the board's harvest figures, and correcting them."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product

from companion.core.scoring import Scored
from companion.games.rice_paddy import figures
from companion.games.rice_paddy.spelling import harvest_lines, read_figures
from companion.games.rice_paddy.wording import INKS, PESTS, cell_name
from companion.interview import lines, menus
from companion.interview.form import Change, Done, Form, Outcome
from companion.interview.menus import Option
from companion.interview.shorthand import by_label
from companion.language import N_, _
from companion.notation.tokens import Cursor
from companion.spelling import fold
from scorers.rice_paddy import Cell, Ink, Row, Table

RICE = range(10_000)
ROWS = list(product(Ink, Row))
ROWS_ON_THE_BOARD = {
    "clean": N_("first row (no pests)"),
    "insect": N_("second row (one insect)"),
    "weed": N_("third row (one weed)"),
    "infested": N_("last row (two or more pests)"),
}


def cell_form(cell: Cell, then: Callable[[int], Outcome], note: str = "") -> Form:
    """One figure, named as the board shows it."""
    question = _(
        "On the board's harvest table, {row}, column {column} (hexes, and one more if "
        "fertilised): the {ink} figure?",
        row=_(ROWS_ON_THE_BOARD[cell.row]),
        column=cell.column,
        ink=_(INKS[cell.ink]),
    )
    form = menus.whole_number(_("A figure from the board"), question, RICE, then)
    return form._replace(hint=f"{_('It is remembered for later plays.')} {note}".strip())


def with_figure(scored: Scored[Table], cell: Cell, rice: int) -> Change:
    """In this play, and for later ones."""
    said = lines.directives(scored, "harvest")
    changed = lines.rewritten(scored, said, harvest_lines({**scored.table.harvest, cell: rice}))
    known = {**figures.remembered(scored.conditions.memory), cell: rice}
    say = " ".join(f"! {it}" for it in figures.oddities(known, about=cell)[:1])
    return Change(changed, say, figures.as_settings({cell: rice}))


def choosing(held: Mapping[Cell, int], then: Callable[[Cell, int], Outcome]) -> Form:
    """Which of these figures is wrong, and what it should be."""
    forms = {cell: cell_form(cell, partial(then, cell)) for cell in held}
    options = [
        Option(f"{cell_name(it)}: {held[it]}", partial(forms.__getitem__, it)) for it in forms
    ]
    return menus.choice(_("Which figure is wrong?"), options, default="1")


def table_menu() -> Form:
    """Gives the places in ROWS of the rows to fill in, if any."""
    options = [
        Option(_("Finish"), Done),
        Option(_("Fill it in, row by row"), lambda: Done(" ".join(map(str, range(len(ROWS)))))),
        *(
            Option(f"{_(INKS[ink])}, {_(PESTS[row])}", partial(Done, str(place)))
            for place, (ink, row) in enumerate(ROWS)
        ),
    ]
    return menus.choice(_("What now?"), options, "1", _("Choose a row to correct it."))


def row_form(known: Mapping[Cell, int], ink: Ink, row: Row) -> Form:
    """Gives the row's figures, with - for those not known."""
    standing = figures.row_of(known, ink, row)

    def answer(text: str) -> Done:
        rest, replaced = by_label(fold(text), "abcdef")
        typed = [word.name for word in read_figures(Cursor(rest))] if rest.strip() else standing
        columns = dict(enumerate(standing)) | dict(enumerate(typed)) | replaced
        return Done(" ".join(it.name for it in read_figures(Cursor(" ".join(columns.values())))))

    question = _(
        "The six {ink} figures of the {row}?", ink=_(INKS[ink]), row=_(ROWS_ON_THE_BOARD[row])
    )
    now = "  ".join(f"{label}:{it}" for label, it in zip("abcdef", standing, strict=True))
    hint = _("Left to right, with spaces; - for one you lack. c30 changes just the third.")
    return Form("", answer, hint, view=menus.saying(f"{question}\n{now}"), enter=_("done"))
