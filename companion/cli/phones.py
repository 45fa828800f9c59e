"""`--phones`: the server for the phones, and the host's screen beside it."""

from collections.abc import Callable

from companion import games
from companion.cli.options import Serving
from companion.cli.sessions import final_table, lines_kept, unsaved_session
from companion.cli.table import Request, conditions_for
from companion.core.game import Game, Table
from companion.core.scoring import Scored, evaluate
from companion.phones import access
from companion.phones.server import Server
from companion.session.seats import Seats
from companion.session.session import Session
from companion.terminal.hosting import Hosting


def serve(session: Session[Table], serving: Serving, show_result: Callable[[], None]) -> None:
    """Until the host finishes or, with no terminal, until the play is over and left alone."""
    kept = access.recall(session)
    seats = Seats(session, kept.holders)
    with Server(seats, kept, serving.host, serving.port) as server:
        Hosting(seats, server, show_result).run()


def score_on_phones(
    game: Game[Table], request: Request, serving: Serving, show: Callable[[Scored[Table]], None]
) -> None:
    """Phones fill in what the arguments or the file leave out. Nothing is saved."""
    lines = request.given_lines() if request.lines or request.file is not None else []
    conditions, guide = conditions_for(game, request.rulings), games.guide(game, "SCORE")
    read = evaluate(game, lines, conditions._replace(unfinished=True))
    opening = read.transcript.canonical_lines or guide.opening(conditions.memory, 0)
    session = unsaved_session(game, guide, conditions._replace(house_rules=read.readings), opening)
    with lines_kept(session):
        serve(session, serving, lambda: show(final_table(session)))
