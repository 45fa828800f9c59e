"""Keyflower in words. Names that are printed on the tiles stay English."""

from collections.abc import Mapping

from companion.core.game import Wording
from companion.games.keyflower.notation import stored_items
from companion.language import N_, _, ngettext
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.keyflower import Item
from scorers.keyflower.designs import Group, Storage
from scorers.keyflower.tiles import TILES
from scorers.sheet import Facts

Laid = Mapping[tuple[Item, str | None], int]

FAULTS = {
    "tile-taken": N_("The box has one {tile}, and {owner} has it. Check who won it."),
    "boat-taken": N_(
        "A summer boat's two sides are one tile, and {owner} has it. Check who won it."
    ),
    "one-winter-boat": N_("A player takes one winter boat, and this one has {tile}. Keep one."),
    "item-supply": N_("The box has {supply}, and the table has {count}. Count them again."),
    "turn-order-supply": N_(
        "The box has {most} turn-order tiles, and the table has {count}. Count them again."
    ),
    "many-turn-order": N_(
        "More turn-order tiles than {players} players use, which is {most}. Is that right?"
    ),
    "too-many-neighbours": N_("A tile has at most {most} neighbours. Count them again."),
    "river-too-long": N_("A river holds at most {most} boats. Count them again."),
    "trip-needed": N_(
        "Give the tiles on the round trip, as in sea-bastion:7, or add roads:a-b-c-a."
    ),
    "trip-given-twice": N_("Both a count and roads are given for the round trip. Keep only one."),
    "trip-length": N_("A round trip has 0 tiles, or {least} to {most}. Count them again."),
    "roads-unused": N_("Roads score only with sea-bastion, which this player does not have."),
    "too-many-roads": N_("A village has at most {most} roads, and this has {count}. Check them."),
    "road-to-itself": N_("A road leads from {label} to itself. Give each tile its own label."),
    "crowded-tile": N_(
        "A tile has at most {most} roads, and {label} has {count}. Give each tile its own label."
    ),
}


def tile_name(id: str, upgraded: bool = False) -> str:
    name = _("Home") if id == "home" else TILES[id].name
    if TILES[id].group is Group.SUMMER_BOAT:
        name = _("Boat {side}", side=id.removeprefix("boat-"))
    return _("{tile} (upgraded)", tile=name) if upgraded else name


def counted(item: str, n: int) -> str:
    return {
        "wood": lambda: ngettext("{n} wood", "{n} wood", n),
        "stone": lambda: ngettext("{n} stone", "{n} stone", n),
        "iron": lambda: ngettext("{n} iron", "{n} iron", n),
        "gold": lambda: ngettext("{n} gold", "{n} gold", n),
        "anvil": lambda: ngettext("{n} anvil", "{n} anvils", n),
        "pick": lambda: ngettext("{n} pick", "{n} picks", n),
        "saw": lambda: ngettext("{n} saw", "{n} saws", n),
        "red": lambda: ngettext("{n} red worker", "{n} red workers", n),
        "blue": lambda: ngettext("{n} blue worker", "{n} blue workers", n),
        "yellow": lambda: ngettext("{n} yellow worker", "{n} yellow workers", n),
        "green": lambda: ngettext("{n} green worker", "{n} green workers", n),
        "purple": lambda: ngettext("{n} purple marker", "{n} purple markers", n),
    }[item]()


def explain(line: ScoreLine) -> str:
    facts = line.facts
    tile = tile_name(facts["tile"], facts.get("upgraded", False)) if "tile" in facts else ""
    match line.rule.removeprefix("keyflower."):
        case "gold":
            is_all_gold = all(item is Item.GOLD for item, _lies_on in facts["items"])
            text = N_("Unused: {items}") if is_all_gold else N_("As unused gold: {items}")
            return _(text, items=_laid(facts["items"]))
        case "idle-items":
            return _("Nothing scores: {items}", items=_laid(facts["items"]))
        case "idle-tiles":
            names = (tile_name(it.id, it.upgraded) for it in facts["tiles"])
            return _("No points: {tiles}", tiles=", ".join(names))
        case "free-upgrade" if isinstance(TILES[facts["tile"]].pays, Storage):
            return _("Flipper upgrades {tile}, for its better rate", tile=tile)
        case "free-upgrade":
            return _("Flipper upgrades {tile}", tile=tile)
        case "turn-order":
            return ngettext(
                "Turn-order tile: {n} neighbour",
                "Turn-order tile: {n} neighbours",
                facts["neighbours"],
            )
        case "keyflower":
            carts = " + ".join(
                f"{tile_name(id)} ({transport})" for id, transport in facts["carts"].items()
            )
            text = (
                N_("Keyflower: transport {carts}, doubled by boat 2b")
                if facts["doubled"]
                else N_("Keyflower: transport {carts}")
            )
            return _(text, carts=carts)
        case "sea-breese":
            return ngettext(
                "Sea Breese: {n} boat on the river",
                "Sea Breese: {n} boats on the river",
                facts["boats"],
            )
        case "sea-bastion":
            text = ngettext(
                "Sea Bastion: {n} tile on a round trip",
                "Sea Bastion: {n} tiles on a round trip",
                facts["visited"],
            )
            return f"{text}, {' → '.join(facts['trip'])}" if facts["trip"] else text
        case _:
            return f"{tile}: {_laid(facts['items'], facts['tile'])}" if "items" in facts else tile


def _laid(items: Laid, onto: str | None = None) -> str:
    order = list(Item)
    return " + ".join(
        _("{items} from {tile}", items=counted(item, count), tile=tile_name(lies_on))
        if lies_on and lies_on != onto
        else counted(item, count)
        for (item, lies_on), count in sorted(
            items.items(), key=lambda it: (order.index(it[0][0]), it[0][1] or "")
        )
    )


def describe(word: Word) -> str:
    match word.name:
        case "boat":
            return tile_name(f"boat-{word.value}")
        case "turn-order":
            return ngettext(
                "turn-order tile with {n} neighbour",
                "turn-order tile with {n} neighbours",
                int(word.value),
            )
        case "roads":
            return _("roads {roads}", roads=word.value)
        case id if id in TILES and TILES[id].is_upgradable and word.value:
            stored = " + ".join(counted(*it) for it in stored_items(word.value).items()) or _(
                "nothing"
            )
            return _("{tile} with {items}", tile=tile_name(id, word.upgraded), items=stored)
        case id if id in TILES:
            return tile_name(id, word.upgraded) + f" ({word.value})" * bool(word.value)
        case item:
            return counted(item, word.amount)


def _name_facts(facts: Facts) -> Facts:
    if "item" in facts:
        return {"supply": counted(facts["item"], facts["most"])}
    return {"tile": tile_name(facts["tile"])} if "tile" in facts else {}


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=_name_facts,
    topics={
        "village-tile": "village-tiles",
        "idle-tiles": "village-tiles",
        "idle-items": "scoring",
        "free-upgrade": "flipper",
    },
    notes=("keyflower.free-upgrade",),
    shared_win=N_("The expansions would give a tie to whoever chose a winter boat first."),
)
