"""Typing over a village: tiles are added, a count typed again replaces, and - takes away."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import takewhile

from companion.errors import Refusal
from companion.games.keyflower import GAME, figures, spelling
from companion.games.keyflower.notation import GRAMMAR
from companion.games.keyflower.spelling import tile_id, tile_word
from companion.games.keyflower.villages import tile_of
from companion.interview.lines import words_of
from companion.interview.shorthand import summed_up
from companion.language import _
from companion.notation.terms import NONE
from companion.notation.words import Word, counted, keyed
from scorers.keyflower import Item
from scorers.keyflower.designs import Shelter, Storage
from scorers.keyflower.table import RESOURCES, Animal
from scorers.keyflower.tiles import TILES, cardboard

# Words that mean nothing without a tile, and so go where it goes.
GOES_WITH = {"roads": "sea-bastion", "cart": "paddock"}

_SIGNED = re.compile(r"(?<![^\s,])(-[^\s,]+|\+(?:[0-9]|fields:|turn-order:)[^\s,]*)")
_REPEATED = ("turn-order", "contract", "roads", "extra")
_COUNTED = frozenset([*Item, *Animal]) - {Item.PURPLE}
_ORDER = ["turn-order", "contract", "fields", "all-fields", *Item]


def edited(standing: Sequence[Word], text: str) -> list[Word]:
    """The village after this text, which is in words of the notation. Raises Refusal."""
    words = _apart(standing)
    stale = {word.name for word in words} - {"contract"}
    for part in _SIGNED.split(text):
        is_signed = _SIGNED.fullmatch(part)
        if is_signed and part[0] == "-":
            words = _without(words, part[1:])
            continue
        for word in _apart(words_of(GAME, part[1:] if is_signed else part) if part else ()):
            if tile_id(word):
                words = _with_tile(words, word)
                continue
            adds = word.name in _COUNTED or word.name in _REPEATED
            if not adds or (word.name in stale and not is_signed):
                words = [it for it in words if it.name != word.name]
                stale.discard(word.name)
            words.append(word)
    return _gathered(words)


def doubtful_load(text: str) -> tuple[Word, list[Word]] | None:
    """A storage tile with nothing on it, and the resources typed straight after it."""
    words = words_of(GAME, _SIGNED.sub("", text))
    for place, word in enumerate(words):
        pays = TILES[word.name].pays if word.name in TILES else None
        if isinstance(pays, Storage) and not word.value:
            paid_for = (pays.kind, Item.GOLD) if pays.kind in RESOURCES else RESOURCES
            if run := list(takewhile(partial(_is_one_of, paid_for), words[place + 1 :])):
                return word, summed_up(run)
    return None


def loaded(tile: Word, resources: Sequence[Word]) -> str:
    """The text that moves loose resources onto a tile."""
    spelt = [word.spelling for word in resources]
    return " ".join([f"{tile.spelling}:{'+'.join(spelt)}", *(f"-{it}" for it in spelt)])


def _is_one_of(names: Collection[str], word: Word) -> bool:
    return word.name in names


def piece_of(word: Word) -> str | None:
    """The one thing in the box that a word stands for, if there is only one."""
    id = tile_id(word)
    return cardboard(id) if id else word.name if word.name == Item.PURPLE else None


def merged(old: Word, new: Word) -> Word:
    """A tile named again keeps whatever the new word does not say."""
    if new.name not in TILES:
        return new
    side = new if new.upgraded else old
    return tile_word(old.name, side.upgraded, side.extended, _value(old, new, side.upgraded))


def _value(old: Word, new: Word, upgraded: bool) -> str:
    pays = TILES[old.name].pays
    if isinstance(pays, Storage):
        return spelling.spell_list(
            +Counter({**spelling.listed(old.value), **spelling.listed(new.value)})
        )
    if not any(figures.printed_on(old.name)):
        return new.value or old.value
    typed = tile_of(new._replace(upgraded=upgraded))
    tile = tile_of(old)._replace(upgraded=upgraded)
    if isinstance(pays, Shelter) and new.value:
        tile = tile._replace(sheep=typed.sheep)
    for figure in figures.printed_on(old.name):
        if (number := figure.on(typed)) is not None:
            tile = figure.put(tile, number)
    return figures.words_for(tile)[0].value


def _with_tile(words: list[Word], new: Word) -> list[Word]:
    """A name alone turns an upgraded tile back."""
    old = next((word for word in words if piece_of(word) == piece_of(new)), None)
    if not old:
        return [*words, new]
    if new.spelling == old.name:
        new = tile_word(old.name, value=_value(old, new, False))
    else:
        new = merged(old, new)
    if old.name == "paddock":  # a cart's number alone is on the side that was showing
        words = [_turned_cart(it, old, new) if it.name == "cart" else it for it in words]
    return [new if word is old else word for word in words]


def _turned_cart(cart: Word, old: Word, new: Word) -> Word:
    return keyed(
        "cart", spelling.spell_sides(spelling.sides(cart.value, old.upgraded), new.upgraded)
    )


def _without(words: list[Word], typed: str) -> list[Word]:
    """A count takes so many away. Of things that may come twice, a bare name takes the last."""
    term = GRAMMAR.vocabulary.exact(typed)
    for unwanted in [Word(term.name, "")] if term else _apart(words_of(GAME, typed)):
        names = [*Animal] if unwanted.name == "fields" else [unwanted.name]
        found = [word for word in words if word.name in names]
        if unwanted.name in ("turn-order", "contract", "boat"):
            found = [it for it in found if unwanted.spelling in ("", it.spelling)][-1:]
        if not found:
            raise Refusal(_('There is no "{word}" here to take away.', word=typed))
        left = sum(word.amount for word in found) - unwanted.amount
        words = [
            word
            for word in words
            if not any(word is it for it in found) and GOES_WITH.get(word.name) != unwanted.name
        ]
        if unwanted.name in _COUNTED and re.search("[0-9]", typed) and left > 0:
            words.append(counted(unwanted.name, left)._replace(value=found[0].value))
    return words


def _apart(words: Sequence[Word]) -> list[Word]:
    """Each animal's fields become a count, to be changed like any other."""
    apart: list[Word] = []
    for word in words:
        if word.name == "fields":
            apart += (
                counted(*it)._replace(value="fields") for it in spelling.listed(word.value).items()
            )
        elif word.name != NONE.name:
            apart.append(word)
    return apart


def _gathered(words: Sequence[Word]) -> list[Word]:
    """The tiles as they came, then the rest in one order."""
    fields: Counter[str] = Counter()
    for word in words:
        if word.value == "fields":
            fields[word.name] += word.amount
    others = summed_up(word for word in words if word.value != "fields")
    if +fields:
        others.append(keyed("fields", spelling.spell_list(+fields)))
    return sorted(others, key=lambda word: _ORDER.index(word.name) if word.name in _ORDER else -1)
