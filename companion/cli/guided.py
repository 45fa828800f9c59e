"""`companion GAME` and `companion resume`."""

from collections.abc import Sequence
from functools import partial

import typer

from companion import games, language
from companion.cli import options
from companion.cli.sessions import new_play, saved_session
from companion.core import house_rules
from companion.core.titles import TITLES
from companion.errors import BadInput
from companion.language import _
from companion.log import history, plays
from companion.log.record import Record
from companion.notation.problems import quoting
from companion.session.navigator import Navigator
from companion.session.store import Autosave
from companion.terminal import console
from companion.terminal.playing import kept_safe, play_evening, show_result


def play(
    ctx: typer.Context,
    names: options.Players = None,
    rulings: options.Rulings = None,
    phones: options.Phones = False,
    host: options.Host = None,
    port: options.Port = None,
    as_json: options.Json = False,
) -> None:
    start(ctx, names, rulings, as_json, options.serving(phones, host, port))


def start(
    ctx: typer.Context,
    names: list[str] | None,
    rulings: list[str] | None,
    as_json: bool,
    serving: options.Serving | None,
    lines: Sequence[str] = (),
) -> None:
    """A new play of the game whose command is running, opening with these lines."""
    game = games.load(options.game_id(ctx))
    chosen = house_rules.read_choices(game, rulings, "--ruling")
    with quoting("--player"):
        record = new_play(game, options.asked_language(ctx), chosen, names or (), lines)
    run_play(record, as_json, serving)


def resume(
    ctx: typer.Context,
    id: options.PlayId = None,
    phones: options.Phones = False,
    host: options.Host = None,
    port: options.Port = None,
    as_json: options.Json = False,
) -> None:
    """Carry on the play that was last answered, or this one."""
    serving = options.serving(phones, host, port)
    found = history.unfinished(1) if id is None else [plays.load(options.play_id(id))]
    if not found:
        console.note(_("No play is waiting. Start one with: companion"))
    elif found[0].play.finished:
        raise BadInput(_("Play {id} is finished. To correct it: companion edit {id}", id=id))
    else:
        carry_on(found[0], options.asked_language(ctx), as_json, serving)


def carry_on(
    record: Record,
    asked_language: str,
    as_json: bool = False,
    serving: options.Serving | None = None,
) -> bool:
    """In the language that the play was started with, unless another is asked for."""
    record = record._replace(language=asked_language or record.language)
    if code := language.match(record.language):
        language.use(code)
    console.note(_("Carrying on play {id}: {game}.", id=record.id, game=TITLES[record.play.game]))
    return run_play(record, as_json, serving)


def run_play(
    record: Record,
    as_json: bool = False,
    serving: options.Serving | None = None,
    may_leave: bool = False,
) -> bool:
    """Plays to the end. With `may_leave`, going back from the first form returns False."""
    store = Autosave(record)
    with kept_safe(store, serving is not None):
        session = saved_session(games.load(record.play.game), store)
        if serving:
            from companion.cli.phones import serve  # Only phones need a web server.

            serve(session, serving, partial(show_result, session, as_json))
            return True
        return play_evening(Navigator(session), as_json, may_leave)
