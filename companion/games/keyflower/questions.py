"""Keyflower's questions: a player's tiles by season, then only what those tiles can use."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from companion.asking import questions
from companion.asking.interview import Interview
from companion.asking.players import seat_players
from companion.asking.questions import Option, Question
from companion.errors import Refusal
from companion.games.keyflower import notation
from companion.games.keyflower.wording import tile_name
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.lines import player_line
from companion.notation.tokens import Cursor
from scorers.keyflower import RULEBOOK, Item, Table, limits
from scorers.keyflower.bonuses import families
from scorers.keyflower.table import RESOURCES
from scorers.keyflower.tiles import (
    SUMMER_BOATS,
    SUPPLY,
    VILLAGE_TILES,
    WINTER_BOATS,
    WINTER_TILES,
    Season,
    cardboard,
)

_ITEMS = {
    "wood": N_("Wood?"),
    "stone": N_("Stone?"),
    "iron": N_("Iron?"),
    "gold": N_("Gold?"),
    "anvil": N_("Anvils?"),
    "pick": N_("Picks?"),
    "saw": N_("Saws?"),
    "red": N_("Red workers?"),
    "blue": N_("Blue workers?"),
    "yellow": N_("Yellow workers?"),
    "green": N_("Green workers?"),
}


def script(interview: Interview) -> None:
    village_steps(interview, seat_players(interview))


def village_steps(interview: Interview, names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        interview.step(f"village/{seat}", partial(_ask_village, interview, name), name)


def _ask_village(interview: Interview, name: str) -> list[str]:
    others: Table = interview.table_of_others()
    left = Counter(SUPPLY)
    for player in others.players:
        left.subtract(limits.items_held(player))

    tiles = _ask_tiles(interview, others)
    upgraded = _ask_upgrades(interview, tiles)
    words = []
    for tile in tiles:
        word = tile.replace("boat-", "boat:") + "+" * (tile in upgraded)
        words.append(word + _ask_detail(interview, tile, tiles, left))
    words += _ask_turn_order(interview, others)

    if any(VILLAGE_TILES[tile].stores for tile in tiles if tile in VILLAGE_TILES):
        interview.say(_("Now everything not counted yet:"))
    loose = _ask_counts(interview, "loose", _items_that_score(tiles), left)
    words += (f"{count}{item}" for item, count in loose.items() if count)
    if left[Item.PURPLE] and interview.ask_yes(
        "purple", questions.yes_no(_("Won the purple marker in winter?"))
    ):
        words.append("purple")
    return [player_line(name, *words)]


def _ask_tiles(interview: Interview, others: Table) -> list[str]:
    taken = {cardboard(tile.id) for player in others.players for tile in player.tiles}

    def of(season: Season) -> list[str]:
        return [id for id, tile in VILLAGE_TILES.items() if tile.season is season]

    def options(ids: Iterable[str]) -> list[Option]:
        return [Option(id, tile_name(id)) for id in ids if cardboard(id) not in taken]

    tiles = ["home"]
    for key, text, ids in (
        ("spring", _("Spring tiles?"), of(Season.SPRING)),
        ("summer", _("Summer tiles?"), [*of(Season.SUMMER), *SUMMER_BOATS]),
        ("autumn", _("Autumn tiles?"), of(Season.AUTUMN)),
        ("winter", _("Winter tiles?"), list(WINTER_TILES)),
    ):
        if offered := options(ids):
            tiles += interview.ask(
                key, questions.several(text, offered, check=_one_side_each)
            ).split()
    if boats := options(WINTER_BOATS):
        question = questions.choice(_("Winter boat?"), [*boats, Option("", _("no boat"))])
        tiles += interview.ask("boat", question).split()
    return tiles


def _one_side_each(picked: list[str]) -> None:
    if len(set(map(cardboard, picked))) < len(picked):
        raise Refusal(_("A summer boat's two sides are one tile. Pick the side that shows."))


def _ask_upgrades(interview: Interview, tiles: Sequence[str]) -> list[str]:
    options = [
        Option(id, tile_name(id))
        for id in tiles
        if (tile := VILLAGE_TILES.get(id)) and (tile.stores or tile.points[0] != tile.points[1])
    ]
    hint = _("Leave out Flipper's free upgrade: I find the best one.") if "flipper" in tiles else ""
    return interview.ask(
        "upgraded", questions.several(_("Which are upgraded?"), options, hint)
    ).split()


def _ask_detail(interview: Interview, tile: str, tiles: Sequence[str], left: Counter[Item]) -> str:
    """What follows the tile's name on the line."""
    if tile == "sea-breese":
        text = _("Boats joined by river to the home?")
        hint = _("Summer boats count, and so does Sea Breese.")
        return ":" + interview.ask(
            tile, questions.number(text, limits.MOST_RIVER_BOATS, default=None, hint=hint)
        )
    if tile == "sea-bastion":
        trip = interview.ask(tile, _trip_question())
        return f":{trip}" if trip.isdigit() else f" roads:{trip}"
    if tile not in VILLAGE_TILES or not (stores := VILLAGE_TILES[tile].stores):
        return ""
    interview.say(_("Lying on the {tile}:", tile=tile_name(tile)))
    kinds = [item for item in RESOURCES if item in (*stores, Item.GOLD) or "boat-3b" in tiles]
    stored = notation.spell_stored(_ask_counts(interview, tile, kinds, left))
    return f":{stored}" if stored else ""


def _trip_question() -> Question:
    def read(typed: str) -> str:
        cursor = Cursor(",".join(Cursor(typed).take_rest()))
        first = cursor.take()
        if numbers.is_digits(first) and not cursor:
            return (
                "0"
                if first == "0"
                else str(numbers.between(first, limits.SHORTEST_TRIP, limits.MOST_ROADS))
            )
        roads = notation.read_roads(first, cursor)
        if cursor:
            notation.read_roads(cursor.take(), cursor)
        return roads

    hint = _(
        "Or let me find the best trip: give each tile a letter and type the roads, as in "
        "a-b-c-a c-d-e-c. No road may be used twice."
    )
    return Question(_("Tiles on the longest round trip by road?"), read, hint=hint)


def _ask_turn_order(interview: Interview, others: Table) -> list[str]:
    most = limits.TURN_ORDER_TILES - sum(len(player.turn_order) for player in others.players)
    count = (
        interview.ask_number("turn-order", questions.number(_("Turn-order tiles?"), most))
        if most
        else 0
    )
    return [
        "turn-order:"
        + interview.ask(
            f"neighbours-{number}",
            questions.number(
                _("Tiles touching turn-order tile {number}?", number=number),
                limits.SIDES,
                default=None,
            ),
        )
        for number in range(1, count + 1)
    ]


def _items_that_score(tiles: Sequence[str]) -> list[Item]:
    wanted = set(RESOURCES) if "boat-3b" in tiles else {Item.GOLD}
    for family in families(RULEBOOK.rules().mercers_set):
        uses = {bonus.tile: bonus.kinds for bonus in family.each}
        uses |= {
            family.one_of_each.tile: family.one_of_each.kinds,
            family.any_five.tile: family.kinds,
        }
        wanted.update(item for tile in tiles for item in uses.get(tile, ()))
    return [item for item in Item if item in wanted]


def _ask_counts(
    interview: Interview, key: str, items: Iterable[Item], left: Counter[Item]
) -> Counter[Item]:
    counts: Counter[Item] = Counter()
    for item in items:
        counts[item] = interview.ask_number(
            f"{key}/{item}", questions.number(_(_ITEMS[item]), left[item])
        )
    left.subtract(counts)
    return counts
