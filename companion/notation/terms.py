"""The kinds of word that a game's notation is made of."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.lexicon import Role
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import TwoValues

# Takes the tokens after a key and returns the value as it is saved. Raises Refusal.
ValueReader = Callable[[Cursor], str]

POINTS = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+|1⁄2)?(?:[+-][0-9]+(?:\.[0-9]+)?(?![0-9a-z]))*")
_DECIMALS = re.compile(r",([0-9]+)([a-z]| [a-z])?")


class Term(NamedTuple):
    """A word of the notation. `name` is how saved lines spell it, and its id among the pieces.

    `example` shows a value; if it is a plain number, the value may be typed with no colon.
    `if_none` is the value that `none` stands for. A term that `is_prose` is never saved: a step of
    the game's `Spelling` turns it into other words. One that `is_label` heads the words after it.
    """

    name: str
    counted: bool = False
    value: ValueReader | None = None
    example: str = ""
    value_is_optional: bool = False
    count_is_value: bool = False
    if_none: str = ""
    upgradable: bool = False
    expansion: str = ""
    is_prose: bool = False
    is_label: bool = False

    @property
    def takes_a_count(self) -> bool:
        """Whether a number may come before it, as in `4 red` and `3 coins`."""
        return self.counted or self.count_is_value

    @property
    def takes_a_number(self) -> bool:
        """Whether a number may come after it, as in `red 4` and `turn-order 3`."""
        return self.counted or self.example.isdigit()

    @property
    def needs_a_value(self) -> bool:
        """Whether it means nothing alone."""
        return bool(self.value) and not self.value_is_optional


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
    """The vocabulary of a few counted pieces of a game."""
    return Vocabulary(map(counted, ids), game)


def read_choice(cursor: Cursor, ids: tuple[str, ...]) -> str:
    """Reads one of these ids, by any of its words."""
    return vocabulary_of(cursor.game, ids).take(cursor).name


def whole_number(cursor: Cursor) -> str:
    """Reads a whole number, or a sum such as `12+3`."""
    has_a_key = cursor.peek(-1).is_word or cursor.peek(-1).text in (":", "=")
    total = numbers.whole(cursor.take().number)
    while cursor.peek().text == "+" and cursor.peek(1).number:
        is_tight = not cursor.peek().space and not cursor.peek(1).space
        following = cursor.peek(2)
        if following.is_word and (not following.space or (has_a_key and not is_tight)):
            break  # the 2 of `coins:1 + 2 red` counts the pots
        cursor.take()
        total += numbers.whole(cursor.take().number)
    if cursor.peek().touches(".", "-") and cursor.peek(1).number and not cursor.peek(1).space:
        raise Refusal(_("This needs a whole number, 0 or more, such as 3."))
    return str(numbers.whole(str(total)))


def signed_points(cursor: Cursor) -> str:
    """Reads points of either sign, with either decimal mark."""
    found = cursor.take_match(POINTS)
    text = found[0] if found else cursor.take().number
    decimals = None if cursor.peek().space or "." in text else cursor.sees(_DECIMALS)
    if decimals and (decimals[2] or "").strip() and not cursor.peek(2).space:
        decimals = None  # in `extra:1,2r` the comma parts two words
    if decimals:
        cursor.position += 2
        whole, text = text, f"{text}.{decimals[1]}"
        if len(decimals[1]) == 1 and not cursor.has(Role.POINTS):
            rest = decimals[1] + (cursor.take_chunk() if decimals[2] else "")
            after = rest.removeprefix(decimals[1])
            raise TwoValues([(_spelt(text), after), (_spelt(whole), rest)])
    is_a_unit = cursor.has(Role.POINTS) and cursor.peek(1).text != ":"
    if is_a_unit and cursor.setting is not Setting.TIGHT:
        cursor.take()
    return _spelt(text)


def _spelt(points: str) -> str:
    return numbers.spell_points(numbers.points(points))


NONE = flag("none")
TOTAL = Term("total", value=signed_points, example="61.5")
EXTRA = Term("extra", value=signed_points, example="-3", if_none="0")
RANK = Term("rank", value=whole_number, example="2")
SHARED_TERMS = (EXTRA, TOTAL, flag("winner"), RANK, flag("npc"), flag("left"), NONE)
# Words about a player that change no score. In Patios, `none` is also an empty patio.
UNSCORED = frozenset(term.name for term in SHARED_TERMS) - {EXTRA.name}
