"""The board's harvest figures: we have no copy, so we ask for each once and remember it."""

from collections.abc import Mapping, Sequence
from itertools import product

from companion.core.game import Memory
from companion.games.rice_paddy.spelling import UNKNOWN, harvest_lines
from companion.games.rice_paddy.wording import WORDING
from scorers import Fault
from scorers.rice_paddy import Cell, Ink, Row, Table
from scorers.rice_paddy.limits import check_figures
from scorers.rice_paddy.table import COLUMNS

CELLS = [Cell(*parts) for parts in product(Ink, Row, COLUMNS)]


def remembered(memory: Memory) -> dict[Cell, int]:
    """The figures that earlier plays, or `rice-paddy table`, were given."""
    return {cell: int(memory[key_of(cell)]) for cell in CELLS if key_of(cell) in memory}


def as_settings(figures: Mapping[Cell, int | None]) -> dict[str, str | None]:
    """What to remember; None forgets a cell."""
    return {key_of(cell): None if rice is None else str(rice) for cell, rice in figures.items()}


def with_remembered(table: Table, memory: Memory) -> Table:
    """The table's own figures come first."""
    return table._replace(harvest={**remembered(memory), **table.harvest})


def supply(lines: Sequence[str], faults: Sequence[Fault], memory: Memory) -> list[str]:
    """Adds the missing cells that we know, so that a play holds every figure it was scored with."""
    known = remembered(memory)
    cells = (fault.facts["cell"] for fault in faults if not fault.is_warning)
    return [*lines, *harvest_lines({cell: known[cell] for cell in cells if cell in known})]


def row_of(known: Mapping[Cell, int], ink: Ink, row: Row) -> list[str]:
    """One row's figures, as the notation writes them."""
    return [str(known.get(Cell(ink, row, column), UNKNOWN)) for column in COLUMNS]


def oddities(known: Mapping[Cell, int], about: Cell | None = None) -> list[str]:
    """Where a bigger or cleaner paddy would pay less."""
    return [
        WORDING.fault(fault)
        for fault in check_figures(known)
        if about in (None, fault.facts["cell"], fault.facts["better"])
    ]


def key_of(cell: Cell) -> str:
    """The setting that holds a cell's figure."""
    return "/".join(["harvest", *map(str, cell)])
