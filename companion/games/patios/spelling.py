"""What is particular to Patios' lines: balconies, trios, runs of pots and one round a line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.errors import Refusal
from companion.language import _
from companion.notation import numbers
from companion.notation.grammar import Directive
from companion.notation.parser import Spelling
from companion.notation.problems import Problem
from companion.notation.terms import TOTAL, Term, choice, flag, vocabulary_of
from companion.notation.tokens import Cursor, Setting
from companion.notation.transcript import Transcript
from companion.notation.values import read_list, take_things, unclear_end
from companion.notation.words import (
    NEW_LINE,
    Ambiguous,
    Gap,
    Statement,
    Word,
    counted,
    is_loose,
    keyed,
    parted,
)
from scorers.patios import Balcony, Colour, Variant
from scorers.patios.limits import CARDS_A_PATIO

LETTERS = {**{colour[0]: colour for colour in Colour}, "v": Colour.GREEN, "a": Colour.BLUE}
CLAY = "xyz"
MOST_POTS_PICTURED = CARDS_A_PATIO - 1
MOST_LETTERS = 99
COLOURS = tuple(map(str, Colour))
PATIO_WORDS = frozenset({*COLOURS, "balcony", "tub", "works", "break", "none"})

_POTS = (*COLOURS, "clay")
_TRIOS_IN_WORDS = {f"{colour}-trio": colour[0] for colour in COLOURS}
_ONE_MORE_COLOUR = r"(?:, ?([rgbva])\1*|[rgbva])\b(?! ?[0-9:])"


def spell_colours(colours: Sequence[Colour]) -> str:
    """A letter for each, in the order red, green, blue."""
    return "".join(colour[0] * colours.count(colour) for colour in Colour)


def spell_balcony(balcony: Balcony) -> str:
    """A letter for each pot pictured."""
    groups = (letter * size for letter, size in zip(CLAY, balcony.clay, strict=False))
    return spell_colours(balcony.coloured) + "".join(groups)


def pictured(letters: str) -> Balcony:
    """The balcony that these letters spell."""
    coloured = tuple(LETTERS[letter] for letter in letters if letter in LETTERS)
    return Balcony(coloured, tuple(letters.count(group) for group in CLAY if group in letters))


def check_round_headings(transcript: Transcript, rounds: Sequence[Statement]) -> None:
    """One player's lines are counted to tell their rounds, so no heading may say otherwise."""
    patios = (
        line
        for line in transcript.statements
        if any(word.name in PATIO_WORDS for word in line.words)
    )
    first = next((line.round for line in patios), 0) or 1
    for number, statement in enumerate(rounds, start=first):
        if statement.round not in (0, number):
            message = _(
                "This is headed round {headed}, but is this player's round {number}. Give each "
                "player one line a round; an empty round is: none",
                headed=statement.round,
                number=number,
            )
            transcript.problems.append(Problem(message, statement.line))
            return


def _read_balcony(cursor: Cursor) -> str:
    """A balcony's worth, a letter for each of its pots, or its pots counted as in `1b+3x`."""
    how = _("A balcony is its worth, or a letter a pot: r, g, b, and x, y or z for a clay group.")
    start, worth, setting = cursor.position, cursor.peek().number, cursor.setting
    stands_alone = setting is Setting.TIGHT and bool(cursor.peek(1).space)
    if worth and (stands_alone or not _counts_a_pot(cursor)):
        cursor.take()
        has_a_unit = cursor.peek().is_a_unit and cursor.peek(1).text not in (":", "=", "(")
        has_its_own = cursor.peek(1).number and not cursor.peek(2).is_word
        cursor.position += has_a_unit and not has_its_own and setting is not Setting.TIGHT
        return str(numbers.between(worth, 1, MOST_POTS_PICTURED))
    letters = _read_letters(cursor, _POTS, how)
    is_one_pot = cursor.position == start + 2 and cursor.peek(-1).text[-1] != "s"
    if worth and is_one_pot and cursor.peek(-1).space and setting is Setting.APART:
        raise Ambiguous(letters, f"{worth} 1{letters[0]}")
    if len(letters) > MOST_POTS_PICTURED:
        raise Refusal(how)
    return spell_balcony(pictured(letters))


def _counts_a_pot(cursor: Cursor) -> bool:
    following = cursor.peek(1)
    has_its_own = cursor.peek(2).number and following.space and not cursor.peek(3).is_word
    is_a_pot = vocabulary_of(cursor.vocabulary.game, _POTS).exact(following.text)
    return bool(is_a_pot) and not has_its_own


def _read_trios(cursor: Cursor) -> str:
    how = _("Give a letter for each trio token: r, g or b, as in trios:rrg.")
    letters = _read_letters(cursor, COLOURS, how)
    return spell_colours([LETTERS[letter] for letter in letters])


def _read_letters(cursor: Cursor, ids: tuple[str, ...], how: str) -> str:
    """Pots as a run of letters or as a list. Pots that follow may belong to either."""
    letters = cursor.peek().text
    if not set(letters) <= {*LETTERS, *(CLAY if "clay" in ids else "")}:
        letters = read_list(cursor, ids, _letters_of, how, ends_at_a_space=False)
        if not 0 < len(letters) <= MOST_LETTERS or "?" in letters:
            raise Refusal(how)
        return letters
    cursor.take()
    is_one_colour = len(set(letters)) == 1
    if cursor.setting is Setting.TIGHT:
        found = cursor.take_match(_ONE_MORE_COLOUR) if is_one_colour else None
        more = _run_in(found[0].strip(", ")) if found else []
    else:
        found = cursor.take_match(r"[, ]*([rgbva]{2,})\b")
        more = _run_in(found[1]) if found else []
        more += take_things(cursor, ids) if is_one_colour or cursor.sees(r"[, ]*[rgbva]\b") else []
    if more and cursor.setting is not Setting.ENCLOSED:
        raise unclear_end(lambda taken: letters + _letters_of(taken), more)
    return letters + _letters_of(more)


def _letters_of(pots: Sequence[Word]) -> str:
    """Each count of clay pots is a group of its own. A fourth group has no letter."""
    groups = iter(CLAY)
    return "".join(
        (next(groups, "?") if pot.name == "clay" else pot.name[0])
        * min(pot.amount, MOST_LETTERS + 1)
        for pot in pots
    )


def _run_in(letters: str) -> list[Word]:
    """The pots of `rrg`. Nobody spells one colour in two languages, so `bar` is no run."""
    if not set(letters) <= set(LETTERS):
        return []
    colours = Counter(LETTERS[letter] for letter in letters)
    is_a_run = len(colours) == len(set(letters))
    return [counted(str(colour), count) for colour, count in colours.items() if is_a_run]


def _special(cursor: Cursor) -> list[Word] | None:
    before, token = cursor.peek(-1), cursor.peek()
    if before.text in LETTERS and cursor.take_match("a tub(?! ?[:(])"):
        raise Ambiguous("tub", "1blue tub")
    if before.text == "+" and (found := cursor.take_match(f"[{''.join(LETTERS)}{CLAY}]{{2,}}")):
        raise Ambiguous(f"balcony:{found[0]}", found[0])
    if len(token.text) < 2 or not (pots := _run_in(token.text)):
        return None
    cursor.take()
    if token.text == "ava" and (typed := cursor.typed(cursor.position - 1)).istitle():
        raise Refusal(_('If {name} is a player, add a colon: "{name}: …".', name=typed))
    if before.number and not token.space:
        raise Refusal(_("A run of letters takes no count. Write 4r or rrrr."))
    return pots


def _trios(words: list[Word]) -> Iterator[list[Word]]:
    """`2 red trios` is `trios:rr`. In `2 red trios, 1 green` the green may be a trio too."""
    named = [word for word in words if word.name in _TRIOS_IN_WORDS]
    colours = [word for word in words if word.name in COLOURS]
    yield _as_trios(words, named)
    are_short = all(len(word.typed.split()) == 2 for word in colours)
    differ = len({word.name[0] for word in named + colours}) == len(named + colours)
    if len(named) == 1 and colours and are_short and differ:
        yield _as_trios(words, named + colours)


def _as_trios(words: list[Word], trios: list[Word]) -> list[Word]:
    return [
        keyed("trios", _letters_of([word])).placed_as(word) if word in trios else word
        for word in words
        if word.amount or word not in trios
    ]


def _tub_colour(words: list[Word]) -> Iterator[list[Word]]:
    """A colour with no count beside the Tub may be its colour, or one more pot."""
    yield words
    for index, (first, second) in enumerate(pairwise(words)):
        tub, pot = (first, second) if first.spelling == "tub" else (second, first)
        is_one_pot = pot.name in COLOURS and pot.amount == 1 and second.gap is Gap.SPACE
        is_bare = pot.typed.isalpha() and not _run_in(pot.typed.lower()) and pot is second
        is_among_pots = pot.typed[0].isdigit() and sum(word.name in COLOURS for word in words) > 1
        is_an_adjective = (
            pot is first and not is_among_pots and is_loose(words) and pot.typed[-2:].isalpha()
        )
        if tub.spelling == "tub" and is_one_pot and (is_bare or is_an_adjective):
            yield [*words[:index], keyed("tub", pot.name).placed_as(first), *words[index + 2 :]]


def _points_held(words: list[Word]) -> Iterator[list[Word]]:
    """Beside pots, `7 points` may be tokens held before or the player's own total."""
    yield words
    points = [word for word in words if word.name == "points" and word.is_loose]
    has_a_total = any(word.name == TOTAL.name for word in words)
    has_a_patio = any(word.name in PATIO_WORDS for word in words)
    # `7 point tokens` can only be held.
    if points and has_a_patio and not has_a_total and len(points[-1].typed.split()) <= 2:
        total = keyed(TOTAL.name, points[-1].value).placed_as(points[-1])
        yield [*(word for word in words if word is not points[-1]), total]


def _round_labels(words: list[Word]) -> Iterator[list[Word]]:
    """`R2` may be two red pots, or head round 2."""
    yield words
    labels = [word for word in words if re.fullmatch("[rR][1-4]", word.typed)]
    others = [word for word in words if word.name in COLOURS and word not in labels]
    has_counts_first = any(word.typed[0].isdigit() or word.name == "red" for word in others)
    if labels and labels[0] is words[0] and (has_counts_first or len(labels) > 1):
        yield [NEW_LINE if word in labels else word for word in words[1:]]


def _rounds(words: list[Word]) -> Iterator[list[Word]]:
    """`3r 2g; 1r 4b` may be one round or two."""
    yield words
    for gap in (Gap.LINE, Gap.STOP, Gap.COMMA) if NEW_LINE not in words else ():
        groups = parted(words, gap)
        colours = [[word.name for word in group if word.name in COLOURS] for group in groups]
        named = [name for names in colours for name in names]
        repeats, has_a_set = len(set(named)) < len(named), any(names[1:] for names in colours)
        is_plain_list = (
            not (repeats and has_a_set) if gap is Gap.COMMA else not (repeats or has_a_set)
        )
        if sum(map(bool, colours)) > 1 and not is_plain_list:
            first = next(index for index, names in enumerate(colours) if names)
            yield [
                word
                for index, group in enumerate(groups)
                for word in [NEW_LINE] * (index > first and bool(colours[index])) + group
            ]
            return


BALCONY = Term("balcony", value=_read_balcony, example="bxxx")
TRIOS = Term("trios", value=_read_trios, example="rrg")
TUB = choice("tub", COLOURS)._replace(value_is_optional=True)
VARIANT = Directive("variant", "long", terms=[flag(str(id)) for id in Variant], may_be_none=True)
_TRIO_TERMS = [Term(id, counted=True, is_prose=True) for id in _TRIOS_IN_WORDS]
SPELLING = Spelling(
    terms=[BALCONY, TUB, flag("none"), TRIOS, *_TRIO_TERMS],
    steps=[_trios, _tub_colour, _points_held, _round_labels, _rounds],
    special=_special,
    headings=["variant"],
    has_rounds=True,
)
