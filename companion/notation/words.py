"""Reading one word: `name`, `COUNTname` or `key:value`."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.tokens import Cursor, Gap
from companion.notation.vocabulary import Term, Vocabulary

MOST_WORDS_IN_A_NAME = 3
MOST_WORDS_LISTED = 20
_PARTS = re.compile(r"([^:+*]*)(\+{0,2})(?:([:*])(.*))?", re.DOTALL)
_COUNT = re.compile(r"(?:[0-9]+(?:\+[0-9]+)*)?")


class Word(NamedTuple):
    """`spelling` is canonical. `typed`, `line` and `gap` say how it was typed, and after what."""

    name: str
    spelling: str
    amount: int = 1
    value: str = ""
    upgraded: bool = False
    typed: str = ""
    line: int = 0
    gap: str = ""

    @property
    def extended(self) -> bool:
        """Whether its name has a second +."""
        return self.spelling.startswith(f"{self.name}++")


# Reads a form that only one game has, or returns nothing and leaves the cursor alone.
SpecialReader = Callable[[Cursor], Sequence[Word]]


class UnknownWord(Refusal):
    """It suggests a known word only for a near miss, and looks for one only when it is shown."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(text)
        self._text, self._vocabulary = text, vocabulary

    @cached_property
    def guess(self) -> str | None:
        """The word that may have been meant."""
        return self._vocabulary.guess(self._text)

    def __str__(self) -> str:
        names = [term.spoken for term in self._vocabulary.terms if not term.in_full]
        if self.guess:
            return _("Unknown word. Did you mean {word}?", word=self.guess)
        if 0 < len(names) <= MOST_WORDS_LISTED:
            return _("Unknown word. Use {words}.", words=one_of(names))
        return _("Unknown word. Check its spelling, or leave it out.")


class Ambiguous(Refusal):
    """It names two readings, and how to write each."""


class TwoValues(Ambiguous):
    """A value could take in `word` or end before it. `read_word` adds the key to both."""

    def __init__(self, longer: str, shorter: str, word: str) -> None:
        super().__init__(*two_ways(longer, shorter, word).args)
        self.readings = longer, shorter, word


def two_ways(one: str, two: str, word: str) -> Ambiguous:
    """For text that is one word, or another with a second after it."""
    return Ambiguous(
        _(
            "This could be {one}, or {two} and then {word}. Write one of those.",
            one=one,
            two=two,
            word=word,
        )
    )


def whole_value(text: str, cursor: Cursor) -> str:
    """Reads a whole number, or a sum of them."""
    return str(numbers.added(text))


def figure(name: str, also: str = "", exact: str = "") -> Term:
    """A key with a whole number, which may also be typed as `3 coins`."""
    return Term(name, also, exact, value=whole_value, example="3", count_is_value=True)


def counted(name: str, amount: int) -> Word:
    """The word for so many of a thing."""
    return Word(name, f"{amount}{name}", amount)


def keyed(name: str, value: object) -> Word:
    """The word for a key and its value."""
    return Word(name, f"{name}:{value}", value=str(value))


def read_word(cursor: Cursor, vocabulary: Vocabulary) -> Word:
    """The next word, however many tokens it takes. Raises Refusal."""
    start = cursor.position
    count, first = _take_count(cursor, vocabulary)
    term, last = _find_term(first, cursor, vocabulary)
    pluses, mark, value = _take_ending(term, last, cursor, vocabulary)
    if mark == ":" and not value and cursor.peek(Gap.SPACE):
        is_cut_short = count is None and not vocabulary.exact(_head(cursor.text_since(start)))
        value = cursor.take()
        if is_cut_short and (term.value or (term.counted and value.isdigit())):
            raise _could_be_a_name(term, value, cursor.typed_since(start))  # Tim: 3wood
        if term.counted and value.isdigit() and _lacks_a_count(cursor, vocabulary):
            raise _could_be_a_name(term, value, cursor.typed_since(start))  # Rosa: 2 velas
    elif mark == ":" and term.counted and numbers.is_digits(value or ""):
        _refuse_a_shared_number(term, value or "", cursor, vocabulary)
    elif mark == "*" and count is None:
        count, value = numbers.added(value or ""), None
    elif not mark and count is None and cursor.counts_follow:
        value = _take_following_value(term, cursor, vocabulary)
    return _word(term, count, pluses, value, cursor)


def _take_count(cursor: Cursor, vocabulary: Vocabulary) -> tuple[int | None, str]:
    """The count that opens a word, if any, and the first token of its name."""
    first = cursor.take()
    digits = _COUNT.findall(first)[0]
    if not digits or vocabulary.exact(first):
        return None, first
    if first != digits:
        return numbers.added(digits), first[len(digits) :]
    if not (cursor.peek(Gap.SPACE)[:1].isalpha() and _may_open_a_word(cursor, vocabulary)):
        raise Refusal(_("A number alone means nothing here. Put what it counts beside it."))
    return numbers.added(digits), cursor.take()


def _may_open_a_word(cursor: Cursor, vocabulary: Vocabulary) -> bool:
    """In `green 1 tub` the number just taken counts the green, since nobody counts the Tub."""
    before = vocabulary.exact(cursor.peek(ahead=-2))
    is_between = before and before.counted and cursor.peek(Gap.SPACE, ahead=-1) == "1"
    if not is_between or cursor.counts_follow:
        return True
    term, _last = _next_term(cursor, vocabulary)
    return not term or term.takes_a_count


def _take_ending(
    term: Term, last: str, cursor: Cursor, vocabulary: Vocabulary
) -> tuple[str, str, str | None]:
    """What follows a name: any + signs, then which of : and *, and the text after that."""
    following = cursor.peek(Gap.SPACE)
    joins_two_words = following == "+" and not term.upgradable and cursor.peek(ahead=1)
    if ":" not in last and following[:2] in ("+", "+:") and not joins_two_words:
        last += cursor.take()
        if term.upgradable and last.endswith("+") and cursor.peek(Gap.SPACE):
            raise two_ways(f"{term.name}+", term.name, cursor.peek())
    parts = _PARTS.fullmatch(last)
    if not parts:
        raise UnknownWord(last, vocabulary)
    return parts[2], parts[3] or "", parts[4]


def _take_following_value(term: Term, cursor: Cursor, vocabulary: Vocabulary) -> str | None:
    """The 4 of `red 4`, or the rrg of `trios rrg`."""
    following = cursor.peek(Gap.SPACE)
    is_number = bool(following) and _COUNT.findall(following)[0] == following
    takes_a_number = term.counted or term.example.isdigit()
    needs_a_value = term.value and not term.value_is_optional
    if not (is_number and takes_a_number) and not (following and needs_a_value):
        return None
    cursor.take()
    if is_number:
        _refuse_a_shared_number(term, following, cursor, vocabulary)
    return following


def _refuse_a_shared_number(
    term: Term, number: str, cursor: Cursor, vocabulary: Vocabulary
) -> None:
    """Among counts that follow their words, `red 2 green` leaves open which has two."""
    if other := _lacks_a_count(cursor, vocabulary):
        cursor.take()
        raise Ambiguous(
            _(
                'The {number} could go with {one} or with {other}. Write "{one} {number}, {other}" '
                'or "{one}, {number} {other}".',
                number=number,
                one=term.spoken,
                other=other.spoken,
            )
        )


def _lacks_a_count(cursor: Cursor, vocabulary: Vocabulary) -> Term | None:
    """The next word, if it could take the number just read because it has none of its own."""
    term, last = _next_term(cursor, vocabulary)
    has_one = last != _head(last) or (cursor.counts_follow and " " in last)
    return term if term and term.takes_a_count and not has_one else None


def _next_term(cursor: Cursor, vocabulary: Vocabulary) -> tuple[Term | None, str]:
    """The name that comes next, without taking it, and its last token with any number after it."""
    start = cursor.position
    try:
        if not cursor.peek(Gap.SPACE)[:1].isalpha():
            return None, ""
        term, last = _find_term(cursor.take(), cursor, vocabulary)
        number = cursor.peek(Gap.SPACE)
        return term, f"{last} {number}" if number[:1].isdigit() else last
    except Refusal:
        return None, ""
    finally:
        cursor.position = start


def _could_be_a_name(term: Term, value: str, typed: str) -> Refusal:
    return Refusal(
        _(
            '"{name}" could be a player or {word}. Start a player\'s line with "{name}: ", or '
            "write {spelling}.",
            name=typed.partition(":")[0],
            word=term.name,
            spelling=f"{value}{term.name}" if term.counted else f"{term.name}:{value}",
        )
    )


def _find_term(first: str, cursor: Cursor, vocabulary: Vocabulary) -> tuple[Term, str]:
    """The longest exact name, else the longest prefix; and the token that it ended in."""
    tokens = [first]
    while len(tokens) < MOST_WORDS_IN_A_NAME and tokens[-1] == _head(tokens[-1]):
        following = cursor.peek(Gap.SPACE, ahead=len(tokens) - 1)
        if not following[:1].isalpha():
            break
        tokens.append(following)
    for find in (vocabulary.exact, vocabulary.by_prefix):
        for length in range(len(tokens), 0, -1):
            if first[:1].isalnum() and (term := find(_head("".join(tokens[:length])))):
                if length == 1 < len(tokens) and (
                    whole := _in_two(first, cursor, term, vocabulary)
                ):
                    term, length = whole, 2
                cursor.position += length - 1
                return term, tokens[length - 1]
    if re.match(r"[.-][0-9]", first):
        raise Refusal(_("A count is a whole number, 0 or more. Check it."))
    if first.startswith("#"):
        raise Refusal(_("A comment needs a space on both sides of its #."))
    raise UnknownWord(_head(first), vocabulary)


def _in_two(first: str, cursor: Cursor, alone: Term, vocabulary: Vocabulary) -> Term | None:
    """`stone yar` is one tile, but `gold min` may be gold and the Miner."""
    second = _head(cursor.peek())
    whole = vocabulary.by_halves(first, second)
    if whole and (other := vocabulary.exact(second) or vocabulary.by_prefix(second)):
        cursor.take()
        raise two_ways(whole.name, alone.name, other.name)
    return whole


def _head(token: str) -> str:
    return token.partition(":")[0].partition("+")[0].partition("*")[0]


def _word(term: Term, count: int | None, pluses: str, value: str | None, cursor: Cursor) -> Word:
    name, upgraded = term.name, bool(pluses)
    if upgraded and not term.upgradable:
        raise Refusal(_("{word} cannot be upgraded. Leave out the +.", word=name))
    if term.counted and value is None:
        return counted(name, 1 if count is None else count)
    if term.counted and count is None:
        return counted(name, numbers.added(value or ""))
    if term.count_is_value and count is not None and value is None:
        return keyed(name, count)
    if count is not None and (count != 1 or term.takes_a_count):
        raise Refusal(
            _("{word} takes no count here. Leave out the {count}.", word=name, count=count)
        )

    spelling = name + pluses
    if value is None and (not term.value or term.value_is_optional):
        return Word(name, spelling, upgraded=upgraded)
    if not term.value:
        raise Refusal(_("{word} takes no value. Leave out the colon and what follows.", word=name))
    if not value:
        raise Refusal(_("This needs a value, as in {example}.", example=f"{name}:{term.example}"))
    try:
        canonical = term.value(value, cursor)
    except TwoValues as doubt:
        longer, shorter, word = doubt.readings
        raise two_ways(f"{spelling}:{longer}", f"{spelling}:{shorter}", word) from None
    return Word(name, f"{spelling}:{canonical}", value=canonical, upgraded=upgraded)
