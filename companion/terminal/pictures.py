"""Draws pictures of squares, boards, tracks and scoreboards, so that they read without colour."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from string import ascii_lowercase

from companion.core.views import Board, Illustrated, Mark, Picture, Scoreboard, Track
from companion.language import _
from companion.terminal.text import STYLES, Style, cells, clip, pad, paragraph, styled

WIDEST_COLUMN = 18
GAP = 2
SQUARES = {
    Mark.NOTHING: "  ",
    Mark.EMPTY: styled(" ·", Style.DIM),
    Mark.FILLED: "██",
    Mark.DOTTED: "()",
    Mark.UNKNOWN: " ?",
    Mark.NEW: styled("[]", Style.GOOD),
    Mark.SINGLE: styled("<>", Style.WARNING),
}
# A terminal's six colours, in the order of the colour wheel.
COLOURS = ("31", "33", "32", "36", "34", "35")
REVERSED = "7"
TOKEN_STYLES = (Style.GOOD, Style.ACCENT)
PLAIN_SPACE, SHARED_SPACE = "·", "&"
TRACK_MARGINS = len("0  53")


def side_by_side(left: Sequence[str], right: Sequence[str], left_width: int) -> list[str]:
    """Two columns of lines as one."""
    pairs = zip_longest(left, right, fillvalue="")
    return [(pad(first, left_width) + second).rstrip() for first, second in pairs]


def picture_row(pictures: Sequence[Picture], width: int) -> list[str]:
    """Pictures in columns, each over its label and its caption."""
    column = min(WIDEST_COLUMN, width // max(1, len(pictures)))
    height = max((len(picture.rows) for picture in pictures), default=0)
    lines: list[str] = []
    for place, picture in enumerate(pictures):
        texts, style = filter(None, [picture.label, picture.caption]), STYLES[picture.tone]
        words = [line for text in texts for line in paragraph(text, column - 1, style)]
        drawn = [*_in_colour(picture), *[""] * (height - len(picture.rows)), *words]
        lines = side_by_side(lines, drawn, column * place)
    return lines


def illustrated(block: Illustrated, width: int) -> list[str]:
    """The picture, with the texts to its right."""
    picture = _in_colour(block.picture)
    indent = max(map(cells, picture)) + GAP
    texts = (paragraph(text.text, width - indent, STYLES[text.tone]) for text in block.texts)
    return side_by_side(picture, [line for text in texts for line in text], indent)


def board(block: Board, most_rows: int | None = None) -> list[str]:
    """If it has more than `most_rows`, only the rows around its new squares are drawn."""
    letters = " ".join(ascii_lowercase[: len(block.rows[0])])
    numbered = enumerate(_squares(block.rows), start=1)
    rows = [f"{styled(str(number), Style.DIM)} {row}" for number, row in numbered]
    new = [place for place, row in enumerate(block.rows) if {Mark.NEW, Mark.SINGLE} & set(row)]
    if new and most_rows is not None and most_rows <= len(rows):
        needed = new[-1] - new[0] + 1
        shown = max(needed, most_rows - 1)
        start = max(0, min(new[0] - (shown - needed) // 2, len(rows) - shown))
        rows = rows[start : start + shown]
        if shown == most_rows:
            return rows
    return [styled(f"   {letters}", Style.DIM), *rows]


def track(block: Track, width: int) -> list[str]:
    """The tokens over as much of the track as one row holds, from the token that is behind."""
    length = block.last + 1 if block.last < width - TRACK_MARGINS else width - TRACK_MARGINS - 1
    behind = min(token.space for token in block.tokens)
    spaces = range(max(0, min(behind - 1, block.last + 1 - length)), block.last + 1)[:length]
    tokens: dict[int, str] = {}
    for place, token in enumerate(block.tokens):
        if token.space in tokens:
            tokens |= {token.space - 1: tokens[token.space], token.space: SHARED_SPACE}
        tokens[token.space + (token.space in tokens)] = _initial(token.name, place)
    symbols = {space: mark.symbol for mark in block.landmarks for space in mark.spaces}
    start = f"{spaces[0]} "
    above = (tokens.get(space, " ") for space in range(spaces[0] - len(start), spaces.stop + 1))
    line = "".join(symbols.get(space, PLAIN_SPACE) for space in spaces)
    end = f" {spaces[-1]}" if length <= block.last else ""
    return ["".join(above).rstrip(), f"{start}{line}{end}"]


def legend(block: Track, width: int) -> list[str]:
    """What the symbols on a track and in pictures mean."""
    text = "  ".join(f"{mark.symbol} {mark.label}" for mark in block.landmarks if mark.spaces)
    parts = [text, _("{symbol} button", symbol=SQUARES[Mark.DOTTED])]
    lines = parts if cells("  ".join(parts)) > width else ["  ".join(parts)]
    return [styled(clip(line, width), Style.DIM) for line in lines]


def scoreboard(block: Scoreboard, width: int) -> Iterator[str]:
    """Each name follows the letter of its token, and may run under the first heading."""
    widths = [cells(header) + 1 for header in block.headers[1:]]
    full = min(width, sum(widths) + max(cells(row[0]) + 2 for row in [block.headers, *block.rows]))
    for place, (name, *figures) in enumerate([block.headers, *block.rows]):
        right = "".join(map(str.rjust, figures, widths)).lstrip()
        label = name if not place else f"{_initial(name, place - 1)} {name}"
        room = full - cells(right)
        line = clip(pad(clip(label, room - 1), room) + right, width)
        yield line if place else styled(line, Style.DIM)


def _initial(name: str, place: int) -> str:
    return styled(name[0], TOKEN_STYLES[place % len(TOKEN_STYLES)])


def _squares(rows: Sequence[str], squares: Mapping[Mark, str] = SQUARES) -> list[str]:
    return ["".join(squares[Mark(mark)] for mark in row) for row in rows]


def _in_colour(picture: Picture) -> list[str]:
    colour = COLOURS[picture.hue * len(COLOURS) // 360]
    squares = SQUARES | {
        Mark.FILLED: styled(SQUARES[Mark.FILLED], colour),
        Mark.DOTTED: styled(SQUARES[Mark.DOTTED], f"{colour};{REVERSED}"),
    }
    return _squares(picture.rows, squares)
