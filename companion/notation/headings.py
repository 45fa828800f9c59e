"""Text that heads a table or a round, and is no player's."""

import re
from typing import NamedTuple

from companion.notation.grammar import Grammar
from companion.notation.lexicon import Role, numbers_in_words, words_for
from companion.notation.terms import UNSCORED, Term
from companion.notation.tokens import Cursor
from companion.spelling import fold, squash

_DATE = r"\d+[-/.]\d+[-/.]\d+|\d\d?/\d\d?"
_LONGEST_GAME_TITLE = 5  # in words
_AROUND_A_HEADING = " \t()[]-–—:,."


class RoundHeading(NamedTuple):
    """A round's number, and the text on either side of its heading."""

    number: int
    before: str
    after: str
    is_short: bool


def round_in(text: str) -> RoundHeading | None:
    """Finds `Round 2`, `R2`, `second round` or `round 2 of 3`."""
    cursor = Cursor(text)
    while cursor:
        first, is_short, number = cursor.peek(), False, ""
        if cursor.has(Role.ROUND):
            cursor.take()
            cursor.skip(":", "#", ".")
            number = cursor.take().number
        elif first.text == "r" and cursor.peek(1).touches(*"1234567"):
            stands_clear = cursor.peek(2).space or cursor.peek(2).text in (")", ":")
            is_short, number = True, cursor.peek(1).number if stands_clear else ""
            cursor.position += 2
        else:
            cursor.take()
            ordinal = first.number or str(numbers_in_words("ordinals").get(first.text, ""))
            has_ending = bool(ordinal) and not cursor.peek().space and cursor.has(Role.ROUND, 1)
            is_ordinal = ordinal and (has_ending or not first.number)
            if is_ordinal and cursor.has(Role.ROUND, has_ending):
                number, cursor.position = ordinal, cursor.position + has_ending + 1
        if len(number) == 1:
            if cursor.peek().text in ("of", "de", "/") and cursor.peek(1).number:
                cursor.position += 2 * (not cursor.peek(2).is_word)
            before, after = text[: first.start], text[cursor.peek(-1).end :]
            sides = before.strip(_AROUND_A_HEADING), after.lstrip(_AROUND_A_HEADING)
            return RoundHeading(int(number), *sides, is_short)
    return None


def words_of(text: str) -> list[str]:
    """The folded words and numbers of a text, with a game's title as one word."""
    words: list[str] = re.findall(r"[^\W\d_]+|\d+", fold(text))
    joined = []
    while words:
        lengths = range(_LONGEST_GAME_TITLE, 1, -1)
        length = next((n for n in lengths if "".join(words[:n]) in words_for(Role.GAME)), 1)
        joined.append("".join(words[:length]))
        del words[:length]
    return joined


def has_word(text: str, role: Role, game: str) -> bool:
    """Whether any word of the text has this role."""
    return not words_for(role, game).isdisjoint(words_of(text))


def is_only(text: str, *roles: Role) -> bool:
    """Whether the text is one phrase of these roles, or holds only their words and filler."""
    known = frozenset().union(*map(words_for, roles))
    idle = words_for(Role.FILLER) | words_for(Role.ARTICLE)
    words = set(words_of(text))
    return squash(text) in known or (bool(words & known) and words <= known | idle)


def is_a_title(text: str, grammar: Grammar) -> bool:
    """Whether text is a title or a date, and says nothing that could change a score."""
    words = words_of(text)
    has_a_number = any(map(str.isdigit, words))
    is_dated = bool(re.search(_DATE, text)) or (
        has_a_number and has_word(text, Role.MONTH, grammar.game)
    )
    titles = words_for(Role.TITLE) | words_for(Role.GAME)
    if not is_dated and titles.isdisjoint(words):
        return False
    others = " ".join(word for word in words if word not in titles and not word.isdigit())
    if has_a_number and not is_dated and others:
        return False
    return not names_a_piece(others, grammar) and not has_word(others, Role.SECTION, grammar.game)


def names_a_piece(text: str, grammar: Grammar) -> bool:
    """Whether a word of the text, longer than a letter, is one of the game's own."""
    long_words = " ".join(word for word in words_of(text) if len(word) > 1)
    entries = grammar.vocabulary.entries(long_words)
    return any(isinstance(entry, Term) and entry.name not in UNSCORED for entry in entries)
