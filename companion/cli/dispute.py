"""`companion GAME dispute`."""

from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, get_table
from companion.core import disputes, house_rules
from companion.core.claims import read_claims
from companion.core.comparison import Comparison
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import plays
from companion.log.record import Record
from companion.terminal import console
from companion.terminal.dispute import show_json, show_report, show_rulings
from companion.terminal.report import warn


def dispute(
    ctx: typer.Context,
    lines: options.Lines = None,
    play_id: Annotated[
        str | None,
        typer.Option("--play", metavar="ID", help=N_("Take the table from a saved play.")),
    ] = None,
    claims: Annotated[
        list[str] | None,
        typer.Option(
            "--claim",
            metavar=N_("NAME=N"),
            help=N_("Compare this player's total, N, with the sheet."),
        ),
    ] = None,
    parts: Annotated[
        list[str] | None,
        typer.Option(
            "--part", metavar="ID=N", help=N_("That player's own figure for one part of the sheet.")
        ),
    ] = None,
    adopt: Annotated[
        list[str] | None,
        typer.Option(
            "--adopt", metavar=N_("ID=READING"), help=N_("Save this reading in the play.")
        ),
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help=N_("Show the whole sheet and the rulings too."))
    ] = False,
    file: options.File = None,
    rulings: options.Rulings = None,
    quick: options.Quick = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """Compare someone's count with the sheet, and show the rulings that matter."""
    game = games.load(options.game_id(ctx))
    request = Request(lines, file, rulings, quick, ask)
    adopted = house_rules.read_choices(game, adopt, "--adopt")
    if adopted and play_id is None:
        raise BadInput(_("--adopt changes a saved play. Add --play ID, or use --ruling."))
    record = None if play_id is None else saved_play(game, play_id, request, "dispute")
    scored = saved_table(game, record, rulings) if record else get_table(game, request)
    miscounts = games.part(game.id, "miscounts", "MISCOUNTS")
    claimed = read_claims(scored, miscounts, claims or (), parts or ())
    notes = disputes.idle_notes(scored)
    if record and adopted:
        before = saved_table(game, record, None)
        notes = [*disputes.idle_adoptions(before, adopted), *notes]
        scored = saved_table(game, _saved(record, disputes.adopt(before, adopted)), rulings)
    for note in dict.fromkeys(notes):
        console.warn(note)
    warn(scored._replace(warnings=[each for each in scored.warnings if each[0] != "claim"]))
    was_told = adopted or claimed or (record and rulings)
    asks = (ask and not (record and rulings)) or (request.wants_questions and not was_told)
    compared = [(Comparison(scored, claim.seat, miscounts), claim) for claim in claimed]
    if as_json:
        show_json(scored, compared)
    elif scored.pending or not asks:
        show_report(scored, compared, full, is_saved=record is not None)
    else:
        from companion.cli.comparing import compare  # Most claims are answered without any form.

        if full:
            show_rulings(scored, with_sheet=True)
        compare(scored, record, claimed[0] if len(claimed) == 1 else None)


def _saved(record: Record, scored: Scored[Table]) -> Record:
    corrected = record._replace(play=record.play._replace(lines=scored.lines))
    try:
        return plays.save(corrected, scored, undoable=True)
    except plays.ChangedElsewhere:
        raise BadInput(
            _("This play was changed in another terminal meanwhile. Nothing was saved: try again.")
        ) from None
