"""Asking for the board's harvest figures, and correcting them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import TypeAlias

from companion.core import editing
from companion.core.guide import Entry
from companion.core.questions import Action, Change, Done, Outcome, Question, ask_for, confirm, menu
from companion.core.scoring import Scored
from companion.core.views import Text, Tone
from companion.fields.base import Context, Field
from companion.fields.controls import Edits, Layout, Section, Stepper
from companion.games.rice_paddy import figures
from companion.games.rice_paddy.fields import MOST_RICE
from companion.games.rice_paddy.figures import Figures
from companion.games.rice_paddy.spelling import harvest_lines
from companion.games.rice_paddy.wording import INK_TITLES, ROW_HEADINGS, cell_name
from companion.language import N_, _, ngettext
from scorers.rice_paddy import Cell, Ink, Row, Table
from scorers.rice_paddy.table import COLUMNS

GRID = "harvest-table"
# Is given the figures that a form changed. None stands for one that was emptied.
WithChanges: TypeAlias = Callable[[Mapping[Cell, int | None]], Outcome]

_ROWS_ON_THE_BOARD = {
    "clean": N_("first row (no pests)"),
    "insect": N_("second row (one insect)"),
    "weed": N_("third row (one weed)"),
    "infested": N_("last row (two or more pests)"),
}
_MOST_DOUBTS_SHOWN = 3


class _Cells(Field[Figures]):
    """Some cells of the harvest table, each of which must be filled in."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.blank, self._cells = {}, cells

    def edited(self, value: Figures, edits: Edits, path: str) -> Figures:
        given = {cell: edits.get(figures.key_of(cell), value.get(cell)) for cell in self._cells}
        return {cell: rice for cell, rice in given.items() if isinstance(rice, int)}

    def own_sections(self, value: Figures, context: Context) -> Sequence[Section]:
        return [Section([_stepper(value, cell)._replace(is_required=True) for cell in self._cells])]


class _Grid(_Cells):
    """The whole table as the board lays it out, a colour at a time. Any cell may stay blank."""

    def own_sections(self, value: Figures, context: Context) -> Sequence[Section]:
        return [
            Section(
                [
                    _stepper(value, Cell(ink, row, column))._replace(
                        label=ngettext("{n} hex", "{n} hexes", column), short=str(column)
                    )
                    for column in COLUMNS
                ],
                _(ROW_HEADINGS[row]),
                layout=Layout.ROW,
                page=_(INK_TITLES[ink]) if row is Row.CLEAN else "",
            )
            for ink, row in product(Ink, Row)
        ]


def _stepper(value: Figures, cell: Cell) -> Stepper:
    name = cell_name(cell)
    place = _(
        "On the board: {row}, column {column}.",
        row=_(_ROWS_ON_THE_BOARD[cell.row]),
        column=cell.column,
    )
    label = name[0].upper() + name[1:]
    return Stepper(figures.key_of(cell), label, value.get(cell), most=MOST_RICE, hint=place)


def grid_question(known: Figures, then: WithChanges) -> Question:
    """The whole harvest table, to fill in or correct."""

    def answer(given: Figures) -> Outcome:
        changed = [cell for cell in figures.CELLS if given.get(cell) != known.get(cell)]
        return _unless_doubtful(given, {cell: given.get(cell) for cell in changed}, then)

    view = [Text(_("Copy it from the board. A blank is asked for when a harvest needs it."))]
    return ask_for(_("Harvest table"), _Grid(figures.CELLS), known, answer, view)


def cells_question(cells: Sequence[Cell], known: Figures, then: WithChanges) -> Question:
    """The figures that a harvest needs, and that nobody has given yet."""
    text = _(
        "Copy it from the board's harvest table, just as it is printed. We have allowed for "
        "fertiliser and Spirits."
    )
    return ask_for(
        ngettext("A figure from the board", "Figures from the board", len(cells)),
        _Cells(cells),
        {},
        lambda given: _unless_doubtful({**known, **given}, given, then),
        [Text(text)],
    )


def doubts_question(doubts: Iterable[str], yes: Callable[[], Outcome]) -> Question:
    """Asks whether odd figures are really what the board shows."""
    view = [Text(doubt, Tone.WARNING) for doubt in doubts][:_MOST_DOUBTS_SHOWN]
    return confirm(_("Is that what the board shows?"), yes, view=view)


def _unless_doubtful(
    known: Figures, changes: Mapping[Cell, int | None], then: WithChanges
) -> Outcome:
    doubts = figures.doubts(known, changes)
    return doubts_question(doubts, partial(then, changes)) if doubts else then(changes)


def known_to(scored: Scored[Table]) -> Figures:
    """The figures in a play's lines, and the remembered ones."""
    return figures.with_remembered(scored.table, scored.conditions.memory).harvest


def missing_cells(scored: Scored[Table]) -> list[Cell]:
    """The cells that keep the table from being scored."""
    return [fault.facts["cell"] for fault in scored.pending if fault.code == "missing-cell"]


def with_figures(scored: Scored[Table], changes: Mapping[Cell, int | None]) -> Change:
    """Remembers the figures, and writes those that this play uses into its lines."""
    used = {*scored.table.harvest, *missing_cells(scored)}
    merged = {**scored.table.harvest, **changes}
    held = {cell: rice for cell, rice in merged.items() if cell in used and rice is not None}
    old = editing.directive_lines(scored, "harvest")
    lines = editing.rewritten(scored, old, harvest_lines(held) or ["@harvest none"])
    return Change(lines, remember=figures.as_settings(changes))


def grid_entry(scored: Scored[Table], is_offered: bool) -> Entry:
    """The harvest table. If it `is_offered`, a table that knows no figure is asked for it first."""
    known, lines = known_to(scored), editing.directive_lines(scored, "harvest")
    save = partial(with_figures, scored)
    actions = [
        Action("skip", _("Skip: ask for each figure when it is needed"), partial(save, {})),
        Action("fill", _("Copy the whole table now"), Done),
    ]
    view = [Text(_("We do not have the board's figures. Give each once, and it is remembered."))]
    return Entry(
        GRID,
        _("Harvest table"),
        partial(grid_question, known, save),
        not is_offered or bool(known or lines) or editing.has_entries(scored.transcript),
        stage=GRID,
        lines=editing.line_numbers(lines),
        summary=lambda: ngettext("{n} figure", "{n} figures", len(known)),
        before=partial(menu, _("Harvest table"), actions, view, "skip"),
    )


def missing_entries(scored: Scored[Table]) -> list[Entry]:
    """An entry for the figures that typed lines or a ruling have made necessary, if any."""
    if not (cells := missing_cells(scored)):
        return []
    question = partial(cells_question, cells, known_to(scored), partial(with_figures, scored))
    return [Entry("missing-figures", _("A figure"), question, False, is_needed=True)]
