"""`companion GAME score`."""

import typer

from companion import games
from companion.asking.one_table import Request, get_table
from companion.cli import options
from companion.display.report import report


def score(
    ctx: typer.Context,
    lines: options.Lines = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    quick: options.Quick = False,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    game = games.load(options.game_id(ctx))
    report(get_table(game, Request(lines, file, rulings, quick, ask)), as_json)
