"""Claims, which are the figures that a player counted, and our answer to one as JSON."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from companion.core.comparison import Comparison
from companion.core.game import Table
from companion.core.miscounts import Miscounts
from companion.core.scoring import Scored
from companion.core.standings import json_number, seat_named
from companion.errors import BadInput, Refusal
from companion.language import _, number
from companion.notation import numbers
from companion.notation.problems import Problem
from companion.spelling import fold
from scorers import Points
from scorers.disputes import Change
from scorers.miscounts import Figures, Kind, Miscount

MOST_CANDIDATES = 10
MOST_RULES = 4
MOST_WAYS = 3


class Claim(NamedTuple):
    """What the player in this seat counted: the total, and perhaps some parts by id."""

    seat: int
    total: Points
    parts: dict[str, Points] = {}

    @property
    def figures(self) -> Figures:
        """The figures that a mistake has to give."""
        return Figures(self.total, self.parts)


def read_claims(
    scored: Scored[Table], game: Miscounts[Table], claims: Sequence[str], parts: Sequence[str]
) -> list[Claim]:
    """From `--claim NAME=N`, `--part ID=N` and totals typed beside pieces. Raises BadInput."""
    problems: list[str] = []
    found = []
    for text in claims:
        try:
            found.append(_read_claim(scored, text))
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"--claim {text}")))
    seats = {claim.seat for claim in found}
    found += (claim for claim in _typed_claims(scored) if claim.seat not in seats)
    if parts and not problems and len(claims or found) != 1:
        problems.append(_("--part belongs to one player. Give it beside exactly one --claim."))
    for text in () if problems else parts:
        try:
            found[0] = _with_part(found[0], Comparison(scored, found[0].seat, game), text)
        except Refusal as refusal:
            problems.append(str(Problem(str(refusal), word=f"--part {text}")))
    if problems:
        raise BadInput(*problems)
    return found


def read_points(text: str) -> Points:
    """A figure as a player types it. Raises Refusal."""
    return numbers.points(fold(text).strip())


def claim_as_json(
    comparison: Comparison[Table], claim: Claim, text_of: Callable[[Change], str]
) -> dict[str, object]:
    """One of a dispute's `claims`, as docs/disputes.md describes it."""
    is_right = claim.total == comparison.player.total
    named = [()] if is_right else [each.changes for each in comparison.named(Figures(claim.total))]
    differing = comparison.differing(claim.figures)
    fitting = comparison.fitting(claim.figures) if differing or not is_right else []
    return {
        "name": comparison.player.name,
        "claimed": json_number(claim.total),
        "parts": [
            {**part._asdict(), "points": json_number(part.points)}
            for part in comparison.parts.values()
        ],
        "differs": [part.id for part in differing],
        "explained_by": [list(map(str, changes)) for changes in named],
        "candidates": _candidates(comparison, fitting, claim.total, text_of),
    }


def _typed_claims(scored: Scored[Table]) -> Iterator[Claim]:
    """A player's last total is the claim, unless all of theirs add up to the sheet's."""
    for seat, words in () if scored.pending else sorted(scored.transcript.claims.items()):
        typed = [numbers.points(word.value) for word in words]
        is_by_round = sum(typed) == scored.sheet.players[seat].total
        yield Claim(seat, sum(typed) if is_by_round else typed[-1])


def _read_claim(scored: Scored[Table], text: str) -> Claim:
    names = [player.name for player in scored.sheet.players]
    name, equals, total = text.rpartition("=")
    if not equals and len(names) != 1:
        raise Refusal(_("Write a claim as NAME=POINTS, such as Ana=61."))
    if scored.pending:
        raise Refusal(_("This play cannot be scored yet. Finish it first."))
    return Claim(seat_named(names, name) if equals else 0, read_points(total))


def _with_part(claim: Claim, comparison: Comparison[Table], text: str) -> Claim:
    typed, _equals, figure = text.rpartition("=")
    part = "-".join(fold(typed).split())
    if part not in comparison.parts:
        message = _(
            "Write a part as ID=POINTS. The parts of {name}'s sheet are: {parts}.",
            name=comparison.player.name,
            parts=", ".join(comparison.parts),
        )
        raise Refusal(message)
    points = read_points(figure)
    if claim.parts.get(part, points) != points:
        raise Refusal(_("This part is given twice, with different figures. Keep one."))
    return claim._replace(parts={**claim.parts, part: points})


def _candidates(
    comparison: Comparison[Table],
    fitting: Sequence[Miscount],
    claimed: Points,
    text_of: Callable[[Change], str],
) -> list[dict[str, object]]:
    """Each reading and slip stands alone. Other miscounts of the same rules are merged."""
    on_sheet = {line.rule for line in comparison.lines}
    merged: dict[object, tuple[Kind, list[str], list[str]]] = {}
    for miscount in fitting:
        rules = [rule for rule in miscount.rules() if rule in on_sheet] or miscount.rules()
        key = miscount.changes or frozenset(rules[:MOST_RULES])
        said = merged.setdefault(key, (miscount.kind, rules[:MOST_RULES], []))[2]
        if miscount.changes:
            fit = _("If you played this way, that gives {total}.", total=number(claimed))
            said.append(" ".join([fit, *map(text_of, miscount.changes)]))
        elif said:
            said.append(_("Or perhaps you {did}.", did=comparison.clause(miscount)))
        else:
            did = comparison.clause(miscount)
            said.append(_("If you {did}, that gives {total}.", did=did, total=number(claimed)))
    return [
        {"kind": kind, "rules": rules, "text": " ".join(list(dict.fromkeys(said))[:MOST_WAYS])}
        for kind, rules, said in list(merged.values())[:MOST_CANDIDATES]
    ]
