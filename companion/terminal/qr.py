"""A link's QR code, on the terminal or as an image. Its modules are always square."""

import io
import os
import sys

import segno

from companion.errors import BadInput
from companion.language import _
from companion.terminal import console

BLOCKS = "▀▄█"
QUIET_ZONE = 2
PIXELS_A_MODULE = 8
WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def draw(link: str, command: str = "") -> None:
    """On standard error. Where it cannot be drawn, a `command` that saves an image is offered."""
    drawing = io.StringIO()
    try:
        _code(link).terminal(drawing, border=QUIET_ZONE, compact=True)
    except BadInput as bad:
        console.note(bad.messages[0])
        return
    lines = drawing.getvalue().splitlines()
    columns, rows = len(lines[0]), len(lines)
    offer = _("To get it as an image: {command}", command=command)
    offer = offer if command else _("Or type the address into each phone.")
    if console.fit_to(sys.stderr, BLOCKS) != BLOCKS:
        console.note(f"{_('This terminal cannot draw the QR code.')} {offer}")
    elif columns > (console.columns(sys.stderr) or columns):
        console.note(f"{_('The QR code needs {columns} columns.', columns=columns)} {offer}")
    else:
        console.tell(map(WHITE_ON_BLACK.format, lines))
        if sys.stderr.isatty() and rows >= os.get_terminal_size(sys.stderr.fileno()).lines:
            problem = _("The QR code needs {rows} rows. Zoom out until all of it shows.", rows=rows)
            console.note(f"{problem} {offer}")


def image(link: str, kind: str) -> bytes:
    """The contents of a `png` or `svg` file."""
    file = io.BytesIO()
    _code(link).save(file, kind, scale=PIXELS_A_MODULE, light="white")
    return file.getvalue()


def _code(link: str) -> segno.QRCode:
    try:
        return segno.make(link, error="l", micro=False, boost_error=False)
    except segno.DataOverflowError:
        message = _("The link is too long for a QR code. Open it on the phone instead.")
        raise BadInput(message) from None
