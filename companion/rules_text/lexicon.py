"""From words to terms: one term for all the ways of saying one thing."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from companion.rules_text.texts import Vocabulary
from companion.spelling import fold

Phrase: TypeAlias = tuple[str, ...]

UNCOVERED = "?"
_FILLER = ""


def words_of(text: str) -> Phrase:
    """Without case, accents or punctuation."""
    return tuple(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


class Lexicon:
    """One language's words for one game. The game's own meanings win over the shared ones."""

    def __init__(self, shared: Vocabulary, own: Vocabulary) -> None:
        self._stem = _stemmer(shared.stemmer)
        self._as_written = dict([*_meanings(shared), *_meanings(own)])
        # Unrelated words can share a stem (nuevo and nueve). So a stem alone never makes a word
        # filler, uncovered or a number, and a key's stem wins over a synonym's.
        keys_last = sorted(self._as_written.items(), key=lambda pair: pair[0] == (pair[1],))
        self._as_stems = {self._stems(said): term for said, term in keys_last if term.isalpha()}
        self.filler_stems = {self._stem(fold(word)) for word in shared.filler}
        uncovered = [*shared.uncovered, *own.uncovered]
        self._uncovered_stems = {self._stems(words_of(said)) for said in uncovered}
        self._longest = max(map(len, self._as_written))
        self.words = {word for phrase in self._as_written for word in phrase}
        self.generic = {term for said in shared.common for term in self.terms(words_of(said))}
        self.common = self.generic.union(*(self.terms(words_of(said)) for said in own.common))
        self._kinds = {
            self.terms(words_of(kind))[0]: self.terms(words_of(" ".join(members)))
            for kind, members in own.kinds.items()
        }

    def is_form_of_uncovered(self, word: str) -> bool:
        """Whether a word is a form of an uncovered one, as "feeding" is of "feed"."""
        return self._stems([word]) in self._uncovered_stems

    def instances(self, phrase: Phrase) -> Iterator[Phrase]:
        """The phrase with a member in the place of each kind: "same anvil" for "same skill"."""
        for kind in self._kinds.keys() & set(phrase):
            for member in self._kinds[kind]:
                yield tuple(member if term == kind else term for term in phrase)

    def terms(self, words: Phrase) -> Phrase:
        """What these words say, in order and without filler."""
        stems, terms, start = self._stems(words), [], 0
        while start < len(words):
            term, length = self._first_term(words[start:], stems[start:])
            terms.append(term)
            start += length
        return tuple(term for term in terms if term != _FILLER)

    def _first_term(self, words: Phrase, stems: Phrase) -> tuple[str, int]:
        for length in range(min(self._longest, len(words)), 0, -1):
            if words[:length] in self._as_written:
                return self._as_written[words[:length]], length
            if stems[:length] in self._as_stems:
                return self._as_stems[stems[:length]], length
        return stems[0], 1

    def _stems(self, words: Sequence[str]) -> Phrase:
        return tuple(map(self._stem, words))


def _meanings(vocabulary: Vocabulary) -> Iterator[tuple[Phrase, str]]:
    yield from ((words_of(said), _FILLER) for said in vocabulary.filler)
    for key, synonyms in vocabulary.synonyms.items():
        yield from ((words_of(said), fold(key)) for said in (key, *synonyms))
    yield from ((words_of(said), UNCOVERED) for said in vocabulary.uncovered)


@cache
def _stemmer(name: str) -> Callable[[str], str]:
    # A topic that is asked for by name needs no stems.
    import snowballstemmer  # type: ignore[import-untyped]

    return cache(snowballstemmer.stemmer(name).stemWord)
