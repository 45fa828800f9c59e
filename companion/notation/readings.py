"""Reading all the words of a line: as it stands, or else as everyday wording."""

from collections.abc import Callable, Sequence
from sys import intern
from typing import NamedTuple

from companion.errors import Refusal
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.rewrites import Rewrite
from companion.notation.tokens import Cursor
from companion.notation.words import Ambiguous, UnknownWord, Word

WordReader = Callable[[Cursor], Sequence[Word]]


class Misread(NamedTuple):
    """Text that was refused, as typed."""

    refusal: Refusal
    typed: str
    is_first: bool = False


class Reading(NamedTuple):
    """The words of a line, and the parts that would not read."""

    words: list[Word]
    misreads: list[Misread]

    @property
    def is_legible(self) -> bool:
        """Whether every word is known, even if some could be read in two ways."""
        return all(isinstance(it.refusal, Ambiguous) for it in self.misreads)


class Reader(NamedTuple):
    """How a kind of line is read. `opening` reads its first words, and `rest` any others."""

    rest: WordReader
    rewrites: Sequence[Rewrite]
    opening: WordReader | None = None
    divider: str = ""

    def read(self, text: str, line: int = 0) -> Reading:
        """The first way in which the whole text reads, or else the way that came nearest.

        Text that is only ambiguous stays refused: reading it more loosely would be guessing.
        """
        failed = []
        for rewrites, counts_follow in ((), False), (self.rewrites, False), (self.rewrites, True):
            reading = self._read_all(Cursor(text, self.divider, rewrites, counts_follow), line)
            if reading.is_legible:
                return reading
            failed.append(reading)
        return min(failed, key=_distance)

    def _read_all(self, cursor: Cursor, line: int) -> Reading:
        reading = Reading([], [])
        if self.opening:
            _read_once(self.opening, cursor, line, reading)
            if reading.misreads:
                return reading
        while cursor and len(reading.misreads) <= MOST_PROBLEMS:
            _read_once(self.rest, cursor, line, reading)
        return reading


def _joins_two_words(cursor: Cursor) -> bool:
    """The + of `4 candles + 3 skulls`. Between two numbers it would be a sum."""
    if cursor.peek() != "+":
        return False
    before, after = cursor.peek(ahead=-1), cursor.peek(ahead=1)
    return bool(before and after) and not (before[-1].isdigit() and after.isdigit())


def _read_once(read: WordReader, cursor: Cursor, line: int, reading: Reading) -> None:
    joint = cursor.take() if _joins_two_words(cursor) else ""
    start, gap = cursor.position, joint + cursor.gap_text()
    try:
        words = read(cursor)
    except Refusal as refusal:
        cursor.position = max(cursor.position, start + 1)
        reading.misreads.append(Misread(refusal, cursor.typed_since(start), not start))
        return
    typed = intern(cursor.typed_since(start))
    for name, spelling, amount, value, upgraded, *_place in words:
        word = Word(name, intern(str(spelling)), amount, value, upgraded, typed, line, gap)
        reading.words.append(word)
        gap = ""


def _distance(reading: Reading) -> tuple[int, int]:
    unknown = [it for it in reading.misreads if isinstance(it.refusal, UnknownWord)]
    return len(reading.misreads), len(unknown)
