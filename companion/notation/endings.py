"""What follows a term: a tile's side, and a value with whatever leads up to it."""

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation.terms import EXTRA, NONE, TOTAL, Term, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Role
from companion.notation.words import Ambiguous, TwoValues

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
_ONE_WORD_IN_BRACKETS = r"\((?:[\w+]+|.)\)"


def own_total_ahead(cursor: Cursor) -> str:
    """The pattern of a player's own total, if `= 12` or `(12 points)` comes next."""
    mark = cursor.peek().text
    pattern = _BRACKETED_TOTAL if mark == "(" else _SUM
    if mark not in ("(", "=", "-", "→") or not (found := cursor.sees(pattern)):
        return ""
    words = Cursor(f"{found[1]} {found[3]}", cursor.vocabulary).tokens
    are_units = all(word.is_a_unit or word.term == TOTAL for word in words)
    return pattern if are_units and (words or mark != "(") else ""


def take_signs(cursor: Cursor, term: Term) -> str:
    """Takes the + or ++ after a tile, or the words for them. Elsewhere a + joins two words."""
    found = None if term.takes_a_count else cursor.sees(r"(\+\+?)( *)(\w?)")
    if not found:
        pluses, other = take_side(cursor) if term.upgradable else "", cursor.peek().term
        if pluses and other and other.upgradable:  # as in `forge upgraded well`
            cursor.take()
            first, second = term.name, other.name
            raise Ambiguous(f"{first}{pluses} {second}", f"{first} {second}{pluses}")
        return pluses
    pluses, space_after, more = found.groups()
    is_apart = bool(cursor.peek().space)
    may_join = more and is_apart == bool(space_after)
    if (may_join and not term.upgradable) or (more and is_apart and not space_after):
        return ""
    cursor.position += len(pluses)
    if may_join and cursor.peek().role is not Role.WITH:
        raise Ambiguous(term.name + pluses, term.name + pluses[1:])
    return pluses


def take_side(cursor: Cursor) -> str:
    """Takes words such as `upgraded and extended`, and returns their signs."""
    pluses = ""
    while cursor.peek().role in SIDES:
        pluses = max(pluses, SIDES[cursor.take().role])
        if cursor.peek(1).role is Role.EXTENDED and not cursor.peek(2).term:
            cursor.skip(",", Role.AND)
    return pluses


def take_opening(cursor: Cursor, term: Term) -> Setting | None:
    """Takes what leads from a term to its value, if a value follows."""
    token, after = cursor.peek(), cursor.peek(1)
    needs_words = term.needs_a_value and not term.takes_a_number
    if not needs_words and own_total_ahead(cursor) and not _has_the_equals_sign(cursor, term):
        return None
    if cursor.skip(":", "=") and token.touches(":") and not after.space and after.text != "(":
        return Setting.TIGHT
    has_a_colon = token.text in (":", "=")
    holds_a_value = has_a_colon or term.upgradable or (term.value and not term.takes_a_count)
    holds_a_value = holds_a_value or (
        cursor.sees(_ONE_WORD_IN_BRACKETS) and after.term in (None, NONE)
    )
    if holds_a_value and cursor.skip("("):
        return Setting.ENCLOSED
    if has_a_colon or _take_a_link(cursor, term):
        return Setting.APART
    is_answered = token.role in (Role.YES, Role.NO) and not after.is_word and not after.number
    return Setting.APART if needs_words or is_answered else None


def _take_a_link(cursor: Cursor, term: Term) -> bool:
    """Takes the link in `barn with 3 wood`, `red - 4`, `forge - upgraded` or `boat-3b`."""
    after = cursor.peek(1)
    if term.value and not term.count_is_value and cursor.skip(Role.WITH):
        return True
    if term.takes_a_number:
        has_a_value = bool(after.space and after.number and not cursor.peek(2).is_word)
    else:
        has_a_value = after.role in SIDES or (term.needs_a_value and term != EXTRA)
    return has_a_value and cursor.skip("-")


def _has_the_equals_sign(cursor: Cursor, term: Term) -> bool:
    """Whether an = at the end of the line is the term's own, as in `gold=2` and `works = 1`."""
    sign = cursor.peek()
    if not term.takes_a_number:
        return sign.text == "=" and cursor.peek(1).number in ("0", "1")
    return sign.text == "=" and (not sign.space or "=" in cursor.line[: sign.start])


def take_value(cursor: Cursor, term: Term, pluses: str) -> str | None:
    """Takes a value. It is None after `no`, and empty after a tick."""
    if cursor.setting is not Setting.TIGHT:
        cursor.skip_all(Role.FILLER, Role.WITH)
    if cursor.peek(1).space and cursor.peek(1).term:
        cursor.skip(Role.ARTICLE)
    token, after = cursor.peek(), cursor.peek(1)
    is_alone = not after.is_word and after.text not in ("-", "/")
    may_be_ticked = is_alone and not term.takes_a_number and not term.needs_a_value
    if token.term and token.term.name == NONE.name:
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
    if term.counted:
        cursor.skip("x", "*")
    try:
        value = (term.value or whole_number)(cursor)
    except TwoValues as doubt:
        raise Ambiguous(
            *(f"{term.name}{pluses}:{end} {rest}" for end, rest in doubt.ends)
        ) from None
    _check_the_end(cursor, term)
    return value


def _check_the_end(cursor: Cursor, term: Term) -> None:
    """The number of a value may not be the next word's count too, as in `Rosa: 2 velas`."""
    token = cursor.peek()
    lacks_a_count = token.term and token.term.takes_a_count and not cursor.has_a_number_after()
    is_shared = lacks_a_count and term.takes_a_number and cursor.setting is Setting.APART
    if cursor.peek(-1).number and token.is_word and (is_shared or not token.space):
        cursor.take()
        raise Refusal(_(_STRAY_COLON))


def needs_a_value(term: Term) -> Refusal:
    """The refusal of a term whose value is missing or wrong."""
    example = f"{term.name}:{term.example}" if term.value else f"3{term.name}"
    if not term.value and not term.counted:
        return Refusal(_(_STRAY_COLON))
    return Refusal(_("This needs a value, as in {example}.", example=example))
