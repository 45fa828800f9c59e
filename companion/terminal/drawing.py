"""Draws a view as lines of text for a terminal of any width."""

import sys
from collections.abc import Iterator

from companion.core.views import (
    Block,
    Board,
    Bullets,
    Columns,
    Heading,
    Illustrated,
    Ledger,
    Pictures,
    Pyramid,
    Scoreboard,
    Text,
    Track,
    View,
)
from companion.errors import Interrupted
from companion.language import _
from companion.terminal import console, pictures, tables
from companion.terminal.text import STYLES, Style, cells, clip, pad, paragraph, rule, styled, wrap

SHEET_WIDTH = 64
WIDEST_CARD = 12
GAP = 2


def show(view: View) -> None:
    """Prints a result on standard output."""
    console.show(draw(view, console.width()))


def page(view: View) -> None:
    """Prints a result. On a terminal, it waits after each screenful."""
    page_lines(draw(view, console.width()))


def page_lines(lines: list[str], rows_after: int = 0) -> None:
    """As `page`. It also waits if the `rows_after` of a menu would push a line out of sight."""
    rows = console.rows_in_sight()
    while rows and lines and len(lines) + rows_after >= rows:
        size = max(2, rows - 1)
        console.show(lines[:size])
        lines = lines[size:]
        console.tell([_("Enter: more")], end=" ")
        if not sys.stdin.readline():
            raise Interrupted
    console.show(lines)


def tell(view: View) -> None:
    """Prints a remark on standard error."""
    console.tell(draw(view, console.prompt_width()))


def draw(view: View, width: int) -> list[str]:
    """A blank line goes above each heading, titled ledger and table, and below a table."""
    lines: list[str] = []
    is_after_a_table = False
    for block in view:
        is_titled = isinstance(block, Heading) or (isinstance(block, Ledger) and block.title)
        if lines and (is_titled or is_after_a_table or isinstance(block, Columns)):
            lines.append("")
        lines += _draw_block(block, width)
        is_after_a_table = isinstance(block, Columns)
    return lines


def draw_outline(pyramid: Pyramid, width: int) -> list[str]:
    """Only the top edge of each tier, which bears its title."""
    return [line for line in draw([pyramid], width) if line.endswith("+")][:-1]


def _draw_block(block: Block, width: int) -> list[str]:
    match block:
        case Text():
            return paragraph(block.text, width, STYLES[block.tone])
        case Heading():
            is_short = cells(block.text) + len("── ") < width
            return (
                [rule(width, block.text)] if is_short else paragraph(block.text, width, Style.BOLD)
            )
        case Bullets():
            return list(_bullets(block, width))
        case Ledger():
            return _ledger(block, min(width, SHEET_WIDTH))
        case Columns():
            columns = range(len(block.headers))
            align = "".join("l" if column == block.text_column else "r" for column in columns)
            return tables.table(block.headers, block.rows, align, block.text_column, width)
        case Pyramid():
            return _pyramid(block, min(width, SHEET_WIDTH))
        case Pictures():
            return pictures.picture_row(block.pictures, width)
        case Illustrated():
            return pictures.illustrated(block, width)
        case Board():
            return pictures.board(block)
        case Track():
            return pictures.track(block, width)
        case Scoreboard():
            return list(pictures.scoreboard(block, width))


def _bullets(bullets: Bullets, width: int) -> Iterator[str]:
    for number, item in enumerate(bullets.items, start=1):
        mark = f"{number}. " if bullets.is_numbered else "- "
        yield from wrap(mark + item, width, indent=" " * len(mark))


def _ledger(ledger: Ledger, width: int) -> list[str]:
    lines = []
    if ledger.title:
        title = _ledger(Ledger([(ledger.title, ledger.total)]), width)
        lines = [*(styled(line, Style.BOLD) for line in title), rule(width)]
    room = max(2, width - GAP - max((cells(figure) for _text, figure in ledger.rows), default=0))
    for text, figure in ledger.rows:
        first, *rest = wrap(text, room, indent="  ")
        lines += [(pad(first, width - cells(figure)) + figure).rstrip(), *rest]
    return lines


def _pyramid(pyramid: Pyramid, width: int) -> list[str]:
    if not pyramid.tiers:
        return []
    card_width = min(WIDEST_CARD, width // pyramid.tiers[0].cards) // 2 * 2
    lines = []
    for tier in reversed(pyramid.tiers):
        inner = card_width * tier.cards - 2
        margin = " " * ((width - inner - 2) // 2)
        edge = clip(f" {tier.title} ", inner) if tier.title else ""
        lines.append(f"{margin}+{edge.center(inner, '-')}+")
        for row in wrap(tier.text, inner):
            centred = " " * ((inner - cells(row)) // 2) + row
            lines.append(f"{margin}|{pad(centred, inner)}|")
    return [*lines, f"{margin}+{'-' * inner}+"]
