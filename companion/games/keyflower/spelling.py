"""What is particular to Keyflower's lines: tiles with their values, boats, roads and lists."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product, takewhile

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Directive
from companion.notation.parser import Spelling
from companion.notation.terms import NONE, Term, flag, whole_number
from companion.notation.tokens import Cursor
from companion.notation.values import read_list
from companion.notation.vocabulary import Role, words_for
from companion.notation.words import Ambiguous, Gap, Word, is_loose, keyed
from companion.spelling import fold, nearest, squash
from scorers.keyflower.designs import Design, Group, Shelter, Storage
from scorers.keyflower.table import RESOURCES, UNSEEN, Animal, AnyItem, Expansion, Item, Seen
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, TILES, tiles_in

UNKNOWN = "-"  # a side whose figure is not given, as in -/7
BOAT_ORDER = "boat-order"
NOT_KNOWN = NONE.name  # as a boat order, it leaves a tie shared
# The tiles that pay for something which the player counts in the village.
COUNTING_TILES = ("sea-breese", "sea-bastion", "hillside", "ianvincible-ii")
ITEMS = tuple(str(item) for item in Item if item not in (Item.PURPLE, Item.WHEAT))
ANIMALS = tuple(map(str, Animal))

_STORABLE = tuple(item for item in ITEMS if item in RESOURCES)
_ON_CONTRACTS = (*ITEMS, str(Item.PURPLE), *map(str, AnyItem))
_STORED = N_("What lies on a tile goes after its colon, as in barn:3wood+2iron. The rest is loose.")
_FIELDS = N_("Give how many fields hold each animal, as in fields:3sheep+1cow.")
# These words are known only so that they can be refused with advice.
_ADVICE = {"loose": _STORED, "on": _STORED, **{f"{animal}-field": _FIELDS for animal in ANIMALS}}
_SEEN = r"[0-9]+/[0-9]+|-/[0-9]+|[0-9]+/-|[0-9]+"
_SIDE = r"-?([0-9]) ?([ab])(?![a-z])"
_BARE_SIDE = r"([1-4])([ab])(?![a-z0-9])"
_CHAIN = r"[^-\s:,;()]+(?:-[^-\s:,;()]+)+?(?=[.!]?(?:[\s,;)]|$))"


def tile_id(word: Word) -> str | None:
    """The tile that a word names, if it names one."""
    id = f"boat-{word.value}" if word.name == "boat" else word.name
    return id if id in TILES else None


def tile_word(id: str, upgraded: bool = False, extended: bool = False, value: str = "") -> Word:
    """The word for a tile."""
    if TILES[id].group is Group.SUMMER_BOAT:
        return keyed("boat", id.removeprefix("boat-"))
    name = id + ("++" if extended else "+" if upgraded else "")
    return Word(id, f"{name}:{value}" if value else name, value=value, upgraded=upgraded)


def listed(value: str) -> Counter[str]:
    """The things of a saved value such as `3wood+2iron`. Those given as 0 are among them."""
    return Counter({name: int(count) for count, name in re.findall("([0-9]+)([a-z]+)", value)})


def spell_list(counts: Mapping[str, int]) -> str:
    """The value for these things, always in the same order."""
    return "+".join(f"{counts[id]}{id}" for id in (*_ON_CONTRACTS, *ANIMALS) if id in counts)


def sides(value: str, upgraded: bool) -> Seen:
    """A saved figure, by side. One alone is on the side showing."""
    if not value:
        return UNSEEN
    both = value if "/" in value else f"{UNKNOWN}/{value}" if upgraded else f"{value}/{UNKNOWN}"
    front, back = (None if side == UNKNOWN else int(side) for side in both.split("/"))
    return front, back


def spell_sides(seen: Seen, upgraded: bool) -> str:
    """The shortest value that `sides` reads so."""
    if seen[not upgraded] is None:
        return "" if seen[upgraded] is None else str(seen[upgraded])
    return "/".join(UNKNOWN if side is None else str(side) for side in seen)


def _spelt(things: Iterable[Word]) -> str:
    counts: Counter[str] = Counter()
    for word in things:
        counts[word.name] += word.amount
    return spell_list(counts)


def _read_stored(cursor: Cursor) -> str:
    how = _("Give what lies on the tile as resources, as in barn:3wood+2iron.")
    return read_list(cursor, _STORABLE, _spelt, how)


def _read_fields(cursor: Cursor) -> str:
    return read_list(cursor, ANIMALS, _spelt, _(_FIELDS), ends_at_a_space=False)


def _read_contract(cursor: Cursor) -> str:
    how = _(
        "Give the items on the contract, as in contract:2wood+1saw. A white icon is resource, "
        "skill or worker."
    )
    value = spell_list(+listed(read_list(cursor, _ON_CONTRACTS, _spelt, how)))
    if not value:
        raise Refusal(how)
    return value


def _read_seen(cursor: Cursor) -> str:
    """The figure on the side showing, or those on both sides, as in `0/7`."""
    if not (found := cursor.take_match(_SEEN)) or cursor.peek().touches("/"):
        raise Refusal(_("Give the figure on the tile, as in 7, or on both its sides, as in 0/7."))
    figures = found[0].split("/")
    return "/".join(side if side == UNKNOWN else str(numbers.whole(side)) for side in figures)


def _read_flock(cursor: Cursor) -> str:
    """The Sheep shelter's sheep, and what it pays for each, as in `4x2`."""
    if not cursor.peek().number:
        raise Refusal(_("Give its sheep and what each one pays, as in sheep-shelter:4x2."))
    sheep = str(numbers.whole(cursor.take().number))
    return f"{sheep}x{_read_seen(cursor)}" if cursor.skip("x", "*") else sheep


def _read_boat_side(cursor: Cursor) -> str:
    found = cursor.take_match(_SIDE)
    if not found or f"boat-{found[1]}{found[2]}" not in TILES:
        raise Refusal(_("No summer boat has that number and side. Check it, as in boat:3b."))
    return found[1] + found[2]


def _read_roads(cursor: Cursor) -> str:
    """Chains of labels such as `a-b-c-a,c-d`. A tile listed after them is not one of them."""
    chains: list[list[str]] = []
    while not chains or cursor.peek().text == ",":
        start = cursor.position
        cursor.position += bool(chains)
        found = cursor.take_match(_CHAIN)
        labels = found[0].split("-") if found else []
        is_joined = any(label in chain for label in labels for chain in chains)
        if not found or (chains and not is_joined and _is_like_a_tile(found[0])):
            cursor.position = start
            break
        chains.append(["home" if label == "casa" else label for label in labels])
    if not chains or not all(label.isprintable() for chain in chains for label in chain):
        raise Refusal(_("Join the tiles along a road with -, as in a-b-c-a,c-d."))
    for first, second in (road for chain in chains for road in pairwise(chain)):
        if f"{first}-{second}".rstrip("+") in _two_word_tiles():
            message = N_(
                "{word} could be one tile or a road between two. Label a tile in one word, as in "
                "{label}."
            )
            raise Refusal(_(message, word=f"{first}-{second}", label=first + second))
    return ",".join(map("-".join, chains))


@cache
def _two_word_tiles() -> list[str]:
    return [id for id in tiles_in() if "-" in id and not id.startswith("boat-")]


def _is_like_a_tile(chain: str) -> bool:
    """Whether it names a tile, even cut short or mistyped."""
    names, typed = [squash(id) for id in TILES if "-" in id], squash(chain.rstrip("+"))
    is_begun = any(name.startswith(typed) for name in names)
    return len(chain.partition("-")[0]) > 2 and (is_begun or bool(nearest(typed, names, 0.8)))


def _special(cursor: Cursor) -> list[Word] | None:
    if (term := cursor.peek().term) and term.name in _ADVICE:
        raise Refusal(_(_ADVICE[term.name]))
    if cursor.peek(1).touches("a", "b") and (found := cursor.take_match(_BARE_SIDE)):
        other = "blue" if found[2] == "b" else "anvil"
        raise Ambiguous(f"boat:{found[0]}", found[1] + other)
    return None


def _sides_in_words(words: list[Word]) -> Iterator[list[Word]]:
    """`upgraded forge and well` may be one upgraded tile or two."""
    yield words
    for index, (first, second) in enumerate(pairwise(words)):
        are_tiles = all(
            word.name in TILES and TILES[word.name].is_upgradable for word in (first, second)
        )
        if not are_tiles or second.gap is not Gap.AND or first.upgraded == second.upgraded:
            continue
        said = fold(first.typed).split()[0] if first.upgraded else fold(second.typed).split()[-1]
        if said in words_for(Role.UPGRADED, "keyflower"):
            both = [
                tile_word(word.name, True, word.extended, word.value).placed_as(word)
                for word in (first, second)
            ]
            yield [*words[:index], *both, *words[index + 2 :]]


def _holding(tile: Word, goods: Sequence[Word]) -> Word:
    return tile_word(tile.name, tile.upgraded, tile.extended, _spelt(goods)).placed_as(tile)


def _could_hold(tile: Word, goods: Word) -> bool:
    pays = TILES[tile.name].pays if tile.name in TILES else None
    if not isinstance(pays, Storage) or goods.name not in _STORABLE or not goods.amount:
        return False
    return goods.name == Item.GOLD or pays.kind in (AnyItem.RESOURCE, goods.name)


def _stored_or_loose(words: list[Word]) -> Iterator[list[Word]]:
    """Goods beside an empty storage tile may lie on it, unless all of them are exact."""
    choices = []
    for index, tile in enumerate(words):
        held = [word for word in words if not tile.value and _could_hold(tile, word)]
        if held and is_loose([tile._replace(gap=Gap.SPACE), *held]):
            following = list(takewhile(held.__contains__, words[index + 1 :]))
            runs = [following[:end] for end in range(len(following), 0, -1)] or [held[:1], held]
            choices.append([(tile, run) for run in (*runs, [])])
    for choice in product(*choices[:4]):
        moved = [id(word) for _tile, run in choice for word in run]
        if len(moved) == len(set(moved)):
            filled = {id(tile): _holding(tile, run) for tile, run in choice}
            yield [filled.get(id(word), word) for word in words if id(word) not in moved]


def _tile(id: str, printed: Design) -> Term:
    expansion = printed.expansion or ""
    term = Term(id, value_is_optional=True, upgradable=printed.is_upgradable, expansion=expansion)
    if isinstance(printed.pays, Storage):
        return term._replace(value=_read_stored, example="3wood", if_none="0wood")
    if isinstance(printed.pays, Shelter):
        return term._replace(value=_read_flock, example="4x2", if_none="0")
    if printed.points == UNSEEN:
        return term._replace(value=_read_seen, example="3")
    return term._replace(value=whole_number, example="3") if id in COUNTING_TILES else term


def _key(name: str, expansion: str = "") -> Term:
    return Term(name, value=whole_number, example="3", expansion=expansion)


_FARMERS, _MERCHANTS = Expansion.FARMERS, Expansion.MERCHANTS
# Every word of a village.
TERMS = [
    *(_tile(id, tile) for id, tile in TILES.items() if tile.group is not Group.SUMMER_BOAT),
    *(Term(item, counted=True) for item in ITEMS),
    flag(str(Item.PURPLE)),
    Term("boat", value=_read_boat_side, example="3b"),
    _key("turn-order"),
    Term("roads", value=_read_roads, example="a-b-c-a"),
    *(Term(id, counted=True, expansion=_FARMERS) for id in (str(Item.WHEAT), *ANIMALS)),
    Term("fields", value=_read_fields, example="3sheep+1cow", expansion=_FARMERS),
    _key("all-fields", _FARMERS),
    Term("cart", value=_read_seen, example="3", expansion=_FARMERS),
    Term("contract", value=_read_contract, example="2wood+1saw", expansion=_MERCHANTS),
    _key(BOAT_ORDER, _FARMERS)._replace(if_none=NOT_KNOWN),
    _key(LEAVES_BEFORE_WINTER, _MERCHANTS)._replace(value_is_optional=True),
]
WITH = Directive("with", "farmers", terms=[flag(str(box)) for box in Expansion], may_be_none=True)
SPELLING = Spelling(
    terms=[*TERMS, *(Term(id, is_prose=True, is_label=id == "loose") for id in _ADVICE)],
    steps=[_sides_in_words, _stored_or_loose],
    hint=_STORED,
    special=_special,
    headings=["with"],
    has_one_entry=True,
)
