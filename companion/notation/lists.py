"""A value that lists things, as in `barn:3wood+2iron`, and telling where it ends."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from companion.errors import Refusal
from companion.notation.tokens import Cursor, Gap
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import TwoValues, Word, read_word


def things_in(text: str, vocabulary: Vocabulary) -> list[Word]:
    """The words of a value such as `3wood+2iron`. Raises Refusal."""
    parts = re.split(r"\+|(?<=[a-z])(?=[0-9]+[a-z])", text) if text else ()
    return [read_word(Cursor(part), vocabulary) for part in parts]


def counts_of(things: Iterable[Word]) -> Counter[str]:
    """How many there are of each thing."""
    counts: Counter[str] = Counter()
    for word in things:
        counts[word.name] += word.amount
    return +counts


def read_list(
    text: str,
    cursor: Cursor,
    vocabulary: Vocabulary,
    spell: Callable[[Sequence[Word]], str],
    how: str,
    ends_at_a_space: bool = True,
) -> str:
    """A list of counted things, spelt. `how` is the refusal for text that is no such list.

    Only a + joins things for certain. After `barn: 3 wood`, more of the same kind may be on the
    list or not, and is refused. So it is after `barn:3wood`, unless the list `ends_at_a_space`.
    """
    if text.isalpha() and cursor.value_is_apart() and cursor.count_follows(-1):
        text = cursor.take() + text
    while (following := cursor.peek(Gap.SPACE)) and (
        (_ends_in_a_count(text) and following[0].isalpha()) or "+" in (text[-1], following[0])
    ):
        text += cursor.take()
    try:
        things = things_in(text, vocabulary)
    except Refusal:
        raise Refusal(how) from None
    is_open = len(things) == 1 and (cursor.value_is_apart() or not ends_at_a_space)
    if (is_open or cursor.peek(Gap.TIGHT_COMMA, Gap.AND)) and (
        more := take_things(cursor, vocabulary)
    ):
        raise TwoValues(spell(things + more), spell(things), " ".join(it.spelling for it in more))
    return spell(things)


def _ends_in_a_count(text: str) -> bool:
    """Whether the last number still lacks its thing, unlike that of `wood x3`."""
    return text[-1].isdigit() and "*" not in text.rpartition("+")[2]


def take_things(cursor: Cursor, vocabulary: Vocabulary) -> list[Word]:
    """Takes the words that come next for as long as they are of this vocabulary."""
    words: list[Word] = []
    while _is_a_thing(cursor, vocabulary):
        start = cursor.position
        try:
            words.append(read_word(cursor, vocabulary))
        except Refusal:
            cursor.position = start
            break
    return words


def _is_a_thing(cursor: Cursor, vocabulary: Vocabulary) -> bool:
    """`gold mine` starts like one, so a word with no count must stand clear of any other."""
    first, second = cursor.peek(), cursor.peek(Gap.SPACE, ahead=1)
    if re.match(r"[0-9]|[a-z]+[:*][0-9]", first):
        return not first.isdigit() or second.isalpha()
    is_clear = not second[:1].isalpha() or vocabulary.exact(second)
    return bool(is_clear and vocabulary.exact(first))
