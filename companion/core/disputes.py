"""What a dispute finds: the readings that matter here, and what explains each claim."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from companion.core.reasons import as_json, json_number
from companion.core.scoring import Scored
from companion.errors import BadInput, Refusal
from companion.language import _, one_of
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.spelling import fold, name_key
from scorers import Points, Sheet
from scorers.disputes import Change, Explanation


class Claim(NamedTuple):
    seat: int
    claimed: Points


class Findings(NamedTuple):
    scored: Scored
    readings: list[tuple[Change, Sheet]]
    undetermined: list[tuple[Change, str]]
    claims: list[tuple[Claim, list[Explanation]]]


def investigate(scored: Scored, claims: Iterable[Claim]) -> Findings:
    dispute = scored.dispute()
    findings = Findings(scored, [], [], [(claim, dispute.explain(*claim)) for claim in claims])
    for change, other in dispute.other_readings():
        if isinstance(other, Sheet):
            findings.readings.append((change, other))
        else:
            reasons = dict.fromkeys(map(scored.game.wording.fault, other.faults))
            findings.undetermined.append((change, " ".join(reasons)))
    return findings


def read_claims(scored: Scored, typed: Iterable[str]) -> list[Claim]:
    claims, problems = [], []
    for text in typed:
        try:
            claims.append(_read_claim(scored, text))
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"--claim {text}")))
    if problems:
        raise BadInput(*problems)
    return claims


def findings_as_json(findings: Findings) -> dict[str, Any]:
    players = findings.scored.sheet.players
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
        "claims": [
            {
                "name": players[claim.seat].name,
                "claimed": json_number(claim.claimed),
                "explained_by": [list(map(str, found.changes)) for found in explanations],
            }
            for claim, explanations in findings.claims
        ],
    }


def _read_claim(scored: Scored, text: str) -> Claim:
    names = [player.name for player in scored.sheet.players]
    name, equals, total = text.rpartition("=")
    if not equals and len(names) != 1:
        raise Refusal(_("Write a claim as NAME=POINTS, such as Ana=61."))
    keys, wanted = list(map(name_key, names)), name_key(name)
    seats = [seat for seat, key in enumerate(keys) if key == wanted or not equals]
    seats = seats or [seat for seat, key in enumerate(keys) if wanted in key.split()]
    if len(seats) != 1:
        raise Refusal(_("Nobody here has that name. Use {words}.", words=one_of(names)))
    return Claim(seats[0], numbers.points(fold(total).strip()))
