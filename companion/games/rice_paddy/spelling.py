"""What is particular to Rice Paddy's lines: paddies, Spirits and the harvest table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from companion.errors import Refusal
from companion.language import N_, _
from companion.notation import numbers
from companion.notation.grammar import Directive, Spelling, a_number
from companion.notation.lexicon import Role
from companion.notation.meanings import Step
from companion.notation.terms import NONE, TOTAL, Term, label, number, read_choice, whole_number
from companion.notation.tokens import Cursor, Setting
from companion.notation.words import Gap, Misplaced, TwoValues, Word, keyed, plain
from scorers.rice_paddy import Cell, Ink, Paddy, Row
from scorers.rice_paddy.limits import MOST_HEXES
from scorers.rice_paddy.table import COLUMNS, LAST_ROUND

UNKNOWN = "-"
PADDY = "paddy"
_LABEL = "paddies"

_PADDY = re.compile(r"([0-9]+) ?([fiwm]*)(?::( ?[0-9]+)?)?(?![a-z0-9:])")
_LETTERED = re.compile(r"[0-9]+(?: ?[fiwm]+(?::(?: ?[0-9]+)?)?(?![a-z])|:(?: ?[0-9]+)?)")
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
    hexes, letters, cut = _PADDY.findall(text)[0]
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
    found = cursor.take_match(_LETTERED)
    if found and found[0].endswith(":"):
        raise Refusal(_("This needs a value, as in {example}.", example="5ii:3"))
    return [paddy_word(paddy_of(found[0]))] if found else None


def _lone_paddy(hexes: int) -> Word | None:
    return paddy_word(Paddy(hexes, False, 0, 0, 0)) if 1 <= hexes <= MOST_HEXES else None


def _next_stands_alone(cursor: Cursor) -> bool:
    """Whether a number comes next that counts no word after it, unlike `3 f` and `18 rice`."""
    if not cursor.peek().number or cursor.sees(_LETTERED):
        return False
    cursor.position += 1 + (cursor.peek(1).touches("-"))
    start = cursor.position
    while cursor.has(Role.FILLER):
        cursor.take()
    found, length = cursor.vocabulary.phrase(cursor) if cursor.vocabulary else (None, 0)
    has_its_own = cursor.peek(length).text in (":", "=")
    cursor.position = start - 1 - (cursor.peek(start - cursor.position - 1).text == "-")
    is_counted = isinstance(found, Term) and (found.takes_a_count or found.name in _TRAITS)
    return has_its_own or not (is_counted or found is Role.POINTS)


def _read_rice(cursor: Cursor) -> str:
    """`goal:5,3` and `goal: 5 3` may be lists, as `spirits:5,3` is."""
    rice, start = whole_number(cursor), cursor.position
    is_a_list = cursor.has(Role.AND) or (cursor.peek().text == "," and not cursor.peek(1).space)
    cursor.skip_separators()
    if (is_a_list or cursor.setting is not Setting.TIGHT) and _next_stands_alone(cursor):
        more = whole_number(cursor)
        raise TwoValues([(str(int(rice) + int(more)), ""), (rice, more)])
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
        has_a_break = cursor.peek().text != ";" and (cursor.skip_separators() or cursor.skip("+"))
        if not (has_a_break or is_spaced) or not _next_stands_alone(cursor):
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
        raise TwoValues([(",".join(spirits[:end]), " ".join(spirits[end:])) for end in ends])
    return ",".join(spirits)


def _paddies_in_words(words: list[Word]) -> Iterator[list[Word]]:
    """`5 hexes, 2 insects, 3 cut` is `5ii:3`."""
    read: list[Word] = []
    for before, word in pairwise([plain(""), *words]):
        last = read[-1] if read else plain("")
        if word.name in _TRAITS:
            is_open = last.name == PADDY and word.gap < Gap.STOP and before.name != _LABEL
            if not is_open or word.amount > MOST_HEXES * 10:
                raise Misplaced(word, _(_IN_WORDS))
            read[-1] = _with_trait(last, word)
        elif word.name == "hex":
            if not any(map(str.isdigit, word.typed)) and " " not in word.typed:
                raise Misplaced(word, _(_IN_WORDS))
            read.append(paddy_word(Paddy(word.amount, False, 0, 0, 0)).placed_as(word))
        elif word.name != _LABEL:
            read.append(word)
        elif word.gap is Gap.SPACE and before.name == PADDY and before.value.isdigit():
            if before.value != "1":  # `2 paddies of 3`
                raise Misplaced(before, _(_IN_WORDS))
            read.pop()
    yield read


def _with_trait(word: Word, trait: Word) -> Word:
    paddy = paddy_of(word.value)
    is_counted = any(map(str.isdigit, trait.typed)) or " " in trait.typed
    changed = {
        "fertilised": paddy._replace(fertilised=True),
        "insect": paddy._replace(insects=paddy.insects + trait.amount),
        "weed": paddy._replace(weeds=paddy.weeds + trait.amount),
        "cut": paddy._replace(uncut=paddy.hexes - trait.amount if is_counted else 0),
    }.get(trait.name, paddy)
    if changed.uncut < 0:
        raise Misplaced(trait, _(_IN_WORDS))
    return paddy_word(changed).placed_as(word._replace(typed=f"{word.typed} {trait.typed}"))


def _is_in_words(paddy: Word) -> bool:
    return bool(re.search(r"[^\W\dfiwmFIWM]", paddy.typed))


def _one_paddy_or_two(words: list[Word]) -> Iterator[list[Word]]:
    """In `3 hexes 2i`, the `2i` may be a paddy or two insects. `two 3f` may be two paddies."""
    yield words
    for index, (first, second) in enumerate(pairwise(words)):
        if first.name != PADDY or second.name != PADDY or second.gap >= Gap.STOP:
            continue
        one, two, joined = paddy_of(first.value), paddy_of(second.value), []
        letters = second.value.lstrip("0123456789")
        is_described = "hex" in first.typed.lower() or second.gap is Gap.WITH
        is_a_trait = letters in ("i", "w") and not _is_in_words(second)
        if is_described and is_a_trait:
            pests = {"insects": two.hexes * two.insects, "weeds": two.hexes * two.weeds}
            joined = [
                one._replace(
                    insects=one.insects + pests["insects"], weeds=one.weeds + pests["weeds"]
                )
            ]
        elif first.value.isdigit() and second.gap is Gap.SPACE and "hex" not in first.typed.lower():
            joined = (
                [two] * one.hexes if _is_in_words(first) or "hex" in second.typed.lower() else []
            )
        if joined:
            same = [paddy_word(paddy).placed_as(first) for paddy in joined]
            yield [*words[:index], *same, *words[index + 2 :]]


def _rice_held(words: list[Word]) -> Iterator[list[Word]]:
    """After paddies, `50 rice` may be what was held before them or the player's own total."""
    yield words
    names = [word.name for word in words]
    after = words[names.index(PADDY) :] if PADDY in names and TOTAL.name not in names else []
    for rice in [word for word in after if word.name == "rice" and word.is_loose][-1:]:
        total = keyed(TOTAL.name, rice.value).placed_as(rice)
        yield [*(word for word in words if word is not rice), total]


def _prose(names: Sequence[str], counted: bool) -> list[Term]:
    return [Term(name, counted=counted, is_prose=True) for name in names]


SPIRITS = Term("spirits", value=_read_spirits, example="7,21", if_none=NONE.name)
GOAL, SPENT = (number(name)._replace(value=_read_rice) for name in ("goal", "spent"))
HARVEST = Directive("harvest", "black clean - - 9 - - -", _read_harvest_row)
ROUND = Directive("round", "4", a_number(1, LAST_ROUND))
DIRECTIVES = (HARVEST, ROUND)
SPELLING = Spelling(
    terms=[
        *(SPIRITS, GOAL, SPENT, label(_LABEL)),
        *_prose(["hex", "insect", "weed", "cut"], counted=True),
        *_prose(["fertilised", "clean"], counted=False),
    ],
    steps=[
        Step(_paddies_in_words),
        Step(_one_paddy_or_two),
        Step(_rice_held, N_("rice:N is what was held before the harvest.")),
    ],
    special=_special,
    lone_number=_lone_paddy,
    headings=["harvest"],
    has_asides=True,
    has_rounds=True,
)
