"""Keyflower's words, and the table they describe."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from companion.errors import Refusal
from companion.games.keyflower.phrases import PARTS, PHRASES
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import NOTHING, Grammar
from companion.notation.lists import counts_of, read_list, things_in
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.statements import extra_points, words_in
from companion.notation.tokens import Cursor, Gap
from companion.notation.transcript import Transcript
from companion.notation.vocabulary import SHORTEST_PREFIX, Term, Vocabulary
from companion.notation.words import Word, keyed, whole_value
from scorers.keyflower import RULEBOOK, Item, Player, Table, Tile
from scorers.keyflower.designs import Group, Storage
from scorers.keyflower.table import RESOURCES
from scorers.keyflower.tiles import TILES, tiles_in

_NAMED_TILES = [id for id, tile in tiles_in().items() if tile.group is not Group.SUMMER_BOAT]
_BOAT_WORDS = ("boat", "barco")
_BOAT_SIDE = re.compile("[1-4][ab]")
_ROAD_CHAIN = re.compile(r"[^-:]+(-[^-:]+)+")
_BREAK = re.compile("[ ,;、]")
_OTHER_NAMES = {
    "home": "casa",
    "key-market": "ket-market",
    "craftsmans-guild": "craftmans-guild",
    "ianvincible": "lanvincible",
}
_COMMON_SLIPS = {
    "jeweller": "jeweler",
    "craftsmans-guild": "craftsmens-guild craftsmen-guild craftsman-guild craftsmen",
    "mercers-guild": "mercer-guild",
    "keythedral": "cathedral",
    "sea-breese": "sea-breeze",
    "ianvincible": "invincible",
    "peddler": "pedlar",
}

ITEMS = [
    Term("wood", "madera", counted=True),
    Term("stone", "piedra", counted=True),
    Term("iron", "hierro", counted=True),
    Term("gold", "oro", counted=True),
    Term("anvil", "yunque", counted=True),
    Term("pick", "pico", exact="pickaxe", counted=True),
    Term("saw", "sierra", counted=True),
    Term("red", "rojo", exact="roja", counted=True),
    Term("blue", "azul", counted=True),
    Term("yellow", "amarillo", exact="amarilla", counted=True),
    Term("green", "verde", counted=True),
]
_STORABLE = Vocabulary(term for term in ITEMS if term.name in RESOURCES)


def stored_items(text: str) -> Counter[Item]:
    """What lies on a storage tile, from a value such as `3wood+2iron`."""
    return Counter({Item(name): n for name, n in counts_of(things_in(text, _STORABLE)).items()})


def spell_stored(stored: Mapping[Any, int]) -> str:
    """The value for what lies on a storage tile, from the count of each resource."""
    return "+".join(f"{stored[item]}{item}" for item in RESOURCES if stored.get(item))


def read_roads(text: str, cursor: Cursor) -> str:
    chains = [text]
    while _ROAD_CHAIN.fullmatch(following := cursor.peek(Gap.TIGHT_COMMA, Gap.COMMA)):
        is_joined = not set(following.split("-")).isdisjoint("-".join(chains).split("-"))
        if not is_joined and _is_like_a_tile(following):
            break
        chains.append(cursor.take())
        if is_joined and following.rstrip("+") in _NAMED_TILES:
            raise Refusal(
                _("{word} could be a tile or a road. Put the tile before roads:.", word=following)
            )
    for chain in chains:
        if not _ROAD_CHAIN.fullmatch(chain) or not chain.isprintable() or _BREAK.search(chain):
            raise Refusal(_("Join the tiles along a road with -, as in a-b-c-a,c-d."))
        for first, second in pairwise(chain.split("-")):
            if f"{first}-{second}" in _NAMED_TILES:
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


def _stored(text: str, cursor: Cursor) -> str:
    if NOTHING.exact(text):
        return "0wood"
    how = _("Give what lies on the tile as resources, as in barn:3wood+2iron.")
    return (
        read_list(text, cursor, _STORABLE, lambda it: spell_stored(counts_of(it)), how) or "0wood"
    )


def _boat_side(text: str, cursor: Cursor) -> str:
    if numbers.is_digits(text) and cursor.peek(Gap.SPACE) in ("a", "b"):
        text += cursor.take()
    if not _BOAT_SIDE.fullmatch(text):
        raise Refusal(_("Summer boats run from boat:1a to boat:4b. Check the tile."))
    return text


def _summer_boat(cursor: Cursor) -> list[Word]:
    if _BOAT_SIDE.fullmatch(side := cursor.peek()):
        cursor.take()
        other = side[0] + ("blue" if side[1] == "b" else "anvil")
        raise Refusal(
            _(
                "This could be {words}. Type more of it.",
                words=_("{others} or {last}", others=f"boat:{side}", last=other),
            )
        )
    if cursor.peek() in _BOAT_WORDS and _BOAT_SIDE.fullmatch(
        side := cursor.peek(Gap.SPACE, ahead=1)
    ):
        cursor.position += 2
        return [keyed("boat", side)]
    return []


def _tile(id: str) -> Term:
    printed = TILES[id]
    term = Term(
        id, _OTHER_NAMES.get(id, ""), _COMMON_SLIPS.get(id, ""), upgradable=printed.is_upgradable
    )
    if isinstance(printed.pays, Storage):
        return term._replace(value=_stored, example="3wood", value_is_optional=True)
    if id in ("sea-breese", "sea-bastion"):
        return term._replace(value=whole_value, example="3", value_is_optional=id == "sea-bastion")
    return term


GRAMMAR = Grammar(
    [
        *map(_tile, _NAMED_TILES),
        *ITEMS,
        Term("purple", "lila", exact="morado morada púrpura violeta"),
        Term("boat", "barco", value=_boat_side, example="3b"),
        Term("turn-order", "orden", "orden-turno", value=whole_value, example="3"),
        Term("roads", "caminos", value=read_roads, example="a-b-c-a"),
    ],
    [],
    RULEBOOK,
    special=_summer_boat,
    phrases=PHRASES,
    parts=PARTS,
)
_TWO_WORD_NAMES = Vocabulary(term for term in GRAMMAR.vocabulary.terms if "-" in term.name)
_ITEM_NAMES = frozenset(Item)


def build(transcript: Transcript) -> Table:
    seated = enumerate(transcript.by_seat())
    return Table(
        tuple(_player(transcript, words_in(statements), seat) for seat, statements in seated)
    )


def _player(transcript: Transcript, words: Sequence[Word], seat: int) -> Player:
    tiles: list[Tile] = []
    items: Counter[Item] = Counter()
    for word in words:
        id = f"boat-{word.value}" if word.name == "boat" else word.name
        transcript.mark(word, seat, id)
        if id in _ITEM_NAMES:
            items[Item(id)] += word.amount
        elif len(tiles) > len(_NAMED_TILES) + MOST_PROBLEMS:
            break  # any more would only repeat the refusal
        elif id in TILES and TILES[id].is_upgradable:
            tiles.append(Tile(id, word.upgraded, dict(stored_items(word.value))))
            for item in tiles[-1].stored:
                transcript.mark(word, seat, item)
        elif id in TILES:
            tiles.append(Tile(id))
    chains = [it for word in words if word.name == "roads" for it in word.value.split(",")]
    return Player(
        transcript.names[seat],
        tuple(tiles),
        dict(+items),
        tuple(int(word.value) for word in words if word.name == "turn-order"),
        transcript.only_number(words, "sea-breese"),
        transcript.only_number(words, "sea-bastion"),
        tuple(road for chain in chains for road in pairwise(chain.split("-"))),
        extra_points(words),
    )
