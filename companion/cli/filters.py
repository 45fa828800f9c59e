"""Choosing saved plays: by number, or by game, player and dates."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated

import typer

from companion.cli import options
from companion.errors import BadInput, Refusal
from companion.language import N_, _
from companion.log import headers, history, plays, stamps
from companion.log.history import Filter
from companion.log.record import Record
from companion.notation.problems import quoting

Game = Annotated[
    str | None, typer.Option("--game", metavar=N_("GAME"), help=N_("Only plays of this game."))
]
BareGame = Annotated[
    str | None, typer.Argument(metavar=N_("GAME"), help=N_("Only plays of this game."))
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player", metavar=N_("NAME"), help=N_("Only plays with this player. May be repeated.")
    ),
]
Since = Annotated[
    str | None,
    typer.Option(
        "--since", "--from", metavar=N_("DATE"), help=N_("From this day, month or year on.")
    ),
]
Until = Annotated[
    str | None,
    typer.Option(
        "--until", "--to", metavar=N_("DATE"), help=N_("To the end of this day, month or year.")
    ),
]
Reveal = Annotated[
    bool, typer.Option("--reveal", help=N_("Show the secret totals of an unfinished Patios play."))
]


def wanted(
    game: str | None, players: list[str] | None, since: str | None, until: str | None
) -> Filter:
    start = None if since is None else _span("--since", since)[0]
    end = None if until is None else _span("--until", until)[1]
    if start and end and end <= start:
        raise BadInput(_("--since is later than --until. Swap them."))
    return Filter(options.game_named(game), tuple(filter(None, players or ())), start, end)


def chosen_play(id: str | None) -> Record:
    """The play with this number, or the latest."""
    if id is not None:
        return plays.load(options.play_id(id))
    if latest := next(history.find(Filter(), 1), None):
        return latest
    raise BadInput(nothing_found(Filter()))


def nothing_found(wanted: Filter) -> str:
    if any(wanted):
        return _("No play matches. Check the filter, or leave it out.")
    return _("No plays to show yet. Start one with: companion")


def _span(option: str, typed: str) -> tuple[datetime, datetime]:
    """The local times at which a year, a month, a day or a minute starts, and is over."""
    with quoting(f"{option} {typed}"):
        with suppress(ValueError, OverflowError, OSError):
            start, end = _calendar_span(typed.strip())
            return _local(start), _local(end)
        raise Refusal(_("This is not a date. Write it as 2026-03-14, or 2026-03-14 20:15."))


def _calendar_span(typed: str) -> tuple[datetime, datetime]:
    if re.fullmatch(r"\d{4}", typed):
        return datetime(int(typed), 1, 1), datetime(int(typed) + 1, 1, 1)
    if found := re.fullmatch(r"(\d{4})[-/](\d\d?)", typed):
        start = datetime(int(found[1]), int(found[2]), 1)
        return start, (start + timedelta(days=31)).replace(day=1)
    stamped = headers.read_times(typed)[0]
    length = timedelta(days=1) if stamps.is_day(stamped) else timedelta(minutes=1)
    return datetime.fromisoformat(stamped), datetime.fromisoformat(stamped) + length


def _local(moment: datetime) -> datetime:
    stamps.stamp(moment)  # raises if this platform cannot convert it
    return moment.astimezone().replace(tzinfo=None) if moment.tzinfo else moment
