"""What follows a term: a tile's side, a value, a list of things, or the player's own total."""

from collections.abc import Callable, Sequence

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.terms import NONE, TOTAL, spelt_points, vocabulary_of, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Role, Term
from companion.notation.words import Ambiguous, Word, counted, keyed, spelt

MOST_THINGS_IN_DOUBT = 12
SIDES: dict[Role | None, str] = {Role.BASIC: "", Role.UPGRADED: "+", Role.EXTENDED: "++"}
NUMBER = r"[+-]?(?:[0-9]+1⁄2|[0-9]+(?:[.,][0-9]+)?)"
STRAY_NUMBER = N_(
    "It is not clear what this number counts. Put a count beside its piece, and a total last, "
    "after an = sign."
)
_STRAY_COLON = N_(
    "This colon is not clear. Give a player a line of their own, and part pieces by commas."
)
_SUM = rf"(?:=>?|-+>|→) *()({NUMBER}) ?([a-z]*)(?=[.! ]*$)"
_BRACKETED_TOTAL = rf"\(([a-z]*):? *({NUMBER}) ?([a-z]*)\)"


def take_own_total(cursor: Cursor) -> Word | None:
    """Takes `= 12` or `(12 points)`, or else nothing."""
    start, mark = cursor.position, cursor.peek().text
    pattern = _BRACKETED_TOTAL if mark == "(" else _SUM
    if mark in ("(", "=", "-", "→") and (found := cursor.take_match(pattern)):
        words = Cursor(f"{found[1]} {found[3]}", cursor.vocabulary).tokens
        if all(word.is_a_unit or word.term == TOTAL for word in words) and (words or mark != "("):
            return keyed(TOTAL.name, spelt_points(found[2]))
    cursor.position = start
    return None


def take_side(cursor: Cursor, term: Term) -> str:
    """Takes the + or ++ after a tile, or the word for them. Elsewhere a + joins two words."""
    if term.takes_a_count or cursor.peek().text != "+":
        return _take_side_in_words(cursor, term) if term.upgradable else ""
    pluses = "++" if cursor.peek(1).touches("+") else "+"
    after = cursor.peek(len(pluses))
    has_more, is_apart = after.text[:1].isalnum(), bool(cursor.peek().space)
    may_join = has_more and is_apart == bool(after.space)
    if (may_join and not term.upgradable) or (has_more and is_apart and not after.space):
        return ""
    cursor.position += len(pluses)
    if may_join and after.role is not Role.WITH:
        raise Ambiguous(term.name + pluses, term.name + pluses[1:])
    return pluses


def _take_side_in_words(cursor: Cursor, term: Term) -> str:
    mark = (
        cursor.take().text if cursor.peek(1).role in SIDES and cursor.peek().text in "(:-" else ""
    )
    pluses = SIDES[cursor.take().role] if cursor.peek().role in SIDES else ""
    if mark == "(" and not cursor.skip(")"):
        raise odd_brackets(cursor)
    other = cursor.peek().term
    if pluses and not mark and other and other.upgradable:  # as in `forge upgraded well`
        cursor.take()
        raise Ambiguous(f"{term.name}{pluses} {other.name}", f"{term.name} {other.name}{pluses}")
    return pluses


def take_opening(cursor: Cursor, term: Term) -> bool:
    """Takes what leads from a term to its value, if one follows, and sets `cursor.setting`."""
    start, token, after = cursor.position, cursor.peek(), cursor.peek(1)
    needs_words = term.needs_a_value and not term.takes_a_number
    if not needs_words and not _has_the_equals_sign(cursor, term) and take_own_total(cursor):
        cursor.position = start
        return False
    has_a_colon = cursor.skip(":", "=")
    holds_a_value = has_a_colon or term.upgradable or (term.value and not term.takes_a_count)
    is_one_word = cursor.peek(2).text == ")" and after.term in (None, NONE)  # as in `red (4)`
    if (holds_a_value or is_one_word) and cursor.skip("("):
        cursor.setting = Setting.ENCLOSED
        return True
    cursor.setting = Setting.TIGHT if token.touches(":") and not after.space else Setting.APART
    has_a_dash = token.text == "-" and after.space and after.number and not cursor.peek(2).is_word
    is_answered = token.role in (Role.YES, Role.NO) and not after.is_word and not after.number
    return bool(
        has_a_colon
        or (term.value and not term.count_is_value and cursor.skip(Role.WITH))
        or (term.takes_a_number and has_a_dash and cursor.take())
        or needs_words
        or is_answered
    )


def _has_the_equals_sign(cursor: Cursor, term: Term) -> bool:
    """Whether an = at the end of the line is the term's own, as in `gold=2` and `works = 1`."""
    sign = cursor.peek()
    if not term.takes_a_number:
        return sign.text == "=" and cursor.peek(1).number in ("0", "1")
    return sign.text == "=" and (not sign.space or "=" in cursor.line[: sign.start])


def take_value(cursor: Cursor, term: Term, pluses: str) -> str | None:
    """Takes a value and its closing bracket. It is None after `no`, and empty after a tick."""
    try:
        value = _value(cursor, term)
    except Ambiguous as doubt:
        raise Ambiguous(*(f"{term.name}{pluses}:{text}" for text in doubt.args)) from None
    after = cursor.peek()
    lacks_a_count = after.term and after.term.takes_a_count and not cursor.has_a_number_after()
    is_shared = lacks_a_count and term.takes_a_number and cursor.setting is Setting.APART
    if cursor.peek(-1).number and after.is_word and (is_shared or not after.space):
        cursor.take()
        raise Refusal(_(_STRAY_COLON))  # the 2 of `Rosa: 2 velas` may be a value or a count
    if cursor.setting is Setting.ENCLOSED:
        cursor.skip_all(Role.NOUN, Role.FILLER)
        if not cursor.skip(")"):
            cursor.take_match(r"[^()]*\)")
            raise needs_a_value(term)
    return value


def _value(cursor: Cursor, term: Term) -> str | None:
    if cursor.setting is not Setting.TIGHT:
        cursor.skip_all(Role.FILLER, Role.WITH)
    if cursor.peek(1).space and cursor.peek(1).term:
        cursor.skip(Role.ARTICLE)
    token, after = cursor.peek(), cursor.peek(1)
    is_alone = not after.is_word and after.text not in ("-", "/")
    may_be_ticked = is_alone and not term.takes_a_number and not term.needs_a_value
    if token.term == NONE:
        cursor.take()
        return term.if_none or None
    if (is_alone and cursor.skip(Role.NO)) or (may_be_ticked and cursor.skip("0")):
        return None
    is_a_count = term.upgradable and term.value  # `barn: 1` may be one good
    if may_be_ticked and (cursor.skip(Role.YES, "x", "y") or (not is_a_count and cursor.skip("1"))):
        return ""
    if not term.counted and not term.value:
        raise Refusal(_(STRAY_NUMBER if token.number else _STRAY_COLON))
    if token.text in ("", ",", ";", ")"):
        raise needs_a_value(term)
    return (term.value or whole_number)(cursor)


def needs_a_value(term: Term) -> Refusal:
    """The refusal of a term whose value is missing or wrong."""
    if not term.value and not term.counted:
        return Refusal(_(_STRAY_COLON))
    example = f"{term.name}:{term.example}" if term.value else f"3{term.name}"
    return Refusal(_("This needs a value, as in {example}.", example=example))


def odd_brackets(cursor: Cursor) -> Refusal:
    """Takes the rest of some brackets that mean nothing, and gives their refusal."""
    cursor.take_match(r"[^()]*\)")
    return Refusal(
        _("Brackets hold only the value of the piece before them. A remark goes after a #.")
    )


def read_list(
    cursor: Cursor,
    ids: tuple[str, ...],
    spell: Callable[[Sequence[Word]], str],
    how: str,
    ends_at_a_space: bool = True,
) -> str:
    """Reads a list such as `3wood+2iron`. `how` is the refusal of text that is no such list.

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
        raise unclear_end(lambda taken: spell([*things, *taken]), more)
    return spell(things)


def unclear_end(spell: Callable[[Sequence[Word]], str], more: Sequence[Word]) -> Ambiguous:
    """The refusal of a list that may take in any of the words after it."""
    ends = range(len(more), -1, -1)
    return Ambiguous(*(f"{spell(more[:end])} {spelt(more[end:])}" for end in ends))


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
    while not vocabulary.exact(cursor.peek().text) and cursor.skip(Role.FILLER, Role.NOUN):
        pass
    token = cursor.take()
    term = (
        token.term or vocabulary.exact(token.text) or next(iter(vocabulary.begun(token.text)), None)
    )
    if not term or term.name not in ids:
        cursor.position = start
        return None
    if not vocabulary.exact(cursor.peek().text) and cursor.peek(1).text != ":":
        cursor.skip(Role.NOUN)
    has_a_mark = cursor.peek().text in ("x", "*", ":", "=") and bool(cursor.peek(1).number)
    is_clear = cursor.setting is Setting.ENCLOSED or not cursor.peek(1).is_word
    if not count and (has_a_mark or (cursor.peek().number and is_clear)):
        cursor.position += has_a_mark
        count = cursor.take().number
    return counted(term.name, numbers.whole(count or "1"))
