"""Pátzcuaro's words, and the table they describe."""

from collections import Counter
from collections.abc import Iterable

from companion.games.patzcuaro.spelling import COLOURS, DIRECTIVES, DIVIDER, ITEMS, SPELLING
from companion.language import N_, _
from companion.notation.grammar import Grammar
from companion.notation.lists import counts_of
from companion.notation.statements import Statement, extra_points, words_in
from companion.notation.terms import counted, flag, number
from companion.notation.transcript import Transcript
from companion.notation.words import Word
from scorers.patzcuaro import RULEBOOK, Colour, ColourSet, Item, Level, Player, Table, Yellow
from scorers.patzcuaro.limits import CARDS_A_LEVEL, ITEMS_IN_A_SET

MOST_COLOUR_OBJECTIVES = 99
THREE_OBJECTS = N_("The one-petal card shows three objects. Give all three; one may repeat.")
GRAMMAR = Grammar(
    "patzcuaro",
    [*map(counted, ITEMS + COLOURS), flag("flipped"), number("levels")],
    DIRECTIVES,
    RULEBOOK,
    SPELLING,
)
_ITEM_NAMES, _COLOUR_NAMES = frozenset(Item), frozenset(Colour)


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
