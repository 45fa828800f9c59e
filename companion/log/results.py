"""The result that is kept with a play."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from companion import language
from companion.core import reasons, totals
from companion.core.game import Game, Table
from companion.core.play import Play
from companion.core.scoring import Conditions, Scored, evaluate
from companion.core.standings import seats_of
from companion.errors import BadInput
from companion.log.record import Record, identity

Games: TypeAlias = Callable[[str], Game[Any]]


def conditions_of(play: Play) -> Conditions:
    """A saved play holds all that it needs."""
    return Conditions(unfinished=not play.finished, saved=True)


def rescore(play: Play, games: Games) -> Scored[Any]:
    return _as_it_stands(evaluate(games(play.game), play.lines, conditions_of(play)))


def refuse_doubts(scored: Scored[Table]) -> None:
    """Raises BadInput if a total beside a full line could make a new result wrong."""
    if doubts := [problem.message for code, problem in scored.warnings if code == totals.DOUBT]:
        raise BadInput(*doubts)


def with_result(record: Record, scored: Scored[Table]) -> Record:
    """The record, holding this as what the table saw."""
    scored = _as_it_stands(scored)
    seat, level = scored.game.rival(scored.table) or (None, None)
    return record._replace(
        seats=seats_of(scored.sheet, {seat, *totals.npc_seats(scored.transcript)}),
        level=level or None,
        sheet=json.dumps(reasons.as_json(scored), ensure_ascii=False),
        worded_in=language.current(),
    )


def totals_in(result: dict[str, Any]) -> list[tuple[str, float]]:
    return [(player["name"], player["total"]) for player in result["players"]]


def as_history(record: Record, games: Games) -> dict[str, Any]:
    """The result that the table saw; in today's language, where today's rules agree with it."""
    result = record.result
    if record.sheet and record.worded_in != language.current():
        with suppress(BadInput):
            reworded = reasons.as_json(rescore(record.play, games))
            result = reworded if totals_in(reworded) == totals_in(result) else result
    return identity(record) | result


def _as_it_stands(scored: Scored[Table]) -> Scored[Table]:
    """While pieces wait for figures, the sheet has all the other pieces."""
    standing, conditions = scored, scored.conditions._replace(saved=True)
    with suppress(BadInput):
        while standing.pending:
            lines = _without_waiting_words(standing)
            if lines == standing.transcript.canonical_lines:
                break
            standing = evaluate(scored.game, lines, conditions)
    return scored._replace(sheet=standing.sheet)


def _without_waiting_words(scored: Scored[Table]) -> list[str]:
    """Where no one word of a line is at fault, all of them go."""
    transcript, lines = scored.transcript, []
    waiting = {transcript.locate(fault.at) for fault in scored.pending}
    for said in transcript.statements:
        if said.seat is not None and any(line == said.line for line, _word in waiting):
            kept = tuple(word for word in said.words if (said.line, word.typed) not in waiting)
            said = said._replace(words=kept if kept != said.words else ())
        lines.append(transcript.spell(said))
    return lines
