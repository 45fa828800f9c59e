"""Every meaning of a line's words, and the refusal of words that have more than one."""

from collections.abc import Callable, Iterable
from itertools import chain, islice, pairwise, product, zip_longest

from companion.language import _, all_of, one_of
from companion.notation.parser import Spelling
from companion.notation.problems import Problem
from companion.notation.terms import NONE, TOTAL, UNSCORED
from companion.notation.values import STRAY_NUMBER
from companion.notation.vocabulary import Role, words_for
from companion.notation.words import NEW_LINE, Gap, Misplaced, Word, counted, spelt
from companion.spelling import fold

MOST_MEANINGS = 24
MOST_SHOWN = 6


def only_meaning(
    words: list[Word], parse: Callable[[str], list[Word]], spelling: Spelling, opening: str
) -> list[Word] | Problem:
    """What words mean, or else why that is not clear. Their line starts with `opening`."""
    hint = ""
    try:
        choices = product(*(_choices(word, parse) for word in words))
        each = [list(chain(*choice)) for choice in islice(choices, MOST_MEANINGS)]
        for step in spelling.steps:
            found = list(islice(chain.from_iterable(map(step, each)), MOST_MEANINGS))
            each, hint = found, spelling.hint if len(found) > len(each) else ""
        each = list(islice(chain.from_iterable(map(_in_any_game, each)), MOST_MEANINGS))
    except Misplaced as misplaced:
        return Problem(str(misplaced), misplaced.word.line, misplaced.word.typed)
    each = list({spelt(words): words for words in each}.values())
    return each[0] if len(each) == 1 else _several(each, hint, opening)


def _choices(word: Word, parse: Callable[[str], list[Word]]) -> list[list[Word]]:
    """The words of each thing that an ambiguous word can mean."""
    if not word.refusal:
        return [[word]]
    possible = [
        [first.placed_as(word), *(other.placed_as(word)._replace(gap=Gap.SPACE) for other in rest)]
        for first, *rest in filter(None, map(parse, word.refusal.args))
        if not any(each.refusal for each in (first, *rest))
    ]
    if not possible:
        raise Misplaced(word, _(STRAY_NUMBER))
    return possible


def _several(each: list[list[Word]], hint: str, opening: str) -> Problem:
    shown = tuple(
        tuple(f"{opening} {text.strip()}".strip() for text in spelt(words).split(NEW_LINE.name))
        for words in each[:MOST_SHOWN]
    )
    choices = one_of(all_of(f'"{line}"' for line in lines) for lines in shown)
    request = _("Write the one that you mean:")
    if len(each) > MOST_SHOWN:
        request = _("Write yours as these are written:")
    advice = " ".join([_("This has several meanings."), *([_(hint)] if hint else []), request])
    pairs = zip_longest(*each[:2], fillvalue=NEW_LINE)
    differing = (pair for pair in pairs if pair[0].spelling != pair[1].spelling)
    word = next((word for word in chain(*differing, *each) if word.typed), NEW_LINE)
    return Problem(f"{advice} {choices}.", word.line, word.typed, False, shown, advice)


def _in_any_game(words: list[Word]) -> Iterable[list[Word]]:
    yield words
    for index, (word, after) in enumerate(pairwise(words)):
        before, rest = words[:index], words[index + 2 :]
        is_uncounted = word.spelling == f"1{word.name}" and word.typed.isalpha()
        if after.gap is Gap.SPACE and after.name == "left" and word.is_loose:
            yield [*before, word, *rest]  # `23 buttons left` may say that they are left over
        if after.gap is Gap.SPACE and after.name == NONE.name and is_uncounted:
            yield [*before, counted(word.name, 0).placed_as(word), *rest]  # as in `wood none`
        is_amid = before and after.name not in UNSCORED and after.gap is not Gap.LINE
        unit = "".join(filter(str.isalpha, fold(word.typed)))
        if word.name == TOTAL.name and is_amid and unit in words_for(Role.POINTS):
            message = _(
                "It is not clear whose points these are. The pieces' own are worked out for you; "
                "others are written extra:{points}, and a total goes last, after an = sign.",
                points=word.value,
            )
            raise Misplaced(word, message)
