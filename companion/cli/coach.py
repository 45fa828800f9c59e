"""`companion patchwork advise` and `review`."""

from companion.cli import options
from companion.cli.saved_table import saved_play, saved_table
from companion.cli.table import Request, conditions_for
from companion.core.scoring import Scored, evaluate
from companion.core.seats import seat_named
from companion.errors import BadInput, Refusal
from companion.games.patchwork import GAME, advice, unsaved
from companion.games.patchwork.position import Position
from companion.language import _
from companion.log import history
from companion.session.one_table import by_guide
from companion.terminal import console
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
        scored = by_guide(GAME, unsaved.POSITION, conditions_for(GAME, rulings), ())
    else:
        scored = _solo_game(request, play, "advise")
    try:
        if player is not None:
            seat_named([scored.table.name], player)
        advised = advice.advise(scored)
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    warn(scored)
    if as_json:
        console.show_json(advice.advice_as_json(scored, advised))
    else:
        console.show(advice.advice_view(advised, console.width()))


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
    try:
        regrets = advice.review(scored)
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    if as_json:
        console.show_json(advice.review_as_json(scored, regrets))
    else:
        console.show(advice.review_view(regrets, console.width()))


def _solo_game(request: Request, play: str | None, command: str) -> Scored[Position]:
    if play is not None:
        return saved_table(GAME, saved_play(GAME, play, request, command), request.rulings)
    conditions = conditions_for(GAME, request.rulings)._replace(unfinished=True)
    return evaluate(GAME, request.given_lines(), conditions)
