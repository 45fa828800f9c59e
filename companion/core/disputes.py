"""What a dispute finds: the readings that matter to a table, and those that do nothing."""

from typing import Any, Generic, NamedTuple

from companion.core import house_rules
from companion.core.game import Table
from companion.core.reasons import as_json
from companion.core.scoring import Scored, evaluate_supplied
from companion.core.standings import json_number
from companion.language import _
from scorers import Readings, Sheet
from scorers.disputes import Change


class Findings(NamedTuple, Generic[Table]):
    """The other readings that change a total, and those that cannot be worked out, with why."""

    scored: Scored[Table]
    readings: list[tuple[Change, Sheet]]
    undetermined: list[tuple[Change, str]]

    @property
    def rulings(self) -> list[str]:
        """The ids of the rulings that those readings belong to."""
        changes = (change for change, _outcome in (*self.readings, *self.undetermined))
        return list(dict.fromkeys(str(change.ruling) for change in changes))


def investigate(scored: Scored[Table]) -> Findings[Table]:
    """Score the table under every other reading."""
    findings = Findings(scored, [], [])
    for change, other in scored.dispute().other_readings():
        if isinstance(other, Sheet):
            findings.readings.append((change, other))
        else:
            reasons = dict.fromkeys(map(scored.game.wording.fault, other.faults))
            findings.undetermined.append((change, " ".join(reasons)))
    return findings


def adopt(scored: Scored[Table], readings: Readings) -> Scored[Table]:
    """The table with these readings, and the remembered figures that they need, in its lines."""
    said = {directive.line for directive in scored.transcript.directives("ruling")}
    kept = [line for number, line in enumerate(scored.lines, start=1) if number not in said]
    rulings = house_rules.as_lines(scored.game, {**scored.transcript.readings, **readings})
    conditions = scored.conditions._replace(rulings={**scored.conditions.rulings, **readings})
    return evaluate_supplied(scored.game, [*kept, *rulings], conditions)


def idle_notes(scored: Scored[Table]) -> list[str]:
    """For each reading in force that was just asked for or cannot apply, that it does nothing."""
    worth_saying = {
        id
        for id, reading in scored.changed_readings.items()
        if id in scored.conditions.rulings or scored.game.why_idle(scored.table, id, reading)
    }
    if not worth_saying:
        return []
    idle = scored.dispute().idle_readings()
    return [_idle_note(scored, change) for change in idle if change.ruling in worth_saying]


def idle_adoptions(before: Scored[Table], readings: Readings) -> list[str]:
    """For each reading whose adoption leaves every total as it was, that it does nothing."""
    totals = [player.total for player in before.sheet.players]
    return [
        _idle_note(before, Change(id, reading))
        for id, reading in readings.items()
        if [player.total for player in adopt(before, {id: reading}).sheet.players] == totals
    ]


def findings_as_json(findings: Findings[Table]) -> dict[str, Any]:
    """A score with its other readings, as docs/disputes.md describes it."""
    return as_json(findings.scored) | {
        "readings": [
            {
                "ruling": change.ruling,
                "reading": change.choice,
                "totals": {player.name: json_number(player.total) for player in other.players},
                "winners": list(other.winners),
            }
            for change, other in findings.readings
        ],
        "undetermined": [
            {"ruling": change.ruling, "reading": change.choice, "reason": " ".join(reason.split())}
            for change, reason in findings.undetermined
        ],
    }


def _idle_note(scored: Scored[Table], change: Change) -> str:
    why = scored.game.why_idle(scored.table, str(change.ruling), change.choice)
    return f"{_('{reading} changes nothing on this table.', reading=change)} {why}".strip()
