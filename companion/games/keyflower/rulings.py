"""The open rulings that a village's score rests on."""

from collections.abc import Iterator
from contextlib import suppress

from companion.core.scoring import Scored
from companion.core.slots import decided_rulings
from scorers import ImpossibleTable
from scorers.keyflower import RULEBOOK, Table
from scorers.keyflower.scoring import score_seat

_TILE_OF_RULING = {
    "boat-3b-leftovers": "boat-3b",
    "flipper-storage": "flipper",
    "hillside-self": "hillside",
    "boat-5b-leftovers": "boat-5b",
    "boat-5b-chain": "boat-5b",
    "purple-shelter": "sheep-shelter",
}


def rulings_concerned(scored: Scored[Table]) -> list[str]:
    """Those of every village, once the table can be scored."""
    seats = range(0 if scored.pending else len(scored.table.players))
    return [ruling for seat in seats for ruling in undecided_for(scored, seat)]


def undecided_for(scored: Scored[Table], seat: int) -> Iterator[str]:
    """Those whose tile is in this village, if another reading would score it differently."""
    decided, held = decided_rulings(scored), scored.table.players[seat].tile_ids
    for ruling, tile in _TILE_OF_RULING.items():
        if tile in held and ruling not in decided and _matters(scored, seat, ruling):
            yield ruling


def _matters(scored: Scored[Table], seat: int, ruling: str) -> bool:
    with suppress(ImpossibleTable):  # A reading that needs one more printed figure may matter.
        tried = ({**scored.readings, ruling: one} for one in RULEBOOK.rulings[ruling].readings)
        return len({score_seat(scored.table, seat, readings).total for readings in tried}) > 1
    return True
