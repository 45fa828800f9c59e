"""`companion GAME score`, and any other command that takes one table and shows something of it."""

from collections.abc import Callable

import typer

from companion import games
from companion.asking.one_table import Request, get_table
from companion.cli import options
from companion.display.report import report
from companion.scoring import Scored


def table_command(show: Callable[[Scored, bool], None], script: str) -> Callable[..., None]:
    """`show` is told whether JSON is wanted; `script` is the game's module that asks."""

    def command(
        ctx: typer.Context,
        lines: options.Lines = None,
        file: options.File = None,
        rulings: options.Rulings = None,
        quick: options.Quick = False,
        ask: options.Ask = False,
        as_json: options.Json = False,
    ) -> None:
        game = games.load(options.game_id(ctx))
        show(get_table(game, Request(lines, file, rulings, quick, ask), script), as_json)

    return command


score = table_command(report, "questions")
