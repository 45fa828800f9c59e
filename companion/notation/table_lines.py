"""Telling a whole line of a table from an answer to a form."""

from collections.abc import Iterable

from companion.notation.grammar import Grammar
from companion.notation.lines import plain_spaces, split_name
from companion.spelling import name_key


def is_table_line(grammar: Grammar, text: str, names: Iterable[str] = ()) -> bool:
    """Whether text is an @ line, a comment, a heading or a named line. `names` are players."""
    line = plain_spaces(text)
    if line.startswith(("@", "#")):
        return True
    name, rest = split_name(line)
    if name is None:
        return False
    return name_key(name) in map(name_key, names) or not grammar.ends_in_a_key(name, rest)
