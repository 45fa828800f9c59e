"""Comparing and quoting what people type."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Chat programs and web pages slip these into text that is copied from them.
INVISIBLE = "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

# What phone keyboards and word processors put in place of plain characters.
_PLAIN = str.maketrans(
    {"×": "x", "’": "'", "‘": "'", "´": "'", **dict.fromkeys("‐‑‒–—−", "-")}
    | dict.fromkeys(INVISIBLE + "\ufe0e\ufe0f", "")
)
_REORDERS_TEXT = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LATIN_ACCENTS = range(0x300, 0x370)
NEAR_MISS = 0.75  # about one wrong letter in four


def fold(text: str) -> str:
    """Without case or accents. Marks of other scripts stay, since they tell names apart."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN).casefold())
    return "".join(letter for letter in letters if ord(letter) not in _LATIN_ACCENTS).lower()


@lru_cache(maxsize=1024)
def squash(text: str) -> str:
    """Folded, and without what may or may not be typed inside a name."""
    return fold(text).replace("-", "").replace("'", "").replace("_", "").replace(" ", "")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What two spellings of one player's name have in common."""
    return " ".join(fold(name).split())


def is_control(character: str) -> bool:
    """Whether a character could move the cursor, or reorder the text around it."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _REORDERS_TEXT
    )


def printable(text: str) -> str:
    """Control characters spelt out, so that no text can give orders to a terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(letter)[1:-1] if is_control(letter) else letter for letter in text)


def nearest(typed: str, known: Iterable[str], cutoff: float = NEAR_MISS) -> str | None:
    """The known word that is most like the one typed, if any is that much alike."""
    if len(typed) <= 3:  # one wrong letter is a third of it
        cutoff = min(cutoff, 0.66)
    return next(iter(difflib.get_close_matches(typed[:40], list(known), 1, cutoff)), None)
