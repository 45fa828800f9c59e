"""CSV, a row a player: as we write it, and as a spreadsheet saves it again."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from companion.core import titles
from companion.core.standings import json_number
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, stamps
from companion.log.copies import Copy
from companion.log.formats.cell_dates import CellDates
from companion.log.formats.reading import Reading, Remark
from companion.log.record import Record
from companion.log.summaries import Entrant, check_seats, checked_total, summarise
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.spelling import fold

COLUMNS = (
    *("id", "game", "played", "finished", "seat", "name", "total", "rank", "winner"),
    *("level", "date", "place", "note", "ignored", "npc", "ended", "uuid", "modified"),
)
HEADING_ROOM = 4000
_FORMULA = r"'*[=+\-@]"
_YES, _NO = ("1", "true", "verdadero", "yes", "si", "x"), ("0", "false", "falso", "no", "")


class Heading(NamedTuple):
    """The line that names the columns, and what stands between its cells."""

    line: int
    delimiter: str
    names: list[str]


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]


def write(records: Iterable[Record]) -> Iterator[str]:
    """`played` is for programs, and `date` for a spreadsheet: local, in a form that it knows."""
    yield _text([COLUMNS])
    for record in records:
        play = record.play
        yield _text(
            (
                *(record.id, play.game, record.played, int(play.finished), number),
                *(_guarded(seat.name), None if seat.total is None else json_number(seat.total)),
                *(seat.rank, int(play.finished and seat.rank == 1), record.level),
                *(stamps.local(record.played), _guarded(record.place), _guarded(record.note)),
                *(int(record.ignored), int(seat.is_rival), record.ended),
                *(_guarded(record.uuid), record.modified),
            )
            for number, seat in enumerate(record.seats, start=1)
        )


def heading_of(text: str) -> Heading | None:
    """The row that names our columns, if the text opens with it, or with a title over it."""
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text[:HEADING_ROOM])):
        if line.lstrip().startswith("@"):
            break
        for delimiter in ",;\t":
            names = [fold(it.strip(' "')) for it in line.split(delimiter)]
            if {"game", "name"} <= set(names):
                return Heading(number + 1, delimiter, names)
    return None


def read(text: str, heading: Heading, reading: Reading) -> Iterator[Copy]:
    """Each finished play, by its totals. The rows may have been sorted in any way."""
    plays: dict[tuple[str, ...], list[_Row]] = {}
    for row in _rows(text, heading):
        cells = row.cells
        keys = ("uuid",) if cells.get("uuid") else ("id", "game", "played", "date")
        plays.setdefault(tuple(cells.get(key, "") for key in keys), []).append(row)
    dates = CellDates([own[0].cells for own in plays.values()], heading.delimiter, reading)
    for own in plays.values():
        try:
            if not own[0].cells["game"]:
                raise Refusal(_("This row names no game. Fill that in, or remove the row."))
            if _is_yes(own[0].cells.get("finished", "1")):
                yield _copy([row.cells for row in own], dates, reading)
            else:
                reading.remarks[Remark.UNFINISHED] += 1
        except Refusal as refusal:
            reading.refuse(str(Problem(str(refusal), own[0].line)))


def _rows(text: str, heading: Heading) -> Iterator[_Row]:
    body = islice(io.StringIO(text, newline=""), heading.line, None)
    reader = csv.reader(body, delimiter=heading.delimiter, strict=True)
    names, line = heading.names, heading.line + 1
    try:
        for cells in reader:
            if "".join(cells).strip() and [fold(it.strip()) for it in cells[:2]] != names[:2]:
                if len(cells) < len(names) or any(cells[len(names) :]):
                    raise csv.Error
                yield _Row(line, dict(zip(names, map(_unguarded, cells), strict=False)))
            line = heading.line + reader.line_num + 1
    except csv.Error:
        message = _("This row does not have one cell for each column. Save the file again.")
        raise BadInput(str(Problem(message, line))) from None


def _copy(rows: list[dict[str, str]], dates: CellDates, reading: Reading) -> Copy:
    first = rows[0]
    rows = sorted(
        {tuple(it.items()): it for it in rows}.values(), key=lambda it: _whole(it.get("seat")) or 0
    )
    entrants = _entrants(rows, reading)
    check_seats(entrants)
    level = _whole(_shared(rows, "level")) or None
    play, seats = summarise(titles.find(first["game"]), entrants, level)
    played, slack = dates.played(first.get("played", ""), _shared(rows, "date"))
    record = Record(
        play,
        headers.as_uuid(first["uuid"]) if first.get("uuid") else "",
        played,
        dates.intact(first.get("ended", "")) if played == first.get("played") else "",
        dates.modified(first.get("modified", "")),
        headers.as_place(_shared(rows, "place")),
        headers.as_note(_shared(rows, "note")),
        _is_yes(_shared(rows, "ignored")),
        seats,
        level,
    )
    number = _whole(first.get("id"))
    unsaid = tuple(it for it in ("place", "note", "ignored", "level") if it not in first)
    return Copy(record, (*play.lines, str(number)), unsaid, slack=slack, number=number)


def _entrants(rows: list[dict[str, str]], reading: Reading) -> list[Entrant]:
    totals = [_total(row.get("total", "")) for row in rows]
    best = max((it for it in totals if it is not None), default=None)
    if not all(row["name"] for row in rows):
        raise Refusal(_("The name is empty. Type at least one letter."))
    return [
        Entrant(
            reading.names.fitted(row["name"]),
            total,
            _has_won(row, is_highest=total is not None and total == best),
            _is_yes(row.get("npc", "")),
        )
        for row, total in zip(rows, totals, strict=True)
    ]


def _has_won(row: dict[str, str], is_highest: bool) -> bool:
    if "winner" in row:
        return _is_yes(row["winner"])
    return _whole(row["rank"]) == 1 if row.get("rank") else is_highest


def _shared(rows: list[dict[str, str]], column: str) -> str:
    """What a play's rows say of the whole play. It is enough that one of them says it."""
    said = list(dict.fromkeys(row[column] for row in rows if row.get(column)))
    if len(said) > 1:
        raise Refusal(
            _('The rows of this play differ in "{column}". Make them the same.', column=column)
        )
    return said[0] if said else ""


def _total(cell: str) -> float | None:
    try:
        if re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?[eE][+-]?[0-9]{1,2}", cell):
            return checked_total(float(cell.replace(",", ".")))
        return float(numbers.points(fold(cell))) if cell else None
    except Refusal as refusal:
        raise Refusal(Problem(str(refusal), word=cell[:40]).unnumbered()) from None


def _whole(cell: str | None) -> int | None:
    if cell and not re.fullmatch(r"[0-9]{1,15}([.,]0*)?", cell):
        message = _("This needs a whole number, 0 or more, such as 3.")
        raise Refusal(Problem(message, word=cell[:40]).unnumbered())
    return int(re.split("[.,]", cell)[0]) if cell else None


def _is_yes(cell: str) -> bool:
    cell = re.sub("[.,]0+$", "", cell)
    if fold(cell) not in _YES + _NO:
        raise Refusal(Problem(_("Write 1 for yes, or 0 for no."), word=cell[:40]).unnumbered())
    return fold(cell) in _YES


def _guarded(text: str) -> str:
    """With a leading apostrophe, no spreadsheet runs it."""
    return f"'{text}" if re.match(_FORMULA, text) else text


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and re.match(_FORMULA, cell) else cell


def _text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
