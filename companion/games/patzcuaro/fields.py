"""What is on a Pátzcuaro table, declared once for the notation and the forms."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.fields.base import Context, Field, Words, join
from companion.fields.composite import Group
from companion.fields.controls import Edits, Section
from companion.fields.simple import Flag, Number, Tally
from companion.games.patzcuaro.spelling import DIVIDER
from companion.language import N_, _
from companion.notation import terms
from companion.notation.terms import Term
from companion.notation.words import Word
from companion.pieces import Pieces
from scorers.patzcuaro import Colour, Item, Level, Player
from scorers.patzcuaro.limits import CARDS_A_LEVEL, MOST_ITEMS_A_LEVEL

PIECES = Pieces("patzcuaro")
LEVEL_NAMES = (N_("Base"), N_("Second level"), N_("Top"))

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
            sections += LEVEL.shown(page=LEVEL_NAMES[height]).sections(
                level, context.inside(height)
            )
        return sections


ALTAR = Group(
    Player(""),
    levels=Levels(),
    flipped=Flag("flipped", PIECES).shown(N_("The whole altar")),
    levels_met=Number("levels", PIECES, most=len(CARDS_A_LEVEL), blank=None).shown(
        when=lambda at: at.table.three_petals is None
    ),
)


def level_name(height: int) -> str:
    """The base has height 0."""
    return _(LEVEL_NAMES[height])


def all_levels(levels: Sequence[Level]) -> list[Level]:
    """The three levels, including those that are not built."""
    return [*levels, *[Level()] * len(CARDS_A_LEVEL)][: len(CARDS_A_LEVEL)]


def _built(levels: Iterable[Level]) -> tuple[Level, ...]:
    built = list(levels)
    while built and built[-1].is_empty:
        built.pop()
    return tuple(built)
