"""Corrections to a saved play, finished or not. One that does not fit changes nothing."""

import json
from collections.abc import Mapping, Sequence

from companion.core.game import Game, Memory, Table
from companion.core.play import Draft, Play
from companion.core.scoring import Scored, evaluate_supplied, read_lines
from companion.errors import BadInput
from companion.language import _
from companion.log.record import Record
from companion.log.results import conditions_of
from companion.notation.lines import player_line, split_name
from companion.spelling import name_key


def with_lines(
    record: Record, game: Game[Table], number: int | None, typed: Sequence[str], memory: Memory
) -> tuple[Record, Scored[Table]]:
    """`typed` takes the place of the line with this number, or is added. Raises BadInput."""
    play = record.play
    start = len(play.lines) if number is None else number - 1
    transcript = read_lines(game, [""] * start + list(typed), record.names)
    said = list(map(transcript.spell, transcript.statements))
    if typed and not said:
        raise BadInput(_('Type a line such as "{line}".', line=_(game.example)))
    lines = [*play.lines[:start], *said, *play.lines[start + 1 :]]
    scored = evaluate_supplied(game, lines, conditions_of(play)._replace(memory=memory))
    changed = play._replace(lines=tuple(scored.canonical_lines))
    return record._replace(play=changed._replace(draft=_following(play, changed.lines))), scored


def renamed(record: Record, names: Mapping[str, str]) -> Record:
    """`names` maps a name's key to its new spelling. What the table saw stays as it was."""

    def new(name: str) -> str:
        return names.get(name_key(name), name)

    def respelt(lines: Sequence[str]) -> tuple[str, ...]:
        parts = ((None, it) if it.startswith("@") else split_name(it) for it in lines)
        return tuple(rest if name is None else player_line(new(name), rest) for name, rest in parts)

    play = record.play
    lines = respelt(play.lines)
    if lines == play.lines and any(new(it) != it for it in record.names):  # moves need no name
        lines += tuple(player_line(new(it)) for it in record.names if new(it) != it)
    draft = play.draft._replace(undone=respelt(play.draft.undone))
    seats = tuple(seat._replace(name=new(seat.name)) for seat in record.seats)
    changed = record._replace(play=play._replace(lines=lines, draft=draft), seats=seats)
    if not record.sheet:
        return changed
    result = record.result
    texts = " ".join(line["text"] for player in result["players"] for line in player["lines"])
    result["winners"] = list(map(new, result["winners"]))
    result["players"] = [{**it, "name": new(it["name"])} for it in result["players"]]
    is_stale = any(name in texts for name in record.names if new(name) != name)
    return changed._replace(
        sheet=json.dumps(result, ensure_ascii=False),
        worded_in="" if is_stale else record.worded_in,  # so that it is worded again when shown
    )


def _following(play: Play, lines: Sequence[str]) -> Draft:
    """A half-typed correction stays with its line, wherever that has moved."""
    draft = play.draft
    if not 0 < draft.line <= len(play.lines):
        return draft
    places = [number for number, it in enumerate(lines, 1) if it == play.lines[draft.line - 1]]
    if not places:
        return draft._replace(line=0, correction="")
    return draft._replace(line=min(places, key=lambda number: abs(number - draft.line)))
