"""A QR code drawn in the terminal, as large as will fit."""

import os
import sys
from collections.abc import Sequence

import segno

from companion.display import console
from companion.language import _

QUIET_ZONE = 2
WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"

# Indexed by the light modules of a cell, read as bits: across, then down.
_HALVES = " ▀▄█"
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def draw_qr(link: str) -> None:
    try:
        code = segno.make(link, error="l", micro=False, boost_error=False)
    except segno.DataOverflowError:
        console.note(_("The link is too long for a QR code. Open it on the phone instead."))
        return
    light = [[not dark for dark in row] for row in code.matrix_iter(border=QUIET_ZONE)]
    room = console.columns(sys.stderr) or len(light)
    across = 1 if len(light) <= room else 2
    lines = _cells(light, across)
    if console.fit_to(sys.stderr, _QUARTERS) != _QUARTERS:
        lines = ["".join("##" if is_light else "  " for is_light in row) for row in light]
    if len(lines[0]) > room:
        needed = len(lines[0])
        console.note(
            _(
                "The QR code needs {columns} columns. Widen the window, or open the link.",
                columns=needed,
            )
        )
    else:
        console.tell(WHITE_ON_BLACK.format(line) for line in lines)
        if sys.stderr.isatty() and len(lines) >= os.get_terminal_size(sys.stderr.fileno()).lines:
            console.note(
                _("The QR code needs {rows} rows. Zoom out until all of it shows.", rows=len(lines))
            )


def _cells(light: Sequence[Sequence[bool]], across: int) -> list[str]:
    size = len(light)
    glyphs = _HALVES if across == 1 else _QUARTERS

    def glyph(top: int, left: int) -> str:
        modules = [(top + down, left + right) for down in range(2) for right in range(across)]
        return glyphs[
            sum(
                (y >= size or x >= size or light[y][x]) << bit for bit, (y, x) in enumerate(modules)
            )
        ]

    return ["".join(glyph(y, x) for x in range(0, size, across)) for y in range(0, size, 2)]
