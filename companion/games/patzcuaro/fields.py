"""What is on a Pátzcuaro table, declared once for the notation and the forms."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.fields.base import Context, Field, Words, join
from companion.fields.composite import Group
from companion.fields.controls import Edits, Section
from companion.fields.simple import Flag, Number, Tally
from companion.games.patzcuaro.spelling import DIRECTIVES, DIVIDER, SPELLING
from companion.language import N_, _
from companion.notation import terms
from companion.notation.grammar import Grammar
from companion.notation.terms import Term
from companion.notation.transcript import Transcript
from companion.notation.words import Statement, Word, extra_points, words_in
from companion.pieces import Pieces
from scorers.patzcuaro import RULEBOOK, Colour, ColourSet, Item, Level, Player, Table, Yellow
from scorers.patzcuaro.limits import CARDS_A_LEVEL, ITEMS_IN_A_SET, MOST_ITEMS_A_LEVEL

PIECES = Pieces("patzcuaro")
LEVEL_NAMES = (N_("Base"), N_("Second level"), N_("Top"))
MOST_COLOUR_OBJECTIVES = 99
THREE_OBJECTS = N_("The one-petal card shows three objects. Give all three; one may repeat.")

OBJECTS = Tally(PIECES, Item, MOST_ITEMS_A_LEVEL)
CARDS = Tally(PIECES, Colour, sum(CARDS_A_LEVEL), {colour: colour for colour in Colour})
LEVEL = Group(
    Level(),
    items=OBJECTS.shown(N_("Objects on this level's cards, in all")),
    cards=CARDS.shown(
        N_("This level's cards, by colour"), when=lambda at: at.table.needs_colours(Player(""))
    ),
)


class Levels(Field[tuple[Level, ...]]):
    """An altar's levels from the base up, with a slash between one and the next."""

    blank = ()

    def terms(self) -> Iterable[Term]:
        return [*LEVEL.terms(), terms.flag(DIVIDER)]

    def read(self, words: Words) -> tuple[Level, ...]:
        """Each line starts again at the base. A fourth level is kept, for the rules to refuse."""
        by_height: list[list[Word]] = [[] for _height in range(len(CARDS_A_LEVEL) + 1)]
        slashes: Counter[int] = Counter()
        for word in words:
            slashes[word.line] += word.name == DIVIDER
            by_height[min(slashes[word.line], len(CARDS_A_LEVEL))].append(word)
        return _built(LEVEL.read(words.part(own, height)) for height, own in enumerate(by_height))

    def spell(self, value: tuple[Level, ...]) -> list[str]:
        return [word for level in value for word in (DIVIDER, *LEVEL.spell(level))][1:]

    def edited(self, value: tuple[Level, ...], edits: Edits, path: str) -> tuple[Level, ...]:
        levels = enumerate(all_levels(value))
        return _built(LEVEL.edited(level, edits, join(path, height)) for height, level in levels)

    def own_sections(self, value: tuple[Level, ...], context: Context) -> Sequence[Section]:
        sections: list[Section] = []
        for height, level in enumerate(all_levels(value)):
            own = LEVEL.shown(page=LEVEL_NAMES[height]).sections(level, context.inside(height))
            sections += [own[0]._replace(cards=CARDS_A_LEVEL[height]), *own[1:]]
        return sections


ALTAR = Group(
    Player(""),
    levels=Levels(),
    flipped=Flag("flipped", PIECES).shown(N_("The whole altar")),
    levels_met=Number("levels", PIECES, most=len(CARDS_A_LEVEL), blank=None).shown(
        when=lambda at: at.table.three_petals is None
    ),
)
GRAMMAR = Grammar(
    "patzcuaro",
    [term for term in ALTAR.terms() if term.name != DIVIDER],
    DIRECTIVES,
    RULEBOOK,
    SPELLING,
)


def build(transcript: Transcript) -> Table:
    """The table that the lines describe."""
    objects, levels = transcript.only_directive("objects"), transcript.only_directive("levels")
    colours = transcript.at_most(MOST_COLOUR_OBJECTIVES, transcript.directives("colours"))
    if colours:
        transcript.mark(colours[-1].words[0]._replace(typed="@colours"), None, "colours")
    return Table(
        tuple(_player(transcript, seat, lines) for seat, lines in enumerate(transcript.by_seat())),
        _one_petal(transcript, objects) if objects else (),
        tuple(_two_petals(transcript, line) for line in colours),
        LEVEL.read(Words(levels.words, transcript)) if levels else None,
    )


def level_name(height: int) -> str:
    """The base has height 0."""
    return _(LEVEL_NAMES[height])


def all_levels(levels: Sequence[Level]) -> list[Level]:
    """The three levels, including those that are not built."""
    return [*levels, *[Level()] * len(CARDS_A_LEVEL)][: len(CARDS_A_LEVEL)]


def _player(transcript: Transcript, seat: int, lines: Sequence[Statement]) -> Player:
    words = words_in(lines)
    player = ALTAR.read(Words(words, transcript, seat))
    pieces = [word for word in words if word.name in (*Item, *Colour)]
    if len(player.levels) == 1 and pieces[0].line != pieces[-1].line:
        message = _("This adds to the base level. Levels go on one line: base / second / top.")
        transcript.warn(pieces[-1], message)
    return player._replace(name=transcript.names[seat], extra=extra_points(words))


def _one_petal(transcript: Transcript, line: Statement) -> tuple[Item, ...]:
    objects = Counter(OBJECTS.read(Words(line.words, transcript)))
    if objects.total() == ITEMS_IN_A_SET:
        return tuple(objects.elements())
    transcript.refuse(line.words[-1], _(THREE_OBJECTS))
    return ()


def _two_petals(transcript: Transcript, line: Statement) -> ColourSet | Yellow:
    first, *colours = line.words
    if not first.name.isdigit():
        return Yellow(first.name)
    cards, most = Counter(CARDS.read(Words(colours, transcript))), sum(CARDS_A_LEVEL)
    if not 0 < cards.total() <= most:
        message = _("A set has 1 to {most} cards. Check the card.", most=most)
        transcript.refuse(line.words[-1], message)
        cards.clear()
    return ColourSet(int(first.name), tuple(cards.elements()))


def _built(levels: Iterable[Level]) -> tuple[Level, ...]:
    built = list(levels)
    while built and built[-1].is_empty:
        built.pop()
    return tuple(built)
