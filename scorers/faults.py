"""What is impossible, or merely odd, about a table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from scorers.sheet import Facts

Place: TypeAlias = tuple[int | str | None, ...]


class Fault(NamedTuple):
    """`at` is the seat (None for the whole table), then ever smaller parts of what it holds."""

    code: str
    at: Place
    facts: Facts
    is_warning: bool = False


class ImpossibleTable(ValueError):
    """A table that cannot be scored, with every reason at once."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "; ".join(f"{f.code} at {f.at}: {dict(f.facts)}" for f in self.faults)


def fault(code: str, /, *at: int | str | None, **facts: object) -> Fault:
    """Something impossible, at a place."""
    return Fault(code, at, facts)


def warning(code: str, /, *at: int | str | None, **facts: object) -> Fault:
    """Something odd, at a place."""
    return Fault(code, at, facts, is_warning=True)


def refuse_impossible(faults: Iterable[Fault]) -> None:
    """Raises ImpossibleTable unless all are only warnings."""
    if impossible := [found for found in faults if not found.is_warning]:
        raise ImpossibleTable(impossible)


def check_seats(count: int, most: int) -> Iterator[Fault]:
    """More players than the box seats."""
    if count > most:
        yield fault("too-many-players", most, count=count, most=most)


def check_counts(seat: int, counts: Iterable[int | None]) -> Iterator[Fault]:
    """A count below 0."""
    if any(count is not None and count < 0 for count in counts):
        yield fault("negative-count", seat)


def check_supply(
    code: str, held: Sequence[int], most: int, *at: int | str, **facts: object
) -> Iterator[Fault]:
    """Blame the seat at which the players' holdings first pass what the box has."""
    so_far = 0
    for seat, count in enumerate(held):
        so_far += count
        if so_far > most:
            yield fault(code, seat, *at, count=sum(held), most=most, **facts)
            return
