"""Patchwork's words: final figures on players' lines, and a solo game's moves as directives."""

from companion.games.patchwork.patches import in_full, read_patch
from companion.games.patchwork.spelling import SPELLING
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, a_number, one_of_these
from companion.notation.terms import NONE, flag, number
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Word, plain
from scorers.patchwork import CARDS, RULEBOOK, Deck, Side
from scorers.patchwork.components import MARKER_BY_LEVEL, Layout
from scorers.patchwork.solo import PLACES

AUTOMA = "Automa"
OURS, REAL = "ours", "real"
FULL, LIGHT = "full", "light"
SETTINGS = ("mode", "level", "deck", "cards", "leather")
LARGEST_SEED = 10**18

DECKS = Vocabulary(map(flag, Deck), "patchwork")
_PILES = [number("patches"), number("patch-buttons")]
_MOVES = [number("take"), flag("pass"), number("space"), number("buttons")]
_YOU = [*_MOVES, number("income"), number("covered"), flag("7x7"), flag("no-7x7")]
_TOKENS = [*map(number, Side), flag("automa-on-top")]


def _patch_at_place(cursor: Cursor) -> list[Word]:
    place = numbers.between(cursor.take_chunk(), PLACES[0], PLACES[-1])
    return [plain(place), plain(in_full(read_patch(cursor.take_chunk())))]


def _patches(cursor: Cursor) -> list[Word]:
    return [plain(in_full(read_patch(text)))._replace(typed=text) for text in cursor.take_rest()]


GRAMMAR = Grammar(
    "patchwork",
    [number("buttons"), number("empty"), *_PILES, flag("7x7"), flag("first")],
    [
        Directive(
            "level", "3", a_number(min(MARKER_BY_LEVEL), max(MARKER_BY_LEVEL)), may_be_none=True
        ),
        Directive("deck", Deck.NORMAL, one_of_these(Deck)),
        Directive("cards", OURS, one_of_these([OURS, REAL])),
        Directive("leather", Layout.ORIGINAL, one_of_these(Layout)),
        Directive("seed", "7", a_number(0, LARGEST_SEED)),
        Directive("patch", "1 3/2", _patch_at_place),
        Directive("you", "take:1", terms=_YOU),
        Directive("automa", "card:9 take:1", terms=[*_MOVES, number("card"), *_PILES]),
        Directive("first", NONE.name, one_of_these([NONE.name]), may_be_none=True),
        Directive("mode", LIGHT, one_of_these([FULL, LIGHT])),
        Directive("next", "3/2 1/4 2/2/4", _patches),
        Directive("tokens", "you:15 automa:12", terms=_TOKENS),
        Directive("drawn", "9", a_number(min(CARDS), max(CARDS)), [number("too-dear")]),
    ],
    RULEBOOK,
    SPELLING,
)
