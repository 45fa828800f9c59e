"""The first half of the parser: tokens become names, numbers and finished words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.lexicon import Role
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import EXTRA, NONE, TOTAL, Term, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Ambiguous, Gap, TwoValues, Word, keyed, plain

# Reads a form that only one game has. It returns None, and takes nothing, for any other text.
SpecialReader = Callable[[Cursor], Sequence[Word] | None]

_GAPS = {
    **dict.fromkeys([Role.FILLER, Role.NOUN], Gap.SPACE),
    Role.WITH: Gap.WITH,
    **dict.fromkeys([Role.AND, "+"], Gap.AND),
    ",": Gap.COMMA,
    **dict.fromkeys([Role.THEN, *";.!|/\\>→·•-…", "..."], Gap.STOP),
}
_PLUSES = {Role.BASIC: "", Role.UPGRADED: "+", Role.EXTENDED: "++"}
_TIMES = ("x", "*")
_TICKS = ("1", "x", "y", "✓", "✔", "✅")
_NUMBER = r"[+-]?[0-9]+(?:[.,][0-9]+|1⁄2)?"
_SUM = re.compile(rf"(=>?|-+>|→) *(?={_NUMBER}(?: ?[a-z]+)?[.! ]*$)")
_POINTS_FIRST = re.compile(rf"{_NUMBER} *(?=[a-z])")
_BRACKETED_POINTS = re.compile(rf"\((?:[a-z]+:? *{_NUMBER}(?: ?[a-z]+)?|{_NUMBER} ?[a-z]+)\)")


@dataclass(slots=True)
class Part:
    """Some tokens of a line: a term or a number that may still need the other, or else a result.

    A number `leans` to the side that it touches: -1 in `red4` and `wood x3`, 1 in `4red`.
    """

    term: Term | None = None
    pluses: str = ""
    number: str = ""
    leans: int = 0
    is_a_sum: bool = False
    words: Sequence[Word] = ()
    refusal: Refusal | None = None
    start: int = 0
    end: int = 0
    gap: Gap = Gap.SPACE


class Scanner:
    """Cuts one line into parts. With `has_asides`, brackets may stand around any words."""

    def __init__(
        self,
        cursor: Cursor,
        vocabulary: Vocabulary,
        special: SpecialReader | None = None,
        divider: str = "",
        has_asides: bool = False,
    ) -> None:
        cursor.vocabulary = vocabulary
        self._cursor, self._vocabulary = cursor, vocabulary
        self._special, self._divider, self._has_asides = special, divider, has_asides
        self._parts: list[Part] = []
        self._gap = Gap.SPACE

    def parts(self) -> list[Part]:
        """Every part up to the end of the line."""
        cursor, refused = self._cursor, 0
        while cursor and refused <= MOST_PROBLEMS:
            start = cursor.position
            if "\t" in cursor.peek().space:
                self._gap = max(self._gap, Gap.COMMA)
            try:
                part = self._part()
            except Refusal as refusal:
                part, refused = Part(refusal=refusal), refused + 1
                cursor.position = max(cursor.position, start + 1)
                if not isinstance(refusal, Ambiguous):
                    self._skip_rest_of_word()
            if part:
                part.start, part.end, part.gap = start, cursor.position, self._gap
                self._parts.append(part)
                self._gap = Gap.SPACE
        return self._parts

    def _part(self) -> Part | None:
        """The next part, or None after taking something that only stands between parts."""
        cursor, token = self._cursor, self._cursor.peek()
        if token.text == self._divider:
            return Part(words=[plain(cursor.take().text)])
        if self._special and (words := self._special(cursor)) is not None:
            return Part(words=words) if words else None
        found, length = self._vocabulary.phrase(cursor)
        if isinstance(found, Term) or (token.is_word and self._is_cut_short(found, length)):
            return self._named()
        if total := self._own_total():
            return total
        if token.number or (token.text in _TIMES and cursor.peek(1).number):
            return self._number()
        if isinstance(found, Role) and found not in _GAPS:
            return self._after_role(found, length)
        return self._between(found or token.text, length or 1)

    def _is_cut_short(self, role: Role | None, length: int) -> bool:
        """Whether a word can only be a short form or unknown, as the `con` of `con:2wood` is."""
        following = self._cursor.peek(length)
        if role is None:
            return not (self._cursor.peek().text in _TIMES and self._cursor.peek(1).number)
        return role is Role.WITH and following.touches(":") and not self._cursor.peek(2).space

    def _between(self, mark: str, length: int) -> None:
        cursor, before, after = self._cursor, self._cursor.peek(-1), self._cursor.peek(length)
        is_tight = bool(before.text) and not cursor.peek().space and not after.space
        cursor.position += length
        if (
            mark in ("-", ".")
            and after.number
            and not after.space
            and not (is_tight and before.is_word)
        ):
            raise Refusal(_("A count is a whole number, 0 or more. Check it."))
        if mark == "-" and is_tight and before.number:
            return  # 3-hex
        if mark in _GAPS:
            self._gap = max(self._gap, _GAPS[mark])
            if (
                mark in (Role.NOUN, Role.FILLER)
                and after.text == ":"
                and not self._follows_a_number()
            ):
                cursor.take()
                self._gap = max(self._gap, Gap.COMMA)
        elif mark in "()" and self._has_asides:
            self._gap = max(self._gap, Gap.WITH if mark == "(" else Gap.COMMA)
        elif mark in "()":
            while cursor and cursor.peek(-1).text != ")":
                cursor.take()
            raise Refusal(
                _("It is not clear what these brackets belong to. Write it without them.")
            )
        elif mark == "#":
            raise Refusal(_("A comment needs a space on both sides of its #."))
        else:
            raise Refusal(_("This mark means nothing here. Say it in words."))

    def _own_total(self) -> Part | None:
        """A player's own total, as in `= 12`, `(12 points)` or `12 points`, or `3 extra`."""
        cursor, start, term = self._cursor, self._cursor.position, TOTAL
        is_a_sum = bool(cursor.take_match(_SUM))
        is_enclosed = self._sees_bracketed_points() and cursor.skip("(")
        if is_enclosed and not cursor.peek().number and cursor.peek().is_word:
            cursor.take()
            cursor.skip(":")
        elif not is_a_sum and not is_enclosed:
            found = cursor.take_match(_POINTS_FIRST)
            unit, length = self._vocabulary.phrase(cursor)
            has_its_own = cursor.peek(length).number or cursor.peek(length).text in (":", "=", "-")
            if not found or unit not in (Role.POINTS, TOTAL, EXTRA) or has_its_own:
                cursor.position = start
                return None
            cursor.position += length
            term = EXTRA if unit == EXTRA else TOTAL
            return Part(words=[keyed(term.name, _points(found[0]))])
        found = cursor.take_match(re.compile(_NUMBER))
        cursor.position += cursor.has(Role.POINTS) or self._vocabulary.phrase(cursor)[0] == TOTAL
        if is_enclosed:
            cursor.skip(")")
        return Part(words=[keyed(term.name, _points(found[0] if found else ""))], is_a_sum=is_a_sum)

    def _sees_bracketed_points(self) -> bool:
        found = self._cursor.sees(_BRACKETED_POINTS)
        words = re.findall("[a-z]+", found[0]) if found else []
        return bool(words) and all(
            Cursor(word).has(Role.POINTS) or self._vocabulary.exact(word) == TOTAL for word in words
        )

    def _number(self) -> Part:
        cursor, start = self._cursor, self._cursor.position
        is_after_times = cursor.skip(*_TIMES)
        touches_left = is_after_times or (not cursor.peek().space and cursor.peek(-1).is_word)
        if len(text := cursor.peek().text) > 1 and text[0] == "0" and cursor.peek(-1).touches(","):
            raise Refusal(_("A number takes no thousands mark and no leading 0. Write it without."))
        number = whole_number(cursor)
        is_before_times = not is_after_times and cursor.skip(*_TIMES)
        touches_right = is_before_times or (not cursor.peek().space and cursor.peek().is_word)
        leans, is_a_sum = touches_right - touches_left, cursor.position > start + 1
        return Part(number=number, leans=leans, is_a_sum=is_a_sum)

    def _after_role(self, role: Role, length: int) -> Part | None:
        cursor = self._cursor
        cursor.position += length
        if role is Role.ARTICLE:
            following, _length = self._vocabulary.phrase(cursor)
            takes_one = isinstance(following, Term) and following.count_is_value
            return Part(number="1", leans=1) if takes_one else None
        if role is Role.POINTS:
            return self._valued(TOTAL, "", self._opening(TOTAL))
        if role is Role.ROUND:
            cursor.position += bool(cursor.peek().number)
            raise Refusal(
                _('Give each round a line of its own, under a heading such as "Round 2".')
            )
        while self._vocabulary.phrase(cursor)[0] in (Role.FILLER, Role.NOUN, Role.ARTICLE):
            cursor.take()
        if role is Role.NO and cursor.peek().is_word:
            return self._absent(self._vocabulary.take(cursor))
        if role in _PLUSES and cursor.peek().is_word:
            return self._named(role)
        raise Refusal(_("It is not clear which piece this is about. Put it beside that piece."))

    def _absent(self, term: Term) -> Part | None:
        """As in `no blue` and `works: no`."""
        return Part(term, number="0") if term.takes_a_count else None

    def _named(self, side: Role | None = None) -> Part | None:
        """A term, with its side and its value if it has them."""
        cursor = self._cursor
        term = self._vocabulary.take(cursor)
        if term.is_label:
            cursor.skip(":")
            return Part(term)
        if side and not term.upgradable and side is not Role.BASIC:
            raise _not_upgradable(term)
        while (
            cursor.has(Role.NOUN)
            and cursor.peek(1).text != ":"
            or (
                cursor.has(Role.NOUN)
                and not cursor.peek().space.strip(" ")
                and cursor.peek(2).number
                and not cursor.peek(3).is_word
            )
        ):
            if self._vocabulary.phrase(cursor) != (Role.NOUN, 1):
                break
            cursor.take()
        pluses = _PLUSES[side] if side else self._signs(term)
        if not side and not pluses:
            pluses = self._side_after(term)
        setting = self._opening(term)
        if setting and term.upgradable and (said := self._side()) is not None:
            pluses = max(pluses, said)
            if setting is not Setting.ENCLOSED or cursor.skip(")"):
                setting = self._opening(term)
            elif cursor.skip_separators() or cursor.has(Role.WITH):
                cursor.position += cursor.has(Role.WITH)
        return self._valued(term, pluses, setting)

    def _signs(self, term: Term) -> str:
        """The + or ++ after a tile. Elsewhere a + joins two words."""
        cursor, count = self._cursor, 0
        while cursor.peek(count).text == "+" and count < 2 and not (count and cursor.peek(1).space):
            count += 1
        following = cursor.peek(count)
        has_more = following.is_word or following.number
        joins = has_more and bool(cursor.peek().space) == bool(following.space)
        if (
            not count
            or term.takes_a_count
            or (has_more and not following.space and cursor.peek().space)
        ):
            return ""
        if joins and not term.upgradable:
            return ""
        cursor.position += count
        if not term.upgradable:
            raise _not_upgradable(term)
        if joins and not cursor.has(Role.WITH):
            raise Ambiguous(term.name + "+" * count, term.name + "+" * (count - 1))
        return "+" * count

    def _side_after(self, term: Term) -> str:
        """As in `forge upgraded`. In `forge upgraded well` it could be either tile's."""
        pluses = self._side() if term.upgradable else None
        following, length = self._vocabulary.phrase(self._cursor)
        if pluses and isinstance(following, Term) and following.upgradable:
            self._cursor.position += length
            first, second = term.name, following.name
            raise Ambiguous(f"{first}{pluses} {second}", f"{first} {second}{pluses}")
        return pluses or ""

    def _side(self) -> str | None:
        """Takes words such as `upgraded and extended`, and returns their signs."""
        cursor, pluses = self._cursor, None
        while True:
            start = cursor.position
            if pluses is not None:
                cursor.skip_separators()
            role, length = self._vocabulary.phrase(cursor)
            following, _length = None, 0
            if isinstance(role, Role) and role in _PLUSES:
                cursor.position += length
                following, _length = self._vocabulary.phrase(cursor)
            is_anothers = pluses is not None and isinstance(following, Term)
            if not isinstance(role, Role) or role not in _PLUSES or is_anothers:
                cursor.position = start
                return pluses
            pluses = max(pluses or "", _PLUSES[role])

    def _opening(self, term: Term) -> Setting | None:
        """Takes what leads from a term to its value, if a value follows."""
        cursor, token, after = self._cursor, self._cursor.peek(), self._cursor.peek(1)
        is_wordy = term.needs_a_value and not term.takes_a_number
        if token.text == ":" or (token.text == "=" and not self._ends_in_a_sum(term)):
            cursor.take()
            is_tight = token.touches(":") and not after.space
            return (
                Setting.ENCLOSED
                if cursor.skip("(")
                else Setting.TIGHT
                if is_tight
                else Setting.APART
            )
        if token.text == "(" and (is_wordy or not self._sees_bracketed_points()):
            is_a_value = cursor.peek(2).text == ")" and (
                after.number
                or after.text in _TICKS
                or cursor.has(Role.YES, 1)
                or cursor.has(Role.NO, 1)
            )
            if is_a_value or term.upgradable or (term.value and not self._follows_a_number()):
                cursor.take()
                return Setting.ENCLOSED
        if self._follows_a_number() and term.takes_a_count:
            return None
        ends_a_clause = not after.is_word and not after.number
        if token.text == "-" and term.takes_a_number and after.number and after.space:
            if not cursor.peek(2).is_word:
                cursor.take()
                return Setting.APART
        if (cursor.has(Role.YES) or cursor.has(Role.NO)) and ends_a_clause:
            return Setting.APART
        if term.takes_a_count and self._vocabulary.phrase(cursor)[0] == NONE:
            return Setting.APART
        role, length = self._vocabulary.phrase(cursor)
        if role is Role.WITH and term.value and not term.count_is_value:
            cursor.position += length
            return Setting.APART
        if is_wordy and token.text not in ("", ",", ";"):
            cursor.position += token.text == "-" and bool(after.space) or token.touches("-")
            return Setting.APART
        return None

    def _ends_in_a_sum(self, term: Term) -> bool:
        """Whether the `= 12` that comes next may be the player's total and not this term's value."""
        cursor = self._cursor
        if not cursor.sees(_SUM) or (term.needs_a_value and not term.takes_a_number):
            return False
        if not term.takes_a_number:
            return cursor.peek(1).number not in ("0", "1")
        is_the_first = cursor.line.index("=") == cursor.peek().start if "=" in cursor.line else True
        return self._follows_a_number() or bool(cursor.peek().space and is_the_first)

    def _valued(self, term: Term, pluses: str, setting: Setting | None) -> Part | None:
        cursor = self._cursor
        if not setting:
            return Part(term, pluses)
        cursor.setting = setting
        part = self._value(term, pluses)
        if setting is Setting.ENCLOSED:
            while cursor.has(Role.NOUN) or cursor.has(Role.FILLER):
                cursor.position += self._vocabulary.phrase(cursor)[1] or 1
            if self._special:
                start = cursor.position
                if self._special(cursor):
                    cursor.position = start
            if not cursor.skip(")"):
                while cursor and not cursor.skip(")"):
                    cursor.take()
                raise needs_a_value(term) if term.value else stray_number()
        return part

    def _value(self, term: Term, pluses: str) -> Part | None:
        cursor, key = self._cursor, term.name + pluses
        while cursor.setting is not Setting.TIGHT and (
            cursor.has(Role.FILLER) or cursor.has(Role.WITH)
        ):
            cursor.take()
        found, length = self._vocabulary.phrase(cursor)
        token, after = cursor.peek(), cursor.peek(1)
        is_alone = not after.is_word and after.text not in ("-", "/")
        if found == NONE or (found is Role.NO and is_alone):
            cursor.position += length
            if term.if_none and (found == NONE or term.takes_a_count):
                return Part(words=[valued(term, pluses, term.if_none)])
            return self._absent(term)
        if not term.takes_a_number and not term.needs_a_value and is_alone:
            if cursor.skip("0"):
                return None
            if found is Role.YES or (token.text in _TICKS and (not term.value or not token.number)):
                cursor.take()
                return Part(words=[valued(term, pluses)])
        if not token.text or token.text in ",;)":
            raise needs_a_value(term)
        if term.counted:
            cursor.skip(*_TIMES)
            number = whole_number(cursor)
            self._refuse_a_shared_number(term)
            return Part(term, number=number)
        if not term.value:
            raise stray_number() if token.number else _could_be_a_name()
        try:
            value = term.value(cursor)
        except TwoValues as doubt:
            raise Ambiguous(*(f"{key}:{value} {rest}" for value, rest in doubt.ends)) from None
        if cursor.peek(-1).number and cursor.peek().is_word and not cursor.peek().space:
            raise needs_a_value(term)
        if term.takes_a_number:
            self._refuse_a_shared_number(term)
        return Part(words=[valued(term, pluses, value)])

    def _refuse_a_shared_number(self, term: Term) -> None:
        """In `Rosa: 2 velas` the 2 would leave the next word with no count."""
        cursor = self._cursor
        following, length = self._vocabulary.phrase(cursor)
        is_close = not cursor.peek().space or cursor.setting is Setting.APART
        if is_close and isinstance(following, Term) and following.takes_a_count:
            after = cursor.peek(length)
            if not cursor.peek().space or not (
                after.number or after.text in (":", "=", "(", *_TIMES)
            ):
                cursor.position += length
                raise _could_be_a_name()

    def _follows_a_number(self) -> bool:
        """Whether the part being read has a number just before it that nothing else can take."""
        if not self._parts or self._gap > Gap.SPACE:
            return False
        last, before = self._parts[-1], self._parts[-2:-1]
        is_taken = (
            before and before[0].term and before[0].term.takes_a_number and not before[0].number
        )
        return bool(last.number and not last.term and not (is_taken and last.gap is Gap.SPACE))

    def _skip_rest_of_word(self) -> None:
        cursor = self._cursor
        while (
            cursor
            and not cursor.peek().space
            and cursor.peek().text not in (",", ";", self._divider)
        ):
            cursor.take()


def valued(term: Term, pluses: str, value: str = "") -> Word:
    """The word for a term, with its side and its value."""
    spelling = term.name + pluses + (f":{value}" if value else "")
    return Word(term.name, spelling, value=value, upgraded=bool(pluses))


def needs_a_value(term: Term) -> Refusal:
    """The refusal of a key with no value."""
    example = f"3{term.name}" if term.counted else f"{term.name}:{term.example}".rstrip(":")
    return Refusal(_("This needs a value, as in {example}.", example=example))


def stray_number() -> Refusal:
    """The refusal of a number that nothing takes."""
    return Refusal(
        _(
            "It is not clear what this number counts. Put a count beside its piece, and a total "
            "last, after an = sign."
        )
    )


def _could_be_a_name() -> Refusal:
    return Refusal(
        _("This colon is not clear. Give a player a line of their own, and part pieces by commas.")
    )


def _not_upgradable(term: Term) -> Refusal:
    return Refusal(_("{word} has no upgraded side. Check which tile is upgraded.", word=term.name))


def _points(text: str) -> str:
    return numbers.spell_points(numbers.points(text.strip()))
