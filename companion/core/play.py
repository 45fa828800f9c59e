"""A play: its lines, and what is being typed."""

from typing import NamedTuple


class Draft(NamedTuple):
    """Kept against a crash, and never needed to read a play.

    `text` was typed at the next form, in the keys of `language`. `correction` was typed at another
    entry: the board's `row`, or else the one that holds `line`, counted from 1. `undone` has lines
    that can be brought back.
    """

    text: str = ""
    line: int = 0
    correction: str = ""
    undone: tuple[str, ...] = ()
    language: str = ""
    row: str = ""


class Play(NamedTuple):
    """The lines alone say what has been answered, and so what comes next."""

    game: str
    lines: tuple[str, ...] = ()
    draft: Draft = Draft()
    finished: bool = False
