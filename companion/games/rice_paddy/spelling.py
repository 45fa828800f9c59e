"""What is particular to Rice Paddy's lines: paddies, Spirits and the harvest table."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Directive, a_number
from companion.notation.meanings import MOST_MEANINGS
from companion.notation.parser import Spelling
from companion.notation.terms import NONE, TOTAL, Term, label, number, read_choice, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.vocabulary import Role
from companion.notation.words import Ambiguous, Gap, Misplaced, Word, keyed, plain
from scorers.rice_paddy import Cell, Ink, Paddy, Row
from scorers.rice_paddy.limits import MOST_HEXES
from scorers.rice_paddy.table import COLUMNS, LAST_ROUND

UNKNOWN = "-"
PADDY = "paddy"
_LABEL = "paddies"
MOST_PESTS = 50

_PADDY = r"([0-9]+) ?([fiwm]*)(?::( ?[0-9]+)?)?(?![a-z0-9:])"
_LETTERED = r"[0-9]+(?: ?[fiwm]+(?::(?: ?[0-9]+)?)?(?![a-z])|:(?: ?[0-9]+)?)"
_NUMBERED = r"[1-5][.)](?= [0-9] ?[a-z]{3})"  # as in `1. 3 hexes 2. 2 hexes`
_TOO_BIG = r"[6-9](?=$|[,;]| [0-9])"  # a paddy for the rules to refuse
# The 1 of `paddy 1: 3f` and `paddy 1 (3 hexes)` only numbers the paddy.
_ORDINAL = r"[0-9](?: ?:(?= )|(?=[ (=-]+[0-9][ -]?(?:hex|casilla)))"
_TRAITS = ("fertilised", "clean", "insect", "weed", "cut")
_IN_WORDS = N_(
    "Give each paddy its size and then what is on it, as in 3 hexes, fertilised, 1 insect. Part "
    "paddies with semicolons."
)


def spell_paddy(paddy: Paddy) -> str:
    """A paddy's word, such as `5fii:3`."""
    letters = ("f" if paddy.fertilised else "") + "i" * paddy.insects + "w" * paddy.weeds
    return f"{paddy.hexes}{letters}:{paddy.cut}" if paddy.uncut else f"{paddy.hexes}{letters}"


def paddy_of(text: str) -> Paddy:
    """The paddy that a word spells."""
    hexes, letters, cut = re.findall(_PADDY, text)[0]
    uncut = numbers.whole(hexes) - numbers.whole(cut.strip() or hexes)
    weeds = letters.count("w") + letters.count("m")
    return Paddy(int(hexes), "f" in letters, letters.count("i"), weeds, uncut)


def paddy_word(paddy: Paddy) -> Word:
    """The word for a paddy. Its value is its spelling."""
    return Word(PADDY, spell_paddy(paddy), value=spell_paddy(paddy))


def harvest_lines(figures: Mapping[Cell, int]) -> list[str]:
    """A `@harvest` line for each row that has a figure."""
    lines = []
    for ink in Ink:
        for row in Row:
            cells = [str(figures.get(Cell(ink, row, column), UNKNOWN)) for column in COLUMNS]
            if set(cells) != {UNKNOWN}:
                lines.append(f"@harvest {ink} {row} {' '.join(cells)}")
    return lines


def read_figures(cursor: Cursor) -> list[Word]:
    """One row's columns in order. Two tabs running are a spreadsheet's empty cell."""
    figures: list[str] = []
    has_a_hole = False
    while cursor and not (cursor.peek().text == "." and not cursor.peek(1).text):
        figures += [UNKNOWN] * (cursor.peek().space.count("\t") - 1)
        if cursor.skip(",", ";"):
            has_a_hole |= cursor.peek().text in (",", ";")
        else:
            figures.append(
                UNKNOWN if cursor.peek(1).space and cursor.skip(UNKNOWN) else _figure(cursor)
            )
    if has_a_hole or not 1 <= len(figures) <= len(COLUMNS):
        raise Refusal(_("A row has six figures, for 1 to 6 hexes. Write - for one you lack."))
    return [plain(figure)._replace(typed=figure) for figure in figures]


def _figure(cursor: Cursor) -> str:
    text = cursor.take_chunk()
    return text if text == UNKNOWN else str(numbers.added(text))


def _read_harvest_row(cursor: Cursor) -> list[Word]:
    ink = read_choice(cursor, tuple(map(str, Ink)))
    cursor.skip(",", ";")
    row = read_choice(cursor, tuple(map(str, Row)))
    cursor.skip(":")
    return [plain(ink), plain(row), *read_figures(cursor)]


def _special(cursor: Cursor) -> list[Word] | None:
    """A paddy with letters or a cut. One that is only a number is `_lone_paddy`."""
    before = cursor.peek(-1).term
    if before and before.name == _LABEL and cursor.take_match(_ORDINAL):
        return []
    if not cursor.peek(-1).is_word and cursor.take_match(_NUMBERED):
        raise Refusal(_(_IN_WORDS))
    found = cursor.take_match(_LETTERED)
    if not found and not cursor.peek(-1).is_word:
        found = cursor.take_match(_TOO_BIG)
    if found and found[0].endswith(":"):
        raise Refusal(_("This needs a value, as in {example}.", example="5ii:3"))
    return [paddy_word(paddy_of(found[0]))] if found else None


def _lone_paddy(hexes: int) -> Word | None:
    return paddy_word(Paddy(hexes, False, 0, 0, 0)) if 1 <= hexes <= MOST_HEXES else None


def _next_stands_alone(cursor: Cursor) -> bool:
    """Whether a number comes next that counts no word after it, unlike `3 f` and `18 rice`."""
    if not cursor.peek().number or cursor.sees(_LETTERED) or cursor.peek(1).touches("x"):
        return False
    ahead = 2 if cursor.peek(1).touches("-") or cursor.peek(1).role is Role.FILLER else 1
    term = cursor.peek(ahead).term
    takes_it = term and (term.takes_a_count or term.name in (*_TRAITS, _LABEL, TOTAL.name))
    return not takes_it or cursor.peek(ahead + 1).text in (":", "=")


def _read_rice(cursor: Cursor) -> str:
    """`goal:5,3` and `goal: 5 3` may be lists, as `spirits:5,3` is."""
    rice, start = whole_number(cursor), cursor.position
    is_a_list = cursor.peek().role is Role.AND or (
        cursor.peek().text == "," and not cursor.peek(1).space
    )
    cursor.skip_all(",", Role.AND)
    if (is_a_list or cursor.setting is not Setting.TIGHT) and _next_stands_alone(cursor):
        more = whole_number(cursor)
        raise Ambiguous(str(int(rice) + int(more)), f"{rice} {more}")
    cursor.position = start
    return rice


def _read_spirits(cursor: Cursor) -> str:
    """After `spirits:7` a space ends the list. After `spirits: 7` it may not."""
    cursor.skip("#")
    spirits, doubtful = [str(numbers.whole(cursor.take().number))], None
    is_spaced = cursor.setting is not Setting.TIGHT
    while len(spirits) < 1000:
        start = cursor.position
        is_tight = cursor.peek().touches(",", "+") and not cursor.peek(1).space
        has_a_break = cursor.skip_all(",", "+", Role.AND)
        is_listed = is_tight and cursor.peek().number and not cursor.sees(_LETTERED)
        if not is_listed and not ((has_a_break or is_spaced) and _next_stands_alone(cursor)):
            cursor.position = start
            break
        is_spaced &= not is_tight
        spirit = numbers.whole(cursor.take().number)
        if is_tight or cursor.setting is Setting.ENCLOSED or not _lone_paddy(spirit):
            doubtful = None
        elif doubtful is None:
            doubtful = len(spirits)
        spirits.append(str(spirit))
    if doubtful is not None:
        ends = range(len(spirits), doubtful - 1, -1)[:MOST_HEXES]
        raise Ambiguous(*(" ".join([",".join(spirits[:end]), *spirits[end:]]) for end in ends))
    return ",".join(spirits)


def _paddies_in_words(words: list[Word]) -> Iterator[list[Word]]:
    """`5 hexes, 2 insects, 3 cut` is `5ii:3`."""
    meanings: list[list[Word]] = [[]]
    for word, following in pairwise([*words, plain("")]):
        is_of_the_next = following.name in (PADDY, "hex") and following.gap is Gap.SPACE
        if word.name in _TRAITS and word.gap > Gap.WITH and is_of_the_next:
            raise Misplaced(word, _(_IN_WORDS))
        meanings = [longer for read in meanings for longer in _with_word(read, word)]
        del meanings[MOST_MEANINGS:]
    yield from ([word for word in read if word.name != _LABEL] for read in meanings)


def _with_word(read: list[Word], word: Word) -> list[list[Word]]:
    """Each way in which one more word goes with those before it."""
    *earlier, last = read or [plain("")]
    is_counted = " " in word.typed or not word.typed.isalpha()
    if word.name == "hex" and is_counted:
        word = paddy_word(Paddy(word.amount, False, 0, 0, 0)).placed_as(word)
    if word.name == PADDY and last.name == _LABEL and last.typed[-1] not in ":s":
        return [[*earlier, word.placed_as(last._replace(typed=f"{last.typed} {word.typed}"))]]
    if word.name == _LABEL and word.gap is Gap.SPACE and last.name == PADDY:
        if _is_described(last) or not last.value.isdigit():
            return [read if word.typed.isalpha() else [*read, word]]
        if last.value == "1":
            return [[*earlier, word._replace(gap=last.gap)]]
        raise Misplaced(last, _(_IN_WORDS))  # as in `2 paddies of 3`
    if word.name not in (*_TRAITS, "hex"):
        return [[*read, word], *([*earlier, *both] for both in _joined(last, word))]
    if last.name != PADDY or word.name == "hex" or word.gap >= Gap.STOP or word.amount > MOST_PESTS:
        raise Misplaced(word, _(_IN_WORDS))
    meanings = [[*earlier, _with_trait(last, word, word.amount if is_counted else None)]]
    is_sure = _is_described(last) or word.gap in (Gap.WITH, Gap.AND) or not is_counted
    if word.name in ("insect", "weed") and not is_sure and (alone := _lone_paddy(word.amount)):
        meanings.append([*read, _with_trait(alone.placed_as(word), word, 1)])  # `3, 2 weed`
    return meanings


def _joined(first: Word, second: Word) -> list[list[Word]]:
    """In `3 hexes 2i`, the `2i` may be two insects. `two 3f` may be two paddies of 3."""
    if first.name != PADDY or second.name != PADDY or second.gap >= Gap.STOP:
        return []
    paddy = paddy_of(second.value)
    is_a_pest = re.fullmatch("[0-9] ?[iwm]", second.typed.lower())
    if is_a_pest and (_is_described(first) or second.gap is Gap.WITH):
        pest = second._replace(name="insect" if paddy.insects else "weed")
        return [[_with_trait(first, pest, paddy.hexes)]]
    if second.gap is Gap.WITH and _is_described(first):
        raise Misplaced(second, _(_IN_WORDS))  # as in `3 hexes (2 fertilised)`
    is_a_count = first.typed.isalpha() or (first.typed.isdigit() and _is_described(second))
    return [[second] * int(first.value)] if is_a_count and second.gap is Gap.SPACE else []


def _with_trait(word: Word, trait: Word, count: int | None) -> Word:
    paddy, pests = paddy_of(word.value), 1 if count is None else count
    changed = {
        "fertilised": paddy._replace(fertilised=True),
        "insect": paddy._replace(insects=paddy.insects + pests),
        "weed": paddy._replace(weeds=paddy.weeds + pests),
        "cut": paddy._replace(uncut=0 if count is None else paddy.hexes - count),
    }.get(trait.name, paddy)
    if changed.uncut < 0:
        raise Misplaced(trait, _(_IN_WORDS))
    mark = "(" if trait.gap is Gap.WITH else ""
    return paddy_word(changed).placed_as(word._replace(typed=f"{word.typed} {mark}{trait.typed}"))


def _is_described(paddy: Word) -> bool:
    """Whether a paddy was typed so that a count of pests can follow: `3 hexes`, `paddy of 3`."""
    return bool(re.search(r"hex|casilla|paddy|field|arrozal|campo|parcela|\(", paddy.typed.lower()))


def _goals_pay_rice(words: list[Word]) -> Iterator[list[Word]]:
    """`2 goal tiles` does not say what they pay."""
    for word in words:
        if re.fullmatch(r"\w+ (goals|goal tiles?|objetivos)", word.typed.lower()):
            raise Misplaced(word, _("Give the rice that goals paid, as in goal:12."))
    yield words


def _rice_held(words: list[Word]) -> Iterator[list[Word]]:
    """After paddies, `50 rice` may be what was held before them or the player's own total."""
    yield words
    names = [word.name for word in words]
    after = words[names.index(PADDY) :] if PADDY in names and TOTAL.name not in names else []
    if after and after[-1].name in ("goal", "spent"):
        return  # a total would come after these
    for rice in [word for word in after if word.name == "rice" and word.is_loose][-1:]:
        total = keyed(TOTAL.name, rice.value).placed_as(rice)
        yield [*(word for word in words if word is not rice), total]


SPIRITS = Term("spirits", value=_read_spirits, example="7,21", if_none=NONE.name)
GOAL, SPENT = (number(name)._replace(value=_read_rice) for name in ("goal", "spent"))
DIRECTIVES = (
    Directive("harvest", "black clean - - 9 - - -", _read_harvest_row, may_be_none=True),
    Directive("round", "4", a_number(1, LAST_ROUND)),
)
SPELLING = Spelling(
    terms=[
        *(SPIRITS, GOAL, SPENT, label(_LABEL)),
        *(Term(name, counted=True, is_prose=True) for name in ("hex", "insect", "weed", "cut")),
        *(Term(name, is_prose=True) for name in ("fertilised", "clean")),
    ],
    steps=[_paddies_in_words, _goals_pay_rice, _rice_held],
    hint=N_("rice:N is what was held before the harvest."),
    special=_special,
    lone_number=_lone_paddy,
    headings=["harvest"],
    has_asides=True,
    has_rounds=True,
)
