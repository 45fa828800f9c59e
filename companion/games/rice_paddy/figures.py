"""The board's harvest figures: we have no copy, so we ask for each once and remember it."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING

from companion.display import console
from companion.games.rice_paddy.notation import harvest_lines
from companion.games.rice_paddy.wording import INKS, WORDING
from companion.language import N_, _
from companion.storage import settings
from scorers import Fault
from scorers.rice_paddy import Cell, Ink, Row, Table
from scorers.rice_paddy.limits import check_figures
from scorers.rice_paddy.table import COLUMNS

if TYPE_CHECKING:
    from companion.asking.interview import Interview
    from companion.asking.questions import Question

SECTION = "harvest"
MOST_RICE = 9999
CELLS = [Cell(*parts) for parts in product(Ink, Row, COLUMNS)]
ROWS_ON_THE_BOARD = {
    "clean": N_("first row (no pests)"),
    "insect": N_("second row (one insect)"),
    "weed": N_("third row (one weed)"),
    "infested": N_("last row (two or more pests)"),
}


def key_of(cell: Cell) -> str:
    return "/".join(map(str, cell))


def remembered() -> dict[Cell, int]:
    kept = settings.recall(SECTION)
    return {cell: int(kept[key_of(cell)]) for cell in CELLS if key_of(cell) in kept}


def remember(cell: Cell, rice: int) -> None:
    settings.remember(SECTION, {key_of(cell): str(rice)})


def with_remembered(table: Table) -> Table:
    return table._replace(harvest={**remembered(), **table.harvest})


def supply(faults: Sequence[Fault], interview: "Interview | None") -> list[str]:
    """Lines for the missing cells, so that the play holds every figure it was scored with."""
    known = remembered()
    supplied = {}
    for facts in (fault.facts for fault in faults if not fault.is_warning):
        cell = facts["cell"]
        # A figure that was typed in this step is asked again on the way back, to mend a slip.
        if interview and (cell not in known or interview.earlier(key_of(cell)) is not None):
            rice = interview.ask_number(key_of(cell), cell_question(cell, facts["is_for_placing"]))
            if known.get(cell) != rice:
                known[cell] = rice
                remember(cell, rice)
                warn_of_oddities(known, about=cell)
        if cell in known:
            supplied[cell] = known[cell]
    return harvest_lines(supplied)


def cell_question(cell: Cell, is_for_placing: bool = False) -> "Question":
    from companion.asking import questions

    text = _(
        "On the board's harvest table, {row}, column {column}: the {ink} figure?",
        row=_(ROWS_ON_THE_BOARD[cell.row]),
        column=cell.column,
        ink=_(INKS[cell.ink]),
    )
    return questions.number(
        text,
        MOST_RICE,
        default=None,
        hint=_(
            "It is remembered for later plays. Spirits 17 and 21 need the figures of every paddy "
            "that they could go on."
        )
        if is_for_placing
        else _("It is remembered for later plays."),
    )


def warn_of_oddities(figures: Mapping[Cell, int], about: Cell | None = None) -> None:
    for fault in check_figures(figures):
        if about in (None, fault.facts["cell"], fault.facts["better"]):
            console.warn(WORDING.fault(fault))
