"""`companion edit`."""

from typing import Annotated

import typer

from companion import games
from companion.cli import details, filters, memory, options, sessions
from companion.cli.confirmation import Yes
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import corrections, headers, plays
from companion.log.record import Record
from companion.log.results import rescore, with_result
from companion.notation import source
from companion.terminal import console, tables
from companion.terminal.text import Style


def edit(
    id: options.PlayId = None,
    text: Annotated[
        str | None,
        typer.Argument(
            metavar=N_("LINE"), help=N_("The right line; added unless --line is given.")
        ),
    ] = None,
    line: Annotated[
        str | None, typer.Option("--line", metavar="N", help=N_("Replace line N of the play."))
    ] = None,
    remove: Annotated[
        str | None, typer.Option("--remove", metavar="N", help=N_("Remove line N of the play."))
    ] = None,
    date: details.Date = None,
    place: details.Place = None,
    note: details.Note = None,
    yes: Yes = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Correct a play, and score it again."""
    before = filters.chosen_play(id)
    record, typed = headers.take(before, list(source.lines_of(text or "")), may_be_future=True)
    if (line is not None and not typed) or (remove is not None and (text or line)):
        raise BadInput(_how_to_edit(record))
    record = details.with_details(record, date, place, note)
    if record.played != before.played:
        details.confirm_date(record, yes)
    if typed or remove is not None:
        option, given = ("--line", line) if typed else ("--remove", remove)
        number = None if given is None else options.whole(option, given, 1, len(record.play.lines))
        game = games.load(record.play.game)
        record, scored = corrections.with_lines(record, game, number, typed, memory.recall())
        record = _saved(with_result(record, scored))
        details.warn_of_claims(scored)
    elif text or (date, place, note) != (None, None, None):
        record = _saved(record)
    elif (record := _by_the_board(record, ask)).revision == before.revision:
        return
    if record.play.finished or as_json:
        details.show_saved(record, rescore(record.play, games.load), as_json)
    else:
        console.note(_("Corrected. Carry on with: companion resume {id}", id=record.id))
    if not as_json:
        console.note(_("To take it back: companion undo"), Style.DIM)


def _by_the_board(record: Record, ask: bool) -> Record:
    if ask or console.is_interactive():
        return sessions.correct(games.load(record.play.game), record)
    rows = [(str(number), line) for number, line in enumerate(record.play.lines, start=1)]
    for row in tables.aligned(rows, "rl", 1, console.prompt_width()) if rows else ():
        console.tell(row)
    raise BadInput(_how_to_edit(record))


def _saved(record: Record) -> Record:
    try:
        return plays.save(record, None, undoable=True)
    except plays.ChangedElsewhere:
        message = _(
            "This play was changed in another terminal meanwhile. Nothing was saved: try again."
        )
        raise BadInput(message) from None


def _how_to_edit(record: Record) -> str:
    return _(
        'Say what to correct: companion edit {id} --line N "the right line", or --remove N.',
        id=record.id,
    )
