"""`companion rice-paddy table`."""

from collections.abc import Mapping
from typing import Annotated

import typer

from companion.cli import options
from companion.core.scoring import BadTable, read_lines
from companion.errors import BadInput
from companion.games.rice_paddy import GAME, figures, notation
from companion.games.rice_paddy.figure_forms import ROWS, row_form, table_menu
from companion.games.rice_paddy.wording import ROW_HEADINGS
from companion.interview import menus
from companion.interview.form import BACK, Done
from companion.language import N_, _
from companion.log import settings
from companion.notation import source
from companion.session.conversation import ask as ask_form
from companion.terminal import console, tables
from companion.terminal.text import Style
from scorers.rice_paddy import Cell, Ink, Row
from scorers.rice_paddy.table import COLUMNS


def table(
    lines: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=N_("LINE…"),
            help=N_(
                'Figures to remember, as in "@harvest black clean - - 9"; - leaves a cell alone.'
            ),
        ),
    ] = None,
    file: options.File = None,
    export: Annotated[
        bool, typer.Option("--export", help=N_("Write the table as @harvest lines."))
    ] = False,
    clear: Annotated[bool, typer.Option("--clear", help=N_("Forget every figure first."))] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help=N_("Do not ask first."))] = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Show, fill or correct the remembered harvest figures."""
    can_ask, is_change = ask or console.is_interactive(), bool(lines or file or clear)
    if is_change:
        given = [*source.from_arguments(lines or ()), *(source.read_lines(file) if file else ())]
        cells = _read(given, may_be_empty=clear)
        if clear and console.is_interactive() and not yes and not _agrees_to_clear():
            console.note(_("Nothing was changed."))
            return
        forgotten = dict.fromkeys(figures.CELLS if clear else ())
        settings.write(figures.as_settings(forgotten | cells), undoable=clear)
    known = _known()
    if as_json:
        rows = {
            ink: {row: [known.get(Cell(ink, row, n)) for n in COLUMNS] for row in Row}
            for ink in Ink
        }
        console.show_json({"game": GAME.id, "harvest": rows})
    elif export:
        console.export(f"{line}\n" for line in notation.harvest_lines(known))
    else:
        _show(known)
        while not is_change and can_ask and _change_by_asking():
            _show(_known())


def _known() -> dict[Cell, int]:
    """Here a damaged file is a failure, not an empty table."""
    return figures.remembered(settings.read())


def _agrees_to_clear() -> bool:
    if not (known := _known()):
        return True
    question = _("Forget the harvest figures? {count} are known.", count=len(known))
    return ask_form(menus.yes_no(question, Done, lambda: BACK)) == Done()


def _read(lines: list[str], may_be_empty: bool) -> dict[Cell, int]:
    transcript = read_lines(GAME, lines)
    cells = notation.harvest_figures(transcript)
    if errors := [problem for problem in transcript.problems if not problem.is_warning]:
        raise BadTable(errors)
    if not cells and (lines or not may_be_empty):
        raise BadInput(_('Type a line such as "{line}".', line="@harvest black clean - - 9"))
    return cells


def _show(known: Mapping[Cell, int]) -> None:
    titles = {Ink.BLACK: _("Black figures, rounds 1 to 6"), Ink.GREY: _("Grey figures, round 7")}
    for ink, title in titles.items():
        rows = [(_(ROW_HEADINGS[row]), *figures.row_of(known, ink, row)) for row in Row]
        headers = (_("hexes"), *map(str, COLUMNS))
        console.show([title, *tables.table(headers, rows, "lrrrrrr", 0, console.width()), ""])
    for oddity in figures.oddities(known):
        console.warn(oddity)
    if len(known) < len(figures.CELLS):
        text = _("A - is not known yet, and is asked for when a harvest needs it.")
        console.note(text, Style.DIM)


def _change_by_asking() -> bool:
    """One row, or all of them in turn. False if they are done."""
    chosen = ask_form(table_menu(), GAME)
    if chosen in (BACK, Done()):
        return False
    rows, place = [ROWS[int(it)] for it in chosen.value.split()], 0
    while 0 <= place < len(rows):
        answer = ask_form(row_form(_known(), *rows[place]), GAME)
        if answer != BACK:
            cells = zip(COLUMNS, answer.value.split(), strict=False)
            typed = {Cell(*rows[place], n): int(it) if it.isdigit() else None for n, it in cells}
            settings.write(figures.as_settings(typed))
        place += -1 if answer == BACK else 1
    return True
