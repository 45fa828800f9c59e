"""Draws the README's picture from a real game: python -m tests.tools.picture"""

import re
from html import escape
from itertools import groupby

from companion.games.patchwork.patches import key_of
from tests.benchmark.timing import scratch_user
from tests.tools.patchwork_player import PatchworkPlayer, latest_game
from tests.tools.terminal import ROOT, Terminal

PATH = ROOT / "docs" / "automa.svg"
# The coach is followed until the player is this far along the track, with a patch to take.
SPACE = 12
COLUMNS, CELL, ROW, MARGIN = 80, 10, 20, 16
COLOURS = {
    "red": "#ff8f87",
    "brown": "#e3b341",
    "green": "#7ee787",
    "cyan": "#6fd3e0",
    "blue": "#79a8ff",
    "magenta": "#d2a8ff",
}
BACKGROUND = "#14181f"
PLAIN = "#d7dde4"


def automa_screen():
    with Terminal("patchwork", "--seed", 3, columns=COLUMNS) as terminal:
        terminal.answer("Ana", 3, 2, "", "", "", "", "")
        player, state = PatchworkPlayer(seed=3), latest_game().state
        terminal.press("!")
        while state.you.space < SPACE or not re.search("Give it.*Coach: take", terminal.question):
            patch = player.patch_asked_for(terminal.question, state)
            terminal.press(key_of(patch) if patch else " ")
            state = latest_game().state
        return as_svg(terminal.cells[-len(terminal.form) :])


def as_svg(rows):
    width, height = COLUMNS * CELL + 2 * MARGIN, len(rows) * ROW + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="monospace" font-size="16.6">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>',
    ]
    for y, cells in enumerate(rows):
        for (is_block, is_reversed, colour, is_bold), run in groupby(enumerate(cells), key=_look):
            columns, letters = zip(*((x, cell.data) for x, cell in run), strict=True)
            left, top, length = MARGIN + columns[0] * CELL, MARGIN + y * ROW, len(columns) * CELL
            fill = f'fill="{COLOURS.get(colour, PLAIN)}"'
            if is_block or is_reversed:
                parts.append(f'<path d="M{left} {top}h{length}v{ROW}h-{length}z" {fill}/>')
                fill = f'fill="{BACKGROUND}"'
            if colour and not is_block:
                style = f'textLength="{length}" {fill}' + ' font-weight="bold"' * is_bold
                text = escape("".join(letters))
                parts.append(f'<text x="{left}" y="{top + 15}" {style}>{text}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _look(numbered):
    _column, cell = numbered
    return cell.data == "█", cell.reverse, cell.data.strip() and cell.fg, cell.bold


if __name__ == "__main__":
    with scratch_user():
        PATH.write_text(automa_screen(), encoding="utf-8")
