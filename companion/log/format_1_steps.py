"""Where an unfinished play of format 1 stands, said in lines and a draft."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.interview.play import Play


class Entry(NamedTuple):
    """The lines that a step wrote, and its answers by question. An export has no answers."""

    step: str
    lines: tuple[str, ...] = ()
    answers: Mapping[str, str] = {}


def unfinished_play(
    game: str,
    entries: Sequence[Entry],
    draft: Entry | None = None,
    taken_back: Mapping[str, Mapping[str, str]] = {},
) -> Play:
    """`taken_back` has, by step, answers that were gone back over and were to be offered again."""
    return Play(game, tuple(line for entry in entries for line in entry.lines))


def said_in(lines: Iterable[str]) -> Counter[str]:
    """The lines that format 1 would have too: not those that only say a question is answered."""
    said = Counter(it for it in lines if not it.endswith((" none", ":none", " more")))
    return Counter({line: 1 if line.endswith(":") else count for line, count in said.items()})
