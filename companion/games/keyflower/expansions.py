"""Which expansions a table has, and keeping their words to the tables that have them."""

from collections.abc import Collection

from companion.games.keyflower.names import PIECES
from companion.games.keyflower.spelling import BOAT_ORDER, TERMS, tile_id
from companion.language import N_, _, all_of
from companion.notation.terms import NONE
from companion.notation.transcript import Transcript
from companion.notation.words import Word, words_in
from scorers.keyflower.table import Expansion
from scorers.keyflower.tiles import TILES

_LINES = {Expansion.FARMERS: N_("@with farmers"), Expansion.MERCHANTS: N_("@with merchants")}
_EXPANSION_OF = {term.name: Expansion(term.expansion) for term in TERMS if term.expansion}


def in_play(transcript: Transcript) -> frozenset[Expansion]:
    """Those that its `@with` lines name."""
    named = frozenset(Expansion(word.name) for word in words_in(transcript.directives("with")))
    for word in words_in(said for said in transcript.statements if said.directive == "with"):
        if named and word.name == NONE.name:
            transcript.refuse(word, _("{word} is given too. Keep only one.", word=line(named)))
    return named


def line(expansions: Collection[Expansion]) -> str:
    """The line that puts just these in play."""
    return "@with " + (" ".join(sorted(expansions)) or NONE.name)


def in_words(expansions: Collection[Expansion]) -> str:
    """Their names, or that there is none."""
    names = [PIECES.name(expansion) for expansion in sorted(expansions)]
    return all_of(names) if names else _("base game only")


def why_not(word: Word, expansions: Collection[Expansion]) -> str:
    """Why a word cannot stand in a game with these expansions, or "" if it can."""
    id = tile_id(word)
    needed = TILES[id].expansion if id else _EXPANSION_OF.get(word.name)
    comes_with_either = word.name == BOAT_ORDER
    if needed and needed not in expansions and not (expansions and comes_with_either):
        message = N_('This comes with {box}. If you play with it, add the line "{line}".')
        return _(message, box=PIECES.name(needed), line=_(_LINES[needed]))
    if word.extended and Expansion.MERCHANTS not in expansions:
        return _(
            "A second + is an extension. Write one + for an upgrade, or add the line "
            '"@with merchants".'
        )
    return ""
