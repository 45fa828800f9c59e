"""Patchwork's miscounts in words."""

from collections.abc import Iterable

from companion.core.miscounts import Miscounts, off_by
from companion.games.patchwork.position import Position
from companion.games.patchwork.wording import counted
from companion.language import N_, _
from scorers import Readings, ScoreLine
from scorers.miscounts import Lines, Miscount
from scorers.patchwork.miscounts import miscounts

_LINES = {
    "patchwork.buttons": N_("the buttons"),
    "patchwork.empty": N_("the empty squares"),
    "patchwork.patches": N_("the patches with buttons"),
    "patchwork.patch-buttons": N_("the buttons on its patches"),
    "patchwork.special-tile": N_("the 7×7 tile"),
}


def _find(position: Position, seat: int, readings: Readings, lines: Lines) -> Iterable[Miscount]:
    return miscounts(position.table, seat, readings, lines)


def _name_line(line: ScoreLine) -> str:
    return _(_LINES[line.rule])


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    match miscount.code:
        case "tile":
            return _("added a 7×7 tile that is not on this sheet")
        case "level":
            return _("scored the Automa as at level {level}", level=facts["level"])
        case _:
            figure = facts["line"].rule.removeprefix("patchwork.")
            return off_by(facts["step"], counted(figure, abs(facts["step"])))


MISCOUNTS = Miscounts(_find, _name_line, _clause)
