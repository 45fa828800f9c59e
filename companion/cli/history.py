"""`companion history` and `show`."""

from typing import Annotated

import typer

from companion import games
from companion.cli import filters, options
from companion.core import reasons
from companion.errors import BadInput
from companion.language import N_, _, number
from companion.log import history as past
from companion.log.chat_summary import chat_summary
from companion.log.record import Record, identity
from companion.log.results import as_history, rescore, totals_in
from companion.terminal import console
from companion.terminal.chart import chart
from companion.terminal.drawing import page_lines
from companion.terminal.history import play_heading, play_result, play_summary
from companion.terminal.report import full_sheet, notice_open_rulings
from companion.terminal.text import Style, wrap

A_SCREENFUL = 20
ROWS_AFTER_A_PLAY = 6  # for a note, or the menu of past plays


def history(
    bare_game: filters.BareGame = None,
    game: filters.Game = None,
    players: filters.Players = None,
    since: filters.Since = None,
    until: filters.Until = None,
    limit: Annotated[
        str | None,
        typer.Option("--limit", metavar="N", help=N_("At most N plays; 20 on screen if left out.")),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help=N_("List every play."))] = False,
    as_json: options.Json = False,
) -> None:
    """List saved plays, newest first."""
    wanted = filters.wanted(game or bare_game, players, since, until)
    most = None if limit is None else options.whole("--limit", limit, 1, 10**9)
    if as_json:
        console.show_json_list(as_history(one, games.load) for one in past.find(wanted, most))
        return
    most = most or (None if everything else A_SCREENFUL)
    count = 0
    for count, record in enumerate(past.find(wanted, most and most + 1), start=1):
        if most and count > most:
            console.note(_("There are older plays. Add --all to see them."), Style.DIM)
        else:
            console.show(play_summary(record, console.width()))
    if not count:
        console.note(filters.nothing_found(wanted))


def show(
    id: options.PlayId = None,
    summary: Annotated[
        bool, typer.Option("--summary", help=N_("Give only a few lines, to paste into a chat."))
    ] = False,
    reveal: filters.Reveal = False,
    as_json: options.Json = False,
) -> None:
    """Show a play's full sheet and chart."""
    record = filters.chosen_play(id)
    carry_on = _("Unfinished. Carry on with: companion resume {id}", id=record.id)
    if summary and not record.play.finished:
        raise BadInput(carry_on)
    if summary and as_json:
        console.show_json(identity(record) | record.result | {"summary": chat_summary(record)})
    elif summary:
        console.show(chat_summary(record))
    elif record.has_secret_totals and not (reveal or as_json):
        width = console.width()
        console.show([*play_heading(record, width), *wrap(play_result(record), width)])
        console.note(_("The totals are secret until the end. To see them, add --reveal."))
        console.note(carry_on)
    else:
        show_play(record, as_json)


def show_play(record: Record, as_json: bool = False) -> None:
    """Scored again, with a warning if the table saw another result."""
    scored = rescore(record.play, games.load)
    width, finished = console.width(), record.play.finished
    result, seen = reasons.as_json(scored), totals_in(record.result)
    if finished and totals_in(result) != seen:
        totals = "; ".join(f"{name} {number(total)}" for name, total in seen)
        console.warn(
            _("Today's rules score this play differently. The table saw: {totals}", totals=totals)
        )
    if as_json:
        console.show_json(identity(record) | result)
        return
    lines = play_heading(record, width)
    if scored.sheet.players:
        lines += ["", *full_sheet(scored, width, finished), *chart(scored, width)]
    page_lines(lines, ROWS_AFTER_A_PLAY)
    if finished:
        notice_open_rulings(scored, record.id)
    else:
        console.note(_("Unfinished. Carry on with: companion resume {id}", id=record.id))
