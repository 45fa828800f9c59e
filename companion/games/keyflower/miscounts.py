"""Keyflower's miscounts in words."""

from companion.core.miscounts import Miscounts, off_by
from companion.games.keyflower.names import counted, items_text, tile_name
from companion.language import N_, _
from scorers import ScoreLine
from scorers.keyflower.designs import Group, Power
from scorers.keyflower.miscounts import focus, miscounts, parts_of
from scorers.keyflower.tiles import TILES
from scorers.miscounts import Miscount, Part

_LINES = {
    "keyflower.gold": N_("the unused gold"),
    "keyflower.turn-order": N_("a turn-order tile"),
    "keyflower.free-upgrade": N_("the free upgrade"),
    "keyflower.free-extension": N_("the free extension"),
    "keyflower.contract": N_("the contract for {items}"),
    "keyflower.unfilled-contract": N_("an unfilled contract"),
    "keyflower.extension": N_("the extension on {tile}"),
}
_PARTS = {
    "village": N_("the village tiles"),
    "storage": N_("the storage tiles"),
    "winter": N_("the winter tiles"),
    "boats": N_("the winter boat"),
    "turn-order": N_("the turn-order tiles"),
    "fields": N_("the fields"),
    "contracts": N_("the contracts"),
}
# What each figure counts, and for which tile.
_FIGURES = {
    "river_boats": (N_("1 boat"), "sea-breese"),
    "round_trip": (N_("1 tile"), "sea-bastion"),
    "hillside_tiles": (N_("1 tile"), "hillside"),
    "upgrade_icons": (N_("1 icon"), "ianvincible-ii"),
    "sheep": (N_("1 sheep"), "sheep-shelter"),
    "turn_order": (N_("1 neighbour"), ""),
}
_FIELDS = {"sheep": N_("1 sheep field"), "pig": N_("1 pig field"), "cow": N_("1 cow field")}
_ALL_FIELDS = {
    "sheep": N_("the sheep fields"),
    "pig": N_("the pig fields"),
    "cow": N_("the cow fields"),
}
_CLAUSES = {
    "tile": N_("forgot {tile}"),
    "purple": N_("forgot the purple marker"),
    "purple-as": N_("used the purple marker as {items}"),
    "contract": N_("forgot the contract for {items}"),
    "upgraded": N_("scored {tile} as upgraded"),
    "not-upgraded": N_("scored {tile} as not upgraded"),
    "not-extended": N_("scored {tile} as not extended"),
    "first": N_("filled {tile} first"),
    "kind": N_("gave {tile} your {items}"),
    "gold-kept": N_("kept all gold off the tiles"),
    "contracts": N_("filled the contracts first"),
    "free": N_("used {boat} on {tile}"),
}


def _the(tile_id: str) -> str:
    if TILES[tile_id].group is Group.SUMMER_BOAT:
        return _("boat {side}", side=tile_id.removeprefix("boat-"))
    return _("the home") if tile_id == "home" else _("the {tile}", tile=tile_name(tile_id))


def _name_line(line: ScoreLine) -> str:
    tile = _the(line.facts["tile"]) if "tile" in line.facts else ""
    if line.rule in _LINES:
        return _(_LINES[line.rule], tile=tile, items=items_text(line.facts.get("contract", {})))
    return tile or _(_ALL_FIELDS[line.facts["animal"]])


def _name_part(part: Part) -> str:
    return _(_PARTS[part.name])


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    named = {key: _the(facts[key]) for key in ("tile", "boat") if key in facts}
    if "item" in facts:
        named["items"] = counted(facts["item"], facts.get("count", 1))
    elif "contract" in facts:
        named["items"] = items_text(facts["contract"])
    match miscount.code:
        case "item" | "set" as code:
            did = off_by(facts["step"], named["items"] if code == "item" else _("1 set"))
            return _("{did} on {tile}", did=did, **named) if "tile" in named else did
        case "figure":
            piece, tile = _FIGURES[facts["figure"]]
            thing = _the(tile) if tile else _(_LINES["keyflower.turn-order"])
            return _("{did} for {thing}", did=off_by(facts["step"], _(piece)), thing=thing)
        case "field":
            return off_by(facts["step"], _(_FIELDS[facts["animal"]]))
        case "tile" if TILES[facts["tile"]].power is Power.DOUBLES_CARTS:
            return _("left out {tile}'s doubling", **named)
        case code:
            return _(_CLAUSES[code], **named)


MISCOUNTS = Miscounts(miscounts, _name_line, _clause, parts_of, _name_part, focus)
