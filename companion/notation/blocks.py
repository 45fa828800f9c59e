"""A player's pieces listed under their name, with a label to each line."""

from collections.abc import Iterable, Iterator

from companion.notation.lines import LONGEST_LINE
from companion.notation.table_lines import Kind, Line


def joined(lines: Iterable[Line]) -> Iterator[Line]:
    """With each PART added to the line before it, if that is under a bare name or before any."""
    held: Line | None = None
    owner: str | None = None
    is_in_a_block = True
    for line in lines:
        if line.kind is Kind.PART and held and f"{_label(line)}:" not in held.text:
            held = held._replace(text=f"{held.text}, {line.text}".lstrip(" ,"))
            if len(held.text) <= LONGEST_LINE:
                continue
            held, line = None, line._replace(kind=Kind.TOO_LONG)
        elif line.kind is Kind.PART:
            is_placed = is_in_a_block and not held and (owner or not line.name)
            line = line._replace(kind=Kind.PLAYER, name=owner) if is_placed else _stray(line)
        elif line.kind is Kind.PLAYER and line.name is not None:
            is_in_a_block, owner = not line.text.strip(), line.name
        if held:
            yield held
        held = line if line.kind is Kind.PLAYER and is_in_a_block else None
        if not held:
            yield line
    if held:
        yield held


def _stray(part: Line) -> Line:
    """It is nobody's, or its label was used already, or could as well be a lone player's name."""
    if ":" in part.text:
        return part._replace(kind=Kind.LABEL_OR_NAME, name=_label(part))
    return part._replace(kind=Kind.PLAYER)


def _label(part: Line) -> str:
    return part.text.partition(":")[0]
