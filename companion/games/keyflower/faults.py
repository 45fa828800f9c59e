"""What is impossible or odd about a Keyflower table, in words."""

from companion.games.keyflower.figures import Figure
from companion.games.keyflower.names import PIECES, items_text, tile_name
from companion.language import N_, _
from scorers.sheet import Facts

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


def name_facts(facts: Facts) -> Facts:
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
