"""Text that is no player's pieces: titles, labels, headings, list marks and time stamps."""

import re
from collections.abc import Sequence
from functools import lru_cache

from companion.notation.grammar import Grammar
from companion.notation.terms import UNSCORED
from companion.notation.tokens import Cursor, Token
from companion.notation.values import SIDES
from companion.notation.vocabulary import Role, numbers_in_words, words_for
from companion.spelling import squash

_DATE = r"\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?"
_TIME = r"\d\d?(?:[:.h]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?|[ap]m\b)"
_STAMP = rf"(?:(?:{_DATE}|[a-z]{{3}} \d\d?,? \d{{4}})(?:,?\s|T))?{_TIME}(?:,? {_DATE})?"
_BULLETS = (
    "•‣·⁃∙»★☆\u2190-\u21ff\u2460-\u2473\u25a0-\u25ff\u2610-\u2612\u2705\u2713\u2714\u2794-\u27be"
    "\uf0a7\uf0b7\U0001f947-\U0001f949"
)
_BEFORE_A_NAME = r"(?=[^\W\d][^:\d]*(?::\s|:$|\t))"
_OPENINGS = (
    rf"[\[(](?:[\w ,./-]{{0,24}}{_TIME}(?:,? {_DATE})?|{_DATE})[\])]:?\s*(?:[-–~]\s)?",
    rf"(?:{_STAMP}|{_DATE})(?:\s[-–|]\s|:?\s)(?:~\s?)?(?=@|[^\W\d][^:]*(?::\s|:$|\t))",
    rf"[-–—*+>{_BULLETS}]+\ufe0f?\s|[-–—>{_BULLETS}](?=[^\W\d])|\*(?![^:]*:?\*){_BEFORE_A_NAME}",
    r"(?:i{2,3}|iv|vi)[.)]\s|\d\s[-–]\s(?=[^\W\d]{2,}: )",
    r"\[(?:[ x]?|\d\d?)\]\s|\d\ufe0f?\u20e3|#\d+[.)]?\s",
    r"(?:\(?\d\d?(?:\)|\.-|\.)|\(?[a-f]\))(?:\s|(?=[^\W\d]{2}))",
    r"\d(?:(?:st|nd|rd|th|\.?[º°ª]|\s[-–])?\s|-)(?=(?-i:[A-ZÀ-Ý])[^\W\d]{2,}:\s)|\d\t(?=\w+\t)",
)
_WRAPPINGS = (
    rf"([^:\[(]+?)\s?[\[(]{_STAMP}[\])](:.*)",
    r"[*_]{1,2}([^*_]+)[*_]{1,2}(:.*|\s.*|)",
    r"(?:[=-]+ ?|\[)?(\w[\w ]{0,40}?) ?(?:[-=]{2,}|\])()",
    r"[\"“']([^\"“”]*: [^\"“”]*)[\"”']()",
)
_RULE = r"[-=_*~─—–:|+\s]{3,}|```\w*|sep=[,;]"
_AROUND_A_HEADING = " \t()[]-–—:,."


def is_a_rule(line: str) -> bool:
    """Whether a line only draws a rule, or is other markup that says nothing."""
    could_be_one = not line[:1].isalnum() or line.startswith("sep=")
    return could_be_one and bool(re.fullmatch(_RULE, line))


def without_marks(line: str) -> str:
    """The line without list marks, a time stamp or bold."""
    is_plain = line[:1].isalpha() and set("()[0123456789").isdisjoint(line.partition(":")[0])
    if is_plain or not line or (line[0].isdigit() and (found := round_in(line)) and not found[1]):
        return line
    line = re.sub(rf"(?i)^(?:(?:{'|'.join(_OPENINGS)})\s*){{1,3}}", "", line)
    for pattern in _WRAPPINGS:
        if wrapped := re.fullmatch(pattern, line, re.IGNORECASE):
            line = wrapped[1] + wrapped[2]
    return line


def unquoted(name: str) -> str:
    """The name without any quotation marks around it."""
    return name[1:-1] if name[2:] and name[0] in "\"'“‘«" and name[-1] in "\"'”’»" else name


@lru_cache(maxsize=256)
def round_in(text: str) -> tuple[int, str, str] | None:
    """The number in `Round 2`, `R2`, `second round` or `round 2 of 3`, and the text either side."""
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
            return int(number), before.strip(_AROUND_A_HEADING), after.lstrip(_AROUND_A_HEADING)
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
    is_dated = has_a_number and (
        re.search(r"\d[-/.]\d+[-/.]\d|\d/\d", text) or has_word(text, Role.MONTH)
    )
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
    if not found or (found[2] and not (grammar.reads(found[2]) and grammar.parse(found[2]))):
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
