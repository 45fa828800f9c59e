"""The harvest figures that a play in progress holds, and correcting one of them."""

from companion.asking import questions
from companion.asking.conflicts import steps_at_fault
from companion.asking.interview import Interview
from companion.asking.questions import Option
from companion.display import console
from companion.display.text import Style
from companion.games.rice_paddy import figures
from companion.games.rice_paddy.notation import harvest_lines
from companion.games.rice_paddy.wording import cell_name
from companion.language import _
from companion.scoring import BadTable, evaluate
from scorers.rice_paddy import Cell


def mention_differences(interview: Interview) -> None:
    known = figures.remembered()
    for cell, rice in interview.so_far().table.harvest.items():
        if known.get(cell, rice) != rice:
            text = _(
                "This play pays {rice} for {cell}, but the remembered table now says {other}.",
                rice=rice,
                cell=cell_name(cell),
                other=known[cell],
            )
            interview.say(text, Style.WARNING)


def correct(interview: Interview) -> list[str]:
    """In this play and for later ones. Spending that no longer fits is asked again."""
    held: dict[Cell, int] = dict(interview.table_of_others().harvest)
    cells = {figures.key_of(cell): cell for cell in figures.CELLS if cell in held}
    options = [Option(key, f"{cell_name(cell)}: {held[cell]}") for key, cell in cells.items()]
    cell = cells[interview.ask("cell", questions.choice(_("Which figure?"), options))]
    held[cell] = interview.ask_number("figure", figures.cell_question(cell))
    figures.remember(cell, held[cell])

    play = interview.play
    play.remove_lines(lambda line: line.startswith("@harvest "))
    play.keep(harvest_lines(held))
    while True:
        try:
            evaluate(interview.game, play.lines, interview.conditions)
        except BadTable as bad:
            console.note(_("With that figure someone spent more than they had. Enter it again."))
            play.take_back(steps_at_fault(play.entries, bad)[0])
        else:
            return []
