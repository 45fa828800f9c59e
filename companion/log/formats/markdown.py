"""Plays as Markdown, in which what people typed stays text."""

import re
from collections.abc import Callable, Iterable, Iterator

from companion.core.standings import NO_TOTAL, TOTAL
from companion.core.titles import TITLES
from companion.language import _, number
from companion.log import stamps
from companion.log.record import Record
from companion.log.results import Games, as_history

_MARKS = r"[\\`*_\[\]<>|~&$#!]|^[-+=]|(?<=\d)[.)](?= )"


def write(
    records: Iterable[Record],
    games: Games,
    reading_note: Callable[[str, str, str], str],
    reveals: bool = False,
) -> Iterator[str]:
    """Standings and sheets. `reading_note` words a game's ruling and its reading."""
    for record in records:
        if record.has_secret_totals and not reveals:
            yield "\n\n".join([*_heading(record), _escaped(", ".join(record.names))]) + "\n\n"
            continue
        result = as_history(record, games)
        blocks = [*_heading(record), _standings(record)]
        for player in result["players"]:
            if all(line["rule"] not in (TOTAL, NO_TOTAL) for line in player["lines"]):
                rows = [
                    f"| {_escaped(line['text'])} | {number(line['points'])} |"
                    for line in player["lines"]
                ]
                title = f"| {_escaped(player['name'])} | {_('Points')} |"
                blocks.append("\n".join([title, "|---|--:|", *rows]))
        blocks += (
            _escaped(reading_note(record.play.game, *pair)) for pair in result["rulings"].items()
        )
        yield "\n\n".join(blocks) + "\n\n"


def _heading(record: Record) -> Iterator[str]:
    unfinished = "" if record.play.finished else f" ({_('unfinished')})"
    yield f"## {TITLES[record.play.game]}, {stamps.local(record.played)}{unfinished}"
    if record.level:
        yield _("Automa, level {level}", level=record.level)
    if record.place:
        yield _("Place: {place}", place=_escaped(record.place))
    if record.note:
        yield "  \n".join(f"> {_escaped(line.strip())}" for line in record.note.splitlines())


def _standings(record: Record) -> str:
    rows = [
        f"| {seat.rank} | {_escaped(seat.name)} | "
        f"{'' if seat.total is None else number(seat.total)} |"
        for seat in record.ranked
    ]
    return "\n".join([f"| # | {_('Player')} | {_('Total')} |", "|--:|---|--:|", *rows])


def _escaped(text: str) -> str:
    return re.sub(_MARKS, r"\\\g<0>", text)
