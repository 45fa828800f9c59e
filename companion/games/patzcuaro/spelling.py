"""What is particular to Pátzcuaro's lines: an altar's levels, and the three objectives."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Directive
from companion.notation.parser import Spelling
from companion.notation.terms import counted, label, vocabulary_of
from companion.notation.tokens import Cursor
from companion.notation.words import Gap, Misplaced, Word, is_loose, parted, plain
from scorers.patzcuaro import Colour, Item, Yellow

DIVIDER = "/"
MOST_POINTS_A_SET = 99
ITEMS, COLOURS = tuple(map(str, Item)), tuple(map(str, Colour))
LEVELS = ("base", "second", "top")

_YELLOW = tuple(map(str, Yellow))
_WHICH_LEVEL = N_('It is not clear which level this is on. Write "base: …, second: …, top: …".')


def words_by_level(words: Iterable[Word]) -> list[list[Word]]:
    """A line's words, as its slashes part them."""
    levels: list[list[Word]] = [[]]
    for word in words:
        if word.name == DIVIDER:
            levels.append([])
        else:
            levels[-1].append(word)
    return levels


def _with_slashes(levels: Sequence[Sequence[Word]]) -> list[Word]:
    return [word for level in levels for word in (plain(DIVIDER), *level)][1:]


def _is_a_piece(word: Word) -> bool:
    return word.name in ITEMS or word.name in COLOURS


def _has_objects(words: Iterable[Word]) -> bool:
    return any(word.name in ITEMS for word in words)


def _read_two_petals(cursor: Cursor) -> list[Word]:
    """The points come first and stand alone, so `6 pink` is never six pink cards."""
    if cursor.peek().number:
        points = numbers.between(cursor.take().number, 0, MOST_POINTS_A_SET)
        cursor.position += cursor.peek().is_a_unit
        cursor.skip(":")
        if cursor:
            return [plain(points)]
    elif yellow := vocabulary_of(cursor.vocabulary.game, _YELLOW).exact(
        "".join(cursor.take_rest())
    ):
        return [plain(yellow.name)]
    raise Refusal(
        _(
            "Give a set's points and then its colours, as in 6 pink green; or yellow-penalty; or "
            "no-yellow."
        )
    )


def _colours_are_cards(words: list[Word]) -> Iterator[list[Word]]:
    """`1 pink candle` does not say how many cards and how many candles there are."""
    for colour, item in pairwise(words):
        is_an_adjective = colour.name in COLOURS and colour.is_loose and item.gap is Gap.SPACE
        if is_an_adjective and item.name in ITEMS and item.typed.isalpha():
            raise Misplaced(item, _("Say how many, as in {example}.", example=f"2 {item.typed}"))
    yield words


def _levels(words: list[Word]) -> Iterator[list[Word]]:
    if any(word.name in LEVELS for word in words):
        yield _by_labels(words)
        return
    levels = words_by_level(words)
    if len(levels) == 1 and not is_loose(words):
        yield words
        return
    later = [word for word in words[1:] if word.gap is Gap.LINE and _is_a_piece(word)]
    has_a_line_a_level = any(level[0].gap is Gap.LINE for level in levels if level)
    if len(levels) > 1 and later and not has_a_line_a_level:
        raise Misplaced(later[0], _("Give the whole altar on one line: base / second / top."))
    yield words
    gaps = [Gap.LINE, Gap.STOP] + [Gap.COMMA] * (len(levels) == 1)
    objects = [word for word in words if word.name in ITEMS]
    if len(levels) == 1 and any(word.gap is Gap.SPACE for word in objects[1:]):
        gaps.append(Gap.AND)  # as in `4 candles 3 skulls + 5 sweets`
    for gap in gaps:
        groups = [group for level in levels for group in _as_levels(level, gap)]
        if len(levels) < len(groups) <= len(LEVELS):
            yield _with_slashes(groups)
            return
        if len(levels) == 1 < len(groups):
            raise Misplaced(groups[1][0], _(_WHICH_LEVEL))


def _as_levels(words: Sequence[Word], gap: Gap) -> list[list[Word]]:
    """The levels that this gap would part words into. Each has objects."""
    levels: list[list[Word]] = [[]]
    for group in parted(words, gap):
        if _has_objects(group) and _has_objects(levels[-1]):
            levels.append([])
        levels[-1] += group
    return levels


def _by_labels(words: list[Word]) -> list[Word]:
    """Each level is named before its pieces, as in `top: 2 toys`."""
    named = [word for word in words if word.name in LEVELS or _is_a_piece(word)]
    for heading, word in pairwise(named):
        are_levels = heading.name in LEVELS and word.name in LEVELS
        if are_levels and word.typed[-1].isdigit() and word.gap is Gap.SPACE:
            raise Misplaced(word, _(_WHICH_LEVEL))  # the 3 of `top row 3 toys` may be a count
    if named[-1].name in LEVELS and (figure := named[-1].typed[-1]).isdigit():
        raise Misplaced(named[-1], _("Give this level's pieces, or write levels:{n}.", n=figure))
    levels: dict[str, list[Word]] = {name: [] for name in LEVELS}
    others: list[Word] = []
    level: list[Word] | None = None
    for word in words:
        if word.name in (*LEVELS, DIVIDER):
            level = levels.get(word.name)
        elif not _is_a_piece(word):
            others.append(word)
        elif level is None:
            raise Misplaced(word, _(_WHICH_LEVEL))
        else:
            level.append(word)
    filled = list(levels.values())
    while filled and not filled[-1]:
        filled.pop()
    return [*_with_slashes(filled), *others]


DIRECTIVES = (
    Directive("objects", "candle sweet toy", terms=[*map(counted, ITEMS)], may_be_none=True),
    Directive(
        "colours", "6 pink green", _read_two_petals, [*map(counted, COLOURS)], may_be_none=True
    ),
    Directive("levels", "2candle pink", terms=[*map(counted, ITEMS + COLOURS)], may_be_none=True),
)
SPELLING = Spelling(
    terms=[*map(label, LEVELS)],
    steps=[_colours_are_cards, _levels],
    hint=N_("Slashes part the levels, from the base up."),
    divider=DIVIDER,
    headings=[directive.name for directive in DIRECTIVES],
    has_asides=True,
    has_one_entry=True,
)
