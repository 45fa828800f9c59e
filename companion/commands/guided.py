"""`companion GAME` and `companion resume`."""

from collections.abc import Iterable

import typer

from companion import games
from companion.cli import options
from companion.display import console
from companion.errors import BadInput
from companion.language import _


def play(
    ctx: typer.Context, rulings: options.Rulings = None, as_json: options.Json = False
) -> None:
    if options.runs_alone(ctx):
        start(options.game_id(ctx), rulings, as_json)


def start(
    game_id: str, rulings: list[str] | None, as_json: bool, lines: Iterable[str] = ()
) -> None:
    from companion.plays.evening import Evening
    from companion.rulebook.house_rules import read_choices

    game = games.load(game_id)
    evening = Evening(game, as_json, read_choices(game, rulings, "--ruling"))
    evening.run(evening.new_play(lines))


def resume(id: options.PlayId = None, as_json: options.Json = False) -> None:
    from companion.plays import evening
    from companion.storage import history, plays

    found = history.unfinished(1) if id is None else [plays.load(options.play_id(id))]
    if not found:
        console.note(_("No play is waiting. Start one with: companion"))
    elif found[0].play.finished:
        raise BadInput(_("Play {id} is finished. To correct it: companion edit {id}", id=id))
    else:
        evening.resume(found[0].play, as_json)
