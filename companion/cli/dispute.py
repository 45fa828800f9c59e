"""`companion GAME dispute`."""

from functools import partial
from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, get_table
from companion.core import disputes, house_rules
from companion.core.claims import Answer, Claim, answer, read_claims
from companion.core.game import Table
from companion.core.scoring import Scored
from companion.errors import BadInput
from companion.language import N_, _
from companion.log import plays
from companion.log.record import Record
from companion.rules_text.rulings import change_text
from companion.terminal.dispute import say_how_to_adopt, show_answers, show_findings, show_json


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
            "--claim", metavar=N_("NAME=N"), help=N_("Explain why this player counted N.")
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
    """Explain other counts, and show the rulings that matter to one table."""
    game = games.load(options.game_id(ctx))
    request = Request(lines, file, rulings, quick, ask)
    adopted = house_rules.read_choices(game, adopt, "--adopt")
    if adopted and play_id is None:
        raise BadInput(_("--adopt changes a saved play. Add --play ID, or use --ruling."))
    record = None if play_id is None else saved_play(game, play_id, request, "dispute")
    scored = saved_table(game, record, rulings) if record else get_table(game, request)
    claimed = read_claims(scored, claims or ())
    notes = disputes.idle_notes(scored)
    if record and adopted:
        before = saved_table(game, record, None)
        notes = [*disputes.idle_adoptions(before, adopted), *notes]
        scored = saved_table(game, _saved(record, disputes.adopt(before, adopted)), rulings)
    answers, notes = _answers(scored, claimed), list(dict.fromkeys(notes))
    if as_json:
        show_json(scored, answers, notes)
    elif answers and not full:
        show_answers(scored, answers, notes)
    else:
        findings = disputes.investigate(scored)
        show_findings(findings, answers, full, notes)
        was_told = adopted or claimed or (record and rulings)
        if request.wants_questions and not was_told and not scored.pending:
            _settle(scored, record)
        else:
            say_how_to_adopt(findings, is_saved=record is not None)


def _answers(scored: Scored[Table], claims: list[Claim]) -> list[Answer]:
    words = games.part(scored.game.id, "miscounts", "MISCOUNTS")
    return [answer(scored, it, words, partial(change_text, scored.game.id)) for it in claims]


def _settle(scored: Scored[Table], record: Record | None) -> None:
    from companion.session.dispute import settle  # it brings in the prompting library

    settle(scored, record)


def _saved(record: Record, scored: Scored[Table]) -> Record:
    corrected = record._replace(play=record.play._replace(lines=scored.lines))
    try:
        return plays.save(corrected, scored, undoable=True)
    except plays.ChangedElsewhere:
        raise BadInput(
            _("This play was changed in another terminal meanwhile. Nothing was saved: try again.")
        ) from None
