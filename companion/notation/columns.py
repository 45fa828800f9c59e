"""A spreadsheet with a row of headings, such as `Name`, `Buttons` and `Empty`."""

import csv
import re
from typing import NamedTuple

from companion.notation.grammar import Grammar
from companion.notation.headings import Heading, heading_of
from companion.spelling import fold

_NAME = frozenset({"name", "player", "nombre", "jugador", "jugadora"})
_YES = frozenset({"x", "1", "y", "yes", "si", "true", "verdadero", "✓", "✔"})
_NO = frozenset({"0", "n", "no", "false", "falso"})


class Columns(NamedTuple):
    """What each column of the rows below holds. `names` is the place of the players' names."""

    grammar: Grammar
    delimiter: str
    headings: list[str]
    names: int

    def row(self, line: str) -> tuple[str, str] | None:
        """A row's player and their words, or None for a line that is no row."""
        cells = _cells(line, self.delimiter)
        if len(cells) <= max(1, self.names) or ":" in cells[self.names]:
            return None
        headings = self.headings + [""] * (len(cells) - len(self.headings))
        name = cells.pop(self.names)
        del headings[self.names]
        return name, ", ".join(filter(None, map(self._words, headings, cells)))

    def _words(self, heading: str, cell: str) -> str:
        is_a_remark = heading_of(heading) in (Heading.REMARK, Heading.TITLE)
        if cell in ("", "-") or (is_a_remark and not self.grammar.is_a_key(heading)):
            return ""
        term = self.grammar.vocabulary.exact(heading)
        is_a_tick = term and not term.counted and (not term.value or term.value_is_optional)
        if is_a_tick and fold(cell) in _YES | _NO:
            return heading if fold(cell) in _YES else ""
        whole = re.sub(r"^(\d+)\.0$", r"\1", cell)
        return f"{heading}: {whole}" if heading else cell


def columns_of(line: str, grammar: Grammar) -> Columns | None:
    """The columns, if the line heads them."""
    delimiter = next((it for it in "\t|;," if it in line), "")
    headings = _cells(line, delimiter) if delimiter else []
    filled = [place for place, heading in enumerate(headings) if heading]
    keys = [place for place in filled if grammar.is_a_key(headings[place])]
    names = [place for place in filled if fold(headings[place]) in _NAME]
    if keys and keys == filled and keys[0] and headings[keys[0]].istitle():
        names = [keys[0] - 1]  # the corner is often left empty
    return Columns(grammar, delimiter, headings, names[0]) if keys and names else None


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([re.sub("[\r\n]", " ", line)], delimiter=delimiter), [])
    return [cell.strip() for cell in cells]
