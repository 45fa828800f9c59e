"""The field for the resources, skills and workers that lie on no storage tile."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion import language
from companion.fields.base import Context, join
from companion.fields.controls import Edits, Section, Stepper, Switch
from companion.fields.simple import Tally
from companion.games.keyflower.names import PIECES, tile_name
from companion.games.keyflower.tiles import edited_counts, storage_tiles
from companion.language import N_, _, one_of
from scorers.keyflower import Expansion, Item, Tile
from scorers.keyflower.table import RESOURCES, SKILLS, WORKERS
from scorers.keyflower.tiles import SUPPLY
from scorers.keyflower.uses import usable_items

COUNT_THE_REST = N_("Count other items, for advice")
_FAMILIES = {
    RESOURCES: N_("Resources anywhere in the village"),
    (Item.WHEAT,): N_("Wheat, behind your screen too"),
    SKILLS: N_("Skills, behind your screen too"),
    WORKERS: N_("Workers, behind your screen too"),
}


class Items(Tally[Item]):
    """A form asks for the items that the village can use, and for any that have a count, even 0.

    Advice needs the others too, so a switch gives them all a count.
    """

    def spell(self, value: Mapping[Item, int]) -> list[str]:
        counted = super().spell({**value, Item.PURPLE: 0})
        return [*counted, Item.PURPLE] if value.get(Item.PURPLE) else counted

    def edited(self, value: Mapping[Item, int], edits: Edits, path: str) -> Mapping[Item, int]:
        counts = edited_counts(value, edits, path)
        match edits.get(join(path, "all")):
            case True:
                return with_every_item(counts)
            case False:
                return {item: count for item, count in counts.items() if count}
        return counts

    def own_sections(self, value: Mapping[Item, int], context: Context) -> Sequence[Section]:
        usable = usable_items(context.record)
        unused = [item for item in Item if item not in usable]
        if Expansion.FARMERS not in context.table.expansions and not value.get(Item.WHEAT):
            unused = [item for item in unused if item is not Item.WHEAT]
        purple = Switch(
            join(context.path, Item.PURPLE),
            PIECES.label(Item.PURPLE),
            bool(value.get(Item.PURPLE)),
            PIECES.hint(Item.PURPLE),
            colour=Item.PURPLE,
            word=Item.PURPLE,
        )
        rest = Switch(
            join(context.path, "all"),
            _(COUNT_THE_REST),
            set(unused) <= set(value),
            _("No tile of yours can use them, so they do not change your score."),
        )
        first, *others = _families(usable, context)
        return [
            first._replace(hint=_("Only what your tiles can use is asked for.")),
            *others,
            Section([purple, rest] if unused else [purple], _("Also")),
            *_families([item for item in unused if item in value], context),
        ]


def with_every_item(counts: Mapping[Item, int]) -> dict[Item, int]:
    """The counts, with a 0 for each item that has none, so that a form asks for them all."""
    return {item: counts.get(item, 0) for item in Item}


def _families(items: Collection[Item], context: Context) -> Iterator[Section]:
    stores, counts = storage_tiles(context.record), context.record.items
    for family, title in _FAMILIES.items():
        beside = stores if family == RESOURCES else []
        steppers = [
            _stepper(context.path, item, counts.get(item, 0), _stored(item, beside))
            for item in family
            if item in items
        ]
        if steppers and beside:
            tiles = one_of(tile_name(tile.id) for tile in beside)
            yield Section(steppers, _("Resources that are not on {tiles}", tiles=tiles))
        elif steppers:
            yield Section(steppers, _(title))


def _stored(item: Item, stores: Sequence[Tile]) -> int | None:
    return sum(tile.stored.get(item, 0) for tile in stores) if stores else None


@language.cached
def _stepper(path: str, item: Item, count: int, stored: int | None) -> Stepper:
    """Beside a storage tile, a resource's own label says to leave out what is `stored` there."""
    label, hint = PIECES.label(item), PIECES.hint(item)
    if stored is not None:
        label = _("{item} elsewhere", item=label)
    if stored:
        hint = _("Leave out the {items} on storage tiles.", items=PIECES.counted(item, stored))
    colour = item if item in WORKERS else ""
    return Stepper(join(path, item), label, count, 0, SUPPLY.get(item, 99), hint, colour, word=item)
