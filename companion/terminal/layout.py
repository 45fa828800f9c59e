"""Arranging lines of text on a screen of any size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.terminal.text import cells, pad, wrap

GAP = 2
ESSENTIAL = 0
ENDLESS = 10**6  # the rows of a screen that is printed once, as plain lines


class Block(NamedTuple):
    """Lines that are shown together. The higher its `rank`, the sooner it is left out.

    If it does not fit, `shorter` is tried in its place.
    """

    lines: Sequence[str]
    rank: int = ESSENTIAL
    shorter: Sequence[str] = ()


def fit(blocks: Sequence[Block], room: int) -> list[str]:
    """Admit blocks from the most needed down, for as long as they fit in this many rows."""
    shown: dict[int, Sequence[str]] = {}
    for index in sorted(range(len(blocks)), key=lambda index: blocks[index].rank):
        lines, rank, shorter = blocks[index]
        if len(lines) > room and (shorter or rank != ESSENTIAL):
            lines = shorter if len(shorter) <= room or rank == ESSENTIAL else ()
        shown[index] = lines
        room -= len(lines)
    return [line for index in sorted(shown) for line in shown[index]]


def ledger(rows: Sequence[tuple[str, str]], width: int) -> list[str]:
    """Texts wrapped on the left, each with its figure on the right."""
    room = max(2, width - GAP - max((cells(figure) for _text, figure in rows), default=0))
    lines = []
    for text, figure in rows:
        first, *rest = wrap(text, room, indent="  ")
        lines += [(pad(first, width - cells(figure)) + figure).rstrip(), *rest]
    return lines


def flow(items: Iterable[str], width: int) -> list[str]:
    """As many whole items to a row as fit; a longer one wraps."""
    lines: list[str] = []
    has_room = False
    for item in items:
        if has_room and cells(lines[-1]) + GAP + cells(item) <= width:
            lines[-1] += " " * GAP + item
        else:
            wrapped = wrap(item, width, indent="  ")
            lines += wrapped
            has_room = len(wrapped) == 1
    return lines


def grid(items: Sequence[str], width: int) -> list[str]:
    """Items in even columns, read across, unless that takes more rows than `flow` by two."""
    flowed = flow(items, width)
    column = max(map(cells, items), default=0) + GAP
    across = (width + GAP) // column
    if not across or -(-len(items) // across) > len(flowed) + 1:
        return flowed
    return [
        "".join(pad(item, column) for item in items[start : start + across]).rstrip()
        for start in range(0, len(items), across)
    ]


def page(lines: Sequence[str], room: int, turned: int) -> tuple[list[str], int, int]:
    """The page after so many turns, its number, and how many there are, with a row to say so."""
    if len(lines) <= room:
        return list(lines), 1, 1
    size = max(1, room - 1)
    count = -(-len(lines) // size)
    start = turned % count * size
    return list(lines[start : start + size]), turned % count + 1, count
