"""Draws the README's picture from a real game: python -m tests.tools.picture"""

from html import escape

from tests.benchmark.timing import scratch_user
from tests.tools.patchwork_player import PatchworkPlayer
from tests.tools.terminal import ROOT, Terminal

PATH = ROOT / "docs" / "automa.svg"
COLUMNS, CELL, ROW, MARGIN = 40, 10, 20, 16
COLOURS = {"green": "#7ee787", "cyan": "#79c0ff", "brown": "#e3b341"}
PLAIN = "#d7dde4"


def automa_screen():
    with Terminal("patchwork", "--seed", 3, columns=COLUMNS) as terminal:
        terminal.answer("Ana", 3, 2, 1, 1, "")
        PatchworkPlayer(seed=3).play(terminal, until_turn=28)
        top = max(row for row, line in enumerate(terminal.visible) if line.startswith("Level "))
        return as_svg(terminal.cells[top:])


def as_svg(rows):
    width, height = COLUMNS * CELL + 2 * MARGIN, len(rows) * ROW + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="monospace" font-size="16">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#14181f"/>',
    ]
    for y, cells in enumerate(rows):
        texts = {}
        for x, cell in enumerate(cells):
            left, top, fill = MARGIN + x * CELL, MARGIN + y * ROW, COLOURS.get(cell.fg, PLAIN)
            if cell.data == "█":
                parts.append(f'<path d="M{left} {top}h{CELL}v{ROW}h-{CELL}z" fill="{fill}"/>')
            elif cell.data.strip():
                texts.setdefault((fill, cell.bold), []).append((left, cell.data))
        for (fill, is_bold), letters in texts.items():
            lefts = " ".join(str(left) for left, _letter in letters)
            text = escape("".join(letter for _left, letter in letters))
            style = f'fill="{fill}"' + ' font-weight="bold"' * is_bold
            parts.append(f'<text x="{lefts}" y="{MARGIN + y * ROW + 15}" {style}>{text}</text>')
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    with scratch_user():
        PATH.write_text(automa_screen(), encoding="utf-8")
