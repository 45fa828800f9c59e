"""The keys of a Rice Paddy player's form."""

import re
from collections.abc import Iterable, Sequence

from companion.interview.form import Key
from companion.interview.shorthand import Shorthand, legend
from companion.language import N_, _
from companion.notation.words import Word
from companion.spelling import fold

_MARKS = {"fertilised": N_("f fertilised"), "insect": N_("i insect"), "weed": N_("w weed")}
_FIGURES = {
    "goal": N_("g goals"),
    "spent": N_("s spent"),
    "counted": N_("t rice now on the table"),
    "rice": N_("r rice before harvest"),
    "spirits": N_("p Spirits in play"),
}
_EXAMPLES = {"goal": "10", "spent": "5", "counted": "40", "rice": "40", "spirits": "7,21"}
_PADDY = "[0-9]++[fiwm]*+(?::[0-9]+)?+"
FIGURE_KEY = "x"


def keys(figures: Iterable[str]) -> list[Key]:
    """The legend: a paddy's marks, and these figures."""
    known = legend(_FIGURES)
    return [
        *legend(_MARKS).values(),
        Key(":2", _("only 2 hexes cut")),
        *(known[name]._replace(key=known[name].key + _EXAMPLES[name]) for name in figures),
    ]


def in_keys(word: Word) -> str:
    """One word as it is typed."""
    if word.name == "paddy":
        return word.value.replace("w", legend(_MARKS)["weed"].key)
    if word.name in _FIGURES and word.value != "none":
        return legend(_FIGURES)[word.name].key + word.value
    return "" if word.name in ("none", "spirits") else word.spelling


def _expand(text: str) -> str:
    names = {it.key: name for name, it in legend(_FIGURES).items()}
    key = f"[{''.join(names)}]"
    piece = f"{_PADDY}|{key}[0-9][0-9,+]*+"
    expanded = []
    for token in re.sub(rf"(?<![\w:])({key}) (?=[0-9])", r"\1", fold(text)).split():
        if re.fullmatch(f"[0-9]+{key}", token):
            token = token[-1] + token[:-1]
        pieces = re.findall(piece, token) if re.fullmatch(f"(?:{piece})+", token) else []
        words = [f"{names[it[0]]}:{it[1:]}" if it[0] in names else it for it in pieces]
        expanded += words or [token]
    return " ".join(expanded)


def _spell(words: Sequence[Word]) -> str:
    return " ".join(filter(None, map(in_keys, words)))


SHORTHAND = Shorthand(_expand, _spell, lambda word: None if word.name == "paddy" else word.name)
