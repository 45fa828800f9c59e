"""The parser: tokens become parts, each number joins its piece, and the parts become words.

Nothing is guessed. Text that is wrong or has several meanings becomes a word with a `refusal`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import values
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import EXTRA, SHARED_TERMS, TOTAL, spelt_points, whole_number
from companion.notation.tokens import Cursor
from companion.notation.values import SIDES, STRAY_NUMBER, needs_a_value
from companion.notation.vocabulary import Role, Term, UnknownWord
from companion.notation.words import Ambiguous, Gap, Word, counted, keyed, plain, refused, spelt

# One pass over a line's words, which gives each meaning of them or raises `Misplaced`.
Step = Callable[[list[Word]], Iterable[list[Word]]]

_GAPS: dict[str | Role, Gap] = {
    **dict.fromkeys([Role.FILLER, Role.NOUN], Gap.SPACE),
    Role.WITH: Gap.WITH,
    **dict.fromkeys([Role.AND, "+"], Gap.AND),
    **dict.fromkeys(",、", Gap.COMMA),
    **dict.fromkeys([Role.THEN, *";.!|/\\>→·•-", "..."], Gap.STOP),
}
_UNATTACHED = N_("It is not clear which piece this is about. Put it beside that piece.")
_UNPAIRED = N_("It is not clear which number goes with which word. Part them with commas.")
_TIMES = ("x", "*")


class Spelling(NamedTuple):
    """What is particular to one game's lines."""

    terms: Sequence[Term] = ()  # they join the game's others, and replace any of the same name
    steps: Sequence[Step] = ()
    hint: str = ""  # it tells apart the meanings that the last step finds
    special: Callable[[Cursor], Sequence[Word] | None] = lambda cursor: None  # a form of its own
    lone_number: Callable[[int], Word | None] = lambda number: None
    divider: str = ""
    headings: Sequence[str] = ()  # the directives that need no @, as in `Level: 3`
    has_asides: bool = False  # brackets may stand around any words
    has_rounds: bool = False
    has_one_entry: bool = False  # a player's loosely typed lines are read together
    needs_counts: bool = True  # a plural with no count is refused


class _Part(NamedTuple):
    """Finished words, or else a term or a number that may still need the other.

    A number `leans` to the side that it touches: -1 in `red4` and `wood x3`, 1 in `4red`.
    """

    words: Sequence[Word] = ()
    term: Term | None = None
    pluses: str = ""
    number: str = ""
    leans: int = 0
    start: int = 0
    end: int = 0
    gap: Gap = Gap.SPACE

    @property
    def is_a_number(self) -> bool:
        return bool(self.number) and not self.term

    @property
    def lacks_a_number(self) -> bool:
        return bool(self.term and self.term.takes_a_number and not self.number)


class Parser:
    """Reads from a cursor to the end of its line."""

    def __init__(self, cursor: Cursor, spelling: Spelling) -> None:
        self._cursor, self._spelling = cursor, spelling

    def words(self, line: int = 0) -> list[Word]:
        """The words, each with how and where it was typed."""
        cursor, words = self._cursor, list[Word]()
        parts = [part for chain in _chains(self._parts()) for part in self._joined(chain)]
        for part in self._settled(parts):
            typed = cursor.typed(part.start, part.end)
            is_far = part.start and cursor.tokens[part.start].space not in ("", " ")
            gap = max(part.gap, Gap.COMMA) if is_far else part.gap
            for word in part.words or [self._bare_plural(part, typed) or self._word(part)]:
                words.append(word._replace(typed=typed, line=line, gap=gap))
                gap = Gap.SPACE
        return words

    def _parts(self) -> Iterator[_Part]:
        cursor, gap, refusals = self._cursor, Gap.SPACE, 0
        while cursor and refusals <= MOST_PROBLEMS:
            start = cursor.position
            try:
                part = self._part()
            except Ambiguous as doubt:
                part = _Part([refused(doubt)])
            except Refusal as refusal:
                part, refusals = _Part([refused(refusal)]), refusals + 1
                cursor.position = max(cursor.position, start + 1)
                ends = ",", self._spelling.divider
                while not cursor.peek().space and cursor.peek().text not in ends:
                    cursor.take()
            if isinstance(part, Gap):
                gap = max(gap, part)
            else:
                yield part._replace(start=start, end=cursor.position, gap=gap)
                gap = Gap.SPACE

    def _part(self) -> _Part | Gap:
        cursor, token = self._cursor, self._cursor.peek()
        if cursor.skip(self._spelling.divider):
            return _Part([plain(token.text)])
        if (words := self._spelling.special(cursor)) is not None:
            return _Part(words) if words else Gap.SPACE
        if token.term:
            cursor.take()
            self._refuse_a_name()
            return self._named(token.term)
        if points := values.take_own_total(cursor) or self._points_first():
            return _Part([points])
        if token.number or (token.text in _TIMES and cursor.peek(1).number):
            return self._number()
        if token.role and token.role not in _GAPS:
            return self._after(token.role)
        if token.is_word and not token.role:
            found = cursor.take_match(r"[^\W\d]+(?:-[^\W\d]+)+")
            return self._named(cursor.vocabulary.find(found[0] if found else cursor.take().text))
        return self._gap()

    def _refuse_a_name(self) -> None:
        """In `forge, Tim: 3wood` a word cut short, with a capital and a colon, may be a player."""
        cursor = self._cursor
        if cursor.peek().touches(":") and cursor.peek(1).space:
            typed = cursor.typed(cursor.position - 1)
            if typed.istitle() and not cursor.vocabulary.exact(typed):
                cursor.take()
                message = N_("If {name} is a player, give them a line of their own.")
                raise Refusal(f"{_(message, name=typed)} {_('For a piece, type its whole name.')}")

    def _gap(self) -> Gap:
        cursor = self._cursor
        before, token, after = cursor.peek(-1), cursor.take(), cursor.peek()
        is_a_hyphen = token.touches("-") and not after.space and before.text
        if token.text in "-." and after.number and not after.space and not is_a_hyphen:
            raise Refusal(_("A count is a whole number, 0 or more. Check it."))
        if is_a_hyphen and before.is_word and after.is_word:
            raise UnknownWord(f"{before.text}-{after.text}", cursor.vocabulary)
        if is_a_hyphen and before.number:
            return Gap.SPACE  # as in `3-hex`
        is_led = not before.text or before.number or before.role is Role.FILLER
        if token.role is Role.NOUN and not is_led and after.text in ("", ",", ";", "."):
            raise Refusal(_(_UNATTACHED))
        if token.role is Role.NOUN and cursor.skip(":"):
            return Gap.COMMA
        if gap := _GAPS.get(token.role or token.text):
            return gap
        if token.text in "()" and self._spelling.has_asides:
            return Gap.WITH if token.text == "(" else Gap.COMMA
        if token.text in "()":
            raise values.odd_brackets(cursor)
        if token.text == "#":
            raise Refusal(_("A comment needs a space on both sides of its #."))
        raise Refusal(_("This mark means nothing here. Say it in words."))

    def _points_first(self) -> Word | None:
        """As in `12 points` and `-3 extra`."""
        cursor, start = self._cursor, self._cursor.position
        is_near = any(token.term in (TOTAL, EXTRA) for token in cursor.tokens[start : start + 5])
        if is_near and (found := cursor.take_match(values.NUMBER)):
            term = cursor.peek().term
            if term and term in (TOTAL, EXTRA) and not cursor.has_a_number_after():
                cursor.take()
                return keyed(term.name, spelt_points(found[0]))
        cursor.position = start
        return None

    def _number(self) -> _Part:
        cursor = self._cursor
        touches_left = cursor.skip(*_TIMES) or (not cursor.peek().space and cursor.peek(-1).is_word)
        if cursor.peek(-1).touches(",") and not cursor.peek().space and cursor.sees("0[0-9]"):
            raise Refusal(_("A number takes no thousands mark and no leading 0. Write it without."))
        number = whole_number(cursor)
        is_times = cursor.peek().text in _TIMES and not cursor.sees(r"[x*][0-9]") and cursor.take()
        touches_right = bool(is_times) or (not cursor.peek().space and cursor.peek().is_word)
        return _Part(number=number, leans=touches_right - touches_left)

    def _after(self, role: Role) -> _Part | Gap:
        """A word that says something of the term after it."""
        cursor = self._cursor
        cursor.take()
        cursor.skip_all(Role.FILLER, Role.NOUN, Role.ARTICLE)
        term = cursor.peek().term
        if role is Role.ARTICLE:
            return _Part(number="1", leans=1) if term and term.count_is_value else Gap.SPACE
        if role is Role.ROUND:
            cursor.position += bool(cursor.peek().number)
            message = N_('Give each round a line of its own, under a heading such as "Round 2".')
            raise Refusal(_(message))
        if not term or role is Role.YES or (term.is_prose and role in SIDES):
            raise Refusal(_(_UNATTACHED))
        cursor.take()
        return _absent(term) if role is Role.NO else self._named(term, SIDES[role])

    def _named(self, term: Term, side: str | None = None) -> _Part | Gap:
        """A term that was just taken, with its side and its value if it has them."""
        cursor = self._cursor
        heads_others = cursor.peek(1).text == ":" and (cursor.peek(2).term or cursor.peek(3).term)
        if term.is_label or not heads_others:  # unlike `workers` in `2 gold workers: 3 red`
            cursor.skip_all(Role.NOUN)
        if term.is_label:
            cursor.skip(":")
            return _Part(term=term)
        pluses = values.take_side(cursor, term) if side is None else side
        if pluses and not term.upgradable:
            message = N_("{word} has no upgraded side. Check which tile is upgraded.")
            raise Refusal(_(message, word=term.name))
        if not values.take_opening(cursor, term):
            return _Part(term=term, pluses=pluses)
        value = values.take_value(cursor, term, pluses)
        if value is None:
            return _absent(term)
        word = counted(term.name, int(value)) if term.counted else _valued(term, pluses, value)
        return _Part([word])

    def _joined(self, chain: list[_Part]) -> list[_Part]:
        """Numbers and terms in turn. Either every count comes first, or every count comes last."""
        if len(chain) == 1 or len(chain) % 2 == 0:
            return _paired(chain)
        readings = [_paired(chain), [chain[0], *_paired(chain[1:])]]
        possible = [each for each in readings if not any(self._word(part).refusal for part in each)]
        if len(possible) == 2:
            refusal: Refusal = Ambiguous(*(spelt(map(self._word, parts)) for parts in possible))
        elif chain[0].is_a_number:  # in `2 goal 12` only the 2 can be a paddy
            return (possible or readings)[0]
        else:
            refusal = Refusal(_(_UNPAIRED))
        return [_spanning(chain[0], chain[-1], _Part([refused(refusal)]))]

    def _settled(self, parts: list[_Part]) -> list[_Part]:
        """Settles what is left beside a term: the 1 of `1 tub`, and the 13 of `gold = 13`."""
        settled: list[_Part] = []
        for part in parts:
            last = settled[-1] if settled and part.gap is Gap.SPACE else _Part()
            word = part.words[0] if part.words else plain("")
            is_one = last.number == "1" and not self._spelling.lone_number(1)
            is_single = _is_single(self._cursor.tokens[part.start].term)
            is_bare = not any(map(str.isalpha, self._cursor.typed(part.start, part.end)))
            if last.is_a_number and ((is_one and is_single) or word.is_misread):
                part = _spanning(settled.pop(), part, part)
            elif word.name == TOTAL.name and is_bare and last.term and last.lacks_a_number:
                name = last.term.name + last.pluses
                as_a_total = [f"{name} {word.spelling}"] if settled[1:] else []
                doubt = Ambiguous(f"{name}:{word.value}", *as_a_total)
                part = _spanning(settled.pop(), part, _Part([refused(doubt)]))
            settled.append(part)
        return settled

    def _bare_plural(self, part: _Part, typed: str) -> Word | None:
        is_a_plural = typed[-1] in "sS" and self._cursor.vocabulary.exact(typed)
        if is_a_plural and part.term and part.term.counted and self._spelling.needs_counts:
            return refused(Refusal(_("Say how many, as in {example}.", example=f"2 {typed}")))
        return None

    def _word(self, part: _Part) -> Word:
        term = part.term
        if not term:
            is_a_sum = part.end > part.start + 1
            word = None if is_a_sum else self._spelling.lone_number(int(part.number))
            return word or refused(Refusal(_(STRAY_NUMBER)))
        if term.counted:
            return counted(term.name, int(part.number or "1"))
        if term.needs_a_value and not part.number:
            return refused(needs_a_value(term))
        return _valued(term, part.pluses, part.number)


def _valued(term: Term, pluses: str, value: str) -> Word:
    spelling = term.name + pluses + (f":{value}" if value else "")
    return Word(term.name, spelling, value=value, upgraded=bool(pluses))


def _is_single(term: Term | None) -> bool:
    """Whether a term is a piece that takes no count, as a tile is."""
    return bool(term and not (term.takes_a_count or term.is_label or term in SHARED_TERMS))


def _absent(term: Term) -> _Part | Gap:
    """As in `no blue` and `works: no`."""
    return _Part(term=term, number="0") if term.takes_a_count else Gap.SPACE


def _chains(parts: Iterable[_Part]) -> list[list[_Part]]:
    """The parts, in runs where each number could go with the term on either side of it."""
    chains: list[list[_Part]] = []
    for part in parts:
        chain = chains[-1] if chains and part.gap is Gap.SPACE else [_Part()]
        last = chain[-1]
        could_count = last.is_a_number and not (last.leans < 0 and len(chain) > 1)
        if could_count and part.lacks_a_number and part.term and part.term.takes_a_count:
            if last.leans > 0 and len(chain) > 1:
                chains.append([chain.pop()])
            chains[-1].append(part)
        elif last.lacks_a_number and part.is_a_number:
            chain.append(part)
        else:
            chains.append([part])
    return chains


def _paired(chain: list[_Part]) -> list[_Part]:
    """Each two parts as one. An odd one is left at the end."""
    pairs = []
    for first, second in zip(chain[::2], chain[1::2], strict=False):
        term, number = first.term or second.term, first.number or second.number
        pairs.append(_spanning(first, second, _Part((), term, first.pluses, number)))
    return pairs + chain[2 * len(pairs) :]


def _spanning(first: _Part, last: _Part, part: _Part) -> _Part:
    return part._replace(start=first.start, end=last.end, gap=first.gap)
