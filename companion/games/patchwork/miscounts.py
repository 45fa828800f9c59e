"""What a dispute says about Patchwork."""

from collections.abc import Iterable

from companion.core.miscounts import Miscounts, Rate, off_by
from companion.games.patchwork.position import Position
from companion.games.patchwork.wording import counted
from companion.language import N_, _
from scorers import Readings
from scorers.miscounts import Lines, Miscount
from scorers.patchwork.miscounts import miscounts, part_of

_PARTS = {
    "buttons": N_("Buttons"),
    "empty": N_("Empty squares"),
    "patches": N_("Patches with buttons"),
    "patch-buttons": N_("Buttons on its patches"),
    "special-tile": N_("The 7×7 tile"),
    "level": N_("What this level does not score"),
}
_SLIP_TOPICS = {"one-per-empty": "scoring", "forgot-tile": "special-tile"}


def _find(position: Position, seat: int, readings: Readings, lines: Lines) -> Iterable[Miscount]:
    return miscounts(position.table, seat, readings, lines)


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    match miscount.code:
        case "special-tile":
            return _("added a 7×7 tile that is not on this sheet")
        case "level":
            return _("scored the Automa as at level {level}", level=facts["level"])
        case _:
            return off_by(facts["step"], counted(part_of(facts["line"]), abs(facts["step"])))


MISCOUNTS = Miscounts(
    part_of,
    _PARTS,
    _find,
    _clause,
    _SLIP_TOPICS,
    rate=lambda position, seat, line: Rate(line.facts.get("rate", 0)),
)
