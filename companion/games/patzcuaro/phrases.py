"""Pátzcuaro's everyday wording, our own among it, and the words that it stands for."""

import re

from companion.notation.rewrites import END, START, Rewrite

_TIER = r"(?:level|lvl|row|tier|layer|floor|nivel|piso|fila)"
# The names of the levels, from the base up.
_LEVELS = (
    rf"(?:base|bottom|lower)(?: {_TIER})?|(?:first|1st|primera?|1(?:er|[oa])) {_TIER}"
    "|(?:nivel )?inferior|abajo",
    rf"(?:second|2nd|middle|mid|segund[oa])(?: {_TIER})?|2[oa] {_TIER}"
    "|(?:nivel |en )?(?:inter)?medio|centro",
    rf"(?:top|upper|third|3rd|tercer[oa]?)(?: {_TIER})?|3(?:er|[oa]) {_TIER}"
    "|(?:nivel )?superior|cima|arriba",
)
LEVEL_LABEL = "|".join([*_LEVELS, rf"(?:{_TIER} ?|[ln])[123]|first|1st|primero"])
# `first` and `level 2` are labels only before their pieces.
_LABEL = (
    rf"(?:\b(?:on|in|at|en) (?:the |el |la )?|\()?\b({'|'.join(_LEVELS)}|(?:first|1st|primero)(?=:)"
    rf"|(?:{_TIER}[ :]|[ln])[123](?=:| ?:| \d| -)){END}\)? ?[:-]?"
)
_COLOUR = r"(?:pink|green|purple|yellow|rosa|rosad[oa]|verde|morad[oa]|amarill[oa])s?"


def _by_level(found: re.Match[str]) -> str:
    """Levels that are named, in any order and before or after their pieces, go between slashes."""
    parts = re.split(_LABEL, found[0])
    labels, (first, *pieces) = parts[1::2], parts[::2]
    unlabelled = first
    if first.strip() and pieces[-1].strip()[:1] in ("", ",", ";"):  # 4 candles on the base
        *pieces, unlabelled = first, *pieces
        if re.match(r"[ ,;]*\d", unlabelled):
            return found[0]
    levels = [*unlabelled.rstrip(" /").split("/"), "", ""]
    for label, held in zip(labels, pieces, strict=True):
        levels[_height(label)] += f" {held.rstrip(' ,;/')}"
    line = " / ".join(level.strip(" ,;") for level in levels).rstrip(" /")
    return line if "/" in line else f"{line} /"  # the player has said where the base ends


def _height(label: str) -> int:
    if label[-1].isdigit():
        return int(label[-1]) - 1
    return next((n for n, names in enumerate(_LEVELS) if re.fullmatch(names, label)), 0)


PHRASES: tuple[Rewrite, ...] = (
    # What a sheet says between the pieces.
    (r", \d (?:each|por objeto)(?:; (?:left over|sin puntuar):)?", ","),
    (
        r"\b3 (?:petals|petalos):? (?:met |se cumple )?(?:on|en) (\d+|una?) (?:level|nivel)\w*",
        lambda it: f"levels:{it[1] if it[1].isdigit() else 1}",
    ),
    (r"\b(?:player card|carta de jugador|carta|card) (?=flipped|volteada|girada)", ""),
    (r"\bflipped (?:player )?card\b", "flipped"),
    (r"-3 (?:for each yellow card|por cada carta amarilla)", "yellow-penalty"),
    (r"8 (?:for no yellow card|por no tener cartas amarillas)", "no-yellow"),
    (rf"{START}({_COLOUR}) cards?{END}", r"\1"),
    (rf"{START}cartas? (?:de color )?(?={_COLOUR})", ""),
    (
        r" (?:de (?:azucar|muertos?|cempa[sz]uchil|licor|tequila|mezcal)"
        r"|of (?:the dead|liquor|tequila))\b",
        "",
    ),
    (r"\b(calaver\w+) de (?:dulce|chocolate)\b", r"\1"),
    (rf"^(?=.*?{_LABEL}).*", _by_level),
    (r"(?<=\S) (?:-+>?|[>→\\]) (?=\S)|[>→\\]|,? (?:then|luego) ", "; "),
)
