"""`companion backup`."""

from datetime import date
from typing import Annotated

import typer

from companion.cli import options
from companion.cli.targets import Force, writing_to
from companion.errors import BadInput
from companion.language import N_, _, ngettext
from companion.log import database, files
from companion.terminal import console
from companion.terminal.text import wrap


def backup(
    typed: Annotated[
        str | None,
        typer.Argument(metavar=N_("PATH"), help=N_("The file to write, or a folder to put it in.")),
    ] = None,
    force: Force = False,
    as_json: options.Json = False,
) -> None:
    """Copy the log, even while it is in use."""
    if not typed:
        raise BadInput(_("Say where to write it, as in: companion backup plays.sqlite3"))
    with writing_to(typed, force, f"companion-{date.today()}.sqlite3") as path:
        count = database.back_up(path)
    if as_json:
        console.show_json({"path": str(path), "plays": count})
        return
    done = ngettext(
        "{n} play backed up to {path}", "{n} plays backed up to {path}", count, path=path
    )
    console.show(wrap(done, console.width()))
    console.note(
        _(
            "To restore it, close companion, copy it over {log}, and delete {journal} if "
            "it is there.",
            log=files.database_path(),
            journal=f"{files.database_path().name}-journal",
        )
    )
