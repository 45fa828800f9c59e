"""Finding the entries that a correction has made impossible."""

from collections.abc import Sequence

from companion.plays.play import Entry
from companion.scoring import BadTable


def steps_at_fault(entries: Sequence[Entry], bad: BadTable) -> list[str]:
    """For each problem, the step that wrote its line; "" if it is on no line."""
    by_line = ["", *(entry.step for entry in entries for _line in entry.lines)]
    return [by_line[it.line] if it.line < len(by_line) else "" for it in bad.problems]
