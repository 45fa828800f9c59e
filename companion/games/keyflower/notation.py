"""Keyflower's words."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.errors import Refusal
from companion.games.keyflower import values
from companion.games.keyflower.phrases import PARTS, PHRASES
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import NOTHING, Directive, Grammar, words_of
from companion.notation.problems import Problem
from companion.notation.tokens import Cursor, Gap
from companion.notation.vocabulary import SHORTEST_PREFIX, Term, Vocabulary
from companion.notation.words import Word, counted, keyed, whole_value
from scorers.keyflower import RULEBOOK
from scorers.keyflower.designs import Design, Group, Shelter, Storage
from scorers.keyflower.table import RESOURCES, UNSEEN
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, TILES, tiles_in

BOAT_ORDER = "boat-order"
NOT_KNOWN = "none"  # as a boat order, it leaves a tie shared
# The tiles that pay for something which the player counts in the village.
COUNTING_TILES = ("sea-breese", "sea-bastion", "hillside", "ianvincible-ii")

_BASE_TILES = [id for id, tile in tiles_in().items() if tile.group is not Group.SUMMER_BOAT]
_BOAT_WORDS = ("boat", "barco")
_BARE_SIDE = re.compile("[1-4][ab]")
_ROAD_CHAIN = re.compile(r"[^-:]+(-[^-:]+)+")
_BREAK = re.compile("[ ,;、]")
_OTHER_NAMES = {
    "home": "casa",
    "key-market": "ket-market",
    "craftsmans-guild": "craftmans-guild",
    "ianvincible": "lanvincible",
    "ianvincible-ii": "lanvincible-ii",
}
_COMMON_SLIPS = {
    "jeweller": "jeweler",
    "craftsmans-guild": "craftsmens-guild craftmens-guild "
    "craftsmen-guild craftsman-guild craftsmen",
    "mercers-guild": "mercer-guild",
    "keythedral": "cathedral",
    "sea-breese": "sea-breeze",
    "sea-breese-ii": "sea-breeze-ii",
    "ianvincible": "invincible",
    "ianvincible-ii": "invincible-ii",
    "peddler": "pedlar",
    "shepherds-hut": "shepherd-hut",
}
_EXPANSIONS = Vocabulary(
    [
        Term("farmers", "granjeros", "the-farmers los-granjeros"),
        Term("merchants", "mercaderes", "the-merchants los-mercaderes"),
    ]
)


def tile_id(word: Word) -> str | None:
    """The tile that a word names, if it names one."""
    id = f"boat-{word.value}" if word.name == "boat" else word.name
    return id if id in TILES else None


def pluses_of(word: Word) -> str:
    """The signs after a tile's name."""
    return "++" if word.extended else "+" if word.upgraded else ""


def tile_word(id: str, upgraded: bool = False, extended: bool = False, value: str = "") -> Word:
    """The word for a tile."""
    if TILES[id].group is Group.SUMMER_BOAT:
        return keyed("boat", id.removeprefix("boat-"))
    name = id + ("++" if extended else "+" if upgraded else "")
    return Word(id, f"{name}:{value}" if value else name, value=value, upgraded=upgraded)


def read_roads(text: str, cursor: Cursor) -> str:
    """Chains of labels such as `a-b-c-a,c-d`."""
    chains = [text]
    while _ROAD_CHAIN.fullmatch(following := cursor.peek(Gap.TIGHT_COMMA, Gap.COMMA)):
        is_joined = not set(following.split("-")).isdisjoint("-".join(chains).split("-"))
        if not is_joined and _is_like_a_tile(following):
            break
        chains.append(cursor.take())
        if is_joined and following.rstrip("+") in _BASE_TILES:
            raise Refusal(
                _("{word} could be a tile or a road. Put the tile before roads:.", word=following)
            )
    for chain in chains:
        if not _ROAD_CHAIN.fullmatch(chain) or not chain.isprintable() or _BREAK.search(chain):
            raise Refusal(_("Join the tiles along a road with -, as in a-b-c-a,c-d."))
        for first, second in pairwise(chain.split("-")):
            if f"{first}-{second}" in _BASE_TILES:
                raise Refusal(
                    _(
                        "{word} could be one tile or a road between two. Label a tile in one "
                        "word, as in {label}.",
                        word=f"{first}-{second}",
                        label=first + second,
                    )
                )
    return ",".join(
        "-".join("home" if it == "casa" else it for it in chain.split("-")) for chain in chains
    )


def _is_like_a_tile(chain: str) -> bool:
    """A tile listed after the roads must not pass for one of them, even cut short or mistyped."""
    first, *others = chain.rstrip("+").split("-")
    if len(first) < SHORTEST_PREFIX or len(others) > 2:
        return False
    if first in _BOAT_WORDS or GRAMMAR.vocabulary.exact(chain.rstrip("+")):
        return True
    return bool(_TWO_WORD_NAMES.by_halves(first, others[0]) or _TWO_WORD_NAMES.guess(chain, 0.8))


def _boat_side(text: str, cursor: Cursor) -> str:
    if numbers.is_digits(text) and cursor.peek(Gap.SPACE) in ("a", "b"):
        text += cursor.take()
    if f"boat-{text}" not in TILES:
        raise Refusal(_("No summer boat has that number and side. Check it, as in boat:3b."))
    return text


def _boat_order(text: str, cursor: Cursor) -> str:
    return NOT_KNOWN if NOTHING.exact(text) else whole_value(text, cursor)


def _special(cursor: Cursor) -> list[Word]:
    return _summer_boat(cursor) or _wheat_before_fields(cursor)


def _summer_boat(cursor: Cursor) -> list[Word]:
    if _BARE_SIDE.fullmatch(side := cursor.peek()):
        cursor.take()
        other = side[0] + ("blue" if side[1] == "b" else "anvil")
        raise Refusal(
            _(
                "This could be {words}. Type more of it.",
                words=_("{others} or {last}", others=f"boat:{side}", last=other),
            )
        )
    if (
        cursor.peek() in _BOAT_WORDS
        and f"boat-{(side := cursor.peek(Gap.SPACE, ahead=1))}" in TILES
    ):
        cursor.position += 2
        return [keyed("boat", side)]
    return []


def _wheat_before_fields(cursor: Cursor) -> list[Word]:
    """`3wheat fields:2sheep` does not name the Wheat field."""
    length = 2 if numbers.is_digits(cursor.peek()) else 1
    if not cursor.peek(ahead=length).startswith("fields"):
        return []
    found = re.fullmatch("([0-9]*)wheat", "".join(cursor.peek(ahead=it) for it in range(length)))
    if not found:
        return []
    cursor.position += length
    return [counted("wheat", numbers.whole(found[1] or "1"))]


def _review(words: Sequence[Word]) -> Iterator[Problem]:
    """In `barn 3 wood` the wood is loose, as it always was, but it may well lie on the Barn."""
    for tile, goods in pairwise(words):
        pays = TILES[tile.name].pays if tile.name in TILES else None
        if not isinstance(pays, Storage) or tile.value or goods.name not in RESOURCES:
            continue
        if goods.gap == " " and goods.typed != goods.spelling:  # unlike a line that we wrote
            message = _(
                "This is read as loose. If it lies on the tile, write {word}; if not, put a comma "
                "before it.",
                word=f"{tile.spelling}:{goods.spelling}",
            )
            yield Problem(message, goods.line, goods.typed, is_warning=True)


def _tile(id: str, printed: Design) -> Term:
    term = Term(
        id,
        _OTHER_NAMES.get(id, ""),
        _COMMON_SLIPS.get(id, ""),
        value_is_optional=True,
        upgradable=printed.is_upgradable,
        is_added=printed.expansion is not None,
    )
    if isinstance(printed.pays, Storage):
        return term._replace(value=values.read_stored, example="3wood")
    if isinstance(printed.pays, Shelter):
        return term._replace(value=values.read_flock, example="4x2")
    if printed.points == UNSEEN:
        return term._replace(value=values.read_seen, example="3")
    return term._replace(value=whole_value, example="3") if id in COUNTING_TILES else term


_OF_EXPANSIONS = [
    Term("wheat", "trigo", counted=True),
    Term("fields", "campos", value=values.read_fields, example="3sheep+1cow"),
    Term("all-fields", "todos-los-campos", "todos-campos", value=whole_value, example="6"),
    Term("cart", "carro", value=values.read_seen, example="3"),
    Term("contract", "contrato", value=values.read_contract, example="2wood+1saw"),
    Term(BOAT_ORDER, "orden-barco", "orden-de-barco", value=_boat_order, example="1"),
    Term(LEAVES_BEFORE_WINTER, value=whole_value, value_is_optional=True, in_full=True),
    *(term._replace(in_full=True) for term in values.ANIMALS),  # only to say where they belong
]
GRAMMAR = Grammar(
    [
        *(_tile(id, it) for id, it in TILES.items() if it.group is not Group.SUMMER_BOAT),
        *values.ITEMS,
        values.PURPLE,
        Term("boat", "barco", value=_boat_side, example="3b"),
        Term("turn-order", "orden", "orden-turno", value=whole_value, example="3"),
        Term("roads", "caminos", value=read_roads, example="a-b-c-a"),
        *(term._replace(is_added=True) for term in _OF_EXPANSIONS),
    ],
    [Directive(Term("with", "con"), "farmers", rest=words_of(_EXPANSIONS), may_be_none=True)],
    RULEBOOK,
    special=_special,
    phrases=PHRASES,
    parts=PARTS,
    review=_review,
)
_TWO_WORD_NAMES = Vocabulary(
    term for term in GRAMMAR.vocabulary.terms if "-" in term.name and not term.is_added
)
