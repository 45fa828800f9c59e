"""The words a game knows, and finding the one that was meant."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from companion import language
from companion.errors import Refusal
from companion.language import _, one_of
from companion.notation.tokens import Cursor
from companion.spelling import NEAR_MISS, nearest, squash

SHORTEST_PREFIX = 3
_VERY_NEAR = 0.82

# Turns what follows a colon into its canonical spelling, and may take more tokens to do so.
ValueReader = Callable[[str, Cursor], str]


class Term(NamedTuple):
    """A word of the notation. `name` is how saved lines spell it.

    `also` lists its other words. Those in `exact` must be typed in full, so that adding one never
    spoils a prefix that worked before. `in_full` asks the same of all its words, the name too.
    One that `is_added` by an expansion yields its prefixes to the others, and is never suggested.
    """

    name: str
    also: str = ""
    exact: str = ""
    counted: bool = False
    value: ValueReader | None = None
    example: str = ""
    value_is_optional: bool = False
    count_is_value: bool = False
    upgradable: bool = False
    in_full: bool = False
    is_added: bool = False

    @property
    def takes_a_count(self) -> bool:
        """Whether a number may come before it, as in `4 red` and `3 coins`."""
        return self.counted or self.count_is_value

    @property
    def spoken(self) -> str:
        """How a message names it: in Spanish, by the first of its other words."""
        return self.also.split()[0] if self.also and language.current() == "es" else self.name


class Vocabulary:
    """Terms, found by any of their words."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms = tuple(terms)
        named = {
            squash(word): (word, term)
            for term in self.terms
            for word in [*term.also.split(), term.name]
        }
        self._prefixed = {key: found for key, found in named.items() if not found[1].in_full}
        self._exact = named | {
            squash(word): (word, term) for term in self.terms for word in term.exact.split()
        }
        self._in_order = sorted(self._prefixed)
        self._halves = [
            (*it.name.partition("-")[::2], it)
            for it in self.terms
            if "-" in it.name and not it.in_full
        ]

    @cached_property
    def _singular(self) -> dict[str, tuple[str, Term]]:
        return {
            key.removesuffix(ending): self._exact[key]
            for key in self._exact
            for ending in ("s", "es")
            if key.endswith(ending) and len(key) > len(ending) + SHORTEST_PREFIX
        }

    def exact(self, text: str) -> Term | None:
        """Singular or plural."""
        word = squash(text)
        found = self._exact.get(word) or self._singular.get(word)
        for ending in ("s", "es"):
            if not found and word.endswith(ending) and len(word) >= len(ending) + SHORTEST_PREFIX:
                found = self._exact.get(word.removesuffix(ending))
        return found[1] if found else None

    def by_prefix(self, text: str) -> Term | None:
        """The one term that starts so. Raises Refusal if several do."""
        prefix = squash(text)
        if len(prefix) < SHORTEST_PREFIX:
            return None
        start, end = (bisect_left(self._in_order, it) for it in (prefix, prefix + "\U0010ffff"))
        begun = (self._prefixed[key] for key in self._in_order[start:end])
        found = {term: word for word, term in begun}
        if len(found) > 1:
            found = {term: word for term, word in found.items() if not term.is_added}
        if len(found) > 1:
            raise Refusal(
                _("This could be {words}. Type more of it.", words=one_of(found.values()))
            )
        return next(iter(found), None)

    def by_halves(self, first: str, second: str) -> Term | None:
        """A name of two words with each cut short, as in `mercer guild`."""
        first, second = squash(first), squash(second)
        if min(len(first), len(second)) >= SHORTEST_PREFIX:
            for left, right, term in self._halves:
                if left.startswith(first) and right.startswith(second):
                    return term
        return None

    def find(self, text: str) -> Term:
        """For a word from a short closed list, which the refusal can spell out."""
        if term := self.exact(text) or self.by_prefix(text):
            return term
        raise Refusal(_("Unknown word. Use {words}.", words=one_of(it.spoken for it in self.terms)))

    def guess(self, text: str, likeness: float = NEAR_MISS) -> str | None:
        """A word that starts with the text, or else the nearest that is that much alike."""
        words = [key for key, (_word, it) in self._exact.items() if key[1:] and not it.is_added]
        typed = squash(text)
        begun = (key for key in words if len(typed) > 1 and key.startswith(typed))
        if len(typed) < SHORTEST_PREFIX:  # two letters are "near" too much: `on` is no `none`
            found = next((key for key in begun if not self._exact[key][1].in_full), None)
            found = found or nearest(typed, (it for it in words if len(it) <= SHORTEST_PREFIX))
        else:
            spanish = {squash(it) for term in self.terms for it in term.also.split()}
            foreign = spanish if language.current() != "es" else set()  # these must be nearer still
            found = (
                next(begun, None)
                or nearest(typed, words, max(likeness, _VERY_NEAR))
                or nearest(typed, (it for it in words if it not in foreign), likeness)
            )
        return self._exact[found][0] if found else None
