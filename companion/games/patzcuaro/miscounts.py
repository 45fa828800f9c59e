"""What a dispute says about Pátzcuaro."""

from collections import Counter

from companion.core.miscounts import Miscounts, Rate, off_by
from companion.games.patzcuaro.fields import LEVEL_NAMES, PIECES, level_name
from companion.games.patzcuaro.wording import listed
from companion.language import N_, _, all_of, ngettext
from scorers import Points, ScoreLine
from scorers.miscounts import Miscount
from scorers.patzcuaro import Colour, ColourSet, Item, Player, Table
from scorers.patzcuaro.miscounts import LEVEL_PARTS, miscounts, part_of
from scorers.patzcuaro.scoring import POINTS_A_YELLOW_CARD, POINTS_AN_ITEM_SET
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


def _by_level(player: Player, kind: Item | Colour) -> list[int]:
    return [
        level.items.get(kind, 0) if isinstance(kind, Item) else level.cards.get(kind, 0)
        for level in player.levels
    ]


def _located(player: Player, kind: Item | Colour) -> str:
    """Such as "2 bottles (1 on the base, 1 on the second level)"."""
    counts = _by_level(player, kind)
    held = PIECES.counted(kind, sum(counts))
    places = [
        _("{did} on {level}", did=held if count == sum(counts) else count, level=_(level))
        for count, level in zip(counts, _LEVELS, strict=False)
        if count
    ]
    if len(places) > 1:
        return f"{held} ({', '.join(places)})"
    return places[0] if places else held


def _rate(table: Table, seat: int, line: ScoreLine) -> Rate | None:
    facts = line.facts
    if "sets" not in facts:
        is_penalty = line.rule == "patzcuaro.yellow-penalty"
        return Rate(POINTS_A_YELLOW_CARD if is_penalty else facts.get("rate", 0))
    wanted: Counter[Item | Colour] = Counter(facts.get("items") or facts["colours"])
    held = {kind: sum(_by_level(table.players[seat], kind)) for kind in wanted}
    scarce = [
        PIECES.counted(kind, count)
        for kind, count in held.items()
        if count // wanted[kind] == facts["sets"]
    ]
    pays = {each.colours: each.points for each in table.two_petals if isinstance(each, ColourSet)}
    points = pays.get(facts.get("colours", ()), POINTS_AN_ITEM_SET)
    return Rate(points, True, all_of(scarce) if scarce else "")


def _addends(line: ScoreLine) -> dict[str, Points]:
    scored = line.facts.get("scored", {})
    return {PIECES.counted(item, n): n * line.facts["rate"] for item, n in scored.items()}


def _pieces(table: Table, seat: int, line: ScoreLine) -> str:
    player = table.players[seat]
    match part_of(line):
        case "one-petal" | "two-petals":
            kinds = line.facts.get("items") or line.facts.get("colours") or [Colour.YELLOW]
            return "; ".join(_located(player, kind) for kind in dict.fromkeys(kinds))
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
    rate=_rate,
    addends=_addends,
)
