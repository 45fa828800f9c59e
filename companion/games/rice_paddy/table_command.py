"""`companion rice-paddy table`."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Annotated

import typer

from companion.asking import dialogue, questions
from companion.asking.questions import GoBack, Option, Question
from companion.cli import options
from companion.display import console, tables
from companion.display.text import Style
from companion.errors import BadInput
from companion.games.rice_paddy import GAME, figures, notation
from companion.games.rice_paddy.wording import INKS, ROWS
from companion.language import N_, _
from companion.notation import source
from companion.notation.tokens import Cursor
from companion.notation.transcript import Transcript
from companion.scoring import BadTable
from companion.storage import settings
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
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    given = [*source.from_arguments(lines or ()), *(source.read_lines(file) if file else ())]
    is_change = bool(lines or file or clear)
    if is_change:
        _store({**dict.fromkeys(figures.CELLS if clear else ()), **_read(given, clear)})
    settings.read(figures.SECTION)  # here a damaged file is a failure, not an empty table
    known = figures.remembered()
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
        while not is_change and (ask or console.is_interactive()) and _change_by_asking():
            _show(figures.remembered())


def _read(lines: list[str], may_be_empty: bool) -> dict[Cell, int]:
    transcript = Transcript(GAME.grammar, lines)
    cells = notation.harvest_figures(transcript)
    if errors := [problem for problem in transcript.problems if not problem.is_warning]:
        raise BadTable(errors)
    if not cells and (lines or not may_be_empty):
        raise BadInput(_('Type a line such as "{line}".', line="@harvest black clean - - 9"))
    return cells


def _store(cells: Mapping[Cell, int | None]) -> None:
    values = {figures.key_of(cell): None if it is None else str(it) for cell, it in cells.items()}
    settings.write(figures.SECTION, values)


def _show(known: Mapping[Cell, int]) -> None:
    for ink, title in (
        (Ink.BLACK, _("Black figures, rounds 1 to 6")),
        (Ink.GREY, _("Grey figures, round 7")),
    ):
        rows = [(_(ROWS[row]), *_row(known, ink, row)) for row in Row]
        headers = (_("hexes"), *map(str, COLUMNS))
        console.show([title, *tables.table(headers, rows, "lrrrrrr", 0, console.width()), ""])
    figures.warn_of_oddities(known)
    if len(known) < len(figures.CELLS):
        console.note(
            _("A - is not known yet, and is asked for when a harvest needs it."), Style.DIM
        )


def _row(known: Mapping[Cell, int], ink: Ink, row: Row) -> list[str]:
    return [str(known.get(Cell(ink, row, column), notation.UNKNOWN)) for column in COLUMNS]


def _change_by_asking() -> bool:
    choices = [
        Option("done", _("Finish")),
        Option("fill", _("Fill it in, row by row")),
        Option("cell", _("Correct one cell")),
    ]
    answer = dialogue.ask_first(questions.choice(_("What now?"), choices, "done"))
    with suppress(GoBack):
        if answer == "fill":
            _fill()
        elif answer == "cell":
            _correct_cell()
    return answer not in (None, "done")


def _fill() -> None:
    rows, index = list(product(Ink, Row)), 0
    while 0 <= index < len(rows):
        ink, row = rows[index]
        question = Question(
            _(
                "The six {ink} figures of the {row}?",
                ink=_(INKS[ink]),
                row=_(figures.ROWS_ON_THE_BOARD[row]),
            ),
            lambda typed: " ".join(word.name for word in notation.read_figures(Cursor(typed))),
            hint=_("Left to right, with spaces; - for one you lack."),
            default=" ".join(_row(figures.remembered(), ink, row)),
        )
        if (answer := dialogue.ask_first(question)) is None:
            index -= 1
            continue
        cells = zip(COLUMNS, answer.split(), strict=False)
        _store({Cell(ink, row, n): None if it == notation.UNKNOWN else int(it) for n, it in cells})
        index += 1


def _correct_cell() -> None:
    rows = [
        Option(f"{ink} {row}", f"{_(INKS[ink])}, {_(ROWS[row])}") for ink, row in product(Ink, Row)
    ]
    ink, row = dialogue.ask(questions.choice(_("Which row?"), rows)).split()
    column = dialogue.ask(questions.number(_("Which column?"), COLUMNS[-1], COLUMNS[0], None))
    cell = Cell(Ink(ink), Row(row), int(column))
    _store({cell: int(dialogue.ask(figures.cell_question(cell)))})
