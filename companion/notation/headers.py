"""The lines that describe a saved play rather than its table."""

import re

from companion.notation.lines import plain_spaces
from companion.spelling import fold

# Each way to write a header, and the header that it means.
PLAY_HEADERS = {
    **{name: name for name in ("game", "id", "played", "ended", "modified", "unfinished", "step")},
    **{name: name for name in ("version", "place", "note", "ignored")},
    "date": "played",
    "fecha": "played",
    "lugar": "place",
    "nota": "note",
}
_HEADER = re.compile(r"@ *([^ :,;]+)[:,;]? ?")


def split_header(line: str) -> tuple[str, str]:
    """A header's name, and all that follows it, `#` included. Both are empty for another line."""
    found = "@" in line and _HEADER.match(text := plain_spaces(line))
    name = PLAY_HEADERS.get(fold(found[1]), "") if found else ""
    return (name, text[found.end() :]) if found and name else ("", "")


def marks_an_export(header: str, value: str) -> bool:
    """Whether only a program would write this header: an identity, or a time to the second."""
    return header == "id" or (
        header == "played" and bool(re.fullmatch(r"[\d-]{10}t[\d:]{8}z", value))
    )
