"""What notes, chats and spreadsheets put around a line."""

import re
from collections.abc import Sequence

from companion.notation.vocabulary import Term, Vocabulary
from companion.spelling import fold

_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?"
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = rf"(?:(?:{_DATE},?\s)?{_TIME}(?:,? {_DATE})?|{_DATE})"
_OPENINGS = (
    rf"[\[(]{_STAMP}[\])]:?\s*(?:[-–~]\s)?",
    rf"{_STAMP}(?:\s[-–]\s|\s)(?:~\s?)?(?=[^\W\d]|[@+])",
    r"[-–—*+>•◦▪‣·☐☑✓✔]+\s",
    r"[-–—>•◦▪‣·](?=[^\W\d])",
    r"\[[ x]?\]\s",
    r"(?:\(?\d\d?(?:\)|\.-|\.?[º°ª]|\.)|\(?[a-f]\))(?:\s|(?=[^\W\d]{2}))",
    r"\d(?:st|nd|rd|th|\s[-–]|:)?\s(?=(?-i:[A-ZÀ-Ý][^\W\dA-Z]+)(?: [^\W\d]+)*(?::\s|:$|\t))",
)
# The text around a name, or around the whole line, and what is left without it.
_WRAPPINGS = (
    (rf"([^:\[(]+?)\s?[\[(]{_STAMP}[\])](:.*)", r"\1\2"),
    (r"(\*\*?|__?)([^*_]+)\1(:.*|\t.*|)", r"\2\3"),
    (r"(\*\*?|__?)([^*_]+:)\1(.*)", r"\2\3"),
    (r"[\"“']([^\"“”]*: [^\"“”]*)[\"”']", r"\1"),
)
_RULE = r"[-=_*~`─—–:|+\s]{3,}"
_YES = frozenset({"x", "1", "y", "yes", "si", "true", "verdadero", "✓", "✔"})
_NO = frozenset({"0", "n", "no", "false", "falso"})
_NAME_COLUMN = Vocabulary([Term("name", "player nombre jugador jugadora", in_full=True)])


def undressed(line: str) -> str:
    """Without list marks, a time stamp or bold. A Markdown table's row comes out with tabs."""
    if line[:1].isalpha() and not set("()[") & set(line.partition(":")[0]):
        return line
    if re.fullmatch(_RULE, line):
        return ""
    if line.startswith("|") and line.endswith("|"):
        return "\t".join(cell.strip() for cell in line[1:-1].split("|"))
    line = re.sub(rf"(?i)^(?:(?:{'|'.join(_OPENINGS)}) *)+", "", line)
    for pattern, inside in _WRAPPINGS:
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            line = found.expand(inside)
    return line


def is_a_name_column(cell: str) -> bool:
    """Whether a row that opens with this cell may head a spreadsheet's columns."""
    return not cell or bool(_NAME_COLUMN.exact(cell))


def under_headings(cells: Sequence[str], headings: Sequence[str], vocabulary: Vocabulary) -> str:
    """A row's cells as words, each with its column's heading for a key."""
    words = []
    for index, cell in enumerate(cells):
        heading = headings[index] if index < len(headings) else ""
        term = vocabulary.exact(heading)
        is_a_tick = term and not term.counted and (not term.value or term.value_is_optional)
        if cell in ("", "-") or (is_a_tick and fold(cell) in _NO):
            continue
        if is_a_tick and fold(cell) in _YES:
            words.append(heading)
        else:
            words.append(f"{heading}: {cell}" if heading else cell)
    return ", ".join(words)
