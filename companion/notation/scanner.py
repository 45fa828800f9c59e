"""The first half of the parser: tokens become terms, numbers and finished words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation.lexicon import Role
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import EXTRA, NONE, TOTAL, Term, spelt_points, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import UnknownWord
from companion.notation.words import Ambiguous, Gap, TwoValues, Word, keyed, plain

# Reads a form that only one game has. It returns None, and takes nothing, for any other text.
SpecialReader = Callable[[Cursor], Sequence[Word] | None]

STRAY_NUMBER = N_(
    "It is not clear what this number counts. Put a count beside its piece, and a total last, "
    "after an = sign."
)
_STRAY_COLON = N_(
    "This colon is not clear. Give a player a line of their own, and part pieces by commas."
)
_GAPS: dict[str | Role, Gap] = {
    **dict.fromkeys([Role.FILLER, Role.NOUN], Gap.SPACE),
    Role.WITH: Gap.WITH,
    **dict.fromkeys([Role.AND, "+"], Gap.AND),
    **dict.fromkeys(",、", Gap.COMMA),
    **dict.fromkeys([Role.THEN, *";.!|/\\>→·•-", "..."], Gap.STOP),
}
_SIDES: dict[Role | None, str] = {Role.BASIC: "", Role.UPGRADED: "+", Role.EXTENDED: "++"}
_TIMES = ("x", "*")
_NUMBER = r"[+-]?(?:[0-9]+1⁄2|[0-9]+(?:[.,][0-9]+)?)"
_SUM = rf"(?:=>?|-+>|→) *()({_NUMBER}) ?([a-z]*)(?=[.! ]*$)"
_BRACKETED_TOTAL = rf"\(([a-z]*):? *({_NUMBER}) ?([a-z]*)\)"


@dataclass(slots=True)
class Part:
    """Some tokens of a line: a term or a number that may still need the other, or else a result.

    A number `leans` to the side that it touches: -1 in `red4` and `wood x3`, 1 in `4red`. It
    `is_worked_out` in `1+2`, `2x` and `= 12`.
    """

    term: Term | None = None
    pluses: str = ""
    number: str = ""
    leans: int = 0
    is_worked_out: bool = False
    words: Sequence[Word] = ()
    refusal: Refusal | None = None
    start: int = 0
    end: int = 0
    gap: Gap = Gap.SPACE


class Scanner:
    """Cuts one line into parts. With `has_asides`, brackets may stand around any words."""

    def __init__(
        self, cursor: Cursor, special: SpecialReader | None, divider: str, has_asides: bool
    ) -> None:
        self._cursor = cursor
        self._special, self._divider, self._has_asides = special, divider, has_asides
        self._gap = Gap.SPACE

    def parts(self) -> list[Part]:
        """Every part up to the end of the line."""
        cursor, parts, refused = self._cursor, [], 0
        while cursor and refused <= MOST_PROBLEMS:
            start = cursor.position
            try:
                part = self._part()
            except Ambiguous as doubt:
                part = Part(refusal=doubt)
            except Refusal as refusal:
                part, refused = Part(refusal=refusal), refused + 1
                cursor.position = max(cursor.position, start + 1)
                while not cursor.peek().space and cursor.peek().text not in (",", self._divider):
                    cursor.take()
            if part:
                part.start, part.end, part.gap = start, cursor.position, self._gap
                parts.append(part)
                self._gap = Gap.SPACE
        return parts

    def _part(self) -> Part | None:
        """The next part, or None after taking something that only stands between parts."""
        cursor, token = self._cursor, self._cursor.peek()
        if cursor.skip(self._divider):
            return Part(words=[plain(token.text)])
        if self._special and (words := self._special(cursor)) is not None:
            return Part(words=words) if words else None
        if token.term:
            return self._named(cursor.take().term or token.term)
        if points := self._own_total() or self._points_first():
            return points
        if token.number or (token.text in _TIMES and cursor.peek(1).number):
            return self._number()
        if token.role and token.role not in _GAPS:
            return self._after(token.role)
        if token.is_word and not token.role:
            found = cursor.take_match(r"[^\W\d]+(?:-[^\W\d]+)+")
            return self._named(cursor.vocabulary.find(found[0] if found else cursor.take().text))
        self._between()
        return None

    def _between(self) -> None:
        cursor = self._cursor
        before, token, after = cursor.peek(-1), cursor.take(), cursor.peek()
        is_a_hyphen = token.touches("-") and not after.space and before.text
        if token.text in "-." and after.number and not after.space and not is_a_hyphen:
            raise Refusal(_("A count is a whole number, 0 or more. Check it."))
        if is_a_hyphen and before.is_word and after.is_word:
            raise UnknownWord(f"{before.text}-{after.text}", cursor.vocabulary)
        if token.role is Role.NOUN and cursor.skip(":"):
            gap = Gap.COMMA
        elif is_a_hyphen and before.number:
            gap = Gap.SPACE  # as in `3-hex`
        elif (token.role or token.text) in _GAPS:
            gap = _GAPS[token.role or token.text]
        elif token.text in "()" and self._has_asides:
            gap = Gap.WITH if token.text == "(" else Gap.COMMA
        elif token.text in "()":
            cursor.take_match(r"[^()]*\)")
            raise Refusal(
                _("Brackets hold only the value of the piece before them. A remark goes after a #.")
            )
        elif token.text == "#":
            raise Refusal(_("A comment needs a space on both sides of its #."))
        else:
            raise Refusal(_("This mark means nothing here. Say it in words."))
        self._gap = max(self._gap, gap)

    def _sees_own_total(self) -> str:
        """The pattern of the player's own total, if `= 12` or `(12 points)` comes next."""
        cursor, mark = self._cursor, self._cursor.peek().text
        pattern = _BRACKETED_TOTAL if mark == "(" else _SUM
        if mark not in ("(", "=", "-", "→") or not (found := cursor.sees(pattern)):
            return ""
        words = Cursor(f"{found[1]} {found[3]}", cursor.vocabulary).tokens
        are_units = all(word.is_a_unit or word.term == TOTAL for word in words)
        return pattern if are_units and (words or mark != "(") else ""

    def _own_total(self) -> Part | None:
        pattern = self._sees_own_total()
        if not pattern or not (found := self._cursor.take_match(pattern)):
            return None
        is_a_sum = pattern == _SUM and not found[3]
        return Part(words=[keyed(TOTAL.name, spelt_points(found[2]))], is_worked_out=is_a_sum)

    def _points_first(self) -> Part | None:
        """As in `12 points` and `-3 extra`."""
        cursor, start = self._cursor, self._cursor.position
        is_near = any(token.term in (TOTAL, EXTRA) for token in cursor.tokens[start : start + 5])
        if is_near and (found := cursor.take_match(_NUMBER)):
            term, has_its_own = cursor.peek().term, cursor.has_a_number_after()
            if term and term in (TOTAL, EXTRA) and not has_its_own:
                cursor.take()
                return Part(words=[keyed(term.name, spelt_points(found[0]))])
        cursor.position = start
        return None

    def _number(self) -> Part:
        cursor, start = self._cursor, self._cursor.position
        touches_left = cursor.skip(*_TIMES) or (not cursor.peek().space and cursor.peek(-1).is_word)
        if cursor.peek(-1).touches(",") and not cursor.peek().space and cursor.sees("0[0-9]"):
            raise Refusal(_("A number takes no thousands mark and no leading 0. Write it without."))
        number = whole_number(cursor)
        is_times = cursor.peek().text in _TIMES and not cursor.sees(r"[x*][0-9]") and cursor.take()
        touches_right = bool(is_times) or (not cursor.peek().space and cursor.peek().is_word)
        leans = touches_right - touches_left
        return Part(number=number, leans=leans, is_worked_out=cursor.position > start + 1)

    def _after(self, role: Role) -> Part | None:
        """A word that says something of the term after it."""
        cursor = self._cursor
        cursor.take()
        cursor.skip_all(Role.FILLER, Role.NOUN, Role.ARTICLE)
        term = cursor.peek().term
        if role is Role.ARTICLE:
            return Part(number="1", leans=1) if term and term.count_is_value else None
        if role is Role.ROUND:
            cursor.position += bool(cursor.peek().number)
            raise Refusal(
                _('Give each round a line of its own, under a heading such as "Round 2".')
            )
        if not term or role is Role.YES:
            raise Refusal(_("It is not clear which piece this is about. Put it beside that piece."))
        cursor.take()
        return _absent(term) if role is Role.NO else self._named(term, _SIDES[role])

    def _named(self, term: Term, side: str | None = None) -> Part | None:
        """A term that was just taken, with its side and its value if it has them."""
        cursor = self._cursor
        if term.is_label:
            cursor.skip(":")
            return Part(term)
        heads_others = cursor.peek(1).text == ":" and (cursor.peek(2).term or cursor.peek(3).term)
        if not heads_others:  # unlike `workers` in `2 gold workers: 3 red`
            cursor.skip(Role.NOUN)
        pluses = (self._signs(term) or self._side_after(term)) if side is None else side
        setting = self._opening(term)
        if setting and term.upgradable and cursor.peek().role in _SIDES:
            pluses = max(pluses, self._side())
            if setting is not Setting.ENCLOSED or cursor.skip(")"):
                setting = self._opening(term)
        if pluses and not term.upgradable:
            message = N_("{word} has no upgraded side. Check which tile is upgraded.")
            raise Refusal(_(message, word=term.name))
        if not setting:
            return Part(term, pluses)
        cursor.setting = setting
        part = self._value(term, pluses)
        if setting is Setting.ENCLOSED:
            cursor.skip_all(Role.NOUN, Role.FILLER)
            if not cursor.skip(")"):
                cursor.take_match(r"[^()]*\)")
                raise needs_a_value(term)
        return part

    def _signs(self, term: Term) -> str:
        """The + or ++ after a tile. Elsewhere a + joins two words."""
        cursor = self._cursor
        found = None if term.takes_a_count else cursor.sees(r"(\+\+?)( *)(\w?)")
        if not found:
            return ""
        is_apart, has_more = bool(cursor.peek().space), bool(found[3])
        may_join = has_more and is_apart == bool(found[2])
        if (may_join and not term.upgradable) or (has_more and is_apart and not found[2]):
            return ""
        cursor.position += len(found[1])
        if may_join and cursor.peek().role is not Role.WITH:
            raise Ambiguous(term.name + found[1], term.name + found[1][1:])
        return found[1]

    def _side_after(self, term: Term) -> str:
        """As in `forge upgraded`. In `forge upgraded well` it could be either tile's."""
        pluses, other = self._side() if term.upgradable else "", self._cursor.peek().term
        if pluses and other and other.upgradable:
            self._cursor.take()
            raise Ambiguous(
                f"{term.name}{pluses} {other.name}", f"{term.name} {other.name}{pluses}"
            )
        return pluses

    def _side(self) -> str:
        """Takes words such as `upgraded and extended`, and returns their signs."""
        cursor, pluses = self._cursor, ""
        while cursor.peek().role in _SIDES:
            pluses = max(pluses, _SIDES[cursor.take().role])
            if cursor.peek(1).role is Role.EXTENDED and not cursor.peek(2).term:
                cursor.skip(",", Role.AND)
        return pluses

    def _opening(self, term: Term) -> Setting | None:
        """Takes what leads from a term to its value, if a value follows."""
        cursor, token, after = self._cursor, self._cursor.peek(), self._cursor.peek(1)
        is_wordy = term.needs_a_value and not term.takes_a_number
        if not is_wordy and self._sees_own_total() and not self._equals_is_its_own(term):
            return None
        if cursor.skip(":", "="):
            is_tight = token.touches(":") and not after.space
            return (
                Setting.ENCLOSED
                if cursor.skip("(")
                else Setting.TIGHT
                if is_tight
                else Setting.APART
            )
        holds_one_word = cursor.sees(r"\([\w+]+\)|\(.\)") and after.term in (None, NONE)
        if token.text == "(" and (
            holds_one_word or term.upgradable or (not term.takes_a_count and term.value)
        ):
            cursor.take()
            return Setting.ENCLOSED
        is_dashed = (
            token.text == "-" and after.space and after.number and not cursor.peek(2).is_word
        )
        is_with = token.role is Role.WITH and term.value and not term.count_is_value
        if (
            (is_dashed and term.takes_a_number)
            or is_with
            or (is_wordy and token.text == "-" and term != EXTRA)
        ):
            cursor.take()
            return Setting.APART
        is_answered = token.role in (Role.YES, Role.NO) and not after.is_word and not after.number
        return Setting.APART if is_wordy or is_answered else None

    def _equals_is_its_own(self, term: Term) -> bool:
        """Whether an = at the end of the line is typed as others are: `gold=2`, `works = 1`."""
        token, number = self._cursor.peek(), self._cursor.peek(1).number
        if not term.takes_a_number:
            return token.text == "=" and number in ("0", "1")
        return token.text == "=" and (not token.space or "=" in self._cursor.line[: token.start])

    def _value(self, term: Term, pluses: str) -> Part | None:
        cursor = self._cursor
        if cursor.setting is not Setting.TIGHT:
            cursor.skip_all(Role.FILLER, Role.WITH, *"," * (cursor.setting is Setting.ENCLOSED))
        if cursor.peek(1).space and cursor.peek(1).term:
            cursor.skip(Role.ARTICLE)
        token, after = cursor.peek(), cursor.peek(1)
        is_alone = not after.is_word and after.text not in ("-", "/")
        is_ticked = is_alone and not term.takes_a_number and not term.needs_a_value
        if token.term and token.term.name == NONE.name and cursor.take():
            return (
                Part(words=[valued(term, pluses, term.if_none)]) if term.if_none else _absent(term)
            )
        if (is_alone and cursor.skip(Role.NO)) or (is_ticked and cursor.skip("0")):
            return _absent(term)
        if is_ticked and cursor.skip(
            Role.YES, "x", "y", *"1" * (not term.upgradable or not term.value)
        ):
            return Part(words=[valued(term, pluses)])
        if token.text in ("", ",", ";", ")"):
            raise needs_a_value(term)
        if term.counted:
            cursor.skip(*_TIMES)
        elif not term.value:
            raise Refusal(_(STRAY_NUMBER if token.number else _STRAY_COLON))
        try:
            value = (term.value or whole_number)(cursor)
        except TwoValues as doubt:
            key = term.name + pluses
            raise Ambiguous(*(f"{key}:{value} {rest}" for value, rest in doubt.ends)) from None
        self._check_the_end(term)
        return (
            Part(term, number=value) if term.counted else Part(words=[valued(term, pluses, value)])
        )

    def _check_the_end(self, term: Term) -> None:
        """The number of a value may not be the next word's count too, as in `Rosa: 2 velas`."""
        cursor, token = self._cursor, self._cursor.peek()
        if not cursor.peek(-1).number or not token.is_word:
            return
        lacks_a_count = token.term and token.term.takes_a_count and not cursor.has_a_number_after()
        if not token.space or (
            lacks_a_count and term.takes_a_number and cursor.setting is Setting.APART
        ):
            cursor.take()
            raise Refusal(_(_STRAY_COLON))


def valued(term: Term, pluses: str, value: str = "") -> Word:
    """The word for a term, with its side and its value."""
    spelling = term.name + pluses + (f":{value}" if value else "")
    return Word(term.name, spelling, value=value, upgraded=bool(pluses))


def needs_a_value(term: Term) -> Refusal:
    """The refusal of a term whose value is missing or wrong."""
    if not term.value:
        return Refusal(_(STRAY_NUMBER))
    example = f"{term.name}:{term.example}"
    return Refusal(_("This needs a value, as in {example}.", example=example))


def _absent(term: Term) -> Part | None:
    """As in `no blue` and `works: no`."""
    return Part(term, number="0") if term.takes_a_count else None
