"""A running count on standard error, for work that turns out to take long."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from companion.language import ngettext
from companion.terminal import console

PATIENCE_SECONDS = 1.0
SECONDS_BETWEEN_UPDATES = 0.2

T = TypeVar("T")


def counting_plays(plays: Iterable[T]) -> Iterator[T]:
    """The same plays, counted aloud once they have taken a second."""
    if not sys.stderr.isatty():
        yield from plays
        return
    due, shown = time.monotonic() + PATIENCE_SECONDS, ""
    try:
        for count, play in enumerate(plays, start=1):
            if time.monotonic() >= due:
                due = time.monotonic() + SECONDS_BETWEEN_UPDATES
                shown = ngettext("{n} play so far…", "{n} plays so far…", count)
                console.tell([shown], end="\r")
            yield play
    finally:
        if shown:
            console.tell([" " * len(shown)], end="\r")
