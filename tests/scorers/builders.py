"""Short ways to set a table, so that a test shows only what matters to it."""

from collections import Counter
from itertools import pairwise

from scorers import keyflower, patchwork, patios, patzcuaro, rice_paddy
from scorers.patchwork.actions import with_names
from scorers.patchwork.components import Layout
from scorers.patchwork.solo import PLACES, Setup, Solo
from tests.reference.generators.keyflower_expansions import contract

NAMES = ("Ana", "Luis", "Eva", "Zoë", "Iker", "Mar", "Pau")
COLOURS = {colour[0]: colour for colour in patios.Colour}

# Invented figures: rice a hex by row. The real ones are printed on the board.
INVENTED_RATES = {"black": (10, 8, 6, 4), "grey": (15, 12, 9, 7)}
INVENTED_HARVEST = {
    rice_paddy.Cell(ink, row, column): rate * column
    for ink in rice_paddy.Ink
    for row, rate in zip(rice_paddy.Row, INVENTED_RATES[ink], strict=True)
    for column in range(1, 7)
}


def seated(players):
    return tuple(player._replace(name=name) for player, name in zip(players, NAMES, strict=False))


def totals(sheet):
    return [player.total for player in sheet.players]


def ranks(sheet):
    return [player.rank for player in sheet.players]


def facts_of(sheet, rule):
    """The facts of the first player's lines under this rule."""
    return [scored.facts for scored in sheet.players[0].lines if scored.rule == rule]


def colours(letters):
    return tuple(COLOURS[letter] for letter in letters)


def patio(pots="", *balconies, **fields):
    """`patio("rrrg", "bxxx")` has four pots, and a balcony of a blue pot and three clay ones."""
    pictured = tuple(
        patios.Balcony(
            colours(letter for letter in balcony if letter in COLOURS),
            tuple(Counter(letter for letter in balcony if letter not in COLOURS).values()),
        )
        for balcony in balconies
    )
    return patios.Patio(Counter(colours(pots)), pictured, **fields)


def gardener(*rounds, trios="", **fields):
    return patios.Player("", rounds, colours(trios), **fields)


def patios_table(*players, variants=()):
    return patios.Table(seated(players), frozenset(map(patios.Variant, variants)))


def level(**counts):
    items = {item: counts.pop(item) for item in patzcuaro.Item if item in counts}
    return patzcuaro.Level(items, {patzcuaro.Colour(name): n for name, n in counts.items()})


def altar(*levels, **fields):
    return patzcuaro.Player("", levels, **fields)


def patzcuaro_table(*players, **objectives):
    return patzcuaro.Table(seated(players), **objectives)


def turn(*paddies, **fields):
    return rice_paddy.Turn(paddies=paddies, **fields)


def farmer(turns, **fields):
    return rice_paddy.Player("", turns, **fields)


def rice_table(*players, harvest=INVENTED_HARVEST):
    return rice_paddy.Table(seated(players), harvest)


def tile(word, **stored):
    """`tile("barn+", wood=3)` is an upgraded Barn with three wood on it; `++` extends it."""
    lying = {keyflower.Item(item): count for item, count in stored.items()}
    return keyflower.Tile(word.rstrip("+"), word.endswith("+"), lying, word.endswith("++"))


def village(*tiles, **fields):
    items = {item: fields.pop(item) for item in keyflower.Item if item in fields}
    held = tuple(tile(own) if isinstance(own, str) else own for own in tiles)
    return keyflower.Player("", held, items, **fields)


def roads(*paths):
    return tuple(road for path in paths for road in pairwise(path.split("-")))


def keyflower_table(*players):
    return keyflower.Table(seated(players))


def expansion_table(*players):
    return keyflower.Table(seated(players), frozenset(keyflower.Expansion))


def contracts(text):
    """`contracts("3wood 1saw+2resource")` is two of them."""
    return tuple(map(contract, text.split()))


def shelter(word, sheep, rate):
    return tile(word)._replace(sheep=sheep, rate=rate)


def quilt(buttons=0, empty=0, **fields):
    return patchwork.Person("", buttons, empty, **fields)


def patchwork_table(*players, level=None):
    return patchwork.Table(seated(players), level)


def situation(card, offer, automa, you, **fields):
    """`offer` names each patch by its cost and time, and its squares where that is needed."""
    patches = tuple(map(patch, offer.split()))
    return patchwork.Situation(patchwork.CARDS[card], patches, automa, you, **fields)


def patch(word):
    figures = tuple(map(int, word.split("/")))
    (named,) = (own for own in patchwork.PATCHES if own[: len(figures)] == figures)
    return named


def solo_game(nearest="", you=None, automa=None, **fields):
    """A level 3 game in which only the nearest patches are known."""
    known = dict(zip(PLACES, map(patch, nearest.split()), strict=False))
    start = with_names(Solo(Setup(3, patchwork.Deck.NORMAL, Layout.ORIGINAL), **fields), known)
    return start._replace(
        you=start.you._replace(**you or {}), automa=start.automa._replace(**automa or {})
    )
