"""Keyflower in words."""

from collections.abc import Mapping

from companion.core.game import Wording
from companion.games.keyflower import spelling
from companion.games.keyflower.figures import Figure
from companion.games.keyflower.names import PIECES, items_text, tile_name
from companion.games.keyflower.spelling import NOT_KNOWN, tile_id
from companion.language import N_, _, ngettext
from companion.notation.words import Word
from scorers import ScoreLine
from scorers.keyflower import Item, Table
from scorers.keyflower.designs import Per, River, Shelter, Storage
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, TILES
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
        "More turn-order tiles than {players} players use, which is {most}. Check them."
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
    "river-needed": N_("Give the boats joined by river to the home, as in sea-breese:3."),
    "hillside-needed": N_("Give the tiles of its field, itself included, as in hillside:7."),
    "hillside-size": N_("The Hillside counts among the tiles of its field. Give 1 or more."),
    "icons-needed": N_("Give the upgrade icons plus the cabins, as in ianvincible-ii:4."),
    "figure-needed": N_("Read {what} off the tile, and give it as in {example}."),
    "left-before-winter": N_("Sea Bastion II leaves the game before winter. Leave it out."),
    "extension-supply": N_(
        "The box has {most} extensions, and the table has {count}. Count them again."
    ),
    "too-few-fields": N_("The animals alone need {least} fields. Count all the fields again."),
    "too-many-contracts": N_(
        "We can score {most} contracts a player, and this one has {count}. Check them."
    ),
    "contract-size": N_("A contract asks for 1 to {most} items. Check this one."),
    "too-much-wheat": N_("We can score {most} wheat a player. Count it again."),
    "boat-order-range": N_("Winter boats are chosen in places 1 to {most}. Check this one."),
    "boat-order-taken": N_("{owner} chose a boat in place {order} already. Check who did."),
    "twin-contract": N_("{owner} has a contract for {contract} too. Check both."),
    "namesake-boats": N_(
        "{tile} and {other} are both in play, and so is another such pair. Check the boats."
    ),
    "odd-supply": N_(
        "The box is said to have {supply}, and the table has {count}. Count them again."
    ),
}

_ITEMS = list(Item)
FREE_STEPS = ("keyflower.free-upgrade", "keyflower.free-extension")  # the two Flippers' lines
_WITH_ANIMAL = {"sheep": N_("with sheep"), "pig": N_("with pigs"), "cow": N_("with cows")}
_WHY_NOTHING = {
    "items": N_("for lack of {items}"),
    "elsewhere": N_("since what it needs scores as much or more elsewhere"),
    "stored": N_("for lack of a resource that it pays for, lying on it"),
    "sheep": N_("for lack of a sheep in its field"),
    "sheep-field": N_("for lack of a field with sheep"),
    "pig-field": N_("for lack of a field with pigs"),
    "cow-field": N_("for lack of a field with cows"),
    "filled-contract": N_("for lack of a filled contract"),
    "unfilled-contract": N_("for lack of an unfilled contract"),
    "extension": N_("for lack of an upgraded tile worth extending, or of a spare extension"),
}
_ON_A_TILE = {
    "free-upgrade": N_("Flipper upgrades {tile}"),
    "extension": N_("Extension on {tile}"),
    "free-extension": N_("Flipper II extends {tile}"),
}
_KEYED = {
    "roads": N_("roads {roads}"),
    "cart": N_("cart ({value})"),
    "all-fields": N_("all fields ({value})"),
    "boat-order": N_("boat order ({value})"),
}


def explain(line: ScoreLine) -> str:
    """Why a line scores, in a way that lets the player lay its items out."""
    facts = line.facts
    tile = tile_name(facts["tile"], facts.get("upgraded", False)) if "tile" in facts else ""
    laid = _laid(facts.get("items", {}))
    match line.rule.removeprefix("keyflower."):
        case "gold" if all(item is Item.GOLD for item, _lies_on in facts["items"]):
            return _("Leftovers score: {items}", items=laid)
        case "gold":
            return _("Leftovers score as gold: {items}", items=laid)
        case "idle-items":
            return _("Nothing scores: {items}", items=laid)
        case "idle-tiles":
            names = (tile_name(one.id, one.upgraded, one.extended) for one in facts["tiles"])
            return _("No points: {tiles}", tiles=", ".join(names))
        case "idle-tile":
            why = _(_WHY_NOTHING[facts["reason"]], items=items_text(facts["lacks"]))
            return _("{tile}: no points, {why}", tile=tile, why=why)
        case "free-upgrade" if isinstance(TILES[facts["tile"]].pays, Storage | Shelter):
            return _("Flipper upgrades {tile}, for its better rate", tile=tile_name(facts["tile"]))
        case "free-upgrade" | "extension" | "free-extension" as rule:
            return _(_ON_A_TILE[rule], tile=tile_name(facts["tile"]))
        case "turn-order":
            n = facts["neighbours"]
            return ngettext("Turn-order tile: {n} neighbour", "Turn-order tile: {n} neighbours", n)
        case "keyflower":
            return _transport(facts)
        case "sea-breese":
            n = facts["boats"]
            return ngettext(
                "Sea Breese: {n} boat on the river", "Sea Breese: {n} boats on the river", n
            )
        case "sea-bastion":
            return _round_trip(facts)
        case "contract":
            return _contract(facts)
        case "unfilled-contract" if tile:
            asked = items_text(facts["contract"])
            return _("{tile}: leave a contract unfilled ({items})", tile=tile, items=asked)
        case "unfilled-contract":
            return _("Leave a contract unfilled ({items})", items=items_text(facts["contract"]))
        case rule if things := _things_counted(rule, facts):
            return _at_a_rate(tile, things, facts)
        case _:
            return f"{tile}: {_laid(facts['items'], facts['tile'])}" if "items" in facts else tile


def describe(word: Word) -> str:
    """A word, in a form that the notation reads back."""
    if id := tile_id(word):
        name = tile_name(id, word.upgraded, word.extended)
        return f"{name} ({detail})" if (detail := _tile_detail(word)) else name
    if word.name == "turn-order":
        return ngettext(
            "turn-order tile with {n} neighbour",
            "turn-order tile with {n} neighbours",
            int(word.value),
        )
    if word.name == "contract":
        return _("Contract ({items})", items=items_text(spelling.listed(word.value)))
    if word.name == "fields":
        held = (f"{n} {_(_WITH_ANIMAL[kind])}" for kind, n in spelling.listed(word.value).items())
        return _("fields ({fields})", fields=" + ".join(held))
    if word.name in _KEYED:
        value = _("none") if word.value == NOT_KNOWN else word.value
        return _(_KEYED[word.name], roads=value, value=value)
    return (
        "Sea Bastion II"
        if word.name == LEAVES_BEFORE_WINTER
        else PIECES.counted(word.name, word.amount)
    )


def _tile_detail(word: Word) -> str:
    """What a tile's word says besides its side: what lies on it, a count or a figure."""
    if word.name not in TILES or not word.value:
        return ""
    if isinstance(TILES[word.name].pays, Storage):
        return items_text(spelling.listed(word.value))
    if isinstance(TILES[word.name].pays, Shelter):
        sheep, _times, rate = word.value.partition("x")
        flock = PIECES.counted("sheep", int(sheep))
        return _("{sheep} at {rate}", sheep=flock, rate=rate) if rate else flock
    return word.value


def _laid(items: Laid, onto: str | None = None) -> str:
    def place(pile: tuple[tuple[Item, str | None], int]) -> tuple[int, str]:
        (item, lies_on), _count = pile
        return _ITEMS.index(item), lies_on or ""

    return " + ".join(
        _("{items} from {tile}", items=PIECES.counted(item, count), tile=tile_name(lies_on))
        if lies_on and lies_on != onto
        else PIECES.counted(item, count)
        for (item, lies_on), count in sorted(items.items(), key=place)
    )


def _transport(facts: Facts) -> str:
    carts = " + ".join(f"{tile_name(id)} ({transport})" for id, transport in facts["carts"].items())
    if facts["doubled"]:
        return _("Keyflower: transport {carts}, doubled by boat 2b", carts=carts)
    return _("Keyflower: transport {carts}", carts=carts)


def _round_trip(facts: Facts) -> str:
    text = ngettext(
        "Sea Bastion: {n} tile on a round trip",
        "Sea Bastion: {n} tiles on a round trip",
        facts["visited"],
    )
    return f"{text}, {' → '.join(facts['trip'])}" if facts["trip"] else text


def _things_counted(rule: str, facts: Facts) -> str:
    """What a line pays for at a rate, or "" if it is not such a line."""
    n = facts.get("count", 0)
    match rule:
        case "fields":
            animal = _(_WITH_ANIMAL[facts["animal"]])
            return ngettext("{n} field {animal}", "{n} fields {animal}", n, animal=animal)
        case "sheep-shelter":
            return PIECES.counted("sheep", n)
        case "hillside":
            return ngettext("{n} tile of its field", "{n} tiles of its field", n)
        case "artisan":
            return ngettext("{n} upgraded tile", "{n} upgraded tiles", n)
        case "builder":
            return ngettext("{n} extension", "{n} extensions", n)
        case "sea-breese-ii":
            return ngettext("{n} winter tile", "{n} winter tiles", n)
        case "ianvincible-ii":
            return ngettext("{n} upgrade icon or cabin", "{n} upgrade icons or cabins", n)
    return ""


def _at_a_rate(tile: str, things: str, facts: Facts) -> str:
    text = _("{things} at {each}", things=things, each=facts["each"])
    notes = [
        _("doubled by boat 2b") if facts.get("doubled") else "",
        _("with a sheep from the shelter") if facts.get("from_shelter") else "",
        _("with the purple marker as one") if "items" in facts else "",
    ]
    return ", ".join([f"{tile}: {text}" if tile else text, *filter(None, notes)])


def _contract(facts: Facts) -> str:
    asked, laid = items_text(facts["contract"]), _laid(facts["items"])
    if "tile" in facts:
        name = _("Contract, with {tile}", tile=tile_name(facts["tile"]))
    else:
        name = _("Contract")
    is_as_asked = sorted(asked.split(" + ")) == sorted(laid.split(" + "))
    return f"{name}: {laid}" if is_as_asked else f"{name} ({asked}): {laid}"


def _shared_win(table: Table) -> str:
    if table.expansions:
        return _("A tie goes to whoever chose a winter boat first. Give that player boat-order:1.")
    return _("The expansions would give a tie to whoever chose a winter boat first.")


def _name_facts(facts: Facts) -> Facts:
    """A fault's tiles, items and contracts, by name."""
    named = {key: tile_name(facts[key]) for key in ("tile", "other") if key in facts}
    if thing := facts.get("item") or facts.get("what"):
        named["supply"] = PIECES.counted(thing, facts["most"])
    if "contract" in facts:
        named["contract"] = items_text(facts["contract"])
    if "figure" in facts:
        named["what"] = Figure(facts["tile"], facts["figure"], facts["upgraded"]).name
        named["example"] = _example(facts["tile"], facts["figure"])
    return named


def _example(tile_id: str, kind: str) -> str:
    """Letters, since a number would pass for the tile's own."""
    start = {"points": f"{tile_id}:", "transport": "cart:", "rate": f"{tile_id}:4x"}[kind]
    return _("{start}N, or {start}N/N for basic and upgraded", start=start)


WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=_name_facts,
    topics={
        "village-tile": "village-tiles",
        "idle-tiles": "village-tiles",
        "idle-tile": "scoring",
        "idle-items": "scoring",
        "free-upgrade": "flipper",
        "extension": "extensions",
        "free-extension": "flipper-ii",
        "contract": "contracts",
        "unfilled-contract": "contracts",
    },
    deciders={"keyflower.boat-order": N_("A tie goes to whoever chose a winter boat first.")},
    # A tile that pays by a count is listed even when that count is 0.
    notes=(
        *FREE_STEPS,
        *(f"keyflower.{rule}" for rule in ("unfilled-contract", "idle-tile", "turn-order")),
        *(f"keyflower.{id}" for id, tile in TILES.items() if isinstance(tile.pays, Per | River)),
    ),
    shared_win=_shared_win,
)
