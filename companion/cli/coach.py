"""`companion patchwork advise` and `review`."""

from companion.cli import options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, conditions_for
from companion.core.scoring import Scored, evaluate
from companion.core.standings import seat_named
from companion.errors import BadInput, Interrupted
from companion.games.patchwork import GAME, advice
from companion.games.patchwork.one_moment import position_question
from companion.games.patchwork.position import Position
from companion.language import _
from companion.log import history
from companion.terminal import asking, console, drawing
from companion.terminal.report import warn


def advise(
    lines: options.Lines = None,
    play: options.Play = None,
    player: options.Advised = None,
    file: options.File = None,
    rulings: options.Rulings = None,
    ask: options.Ask = False,
    as_json: options.Json = False,
) -> None:
    """The player's moves, best first."""
    request = Request(lines, file, rulings, ask=ask)
    if play is None and request.wants_questions:
        request = request._replace(lines=_position_by_forms())
    scored = _solo_game(request, play, "advise")
    if player is not None:
        seat_named([scored.table.name], player)
    advised = advice.advise(scored)
    warn(scored)
    if as_json:
        console.show_json(advised.as_json(scored))
    else:
        drawing.show(advised.view())


def review(
    lines: options.Lines = None,
    play: options.Play = None,
    file: options.File = None,
    as_json: options.Json = False,
) -> None:
    """The three moves that cost most. With nothing given, those of the latest play."""
    if play is None and not lines and file is None:
        latest = next(history.find(history.Filter(GAME.id), 1), None)
        if not latest:
            raise BadInput(_("There is no game to review yet. Play one: companion patchwork"))
        play = str(latest.id)
    scored = _solo_game(Request(lines, file, None), play, "review")
    reviewed = advice.review(scored)
    if as_json:
        console.show_json(reviewed.as_json(scored))
    else:
        drawing.show(reviewed.view())


def _position_by_forms() -> list[str]:
    if (answer := asking.ask(position_question())) is None:
        raise Interrupted
    return list(answer.value)


def _solo_game(request: Request, play: str | None, command: str) -> Scored[Position]:
    if play is not None:
        return saved_table(GAME, saved_play(GAME, play, request, command), request.rulings)
    conditions = conditions_for(GAME, request.rulings)._replace(unfinished=True)
    return evaluate(GAME, request.given_lines(), conditions)
