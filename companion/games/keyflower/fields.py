"""What is on a Keyflower table, declared once for the notation, the forms and the scorer."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from companion.core.game import Memory
from companion.fields.base import Context, Field, Words
from companion.fields.composite import Group, Many
from companion.fields.controls import Edits, Section, Stepper
from companion.fields.simple import Number, Tally
from companion.games.keyflower import expansions, figures, spelling
from companion.games.keyflower.items import Items
from companion.games.keyflower.names import PIECES, tile_name
from companion.games.keyflower.spelling import BOAT_ORDER, NOT_KNOWN, SPELLING, WITH
from companion.games.keyflower.tiles import MOST_READ, Tiles, tile_of, words_for
from companion.language import N_, _
from companion.notation import terms
from companion.notation.grammar import Grammar
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.terms import Term
from companion.notation.transcript import Transcript
from companion.notation.words import Word, extra_points, words_in
from scorers import Fault
from scorers.keyflower import RULEBOOK, Animal, AnyItem, Expansion, Item, Player, Table, limits
from scorers.keyflower.expansion_limits import MOST_CONTRACT_ITEMS, MOST_CONTRACTS
from scorers.keyflower.table import WORKERS, Contract, Icon, Road

_ICONS: dict[str, Icon] = {icon: icon for icon in (*Item, *AnyItem) if icon is not Item.WHEAT}
_COLOURS: dict[Icon, str] = {item: item for item in (*WORKERS, Item.PURPLE)}


def _count(name: str, least: int = 0, most: int = 99) -> Number:
    """A number that the player counts in the village, and that a form cannot do without."""
    return Number(name, PIECES, least=least, most=most, blank=None, is_required=True)


class RoundTrip(Number):
    """Sea Bastion's count, which may stay blank if the village's roads were typed."""

    def own_sections(self, value: int | None, context: Context) -> Sequence[Section]:
        if not context.record.roads:
            return super().own_sections(value, context)
        hint = _("Leave it blank, and it is worked out from the roads that were typed.")
        return [Section([Stepper(context.path, self.label, value, 0, self._most, hint)])]


class Roads(Field[tuple[Road, ...]]):
    """Chains of labels, as in `roads:a-b-c-a,c-d`. They are only typed, and a form keeps them."""

    blank = ()

    def terms(self) -> Iterable[Term]:
        return [terms.flag("roads")]

    def read(self, words: Words) -> tuple[Road, ...]:
        chains = (chain for word in words.named("roads") for chain in word.value.split(","))
        return tuple(road for chain in chains for road in pairwise(chain.split("-")))

    def spell(self, value: tuple[Road, ...]) -> list[str]:
        chains: list[list[str]] = []
        for start, end in value:
            if chains and chains[-1][-1] == start:
                chains[-1].append(end)
            else:
                chains.append([start, end])
        return ["roads:" + ",".join(map("-".join, chains))] if chains else []


class Listed(Tally[Any]):
    """A count of each kind, saved as one word such as `fields:3sheep+1cow`."""

    def __init__(self, name: str, kinds: Iterable[str], most: int = 99) -> None:
        super().__init__(PIECES, kinds, most, _COLOURS)
        self._name = name

    def terms(self) -> Iterable[Term]:
        return [terms.flag(self._name)]

    def read(self, words: Words) -> Mapping[Any, int]:
        counts = sum((spelling.listed(word.value) for word in words.named(self._name)), Counter())
        return {kind: counts[kind] for kind in self._kinds if counts[kind]}

    def spell(self, value: Mapping[Any, int]) -> list[str]:
        return [f"{self._name}:{spelling.spell_list(value)}"] if value else []

    def own_sections(self, value: Mapping[Any, int], context: Context) -> Sequence[Section]:
        """Hints and words that are about loose items do not apply here."""
        [section] = super().own_sections(value, context)
        steppers = [
            stepper._replace(hint="", word="")
            for stepper in section.controls
            if isinstance(stepper, Stepper)
        ]
        return [Section(steppers)]


class Contracts(Many[Contract]):
    """A fault in one contract points at its own word."""

    def read(self, words: Words) -> tuple[Contract, ...]:
        own = list(islice(words.named("contract"), MOST_READ))
        for index, word in enumerate(own):
            words.transcript.mark(word, *words.place, "contract", index)
        listings = (spelling.listed(word.value).items() for word in own)
        return tuple({_ICONS[name]: count for name, count in listing} for listing in listings)


class Village(Group[Player]):
    """A tile's count is spelt in the tile's own word, and leaves the village with the tile."""

    def spell(self, value: Player) -> list[str]:
        words = super().spell(_without_stray_counts(value))
        counted = {word.partition(":")[0] for word in words if ":" in word}
        return [word for word in words if word not in counted]

    def edited(self, value: Player, edits: Edits, path: str) -> Player:
        village = _without_stray_counts(super().edited(value, edits, path))
        has_lost_bastion = "sea-bastion" in value.tile_ids - village.tile_ids
        is_counted = village.round_trip is not None
        return village._replace(roads=()) if has_lost_bastion or is_counted else village


def _without_stray_counts(village: Player) -> Player:
    held = village.tile_ids
    return village._replace(
        river_boats=village.river_boats if "sea-breese" in held else None,
        round_trip=village.round_trip if "sea-bastion" in held else None,
        hillside_tiles=village.hillside_tiles if "hillside" in held else None,
        upgrade_icons=village.upgrade_icons if "ianvincible-ii" in held else None,
    )


def _for_its_tile(count: Number) -> Number:
    return count.shown(
        lambda at: tile_name(count.name), when=lambda at: count.name in at.record.tile_ids
    )


def _has_farmers(at: Context) -> bool:
    return Expansion.FARMERS in at.table.expansions


VILLAGE = Village(
    Player(""),
    tiles=Tiles(),
    turn_order=Many(
        Number("turn-order-tiles", PIECES, most=limits.TURN_ORDER_TILES),
        _count("turn-order", most=limits.SIDES).shown(N_("Turn-order tile {n}")),
    ).shown(page=N_("Counts")),
    river_boats=_for_its_tile(_count("sea-breese", most=limits.MOST_RIVER_BOATS_WITH_EXPANSIONS)),
    round_trip=_for_its_tile(
        RoundTrip("sea-bastion", PIECES, most=limits.MOST_ROADS, blank=None, is_required=True)
    ),
    roads=Roads(),
    hillside_tiles=_for_its_tile(_count("hillside", least=1)),
    upgrade_icons=_for_its_tile(_count("ianvincible-ii")),
    fields=Listed("fields", Animal).shown(
        N_("Count fields, not animals"),
        N_("A field counts once for each kind in it. Leave out the Sheep shelter's sheep."),
        when=_has_farmers,
    ),
    contracts=Contracts(
        Number("contract", PIECES, most=MOST_CONTRACTS),
        Listed("contract", _ICONS.values(), MOST_CONTRACT_ITEMS).shown(
            N_("What the contract asks for"), page=N_("Contract {n}")
        ),
        N_("Contract {n} asks for nothing. Give its items."),
    ).shown(N_("The Merchants"), when=lambda at: Expansion.MERCHANTS in at.table.expansions),
    items=Items(PIECES, Item).shown(page=N_("Items that count")),
    # Only the purple marker, as an animal, can need a field that lacks its kind.
    all_fields=_count("all-fields").shown(
        N_("For the purple marker"),
        when=lambda at: _has_farmers(at) and bool(at.record.items.get(Item.PURPLE)),
    ),
)
GRAMMAR = Grammar("keyflower", VILLAGE.terms(), [WITH], RULEBOOK, SPELLING)


def build(transcript: Transcript) -> Table:
    """Words that cannot stand at this table are refused, and left out."""
    in_play, players = expansions.in_play(transcript), []
    for seat, said in enumerate(transcript.by_seat()):
        own = list(_allowed(transcript, words_in(said), in_play))
        words = Words(own, transcript, seat)
        order = words.only_value(BOAT_ORDER) or NOT_KNOWN
        village = (VILLAGE.read(words) if own else VILLAGE.blank)._replace(
            name=transcript.names[seat],
            extra=extra_points(own),
            boat_order=None if order == NOT_KNOWN else int(order),
        )
        players.append(village)
    return Table(tuple(players), in_play)


def supply(lines: Sequence[str], faults: Sequence[Fault], memory: Memory) -> list[str]:
    """Adds the missing figures that we know, so that a play holds all that it was scored with."""
    supplied = list(lines)
    for figure in (figures.lacking(fault) for fault in faults if fault.code == figures.NEEDED):
        if figure.key in memory:
            supplied = _with_figure(supplied, figure, int(memory[figure.key]))
    return supplied


def _with_figure(lines: Sequence[str], figure: figures.Figure, number: int) -> list[str]:
    """The lines, with this number written beside its tile."""
    transcript, changed = Transcript(GRAMMAR, lines, saved=True), list(lines)
    carts = (word.value for word in words_in(transcript.statements) if word.name == "cart")
    cart = next(carts, "") if figure.tile == "paddock" else ""

    def rewritten(word: Word) -> list[Word]:
        if word.name == figure.tile:
            return words_for(figure.put(tile_of(word, cart), number))
        return [] if cart and word.name == "cart" else [word]

    for statement in transcript.statements:
        words = tuple(new for word in statement.words for new in rewritten(word))
        if words != statement.words:
            changed[statement.line - 1] = transcript.spell(statement._replace(words=words))
    return changed


def _allowed(
    transcript: Transcript, words: Sequence[Word], in_play: Collection[Expansion]
) -> Iterator[Word]:
    has_paddock = any(word.name == "paddock" for word in words)
    for word in words:
        if len(transcript.problems) > MOST_PROBLEMS:
            return
        if why := expansions.why_not(word, in_play):
            transcript.refuse(word, why)
        elif word.name in spelling.ANIMALS:
            message = _("Fields score, not animals. Say how many hold each: fields:3sheep+1cow.")
            transcript.refuse(word, message)
        elif word.name == "cart" and not has_paddock:
            transcript.refuse(word, _("Only the Paddock's cart is typed. Add paddock."))
        else:
            yield word
