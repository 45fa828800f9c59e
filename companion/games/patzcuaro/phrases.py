"""Pátzcuaro's everyday wording, our own among it, and the words that it stands for."""

import re

from companion.notation.rewrites import END, START, Rewrite

# The names of the levels, from the base up. `level 2` is one only before its pieces.
_LEVELS = (
    r"(?:base|bottom)(?: level| row)?|(?:first|1st) (?:level|row)|primer nivel|abajo",
    r"(?:second|2nd|middle)(?: level| row)?|segundo(?: nivel)?|(?:en )?medio",
    r"(?:top|third|3rd)(?: level| row)?|tercer nivel|tercero|cima|arriba",
)
LEVEL_LABEL = "|".join([*_LEVELS, "(?:level|nivel) ?[123]|first|1st|primero"])
_LABEL = (
    rf"\b({'|'.join(_LEVELS)}|(?:first|1st|primero)(?=:)"
    rf"|(?:level|nivel)[ :][123](?=:| \d| -)){END} ?[:-]?"
)
_COLOUR = r"(?:pink|green|purple|yellow|rosa|rosad[oa]|verde|morad[oa]|amarill[oa])s?"


def _by_level(found: re.Match[str]) -> str:
    """Levels that are named, in any order, go between slashes."""
    before, *labelled = re.split(_LABEL, found[0])
    levels = [before, "", ""]
    for label, pieces in zip(labelled[::2], labelled[1::2], strict=True):
        height = next((n for n, it in enumerate(_LEVELS) if re.fullmatch(it, label)), 0)
        levels[int(label[-1]) - 1 if label[-1].isdigit() else height] += f" {pieces.rstrip(' ,;/')}"
    return " / ".join(level.strip(" ,;") for level in levels).rstrip(" /") + _ends_the_base(levels)


def _ends_the_base(levels: list[str]) -> str:
    """A slash shows that the player has said where the base ends."""
    return "" if levels[1] or levels[2] else " /"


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
    (rf"^(?=.*?{_LABEL}).*", _by_level),
    (r"(?<=\S) (?:-+>?|[>→\\]) (?=\S)|[>→\\]|,? (?:then|luego) ", "; "),
)
