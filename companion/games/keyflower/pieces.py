"""Picking a tile by a few letters: the start of its name, or of each word in it."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.keyflower.expansions import has_word
from companion.games.keyflower.names import tile_name
from companion.games.keyflower.notation import GRAMMAR
from companion.language import _, one_of
from companion.notation.problems import Problem
from companion.notation.terms import Term
from companion.notation.vocabulary import SHORTEST_PREFIX
from companion.spelling import fold, squash
from scorers.keyflower import Table
from scorers.keyflower.table import Animal, Expansion
from scorers.keyflower.tiles import TILES

SHORTEST_PIECE = 2  # one letter is an item's key
TERMS = {term.name: term for term in GRAMMAR.vocabulary.terms if term.name in TILES}


class Shelf(NamedTuple):
    """The tiles that one player may pick. `owners` has those that the others hold."""

    expansions: frozenset[Expansion]
    owners: Mapping[str, str] = {}

    def matching(self, piece: str, ending: str = "") -> list[str]:
        """The free ones first. A + or a number after the piece rules out tiles that take none."""
        found = [
            id
            for id in TERMS
            if has_word(self.expansions, id)
            and any(_abbreviates(squash(piece), name) for name in _names(id))
        ]
        able = [id for id in found if _may_end_so(TERMS[id], ending)]
        return sorted(able or found, key=lambda id: id in self.owners)

    def pick(self, piece: str, ending: str = "", among: Collection[str] = ()) -> str | None:
        """The name of the word meant: what the notation reads, or else the one free tile.

        Tiles `among` those given come before any other. Raises Refusal if several remain.
        """
        term = _in_notation(piece)
        if term and term.counted and _upgrades(ending) and self.matching(piece, ending):
            term = None  # `saw+` is the Sawmill
        if term and (has_word(self.expansions, term.name) or GRAMMAR.vocabulary.exact(piece)):
            return term.name
        found = self.matching(piece, ending)
        if term and term.name in TERMS and not found:  # the parser would know it, and say so
            raise _about(piece, _("Unknown word. Check its spelling, or leave it out."))
        free = [id for id in found if id not in self.owners]
        best = [id for id in found if id in among] or free or found
        if len(best) > 1:
            names = map(tile_name, best)
            raise _about(piece, _("This could be {words}. Type more of it.", words=one_of(names)))
        return best[0] if best else None

    def piece_for(self, id: str, ending: str = "", least: int = SHORTEST_PREFIX) -> str:
        """A short piece that picks this tile, whoever holds the others."""
        first, *others = id.split("-")
        whole, anyone = squash(id), Shelf(self.expansions)
        pieces = [whole[:length] for length in range(least, len(whole))]
        pieces += (
            first[0] + it[:length] for it in others for length in range(least - 1, len(it) + 1)
        )
        if len(others) > 1:
            pieces.append(first[0] + others[0][0] + others[1])
        for piece in sorted(pieces, key=len):
            with suppress(Refusal):
                if anyone.pick(piece, ending) == id:
                    return piece
        return id


def _in_notation(piece: str) -> Term | None:
    """Without a count before them, `pigs` and `golds` start tiles."""
    if term := GRAMMAR.vocabulary.exact(piece):
        is_plain = piece in (term.name, term.also) and term.name not in [*Animal]
        return term if is_plain or not term.counted else None
    with suppress(Refusal):
        return GRAMMAR.vocabulary.by_prefix(piece)
    return None


def shelf_for(table: Table, seat: int) -> Shelf:
    """Every player has a home, so nobody holds that."""
    others = (player for place, player in enumerate(table.players) if place != seat)
    owners = {id: player.name for player in others for id in player.tile_ids if id != "home"}
    return Shelf(table.expansions, owners)


def _about(piece: str, message: str) -> Refusal:
    return Refusal(str(Problem(message, word=piece)))


def _names(id: str) -> list[Sequence[str]]:
    return [id.split("-"), [fold(tile_name(id))]] if id == "home" else [id.split("-")]


def _abbreviates(piece: str, words: Sequence[str]) -> bool:
    """Whether it starts the first word, and any rest of it abbreviates later ones."""
    return any(
        words[0].startswith(piece[:cut])
        and (
            cut == len(piece)
            or any(_abbreviates(piece[cut:], words[it:]) for it in range(1, len(words)))
        )
        for cut in range(1, min(len(piece), len(words[0])) + 1)
    )


def _upgrades(ending: str) -> bool:
    """Whether it opens with the + of a tile, rather than that of `wood+iron`."""
    following = re.match(r"\++([0-9]|[a-z]*)", ending)
    if not following or following[1].isdigit():
        return False
    term = GRAMMAR.vocabulary.exact(following[1])
    return not (term and term.counted)


def _may_end_so(term: Term, ending: str) -> bool:
    if ending.startswith("+"):
        return term.upgradable
    return bool(term.value) or not ending
