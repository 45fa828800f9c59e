"""Patchwork's words: final figures on players' lines, and a solo game's moves as directives."""

from companion.games.patchwork.patches import in_full, read_patch
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, WordReader, a_number, plain, words_of
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Word, figure
from scorers.patchwork import RULEBOOK, Deck
from scorers.patchwork.components import MARKER_BY_LEVEL, Layout
from scorers.patchwork.solo import PLACES

AUTOMA = "Automa"
OURS, REAL = "ours", "real"
LARGEST_SEED = 10**18

DECKS = Vocabulary([Term(Deck.NORMAL), Term(Deck.TACTICAL, "táctico")])
_LAYOUTS = Vocabulary([Term(Layout.ORIGINAL), Term(Layout.REVISED, "revisado")])
_CARDS = Vocabulary([Term(OURS), Term(REAL)])
_BUTTONS = figure("buttons", "botones", exact="button botón")
_PILES = [
    figure("patches", "parches", exact="patch parche"),
    figure("patch-buttons", "botones-parches", exact="patch-button botones-parche"),
]
_SPECIAL_TILE = Term("7x7")
_MOVES = [figure("take"), Term("pass"), figure("space"), _BUTTONS]
_YOU = Vocabulary([*_MOVES, figure("income"), figure("covered"), _SPECIAL_TILE, Term("no-7x7")])
_AUTOMA = Vocabulary([*_MOVES, figure("card"), *_PILES])


def _one_of(vocabulary: Vocabulary) -> WordReader:
    return lambda cursor: [plain(vocabulary.find(cursor.take()).name)]


def _patch_at_place(cursor: Cursor) -> list[Word]:
    place = numbers.between(cursor.take(), PLACES[0], PLACES[-1])
    return [plain(place), plain(in_full(read_patch(cursor.take())))]


def _seed(cursor: Cursor) -> list[Word]:
    return [plain(numbers.between(cursor.take(), 0, LARGEST_SEED))]


GRAMMAR = Grammar(
    [
        _BUTTONS,
        figure("empty", "vacías", exact="vacía vacío empties"),
        *_PILES,
        _SPECIAL_TILE,
        Term("first", "primero", exact="primera"),
    ],
    [
        Directive(
            Term("level", "nivel"), "3", a_number(min(MARKER_BY_LEVEL), max(MARKER_BY_LEVEL))
        ),
        Directive(Term("deck"), Deck.NORMAL, _one_of(DECKS)),
        Directive(Term("cards"), OURS, _one_of(_CARDS)),
        Directive(Term("leather"), Layout.ORIGINAL, _one_of(_LAYOUTS)),
        Directive(Term("seed"), "7", _seed),
        Directive(Term("patch"), "1 3/2", _patch_at_place),
        Directive(Term("you"), "take:1", rest=words_of(_YOU)),
        Directive(Term("automa"), "card:9 take:1", rest=words_of(_AUTOMA)),
    ],
    RULEBOOK,
)
