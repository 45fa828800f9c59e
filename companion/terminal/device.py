"""Where answers come from: a real terminal if there is one, else plain lines."""

import os
import sys
from functools import cache

from companion.terminal import console
from companion.terminal.plain import PlainLines
from companion.terminal.prompt import Device


@cache
def device() -> Device:
    """The same one for the whole run."""
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if is_dumb or not console.is_interactive() or not sys.stderr.isatty():
        return PlainLines()
    from companion.terminal.keyboard import Keyboard  # questionary takes 125 ms to import

    try:
        return Keyboard()
    except Exception:  # Git Bash has no console buffer; the error's class exists only there
        return PlainLines()
