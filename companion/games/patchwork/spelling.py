"""What is particular to Patchwork's lines of final figures."""

from collections.abc import Iterator
from itertools import pairwise

from companion.notation.parser import Spelling
from companion.notation.words import Gap, Word, keyed, plain


def _buttons_on_patches(words: list[Word]) -> Iterator[list[Word]]:
    """The buttons of `3 patches with 5 buttons` are on those patches."""
    yield [
        keyed("patch-buttons", word.value).placed_as(word)
        if (before.name, word.name, word.gap) == ("patches", "buttons", Gap.WITH)
        else word
        for before, word in pairwise([plain(""), *words])
    ]


SPELLING = Spelling(steps=[_buttons_on_patches], headings=["level"], has_asides=True)
