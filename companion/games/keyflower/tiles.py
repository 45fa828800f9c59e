"""The field for a village's tiles. What is asked about a tile follows from its record."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from companion import language
from companion.core.game import Memory
from companion.fields.base import Context, Field, Words, edits_under, join
from companion.fields.controls import Edits, Layout, Option, Section, Select, Stepper, Switch
from companion.games.keyflower import expansions, figures, spelling
from companion.games.keyflower.names import PIECES, tile_name
from companion.language import N_, _
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import Term
from companion.notation.words import Word, keyed
from scorers.keyflower import Expansion, Item, Player, Tile
from scorers.keyflower.designs import Group, Shelter, Storage
from scorers.keyflower.rules import Rules
from scorers.keyflower.table import RESOURCES, UNSEEN, AnyItem
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, SUPPLY, TILES, cardboard
from scorers.keyflower.uses import usable_items

HOME = Tile("home")
MOST_READ = len(TILES) + MOST_PROBLEMS  # More tiles or contracts would only repeat the refusal.
_SIDES = {"basic": N_("basic"), "upgraded": N_("upgraded"), "extended": N_("extended")}
# Each group's title, and the colour that stands for its season.
_SEASONS = {
    Group.SPRING: (N_("Spring"), "green"),
    Group.SUMMER: (N_("Summer"), "yellow"),
    Group.SUMMER_BOAT: (N_("Summer boats"), "yellow"),
    Group.AUTUMN: (N_("Autumn"), "orange"),
    Group.WINTER: (N_("Winter"), "blue"),
    Group.WINTER_BOAT: (N_("Winter boats"), "blue"),
}


class Surroundings(NamedTuple):
    """What a village's form knows of its table. `owners` has the rival who holds each tile."""

    expansions: frozenset[Expansion]
    owners: Mapping[str, str]
    rules: Rules
    memory: Memory


class Tiles(Field[tuple[Tile, ...]]):
    """A tick for each tile, then the sides of those ticked, then what lies on them."""

    blank = ()

    def terms(self) -> Iterable[Term]:
        others = ("boat", "cart", LEAVES_BEFORE_WINTER)
        return [term for term in spelling.TERMS if term.name in TILES or term.name in others]

    def read(self, words: Words) -> tuple[Tile, ...]:
        cart, tiles = words.only_value("cart") or "", []
        named = (
            word for word in words if spelling.tile_id(word) or word.name == LEAVES_BEFORE_WINTER
        )
        for word in islice(named, MOST_READ):
            tiles.append(tile := tile_of(word, cart))
            for place in (tile.id, *tile.stored):
                words.transcript.mark(word, *words.place, place)
        return tuple(tiles)

    def spell(self, value: tuple[Tile, ...]) -> list[str]:
        """Everyone has a home, so a basic one is left out."""
        return [word.spelling for tile in value if tile != HOME for word in words_for(tile)]

    def edited(self, value: tuple[Tile, ...], edits: Edits, path: str) -> tuple[Tile, ...]:
        held, own = {tile.id: tile for tile in value}, edits_under(path, edits)
        touched = {key.partition("/")[0] for key in own if "/" in key}
        tiles = (held.get(id, Tile(id)) for id in TILES if id == HOME.id or own.get(id, id in held))
        return tuple(_edited(tile, own, tile.id) if tile.id in touched else tile for tile in tiles)

    def own_sections(self, value: tuple[Tile, ...], context: Context) -> Sequence[Section]:
        may_extend = Expansion.MERCHANTS in context.table.expansions
        sides = [
            _side(context.path, tile.id, _side_of(tile), may_extend or tile.extended)
            for tile in value
            if _side_matters(tile, context.table)
        ]
        details = [*_printed_figures(context), *_stored_resources(context)]
        return [
            *_ticks(context),
            Section(sides, _("The side that is up"), page=_("Sides")),
            *(first._replace(page=_("On the tiles")) for first in details[:1]),
            *details[1:],
        ]


def tile_of(word: Word, cart: str = "") -> Tile:
    """The tile that a word names, with all that the word says of it."""
    id = spelling.tile_id(word) or word.name
    if id not in TILES or not TILES[id].is_upgradable:
        return Tile(id)
    design, tile = TILES[id], Tile(id, word.upgraded, extended=word.extended)
    if isinstance(design.pays, Storage):
        stored = spelling.listed(word.value).items()
        return tile._replace(stored={Item(name): count for name, count in stored if count})
    if isinstance(design.pays, Shelter):
        sheep, _times, rate = word.value.partition("x")
        return tile._replace(sheep=int(sheep or 0), rate=spelling.sides(rate, word.upgraded))
    if design.transport == UNSEEN:
        tile = tile._replace(transport=spelling.sides(cart, word.upgraded))
    return tile._replace(points=spelling.sides(word.value, word.upgraded))


def words_for(tile: Tile) -> list[Word]:
    """The tile's own word and, for the Paddock, its cart."""
    points, cart, rate = (
        spelling.spell_sides(seen, tile.upgraded)
        for seen in (tile.points, tile.transport, tile.rate)
    )
    stored = spelling.spell_list({item: count for item, count in tile.stored.items() if count})
    value = f"{tile.sheep}x{rate}" if rate else str(tile.sheep or stored or points)
    word = spelling.tile_word(tile.id, tile.upgraded, tile.extended, value)
    return [word, keyed("cart", cart)] if cart else [word]


def edited_counts(counts: Mapping[Item, int], edits: Edits, path: str) -> dict[Item, int]:
    """An item that is set to 0 keeps its place, so that its field does not vanish meanwhile."""
    return {
        item: int(edits.get(join(path, item), counts.get(item)) or 0)
        for item in Item
        if item in counts or join(path, item) in edits
    }


def storage_tiles(player: Player) -> list[Tile]:
    """Those that score the resources lying on them."""
    return [tile for tile in player.tiles if isinstance(TILES[tile.id].pays, Storage)]


def _edited(tile: Tile, edits: Edits, path: str) -> Tile:
    side = edits.get(join(path, "side"), _side_of(tile))
    for figure in figures.printed_on(tile.id):
        number = edits.get(join(path, figure.path), figure.on(tile))
        tile = figure.put(tile, number if isinstance(number, int) else None)
    return tile._replace(
        upgraded=side != "basic",
        extended=side == "extended",
        stored=edited_counts(tile.stored, edits, path),
        sheep=int(edits.get(join(path, "sheep"), tile.sheep) or 0),
    )


def _ticks(context: Context) -> Sequence[Section]:
    table, held = context.table, context.record.tile_ids
    owners = frozenset(table.owners.items())
    return _tick_sections(context.path, held, table.expansions, owners)


@language.cached
def _tick_sections(
    path: str,
    held: frozenset[str],
    in_play: frozenset[Expansion],
    owned: frozenset[tuple[str, str]],
) -> Sequence[Section]:
    """Rivals' tiles come last, so that a few letters find a free tile first."""
    owners = dict(owned)
    offered = [
        id
        for id in sorted(TILES)
        if id != HOME.id and (id in held or TILES[id].expansion in (None, *in_play))
    ]

    def tick(id: str) -> Switch:
        label = tile_name(id)
        if owner := owners.get(cardboard(id)):
            label = _("{tile}, now with {owner}", tile=label, owner=owner)
        return Switch(join(path, id), label, id in held, word=id)

    home = tick(HOME.id)._replace(label=_("Home (everyone has one)"))
    hint = _(
        "Turn-order tiles and items come later. In play: {expansions}.",
        expansions=expansions.in_words(in_play),
    )
    sections = [Section([home], "", hint, Layout.TICKS, _("Tick your tiles"))]
    for group, (title, colour) in _SEASONS.items():
        own = (id for id in offered if TILES[id].group is group)
        if free := [tick(id) for id in own if cardboard(id) not in owners]:
            sections.append(Section(free, _(title), layout=Layout.TICKS, colour=colour))
    if taken := [tick(id) for id in offered if cardboard(id) in owners]:
        sections.append(Section(taken, _("Held by other players"), layout=Layout.TICKS))
    return sections


def _side_of(tile: Tile) -> str:
    return "extended" if tile.extended else "upgraded" if tile.upgraded else "basic"


def _side_matters(tile: Tile, table: Surroundings) -> bool:
    """The Merchants pay for any upgrade or extension, even of a tile that shows no points."""
    design = TILES[tile.id]
    may_score = design.points != (0, 0) or design.pays or Expansion.MERCHANTS in table.expansions
    return design.is_upgradable and bool(may_score or tile.extended)


@language.cached
def _side(path: str, id: str, up: str, may_extend: bool) -> Select:
    """The hint tells the two sides apart by what is printed on them."""
    design, hint = TILES[id], ""
    if isinstance(design.pays, Storage):
        basic, upgraded = design.pays.rate
        hint = _(
            "Basic pays {basic} a resource, upgraded {upgraded}.", basic=basic, upgraded=upgraded
        )
    elif any(design.points):
        front, back = design.points
        hint = _("Basic shows {basic} points, upgraded {upgraded}.", basic=front, upgraded=back)
    options = [Option(side, _(_SIDES[side])) for side in _SIDES if may_extend or side != "extended"]
    return Select(join(path, f"{id}/side"), tile_name(id), up, options, hint)


def _printed_figures(context: Context) -> Iterator[Section]:
    """A figure that is remembered is filled in, and can be corrected here."""
    table, village = context.table, context.record
    asked, needed = figures.asked_of(village, table.rules), figures.needed_by(village, table.rules)
    for tile in figures.filled_in(village, asked, table.memory).tiles:
        path = join(context.path, tile.id)
        steppers = [
            Stepper(
                join(path, figure.path),
                figure.label,
                figure.on(tile),
                hint=_("Read it off the tile. It is remembered for later plays."),
                is_required=figure in needed,
            )
            for figure in asked
            if figure.tile == tile.id
        ]
        if isinstance(TILES[tile.id].pays, Shelter):
            steppers.insert(0, Stepper(join(path, "sheep"), _("Sheep in its field"), tile.sheep))
        if steppers:
            yield Section(steppers, tile_name(tile.id))


def _stored_resources(context: Context) -> Iterator[Section]:
    """A resource of the wrong kind is asked for too if it can score elsewhere.

    Contracts can use any resource, and come later in the form.
    """
    village = context.record
    has_contracts = Expansion.MERCHANTS in context.table.expansions
    for tile in storage_tiles(village):
        pays = TILES[tile.id].pays
        assert isinstance(pays, Storage)
        wanted = {pays.kind, *usable_items(village), *tile.stored}
        steppers = [
            Stepper(
                join(context.path, f"{tile.id}/{item}"),
                _("{item} on it", item=PIECES.label(item)),
                tile.stored.get(item, 0),
                most=SUPPLY[item],
            )
            for item in RESOURCES
            if item in wanted or AnyItem.RESOURCE in wanted or has_contracts
        ]
        title = _("Lying on {tile} itself", tile=tile_name(tile.id))
        yield Section(steppers, title, _("Resources elsewhere in the village come later."))
