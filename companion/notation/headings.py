"""Text that heads a table or a round, and is no player's."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.notation.endings import SIDES
from companion.notation.grammar import Grammar
from companion.notation.terms import UNSCORED
from companion.notation.tokens import Cursor, Token
from companion.notation.vocabulary import Role, numbers_in_words, words_for
from companion.spelling import squash

_DATE = r"\d+[-/.]\d+[-/.]\d+|\d\d?/\d\d?"
_AROUND_A_HEADING = " \t()[]-–—:,."


class RoundHeading(NamedTuple):
    """A round's number, and the text on either side of its heading. `R2` `is_short`."""

    number: int
    before: str
    after: str
    is_short: bool


@lru_cache(maxsize=256)
def round_in(text: str) -> RoundHeading | None:
    """Finds `Round 2`, `R2`, `second round` or `round 2 of 3`."""
    cursor = Cursor(text)
    while cursor:
        short = cursor.take_match(r"(?<![^\s(])r([1-7])(?![^\s):])")
        first = cursor.peek(-2) if short else cursor.take()
        number = short[1] if short else ""
        if first.role is Role.ROUND:
            cursor.skip(":", "#", ".")
            is_a_count = cursor.peek(1).is_word and not cursor.peek(1).space
            number = "" if is_a_count else cursor.take().number
        elif first.number and cursor.peek(1).role is Role.ROUND and not cursor.peek().space:
            number, cursor.position = first.number, cursor.position + 2
        elif first.text in numbers_in_words("ordinals") and cursor.skip(Role.ROUND):
            number = str(numbers_in_words("ordinals")[first.text])
        if len(number) == 1:
            cursor.take_match(r"(?:of|de|/) ?[0-9](?! ?\w)")
            before, after = text[: first.start], text[cursor.peek(-1).end :]
            sides = before.strip(_AROUND_A_HEADING), after.lstrip(_AROUND_A_HEADING)
            return RoundHeading(int(number), *sides, bool(short))
    return None


@lru_cache(maxsize=256)
def words_of(text: str) -> Sequence[str]:
    """The squashed words of a text, with a game's title as one word."""
    return [squash(token.text) for token in Cursor(text).tokens if token.is_word or token.role]


def has_word(text: str, role: Role) -> bool:
    """Whether any word of the text has this role."""
    return not words_for(role).isdisjoint(words_of(text))


def is_only(text: str, *roles: Role) -> bool:
    """Whether the text has words of these roles, and no others but filler."""
    known = frozenset().union(*map(words_for, roles))
    words = set(words_of(text))
    return squash(text) in known or (
        bool(words & known) and words <= known | words_for(Role.FILLER)
    )


def is_a_title(text: str, grammar: Grammar) -> bool:
    """Whether text is a title or a date, and says nothing that could change a score."""
    titles, words = words_for(Role.TITLE) | words_for(Role.GAME), words_of(text)
    others = " ".join(word for word in words if word not in titles)
    has_a_number = any(map(str.isdigit, text))
    is_dated = re.search(_DATE, text) or (has_a_number and has_word(text, Role.MONTH))
    if not is_dated and (titles.isdisjoint(words) or (has_a_number and others)):
        return False
    return is_idle(others, grammar)


def is_idle(text: str, grammar: Grammar) -> bool:
    """Whether text has no word that could change a score."""
    facts = [grammar.fact_words[name] for name in grammar.spelling.headings]
    names_a_fact = any(vocabulary.exact(word) for vocabulary in facts for word in words_of(text))
    return not (names_a_fact or names_a_piece(text, grammar) or has_word(text, Role.SECTION))


def names_a_piece(text: str, grammar: Grammar) -> bool:
    """Whether a word of the text, longer than a letter, is one of the game's own."""
    terms = (token.term for token in label_of(text, grammar) if token.text[1:])
    return any(term and term.name not in UNSCORED for term in terms)


@lru_cache(maxsize=256)
def label_of(text: str, grammar: Grammar) -> Sequence[Token]:
    """The words of a label. One that is cut short has no term here, since `Tim` is a name."""
    tokens = (token for token in Cursor(text, grammar.vocabulary).tokens if token.is_word)
    return [token._replace(term=grammar.vocabulary.exact(token.text)) for token in tokens]


def heads_pieces(label: Sequence[Token]) -> bool:
    """Whether a label has a word such as `Base`, `Workers` or `Upgraded`."""
    is_plural = any(
        word.role is Role.NOUN and word.text[-1] == "s" for word in label if not word.term
    )
    return is_plural or any(
        word.term.is_label if word.term else word.role in SIDES for word in label
    )


def leading_name(text: str, grammar: Grammar) -> tuple[str, str]:
    """A first word that is like none of the game's, and the pieces after it, if any."""
    found = re.fullmatch(r"([^\W\d]{2,})(?:[ ,=]+(.+))?", text)
    if not found or (
        found[2] and not (grammar.reads(found[2]) and grammar.parse(found[2]).stretches)
    ):
        return "", ""
    is_known = any(
        token.term or token.number for token in Cursor(found[1], grammar.vocabulary).tokens
    )
    is_a_heading = any(
        has_word(found[1], role) for role in (Role.SECTION, Role.CORNER, Role.REMARK)
    )
    is_a_name = not (is_known or is_a_heading or grammar.vocabulary.near_miss(found[1]))
    return (found[1], found[2] or "") if is_a_name else ("", "")


def is_a_key(label: Sequence[Token]) -> bool:
    """Whether a label is all words of the game, as `Red pots` and `Tiles` are."""
    is_known = all(word.term or word.role for word in label)
    return is_known and (heads_pieces(label) or any(word.term for word in label))
