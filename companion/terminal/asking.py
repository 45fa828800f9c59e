"""Puts a driver's forms to whoever is at the terminal."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import cache
from typing import Protocol

from companion.core.forms import BACK_TOOL
from companion.core.questions import Done, Question, notice
from companion.core.views import Text
from companion.errors import Interrupted
from companion.language import _
from companion.session.driver import Driver, SingleQuestion
from companion.terminal import console
from companion.terminal.cursor import Cursor
from companion.terminal.plain import PlainLines
from companion.terminal.text import Style, paragraph


class Device(Protocol):
    """A real terminal, or plain lines."""

    is_live: bool

    def fill(self, cursor: Cursor) -> None:
        """Takes answers until the cursor is finished."""

    def refresh(self) -> None:
        """Shows a change that another thread made."""

    def privately(self) -> AbstractContextManager[None]:
        """Meanwhile, nothing that is shown stays on the screen."""


@cache
def device() -> Device:
    """The same one for the whole run."""
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if is_dumb or not console.is_interactive() or not sys.stderr.isatty():
        return PlainLines()
    from companion.terminal.keyboard import Keyboard  # questionary takes 125 ms to import.

    try:
        return Keyboard()
    except Exception:  # Git Bash has no console buffer, and the error's class exists only there.
        return PlainLines()


def ask(question: Question) -> Done | None:
    """Asks a question that belongs to no play. None means that the player went back."""
    driver = SingleQuestion(question)
    run(driver)
    return driver.answer


def run(driver: Driver, until: Callable[[], bool] = lambda: False) -> None:
    """Shows one form after another. Raises Interrupted, or InputEnded if a pipe runs dry."""
    with ExitStack() as privacy:
        holder, interrupted = "", dict[str, Cursor]()
        while not driver.has_ended and not until():
            with driver.lock:
                cursor = Cursor(driver)
            if earlier := interrupted.pop(cursor.form.id, None):
                cursor.carry_on_from(earlier)
            if cursor.form.secret_for != holder:
                privacy.close()
                holder = cursor.form.secret_for
                if holder and not _is_passed_to(holder):
                    with driver.lock:
                        driver.press(cursor.form.id, BACK_TOOL)
                    continue
                if holder:
                    privacy.enter_context(device().privately())
            try:
                device().fill(cursor)
            except (KeyboardInterrupt, EOFError):
                raise Interrupted from None
            if cursor.is_interrupted and cursor.form.sections:
                interrupted = {cursor.form.id: cursor}
            elif cursor.receipt:
                interrupted = {}
            if cursor.receipt and not holder:
                console.tell(paragraph(cursor.receipt, console.prompt_width(), Style.DIM, "  "))


def _is_passed_to(name: str) -> bool:
    if not console.is_interactive():
        return True
    warning = Text(_("What comes next is for {name}'s eyes only.", name=name))
    return ask(notice(_("Pass the device to {name}", name=name), [warning])) is not None
