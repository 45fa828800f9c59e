"""What a dispute says about Pátzcuaro."""

from companion.core.miscounts import Miscounts, off_by
from companion.games.patzcuaro.fields import LEVEL_NAMES, PIECES, level_name
from companion.games.patzcuaro.wording import listed
from companion.language import N_, _, ngettext
from scorers import ScoreLine
from scorers.miscounts import Miscount
from scorers.patzcuaro import Table
from scorers.patzcuaro.miscounts import LEVEL_PARTS, miscounts, part_of
from scorers.sheet import Facts

_LEVELS = (N_("the base"), N_("the second level"), N_("the top level"))
_PARTS = {
    **dict(zip(LEVEL_PARTS, LEVEL_NAMES, strict=True)),
    "one-petal": N_("One-petal objective"),
    "two-petals": N_("Two-petal objective"),
    "three-petals": N_("Three-petal objective"),
    "flipped": N_("Player card flipped"),
}
_SLIP_TOPICS = {
    "forgot-flip": "flipped",
    **dict.fromkeys(("two-petals-once", "colours-by-level"), "two-petals"),
    **dict.fromkeys(("added-levels", "four-a-level"), "three-petals"),
    **dict.fromkeys(("all-types", "flat-levels"), "levels"),
    **dict.fromkeys(("one-petal-once", "sets-by-level"), "one-petal"),
}


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    match miscount.code:
        case "sets-of-left":
            return _("used an object for its level or for a set, but never for both")
        case "sets-of-scored":
            return _("made sets only from the types that you chose to score on each level")
        case "levels":
            n = facts["levels"]
            return ngettext(
                "scored three petals on {n} level", "scored three petals on {n} levels", n
            )
        case "card" | "object":
            did = off_by(facts["step"], PIECES.counted(facts["kind"], 1))
        case "rate":
            did = _("scored {rate} an object", rate=facts["rate"])
        case _:
            did = _other_types(facts)
    return _("{did} on {level}", did=did, level=_(_LEVELS[facts["height"]]))


def _other_types(facts: Facts) -> str:
    named = {key: PIECES.counted(*facts[key]) for key in ("dropped", "taken") if facts[key]}
    if "dropped" not in named:
        return _("also scored {taken}", **named)
    if "taken" not in named:
        return _("did not score {dropped}", **named)
    return _("chose {taken} instead of {dropped}", **named)


def _pieces(table: Table, seat: int, line: ScoreLine) -> str:
    player = table.players[seat]
    match part_of(line):
        case "one-petal":
            items = dict.fromkeys(line.facts["items"])
            return ", ".join(PIECES.counted(item, player.items[item]) for item in items)
        case "two-petals":
            return listed(player.cards)
        case "three-petals" if player.levels_met is None:
            return "; ".join(
                f"{level_name(height)}: {listed(level.items, level.cards)}"
                for height, level in enumerate(player.levels)
                if not level.is_empty
            )
    return ""


MISCOUNTS = Miscounts(
    part_of,
    _PARTS,
    miscounts,
    _clause,
    _SLIP_TOPICS,
    pieces=_pieces,
    is_chosen=lambda table, seat, line: bool(line.facts.get("left")),
)
