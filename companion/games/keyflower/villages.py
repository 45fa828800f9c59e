"""The table that a transcript's words describe."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from companion.games.keyflower import expansions, spelling
from companion.games.keyflower.spelling import NOT_KNOWN, tile_id
from companion.language import _
from companion.notation.problems import MOST_PROBLEMS
from companion.notation.statements import extra_points, words_in
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers.keyflower import Item, Player, Table, Tile
from scorers.keyflower.designs import Shelter, Storage
from scorers.keyflower.table import UNSEEN, Animal, AnyItem, Contract, Expansion
from scorers.keyflower.tiles import LEAVES_BEFORE_WINTER, TILES

_ITEM_NAMES = frozenset(Item)
_ANIMAL_NAMES = frozenset(Animal)
_MOST_READ = len(TILES) + MOST_PROBLEMS  # more tiles or contracts would only repeat the refusal


def build(transcript: Transcript) -> Table:
    """Words that cannot stand at this table are refused, and left out."""
    boxes = expansions.in_play(transcript)
    players = (
        _player(transcript, list(_allowed(transcript, words_in(said), boxes)), seat)
        for seat, said in enumerate(transcript.by_seat())
    )
    return Table(tuple(players), boxes)


def tile_of(word: Word, cart: str = "") -> Tile:
    """The tile that a word names, with all that the word says of it."""
    id = tile_id(word) or word.name
    if id not in TILES or not TILES[id].is_upgradable:
        return Tile(id)
    printed, tile = TILES[id], Tile(id, word.upgraded, extended=word.extended)
    if isinstance(printed.pays, Storage):
        return tile._replace(
            stored={Item(it): n for it, n in (+spelling.listed(word.value)).items()}
        )
    if isinstance(printed.pays, Shelter):
        sheep, _times, rate = word.value.partition("x")
        return tile._replace(sheep=int(sheep or 0), rate=spelling.sides(rate, word.upgraded))
    if printed.transport == UNSEEN:
        tile = tile._replace(transport=spelling.sides(cart, word.upgraded))
    return tile._replace(points=spelling.sides(word.value, word.upgraded))


def _allowed(
    transcript: Transcript, words: Sequence[Word], boxes: Collection[Expansion]
) -> Iterator[Word]:
    for word in words:
        if len(transcript.problems) > MOST_PROBLEMS:
            return
        if why := expansions.why_not(word, boxes):
            transcript.refuse(word, why)
        elif word.name in _ANIMAL_NAMES:
            message = _("Fields score, not animals. Say how many hold each: fields:3sheep+1cow.")
            transcript.refuse(word, message)
        elif word.name == "cart" and not any(it.name == "paddock" for it in words):
            transcript.refuse(word, _("Only the Paddock's cart is typed. Add paddock."))
        else:
            yield word


def _player(transcript: Transcript, words: Sequence[Word], seat: int) -> Player:
    items: Counter[Item] = Counter()
    fields: Counter[str] = Counter()
    for word in words:
        transcript.mark(word, seat, tile_id(word) or word.name)
        if word.name in _ITEM_NAMES:
            items[Item(word.name)] += word.amount
        elif word.name == "fields":
            fields += spelling.listed(word.value)
    chains = [it for word in words if word.name == "roads" for it in word.value.split(",")]
    order = transcript.only_value(words, "boat-order") or NOT_KNOWN
    return Player(
        transcript.names[seat],
        tuple(_tiles(transcript, words, seat)),
        dict(+items),
        tuple(int(word.value) for word in words if word.name == "turn-order"),
        transcript.only_number(words, "sea-breese"),
        transcript.only_number(words, "sea-bastion"),
        tuple(road for chain in chains for road in pairwise(chain.split("-"))),
        extra_points(words),
        {Animal(name): count for name, count in fields.items()},
        transcript.only_number(words, "all-fields"),
        transcript.only_number(words, "hillside"),
        tuple(_contracts(transcript, words, seat)),
        transcript.only_number(words, "ianvincible-ii"),
        None if order == NOT_KNOWN else int(order),
    )


def _tiles(transcript: Transcript, words: Sequence[Word], seat: int) -> Iterator[Tile]:
    cart = transcript.only_value(words, "cart") or ""
    named = (word for word in words if tile_id(word) or word.name == LEAVES_BEFORE_WINTER)
    for word in islice(named, _MOST_READ):
        tile = tile_of(word, cart)
        for item in tile.stored:
            transcript.mark(word, seat, item)
        yield tile


def _contracts(transcript: Transcript, words: Sequence[Word], seat: int) -> Iterator[Contract]:
    named = (word for word in words if word.name == "contract")
    for index, word in enumerate(islice(named, _MOST_READ)):
        transcript.mark(word, seat, "contract", index)
        yield {
            Item(name) if name in _ITEM_NAMES else AnyItem(name): count
            for name, count in spelling.listed(word.value).items()
        }
