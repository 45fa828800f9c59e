"""Our own JSON: a list of plays as `history --json` gives them."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from companion.core import titles
from companion.core.play import Play
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers
from companion.log.copies import Copy
from companion.log.formats.reading import MISSHAPEN, Reading, Remark
from companion.log.record import Record
from companion.log.results import Games, as_history, rescore, with_result
from companion.log.summaries import Entrant, check_seats, checked_total, summarise


def write(records: Iterable[Record], games: Games) -> Iterator[str]:
    """One play a line."""
    opening = "["
    for record in records:
        yield f"{opening}\n{json.dumps(as_history(record, games), ensure_ascii=False)}"
        opening = ","
    yield "[]\n" if opening == "[" else "\n]\n"


def is_export(data: object) -> bool:
    """Whether this JSON is a list of our plays, or one of them."""
    plays = data if isinstance(data, list) else [data]
    return all(isinstance(it, dict) and {"game", "players"} <= it.keys() for it in plays[:1])


def read(data: Any, reading: Reading) -> Iterator[Copy]:
    """A play with its `notation` is scored again. One without is known by its totals."""
    for number, play in enumerate(data if isinstance(data, list) else [data], start=1):
        try:
            if copy := _copy(play, reading):
                yield copy
            continue
        except Refusal as refusal:
            messages: tuple[str, ...] = (str(refusal),)
        except BadInput as bad:
            messages = bad.messages
        except MISSHAPEN:
            messages = (_("It is not as companion writes it. Export it again."),)
        reading.refuse(
            *(
                _("Play {number} of the file: {message}", number=number, message=it)
                for it in messages
            )
        )


def _copy(given: dict[str, Any], reading: Reading) -> Copy | None:
    game, notation = titles.find(given["game"]), given.get("notation")
    play = Play(game, finished=bool(given.get("finished", True)))
    if notation is None and not play.finished:
        reading.remarks[Remark.UNFINISHED] += 1
        return None
    record = _details(Record(play), given)
    if notation is not None:
        if not isinstance(notation, list):
            raise TypeError(notation)
        scored = rescore(play._replace(lines=tuple(notation)), reading.games)
        record = with_result(
            record._replace(play=play._replace(lines=tuple(scored.canonical_lines))), scored
        )
    if play.finished:
        record = _as_the_table_saw(record, given, reading)
    number = given["id"] if isinstance(given.get("id"), int) else None
    unsaid = tuple(it for it in ("place", "note", "ignored", "level") if it not in given)
    origin = record.play.lines if notation else (*record.play.lines, str(number))
    return Copy(record, origin, unsaid, number=number)


def _details(record: Record, given: dict[str, Any]) -> Record:
    readers: dict[str, Callable[[str], Any]] = {
        "played": lambda text: headers.read_times(text)[0],
        "ended": lambda text: headers.read_times(text)[0],
        "uuid": headers.as_uuid,
        "modified": headers.as_modified,
        "place": headers.as_place,
        "note": headers.as_note,
        "ignored": bool,
    }
    return record._replace(**{key: it(given[key]) for key, it in readers.items() if given.get(key)})


def _as_the_table_saw(record: Record, given: dict[str, Any], reading: Reading) -> Record:
    """Where the file's totals are not what its lines give, they are still the result."""
    entrants = [
        Entrant(
            reading.names.fitted(it["name"]),
            None
            if any(line["rule"] == "no-total" for line in it.get("lines", ()))
            else checked_total(float(it["total"])),
            it["name"] in given["winners"] if "winners" in given else it["rank"] == 1,
            it["name"] in given.get("npcs", ()),
        )
        for it in given["players"]
    ]
    if [it[:3] for it in entrants] == [(it.name, it.total, it.rank == 1) for it in record.seats]:
        return record
    check_seats(entrants)
    level = int(given.get("level") or 0) or None
    play, seats = summarise(record.play.game, entrants, level)
    has_its_lines = record.names == [it.name for it in entrants] and not _is_summary(record)
    return record._replace(
        play=record.play if has_its_lines else play, seats=seats, level=level, sheet=""
    )


def _is_summary(record: Record) -> bool:
    return any(" total:" in line for line in record.play.lines)
