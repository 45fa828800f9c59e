"""A line that has been read, and sums over its words."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.notation import numbers
from companion.notation.words import Word
from scorers import Points


class Statement(NamedTuple):
    """A player's line, which has a seat, or a table fact, which has a directive."""

    line: int
    words: tuple[Word, ...]
    seat: int | None = None
    directive: str | None = None


def words_in(statements: Iterable[Statement]) -> list[Word]:
    return [word for statement in statements for word in statement.words]


def summed(words: Iterable[Word], name: str) -> int:
    return sum(int(word.value) for word in words if word.name == name)


def extra_points(words: Iterable[Word]) -> Points:
    return sum(numbers.points(word.value) for word in words if word.name == "extra")
