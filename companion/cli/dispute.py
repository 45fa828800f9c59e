"""`companion GAME dispute`."""

from typing import Annotated

import typer

from companion import games
from companion.cli import options
from companion.cli.table import Request, get_table
from companion.core import house_rules
from companion.core.disputes import findings_as_json, investigate, read_claims
from companion.language import N_
from companion.terminal import console
from companion.terminal.dispute import dispute_view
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
            "--claim", metavar=N_("NAME=N"), help=N_("Explain why this player counted N.")
        ),
    ] = None,
    adopt: Annotated[
        list[str] | None,
        typer.Option(
            "--adopt", metavar=N_("ID=READING"), help=N_("Save this reading in the play.")
        ),
    ] = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    quick: options.Quick = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    game = games.load(options.game_id(ctx))
    request = Request(lines, file, rulings, quick, ask)
    adopted = house_rules.read_choices(game, adopt, "--adopt")
    scored = get_table(game, request)
    findings = investigate(scored, read_claims(scored, claims or ()))
    warn(scored)
    if as_json:
        console.show_json(findings_as_json(findings))
    else:
        console.show(dispute_view(findings, console.width()))
