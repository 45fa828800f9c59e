"""Reading one word: `name`, `COUNTname` or `key:value`."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.tokens import Cursor, Gap
from companion.notation.vocabulary import Term, Vocabulary

MOST_WORDS_IN_A_NAME = 3
_PARTS = re.compile(r"([^:+]*)(\+?)(?:(:)(.*))?", re.DOTALL)
_COUNT = re.compile(r"[0-9]*")


class Word(NamedTuple):
    """`spelling` is canonical; `typed` and `line` are for pointing at it in an error."""

    name: str
    spelling: str
    amount: int = 1
    value: str = ""
    upgraded: bool = False
    typed: str = ""
    line: int = 0


# Reads a form that only one game has, or returns nothing and leaves the cursor alone.
SpecialReader = Callable[[Cursor], Sequence[Word]]


class UnknownWord(Refusal):
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        super().__init__(_("Unknown word. Did you mean {word}?", word=vocabulary.guess(text)))
        self.is_like_a_word = bool(vocabulary.guess(text, likeness=0.7))


def two_ways(one: str, two: str, word: str) -> Refusal:
    return Refusal(
        _(
            "This could be {one}, or {two} and then {word}. Write one of those.",
            one=one,
            two=two,
            word=word,
        )
    )


def whole_value(text: str, cursor: Cursor) -> str:
    return str(numbers.whole(text))


def figure(name: str, also: str = "", exact: str = "") -> Term:
    """A key with a whole number, which may also be typed as `3 coins`."""
    return Term(name, also, exact, value=whole_value, example="3", count_is_value=True)


def counted(name: str, amount: int) -> Word:
    return Word(name, f"{amount}{name}", amount)


def keyed(name: str, value: object) -> Word:
    return Word(name, f"{name}:{value}", value=str(value))


def read_word(cursor: Cursor, vocabulary: Vocabulary) -> Word:
    start, first = cursor.position, cursor.take()
    digits = _COUNT.findall(first)[0]
    if digits and vocabulary.exact(first):
        digits = ""
    first = first[len(digits) :]
    if digits and not first:
        if not cursor.peek(Gap.SPACE)[:1].isalpha():
            raise Refusal(_("A number alone means nothing here. Put what it counts after it."))
        first = cursor.take()
    term, last = _find_term(first, cursor, vocabulary)

    if ":" not in last and cursor.peek(Gap.SPACE)[:2] in ("+", "+:"):
        last += cursor.take()
        if term.upgradable and last.endswith("+") and cursor.peek(Gap.SPACE):
            raise two_ways(f"{term.name}+", term.name, cursor.peek())
    parts = _PARTS.fullmatch(last)
    if not parts:
        raise UnknownWord(last, vocabulary)
    value = parts[4]
    may_be_a_name = False  # Tim in "Tim: 3wood" (timber-yard), Rosa in "Rosa: 2 velas" (pink)
    if parts[3] and not value and cursor.peek(Gap.SPACE):
        is_cut_short = not digits and not vocabulary.exact(_head(cursor.typed_since(start)))
        value = cursor.take()
        may_be_a_name = is_cut_short and bool(term.value or (term.counted and value.isdigit()))
    if term.counted and numbers.is_digits(value or "") and cursor.peek(Gap.SPACE).isalpha():
        following = vocabulary.exact(cursor.peek())
        may_be_a_name |= bool(following and following.counted)
    if may_be_a_name:
        raise Refusal(
            _(
                '"{name}" could be a player or {word}. Start a player\'s line with "{name}: ", or '
                "write {spelling}.",
                name=cursor.typed_since(start).partition(":")[0],
                word=term.name,
                spelling=f"{value}{term.name}" if term.counted else f"{term.name}:{value}",
            )
        )
    return _word(term, numbers.whole(digits) if digits else None, bool(parts[2]), value, cursor)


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
    return token.partition(":")[0].partition("+")[0]


def _word(term: Term, count: int | None, upgraded: bool, value: str | None, cursor: Cursor) -> Word:
    name = term.name
    if upgraded and not term.upgradable:
        raise Refusal(_("{word} cannot be upgraded. Leave out the +.", word=name))
    if term.counted and (value is None or count is None):
        return counted(
            name, numbers.whole(value) if value is not None else 1 if count is None else count
        )
    if term.count_is_value and count is not None and value is None:
        return keyed(name, count)
    if count is not None and (count != 1 or value is not None or term.counted):
        raise Refusal(
            _("{word} takes no count here. Leave out the {count}.", word=name, count=count)
        )

    spelling = name + "+" * upgraded
    if value is None and (not term.value or term.value_is_optional):
        return Word(name, spelling, upgraded=upgraded)
    if not term.value:
        raise Refusal(_("{word} takes no value. Leave out the colon and what follows.", word=name))
    if not value:
        raise Refusal(_("This needs a value, as in {example}.", example=f"{name}:{term.example}"))
    canonical = term.value(value, cursor)
    return Word(name, f"{spelling}:{canonical}", value=canonical, upgraded=upgraded)
