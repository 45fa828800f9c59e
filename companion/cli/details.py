"""A play's date, place and note as options, and showing a play that was just saved."""

from typing import Annotated, Any

import typer

from companion.cli.confirmation import confirmed
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import headers, stamps
from companion.log.record import Record, identity
from companion.notation.problems import quoting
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
    for option, typed in {"date": date, "place": place, "note": note}.items():
        if typed is not None:
            with quoting(f"--{option} {typed}"):
                record = headers.with_detail(record, option.replace("date", "played"), typed)
    return record


def confirm_date(record: Record, yes: bool) -> None:
    """A day that has not come yet is probably mistyped. Raises BadInput unless it is meant."""
    if stamps.is_future(record.played) and not yes:
        said = _("{day} is in the future.", day=stamps.day(record.played))
        refused = f"{said} {_('Nothing was saved. Correct the date, or add --yes.')}"
        if not (console.is_interactive() and confirmed(f"{said} {_('Is it right?')}", refused)):
            raise BadInput(refused)


def warn_of_claims(scored: Scored[Any]) -> None:
    """A player's own total is not saved beside pieces, so any difference is told now."""
    for problem in scored.differing_claims:
        console.warn(scored.worded(problem))


def show_saved(record: Record, scored: Scored[Any], as_json: bool) -> None:
    """Its heading and its sheet."""
    if not as_json:
        console.show([*play_heading(record, console.width()), ""])
    report(scored, as_json, identity(record))
