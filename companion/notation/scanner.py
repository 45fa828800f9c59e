"""The first half of the parser: tokens become terms, numbers and finished words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import endings
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import EXTRA, TOTAL, Term, spelt_points, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Role, UnknownWord
from companion.notation.words import Ambiguous, Gap, Word, keyed, plain

# Reads a form that only one game has. It returns None, and takes nothing, for any other text.
SpecialReader = Callable[[Cursor], Sequence[Word] | None]

_GAPS: dict[str | Role, Gap] = {
    **dict.fromkeys([Role.FILLER, Role.NOUN], Gap.SPACE),
    Role.WITH: Gap.WITH,
    **dict.fromkeys([Role.AND, "+"], Gap.AND),
    **dict.fromkeys(",、", Gap.COMMA),
    **dict.fromkeys([Role.THEN, *";.!|/\\>→·•-", "..."], Gap.STOP),
}
_UNATTACHED = N_("It is not clear which piece this is about. Put it beside that piece.")
_TIMES = ("x", "*")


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
            cursor.take()
            self._refuse_a_name()
            return self._named(token.term)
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

    def _refuse_a_name(self) -> None:
        """In `forge, Tim: 3wood` a word cut short, with a capital and a colon, may be a player."""
        cursor = self._cursor
        if cursor.peek().touches(":") and cursor.peek(1).space:
            typed = cursor.typed(cursor.position - 1)
            if typed.istitle() and not cursor.vocabulary.exact(typed):
                cursor.take()
                message = N_("If {name} is a player, give them a line of their own.")
                raise Refusal(f"{_(message, name=typed)} {_('For a piece, type its whole name.')}")

    def _between(self) -> None:
        cursor = self._cursor
        before, token, after = cursor.peek(-1), cursor.take(), cursor.peek()
        is_a_hyphen = token.touches("-") and not after.space and before.text
        if token.text in "-." and after.number and not after.space and not is_a_hyphen:
            raise Refusal(_("A count is a whole number, 0 or more. Check it."))
        if is_a_hyphen and before.is_word and after.is_word:
            raise UnknownWord(f"{before.text}-{after.text}", cursor.vocabulary)
        is_led = not before.text or before.number or before.role is Role.FILLER
        stands_alone = not is_led and after.text in ("", ",", ";", ".")
        if token.role is Role.NOUN and stands_alone:
            raise Refusal(_(_UNATTACHED))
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

    def _own_total(self) -> Part | None:
        pattern = endings.own_total_ahead(self._cursor)
        if not pattern or not (found := self._cursor.take_match(pattern)):
            return None
        is_bare = not found[1] and not found[3]
        return Part(words=[keyed(TOTAL.name, spelt_points(found[2]))], is_worked_out=is_bare)

    def _points_first(self) -> Part | None:
        """As in `12 points` and `-3 extra`."""
        cursor, start = self._cursor, self._cursor.position
        is_near = any(token.term in (TOTAL, EXTRA) for token in cursor.tokens[start : start + 5])
        if is_near and (found := cursor.take_match(endings.NUMBER)):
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
            raise Refusal(_(_UNATTACHED))
        cursor.take()
        return _absent(term) if role is Role.NO else self._named(term, endings.SIDES[role])

    def _named(self, term: Term, side: str | None = None) -> Part | None:
        """A term that was just taken, with its side and its value if it has them."""
        cursor = self._cursor
        heads_others = cursor.peek(1).text == ":" and (cursor.peek(2).term or cursor.peek(3).term)
        if term.is_label or not heads_others:  # unlike `workers` in `2 gold workers: 3 red`
            cursor.skip_all(Role.NOUN)
        if term.is_label:
            cursor.skip(":")
            return Part(term)
        pluses = endings.take_signs(cursor, term) if side is None else side
        setting = endings.take_opening(cursor, term)
        if setting and term.upgradable and cursor.peek().role in endings.SIDES:
            pluses = max(pluses, endings.take_side(cursor))
            if setting is not Setting.ENCLOSED or cursor.skip(")"):
                setting = endings.take_opening(cursor, term)
            else:
                cursor.skip(",")  # as in `barn (upgraded, 3 wood)`
        if pluses and not term.upgradable:
            message = N_("{word} has no upgraded side. Check which tile is upgraded.")
            raise Refusal(_(message, word=term.name))
        return self._valued(term, pluses, setting) if setting else Part(term, pluses)

    def _valued(self, term: Term, pluses: str, setting: Setting) -> Part | None:
        cursor = self._cursor
        cursor.setting = setting
        value = endings.take_value(cursor, term, pluses)
        if setting is Setting.ENCLOSED:
            cursor.skip_all(Role.NOUN, Role.FILLER)
            if not cursor.skip(")"):
                cursor.take_match(r"[^()]*\)")
                raise endings.needs_a_value(term)
        if value is None:
            return _absent(term)
        return (
            Part(term, number=value) if term.counted else Part(words=[valued(term, pluses, value)])
        )


def valued(term: Term, pluses: str, value: str = "") -> Word:
    """The word for a term, with its side and its value."""
    spelling = term.name + pluses + (f":{value}" if value else "")
    return Word(term.name, spelling, value=value, upgraded=bool(pluses))


def _absent(term: Term) -> Part | None:
    """As in `no blue` and `works: no`."""
    return Part(term, number="0") if term.takes_a_count else None
