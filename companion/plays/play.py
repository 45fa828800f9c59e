"""A play: its lines, grouped by the step that wrote them, and the answers in progress."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

OPENING_STEP = "opening"
ADDED_STEP = "added"


class Entry(NamedTuple):
    """`answers` pairs each question's key with its answer, so that we can go back into it."""

    step: str
    lines: tuple[str, ...] = ()
    answers: tuple[tuple[str, str], ...] = ()


@dataclass
class Play:
    """The first entry is the opening, which going back never removes.

    `taken_back` has, by step and question, the answers to offer when they are asked again.
    """

    game: str
    played: str
    entries: list[Entry]
    draft: Entry | None = None
    taken_back: dict[str, dict[str, str]] = field(default_factory=dict)
    finished: bool = False
    id: int | None = None
    revision: int = 0

    @classmethod
    def opening(cls, game: str, lines: Iterable[str] = ()) -> "Play":
        return cls(game, timestamp(), [Entry(OPENING_STEP, tuple(lines))])

    @property
    def lines(self) -> list[str]:
        return [line for entry in self.entries for line in entry.lines]

    @property
    def identity(self) -> dict[str, object]:
        """The keys that a saved play adds to a score's JSON."""
        return {"id": self.id, "played": self.played, "finished": self.finished}

    def find(self, step: str) -> int | None:
        return next((n for n, entry in enumerate(self.entries) if entry.step == step), None)

    def is_drafting(self, step: str) -> bool:
        return self.draft is not None and self.draft.step == step

    def unused_step(self, step: str) -> str:
        while self.find(step) is not None:
            step += "+"
        return step

    def keep(self, lines: Iterable[str]) -> None:
        """Add lines to the opening."""
        self.entries[0] = self.entries[0]._replace(lines=(*self.entries[0].lines, *lines))

    def take_back(self, step: str) -> Entry:
        entry = next(entry for entry in self.entries if entry.step == step)
        self.entries.remove(entry)
        self.taken_back.setdefault(step, {}).update(entry.answers)
        return entry

    def take_back_answers(self, count: int) -> None:
        if self.draft and self.draft.answers:
            step, _lines, answers = self.draft
            self.taken_back.setdefault(step, {}).update(answers[-count:])
            self.draft = Entry(step, (), answers[:-count])

    def replace_line(self, number: int, lines: Iterable[str]) -> None:
        """Lines count from 1. The answers that wrote the old one no longer describe it."""
        for index, entry in enumerate(self.entries):
            if number <= len(entry.lines):
                new = (*entry.lines[: number - 1], *lines, *entry.lines[number:])
                self.entries[index] = Entry(entry.step, new)
                return
            number -= len(entry.lines)

    def remove_lines(self, is_unwanted: Callable[[str], bool]) -> None:
        """For facts that are stated elsewhere instead; the entries keep their answers."""
        self.entries = [
            entry._replace(lines=tuple(it for it in entry.lines if not is_unwanted(it)))
            for entry in self.entries
        ]

    def rename(self, old: str, new: str) -> None:
        for index, (step, lines, answers) in enumerate(self.entries):
            self.entries[index] = Entry(
                step,
                tuple(new + it[len(old) :] if it.startswith(f"{old}:") else it for it in lines),
                tuple(
                    (key, new if key.startswith("name") and it == old else it)
                    for key, it in answers
                ),
            )


def timestamp(precise: bool = False) -> str:
    now = time.time()
    fraction = f".{int(now % 1 * 1_000_000):06}" if precise else ""
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(now)) + fraction + "Z"
