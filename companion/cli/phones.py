"""`--phones`: the server for the phones, and the host's screen beside it."""

from collections.abc import Callable

from companion.cli.options import Serving
from companion.core.game import Table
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
