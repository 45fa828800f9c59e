"""The board's harvest figures: we have no copy, so we ask for each once and remember it."""

from collections.abc import Mapping, Sequence
from itertools import product
from operator import ne
from typing import TypeAlias

from companion.core.game import Memory
from companion.fields.controls import Section, Stepper
from companion.games.rice_paddy.fields import MOST_RICE
from companion.games.rice_paddy.spelling import harvest_lines
from companion.games.rice_paddy.wording import WORDING, cell_name
from companion.language import N_, _
from scorers import Fault
from scorers.rice_paddy import Cell, Ink, Row, Table
from scorers.rice_paddy.limits import check_figures
from scorers.rice_paddy.table import COLUMNS

Figures: TypeAlias = Mapping[Cell, int]
CELLS = [Cell(*parts) for parts in product(Ink, Row, COLUMNS)]
# These only decide which figures are confirmed. They are not from the board.
MOST_RICE_A_HEX, FAR_RATIO = 50, 4
_ROWS_ON_THE_BOARD = {
    "clean": N_("first row (no pests)"),
    "insect": N_("second row (one insect)"),
    "weed": N_("third row (one weed)"),
    "infested": N_("last row (two or more pests)"),
}


def remembered(memory: Memory) -> dict[Cell, int]:
    """The figures that earlier plays, or `rice-paddy table`, were given."""
    return {cell: int(memory[key_of(cell)]) for cell in CELLS if key_of(cell) in memory}


def as_settings(figures: Figures) -> dict[str, str]:
    """The figures as they are remembered."""
    return {key_of(cell): str(rice) for cell, rice in figures.items()}


def with_remembered(table: Table, memory: Memory) -> Table:
    """The table's own figures come first."""
    return table._replace(harvest={**remembered(memory), **table.harvest})


def supply(lines: Sequence[str], faults: Sequence[Fault], memory: Memory) -> list[str]:
    """Adds the missing cells that we know, so that a play holds every figure it was scored with."""
    known = remembered(memory)
    cells = (fault.facts["cell"] for fault in faults if not fault.is_warning)
    return [*lines, *harvest_lines({cell: known[cell] for cell in cells if cell in known})]


def stepper(cell: Cell) -> Stepper:
    """The count that asks for a cell."""
    name, row = cell_name(cell), _(_ROWS_ON_THE_BOARD[cell.row])
    place = _("On the board: {row}, column {column}.", row=row, column=cell.column)
    return Stepper(key_of(cell), name[0].upper() + name[1:], None, most=MOST_RICE, hint=place)


def figure_field(fault: Fault) -> Section:
    """Asks for the cell that a harvest lacks."""
    count = stepper(fault.facts["cell"])
    allowance = _("We have allowed for Spirits, and for fertiliser, which adds one hex.")
    hint = f"{count.hint} {allowance}"
    return Section([count._replace(hint=hint, is_required=True)])


def doubts(new: Memory, memory: Memory) -> list[str]:
    """Why some of the new figures may be mistyped, a sentence for each."""
    about, known = remembered(new), remembered({**memory, **new})
    found = {
        cell: _("{rice} is far from the usual for {cell}.", rice=known[cell], cell=cell_name(cell))
        for cell in about
        if _is_far_off(cell, known)
    }
    for fault in check_figures(known):
        pair = [cell for cell in (fault.facts["cell"], fault.facts["better"]) if cell in about]
        if pair and not found.keys() & pair:
            text = WORDING.fault(fault)
            found[pair[0]] = text[0].upper() + text[1:]
    return list(found.values())


def _is_far_off(cell: Cell, known: Figures) -> bool:
    """Whether a figure is absurd by itself, or far from most of the known ones in line with it."""
    in_line = [other for other in known if sum(map(ne, cell, other)) == 1]
    in_line = [other for other in in_line if _per_hex(other, known) <= MOST_RICE_A_HEX]
    rates = [sorted([_per_hex(cell, known), _per_hex(other, known)]) for other in in_line]
    far = sum(high > FAR_RATIO * low for low, high in rates)
    return _per_hex(cell, known) > MOST_RICE_A_HEX or far > len(in_line) / 2


def _per_hex(cell: Cell, known: Figures) -> float:
    return max(1, known[cell] / cell.column)


def key_of(cell: Cell) -> str:
    """The setting that holds a cell's figure."""
    return "/".join(["harvest", *map(str, cell)])
