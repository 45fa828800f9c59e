"""Asking before a command changes the log."""

from typing import Annotated

import typer

from companion.errors import BadInput, InputEnded
from companion.interview import menus
from companion.interview.form import Done
from companion.language import N_
from companion.session.conversation import ask

Yes = Annotated[bool, typer.Option("--yes", "-y", help=N_("Do not ask first."))]
_YES, _NO = Done("yes"), Done("no")


def confirmed(question: str, unanswered: str) -> bool:
    """Enter alone says no. With nobody there to answer, it is refused as `unanswered`."""
    try:
        return ask(menus.yes_no(question, lambda: _YES, lambda: _NO)) == _YES
    except InputEnded:
        raise BadInput(unanswered) from None
