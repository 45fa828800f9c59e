"""Asking before a command changes the log."""

from typing import Annotated

import typer

from companion.core.questions import Done, confirm
from companion.errors import BadInput, InputEnded
from companion.language import N_
from companion.terminal.asking import ask

Yes = Annotated[bool, typer.Option("--yes", "-y", help=N_("Do not ask first."))]


def confirmed(question: str, unanswered: str) -> bool:
    """Enter alone says no. With nobody there to answer, it is refused as `unanswered`."""
    try:
        return ask(confirm(question, Done)) is not None
    except InputEnded:
        raise BadInput(unanswered) from None
