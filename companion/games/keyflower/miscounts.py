"""What a dispute says about Keyflower."""

from collections.abc import Iterator

from companion.core.miscounts import Miscounts, Rate, off_by
from companion.games.keyflower.names import PIECES, items_text, tile_name
from companion.language import N_, _
from scorers import Points, ScoreLine
from scorers.keyflower import Item, Table
from scorers.keyflower.designs import Group, OneKind, Per, Power, Sets, Storage
from scorers.keyflower.miscounts import focus, keep_choices, miscounts, part_of
from scorers.keyflower.tiles import TILES
from scorers.miscounts import Miscount

_PARTS = {
    "village": N_("Village tiles"),
    "storage": N_("Storage tiles"),
    "winter": N_("Winter tiles"),
    "boat": N_("Winter boat"),
    "turn-order": N_("Turn-order tiles"),
    "fields": N_("Fields"),
    "contracts": N_("Contracts"),
    "leftovers": N_("Unused gold and other items"),
}
_SLIP_TOPICS = {
    "one-set": "scoring",
    **dict.fromkeys(("gold-twice", "forgot-gold", "loose-resources"), "gold"),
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
_CLAUSES = {
    "tile": N_("forgot {tile}"),
    "purple": N_("forgot the purple marker"),
    "purple-as": N_("used the purple marker as {items}"),
    "shared": N_("counted the same items for more than one tile"),
    "green": N_("used green workers as any colour"),
    "stored": N_("scored loose resources on {tile}"),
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


def _clause(miscount: Miscount) -> str:
    facts = miscount.facts
    named = {key: _the(facts[key]) for key in ("tile", "boat") if key in facts}
    if "item" in facts:
        named["items"] = PIECES.counted(facts["item"], facts.get("count", 1))
    match miscount.code:
        case "item":
            did = off_by(facts["step"], named["items"])
            return _("{did} on {tile}", did=did, **named) if "tile" in named else did
        case "figure":
            piece, tile = _FIGURES[facts["figure"]]
            thing = _the(tile) if tile else _("a turn-order tile")
            return _("{did} for {thing}", did=off_by(facts["step"], _(piece)), thing=thing)
        case "field":
            return off_by(facts["step"], _(_FIELDS[facts["animal"]]))
        case "tile" if TILES[facts["tile"]].power is Power.DOUBLES_CARTS:
            return _("left out {tile}'s doubling", **named)
        case code:
            return _(_CLAUSES[code], **named)


def _takes_items(line: ScoreLine) -> bool:
    pays = TILES[line.facts.get("tile", "home")].pays
    return "items" in line.facts or "contract" in line.facts or isinstance(pays, Sets | OneKind)


def _pieces(table: Table, seat: int, line: ScoreLine) -> str:
    if not _takes_items(line):
        return ""
    player = table.players[seat]
    stored = (
        _("{did} on {tile}", did=items_text(tile.stored), tile=_the(tile.id))
        for tile in player.tiles
        if tile.stored
    )
    return "; ".join([items_text(player.items)] * any(player.items.values()) + list(stored))


def _rate(table: Table, seat: int, line: ScoreLine) -> Rate | None:
    facts = line.facts
    if "each" in facts:
        return Rate(facts["each"] * (2 if facts.get("doubled") else 1))
    match TILES[facts.get("tile", "home")].pays:
        case Sets(points, takes):
            return Rate(points, sum(takes.values()) > 1)
        case OneKind(points):
            return Rate(points)
        case Per(points) if "visited" in facts:
            return Rate(points)
        case Storage() if facts.get("items"):
            return Rate(line.points // sum(facts["items"].values()))
    return None


def _addends(line: ScoreLine) -> dict[str, Points]:
    carts = line.facts.get("carts", {})
    return {tile_name(id): n * line.points // sum(carts.values()) for id, n in carts.items()}


def _other_topics(table: Table, seat: int, line: ScoreLine) -> Iterator[str]:
    player, facts = table.players[seat], line.facts
    yield facts.get("tile", "")
    yield from (tile.id for tile in facts.get("tiles", ()))
    if "carts" in facts:
        yield from ("transport", "boat-2b")
    if _takes_items(line):
        yield "scoring"
        yield from (item for item in (Item.GOLD, Item.PURPLE) if player.items.get(item))
        yield from (boat for boat in ("boat-3b", "boat-5b") if boat in player.tile_ids)
    has_stored = any(tile.stored for tile in player.tiles)
    if part_of(line) == "storage" or (has_stored and _takes_items(line)):
        yield "storage"


def _is_chosen(table: Table, seat: int, line: ScoreLine) -> bool:
    return _takes_items(line) or line.rule.startswith("keyflower.free-")


MISCOUNTS = Miscounts(
    part_of,
    _PARTS,
    miscounts,
    _clause,
    _SLIP_TOPICS,
    keep_choices,
    _pieces,
    _other_topics,
    _is_chosen,
    rate=_rate,
    addends=_addends,
    focus=focus,
)
