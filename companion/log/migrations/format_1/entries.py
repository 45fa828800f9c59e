"""An unfinished play's entries, and the step that was being answered."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.log.migrations.format_1.answers import Answers
from companion.notation.lines import split_name


class Draft(NamedTuple):
    """As format 2 keeps it: what was typed at the next form, or at an entry being corrected."""

    text: str = ""
    line: int = 0
    correction: str = ""
    row: str = ""


class Play(NamedTuple):
    """As format 2 keeps it."""

    game: str
    lines: tuple[str, ...]
    draft: Draft = Draft()


class Entry(NamedTuple):
    """The lines that a step wrote, and its answers by question. An export has no answers."""

    step: str
    lines: tuple[str, ...] = ()
    answers: Answers = {}

    def plus(self, *lines: str) -> "Entry":
        """With these lines after its own."""
        return self._replace(lines=(*self.lines, *lines))

    def words_of(self, name: str) -> list[str]:
        """What its lines say of a player."""
        said = (split_name(line) for line in self.lines if not line.startswith("@"))
        return [word for whose, words in said if whose == name for word in words.split()]


def lines_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    """All their lines, in order."""
    return tuple(line for entry in entries for line in entry.lines)


def names_in(entries: Sequence[Entry]) -> list[str]:
    """The players whom the steps count their seats by."""
    seated = lines_in(entry for entry in entries if entry.step == "players")
    return [name for line in seated if (name := split_name(line)[0])]


def find(entries: Sequence[Entry], step: str) -> Entry | None:
    """The entry of a step, if it was answered."""
    return next((entry for entry in entries if entry.step == step), None)
