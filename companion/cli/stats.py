"""`companion stats`."""

from companion.cli import filters, options
from companion.log import history, statistics
from companion.terminal import console
from companion.terminal.drawing import page
from companion.terminal.progress import counting_plays
from companion.terminal.statistics import detail, overview


def stats(
    bare_game: filters.BareGame = None,
    game: filters.Game = None,
    players: filters.Players = None,
    since: filters.Since = None,
    until: filters.Until = None,
    as_json: options.Json = False,
) -> None:
    """Show the group's standing, or the detail of a game or a player."""
    wanted = filters.wanted(game or bare_game, players, since, until)
    records = counting_plays(history.find(wanted, newest_first=False))
    careers = statistics.tally(records, wanted.players)
    if as_json:
        console.show_json(list(map(statistics.as_json, careers)))
    elif careers:
        page(detail(careers) if wanted.game or wanted.players else overview(careers))
    else:
        console.note(filters.nothing_found(wanted))
