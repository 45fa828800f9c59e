"""A line that has been read, and sums over its words."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from companion.notation import numbers
from companion.notation.rewrites import AND
from companion.notation.words import Word
from scorers import Points


class Statement(NamedTuple):
    """A player's line, which has a seat, or a table fact, which has a directive."""

    line: int
    words: tuple[Word, ...]
    seat: int | None = None
    directive: str | None = None


def words_in(statements: Iterable[Statement]) -> list[Word]:
    """The words of all these lines, in order."""
    return [word for statement in statements for word in statement.words]


def grouped(words: Iterable[Word], names: Container[str], mark: str) -> list[list[Word]]:
    """The words of these names, in the groups that a mark such as ; parts them into."""
    groups: list[list[Word]] = [[]]
    for word in words:
        if mark in word.gap and (mark == AND or word.gap != AND) and groups[-1]:
            groups.append([])
        if word.name in names:
            groups[-1].append(word)
    return [group for group in groups if group]


def summed(words: Iterable[Word], name: str) -> int:
    """The sum of the values that this key is given."""
    return sum(int(word.value) for word in words if word.name == name)


def extra_points(words: Iterable[Word]) -> Points:
    """The sum of every `extra:N`."""
    return sum(numbers.points(word.value) for word in words if word.name == "extra")
