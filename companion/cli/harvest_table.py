"""`companion rice-paddy table`."""

from collections.abc import Mapping
from typing import Annotated

import typer

from companion.cli import options
from companion.cli.confirmation import Yes
from companion.core.figures import confirmed
from companion.core.questions import Action, Done, Question, confirm, menu
from companion.core.scoring import BadTable, read_lines
from companion.core.views import Columns, Text, View
from companion.errors import BadInput
from companion.games.rice_paddy import GAME, figures
from companion.games.rice_paddy.fields import harvest_figures
from companion.games.rice_paddy.harvest_table import grid_question
from companion.games.rice_paddy.spelling import UNKNOWN, harvest_lines
from companion.games.rice_paddy.wording import INK_TITLES, ROW_HEADINGS
from companion.language import N_, _
from companion.log import settings, undo
from companion.notation import source
from companion.terminal import asking, console, drawing
from companion.terminal.text import Style
from scorers.rice_paddy import Cell, Ink, Row
from scorers.rice_paddy.table import COLUMNS

ROWS_OF_THE_MENU = 5
FigureLines = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=N_("LINE…"),
        help=N_('Figures to remember, as in "@harvest black clean - - 9"; - leaves a cell alone.'),
    ),
]


def table(
    lines: FigureLines = None,
    file: options.File = None,
    export: Annotated[
        bool, typer.Option("--export", help=N_("Write the table as @harvest lines."))
    ] = False,
    clear: Annotated[bool, typer.Option("--clear", help=N_("Forget every figure first."))] = False,
    yes: Yes = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    can_ask, is_change = ask or console.is_interactive(), bool(lines or file or clear)
    if is_change:
        given = [*source.from_arguments(lines or ()), *(source.read_lines(file) if file else ())]
        cells = _read(given, may_be_empty=clear)
        if console.is_interactive() and not yes and not _is_confirmed(cells, clear):
            console.note(_("Nothing was changed."))
            return
        forgotten = dict.fromkeys(map(figures.key_of, figures.CELLS) if clear else ())
        write = undo.write_settings if clear else settings.write
        write(forgotten | figures.as_settings(cells))
    known = _known()
    if as_json:
        rows = {
            ink: {row: [known.get(Cell(ink, row, n)) for n in COLUMNS] for row in Row}
            for ink in Ink
        }
        console.show_json({"game": GAME.id, "harvest": rows})
    elif export:
        console.export(f"{line}\n" for line in harvest_lines(known))
    else:
        asks = can_ask and not is_change
        _show(known, ROWS_OF_THE_MENU * asks)
        if asks and _change_by_asking():
            _show(_known())


def _known() -> dict[Cell, int]:
    """Here a damaged file is a failure, not an empty table."""
    return figures.remembered(settings.read())


def _is_confirmed(cells: Mapping[Cell, int], clears: bool) -> bool:
    """Forgetting figures, and remembering odd ones, are each asked about first."""
    known = _known()
    forget = _("Forget the harvest figures? {count} are known.", count=len(known))
    if clears and known and not asking.ask(confirm(forget, Done)):
        return False
    doubt = confirmed(GAME, figures.as_settings(cells), {} if clears else settings.read(), Done)
    return not isinstance(doubt, Question) or asking.ask(doubt) is not None


def _read(lines: list[str], may_be_empty: bool) -> dict[Cell, int]:
    transcript = read_lines(GAME, lines)
    cells = harvest_figures(transcript)
    if errors := [problem for problem in transcript.problems if not problem.is_warning]:
        raise BadTable(errors)
    if not cells and (lines or not may_be_empty):
        raise BadInput(_('Type a line such as "{line}".', line="@harvest black clean - - 9"))
    return cells


def _show(known: Mapping[Cell, int], rows_after: int = 0) -> None:
    lines = []
    for ink in Ink:
        rows = [
            (_(ROW_HEADINGS[row]), *(str(known.get(Cell(ink, row, n), UNKNOWN)) for n in COLUMNS))
            for row in Row
        ]
        view: View = [Text(_(INK_TITLES[ink])), Columns((_("hexes"), *map(str, COLUMNS)), rows)]
        lines += [*drawing.draw(view, console.width()), ""]
    drawing.page_lines(lines, rows_after)
    for doubt in figures.doubts(figures.as_settings(known), {}):
        console.warn(doubt)
    if len(known) < len(figures.CELLS):
        text = _("A - is not known yet, and is asked for when a harvest needs it.")
        console.note(text, Style.DIM)


def _change_by_asking() -> bool:
    """Offers the grid that a first evening has. False if nothing was changed."""
    known = figures.as_settings(_known())
    actions = [
        Action("finish", _("Finish"), Done),
        Action("change", _("Fill it in or correct it"), lambda: grid_question(known, Done)),
    ]
    answer = asking.ask(menu(_("What now?"), actions, default="finish"))
    if answer and answer.value:
        settings.write(answer.value)
    return bool(answer and answer.value)
