"""Patchwork's words: final figures on players' lines, and a solo game's moves as directives."""

import re
from collections.abc import Sequence

from companion.errors import Refusal
from companion.fields.composite import Group
from companion.fields.simple import Flag, Number, Repeats
from companion.games.patchwork.patches import in_full, read_patch
from companion.games.patchwork.spelling import SPELLING
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, a_number, one_of_these
from companion.notation.terms import NONE, flag, number
from companion.notation.tokens import Cursor
from companion.notation.vocabulary import Vocabulary
from companion.notation.words import Word, plain
from companion.pieces import Pieces
from companion.spelling import fold
from scorers.patchwork import CARDS, PATCHES, RULEBOOK, Automa, Deck, Patch, Person, Side
from scorers.patchwork.components import MARKER_BY_LEVEL, QUILT_SQUARES, Layout
from scorers.patchwork.quilt import SIDE, Quilt
from scorers.patchwork.solo import PLACES, Move

AUTOMA = "Automa"
OURS, REAL = "ours", "real"
FULL, LIGHT = "full", "light"
SETTINGS = ("mode", "level", "deck", "cards", "leather")
LARGEST_SEED = 10**18
MOST_BUTTONS = 999
SAME_SPACE = "same-space"
OFF = "off"
QUILT_OFF = f"@quilt {OFF}"

PIECES = Pieces("patchwork")
_BUTTONS, _EMPTY, _PATCHES, _PATCH_BUTTONS = (
    Number(name, PIECES, most=most, blank=None, is_required=True, repeats=Repeats.ADD_UP)
    for name, most in {
        "buttons": MOST_BUTTONS,
        "empty": QUILT_SQUARES,
        "patches": len(PATCHES),
        "patch-buttons": MOST_BUTTONS,
    }.items()
)
_TILE = Flag("7x7", PIECES)
QUILT_COUNT = Group(Person(""), buttons=_BUTTONS, empty=_EMPTY, special_tile=_TILE)
PILES = Group(
    Automa(), buttons=_BUTTONS, patches=_PATCHES, patch_buttons=_PATCH_BUTTONS, special_tile=_TILE
)

DECKS = Vocabulary(map(flag, Deck), "patchwork")
_PILES = [*_PATCHES.terms(), *_PATCH_BUTTONS.terms()]
_MOVES = [number("take"), flag("pass"), number("space"), number("buttons")]
_YOU = [*_MOVES, number("income"), number("covered"), flag("7x7"), flag("no-7x7")]
_TOKENS = [*map(number, Side), flag("automa-on-top")]


def move_line(move: Move) -> str:
    """A move in the notation."""
    card = f" card:{move.card}" if move.card else ""
    return f"@{move.side}{card} " + (f"take:{move.position}" if move.position else "pass")


def patch_line(place: int, patch: Patch) -> str:
    """The line that names the patch at a place of the circle."""
    return f"@patch {place} {in_full(patch)}"


def next_line(patches: Sequence[Patch]) -> str:
    """The line that says what really follows the neutral token."""
    return " ".join(["@next", *map(in_full, patches)])


def quilt_line(quilt: Quilt) -> str:
    """The line that says which squares are covered."""
    return "@quilt " + "/".join(quilt.rows)


def _quilt(cursor: Cursor) -> list[Word]:
    """Nine rows, with slashes, spaces or commas between them."""
    cursor.take_rest()
    text = fold(cursor.line).replace("×", "x").replace("…", "...").strip(" \t,;/")
    if text.rstrip(".") == OFF:
        return [plain(OFF)]
    rows = re.split(r"[\s,;/|]+", text)
    if len(rows) != SIDE:
        message = _(
            "A quilt has 9 rows, with / between them, and this has {count}.", count=len(rows)
        )
        raise Refusal(message)
    for place, row in enumerate(rows, start=1):
        if len(row) != SIDE or row.strip("x."):
            message = _("Row {row} needs 9 marks: x for covered, and . for empty.", row=place)
            raise Refusal(message)
    return [plain("/".join(rows))]


def _patch_at_place(cursor: Cursor) -> list[Word]:
    place = numbers.between(cursor.take_chunk(), PLACES[0], PLACES[-1])
    return [plain(place), plain(in_full(read_patch(cursor.take_chunk())))]


def _patches(cursor: Cursor) -> list[Word]:
    return [plain(in_full(read_patch(text)))._replace(typed=text) for text in cursor.take_rest()]


GRAMMAR = Grammar(
    "patchwork",
    [*QUILT_COUNT.terms(), *_PILES, flag("first")],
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
        Directive("quilt", "xxx....../xx......./…", _quilt),
        Directive("drawn", "9", a_number(min(CARDS), max(CARDS)), [number("too-dear")]),
    ],
    RULEBOOK,
    SPELLING,
)
