"""The whole harvest table as one form, laid out like the board."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product

from companion.core import editing
from companion.core.figures import Figures, confirmed, missing
from companion.core.game import Memory
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Done, Outcome, Question, ask_for, menu
from companion.core.scoring import Scored
from companion.core.slots import table_entry
from companion.core.views import Text
from companion.fields.controls import Layout, Section
from companion.games.rice_paddy import GAME, figures
from companion.games.rice_paddy.fields import PIECES
from companion.games.rice_paddy.spelling import harvest_lines
from companion.games.rice_paddy.wording import INK_TITLES, ROW_HEADINGS
from companion.language import _, ngettext
from scorers.rice_paddy import Cell, Ink, Row, Table
from scorers.rice_paddy.table import COLUMNS

GRID = "harvest-table"


def grid_question(known: Memory, then: Callable[[Mapping[str, str | None]], Outcome]) -> Question:
    """`then` is given the settings that changed, with None for a figure that was emptied."""

    def answer(given: Memory) -> Outcome:
        new = {key: rice for key, rice in given.items() if rice != known.get(key)}
        emptied = dict.fromkeys(known.keys() - given.keys())
        return confirmed(GAME, new, given, partial(then, emptied | new))

    grid = Figures([_row(ink, row) for ink, row in product(Ink, Row)])
    view = [Text(_("Copy it from the board. A blank is asked for when a harvest needs it."))]
    return ask_for(_("Harvest table"), grid, known, answer, view)


def _row(ink: Ink, row: Row) -> Section:
    steppers = [
        figures.stepper(Cell(ink, row, n))._replace(label=PIECES.counted("hex", n), short=str(n))
        for n in COLUMNS
    ]
    page = _(INK_TITLES[ink]) if row is Row.CLEAN else ""
    return Section(steppers, _(ROW_HEADINGS[row]), layout=Layout.ROW, page=page)


def known_to(scored: Scored[Table]) -> Memory:
    """The figures in a play's lines, and the remembered ones."""
    return figures.as_settings(GAME.recall(scored.table, scored.conditions.memory).harvest)


def grid_entry(scored: Scored[Table], is_offered: bool) -> Entry:
    """The harvest table. If it `is_offered`, a table that knows no figure is asked for it first."""
    known, label, save = known_to(scored), _("Harvest table"), partial(_saved, scored)
    actions = [
        Action("skip", _("Skip: ask for each figure when it is needed"), partial(save, {})),
        Action("fill", _("Copy the whole table now"), Done),
    ]
    view = [Text(_("We do not have the board's figures. Give each once, and it is remembered."))]
    entry = table_entry(scored, "harvest", GRID, label, partial(grid_question, known, save))
    return entry._replace(
        is_answered=entry.is_answered or bool(known) or not is_offered,
        is_aside=not is_offered,
        summary=lambda: ngettext("{n} figure", "{n} figures", len(known)),
        before=partial(menu, label, actions, view, "skip"),
    )


def _saved(scored: Scored[Table], changes: Mapping[str, str | None]) -> Change:
    """Remembers the figures, and writes those that this play uses into its lines."""
    used = {*scored.table.harvest, *(fault.facts["cell"] for fault in missing(scored))}
    merged = {**figures.as_settings(scored.table.harvest), **changes}
    held = {cell: int(rice) for cell in used if (rice := merged.get(figures.key_of(cell)))}
    old = editing.directive_lines(scored, "harvest")
    lines = editing.rewritten(scored, old, harvest_lines(held) or ["@harvest none"])
    return Change(lines, remember=changes)
