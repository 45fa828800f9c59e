"""Patchwork's words: final figures on players' lines, and a solo game's moves as directives."""

from companion.games.patchwork.patches import in_full, read_patch
from companion.games.patchwork.phrases import PHRASES
from companion.notation import numbers
from companion.notation.grammar import (
    NOTHING,
    Directive,
    Grammar,
    WordReader,
    a_number,
    plain,
    words_of,
)
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Word, figure
from scorers.patchwork import CARDS, RULEBOOK, Deck, Side
from scorers.patchwork.components import MARKER_BY_LEVEL, Layout
from scorers.patchwork.solo import PLACES

AUTOMA = "Automa"
OURS, REAL = "ours", "real"
FULL, LIGHT = "full", "light"
SETTINGS = ("mode", "level", "deck", "cards", "leather")
LARGEST_SEED = 10**18

DECKS = Vocabulary([Term(Deck.NORMAL), Term(Deck.TACTICAL, "táctico")])
_LAYOUTS = Vocabulary([Term(Layout.ORIGINAL), Term(Layout.REVISED, "revisado")])
_CARDS = Vocabulary([Term(OURS), Term(REAL)])
_MODES = Vocabulary([Term(FULL, "completo"), Term(LIGHT, "ligero")])
_BUTTONS = figure("buttons", "botones", exact="button botón")
_PILES = [
    figure("patches", "parches", exact="patch parche"),
    figure("patch-buttons", "botones-parches", exact="patch-button botones-parche"),
]
_SPECIAL_TILE = Term("7x7")
_MOVES = [figure("take"), Term("pass"), figure("space"), _BUTTONS]
_YOU = Vocabulary([*_MOVES, figure("income"), figure("covered"), _SPECIAL_TILE, Term("no-7x7")])
_AUTOMA = Vocabulary([*_MOVES, figure("card"), *_PILES])
_TOKENS = Vocabulary([*(figure(side) for side in Side), Term("automa-on-top", in_full=True)])
_TOO_DEAR = Vocabulary([figure("too-dear")])


def _one_of(vocabulary: Vocabulary) -> WordReader:
    return lambda cursor: [plain(vocabulary.find(cursor.take()).name)]


def _patch_at_place(cursor: Cursor) -> list[Word]:
    place = numbers.between(cursor.take(), PLACES[0], PLACES[-1])
    return [plain(place), *_patch(cursor)]


def _patch(cursor: Cursor) -> list[Word]:
    return [plain(in_full(read_patch(cursor.take())))]


def _seed(cursor: Cursor) -> list[Word]:
    return [plain(numbers.between(cursor.take(), 0, LARGEST_SEED))]


GRAMMAR = Grammar(
    [
        _BUTTONS,
        figure("empty", "vacías", exact="vacía vacío empties hole hueco"),
        *_PILES,
        _SPECIAL_TILE,
        Term("first", "primero", exact="primera"),
    ],
    [
        Directive(
            Term("level", "nivel"),
            "3",
            a_number(min(MARKER_BY_LEVEL), max(MARKER_BY_LEVEL)),
            may_be_none=True,
        ),
        Directive(Term("deck"), Deck.NORMAL, _one_of(DECKS)),
        Directive(Term("cards"), OURS, _one_of(_CARDS)),
        Directive(Term("leather"), Layout.ORIGINAL, _one_of(_LAYOUTS)),
        Directive(Term("seed"), "7", _seed),
        Directive(Term("patch"), "1 3/2", _patch_at_place),
        Directive(Term("you"), "take:1", rest=words_of(_YOU)),
        Directive(Term("automa"), "card:9 take:1", rest=words_of(_AUTOMA)),
        Directive(Term("first", in_full=True), "none", words_of(NOTHING), may_be_none=True),
        Directive(Term("mode", "modo", in_full=True), LIGHT, _one_of(_MODES)),
        Directive(Term("next", in_full=True), "3/2 1/4 2/2/4", _patch, _patch),
        Directive(
            Term("tokens", in_full=True), "you:15 automa:12", words_of(_TOKENS), words_of(_TOKENS)
        ),
        Directive(
            Term("drawn", in_full=True), "9", a_number(min(CARDS), max(CARDS)), words_of(_TOO_DEAR)
        ),
    ],
    RULEBOOK,
    phrases=PHRASES,
)
