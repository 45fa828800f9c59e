"""Words and lines that have been read, and the refusals that reading them can end in."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from companion.errors import Refusal
from companion.notation import numbers
from scorers import Points

_LOOSE_MARKS = frozenset(" (=*×")


class Gap(IntEnum):
    """What stands before a word, from the weakest break to the strongest."""

    SPACE = auto()
    WITH = auto()
    AND = auto()
    COMMA = auto()
    STOP = auto()  # a semicolon, a full stop, a dash or the like
    LINE = auto()


class Word(NamedTuple):
    """`spelling` is exact notation. `typed`, `line` and `gap` say how and where it was typed.

    Text that is wrong or has several meanings is a word with nothing but a `refusal`.
    """

    name: str
    spelling: str
    amount: int = 1
    value: str = ""
    upgraded: bool = False
    typed: str = ""
    line: int = 0
    gap: Gap = Gap.SPACE
    refusal: Refusal | None = None

    @property
    def is_misread(self) -> bool:
        """Whether it has no meaning at all."""
        return self.refusal is not None and not isinstance(self.refusal, Ambiguous)

    @property
    def extended(self) -> bool:
        """Whether its name has a second +."""
        return self.spelling.startswith(f"{self.name}++")

    @property
    def is_loose(self) -> bool:
        """Whether it was typed in any way but `name`, `COUNTname` or `key:value`."""
        has_count_last = self.spelling == f"{self.amount}{self.name}" and self.typed[-1:].isdigit()
        return has_count_last or not _LOOSE_MARKS.isdisjoint(self.typed)

    def placed_as(self, other: "Word") -> "Word":
        """This word, typed where and as the other was."""
        return self._replace(typed=other.typed, line=other.line, gap=other.gap)


# In one meaning of a line, it stands where another line of the same player starts.
NEW_LINE = Word("\n", "\n")


class Ambiguous(Refusal):
    """Text could mean any of the arguments, which are in exact notation."""


class Misplaced(Refusal):
    """A word that was read cannot stand where it does."""

    def __init__(self, word: Word, message: str) -> None:
        super().__init__(message)
        self.word = word


def counted(name: str, amount: int) -> Word:
    """The word for so many of a thing."""
    return Word(name, f"{amount}{name}", amount)


def keyed(name: str, value: object) -> Word:
    """The word for a key and its value."""
    return Word(name, f"{name}:{value}", value=str(value))


def plain(text: object) -> Word:
    """A word that is only its text."""
    return Word(str(text), str(text))


def refused(refusal: Refusal) -> Word:
    """The word for text that was not read."""
    return Word("", "", refusal=refusal)


def spelt(words: Iterable[Word]) -> str:
    """The words in exact notation."""
    return " ".join(word.spelling for word in words)


def is_loose(words: Iterable[Word]) -> bool:
    """Whether words are anything but exact notation with spaces between."""
    return any(word.is_loose or Gap.SPACE < word.gap < Gap.LINE for word in words)


def parted(words: Iterable[Word], gap: Gap) -> list[list[Word]]:
    """The words, in the groups that this gap and stronger ones part them into."""
    groups: list[list[Word]] = []
    for word in words:
        if not groups or word.gap >= gap:
            groups.append([])
        groups[-1].append(word)
    return groups


class Statement(NamedTuple):
    """A player's line, which has a seat, or a table fact, which has a directive.

    `round` is the number in the heading above it, in a game that has no `@round`, or else 0.
    """

    line: int
    words: tuple[Word, ...]
    seat: int | None = None
    directive: str | None = None
    round: int = 0


def words_in(statements: Iterable[Statement]) -> list[Word]:
    """The words of all these lines, in order."""
    return [word for statement in statements for word in statement.words]


def summed(words: Iterable[Word], name: str) -> int:
    """The sum of the values that this key is given."""
    return sum(int(word.value) for word in words if word.name == name)


def extra_points(words: Iterable[Word]) -> Points:
    """The sum of every `extra:N`."""
    return sum(numbers.points(word.value) for word in words if word.name == "extra")
