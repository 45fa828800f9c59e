"""Our own JSON: a list of plays as `history --json` gives them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from companion.core import titles
from companion.core.play import Play
from companion.core.standings import NO_TOTAL
from companion.errors import Refusal
from companion.language import _
from companion.log import headers, summaries
from companion.log.formats.incoming import Copy, Incoming, Remark
from companion.log.record import Record, digest
from companion.log.results import Games, as_history, rescore, with_result
from companion.log.summaries import Entrant


def write(records: Iterable[Record], games: Games) -> Iterator[str]:
    """One play a line."""
    opening = "["
    for record in records:
        yield f"{opening}\n{json.dumps(as_history(record, games), ensure_ascii=False)}"
        opening = ","
    yield "[]\n" if opening == "[" else "\n]\n"


def read(plays: list[Any], incoming: Incoming) -> Iterator[Copy]:
    """A play with its `notation` is scored again. One without is known by its totals."""
    if_misshapen = _("It is not as companion writes it. Export it again.")
    return incoming.each(plays, lambda play: _copy(play, incoming), if_misshapen)


def _copy(given: dict[str, Any], incoming: Incoming) -> Copy | None:
    play = Play(titles.find(given["game"]), finished=bool(given.get("finished", True)))
    texts = given | {"versions": " ".join(given.get("versions") or ()), "ignored": ""}
    record = Record(play, ignored=bool(given.get("ignored")), **headers.read_fields(texts))
    if (written := given.get("notation")) is not None:
        if not isinstance(written, list):
            raise TypeError(written)
        scored = rescore(play._replace(lines=tuple(written)), incoming.games)
        play = play._replace(lines=tuple(scored.transcript.canonical_lines))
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
    stated = summaries.following_totals(now, exported)
    now = summaries.following_totals(stated, scored)  # if a total was changed in its lines too
    if _standing(now) == _standing(scored):
        return record
    is_edited = _standing(now) != _standing(exported)
    if record.sheet:
        lines = digest(record.play.game, *given["notation"])
        is_notation_intact = "".join(record.versions).endswith(lines[:6]) or now != stated
        if not (is_edited or is_notation_intact):
            return record
        if not is_notation_intact and _standing(scored) != _standing(exported):
            raise Refusal(_('Both "notation" and "players" were changed. Change only one.'))
    level = int(given.get("level") or 0) or None
    play, seats, *_details = summaries.summarise(record.play.game, now, level=level)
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
        is_npc = name in given.get("npcs", ())
        entrant = Entrant(incoming.name(name, set()), total, won, is_npc, int(rank or 0))
        now.append(entrant._replace(total=None if was_unknown and not total else total))
        was_first = won if rank is None else rank == 1
        exported.append(entrant._replace(total=None if was_unknown else summed, won=was_first))
    return exported, now


def _standing(entrants: Iterable[Entrant]) -> list[object]:
    return [(entrant.name, entrant.total, entrant.won) for entrant in entrants]
