"""Every meaning of a player's words, and the refusal of words that have more than one."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, pairwise, product, zip_longest
from typing import NamedTuple

from companion.language import _, all_of, one_of
from companion.notation.problems import Problem
from companion.notation.terms import NONE, TOTAL, UNSCORED
from companion.notation.vocabulary import Role, words_for
from companion.notation.words import NEW_LINE, Gap, Misplaced, Word, counted, spelt
from companion.spelling import fold

MOST_MEANINGS = 24
MOST_SHOWN = 6


class Step(NamedTuple):
    """One pass over a line's words, which gives each meaning of them or raises `Misplaced`.

    `hint` is added to the refusal when it finds more than one.
    """

    read: Callable[[list[Word]], Iterable[list[Word]]]
    hint: str = ""


class Meanings(NamedTuple):
    """The words of each meaning, and the hints that tell them apart."""

    each: list[list[Word]]
    hints: list[str]

    def problem(self, opening: str) -> Problem:
        """Shows each meaning as exact lines that start so, as with `Ana:`."""
        shown = tuple(
            tuple(f"{opening} {text.strip()}".strip() for text in spelt(words).split(NEW_LINE.name))
            for words in self.each[:MOST_SHOWN]
        )
        choices = one_of(all_of(f'"{line}"' for line in lines) for lines in shown)
        request = _("Write the one that you mean:")
        if len(self.each) > MOST_SHOWN:
            request = _("Write yours as these are written:")
        advice = " ".join([_("This has several meanings."), *map(_, self.hints), request])
        pairs = zip_longest(*self.each[:2], fillvalue=NEW_LINE)
        differing = (pair for pair in pairs if pair[0].spelling != pair[1].spelling)
        word = next((word for word in chain(*differing, *self.each) if word.typed), NEW_LINE)
        return Problem(f"{advice} {choices}.", word.line, word.typed, False, shown, advice)


def meanings_of(stretches: Sequence[Sequence[Sequence[Word]]], steps: Iterable[Step]) -> Meanings:
    """The meanings of a line, from those of its stretches. Raises Misplaced."""
    each = [list(chain(*choice)) for choice in islice(product(*stretches), MOST_MEANINGS)]
    hints = []
    for step in steps:
        found = list(islice(chain.from_iterable(map(step.read, each)), MOST_MEANINGS))
        if len(found) > len(each) and step.hint:
            hints.append(step.hint)
        each = found
    if len(each) > 1:
        each = list({spelt(words): words for words in each}.values())
    return Meanings(each, hints)


def _left_over(words: list[Word]) -> Iterable[list[Word]]:
    """`23 buttons left` may say that they are left over, or that the player left."""
    yield words
    for before, word in pairwise(words):
        if word.name == "left" and word.gap is Gap.SPACE and before.is_loose:
            yield [other for other in words if other is not word]


def _none_of_them(words: list[Word]) -> Iterable[list[Word]]:
    """`wood none` may say that there is no wood."""
    yield words
    for index, (word, after) in enumerate(pairwise(words)):
        is_uncounted = word.spelling == f"1{word.name}" and word.typed.isalpha()
        if is_uncounted and after.name == NONE.name and after.gap is Gap.SPACE:
            yield [*words[:index], counted(word.name, 0).placed_as(word), *words[index + 2 :]]


def _points_come_last(words: list[Word]) -> Iterable[list[Word]]:
    """Points amid the pieces may be one piece's, a bonus or the total."""
    for word, following in pairwise(words):
        if word.name != TOTAL.name or following.name in UNSCORED or following.gap is Gap.LINE:
            continue
        letters = "".join(filter(str.isalpha, fold(word.typed)))
        if letters in words_for(Role.POINTS) and following.typed != word.typed and word != words[0]:
            message = _(
                "It is not clear whose points these are. The pieces' own are worked out for you; "
                "others are written extra:{points}, and a total goes last, after an = sign.",
                points=word.value,
            )
            raise Misplaced(word, message)
    yield words


SHARED_STEPS = (Step(_left_over), Step(_none_of_them), Step(_points_come_last))
