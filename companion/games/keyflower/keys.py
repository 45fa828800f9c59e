"""The keys of a village's form, and a village spelt in them."""

from collections.abc import Sequence

from companion.games.keyflower import spelling
from companion.games.keyflower.pieces import Shelf
from companion.games.keyflower.spelling import pluses_of
from companion.interview.form import Key
from companion.interview.shorthand import is_a_count, legend
from companion.language import N_
from companion.notation.words import Word
from scorers.keyflower.designs import Storage
from scorers.keyflower.table import RESOURCES
from scorers.keyflower.tiles import TILES

BOAT, CONTRACT = "bo", "con"

KEYS = {
    "wood": N_("w wood"),
    "stone": N_("s stone"),
    "iron": N_("i iron"),
    "gold": N_("g gold"),
    "wheat": N_("h wheat"),
    "anvil": N_("a anvil"),
    "pick": N_("p pick"),
    "saw": N_("z saw"),
    "red": N_("r red (worker)"),
    "blue": N_("b blue (worker)"),
    "yellow": N_("y yellow (worker)"),
    "green": N_("n green (worker)"),
    "purple": N_("u purple (marker)"),
    "turn-order": N_("t turn-order tile touching 3"),
    "sheep": N_("e sheep fields"),
    "pig": N_("o pig fields"),
    "cow": N_("c cow fields"),
    "all-fields": N_("f all fields"),
    "resource": N_("x any resource"),
    "skill": N_("k any skill"),
    "worker": N_("m any worker"),
}


def key(name: str) -> Key:
    """The key for a word. A label's brackets only tell it from another game's."""
    found = legend({name: KEYS[name]})[name]
    return found._replace(label=found.label.partition(" (")[0])


def spell(shelf: Shelf, words: Sequence[Word]) -> str:
    """The keys that give these words."""
    return " ".join(filter(None, (_in_keys(shelf, word) for word in words)))


def usual_load(id: str) -> str:
    """The resource that a storage tile pays for, unless it takes any."""
    pays = TILES[id].pays
    return pays.kind if isinstance(pays, Storage) and pays.kind in RESOURCES else ""


def _in_keys(shelf: Shelf, word: Word) -> str:
    if word.name == "boat":
        return BOAT + word.value
    if word.name in TILES:
        start = shelf.piece_for(word.name) + pluses_of(word)
        if isinstance(TILES[word.name].pays, Storage):
            return start + _run(word.value)
        return (
            f"{start}:{word.value}"
            if word.value.startswith(spelling.UNKNOWN)
            else start + word.value
        )
    if word.name in ("fields", "contract"):
        return (CONTRACT if word.name == "contract" else "") + _run(word.value)
    if word.name in KEYS:
        return f"{word.amount if is_a_count(word) else word.value}{key(word.name).key}"
    return "" if word.name == "none" else word.spelling


def _run(value: str) -> str:
    return "".join(f"{count}{key(name).key}" for name, count in spelling.listed(value).items())
