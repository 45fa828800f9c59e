"""Pátzcuaro's words, and the table they describe."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from companion.errors import Refusal
from companion.games.patzcuaro.phrases import LEVEL_LABEL, PHRASES
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Directive, Grammar, plain, words_of
from companion.notation.lists import counts_of
from companion.notation.problems import Problem
from companion.notation.rewrites import AND
from companion.notation.statements import Statement, extra_points, grouped, words_in
from companion.notation.tokens import Cursor
from companion.notation.transcript import Transcript
from companion.notation.vocabulary import Term, Vocabulary
from companion.notation.words import Word, figure
from scorers.patzcuaro import RULEBOOK, Colour, ColourSet, Item, Level, Player, Table, Yellow
from scorers.patzcuaro.limits import CARDS_A_LEVEL, ITEMS_IN_A_SET

DIVIDER = "/"
MOST_POINTS_A_SET = 99
MOST_COLOUR_OBJECTIVES = 99
THREE_OBJECTS = N_("The one-petal card shows three objects. Give all three; one may repeat.")

# Each is one object, though both of its words name it.
_MARIGOLD = "marigold cempasúchil cempazúchil marigold-flower flor-cempasúchil flores-cempasúchil"
_BREAD = "loaf loaves loaf-bread loaves-bread"
_LIQUOR = "licor liquor tequila mezcal liquor-bottle tequila-bottle botella-licor botellas-licor"

_POINTS_A_SET = ("point", "points", "punto", "puntos", "a", "per", "por", "set", "conjunto")

ITEMS = Vocabulary(
    [
        Term("candle", "vela", exact="veladora velita", counted=True),
        Term("skull", "calavera", exact="calaverita calaca sugar-skull", counted=True),
        Term("flower", "flor", exact=_MARIGOLD, counted=True),
        Term("sweet", "dulce", exact="candy candies caramelo golosina", counted=True),
        Term("portrait", "retrato", exact="photo picture foto fotografía", counted=True),
        Term("toy", "juguete", counted=True),
        Term("bottle", "botella", exact=_LIQUOR, counted=True),
        Term("bread", "pan", exact=_BREAD, counted=True),
    ]
)
COLOURS = Vocabulary(
    [
        Term("pink", "rosa", exact="rosada rosado", counted=True),
        Term("green", "verde", counted=True),
        Term("purple", "morado", exact="morada lila violeta púrpura violet", counted=True),
        Term("yellow", "amarillo", exact="amarilla", counted=True),
    ]
)
ITEMS_AND_COLOURS = Vocabulary([*ITEMS.terms, *COLOURS.terms])
_YELLOW = Vocabulary(
    [Term("yellow-penalty", exact="castigo-amarillo"), Term("no-yellow", exact="sin-amarillo")]
)


def _two_petals(cursor: Cursor) -> list[Word]:
    """The points come first and stand alone, so `6 pink` is never six pink cards."""
    if numbers.is_digits(cursor.peek().removesuffix(":")):
        points = numbers.between(cursor.take().removesuffix(":"), 0, MOST_POINTS_A_SET)
        while cursor.peek().rstrip(":") in _POINTS_A_SET:
            cursor.take()
        if cursor:
            return [plain(points)]
    elif yellow := _YELLOW.exact("".join(cursor.take_rest())):
        return [plain(yellow.name)]
    raise Refusal(
        _(
            "Give a set's points and then its colours, as in 6 pink green; or yellow-penalty; or "
            "no-yellow."
        )
    )


def _review(words: Sequence[Word]) -> Iterator[Problem]:
    """Some mark other than a slash may be meant to set the levels apart."""
    levels = words_by_level(words)
    for mark in (";", "\t", ",", AND, "+", "  ") if len(levels) == 1 else (";", "\t"):
        groups = [group for it in levels for group in grouped(it, _PIECE_NAMES, mark)]
        if not len(levels) < len(groups) <= len(CARDS_A_LEVEL):
            continue
        if all(map(_has_objects, groups)) and (mark in (";", "\t") or _stand_apart(groups)):
            message = _(
                'This could start another level, or belong to the same one. Write "{levels}" or '
                '"{level}".',
                levels=f" {DIVIDER} ".join(_spelt(group) for group in groups),
                level=f" {DIVIDER} ".join(map(_spelt, levels)),
            )
            is_refused = mark == ";" or (mark == "\t" and any(it[1:] for it in groups))
            yield Problem(message, groups[1][0].line, groups[1][0].typed, not is_refused)
            return


def _stand_apart(groups: Sequence[Sequence[Word]]) -> bool:
    """Whether words are joined more closely within a group, other than by a list's last `and`."""
    *earlier, last = ({word.gap for word in group[1:]} for group in groups)
    return " " in last or any(gaps & {" ", "+ ", AND} for gaps in earlier)


def words_by_level(words: Iterable[Word]) -> list[list[Word]]:
    """A line's words, as its slashes part them."""
    levels: list[list[Word]] = [[]]
    for word in words:
        if word.name == DIVIDER:
            levels.append([])
        else:
            levels[-1].append(word)
    return levels


def _has_objects(words: Iterable[Word]) -> bool:
    return any(word.name in _ITEM_NAMES for word in words)


def _spelt(words: Iterable[Word]) -> str:
    return " ".join(word.spelling for word in words)


GRAMMAR = Grammar(
    [
        *ITEMS_AND_COLOURS.terms,
        Term("flipped", "volteada", exact="volteado girada"),
        figure("levels", "niveles"),
    ],
    [
        Directive(
            Term("objects", "objetos"), "candle sweet toy", rest=words_of(ITEMS), may_be_none=True
        ),
        Directive(
            Term("colours", "colors colores"),
            "6 pink green",
            _two_petals,
            words_of(COLOURS),
            may_be_none=True,
        ),
        Directive(
            Term("levels", "niveles"),
            "2candle pink",
            rest=words_of(ITEMS_AND_COLOURS),
            may_be_none=True,
        ),
    ],
    RULEBOOK,
    divider=DIVIDER,
    phrases=PHRASES,
    parts=LEVEL_LABEL,
    review=_review,
)
_ITEM_NAMES, _COLOUR_NAMES = frozenset(Item), frozenset(Colour)
_PIECE_NAMES = _ITEM_NAMES | _COLOUR_NAMES


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    objects, levels = transcript.only_directive("objects"), transcript.only_directive("levels")
    colours = transcript.at_most(MOST_COLOUR_OBJECTIVES, transcript.directives("colours"))
    if colours:
        transcript.mark(colours[-1].words[0]._replace(typed="@colours"), None, "colours")
    return Table(
        tuple(_player(transcript, it, seat) for seat, it in enumerate(transcript.by_seat())),
        _one_petal(transcript, objects) if objects else (),
        tuple(_colour_objective(transcript, it) for it in colours),
        level_of(levels.words) if levels else None,
    )


def level_of(words: Iterable[Word]) -> Level:
    """The objects and cards that these words count."""
    counts = counts_of(words)
    return Level(
        {item: counts[item] for item in Item if counts[item]},
        {colour: counts[colour] for colour in Colour if counts[colour]},
    )


def _player(transcript: Transcript, statements: list[Statement], seat: int) -> Player:
    by_level: dict[int, list[Word]] = {}
    for statement in statements:
        height = 0
        for word in statement.words:
            if word.name == DIVIDER:
                height = min(height + 1, len(CARDS_A_LEVEL))
            elif word.name in _ITEM_NAMES or word.name in _COLOUR_NAMES:
                by_level.setdefault(height, []).append(word)
                transcript.mark(
                    word, seat, height, "cards" if word.name in _COLOUR_NAMES else word.name
                )
            else:
                transcript.mark(word, seat, word.name)
    words = words_in(statements)
    base = by_level.get(0, [])
    if len(by_level) == 1 and (later := [it for it in base if it.line != base[0].line]):
        message = _("This adds to the base level. Levels go on one line: base / second / top.")
        transcript.warn(later[0], message)
    return Player(
        transcript.names[seat],
        tuple(
            level_of(by_level.get(height, ())) for height in range(max(by_level, default=-1) + 1)
        ),
        any(word.name == "flipped" for word in words),
        transcript.only_number(words, "levels"),
        extra_points(words),
    )


def _one_petal(transcript: Transcript, statement: Statement) -> tuple[Item, ...]:
    items = Counter(level_of(statement.words).items)
    if items.total() == ITEMS_IN_A_SET:
        return tuple(items.elements())
    transcript.refuse(statement.words[-1], _(THREE_OBJECTS))
    return ()


def _colour_objective(transcript: Transcript, statement: Statement) -> ColourSet | Yellow:
    first, *colours = statement.words
    if not colours:
        return Yellow(first.name)
    cards = Counter(level_of(colours).cards)
    if not 0 < cards.total() <= sum(CARDS_A_LEVEL):
        transcript.refuse(
            colours[-1], _("A set has 1 to {most} cards. Check the card.", most=sum(CARDS_A_LEVEL))
        )
        cards.clear()
    return ColourSet(int(first.name), tuple(cards.elements()))
