"""The second half of the parser: each number joins its piece, and parts become words.

Nothing is guessed. Where text has several meanings, all of them are kept.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from companion.errors import Refusal
from companion.language import _
from companion.notation.endings import STRAY_NUMBER, needs_a_value
from companion.notation.scanner import Part, Scanner, SpecialReader, valued
from companion.notation.terms import SHARED_TERMS
from companion.notation.tokens import Cursor
from companion.notation.words import Ambiguous, Gap, Word, counted, spelt


class Misread(NamedTuple):
    """Text that was refused, as it was typed."""

    refusal: Refusal
    typed: str
    line: int = 0
    is_first: bool = False


class Parsed(NamedTuple):
    """For each stretch of some text, the words of each of its meanings; and what was refused."""

    stretches: list[Sequence[Sequence[Word]]]
    misreads: list[Misread]

    @property
    def words(self) -> list[Word]:
        """The words that are not in doubt."""
        return [word for meanings in self.stretches if len(meanings) == 1 for word in meanings[0]]


class Parser(NamedTuple):
    """Reads words. `lone_number` reads a number that counts nothing.

    Where `counts_matter`, a plural with no number is refused. Text that `is_exact` is one of
    the meanings of other text, and is refused if it has several itself.
    """

    special: SpecialReader | None = None
    lone_number: Callable[[int], Word | None] = lambda number: None
    divider: str = ""
    has_asides: bool = False
    counts_matter: bool = False
    is_exact: bool = False

    def parse(self, cursor: Cursor, line: int = 0) -> Parsed:
        """Reads from the cursor to the end of its line."""
        scanner = Scanner(cursor, self.special, self.divider, self.has_asides)
        parts = [part for chain in _chains(scanner.parts()) for part in self._joined(chain)]
        parsed = Parsed([], [])
        for part in self._settled(parts, cursor):
            typed = cursor.typed(part.start, part.end)
            try:
                meanings = self._meanings(part, typed, cursor)
            except Refusal as refusal:
                parsed.misreads.append(Misread(refusal, typed, line, not part.start))
                continue
            is_far = part.start and cursor.tokens[part.start].space not in ("", " ")
            gap = max(part.gap, Gap.COMMA) if is_far else part.gap
            parsed.stretches.append([_placed(words, typed, line, gap) for words in meanings])
        return parsed

    def _joined(self, chain: list[Part]) -> list[Part]:
        """Numbers and terms in turn. Either every count comes first, or every count comes last."""
        if len(chain) == 1:
            return chain
        if len(chain) % 2 == 0:
            return _paired(chain)
        readings = [[*_paired(chain[:-1]), chain[-1]], [chain[0], *_paired(chain[1:])]]
        meanings = []
        for reading in readings:
            try:
                meanings.append((reading, spelt(self._word(part) for part in reading)))
            except Refusal:
                continue
        refusal: Refusal = Ambiguous(*(text for _reading, text in meanings))
        if len(meanings) < 2 and not chain[0].term:  # in `2 goal 12` only the 2 can be a paddy
            return meanings[0][0] if meanings else readings[0]
        if len(meanings) < 2:
            refusal = Refusal(
                _("It is not clear which number goes with which word. Part them with commas.")
            )
        return [Part(refusal=refusal, start=chain[0].start, end=chain[-1].end, gap=chain[0].gap)]

    def _settled(self, parts: list[Part], cursor: Cursor) -> list[Part]:
        """Settles what is left beside a term: the 1 of `1 tub`, and the 13 of `gold = 13`."""
        settled: list[Part] = []
        for part in parts:
            last = settled[-1] if settled and part.gap is Gap.SPACE else Part()
            is_a_number = last.number and not last.term
            named = cursor.tokens[part.start].term
            is_single = named and not (
                named.takes_a_count or named.is_label or named in SHARED_TERMS
            )
            is_one = last.number == "1" and is_single and not self.lone_number(1)
            is_unknown = part.refusal and not isinstance(part.refusal, Ambiguous)
            if is_a_number and (is_one or is_unknown):
                part.start, part.gap = last.start, settled.pop().gap
            elif part.is_worked_out and part.words and last.term and _is_open(last):
                total, term = part.words[0], last.term
                meanings = [f"{term.name}{last.pluses}:{total.value}"]
                meanings += [f"{term.name}{last.pluses} {total.spelling}"] * (len(settled) > 1)
                settled.pop()
                part = Part(
                    refusal=Ambiguous(*meanings), start=last.start, end=part.end, gap=last.gap
                )
            settled.append(part)
        return settled

    def _meanings(self, part: Part, typed: str, cursor: Cursor) -> list[Sequence[Word]]:
        if isinstance(part.refusal, Ambiguous) and not self.is_exact:
            exact = self._replace(is_exact=True)
            parsed = [
                exact.parse(Cursor(text, cursor.vocabulary)) for text in part.refusal.meanings
            ]
            possible = [each.words for each in parsed if not each.misreads]
            if not possible:
                raise Refusal(_(STRAY_NUMBER))
            return list(possible)
        if part.refusal:
            raise part.refusal
        is_a_bare_plural = part.term and part.term.counted and not part.number and typed[-1] in "sS"
        if is_a_bare_plural and self.counts_matter and cursor.vocabulary.exact(typed):
            raise Refusal(_("Say how many, as in {example}.", example=f"2 {typed}"))
        return [part.words or [self._word(part)]]

    def _word(self, part: Part) -> Word:
        term = part.term
        if not term:
            if part.is_worked_out or not (word := self.lone_number(int(part.number))):
                raise Refusal(_(STRAY_NUMBER))
            return word
        if term.counted:
            return counted(term.name, int(part.number or "1"))
        if part.number:
            return valued(term, part.pluses, part.number)
        if term.needs_a_value:
            raise needs_a_value(term)
        return valued(term, part.pluses)


def _chains(parts: list[Part]) -> Iterator[list[Part]]:
    """The parts, in runs where each number could go with the term on either side of it."""
    chain: list[Part] = []
    for index, part in enumerate(parts):
        if chain and not _are_linked(parts, index):
            yield chain
            chain = []
        chain.append(part)
    if chain:
        yield chain


def _are_linked(parts: list[Part], index: int) -> bool:
    """Whether this part could go with the one before. A number goes with a term that it touches."""
    if not _could_follow(parts, index):
        leans_away = parts[index - 1].leans < 0 and _could_follow(parts, index - 1)
        return _could_lead(parts, index - 1) and not leans_away
    part, following = parts[index], parts[index + 1 : index + 2]
    if _could_lead(parts, index):
        return part.leans <= 0
    # The 1 of `3 red 1 tub` counts the Tub, since the red pots have their count.
    is_before_a_piece = part.number == "1" and following and following[0].gap is Gap.SPACE
    has_its_count = (
        index > 1 and _could_lead(parts, index - 2) and not _could_follow(parts, index - 2)
    )
    return not (is_before_a_piece and (part.leans > 0 or has_its_count))


def _could_follow(parts: list[Part], index: int) -> bool:
    """Whether this is a number that the term before it could take."""
    part = parts[index]
    is_a_number = bool(part.number) and not part.term
    return index > 0 and is_a_number and part.gap is Gap.SPACE and _is_open(parts[index - 1])


def _could_lead(parts: list[Part], index: int) -> bool:
    """Whether this is a number that could count the term after it."""
    if index + 1 == len(parts) or not parts[index].number or parts[index].term:
        return False
    following = parts[index + 1]
    term = following.term
    return bool(term and term.takes_a_count and _is_open(following) and following.gap is Gap.SPACE)


def _is_open(part: Part) -> bool:
    return bool(part.term and part.term.takes_a_number and not part.number)


def _paired(chain: list[Part]) -> list[Part]:
    pairs = zip(chain[::2], chain[1::2], strict=True)
    return [
        Part(
            first.term or second.term,
            first.pluses,
            first.number or second.number,
            start=first.start,
            end=second.end,
            gap=first.gap,
        )
        for first, second in pairs
    ]


def _placed(words: Sequence[Word], typed: str, line: int, gap: Gap) -> list[Word]:
    return [
        word._replace(typed=typed, line=line, gap=Gap.SPACE if index else gap)
        for index, word in enumerate(words)
    ]
