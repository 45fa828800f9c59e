"""The result that is kept with a play."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from companion import language
from companion.core import reasons, totals
from companion.core.game import Game, Table
from companion.core.play import Play
from companion.core.scoring import Conditions, Scored, evaluate
from companion.core.standings import seats_of
from companion.errors import BadInput
from companion.log.record import Record, identity
from companion.notation.lines import player_line

Games: TypeAlias = Callable[[str], Game[Any]]


def conditions_of(play: Play) -> Conditions:
    """A saved play holds all that it needs."""
    return Conditions(unfinished=not play.finished, saved=True)


def rescore(play: Play, games: Games) -> Scored[Any]:
    """By today's rules."""
    return _as_it_stands(evaluate(games(play.game), play.lines, conditions_of(play)))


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
    """Each name in a score's JSON, with its total."""
    return [(player["name"], player["total"]) for player in result["players"]]


def as_history(record: Record, games: Games) -> dict[str, Any]:
    """The result that the table saw; in today's language, where today's rules agree with it."""
    result = record.result
    if record.sheet and record.worded_in != language.current():
        try:
            reworded = reasons.as_json(rescore(record.play, games))
        except BadInput:
            reworded = result
        result = reworded if totals_in(reworded) == totals_in(result) else result
    return identity(record) | result


def _as_it_stands(scored: Scored[Table]) -> Scored[Table]:
    """While a line waits for a figure, the sheet has all the other lines."""
    waiting = {scored.transcript.locate(fault.at)[0] for fault in scored.pending}
    if not waiting:
        return scored
    names = {
        it.line: scored.names[it.seat] for it in scored.transcript.statements if it.seat is not None
    }
    others = [
        player_line(names[number]) if number in waiting and number in names else line
        for number, line in enumerate(scored.lines, start=1)
    ]
    try:
        return scored._replace(sheet=scored.with_lines(others).sheet)
    except BadInput:
        return scored
