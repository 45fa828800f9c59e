"""`companion GAME score`, and any other command that takes one table and shows something of it."""

from collections.abc import Callable
from typing import Any

import typer

from companion import games
from companion.cli import options
from companion.cli.table import Request, get_table
from companion.core.scoring import Scored


def table_command(show: Callable[[Scored[Any], bool], None], guide: str) -> Callable[..., None]:
    """`show` is told whether JSON is wanted; `guide` names the game's guide that asks."""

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
        show(get_table(game, Request(lines, file, rulings, quick, ask), guide), as_json)

    return command


def _report(scored: Scored[Any], as_json: bool) -> None:
    from companion.terminal.report import report  # no first form waits for it

    report(scored, as_json)


score = table_command(_report, "SCORE")
