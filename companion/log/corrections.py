"""Corrections to a saved play, finished or not. One that does not fit changes nothing."""

import json
import re
from collections.abc import Mapping, Sequence

from companion.core.game import Game, Memory, Table
from companion.core.scoring import Scored, claims_that_differ, evaluate_supplied, read_lines
from companion.errors import BadInput
from companion.language import _
from companion.log.record import Record
from companion.log.results import conditions_of, refuse_doubts
from companion.notation.lines import player_line, split_name
from companion.notation.totals import with_bare_totals
from companion.spelling import name_key

_TOTAL = re.compile(r"\btotal:\S+")


def with_lines(
    record: Record, game: Game[Table], number: int | None, typed: Sequence[str], memory: Memory
) -> tuple[Record, Scored[Table]]:
    """`typed` takes the place of the line with this number, or is added. Raises BadInput."""
    play = record.play
    start = len(play.lines) if number is None else number - 1
    typed = typed if record.is_itemised else with_bare_totals(typed)
    transcript = read_lines(game, [""] * start + list(typed), record.names)
    said = transcript.canonical_lines
    if typed and not said:
        raise BadInput(_('Type a line such as "{line}".', line=_(game.example)))
    lines = list(play.lines)
    if number is None:
        said = [line for line in said if not _replace_total(lines, line)]
    lines[start : start + 1] = said
    scored = evaluate_supplied(game, lines, conditions_of(play)._replace(memory=memory))
    refuse_doubts(scored)
    if not scored.pending:
        scored.warnings.extend(claims_that_differ(game, transcript, scored.sheet))
    play = play._replace(lines=tuple(scored.transcript.canonical_lines))
    return record._replace(play=play), scored


def renamed(record: Record, names: Mapping[str, str]) -> Record:
    """`names` maps a name's key to its new spelling. What the table saw stays as it was."""

    def new(name: str) -> str:
        return names.get(name_key(name), name)

    def respelt(lines: Sequence[str]) -> tuple[str, ...]:
        parts = ((None, line) if line.startswith("@") else split_name(line) for line in lines)
        return tuple(rest if name is None else player_line(new(name), rest) for name, rest in parts)

    play = record.play
    lines = respelt(play.lines)
    if lines == play.lines:  # a solo game's moves have no name, so a line must give it
        lines += tuple(player_line(new(name)) for name in record.names if new(name) != name)
    edits = {
        "/".join(map(new, entry.split("/"))): values for entry, values in play.draft.edits.items()
    }
    draft = play.draft._replace(edits=edits, undone=respelt(play.draft.undone))
    seats = tuple(seat._replace(name=new(seat.name)) for seat in record.seats)
    changed = record._replace(play=play._replace(lines=lines, draft=draft), seats=seats)
    if not record.sheet:
        return changed
    result = record.result
    texts = " ".join(line["text"] for player in result["players"] for line in player["lines"])
    result["winners"] = list(map(new, result["winners"]))
    result["players"] = [{**player, "name": new(player["name"])} for player in result["players"]]
    is_stale = any(name in texts for name in record.names if new(name) != name)
    return changed._replace(
        sheet=json.dumps(result, ensure_ascii=False),
        worded_in="" if is_stale else record.worded_in,  # so that it is worded again when shown
    )


def _replace_total(lines: list[str], new: str) -> bool:
    """Whether the new line gave a player another total, which takes the old one's place."""
    name, words = split_name(new)
    for index, line in enumerate(lines if name and _TOTAL.search(words) else ()):
        if split_name(line)[0] == name and _TOTAL.search(line):
            kept = [
                word for word in _TOTAL.sub("", split_name(line)[1]).split() if word not in words
            ]
            lines[index] = " ".join([new, *kept])
            return True
    return False
