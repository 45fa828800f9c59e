"""The field for the resources, skills and workers that lie on no storage tile."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion.fields.base import Context, join
from companion.fields.controls import Edits, Section, Stepper, Switch
from companion.fields.simple import Tally
from companion.games.keyflower.names import PIECES, tile_name
from companion.games.keyflower.tiles import edited_counts, storage_tiles
from companion.language import N_, _, one_of
from scorers.keyflower import Expansion, Item, Player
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
    stores = [tile_name(tile.id) for tile in storage_tiles(context.record)]
    for family, title in _FAMILIES.items():
        steppers = [
            _stepper(item, context.record, context.path) for item in family if item in items
        ]
        if steppers and stores and family == RESOURCES:
            yield Section(steppers, _("Resources that are not on {tiles}", tiles=one_of(stores)))
        elif steppers:
            yield Section(steppers, _(title))


def _stepper(item: Item, village: Player, path: str) -> Stepper:
    """Beside a storage tile, a resource's own label says to leave out what lies there."""
    label, hint = PIECES.label(item), PIECES.hint(item)
    if item in RESOURCES and (stores := storage_tiles(village)):
        label = _("{item} elsewhere", item=label)
        if stored := sum(tile.stored.get(item, 0) for tile in stores):
            hint = _("Leave out the {items} on storage tiles.", items=PIECES.counted(item, stored))
    count, colour = village.items.get(item, 0), item if item in WORKERS else ""
    return Stepper(join(path, item), label, count, 0, SUPPLY.get(item, 99), hint, colour, word=item)
