"""The keys of Pátzcuaro's forms: one for each object and each colour."""

from collections.abc import Iterable, Sequence

from companion.games.patzcuaro import GAME
from companion.interview.form import Key
from companion.interview.shorthand import Shorthand, expand_counts, is_a_count, legend
from companion.language import N_
from companion.notation.words import Word

_KEYS = {
    "candle": N_("c candle"),
    "skull": N_("k skull"),
    "flower": N_("f flower"),
    "sweet": N_("s sweet"),
    "portrait": N_("p portrait"),
    "toy": N_("t toy"),
    "bottle": N_("o bottle"),
    "bread": N_("b bread"),
    "pink": N_("i pink"),
    "green": N_("g green card"),
    "purple": N_("u purple"),
    "yellow": N_("y yellow"),
    "flipped": N_("x flipped"),
    "levels": N_("l levels meeting three petals"),
    "yellow-penalty": N_("m -3 a yellow card"),
    "no-yellow": N_("n 8 for no yellow card"),
}
_OF_TWO_PETALS = ("yellow-penalty", "no-yellow")


def keys(names: Iterable[str]) -> list[Key]:
    """The legend for these words."""
    known = legend(_KEYS)
    return [known[name] for name in names]


def key_of(name: str) -> str:
    """The key that stands for a word, in the language spoken."""
    return legend(_KEYS)[name].key


def _expand(text: str) -> str:
    known = legend(_KEYS)
    meanings = {it.key: f"{{}}{name}" for name, it in known.items() if name not in _OF_TWO_PETALS}
    meanings |= {known["flipped"].key: "flipped", known["levels"].key: "levels:{}"}
    return expand_counts(GAME, text, meanings)


def _spell(words: Sequence[Word]) -> str:
    return " ".join(filter(None, map(_in_keys, words)))


def _in_keys(word: Word) -> str:
    if word.name in _KEYS:
        count = word.amount if is_a_count(word) else word.value
        return f"{count}{key_of(word.name)}"
    return "" if word.name == "none" else word.spelling


SHORTHAND = Shorthand(_expand, _spell)
