"""Pátzcuaro's entries: the three objectives, then an altar for each player."""

from functools import partial

from companion.core import editing, reasons
from companion.core.forms import Preview
from companion.core.guide import Entry, Guide, Seating
from companion.core.scoring import Scored
from companion.core.slots import Slot
from companion.core.views import Pyramid, Tier
from companion.games.patzcuaro.fields import ALTAR, all_levels, level_name
from companion.games.patzcuaro.objectives import objective_entries
from companion.games.patzcuaro.wording import listed
from companion.language import _, number
from scorers.patzcuaro import RULEBOOK, Table
from scorers.patzcuaro.limits import CARDS_A_LEVEL
from scorers.patzcuaro.scoring import altar_lines
from scorers.sheet import total_of


def _entries(scored: Scored[Table]) -> list[Entry]:
    entries = objective_entries(scored)
    for seat, name in enumerate(scored.names):
        slot = Slot(scored, ALTAR, seat)
        if slot.statements or not editing.has_left(scored, seat):
            title = _("{name}'s altar", name=name)
            question = partial(slot.question, title, preview=partial(_preview, seat))
            entries.append(slot.entry("altar", name, question))
    return entries


def _preview(seat: int, scored: Scored[Table]) -> Preview:
    """The altar is scored as it stands, even while its cards' colours are still to come."""
    player = scored.table.players[seat]
    lines = list(altar_lines(player, scored.table, RULEBOOK.rules(scored.readings)))
    points = {line.facts["height"]: line.points for line in lines if "height" in line.facts}
    tiers = [
        Tier(
            f"{level_name(height)}: {points.get(height, 0)}",
            listed(level.items, level.cards),
            CARDS_A_LEVEL[height],
        )
        for height, level in enumerate(all_levels(player.levels))
    ]
    summary = _("Total: {points}", points=number(total_of(lines) + player.extra))
    return Preview(summary, [Pyramid(tiers), reasons.ledger(scored.game, lines)])


EVENING = SCORE = Guide(
    _entries, Seating(in_turn_order=True), corrected=("ruling", "objects", "levels")
)
