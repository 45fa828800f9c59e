"""Our own JSON: a list of plays as `history --json` gives them."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from companion.core import titles
from companion.core.play import Play
from companion.core.standings import NO_TOTAL
from companion.errors import BadInput, Refusal
from companion.language import _
from companion.log import headers, summaries
from companion.log.formats.incoming import MISSHAPEN, Copy, Incoming, Remark
from companion.log.record import Record, digest
from companion.log.results import Games, as_history, rescore, with_result
from companion.log.summaries import Entrant

_DETAILS: dict[str, Callable[[Any], Any]] = {
    "played": lambda text: headers.read_times(text)[0],
    "ended": lambda text: headers.read_times(text)[0],
    "uuid": headers.as_uuid,
    "modified": headers.as_modified,
    "versions": lambda versions: headers.as_versions(" ".join(versions)),
    "place": headers.as_place,
    "note": headers.as_note,
    "ignored": bool,
}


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
    return all(isinstance(play, dict) and {"game", "players"} <= play.keys() for play in plays[:1])


def read(data: Any, incoming: Incoming) -> Iterator[Copy]:
    """A play with its `notation` is scored again. One without is known by its totals."""
    for number, play in enumerate(data if isinstance(data, list) else [data], start=1):
        try:
            if copy := _copy(play, incoming):
                yield copy
        except Refusal as refusal:
            incoming.refuse_play(number, str(refusal))
        except BadInput as bad:
            incoming.refuse_play(number, *bad.messages)
        except MISSHAPEN:
            incoming.refuse_play(number, _("It is not as companion writes it. Export it again."))


def _copy(given: dict[str, Any], incoming: Incoming) -> Copy | None:
    play = Play(titles.find(given["game"]), finished=bool(given.get("finished", True)))
    details = {key: read(given[key]) for key, read in _DETAILS.items() if given.get(key)}
    record, written = Record(play, **details), given.get("notation")
    if written is not None:
        if not isinstance(written, list):
            raise TypeError(written)
        scored = rescore(play._replace(lines=tuple(written)), incoming.games)
        play = play._replace(lines=tuple(scored.canonical_lines))
        record = with_result(record._replace(play=play), scored)
    elif not play.finished:
        incoming.remarks[Remark.UNFINISHED] += 1
        return None
    if play.finished:
        record = _reconciled(record, given, incoming)
    unsaid = tuple(key for key in ("place", "note", "ignored", "level") if key not in given)
    is_respelt = record.play == play and written and tuple(written) != play.lines
    return Copy(record, unsaid, tuple(written or ()) if is_respelt else ())


def _reconciled(record: Record, given: dict[str, Any], incoming: Incoming) -> Record:
    """The file has the result twice, in `notation` and in `players`. The edited one counts."""
    exported, now = _entrants(given, incoming)
    scored = summaries.entrants_of(record.seats)
    now = summaries.following_totals(now, exported)
    if _standing(now) == _standing(scored):
        return record
    is_edited = _standing(now) != _standing(exported)
    if record.sheet:
        lines = digest(record.play.game, *given["notation"])
        is_notation_intact = "".join(record.versions).endswith(lines[:6])
        if not (is_edited or is_notation_intact):
            return record
        if not is_notation_intact and _standing(scored) != _standing(exported):
            raise Refusal(_('Both "notation" and "players" were changed. Change only one.'))
    summaries.check_seats(now)
    level = int(given.get("level") or 0) or None
    play, seats = summaries.summarise(record.play.game, now, level)
    if record.is_itemised and not is_edited and record.names == [one.name for one in now]:
        play = record.play  # today's rules score these lines differently from how the table did
    return record._replace(play=play, seats=seats, level=level, sheet="")


def _entrants(given: dict[str, Any], incoming: Incoming) -> tuple[list[Entrant], list[Entrant]]:
    """As they were exported, which each one's lines and rank still show, and as they are now."""
    exported, now = [], []
    for player in given["players"]:
        name, lines, rank = player["name"], player.get("lines", ()), player.get("rank")
        won = name in given["winners"] if "winners" in given else player["rank"] == 1
        total = summaries.checked_total(float(player["total"]))
        summed = round(sum(line["points"] for line in lines), 2) if lines else total
        was_unknown = any(line["rule"] == NO_TOTAL for line in lines)
        entrant = Entrant(incoming.name(name), total, won, name in given.get("npcs", ()))
        entrant = entrant._replace(rank=summaries.checked_rank(int(rank or 0)))
        now.append(entrant._replace(total=None if was_unknown and not total else total))
        was_first = won if rank is None else rank == 1
        exported.append(entrant._replace(total=None if was_unknown else summed, won=was_first))
    return exported, now


def _standing(entrants: Iterable[Entrant]) -> list[object]:
    return [(entrant.name, entrant.total, entrant.won) for entrant in entrants]
