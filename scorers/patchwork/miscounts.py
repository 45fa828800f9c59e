"""How Patchwork is miscounted: a square, a patch, a button token, the Automa's level."""

from collections.abc import Iterator

from scorers.faults import ImpossibleTable
from scorers.miscounts import STEPS, Kind, Lines, Miscount, Odds
from scorers.patchwork.components import MARKER_BY_LEVEL
from scorers.patchwork.scoring import score
from scorers.patchwork.table import Automa, Table
from scorers.rulings import Readings
from scorers.sheet import ScoreLine

_BUTTON_TOKENS = {5: Odds.OCCASIONAL, 10: Odds.RARE}


def part_of(scored: ScoreLine) -> str:
    """A sheet has so few lines that each is a part."""
    return scored.rule.removeprefix("patchwork.")


def miscounts(table: Table, seat: int, readings: Readings, ours: Lines) -> Iterator[Miscount]:
    """What this seat, whose lines are `ours`, may have seen instead."""
    player = table.players[seat]
    for scored in (scored for scored in ours if "count" in scored.facts):
        sizes = {1: Odds.USUAL, **(_BUTTON_TOKENS if scored.rule == "patchwork.buttons" else {})}
        for step, odds in ((size * sign, odds) for size, odds in sizes.items() for sign in STEPS):
            if (count := scored.facts["count"] + step) >= 0:
                theirs: Lines = [scored._replace(points=count * scored.facts["rate"])]
                facts = {"line": scored, "step": step}
                yield Miscount(Kind.PIECE, odds, "figure", facts, [scored], theirs)
    with_tile = table._replace(players=(player._replace(special_tile=True),))
    others = [(Kind.PIECE, "special-tile", with_tile)]
    if isinstance(player, Automa):
        others += ((Kind.SLIP, "level", Table((player,), level)) for level in MARKER_BY_LEVEL)
    for kind, code, seen in others:
        try:
            theirs = score(seen, readings).players[0].lines
        except ImpossibleTable:
            continue
        yield Miscount(
            kind, Odds.OCCASIONAL, code, {"level": seen.level}, ours, theirs, f"patchwork.{code}"
        )
