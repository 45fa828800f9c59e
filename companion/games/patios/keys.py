"""The keys of a patio's form."""

import re
from collections.abc import Sequence

from companion.errors import Refusal
from companion.games.patios import GAME
from companion.games.patios.spelling import CLAY, LETTERS
from companion.interview.form import Key
from companion.interview.shorthand import Shorthand, expand_counts, legend
from companion.language import N_, _
from companion.notation.words import Word
from companion.spelling import fold
from scorers.patios import Colour

_KEYS = {
    "red": N_("r red"),
    "green": N_("g green"),
    "blue": N_("b blue"),
    "tub": N_("t Tub"),
    "works": N_("w works"),
    "break": N_("h trio to hand in"),
    "points": N_("p points held"),
    "coins": N_("c coins"),
}
_PICTURED = {"balcony": "+", "trios": "*"}
_POTS = "".join(LETTERS)


def keys(*names: str) -> list[Key]:
    """The legend for these words."""
    known = legend(_KEYS)
    known["balcony"] = Key(f"+{letters('bxxx')}", _("balcony, by its pots (x is clay)"))
    known["trios"] = Key(f"*{letters('rrg')}", _("trios held"))
    return [known[name] for name in names]


def key_of(name: str) -> str:
    """The key that stands for a word, in the language spoken."""
    return legend(_KEYS)[name].key


def letters(spelt: str) -> str:
    """Pots as the notation spells them, in the keys of the language spoken."""
    return "".join(key_of(LETTERS[it]) if it in LETTERS else it for it in spelt)


def _expand(text: str) -> str:
    meanings = {letter: f"{{}}{colour}" for letter, colour in LETTERS.items()}
    meanings |= {key_of(name): f"{name}:{{}}" for name in ("points", "coins")}
    meanings |= {key_of(name): name for name in ("tub", "works")}
    is_a_word = re.compile(rf"(?![{_POTS}]+.:)[^\W\d]{{3,}}:").match  # `points:12+3` has no balcony
    tokens = (token if is_a_word(token) else _signs(token) for token in fold(text).split())
    return expand_counts(GAME, " ".join(tokens), meanings)


def _signs(token: str) -> str:
    if re.search(rf"\+[0-9]+[{_POTS}]", token):
        raise Refusal(
            _(
                "+ starts a balcony: {pictured} by its pots, or +3 if it is met and worth 3.",
                pictured=f"+{letters('bxxx')}",
            )
        )
    token = re.sub(rf"\+([{_POTS}{CLAY}]+|[0-9]+)", r" balcony:\1 ", token)
    token = re.sub(rf"\*([{_POTS}]+)", r" trios:\1 ", token)
    for name in ("tub", "break"):
        token = re.sub(rf"{key_of(name)}:([{_POTS}])", rf" {name}:\1 ", token)
    return token


def _spell(words: Sequence[Word]) -> str:
    return " ".join(filter(None, map(_in_keys, words)))


def _in_keys(word: Word) -> str:
    match word.name:
        case Colour.RED | Colour.GREEN | Colour.BLUE:
            return f"{word.amount}{key_of(word.name)}"
        case "balcony" | "trios":
            return _PICTURED[word.name] + letters(word.value)
        case "points" | "coins":
            return word.value + key_of(word.name)
        case "tub" | "break" | "works":
            return key_of(word.name) + (f":{key_of(word.value)}" if word.value else "")
        case _:
            return "" if word.name == "none" else word.spelling


SHORTHAND = Shorthand(_expand, _spell, lambda word: None if word.name == "balcony" else word.name)
