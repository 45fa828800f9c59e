"""Keyflower's sheet lines and words, as people would say them."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.core.game import Wording
from companion.games.keyflower import spelling
from companion.games.keyflower.faults import FAULTS, name_facts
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
_KEYED = {
    "roads": N_("roads {roads}"),
    "cart": N_("cart ({value})"),
    "all-fields": N_("all fields ({value})"),
    "boat-order": N_("boat order ({value})"),
}


def explain(line: ScoreLine) -> str:
    """Why a line scores, in a way that lets the player lay its items out."""
    return _LINES.get(line.rule.removeprefix("keyflower."), _tile_line)(line.facts)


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
        return list(Item).index(item), lies_on or ""

    return " + ".join(
        _("{items} from {tile}", items=PIECES.counted(item, count), tile=tile_name(lies_on))
        if lies_on and lies_on != onto
        else PIECES.counted(item, count)
        for (item, lies_on), count in sorted(items.items(), key=place)
    )


def _tile_line(facts: Facts) -> str:
    tile = tile_name(facts["tile"], facts.get("upgraded", False))
    return f"{tile}: {_laid(facts['items'], facts['tile'])}" if "items" in facts else tile


def _unused(facts: Facts) -> str:
    is_all_gold = all(item is Item.GOLD for item, _lies_on in facts["items"])
    text = N_("Unused: {items}") if is_all_gold else N_("As unused gold: {items}")
    return _(text, items=_laid(facts["items"]))


def _idle_tiles(facts: Facts) -> str:
    names = (tile_name(tile.id, tile.upgraded, tile.extended) for tile in facts["tiles"])
    return _("No points: {tiles}", tiles=", ".join(names))


def _idle_tile(facts: Facts) -> str:
    why = _(_WHY_NOTHING[facts["reason"]], items=items_text(facts["lacks"]))
    return _("{tile}: no points, {why}", tile=tile_name(facts["tile"], facts["upgraded"]), why=why)


def _free_upgrade(facts: Facts) -> str:
    if isinstance(TILES[facts["tile"]].pays, Storage | Shelter):
        return _("Flipper upgrades {tile}, for its better rate", tile=tile_name(facts["tile"]))
    return _("Flipper upgrades {tile}", tile=tile_name(facts["tile"]))


def _turn_order(facts: Facts) -> str:
    return ngettext(
        "Turn-order tile: {n} neighbour", "Turn-order tile: {n} neighbours", facts["neighbours"]
    )


def _transport(facts: Facts) -> str:
    carts = " + ".join(f"{tile_name(id)} ({transport})" for id, transport in facts["carts"].items())
    if facts["doubled"]:
        return _("Keyflower: transport {carts}, doubled by boat 2b", carts=carts)
    return _("Keyflower: transport {carts}", carts=carts)


def _river(facts: Facts) -> str:
    return ngettext(
        "Sea Breese: {n} boat on the river", "Sea Breese: {n} boats on the river", facts["boats"]
    )


def _round_trip(facts: Facts) -> str:
    text = ngettext(
        "Sea Bastion: {n} tile on a round trip",
        "Sea Bastion: {n} tiles on a round trip",
        facts["visited"],
    )
    return f"{text}, {' → '.join(facts['trip'])}" if facts["trip"] else text


def _at_a_rate(things: Callable[[int], str], facts: Facts) -> str:
    text = _("{things} at {each}", things=things(facts["count"]), each=facts["each"])
    if "tile" in facts:
        text = f"{tile_name(facts['tile'], facts.get('upgraded', False))}: {text}"
    notes = [
        _("doubled by boat 2b") if facts.get("doubled") else "",
        _("with a sheep from the shelter") if facts.get("from_shelter") else "",
        _("with the purple marker as one") if "items" in facts else "",
    ]
    return ", ".join([text, *filter(None, notes)])


def _fields(facts: Facts) -> str:
    animal = _(_WITH_ANIMAL[facts["animal"]])
    return _at_a_rate(
        lambda n: ngettext("{n} field {animal}", "{n} fields {animal}", n, animal=animal), facts
    )


def _contract(facts: Facts) -> str:
    asked, laid = items_text(facts["contract"]), _laid(facts["items"])
    if "tile" in facts:
        name = _("Contract, with {tile}", tile=tile_name(facts["tile"]))
    else:
        name = _("Contract")
    is_as_asked = sorted(asked.split(" + ")) == sorted(laid.split(" + "))
    return f"{name}: {laid}" if is_as_asked else f"{name} ({asked}): {laid}"


def _unfilled(facts: Facts) -> str:
    asked = items_text(facts["contract"])
    if "tile" in facts:
        return _(
            "{tile}: leave a contract unfilled ({items})",
            tile=tile_name(facts["tile"]),
            items=asked,
        )
    return _("Leave a contract unfilled ({items})", items=asked)


def _naming_a_tile(message: str, facts: Facts) -> str:
    return _(message, tile=tile_name(facts["tile"]))


def _shared_win(table: Table) -> str:
    if table.expansions:
        return _("A tie goes to whoever chose a winter boat first. Give that player boat-order:1.")
    return _("The expansions would give a tie to whoever chose a winter boat first.")


_LINES: dict[str, Callable[[Facts], str]] = {
    "gold": _unused,
    "idle-items": lambda facts: _("Nothing scores: {items}", items=_laid(facts["items"])),
    "idle-tiles": _idle_tiles,
    "idle-tile": _idle_tile,
    "free-upgrade": _free_upgrade,
    "turn-order": _turn_order,
    "keyflower": _transport,
    "sea-breese": _river,
    "sea-bastion": _round_trip,
    "fields": _fields,
    "contract": _contract,
    "unfilled-contract": _unfilled,
    "extension": partial(_naming_a_tile, N_("Extension on {tile}")),
    "free-extension": partial(_naming_a_tile, N_("Flipper II extends {tile}")),
    "sheep-shelter": partial(_at_a_rate, partial(PIECES.counted, "sheep")),
    "hillside": partial(
        _at_a_rate, lambda n: ngettext("{n} tile of its field", "{n} tiles of its field", n)
    ),
    "artisan": partial(
        _at_a_rate, lambda n: ngettext("{n} upgraded tile", "{n} upgraded tiles", n)
    ),
    "builder": partial(_at_a_rate, lambda n: ngettext("{n} extension", "{n} extensions", n)),
    "sea-breese-ii": partial(
        _at_a_rate, lambda n: ngettext("{n} winter tile", "{n} winter tiles", n)
    ),
    "ianvincible-ii": partial(
        _at_a_rate,
        lambda n: ngettext("{n} upgrade icon or cabin", "{n} upgrade icons or cabins", n),
    ),
}

WORDING = Wording(
    explain,
    describe,
    FAULTS,
    name_facts=name_facts,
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
