"""A spreadsheet with a row of headings, such as `Name`, `Buttons` and `Empty`."""

import csv
import re
from itertools import zip_longest
from typing import NamedTuple

from companion.notation.grammar import UNSCORED, Grammar
from companion.notation.headings import Heading, heading_of
from companion.notation.pasted import undressed
from companion.spelling import fold

_NAME = re.compile("names?|players?|player name|who|nombres?|jugador(?:a|as|es)?|quien")
_ROUND = frozenset({"round", "ronda"})
_YES = frozenset({"x", "1", "y", "yes", "si", "true", "verdadero", "✓", "✔"})
_NO = frozenset({"0", "n", "no", "false", "falso"})


class Columns(NamedTuple):
    """What each column of the rows below holds. `names` is the place of the players' names."""

    grammar: Grammar
    delimiter: str
    headings: list[str]
    names: int

    def row(self, line: str) -> tuple[str, str] | None:
        """A row's label and what follows it, or None for a line that is no row.

        The label is its player, or else its round, as in the line `Round 2: Ana: 3r`.
        """
        cells = _cells(line, self.delimiter)
        if len(cells) <= max(1, self.names) or ":" in cells[self.names].rstrip(":"):
            return None
        filled = list(zip_longest(self.headings, cells, fillvalue=""))
        name = undressed(filled.pop(self.names)[1].rstrip(":"))
        rounds = [cell for heading, cell in filled if fold(heading) in _ROUND and cell]
        words = self._all_words([it for it in filled if fold(it[0]) not in _ROUND])
        return (f"Round {rounds[0]}", f"{name}: {words}") if rounds else (name, words)

    def _all_words(self, cells: list[tuple[str, str]]) -> str:
        """Beside the pieces a total is the spreadsheet's own sum, which we work out afresh."""
        said = [
            (term.name if (term := self.grammar.vocabulary.exact(heading)) else "", words)
            for heading, cell in cells
            if (words := self._words(heading, cell))
        ]
        has_pieces = any(name not in {*UNSCORED, "extra"} for name, _words in said)
        return ", ".join(words for name, words in said if name != "total" or not has_pieces)

    def _words(self, heading: str, cell: str) -> str:
        is_a_remark = heading_of(heading) in (Heading.REMARK, Heading.TITLE)
        if cell in ("", "-") or (is_a_remark and not self.grammar.is_a_key(heading)):
            return ""
        term = self.grammar.vocabulary.exact(heading)
        if cell == "0" and term and term.value and not term.example.isdigit():
            return ""  # no balcony, or nothing on the Barn
        is_a_tick = term and not term.counted and (not term.value or term.value_is_optional)
        if is_a_tick and fold(cell) in _YES | _NO:
            return heading if fold(cell) in _YES else ""
        whole = re.sub(r"^(\d+)\.0$", r"\1", cell)
        return f"{heading}: {whole}" if heading else cell


def columns_of(line: str, grammar: Grammar) -> Columns | None:
    """The columns, if the line heads them."""
    delimiter = next((it for it in "\t|;," if it in line), "")
    headings = [it.rstrip(":") for it in _cells(line, delimiter)] if delimiter else []
    filled = [place for place, heading in enumerate(headings) if heading]
    keys = [place for place in filled if grammar.is_a_key(headings[place])]
    names = [place for place in filled if _NAME.fullmatch(fold(headings[place]))]
    if keys and keys == filled and keys[0] and headings[keys[0]].istitle():
        names = [keys[0] - 1]  # the corner is often left empty
    return Columns(grammar, delimiter, headings, names[0]) if keys and names else None


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([re.sub("[\r\n]", " ", line)], delimiter=delimiter), [])
    return [cell.strip() for cell in cells]
