"""Tables that fit the terminal. The only module that touches tabulate."""

from collections.abc import Sequence

from companion.terminal.text import NO_BREAK, Style, cells, paragraph, rule, styled, wrap

GAP = 2
NARROWEST_TEXT = 10

Row = Sequence[str]


def aligned(rows: Sequence[Row], align: str, text_column: int, width: int) -> list[list[str]]:
    """Each row's lines. `align` has an l or r a column; only the text column is ever wrapped."""
    from tabulate import tabulate

    room = max(2, _room(rows, text_column, width))
    wrapped = [wrap(row[text_column], room, indent="  ") for row in rows]
    grid = [
        [*row[:text_column], "\n".join(texts), *row[text_column + 1 :]]
        for row, texts in zip(rows, wrapped, strict=True)
    ]
    drawn = tabulate(
        grid,
        tablefmt="plain",
        colalign=["left" if side == "l" else "right" for side in align],
        disable_numparse=True,  # or a player called Nan or 007 becomes a number
        preserve_whitespace=True,
    )
    lines = iter(drawn.split("\n"))
    return [[next(lines).rstrip() for _text in texts] for texts in wrapped]


def table(headers: Row, rows: Sequence[Row], align: str, text_column: int, width: int) -> list[str]:
    """With too little room for columns, each row becomes a short record instead."""
    everything = [headers, *rows]
    longest = max(cells(row[text_column]) for row in everything)
    room = _room(everything, text_column, width)
    if room < min(longest, NARROWEST_TEXT):
        return [line for row in rows for line in _record(headers, row, text_column, width)]
    heading, *body = aligned(everything, align, text_column, width)
    lines = [line for row in body for line in row]
    underline = rule(max(map(cells, heading + lines)))
    return [*(styled(line, Style.BOLD) for line in heading), underline, *lines]


def _room(rows: Sequence[Row], text_column: int, width: int) -> int:
    others = (column for column in range(len(rows[0])) if column != text_column)
    return width - sum(GAP + max(cells(row[column]) for row in rows) for column in others)


def _record(headers: Row, row: Row, text_column: int, width: int) -> list[str]:
    figures = [
        f"{header}{NO_BREAK}{cell}".strip()
        for column, (header, cell) in enumerate(zip(headers, row, strict=True))
        if cell and column != text_column
    ]
    details = wrap("  " + ", ".join(figures), width)
    return [*paragraph(row[text_column], width, Style.BOLD), *details]
