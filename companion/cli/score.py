"""`companion GAME score`, and any other command that takes one table and shows something of it."""

from collections.abc import Callable
from typing import Any

import typer

from companion import games
from companion.cli import options
from companion.cli.table import Request, get_table
from companion.core.scoring import Scored
from companion.terminal.report import report


def table_command(show: Callable[[Scored[Any], bool], None], guide: str) -> Callable[..., None]:
    """`show` is told whether JSON is wanted; `guide` names the game's guide that asks."""

    def command(
        ctx: typer.Context,
        lines: options.Lines = None,
        file: options.File = None,
        rulings: options.Rulings = None,
        quick: options.Quick = False,
        ask: options.Ask = False,
        phones: options.Phones = False,
        host: options.Host = None,
        port: options.Port = None,
        as_json: options.Json = False,
    ) -> None:
        game, request = games.load(options.game_id(ctx)), Request(lines, file, rulings, quick, ask)
        if serving := options.serving(phones, host, port):
            from companion.cli.phones import score_on_phones  # Only phones need a web server.

            score_on_phones(game, request, serving, lambda scored: show(scored, as_json))
        else:
            show(get_table(game, request, guide), as_json)

    return command


score = table_command(report, "SCORE")
