"""`companion history`, `show` and `stats`."""

from typing import Annotated, Any

import typer

from companion.cli import options
from companion.display import console, sheet
from companion.display.history import play_summary, play_title, records_view
from companion.display.progress import counting_plays
from companion.display.text import Style, paragraph
from companion.errors import BadInput
from companion.language import N_, _, number
from companion.plays.records import Record, tally
from companion.plays.results import as_history, rescore, totals
from companion.storage import history as past
from companion.storage import plays
from companion.storage.history import Filter
from companion.storage.plays import Saved

A_SCREENFUL = 20


def history(
    game: options.GameFilter = None,
    player: options.PlayerFilter = None,
    limit: Annotated[
        str | None,
        typer.Option("--limit", metavar="N", help=N_("At most N plays; 20 on screen if left out.")),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help=N_("List every play."))] = False,
    as_json: options.Json = False,
) -> None:
    wanted = Filter(options.game_named(game), player)
    most = None if limit is None else options.whole("--limit", limit, 1, 10**9)
    if as_json:
        console.show_json_list(map(as_history, past.find(wanted, most)))
        return
    most = most or (None if everything else A_SCREENFUL)
    count = 0
    for count, saved in enumerate(past.find(wanted, most and most + 1), start=1):
        if most and count > most:
            console.note(_("There are older plays. Add --all to see them."), Style.DIM)
        else:
            console.show(play_summary(saved, console.width()))
    if not count:
        console.note(_nothing_found(wanted))


def show(id: options.PlayId = None, as_json: options.Json = False) -> None:
    from companion.display.chart import chart
    from companion.display.report import notice_open_rulings

    saved, width = chosen_play(id), console.width()
    scored = rescore(saved.play)
    result = sheet.as_json(scored)
    if saved.play.finished and totals(result) != totals(saved.result.sheet):
        seen = "; ".join(f"{name} {number(total)}" for name, total in totals(saved.result.sheet))
        console.warn(
            _("Today's rules score this play differently. The table saw: {totals}", totals=seen)
        )
    if as_json:
        console.show_json(saved.play.identity | result)
        return
    lines = paragraph(play_title(saved), width, Style.ACCENT)
    if scored.sheet.players:
        lines += ["", *sheet.full_sheet(scored, width, saved.play.finished), *chart(scored, width)]
    console.show(lines)
    if saved.play.finished:
        notice_open_rulings(scored, saved.play)
    else:
        console.note(_("Unfinished. Carry on with: companion resume {id}", id=saved.play.id))


def stats(
    game: options.GameFilter = None,
    player: options.PlayerFilter = None,
    as_json: options.Json = False,
) -> None:
    wanted = Filter(options.game_named(game), player)
    records, by_level = tally(counting_plays(past.seatings(wanted)))
    if as_json:
        console.show_json([_record_as_json(record, by_level) for record in records])
    elif records:
        console.show(records_view(records, by_level, console.width()))
    else:
        console.note(_nothing_found(wanted))


def chosen_play(id: str | None) -> Saved:
    if id is not None:
        return plays.load(options.play_id(id))
    if latest := next(past.find(Filter(), 1), None):
        return latest
    raise BadInput(_nothing_found(Filter()))


def _nothing_found(wanted: Filter) -> str:
    if any(wanted):
        return _("No play matches. Check the name, or leave the filter out.")
    return _("No plays to show yet. Start one with: companion")


def _record_as_json(record: Record, by_level: list[Record]) -> dict[str, Any]:
    def figures(it: Record) -> dict[str, float]:
        best, mean = sheet.json_number(it.best), sheet.json_number(it.mean)
        return {"plays": it.plays, "wins": it.wins, "best": best, "mean": mean}

    levels = [{"level": it.level, **figures(it)} for it in by_level if it[:2] == record[:2]]
    return {"name": record.name, "game": record.game, **figures(record), "levels": levels}
