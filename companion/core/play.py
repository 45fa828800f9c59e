"""A play: its lines, and what is being entered."""

from collections.abc import Mapping
from typing import NamedTuple


class Draft(NamedTuple):
    """What is half entered. It is kept against a crash, and never needed to read a play.

    `edits` has the values set in each open form, by the entry's key and then by the field's path.
    `typed` is a line that was being typed, and `undone` has lines that can be brought back.
    """

    edits: Mapping[str, Mapping[str, int | str | bool | None]] = {}
    typed: str = ""
    undone: tuple[str, ...] = ()


class Play(NamedTuple):
    """The lines alone say what has been answered, and so what comes next."""

    game: str
    lines: tuple[str, ...] = ()
    draft: Draft = Draft()
    finished: bool = False
