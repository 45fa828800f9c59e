"""A value that lists things, as in `barn:3wood+2iron`, and telling where it ends."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from companion.errors import Refusal
from companion.notation import numbers
from companion.notation.terms import vocabulary_of
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Role
from companion.notation.words import TwoValues, Word, counted, spelt

MOST_THINGS_IN_DOUBT = 12


def counts_of(things: Iterable[Word]) -> Counter[str]:
    """How many there are of each thing."""
    counts: Counter[str] = Counter()
    for word in things:
        counts[word.name] += word.amount
    return +counts


def read_list(
    cursor: Cursor,
    ids: tuple[str, ...],
    spell: Callable[[Sequence[Word]], str],
    how: str,
    ends_at_a_space: bool = True,
) -> str:
    """Reads a list of these things. `how` is the refusal of text that is no such list.

    Only brackets or a + hold a list together for certain. More things after `barn: 3 wood` may be
    on the list or not. So may those after `barn:3wood`, unless the list `ends_at_a_space`.
    """
    things: list[Word] = []
    while thing := _take_thing(cursor, ids):
        things.append(thing)
        is_joined = cursor.skip("+") or (cursor.peek().number and not cursor.peek().space)
        if cursor.setting is Setting.ENCLOSED:
            cursor.skip_all(",", ";", Role.AND)
        elif not is_joined:
            break
    if not things or (cursor.peek(-1).text == "+" and cursor.setting is Setting.TIGHT):
        raise Refusal(how)
    is_open = len(things) == 1 and (cursor.setting is Setting.APART or not ends_at_a_space)
    has_a_tight_comma = cursor.peek().touches(",") and not cursor.peek(1).space
    may_go_on = is_open or has_a_tight_comma or cursor.peek().role is Role.AND
    if may_go_on and (more := take_things(cursor, ids)):
        ends = range(len(more), -1, -1)
        raise TwoValues([(spell(things + more[:end]), spelt(more[end:])) for end in ends])
    return spell(things)


def take_things(cursor: Cursor, ids: tuple[str, ...]) -> list[Word]:
    """Takes the things that come next, with any commas between them."""
    things: list[Word] = []
    while len(things) < MOST_THINGS_IN_DOUBT:
        start = cursor.position
        cursor.skip_all(",", "+", Role.AND)
        if not (thing := _take_thing(cursor, ids)):
            cursor.position = start
            break
        things.append(thing)
    return things


def _take_thing(cursor: Cursor, ids: tuple[str, ...]) -> Word | None:
    """Takes `3 wood`, `a wood` or `wood x3`, or else nothing."""
    start, vocabulary = cursor.position, vocabulary_of(cursor.vocabulary.game, ids)
    count = cursor.take().number if cursor.peek().number else ""
    cursor.skip(Role.ARTICLE)
    if cursor.peek(1).term or (cursor.peek(1).number and not count):
        cursor.skip("x")  # it multiplies here, although it is also the letter for clay
    while cursor and not cursor.peek().term and not vocabulary.exact(cursor.peek().text):
        if not cursor.skip(Role.FILLER, Role.NOUN):
            break
    token = cursor.take()
    term = (
        token.term or vocabulary.exact(token.text) or next(iter(vocabulary.begun(token.text)), None)
    )
    if not term or term.name not in ids:
        cursor.position = start
        return None
    if not vocabulary.exact(cursor.peek().text) and cursor.peek(1).text != ":":
        cursor.skip(Role.NOUN)
    has_a_mark = cursor.peek().text in ("x", "*", ":", "=", "(") and bool(cursor.peek(1).number)
    is_clear = cursor.setting is Setting.ENCLOSED or not cursor.peek(1).is_word
    if not count and (has_a_mark or (cursor.peek().number and is_clear)):
        cursor.position += has_a_mark
        count = cursor.take().number
        cursor.position += cursor.peek(-2).text == "(" and cursor.peek().text == ")"
    return counted(term.name, numbers.whole(count or "1"))
