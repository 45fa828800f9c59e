"""A play's date, place and note as options, and showing a play that was just saved."""

from typing import Annotated, Any

import typer

from companion.cli import options
from companion.core.scoring import Scored
from companion.errors import Refusal
from companion.language import N_
from companion.log import headers
from companion.log.record import Record, identity
from companion.terminal import console
from companion.terminal.history import play_heading
from companion.terminal.report import report

Date = Annotated[
    str | None,
    typer.Option("--date", "--played", metavar=N_("DATE"), help=N_("When it was played.")),
]
Place = Annotated[
    str | None, typer.Option("--place", metavar=N_("TEXT"), help=N_("Where it was played."))
]
Note = Annotated[
    str | None, typer.Option("--note", metavar=N_("TEXT"), help=N_("A note to keep with it."))
]


def with_details(record: Record, date: str | None, place: str | None, note: str | None) -> Record:
    """The record, with those of the three that were given."""
    for header, typed in {"date": date, "place": place, "note": note}.items():
        try:
            record = record if typed is None else headers.with_detail(record, header, typed)
        except Refusal as refusal:
            raise options.refused(f"--{header} {typed}", refusal) from None
    return record


def show_saved(record: Record, scored: Scored[Any], as_json: bool) -> None:
    """Its heading and its sheet."""
    if not as_json:
        console.show([*play_heading(record, console.width()), ""])
    report(scored, as_json, identity(record))
