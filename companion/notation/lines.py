"""The shape of a line: its comment, its name and the words that follow, or a play's header."""

import re

from companion.errors import Refusal
from companion.language import _
from companion.spelling import INVISIBLE, fold, is_control, name_key

LONGEST_LINE = 4000
LONGEST_NAME = 40

_ODD_SPACES = dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
_COMMENT = r"(?s)^\t*#(?![0-9]).*|[ \t]#(?:[ \t].*)?$"
_INVISIBLE_ENDS = INVISIBLE + " \x1a\x0c\r\n"
# Each way to write a header, and the header that it means.
PLAY_HEADERS = {
    **{name: name for name in ("game", "id", "played", "ended", "modified", "unfinished", "step")},
    **{name: name for name in ("version", "place", "note", "ignored")},
    "date": "played",
    "fecha": "played",
    "lugar": "place",
    "nota": "note",
}
_HEADER = r"@ *([^ :,;]+)[:,;]? ?"


def plain_spaces(text: str, keeps_tabs: bool = False) -> str:
    """With every kind of space made plain, and nothing invisible at either end."""
    spaced = text if keeps_tabs else text.replace("\t", " ")
    return spaced.translate(_ODD_SPACES).strip(_INVISIBLE_ENDS)


def without_comment(line: str, keeps_tabs: bool = False) -> str:
    """What a line says, in plain spaces. The `#9` of `#9 Ana: 61` is a list's mark."""
    text = plain_spaces(line, keeps_tabs)
    return re.sub(_COMMENT, "", text).rstrip(" ") if "#" in text else text


def split_name(line: str) -> tuple[str | None, str]:
    """A name ends at a colon with nothing but space after it, unlike the colon in `goal:4`."""
    is_wide = "：" in line.partition(":")[0]
    name, colon, rest = (line.replace("：", ": ", 1) if is_wide else line).partition(":")
    return (name.rstrip(" "), rest[1:]) if colon and rest[:1] in " \t" else (None, line)


def checked_name(typed: str) -> str:
    """The name, if it would read back from a line."""
    name = plain_spaces(typed)
    if not name_key(name):
        raise Refusal(_("The name is empty. Type at least one letter."))
    if len(name) > LONGEST_NAME:
        raise Refusal(_("A name has at most {most} characters. Shorten it.", most=LONGEST_NAME))
    if any(map(is_control, name)):
        raise Refusal(_("A name cannot hold control characters. Type it again without them."))
    if ":" in name or "：" in name:
        raise Refusal(_("A name cannot hold a colon, since a colon ends it. Leave it out."))
    if name.startswith("@"):
        raise Refusal(_("A name cannot start with @, which marks table facts. Leave it out."))
    if name.startswith("#") or without_comment(f"{name}:") != f"{name}:":
        raise Refusal(_("A # that comes first, or between spaces, starts a comment. Leave it out."))
    return name


def line_too_long() -> str:
    """The refusal of a line that is over the limit."""
    return _("A line has at most {most} characters. Split it into several.", most=LONGEST_LINE)


def player_line(name: str, *words: object) -> str:
    """A player's line. Words that are empty are left out."""
    return " ".join([f"{name}:", *(str(word) for word in words if word)])


def split_header(line: str) -> tuple[str, str]:
    """A header's name, and all that follows it, `#` included. Both are empty for another line."""
    found = "@" in line and re.match(_HEADER, text := plain_spaces(line))
    name = PLAY_HEADERS.get(fold(found[1]), "") if found else ""
    return (name, text[found.end() :]) if found and name else ("", "")


def marks_an_export(header: str, value: str) -> bool:
    """Whether only a program would write this header: an identity, or a time to the second."""
    return header == "id" or (
        header == "played" and bool(re.fullmatch(r"[\d-]{10}t[\d:]{8}z", value))
    )
