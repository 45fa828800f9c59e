"""The kinds of word that a game's notation is made of."""

from collections.abc import Iterable
from functools import cache, partial

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Term as Term
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Ambiguous

_POINTS = r"[+-]?[0-9]+1⁄2|[+-]?[0-9]+(?:\.[0-9]+)?(?:[+-][0-9]+(?:\.[0-9]+)?(?![0-9a-z]))*"


def counted(name: str) -> Term:
    """A piece with a count, as in `4red`."""
    return Term(name, counted=True)


def flag(name: str) -> Term:
    """A word that stands alone, as `works` does."""
    return Term(name)


def number(name: str) -> Term:
    """A key with a whole number, as in `coins:1` or `3 coins`."""
    return Term(name, value=whole_number, example="3", count_is_value=True, if_none="0")


def choice(name: str, ids: Iterable[str]) -> Term:
    """A key with one of these ids, as in `break:red`."""
    options = tuple(map(str, ids))
    return Term(name, value=lambda cursor: read_choice(cursor, options), example=options[0])


def label(name: str) -> Term:
    """A word that heads other words, as `base` does on an altar."""
    return Term(name, is_prose=True, is_label=True)


@cache
def vocabulary_of(game: str, ids: tuple[str, ...]) -> Vocabulary:
    """The vocabulary of a few pieces of a game."""
    return Vocabulary(map(counted, ids), game)


def read_choice(cursor: Cursor, ids: tuple[str, ...]) -> str:
    """Reads one of these ids, by any of its words."""
    text = (found := cursor.take_match(r"[a-z]+(?:-[a-z]+)+")) and found[0]
    return vocabulary_of(cursor.vocabulary.game, ids).find(text or cursor.take().text).name


def whole_number(cursor: Cursor) -> str:
    """Reads a whole number, or a sum such as `12+3`."""
    has_a_key = cursor.peek(-1).is_word or cursor.peek(-1).text in (":", "=")
    total = numbers.whole(cursor.take().number)
    while cursor.peek().text == "+" and cursor.peek(1).number:
        is_spaced, following = cursor.peek().space or cursor.peek(1).space, cursor.peek(2)
        if following.is_word and (not following.space or (has_a_key and is_spaced)):
            break  # the 2 of `coins:1 + 2 red` counts the pots
        cursor.take()
        total += numbers.whole(cursor.take().number)
    if cursor.peek().touches(".", "-") and cursor.peek(1).number and not cursor.peek(1).space:
        raise Refusal(_("This needs a whole number, 0 or more, such as 3."))
    return str(numbers.whole(str(total)))


def signed_points(cursor: Cursor, is_last: bool = False) -> str:
    """Reads points of either sign. In `1,5` the 5 may start the next word, unless none follows."""
    found = cursor.take_match(_POINTS)
    text = found[0] if found else cursor.take().number
    decimals = None if cursor.peek().space or "." in text else cursor.take_match(r",([0-9]+)\b")
    if decimals and len(decimals[1]) == 1 and not (is_last or cursor.peek().is_a_unit):
        piece = cursor.peek().term
        after = cursor.take().text if piece and piece.takes_a_count else ""
        whole, with_decimals = spelt_points(text), spelt_points(text + decimals[0])
        raise Ambiguous(f"{with_decimals} {after}", f"{whole} {decimals[1]} {after}")
    is_a_unit = cursor.peek().is_a_unit and not cursor.has_a_number_after()
    if is_a_unit and cursor.setting is not Setting.TIGHT:
        cursor.take()
    return spelt_points(text + (decimals[0] if decimals else ""))


def spelt_points(text: str) -> str:
    """Points as they are saved."""
    return numbers.spell_points(numbers.points(text))


NONE = flag("none")
TOTAL = Term("total", value=partial(signed_points, is_last=True), example="61.5")
EXTRA = Term("extra", value=signed_points, example="-3", if_none="0")
RANK = Term("rank", value=whole_number, example="2")
SHARED_TERMS = (EXTRA, TOTAL, flag("winner"), RANK, flag("npc"), flag("left"), NONE)
# Words about a player that change no score. In Patios, `none` is also an empty patio.
UNSCORED = frozenset(term.name for term in SHARED_TERMS) - {EXTRA.name}
