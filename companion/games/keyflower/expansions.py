"""Which expansions a table has, and keeping their words to the tables that have them."""

from collections.abc import Collection

from companion.games.keyflower.spelling import tile_id
from companion.language import N_, _
from companion.notation.statements import words_in
from companion.notation.terms import NONE
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers.keyflower.table import Animal, Expansion
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, TILES

NAMES = {Expansion.FARMERS: N_("The Farmers"), Expansion.MERCHANTS: N_("The Merchants")}
_LINES = {Expansion.FARMERS: N_("@with farmers"), Expansion.MERCHANTS: N_("@with merchants")}
_BOXES: dict[str, Collection[Expansion]] = {
    **dict.fromkeys(["wheat", "fields", "all-fields", "cart", *Animal], (Expansion.FARMERS,)),
    **dict.fromkeys(["contract", LEAVES_BEFORE_WINTER], (Expansion.MERCHANTS,)),
    "boat-order": tuple(Expansion),
}


def in_play(transcript: Transcript) -> frozenset[Expansion]:
    """Those that its `@with` lines name."""
    said = [word for it in transcript.statements if it.directive == "with" for word in it.words]
    named = frozenset(Expansion(word.name) for word in words_in(transcript.directives("with")))
    for word in said:
        if named and word.name == NONE.name:
            transcript.refuse(word, _("{word} is given too. Keep only one.", word=line(named)))
    return named


def line(expansions: Collection[Expansion]) -> str:
    """The line that puts just these in play."""
    return "@with " + (" ".join(sorted(expansions)) or NONE.name)


def has_word(expansions: Collection[Expansion], name: str) -> bool:
    """Whether a word's name, or a tile's id, belongs to a game with these expansions."""
    box = TILES[name].expansion if name in TILES else None
    return (
        any(it in expansions for it in _BOXES[name])
        if name in _BOXES
        else box in (None, *expansions)
    )


def why_not(word: Word, expansions: Collection[Expansion]) -> str:
    """Why a word cannot stand in a game with these expansions, or "" if it can."""
    if box := box_lacking(word, expansions):
        message = N_('This comes with {box}. If you play with it, add the line "{line}".')
        return _(message, box=_(NAMES[box]), line=_(_LINES[box]))
    if word.extended and Expansion.MERCHANTS not in expansions:
        return _(
            'A second + is an extension. Write one + for an upgrade, or add the line "@with merchants".'
        )
    return ""


def box_lacking(word: Word, expansions: Collection[Expansion]) -> Expansion | None:
    """The expansion that a word needs, if it is not in play."""
    name = tile_id(word) or word.name
    if has_word(expansions, name):
        return None
    return TILES[name].expansion if name in TILES else min(_BOXES[name])
