"""A line that has been read, and sums over its words."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.notation import numbers
from companion.notation.words import Word
from scorers import Points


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
